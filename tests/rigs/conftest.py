from contextlib import ExitStack
from itertools import count

import pytest

from tests.rigs.tables import MockTable, WiredTable


@pytest.fixture
def set_out(tmp_path, open_table):
    """Sets out tables of either kind. `open_table` fails a test in which an error was logged."""
    folders = (tmp_path / f"rig-{number}" for number in count())
    with ExitStack() as tables:
        yield lambda kind, build, **more: tables.enter_context(kind(next(folders), build, **more))


@pytest.fixture
def wired(set_out):
    """Makes a table with real drivers over the chip models."""
    return lambda build="table", **options: set_out(WiredTable, build, **options)


@pytest.fixture(params=[MockTable, WiredTable], ids=["mock", "wired"])
def either(request, set_out):
    """Runs a test twice: on mock drivers, and on real drivers over the chip models."""
    return lambda build="table", **options: set_out(request.param, build, **options)
