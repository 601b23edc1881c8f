name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

# One run at a time for a branch, so that an older commit never deploys over a newer one.
concurrency:
  group: ${{ github.ref }}

jobs:
  check-and-deploy:
    # A fixed release, since the name of WebKit's package depends on it.
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    env:
      CAN_DEPLOY: ${{ secrets.CLOUDFLARE_API_TOKEN != '' && secrets.CLOUDFLARE_ACCOUNT_ID != '' }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - name: Use the Rust that the lints were written against
        run: rustup toolchain install 1.96.0 --profile default && rustup default 1.96.0
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/harb-al-sufun
            ~/.cargo/registry
            target
          key: ${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/lib/toolchain.js') }}
      - name: Install WebKit and an emoji font (the runner comes with Firefox)
        run: sudo apt-get update -qq && sudo apt-get install -qqy webkit2gtk-driver xvfb fonts-noto-color-emoji
      - run: .ci/run
      - name: Deploy
        if: github.event_name == 'push' && env.CAN_DEPLOY == 'true'
        run: npm run deploy
        env:
          CLOUDFLARE_API_TOKEN: ${{ secrets.CLOUDFLARE_API_TOKEN }}
          CLOUDFLARE_ACCOUNT_ID: ${{ secrets.CLOUDFLARE_ACCOUNT_ID }}
