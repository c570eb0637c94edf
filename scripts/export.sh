#!/usr/bin/env bash
# make export: write all snippets for VS Code, and as a page to print
source "${0%/*}/lib/common.sh"
takes nothing

need_toolkit
"$toolkit" export
