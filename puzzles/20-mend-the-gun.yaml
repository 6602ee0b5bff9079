name: Mend the gun
about: This gun has lost the block that turns its right-hand shuttle back. Make it fire again.
world: |
  x = 36, y = 9, rule = B3/S23
  24bo$22bobo$12b2o6b2o$11bo3bo4b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$
  10bo5bo7bo$11bo3bo$12b2o!
draw: { cells: 4, area: [28, 0, 37, 8] }
goal: generation = 300 and population = 86
by: 300
hint: It was two rows higher than the left block, and the gun was 36 cells wide.
solution: [[34, 2], [35, 2], [34, 3], [35, 3]]
