"""Translation of prices, times and numbers into Chinese."""

import re

_CURRENCIES = {"£": "英镑", "$": "美元", "€": "欧元", "¥": "元"}
_UNITS = {
    "": "", "%": "%", "p": "便士", "g": "克", "kg": "公斤", "ml": "毫升", "cm": "厘米", "km": "公里", "°c": "摄氏度",
}  # fmt: skip
_QUANTITY = re.compile(r"([£$€¥]?)(\d+(?:[.,:]\d+)*) ?(\D*)")


def translate_quantity(quantity: str) -> str:
    """Return `quantity` in Chinese: "£3.20" gives "3.20英镑". A code such as "B12" gives an empty string."""
    if not (match := _QUANTITY.fullmatch(quantity.lower())):
        return ""
    symbol, amount, unit = match[1], match[2], match[3].replace(".", "")
    if unit in ("st", "nd", "rd", "th"):
        return f"第{amount}"
    if unit in ("am", "pm"):
        return f"{amount}（{'中午以前' if unit == 'am' else '中午以后'}）"
    return amount + _CURRENCIES.get(symbol, "") + _UNITS[unit] if unit in _UNITS else ""
