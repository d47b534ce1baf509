"""Small changes to a mat or a camera, of the kind that a player tries."""

from collections.abc import Sequence

from parlour.engine.chance import Chance
from parlour.games.picture_perfect.model.actions import Snap
from parlour.games.picture_perfect.photo.camera import HIGHEST, LOWEST, SLIDE, Camera
from parlour.games.picture_perfect.photo.kit import Kit
from parlour.games.picture_perfect.photo.sight import lost_in, sight_of
from parlour.games.picture_perfect.pieces.cast import Figure
from parlour.games.picture_perfect.pieces.decorations import LOW, Decoration, kind_of
from parlour.games.picture_perfect.pieces.mat import FURTHEST_NUDGE, HIGHEST_STACK, Mat, Pose, Stack
from parlour.games.picture_perfect.pieces.spaces import SPACES, TABLE


def valid_snap(kit: Kit, mat: Mat, camera: Camera) -> Snap:
    return Snap(mat.without(lost_in(sight_of(kit, mat, camera))), camera)


def any_camera(chance: Chance) -> Camera:
    return Camera(
        round(chance.uniform(-SLIDE, SLIDE), 2), round(chance.uniform(LOWEST, HIGHEST), 2)
    )


def within_reach(x: float, y: float) -> Camera:
    return Camera(round(min(max(x, -SLIDE), SLIDE), 2), round(min(max(y, LOWEST), HIGHEST), 2))


def moved(mat: Mat, figures: Sequence[Figure], chance: Chance) -> Mat:
    """One figure goes to some space, changing places with whoever is there; or leaves the mat."""
    figure, space = chance.pick(figures), chance.pick((*SPACES, None))
    origin = next((pose.space for pose in mat.poses if pose.figure == figure), None)
    poses = [Pose(figure, space)] if space else []
    for pose in mat.poses:
        if pose.figure != figure and pose.space != space:
            poses.append(pose)
        elif pose.figure != figure and origin:
            poses.append(Pose(pose.figure, origin))
    return Mat(tuple(poses), mat.stacks)


def restacked(mat: Mat, owned: Sequence[Decoration], chance: Chance) -> Mat:
    """One spot of the table gets a new stack, taken from other stacks if need be; or is cleared."""
    spot = chance.pick(TABLE)
    pile = chance.shuffled(owned)
    low = [each for each in pile if kind_of(each) in LOW][: chance.between(0, HIGHEST_STACK - 1)]
    top = [each for each in pile if kind_of(each) not in LOW][:1]
    decorations = (*low, *top) if chance.happens(0.85) else ()
    stacks = [stack for stack in mat.without(decorations).stacks if stack.spot != spot]
    if decorations:
        stacks.append(Stack(spot, decorations, chance.between(-FURTHEST_NUDGE, FURTHEST_NUDGE)))
    return Mat(mat.poses, tuple(stacks))
