import json

import pytest

from engine import files
from engine.errors import ContentError
from evaluators import contents
from tests.support.cases import PATHS, case

SOURCE = PATHS["wrong-parcels"].read_text(encoding="utf-8")


@pytest.fixture
def read(tmp_path):
    def read(content, name="case.yaml"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return contents.read(path)

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_saved_on_windows_read_like_clean_ones(read, encoding):
    assert read(SOURCE.replace("\n", "\r\n").encode(encoding)) == case()
    assert read(json.dumps(files.dump(case())).encode(encoding), "CASE.JSON") == case()


@pytest.mark.parametrize("title", ["No", "9:30", "2027-01-02", "1.50", "010"])
def test_text_that_yaml_would_take_for_something_else_stays_text(read, title):
    assert read(SOURCE.replace("title: The wrong parcels", f"title: {title}")).title == title


@pytest.mark.parametrize(
    ("content", "named"),
    [
        ("", "kind: scenario"),
        ("kind: scenario\nformat: opera", "`format` must be one of"),
        (SOURCE + "\ngaurd: 2", "gaurd: Nothing has this name"),
        (SOURCE + "\nguard: 0", "guard is given twice"),
        (SOURCE + "\nmax_turns: many", "max_turns: Give a whole number"),
        (SOURCE + "\npass_threshold: .nan", "pass_threshold"),
        (SOURCE.replace("valid_open", "valid_opne", 1), "No behaviour is called “valid_opne”"),
        ("kind: [scenario", "line 1"),
        ("a: " + "[" * 50 + "]" * 50, "nested more than"),
        ("title: " + "x" * files.MAX_TEXT, "longer than"),
        (f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 2000}]", "holds more than"),
        ("a: &a [*a]", "Circular"),
        (
            "a0: &a0 [x, x]\n"
            + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60)),
            "holds more than",
        ),
    ],
    ids=lambda value: value[-24:],
)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(read, content, named):
    with pytest.raises(ContentError, match=r"case\.yaml") as refusal:
        read(content)
    assert named in str(refusal.value)


@pytest.mark.parametrize("content", ['{"id": 1, "id": 2}', "{", b"\xff\x00\xfe"], ids=len)
def test_bad_json_is_refused(read, content):
    with pytest.raises(ContentError):
        read(content, "case.json")


@pytest.mark.parametrize(
    ("start", "times", "named"),
    [("[", 100_000, "nested more"), ("[],", 200_000, "holds more"), (" " * 1000, 80_001, "larger")],
    ids=["deep", "vast", "large"],
)
def test_json_past_a_limit_is_refused_before_it_is_built(read, start, times, named):
    with pytest.raises(ContentError, match=named):
        read("[" + start * times, "case.json")
