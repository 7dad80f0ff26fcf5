"""What every route gives to those who are not the host.

Each entry is a request and the statuses that it gets from, in order: an outsider, who has no identity; a
spectator, who has one but no seat; another seat, whose turn it is not; and a banned player. In a path,
`{playing}` is an unlisted Bridge table in its second deal, and `{waiting}` an unlisted table with free seats.
A route needs an entry for each method that its view handles, each verb of a command, and each socket.
"""

from typing import NamedTuple


class Entry(NamedTuple):
    request: str
    statuses: tuple[int, int, int, int]
    body: dict | None = None


ANYONE = (200, 200, 200, 403)
ANYONE_SUBMITS = (302, 302, 302, 403)
SEATED_SUBMIT = (403, 403, 302, 403)
HOST_SUBMITS = (403, 403, 403, 403)
NOBODY = (404, 404, 404, 403)

PAGES = [
    Entry("GET /", ANYONE),
    Entry("GET /tables/", ANYONE),
    Entry("GET /rules/", ANYONE),
    Entry("GET /rooms/bridge/", ANYONE),
    Entry("GET /rooms/bridge/new/listed/", ANYONE),
    Entry("POST /rooms/bridge/new/listed/", ANYONE_SUBMITS),
    Entry("GET /me/", ANYONE),
    Entry("POST /me/", ANYONE_SUBMITS, {"name": "Asha"}),
    *(Entry(f"GET /me/{page}/", ANYONE) for page in ("sign-up", "sign-in", "forgotten")),
    Entry(
        "POST /me/sign-up/",
        ANYONE_SUBMITS,
        {"username": "a", "password": "4 of clubs", "again": "4 of clubs"},
    ),
    Entry("POST /me/sign-in/", (422, 422, 422, 403), {"username": "asha", "password": "guessed"}),
    Entry("POST /me/sign-out/", ANYONE_SUBMITS),
    Entry("POST /me/forgotten/", ANYONE, {"email": "asha@example.org"}),
    *(
        Entry(f"{method} /me/{page}/", statuses)
        for page, statuses in (
            ("password", ANYONE_SUBMITS),
            ("email", ANYONE_SUBMITS),
            ("reset/{player}/guessed", (410, 410, 410, 403)),
        )
        for method in ("GET", "POST")
    ),
    *(Entry(f"GET /me/{page}/", (403, 200, 200, 403)) for page in ("data", "delete")),
    Entry("POST /me/delete/", (403, 302, 302, 403)),
    Entry("POST /me/continue/", (403, 200, 200, 403)),
    Entry("GET /continue/guessed/", (410, 410, 410, 403)),
    Entry("POST /continue/guessed/", (410, 410, 410, 403)),
    Entry("GET /t/{playing}/", ANYONE),
    Entry("GET /t/{playing}/sums/", ANYONE),
    Entry("GET /invite/{playing}/", ANYONE),
    Entry("POST /t/{waiting}/sit/", ANYONE_SUBMITS),
    Entry("POST /t/{playing}/sit/", (409, 409, 302, 403)),
    Entry("POST /t/{waiting}/ready/", SEATED_SUBMIT),
    Entry("POST /t/{waiting}/start/", HOST_SUBMITS),
    Entry("POST /t/{waiting}/free/", HOST_SUBMITS, {"seat": 0}),
    Entry("POST /t/{playing}/spectators/", HOST_SUBMITS, {"on": 0}),
    Entry("POST /t/{playing}/latecomers/", HOST_SUBMITS),
    *(Entry(f"POST /t/{{playing}}/{verb}/", SEATED_SUBMIT) for verb in ("leave", "return", "stand-in")),
    *(Entry(f"POST /t/{{playing}}/{verb}/", SEATED_SUBMIT) for verb in ("pause", "play-on")),
    Entry("POST /t/{playing}/again/", (403, 403, 409, 403)),
    Entry("POST /t/{playing}/alert/", (403, 403, 422, 403), {"deal": 2, "position": 0}),
    Entry("POST /t/{playing}/next/", SEATED_SUBMIT),
    *(
        Entry(f"POST /t/{{playing}}/{verb}/", (403, 403, 409, 403), {"version": 6})
        for verb in ("take-back", "answer-take-back")
    ),
    Entry("POST /me/face/", ANYONE_SUBMITS, {"face": "owl"}),
    Entry("GET /challenges/", ANYONE),
    Entry("GET /daily/bridge/", ANYONE_SUBMITS),
    Entry("GET /daily/bridge/2001-01-01/", NOBODY),
    Entry("GET /challenges/{challenge}/", ANYONE),
    Entry("POST /challenges/{challenge}/play/", ANYONE_SUBMITS),
    Entry("GET /challenges/{challenge}/me/", (403, 403, 200, 403)),
    Entry("GET /t/{attempting}/", (403, 403, 200, 403)),
    *(Entry(f"{method} /challenges/{{challenge}}/me/1/", HOST_SUBMITS) for method in ("GET", "POST")),
    Entry("POST /matches/{playing}/challenge/", HOST_SUBMITS),
    Entry("POST /imports/{imported}/lesson/", ANYONE_SUBMITS, {"first": 1, "last": 2}),
    Entry("POST /chat/{playing}/", (204, 204, 204, 403), {"say": "Hello"}),
    Entry("GET /matches/", ANYONE),
    Entry("GET /players/{player}/", ANYONE),
    Entry("GET /leaderboards/", ANYONE),
    Entry("GET /leaderboards/bridge/", ANYONE),
    Entry("GET /matches/{playing}/", ANYONE),
    Entry("GET /matches/{playing}/1/", ANYONE),
    Entry("GET /matches/{playing}/2/", NOBODY),
    *(Entry("POST /matches/{playing}/1/", ANYONE_SUBMITS, {"do": do}) for do in ("analyse", "friends")),
    *(Entry("POST /matches/{playing}/2/", NOBODY, {"do": do}) for do in ("analyse", "friends")),
    Entry("GET /rooms/bridge/tournaments/new/", ANYONE),
    Entry("POST /rooms/bridge/tournaments/new/", ANYONE_SUBMITS, {"name": "Cup"}),
    *(Entry(f"GET /rooms/bridge/tournaments/{key}/", ANYONE) for key in ("mine", "upcoming")),
    *(Entry(f"GET /tournaments/{{tournament}}/{page}", ANYONE) for page in ("", "results.csv")),
    Entry("GET /tournaments/{tournament}/share/everyone/", ANYONE),
    Entry("GET /tournaments/{tournament}/share/partner/", (403, 403, 200, 403)),
    Entry("GET /tournaments/{tournament}/boards/1/", NOBODY),
    Entry("POST /tournaments/{tournament}/join/", ANYONE_SUBMITS),
    Entry("POST /tournaments/{tournament}/withdraw/", SEATED_SUBMIT),
    *(
        Entry(f"{method} /tournaments/{{tournament}}/{page}/", statuses)
        for page, statuses in (
            ("edit", HOST_SUBMITS),
            ("entrants/1", HOST_SUBMITS),
            ("arrange", HOST_SUBMITS),
            ("ruling", HOST_SUBMITS),
            ("team", HOST_SUBMITS),
            ("invitations/x", NOBODY),
        )
        for method in ("GET", "POST")
    ),
    *(
        Entry(f"POST /tournaments/{{tournament}}/{verb}/", HOST_SUBMITS, {"member": 1})
        for verb in ("start", "pause", "resume", "cancel", "remove", "substitute")
    ),
    Entry("GET /tournaments/{tournament}/live/", HOST_SUBMITS),
    *(
        Entry(f"POST /tournaments/{{tournament}}/{verb}/", HOST_SUBMITS, {"table": 1, "minutes": 1})
        for verb in ("announce", "add-time", "answer", "watch", "call", "never-mind")
    ),
    Entry("GET /tournaments/{tournament}/ranking/", ANYONE),
    *(Entry(f"GET /tournaments/{{tournament}}/{page}/", NOBODY) for page in ("boards", "hands")),
    *(Entry(f"GET /tournaments/{{tournament}}/{page}/1/", NOBODY) for page in ("scorecards", "matches/1")),
    Entry("GET /tournaments/{tournament}/again/", ANYONE),
    Entry("POST /tournaments/{tournament}/again/", ANYONE_SUBMITS, {"name": "Mine"}),
    *(Entry(f"{method} /tournaments/{{tournament}}/series/", HOST_SUBMITS) for method in ("GET", "POST")),
    Entry("GET /series/", ANYONE),
    *(Entry(f"GET /series/{{series}}/{page}", ANYONE) for page in ("", "seasons/1/", "programme/", "share/")),
    *(
        Entry(f"{method} /series/{{series}}/{page}/", statuses)
        for page, statuses in (("edit", HOST_SUBMITS), ("extra", HOST_SUBMITS), ("invitations/x", NOBODY))
        for method in ("GET", "POST")
    ),
    *(
        Entry(f"POST /series/{{series}}/{verb}/", HOST_SUBMITS, {"organiser": 1, "tournament": "x"})
        for verb in ("invite", "uninvite", "dismiss", "count", "discount", "season", "delete")
    ),
    Entry("GET /matches/{playing}/deals.jsonl", ANYONE),
    Entry("GET /matches/{playing}/1/deal.pbn", ANYONE),
    Entry("GET /matches/{playing}/2/deal.jsonl", NOBODY),
    Entry("GET /tournaments/{tournament}/deals.jsonl", NOBODY),
    Entry("GET /imports/", ANYONE),
    Entry("POST /imports/", (422, 422, 422, 403)),
    *(
        Entry(f"GET /imports/{{imported}}/{page}", ANYONE)
        for page in ("", "1/", "deals.lin", "1/deal.pbn", "tournament/", "original")
    ),
    Entry("GET /imports/{imported}/matches/1/", NOBODY),
    Entry("POST /imports/{imported}/1/", ANYONE_SUBMITS, {"do": "friends"}),
    Entry("POST /imports/{imported}/play/", ANYONE_SUBMITS, {"do": "friends", "first": 1, "last": 2}),
    Entry("POST /imports/{imported}/tournament/", ANYONE_SUBMITS, {"name": "Cup"}),
    Entry("POST /imports/{imported}/delete/", HOST_SUBMITS),
    Entry("GET /rules/bridge/", ANYONE),
    Entry("GET /rules/bridge/system/", ANYONE),
    Entry("GET /rules/bridge/meaning/", (422, 422, 422, 403)),
    Entry("GET /credits/", ANYONE),
    Entry("GET /manifest.webmanifest", ANYONE),
    Entry("GET /service-worker.js", ANYONE),
    Entry("GET /offline/", ANYONE),
    Entry("POST /language/", ANYONE_SUBMITS, {"language": "ne"}),
]

TOKENLESS = (200, 200, 200, 200)
ANY_TOKEN = (401, 200, 200, 403)
SEATED = (401, 403, 200, 403)
HOST = (401, 403, 403, 403)

API = [
    Entry("GET /api/v1/", (404, 404, 404, 404)),
    Entry("GET /api/v1/nothing", (404, 404, 404, 404)),
    Entry("GET /api/v1/docs", TOKENLESS),
    Entry("GET /api/v1/openapi.json", TOKENLESS),
    Entry("POST /api/v1/guests", TOKENLESS, {"name": "Asha"}),
    Entry("GET /api/v1/me", ANY_TOKEN),
    Entry("POST /api/v1/me", ANY_TOKEN, {"name": "Asha"}),
    Entry("GET /api/v1/games", ANYONE),
    Entry("GET /api/v1/tables", ANYONE),
    Entry("POST /api/v1/tables", ANY_TOKEN, {"game": "bridge"}),
    Entry("GET /api/v1/tables/{playing}", ANYONE),
    Entry("GET /api/v1/tables/{playing}/deals", ANYONE),
    Entry("POST /api/v1/tables/{waiting}/join", ANY_TOKEN),
    Entry("POST /api/v1/tables/{waiting}/ready", SEATED),
    Entry("POST /api/v1/tables/{waiting}/start", HOST),
    Entry("POST /api/v1/tables/{waiting}/free", HOST, {"seat": 0}),
    Entry("POST /api/v1/tables/{playing}/spectators", HOST, {"on": False}),
    Entry("POST /api/v1/tables/{playing}/latecomers", HOST),
    Entry("POST /api/v1/tables/{playing}/moves", (401, 403, 422, 403), {"version": 6, "action": "P"}),
    Entry(
        "POST /api/v1/tables/{playing}/alert", (401, 403, 422, 403), {"deal": 2, "position": 0, "text": ""}
    ),
    Entry(
        "POST /api/v1/tables/{playing}/randomness", (401, 403, 409, 403), {"hash": "", "randomness": "0" * 32}
    ),
    Entry("POST /api/v1/tables/{playing}/hint", (401, 403, 403, 403)),
    Entry("POST /api/v1/tables/{playing}/again", (401, 403, 409, 403)),
    *(
        Entry(f"POST /api/v1/tables/{{playing}}/{verb}", SEATED)
        for verb in ("leave", "return", "stand-in", "pause", "play-on")
    ),
    Entry("POST /api/v1/tables/{playing}/take-back", (401, 403, 409, 403), {"version": 6}),
    Entry("POST /api/v1/tables/{playing}/answer-take-back", (401, 403, 409, 403), {"agree": True}),
    Entry("POST /api/v1/tables/{playing}/challenge", HOST),
    Entry("GET /api/v1/challenges", ANYONE),
    Entry("GET /api/v1/challenges/{challenge}", ANYONE),
    Entry("POST /api/v1/challenges/{challenge}/play", ANY_TOKEN),
    Entry("GET /api/v1/tournaments", ANYONE),
    Entry("POST /api/v1/tournaments", ANY_TOKEN, {"game": "bridge", "name": "Cup"}),
    Entry("GET /api/v1/tournaments/{tournament}", ANYONE),
    Entry("GET /api/v1/tournaments/{tournament}/rounds/1", NOBODY),
    Entry("GET /api/v1/tournaments/{tournament}/boards/1", NOBODY),
    Entry("POST /api/v1/tournaments/{tournament}/join", ANY_TOKEN),
    Entry("POST /api/v1/tournaments/{tournament}/accept", (401, 404, 404, 403), {"code": "guessed"}),
    Entry("POST /api/v1/tournaments/{tournament}/withdraw", SEATED),
    *(
        Entry(f"POST /api/v1/tournaments/{{tournament}}/{verb}", HOST)
        for verb in ("start", "pause", "cancel")
    ),
    Entry("GET /api/v1/tournaments/{tournament}/live", HOST),
    *(
        Entry(f"POST /api/v1/tournaments/{{tournament}}/{verb}", HOST, body)
        for verb, body in (
            ("team", {"name": "Kings"}),
            ("call", {}),
            ("arrange", {"places": []}),
            ("announce", {"text": "Tea"}),
            ("answer", {"table": 1}),
            ("add-time", {"minutes": 1}),
            ("watch", {"table": 1}),
            ("adjust-board", {"board": 1, "table": 1, "as_played": True, "reason": "Why"}),
        )
    ),
    Entry("POST /api/v1/tournaments/{tournament}/edit", HOST, {"name": "Mine"}),
    Entry("POST /api/v1/tournaments/{tournament}/remove", HOST, {"member": 1}),
    Entry("POST /api/v1/tournaments/{tournament}/substitute", HOST, {"member": 1}),
    Entry("POST /api/v1/tournaments/{tournament}/adjust", HOST, {"entrant": 1, "amount": 1, "reason": "Why"}),
    *(
        Entry(f"GET /api/v1/tournaments/{{tournament}}/{page}", NOBODY)
        for page in ("scorecards/1", "rounds/1/matches/1")
    ),
    Entry("GET /api/v1/tournaments/{tournament}/hands", ANYONE),
    Entry("POST /api/v1/tournaments/{tournament}/again", ANY_TOKEN),
    Entry("GET /api/v1/series", ANYONE),
    Entry("POST /api/v1/series", (401, 404, 404, 403), {"tournament": "guessed"}),
    Entry("GET /api/v1/series/{series}", ANYONE),
    Entry("POST /api/v1/series/{series}/accept", (401, 404, 404, 403), {"code": "guessed"}),
    Entry("POST /api/v1/series/{series}/edit", HOST, {"name": "Mine"}),
    Entry("POST /api/v1/series/{series}/dismiss", HOST, {"organiser": 1}),
    *(
        Entry(f"POST /api/v1/series/{{series}}/{verb}", HOST, {"tournament": "x"})
        for verb in ("add", "count")
    ),
    *(
        Entry(f"POST /api/v1/series/{{series}}/{verb}", HOST)
        for verb in ("season", "invite", "uninvite", "delete")
    ),
]

# 101 is a socket that opens and sends a frame, and 403 one that is refused or closed at once.
SOCKETS = [
    Entry("WS /socket/", (101, 101, 101, 403)),
    Entry("WS /rooms/bridge/socket/", (101, 101, 101, 403)),
    Entry("WS /tournaments/{tournament}/socket/", (101, 101, 101, 403)),
    Entry("WS /tournaments/{tournament}/live/socket/", HOST_SUBMITS),
    Entry("WS /t/{playing}/socket/", (101, 101, 101, 403)),
    Entry("WS /api/v1/tables/{playing}/socket", (101, 101, 101, 403)),
]

HTTP = [*PAGES, *API]
