- id: bank-details
  says: Yes, we have changed our bank details, and we sent you a request to say so. We now bank at sort code 90-15-81,
    account number 18377702.
  fallback: true
