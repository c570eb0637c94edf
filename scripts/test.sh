#!/usr/bin/env bash
# make test: test the library and the toolkit, and the problems that come with them
source "${0%/*}/lib/common.sh"

cargo test --quiet --no-fail-fast -p snippets -p proconio-lite -p frontier
