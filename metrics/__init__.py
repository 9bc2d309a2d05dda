"""The statistics of MapProof. They need numpy and nothing else.

>>> result = assess_matrix([[45, 5], [20, 80]], areas=[100, 900])
>>> round(result.estimates.overall_accuracy.estimate, 3)
0.81
"""

from .accuracy import Accuracy
from .allocation import apportion
from .assessment import Assessment, assess, assess_matrix
from .comparison import mcnemar
from .design import Design
from .estimator import Estimator
from .figure import Figure
from .roc import roc

__all__ = [
    "Accuracy",
    "Assessment",
    "Design",
    "Estimator",
    "Figure",
    "apportion",
    "assess",
    "assess_matrix",
    "mcnemar",
    "roc",
]
