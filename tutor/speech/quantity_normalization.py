"""Verbalizes prices, measures, durations and fractions."""

import re

from tutor.speech.number_words import AMOUNT, verbalize_cardinal, verbalize_ordinal
from tutor.speech.rewriting import Rule, get_left_context, get_right_context

_CURRENCIES = {
    "£": ("pound", "pounds", "penny", "pence"),
    "$": ("dollar", "dollars", "cent", "cents"),
    "€": ("euro", "euros", "cent", "cents"),
    "¥": ("yuan", "yuan", "fen", "fen"),
    "₹": ("rupee", "rupees", "paisa", "paise"),
    "₩": ("won", "won", "jeon", "jeon"),
}
_SIGNS_BY_CODE = {"GBP": "£", "USD": "US$", "EUR": "€", "RMB": "¥", "CNY": "¥", "HKD": "HK$", "AUD": "A$", "CAD": "C$"}
_DOLLAR_KINDS = {"US": "U-S", "HK": "Hong Kong", "A": "Australian", "C": "Canadian", "S": "Singapore"}
_RATES = {"pcm": "a month", "pm": "a month", "pw": "a week", "pa": "a year", "pp": "per person", "ea": "each"}
_SCALES = {"k": "thousand", "m": "million", "mn": "million", "b": "billion", "bn": "billion"}
_SCALE = r"(?:(?i:[kmb]|mn|bn)| ?(?:thousand|million|billion|trillion|bn))\b"
_SIGN = f"[{''.join(_CURRENCIES)}]"
# "#" marks where the plural takes an "s".
_UNITS = {
    "kg kgs KG Kg": "kilo#", "g": "gram#", "mg": "milligram#", "mcg μg": "microgram#", "lb lbs": "pound#",
    "oz": "ounce#", "ml mL": "millilitre#", "cl": "centilitre#", "l L": "litre#", "tsp": "teaspoon#",
    "tbsp": "tablespoon#", "km": "kilometre#", "m": "metre#", "cm": "centimetre#", "mm": "millimetre#", "mi": "mile#",
    "yd yds": "yard#", "m2 sqm": "square metre#", "km2": "square kilometre#", "m3": "cubic metre#",
    "mph": "mile# an hour", "km/h kph kmh": "kilometre# an hour", "m/s": "metre# per second",
    "ms": "millisecond#", "s sec secs": "second#", "min mins": "minute#", "h hr hrs": "hour#", "wk wks": "week#",
    "mo mth mths": "month#", "yr yrs": "year#", "KB kB": "kilobyte#", "MB": "megabyte#", "GB": "gigabyte#",
    "TB": "terabyte#", "Mbps": "megabit# per second", "Gbps": "gigabit# per second", "Hz": "hertz", "GHz": "gigahertz",
    "W": "watt#", "kW": "kilowatt#", "kWh": "kilowatt hour#", "V": "volt#", "mAh": "milliamp hour#",
    "cal kcal": "calorie#", "bpm": "beat# per minute", "dB": "decibel#", "pcs": "piece#", "pts": "point#",
    "¢": "cent#", "%": "percent", "°C": "degree# Celsius", "°F": "degree# Fahrenheit", "°": "degree#", "★": "star#",
}  # fmt: skip
_UNIT_NAMES = {
    symbol: (name.replace("#", ""), name.replace("#", "s"))
    for symbols, name in _UNITS.items()
    for symbol in symbols.split()
} | {"p": ("penny", "pence"), "ft": ("foot", "feet"), "sqft": ("square foot", "square feet")}
_UNIT = "|".join(map(re.escape, sorted(_UNIT_NAMES, key=len, reverse=True)))
_PERIOD = "night|day|week|month|year|hour|minute|person|head|adult|child|bag|item|mile|kilo|litre"

_DETERMINER = r"an?|the|my|your|his|our|their|this|that|these|those|each|every|another|any|no"
_COUNT = r"\d+|one|two|three|four|five|six|ten"
# Closed word classes, and the verbs and adverbs that commonly follow an amount.
_NOT_A_NOUN = re.compile(
    rf"""(?:{_DETERMINER}|i|you|he|she|it|we|they|and|or|but|so|if|as|than|because|when|while|which|who|unless|until
    |for|of|off|on|in|into|at|to|from|by|with|without|per|over|under|after|before|since|between|towards?|up|down|out
    |is|are|was|were|be|has|have|had|do|does|did|will|would|can|could|should|may|might|must|not|there|here|now|then
    |costs|weighs|pays|charges|covers|includes|goes|comes|gets|makes|seems|sounds|stays|buys|means|works|applies|counts|left|due|yours|mine|ought
    |back|more|less|cheaper|each|too|also|just|still|again|already|altogether|anyway|instead|please|today|tonight
    |tomorrow|yesterday|ago|away|later|earlier|last|next|plus|including|upfront|only|really
    )(?:n't|'\w+)?""",
    re.VERBOSE | re.IGNORECASE,
)
_DENOMINATED_NOUN = re.compile(r"(?:note|coin|bill|voucher|coupon|ticket|stamp|bottle|bag|pack|tablet|fine|fee)s?")
_BEFORE_DURATION = re.compile(r"\b(?:delay|delayed|wait|takes?|took|lasts?|lasted|every)(?: is| of| by| about)? $")
_AFTER_DURATION = re.compile(r" (?:delay|wait|break|late|early|ago|later)\b")
_MEASURE_NOUN = re.compile(r"(?:cup|mile|hour|pint|inch|teaspoon|tablespoon|kilo|litre|pound)\b")
_WORD_BEFORE_NOUN = re.compile(
    rf"(?i)\b(?:(?:{_DETERMINER}|\w+(?<!that)(?<!it)(?<!here)'s)((?: [a-z-]+,?){{0,3}})|{_COUNT}) $"
)


def _modifies_noun(match: re.Match[str]) -> bool:
    """Return whether the amount is attributive, and so takes a singular unit: "a forty-five pound voucher"."""
    before, after = get_left_context(match), re.match(r"[ -]([A-Za-z][\w']*)", get_right_context(match))
    if after and (after[0][0] == "-" or re.search(r"(?<![\w'])(?:an?|An?) $", before)):
        return True
    if not after or _NOT_A_NOUN.fullmatch(after[1]):
        return False
    determiner = _WORD_BEFORE_NOUN.search(before)
    # In "the fee is £5 extra", the determiner belongs to another noun.
    has_determiner = determiner and not any(map(_NOT_A_NOUN.fullmatch, (determiner[1] or "").split()))
    return bool(_DENOMINATED_NOUN.fullmatch(after[1]) or (has_determiner and _may_start_noun_phrase(after[1])))


def _may_start_noun_phrase(word: str) -> bool:
    # Imported on first use, because few lines need it and it is slow to load.
    from lemminflect import getAllLemmas

    lemmas = getAllLemmas(word.lower())
    is_past_form = word.lower() not in lemmas.get("VERB", (word.lower(),)) and not word.endswith(("s", "ing"))
    return not lemmas or "NOUN" in lemmas or ("ADJ" in lemmas and not is_past_form)


def _verbalize_count(digits: str, singular: str, plural: str) -> str:
    return f"{verbalize_cardinal(digits)} {singular if digits == '1' else plural}"


def _verbalize_scaled(digits: str, scale: str | None) -> str:
    scale = (scale or "").strip().lower()
    return f"{verbalize_cardinal(digits)} {_SCALES.get(scale, scale)}".rstrip()


def _verbalize_money(match: re.Match[str]) -> str:
    singular, plural, minor_singular, minor_plural = _CURRENCIES[match["sign"]]
    if _modifies_noun(match):
        plural, minor_plural = singular, minor_plural.replace("cents", "cent")
    if kind := _DOLLAR_KINDS.get(match["kind"]):
        singular, plural = f"{kind} {singular}", f"{kind} {plural}"
    if match["upper"]:
        lower_scale = match["scale"] if match["scale"] != match["upper_scale"] else None
        upper = _verbalize_scaled(match["upper"], match["upper_scale"])
        return f"{_verbalize_scaled(match['amount'], lower_scale)} to {upper} {plural}"
    whole, _, decimals = match["amount"].partition(".")
    if match["scale"] or len(decimals) > 2:
        return f"{_verbalize_scaled(match['amount'], match['scale'])} {plural}"
    minor_amount = decimals.ljust(2, "0").lstrip("0")
    if not minor_amount:
        return _verbalize_count(whole, singular, plural)
    if not whole.strip("0"):
        return _verbalize_count(minor_amount, minor_singular, minor_plural)
    if len(whole) > 2 or len(minor_amount) < 2:
        minor_words = _verbalize_count(minor_amount, minor_singular, minor_plural)
        return f"{_verbalize_count(whole, singular, plural)} and {minor_words}"
    return f"{_verbalize_count(whole, singular, plural)} {verbalize_cardinal(minor_amount)}"


def _verbalize_measure(match: re.Match[str]) -> str:
    amount, unit, after = match["amount"], match["unit"], get_right_context(match)
    if unit in ("L", "V", "W") and re.search(
        r"(?i)\b(?:seat|row|gate|room|flat|flight|size) $", get_left_context(match)
    ):
        return match[0]
    # Metres are never followed by a plural noun without an article: "2m people", but "a 2m cable".
    if unit == "m" and re.match(r" (?:people|children|(?!is|was|has|across|plus|less|as)\w+s)\b", after):
        return _verbalize_scaled(amount, unit)
    if unit == "m" and (_BEFORE_DURATION.search(get_left_context(match)) or _AFTER_DURATION.match(after)):
        unit = "min"
    singular, plural = _UNIT_NAMES[unit]
    is_singular = unit != "p" and (match["separator"] == "-" or _modifies_noun(match))
    return _verbalize_count(amount, singular, singular if is_singular else plural)


def _verbalize_duration(match: re.Match[str]) -> str:
    is_attributive = _modifies_noun(match)
    return (
        " ".join(
            _verbalize_count(str(int(digits)), unit, unit if is_attributive else f"{unit}s")
            for unit, digits in match.groupdict().items()
            if digits and int(digits)
        )
        or "zero"
    )


def _verbalize_fraction(match: re.Match[str]) -> str:
    whole, numerator, denominator = match["whole"], int(match["numerator"]), int(match["denominator"])
    before, after, unit = get_left_context(match), get_right_context(match), match["unit"]
    is_fraction = 0 < numerator < denominator and (match["slash"] == "⁄" or denominator in (2, 3, 4, 6, 8, 16))
    if not is_fraction or (match["slash"] == "/" and re.search(r"(?i)\b(?:on|until|since) $", before)):
        is_score = numerator <= denominator and denominator in (5, 9, 10, 20, 100) and not before.endswith("on ")
        return match[0].replace(match["slash"], " out of " if is_score else " ")
    part = {2: "half", 4: "quarter"}.get(denominator) or verbalize_ordinal(match["denominator"])
    words = f"{'an' if part[0] == 'e' else 'a'} {part}" if numerator == 1 else f"{numerator} {part}s"
    singular, plural = _UNIT_NAMES[unit] if unit else ("", "")
    if whole:
        return f"{whole} and {words} {plural}".rstrip()
    has_determiner = re.search(rf"(?i)\b(?:{_DETERMINER}) $", before)
    if part == "half" or (numerator == 1 and has_determiner):
        words = part
    noun = singular or after.lstrip()
    if (unit or _MEASURE_NOUN.match(noun)) and not has_determiner:
        article = "an" if noun.startswith(("hour", "inch", "ounce")) else "a"
        words += f" {article}" if part == "half" else f" of {article}"
    return f"{words} {singular}".rstrip()


MONEY_RULES: list[Rule] = [
    (
        rf"\b({'|'.join(_SIGNS_BY_CODE)}) ?(?=\d)|(?<![\d.,])({AMOUNT}(?:{_SCALE})?) ?({'|'.join(_SIGNS_BY_CODE)})\b",
        lambda m: _SIGNS_BY_CODE[m[1] or m[3]] + (m[2] or ""),
    ),
    (rf"(?<![\d.,])({AMOUNT}) ?({_SIGN})(?!\d)", r"\2\1"),
    (
        rf"({_SIGN}{AMOUNT}(?:{_SCALE})?) ?(pcm|pm|pw|p\.a\.?|pa|pp|ea)(?!\w)",
        lambda m: f"{m[1]} {_RATES[m[2].replace('.', '')]}",
    ),
    # A range of prices with pence repeats the currency.
    (rf"(?<=\d\.\d\d) ?[-–] ?(?={_SIGN}\d)|(?<=\d) ?[-–] ?(?={_SIGN}\d+\.\d\d)", " to "),
    (
        rf"(?:\b(?P<kind>US|HK|[ACS])(?=\$))?(?P<sign>{_SIGN}) ?(?P<amount>{AMOUNT})(?P<scale>{_SCALE})?"
        rf"(?: ?[-–] ?(?P=sign)?(?P<upper>[\d,]*\d(?:\.\d(?=[a-zA-Z]))?)(?!\.?\d)(?P<upper_scale>{_SCALE})?)?",
        _verbalize_money,
    ),
]

FRACTION_RULES: list[Rule] = [
    (
        r"(?<![\d/.,])(?:(?P<whole>\d{1,3})[ -](?=\d[/⁄]))?(?P<numerator>\d{1,3})(?P<slash>[/⁄])"
        rf"(?P<denominator>\d{{1,3}})(?![\d/])(?: ?(?P<unit>{_UNIT})(?![A-Za-z]))?",
        _verbalize_fraction,
    ),
]

MEASURE_RULES: list[Rule] = [
    (r"(?<=\b[Aa] )(5|10)[kK](?= (?:run|race)|[.,!?]|$)", r"\1 K"),
    (r"(?<=\d) ?sq\.? ?(ft|m)\b", r" sq\1"),
    (r"""\b(\d) ?(?:'|′|ft) ?(\d|1[01])(?:"|''|′′| ?in\b(?! \w)|(?![\w.]\w))""", r"\1 foot \2"),
    (
        r"\b(?P<hour>\d{1,3}) ?(?:h|hrs?) ?(?:(?P<minute>[0-5]?\d)(?: ?(?:m|mins?)|(?<=[hr]\d\d)))"
        r"(?: ?(?P<second>[0-5]?\d) ?(?:s|secs?))?\b",
        _verbalize_duration,
    ),
    (r"\b(?P<minute>\d{1,3}) ?(?:m|mins?) ?(?P<second>[0-5]?\d) ?(?:s|secs?)\b", _verbalize_duration),
    (r"\b(?P<hour>\d{1,2}):(?P<minute>[0-5]\d):(?P<second>[0-5]\d)\b", _verbalize_duration),
    (
        rf"\b(?P<amount>{AMOUNT})(?P<separator>[ -]?)(?P<unit>{_UNIT})(?![A-Za-z\d]|-[A-Z]|\.m\b|(?<= \w)-)",
        _verbalize_measure,
    ),
    (
        rf'(?i)((?:^| ){AMOUNT})"(?= (?:screen|pizza|TV|laptop|monitor))',
        r"\1 inch",
    ),
    (
        rf"\b({AMOUNT})(k|bn|(?<![^\d][48])(?<!^[48])K|(?<=\.\d)M|M(?= [a-z]+s\b))\b",
        lambda m: _verbalize_scaled(m[1], m[2]),
    ),
]

RATE_RULES: list[Rule] = [
    (
        rf"(?:(?<=[\dk])|(?<=\d[a-z]{{2}})|(?<=\d [a-z]{{2}})|(?<=\d[pg])) ?/ ?"
        rf"({_PERIOD}|kg|hr|h|mo|yr|wk|min|km|lb)\b(?<!km/h)",
        lambda m: f" per {_UNIT_NAMES.get(m[1], (m[1],))[0]}",
    ),
    (rf"(?<=[a-z])/(?=(?:{_PERIOD})\b)(?<!day/)", " per "),
    (r"\bper (kg|hr|km|lb)\b", lambda m: f"per {_UNIT_NAMES[m[1]][0]}"),
]
