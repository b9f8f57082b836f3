# The quick checks on the systems that ./check on Linux can at best imitate.
name: Systems

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions: {}

concurrency:
  group: systems-${{ github.ref }}
  cancel-in-progress: true

jobs:
  quick:
    # "Sync fork" is a push, and a parent who only publishes the game has no use for these checks.
    if: github.event_name != 'push' || !github.event.repository.fork
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python check --quick
