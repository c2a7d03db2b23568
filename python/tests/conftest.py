"""The tests run against the installed wheel."""

import subprocess
import sysconfig
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def command():
    """The path of the `queens` that the wheel installed."""
    return Path(sysconfig.get_path("scripts")) / "queens"


@pytest.fixture(scope="session")
def queens(command):
    """Run that command with arguments that spaces part, and return its output."""
    return lambda arguments: subprocess.check_output([command, *arguments.split()], text=True)
