#!/usr/bin/env bash
# make accept CASE=name [P=id]: take the solution's output as that case's expected file
source "${0%/*}/lib/common.sh"

[ -n "$CASE" ] || die "name the case: make accept CASE=own-1"
need_toolkit
select_one
check_case_name
input=inputs/$id/$CASE.in answer=expected/$id/$CASE.out
[ -f "$input" ] || die "there is no $input"
build_all "$id"
run_toolkit answer "$id" "target/judge/$id" "$input" || show_result "$id"

if [ -e "$answer" ] && ! cmp -s "$answer" "$scratch/run/output"; then
    number=1
    while [ -e "$answer.old-$number" ]; do number=$((number + 1)); done
    mv "$answer" "$answer.old-$number"
    echo "the old answer is now $answer.old-$number"
fi
mkdir -p "expected/$id"
mv "$scratch/run/output" "$answer"
echo "saved $answer:"
head -n 10 "$answer" | cut -c 1-100
