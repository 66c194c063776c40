format: 1
downtime: 7
title: The Green Court found out
recap: |2
  The Pontage Company heard out the grumblers, and tempers cooled.

  Agents of the Wayfarers' Lodge uncovered the Green Court. The Wayfarers' Lodge took up a new cause: “Rein in the salt trade”.

  Things went well for the Hearth Sisters with “Build up the grain market” and the Pontage Company with “Farm the barony's taxes”.
drafted: {recap: hf466e91ba9, title: h3341dafe0a}
seal: h5cd6c737aa
events:
  - kind: expire
    changes:
      party.leaders.s1-9.aid: {from: 1, to: 0}
      factions.f1.boosts.income: {from: 4}
      factions.f3.boosts.income: {from: 2}
      factions.f4.boosts.income: {from: 2}
  - kind: upkeep
    actor: f1 (The Drovers' Moot)
    facts: {paid: 3}
    changes:
      factions.f1.wp: {from: 17, to: 14}
  - kind: upkeep
    actor: f2 (The Hearth Sisters)
    facts: {paid: 1}
    changes:
      factions.f2.wp: {from: 17, to: 16}
  - kind: upkeep
    actor: f4 (The Wayfarers' Lodge)
    facts: {paid: 2}
    changes:
      factions.f4.wp: {from: 60, to: 58}
  - kind: dues
    actor: f1 (The Drovers' Moot)
    target: f4 (The Wayfarers' Lodge)
    changes:
      factions.f1.wp: {from: 14, to: 12}
      factions.f4.wp: {from: 58, to: 56}
  - kind: new goal
    actor: f1 (The Drovers' Moot)
    key: f1/new goal/1
    dice: {own: 8 on d20}
    facts: {bonus: 5, dc: 16}
  - kind: earn wealth
    actor: f1 (The Drovers' Moot)
    key: f1/earn wealth/1
    dice: {own: 12 on d20}
    facts: {bonus: 7, dc: 15, degree: 1, points: 2}
    changes:
      factions.f1.boosts.income: {to: 2}
  - kind: advance goal
    actor: f2 (The Hearth Sisters)
    key: f2/advance goal/1
    dice: {own: 20 on d20}
    facts: {bonus: 3, dc: 13, degree: 3, goal: p5-1, points: 3, cost: 13}
    changes:
      factions.f2.wp: {from: 16, to: 3}
      factions.f2.goals.p5-1.gpp: {from: 1, to: 4}
  - kind: advance goal
    actor: f3 (The Pontage Company)
    key: f3/advance goal/1
    dice: {own: 17 on d20}
    facts: {bonus: 7, dc: 18, degree: 2, goal: s1-3, points: 2, cost: 18}
    changes:
      factions.f3.wp: {from: 30, to: 12}
      factions.f3.goals.s1-3.gpp: {from: 1, to: 3}
  - kind: relieve tension
    actor: f3 (The Pontage Company)
    key: f3/relieve tension/1
    dice: {own: 16 on d20}
    facts: {dc: 15, degree: 1, points: 1, cost: 2}
    changes:
      factions.f3.wp: {from: 12, to: 10}
      factions.f3.tension: {from: 2, to: 1}
  - kind: spying
    actor: f4 (The Wayfarers' Lodge)
    target: f5 (The Green Court)
    key: f4/spying/1
    dice: {own: 13 on d20, against: 6 on d20}
    facts: {bonus: 6, their_bonus: 3, degree: 3, search: true, cost: 3}
    changes:
      factions.f4.wp: {from: 56, to: 53}
      factions.f4.knows.f5: {to: "yes"}
  - kind: new goal
    actor: f4 (The Wayfarers' Lodge)
    key: f4/new goal/1
    dice: {own: 18 on d20}
    facts: {bonus: 6, dc: 16, degree: 2, goal: p7-1}
    changes:
      factions.f4.goals.p7-1:
        to:
          name: Rein in the salt trade
          aim: reduce
          scale: settlement
          subject: the salt trade
  - kind: advance goal
    actor: f5 (The Green Court)
    key: f5/advance goal/1
    dice: {own: 6 on d20}
    facts: {bonus: 5, dc: 21, goal: s1-6, cost: 21}
    changes:
      factions.f5.wp: {from: 25, to: 4}
  - kind: income
    actor: f1 (The Drovers' Moot)
    key: f1/income/1
    dice: {income: 19 on d20}
    facts: {bonus: 29, points: 16}
    changes:
      factions.f1.wp: {from: 12, to: 28}
  - kind: income
    actor: f2 (The Hearth Sisters)
    key: f2/income/1
    dice: {income: 16 on d20}
    facts: {bonus: 9, points: 8}
    changes:
      factions.f2.wp: {from: 3, to: 11}
  - kind: income
    actor: f3 (The Pontage Company)
    key: f3/income/1
    dice: {income: 8 on d20}
    facts: {bonus: 20, points: 9}
    changes:
      factions.f3.wp: {from: 10, to: 19}
  - kind: income
    actor: f4 (The Wayfarers' Lodge)
    key: f4/income/1
    dice: {income: 17 on d20}
    facts: {bonus: 19, points: 12}
    changes:
      factions.f4.wp: {from: 53, to: 65}
  - kind: income
    actor: f5 (The Green Court)
    key: f5/income/1
    dice: {income: 9 on d20}
    facts: {bonus: 9, points: 6}
    changes:
      factions.f5.wp: {from: 4, to: 10}
