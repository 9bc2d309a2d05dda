"""An algorithm's outputs, which appear all together or not at all."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from qgis.core import (
    QgsMapLayer,
    QgsMemoryProviderUtils,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingOutputLayerDefinition,
)

from ...errors import InputError
from ...geodata.maps.geotiff import PairRaster, style_classes
from ...geodata.outputs.databases import DatabaseTable
from ...geodata.outputs.files import File
from ...geodata.outputs.layers import Holds, Layer
from ...geodata.outputs.readback import check_whole
from ...geodata.outputs.store import Store, write_failure
from ...geodata.progress import Progress
from ...i18n import listed, speaking, tr
from ...reports.jsonwriter import as_json
from ...workflows.publishing.audit import Result, audit
from ...workflows.publishing.publication import Output, Publication
from .destinations import Destinations
from .inputs import Inputs
from .mainthread import Aftermath, release_files

if TYPE_CHECKING:
    from ...reports.blocks import Document
    from ...reports.pages.page import Page

Checked = TypeVar("Checked", bound=Result)
_OF_DOCUMENT = ("OUTPUT_HTML", "OUTPUT_DOCUMENT", "OUTPUT_WORKBOOK", "OUTPUT_FIGURES")


class Outputs:
    """Made on the main thread, like the inputs."""

    def __init__(
        self,
        algorithm: QgsProcessingAlgorithm,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        inputs: Inputs,
    ) -> None:
        self._algorithm = algorithm
        self._parameters = parameters
        destinations = Destinations(parameters, context)
        named = {one.name(): destinations.of(one) for one in algorithm.destinationParameterDefinitions()}
        self._places = {name: place for name, place in named.items() if place is not None}
        # Only what is already there can be an input, or be open in QGIS.
        is_rerun = any(map(_may_exist, self._places.values()))
        self._publication = Publication(inputs.addresses() if is_rerun else [])
        if is_rerun:
            release_files()
        self._reserved: dict[str, Output] = {}
        self._is_audited = False
        self._inputs = inputs.layer_names()
        self._subject = inputs.subject()
        self._language = inputs.language() if algorithm.parameterDefinition("LANGUAGE") else None
        self.results: dict[str, str] = {}
        self.aftermath = Aftermath()

    @contextmanager
    def staged(self, context: QgsProcessingContext, progress: Progress) -> Iterator[None]:
        """Check every destination before the work, and publish after it. A task has its own context."""
        self._context = context
        with self._publication:
            for name, place in self._places.items():
                if isinstance(place, Store):
                    self._reserved[name] = self._publication.reserve(place)
            try:
                yield
            except OSError as error:
                raise write_failure(tr("The output"), error) from None
            if not self._is_audited:
                raise RuntimeError("an algorithm must have its result checked before it publishes")
            progress.step(1)
            self._publication.publish()
        for name in self.results:
            self._hand_over(name)

    def checked(self, result: Checked) -> Checked:
        """Nothing is published unless the run's result has come through here."""
        audit(result.balances())
        self._is_audited = True
        return result

    def wanted(self, name: str) -> bool:
        return name in self._places

    def file(self, name: str, holds: Holds = Holds.NOTHING) -> Path:
        """Where to write the output until the run has succeeded."""
        output = self._reserved[name]
        self.results[name] = output.place.name
        return self._draft_path(output, holds)

    def in_folder(self, name: str, file_name: str) -> tuple[Path, Path]:
        """Where to write a file of an output folder, and where it will be."""
        if not self.wanted(name):
            raise InputError(
                tr("“{label}” is needed.", label=self._algorithm.parameterDefinition(name).description())
            )
        self.results[name] = str(self._places[name])
        path = Path(self.results[name]) / file_name
        return self._draft_path(self._publication.reserve(File(path)), Holds.NOTHING), path

    def load_table(self, name: str, table: str) -> None:
        """From the Toolbox, a layer of a file output joins the project, as a sink would."""
        if self._context.project() is not None:
            layer = f"{self.results[name]}|layername={table}"
            title = self._algorithm.parameterDefinition(name).description()
            details = QgsProcessingContext.LayerDetails(title, self._context.project(), name)
            details.forceName = True
            self._context.addLayerToLoadOnCompletion(layer, details)
            self.aftermath.styles[layer] = lambda loaded: loaded.loadDefaultStyle()

    def raster(self, name: str, raster: PairRaster, progress: Progress) -> None:
        if self.wanted(name):
            raster.write(self.file(name), progress)
            self.aftermath.styles[self.results[name]] = partial(style_classes, legend=raster.legend)

    def report(self, page: Page, progress: Progress) -> None:
        """The log gets the page's answer and findings, in QGIS's language."""
        for sentence in page.answer():
            progress.note(sentence)
        for finding in page.findings():
            progress.warn(finding)
        progress.check()
        if any(map(self.wanted, _OF_DOCUMENT)):
            with speaking(self._language):
                self._write(page.document(self._facts()), progress)
        progress.check()
        if self.wanted("OUTPUT_JSON"):
            self.file("OUTPUT_JSON").write_text(as_json(page), "utf-8")

    def _facts(self) -> list[tuple[str, str]]:
        """Parameters are made anew, for their captions in the report's language."""
        captions = {one.name(): one.description().split(" (")[0] for one in self._algorithm.parameters()}
        return [(captions[name], listed(layers)) for name, layers in self._inputs.items()]

    def _write(self, document: Document, progress: Progress) -> None:
        from ...reports.figurewriter import figure_files
        from ...reports.htmlwriter import as_html
        from ...reports.odtwriter import write_odt
        from ...reports.xlsxwriter import write_xlsx

        if self.wanted("OUTPUT_HTML"):
            self.file("OUTPUT_HTML").write_text(as_html(document), "utf-8")
        for name, write in (("OUTPUT_DOCUMENT", write_odt), ("OUTPUT_WORKBOOK", write_xlsx)):
            if self.wanted(name):
                write(document, self.file(name), progress.part(1, 1))
        if self.wanted("OUTPUT_FIGURES"):
            self.results["OUTPUT_FIGURES"] = str(self._places["OUTPUT_FIGURES"])
            for file_name, data in figure_files(document):
                progress.check()
                self.in_folder("OUTPUT_FIGURES", file_name)[0].write_bytes(data)

    def layer(self, name: str, make: Callable[[], Layer], progress: Progress) -> None:
        if not self.wanted(name):
            return
        progress.check()
        layer = make()
        if name in self._reserved:
            self._reserved[name].write(layer, progress)
            self.results[name] = self._reserved[name].place.name
        else:
            self.results[name] = self._in_memory(str(self._places[name]), layer, progress)
        if layer.style is not None:
            self.aftermath.styles[self.results[name]] = layer.style

    def _draft_path(self, output: Output, holds: Holds) -> Path:
        output.holds = holds
        output.is_written = True
        self.aftermath.replaced.append(output.place.address)
        return Path(output.draft.address.container)

    def _in_memory(self, destination: str, layer: Layer, progress: Progress) -> str:
        _, kind, crs = layer.geometry()
        title = destination.removeprefix("memory:") or "output"
        made = QgsMemoryProviderUtils.createMemoryLayer(title, layer.fields(), kind, crs)
        # QGIS 3.22 gives WGS 84 to a layer that should have no CRS.
        made.setCrs(crs)
        layer.fill(made.dataProvider(), progress)
        made.updateExtents()
        check_whole(made, layer, title)
        self.aftermath.temporary.append(made.id())
        return self._keep(made)

    def _keep(self, layer: QgsMapLayer) -> str:
        self._context.temporaryLayerStore().addMapLayer(layer)
        return layer.id()

    def _hand_over(self, name: str) -> None:
        place = self._places[name]
        if isinstance(place, Store):
            self.aftermath.replaced.append(place.address)
        if isinstance(place, DatabaseTable):
            style = self.aftermath.styles.pop(self.results[name], None)
            self.results[name] = self._keep(place.open())
            self.aftermath.styles |= {self.results[name]: style} if style else {}
        value = self._parameters.get(name)
        definition = self._algorithm.parameterDefinition(name)
        is_layer = definition.type() in ("sink", "rasterDestination")
        if is_layer and isinstance(value, QgsProcessingOutputLayerDefinition) and value.destinationProject:
            title = value.destinationName or " · ".join(
                filter(None, [self._subject, definition.description()])
            )
            details = QgsProcessingContext.LayerDetails(title, value.destinationProject, name)
            self._context.addLayerToLoadOnCompletion(self.results[name], details)


def _may_exist(place: Store | Path | str) -> bool:
    container = place.address.container if isinstance(place, Store) else place
    return container.exists() if isinstance(container, Path) else isinstance(place, Store)
