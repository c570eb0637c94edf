#!/usr/bin/env bash
# make template T=generator|brute|checker|interactor [P=id]: start a helper program
source "${0%/*}/lib/common.sh"
takes P T

need_toolkit
select_one
read -r -a roles <<<"${T//,/ }"
[ ${#roles[@]} != 0 ] || die "name the helpers: make template T='generator brute'"
"$toolkit" template -- "$folder" "${roles[@]}"
