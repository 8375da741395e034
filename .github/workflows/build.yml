name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 22, cache: npm }
      - uses: mamba-org/setup-micromamba@v2
      # It installs Debian packages, and so needs root.
      - run: sudo --preserve-env env "PATH=$PATH" "CHROMIUM_PATH=$(command -v google-chrome)" .ci/run

  installers:
    strategy:
      fail-fast: false
      matrix:
        # SQLite is compiled against the Linux runner's glibc, so that is the oldest on offer.
        os: [ubuntu-22.04, windows-2022, macos-15]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 22, cache: npm }
      - run: npm ci
      - run: npm test
      - name: Build, and sign if there are keys
        shell: bash
        env:
          CSC_LINK: ${{ runner.os == 'macOS' && secrets.MAC_CERTIFICATE || runner.os == 'Windows' && secrets.WINDOWS_CERTIFICATE || '' }}
          CSC_KEY_PASSWORD: ${{ runner.os == 'macOS' && secrets.MAC_CERTIFICATE_PASSWORD || runner.os == 'Windows' && secrets.WINDOWS_CERTIFICATE_PASSWORD || '' }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ secrets.APPLE_APP_SPECIFIC_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
        # A missing secret is an empty string, which electron-builder would take for a certificate's path.
        run: |
          [[ -n $CSC_LINK ]] || unset CSC_LINK CSC_KEY_PASSWORD
          npm run dist -- --publish never
      - uses: actions/upload-artifact@v4
        with:
          name: throughline-${{ runner.os }}
          path: dist/throughline-*
          if-no-files-found: error
