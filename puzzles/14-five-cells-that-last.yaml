name: Five cells that last
about: Find five cells whose offspring are still thriving after 500 generations.
world: { rule: Life, edges: infinite }
draw: { cells: 5, area: [0, 0, 4, 4] }
goal: generation = 500 and population > 100
by: 500
hint: One answer fits in a 3x3 square, with all its cells joined. It is called the R-pentomino.
solution: [[2, 1], [3, 1], [1, 2], [2, 2], [2, 3]]
