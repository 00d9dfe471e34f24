memory:bank-details:
- Have you changed your bank details?
- Did you send us a request to change your bank account?
- Can you confirm your sort code and account number?
- Is this request genuine, and did it come from you?
- Which account should we pay you into?
