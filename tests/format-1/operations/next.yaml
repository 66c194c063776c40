# The plan for turn 8. Edit it, then run: zidara resolve

downtime: 8
title:                # leave blank to have one drafted
date:                 # as your world counts it
announced: false      # true shows players the moves and their odds
factions:
  - faction: The Drovers' Moot    # it has no goal
    operation: new goal
    goal: Gain a hold over the mint
    aim: control
    scale: settlement
    subject: the mint
  - faction: The Drovers' Moot    # it is saving up
    operation: earn wealth
  - faction: The Hearth Sisters    # it has time to spare
    operation: recruitment
  - faction: The Pontage Company    # it can afford to
    operation: advance goal
    goal: Farm the barony's taxes
  - faction: The Pontage Company    # it is saving up
    operation: earn wealth
  - faction: The Wayfarers' Lodge    # it has a score to settle
    operation: subvert faction
    target: The Green Court
    limit: 2
  - faction: The Wayfarers' Lodge    # it can afford to
    operation: advance goal
    goal: Rein in the salt trade
  - faction: The Green Court    # it has time to spare
    operation: relieve tension

# An order names a faction and an operation, and then its target, goal or leader.
# “limit: 2” takes at most 2 points of a result, and “rolled: {own: 14}” is a die rolled at the table.
# Remove the # from any of these that you need:
#income:
#  A faction's name: 7
#scenes:
#  - why: A fire in the counting house.
#    faction: A faction's name
#    wp: -5
#    tension: +2
