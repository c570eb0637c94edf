#!/usr/bin/env bash
# make lint: run rustfmt, clippy and shellcheck, with warnings as errors
source "${0%/*}/lib/common.sh"

command -v shellcheck >/dev/null || die "shellcheck is not installed"
cargo fmt --all --check
rustfmt --check --edition 2021 scripts/templates/*.rs crates/toolkit/tests/fixtures/*.rs
cargo clippy --quiet --workspace --all-targets -- --deny warnings
shellcheck --check-sourced scripts/*.sh .ci/run
