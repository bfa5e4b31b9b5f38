#!/usr/bin/env python3
"""Holds the interpreter for MLIR against `mlir-runner`, on generated functions.

A `main` calls each function on constants, and prints its results and its memory. MLIR lowers and runs that. `compare`
then has to find that a `main` which only prints those numbers refines the original.
"""

import argparse
import itertools
import json
import math
import random
import re
import subprocess
import tempfile
from collections import Counter
from pathlib import Path

from hunt import OPTFUZZ, output

from mlir import PREFIX, run

LOWERING = (
    "--lower-vector-mask", "--lower-vector-multi-reduction", "--expand-realloc", "--affine-expand-index-ops",
    "--scf-forall-to-for", "--arith-expand", "--convert-math-to-funcs", "--test-lower-to-llvm",
)
# Of a dynamic dimension, and the most scalars of one argument or result.
SIZE = 8
MAX_SCALARS = 128
TYPE = re.compile(r"(?:(vector|memref)<((?:[\d?]+x)*))?(index|i(?:1|8|16|32|64)|f(?:16|32|64))>?")


class Main:
    """The operations of `main`, and the globals that it passes."""

    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.globals: list[str] = []
        self.lines: list[str] = []

    def emit(self, operation: str) -> str:
        name = f"%v{len(self.lines)}"
        self.lines.append(f"{name} = {operation}")
        return name

    def literal(self, element: str, shape: list[int]) -> str:
        if shape:
            return "[" + ", ".join(self.literal(element, shape[1:]) for _ in range(shape[0])) + "]"
        number = self.random.randint(*{"index": (0, 3), "i1": (0, 1)}.get(element, (-5, 12)))
        return str(number / 4) if element.startswith("f") else str(number)

    def argument(self, ty: str) -> str:
        container, shape, element = parse_type(ty)
        literal = self.literal(element, shape)
        if container != "memref":
            return self.emit(f"arith.constant {f'dense<{literal}>' if container else literal} : {ty}")
        name, static = f"@g{len(self.globals)}", ty.replace("?", str(SIZE))
        self.globals.append(f'memref.global "private" constant {name} : {static} = dense<{literal}>')
        initial, buffer = self.emit(f"memref.get_global {name} : {static}"), self.emit(f"memref.alloc() : {static}")
        self.lines.append(f"memref.copy {initial}, {buffer} : {static} to {static}")
        return self.emit(f"memref.cast {buffer} : {static} to {ty}")

    def show(self, value: str, ty: str) -> None:
        container, shape, element = parse_type(ty)
        for position in itertools.product(*map(range, shape)):
            scalar, integer = value, element.replace("f", "i")
            if container == "vector":
                scalar = self.emit(f"vector.extract {value}{list(position)} : {element} from {ty}")
            elif container:
                indices = ", ".join(self.emit(f"arith.constant {index} : index") for index in position)
                scalar = self.emit(f"memref.load {value}[{indices}] : {ty}")
            if integer != element:
                scalar = self.emit(f"arith.bitcast {scalar} : {element} to {integer}")
            if integer != "i64":
                cast = "index_cast" if integer == "index" else "extui"
                scalar = self.emit(f"arith.{cast} {scalar} : {integer} to i64")
            self.lines.append(f"vector.print {scalar} : i64")

    def text(self) -> str:
        return "\n".join([*self.globals, "func.func @main() {", *self.lines, "return", "}"])


def parse_type(ty: str) -> tuple[str | None, list[int], str]:
    if not (match := TYPE.fullmatch(ty)):
        raise ValueError(ty)
    shape = [int(size) for size in (match[2] or "").replace("?", str(SIZE)).split("x") if size]
    if math.prod(shape) > MAX_SCALARS:
        raise ValueError(ty)
    return match[1], shape, match[3]


def with_main(module: str, seed: int) -> str:
    """Raises `ValueError` if the last function has a type that is not covered."""
    *_, (inputs, outputs) = re.findall(r"function_type = \((.*?)\) -> \((.*?)\)", module)
    *_, name = re.findall(r'sym_name = "(\w+)"', module)
    inputs, outputs = ([ty for ty in types.split(", ") if ty] for types in (inputs, outputs))
    main = Main(seed)
    arguments = [main.argument(ty) for ty in inputs]
    results = [f"%r{number}" for number in range(len(outputs))]
    call = f"func.call @{name}({', '.join(arguments)}) : ({', '.join(inputs)}) -> ({', '.join(outputs)})"
    main.lines.append(f"{', '.join(results)} = {call}" if results else call)
    memory = [(value, ty) for value, ty in zip(arguments, inputs, strict=True) if ty.startswith("memref")]
    for value, ty in [*zip(results, outputs, strict=True), *memory]:
        main.show(value, ty)
    return module + main.text()


def outcome(case: Path, seed: int) -> str:
    try:
        program = with_main(case.read_text(), seed)
    except ValueError:
        return "has other types"
    lowered = run(PREFIX / "bin/mlir-opt", *LOWERING, text=program)
    library = f"--shared-libs={PREFIX}/lib/libmlir_c_runner_utils.so"
    runner = ["timeout", "2", PREFIX / "bin/mlir-runner", "--entry-point-result=void", library]
    ran = lowered if lowered.returncode else run(*runner, text=lowered.stdout)
    if ran.returncode or not ran.stdout:
        return "does not lower, run or print"
    printing = Main(seed)
    for number in ran.stdout.split():
        printing.lines.append(f"vector.print {printing.emit(f'arith.constant {number} : i64')} : i64")
    whole = case.with_suffix(".main.mlir")
    whole.write_text(program)
    command = [str(OPTFUZZ), "compare", "--json", "--llvm", str(PREFIX), str(whole), "-"]
    compared = subprocess.run(command, input=printing.text(), capture_output=True, text=True, check=False)
    verdict = json.loads(compared.stdout or '{"verdict": "error"}')
    if verdict["verdict"] == "failure":
        print(case.read_text(), verdict, sep="\n", flush=True)
    return "agrees" if verdict.get("compared") else verdict["verdict"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=300)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        common = ["--tool", "mlir-opt", "--llvm", PREFIX, "--seed", 1]
        output(OPTFUZZ, "generate", *common, "--count", options.count, "--out", folder)
        print(dict(Counter(outcome(case, seed) for seed, case in enumerate(sorted(Path(folder).iterdir())))))


if __name__ == "__main__":
    main()
