import pytest

from parlour.engine.material import Material

FILES = {"a.webp": b"front", "b.webp": b"back"}


def test_the_hash_does_not_depend_on_the_order_of_the_files():
    backwards = dict(reversed(FILES.items()))
    assert Material.of(b"board", FILES).hash == Material.of(b"board", backwards).hash


@pytest.mark.parametrize(
    ("secret", "files"),
    [
        (b"other", FILES),
        (b"board", {**FILES, "b.webp": b"other"}),
        (b"board", {"a.webp": b"front", "c.webp": b"back"}),
    ],
)
def test_any_change_gives_another_hash(secret, files):
    assert Material.of(secret, files).hash != Material.of(b"board", FILES).hash
