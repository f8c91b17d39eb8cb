# The steps of the 2d6 score. They are added up, rounded (a half rounds up) and kept within 3-11.

# The starting point of a creature whose kind has no published score (see kinds).
base: 8
type: {beast: 0, humanoid: 0, magical beast: 0.5, animate: 2}
origin: {fey: -1, aberrant: 1, elemental: 1.5, immortal: 0.5, shadow: 0.5}
size: {tiny: -1, small: -1, large: 0.5, huge: 1, gargantuan: 1}
keywords: {mount: -1, swarm: 1.5, reptile: 0.5, blind: 0.5, plant: 1}
high_level: 11
high_level_points: 0.5
# A published score already allows for reputation, so this moves only the others.
reputation: {warrior: 1, cowardly: -1}

# For every creature.
role: {soldier: 0.5, brute: 0.5, artillery: -0.5, lurker: -0.5}
leader: 0.5
minion: -1
# This many levels or more below the party. A minion is not marked down twice for being weak.
outmatched_by: 4
outmatched: -1
