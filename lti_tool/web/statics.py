"""Scripts and styles: compressed once, and kept by the browser until any of them changes."""

import gzip
import hashlib
import mimetypes
from functools import cache
from pathlib import Path
from typing import Any

from flask import Flask, Response, abort, request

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
    digests = "".join(name + _read(path)[2] for name, path in _files().items())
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
def _read(path: Path) -> tuple[bytes, bytes, str]:
    data = path.read_bytes()
    return data, gzip.compress(data, 6, mtime=0), hashlib.sha256(data).hexdigest()[:16]


def send(path: Path, seconds: int) -> Response:
    """Only for files that are part of the program: compressing a page could give away a secret."""
    plain, packed, digest = _read(path)
    # Windows's registry can name another type for scripts, and a browser then refuses a module.
    kind = "text/javascript" if path.suffix == ".js" else mimetypes.guess_type(path)[0]
    response = Response(plain, mimetype=kind or "application/octet-stream")
    if request.accept_encodings["gzip"]:
        response.data, response.content_encoding = packed, "gzip"
    response.vary.add("Accept-Encoding")
    response.cache_control.public, response.cache_control.max_age = True, seconds
    response.set_etag(digest, weak=True)
    response.make_conditional(request)
    return response
