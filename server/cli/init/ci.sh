#!/bin/sh
# Checks, tests and explores the world that config.yaml in this script's folder names.
# All three run even if one fails, and the script fails if any of them does.
#
# Set CHITTER to the program's path if it is not on the PATH.
# Arguments go to `chitter explore`, as in `./ci.sh --html report.html`.

if ! chitter=$(command -v "${CHITTER:-chitter}"); then
    echo "There is no program ${CHITTER:-chitter}. Put chitter on the PATH, or set CHITTER to its path." >&2
    exit 2
fi
# The script may have been run through a link, as a Git hook is.
script=$(readlink -f -- "$0" 2>/dev/null) || script=$0
config=$(dirname -- "$script")/config.yaml
failed=

run() {
    echo "== chitter $1"
    "$chitter" --config "$config" "$@" || failed="$failed $1"
    echo
}

run check
run test
run explore "$@"

if [ -n "$failed" ]; then
    echo "Failed:$failed"
    exit 1
fi
echo "Passed: check test explore"
