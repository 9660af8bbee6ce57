# Not built or run by the project's checks. See docs/hosting.md.
FROM python:3.14-slim

# For a GPU: --build-arg TORCH_INDEX=https://pypi.org/simple --build-arg EXTRAS=gpu,mcp
ARG TORCH_INDEX=https://download.pytorch.org/whl/cpu
ARG EXTRAS=mcp
RUN apt-get update && apt-get install -y --no-install-recommends espeak-ng && rm -rf /var/lib/apt/lists/*
RUN pip install --no-cache-dir --index-url "$TORCH_INDEX" torch
COPY pyproject.toml requirements.txt README.md LICENSE /source/
COPY assets /source/assets
COPY scenes /source/scenes
COPY tutor /source/tutor
RUN pip install --no-cache-dir "/source[$EXTRAS]"
COPY --chmod=755 docker-entrypoint.sh /usr/local/bin/

RUN useradd --create-home tutor && install -d -o tutor /data
USER tutor
ENV TUTOR_DATA_DIR=/data HF_HOME=/data/models TUTOR_LOG_FORMAT=json
VOLUME /data
EXPOSE 7860
HEALTHCHECK --start-period=15m CMD no_proxy=127.0.0.1 python -c "import urllib.request as u; u.urlopen('http://127.0.0.1:7860/health')"
ENTRYPOINT ["docker-entrypoint.sh", "tutor"]
CMD ["tutor", "serve", "--host", "0.0.0.0"]
