#!/usr/bin/env bash
# make snippet [S='word ...'] [F=file]: list or print snippets, or add to a file those and whatever it lacks
source "${0%/*}/lib/common.sh"
takes S F

read -r -a names <<<"${S//,/ }"
need_toolkit
"$toolkit" snippet ${F:+"--file=$(typed_path "$F")"} -- "${names[@]}"
