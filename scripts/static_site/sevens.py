"""Bytes as text for an HTML page, at seven bits to a character where base64 has six.

The page's parser leaves every ASCII character of a script element as it is, but for three: NUL,
a carriage return, and a "<" that may end the element. Each of those is written as the character
128 above it. A line feed needs no care: if a copy gains carriage returns, the parser drops them.
`fromSevens` in `offline/static/files.js` reads it back.
"""

_MOVED = {code: code + 128 for code in b"\0\r<"}


def to_sevens(content: bytes) -> str:
    """Padded with zeros, so the reader must know the size."""
    padded = content + bytes(-len(content) % 7)
    groups = (int.from_bytes(padded[start : start + 7]) for start in range(0, len(padded), 7))
    codes = bytes(group >> shift & 127 for group in groups for shift in range(49, -1, -7))
    return codes.decode("ascii").translate(_MOVED)
