#!/usr/bin/env bash
# make lint: run rustfmt, clippy and shellcheck, with warnings as errors
source "${0%/*}/lib/common.sh"
takes nothing

command -v shellcheck >/dev/null || die "shellcheck is not installed"
allow_no_problems
# The proofs are no members of the workspace, so they get one here in which they are.
mkdir -p target/proofs
ln -sfn ../../crates target/proofs/crates
sed 's|crates/problems/\*|crates/proofs/*|' Cargo.toml >target/proofs/Cargo.toml
for workspace in . target/proofs crates/toolkit crates/benches; do
    manifest=$workspace/Cargo.toml
    cargo fmt --manifest-path "$manifest" --all --check
    cargo clippy --quiet --manifest-path "$manifest" --target-dir target --workspace --all-targets \
        -- --deny warnings
done
# A paste is compiled in its judge's edition, and cargo checks only the library's own.
for edition in 2018 2024; do
    for library in crates/snippets/src/lib.rs crates/toolkit/proconio-lite/lib.rs; do
        rustc --crate-type lib --edition "$edition" --emit metadata --out-dir target/editions "$library"
    done
done
rustfmt --check --edition 2021 scripts/templates/*.rs crates/toolkit/tests/fixtures/*.rs
# Cargo does not follow `include!` or `include_str!`.
drivers=(crates/problems/*/driver.rs)
rustfmt --check --edition 2024 crates/toolkit/src/leetcode/site/*.rs \
    "${drivers[@]/%driver.rs/src/main.rs}"
shellcheck --check-sourced scripts/*.sh .ci/* crates/toolkit/tests/fixtures/{*-rustc,bin/*}
