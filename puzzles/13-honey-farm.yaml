name: Honey farm
about: Add one cell, and turn one beehive into four.
world: |
  x = 4, y = 3, rule = B3/S23
  b2o$o2bo$b2o!
draw: { cells: 1, area: [-2, -2, 5, 4] }
goal: population = 24 and period = 1
by: 40
hint: Fill in one of the corners.
solution: [[0, 0]]
