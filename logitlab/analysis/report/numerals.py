"""How the report writes its numbers."""

import numpy as np

LEAST_P = 0.001
PLAIN = (1e-4, 1e6)  # sizes that need no power of ten


def decimal(value: float, places: int = 3) -> str:
    """With a true minus sign, and never −0."""
    return f"{value:z,.{places}f}".replace("-", "−")


def significant(value: float, digits: int = 3) -> str:
    if np.isinf(value):
        return "∞"
    if value and not PLAIN[0] <= abs(value) < PLAIN[1]:
        return f"{value:.{digits - 1}e}".replace("-", "−")
    return decimal(value, max(0, digits - 1 - int(np.floor(np.log10(abs(value) or 1)))))


def coefficient(value: float, std_err: float) -> str:
    """Three decimals, unless a column's large units would leave only zeros."""
    return decimal(value) if std_err >= 0.001 else significant(value)


def ratios(ratio: float, low: float, high: float) -> list[str]:
    """An odds ratio and its interval, with digits enough to tell them apart, and from 1."""
    for digits in range(3, 12):
        _ratio, *ends = shown = [float(f"{value:.{digits}g}") for value in (ratio, low, high)]
        if len(set(shown)) == 3 and 1 not in ends:
            return [significant(value, digits) for value in shown]
    return [significant(value) for value in (ratio, low, high)]


def p_cell(p: float) -> str:
    return f"< {LEAST_P}" if p < LEAST_P else decimal(p)


def chi2_test(chi2: float, df: float, p: float) -> str:
    test = f"χ²({df:.0f}) = {decimal(chi2, 2)}, p {'' if p < LEAST_P else '= '}{p_cell(p)}"
    return test.replace(" ", "\u00a0").replace(",\u00a0", ", ")


def amount(value: float) -> str:
    return (
        f"{value:,.0f}"
        if value >= 1
        else np.format_float_positional(value, precision=1, fractional=False)
    )
