import inspect
import json
import xml.etree.ElementTree as ET

import numpy as np
import pytest
from samples import CLASH, EMPTY, INKALA, UNSOLVABLE

import hanbeon
from hanbeon import Puzzle


def test_a_puzzle_is_a_value(puzzle, killer):
    titled = Puzzle({"givens": INKALA, "title": "It's"})
    played = puzzle.place(*puzzle.hint()[-1].place[0]).eliminate(9, 9, 1)
    for each in [puzzle, killer, titled, played, hanbeon.generate("easy", 1, variant="6x6")]:
        again = eval(repr(each))
        assert again == each
        assert hash(again) == hash(each)
    assert len({puzzle, played, titled, Puzzle(INKALA), killer, Puzzle(str(killer))}) == 6
    assert sorted(map(Puzzle, [INKALA, CLASH, EMPTY])) == list(map(Puzzle, [EMPTY, CLASH, INKALA]))
    assert puzzle != str(puzzle)
    with pytest.raises(AttributeError):
        puzzle.size = 4


def test_the_order_of_moves_does_not_matter():
    empty = Puzzle(EMPTY)
    one = empty.place(1, 1, 1).place(2, 2, 2).eliminate(9, 9, 1).eliminate(8, 8, 1)
    other = empty.eliminate(8, 8, 1).place(2, 2, 2).eliminate(9, 9, 1).place(1, 1, 1)
    assert one == other == other.eliminate(8, 8, 1)


def test_ids_are_plain_strings(puzzle):
    ids = [puzzle.grade().level, puzzle.hint()[-1].technique]
    assert json.dumps(ids) == '["hard", "hidden-single"]'
    assert ids[0] in hanbeon.LEVELS
    assert ids[1] in hanbeon.TECHNIQUES


def test_arrays_go_in_and_out(puzzle, killer):
    square = np.asarray(puzzle)
    assert square.shape == (9, 9)
    assert Puzzle(square) == Puzzle(square.ravel().tolist()) == puzzle
    assert Puzzle(np.asarray(killer), rules=killer) == killer
    assert Puzzle(np.zeros((16, 16), int)).variant == "16x16"
    assert Puzzle(square, rules="x").variant == "x"
    assert not puzzle.candidates()[square > 0].any()


@pytest.mark.parametrize("call", ["solve", "grade", "rate", "hint", "explain", "trace"])
@pytest.mark.parametrize(
    ("line", "error", "message"),
    [
        (CLASH, hanbeon.InvalidError, "two 5s in row 1: r1c1 and r1c2"),
        (UNSOLVABLE, hanbeon.NoSolutionError, "no solution"),
        (EMPTY, hanbeon.MultipleSolutionsError, "more than one solution"),
    ],
)
def test_a_flaw_is_named(call, line, error, message):
    with pytest.raises(error, match=message):
        getattr(Puzzle(line), call)()


def test_counting_and_any_solution():
    assert Puzzle(UNSOLVABLE).count() == 0
    assert Puzzle(EMPTY).count(limit=np.int8(5)) == 5
    assert Puzzle("." * 16, rules="4x4").count() == 288
    assert Puzzle(EMPTY).solve(first=True).count() == 1


def test_rules_in_prose_are_a_suspect():
    with pytest.raises(hanbeon.MultipleSolutionsError, match="rules text may carry further rules"):
        Puzzle({"givens": EMPTY, "rules_text": "Primes are friendly."}).solve()


def test_what_is_not_for_a_variant(killer):
    for call in [killer.rate, killer.canonical, lambda: hanbeon.convert(killer, "line")]:
        with pytest.raises(hanbeon.UnsupportedError):
            call()


def test_a_hint_names_mistakes(puzzle):
    mark = puzzle.hint()[-1].place[0]
    hint = puzzle.eliminate(*mark).hint()
    assert (len(hint), hint.mistakes) == (0, (mark,))
    with pytest.raises(IndexError, match=f"row {mark.row}"):
        hint[-1]


def test_a_hint_without_steps_is_false(puzzle):
    hint = puzzle.hint()
    spoilt = puzzle.eliminate(*hint[-1].place[0]).hint()
    assert (bool(hint), bool(spoilt), spoilt.mistakes) == (True, False, hint[-1].place)


def test_verify_turns_down_a_forged_step(puzzle, tmp_path):
    assert hanbeon.verify(puzzle.hint())
    assert not hanbeon.verify(puzzle.hint().to_json())
    assert hanbeon.verify(puzzle.hint().to_json(), partial=True) == hanbeon.verify(puzzle.hint())
    document = json.loads(puzzle.explain().to_json())
    (tmp_path / "path.json").write_text(json.dumps(document), "utf-16")
    assert hanbeon.verify(tmp_path / "path.json")
    document["steps"][2]["place"][0][2] = document["steps"][2]["place"][0][2] % 9 + 1
    found = hanbeon.verify(document)
    assert isinstance(found, hanbeon.Verification)
    assert (bool(found), found.checked, found.bad_step) == (False, 2, 3)
    assert not hanbeon.verify("\ud800{")


def test_pictures_keep_text_as_text_and_leave_a_notebook_alone(puzzle):
    title = "<script>alert(1)</script> & co"
    pictures = [Puzzle({"givens": INKALA, "title": title}), puzzle, puzzle.hint()[0]]
    trees = [ET.fromstring(each._repr_svg_()) for each in pictures]
    assert trees[0].findtext("{*}title") == title
    outlines = {}
    for element in (element for tree in trees for element in tree.iter()):
        assert not element.tag.endswith(("script", "style"))
        assert "class" not in element.attrib
        if name := element.get("id"):
            assert outlines.setdefault(name, element.attrib) == element.attrib
    assert outlines
    assert Puzzle(CLASH)._repr_svg_() is None


@pytest.mark.parametrize(
    "value", [-1, 0, 2**64, -(10**5000), 1.5, True, "\ud800", "", b"1", [], object()], ids=type
)
def test_bad_arguments_are_named(puzzle, value):
    calls = {
        "level": lambda: hanbeon.generate(value, 1),
        "number": lambda: hanbeon.generate("easy", value),
        "variant": lambda: hanbeon.generate("easy", 1, variant=value),
        "needs": lambda: hanbeon.generate(needs=value),
        "limit": lambda: puzzle.count(limit=value),
        "language": lambda: puzzle.hint(language=value),
        "style": lambda: puzzle.explain(style=value),
        "column": lambda: puzzle.eliminate(1, value, 1),
        "digit": lambda: puzzle.place(1, 1, value),
        "rules": lambda: Puzzle(INKALA, rules=value),
        "threads": lambda: hanbeon.batch.solve([puzzle], threads=value),
    }
    for name, call in calls.items():
        with pytest.raises((TypeError, hanbeon.InvalidError), match=name):
            call()
    with pytest.raises((TypeError, hanbeon.InvalidError)):
        Puzzle(value)


@pytest.mark.parametrize("module", [hanbeon, hanbeon.batch])
def test_all_that_is_public_is_documented(module):
    for name in module.__all__:
        public = getattr(module, name)
        members = vars(public).items() if inspect.isclass(public) else []
        for each in [public, *(member for key, member in members if not key.startswith("_"))]:
            assert inspect.getdoc(each), name
