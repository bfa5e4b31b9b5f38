#!/usr/bin/env python3
"""Measures what a long hunt needs, in a new FOLDER.

`night` hunts for --time on all cores, logs its memory and its corpus, and then looks for what it has left behind and
runs each finding in `opt`. `speed` counts the cases of one job, of two, and of one that compares nothing. `scale` times
the report and the resumption on copies of what a hunt has left in --campaign.
"""

import argparse
import hashlib
import itertools
import json
import os
import shlex
import statistics
import subprocess
import time
from contextlib import suppress
from pathlib import Path

from cost import family, mebibytes
from hunt import OPTFUZZ, llvm, output

STRETCH = 600
SEEDS = (1, 2, 3)


def run(folder: Path, *flags: object) -> list[str]:
    return [str(word) for word in (OPTFUZZ, "run", "--llvm", llvm(), "--dir", folder, *flags)]


def night(folder: Path, options: argparse.Namespace) -> None:
    temporary = folder / "tmp"
    temporary.mkdir()
    environment = {**os.environ, "TMPDIR": str(temporary)}
    hunt = subprocess.Popen(run(folder, "--time", options.time), env=environment, start_new_session=True)
    while hunt.poll() is None:
        samples, end = [0], time.monotonic() + STRETCH
        while time.monotonic() < end and hunt.poll() is None:
            with suppress(OSError):  # A worker has just ended.
                samples.append(mebibytes(family(hunt.pid)))
            time.sleep(2)
        cases = len(list(folder.glob("corpus/*/*.ll")))
        print(f"MiB: median {statistics.median(samples):.0f}, most {max(samples)}; {cases} cases stored", flush=True)
    strays = subprocess.run(["pgrep", "--session", str(hunt.pid)], capture_output=True, check=False).stdout.split()
    print(f"exit code {hunt.returncode}, {len(strays)} stray processes")
    print("temporary files:", [*temporary.iterdir(), *folder.rglob(".*")])
    findings = sorted(folder.glob("crashes/*"))
    print(len(findings), "findings; not shown by opt:", [it.name for it in findings if not shows_in_opt(it)])


def shows_in_opt(finding: Path) -> bool:
    record, case = json.loads((finding / "finding.json").read_text()), finding / "reduced.ll"
    opt = ["prlimit", "--cpu=10", f"--data={4 << 30}", "--core=0", str(llvm() / "bin/opt")]
    result = subprocess.run([*opt, *shlex.split(record["command"])[1:], "-S", case], capture_output=True, check=False)
    if "witness" not in record["failure"]:
        return result.returncode < 0
    compare = [str(word) for word in (OPTFUZZ, "compare", "--llvm", llvm(), case, "-")]
    return subprocess.run(compare, input=result.stdout, capture_output=True, check=False).returncode == 1


def speed(folder: Path, options: argparse.Namespace) -> None:
    for seed, flags in itertools.product(SEEDS, (["-j1"], ["-j2"], ["-j1", "--oracle=crash"])):
        summary = output(*run(folder / f"{seed}{''.join(flags)}", "--time", options.time, "--seed", seed, *flags))
        print(f"--seed {seed}", *flags, summary.split(";")[0], flush=True)


def scale(folder: Path, options: argparse.Namespace) -> None:
    findings, cases = sorted(options.campaign.glob("crashes/*")), sorted(options.campaign.glob("corpus/llvm-19/*"))
    for count in (500, 5_000):
        campaign = folder / f"{count}-findings"
        for number, finding in zip(range(count), itertools.cycle(findings)):
            copy_finding(finding, campaign / "crashes", number)
        started = time.monotonic()
        output(OPTFUZZ, "report", "--no-coverage", "--dir", campaign)
        print(f"report on {count} findings: {time.monotonic() - started:.2f} s", flush=True)
    corpus = folder / "100000-cases/corpus/llvm-19"
    corpus.mkdir(parents=True)
    for number, case in zip(range(100_000), itertools.cycle(cases)):
        (corpus / f"copy-{number}.ll").write_text(f"{case.read_text()}; {number}\n")
    resumed = output(*run(corpus.parent.parent, "-j1", "--no-seed-corpus", "--time", "30s"))
    print("resuming from 100,000 cases:", resumed)


def copy_finding(finding: Path, crashes: Path, number: int) -> None:
    """With an id and a case of its own, so that it merges with no other."""
    old, new = finding.name[-12:], hashlib.sha256(str(number).encode()).hexdigest()[:12]
    copy = crashes / finding.name.replace(old, new)
    copy.mkdir(parents=True)
    for name in ("finding.json", "report.md"):
        (copy / name).write_text((finding / name).read_text().replace(old, new))
    (copy / "reduced.ll").write_text(f"{(finding / 'reduced.ll').read_text()}; {number}\n")


def main() -> None:
    measures = {"night": night, "speed": speed, "scale": scale}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=measures)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--time", default="2h")
    parser.add_argument("--campaign", type=Path, default=Path())
    options = parser.parse_args()
    options.folder.mkdir(parents=True)
    measures[options.what](options.folder.resolve(), options)


if __name__ == "__main__":
    main()
