#!/usr/bin/env bash
# make bench [B=filter]: time the searches beside pathfinding and textbook code
source "${0%/*}/lib/common.sh"

cargo bench --quiet -p benches -- --noplot ${B:+"$B"}
