"""Numbers as slides and keyboards write them: 1.4, 1,4, 1½, 3/4, sqrt(2), 1/√2."""

import math
import re

FRACTIONS = {"¼": ".25", "½": ".5", "¾": ".75"}
DECIMAL = r"(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?"
SQRT = r"(?:√|(?:math\.|np\.|\\)?sqrt) ?"
ROOT = rf"{SQRT}(?:\({DECIMAL}(?:/{DECIMAL})?\)|{DECIMAL})"
# 1/2√2 could be read two ways, so a divisor is one number or one root.
FORMULA = re.compile(
    rf"(?P<sign>[-+]?)(?=[^/])(?:(?P<factor>{DECIMAL})(?: ?[*·×]? ?(?={SQRT}))?)?"
    rf"(?P<root>{ROOT})?(?:/(?P<divisor>{DECIMAL}|{ROOT}))?"
)
THOUSANDS_OR_FRACTION = re.compile(r"(?<![\d.,])[1-9]\d{0,2},\d{3}(?![\d.,])")
GROUPED = re.compile(r"[1-9]\d{0,2}([,_'’\s]\d{3}){1,9}")


def whole_number(text: str) -> int | None:
    """10000, 10,000 or 1e4."""
    digits = text[1:] if text.startswith(("+", "-")) else text
    sign = -1 if text.startswith("-") else 1
    if re.fullmatch(r"\d{1,30}", digits) or GROUPED.fullmatch(digits):
        return sign * int(re.sub(r"\D", "", digits))
    power = re.fullmatch(r"(\d{1,3})[eE]\+?(\d{1,2})", digits)
    return sign * int(power[1] + "0" * int(power[2])) if power else None


def real_number(text: str) -> float:
    """NaN if the text is not a number. A comma is a decimal point."""
    text = " ".join(text.lower().translate(str.maketrans(",−–{}", ".--()", "_")).split())
    text = re.sub(r"(?:(?<=\d) )?([¼½¾])", lambda found: FRACTIONS[found[1]], text)
    text = re.sub(r" ?([/)])| ?(?<=[/(]) ", r"\1", text)
    found = FORMULA.fullmatch(text) if len(text) < 100 else None
    if not found:
        return math.nan
    factor, root, divisor = (value_of(found[part] or "1") for part in ("factor", "root", "divisor"))
    return quotient(-factor * root if found["sign"] == "-" else factor * root, divisor)


def value_of(term: str) -> float:
    """A decimal, or the square root of a decimal or a fraction."""
    top, bottom, *_ = *map(float, re.findall(DECIMAL, term)), 1.0
    return math.sqrt(quotient(top, bottom)) if re.match(SQRT, term) else top


def quotient(top: float, bottom: float) -> float:
    return top / bottom if bottom else math.nan
