import pytest

from logitlab import set_language


@pytest.fixture(autouse=True)
def english():
    set_language("en")
