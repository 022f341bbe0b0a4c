name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/ci.yml

  check:
    runs-on: ubuntu-24.04
    container:
      image: rust:1.95-bookworm
      # tests/image mounts file systems.
      options: --init --privileged
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: false
      - run: git config --global --add safe.directory '*' && rustup target add wasm32-unknown-unknown
      - run: deploy/release version "$GITHUB_REF_NAME"
      - run: tests/release

  archive:
    strategy:
      matrix:
        # musl, since a static glibc loads the host's own libraries to look up a name.
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-musl }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { os: macos-15, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: windows-2025, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y musl-tools
      - run: rustup default 1.95
      - run: deploy/release archive ${{ matrix.target }}
      - uses: actions/upload-artifact@v6
        with:
          name: chautari-${{ matrix.target }}
          path: target/dist

  publish:
    needs: [test, check, archive]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      packages: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v7
        with:
          pattern: chautari-*
          merge-multiple: true
          path: target/dist
      - uses: docker/setup-buildx-action@v4
      - uses: docker/login-action@v4
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      - run: deploy/release checksums
      - run: deploy/release image "ghcr.io/$GITHUB_REPOSITORY" "$GITHUB_REF_NAME" --push
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes target/dist/*
        env:
          GH_TOKEN: ${{ github.token }}
