#!/usr/bin/env bash
# make list: show the problems
source "${0%/*}/lib/common.sh"
takes nothing

need_toolkit
all_problems
# A reader that has seen enough, such as `head`, is no error.
"$toolkit" list -- "${problems[@]/#/crates/problems/}" | while read_record; do
    find_cases "$first"
    printf '%-24s %3d cases %s\n' "$first" $((${#cases[@]} / 3)) "$second"
done || true
archived=(crates/archive/*/)
if [ ${#archived[@]} != 0 ]; then echo "and ${#archived[@]} in crates/archive"; fi
