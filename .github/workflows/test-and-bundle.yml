name: Test and bundle

on:
  push:
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  SDL_VIDEODRIVER: dummy
  SDL_AUDIODRIVER: dummy

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.13"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install -e ".[test]"
      - run: python -m pytest -n auto
      - name: Start through the Linux launcher
        if: runner.os == 'Linux'
        run: launchers/play-on-linux.sh --version
      - name: Start through the macOS launcher
        if: runner.os == 'macOS'
        run: '"launchers/Play on macOS.command" --version'
      - name: Start through the Windows launcher
        if: runner.os == 'Windows'
        shell: cmd
        run: call "launchers\Play on Windows.bat" --version

  bundle:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux bundle needs a C library at least as new as the one it was built with.
          - os: ubuntu-latest
            container: python:3.13-bookworm
            program: dist/minz-game/minz-game
            download: dist/*.tar.gz
          - os: windows-latest
            program: dist/*.exe
            download: dist/*.exe
          - os: macos-latest
            program: dist/*.app/Contents/MacOS/minz-game
            download: dist/*.zip
          - os: macos-26-intel
            program: dist/*.app/Contents/MacOS/minz-game
            download: dist/*.zip
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.13"
      - run: python -m pip install -e ".[bundle]"
      - name: Take the libraries that the oldest Mac can load
        if: runner.os == 'macOS'
        run: python -m tools.bundling.macos
      - run: python tools/bundle.py
      - run: python tools/play_bundle.py ${{ matrix.program }}
      - uses: actions/upload-artifact@v7
        with:
          name: minz-game-${{ runner.os }}-${{ runner.arch }}
          path: ${{ matrix.download }}
          if-no-files-found: error
