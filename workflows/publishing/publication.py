"""A run's outputs, from their drafts to their places."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

from ...geodata.address import Address
from ...geodata.outputs.files import File
from ...geodata.outputs.layers import Holds, Layer
from ...geodata.outputs.seal import Seal
from ...geodata.outputs.store import Store, cannot_write, write_failure
from ...geodata.progress import Progress
from ...i18n import tr
from .guard import refuse_loss


@dataclass
class Output:
    place: Store
    draft: Store
    holds: Holds = Holds.NOTHING
    is_written: bool = False

    def write(self, layer: Layer, progress: Progress) -> None:
        with failures_of(self.place):
            self.draft.write(layer, progress)
        self.holds = layer.holds
        self.is_written = True


class Publication:
    """Use it in a `with` block, at whose end the drafts are gone."""

    def __init__(self, inputs: Sequence[Address]) -> None:
        self._inputs = inputs
        self._outputs: list[Output] = []

    def __enter__(self) -> Publication:
        return self

    def __exit__(self, *_: object) -> None:
        for output in self._outputs:
            output.draft.discard()

    def reserve(self, place: Store) -> Output:
        """Before the work, so that a place that will not do costs no time."""
        if any(place.address.overlaps(output.place.address) for output in self._outputs):
            raise cannot_write(place.name, tr("it is also another output of this run"))
        with failures_of(place):
            refuse_loss(place, self._inputs)
            self._outputs.append(Output(place, place.make_draft()))
        return self._outputs[-1]

    def publish(self) -> None:
        written = [output for output in self._outputs if output.is_written]
        # Again, now that the drafts can be compared, and since the user went on working meanwhile.
        for output in written:
            with failures_of(output.place):
                refuse_loss(output.place, self._inputs, output.draft, output.holds)
        with ExitStack() as stack:
            # Tables commit first on the way out, while the files can still be taken back.
            for output in sorted(written, key=lambda output: not isinstance(output.place, File)):
                stack.enter_context(failures_of(output.place))
                stack.enter_context(output.place.replaced_by(output.draft, Seal(output.holds.value)))


@contextmanager
def failures_of(place: Store) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise write_failure(place.name, error) from None
