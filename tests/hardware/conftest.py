from contextlib import ExitStack

import pytest

from .harness import watched


@pytest.fixture
def assemble():
    """Makes rigs as `watched` does, and stops them after the test."""
    with ExitStack() as stack:
        yield lambda build="table", **options: stack.enter_context(watched(build, **options))
