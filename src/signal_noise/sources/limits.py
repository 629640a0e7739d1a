"""How much may be read. Past a limit the refusal is quick, and points to the way on."""

from typing import NamedTuple

from ..errors import InputError

MAX_COLUMNS = 5000
AGGREGATE = "count the rows with GROUP BY where they are stored, and give the result with its count column (--count)"


class Limits(NamedTuple):
    megabytes: int
    rows: int
    way_on: str

    @property
    def size(self) -> int:
        return self.megabytes * 10**6

    def check_size(self, size: int, what: str = "This file") -> None:
        if size > self.size:
            raise InputError(f"{what} is over the limit of {self.megabytes:,} MB. To go on, {self.way_on}.")

    def check_rows(self, rows: int) -> None:
        if rows > self.rows:
            raise InputError(f"This file is over the limit of {self.rows:,} rows. To go on, {self.way_on}.")


COMMAND = Limits(2000, 50_000_000, AGGREGATE)
PAGE = Limits(300, 10_000_000, f"use the signal-noise command, or {AGGREGATE}")


def check_columns(columns: int) -> None:
    if columns > MAX_COLUMNS:
        raise InputError(
            f"This file is over the limit of {MAX_COLUMNS:,} columns. Keep one row for each case, and only the "
            "columns with the truth and the model’s output."
        )
