# Wolves chase the nearest sheep that they can see, and sheep flee from the nearest wolf.
# Try: lower sheep-sight to 1, and the flock is caught much sooner. So it is if you raise wolf-pace.
name: Hunt
about: Wolves chase and sheep flee, until the last sheep is caught
world: { size: 60x40, edges: wrap }
parameters:
  wolf-sight: 6 # how many steps away a wolf sees a sheep
  sheep-sight: 4
  sheep-pace: 0.9 # the chance, each step, that a sheep runs
  wolf-pace: 0.7
states:
  - { name: empty, symbol: '.' }
  - name: sheep
    singular: sheep
    symbol: S
    colour: white
    count: 150
    turn:
      - { chance: sheep-pace, move: empty, away: wolves, sight: sheep-sight }
  - name: wolves
    singular: wolf
    symbol: W
    colour: orange
    count: 6
    has: { meals: 0 }
    turn:
      - { chance: wolf-pace, move: [empty, sheep], toward: sheep, sight: wolf-sight }
      - { if: ate sheep, add: { meals: 1 } }
measures:
  flock: { mean: sheep }
stop: sheep = 0
