"""The error bounds that the PTX ISA gives its approximate instructions."""

import math
from collections.abc import Callable, Iterator, Sequence

from program import Form
from values import BF16, F16, F32, F64, Format


def divide(a: float, b: float) -> float:
    if b == 0:
        return math.copysign(math.inf, b) * a if a else math.nan
    return a / b


def sqrt(a: float) -> float:
    return math.sqrt(a) if a >= 0 else math.nan


FUNCTIONS: dict[str, Callable[..., float]] = {
    "div": divide,
    "rcp": lambda a: divide(1, a),
    "sqrt": sqrt,
    "rsqrt": lambda a: divide(1, sqrt(a)),
    "sin": lambda a: math.sin(a) if math.isfinite(a) else math.nan,
    "cos": lambda a: math.cos(a) if math.isfinite(a) else math.nan,
    "lg2": lambda a: math.log2(a) if a > 0 else -math.inf if a == 0 else math.nan,
    "ex2": lambda a: math.inf if a >= 1024 else 2.0**a,
    "tanh": math.tanh,
}


def is_approximate(form: str) -> bool:
    return ".approx" in form or ".full" in form


def ulp(value: float, f: Format) -> float:
    return 2.0 ** (max(math.frexp(value)[1] - 1 if value else -f.bias, 1 - f.bias) - f.mantissa)


def tolerance(name: str, ftz: bool, f: Format, a: float, exact: float) -> float:
    """The largest absolute error."""
    if f == F64:
        # The ISA has no figure. With .ftz, the result has 20 bits of mantissa.
        return abs(exact) * 2.0**-18 if ftz else 2 * ulp(exact, f)
    if name in ("sin", "cos"):
        turns = abs(a) / (2 * math.pi)
        return 2.0**-20.5 if turns <= 1 else 2.0**-14.7 if turns <= 50 else math.inf
    bounds: dict[tuple[str, Format], float] = {
        ("div", F32): 2 * ulp(exact, f),
        ("rcp", F32): ulp(exact, f),
        ("sqrt", F32): exact * 2.0**-23,
        ("rsqrt", F32): exact * 2.0**-22.9,
        ("lg2", F32): max(abs(exact), 1) * 2.0**-22,
        ("ex2", F32): 2.5 * ulp(exact, f),
        ("ex2", F16): max(exact * 2.0**-9.9, ulp(0, f)),
        ("ex2", BF16): exact * 2.0**-7,
        ("tanh", F32): abs(exact) * 2.0**-11,
        ("tanh", F16): 2.0**-10.987,
        ("tanh", BF16): 2.0**-8,
    }
    return bounds[name, f]


def is_within_bound(mnemonic: str, f: Format, arguments: list[float], got: float) -> bool:
    name, ftz = mnemonic.split(".")[0], ".ftz" in mnemonic
    normal = 2.0 ** (1 - f.bias)
    if ftz:
        arguments = [math.copysign(0, a) if abs(a) < normal else a for a in arguments]
    if mnemonic.startswith("div.approx") and abs(arguments[1]) > 2.0**126:
        arguments = [arguments[0], arguments[1] * math.inf]
    exact = FUNCTIONS[name](*arguments)
    if math.isnan(exact):
        return math.isnan(got)
    if math.isinf(exact) or any(a == 0 or math.isinf(a) for a in arguments):
        return got == exact and math.copysign(1, got) == math.copysign(1, exact)
    error = tolerance(name, ftz, f, arguments[0], exact)
    if math.isinf(error):
        return True
    if math.isinf(got):
        return got * exact > 0 and abs(exact) + error > f.decode(f.largest - 1)
    if ftz and abs(got) < normal:
        return got == 0 and abs(exact) - error < normal
    return abs(got - exact) <= error


def cases_out_of_bounds(form: Form, results: Sequence[int]) -> Iterator[int]:
    values = form.operands[0].values
    assert values.format
    f = values.format
    mnemonic = form.text.split()[0]
    read = -1 << 32 if mnemonic.endswith(".ftz.f64") else -1  # these ignore the low word
    for case, result in enumerate(results):
        for shift in range(0, values.bits, f.bits):
            arguments = [f.decode(column[case] >> shift & read) for column in form.inputs]
            if not is_within_bound(mnemonic, f, arguments, f.decode(result >> shift)):
                yield case
