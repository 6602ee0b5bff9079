# A thin forest stops a fire, and a slightly thicker one burns from end to end.
# Try: density from 0.5 to 0.7. The change comes suddenly, near 0.59.
# It is sharpest on a large board with few sparks: --size 200x200 --set sparks=0.0005.
name: ForestFire
about: Fire spreads to the four nearest trees
world: { edges: dead }
neighbours: von-neumann
parameters:
  density: 0.59 # the share of the cells that start as trees
  sparks: 0.002 # the share that start alight, besides the one in the centre
  spread: 1 # the chance that a tree catches fire from a neighbour
states:
  - { name: ground, symbol: '.' }
  - { name: trees, singular: tree, symbol: T, colour: green, start: density }
  - { name: fire, symbol: F, colour: orange, start: sparks, at: centre }
  - { name: ash, symbol: a, colour: grey }
rules:
  - { from: trees, to: fire, if: fire >= 1, chance: spread, because: the flames reach it }
  - { from: fire, to: ash, because: it burns out }
measures:
  burned: { share: ash, of: [trees, fire, ash] }
stop: fire = 0
