# shellcheck shell=bash
# Building the toolkit. Everything else is built by it.

# A checksum of all that the toolkit is made of.
toolkit_sum() {
    find -H crates/toolkit/src crates/toolkit/Cargo.{toml,lock} crates/toolkit/judges.toml \
        crates/toolkit/proconio-lite -type f ! -name '.*' -exec cksum {} + | cksum
}

# Sets $toolkit. Asking cargo whether it is up to date would take longer than most commands do.
need_toolkit() {
    local sum built=
    toolkit=${FRONTIER_TOOLKIT:-target/toolkit/bin/frontier}
    if [ -n "$FRONTIER_TOOLKIT" ]; then return; fi
    sum=$(toolkit_sum)
    if [ -x "$toolkit" ] && [ -f "$toolkit.sum" ]; then read -r built <"$toolkit.sum" || true; fi
    if [ "$built" = "$sum" ]; then return; fi
    command -v cargo >/dev/null || die "cargo is not on the PATH; install Rust first"
    echo "building the toolkit; the first time takes about a minute" >&2
    cargo_on_toolkit install --path crates/toolkit --root target/toolkit --locked --force ||
        die "the toolkit does not build"
    echo "$sum" >"$toolkit.sum"
}

# cargo_on_toolkit COMMAND [FLAG...]: the toolkit reads the sum when it is compiled, so a new one
# makes cargo rebuild it whatever the files' times are.
cargo_on_toolkit() {
    FRONTIER_SUM=$(toolkit_sum) cargo "$1" --quiet --profile toolkit --target-dir target \
        --target "$(host)" "${@:2}"
}

# Naming this machine as the target overrides a cargo config that names another.
host() {
    "${RUSTC:-rustc}" -vV | sed -n 's/^host: //p'
}
