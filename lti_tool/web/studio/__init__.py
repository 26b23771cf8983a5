"""The Studio, where designers make content. Each module's `blueprint` is one part of it."""

from importlib import import_module
from pkgutil import iter_modules

from flask import Blueprint

blueprint = Blueprint("studio", __name__, url_prefix="/studio")

for _found in iter_modules(__path__):
    if _part := getattr(import_module(f"{__name__}.{_found.name}"), "blueprint", None):
        blueprint.register_blueprint(_part)
