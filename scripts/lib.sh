# shellcheck shell=bash
# What the scripts share. All that they say goes to standard error, so that a program's own output stays clean.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Debian's packages, by what they are for.
packages_for() {
    case $1 in
    play) echo gcc libc6-dev cmake ninja-build pkg-config gettext libncurses-dev libjansson-dev libarchive-dev \
        libevent-dev libcurl4-openssl-dev libqrcodegen-dev libsdl2-dev libcairo2-dev libpango1.0-dev libdecor-0-plugin-1-cairo \
        fonts-inter fonts-dejavu-core ;;
    web) echo clang lld wasi-libc libclang-rt-dev-wasm32 binaryen esbuild ;;
    grade) echo bubblewrap python3 g++ ;;
    package) echo scdoc dpkg-dev file ;;
    windows) echo gcc-mingw-w64-x86-64-win32 libz-mingw-w64-dev dpkg-dev xz-utils librsvg2-bin icoutils ;;
    test-windows) echo wine wine64 tmux procps unzip locales clang-tidy-19 ;;
    test-browsers) echo chromium firefox-esr webkit2gtk-driver xvfb openssl ;;
    test-processors) echo qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross gcc-arm-linux-gnueabihf libc6-dev-armhf-cross dpkg-dev ;;
    ports) command -v npm >/dev/null || echo nodejs npm ;;
    test)
        echo git libcmocka-dev clang-format-19 clang-tidy-19 libclang-rt-dev shellcheck tmux procps ncurses-term python3 \
            xvfb xdotool imagemagick chromium gcovr man-db desktop-file-utils flake8 mypy \
            curl jq openssl nginx-light iproute2 zbar-tools
        # Node may have come from elsewhere, in a package that conflicts with Debian's npm.
        command -v npm >/dev/null || echo nodejs npm
        ;;
    esac
}

# Homebrew's, where it has any.
formulae_for() {
    case $1 in
    play) echo cmake ninja pkgconf gettext ncurses jansson libarchive libevent curl sdl2 cairo pango ;;
    grade) echo python ;;
    package) echo scdoc ;;
    esac
}

is_installed() {
    [[ $(dpkg-query -W -f='${db:Status-Abbrev}' "$1" 2>/dev/null) == *[ih]i* ]]
}

is_on_offer() {
    [[ $(LC_ALL=C apt-cache policy "$1" 2>/dev/null) == *'Candidate: '[0-9]* ]]
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# One name that the system lacks would stop the whole of apt-get, so those are left out; and noted, so that the next run
# does not ask for them again.
install_with_apt() {
    local package missing='' offered='' left_out='' noted=$root/build/not-on-offer
    for package in "$@"; do
        is_installed "$package" || grep -qsxF "$package" "$noted" || missing+=" $package"
    done
    [[ -n $missing ]] || return 0

    echo "Installing$( ((EUID == 0)) || echo ' with sudo'):$missing" >&2
    as_root apt-get update -qq </dev/null >&2 || noted=/dev/null # the lists that are there may do
    for package in $missing; do
        if is_on_offer "$package"; then offered+=" $package"; else left_out+=" $package"; fi
    done
    if [[ -n $left_out ]]; then
        echo "This system does not offer these, so what needs them is left out:$left_out" >&2
        mkdir -p "$root/build"
        tr ' ' '\n' <<<"$left_out" >>"$noted"
    fi
    [[ -n $offered ]] || return 0
    # shellcheck disable=SC2086 # it is a list of names
    if as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $offered </dev/null >&2; then
        rm -f "$root"/build/build.ninja "$root"/build/*/build.ninja # so that CMake looks again
    else
        echo "They could not be installed. Trying without them." >&2
    fi
}

# Homebrew keeps these apart, since macOS has older ones of its own.
find_homebrews_libraries() {
    local formula prefix
    prefix=$(brew --prefix)
    for formula in ncurses libarchive curl; do
        export PKG_CONFIG_PATH=$prefix/opt/$formula/lib/pkgconfig${PKG_CONFIG_PATH:+:$PKG_CONFIG_PATH}
    done
}

# Installs whatever is missing for these purposes, or where there is no apt, names it. The build is tried either way, and
# says what it lacks.
install_for() {
    local purpose packages='' formulae='' advice
    for purpose in "$@"; do
        packages+=" $(packages_for "$purpose" | tr '\n' ' ')"
        formulae+=" $(formulae_for "$purpose")"
    done
    if command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; then
        # shellcheck disable=SC2086 # it is a list of names
        install_with_apt $packages
        return
    fi
    advice="Recreo needs your system's equivalents of:$packages"
    if command -v brew >/dev/null; then
        find_homebrews_libraries
        advice="Recreo needs these from Homebrew: brew install$formulae"
    fi
    [[ -e $root/build/build.ninja ]] || tr -s ' ' <<<"$advice" >&2
}

# own_apt KIND OPTION COMMAND... runs apt-get in build/apt/download, with lists of that kind (deb or deb-src) that are made from the
# system's own. So nothing of the system's changes, and it needs no root.
own_apt() {
    local apt=$root/build/apt kind=$1 option=$2 list options
    shift 2
    options=(-o "$option" -o "Dir::Etc::SourceList=$apt/main.list" -o "Dir::Etc::SourceParts=$apt/parts" -o "Dir::State::Lists=$apt/lists"
        -o "Dir::Cache=$apt/cache" -o "APT::Sandbox::User=$(id -un)")
    rm -rf "$apt/download"
    mkdir -p "$apt"/{parts,lists/partial,cache,download}
    { sed -n "s/^deb /$kind /p" /etc/apt/sources.list 2>/dev/null || true; } >"$apt/main.list"
    for list in /etc/apt/sources.list.d/*.{list,sources}; do
        [[ ! -f $list ]] || sed -e '/^deb-src /d' -e "s/^deb /$kind /" -e "s/^Types:.*/Types: $kind/" "$list" >"$apt/parts/${list##*/}"
    done
    apt-get "${options[@]}" update -qq >/dev/null 2>&1 || true # another maker's list may lack this kind
    (cd "$apt/download" && quietly apt-get "${options[@]}" "$@")
}

# fetch_source PACKAGE FOLDER
fetch_source() {
    own_apt deb-src APT::Get::Only-Source=true source "$1"
    rm -rf "$2"
    mkdir -p "$(dirname "$2")"
    mv "$root"/build/apt/download/*/ "$2"
}

# fetch_foreign ARCHITECTURE FOLDER PACKAGE... unpacks another processor's packages, and installs nothing.
fetch_foreign() {
    local architecture=$1 folder=$2 package
    shift 2
    own_apt deb "APT::Architectures::=$architecture" download "${@/%/:$architecture}"
    mkdir -p "$folder"
    for package in "$root"/build/apt/download/*.deb; do dpkg-deb --extract "$package" "$folder"; done
}

# Shows a command's output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1 </dev/null) || {
        printf '%s\n' "$output" >&2
        return 1
    }
}

install_node_tools() {
    [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]] ||
        quietly npm ci --prefix "$root" --no-audit --no-fund
}

# build PRESET FOLDER [TARGET...]
build() {
    local preset=$1 folder=$root/$2
    shift 2
    if [[ ! -e $folder/build.ninja ]]; then
        echo "Building Recreo..." >&2
        # A cache left by another generator, or by a folder that has moved, would stop CMake.
        rm -rf "$folder/CMakeCache.txt" "$folder/CMakeFiles"
        quietly cmake -S "$root" --preset "$preset"
    fi
    quietly cmake --build "$folder" --target "${@:-all}"
}
