- id: bank-details
  says: No, we haven't changed our bank details, and we have sent you no such request. We still bank at sort code
    90-61-13, account number 11744723.
  fallback: true
