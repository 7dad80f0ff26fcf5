"""When the opponents stop low, the last player bids with about a king less, and partner allows for it."""

from games.bridge.bidding.notation import part
from games.text import phrase

TABLE = """
(1x) P
    1M  balance   8-12 M5 good:M
    1N  balance   12-14 bal stop
    2N  balance   19-21 bal stop
    X   takeout   17+ rare
    +23y balance  13-16 y6+ good:y
    =12y balance  7-16 y5+ long:y fair:y
    =12y balance  9-16 y5+ long:y
    X   takeout   8+ x2- y3+ z3+ v3+ y>z z>v
    X   takeout   15+ rare
    X   takeout   11+ x3 S4 H4 rare
    X   takeout   12+ x3 !stop y3+ z3+ v3+ y>z z>v rare
    1N  balance   11 bal stop rare
    1y  balance   9-14 y4+ good:y rare
    P   pass      14-
(2x) P
    2N  notrump   15-20 bal stop
    2N  notrump   14 bal stop x3+ rare
    X   takeout   17+ rare
    =2y balance   9-16 y5+ long:y fair:y
    X   takeout   10+ x2- y3+ z3+ v3+ y>z z>v
(1x) P =12y
    3N  game      15+ bal stop H>y
    2N  invite    13-14 bal stop H>y
    +3y limit     s12-14 y3+
    =2x cue       s15+ y3+
    =23y raise    s8-11 y3+
    =3y raise     s12-14 y3+ INV
    1N  notrump   9-12 stop y2-
    2N  invite    12-14 stop y2-
    3N  game      15+ stop y2-
    1z  new       9+ z5+ y2-
    =2z new       11+ z5+ fair:z y2-
(1x) P (2x) P | (1x) P (1N) P (2x) P
    X   takeout   9+ x1- S4- H4- y3+ z3+ v3+ y>z z>v
    =2y balance   7-16 y5+ long:y
    X   takeout   9+ x2- y3+ z3+ v3+ y>z z>v
    =3y balance   9-16 y5+ long:y good:y
    =3y balance   8-16 y6+
    =3y balance   7 y6+ good:y
(1y) P (1x) P (2x) P | (1x) P (1y) P (2x) P
    =2z balance   7-16 z5+ long:z
    X   takeout   9+ x2- takeout
    =3z balance   9-16 z6+
(1x) P (1N) P
    =2y balance   8-16 y6+
    =2y balance   9-16 y5+ good:y !bal
    X   takeout   12+ x2- takeout
(1x) P (1y) P (1N) P
    =2z balance   9-16 z5+ good:z !bal
(1x) P (2x) P X | (1x) P (1N) P (2x) P X | (1y) P (1x) P (2x) P X | (1x) P (1y) P (2x) P X
    P   convert   8+ x4+ good:x END
    =2M best      M4+ M#W
    =3M best      M4+ M#W
    =23z best     z4+ long:z
    =23z best     z4+
    =23z best     z3+ up rare
(1x) P X =12y
    =12N notrump  15-18 bal stop y3- anew
    =12N notrump  16-18 bal stop H>y anew
    4y  game      21+ y4+ y>D
    +3y raise     18-20 y4+ INV
    =23y raise    15-17 y4+
    =12z maximum  15-19 z5+ long:z y3- anew
(3x) P
    3N  notrump   15-21 semi stop
    X   takeout   18+ rare
    4M  game      16-17 M6+ good:M
    =3y balance   10-17 y5+ long:y fair:y
    X   takeout   11+ x2- y3+ z3+ v3+ y>z z>v
    =4y balance   12-17 y6+ good:y
(1N) P (2?) P (2x) P
    =2y balance   8-14 y5+ fair:y
    =3y balance   9-14 y6+
"""
PART = part(phrase("Balancing"), TABLE)
