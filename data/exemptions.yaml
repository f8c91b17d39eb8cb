# Who never checks. Keywords decide; these names count only where a block prints no type line.
undead_names: [
  banshee, bodak, death knight, dracolich, ghast, ghost, ghoul, lich, mummy, skeletal, skeleton,
  specter, spectre, undead, vampire, wight, wraith, zombie]
ooze_names: [gelatinous, jelly, ooze, pudding, slime]
construct_names: [automaton, golem, homunculus]

# Undead that clearly think are marked doubtful: those of these names, or this Intelligence.
thinking_undead_names: [death knight, dracolich, lich, mummy lord, vampire]
thinking_undead_intelligence: 15
# Set this to true to let them check, from about the score that old editions gave them.
thinking_undead_check: false
thinking_undead_score: 10

# Of elemental origin, a creature is a true elemental if it is called one, or if it has at most
# this Intelligence and is neither a beast nor of one of these peoples.
elemental_intelligence: 5
elemental_peoples: [
  archon, azer, dao, demon, djinn, dragon, efreet, galeb duhr, genasi, giant, marid, primordial,
  salamander, slaad, titan]

plant_intelligence: 3  # a plant with at most this has no mind
