#!/bin/sh
# Puts the game in this user's applications menu, and has it open .minz files.
# The game stays in this folder: run this again after moving it. `install.sh --remove` undoes it.
set -eu
here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/minz-game.desktop
icon=$data/icons/hicolor/scalable/apps/minz-game.svg
mime=$data/mime/packages/minz-game.xml

case ${1:-} in
"")
    mkdir -p "${entry%/*}" "${icon%/*}" "${mime%/*}"
    cp -f "$here/_internal/minz-game.svg" "$icon"
    cp -f "$here/_internal/minz-game.xml" "$mime"
    # A desktop entry escapes once for the quotes and once more for the value, and doubles a %.
    program=$(printf '%s' "$here/minz-game" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    {
        grep -v '^Exec=' "$here/_internal/minz-game.desktop"
        printf 'Exec="%s" %%f\n' "$program"
    } >"$entry"
    echo "Minz, Maunz und Bello is now in the applications menu."
    ;;
--remove)
    rm -f "$entry" "$icon" "$mime"
    echo "Minz, Maunz und Bello is no longer in the applications menu."
    ;;
*)
    echo "usage: install.sh [--remove]" >&2
    exit 2
    ;;
esac

# A desktop that lacks these tools does not use their caches.
update-mime-database "$data/mime" 2>/dev/null || true
update-desktop-database "$data/applications" 2>/dev/null || true
