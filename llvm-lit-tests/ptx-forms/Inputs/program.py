"""Turns forms into a CUDA program and its data, runs it, and collects the results."""

import itertools
import random
import re
import subprocess
from array import array
from dataclasses import dataclass, field
from enum import Enum
from functools import cache
from pathlib import Path

from values import BLOCK, SETS, ValueSet, draw_column, make_cases

OPERAND = re.compile(
    r"(?P<role>[<>]|[&^][a-z_]+\d?:)(?P<set>[a-z]\w*)(?:\*(?P<count>\d+))?",
)
REGISTER_RANGE = re.compile(r"\b([a-z])\.\.(\d+)")
C_TYPES = {"h": "u16", "r": "u32", "p": "u32", "l": "u64", "f": "float", "d": "double"}
FORMS_PER_KERNEL = 24
CONSTANT_CASES = 6


class Inputs(Enum):
    """What the compiler knows of a form's inputs. It selects other instructions for each."""

    VARYING = "varying"
    UNIFORM = "uniform"  # A block has one thread.
    CONSTANT = "constant"  # A few cases run again, with literals for some inputs.


@dataclass
class Operand:
    """An operand of the asm statement: an input, an output, or the address of a cell."""

    role: str  # "<", ">", "&" (the thread's cell) or "^" (the first cell of its warp)
    set_name: str
    space: str = ""
    words: int = 1  # of 64 bits, for each case
    offset: int = 0  # in the data, in words

    @property
    def values(self) -> ValueSet:
        return SETS[self.set_name]

    @property
    def constraint(self) -> str:
        if self.space:
            return "r" if self.space == "shared" else "l"
        return self.values.constraint.replace("p", "r")


@dataclass
class Form:
    text: str
    operands: list[Operand] = field(default_factory=list)
    ptx: str = ""  # with @N@ for operand N
    inputs: list[list[int]] = field(default_factory=list)

    @property
    def cases(self) -> int:
        return len(self.inputs[0]) if self.inputs else BLOCK

    def sources(self) -> list[Operand]:
        return [operand for operand in self.operands if operand.role != ">"]

    def results(self) -> list[Operand]:
        return [operand for operand in self.operands if operand.role != "<"]


def parse_form(text: str) -> Form:
    form = Form(text)
    before: list[str] = []
    after: list[str] = []
    cells: dict[str, str] = {}

    def add(operand: Operand) -> str:
        number = len(form.operands)
        form.operands.append(operand)
        if operand.values.constraint != "p":
            return f"@{number}@"
        before.append(f".reg .pred pred{number};")
        if operand.role == "<":
            before.append(f"setp.ne.u32 pred{number}, @{number}@, 0;")
        else:
            after.append(f"selp.u32 @{number}@, 1, 0, pred{number};")
        return f"pred{number}"

    def replace(match: re.Match[str]) -> str:
        role, space = match["role"][0], match["role"][1:].rstrip("0123456789:")
        if space:
            if match[0] not in cells:
                cells[match[0]] = add(Operand(role, match["set"], space, int(match["count"] or 2)))
            return cells[match[0]]
        if not match["count"]:
            return add(Operand(role, match["set"]))
        return vector([add(Operand(role, match["set"])) for _ in range(int(match["count"]))])

    body = REGISTER_RANGE.sub(lambda m: vector([f"{m[1]}{i}" for i in range(int(m[2]))]), text)
    body = OPERAND.sub(replace, body)
    form.ptx = " ".join(["{", *before, body + ";", *after, "}"])
    return form


def vector(elements: list[str]) -> str:
    return "{" + ", ".join(elements) + "}"


@cache
def cell_contents(set_name: str, words: int, seed: int, first: tuple[int, ...]) -> bytes:
    """A cell for each case: its value in `first`, then random values of the same set."""
    bits = SETS[set_name].bits
    elements = words * 64 // bits
    contents = draw_column(set_name, f"cell {seed}", elements * len(first))
    contents[::elements] = first
    return array({16: "H", 32: "I", 64: "Q"}[bits], contents).tobytes()


def lay_out(forms: list[Form]) -> "array[int]":
    """Gives every operand its place in the data. Forms with the same inputs share them."""
    data = array("Q")
    shared: dict[int, int] = {}
    for form in forms:
        form.inputs = make_cases(tuple(operand.set_name for operand in form.sources()))
        for seed, (operand, column) in enumerate(zip(form.sources(), form.inputs, strict=True)):
            operand.offset = len(data)
            if operand.space:
                data.frombytes(cell_contents(operand.set_name, operand.words, seed, tuple(column)))
            elif id(column) in shared:
                operand.offset = shared[id(column)]
            else:
                shared[id(column)] = len(data)
                data.extend(column)
        for operand in form.operands:
            if operand.role == ">":
                operand.offset = len(data)
                data.frombytes(bytes(8 * form.cases))
    return data


def statement(form: Form, literals: dict[int, int] | None = None) -> str:
    """One line of CUDA that runs the form. `literals` has values for some operands, by number."""
    outputs, inputs, before, after = [], [], [], []
    staged = 0
    for number, operand in enumerate(form.operands):
        kind = C_TYPES[operand.values.constraint]
        register = f"({kind} &)"
        if operand.role == ">":
            outputs.append(f'"={operand.constraint}"({register}out[{operand.offset}])')
        elif literals and number in literals:
            inputs.append(f'"{operand.constraint}"(fromBits<{kind}>({literals[number]}ull))')
        elif operand.role == "<":
            inputs.append(f'"{operand.constraint}"({register}in[{operand.offset}])')
        else:
            home = cell = f"data + {operand.offset} + thread * {operand.words}"
            if operand.space.endswith("shared"):
                cell = f"shared + {staged} + threadIdx.x * {operand.words}"
                staged += BLOCK * operand.words
            elif operand.space.endswith("local"):
                cell = "local"
            elif operand.space.endswith("const"):
                home = cell = "constants + thread % 4 * 2"
            if cell != home:
                before.append(f"copy({cell}, {home}, {operand.words});")
                after.append(f"copy({home}, {cell}, {operand.words});")
            if operand.role == "^":
                cell += f" - thread % 32 * {operand.words}"
            space = "generic" if operand.space.startswith("generic") else operand.space
            inputs.append(f'"{operand.constraint}"({space}Address({cell}))')

    order = sorted(range(len(form.operands)), key=lambda i: form.operands[i].role != ">")
    ptx = re.sub(r"@(\d+)@", lambda m: f"%{order.index(int(m[1]))}", form.ptx.replace("%", "%%"))
    clobbers = ' : "memory"' if any(operand.space for operand in form.operands) else ""
    asm = f'asm volatile("{ptx}" : {", ".join(outputs)} : {", ".join(inputs)}{clobbers});'
    return " ".join([*before, asm, *after])


def constant_cases(form: Form) -> list[str]:
    """Lines that overwrite the results of a few cases."""
    choose = random.Random(form.text)
    sources = [number for number, operand in enumerate(form.operands) if operand.role != ">"]
    lines = []
    for case in choose.sample(range(form.cases), CONSTANT_CASES):
        literals = {
            number: column[case]
            for number, column in zip(sources, form.inputs, strict=True)
            if choose.random() < 0.7
        }
        lines.append(f"if (thread == {case}) {statement(form, literals)}")
    return lines


def kernel(name: str, forms: list[Form], inputs: Inputs) -> str:
    def shared_words(form: Form) -> int:
        return sum(BLOCK * o.words for o in form.operands if o.space.endswith("shared"))

    thread = "blockIdx.x" if inputs is Inputs.UNIFORM else f"blockIdx.x * {BLOCK} + threadIdx.x"
    repeated = forms if inputs is Inputs.CONSTANT else []
    return "\n  ".join(
        [
            f"__global__ void {name}(const u64 *__restrict__ in, u64 *data) {{",
            f"alignas(32) __shared__ u64 shared[{max(1, *map(shared_words, forms))}];",
            "alignas(16) u64 local[2];",
            f"u32 thread = {thread};",
            "u64 *out = data + thread;",
            "in += thread;",
            *map(statement, forms),
            *(line for form in repeated for line in constant_cases(form)),
            "}\n",
        ]
    )


def source(forms: list[Form], inputs: Inputs) -> str:
    def kernel_key(form: Form) -> tuple[int, str]:
        # A form that ends threads cannot share its kernel.
        return form.cases, form.text if "exit" in form.text else ""

    groups = []
    for _, run in itertools.groupby(sorted(forms, key=kernel_key), kernel_key):
        alike = list(run)
        groups += [alike[i : i + FORMS_PER_KERNEL] for i in range(0, len(alike), FORMS_PER_KERNEL)]
    kernels = [kernel(f"forms{i}", group, inputs) for i, group in enumerate(groups)]
    block = 1 if inputs is Inputs.UNIFORM else BLOCK
    launches = [f"{{forms{i}, {group[0].cases // block}}}" for i, group in enumerate(groups)]
    main = f"int main(int, char **argv) {{ return run(argv[1], {block}, {vector(launches)}); }}\n"
    return "\n".join(['#include "harness.h"', *kernels, main])


def build(forms: list[Form], stem: Path, flags: list[str], inputs: Inputs = Inputs.VARYING) -> None:
    """Writes STEM.cu and STEM.data, and compiles STEM.exe with the nvcc on the PATH."""
    Path(f"{stem}.data").write_bytes(lay_out(forms).tobytes())
    Path(f"{stem}.cu").write_text(source(forms, inputs))
    include = f"-I{Path(__file__).parent}"
    subprocess.run(["nvcc", "-w", *flags, include, f"{stem}.cu", "-o", f"{stem}.exe"], check=True)


def run(forms: list[Form], stem: Path) -> dict[str, list["array[int]"]]:
    """For each form, a column for each output and for each word of its cells."""
    subprocess.run([Path(f"{stem}.exe").resolve(), f"{stem}.data"], check=True)
    data = array("Q", Path(f"{stem}.data").read_bytes())
    Path(f"{stem}.data").unlink()
    return {
        form.text: [
            without_payloads(data[o.offset + i : o.offset + form.cases * o.words : o.words], o)
            for o in form.results()
            for i in range(o.words)
        ]
        for form in forms
    }


def without_payloads(column: "array[int]", operand: Operand) -> "array[int]":
    """Sets all bits of every NaN."""
    if not (f := operand.values.format):
        return column
    code = {8: "B", 16: "H", 32: "I", 64: "Q"}[f.bits]
    magnitude, largest, ones = f.sign - 1, f.largest, 2 * f.sign - 1
    elements = [ones if e & magnitude > largest else e for e in array(code, column.tobytes())]
    return array("Q", array(code, elements).tobytes())
