#!/usr/bin/env bash
# make export [S='word ...']: write all snippets for VS Code, and a book to print
source "${0%/*}/lib/common.sh"
takes S

read -r -a names <<<"${S//,/ }"
need_toolkit
"$toolkit" export -- "${names[@]}"
