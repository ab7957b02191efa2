# shellcheck shell=bash disable=SC2034
# What the scripts in this folder have in common.

root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/..")
work=$root/build-flatpak
app_id=io.github.kyebox.Kyebox
manifest=$root/flatpak/$app_id.json

die() {
    echo "$*" >&2
    exit 1
}

# from_manifest KEY: the first string with that key.
from_manifest() {
    sed -n "/^ *\"$1\": \"\(.*\)\",\?\$/ { s//\1/p; q }" "$manifest"
}

runtime=$(from_manifest runtime)
sdk=$(from_manifest sdk)
branch=$(from_manifest runtime-version)

has_flathub() {
    flatpak remotes "$1" --columns=name | grep -x flathub >/dev/null
}

# build_on_real_runtime [BUILDER-OPTION...]: into $work/real/app.
build_on_real_runtime() {
    local installation

    if has_flathub --user; then
        installation=--user
    elif has_flathub --system; then
        installation=--system
    else
        die "Flatpak has no remote named flathub. Add Flathub first: the runtime comes from there."
    fi

    # Flathub's own builder, since Debian 12's is too old for the SDK.
    flatpak install "$installation" --or-update --noninteractive flathub \
        "$runtime//$branch" "$sdk//$branch" org.flatpak.Builder
    flatpak run --filesystem="$root" org.flatpak.Builder "$@" --force-clean \
        --state-dir="$work/real/state" "$work/real/app" "$manifest"
}
