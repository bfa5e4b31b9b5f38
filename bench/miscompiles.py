#!/usr/bin/env python3
"""Measures the miscompile oracle, and makes the inputs that it is measured on.

`csmith FOLDER` writes programs, unoptimized and at -O2, each with what `lli` prints for it.
`plant FOLDER` makes a copy of Debian's LLVM 19 whose exit-value rewrite is wrong.
`sweep FOLDER` checks each of LLVM 19's Transforms tests with its own commands, and counts the verdicts.
"""

import argparse
import collections
import itertools
import json
import shutil
import subprocess
from pathlib import Path

from hunt import OPTFUZZ, TOOLS, output

# A few more than 200, since some are undefined.
PROGRAMS = 205
# Some of Csmith's programs never end.
PATIENCE = 2
DEBIAN = Path("/usr/lib/llvm-19")
EXPANSION = "        Phi.ExpansionSCEV, Phi.PN->getType(), Phi.ExpansionPoint);\n"
# Takes what the loop's exit compares with, if that is the right value but for a constant.
FAULT = """
    if (auto *Exit = dyn_cast<BranchInst>(Phi.PN->getIncomingBlock(Phi.Ith)->getTerminator()))
      if (auto *Test = Exit->isConditional() ? dyn_cast<ICmpInst>(Exit->getCondition()) : nullptr)
        for (Value *Existing : Test->operands())
          if (isa<Instruction>(Existing) && L->isLoopInvariant(Existing) &&
              Existing->getType() == ExitVal->getType() && Existing->getType()->isIntegerTy() &&
              isa<SCEVConstant>(SE->getMinusSCEV(Phi.ExpansionSCEV, SE->getSCEV(Existing))))
            ExitVal = Existing;
"""


def csmith(folder: Path) -> None:
    for seed in itertools.count(1):
        if len(list(folder.glob("*-O2.txt"))) >= PROGRAMS:
            return
        subprocess.check_call(["csmith", "--seed", str(seed), "--no-argc", "-o", "program.c"], cwd=folder)
        for level in ("O0", "O2"):
            module = folder / f"{seed}-{level}.ll"
            output("clang-19", "-w", "-I/usr/include/csmith", f"-{level}", "-S", "-emit-llvm", folder / "program.c",
                   "-o", module)
            try:
                printed = subprocess.check_output(["lli-19", "-O0", module], timeout=PATIENCE)
            except subprocess.TimeoutExpired:
                for stale in folder.glob(f"{seed}-*"):
                    stale.unlink()
                break
            module.with_suffix(".txt").write_bytes(printed)


def plant(folder: Path) -> None:
    config, libraries = DEBIAN / "bin/llvm-config", folder / "lib"
    source = Path(output(TOOLS / "llvm-source", 19), "llvm/lib/Transforms/Utils/LoopUtils.cpp").read_text()
    if EXPANSION not in source:
        raise SystemExit("LoopUtils.cpp lacks the expansion of exit values: is this LLVM 19.1.7?")
    faulty, member = folder / "LoopUtils.cpp", folder / "LoopUtils.cpp.o"
    faulty.write_text(source.replace(EXPANSION, EXPANSION + FAULT))
    output("clang++-19", *output(config, "--cxxflags").split(), "-DNDEBUG", "-O1", "-fPIC", "-c", faulty, "-o", member)
    libraries.mkdir()
    for archive in map(Path, output(config, "--link-static", "--libfiles", "passes", "irreader", "x86codegen").split()):
        shutil.copy(archive, libraries)
    output("ar", "r", libraries / "libLLVMTransformUtils.a", member)


def sweep(folder: Path) -> None:
    tests = Path(output(TOOLS / "llvm-source", 19), "llvm/test/Transforms")
    files = sorted(str(it.relative_to(tests)) for it in tests.rglob("*.ll"))
    with (folder / "verdicts.jsonl").open("w") as verdicts, (folder / "log").open("w") as log:
        subprocess.run([OPTFUZZ, "check", "--json", "--llvm", "19", *files], cwd=tests, stdout=verdicts, stderr=log,
                       check=False)
    counts: collections.Counter[str] = collections.Counter()
    for verdict in map(json.loads, (folder / "verdicts.jsonl").read_text().splitlines()):
        if "witness" in verdict.get("failure", {}):
            print(verdict["file"], verdict["failure"]["pass"], verdict["failure"]["signature"]["text"], sep="\t")
            counts["alarmed"] += 1
        else:
            counts[{True: "conclusive", False: "inconclusive", None: "not compared"}[verdict.get("conclusive")]] += 1
    print(dict(counts))


def main() -> None:
    makers = {"csmith": csmith, "plant": plant, "sweep": sweep}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=makers)
    parser.add_argument("folder", type=Path)
    options = parser.parse_args()
    options.folder.mkdir(parents=True)
    makers[options.what](options.folder.resolve())


if __name__ == "__main__":
    main()
