"""The base of everything that is authored or recorded."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, StringConstraints


class Data(BaseModel):
    """Immutable, and strict about unknown keys, so that a misspelt rule is never ignored."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


# Lower case, because a model does not promise to keep the capitals of an enum.
Id = Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9_-]*$", max_length=64)]
Title = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=4000)]
