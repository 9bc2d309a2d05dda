"""How many points a margin takes, and how to share them among the classes."""

from __future__ import annotations

import math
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
from ...metrics.allocation import apportion, neyman_weights
from ...metrics.arrays import Floats, Ints
from ...metrics.distributions import z_value
from ..publishing.audit import Balance, Result, audit
from .areatable import area_columns
from .drawing import MOST_POINTS
from .sharing import Allocation, allocate, expected_accuracies, minimum_for, raised_size

_RULES = (Allocation.MINIMUM, Allocation.NEYMAN, Allocation.PROPORTIONAL, Allocation.EQUAL)
# Neyman's allocation ignores omissions that no point finds, so the target class is tried with less.
_TARGET_FACTORS = (1.0, 0.8, 0.6, 0.45, 0.3, 0.2)


class Method(IntEnum):
    BINOMIAL = 0
    MULTINOMIAL = 1
    STRATIFIED = 2
    CLASS_AREA = 3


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
    quoted: tuple[float, float] = (math.nan, math.nan)
    accuracies: list[float] = field(default_factory=list)  # the user's accuracies that were assumed
    producers_accuracy: float | None = None
    conventional_size: int | None = None  # where the size is for the quoted interval instead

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
    target = _target(goal, census) if goal.method == Method.CLASS_AREA else None
    producers = None if target is None else goal.producers_accuracy or float(accuracies[target])
    aim = _Aim(census, goal.confidence, accuracies, accuracies)
    if target is not None and producers is not None:
        proportions = sizes.class_proportions(shares, target, accuracies[target], producers)
        aim = replace(aim, proportions=proportions, scale=float(shares @ proportions))
    sizing = (
        _stratified(goal, shares, aim.proportions, aim.scale)
        if is_stratified
        else _unstratified(goal, shares)
    )

    total = raised_size(sizing.size, census, goal.minimum)
    plans = []
    if target is not None:
        points = _for_quoted_interval(goal, aim, target, total)
        total = int(points.sum())
        plans = [aim.plan("narrowest", points)]
        achieved = max(plans[0].quoted)
        sizing = replace(sizing, exact=total, margin_achieved=achieved, conventional_size=sizing.size)
    least = minimum_for(census, goal.minimum, total)
    # The stratified formula presumes Neyman's allocation, so it comes first for that.
    for rule in sorted(_RULES, key=lambda rule: not (is_stratified and rule == Allocation.NEYMAN)):
        plans.append(aim.plan(rule.name.lower(), allocate(rule, total, census, least, aim.proportions)))
    return replace(
        sizing,
        census=census,
        plans=plans,
        minimum=least,
        target=target,
        quoted=plans[0].quoted,
        accuracies=accuracies.tolist(),
        producers_accuracy=producers,
    )


@dataclass(frozen=True)
class _Aim:
    """What is estimated is the mean of the `proportions`, and its error is taken relative to `scale`."""

    census: Census
    confidence: float
    accuracies: Floats
    proportions: Floats
    scale: float = 1.0

    def quoted(self, points: Ints) -> tuple[float, float]:
        taken = (points >= self.census.pixels).astype(float)
        figure = sizes.expected_interval(self.census.areas, self.proportions, points, taken, self.confidence)
        return figure.reaches(self.scale)

    def plan(self, name: str, points: Ints) -> Plan:
        areas = self.census.areas
        pixels = self.census.pixels
        error = sizes.expected_se(areas / areas.sum(), self.proportions, points, pixels) / self.scale
        by_class = [
            sizes.expected_se(np.ones(1), self.accuracies[[k]], points[[k]], pixels[[k]])
            for k in range(len(points))
        ]
        return Plan(name, points.tolist(), error, by_class, self.quoted(points))


def _for_quoted_interval(goal: Goal, aim: _Aim, target: int, start: int) -> Ints:
    """The fewest points, by class, for which neither side of the quoted interval passes the margin."""
    census = aim.census
    # A stratum that is expected to have none of the class may still hide some.
    spreads = neyman_weights(census.areas, np.clip(aim.proportions, 1e-4, 1 - 1e-4))

    def shared(size: int, factor: float) -> Ints:
        weights = spreads * np.where(np.arange(len(spreads)) == target, factor, 1)
        least = max(minimum_for(census, goal.minimum, size), 2)
        return apportion(size, weights, least=least, most=census.pixels)

    def margin(size: int, factor: float) -> float:
        return max(aim.quoted(shared(size, factor)))

    factor = min(_TARGET_FACTORS, key=lambda factor: margin(2 * start, factor))
    least = raised_size(1, census, goal.minimum)
    size = sizes.smallest_size(lambda size: margin(size, factor) <= goal.margin, least, MOST_POINTS)
    if size is None:
        raise InputError(
            tr("That margin would take over {most} points. Ask for a wider one.", most=MOST_POINTS)
        )
    return shared(size, factor)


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
