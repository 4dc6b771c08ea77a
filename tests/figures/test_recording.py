"""An explorer's arguments as plain data."""

import json

import numpy as np
import pandas as pd
import pytest

from logitlab.figures.call import Fitted, Named
from logitlab.figures.recording import decode, encode


def sent(value):
    return decode(json.loads(json.dumps(encode(value), allow_nan=False)))


@pytest.mark.parametrize(
    "value",
    [
        np.array([[0.1, np.nan], [-np.inf, 1 / 3]]).T,
        np.array([3, -1]),
        np.array([True, False]),
        np.array(["කොළඹ", "b"]),
        (np.zeros((0, 2)), [1, 2.5, None, np.inf], {(1, 2): "a", "named": "b"}),
        Named("sigmoid"),
        Fitted("Model", {"b": 0.5}),
    ],
)
def test_data_arrives_unchanged(value):
    assert repr(sent(value)) == repr(value)


def test_a_table_arrives_as_its_columns():
    table = sent(pd.DataFrame({"district": ["Galle", "Kandy"], "cases": [4, 0]}))
    assert {name: column.tolist() for name, column in table.items()} == {
        "district": ["Galle", "Kandy"],
        "cases": [4, 0],
    }


def test_a_function_with_no_name_is_refused():
    with pytest.raises(TypeError, match="defines by name"):
        encode([lambda z: z])
