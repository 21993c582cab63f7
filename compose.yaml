# The bot on PostgreSQL. Put DISCORD_TOKEN=… and POSTGRES_PASSWORD=… in a file named .env beside
# this one, and run: docker compose up -d
# Any password will do. Put it in single quotes there if it has a $ or a #.
# Other settings go there too, such as AZIGO_CONTACT='…'.
services:
  azigo:
    build: .
    restart: unless-stopped
    stop_grace_period: 15s
    env_file: .env
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?set it to the bot's token}
      AZIGO_DATABASE_URL: postgres://azigo@postgres/azigo
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password}
      AZIGO_LISTEN: 0.0.0.0:9100
    ports:
      - 127.0.0.1:9100:9100
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: azigo
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password}
    volumes:
      - games:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U azigo
      interval: 5s
      start_period: 60s

volumes:
  games:
