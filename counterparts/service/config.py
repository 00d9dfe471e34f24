"""What a service is started with. Workers get it as JSON."""

import re
from dataclasses import dataclass, field

from counterparts.errors import SettingsError
from counterparts.settings import Settings

MAX_LIFETIME = 10 * 365 * 86400  # seconds
_TOKEN = re.compile(r"[!-~]{1,512}")


@dataclass(frozen=True, kw_only=True)
class ServiceConfig:
    worlds: tuple[str, ...]
    settings: Settings
    admin_token: str = field(repr=False)
    episode_token: str | None = field(default=None, repr=False)  # a sidecar's one episode
    task: bool = False
    request: str | None = None  # the version of the task's request
    episode_lifetime: float | None = None  # seconds
    rate_limit: int | None = None  # requests a minute for one episode's token
    log_requests: bool = False

    def __post_init__(self) -> None:
        for name, token in (("admin", self.admin_token), ("episode", self.episode_token)):
            if token is not None and not _TOKEN.fullmatch(token):
                raise SettingsError(f"the {name} token must be 1 to 512 ASCII characters with no space")
        if self.episode_token == self.admin_token:
            raise SettingsError(
                "the episode token must differ from the admin token, since the agent holds it"
            )
        if self.episode_token and len(self.worlds) != 1:
            raise SettingsError("an episode token starts one episode, so name one world with it")
        if self.request and not self.task:
            raise SettingsError("--request picks a version of a task's request, so it needs --task")
        if self.episode_lifetime is not None and not 0 < self.episode_lifetime <= MAX_LIFETIME:
            raise SettingsError("--episode-lifetime must be more than 0 seconds and at most ten years")
