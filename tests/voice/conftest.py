import shutil

import pytest


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """The whole PATH: the real espeak-ng, and whatever a test adds. No real card is reached."""
    folder = tmp_path / "bin"
    folder.mkdir()
    for program in ("espeak-ng", "cat"):
        (folder / program).symlink_to(shutil.which(program))
    monkeypatch.setenv("PATH", str(folder))
    return folder
