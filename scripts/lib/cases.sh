# shellcheck shell=bash
# Finding cases: the one place that pairs inputs with answers.
#
# A command substitution for each file would be slow, so the functions that walk a folder share five
# local variables with those that they call:
#   $from, $to   the folder of inputs, and that of answers
#   $prefix      the subfolders so far, which start a case's name
#   $stem        the rest of that name
#   $found       the file's partner, or nothing

# find_cases ID: sets $cases to the name, input and answer of each case, and $inputs to where they
# were sought. A file that is missing is an empty field, and the toolkit fails that case. $seen has
# all that lies in those folders, so that the toolkit can name a case that was not paired.
find_cases() {
    cases=() seen=()
    if [ -z "$CASES" ]; then
        pair_stored "$1"
        return
    fi
    inputs=$(typed_path "${CASES%/}")
    [ -d "$inputs" ] || die "CASES names no folder: $CASES"
    pair_downloaded "$inputs" ""
}

# pair_stored ID: a proof and a user's problem with one id are one task, so each borrows the cases
# of the other. A user's cases may lie in either place, since git moves them with a renamed folder.
pair_stored() {
    local proof=crates/proofs/$1 folder
    locate "$1"
    if [ "$folder" = "$proof" ]; then
        inputs=$proof/inputs
        pair_own "$inputs" "$proof/expected" ""
        pair_borrowed "inputs/$1" "expected/$1" user/
    else
        inputs=inputs/$1
        pair_own "$inputs" "expected/$1" ""
        pair_borrowed "$proof/inputs" "$proof/expected" proof/
    fi
}

# pair_own INPUTS ANSWERS PREFIX: the workspace's own layout. PREFIX starts each case's name.
pair_own() {
    local from=$1 to=$2 prefix=$3
    pair_by_form '*.in' '*.out' '*.ans'
    if is_chosen "$prefix"; then seen+=("$from"/* "$to"/*); fi
    for_each_subfolder pair_own
}

# pair_borrowed INPUTS ANSWERS PREFIX: the same, but for the cases that $inputs has too.
pair_borrowed() {
    local from=$1 to=$2 prefix=$3 file stem found
    for file in "$from"/*.in; do
        take_stem "$file" '*.in'
        find_by_form "$to" '*.out' '*.ans'
        is_repeated || add_case "$file" "$found"
    done
    if is_chosen "$prefix"; then
        for file in "$from"/* "$to"/*; do
            take_stem "${file%.*}" '*'
            is_repeated || seen+=("$file")
        done
    fi
    for_each_subfolder pair_borrowed
}

# Whether $inputs has a case with the name and the input of the borrowed case $stem.
is_repeated() {
    cmp -s "$from/$stem.in" "$inputs/${prefix#*/}$stem.in"
}

# pair_downloaded FOLDER PREFIX: the layouts in which judges publish their data.
pair_downloaded() {
    local from=$1 to=$1 prefix=$2 folder
    case $from in
        */in) to=${from%/*}/out ;;
        */input) to=${from%/*}/output ;;
    esac
    if [ "$to" != "$from" ] && [ -n "$(ls "$to" 2>/dev/null)" ]; then
        # `in/` is no part of a case's name.
        prefix=${prefix%"${from##*/}/"}
        pair_twin_folders "$from" "$to" "$prefix"
        return
    fi
    to=$from
    # Where there are both, `.out` is what a contestant's program wrote.
    pair_by_form '*.in' '*.ans' '*.out'
    pair_by_form '*.IN' '*.ANS' '*.OUT'
    pair_by_form '*.in.txt' '*.out.txt'
    pair_by_form 'input*.txt' 'output*.txt'
    pair_by_form 'in*.txt' 'ans*.txt' 'out*.txt'
    pair_by_form '*' '*.a'
    pair_by_middle
    if is_chosen "$prefix"; then seen+=("$from"/*); fi
    for folder in "$from"/*/; do
        folder=${folder%/}
        is_passed_over "$folder" || pair_downloaded "$folder" "$prefix${folder##*/}/"
    done
}

# is_passed_over FOLDER: whether it holds no cases of its own.
is_passed_over() {
    case ${1##*/} in
        out) [ -d "$from/in" ] ;;
        output) [ -d "$from/input" ] ;;
        # The sources of Library Checker's inputs, and what a Kattis package tests its validators on.
        gen) [ -e "$from/info.toml" ] ;;
        invalid_input* | invalid_output* | valid_output*) true ;;
        data) false ;;
        # A Kattis package has all its cases in `data`.
        *) [ -f "$from/problem.yaml" ] && [ -d "$from/data" ] ;;
    esac
}

# pair_by_form INPUT ANSWER...: pairs the files of $from and $to whose names have these forms. The
# star in a form stands for the case's name.
pair_by_form() {
    local input_form=$1 form file stem found
    shift
    for file in "$from"/$input_form; do
        take_stem "$file" "$input_form"
        # `input1.txt` has a form of its own.
        if [ "$input_form" = 'in*.txt' ] && [[ $stem == put* ]]; then continue; fi
        find_by_form "$to" "$@"
        if [ -n "$found" ] || is_half_a_case "$input_form"; then add_case "$file" "$found"; fi
    done
    for form in "$@"; do
        for file in "$to"/$form; do
            take_stem "$file" "$form"
            find_by_form "$from" "$input_form"
            if [ -z "$found" ] && is_half_a_case "$input_form"; then add_case "" "$file"; fi
        done
    done
}

# pair_by_middle: pairs the files of $from that are named as `task.in.1` and `task.out.1`.
pair_by_middle() {
    local file name stem found
    for file in "$from"/*.in.[0-9]*; do
        name=${file##*/}
        stem=${name/.in./.}
        found=$from/${name/.in./.out.}
        [ -e "$found" ] || found=
        add_case "$file" "$found"
    done
    for file in "$from"/*.out.[0-9]*; do
        name=${file##*/}
        stem=${name/.out./.}
        [ -e "$from/${name/.out./.in.}" ] || add_case "" "$file"
    done
}

# take_stem FILE FORM: sets $stem to what the star stands for.
take_stem() {
    stem=${1##*/}
    stem=${stem#"${2%\**}"}
    stem=${stem%"${2#*\*}"}
}

# find_by_form FOLDER FORM...: sets $found to the first of these files that $stem has, if any.
find_by_form() {
    local folder=$1 form
    shift
    for form in "$@"; do
        found=$folder/${form%\**}$stem${form#*\*}
        if [ -e "$found" ]; then return; fi
    done
    found=
}

# is_half_a_case INPUT_FORM: whether a file with no partner must fail. Names such as `input.txt` or
# `README` could be anything, so those forms count only with a number.
is_half_a_case() {
    case $1 in
        '*' | 'in*.txt' | 'input*.txt') [[ $stem =~ ^[_-]?[0-9]+$ ]] ;;
        *) true ;;
    esac
}

# pair_twin_folders INPUTS ANSWERS PREFIX: as `in` and `out`, where every file is part of a case.
pair_twin_folders() {
    local from=$1 to=$2 prefix=$3 file name stem found
    for file in "$from"/*; do
        name=${file##*/}
        stem=${name%.in} stem=${stem%.txt}
        find_by_form "$to" '*.out' '*.ans' '*.txt' '*.in' '*'
        if [ -e "$to/output${name#input}" ]; then found=$to/output${name#input}; fi
        add_case "$file" "$found"
    done
    for file in "$to"/*; do
        name=${file##*/}
        stem=${name%.out} stem=${stem%.ans} stem=${stem%.in} stem=${stem%.txt}
        find_by_form "$from" '*.in' '*.txt' '*'
        if [ -z "$found" ] && [ ! -e "$from/input${name#output}" ]; then add_case "" "$file"; fi
    done
    for_each_subfolder pair_twin_folders
}

# for_each_subfolder FUNCTION: goes on in each folder that is below $from or $to.
for_each_subfolder() {
    local folder name
    for folder in "$from"/*/ "$to"/*/; do
        folder=${folder%/}
        name=${folder##*/}
        if [ "$folder" = "$from/$name" ] || [ ! -d "$from/$name" ]; then
            "$1" "$from/$name" "$to/$name" "$prefix$name/"
        fi
    done
}

# add_case INPUT ANSWER: adds the case $stem, unless CASE names another.
add_case() {
    local name=$prefix${stem:-input}
    if [ -d "${1:-$2}" ] || ! is_chosen "$name"; then return; fi
    cases+=("$name" "$1" "$2")
}

# is_chosen NAME: whether CASE is empty, or is that name, or is a group that holds it.
is_chosen() {
    [ "${CASE:-$1}" = "$1" ] || [[ /$1 == */"${CASE%/}"/* ]]
}

# find_one_case ID: sets $cases to the one that CASE names.
find_one_case() {
    find_cases "$1"
    [ ${#cases[@]} != 0 ] || die "there is no case named $CASE in $inputs"
    [ "${cases[0]}" = "$CASE" ] || die "$CASE is a group; name one case, such as ${cases[0]}"
    cases=("${cases[@]:0:3}") seen=()
}
