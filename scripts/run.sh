#!/usr/bin/env bash
# make run [P=id] [CASE=name]: run a debug build on what you type, or on that case
source "${0%/*}/lib/common.sh"
takes P CASE CASES CHECKER JUDGE DEBUG

need_toolkit
select_one
input='' answer=''
if [ -n "$CASE" ]; then
    find_one_case "$id"
    input=${cases[1]} answer=${cases[2]}
    [ -n "$input" ] || die "$answer has no input file"
fi
exec "$toolkit" run "$folder" --debug ${JUDGE:+"--judge=$JUDGE"} ${input:+"--input=$input"} \
    ${answer:+"--answer=$answer"} ${input:+${CASES:+"--downloaded=$inputs"}} \
    ${CHECKER:+"--checker=$(typed_path "$CHECKER")"}
