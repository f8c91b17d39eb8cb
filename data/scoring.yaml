# The steps of the 2d6 score. They are added up, rounded (a half rounds up) and kept within 3-11.

# The starting point of a creature whose kind has no published score (see kinds).
base: 7.5
type: {beast: -0.5, animate: 1}
origin: {fey: -0.5, aberrant: 1, elemental: 1}
size: {tiny: -0.5, small: -0.5, huge: 0.5, gargantuan: 0.5}
keywords: {mount: -0.5, plant: 1}
strong: 18  # this Strength or more
strong_points: 1
high_level: 21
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
