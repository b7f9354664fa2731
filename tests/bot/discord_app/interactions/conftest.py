import pytest

from tests.support.hall import open_hall


@pytest.fixture
def new_club(stack, tmp_path):
    return lambda **options: stack.enter_async_context(open_hall(tmp_path / "data", **options))


@pytest.fixture
async def club(new_club):
    return await new_club(pace=0)
