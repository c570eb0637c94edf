#!/usr/bin/env bash
# make submit [P=id] [FORCE=1]: copy the submission, and open the judge's page for it in the browser
source "${0%/*}/lib/common.sh"
source scripts/lib/clipboard.sh
takes P CASES CHECKER JUDGE PROOF_RUSTC FORCE

# open_page URL: a browser that was not running yet may stay until it is closed, so one that is
# still there after two seconds counts as opened.
open_page() {
    local opener tenth flags=()
    # It may be a path with spaces, or a program with its flags.
    if [ -n "$BROWSER" ] && ! has "$BROWSER"; then
        read -r -a flags <<<"$BROWSER"
        BROWSER=${flags[0]} flags=("${flags[@]:1}")
        has "$BROWSER" || die "BROWSER names no program: $BROWSER; open $1"
    fi
    for opener in "$BROWSER" wslview xdg-open open ''; do
        if has "$opener"; then break; fi
    done
    [ -n "$opener" ] || die "there is no program to open a browser with; set BROWSER, or open $1"
    "$opener" "${flags[@]}" "$1" </dev/null >/dev/null 2>&1 &
    for ((tenth = 0; tenth < 20; tenth++)); do
        if ! kill -0 $! 2>/dev/null; then
            wait $! || die "$opener failed; open $1"
            return
        fi
        sleep 0.1
    done
}

need_toolkit
select_one
bundle "$id" || were_forced
# The page is of use even where only the clipboard fails.
copied=true
(copy_submission "$id") || copied=false
page=$("$toolkit" page -- "$folder")
open_page "$page"
echo "opened $page; nothing is sent until you submit there"
$copied
