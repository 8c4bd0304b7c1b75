# docker compose -f deploy/compose.yaml up. The first password is in the log.
name: haluan
services:
  haluan:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    init: true
    restart: unless-stopped
    stop_grace_period: 45s
    ports:
      - 127.0.0.1:3000:3000
    environment:
      PUBLIC_URL: ${PUBLIC_URL:-http://localhost:3000}
      ADMIN_PASSWORD:
      TRUST_PROXY:
      SMTP_URL:
      MAIL_FROM:
    volumes:
      - data:/data
      - backups:/backups
volumes:
  data:
  backups:
