"""What a row of a table in a message asks for."""

import re
from dataclasses import dataclass
from itertools import zip_longest

from counterparts.router.clauses import names_subject
from counterparts.router.language import Language
from counterparts.router.layout import Block

_BLANK_CELL = re.compile(r"[\W_]*|tb[cd]|n/?a", re.IGNORECASE)
_WORDED = re.compile(r"[^\W\d]{2}")


@dataclass(frozen=True)
class Row:
    asks: tuple[str, ...] = ()
    subject: str = ""
    notes: str = ""
    columns_to_fill: tuple[str, ...] = ()  # those that name a subject
    is_question: bool = False


def read_row(block: Block, language: Language, *, all_wanted: bool, advice: bool) -> Row:
    """A row asks where it holds a question, has a cell to fill in, or stands in a table of wants."""
    cells = list(zip_longest(block.columns, block.cells, fillvalue=""))
    blank = [column for column, cell in cells if _BLANK_CELL.fullmatch(cell)]
    worded = [
        (column, cell)
        for column, cell in cells
        if _WORDED.search(cell) and not _BLANK_CELL.fullmatch(cell) and not language.has("why_column", column)
    ]
    labels = [cell for _, cell in worded]
    if questions := tuple(cell for cell in labels if cell.endswith("?")):
        return Row(questions, notes=" ".join(c for c in labels if c not in questions), is_question=True)
    to_fill = tuple(column for column in blank if names_subject(column, language))
    if wanted := tuple(cell for column, cell in worded if language.has("wants_column", column)):
        return Row(wanted, subject="" if labels[0] in wanted else labels[0], columns_to_fill=to_fill)
    has_gap = any(
        not cell.strip("_?.… ") or cell.isalpha() for _, cell in cells if _BLANK_CELL.fullmatch(cell)
    )
    if not (has_gap or all_wanted or len(cells) == 1 or not (block.columns or advice)):
        return Row()
    if not block.columns:
        return Row(tuple(labels))
    notes = " ".join(cell for cell in labels[1:] if " " in cell and not any(map(str.isdigit, cell)))
    return Row(tuple(labels[:1]), notes=notes, columns_to_fill=to_fill)
