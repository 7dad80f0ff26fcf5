# The larger set-up. It needs a POSTGRES_PASSWORD in .env; see docs/hosting.md.
name: cardsite

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

x-cardsite: &cardsite
  <<: *service
  build:
    context: .
    target: site
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 30s
  environment:
    DATABASE_URL: postgres://cardsite@postgres/cardsite
    # Kept out of the URL, so that it may hold any character.
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?put a password of your choice in .env}
    REDIS_URL: redis://redis:6379/0
    CARDSITE_URL: &url ${CARDSITE_URL:-http://localhost}
    CARDSITE_SECRET_KEY: ${CARDSITE_SECRET_KEY:-}
    CARDSITE_MAIL_URL: ${CARDSITE_MAIL_URL:-}
    CARDSITE_MAIL_FROM: ${CARDSITE_MAIL_FROM:-}
    CARDSITE_CONTACT: ${CARDSITE_CONTACT:-}
    CARDSITE_BOT_DELAY: ${CARDSITE_BOT_DELAY:-}
    CARDSITE_RATE_LIMITS: ${CARDSITE_RATE_LIMITS:-}
    CARDSITE_LOG_REQUESTS: ${CARDSITE_LOG_REQUESTS:-}
    # Docker takes its networks from these. Only the proxy is published, and it overwrites forwarded headers.
    CARDSITE_TRUSTED_PROXIES: ${CARDSITE_TRUSTED_PROXIES:-10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,fc00::/7}
    CARDSITE_METRICS: 0.0.0.0:9100
  volumes:
    # Every process reads the one generated secret key from here.
    - data:/data
  depends_on:
    migrate:
      condition: service_completed_successfully
    redis:
      condition: service_healthy

services:
  proxy:
    <<: *service
    build:
      context: .
      target: proxy
    # Caddy would take a final slash for a path, and serve nothing else.
    command: [sh, -c, 'CARDSITE_URL="$${CARDSITE_URL%/}" exec caddy run --config /etc/caddy/Caddyfile']
    environment:
      CARDSITE_URL: *url
    sysctls:
      net.ipv4.ip_unprivileged_port_start: 0
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - certificates:/data
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, "80"]
      interval: 15s
    depends_on: [web]

  migrate:
    <<: *cardsite
    command: [cardsite, manage, migrate, --no-input]
    restart: "no"
    depends_on:
      postgres:
        condition: service_healthy

  web:
    <<: *cardsite
    command: [cardsite, serve, --host, 0.0.0.0, --port, "8000", --no-worker]
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 15s
      timeout: 5s
      start_period: 30s

  worker:
    <<: *cardsite
    command: [cardsite, worker]
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - import urllib.request as r; assert b'cardsite_worker_up 1.0' in r.urlopen('http://127.0.0.1:9100/').read()
      interval: 15s
      timeout: 5s
      start_period: 30s

  redis:
    <<: *service
    image: redis:7-alpine
    user: redis
    # It holds only messages, so there is nothing to save.
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  postgres:
    <<: *service
    image: postgres:17-alpine
    user: postgres
    # Each web or worker process may open 16.
    command: [postgres, -c, max_connections=300]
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

networks:
  default:
    # Without it Docker relays IPv6 visitors itself, and they all arrive from its one address.
    enable_ipv6: ${CARDSITE_IPV6:-true}

volumes:
  certificates:
  data:
  postgres:
