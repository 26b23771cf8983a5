"""Prompt files, and the versions by which a result names them."""

import hashlib
from functools import cache
from pathlib import Path
from string import Template


@cache
def template(path: Path) -> Template:
    return Template(path.read_text(encoding="utf-8"))


@cache
def version(path: Path) -> str:
    return hashlib.sha256(template(path).template.encode()).hexdigest()[:8]
