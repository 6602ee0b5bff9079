name: Against the wind
about: The wind drives the fire east in a widening fan. Save nearly all of the forest.
rule: Wildfire
edges: dead
seed: 2
world: |
  TTTTTTTTTTTTTTTTTTTTTTTT
  TTTTTTTTTTTTTTTTTTTTTTTT
  TTTTTTTTTTTTTTTTTTTTTTTT
  TTTTTTTTTTTTTTTTTTTTTTTT
  TTTTTTTTTTTTTTTTTTTTTTTT
  TFTTTTTTTTTTTTTTTTTTTTTT
  TTTTTTTTTTTTTTTTTTTTTTTT
  TTTTTTTTTTTTTTTTTTTTTTTT
  TTTTTTTTTTTTTTTTTTTTTTTT
  TTTTTTTTTTTTTTTTTTTTTTTT
  TTTTTTTTTTTTTTTTTTTTTTTT
draw: { cells: 7, area: [3, 0, 8, 10] }
goal: fire = 0 and trees >= 235
by: 60
hint: Watch it burn first. The fan is narrowest where it starts.
solution: [[3, 2], [3, 3], [3, 4], [3, 5], [3, 6], [3, 7], [3, 8]]
