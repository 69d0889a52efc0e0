# shellcheck shell=sh disable=SC2154 # run.sh sets the variables
# The part of run.sh that starts Wine. A prefix that Wine made would take 700 MB and several seconds. A console program
# needs only Wine's libraries, so this one is made of links to them.

# Prints the first that exists.
first_of() {
    for path; do [ ! -e "$path" ] || break; done
    echo "$path"
}

serve_under_wine() {
    export WINEPREFIX="$work/.wine" WINEDEBUG=-all WINEDLLOVERRIDES=explorer.exe,winedbg.exe,conhost.exe=
    libraries=$(first_of /usr/lib/*/wine/x86_64-windows /usr/lib*/wine/x86_64-windows /usr/local/lib*/wine/x86_64-windows)
    wine=$(first_of /usr/lib/wine/wine64 "$(command -v wine)")
    server=$(first_of /usr/lib/wine/wineserver64 "$(command -v wineserver)")
    mkdir -p .wine/drive_c/windows/system32 .wine/dosdevices
    ln -s ../drive_c .wine/dosdevices/c:
    ln -s / .wine/dosdevices/z:
    ln -s "$libraries"/*.dll .wine/drive_c/windows/system32
    # The server stays from game to game. A sandbox ends it; with none, it must leave by itself.
    stay=--persistent=30
    [ "$kit" != /kit ] || stay=--persistent
    "$server" $stay 3<&- </dev/null >/dev/null 2>&1 || give_up M
    # With addresses at random, one start in some hundreds finds Wine's own fixed place taken.
    fixed="setarch -R"
    $fixed true 2>/dev/null || fixed=env
    # shellcheck disable=SC2086 # it is a command
    RECREO_ORDER=T $fixed "$wine" ./.program.exe 3<&- </dev/null || give_up M
    # shellcheck disable=SC2086
    respawn $fixed "$wine" ./.program.exe
}
