# shellcheck shell=bash
# What the scripts share. They report on stderr, so that stdout is the user's program's.

downloads=${XDG_CACHE_HOME:-$HOME/.cache}/warpwave

say() { echo "warpwave: $*" >&2; }

die() {
  say "error: $*"
  exit 1
}

have() { command -v "$1" >/dev/null; }

# Waits until no other process holds the lock on folder $1, and holds it until this shell ends.
lock_folder() {
  local lock
  mkdir -p "$1" 2>/dev/null && [ -w "$1" ] || die "cannot write to $1"
  exec {lock}>"$1/.lock"
  flock "$lock"
}

# provide NAME COMMAND...: unless $downloads/NAME is complete, runs COMMAND with that folder as
# its last argument. What an interrupted download left is discarded.
provide() {
  local folder=$downloads/$1
  [ ! -e "$folder/.complete" ] || return 0
  say "downloading $1 into $downloads"
  rm -rf "$folder"
  "${@:2}" "$folder" >&2
  touch "$folder/.complete"
}
