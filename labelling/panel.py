"""The dock's widgets and their layout. What they do is in dock.py."""

from __future__ import annotations

from itertools import zip_longest

from qgis.core import QgsMapLayerProxyModel
from qgis.gui import QgsMapLayerComboBox
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtGui import QColor, QIcon, QPixmap
from qgis.PyQt.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QMenu,
    QProgressBar,
    QPushButton,
    QScrollArea,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from ..i18n import tr
from . import preferences
from .keys import CLASS_KEYS
from .views import MOST_VIEWS

_CLASSES_IN_VIEW_PX = 190


class Panel(QWidget):
    chose = pyqtSignal(int)

    def __init__(self) -> None:
        super().__init__()
        self.layers = QgsMapLayerComboBox()
        self.start = _button(tr("Start"))
        self.layers.setFilters(QgsMapLayerProxyModel.Filter.PointLayer)
        self.message = _text()
        self.heading = _text()
        self.heading.setStyleSheet("font-weight: bold")
        self.progress = QProgressBar()
        self.filter = QComboBox()
        self.confidence = QComboBox()
        self.filter.addItems(
            [
                tr("All points"),
                tr("Unlabelled"),
                tr("Low confidence"),
                tr("Disputed"),
                tr("Flagged by the report"),
            ]
        )
        self.confidence.addItems([tr("High"), tr("Medium"), tr("Low")])
        self.field = QComboBox()
        self.field.setToolTip(tr("The only field of the layer's own that labelling changes."))
        self.note = QLineEdit()
        self.interpreter = QLineEdit(preferences.interpreter())
        self.scale = QSpinBox()
        self.views = QSpinBox()
        self.scale.setRange(1, 10_000_000)
        self.scale.setPrefix("1:")
        self.scale.setKeyboardTracking(False)
        self.views.setRange(1, MOST_VIEWS)
        self.views.setValue(preferences.view_count())
        self.blind = QCheckBox(tr("Blind: hide the map's class"))
        self.blind.setChecked(True)
        self.commands = {
            "back": _button(tr("Back (←)")),
            "skip": _button(tr("Skip (→)")),
            "undo": _button(tr("Undo (Z)")),
            "cannot_tell": _button(tr("Cannot tell (X)")),
        }
        self.add_class = _button(tr("Add a class"))
        self.web = _button(tr("Open in"))
        self.report = _button(tr("Report…"))
        for button in (self.add_class, self.web):
            button.setMenu(QMenu(button))
        self.class_buttons: list[QPushButton] = []
        self._classes = QScrollArea()
        self.work = QWidget()
        self._lay_out()

    def set_classes(self, names: list[str], colours: list[str]) -> None:
        holder = QWidget()
        column = QVBoxLayout(holder)
        self.class_buttons = []
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        for index, (name, key) in enumerate(zip_longest(names, CLASS_KEYS[: len(names)], fillvalue="")):
            swatch = QPixmap(16, 16)
            button = _button(f" {key}   {name}".replace("&", "&&"))
            swatch.fill(QColor(colours[index]))
            button.setIcon(QIcon(swatch))
            button.setCheckable(True)
            button.setStyleSheet("text-align: left; padding: 5px")
            button.clicked.connect(lambda _checked, index=index: self.chose.emit(index))
            column.addWidget(button)
            self.class_buttons.append(button)
        column.addStretch()
        self._classes.setWidget(holder)
        self._classes.setMinimumHeight(min(holder.sizeHint().height(), _CLASSES_IN_VIEW_PX))

    def tell(self, text: str = "", *, problem: bool = False) -> None:
        self.message.setText(text)
        self.message.setStyleSheet("color: #c2492b; font-weight: bold" if problem else "")

    def _lay_out(self) -> None:
        self._classes.setWidgetResizable(True)
        self._classes.setFrameShape(QFrame.Shape.NoFrame)
        self._classes.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.work.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        form = QFormLayout()
        form.addRow(tr("Confidence (C)"), self.confidence)
        form.addRow(tr("Note (N)"), self.note)
        form.addRow(tr("Interpreter"), self.interpreter)
        form.addRow(tr("Show"), self.filter)
        form.addRow(tr("Scale"), self.scale)
        form.addRow(tr("Views"), self.views)
        work = QVBoxLayout(self.work)
        work.setContentsMargins(0, 0, 0, 0)
        work.addWidget(self.progress)
        work.addWidget(self.heading)
        work.addWidget(self._classes, 1)
        work.addLayout(_row(self.commands["cannot_tell"], self.add_class))
        work.addLayout(_row(*(self.commands[name] for name in ("back", "undo", "skip"))))
        work.addLayout(form)
        work.addWidget(self.blind)
        work.addLayout(_row(self.web, self.report))
        whole = QVBoxLayout(self)
        top = _row(self.layers, self.start)
        top.setStretch(0, 1)
        whole.addLayout(top)
        target = QFormLayout()
        target.addRow(tr("Label field"), self.field)
        whole.addLayout(target)
        whole.addWidget(self.message)
        whole.addWidget(self.work, 1)


def _button(text: str) -> QPushButton:
    """It never takes the focus, so the keys keep working after a click."""
    button = QPushButton(text)
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return button


def _text() -> QLabel:
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(True)
    return label


def _row(*widgets: QWidget) -> QHBoxLayout:
    row = QHBoxLayout()
    for widget in widgets:
        row.addWidget(widget)
    return row
