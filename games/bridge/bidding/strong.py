"""The strong opening, forcing to three of a major or four of a minor unless opener rebids 2NT."""

from games.bridge.bidding.notation import part
from games.text import phrase

TABLE = """
2C [,(X)]
    2M  positive  7+ p8+ M5+ good:M long:M
    3m  positive  7+ p8+ m5+ good:m long:m
    2N  positive  8+ bal
    2D  waiting
2C (23y)
    =x  positive  8+ x5+ good:x
    =N  positive  8+ stop
    X   penalty   5+ y4+
    P   pass
2C 2D [,(X)]
    2N  notrump   22-24 bal
    3N  notrump   25-27 bal
    4N  notrump   28+ bal
    2M  new       M5+ long:M F
    3m  new       m5+ long:m F
    2N  notrump   22-24 rare
    3N  notrump   25+ rare
2C 2D 2M
    3M  raise     s6+ M3+ FG
    4M  raise     s5- 2+ M3+
    4M  raise     s5- M4+
    3C  bust      3-
    =23y new      4+ y5+ long:y y>C FG
    2N  notrump   4+ FG
2C 2D 3C
    3D  bust      3-
2C 2D 2M 3C [,(X)]
    4M  game      24+ M6+
    3M  rebid     23- M6+
    3y  new       y4+ F
    3N  game      25+
    3M  rebid     M5+
2C 2D 2M 3C 3M
    4M  game      s3+ M2+
    P   weak      3-
2C 2D 3C 3D [,(X)]
    3M  new       M4+ up F
    3N  game      guarded
    4C  rebid
2C 2D 2M =23y
    =3y raise     y3+
    =3M rebid     M6+
    =23z new       z4+
    =N  notrump
2C 2D 2M 2N
    3y  new       y5+
    3M  rebid     M6+
    3y  new       y4+
    3N  game      !big
2C (23y) P
    =N  notrump   22-24 bal stop
    =x  new       x5+ long:x F
    X   takeout   y2-
2C 2D (23y)
    =x  new       x5+ long:x F
    =N  notrump   bal stop
    X   penalty   bal
2C 2D 23x
    =3x raise     s8+ x3+ FG
    4x  raise     s7- x3+ x>D
    =23y new      5+ y5+ long:y F
    =4x raise     x3+ F
    =2N notrump   F
    =3N notrump
2C 23x
    =34x raise    x3+
    =23y new      y5+ long:y
    =N  notrump   semi
2C 2N 3M
    4M  raise     11- M3+
2C 2N
    3x  new       x5+ long:x !bal
    3M  new       M5+
    3N  game      22-24 !big
"""
PART = part(phrase("Strong 2♣"), TABLE)
