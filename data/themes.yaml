# The words of a name that suggest each theme, and the powers that it adds to a card.
# Minions of cowardly peoples are cowards too, and no minion is inferred to be a fanatic.
fanatic:
  names: [berserker, cultist, devotee, fanatic, fanatical, flagellant, martyr, zealot, zealous]
  powers:
    dedication:
      name: Fanatical Dedication
      action: immediate interrupt
      usage: encounter
      text: |-
        Trigger: It makes a morale check.
        Effect: It passes, and gains +2 to attack rolls and +5 to damage rolls for the rest of the encounter.
    inspiration:
      name: Fanatical Inspiration
      action: immediate reaction
      usage: at-will
      text: |-
        Trigger: A creature within 5 squares makes a morale check.
        Effect: The fanatic gains +1 to attack rolls and +2 to damage rolls until the end of its next turn.

coward:
  names: [coward, cowardly, craven, cringer, deserter, grovel, groveler, sniveler, sniveling]
  powers:
    escape:
      name: Coward's Escape
      action: immediate interrupt
      usage: encounter
      text: |-
        Trigger: It makes a morale check.
        Effect: It fails, and gains +2 speed and +2 to defenses against opportunity attacks. Its first square of movement provokes none.
