"""How many points a margin takes, and how to share them among the classes."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from enum import IntEnum

import numpy as np

from ...errors import InputError
from ...geodata.labels import Label, parse_label
from ...geodata.maps.census import Census, take_census
from ...geodata.maps.classmap import ClassMap
from ...geodata.outputs.layers import Column, Layer
from ...geodata.progress import Progress
from ...geodata.tables.table import Table
from ...i18n import listed, tr
from ...metrics import sizes
from ...metrics.allocation import neyman_weights
from ...metrics.arrays import Floats
from ...metrics.distributions import z_value
from ..publishing.audit import Balance, Result, audit
from .areatable import area_columns
from .sharing import Allocation, allocate, expected_accuracies, minimum_for, size_for_minimum

_RULES = (Allocation.MINIMUM, Allocation.NEYMAN, Allocation.PROPORTIONAL, Allocation.EQUAL)


class Method(IntEnum):
    BINOMIAL = 0
    MULTINOMIAL = 1
    STRATIFIED = 2
    CLASS_AREA = 3


@dataclass(frozen=True)
class Plan:
    """One way to share the points. `se` is of overall accuracy, or relative to the target class's area."""

    allocation: str
    points: list[int]
    se: float
    users_accuracy_se: list[float]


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
    target_class: str = ""
    minimum: int | None = None
    accuracy_table: Table | None = None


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
    census: Census | None = None
    plans: list[Plan] = field(default_factory=list)
    minimum: int = 0
    target: int | None = None

    @property
    def size(self) -> int:
        return sizes.nearest_whole(self.exact)

    @property
    def classes(self) -> list[Label]:
        return [] if self.census is None else self.census.classes

    @property
    def names(self) -> list[str]:
        return [] if self.census is None else list(map(self.census.map.legend.name, self.classes))

    @property
    def shares(self) -> list[float]:
        return [] if self.census is None else (self.census.areas / self.census.areas.sum()).tolist()

    def balances(self) -> list[Balance]:
        balances = [Balance(tr("Points"), self.exact, [self.exact])]
        balances += [Balance(tr("Points"), sum(self.plans[0].points), plan.points) for plan in self.plans]
        return balances if self.census is None else [*balances, Balance.of_census(self.census)]

    def layer(self, census: Census) -> Layer:
        return Layer(area_columns(census) | {"points": Column(int, self.plans[0].points)})


def plan_sample(goal: Goal, classmap: ClassMap | None, progress: Progress) -> Sizing:
    is_stratified = goal.method in (Method.STRATIFIED, Method.CLASS_AREA)
    if classmap is None:
        if is_stratified:
            raise InputError(tr("This method needs the map."))
        return _unstratified(goal, None)
    census = take_census(classmap, progress)
    audit([Balance.of_census(census)])
    shares = census.areas / census.areas.sum()
    accuracies = expected_accuracies(census, goal.accuracy_table, goal.accuracy)
    # What is estimated is the mean of these, and its error is taken relative to `scale`.
    proportions = accuracies
    scale = 1.0
    target = _target(goal, census) if goal.method == Method.CLASS_AREA else None
    if target is not None:
        producers = goal.producers_accuracy or accuracies[target]
        proportions = sizes.class_proportions(shares, target, accuracies[target], producers)
        scale = float(shares @ proportions)
    sizing = _stratified(goal, shares, proportions, scale) if is_stratified else _unstratified(goal, shares)

    least = minimum_for(census, goal.minimum)
    total = max(sizing.size, size_for_minimum(least, census))
    plans = []
    # Both stratified formulas presume Neyman's allocation, so it comes first for them.
    for rule in sorted(_RULES, key=lambda rule: not (is_stratified and rule == Allocation.NEYMAN)):
        points = allocate(rule, total, census, least, proportions)
        error = sizes.expected_se(shares, proportions, points, census.pixels) / scale
        by_class = [
            sizes.expected_se(np.ones(1), accuracies[[k]], points[[k]], census.pixels[[k]])
            for k in range(len(points))
        ]
        plans.append(Plan(rule.name.lower(), points.tolist(), error, by_class))
    return replace(sizing, census=census, plans=plans, minimum=least, target=target)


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
    return Sizing(
        goal.method, exact, goal.margin, achieved, goal.confidence, proportion, goal.population, classes
    )


def _stratified(goal: Goal, shares: Floats, proportions: Floats, scale: float) -> Sizing:
    if not neyman_weights(shares, proportions).any():
        raise InputError(
            tr("With accuracies of exactly 0 or 1 there is nothing to estimate. Expect a little less.")
        )
    z = z_value(goal.confidence)
    margin = (
        goal.standard_error * z if goal.standard_error and goal.method == Method.STRATIFIED else goal.margin
    )
    exact = sizes.stratified_size(shares, proportions, margin * scale / z)
    achieved = margin * (exact / sizes.nearest_whole(exact)) ** 0.5
    return Sizing(goal.method, exact, margin, achieved, goal.confidence, float(shares @ proportions))


def _target(goal: Goal, census: Census) -> int:
    label = parse_label(goal.target_class)
    label = None if label is None else census.vocabulary()(label)
    if label not in census.classes:
        captions = map(census.map.legend.caption, census.classes)
        raise InputError(
            tr(
                "Name the class whose area matters. The map's classes are: {classes}.",
                classes=listed(captions, 30),
            )
        )
    return census.classes.index(label)
