"""Opener's third call and responder's: after a reverse, the fourth suit, a preference or an invitation."""

from games.bridge.bidding.notation import part
from games.text import phrase

TABLE = """
1x 1y =2z 2y
    4y  game      18+ y3+ z>x
    3y  raise     17- y3+ z>x INV
    3x  rebid     18- x6+ z>x
    2N  notrump   18- stop:v z>x
    3N  game      19+ stop:v z>x
    3x  rebid     18- x5+ z>x rare
1x [1y, 1N] =2z 2N
    3N  game      19+ z>x
    3x  complete  18- z>x
1x [1y, 1N] =2z 2N 3x
    3z  stop      7- z4+ z>x
    P   stop      7- z>x
1C 1D 1H 2S
    3S  raise     S4
    3N  notrump   15+ stop:S
    3D  raise     D3+
    2N  notrump   14- stop:S
    3C  rebid     C5+
    3C  rebid     rare
1C 1D 1H 1S
    4S  game      s19+ S4
    3S  raise     s16-18 S4 INV
    2S  raise     s15- S4
    1N  notrump   14- semi
    2N  notrump   15-17 semi
    2C  rebid     15- C5+
    2D  raise     15- D3+
1x 12y =12m =2v 3m | 1m 12y =12z =2v 3m
    3N  game      stop:v !big
    3y  force     y6+
    4m  raise     13+ m3+ F
1x 1M =12z =2v 23M
    4M  game      13+ M5+ !big
1x 1M 1N 2z
    2M  prefer    M3 z3- M>z
1x 1M 1N 2z 2M
    3z  stop      z6+ M4
    P   pass      10-
1x 1M 1N +3z
    3M  prefer    M3+
    4z  game      z4+ z>D
    3N  game      M2-
1x 1y 1N 2N
    4y  game      14+ y3 y>D
    3N  game      14+
    P   minimum   13-
1x 1y 2N 3y
    4y  game      y3+ y>D
    3N  game      y2-
1x 1y 2N 3M
    4M  game      M4+
1x 1y 2N 3z | 1x 1y 2N 3x
    3y  prefer    y3+ y>D
    =3M major     M4 up F
    3N  game
1x 1y 2x =2z
    =2y prefer    13- y3 y>D
    +3y invite    14+ y3 y>D
    3z  raise     z4+
    2N  notrump   stop:v
    =3x rebid     x6+
1m 1y 2m 3m
    3N  game      14+ guarded
    5m  game      15+ !semi
    P   minimum   14-
1x 1y 2z 2x
    3y  invite    16-18 y3 y>D x>z
    3x  invite    16-18 x6+ x>z
    3z  invite    16-18 z5+ x>z
    2N  invite    17-18 stop:v x>z
    P   minimum   17- x>z
1x 1y 1z 1N
    2y  prefer    y3 !bal y>D
    2x  rebid     16- x6+
    2N  invite    16-17
    3N  game      18+
1x =2y 2x 3x
    4x  game      p14+ x>D !big
    P   minimum   p13-
1M =2y 3M
    4M  game      M2+ !big
    3N  game      M1- !big
1M =2m 3m
    4M  game      13+ M3+ !big
    3M  invite    12- M3+
    3N  game      12+ guarded !big
1x 1M =12z =2v 2M
    3z  raise     z4+ F
    3N  game      stop:v !big
    3x  prefer    x2+ F
1x 1M =12z =2v 2N
    3M  force     M6+
    3x  force     x3+ x>D
    3z  force     z4+ !semi
    3N  game      !big
1x 1y =12z =23v 3v
    4v  game      v4+ v>D !big
    3N  game      !big
1x 12y =2z 2N
    3y  force     14+ y3 y>D x>z
    3z  stop      13- z5+ x>z
    3x  stop      13- x6+ x>z
    4x  game      15+ x6+ x>D x>z !big
    3N  game      14+ p15+ x>z !big
    P   minimum   14- x>z
1x 1y 2x 2N
    4x  game      14+ x7+ x>D
    3N  game      14+
    3x  stop      13- x6+ !semi
    P   minimum   13-
1x 1M [1N, 2x, =12z] 3M
    4M  game      14+ M2+ !big
    4M  game      s13+ M3+ !big
    4M  game      s15+ M2 !big
    3N  game      16+ M1- !big
    P   minimum   15-
1x 1M =12z 2M
    4M  game      s19+ M3+
    3M  invite    s16-18 M2+
    2N  invite    17-18 stop:v
    P   minimum   17-
1x 1M 2M 3M
    4M  game      s14+ END
    P   minimum   s13-
1x 1y 2m 3m
    3N  game      14+ guarded !big
1x 1y =2z 3y
    4y  game      y2+ y>D z>x !big
    3N  game      stop:v z>x !big
1M 1N 2N
    3y  stop      7- y6+
    4H  game      8+ H6+ M>H
    3H  force     8+ H5 M>H
    3N  game      8+
    P   minimum   7-
1M 1N 3y
    4y  game      y4+ y>D
    3M  prefer    M2+ !guarded
    3N  game
1x =2y 2x 2N
    4x  game      14+ x6+ x>D !semi !big
    3N  game      14+ !big
    3z  stop      13- z5+ x>z
    3x  stop      13- x7+
1x =2y 2x 3y
    4y  game      14+ y2+ y>D !big
    3N  game      14+ guarded !big
    P   minimum   13-
1x 1y 1z 2z
    4z  game      s19+ END
    3z  invite    s16-18
    P   minimum   s15-
1x 1y 1z 3z
    4z  game      s14+ !big END
    P   minimum   s13-
1x 1y 1z 2N
    3y  force     14+ y3 y>D !bal
    3N  game      14+ !big
    3x  stop      13- x6+
    P   minimum   13-
1x 1y =12z 3m
    3N  game      15+ stop:v !big
1x 1y 1N =2z
    =23y prefer    y3+ z>y F
    3z  raise     z4+ z>y F
    2N  notrump   z>y F
1x 1y =2z 3x
    4x  game      18- x>D z>x !big
    =3y raise     y3 y>D z>x F
    3N  game      stop:v z>x !big
1M =2y =2z 2M
    4M  game      15+ M6+ !big
    3N  game      15+ stop:v !big
    P   minimum   13- M>z

1x 1N 2y 2x
    3x  invite    16-18 x6+ x>y
    3y  invite    16-18 y5+ x>y
    2N  invite    17-18 x>y
    P   minimum   16- x>y

1x 1N 2y 3y
    4y  game      s15+ y>D x>y END
    3N  game      16+ x>y guarded END
    P   minimum   14- x>y

1S 2H 3H
    4H  game      p12+ !big END

1D 2C 3C
    3N  game      12+ guarded !big
    3M  force     12+ stop:M up ART
    P   minimum   11-

1x =2y 2x [=2z, =3z]
    =3y prefer    y3+ y>D F
    =34z raise    z4+ z>D
    =23N notrump  stop:v
    =3y prefer    y3+ F
    =3x rebid     x6+ F

1x 1y 1z 2x
    2N  invite    17-18 stop:v
    3x  invite    16-18 x5+
    P   minimum   16-

1x 1y =12z 3x
    4x  game      p14+ x>D !big END
    P   minimum   p13-
"""
PART = part(phrase("Later bids"), TABLE)
