#!/usr/bin/env bash
# make list: show the problems
source "${0%/*}/lib/common.sh"

need_toolkit
all_problems
"$toolkit" list -- "${problems[@]/#/crates/problems/}"
