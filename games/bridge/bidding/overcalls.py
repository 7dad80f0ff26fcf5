"""Entering the auction after the opponents have opened, and partner's replies."""

from games.bridge.bidding.notation import part
from games.text import phrase

TABLE = """
(1m) [,P]
    2m  michaels  5-12 p8+ S5+ H5+ fair:S
    2m  michaels  5-12 p8+ S5+ H5+ fair:H
    2m  michaels  16+ S5+ H5+
    2m  michaels  13+ p16+ S5+ H5+
(1M) [,P]
    2M  michaels  8+ W5+ m5+
(2m) [,P]
    3m  michaels  12+ S5+ H5+ m>C
(2M) [,P]
    3M  michaels  12+ W5+ m5+
(1M) | (1M) P (1N) | (1M) P (2M) | (1N)
    2N  unusual   8+ C5+ D5+
(1m)
    2N  unusual   8+ H5+ n5+
(1m) P (1N)
    2m  michaels  8+ S5+ H5+
(1M) P (1N)
    2M  michaels  8+ W5+ m5+
(234M) [,P] | (1M) P (4M)
    4N  unusual   14+ C5+ D5+
(234M) [,P] 4N | (1M) P (4M) 4N
    5D  best      D##C
    5C  best      C#D
(1x)
    1N  notrump   15-18 bal stop
    X   takeout   18+ rare
    4y  preempt   5-10 y8+
    3y  preempt   5-10 y7+ fair:y
    +2y preempt   5-11 y6+ good:y
    1y  overcall  8-17 y5+ long:y fair:y
    =2y overcall  10-17 y5+ long:y good:y !bal
    =2y overcall  13-17 y5+ long:y good:y
    =2y overcall  10-17 y6+
    1y  overcall  12-17 y5+ long:y
    X   takeout   10+ x0 y4+ z4+ v4+ y>z z>v
    X   takeout   11+ x1- y3+ z3+ v3+ y>z z>v
    X   takeout   12+ x2- y3+ z3+ v3+ y>z z>v
    =2y overcall  13-17 y5+ long:y fair:y
    1y  overcall  10-11 y5+ long:y top:y
    1y  overcall  8-11 y6+
    P   pass      17-
(1x) P
    1N  balance   12-14 bal stop
    2N  balance   19-21 bal stop
    X   takeout   17+ rare
    +23y balance  13-16 y6+ good:y
    =12y balance  7-16 y5+ long:y fair:y
    =12y balance  9-16 y5+ long:y
    X   takeout   8+ x2- y3+ z3+ v3+ y>z z>v
    X   takeout   15+ rare
    1y  balance   9-14 y4+ good:y rare
    P   pass      14-
(1x) P (1y) | (1x) P (=2y)
    1N  notrump   15-18 bal stop
    X   takeout   18+ rare
    2N  unusual   8+ z5+ v5+ z>v
    +2z preempt   5-10 z6+ good:z
    3z  preempt   5-10 z7+ good:z
    1z  overcall  8-17 z5+ long:z fair:z
    X   takeout   11+ z4+ v4+ z>v
    =2z overcall  11-17 z5+ long:z good:z
    =3z overcall  12-17 z6+ good:z
    P   pass      17-
(1N) [,P]
    X   penalty   15+
    2y  overcall  10-14 y6+
    2y  overcall  10-14 y5+ good:y !bal long:y
    3y  preempt   6-9 y7+ good:y
(1N) [,P] X
    2y  stop      5- y5+ long:y
    P   convert   END
(1N) P (2?)
    =23y overcall 11+ y6+ good:y
(2C) [,P (2D)]
    =23y overcall 8+ y6+ good:y
    X   penalty   16+
    P   pass      15-
(2x) [,P]
    2N  notrump   15-20 bal stop
(3x) [,P] | (2x) P (3x)
    3N  notrump   16-21 semi stop
(1x) P (2x) P | (1x) P (1N) (2x) P | (1x) P (1?) (2x) P
    =2y balance   7-16 y5+ long:y
    X   takeout   9+ x2- y3+ z3+ v3+ y>z z>v
    =3y balance   9-16 y5+ long:y good:y
(1?) P (1x) (2x) P
    =2y balance   7-16 y5+ long:y
    X   takeout   9+ x2- takeout
(2x) P
    =2y balance   9-16 y5+ long:y fair:y
    X   takeout   10+ x2- y3+ z3+ v3+ y>z z>v
    X   takeout   17+ rare
(23x) [,P] | (1x) P [(1N),(2x),(3x)] | (2x) P [(3x),(2N)]
    +4M game      16-20 M7+ good:M
    X   takeout   18+ rare
    =2y overcall  11-17 y5+ long:y fair:y
    =3y overcall  12-17 y6+ fair:y
    =3y overcall  13-17 y5+ long:y good:y
    X   takeout   12+ x2- y3+ z3+ v3+ y>z z>v
    =4y overcall  14-17 y6+ good:y
    P   pass      17-
(4x) [,P] | (123x) P (4x)
    =4M overcall  12+ M6+ good:M
    =5m overcall  14+ m7+ good:m
    X   penalty   16+
(1m) [,P, P (1N)] 2m [,(X)] | (2m) [,P] 3m [,(X)]
    4M  game      s11+ M4+ M#W
    +3M preempt   s6-10 M4+ M#W
    =H  best      H#S
    =S  best      S##H
(1M) [,P, P (1N)] 2M [,(X)] | (2M) [,P] 3M [,(X)]
    4W  game      s12+ W3+
    =W  best      W3+
    =N  which     W2-
(1M) [,P, P (1N)] 2M [,(X)] 2N [,(X)] | (2M) [,P] 3M [,(X)] 3N [,(X)]
    +4m maximum   16+ m5+ INV
    =m  best      15- m5+
(1x) [,P] 2x 23M | (1x) 2N 3M
    4M  game      17+ M5+
(2x) [,P] =2y
    4y  game      s13+ y3+ y>D !big
    3y  raise     s8-12 y3+ INV
    3N  game      13+ stop !big
    2N  invite    10-12 stop
(1M) 2N [,(X)] | (1M) P [(1N),(2M)] 2N [,(X)] | (1N) 2N [,(X)]
    3D  best      D##C
    3C  best      C#D
(1x) P (1y) 2N [,(X)]
    3z  best      z#v up
(1m) 2N [,(X)]
    4H  game      s12+ H3+
    3H  best      H#n
    3n  best      n##H
(1x) P =12y
    +3y limit     s12-14 y3+
    =2x cue       s15+ y3+
    =23y raise    s8-11 y3+
    1N  notrump   9-12 stop y2-
    2N  invite    13-14 stop y2-
(1x) =12y (2x) P
    X   takeout   14+ x1- takeout
(1x) [,P, P (1?)] =12y [,(X),(=12?),(1N)]
    =23x jordan   s11+ y3+
    4y  preempt   s10- y5+ y>D END
    +3y preempt   s5-10 y4+ END
    =2y raise     s6-10 y3+
    =3y raise     s7-10 y3+
    1z  new       8+ z5+ long:z y2-
    =2z new       10+ z5+ long:z fair:z y2-
    3N  game      15+ stop
    2N  invite    12-14 stop
    1N  notrump   8-11 stop
(1x) [,P, P (1?)] =12y [,(X),(=12?),(1N)] =23x [,(X)]
    4y  game      s16+ y>D
    3N  game      15+ stop
    +3y invite    s14-15
    =23z maximum  14+ z4+ F
    =y  minimum
"""
PART = part(phrase("Overcalls and balancing"), TABLE)
