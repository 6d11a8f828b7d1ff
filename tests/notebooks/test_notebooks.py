import re
from pathlib import Path

import nbformat
import pytest
from jupyter_client import AsyncKernelManager
from jupyter_client.kernelspec import KernelSpecManager
from nbclient import NotebookClient

FOLDER = Path(__file__).parents[2] / "notebooks"
CONCLUSIONS = {
    "dota-evening": r"Each figure rests on \d+ games.*The city\.\*\* .*\d minutes",
    "roster-patch": r"The roster\..*standard deviation.*Zhang Liao\.\*\* .*Zhang Liao",
    "pick-orders": r"came nearest even:\*\* its first picker wins \d+\.\d%",
    "tower-and-city-hp": r"\d+ HP a tower and \d+ for the city.*takes \d+\.\d minutes",
    "xiaoyaoyou-seats": r"Seats\..*\d%.*NPCs\..*\d minutes.*A head start\.\*\* \w",
}
NAMES = sorted({*CONCLUSIONS, *(path.stem for path in FOLDER.glob("*.ipynb"))})


def read(name):
    return nbformat.read(FOLDER / f"{name}.ipynb", as_version=4)


def code_cells(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def execute(notebook, games, folder):
    (size,) = (cell for cell in notebook.cells if "parameters" in cell.metadata.get("tags", ()))
    size.source = f"GAMES = {games}"
    # With no kernel folders, "python3" is this Python, whatever the user has registered.
    kernel = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    NotebookClient(notebook, kernel, startup_timeout=300).execute(cwd=folder, cleanup_kc=True)
    return [output.get("data", {}) for cell in code_cells(notebook) for output in cell.outputs]


@pytest.mark.parametrize("name", NAMES)
def test_a_notebook_is_kept_without_outputs(name):
    for cell in code_cells(read(name)):
        assert (cell.outputs, cell.execution_count) == ([], None)


@pytest.mark.parametrize("name", NAMES)
def test_a_notebook_shows_a_result_a_frame_and_a_figure_and_concludes(name, tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))

    shown = execute(read(name), 200 if name == "roster-patch" else 20, tmp_path)

    pages = [output.get("text/html", "") for output in shown]
    assert any('class="balancesim"' in page for page in pages)
    assert any('class="dataframe"' in page for page in pages)
    assert any("image/png" in output for output in shown)
    assert re.search(CONCLUSIONS[name], shown[-1]["text/markdown"], re.DOTALL)
