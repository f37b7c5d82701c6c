#!/usr/bin/env bash
# Runs clang-tidy on a C file, unless the very same input has passed before: tidy.sh FILE FLAG...
# Its analyzer takes a second or two for each function with many paths, which is minutes in all.
# A pass is kept in the user's cache, so it holds for another checkout too.
set -euo pipefail
file=$1
shift
passes=${XDG_CACHE_HOME:-$HOME/.cache}/cardrules/tidy

# The program, the settings, the flags, and the text of the file and of all that it includes.
key=$({
    stat -L -c '%s %Y' "$(command -v clang-tidy)"
    echo "$file" "$@"
    cc "$@" -M -MT '' "$file" | tr -d ':\134' | xargs cat .clang-tidy
} | sha256sum)
pass=$passes/${key%% *}
[ ! -e "$pass" ] || exit 0

echo "TIDY $file"
clang-tidy --quiet "$file" -- "$@" -fno-caret-diagnostics
mkdir -p "$passes"
touch "$pass"
