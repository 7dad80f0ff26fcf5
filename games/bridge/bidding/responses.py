"""Responder's first call, when the opponents are silent."""

from games.bridge.bidding.notation import part
from games.text import phrase

TABLE = """
1M
    +23y shift     16+ p17+ y5+ M3+ good:y !passed
    +23y shift     15+ y6+ solid:y !passed
    +23y shift     19+ y5+ long:y !two_suited !passed
    +23y shift    16+ p18+ y5+ long:y good:y !two_suited !passed
    4m  splinter  10-12 s13+ M4-5 m1- !passed
    3S  splinter  10-12 s13+ M4-5 S1- S>M !passed
    4H  splinter  10-12 s13+ M4-5 H1- M>H !passed
    2N  jacoby    s13+ 11+ M4+ !passed
    2N  jacoby    13+ M3 H4 flat !passed rare
    4M  preempt   9- s6+ M5+ !semi END
    2M  raise     s6-9 M3+
    3M  limit     s10-12 M3+
    3M  limit     12- s10+ M3+ passed rare
    3M  limit     10 M4-5 rare
    1S  new       6+ S4+ long:S F
    3N  notrump   15-17 bal M2 S3-
    =2y new       12+ y5+ long:y F
    1S  new       6+ S4+ F
    =2y new       10+ y5+ long:y F
    2m  new       10+ m4+ F up
    2m  new       10+ m3+ F up rare
    1N  notrump   6-9 M2-
    4M  preempt   9- s13+ M3+ rare
    P   weak      5-
1m
    +23y shift    16+ p18+ y5+ long:y good:y !two_suited !passed
    +23y shift     15+ y6+ solid:y !passed
    +23y shift     19+ y5+ long:y !two_suited !passed
    1M  new       6+ M5+ long:M F
    1D  new       6+ D5+ long:D D##H D##S F
    2C  new       13+ C5+ C##H C##S m>C F
    1M  new       6+ M5+ F
    2N  notrump   13-15 bal flat guarded S3- H3- FG !passed
    3N  notrump   16-18 flat guarded S3- H3-
    1D  new       6+ D4+ D#C F
    1H  new       6+ H4+ F
    1S  new       6+ S4+ F
    2N  notrump   13-15 bal S3- H3- FG !passed
    3N  notrump   16-18 bal S3- H3-
    2N  invite    11-12 bal guarded m4- S3- H3- passed
    3m  limit     10-12 m5+ S3- H3-
    3m  limit     11-12 m4+ m>C S3- H3- m#C
    2m  raise     10 m4 m>C m#C S3- H3-
    2C  new       10+ C4+ m>C F
    2m  raise     6-9 m5+ S3- H3-
    2m  raise     6-9 m4+ m>C !flat S3- H3-
    1N  notrump   6-10 S3- H3-
    1N  notrump   11-12 flat S3- H3- rare
    3m  limit     10-12 m4+ S3- H3-
    1D  new       11+ D3+ F rare
    2C  new       13+ m>C !bal F rare
    2C  new       19+ m>C F rare
    3N  notrump   13-18 S3- H3- rare
    1D  new       13+ F rare
    P   weak      5-
1M 2N [,(X)]
    4y  maximum   y5+ good:y F ART
    3y  short     y1- up
    3M  maximum   p18+
    3N  maximum   p15-17 F ART
    4M  minimum   p14-
"""
PART = part(phrase("Responses to one of a suit"), TABLE)
