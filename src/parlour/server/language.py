"""Which of Parlour's languages a browser asks for."""

from starlette.requests import HTTPConnection

from parlour.engine.messages import SINGULAR


def accepted_language(request: HTTPConnection) -> str:
    """Browsers list them in order of preference."""
    tags = request.headers.get("accept-language", "").lower().split(",")
    languages = (tag.split(";")[0].split("-")[0].strip() for tag in tags)
    return next((each for each in languages if each in SINGULAR), "en")
