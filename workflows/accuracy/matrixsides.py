"""What the words around a matrix say of which side is the reference."""

from __future__ import annotations

import re

from ...geodata.labels import spelling_key

_REFERENCE = re.compile(r"ref\w*|truth|true|actual|observ\w+|test|verdade|real|مرجع")
_MAP = re.compile(r"mapa?|mapped|classifi\w+|clasifi\w+|pred\w*|نقشه")
_PREFIX = re.compile(r"([^\W\d_]+)[\W_]+(.+)")


def without_side(labels: list[str]) -> tuple[list[str], str]:
    """From true_Forest and true_Crop, the classes and the word that they share."""
    found = [_PREFIX.fullmatch(label) for label in labels]
    words = [one[1] for one in found if one and _is_reference(one[1]) is not None]
    if len(words) < 2 or len(set(words)) > 1 or 2 * len(words) <= len(labels):
        return labels, ""
    return [one[2] if one and one[1] == words[0] else label for one, label in zip(found, labels)], words[0]


def reference_in_rows(corner: str, of_rows: str, of_columns: str, margins: list[str]) -> bool | None:
    """The corner cell names the rows first, as in "map \\ reference". `margins` head the last columns."""
    down, _, across = corner.replace("\\", "/").partition("/")
    for text, is_of_rows in ((of_rows, True), (down, True), (across, False), (of_columns, False)):
        if (is_reference := _is_reference(text)) is not None:
            return is_reference == is_of_rows
    # A producer's accuracy stands at the end of a line of the reference.
    kinds = {
        key[0] for key in map(spelling_key, margins) if re.match(r"user|producer|[up]_?a(ccuracy)?$", key)
    }
    return None if len(kinds) != 1 else "p" in kinds


def _is_reference(text: str) -> bool | None:
    words = re.findall(r"[^\W_]+", spelling_key(text))
    if any(map(_REFERENCE.fullmatch, words)):
        # "Reference map" is a reference, but "predicted against true" says nothing.
        return None if any(_MAP.fullmatch(word) and not word.startswith("map") for word in words) else True
    return False if any(map(_MAP.fullmatch, words)) else None
