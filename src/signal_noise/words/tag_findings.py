"""Words for cases that each have any number of labels."""

from collections.abc import Iterator, Mapping

from ..core.counts import Counts
from ..core.estimate import Estimate
from .numbers import percent
from .prose import Finding, counted, noun, quoted, strong

_CASE = noun("case")


def headline(exact: float, cases: float, recall: Estimate) -> str:
    right = f"{strong(counted(exact))} of {_CASE(cases)} ({percent(exact / cases)})"
    lead = f"The model gives exactly the right tags to {right}"
    return f"{lead}." if recall.value is None else f"{lead}, and finds {percent(recall.value)} of all the true tags."


def interpret(tags: Mapping[str, Counts], strays: int) -> Iterator[Finding]:
    if tags:
        name, c = min(tags.items(), key=lambda tag: tag[1].f1)
        yield Finding(
            "summary",
            f"No tag has a lower F1 than {strong(quoted(name))}: it is found in {counted(c.tp)} of its "
            f"{_CASE(c.positives)}, and wrongly given to {_CASE(c.fp)}.",
        )
        yield Finding("averages", "Micro averages pool every tag of every case. Macro F1 gives each tag one vote.")
    if strays:
        yield Finding(
            "stray_labels",
            f"{strong(f'In {_CASE(strays)}, the model gives a tag that is never true.')} Such a tag counts as wrong in "
            "the micro averages, and is not one more tag in macro F1.",
        )
