"""The signals that ask a run to stop, and the few steps that they must not cut in two."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_STOPPING = tuple(getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name))


@contextmanager
def handled_by(handler: Callable[[int, object], None]) -> Iterator[None]:
    """A signal that is ignored, as under nohup, stays ignored. Only the main thread ever meets a signal."""
    numbers = _STOPPING if threading.current_thread() is threading.main_thread() else ()
    usual = {number: found for number in numbers if (found := signal.getsignal(number)) not in (None, signal.SIG_IGN)}
    try:
        for number in usual:
            signal.signal(number, handler)
        yield
    finally:
        for number, found in reversed(usual.items()):  # SIGINT last, since its usual handler raises
            signal.signal(number, found)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """A signal that comes during the block takes effect at its end."""
    waiting: list[int] = []
    try:
        with handled_by(lambda number, _: waiting.append(number)):
            yield
    finally:
        for number in waiting:
            signal.raise_signal(number)
