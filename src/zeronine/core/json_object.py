"""The type of a JSON object, as it is stored or sent."""

from typing import Any

Json = dict[str, Any]
