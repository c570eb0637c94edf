#!/usr/bin/env bash
# make set [P=id|contest] [COMPARE=way] [TOLERANCE=x] [TIME=ms] [MEMORY=mb] [OBJECTIVE=max|min] [INTERACTIVE=1]: change how a problem is judged
source "${0%/*}/lib/common.sh"
takes P COMPARE TOLERANCE TIME MEMORY OBJECTIVE INTERACTIVE

[ -n "$COMPARE$TOLERANCE$TIME$MEMORY$OBJECTIVE$INTERACTIVE" ] || die "name a setting: make set COMPARE=reals"
need_toolkit
select_named
locate_all
"$toolkit" set ${COMPARE:+"--compare=$COMPARE"} ${TOLERANCE:+"--tolerance=$TOLERANCE"} \
    ${TIME:+"--time=$TIME"} ${MEMORY:+"--memory=$MEMORY"} ${OBJECTIVE:+"--objective=$OBJECTIVE"} \
    ${INTERACTIVE:+"--interactive=$INTERACTIVE"} -- "${folders[@]}"
