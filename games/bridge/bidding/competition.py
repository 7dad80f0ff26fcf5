"""Responses over an overcall or a double, negative doubles, and opener's reopening."""

from games.bridge.bidding.notation import part
from games.text import phrase

TABLE = """
1x (X)
    4x  preempt   9- s8+ x5+ x>D END
    2N  jordan    s10+ x4+ x>D
    2N  jordan    10+ x5+ S3- H3-
    1M  new       10+ M5+ long:M F
    XX  redouble  10+ x3-
    3x  preempt   s5-9 x4+ x>D END
    +2y preempt   4-7 y6+ good:y END
    2x  raise     s6-9 x3+ x>D
    1y  new       6+ y5+ long:y F
    1y  new       6+ y4+ up F
    3x  preempt   4-9 x5+ END
    2x  raise     6-9 x4+
    =2y new       6-9 y5+ fair:y
    1N  notrump   6-9
    XX  redouble  10+ rare
    P   weak      9-
1M (X) 2N
    4M  game      p15+ !big
    3M  minimum   p14-
1x (X) XX
    =2x rebid     12- x6+
    =2y new       12- y5+ x>y
    P   pass
1x (X) XX (12y)
    X   penalty   y4+
    =2x rebid     12- x6+
    P   pass
1M (2M) | 1M (2N)
    4M  game      s11+ M3+
    3M  raise     s7-10 M3+
    X   penalty   10+
    =3m new       10+ m6+ F
1m (2m) | 1m (2N)
    3N  game      13-17 stop
    X   penalty   10+
    3m  raise     6-9 m4+
1M (3y)
    =4y jordan    s16+ M3+ FG
    4M  game      s11-15 M3+
    4M  game      s8-10 M4+ rare
    4M  game      9- s6+ M5+ rare
    4M  game      s16+ M3+ rare
1M (123y)
    =23y jordan   s13+ M3+ FG
    4M  preempt   9- s6+ M5+ END
    2M  raise     s6-9 M3+
    +3M limit     s10-12 M3+
    =3M raise     s8-11 M3+
    4M  game      s12+ M3+ rare
1C (1D)
    X   negative  6+ H4 S4
    X   negative  6-9 H4+ S4+
    1M  new       6+ M5+ long:M F
    1M  new       6+ M4+ up F
1m (1H)
    X   negative  6+ S4 !trap
1m (1S)
    X   negative  6+ H4 !trap
    X   negative  6-10 H5+
1D (2C)
    X   negative  8+ H4 S4
    X   negative  8-10 H4+ S4+
    X   negative  11+ M4 W3-4 rare
1m (2M)
    X   negative  8+ W4 !trap
    X   negative  7-10 p8+ W5+
1C (2D)
    X   negative  8+ H4 S4
    X   negative  8-10 H4+ S4+
    X   negative  11+ M4 W3-4 rare
1M (2m)
    X   negative  8+ W4 !trap
    X   negative  7-10 p8+ W5+
1M (12W)
    X   negative  8+ C4+ D4+ !trap
1x (12y)
    +2M shift     17+ M5+ good:M
    4M  preempt   3-9 M8+ END
    1M  new       6+ M5+ long:M F
    1M  new       6+ M5+ F
    =2z new       10+ z5+ long:z F
    =3z new       12+ z5+ long:z FG
    =3z new       11 z6+ good:z FG rare
    P   pass      17- y5+ good:y rare
    3N  game      13-17 stop
    +3x limit     10-12 x4+
    2N  invite    10-12 stop
    1N  notrump   6-10 stop
    2x  raise     6-9 x4+
    =23y cue      13+ FG
    =2m new       10+ m4+ F
    =3x raise     8-12 x4+
    P   weak      12-
1x (3y)
    =3M new       11+ M5+ FG
    3N  game      12-18 stop
    X   penalty   9+ y4+ fair:y
    =4M game      11+ M5+ good:M
    =4m new       13+ m5+ FG
    =4x raise     10-12 x5+
    X   penalty   12+ rare
1x (4y)
    =4x game      s9+ x3+ x>D
    =4M game      11+ M6+
    X   penalty   11+
1x (1N)
    X   penalty   9+
    2x  raise     s5-10 x3+ x>D
    2x  raise     5-8 x5+
    2y  stop      5-8 y6+
    2y  stop      5-8 y5+ good:y
1m (1S) X [,(XX),(2?)] | 1m (2S) X | 1m (12S) X (3S)
    4H  game      17+ s19+ H4+
    +3H invite    15-16 s17+ H4+
    +3H invite    17-18 s17-18 H4+
    =H  best      17- H4+
1m (1H) X [,(XX),(2?)] | 1m (2H) X [,(3H)] | 1H (2m) X [,(3m)]
    4S  game      17+ s19+ S4+
    +23S invite    15-18 s16+ S4+
    =S  best      17- S4+
1S (2m) X [,(3m)]
    4H  game      s19+ H4+
    +3H invite    s16-18 H4+
    =H  best      s18- H4+
1m (12n) X [,(XX),(23n)]
    4M  game      s19+ M4+ up
    +23M invite   s16-18 M4+ up
    =M  best      s15- M4+ up
1x (12y) X (=2y)
    =3m best      m5+ x5+
    =3m best      16+ m4+ x5+
    =3x rebid     x6+
1x (12y) X
    P   convert   y5+ good:y END
    +2N notrump   18-19 bal stop
    =23y cue      19+ FG
    +3x rebid     16-18 x6+ INV
    =3m best      15-18 m4+ m>x x5+ !semi
    +3m invite    16-18 m5+
    =23m best     15- m5+
    =x  rebid     15- x6+
    =2x rebid     14- x5 bal good:x !fair:y rare
    =12N notrump   12-15 bal stop
    +2N notrump   16-17 semi stop
    =23m best     18- m4+
    3N  game      16+ stop
    =x  rebid     15- x5+ rare
    =23y cue      16+ FG rare
    =12N notrump  14- semi rare
1x (1N) P
    X   penalty   18+
    2x  rebid     x6+
    2y  new       y5+ x>y
    P   pass      17-
1x (1y) P (23y) | 1x (2y) P (3y) | 1x (X) P (12y)
    =2z new       14+ z5+ x5+ x>z
    =3z new       16+ z5+ x5+ x>z
    X   takeout   13+ y1- z3+ v3+ z>v x5-
    X   takeout   16+ y2- z3+ v3+ z>v
    =2N notrump   18-19 bal stop
    =1N notrump   18-19 bal stop
    =2x rebid     x6+
    =3x rebid     15+ x6+ good:x
    =3x rebid     x7+
    X   takeout   18+ rare
    =12z new       15+ z4+ x5+ x>z
1x (123y) P
    =2z new       z5+ x5+ x>z
    +3x rebid     17+ x6+ good:x
    X   takeout   y2- z3+ v3+ z>v
    =1N notrump   18-19 bal stop
    =2N notrump   18-19 bal stop
    =2x rebid     x6+
    X   takeout   18+ rare
    =12z new      z4+ x5+ x>z y2-
    =12z new      16+ z4+ x5+
    =3z new       15+ z5+ x5+
    =3x rebid     15+ x6+ good:x
1x P (12y) | 1x P (X)
    X   takeout   12+ y1- z4+ v4+ z>v
    X   takeout   15+ y2- z3+ v3+ z>v
    =1N notrump   18-19 bal stop
    =2x rebid     x6+
    =12z new      16+ z4+ x5+
    X   takeout   18+ rare
1x (123y) P X | 1x (1y) P (2y) X | 1x P (12y) X
    P   convert   6+ y4+ fair:y END
    =4x game      8+ x3+ x>D
    =4M game      8+ M4+
    +4M game      8+ M5+
    +4M game      10+ M4+
    +23M invite   8-11 M4+
    =3N game      9+ stop
    +3N game      12+ stop
    =2N notrump   9-11 stop
    1N  notrump   7-11 stop
    =x  prefer    x3+ x>D
    =23z best     z5+ long:z
    =123M best    M4+ up
    =x  prefer    x3+
    =23z best     z4+ up
    =x  prefer    rare
1x (X) XX (12y) P
    X   penalty   y4+
    =2x raise     10-12 x3+ x>D INV
    +3x force     13+ x3+ x>D
    =12z new      z5+ F
    3N  game      13+ stop !big
    =12N notrump  10-12 stop
1x [,(1z)] 1y (12v)
    =1N notrump   12-14 bal stop
    2N  notrump   18-19 bal stop
    =12M new      M4+ x>M
    1M  new       M4+
    +3x rebid     16-18 x6+ INV
    =2x rebid     15- x6+
    =2m new       m4+ x>m x5+
    2N  notrump   17-19 semi stop
    =23v cue      18+ FG
1M [,(X),(12z)] 2M [(23y),(X)]
    4M  game      p19+ END
    3M  raise     M6+ END
1x [,(1z)] 1y (X)
    XX  redouble  17+ y3-
    1v  new       v4+ up
    =2x rebid     15- x6+
    =2v new       16- v4+ x>v x5+ !bal
1M (123y) =234y
    4M  game      !big
1x (12y) X [=2x, =2m, 1N]
    =2M stop      10- M6+
1x P (1N)
    X   penalty   18+
    2x  rebid     x6+ good:x
1x (1y) P (1N) | 1x (1y) P (12z)
    =2x rebid     x6+
    =2v new       14+ v5+ x5+
    X   takeout   18+
1x [,(1v)] 1y (12z) P
    4y  game      13+ y6+ y>D !big
    3N  game      13+ stop !big
    =23z cue      13+ FG
    +3y invite    10-12 y6+
    =2y rebid     9- y6+
    2N  invite    11-12 stop
    +3x invite    10-12 x4+
    =2x prefer    9- x4+
    X   penalty   10+ z4+ fair:z
1x 1M (23z)
    4M  game      s17+ M4+
    =3M raise     s14-16 M4+
    =3x rebid     15+ x6+
    3N  game      18+ stop
1x (12y) X =12M
    4M  game      s13+ M4+ !big
    3M  invite    s10-12 M4+
    P   minimum   s9- M4+
1x (12y) X =2m
    3N  game      13+ stop !big
    2N  invite    10-12 stop
    =2x prefer    10- x3+ x#m x>m
    =2x prefer    10- x2 x#m x>m
1M [,(X),(12z)] 2M (23y)
    =3v try       16+ v4+ M>v !bal
1x [,(12z)] 12y (3v) P | 1x (12v) 12y (3v) P
    4y  game      12+ y6+ y>D !big
    3N  game      13+ stop !big
    X   penalty   11+
1x (12y) X (3y)
    3N  game      17+ stop
    X   penalty   18+
1x (12y) X 1N
    3N  game      13+ !big
    2N  invite    11-12
1x (12y) X (23y) P
    3N  game      13+ stop !big
    =23M stop      7-10 M6+
    X   takeout   11+ y2-
1x (X) =2y
    4y  game      s18+ y3+ y>D
    3y  invite    s16-17 y3+
    2x  rebid     16- x6+ y2-
    P   minimum   16-
1m (12y) =23y
    =N  notrump   14- stop
    =23M new       M4+ up
    3N  game      stop !big
    =3m rebid     m5+
1x =2y (=23z) | 1x (12z) =2y (23z)
    4y  game      s16+ y3+ y>D !big
    =3y raise     s15- y3+ y>D
    X   penalty   z4+ fair:z
    =3y raise     15- y4+
    =2x rebid     x6+
    =3x rebid     15+ x6+
    3N  game      16+ stop !big
    P   minimum   14-
1x 1N (2y)
    4x  game      18+ x6+ x>D
    +3x invite    16-17 x6+
    =2x rebid     15- x6+
    3N  game      19+ stop
    =2z new       z4+ x5+ x>z !semi
    =3z new       16+ z5+ x5+
    X   penalty   16+ y4+
    2N  invite    17-18 stop
1x (12y) 2N
    4x  game      14+ x6+ x>D !big
    3N  game      14+ !big
    3x  stop      13- x6+
    P   minimum   13-
"""
PART = part(phrase("When the opponents intervene"), TABLE)
