#!/usr/bin/env bash
# make bundle [P=id|contest] [JUDGE=name] [PROOF_RUSTC=path] [FORCE=1]: judge a single file, and write it to target/submit/<id>.rs
source "${0%/*}/lib/common.sh"
takes P CASES CHECKER JUDGE PROOF_RUSTC FORCE

need_toolkit
select_many
for_each_problem bundle || were_forced
