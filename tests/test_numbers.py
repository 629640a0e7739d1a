"""How numbers are written."""

import re

from signal_noise.core.metrics import METRICS, OF_COUNTS
from signal_noise.words import numbers
from signal_noise.words.glossary import TERMS
from tests.support import matrices


def read_back(text):
    plain = text.replace(",", "").replace("−", "-").replace("∞", "inf")
    return [float(number) for number in re.findall(r"-?[\d.]+|inf", plain)]


def test_a_value_is_never_shown_outside_its_interval():
    for counts in matrices(1500):
        for key in OF_COUNTS:
            metric = METRICS[key]
            term, estimate = TERMS[key], metric.estimate(counts)
            for digits in (term.digits, term.digits - 1):
                value, interval = numbers.with_interval(estimate, term.written, digits)
                if ends := read_back(interval):
                    assert ends[0] <= read_back(value)[0] <= ends[-1], (counts, key)
