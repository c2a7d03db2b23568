# The start of a test that runs as root in its own namespaces: `TEST.sh QUEENS EMPTY-FOLDER`.
set -euo pipefail

queens=$1
# Whatever root writes there goes with the mount.
mount -t tmpfs tmpfs "$2"
cd "$2"

fail() {
    echo "error: $*" >&2
    exit 1
}

# expect STATUS TEXT COMMAND...: the command ends with that status, and says that text.
expect() {
    local said status=0
    said=$("${@:3}" 2>&1) || status=$?
    [[ $status == "$1" && $said == *"$2"* ]] ||
        fail "'${*:3}' should end with $1 and say '$2', but ended with $status and said: $said"
}

units_done() {
    "$queens" job status "$1" --json | grep -oP '"units_done":\K\d+'
}
