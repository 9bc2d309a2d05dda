"""docs/tutorial.md, step by step, inside the QGIS desktop. Each `yield` lets QGIS work for a moment."""

from pathlib import Path

import processing
import pyplugin_installer
from qgis.core import QgsApplication, QgsProject, QgsRasterLayer
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QApplication
from qgis.utils import iface, plugins

SCREEN = (1366, 768)


def run_dialog(dialog, name, **changes):
    """Press Run, wait, and leave a screenshot."""
    if changes:
        dialog.setParameters({**dialog.createProcessingParameters(), **changes})
    dialog.resize(980, 760)
    dialog.show()
    yield 400
    dialog.grab().save(f"{name}.png")
    dialog.runButton().click()
    yield 300
    while QgsApplication.taskManager().countActiveTasks() or not dialog.runButton().isEnabled():
        yield
    assert dialog.results(), name
    dialog.close()


def gather(layer, demo, name):
    """From the dock's menu, while it runs."""
    iface.setActiveLayer(layer)
    plugins["mapproof"].action.trigger()
    dock = plugins["mapproof"].dock
    dock.panel.start.click()
    yield 200
    assert not dock.panel.set_up.visibleRegion().isEmpty()
    dock.panel.interpreter.setText("Interpreter 1")
    menu = dock.panel.set_up.menu()
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if action.text() == "Gather imagery…").trigger()
    stack = sorted(map(str, Path(demo, "stack").glob("*.tif")))
    yield from run_dialog(dock.sitting.menus.dialog, f"{name} imagery", RASTERS=stack)
    yield 200
    assert dock.sitting.imagery.day is not None, dock.panel.message.text()
    return dock


def label(layer, key_for, demo, name):
    dock = yield from gather(layer, demo, name)
    for views in (3, 1):
        dock.panel.views.setValue(views)
        yield 1000
        assert abs(iface.mapCanvas().scale() / dock.panel.scale.value() - 1) < 0.01, iface.mapCanvas().scale()
    window = iface.mainWindow()
    assert (window.width(), window.height()) == SCREEN, window.size()
    assert dock.minimumSizeHint().height() < 200
    assert not dock.panel.scroller.verticalScrollBar().isVisible()
    window.activateWindow()
    yield 300
    is_pictured = False
    for done in range(layer.featureCount()):
        key = key_for(dock.sitting.session.feature())
        if done == 3:
            iface.layerTreeView().setFocus()
        if done > 5 and not is_pictured and (key == "4" or name != "dock"):
            is_pictured = True
            QTest.keyClicks(dock.panel.work, ",,,,,,,,v......." if name == "dock" else "")
            yield 1200
            window.grab().save(f"{name}.png")
        QTest.keyClicks(QApplication.focusWidget() or dock.panel.work, key)
    assert dock.panel.progress.value() == layer.featureCount(), dock.panel.message.text()
    assert all(feature["ref_chip"] for feature in layer.getFeatures())
    QTest.mouseClick(dock.panel.report, Qt.MouseButton.LeftButton)
    reporting = dock.sitting.menus.dialog
    dock.panel.start.click()
    return reporting


def added(path):
    (layer,) = (
        layer for layer in QgsProject.instance().mapLayers().values() if layer.source().startswith(path)
    )
    assert layer.renderer().type() == "categorizedSymbol"
    return layer


def steps(package, demo):
    def here(name):
        return str(Path(name).resolve())

    pyplugin_installer.instance().installFromZipFile(package)
    iface.mainWindow().resize(*SCREEN)
    iface.addProject(f"{demo}/demo.qgz")
    iface.messageBar().clearWidgets()
    plugins["processing"].toolbox.show()
    (land,) = QgsProject.instance().mapLayersByName("map")
    truth = QgsRasterLayer(f"{demo}/truth.tif")

    drawing = processing.createAlgorithmDialog(
        "mapproof:stratifiedpoints", {"MAP": land, "SIZE": 40, "SEED": 1}
    )
    yield from run_dialog(drawing, "stratifiedpoints", OUTPUT=here("sample.gpkg"))
    reporting = yield from label(
        added(here("sample.gpkg")),
        lambda f: str(int(truth.dataProvider().sample(f.geometry().asPoint(), 1)[0])),
        demo,
        "dock",
    )
    yield from run_dialog(reporting, "accuracyreport", OUTPUT_JSON=here("accuracy.json"))

    fires = {"POINTS": f"{demo}/fires.csv", "IMAGE_DATE": "2024-09-20"}
    verifying = processing.createAlgorithmDialog(
        "mapproof:verifyfirepoints",
        {**fires, "EVIDENCE": f"{demo}/scars.gpkg", "OBSERVED": f"{demo}/scene.gpkg"},
    )
    yield from run_dialog(verifying, "verifyfirepoints")
    yield from run_dialog(
        processing.createAlgorithmDialog("mapproof:firesample", {**fires, "MARGIN": 0.2}),
        "firesample",
        OUTPUT=here("fire sample.gpkg"),
    )
    reporting = yield from label(added(here("fire sample.gpkg")), lambda _: "1", demo, "fire dock")
    yield from run_dialog(reporting, "firereport", OUTPUT_JSON=here("fire.json"))

    # Every dialog must open, with a raster or with polygons as its map.
    for algorithm in QgsApplication.processingRegistry().providerById("mapproof").algorithms():
        for layer in (land, *QgsProject.instance().mapLayersByName("scars")):
            dialog = processing.createAlgorithmDialog(
                algorithm.id(), dict.fromkeys(("MAP", "EVIDENCE"), layer)
            )
            assert not dialog.messageBar().items(), algorithm.id()
            dialog.close()
