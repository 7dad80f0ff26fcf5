"""Keeps the translation catalogues in step with the source, without gettext's programs.

python tools/translations.py                  extract, merge and compile
python tools/translations.py missing [PATH…]  print the untranslated strings as JSON
python tools/translations.py add FILE.json    merge translations and compile

docs/translating.md describes the JSON.
"""

import argparse
import ast
import io
import json
import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import polib
from django.conf import settings
from django.utils.translation.template import templatize
from filelock import FileLock

ROOT = Path(__file__).resolve().parent.parent
SOURCES = ("cardsite", "games", "lobby", "templates")
TEMPLATE_SUFFIXES = (".html", ".txt")

# What each marking function's leading arguments are.
SIGNATURES = {
    **dict.fromkeys(("_", "gettext", "gettext_lazy", "gettext_noop", "phrase"), ("text",)),
    **dict.fromkeys(("ngettext", "ngettext_lazy"), ("text", "plural")),
    **dict.fromkeys(("pgettext", "pgettext_lazy"), ("context", "text")),
    **dict.fromkeys(("npgettext", "npgettext_lazy"), ("context", "text", "plural")),
}
LITERAL = r"""u?(?:'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*")"""
# templatize leaves calls among filler that is not Python.
TEMPLATE_CALL = re.compile(rf"\b(?:n?p?gettext|_)\({LITERAL}(?:, {LITERAL})*(?:, count)?\)")
MARKUP = re.compile(r"%%|%\(\w+\)[-#0-9.]*[a-z]|%[sd]?|\{\w*\}|</?\w[^>]*>")
# A single word or sign, such as NT, may be the same in both languages.
TWO_WORDS = re.compile("[a-z]{2} [a-z]{2}")


class CatalogueError(Exception):
    """Something that the person running the tool can mend."""


@dataclass(frozen=True)
class Message:
    text: str
    context: str = ""
    plural: str = ""

    @property
    def key(self) -> str:
        """The name of this string in JSON."""
        return f"{self.context}|{self.text}" if self.context else self.text


def _calls(tree: ast.AST) -> Iterator[Message]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Call):
            parts = SIGNATURES.get(getattr(node.func, "id", None) or getattr(node.func, "attr", ""), ())
            literals = {
                part: argument.value
                for part, argument in zip(parts, node.args, strict=False)
                if isinstance(argument, ast.Constant) and isinstance(argument.value, str)
            }
            if literals.get("text") and len(literals) == len(parts):
                yield Message(**literals)


def _read(path: Path) -> Iterator[Message]:
    source = path.read_text(encoding="utf-8-sig")
    try:
        if path.suffix == ".py":
            yield from _calls(ast.parse(source))
        else:
            for call in TEMPLATE_CALL.findall(templatize(source)):
                yield from _calls(ast.parse(call))
    except SyntaxError as error:
        raise CatalogueError(f"{path} cannot be read: {error}") from error


def extract(paths: Iterable[Path]) -> dict[str, Message]:
    """Every marked string in these files and folders, by key."""
    if not settings.configured:
        settings.configure()
    found: dict[str, Message] = {}
    for path in paths:
        if not path.exists():
            raise CatalogueError(f"There is no file or folder {path}.")
        for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
            if file.suffix in (".py", *TEMPLATE_SUFFIXES):
                for message in _read(file):
                    if message.plural or message.key not in found:
                        found[message.key] = message
    return found


def fault(message: Message, forms: list[str]) -> str | None:
    """Why these forms cannot stand for the message, or None if they can."""
    originals = [message.text, message.plural] if message.plural else [message.text]
    if len(forms) != len(originals):
        return "needs a list of two forms, for one and for many" if message.plural else "needs one string"
    for original, form in zip(originals, forms, strict=True):
        if not form.strip():
            return "has no translation"
        wanted = MARKUP.findall(original)
        if Counter(MARKUP.findall(form)) != Counter(wanted):
            return f"needs exactly these placeholders and tags: {' '.join(wanted) or 'none'}"
        # Django does not escape a template's own strings, and many of them sit in attributes.
        if '"' in MARKUP.sub("", form):
            return "has a straight quotation mark; use “ and ”"
    return None


class Catalogue:
    """One language's .po and .mo in the project at `root`."""

    def __init__(self, language: str, root: Path = ROOT) -> None:
        self.root = root
        self.po = root / "cardsite" / "locale" / language / "LC_MESSAGES" / "django.po"
        self.mo = self.po.with_suffix(".mo")
        if not self.po.exists():
            raise CatalogueError(f"There is no catalogue {self.po}.")

    def messages(self) -> dict[str, Message]:
        return extract(self.root / name for name in SOURCES if (self.root / name).is_dir())

    def translations(self) -> dict[str, list[str]]:
        """The forms of each translated string, by key. A fuzzy entry is not a translation."""
        return {
            Message(entry.msgid, entry.msgctxt or "").key: (
                [form for _, form in sorted(entry.msgstr_plural.items())] or [entry.msgstr]
            )
            for entry in polib.pofile(str(self.po)).translated_entries()
        }

    def missing(self, paths: Iterable[Path] = ()) -> dict[str, str | list[str]]:
        """The strings that lack a usable translation, each with its English to overwrite."""
        known = self.translations()
        paths = list(paths)
        return {
            key: [message.text, message.plural] if message.plural else message.text
            for key, message in (extract(paths) if paths else self.messages()).items()
            if fault(message, known.get(key, []))
        }

    def update(self, additions: dict[str, list[str]] | None = None) -> list[str]:
        """Rewrite both files from the source and the sound additions. Returns the faults of the rest."""
        with FileLock(self.po.with_name(".lock")):
            messages, known, refused = self.messages(), self.translations(), []
            for key, forms in (additions or {}).items():
                if key not in messages:
                    refused.append(f"{key!r} is not a marked string in the source")
                elif problem := fault(messages[key], forms):
                    refused.append(f"{key!r} {problem}")
                elif forms == [messages[key].text] and TWO_WORDS.search(MARKUP.sub("", forms[0])):
                    refused.append(f"{key!r} is still in English")
                else:
                    known[key] = forms
            self._write(messages, known)
        return refused

    def _write(self, messages: dict[str, Message], known: dict[str, list[str]]) -> None:
        old = polib.pofile(str(self.po))
        new = polib.POFile(wrapwidth=0)
        new.header, new.metadata = old.header, old.metadata
        for message in sorted(messages.values(), key=lambda each: (each.text, each.context)):
            entry = polib.POEntry(msgid=message.text, msgctxt=message.context or None)
            forms = known.get(message.key, [])
            if message.plural:
                entry.msgid_plural, entry.msgstr_plural = (
                    message.plural,
                    dict(enumerate([*forms, "", ""][:2])),
                )
            else:
                entry.msgstr = forms[0] if forms else ""
            new.append(entry)
        for path, content in ((self.po, str(new).encode()), (self.mo, new.to_binary())):
            # A server that is starting never reads half a file.
            draft = path.with_suffix(".draft")
            draft.write_bytes(content)
            draft.replace(path)


def _additions(path: Path) -> dict[str, list[str]]:
    try:
        given = json.loads(path.read_bytes())
    except (OSError, ValueError) as error:
        raise CatalogueError(f"{path} cannot be read: {error}") from error
    if not isinstance(given, dict):
        raise CatalogueError(f"{path} must hold one JSON object, as `missing` prints it.")
    additions = {key: value if isinstance(value, list) else [value] for key, value in given.items()}
    for key, forms in additions.items():
        if not all(isinstance(form, str) for form in forms):
            raise CatalogueError(f"In {path}, {key!r} must be a string or a list of strings.")
    return additions


def main(arguments: list[str] | None = None, root: Path = ROOT) -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--language", default="ne")
    commands = parser.add_subparsers(dest="command")
    commands.add_parser("missing").add_argument("paths", nargs="*", type=Path)
    commands.add_parser("add").add_argument("file", type=Path)
    options = parser.parse_args(arguments)
    try:
        catalogue = Catalogue(options.language, root)
        if options.command == "missing":
            print(json.dumps(catalogue.missing(options.paths), ensure_ascii=False, indent=1))
            return 0
        refused = catalogue.update(_additions(options.file) if options.command == "add" else None)
        print(f"Compiled {catalogue.mo.relative_to(root)}. Untranslated: {len(catalogue.missing())}.")
    except CatalogueError as error:
        print(error, file=sys.stderr)
        return 1
    for problem in refused:
        print(f"Left out: {problem}.", file=sys.stderr)
    return 1 if refused else 0


if __name__ == "__main__":
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    sys.exit(main())
