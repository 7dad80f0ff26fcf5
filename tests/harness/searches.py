"""What someone might type on the first page, and a game that server and browser must both find."""

SEARCHES = {
    "CALLBREAK": "callbreak",
    " call-break ": "callbreak",
    "cal brea": "callbreak",
    "कलब्रेक": "callbreak",
    "कॉल ब्रेक": "callbreak",
    "लकड़ी": "callbreak",
    "लक\u095cी": "callbreak",
    "ब्रीज": "bridge",
    "ब्\u200dरिज": "bridge",
    "Jhyap": "dhumbal",
    "dhoombal": "dhumbal",
    "धुंबल": "dhumbal",
    "धुम्वल": "dhumbal",
    "te": "teenpatti",
    "tee": "teenpatti",
    "tin pati": "teenpatti",
    "तिनपत्ति": "teenpatti",
    "३ patti": "teenpatti",
    "ब्ल\u095e": "bluff",
    "ｃｈｅａｔ": "bluff",
}


def most_found_by(typed):
    """The first letters of a name are in many others: "tee" is also the end of every "patti"."""
    return 3 if len(typed) > 3 else 10
