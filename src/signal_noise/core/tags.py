"""Metrics of cases that each have any number of labels."""

from math import fsum
from typing import NamedTuple

from .columns import Column
from .counts import Counts
from .estimate import MIN_FOR_INTERVAL, NO_CASES, Estimate, proportion, too_few, undefined, wilson, within
from .sampling import Sampling, small_sample_factor


class Tagging(NamedTuple):
    """For each row, how many of its tags are right, wrongly given and missed; and each true tag's counts."""

    tp: Column
    fp: Column
    fn: Column
    sampling: Sampling
    by_tag: list[Counts]


def micro_precision(tagging: Tagging) -> Estimate:
    return _pooled(tagging, tagging.tp + tagging.fp, "No tag was given.")


def micro_recall(tagging: Tagging) -> Estimate:
    return _pooled(tagging, tagging.tp + tagging.fn, "No case has a tag.")


def micro_f1(tagging: Tagging) -> Estimate:
    overlap = _pooled(tagging, tagging.tp + tagging.fp + tagging.fn, "No case has a tag, and none was given.")
    return overlap.mapped(lambda share: 2 * share / (1 + share))


def macro_f1(tagging: Tagging) -> Estimate:
    tags = tagging.by_tag
    return Estimate(fsum(c.f1 for c in tags) / len(tags)) if tags else undefined("No case has a tag.")


def exact_match(tagging: Tagging) -> Estimate:
    sampling = tagging.sampling
    right_or_wrong = sampling.by_cell(tagging.fp + tagging.fn > 0, 2)
    if sampling.is_weighted or sampling.clusters:
        return right_or_wrong.share((1, 0), (1, 1))
    return proportion(right_or_wrong.cases[0], sum(right_or_wrong.cases), NO_CASES)


def _pooled(tagging: Tagging, tries: Column, if_none: str) -> Estimate:
    """The share of right tags among all tries. The tags of one case are a cluster, padded as in `sampling`."""
    sampling, has_tries = tagging.sampling, tries > 0
    hits, base = tagging.tp.dot(sampling.mass), tries.dot(sampling.mass)
    if not base:
        return undefined(if_none)
    value = min(1.0, hits / base)
    if (clusters := sampling.clusters_in(has_tries)) < MIN_FOR_INTERVAL:
        return too_few(value, clusters, "clusters" if sampling.clusters else "cases")
    pad = sampling.scatter(tries) / base
    centre = (hits + pad / 2) / (base + pad)
    squares = sampling.scatter(tagging.tp - tries * centre) + pad**2 * (centre**2 + (1 - centre) ** 2) / 2
    variance = squares / (base + pad) ** 2 * small_sample_factor(clusters)
    cases = min(centre * (1 - centre) / variance, tries.dot(sampling.cases))
    return within(value, *wilson(cases * value, cases))
