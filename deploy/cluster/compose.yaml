# Two nodes on PostgreSQL behind Caddy. Write CHAUTARI_DOMAIN, POSTGRES_PASSWORD and any other settings to .env in
# this folder.
name: chautari-cluster

x-node: &node
  build: ../..
  restart: unless-stopped
  env_file: .env
  environment:
    # Caddy gets the certificate.
    CHAUTARI_DOMAIN: ""
    CHAUTARI_DATABASE: postgres://chautari:${POSTGRES_PASSWORD:?choose one of letters and digits}@postgres/chautari
    CHAUTARI_PUBLIC_URL: ${CHAUTARI_PUBLIC_URL:-https://${CHAUTARI_DOMAIN}}
    # The nodes publish no port, so all that reaches them comes through Caddy.
    CHAUTARI_TRUSTED_PROXIES: ${CHAUTARI_TRUSTED_PROXIES:-10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,fc00::/7}
  depends_on:
    postgres:
      condition: service_healthy

services:
  node1:
    <<: *node
    volumes:
      - tablebase1:/data

  node2:
    <<: *node
    volumes:
      - tablebase2:/data

  postgres:
    image: docker.io/library/postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: chautari
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    healthcheck:
      # Over TCP, because the first start runs a temporary server on the Unix socket alone.
      test: pg_isready --host 127.0.0.1 --username chautari
      interval: 2s
      start_period: 1m
    volumes:
      - database:/var/lib/postgresql/data

  caddy:
    image: docker.io/library/caddy:2
    restart: unless-stopped
    environment:
      CHAUTARI_DOMAIN: ${CHAUTARI_DOMAIN:?name the site, such as example.org}
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

# Without IPv6 here, Docker relays IPv6 visitors from one address of its own, whose limits they would share.
networks:
  default:
    enable_ipv6: ${CHAUTARI_IPV6:-true}
    # Before version 27, Docker has no IPv6 subnet of its own to give.
    ipam:
      config:
        - subnet: fd5c:8a41:7e02:2::/64

volumes:
  database:
  tablebase1:
  tablebase2:
  certificates:
