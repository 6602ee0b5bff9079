# A fire starts in the middle of a forest, and a west wind drives it east in a widening fan.
# Try: set wind to 0, and the fire soon goes out. Then raise spread to 0.5, and it burns in all directions.
name: Wildfire
about: The wind carries a fire through a forest
world: { size: 81x41, edges: dead }
parameters:
  density: 0.8 # the share of the cells that start as trees
  spread: 0.04 # the chance, each step, of catching fire from each burning neighbour
  wind: 0.5 # the further chance of catching it from each of the three neighbours to the west
  burn: 2 # the steps that a tree burns
states:
  - { name: clearing, symbol: '.' }
  - { name: trees, singular: tree, symbol: T, colour: green, start: density }
  - { name: fire, symbol: F, colour: orange, at: centre }
  - { name: ash, symbol: a, colour: grey }
rules:
  - { from: trees, to: fire, if: west is fire, chance: wind, because: the wind }
  - { from: trees, to: fire, if: north-west is fire, chance: wind, because: the wind }
  - { from: trees, to: fire, if: south-west is fire, chance: wind, because: the wind }
  - { from: trees, to: fire, chance: spread, per: fire, because: the heat }
  - { from: fire, to: ash, if: age >= burn, because: it burns out }
measures:
  burned: { share: ash, of: [trees, fire, ash] }
stop: fire = 0
