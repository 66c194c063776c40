format: 1
title: The Hollin March
description: A new barony on a cold frontier, one bridge, and five opinions about the toll.
rules: operations
seed: bridge-and-beacon-3
publish: all
accent: "#3f6b35"
