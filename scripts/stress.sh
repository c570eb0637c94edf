#!/usr/bin/env bash
# make stress [P=id] [SEED=n] [SIZE=n|max] [ROUNDS=n] [DEBUG=1]: look for a random input that fails, and shrink it
source "${0%/*}/lib/common.sh"
takes P SEED SIZE ROUNDS CHECKER JUDGE DEBUG

need_toolkit
select_one
ask stress "$id" ${SEED:+"--seed=$SEED"} ${SIZE:+"--size=$SIZE"} ${ROUNDS:+"--rounds=$ROUNDS"}
