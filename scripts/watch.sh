#!/usr/bin/env bash
# make watch [P=id]: judge again on every save
source "${0%/*}/lib/common.sh"

stamp() {
    "$toolkit" stamp -- "crates/problems/$id" "${watched[@]}"
}

need_toolkit
name_one
problems=("$id")
watched=(Cargo.toml "inputs/$id" "expected/$id")
for path in "$CASES" "$CHECKER"; do
    if [ -n "$path" ]; then watched+=("$(typed_path "$path")"); fi
done
while true; do
    judged=$(stamp)
    if [ -t 1 ]; then printf '\033[H\033[2J'; fi
    (need_toolkit && for_each_problem judge) || true
    echo "watching $id; Ctrl-C stops"
    while [ "$(stamp)" = "$judged" ]; do sleep 0.1; done
done
