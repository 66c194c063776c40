"""Turns the SVG on its input into a PNG. It runs as a process, since resvg can't be interrupted."""

import faulthandler
import signal
import sys

import resvg_py


def main(seconds: str, paper: str, *fonts: str) -> None:
    # Python would hear of Ctrl+C only once resvg had finished.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # It ends itself, even if whatever started it has gone.
    faulthandler.dump_traceback_later(float(seconds), exit=True)
    # This computer's fonts are those that the GM drew with. Ours stand in for any that it lacks.
    png = resvg_py.svg_to_bytes(
        sys.stdin.buffer.read().decode(),
        dpi=96,
        background=paper,
        font_files=list(fonts),
        font_family="Alegreya",
        serif_family="Alegreya",
        sans_serif_family="Alegreya Sans",
    )
    sys.stdout.buffer.write(png)


if __name__ == "__main__":
    main(*sys.argv[1:])
