import io

from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

PICTURE = b"q 500 0 0 700 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q"


def names(**entries):
    return DictionaryObject(
        {NameObject(f"/{key}"): NameObject(v) if type(v) is str else v for key, v in entries.items()}
    )


def drawn(*pieces):
    return "\n".join(f"BT /F 10 Tf {x} {y} Td ({text}) Tj ET" for x, y, text in pieces).encode("cp1252")


def pdf_of(*pages, edit=None):
    writer = PdfWriter()
    font = names(Type="/Font", Subtype="/Type1", BaseFont="/Helvetica", Encoding="/WinAnsiEncoding")
    for drawing in pages:
        page = writer.add_blank_page(595, 842)
        page[NameObject("/Resources")] = names(Font=names(F=font))
        stream = DecodedStreamObject()
        stream.set_data(drawing)
        page.replace_contents(stream.flate_encode())
    if edit:
        edit(writer)
    file = io.BytesIO()
    writer.write(file)
    return file.getvalue()
