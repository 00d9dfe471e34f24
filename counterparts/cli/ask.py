"""The installed `ask`: the sandbox client, which runs the world itself where no service is named."""

import os

from counterparts import client


def main() -> int:
    if os.environ.get("ASK_URL") or os.environ.get("ASK_TOKEN"):
        return client.main()
    return client.main(request=_request_locally)


def _request_locally(path: str, body: dict[str, str] | None) -> object:
    from counterparts.cli.local import request  # heavy, so only once it is needed

    return request(path, body)
