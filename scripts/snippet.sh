#!/usr/bin/env bash
# make snippet [S='name ...']: print snippets with all that they need, or list them
source "${0%/*}/lib/common.sh"
takes S

need_toolkit
read -r -a names <<<"${S//,/ }"
"$toolkit" snippet -- "${names[@]}"
