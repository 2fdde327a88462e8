# Jazb and PostgreSQL on one machine, behind your own TLS proxy. See docs/deployment.md.
x-jazb: &jazb
  build: .
  restart: unless-stopped
  stop_grace_period: 25s
  env_file: .env
  volumes:
    - files:/data
  depends_on:
    database:
      condition: service_healthy

x-settings: &settings
  DATABASE_URL: postgres://jazb:${DATABASE_PASSWORD:?Set it in .env}@database/jazb
  TRUSTED_PROXIES: ${TRUSTED_PROXIES:-1}

services:
  web:
    <<: *jazb
    environment:
      <<: *settings
      WORKERS: "off"
    ports:
      - 127.0.0.1:3000:3000

  worker:
    <<: *jazb
    command: work
    environment: *settings

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env}
    configs:
      - source: owner
        target: /docker-entrypoint-initdb.d/owner.sql
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username jazb
      interval: 5s

configs:
  owner:
    content: |
      create role jazb login password '${DATABASE_PASSWORD}';
      create database jazb owner jazb;

volumes:
  database:
  files:
