#!/usr/bin/env bash
# make add [P=id] [CASE=name]: paste an input and its answer as a new case
source "${0%/*}/lib/common.sh"
takes P CASE

need_toolkit
select_one
exec "$toolkit" add -- "$folder" ${CASE:+"$CASE"}
