"""A Sanguosha table as an onlooker sees it, hands and all."""

from typing import TYPE_CHECKING

from scenarios.film import Area, Piece, Scene, rows_of
from scenarios.language import tr
from simcore.sanguosha.cards import Card
from simcore.sanguosha.character import Character
from simcore.sanguosha.game import Game

if TYPE_CHECKING:
    from scenarios.modes.sanguosha.narration import Narrator


def table_scene(game: Game, names: "Narrator") -> Scene:
    areas = []
    for side, title in enumerate(names.sides.values()):
        own = [each for each in game.characters if each.side == side and each is not game.house]
        areas.append(Area(title, side, tuple(_piece(game, each, names) for each in own)))
    neutral = [each for each in game.objectives if each.side not in range(len(areas))]
    piles = tr("Draw pile {}, discards {}", len(game.draw_pile), len(game.discard_pile))
    middle = Area(tr("The table"), None, tuple(_piece(game, e, names) for e in neutral), piles)
    return (*areas, middle)


def _piece(game: Game, who: Character, names: "Narrator") -> Piece:
    def faces(cards: list[Card]) -> list[str]:
        return [names.card_face(card.label()) for card in cards]

    if who.is_objective:
        stands = who.alive or who.in_reserve
        name = names.objective_name(who.name, who.general.id)
        return Piece(name, "", max(who.hp, 0) * stands, who.max_hp, "" if stands else "out")
    name, seat = names.generals.get(who.general.id, ""), names.seats[who.name]
    if not who.alive:
        back = game.outcome.rounds + game.mode.rounds_away(game, who)
        note = tr("Back in round {}", back) if game.mode.has_return() else tr("Dead")
        return Piece(name, seat, 0, who.max_hp, "out", note if name else "")
    states = [tr("Face down")] * who.face_down + [tr("Chained")] * who.chained
    states += [f"{mark} ×{count}" for mark, count in who.marks.items() if count]
    rows = rows_of(
        (tr("Skills"), [names.skills.label(skill.id)(names.lang) for skill in who.skills]),
        (tr("Hand"), faces(who.hand)),
        (tr("Equipment"), faces(who.equipment)),
        (tr("To judge"), [names.cards.label(play.card_id())(names.lang) for play in who.delayed]),
        (tr("Set aside"), faces([each.card for each in who.stacked])),
    )
    is_acting = who is game.current
    note = tr(", ").join(states)
    return Piece(name, seat, who.hp, who.max_hp, "acting" if is_acting else "", note, rows)
