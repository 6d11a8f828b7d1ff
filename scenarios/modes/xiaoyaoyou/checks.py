"""Why a Xiaoyaoyou scenario cannot be played."""

from scenarios.content.rows import shipped_rows
from scenarios.content.tables import words_in
from scenarios.content.texts import TEXT
from scenarios.errors import InputError, Problem, collecting, suggestion
from scenarios.files.values import as_int
from scenarios.language import tr
from scenarios.limits import MAX_CARDS
from scenarios.modes.xiaoyaoyou import words
from scenarios.modes.xiaoyaoyou.content import dealable, npc_rows, people
from scenarios.modes.xiaoyaoyou.rules import XiaoyaoyouSchema
from scenarios.modes.xiaoyaoyou.tables import CARDS, CHARACTERS, EVENTS, MONSTERS, in_play
from scenarios.modes.xiaoyaoyou.texts import SKILLS, skill_trees
from scenarios.scenario import Row, Scenario
from scenarios.wording.tree import YOU, node, nodes


def skills_that(verb: str, scenario: Scenario) -> set[str]:
    """Those whose texts have their own owner do this."""
    step = node(verb, who=YOU)
    return {skill for skill, tree in skill_trees(scenario).items() if step in nodes(tree)}


def problems_in(scenario: Scenario) -> list[Problem]:
    problems = _deal_problems(scenario) + _deck_problems(scenario) + _character_problems(scenario)
    for row in scenario.content[CARDS.id]:
        with collecting(problems, key=f"cards.{row['id']}.effect"):
            _check_card(row)
    known = [str(row["id"]) for row in shipped_rows(EVENTS)]
    for row in scenario.content[EVENTS.id]:
        if (event := str(row["id"])) not in known and not row.get(TEXT.id):
            problems.append(
                Problem(
                    tr("unknown event ({}); a new one needs a text", suggestion(event, known)),
                    f"events.{event}",
                )
            )
    return problems


def _deal_problems(scenario: Scenario) -> list[Problem]:
    rules = XiaoyaoyouSchema.of(scenario)
    dealt = [as_int(scenario.rule("characters_dealt", side.id)) for side in words.SIDES]
    pool, npcs = len(dealable(scenario)), len(npc_rows(scenario))
    problems = []
    if min(dealt) < rules.characters_kept:
        message = tr("a player keeps {} characters; deal at least that many", rules.characters_kept)
        problems.append(Problem(message, "characters_dealt"))
    if sum(dealt) > pool:
        most = pool // len(dealt)
        mend = tr("deal up to {} each, or add", most) if most >= rules.characters_kept else "add"
        message = tr(
            "the deal needs {} characters and this level has {}; {} characters",
            sum(dealt),
            pool,
            mend,
        )
        problems.append(Problem(message, "characters_dealt"))
    if rules.npcs > npcs:
        problems.append(
            Problem(tr("there are {} NPC cards; give 0 to {}", npcs, npcs), "npc_count")
        )
    return problems


def _deck_problems(scenario: Scenario) -> list[Problem]:
    problems = []
    marked = "" if XiaoyaoyouSchema.of(scenario).advanced else tr(" with the beginner mark")
    if not in_play(scenario, MONSTERS):
        problems.append(Problem(tr("no monster is in play; add one{}", marked), MONSTERS.id))
    dealt = sum(as_int(scenario.rule("starting_cards", side.id)) for side in words.SIDES)
    cards = sum(as_int(row["count"]) for row in in_play(scenario, CARDS))
    if cards <= dealt:
        message = tr(
            "the opening hands and the first draw need {} cards and the deck has {}{}; add "
            "cards, or lower starting_cards",
            dealt + 1,
            cards,
            marked,
        )
        problems.append(Problem(message, "deck"))
    for table in (MONSTERS, CARDS):
        if (size := sum(as_int(row["count"]) for row in in_play(scenario, table))) > MAX_CARDS:
            problems.append(
                Problem(tr("that is {:,} cards; keep to {:,}", size, MAX_CARDS), table.id)
            )
    return problems


def _character_problems(scenario: Scenario) -> list[Problem]:
    rows = scenario.content[CHARACTERS.id]
    is_shipped = all(
        scenario.content[each.id] == shipped_rows(each) for each in (CHARACTERS, MONSTERS)
    )
    if is_shipped and SKILLS.id not in scenario.content:
        return []
    names = people(scenario)
    origins = {row["id"] for row in rows if not row["form_of"]}
    changed: set[str] = set()
    problems: list[Problem] = []
    for row in rows:
        with collecting(problems, key=f"characters.{row['id']}.admirers"):
            for name in words_in(row, "admirers"):
                names.resolve(name)
        if row["form_of"]:
            with collecting(problems, key=f"characters.{row['id']}.form_of"):
                origin = names.resolve(str(row["form_of"]))
                if origin not in origins or origin in changed:
                    raise InputError(
                        tr("{} will not do; name a character with no other form", origin)
                    )
                changed.add(origin)
    transforming, bursting = skills_that("transform", scenario), skills_that("burst", scenario)
    for row in rows:
        for skill in sorted(bursting.intersection(words_in(row, "skills"))):
            message = tr("{} discards the pet that has it, so it is no character's skill", skill)
            problems.append(Problem(message, f"characters.{row['id']}.skills"))
        skills = sorted(transforming.intersection(words_in(row, "skills")))
        if skills and row["id"] in origins and row["id"] not in changed:
            message = tr(
                "{} needs a second form; add a row whose form_of is {}", skills[0], row["id"]
            )
            problems.append(Problem(message, f"characters.{row['id']}.skills"))
    return problems


def _check_card(row: Row) -> None:
    worn = row["type"] in ("weapon", "armour")
    if worn:
        fitting = [name.id for name in words.in_group("equipment")]
    else:
        fitting = [str(each["id"]) for each in shipped_rows(CARDS) if each["type"] == row["type"]]
    if row["effect"] not in fitting and not (worn and not row["effect"]):
        raise InputError(
            tr("a card of type {} can have the effect {}", row["type"], ", ".join(fitting))
        )
