#!/usr/bin/env bash
# make score [P=id] [ROUNDS=n] [SEED=n] [CASES=dir]: score the solution on many inputs, beside its earlier runs
source "${0%/*}/lib/common.sh"
takes P ROUNDS SEED SIZE CASES CHECKER JUDGE

need_toolkit
select_one
find_cases "$id"
ask score "$id" ${SEED:+"--seed=$SEED"} ${SIZE:+"--size=$SIZE"} ${ROUNDS:+"--rounds=$ROUNDS"}
