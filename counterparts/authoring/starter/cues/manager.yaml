# Example questions, by the record or memory line that answers them. They steer routing and are never said.
record:engineer-report:
  - Has an engineer looked at the heater?
  - What did the heating engineer find?
  - What was the diagnosis?
  - Which part is faulty?
  - What does the report give as the cause of the fault?
  - What would it cost to repair the heater?
  - Have you had a price for fixing it?
  - How long is the repair guaranteed for?
  - What state are the burner and fan in?
  - When did the technician visit?
record:new-heater-quote:
  - How much is a new heater?
  - What would a replacement cost?
  - Have you had a quote for replacing it?
  - Does the price include installation?
  - How long would delivery take?
  - What is the lead time on a new one?
  - What size of heater were you offered?
  - Who would supply the replacement?
record:gas-bills:
  - How much are the gas bills?
  - What did you pay for gas last month?
  - What does it cost to heat the greenhouse?
  - How much gas do you use?
  - What is your energy consumption?
  - Which month had the highest bill?
  - Can you send the fuel figures?
  - What are the running costs?
memory:heater-finished:
  - Do you think the heater can be saved?
  - Is it worth repairing, in your view?
  - Why do you want to replace it?
  - What do you reckon is wrong with it?
memory:gas-guess:
  - What would you guess you spend on gas?
  - Off the top of your head, is heating expensive?
  - Do you feel the gas costs a lot?
memory:seedlings-first:
  - What are you most worried about?
  - What matters most to you here?
  - What happens if the greenhouse gets cold?
