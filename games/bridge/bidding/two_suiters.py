"""Michaels and the unusual no trump show five cards in each of two suits."""

from games.bridge.bidding.notation import part
from games.text import phrase

TABLE = """
(1m) [,P]
    2m  michaels  5-11 p8+ S5+ H5+ fair:S
    2m  michaels  5-11 p8+ S5+ H5+ fair:H
    2m  michaels  16+ S5+ H5+
    2m  michaels  13+ p16+ S5+ H5+
(1M) [,P]
    2M  michaels  8-11 p13- W5+ m5+
    2M  michaels  6-7 W5+ m5+ fair:W fair:m !vul
    2M  michaels  15+ W5+ m5+
(3m) [,P]
    4m  michaels  13+ S5+ H5+
(3m) [,P] 4m [,(X)]
    4H  best      H#S
    4S  best      S##H
(2m) [,P]
    3m  michaels  12+ S5+ H5+ m>C
(2M) [,P] | (1M) P (2M)
    3M  michaels  12+ W5+ m5+
(1M) | (1M) P (1N) | (1M) P (2M) [,P] | (1N) [,P]
    2N  unusual   8+ C5+ D5+
(1m) [,P (1N)]
    2N  unusual   8+ H5+ n5+
(1m) P (1N)
    2m  michaels  8+ S5+ H5+
(1M) P (1N)
    2M  michaels  8+ W5+ m5+
(234M) [,P] | (1M) P (4M)
    4N  unusual   12+ p15+ C5+ D5+
(234M) [,P] 4N | (1M) P (4M) 4N
    5D  best      D##C
    5C  best      C#D
(1m) [,P, P (1N)] 2m [,(X)] | (2m) [,P] 3m [,(X)]
    4M  game      s11+ M4+ M#W
    +3M preempt   s6-10 M4+ M#W
    4M  game      14+ M3 M#W
    3N  game      15+ S2- H2- stop END
    =23n stop      n7+ good:n S2- H2-
    2N  invite    10-14 S2- H2-
    =H  best      H#S
    =S  best      S##H
(1M) [,P, P (1N)] 2M [,(X)] | [(2M), (2M) P, (1M) P (2M)] 3M [,(X)]
    4W  game      s12+ W3+
    +3W preempt   s6-11 W4+
    =W  best      W3+
    3N  game      15+ W2- stop END
    =2N which     W2-
    3N  game      14+ W2- stop END
    4C  correct   W2-
(1M) [,P, P (1N)] 2M [,(X)] 2N [,(X)]
    +4m maximum   16+ m5+ INV
    =m  best      15- m5+
(1x) [,P] 2x 2M
    4M  game      19+ M5+
    3M  invite    15-18 M5+
    P   minimum   14- M5+
(1x) [,P] 2x 3M | (1x) 2N 3M
    4M  game      16+ M5+
    P   minimum   15- M5+
(1M) 2N [,(X)] | (1M) P [(1N),(2M),(2M) P] 2N [,(X)] | (1N) [,P] 2N [,(X)]
    5m  game      s14+ m4+ m#n
    3N  game      15+ stop C3- D3- END
    =3W stop      W6+ good:W C2- D2-
    4m  preempt   s8-13 m5+
    3D  best      D##C
    3C  best      C#D
(1x) P (1y) 2N [,(X)]
    3z  best      z#v up
(1m) [,P (1N)] 2N [,(X)]
    4H  game      s12+ H3+
    3N  game      15+ stop H2- END
    3S  stop      S6+ good:S H2- n2-
    3H  best      H#n
    3n  best      n##H
(1m) [,P] 2m (23?)
    4M  game      s11+ M4+ M#W
    =23M best     s6-10 M4+ M#W
    =2M best      s6+ M3+ M#W
(1M) [,P] 2M (34?)
    4W  game      s10+ W3+
    4W  preempt   s6+ W4+
    =3W best      s6-9 W3+
    4C  correct   7+ C3+ D3+ W2-
    4N  which     7+ C4+ D4+ W2-
(12M) [,P] 23M [,(*)] 4C [,(X)]
    4D  best      D5+
    P   stop      C5+
(1M) [,P] 2M (34?) 4N [,(X)]
    5m  best      m5+
(1M) 2N 3m
    5m  game      18+ m5+
    5m  game      15+ m6+
    4m  invite    15-17 m5+
(1M) 2N (34?)
    5m  preempt   s7+ m5+
    =4m best      s7+ m4+ m#n
(1m) 2N (3?)
    4H  game      s11+ H4+
    =3H best      s7+ H3+
    =34n best     s7+ n4+
"""
PART = part(phrase("Two-suited overcalls"), TABLE)
