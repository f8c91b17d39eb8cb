# How an adventure's own words move the score.
stays_points: 2
breaks_points: -2
breaks_late_points: -4  # the second score alone, as in "flees when bloodied"

# In a phrase, a|b is either word, a word in (brackets) may be left out, * is any ending, and
# _ is any one word. Who is meant and whether it is negated are read from the sentence.

# Said flatly, these exempt a creature from checks.
to_the_death:
  - to the death
  - to their|its|his|her death|deaths
  - to the (bitter) (very) end
  - to the (very) last
  - until|till (_) (_) (_) (_) slain|killed|destroyed|dead|dies|die|death|perish*
  - until|till (_) (_) (_) cut|struck down
  - until|till none remain*|stand*|is|are
  - until|till the last _
  - rather|sooner die|perish
  - prefer* death
  - choos* death
  - death before|over
  - die|dies before|rather|fighting|defending|protecting|where|at
  - willing|ready|prepared|happy|eager|sworn|vowed|glad to die
  - gladly|willingly|happily die*
  - give|gives|sacrifice*|sell|sells their|its|his|her life|lives
  - lay|lays down their|its|his|her life|lives
  - fight|fights|fighting to (_) destruction

stays:
  - stand|stands|hold|holds|standing|holding their|its|his|her|the ground|line|post|posts
  - stand|stands|hold|holds firm|fast
  - fight|fights on
  - keep|keeps|continue|continues (on) (to) fight|fighting
  - fearless*
  - unafraid|undaunted|unflinching*|unwavering*|unyielding*|resolute*|steadfast*
  - know|knows|show|shows|feel|feels|have|has no fear
  - without|beyond fear
  - heedless
  - regardless of (_) (_) loss*|casualties|odds|wounds|cost|injur*
  - whatever the cost|odds
  - no matter the|what|how
  - at all|any cost|costs
  - ask|asks|expect|expects (for) no quarter|mercy
  - neither ask*|give*|expect* nor _ (_) quarter|mercy
  - last stand
  - nothing (left) to lose

breaks:
  - flee|flees|fled|fleeing
  - retreat|retreats|retreating|retreated
  - surrender|surrenders|surrendering|surrendered
  - withdraw|withdraws|withdrawing
  - capitulate*|yield|yields|submit|submits
  - escape|escapes|escaping
  - bolt|bolts|scatter|scatters|panic|panics|desert|deserts|rout|routed|disperse|disperses
  - run|runs|running|ran
  - break|breaks off|ranks|and|away|if|when|once|at|after|easily|quickly
  - morale|nerve|courage|resolve (_) break*|fail*|crumble*|falter*|collapse*|waver*
  - fly|flies|swim|swims|slip|slips|slink*|sneak*|get|gets|scurr*|scamper*|limp* away|off
  - melt|melts|vanish*|disappear* away|into
  - give|gives up|in
  - back|backs down|off
  - fall|falls|pull|pulls back
  - turn|turns tail
  - take|takes (to) (the|their|its|his|her) flight|heels
  - make|makes a break|run|dash
  - make|makes|head|heads|race*|dash*|rush* for|toward* the (nearest) exit*|hills
  - beg*|plead*|sue|sues|bargain*|ask*|cry|cries|call* for (their|its|his|her|a) mercy|life|lives|quarter|peace|truce
  - beg*|plead* to be spared
  - throw*|lay|lays|drop*|put|puts (down) their|its|his|her weapon*|arms|sword*|spear*
  - lose|loses (their|its|his|her|the|all) heart|nerve|courage|will|stomach
  - abandon*|quit|quits|leave|leaves|forsake* the|their|its|his|her fight|field|battle|post*|allies|comrades|companions|master*
  - save|saves their|its|his|her own
  - value|values their|its|his|her (own) life|lives|skin*|hide*
  - cut|cuts their|its|his|her losses
  - no|little stomach
  - stop|stops|cease* fighting
  - driven|scared|frightened|chased off|away
  - parley*
  - switch*|change* sides

cowardice: [coward*, craven*, spineless, gutless, timid, skittish, faint hearted, fainthearted]
zeal: [fanatic*, zealot*, zealous*, religious fervo*, martyr*]

negations:
  [not, never, "no", nor, neither, none, nothing, cannot, rarely, seldom, hardly, refus*,
   unwilling*, unlikely, unable, reluctant, loath, scorn*, disdain*, without, than, instead of,
   hesitat*, too, forbid*, incapable, fail*, little]

# A retreat on one of these conditions lowers only the second score.
late:
  [bloodied, staggered, half, hit point*, hp, wounded, hurt, injured, losing, badly, poorly,
   turn* against, tide, outnumbered, outmatched, overmatched, last, alone, remain*, rest, most,
   survivor*, defeat*, reduced, slain, killed, die, dies, fall, falls, fallen, drop*]

# Giving ground in order to fight on is not breaking.
manoeuvres:
  - _ square|squares
  - feign*|pretend*|fake*|feint*|lure*|luring|ambush*|ruse
  - to (_) shoot|fire|snipe|attack|strike|reload|recharge|charge|flank|cast|throw|hurl|use|engage|intercept
  - then|and|before (_) shoot*|fire|fires|firing|snipe*|attack*|strike*|striking|charg*|return*
  - hit and run
  - to|behind|into cover|range|melee|combat|battle
  - keep* (_) (_) distance|range
  - draw* (_) _ into|toward*|onto
  - run|runs|running (straight) at|toward*|into|up|forward|across|along|over|through|down|out|around|in|past|the|a
  - escape* (from) (_) grab*|grapple*|notice|detection
  - scatter* (_) caltrops|marbles|to avoid

# Just before a cue, these make it a thing that is done to or by someone else.
not_its_own:
  - accept*|demand*|prevent*|block*|stop|stops|cover|covers|allow*|forc*|order*|urg*|offer* (_) (_) (_) chance
  - accept*|demand*|prevent*|block*|bar|bars|cover|covers|guard|guards|punish* a|an|any|the|their|its|his|her|no|all
  - accept*|demand*|prevent*|block*
  - cut|cuts|cutting off (_) (_)
  - use|uses|using|cast*|fire|fires|shoot*|hurl* (_) (_)
  - crossbow|lightning|magic|fire|shadow
  - them|those|others (to|from)

party:
  [adventurer*, character*, pc, pcs, hero, heroes, party, player*, intruder*, enemy, enemies, foe,
   foes, opponent*, target*, victim*, prey, anyone, anybody, anything, whoever, someone, prisoner*,
   captive*, hostage*, villager*, attacker*, trespasser*, "you"]
itself: [they, it, he, she, rest, survivor*, remainder, monster*, creatures, both, each]
