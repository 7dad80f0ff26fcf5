"""Blackwood, Gerber and the quantitative 4NT."""

from games.bridge.bidding.notation import part
from games.text import phrase

TABLE = """
[1N, 2N, 2C 2D 2N, 1x 12y 1N, 1x 12y 2N, 1m 2N] 4C [,(X)]
    4D  aces-0
    4H  aces-1
    4S  aces-2
    4N  aces-3
[1N, 2N, 2C 2D 2N, 1x 12y 1N, 1x 12y 2N] 4C [4?, 4N] 5C [,(X)]
    5D  kings-0
    5H  kings-1
    5S  kings-2
    5N  kings-3
[3N, 2C 2D 3N] 4C 4M
    P   stop      7- M4+
[3N, 2C 2D 3N] 4C 4?
    4N  stop      7-
[2N, 2C 2D 2N]
    4C  gerber    13+ !bal S3- H3-
[1N, 2N, 2C 2D 2N, 1x 12y 1N, 1x 12y 2N] 4C [4?, 4N]
    5C  kings     answered grand
    4N  stop      answered two_missing
... 3N
    4N  slam-try  nearly semi natural
... 4N
    6N  slam      invited best
1N 5N
    7N  slam      17
    6N  slam      16-
1N 2? [,(X)] 2? [,(X)]
    4N  slam-try  16-17 !fit
[2N, 2C 2D 2N] 3? 3?
    4N  slam-try  11-12 !fit
1x 1y 2N
    4N  slam-try  13-14 semi y5-

1x 12y [1N, 2N] | 1m 2N
    4C  gerber    big !semi
[1N, 2N] 4C 4? 4N
    P   pass
2N 5N
    7N  slam      21
    6N  slam      20-
[2w, 3w, 4w]
    4N  blackwood 20+ w2+ A=234 controlled
... 1234x
    5N  trumps    x4+ only:x !tops:x natural
... 1234x 5N [,(X)]
    7x  slam      tops:x trumps_asked
    6x  slam      !tops:x trumps_asked
2C 2D 2M 3M
    =34y control   21+ p24+ control:y up
... 3M
    4N  blackwood slam controlled raised
    =34y control  keen control:y up raised

1M [4m, 3S] | 1m 1M 4n
    4N  blackwood slam controlled splintered
    =4y control   keen control:y M>y up splintered
    4M  game      splintered
... 3M =34y [,(X)] | 1M [4m, 3S] =4y
    =4z control   control:z M>z up controls
    4M  minimum   controls
1M 2N 3y
    4N  blackwood slam
    4N  blackwood s16+ M4+ !wasted:y A=23
[1M 23M, 1m 1M 23M, 1M 2N 34M] 5M
    6M  slam      tops:M
    P   pass      !tops:M
1M (123y) 23M [,(34y)] 5M
    6M  slam      y1-
    6M  slam      top:y
    P   pass
... 1234? [,(*)]
    4N  blackwood slam
... 4N [,(X)]
    5C  aces-0    asked
    5D  aces-1    asked
    5H  aces-2    asked
    5S  aces-3    asked
... 4N (5?)
    X   aces-0    asked
    P   aces-1    asked END
... 4N (5C)
    5D  aces-2    asked
    5H  aces-3    asked
... 4N (5D)
    5H  aces-2    asked
    5S  aces-3    asked
... 4N (5H)
    5S  aces-2    asked
    5N  aces-3    asked
... 4N [,(X)] 5? [,(X)]
    5N  kings     answered grand
... 4N [,(X)] 5? [,(X)] 5N [,(X)]
    6C  kings-0   asked
    6D  kings-1   asked
    6H  kings-2   asked
    6S  kings-3   asked
"""
PART = part(phrase("Slams"), TABLE)
