"""Saved replies as a file: JSON Lines, with a first line that says what it is and a last that counts them."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO

from pydantic import ValidationError
from sqlalchemy import select

from counterparts.errors import CounterpartsError
from counterparts.store.rows import ANSWER_JSON
from counterparts.store.store import Store
from counterparts.store.tables import replays

HEADER = {"counterparts": "replays", "format": 1}
MAX_LINE_BYTES = 64 * 2**20
_AT_ONCE = 500  # rows a transaction, so that a service on the same store never waits long


class BadReplays(CounterpartsError):
    """A file of replays can't be read."""


def export_replays(store: Store, file: BinaryIO, world: str | None = None) -> int:
    file.write(_line(HEADER))
    page = select(replays).order_by(replays.c.key).limit(_AT_ONCE)
    page = page if world is None else page.where(replays.c.world == world)
    count, last = 0, ""
    while True:
        with store.database.reading() as connection:
            rows = connection.execute(page.where(replays.c.key > last)).all()
        if not rows:
            file.write(_line({"count": count}))
            return count
        file.writelines(_line({"key": r.key, "world": r.world, "answer": json.loads(r.answer)}) for r in rows)
        count, last = count + len(rows), rows[-1].key


def import_replays(store: Store, path: Path) -> Counter[str]:
    """How many were `added`, were the `same` already, or `differ`: there the store's own reply stays."""
    if path.exists() and not path.is_file():
        raise BadReplays(f"{path}: not a regular file")
    for _ in _rows(path):  # the whole file is checked before any of it is saved
        pass
    counts, rows = Counter[str](), _rows(path)
    while batch := {row["key"]: row for row in islice(rows, _AT_ONCE)}:
        with store.database.transaction() as connection:
            held = connection.execute(select(replays).where(replays.c.key.in_(batch))).all()
            for row in held:
                ours, theirs = (
                    ANSWER_JSON.validate_json(a) for a in (row.answer, batch.pop(row.key)["answer"])
                )
                counts["same" if ours.speech.text == theirs.speech.text else "differ"] += 1
            if batch:
                new = [batch[key] for key in sorted(batch)]
                connection.execute(store.database.upsert(replays).on_conflict_do_nothing(), new)
                counts["added"] += len(new)
    return counts


def _rows(path: Path) -> Iterator[dict[str, str]]:
    count, stated = 0, None
    for index, (place, entry) in enumerate(_entries(path)):
        if index == 0 or "counterparts" in entry:  # files may be joined end to end
            _check_header(entry, place)
        elif entry.keys() == {"count"}:
            if (stated := entry["count"]) != count:
                raise BadReplays(f"{place}: the file counts {stated!r:.20} replays and holds {count}")
            count = 0
        else:
            count += 1
            yield _row(entry, place)
    if stated is None or count:
        raise BadReplays(f"{path}: the file is cut short: its last line, with the count, is missing")


def _entries(path: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    with path.open("rb") as file:
        for number, line in enumerate(iter(lambda: file.readline(MAX_LINE_BYTES + 1), b""), 1):
            if len(line) > MAX_LINE_BYTES:
                raise BadReplays(f"{path}:{number}: the line is over {MAX_LINE_BYTES // 2**20} MiB")
            if not line.strip():
                continue
            try:
                entry = json.loads(line.decode("utf-8-sig"))
            except (ValueError, RecursionError):
                entry = None
            if not isinstance(entry, dict):
                raise BadReplays(f"{path}:{number}: not a JSON object in UTF-8, as `replays export` writes")
            yield f"{path}:{number}", entry


def _check_header(entry: dict[str, Any], place: str) -> None:
    if entry.get("counterparts") != HEADER["counterparts"]:
        raise BadReplays(f"{place}: not a file that `replays export` wrote")
    if entry != HEADER:
        raise BadReplays(f"{place}: format {entry.get('format')!r:.20} is not 1, which this release reads")


def _row(entry: dict[str, Any], place: str) -> dict[str, str]:
    key, world = entry.get("key"), entry.get("world")
    if not (isinstance(key, str) and re.fullmatch("[0-9a-f]{64}", key)):
        raise BadReplays(f"{place}: `key` is not a replay key")
    if not (isinstance(world, str) and re.fullmatch("[^\0\ud800-\udfff]{1,255}", world)):
        raise BadReplays(f"{place}: `world` is not a world's name")
    try:
        answer = ANSWER_JSON.validate_json(json.dumps(entry.get("answer")))
    except ValidationError as error:
        first = error.errors()[0]
        raise BadReplays(
            f"{place}: `{'.'.join(map(str, ('answer', *first['loc'])))}`: {first['msg']}"
        ) from None
    return {"key": key, "world": world, "answer": ANSWER_JSON.dump_json(answer).decode()}


def _line(entry: dict[str, Any]) -> bytes:
    return json.dumps(entry).encode() + b"\n"
