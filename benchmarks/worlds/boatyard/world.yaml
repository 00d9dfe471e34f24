format: 1
name: Skerrow Pool Boatyard and Marina
description: The manager wants a new 60-tonne hoist. The old one needs its hydraulics overhauled, and the dock could not carry a bigger one. The probes are model-written and model-labelled.
