version: 1
cases:
  - kind: rules
    message: How many quotes do you need for a new cabinet?
    status: silent
