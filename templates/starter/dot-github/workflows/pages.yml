# Checks the game on every push and pull request, and publishes its site from the default branch.
#
# Set two things in the repository's settings first:
#   Pages > Source: GitHub Actions
#   Secrets and variables > Actions > Variables: RULEPRESS_SOURCE, where pip can get Rulepress.
#   That is a git+https:// address, the address of a wheel, or the path of a wheel in this repository.
name: Check and publish

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0  # the errata page compares the game with its `released` revision
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - name: Install Rulepress
        env:
          RULEPRESS_SOURCE: ${{ vars.RULEPRESS_SOURCE }}
        run: |
          if [ -z "$RULEPRESS_SOURCE" ]; then
            echo "::error::Set the repository variable RULEPRESS_SOURCE to a git address or a wheel of Rulepress (Settings > Secrets and variables > Actions > Variables)."
            exit 1
          fi
          python -m pip install "$RULEPRESS_SOURCE"
      - name: Check the game
        run: rulepress check --format github
      - name: Build the game
        run: rulepress build --out output
      - uses: actions/upload-pages-artifact@v5
        with:
          path: output

  publish:
    if: github.event_name != 'pull_request' && github.ref_name == github.event.repository.default_branch
    needs: build
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
