"""Escapes and competition when the opponents double or overcall a no trump auction."""

from games.bridge.bidding.notation import part
from games.text import phrase

TABLE = """
1N (X)
    XX  relay     5- m5+ S4- H4-
1N (X) XX
    2C  complete
1N (X) XX 2C [,(X)]
    2D  stop      D5+ D##C
    P   stop      C5+
1N P (X)
    2x  stop      x5+ good:x
    P   pass
1N P (X) P
    2x  stop      5- x5+ long:x
    P   pass
1N P (2y)
    X   takeout   17 y2
    P   pass
1N P (2y) P
    X   penalty   6+ y4+
    =2x stop      4+ x5+
    =3x stop      5+ x6+
[1N, (1?) 1N] 2C (X)
    XX  redouble  C5+ good:C
    XX  redouble  C4 good:C S3- H3-
    2H  major     H4+
    2S  major     S4+ H3-
    P   pass      C4+ S3- H3-
    2D  no-major  S3- H3-
[1N, (1?) 1N] 2C (X) [P, XX]
    3M  force     10+ M5+
    3N  game      10-15 END
    2M  invite    8-9 M5+
    2N  invite    8-9
    2D  stop      7- D4+
[1N, (1?) 1N] 2D [(X) P, (X) XX, (2S) P, (3m) P]
    4H  game      8-15 p10+ H6+ END
    3N  choice    10-15 H5
    +3H invite    7-9 H6+
    2H  stop      9- H5+
    =3H stop      5-9 H6+
[1N, (1?) 1N] 2H [(X) P, (X) XX, (3m) P]
    4S  game      8-15 p10+ S6+ END
    3N  choice    10-15 S5
    +3S invite    7-9 S6+
    2S  stop      9- S5+
    =3S stop      5-9 S6+
[1N, (1?) 1N] (2?) 2x [,(*)]
    =3x invite    17+ x4+
    P   pass
[1N, (1?) 1N] 2C (23y) | 2N 3C (3y)
    X   penalty   y4+ fair:y
    =2M major     M4+ up
    =3M major     17+ M4+ up
    P   pass
1N (23?) X
    P   pass
[1N, (1?) 1N] 2w (23y)
    X   penalty   y4+ good:y
[1N, (1?) 1N] 2D [(X),(2S),(3m)]
    3H  maximum   17+ H4+ INV
    2H  complete  H3+
    XX  redouble  D5+ good:D
    P   pass
[1N, (1?) 1N] 2H [(X),(3m)]
    3S  maximum   17+ S4+ INV
    2S  complete  S3+
    XX  redouble  H5+ good:H
    P   pass
[1N, (1?) 1N] (2y)
    X   penalty   8+ y4+ fair:y
    4M  game      9-15 M6+ END
    +3M force     10+ M5+
    =3M force     10+ M5+
    3y  cue       10+ M4 FG
    3y  cue       10+ !stop semi C4- D4- FG rare
    3N  game      10-15 stop END
    3m  force     10+ m5+
    =2x stop      4-9 x5+
    2N  invite    8-9 stop
    P   pass      9-
[1N, (1?) 1N] (2y) 3y
    =M  major     M4+ up
    3N  game
1N 2C (23y) P
    4M  game      10-15 M6+
    X   penalty   8+ y4+
    3y  cue       10+ M4 !stop FG
    3N  game      10-15 stop
    =3M force     10+ M5+
    2N  invite    8-9 stop
1N (2N)
    4M  game      8-15 M6+ END
    3M  force     10+ M5+
    X   penalty   8+
[1N, (1?) 1N] (3y)
    4M  game      8-15 M6+ END
    =3M force     9+ M5+
    3N  game      10-15 stop END
    X   penalty   8+
2N (3y)
    4M  game      4-11 M6+ END
    =3M force     4+ M5+
    3N  game      5-11 stop END
    X   penalty   4+
"""
PART = part(phrase("When the opponents contest 1NT"), TABLE)
