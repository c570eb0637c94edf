#!/usr/bin/env bash
# make snippet [S='word ...'] [F=file]: list the snippets, print those that the words find, or add them to a file
source "${0%/*}/lib/common.sh"
takes S F

read -r -a names <<<"${S//,/ }"
[ -z "$F" ] || [ ${#names[@]} -gt 0 ] || die "name the snippets to add: make snippet S=bfs F=$(quoted "$F")"
need_toolkit
"$toolkit" snippet ${F:+"--file=$(typed_path "$F")"} -- "${names[@]}"
