#!/bin/sh
# Copies a submission into an empty folder, compiles it if need be, and starts it under its helper.
# Usage: run.sh KIT SUBMISSION WORK python INTERPRETER MAIN
#        run.sh KIT SUBMISSION WORK c|c++ COMPILER SOURCE...
kit=$1 submission=$2 work=$3 language=$4 tool=$5
shift 5
exec 2>&1
cp -R "$submission/." "$work" && cd "$work" || exit
export HOME="$work" TMPDIR="$work"

compile() {
    standard=-std=gnu17
    [ "$language" = c ] || standard=-std=gnu++17
    "$tool" -w -fpermissive -fcommon -fmax-errors=3 -fdiagnostics-color=never "$standard" -I "$kit/include" -I . \
        -x "$language" "$@" -x none "$kit/shim.o" -Wl,--wrap=_ZNSirsERi -lm -ldl -o .program 3<&- </dev/null
}

# The limits are on memory, in KiB, and on a file's size, in blocks of 512 bytes.
limit() {
    # shellcheck disable=SC3045 # every sh that Recreo runs on has these
    ulimit -c 0 && ulimit -v "$1" && ulimit -f "$2"
}

limit 2097152 131072
if [ "$language" = python ]; then
    set -- "$tool" -B -s "$kit/forking.py" "$1"
else
    # The grader may have added a call to one of the program's functions. If that does not compile, it goes without.
    { grep -q RECREO_FORMULA "$@" && compile -DRECREO_FORMULA "$@" >/dev/null 2>&1; } || compile "$@" || {
        printf '\000\036C\n'
        exit
    }
    set -- ./.program
fi
limit 786432 16384
exec "$@"
