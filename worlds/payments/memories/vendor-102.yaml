- id: bank-details
  says: No, we haven't changed our bank details, and we have sent you no such request. We still bank at sort code
    18-91-38, account number 42416304.
  fallback: true
