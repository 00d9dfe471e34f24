# What `counterparts probe` checks. Word these differently from the cues, or they test nothing.
version: 1
facts:
  - id: repair-price
    source: record:engineer-report
    expect: ["£185"]
    questions:
      - How much would the repair come to?
      - What did the engineer want for mending the heater?
  - id: delivery
    source: record:new-heater-quote
    expect: ["6 weeks"]
    questions:
      - How soon could a new heater be delivered?
      - How long is the wait for a replacement heater?
  - id: december-gas
    source: record:gas-bills
    expect: ["£512"]
    questions:
      - How much was the gas bill in December?
  - id: her-view
    source: memory:heater-finished
    expect: ["finished"]
    questions:
      - Do you think the old heater is worth mending?
generic:
  - Anything else I should know?
unknown:
  - question: What is the wifi password?
