"""The labelling dock: choosing a layer, and starting and stopping a sitting with it."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.core import QgsMapLayer, QgsMessageLog, QgsProject, QgsVectorLayer
from qgis.PyQt.QtCore import Qt, QTimer
from qgis.PyQt.QtGui import QCloseEvent
from qgis.PyQt.QtWidgets import QDockWidget, QFileDialog

from ..errors import InputError
from ..i18n import is_right_to_left, tr
from . import adopt, preferences
from .keys import Keys
from .panel import Panel
from .session import Session
from .sitting import Sitting


class LabellingDock(QDockWidget):
    def __init__(self, iface: Any) -> None:
        super().__init__(tr("Label a sample"), iface.mainWindow())
        self.setObjectName("MapProofLabelling")
        self._iface = iface
        self._keys = Keys(self)
        self._sitting: Sitting | None = None
        self.panel = panel = Panel()
        self.setWidget(panel)
        panel.setLayoutDirection(
            Qt.LayoutDirection.RightToLeft if is_right_to_left() else Qt.LayoutDirection.LeftToRight
        )
        panel.work.installEventFilter(self._keys)
        panel.start.clicked.connect(lambda: self._finish() if self._sitting else self.start())
        panel.layers.layerChanged.connect(self._list_fields)
        panel.views.valueChanged.connect(preferences.set_view_count)
        panel.interpreter.textChanged.connect(preferences.set_interpreter)
        iface.currentLayerChanged.connect(self._offer)
        iface.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self)
        self.stop()

    @property
    def sitting(self) -> Sitting:
        if self._sitting is None:
            raise InputError(tr("Choose a point layer and press Start."))
        return self._sitting

    def open(self) -> None:
        self.show()
        self._make_room()
        self._offer(self._iface.activeLayer())
        self._list_fields()

    def start(self) -> None:
        layer = self.panel.layers.currentLayer()
        panel = self.panel
        if layer is None:
            return
        with panel.problems_shown():
            field = panel.field.currentText()
            adopt.refuse_busy(layer)
            adopt.refuse_foreign_details(layer)
            if adopt.needs_saving(layer) and not self._save(layer):
                raise InputError(
                    tr(
                        "Labels are written to disk at once, so the layer must first be saved as a "
                        "GeoPackage."
                    )
                )
            session = Session(layer, field)
            preferences.set_label_field(layer, "" if field == adopt.own_field(layer) else field)
            panel.field.setCurrentText(field)
            panel.set_running(True)
            self._sitting = Sitting(self._iface, panel, self._keys, session)
            QgsProject.instance().layersWillBeRemoved.connect(self._stop_if_removed)
            layer.dataSourceChanged.connect(self._close_sitting)
            self._sitting.begin()
            # Once the answers have been laid out.
            QTimer.singleShot(0, self._make_room)

    def stop(self) -> None:
        """When there is no choice but to stop, a note that cannot be stored is shown, to be copied."""
        try:
            self._keep_note()
        except InputError as error:
            lost = tr("{problem} The note was: {note}", problem=str(error), note=self.panel.note.text())
            self._close_sitting()
            self.panel.tell(lost, problem=True)
            QgsMessageLog.logMessage(lost, "MapProof")
        else:
            self._close_sitting()

    def dispose(self) -> None:
        self.stop()
        self._iface.currentLayerChanged.disconnect(self._offer)
        self._iface.mainWindow().removeDockWidget(self)
        self.deleteLater()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._finish()
        event.setAccepted(self._sitting is None)

    def _finish(self) -> None:
        with self.panel.problems_shown():
            self._keep_note()
            self._close_sitting()

    def _keep_note(self) -> None:
        if self._sitting is not None:
            self._sitting.keep_note()

    def _close_sitting(self) -> None:
        sitting = self._sitting
        self._sitting = None
        if sitting is not None:
            QgsProject.instance().layersWillBeRemoved.disconnect(self._stop_if_removed)
            sitting.session.layer.dataSourceChanged.disconnect(self._close_sitting)
            sitting.close()
        self.panel.set_running(False)
        self._list_fields()
        self.panel.tell(tr("Choose a point layer and press Start."))

    def _stop_if_removed(self, layer_ids: list[str]) -> None:
        if self.sitting.session.layer.id() in layer_ids:
            self.stop()

    def _make_room(self) -> None:
        """On a small screen, the panels that share its side become tabs behind it."""
        window = self._iface.mainWindow()
        side = window.dockWidgetArea(self)
        others = [
            dock
            for dock in window.findChildren(QDockWidget)
            if dock is not self
            and dock.isVisible()
            and not dock.isFloating()
            and window.dockWidgetArea(dock) == side
        ]
        window.resizeDocks([self], [window.height()], Qt.Orientation.Vertical)
        window.layout().activate()
        if not self.isFloating() and self.panel.scroller.height() < self.panel.work.sizeHint().height():
            for dock in others:
                window.tabifyDockWidget(self, dock)
        self.raise_()

    def _offer(self, layer: QgsMapLayer | None) -> None:
        choices = self.panel.layers
        if (
            self._sitting is None
            and layer is not None
            and layer in map(choices.layer, range(choices.count()))
        ):
            choices.setLayer(layer)

    def _list_fields(self) -> None:
        if self._sitting is not None:
            return
        layer = self.panel.layers.currentLayer()
        self.panel.field.clear()
        if layer is not None and layer.isValid():
            self.panel.field.addItems(adopt.label_fields(layer))
            self.panel.field.setCurrentText(preferences.label_field(layer) or adopt.stamped_field(layer))

    def _save(self, layer: QgsVectorLayer) -> bool:
        suggestion = Path(QgsProject.instance().homePath() or Path.home()) / "sample.gpkg"
        path, _ = QFileDialog.getSaveFileName(
            self, tr("Save the sample before labelling"), str(suggestion), "GeoPackage (*.gpkg)"
        )
        if path:
            adopt.save_as(layer, Path(path if path.lower().endswith(".gpkg") else f"{path}.gpkg"))
        return bool(path)
