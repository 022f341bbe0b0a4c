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
    env_file:
      - path: .env
        required: false
    environment:
      # Caddy gets the certificate. It is then the only way in from outside, so its private address can be trusted.
      CHAUTARI_DOMAIN: ""
      CHAUTARI_PUBLIC_URL: ${CHAUTARI_PUBLIC_URL:-${CHAUTARI_DOMAIN:+https://${CHAUTARI_DOMAIN}}}
      CHAUTARI_TRUSTED_PROXIES: ${CHAUTARI_TRUSTED_PROXIES:-${CHAUTARI_DOMAIN:+10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,fc00::/7}}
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
