"""A page's record as JSON."""

from __future__ import annotations

import json
import math
from dataclasses import is_dataclass
from typing import Any

import numpy as np

from .pages.page import Page

FORMAT = 1


def as_json(page: Page) -> str:
    document = plain({"format": FORMAT, "kind": page.KIND, **page.record()})
    return json.dumps(document, ensure_ascii=False, allow_nan=False, indent=1) + "\n"


def plain(value: Any) -> Any:
    """As JSON holds it, with null for what is undefined."""
    if isinstance(value, (np.ndarray, np.generic)):
        value = value.tolist()
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if isinstance(value, (list, tuple)):
        return [plain(item) for item in value]
    if isinstance(value, dict) or is_dataclass(value):
        return {key: plain(item) for key, item in (value if isinstance(value, dict) else vars(value)).items()}
    return value
