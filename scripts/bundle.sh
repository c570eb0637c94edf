#!/usr/bin/env bash
# make bundle [P=id] [JUDGE=name] [PROOF_RUSTC=path]: write target/submit/<id>.rs, and prove it
source "${0%/*}/lib/common.sh"

# stage ID [FLAG...]: bundles and compiles, out of the user's sight.
stage() {
    "$toolkit" bundle "crates/problems/$1" --stage "$scratch/stage" ${JUDGE:+"--judge=$JUDGE"} \
        ${PROOF_RUSTC:+"--rustc=$PROOF_RUSTC"} "${@:2}" >"$scratch/summary" 2>"$scratch/log"
}

passes() {
    run_toolkit judge "$1" "$scratch/stage/main" <"$scratch/cases"
}

# A wrong answer should be the solution's own. If it goes away with less pruning, it was not.
passes_with_less_pruning() {
    grep -q -e '^WA' -e '^RE' "$scratch/verdict" || return
    mv "$scratch/run" "$scratch/first-run"
    mv "$scratch/verdict" "$scratch/first-verdict"
    if stage "$1" --whole-modules && passes "$1"; then
        echo "note: it passed only with whole modules kept. Is the solution random?" >&2
        return
    fi
    rm -rf "$scratch/run"
    mv "$scratch/first-run" "$scratch/run"
    mv "$scratch/first-verdict" "$scratch/verdict"
    : >"$scratch/log"
    return 1
}

bundle() {
    local file=target/submit/$1.rs
    rm -f "$file"
    build_helpers "$1" || failed FAIL "$1" "its settings or a helper have an error" || return
    stage "$1" || failed CE "$1" "no submission was written" || return
    if [ -s "$scratch/log" ]; then cat "$scratch/log" >&2; fi
    if grep -q '^missing' "$scratch/helpers"; then
        verdict OK "$1" "only compiled: it has no interactor yet"
    elif list_cases "$1"; then
        passes "$1" || passes_with_less_pruning "$1"
        show_result "$1" "make judge P=$1" || { echo "  no submission was written" && return 1; }
    else
        [ -z "$CASES" ] || verdict FAIL "$1" "no case in $inputs" || return
        verdict OK "$1" "only compiled: it has no cases yet"
    fi
    mkdir -p target/submit
    mv "$scratch/stage/bundle.rs" "$file" && echo "  $file: $(cat "$scratch/summary")"
}

# A submission is proven on every case.
CASE=
case $PROOF_RUSTC in */*) PROOF_RUSTC=$(typed_path "$PROOF_RUSTC") ;; esac
need_toolkit
select_many
for_each_problem bundle
