"""Django templates as Python functions, for the pages that are drawn at every move.

Django walks a template's tree at each rendering, which would be three quarters of a move's cost. Here it is
walked once for each language. The common tags become lines of Python, and Django itself renders any other.
The HTML is the same, and tests/lobby/live/test_compiling.py holds it to that.
"""

import html
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from functools import cache, partial
from typing import Any

from django.template import Context, Node, Template, defaulttags
from django.template.base import TextNode, TokenType, VariableNode, render_value_in_context
from django.template.library import SimpleNode
from django.template.loader_tags import IncludeNode
from django.templatetags.i18n import BlockTranslateNode, TranslateNode
from django.utils.safestring import SafeString

from lobby.live.expressions import Names, Source

Draw = Callable[..., None]
"""Takes a function that is given each piece of the output, and then the values of the variables."""

OUTPUT = "_output"
"""A tag that Django renders finds that function in its context, under this name."""

_PLAIN = frozenset((str, SafeString, int))
_NEED_THEIR_LOOP = (defaulttags.CycleNode, defaulttags.IfChangedNode)


def _written(value: Any) -> str:
    kind = type(value)
    if kind is str:
        return html.escape(value)
    return str(value) if kind in _PLAIN else render_value_in_context(value, Context())


def _forloop(at: int, count: int, parent: object) -> dict[str, object]:
    back = {"revcounter": count - at, "revcounter0": count - at - 1, "last": at == count - 1}
    return {"counter0": at, "counter": at + 1, "first": at == 0, "parentloop": parent, **back}


def variable_set_by(node: Node) -> str | None:
    """The x of {% tag as x %}, which each of Django's tags keeps under a name of its own."""
    kept = (
        getattr(node, name, None) for name in ("asvar", "target_var", "variable", "var_name", "variable_name")
    )
    return next((variable for variable in kept if isinstance(variable, str)), None)


class Compiler:
    """What it makes holds words in the language that was active, so it serves only that language."""

    pure = False
    """Whether each filter and tag may be taken to give the same for the same values."""

    def __init__(self, template: Template) -> None:
        self.template, self.source = template, Source(pure=self.pure)

    @classmethod
    def function(cls, template: Template, nodes: Iterable[Node], variables: Sequence[str]) -> Draw:
        compiler = cls(template)
        names = {variable: compiler.source.local() for variable in variables}
        parameters = ["out", *names.values()]
        compiler.scope(nodes, names)
        return compiler.source.function(parameters, f"template {template.name}")

    def scope(self, nodes: Iterable[Node], names: Names) -> None:
        """A variable that a tag sets lasts to the end of the innermost with, for or include."""
        names = dict(names)
        for variable in filter(None, (variable_set_by(each) for node in nodes for each in _within(node))):
            names[variable] = self.source.local(names.get(variable, "''"))
        self.nodes(nodes, names)

    def nodes(self, nodes: Iterable[Node], names: Names) -> None:
        for node in nodes:
            self.node(node, names)

    def node(self, node: Any, names: Names) -> None:
        compile_it = None if variable_set_by(node) else _TAGS.get(type(node))
        (compile_it or Compiler.by_django)(self, node, names)

    def write(self, text: str) -> None:
        self.source.add(f"out({text})")

    def render(self, node: Node, values: dict[str, Any]) -> str:
        context = Context(values)
        with context.render_context.push_state(self.template), context.bind_template(self.template):
            return str(node.render_annotated(context))

    def by_django(self, node: Node, names: Names) -> None:
        source = self.source
        pairs = (f"{source.constant(variable)}: {value}" for variable, value in names.items())
        values = source.local(f"{{{OUTPUT!r}: out, {', '.join(pairs)}}}")
        self.write(source.local(f"{source.constant(partial(self.render, node))}({values})"))
        if variable := variable_set_by(node):
            source.add(f"{names[variable]} = {values}[{source.constant(variable)}]")

    def _remembered(self, node: Node, names: Names, reads: Iterable[str]) -> None:
        """For a tag that is slow in Django, and whose output follows from the few variables that it reads."""
        reads = [variable for variable in dict.fromkeys(reads) if variable in names]

        def render(*values: object) -> str:
            return self.render(node, dict(zip(reads, values, strict=True)))

        self.write(f"{self.source.call(render)}({', '.join(names[variable] for variable in reads)})")

    def _nothing(self, node: Node, names: Names) -> None:
        pass

    def _text(self, node: TextNode, names: Names) -> None:
        self.write(self.source.constant(node.s))

    def _variable(self, node: VariableNode, names: Names) -> None:
        self.write(f"{self.source.constant(_written)}({self.source.value(node.filter_expression, names)})")

    def _translate(self, node: Any, names: Names) -> None:
        if node.filter_expression.var.lookups or node.filter_expression.filters:
            self.by_django(node, names)
        else:
            self.write(self.source.constant(self.render(node, {})))

    def _block_translate(self, node: Any, names: Names) -> None:
        plain = copy(node)
        plain.extra_context = {}
        tokens = (*node.singular, *(node.plural or ()))
        reads = [token.contents for token in tokens if token.token_type is TokenType.VAR]
        reads += _read_by(node.counter, node.message_context)
        self._remembered(plain, self._given(node.extra_context, names), reads)

    def _url(self, node: Any, names: Names) -> None:
        self._remembered(node, names, _read_by(node.view_name, *node.args, *node.kwargs.values()))

    def _simple_tag(self, node: Any, names: Names) -> None:
        if node.takes_context or node.kwargs:
            self.by_django(node, names)
        else:
            arguments = ", ".join([self.source.value(argument, names) for argument in node.args])
            self.write(f"{self.source.constant(_written)}({self.source.call(node.func)}({arguments}))")

    def _if(self, node: Any, names: Names, branch: int = 0) -> None:
        condition, body = node.conditions_nodelists[branch]
        with self.source.block(f"if {self.source.truth(condition, names) if condition else True}"):
            self.nodes(body, names)
        if branch + 1 < len(node.conditions_nodelists):
            with self.source.block("else"):
                self._if(node, names, branch + 1)

    def _given(self, values: dict[str, Any], names: Names) -> Names:
        return names | {variable: self.source.value(value, names) for variable, value in values.items()}

    def _with(self, node: Any, names: Names) -> None:
        self.scope(node.nodelist, self._given(node.extra_context, names))

    def _include(self, node: Any, names: Names) -> None:
        inner, engine = self._given(node.extra_context, names), self.template.engine
        if node.isolated_context:
            inner = {variable: inner[variable] for variable in node.extra_context}
        if isinstance(node.template.var, str) and not node.template.filters:
            self.scope(engine.get_template(node.template.var).nodelist, inner)
            return

        @cache
        def included(choices: str | tuple[str, ...]) -> Draw:
            found = engine.select_template([choices] if isinstance(choices, str) else list(choices))
            return self.function(found, found.nodelist, list(inner))

        choices = self.source.value(node.template, names)
        self.source.add(f"{self.source.constant(included)}({choices})(out, {', '.join(inner.values())})")

    def _for(self, node: Any, names: Names) -> None:
        if node.get_nodes_by_type(_NEED_THEIR_LOOP):
            self.by_django(node, names)
            return
        source = self.source
        items = source.local(f"list({source.value(node.sequence, names, None)} or ())")
        inner = {variable: source.local() for variable in node.loopvars}
        at, loop, order = source.local(), source.local(), f"reversed({items})" if node.is_reversed else items
        with source.block(f"for {at}, ({', '.join(inner.values())}) in enumerate({order})"):
            parent = names.get("forloop", "{}")
            source.add(f"{loop} = {source.constant(_forloop)}({at}, len({items}), {parent})")
            made = len(source.lines)
            self.scope(node.nodelist_loop, names | inner | {"forloop": loop})
            if not any(loop in line for line in source.lines[made:]):
                del source.lines[made - 1]
        with source.block(f"if not {items}"):
            self.scope(node.nodelist_empty, names)


def _within(node: Node) -> list[Node]:
    return node.get_nodes_by_type(Node) if isinstance(node, defaulttags.IfNode) else [node]


def _read_by(*expressions: Any) -> list[str]:
    given = [each for each in expressions if each is not None]
    variables = [each.var for each in given] + [
        arg for each in given for _, args in each.filters for _, arg in args
    ]
    return [variable.lookups[0] for variable in variables if getattr(variable, "lookups", None)]


_TAGS: dict[type, Callable[[Compiler, Any, Names], None]] = {
    TextNode: Compiler._text,
    VariableNode: Compiler._variable,
    TranslateNode: Compiler._translate,
    BlockTranslateNode: Compiler._block_translate,
    SimpleNode: Compiler._simple_tag,
    IncludeNode: Compiler._include,
    defaulttags.LoadNode: Compiler._nothing,
    defaulttags.CommentNode: Compiler._nothing,
    defaulttags.URLNode: Compiler._url,
    defaulttags.IfNode: Compiler._if,
    defaulttags.WithNode: Compiler._with,
    defaulttags.ForNode: Compiler._for,
}
