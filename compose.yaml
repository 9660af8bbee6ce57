# Not built or run by the project's checks. See docs/hosting.md.
services:
  app:
    build: .
    # The entry point copies the logins file for the user `tutor`, then runs the server as that user.
    user: root
    restart: unless-stopped
    depends_on:
      database: {condition: service_healthy}
    environment:
      TUTOR_DATABASE: postgresql://tutor@database/tutor
      PGPASSWORD: ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env}
      TUTOR_LOGINS: /run/secrets/logins
      TUTOR_CHAT_URL: ${TUTOR_CHAT_URL:-}
    secrets: [logins]
    # For an HTTPS proxy on this machine.
    ports: ["127.0.0.1:7860:7860"]
    volumes: ["data:/data"]

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: tutor
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env}
    healthcheck:
      test: [CMD, pg_isready, --username, tutor]
      interval: 5s
    volumes: ["database:/var/lib/postgresql/data"]

  # Started by `--profile vllm`. Put TUTOR_CHAT_URL=http://vllm:8000/v1 in .env.
  vllm:
    profiles: [vllm]
    image: vllm/vllm-openai
    restart: unless-stopped
    command: [Qwen/Qwen3-4B-Instruct-2507, --max-model-len, "4096"]
    gpus: all
    ipc: host
    volumes: ["vllm:/root/.cache/huggingface"]

secrets:
  logins: {file: logins.txt}

volumes: {data: {}, database: {}, vllm: {}}
