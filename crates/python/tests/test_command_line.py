"""The package gives what the command line prints."""

import json

import pytest
from samples import INKALA

import hanbeon


@pytest.mark.parametrize(
    ("variant", "level"),
    [
        ("classic", "very-hard"),
        ("4x4", "easy"),
        ("6x6", "easy"),
        ("16x16", "easy"),
        ("jigsaw", "easy"),
        ("killer", "easy"),
        ("thermo", "easy"),
    ],
)
def test_every_call_on_a_variant(command_line, variant, level):
    puzzle = hanbeon.generate(level, 7, variant=variant)
    text = command_line(f"generate --level {level} --variant {variant} --number 7")
    assert hanbeon.Puzzle(text) == puzzle
    assert puzzle.variant == variant
    assert f"{puzzle.solve()}\n" == command_line("solve", text)
    assert puzzle.count() == 1
    grade = puzzle.grade()
    assert [grade.level, *grade.techniques] == command_line("grade", text).split()
    assert [json.loads(puzzle.hint().to_json())] == command_line("hint --json", text)
    explanation = puzzle.explain()
    assert [json.loads(explanation.to_json())] == command_line("explain --json", text)
    assert hanbeon.verify(explanation).checked == len(explanation)
    assert list(puzzle.trace().techniques) == [step.technique for step in explanation]


@pytest.mark.parametrize(
    ("flags", "options"),
    [
        ("--level extreme", {"level": "extreme"}),
        ("--needs x-wing", {"needs": "x-wing"}),
        ("--minimal", {"minimal": True}),
        ("--level easy --symmetry mirror", {"level": "easy", "symmetry": "mirror"}),
    ],
)
def test_series(command_line, flags, options):
    printed = command_line(f"generate {flags} --number 3 --count 2").split()
    assert str(hanbeon.generate(number=3, **options)) == printed[0]
    made = hanbeon.batch.generate(**{"level": None} | options, numbers=[3, 4])
    assert hanbeon.batch.lines(made.grids) == printed


def test_the_options_of_explain(command_line):
    puzzle = hanbeon.generate(number=1, needs="unique-rectangle")
    found = puzzle.explain(assume_unique=True, language="ko", cells="rc")
    flags = "--assume-unique --lang ko --cells rc"
    assert [json.loads(found.to_json())] == command_line(f"explain --json {flags}", str(puzzle))
    assert hanbeon.verify(found).uniqueness_steps

    puzzle = hanbeon.generate("very-hard", 3)
    (short,) = command_line("explain --json --short --style eureka", str(puzzle))
    assert str(puzzle.explain(short=True, style="eureka")) == short["eureka"]
    assert str(puzzle.explain(style="eureka")) != short["eureka"]


def test_rating_and_picture(command_line, puzzle, tmp_path):
    assert puzzle.rate() == command_line("grade --rating --json", str(puzzle))[0]["rating"]
    command_line(f"draw --step 3 -o {tmp_path}/step.svg", str(puzzle))
    assert puzzle.explain()[2]._repr_svg_() == (tmp_path / "step.svg").read_text("utf-8")


@pytest.mark.parametrize(
    "to",
    [
        "line",
        "grid",
        "pencilmarks",
        "sdk",
        "opensudoku",
        "csv",
        "json",
        "fpuzzles",
        "sudokupad",
        "iss",
        "canonical",
    ],
)
def test_formats(command_line, puzzle, to):
    puzzles = [puzzle, hanbeon.Puzzle(INKALA)]
    text = hanbeon.convert(puzzles, to)
    assert text == command_line(f"convert --to {to}", f"{puzzle}\n{INKALA}\n")
    expected = [each.canonical() if to == "canonical" else each for each in puzzles]
    assert list(map(str, hanbeon.parse(text))) == list(map(str, expected))
