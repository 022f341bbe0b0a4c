# Shared by the parts of tests/release: a scratch folder, a server in the background, and a match against it.
# shellcheck shell=bash

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
scratch=$(mktemp -d)
[[ -d $root/tests/node_modules/ws ]] || npm --prefix "$root/tests" ci

# Cargo's flags for a check of how a binary is put together, which optimising would only make slow.
# shellcheck disable=SC2034
unoptimised=(--config profile.dev.debug=false --config profile.dev.package.chautari-engine.opt-level=0)

fail() {
  echo "failed: $*" >&2
  exit 1
}

# await_line FILE PATTERN PID: prints the first line that matches, once the process has written it.
await_line() {
  until grep -s -m 1 "$2" "$1"; do
    kill -0 "$3" 2>/dev/null || fail "a process ended before it printed '$2'"
    sleep 0.1
  done
}

# The process that does the work, beneath any wrappers.
innermost() {
  local child
  if child=$(pgrep --newest --parent "$1"); then innermost "$child"; else echo "$1"; fi
}

# serve COMMAND...: starts a server, and sets `url`.
serve() {
  : >"$scratch/stdout"
  "$@" >"$scratch/stdout" &
  job=$!
  url=$(await_line "$scratch/stdout" '^listening on ' "$job")
  url=${url#listening on }
}

# stop SIGNAL: returns the server's exit status.
stop() {
  local stopped=$job
  job=
  kill -s "$1" "$(innermost "$stopped")"
  wait "$stopped"
}

play() { node "$root/tests/play.js" "$@"; }

clean_up() {
  for job in $(jobs -p); do stop KILL 2>/dev/null || true; done
  rm -rf "$scratch"
}
trap clean_up EXIT
