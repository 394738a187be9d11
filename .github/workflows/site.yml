# Publishes the static site on GitHub Pages. First set Settings > Pages > Source to "GitHub Actions". See docs/site.md.
name: Site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Install Hanpan
        run: python -m pip install --constraint requirements/run.txt .
        env:
          # The site's engine is always compiled. This skips only the build for the runner itself.
          HANPAN_COMPILE: "0"
      - run: hanpan site _site
        env:
          HANPAN_QUIET: "1"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: _site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      actions: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
