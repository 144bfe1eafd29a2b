# After Sutton and Barto, example 6.7. Every bet in B has mean −0.1 and standard deviation 1.
discount: 1
transitions:
  A:
    right: [{to: end}]
    left: [{to: B}]
  B:
    bet0: &bet [{to: end, p: 0.5, reward: 0.9}, {to: end, p: 0.5, reward: -1.1}]
    bet1: *bet
    bet2: *bet
    bet3: *bet
    bet4: *bet
    bet5: *bet
    bet6: *bet
    bet7: *bet
    bet8: *bet
    bet9: *bet
