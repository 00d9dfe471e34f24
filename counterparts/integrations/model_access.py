"""What another process needs in order to call the voice and the reader."""

import re
from collections.abc import Sequence
from typing import Any

from counterparts.errors import SettingsError
from counterparts.settings import Settings


def key_names(settings: Settings, given: Sequence[str] = ()) -> list[str]:
    """The variables that hold the models' keys: those given, or else PROVIDER_API_KEY for each model."""
    for name in given:
        # The name is left out of the error, since it may be the key itself.
        if not re.fullmatch(r"[A-Z_][A-Z0-9_]*", name):
            raise SettingsError("a key is given by its variable's name, such as OPENAI_API_KEY")
    if given:
        return sorted(set(given))
    names = set()
    for model in {settings.voice, settings.reader or "plain"} - {"plain"}:
        if not (provider := re.match(r"([A-Za-z]\w*)/", model)):
            raise SettingsError(f"write `{model}` as PROVIDER/MODEL, or name its key's variable")
        names.add(f"{provider[1].upper()}_API_KEY")
    return sorted(names)


def portable_settings(settings: Settings) -> dict[str, Any]:
    """Those that are set, and can be written into files that get passed around."""
    values = settings.model_dump(exclude_defaults=True, exclude={"store", "embedding_model", "replay_only"})
    for name in ("api_base", "reader_api_base"):
        if re.search("[@?]", values.get(name, "")):
            raise SettingsError(f"`{name}` holds a password or a query, which would be written to the export")
    return values
