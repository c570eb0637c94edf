#!/usr/bin/env bash
# make help: show this list
source "${0%/*}/lib/common.sh"
takes nothing

# Each script's second line describes it.
for command in prepare new import listen list judge watch run add accept set stress score template \
    bundle copy submit archive snippet export verify test lint bench help; do
    sed -n '2s/^# \(.*\): \(.*\)/\1\
    \2/p' "scripts/$command.sh"
done
cat <<'END'

P may be the end of an id, such as P=p1746, or a contest, such as P=abc176. Without P, a command
takes the problem whose folder you are in, or else the last one; but judge and bundle take every
problem, and P=. is the last.
END
