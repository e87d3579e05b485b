# shellcheck shell=bash
# Sourced by scripts/demo, scripts/test and .ci/run. Moves to the top of the source tree.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

build_packages=(gcc libc6-dev make autoconf automake pkg-config libseccomp-dev libyaml-dev
    libjansson-dev libssl-dev libzip-dev libexpat1-dev libmd4c-dev libcsv-dev libncurses-dev
    libutf8proc-dev)
# The example class and the known submissions are written in these languages, and statements
# need KaTeX.
demo_packages=(g++ python3 libjs-katex fonts-katex)
test_packages=(poppler-utils check fp-compiler default-jdk-headless time parallel zip unzip procps)
# Many tests only wait for a deadline, so more suites run at once than there are processors.
# shellcheck disable=SC2034 # The scripts that run the tests use it.
test_jobs=$(($(nproc) + 2))

say() {
    printf '\n== %s\n' "$*"
}

is_installed() {
    case $1 in
    default-jdk-headless) command -v javac >/dev/null ;;
    pkg-config) command -v pkg-config >/dev/null ;;
    *) dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null | grep -x installed >/dev/null ;;
    esac
}

# Installs those of the packages that are missing.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        say "This system has no apt. If a step fails, install its equivalents of: $*"
        return
    fi
    local package missing=() as_root=()
    for package; do
        is_installed "$package" || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    if [ "$(id -u)" -ne 0 ]; then
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing. Run this as root: apt-get install ${missing[*]}" >&2
            exit 1
        fi
        as_root=(sudo)
    fi
    say "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}"
    # One unreachable source makes the update fail, though the others may have all that is needed.
    "${as_root[@]}" apt-get update -qq || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

install_for_demo() {
    install_packages "${build_packages[@]}" "${demo_packages[@]}"
}

# Any arguments are more packages.
install_for_tests() {
    # Ubuntu's chromium is a stub that installs a snap. The browser tests do without it there.
    if grep -qsx ID=debian /etc/os-release; then
        set -- "$@" chromium poppler-utils
    fi
    install_packages "${build_packages[@]}" "${demo_packages[@]}" "${test_packages[@]}" "$@"
}

# build_in FOLDER [CONFIGURE_OPTION...]. Without options, a configured folder keeps its own.
build_in() {
    local folder=$1
    shift
    say "Building in $folder/"
    [[ -x configure && -f build-aux/test-driver ]] || autoreconf --install
    mkdir -p "$folder"
    if [ $# -gt 0 ] || [ ! -f "$folder/Makefile" ]; then
        (cd "$folder" && ../configure --quiet "$@")
    fi
    run_make "$folder"
}

# run_make FOLDER [TARGET...]
run_make() {
    make --silent --no-print-directory -j"$(nproc)" -C "$@"
}
