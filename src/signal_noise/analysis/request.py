"""What the user asked for. The page's fields, the command's options and the library's keywords become this, once."""

from collections.abc import Callable, Collection, Mapping
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple, get_args

from ..cases import typed
from ..cases.cases import ScoreKind
from ..cases.stated import LabelMode, Stated
from ..cases.typed import Threshold
from ..core.paired import SHARES
from ..core.rules import RULES, Rule
from ..errors import InputError
from ..sources.options import Options
from ..words.glossary import Wording
from ..words.prose import listed, quoted
from .requirements import Requirement

COMPARED = ("roc_auc", *SHARES)
# Told of each option that is wrong, in place of raising.
OnError = Callable[[str, InputError], None]


class Request(NamedTuple):
    options: Options = Options()
    stated: Stated = Stated()
    # One for all models, or one for each; a rule chooses them instead.
    threshold: tuple[Threshold, ...] = ()
    rule: Rule | None = None
    cost_ratio: Fraction | None = None
    prevalence: Fraction | None = None
    beta: float | None = None
    # The one metric that decides a comparison.
    metric: str | None = None
    require: tuple[Requirement, ...] = ()
    terms: Wording = "plain"

    @classmethod
    def of(cls, given: Mapping[str, object], rule: str | None = None, on_error: OnError | None = None) -> "Request":
        """From raw values under the options' names. `rule` is the kind of rule to apply, with its value among them."""
        values: dict[str, Any] = {}
        for name in {*_PARSERS, *Options._fields, *Stated._fields}.intersection(given):
            if is_given(given[name]) or (name == "tags" and given[name]):  # A space may separate tags.
                values |= _parsed(name, partial(_PARSERS.get(name, str), given[name]), on_error)
        if rule:
            values["rule"] = _parsed(rule, lambda: parse_rule(rule, given.get(rule)), on_error).get(rule)
        options, stated, own = (
            {name: values[name] for name in kind._fields if name in values} for kind in (Options, Stated, cls)
        )
        return cls(Options(**options), Stated(**stated), **own)

    @property
    def needs_positive(self) -> bool:
        """Whether it asks for something that only one class against the rest has."""
        return any((self.threshold, self.rule, self.cost_ratio, self.prevalence, self.beta))


def is_given(value: object) -> bool:
    return value is not None and not (isinstance(value, str) and not value.strip())


def rule_among(given: Mapping[str, object], *, is_needed: bool) -> str | None:
    """The kind of the one rule that is set, among options named as the rules are."""
    kinds = [kind for kind in RULES if is_given(given.get(kind)) and given[kind] is not False]
    if len(kinds) > 1 or (is_needed and not kinds):
        raise InputError(f"Give exactly one rule: {listed(RULES, 'or')}.")
    return kinds[0] if kinds else None


def parse_rule(kind: str, given: object) -> Rule:
    match RULES[kind].takes:
        case "share":
            return Rule(kind, typed.parse_share(given, f"floor for {kind.removeprefix('min_')}", whole=True))
        case "ratio":
            return Rule(kind, typed.parse_ratio(given))
        case "count":
            return Rule(kind, Fraction(typed.parse_count(given)))
        case "nothing":
            return Rule(kind)


def _parsed(name: str, parse: Callable[[], object], on_error: OnError | None) -> dict[str, Any]:
    try:
        return {name: parse()}
    except InputError as error:
        if on_error is None:
            raise
        on_error(name, error)
        return {}


def _several(parse: Callable[[Any], object] = str) -> Callable[[Any], tuple[Any, ...]]:
    """For an option that may be repeated: it takes a list, or one value."""
    return lambda given: tuple(map(parse, given if isinstance(given, list | tuple | set) else [given]))


def _one_of(name: str, choices: Collection[str]) -> Callable[[object], str]:
    def parse(given: object) -> str:
        if str(given) not in choices:
            raise InputError(f"{quoted(str(given))} is not one of {listed(choices, 'or')}.", name, choices)
        return str(given)

    return parse


def _beta(given: object) -> float:
    beta = typed.parse_score(given)
    if not 0.01 <= beta <= 100:
        raise InputError("Beta is how many times as much recall matters as precision: 0.01 to 100, such as 2.", "beta")
    return beta


# Any other option is text.
_PARSERS: dict[str, Callable[[Any], object]] = {
    **dict.fromkeys(("ignore", "where", "by", "lower"), _several()),
    **dict.fromkeys(("scan", "lower_is_positive"), bool),
    "models": tuple,
    "labels": _one_of("labels", get_args(LabelMode)),
    "score_is": _one_of("score_is", get_args(ScoreKind)),
    "threshold": _several(typed.parse_threshold),
    "cost_ratio": typed.parse_ratio,
    "prevalence": partial(typed.parse_share, what="prevalence"),
    "beta": _beta,
    "require": _several(Requirement.parse),
    "terms": _one_of("terms", get_args(Wording)),
    "metric": _one_of("metric", COMPARED),
}
