# The numbers of the published rules.

party_size: 5  # where neither the adventure nor the DM gives one

save:
  holds_on: 10
  rank: {elite: 2, solo: 5}  # where the block prints no saving throw bonus of its own
  reputation: {warrior: 2, cowardly: -2}
  leader: 2
  outnumbering: 2

# When the save and will systems check. The score system always checks at the first death and
# at half; it follows this table only for start, first-wound and minions-alone.
triggers:
  bloodied: true
  half-dead: true
  leader-down: true
  minions-alone: true
  # Basic D&D's older triggers
  start: false
  first-wound: false
  first-death: false

# Whether the 12 of a creature that never checks, such as a skeleton, spares its group the roll.
fearless_steady_others: true

intimidate_penalty: 10  # added to a hostile creature's Will

# A standard monster's XP, from level 1.
xp_by_level: [
  100, 125, 150, 175, 200, 250, 300, 350, 400, 500,
  600, 700, 800, 1000, 1200, 1400, 1600, 2000, 2400, 2800,
  3200, 4150, 5100, 6050, 7000, 9000, 11000, 13000, 15000, 19000,
  23000, 27000, 31000, 39000, 47000, 55000, 63000, 79000, 95000, 111000]
xp_by_rank: {minion: 0.25, standard: 1, elite: 2, solo: 5}
