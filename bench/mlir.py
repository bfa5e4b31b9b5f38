#!/usr/bin/env python3
"""Measures the hunts of `mlir-opt` and `fir-opt` on Debian's LLVM 22.

`speed FOLDER` compares a hunt, guided and not, with one process for each case.
`findings CAMPAIGN` runs each finding's RUN line, and has `mlir-reduce` reduce its original.
`tests FOLDER` checks each part of the tests in MLIR's `test` folder with its RUN lines, and lists the wrong results.
"""

import argparse
import json
import re
import shlex
import statistics
import subprocess
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from hunt import OPTFUZZ, output

PREFIX = Path("/usr/lib/llvm-22")
PROCESSES = 150
PATIENCE = 10
DIALECTS = ("Arith", "Math", "Index", "ControlFlow", "SCF", "Affine", "MemRef", "Vector")
LOWERINGS = ("AffineToStandard", "SCFToControlFlow", "ControlFlowToSCF", "VectorToSCF")
TEST_FOLDERS = ("Transforms", *(f"Dialect/{name}" for name in DIALECTS), *(f"Conversion/{name}" for name in LOWERINGS))


def command_of(case: Path) -> list[str]:
    tool, *flags, _ = shlex.split(case.read_text().splitlines()[0].removeprefix("// RUN:"))
    return [str(PREFIX / "bin" / tool), *flags]


def run(*command: object, text: str = "") -> subprocess.CompletedProcess[str]:
    limited = ["prlimit", f"--cpu={PATIENCE}", f"--data={4 << 30}", "--core=0", *map(str, command)]
    return subprocess.run(limited, input=text, capture_output=True, text=True, errors="replace", check=False)


def speed(folder: Path, options: argparse.Namespace) -> None:
    for tool in ("mlir-opt", "fir-opt"):
        common = ["--tool", tool, "--llvm", PREFIX, "--seed", 1]
        output(OPTFUZZ, "generate", *common, "--count", PROCESSES, "--out", folder / tool)
        started = time.monotonic()
        for case in (folder / tool).iterdir():
            subprocess.run([*command_of(case), "--mlir-disable-threading", case], capture_output=True, check=False)
        print(f"{tool}, a process for each case: {PROCESSES / (time.monotonic() - started):.1f}/s", flush=True)
        hunt = [OPTFUZZ, "run", *common, "-j1", "--time", options.time, "--dir"]
        # At the same time, so that the machine's changing speed favours neither.
        with ThreadPoolExecutor() as pool:
            guided = pool.submit(output, *hunt, folder / f"{tool}-guided")
            unguided = pool.submit(output, *hunt, folder / f"{tool}-unguided", "--no-feedback")
        for name, summary in (("guided", guided), ("unguided", unguided)):
            print(f"{tool}, {name}:", summary.result().split(";")[0], flush=True)


def operations(case: Path) -> int:
    tool = "fir-opt" if case.suffix == ".fir" else "mlir-opt"
    generic = run(PREFIX / "bin" / tool, "--mlir-print-op-generic", case).stdout
    return len(re.findall(r'^ *(?:%[^=]* = )?"(?!builtin\.module)', generic, re.MULTILINE))


def shows(case: Path, kind: str) -> bool:
    result = run(*command_of(case), case)
    if kind in ("illegal-motion", "miscompile"):
        return run(OPTFUZZ, "compare", "--llvm", PREFIX, case, "-", text=result.stdout).returncode == 1
    return result.returncode == 1 and "error: " in result.stderr if kind == "broken-ir" else result.returncode < 0


def peer(original: Path, finding_id: str) -> int | None:
    """How many operations `mlir-reduce` leaves, if it can read the case. For it, exit code 1 means interesting."""
    tool, *flags = command_of(original)
    check = [OPTFUZZ, "check", "--json", "--timeout=1s", "--llvm", PREFIX, "--tool", Path(tool).name]
    with tempfile.TemporaryDirectory() as folder:
        test, reduced = Path(folder, "test"), Path(folder, f"reduced{original.suffix}")
        verdict = f'{shlex.join(map(str, check))} "$1" -- {shlex.join(flags)}'
        test.write_text(f"#!/bin/sh\n! {verdict} | grep -q {finding_id}\n")
        test.chmod(0o755)
        tree = f"--reduction-tree=traversal-mode=0 test={test}"
        # It can deadlock.
        subprocess.run(["timeout", "--signal=KILL", "2m", PREFIX / "bin/mlir-reduce", original, tree, "-o", reduced],
                       capture_output=True, check=False)
        return operations(reduced) or None


def findings(campaign: Path, _: argparse.Namespace) -> None:
    pairs = []
    for folder in sorted(campaign.glob("crashes/*")):
        record, case = json.loads((folder / "finding.json").read_text()), next(folder.glob("reduced.*"))
        ours, theirs = operations(case), peer(case.with_stem("original"), record["id"])
        is_shown = shows(case, record["failure"]["signature"]["kind"])
        print(folder.name, "shows" if is_shown else "DOES NOT SHOW", ours, theirs, sep="\t", flush=True)
        pairs += [(ours, theirs)] if theirs else []
    if pairs:
        means = [f"{statistics.geometric_mean(sizes):.1f}" for sizes in zip(*pairs, strict=True)]
        larger = sum(ours > theirs for ours, theirs in pairs)
        print(f"{len(pairs)} that the peer reduces: {' against '.join(means)} operations; ours is larger in {larger}")


def split_tests(folder: Path, into: Path) -> None:
    """A file for each part, so that syntax which a later release refuses costs only that part."""
    for test in sorted(test for name in TEST_FOLDERS for test in (folder / name).rglob("*.mlir")):
        text = test.read_text()
        run_lines = "".join(re.findall(r"^// *RUN:.*\n", text, re.MULTILINE))
        # Of these, nothing would be compared.
        if "invalid" in test.name or not re.search(r"mlir-opt(?!.*(test-|transform-))", run_lines):
            continue
        parts = re.split(r"^// -----.*", text, flags=re.MULTILINE) if "split-input-file" in run_lines else [text]
        for number, part in enumerate(parts):
            name = "-".join(test.relative_to(folder).with_suffix("").parts)
            body = re.sub(r"^// *RUN:.*\n", "", part, flags=re.MULTILINE)
            (into / f"{name}-{number}.mlir").write_text(run_lines + body)


def tests(folder: Path, _: argparse.Namespace) -> None:
    verdicts = []
    with tempfile.TemporaryDirectory() as parts:
        split_tests(folder, Path(parts))
        command = [str(OPTFUZZ), "check", "--json", "--llvm", str(PREFIX), parts]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as check:
            for verdict in map(json.loads, check.stdout or []):
                verdicts.append(verdict)
                if failure := verdict.get("failure"):
                    name, kind = Path(verdict["file"]).name, failure["signature"]["kind"]
                    print(name, kind, verdict["command"], failure["message"], flush=True)
    gaps = Counter(gap["reason"].split(":")[0] for verdict in verdicts for gap in verdict.get("uncompared", []))
    print("parts:", dict(Counter(verdict["verdict"] for verdict in verdicts)))
    print("functions compared:", sum(verdict.get("compared", 0) for verdict in verdicts))
    print("not compared:", dict(gaps.most_common()))


def main() -> None:
    measures = {"speed": speed, "findings": findings, "tests": tests}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=measures)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--time", default="10m")
    options = parser.parse_args()
    measures[options.what](options.folder.resolve(), options)


if __name__ == "__main__":
    main()
