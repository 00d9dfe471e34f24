version: 1
cases:
  - kind: rules
    message: What is the budget for the new cabinet?
    status: away
