"""Prints a program that checks random integer expressions against the host.

usage: generate_expressions.py SEED COUNT
"""

import random
import re
import sys
from collections.abc import Callable

# Each @name becomes one of these, chosen anew. The first ends a recursion. A $name is chosen once
# for the whole expression. No form has undefined behaviour.
GRAMMAR = {
    "variable": ["a", "b", "c"],
    "bytes": ["0", "8", "16", "24"],
    "shift": ["8", "16", "24", "4", "31"],
    "mask": ["0xff00ffu", "0xffff0000u", "0xff00u", "0xffffffu", "0x0f0f0f0fu"],
    "word": [
        *["@variable"] * 10,
        "u32(i32(@word) >> @shift)",
        "u32(i8(@word))",
        "u32(i16(@word))",
        "(@word >> @shift)",
        "(@word << @shift)",
        "(@word & @mask)",
        "(@word + @variable)",
        "__builtin_bswap32(@word)",
        "u32((u64(@word) << 32 | @variable) >> @shift)",
    ],
    "byte": ["(@word >> @bytes & 255)"],
    "byte_type": ["u8", "i8"],
    "product": ["u32($byte_type(a >> @bytes) * $byte_type(@word >> @bytes))"],
    "join": ["+", "+", "+", "-", "^", "|", "&"],
    "products": ["@product", "(@product @join @products)", "(@products @join @word)"],
    "narrow_type": ["u8", "i8", "u16", "i16", "u16", "i16"],
    "narrow": [
        "@narrow_type(@word)",
        "@narrow_type(@narrow >> 8)",
        "@narrow_type(u32(@narrow) @join @narrow)",
        "@narrow_type(u32(@narrow) * @narrow)",
        "smaller<@narrow_type>(@narrow, @narrow)",
        "larger<@narrow_type>(@narrow, @narrow)",
    ],
    "wide": [
        "u64(@word)",
        "(u64(@word) << 32 | @word)",
        "u64(@word) * @word",
        "u64(i64(i32(@word)) * i32(@word))",
        "u64(@word & 0xffffff) * (@word & 0xffffff)",
        "u64(@word < @word)",
    ],
    "unused_bits": ["7", "8", "8", "9", "10", "16", "24"],
    "word_type": ["u32", "i32"],
    "division_type": ["u32", "i32", "u64", "i64"],
    "operand": ["$division_type($word_type(@variable) >> @unused_bits)"],
    "expression": [
        "@byte | @byte << 8 | @byte << 16 | @byte << 24",
        "(@word & 0xffff) | @word << 16",
        "@product + @products",
        "u32(@narrow) @join @narrow",
        "@wide + @wide - @wide",
        "(u128(@wide * @wide) + @wide) >> 1",
        "@operand / (@operand | 1)",
        "@operand % (@operand | 1)",
    ],
}
MAX_DEPTH = 5


def expand(text: str, choose: Callable[[list[str]], str], depth: int = 0) -> str:
    def replace(name: re.Match[str]) -> str:
        forms = GRAMMAR[name[1]]
        ends = depth >= MAX_DEPTH and any(name[0] in form for form in forms)
        return expand(forms[0] if ends else choose(forms), choose, depth + 1)

    return re.sub(r"@(\w+)", replace, text)


def expression(rng: random.Random) -> str:
    fixed = {name: rng.choice(forms) for name, forms in GRAMMAR.items()}
    return re.sub(r"\$(\w+)", lambda name: fixed[name[1]], expand("@expression", rng.choice))


if __name__ == "__main__":
    seed, count = map(int, sys.argv[1:])
    rng = random.Random(seed)
    print('#include "expressions.h"\nint main() {\n  Checker checker;')
    for _ in range(count):
        print(f"  EXPRESSION({expression(rng)});")
    print("}")
