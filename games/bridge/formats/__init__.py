"""Bridge's own file formats. Readers fill in a `Draft`, which `referee` turns into a deal."""

from games.bridge.formats import export, handviewer, lin, pbn

READERS = (pbn.READER, handviewer.READER, lin.READER)
FORMATS = (export.PBN, export.LIN)
