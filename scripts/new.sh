#!/usr/bin/env bash
# make new P=id|url [N=7]: start a problem, or N problems of a contest, from scripts/templates
source "${0%/*}/lib/common.sh"
takes P N

[ -n "$P" ] || die "name the problem: make new P=luogu-p1001, or P=its URL, or its contest's"
need_toolkit
"$toolkit" new ${N:+"--count=$N"} -- "$P"
