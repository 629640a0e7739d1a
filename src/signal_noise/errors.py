"""The one exception for what a user can mend."""

from collections.abc import Iterable


class InputError(ValueError):
    """Input that cannot be used. The message names the cause and the remedy.

    Where the remedy is to set an `option`, each interface names it in its own way, and the page offers the `choices`.
    """

    def __init__(self, message: str, option: str = "", choices: Iterable[str] = ()) -> None:
        super().__init__(message)
        self.message, self.option, self.choices = message, option, list(choices)

    def __str__(self) -> str:
        return f"{self.message} Choose with {self.option}=." if self.option else self.message
