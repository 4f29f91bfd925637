"""The root of the project's exception tree, and the kinds of error that callers tell apart."""


class SlotwiseError(Exception):
    """An error whose message is written for the person who caused it."""


class InvalidError(SlotwiseError):
    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(f"{field}: {message}" if field else message)
        self.field = field
        self.cause = message


class ForceableError(InvalidError):
    """It looks like a mistake that would lose data, but the operator may know better."""

    def __init__(self, message: str) -> None:
        super().__init__(f"{message}. To go ahead anyway, set the option force.", "force")


class NotFoundError(SlotwiseError):
    pass


class ConflictError(SlotwiseError):
    """The request contradicts an earlier one, or lost a race with it."""


class StaleError(SlotwiseError):
    """The edit was made against a revision that has since been replaced."""


class TooLargeError(SlotwiseError):
    pass


class BusyError(SlotwiseError):
    """Nothing was done, and the same request may succeed shortly."""


class UnavailableError(SlotwiseError):
    """SQL or Redis cannot be reached."""
