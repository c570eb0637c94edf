#!/usr/bin/env bash
# make add [P=id] [CASE=name]: paste an input and its answer as a new case
source "${0%/*}/lib/common.sh"

is_taken() {
    [ -e "inputs/$id/$1.in" ] || [ -e "expected/$id/$1.out" ] || [ -e "expected/$id/$1.ans" ]
}

need_toolkit
select_one
check_case_name
number=1
while is_taken "own-$number"; do number=$((number + 1)); done
name=${CASE:-own-$number}
if is_taken "$name"; then die "$id has a case \`$name\` already"; fi

if [ -t 0 ]; then
    echo "paste the input for $id, then Ctrl-D on a line of its own"
    cat >"$scratch/input"
    echo "now the answer, and Ctrl-D"
    cat >"$scratch/answer"
else
    awk -v input="$scratch/input" -v answer="$scratch/answer" \
        '!past && /^--- answer\r?$/ { past = 1; next } { print >(past ? answer : input) }'
fi
[ -s "$scratch/input" ] || die "the input is empty, so nothing was saved"

set -o noclobber
mkdir -p "inputs/$id" "expected/$id"
cat "$scratch/input" >"inputs/$id/$name.in"
echo "saved inputs/$id/$name.in"
if [ -s "$scratch/answer" ]; then
    cat "$scratch/answer" >"expected/$id/$name.out"
    echo "saved expected/$id/$name.out"
else
    echo "it has no answer yet. To take the solution's: make accept CASE=$(quoted "$name")"
fi
