import pytest

from tests.fuzz.worst import REFUSED


@pytest.mark.parametrize("name", REFUSED)
def test_input_past_a_limit_is_refused(name):
    read, make, words = REFUSED[name]
    with pytest.raises(ValueError, match=words) as refusal:
        read(make())
    assert len(str(refusal.value)) < 1000
