"""The `Preferences` port as plain values, which a host loads before a request and keeps after."""

from collections.abc import Mapping


class LoadedPreferences:
    def __init__(self, values: Mapping[str, str] | None = None) -> None:
        self.values = dict(values or {})

    def get(self, name: str) -> str:
        return self.values.get(name, "")

    def set(self, name: str, text: str) -> None:
        self.values[name] = text
