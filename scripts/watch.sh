#!/usr/bin/env bash
# make watch [P=id]: judge again on every save
source "${0%/*}/lib/common.sh"

need_toolkit
select_one
while true; do
    echo >"$scratch/judged"
    if [ -t 1 ]; then printf '\033[H\033[2J'; fi
    (cd "$typed_in" && P=$id exec bash "$OLDPWD/scripts/judge.sh") || true
    echo "watching $id; Ctrl-C stops"
    watched=("crates/problems/$id" crates/snippets/src/ "inputs/$id" "expected/$id" ${CASES:+"$(typed_path "$CASES")"})
    until [ -n "$(find "${watched[@]}" -cnewer "$scratch/judged" ! -name '.*' 2>/dev/null)" ]; do
        sleep 0.1
    done
done
