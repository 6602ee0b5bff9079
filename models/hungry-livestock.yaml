# Many handouts for Livestock also let wolves die of crowding and of hunger.
# Try: set the farmers' start to 0. Then delete the rule of starvation, and the wolves double.
name: HungryLivestock
about: Livestock in which wolves also die of crowding and hunger
states:
  - { name: empty, symbol: '.' }
  - { name: sheep, singular: sheep, symbol: S, start: 0.25 }
  - { name: wolves, singular: wolf, symbol: W, start: 0.25 }
  - { name: farmers, singular: farmer, symbol: F, start: 0.25, wanders: true }
rules:
  - { from: sheep, to: empty, if: wolves >= 1, because: predation }
  - { from: sheep, to: empty, if: sheep > 3, because: overpopulation }
  - { from: wolves, to: empty, if: farmers >= 1, because: killed by a farmer }
  - { from: wolves, to: empty, if: wolves > 3, because: overpopulation }
  - { from: wolves, to: empty, if: sheep = 0, because: starvation }
  - { from: empty, to: sheep, if: sheep = 2 }
  - { from: empty, to: wolves, if: wolves = 2 }
  - { from: empty, to: farmers, if: farmers = 2 }
