# How an adventure's own words move the score.
stays_points: 2
breaks_points: -2
breaks_late_points: -4  # the second score alone, as in "flees when bloodied"

# In a phrase, a|b is either word, a word in (brackets) may be left out, * is any ending, and
# _ is any one word. Who is meant and whether it is negated are read from the sentence.

# Said flatly, these exempt a creature from checks.
to_the_death:
  - to the death
  - fight*|battl* (on) to their|its|his|her|the death|deaths|finish|dying
  - to the (bitter) (very) end
  - to the (very) last
  - until|till (_) (_) (_) (_) slain|killed|destroyed|dead|dies|die|death|perish*
  - until|till (_) (_) (_) cut|struck down
  - until|till every|each (_) (_) (_) (_) is|has|lies _
  - until|till they|it|he|she drop|drops|fall|falls|can
  - until|till (_) (_) reduced|dropped to 0
  - with|until|to their|its|his|her last|dying breath
  - until|till none remain*|stand*|is|are
  - until|till the last _
  - rather|sooner die|perish
  - prefer*|welcom*|embrac*|court* (_) death|martyrdom
  - prefer* to die
  - with their|its|his|her (very) life|lives
  - until|till (_) (_) hacked|cut|torn|smashed|beaten|brought|put|taken to|apart|down|out
  - until|till (_) (_) (_) defeated|vanquished|unconscious|incapacitated|annihilated
  - not|never|refus* (to) be taken|captured (alive|prisoner)
  - nothing short of death
  - only death
  - go|goes down fighting|swinging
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
  - stand|stands|hold|holds firm|fast|out
  - stand|stands|stay|stays|remain|remains and|to fight
  - stay|stays|remain|remains at|by their|its|his|her post*|master*|side
  - press|presses|battle|battles|soldier|soldiers|carry|carries on
  - continue|continues|keep|keeps (up) (the) (to) attack|attacking|assault
  - fear|terror|loyalty|pride|duty|oath|magic|compulsion (_) (_) (_) keep*|prevent*|stop*|hold* them|it|him|her
  - never|not break|breaks|bend|flinch|quit|quits|relent
  - consider*|regard*|see|sees|think* retreat|surrender|flight (as|is) (a) disgrace*|shame*|dishono*|beneath|weakness|sin
  - unbreakable|unshak*|dauntless|indomitable|relentless*|implacable|diehard*|brave|bravely|courageous*
  - fiercely|utterly|absolutely|completely|unfailingly loyal|devoted
  - even|despite (if|when|after|while) (_) (_) (_) bloodied|outnumbered|wounded|losses|hopeless|doomed
  - ignor* (_) (own) wounds|injuries|losses|casualties|pain
  - no|without regard|thought|concern|care for (their|its|his|her) (own) life|lives|safety|survival|self
  - fear* (_) (_) more than (_) (_) death|dying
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
  - neither ask*|give*|expect* (for) nor _ (_) quarter|mercy
  - not (_) afraid|fear (to|of) die|dying|death
  - wish*|desire*|want*|intend*|intention|plan*|interest*|enough (to|of|in) die|dying
  - risk* (their|its|his|her) (own) life|lives|death|neck*|skin*
  - throw* (away) their|its|his|her life|lives
  - die|dying for|over
  - worth dying
  - suicidal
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
  - give|gives (themselves|itself|himself|herself) up|in|way|ground
  - give|gives|budge*|yield* an inch
  - flight|disengag*|decamp*|abscond*|skedaddl*|hightail*|defect|defects|deserting|yielding|cower*|grovel*
  - waver|wavers|falter|falters|quail*|crumble|crumbles|fold|folds|relent|relents|concede*
  - easily|quickly (_) frightened|scared|cowed|routed|discouraged|intimidated|spooked|demoralized|broken|daunted
  - try|tries|attempt*|seek*|decide*|choose* to leave|depart|hide|negotiate|bargain|deal
  - ask*|call*|beg*|sue|sues|offer*|propos*|seek* (for) (a) terms|truce|ceasefire|mercy|quarter
  - raise*|put|puts|throw* (up) their|its|his|her hands
  - make|makes|head|heads for safety|home
  - make|makes off|tracks|themselves|itself|himself|herself
  - beat|beats it
  - think|thinks better of
  - call|calls it quits
  - bug|bugs|clear|clears|bail|bails out
  - has|have had enough
  - for their|its|his|her life|lives
  - in exchange|return for their|its|his|her life|lives|freedom
  - self preservation
  - prefer* _ (_) to|over death|dying
  - rather _ (_) than die
  - fight* (only) until (they|it|he|she) (is|are) bloodied|wounded|hurt
  - half heartedly|hearted
  - fight|fights only (for) (as|so) long|while
  - a way out
  - teleport* away|to safety
  - back|backs down|off
  - fall|falls|pull|pulls back
  - turn|turns tail
  - take|takes (to) (the|their|its|his|her) flight|heels
  - make|makes a break|run|dash
  - make|makes|head|heads|race*|dash*|rush* for|toward* the (nearest) exit*|hills|boat*|woods|forest|trees|door*|stairs|tunnel*|window*
  - beg*|plead*|sue|sues|bargain*|ask*|cry|cries|call* for (their|its|his|her|a) mercy|life|lives|quarter|peace|truce
  - beg*|plead* to be spared
  - throw*|lay|lays|drop*|put|puts (down) their|its|his|her weapon*|arms|sword*|spear*
  - lose|loses (their|its|his|her|the|all) heart|nerve|courage|will|stomach
  - abandon*|forsake*|betray* the|their|its|his|her _
  - quit|quits|leave|leaves the|their|its|his|her fight|field|battle*|combat|area|scene|post*|allies|comrades|companions
  - save|saves their|its|his|her own
  - value|values their|its|his|her (own) life|lives|skin*|hide*
  - cut|cuts their|its|his|her losses
  - no|little stomach
  - stop|stops|cease* fighting
  - driven|scared|frightened|chased off|away
  - parley*
  - switch*|change* sides

# Ordinary verbs of leaving, which mean breaking only in a sentence that speaks of a setback.
departures:
  - leave|leaves|quit|quits|depart|departs|exit|exits|vanish|vanishes|disappear|disappears
  - negotiat*|bargain|bargains|plead|pleads|beg|begs|relent*|reconsider*
  - move|moves|head|heads|climb|climbs|jump|jumps|dive|dives|rush|rushes|fly|flies|ride|rides away|off|out
  - return|returns to their|its|his|her lair|den|camp|nest
  - play|plays dead
  - seek|seeks safety|shelter|refuge
  - offer|offers (_) (_) (_) bribe|information|treasure|deal
setbacks:
  - if|when|once|after|should|soon (as) (they|it|he|she) (is|are|becomes|become) (first|badly|seriously) bloodied|wounded|hurt|injured|outnumbered|outmatched|overmatched|reduced|losing|beaten|cornered|alone
  - go|goes|going|went badly|poorly|wrong|against|south|sour
  - turn|turns|turned|look|looks|get|gets|seems against|deadly|bad|grim|dangerous|hopeless|lost|tough|ugly
  - leader|captain|chief|master|commander|allies|companions|others|half|them (is|are|has|have) slain|killed|dead|dies|die|falls|fall|fallen|defeated

cowardice: [coward*, craven*, spineless, gutless, timid, skittish, faint hearted, fainthearted]
zeal: [fanatic*, zealot*, zealous*, religious fervo*, martyr*]

negations:
  [too afraid|scared|frightened, avoid*, reject*, spurn*, ignor*, not, never, "no", none, nowhere, nothing, cannot, rarely, seldom, hardly, refus*,
   unwilling*, unlikely, unable, reluctant, loath, scorn*, disdain*, without, than, instead of,
   hesitat*, too, above, afraid, forbid*, incapable, fail*, little]

# A retreat on one of these conditions lowers only the second score.
late:
  [bloodied, staggered, half, hit point*, hp, wounded, hurt, injured, losing, badly, poorly,
   turn* against, tide, outnumbered, outmatched, overmatched, last, alone, remain*, rest, most,
   survivor*, defeat*, down, lose, loses, lost, damage, weakened, grim, hopeless,
   reduced, slain, killed, die, dies, fall, falls, fallen, drop*]

# Giving ground in order to fight on is not breaking.
manoeuvres:
  - to (_) shoot|fire|snipe|attack|strike|reload|recharge|charge|flank|cast|throw|hurl|use|engage|intercept
  - then|and|before (_) shoot*|fire|fires|firing|snipe*|attack*|strike*|striking|charg*|return*
  - to|behind|into cover|range|melee|combat|battle
  - keep* (_) (_) distance|range
  - draw* (_) _ into|toward*|onto
  - run|runs|running (straight) at|toward*|into|up|forward|across|along|over|through|down|out|around|in|past|the|a
  - run|runs to ring|sound|raise|get|help|aid|join|block|meet|pull|open|close|release
  - escape* (from) (_) grab*|grapple*|notice|detection
  - scatter* (_) caltrops|marbles|to avoid

# Nor is it with one of these anywhere in the sentence, however the fight is going.
ruses: [hit and run, feign*, pretend*, fake*, feint*, lure*, luring, ruse, shift* _ square|squares,
        retreat*|withdraw*|back|run|runs (up) (to) _ square|squares]

# Just before a cue, these make it a thing that is done to or by someone else.
not_its_own:
  - accept*|demand*|prevent*|block*|stop|stops|cover|covers|allow*|forc*|order*|urg*|offer* (_) (_) (_) chance
  - accept*|demand*|prevent*|block*|bar|bars|cover|covers|guard|guards|punish* a|an|any|the|their|its|his|her|no|all
  - accept*|demand*|prevent*|block*
  - cut|cuts|cutting off (_) (_)
  - use|uses|using|cast*|fire|fires|shoot*|hurl* (_) (_)
  - crossbow|lightning|magic|fire|shadow
  - allow*|let|lets|forc*|order*|urg*|tell*|ask*|want* them|those (to)
  - from
  - consider|considers|regard|regards
  - those|ones|any|all who|that (_) (_)
  - no one can|may
  - nobody|none can|may
  - plea*|cries|offer* for|of

# And these, a thing that the creature does itself.
its_own:
  - beat*|make|makes|attempt*|sound*|offer*|signal*|seek*|plan*|negotiat*|call*|order* a|an|the|their|its|his|her (_)
  - look*|search* for a|an (_)
  - refus*|reject*|scorn*|spurn*|ignor* (all|any|every) offer*|call*|demand* of|to|for
  - forced|allowed|ordered|compelled|driven to

party:
  [adventurer*, character*, pc, pcs, hero, heroes, party, player*, intruder*, enemy, enemies, foe,
   foes, opponent*, target*, victim*, prey, anyone, anybody, anything, whoever, someone, prisoner*,
   captive*, hostage*, villager*, attacker*, trespasser*, "you"]
itself: [they, it, he, she, rest, others, survivor*, remainder, monster*, creatures, both, each]
