from parlour.engine.chance import Chance


def draws(chance):
    return [chance.between(0, 10**9) for _ in range(3)]


def test_one_seed_gives_one_run_of_luck():
    assert draws(Chance(7)) == draws(Chance(7)) != draws(Chance(8))


def test_a_seed_of_zero_is_a_seed():
    assert draws(Chance(0)) == draws(Chance(0))
    assert draws(Chance(0).fork("deal")) == draws(Chance(0).fork("deal"))


def test_without_a_seed_nothing_repeats():
    chance = Chance()
    assert draws(Chance()) != draws(Chance())
    assert draws(chance.fork("deal")) != draws(chance.fork("deal"))


def test_a_fork_depends_on_the_seed_and_the_purpose_but_not_on_earlier_draws():
    used = Chance(7)
    used.seed()
    assert draws(used.fork("bid", 1)) == draws(Chance(7).fork("bid", 1))
    assert draws(used.fork("bid", 1)) != draws(used.fork("bid", 2))
    assert draws(used.fork("bid", 1)) != draws(Chance(8).fork("bid", 1))


def test_between_includes_both_ends():
    chance = Chance(0)
    assert {chance.between(1, 3) for _ in range(50)} == {1, 2, 3}


def test_a_shuffle_keeps_every_card_and_leaves_the_original_alone():
    deck = list(range(20))
    shuffled = Chance(0).shuffled(deck)
    assert sorted(shuffled) == deck != list(shuffled)
