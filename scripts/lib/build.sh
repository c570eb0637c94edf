# shellcheck shell=bash
# Building the toolkit, solutions and their helpers.

# cargo_on CRATE COMMAND [FLAG...]: runs cargo on one crate, with its messages in $scratch/log.
cargo_on() {
    local crate=$1 view=$scratch/view
    shift
    cargo "$@" --quiet --color never --target-dir target --manifest-path "$crate/Cargo.toml" \
        2>"$scratch/log" && return
    if grep -q '^error: could not compile' "$scratch/log"; then return 1; fi
    # One broken manifest stops the whole workspace, so try a view of it with no other problem.
    rm -rf "$view"
    mkdir "$view"
    ln -s "$PWD"/* "$view"
    rm -f "$view/Cargo.toml" "$view/Cargo.lock"
    cp Cargo.lock "$view"
    sed "s|\"crates/problems/\*\"|\"$crate\"|" Cargo.toml >"$view/Cargo.toml"
    cargo "$@" --quiet --color never --target-dir target --manifest-path "$view/$crate/Cargo.toml" \
        2>"$scratch/log"
}

show_errors() {
    awk '/^warning/ { quiet = 1 } /^error/ { quiet = 0 } !quiet { print "  " $0 }' "$scratch/log"
}

# Sets $toolkit. Asking cargo whether it is up to date would take longer than most commands do.
need_toolkit() {
    toolkit=${FRONTIER_TOOLKIT:-target/toolkit/frontier}
    local sources=(crates/toolkit/{src,Cargo.toml,judges.toml} crates/proconio-lite/src)
    if [ -n "$FRONTIER_TOOLKIT" ]; then return; fi
    if [ -x "$toolkit" ] && [ -e "$toolkit.built" ] &&
        [ -z "$(find "${sources[@]}" -type f -cnewer "$toolkit.built")" ]; then return; fi
    command -v cargo >/dev/null || die "cargo is not on the PATH; install Rust first"
    echo "building the toolkit; the first time takes about a minute" >&2
    : >"$scratch/started"
    cargo_on crates/toolkit build --profile toolkit || die "the toolkit does not build:
$(show_errors)"
    mv "$scratch/started" "$toolkit.built"
}

# build_helpers ID [FLAG...]: checks the settings, and builds the checker and its kin.
build_helpers() {
    local id=$1 role file examples=()
    shift
    "$toolkit" prepare "crates/problems/$id" "$@" >"$scratch/helpers" 2>"$scratch/log" || return
    if [ -s "$scratch/log" ]; then cat "$scratch/log" >&2; fi
    forget_stale_builds "$id"
    while read -r role file; do
        case $file in
            *.rs) examples+=(--example "$id-$role") ;;
            *.cpp) build_cpp "$file" "target/judge/examples/$id-$role" || return ;;
        esac
    done <"$scratch/helpers"
    [ ${#examples[@]} = 0 ] || cargo_on "crates/problems/$id" build --profile judge "${examples[@]}"
}

# build_solution ID: makes target/judge/ID, optimised and with overflow checks.
build_solution() {
    cargo_on "crates/problems/$1" build --profile judge --bin "$1"
}

build_cpp() {
    if [ -e "$2.cpp" ] && cmp -s "$1" "$2.cpp"; then return; fi
    mkdir -p "${2%/*}"
    "${CXX:-c++}" -O2 -std=c++17 "$1" -o "$2" 2>"$scratch/log" && cp "$1" "$2.cpp"
}

# Cargo goes by modification times, and so misses a file that `mv` or `cp -p` has brought back.
forget_stale_builds() {
    local checked=target/checked/$1 crate
    [ -d target/checked ] || mkdir -p target/checked
    for crate in "crates/problems/$1" crates/snippets; do
        if [ -e "$checked" ] && [ -n "$(find "$crate/" -type f -cnewer "$checked" ! -newer "$checked")" ]; then
            cargo_on "$crate" clean --profile judge -p "${crate##*/}" || true
        fi
    done
    echo >"$checked"
}
