#!/usr/bin/env bash
# Runs a command against a server on a free port: with-server.sh PROGRAM COMMAND...
# The server's URL is the command's last argument. Both must end with status 0.
set -euo pipefail

log=$(mktemp)
"$1" --port 0 >"$log" &
server=$!
trap 'kill "$server" 2>/dev/null || true; rm -f "$log"' EXIT

for _ in $(seq 100); do
    url=$(grep -o 'http://[0-9.:]*' "$log") && break
    sleep 0.1
done
"${@:2}" "${url:?the server did not start}"
kill "$server"
wait "$server"
