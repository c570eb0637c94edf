#!/usr/bin/env bash
# make accept CASE=name [P=id]: take the solution's output as that case's expected file
source "${0%/*}/lib/common.sh"
takes P CASE JUDGE CHECKER

[ -n "$CASE" ] || die "name the case: make accept CASE=own-1"
need_toolkit
select_one
find_one_case "$id"
case ${cases[1]} in
    "$inputs"/* | '') ;;
    *) die "$CASE is only borrowed; to give it another answer, copy ${cases[1]} to $inputs" ;;
esac
ask accept "$id"
