# The larger set-up. It needs a POSTGRES_PASSWORD in .env; see docs/hosting.md.
name: cardsite

x-cardsite: &cardsite
  build: .
  init: true
  restart: unless-stopped
  environment:
    DATABASE_URL: postgres://cardsite@postgres/cardsite
    # Kept out of the URL, so that it may hold any character.
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?put a password of your choice in .env}
    REDIS_URL: redis://redis:6379/0
    CARDSITE_URL: ${CARDSITE_URL:-http://localhost:${CARDSITE_PORT:-8000}}
    CARDSITE_SECRET_KEY: ${CARDSITE_SECRET_KEY:-}
    CARDSITE_BOT_DELAY: ${CARDSITE_BOT_DELAY:-}
    CARDSITE_RATE_LIMITS: ${CARDSITE_RATE_LIMITS:-}
  volumes:
    # Every process reads the one generated secret key from here.
    - data:/data
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy

services:
  web:
    <<: *cardsite
    command: [cardsite, serve, --host, 0.0.0.0, --no-worker]
    ports:
      - "${CARDSITE_PORT:-8000}:8000"
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/', timeout=4)"]
      interval: 15s
      timeout: 5s
      start_period: 30s

  worker:
    <<: *cardsite
    command: [cardsite, worker]

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    # It only passes messages on, so there is nothing to save.
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: cardsite
      POSTGRES_PASSWORD: *password
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP: the temporary server that sets the database up listens only on a socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, cardsite]
      interval: 5s
      start_period: 30s

volumes:
  data:
  postgres:
