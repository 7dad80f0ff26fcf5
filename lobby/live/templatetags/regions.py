"""The `{% region %}` tag. See `lobby.live.regions`."""

from django import template
from django.template.base import Parser, Token, token_kwargs

from lobby.live.regions import Region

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
