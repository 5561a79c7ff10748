"""The sets of values that operands draw on."""

import hashlib
import itertools
import struct
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache

BLOCK = 128  # threads, each of which runs one case


@dataclass(frozen=True)
class Format:
    """A binary floating-point format."""

    exponent: int
    mantissa: int
    has_infinity: bool = True

    @property
    def bits(self) -> int:
        return 1 + self.exponent + self.mantissa

    @property
    def bias(self) -> int:
        return (1 << self.exponent - 1) - 1

    @property
    def sign(self) -> int:
        return 1 << self.bits - 1

    @property
    def largest(self) -> int:
        """The largest magnitude that is not a NaN."""
        return self.sign - (1 << self.mantissa if self.has_infinity else 2)

    def power(self, exponent: int) -> int:
        return exponent + self.bias << self.mantissa

    def encode(self, value: float) -> int:
        """The bits of a normal number or of zero, truncated."""
        bits: int = struct.unpack("Q", struct.pack("d", abs(value)))[0]
        magnitude = (bits >> 52 - self.mantissa) + self.power(-1023) if value else 0
        return magnitude | (self.sign if value < 0 else 0)

    def decode(self, bits: int) -> float:
        magnitude = bits & self.sign - 1
        exponent, fraction = divmod(magnitude, 1 << self.mantissa)
        if magnitude >= self.largest:
            value = float("nan" if fraction else "inf")
        else:
            significand = fraction / (1 << self.mantissa) + (exponent > 0)
            value = significand * 2.0 ** (max(exponent, 1) - self.bias)
        return -value if bits & self.sign else value


F16, BF16, F32, F64 = Format(5, 10), Format(8, 7), Format(8, 23), Format(11, 52)
E4M3, E5M2 = Format(4, 3, has_infinity=False), Format(5, 2)


@dataclass
class ValueSet:
    constraint: str  # of the asm operand; "p" stands for a predicate
    bits: int
    draw: Callable[[int, int], int]  # makes a value of 128 random bits and the case's number
    edges: list[int] = field(default_factory=list)  # tried against every edge of another operand
    rare: list[int] = field(default_factory=list)  # all tried when there is no other operand
    format: Format | None = None  # of the elements


def constraint_for(bits: int) -> str:
    return {16: "h", 32: "r", 64: "l"}[bits]


def integers(bits: int) -> ValueSet:
    mask, top, half = (1 << bits) - 1, 1 << bits - 1, 1 << bits // 2
    edges = [0, 1, 2, 3, 0x7F, 0x80, 0xFF, half // 2 - 1, half // 2, half - 1, half, top - 1, top]
    edges += [top + 1, -1, -2, -0x80, -half, 0x7FFFFF, 0x800000, 0x0123456789ABCDEF]
    edges += [0x80017F80FF017F80, 0xFEDCBA9880007FFF]
    near = itertools.product([7, 8, 11, 15, 16, 24, 25, 31, 32, 53, 54, 63], [-1, 0, 1, 3], [1, -1])
    rare = [sign * ((1 << power) + step) for power, step, sign in near]
    # Ties of f16, bf16 and f32, and values that a second rounding would take for ties.
    rare += [65519, 65520, 2**30 + 2**22, 2**30 + 2**22 + 1, 2**62 + 2**38, 2**62 + 2**38 + 1]

    def draw(noise: int, _: int) -> int:
        value = (noise & mask) >> (noise >> 64) % bits * (noise >> 80 & 1)
        return value ^ mask * (noise >> 81 & 1)

    edges, rare = (list(dict.fromkeys(v & mask for v in values)) for values in (edges, rare))
    return ValueSet(constraint_for(bits), bits, draw, edges, rare)


def float_edges(f: Format) -> list[int]:
    one, normal = f.power(0), 1 << f.mantissa
    both = [0, 1, normal - 1, normal, one, f.encode(0.1), f.largest - 1, f.largest]
    positive = [normal + 1, one - 2, one - 1, one + 1, f.power(-f.mantissa - 1), f.largest + 1]
    others = [f.encode(v) for v in (0.5, 1.5, -2.5, 3, -1 / 3, 255.5)] + [f.sign * 2 - 1]
    return both + [v | f.sign for v in both] + positive + others


def conversion_edges(f: Format) -> list[int]:
    """The limits and ties of every narrower type, with their neighbours."""
    limits = [2.0**n - step for n in (7, 8, 15, 16, 31, 32, 63, 64) for step in (0, 0.5)]
    limits += [0.5, 1.5, 448, 464, 57344, 61440, 65504, 65520, 2.0**128 - 2.0**103]
    limits += [2.0**128 - 2.0**119, 2.0**128 - 2.0**116, 2.0**-126 - 2.0**-150]
    limits += [2.0**-126 - 2.0**-151, *(1 + 2.0**-n for n in (3, 4, 8, 11, 24))]
    limits += [2.0**-n for n in (10, 14, 17, 24, 25, 126, 134, 149, 150)]
    bits = [f.encode(v) for v in limits if 2.0 ** (1 - f.bias) <= v and v / 2 < 2.0**f.bias]
    return [v + step | sign for v in bits for step in (-1, 0, 1) for sign in (0, f.sign)]


def floats(f: Format, constraint: str) -> ValueSet:
    def draw(noise: int, _: int) -> int:
        kind, spread, zeros = noise >> 64 & 7, noise >> 72 & 0xFFFF, noise >> 96
        exponents = {0: spread, 1: spread % 4, 2: f.bias + spread % 128 - 64}
        exponent = exponents.get(kind, f.bias + spread % 24 - 12) % ((1 << f.exponent) - 1)
        # Short mantissas make ties and exact results.
        mantissa = noise % (1 << f.mantissa) & -1 << zeros % (2 * f.mantissa) // 2 * (zeros >> 31)
        return noise & f.sign | exponent << f.mantissa | mantissa

    return ValueSet(constraint, f.bits, draw, float_edges(f), conversion_edges(f), f)


def pairs(half: ValueSet) -> ValueSet:
    def pack(values: list[int]) -> list[int]:
        return [values[(i + 11) % len(values)] << 16 | low for i, low in enumerate(values)]

    def draw(noise: int, case: int) -> int:
        return half.draw(noise_of(f"{noise}"), case) << 16 | half.draw(noise, case)

    return ValueSet("r", 32, draw, pack(half.edges), pack(half.rare), half.format)


def one_of(*values: int, bits: int = 32) -> ValueSet:
    edges = [v % (1 << bits) for v in values]
    return ValueSet(constraint_for(bits), bits, lambda noise, _: edges[noise % len(edges)], edges)


def drawn(bits: int, draw: Callable[[int, int], int]) -> ValueSet:
    return ValueSet(constraint_for(bits), bits, lambda noise, case: draw(noise, case) % (1 << bits))


def nonzero(base: ValueSet) -> ValueSet:
    return ValueSet(base.constraint, base.bits, lambda *a: base.draw(*a) or 1, base.edges[1:])


def far_from_subnormal(base: ValueSet) -> ValueSet:
    """f32 values of which no sum is subnormal."""

    def lift(bits: int) -> int:
        return bits | F32.power(-63) if 0 < bits % F32.sign < F32.power(-63) else bits

    edges = [lift(edge) for edge in base.edges]
    return ValueSet("f", 32, lambda *a: lift(base.draw(*a)), edges, format=F32)


def packed(bits: int, choices: list[int], noise: int) -> int:
    """A register full of `bits`-wide elements, each one of `choices`."""
    count = max(32 // bits, 1)
    return sum(choices[(noise >> 12 * i & 0xFFF) % len(choices)] << bits * i for i in range(count))


def small_integers(f: Format, constraint: str = "r") -> ValueSet:
    """Matrix elements whose products and sums are exact in every format."""
    choices = [f.encode(v) for v in range(-5, 7)]
    return ValueSet(constraint, max(f.bits, 32), lambda n, _: packed(f.bits, choices, n), format=f)


def vote(noise: int, case: int) -> int:
    """A block agrees on false or on true, or its warps differ."""
    block, thread = divmod(case, BLOCK)
    warps = [0, 1, noise & 1, int(thread % 32 != 19)]
    return [0, 1, warps[thread // 32]][block % 3]


def noise_of(seed: str) -> int:
    return int.from_bytes(hashlib.md5(seed.encode()).digest(), "little")


SETS = {f"{kind}{bits}": integers(bits) for kind in "bus" for bits in (16, 32, 64)}
SETS |= {f"{kind}8": SETS["b16"] for kind in "bus"}
SETS |= {f"nonzero{bits}": nonzero(SETS[f"b{bits}"]) for bits in (16, 32, 64)}
SETS |= {f"any{bits}": drawn(bits, lambda noise, _: noise) for bits in (16, 32, 64)}
SETS |= {"f16": floats(F16, "h"), "bf16": floats(BF16, "h")}
SETS |= {"f32": floats(F32, "f"), "f64": floats(F64, "d"), "tf32": floats(F32, "r")}
SETS |= {
    "normalf32": far_from_subnormal(SETS["f32"]),
    "f16x2": pairs(SETS["f16"]),
    "bf16x2": pairs(SETS["bf16"]),
    "e4m3x2": ValueSet("h", 16, lambda n, case: n & 0xFF00 | case & 0xFF, [0], format=E4M3),
    "e5m2x2": ValueSet("h", 16, lambda n, case: n & 0xFF00 | case & 0xFF, [0], format=E5M2),
    "pred": ValueSet("p", 32, lambda noise, _: noise & 1, [0, 1]),
    "vote": ValueSet("p", 32, vote, [0]),
    "shift": one_of(0, 1, 4, 7, 8, 15, 16, 17, 24, 31, 32, 33, 63, 64, 65, 255, 256, 257, -1),
    "position": one_of(0, 1, 4, 7, 8, 15, 16, 17, 24, 31, 32, 33, 48, 63, 64, 65, 128, 255),
    "lane": one_of(*range(32)),
    "step": one_of(0, 1, -1, 2, -2, 3, -5, 16, -16, 31, -31),
    "segment": one_of(0x1F, 0, 0x101F, 0x1000, 0x181F, 0x1800, 0x1E1F, 0x1F1F, 0x0B, 0x1805),
    "few32": drawn(32, lambda noise, case: noise % (1 + case // 32 % 4 * 2) * 0x40000001),
    "few64": drawn(64, lambda noise, case: noise % (1 + case // 32 % 4 * 2) * (2**32 + 2**31)),
    "nearlimit": drawn(32, lambda noise, _: 2**31 + (noise % 2**17 - 2**16 >> (noise >> 64) % 12)),
    "smallf16": small_integers(F16),
    "smallbf16": small_integers(BF16),
    "smalltf32": small_integers(F32),
    "noisytf32": drawn(32, lambda noise, _: F32.encode(noise % 7 + 1) | noise >> 64 & 0x1FFF),
    "smallf32": small_integers(F32, "f"),
    "smallf64": small_integers(F64, "d"),
    "smalle4m3": small_integers(E4M3),
    "smalle5m2": small_integers(E5M2),
    "twooffour": drawn(32, lambda noise, _: packed(4, [4, 8, 9, 12, 13, 14], noise)),
    "oneoftwo": drawn(32, lambda noise, _: packed(4, [4, 14], noise)),
}


def draw_column(name: str, seed: str, count: int) -> list[int]:
    """Random values of a set, a quarter of them edges."""
    values = SETS[name]
    special = values.edges + values.rare if len(values.edges) > 1 else []
    noises = (noise_of(f"{name} {seed} {case}") for case in range(count))
    return [
        special[noise % len(special)] if special and noise >> 126 == 0 else values.draw(noise, case)
        for case, noise in enumerate(noises)
    ]


@cache
def make_cases(names: tuple[str, ...]) -> list[list[int]]:
    """A column for each operand: all pairs of the first two sets' edges, then random values."""
    sets = [SETS[name] for name in names]
    lists = [s.edges + s.rare for s in sets] if len(sets) == 1 else [s.edges for s in sets[:2]]
    fixed = list(itertools.product(*lists))
    count = (len(fixed) + BLOCK - 1) // BLOCK * BLOCK + BLOCK * (
        2 if len(sets) == 1 and fixed else 1
    )
    columns = [draw_column(name, f"{i}", count) for i, name in enumerate(names)]
    for column, values in zip(columns, zip(*fixed, strict=True), strict=False):
        column[: len(values)] = values
    return columns
