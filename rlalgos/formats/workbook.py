"""The cells of an Excel workbook, as the text that a CSV file would hold."""

import io
from collections.abc import Iterator

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from rlalgos.errors import InputError
from rlalgos.formats.files import check_unpacked_size

MOST_CELLS = 20_000_000


def visible_sheets(data: bytes) -> Iterator[tuple[str, list[list[str]]]]:
    """Each sheet's name and rows. Empty rows stay, so that a line's number is its row's."""
    check_unpacked_size(data)
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for sheet in book.sheets_metadata:
            if (sheet.typ, sheet.visible) == (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible):
                yield sheet.name, _rows(book.get_sheet_by_name(sheet.name, load_merged_cells=True))
    except CalamineError as error:
        raise InputError(f"this cannot be read as an .xlsx workbook: {error}") from None


def _rows(sheet: CalamineSheet) -> list[list[str]]:
    if (sheet.total_height + 1) * (sheet.total_width + 1) > MOST_CELLS:
        raise InputError(f"the sheet {sheet.name} spans over {MOST_CELLS:,} cells, which is the limit")
    rows = [[*map(_text, row)] for row in sheet.to_python(skip_empty_area=False, preserve_errors=True)]
    for (top, left), (bottom, right) in sheet.merged_cell_ranges:  # such as a state, beside all of its rows
        if left == right and left <= sheet.total_width:
            for row in rows[top + 1 : bottom + 1]:
                row[left] = rows[top][left]
    return rows


def _text(value: object) -> str:
    if isinstance(value, float):
        return repr(value).removesuffix(".0")  # the state 1 is not called 1.0
    return value.value if isinstance(value, CellError) else " ".join(str(value).splitlines())
