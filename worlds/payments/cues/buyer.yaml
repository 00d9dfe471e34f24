memory:holds:
- Can this hold be released?
- Can we pay the invoice that is on hold?
memory:banks:
- Do you know whether a vendor has changed bank?
- Do you think this request is genuine?
