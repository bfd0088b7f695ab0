"""Times whole processes in turns, so that a busy spell on the machine falls on all of them alike."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from jobs import RIVAL, Process

_STOPWATCH = Path(__file__).resolve().with_name("stopwatch.py")


class Figures(NamedTuple):
    """Each measure has a value for each round."""

    time: Sequence[float]
    """In seconds."""
    cpu: Sequence[float]
    """In seconds."""
    memory: Sequence[int]
    """The peak, in bytes."""
    size: int | None


def measure(processes: Sequence[Process], folder: Path, runs: int, warm_up: bool) -> dict[str, Figures]:
    """Figures by label."""
    for template in RIVAL.glob("*.typ"):
        shutil.copy(template, folder)
    for name, make in dict(process.data for process in processes if process.data).items():
        (folder / name).write_text(make(), "utf-8")
    for prepare in filter(None, (process.prepare for process in processes)):
        prepare(folder)
    samples: dict[str, list[tuple[float, float, int]]] = {process.label: [] for process in processes}
    for turn in range(0 if warm_up else 1, runs + 1):
        print(f"Round {turn} of {runs}" if turn else "Warming up", file=sys.stderr)
        for process in processes:
            sample = _run_once(process, folder)
            if turn:
                samples[process.label].append(sample)
    figures = {}
    for process in processes:
        times, cpus, peaks = zip(*samples[process.label], strict=True)
        size = (folder / process.output).stat().st_size if process.output else None
        figures[process.label] = Figures(times, cpus, peaks, size)
    return figures


def _run_once(process: Process, folder: Path) -> tuple[float, float, int]:
    # No saved printer settings; and bytecode is cached, as it is in any installation.
    environment = {**os.environ, "CARDGEN_SETTINGS": str(folder / "settings"), "PYTHONDONTWRITEBYTECODE": ""}
    command = [sys.executable, "-I", "-S", str(_STOPWATCH), *process.command]
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, check=False)
    if done.returncode or done.stdout.split()[-1] != "0":
        sys.exit(f"{process.label} failed:\n{done.stderr}")
    seconds, cpu, peak, _ = done.stdout.split()
    return float(seconds), float(cpu), int(peak)
