"""How the command's options behave, whichever they are."""

from argparse import Action, ArgumentParser, Namespace, RawDescriptionHelpFormatter
from typing import Any


class Parser(ArgumentParser):
    """An option that takes one value is refused when it is given twice, where argparse would keep the last."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(formatter_class=_Formatter, **settings)
        self.register("action", None, _Once)


class _Formatter(RawDescriptionHelpFormatter):
    def __init__(self, prog: str) -> None:
        super().__init__(prog, max_help_position=30)


class _Once(Action):
    def __call__(self, parser: ArgumentParser, namespace: Namespace, values: object, option: str | None = None) -> None:
        if getattr(namespace, self.dest) is not None:
            several = " For several models, use `signal-noise compare`." if self.dest in ("score", "predicted") else ""
            parser.error(f"{option} is given twice.{several}")
        setattr(namespace, self.dest, values)
