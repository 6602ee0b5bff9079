name: Period fifteen
about: Make an oscillator that takes fifteen generations to come round.
world: { rule: Life, size: 24x13, edges: dead }
draw: { cells: 10, area: [5, 5, 18, 7] }
goal: period = 15
by: 40
hint: The simplest shape of all will do, if it has the right length.
solution: [[7, 6], [8, 6], [9, 6], [10, 6], [11, 6], [12, 6], [13, 6], [14, 6], [15, 6], [16, 6]]
