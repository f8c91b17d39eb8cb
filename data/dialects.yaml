# The words that books use, and our term for each. Orcus, the open 4e clone, has its own.
roles:
  {artillery: artillery, brute: brute, controller: controller, lurker: lurker,
   skirmisher: skirmisher, soldier: soldier,
   archer: artillery, wrecker: brute, spoiler: controller, skulker: lurker, assassin: lurker,
   striker: skirmisher, blocker: soldier}
ranks: {minion: minion, standard: standard, elite: elite, solo: solo, mook: minion, boss: solo}
origins:
  {aberrant: aberrant, elemental: elemental, fey: fey, immortal: immortal, natural: natural,
   shadow: shadow, cosmic: aberrant, outsider: immortal}
types:
  {animate: animate, beast: beast, humanoid: humanoid, magical beast: magical beast,
   automaton: animate, monstrosity: magical beast}
actions:
  {standard: standard, move: move, minor: minor, free: free, no action: no action,
   opportunity: opportunity, immediate interrupt: immediate interrupt,
   immediate reaction: immediate reaction, triggered: triggered, immediate: triggered,
   interrupt: immediate interrupt, reaction: immediate reaction,
   swift: minor, counter: immediate interrupt, immediate (counter): immediate interrupt,
   immediate (react): immediate reaction}

# What attack icons turn into when a book's text is extracted. Letter case matters here.
icons:
  {m: basic melee, M: melee, r: basic ranged, R: ranged, C: close, c: close, A: area, a: area,
   O: aura, (⚔): basic melee, ⚔: melee, (➶): basic ranged, ➶: ranged, ᗕ: close, ✻: area, ☼: aura,
   ‡: basic melee, †: melee, ⤢: basic ranged, ↗: ranged, ∢: close, ⋇: area,
   🏹: ranged, 💥: close, 💣: area}

# The labels of a stat block's lines, and the key that each fills. YAML may use them as keys.
labels:
  {initiative: initiative, init: initiative, senses: senses, perception: perception,
   hp: hp, hit points: hp, bloodied: bloodied, staggered: bloodied, regeneration: regeneration,
   ac: ac, armor class: ac, armour class: ac,
   fortitude: fortitude, fort: fortitude, for: fortitude, reflex: reflex, ref: reflex,
   will: will, wil: will,
   immune: immune, immunity to: immune, immunities: immune, immune to: immune, immunity: immune,
   resist: resist, resistance to: resist, resistances: resist, resistance: resist,
   vulnerable: vulnerable, vulnerability to: vulnerable, vulnerable to: vulnerable,
   vulnerabilities: vulnerable, vulnerability: vulnerable,
   saving throws: saving_throws, saving throw: saving_throws, saves: saving_throws,
   speed: speed, action points: action_points, action point: action_points,
   alignment: alignment, languages: languages, language: languages,
   skills: skills, trained skills: skills, equipment: equipment, description: description,
   str: str, con: con, dex: dex, int: int, wis: wis, cha: cha,
   strength: str, constitution: con, dexterity: dex, intelligence: int, wisdom: wis,
   charisma: cha}

senses: [all-around vision, blindsight, darkvision, low-light vision, tremorsense, truesight]

# In a block's heading, these mark it as no monster.
trap_words: [trap, hazard, obstacle, blaster, warder, puzzle, vehicle]
