name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    env:
      RELEASES: ${{ github.server_url }}/${{ github.repository }}/releases
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 22
          package-manager-cache: false
      - name: Check
        run: .ci/run
      - name: Package
        run: >-
          npm run release -- "$RELEASES/latest/download"
          --download-base "$RELEASES/download/$GITHUB_REF_NAME" --tag "$GITHUB_REF_NAME"
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: >-
          gh release create "$GITHUB_REF_NAME" release/grizzled.zip release/system.json
          --verify-tag --generate-notes
