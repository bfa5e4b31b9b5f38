#!/usr/bin/env python3
"""Pipes llvm-stress into llc for some CPU time, and counts the distinct failures by optfuzz's own signatures.

It is the peer of `optfuzz run --tool llc`. Each module gets one of the build's triples, a level and a selector.
"""

import argparse
import json
import random
import resource
import subprocess
import tempfile
from pathlib import Path

# Those of a hunt that are worth most, each with features that give it vectors.
TARGETS = [
    ("x86_64-unknown-linux-gnu", ""),
    ("x86_64-unknown-linux-gnu", "+avx2"),
    ("x86_64-unknown-linux-gnu", "+avx512bw,+avx512dq,+avx512vl"),
    ("i686-unknown-linux-gnu", "+sse4.2"),
    ("aarch64-unknown-linux-gnu", ""),
    ("aarch64-unknown-linux-gnu", "+sve2"),
    ("armv7-unknown-linux-gnueabihf", "+neon"),
    ("riscv64-unknown-linux-gnu", "+m,+a,+f,+d,+v"),
    ("powerpc64le-unknown-linux-gnu", ""),
    ("s390x-unknown-linux-gnu", "+vector"),
    ("loongarch64-unknown-linux-gnu", "+lasx"),
    ("hexagon-unknown-linux-musl", ""),
    ("mips-unknown-linux-gnu", ""),
    ("wasm32-unknown-wasi", "+simd128"),
]
HAVE_GLOBAL_ISEL = ("x86_64", "i686", "aarch64", "riscv64")


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def fails(llc: str, flags: list[str], module: str) -> bool:
    command = [llc, *flags, "-disable-symbolication", "-o", "/dev/null"]
    try:
        ended = subprocess.run(command, input=module, text=True, capture_output=True, timeout=30, check=False)
    except subprocess.TimeoutExpired:
        return True
    return ended.returncode != 0


def draw_flags(dice: random.Random, targets: list[tuple[str, str]]) -> list[str]:
    triple, features = dice.choice(targets)
    flags = [f"-O{dice.choice([0, 1, 2, 2, 3])}", f"-mtriple={triple}"]
    if features:
        flags.append(f"-mattr={features}")
    if triple.startswith(HAVE_GLOBAL_ISEL) and dice.random() < 0.25:
        flags += ["-global-isel", "-global-isel-abort=0"]
    if dice.random() < 0.35:
        flags.append("-verify-machineinstrs")
    return flags


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("optfuzz")
    parser.add_argument("llc")
    parser.add_argument("--stress", default="llvm-stress-22")
    parser.add_argument("--seconds", type=float, default=600, help="CPU time")
    arguments = parser.parse_args()

    targets = [target for target in TARGETS if not fails(arguments.llc, [f"-mtriple={target[0]}"], "")]
    dice = random.Random(1)
    end = cpu_seconds() + arguments.seconds
    runs = 0
    with tempfile.TemporaryDirectory() as folder:
        while cpu_seconds() < end:
            runs += 1
            stress = [arguments.stress, f"-seed={runs}", "-size=100"]
            module = subprocess.run(stress, text=True, capture_output=True, check=True).stdout
            flags = draw_flags(dice, targets)
            if fails(arguments.llc, flags, module):
                Path(folder, f"{runs}.ll").write_text(f"; RUN: llc {' '.join(flags)} %s\n{module}")
        check = [arguments.optfuzz, "check", "--json", "--tool", arguments.llc, folder]
        lines = subprocess.run(check, text=True, capture_output=True, check=False).stdout.splitlines()
    verdicts = [json.loads(line) for line in lines]
    failed = [verdict for verdict in verdicts if verdict["verdict"] == "failure"]
    failures = {verdict["id"]: verdict["failure"]["signature"] for verdict in failed}
    for signature in failures.values():
        print(*(part for part in signature.values() if part))
    print(f"{runs} runs, {len(verdicts)} failed, {len(failures)} distinct failures")


if __name__ == "__main__":
    main()
