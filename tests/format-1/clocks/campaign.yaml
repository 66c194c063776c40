format: 1
title: Ninefold Ferry
description: For nine generations the only way over the Ouzel has been by boat. Now someone is building a bridge.
rules: clocks
seed: rope-and-lantern-4
publish: all
accent: "#4a5d23"
properties: [in_world_date]

calendar:
  months: {Rime: 30, Spate: 28, Seeding: 32, Haying: 32, Sheaf: 30, Smoke: 28}
  week: [Oarday, Netday, Market, Midweek, Tarday, Rest]
  era: AC
  start: 4 Rime 212
  downtime: 2 weeks

moves:
  outbid:
    own: Coin
    against: Coin
    won:
      them: {Coin: -1}
      words: "{us} hired away the best hands that {them} had."
    lost:
      us: {Coin: -1}
      words: "{us} tried to outbid {them}, and only drove the wages up."
