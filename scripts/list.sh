#!/usr/bin/env bash
# make list: show the problems
source "${0%/*}/lib/common.sh"

# Every case counts, whatever the variables of another command say.
CASE='' CASES=''
need_toolkit
all_problems
# A reader that has seen enough, such as `head`, is no error.
"$toolkit" list -- "${problems[@]/#/crates/problems/}" | while read_record; do
    find_cases "$first"
    printf '%-24s %3d cases %s\n' "$first" $((${#cases[@]} / 3)) "$second"
done || true
