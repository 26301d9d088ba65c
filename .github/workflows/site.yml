# Publishes the site on GitHub Pages. First, under Settings > Pages, set Source to GitHub Actions.
# Your files, if any: course/*.lesson, course/games/*.py and course/plugins/*.py.
name: Publish the site

# Your choices. Write between the quotes, and write an apostrophe twice: 'Ada''s course'.
env:
  TITLE: '' # the site's name
  LINK: '' # the opening search: an address copied from the explainer
  CHESS: 'no' # 'yes' adds chess, and with it a library under the GPL

on:
  workflow_dispatch:
  push:
    paths: [course/**, .github/workflows/site.yml]

permissions: {}

jobs:
  build:
    if: >-
      github.event_name == 'workflow_dispatch' ||
      (github.event.repository.has_pages && github.ref_name == github.event.repository.default_branch)
    concurrency: { group: build, cancel-in-progress: true }
    runs-on: ubuntu-latest
    permissions: { contents: read }
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - uses: actions/setup-python@v7
        with: { python-version: '3.14' }
      - uses: actions/setup-node@v7
        with: { node-version: 24 }
      - run: pip install '.[chess]'
      - name: Build
        run: |
          shopt -s nullglob
          options=()
          [ -z "$TITLE" ] || options+=("--title=$TITLE")
          [ -z "$LINK" ] || options+=("--link=$LINK")
          case "$CHESS" in
            [Yy][Ee][Ss]) options+=(--chess) ;;
            [Nn][Oo] | '') ;;
            *) echo "::error::CHESS must be 'yes' or 'no'."; exit 1 ;;
          esac
          for file in course/*.lesson; do options+=(--lesson "$file"); done
          for file in course/games/*.py; do options+=(--game "$file"); done
          for file in course/plugins/*.py; do options+=(--plugin "$file"); done
          mcts-explainer site _site "${options[@]}"
      - uses: actions/upload-pages-artifact@v5
        with: { path: _site }

  # A job of its own, so that the code that builds the site has no right to publish.
  publish:
    needs: build
    concurrency: publish
    runs-on: ubuntu-latest
    permissions: { pages: write, id-token: write }
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
