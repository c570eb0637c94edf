# shellcheck shell=bash
# The talk with the toolkit. Both sides send records of three fields, each ended by a NUL.
# docs/architecture.md lists them, and crates/toolkit/src/commands/records.rs is the other side.

# ask TASK ID [FLAG...]: sends $cases, shows the report, and fails unless its verdict is a pass.
ask() {
    local task=$1 id=$2 folder
    shift 2
    locate "$id"
    send_cases | "$toolkit" "$task" "$folder" ${JUDGE:+"--judge=$JUDGE"} ${DEBUG:+--debug} \
        ${CASES:+"--downloaded=$inputs"} ${CHECKER:+"--checker=$(typed_path "$CHECKER")"} "$@" |
        show_report
}

send_cases() {
    if [ ${#cases[@]} != 0 ]; then printf '%s\0' "${cases[@]}"; fi
    if [ ${#seen[@]} != 0 ]; then printf '\0%s\0\0' "${seen[@]}"; fi
}

# Sets $kind, $first and $second. In another locale, half a character could swallow a NUL.
read_record() {
    local LC_ALL=C
    IFS= read -r -d '' kind && IFS= read -r -d '' first && IFS= read -r -d '' second
}

show_report() {
    local kind first second word=
    while read_record; do
        case $kind in
            verdict) word=$first && show_verdict "$word" "$id" "$second" ;;
            text) printf '  %s\n' "${first//$'\n'/$'\n'  }" ;;
            diff) show_diff "$first" "$second" ;;
            rerun) show_rerun "$first" ;;
        esac
    done
    if [ -z "$word" ]; then show_verdict FAIL "$id" "the toolkit gave no verdict"; fi
    is_pass "$word"
}

is_pass() {
    [ "$1" = AC ] || [ "$1" = OK ]
}

# show_verdict VERDICT ID TEXT: a problem's line.
show_verdict() {
    local colour=$red
    if is_pass "$1"; then colour=$green; fi
    printf '%s%s%-4s%s %-24s %s\n' "$progress" "$colour" "$1" "$plain" "$2" "$3"
}

# show_diff EXPECTED OUTPUT: both are texts of a few lines.
show_diff() {
    diff -U 12 <(printf '%s' "$1") <(printf '%s' "$2") |
        sed -e 1,3d -e "s/^-.*/$red&$plain/" -e "s/^+.*/$green&$plain/" -e 's/^/      /' || true
}

# show_rerun CASE: stress testing prints a command of its own, and a new answer needs none.
show_rerun() {
    local line name
    [ "$task" = judge ] || [ "$task" = submission ] || return 0
    line="make judge P=$id CASE=$(quoted "$1")"
    for name in CASES CHECKER JUDGE DEBUG; do
        if [ -n "${!name}" ]; then line+=" $name=$(quoted "${!name}")"; fi
    done
    printf '    rerun: %s\n' "$line"
}
