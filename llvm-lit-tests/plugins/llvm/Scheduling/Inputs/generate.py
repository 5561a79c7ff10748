"""Prints a CUDA program of random divergent kernels, with the results that a model gives."""

import argparse
import random
from collections.abc import Callable

WORD = 0xFFFFFFFF

# Each running thread's value, by thread index.
Values = dict[int, int]
# A statement's source, and what it does to the threads that run it.
Statement = tuple[str, Callable[[Values], Values]]
# Given a thread, its warp's members and an operand, a collective operation's result.
Model = Callable[[int, Values, int], int]

COLLECTIVES: dict[str, Model] = {
    "__ballot_sync(MASK, x >> K & 1)": lambda t, w, k: sum(1 << u % 32 for u in w if w[u] >> k & 1),
    "__any_sync(MASK, x % 32 == K)": lambda t, w, k: any(x % 32 == k for x in w.values()),
    "__reduce_add_sync(MASK, x + K)": lambda t, w, k: sum(w.values()) + k * len(w),
    "__reduce_max_sync(MASK, x ^ K)": lambda t, w, k: max(x ^ k for x in w.values()),
    "__match_any_sync(MASK, x & K)": lambda t, w, k: sum(
        1 << u % 32 for u in w if w[u] & k == w[t] & k
    ),
    "partner(MASK, x, K)": lambda t, w, k: w.get(t ^ k, 0),
}

PRELUDE = """#include "support.h"
#define partner(mask, x, k) ({ u32 y = __shfl_xor_sync(mask, x, k); \\
  __ballot_sync(mask, 1) >> (t % 32 ^ k) & 1 ? y : 0; })
"""


def collective(rng: random.Random, mask: str) -> Statement:
    text, model = rng.choice(list(COLLECTIVES.items()))
    k = rng.randrange(32)

    def run(values: Values) -> Values:
        return {
            t: x * 5 + model(t, {u: y for u, y in values.items() if u // 32 == t // 32}, k) & WORD
            for t, x in values.items()
        }

    return f"x = x * 5 + {text.replace('MASK', mask).replace('K', str(k))};", run


def meeting(rng: random.Random, mask: str) -> Statement:
    """Both sides of a branch name the same lanes, so their reductions are one."""
    bit = rng.randrange(8)

    def run(values: Values) -> Values:
        def total(t: int) -> int:
            return sum(
                y if y >> bit & 1 else 3 * y for u, y in values.items() if u // 32 == t // 32
            )

        return {
            t: (x + total(t) if x >> bit & 1 else x ^ total(t)) & WORD for t, x in values.items()
        }

    return (
        f"if (x >> {bit} & 1) x += __reduce_add_sync({mask}, x);\n"
        f"else x ^= __reduce_add_sync({mask}, 3 * x);"
    ), run


def branch(rng: random.Random, mask: str, depth: int) -> Statement:
    """Splits the lanes by a bit of their value or index; bits 5 and 6 split warps."""
    by_value, bit = rng.random() < 0.5, rng.randrange(7)
    condition = f"{'x' if by_value else 't'} >> {bit} & 1"
    taken, run_taken = block(rng, f"yes{depth}", depth + 1)
    other, run_other = block(rng, f"no{depth}", depth + 1)

    def run(values: Values) -> Values:
        chosen = {t: x for t, x in values.items() if (x if by_value else t) >> bit & 1}
        return run_taken(chosen) | run_other({t: x for t, x in values.items() if t not in chosen})

    return (
        f"{{ u32 yes{depth} = __ballot_sync({mask}, {condition});\n"
        f"u32 no{depth} = {mask} ^ yes{depth};\n"
        f"if ({condition}) {{ {taken} }} else {{ {other} }} }}"
    ), run


def loop(rng: random.Random, mask: str, depth: int) -> Statement:
    """Each lane leaves after its own number of rounds."""
    body, run_body = block(rng, f"in{depth}", depth + 1)

    def run(values: Values) -> Values:
        rounds = {t: x % 4 for t, x in values.items()}
        for done in range(3):
            values = values | run_body({t: x for t, x in values.items() if rounds[t] > done})
        return values

    n, staying = f"n{depth}", f"in{depth}"
    return (
        f"for (u32 {n} = x % 4, {staying} = __ballot_sync({mask}, {n}); {n};\n"
        f"{staying} = __ballot_sync({staying}, --{n})) {{ {body} }}"
    ), run


def block(rng: random.Random, mask: str, depth: int) -> Statement:
    statements = []
    for _ in range(rng.randint(1, 3)):
        if depth < 2 and rng.random() < 0.6:
            statements.append(rng.choice([branch, loop])(rng, mask, depth))
        else:
            statements.append((meeting if rng.random() < 0.1 else collective)(rng, mask))

    def run(values: Values) -> Values:
        for _, step in statements:
            values = step(values)
        return values

    return "\n".join(text for text, _ in statements), run


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--kernels", type=int, required=True)
    options = parser.parse_args()
    rng = random.Random(options.seed)

    print(PRELUDE)
    launches = ""
    for index in range(options.kernels):
        threads = rng.randrange(1, 130) | 1
        body, run = block(rng, "all", 0)
        results = run({t: t * 2654435761 >> 7 & 0x1FFFFFF for t in range(threads)})
        print(f"__global__ void k{index}(u32 *out) {{")
        print("u32 t = threadIdx.x, x = t * 2654435761u >> 7, all = __ballot_sync(~0u, 1);")
        print(f"{body}\nout[t] = x; }}")
        expected = ", ".join(f"{results[t]}u" for t in range(threads))
        launches += f"{{ Buffer<u32> out({threads}); k{index}<<<1, {threads}>>>(out);\n"
        launches += f"if (out.read() == std::vector<u32>{{{expected}}}) ++right;\n"
        launches += f'else puts("k{index} differs"); }}\n'
    print(f"int main() {{ int right = 0;\n{launches}")
    print(f'printf("%d of {options.kernels} kernels agree\\n", right); }}')


if __name__ == "__main__":
    main()
