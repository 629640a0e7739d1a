"""The results that the library gives: the same data as everywhere, able to print, draw and export itself."""

from typing import Any, SupportsFloat

from ..analysis import choice, classes, comparison, confusion, evaluation, rates, tags, typed_counts
from ..analysis.request import Request
from ..analysis.result import Result
from ..core.estimate import Estimate
from ..present import documents, tidy
from ..words.glossary import Wording

Number = SupportsFloat | str


class Shown(Result):
    """Each of `metrics` is also an attribute: `result.recall`."""

    def __getattr__(self, name: str) -> Estimate:
        estimates: dict[str, Estimate] = vars(self).get("metrics", {})
        if name not in estimates:
            raise AttributeError(f"This result has no {name!r}. Its metrics are: {', '.join(estimates)}.")
        return estimates[name]

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self.metrics]

    def to_dict(self) -> dict[str, Any]:
        """What the command prints with `--json`."""
        return documents.as_dict(self)

    def rows(self) -> list[dict[str, Any]]:
        """One row for each estimate, ready for `pandas.DataFrame` or `polars.DataFrame`."""
        return tidy.rows(self)

    def figures(self) -> dict[str, str]:
        """Each chart as the text of a standalone SVG file, by name."""
        from ..present import figures

        return {name: figures.svg(drawing) for name, drawing in figures.drawings(self).items()}

    def __repr__(self) -> str:
        from ..present import summary, terminal

        return terminal.as_text(summary.summarise(self))

    def _repr_html_(self) -> str:
        from ..present import figures, rendering, summary

        drawn = [{"title": drawing.title, "svg": figures.svg(drawing)} for drawing in figures.drawings(self).values()]
        return rendering.render("notebook.html", blocks=summary.summarise(self), figures=drawn)


class Reported(Shown):
    def report(self) -> str:
        """A whole HTML document to hand over. It has no script, and holds no row of the data."""
        from ..present import report

        return report.html(self)


class Confusion(confusion.Confusion, Shown):
    """A two-class confusion matrix, and all that follows from it.

    Args:
        tp, fp, fn, tn: The counts. They are keyword-only, so that no order can be mistaken.
        positive: What to call the positive class.
        cost_ratio: How many false alarms one miss is worth, such as 5 or "1/10".
        prevalence: The share of positives in real use, such as 0.02 or "1 in 50". It governs the costs.
        beta: Adds F-beta, where recall matters this many times as much as precision.
        terms: "clinical" words it with sensitivity and PPV.

    >>> round(Confusion(tp=96, fp=180, fn=4, tn=720).precision.value, 3)
    0.348
    """

    def __init__(
        self,
        *,
        tp: Number,
        fp: Number,
        fn: Number,
        tn: Number,
        positive: str | None = None,
        cost_ratio: Number | None = None,
        prevalence: Number | None = None,
        beta: Number | None = None,
        terms: Wording = "plain",
    ) -> None:
        given = {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "positive": positive}
        request = Request.of(given | {"cost_ratio": cost_ratio, "prevalence": prevalence, "beta": beta, "terms": terms})
        super().__init__(**vars(typed_counts.measure(given, request)))


class FromRates(rates.FromRates, Shown):
    """A test known by its rates: `metrics` without intervals, `prevalence`, a crowd's `counts`, and any `plan`."""


class Evaluation(evaluation.Evaluation, Reported):
    """One class against the rest: `counts`, `metrics`, `threshold`, `costs`, `findings` and `mistakes`."""


class Choice(choice.Choice, Evaluation):
    """The evaluation at the chosen `threshold`, with what is `expected` on new data, and any `safer_threshold`."""


class ClassReport(classes.ClassReport, Reported):
    """Three classes or more: `labels`, `matrix` (its rows are predicted), `classes`, `metrics` and `confusions`."""


class TagReport(tags.TagReport, Reported):
    """Several labels for a case: each of `tags` with its `counts` and `metrics`, and their averages."""


class Comparison(comparison.Comparison, Reported):
    """Each model's own result under `models`, and the `differences` of the first from each other."""


_KINDS: dict[type[Result], type[Reported]] = {
    evaluation.Evaluation: Evaluation,
    choice.Choice: Choice,
    classes.ClassReport: ClassReport,
    comparison.Comparison: Comparison,
    tags.TagReport: TagReport,
}


def shown(result: Result) -> Any:
    fields = dict(vars(result))
    if isinstance(result, comparison.Comparison):
        fields["models"] = {name: shown(model) for name, model in result.models.items()}
    return _KINDS[type(result)](**fields)
