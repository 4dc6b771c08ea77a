name: test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.14", "3.15"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/setup-node@v4
        with:
          node-version: 26
      - uses: browser-actions/setup-chrome@v2
        id: chrome
      - name: Lint
        if: runner.os == 'Linux' && matrix.python == '3.15'
        run: make lint
      - run: python launch.py --with dev -m pytest -n auto
        env:
          CHROMIUM: ${{ steps.chrome.outputs.chrome-path }}
