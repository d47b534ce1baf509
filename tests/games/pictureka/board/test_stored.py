"""What is stored of a board: painting its faces again, and taking deleted pictures out of it."""

import pickle
import zlib
from io import BytesIO

import numpy as np
import pytest
from msgspec import msgpack
from msgspec.structs import replace
from PIL import Image

from parlour.engine.chance import Chance
from parlour.engine.simulation import dealt
from parlour.engine.types import Level, Player
from parlour.games.pictureka.board.board import Density, face_file
from parlour.games.pictureka.board.catalogue import art
from parlour.games.pictureka.board.label_maps import decode_labels
from parlour.games.pictureka.board.layout import stencils
from parlour.games.pictureka.board.render.draw import FACE_PIXELS, PAPER, face_webp
from parlour.games.pictureka.board.render.plan import decode_plan, encode_plan
from parlour.games.pictureka.board.secret import decode_board, encode_board
from parlour.games.pictureka.game import PICTUREKA
from parlour.games.pictureka.model.options import Options
from parlour.rooms.play.play import Play
from parlour.rooms.replays.replay import replay_of
from testkit.games.logs import stored_game
from tests.games.pictureka.board.packs import pack_of, picture

MAGENTA, LIME = (255, 0, 255), (0, 255, 0)
COUSINS = [
    picture(f"Zelda {n}", "Zanzibar", file=f"private-{n}.png", colour=MAGENTA, size=(200, 80 + n))
    for n in range(5)
]
PACK = pack_of(*COUSINS, picture("Quentin", file="kept.png", colour=LIME))
GONE = [f"pack:{each.file}" for each in COUSINS]
OPTIONS = Options(
    density=Density.LITTLE, pack="Ours", targets=(GONE[1],), examples=True, cards_to_win=2
)
# They are sent to other processes.
paint, erase = pickle.loads(
    pickle.dumps((PICTUREKA.material.painter.paint, PICTUREKA.material.painter.erase))
)


@pytest.fixture(scope="module")
def made():
    return PICTUREKA.custom_material.prepare(OPTIONS, (), PACK, 3)


@pytest.fixture(scope="module")
def planned(made):
    return replace(made, files={}, parts={})


@pytest.fixture(scope="module")
def unplanned(planned):
    """As it was stored before there were plans."""
    board = decode_board(planned.secret)
    tiles = tuple(
        tuple(replace(face, labels=zlib.compress(decode_labels(face.labels))) for face in both)
        for both in board.tiles
    )
    return replace(planned, secret=msgpack.encode(replace(board, tiles=tiles)), plan=b"")


@pytest.fixture(params=["planned", "unplanned"])
def material(request):
    return request.getfixturevalue(request.param)


def board_of(material):
    return PICTUREKA.unpack(material).board


def faces_with(material, ids):
    return {
        face_file(tile, side): face
        for tile, both in enumerate(board_of(material).tiles)
        for side, face in enumerate(both)
        if any(thing.picture in ids for thing in face.things)
    }


def painted(stored, parts, file):
    plan = decode_plan(stored)
    return paint(encode_plan(replace(plan, faces={file: plan.faces[file]})), parts)[file]


def pixels(webp):
    return np.asarray(Image.open(BytesIO(webp)).convert("RGB"), int)


def shows(webp, colour):
    return (np.abs(pixels(webp) - colour).max(axis=2) < 24).sum() > 100


def card_images(material):
    return {each for card in board_of(material).cards for each in (card.image, *card.examples)}


def in_the_clear(material):
    plan = decode_plan(material.plan) if material.plan else None
    return msgpack.encode((board_of(material), plan))


def test_the_parts_are_the_packs_own_bytes_and_one_catalogue_for_every_board(made):
    own = {f"pack:{each.file}": each.image for each in PACK.pictures}
    installed = art.installed_art()
    shuffled = art.Art(dict(reversed(installed.drawings.items())), installed.odd)
    assert made.parts == {**own, "catalogue": shuffled.as_part()}


def test_an_undrawn_board_has_no_plan():
    undrawn = PICTUREKA.material.prepare("little", 1, False)
    assert (undrawn.plan, undrawn.parts) == (b"", {})


def test_the_faces_are_painted_again_exactly_whatever_is_now_installed(made, monkeypatch):
    monkeypatch.setattr(art, "installed_art", lambda: art.Art({}, {}))
    monkeypatch.setattr(art, "load_odd_pictures", dict)
    monkeypatch.setattr(stencils, "_rows", dict)
    with pytest.raises(art.MissingArtError):
        art.render("owl", 10)
    assert paint(made.plan, made.parts) == made.files


def test_a_plan_from_a_later_release_is_not_guessed_at(made):
    with pytest.raises(ValueError, match="version 2"):
        paint(b"\2" + made.plan[1:], made.parts)


def test_a_secret_is_read_back_whole_and_is_smaller_than_the_plain_form(planned, unplanned):
    board = decode_board(unplanned.secret)
    assert decode_board(encode_board(board)) == board
    # The cards' pictures are compressed already, and their size depends on the seed.
    pictures = sum(map(len, {each for c in board.cards for each in (c.image, *c.examples)}))
    assert len(planned.secret) - pictures < (len(unplanned.secret) - pictures) / 3


def test_a_missing_part_and_an_erased_picture_are_the_same_round_blank(made, planned):
    file, face = next(iter(faces_with(planned, GONE).items()))
    parts = {name: part for name, part in made.parts.items() if name not in GONE}
    blanked = painted(made.plan, parts, file)
    assert shows(made.files[file], MAGENTA)
    assert not shows(blanked, MAGENTA)
    assert painted(erase(planned, GONE).plan, made.parts, file) == blanked
    thing, image = next(each for each in face.things if each.picture in GONE), pixels(blanked)
    assert image[int(thing.y * len(image)), int(thing.x * len(image))].min() > 248


@pytest.mark.parametrize("ids", [GONE, ["pack:"]])
def test_erased_pictures_leave_no_pixels_names_or_categories(material, ids):
    erased = erase(material, ids)
    assert erased.hash == material.hash
    for word in (b"private-", b"Zelda", b"Zanzibar"):
        assert word in in_the_clear(material)
        assert word not in in_the_clear(erased)
    assert sum(shows(each, MAGENTA) for each in card_images(material)) > len(COUSINS)
    assert not any(shows(each, MAGENTA) for each in card_images(erased))
    kept = ids == GONE
    assert any(shows(each, LIME) for each in card_images(erased)) == kept
    assert [word in in_the_clear(erased) for word in (b"kept.png", b"Quentin")] == [kept, kept]


def test_an_erased_silhouette_is_a_disc_and_other_things_are_tapped_as_before(material):
    before = faces_with(material, GONE)
    after = faces_with(erased := erase(material, GONE), [f"pack:./{n}" for n in range(9)])
    assert before.keys() == after.keys()
    for file, face in before.items():
        was, now = decode_labels(face.labels), decode_labels(after[file].labels)
        for label, thing in enumerate(face.things, 1):
            if thing.picture in GONE:
                rows, columns = np.nonzero(now == label)
                assert abs(np.ptp(rows) - np.ptp(columns)) <= 1
                assert after[file].thing_at(thing.x, thing.y, 0) == label - 1
            else:
                assert ((was == label) == (now == label)).all()
    for old, new in zip(board_of(material).cards, board_of(erased).cards, strict=True):
        if not any(each.startswith("pack:") for each in (old.subject, *old.matches)):
            assert replace(new, unknown=old.unknown) == old


def test_a_category_stays_until_its_last_picture_goes(material):
    most = erase(material, GONE[1:])
    assert b"Zanzibar" in in_the_clear(most)
    rest = erase(most, GONE[:1])
    assert b"Zanzibar" not in in_the_clear(rest)
    subjects = [card.subject for card in board_of(rest).cards]
    assert len(set(subjects)) == len(subjects)


def test_erasing_again_or_what_is_not_there_changes_nothing(material):
    assert erase(material, ["pack:other.png", "owl"]) == material
    once = replace(erase(material, ["pack:"]), files={})
    assert erase(once, ["pack:"]) == erase(once, GONE) == once


def test_without_a_plan_each_face_that_showed_one_becomes_plain_paper(planned, unplanned):
    erased = erase(unplanned, GONE[1:2])
    assert (erased.plan, erase(planned, GONE).files) == (b"", {})
    assert erased.files.keys() == faces_with(unplanned, GONE[1:2]).keys()
    paper = face_webp(Image.new("RGB", (FACE_PIXELS, FACE_PIXELS), PAPER))
    assert list(erased.files.values()) == [paper] * 2


def test_a_game_on_an_erased_board_is_restored_and_replayed(material):
    players, chance = [Player(bot=Level.HARD)] * 2, Chance(1)
    blank = PICTUREKA.unpack(material)
    first, match = dealt(PICTUREKA, OPTIONS, players, blank, [Level.HARD] * 2, chance)
    entries = [first, *(entry for entry, _ in match.play_out(chance))]
    before, after = (
        stored_game(PICTUREKA, each, players, entries) for each in (material, erase(material, GONE))
    )
    assert Play.restored(1, after).match.status == Play.restored(1, before).match.status
    assert b"Zelda" in replay_of(1, before)
    assert b"private-" not in replay_of(1, before)
    assert b"Zelda" not in replay_of(1, after)
    assert not any(b"private-" in line.events for line in before.lines)
