"""Stayman and transfers, which also apply after a no trump overcall and after 2♣."""

from games.bridge.bidding.notation import part
from games.text import phrase

TABLE = """
[1N, 1N (X), (1?) 1N, (1?) P 1N, (1?) P (1?) 1N]
    2C  stayman   8+ M5 W4
    2H  transfer  S5+ S##H
    2H  transfer  10+ S5+ S#H
    2D  transfer  H5+
    2C  stayman   8+ M4
    2C  stayman   7- S3-4 H3-4 D4+ C1- rare
    3m  invite    5-8 m6+ good:m
    2S  relay     7- m6+
    4C  gerber    18+ !bal
    7N  slam      22+
    5N  slam-try  20-21 F
    6N  slam      18-19
    4N  slam-try  16-17
    2C  stayman   13-15 m6+ rare
    3N  game      10-15 END
    P   weak      8 flat rare
    2N  invite    8-9
    P   weak      7-
[1N, 1N (X), (1?) 1N, (1?) P 1N, (1?) P (1?) 1N] 2C [,(X)]
    2H  major     H4+
    2S  major     S4+ H3-
    2D  no-major  S3- H3-
[1N, 1N (X), (1?) 1N, (1?) P 1N, (1?) P (1?) 1N] 2C 2D [,(X)]
    P   stop      7- D4+
    3M  force     10+ M5+
    2M  invite    8-9 M5+
    3m  force     13+ m5+ !bal
    6N  slam      18+
    4N  slam-try  16-17
    3N  game      10-15 END
    2N  invite    8-9
[1N, 1N (X), (1?) 1N, (1?) P 1N, (1?) P (1?) 1N] 2C 2M
    P   stop      7-
    6M  slam      s18+ M4+
    4M  game      s11-17 M4+ END
    4M  game      10 M4+ END
    3M  invite    8-9 M4+
    3W  force     10+ W5+
    =2W invite    8-9 W5+
    3m  force     13+ m5+ !bal
    6N  slam      18+
    4N  slam-try  16-17
    3N  choice    10-15 W4
    2N  invite    8-9 W4
[1N, (1?) 1N] 2C (23y)
    X   penalty   y4+ good:y
    =2M major     M4+ up
    P   pass
1N 2C 2H 2N
    4S  game      17 S4
    3S  stop      16- S4
1N 2C 2H 3N
    4S  game      S4 END
    P   pass      S3-
1N 2C 2? 3m
    4m  raise     17 m4+ F
    3N  game
1N (2?) X | 1N 2w 2M 4M
    P   pass
[1N, 1N (X), (1?) 1N, (1?) P 1N, (1?) P (1?) 1N] 2D
    3H  maximum   17+ H4+ INV
    2H  complete
[1N, 1N (X), (1?) 1N, (1?) P 1N, (1?) P (1?) 1N] 2H
    3S  maximum   17+ S4+ INV
    2S  complete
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
[1N, 1N (X), (1?) 1N, (1?) P 1N, (1?) P (1?) 1N] [2w, 2w (X)] 2M
    2S  invite    6-9 S5+ S>M p8-10
    P   stop      7- p8-
    3H  force     10+ M5+ H5+ M>H
    6M  slam      16+ M6+
    4M  game      8-15 p10+ M6+ END
    3M  invite    6-8 M6+
    3m  force     10+ m4+ !semi
    3m  force     13+ m4+
    6N  slam      18+
    4N  slam-try  16-17
    3N  choice    10-15 M5
    2N  invite    8-9 M5
[1N, (1?) 1N] 2w 2M 2N
    4M  game      16+ M3+ !flat
    4M  game      17+ M3+
    3M  stop      16- M3+
    3N  game      16+ p17+
[1N, (1?) 1N, 2N, (2?) 2N, 2C 2D 2N] 23w 23M 3N
    4M  game      M3+ END
[1N, (1?) 1N] 2w 2M 3m
    3M  maximum   16+ M3+
    4M  minimum   15- M3+
    3N  game      M2
[1N, 1N (X), (1?) 1N, (1?) P 1N, (1?) P (1?) 1N] 2S [,(X)]
    3C  complete
[1N, 1N (X), (1?) 1N, (1?) P 1N, (1?) P (1?) 1N] 2S [,(X)] 3C
    3D  stop      D6+
    P   stop      C6+
1N
    3M  slam-try  14+ M6+ FG
2C 2D 3N
    4H  transfer  S5+ S#H
    4D  transfer  H5+
2C 2D 3N 4D
    4H  complete
2C 2D 3N 4H
    4S  complete
1N 3m
    3N  game      16+ top:m
    3N  game      17
    P   minimum
1N (2y)
    X   penalty   8+ y4+ fair:y
    4M  game      9-15 M6+ END
    +3M force     10+ M5+
    =3M force     10+ M5+
    3y  cue       10+ M4 FG
    3N  game      10-15 stop END
    3m  force     10+ m5+
    =2x stop      4-9 x5+
    2N  invite    8-9 stop
1N (2y) 3y
    =M  major     M4+ up
    3N  game
1N [,(2?)] 3M
    4M  raise     M3+
    3N  game      M2
1N 2C 2D 3M
    4M  raise     M3+
    3N  game      M2
1N 2C (2y) P
    X   penalty   8+ y4+
    3N  game      10-15 stop
    =3M force     10+ M5+
    2N  invite    8-9 stop
1N 2H 2S 3H
    4H  game      H3+ H##S
    4S  game      S3+
1N (3y)
    4M  game      8-15 M6+ END
    =3M force     9+ M5+
    3N  game      10-15 stop END
    X   penalty   8+
[2N, (2?) 2N, (2?) P 2N]
    3C  stayman   4+ M5 W4
    3H  transfer  S5+ S#H
    3D  transfer  H5+
    3C  stayman   4+ M4
[2C 2D 2N]
    3H  transfer  S5+ S#H
    3D  transfer  H5+
    3C  stayman   2+ M4
    6N  slam      11+
    4N  slam-try  9-10
    3N  game      2-8 END
2N
    7N  slam      17+
    6N  slam      13-16
    4N  slam-try  11-12
    3N  game      4-10 END
[2N, (2?) 2N, (2?) P 2N, 2C 2D 2N] 3C [,(X)]
    3H  major     H4+ F
    3S  major     S4+ H3- F
    3D  no-major  S3- H3-
[2N, (2?) 2N, (2?) P 2N, 2C 2D 2N] 3C 3D
    3M  force     M5+
[2N, (2?) 2N, (2?) P 2N, 2C 2D 2N] 3C 3M
    4M  game      M4+ !big
    3N  choice    M3- W4+ !big
[2N, (2?) 2N, (2?) P 2N, 2C 2D 2N] 3D [,(X)]
    3H  complete
[2N, (2?) 2N, (2?) P 2N, 2C 2D 2N] 3H [,(X)]
    3S  complete
(2?) [,P] 2N 3w 3M
    4M  game      7+ M6+ END
    3N  choice    8+ M5
2C 2D 2N 3w 3M
    4M  game      M6+ !big
    3N  choice    2+ M5 !big
2N 3w 3M
2N 3w 3M
    4H  choice    4-10 H5+ M>H
    4M  game      3-12 M6+ END
    3N  choice    4-10 M5
"""
PART = part(phrase("After 1NT and 2NT"), TABLE)
