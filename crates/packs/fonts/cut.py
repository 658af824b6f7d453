"""Cuts the two fonts from Pretendard 1.3.9: python cut.py FOLDER_WITH_ITS_OTF_FILES

It needs fontTools. The licence reserves the name Pretendard, so the cuts bear another.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

ASCII = "20-7e,b7,d7"
LATIN = "a0-17f,2010-2027,20a9,20ac,2122,2160-216b,2190-2194,2212"
SIGNS = "203b,2460-2473,25a0-25a1,25b2-25b3,25c6-25c7,25cb,25cf,2605-2606,2661,2665,266a,3001-3011,301c,ff01-ff5e"
HANGUL = "3131-3163,318d,ac00-d7a3"

for weight, ranges in [("Regular", [ASCII, LATIN, SIGNS, HANGUL]), ("Bold", [ASCII])]:
    font = TTFont(Path(sys.argv[1], f"Pretendard-{weight}.otf"), recalcTimestamp=False)
    cutter = subset.Subsetter(
        subset.Options(layout_features=[], hinting=False, name_IDs=[0, 1, 2, 4, 6, 13, 14])
    )
    cutter.populate(unicodes=subset.parse_unicodes(",".join(ranges)))
    cutter.subset(font)
    name, table = f"HanbeonPrint-{weight}", font["CFF "].cff
    for record in font["name"].names:
        record.string = {1: "Hanbeon Print", 4: name, 6: name}.get(record.nameID, record.string)
    table.fontNames, table[0].FullName, table[0].FamilyName = [name], name, "Hanbeon Print"
    for part in getattr(table[0], "FDArray", []):
        part.FontName = name
    font.save(Path(__file__).with_name(f"print-{weight.lower()}.otf"))
