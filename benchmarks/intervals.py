"""How often each 95% interval holds the truth, and how wide it is, over seeded samples of known maps."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from multiprocessing import Pool
from pathlib import Path
from statistics import NormalDist

import numpy as np
from numpy.random import Generator

from mapproof.metrics.accuracy import accuracy
from mapproof.metrics.comparison import compare
from mapproof.metrics.design import Design
from mapproof.metrics.estimator import Estimator
from mapproof.metrics.figure import Figure
from mapproof.metrics.interpreters import agreement
from mapproof.metrics.rings import frequencies
from mapproof.metrics.roc import roc

import populations
from populations import Population
from timing import heading, row

SAMPLES = int(os.environ.get("MAPPROOF_SAMPLES", "2000"))
CAPTIONS = {
    "overall_accuracy": "Overall",
    "area_ha": "Area",
    "users_accuracy": "User's",
    "producers_accuracy": "Producer's",
    "f1": "F1, IoU",
    "relative_bias": "Bias",
    "kappa": "Kappa",
    "weighted_kappa_quadratic": "Weighted kappa",
    "conditional_kappa": "Conditional kappa",
}
# Each trial gives the figure's name, which of its kind it is, the figure and the truth.
Trials = Iterator[tuple[str, int, Figure, float]]


def draw(population: Population, rng: Generator) -> tuple[Design, np.ndarray]:
    """The design, and the group of each of its units."""
    strata = population.strata
    sizes = np.bincount(strata, population.ground)
    if population.cluster_sizes is not None:
        # Each cluster has its own mix of the groups.
        mixes = rng.dirichlet(population.pixels * (1 / population.correlation - 1), population.points[0])
        counts = np.array([rng.multinomial(size, mix) for size, mix in zip(population.cluster_sizes, mixes)])
        clusters, groups = np.nonzero(counts)
        return Design(
            strata[groups], sizes, clusters=clusters, repeats=counts[clusters, groups].astype(float)
        ), groups
    counts = np.zeros(len(strata))
    for stratum, points in enumerate(population.points):
        own = strata == stratum
        counts[own] = rng.multinomial(points, population.pixels[own] / population.pixels[own].sum())
    groups = np.flatnonzero(counts)
    return Design(
        strata[groups],
        sizes,
        None if population.areas is None else population.areas[groups],
        repeats=counts[groups],
        stratum_classes=np.arange(len(sizes)) if np.array_equal(strata, population.mapped) else None,
    ), groups


def map_trials(population: Population, rng: Generator) -> Trials:
    truth = population.figures(population.mapped)
    shares = np.bincount(population.mapped, population.ground, population.classes) / population.ground.sum()
    if population.second is not None:
        truth = {
            key: value - other
            for (key, value), other in zip(truth.items(), population.figures(population.second).values())
        }
    for _ in range(SAMPLES):
        design, groups = draw(population, rng)
        mapped, true = population.mapped[groups], population.true[groups]
        if population.second is None:
            region = None if population.region is None else population.region[groups]
            known = shares if len(design.sizes) > 1 else None
            found = vars(
                accuracy(
                    Estimator(design),
                    mapped,
                    true,
                    population.classes,
                    has_areas=True,
                    region=region,
                    mapped_shares=known,
                )
            )
        else:
            result = compare(design, population.classes, mapped, population.second[groups], true)
            differences = (
                result.difference,
                result.users_difference,
                result.producers_difference,
                result.f1_difference,
            )
            found = dict(zip(("overall_accuracy", "users_accuracy", "producers_accuracy", "f1"), differences))
        for key in truth.keys() & found.keys():
            if isinstance(found[key], list):
                yield from ((key, k, found[key][k], truth[key][k]) for k in population.judged)
            else:
                yield key, 0, found[key], truth[key]


def interpreter_trials(scenario: tuple[int, int, float, float], rng: Generator) -> Trials:
    """Each person gives the true class with that skill, and otherwise guesses by the classes' shares."""
    people, points, rare, skill = scenario
    shares = np.array([rare, 0.3 * (1 - rare), 0.7 * (1 - rare)])
    for _ in range(SAMPLES):
        guesses = rng.choice(3, (points, people + 1), p=shares)
        result = agreement(np.where(rng.random((points, people)) < skill, guesses[:, :1], guesses[:, 1:]), 3)
        yield "overall_accuracy", 0, result.agreement, skill**2 + (1 - skill**2) * shares @ shares
        yield "kappa", 0, result.kappa, skill**2


def auc_trials(scenario: tuple[int, int, float], rng: Generator) -> Trials:
    presences, absences, auc = scenario
    for _ in range(SAMPLES):
        scores = rng.normal(NormalDist().inv_cdf(auc) * 2**0.5, 1, presences), rng.normal(0, 1, absences)
        yield "overall_accuracy", 0, roc(*scores).auc, auc


def fire_trials(scenario: tuple[int, float, float, float], rng: Generator) -> Trials:
    """Fires have log-normal sizes, and each its own chance of being confirmed."""
    count, spread, correlation, rate = scenario
    weight = 1 / correlation - 1
    for _ in range(SAMPLES):
        fires = np.repeat(np.arange(count), np.ceil(rng.lognormal(1, spread, count)).astype(int))
        missed = rng.random(len(fires)) > rng.beta(rate * weight, (1 - rate) * weight, count)[fires]
        yield "overall_accuracy", 0, frequencies(missed.astype(int), [1500], 0.95, fires=fires)[1][0], rate


def scenarios() -> dict[str, list]:
    maps = {
        "A rare class": populations.rare_class(),
        "Unequal pixels": list(populations.rare_class("unequal"))[::3],
        "A region": list(populations.rare_class("region"))[::3],
        "2 to 100 strata": populations.many_strata(),
        "Strata of one point": populations.tiny_strata(),
        "Simple random": populations.simple(),
        "Strata of another map": populations.other_strata(),
        "Clusters": populations.clustered(),
        "Real map pairs": populations.real(),
        "Two maps' difference": populations.paired(),
    }
    people = [
        (n, points, rare, skill)
        for n, points, rare in ((2, 60, 0.2), (2, 300, 0.02), (3, 60, 0.2), (7, 150, 0.02))
        for skill in (0.8, 0.98)
    ]
    rankings = [(n, m, auc) for n, m in ((20, 20), (20, 500), (200, 200)) for auc in (0.7, 0.9, 0.97)]
    return {
        **{name: [(map_trials, one) for one in each] for name, each in maps.items()},
        "Interpreters' agreement": [(interpreter_trials, one) for one in people],
        "Fire points, by fire": [
            (fire_trials, one) for one in product((15, 80), (0.7, 1.6), (0.3, 0.8), (0.5, 0.9))
        ],
        "AUC": [(auc_trials, one) for one in rankings],
    }


def measure(job: tuple[int, tuple]) -> dict[tuple[str, int], np.ndarray]:
    """The coverage of our interval and of the conventional one, and their mean widths."""
    seed, (trials, scenario) = job
    outcomes = defaultdict(list)
    for key, k, figure, truth in trials(scenario, np.random.default_rng(seed)):
        if not np.isnan(figure.estimate + truth):
            margin = 1.96 * np.nan_to_num(figure.se)
            holds = figure.low - 1e-12 <= truth <= figure.high + 1e-12
            outcomes[key, k].append(
                (
                    holds,
                    abs(figure.estimate - truth) <= margin + 1e-12,
                    min(figure.high - figure.low, 10),
                    2 * margin,
                )
            )
    return {key: np.mean(rows, axis=0) for key, rows in outcomes.items()}


def main(_folder: Path) -> None:
    results = defaultdict(list)
    jobs = [(name, job) for name, each in scenarios().items() for job in each]
    with Pool() as pool:
        for (name, _), measured in zip(jobs, pool.imap(measure, enumerate(job for _, job in jobs))):
            for (key, _), means in measured.items():
                results[name, key].append(means)
                results["**All**", key].append(means)
    names = [*scenarios(), "**All**"]

    def table(title: str, show: object, rows: list[str] = names) -> None:
        heading(title, "Design", *CAPTIONS.values())
        for name in rows:
            row(
                name,
                *(show(np.array(results[name, key]).T) if results[name, key] else "" for key in CAPTIONS),
            )

    table(
        "Coverage in percent: mean (worst scenario)",
        lambda m: f"{100 * m[0].mean():.1f} ({100 * m[0].min():.1f})",
    )
    table("Mean width in points, and areas in percent of the map", lambda m: f"{100 * m[2].mean():.2f}")
    table("Coverage of ± 1.96 SE", lambda m: f"{100 * m[1].mean():.1f} ({100 * m[1].min():.1f})", names[-1:])
