"""Ids made from names."""

import re
import unicodedata
from collections.abc import Container
from itertools import count


def free_id(name: str, otherwise: str, taken: Container[str]) -> str:
    """`otherwise` stands for a name with no Latin letters. A number is added if it is taken."""
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    stem = re.sub(r"[^a-z0-9_]+", "-", letters).strip("-_")[:64] or otherwise
    names = (stem if n == 1 else f"{stem[:56]}-{n}" for n in count(1))
    return next(each for each in names if each not in taken)
