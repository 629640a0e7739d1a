"""Files that gzip has packed. The limit on size holds for what they unpack to."""

from io import BytesIO

from ..errors import InputError
from .limits import COMMAND, Limits

GZIP = b"\x1f\x8b"
_PIECE = 2**23
_WHAT = "Unpacked, this file"


def unpacked(content: bytes, limits: Limits = COMMAND) -> bytes:
    """Anything else is given back as it is."""
    if not content.startswith(GZIP):
        return content
    import gzip
    import zlib

    source, whole = BytesIO(content), BytesIO()
    try:
        with gzip.open(source) as file:
            opening = len(file.read(_PIECE))
            if opening * len(content) > limits.size * source.tell():
                # At this rate it is too large. Its last bytes state its size; if they lie, count without keeping.
                limits.check_size(int.from_bytes(content[-4:], "little"), _WHAT)
                limits.check_size(file.seek(limits.size + 1), _WHAT)
            file.seek(0)
            while whole.write(file.read(_PIECE)):
                limits.check_size(whole.tell(), _WHAT)
    except (OSError, EOFError, zlib.error) as error:
        raise InputError("This gzip file is damaged or cut short. Copy or pack it again.") from error
    return whole.getvalue()
