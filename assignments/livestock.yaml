# The Game of Livestock
#
# Write a program in C, C++, Java, Python or JavaScript that simulates a farm. It asks two
# questions. The first answer is the number of rows and then the number of columns:
#
#     Please enter the size of the grid (int int): 10 14
#     Please enter the number of steps (int): 5
#
# Fill the grid at random with empty cells (.), sheep (S), wolves (W) and farmers (F). Print
# it, and print it again after each step, each time under a heading or after an empty line.
#
# A cell has up to eight neighbours, and there is nothing beyond the edges. Neighbours are
# always counted on the grid as it was at the start of the step.
#
#   1. A sheep dies if it has more than three sheep neighbours, or any wolf neighbour.
#   2. A wolf dies if it has any farmer neighbour.
#   3. An empty cell with exactly two sheep neighbours gets a sheep. Failing that, with exactly
#      two wolves it gets a wolf, and failing that, with exactly two farmers it gets a farmer.
#   4. Each farmer who was there at the start then moves to a random neighbouring cell that is
#      empty. A farmer with no such cell stays. Farmers never die, and never share a cell.
#
# To see it played, run "lifeboard livestock".
rule: Livestock
edges: dead
steps: 5
input: |
  {rows} {columns}
  {steps}
seconds: 10
points: { runs: 1, rules: 5, edges: 3, steps: 1 }
