"""Responder signs off, invites or forces, and opener answers the fourth suit."""

from games.bridge.bidding.notation import part
from games.text import phrase

TABLE = """
1x [,(X),(1?)] 1y 1N
    4y  game      12+ !big y6+ y>D END
    4N  slam-try  19-20
    +3z shift     13+ z4+ y5+ y>z
    =2z reverse   12+ z4+ z>y y5+
    3y  invite    10-11 y6+
    3x  invite    10-12 x5+
    3x  invite    10-12 x3+ x>D
    4x  game      13+ !big x3+ x>D
    5x  game      13+ !big x6+ H>x !semi
    3N  game      13+ !big
    2N  invite    11-12
    =2z new       10- z4+ y5+ y>z z>D END
    2y  stop      10- y6+
    =2m new       10- m4+ y5 y>m !semi END
    =2m new       10- m6+ y>m END rare
    2x  stop      10- x3+ x>D
    2x  stop      10- x5+ !bal
    2y  stop      10- y5+ !bal
1C 1D 1H
    2S  fourth    12+ S3- H3- FG
    1S  new       6+ S4+ H3- F
1x [,(X)] 1y [,(X)] 1z
    4z  game      s13+ !big z4+
    3z  invite    s10-12 z4+
    2z  raise     s6-9 z4+
    P   weak      7- z3 x3- y5- !stop:v
1M =2y =2z
    3M  force     s16+ M3+ M>z !big
1x 12y =2z
    4z  game      s13+ !big z4+ z>D x>z
    4x  game      s13+ !big x3+ x>D x>z
1x 1y =2z
    3z  raise     8+ z4+ z>x z>D FG
    3y  force     9+ y6+ good:y z>x
    2y  rebid     y5+ z>x F
    3z  raise     8+ z4+ z>x FG
    3x  prefer    8+ x3+ z>x FG
    2N  minimum   7- z>x F
    3N  game      8-14 stop:v z>x
1x [,(X)] 1y [,(X)] =12z
    4y  game      13+ !big y7+ y>D x>z
    3N  game      13+ !big stop:v y4- semi
    3N  game      13-15 stop:v bal
    =2v fourth    12+ p13+ FG
    =3v fourth    12+ FG
    3x  invite    10-12 x3+ x>D
    3y  invite    10-12 y6+
    3z  invite    10-12 z4+
    2N  invite    10-12 stop:v
    3x  invite    10-12 x4+
    2y  rebid     9- y6+
    1N  notrump   6-10 stop:v
    2x  prefer    11- x3+ x#z
    2x  prefer    11- x2+ x#z x>z
    2x  prefer    8-11 x2 z3 x>z x>D
    1N  notrump   6-10
    =2v fourth    12+ FG
1x =2y =2z
    3z  raise     z4+ z>x FG
    3x  prefer    x3+ z>x FG
    3y  rebid     y6+ z>x FG
    2N  notrump   12- stop:v z>x FG
1x =2y =2z
    3x  invite    10-12 x3+ x>D x>z
    3N  game      13+ !big stop:v
    =23v fourth   12+ FG
    3z  raise     10-12 z4+
    3y  rebid     10-12 y6+ INV
    2N  invite    10-12 stop:v
    2x  prefer    12- x2+
1x =12y =12z =23v
    =23y raise    15- y3+ F
    +3y raise     16+ y3+ FG
    =2N notrump   14- stop:v
    3N  notrump   stop:v
    =23z rebid    z5+
    =3v raise     v4+
    =23x rebid    x5+
    =23x rebid    rare
1x 12y =12z =23v 23x
    4x  game      x2+ x>D !big
1x [,(X)] 1y [,(X)] 2x
    4x  game      s13+ !big x2+ x>D
    4y  game      13+ !big y6+ y>D
    =2z new       10+ z4+ y5+ F
    =3z force     13+ z4+ y5+
    3N  game      13+ !big
    3x  invite    10-12 x2+ x>D
    3y  invite    10-12 y6+
    3x  invite    10-12 x3+
    2N  invite    11-12
    =2y rebid     9- y6+ x1-
    =2y rebid     9- y7+
1x [,(X),(1?)] 1M [,(X),(12?)] 2M
    4M  game      p13+ !big END
    3M  invite    p11-12
    3M  invite    10 !bal
1x [,(X),(1?)] 1y 2N
    4y  game      6+ !big y6+ y>D END
    4x  game      6+ !big x3+ x>D END
    3z  force     y5+ z4+
    3y  force     y5+ y>D
    3M  force     M4+ y>M y4+
    3x  force     x4+ !semi
    3N  game      6+ !big
1x 1N =2y
    2N  minimum   7- y>x F
    3y  raise     8+ y4+ y>x FG
    3x  prefer    8+ x4+ y>x FG
    3N  game      8+ y>x
    3y  invite    8+ y4+ y>D
    3y  invite    8+ y5+
    3y  invite    9+ y4+ x2-
    2x  prefer    x2+ x#y
    2x  prefer    x2+ y3 x>D
    =23z stop     z6+ y2-
    =2z stop      z6+ y3
    2N  invite    9-10 x>y guarded
1x =2y 2x
    4x  game      s13+ !big x2+ x>D
    =2z reverse   12+ z4+ FG
    =3z force     13+ z4+ y5+ !semi
    3N  game      13+ !big
    3y  invite    10-12 y6+ x2-
    2N  invite    10-12 x2 H>x guarded
    3x  invite    10-12 x2+
    2N  invite    10-12
1x =2y =3z
    4x  game      s15- x3+ x>D
    4z  game      s15- z4+ z>D
    3y  rebid     y6+
1x =2y 2N
    4x  game      s13+ !big x3+ x>D
    3z  force     12+ z4+ y5+ !semi
    4N  slam-try  19-20 semi
    3y  rebid     11- y6+ END
    3N  game      11+ !big
1M 2N 3y
    4M  game      s19-
1M 2N [3M, 3N, 4y]
    4M  game      !big
1M [,(X),(12z)] 2M =23y
    4M  game      s9+
    4M  game      s7+ help:y
    3M  minimum   s8-
1M 2M 2N
    3N  game      8+ bal M3
    4M  game      s8+
    3M  minimum   s7-
1M 2M 3M
    4M  game      s8+
    P   minimum   s7-
1M 2M +4y
    6M  slam      s9+ help:y A=12
    4M  minimum
1x 1y +23z
    =34z raise    z4+ z>D !big
    =3x prefer    x3+ x>D
    =3y rebid     y6+
    =3y rebid     y5+ good:y
    =3x prefer    x2 x>D !stop:v
    =2N notrump   stop:v
    3N  game      stop:v !big
    =4z raise     z4+
    =3x prefer    x2+
1x [,(X)] 1y 3x
    4x  game      8+ x2+ x>D !big
    3y  force     8+ y6+
    3N  game      8+ !big
    P   minimum   7-
1x [,(X),(1?)] 1y [,(X)] 3y
    4y  game      p8+ y>D !big END
1M 1N 3M
    4M  game      8+ M2+
    3N  game      9+ M1-
    P   minimum   8-
1x +23y [=N, =34x, =34z]
    =3y rebid     y6+
    =3x raise     x4+
1M 1N 2M
    3M  invite    9-10 M2+ honour:M
    P   minimum
1m 1y 3y
    3N  game      8+ !big H>y
1m 2m 2N
    3N  game      8+
    3m  stop      7- !bal
    P   minimum   7-
1x 1N 2N
    3N  game      8+
"""
PART = part(phrase("Responder’s rebid"), TABLE)
