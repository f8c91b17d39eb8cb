# The Bell of Harrowmere, a sample adventure. The PDF beside this file prints the same monsters.
# Only `name` is required of a monster. Edit freely, then: morale cards THIS-FILE
party: {size: 4, level: 3}

monsters:
  - name: Reed Bandit
    level: 2
    role: skirmisher
    size: medium
    origin: natural
    type: humanoid
    keywords: [human]
    xp: 125
    initiative: 6
    perception: 2
    hp: 37
    ac: 16
    fortitude: 13
    reflex: 15
    will: 13
    speed: 6 (swamp walk)
    powers:
      - name: Out of the Rushes
        text: The bandit deals 1d6 extra damage to a target from which it was hidden when its turn began.
      - name: Eel Spear
        action: standard
        usage: at-will
        keywords: [weapon]
        icon: basic melee
        text: |-
          Attack: Melee 2 (one creature); +7 vs. AC
          Hit: 1d8 + 5 damage, and the bandit shifts 1 square.
      - name: Weighted Net
        action: standard
        usage: encounter
        keywords: [weapon]
        icon: ranged
        text: |-
          Attack: Ranged 5 (one creature); +5 vs. Reflex
          Hit: The target is immobilized (save ends).
    alignment: Unaligned
    languages: [Common]
    skills: [Athletics +7, Stealth +9]
    abilities: {str: 12, con: 13, dex: 17, int: 10, wis: 12, cha: 9}
    equipment: [leather armor, eel spear, net]
    tactics: The bandits flee into the reeds once half of them are down.

  - name: Toll Captain
    level: 3
    role: soldier
    leader: true
    size: medium
    origin: natural
    type: humanoid
    keywords: [hobgoblin]
    xp: 150
    initiative: 5
    perception: 3
    senses: [low-light vision]
    hp: 47
    ac: 19
    fortitude: 16
    reflex: 14
    will: 15
    speed: 5
    powers:
      - name: Hold the Planks
        icon: aura
        aura: 2
        text: Allies in the aura cannot be pushed, pulled or slid.
      - name: Boathook
        action: standard
        usage: at-will
        keywords: [weapon]
        icon: basic melee
        text: |-
          Attack: Melee 2 (one creature); +8 vs. AC
          Hit: 1d10 + 5 damage, and the target is marked until the end of the captain's next turn.
      - name: Pay Up
        action: minor
        usage: recharge 5-6
        icon: close
        text: |-
          Effect: Close burst 5 (one ally). The target makes a basic attack against a marked enemy.
    alignment: Evil
    languages: [Common, Goblin]
    skills: [Intimidate +8]
    abilities: {str: 18, con: 15, dex: 14, int: 11, wis: 14, cha: 14}
    equipment: [scale armor, boathook]

  - name: Goblin Mudlark
    level: 1
    role: lurker
    rank: minion
    size: small
    origin: natural
    type: humanoid
    xp: 25
    initiative: 5
    perception: 1
    senses: [low-light vision]
    hp: 1
    ac: 15
    fortitude: 12
    reflex: 14
    will: 11
    speed: 6, swim 4
    powers:
      - name: Oyster Knife
        action: standard
        usage: at-will
        keywords: [weapon]
        icon: basic melee
        text: |-
          Attack: Melee 1 (one creature); +6 vs. AC
          Hit: 4 damage, or 6 against a prone target.
      - name: Faceful of Silt
        action: standard
        usage: encounter
        icon: ranged
        text: |-
          Attack: Ranged 3 (one creature); +4 vs. Reflex
          Hit: The target takes a -2 penalty to attack rolls until the end of its next turn.
    alignment: Unaligned
    languages: [Goblin]
    abilities: {str: 9, con: 11, dex: 16, int: 9, wis: 12, cha: 8}

  - name: Drowned Sexton
    level: 3
    role: brute
    size: medium
    origin: natural
    type: animate
    keywords: [undead]
    xp: 150
    initiative: 0
    perception: 1
    senses: [darkvision]
    hp: 56
    ac: 15
    fortitude: 17
    reflex: 13
    will: 14
    immune: [disease, poison]
    resist: [5 necrotic]
    vulnerable: [5 radiant]
    speed: 4, swim 4
    powers:
      - name: Grave Spade
        action: standard
        usage: at-will
        keywords: [weapon]
        icon: basic melee
        text: |-
          Attack: Melee 1 (one creature); +8 vs. AC
          Hit: 2d6 + 6 damage, and the target falls prone.
      - name: Last Lungful
        action: no action
        usage: encounter
        keywords: [necrotic]
        icon: close
        text: |-
          Trigger: The sexton drops to 0 hit points.
          Attack (No Action): Close blast 2 (living creatures in the blast); +6 vs. Fortitude
          Hit: 1d8 + 3 necrotic damage.
    alignment: Unaligned
    abilities: {str: 18, con: 16, dex: 8, int: 3, wis: 10, cha: 4}

  - name: Font Slime
    level: 3
    role: lurker
    size: medium
    origin: natural
    type: beast
    keywords: [blind, ooze]
    xp: 150
    initiative: 7
    perception: 2
    senses: [blindsight 5]
    hp: 39
    ac: 16
    fortitude: 16
    reflex: 15
    will: 13
    resist: [5 acid]
    speed: 3, climb 3
    powers:
      - name: Still as Water
        text: Until it moves or attacks, the slime passes for a puddle. A DC 21 Perception check notices it.
      - name: Cold Lick
        action: standard
        usage: at-will
        keywords: [acid]
        icon: basic melee
        text: |-
          Attack: Melee 1 (one creature); +6 vs. Fortitude
          Hit: 1d6 + 3 damage, and ongoing 5 acid damage (save ends).
    alignment: Unaligned
    skills: [Stealth +8]
    abilities: {str: 13, con: 15, dex: 14, int: 1, wis: 12, cha: 1}

  - name: Pale Verger
    level: 4
    role: controller
    size: medium
    origin: shadow
    type: humanoid
    keywords: [undead]
    xp: 175
    initiative: 4
    perception: 5
    senses: [darkvision]
    hp: 52
    ac: 18
    fortitude: 15
    reflex: 16
    will: 17
    immune: [disease, poison]
    speed: fly 6 (hover)
    powers:
      - name: Candle Snuffer
        action: standard
        usage: at-will
        keywords: [cold]
        icon: basic melee
        text: |-
          Attack: Melee 1 (one creature); +7 vs. Reflex
          Hit: 2d6 + 5 cold damage, and one light that the target carries goes out.
      - name: Hush
        action: standard
        usage: recharge 5-6
        keywords: [psychic]
        icon: area
        text: |-
          Attack: Area burst 1 within 10 (enemies in the burst); +7 vs. Will
          Hit: 1d8 + 4 psychic damage, and the target is dazed (save ends).
    alignment: Evil
    languages: [Common]
    skills: [Religion +10]
    abilities: {str: 8, con: 12, dex: 14, int: 16, wis: 16, cha: 17}

  - name: Bell Zealot
    level: 3
    role: brute
    size: medium
    origin: natural
    type: humanoid
    keywords: [human]
    xp: 150
    initiative: 2
    perception: 1
    hp: 54
    ac: 15
    fortitude: 16
    reflex: 14
    will: 15
    speed: 6
    powers:
      - name: Iron Clapper
        action: standard
        usage: at-will
        keywords: [thunder, weapon]
        icon: basic melee
        text: |-
          Attack: Melee 1 (one creature); +8 vs. AC
          Hit: 2d6 + 6 thunder damage, and the target is deafened (save ends).
    alignment: Evil
    languages: [Common]
    abilities: {str: 17, con: 14, dex: 12, int: 9, wis: 10, cha: 14}
    equipment: [robes, iron clapper]

  - name: Kobold Rope-Runner
    level: 2
    role: artillery
    size: small
    origin: natural
    type: humanoid
    keywords: [reptile]
    xp: 125
    initiative: 4
    perception: 2
    senses: [darkvision]
    hp: 30
    ac: 14
    fortitude: 13
    reflex: 15
    will: 13
    speed: 6, climb 6
    powers:
      - name: Marlinspike
        action: standard
        usage: at-will
        keywords: [weapon]
        icon: basic melee
        text: |-
          Attack: Melee 1 (one creature); +7 vs. AC
          Hit: 1d4 + 4 damage.
      - name: Thrown Slate
        action: standard
        usage: at-will
        icon: basic ranged
        text: |-
          Attack: Ranged 10 (one creature); +9 vs. AC
          Hit: 1d8 + 5 damage.
      - name: Swing Across
        action: move
        usage: at-will
        text: |-
          Effect: The kobold flies up to 4 squares from one bell rope to another.
    alignment: Unaligned
    languages: [Common, Draconic]
    skills: [Acrobatics +9]
    abilities: {str: 8, con: 12, dex: 17, int: 10, wis: 12, cha: 10}
    tactics: The kobolds keep to the ropes and pelt anyone who tries to escape.

  - name: Ogre Ringer
    level: 4
    role: brute
    rank: elite
    size: large
    origin: natural
    type: humanoid
    keywords: [giant]
    xp: 350
    initiative: 2
    perception: 2
    hp: 136
    ac: 16
    fortitude: 18
    reflex: 14
    will: 14
    saving_throws: 2
    speed: 7
    action_points: 1
    powers:
      - name: Headstock
        action: standard
        usage: at-will
        keywords: [weapon]
        icon: basic melee
        text: |-
          Attack: Melee 2 (one or two creatures); +9 vs. AC
          Hit: 2d8 + 6 damage.
      - name: Full Peal
        action: standard
        usage: recharge 6
        keywords: [thunder]
        icon: close
        text: |-
          Attack: Close burst 2 (creatures in the burst); +7 vs. Fortitude
          Hit: 2d6 + 5 thunder damage, and the ogre pushes the target 2 squares.
          Miss: Half damage.
    alignment: Chaotic evil
    languages: [Giant]
    abilities: {str: 21, con: 18, dex: 10, int: 5, wis: 10, cha: 6}

  - name: Marsh Wolf
    level: 2
    role: skirmisher
    size: medium
    origin: natural
    type: beast
    xp: 125
    initiative: 5
    perception: 7
    senses: [low-light vision]
    hp: 38
    ac: 16
    fortitude: 14
    reflex: 14
    will: 13
    speed: 8 (swamp walk)
    powers:
      - name: Drag Under
        action: standard
        usage: at-will
        icon: basic melee
        text: |-
          Attack: Melee 1 (one creature); +7 vs. AC
          Hit: 1d8 + 5 damage, and a target that stands in water falls prone.
    alignment: Unaligned
    abilities: {str: 14, con: 14, dex: 15, int: 2, wis: 13, cha: 8}

  - name: Bronze Warden
    level: 3
    role: soldier
    size: medium
    origin: natural
    type: animate
    keywords: [construct]
    xp: 150
    initiative: 3
    perception: 2
    hp: 48
    ac: 19
    fortitude: 17
    reflex: 13
    will: 14
    immune: [disease, poison, sleep]
    speed: 5
    powers:
      - name: Hour Hammer
        action: standard
        usage: at-will
        icon: basic melee
        text: |-
          Attack: Melee 1 (one creature); +8 vs. AC
          Hit: 1d10 + 5 damage, and the target is slowed until the end of the warden's next turn.
    alignment: Unaligned
    abilities: {str: 18, con: 16, dex: 10, int: 2, wis: 12, cha: 3}

  - name: Belfry Wyrm
    level: 4
    role: controller
    rank: solo
    size: large
    origin: natural
    type: magical beast
    keywords: [aquatic, dragon]
    xp: 875
    initiative: 5
    perception: 9
    senses: [darkvision]
    hp: 224
    ac: 18
    fortitude: 17
    reflex: 16
    will: 16
    resist: [10 thunder]
    saving_throws: 5
    speed: 6, climb 4, swim 8
    action_points: 2
    powers:
      - name: Humming Scales
        keywords: [thunder]
        icon: aura
        aura: 1
        text: An enemy that ends its turn in the aura takes 3 thunder damage.
      - name: Shake It Off
        text: At the end of the wyrm's turn, any effect that dazes, stuns or dominates it ends.
      - name: Verdigris Bite
        action: standard
        usage: at-will
        keywords: [poison]
        icon: basic melee
        text: |-
          Attack: Melee 2 (one creature); +9 vs. AC
          Hit: 2d6 + 5 damage, and ongoing 5 poison damage (save ends).
      - name: Coil and Lash
        action: standard
        usage: at-will
        icon: melee
        text: |-
          Attack: Melee 3 (one or two creatures); +7 vs. Reflex
          Hit: 1d10 + 6 damage, and the wyrm slides the target 3 squares. A target that ends the slide next to the bell is also deafened (save ends).
      - name: Drowning Knell
        action: standard
        usage: recharge 5-6
        keywords: [thunder]
        icon: close
        text: |-
          Attack: Close blast 5 (creatures in the blast); +7 vs. Fortitude
          Hit: 2d8 + 4 thunder damage, and the target is slowed as its lungs fill with water (save ends).
          First Failed Saving Throw: The target is dazed instead (save ends).
          Miss: Half damage.
      - name: Call the Tide
        action: minor
        usage: encounter
        keywords: [zone]
        icon: area
        text: |-
          Effect: Area burst 2 within 10. Black water wells up through the floor, and is difficult terrain for creatures that cannot swim until the end of the encounter.
      - name: Answering Toll
        action: immediate reaction
        usage: at-will
        keywords: [thunder]
        text: |-
          Trigger: An enemy hits the wyrm with a melee attack.
          Effect (Immediate Reaction): The triggering enemy takes 5 thunder damage, and the wyrm shifts 2 squares.
    alignment: Evil
    languages: [Common, Draconic]
    skills: [Bluff +9, Stealth +10]
    abilities: {str: 19, con: 16, dex: 16, int: 13, wis: 15, cha: 14}
    tactics: The wyrm fights from inside the bell for as long as it can. It surrenders when it is reduced to 40 hit points, and offers the bell for its life.

encounters:
  - name: The Toll Bridge
    level: 3
    members: {Toll Captain: 1, Reed Bandit: 3, Goblin Mudlark: 4}
  - name: The Sunken Nave
    level: 3
    members: {Drowned Sexton: 2, Font Slime: 1, Pale Verger: 1}
  - name: The Ringing Loft
    level: 5
    members: {Bell Zealot: 2, Kobold Rope-Runner: 1, Ogre Ringer: 1, Marsh Wolf: 1}
  - name: The Belfry
    level: 6
    members: {Belfry Wyrm: 1, Bronze Warden: 1}
