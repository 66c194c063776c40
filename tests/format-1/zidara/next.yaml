# The plan for downtime 10. Edit it, then run: zidara resolve
#
# For the next game:
#   - The faction pressure has been ignored once: House Orrow.
#   - A story put about by House Orrow blackens the crew's name.

downtime: 10
title:                # leave blank to have one drafted
date:                 # as your world counts it
announced: false      # true shows players the moves and their odds
factions:
  - faction: The Dry Congregation    # rolled 5
    move: move on the crew
  - faction: House Orrow    # rolled 2
    move: advance
    agenda: Close the Great Wall
  - faction: The Mudlarks    # rolled 6, 5, 5
    move: move on the crew
  - faction: The Mudlarks    # rolled 6, 5, 5
    move: move on the crew
    spend: true
  - faction: The Salt Exchange    # rolled 3
    move: advance
    agenda: Corner the water carts
  - faction: The Tidewardens    # rolled 6, 4, 3
    move: attack
    target: House Orrow
  - faction: The Tidewardens    # rolled 6, 4, 3
    move: scheme
    spend: true

# A faction's move is advance, attack, scheme, recover, move on the crew, or none.
# Add “spend: true” to a second move, and “rolled: {own: 7}” for dice rolled at the table.
# Remove the # from any of these that you need:
#pressure: A faction's name
#crew:
#  - move: interfere     # or strike, deal, work for it, goal, project, rebuild
#    target: A faction's name
#    slots: 2
#scenes:
#  - why: The crew burned their warehouse.
#    faction: A faction's name
#    wealth: -1
#    standing: -1
