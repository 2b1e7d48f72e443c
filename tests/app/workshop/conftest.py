import pytest

from tests.app.workshop.editing import LEVEL, WAVES


@pytest.fixture
def mod(tmp_path):
    for folder, text in (("levels", LEVEL), ("waves", WAVES)):
        (tmp_path / "mod" / folder).mkdir(parents=True)
        (tmp_path / "mod" / folder / "lane.yaml").write_text(text)
    return tmp_path / "mod"
