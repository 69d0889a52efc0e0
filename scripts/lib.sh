# shellcheck shell=bash
# What the scripts share. All that they say goes to standard error, so that a program's own output stays clean.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Debian's packages, by what they are for.
packages_for() {
    case $1 in
    play) echo gcc libc6-dev cmake ninja-build pkg-config gettext libncurses-dev libjansson-dev libarchive-dev \
        libevent-dev libcurl4-openssl-dev libqrcodegen-dev libsdl2-dev libcairo2-dev libpango1.0-dev fonts-inter fonts-dejavu-core ;;
    web) echo clang lld wasi-libc libclang-rt-dev-wasm32 binaryen esbuild ;;
    grade) echo bubblewrap python3 g++ ;;
    package) echo scdoc dpkg-dev file ;;
    windows) echo gcc-mingw-w64-x86-64-win32 libz-mingw-w64-dev dpkg-dev xz-utils librsvg2-bin icoutils ;;
    test-windows) echo wine wine64 tmux procps clang-format-19 clang-tidy-19 ;;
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

is_installed() {
    [[ $(dpkg-query -W -f='${db:Status-Abbrev}' "$1" 2>/dev/null) == *[ih]i* ]]
}

# Installs whatever is missing for these purposes. If it cannot, the build is still tried, and says what it lacks.
install_for() {
    local purpose package wanted=() missing=() sudo=()
    for purpose in "$@"; do
        for package in $(packages_for "$purpose"); do wanted+=("$package"); done
    done
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        [[ -e $root/build/build.ninja ]] || echo "Recreo needs your system's equivalents of: ${wanted[*]}" >&2
        return
    fi
    for package in "${wanted[@]}"; do is_installed "$package" || missing+=("$package"); done
    ((${#missing[@]} > 0)) || return 0

    ((EUID == 0)) || sudo=(sudo)
    echo "Installing${sudo[*]:+ with sudo}: ${missing[*]}" >&2
    "${sudo[@]}" apt-get update -qq </dev/null >&2 || true # the lists that are there may do
    if "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        "${missing[@]}" </dev/null >&2; then
        rm -f "$root"/build/build.ninja "$root"/build/*/build.ninja # so that CMake looks again
    else
        echo "They could not be installed. Trying without them." >&2
    fi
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
