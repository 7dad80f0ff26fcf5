"""Stayman and transfers over a strong 2NT or 3NT, whether opened, overcalled or rebid after 2♣."""

from games.bridge.bidding.notation import part
from games.text import phrase

TABLE = """
[2N, (1?) P 2N]
    3C  stayman   4+ M5 W4
    3H  transfer  S5+ S#H
    3D  transfer  H5+
    3C  stayman   4+ M4
    7N  slam      17+
    6N  slam      13-16
    4N  slam-try  11-12
    3N  game      4-10 p5+ END
    P   weak      4-
(2?) [,P] 2N
    3C  stayman   8+ M5 W4
    3H  transfer  S5+ S#H
    3D  transfer  H5+
    3C  stayman   8+ M4
    3N  game      8-15 END
    P   weak      7-
2C 2D 2N
    3C  stayman   2+ M5 W4
    3H  transfer  S5+ S#H
    3D  transfer  H5+
    3C  stayman   2+ M4
    6N  slam      11+
    4N  slam-try  9-10
    3N  game      2-8 END
[2N, (2?) 2N, (2?) P 2N, (1?) P 2N, 2C 2D 2N] 3C [,(X)]
    3H  major     H4+ F
    3S  major     S4+ H3- F
    3D  no-major  S3- H3-
[2N, (2?) 2N, (2?) P 2N, (1?) P 2N, 2C 2D 2N] 3C 3D
    3M  force     M5+
    3N  game      !big END
[2N, (2?) 2N, (2?) P 2N, (1?) P 2N, 2C 2D 2N] 3C 3M
    4M  game      M4+ !big
    3N  choice    M3- W4+ !big
[2N, (2?) 2N, (2?) P 2N, (1?) P 2N, 2C 2D 2N] 3C 3H 3N
    4S  game      S4+ END
    P   pass      S3-
[2N, (2?) 2N, (2?) P 2N, (1?) P 2N, 2C 2D 2N] 3C 3D 3M
    4M  raise     M3+
    3N  game      M2-
[2N, (2?) 2N, (2?) P 2N, (1?) P 2N, 2C 2D 2N] 3D [,(X)]
    3H  complete
[2N, (2?) 2N, (2?) P 2N, (1?) P 2N, 2C 2D 2N] 3H [,(X)]
    3S  complete
(2?) [,P] 2N 3w 3M
    4M  game      7+ M6+ END
    3N  choice    8+ M5
2C 2D 2N 3w 3M
    4H  choice    2+ H5+ M>H !big
    4M  game      M6+ !big
    3N  choice    2+ M5 !big
[2N, (1?) P 2N] 3w 3M
    4H  choice    4-10 H5+ M>H
    4M  game      3-10 M6+ END
    6M  slam      11-15 M6+
    3N  choice    4-10 M5
    P   stop      3-
[2N, (2?) 2N, (2?) P 2N, (1?) P 2N, 2C 2D 2N] 3H 3S 4H
    4S  prefer    S#H
    P   pass      H##S
[3N, 2C 2D 3N]
    4H  transfer  S5+ S#H
    4D  transfer  H5+
    4C  stayman   3+ M4 !flat
    7N  slam      12+
    6N  slam      8-11
    P   pass      7-
[3N, 2C 2D 3N] 4C
    4H  major     H4+
    4S  major     S4+ H3-
    4D  no-major  S3- H3-
[3N, 2C 2D 3N] 4D
    4H  complete
[3N, 2C 2D 3N] 4H
    4S  complete
"""
PART = part(phrase("After 2NT and 3NT"), TABLE)
