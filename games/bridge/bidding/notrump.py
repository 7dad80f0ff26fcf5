"""x"""

from games.bridge.bidding.notation import part
from games.text import phrase

TABLE = """
7N
    P pass
"""
PART = part(phrase("x"), TABLE)
