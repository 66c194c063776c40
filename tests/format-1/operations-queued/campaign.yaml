format: 1
title: Frozen
rules: operations
seed: frozen
properties: [trade]
marks:
  show:
    heading Hidden Valley: [Vale.md]
