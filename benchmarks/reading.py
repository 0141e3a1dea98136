"""Time the reading of files, alone and on all cores, and report this process's peak memory.

python -m benchmarks.reading PATH...
"""

import argparse
import threading
import time
from concurrent.futures import Executor
from pathlib import Path

import psutil

from topiclab.projects.pools import process_pool
from topiclab.reading.files import read_files


def measure(path: Path, executor: Executor | None) -> str:
    process, done, peak = psutil.Process(), threading.Event(), 0

    def watch() -> None:
        nonlocal peak
        while not done.wait(0.02):
            peak = max(peak, process.memory_info().rss)

    threading.Thread(target=watch, daemon=True).start()
    start, cpu = time.perf_counter(), time.process_time()
    documents = len(read_files([path], executor=executor))
    seconds, cpu = time.perf_counter() - start, time.process_time() - cpu
    done.set()
    return f"{documents:,} documents, {seconds:.2f} s ({cpu:.2f} s CPU), {peak / 1e6:,.0f} MB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="+", type=Path, help="files, folders or archives")
    parser.add_argument("--pool", action="store_true", help="read again with a process pool")
    args = parser.parse_args()
    for path in args.paths:
        print(f"{path.name}: {measure(path, None)}")
        if args.pool:
            with process_pool() as executor:
                print(f"{path.name}, with the pool: {measure(path, executor)}")


if __name__ == "__main__":
    main()
