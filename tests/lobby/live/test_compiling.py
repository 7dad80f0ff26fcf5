from datetime import UTC, datetime
from random import Random
from types import SimpleNamespace

import pytest
from django.template import Context, engines
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.safestring import mark_safe

from games import registry
from games.protocol import MatchScore, default_options
from lobby.live.compiling import Compiler
from lobby.live.expressions import remembering
from lobby.live.regions import Painter, drawn, fragment
from lobby.tables.display.feeds import Feed
from lobby.tables.models import Table
from lobby.tables.play import locking, moves, shuffling
from tests.harness.sizes import LONG
from tests.harness.tables import Party

VALUES = {
    "name": "<b>Tom & 'Jo'</b>",
    "safe": mark_safe("<i>"),
    "pairs": [(1, "a"), (2.5, None)],
    "when": datetime(2026, 1, 2, 3, 4, tzinfo=UTC),
    "thing": SimpleNamespace(none=None, sizes={"big": 12345}, called=lambda: SimpleNamespace(x="<")),
    "empty": (),
}


@pytest.mark.parametrize(
    "source",
    [
        "{{ name }} {{ safe }} {{ name|upper }} {{ safe|lower }} {{ name|first }} {{ when }} {{ when|date }}",
        "{{ gone }}{{ gone.x }}{{ thing.none }}{{ thing.none.x }}{{ gone|default:'<' }}{{ True }}{{ 1.5 }}",
        "{{ thing.sizes.big }} {{ thing.sizes.items|length }} {{ thing.called.x }} {{ pairs.1.0 }}",
        "{{ pairs.0|join:name }} {{ gone|default:_('Pause') }} {{ name|cut:'b'|slice:':4' }}",
        "{% for a, b in pairs reversed %}{{ forloop.counter }}{{ forloop.revcounter0 }}{{ a }}{{ b }}"
        "{% for c in 'xy' %}{{ forloop.parentloop.first }}{{ forloop.last }}{% endfor %}{% endfor %}{{ a }}",
        "{% for a in empty %}a{% empty %}b{% endfor %}{% for a in gone %}a{% endfor %}",
        "{% for a in 'xxy' %}{% cycle 1 2 %}{% ifchanged %}{{ a }}{% endifchanged %}{% endfor %}",
        "{% if gone is None and not empty %}a{% endif %}{% if gone > 1 or 1 in gone %}b{% elif 2 >= 2 %}c"
        "{% else %}d{% endif %}{% if 'b' not in name %}e{% elif name != safe %}f{% endif %}",
        "{% with name=safe other=name %}{{ name }}{{ other }}{% endwith %}{{ name }}{{ other }}",
        "{% translate 'Pause' %}{% translate 'Pause' as word %}{{ word }}{% translate name %}",
        "{% for name in 'a<a' %}{% blocktranslate %}Cards of {{ name }}{% endblocktranslate %}{% endfor %}",
        "{% for n in '12' %}{% blocktranslate count left=n|add:0 %}{{ left }} card left{% plural %}"
        "{{ left }} cards left{% endblocktranslate %}{% url 'rooms:room' n %}{% endfor %}",
        "{% if name %}{% url 'rooms:room' 'x' as link %}{% endif %}{{ link }}{{ thing.class }}",
        "{% include 'tables/what_it_proves.html' %}{% include 'cards/marks.html'|cut:'z' with left=2 only %}",
        "{% autoescape off %}{{ name }}{% endautoescape %}{% load cards %}{% suit 'S' as s %}{{ s }}",
    ],
)
@pytest.mark.parametrize("language", ["en", "ne"])
def test_a_compiled_template_writes_what_django_writes(source, language):
    template = engines["django"].from_string(source).template
    with translation.override(language):
        draw = Compiler.function(template, template.nodelist, list(VALUES))
        assert drawn(draw, *VALUES.values()) == template.render(Context(dict(VALUES)))


def test_a_whole_score_is_not_drawn_as_the_equal_fraction_that_was_drawn_before():
    first = remembering(lambda scores: scores[0])
    assert [str(first(scores)) for scores in ((1.0, 2.0), (1, 2))] == ["1.0", "1"]


@pytest.mark.django_db
@pytest.mark.sqlite_only
@pytest.mark.parametrize(
    ("game", "seat", "language"),
    [
        (key, 1, "ne")
        for key in (registry.GAMES if LONG else ("bridge", "callbreak", "marriage", "poker", "lastcard"))
    ]
    + [(key, None, "en") for key in (registry.GAMES if LONG else ("bridge", "teenpatti"))],
)
def test_a_page_that_is_patched_through_a_match_is_always_the_page_that_django_draws(
    game, seat, language, monkeypatch
):
    secrets = Random(2)
    monkeypatch.setattr(shuffling, "token_hex", lambda size: secrets.randbytes(size).hex())
    people = len(registry.get(game).positions(default_options(registry.get(game))))
    party, rng, painter, page = Party(game, people), Random(1), Painter(), ""
    # Two deals show the change from one to the next. A spectator sees just the first.
    Table.objects.update(options=party.row.options | {"deals": 1 if seat is None else 2})
    feed = Feed(party.id)
    party[1].name = "<b>&'"
    party[1].save()

    def look():
        nonlocal page
        feed.offer(locking.read(party.id))
        screen, before = party.screen(seat), painter.shown
        picture = feed.picture(None if seat is None else party[seat].id, language)
        frame = painter.frame(picture)
        if 'id="table"' in frame:
            page = frame
        else:
            for was, now in zip(before, picture.regions, strict=True):
                if fragment(drawn(*now)) in frame:
                    page = page.replace(unmarked(was), unmarked(now), 1)
        assert page == fragment(render_to_string("tables/table.html", {"screen": screen}))

    def unmarked(region):
        return fragment(drawn(*region)).replace(' hx-swap-oob="morph"', "", 1)

    with translation.override(language):
        look()
        party.start()
        while waiting := party.row.waiting_on:
            # A long deal repeats itself, and a browser that misses frames is patched all the same.
            deals = locking.read(party.id).deals
            if len(deals[-1].actions) < (70 if LONG else 4 if deals[1:] else 20):
                look()
            mover = party.screen(waiting[0])
            score = MatchScore.endless(len(mover.seats))
            token = mover.game.choose(mover.view, "normal", rng.getrandbits(32), score)
            alert = "<i>strong" if token[0].isdigit() and game == "bridge" else None
            moves.move(party.id, party[waiting[0]].id, party.row.version, token, alert)
        look()
