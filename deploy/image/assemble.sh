#!/bin/sh
# Lays out the files of the images: assemble.sh SERVER_ROOT SOLVER_ROOT
# Each root gets the licence notices, and the exact versions, of what its program links.
set -eu
server=$1
solver=$2
notices=usr/share/licenses

# notice ROOT PACKAGE LIST: copies the notice of an installed package, and lists its source.
notice() {
    install -D -m 644 "/usr/share/doc/$2/copyright" "$1/$notices/$2"
    dpkg-query -W -f '${source:Package} ${source:Version}\n' "$2" >>"$3"
}

install -D build/static/cardrules "$server/usr/bin/cardrules"
sources=$server/$notices/SOURCES-server
notice "$server" musl "$sources"
notice "$server" libgcc-s1 "$sources"
for library in libmicrohttpd cjson; do
    install -m 644 /libraries/"$library"-*/debian/copyright "$server/$notices/$library"
    (cd /libraries/"$library"-*/ && echo "$library $(dpkg-parsechangelog -S Version)") >>"$sources"
done
install -m 644 /usr/share/common-licenses/LGPL-2.1 /usr/share/common-licenses/GPL-3 "$server/$notices"

# Debian ships libdds only as a shared library, so the solver brings its loader and libraries.
install -D -s build/cardrules-dds "$solver/usr/libexec/cardrules/cardrules-dds"
for library in $(ldd build/cardrules-dds | grep -o '/[^ ]*'); do
    install -D "$library" "$solver$library"
done
sources=$solver/$notices/SOURCES-solver
# libstdc++ and libgomp share the notice of libgcc-s1, which the server's root has.
for package in libc6 libdds0 $(dpkg-query -W -f '${Package}\n' 'libboost-thread[0-9]*'); do
    notice "$solver" "$package" "$sources"
done
gzip -9n "$solver/$notices"/libboost-* # it covers all of Boost, in 2 MB
install -m 644 /usr/share/common-licenses/Apache-2.0 "$solver/$notices"
