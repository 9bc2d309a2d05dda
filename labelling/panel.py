"""The dock's widgets and their layout. What they do is in dock.py and sitting.py."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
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
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QListWidget,
    QMenu,
    QProgressBar,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from ..errors import InputError
from ..i18n import tr
from . import preferences
from .keys import CLASS_KEYS
from .views import MOST_VIEWS

PROBLEM_STYLE = "color: #c2492b; font-weight: bold"
_ANSWERS_IN_VIEW_PX = 120
_QUESTIONS_IN_VIEW = 5
_ANSWERS_A_COLUMN = 5
# The letters of a caption and its key that fit across the dock.
_LETTERS_ACROSS = 44


class Panel(QWidget):
    """Start, the message and the last row stay in sight, however little room the rest has."""

    chose = pyqtSignal(int)

    def __init__(self) -> None:
        super().__init__()
        self.layers = QgsMapLayerComboBox()
        self.start = push_button(tr("Start"))
        self.layers.setFilters(QgsMapLayerProxyModel.Filter.PointLayer)
        self.message = plain_text()
        self.heading = plain_text()
        self.heading.setStyleSheet("font-weight: bold")
        self.progress = QProgressBar()
        self.go_to = QLineEdit(placeholderText=tr("Go to id (/)"))
        self.go_to.setMaximumWidth(self.fontMetrics().horizontalAdvance(self.go_to.placeholderText()) + 16)
        self.filter = QComboBox()
        self.confidence = QComboBox()
        self.filter.addItems(
            [tr("All points"), tr("Unlabelled"), tr("Low confidence"), tr("Disputed"), tr("Second look")]
        )
        self.confidence.addItems([tr("High"), tr("Medium"), tr("Low")])
        self.field = QComboBox()
        self.field.setToolTip(tr("The only field of the layer's own that labelling changes."))
        self.note = QLineEdit(placeholderText=tr("Note (N)"))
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
            "back": push_button(tr("Back (←)")),
            "skip": push_button(tr("Skip (→)")),
            "undo": push_button(tr("Undo (Z)")),
            "cannot_tell": push_button(tr("Cannot tell (X)")),
        }
        self.set_up = push_button(tr("Set up"))
        self.web = push_button(tr("Open in"))
        self.report = push_button(tr("Report…"))
        for button in (self.set_up, self.web):
            button.setMenu(QMenu(button))
        self.questions = QListWidget()
        self.class_buttons: list[QPushButton] = []
        self._captions: tuple[list[str], list[str]] | None = None
        self._answers = _scroller()
        self._field_row = QWidget()
        self.scroller = _scroller()
        self.work = QWidget()
        self._lay_out()

    def set_running(self, running: bool) -> None:
        for widget in (self.work, self.set_up, self.web, self.report):
            widget.setEnabled(running)
        self.layers.setEnabled(not running)
        self._field_row.setVisible(not running)
        self.start.setText(tr("Stop") if running else tr("Start"))
        if not running:
            self.set_answers([], [])
            self.set_questions([], 0)
            self.heading.clear()
            self.progress.reset()
            self.note.clear()

    def set_questions(self, lines: list[str], current: int) -> None:
        self.questions.clear()
        self.questions.addItems(lines)
        self.questions.setCurrentRow(current)
        self.questions.setVisible(bool(lines))
        rows = min(len(lines), _QUESTIONS_IN_VIEW)
        self.questions.setFixedHeight(
            rows * self.questions.sizeHintForRow(0) + 2 * self.questions.frameWidth()
        )

    def set_answers(self, names: list[str], colours: list[str]) -> None:
        """Many short answers share a row, so that all stay in sight."""
        if self._captions == (names, colours):
            return
        self._captions = names, colours
        holder = QWidget()
        grid = QGridLayout(holder)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(2)
        fitting = _LETTERS_ACROSS // (max(map(len, names), default=0) + 5)
        columns = max(min(-(-len(names) // _ANSWERS_A_COLUMN), fitting), 1)
        self.class_buttons = []
        for index, (name, key, colour) in enumerate(
            zip_longest(names, CLASS_KEYS[: len(names)], colours, fillvalue="")
        ):
            button = push_button(f" {key}   {name}".replace("&", "&&"))
            if colour:
                swatch = QPixmap(16, 16)
                swatch.fill(QColor(colour))
                button.setIcon(QIcon(swatch))
            button.setCheckable(True)
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            button.clicked.connect(lambda _checked, index=index: self.chose.emit(index))
            grid.addWidget(button, *divmod(index, columns))
            self.class_buttons.append(button)
        grid.setRowStretch(grid.rowCount(), 1)
        # The button that was just clicked may be among the old ones.
        if (old := self._answers.takeWidget()) is not None:
            old.deleteLater()
        self._answers.setWidget(holder)
        self._answers.setMinimumHeight(min(holder.sizeHint().height(), _ANSWERS_IN_VIEW_PX))

    def tell(self, text: str = "", *, problem: bool = False) -> None:
        self.message.setText(text)
        self.message.setVisible(bool(text))
        self.message.setStyleSheet(PROBLEM_STYLE if problem else "")

    @contextmanager
    def problems_shown(self) -> Iterator[None]:
        self.tell()
        try:
            yield
        except InputError as error:
            self.tell(str(error), problem=True)

    def _lay_out(self) -> None:
        self.work.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.questions.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.questions.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.blind.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        # The answers scroll by themselves, so that the buttons under them stay in sight.
        self._answers.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        # Right to left, Qt draws no text on an empty bar.
        self.progress.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self._answers.setStyleSheet("QPushButton { text-align: left; padding: 4px }")
        form = QFormLayout()
        form.addRow(tr("Confidence (C)"), row_of(self.confidence, self.note))
        form.addRow(tr("Interpreter"), self.interpreter)
        form.addRow(tr("Show"), self.filter)
        form.addRow(tr("Scale"), row_of(self.scale, QLabel(tr("Views")), self.views))
        work = QVBoxLayout(self.work)
        work.addLayout(row_of(self.progress, self.go_to))
        work.addWidget(self.heading)
        work.addWidget(self.questions)
        work.addWidget(self._answers, 1)
        work.addLayout(row_of(self.commands["cannot_tell"], self.commands["undo"]))
        work.addLayout(row_of(self.commands["back"], self.commands["skip"]))
        work.addLayout(form)
        work.addWidget(self.blind)
        target = QFormLayout(self._field_row)
        target.addRow(tr("Label field"), self.field)
        top = row_of(self.layers, self.start)
        top.setStretch(0, 1)
        whole = QVBoxLayout(self)
        whole.addLayout(top)
        whole.addWidget(self._field_row)
        whole.addWidget(self.message)
        whole.addWidget(self.scroller, 1)
        whole.addLayout(row_of(self.set_up, self.web, self.report))
        for layout, margin in ((work, 0), (target, 0), (whole, 4), (form, 0)):
            layout.setContentsMargins(*[margin] * 4)
            layout.setSpacing(3)
        self.scroller.setWidget(self.work)
        bar = self.scroller.verticalScrollBar().sizeHint().width()
        # Under the Toolbox and the results, any height would push the window off a small screen.
        self.scroller.setMinimumSize(self.work.minimumSizeHint().width() + bar, 1)


def push_button(text: str) -> QPushButton:
    """It never takes the focus, so the keys keep working after a click."""
    button = QPushButton(text)
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return button


def plain_text() -> QLabel:
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(True)
    return label


def row_of(*widgets: QWidget) -> QHBoxLayout:
    row = QHBoxLayout()
    for widget in widgets:
        row.addWidget(widget)
    return row


def _scroller() -> QScrollArea:
    area = QScrollArea(widgetResizable=True, frameShape=QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return area
