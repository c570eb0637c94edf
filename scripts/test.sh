#!/usr/bin/env bash
# make test: test the library, the toolkit, and the problems that come with them
source "${0%/*}/lib/common.sh"
takes nothing

allow_no_problems
cargo test --quiet -p snippets -p proconio-lite
cargo_on_toolkit test --manifest-path crates/toolkit/Cargo.toml
