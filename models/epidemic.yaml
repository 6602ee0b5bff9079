# One wave of illness passes, and leaves most people immune.
# Try: raise vaccinated to 0.5, and the wave stops short of most of those who are not.
# Or set wane to 0.03, and the illness never goes away.
name: Epidemic
about: An illness passes between neighbours, who then recover
parameters:
  infect: 0.25 # the chance, each step, of catching it from a neighbour
  recover: 0.1
  wane: 0 # the chance, each step, that immunity is lost
  healthy: 0.7 # the share of the cells that start with a healthy person
  vaccinated: 0 # the share of those people who start immune
states:
  - { name: empty, symbol: '.' }
  - { name: susceptible, symbol: s, colour: blue, start: healthy }
  - { name: infected, symbol: I, colour: red, start: 0.002, at: centre }
  - { name: immune, symbol: r, colour: grey, start: vaccinated, of: susceptible }
rules:
  - { from: susceptible, to: infected, if: infected >= 1, chance: infect, because: contagion }
  - { from: infected, to: immune, chance: recover, because: recovery }
  - { from: immune, to: susceptible, chance: wane, because: immunity fades }
measures:
  worst: { peak: infected }
