"""The `{% region %}` tag. See `lobby.live.regions`."""

from django import template
from django.template.base import FilterExpression, NodeList, Parser, Token, token_kwargs

from lobby.live.regions import PAINTER, Painter

register = template.Library()


class Region(template.Node):
    def __init__(self, name: FilterExpression, values: dict[str, FilterExpression], body: NodeList) -> None:
        self.name, self.values, self.nodelist = name, values, body

    def render(self, context: template.Context) -> str:
        values = {key: value.resolve(context) for key, value in self.values.items()}
        painter: Painter | None = context.get(PAINTER)
        if painter is None:
            return self.nodelist.render(context.new(values))
        name = self.name.resolve(context)
        if painter.changes is not None and painter.shown.get(name) == values:
            return ""
        painter.shown[name] = values
        html = self.nodelist.render(context.new(values))
        if painter.changes is not None:
            painter.changes.append(html)
        return html


@register.tag
def region(parser: Parser, token: Token) -> Region:
    _tag, name, *rest = token.split_contents()
    values = token_kwargs(rest, parser)
    if rest:
        raise template.TemplateSyntaxError(f"region {name} takes only name=value pairs, not {rest[0]}")
    body = parser.parse(("endregion",))
    parser.delete_first_token()
    return Region(parser.compile_filter(name), values, body)
