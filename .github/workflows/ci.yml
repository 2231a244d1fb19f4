name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  browser-host:
    name: Every check, on Node 20 without Electron's binary
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run
      - run: npm run try-installs

  electron:
    name: Electron and installers on ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    env:
      # Makes a missing binary a failure instead of a skip.
      TIPP_CLUB_REQUIRE_ELECTRON: "1"
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      # Nothing needs compiling, but without the flag npm would start node-gyp for better-sqlite3.
      - run: npm ci --ignore-scripts
      - run: node node_modules/electron/install.js
      - name: Test in Electron under a virtual display
        if: runner.os == 'Linux'
        run: |
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          xvfb-run --auto-servernum --server-args='-screen 0 1920x1080x24' npm test -- e2e --project electron
      - name: Test in Electron
        if: runner.os != 'Linux'
        run: npm test -- e2e --project electron
      - name: Build the installers
        env:
          # An unsigned app does not start on Apple silicon. Signing ad hoc needs no secret, so pull requests may do it.
          CSC_FOR_PULL_REQUEST: "true"
        run: npm run dist -- "-c.extraMetadata.homepage=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - uses: actions/upload-artifact@v4
        with:
          name: installers-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.exe
            dist/*.dmg
            dist/*.deb
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-results-${{ runner.os }}
          path: test-results
