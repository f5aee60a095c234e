# Publishes the maker on GitHub Pages. In a fork or copy of puzzlebook, save it as
# .github/workflows/maker.yml, and under Settings > Pages choose GitHub Actions as the source.
name: Publish the maker

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/configure-pages@v6
      - run: make maker
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/maker
      - id: deploy
        uses: actions/deploy-pages@v5
