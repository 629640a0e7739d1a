"""What every panel starts from: the files under one reading, and the result that the fields ask for."""

from fractions import Fraction
from typing import NamedTuple

from ...analysis.binary import Binary
from ...analysis.classes import ClassReport
from ...analysis.measured import Measured
from ...analysis.request import Request
from ...analysis.run import interpreted, run
from ...cases.cases import Cases
from ...sources import assembly, join
from ...sources.join import Named
from ...sources.options import Options
from ...sources.roles import Roles
from ...sources.source import Source
from ..turn import Turn
from .workspaces import Workspace


class Inputs(NamedTuple):
    """The predictions, and the truths if those are in a file of their own."""

    predictions: Named
    truths: Named | None

    def load(self, options: Options) -> Cases:
        if self.truths:
            return assembly.load_joined(self.predictions, self.truths, options)
        return assembly.load(self.predictions.source, options, self.predictions.name)

    def joined(self, options: Options) -> tuple[Source, Options]:
        if not self.truths:
            return self.predictions.source, options
        source, settled, _ = join.by_id(self.predictions, self.truths, options)
        return source, settled


class Reading(NamedTuple):
    """The inputs, and what the user has said of them. Each part is worked out once, and may raise `InputError`."""

    turn: Turn
    workspace: Workspace
    inputs: Inputs
    request: Request

    def cases(self, slot: str = "cases", options: Options | None = None) -> Cases:
        """Other options need a slot of their own, so that going back to the plain cases costs nothing."""
        chosen = options or self.request.options
        return self.workspace.remember(slot, (self.inputs, chosen), lambda: self.inputs.load(chosen))

    def source(self) -> Source:
        """With the columns of both files."""
        return self._joined()[0]

    def roles(self) -> Roles:
        joined = self._joined()
        return self.workspace.remember("roles", joined, lambda: assembly.find_roles(*joined))

    def binary(self) -> Binary | None:
        """None where every class, or every tag, is judged in turn."""
        return next(iter(interpreted(self.cases(), self.request).binaries), None)

    def _joined(self) -> tuple[Source, Options]:
        options = self.request.options
        return self.workspace.remember("joined", (self.inputs, options), lambda: self.inputs.joined(options))


class Study(NamedTuple):
    """`request` is the reading's, with the threshold and the user's setting."""

    reading: Reading
    request: Request
    result: Measured
    # The prevalence that was given. Scores with no threshold have no counts yet to apply it to.
    prevalence: Fraction | None

    def classes_to_pick(self) -> list[str]:
        """Where every class has a score and is judged in turn, those that could be set against the rest."""
        [output] = self.reading.cases().outputs
        return list(self.result.classes) if isinstance(self.result, ClassReport) and len(output.scores) > 1 else []


def measured(cases: Cases, request: Request) -> Measured:
    """Of one model."""
    result = run(cases, request)
    assert isinstance(result, Measured)
    return result
