# The plan for downtime 9. Edit it, then run: zidara resolve

downtime: 9
date: Third week of Harvest, Year 12
announced: true       # players can see these moves, and their odds
pressure: The Salt Exchange
pressures:
  world: The wells are turning salt.

scenes:
  - why: The bottom step of the Gauge Tower is damp, and Marr wants to know why.
    faction: The Tidewardens
    job: Go out past the Last Buoy, and see how far away the sea is
    pay: favour
  - remind: A wet sail has been sighted beyond the Last Buoy, with nobody under it.
    public: true      # players see this among the open threads

factions:
  - faction: House Orrow
    move: move on the crew
  - faction: The Tidewardens
    move: advance
  - faction: The Mudlarks
    move: advance
  - faction: The Salt Exchange
    move: advance
    agenda: Get the White Book back
  - faction: The Dry Congregation
    move: advance
    using: A sand-yacht

crew:
  - move: interfere
    target: The Salt Exchange
    reroll: Isaude    # if the first roll loses
  - move: goal
