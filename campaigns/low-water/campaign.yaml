format: 1
title: Low Water
description: Eleven years ago the tide went out of Vessary. Everyone has plans for the day it comes back, or doesn't.
rules: zidara
seed: keel-and-candle-12
publish: all
accent: "#1d5a6b"
cover: images/the-flats.svg
properties: [ward, serves, image]
