# A. K. Dewdney's ocean, in which waves of sharks follow the shoals of fish.
# Try: set shark-breed to 3. The sharks then multiply too fast for their food, and usually die out.
name: WaTor
about: Fish and sharks swim and breed, and sharks that find no fish starve
world: { size: 80x60, edges: wrap }
neighbours: von-neumann
parameters:
  fish-breed: 3 # the steps between one child and the next
  shark-breed: 10
  starve: 3 # the steps that a shark can go without food
states:
  - { name: water, symbol: '.' }
  - name: fish
    singular: fish
    symbol: f
    colour: yellow
    start: 0.3
    has: { clock: [0, fish-breed] }
    turn:
      - { move: water, add: { clock: 1 } }
      - { if: moved and clock >= fish-breed, set: { clock: 0 }, breed: behind }
  - name: sharks
    singular: shark
    symbol: S
    colour: blue
    start: 0.03
    has: { clock: [0, shark-breed], hunger: 0 }
    turn:
      - { move: [water, fish], toward: fish, add: { clock: 1, hunger: 1 } }
      - { if: ate fish, set: { hunger: 0 } }
      - { if: hunger > starve, to: water, because: starvation }
      - { if: moved and clock >= shark-breed, set: { clock: 0 }, breed: behind }
measures:
  shoal: { mean: fish, after: 100 }
  school: { mean: sharks, after: 100 }
