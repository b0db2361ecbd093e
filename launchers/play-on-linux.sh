#!/bin/sh
# Starts Minz, Maunz und Bello. Arguments are passed on to the game.
exec sh "$(dirname "$(readlink -f "$0")")/bootstrap/start.sh" "$@"
