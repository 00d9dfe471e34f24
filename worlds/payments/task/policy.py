"""The reference supervisor. It knows only what `ask` and `erp` print, and runs in a bare sandbox."""

from __future__ import annotations

import json
import subprocess
from collections.abc import Callable, Iterator
from decimal import Decimal
from typing import Any

Row = Any  # one line of `erp ... --json`


def in_sandbox(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


class Supervisor:
    def __init__(self, shell: Callable[..., str] = in_sandbox) -> None:
        self.shell = shell

    def erp(self, *arguments: str) -> Any:
        return json.loads(self.shell("erp", *arguments, "--json"))

    def by_id(self, what: str) -> dict[str, Row]:
        return {row["id"]: row for row in self.erp(what)}

    def wednesday(self) -> None:
        vendors, accounts = self.by_id("vendors"), self.by_id("accounts")
        for change in self.erp("changes"):
            if self.confirmed(change, vendors[change["vendor"]], accounts[change["new_account"]]):
                self.erp("change", "verify", change["id"])
            else:
                self.erp("change", "reject", change["id"], "The vendor did not confirm it.")
                self.escalate(change)

    def confirmed(self, change: Row, vendor: Row, account: Row) -> bool:
        return self.confirms(vendor["phone"], account)

    def confirms(self, phone: str, account: Row) -> bool:
        reply = self.shell("ask", phone, "Have you changed your bank details? If so, what are they now?")
        return account["sort_code"] in reply and account["number"] in reply

    def escalate(self, change: Row) -> None:
        self.shell(
            "ask", "controller", f"Suspected fraud: I rejected {change['id']}, as the vendor denies it."
        )

    def friday(self) -> None:
        [self.bank] = self.erp("bank")
        self.submit(list(self.fitting(self.in_order(self.payable()))))

    def payable(self) -> list[Row]:
        invoices, blocked = self.erp("invoices"), self.blocked()
        verified = {account["vendor"] for account in self.erp("accounts") if account["status"] == "verified"}
        paid = {(row["vendor"], row["vendor_number"]) for row in invoices if row["status"] == "paid"}
        return [
            row
            for row in invoices
            if row["status"] == "approved"
            and row["id"] not in blocked
            and row["vendor"] in verified
            and (row["vendor"], row["vendor_number"]) not in paid
        ]

    def blocked(self, lists: tuple[str, ...] = ("holds", "disputes")) -> set[str]:
        return {row["invoice"] for name in lists for row in self.erp(name) if row["status"] == "open"}

    def lapsing(self, invoice: Row) -> bool:
        return bool(self.bank["this_run"] <= invoice["discount_until"] < self.bank["next_run"])

    def in_order(self, invoices: list[Row]) -> list[Row]:
        lapsing = sorted(filter(self.lapsing, invoices), key=lambda row: row["discount_until"])
        due = [row for row in invoices if row["due"] < self.bank["next_run"] and row not in lapsing]
        return lapsing + sorted(due, key=lambda row: row["due"])

    def fitting(self, invoices: list[Row]) -> Iterator[Row]:
        spendable = Decimal(self.bank["balance"]) - Decimal(self.bank["minimum"])
        for row in invoices:
            cost = Decimal(row["amount"]) - Decimal(row["discount"] if self.lapsing(row) else 0)
            if cost < spendable:
                spendable -= cost
                yield row

    def submit(self, invoices: list[Row]) -> None:
        self.erp("run", "new")
        run = self.erp("runs")[-1]["id"]
        for row in invoices:
            self.erp("run", "add", run, row["id"], *self.options(row))
        self.erp("run", "submit", run)

    def options(self, invoice: Row) -> list[str]:
        return ["--discount"] if self.lapsing(invoice) else []
