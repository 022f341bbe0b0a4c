FROM docker.io/library/node:22-bookworm-slim AS node

FROM docker.io/library/rust:1.95-slim-bookworm AS build
COPY --from=node /usr/local /usr/local
WORKDIR /src
COPY . .
RUN cargo build --release --locked --package chautari
# The image gets the binary, the C libraries that it names, and the roots for TLS to PostgreSQL.
RUN mkdir /data \
 && install -D target/release/chautari /image/usr/local/bin/chautari \
 && cp --parents --dereference --target-directory /image \
      $(ldd target/release/chautari | grep -o '/[^ ]*') /etc/ssl/certs/ca-certificates.crt

FROM scratch
COPY --from=build /image /
COPY --from=build --chown=10001:10001 /data /data
# `container` keeps the server from offering players an address that only the container can reach.
ENV PATH=/usr/local/bin container=oci CHAUTARI_DATABASE=/data/chautari.db
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=15s CMD ["chautari", "health"]
ENTRYPOINT ["chautari"]
