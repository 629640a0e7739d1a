"""Questions answered by picking an option. Each wrong option says what is wrong with it."""

from ...core.counts import Counts
from ...words.glossary import OUTCOMES, TERMS
from ...words.numbers import percent
from ...words.prose import capital, strong
from ...words.vocabulary import FALSE_ALARM, MISS
from .estimates import draw_counts, in_counts
from .question import Dice, Mark, Option, Question
from .stories import Story

_RIGHT = Mark(True, "Right.")


def which_cell(dice: Dice, story: Story) -> Question:
    words, cell = story.words, dice.pick(("fp", "fn", "fp", "fn", "tp", "tn"))
    is_flagged, is_real = cell in ("tp", "fp"), cell in ("tp", "fn")
    options = [
        Option(name.capitalize(), _RIGHT if other == cell else Mark(False, f"A {name} is {meaning}."))
        for other, (name, meaning) in OUTCOMES.items()
    ]
    return Question(
        "cells",
        "Which cell of the confusion matrix is this?",
        f"{story.scene} {capital(words.model)} {'flags' if is_flagged else 'does not flag'} one {words.case.one}. "
        f"It turns out that the {words.case.one} {(words.is_positive if is_real else story.is_negative).one}.",
        f"This is a {strong(OUTCOMES[cell][0])}. Read the name backwards. The second word is what {words.model} said: "
        f"{'positive' if is_flagged else 'negative'}. The first is whether that was true.",
        draw_counts(dice),
        words,
        "",
        options,
    )


def which_metric(dice: Dice, story: Story) -> Question:
    key = dice.pick(("recall", "precision"))
    feared = "misses" if key == "recall" else "false alarms"
    wrong = {
        "accuracy": f"Accuracy counts both mistakes alike, and here {feared} cost far more.",
        "precision": "Precision never sees a miss: it looks only at what was flagged.",
        "recall": "Recall never sees a false alarm: it looks only at the real positives.",
        "f1": f"F1 weighs precision and recall alike, and here {feared} cost far more.",
    }
    options = [Option(TERMS[k].name, _RIGHT if k == key else Mark(False, why)) for k, why in wrong.items()]
    other = "precision" if key == "recall" else "recall"
    return Question(
        "goal",
        "Which metric should lead here?",
        f"{story.scene} {story.costly_miss if key == 'recall' else story.costly_alarm}",
        f"The costly mistakes are {feared}, and {strong(key)} falls with each one. Also set a minimum for {other}, "
        "or a useless model can score 100%.",
        draw_counts(dice),
        story.words,
        key,
        options,
    )


def moving_the_threshold(dice: Dice, story: Story) -> Question:
    while True:
        strict = draw_counts(dice)
        caught = strict.fn // 2
        alarms = caught * dice.pick((4, 5, 9))
        loose = Counts(strict.tp + caught, strict.fp + alarms, strict.fn - caught, strict.tn - alarms)
        if (
            loose.tn > 0
            and 10 * (strict.tp * loose.flagged - loose.tp * strict.flagged) > strict.flagged * loose.flagged
        ):
            break
    lowers = dice.pick((True, False))
    before, after = (strict, loose) if lowers else (loose, strict)
    recall_rule = (
        f"{'Lowering' if lowers else 'Raising'} a threshold can never {'lower' if lowers else 'raise'} recall."
    )
    precision_rule = (
        f"The cases {'added' if lowers else 'dropped'} were right less often than the other flags, so precision "
        f"{'falls' if lowers else 'rises'}."
    )
    options = [
        Option(
            f"Recall {'rises' if recall_up else 'falls'}, precision {'rises' if precision_up else 'falls'}",
            Mark(False, recall_rule)
            if recall_up != lowers
            else Mark(False, precision_rule)
            if precision_up == lowers
            else _RIGHT,
        )
        for recall_up in (True, False)
        for precision_up in (True, False)
    ]
    return Question(
        "threshold",
        f"The threshold is {'lowered' if lowers else 'raised'}. Which way do recall and precision move?",
        f"{in_counts(story, before)} After the change it flags {caught + alarms:,} {'more' if lowers else 'fewer'}, "
        f"of which "
        f"{story.words.is_positive(caught)}.",
        f"{_moves(before, after)} That is what usually happens, but precision can also move the other way.",
        after,
        story.words,
        "precision",
        options,
    )


def moving_the_prevalence(dice: Dice, story: Story) -> Question:
    hits, alarms = dice.pick((7, 8, 9)), dice.pick((1, 2))
    common, rare = (
        Counts(hits * p // 10, alarms * (1000 - p) // 10, (10 - hits) * p // 10, (10 - alarms) * (1000 - p) // 10)
        for p in (dice.pick((200, 300, 400)), dice.pick((20, 30, 50)))
    )
    before, after, verb = dice.pick(((common, rare, "fall"), (rare, common, "rise")))
    recall_stays = "Recall looks only at the real positives, so how common they are does not move it."
    precision_moves = "Precision compares the true positives with the false alarms, and that balance has changed."
    options = [
        Option(f"Precision {verb}s, recall stays", _RIGHT),
        Option(f"Recall {verb}s, precision stays", Mark(False, f"It is the opposite. {recall_stays}")),
        Option(f"Both {verb}", Mark(False, recall_stays)),
        Option("Both stay: it is the same model", Mark(False, precision_moves)),
    ]
    words = story.words
    return Question(
        "prevalence",
        f"In use, positives are {'rarer' if verb == 'fall' else 'more common'}. What happens to precision and recall?",
        f"{story.scene} {capital(words.model)} always flags {hits} in 10 of those that {words.is_positive.many}, and "
        f"{alarms} in 10 of the rest. Of every {words.case(1000)}, {words.is_positive(before.positives)} "
        f"where it was tested. Where it will be used, that number is {after.positives:,}.",
        f"{_moves(before, after)} Precision belongs to a model and a population together.",
        after,
        words,
        "precision",
        dice.shuffled(options),
    )


def which_is_cheaper(dice: Dice, story: Story) -> Question:
    while True:
        ratio, fn, fp = dice.pick((2, 3, 5, 10, 20)), dice.pick((5, 10, 15)), dice.pick((10, 20, 30))
        eager = Counts(100 - fn, alarms := fp + dice.pick((40, 60, 100)), fn, 900 - alarms)
        wary = Counts(100 - (misses := fn + dice.pick((10, 15, 20))), fp, misses, 900 - fp)
        if abs(ratio * (wary.fn - eager.fn) - (eager.fp - wary.fp)) >= 20:
            break
    models = dict(zip("AB", dice.shuffled((eager, wary))))
    costs = {name: ratio * c.fn + c.fp for name, c in models.items()}
    best = min(costs, key=costs.__getitem__)
    slip = (
        f"That model makes fewer mistakes, but a miss counts {ratio} times."
        if models[best] is eager
        else "That model misses less, but its extra false alarms cost more than those misses would."
    )
    options = [Option(f"Model {name}", _RIGHT if name == best else Mark(False, slip)) for name in models]
    return Question(
        "cost",
        "Which model is cheaper?",
        f"{story.scene} One miss is worth {ratio} false alarms. On the same {story.words.case(1000)}, "
        + "; ".join(f"model {name} makes {MISS(c.fn)} and {FALSE_ALARM(c.fp)}" for name, c in models.items())
        + ".",
        " ".join(f"{name} costs {ratio} × {c.fn} + {c.fp} = {strong(str(costs[name]))}." for name, c in models.items())
        + f" The picture shows model {best}.",
        models[best],
        story.words,
        "",
        [*options, Option("They cost the same", Mark(False, f"Weigh each miss as {ratio} false alarms, and add up."))],
    )


def _moves(before: Counts, after: Counts) -> str:
    recall, precision = (
        [percent(c.tp / getattr(c, base)) for c in (before, after)] for base in ("positives", "flagged")
    )
    on_recall = (
        f"stays at {strong(recall[0])}" if recall[0] == recall[1] else f"goes from {recall[0]} to {strong(recall[1])}"
    )
    return f"Recall {on_recall}, and precision goes from {precision[0]} to {strong(precision[1])}."
