"""What an operator can say about a table whose contents leave it open."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, field_validator

XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

DateOrder = Literal["dmy", "mdy", "ymd"]
DecimalMark = Literal["point", "comma"]


class TableOptions(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    date_order: DateOrder | None = None
    decimal: DecimalMark | None = None
    encoding: str = "utf-8"
    sheet: str | None = None
    header_line: int | None = Field(None, ge=1)
    force: bool = False
    """Take a table that looks empty or cut off."""

    @field_validator("encoding")
    @classmethod
    def _is_known(cls, name: str) -> str:
        try:
            "a".encode(name)
        except (LookupError, ValueError):
            raise ValueError(f"{name!r} is not a text encoding") from None
        return name
