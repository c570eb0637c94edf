#!/usr/bin/env bash
# make judge [P=id] [CASE=name] [CASES=dir] [CHECKER=path]: build, run every case, and diff
source "${0%/*}/lib/common.sh"

need_toolkit
select_many
for_each_problem judge
