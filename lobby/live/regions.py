"""Sending only the parts of a page that changed.

    {% region "hand" cards=view.hand %}<div id="hand">…</div>{% endregion %}

A region's body sees only the values passed to it, so equal values mean equal HTML. It is one element with
an id. Regions do not nest, and the same ones are present for as long as the page's layout is the same.

    {% lasting screen.derived %}…{% endlasting %}

The regions inside are not looked at again while that dict is the same object.
"""

import re
from collections.abc import Hashable
from functools import cached_property, lru_cache
from itertools import starmap
from typing import Any

from django.template import Context, Node, NodeList, Template, defaulttags, engines
from django.template.base import FilterExpression, TextNode, VariableNode
from django.template.library import SimpleNode
from django.templatetags.i18n import BlockTranslateNode, TranslateNode
from django.utils.autoreload import file_changed
from django.utils.translation import get_language

from lobby.live.compiling import OUTPUT, Compiler, Draw, variable_set_by
from lobby.live.expressions import Names, remembering

OPENING_TAG = re.compile(r"<[a-z][a-z0-9]*")
INDENTATION = re.compile(r"\n\s+")
_ONLY_WRITE = (TextNode, VariableNode, TranslateNode, BlockTranslateNode, SimpleNode, defaulttags.URLNode)


class Regions(list[tuple[Any, ...]]):
    """In the page's order, each region's function and then its values."""


def fragment(html: str) -> str:
    """Mark an element so that htmx morphs it into the one with the same id."""
    html = INDENTATION.sub("\n", html.strip())
    tag = OPENING_TAG.search(html)
    return f'{html[: tag.end()]} hx-swap-oob="morph"{html[tag.end() :]}' if tag else html


def drawn(draw: Draw, *values: object) -> str:
    pieces: list[str] = []
    draw(pieces.append, *values)
    return "".join(pieces)


# Most regions are alike for several seats, and many for every table.
_fragment_of = remembering(lambda *region: fragment(drawn(*region)), 4096)


class Region(Node):
    def __init__(self, values: dict[str, FilterExpression], body: NodeList) -> None:
        self.values, self.nodelist = values, body

    def render(self, context: Context) -> str:
        values = {key: value.resolve(context) for key, value in self.values.items()}
        html = self.nodelist.render(context.new(values))
        # Inside a tag that the compiler leaves to Django, a region stands for its HTML.
        if isinstance(regions := getattr(context.get(OUTPUT), "__self__", None), Regions):
            regions.append((_as_it_is, html))
        return html


class Lasting(Node):
    def __init__(self, memory: FilterExpression, body: NodeList) -> None:
        self.memory, self.nodelist = memory, body

    def render(self, context: Context) -> str:
        return self.nodelist.render(context)


def _as_it_is(out: Any, html: str) -> None:
    out(html)


class _Body(Compiler):
    pure = True


def _body(compiler: Compiler, region: Region) -> str:
    return compiler.source.constant(_compiled_body(compiler.template, region, get_language()))


@lru_cache(maxsize=1024)
def _compiled_body(template: Template, region: Region, language: str) -> Draw:
    return _Body.function(template, region.nodelist, list(region.values))


def _values(compiler: Compiler, region: Region, names: Names) -> str:
    return ", ".join([compiler.source.value(each, names) for each in region.values.values()])


class _Whole(Compiler):
    def node(self, node: Any, names: Names) -> None:
        if isinstance(node, Region):
            self.source.add(f"{_body(self, node)}(out, {_values(self, node, names)})")
        elif isinstance(node, Lasting):
            self.nodes(node.nodelist, names)
        else:
            super().node(node, names)


class _Outline(Compiler):
    """Puts out no HTML, and only each region's function and values."""

    def node(self, node: Any, names: Names) -> None:
        if isinstance(node, Region):
            self.source.add(f"out(({_body(self, node)}, {_values(self, node, names)}))")
        elif isinstance(node, Lasting):
            self._lasting(node, names)
        elif variable_set_by(node) or not isinstance(node, _ONLY_WRITE):
            super().node(node, names)

    def _lasting(self, node: Lasting, names: Names) -> None:
        source, key = self.source, self.source.constant(node)
        memory = source.value(node.memory, names)
        with source.block(f"if {key} in {memory}"):
            source.add(f"out.__self__.extend({memory}[{key}])")
        with source.block("else"):
            start = source.local("len(out.__self__)")
            self.nodes(node.nodelist, names)
            source.add(f"{memory}[{key}] = out.__self__[{start}:]")

    def write(self, text: str) -> None:
        pass


@lru_cache(maxsize=32)
def _compiled(backend: Any, name: str, variables: tuple[str, ...], language: str) -> list[Draw]:
    template = backend.engine.get_template(name)
    return [kind.function(template, template.nodelist, variables) for kind in (_Whole, _Outline)]


# The development server reloads an edited template without restarting.
file_changed.connect(lambda **_: _compiled.cache_clear(), weak=False)


class Picture:
    """A page at one moment. Viewers who see the same may share one, and it is then drawn once for them all.

    `language` must be the active one.
    """

    def __init__(self, name: str, context: dict[str, Any], language: str, layout: Hashable = None) -> None:
        self._draw, outline = _compiled(engines["django"], name, tuple(context), language)
        self._values, self.layout, self.regions = context.values(), layout, Regions()
        outline(self.regions.append, *self._values)
        self._before: Regions | None = None
        self._changes = ""

    @cached_property
    def whole(self) -> str:
        return fragment(drawn(self._draw, *self._values))

    def since(self, before: Regions) -> str:
        if before is not self._before:
            stale = [now for now, was in zip(self.regions, before, strict=True) if now != was]
            self._before, self._changes = before, "".join(starmap(_fragment_of, stale))
        return self._changes


class Painter:
    """Remembers what one browser has been sent."""

    def __init__(self) -> None:
        self.layout: Hashable = None
        self.shown: Regions | None = None

    def forget(self) -> None:
        """Make the next frame a whole one."""
        self.shown = None

    def frame(self, picture: Picture) -> str:
        """The HTML that brings the browser up to date: empty when it already is."""
        before = self.shown if picture.layout == self.layout else None
        self.shown, self.layout = picture.regions, picture.layout
        if before is None or len(before) != len(picture.regions):
            return picture.whole
        return "" if before is picture.regions else picture.since(before)
