#!/usr/bin/env bash
# make listen [PORT=10043]: start problems as Competitive Companion sends them
source "${0%/*}/lib/common.sh"
takes PORT

need_toolkit
exec "$toolkit" listen -- "${PORT:-10043}"
