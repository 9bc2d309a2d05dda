"""A document as one HTML file that needs no network."""

from __future__ import annotations

import math
from base64 import b64encode
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from .blocks import Document

if TYPE_CHECKING:
    from jinja2 import Environment

TEMPLATES = Path(__file__).with_name("templates")


def as_html(document: Document) -> str:
    return _environment().get_template("page.html").render(document=document)


@cache
def _environment() -> Environment:
    # Imported here, to keep it out of QGIS's start-up.
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        kind=lambda block: type(block).__name__, base64=lambda data: b64encode(data).decode()
    )
    environment.tests["known"] = math.isfinite
    return environment
