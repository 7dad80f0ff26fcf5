"""Opener shows a minimum, an invitation or a game-going hand."""

from games.bridge.bidding.notation import part
from games.text import phrase

TABLE = """
1m (1H) 1S [,(=2?)]
    4S  game      s19+ S3+
    3S  raise     s16-18 S3+ INV
    2S  raise     s11-15 S3+
1m 1M
    4n  splinter  16-19 s19+ M4+ n1-

1C [,(X)] 1D
    1M  new       17- M4+ up
    1M  new       18 M4+ !bal up
1x [,(X),(1z)] 1y [,(X),(=12?)]
    4y  game      s19+ y4+ y>D
    3y  raise     s16-18 y4+ INV
    2y  raise     s11-15 y4+
    3y  raise     16-18 y4+ H>y !bal INV
    2y  raise     14- y3 top:y x5 v4 y>v v>x !semi rare
1x 1y
    P   minimum   12- y3+ partner_passed rare
1x [,(X),(1z)] 1y
    2N  notrump   18-19 bal
    +2v shift     19+ v4+ up
    +3v shift     19+ v4+ x>v
    1v  new       18- v4+ up
    1N  notrump   12-14 bal
    =2v reverse   16+ v4+ v>x x5+
    4x  game      19+ x6+ x>D
    3N  game      17+ p19+ x6+ good:x semi
    3x  rebid     16-18 x6+ INV
    3x  rebid     14-15 x7+ good:x INV
    =2v new       18- v5+ x>v x#v
    2x  rebid     15- x6+ good:x
    =2v new       18- v4+ x>v
    2x  rebid     15- x6+
    3N  game      19+
    2N  notrump   16-18 stop rare
    1N  notrump   15- x5- rare
    2x  rebid     15- x5+ rare
1x [,(X)] 1N
    +3y shift     19+ y4+ !bal
    4x  game      18+ x6+ x>D
    =2y reverse   16+ y4+ y>x x5+
    3N  game      19+
    =2y new       16-18 y4+ x>y !bal good:y
    3x  rebid     16-18 x6+ INV
    3x  rebid     15 x7+ good:x INV
    2N  invite    17-18 semi
    =2y new       18- y4+ x>y !bal x#y
    2x  rebid     15- x6+
1M =2y
    P   minimum   12- y3+ M5 partner_passed rare
1x [,(12z)] =2y [,(X)]
    4y  game      s16+ y3+ y>D
    3y  raise     s11-15 y3+ y>D
    3N  notrump   18-19 bal
    =2v reverse   15+ v4+ v>x x5+ FG
    +3v shift     19+ v4+ x>v
    +3x rebid     15+ p16+ x6+ FG
    =2v new       18- v4+ x>v F
    =3v force     16+ v4+
    3y  raise     15- y4+
    4y  raise     16+ y4+ !semi FG
    =2x rebid     15- x6+
    =3x rebid     x6+
    =2x rebid     14- x5 good:x !guarded rare
    2N  notrump   12-14 bal stop
    3N  notrump   16-21 stop rare
    =2x rebid     15- x5+ rare
    =3x rebid     x5+ rare
    2N  notrump   15- rare
1M [,(X),(12z)] 2M
    +34y shift    19+ p20+ y4+ !bal M>y
    4M  game      p19+ END
    4M  game      15+ p18+ two_suited END
    =23y try      p17-18 y4+ up
    2N  invite    p17-18 bal
    3M  invite    p17-18
    P   minimum   p16-
1M [,(12z)] 3M
    4M  game      p15+ END
    4M  game      p14+ !semi END
    P   minimum   p14-
1m [,(X),(1z)] 2m
    3N  game      19+ semi stop
    2N  invite    17-18 semi stop
    =23y try      16+ y4+ up
    3m  invite    16-18
1m [,(12z)] 3m
    3N  game      14-20 semi stop
    =3M force     14+ stop:M up ART
    5m  game      16+ !semi !big
    P   minimum   13-
1m 2N
    P   minimum   13- partner_passed
    3N  game      14+ partner_passed
    3M  new       M4+ !bal up !partner_passed
    3m  rebid     m6+ !bal !partner_passed
    6N  slam      20+
    4N  slam-try  18-19
    3N  game      17-
1x +23y
    =34y raise    y3+
    =x  rebid     x6+
    =23z new      z4+ !bal up
    =N  notrump
1M 3N
    6N  slam      18+ semi
    4N  slam-try  16-17
    4M  game      15- M6+
1m (X) 2N
    3N  game      15+ semi !big
    3m  minimum   14-
1x (12y) 1N
    3N  game      18+ semi
    +3z shift     19+ z4+
    3x  rebid     16-18 x6+ INV
    =2z reverse   16+ z4+ z>x x5+
    =2z new       18- z4+ x>z x5+ !bal
    2N  invite    16-17 semi
    2x  rebid     15- x6+
"""
PART = part(phrase("Opener’s rebid"), TABLE)
