# For Render: New, Blueprint, and this repository.
services:
  - type: web
    name: chautari
    runtime: docker
    # The free plan has no disk, and sleeps when idle.
    plan: starter
    healthCheckPath: /healthz
    disk:
      name: data
      mountPath: /data
      sizeGB: 1
    envVars:
      # Render asks for it: the site's address, such as https://chautari.onrender.com
      - key: CHAUTARI_PUBLIC_URL
        sync: false
      # Every request passes Cloudflare, and then Render's own proxy.
      - key: CHAUTARI_CLIENT_ADDRESS_HEADER
        value: CF-Connecting-IP
      - key: CHAUTARI_TRUSTED_PROXIES
        value: 10.0.0.0/8,127.0.0.1,::1
      # Render passes variables to the build too.
      - key: BASE_IMAGE
        value: docker.io/library/busybox:stable
