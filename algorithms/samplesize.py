"""mapproof:samplesize"""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ..errors import InputError
from ..geodata.labels import parse_label
from ..geodata.maps.census import Census, take_census
from ..geodata.outputs.layers import Column, Layer
from ..geodata.progress import Progress
from ..i18n import listed, tr
from ..metrics import samplesize as formulas
from ..metrics.allocation import neyman_weights
from ..metrics.arrays import Floats
from ..metrics.distributions import z_value
from ..reports.samplesize import Method, Plan, SampleSizeReport
from ..workflows.publishing.audit import Balance
from . import allocation, balances
from .allocation import Allocation
from .classareas import area_columns
from .framework import common, declare
from .framework.base import Algorithm, Inputs, Numbers, Outputs, Parameter

_RULES = (Allocation.MINIMUM, Allocation.NEYMAN, Allocation.PROPORTIONAL, Allocation.EQUAL)


class SampleSize(Algorithm):
    GROUP = "sampling"

    def displayName(self) -> str:
        return tr("Sample size")

    def help_paragraphs(self) -> list[str]:
        return [
            tr("Works out how many points you need, and writes a paragraph that says why."),
            tr(
                "With a map, it also shares the points among the classes, and shows the standard errors to "
                "expect. "
                "Give its table to “Stratified random points”."
            ),
        ]

    def parameters(self) -> list[Parameter]:
        return [
            declare.choice(
                "METHOD",
                tr("Method"),
                tr(
                    "Binomial aims at overall accuracy, and multinomial at all classes at once. The last "
                    "two need a map."
                ),
                [tr("Binomial"), tr("Multinomial"), tr("Stratified (Olofsson)"), tr("Area of one class")],
            ),
            declare.real(
                "ACCURACY",
                tr("Expected accuracy"),
                tr("A fraction, such as 0.85. If you have no idea, 0.5 is safest."),
                0.85,
                0.01,
                0.999,
            ),
            common.margin(),
            common.confidence(),
            declare.integer(
                "POPULATION",
                tr("Population size"),
                tr("For a short list, such as fire points: fewer are then needed."),
                least=1,
            ),
            common.class_map(),
            allocation.accuracy_table_parameter(),
            declare.text(
                "TARGET_CLASS",
                tr("Class whose area matters"),
                tr(
                    "Its code or name, for the last method. The margin is then a fraction of that class's "
                    "area."
                ),
            ),
            *declare.advanced(
                declare.real(
                    "STANDARD_ERROR",
                    tr("Target standard error"),
                    tr("For the stratified method, in place of the margin. Olofsson and others use 0.01."),
                    None,
                    0.0001,
                    0.5,
                ),
                declare.real(
                    "PRODUCERS_ACCURACY",
                    tr("Expected producer's accuracy of that class"),
                    tr("If not set, the same as its user's accuracy."),
                    None,
                    0.01,
                    1.0,
                ),
                declare.integer(
                    "CLASSES",
                    tr("Number of classes"),
                    tr("For the multinomial method without a map."),
                    None,
                    2,
                    1000,
                ),
                declare.real(
                    "PROPORTION",
                    tr("Class share nearest to a half"),
                    tr("For the multinomial method. If not set, it comes from the map, or is 0.5."),
                    None,
                    0.001,
                    0.999,
                ),
                allocation.minimum_parameter(),
                common.area_of_interest(),
                common.exclusions(),
            ),
            *common.map_options(),
            *common.report(),
            declare.sink(
                "OUTPUT",
                tr("Allocation table"),
                tr("The points for each class. It needs a map."),
                declare.TABLE,
            ),
        ]

    def numbers(self) -> dict[str, str]:
        return {
            "SIZE": tr("Points"),
            "EXACT_SIZE": tr("Size before rounding"),
            "MARGIN": tr("Margin achieved"),
        }

    def work(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> Numbers:
        method = Method(inputs.integer("METHOD"))
        classmap = inputs.optional_map("MAP", progress)
        if classmap is None:
            if method in (Method.STRATIFIED, Method.CLASS_AREA):
                raise InputError(tr("This method needs the map."))
            report = _unstratified(inputs, method, None)
        else:
            census = take_census(classmap, progress.part(0, 0.95))
            outputs.check(balances.of_census(census))
            report = _with_map(inputs, method, census, progress.part(0.95, 0.95))
            points = {"points": Column(int, report.plans[0].points)}
            outputs.layer("OUTPUT", lambda: Layer(area_columns(census) | points), progress.part(0.95, 1))
        outputs.check(Balance(tr("Points"), report.exact, [report.exact]))
        outputs.report(report, inputs.language(), progress)
        return {"SIZE": report.size, "EXACT_SIZE": report.exact, "MARGIN": report.margin_achieved}


def _unstratified(inputs: Inputs, method: Method, shares: Floats | None) -> SampleSizeReport:
    proportion, margin, confidence = (inputs.real(name) for name in ("ACCURACY", "MARGIN", "CONFIDENCE"))
    population, classes, level = inputs.integer("POPULATION") or None, None, confidence
    if method == Method.MULTINOMIAL:
        classes = inputs.integer("CLASSES") or (None if shares is None else len(shares))
        if classes is None:
            raise InputError(tr("The multinomial method needs the map, or the number of classes."))
        nearest_half = (
            0.5 if shares is None or len(shares) < 2 else float(shares[np.argmin(np.abs(shares - 0.5))])
        )
        proportion, level = (
            inputs.real("PROPORTION") or nearest_half,
            formulas.simultaneous_confidence(confidence, classes),
        )
    exact = formulas.binomial_size(proportion, margin, level, population)
    achieved = formulas.binomial_margin(proportion, formulas.nearest_whole(exact), level, population)
    return SampleSizeReport(method, exact, margin, achieved, confidence, proportion, population, classes)


def _with_map(inputs: Inputs, method: Method, census: Census, progress: Progress) -> SampleSizeReport:
    shares, margin, confidence = (
        census.areas / census.areas.sum(),
        inputs.real("MARGIN"),
        inputs.real("CONFIDENCE"),
    )
    accuracies = allocation.expected_accuracies(inputs, census, inputs.real("ACCURACY"), progress)
    proportions, target, scale, z = accuracies, None, 1.0, z_value(confidence)
    if method == Method.CLASS_AREA:
        target = _target(inputs, census)
        producers = inputs.real("PRODUCERS_ACCURACY") or accuracies[target]
        proportions = formulas.class_proportions(shares, target, accuracies[target], producers)
        scale = float(shares @ proportions)
    elif method == Method.STRATIFIED and inputs.is_set("STANDARD_ERROR"):
        margin = inputs.real("STANDARD_ERROR") * z
    if method in (Method.STRATIFIED, Method.CLASS_AREA):
        if not neyman_weights(shares, proportions).any():
            raise InputError(
                tr("With accuracies of exactly 0 or 1 there is nothing to estimate. Expect a little less.")
            )
        exact = formulas.stratified_size(shares, proportions, margin * scale / z)
        achieved = margin * (exact / formulas.nearest_whole(exact)) ** 0.5
        report = SampleSizeReport(method, exact, margin, achieved, confidence, float(shares @ proportions))
    else:
        report = _unstratified(inputs, method, shares)

    least, plans = allocation.minimum(inputs, census), []
    needed = allocation.size_for_minimum(least, census)
    # Both stratified formulas presume Neyman's allocation.
    rules = _RULES if method < Method.STRATIFIED else (_RULES[1], _RULES[0], *_RULES[2:])
    for rule in rules:
        points = allocation.allocate(rule, max(report.size, needed), census, least, proportions)
        error = formulas.expected_se(shares, proportions, points, census.pixels) / scale
        by_class = [
            formulas.expected_se(np.ones(1), accuracies[[k]], points[[k]], census.pixels[[k]])
            for k in range(len(points))
        ]
        plans.append(Plan(rule.name.lower(), points.tolist(), error, by_class))
    names = [census.map.legend.name(label) for label in census.classes]
    return replace(
        report,
        subject=census.map.name,
        classes=census.classes,
        names=names,
        shares=shares.tolist(),
        plans=plans,
        minimum=least,
        target=target,
    )


def _target(inputs: Inputs, census: Census) -> int:
    label = parse_label(inputs.text("TARGET_CLASS"))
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
