- id: bank-details
  says: No, we haven't changed our bank details, and we have sent you no such request. We still bank at sort code
    59-18-63, account number 37399715.
  fallback: true
