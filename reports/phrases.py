"""Wording that several reports and logs share."""

from __future__ import annotations

import math

from ..i18n import brief, hundredths, listed, number, percent, tr
from ..metrics.figure import Figure
from ..metrics.summary import DesignSummary
from ..workflows.labels import schema
from ..workflows.labels.labelsources import LabelSources
from .blocks import Span


def level(confidence: float) -> str:
    return tr("{number}%", number=brief(100 * confidence))


def span(figure: Figure, digits: int | None = None, *, percent_digits: int = 1) -> str:
    """The limits, as percentages unless a number of `digits` is given."""
    if math.isnan(figure.low):
        return Span(tr("n/a"))
    ends = (figure.low, figure.high)
    low, high = (hundredths(v, percent_digits) if digits is None else number(v, digits) for v in ends)
    return Span(tr("{low} to {high}", low=low, high=high), *ends)


def with_interval(figure: Figure, confidence: float) -> str:
    if math.isnan(figure.low):
        return percent(figure.estimate)
    low = percent(figure.low)
    high = percent(figure.high)
    return tr(
        "{estimate} ({level} interval: {low} to {high})",
        estimate=percent(figure.estimate),
        level=level(confidence),
        low=low,
        high=high,
    )


def reaches(below: float, above: float) -> str:
    if math.isnan(below):
        return Span(tr("n/a"))
    return Span(tr("{low} to {high}", low=f"−{percent(below)}", high=f"+{percent(above)}"), -below, above)


def p_value(p: float) -> str:
    return tr("p < {limit}", limit=number(0.001, 3)) if p < 0.001 else tr("p = {value}", value=number(p, 3))


def area_digits(total: float) -> int:
    return 0 if total >= 100_000 else 1 if total >= 1000 else 2 if total >= 10 else 4


def kappa_grade(kappa: float) -> str:
    """Landis and Koch's scale."""
    grades = [tr("slight"), tr("fair"), tr("moderate"), tr("substantial"), tr("almost perfect")]
    if math.isnan(kappa):
        return tr("n/a")
    return tr("poor") if kappa < 0 else grades[sum(round(kappa, 2) > limit for limit in (0.2, 0.4, 0.6, 0.8))]


def reason_name(reason: str) -> str:
    return {
        "no_geometry": tr("No position"),
        "off_map": tr("Off the map"),
        "nodata": tr("On nodata"),
        "outside_aoi": tr("Outside the area of interest"),
        "no_map_class": tr("No map class"),
        "unlabelled": tr("Unlabelled"),
        "cannot_tell": tr("The interpreter could not tell"),
        "disputed": tr("Disputed between interpreters"),
        "no_reference": tr("Not covered by the reference"),
        "conflicting_reference": tr("In reference polygons of different classes"),
        "moved": tr("Moved from where it was drawn"),
        "deleted": tr("Deleted from the sample"),
        "no_stratum": tr("No stratum"),
        "no_cluster": tr("No cluster"),
        "impossible_coordinates": tr("Impossible coordinates"),
        "volcano": tr("An active volcano, by FIRMS"),
        "static_source": tr("A static source of heat, by FIRMS"),
        "offshore": tr("Offshore, by FIRMS"),
        "not_judged": tr("Left out of the verification"),
        "no_date": tr("No readable date"),
        "outside_window": tr("Outside the date window"),
        "unobserved": tr("On ground that was not observed"),
        "not_observable": tr("Not observable"),
        "unknown_id": tr("Id not in the sample"),
        "repeated": tr("The same label, given again"),
        "no_scene": tr("No image of those dates covers them"),
        "cloudy": tr("Under cloud on every date"),
        "unreadable": tr("Their scenes could not be read"),
        "no_block": tr("Holds no whole block of the photo"),
    }[reason]


def allocation_name(rule: str) -> str:
    return {
        "proportional": tr("Proportional to area"),
        "equal": tr("Equal"),
        "minimum": tr("A minimum for each class, the rest by area"),
        "narrowest": tr("For the narrowest interval"),
        "table": tr("From a table"),
        "neyman": tr("Neyman, with a minimum for each class"),
    }[rule]


def area_method(method: str) -> str:
    return {
        "nominal": tr(
            "Areas were measured in the map's projection, which keeps them within 0.5% of the true ones."
        ),
        "ellipsoid": tr(
            "Areas were measured on the WGS 84 ellipsoid, since the map's CRS does not keep them."
        ),
        "given": tr("The areas of the strata were given by the user."),
        "counted": tr("Each stratum's area is its pixels times the mean area of those that were drawn."),
        "pixels": tr("Sizes are in pixels, whose area is unknown."),
        "shares": tr("The unit of the strata's sizes is unknown, so areas are given as shares."),
        "none": "",
    }[method]


def resampling() -> str:
    return tr(
        "The second layer lay on another grid, and was brought to the map's pixels by nearest neighbour."
    )


def interval_sentences(confidence: float, *, has_clusters: bool) -> list[str]:
    sentences = [
        tr(
            "The {level} intervals are MapProof's own combination of published parts. A share within one "
            "stratum has Jeffreys limits (Brown et al. 2001). Other figures have gamma limits that allow for "
            "their skewness and for half an unobserved point of the largest weight, after Fay and Feuer "
            "(1997), and are inverted for ratios as by Fieller (1954).",
            level=level(confidence),
        )
    ]
    if has_clusters:
        sentences.append(
            tr(
                "For clusters, all limits are of the second kind, widened by a jackknife design effect and "
                "Student's t. With few clusters, that effect leans on an assumed correlation within them."
            )
        )
    return sentences


def zoning_sentences(split_by: object, target: str) -> list[str]:
    sentences: dict[object, str] = {
        schema.BY_EDGE: tr(
            "The map classes were split into strata by distance to the edge of “{name}”, in pixels (px).",
            name=target,
        ),
        schema.BY_PROBABILITY: tr(
            "The map classes were split into strata by the probability (p) of “{name}”.", name=target
        ),
    }
    return [sentences[split_by]] if split_by in sentences else []


def design_sentences(design: DesignSummary, used: int, *, has_map: bool = True) -> list[str]:
    strata = len(design.strata)
    sentences = [
        {
            "stratified": tr(
                "The sample is stratified random, with {points} points in {count} strata.",
                one="The sample is stratified random, with {points} points in {count} stratum.",
                points=used,
                count=strata,
            ),
            "post_stratified": tr(
                "The {count} points were weighted by the areas of the {strata} map classes, which is valid "
                "for simple random, systematic and class-stratified samples alike.",
                count=used,
                strata=strata,
            ),
            "simple": tr("The {count} points were drawn at random, all with the same chance.", count=used),
            "systematic": tr(
                "The {count} points lie on a grid with a random start. Its variance is estimated as for a "
                "random sample, which usually errs on the safe side.",
                count=used,
            ),
            "cluster": tr("The {count} points were drawn at random within groups.", count=used),
            "unweighted": tr("All {count} points were given the same weight.", count=used),
            "census": tr(
                "All {count} pixels that have a class in both layers were compared, so there is no sampling "
                "error.",
                count=used,
            ),
        }[design.kind]
    ]
    if design.split_by:
        sentences += zoning_sentences(design.split_by, design.aimed_at or "")
    elif design.kind == "stratified" and has_map:
        sentences.append(
            tr("The strata are the map classes.")
            if design.strata_are_map_classes
            else tr("The strata differ from the map classes.")
        )
    if design.aimed_at is not None:
        sentences.append(
            tr(
                "The points were shared out for the area of “{name}”, and spread in space within each "
                "stratum. Variances are those of a random draw, which errs on the safe side.",
                name=design.aimed_at,
            )
        )
    if design.clusters:
        sentences.append(
            tr(
                "The points fall in {count} clusters, and variances were estimated between clusters.",
                count=design.clusters,
            )
        )
    if design.spacing:
        sentences.append(tr("Points were kept at least {distance} m apart.", distance=brief(design.spacing)))
    if design.unequal_pixels:
        sentences.append(tr("Each pixel was weighted by its true area."))
    sentences.append(area_method(design.area_method))
    if design.seed is not None:
        sentences.append(tr("The random seed was {seed}.", seed=str(design.seed)))
    if design.later_seeds:
        sentences.append(tr("Later points were drawn with: {seeds}.", seeds=listed(design.later_seeds)))
    return [sentence for sentence in sentences if sentence]


def region_name(name: str) -> str:
    return name or tr("In no region")


def region_size(hectares: float | None, total: float) -> list[str]:
    if hectares is None:
        return []
    return [tr("The region measures {area} ha.", area=number(hectares, area_digits(total)))]


def area_with_interval(area: Figure, confidence: float, total: float) -> str:
    estimate, low, high = (
        number(value, area_digits(total)) for value in (area.estimate, area.low, area.high)
    )
    return tr(
        "{estimate} ha ({level} interval: {low} to {high})",
        estimate=estimate,
        level=level(confidence),
        low=low,
        high=high,
    )


def label_facts(sources: LabelSources) -> list[tuple[str, str]]:
    facts = {
        tr("Drawn from"): sources.drawn_from,
        tr("Label fields"): sources.fields,
        tr("Interpreters"): sources.interpreters,
    }
    return [(name, listed(texts)) for name, texts in facts.items() if texts]
