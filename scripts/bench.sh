#!/usr/bin/env bash
# make bench [B=filter]: time the library beside pathfinding, ac-library-rs and textbook code
source "${0%/*}/lib/common.sh"
takes B

CARGO_TARGET_DIR=$PWD/target cargo bench --quiet --manifest-path crates/benches/Cargo.toml \
    -- --noplot --output-format bencher ${B:+"$B"}
