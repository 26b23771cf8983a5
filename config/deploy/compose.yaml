# Copy example.env to .env, fill it in, and run `docker compose up --detach --build` in this folder.
name: greenroom

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

services:
  proxy:
    <<: *service
    image: caddy:2
    ports: ["80:80", "443:443"]
    environment:
      GREENROOM_BASE_URL: ${GREENROOM_BASE_URL:?Set it in .env}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks: [front]
    depends_on: [web]

  web:
    <<: *service
    build:
      context: ../..
      dockerfile: config/deploy/Dockerfile
    init: true
    # Longer than judging may take, so that a stop lets the work under way finish.
    stop_grace_period: 100s
    env_file: .env
    environment:
      GREENROOM_DATABASE_URL: postgresql://greenroom@database/greenroom
      # Apart from the address, so that it can hold any character.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set it in .env}
      GREENROOM_PROXIES: "1"
      GREENROOM_METRICS_HOST: 0.0.0.0
      GREENROOM_METRICS_PORT: "9464"
    volumes:
      - data:/data
    networks: [front, back]
    depends_on:
      database:
        condition: service_healthy

  database:
    <<: *service
    image: postgres:17
    # The details of an error can quote a row, and so a student's words.
    command: [postgres, -c, log_error_verbosity=terse, -c, max_connections=300]
    shm_size: 256mb
    environment:
      POSTGRES_USER: greenroom
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    networks: [back]
    healthcheck:
      # Over TCP, which the temporary server of the first start does not answer.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, greenroom]
      interval: 5s
      retries: 30

networks:
  front:
  back:
    internal: true

volumes:
  certificates:
  data:
  database:
