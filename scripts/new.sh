#!/usr/bin/env bash
# make new P=id|url: start a problem from scripts/templates
source "${0%/*}/lib/common.sh"

[ -n "$P" ] || die "name the problem: make new P=luogu-p1001, or P=its URL"
need_toolkit
"$toolkit" new -- "$P"
