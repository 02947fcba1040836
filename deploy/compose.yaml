# A database, a server and three workers. This file has not been run: the project's tests have no Docker engine.
#
#   export POSTGRES_PASSWORD=$(openssl rand -hex 16) TREADLE_TOKEN=$(openssl rand -hex 24) ANTHROPIC_API_KEY=...
#   docker compose -f deploy/compose.yaml up --build
name: treadle

x-treadle: &treadle
  build: { context: .., dockerfile: deploy/Dockerfile }
  depends_on:
    postgres: { condition: service_healthy }
  init: true
  restart: unless-stopped
  stop_grace_period: 40s # longer than TREADLE_DRAIN_MS, so that calls in flight can finish

x-store: &store
  TREADLE_STORE: postgresql://treadle:${POSTGRES_PASSWORD:?}@postgres/treadle

services:
  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: treadle
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: [data:/var/lib/postgresql/data]
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username treadle
      interval: 2s
      retries: 30
    restart: unless-stopped

  server:
    <<: *treadle
    command: serve --host 0.0.0.0 --no-browser
    environment:
      <<: *store
      TREADLE_TOKEN: ${TREADLE_TOKEN:?}
      TREADLE_DEVICE: server
    ports: ["127.0.0.1:7420:7420"]

  worker:
    <<: *treadle
    command: worker --agent support_desk:triage --metrics 0.0.0.0:9420
    environment:
      <<: *store
      ANTHROPIC_API_KEY:
    deploy: { replicas: 3 }

volumes:
  data:
