#!/usr/bin/env python3
"""Measures the miscompile oracle on functions of real C, C++ and Rust.

`collect FOLDER` compiles them as clang-22 and rustc hand them to the optimizer at -O2. Each gets a module of its own,
with all that it calls.
`judge FOLDER` checks each through default<O2>, and gives the conclusive share and the commonest reasons against.
`faults FOLDER` changes one random instruction in the output of each that `judge` found conclusive, and compares.
"""

import argparse
import json
import random
import re
import subprocess
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from hunt import OPTFUZZ, ROOT, TOOLS, output

LANGUAGES = ["c", "c++", "rust"]
FUNCTIONS_PER_LANGUAGE = 700
# So that no one file sets the figure.
FUNCTIONS_PER_FILE = {"c": 60, "c++": 60, "rust": 120}
JOBS = 2
# Dependencies of ours that have none themselves.
CRATES = ["adler2", "base64", "encoding_rs", "fixedbitset", "httparse", "humantime", "memchr", "percent-encoding",
          "rawzip", "regex-syntax", "semver", "shlex", "strsim", "unicode-segmentation", "urlencoding", "utf8parse"]
ISL_CONFIG = """#define USE_IMATH_FOR_MP
#define USE_SMALL_INT_OPT
#define HAVE_DECL_FFS 1
#define HAVE_DECL_SNPRINTF 1
#define HAVE_DECL_STRCASECMP 1
#define HAVE_DECL_STRNCASECMP 1
#include <isl_config_post.h>
"""
DEFINITION = re.compile(r'^define (?!private|available_externally)[^@]*@("[^"]*"|[^(]*)\(', re.MULTILINE)
# Each is what to look for in an instruction, and what to make of it.
FAULTS = [
    (r"= (add|sub)( n[us]w)* ", "= xor "), (r"= mul( n[us]w)* ", "= add "), (r"= and ", "= or "),
    (r"= or( disjoint)? ", "= and "), (r"= xor ", "= or "), (r"= shl( n[us]w)* ", "= lshr "),
    (r"= [la]shr( exact)? ", "= shl "), (r"= [us]div( exact)? ", "= urem "), (r"= [us]rem ", "= udiv "),
    (r"= fadd ", "= fsub "), (r"= f(sub|mul|div) ", "= fadd "), (r"= sext ", "= zext "),
    (r"= zext (?!nneg)", "= sext "),
    (r"icmp eq ", "icmp ne "), (r"icmp ne ", "icmp eq "), (r"(icmp (samesign )?[us])l", r"\1g"),
    (r"(icmp (samesign )?[us])g", r"\1l"),
    (r"(br i1 \S+, )(label [^,]+), (label [^,\n]+)", r"\1\3, \2"),
    (r"(= select i1 \S+, )([^,]+), ([^,\n]+)", r"\1\3, \2"),
    (r"^  store .*", ""),
    (r"((?:= getelementptr|  store|  ret)\b.* i(?:8|16|32|64)) (-?\d+)\b", r"\1 \g<2>1"),
]


def sources(headers: Path) -> Iterator[tuple[str, str, list[object]]]:
    """The language, the name and the compiler's command of each file."""
    llvm = Path(output(TOOLS / "llvm-source", 19))
    clang = ["-w", "-O2", "-Xclang", "-disable-llvm-passes", "-S", "-emit-llvm", "-I/usr/lib/llvm-19/include"]
    isl = llvm / "polly/lib/External/isl"
    (headers / "isl").mkdir()
    (headers / "isl/stdint.h").write_text("#include <stdint.h>\n")
    (headers / "isl_config.h").write_text(ISL_CONFIG)
    folders = ["compiler-rt/lib/builtins", "compiler-rt/lib/profile", "llvm/lib/Support", "llvm/lib/Support/BLAKE3"]
    includes = [f"-I{path}" for path in (headers, isl, isl / "include", isl / "imath", llvm / "compiler-rt/include")]
    for folder in [isl, isl / "imath", *(llvm / name for name in folders)]:
        for file in sorted(folder.glob("*.c")):
            yield "c", file.stem, ["clang-22", *clang, *includes, file]
    for name in ["llvm/lib/Support", "llvm/lib/Demangle", "compiler-rt/lib/fuzzer", "libcxxabi/src"]:
        for file in sorted((llvm / name).glob("*.cpp"))[::2]:
            yield "c++", file.stem, ["clang++-22", *clang, "-std=c++17", "-DNDEBUG", file]
    packages = json.loads(output("cargo", "metadata", "--format-version=1", "--manifest-path", ROOT / "Cargo.toml"))
    for package in packages["packages"]:
        if package["name"] in CRATES:
            library = package["targets"][0]["src_path"]
            yield "rust", package["name"], [
                "rustc", "-Awarnings", "-Copt-level=2", "-Cno-prepopulate-passes", "-Ccodegen-units=1",
                "--emit=llvm-ir", "--crate-type=lib", f"--edition={package['edition']}", '--cfg=feature="std"',
                '--cfg=feature="alloc"', library]


def collect(folder: Path) -> None:
    whole = folder / "whole"
    whole.mkdir(parents=True)
    dice = random.Random(1)
    functions: dict[str, list[tuple[Path, str]]] = {language: [] for language in LANGUAGES}
    for language, name, command in sources(whole):
        module = whole / f"{language}-{name}.ll"
        # Some files need another platform, or a header that a build would generate.
        if subprocess.run([*map(str, command), "-o", module], capture_output=True, check=False).returncode == 0:
            names = DEFINITION.findall(module.read_text())
            chosen = dice.sample(names, min(len(names), FUNCTIONS_PER_FILE[language]))
            functions[language] += [(module, function.strip('"')) for function in chosen]
    for language, candidates in functions.items():
        print(language, len(candidates), "candidates")
        for number, (module, function) in enumerate(dice.sample(candidates, FUNCTIONS_PER_LANGUAGE)):
            alone = folder / f"{module.stem}-{number}.ll"
            output("llvm-extract-22", "--recursive", "--keep-const-init", f"--func={function}", module, "-o", alone)
            output("opt-22", "-S", "-passes=internalize,globaldce", f"-internalize-public-api-list={function}", alone,
                   "-o", alone)


def ask(*arguments: object) -> Any:
    words = [str(word) for word in (OPTFUZZ, "--llvm", 22, *arguments)]
    printed = subprocess.run(words, capture_output=True, text=True, check=False).stdout
    return json.loads(printed or '{"verdict": "error"}')


def judge(folder: Path) -> None:
    files = sorted(folder.glob("*.ll"))
    with ThreadPoolExecutor(JOBS) as pool:
        verdicts = list(pool.map(lambda file: ask("check", "--json", file, "--", "-passes=default<O2>"), files))
    (folder / "verdicts.json").write_text(json.dumps(verdicts))
    for language in LANGUAGES:
        own = [verdict for file, verdict in zip(files, verdicts, strict=True) if file.name.startswith(f"{language}-")]
        print(f"{language}: {sum(verdict.get('conclusive', False) for verdict in own)} of {len(own)} conclusive")
    for file, verdict in zip(files, verdicts, strict=True):
        if verdict["verdict"] != "clean":
            print(file.name, verdict["verdict"], verdict.get("id"))
    reasons = Counter(verdict["reason"] for verdict in verdicts if verdict.get("conclusive") is False)
    for reason, count in reasons.most_common(10):
        print(count, reason)


def with_fault(text: str, dice: random.Random) -> str | None:
    lines = text.splitlines()
    choices = [(index, fault) for index, line in enumerate(lines) if line.startswith("  ")
               for fault in FAULTS if re.search(fault[0], line)]
    if not choices:
        return None
    index, (pattern, replacement) = dice.choice(choices)
    lines[index] = re.sub(pattern, replacement, lines[index], count=1) + " ; the fault"
    return "\n".join(lines)


def try_fault(file: Path) -> str:
    faulty = with_fault(output("opt-22", "-S", "-passes=default<O2>", file), random.Random(file.name))
    if faulty is None:
        return "no place for one"
    copy = file.parent / "faulty" / file.name
    copy.write_text(faulty)
    verdict: str = ask("compare", "--json", file, copy)["verdict"]
    if verdict in ("failure", "error"):
        copy.unlink()
    return verdict


def faults(folder: Path) -> None:
    (folder / "faulty").mkdir(exist_ok=True)
    verdicts = json.loads((folder / "verdicts.json").read_text())
    conclusive = [Path(verdict["file"]) for verdict in verdicts if verdict.get("conclusive")]
    with ThreadPoolExecutor(JOBS) as pool:
        counts = Counter(pool.map(try_fault, conclusive))
    planted = counts["failure"] + counts["clean"] + counts["inconclusive"]
    print(dict(counts), f"caught: {counts['failure'] / planted:.1%}; the rest are in {folder / 'faulty'}")


def main() -> None:
    steps = {"collect": collect, "judge": judge, "faults": faults}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=steps)
    parser.add_argument("folder", type=Path)
    options = parser.parse_args()
    steps[options.what](options.folder.resolve())


if __name__ == "__main__":
    main()
