#!/usr/bin/env bash
# make run [P=id]: run the solution on what you type
source "${0%/*}/lib/common.sh"

need_toolkit
select_one
build_all "$id" >&2
if [ -t 0 ]; then echo "$id is running; Ctrl-D ends the input" >&2; fi
rm -rf "$scratch"
exec "$toolkit" exec "crates/problems/$id" "target/judge/$id"
