"""Entering the auction after the opponents have opened, and partner's replies."""

from games.bridge.bidding.notation import part
from games.text import phrase

TABLE = """
(1x)
    =12M overcall  15-17 M5 good:M x2 bal
    1N  notrump   15-18 bal stop
    1M  overcall  18 M5+ good:M x4+ rare
    X   takeout   18+ rare
    4y  preempt   5-10 y8+
    3y  preempt   5-10 y7+ fair:y
    +2y preempt   5-10 y6+ good:y
    +2y preempt   11 y6+ good:y partner_passed rare
    +3y preempt   6-9 y6 good:y !vul
    1y  overcall  8-17 y5+ long:y fair:y
    =2M overcall  11-17 M5 good:M m6
    X   takeout   12-17 x1- x>D W4 C3-5 D3-5
    =2y overcall  10-17 y5+ long:y good:y !bal !vul
    =2y overcall  11-17 y5+ long:y good:y !semi
    =2y overcall  13-17 y5+ long:y good:y
    =2y overcall  10-17 y6+
    1y  overcall  12-17 y5+ long:y
    X   takeout   10+ x0 y4+ z4+ v4+ y>z z>v
    X   takeout   11+ x1- y3+ z3+ v3+ y>z z>v
    X   takeout   12+ x2- y3+ z3+ v3+ y>z z>v
    X   takeout   9+ x1- takeout passed
    =2y overcall  13-17 y5+ long:y fair:y
    X   takeout   14+ x3 y3+ z3+ v3+ y>z z>v !stop rare
    1y  overcall  10-11 y5+ long:y top:y
    1y  overcall  8-11 y6+
    P   pass      17-
(1x) P (1y) | (1x) P (=2y)
    4M  preempt   5-10 M8+
    1N  notrump   15-18 bal stop
    X   takeout   18+ rare
    X   takeout   10+ S5+ H5+
    2N  unusual   8+ z5+ v5+ z>v
    +2z preempt   5-10 z6+ good:z
    3z  preempt   5-10 z7+ good:z
    1z  overcall  8-17 z5+ long:z fair:z
    X   takeout   11+ z4+ v4+ z>v
    X   takeout   9+ z4+ v4+ z>v passed
    2y  overcall  12-17 y6+ good:y
    =2z overcall  10-17 z6+ fair:z
    1z  overcall  11-17 z5+ long:z
    =2z overcall  11-17 z5+ long:z good:z
    =3z overcall  12-17 z6+ good:z
    P   pass      17-
(2C) [,P (2D)]
    =23y overcall 8+ y6+ good:y
    X   penalty   16+
    P   pass      15-
(2x) [,P]
    3N  game      15-21 m6+ solid:m S3- H3- stop END
    2N  notrump   15-20 bal stop
(3x) [,P] | (2x) P (3x)
    3N  notrump   16-21 semi stop
(23x) [,P] | (1x) P [(1N),(2x),(3x)] | (2x) P [(3x),(2N)]
    +4M game      16-20 M7+ good:M
    +3M invite    16-18 M6+ good:M
    X   takeout   18+ rare
    =2y overcall  11-17 y5+ long:y fair:y
    =3y overcall  12-17 y6+ fair:y
    =3y overcall  13-17 y5+ long:y good:y
    X   takeout   12+ x2- y3+ z3+ v3+ y>z z>v
    =4y overcall  14-17 y6+ good:y
    P   pass      17-
(4m) [,P] | (123m) P (4m)
    4M  overcall  12+ M6+ fair:M
    X   takeout   14+ m2- S3+ H3+
    X   takeout   16+ rare
(4x) [,P] | (123x) P (4x)
    =4M overcall  12+ M6+ good:M
    =5m overcall  14+ m7+ good:m
    X   penalty   16+
    X   penalty   14+ x1- takeout
    X   penalty   10+ x4+ good:x rare
(2x) [,P] =2y
    4y  game      s13+ y3+ y>D !big
    3y  raise     s8-12 y3+ INV
    =23M new      10+ M5+ F
    3N  game      13+ stop !big
    2N  invite    10-12 stop
(1x) =12y (2x) P
    X   takeout   p12+ x1- takeout
    X   takeout   15+ x2- takeout
(1x) [,P, P (1?)] =12y [,(X),(=12?),(1N)]
    1M  new       8+ M5+ long:M H>y
    3N  game      15+ bal stop H>y
    =2N invite    11-14 bal stop H>y y3
    =23x jordan   s11+ y3+
    4y  preempt   s10- y5+ y>D END
    +3y preempt   s5-10 y4+ END
    =2y raise     s6-10 y3+
    =3y raise     s7-10 y3+
    1z  new       8+ z5+ long:z y2-
    3N  game      16+ stop semi
    =2z new       10+ z5+ long:z fair:z y2-
    =2z new       10+ z6+ y2-
    =3z new       12+ z5+ long:z fair:z y2-
    3N  game      15+ stop
    +2N invite    12-14 stop
    =2N invite    11-14 stop
    1N  notrump   8-11 stop
    =3y raise     11-14 y2 y>D rare
(1x) [,P, P (1?)] =12y [,(X),(=12?),(1N)] =23x [,(X)]
    =2M maximum   13+ M4 F
    3N  game      15+ bal stop
    =2N notrump   12-14 bal stop
    4y  game      s16+ y>D
    3N  game      15+ stop
    +3y invite    s14-15
    =23z maximum  14+ z4+ F
    =2N notrump   13-14 stop
    =y  minimum
(1x) =12y (3x)
    4y  game      s11+ y3+ y>D
    =3y raise     s8-10 y3+
(1x) 1y [,(*)] 2y
    4y  game      s18+ y>D END
    3y  invite    s16-17
    P   minimum   s15-
(1x) [,P] 1y 1N
    3N  game      17+ semi
    +3y invite    15+ y6+
    2N  invite    15-16 semi
    2y  rebid     14- y6+
    =2z new       z4+ y>z !bal
    P   minimum   14-
(1x) 1y =12z
    +3z invite    s15+ z3+
    =23z raise    s11-14 z3+
    +3y invite    15+ y6+
    +3y invite    13-14 y7+ good:y rare
    2y  rebid     14- y6+
    =12N notrump  14+ stop
(3x) [,P] 3M | (2x) [,P] =3M
    4M  game      s9+ M3+ !big
    3N  game      11+ stop !big
    4M  game      10+ M2+ !big
(23x) [,P] =3m
    3N  game      10+ stop !big
    =3M new       10+ M5+ F
"""
PART = part(phrase("Overcalls"), TABLE)
