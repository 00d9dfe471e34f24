"""A file's bytes as text, in the encodings that people save."""

import codecs
from pathlib import Path

from counterparts.errors import Problem, WorldError


def read_bytes(path: Path, max_bytes: int) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise WorldError(Problem(path, None, "is not a plain file"))
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
    except OSError as error:
        raise WorldError(Problem(path, None, f"can't be read: {error.strerror}")) from None
    if len(data) > max_bytes:
        raise WorldError(Problem(path, None, f"is larger than the limit of {max_bytes // 2**20} MB"))
    return data


def read_text(path: Path, max_bytes: int) -> str:
    return decode(read_bytes(path, max_bytes), path)


def decode(data: bytes, path: Path) -> str:
    """Text with `\\n` line ends and no byte-order mark."""
    utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ["utf-16"] if utf16 else ["utf-8-sig", "cp1252"]:
        try:
            return data.decode(encoding).replace("\r\n", "\n").replace("\r", "\n")
        except UnicodeDecodeError:
            continue
    raise WorldError(Problem(path, None, "is not text in a known encoding; save it as UTF-8"))
