from datetime import date, datetime, time, timedelta

import openpyxl
import pytest

from tests.records.reading import record_of, refusal_of, saved, text_of, with_part

SHEET = "xl/worksheets/sheet1.xml"
SHOWN = [
    (71, "0000", "0071"),
    ("0071", "@", "0071"),
    (0.1 + 0.2, "General", "0.3"),
    (4006381333931, "General", "4006381333931"),
    (1865, '"£"#,##0.00', "£1,865.00"),
    (2.675, "0.00", "2.68"),
    (1234.5, "#,##0.00\\ [$€-407]", "1,234.50 €"),
    (-1234, "#,##0;(#,##0)", "(1,234)"),
    (-5, '"£"0;[Red]"£"0', "-£5"),
    (-5, "0;[Red]0", "-5"),
    (0, '_-"£"* #,##0.00_-;\\-"£"* #,##0.00_-;_-"£"* "-"??_-;_-@_-', "£-"),
    (0.074, "0.0%", "7.4%"),
    (1850, '#,##0" kg"', "1,850 kg"),
    (1250000, '0.00,,"m"', "1.25m"),
    (6145550106, "[<=9999999]###-####;(###) ###-####", "(614) 555-0106"),
    (12345, "0.00E+00", "1.23E+04"),
    (2.75, "# ?/?", "2 3/4"),
    (True, "General", "TRUE"),
    (date(2026, 3, 4), "dd/mm/yyyy", "04/03/2026"),
    (date(2026, 3, 4), "mm-dd-yy", "4 March 2026"),
    (date(2026, 3, 4), "[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy", "Wednesday, March 04, 2026"),
    (datetime(2026, 3, 4, 14, 5), "d-mmm-yy h:mm AM/PM", "4-Mar-26 2:05 PM"),
    (time(8, 30), "hh:mm", "08:30"),
    (timedelta(hours=37, minutes=30), "[h]:mm", "37:30"),
]


def book_of(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


def test_values_are_read_as_shown():
    book = book_of(["Case", "Value"], *[["x", value] for value, _, _ in SHOWN])
    for row, (_, number_format, _) in enumerate(SHOWN, 2):
        book.active.cell(row, 2).number_format = number_format
    rows = record_of("a.xlsx", saved(book)).passages
    assert [row.text for row in rows] == [f"x | {text}" for _, _, text in SHOWN]


def test_each_visible_sheet_is_read_and_what_is_hidden_is_reported():
    book = book_of(["Price list"], [], ["Item", "Cost", "Price"], ["Clay", 1, 2], ["Old", 3, 4])
    book.active.title = "Prices"
    book.active.column_dimensions["B"].hidden = book.active.row_dimensions[5].hidden = True
    hours = book.create_sheet("Hours")
    for row in [["Team", "Name"], ["Glaze", "Bo"], [None, "Al"]]:
        hours.append(row)
    hours.merge_cells("A2:A3")
    book.create_sheet("Empty")
    book.create_sheet("Key").append(["secret"])
    book["Key"].sheet_state = "hidden"
    assert text_of("a.xlsx", saved(book)) == (
        "A\n\nPrices: Price list\nItem | Price\nClay | 2\n\nHours\nTeam | Name\nGlaze | Bo\nGlaze | Al"
    )
    assert record_of("a.xlsx", saved(book)).warnings == (
        "sheet Key is hidden, and is not read",
        "sheet Prices has hidden or filtered rows or columns, which are not read",
    )


def test_a_formula_gives_its_saved_result_or_a_refusal():
    data = saved(book_of(["Item", "Total"], ["Clay", "=2*3"]))

    def with_result(result):
        return with_part(data, SHEET, lambda xml: xml.replace(b"<v></v>", result).replace(b"<v/>", result))

    assert text_of("a.xlsx", with_result(b"<v>6</v>")) == "A\n\nItem | Total\nClay | 6"
    for unworked in (data, with_result(b"<v>0</v>")):
        assert refusal_of("a.xlsx", unworked).startswith(
            "the formula in cell B2 of sheet Sheet has no saved result"
        )


def test_wrong_dimensions_and_a_huge_merged_range_do_no_harm():
    def edit(xml):
        merge = b'</sheetData><mergeCells><mergeCell ref="C1:XFD1048576"/></mergeCells>'
        return xml.replace(b'"A1:B2"', b'"A1:A1"').replace(b"</sheetData>", merge)

    data = with_part(saved(book_of(["Item", "Kg"], ["Clay", 5])), SHEET, edit)
    assert text_of("a.xlsx", data) == "A\n\nItem | Kg\nClay | 5"


@pytest.mark.parametrize(
    ("spoil", "refusal"),
    [
        (lambda data: data[:-200], "is damaged, or is not a .xlsx file"),
        (lambda data: b"Item,Kg\n", "is damaged, or is not a .xlsx file"),
        (lambda data: b"\xd0\xcf\x11\xe0" + data, "has a password or is in an older format"),
        (
            lambda data: with_part(data, SHEET, lambda xml: xml + b" " * 2**26),
            "unpacks to more than the limit",
        ),
        (
            lambda data: with_part(data, SHEET, lambda xml: b'<!DOCTYPE a [<!ENTITY a "b">]>' + xml),
            "defines XML",
        ),
    ],
)
def test_damaged_files_and_bombs_are_refused(spoil, refusal):
    assert refusal_of("a.xlsx", spoil(saved(book_of(["Clay", 5])))).startswith(refusal)
