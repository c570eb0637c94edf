#!/usr/bin/env bash
# make archive P=id|contest: move finished problems out of cargo's and the editor's way
source "${0%/*}/lib/common.sh"
takes P

[ -n "$P" ] || die "name a problem or a contest: make archive P=abc176"
need_toolkit
name_problems
for id in "${problems[@]}"; do
    [ ! -e "crates/archive/$id" ] || die "crates/archive/$id exists already"
    [ -d "crates/problems/$id" ] || die "$id is a proof, which is out of the way already"
done
mkdir -p crates/archive
allow_no_problems
for id in "${problems[@]}"; do
    mv "crates/problems/$id" crates/archive/
    echo "moved $id to crates/archive"
done
