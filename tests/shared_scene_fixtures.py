"""A scene that one line finishes, by an author's phrase."""

KIOSK_YAML = """\
# A private note by Mei Chen
title: {en: At the kiosk, zh: 在报亭}
emoji: 📰
brief: {en: Buy a newspaper., zh: 买一份报纸。}
character: {name: Omar, title: {en: Vendor, zh: 摊主}, role: a vendor, manner: cheerful}
greeting: Good morning!
stages:
  buy:
    next: [paid]
    goals:
      paper:
        ask: Anything for you?
        phrases: [newspaper]
        examples: ["A newspaper, please."]
        say: Here you are.
  paid:
    ending: Enjoy your paper.
"""
FINISHING_LINE = "A newspaper, please."
