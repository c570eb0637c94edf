#!/usr/bin/env bash
# make copy [P=id] [FORCE=1]: bundle, and put the submission on the clipboard
source "${0%/*}/lib/common.sh"
takes P CASES CHECKER JUDGE PROOF_RUSTC FORCE

has() {
    command -v "$1" >/dev/null
}

# The X and Wayland tools stay behind to serve the clipboard, and must not hold a pipe open.
to_clipboard() {
    if has pbcopy; then
        LC_ALL=en_US.UTF-8 pbcopy
    elif [ -n "$WAYLAND_DISPLAY" ] && has wl-copy; then
        wl-copy >/dev/null 2>&1
    elif has clip.exe; then
        iconv -f UTF-8 -t UTF-16LE | clip.exe
    elif has xclip; then
        xclip -selection clipboard >/dev/null 2>&1
    else
        has xsel && xsel --clipboard --input >/dev/null 2>&1
    fi
}

need_toolkit
select_one
bundle "$id" || were_forced
to_clipboard <"$submissions/$id.rs" ||
    die "no clipboard answered (pbcopy, wl-copy, clip.exe, xclip, xsel); open $submissions/$id.rs"
echo "copied"
