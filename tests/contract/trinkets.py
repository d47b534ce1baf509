"""Trinkets, for the contract."""

from msgspec.structs import replace

from parlour.engine.types import Move
from tests.contract.adapter import Adapter
from tests.games.trinkets.game import Lay, Options, Skip


def offered(view, now, chance):
    if view.may_lay:
        yield Move(view.seat, Lay(chance.pick(view.may_lay)), now)
        yield Move(view.seat, Skip(), now)


def trinkets_to_come(state, chance):
    trinkets = state.trinkets[:1] + chance.shuffled(state.trinkets[1:])
    return replace(state, trinkets=trinkets), lambda viewer: True


def coins_face_down(state, chance):
    return replace(state, laid=tuple(coin and 99 for coin in state.laid)), lambda viewer: True


def a_coin_is_spent_on_each_trinket(dealt, state):
    return all(len(purse) == len(state.trinkets) for purse in state.purses)


ADAPTER = Adapter(
    options=[Options(), Options(seconds=3)],
    shared_devices=False,
    offered=offered,
    actions=lambda chance: [Lay(chance.between(0, 6)), Skip()],
    secrets=[trinkets_to_come, coins_face_down],
    invariants=[a_coin_is_spent_on_each_trinket],
)
