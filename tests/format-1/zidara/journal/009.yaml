format: 1
downtime: 9
title: The Salt Exchange thwarted
date: Third week of Harvest, Year 12
recap: |2
  The talk was all of the Salt Exchange. The wells are turning salt. The Stranded set out to hinder the Salt Exchange. It worked: their move came apart and “Get the White Book back” is no nearer for all their trouble. It took a second try, and all of Isaude’s nerve. The Stranded gave the days to “Float the Patience”, but it wouldn’t come right.

  House Orrow put a story about, and it grew worse for the Stranded with each telling. The Mudlarks made headway with “Open the pay ship”, which is now on the brink. There was only frustration for the Tidewardens over “Find the words of calling” and the Dry Congregation over “Send back word of the water”.
drafted: {recap: h544aadaf29, title: had75638159}
seal: h7d56e3e826
events:
  - kind: pressure
    actor: f4 (The Salt Exchange)
    facts: {world: The wells are turning salt.}
  - kind: interfere
    actor: party (The Stranded)
    target: f4 (The Salt Exchange)
    key: party/interfere/1
    dice: {own: 2 on d8, agenda: 4 on d10, reroll: 7 on d8}
    choices: {then: Isaude}
    facts:
      agenda: p6-2
      beat: [agenda]
      slots: 1
      using: [s1-15]
      rerolls: [s1-23]
      stopped: true
    changes:
      factions.f4.agendas.p6-2.die: {from: d10, to: d8}
  - kind: goal
    actor: party (The Stranded)
    key: party/goal/1
    dice: {own: 4 on d8, goal: 9 on d10}
    choices: {then: stand}
    facts: {climb: s1-19, slots: 1, using: [s1-15]}
  - kind: move on the crew
    actor: f2 (House Orrow)
    target: party (The Stranded)
    key: f2/move on the crew/1
    dice: {d12: 9 on d12}
    facts: {row: rumour, reminder: p9-1}
    changes:
      reminders.p9-1: {to: {kind: rumour, faction: f2, since: 9, until: 10}}
  - kind: advance
    actor: f5 (The Tidewardens)
    key: f5/advance/1
    dice: {own: 1 on d12, agenda: 1 on d4}
    facts: {agenda: p8-1, using: [s1-12]}
    changes:
      factions.f5.anger: {from: 0, to: 1}
      factions.f5.open_anger: {from: 0, to: 1}
  - kind: advance
    actor: f3 (The Mudlarks)
    key: f3/advance/1
    dice: {own: 8 on d8, agenda: 4 on d10}
    facts: {agenda: s1-8, won: true, using: [s1-7]}
    changes:
      factions.f3.agendas.s1-8.die: {from: d10, to: d12}
      factions.f3.anger: {from: 6, to: 0}
      factions.f3.open_anger: {from: 6, to: 0}
  - kind: failed
    actor: f4 (The Salt Exchange)
    facts: {move: advance}
  - kind: advance
    actor: f1 (The Dry Congregation)
    key: f1/advance/1
    dice: {own: 4 on d10, agenda: 5 on d8}
    facts: {agenda: p5-3, using: [s1-17]}
    changes:
      factions.f1.anger: {from: 0, to: 1}
      factions.f1.open_anger: {from: 0, to: 1}
plan: |2
  # The plan for downtime 9. Edit it, then run: zidara resolve

  downtime: 9
  date: Third week of Harvest, Year 12
  announced: true       # players can see these moves, and their odds
  pressure: The Salt Exchange
  pressures:
    world: The wells are turning salt.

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
