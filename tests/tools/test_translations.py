import gettext
import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import polib
import pytest

from tools.translations import Catalogue, main

NEPALI = Catalogue("ne")
TEMPLATE = """{% translate "Deal" %} {% translate "Deal" context "verb" %} {{ x|default:_("Nobody's") }}
{% translate "100% fair" %} {# {% translate "A comment" %} #} gettext("Plain text")
{% blocktranslate trimmed count n=n %}
  One <b>card</b>
{% plural %}
  {{ n }} <b>cards</b>
{% endblocktranslate %}"""
PYTHON = (
    """phrase("You hold " "the %(card)s", card=card); gettext(variable); translation.pgettext("a", "Won")"""
)


@pytest.fixture
def project(tmp_path):
    folder = tmp_path / NEPALI.po.parent.relative_to(NEPALI.root)
    folder.mkdir(parents=True)
    (folder / "django.po").write_bytes(NEPALI.po.read_bytes().partition(b"\n\n")[0])
    for name, source in (("templates/page.html", TEMPLATE), ("games/rules.py", PYTHON)):
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text(source)
    return Catalogue("ne", tmp_path)


def add(project, translations):
    file = project.root / "new.json"
    file.write_text(json.dumps(translations, ensure_ascii=False), encoding="utf-8-sig")
    return main(["add", str(file)], project.root)


def compiled(catalogue):
    with catalogue.mo.open("rb") as file:
        return gettext.GNUTranslations(file)


def test_every_string_is_in_nepali_with_its_placeholders_and_tags():
    assert len(NEPALI.messages()) > 400
    assert NEPALI.missing() == {}, "See docs/translating.md"


def test_the_compiled_catalogue_matches_its_source():
    assert NEPALI.mo.read_bytes() == polib.pofile(str(NEPALI.po)).to_binary(), "Run `make translations`"


def test_missing_lists_each_kind_of_marked_string_under_the_given_paths(project, capsys):
    assert main(["missing", str(project.root / "templates")], project.root) == 0
    assert json.loads(capsys.readouterr().out) == {
        "Deal": "Deal",
        "verb|Deal": "Deal",
        "Nobody's": "Nobody's",
        "100%% fair": "100%% fair",
        "One <b>card</b>": ["One <b>card</b>", "%(n)s <b>cards</b>"],
    }
    assert set(project.missing([project.root / "games"])) == {"You hold the %(card)s", "a|Won"}


def test_added_translations_are_compiled_and_survive_a_merge_unchanged(project):
    cards = ["एक <b>पत्ती</b>", "%(n)s <b>पत्ती</b>"]
    assert add(project, {"Deal": "डिल", "verb|Deal": "बाँड्ने", "One <b>card</b>": cards}) == 0
    before = project.po.read_bytes()
    assert main([], project.root) == 0
    assert project.po.read_bytes() == before
    nepali = compiled(project)
    assert (nepali.gettext("Deal"), nepali.pgettext("verb", "Deal")) == ("डिल", "बाँड्ने")
    assert [nepali.ngettext("One <b>card</b>", "", n) for n in (1, 2)] == cards


def test_a_sign_may_stay_as_it_is_whatever_its_context_says(project):
    (project.root / "games" / "marks.py").write_text('pgettext("the dealer mark", "D")')
    assert add(project, {"the dealer mark|D": "D"}) == 0


def test_a_string_that_left_the_source_leaves_the_catalogue(project):
    add(project, {"a|Won": "जित", "Deal": "डिल"})
    shutil.rmtree(project.root / "games")
    project.update()
    assert project.translations() == {"Deal": ["डिल"]}


@pytest.mark.parametrize(
    ("key", "value", "reason"),
    [
        ("You hold the %(card)s", "%(kard)s छ", "placeholders"),
        ("You hold the %(card)s", "%(card)s 5% छ", "placeholders"),
        ("You hold the %(card)s", "You hold the %(card)s", "still in English"),
        ("One <b>card</b>", ["एक पत्ती", "%(n)s <b>पत्ती</b>"], "tags"),
        ("One <b>card</b>", "एक <b>पत्ती</b>", "two forms"),
        ("a|Won", '"जित"', "quotation mark"),
        ("a|Won", " ", "no translation"),
        ("Unheard of", "अनौठो", "not a marked string"),
    ],
)
def test_a_faulty_translation_is_named_and_the_sound_ones_are_kept(project, capsys, key, value, reason):
    assert add(project, {key: value, "Deal": "डिल"}) == 1
    assert reason in capsys.readouterr().err
    assert project.translations() == {"Deal": ["डिल"]}


@pytest.mark.parametrize(("given", "reason"), [([], "one JSON object"), ({"Deal": 1}, "must be a string")])
def test_json_of_the_wrong_shape_is_refused(project, capsys, given, reason):
    assert add(project, given) == 1
    assert reason in capsys.readouterr().err


def test_additions_at_the_same_time_are_all_kept(project):
    keys = ["Deal", "verb|Deal", "Nobody's", "a|Won"]
    with ThreadPoolExecutor(len(keys)) as pool:
        list(pool.map(lambda key: project.update({key: ["तास"]}), keys))
    assert set(project.translations()) == set(keys)
