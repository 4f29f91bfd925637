# Slotwise on a GPU host. Copy .env.example to .env and fill it in first. With no GPU, add docker-compose.cpu.yml.
name: slotwise

x-confined: &confined
  restart: unless-stopped
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local

services:
  proxy:
    <<: *confined
    image: haproxy:3.2-alpine
    ports: ["${PUBLISH:-127.0.0.1:8000}:8000"]
    volumes: ["./deploy/haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro"]
    read_only: true
    cap_drop: [ALL]
    networks: [default]
    depends_on:
      app: { condition: service_healthy }
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8000/health/live"]
      interval: 10s
    stop_grace_period: 40s

  app:
    <<: *confined
    image: slotwise:gpu
    pull_policy: build
    build:
      context: .
      args: { FORM: gpu }
    env_file:
      - { path: .env, required: false }
    environment:
      SLOTWISE_HOST: 0.0.0.0
      SLOTWISE_PORT: "8000"
      SLOTWISE_DEVICE: cuda
      SLOTWISE_NO_DEMO: ${SLOTWISE_NO_DEMO:-true}
      SLOTWISE_ADMIN_TOKEN: ${SLOTWISE_ADMIN_TOKEN:?set it in .env}
      SLOTWISE_API_KEY: ${SLOTWISE_API_KEY:?set it in .env}
      SLOTWISE_DATABASE_URL: postgresql://slotwise:${POSTGRES_PASSWORD:?set it in .env}@postgres/slotwise
      SLOTWISE_REDIS_URL: redis://:${REDIS_PASSWORD:?set it in .env}@redis/0
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    init: true
    networks: [default, stores]
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_healthy }
    # Longer than SLOTWISE_DRAIN_S.
    stop_grace_period: 40s
    deploy:
      replicas: ${REPLICAS:-2}
      resources:
        reservations:
          devices:
            - { driver: nvidia, count: 1, capabilities: [gpu] }

  # Nothing is saved, because the replicas refill Redis from PostgreSQL.
  redis:
    <<: *confined
    image: redis:7.4-alpine
    command: [redis-server, --save, "", --requirepass, "${REDIS_PASSWORD:?set it in .env}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?set it in .env}
    networks: [stores]
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s

  postgres:
    <<: *confined
    image: postgres:17-alpine
    # 16 connections for each of the proxy's 16 places, and some to spare.
    command: [postgres, -c, max_connections=300]
    environment:
      POSTGRES_USER: slotwise
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    shm_size: 256mb
    networks: [stores]
    healthcheck:
      # Over TCP, because the server that sets up a new volume answers on the socket only.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, slotwise]
      interval: 5s
      start_period: 60s

networks:
  default:
  stores:
    internal: true

volumes:
  postgres:
