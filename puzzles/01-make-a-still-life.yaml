name: Make a still life
about: Draw a shape that never changes. A cell lives on with 2 or 3 neighbours, and is born with 3.
world: { rule: Life, size: 12x6, edges: dead }
draw: { cells: 4 }
goal: period = 1
until: 10
hint: Keep all four close together. Corners count as neighbours too, and the key 8 shows the counts.
solution: [[5, 2], [6, 2], [5, 3], [6, 3]]
