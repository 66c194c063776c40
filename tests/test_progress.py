"""A slow command says what it is doing."""

import sys

import pytest

from tests.tables import run

pexpect = pytest.importorskip("pexpect")


@pytest.mark.skipif(sys.platform == "win32", reason="pexpect has no terminal there")
def test_a_long_wait_has_a_line_that_goes_when_it_ends(tmp_path):
    run("new", tmp_path, "--seed", "fixed")
    # With no quiet time, the line shows however quick this computer is.
    script = "from zidara_journal import __main__ as m; from zidara_journal.cli import progress as p; p.QUIET_SECONDS = 0; m.main()"
    words = ["-c", script, "forecast", str(tmp_path), "--runs", "100"]
    said = pexpect.spawn(sys.executable, words, encoding="utf-8", timeout=60).read()
    before, _, after = said.partition("The next 10 downtimes")
    *lines, blank, _ = before.split("\r")
    assert lines[-1].startswith("Playing out the futures (") and after
    assert blank == " " * len(lines[-1])
