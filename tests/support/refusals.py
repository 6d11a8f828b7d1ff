import pytest

from scenarios.errors import InputError


def refusal(function, *arguments, **keywords):
    """The message with which the call is refused."""
    with pytest.raises(InputError) as caught:
        function(*arguments, **keywords)
    return str(caught.value)
