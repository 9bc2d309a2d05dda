"""Brings i18n/*.ts up to date with the source, and compiles them.

Translate in Qt Linguist, then run it again. To add a language, give its code as the argument.
Qt's own extractors do not read our `tr`.
"""

from __future__ import annotations

import ast
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

from workbench import ROOT, source_files

CATALOGUES = {path.stem.removeprefix("mapproof_"): path for path in sorted(ROOT.glob("i18n/mapproof_*.ts"))}


def source_texts() -> dict[str, bool]:
    """The first argument of every call to `tr`, which must be a literal, and whether it has plural forms."""
    texts = {}
    for path in source_files():
        calls = [node for node in ast.walk(ast.parse(path.read_text("utf-8"))) if isinstance(node, ast.Call)]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            if getattr(call.func, "id", "") == "tr":
                texts[ast.literal_eval(call.args[0])] = any(keyword.arg == "one" for keyword in call.keywords)
    return texts


def read_catalogue(path: Path) -> dict[str, list[str]]:
    """Each text's forms. An unfinished translation has none."""
    catalogue = {}
    for message in ElementTree.parse(path).iter("message") if path.exists() else []:
        translation = message.find("translation")
        forms = [form.text for form in translation.findall("numerusform") or [translation]]
        catalogue[message.findtext("source")] = [] if translation.get("type") else forms
    return catalogue


def write_catalogue(code: str, translations: dict[str, list[str]]) -> None:
    root = ElementTree.Element("TS", version="2.1", language=code)
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = "MapProof"
    for text, has_plurals in source_texts().items():
        message = ElementTree.SubElement(context, "message", {"numerus": "yes"} if has_plurals else {})
        ElementTree.SubElement(message, "source").text = text
        forms = translations.get(text)
        translation = ElementTree.SubElement(message, "translation", {} if forms else {"type": "unfinished"})
        for form in forms or []:
            (ElementTree.SubElement(translation, "numerusform") if has_plurals else translation).text = form
    ElementTree.indent(root, " ")
    body = ElementTree.tostring(root, "unicode")
    path = ROOT / "i18n" / f"mapproof_{code}.ts"
    path.write_text(f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{body}\n', "utf-8")
    subprocess.run(["lrelease", str(path)], check=True)


if __name__ == "__main__":
    for language in [*CATALOGUES, *sys.argv[1:]]:
        write_catalogue(language, read_catalogue(ROOT / "i18n" / f"mapproof_{language}.ts"))
