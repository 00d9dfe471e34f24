# What she believes, in her own words. A line may be wrong; nothing here says which.
- id: heater-finished
  says: That heater is finished if you ask me. It isn't worth mending.
  sure: true
- id: gas-guess
  says: I think we spend about two hundred a month on gas, but don't hold me to it.
  sure: false
- id: seedlings-first
  says: What worries me most is losing the seedlings to a frost.
  sure: true
