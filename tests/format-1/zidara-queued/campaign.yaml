format: 1
title: Frozen
rules: zidara
seed: frozen
properties: [trade]
marks:
  show:
    heading Hidden Valley: [Vale.md]
