# `docker compose up -d` serves plain HTTP on port 8080. For HTTPS, first write to .env:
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
    # From .env. Any other setting can be added in the same way.
    environment:
      CHAUTARI_SITE_NAME: ${CHAUTARI_SITE_NAME:-}
      CHAUTARI_CONTACT: ${CHAUTARI_CONTACT:-}
    # With a domain, Caddy is the only way in from outside, so its private address can be trusted.
    ports:
      - "${CHAUTARI_DOMAIN:+127.0.0.1:}8080:8080"
    command: >-
      ${CHAUTARI_DOMAIN:+--public-url https://${CHAUTARI_DOMAIN}
      --trusted-proxies 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,fc00::/7}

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

volumes:
  data:
  certificates:
