# shellcheck shell=bash
# What several commands do with one problem. Each fails unless the problem passes.

judge() {
    find_cases "$1"
    ask judge "$1" "--if-none=no case${CASE:+ named $CASE} in $inputs"
}

# A submission is proven on every case, whatever CASE says.
bundle() {
    local CASE='' rustc=$PROOF_RUSTC
    case $rustc in */*) rustc=$(typed_path "$rustc") ;; esac
    find_cases "$1"
    ask prove "$1" ${rustc:+"--rustc=$rustc"} ${CASES:+"--if-none=no case in $inputs"}
}
