#!/usr/bin/env bash
# Tries every lower bound in pyproject.toml. It is slow, so .ci/run leaves it out. It needs uv.
#
#   tools/lowest.sh test [PYTEST'S ARGUMENTS]   the tests, on the lowest version of everything
#   tools/lowest.sh bundle                      the lowest PyInstaller, on the newest libraries
set -euo pipefail
cd "$(dirname "$0")/.."
unset PYTHONPATH
export VIRTUAL_ENV="$PWD/build/lowest"
python="$VIRTUAL_ENV/bin/python"

install_lowest() {
    uv venv -q --clear --python 3.11 "$VIRTUAL_ENV"
    uv pip install -q --resolution lowest-direct --only-binary :all: -r pyproject.toml "$@"
    uv pip install -q --no-deps -e .
}

case "${1-}" in
    test)
        install_lowest --extra test --extra dev --extra bundle --extra train
        uv pip list
        "$python" -m pytest -q "${@:2}"
        ;;
    bundle)
        install_lowest --extra bundle
        uv pip install -q --upgrade -r pyproject.toml
        uv pip list
        "$python" tools/bundle.py
        "$python" tools/play_bundle.py dist/minz-game/minz-game
        ;;
    *) sed -n '2,5s/^# \?//p' "$0" >&2 && exit 2 ;;
esac
