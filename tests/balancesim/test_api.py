import ast
import pkgutil
from importlib import import_module, resources
from pathlib import Path

import pytest

import balancesim
from balancesim.store.run import StoredRun
from balancesim.studies import STUDIES


@pytest.fixture
def result():
    return balancesim.sweep("dice.toml", {"goal": range(10, 31, 10)}, games=80, jobs=1)


def test_the_public_names_are_there_typed_and_documented():
    assert set(STUDIES) < set(balancesim.__all__)
    assert all(getattr(balancesim, name).__doc__ for name in balancesim.__all__)
    assert resources.files("balancesim").joinpath("py.typed").is_file()
    with pytest.raises(AttributeError):
        _ = balancesim.nothing


def test_every_submodule_says_that_it_is_internal():
    for module in pkgutil.walk_packages(balancesim.__path__, "balancesim."):
        if module.name != "balancesim.plugin":
            source = Path(import_module(module.name).__file__).read_text(encoding="utf-8")
            assert "Internal" in ast.get_docstring(ast.parse(source)), module.name


def test_a_result_gives_frames_findings_and_figures(result):
    assert result.to_polars().height == result.scan_games().collect().height == 240
    assert result.to_pandas("points")["goal"].tolist() == [10, 20, 30]
    assert result.findings() == result.json()["findings"] != result.findings("zh")
    assert all(figure.axes for figure in result.figures().values())
    assert "<table" in result._repr_html_()
    assert result.findings()[0][:30] in str(result)


def test_a_result_outlives_a_change_of_directory(result, monkeypatch):
    monkeypatch.chdir(result.folder / "shards")
    assert result.to_polars().height == 240


def test_the_stored_command_repeats_a_study_started_from_python(cli):
    result = balancesim.sweep(
        Path("dice.toml"),
        {"goal": range(4, 13, 4), "head_start": [0, 5]},
        where="goal>head_start",
        set={"motto": "a b", "mascots": 2},
        games=1e2,
        seed=2**63 - 1,
        margin=0.1,
        jobs=1,
    )
    again = cli(*StoredRun.open(result.folder).manifest.command, "--jobs", 1, "--json").json()
    assert len(again["points"]) == 5
    assert again == result.json() | {"out": again["out"]}


def test_a_misspelt_option_is_refused():
    with pytest.raises(balancesim.InputError, match="did you mean games"):
        balancesim.run("dice.toml", game=5)


def test_the_example_in_the_docs_runs(capsys):
    page = (Path(__file__).parents[2] / "docs" / "python.md").read_text(encoding="utf-8")
    example = page.split("```python\n")[1].split("```")[0]
    names = {}
    exec(example.replace("games=200", "games=2").replace("games=400", "games=4"), names)
    assert names["larger"].to_polars().height == 8
    assert names["result"].findings()[0] in capsys.readouterr().out
    assert Path("towers.pdf").stat().st_size
