#!/usr/bin/env bash
# make watch [P=id|contest] [DEBUG=1]: judge a problem again whenever it is saved
source "${0%/*}/lib/common.sh"
takes P CASE CASES CHECKER JUDGE DEBUG

# Sets $saved to the place in $problems of each one that has changed since the last call.
find_saved() {
    local at=0 stamp
    saved=()
    for stamp in $("$toolkit" stamp "${shared[@]/#/--also=}" -- "${folders[@]}"); do
        [ "${stamps[at]}" = "$stamp" ] || saved+=("$at")
        stamps[at]=$stamp
        at=$((at + 1))
    done
}

# Judges the $saved problems, and keeps the first line of each report in $lines. The whole report is
# shown only for one problem alone, since several would push each other off the screen.
judge_saved() {
    local at report
    if [ ${#saved[@]} != 1 ]; then build_ahead; fi
    for at in "${saved[@]}"; do
        report=$(judge "${problems[at]}") || true
        lines[at]=${report%%$'\n'*}
    done
    if [ ${#saved[@]} = 1 ]; then printf '%s\n' "$report"; fi
}

need_toolkit
name_problems
locate_all
shared=(Cargo.toml)
for path in "$CASES" "$CHECKER"; do
    if [ -n "$path" ]; then shared+=("$(typed_path "$path")"); fi
done
stamps=() lines=()
while true; do
    find_saved
    if [ ${#saved[@]} = 0 ]; then
        sleep 0.1
        continue
    fi
    if [ -t 1 ]; then printf '\033[H\033[2J'; fi
    (need_toolkit) || true
    judge_saved
    if [ ${#problems[@]} = 1 ]; then
        echo "watching ${problems[0]}; Ctrl-C stops"
    else
        printf '%s\n' "" "${lines[@]}" "watching $P; Ctrl-C stops"
    fi
done
