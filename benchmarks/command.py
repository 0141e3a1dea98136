"""The whole `topiclab fit` process, stability included, beside tomotopy's fit alone.

python -m benchmarks.command FILE.csv [--topics 20]
"""

import argparse
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil


def run_fit(path: Path, out: Path, topics: str) -> tuple[float, float]:
    """The command's seconds, and the peak memory in GB of it and its children together."""
    command = ["-m", "topiclab", "fit", str(path), "--topics", topics, "--out", str(out)]
    start, peak = time.perf_counter(), 0
    with psutil.Popen([sys.executable, *command], stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(member.memory_info().rss for member in family))
            time.sleep(0.05)
    if process.returncode:
        raise SystemExit(f"topiclab fit failed on {path}")
    return time.perf_counter() - start, peak / 1e9


def main() -> None:
    from benchmarks.peers import fit_tomotopy
    from benchmarks.protocol import hold_out, read_counts

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--topics", type=int, default=20)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        ours, memory = run_fit(args.file, Path(folder), str(args.topics))
    peer = fit_tomotopy(hold_out(*read_counts(args.file)).train, args.topics, seed=0).seconds
    print(f"Ours {ours:.1f} s, {memory:.1f} GB; tomotopy {peer:.1f} s; ratio {peer / ours:.1f}")


if __name__ == "__main__":
    main()
