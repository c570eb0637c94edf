#!/usr/bin/env bash
# make test: test the library, the toolkit, and the first example problems
source "${0%/*}/lib/common.sh"
takes nothing

allow_no_problems
CARGO_PROFILE_DEV_DEBUG=false cargo test --quiet -p snippets -p proconio-lite
# Some of the toolkit's tests sleep, or wait for another's build.
threads=$(($(getconf _NPROCESSORS_ONLN) + 2))
test_toolkit() {
    cargo_on_toolkit test --manifest-path crates/toolkit/Cargo.toml "$@" -- --test-threads="$threads"
}
# The unit tests need a build of their own, and the optimiser would make it three times as long.
unit_tests=(--bins --config profile.toolkit.package.frontier.opt-level=0)
test_toolkit "${unit_tests[@]}" --no-run
# They leave a core idle much of the time, so the other tests are built meanwhile. The pause lets
# their cargo past the build lock first.
(sleep 1 && test_toolkit --test '*' --no-run) &
building=$!
status=0
test_toolkit "${unit_tests[@]}" || status=$?
wait "$building"
[ "$status" = 0 ] || exit "$status"
test_toolkit --test '*'
