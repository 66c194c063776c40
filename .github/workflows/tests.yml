name: Tests
on: [push, pull_request]
permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, python: "3.11" }
          - { os: macos-latest, python: "3.13" }
          - { os: windows-latest, python: "3.13" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      # Where WeasyPrint finds Pango on macOS, and on Windows.
      DYLD_FALLBACK_LIBRARY_PATH: /opt/homebrew/lib
      WEASYPRINT_DLL_DIRECTORIES: C:\msys64\ucrt64\bin
    steps:
      # The stored campaigns must keep their bytes.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 fonts-liberation webkit2gtk-driver xvfb
      - if: runner.os == 'macOS'
        run: brew install pango
      - if: runner.os == 'Windows'
        run: C:\msys64\usr\bin\bash.exe -lc "pacman -Sy --noconfirm mingw-w64-ucrt-x86_64-pango"
      - run: npm install --prefix tests --no-package-lock --no-audit --no-fund
      - if: runner.os == 'Linux'
        run: python .ci/dev.py lint
      - run: python .ci/dev.py test
