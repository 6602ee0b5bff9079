# An illness spreads through a moving crowd, and reaches over nine in ten of them.
# Try: set vaccinated to 0.5, and then 0.8. Most of those who were not vaccinated now escape it too.
name: Outbreak
about: People walk about, catch an illness from their neighbours, and recover
world: { size: 60x60, edges: wrap }
parameters:
  catch: 0.12 # the chance, each step, of catching it from each ill neighbour
  days: 14 # the steps that the illness lasts
  vaccinated: 0 # the share of the well who start immune
states:
  - { name: empty, symbol: '.' }
  - { name: well, symbol: s, colour: blue, start: 0.3, turn: [{ move: empty }] }
  - { name: ill, symbol: I, colour: red, count: 10, turn: [{ move: empty }] }
  - { name: recovered, symbol: r, colour: grey, turn: [{ move: empty }] }
  - { name: immune, symbol: v, colour: green, start: vaccinated, of: well, turn: [{ move: empty }] }
rules:
  - { from: well, to: ill, chance: catch, per: ill, because: contagion }
  - { from: ill, to: recovered, if: age >= days, because: recovery }
measures:
  worst: { peak: ill }
  attack: { share: recovered, of: [well, recovered] }
stop: ill = 0
