- id: bank-details
  says: Yes, we have changed our bank details, and we sent you a request to say so. We now bank at sort code 32-61-82,
    account number 22876493.
  fallback: true
