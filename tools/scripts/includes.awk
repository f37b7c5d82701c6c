# Fails on each include that the file's layer may not have. check-layers.sh runs it.

BEGIN {
    # What each layer may include besides itself: layers and libraries.
    may_include["server"] = "host api base libmicrohttpd"
    may_include["library"] = "host api base"
    may_include["host"] = "api base"
    may_include["api"] = "formats bots solvers rules base cJSON"
    may_include["formats"] = "rules base"
    may_include["bots"] = "solvers rules base"
    may_include["solvers"] = "rules base"
    may_include["rules"] = "base"
    may_include["base"] = ""
}

# Takes a path as an include spells it.
function layer_of(path) {
    if (path ~ /^microhttpd/) return "libmicrohttpd"
    if (path ~ /cJSON/) return "cJSON"
    if (path == "cardrules.h") return "library"
    sub(/\/.*/, "", path)
    return path in may_include ? path : ""
}

function allows(layer, name) {
    return name == layer || index(" " may_include[layer] " ", " " name " ")
}

function fail(message) {
    print FILENAME ":" FNR ": " message
    failed = 1
}

FNR == 1 {
    layer = layer_of(substr(FILENAME, index(FILENAME, "/") + 1))
    if (!layer) fail("this file is in no layer; add its folder to tools/scripts/includes.awk")
}

layer && /^[ \t]*#[ \t]*include[ \t]*["<]/ {
    split($0, parts, /["<>]/)
    header = parts[2]
    target = layer_of(header)
    if (header ~ /\.\.\// || (!target && /include[ \t]*"/))
        fail("write the path of " header " from src/ or include/")
    else if (target && !allows(layer, target))
        fail(layer " may not include " header)
}

END { exit failed }
