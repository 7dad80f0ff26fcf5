from django import template
from django.utils.html import format_html_join

from lobby.chat import messages, visits, wording

register = template.Library()


@register.inclusion_tag("chat/sheet.html")
def chat_sheet(table_id: str) -> dict[str, object]:
    """Belongs outside the part of the page that the table's updates redraw."""
    return {
        "table_id": table_id,
        "phrases": wording.PHRASES,
        "days": messages.KEPT_FOR.days,
        "limit": wording.TEXT_LIMIT,
    }


@register.inclusion_tag("chat/people.html")
def people_in(room_id: int) -> dict[str, object]:
    return {"people": visits.attendance(room_id)}


@register.simple_tag
def reaction_buttons() -> str:
    markup = '<button class="reaction" type="button" data-phrase="{}" aria-label="{}">{}</button>'
    return format_html_join(
        "", markup, ((key, name, emoji) for key, (emoji, name) in wording.REACTIONS.items())
    )
