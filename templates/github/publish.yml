# On every push, GitHub checks this game and makes its PDFs and site. Download them from the run, under Actions.
#
# To put the site on the web, choose Settings > Pages > Source: GitHub Actions. It is then at
# https://USER.github.io/REPOSITORY/, which is the `url` to give in game.yaml. If you do not want that, delete
# the `publish` job.
#
# Anybody can read a site on GitHub Pages, even that of a private repository. On GitHub's free plan, Pages works
# only from a public repository, where anybody can also read the game's own files and all their history.
# So do not make the repository public if the game has GM material or secret fields. Keep it private, delete the
# `publish` job, and upload the site from the run's download to another host.
name: Publish

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  # Where rulepress comes from. End it with @ and a tag or commit to stay on one version.
  RULEPRESS: GIT_ADDRESS

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          lfs: true
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - name: Install rulepress
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
          pip install "$RULEPRESS"
      - name: Check the game
        run: rulepress check --strict .
      - name: Check that a public repository holds no secrets
        env:
          IS_PRIVATE: ${{ github.event.repository.private }}
        run: |
          if [ "$IS_PRIVATE" != true ] && ! rulepress check --no-secrets .; then
            echo "::error::Anybody can read this game's secrets, because its repository is public." \
              "Make it private, under Settings > General. Nothing was published."
            exit 1
          fi
      - name: Make the PDFs and the site
        # The game's own folder is published, without the list of games above it.
        run: |
          rulepress build . --output "$RUNNER_TEMP/output"
          mv "$RUNNER_TEMP"/output/*/ "$RUNNER_TEMP/site"
      - uses: actions/upload-artifact@v7
        with:
          name: PDFs and site
          path: ${{ runner.temp }}/site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site

  publish:
    needs: build
    if: github.event_name != 'pull_request' && github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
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
