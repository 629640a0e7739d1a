"""The lesson as HTML: every part of every frame once, marked with the frames that show it. `slides.js` plays it."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple, TypeVar

from ...core.counts import CELLS
from ...present import rendering
from .. import link, sharing
from . import ideas, uses
from .arrangements import BY_SCORE, HEIGHT, SEATS, WIDTH, axis
from .people import OUR_TEST, PEOPLE, counts_at, value_at
from .pictures import share
from .step import ANSWER, OPENING, Frame, Step

Part = TypeVar("Part", bound=Hashable)
_EXAMPLE_ADDRESS = "https://example.org/signal-vs-noise.html"

STEPS = (
    ideas.people(),
    ideas.accuracy(),
    ideas.real_test(),
    ideas.matrix(),
    ideas.recall(),
    ideas.precision(),
    ideas.threshold(),
    ideas.f1(),
    uses.spam(),
    uses.screening(),
    uses.fraud(),
    uses.summary(),
)


class Slide(NamedTuple):
    """A frame, in its place in the lesson."""

    step: Step
    pick: str
    frame: Frame


SLIDES = [Slide(step, pick, frame) for step in STEPS for pick, frame in step.frames.items()]
_NUMBERS = {(slide.step.key, slide.pick): number for number, slide in enumerate(SLIDES)}


def number(step: Step, pick: str = OPENING) -> int:
    return _NUMBERS[step.key, pick]


def parts(of: Callable[[Slide], Iterable[Part]]) -> dict[Part, str]:
    """Each distinct part that `of` finds in the slides, with the numbers of the slides that have it."""
    found = defaultdict(list)
    for place, slide in enumerate(SLIDES):
        for part in of(slide):
            found[part].append(str(place))
    return {part: " ".join(places) for part, places in found.items()}


def where(holds: Callable[[Slide], object]) -> str:
    return " ".join(str(place) for place, slide in enumerate(SLIDES) if holds(slide))


def _next(slide: Slide) -> int | None:
    if not slide.frame.is_settled:
        return number(slide.step, slide.step.answer)
    later = STEPS[STEPS.index(slide.step) + 1 :]
    return number(later[0]) if later else None


def _back(slide: Slide) -> int | None:
    """From an answer, back to its question; from a question, to the answer before it."""
    if slide.pick != OPENING and slide.step.control != "metrics":
        return number(slide.step)
    earlier = STEPS[: STEPS.index(slide.step)]
    return number(earlier[-1], earlier[-1].answer) if earlier else None


def _cue(slide: Slide) -> dict[str, object]:
    """What the script needs to know of a slide. The style holds all that moves: the dots, the line and the bars."""
    picture = slide.frame.picture
    style = {"cut": picture.threshold, "line": axis(picture.threshold) / WIDTH}
    style |= {bar.key: round(bar.value or 0, 2) for bar in picture.bars}
    return {
        "step": str(STEPS.index(slide.step) + 1),
        "pick": slide.pick,
        "next": _next(slide),
        "back": _back(slide),
        "look": picture.arrangement,
        "style": ";".join(f"--{name}:{value:g}" for name, value in style.items()),
        "value": picture.threshold,
    }


def _words(step: Step) -> dict[str, object]:
    def of_step(of: Callable[[Frame], Iterable[Part]]) -> dict[Part, str]:
        return parts(lambda slide: of(slide.frame) if slide.step is step else ())

    stops = {frame.picture.threshold: number(step, pick) for pick, frame in step.frames.items() if pick != ANSWER}
    paragraphs = of_step(lambda frame: enumerate(frame.paragraphs))
    return {
        "step": step,
        "slides": where(lambda slide: slide.step is step),
        "headings": of_step(lambda frame: [frame.heading]),
        "paragraphs": [(text, slides) for (_, text), slides in sorted(paragraphs.items())],
        "definitions": of_step(lambda frame: filter(None, [frame.definition])),
        "stops": dict(sorted(stops.items())),
        "answered": where(lambda s: s.step is step and s.frame.is_settled),
    }


def render() -> str:
    test = counts_at(OUR_TEST)
    return rendering.render(
        "start.html",
        cues=[_cue(slide) for slide in SLIDES],
        steps=[_words(step) for step in STEPS],
        handout=[number(step, step.answer) for step in STEPS],
        dots=zip(PEOPLE, zip(*SEATS.values())),
        arrangements=list(SEATS),
        size=(WIDTH, HEIGHT),
        labels=parts(lambda slide: slide.frame.picture.labels),
        shapes=parts(lambda slide: slide.frame.picture.shapes),
        bars=parts(lambda slide: ((bar.key, bar.name) for bar in slide.frame.picture.bars)),
        values=parts(lambda slide: ((bar.key, share(bar.value)) for bar in slide.frame.picture.bars)),
        descriptions=parts(lambda slide: [slide.frame.picture.description]),
        with_line=where(lambda slide: slide.frame.picture.arrangement == BY_SCORE),
        onward=parts(lambda slide: [slide.step.onward if slide.frame.is_settled else "Show me"]),
        unsettled=where(lambda slide: not slide.frame.is_settled),
        in_learn=link.address(
            "", "learn", {"positive": "Ill", "negative": "Healthy"} | dict(zip(CELLS, map(str, test)))
        ),
        test_value=lambda metric: value_at(metric, OUR_TEST),
        example_address=_EXAMPLE_ADDRESS,
        snippet=sharing.snippet(_EXAMPLE_ADDRESS, "start", {}),
        number=number,
        share=share,
    )
