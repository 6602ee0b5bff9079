"""Times the examples that ship with Mesa. Prints JSON: the version, and each one's steps a second."""
import json
import sys
import time

import mesa
from mesa.examples import Schelling, WolfSheep
from mesa.experimental.devs import ABMSimulator


def wolf_sheep(steps):
    simulator = ABMSimulator()
    WolfSheep(width=51, height=51, initial_sheep=100, initial_wolves=50, seed=1, simulator=simulator)
    start = time.process_time()
    simulator.run_for(steps)
    return steps / (time.process_time() - start)


def schelling(steps):
    model = Schelling(width=100, height=100, density=0.95, minority_pc=0.5, homophily=0.3, seed=1)
    start = time.process_time()
    for _ in range(steps):
        model.step()
    return steps / (time.process_time() - start)


wolf_sheep_steps, schelling_steps = map(int, sys.argv[1:])
rates = {"WolfSheep": wolf_sheep(wolf_sheep_steps), "Schelling": schelling(schelling_steps)}
print(json.dumps({"version": mesa.__version__, "rates": rates}))
