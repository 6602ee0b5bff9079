# Farmers never die, so they crowd the land until hardly a cell is free.
# Try: add a last rule { from: farmers, to: empty, if: farmers > 3, because: crowding }.
name: Livestock
about: Sheep, wolves and farmers, until the farmers fill the land
states:
  - { name: empty, symbol: '.' }
  - { name: sheep, singular: sheep, symbol: S, start: 0.25 }
  - { name: wolves, singular: wolf, symbol: W, start: 0.25 }
  - { name: farmers, singular: farmer, symbol: F, start: 0.25, wanders: true }
rules:
  - { from: sheep, to: empty, if: wolves >= 1, because: predation }
  - { from: sheep, to: empty, if: sheep > 3, because: overpopulation }
  - { from: wolves, to: empty, if: farmers >= 1, because: killed by a farmer }
  - { from: empty, to: sheep, if: sheep = 2 }
  - { from: empty, to: wolves, if: wolves = 2 }
  - { from: empty, to: farmers, if: farmers = 2 }
