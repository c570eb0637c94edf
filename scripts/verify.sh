#!/usr/bin/env bash
# make verify [P=id]: judge and bundle the problems that prove the library
source "${0%/*}/lib/common.sh"
takes P CASES CHECKER JUDGE PROOF_RUSTC

# verify ID: one line for judging and bundling, unless the first one fails.
verify() {
    local report
    # Its submission would replace that of the user's problem.
    if [ -d "crates/problems/$1" ] || [ -d "crates/archive/$1" ]; then
        echo "${progress}$1 is hidden by a problem of yours with that id"
        return 1
    fi
    if report=$(judge "$1"); then
        bundle "$1"
    else
        printf '%s\n' "$report"
        return 1
    fi
}

need_toolkit
shelves=(crates/proofs)
if [ -n "$P" ] || is_in_problem; then
    name_problems
else
    [ -z "$CASES$CHECKER" ] || die "name the proof that those are for, with P=id"
    take_ids crates/proofs/*/
    [ ${#problems[@]} != 0 ] || die "crates/proofs holds no proofs"
fi
build_ahead
for_each_problem verify
