#!/usr/bin/env bash
# Tries the game on a Windows Python under Wine. It is slow, so .ci/run leaves it out.
#
#   tools/wine.sh test [PYTEST'S ARGUMENTS]   the tests
#   tools/wine.sh launcher                    the batch file, from its first start
#   tools/wine.sh bundle                      builds the .exe, and has it play a game
#   tools/wine.sh python [ARGUMENTS]          anything else; a window opens on $DISPLAY
#
# It needs wine, micromamba, uv, pip and ld on x86-64 Linux, and keeps 2 GB in $MINZ_WINE.
set -euo pipefail

checkout=$(realpath "$(dirname "$0")/..")
folder=$(realpath -m "${MINZ_WINE:-$checkout/build/wine}")
# A space and an accent, as in many a family's folders.
game="$folder/Jeux d'été/game"
version=3.11

export WINEPREFIX="$folder/prefix" WINEDEBUG=-all LC_ALL=C.UTF-8
export WINEDLLOVERRIDES="mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=;ucrtbase=n,b"
export WINEPATH="Z:$folder/python;Z:$folder/python/Library/bin"
unset PYTHONPATH PYTHONDONTWRITEBYTECODE PYTHONUNBUFFERED

# Under Wine 8, Python cannot start unless its output is a pipe.
windows() {
    env -u PIP_CERT PIP_NO_INDEX=1 PIP_FIND_LINKS="Z:$folder/wheels" wine "$@" </dev/null 2>&1 | cat
}

# Python 3.11 misreads the accent in the path that an editable install leaves.
python() {
    PYTHONPATH="Z:$game/src" windows "$folder/python/python.exe" "$@"
}

# The working tree, with the line endings that a clone has.
copy_checkout() {
    mkdir -p "$game"
    find "$game" -mindepth 1 -maxdepth 1 ! -name dist -exec rm -rf {} +
    git -C "$checkout" ls-files -z --cached --others --exclude-standard |
        tar -C "$checkout" --null --ignore-failed-read -cT - | tar -xC "$game"
}

install_python() {
    rm -rf "$folder/python"
    micromamba create -q -y --platform win-64 -p "$folder/python" -c conda-forge "python=$version"
    # These two are laid out for Linux, and `lib` hides `Lib`.
    rm -rf "${folder:?}/python/lib" "${folder:?}/python/bin"
    cp "$folder/python/LICENSE_PYTHON.txt" "$folder/python/LICENSE.txt"

    windows wineboot -i
    windows winecfg -v win10
    local system="$WINEPREFIX/drive_c/windows/system32"
    # Wine 8 lacks crealf, which numpy calls, and ProcessPrng, which pydantic calls.
    cp "$folder/python/ucrtbase.dll" "$system"
    printf 'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n' \
        >"$folder/prng.def"
    ld -m i386pep --shared -e 0 -o "$system/bcryptprimitives.dll" "$folder/prng.def"
    python -m ensurepip
    touch "$folder/python/ready"
}

# pip would choose what Linux needs, so uv makes the list.
install_libraries() {
    local list="$folder/libraries.txt" installed="$folder/python/libraries.txt"
    uv pip compile -q --python-platform windows --python-version "$version" --only-binary :all: \
        --no-annotate --no-header --extra test --extra bundle -o "$list" pyproject.toml \
        - <<<$'hatchling\neditables' >/dev/null
    cmp -s "$list" "$installed" && return
    pip download -qq --no-deps --platform win_amd64 --python-version "$version" \
        -d "$folder/wheels" -r "$list"
    python -m pip install -q --no-warn-script-location -e ".[test,bundle]"
    cp "$list" "$installed"
}

launcher() {
    rm -rf "$WINEPREFIX"/drive_c/users/*/AppData/Local/minz-game-launcher
    cd "$folder"
    windows cmd /c call "Z:${game//\//\\}\\launchers\\Play on Windows.bat" match hard easy --games 2
}

bundle() {
    rm -rf dist
    python tools/bundle.py
    python tools/play_bundle.py dist/*.exe
}

case "${1-}" in
    test) task=(python -m pytest -q "${@:2}") ;;
    launcher | bundle | python) task=("$@") ;;
    *) sed -n '2,9s/^# \?//p' "$0" >&2 && exit 2 ;;
esac
copy_checkout
cd "$game"
[ -e "$folder/python/ready" ] || install_python
install_libraries
"${task[@]}"
