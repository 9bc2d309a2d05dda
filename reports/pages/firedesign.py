"""The sentences that say which fire points were judged, and against what."""

from __future__ import annotations

from collections.abc import Iterator

from ...i18n import brief, listed, tr
from ...metrics.sizes import binomial_size, nearest_whole
from ...workflows.fire.evidence import About
from ...workflows.fire.firerates import FireRates, Mosaic, Setup
from ...workflows.fire.scardates import SEASON_DAYS
from ...workflows.fire.verdicts import USUAL_RADII
from ...workflows.labels import schema
from .. import phrases

_MOST_FILES = 12


def selection_sentences(rates: FireRates) -> list[str]:
    return list(_by_eye(rates) if rates.setup is None else _measured(rates, rates.setup))


def _by_eye(rates: FireRates) -> Iterator[str]:
    for mosaic in rates.mosaics:
        if len(rates.mosaics) > 1:
            yield tr("Mosaic {name}:", name=mosaic.name)
        yield from _draw(mosaic)
    yield tr(
        "An interpreter noted for each of {count} fire points the smallest circle that held burn evidence.",
        count=rates.used,
    )
    if any(mosaic.seed is not None for mosaic in rates.mosaics):
        yield tr("The protocol views each point over the image at a scale of 1:100,000.")
    if rates.within[0].radius_m == USUAL_RADII[0]:
        yield tr(
            "The smallest radius, 1.5 km, holds a 1.1 km AVHRR pixel whether the coordinate is its centre or "
            "a corner."
        )
    if len(rates.mosaics) > 1:
        yield tr("The mosaics are strata, each weighted by its population.")
    if rates.population:
        yield tr(
            "They were drawn from {population} points, and the intervals are corrected for that finite "
            "population.",
            population=rates.population,
        )


def _draw(mosaic: Mosaic) -> Iterator[str]:
    if mosaic.image_dates:
        first, last = mosaic.image_dates
        yield (
            tr("The image is of {date}.", date=first)
            if first == last
            else tr("The images date from {first} to {last}.", first=first, last=last)
        )
    if mosaic.window == schema.HALF_MONTHS:
        yield tr("The points of the two half-months before each image were eligible.")
    elif mosaic.window:
        yield tr("The points of the {days} days before each image were eligible.", days=mosaic.window)
    if mosaic.margin and mosaic.confidence and mosaic.population:
        yield tr(
            "Of those {population}, a margin of {margin} at {level} confidence takes {size}, by the binomial "
            "formula with p = 0.5 and the finite population correction.",
            population=mosaic.population,
            margin=phrases.level(mosaic.margin),
            level=phrases.level(mosaic.confidence),
            size=nearest_whole(binomial_size(0.5, mosaic.margin, mosaic.confidence, mosaic.population)),
        )
    if mosaic.seed is not None:
        yield tr(
            "They were taken at even steps down the list, from a random start with the seed {seed}.",
            seed=str(mosaic.seed),
        )


def _measured(rates: FireRates, setup: Setup) -> Iterator[str]:
    yield tr(
        "Each of {count} fire points was measured on the WGS 84 ellipsoid to the nearest edge of the burn "
        "evidence in “{name}”, with zero inside it.",
        count=rates.used,
        name=listed((one.name for one in setup.files), _MOST_FILES),
    )
    if products := sorted({one.product for one in setup.files if one.product}):
        yield tr("It was read as {products}.", products=listed(products))
    if setup.window:
        yield tr(
            "Points seen from {first} to {last} (UTC) were eligible.",
            first=setup.window[0],
            last=setup.window[1],
        )
    yield from dict.fromkeys(
        filter(None, (sentence for one in setup.files for sentence in _reading(one, setup)))
    )
    if setup.observed:
        yield tr("Points on ground that was not observed were left out.")


def _reading(about: About, setup: Setup) -> Iterator[str | None]:
    yield {
        "mask": tr("Pixels above zero were read as burned."),
        "index": tr(
            "Pixels at or above {threshold} were read as burned.", threshold=brief(about.threshold or 0)
        ),
        "burn_dates": tr(
            "Pixels were read as the days of {year} on which they burned.", year=str(about.year)
        ),
        "months": tr("Pixels were read as the months of {year} in which they burned.", year=str(about.year)),
    }.get(str(about.raster_kind))
    yield {
        "image": tr(
            "Evidence confirmed only the points of the {days} days before its image.", days=setup.window_days
        )
        if setup.window_days
        else tr("Evidence confirmed only the points of the two half-months before its image."),
        "since": tr("Evidence confirmed only the points between its image and the one before."),
        "burn": tr(
            "Evidence confirmed only the points within {days} days of its burn date.",
            days=setup.tolerance_days,
        ),
        "span": tr(
            "Evidence confirmed only the points within {days} days of its fire, which was taken to last "
            "{season} days where it has no end on record.",
            days=setup.tolerance_days,
            season=SEASON_DAYS,
        ),
        "month": tr("Evidence confirmed only the points of its own month."),
        "year": tr("Evidence confirmed only the points of its own year."),
    }.get(str(about.dates))
