"""How well routing does on the labelled worlds in benchmarks/worlds.

    python benchmarks/routing.py [WORLD...] [--no-cues] [--misses] [--embedding-model NAME]

docs/routing.md says what each measure is.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import yaml

from counterparts.router.catalogue import Catalogue
from counterparts.router.embedding.embedder import Embedder, load_embedder
from counterparts.router.keyless.english import load_english
from counterparts.router.lang import load_language
from counterparts.router.router import Router
from counterparts.spec.person import Person
from counterparts.spec.world_files import read_world
from counterparts.types.finding import Finding, Turn

WORLDS = Path(__file__).parent / "worlds"
HELD_OUT = ("school", "carehome")
MEASURES = ("drawn", "belief", "leak", "generic", "unknown", "compound", "followup", "wanted", "excess")
BAD = ("leak", "generic", "unknown", "excess")

Probes = dict[str, Any]
Result = tuple[str, bool, str]  # the measure, whether the case counts towards it, and the case


def load(world: str) -> tuple[Person, Probes]:
    folder = WORLDS / world if (WORLDS / world).is_dir() else Path(world)
    file = min((folder / "probes").glob("*.yaml"))
    return read_world(folder).people[file.stem], yaml.load(file.read_bytes(), yaml.BaseLoader)


def router_for(person: Person, embedder: Embedder, *, cues: bool) -> Router:
    cued = person.cues if cues else {}
    catalogue = Catalogue(
        person.memories, person.records, cued, load_language("en"), opening=person.card.opening
    )
    return Router(catalogue, embedder, load_english())


def fair_sources(case: Probes) -> set[str]:
    return {*filter(None, [case.get("source")]), *case.get("also", ()), *case.get("wants", ())}


class Routed:
    def __init__(self, router: Router, *messages: str) -> None:
        turns: list[Turn] = []
        for message in messages:
            turns.append(Turn(message, "", router.route(message, turns)))
        self.findings: tuple[Finding, ...] = turns[-1].findings
        self.sources = {source for finding in self.findings for source in finding.sources}
        self.records = {source for source in self.sources if source.startswith("record:")}
        self.case = f"{' / '.join(messages)[:150]!r} drew {sorted(self.sources)}"

    def holds(self, expected: list[str]) -> bool:
        said = [belief.says for finding in self.findings for belief in finding.beliefs]
        read = [f"{each.heading} {each.text}" for finding in self.findings for each in finding.excerpts]
        text = " ".join(" ".join(said + read).casefold().split())
        return all(" ".join(value.casefold().split()) in text for value in expected)

    def gives(self, fact: Probes) -> bool:
        return bool(self.sources & fair_sources(fact)) and self.holds(fact.get("expect", []))


def results(router: Router, probes: Probes) -> Iterator[Result]:
    facts = {fact["id"]: fact for fact in probes["facts"]}
    for fact in facts.values():
        for question in fact["questions"]:
            reply = Routed(router, question)
            leaked = bool(reply.records - fair_sources(fact))
            case = f"{reply.case}, for {fact['source']}"
            if fact["source"].startswith("memory:"):
                yield "belief", reply.gives(fact) and not leaked, case
            else:
                yield "drawn", reply.gives(fact), case
            yield "leak", leaked, case
    for message in probes.get("generic", ()):
        reply = Routed(router, message)
        yield "generic", bool(reply.records), reply.case
    for unknown in probes.get("unknown", ()):
        reply = Routed(router, unknown["question"])
        yield "unknown", bool(reply.records - fair_sources(unknown)), reply.case
    for compound in probes.get("compound", ()):
        reply = Routed(router, compound["message"])
        yield from (
            ("compound", reply.gives(facts[name]), f"{name}: {reply.case}") for name in compound["facts"]
        )
    for followup in probes.get("followups", ()):
        reply = Routed(router, *followup["messages"])
        yield "followup", reply.holds(followup["expect"]), reply.case
    for interview in probes.get("interviews", ()):
        reply, opening = Routed(router, interview["message"]), repr(interview["message"][:50])
        yield from (("wanted", name in reply.records, f"{name}: {opening}") for name in interview["wants"])
        yield from (
            ("excess", r not in fair_sources(interview), f"{r}: {opening}") for r in sorted(reply.records)
        )


def row(name: str, found: list[Result]) -> str:
    counts: dict[str, list[bool]] = defaultdict(list)
    for measure, hit, _ in found:
        counts[measure].append(hit)
    cells = [f"{sum(hits) / len(hits):.1%} of {len(hits)}" if (hits := counts[m]) else "" for m in MEASURES]
    return f"| {' | '.join([name, *cells])} |"


def report(worlds: list[str], route: Callable[[str], list[Result]], *, misses: bool = False) -> None:
    print(f"| world | {' | '.join(MEASURES)} |\n|{'---|' * (len(MEASURES) + 1)}")
    for world in worlds:
        found = route(world)
        print(row(Path(world).name, found), flush=True)
        for measure, hit, case in found if misses else ():
            if hit == (measure in BAD):
                print(f"  {measure}: {case}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("worlds", nargs="*", default=HELD_OUT, help="names, or folders")
    parser.add_argument("--no-cues", action="store_true")
    parser.add_argument("--misses", action="store_true", help="print each case that went wrong")
    parser.add_argument("--embedding-model")
    args = parser.parse_args()
    embedder = load_embedder(args.embedding_model)

    def route(world: str) -> list[Result]:
        person, probes = load(world)
        return list(results(router_for(person, embedder, cues=not args.no_cues), probes))

    report(args.worlds, route, misses=args.misses)


if __name__ == "__main__":
    main()
