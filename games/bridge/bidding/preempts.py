"""A raise only obstructs; a new suit or 2NT is forcing."""

from games.bridge.bidding.notation import part
from games.text import phrase

TABLE = """
2w [,(X)] | (1?) +2w [,(X)]
    4w  game      16+ p18-21 w2+ w>D END
    3N  game      16-21 m6+ solid:m w1- guarded END
    =23M new       15+ M5+ good:M w2- F
    =3m new       15+ m5+ good:m w1- F
    2N  ask       15+ w2+
    3N  game      17-21 END
    2N  ask       17+ rare
    4w  raise     w4+ w>D END
    5w  preempt   14- w5+ H>w !semi END
    3w  raise     14- w3+ END
    P   pass      16-
2w [,(X)] 2N | (1?) +2w 2N
    3y  feature   9+ top:y y2+ up
    3y  feature   9+ stop:y y3+ up
    3N  maximum   9+
    3w  minimum   8-
2w [,(X)] =23y
    =34y raise    y3+
    =3y raise     y2 honour:y
    =23z new      9+ z4+
    3N  maximum   9+ good:w semi
    =w  rebid
3x [,(X)]
    4x  game      15-21 x1+ x>D END
    4x  game      17-20 x0 x>D END
    =3M new       15+ M5+ good:M F
    5x  game      16-20 x3+ H>x !semi END
    3N  game      16-24 END
    5x  preempt   14- x4+ H>x !semi END
    4x  raise     14- x3+ END
    P   pass      15-
3m [,(X)] 3M 4m
    5m  game      17+ !big
2w [,(X)] 2N 3w | (1?) +2w 2N 3w
    4w  game      18+ w2+ w>D !big END
    3N  game      18+ !big
    P   pass      17-
2w [,(X)] 2N 3N | (1?) +2w 2N 3N
    4w  game      w2+ w>D !big END
3x [,(X)] 3M
    4M  raise     M3+
    4M  raise     M2 honour:M
    4x  rebid
2w [,(X)] 2N 3y | (1?) +2w 2N 3y
    4w  game      w2+ w>D !big END
    3N  game      !big END
[2w, (1?) +2w] (23y) | 3w (3y)
    4w  game      16+ w2+ w>D END
    X   penalty   13+ y4+
    4w  raise     w4+ w>D END
    3N  game      17-21 stop END
    =3w raise     6-15 w3+ END
    =23z new      15+ z6+ good:z
[2w, (1?) +2w] [,(*)] [34w, 3N, X, P] (*) | 3x [,(*)] [45x, 3N, X, P] (*)
    P   pass
[2w, 3w] (*) X
    P   pass
(1?) 3x [,(X)]
    4x  game      15+ x2+ x>D !big END
    3N  game      16+ stop !big END
    4x  raise     14- x3+ END
(1?) +2w =23y
    =34y raise     y3+
    =w  rebid
4m [,(X)]
    5m  game      16+ m2+ !big END
    5m  raise     15- m3+ !semi END
"""
PART = part(phrase("After weak twos and pre-empts"), TABLE)
