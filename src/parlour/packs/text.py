"""The encoding of bytes that do not state theirs."""

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]


def encoding_of(content: bytes, unicode: list[str], code_page: str) -> str:
    """One of `unicode`, or else the code page. A few words cannot tell one page from another."""
    # The server never loads it. charset-normalizer takes valid UTF-8 with "€5" for Windows-1252.
    from chardet import detect

    found = detect(
        content,
        compat_names=False,
        include_encodings=[*unicode, code_page],
        empty_input_encoding=unicode[0],
        no_match_encoding=code_page,
        max_bytes=len(content) + 1,
    )
    return found["encoding"] or code_page
