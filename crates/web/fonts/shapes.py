"""Draws the font for "Colors" in place of digits: python shapes.py ../assets/shapes.woff2

It needs fontTools and brotli. Each shape has its own colour, and an edge in the colour of the text.
The feature `ss01` makes it hollow, for entries. The characters are those of `Symbols::Shapes`.
"""

import sys
from collections.abc import Callable
from math import cos, pi, sin

from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables._g_l_y_f import Glyph

Corners = list[tuple[float, float]]

EM, WIDTH, RADIUS = 1000, 1080, 500
# As high as the middle of a digit of Libre Franklin.
MIDDLE = 365
TEXT_COLOUR = 0xFFFF


def around(count: int, radius: Callable[[float], float]) -> Corners:
    """Corners clockwise from the top, each `radius(angle)` from the middle."""
    angles = [2 * pi * step / count for step in range(count)]
    return [(radius(angle) * sin(angle), radius(angle) * cos(angle)) for angle in angles]


def mirrored(right: Corners) -> Corners:
    return right + [(-x, y) for x, y in reversed(right) if x]


def heart() -> Corners:
    lobe = [
        (0.48 + 0.52 * cos(turn), 0.4 + 0.52 * sin(turn))
        for turn in (2.6 - 0.34 * n for n in range(11))
    ]
    return mirrored([(0, 0.6), *lobe, (0, -0.95)])


def lowered(corners: Corners, by: float) -> Corners:
    return [(x, y - by) for x, y in corners]


# A character, its colour, its outline, and the height of the point that it shrinks towards.
SHAPES = [
    ("♥", "e5322d", heart(), 0.05),
    ("■", "2f6fe4", mirrored([(0.82, 0.82), (0.82, -0.82)]), 0),
    ("★", "ffd21f", lowered(around(10, lambda angle: 0.83 + 0.27 * cos(5 * angle)), 0.08), -0.08),
    ("▲", "27a844", mirrored([(0, 0.95), (1.02, -0.82)]), -0.23),
    ("◆", "9345d8", mirrored([(0, 1.05), (0.85, 0), (0, -1.05)]), 0),
    ("●", "ff8a1a", around(36, lambda angle: 0.92), 0),
    ("✿", "ff8fc7", around(72, lambda angle: 0.62 + 0.4 * abs(cos(3 * angle)) ** 0.7), 0),
    (
        "✚",
        "19c2c9",
        mirrored(
            [(0.38, 0.95), (0.38, 0.38), (0.95, 0.38), (0.95, -0.38), (0.38, -0.38), (0.38, -0.95)]
        ),
        0,
    ),
    ("⌂", "9a6233", mirrored([(0, 1), (1, 0.1), (0.66, 0.1), (0.66, -0.88)]), 0),
]
# The sizes of the edge, the colour and the hollow.
LAYERS = {"": 1, ".colour": 0.88, ".hollow": 0.46}


def glyph(corners: Corners, centre: float, scale: float) -> Glyph:
    pen = TTGlyphPen(None)
    for place, (x, y) in enumerate(corners):
        point = (WIDTH / 2 + RADIUS * x * scale, MIDDLE + RADIUS * (centre + (y - centre) * scale))
        (pen.lineTo if place else pen.moveTo)(tuple(map(round, point)))
    pen.closePath()
    return pen.glyph()


glyphs, layers, swaps = {".notdef": TTGlyphPen(None).glyph()}, {}, ""
for index, (_, _, corners, centre) in enumerate(SHAPES):
    name = f"shape{index}"
    glyphs |= {name + layer: glyph(corners, centre, scale) for layer, scale in LAYERS.items()}
    glyphs |= {name + layer: glyph(corners, centre, 1) for layer in [".edge", ".entry"]}
    layers[name] = [(name + ".edge", TEXT_COLOUR), (name + ".colour", index)]
    layers[name + ".entry"] = [*layers[name], (name + ".hollow", len(SHAPES))]
    swaps += f"sub {name} by {name}.entry;"

font = FontBuilder(EM)
font.setupGlyphOrder(list(glyphs))
font.setupCharacterMap({ord(shape[0]): f"shape{index}" for index, shape in enumerate(SHAPES)})
font.setupGlyf(glyphs)
font.setupHorizontalMetrics(
    {name: (WIDTH, getattr(each, "xMin", 0)) for name, each in glyphs.items()}
)
font.setupHorizontalHeader(ascent=966, descent=-246)
font.setupNameTable({"familyName": "Hanbeon Shapes", "styleName": "Regular"}, mac=False)
font.setupOS2(sTypoAscender=966, sTypoDescender=-246, usWinAscent=966, usWinDescent=246, fsType=0)
font.setupPost(keepGlyphNames=False)
font.setupCOLR(layers, version=0)
colours = [shape[1] for shape in SHAPES] + ["ffffff"]
font.setupCPAL([[(*(part / 255 for part in bytes.fromhex(colour)), 1) for colour in colours]])
addOpenTypeFeaturesFromString(font.font, f"feature ss01 {{ {swaps} }} ss01;")
font.updateHead(created=0x7C25B080, modified=0x7C25B080)
font.font.recalcTimestamp, font.font.flavor = False, "woff2"
font.save(sys.argv[1])
