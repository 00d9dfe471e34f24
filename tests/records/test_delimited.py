import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.records.reading import record_of, refusal_of, text_of

CLEAN = "Code,Item,Price\n0071,Clay,12.50\n0072,No,3\n"
TABLE = "Code | Item | Price\n0071 | Clay | 12.50\n0072 | No | 3"
SAME = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";"),
    "tabs in UTF-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "pasted from a chat": f"```csv\n{CLEAN}```\n",
    "pipes": CLEAN.replace(",", "|"),
    "sep line": "\ufeffsep=;\r\n" + CLEAN.replace(",", ";"),
    "empty rows": "\n,,\n" + CLEAN.replace("\n", "\n,,\n\n"),
    "empty columns": "".join(f",{line},,\n" for line in CLEAN.splitlines()),
    "spaces and quotes": 'Code, Item, Price\n"0071" , "Clay", 12.50\n="0072",No ,3',
}


@pytest.mark.parametrize("content", SAME.values(), ids=SAME)
def test_files_as_people_save_them_read_like_the_clean_one(content):
    assert text_of("stock.csv", content) == f"Stock\n\n{TABLE}"


@pytest.mark.parametrize("above", ["Price list\nPrinted:,3 May\n\n", "Price list,,\nPrinted:,3 May,\n,,\n"])
def test_title_rows_are_not_the_header(above):
    assert text_of("a.csv", above + CLEAN) == f"Price list\n\nPrinted: | 3 May\n\n{TABLE}"


@pytest.mark.parametrize(
    ("content", "rows"),
    [
        (
            "Item;Price, net\nClay;1.234,50\nSlip;3,5",
            [("Item | Price, net", "Clay | 1.234,50"), ("Item | Price, net", "Slip | 3,5")],
        ),
        ("Price\n1,5\n2,75", [("Price", "1,5"), ("Price", "2,75")]),
        ("Item,Mass,Cost\n,kg,£\nClay,5,9", [("Item | Mass (kg) | Cost (£)", "Clay | 5 | 9")]),
        (
            "Stock,,Cost,\nItem,Kg,Net,Tax\nClay,5,9,1",
            [("Stock Item | Stock Kg | Cost Net | Cost Tax", "Clay | 5 | 9 | 1")],
        ),
        ("Clay,12\nSlip,3", [("", "Clay | 12"), ("", "Slip | 3")]),
        ("Item,2025,2026\nClay,12,14", [("Item | 2025 | 2026", "Clay | 12 | 14")]),
        ('Item,Note,Size\n12" bat,,"a\nb|c"', [("Item | Note | Size", '12" bat |  | "a b|c"')]),
        (
            ",2025,,2026,\nItem,In,Out,In,Out\nClay,1,2,3,4",
            [("Item | 2025 In | 2025 Out | 2026 In | 2026 Out", "Clay | 1 | 2 | 3 | 4")],
        ),
        ("Item,Kg\nClay,5\n\nName,Hours\nBo,8", [("Item | Kg", "Clay | 5"), ("Name | Hours", "Bo | 8")]),
        (
            "Item,Kg\nClay,5\n\nSlip,n/a\nGrog,8",
            [("Item | Kg", row) for row in ("Clay | 5", "Slip | n/a", "Grog | 8")],
        ),
        (
            "Item,Kg\nClay,5\n\nSlip,ask Bo\n\nGrog,8",
            [("Item | Kg", row) for row in ("Clay | 5", "Slip | ask Bo", "Grog | 8")],
        ),
    ],
)
def test_each_row_stands_under_its_own_header(content, rows):
    assert [(passage.header, passage.text) for passage in record_of("a.csv", content).passages] == rows


@pytest.mark.parametrize(
    ("content", "refusal"),
    [
        ("Item,Price\nClay,5\nKiln,£1,865\n", "3: this row has 3 cells, but the header on line 1 has 2"),
        ("Item,Price\nKiln,£1,865\n", "2: this row has 3 cells, but the header on line 1 has 2"),
        (
            "Item,Price\nClay,5,50\nSlip,3,25\nGrog,1,75\n",
            "2: this row has 3 cells, but the header on line 1 has 2",
        ),
        (
            "Item,Price,Note\nClay,5,ok\nKiln,£1,865,\n",
            "3: this row has 4 cells, but the header on line 1 has 3",
        ),
        ('Item,Price\n"Clay,5\nKiln,6\n', "2: a quote opens here and is not closed"),
        ('Item,Price\n"Clay,5\n"Kiln",6\n', "2: a quote opens here and is not closed"),
    ],
)
def test_a_row_that_would_be_misread_is_refused(content, refusal):
    assert refusal_of("a.csv", content).startswith(refusal)


CELLS = st.sampled_from(["0071", "1,5", "a;b", 'say "hi"', "£1,865.00", "No", "03/03/2026", "x, y, z"])


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(st.tuples(CELLS, CELLS, CELLS), min_size=1, max_size=6), st.sampled_from(",;\t"))
def test_what_a_csv_writer_wrote_is_read_back(rows, separator):
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows([("A", "B", "C"), *rows])
    passages = record_of("a.csv", file.getvalue()).passages
    assert [(row.header, row.text) for row in passages] == [("A | B | C", " | ".join(row)) for row in rows]
