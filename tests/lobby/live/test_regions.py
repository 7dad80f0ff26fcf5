import pytest

from lobby.live.regions import Painter

PAGE = """{% load regions %}<main id="page">
  {% region "a" value=a %}<p id="a">{{ value }}{{ b }}</p>{% endregion %}
  {% region "b" value=b %}<p id="b">{{ value }}</p>{% endregion %}
</main>"""


@pytest.fixture
def painter(settings, tmp_path):
    (tmp_path / "page.html").write_text(PAGE)
    settings.TEMPLATES = [{**settings.TEMPLATES[0], "DIRS": [tmp_path]}]
    return Painter("page.html")


def test_the_first_frame_is_whole_and_a_region_sees_only_its_own_values(painter):
    frame = painter.frame({"a": 1, "b": 2})
    assert frame == '<main hx-swap-oob="morph" id="page">\n<p id="a">1</p>\n<p id="b">2</p>\n</main>'


def test_later_frames_hold_only_what_changed(painter):
    painter.frame({"a": 1, "b": 2})
    assert painter.frame({"a": 1, "b": "<i>"}) == '<p hx-swap-oob="morph" id="b">&lt;i&gt;</p>'
    assert painter.frame({"a": 1, "b": "<i>"}) == ""


def test_a_new_layout_is_sent_whole(painter):
    painter.frame({"a": 1, "b": 2}, layout="waiting")
    assert painter.frame({"a": 1, "b": 2}, layout="playing").startswith("<main")
