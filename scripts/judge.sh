#!/usr/bin/env bash
# make judge [P=id] [CASE=name] [CASES=dir]: build, run every case, and diff
source "${0%/*}/lib/common.sh"

judge() {
    build_all "$1" || return
    list_cases "$1" || verdict FAIL "$1" "no case${CASE:+ named $CASE} in $inputs" || return
    run_toolkit judge "$1" "target/judge/$1" <"$scratch/cases"
    show_result "$1" "make judge P=$1"
}

need_toolkit
select_many
for_each_problem judge
