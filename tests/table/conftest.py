import pytest


@pytest.fixture
def powers(table):
    return table.start(seats=7).skip_to_powers()


@pytest.fixture
def all_found(powers):
    """Seats 1, 2 and 3 hold keys 0, 1 and 2."""
    for key, seat in enumerate((1, 2, 3)):
        powers.hand_key(key, to=seat)
    return powers
