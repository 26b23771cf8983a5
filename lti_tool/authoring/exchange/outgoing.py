"""Content as a file to take away."""

import json
from collections.abc import Callable
from typing import Any

import yaml

from engine.errors import N_, ContentError


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


def _as_text(dumper: _Dumper, text: str) -> yaml.ScalarNode:
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)


_Dumper.add_representer(str, _as_text)


def _as_json(document: dict[str, Any]) -> bytes:
    return json.dumps(document, indent=2, ensure_ascii=False).encode() + b"\n"


def _as_yaml(document: dict[str, Any]) -> bytes:
    return yaml.dump(
        document, None, _Dumper, allow_unicode=True, sort_keys=False, width=100
    ).encode()


def _as_xlsx(document: dict[str, Any]) -> bytes:
    from lti_tool.authoring.exchange import spreadsheet

    if document.get("format") != "simulation":
        raise ContentError(N_("Only a simulation has a workbook. Use JSON or YAML."))
    return spreadsheet.write(document)


WRITERS: dict[str, Callable[[dict[str, Any]], bytes]] = {
    "json": _as_json,
    "yaml": _as_yaml,
    "xlsx": _as_xlsx,
}
