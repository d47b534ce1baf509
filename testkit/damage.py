"""A file as a failed copy leaves it."""

from hypothesis import strategies as st

DIRECTORY = 200  # bytes at a zip's end, which no checksum covers


@st.composite
def damaged(draw, content):
    """Cut short, with a piece missing, or with one byte changed."""
    last = len(content) - 1
    at = draw(st.integers(max(0, last - DIRECTORY), last) | st.integers(0, last))
    changed = bytes([content[at] ^ draw(st.integers(1, 255))])
    rest = draw(st.sampled_from([changed + content[at + 1 :], content[at + 20 :], b""]))
    return content[:at] + rest
