# shellcheck shell=bash
# Every command starts here. The scripts keep to bash 3.2 and to options that BSD tools have.
set -e
shopt -s nullglob
unset CDPATH CARGO_BUILD_TARGET
# After Ctrl-C in a pipeline, bash 3.2 would go on to the next problem.
trap 'trap - INT; kill -INT $$' INT

typed_in=$(pwd -P)
cd -P "${BASH_SOURCE[0]%/*}/../.."

# The paths that the scripts share with the toolkit, whose own list is in workspace/paths.rs.
last_problem=target/last-problem
submissions=target/submit
# shellcheck disable=SC2034 # Only watch.sh uses it.
runs=target/runs

red='' green='' plain=''
if [ -t 1 ] && [ -z "$NO_COLOR" ] && [ "$TERM" != dumb ]; then
    red=$'\033[31m' green=$'\033[32m' plain=$'\033[0m'
fi

die() {
    printf 'error: %s\n' "$1" >&2
    exit 1
}

# A path as the user meant it, from the folder where the command was typed.
typed_path() {
    case $1 in
        /*) printf '%s' "$1" ;;
        \~/*) printf '%s' "$HOME/${1#\~/}" ;;
        *) if [ "$typed_in" = "$PWD" ]; then printf './%s' "${1#./}"; else printf '%s' "$typed_in/$1"; fi ;;
    esac
}

# A word as it must be typed in a shell.
quoted() {
    case $1 in
        *[!A-Za-z0-9_./-]*) printf "'%s'" "$(printf '%s' "$1" | sed "s/'/'\\\\''/g")" ;;
        *) printf '%s' "$1" ;;
    esac
}

# Cargo refuses a workspace whose pattern of members matches nothing.
allow_no_problems() {
    mkdir -p crates/problems
    [ -e crates/problems/.gitkeep ] || : >crates/problems/.gitkeep
}

source scripts/lib/variables.sh
source scripts/lib/toolkit.sh
source scripts/lib/select.sh
source scripts/lib/cases.sh
source scripts/lib/records.sh
source scripts/lib/judging.sh
