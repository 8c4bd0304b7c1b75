#!/usr/bin/env bash
# Runs a command with TEST_S3_ENDPOINT pointing at a throwaway MinIO on loopback. If there is none on the PATH,
# it is installed from conda-forge, which needs micromamba.
set -euo pipefail

prefix="${XDG_CACHE_HOME:-$HOME/.cache}/haluan/minio"
PATH="$PATH:$prefix/bin"
if ! command -v minio >/dev/null; then
  command -v micromamba >/dev/null || { echo "Install MinIO, or micromamba to fetch it." >&2; exit 1; }
  micromamba create -y -q -p "$prefix" -c conda-forge minio-server
fi

folder=$(mktemp -d)
port=$(node "$(dirname "$0")/free-port.js")
export TEST_S3_ENDPOINT="http://127.0.0.1:$port" TEST_S3_KEY=throwaway
MINIO_ROOT_USER=$TEST_S3_KEY MINIO_ROOT_PASSWORD=$TEST_S3_KEY MINIO_UPDATE=off MINIO_BROWSER=off \
  minio server --quiet --address "127.0.0.1:$port" --certs-dir "$folder/certs" "$folder/data" >"$folder/log" 2>&1 &
minio=$!
trap 'kill $minio; wait $minio || true; rm -rf "$folder"' EXIT

is_ready() { node -e "fetch('$TEST_S3_ENDPOINT/minio/health/cluster').then(({ ok }) => process.exit(+!ok), () => process.exit(1))"; }
for _ in $(seq 60); do is_ready && break || sleep 0.5; done
is_ready || { cat "$folder/log" >&2; exit 1; }
"$@"
