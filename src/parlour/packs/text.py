"""The encoding of bytes that do not state theirs."""


def encoding_of(content: bytes, encodings: list[str]) -> str:
    """One of these. Decoding may still fail, if the bytes are no text."""
    # Only workers load it. charset-normalizer takes valid UTF-8 with "€5" for Windows-1252.
    from chardet import detect

    found = detect(
        content,
        include_encodings=encodings,
        no_match_encoding=encodings[-1],
        max_bytes=len(content) + 1,
    )
    return found["encoding"] or encodings[0]
