"""Counting, listing and solving. The package's docstring describes the options that they share."""

import math
import secrets
import time
import warnings
from collections.abc import Iterator
from contextlib import closing
from itertools import chain
from typing import TYPE_CHECKING, Any, SupportsIndex

from queenside import _core
from queenside._arguments import (
    MOST_THREADS,
    MOST_U64,
    ordered,
    seconds,
    text,
    whole,
    whole_or_none,
)
from queenside._board import Board, core_of
from queenside._listing import TIMED_OUT, Batches, Solutions
from queenside._progress import Progress, Reporter
from queenside._solution import Solution, found

if TYPE_CHECKING:
    from numpy.typing import DTypeLike, NDArray

    Array = NDArray[Any]
else:
    Array = DTypeLike = Any

# A tuple takes 40 bytes a queen.
LARGEST_SOLVED = 100_000_000
# All solutions of the next size take 48 GB.
LARGEST_WHOLE_ARRAY = 17
MOST_U128 = 2**128 - 1


def count(
    board: SupportsIndex | Board,
    *,
    unique: bool = False,
    shard: tuple[int, int] | None = None,
    threads: int | None = None,
    backend: str = "auto",
    device: int | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> int:
    """Return the number of solutions.

    >>> count(8), count(8, unique=True)
    (92, 12)
    >>> sum(count(10, shard=(i, 3)) for i in (1, 2, 3))
    724

    Args:
        board: A size up to 32, or a `Board`.
        unique: Count solutions that differ only by rotation or reflection as one.
        shard: `(i, k)` counts only part i of k, with i **from 1** as in `queens count --shard`.
            The parts cost about the same, and add up to the count.
        threads: The most threads to use. The default is all cores.
        backend: "auto", or a name that the command's `--backend` takes, such as "gpu".
        device: The GPU to use, by its number in `queens self-test`. It implies `backend="gpu"`.
        timeout: The seconds after which to raise `TimeoutError`.
        progress: A tqdm bar, or a function of `(done, total)`.
    """
    if unique and shard is not None:
        raise ValueError("unique solutions cannot be counted in shards")
    core, reporter = core_of(board), Reporter(progress)
    call = _call(threads, backend, timeout, reporter)
    if device is not None and backend.lower() not in ("auto", "gpu"):
        raise ValueError(f"device picks a GPU, but the back end is {backend}")
    if device is not None or backend.lower() == "gpu":
        name, is_software = call.use_gpu(whole_or_none(device, "device") or 0)
        if is_software:
            warnings.warn(f"{name} is no real GPU: the processor alone is faster", stacklevel=2)
    total = core.count_unique(call) if unique else core.count(_shard(shard), call)
    reporter.report_fraction(1)
    return total


def solve(
    board: SupportsIndex | Board,
    *,
    random: bool = False,
    seed: int | None = None,
    threads: int | None = None,
    backend: str = "auto",
    timeout: float | None = None,
    progress: Progress | None = None,
) -> Solution | None:
    """Return one solution, or None once it is proved that there is none.

    >>> solve(4), solve(3)
    (Solution([1, 3, 0, 2]), None)

    Args:
        board: A size up to 100,000,000, or a `Board`. Completing one can be hard: see `timeout`.
        random: Give another solution each time.
        seed: Give the random solution that `queens solve --seed` gives.
        threads: The most threads to use. The default is all cores.
        backend: "auto", or a name that the command's `--backend` takes.
        timeout: The seconds after which to raise `TimeoutError`.
        progress: A tqdm bar, or a function of `(done, total)`. The total is known only at the end.
    """
    core, reporter = core_of(board), Reporter(progress)
    whole(core.size(), "n", most=LARGEST_SOLVED)
    seed = whole_or_none(seed, "seed", most=MOST_U64)
    if random and seed is None:
        seed = secrets.randbits(64)
    deadline = time.monotonic() + (seconds(timeout) or math.inf)
    columns = core.solve(seed, _call(threads, backend, timeout, reporter))
    solution = None if columns is None else found(chain.from_iterable(_slices(columns, deadline)))
    reporter.report_fraction(1)
    return solution


def solutions(
    board: SupportsIndex | Board,
    *,
    unique: bool = False,
    skip: int = 0,
    limit: int | None = None,
    threads: int | None = None,
    backend: str = "auto",
    timeout: float | None = None,
) -> Iterator[Solution]:
    """Return the solutions in lexicographic order, lazily. For a bar, wrap them in `tqdm(...)`.

    The search runs a little ahead of you, and ends when the iterator is dropped. Once Ctrl-C
    or the timeout has stopped it, it raises for good, so that it never seems complete.

    >>> next(solutions(8))
    Solution([0, 4, 7, 5, 2, 6, 1, 3])

    Args:
        board: A size up to 128, or a `Board`.
        unique: Keep only the least solution of each class under rotation and reflection.
        skip: Leave out this many at the start.
        limit: Stop after this many.
        threads: The most threads to use. The default is all cores.
        backend: "auto", or a name that the command's `--backend` takes.
        timeout: The seconds to wait for solutions in all, before raising `TimeoutError`.
    """
    core = core_of(board)
    batches = _batches(core, unique, skip, limit, _call(threads, backend, None), timeout)
    return Solutions(batches, core.size())


def solutions_array(
    board: SupportsIndex | Board,
    *,
    unique: bool = False,
    skip: int = 0,
    limit: int | None = None,
    threads: int | None = None,
    backend: str = "auto",
    timeout: float | None = None,
    progress: Progress | None = None,
    dtype: DTypeLike = "int32",
) -> Array:
    """Return what `solutions` does as one NumPy array, with a row for each and no Python objects.

    An empty board past n = 17 needs a `limit`. `progress` counts solutions. A narrow `dtype` such
    as "int8" saves memory, but overflows sooner in arithmetic.

    >>> solutions_array(14).shape
    (365596, 14)
    """
    try:
        import numpy as np
    except ImportError as error:
        raise ImportError("solutions_array needs NumPy: pip install numpy") from error

    core, reporter = core_of(board), Reporter(progress)
    size, dtype = core.size(), np.dtype(dtype)
    if dtype.kind not in "iu" or np.iinfo(dtype.name).max < size - 1:
        raise ValueError(f"dtype must be an integer type that holds {size - 1}, not {dtype}")
    data, rows, reported = bytearray(), 0, time.monotonic()
    call = _call(threads, backend, None)
    with closing(_batches(core, unique, skip, limit, call, timeout)) as batches:
        if size > LARGEST_WHOLE_ARRAY and limit is None and not any(core.conditions()):
            raise ValueError(f"past n = {LARGEST_WHOLE_ARRAY} the array is huge; pass a limit")
        for more, columns in batches:
            data += np.frombuffer(columns, np.uint32).astype(dtype).data
            rows += more
            if time.monotonic() >= reported + 0.1:
                reporter.report(rows, None)
                reported = time.monotonic()
    reporter.report(rows, rows)
    return np.frombuffer(data, dtype).reshape(rows, size)


def _call(
    threads: object, backend: object, timeout: object, reporter: Reporter | None = None
) -> _core.Call:
    return _core.Call(
        whole_or_none(threads, "threads", 1, MOST_THREADS),
        text(backend, "backend"),
        seconds(timeout),
        reporter.report_fraction if reporter else None,
    )


def _slices(columns: bytes, deadline: float) -> Iterator[memoryview]:
    """Cut a huge solution into slices, between which Python can take Ctrl-C or time out."""
    view, step = memoryview(columns).cast("I"), 1 << 16
    for at in range(0, len(view), step):
        if at > 0 and time.monotonic() > deadline:
            raise TimeoutError(TIMED_OUT)
        yield view[at : at + step]


def _shard(shard: tuple[int, int] | None) -> tuple[int, int]:
    if shard is None:
        return 1, 1
    numbers = ordered(shard, "shard", "two ints")
    if len(numbers) != 2:
        raise TypeError("shard must be two ints, (i, k)")
    part, parts = (whole(number, "shard", most=MOST_U64) for number in numbers)
    return part, parts


def _batches(
    core: _core.Board, unique: bool, skip: object, limit: object, call: _core.Call, timeout: object
) -> Batches:
    first, most = whole(skip, "skip", most=MOST_U128), whole_or_none(limit, "limit", most=MOST_U128)
    patience = seconds(timeout)
    return Batches(core.list(bool(unique), first, most, call), patience)
