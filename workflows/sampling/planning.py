"""How many points a margin takes, and how to share them among the classes."""

from __future__ import annotations

import math
from dataclasses import dataclass, field, replace
from enum import IntEnum

import numpy as np

from ...errors import InputError
from ...geodata.labels import Label
from ...geodata.maps.classmap import ClassMap
from ...geodata.outputs.layers import Column, Layer
from ...geodata.progress import Progress
from ...geodata.tables.table import Table
from ...i18n import tr
from ...metrics import sizes
from ...metrics.allocation import neyman_weights
from ...metrics.arrays import Floats, Ints
from ...metrics.distributions import z_value
from ..labels import schema
from ..publishing.audit import Balance, Result, audit
from .aiming import Aimer, expected_shares
from .areatable import area_columns
from .cells import Cells, Stratification, unknown_target
from .drawing import MOST_POINTS
from .population import Focus, survey_map, survey_sample
from .sharing import Allocation, allocate, expected_accuracies, minimum_for, raised_size
from .topup import Earlier

_RULES = (Allocation.MINIMUM, Allocation.NEYMAN, Allocation.PROPORTIONAL, Allocation.EQUAL)


class Method(IntEnum):
    BINOMIAL = 0
    MULTINOMIAL = 1
    STRATIFIED = 2
    CLASS_AREA = 3
    AIMED = 4


@dataclass(frozen=True)
class Plan:
    """One way to share the points. Errors are of overall accuracy, or relative to the target class's area."""

    allocation: str
    points: list[int]
    se: float
    users_accuracy_se: list[float]
    quoted: tuple[float, float]  # how far the report's interval should reach below and above


@dataclass(frozen=True)
class Goal:
    method: Method
    accuracy: float
    margin: float
    confidence: float
    population: int | None = None
    classes: int | None = None
    proportion: float | None = None
    standard_error: float | None = None
    producers_accuracy: float | None = None
    minimum: int | None = None
    accuracy_table: Table | None = None
    focus: Focus = field(default_factory=Focus)


@dataclass(frozen=True)
class Sizing(Result):
    """The first plan is the one recommended."""

    method: Method
    exact: float
    margin: float
    margin_achieved: float
    confidence: float
    proportion: float
    population: int | None = None
    class_count: int | None = None
    strata: Stratification | None = None
    plans: list[Plan] = field(default_factory=list)
    minimum: int = 0
    quoted: tuple[float, float] = (math.nan, math.nan)
    accuracies: list[float] = field(default_factory=list)  # the user's accuracies that were assumed
    producers_accuracy: float | None = None
    conventional_size: int | None = None  # where the size is for the quoted interval instead
    size_by_class: int | None = None  # what it would take with classes that are not split
    proportions: list[float] = field(default_factory=list)  # expected in each stratum, of what is estimated
    held: list[int] = field(default_factory=list)  # the points of an existing sample
    labelled: int = 0

    @property
    def size(self) -> int:
        return sizes.nearest_whole(self.exact)

    @property
    def classes(self) -> list[Label]:
        """Like every list here, by stratum."""
        return [] if self.strata is None else self.strata.classes

    @property
    def names(self) -> list[str]:
        return [] if self.strata is None else self.strata.captions(with_codes=False)

    @property
    def shares(self) -> list[float]:
        return [] if self.strata is None else (self.strata.areas / self.strata.areas.sum()).tolist()

    @property
    def target(self) -> int | None:
        """The first stratum of the class whose area matters."""
        label = None if self.strata is None else self.strata.cells.target
        return None if label is None else self.classes.index(label)

    @property
    def target_name(self) -> str:
        cells = None if self.strata is None else self.strata.cells
        return "" if cells is None or cells.target is None else cells.legend.name(cells.target)

    def balances(self) -> list[Balance]:
        balances = [Balance(tr("Points"), self.exact, [self.exact])]
        balances += [Balance(tr("Points"), sum(self.plans[0].points), plan.points) for plan in self.plans]
        census = None if self.strata is None else self.strata.cells.census
        return balances if census is None else [*balances, Balance.of_census(census)]

    def layer(self, strata: Stratification) -> Layer:
        columns = area_columns(strata) | {"points": Column(int, self.plans[0].points)}
        if strata.is_split:
            columns[schema.STRATUM] = Column.of_labels(strata.names)
        return Layer(columns | strata.aim.columns(len(strata.names)))


def plan_sample(goal: Goal, classmap: ClassMap | None, progress: Progress) -> Sizing:
    existing = goal.focus.existing
    if classmap is not None:
        cells, census, earlier = survey_map(
            classmap, goal.focus, progress, split=goal.method != Method.CLASS_AREA
        )
        audit([Balance.of_census(census)])
    elif existing is not None:
        cells, earlier = survey_sample(existing, goal.focus.target())
    elif goal.method in (Method.BINOMIAL, Method.MULTINOMIAL):
        return _unstratified(goal, None)
    else:
        raise InputError(tr("This method needs the map."))
    if cells.target is None and goal.method in (Method.CLASS_AREA, Method.AIMED):
        raise unknown_target(cells.legend, cells.classes)
    classes = cells.by_class()
    accuracies = expected_accuracies(classes, goal.accuracy_table, goal.accuracy)
    if existing is None and cells.target is None:
        return _by_formula(goal, classes, accuracies)
    if existing is not None:
        earlier = earlier.with_labels(existing, cells)
    return _for_quoted_interval(goal, cells, accuracies[classes.of_cell], earlier, progress)


@dataclass(frozen=True)
class _Outlook:
    """What is estimated is the mean of the `proportions`. For a class's area, errors are relative to it."""

    strata: Stratification
    confidence: float
    accuracies: Floats
    proportions: Floats

    @property
    def scale(self) -> float:
        is_area = self.strata.cells.target is not None
        return float(np.average(self.proportions, weights=self.strata.areas)) if is_area else 1.0

    def quoted(self, points: Ints) -> tuple[float, float]:
        taken = (points >= self.strata.pixels).astype(float)
        figure = sizes.expected_interval(self.strata.areas, self.proportions, points, taken, self.confidence)
        return figure.reaches(self.scale)

    def plan(self, name: str, points: Ints) -> Plan:
        areas = self.strata.areas
        pixels = self.strata.pixels
        error = sizes.expected_se(areas / areas.sum(), self.proportions, points, pixels) / self.scale
        by_class = [
            sizes.expected_se(np.ones(1), self.accuracies[[k]], points[[k]], pixels[[k]])
            for k in range(len(points))
        ]
        return Plan(name, points.tolist(), error, by_class, self.quoted(points))

    def customary_plans(self, size: int, least: int, first: Allocation) -> list[Plan]:
        return [
            self.plan(rule.name.lower(), allocate(rule, size, self.strata, least, self.proportions))
            for rule in sorted(_RULES, key=lambda rule: rule != first)
        ]


def _by_formula(goal: Goal, classes: Stratification, accuracies: Floats) -> Sizing:
    shares = classes.areas / classes.areas.sum()
    is_stratified = goal.method == Method.STRATIFIED
    sizing = _stratified(goal, shares, accuracies, 1.0) if is_stratified else _unstratified(goal, shares)
    total = raised_size(sizing.size, classes, goal.minimum)
    least = minimum_for(classes, goal.minimum, total)
    # The stratified formula presumes Neyman's allocation, so it comes first for that.
    plans = _Outlook(classes, goal.confidence, accuracies, accuracies).customary_plans(
        total, least, Allocation.NEYMAN if is_stratified else Allocation.MINIMUM
    )
    return replace(
        sizing,
        strata=classes,
        plans=plans,
        minimum=least,
        quoted=plans[0].quoted,
        accuracies=accuracies.tolist(),
    )


def _for_quoted_interval(
    goal: Goal, cells: Cells, accuracies: Floats, earlier: Earlier, progress: Progress
) -> Sizing:
    """The fewest points for which neither side of the quoted interval passes the margin."""
    expected = accuracies
    producers = None
    if cells.target is not None:
        users = float(accuracies[cells.of_target][0])
        producers = goal.producers_accuracy or users
        expected = expected_shares(cells, (users, producers))
    is_customary = goal.method == Method.CLASS_AREA or cells.target is None
    aimer = Aimer(cells, expected, earlier, goal.minimum, goal.confidence, is_customary, for_margin=True)

    def outlook(strata: Stratification) -> _Outlook:
        return _Outlook(strata, goal.confidence, strata.means(accuracies), aimer.proportions(strata))

    def fewest(strata: Stratification) -> int | None:
        quoted = outlook(strata).quoted

        def is_enough(size: int) -> bool:
            progress.check()
            return max(quoted(aimer.points(strata, size))) <= formula.margin

        return sizes.smallest_size(is_enough, max(aimer.least_size(), len(earlier.drawn.rows)), MOST_POINTS)

    whole = outlook(earlier.strata or cells.by_class())
    formula = _stratified(goal, whole.strata.areas / cells.areas.sum(), whole.proportions, whole.scale)
    size = unsplit = fewest(whole.strata)
    # Splitting about halves the size, which decides the zones that are worth a stratum.
    strata = aimer.strata(max((size or MOST_POINTS) // 2, len(earlier.drawn.rows)))
    if strata.names != whole.strata.names:
        size = fewest(strata)
    if size is None:
        raise InputError(
            tr("That margin would take over {most} points. Ask for a wider one.", most=MOST_POINTS)
        )
    chosen = outlook(strata)
    plans = [chosen.plan("narrowest", aimer.points(strata, size))]
    size = sum(plans[0].points)
    if not strata.is_split and earlier.strata is None:
        plans += chosen.customary_plans(size, minimum_for(strata, goal.minimum, size), Allocation.NEYMAN)
    return replace(
        formula,
        exact=size,
        margin_achieved=max(plans[0].quoted),
        conventional_size=formula.size,
        size_by_class=unsplit if strata.names != whole.strata.names else None,
        strata=strata,
        plans=plans,
        minimum=aimer.class_minimum(size),
        quoted=plans[0].quoted,
        accuracies=chosen.accuracies.tolist(),
        producers_accuracy=producers,
        proportions=chosen.proportions.tolist(),
        held=[] if earlier.strata is None else earlier.held(strata).tolist(),
        labelled=int(earlier.labelled.sum()),
    )


def _unstratified(goal: Goal, shares: Floats | None) -> Sizing:
    proportion = goal.accuracy
    level = goal.confidence
    classes = None
    if goal.method == Method.MULTINOMIAL:
        classes = goal.classes or (None if shares is None else len(shares))
        if classes is None:
            raise InputError(tr("The multinomial method needs the map, or the number of classes."))
        known = shares if shares is not None and len(shares) > 1 else np.array([0.5])
        proportion = goal.proportion or float(known[np.argmin(np.abs(known - 0.5))])
        level = sizes.simultaneous_confidence(goal.confidence, classes)
    exact = sizes.binomial_size(proportion, goal.margin, level, goal.population)
    achieved = sizes.binomial_margin(proportion, sizes.nearest_whole(exact), level, goal.population)
    sizing = Sizing(
        goal.method, exact, goal.margin, achieved, goal.confidence, proportion, goal.population, classes
    )
    taken = sizing.size / (goal.population or math.inf)
    expected = sizes.expected_interval(
        np.ones(1), np.array([proportion]), np.array([sizing.size]), np.array([taken]), goal.confidence
    )
    return replace(sizing, quoted=expected.reaches())


def _stratified(goal: Goal, shares: Floats, proportions: Floats, scale: float) -> Sizing:
    if not neyman_weights(shares, proportions).any():
        raise InputError(
            tr("With accuracies of exactly 0 or 1 there is nothing to estimate. Expect a little less.")
        )
    z = z_value(goal.confidence)
    margin = goal.standard_error * z if goal.standard_error else goal.margin
    exact = sizes.stratified_size(shares, proportions, margin * scale / z)
    achieved = margin * (exact / sizes.nearest_whole(exact)) ** 0.5
    return Sizing(goal.method, exact, margin, achieved, goal.confidence, float(shares @ proportions))
