"""Mistakes that people make. Each carries one sentence for the person who made it."""


class UserError(Exception):
    """The base of them all. A command prints it and exits; a route answers with it."""


class Malformed(UserError):
    """The request or file cannot be understood."""


class IllegalAction(UserError):
    """The request is understood, but the rules forbid it now."""


class NotAllowed(UserError):
    """The request is for someone else to make."""


class NotFound(UserError):
    """The request names something that this rig does not have."""


class TooMany(UserError):
    """A limit of rate or number has been reached."""


def require(condition: object, refusal: str) -> None:
    if not condition:
        raise IllegalAction(refusal)
