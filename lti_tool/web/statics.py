"""Scripts and styles: compressed once, and kept by the browser until any of them changes."""

import gzip
import hashlib
import mimetypes
from functools import cache
from pathlib import Path
from typing import Any

from flask import Flask, Response, abort, request

JAVASCRIPT = "text/javascript"
_FOLDER = Path(__file__).with_name("static")
_A_YEAR = 365 * 86_400


def init_app(app: Flask) -> None:
    app.add_url_rule("/static/<path:filename>", "static", _serve)
    app.url_defaults(_add_edition)


@cache
def _files() -> dict[str, Path]:
    found = sorted(path for path in _FOLDER.rglob("*") if path.is_file())
    return {path.relative_to(_FOLDER).as_posix(): path for path in found}


@cache
def _edition() -> str:
    """One for all, and as a folder, so that a module's imports come from the same edition."""
    digests = "".join(name + _packed(_read(path))[1] for name, path in _files().items())
    return f"~{hashlib.sha256(digests.encode()).hexdigest()[:10]}"


def _add_edition(endpoint: str, values: dict[str, Any]) -> None:
    if endpoint == "static":
        values["filename"] = f"{_edition()}/{values['filename']}"


def _serve(filename: str) -> Response:
    """During an upgrade a page may ask for another edition. It gets this one, and not to keep."""
    edition, _, rest = filename.partition("/")
    if (path := _files().get(rest if edition.startswith("~") else filename)) is None:
        abort(404)
    return send(path, _A_YEAR if edition == _edition() else 0)


@cache
def _read(path: Path) -> bytes:
    return path.read_bytes()


@cache
def _packed(data: bytes) -> tuple[bytes, str]:
    return gzip.compress(data, 6, mtime=0), hashlib.sha256(data).hexdigest()[:16]


def send(path: Path, seconds: int) -> Response:
    # Windows's registry can name another type for scripts, and a browser then refuses a module.
    kind = JAVASCRIPT if path.suffix == ".js" else mimetypes.guess_type(path)[0]
    return send_bytes(_read(path), kind or "application/octet-stream", seconds)


def send_bytes(plain: bytes, kind: str, seconds: int) -> Response:
    """Only for what is part of the program: compressing a page could give away a secret."""
    packed, digest = _packed(plain)
    response = Response(plain, mimetype=kind)
    if request.accept_encodings["gzip"]:
        response.data, response.content_encoding = packed, "gzip"
    response.vary.add("Accept-Encoding")
    response.cache_control.public, response.cache_control.max_age = True, seconds
    response.set_etag(digest, weak=True)
    response.make_conditional(request)
    return response
