"""Ordinary speech that has a number in it and states no figure."""

import re

from counterparts.guards.scan import Scan

_FEW = r"(?:one|two|three|four|five|ten|a couple of|a|an|half a|[125]|10)"
_IDIOMS = re.compile(
    rf"""\b(?:
    (?:give\ (?:me|us)|gimme|hang\ on|hold\ on|bear\ with\ me(?:\ for)?|(?:have\ you|you've|only)\ got|back\ in|spare)
        ,?\ (?:just\ )?{_FEW}(?:\ (?:sec(?:ond)?|min(?:ute)?|moment|tick|mo)s?\b|(?=\ ?[.,!?]|$))
    |(?:one|two|1|2|half\ a)\ (?:secs?|ticks?|moments?|mo|shakes)|one\ (?:second|minute)(?=\ ?[.,!?—-]|\ please|\ while|$)
    |(?:one|two|three|four)\ (?:(?:more|other|last|quick|small|main|final|separate|different)\ )?
        (?:things?|thoughts?|questions?|caveats?|notes?|reasons?|bits?|ways?|points?(?!\ (?:\d|one|two|three|four|five|six|seven|eight|nine|zero|oh)))
    |one\ or\ two|(?:a\ )?(?:thing|day|word|minute)\ or\ two|(?:the|us|you|those|these)\ two(?=\ of\b|\ ?[.,!?;]|\ (?:are|were|don't|do))
    |(?:of|between)\ the\ two(?=\ [a-z]|\ ?[.,!?])(?!\ (?:hundred|thousand|million))|nil\ by|two\ and\ two|(?:in|of)\ two\ minds|my\ two\ (?:cents|pence|penn\w+)|two\ birds|(?:back\ to\ )?square\ one
    |(?:from|since)\ day\ one|one\ day(?=,?\ (?:I|we|you|it|they|maybe|soon)\b)|one\ of\ th[eo]se\ days
    |one[ -](?:on|to|by)[ -]one|1[:-]1|1-2-1|one-off|at\ sixes\ and\ sevens|cloud\ nine|ten\ to\ one(?=\ (?:it|he|she|they))
    |nine\ times\ out\ of\ ten|six\ of\ one|half\ a\ dozen\ of\ the\ other|high[ -]five|two[ -]way|catch-22|eleventh\ hour
    |thanks\ a\ million|(?:a|one)\ (?:million|thousand|hundred)\ (?:thanks|apologies|things|and\ one\ things|times|miles\ (?:away|off))
    |million[ -]dollar\ question|one\ in\ a\ million
    |(?:not\ )?(?:100\ ?%|(?:a\ |one\ )?hundred\ per\ ?cent)(?=\ (?:sure|certain|agree|positive|confident|right|honest))
    |(?<=not\ )(?:100\ ?%|a\ hundred\ per\ ?cent)(?=\ ?[.,]|\ on)
    |third[ -]part(?:y|ies)|third\ time\ lucky|second[ -](?:hand|opinion|thoughts?|guess\w*|look|nature)
    |first[ -](?:thing|aid|hand|name|place|off|of\ all|time|things\ first)|sixth\ sense|a\ second
    |(?:think|thought|ask|asked)\ twice|once\ or\ twice
    |half\ (?:the\ (?:time|battle|story|fun)|a\ (?:mind|chance)|asleep|awake|of\ it|term|right)|half-(?!an?\b|dozen|hour|day|price|past)[a-z]+
    |(?:not|better|other|first|second)\ half|too\ \w+\ by\ half|call\ it\ a\ day|in\ a\ (?:second|minute)|a\ grand\ (?:job|idea|day|total)
    |(?:what|quite|been)\ a\ (?:day|week|month|year)|zero\ (?:idea|clue|chance|interest\ in)
    )(?!\w)""",
    re.I | re.X,
)
_LIST_MARKER = re.compile(
    r"(?:(?<![^\n]) ?(?:[#>-]{1,6} )?|(?<=[\w.:;,?!] ))(?:(?:step|question|q|point|item) ?)?\(?(\d\d?)(?:[.):]|\.\)) (?=\S)",
    re.I,
)


def idioms(scan: Scan) -> list[tuple[int, int]]:
    """Where the source has a set phrase such as "give me a second"."""
    return [scan.origin(*match.span()) for match in _IDIOMS.finditer(scan.text)]


def drop_list_numbers(scan: Scan) -> None:
    """Turn the numbers of a list into bullets. They must count up, so "14. That's all" keeps its figure."""
    markers = list(_LIST_MARKER.finditer(scan.text))
    numbers = [int(marker[1]) for marker in markers]
    edits, last = [], 0
    for i, marker in enumerate(markers):
        opens_line = marker.start() == 0 or scan.text[marker.start() - 1] == "\n"
        follows = last > 0 and numbers[i] == last + 1
        leads = numbers[i] + 1 in numbers[i + 1 : i + 4]
        after_pause = scan.text[marker.start() - 2 : marker.start() - 1] in (".", ":", ";", "!", "?", ",")
        in_place = opens_line or after_pause or ")" in marker[0]
        starts = (numbers[i] == 1 and (leads or opens_line)) or (opens_line and leads)
        # "3. März" is a date.
        if in_place and (follows or starts) and (follows or leads or scan.language == "en"):
            edits.append((marker.start(), marker.end(), "• "))
            last = numbers[i]
    scan.rewrite(edits)
