#!/usr/bin/env python3
"""Compares `optfuzz reduce` with reduce_pipeline.py followed by llvm-reduce: size and time, on one core each.

`run` leaves WORK/<tool>/<case>/ behind and does not repeat it: delete WORK/optfuzz to measure a new build beside the
peer's old rows. `score` prints the table. `large` times a crash hidden in clang's output, at two sizes.
`shapes` times one behind each shape of large module, and how soon a signal stops the reduction of the largest.
Both tools' results are measured by one rule, and run again in the real `opt`.
"""

import argparse
import csv
import json
import os
import re
import resource
import shlex
import signal
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
SHARED = Path(os.environ.get("OPTFUZZ_SHARED", ROOT.parent / "shared"))
OPTFUZZ = Path(os.environ.get("OPTFUZZ_BINARY", ROOT / "target/release/optfuzz"))
FINDINGS = 20
LARGE_LINES = 100_000


def run(*command: object, cwd: Path | None = None, check: bool = True) -> subprocess.CompletedProcess[str]:
    words = [str(word) for word in command]
    return subprocess.run(words, cwd=cwd, capture_output=True, text=True, errors="replace", check=check)


@cache
def tool(name: str) -> Path:
    return Path(run(SHARED / "tools" / name).stdout.strip())


def opt() -> Path:
    return tool("llvm19") / "bin/opt"


@dataclass(frozen=True)
class Case:
    name: str
    module: Path
    passes: str
    flags: tuple[str, ...]
    symptom: str
    """Text in opt's log, by which the peer knows the failure."""

    def arguments(self) -> list[str]:
        verify = [] if "-verify-each" in self.flags else ["-verify-each"]
        return [f"-passes={self.passes}", *self.flags, *verify]

    def opt_command(self) -> list[str]:
        return ["timeout", "5", str(opt()), *self.arguments(), "-disable-symbolication", "-disable-output"]

    def fails_in_opt(self) -> bool:
        return self.symptom in run(*self.opt_command(), self.module, check=False).stderr

    def verdict(self) -> Any:
        checked = run(OPTFUZZ, "check", "--llvm", tool("llvm19"), "--json", self.module, "--", *self.arguments(),
                      check=False)
        return json.loads(checked.stdout)

    def instructions(self) -> int:
        return len(re.findall(r"^  [%a-z]", run(opt(), "-S", self.module).stdout, re.MULTILINE))

    def pass_count(self) -> int:
        return len(re.findall(r"[\w-]+(?![\w(-])", re.sub(r"<[^>]*>", "", self.passes)))

    def as_in_run_line(self, module: Path) -> "Case":
        with module.open() as file:
            _, _, _, passes, *flags, _, _ = shlex.split(file.readline())  # ; RUN: opt -passes=… FLAGS -S %s
        return replace(self, module=module, passes=passes.removeprefix("-passes="), flags=tuple(flags))


def listed_cases() -> Iterator[Case]:
    with (SHARED / "cases/reduce.tsv").open() as table:
        for number, row in enumerate(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE), 1):
            module = tool("llvm19-source") / "llvm/test/Transforms" / row["test"]
            yield Case(f"{number:02}-{module.stem}", module, row["passes"], (), row["log contains"])


def symptom(failure: Any) -> str:
    """The most telling text that opt prints for a failure, whatever the values are called."""
    signature = failure["signature"]
    if signature["kind"] in ("signal", "stack-overflow"):
        return "PLEASE submit a bug report"
    if signature["kind"] == "assertion":
        return str(signature["text"])
    return str(max(signature["text"].split("_"), key=len)) or "UNREACHABLE executed"


def findings(campaign: Path) -> list[Case]:
    found: list[Case] = []
    for module in sorted(campaign.resolve().glob("crashes/*/original.ll")):
        if len(found) == FINDINGS or re.search("-(hang|out-of-memory)-", module.parent.name):
            continue
        case = Case(module.parent.name, module, "", (), "").as_in_run_line(module)
        failure = case.verdict().get("failure")
        if failure and (case := replace(case, symptom=symptom(failure))).fails_in_opt():
            found.append(case)
    return found


def with_optfuzz(case: Case, folder: Path) -> Case:
    reduced = folder / "reduced.ll"
    run(OPTFUZZ, "reduce", "--llvm", tool("llvm19"), case.module, "-o", reduced, "--report", folder / "report.md",
        "--", *case.arguments())
    return case.as_in_run_line(reduced)


def with_peer(case: Case, folder: Path) -> Case:
    baked, script, reduced = folder / "baked.ll", folder / "test.sh", folder / "reduced.ll"
    log = run(sys.executable, tool("llvm19-source") / "llvm/utils/reduce_pipeline.py", "--opt-binary", opt(),
              "--input", case.module, "--output", baked, "--passes", case.passes, *case.arguments()[1:],
              "-disable-symbolication", check=False).stdout
    for passes in re.findall(r'-passes="(.*)"', log)[-1:]:
        # It compares only exit codes. A person would drop a result that has slipped to another failure.
        if (shorter := replace(case, module=baked, passes=passes)).fails_in_opt():
            case = shorter
    test = f'{shlex.join(case.opt_command())} "$1" 2>&1 | grep -qF -- {shlex.quote(case.symptom)}'
    script.write_text(f"#!/bin/sh\n{test}\n")
    script.chmod(0o755)
    run("llvm-reduce-19", "--test", script, case.module, "-o", reduced, cwd=folder, check=False)
    return replace(case, module=reduced) if reduced.exists() else case


TOOLS: dict[str, Callable[[Case, Path], Case]] = {"optfuzz": with_optfuzz, "peer": with_peer}


@dataclass(frozen=True)
class Row:
    original: int
    instructions: int
    passes: int
    seconds: float
    fails_in_opt: bool
    same_signature: bool

    def __str__(self) -> str:
        remark = " LOST" if not self.fails_in_opt else "" if self.same_signature else " slipped"
        return f"{self.instructions}\t{self.passes}\t{self.seconds:.2f}{remark}"


def measure(name: str, case: Case, work: Path) -> Row:
    folder = work / name / case.name
    if not (folder / "row.json").exists():
        folder.mkdir(parents=True, exist_ok=True)
        signature = case.verdict()["id"]  # This also brings LLVM into the page cache.
        start = time.monotonic()
        result = TOOLS[name](case, folder)
        seconds = time.monotonic() - start
        row = Row(case.instructions(), result.instructions(), result.pass_count(), seconds, result.fails_in_opt(),
                  result.verdict().get("id") == signature)
        (folder / "row.json").write_text(json.dumps(asdict(row)))
    return read_row(folder)


def read_row(folder: Path) -> Row:
    return Row(**json.loads((folder / "row.json").read_text()))


def score(work: Path) -> None:
    names = [it.parent.name for it in sorted(work.glob("optfuzz/*/row.json"))]
    names = [name for name in names if (work / "peer" / name / "row.json").exists()]
    if not names:
        sys.exit(f"{work} has no case that both tools have run")
    pairs = [(read_row(work / "optfuzz" / name), read_row(work / "peer" / name)) for name in names]
    print("case\tinstructions\toptfuzz\tpasses\tseconds\tpeer\tpasses\tseconds")
    for name, (ours, theirs) in zip(names, pairs, strict=True):
        print(name, ours.original, ours, theirs, sep="\t")
    for field in ("instructions", "passes", "seconds"):
        values = [(getattr(ours, field), getattr(theirs, field)) for ours, theirs in pairs]
        sides = zip(*values, strict=True)
        our_mean, their_mean = (statistics.geometric_mean(max(it, 1e-3) for it in side) for side in sides)
        no_worse = sum(ours <= theirs for ours, theirs in values)
        print(f"{field}: geometric mean {our_mean:.2f} against {their_mean:.2f}, ratio {our_mean / their_mean:.3f}; "
              f"no more on {no_worse} of {len(pairs)}")
    for name, rows in zip(TOOLS, zip(*pairs, strict=True), strict=True):
        print(f"{name}: {sum(it.fails_in_opt for it in rows)} of {len(rows)} fail in opt, "
              f"{sum(it.same_signature for it in rows)} with the original's signature")


# NewGVN never settles on this loop, once mem2reg has run.
NEEDLE = """
unsigned needle(unsigned n, _Bool c) {
  unsigned i = 0, r;
  do { unsigned j = i + 1; r = j + 1; i = i + 1; } while (c);
  return r + n;
}
"""


def compile_c(source: Path) -> Path:
    module = source.with_suffix(".ll")
    run("clang-19", "-w", "-g", "-O1", "-Xclang", "-disable-llvm-passes", "-I/usr/include/csmith", "-S", "-emit-llvm",
        source, "-o", module)
    return module


def line_count(module: Path) -> int:
    return module.read_bytes().count(b"\n")


def large_case(folder: Path, lines: int) -> Case:
    """Csmith's programs, compiled with debug info and linked, with the needle among them."""
    case = Case(f"{lines}-lines", folder / f"{lines}.ll", "function(mem2reg,newgvn)", (), "processed the same Value")
    if case.module.exists():
        return case
    folder.mkdir(parents=True, exist_ok=True)
    parts: list[Path] = []
    seed = total = 0
    while total < lines * 1.1:  # Linking merges some of the debug info.
        seed += 1
        source = folder / f"program{seed}.c"
        program = run("csmith", "--seed", seed, cwd=folder).stdout
        source.write_text(program.replace("int main", f"int main{seed}"))
        part = replace(case, module=compile_c(source))
        if part.verdict()["verdict"] == "clean":
            parts.append(part.module)
            total += line_count(part.module)
    (folder / "needle.c").write_text(NEEDLE)
    parts.insert(len(parts) // 3, compile_c(folder / "needle.c"))
    run("llvm-link-19", "-S", *parts, "-o", case.module)
    return case


# bounds-checking crashes on this store, since the size of %p is scalable.
RUN_LINE = "; RUN: opt -passes=bounds-checking -S %s\n"
STORE = "  store i32 0, ptr %p\n"


def victim(body: str) -> str:
    return f"define void @f(ptr byval(<vscale x 4 x i32>) %p, i32 %x) {{\n{body}  ret void\n}}\n"


def branch(index: int, taken: str, not_taken: str) -> str:
    return f"b{index}:\n  %c{index} = icmp eq i32 %x, {index}\n  br i1 %c{index}, label %{taken}, label %{not_taken}\n"


def chain(size: int) -> str:
    blocks = "".join(branch(i, "exit", f"b{i + 1}") for i in range(size))
    return victim(f"{blocks}b{size}:\n{STORE}  br label %exit\nexit:\n")


def zigzag(size: int) -> str:
    """A chain that goes on through each successor in turn, and whose exit has a phi."""
    blocks = "".join(branch(i, "exit", f"b{i + 1}") if i % 2 else branch(i, f"b{i + 1}", "exit") for i in range(size))
    incoming = ", ".join(f"[ {i}, %b{i} ]" for i in range(size + 1))
    return victim(f"{blocks}b{size}:\n{STORE}  br label %exit\nexit:\n  %r = phi i32 {incoming}\n")


def switch(size: int) -> str:
    cases = "".join(f"    i32 {i}, label %b{i}\n" for i in range(size))
    blocks = "".join(f"b{i}:\n{STORE if i == size // 3 else ''}  br label %exit\n" for i in range(size))
    incoming = "".join(f", [ {i}, %b{i} ]" for i in range(size))
    phis = "".join(f"  %r{i} = phi i32 [ %x, %entry ]{incoming}\n" for i in range(4))
    return victim(f"entry:\n  switch i32 %x, label %exit [\n{cases}  ]\n{blocks}exit:\n{phis}")


def nested_diamonds(size: int) -> str:
    depth = size // 3
    branches = "".join(f"{branch(i, f'else{i}', f'b{i + 1}')}else{i}:\n  br label %join{i}\n" for i in range(depth))
    joins = "".join(f"  br label %join{i}\njoin{i}:\n  %j{i} = phi i32 [ {i}, %else{i} ], [ %j{i + 1}, %join{i + 1} ]\n"
                    for i in reversed(range(depth)))
    innermost = f"b{depth}:\n{STORE}  br label %join{depth}\njoin{depth}:\n  %j{depth} = add i32 %x, 1\n"
    return victim(branches + innermost + joins)


def loops(size: int) -> str:
    """One loop after another."""
    blocks = "".join(branch(i, f"b{i}", f"b{i + 1}") for i in range(size))
    return victim(f"entry:\n  br label %b0\n{blocks}b{size}:\n{STORE}")


def straight(size: int) -> str:
    sums = "".join(f"  %v{i + 1} = add i32 %v{i}, {i}\n" for i in range(size))
    return victim(f"  %v0 = add i32 %x, 1\n{sums}  store i32 %v{size}, ptr %p\n")


def addresses(size: int) -> str:
    """The crash needs this chain of uses unbroken."""
    steps = "".join(f"  %p{i + 1} = getelementptr i8, ptr %p{i}, i32 1\n" for i in range(size))
    return victim(f"  %p0 = getelementptr i8, ptr %p, i32 1\n{steps}  store i32 0, ptr %p{size}\n")


def functions(size: int) -> str:
    """Each calls the next, and the one that crashes calls them all."""
    links = "".join(f"define void @f{i}() {{\n  call void @f{(i + 1) % size}()\n  ret void\n}}\n" for i in range(size))
    return links + victim("".join(f"  call void @f{i}()\n" for i in range(size)) + STORE)


def variables(size: int) -> str:
    """Each global points to the next, and the function loads them all."""
    links = "".join(f"@g{i} = global ptr @g{(i + 1) % size}\n" for i in range(size))
    return links + victim("".join(f"  %v{i} = load ptr, ptr @g{i}\n" for i in range(size)) + STORE)


SHAPES: list[Callable[[int], str]] = [
    chain, zigzag, switch, nested_diamonds, loops, straight, addresses, functions, variables,
]
SIGNAL_AFTER_SECONDS = 0.5


def own_cpu_seconds() -> float:
    """That of optfuzz itself. LLVM's workers are not among the children that it waits for."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def seconds_to_stop(command: list[str]) -> float:
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        time.sleep(SIGNAL_AFTER_SECONDS)
        start = time.monotonic()
        process.send_signal(signal.SIGTERM)
        process.wait()
        return time.monotonic() - start


def time_shapes(folder: Path, only: str, sizes: list[int]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    module, reduced = folder / "input.ll", folder / "reduced.ll"
    command = [str(word) for word in (OPTFUZZ, "reduce", "--llvm", tool("llvm19"), module, "-o", reduced,
                                      "--report", folder / "report.md")]
    print("shape\tsize\tinstructions left\tseconds\town CPU seconds")
    for shape in [shape for shape in SHAPES if re.search(only, shape.__name__)]:
        for size in sizes:
            module.write_text(RUN_LINE + shape(size))
            start, cpu_before = time.monotonic(), own_cpu_seconds()
            run(*command)
            seconds, cpu_seconds = time.monotonic() - start, own_cpu_seconds() - cpu_before
            left = Case("", reduced, "", (), "").instructions()
            print(shape.__name__, size, left, f"{seconds:.2f}", f"{cpu_seconds:.2f}", sep="\t", flush=True)
        print(shape.__name__, f"stops {seconds_to_stop(command):.2f} seconds after SIGTERM", sep="\t", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=["run", "score", "large", "shapes"])
    parser.add_argument("work", type=Path)
    parser.add_argument("--campaign", type=Path, help=f"add the first {FINDINGS} findings in its crashes/")
    parser.add_argument("--tools", nargs="+", choices=TOOLS, default=list(TOOLS))
    parser.add_argument("--only", default="", metavar="REGEX", help="run only the cases with such a name")
    parser.add_argument("--share", default="1/1", metavar="K/N", help="run every Nth case, starting with the Kth")
    parser.add_argument("--sizes", nargs="+", type=int, default=[800, 8000], help="for `shapes`")
    parser.add_argument("--core", type=int, default=min(os.sched_getaffinity(0)))
    options = parser.parse_args()
    work = options.work.resolve()
    os.sched_setaffinity(0, {options.core})

    if options.step == "score":
        score(work)
    elif options.step == "shapes":
        time_shapes(work / "shapes", options.only, options.sizes)
    elif options.step == "large":
        for lines in (LARGE_LINES, 10 * LARGE_LINES):
            case = large_case(work / "large/inputs", lines)
            print(f"{line_count(case.module)} lines", measure("optfuzz", case, work / "large"), sep="\t", flush=True)
    else:
        first, step = map(int, options.share.split("/"))
        cases = [*listed_cases(), *(findings(options.campaign) if options.campaign else [])]
        for case in [it for it in cases if re.search(options.only, it.name)][first - 1::step]:
            for name in options.tools:
                print(case.name, name, measure(name, case, work), sep="\t", flush=True)


if __name__ == "__main__":
    main()
