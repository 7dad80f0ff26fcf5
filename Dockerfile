FROM caddy:2-alpine AS proxy
RUN adduser -S -u 10001 proxy && chown -R proxy /data /config
COPY Caddyfile /etc/caddy/Caddyfile
USER proxy

FROM python:3.13-slim-trixie AS build
COPY . /source
RUN python -m venv /opt/cardsite && /opt/cardsite/bin/pip install --no-cache-dir --prefer-binary /source

FROM python:3.13-slim-trixie AS site
# For `cardsite backup`. It must be the version of the server in docker-compose.yml.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends postgresql-client-17 \
    && rm -rf /var/lib/apt/lists/*
COPY --from=build /opt/cardsite /opt/cardsite
RUN useradd --system --uid 10001 cardsite && install -d -o cardsite -m 700 /data
ENV PATH=/opt/cardsite/bin:$PATH \
    CARDSITE_DATA=/data \
    PYTHONUNBUFFERED=1
USER cardsite
VOLUME /data
EXPOSE 8000
CMD ["cardsite", "serve", "--host", "0.0.0.0"]
