# Thomas Schelling's town. People who want only 30% of their neighbours to be like them end up with 75%.
# Try: raise want to 0.5, and the town divides further. At 0.9 nobody settles, and it stays mixed.
name: Schelling
about: People move house until enough of their neighbours are like them
world: { size: 51x51, edges: wrap }
parameters:
  want: 0.3 # the share of like neighbours with which a person stays
states:
  - { name: empty, symbol: '.' }
  - name: red
    symbol: R
    colour: red
    start: 0.475
    turn:
      - { if: alike < want, move: empty, anywhere: true }
  - name: blue
    symbol: B
    colour: blue
    start: 0.475
    turn:
      - { if: alike < want, move: empty, anywhere: true }
measures:
  similar: { average: alike }
stop: still
