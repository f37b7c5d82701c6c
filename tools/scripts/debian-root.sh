#!/bin/sh
# Makes a bare Debian in a folder, with the mirrors of this Debian machine's apt. It needs root.
#   debian-root.sh RELEASE FOLDER
set -eu
release=$1
root=$2
sources=/etc/apt/sources.list.d/debian.sources

mirror=$(awk '$1 == "URIs:" { print $2; exit }' $sources)
log=$(PATH=$PATH:/usr/sbin debootstrap --variant=minbase "$release" "$root" "$mirror" 2>&1) ||
    { echo "$log" >&2 && exit 1; }
rm -f "$root/etc/apt/sources.list" "$root"/var/cache/apt/archives/*.deb
sed "/^Suites:/s/$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)/$release/g" $sources >"$root$sources"
# The root is thrown away, so dpkg need not wait for the disk.
echo force-unsafe-io >"$root/etc/dpkg/dpkg.cfg.d/unsafe-io"
