#!/usr/bin/env python3
"""Compares optfuzz with its peers: edges reached and distinct failures, on one core each.

Each run leaves WORK/<tool>-<seed>/ behind and is not repeated, so a long comparison can be resumed.
Edges are counted by replaying a run's cases in `opt`. Every tool's failures are counted by one rule:
the distinct signatures that `optfuzz check` gives them.
"""

import argparse
import json
import os
import statistics
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOOLS = ROOT.parent / "shared/tools"
OPTFUZZ = ROOT / "target/release/optfuzz"
TRIPLE = "x86_64-unknown-linux-gnu"
O2 = ["-passes=default<O2>", f"-mtriple={TRIPLE}"]


def output(*command: object) -> str:
    return subprocess.check_output([str(word) for word in command], text=True).strip()


def llvm() -> Path:
    return Path(output(TOOLS / "llvm19"))


def llvm_tests(_work: Path) -> Path:
    return Path(output(TOOLS / "llvm19-source"), "llvm/test/Transforms")


def stress_files(work: Path) -> Path:
    folder = work / "inputs/stress"
    if not folder.exists():
        folder.mkdir(parents=True)
        for seed in range(600):
            output("llvm-stress-19", f"-seed={seed}", "-size=100", "-o", folder / f"{seed}.ll")
    return folder


def csmith_programs(work: Path) -> Path:
    folder = work / "inputs/csmith"
    folder.mkdir(parents=True, exist_ok=True)
    seed = 0
    while len(list(folder.glob("*.ll"))) < 103:
        seed += 1
        source, module = folder / "program.c", folder / f"{seed}.ll"
        subprocess.check_call(["csmith", "--seed", str(seed), "--max-funcs", "3", "-o", source], cwd=folder)
        output("clang-19", "-w", "-I/usr/include/csmith", "-O1", "-Xclang", "-disable-llvm-passes",
               "-S", "-emit-llvm", source, "-o", module)
        if module.stat().st_size >= 65536:  # shuffle-tests would skip it
            module.unlink()
    return folder


@dataclass(frozen=True)
class Run:
    folder: Path
    seed: int
    seconds: int


@dataclass(frozen=True)
class Tool:
    command: Callable[[Run], list[object]]
    cases: str
    failures: str
    opt_arguments: tuple[str, ...] = ()


def optfuzz(*flags: str, seeds: Callable[[Path], Path] | None = None) -> Tool:
    def command(run: Run) -> list[object]:
        return [OPTFUZZ, "run", "--llvm", llvm(), "--dir", run.folder, "--jobs", 1, "--seed", run.seed,
                "--time", f"{run.seconds}s", *flags, *([seeds(run.folder.parent)] if seeds else [])]

    return Tool(command, "corpus", "crashes/*/reduced.ll")


def shuffle(inputs: Callable[[Path], Path]) -> Tool:
    def command(run: Run) -> list[object]:
        return [TOOLS / "shuffle-tests", llvm() / "bin/opt", inputs(run.folder.parent), run.folder,
                "--seconds", run.seconds, "--seed", run.seed]

    return Tool(command, "cases", "failures/*.ll")


def opt_fuzzer(run: Run) -> list[object]:
    (run.folder / "cases").mkdir(exist_ok=True)
    return [llvm() / "bin/llvm-opt-fuzzer", "cases", "-max_len=16384", "-len_control=0", f"-seed={run.seed}",
            f"-max_total_time={run.seconds}", "-ignore_remaining_args=1", "-mtriple", TRIPLE, "-passes", "default<O2>"]


CONTESTANTS = {
    "optfuzz": optfuzz(),
    "optfuzz-tests": optfuzz(seeds=llvm_tests),
    "optfuzz-no-feedback": optfuzz("--no-feedback"),
    "shuffle-tests": shuffle(llvm_tests),
    "shuffle-csmith": shuffle(csmith_programs),
    "shuffle-stress": shuffle(stress_files),
    "llvm-opt-fuzzer": Tool(opt_fuzzer, "cases", "crash-*", tuple(O2)),
}


def hunt(tool: Tool, run: Run, core: int) -> None:
    if (run.folder / "finished").exists():
        return
    run.folder.mkdir(parents=True, exist_ok=True)
    command = [str(word) for word in ["taskset", "-c", core, *tool.command(run)]]
    with (run.folder / "log").open("w") as log:
        # llvm-opt-fuzzer ends its run with an error at its first crash.
        subprocess.run(command, cwd=run.folder, stdout=log, stderr=log, check=False)
    (run.folder / "finished").touch()


def edges(tool: Tool, folder: Path) -> int:
    counted = folder / "edges"
    if not counted.exists():
        arguments = [f"--args={' '.join(tool.opt_arguments)}"] if tool.opt_arguments else []
        counted.write_text(output(TOOLS / "edges", folder / tool.cases, *arguments))
    return int(counted.read_text().split("; ")[1].split()[0])


def failures(tool: Tool, folder: Path) -> int:
    signatures = set()
    for case in folder.glob(tool.failures):
        command = [OPTFUZZ, "check", "--llvm", llvm(), "--json", case, "--", *tool.opt_arguments]
        verdict = subprocess.run([str(word) for word in command], capture_output=True, check=False)
        if verdict.returncode == 1:
            signatures.add(json.loads(verdict.stdout)["id"])
    return len(signatures)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=["run", "edges", "score"])
    parser.add_argument("work", type=Path)
    parser.add_argument("--tools", nargs="+", choices=CONTESTANTS, default=list(CONTESTANTS))
    parser.add_argument("--seeds", nargs="+", type=int, default=[1, 2, 3])
    parser.add_argument("--seconds", type=int, default=600)
    parser.add_argument("--core", type=int, default=min(os.sched_getaffinity(0)))
    options = parser.parse_args()

    for name in options.tools:
        tool = CONTESTANTS[name]
        runs = [Run(options.work.resolve() / f"{name}-{seed}", seed, options.seconds) for seed in options.seeds]
        if options.step == "run":
            for run in runs:
                hunt(tool, run, options.core)
        elif finished := [run.folder for run in runs if (run.folder / "finished").exists()]:
            for measure in [edges] if options.step == "edges" else [edges, failures]:
                counts = [measure(tool, folder) for folder in finished]
                print(f"{name}\t{measure.__name__}\tmedian {statistics.median(counts):g} of {counts}", flush=True)


if __name__ == "__main__":
    main()
