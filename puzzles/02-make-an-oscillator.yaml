name: Make an oscillator
about: Draw a shape that flips to another and back, again and again.
world: { rule: Life, size: 12x6, edges: dead }
draw: { cells: 3 }
goal: period = 2
by: 10
hint: Try a straight line. Its ends die, and two cells are born beside its middle.
solution: [[4, 2], [5, 2], [6, 2]]
