import os
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def require(found, reason):
    """Skip a test whose program is missing on a newcomer's machine; in CI that is a failure."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    return found


def write_files(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder
