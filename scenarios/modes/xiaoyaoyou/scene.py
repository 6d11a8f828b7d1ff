"""A Xiaoyaoyou table as an onlooker sees it, hands and all."""

from typing import TYPE_CHECKING

from scenarios.film import Area, Piece, Scene, rows_of
from scenarios.language import tr
from simcore.xiaoyaoyou.game import Game
from simcore.xiaoyaoyou.seats import NO_ONE, Character, Player

if TYPE_CHECKING:
    from scenarios.modes.xiaoyaoyou.narration import Narrator


def table_scene(game: Game, names: "Narrator") -> Scene:
    left = tr("Monster deck {}", len(game.monster_deck))
    middle = Area(tr("The battle"), None, _battle(game, names), left)
    return (*(_seat(game, player, names) for player in game.players), middle)


def _seat(game: Game, player: Player, names: "Narrator") -> Area:
    hand = rows_of((tr("Hand"), [names.cards[card.id] for card in player.hand]))
    pieces = [_character(game, each, names) for each in player.characters if not each.is_pet]
    pieces += [Piece("", rows=hand)] * bool(hand)
    notes = [tr("Score {}", player.score), *[tr("Tapped")] * player.tapped]
    return Area(names.seats[player.name()], player.seat, tuple(pieces), tr(", ").join(notes))


def _character(game: Game, who: Character, names: "Narrator") -> Piece:
    name = names.characters[who.hero.id]
    if not who.alive:
        return Piece(name, "", 0, who.max_hp, "out", tr("Dead"))
    rows = rows_of(
        (tr("Equipment"), [names.cards[card.id] for card in who.equipment]),
        (tr("Pets"), [names.monsters[each.id] for each in who.pets]),
        ("NPC", [names.characters[each.hero.id] for each in who.npcs]),
    )
    figures = tr("Power {}, hit {}", who.power, who.hit)
    is_acting = who.player is game.current
    return Piece(name, "", who.hp, who.max_hp, "acting" if is_acting else "", figures, rows)


def _battle(game: Game, names: "Narrator") -> tuple[Piece, ...]:
    battle = game.battle
    if not battle.is_under_way():
        return ()

    def fighter(who: Character) -> list[str]:
        return [] if who is NO_ONE else [names.characters[who.hero.id]]

    def power(counted: int) -> str:
        return tr("Power {}", counted) if battle.attack or battle.defence else ""

    monsters = [battle.monster, *[battle.second] * (battle.second.number >= 0)]
    flipped = [tr("{} (power {})", names.monsters[each.id], each.power) for each in monsters]
    attackers = rows_of(
        (tr("Trigger"), fighter(battle.trigger)), (tr("Supporter"), fighter(battle.supporter))
    )
    defenders = rows_of((tr("Monster"), flipped), (tr("Hinderer"), fighter(battle.hinderer)))
    return (
        Piece(tr("The trigger's side"), power(battle.attack), rows=attackers),
        Piece(tr("The monster's side"), power(battle.defence), rows=defenders),
    )
