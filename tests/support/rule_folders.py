"""Short ways for tests to lay out rule files in the working folder and load them."""

from pathlib import Path
from textwrap import dedent

import pytest

from karesansui.dsl.diagnostics import InputError
from karesansui.dsl.loading.rules import load_rules
from karesansui.dsl.reading.nodes import plain

SHOP = """\
name: Shop
players: 2..3
parameters:
  price: {value: 2, range: 0..9, text: What a toy costs.}
  wage: 1
components:
  Toy:
    attributes:
      worth: number
    items:
      ball: {worth: 1, copies: 3}
      kite: {worth: 2}
each_player:
  coins: 0..20
terms:
  rich(amount): coins > amount
phases:
  day: choose an action
actions:
  work:
    phase: day
    do: gain wage coins
  buy:
    phase: day
    require:
      open: round > 1
      solvent: rich(0)
    cost: price coins
scoring:
  coins: coins
"""


def write(name, text):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(dedent(text), encoding="utf-8")
    return name


def variant(text, name="idea", extends="shop.yaml"):
    """Writes a variant of the shop. Its own text starts on line 2."""
    write("shop.yaml", SHOP)
    return write(f"{name}.yaml", f"extends: {extends}\n{dedent(text).lstrip()}")


def tree(rules):
    return plain(load_rules(rules).root)


def faults(rules):
    with pytest.raises(InputError) as caught:
        load_rules(rules)
    return caught.value.diagnostics


def places(fault):
    """The file and line of the fault, then of each place that explains it."""
    return [(Path(span.file).as_posix(), span.line) for span in (fault.span, *(span for span, _ in fault.others))]
