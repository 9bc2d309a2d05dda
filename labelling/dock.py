"""The labelling dock: it joins the panel, the keys and the views to a session."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from qgis.core import QgsMapLayer, QgsMessageLog, QgsProject, QgsRasterLayer, QgsVectorLayer
from qgis.PyQt.QtCore import Qt, QTimer
from qgis.PyQt.QtGui import QCloseEvent, QDesktopServices
from qgis.PyQt.QtWidgets import QDockWidget, QFileDialog, QInputDialog, QScrollArea

from ..errors import InputError
from ..geodata.labels import Label, in_order, parse_label
from ..geodata.legend import Legend, raster_style_legend
from ..i18n import is_right_to_left, tr
from ..workflows.labels import schema
from . import adopt, preferences
from .blind import Blindfold
from .captions import first_advice, point_heading
from .keys import Keys
from .outline import WEB_MAPS, outline, position, web_address
from .panel import Panel
from .photolayer import PhotoLayer
from .session import Filter, Session
from .views import Views

# A style with more colours than this, and no names, is a ramp and not a legend.
_MOST_UNNAMED_CLASSES = 50


@dataclass(frozen=True)
class Sitting:
    """Everything that exists only between Start and Stop."""

    session: Session
    blindfold: Blindfold
    views: Views
    photo: PhotoLayer


class LabellingDock(QDockWidget):
    def __init__(self, iface: Any) -> None:
        super().__init__(tr("Label a sample"), iface.mainWindow())
        self.setObjectName("MapProofLabelling")
        self._iface = iface
        self._keys = Keys(self)
        self._sitting: Sitting | None = None
        self._shown_note = ""
        self.report_dialog: Any = None
        self.panel = panel = Panel()
        # Stacked with other docks, a tall panel would push QGIS's window off a small screen.
        scroller = QScrollArea(widgetResizable=True, frameShape=QScrollArea.Shape.NoFrame)
        scroller.setWidget(panel)
        scroller.setMinimumWidth(
            panel.minimumSizeHint().width() + scroller.verticalScrollBar().sizeHint().width()
        )
        self.setWidget(scroller)
        panel.setLayoutDirection(
            Qt.LayoutDirection.RightToLeft if is_right_to_left() else Qt.LayoutDirection.LeftToRight
        )
        panel.work.installEventFilter(self._keys)
        panel.start.clicked.connect(lambda: self._finish() if self._sitting else self.start())
        panel.layers.layerChanged.connect(self._list_fields)
        for source in (self._keys, panel):
            source.chose.connect(self._choose)
        self._keys.commanded.connect(self._command)
        for name, button in panel.commands.items():
            button.clicked.connect(lambda _checked, name=name: self._command(name))
        for service in WEB_MAPS:
            panel.web.menu().addAction(service, partial(self._open_web_map, service))
        for finished in (
            panel.note.returnPressed,
            panel.interpreter.returnPressed,
            panel.confidence.activated,
        ):
            finished.connect(lambda *_: panel.work.setFocus())
        panel.note.editingFinished.connect(self._note_finished)
        panel.confidence.activated.connect(self._keep_confidence)
        panel.interpreter.textChanged.connect(preferences.set_interpreter)
        panel.views.valueChanged.connect(preferences.set_view_count)
        panel.scale.valueChanged.connect(self._keep_scale)
        panel.add_class.menu().aboutToShow.connect(self._list_class_sources)
        panel.filter.activated.connect(self._set_filter)
        panel.blind.toggled.connect(self._refresh_views)
        panel.views.valueChanged.connect(self._refresh_views)
        panel.scale.valueChanged.connect(self._refresh_views)
        panel.report.clicked.connect(self._open_report)
        iface.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self)
        self.stop()

    @property
    def sitting(self) -> Sitting:
        if self._sitting is None:
            raise InputError(tr("Choose a point layer and press Start."))
        return self._sitting

    def open(self) -> None:
        self.show()
        self.raise_()
        window = self._iface.mainWindow()
        window.resizeDocks([self], [window.height()], Qt.Orientation.Vertical)
        active = self._iface.activeLayer()
        choices = self.panel.layers
        if (
            self._sitting is None
            and active is not None
            and active in map(choices.layer, range(choices.count()))
        ):
            choices.setLayer(active)
        self._list_fields()

    def start(self) -> None:
        layer = self.panel.layers.currentLayer()
        panel = self.panel
        if layer is None:
            return
        with self._problems_shown():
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
            panel.scale.setValue(preferences.scale(session.kind))
            panel.filter.setCurrentIndex(session.filter)
            panel.add_class.setVisible(not session.is_fire)
            panel.web.setEnabled(session.crs.isValid())
            self._sitting = Sitting(
                session, Blindfold(layer), Views(self._iface, self._keys, self._may_show), PhotoLayer()
            )
            QgsProject.instance().layersWillBeRemoved.connect(self._stop_if_removed)
            layer.dataSourceChanged.connect(self._close_sitting)
            self._set_running(True)
            self._show_classes()
            self._refresh_views()
            panel.tell(first_advice(session))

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

    def _finish(self) -> None:
        with self._problems_shown():
            self._keep_note()
            self._close_sitting()

    def _close_sitting(self) -> None:
        sitting = self._sitting
        self._sitting = None
        if sitting is not None:
            QgsProject.instance().layersWillBeRemoved.disconnect(self._stop_if_removed)
            sitting.session.layer.dataSourceChanged.disconnect(self._close_sitting)
            sitting.views.close()
            sitting.blindfold.take_off()
            # The project may be in the middle of removing its layers.
            QTimer.singleShot(0, sitting.photo.remove)
        self._set_running(False)
        self.panel.tell(tr("Choose a point layer and press Start."))

    def dispose(self) -> None:
        self.stop()
        self._iface.mainWindow().removeDockWidget(self)
        self.deleteLater()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._finish()
        event.setAccepted(self._sitting is None)

    @contextmanager
    def _problems_shown(self) -> Iterator[None]:
        self.panel.tell()
        try:
            yield
        except InputError as error:
            self.panel.tell(str(error), problem=True)

    def _stop_if_removed(self, layer_ids: list[str]) -> None:
        if self.sitting.session.layer.id() in layer_ids:
            self.stop()

    def _set_running(self, running: bool) -> None:
        self.panel.work.setEnabled(running)
        self.panel.layers.setEnabled(not running)
        self.panel.field.setEnabled(not running)
        self.panel.start.setText(tr("Stop") if running else tr("Start"))
        if not running:
            self.panel.set_classes([], [])
            self.panel.heading.clear()
            self.panel.progress.reset()
            self.panel.note.clear()
            self._shown_note = ""
            self._list_fields()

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

    def _choose(self, index: int) -> None:
        if self._sitting and index < len(self.sitting.session.classes):
            self._give(self.sitting.session.classes[index])

    def _give(self, label: Label | None) -> None:
        session = self.sitting.session
        panel = self.panel
        with self._problems_shown():
            try:
                self._keep_note()
                confidence = schema.CONFIDENCES[panel.confidence.currentIndex()]
                session.give(label, panel.interpreter.text().strip(), confidence)
            finally:
                self._show_label()
            self._moved(session.advance())

    def _command(self, name: str) -> None:
        session = self.sitting.session
        panel = self.panel
        if name == "cannot_tell":
            self._give(None)
        elif name == "confidence":
            panel.confidence.setCurrentIndex((panel.confidence.currentIndex() + 1) % panel.confidence.count())
            self._keep_confidence()
        elif name == "note":
            panel.note.setFocus()
        else:
            with self._problems_shown():
                self._keep_note()
                found = {"skip": session.advance, "back": session.back, "undo": session.undo}[name]()
                self._moved(found or name != "skip")

    def _set_filter(self, index: int) -> None:
        with self._problems_shown():
            self._keep_note()
            self._moved(self.sitting.session.set_filter(Filter(index)))

    def _keep_note(self) -> None:
        """Called before anything that leaves the point, which stays if its note cannot be stored."""
        note = self.panel.note.text()
        if self._sitting is not None and note != self._shown_note:
            self.sitting.session.annotate(schema.NOTE, note.strip())
            self._shown_note = note

    def _note_finished(self) -> None:
        if self._sitting is not None and self.panel.note.text() != self._shown_note:
            with self._problems_shown():
                self._keep_note()

    def _keep_confidence(self) -> None:
        with self._problems_shown():
            level = schema.CONFIDENCES[self.panel.confidence.currentIndex()]
            self.sitting.session.annotate(schema.CONFIDENCE, level)

    def _keep_scale(self, scale: int) -> None:
        if self._sitting is not None:
            preferences.set_scale(self.sitting.session.kind, scale)

    def _moved(self, found: bool) -> None:
        """Show the session's point, with the confidence and note that it has."""
        session = self.sitting.session
        panel = self.panel
        level = session.value(schema.CONFIDENCE)
        panel.confidence.setCurrentIndex(
            schema.CONFIDENCES.index(level) if level in schema.CONFIDENCES else 0
        )
        self._shown_note = str(session.value(schema.NOTE) or "")
        panel.note.setText(self._shown_note)
        if not session.feature().isValid():
            raise InputError(tr("This point is no longer in the layer. Skip it, or stop and start again."))
        panel.work.setFocus()
        self._show_label()
        self._show_place()
        if not found:
            finished = self.sitting.session.done.all()
            panel.tell(
                tr("Every point is labelled. Press Report.")
                if finished
                else tr("No more points pass this filter.")
            )

    def _show_label(self) -> None:
        session = self.sitting.session
        panel = self.panel
        given = parse_label(session.value(session.field))
        for label, button in zip(session.classes, panel.class_buttons):
            button.setChecked(parse_label(label) == given)
        panel.heading.setText(point_heading(session, is_blind=panel.blind.isChecked()))
        panel.progress.setMaximum(len(session.done))
        panel.progress.setValue(int(session.done.sum()))
        panel.progress.setFormat(
            tr("{done} of {total} labelled", done=session.done.sum(), total=len(session.done))
        )

    def _show_place(self) -> None:
        sitting = self.sitting
        feature = sitting.session.feature()
        if feature.geometry().isEmpty():
            raise InputError(tr("This point has no position. Skip it."))
        point = position(feature, sitting.session.crs)
        sitting.views.show(point, outline(feature, point, sitting.session.radii), self.panel.scale.value())
        sitting.photo.show(feature)

    def _show_classes(self) -> None:
        session = self.sitting.session
        self.panel.set_classes(
            [session.legend.name(label) for label in session.classes], session.legend.palette(session.classes)
        )

    def _refresh_views(self) -> None:
        if self._sitting is None:
            return
        with self._problems_shown():
            blindfold = self.sitting.blindfold
            (blindfold.put_on if self.panel.blind.isChecked() else blindfold.take_off)()
            self.sitting.views.set_count(self.panel.views.value())
            self.sitting.views.drop_forbidden_layers()
            self._keep_note()
            self._moved(True)

    def _may_show(self, layer: QgsMapLayer) -> bool:
        return not (self.sitting.blindfold.active and self.sitting.blindfold.gives_away(layer))

    def _list_class_sources(self) -> None:
        menu = self.panel.add_class.menu()
        menu.clear()
        menu.addAction(tr("Type a name…"), self._ask_for_class)
        for layer in QgsProject.instance().mapLayers().values():
            for legend in raster_style_legend(layer).values() if isinstance(layer, QgsRasterLayer) else ():
                if legend.names or len(legend.colours) <= _MOST_UNNAMED_CLASSES:
                    menu.addAction(
                        tr("The classes of “{name}”", name=layer.name()), partial(self._take_classes, legend)
                    )

    def _ask_for_class(self) -> None:
        name, accepted = QInputDialog.getText(self, tr("Add a class"), tr("Name"))
        if accepted:
            with self._problems_shown():
                self._keep_note()
                self.sitting.session.add_class(name)
                self._show_classes()
                self._moved(True)

    def _take_classes(self, legend: Legend) -> None:
        with self._problems_shown():
            self._keep_note()
            self.sitting.session.add_classes(in_order(legend.names or legend.colours), legend)
            self._show_classes()
            self._moved(True)

    def _open_web_map(self, service: str) -> None:
        session = self.sitting.session
        if session.feature().hasGeometry():
            QDesktopServices.openUrl(web_address(service, position(session.feature(), session.crs)))

    def _open_report(self) -> None:
        from processing import createAlgorithmDialog

        session = self.sitting.session
        algorithm, field = (
            ("firereport", "VERDICT_FIELD") if session.is_fire else ("accuracyreport", "REFERENCE_FIELD")
        )
        self.report_dialog = createAlgorithmDialog(
            f"mapproof:{algorithm}", {"SAMPLE": session.layer, field: session.field}
        )
        self.report_dialog.show()
