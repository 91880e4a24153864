import pytest

from . import Bench, FakeClock


@pytest.fixture
def bench(request):
    """The `table` build on a fake clock, or the one that an indirect parameter names."""
    with Bench(getattr(request, "param", "table"), FakeClock()) as bench:
        yield bench
