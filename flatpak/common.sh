# shellcheck shell=bash disable=SC2034
# What the real build and the stand-in's have in common.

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
