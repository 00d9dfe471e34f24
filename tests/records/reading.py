import io
import tempfile
import zipfile
from pathlib import Path

import pytest

from counterparts.errors import WorldError
from counterparts.records import read_records
from counterparts.records.reading_out import full_text
from tests.support import write_files


def record_of(name, content):
    with tempfile.TemporaryDirectory() as folder:
        root = write_files(Path(folder), {name: content})
        (record,) = read_records(root, root)
    return record


def text_of(name, content):
    return full_text(record_of(name, content))


def parts_of(name, content):
    return [(passage.part, passage.text) for passage in record_of(name, content).passages]


def refusal_of(name, content):
    with pytest.raises(WorldError) as raised:
        record_of(name, content)
    (problem,) = raised.value.problems
    assert problem.file.name == name
    return f"{problem.line}: {problem.cause}" if problem.line else problem.cause


def saved(document):
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def with_part(archive, name, edit):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(archive)) as old, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new:
        for entry in old.namelist():
            new.writestr(entry, edit(old.read(entry)) if entry == name else old.read(entry))
    return file.getvalue()
