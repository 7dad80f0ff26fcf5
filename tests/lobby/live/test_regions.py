import pytest

from lobby.live.regions import Painter, Picture

PAGE = """{% load regions %}<main id="page">
  {% region "a" value=a %}<p id="a">{{ value }}{{ b }}</p>{% endregion %}
  {% spaceless %}{% region "b" value=b %}<p id="b">{{ value }}</p>{% endregion %}{% endspaceless %}
</main>"""


@pytest.fixture(autouse=True)
def page(settings, tmp_path):
    (tmp_path / "page.html").write_text(PAGE)
    settings.TEMPLATES = [{**settings.TEMPLATES[0], "DIRS": [tmp_path]}]


def picture(a, b, layout=None):
    return Picture("page.html", {"a": a, "b": b}, "en", layout)


def test_the_first_frame_is_whole_and_a_region_sees_only_its_own_values():
    frame = Painter().frame(picture(1, 2))
    assert frame == '<main hx-swap-oob="morph" id="page">\n<p id="a">1</p>\n<p id="b">2</p>\n</main>'


def test_later_frames_hold_only_what_changed():
    painter = Painter()
    painter.frame(picture(1, 2))
    assert painter.frame(picture(1, "<i>")) == '<p hx-swap-oob="morph" id="b">&lt;i&gt;</p>'
    assert painter.frame(picture("<i>", "<i>")) == '<p hx-swap-oob="morph" id="a">&lt;i&gt;</p>'
    assert painter.frame(picture("<i>", "<i>")) == ""


def test_a_new_layout_is_sent_whole():
    painter = Painter()
    painter.frame(picture(1, 2, "waiting"))
    assert painter.frame(picture(1, 2, "playing")).startswith("<main")


def test_viewers_in_step_share_one_drawing_and_one_who_lags_gets_all_that_was_missed():
    first, second, third = picture(1, 1), picture(2, 1), picture(2, 2)
    one, other, slow = Painter(), Painter(), Painter()
    assert one.frame(first) is other.frame(first) is slow.frame(first)
    assert one.frame(second) is other.frame(second)
    assert one.frame(third).count("<p") == 1
    assert slow.frame(third).count("<p") == 2
    assert other.frame(third).count("<p") == 1
