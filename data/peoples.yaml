# What each people is known for: warrior, cowardly (or sneaky), or neutral.
# The published rule names dragonborn, warforged, hobgoblins, orcs, ogres and giants as warriors,
# and kobolds, goblins and drow as cowardly. The rest are model-labelled as "their like".
reputations:
  bugbear: warrior
  cyclops: warrior
  dragonborn: warrior
  duergar: warrior
  dwarf: warrior
  ettin: warrior
  fomorian: warrior
  giant: warrior
  githyanki: warrior
  gnoll: warrior
  goliath: warrior
  half-orc: warrior
  hobgoblin: warrior
  minotaur: warrior
  ogre: warrior
  orc: warrior
  orog: warrior
  titan: warrior
  troll: warrior
  warforged: warrior

  bullywug: cowardly
  dark creeper: cowardly
  dark one: cowardly
  drow: cowardly
  goblin: cowardly
  gremlin: cowardly
  kenku: cowardly
  kobold: cowardly
  wererat: cowardly
  xivort: cowardly

  angel: neutral
  apefolk: neutral
  archon: neutral
  azer: neutral
  cambion: neutral
  centaur: neutral
  changeling: neutral
  demon: neutral
  derro: neutral
  deva: neutral
  devil: neutral
  draconian: neutral
  eladrin: neutral
  elf: neutral
  foulspawn: neutral
  genasi: neutral
  githzerai: neutral
  gnome: neutral
  half-elf: neutral
  halfling: neutral
  human: neutral
  kuo-toa: neutral
  lizardfolk: neutral
  mind flayer: neutral
  mul: neutral
  myconid: neutral
  oni: neutral
  sahuagin: neutral
  shadar-kai: neutral
  shifter: neutral
  slaad: neutral
  thri-kreen: neutral
  tiefling: neutral
  troglodyte: neutral
  yuan-ti: neutral

# A keyword that covers several peoples: the name may then say which of them is meant.
within:
  bugbear: goblin
  hobgoblin: goblin
  cyclops: giant
  ettin: giant
  fomorian: giant
  ogre: giant
  titan: giant
  troll: giant
  drow: elf
  duergar: dwarf
  half-elf: elf
  half-orc: orc
  orog: orc
  werebear: human
  wereboar: human
  wererat: human
  weretiger: human
  werewolf: human

# A humanoid named for one of these is taken for ordinary folk, and not for an unknown people.
trades: [
  adept, agent, apprentice, archer, assassin, bodyguard, brawler, captain, champion, commander,
  cultist, cutthroat, druid, enforcer, guard, hunter, knight, lackey, mage, mercenary, monk,
  priest, rabble, raider, ranger, rogue, sailor, scout, sentry, sergeant, smuggler, soldier,
  sorcerer, spy, thief, thug, warlock, warrior, wizard, zealot]
