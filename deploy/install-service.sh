#!/bin/sh
# Sets up the package in /opt/haluan as a systemd service. Run it as root. Running it again keeps settings and data.
set -eu

id haluan >/dev/null 2>&1 || useradd --system --user-group --home-dir /var/lib/haluan --shell /usr/sbin/nologin haluan
install -d -o haluan -g haluan -m 700 /var/lib/haluan

[ -e /etc/haluan.env ] || install -m 640 /dev/null /etc/haluan.env
grep -q '^DATA_DIR=' /etc/haluan.env || printf '\nDATA_DIR=/var/lib/haluan\n' >>/etc/haluan.env
chown root:haluan /etc/haluan.env
chmod 640 /etc/haluan.env
[ -L /opt/haluan/.env ] || ln -s /etc/haluan.env /opt/haluan/.env

install -m 644 "$(dirname "$0")/haluan.service" /etc/systemd/system/haluan.service
echo 'Put your settings in /etc/haluan.env, and run: systemctl daemon-reload && systemctl enable --now haluan'
