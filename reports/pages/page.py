"""What every kind of report has: an answer, findings, a body, methods, and a record for scripts."""

from __future__ import annotations

import itertools
from abc import ABC, abstractmethod
from dataclasses import replace
from typing import Any, ClassVar

from ...i18n import is_right_to_left, language, number, tr
from ..blocks import Block, Bullets, Document, Heading, Paragraph, Tile, Tiles


class Page(ABC):
    """Text is made when it is asked for, in the language then in force."""

    KIND: ClassVar[str]  # as the JSON names it

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def subject(self) -> str: ...

    @abstractmethod
    def answer(self) -> list[str]:
        """Two or three plain sentences."""

    @abstractmethod
    def tiles(self) -> list[Tile]: ...

    def findings(self) -> list[str]:
        """What the reader should know before quoting the answer."""
        return []

    @abstractmethod
    def body(self) -> list[Block]: ...

    @abstractmethod
    def methods(self) -> list[str]:
        """The sentences of a paragraph to paste."""

    def references(self) -> list[str]:
        return []

    @abstractmethod
    def record(self) -> dict[str, Any]:
        """A stored format: see docs/formats.md."""

    def document(self) -> Document:
        blocks: list[Block] = [Paragraph(" ".join(self.answer()), "answer"), Tiles(self.tiles())]
        if findings := self.findings():
            blocks.append(Bullets(findings, "findings", tr("Before you quote this")))
        credit = tr("The calculations were made with the MapProof plugin for QGIS.")
        blocks += [
            *self.body(),
            Heading(tr("Methods")),
            Paragraph(" ".join([*self.methods(), credit]), "quote"),
            Bullets(sorted(self.references()), "references"),
        ]
        return Document(
            self.title(), self.subject(), language().replace("_", "-"), is_right_to_left(), _numbered(blocks)
        )


def _numbered(blocks: list[Block]) -> list[Block]:
    sections = itertools.count(1)
    return [
        replace(block, number=number(next(sections)))
        if isinstance(block, Heading) and block.level == 1
        else block
        for block in blocks
    ]
