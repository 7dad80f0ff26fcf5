"""Stayman and transfers over 1NT, which also apply after a no trump overcall."""

from games.bridge.bidding.notation import part
from games.text import phrase

TABLE = """
(1?) P 1N
    2C  stayman   11+ M5 W4
    2H  transfer  S5+ S#H
    2D  transfer  H5+
    2C  stayman   11+ M4
    3N  game      13+ END
    2N  invite    11-12
    2S  relay     9- m6+
    P   weak      10-
(1?) P 1N 2C 2M
    4M  game      s13+ M4+ END
    3M  invite    s12- M4+
(1?) P 1N 2C 2?
    3M  force     13+ M5+
    3N  choice    13+
    2N  invite    11-12
(1?) P 1N 2w 2M
    4M  game      p13+ M6+ END
    3M  invite    p11-12 M6+
    3N  choice    13+ M5
    2N  invite    11-12 M5
    P   stop      10-
1N
    3M  slam-try  14-17 M6+ W3- good:M FG
[1N, 1N (X), (1?) 1N, (1?) P 1N, (1?) P (1?) 1N]
    2C  stayman   8+ M5 W4
    2H  transfer  S5+ S##H
    2H  transfer  10+ S5+ S#H
    2D  transfer  H5+
    2C  stayman   8+ M4
    2C  stayman   7- S3-4 H3-4 D4+ C1- rare
    3N  game      7-12 m7+ tops:m top:m END rare
    3N  game      9 m6+ good:m END rare
    3m  invite    5-8 m6+ good:m
    2S  relay     7- m6+
    4C  gerber    18+ !bal
    7N  slam      22+
    5N  slam-try  20-21 F
    6N  slam      18-19
    4N  slam-try  16-17
    2C  stayman   13-17 m6+ rare
    2C  stayman   14-17 m5+ !semi rare
    3N  game      10-15 END
    P   weak      8 flat rare
    2N  invite    8-9
    P   weak      7-
[1N, 1N (X), (1?) 1N, (1?) P 1N, (1?) P (1?) 1N] 2C [,(X)]
    2H  major     H4+
    2S  major     S4+ H3-
    2D  no-major  S3- H3-
[1N, 1N (X), (1?) 1N, (1?) P 1N, (1?) P (1?) 1N] 2C [,(X)] 2D [,(X)]
    P   stop      7- D4+
    3M  force     10+ M5+
    2M  invite    8-9 M5+
    3m  force     13+ m5+ !bal
    6N  slam      18+
    4N  slam-try  16-17
    3N  game      10-15 END
    2N  invite    8-9
[1N, 1N (X), (1?) 1N, (1?) P 1N, (1?) P (1?) 1N] 2C [,(X)] 2M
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
    3N  game      10-15 M3- rare
    2N  invite    8-9 M3- rare
[1N, (1?) 1N] 2C 2H 2N
    4S  game      16+ S4
    3S  stop      15- S4
[1N, (1?) 1N, (1?) P 1N] 2C 2H 3N
    4S  game      S4 END
    P   pass      S3-
1N 2C 2H 3m
    3S  major     S4 F
1N 2C 2? 3m
    4m  raise     16+ m4+ F
    4m  raise     17 m3+ F
    3N  game
[1N, 1N (X), (1?) 1N, (1?) P 1N, (1?) P (1?) 1N] 2D
    3H  maximum   17+ H4+ INV
    2H  complete
[1N, 1N (X), (1?) 1N, (1?) P 1N, (1?) P (1?) 1N] 2H
    3S  maximum   17+ S4+ INV
    2S  complete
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
[1N, (1?) 1N] 2w [,(X)] 2M 2N
    4M  game      16+ M3+ !flat
    4M  game      17+ M3+
    3M  stop      16- M3+
    3N  game      16+ p17+
[1N, (1?) 1N, 2N, (2?) 2N, 2C 2D 2N] 23w [,(X)] 23M 3N
    4M  game      M3+ END
[1N, (1?) 1N] [,2C 2?] 2N
    3N  game      16+
    P   minimum   15-
[1N, (1?) 1N] 2w 2M 3m
    3M  maximum   16+ M3+
    4M  minimum   15- M3+
    4m  raise     16+ m4+ M2 !guarded F
    3N  game      M2
[1N, 1N (X), (1?) 1N, (1?) P 1N, (1?) P (1?) 1N] 2S [,(X)]
    3C  complete
[1N, 1N (X), (1?) 1N, (1?) P 1N, (1?) P (1?) 1N] 2S [,(X)] 3C
    3D  stop      D6+
    P   stop      C6+
1N 3m
    3N  game      16+ honour:m
    3N  game      m3+ top:m
    3N  game      17
    P   minimum
[1N, (1?) 1N] [,(23?)] 3M
    4M  raise     M3+
    3N  game      M2
[1N, (1?) 1N] 2C 2D 3M | 1N 2C 2W 3M | 1N 2C (23?) P 3M
    4M  raise     M3+
    3N  game      M2
1N 2H 2S 3H
    4H  game      H3+ H##S
    4S  game      S3+
    3N  game      S2 H3-
1N 2D 2H 2S
    4M  game      16+ M4+
    4M  game      17 M3+ M#W
    3H  stop      16- H3+ H#S
    P   stop      16- S3+
    2N  minimum
[1N, (1?) 1N] 2C 2D 2M
    4M  game      16+ M3 !flat
    4M  game      17+ M3
    3N  game      17+ M2
    P   stop      16- M3
    2N  minimum   16- M2
[1N, (1?) 1N] 2w 2M 3M | [1N, (1?) 1N] 2C 2M 3M
    4M  game      17+
    4M  game      16+ M3+ !flat
    P   minimum   16-
[1N, (1?) 1N] 2w 3M
    4M  game      p6+ !big END
    P   stop      p5-
1N 2w 2M 4N
    6M  slam      16+ M3+
    5M  stop      15- M3+
[1N, (1?) 1N] 2w 2M 4M | 1N 3N
    P   pass
"""
PART = part(phrase("After 1NT"), TABLE)
