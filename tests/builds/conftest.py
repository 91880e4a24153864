import pytest
from click.testing import CliRunner

from tabletop.cli import main
from tabletop.hardware.build import build_path


@pytest.fixture
def tabletop():
    """Runs the command. Any exception but a tidy exit fails the test."""
    return lambda *words: CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)


@pytest.fixture
def saved(tmp_path):
    """Saves text or bytes as rig.toml."""

    def save(content):
        path = tmp_path / "rig.toml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


@pytest.fixture
def edited(saved):
    """Saves a copy of a shipped build with one piece of text replaced."""

    def edit(name, old, new):
        text = build_path(name).read_text(encoding="utf-8")
        assert text.count(old) == 1
        return saved(text.replace(old, new))

    return edit
