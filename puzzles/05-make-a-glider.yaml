name: Make a glider
about: Draw five cells that travel across the board. Few people find them without the hint.
world: { rule: Life, size: 20x12, edges: wrap }
draw: { cells: 5 }
goal: period = 4 and dx != 0
by: 20
hint: Draw a row of three. Add one above its right end, and one two rows above its middle.
solution: [[9, 4], [10, 5], [8, 6], [9, 6], [10, 6]]
