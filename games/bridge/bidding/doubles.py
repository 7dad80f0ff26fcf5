"""Partner must answer unless the next player bids; the doubler goes on only with extra strength."""

from games.bridge.bidding.notation import part
from games.text import phrase

TABLE = """
(1x) P X
    P   convert   6+ x5+ good:x END
    4M  game      p15+ M5+
    3N  game      16+ stop S3- H3-
    2N  invite    13-15 stop S3- H3-
    =2x cue       14+
    +23M invite   11-13 M4+ M#W
    =12M best     10- M4+ M#W
    1N  notrump   8-12 stop
    +23m invite    12-13 m5+
    =y  best      13- y4+ long:y
    =y  best      13- y4+
    =y  best      13- y3+ up rare
(1x) X (XX)
    +2y preempt   7- y6+
    =12y best     y5+ long:y
    1y  best      y4+ up
    P   pass
(4m) [,P] X | (123m) P (4m) X
    4M  best      M4+ M#W
    5n  best      n5+
    P   convert   END
(3x) [,P] X | (2x) P (3x) X
    P   convert   6+ x4+ good:x END
    P   convert   x5+ END
(123x) [,P] X | (12x) P [(1N),(23x),(2N)] [,P] X | (1x) P (12?) X
    P   convert   6+ x5+ good:x END
    =23x cue      11+ S4 H4 FG
    4M  game      p12+ M5+
    +2M invite    9-11 M4+ M#W
    +2M invite    8 M5+ good:M
    +3M invite    9-11 M4+ M#W
    +4M game      10+ M4+ M#W
    3N  game      13-17 stop S3- H3-
    +2N invite    11-12 bal stop S3- H3-
    =23x cue      12+ FG
    =12M best     8- M4+ M#W
    =3M best      9- M4+ M#W
    +2N invite    11-12 stop
    1N  notrump   6-10 stop
    =2N notrump   8-12 stop
    +23m invite   9-11 m4+ m#n
    =3N game      9+ stop
    =y  best      11- y4+ long:y
    =y  best      11- y4+
    P   convert   x6+ END rare
    =y  best      11- y3+ up rare
    =y  best      11- y2+ up rare
(1x) [,P] X (1y)
    X   penalty   8+ y4+ good:y
(12x) [,P] X [(=123?),(1N),(+23?)]
    4M  game      p12+ M5+
    +3M invite    9-11 M4+
    +2M invite    9-11 M4+
    =12M best     6-11 M4+ M#W
    3N  game      13-17 stop
    =23x cue      12+ FG
    1N  notrump   7-10 stop
    2N  invite    11-12 stop
    =2m best      6-11 m4+ m#n
    =3M best      8-11 M4+ M#W
    =3y best      8-11 y5+
(1x) [,P] X =12y [,(2x)]
    4y  game      22+ y4+ y>D
    =12M maximum  17-20 M5+ long:M y3- anew
    =1N notrump   18-20 bal stop H>y anew
    +2N notrump   21-22 bal stop H>y anew
    =2M maximum   17-20 M5+ H>y anew
    +3y raise     19-21 y4+ INV
    =23y raise    16-18 y4+
    +23z maximum  21+ z6+ F anew
    =12z maximum  17-21 z5+ long:z anew
    =1N notrump   18-20 stop anew
    =2N notrump   19-21 stop anew
    +2N notrump   21-22 stop anew
    3N  game      22+ stop semi
    =23x cue      20+
    P   minimum   19-
(23x) [,P] X =23y | (12x) P [(23x),(1N)] X =23y
    4y  game      20+ y4+ y>D
    3N  game      20+ stop
    5y  game      21+ y4+ H>y
    =2N notrump   19 stop anew
    =3y raise     17-19 y4+ INV
    4M  game      21+ M5+ good:M
    =3z maximum   17-20 z5+ long:z anew
    =4y raise     19+ y4+ INV
    =3x cue       19+ FG
(23x) [,P] X =4m
    5m  game      20+ m3+
(1x) X =12M 2M
    4M  game      p8+ M5+
    3M  invite    p6-8
    P   minimum   p5-
(1x) X =12y =12M
    4M  game      s8+ M3+
    =23M raise    s5-7 M3+ INV
(1x) [,P] X 1N
    =2y maximum   16+ y5+ long:y F anew
    3N  game      18+ !big
    2N  invite    16-17
(12x) X (23x) P
    X   takeout   17+ x2-
    X   takeout   19+ rare
(12x) X (4x) P
    X   penalty   18+
(12x) X (23x) P X
    =M  best      M4+ M#W
    =m  best      m4+ m#n
(1x) X (XX) P
    1y  best      y4+ up
    =12y best     y4+ long:y up
    =12y best     y3+ up
(1x) X +23M
    4M  game      s15+ M4+ !big
    4M  game      16+ M3+ !big
    P   minimum   15-
(12x) [,P] X =23x
    =M  best      M4+ up
    =N  notrump   stop
    =m  best      m4+
(123x) [,P] X (4x)
    =4M game      p9+ M5+
    =4M game      s11+ M4+
    X   penalty   9+
    =5m game      s10+ m6+
(4x) [,P] X
    =4M game      M6+
    P   convert   END
"""
PART = part(phrase("Replies to a takeout double"), TABLE)
