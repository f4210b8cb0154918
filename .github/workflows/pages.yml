name: Publish to GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-24.04
    # Debian 12 has the Emscripten that the project is tested with.
    container: node:24-bookworm
    steps:
      - uses: actions/checkout@v7
      - run: npm test
      # Again, since the tests use a relay of their own.
      - run: npm run build
        env:
          RELAY: ${{ vars.RELAY }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
