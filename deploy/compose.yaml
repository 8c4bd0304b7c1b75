# docker compose -f deploy/compose.yaml up. The first password is in the log.
name: haluan
services:
  haluan:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    init: true
    restart: unless-stopped
    stop_grace_period: 20s
    ports:
      - 127.0.0.1:3000:3000
    extra_hosts:
      # By this name, DATABASE_URL or SMTP_URL reaches a server on this machine.
      - host.docker.internal:host-gateway
    env_file:
      - compose.env
      - path: ../.env
        required: false
    # These are facts of the container, so they win over .env.
    environment:
      HOST: 0.0.0.0
      PORT: 3000
      DATA_DIR: /data
      BACKUP_DIR: /backups
      # A proxy on this machine arrives from Docker's own network, and the port is open to this machine only.
      TRUST_PROXY: ${TRUST_PROXY:-uniquelocal}
    volumes:
      - data:/data
      - backups:/backups
volumes:
  data:
  backups:
