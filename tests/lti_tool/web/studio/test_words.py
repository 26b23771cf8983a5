from importlib import import_module
from pathlib import Path

import pytest

from engine.formats import FORMATS
from evaluators.activity import Activity
from evaluators.schema import Evaluator
from lti_tool.authoring import shapes
from lti_tool.web.studio import outline, words

MODELS = [*(each.schema for each in FORMATS.values()), Evaluator, Activity]
FILES = sorted(Path(words.__file__).with_name("labels").glob("*.yaml"))

each_model = pytest.mark.parametrize("model", MODELS, ids=lambda model: model.__name__)
each_file = pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)


def properties(shape):
    for inner in [shape.item] if shape.item else shape.parts.values():
        if inner.owner:
            yield inner
        yield from properties(inner)


def place(shape):
    return f"{shape.owner.__module__}.{shape.owner.__name__}.{shape.name}"


def worded(model):
    root = shapes.of(model)
    fixed = [root.parts.get(name) for name in outline.FIXED]
    found = ((each, words.written_for(each)) for each in properties(root) if each not in fixed)
    return [(shape, written) for shape, written in found if written]


def choices(shape):
    """The values of a Literal, or the fixed keys of a mapping."""
    keys = (name for name, part in shape.parts.items() if not part.owner)
    return {*(shape.item or shape).options, *keys}


@each_model
def test_every_property_has_words(model):
    every = properties(shapes.of(model))
    assert {place(each) for each in every if not words.written_for(each)} == set()


@each_model
def test_every_option_has_a_name_and_every_name_an_option(model):
    named = ((shape, set(written.options) - {""}) for shape, written in worded(model))
    odd = {place(shape): choices(shape) ^ names for shape, names in named if choices(shape)}
    assert {at: names for at, names in odd.items() if names} == {}


@each_model
def test_every_list_of_records_says_what_one_is_called(model):
    lists = ((shape, written) for shape, written in worded(model) if shape.holds_records)
    assert {place(shape) for shape, written in lists if not written.one} == set()


@each_model
def test_every_top_level_property_is_in_one_section(model):
    root = shapes.of(model)
    placed = [name for page in outline.sections(root) for name in page.properties]
    assert sorted(placed) == sorted(root.parts.keys() - set(outline.FIXED))


@each_file
def test_no_entry_names_a_property_that_does_not_exist(file):
    stray = [
        (module, model, name)
        for (module, model, name), _ in words.entries(file.read_bytes())
        if (found := getattr(import_module(module), model)).__module__ != module
        or name not in found.model_fields
    ]
    assert stray == []


@each_file
def test_every_word_is_read_as_text(file):
    """YAML reads a bare Yes or 1 as something else, which cannot be translated or chosen."""
    for key, each in words.entries(file.read_bytes()):
        texts = [each.label, each.help, each.one, *each.options, *each.options.values()]
        assert all(isinstance(text, str) for text in texts), key


def test_no_property_is_worded_in_two_files():
    keys = [key for file in FILES for key, _ in words.entries(file.read_bytes())]
    assert {key for key in keys if keys.count(key) > 1} == set()
