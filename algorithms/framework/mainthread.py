"""What a run must do on the main thread, for the layers that live there."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsMapLayer,
    QgsProcessingContext,
    QgsProcessingUtils,
    QgsProject,
)
from qgis.PyQt.QtCore import QCoreApplication, QEvent, QThread

from ...geodata.address import Address, addresses_of
from ...geodata.crs import lasting


def release_files() -> None:
    """QGIS closes a dropped layer's file only when its event loop next runs, which in a script is never."""
    if QThread.currentThread() == QCoreApplication.instance().thread():
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@dataclass
class Aftermath:
    """Layers go by their id or path, since this outlives the run's context."""

    styles: dict[str, Callable[[QgsMapLayer], None]] = field(default_factory=dict)
    temporary: list[str] = field(default_factory=list)
    replaced: list[Address] = field(default_factory=list)

    def settle(self, context: QgsProcessingContext) -> None:
        self._reopen_replaced()
        for layer in filter(None, map(context.getMapLayer, self.temporary)):
            crs = lasting(layer.crs())
            # QGIS ignores a CRS that equals the one it has.
            layer.setCrs(QgsCoordinateReferenceSystem())
            layer.setCrs(crs)
        # Processing opens outputs without their saved styles, and a temporary layer has none.
        for layer_id, style in self.styles.items():
            is_kept = context.willLoadLayerOnCompletion(layer_id) or context.getMapLayer(layer_id) is not None
            layer = QgsProcessingUtils.mapLayerFromString(layer_id, context) if is_kept else None
            if layer is not None:
                style(layer)

    def _reopen_replaced(self) -> None:
        """A layer left on the earlier file would show old rows, and save edits where nobody can find them."""
        stale = [
            layer
            for layer in (QgsProject.instance().mapLayers().values() if self.replaced else [])
            if any(place.overlaps(own) for own in addresses_of(layer) for place in self.replaced)
        ]
        # Layers of one file share its handle, so all must let go before any opens it again.
        for layer in stale:
            layer.reload()
        for layer in stale:
            options = layer.dataProvider().ProviderOptions()
            layer.setDataSource(layer.source(), layer.name(), layer.providerType(), options)
