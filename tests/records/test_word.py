import docx
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from tests.records.reading import refusal_of, saved, text_of


def with_xml(xml):
    document = docx.Document()
    for block in reversed(parse_xml(f"<w:body {nsdecls('w')}>{xml}</w:body>")):
        document.element.body.insert(0, block)
    return document


def run(text, style=""):
    return f'<w:r><w:rPr>{style}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def test_headings_lists_tables_and_margins_come_in_order():
    document = docx.Document()
    document.add_heading("Service terms", 0)
    document.add_paragraph("Call first.", "List Number")
    document.add_paragraph("Pay after.", "List Number")
    document.add_heading("Prices", 1)
    table = document.add_table(3, 2)
    for (row, column), text in {
        (0, 0): "Job",
        (0, 1): "Cost",
        (1, 0): "Burner",
        (1, 1): "£5",
        (2, 1): "£7",
    }.items():
        table.cell(row, column).text = text
    table.cell(1, 0).merge(table.cell(2, 0))
    document.add_paragraph("Plus VAT.", "List Bullet")
    document.sections[0].footer.paragraphs[0].text = "Page 1 of 2"
    document.sections[0].header.paragraphs[0].text = "Ref K-0071"
    assert text_of("a.docx", saved(document)) == (
        "Service terms\n\n1. Call first.\n2. Pay after.\n\n"
        "Prices\nJob | Cost\nBurner | £5\nBurner | £7\n\n- Plus VAT.\n\nRef K-0071"
    )


def test_text_is_read_as_seen_with_changes_accepted():
    document = with_xml(
        f"<w:p>{run('Now ')}<w:del><w:r><w:delText>£9</w:delText></w:r></w:del><w:ins>{run('£5')}</w:ins>"
        f"{run(' secret', '<w:vanish/>')}{run(', was ')}{run('£7', '<w:strike/>')}</w:p>"
        f"<w:sdt><w:sdtContent><w:p>{run('10')}"
        + run("2", '<w:vertAlign w:val="superscript"/>')
        + f"<w:r><w:pict><w:txbxContent><w:p>{run('Boxed.')}</w:p></w:txbxContent></w:pict></w:r>"
        "</w:p></w:sdtContent></w:sdt>"
    )
    assert text_of("a.docx", saved(document)) == "A\n\nNow £5, was ~~£7~~\n\n10^2\n\nBoxed."


def test_a_footnote_stands_where_it_is_cited():
    document = with_xml(f'<w:p>{run("It is £5")}<w:r><w:footnoteReference w:id="2"/></w:r></w:p>')
    note = f'<w:footnote w:id="2"><w:p>{run("Plus VAT")}</w:p></w:footnote>'
    notes = f"<w:footnotes {nsdecls('w')}>{note}</w:footnotes>"
    name = docx.opc.packuri.PackURI("/word/footnotes.xml")
    part = docx.opc.part.Part(name, docx.opc.constants.CONTENT_TYPE.WML_FOOTNOTES, notes.encode())
    document.part.relate_to(part, docx.opc.constants.RELATIONSHIP_TYPE.FOOTNOTES)
    assert text_of("a.docx", saved(document)) == "A\n\nIt is £5 [Note: Plus VAT]"


def test_clauses_get_the_numbers_that_word_shows():
    levels = [("decimal", "%1."), ("decimal", "%1.%2"), ("lowerRoman", "(%3)")]
    rules = "".join(
        f'<w:lvl w:ilvl="{level}"><w:start w:val="1"/>'
        f'<w:numFmt w:val="{style}"/><w:lvlText w:val="{text}"/></w:lvl>'
        for level, (style, text) in enumerate(levels)
    )
    clause = (
        '<w:p><w:pPr><w:numPr><w:ilvl w:val="{}"/><w:numId w:val="90"/></w:numPr></w:pPr>'
        + run("x")
        + "</w:p>"
    )
    document = with_xml("".join(map(clause.format, [0, 1, 1, 2, 2, 0, 1])))
    numbering = document.part.numbering_part.element
    numbering.append(parse_xml(f'<w:abstractNum {nsdecls("w")} w:abstractNumId="90">{rules}</w:abstractNum>'))
    numbering.append(parse_xml(f'<w:num {nsdecls("w")} w:numId="90"><w:abstractNumId w:val="90"/></w:num>'))
    assert text_of("a.docx", saved(document)).split()[1::2] == [
        "1.",
        "1.1",
        "1.2",
        "(i)",
        "(ii)",
        "2.",
        "2.1",
    ]


def test_refusals():
    picture = '<w:p><w:r><w:drawing><a:blip xmlns:a="urn:drawing"/></w:drawing></w:r></w:p>'
    assert refusal_of("a.docx", saved(with_xml(picture))).startswith("holds pictures but no text")
    assert refusal_of("a.docx", saved(with_xml("<w:altChunk/>"))).startswith("holds text pasted in")
    assert refusal_of("a.docx", saved(docx.Document())[:5000]).startswith("is damaged")
