"""Times cardgen beside its start-up floor and beside Typst, and prints Markdown. Needs Linux or macOS."""

from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from jobs import all_jobs
from report import report
from timing import measure

_JOBS = all_jobs()
_NAMES = list(dict.fromkeys(job.name for job in _JOBS))


@click.command(help=__doc__)
@click.option("--quick", is_flag=True, help="Run only the small jobs, once: a smoke test.")
@click.option("--only", type=click.Choice(_NAMES), multiple=True, help="Run this job; may be repeated.")
@click.option("--runs", type=click.IntRange(1), help="How many times to run each process. Default: 5.")
@click.option("--keep", type=click.Path(file_okay=False, path_type=Path), help="Leave the PDFs in this folder.")
def main(quick: bool, only: tuple[str, ...], runs: int | None, keep: Path | None) -> None:
    if not find_spec("typst"):
        raise click.ClickException("Typst is missing. Install it with: pip install -e '.[benchmark]'")
    jobs = [job for job in _JOBS if (job.name in only if only else job.is_small or not quick)]
    processes = {process.label: process for job in jobs for process in job.processes}
    runs = runs or (1 if quick else 5)
    with TemporaryDirectory() as scratch:
        folder = (keep or Path(scratch)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        figures = measure(list(processes.values()), folder, runs, warm_up=not quick)
    click.echo(report(jobs, figures, runs))


if __name__ == "__main__":
    main()
