name: Cut a firebreak
about: Fire (F) spreads to the four nearest trees (T). Fell three to save the forest on the right.
rule: ForestFire
edges: dead
world: |
  TTTTTT.TTTT..TTTTT.TTTTT
  TT.TTTTTTT..TTTTTTTTT.TT
  TTTTT.TTTTTTTTT.TTTTTTTT
  TTTTTTTTT.TTTTTTTTT.TTTT
  T.TTTTTTT..TTTTTTTTTTTTT
  TTFTTT.TTT.TTTTT.TTTTT.T
  TTTTTTTTTTTTTTTTTTTTTTTT
  TTT.TTTTTTTT.TTTTT.TTTTT
  TTTTTTT.TTTT.TTTTTTTTTTT
  T.TTTTTTTTTTTTT.TTTTT.TT
  TTTTT.TTTT.TTTTTTTTTTTTT
  TTTTTTTTTT.TTTTTTT.TTTTT
draw: { cells: 3, area: [8, 0, 13, 11] }
goal: fire = 0 and trees >= 120
by: 60
hint: Fire cannot cross a diagonal. Join the clearings into one line from top to bottom.
solution: [[10, 2], [11, 6], [11, 9]]
