import json
import re
from pathlib import Path

import pytest

import balancesim
from programs import program
from refusals import refusal
from simcore.build import COMPILED

SHORT = {"team_size": 2, "tower_hp": 1, "city_hp": 2}
GAMES = {"dota": SHORT, "3v3": {"drafter": "random"}, "xiaoyaoyou": {}}
MARKUP = "</script><img src=x onerror=alert(1)>&amp;"


def film_of(replay):
    page = replay.write("game.html", overwrite=True).read_text("utf-8")
    return json.loads(re.search(r'id="film"[^>]*>(.*?)</script>', page, re.S)[1])


@pytest.mark.parametrize(
    ("preset", "settings"), [*GAMES.items(), ("3v3", {"drafter": "random", "best_of": 3})]
)
def test_the_watched_game_is_the_logged_one(preset, settings):
    replay = balancesim.replay(preset, game=3, set=settings)
    film = film_of(replay)
    lines = iter(line.strip() for line in replay.log)
    assert all(frame["line"] in lines for frame in film["frames"])
    assert film["frames"][-1]["line"] == replay.log[-1].strip()
    chances = [frame["chances"] for frame in film["frames"]]
    assert all(sum(each) == pytest.approx(1, abs=0.02) for each in chances)
    winner = film["sides"][chances[-1].index(max(chances[-1]))]["name"]
    assert winner in replay.log[-1]
    choices = [choice for frame in film["frames"] for choice in frame["choices"]]
    assert len(choices) > 10
    assert all([o["chosen"] for o in choice["options"]].count(True) == 1 for choice in choices)


@pytest.mark.skipif(not COMPILED, reason="too slow uncompiled")
def test_find_picks_games_by_what_happened():
    result = balancesim.run("3v3", set=GAMES["3v3"], games=150, jobs=1)
    games = result.to_polars()
    rounds = {
        kind: games["rounds"][result.replay(find=kind).game]
        for kind in ("shortest", "典型", "longest")
    }
    assert rounds["shortest"] < rounds["典型"] < rounds["longest"]
    comeback = result.replay(find="comeback")
    film = film_of(comeback)
    end = film["frames"][-1]["chances"]
    assert min(frame["chances"][end.index(max(end))] for frame in film["frames"]) < 0.25
    decided = result.replay(find="遗计")
    film = film_of(decided)
    assert "Yiji" in decided.found
    assert "Yiji" in film["frames"][film["start"]]["line"]
    assert "comeback" in refusal(result.replay, find="comebak")


def test_a_battle_shows_both_sides_power_as_the_log_gives_it():
    film = film_of(balancesim.replay("xiaoyaoyou", game=2, lang="zh"))
    counts = [(re.findall(r"双方战力 (.+) 比 (.+)。", x["line"]), x) for x in film["frames"]]
    counts = [(powers[0], frame) for powers, frame in counts if powers]
    assert len(counts) > 5
    for powers, frame in counts:
        pieces = film["areas"][frame["scene"][-1]][3]
        assert [film["pieces"][each]["tag"] for each in pieces] == [f"战力 {x}" for x in powers]


def test_a_page_does_not_replace_someone_elses_file(cli):
    Path("game.html").write_text("my notes")
    assert cli("replay", "xiaoyaoyou", "--to", "game.html").code == 2
    assert Path("game.html").read_text() == "my notes"


@pytest.fixture(scope="module")
def browser():
    chromium = program("chromium", "chromium-browser", "google-chrome")
    from playwright.sync_api import sync_playwright

    quiet = ["--disable-background-networking", "--disable-component-update"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=quiet)


@pytest.fixture
def opened(browser):
    """Opens a replay at a phone's width. Any error, dialog or request fails the test."""
    page, faults = browser.new_page(viewport={"width": 375, "height": 700}, offline=True), []
    page.on("pageerror", faults.append)
    page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
    page.on("request", lambda r: r.url.endswith("/game.html") or faults.append(r.url))

    def open_page(replay):
        film = film_of(replay)
        page.goto(Path("game.html").resolve().as_uri())
        return page, film["frames"]

    yield open_page
    page.close()
    assert faults == []


def place(page):
    return int(re.search(r"(\d+) / \d+", page.inner_text("#when"))[1]) - 1


@pytest.mark.parametrize(
    ("preset", "lang"), [("dota", "zh"), ("3v3", "en"), ("xiaoyaoyou", "zh"), ("xiaoyaoyou", "en")]
)
def test_the_page_steps_jumps_and_fits_a_phone(opened, preset, lang):
    page, frames = opened(balancesim.replay(preset, set=GAMES[preset], lang=lang))
    turns = [at for at, frame in enumerate(frames) if frame["turn"] and at > 2]
    page.click("#next")
    page.keyboard.press("ArrowRight")
    assert (place(page), page.inner_text("#line")) == (2, frames[2]["line"])
    page.click("#nextTurn")
    page.keyboard.press("ArrowDown")
    assert place(page) == turns[1]
    page.keyboard.press("ArrowUp")
    page.click("#previous")
    assert place(page) == turns[0] - 1
    page.click("#chart")
    assert 0.35 < place(page) / len(frames) < 0.6
    assert page.locator("#table meter").count() >= 3
    for _ in range(20):
        assert page.evaluate("document.documentElement.scrollWidth") <= 375
        page.keyboard.press("ArrowRight")
    page.keyboard.press("End")
    assert place(page) == len(frames) - 1
    assert (re.search("[一-鿿]", page.inner_text("body")) is None) == (lang == "en")


def test_the_page_plays_by_itself_and_says_why(opened):
    page, frames = opened(balancesim.replay("xiaoyaoyou"))
    page.clock.install()
    page.clock.pause_at(10**10)
    page.keyboard.press(" ")
    page.clock.run_for(2_000)
    page.click("#play")
    page.clock.run_for(5_000)
    assert place(page) == 3
    while not frames[place(page)]["choices"]:
        page.keyboard.press("ArrowRight")
    assert frames[place(page)]["choices"][0]["why"] in page.inner_text("#choices")


def test_users_text_stays_text_in_the_page(opened):
    renamed = {f"generals.{key}.name_en": MARKUP for key in ("guojia", "zhangfei")}
    settings = SHORT | renamed | {"title": MARKUP}
    replays = (balancesim.replay("dota", game=game, set=settings) for game in range(50))
    page, _ = opened(next(each for each in replays if MARKUP in each.log[-2] + each.log[1]))
    page.keyboard.press("End")
    assert MARKUP in page.title()
    assert MARKUP in page.inner_text("#table")
    assert page.locator("img").count() == 0
