"""The last stage of the search, through the real camera: choose a draft, mend it, and tidy it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice

from msgspec.structs import replace

from parlour.games.picture_perfect.model.actions import Snap
from parlour.games.picture_perfect.photo.sight import lost_in, sight_of
from parlour.games.picture_perfect.pieces.decorations import STANDING, Decoration, kind_of
from parlour.games.picture_perfect.pieces.mat import Mat, Stack
from parlour.games.picture_perfect.pieces.spaces import SPACES, TABLE, Space
from parlour.games.picture_perfect.pieces.tableau import Face, Tableau
from parlour.games.picture_perfect.scoring.scoring import score
from parlour.games.picture_perfect.solver.brief import Brief
from parlour.games.picture_perfect.solver.drafts import NUDGES
from parlour.games.picture_perfect.solver.fast_score import FastScore
from parlour.games.picture_perfect.solver.looks import looks_of
from parlour.games.picture_perfect.solver.moves import valid_snap, within_reach

CHOOSING = 0.1  # the most of the looks that go on drafts, each of which costs as much as five
CAMERA_STEPS = (0.2, 0.06)
FALLING_SHORT = 0.2  # points, by which a draft may differ from its promise in looks alone


class Finishing:
    def __init__(self, brief: Brief, fast_score: FastScore) -> None:
        self._brief, self._fast_score = brief, fast_score
        self._envelopes = {letter.guest: letter.envelope for letter in brief.letters}
        self._valuables = {guest for guest, held in self._envelopes.items() if held.valuables}
        self._certain = len(self._envelopes) == len(brief.guests) and not brief.belief.vips

    def merit(self, snap: Snap) -> float:
        """Of the photo that the shutter would accept: without whoever is lost."""
        mat, sight = snap.mat, sight_of(self._brief.kit, snap.mat, snap.camera)
        if lost := lost_in(sight):
            return self.merit(Snap(mat.without(lost), snap.camera))
        faces = {look.figure: look.face for look in sight}
        return self._points(mat.spaces, faces) + looks_of(mat, snap.camera, sight)

    def _points(self, spaces: dict[str, Space], faces: dict[str, Face]) -> float:
        if not self._certain:
            return self._fast_score.of(spaces, faces)
        photo = Tableau(spaces, faces, self._valuables, bool(self._brief.thieves))
        return score(photo, self._envelopes).total

    def chosen(self, drafts: Iterable[tuple[Snap, float]]) -> Snap:
        """The drafts come with their promised merits, best first."""
        merits: dict[Snap, float] = {}
        for snap, promise in islice(drafts, 1 + int(CHOOSING * self._brief.effort.finishing)):
            if merits and max(merits.values()) > promise - FALLING_SHORT:
                break
            merits[snap] = self.merit(snap)
        return max(merits, key=merits.__getitem__)

    def finished(self, snap: Snap) -> Snap:
        """Goes round the mat, keeping each touch that helps, until none does."""
        touches: tuple[Callable[[Snap], Iterator[Snap]], ...] = (
            *(partial(_thinned, spot) for spot in TABLE),
            *(partial(_nudged, place) for place in (*TABLE, *SPACES)),
            _reframed,
            partial(_adorned, self._brief.owned),
        )
        merit, looks, before = self.merit(snap), self._brief.effort.finishing, None
        while snap != before:
            before = snap
            for touch in touches:
                for tried in islice(touch(snap), looks):
                    looks -= 1
                    if (worth := self.merit(tried)) > merit + 1e-9:
                        snap, merit = tried, worth
                        break
        return valid_snap(self._brief.kit, snap.mat, snap.camera)


def _thinned(spot: Space, snap: Snap) -> Iterator[Snap]:
    for stack in snap.mat.stacks:
        if stack.spot == spot:
            pile = stack.decorations
            for gone in dict.fromkeys((pile, pile[:-1], *zip(pile))):
                if gone:
                    yield Snap(snap.mat.without(gone), snap.camera)


def _nudged(place: Space, snap: Snap) -> Iterator[Snap]:
    """The straightest first."""
    for nudge in sorted(NUDGES, key=abs):
        mat = Mat(
            tuple(replace(p, nudge=nudge) if p.space == place else p for p in snap.mat.poses),
            tuple(replace(s, nudge=nudge) if s.spot == place else s for s in snap.mat.stacks),
        )
        if mat != snap.mat:
            yield Snap(mat, snap.camera)


def _reframed(snap: Snap) -> Iterator[Snap]:
    x, y = snap.camera.x, snap.camera.y
    for step in CAMERA_STEPS:
        for across, up in ((step, 0), (-step, 0), (0, step), (0, -step)):
            yield Snap(snap.mat, within_reach(x + across, y + up))


def _adorned(owned: Sequence[Decoration], snap: Snap) -> Iterator[Snap]:
    stacks = snap.mat.stacks
    used = {each for stack in stacks for each in stack.decorations}
    spare = [each for each in owned if kind_of(each) in STANDING and each not in used]
    for spot in ("C1", "B1", "D1"):
        # Not right in front of another stack.
        if all(stack.spot[0] != spot[0] for stack in stacks):
            for each in sorted(spare, key=lambda each: kind_of(each) != "cake"):
                yield Snap(Mat(snap.mat.poses, (*stacks, Stack(spot, (each,)))), snap.camera)
