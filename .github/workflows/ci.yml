name: CI

on:
  push:
    branches: [main]
  pull_request:

defaults:
  run:
    shell: bash

jobs:
  check:
    name: ${{ matrix.name }} (${{ matrix.os }})
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: checks, os: ubuntu-latest, command: bash .ci/run }
          - { name: soak, os: ubuntu-latest, command: cargo xtask soak }
          - { name: levers, os: ubuntu-latest, command: cargo xtask levers }
          - name: coverage
            os: ubuntu-latest
            command: rustup component add llvm-tools && cargo install --locked cargo-llvm-cov && bash .ci/coverage
          # `.ci/run` has these tests on Linux: the pinned hash, and every release's files.
          - { name: same town, os: macos-latest, command: "cargo test --release --locked -p kinstead-tests releases::" }
          - { name: same town, os: windows-latest, command: "cargo test --release --locked -p kinstead-tests releases::" }
          # These also lint the code that only one system compiles.
          - name: client
            os: macos-latest
            command: |
              cargo clippy --release --locked -p kinstead -p kinstead-render --all-targets -- -D warnings
              cargo test --release --locked -p kinstead -p kinstead-render
              cargo run --release --locked -p kinstead -- --version
          - name: client
            os: windows-latest
            command: |
              cargo clippy --release --locked -p kinstead -p kinstead-render --all-targets -- -D warnings
              cargo test --release --locked -p kinstead -p kinstead-render
              cargo run --release --locked -p kinstead -- --version | grep kinstead
              if grep -qai vcruntime140.dll target/release/kinstead.exe; then
                echo "The game needs VCRUNTIME140.dll, which Windows does not come with."
                exit 1
              fi
    runs-on: ${{ matrix.os }}
    timeout-minutes: 240
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt && rustup default 1.95
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cargo/registry
            ~/.cache/kinstead/target
            target
          key: ${{ matrix.name }}-${{ matrix.os }}-${{ hashFiles('Cargo.lock') }}
      - run: ${{ matrix.command }}
