#!/usr/bin/env bash
# make copy [P=id] [FORCE=1]: bundle, and put the submission on the clipboard
source "${0%/*}/lib/common.sh"
source scripts/lib/clipboard.sh
takes P CASES CHECKER JUDGE PROOF_RUSTC FORCE

need_toolkit
select_one
bundle "$id" || were_forced
copy_submission "$id"
