#!/bin/sh
# Lays out the files of the image: assemble.sh ROOT
# With the server go the licence notices, and the exact versions, of what it links.
set -eu
root=$1
notices=$root/usr/share/licenses
sources=$notices/SOURCES-server

install -D build/static/cardrules "$root/usr/bin/cardrules"
for package in musl libgcc-s1; do
    install -D -m 644 "/usr/share/doc/$package/copyright" "$notices/$package"
    dpkg-query -W -f '${source:Package} ${source:Version}\n' "$package" >>"$sources"
done
for library in libmicrohttpd cjson; do
    install -m 644 /libraries/"$library"-*/debian/copyright "$notices/$library"
    (cd /libraries/"$library"-*/ && echo "$library $(dpkg-parsechangelog -S Version)") >>"$sources"
done
install -m 644 /usr/share/common-licenses/LGPL-2.1 /usr/share/common-licenses/GPL-3 "$notices"
