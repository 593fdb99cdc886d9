name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container: debian:bookworm # Ubuntu has its browsers only as snaps.
    timeout-minutes: 90
    steps:
      - run: apt-get update && apt-get install --yes git python3-venv
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: scripts/test --all
