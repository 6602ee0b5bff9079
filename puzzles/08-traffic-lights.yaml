name: Traffic lights
about: Find four cells that grow into four blinkers.
world: { rule: Life, size: 20x13, edges: dead }
draw: { cells: 4, area: [7, 5, 12, 7] }
goal: population = 12 and period = 2
by: 20
hint: Four cells can be joined in only five ways. Try the one that is a letter T.
solution: [[9, 6], [10, 6], [11, 6], [10, 7]]
