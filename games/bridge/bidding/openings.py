"""Five-card majors, a 15–17 no trump, a strong 2♣ and weak twos."""

from games.bridge.bidding.notation import part
from games.text import phrase

TABLE = """
-
    3N  notrump   25-27 bal
    2C  strong    22+
    2C  strong    19+ p23+ rare
    2C  strong    12+ M9+ good:M A=234 rare
    2C  strong    18+ M6+ good:M powerful rare
    2N  notrump   20-21 bal
    1N  notrump   15-17 bal
    P   weak      12 flat !third !fourth rare
    P   weak      12 fourth !rule15 rare
    1M  open      10-12 M5 m6 rule20 !fourth rare
    1M  open      12-21 M5+ long:M
    1D  open      12-21 D4+ D#C
    1C  open      12-21 C3+ C#D
    1D  open      12-21 D3+ D##C
    1M  open      10-11 M5+ long:M rule20 !fourth rare
    1m  open      10-11 m4+ long:m rule20 !fourth rare
    1M  open      10-11 M5+ long:M rule15 fourth rare
    1m  open      10-11 m4+ long:m rule15 fourth rare
    4M  preempt   5-10 M8+ !fourth
    5m  preempt   5-10 m9+ !fourth
    4m  preempt   5-10 m8+ !fourth
    4M  preempt   7-10 M7 good:M m4+ !vul !fourth
    3M  preempt   5-10 M7+ W3- good:M !fourth
    3m  preempt   5-10 m7+ S3- H3- good:m !fourth
    3x  preempt   5-10 x7+ fair:x third
    2M  weak-two  5-11 M6-7 W3- good:M !void !fourth
    2D  weak-two  5-11 D6 S3- H3- good:D !void !fourth
    2w  weak-two  5-10 w6 fair:w third rare
    1M  open      9-11 M5+ good:M third rare
    1M  open      11 M5+ fair:M third rare
    1m  open      10 m5+ good:m third rare
    1m  open      11 m4+ good:m third rare
    2w  weak-two  10-11 w6+ good:w fourth
    P   weak      11-
"""
PART = part(phrase("Opening bids"), TABLE)
