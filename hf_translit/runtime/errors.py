"""The one exception for mistakes that a user can put right."""


class TranslitError(ValueError):
    """Bad input or a bad request. The message is one line that says what to do."""
