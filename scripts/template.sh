#!/usr/bin/env bash
# make template T=generator|brute|checker|interactor [P=id]: start a helper program
source "${0%/*}/lib/common.sh"

need_toolkit
select_one
read -r -a roles <<<"${T//,/ }"
[ ${#roles[@]} != 0 ] || die "name the helpers: make template T='generator brute'"
for role in "${roles[@]}"; do
    case $role in
        generator | brute | checker | interactor) file=crates/problems/$id/$role.rs ;;
        *) die "there is no helper \`$role\`$("$toolkit" suggest -- "$role" generator brute checker interactor)" ;;
    esac
    [ ! -e "$file" ] || die "$file exists already"
    cp "scripts/templates/$role.rs" "$file"
    echo "created $file"
done
"$toolkit" prepare "crates/problems/$id" --stress >/dev/null 2>"$scratch/log" || show_errors >&2
