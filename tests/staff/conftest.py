import pytest

from tests.staff.evenings import stock


@pytest.fixture
def staff(table):
    return table.staff()


@pytest.fixture(scope="session")
def good_backup(tmp_path_factory):
    """The bytes of a backup with a finished game, and one that is still being played."""
    return stock(tmp_path_factory.mktemp("stock"))
