#!/usr/bin/env bash
# Follows the README in a bare Debian that has only make: `make run` must serve the README's first
# calls, and `make test` must pass. It needs root: debian.sh RELEASE TARBALL
set -euo pipefail
work=$(mktemp -d)
root=$work/root
server=
trap '[ -z "$server" ] || kill -KILL "$server"; rm -rf --one-file-system "$work"' EXIT

# The command has its own mounts, terminals and processes, which all end with it.
inside=(env -i PATH=/usr/sbin:/usr/bin HOME=/root DEBIAN_FRONTEND=noninteractive
    unshare --pid --kill-child "--root=$root" --wd=/cardrules --mount-proc
    sh -c 'mount -t devpts devpts /dev/pts && exec "$@"' -)

tools/scripts/debian-root.sh "$1" "$root"
mkdir "$root/cardrules"
tar -xzf "$2" -C "$root/cardrules" --strip-components 1
"${inside[@]}" sh -c 'apt-get update -qq && apt-get install -y -qq make' >/dev/null

"${inside[@]}" make run ARGS='--port 0' >"$work/run.log" 2>&1 &
server=$!
for _ in $(seq 900); do
    url=$(sed -n 's/.*"url":"\(http:[^"]*\)".*/\1/p' "$work/run.log")
    if [ -n "$url" ] || ! kill -0 "$server"; then break; fi
    sleep 1
done
[ -n "$url" ] || { tail -n 50 "$work/run.log" >&2 && exit 1; }

calls=0
while read -r command && read -r expected; do
    command=${command#$ }
    reply=$(bash -c "${command/localhost:8080/$url}")
    [ "$reply" = "$expected" ] || { echo "FAILED: $command answered $reply" >&2 && exit 1; }
    calls=$((calls + 1))
done < <(grep -A 1 -m 3 --no-group-separator '^\$ curl' README.md)
((calls == 3)) || { echo "FAILED: the README has $calls calls" >&2 && exit 1; }
kill -KILL "$server"
wait "$server" 2>/dev/null || true
server=

"${inside[@]}" make test
echo "$1: $((calls + 1)) passed, 0 failed"
