"""Files events into the state. Nothing here is a rule, so stored games outlast rule changes."""

from msgspec.structs import replace

from parlour.engine.types import Millis, Player, Seat
from parlour.games.pictureka.board.cards import Colour
from parlour.games.pictureka.model import events as e
from parlour.games.pictureka.model.deeds import deeds_after
from parlour.games.pictureka.model.misses import tallied, with_first
from parlour.games.pictureka.model.options import without_files
from parlour.games.pictureka.model.sketchbook import SKETCH_EVENTS, is_blank, with_sketch_event
from parlour.games.pictureka.model.state import (
    Appealing,
    Bidding,
    Briefing,
    Countdown,
    Drawing,
    Feat,
    Phase,
    Racing,
    Rearranging,
    Rolling,
    Run,
    Search,
    Searching,
    Settling,
    State,
    Verdict,
    Voting,
)

MISSES = (e.Missed, e.MissedAlong)


def evolve(state: State, event: e.Event) -> State:
    if type(event) in MISSES:  # most events are, and they change nothing else
        return replace(state, phase=_within_phase(state.phase, event))
    if isinstance(event, e.TappedUnknown):
        return _with_unknown(state, event)
    if isinstance(event, e.CardsWithdrawn):
        return _without_cards(state, event)
    if isinstance(event, SKETCH_EVENTS):
        return with_sketch_event(state, event)
    phase, deeds = _phase_after(state.phase, event), deeds_after(state, event)
    return replace(_table_after(state, event), phase=phase, deeds=deeds)


def _with_unknown(state: State, tap: e.TappedUnknown) -> State:
    if not isinstance(state.phase, Searching):
        return state
    search = replace(state.phase.search, unknown=(*state.phase.search.unknown, tap))
    if state.is_searcher(search, tap.seat):
        search = replace(search, refused_to={**search.refused_to, tap.spot: tap.seat})
    return replace(state, phase=replace(state.phase, search=search))


def _without_cards(state: State, event: e.CardsWithdrawn) -> State:
    decks = {
        colour: tuple(card for card in deck if card not in event.cards)
        for colour, deck in state.decks.items()
    }
    withdrawn = (*state.withdrawn, *event.cards)
    return replace(state, decks=decks, withdrawn=withdrawn, programme=event.programme)


def _table_after(state: State, event: e.Event) -> State:
    match event:
        case e.Dealt(_, options, players, sides, layout, decks, programme, sand):
            return replace(
                state,
                options=without_files(options),  # older logs name them
                players=players,
                sides=sides,
                layout=layout,
                decks=decks,
                won=((),) * len(sides),
                objects_found=(0,) * len(players),
                found_along=(0,) * len(players),
                programme=programme,
                run=Run(sand, sand) if sand else None,
            )
        case e.TurnBegan(roller):
            return replace(state, turn=state.turn + 1, roller=roller)
        case e.CardDrawn(rolls, card):
            colour = state.board.cards[card].colour
            decks = {**state.decks, colour: tuple([c for c in state.decks[colour] if c != card])}
            sketches = tuple(replace(s, played=s.played or s.card == card) for s in state.sketches)
            die = rolls[-1] if rolls else None
            return replace(state, drawn=card, decks=decks, die=die, sketches=sketches)
        case e.TilesMoved(layout=layout):
            return replace(state, layout=layout)
        case e.MissionShown(target=target, needs=()) if (
            state.card.colour is Colour.GREEN and not state.run
        ):
            return replace(state, die=target)
        case e.AppealAccepted(seat, voters=0):
            used = (*state.honour_used, state.side_of(seat))
            return replace(_credited(state, seat), honour_used=used)
        case e.Found(seat) | e.AppealAccepted(seat):
            return _credited(state, seat)
        case e.FoundAlong(seat):
            return replace(state, found_along=_one_more(state.found_along, seat))
        case e.SandSaved(left) if state.run:
            return replace(state, run=replace(state.run, left=left))
        case e.CardWon(side):
            return _with_feats(_holding(state, side, (*state.won[side], state.drawn)), side)
        case e.CardShared(sides):
            for side in sides:
                state = _holding(state, side, (*state.won[side], state.drawn))
            return _with_feats(state, sides[0])
        case e.ArtistScored(side):
            return _holding(state, side, (*state.won[side], state.drawn))
        case e.Joined(player, side):
            return _with_latecomer(state, player, side)
        case e.CardReturned():
            return replace(_under_deck(state, state.drawn), lost=state.lost + 1)
        case e.CardForfeited(side, card):
            held = state.won[side]  # a drawing's card can be won twice
            kept = tuple(c for i, c in enumerate(held) if c != card or card in held[i + 1 :])
            return _under_deck(_holding(state, side, kept), card)
    return state


def _holding(state: State, side: e.Side, cards: tuple[e.CardId, ...]) -> State:
    return replace(state, won=(*state.won[:side], cards, *state.won[side + 1 :]))


def _with_latecomer(state: State, player: Player, side: e.Side) -> State:
    if side == len(state.sides):
        state = replace(state, sides=(*state.sides, ()), won=(*state.won, ()))
    seats = (*state.sides[side], len(state.players))
    return replace(
        state,
        players=(*state.players, player),
        sides=(*state.sides[:side], seats, *state.sides[side + 1 :]),
        objects_found=(*state.objects_found, 0),
        found_along=(*state.found_along, 0),
    )


def _under_deck(state: State, card: e.CardId) -> State:
    colour = state.board.cards[card].colour
    if card in (*state.decks[colour], *state.withdrawn) or is_blank(state.board.cards[card]):
        return state
    return replace(state, decks={**state.decks, colour: (*state.decks[colour], card)})


def _credited(state: State, seat: int) -> State:
    return replace(state, objects_found=_one_more(state.objects_found, seat))


def _one_more(counts: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return (*counts[:seat], counts[seat] + 1, *counts[seat + 1 :])


def _with_feats(state: State, winner: e.Side) -> State:
    match state.phase:
        case Racing(leader=e.Claimed(seat, _, reaction)):
            return _with_quick_find(_credited(state, seat), seat, reaction)
        case Searching(search, began) if state.card.colour is Colour.BLUE:
            return _with_quick_find(state, search.finds[0].seat, search.finds[0].at - began)
        case Searching(search) | Voting(search) if (
            state.card.colour is Colour.RED and not state.run
        ):
            if search.target > (state.boldest_bid.amount if state.boldest_bid else 0):
                feat = Feat(state.sides[winner], search.target, state.drawn)
                return replace(state, boldest_bid=feat)
    return state


def _with_quick_find(state: State, seat: Seat, took: Millis) -> State:
    if state.quickest_find and state.quickest_find.amount <= took:
        return state
    return replace(state, quickest_find=Feat((seat,), took, state.drawn))


def _phase_after(phase: Phase, event: e.Event) -> Phase:
    match event:
        case e.TurnBegan():
            return Rolling()
        case e.CardDrawn(rolls, _, until):
            return Drawing(rolls, until)
        case e.SymbolShown():
            return Rearranging()
        case e.TilesMoved(places, _, until):
            return Settling(places, until)
        case e.BiddingOpened(stakes, until):
            return Bidding((), stakes, until)
        case e.MissionShown(side, target, until, needs, bids):
            return Briefing(Search(side, target, needs=needs, bids=bids), until)
        case e.CountdownBegan(until):
            return Countdown(until)
        case e.RaceBegan(at, hints_at, opens, early):
            return Racing(at, hints_at, opens=opens, opened=at, early_hints_at=early)
        case e.CardWon(side, until):
            claim = phase.leader if isinstance(phase, Racing) else None
            return Verdict(until, _search_in(phase), claim, winner=side)
        case e.CardShared(sides, until):
            return Verdict(until, _search_in(phase), winner=sides[0], shared_by=sides)
        case e.CardReturned(why, missed, until):
            wrong = phase.first_misses if isinstance(phase, Racing) else {}
            lost = Verdict(until, _search_in(phase), loss=why, missed=missed, first_misses=wrong)
            return replace(lost, appealed=phase.spots) if isinstance(phase, Voting) else lost
        case e.GameEnded():
            return event
    return _within_phase(phase, event)


def _within_phase(phase: Phase, event: e.Event) -> Phase:
    return _race_after(phase, event) if isinstance(phase, Racing) else _mission_after(phase, event)


def _search_in(phase: Phase) -> Search | None:
    return phase.search if isinstance(phase, Searching | Appealing | Voting) else None


def _mission_after(phase: Phase, event: e.Event) -> Phase:
    match phase, event:
        case Searching(search), e.AppealOffered(until):
            return Appealing(search, until)
        case Searching() as searching, e.LastCall(until):
            return replace(searching, until=until, last_call=True)
        case Searching() as searching, e.SidesHinted(hints, next_at):
            return replace(searching, hints=hints, next_hints_at=next_at)
        case Searching(search) as searching, _:
            return replace(searching, search=_search_after(search, event))
        case Bidding(bids) as bidding, e.BidMade() as bid:
            return replace(bidding, bids=(*bids, bid))
        case Briefing(search), e.SandTurned(at, until):
            return Searching(search, at, until)
        case Appealing(search), e.Appealed(spots, voters, until):
            return Voting(search, spots, voters, until)
        case Voting() as voting, e.Voted() as vote:
            return replace(voting, votes=(*voting.votes, vote))
        case Voting(search) as voting, e.AppealAccepted(seat, spot, at=at):
            finds = (*search.finds, e.Found(seat, spot, at))
            return replace(voting, search=replace(search, finds=finds))
        case Verdict() as verdict, e.CardForfeited(card=card):
            return replace(verdict, forfeit=card)
    return phase


def _search_after(search: Search, event: e.Event) -> Search:
    match event:
        case e.MissedAlong(miss):
            return replace(
                search,
                misses_along=tallied(search.misses_along, miss),
                first_misses=with_first(search.first_misses, miss),
            )
        case e.Missed(seat, spot):
            return replace(
                search,
                misses=tallied(search.misses, event),
                refused_to={**search.refused_to, spot: seat} if spot else search.refused_to,
                first_misses=with_first(search.first_misses, event),
            )
        case e.FoundAlong():
            return replace(search, along=(*search.along, event))
        case e.Found():
            return replace(search, finds=(*search.finds, event))
    return search


def _race_after(race: Racing, event: e.Event) -> Racing:
    match event:
        case e.Missed(seat):
            return replace(
                _unbuzzed(race, seat),
                misses=tallied(race.misses, event),
                first_misses=with_first(race.first_misses, event),
            )
        case e.RaceOpened(at):
            return replace(race, opened=at)
        case e.HintGiven(places, early=True):
            return replace(race, early_hinted=places, early_hints_at=race.early_hints_at[1:])
        case e.HintGiven(places):
            return replace(race, hinted=places, hints_at=race.hints_at[1:])
        case e.Buzzed():
            return replace(race, buzzes=(*race.buzzes, event))
        case e.Claimed(seat):
            return replace(_unbuzzed(race, seat), claims=(*race.claims, event))
        case e.GaveUp(seat):
            return replace(race, given_up=(*race.given_up, seat))
    return race


def _unbuzzed(race: Racing, seat: int) -> Racing:
    if not race.buzzes:
        return race
    return replace(race, buzzes=tuple(buzz for buzz in race.buzzes if buzz.seat != seat))
