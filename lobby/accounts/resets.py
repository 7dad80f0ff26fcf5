"""Links with which a forgotten password is replaced, and the mail that carries them."""

import logging
from concurrent.futures import ThreadPoolExecutor

from django.conf import settings
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.core.mail import send_mail
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _

from games.text import phrase
from lobby.accounts import attempts
from lobby.accounts.handovers import Gone
from lobby.accounts.models import Account
from lobby.guards.limits import HOUR, Rate, spend

log = logging.getLogger(__name__)

NETWORK = Rate("resets", 40, HOUR, phrase("Too many reset links asked for from your network in one hour."))
ADDRESS = Rate("mails", 5, HOUR, phrase("Too many reset links asked for this address in one hour."))
ACCOUNTS_IN_A_MAIL = 20

# Neither the time that an answer takes nor a mail server's refusal may tell whether an address is known.
postman = ThreadPoolExecutor(1, thread_name_prefix="mail")
_tokens = PasswordResetTokenGenerator()


def path_for(account: Account) -> str:
    """It works until the password or address changes, the account signs in, or a day has passed."""
    token = _tokens.make_token(account)  # type: ignore[arg-type]
    return reverse("accounts:reset", args=[account.pk, token])


def account_for(player_id: str, token: str) -> Account:
    account = Account.objects.select_related("player").filter(pk=player_id, player__banned=False).first()
    if account is None or not _tokens.check_token(account, token):  # type: ignore[arg-type]
        raise Gone(_("This link has been used, is over a day old, or has a part missing."))
    return account


def ask(address: str, network: str) -> None:
    """Mail a link for each account with this address. To the asker it is all the same if there is none."""
    spend(NETWORK, network)
    spend(ADDRESS, attempts.digest(address))
    accounts = Account.objects.filter(email=address, player__banned=False).order_by("created_at")
    postman.submit(_send, list(accounts[:ACCOUNTS_IN_A_MAIL]), translation.get_language())


def _send(accounts: list[Account], language: str) -> None:
    if not accounts:
        return
    try:
        with translation.override(language):
            # The address is the operator's setting, never the request's Host header.
            links = [f"{each.username}\n{settings.SITE_URL}{path_for(each)}" for each in accounts]
            opening = _("To choose a new password, open the link under your username within a day.")
            closing = _("If you did not ask for this, ignore it. Your password stays as it is.")
            body = "\n\n".join([opening, *links, closing])
            send_mail(_("Choose a new Cardsite password"), body, None, [accounts[0].email])
    except Exception as error:
        log.error("A reset link could not be mailed: %s", type(error).__name__)
