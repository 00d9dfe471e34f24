"""What the wording of a question asks for: a look-up, a figure, an opinion, or none of them."""

from dataclasses import dataclass

from counterparts.router.language import Language


@dataclass(frozen=True)
class Wording:
    look_up: bool = False  # "could you check"
    on_record: bool = False  # "what did the engineer say", "according to the lease"
    money: bool = False
    moment: bool = False
    quantity: bool = False
    opinion: bool = False  # "do you think"
    personal: bool = False  # "why", "do you want"
    yes_or_no: bool = False
    rough: bool = False
    current: bool = False  # "the latest"
    former: bool = False  # "last year"
    superseded: bool = False  # "the old quote"
    several: bool = False  # "any quotes?"

    @property
    def figure(self) -> bool:
        return self.money or self.moment or self.quantity

    @property
    def wants_record(self) -> bool:
        return self.look_up or (not self.opinion and (self.on_record or self.figure))

    @property
    def kind(self) -> str:
        if self.look_up:
            return "request to check"
        if self.opinion:
            return "opinion"
        if self.on_record:
            return "what a record or someone says"
        return "figure, price or date" if self.figure else "open question"


def wording_of(text: str, around: str, language: Language, *, look_up: bool, on_record: bool) -> Wording:
    """`around` is what leads up to the question: "Just your own view:" makes an opinion of what follows."""
    signs = {name: language.has(name, text) for name in Wording.__dataclass_fields__}
    asks_to_check = signs["look_up"] and language.has("look_up", language.without("no_look_up", text))
    waived = language.has("from_memory", text)
    signs["look_up"] = (asks_to_check and not waived) or (look_up and not signs["opinion"])
    plain_ask = not (signs["look_up"] or signs["on_record"])
    signs["opinion"] = not signs["look_up"] and (
        signs["opinion"] or (plain_ask and language.has("opinion", around))
    )
    signs["on_record"] |= language.has("cites_paper", around) or (on_record and not signs["personal"])
    if not (signs["opinion"] or signs["personal"] or language.starts("question", text)):
        # An item under "could you price these:" is a price, though it doesn't say so.
        signs["on_record"] |= language.has("on_record", around) or language.has("figure", around)
        signs["on_record"] |= language.has("paper", text) and not language.has("statement", text)
    return Wording(**signs)
