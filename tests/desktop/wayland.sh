#!/usr/bin/env bash
# Starts the program given under a headless Weston, and waits for it to hand over a frame.
set -euo pipefail
command -v weston >/dev/null || { echo "Weston is not installed."; exit 77; }

home=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null; wait; rm -rf "$home"' EXIT
export XDG_RUNTIME_DIR=$home XDG_CONFIG_HOME=$home XDG_DATA_HOME=$home WAYLAND_DISPLAY=test XDG_SESSION_TYPE=wayland

wait_for() {
    for _ in $(seq 1200); do
        "$@" && return
        sleep 0.1
    done
    tail -n 20 "$home"/*.log
    return 1
}

weston --backend=headless-backend.so --shell=kiosk-shell.so --socket=test --no-config >"$home/weston.log" 2>&1 &
wait_for test -S "$home/test"
WAYLAND_DEBUG=1 "$1" raptors 2>"$home/window.log" &
wait_for grep -qs 'set_app_id("gridstep")' "$home/window.log"
wait_for grep -q 'attach(wl_buffer' "$home/window.log"
echo passed
