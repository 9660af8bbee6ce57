"""Compares the numbers, dates and currencies of an English text with those of a Chinese one."""

import calendar
import re
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from text_to_num import alpha2digit

from tutor.text.tokenizer import normalize_characters

type Value = Decimal | int | str


class Quantity(NamedTuple):
    """`values` are its equivalent readings. An optional quantity may be an idiom, and so absent from a translation."""

    values: set[Value]
    is_required: bool = True


_HALF = "half"
_AMOUNT = r"\d+(?:,\d{3})*(?:\.\d+)?"
_SCALES = {"k": 10**3, "mn": 10**6}
_PHONE_NUMBER_SEPARATOR = re.compile(r"(?<=\d{3})[ -](?=\d{3}[ -]?\d)")
_WEEKDAYS = [day.name.lower() for day in calendar.Day]
_MONTHS = [month.name.lower() for month in calendar.Month]
_ENGLISH_QUANTITY = re.compile(
    rf"(?P<hour>\d{{1,2}}):(?P<minute>\d\d)|(?P<amount>{_AMOUNT})(?:(?P<ordinal>st|nd)|(?P<scale>k|mn)\b)?"
    r"|[a-z]+"
)
_ENGLISH_WORDS = {
    "half": Quantity({_HALF, 30, 50}, is_required=False),
    "halfway": Quantity({_HALF}, is_required=False),
    "quarter": Quantity({15, 45, 4}, is_required=False),
    "twice": Quantity({2}),
    "dozen": Quantity({12, 10}, is_required=False),
    "decade": Quantity({10}, is_required=False),
    "fortnight": Quantity({2, 14}, is_required=False),
    "fiver": Quantity({5}),
    "tenner": Quantity({10}),
    **dict.fromkeys(["noon", "midday", "midnight"], Quantity({12}, is_required=False)),
    **dict.fromkeys(
        ["both", "couple", "pair", "double", "twin", "few", "either", "neither"], Quantity({2}, is_required=False)
    ),
    **{day + ending: Quantity({day}) for day in _WEEKDAYS for ending in ("", "s")},
    **{month: Quantity({month}, is_required=month not in ("may", "march")) for month in _MONTHS},
}

_DIGITS = "零〇幺一二两三四五六七八九"
_NUMERAL = rf"(?:{_AMOUNT}[百千万亿]*|[{_DIGITS}十][{_DIGITS}十百千万亿]*)"
_CHINESE_QUANTITY = re.compile(
    rf"""(?<![{_DIGITS}\d])(?:周|星期|礼拜)(?P<weekday>[一二三四五六日天])(?![次遍个]|[起定直样般共])
    | (?P<percent>百分之)
    | (?P<discount>\d(?:\.?\d)?|[{_DIGITS}]{{1,2}})\ ?折(?![扣叠])
    | (?P<whole>{_NUMERAL})(?:[块元度]|英?镑)(?P<fraction>[{_DIGITS}十]+|\d\d?)(?:[毛角]|便士)?
      (?![{_DIGITS}十\d]|\w(?<![钱的吧吗啊呢]))
    | (?P<decimal>[{_DIGITS}十]+点[{_DIGITS}])(?=[%个公千米万倍度升])
    | (?P<hour>\d{{1,2}}):(?P<minute>\d\d)
    | (?P<half>半)
    | (?P<quarter>[一三]刻)
    | (?P<number>{_NUMERAL}|俩)""",
    re.VERBOSE,
)
_MEASURE_WORD = re.compile(
    r" ?(?:[个杯份张件间晚天周年月号日岁点块镑元位人名次片粒瓶盒包本台辆把条只双套家门篇页站楼层倍斤米度碗箱口节]"
    r"|分钟|小时|星期|礼拜|英镑|便士|美元|欧元|公[斤里]|毫[升克]|[^\w]|$)"
)
_CURRENCIES = (
    (r"£|\bpounds?\b|\bquid\b", "[镑磅£]"),
    (r"\$|\bdollars?\b", r"美[元金]|[加澳港][元币]|\$"),
    (r"€|\beuros?\b", "欧元|€"),
    (r"¥|\byuan\b|\brmb\b|\brenminbi\b", r"人民币|(?<=[\d十百千万一二两三四五六七八九]) ?元|¥|rmb"),
)
_NEVER_IMPLIED_CURRENCY = r"[$€]|\b(?:dollar|euro)s?\b"


def preserves_numbers(english: str, chinese: str) -> bool:
    """Return whether each of `english` and `chinese` has the other's numbers and dates, and no currency conflicts."""
    english, chinese = (
        _PHONE_NUMBER_SEPARATOR.sub("", normalize_characters(text)).lower() for text in (english, chinese)
    )
    english_quantities, chinese_quantities = [*_find_in_english(english)], [*_find_in_chinese(chinese)]
    return (
        _contains_required(english_quantities, chinese_quantities)
        and _contains_required(chinese_quantities, english_quantities)
        and _has_same_currencies(english, chinese)
    )


def contains_numbers(english: str, source: str) -> bool:
    """Return whether `english` has the numbers and dates of `source`, which is English, Chinese or mixed."""
    english, source = (normalize_characters(text).lower() for text in (english, source))
    return _contains_required([*_find_in_english(english)], [*_find_in_english(source), *_find_in_chinese(source)])


def _contains_required(quantities: list[Quantity], others: list[Quantity]) -> bool:
    values = {value for quantity in quantities for value in quantity.values}
    return all(other.values & values for other in others if other.is_required)


def _has_same_currencies(english: str, chinese: str) -> bool:
    """Spoken Chinese often omits the currency or says 块, which can stand for pounds or yuan."""
    in_english = {index for index, (pattern, _) in enumerate(_CURRENCIES) if re.search(pattern, english)}
    in_chinese = {index for index, (_, pattern) in enumerate(_CURRENCIES) if re.search(pattern, chinese)}
    return in_chinese == in_english or (not in_chinese and not re.search(_NEVER_IMPLIED_CURRENCY, english))


def _find_in_english(text: str) -> Iterator[Quantity]:
    # "A" and "an" translate 一, and "one" is often a pronoun.
    yield Quantity({1}, is_required=bool(re.search(r"(?<![\d.,:])1(?!\d|[.,:]\d| million)", text)))
    # `alpha2digit` would read the "million" of "2 million" as a second number.
    text = re.sub(r"(?<=\d) million", "mn", text.replace("-", " "))
    for match in _ENGLISH_QUANTITY.finditer(alpha2digit(text, "en", threshold=0)):
        if match["hour"]:
            yield from _read_time(int(match["hour"]), int(match["minute"]))
        elif match["amount"]:
            amount = Decimal(match["amount"].replace(",", "")) * _SCALES.get(match["scale"], 1)
            values: set[Value] = {amount}
            if amount % 1 == Decimal("0.5"):
                yield Quantity({amount // 1, _HALF}, is_required=False)
                values.add(_HALF)
            # "Second" is also a unit of time.
            yield Quantity(values, is_required=amount > 1 and not (match["ordinal"] and amount == 2))
        elif match[0] in _ENGLISH_WORDS:
            yield _ENGLISH_WORDS[match[0]]


def _find_in_chinese(text: str) -> Iterator[Quantity]:
    for match in _CHINESE_QUANTITY.finditer(text):
        before, after = text[: match.start()], text[match.end() :]
        if match["weekday"]:
            yield Quantity({_WEEKDAYS["一二三四五六日".index(match["weekday"].replace("天", "日"))]})
        elif match["discount"]:
            # 八折 and 八五折 give the percentage that is paid, and English gives the percentage that is deducted.
            digits = "".join(str(int(_parse_numeral(digit) or 0)) for digit in match["discount"].replace(".", ""))
            yield Quantity({100 - int(digits.ljust(2, "0"))})
        elif match["whole"]:
            whole, fraction = _parse_numeral(match["whole"]) or Decimal(0), _parse_numeral(match["fraction"]) or 0
            yield Quantity({whole + Decimal(fraction) / (10 if len(match["fraction"]) == 1 else 100)})
        elif match["decimal"]:
            yield Quantity({_parse_numeral(match["decimal"]) or 0})
        elif match["hour"]:
            yield from _read_time(int(match["hour"]), int(match["minute"]))
        elif match["half"]:
            is_measured = before.endswith(("点", "个")) or bool(re.match("个?小时|年|个月", after))
            equivalent = 6 if after.startswith("年") else 15 if after.startswith("个月") else 30 if is_measured else 50
            yield Quantity({_HALF, equivalent}, is_required=is_measured)
        elif match["quarter"]:
            yield Quantity({15 if match["quarter"] == "一刻" else 45}, is_required=before.endswith("点"))
        elif match["number"]:
            yield from _read_number(match["number"], before, after)


def _read_number(numeral: str, before: str, after: str) -> Iterator[Quantity]:
    """Yield the quantities of `numeral`. Without a measure word it may be part of a word, such as 三明治."""
    is_counted = bool(_MEASURE_WORD.match(after))
    # 两三天 is the range "two or three days".
    if approximate := re.fullmatch(rf"([{_DIGITS[3:]}])([{_DIGITS[3:]}])([十百千万]?)", numeral):
        for digit in approximate.group(1, 2):
            yield Quantity({_parse_numeral(digit + approximate[3]) or 0}, is_required=False)
    elif (amount := _parse_numeral(numeral)) is not None:
        values: set[Value] = {amount}
        if after.lstrip().startswith("月") and amount in range(1, 13):
            values.add(_MONTHS[int(amount) - 1])
        if after.lstrip().startswith("点") and amount > 12:
            values.add(amount - 12)
        is_idiom = numeral == "俩" or (numeral == "两" and before.endswith(("这", "过", "前")))
        yield Quantity(
            values, numeral[0].isdigit() or (amount > 1 and not is_idiom and (is_counted or len(numeral) > 1))
        )


def _read_time(hour: int, minute: int) -> Iterator[Quantity]:
    yield Quantity({hour, hour - 12 if hour > 12 else hour})
    if minute:
        yield Quantity({minute})


def _parse_numeral(numeral: str) -> Decimal | None:
    from cn2an import cn2an

    try:
        return Decimal(str(cn2an(numeral.replace(",", "").replace("俩", "两"), "smart")))
    except (ValueError, KeyError):
        return None
