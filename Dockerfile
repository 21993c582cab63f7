FROM rust:1.95-bookworm AS build
WORKDIR /build
COPY . .
# The caches outlive this step, so that dependencies are fetched and compiled once.
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/build/target \
    cargo install --locked --path . --root /out

# The binary carries its own font, SQLite and root certificates. curl is for the health check.
FROM debian:bookworm-slim
RUN apt-get update && apt-get install -y --no-install-recommends curl && rm -r /var/lib/apt/lists/*
RUN useradd --uid 10001 --no-create-home azigo && install -d -o azigo -g azigo /data
COPY --from=build /out/bin/azigo /usr/local/bin/azigo
COPY LICENSE core/assets/fonts/OFL.txt /usr/share/doc/azigo/
USER 10001
WORKDIR /data
VOLUME /data
ENV AZIGO_LISTEN=127.0.0.1:9100
HEALTHCHECK --start-period=1m CMD curl -fsS "http://$AZIGO_LISTEN/healthz" || exit 1
ENTRYPOINT ["azigo"]
