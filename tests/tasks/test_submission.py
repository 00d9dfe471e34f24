import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from counterparts.tasks import Unreadable, read_json

SCHEMA = {
    "type": "object",
    "required": ["rows"],
    "additionalProperties": False,
    "properties": {"rows": {"type": "array", "items": {"type": "integer"}}},
}
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=12,
)


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (" \n", "line 1: nothing was handed in"),
        ("Here is my plan", "line 1: not valid JSON: Expecting value (column 1)"),
        ('{"rows": [\n1\n2]}', "line 3: not valid JSON: Expecting ',' delimiter (column 1)"),
        ('{"rows": [1,\nNaN]}', "line 2: NaN is not a finite number"),
        ('{"rows": [1,\n\n-Infinity]}', "line 3: -Infinity is not a finite number"),
        ('{"rows": [1e999]}', "line 1: 1e999 is not a finite number"),
        ('{"rows": [' + "9" * 5000 + "]}", f"line 1: {'9' * 40} is not a finite number"),
        ('{"rows": [],\n"rows": []}', 'line 2: "rows" is already given on line 1'),
        ('{"rows": [],\n"row": 1}', "line 2: unknown key `row`; did you mean `rows`?"),
        ('{"rows": [1,\n2,\n"x"]}', "line 3: `rows`: 'x' is not of type 'integer'"),
        ('```json\n{"rows": [\r\ntrue]}\n```', "line 3: `rows`: True is not of type 'integer'"),
        ("\n{}", "line 2: 'rows' is a required property"),
        (json.dumps("x" * 9000), f"line 1: '{'x' * 59}... is not of type 'object'"),
        ("\n" + "[" * 100_000, "line 2: nested more than 32 levels deep"),
        (" " * 500_001, "line 1: longer than the limit of 500,000 characters"),
    ],
    ids=range(15),
)
def test_an_unreadable_submission_names_the_line(text, error):
    with pytest.raises(Unreadable) as raised:
        read_json(text, SCHEMA)
    assert str(raised.value) == error


@pytest.mark.parametrize(
    "text", ['\ufeff{"rows": [1]}', '{\r\n\t"rows": [1]\r\n}\r\n', '\n```json\n{"rows": [1]}\n```\n']
)
def test_a_file_as_it_is_really_saved(text):
    assert read_json(text, SCHEMA).data == {"rows": [1]}


@given(JSON)
def test_every_value_has_its_line(data):
    text = json.dumps(data, indent=1, ensure_ascii=False)
    read, lines = read_json(text, {}), text.split("\n")
    assert read.data == data
    for place, line in read.lines.items():
        value = data
        for step in place:
            value = value[step]
        assert json.dumps(value, indent=1, ensure_ascii=False).split("\n")[0] in lines[line - 1]


@given(st.text('{}[],:"\\\n1e-aN`'))
def test_any_text_is_read_or_refused(text):
    try:
        assert read_json(text, {}).data == json.loads(text.strip().strip("`"))
    except Unreadable as error:
        assert 1 <= error.line <= text.count("\n") + 1
