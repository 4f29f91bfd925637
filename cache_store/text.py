"""Text that is safe to show."""

import re

# Line feeds and tabs stay. A colour code goes whole. The last two ranges make text display in another order.
_CONTROLS = re.compile("\x1b\\[[0-9;]*m|[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_BREAKS = re.compile("\r\n?|[\x0b\x0c\x85]")


def printable(text: str) -> str:
    """Without the control characters that could drive a terminal or disguise a value."""
    return text if text.isprintable() else _CONTROLS.sub("", _BREAKS.sub("\n", text))
