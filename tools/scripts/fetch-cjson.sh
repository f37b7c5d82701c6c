#!/bin/sh
# Puts the source of this system's cJSON package, with its security patches, in a folder:
# fetch-cjson.sh FOLDER. apt checks its signature. It needs no root, and works on copies of apt's
# settings, since few machines have source packages switched on.
set -eu

give_up() {
    echo "The library has a cJSON of its own, whose source apt could not fetch. Set CJSON_SOURCE" >&2
    echo "to a folder with cJSON.c, cJSON.h and LICENSE, or run 'make install LIBRARY=no'." >&2
    exit 1
}

command -v apt-get >/dev/null || give_up
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
# As root, apt downloads under another user's name.
chmod 755 "$work"
mkdir -p "$work/sources" "$work/lists/partial"

for file in /etc/apt/sources.list /etc/apt/sources.list.d/*.list /etc/apt/sources.list.d/*.sources; do
    [ -r "$file" ] || continue
    sed -E '/^[[:space:]]*deb-src/d; s/^[[:space:]]*deb[[:space:]]/deb-src /; s/^Types:.*/Types: deb-src/' \
        "$file" >"$work/sources/${file##*/}"
done

apt_get() {
    apt-get -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$work/sources" \
        -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work" "$@"
}

echo "Fetching cJSON's source with apt-get"
# A repository that has no sources may fail the update, and is not needed.
(cd "$work" && { apt_get update || true; } && apt_get source cjson) >"$work/log" 2>&1 ||
    { cat "$work/log" >&2 && give_up; }
mkdir -p "$1"
cp "$work"/cjson-*/LICENSE "$work"/cjson-*/cJSON.h "$work"/cjson-*/cJSON.c "$1"
