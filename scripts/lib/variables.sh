# shellcheck shell=bash
# Make's variables: which of them count, and a warning for the rest.

# Other programs use these names too, and a stray one must not change a verdict.
only_when_typed='DEBUG FORCE N COMPARE TOLERANCE TIME MEMORY OBJECTIVE INTERACTIVE'

# takes NAME...: the variables that this command reads. All others are cleared.
takes() {
    local name command=${0##*/}
    for name in $FRONTIER_TYPED; do
        if is_among "$name" "$*" || is_for_another_program "$name"; then continue; fi
        echo "warning: make ${command%.sh} does not take $name; it takes $*" >&2
    done
    for name in $FRONTIER_VARIABLES; do
        is_among "$name" "$*" || unset "$name"
    done
    for name in $only_when_typed; do
        is_among "$name" "$FRONTIER_TYPED" || unset "$name"
        export -n "${name?}"
    done
    DEBUG=$(as_switch DEBUG)
    FORCE=$(as_switch FORCE)
}

# is_among WORD LIST
is_among() {
    [[ " $2 " == *" $1 "* ]]
}

is_for_another_program() {
    case $1 in
        NO_COLOR | CXX | BROWSER | PATH | CARGO* | RUST* | FRONTIER_*) true ;;
        *) false ;;
    esac
}

# as_switch NAME: prints 1 if that variable is on, and nothing if it is off.
as_switch() {
    case ${!1} in
        1) echo 1 ;;
        '' | 0) ;;
        *) die "$1 is 1 or 0, not \`${!1}\`" ;;
    esac
}
