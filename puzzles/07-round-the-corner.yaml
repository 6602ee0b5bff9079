name: Round the corner
about: The edges are joined. Land a glider in the top-left 5x5 cells, by the short way.
world: { rule: Life, size: 20x12, edges: wrap }
draw: { cells: 5, area: [15, 7, 19, 11] }
goal: population in 0,0,4,4 = 5 and period = 4
by: 36
hint: The four corners touch. Aim down and right, with the glider that the key 2 draws.
solution: [[17, 8], [18, 9], [16, 10], [17, 10], [18, 10]]
