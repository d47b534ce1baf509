"""What makes one photo handsomer than another, in points. All of it together is less than one."""

from collections.abc import Sequence

from parlour.games.picture_perfect.photo.camera import START, Camera
from parlour.games.picture_perfect.photo.sight import Look
from parlour.games.picture_perfect.pieces.decorations import STANDING, kind_of
from parlour.games.picture_perfect.pieces.mat import Mat
from parlour.games.picture_perfect.pieces.tableau import Face

PER_FIGURE = 0.03  # more than a covered face costs, as figures break a tie
PER_FACE = 0.016  # that is not seen
PER_DECORATION = 0.002
PER_NUDGE = 0.0004  # a sixteenth of a space
PER_SLIDE, PER_RISE = 0.012, 0.004  # a space from where the camera starts
ORNAMENTS = 2  # a table looks best with so many things standing on it

LOST = 8.0
"""No matter of looks: the shutter refuses. But a search may pass through such a photo."""


def camera_looks(camera: Camera) -> float:
    return -PER_SLIDE * abs(camera.x - START.x) - PER_RISE * abs(camera.y - START.y)


def looks_of(mat: Mat, camera: Camera, sight: Sequence[Look]) -> float:
    decorations = [kind_of(each) for stack in mat.stacks for each in stack.decorations]
    ornaments = min(sum(kind in STANDING for kind in decorations), ORNAMENTS)
    nudges = sum(abs(pose.nudge) for pose in mat.poses) + sum(abs(s.nudge) for s in mat.stacks)
    # Half a face is better than none.
    spoilt = sum(1 + look.face_covered for look in sight if look.face is not Face.SEEN) / 2
    return (
        PER_FIGURE * len(mat.poses)
        - PER_FACE * spoilt
        - PER_DECORATION * (len(decorations) - 2 * ornaments)
        - PER_NUDGE * nudges
        + camera_looks(camera)
    )
