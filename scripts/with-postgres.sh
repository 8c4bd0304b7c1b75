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

port=$(node -e "const s = require('net').createServer().listen(0, () => { console.log(String(s.address().port)); s.close(); })")
(
  cd /
  as_owner "$bin/initdb" -D "$folder/data" -U haluan -A trust -E UTF8 --no-locale --no-sync >/dev/null
  as_owner "$bin/pg_ctl" -D "$folder/data" -l "$folder/log" -w -s start \
    -o "-p $port -k $folder -c listen_addresses=127.0.0.1 -c fsync=off"
)

TEST_DATABASE_URL="postgres://haluan@127.0.0.1:$port/postgres" "$@"
