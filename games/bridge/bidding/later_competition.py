"""Later in a contested auction: raising to the level of the fit, second suits and doubles."""

from games.bridge.bidding.notation import part
from games.text import phrase

TABLE = """
(1x) =12y [(X),(1N),(12?)] P [,(1N),(12?)] | (1x) =12y P [(1N),(12?)] | (1x) =12y P (X) P (12?)
    =2z new       z5+ y5+ y>z
    =2z new       13+ z4+ y5+ y>z !semi
    X   takeout   15+ takeout
    =2y rebid     12+ y6+
    =3z new       13+ z5+ y5+
    =3y rebid     14+ y6+ good:y

(1x) =2y [,(*)] 3y
    4y  game      s15+ y>D END
    3N  game      15+ semi stop END
    P   minimum   s14-

(1x) 1y [(X),(12?)] 2y [(X),(23?)] | (1x) 1y 2y [(X),(23?)]
    4y  game      s18+ y>D END
    3y  raise     y6+ END

(1x) =12y [,(*)] =23x (23?)
    4y  game      s14+ y>D END
    =3y raise     s13- y6+ END

(1x) =12y [,(*)] =23x =23y
    4y  game      s15+ y>D !big END
    3y  invite    s13-14 y>D
    3N  game      16+ stop H>y !big END
    P   minimum   s14-

(1x) =12y [,(*)] =2N
    4y  game      14+ y6+ y>D !big
    3N  game      13+ !big
    3y  stop      12- y6+
    P   minimum   12-

(1x) =12y =2z
    4z  game      s16+ z3+ z>D
    3z  raise     s12-15 z3+ INV
    =2y rebid     y6+ z2-
    2N  notrump   13-15 stop
    3N  game      16+ stop

(1x) =12y [(2N),(3z)]
    4y  game      s11+ y3+ y>D END
    4y  preempt   s6-10 y5+ y>D END
    =3y raise     s7-10 y3+ END

(1x) P (1y) X (=2?) | (1x) P (1y) X (1?)
    4M  game      p12+ M5+
    =12M best     6-11 M4+ M#W
    =2m best      6-11 m4+ m#n

(1x) X (12?) =12M [,(23?)]
    4M  game      s18+ M4+ END
    =23M raise    s15-17 M4+ INV

(1x) X [,(*)] 2N | (1x) X [,(*)] +3m
    3N  game      14+ guarded !big END

1m [,(X),(12z)] 2m (23y)
    3N  game      19+ semi stop END
    =3m raise     m5+ END

1M [,(X),(12z)] 2M [(23y),(X)] P [,(23?)] | 1M [,(12z)] 2M P [(23y),(X) P (23y)]
    =3M raise     M4+ END

1x (12y) P X =23z | 1x (12y) P X =23x
    4x  game      20+ x6+ x>D END
    3N  game      20+ stop END
    P   minimum   16-

1x (12y) P X =2M
    4M  game      s21+ M4+ END
    3M  invite    s18-20 M4+

1x (3y) =34M
    4M  raise     M3+ !big
    3N  game      stop !big
    =4x rebid     x6+

1x 1y (1N)
    X   penalty   16+
    2y  raise     s11-15 y4+
    3y  raise     s16-18 y4+ INV
    2x  rebid     15- x6+
    =2z new       z5+ x5+ x>z

1x (1y) 1z (3y)
    4z  game      s16+ z3+ z>D END
    =3z raise     s13-15 z4+ END
    3N  game      18+ stop END

1x (12y) 3x
    3N  game      14+ semi stop H>x !big

1x (12y) X [,(23y)] =3M
    4M  game      s11+ M4+ !big END
    P   minimum   s8-

1x (1y) X (1N)
    =2M best      M4+
    2x  rebid     15- x6+
    X   penalty   16+

1x 1M (12y) P [,(2y)] | 1x 1M (X) P (12y)
    =2x prefer    10- x3+ x>D
    =2z new       M5+ z5+ M>z
    X   takeout   11+ y2-

1x (X) XX (12y) P =2x
    4x  game      p15+ x>D END
    P   minimum   p13-
"""

PART = part(phrase("Later in a contested auction"), TABLE)
