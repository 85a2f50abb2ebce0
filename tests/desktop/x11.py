"""Presses keys by their place on three layouts, and listens over AT-SPI as a screen reader does."""

import json
import os
import pathlib
import signal
import subprocess
import sys
import time

import pyatspi
from gi.repository import GLib

PROGRAM = sys.argv[1]
heard = []


def hear(event):
    # These are the two events that Orca says aloud wherever the focus is.
    if "announcement" in event.type:
        heard.append(event.any_data)
    elif event.detail1 and event.source.getRole() == pyatspi.ROLE_NOTIFICATION:
        event.source.clearCache()
        heard.append(event.source.name)


def run(*words):
    return subprocess.run(words, capture_output=True, text=True).stdout


def wait_for(what, test):
    deadline = time.monotonic() + 120
    while not test():
        if time.monotonic() > deadline:
            sys.exit(f"Never came: {what}. Heard: {heard}")
        while GLib.MainContext.default().iteration(False):
            pass
        time.sleep(0.05)


def window_called(title):
    return run("xdotool", "search", "--onlyvisible", "--name", f"^{title}.*Gridstep").strip()


def press_and_hear(keys, words):
    heard.clear()
    run("xdotool", "key", keys)
    wait_for(f"'{words}' after {keys}", lambda: any(words in each for each in heard))


def press_and_see(keys, title):
    run("xdotool", "key", keys)
    wait_for(f"{title} after {keys}", lambda: window_called(title))


def has_controls():
    return any(app and app.childCount for app in pyatspi.Registry.getDesktop(0))


def try_layout(layout, steps):
    """Numbers are X key codes: 10 to 19 are the top row, 33 is the US P and 29 its Y."""
    run("setxkbmap", layout)
    environment = {**os.environ, "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"}
    window = subprocess.Popen([PROGRAM, "minefield", "--limit", "0"], env=environment)
    try:
        wait_for("the window", lambda: window_called("Minefield") and has_controls())
        run("xdotool", "windowfocus", "--sync", window_called("Minefield"))
        press_and_hear("Right", "so go round")
        press_and_hear("Right", steps[1])
        run("xdotool", "key", "46")  # L, to go by steps.
        press_and_hear("Right", steps[2])
        press_and_hear("Left", steps[1])
        press_and_hear("33", "?")
        press_and_hear("24" if layout != "fr" else "38", "The answer is")  # Q
        press_and_see("ctrl+12", "Raptors")
        press_and_see("ctrl+16", "Queens")
    finally:
        window.kill()
        window.wait()


def end_by_signal():
    """What was typed just before SIGTERM is in the copy, though no timer has had time to fire."""
    run("setxkbmap", "us")
    window = subprocess.Popen([PROGRAM, "compass"])
    try:
        wait_for("the window", lambda: window_called("Compass"))
        number = window_called("Compass")
        run("xdotool", "windowfocus", "--sync", number)
        run("xdotool", "mousemove", "--window", number, "100", "500", "click", "1")
        run("xdotool", "type", "LastWord")
        run("xdotool", "key", "Escape")
        press_and_see("ctrl+3", "Raptors")
        window.terminate()
        if window.wait(120) != -signal.SIGTERM:
            sys.exit(f"SIGTERM gave the status {window.returncode}")
    finally:
        window.kill()
    copies = pathlib.Path(os.environ["XDG_DATA_HOME"]).rglob("*.gridstep")
    if not any("LastWord" in copy.read_text() for copy in copies):
        sys.exit("The last typing is in no copy")


def main():
    for kind in ("object:state-changed:showing", "object:announcement"):
        pyatspi.Registry.registerEventListener(hear, kind)
    trace = run(PROGRAM, "trace", "minefield", "--limit", "0").splitlines()[1:]
    for layout in ("us", "fr", "ru"):
        try_layout(layout, [json.loads(line)["say"] for line in trace])
    end_by_signal()
    print("passed")


main()
