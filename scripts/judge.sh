#!/usr/bin/env bash
# make judge [P=id|contest] [CASE=name|group] [CASES=dir] [CHECKER=path] [DEBUG=1]: build, run every case, and diff
source "${0%/*}/lib/common.sh"
takes P CASE CASES CHECKER JUDGE DEBUG

need_toolkit
select_many
build_ahead
for_each_problem judge
