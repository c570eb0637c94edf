#!/usr/bin/env bash
# make run [P=id]: run the solution on what you type
source "${0%/*}/lib/common.sh"

need_toolkit
select_one
exec "$toolkit" run "crates/problems/$id" ${JUDGE:+"--judge=$JUDGE"}
