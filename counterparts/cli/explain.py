"""`counterparts explain`: how a message is split and routed, and why."""

from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from counterparts.router.finding import Finding


def render_findings(findings: Sequence[Finding]) -> RenderableType:
    """Each question with its kind, what it drew, the rule that decided, and the candidates."""
    parts: list[RenderableType] = []
    for number, finding in enumerate(findings, 1):
        rows = Table.grid(padding=(0, 2))
        rows.add_column(style="dim", no_wrap=True)
        rows.add_column(overflow="fold")
        rows.add_row("   kind", Text(finding.kind))
        rows.add_row("   outcome", Text(" ".join([finding.outcome.value, *finding.sources]), "green"))
        rows.add_row("   rule", Text(finding.rule))
        for place, candidate in enumerate(finding.candidates):
            style = "bold" if candidate.source in finding.sources else ""
            line = Text(f"{candidate.score:5.2f}  {candidate.source}", style)
            rows.add_row("" if place else "   candidates", line)
        parts += [Text(f"{number}. {finding.question}", "bold"), rows]
    return Group(*parts)
