pair: de-en
category: MWE
ignore_case: true
define:
  take: 'take|takes|took|taken|taking'
  make: 'make|makes|made|making'
  get: 'get|gets|got|gotten|getting'
  give: 'give|gives|gave|given|giving'
  adds_no_negation: '^(?!.*(\b(not|never|cannot|no longer)\b|n''t\b)(?! (I|you|he|she|it|we|they)\?)).+'
  keeps_negation: '\b(not|no|never|cannot|nobody|none|nothing|nor|without|only|unless|hardly|un(?!der)\w{4,}|im\w{4,}|irr\w+|inevitab\w+|(fail|refus|den[iy]|dislik|distrust|mistrust|forb|prohibit|bann|barr|hate|lack|ignor)\w*|ruled out|out of the question|off|too|beyond|past|stuck|jammed|stranger|free|stay|remain|enough|perfect|f[a-z]+less|bound to|helped|under no|\w+n''t)\b'
phenomena:
  - name: Collocation
    description: Words that habitually go together need the usual English partner word, not the literal one.
    items:
      - id: colloc-001
        source: Wir müssen heute eine Entscheidung treffen.
        positive: '\b(({{make}}|{{take}}|reach|come to)\b.*\bdecision|decide|decision\b.*\b(made|taken|reached)|decided|make up our minds?|(make|making) (a|the) call|arrive at a decision|settle|deciding)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(meet|hit)\b.*\bdecision\b'
          - '\bfind a decision\b'
          - '\b((do|strike|face|get) a decision)\b'
        accept: We have to make a decision today.
        reject: We have to find a decision today.
      - id: colloc-002
        source: Die Professorin hält morgen einen Vortrag über Bienen.
        positive: '\b(({{give}}|deliver\w*|present\w*|do|doing|{{make}})\b.*\b(talk|lecture|presentation|speech)|(will|be|is|to) (lectur|speak|talk)\w*|lecturing|speaking|talking|lectures|presenting|speaks|hold\w* a)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(keep|stop)\w*\b.*\b(talk|lecture|presentation)\b'
          - '\battend\w*\b'
        accept: The professor is giving a talk on bees tomorrow.
        reject: The professor is attending a talk on bees tomorrow.
      - id: colloc-003
        source: Darf ich Ihnen eine Frage stellen?
        positive: '\b(ask|pose|put a question|asking|(have|got) a (quick )?question)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(place|set|stand|make)\b.*\bquestion\b'
          - '\b(put you a|give you a|do you a)\b'
        accept: May I ask you a question?
        reject: May I make you a question?
      - id: colloc-004
        source: Mein Onkel war jahrelang ein starker Raucher.
        positive: '\b(heavy smoker|smok\w* (heavily|a lot)|chain[- ]?smok\w*|like a chimney|(big|serious|hardcore) smoker)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(strong\w*|powerful) smoker\b'
          - '\b((hard|intense|severe|great|thick) smoker)\b'
        accept: My uncle was a heavy smoker for years.
        reject: My uncle was a strong smoker for years.
      - id: colloc-005
        source: Hast du dir schon die Zähne geputzt?
        positive: '\b((brush|clean)\w*\b.*\bteeth|teeth\b.*\bbrushed|done your teeth)\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(polish|wash|wip|scrub)\w*\b.*\bteeth\b'
        accept: Have you brushed your teeth yet?
        reject: Have you washed your teeth yet?
      - id: colloc-006
        source: Kannst du bitte den Tisch decken?
        positive: '\b((set|lay)\w* the table|table (set|laid|ready)|(setting|laying) the table|(set|lay) the places)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(cover|deck)\w* the table\b'
          - '\b((clear|make|dress|deck)\w* the table)\b'
        accept: Can you set the table, please?
        reject: Can you cover the table, please?
      - id: colloc-007
        source: Die Touristen schossen viele Fotos vom Dom.
        positive: '\b(({{take}}|snapp\w*|shot)\b.*\b(photo|picture|snap|shot)\w*|photographed|snapping|photographing|clicked)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(fired|made)\b.*\b(photo|picture)\w*\b'
          - '\bdid\b.*\bphotos\b'
        accept: The tourists took many photos of the cathedral.
        reject: The tourists made many photos of the cathedral.
      - id: colloc-008
        source: Die Matrosen entdeckten einen blinden Passagier im Laderaum.
        positive: '\b(stow[- ]?away|stow\w* away|stowaways)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bblind\w*\b'
          - '\b((deaf|illegal|secret|hidden|black) passenger)\b'
        accept: The sailors discovered a stowaway in the hold.
        reject: The sailors discovered a blind passenger in the hold.
      - id: colloc-009
        source: Sie treibt dreimal pro Woche Sport.
        positive: '\b((do|does|doing|play\w*|practi[sc]\w*|engages in) (\w+ )?sports?|exercis\w*|work\w* out|trains|goes in for|takes part in|sporty|keeps fit|gets? (some )?exercise|active|gym|training)\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(driv|push|mak|drift)\w* sports?\b'
        accept: She does sport three times a week.
        reject: She makes sport three times a week.
      - id: colloc-010
        source: Die beiden Länder haben endlich Frieden geschlossen.
        positive:
          - '\b({{make}}|conclud\w*|reach\w*|sign\w*|agree\w*|achiev\w*)\b.*\bpeace\b'
          - '\b((come|came) to (peace )?terms|at peace|buried the hatchet|peace\b.*\b(made|reached|concluded|signed)|brokered|struck)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(closed|shut|locked)\b.*\bpeace\b'
          - '\bfound peace\b'
          - '\b((done|ended|formed) peace)\b'
        accept: The two countries have finally made peace.
        reject: The two countries have finally found peace.
      - id: colloc-011
        source: Bei dem Unfall wurde ein Radfahrer schwer verletzt.
        positive: '\b((serious|severe|bad|critical|grave)\w* (injur|hurt|wound)\w*|(injured|hurt) (serious|severe|bad)ly|(serious|severe|grave|critical|major|bad) injuries)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(heav|difficult|hard)\w* (injur|hurt)\w*\b'
          - '\b((strong|slight|light|deep)ly (injured|hurt))\b'
        accept: A cyclist was seriously injured in the accident.
        reject: A cyclist was heavily injured in the accident.
      - id: colloc-012
        source: Er führt seit seiner Kindheit Tagebuch.
        positive: '\b((keep\w*|kept|writ\w*|maintain\w*)\b.*\b(diary|journal)|journall?ing|diarist|journaled)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(lead\w*|led|guid\w*|conduct\w*)\b.*\b(diary|journal)\b'
          - '\b((run|ran|held|carried|driven|managed|done|made) a (diary|journal))\b'
        accept: He has kept a diary since childhood.
        reject: He has led a diary since childhood.
      - id: colloc-013
        source: Niemand schenkte dem alten Mann Aufmerksamkeit.
        positive: '\b((pa(id|y\w*)|gave)\b.*\b(attention|heed|mind)|notice\w*|attention\b.*\bpaid|ignored|(took|take)\b.*\b(heed|interest)|(second )?glance|unnoticed|bothered|heeded)\b'
        positive_all: '{{keeps_negation}}'
        negative:
          - '\b(gift|donat|present)\w*\b.*\battention\b'
          - '\b((made|offered|sent|spent|granted)\b.*\battention)\b'
        accept: Nobody paid any attention to the old man.
        reject: Nobody made any attention to the old man.
      - id: colloc-014
        source: Wir mussten für das Haus einen Kredit aufnehmen.
        positive: '\b(({{take}}|{{get}}|obtain|raise|secure)(?! up| in\b)\b.*\b(loan|mortgage)|borrow|(borrowing|mortgage the|go into debt))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(record|absorb|pick up|take (in|up))\b.*\b(loan|credit)\b'
          - '\b((make|open|accept|start|absorb) a (loan|credit))\b'
        accept: We had to take out a loan for the house.
        reject: We had to take up a loan for the house.
      - id: colloc-015
        source: Die Zeugin legte vor Gericht einen Eid ab.
        positive: '\b(({{take}}|swor[en]|swears)(?! off)\b.*\boath|sworn in|under oath|was sworn|swore)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(la(id|y)|put|filed|took off|discarded)\b.*\boath\b'
          - '\b((made|gave|did|dropped|broke) an oath)\b'
        accept: The witness took an oath in court.
        reject: The witness made an oath in court.
      - id: colloc-016
        source: Der Läufer hat einen neuen Weltrekord aufgestellt.
        positive: '\b((set|establish\w*|achiev\w*)(?! up)\b.*\brecord|record\b.*\bset|(broke\w*|beat\w*|smashed) the (\w+ )?world record|(ran|run|clocked|posted|notched|broken|shattered) (\w+ ){0,2}world record)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(put up|erected|placed|installed|set up)\b.*\brecord\b'
          - '\b((made|built|raised|put) a new)\b'
        accept: The runner has set a new world record.
        reject: The runner has set up a new world record.
      - id: colloc-017
        source: Mein Nachbar ist ein eingefleischter Junggeselle.
        positive:
          - '\b((confirmed|die[- ]?hard|inveterate|dyed[- ]?in[- ]?the[- ]?wool|committed|lifelong|sworn|hardened|staunch|incorrigible|dedicated|hard[- ]?core) bachelor|through and through)\b'
          - '\b((incurable|devoted|determined|perennial|eternal|resolute|avowed|diehard|inveterate|out-and-out|entrenched|perpetual|unrepentant|steadfast|card-carrying|seasoned) bachelor|to the (core|bone))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(incarnate\w*|\w*flesh\w*|\w*meat\w*|ingrown|ingrained)\b'
        accept: My neighbour is a confirmed bachelor.
        reject: My neighbour is a ingrained bachelor.
      - id: colloc-018
        source: Der Kommissar schöpfte sofort Verdacht.
        positive: '\b(suspicious|suspected|suspicions?\b.*\b(aroused|raised)|smel(t|led) a rat|had (his )?suspicions|suspicions?\b.*\b(arose|stirred|awakened)|sensed|suspect|fishy|alarm bells|grew wary)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(scoop\w*|drew|created|ladled)\b.*\bsuspicions?\b'
          - '\b((raised|aroused|gained|caught) suspicion)\b'
        accept: The inspector immediately became suspicious.
        reject: The inspector immediately drew suspicion.
      - id: colloc-019
        source: Die Regierung muss schnell Maßnahmen ergreifen.
        positive: '\b(({{take}}|adopt|implement|introduce)\b.*\b(measures|action|steps)|(measures|action)\b.*\btaken|(move|moves) (fast|quickly|swiftly)|step in|acts?|(put|bring)\b.*\bmeasures|do something|intervene)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(seize|grab|grasp|grip)\b.*\bmeasures\b'
          - '\b((make|catch|do|hold|get) measures)\b'
        accept: The government must take measures quickly.
        reject: The government must make measures quickly.
      - id: colloc-020
        source: Im dichten Verkehr kamen wir nur langsam voran.
        positive:
          - '\b((heavy|dense|busy|thick|congested|bumper[- ]?to[- ]?bumper) traffic|traffic was (so )?(heavy|dense)|congestion)\b'
          - '\b(traffic was (so )?(bad|thick|slow|congested)|(bad|nose-to-tail|slow-moving|solid|gridlocked) traffic|(weight|volume) of (the )?traffic|traffic jam)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(tight|close|sealed|leakproof) traffic\b'
          - '\b((strong|narrow|compact|deep|hard|closed) traffic)\b'
        accept: We made slow progress in the heavy traffic.
        reject: We made slow progress in the tight traffic.
  - name: Idiom
    description: A figurative fixed expression must be translated by its meaning, not word for word.
    items:
      - id: idiom-001
        source: Bei Steuerformularen verstehe ich nur Bahnhof.
        positive:
          - '\b(Greek|Dutch|gibberish|gobbledygook|(not|\w+n''t|cannot|never) (understand|get|make)|understand (absolutely )?nothing|no (clue|idea|sense)|clueless|lost|over my head|baffl\w*|beyond me)\b'
          - '\b(head (n?or|or) tails?|mystery|double Dutch|(means?|meaning) nothing|foreign language|stump\w*|at sea|bewilder\w*|flummox\w*|incomprehensible|Chinese|glaze|a thing|sense of|at a loss)\b'
        negative: '\b(station|only (understand|get) the basics|bor(e|ed|ing))\b'
        accept: With tax forms, it's all Greek to me.
        reject: With tax forms, I only understand train station.
      - id: idiom-002
        source: Ich drücke dir für die Prüfung die Daumen.
        positive: '\b(cross\w* my fingers|luck|rooting|all the best|(fingers|everything) (are |will be )?crossed|root for|wish\w* you (well|success)|thinking of you|hop(e|ing)|break a leg)\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(thumbs?|pressure|eye on)\b'
        accept: I'll keep my fingers crossed for you in the exam.
        reject: I'll press my thumbs for you in the exam.
      - id: idiom-003
        source: Ich habe die Nase voll von deinen Ausreden.
        positive: '\b(fed up|sick|tired|enough|had it|up to here|my fill|done with|through with|bellyful|can''t (take|stand)|no more|had all I|over your)\b'
        negative: '\b(nose|smell|sniff\w*|used to)\b'
        accept: I am fed up with your excuses.
        reject: I have my nose full of your excuses.
      - id: idiom-004
        source: Das glaube ich nicht, du nimmst mich auf den Arm!
        positive: '\b(pulling my leg|kidding|joking|having me on|teasing|winding me up|messing|putting me on|making fun|mickey|fooling|pull the other|taking the|having a laugh|kid(ding)? me|joke|joshing|yanking|a ride|be serious|shitting)\b'
        negative: '\b(arms?|hug\w*|carry\w*|picking me up|embrac\w*|lifting)\b'
        accept: I don't believe it, you're pulling my leg!
        reject: I don't believe it, you're taking me on your arm!
      - id: idiom-005
        source: Mit dieser Bemerkung ist er ins Fettnäpfchen getreten.
        positive: '\b(foot in (it|his mouth)|faux pas|blunder\w*|gaffe|brick|clanger|embarrass\w*|(put|stuck) his foot (right |straight )?in|stepped in it|goofed|boob\w*|slip\w*|wrong thing|howler|blew it|messed up|(on|some) toes|screwed up)\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(fat|grease|nail on|mark|bull''s|jackpot|bucket|puddle|foot down)\b'
        accept: With that remark he put his foot in it.
        reject: With that remark he stepped into the grease bowl.
      - id: idiom-006
        source: Rede nicht um den heißen Brei herum!
        positive:
          - '\b((around|about) the bush|(?<!don''t (get|come) (straight )?)to the (point|chase)|pussyfoot\w*|(danc|skirt|tiptoe|dodg|evad|avoid)\w*\b.*\b(issue|subject|point)|evasive|spit it out|say what you mean|straight)\b'
          - '\b(come (right )?out with|out with it|(stop|quit|don''t) (waffl|hedg|stall|dither|prevaricat|equivocat)\w*|mince|sugar-?coat\w*|(a)?round the houses|in circles|talk\w* around (it|the (issue|subject|point)))\b'
        negative: '\b(porridge|mush|mash|pap|nonsense|hot (air|soup|potato|topic)|mouth full|(don''t|do not) (get|come))\b'
        accept: Don't beat about the bush!
        reject: Don't talk around the hot porridge!
      - id: idiom-007
        source: So schlagen wir zwei Fliegen mit einer Klappe.
        if_both: fail
        positive: '\b(two birds|two (things|goals|problems)|(both|two) (\w+ )?(at once|in one)|two for|twofer|birds)\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(flies|swat\w*|flap)\b'
        accept: That way we kill two birds with one stone.
        reject: That way we kill two flies with one swatter.
      - id: idiom-008
        source: Welche Farbe das Auto hat, ist mir Wurst.
        positive: '\b(care|matter|all the same|no difference|bothered|fussed|damn|n''t mind|not mind|neither here nor there|irrelevant|indifferent|toss|hoot|whatever|all one|of no (concern|interest|consequence)|unimportant|immaterial|bother|fig|monkey''s)\b'
        positive_all: '\b(not|no|never|nothing|same|all one|indifferent|irrelevant|unimportant|immaterial|whatever|neither|who cares|less|\w+n''t)\b'
        negative: '\b(sausages?|matters (a lot )?to me(?<!n(o|'')t.*)|important to me(?<!n(o|'')t.*))\b'
        accept: I don't care what colour the car is.
        reject: It is sausage to me what colour the car is.
      - id: idiom-009
        source: Du machst aus einer Mücke einen Elefanten.
        positive: '\b(mole[- ]?hill|proportion|big deal|exaggerat\w*|overreact\w*|fuss|mountains?|meal (out )?of|storm in a|tempest|dramati[sz]\w*|blowing|too much of|drama|out of nothing|big thing|overblow\w*)\b'
        negative: '\b(elephant|mosquito|gnat|fly|best of)\b'
        accept: You're making a mountain out of a molehill.
        reject: You're making an elephant out of a mosquito.
      - id: idiom-010
        source: Nach der dritten Absage warf sie die Flinte ins Korn.
        positive: '\b(towel|sponge|gave up|quit\w*|lost heart|given up|gave it up|called it (quits|a day)|(packed|jacked|chucked) it (all )?in|stopped trying|abandoned|admitted defeat|threw (in|up) (her|the) hands?|gave in|resigned herself)\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(\w*gun|rifle|grain|corn|lost her temper|fought back|gauntlet|tried harder|bullet|fit)\b'
        accept: After the third rejection she threw in the towel.
        reject: After the third rejection she threw the shotgun into the grain.
      - id: idiom-011
        source: Da haben wir noch mal Schwein gehabt!
        if_both: fail
        positive: '\b(luck\w*|fortunate|close (call|shave|one)|was close|dodged|narrow escape|got (away|off)|close thing|near (miss|thing)|skin of our|scraped|jammy|narrow\w*)\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(pigs?|pork|swine|mess|unlucky|bad luck)\b'
        accept: We were lucky there!
        reject: We had pig there!
      - id: idiom-012
        source: Unsere Chefin nimmt kein Blatt vor den Mund.
        if_both: fail
        positive:
          - '\b(minc\w*|(speak|say)\w* (her mind|what|it like|frank\w*|plain\w*|open\w*)|outspoken|blunt\w*|punches|frank|hold back|like it is|straight\w*|the bush|direct|sugar[- ]?coat\w*)\b'
          - '\b((tells|calls) (it|a spade|things)|forthright|candid|shy|afraid to (speak|say)|sugarcoat|pull\w* (no|any)|holds? (nothing )?back|plain-?spoken|no bones|hip|speaks out|no filter|bite her tongue)\b'
        negative: '\b(leaf|sheet|paper|(keeps|holds) her (mouth|tongue|cards)|mask|never (says|speaks)|tight-lipped)\b'
        accept: Our boss doesn't mince her words.
        reject: Our boss doesn't put a leaf in front of her mouth.
      - id: idiom-013
        source: Mit dir habe ich noch ein Hühnchen zu rupfen.
        positive: '\b(bone to pick|score to settle|unfinished business|a word with|axe to grind|a crow to|(have|having) words|a few words|have it out|account to settle|not (done|finished) with|beef|something to (settle|sort)|issue)\b'
        negative: '\b(chicken|hen|favou?r|cook|dinner|meal|owe)\b'
        accept: I still have a bone to pick with you.
        reject: I still have a chicken to pluck with you.
      - id: idiom-014
        source: Wenn du das glaubst, bist du auf dem Holzweg.
        positive: '\b(wrong|mistaken|off (track|base|the mark)|another thin[kg]|misguided|barking|way off|sorely|kidding yourself|deluding|fooling|astray|think again|wide of|in error|blind alley|got it all)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bwood\w*\b'
          - '\b(right (track|path)|forest|timber|dead wood)\b'
        accept: If you believe that, you're on the wrong track.
        reject: If you believe that, you're on the wooden path.
      - id: idiom-015
        source: Als sie von der Kündigung hörte, fiel sie aus allen Wolken.
        positive:
          - '\b(flabbergasted|stunned|shock\w*|aback|surpris\w*|astonish\w*|dumb\w*|gobsmacked|thunderstruck|floored|astounded|blindsided|bolt|staggered|out of the blue|bombshell|speechless)\b'
          - '\b((could(n''t| not)|hardly) believe|(knocked|bowled|blown|thrown) (her )?(for|over|sideways|away)|jaw|flummoxed|reeling|bolt|off guard|ton of bricks|aghast|disbelief|dumbfounded|amazed|feather|never saw)\b'
        negative: '\b(clouds?|cloud nine|over the moon|delighted|fainted|relieved|furious|down to earth|sky)\b'
        accept: When she heard about the dismissal, she was flabbergasted.
        reject: When she heard about the dismissal, she fell from all the clouds.
      - id: idiom-016
        source: Der Polizist drückte ein Auge zu und ließ uns weiterfahren.
        positive: '\b(blind eye|other way|let (it|that) (slide|go|pass)|overlook\w*|lenient|let us off|slack|exception|look\w* the other|let (it|that|us) (drop|ride|slip)|(cut|gave) us (a|some)|went easy|pretended not|bent the rules|waved us|took pity|ignor\w*|winked at it)\b'
        negative:
          - '\b(clos|press|squeez|shut)\w* (an|one) eye\b'
          - '\b(winked(?! at it)|kept an eye|squinted|blinked|close eye)\b'
        accept: The policeman turned a blind eye and let us drive on.
        reject: The policeman pressed one eye shut and let us drive on.
      - id: idiom-017
        source: Er hat wohl nicht alle Tassen im Schrank.
        if_both: fail
        positive:
          - '\b(screws? loose|crazy|mad|marbles|nuts|mind|insane|all there|rocker|short of|bonkers|in the head|full deck|lost (it|the plot))\b'
          - '\b(not (quite )?right|lights are on|loopy|barmy|cracked|cuckoo|bats|lunatic|sandwich|nuts|batty|crackers|daft|unhinged|senses|off his|round the (bend|twist)|nutty|deranged|loony|the full)\b'
        negative: '\b(cups|cupboard|dishes|cabinet|poor|untidy|disorgani[sz]ed|mugs)\b'
        accept: He must have a screw loose.
        reject: He must not have all his cups in the cupboard.
      - id: idiom-018
        source: Ich kaufe doch nicht die Katze im Sack.
        positive:
          - '\b(pig in a poke|unseen|blind\w*|without (see|look|check|know|inspect)\w*|n''t seen)\b'
          - '\b((before|until|unless) I(''ve)? (see|seen|know|have|check)\w*|sight|on (trust|spec|faith)|in the dark|(not|never|n''t) (seen|checked|inspected|looked)|what I''m (getting|buying)|chance)\b'
        negative: '\b(cat|bag|sack)\b'
        accept: I'm not going to buy a pig in a poke.
        reject: I'm not going to buy a cat in a sack.
      - id: idiom-019
        source: Schieb den Arztbesuch nicht auf die lange Bank.
        positive: '\b(put\w*\b.*\boff|postpon\w*|delay\w*|procrastinat\w*|back burner|defer\w*|(keep|don''t) (putting|pushing)|kick\w*\b.*\b(down the road|long grass)|drag your (feet|heels)|shelv\w*|(leave|let|wait)\b.*\b(too (long|late)|slide)|sit on|stall\w*|dawdle)\b'
        negative: '\b(bench|bank|cancel\w*|rush|forget|skip|waiting room)\b'
        accept: Don't put off the visit to the doctor.
        reject: Don't push the visit to the doctor onto the long bench.
      - id: idiom-020
        source: Die Kinder waren vor Freude ganz aus dem Häuschen.
        positive:
          - '\b(beside themselves|over the moon|thrilled|ecstatic|overjoyed|excite\w*|wild|delighted|(jumping|bursting) (for|with)|giddy|elated|delirious|of their minds)\b'
          - '\b((on )?cloud nine|seventh heaven|(mad|crazy|nuts|bursting|jumping|leaping|bouncing|squealing|overcome|hysterical)|contain (themselves|their)|jubilant|euphoric|exuberant|raptur\w*|transport\w*|walls)\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(house|cottage|hut|outside|outdoors|out of (the )?home|exhausted)\b'
        accept: The children were beside themselves with joy.
        reject: The children were out of the little house with joy.
  - name: Prepositional MWE
    description: A fixed phrase built on a preposition has an English equivalent that is not word for word.
    items:
      - id: prepmwe-001
        source: Auf keinen Fall darfst du die Tür öffnen.
        positive:
          - '\b((no|any) (circumstances?|account)|no way|whatever you do|never|absolutely|in no case|by no means|no matter what|definitely|(in any case|at any cost|at all))\b'
          - '\b(not (on any|under any|ever)|must(n''t| not)\b.*\b(ever|whatever|no matter)|on no|strictly|in no (event|circumstances?)|whatever happens|don''t you dare|out of the question)\b'
        positive_all: '{{keeps_negation}}'
        negative: '\b(fall|on no case|necessarily|just in case|in (this|that|some) cases?|need not)\b'
        accept: Under no circumstances may you open the door.
        reject: You don't necessarily have to open the door.
      - id: prepmwe-002
        source: Ab und zu gehen wir ins Theater.
        positive:
          - '\b(now and (then|again)|occasion\w*|time to time|sometimes|once in a while|every so often|at times|(every )?now and|(the )?odd|on (and off|occasion)|off and on|periodically|here and there|infrequently|once in a)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(off|from|down) and to\b'
          - '\b(Regularly|back and forth|(?<!every so )often|always|rarely|again and again|frequently|up and down|to and fro)\b'
        accept: Now and then we go to the theatre.
        reject: Regularly we go to the theatre.
      - id: prepmwe-003
        source: Er hat die Vase mit Absicht fallen lassen.
        positive: '\b(on purpose|deliberate\w*|intentional\w*|purpose(ful)?ly|meant to|no accident|by design|wilful\w*|willful\w*|knowingly|with intent|consciously)\b'
        negative:
          - '\bwith (an? )?(purpose|view|intention)\b'
          - '\bby accident\b'
          - '\b(accidentally|with care|with caution|by mistake)\b'
        accept: He dropped the vase on purpose.
        reject: He dropped the vase by accident.
      - id: prepmwe-004
        source: In der Regel beginnt der Unterricht um acht.
        positive: '\b(as a (general )?rule|usually|normally|generally|typically|in general|ordinarily|as a (matter of|norm)|most (days|of the time)|tends?|mostly|norm|standard|routinely|customarily|most part|by and large|commonly|regularly)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bin (the )?rule\b'
          - '\bAccording to the rules\b'
          - '\b(by (the )?rules?|always|by law|officially|strictly|according to the rule)\b'
        accept: As a rule, lessons start at eight.
        reject: According to the rules, lessons start at eight.
      - id: prepmwe-005
        source: Können wir das unter vier Augen besprechen?
        positive:
          - '\b(privat\w*|one[- ]?(on|to)[- ]?one|face[- ]?to[- ]?face|alone|two of us|in confidence|between (us|ourselves))\b'
          - '\b(between (you and me|the two)|just (us|you and|between)|(on )?our own|by ourselves|quiet word|behind closed doors|confidential\w*|tête-à-tête|in person)\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(eyes|in front of the others|four of us|in public|witnesses|in detail|closely)\b'
        accept: Can we discuss this in private?
        reject: Can we discuss this in front of the others?
      - id: prepmwe-006
        source: Auf Dauer ist diese Wohnung zu teuer.
        positive: '\b(long(er)?[- ]?(run|term|haul)|over time|permanent\w*|(eventually|ultimately|indefinitely|for (good|ever|long|the long)|forever|in the end|sustain\w*|ongoing|long-term|as time goes|keep (on|up)|going forward|length of time))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(duration|For the time being|for now|at the moment|for a while|temporarily|short (run|term))\b'
        accept: In the long run this flat is too expensive.
        reject: For the time being this flat is too expensive.
      - id: prepmwe-007
        source: Im Großen und Ganzen bin ich zufrieden.
        positive:
          - '\b(on the whole|by and large|overall|all in all|in general|generally|most part|broadly|largely|all things considered|mostly)\b'
          - '\b(on balance|all told|(taken )?as a whole|basically|essentially|for the most|in the main|altogether|more or less|pretty|broadly|all round)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(big|great|large) and (the )?whole\b'
          - '\bIn every respect\b'
          - '\b(completely|entirely|totally|wholly|in (every )?detail|greatly|fully)\b'
        accept: On the whole I am satisfied.
        reject: In every respect I am satisfied.
      - id: prepmwe-008
        source: Sie hat aus Versehen meine Tasche mitgenommen.
        positive: '\b(by (mistake|accident)|accidental\w*|mistaken\w*|inadvertent\w*|unintentional\w*|without (meaning|realis|realiz|notic|think)\w*|in error|didn''t mean|unwitting\w*|unknowing\w*|mix-?up|by an oversight|mistook|absent-?minded\w*)\b'
        negative:
          - '\b(from|out of) (an? )?(mistake|oversight|accident)\b'
          - '\bon purpose\b'
          - '\b(deliberately|as a precaution|out of (habit|spite)|without (asking|looking))\b'
        accept: She took my bag by mistake.
        reject: She took my bag on purpose.
      - id: prepmwe-009
        source: Die Techniker sind bereits vor Ort.
        positive: '\b(on[- ]?(the )?(site|scene|spot|ground|premises|location)|at the (scene|site|location)|there|here|arrived|in (place|attendance|situ|position)|present|turned up|showed up|on hand|on the job|at the (premises|place|spot)|reached)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(before|in front of) (the )?(place|location|town)\b'
          - '\bon their way\b'
          - '\b(outside|suburbs?|in town|ahead|out of town|nearby|in front)\b'
        accept: The technicians are already on site.
        reject: The technicians are already on their way.
      - id: prepmwe-010
        source: Unter Umständen kommen wir einen Tag später.
        positive: '\b(may|might|possibl\w*|perhaps|maybe|could|(certain|some) (circumstances|cases)|chance|(depending|depends|conceivabl\w*|potentially|if need|if necessary|not impossible|possibility))\b'
        negative:
          - '\bunder (the )?circumstances\b'
          - '\b((these|those|any|no|all) circumstances|definitely|certainly|due to)\b'
        accept: We may come a day later.
        reject: Under the circumstances, we will come a day later.
      - id: prepmwe-011
        source: Er hat die Lösung auf Anhieb gefunden.
        positive: '\b((right|straight)[- ]?(away|off)|immediate\w*|at once|first (try|attempt|go|time)|instant\w*|(straight|right) (off|from the)|off the bat|in (one|no time)|first (shot|crack|pass)|outright|on the spot|in a flash|get-go)\b'
        negative:
          - '\b(on|at) (the |a )?(blow|stroke|hit|chop|impact)\b'
          - '\bby chance\b'
          - '\b(eventually|finally|in the end|at last|by accident|on request|with (effort|difficulty)|on his own)\b'
        accept: He found the solution right away.
        reject: He found the solution by chance.
      - id: prepmwe-012
        source: Von mir aus kannst du das Auto nehmen.
        positive:
          - '\b(concerned|(fine|okay|ok|all[- ]?right|alright) (by|with) me|mind|for all I care|no (objection|problem)\w*|welcome to|feel free)\b'
          - '\b((for|on) my part|by all means|(fine|okay|OK|all right)|go ahead|happy (for|to let)|suits me|bother me|my (guest|blessing|permission)|if you (like|want)|all the same to me|ask me|don''t care)\b'
        negative:
          - '\bfrom me\b'
          - '\b(from my (place|house|home)|because of me|for me)\b'
        accept: As far as I'm concerned, you can take the car.
        reject: You can take the car from my place.
      - id: prepmwe-013
        source: Im Laufe der Woche wird es wärmer.
        positive: '\b(course of|during|as the week|(over|throughout|through|later in|later) (the|this) week|week (goes|wears|progresses)|(as|over) (we|the)|through(out)? the|across the week|later|progress\w*|the week goes|coming days|week advances|day by day)\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(run\w*|barrel|(end|start|beginning) of the week|next week|all week|in a week|after the week)\b'
        accept: It will get warmer in the course of the week.
        reject: It will get warmer at the end of the week.
      - id: prepmwe-014
        source: Anna ist nach wie vor meine beste Freundin.
        positive: '\b(still|as ever|(remain|continue)\w*|always (has|was)|as (always|before)|to this day|now as|just as she|unchanged)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bafter (as|like|how) before\b'
          - '\bonce again\b'
          - '\b(no longer|used to|gradually|little by little|again|now my)\b'
        accept: Anna is still my best friend.
        reject: Anna is once again my best friend.
      - id: prepmwe-015
        source: Zur Not können wir im Auto schlafen.
        positive:
          - '\b(if (necessary|need\w*|we (really )?(have to|must|need)|all else|it comes|push)|pinch|push|worst|last resort|in (an|case of) emergency)\b'
          - '\b((if|when) (the )?(worst|worse|pushed|required|it came|we (absolutely )?(had|have|need)|nothing else|there''s no)|failing (that|all)|always sleep|at a (stretch|squeeze)|fallback|need (be|arise)s?|emergency(?<!(to|for) the emergency))\b'
        negative:
          - '\b(to|for) (the )?(need|emergency|distress)\b'
          - '\b(Unfortunately|out of necessity|luckily|for safety|of course|to save|no need)\b'
        accept: If necessary, we can sleep in the car.
        reject: Unfortunately, we can sleep in the car.
      - id: prepmwe-016
        source: Mit Blick auf die Kosten lehnte der Rat den Plan ab.
        positive:
          - '\b(in (the )?(view|light|consideration) of|given|considering|because of|due to|(regard|respect) (to|for)|eye (on|to)|citing|in mind|grounds|account|owing to)\b'
          - '\b((mindful|concern\w*|looking at|in the face|on the basis|over (the )?costs?|based on|thinking of|bearing|taking|having regard|view to|reasons|cost grounds|too (expensive|costly)|weigh\w*|eyeing|noting|pointing))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bwith (a )?(look|glance|gaze|view) (on|at|of)\b'
          - '\bRegardless of\b'
          - '\b(despite|in spite|apart from|at first (sight|glance)|without)\b'
        accept: In view of the costs, the council rejected the plan.
        reject: Regardless of the costs, the council rejected the plan.
      - id: prepmwe-017
        source: Sie ist mit Abstand die schnellste Läuferin.
        positive:
          - '\b(by far|far and away|by a (long|wide|large|mile|considerable)|easily|by some (distance|margin|way)|hands down)\b'
          - '\b((head and shoulders|streets ahead|miles|far (faster|ahead|the)|no one (else )?comes|nobody comes|by (miles|a (good|clear|huge|country|distance|street))|comfortably|clear\w*|outright|undisputed\w*|way (faster|ahead)))\b'
        negative:
          - '\b(with|at) (a )?(distance|gap)\b'
          - '\bby a narrow margin\b'
          - '\b((over|at) (a )?(long )?distances?|long-distance|narrowly|just about|almost|probably|from a distance)\b'
        accept: She is by far the fastest runner.
        reject: She is by a narrow margin the fastest runner.
      - id: prepmwe-018
        source: Ich habe das Fahrrad aus zweiter Hand gekauft.
        positive: '\b((?<!the |from )second[- ]?hand|used|pre[- ]?owned|(secondhand|previous owner|pre-?loved|hand-me-down|(n''t|not) (buy\b.*\b)?new))\b'
        negative:
          - '\b(from|out of) (the |a )?second hand\b'
          - '\bas a second bike\b'
          - '\b(brand new|first[- ]hand|middleman|spare|by hand|dealer)\b'
        accept: I bought the bicycle second-hand.
        reject: I bought the bicycle as a second bike.
      - id: prepmwe-019
        source: Auf einmal ging das Licht aus.
        positive: '\b(sudden\w*|all at once|abruptly|(all of a|out of (nowhere|the blue)|without warning|just like that|unexpected\w*|in an instant|next thing|at once))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(on (once|one time)|for once|(^|just |only )once|one time|gradually|again|finally)\b'
        accept: Suddenly the light went out.
        reject: For once the light went out.
      - id: prepmwe-020
        source: Der Aufzug ist seit Montag außer Betrieb.
        if_both: fail
        positive:
          - '\b(out[- ]?of[- ]?(order|service|operation|action|commission|use)|(not|\w+n''t) (been )?(work|operat|runn)\w*|broken|down)\b'
          - '\b((out of (commission|use)|(not|n''t) (been )?(in )?(use|service)|inoperative|offline|shut|closed|unusable|defunct|fritz|blink|non-?operational|stopped working|been out|bust|kaput|unavailable|inoperable))\b'
        negative: '\b(outside|except|out of business|(back )?in (operation|service)(?<!n(o|'')t.*)|overloaded)\b'
        accept: The lift has been out of order since Monday.
        reject: The lift has been out of business since Monday.
  - name: Verbal MWE
    description: A verb and a noun or other fixed part form one predicate, which cannot be translated word for word.
    items:
      - id: verbmwe-001
        source: Das neue Gesetz tritt im Januar in Kraft.
        positive:
          - '\b(into (force|effect|operation)|{{take}} effect|effective|in (force|effect)|appl(y|ies)|kick\w* in(?! (force|power|strength)))\b'
          - '\b((enters?|comes?) in(to)? (play|being)|becomes? (law|binding|operative|valid)|enacted|comes? in(?! (power|strength))|starts?|introduced|goes live|statute book|as of January|from January)\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(strength|power|step\w*|kick\w* into|expires?|repealed|debated|voted|into power)\b'
        accept: The new law comes into force in January.
        reject: The new law gains strength in January.
      - id: verbmwe-002
        source: Die Stadt stellt den Vereinen einen Raum zur Verfügung.
        positive: '\b(provid\w*|available|at\b.*\bdisposal|offer\w*|{{give}}|let\w*\b.*\buse|allow\w*\b.*\buse|suppl\w*|(free|letting|lend\w*|grant\w*|open\w*|set\w* aside|allocat\w*|use of|access|furnish\w*|lay\w* on))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(disposition|decree|order|request\w*|sell\w*|rent\w*|tak\w+ away|asks?)\b'
        accept: The city provides a room for the clubs.
        reject: The city requests a room from the clubs.
      - id: verbmwe-003
        source: Für den Meerblick nehmen wir den Lärm in Kauf.
        positive: '\b(accept\w*|put\w* up with|tolerat\w*|liv(e|ing) with|endur\w*|bear|worth|price|(trade-?off|take the noise(?! in)|suffer|stand|deal with|cope|don''t mind|makes? up for|resign\w*|stomach|swallow|overlook|grin|compromise))\b'
        negative: '\b(purchas\w*|buy\w*|pay (extra )?for the noise|avoid\w*|complain\w*|into account|consider\w*)\b'
        accept: For the sea view we put up with the noise.
        reject: For the sea view we pay extra for the noise.
      - id: verbmwe-004
        source: Seine Freunde haben ihn im Stich gelassen.
        positive:
          - '\b(let him down|abandon\w*|lurch|desert\w*|fail\w*|fors[ao]\w*|high and dry|let down|ditched|stranded|hanging|bailed)\b'
          - '\b((walked|ran) out on|turned their backs?|hung him out|dropped|dumped|left him (to|alone|on his own|behind|out)|betrayed|weren''t there|stood him up|wolves)\b'
        negative: '\b(stitch|sting|stab|prick|in peace|stood by|stabbed|in the dark|in stitches)\b'
        accept: His friends left him in the lurch.
        reject: His friends left him in peace.
      - id: verbmwe-005
        source: Ein Umzug kommt für uns nicht in Frage.
        if_both: fail
        positive:
          - '\b(out of the question|option|consider\w*|no way|no question of|off the table|rule\w*\b.*\bout|possibility|contemplat\w*|not happening|on the cards)\b'
          - '\b((not|n''t) (going to|about to|on the|an? (option|possibility)|for us|moving|something)|no chance|unthinkable|non-starter|won''t|never|off the cards|inconceivable)\b'
        positive_all: '\b(not|no|never|out|off|unthinkable|inconceivable|non-starter|\w+n''t)\b'
        negative:
          - '\bcome\w*\b.*\bin(to)? question\b'
          - '\b(not (in question|a (question|problem))|no problem|beyond (question|doubt)|not in doubt|questionable)\b'
        accept: Moving is out of the question for us.
        reject: Moving is not in question for us.
      - id: verbmwe-006
        source: Bitte gib mir bis Freitag Bescheid.
        positive:
          - '\b(let me know|tell me|inform|notify|get back|answer|(give|send) me (word|a shout|a heads[- ]up))\b'
          - '\b((let me (have|hear)|keep me posted|drop me|hear (from you|back)|confirm|reply|update|fill me in|ping|advise|give me a (call|ring)|come back to me|be in touch|get in touch))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bgive me\b.*\b(decision|modest\w*|decree)\b'
          - '\b(the (notice|certificate|receipt|paperwork|bill)|leave me alone|advice)\b'
        accept: Please let me know by Friday.
        reject: Please give me the notice by Friday.
      - id: verbmwe-007
        source: Am Bahnhof nahmen wir von den Großeltern Abschied.
        positive: '\b((said|say\w*|bade?|bid|waved)\b.*\b(good[- ]?byes?|farewells?)|took (our )?leave|parted|saw\b.*\boff|(took (our )?leave|farewelled|good-?byes?(?<!took.*)|waved\b.*\boff|parting with|adieu))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\btook (a )?(farewell|good[- ]?bye|parting)\b'
          - '\b(picked up|met|welcomed|greeted|said hello)\b'
        accept: At the station we said goodbye to our grandparents.
        reject: At the station we picked up our grandparents.
      - id: verbmwe-008
        source: Die Reparatur nimmt drei Tage in Anspruch.
        positive: '\b(({{take}}|requir\w*|last\w*|need\w*) (\w+ )?(three|3)(?!.* claim)|three-day|(three|3) days(?<!(claim|demand|entitl|guarant|start|begin|in three).*)(?!.*\bclaim))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(claim\w*|demand|entitlement|in (three|3) days|guarantee\w*|warranty)\b'
        accept: The repair takes three days.
        reject: The repair starts in three days.
      - id: verbmwe-009
        source: Sie brachte das Problem in der Sitzung zur Sprache.
        positive: '\b(brought\b.*\bup|rais\w*|address\w*|mention\w*|broach\w*|(voic\w+|air\w+|flagg\w+|tabled|introduc\w+|put\b.*\b(table|agenda|forward)|spoke (up )?(about|of)|drew attention|discuss\w*|pointed out|touched on|brought\b.*\b(attention|table|light)))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(language|speech|(re)?solved|translated|avoided|ignored|kept quiet|into words)\b'
        accept: She brought the problem up at the meeting.
        reject: She solved the problem at the meeting.
      - id: verbmwe-010
        source: Wir ziehen einen Verkauf des Hauses in Betracht.
        positive: '\b(consider\w*|contemplat\w*|think\w*|looking (at|into)|weighing|(mull\w*|toy\w*|entertain\w*|ponder\w*|explor\w*|might|may|possibility|option|on the (table|cards)|debating|eyeing))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(pull\w*|draw\w*|drag\w*|ruling out|decided|rule out|postpon\w*|regret\w*|withdraw\w*|going ahead|watching)\b'
        accept: We are considering selling the house.
        reject: We are ruling out selling the house.
      - id: verbmwe-011
        source: Bei dem Brand kamen zwei Menschen ums Leben.
        if_both: fail
        positive: '\b(died|lost their lives|perished|claimed|dead|fatalities|deaths|cost\b.*\blives|(lives|death|kill\w*|die|victims|succumbed))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bcame (around|to|about|for)\b'
          - '\bescaped with their lives\b'
          - '\b(survived|injured|came to life|saved|rescued|risked|feared)\b'
        accept: Two people died in the fire.
        reject: Two people escaped with their lives in the fire.
      - id: verbmwe-012
        source: Die Lehrerin legt großen Wert auf Pünktlichkeit.
        if_both: fail
        positive:
          - '\b(importan\w*|values|emphasi\w*|(great|high|lot of) (store|value)|premium|insists|stickler|particular about|priorit\w*|matters|stress\w*|cares|means a lot|big on|keen on)\b'
          - '\b((big (deal|thing)|strict|prize[sd]|valu(e|ed)s? punctuality|expects|demands|hot on|believer|essential|crucial|counts|seriously|weight|store by|a must|point of|appreciates))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b((big|large) (value|worth)|worth|marks|grades|little (value|importance)|a price)\b'
        accept: The teacher attaches great importance to punctuality.
        reject: The teacher gives high marks for punctuality.
      - id: verbmwe-013
        source: Ich setze mich morgen mit Ihnen in Verbindung.
        positive: '\b(in touch|contact|reach\w* out|get back|(call|ring|phone|write|hear from me|get hold|follow up|drop you|be in contact|connect with|touch base))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(sit\w*|(put|set) myself|put you (in|through)|connect you|ally|join)\b'
        accept: I will get in touch with you tomorrow.
        reject: I will sit down with you tomorrow.
      - id: verbmwe-014
        source: Die Opposition übte scharfe Kritik am Haushalt.
        positive:
          - '\b(critici[sz]ed|critical|(level|voic|express|direct|issu|offer|deliver)\w*\b.*\bcriticism|slammed|attacked|condemned)\b'
          - '\b((critic\w+(?<!is a sharp \w+)(?<!(practi[sc]|exercis|rehears|receiv|fac|dr[ae]w|reject).*)|lambast\w*|blast\w*|tore into|laid into|hit out|lashed|denounc\w*|scathing|savaged|panned|took aim|railed|came down|slated|rounded on))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(practi[sc]|exercis|rehears)\w*\b'
          - '\b(faced|received|drew|rejected|was (sharply )?critici[sz]ed for|came under)\b'
        accept: The opposition sharply criticised the budget.
        reject: The opposition faced sharp criticism over the budget.
      - id: verbmwe-015
        source: Nimm bitte Rücksicht auf die Nachbarn.
        positive: '\b(considera\w*|consider|mindful|respect\w*|think (of|about)|in mind|thought\w*|into account|(spare a thought|courte\w+|be (kind|nice|sensitive)|(not|n''t) (to )?(disturb|bother)|mind the|regard for|remember the|heed|care|allowances))\b'
        negative: '\b((back|rear)[- ]?(view|sight)|take (consideration|regard|respect) (on|of)|eye on|look (back|after)|watch|ignore|revenge|advice)\b'
        accept: Please be considerate of the neighbours.
        reject: Please keep an eye on the neighbours.
      - id: verbmwe-016
        source: Der Trainer stellte den Spieler nach dem Foul zur Rede.
        positive:
          - '\b(confront\w*|to task|to account|explanation|explain|challeng\w*|called\b.*\bout|questioned)\b'
          - '\b((had (a word|words|it out)|took\b.*\b(aside|up on)|demanded|answer for|tackled|reprimand\w*|rebuk\w*|talking-to|dressing|hauled|carpet|pulled\b.*\b(up|aside)|grilled|told\b.*\boff|accosted))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(speech|(put|placed)\b.*\bto (talk|speak)|let speak|his say|defended|substituted|praised|the floor|let the player (speak|talk))\b'
        accept: The coach confronted the player after the foul.
        reject: The coach let the player have his say after the foul.
      - id: verbmwe-017
        source: Sie hat ihren Mut mehrfach unter Beweis gestellt.
        positive: '\b(prov(ed|en)|demonstrat\w*|show\w*|display\w*|(proof of|proving|evidence of|exhibit\w*|testament|left no doubt))\b'
        negative:
          - '\bunder (proof|evidence)\b'
          - '\b(to the test|tested|questioned|doubted|into question)\b'
        accept: She has proved her courage several times.
        reject: She has put her courage to the test several times.
      - id: verbmwe-018
        source: Die Einbrecher ergriffen sofort die Flucht.
        positive:
          - '\b(fled|took (to )?(flight|off)|ran|escaped|heels|made (off|a run|their)|bolted)\b'
          - '\b((flee\w*|scarpered|legged it|made (a (break|dash|getaway|bolt)|themselves)|hightailed|got away|scrambled|cleared off|run for|split|beat (it|a)|turned tail|absconded|dashed|scattered|sped|skedaddled))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(seiz\w*|grabb\w*|grasp\w*|gave (chase|up)|surrender\w*|(caught|boarded|took) (the|a) (flight|plane)|were (caught|seized))\b'
        accept: The burglars immediately fled.
        reject: The burglars immediately gave chase.
      - id: verbmwe-019
        source: Das Opfer setzte sich mit einem Schirm zur Wehr.
        positive: '\b(defend\w*|fought|fight\w*|resist\w*|fend\w*|(ward\w*|beat\b.*\b(off|back)|hit back|struck back|retaliat\w*|self-defen[cs]e|repel\w*|held\b.*\boff|stood (up|her|his|their)|protect\w*))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(sat|weir|shelter\w*|surrender\w*|gave up|was (attacked|hit)|hid)\b'
        accept: The victim fought back with an umbrella.
        reject: The victim took shelter with an umbrella.
      - id: verbmwe-020
        source: Wir halten Sie über den Prozess auf dem Laufenden.
        positive: '\b(posted|up[- ]?to[- ]?date|updat\w*|loop|abreast|apprised|(in the (picture|know)|let you know|(brief|notif|advis|inform)\w*|up to speed|news|hear from us|in touch|current on))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(running|on the (run|current|ongoing)|in suspense|waiting|on your toes|busy|out of|in the dark|on track)\b'
        accept: We will keep you informed about the trial.
        reject: We will keep you in suspense about the trial.
