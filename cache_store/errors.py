"""The root of the project's exception tree."""


class SlotwiseError(Exception):
    """An error whose message is written for the person who caused it."""
