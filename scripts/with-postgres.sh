#!/usr/bin/env bash
# Runs a command with TEST_DATABASE_URL pointing at a throwaway PostgreSQL, which is installed if absent.
set -euo pipefail

find_binaries() {
  local initdb
  initdb=$(ls /usr/lib/postgresql/*/bin/initdb 2>/dev/null | sort -V | tail -n 1) || initdb=$(command -v initdb) || return 1
  dirname "$initdb"
}

# initdb refuses to run as root.
as_owner() { if [ "$(id -u)" = 0 ]; then runuser -u postgres -- "$@"; else "$@"; fi; }

if ! bin=$(find_binaries); then
  sudo=$([ "$(id -u)" = 0 ] || echo sudo)
  $sudo apt-get update -qq
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq postgresql
  bin=$(find_binaries)
fi

folder=$(mktemp -d /tmp/haluan-postgres.XXXXXX)
[ "$(id -u)" != 0 ] || chown postgres "$folder"
trap '(cd / && as_owner "$bin/pg_ctl" -D "$folder/data" -m immediate -s stop) || true; rm -rf "$folder"' EXIT

port=$(node "$(dirname "$0")/free-port.js")
export TEST_DATABASE_URL="postgres://haluan@127.0.0.1:$port/postgres"
# Followed by start or stop.
export TEST_POSTGRES_CONTROL="$([ "$(id -u)" != 0 ] || echo runuser -u postgres --) $bin/pg_ctl -D $folder/data -l $folder/log -w -s"
(
  cd /
  as_owner "$bin/initdb" -D "$folder/data" -U haluan -A trust -E UTF8 --no-locale --no-sync >/dev/null
  printf '%s\n' "port = $port" "unix_socket_directories = '$folder'" "listen_addresses = '127.0.0.1'" \
    "fsync = ${POSTGRES_FSYNC:-off}" >>"$folder/data/postgresql.conf"
  $TEST_POSTGRES_CONTROL start
)
"$@"
