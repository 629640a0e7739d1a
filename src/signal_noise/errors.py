"""The one exception for what a user can mend."""

from collections.abc import Iterable

# One way to answer a question: the options to set, each with its value. A switch has an empty value.
Answer = tuple[tuple[str, str], ...]


class InputError(ValueError):
    """Input that cannot be used, or that can be read in more than one way. The message names the cause.

    Where the remedy is to set an `option`, perhaps to one of some `choices`, each door offers that in its own way.
    `others` are answers that set another option, or several at once.
    """

    def __init__(
        self, message: str, option: str = "", choices: Iterable[str] = (), others: Iterable[Answer] = ()
    ) -> None:
        super().__init__(message)
        self.message, self.option, self.choices = message, option, list(choices)
        self.answers: list[Answer] = [*(((option, choice),) for choice in self.choices), *others]

    def __str__(self) -> str:
        return f"{self.message} Choose with {self.option}=." if self.option else self.message
