FROM rust:1.95-slim-bookworm AS build
WORKDIR /build
COPY . .
RUN cargo install --locked --path . --root /out

# The binary carries its own font, SQLite and root certificates.
FROM debian:bookworm-slim
RUN useradd --uid 10001 --no-create-home azigo && install -d -o azigo -g azigo /data
COPY --from=build /out/bin/azigo /usr/local/bin/azigo
COPY LICENSE core/assets/fonts/OFL.txt /usr/share/doc/azigo/
USER 10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["azigo"]
