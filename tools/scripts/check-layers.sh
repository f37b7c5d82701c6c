#!/bin/sh
# Holds the C code to the layers in docs/architecture.md. Each check prints its faults, and fails.
#   check-layers.sh includes FILE...  no include points up; paths start with src/ or include/
#   check-layers.sh cycles OBJECT...  no objects refer to each other in a cycle
#   check-layers.sh core OBJECT...    the objects need only each other and core-symbols.txt
# Build the objects without -flto, which hides calls to the functions that the compiler knows.
set -eu
here=$(dirname "$0")

includes() { awk -f "$here/includes.awk" "$@"; }

# Prints "USER SYMBOL OWNER" for each symbol that an object needs. OWNER is empty if none has it.
references() {
    symbols=$(nm --print-file-name --portability --extern-only "$@")
    echo "$symbols" | awk '
        { sub(/:$/, "", $1) }
        $3 ~ /^[Uvw]$/ { user[++count] = $1; symbol[count] = $2; next }
        { owner[$2] = $1 }
        END { for (i = 1; i <= count; i++) print user[i], symbol[i], owner[symbol[i]] }'
}

cycles() {
    needs=$(references "$@")
    report=$(echo "$needs" | awk '$3 { print $1, $3 }' | sort -u | LC_ALL=C tsort 2>&1 >/dev/null) && return
    echo "These objects call each other in a cycle. Move the shared part down, or pass a callback."
    echo "$needs" | REPORT=$report awk '
        BEGIN { split(ENVIRON["REPORT"], words); for (i in words) in_cycle[words[i]] }
        $1 in in_cycle && $3 in in_cycle { calls[$1 " -> " $3] = calls[$1 " -> " $3] " " $2 }
        END { for (pair in calls) print "  " pair ":" calls[pair] }' | sort
    return 1
}

core() {
    needs=$(references "$@")
    echo "$needs" | awk '
        FILENAME != "-" { sub(/#.*/, ""); for (i = 1; i <= NF; i++) allowed = allowed "|" $i; next }
        # glibc renames some functions: __memcpy_chk is memcpy, and __isoc23_strtol is strtol.
        { name = $2; sub(/^__isoc[0-9]+_/, "", name) }
        name ~ /^__.*_chk$/ { name = substr(name, 3, length(name) - 6) }
        NF == 2 && name !~ "^(" substr(allowed, 2) ")$" {
            print $1 ": needs " $2 ", which is outside the core and not in " list
            failed = 1
        }
        END { exit failed }' list="$here/core-symbols.txt" "$here/core-symbols.txt" -
}

case ${1-} in
includes | cycles | core) "$@" >&2 ;;
*)
    echo "usage: check-layers.sh includes|cycles|core FILE..." >&2
    exit 2
    ;;
esac
