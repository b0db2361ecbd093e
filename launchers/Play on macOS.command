#!/bin/sh
# Starts Minz, Maunz und Bello. Arguments are passed on to the game.

# Where python.org and Homebrew put Python. They go first, because Apple's python3 may be a stub
# that only offers to install the developer tools.
PATH="/Library/Frameworks/Python.framework/Versions/Current/bin:/opt/homebrew/bin:/usr/local/bin:$PATH"
exec sh "$(dirname "$0")/bootstrap/start.sh" "$@"
