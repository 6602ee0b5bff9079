# Conway's Game of Life
#
# Write a program in C, C++, Java, Python or JavaScript that plays the Game of Life.
#
# It reads a grid from standard input, up to the end of the input. Each line is a row, with
# "O" for a live cell and "." for a dead one. The grid need not be square:
#
#     ......
#     ..O...
#     ...O..
#     .OOO..
#     ......
#
# A cell has eight neighbours. The edges wrap: the top row is next to the bottom row, and the
# left column is next to the right one. In each step, all cells change at the same moment:
#
#   - A live cell with two or three live neighbours stays alive. Any other live cell dies.
#   - A dead cell with exactly three live neighbours comes alive.
#
# Print the next 5 generations, each under a heading or after an empty line. You may print
# the starting grid first, and you may choose your own symbols. Do not ask for other input.
rule: Life
edges: wrap
steps: 5
alive: O
dead: .
input: |
  {grid}
seconds: 10
points: { runs: 1, rules: 5, edges: 3, steps: 1 }
