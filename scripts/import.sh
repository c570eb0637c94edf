#!/usr/bin/env bash
# make import F=file: start problems from Competitive Companion's JSON
source "${0%/*}/lib/common.sh"
takes F

[ -n "$F" ] || die "name the file: make import F=problem.json"
need_toolkit
"$toolkit" import -- "$(typed_path "$F")"
