# shellcheck shell=bash
# What .ci/run and .ci/release share. Each defines a function step_NAME for each of its steps, and
# takes the names of those to run; with none it runs all. A failure does not stop the later steps.

cd "$(dirname "$0")/.." || exit
chosen=" $* "
for name in "$@"; do
    declare -F "step_$name" >/dev/null && continue
    echo "There is no step $name. The steps are:$(compgen -A function step_ | sed 's/^step_/ /' | tr -d '\n')" >&2
    exit 2
done

command -v make >/dev/null || { apt-get update -qq && apt-get install -y -qq make; } || exit
logs=$(mktemp -d)
trap 'wait; rm -rf "$logs"' EXIT

# The acceptance cases are kept outside this repository, and are run where they lie beside it.
has_acceptance() { [ -x ../shared/check ]; }

step() { # NAME
    [[ $chosen == "  " || $chosen == *" $1 "* ]] || return 0
    local start=$SECONDS status result=passed
    printf '\n==> %s\n' "$1"
    # Alone on its line, since bash ignores -e in a command that is being tested.
    (set -e && "step_$1")
    status=$?
    ((status == 0)) || result=FAILED
    printf '<== %-12s %s in %d s\n' "$1" $result $((SECONDS - start)) | tee -a "$logs/results"
}

# Starts a step that does not depend on timing, beside those that follow.
start_beside() { step "$1" >"$logs/$1.log" 2>&1 & }

# The same, on CPU time that nothing else wants, so that timed tests may run meanwhile.
start_when_idle() { (chrt --idle --pid 0 "$BASHPID"; step "$1") >"$logs/$1.log" 2>&1 & }

wait_for_steps() {
    wait
    find "$logs" -name '*.log' -exec cat {} \; -delete
}

finish() {
    wait_for_steps
    printf '\nAfter %d s:\n' $SECONDS
    cat "$logs/results" && ! grep -q FAILED "$logs/results"
}
