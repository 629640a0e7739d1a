"""Yes-or-no columns as bytes of 1 and 0, combined a whole column at a time."""

from collections.abc import Iterator


def inverse(mask: bytes) -> bytes:
    return mask.translate(b"\1" + bytes(255))


def both(first: bytes, second: bytes) -> bytes:
    return (int.from_bytes(first) & int.from_bytes(second)).to_bytes(len(first))


def differing(first: bytes, second: bytes) -> bytes:
    return (int.from_bytes(first) ^ int.from_bytes(second)).to_bytes(len(first))


def rows(mask: bytes) -> Iterator[int]:
    row = -1
    while (row := mask.find(1, row + 1)) >= 0:
        yield row
