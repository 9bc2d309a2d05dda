"""Progress, messages and cancelling, for work of any depth."""

from __future__ import annotations

import gc
import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import copy_context
from dataclasses import dataclass, replace
from itertools import chain, islice
from typing import TypeVar

from qgis.core import QgsApplication, QgsProcessingFeedback

from ..errors import Cancelled

Item = TypeVar("Item")
Product = TypeVar("Product")

# Past this, threads wait on each other for the interpreter and only add memory.
MOST_THREADS = 8


@dataclass(frozen=True)
class Progress:
    """A stretch of the progress bar."""

    feedback: QgsProcessingFeedback
    start: float = 0.0
    end: float = 1.0
    shown: bool = True

    def part(self, start: float, end: float) -> Progress:
        return replace(self, start=self._at(start), end=self._at(end))

    def hidden(self) -> Progress:
        """For work that can be cancelled, but does not move the bar."""
        return replace(self, shown=False)

    def step(self, done: float) -> None:
        """Show the share that is done, and stop here if the user has cancelled."""
        self.check()
        if self.shown:
            self.feedback.setProgress(100 * self._at(done))

    def note(self, text: str) -> None:
        self.feedback.pushInfo(text)

    def warn(self, text: str) -> None:
        self.feedback.pushWarning(text)

    def batches(self, items: Iterable[Item], total: int, size: int = 5000) -> Iterator[list[Item]]:
        """Split a long loop, so that the bar moves between its parts."""
        remaining = iter(items)
        done = 0
        while batch := list(islice(remaining, size)):
            self.step(min(done / max(total, 1), 1))
            done += len(batch)
            yield batch

    def each(self, items: Iterable[Item], total: int, size: int = 5000) -> Iterator[Item]:
        return chain.from_iterable(self.batches(items, total, size))

    def check(self) -> None:
        """Stop here if the user has cancelled."""
        if self.feedback.isCanceled():
            raise Cancelled

    def in_threads(self, work: Callable[[Item], Product], items: Sequence[Item]) -> Iterator[Product]:
        """Yield work(item) in order. Only a few results wait at a time, so memory stays flat."""
        allowed = QgsApplication.maxThreads()
        threads = min(allowed if allowed > 0 else os.cpu_count() or 1, MOST_THREADS)
        return self._worked(work, items, threads, 4 * threads)

    def one_ahead(self, work: Callable[[Item], Product], items: Sequence[Item]) -> Iterator[Product]:
        """As `in_threads`, for work that must be done in order: the next is made while one is used."""
        return self._worked(work, items, 1, 2)

    def _worked(
        self, work: Callable[[Item], Product], items: Sequence[Item], threads: int, most_waiting: int
    ) -> Iterator[Product]:
        waiting: deque[Future[Product]] = deque()
        upcoming = iter(items)
        with ThreadPoolExecutor(threads) as pool:
            try:
                for done in range(len(items)):
                    for item in islice(upcoming, most_waiting - len(waiting)):
                        waiting.append(pool.submit(copy_context().run, work, item))
                    self.step(done / len(items))
                    yield waiting.popleft().result()
            finally:
                for future in waiting:
                    future.cancel()

    @contextmanager
    def meanwhile(self, work: Callable[[Progress], Product]) -> Iterator[Future[Product]]:
        """Array work on another core, while this thread loops over features and moves the bar."""
        with ThreadPoolExecutor(1) as pool:
            yield pool.submit(copy_context().run, work, self.hidden())

    def _at(self, share: float) -> float:
        return self.start + share * (self.end - self.start)


def unwatched() -> Progress:
    """For work that shows no bar, and cannot be cancelled."""
    return Progress(QgsProcessingFeedback())


@contextmanager
def collector_paused() -> Iterator[None]:
    """While rows are read. They hold no cycles, and searching a million again and again doubles the time."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()
