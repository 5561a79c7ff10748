"""Prints a random C++ kernel of integer, float and control-flow code.

usage: generate_kernel.py SEED [FUNCTIONS]
"""

import random
import sys

INTEGERS = ["U8", "I8", "U16", "I16", "U32", "I32", "U64", "I64"]
FLOATS = ["Half", "float", "double"]
TYPES = INTEGERS + FLOATS
ARRAY_LENGTH = 7

# Each {} takes an operand of the result's type.
INTEGER_FORMS = [
    *(f"{name}({{}}, {{}})" for name in ["add", "sub", "mul", "mulHigh", "quotient", "modulo"]),
    *(f"{name}({{}}, {{}})" for name in ["shiftLeft", "shiftRight", "smaller", "larger"]),
    *(f"{name}({{}})" for name in ["ones", "leading", "trailing", "swapBytes"]),
    *(f"({{}} {operator} {{}})" for operator in ["&", "|", "^", "& ~", "| ~", "^ ~"]),
    "__builtin_elementwise_add_sat({}, {})",
    "__builtin_elementwise_sub_sat({}, {})",
    "__builtin_elementwise_bitreverse({})",
    "add(mul({}, {}), {})",
    "add(add({}, {}), {})",
    "add(shiftLeft({}, {}), {})",
    "smaller(larger({}, {}), {})",
    "larger(larger({}, {}), {})",
    "funnel({}, {}, {})",
    "({} >> 3 & 0x1f)",
    "(({} & 0xff00ff) | ({} & 0xff00))",
    "(U64({} & 0xffffff) * U64({} & 0xffffff))",
]
FLOAT_FORMS = [
    *(f"({{}} {operator} {{}})" for operator in "++--**//"),
    *(f"__builtin_elementwise_{name}({{}})" for name in ["abs", "sqrt", "floor", "ceil", "trunc"]),
    *(f"__builtin_elementwise_{name}({{}})" for name in ["roundeven", "round"]),
    *(f"__builtin_elementwise_{name}({{}}, {{}})" for name in ["minimum", "maximum"]),
    *(f"{name}({{}}, {{}})" for name in ["minNumber", "maxNumber", "copySign"]),
    "minNumber(maxNumber({}, {}), {})",
    "__builtin_elementwise_fma({}, {}, {})",
    "__builtin_elementwise_fma(-{}, {}, -{})",
    "(-{})",
]
PAIR_FORMS = {
    "U16": [
        *("A + B", "A - B", "A * B", "A * B + A.yx", "A << (B & 15)", "A >> (B & 15)"),
        *("__builtin_elementwise_min(A, B)", "__builtin_elementwise_sub_sat(A, B)"),
    ],
    "I16": [
        "A >> (B & 15)",
        "__builtin_elementwise_max(A, B.yx)",
        "__builtin_elementwise_add_sat(A, B)",
    ],
    "Half": ["A + B", "A.yx * -B", "A - B.xx", "__builtin_elementwise_fma(A, B, -A.yx)"],
    "float": ["A + B", "A.yx * -B", "__builtin_elementwise_fma(A, B.yy, -A)"],
}


class Function:
    """Writes one function. Variables that end in 0 are alike in all threads of a workgroup."""

    def __init__(self, rng: random.Random, number: int) -> None:
        self.rng = rng
        self.number = number
        self.uniform = False

    def variable(self, kind: str) -> str:
        return f"v{kind}{0 if self.uniform else self.rng.randrange(3)}"

    def constant(self, kind: str) -> str:
        if kind in FLOATS:
            return f"{kind}({self.rng.choice([0.0, 0.5, 1.0, -2.0, 4.0, 0.15915494, 100.0, -3.3])})"
        magnitude = self.rng.getrandbits(self.rng.choice([2, 6, 15, 32, 64]))
        return f"{kind}({self.rng.choice(['', '-'])}{magnitude}ull)"

    def element(self, kind: str) -> str:
        return f"a{kind}[{self.variable('U32')} % {ARRAY_LENGTH}]"

    def condition(self, depth: int) -> str:
        kind = self.rng.choice(TYPES)
        left, right = self.expression(kind, depth), self.expression(kind, depth)
        if kind in FLOATS and self.rng.random() < 0.3:
            # These masks keep both kinds of NaN together.
            classes = self.rng.getrandbits(8) << 2 | self.rng.choice([0, 3])
            return f"__builtin_isfpclass({left}, {classes})"
        relation = self.rng.choice(["<", "<=", ">", ">=", "==", "!="])
        return f"{self.rng.choice(['', '!'])}({left} {relation} {right})"

    def expression(self, kind: str, depth: int) -> str:
        chance = self.rng.random()
        if depth == 0:
            if chance < 0.2:
                return self.constant(kind)
            return self.element(kind) if chance < 0.3 and not self.uniform else self.variable(kind)

        operands = [self.expression(kind, self.rng.randrange(depth)) for _ in range(3)]
        if chance < 0.15:
            return f"convert<{kind}>({self.expression(self.rng.choice(TYPES), depth - 1)})"
        if chance < 0.25:
            return f"({self.condition(depth - 1)} ? {operands[0]} : {operands[1]})"
        if chance < 0.3 and kind in FLOATS:
            return f"scale({operands[0]}, {self.variable('I32')})"
        if chance < 0.45 and kind in PAIR_FORMS:
            body = f"[](auto A, auto B) {{ return {self.rng.choice(PAIR_FORMS[kind])}; }}"
            return f"onPairs({', '.join(operands)}, {self.variable('U32')}, {body})"
        form = self.rng.choice(FLOAT_FORMS if kind in FLOATS else INTEGER_FORMS)
        return f"{kind}({form.format(*operands)})"

    def assignment(self, top_level: bool) -> str:
        kind = self.rng.choice(TYPES)
        self.uniform = top_level and self.rng.random() < 0.35
        target = self.variable(kind) if self.uniform else f"v{kind}{self.rng.randrange(1, 3)}"
        if not self.uniform and self.rng.random() < 0.15:
            target = self.element(kind)
        value = self.expression(kind, 3)
        self.uniform = False
        # Every value counts, even one that is overwritten later.
        check = "T.record(V);" if top_level else "Sum = Sum * 31 + bitsOf(V);"
        return f"{{ {kind} V = {value}; {check} {target} = V; }}"

    def block(self, depth: int, in_loop: bool) -> str:
        statements = (self.statement(depth, in_loop) for _ in range(self.rng.randrange(1, 3)))
        return "{\n" + "\n".join(statements) + "\n}"

    def statement(self, depth: int, in_loop: bool) -> str:
        chance = self.rng.random()
        if depth == 3 or chance < 0.7:
            return self.assignment(top_level=depth == 0)
        if chance < 0.8:
            then, otherwise = self.block(depth + 1, in_loop), self.block(depth + 1, in_loop)
            return f"if ({self.condition(1)}) {then} else {otherwise}"
        if chance < 0.88:
            trips = f"{self.variable('U32')} % 4"
            return f"for (U32 N = {trips}; N; --N) {self.block(depth + 1, True)}"
        if chance < 0.92:
            cases = (f"case {i}: {self.block(depth + 1, in_loop)} break;" for i in range(3))
            return f"switch ({self.variable('U8')} % 4) {{ {' '.join(cases)} }}"
        if in_loop:
            return f"if ({self.condition(1)}) {self.rng.choice(['break', 'continue'])};"
        return f"Sum += bitsOf(anyValue<double>({self.variable('U32')}));"

    def text(self) -> str:
        lines = [
            f"[[gnu::always_inline]] static void function{self.number}(Thread &T) {{",
            "U64 Sum = 0;",
        ]
        for kind in TYPES:
            seeds = [
                f"hash({who}, {self.rng.getrandbits(20)})" for who in ["T.Group", "T.Id", "T.Id"]
            ]
            lines.append(f"{kind} v{kind}0 = sameInGroup(anyValue<{kind}>({seeds[0]}));")
            lines += [f"{kind} v{kind}{i} = anyValue<{kind}>({seeds[i]});" for i in (1, 2)]
            lines.append(f"{kind} a{kind}[{ARRAY_LENGTH}] = {{v{kind}0, v{kind}1, v{kind}2}};")
        lines += [self.statement(0, False) for _ in range(25)]
        return "\n".join([*lines, "T.record(Sum);", "}"])


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    count = int(sys.argv[2]) if len(sys.argv) > 2 else 3
    print('#include "Defined.h"')
    for number in range(count):
        print(Function(rng, number).text())
    print("static void test(Thread &T) {", *(f"function{n}(T);" for n in range(count)), "}")


if __name__ == "__main__":
    main()
