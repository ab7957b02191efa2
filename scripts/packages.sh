# shellcheck shell=bash disable=SC2034
# What ./run needs. Each entry is a Debian package, then a command that succeeds if it is there.

to_build=(
    "gcc command -v cc"
    "libc6-dev test -e /usr/include/stdio.h"
    "meson command -v meson"
    "ninja-build command -v ninja"
    "pkgconf command -v pkg-config"
    "gettext command -v msgfmt"
    "libgtk-4-dev pkg-config --exists gtk4"
    "libarchive-dev pkg-config --exists libarchive"
    "libcanberra-dev pkg-config --exists libcanberra"
    "libcanberra-pulse has_pulse_driver"
    "libmanette-0.2-dev pkg-config --exists manette-0.2"
    "librsvg2-common has_svg_loader"
    "shared-mime-info command -v update-mime-database"
    "fonts-dejavu-core has_fonts"
)

to_test=(
    "appstream command -v appstreamcli"
    "at-spi2-core test -e /usr/share/dbus-1/services/org.a11y.Bus.service"
    "clang-format command -v clang-format"
    "clang-tidy command -v clang-tidy"
    "dbus command -v dbus-daemon"
    "desktop-file-utils command -v desktop-file-validate"
    "flake8 command -v flake8"
    "gir1.2-gtk-4.0 has_binding Gtk 4.0"
    "gir1.2-umockdev-1.0 has_binding UMockdev 1.0"
    "groff-base command -v groff"
    "imagemagick command -v import"
    "mypy command -v mypy"
    "openbox command -v openbox"
    "pulseaudio command -v pulseaudio"
    "pulseaudio-utils command -v parec"
    "poppler-utils command -v pdftotext"
    "python3-fonttools has_module fontTools"
    "python3-gi has_binding Gio 2.0"
    "shellcheck command -v shellcheck"
    "umockdev command -v umockdev-wrapper"
    "weston command -v weston"
    "wmctrl command -v wmctrl"
    "x11-utils command -v xwininfo"
    "xclip command -v xclip"
    "xdotool command -v xdotool"
    "x11-xkb-utils command -v setxkbmap"
    "xvfb command -v Xvfb"
)

to_build_flatpak=(
    "flatpak has_flatpak 1.14.0"
)

to_bundle_flatpak=(
    "gnupg command -v gpg"
    "librsvg2-common compgen -G /usr/lib/*/gdk-pixbuf-2.0/*/loaders/libpixbufloader?svg.so"
)

to_test_flatpak=(
    "elfutils command -v eu-strip"
    "flatpak-builder command -v flatpak-builder"
    "fuse3 command -v fusermount3"
    "libglib2.0-bin command -v gio"
    "mmdebstrap command -v mmdebstrap"
    "ostree command -v ostree"
    "xdg-desktop-portal test -e /usr/libexec/xdg-desktop-portal"
    "xdg-desktop-portal-gtk test -e /usr/libexec/xdg-desktop-portal-gtk"
    "xz-utils command -v xz"
)

to_bench=(
    "at-spi2-core test -e /usr/share/dbus-1/services/org.a11y.Bus.service"
    "dbus command -v dbus-daemon"
    "libxtst6 compgen -G /usr/lib/*/libXtst.so.6"
    "openbox command -v openbox"
    "python3-gi has_binding Gio 2.0"
    "valgrind command -v valgrind"
    "wmctrl command -v wmctrl"
    "xdotool command -v xdotool"
    "xvfb command -v Xvfb"
    "xye test -x /usr/games/xye"
)

to_fuzz=(
    "clang command -v clang"
    "libclang-rt-dev has_fuzzer"
)

has_fuzzer() {
    compgen -G "$(clang -print-resource-dir)/lib/*/libclang_rt.fuzzer*"
}

# has_flatpak VERSION: that one or later.
has_flatpak() {
    local version
    version=$(flatpak --version) && printf '%s\n' "$1" "${version##* }" | sort --version-sort --check
}

has_fonts() {
    [ -n "$(fc-list)" ]
}

has_pulse_driver() {
    compgen -G "$(pkg-config --variable=libdir libcanberra)/libcanberra-*/libcanberra-pulse.so"
}

has_svg_loader() {
    compgen -G "$(pkg-config --variable=gdk_pixbuf_moduledir gdk-pixbuf-2.0)/*svg.so"
}

has_module() {
    /usr/bin/python3 -c "import $1"
}

has_binding() {
    /usr/bin/python3 -c 'import gi, sys; gi.require_version(*sys.argv[1:])' "$@"
}

# require ENTRY...
require() {
    local entry words missing=() as_root=()
    for entry; do
        read -ra words <<<"$entry"
        "${words[@]:1}" >/dev/null 2>&1 || missing+=("${words[0]}")
    done
    ((${#missing[@]})) || return 0

    [ "$(id -u)" = 0 ] || as_root=(sudo)
    if ! command -v apt-get >/dev/null || ! command -v "${as_root[0]:-true}" >/dev/null; then
        echo "Please install these first (the names are Debian's): ${missing[*]}" >&2
        exit 1
    fi
    echo "Installing: ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}
