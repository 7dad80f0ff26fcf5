FROM python:3.13-slim AS build
COPY . /source
RUN python -m venv /opt/cardsite && /opt/cardsite/bin/pip install --no-cache-dir /source

FROM python:3.13-slim
COPY --from=build /opt/cardsite /opt/cardsite
RUN useradd --system --uid 10001 cardsite && install -d -o cardsite -m 700 /data
ENV PATH=/opt/cardsite/bin:$PATH \
    CARDSITE_DATA=/data \
    DJANGO_SETTINGS_MODULE=cardsite.settings \
    PYTHONUNBUFFERED=1
USER cardsite
VOLUME /data
EXPOSE 8000
CMD ["cardsite", "serve", "--host", "0.0.0.0"]
