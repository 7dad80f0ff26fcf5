"""The `{% region %}` and `{% lasting %}` tags. See `lobby.live.regions`."""

from django import template
from django.template.base import Parser, Token, token_kwargs

from lobby.live.regions import Lasting, Region

register = template.Library()


@register.tag
def region(parser: Parser, token: Token) -> Region:
    _tag, name, *rest = token.split_contents()
    values = token_kwargs(rest, parser)
    if rest:
        raise template.TemplateSyntaxError(f"region {name} takes only name=value pairs, not {rest[0]}")
    body = parser.parse(("endregion",))
    parser.delete_first_token()
    return Region(values, body)


@register.tag
def lasting(parser: Parser, token: Token) -> Lasting:
    _tag, memory = token.split_contents()
    body = parser.parse(("endlasting",))
    parser.delete_first_token()
    return Lasting(parser.compile_filter(memory), body)
