#!/bin/sh
# Lets `make uninstall` remove the folders that `make install` made, and none that were there before.
#   install-folders.sh make DESTDIR PREFIX FOLDER...  makes the folders, and lists those that are new
#   install-folders.sh remove DESTDIR PREFIX          removes the listed ones that are empty
set -eu
action=$1
root=$2
prefix=$3
shift 3
list=$root$prefix/share/cardrules/installed-folders

# Prints the folder and its parents, as far as they do not exist.
missing() {
    while [ ! -d "$root$1" ] && [ "$1" != / ] && [ "$1" != . ]; do
        printf '%s\n' "$1"
        set -- "$(dirname "$1")"
    done
}

if [ "$action" = make ]; then
    umask 022
    for folder in "$prefix/share/cardrules" "$@"; do
        new=$(missing "$folder")
        mkdir -p "$root$folder"
        [ -z "$new" ] || printf '%s\n' "$new" >>"$list"
    done
    exit
fi

# Those with our name go even without a list. In reverse order, a folder comes before its parent.
folders=$([ ! -f "$list" ] || cat "$list")
rm -f "$list"
printf '%s\n' "$folders" "$prefix/share/doc/cardrules" "$prefix/share/cardrules" |
    LC_ALL=C sort -ru | while IFS= read -r folder; do
    if [ -n "$folder" ] && [ -d "$root$folder" ]; then rmdir --ignore-fail-on-non-empty "$root$folder"; fi
done
