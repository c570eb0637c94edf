# shellcheck shell=bash
# Which problems a command is about. Each function needs the toolkit.

all_problems() {
    problems=(crates/problems/*/)
    problems=("${problems[@]%/}")
    problems=("${problems[@]##*/}")
}

# Sets $id, and makes it the current problem.
select_one() {
    name_one
    [ "$id" = "$last" ] || { mkdir -p target && echo "$id" >target/last-problem; }
}

# Sets $id from P, or else from the folder that the command was typed in, or else to the $last one.
name_one() {
    local wanted=${P%/}
    last=
    if [ -f target/last-problem ]; then read -r last <target/last-problem || true; fi
    wanted=${wanted##*crates/problems/}
    if [ "${wanted:-.}" = . ]; then
        wanted=$last
        if is_in_problem; then wanted=${typed_in#"$PWD"/crates/problems/}; fi
        [ -n "$wanted" ] || die "name a problem with P=id; \`make list\` shows them"
    fi
    id=$wanted
    case $wanted in
        */* | .*) die "\`$wanted\` is not a problem's id" ;;
        *) [ -d "crates/problems/$id" ] || complete_id "$wanted" "${last%-*}" ;;
    esac
}

# complete_id ENDING CONTEST: finds the one id that ends so, looking first in the last contest.
complete_id() {
    local matches=(crates/problems/*-"$1"/)
    if [ -d "crates/problems/$2-$1" ]; then matches=("$2-$1/"); fi
    matches=("${matches[@]%/}")
    matches=("${matches[@]##*/}")
    all_problems
    case ${#matches[@]} in
        0) die "there is no problem \`$1\`$("$toolkit" suggest -- "$1" "${problems[@]}")" ;;
        1) id=${matches[0]} ;;
        *) die "\`$1\` could be any of: ${matches[*]}" ;;
    esac
}

is_in_problem() {
    [ "${typed_in%/*}" = "$PWD/crates/problems" ]
}

# Sets $problems: the one that is named, or all of them.
select_many() {
    if [ -n "$P$CASE$CASES$CHECKER" ] || is_in_problem; then
        select_one
        problems=("$id")
    else
        all_problems
        [ ${#problems[@]} != 0 ] || die "there are no problems; \`make new P=id\` makes one"
    fi
}

# for_each_problem FUNCTION: calls it with each id, whatever became of the last, and sums up.
for_each_problem() {
    local count=0 failed=() total=${#problems[@]}
    for id in "${problems[@]}"; do
        count=$((count + 1))
        if [ "$total" != 1 ]; then progress=$(printf '[%*d/%d] ' ${#total} "$count" "$total"); fi
        "$1" "$id" || failed+=("$id")
    done
    if [ ${#failed[@]} = 0 ]; then
        echo "${green}$total of $total passed${plain}"
    else
        echo "${red}$((total - ${#failed[@]})) of $total passed; failed: ${failed[*]}${plain}"
        return 1
    fi
}
