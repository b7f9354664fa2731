import pytest

from tests.support.hall import open_hall


@pytest.fixture
def new_hall(stack, tmp_path):
    return lambda **options: stack.enter_async_context(open_hall(tmp_path / "data", **options))


@pytest.fixture
async def hall(new_hall):
    return await new_hall(pace=0)
