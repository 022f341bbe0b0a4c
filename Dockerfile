# A platform's console needs a shell, which docker.io/library/busybox:stable has.
ARG BASE_IMAGE=scratch

# Every step runs on the builder's own processor, so an image for another needs no emulator.
FROM --platform=$BUILDPLATFORM docker.io/library/node:22-bookworm-slim AS node

FROM --platform=$BUILDPLATFORM docker.io/library/rust:1.95-slim-bookworm AS rust
WORKDIR /src

# The workspace with empty crates. It changes only with the dependencies, so their layer stays in the cache.
FROM rust AS outline
COPY . .
RUN find . -path ./target -prune -o -type f ! -name 'Cargo.*' ! -path ./deploy/build ! -name lib.rs ! -name main.rs \
      ! -name build.rs ! -path '*/benches/*' ! -path '*/examples/*' -exec rm {} + \
 && find . -depth -type d -empty ! -path './target*' -delete \
 && find . -path ./target -prune -o -name '*.rs' -exec sh -c 'echo "fn main() { }" >"$1"' - {} \;

FROM rust AS build
COPY --from=node /usr/local /usr/local
ARG TARGETARCH
RUN cpu=$(echo "$TARGETARCH" | sed 's/amd64/x86_64/; s/arm64/aarch64/') \
 && echo "$cpu-unknown-linux-gnu" >/target \
 && if [ "$cpu" != "$(uname -m)" ]; then \
      apt-get update \
      && apt-get install -y --no-install-recommends "gcc-$(echo "$cpu" | tr _ -)-linux-gnu" "libc6-dev-$TARGETARCH-cross"; \
    fi
# In Debian's cross package for amd64, libm.a is a linker script that names the folder of the native package.
RUN script=/usr/x86_64-linux-gnu/lib/libm.a \
 && if [ -f $script ]; then sed -i 's|/usr/lib/x86_64-linux-gnu/|/usr/x86_64-linux-gnu/lib/|g' $script; fi
COPY --from=outline /src .
RUN deploy/build "$(cat /target)" --release
COPY . .
# Cargo goes by dates, and would take the empty crates for newer than these.
RUN find . -path ./target -prune -o -name '*.rs' -exec touch {} + \
 && deploy/build "$(cat /target)" --release \
 && install -D "target/$(cat /target)/release/chautari" /image/usr/local/bin/chautari \
 && cp --parents /etc/ssl/certs/ca-certificates.crt /image \
 && mkdir /data

# It declares no VOLUME, which some platforms refuse. The server does not start unless /data is one.
FROM $BASE_IMAGE
COPY --from=build /image /
COPY --from=build --chown=10001:10001 /data /data
# `container` keeps the server from offering players an address that only the container can reach.
ENV PATH=/usr/local/bin:/bin container=oci CHAUTARI_DATABASE=/data/chautari.db CHAUTARI_REQUIRE_VOLUME=true
USER 10001:10001
WORKDIR /data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=15s CMD ["chautari", "health"]
ENTRYPOINT ["chautari"]
