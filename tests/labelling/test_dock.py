"""The labelling dock, driven by real key events."""

import shutil
import signal
import sqlite3
import subprocess
import sys

import numpy as np
import pytest
from qgis.core import QgsProject, QgsRasterLayer, QgsVectorLayer
from qgis.PyQt.QtCore import QCoreApplication, QEvent, QObject, Qt, QTimer, QUrl, pyqtSlot
from qgis.PyQt.QtGui import QDesktopServices, QKeyEvent
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QApplication, QDockWidget, QLineEdit, QTreeView

from helpers import add_column, column, fill, opened, positions, report, write_csv
from synthetic import points, write_layer, write_raster
from workbench import ROOT, run


def answer_dialog(text):
    """Type into the next modal dialog and accept it, or reject it for None."""

    def answer():
        dialog = QApplication.activeModalWidget()
        if dialog is None:
            answer_dialog(text)
        elif text is None:
            dialog.close()
        else:
            dialog.findChild(QLineEdit).setText(str(text))
            QTest.keyClick(dialog.findChild(QLineEdit), Qt.Key.Key_Return)

    QTimer.singleShot(50, answer)


def visible():
    return {node.name() for node in QgsProject.instance().layerTreeRoot().findLayers() if node.isVisible()}


def test_a_whole_map_sample_and_on_to_the_report(desktop, sample):
    panel = desktop.start(sample)
    assert [button.text().split() for button in panel.class_buttons] == [["1", "Forest"], ["2", "Water"]]
    labels = [1, 2, 2, 1] * 3
    for place, label in zip(positions(sample), labels):
        assert list(desktop.canvas.center()) == pytest.approx(place)
        assert desktop.canvas.scale() == pytest.approx(5000)
        square = desktop.dock.sitting.views.marker.bands[0].asGeometry().boundingBox()
        assert (square.width(), square.height()) == pytest.approx((30, 30), abs=0.05)
        desktop.type(str(label))
    assert column(sample, "ref_class") == labels
    assert all(column(sample, "ref_time")) and set(column(sample, "ref_conf")) == {"high"}
    assert (panel.progress.text(), panel.message.text()) == (
        "12 of 12 labelled",
        "Every point is labelled. Press Report.",
    )
    assert np.sum(report("accuracyreport", SAMPLE=sample)["counts"], axis=0).tolist() == [6, 6]


def test_a_whole_fire_sample_and_on_to_the_report(desktop, tmp_path):
    fires = write_csv(
        tmp_path / "f.csv", lat=np.linspace(-12, -11, 10), lon=[-57] * 10, data=["1999-07-20"] * 10
    )
    sample = run("firesample", POINTS=fires, IMAGE_DATE="1999-08-01", OUTPUT=tmp_path / "fire.gpkg")["OUTPUT"]
    desktop.start(sample)
    circles = desktop.dock.sitting.views.marker.bands[0].asGeometry().asGeometryCollection()
    assert [circle.boundingBox().height() for circle in circles] == pytest.approx(
        [3000, 6000, 12000], rel=0.001
    )
    assert desktop.canvas.scale() == pytest.approx(100_000)
    desktop.type("111122345x")
    result = report("firereport", SAMPLE=sample)
    assert ([ring["count"] for ring in result["rings"]], result["left_out"]) == (
        [4, 2, 1, 1],
        {"not_observable": 1, "cannot_tell": 1},
    )


def test_back_skip_undo_confidence_and_note(desktop, sample):
    fill(sample, "ref_class", [2, 2])
    panel = desktop.start(sample)
    assert panel.heading.text() == "Point 3"
    desktop.type("ccn")
    QTest.keyClicks(panel.note, "1 cloud\r")
    desktop.type("1")
    for key in (
        Qt.Key.Key_Right,
        Qt.Key.Key_2,
        Qt.Key.Key_Left,
        Qt.Key.Key_1,
        Qt.Key.Key_Z,
        Qt.Key.Key_Left,
        Qt.Key.Key_X,
    ):
        QTest.keyClick(desktop.canvas, key)
    assert column(sample, "ref_class")[:6] == [2, 2, 1, None, 2, None]
    assert [column(sample, name)[2] for name in ("ref_conf", "ref_note", "ref_name")] == [
        "low",
        "1 cloud",
        "Forest",
    ]
    assert column(sample, "ref_state")[3] == "cannot_tell"
    desktop.type("zzz")
    assert column(sample, "ref_class")[:6] == [2, 2, None, None, None, None]


def test_clicks_persian_digits_and_held_keys(desktop, sample):
    panel = desktop.start(sample)
    panel.class_buttons[1].click()
    for text, repeated in (("۱", False), ("2", True)):
        QApplication.sendEvent(
            panel.work,
            QKeyEvent(QEvent.Type.KeyPress, ord(text), Qt.KeyboardModifier.NoModifier, text, repeated),
        )
    assert column(sample, "ref_class")[:3] == [2, 1, None]


def test_it_is_blind_until_told_otherwise(desktop, land, sample, tmp_path):
    image = write_raster(tmp_path / "image.tif", np.full((3, 200, 200), 90, "u1"))
    QgsProject.instance().addMapLayers(
        [QgsRasterLayer(str(land), "map"), QgsRasterLayer(str(image), "image")]
    )
    panel = desktop.start(sample)
    panel.views.setValue(2)
    assert visible() == {"image"}
    assert [layer.name() for layer in desktop.dock.sitting.views.extras[0].choices()] == ["image"]
    assert not any(button.isChecked() for button in panel.class_buttons)
    assert panel.heading.text() == "Point 1"
    panel.blind.setChecked(False)
    assert f"Map: {column(sample, 'map_name')[0]}" in panel.heading.text()
    panel.blind.setChecked(True)
    panel.start.click()
    assert visible() == {"image", "map", "sample"}


def test_views_move_together(desktop, sample):
    desktop.start(sample).views.setValue(4)
    QCoreApplication.processEvents()
    desktop.type("1")
    desktop.canvas.zoomScale(20_000)
    extras = desktop.dock.sitting.views.extras
    assert len(extras) == 3
    for view in extras:
        assert list(view.canvas.center()) == pytest.approx(positions(sample)[1])
        assert view.canvas.scale() == pytest.approx(20_000)
    QTest.keyClick(extras[2].canvas, Qt.Key.Key_2)
    assert column(sample, "ref_class")[:2] == [1, 2]


def test_a_class_that_the_map_lacks(desktop, sample):
    menu = desktop.start(sample).set_up.menu()
    menu.aboutToShow.emit()
    answer_dialog("Mining")
    menu.actions()[0].trigger()
    desktop.type("3" + "12" * 6)
    assert report("accuracyreport", SAMPLE=sample)["names"] == ["Forest", "Water", "Mining"]
    desktop.dock.stop()
    assert desktop.start(sample).class_buttons[2].text().endswith("Mining")


def test_filters(desktop, land, tmp_path):
    sample = run("stratifiedpoints", MAP=land, SIZE=12, SEED=1, OUTPUT=tmp_path / "s.gpkg")["OUTPUT"]
    votes = [
        write_csv(tmp_path / f"{i}.csv", id=range(1, 13), ref_class=[1] * 6 + [label] + [1] * 5)
        for i, label in enumerate((1, 2))
    ]
    merged = run("mergelabels", SAMPLE=sample, LABELS=votes, OUTPUT=tmp_path / "merged.gpkg")["OUTPUT"]
    fill(merged, "ref_conf", [None, "low"])
    panel = desktop.start(merged)
    for index, heading in ((2, "Point 2"), (3, "Point 7 · Votes: Forest: 1; Water: 1")):
        panel.filter.activated.emit(index)
        assert panel.heading.text() == heading
        desktop.type("2")
    assert np.flatnonzero(np.equal(column(merged, "ref_class"), 2)).tolist() == [1, 6]


def test_the_spot_opens_in_a_web_map(desktop, tmp_path):
    class Browser(QObject):
        @pyqtSlot(QUrl)
        def visit(self, url):
            self.url = url.toString()

    QDesktopServices.setUrlHandler("https", browser := Browser(), "visit")
    try:
        desktop.start(write_layer(tmp_path / "p.gpkg", ["POINT(-57.5 -12.25)"], 4326)).web.menu().actions()[
            1
        ].trigger()
    finally:
        QDesktopServices.unsetUrlHandler("https")
    assert browser.url.endswith("/-12.250000,-57.500000")


@pytest.mark.parametrize("name", ["plain.shp", "plain.gpkg"])
def test_any_point_layer_is_adopted(name, desktop, tmp_path):
    path = write_layer(tmp_path / name, points([500_000, 500_900], [8_699_000] * 2), site=["a", "b"])
    desktop.start(path)
    desktop.dock.sitting.session.form.add_class("Água")
    desktop.type("1x")
    assert (column(path, "site"), column(path, "ref_class"), column(path, "ref_state")) == (
        ["a", "b"],
        ["Água", None],
        [None, "cannot_tell"],
    )


def test_a_temporary_layer_is_saved_first(desktop, land, tmp_path):
    layer = run("stratifiedpoints", MAP=land, SIZE=12)["OUTPUT"]
    answer_dialog(None)
    assert "must first be saved" in desktop.start(layer).message.text()
    answer_dialog(tmp_path / "kept.gpkg")
    panel = desktop.start(layer)
    desktop.type("2")
    assert column(tmp_path / "kept.gpkg", "ref_class")[0] == 2
    assert panel.class_buttons[0].text().endswith("Forest")


def test_each_point_of_a_photo_sample_shows_its_photo(desktop, tmp_path):
    photos = [
        str(write_raster(tmp_path / f"{name}.png", np.full((3, 50, 50), 99, "u1"), None, None))
        for name in "ab"
    ]
    desktop.start(
        write_layer(
            tmp_path / "s.gpkg",
            points([9.5, 20.5], [-9.5, -20.5]),
            None,
            image=photos,
            cluster=[1, 2],
            map_class=[0, 1],
        )
    )
    assert visible() == {"a.png"}
    desktop.type("1")
    assert visible() == {"b.png"}


def test_a_locked_file_keeps_the_point_waiting(desktop, sample):
    panel = desktop.start(sample)
    desktop.type("1")
    other = sqlite3.connect(sample, isolation_level=None)
    other.execute("BEGIN IMMEDIATE")
    desktop.type("2")
    other.close()
    assert ("cannot be written" in panel.message.text(), panel.heading.text(), panel.progress.value()) == (
        True,
        "Point 2",
        1,
    )
    desktop.type("2")
    assert column(sample, "ref_class")[:3] == [1, 2, None]


def test_read_only_and_edited_layers_are_refused(desktop, sample):
    layer = opened(sample)
    layer.setReadOnly(True)
    assert "read-only" in desktop.start(layer).message.text()
    layer.setReadOnly(False)
    layer.startEditing()
    assert "is being edited" in desktop.start(layer).message.text()
    layer.rollBack()


def test_a_file_that_cannot_be_changed_is_copied(desktop, sample, tmp_path):
    zipped = shutil.make_archive(str(tmp_path / "packed"), "gztar", tmp_path, "sample.gpkg")
    answer_dialog(tmp_path / "copy.gpkg")
    desktop.start(QgsVectorLayer(f"/vsitar/{zipped}/sample.gpkg", "sample", "ogr"))
    desktop.type("1")
    assert column(tmp_path / "copy.gpkg", "ref_class")[0] == 1


@pytest.mark.parametrize("ending", ["layer removed", "project closed", "plugin reloaded", "dock closed"])
def test_every_ending_is_clean(ending, desktop, sample):
    items = len(desktop.canvas.scene().items())
    desktop.start(sample).views.setValue(3)
    desktop.type("1")
    {
        "layer removed": lambda: QgsProject.instance().removeMapLayer(desktop.dock.sitting.session.layer),
        "project closed": QgsProject.instance().clear,
        "plugin reloaded": desktop.reload,
        "dock closed": desktop.dock.close,
    }[ending]()
    QTest.keyClick(desktop.canvas, Qt.Key.Key_2)
    QCoreApplication.processEvents()
    assert column(sample, "ref_class")[:2] == [1, None]
    assert len(desktop.canvas.scene().items()) == items
    assert desktop.start(sample).heading.text() == "Point 2"


@pytest.mark.parametrize("name", ["s.gpkg", "s.shp"])
def test_a_killed_process_has_lost_nothing_that_it_showed(name, land, tmp_path):
    sample = run("stratifiedpoints", MAP=land, SIZE=3000, OUTPUT=tmp_path / name)["OUTPUT"]
    script = f"""
import workbench; workbench.start_processing()
from desktop import Desktop
with Desktop() as desktop:
    panel = desktop.start({sample!r})
    while True:
        desktop.type("2")
        print(panel.progress.value(), flush=True)
"""
    with subprocess.Popen(
        [sys.executable, "-c", script], cwd=ROOT / "scripts", stdout=subprocess.PIPE, text=True
    ) as child:
        shown = [child.stdout.readline() for _ in range(25)]
        child.send_signal(signal.SIGKILL)
        shown += child.stdout.readlines()
    count = int(shown[-1])
    assert count >= 25
    assert column(sample, "ref_class")[:count] == [2] * count


LEAVING = {
    "skip": lambda desktop: QTest.keyClick(desktop.canvas, Qt.Key.Key_Right),
    "back": lambda desktop: QTest.keyClick(desktop.canvas, Qt.Key.Key_Left),
    "label and undo": lambda desktop: desktop.type("1z"),
    "filter": lambda desktop: desktop.dock.panel.filter.activated.emit(0),
    "views": lambda desktop: desktop.dock.panel.views.setValue(2),
    "stop": lambda desktop: desktop.dock.panel.start.click(),
    "close": lambda desktop: desktop.dock.close(),
    "quit": lambda desktop: desktop.reload(),
    "new project": lambda desktop: QgsProject.instance().clear(),
}


@pytest.mark.parametrize("way", LEAVING)
@pytest.mark.parametrize("labelled", [False, True])
def test_a_note_and_a_confidence_are_kept_however_the_point_is_left(labelled, way, desktop, sample):
    panel = desktop.start(sample)
    desktop.type("2")
    if labelled:
        desktop.type("2")
        panel.commands["back"].click()
    desktop.type("cn")
    QTest.keyClicks(panel.note, "007")
    LEAVING[way](desktop)
    kept = [column(sample, name)[:3] for name in ("ref_note", "ref_class")]
    assert kept == [[None, "007", None], [2, 2 if labelled else None, None]]
    assert column(sample, "ref_conf")[1] == "medium"


def test_a_long_note_is_not_cut(desktop, sample):
    note = "word " * 100 + "end"
    add_column(sample, "ref_note", [note])
    desktop.start(sample)
    desktop.type("1")
    assert column(sample, "ref_note")[0] == note


def test_a_note_that_does_not_fit_keeps_the_point_waiting(desktop, land, tmp_path):
    sample = run("stratifiedpoints", MAP=land, SIZE=12, OUTPUT=tmp_path / "s.shp")["OUTPUT"]
    panel = desktop.start(sample)
    panel.note.setText("ابر" * 50)
    panel.commands["skip"].click()
    panel.start.click()
    assert (panel.heading.text(), panel.note.text()) == ("Point 1", "ابر" * 50)
    assert "cannot hold what was typed" in panel.message.text()
    assert column(sample, "ref_note")[0] is None
    panel.note.setText("ابر")
    panel.commands["skip"].click()
    assert column(sample, "ref_note")[0] == "ابر"


def test_the_interpreter_and_the_views_outlive_a_restart(desktop, sample, tmp_path):
    def open_images():
        paths = (tmp_path / f"{name}.tif" for name in "abc")
        QgsProject.instance().addMapLayers([QgsRasterLayer(str(path), path.stem) for path in paths])

    for name in "abc":
        write_raster(tmp_path / f"{name}.tif", np.full((3, 200, 200), 90, "u1"))
    open_images()
    panel = desktop.start(sample)
    panel.interpreter.setText("Second interpreter")
    panel.views.setValue(2)
    panel.scale.setValue(12_000)
    menu = desktop.dock.sitting.views.extras[0].menu
    menu.aboutToShow.emit()
    for action in menu.actions():
        action.setChecked(action.text() in "ac")
    QgsProject.instance().clear()
    desktop.reload()
    open_images()
    desktop.start(sample)
    desktop.type("1")
    assert column(sample, "ref_by")[0] == "Second interpreter"
    assert desktop.canvas.scale() == pytest.approx(12_000)
    assert {layer.name() for layer in desktop.dock.sitting.views.extras[0].canvas.layers()} == {"a", "c"}


@pytest.mark.parametrize("name", ["ref", "truth", "verdict"])
def test_a_field_is_not_taken_for_labels_by_its_name(name, desktop, tmp_path):
    roads = write_layer(
        tmp_path / "roads.gpkg", points([500_000, 500_900], [8_699_000] * 2), **{name: ["163", "364"]}
    )
    assert f"To go on with “{name}”" in desktop.start(roads).message.text()
    desktop.type("x")
    assert (column(roads, name), column(roads, "ref_state")) == (["163", "364"], ["cannot_tell", None])


def test_a_field_that_the_user_chose_is_used_and_remembered(desktop, tmp_path):
    places = points([500_000, 500_900, 501_800], [8_699_000] * 3)
    path = write_layer(tmp_path / "p.gpkg", places, Classified=[1, 2, 2], classe=[1, -1, -1])
    panel = desktop.start(path)
    panel.start.click()
    panel.field.setCurrentText("classe")
    panel.start.click()
    desktop.type("2")
    desktop.reload()
    desktop.start(path)
    desktop.type("1")
    assert column(path, "classe") == [1, 2, 1]
    assert "ref_class" not in opened(path).fields().names()


def test_a_field_that_the_first_release_filled_is_gone_on_with(desktop, tmp_path):
    details = {f"ref_{name}": ["x", None] for name in ("name", "state", "conf", "note", "by", "time")}
    places = points([500_000, 500_900], [8_699_000] * 2)
    path = write_layer(tmp_path / "p.gpkg", places, Classified=[1, 2], GrndTruth=[1, -1], **details)
    desktop.start(path)
    desktop.type("2")
    assert column(path, "GrndTruth") == [1, 2]


def test_another_layers_namesake_of_a_detail_is_not_written_over(desktop, tmp_path):
    roads = write_layer(tmp_path / "roads.gpkg", ["POINT(500000 8699000)"], ref_name=["BR-163"])
    assert "would write over these fields" in desktop.start(roads).message.text()


def test_adding_a_class_keeps_the_style_of_a_namesake(desktop, land, tmp_path):
    raster = QgsRasterLayer(str(land))
    raster.saveNamedStyle(raster.styleURI())
    before = (tmp_path / "map.qml").read_bytes()
    desktop.start(write_layer(tmp_path / "map.shp", ["POINT(500000 8699000)"], site=["a"]))
    desktop.dock.sitting.session.form.add_class("Mine")
    assert (tmp_path / "map.qml").read_bytes() == before


def test_saving_a_filtered_temporary_layer_keeps_every_point(desktop, land, tmp_path):
    layer = run("stratifiedpoints", MAP=land, SIZE=12)["OUTPUT"]
    layer.setSubsetString("id > 9")
    answer_dialog(tmp_path / "kept.gpkg")
    assert desktop.start(layer).heading.text() == "Point 10"
    assert len(column(tmp_path / "kept.gpkg", "id")) == 12


def test_a_sample_that_was_only_looked_at_can_be_drawn_again(desktop, land, sample):
    panel = desktop.start(sample)
    panel.commands["skip"].click()
    run("stratifiedpoints", MAP=land, SIZE=14, OUTPUT=sample)
    assert panel.start.text() == "Start"
    panel.start.click()
    desktop.type("2" * 14)
    assert column(sample, "ref_class") == [2] * 14


def second_look(desktop, land, tmp_path):
    """Forty points that agree with the map, but for one in dispute and three that a report flagged."""
    sample = run("stratifiedpoints", MAP=land, SIZE=40, SEED=1, OUTPUT=tmp_path / "s.gpkg")["OUTPUT"]
    labels = [
        None,
        *(3 - code for code in column(sample, "map_class")[1:6]),
        *column(sample, "map_class")[6:],
    ]
    fill(sample, "ref_class", labels)
    add_column(sample, "ref_state", ["disputed"])
    add_column(sample, "ref_note", ["first"] * 40)
    checked = run("accuracyreport", SAMPLE=sample)["OUTPUT"]
    fill(checked, "recheck", [0, 1, 1, 1] + [0] * 36)
    QgsProject.instance().addMapLayer(checked)
    panel = desktop.start(sample)
    panel.blind.setChecked(False)
    panel.filter.activated.emit(4)
    return sample, labels, panel


def test_a_second_look_is_blind_and_mixes_in_points_that_agreed(desktop, land, tmp_path):
    sample, labels, panel = second_look(desktop, land, tmp_path)
    seen = []
    for _ in range(8):
        seen.append(int(panel.heading.text().removeprefix("Point ")) - 1)
        assert not any(button.isChecked() for button in panel.class_buttons)
        assert (panel.note.text(), visible(), panel.blind.isEnabled()) == ("", set(), False)
        panel.note.setText("second")
        desktop.type("1")
    assert seen[:4] == [0, 1, 2, 3] and min(seen[4:]) >= 6 and len(set(seen)) == 8
    changed = [labels[row] != 1 for row in seen]
    assert (
        f"{sum(changed[:4])} of 4 points in doubt, and {sum(changed[4:])} of 4 that" in panel.message.text()
    )
    assert column(sample, "ref_class") == [1 if row in seen else label for row, label in enumerate(labels)]
    assert column(sample, "ref_first") == [
        str(labels[row] or "-") if row in seen else None for row in range(40)
    ]
    assert column(sample, "ref_note")[seen[-1]] == "first; second"
    panel.filter.activated.emit(4)
    assert "No point is disputed" in panel.message.text()


def test_undo_in_a_second_look_puts_the_first_answer_back(desktop, land, tmp_path):
    sample, labels, panel = second_look(desktop, land, tmp_path)
    desktop.type("1xzz")
    assert (column(sample, "ref_class"), set(column(sample, "ref_first"))) == (labels, {None})
    assert (column(sample, "ref_state")[:2], panel.progress.text()) == (["disputed", None], "0 of 8 labelled")


def test_going_to_a_point_by_id(desktop, sample):
    panel = desktop.start(sample)
    desktop.window.activateWindow()
    for key in "/11\r/99\r":
        QCoreApplication.processEvents()
        QTest.keyClicks(QApplication.focusWidget(), key)
    assert (panel.heading.text(), panel.message.text()) == ("Point 11", "No point has the id “99”.")
    desktop.type("2")
    assert column(sample, "ref_class") == [None] * 10 + [2, None]


def test_the_keys_follow_a_click_elsewhere_but_not_into_text(desktop, sample):
    other = QDockWidget(desktop.window)
    other.setWidget(tree := QTreeView())
    desktop.addDockWidget(Qt.DockWidgetArea.LeftDockWidgetArea, other)
    desktop.toolbar.addWidget(box := QLineEdit())
    desktop.start(sample)
    desktop.window.activateWindow()
    QCoreApplication.processEvents()
    for widget, key in ((tree, "2"), (box, "1"), (tree, "2")):
        widget.setFocus()
        QTest.keyClicks(widget, key)
    desktop.dock.stop()
    tree.setFocus()
    QTest.keyClicks(tree, "1")
    assert (column(sample, "ref_class")[:3], box.text()) == ([2, 2, None], "1")


def test_an_open_dock_offers_the_selected_layer(desktop, sample):
    first, second = opened(sample), opened(sample)
    QgsProject.instance().addMapLayer(second)
    panel = desktop.start(first)
    desktop.currentLayerChanged.emit(second)
    assert panel.layers.currentLayer() is first
    panel.start.click()
    desktop.currentLayerChanged.emit(second)
    assert panel.layers.currentLayer() is second


def test_many_classes_leave_the_buttons_in_sight(desktop, tmp_path):
    names = [f"A class with the long name {number}" for number in range(40)]
    panel = desktop.start(
        write_layer(tmp_path / "p.gpkg", points([500_000] * 40, [8_699_000] * 40), map_class=names)
    )
    desktop.window.resize(1366, 640)
    QTest.qWait(50)
    assert not panel.report.visibleRegion().isEmpty()


@pytest.mark.parametrize("heights", [[250, 250], [150], [200], [250], [300], [350]])
def test_it_fits_a_small_screen_beside_other_panels(heights, desktop, sample):
    for height in heights:
        other = QDockWidget(desktop.window)
        other.setWidget(QTreeView(minimumHeight=height))
        desktop.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, other)
    QCoreApplication.processEvents()
    panel = desktop.start(sample)
    QTest.qWait(50)
    for button in (panel.start, *panel.class_buttons, panel.report):
        assert button.visibleRegion().boundingRect() == button.rect()


def test_classes_that_have_only_codes_can_be_named(desktop, tmp_path):
    path = write_raster(tmp_path / "bare.tif", np.tile(np.array([3, 5], "u1"), (200, 100)))
    sample = run("stratifiedpoints", MAP=path, SIZE=8, OUTPUT=tmp_path / "s.gpkg")["OUTPUT"]
    menu = desktop.start(sample).set_up.menu()
    menu.aboutToShow.emit()
    problems = []

    def name_them():
        dialog = QApplication.activeModalWidget()
        for names in (("Forest", "forest"), ("Forest", "R&D <b>")):
            for box, name in zip(dialog.boxes.values(), names):
                box.setText(name)
            problems.append(dialog.problem.text())
            dialog.accept()

    QTimer.singleShot(50, name_them)
    menu.actions()[1].trigger()
    assert "could be taken for another class" in problems[1]
    desktop.type("12" * 4)
    desktop.reload()
    assert [button.text() for button in desktop.start(sample).class_buttons] == [
        " 1   Forest",
        " 2   R&&D <b>",
    ]
    assert report("accuracyreport", SAMPLE=sample, MAP=path)["names"] == ["Forest", "R&D <b>"]
