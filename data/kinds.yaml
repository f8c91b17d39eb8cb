# The 2d6 score of each kind of creature: the median of those that Old-School Essentials, Basic
# Fantasy and Dark Dungeons publish, to the nearest half. NOTICE.md has the credits.
# Which 4e name answers to which published entry is model-labelled.

# Peoples. These count for humanoids.
folk:
  {brownie: 7.5, bugbear: 9, centaur: 8, changeling: 8, cyclops: 9, doppelganger: 10, dryad: 6,
   dwarf: 9, drow: 7, elf: 8, ettin: 7, faun: 7, gnoll: 8, gnome: 8, goblin: 7, grimlock: 7,
   halfling: 7.5, hobgoblin: 8, kobold: 6, leprechaun: 5.5, lizardfolk: 12, lizard man: 12,
   locathah: 7, merfolk: 8, minotaur: 12, neanderthal: 7, nixie: 6, norker: 9, nymph: 7,
   ogre: 10, oni: 10, orc: 8, orog: 9, pixie: 7, redcap: 8, sahuagin: 7, satyr: 10, sidhe: 7,
   sprite: 7, sylph: 7, triton: 8, troglodyte: 9, troll: 10, cloud giant: 10, fire giant: 9,
   frost giant: 9, hill giant: 8, mountain giant: 10, sand giant: 8, sea giant: 10,
   stone giant: 9, storm giant: 10, giant: 9, titan: 8}

# Walks of life. These count for humans, and for humanoids of no known people.
callings:
  {acolyte: 7, bandit: 8, berserker: 12, brigand: 8, buccaneer: 6, commoner: 6, dervish: 10,
   noble: 8, nomad: 8, pirate: 7, trader: 7, merchant: 7, veteran: 9.5}

# Animals. These count for anything but a humanoid.
animals:
  {ant: 7, antelope: 5, ape: 7, baboon: 8, badger: 9, bat: 7, bear: 8, cave bear: 9, bee: 9,
   beetle: 8, fire beetle: 7, bison: 7, boar: 9, camel: 7, centipede: 7, cheetah: 7, cobra: 7.5,
   crab: 7, crayfish: 7, crocodile: 7.5, dog: 9, dolphin: 9, donkey: 6, eagle: 7.5, eel: 8,
   elephant: 8, falcon: 8, ferret: 8, frog: 6, goat: 8, gorilla: 7, hawk: 7, horse: 7,
   warhorse: 9, hyena: 8, jackal: 5, jaguar: 9.5, leech: 10, leopard: 8, lion: 9, lizard: 7,
   locust: 5, mammoth: 8, mastodon: 8, monkey: 7, mule: 8, octopus: 7, owl: 8.5, panther: 8,
   piranha: 7, pony: 6, pteranodon: 8, pterodactyl: 7, python: 8, rat: 5, dire rat: 8,
   giant rat: 8, rhinoceros: 6, scorpion: 11, shark: 7, slug: 7, snake: 7, spider: 8,
   squid: 7.5, tarantula: 8, tick: 7, tiger: 9, toad: 6, triceratops: 8, turtle: 6.5,
   tyrannosaurus: 11, viper: 7.5, wasp: 10, weasel: 8, whale: 8.5, wolf: 8, dire wolf: 8,
   winter wolf: 7, wolverine: 9}

# Monsters. These count whatever the type.
monsters:
  {aboleth: 9, ankheg: 7, aranea: 7, balor: 9.5, barbed devil: 9, barghest: 10, basilisk: 9,
   behir: 9, beholder: 12, blink dog: 6, boggart: 7, bone devil: 9, bulette: 11,
   carrion crawler: 9, catoblepas: 8, chimera: 9, choker: 7, chuul: 10, cloaker: 7,
   cockatrice: 7, couatl: 12, darkmantle: 7, displacer beast: 8, djinn: 12, djinni: 12,
   black dragon: 8, blue dragon: 9, gold dragon: 10, green dragon: 8.5, red dragon: 9,
   white dragon: 8, dragon turtle: 10, dragonne: 10, efreet: 12, efreeti: 12, erinyes: 9,
   ettercap: 7, gargoyle: 11, gibbering mouther: 12, girallon: 10, glabrezu: 9, gorgon: 8,
   grick: 12, griffon: 8, hag: 8, night hag: 9, sea hag: 10.5, harpy: 7, hell hound: 9,
   hellhound: 9, hezrou: 10, hippocampus: 7, hippogriff: 8, hydra: 9, ice devil: 9, imp: 7,
   invisible stalker: 12, jackalwere: 7, kelpie: 7, kraken: 11, lamia: 9, lemure: 6,
   leucrotta: 7, linnorm: 9, malebranche: 9, manes: 12, manticore: 9, marid: 12, marilith: 9,
   medusa: 8, mimic: 10, naga: 7, nalfeshnee: 9.5, nightmare: 9, otyugh: 9, owlbear: 9,
   pegasus: 8, peryton: 10, phase spider: 8, phoenix: 10, piercer: 12, pseudodragon: 7,
   purple worm: 10, quasit: 7, rakshasa: 7, remorhaz: 11, rhagodessa: 9, roc: 9, roper: 9,
   rot grub: 12, rust monster: 7, salamander: 8, sea serpent: 8, shambling mound: 10.5,
   sphinx: 8.5, spined devil: 9, stirge: 9, succubus: 8, treant: 9, unicorn: 7, vrock: 10,
   werebear: 10, wereboar: 9, wererat: 8, weretiger: 9, werewolf: 8, will-o'-wisp: 12, worg: 7,
   wyvern: 9, xorn: 12, yeti: 8}

# Broad families, which count only where nothing narrower does.
families:
  {angel: 11, demon: 9.5, devil: 8.5, dragon: 9, drake: 8.5}
