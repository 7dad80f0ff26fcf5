"""Over their 1NT a double is for penalties, 2♣ shows any long suit and the other two-level bids two suits."""

from games.bridge.bidding.notation import part
from games.text import phrase

TABLE = """
(1N) [,P]
    3m  preempt   6-14 m7+ good:m
    2D  majors    8-15 S5+ H5+
    X   penalty   15+ semi
    X   penalty   15+ x6+ good:x
    X   penalty   17+
    2M  with-minor 9-16 M5 m5+
    2D  majors    10-16 M5+ W4+
    3x  preempt   5-8 x7+ good:x
    2C  one-suit  9-16 x6+
    2C  one-suit  8 x6+ good:x !vul
    2M  with-minor 10-16 M5 m4+ fair:M
    P   pass      16-
(1N) [,P] X
    2H  stop      5- H5+ H#S
    2y  stop      5- y5+ long:y
    P   convert   END
(1N) [,P] X (2y)
    X   penalty   5+ y4+
    =2z best      5-8 z5+
    =3z force     9+ z5+
    3N  game      10+ stop
(1N) [,P] 2C
    P   stop      12- C6+ good:C
    2M  stop      12- M6+ good:M
    2N  invite    11-13 bal
    2D  which-suit
(1N) [,P] 2C (X)
    2M  stop      M6+ good:M
    2D  stop      D6+ good:D
    P   pass
(1N) [,P] 2C [,(X)] 2D [,(X)]
    3M  invite    15+ M6+
    2M  best      14- M6+
    P   stop      D6+
    3C  best      C6+
(1N) [,P] 2C (X) P
    2w  best      w6+
    P   stop      C6+
(1N) [,P] 2C 2N
    4M  game      13+ M6+
    3N  game      13+ m6+
    3x  stop      12- x6+
(1N) [,P] 2D [,(X)]
    4M  game      s13+ M4+ M#W
    3M  invite    s10-12 M4+ M#W
    3N  game      15+ S3- H3-
    P   stop      D6+ good:D S2- H2-
    3C  stop      C6+ good:C S2- H2-
    2H  best      H#S
    2S  best      S##H
(1N) [,P] 2M [,(X)]
    4M  game      s13+ M3+
    3M  invite    s9-12 M3+
    P   pass      M3+
    3N  game      15+
    =23x stop     x6+ good:x
    2N  which     M1-
    2N  which     M2 C4+ D4+
    P   pass
(1N) [,P] 2M [,(X)] 2N [,(X)]
    3m  best      m4+ m#n
(1N) P (2x) | (2N) P (3x) | (1N) P (2C) P (2x) | ... (4N) P (5x)
    X   lead      x5+ good:x their_convention
    X   lead      x4+ tops:x their_convention
    X   penalty   18+ their_convention rare
(1N) P (2?)
    =23y overcall 11+ y6+ good:y
    =2y overcall  12+ y5+ good:y !bal
(1N) P (2x) X [,(*)] | (2N) P (3x) X [,(*)]
    P   pass
"""
PART = part(phrase("Defence to 1NT"), TABLE)
