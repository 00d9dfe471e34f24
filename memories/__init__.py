"""What a person believes."""

from dataclasses import dataclass, field
from pathlib import Path

from counterparts.errors import Problem, raise_any
from counterparts.period import Period
from counterparts.yaml_file import read_yaml, schema_named

__all__: list[str] = []


@dataclass(frozen=True)
class Memory:
    """One belief in the person's own words. It may be wrong, and nothing here says so."""

    id: str
    says: str
    sure: bool = True
    period: Period = field(default_factory=Period)

    @property
    def source(self) -> str:
        return f"memory:{self.id}"


def read_memories(path: Path) -> tuple[Memory, ...]:
    file = read_yaml(path, schema_named("memories"))
    memories: dict[str, Memory] = {}
    problems: list[Problem] = []
    for index, line in enumerate(file.data):
        memory = Memory(line["id"], line["says"].strip(), line.get("sure", True), Period.of(line))
        if memory.id in memories:
            problems.append(file.problem(f"the id `{memory.id}` is used twice", index, "id"))
        if memory.period.backwards:
            problems.append(file.problem("`ends` is before `starts`", index, "ends"))
        memories[memory.id] = memory
    raise_any(problems)
    return tuple(memories.values())
