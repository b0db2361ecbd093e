#!/bin/sh
# Hands over to any Python that can run the bootstrap, which looks for a better one if it must.
here=$(dirname "$0")

for python in python3 python python3.14 python3.13 python3.12 python3.11; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 8))' 2>/dev/null; then
        exec "$python" "$here" "$@"
    fi
done

message=$(cat "$here/no-python.txt")
echo "$message" >&2
if [ $# -eq 0 ] && [ ! -t 2 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ]; then
    if command -v zenity >/dev/null; then
        zenity --error --text "$message"
    elif command -v kdialog >/dev/null; then
        kdialog --error "$message"
    elif command -v xmessage >/dev/null; then
        xmessage -center "$message"
    fi
fi
exit 1
