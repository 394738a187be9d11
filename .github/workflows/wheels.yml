# Attaches wheels, with the compiled engine and the page, to each release that is published. See docs/site.md.
name: Wheels

on:
  release:
    types: [published]
  # Run by hand, it leaves the wheels as the run's artifacts.
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Build the page, since the Linux wheels are built in a container without Node
        run: python scripts/build_page.py && rm -r web/node_modules
      - run: python -m pip install cibuildwheel==4.4.0
      - run: python -m cibuildwheel --output-dir wheelhouse
        env:
          CIBW_BUILD: cp311-* cp312-* cp313-* cp314-*
          CIBW_SKIP: "*-musllinux_*"
          CIBW_ARCHS: native
          CIBW_ENVIRONMENT: HANPAN_PAGE=0
          # setup.py leaves out what it can't build, and such a wheel must not be released.
          CIBW_TEST_COMMAND: >-
            python -c "from hanpan.core.build import IS_COMPILED; from hanpan.site.build import BUILT_PAGE;
            assert IS_COMPILED and (BUILT_PAGE / 'index.html').exists()"
      - uses: actions/upload-artifact@v5
        with:
          name: wheels-${{ matrix.os }}
          path: wheelhouse/*.whl
          if-no-files-found: error

  attach:
    needs: build
    # One system's failure keeps no other's wheels back.
    if: ${{ !cancelled() && github.event_name == 'release' }}
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          pattern: wheels-*
          merge-multiple: true
      - run: gh release upload "$TAG" ./*.whl --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
