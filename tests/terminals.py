"""A real terminal, for the few tests that need one."""

import sys

import pexpect
import pytest


def spawn(*words, **options):
    if sys.platform == "win32":
        pytest.skip("pexpect has no terminal on Windows.")
    return pexpect.spawn(*words, **options)
