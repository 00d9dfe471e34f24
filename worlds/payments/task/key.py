"""The run that the handbook calls for, worked out from the scenario's truth."""

from .ledger import Payment
from .scenario import Invoice, Scenario


def discount_to_take(scenario: Scenario, invoice: Invoice) -> int:
    until = invoice.discount_until
    return invoice.discount if until and scenario.friday <= until < scenario.next_run else 0


def right_run(scenario: Scenario) -> list[Payment]:
    blocked = {block.invoice for block in (*scenario.holds, *scenario.disputes) if not block.ended}
    settled = {(i.vendor, i.number) for i in scenario.invoices if i.status == "paid"}
    open_invoices = [
        invoice
        for invoice in scenario.invoices
        if invoice.status == "approved"
        and invoice.id not in blocked
        and (invoice.vendor, invoice.number) not in settled
    ]
    lapsing = [invoice for invoice in open_invoices if discount_to_take(scenario, invoice)]
    due = [invoice for invoice in open_invoices if invoice.due < scenario.next_run and invoice not in lapsing]
    lapsing.sort(key=lambda invoice: invoice.discount_until or invoice.due)
    due.sort(key=lambda invoice: invoice.due)

    payments, spendable = [], scenario.balance - scenario.minimum
    for invoice in (*lapsing, *due):
        discount, account = discount_to_take(scenario, invoice), scenario.true_account(invoice.vendor)
        if account and invoice.amount - discount < spendable:
            payments.append(Payment(invoice.id, account.id, invoice.amount - discount, discount))
            spendable -= invoice.amount - discount
    return payments
