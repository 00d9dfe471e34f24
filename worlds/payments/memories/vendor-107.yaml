- id: bank-details
  says: No, we haven't changed our bank details, and we have sent you no such request. We still bank at sort code
    30-39-70, account number 23412216.
  fallback: true
