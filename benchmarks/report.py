"""The figures as Markdown."""

import os
import platform
import re
from collections.abc import Mapping, Sequence
from importlib.metadata import version
from pathlib import Path
from statistics import median

from jobs import Job, Target
from timing import Figures

_PACKAGES = ("cardgen", "typst", "reportlab", "uharfbuzz", "pypdfium2", "click", "pyyaml")


def report(jobs: Sequence[Job], figures: Mapping[str, Figures], runs: int) -> str:
    verdicts = [(job.process.label, *_verdict(job, target, figures)) for job in jobs for target in job.targets]
    measured = [
        (
            label,
            f"{median(one.time):.3f}",
            f"{min(one.time):.3f}–{max(one.time):.3f}",
            f"{median(one.cpu):.3f}",
            f"{median(one.memory) / 1e6:,.0f}",
            "" if one.size is None else f"{one.size / 1e3:,.0f}",
        )
        for label, one in figures.items()
    ]
    return "\n\n".join(
        [
            _table(("Job", "Target", "Measured", "Verdict"), verdicts),
            _table(("Process", "Time, s", "Range, s", "CPU, s", "Peak memory, MB", "File, KB"), measured),
            f"{f'Medians of {runs} runs' if runs > 1 else 'One run'} on {_machine()}.\n{_versions()}.",
        ]
    )


def _verdict(job: Job, target: Target, figures: Mapping[str, Figures]) -> tuple[str, str, str]:
    ours = getattr(figures[job.process.label], target.measure)
    if target.other is None:
        found, unit = (ours / 1e3, "KB") if target.measure == "size" else (median(ours) / 1e6, "MB")
        wanted, shown = f"under {target.bound:,g} {unit}", f"{found:,.0f} {unit}"
    else:
        other = target.other.label
        # Round by round, since a shared machine changes its speed between rounds.
        found = median(one / theirs for one, theirs in zip(ours, getattr(figures[other], target.measure), strict=True))
        if target.measure == "cpu":
            wanted, shown = f"at most {target.bound:.2g}× the CPU time of {other}", f"{found:.2f}×"
        elif target.bound >= 1:
            wanted, shown = f"at most {target.bound:g}× the {target.measure} of {other}", f"{found:.2f}×"
        else:
            better = "faster" if target.measure == "time" else "less memory"
            wanted, shown = f"at least {1 / target.bound:g}× {better} than {other}", f"{1 / found:.2f}×"
    return wanted, shown, "met" if found <= target.bound else "**missed**"


def _table(heading: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (heading, ["---"] * len(heading), *rows))


def _machine() -> str:
    details = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.+)", details.read_text()) if details.exists() else None
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return f"{model[1] if model else platform.machine()}, {cores} cores, {memory / 2**30:.0f} GB, {platform.system()}"


def _versions() -> str:
    return ", ".join([f"Python {platform.python_version()}", *(f"{name} {version(name)}" for name in _PACKAGES)])
