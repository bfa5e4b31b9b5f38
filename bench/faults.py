#!/usr/bin/env python3
"""Scores optfuzz on patches to LLVM 19.1.7: it should fail the faulty ones, and pass the harmless ones.

`build WORK` makes WORK/baseline and, for each patch, WORK/NAME with patch.diff, checkout/ and build/. A build is
Debian's static libraries, behind the files that any patch touches, recompiled with assertions and line tables.
It needs llvm-19-dev, clang-22, lld-22, libzstd-dev and ninja-build.
`review WORK [NAMES…]` times `optfuzz review` on each patch.
`focus WORK [NAMES…]` times `optfuzz run --focus DIFF --baseline` on each, until its first finding.
Each run leaves its log and its campaign in a new folder under WORK/NAME. The patches are in patches.py.
"""

import argparse
import difflib
import json
import math
import os
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from hunt import OPTFUZZ, TOOLS, llvm, output
from patches import HARMLESS, PATCHES, Patch

CONFIG = Path("/usr/lib/llvm-19/bin/llvm-config")
COMPONENTS = ["all-targets", "passes", "irreader", "bitwriter", "linker", "orcjit", "mcjit", "asmprinter"]
CHECKOUT_FOLDERS = ["lib/Transforms", "lib/Analysis", "test/Transforms", "test/Analysis"]
# No patch touches these. They are recompiled for their assertions.
ASSERTING_FILES = ["IR/Value.cpp", "IR/Instructions.cpp", "Support/APInt.cpp"]
POLL_SECONDS = 0.5
# Which of Debian's archives holds the files of a folder under llvm/lib.
LIBRARIES = {
    "Analysis": "Analysis",
    "IR": "Core",
    "Support": "Support",
    "Transforms/InstCombine": "InstCombine",
    "Transforms/Scalar": "ScalarOpts",
    "Transforms/Vectorize": "Vectorize",
}


@cache
def source() -> Path:
    return Path(output(TOOLS / "llvm-source", 19), "llvm")


def write(path: Path, text: str) -> None:
    """Leaves an equal file alone, so that ninja does too. Never writes through a link into LLVM's own tree."""
    if path.exists() and path.read_text() == text:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    path.unlink(missing_ok=True)
    path.write_text(text)


def link_or_copy(original: str | Path, copy: str | Path) -> None:
    try:
        os.link(original, copy)
    except OSError:
        shutil.copy2(original, copy)


def apply(patch: Patch, text: str) -> str:
    for edit in patch.edits:
        if text.count(edit.old) != 1:
            raise SystemExit(f"{patch.file} does not have `{edit.old}` once: is this LLVM 19.1.7?")
        text = text.replace(edit.old, edit.new)
    return text


def check_out(patch: Patch, folder: Path) -> Path:
    """Makes patch.diff and checkout/ in the folder, and returns the patched file."""
    name = f"llvm/lib/{patch.file}"
    before = (source() / "lib" / patch.file).read_text()
    after = apply(patch, before)
    diff = difflib.unified_diff(before.splitlines(True), after.splitlines(True), f"a/{name}", f"b/{name}")
    write(folder / "patch.diff", "".join(diff))

    checkout = folder / "checkout"
    contents = folder / "checkout.txt"
    wanted = "\n".join([patch.file, *patch.removed_tests]) + "\n"
    if not contents.exists() or contents.read_text() != wanted:
        shutil.rmtree(checkout, ignore_errors=True)
        for part in CHECKOUT_FOLDERS:
            shutil.copytree(source() / part, checkout / "llvm" / part, copy_function=link_or_copy)
        for test in patch.removed_tests:
            (checkout / "llvm/test" / test).unlink()
        write(contents, wanted)
    write(checkout / name, after)
    return checkout / name


def archives_without(files: list[str], lines: list[str]) -> list[str]:
    """Debian's archives. Adds to ninja's lines the steps that copy some of them without the recompiled files."""
    unwanted = {"libLLVMSupport.a": ["Z3Solver.cpp.o"]}  # It would need libz3.
    for file in map(Path, files):
        unwanted.setdefault(f"libLLVM{LIBRARIES[str(file.parent)]}.a", []).append(f"{file.name}.o")
    archives = []
    for archive in map(Path, output(CONFIG, "--link-static", "--libfiles", *COMPONENTS).split()):
        if members := unwanted.get(archive.name):
            lines.append(f"build archives/{archive.name}: prune {archive}\n  members = {' '.join(members)}")
            archives.append(f"archives/{archive.name}")
        else:
            archives.append(str(archive))
    return archives


def build(work: Path, names: list[str], jobs: int) -> None:
    lines = [
        "rule compile",
        f"  command = clang++-22 {output(CONFIG, '--cxxflags')} -O2 -gline-tables-only -UNDEBUG -w -fPIC"
        " -fno-semantic-interposition -fvisibility-inlines-hidden -c $in -o $out",
        "rule link",
        "  command = clang++-22 -fuse-ld=lld-22 -shared -o $out -Wl,-soname,libLLVM.so,-z,defs,--threads=1"
        " -Wl,-z,pack-relative-relocs,-Bsymbolic-non-weak-functions,--whole-archive $in -Wl,--no-whole-archive"
        " -lz -lzstd -Wl,--as-needed -ltinfo",
        "  description = link $out",
        "rule prune",
        "  command = cp $in $out && ar d $out $members",
        "rule copy",
        "  command = cp $in $out",
    ]
    files = sorted({*ASSERTING_FILES, *(patch.file for patch in PATCHES.values())})
    archives = archives_without(files, lines)
    unpatched = {file: f"objects/{file}.o" for file in files}
    lines += [f"build {unpatched[file]}: compile {source() / 'lib' / file}" for file in files]

    def add_prefix(prefix: str, objects: dict[str, str]) -> None:
        library = f"{prefix}/lib/libLLVM.so"
        lines.append(f"build {library}: link {' '.join([*objects.values(), *archives])}")
        # This `opt` loads the library of the prefix that it is in.
        lines.append(f"build {prefix}/bin/opt: copy {llvm() / 'bin/opt'} || {library}")

    add_prefix("baseline", unpatched)
    for name in names:
        patch = PATCHES[name]
        lines.append(f"build {name}/patched.o: compile {check_out(patch, work / name)}")
        add_prefix(f"{name}/build", unpatched | {patch.file: f"{name}/patched.o"})
    write(work / "build.ninja", "\n".join(lines) + "\n")

    faulty = [f"{name}/build/bin/opt" for name in names if name not in HARMLESS]
    for targets in (["baseline/bin/opt", *faulty], []):  # No target means all that is left.
        subprocess.check_call(["ninja", "-C", work, f"-j{jobs}", *targets])


@dataclass(frozen=True)
class Trial:
    """One run of optfuzz on one patch."""

    optfuzz: Path
    baseline: Path
    patch_folder: Path
    folder: Path
    seed: int
    time: str

    def command(self, subcommand: str, *arguments: object) -> list[str]:
        words = [self.optfuzz, subcommand, "--llvm", self.patch_folder / "build", "--baseline", self.baseline,
                 "--dir", self.campaign, "--jobs", 1, "--seed", self.seed, "--time", self.time, *arguments]
        return [str(word) for word in words]

    @property
    def campaign(self) -> Path:
        return self.folder / "campaign"

    @property
    def checkout(self) -> Path:
        return self.patch_folder / "checkout"

    @property
    def diff(self) -> Path:
        return self.patch_folder / "patch.diff"


@dataclass(frozen=True)
class Outcome:
    exit_code: int
    seconds: float
    is_found: bool
    details: list[str]


def review(trial: Trial) -> Outcome:
    command = trial.command("review", "--fail-fast", "--json", trial.diff)
    start = time.monotonic()
    with (trial.folder / "log").open("w") as log:
        ended = subprocess.run(command, cwd=trial.checkout, stdout=subprocess.PIPE, stderr=log, text=True, check=False)
    seconds = time.monotonic() - start
    (trial.folder / "review.json").write_text(ended.stdout)
    try:
        report = json.loads(ended.stdout)
    except json.JSONDecodeError:
        return Outcome(ended.returncode, seconds, False, [f"no report: see {trial.folder / 'log'}"])
    regressions = [f"{regression['id']} {regression['title']}" for regression in report["regressions"]]
    return Outcome(ended.returncode, seconds, ended.returncode == 1, [*regressions, json.dumps(report["lines"])])


def focus(trial: Trial) -> Outcome:
    """Ends at the first finding. The time includes loading the libraries and listing their passes."""

    def findings() -> list[str]:
        return sorted(path.name for path in trial.campaign.glob("crashes/[!.]*"))

    command = trial.command("run", "--focus", trial.diff, "--fail-on-new")
    start = time.monotonic()
    with (
        (trial.folder / "log").open("w") as log,
        subprocess.Popen(command, cwd=trial.checkout, stdout=log, stderr=log) as hunt,
    ):
        while hunt.poll() is None and not findings():
            time.sleep(POLL_SECONDS)
        seconds = time.monotonic() - start
        hunt.terminate()
    return Outcome(hunt.returncode, seconds, bool(findings()), findings())


def score(method: Callable[[Trial], Outcome], work: Path, names: list[str], options: argparse.Namespace) -> None:
    if unbuilt := [name for name in names if not (work / name / "build/bin/opt").exists()]:
        raise SystemExit(f"{work} lacks {', '.join(unbuilt)}: run `faults.py build {work}` first")
    optfuzz = Path(shutil.which(options.optfuzz) or options.optfuzz).resolve()
    outcomes = {}
    for name in names:
        folder = Path(tempfile.mkdtemp(prefix=f"{method.__name__}-{time.strftime('%m%d-%H%M%S')}-", dir=work / name))
        outcome = method(Trial(optfuzz, work / "baseline", work / name, folder, options.seed, options.time))
        print(name, f"exit {outcome.exit_code}", f"{outcome.seconds:.0f} s", *outcome.details, sep="\t", flush=True)
        outcomes[name] = outcome

    if faulty := [outcome for name, outcome in outcomes.items() if name not in HARMLESS]:
        found = sum(outcome.is_found for outcome in faulty)
        median = statistics.median(outcome.seconds if outcome.is_found else math.inf for outcome in faulty)
        print(f"found {found} of {len(faulty)} faulty patches; median {median:.0f} s")
    if harmless := [outcome for name, outcome in outcomes.items() if name in HARMLESS]:
        print(f"alarms on {sum(outcome.is_found for outcome in harmless)} of {len(harmless)} harmless patches")


def main() -> None:
    methods = {"review": review, "focus": focus}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("step", choices=["build", *methods])
    parser.add_argument("work", type=Path)
    parser.add_argument("names", nargs="*", help="patches [default: all]")
    parser.add_argument("--optfuzz", default=str(OPTFUZZ))
    parser.add_argument("--time", default="5m", help="the limit for each patch")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--compilers", type=int, default=1, help="how many `build` runs at once")
    options = parser.parse_intermixed_args()
    if unknown := [name for name in options.names if name not in PATCHES]:
        parser.error(f"no patch is called {unknown[0]}; choose from {', '.join(PATCHES)}")

    work = options.work.resolve()
    names = options.names or list(PATCHES)
    if options.step == "build":
        build(work, names, options.compilers)
    else:
        score(methods[options.step], work, names, options)


if __name__ == "__main__":
    main()
