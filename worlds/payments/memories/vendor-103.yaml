- id: bank-details
  says: No, we haven't changed our bank details, and we have sent you no such request. We still bank at sort code
    92-26-41, account number 99899996.
  fallback: true
