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
        -x "$language" "$@" -x none "$kit/shim.o" -Wl,--wrap=_ZNSirsERi -lm -ldl -o "$work/.program" 3<&- </dev/null
}

# What the C libraries of Windows and Borland have in their standard headers, and this one has not.
text_functions="itoa _itoa ltoa _ltoa ultoa strupr _strupr strlwr _strlwr strrev _strrev strset _strdup gets gets_s"
number_functions="stricmp _stricmp strcmpi strnicmp _strnicmp _sleep scanf_s printf_s sprintf_s strcpy_s strcat_s
    flushall _flushall clrscr gotoxy textcolor textbackground delay randomize"

compiles_with_windows_names() {
    for name in $text_functions; do echo "extern \"C\" char *$name(...);"; done >.names.h
    for name in $number_functions; do echo "extern \"C\" int $name(...);"; done >>.names.h
    for name in $text_functions $number_functions; do echo "-Wl,--defsym=$name=main"; done >.names
    [ "$language" = c ] || set -- -include .names.h "$@"
    compile @.names "$@" >/dev/null 2>&1
}

# Prints one of conversation.h's ErrorKinds, for a program that does not compile. It is found by trying, and not by reading
# the compiler's words. With -MG, the compiler lists a header that is missing, where otherwise it would stop.
kind_of_error() {
    if ! headers=$("$tool" -M -I "$kit/include" -I . -x "$language" "$@" 2>/dev/null); then
        if "$tool" -M -MG -I "$kit/include" -I . -x "$language" "$@" >/dev/null 2>&1; then echo U; else echo C; fi
    elif echo "$headers" | grep -qi "$kit/include/windows.h" || compiles_with_windows_names "$@"; then
        echo W
    else
        echo C
    fi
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
    # The grader may have staged a copy with its functions marked. If that does not compile, it goes without.
    ([ -f ".traced/$1" ] && cd .traced && compile -include "$kit/trace.h" "$@" >/dev/null 2>&1) || compile "$@" || {
        printf '\000\036C%s\n' "$(kind_of_error "$@" 3<&- </dev/null)"
        exit
    }
    set -- ./.program
fi
limit 786432 16384
exec "$@"
