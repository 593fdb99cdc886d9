"""JSON Schema for the annotations that `tables/view_shape.py` uses.

Pydantic would do this, but before Python 3.12 it refuses the standard library's `TypedDict`.
"""

from collections.abc import Sequence
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from zeronine.core.json_object import Json

_PLAIN = {
    str: "string",
    int: "integer",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    dict: "object",
}


def schema_of(shape: Any) -> Json:
    origin, parts = get_origin(shape), get_args(shape)
    if is_typeddict(shape):
        fields = {key: schema_of(part) for key, part in get_type_hints(shape).items()}
        required = [key for key in fields if key in shape.__required_keys__]
        name = shape.__name__
        return {"title": name, "type": "object", "properties": fields, "required": required}
    if origin is Sequence:
        return {"type": "array", "items": schema_of(parts[0])}
    if origin in (Union, UnionType):
        return {"anyOf": [schema_of(part) for part in parts]}
    if origin is Literal:
        return {"enum": list(parts)}
    return {"type": _PLAIN[origin or shape]}
