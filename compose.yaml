# Skillbento on PostgreSQL. Put POSTGRES_PASSWORD (letters and digits, as it goes into a URL) in .env.
services:
  skillbento:
    build: .
    init: true
    restart: unless-stopped
    # Requests under way get 25 s to finish.
    stop_grace_period: 40s
    ports:
      - "127.0.0.1:3000:3000"
    environment:
      DATABASE_URL: postgres://skillbento:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@database:5432/skillbento
      # A name keeps the check of the Host header on, which listening on every address would switch off.
      SKILLBENTO_ALLOWED_HOSTS: ${SKILLBENTO_ALLOWED_HOSTS:-localhost}
      SKILLBENTO_PUBLIC_URL: ${SKILLBENTO_PUBLIC_URL:-}
      SKILLBENTO_TRUSTED_PROXIES: ${SKILLBENTO_TRUSTED_PROXIES:-}
      SKILLBENTO_OPERATOR_TOKEN: ${SKILLBENTO_OPERATOR_TOKEN:-}
      SKILLBENTO_RETENTION_DAYS: ${SKILLBENTO_RETENTION_DAYS:-}
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: skillbento
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=skillbento"]
      interval: 5s
      retries: 20

volumes:
  database:
