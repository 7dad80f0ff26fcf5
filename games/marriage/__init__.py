"""Marriage."""

from games.protocol import About, Kind
from games.text import phrase

ABOUT = About(
    "marriage",
    phrase("Marriage"),
    phrase("Show three sequences to see the hidden tiplu, collect maal, and be first to group all 21 cards."),
    players=range(2, 6),
    minutes=20,
    kind=Kind.MELDS,
    other_names=("21 cards", "Myarij", "Tiplu", "Maal", "Rummy", "म्यारिज", "म्यारेज", "मेरिज"),
)
