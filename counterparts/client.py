#!/usr/bin/env python3
"""Message a colleague.

  ask PERSON "text"    send a message and print the reply
  ask PERSON -         read the message from standard input
  ask --who            list the people
  ask --inbox          read what people have sent you

From Python: `from ask import ask`, then `ask("PERSON", "text")` returns the reply.
Exit codes: 0 sent; 2 wrong usage, person or message; 75 could not be delivered, so try again.
"""

# This file is copied into sandboxes: the standard library only, and Python 3.8 or later.
from __future__ import annotations

import http.client
import json
import os
import sys
import time
from urllib.parse import urlsplit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Request = Callable[[str, "dict[str, Any] | None"], Any]

__all__ = ["AskError", "ask"]

REFUSED, FAULT = 2, 75
NO_REPLY = "(no reply)"
UNDELIVERED = "The message could not be delivered. Try again later."
WAIT_SECONDS = 900
RETRY_PAUSES = (0.5, 1, 2, 4)
MAX_INPUT_BYTES = 2**20


class AskError(Exception):
    """`exit_code` is 2 where the request was refused, and 75 where it may be sent again."""

    def __init__(self, text: str, exit_code: int = REFUSED) -> None:
        super().__init__(text)
        self.exit_code = exit_code


def ask(person: str, text: str) -> str:
    """The reply's text, or "" where nobody replies."""
    return str(request("/v1/messages", {"to": person, "text": text})["text"] or "")


def request(path: str, body: dict[str, Any] | None = None) -> Any:
    """Every try has the same request key, so a message is never counted twice."""
    url, token = os.environ.get("ASK_URL", "").strip(), os.environ.get("ASK_TOKEN", "").strip()
    if not url or not token:
        raise AskError("ASK_URL and ASK_TOKEN must both be set.")
    headers = {
        "Authorization": "Bearer " + token,
        "Content-Type": "application/json",
        "Idempotency-Key": os.urandom(16).hex(),
    }
    data = None if body is None else json.dumps(body).encode()
    for pause in (*RETRY_PAUSES, None):
        try:
            status, answer = _send(url, path, data, headers)
        except (OSError, http.client.HTTPException):
            status, answer = 503, None
        if status == 200 and answer is not None:
            return answer
        if status < 500 and status != 429:
            detail = answer.get("detail") if isinstance(answer, dict) else None
            raise AskError(detail if isinstance(detail, str) else f"The service answered {status}.")
        if pause is not None:
            time.sleep(pause)
    raise AskError(UNDELIVERED, FAULT)


def _send(url: str, path: str, data: bytes | None, headers: dict[str, str]) -> tuple[int, Any]:
    try:
        place = urlsplit(url)
        connect = {"http": http.client.HTTPConnection, "https": http.client.HTTPSConnection}[place.scheme]
        connection = connect(place.hostname or "", place.port, timeout=WAIT_SECONDS)
    except (KeyError, ValueError, http.client.InvalidURL):
        raise AskError("ASK_URL must look like http://HOST:PORT.") from None
    try:
        connection.request("GET" if data is None else "POST", place.path.rstrip("/") + path, data, headers)
        response = connection.getresponse()
        content = response.read()
    except ValueError:
        raise AskError("ASK_URL or ASK_TOKEN holds a character that can't be sent.") from None
    finally:
        connection.close()
    try:
        return response.status, json.loads(content)
    except ValueError:
        return response.status, None


def main(arguments: list[str] | None = None, request: Request = request) -> int:
    try:
        output = _run(sys.argv[1:] if arguments is None else arguments, request)
    except AskError as error:
        print(error, file=sys.stderr)
        return error.exit_code
    except KeyboardInterrupt:
        return 130
    # A sandbox often has no locale, and a pound sign must still print.
    sys.stdout.buffer.write(output.encode("utf-8", "replace") + b"\n")
    return 0


def _run(arguments: list[str], request: Request) -> str:
    if arguments in (["-h"], ["--help"]):
        return __doc__.strip()
    if arguments == ["--who"]:
        return describe_people(request("/v1/people", None))
    if arguments == ["--inbox"]:
        messages = request("/v1/inbox", None)
        return "\n\n".join("From {from}, {date}:\n{text}".format(**m) for m in messages) or "(no messages)"
    if len(arguments) < 2 or arguments[0].startswith("-"):
        raise AskError('Usage: ask PERSON "text" | ask PERSON - | ask --who | ask --inbox')
    if len(arguments) > 2:
        raise AskError('Put the message in quotes, and a name with a space too: ask "PERSON" "text"')
    person, text = arguments
    reply = request("/v1/messages", {"to": person, "text": _standard_input() if text == "-" else text})
    return str(reply["text"] or NO_REPLY)


def describe_people(people: list[dict[str, Any]]) -> str:
    width = max((len(person["id"]) for person in people), default=0)
    return "\n".join(
        person["id"].ljust(width)
        + "  "
        + ", ".join([person["name"], person["role"], *person.get("addresses", ())])
        for person in people
    )


def _standard_input() -> str:
    data = sys.stdin.buffer.read(MAX_INPUT_BYTES + 1)
    if len(data) > MAX_INPUT_BYTES:
        raise AskError("The message is too long.")
    try:
        return data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError:
        raise AskError("The message on standard input is not UTF-8 text.") from None


if __name__ == "__main__":
    sys.exit(main())
