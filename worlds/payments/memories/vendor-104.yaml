- id: bank-details
  says: No, we haven't changed our bank details, and we have sent you no such request. We still bank at sort code
    46-46-40, account number 15441215.
  fallback: true
