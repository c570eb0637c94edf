# shellcheck shell=bash
# Pairing inputs with expected files, judging them, and showing the result.

# pair INPUTS EXPECTED [PREFIX]: prints the name, input and expected file of each case, subfolders
# included. A file that is missing is an empty field, and the toolkit fails that case.
pair() {
    local file name answer
    for file in "$1"/*.in; do
        name=${file##*/} name=${name%.in} answer=
        if [ -e "$2/$name.out" ]; then answer=$2/$name.out; elif [ -e "$2/$name.ans" ]; then answer=$2/$name.ans; fi
        [ "${CASE:-$3$name}" != "$3$name" ] || printf '%s\0' "$3$name" "$file" "$answer"
    done
    for file in "$2"/*.out "$2"/*.ans; do
        name=${file##*/} name=${name%.*}
        [ -e "$1/$name.in" ] || [ "${CASE:-$3$name}" != "$3$name" ] || printf '%s\0' "$3$name" "" "$file"
    done
    for file in "$1"/*/; do
        file=${file%/} name=${file##*/}
        pair "$file" "$2/$name" "$3$name/"
    done
}

# list_cases ID: writes $scratch/cases, and fails if there are none.
list_cases() {
    inputs=inputs/$1 expected=expected/$1
    if [ -n "$CASES" ]; then
        inputs=$(typed_path "${CASES%/}") expected=$inputs
        [ -d "$inputs" ] || die "CASES names no folder: $CASES"
    fi
    pair "$inputs" "$expected" >"$scratch/cases"
    [ -s "$scratch/cases" ]
}

# verdict VERDICT ID TEXT: a problem's line. It fails unless the verdict is AC or OK.
verdict() {
    local colour=$red
    case $1 in AC | OK) colour=$green ;; esac
    printf '%s%s%-4s%s %-24s %s\n' "$progress" "$colour" "$1" "$plain" "$2" "$3"
    [ "$1" = AC ] || [ "$1" = OK ]
}

# failed VERDICT ID TEXT: the same, with the errors in $scratch/log below it.
failed() {
    verdict "$@" || show_errors
    return 1
}

# build_all ID [FLAG...]: the helpers and the solution, or else a line that says which failed.
build_all() {
    build_helpers "$@" || failed FAIL "$1" "its settings or a helper have an error" || return
    build_solution "$1" || failed CE "$1" "it does not compile"
}

# run_toolkit TASK ID BINARY [ARGUMENT...]: judges, and leaves the result for show_result.
run_toolkit() {
    local task=$1 id=$2 binary=$3
    shift 3
    rm -rf "$scratch/run"
    "$toolkit" "$task" "crates/problems/$id" "$binary" "$scratch/run" ${JUDGE:+"--judge=$JUDGE"} "$@" \
        >"$scratch/verdict" 2>"$scratch/log"
}

# show_result ID [COMMAND]: the problem's line and its failures. COMMAND reruns a case.
show_result() {
    local word figures folder name
    read -r word figures <"$scratch/verdict" || failed FAIL "$1" "it cannot be judged" || return
    verdict "$word" "$1" "$figures" || true
    for folder in "$scratch"/run/failures/*; do
        sed 's/^/  /' "$folder/report"
        [ -e "$folder/case" ] || continue
        name=$(cat "$folder/case")
        if [ -e "$folder/expected" ]; then
            diff -U 12 "$folder/expected" "$folder/output" |
                sed -e 1,3d -e "s/^-.*/$red&$plain/" -e "s/^+.*/$green&$plain/" -e 's/^/      /'
        fi
        if [ -s "$folder/whole" ]; then
            mkdir -p "target/output/$1"
            mv "$folder/whole" "target/output/$1/${name//\//-}.out"
            echo "    kept: target/output/$1/${name//\//-}.out"
        fi
        [ -z "$2" ] || echo "    rerun: $2 CASE=$(quoted "$name")${CASES:+ CASES=$(quoted "$CASES")}"
    done
    if [ -s "$scratch/log" ]; then sed 's/^/  /' "$scratch/log"; fi
    [ "$word" = AC ]
}

# check_case_name: CASE must be fit to name a file.
check_case_name() {
    case $CASE in
        */* | .* | *$'\n'*) die "a case's name cannot start with a dot, or hold a slash or a newline" ;;
    esac
}
