#!/usr/bin/env bash
# make bundle [P=id] [JUDGE=name] [PROOF_RUSTC=path]: write target/submit/<id>.rs, and prove it
source "${0%/*}/lib/common.sh"

CASE=
need_toolkit
select_many
for_each_problem bundle
