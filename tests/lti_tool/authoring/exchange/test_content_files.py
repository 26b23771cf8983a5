import json
from base64 import b64encode
from copy import deepcopy

import pytest
import yaml
from hypothesis import given, settings
from jsonschema import Draft202012Validator

from config import example_files
from engine import files
from engine.content import asset_id
from engine.errors import ContentError
from evaluators import contents
from lti_tool.authoring.exchange import incoming
from lti_tool.authoring.exchange.outgoing import WRITERS
from lti_tool.authoring.exchange.schema import json_schema
from tests.support.exchange import awkward
from tests.support.simulation import EXAMPLE
from tests.support.work import NOTE

formats = pytest.mark.parametrize("form", ["json", "yaml"])


def there_and_back(document, form):
    return incoming.from_file(f"file.{form}", WRITERS[form](document))


@formats
def test_every_example_comes_back_as_it_went(form):
    for path in example_files():
        document = files.dump(contents.read(path))
        assert there_and_back(document, form).as_new() == [document]


@formats
@settings(deadline=None)
@given(text=awkward.filter(lambda text: "\0" not in text))
def test_any_text_and_any_asset_comes_back_as_it_went(form, text):
    document, data = deepcopy(EXAMPLE), text.encode()
    document["actions"][0]["widget"] = text
    document["criteria"][0]["guidance"] = text * 20
    document["references"] = [{"title": "Notes", "file": asset_id(data)}]
    back = there_and_back(document | {"assets": {asset_id(data): b64encode(data).decode()}}, form)
    assert (back.as_new(), back.assets) == ([document], {asset_id(data): data})


def test_an_asset_must_have_the_digest_of_its_bytes_as_its_id():
    with pytest.raises(ContentError, match=f"assets.*{asset_id(b'one')}"):
        there_and_back(NOTE | {"assets": {asset_id(b"one"): b64encode(b"two").decode()}}, "json")


def test_a_file_put_in_a_draft_keeps_its_id_and_kind():
    file = there_and_back(NOTE | {"id": "other", "title": "New"}, "yaml")
    assert file.put_in(NOTE) == NOTE | {"title": "New"}
    with pytest.raises(ContentError, match="another kind"):
        file.put_in(EXAMPLE)


def test_the_schema_accepts_the_examples_as_written_and_as_exported_and_not_a_misspelling():
    Draft202012Validator.check_schema(schema := json.loads(json.dumps(json_schema())))
    validator = Draft202012Validator(schema)
    for path in example_files():
        validator.validate(written := yaml.safe_load(path.read_bytes()))
        validator.validate(files.dump(contents.read(path)) | {"assets": {asset_id(b""): ""}})
        assert not validator.is_valid(written | {"titel": "x"})
