"""The base of every algorithm."""

from __future__ import annotations

import traceback
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingOutputNumber,
)
from qgis.PyQt.QtGui import QIcon

from ...errors import Cancelled, InputError
from ...geodata.gdalerrors import gdal_quiet
from ...geodata.progress import Progress
from ...i18n import tr
from ...reports.jsonwriter import plain
from .declare import Parameter
from .inputs import Idle, Inputs
from .mainthread import Aftermath
from .outputs import Outputs
from .sources import is_opened_by_us
from .tags import search_tags

ICONS = Path(__file__).parents[2] / "icons"

Numbers = dict[str, Any]


class Algorithm(QgsProcessingAlgorithm):
    """A subclass's name in lower case is its id, and the name of its icon."""

    GROUP = ""

    def help_paragraphs(self) -> list[str]:
        raise NotImplementedError

    def parameters(self) -> list[Parameter]:
        raise NotImplementedError

    def numbers(self) -> dict[str, str]:
        """The scalar outputs, with their captions."""
        return {}

    def idle(self, inputs: Inputs) -> list[Idle]:
        """The parameters that others leave without effect."""
        return []

    def work(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> Numbers:
        """Runs off the main thread, and returns the scalar outputs."""
        raise NotImplementedError

    def name(self) -> str:
        return type(self).__name__.lower()

    def createInstance(self) -> Algorithm:
        return type(self)()

    def groupId(self) -> str:
        return self.GROUP

    def group(self) -> str:
        return {
            "sampling": tr("Sampling"),
            "reference": tr("Reference labels"),
            "accuracy": tr("Accuracy"),
            "fire": tr("Fire points"),
            "soilcover": tr("Soil cover"),
        }[self.GROUP]

    def tags(self) -> list[str]:
        return search_tags(self.name(), self.GROUP)

    def svgIconPath(self) -> str:
        return str(ICONS / f"{self.name()}.svg")

    def icon(self) -> QIcon:
        return QIcon(self.svgIconPath())

    def shortDescription(self) -> str:
        return self.help_paragraphs()[0]

    def shortHelpString(self) -> str:
        return "\n".join(self.help_paragraphs())

    def initAlgorithm(self, config: object = None) -> None:
        for parameter in self.parameters():
            self.addParameter(parameter)
        for name, caption in self.numbers().items():
            self.addOutput(QgsProcessingOutputNumber(name, caption))

    def validateInputCrs(self, parameters: dict[str, Any], context: QgsProcessingContext) -> bool:
        """Inputs are reprojected as needed."""
        return True

    # Opening a photo with no georeference makes GDAL log an error that means nothing.
    @gdal_quiet()
    def checkParameterValues(
        self, parameters: dict[str, Any], context: QgsProcessingContext
    ) -> tuple[bool, str]:
        for definition in self.parameterDefinitions():
            value = parameters.get(definition.name(), definition.defaultValue())
            if not is_opened_by_us(definition, value) and not definition.checkValueIsAcceptable(
                value, context
            ):
                return False, tr(
                    "“{label}” ({name}) is missing, cannot be opened or is out of range. {help}",
                    label=definition.description(),
                    name=definition.name(),
                    help=definition.help(),
                )
        return True, ""

    def prepareAlgorithm(
        self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> bool:
        # An error raised here would reach a script without its message, so it waits for the run.
        self._prepared: tuple[Inputs, Outputs] | str
        try:
            # A model does not check the values that it passes on.
            is_valid, problem = self.checkParameterValues(parameters, context)
            if not is_valid:
                raise InputError(problem)
            inputs = Inputs(self, parameters, context)
            inputs.refuse_idle([*inputs.idle_map_options(), *self.idle(inputs)])
            self._prepared = inputs, Outputs(self, parameters, context, inputs)
        except InputError as error:
            self._prepared = str(error)
        return True

    def processAlgorithm(
        self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> Numbers:
        outcome = self._attempt(context, Progress(feedback or QgsProcessingFeedback()))
        # QGIS never frees an exception, so this one is raised from a frame that holds no open file.
        del parameters, context
        if isinstance(outcome, str):
            raise QgsProcessingException(outcome)
        return outcome

    def _attempt(self, context: QgsProcessingContext, progress: Progress) -> Numbers | str:
        """The results, or what is wrong with the inputs."""
        prepared = self._prepared
        # This object can outlive QGIS itself, so it must not keep the context and its layers.
        del self._prepared
        self._aftermath = Aftermath()
        if isinstance(prepared, str):
            return prepared
        inputs, outputs = prepared
        try:
            with outputs.staged(context, progress):
                numbers = self.work(inputs, outputs, progress)
        except (Cancelled, InputError) as error:
            traceback.clear_frames(error.__traceback__)
            return {} if isinstance(error, Cancelled) else str(error)
        self._aftermath = outputs.aftermath
        # QGIS takes no numpy scalars, and JSON no NaN.
        return {**outputs.results, **plain(numbers)}

    def postProcessAlgorithm(self, context: QgsProcessingContext, feedback: QgsProcessingFeedback) -> Numbers:
        self._aftermath.settle(context)
        return {}
