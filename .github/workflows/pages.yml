name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    # The patches to SDL fit Debian 12's sources.
    container: debian:12
    timeout-minutes: 45
    env:
      SMALL_PLANET_CACHE: /var/cache/small-planet
    steps:
      - name: Install what the actions need
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates git
      - uses: actions/checkout@v7
      - name: Keep the compiled pygame-ce between runs
        uses: actions/cache@v5
        with:
          path: /var/cache/small-planet/pygame-wheel-*
          key: pygame-wheel-${{ hashFiles('game/site/pygame_wheel/**', 'game/site/toolchain/npm/package-lock.json') }}
      - name: Test and build
        run: bash .ci/run --downloads
      - name: Add Small Planet's own wheel to the downloads
        run: .venv/bin/hatchling build --target wheel --directory dist/downloads
      - uses: actions/upload-artifact@v7
        with:
          name: downloads
          path: dist/downloads
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    concurrency: pages
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
