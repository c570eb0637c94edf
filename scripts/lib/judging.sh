# shellcheck shell=bash
# What several commands do with one problem. Each fails unless the problem passes.

judge() {
    find_cases "$1"
    ask judge "$1" "--if-none=no case${CASE:+ named $CASE} in $inputs"
}

# One call of cargo builds several $problems side by side, which is quicker than a call for each.
build_ahead() {
    if [ ${#problems[@]} -le 1 ]; then return; fi
    locate_all
    "$toolkit" build ${JUDGE:+"--judge=$JUDGE"} ${DEBUG:+--debug} -- "${folders[@]}"
}

bundle() {
    local rustc=$PROOF_RUSTC
    case $rustc in */*) rustc=$(typed_path "$rustc") ;; esac
    find_cases "$1"
    ask submission "$1" ${rustc:+"--rustc=$rustc"} ${CASES:+"--if-none=no case in $inputs"} \
        ${FORCE:+--force}
}

# Whether FORCE=1 has written a file for each of $problems, in spite of a failure.
were_forced() {
    local id
    [ -n "$FORCE" ] || return
    for id in "${problems[@]}"; do
        [ -f "$submissions/$id.rs" ] || return
    done
}
