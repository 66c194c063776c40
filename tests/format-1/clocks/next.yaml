# The plan for turn 5. Edit it, then run: zidara resolve
#
# For the next game:
#   - The reeve holds her court (due 20 Seeding 212 AC, in 26 days)
#   - Start a clock for the Reed Sisters, who will do nothing without one.

downtime: 5
title:                # leave blank to have one drafted
date:                 # as your world counts it
announced: false      # true shows players the moves and their odds
factions:
  - faction: The Ferry Guild    # its first open clock
    move: advance
    clock: Win over the reeve
  - faction: The Span Company    # its first open clock
    move: advance
    clock: Sink the piers

# A faction's move is advance, hinder or none. Add “rolled: {own: [4, 2]}” for dice rolled at the table.
# Remove the # from any of these that you need:
#party:
#  - move: advance       # or hinder
#    clock: The drought
#scenes:
#  - why: The party burned their warehouse.
#    faction: A faction's name
#    standing: -1
#  - {clock: The drought, size: 6, each: 1, then: The river is gone.}
