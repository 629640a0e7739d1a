"""The one exception for what a user can mend."""


class InputError(ValueError):
    """Input that cannot be used. The message names the cause and the remedy."""
