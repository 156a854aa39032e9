name: CI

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
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    # .ci/run takes its tools from this release's packages. An init process reaps what the tests kill.
    container:
      image: debian:12
      options: --init
    env:
      LANG: C.UTF-8
    steps:
      - name: Install Git, JDK 17 and Maven
        run: apt-get update -qq && apt-get install -qq --no-install-recommends ca-certificates git openjdk-17-jdk-headless maven
      - uses: actions/checkout@v4
      - name: Let Git read a checkout that the runner owns
        run: git config --global --add safe.directory '*'
      - uses: actions/setup-java@v4
        id: newest
        with:
          distribution: temurin
          java-version: 25
      - name: Test
        env:
          NEWEST_JDK: ${{ steps.newest.outputs.path }}
        run: |
          ln -s "$NEWEST_JDK" /opt/jdk-25
          JAVA_HOME=/usr/lib/jvm/java-17-openjdk-$(dpkg --print-architecture) .ci/run
