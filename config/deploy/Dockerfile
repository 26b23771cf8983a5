# From the repository's top: docker build --file config/deploy/Dockerfile --tag greenroom .
FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/greenroom \
    && /opt/greenroom/bin/pip install --no-cache-dir --constraint constraints.txt ".[bedrock,postgres,vertex]"

FROM python:3.11-slim
RUN useradd --uid 10001 --create-home greenroom && install -d -o greenroom -m 700 /data
COPY --from=build /opt/greenroom /opt/greenroom
ENV PATH=/opt/greenroom/bin:$PATH \
    GREENROOM_DATA_DIR=/data \
    GREENROOM_LOG_LEVEL=info \
    HF_HOME=/data/models
USER greenroom
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=10s --start-period=180s \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz', timeout=5)"]
CMD ["greenroom", "serve", "--host", "0.0.0.0"]
