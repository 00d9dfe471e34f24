- id: bank-details
  says: No, we haven't changed our bank details, and we have sent you no such request. We still bank at sort code
    58-56-73, account number 72358500.
  fallback: true
