"""Runs shell lines with the `queens` on the PATH, and records or checks what they answer.

Usage: commands.py record < commands.txt > commands.jsonl
       commands.py check < commands.jsonl
"""

import json
import math
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path
from typing import TypedDict

JOBS = Path(__file__).parents[2] / "crates/queenside/tests/jobs"

# These depend on the machine or the moment, or are sentences for people. Only their type is held.
VARYING_FIELDS = {
    "backend",
    "detail",
    "estimated_bytes",
    "estimated_cpu_seconds",
    "estimated_cpu_seconds_high",
    "estimated_cpu_seconds_low",
    "estimated_seconds",
    "estimated_seconds_high",
    "estimated_seconds_low",
    "finding",
    "hints",
    "log10",
    "log10_high",
    "log10_low",
    "reason",
    "recompute",
    "samples",
    "seconds",
    "threads",
}

# No case measures speed; this only keeps a hang from lasting for ever.
PATIENCE = 120


class Answer(TypedDict):
    """A shell line, its exit status and its standard output."""

    run: str
    status: int
    output: str


def run(line: str) -> Answer:
    """Run a line in a new folder that has a copy of the stored jobs."""
    # Without a GPU and without colour, every machine answers alike.
    environment = os.environ | {"WGPU_BACKEND": "noop", "NO_COLOR": "1"}
    environment.pop("CLICOLOR_FORCE", None)
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(JOBS, folder, dirs_exist_ok=True)
        done = subprocess.run(
            ["timeout", str(PATIENCE), "bash", "-o", "pipefail", "-c", line],
            cwd=folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
        )
    return Answer(run=line, status=done.returncode, output=done.stdout.decode(errors="replace"))


def keeps(old: object, new: object, varies: bool = False) -> bool:
    """Return whether a JSON value has all that an old one had. Objects may gain fields."""
    if isinstance(old, dict) and isinstance(new, dict):
        return all(key in new and keeps(old[key], new[key], key in VARYING_FIELDS) for key in old)
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(map(keeps, old, new))
    if type(old) is not type(new):
        return False
    if isinstance(old, float) and isinstance(new, float):
        # A sum may be taken in another order.
        return varies or math.isclose(old, new)
    return varies or old == new


def line_keeps(old: str, new: str) -> bool:
    """Return whether a line is as it was or, if it is a JSON object, has only gained fields."""
    if old.startswith("{") and old.endswith("}\n") and new.endswith("}\n"):
        try:
            return keeps(json.loads(old), json.loads(new))
        except json.JSONDecodeError:
            pass
    return old == new


def differences(old: Answer, new: Answer) -> Iterator[str]:
    """Yield a changed status, and the first changed line."""
    if old["status"] != new["status"]:
        yield f"the exit status was {old['status']}, and is {new['status']}"
    outputs = (answer["output"].splitlines(keepends=True) for answer in (old, new))
    for number, (was, now) in enumerate(zip_longest(*outputs, fillvalue=""), 1):
        if not line_keeps(was, now):
            yield f"line {number} was {was!r}"
            yield f"line {number} is  {now!r}"
            return


def record() -> None:
    """Print the answer to each line that is no comment."""
    for line in map(str.strip, sys.stdin):
        if line and not line.startswith("#"):
            print(json.dumps(run(line)))


def check() -> None:
    """Run each recorded line again, and fail if any answers otherwise."""
    answers: list[Answer] = [json.loads(line) for line in sys.stdin]
    changed = 0
    for old in answers:
        if found := list(differences(old, run(old["run"]))):
            changed += 1
            print(f"$ {old['run']}", *found, sep="\n    ")
    print(f"commands: {len(answers) - changed} passed, {changed} failed")
    sys.exit(changed > 0 or not answers)


if __name__ == "__main__":
    {"record": record, "check": check}[sys.argv[1]]()
