# `docker compose up -d` serves plain HTTP on port 8080. Settings go in .env, and for HTTPS these two:
#
#   CHAUTARI_DOMAIN=example.org
#   COMPOSE_PROFILES=tls
name: chautari

services:
  chautari:
    build: .
    image: chautari
    restart: unless-stopped
    volumes:
      - data:/data
    environment:
      # Caddy gets the certificate. It is then the only way in from outside, so its private address can be trusted.
      CHAUTARI_PUBLIC_URL: ${CHAUTARI_PUBLIC_URL:-${CHAUTARI_DOMAIN:+https://${CHAUTARI_DOMAIN}}}
      CHAUTARI_TRUSTED_PROXIES: ${CHAUTARI_TRUSTED_PROXIES:-${CHAUTARI_DOMAIN:+10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,fc00::/7}}
      # The rest is named one by one, as an optional `env_file` would need Compose 2.24. An empty value counts as unset.
      CHAUTARI_DATABASE: ${CHAUTARI_DATABASE:-/data/chautari.db}
      CHAUTARI_SITE_NAME: ${CHAUTARI_SITE_NAME:-}
      CHAUTARI_CONTACT: ${CHAUTARI_CONTACT:-}
      CHAUTARI_PASSWORD: ${CHAUTARI_PASSWORD:-}
      CHAUTARI_CHAT: ${CHAUTARI_CHAT:-}
      CHAUTARI_STRANGERS: ${CHAUTARI_STRANGERS:-}
      CHAUTARI_BACKUPS: ${CHAUTARI_BACKUPS:-}
      CHAUTARI_MAX_DATABASE_SIZE: ${CHAUTARI_MAX_DATABASE_SIZE:-}
      CHAUTARI_ROOM_LIFETIME: ${CHAUTARI_ROOM_LIFETIME:-}
      CHAUTARI_INVITE_LIFETIME: ${CHAUTARI_INVITE_LIFETIME:-}
      CHAUTARI_ABSENCE: ${CHAUTARI_ABSENCE:-}
      CHAUTARI_BOT_DELAY_MS: ${CHAUTARI_BOT_DELAY_MS:-}
      CHAUTARI_TABLEBASE: ${CHAUTARI_TABLEBASE:-}
      CHAUTARI_PUSH: ${CHAUTARI_PUSH:-}
      CHAUTARI_PUSH_ORIGINS: ${CHAUTARI_PUSH_ORIGINS:-}
      CHAUTARI_CLIENT_ADDRESS_HEADER: ${CHAUTARI_CLIENT_ADDRESS_HEADER:-}
      CHAUTARI_RATE_LIMITS: ${CHAUTARI_RATE_LIMITS:-}
      CHAUTARI_MAX_SOCKETS: ${CHAUTARI_MAX_SOCKETS:-}
      CHAUTARI_EVICT_AFTER: ${CHAUTARI_EVICT_AFTER:-}
      CHAUTARI_DATABASE_CONNECTIONS: ${CHAUTARI_DATABASE_CONNECTIONS:-}
      CHAUTARI_METRICS_LISTEN: ${CHAUTARI_METRICS_LISTEN:-}
      CHAUTARI_LOG_FORMAT: ${CHAUTARI_LOG_FORMAT:-}
      CHAUTARI_LOG_LEVEL: ${CHAUTARI_LOG_LEVEL:-}
    ports:
      - "${CHAUTARI_DOMAIN:+127.0.0.1:}8080:8080"

  caddy:
    profiles: [tls]
    image: docker.io/library/caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from=${CHAUTARI_DOMAIN:-} --to=chautari:8080
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - certificates:/data

# Without IPv6 here, Docker relays IPv6 visitors from one address of its own, whose limits they would share.
networks:
  default:
    enable_ipv6: ${CHAUTARI_IPV6:-true}
    # Before version 27, Docker has no IPv6 subnet of its own to give.
    ipam:
      config:
        - subnet: fd5c:8a41:7e02:1::/64

volumes:
  data:
  certificates:
