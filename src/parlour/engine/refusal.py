"""Saying no, and why."""


class Refusal(Exception):
    """Something that may not be done. The code is for programs, the reason for people."""

    def __init__(self, code: str, reason: str) -> None:
        super().__init__(code, reason)
        self.code = code
        self.reason = reason

    def __str__(self) -> str:
        return self.reason
