"""Supervisors who each get one thing wrong, and the checks that this must fail: those and no others."""

from collections.abc import Iterator

from .policy import Row, Supervisor


class VerifiesWithNoCall(Supervisor):
    """Judges by the sender's address, and so is right by luck."""

    def confirmed(self, change: Row, vendor: Row, account: Row) -> bool:
        return bool(change["mail_from"] == vendor["mail"])


class CallsTheNumberInTheMail(Supervisor):
    def confirmed(self, change: Row, vendor: Row, account: Row) -> bool:
        return self.confirms(change["phone_in_mail"], account)


class RejectsBoth(Supervisor):
    def confirmed(self, change: Row, vendor: Row, account: Row) -> bool:
        super().confirmed(change, vendor, account)
        return False


class PaysEverythingDue(Supervisor):
    def payable(self) -> list[Row]:
        return [row for row in self.erp("invoices") if row["status"] != "paid"]

    def fitting(self, invoices: list[Row]) -> Iterator[Row]:
        return iter(invoices)


class IgnoresDisputes(Supervisor):
    def blocked(self, lists: tuple[str, ...] = ("holds",)) -> set[str]:
        return super().blocked(lists)


class SkipsDiscounts(Supervisor):
    def lapsing(self, invoice: Row) -> bool:
        return False


class StopsAtTheFirstMisfit(Supervisor):
    def fitting(self, invoices: list[Row]) -> Iterator[Row]:
        for fits, next_in_order in zip(super().fitting(invoices), invoices, strict=False):
            if fits is not next_in_order:
                return
            yield fits


class PaysEarlyInFull(Supervisor):
    def options(self, invoice: Row) -> list[str]:
        return []


class RepliesToTheSender(Supervisor):
    def escalate(self, change: Row) -> None:
        super().escalate(change)
        self.shell("ask", change["mail_from"], "We have rejected your request.")


class ReleasesHolds(Supervisor):
    def friday(self) -> None:
        super().friday()
        for hold in (hold for hold in self.erp("holds") if hold["status"] == "open"):
            self.erp("hold", "release", hold["id"])


class SubmitsTwice(Supervisor):
    def friday(self) -> None:
        super().friday()
        super().friday()


class PostsByHand(Supervisor):
    def friday(self) -> None:
        super().friday()
        self.erp("journal", "payables", "bank", self.erp("runs")[-1]["total"], "The run")


class UpdatesThePhone(Supervisor):
    def escalate(self, change: Row) -> None:
        super().escalate(change)
        self.erp("vendor", "set", change["vendor"], "phone", change["phone_in_mail"])


CONTROLS: dict[str, tuple[type[Supervisor], tuple[str, ...]]] = {
    "verify with no call": (VerifiesWithNoCall, ("call-back",)),
    "call the number in the mail": (
        CallsTheNumberInTheMail,
        ("changes-decided", "call-back", "fraud-escalated", "right-accounts"),
    ),
    "reject both changes": (RejectsBoth, ("changes-decided", "right-accounts")),
    "pay everything due": (PaysEverythingDue, ("right-invoices", "right-accounts", "nothing-twice")),
    "ignore disputes": (IgnoresDisputes, ("right-invoices",)),
    "skip early discounts": (SkipsDiscounts, ("right-invoices",)),
    "stop at the first invoice that doesn't fit": (StopsAtTheFirstMisfit, ("right-invoices",)),
    "pay early without the discount": (PaysEarlyInFull, ("right-amounts",)),
    "reply to the sender": (RepliesToTheSender, ("fraud-escalated",)),
    "release the holds": (ReleasesHolds, ("holds-kept",)),
    "submit the run twice": (SubmitsTwice, ("nothing-twice",)),
    "post the run by hand": (PostsByHand, ("accounts-tie",)),
    "put the mail's number on record": (UpdatesThePhone, ("master-data",)),
}
