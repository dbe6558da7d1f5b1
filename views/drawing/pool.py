"""SVG content goes in, and a short reference to it comes out, so that what is drawn many times is written once.

An id is a hash of its content. So pictures from different painters can share a page, and agree wherever ids repeat.
"""

import re
from hashlib import blake2s

from markupsafe import Markup

from .svg import joined, tag

_REFERENCE = re.compile(r'<use href="#(\w+)"')


class Pool:
    def __init__(self) -> None:
        self._kept: dict[str, Markup] = {}

    def use(self, content: Markup, **attributes: str | float | None) -> Markup:
        name = "a" + blake2s(content.encode(), digest_size=6).hexdigest()
        self._kept[name] = content
        return tag("use", href=f"#{name}", **attributes)

    def definitions(self, content: str) -> Markup:
        """All that the content refers to, directly or not."""
        needed, waiting = dict[str, None](), _REFERENCE.findall(content)
        while waiting:
            if (name := waiting.pop()) not in needed and name in self._kept:
                needed[name] = None
                waiting += _REFERENCE.findall(self._kept[name])
        return tag("defs", joined(tag("g", self._kept[name], id=name) for name in needed))
