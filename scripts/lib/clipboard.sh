# shellcheck shell=bash
# Putting a submission on the clipboard.

has() {
    command -v "$1" >/dev/null
}

# Sets $program to the first clipboard program that is there, if any.
find_program() {
    for program in pbcopy ${WAYLAND_DISPLAY:+wl-copy} clip.exe xclip xsel; do
        if has "$program"; then return; fi
    done
    program=
}

# The X and Wayland tools stay behind to serve the clipboard, and must not hold a pipe open.
by_program() (
    set -o pipefail
    case $program in
        pbcopy) LC_ALL=en_US.UTF-8 pbcopy ;;
        wl-copy) wl-copy >/dev/null 2>&1 ;;
        clip.exe) iconv -f UTF-8 -t UTF-16LE | clip.exe ;;
        xclip) xclip -selection clipboard >/dev/null 2>&1 ;;
        xsel) xsel --clipboard --input >/dev/null 2>&1 ;;
        *) false ;;
    esac
)

# Over SSH there may be an X tool, but no display for it.
lacks_a_clipboard() {
    [ -z "$program" ] || { [[ $program == x* ]] && [ -z "$DISPLAY" ]; }
}

# OSC 52 asks the terminal to set the clipboard of the machine that it runs on.
by_terminal() (
    set -o pipefail
    encoded=$(base64 | tr -d '\n') || return
    if [ ! -t 1 ]; then exec >&2; fi
    printf '\033]52;c;%s\a' "$encoded"
)

# copy_submission ID
copy_submission() {
    local id=$1 file=$submissions/$1.rs program
    find_program
    if by_program <"$file"; then
        echo "copied $id"
    elif ! lacks_a_clipboard; then
        die "$program failed, so nothing was copied; open $file"
    elif [ -t 1 ] || [ -t 2 ]; then
        by_terminal <"$file" || die "nothing was copied; open $file"
        echo "note: if your terminal does not allow OSC 52, open $file" >&2
        echo "copied $id through the terminal"
    else
        die "there is no terminal, and no clipboard answered (pbcopy, wl-copy, clip.exe, xclip, xsel); open $file"
    fi
}
