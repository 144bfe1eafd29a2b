"""The cells of an Excel workbook, as the text that a CSV file would hold."""

import io
from collections.abc import Iterator, Sequence

import numpy as np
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
    if not sheet.end:
        return []
    ends = [sheet.end, *(end for _, end in sheet.merged_cell_ranges)]
    height, width = (max(places) + 1 for places in zip(*ends, strict=True))
    if height * width > MOST_CELLS:
        raise InputError(f"the sheet {sheet.name} spans over {MOST_CELLS:,} cells, which is the limit")
    cells = np.full((height, width), "", object)
    rows: Sequence[Sequence[object]] = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    for row, values in enumerate(rows):
        cells[row, : len(values)] = [*map(_text, values)]
    for (top, left), (bottom, right) in sheet.merged_cell_ranges:
        if left == right or len(cells[top, left]) == 1:  # a state beside all of its rows, or a wall, but not a title
            cells[top : bottom + 1, left : right + 1] = cells[top, left]
    return list(cells.tolist())


def _text(value: object) -> str:
    if isinstance(value, float):
        return repr(value).removesuffix(".0")  # the state 1 is not called 1.0
    return value.value if isinstance(value, CellError) else " ".join(str(value).splitlines())
