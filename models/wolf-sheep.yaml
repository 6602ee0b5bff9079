# Sheep graze and wolves hunt, each spending energy to move. The grass keeps the two in balance.
# Try: set regrow to 60. The grass then feeds too few sheep for the wolves to last.
name: WolfSheep
about: Sheep eat grass and wolves eat sheep, and both starve without food
world: { size: 51x51, edges: wrap }
parameters:
  sheep-gain: 4 # the energy from one patch of grass
  wolf-gain: 20 # the energy from one sheep
  sheep-breed: 0.04 # the chance, each step, of having a child
  wolf-breed: 0.05
  regrow: 30 # the steps that grass takes to grow back
ground:
  - { name: dirt, symbol: ',', colour: brown, age: [0, regrow] }
  - { name: grass, symbol: g, colour: green, start: 0.5 }
states:
  - { name: empty, symbol: '.' }
  - name: sheep
    singular: sheep
    symbol: S
    colour: white
    count: 100
    has: { energy: [0, 7] }
    turn:
      - { move: empty, take: { energy: 1 } }
      - { if: on grass, ground: dirt, add: { energy: sheep-gain } }
      - { if: energy < 0, to: empty, because: starvation }
      - { chance: sheep-breed, breed: nearby, split: energy }
  - name: wolves
    singular: wolf
    symbol: W
    colour: orange
    count: 50
    has: { energy: [0, 39] }
    turn:
      - { move: [empty, sheep], take: { energy: 1 } }
      - { if: ate sheep, add: { energy: wolf-gain } }
      - { if: energy < 0, to: empty, because: starvation }
      - { chance: wolf-breed, breed: nearby, split: energy }
rules:
  - { from: dirt, to: grass, if: age >= regrow, because: grass grows back }
measures:
  flock: { mean: sheep, after: 200 }
  pack: { mean: wolves, after: 200 }
