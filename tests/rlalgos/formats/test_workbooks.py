import datetime

import pytest
from openpyxl import Workbook

import rlalgos
from rlalgos import InputError

TITLES = ["state", "action", "next_state", "probability", "reward"]
MODEL = [TITLES, [1, "stay", 1, 1, 1], [1, "go", 2, 1, 0], [2, "stay", 2, 1, 3]]


@pytest.fixture
def save(tmp_path):
    def save_sheets(merged=(), **sheets):
        book = Workbook()  # its first sheet stays empty
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            for row in rows:
                sheet.append(row)
            for cells in merged:
                sheet.merge_cells(cells)
        book.save(path := tmp_path / f"{'-'.join(sheets)}.xlsx")
        return path

    return save_sheets


def test_the_one_sheet_with_a_problem_is_read_and_named(save):
    solution = rlalgos.solve(save(About=[["By the planning team"], ["Year", 2026]], Model=MODEL), 0.5)
    assert solution.values == pytest.approx({"1": 3, "2": 6})
    assert solution.mdp.notes == ("Only the sheet Model was read, and not About.",)


def test_of_two_problems_one_has_to_be_named(save):
    path = save(Now=MODEL, Later=MODEL[:2])
    with pytest.raises(InputError, match=r"each of the sheets Now, Later could be meant.*problem\.sheet"):
        rlalgos.solve(path, 0.5)
    assert rlalgos.solve(path, 0.5, sheet="Later").values == pytest.approx({"1": 2})


def test_a_merged_cell_holds_for_all_its_rows(save):
    assert rlalgos.solve(save(merged=["A2:A3"], Model=MODEL), 0.5).values == pytest.approx({"1": 3, "2": 6})


def test_a_policy(save):
    policy = save(Policy=[["State", "Action"], [1, "stay"]])
    assert rlalgos.evaluate(save(Model=MODEL), policy, 0.5).metrics["gap"] == pytest.approx(1)


@pytest.mark.parametrize("cell", ["#DIV/0!", datetime.date(2026, 1, 3)])
def test_what_excel_made_of_a_number_is_refused_with_its_row(save, cell):
    with pytest.raises(InputError, match=f"line 4: the probability '{cell}.*' is not a number"):
        rlalgos.solve(save(Model=[["Plan"], [], TITLES, [1, "go", 1, cell, 0]]), 0.5)
    with pytest.raises(InputError, match=f"line 2: '{cell}.*' is not a probability"):
        rlalgos.solve(save(Chain=[[0.5, 0.5, 0], [0, 1, cell], [0, 0, 1]]))


def test_a_broken_or_vast_workbook_is_refused(write, save):
    with pytest.raises(InputError, match=r"cannot be read as an \.xlsx workbook"):
        rlalgos.solve(write("a.xlsx", "state,action"))
    with pytest.raises(InputError, match="limit"):
        rlalgos.solve(save(Far=[[1], *[[]] * 2000, {"XFD": 1}]))


def test_a_merged_wall_is_a_whole_wall(save):
    with pytest.raises(InputError, match="no path"):
        rlalgos.solve(save(merged=["A2:C2"], Maze=[["S", None, "#"], ["#"], ["G"]]))
