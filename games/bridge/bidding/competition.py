"""Responses over an overcall or a double, negative doubles, and opener's reopening."""

from games.bridge.bidding.notation import part
from games.text import phrase

TABLE = """
1x (X)
    4x  preempt   9- s8+ x5+ x>D END
    2N  jordan    s10+ x4+ x>D
    2N  jordan    10+ x5+ S3- H3-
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
    P   pass
1x (X) XX (12y)
    X   penalty   y4+
    =2x rebid     12- x6+
    P   pass
1M (2M) | 1M (2N)
    4M  game      s11+ M3+
    3M  raise     s7-10 M3+
    X   penalty   10+
1M (=12y) | 1M (+23y)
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
    X   negative  6+ S4
1m (1S)
    X   negative  6+ H4
    X   negative  6-10 H5+
1D (2C)
    X   negative  8+ H4 S4
    X   negative  8-10 H4+ S4+
    X   negative  11+ M4 W3-4 rare
1m (2M)
    X   negative  8+ W4
    X   negative  8-10 W5+
1C (2D)
    X   negative  8+ H4 S4
    X   negative  8-10 H4+ S4+
    X   negative  11+ M4 W3-4 rare
1M (2m)
    X   negative  8+ W4
    X   negative  8-10 W5+
1M (12W)
    X   negative  8+ C4+ D4+
1x (12y)
    1M  new       6+ M5+ F
    =2z new       10+ z5+ long:z F
    =3z new       12+ z5+ long:z FG
    P   pass      y5+ good:y rare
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
    =4z new       13+ z5+ FG
1x (1N)
    X   penalty   9+
    2x  raise     s5-10 x3+ x>D
    2x  raise     5-8 x5+
    2y  stop      5-8 y6+
    2y  stop      5-8 y5+ good:y
1m (1S) X [,(2S)] | 1m (2S) X
    4H  game      s19+ H4+
    +3H invite    15-18 s17-18 H4+
    =H  best      s18- H4+
1m (1H) X [,(2H)] | 1m (2H) X | 1H (2m) X
    4S  game      s19+ S4+
    +23S invite   s16-18 S4+
    =S  best      s18- S4+
1S (2m) X
    4H  game      s19+ H4+
    +3H invite    s16-18 H4+
    =H  best      s18- H4+
1m (12n) X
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
    =23m best     15- m5+
    =x  rebid     15- x6+
    =12N notrump  12-14 bal stop
    +2N notrump   16-17 semi stop
    =23m best     18- m4+
    3N  game      16+ stop
    =x  rebid     15- x5+ rare
1x (123y) P | 1x (1y) P (2y)
    =2z new       14+ z5+ x5+ x>z
    +3x rebid     17+ x6+ good:x
    X   takeout   y2- z3+ v3+ z>v
    =1N notrump   18-19 bal stop
    =2N notrump   18-19 bal stop
    =2x rebid     x6+
    X   takeout   18+ rare
    =12z new      z4+ x5+ x>z y2-
    =12z new      16+ z4+ x5+
1x P (12y) | 1x P (X)
    X   takeout   12+ y1- z4+ v4+ z>v
    X   takeout   15+ y2- z3+ v3+ z>v
    =1N notrump   18-19 bal stop
    =2x rebid     x6+
    =12z new      16+ z4+ x5+
    X   takeout   18+ rare
1x (123y) P X | 1x (1y) P (2y) X | 1x P (12y) X
    P   convert   6+ y4+ fair:y END
    =x  prefer    x3+ x>D
    =23z best     z5+ long:z
    =12M best     M4+ up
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
"""
PART = part(phrase("When the opponents intervene"), TABLE)
