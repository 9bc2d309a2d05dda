"""Lets reports be made in batch mode.

QGIS's batch dialog lists each HTML result without the time that its own list requires, so any
algorithm with a report ends each row in a traceback. This supplies the time.
"""

from __future__ import annotations

import sys
import time
from typing import Any

_MODULE = "processing.core.ProcessingResults"


def mend() -> None:
    from processing.core.ProcessingResults import resultsList

    def add_result(icon: Any, name: str, timestamp: Any = None, result: Any = None) -> None:
        type(resultsList).addResult(resultsList, icon, name, timestamp or time.localtime(), result)

    resultsList.addResult = add_result


def restore() -> None:
    if _MODULE in sys.modules:
        vars(sys.modules[_MODULE].resultsList).pop("addResult", None)
