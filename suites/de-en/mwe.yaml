pair: de-en
category: MWE
ignore_case: true
define:
  take: 'take|takes|took|taken|taking'
  make: 'make|makes|made|making'
  get: 'get|gets|got|gotten|getting'
  give: 'give|gives|gave|given|giving'
  poss: 'my|your|his|her|our|their|its'
phenomena:
  - name: Collocation
    description: Words that habitually go together need the usual English partner word, not the literal one.
    items:
      - id: colloc-001
        source: Wir müssen heute eine Entscheidung treffen.
        positive: '\b(({{make}}|{{take}}|reach|come to)\b.*\bdecision|decide|decision\b.*\b(made|taken|reached)|decided)\b'
        negative: '\b(meet|hit)\b.*\bdecision\b'
        accept: We have to make a decision today.
        reject: We have to meet a decision today.
      - id: colloc-002
        source: Die Professorin hält morgen einen Vortrag über Bienen.
        positive: '\b(({{give}}|deliver\w*|present\w*|do|doing|{{make}})\b.*\b(talk|lecture|presentation|speech)|(will|be|is|to) (lectur|speak|talk)\w*)\b'
        negative: '\b(keep|stop)\w*\b.*\b(talk|lecture|presentation)\b'
        accept: The professor is giving a talk on bees tomorrow.
        reject: The professor is keeping a talk on bees tomorrow.
      - id: colloc-003
        source: Darf ich Ihnen eine Frage stellen?
        positive: '\b(ask|pose|put a question)\b'
        negative: '\b(place|set|stand|make)\b.*\bquestion\b'
        accept: May I ask you a question?
        reject: May I place you a question?
      - id: colloc-004
        source: Mein Onkel war jahrelang ein starker Raucher.
        positive: '\b(heavy smoker|smok\w* (heavily|a lot)|chain[- ]?smok\w*)\b'
        negative: '\b(strong\w*|powerful) smoker\b'
        accept: My uncle was a heavy smoker for years.
        reject: My uncle was a strong smoker for years.
      - id: colloc-005
        source: Hast du dir schon die Zähne geputzt?
        positive: '\b((brush|clean)\w*\b.*\bteeth|teeth\b.*\bbrushed)\b'
        negative: '\b(polish|wash|wip|scrub)\w*\b.*\bteeth\b'
        accept: Have you brushed your teeth yet?
        reject: Have you polished your teeth yet?
      - id: colloc-006
        source: Kannst du bitte den Tisch decken?
        positive: '\b((set|lay)\w* the table|table (set|laid|ready))\b'
        negative: '\b(cover|deck)\w* the table\b'
        accept: Can you set the table, please?
        reject: Can you cover the table, please?
      - id: colloc-007
        source: Die Touristen schossen viele Fotos vom Dom.
        positive: '\b(({{take}}|snapp\w*|shot)\b.*\b(photo|picture|snap|shot)\w*|photographed)\b'
        negative: '\b(fired|made)\b.*\b(photo|picture)\w*\b'
        accept: The tourists took many photos of the cathedral.
        reject: The tourists fired many photos of the cathedral.
      - id: colloc-008
        source: Die Matrosen entdeckten einen blinden Passagier im Laderaum.
        positive: '\b(stow[- ]?away|stow\w* away)\b'
        negative: '\bblind\w*\b'
        accept: The sailors discovered a stowaway in the hold.
        reject: The sailors discovered a blind passenger in the hold.
      - id: colloc-009
        source: Sie treibt dreimal pro Woche Sport.
        positive: '\b((do|does|doing|play\w*|practi[sc]\w*|engages in) (\w+ )?sports?|exercis\w*|work\w* out|trains|goes in for|takes part in)\b'
        negative: '\b(driv|push|mak|drift)\w* sports?\b'
        accept: She does sport three times a week.
        reject: She drives sport three times a week.
      - id: colloc-010
        source: Die beiden Länder haben endlich Frieden geschlossen.
        positive: '\b({{make}}|conclud\w*|reach\w*|sign\w*|agree\w*|achiev\w*)\b.*\bpeace\b'
        negative: '\b(closed|shut|locked)\b.*\bpeace\b'
        accept: The two countries have finally made peace.
        reject: The two countries have finally closed peace.
      - id: colloc-011
        source: Bei dem Unfall wurde ein Radfahrer schwer verletzt.
        positive: '\b((serious|severe|bad|critical|grave)\w* (injur|hurt|wound)\w*|(injured|hurt) (serious|severe|bad)ly)\b'
        negative: '\b(heav|difficult|hard)\w* (injur|hurt)\w*\b'
        accept: A cyclist was seriously injured in the accident.
        reject: A cyclist was heavily injured in the accident.
      - id: colloc-012
        source: Er führt seit seiner Kindheit Tagebuch.
        positive: '\b((keep\w*|kept|writ\w*|maintain\w*)\b.*\b(diary|journal)|journall?ing)\b'
        negative: '\b(lead\w*|led|guid\w*|conduct\w*)\b.*\b(diary|journal)\b'
        accept: He has kept a diary since childhood.
        reject: He has led a diary since childhood.
      - id: colloc-013
        source: Niemand schenkte dem alten Mann Aufmerksamkeit.
        positive: '\b((pa(id|y\w*)|gave)\b.*\b(attention|heed|mind)|notice\w*|attention\b.*\bpaid|ignored)\b'
        negative: '\b(gift|donat|present)\w*\b.*\battention\b'
        accept: Nobody paid any attention to the old man.
        reject: Nobody gifted any attention to the old man.
      - id: colloc-014
        source: Wir mussten für das Haus einen Kredit aufnehmen.
        positive: '\b(({{take}}|{{get}}|obtain|raise|secure)(?! up| in\b)\b.*\b(loan|mortgage)|borrow)\b'
        negative: '\b(record|absorb|pick up|take (in|up))\b.*\b(loan|credit)\b'
        accept: We had to take out a loan for the house.
        reject: We had to record a loan for the house.
      - id: colloc-015
        source: Die Zeugin legte vor Gericht einen Eid ab.
        positive: '\b(({{take}}|swor[en]|swears)(?! off)\b.*\boath|sworn in)\b'
        negative: '\b(la(id|y)|put|filed|took off|discarded)\b.*\boath\b'
        accept: The witness took an oath in court.
        reject: The witness laid down an oath in court.
      - id: colloc-016
        source: Der Läufer hat einen neuen Weltrekord aufgestellt.
        positive: '\b((set|establish\w*|achiev\w*)(?! up)\b.*\brecord|record\b.*\bset|(broke\w*|beat\w*|smashed) the (\w+ )?world record)\b'
        negative: '\b(put up|erected|placed|installed|set up)\b.*\brecord\b'
        accept: The runner has set a new world record.
        reject: The runner has erected a new world record.
      - id: colloc-017
        source: Mein Nachbar ist ein eingefleischter Junggeselle.
        positive: '\b((confirmed|die[- ]?hard|inveterate|dyed[- ]?in[- ]?the[- ]?wool|committed|lifelong|sworn|hardened|staunch|incorrigible|dedicated|hard[- ]?core) bachelor|through and through)\b'
        negative: '\b(incarnate\w*|\w*flesh\w*|\w*meat\w*|ingrown)\b'
        accept: My neighbour is a confirmed bachelor.
        reject: My neighbour is an incarnate bachelor.
      - id: colloc-018
        source: Der Kommissar schöpfte sofort Verdacht.
        positive: '\b(suspicious|suspected|suspicions?\b.*\b(aroused|raised)|smel(t|led) a rat|had (his )?suspicions)\b'
        negative: '\b(scoop\w*|drew|created|ladled)\b.*\bsuspicions?\b'
        accept: The inspector immediately became suspicious.
        reject: The inspector immediately scooped suspicion.
      - id: colloc-019
        source: Die Regierung muss schnell Maßnahmen ergreifen.
        positive: '\b(({{take}}|adopt|implement|introduce)\b.*\b(measures|action|steps)|act|(measures|action)\b.*\btaken)\b'
        negative: '\b(seize|grab|grasp|grip)\b.*\bmeasures\b'
        accept: The government must take measures quickly.
        reject: The government must seize measures quickly.
      - id: colloc-020
        source: Im dichten Verkehr kamen wir nur langsam voran.
        positive: '\b((heavy|dense|busy|thick|congested|bumper[- ]?to[- ]?bumper) traffic|traffic was (so )?(heavy|dense)|congestion)\b'
        negative: '\b(tight|close|sealed|leakproof) traffic\b'
        accept: We made slow progress in the heavy traffic.
        reject: We made slow progress in the tight traffic.
  - name: Idiom
    description: A figurative fixed expression must be translated by its meaning, not word for word.
    items:
      - id: idiom-001
        source: Bei Steuerformularen verstehe ich nur Bahnhof.
        positive: '\b(Greek|Dutch|gibberish|gobbledygook|(not|\w+n''t|cannot|never) (understand|get|make)|understand (absolutely )?nothing|no (clue|idea|sense)|clueless|lost|over my head|baffl\w*|beyond me)\b'
        negative: '\bstation\b'
        accept: With tax forms, it's all Greek to me.
        reject: With tax forms, I only understand train station.
      - id: idiom-002
        source: Ich drücke dir für die Prüfung die Daumen.
        positive: '\b(fingers crossed|cross\w* my fingers|luck|rooting|all the best)\b'
        negative: '\bthumbs?\b'
        accept: I'll keep my fingers crossed for you in the exam.
        reject: I'll press my thumbs for you in the exam.
      - id: idiom-003
        source: Ich habe die Nase voll von deinen Ausreden.
        positive: '\b(fed up|sick|tired|enough|had it)\b'
        negative: '\bnose\b'
        accept: I am fed up with your excuses.
        reject: I have my nose full of your excuses.
      - id: idiom-004
        source: Das glaube ich nicht, du nimmst mich auf den Arm!
        positive: '\b(pulling my leg|kidding|joking|having me on|teasing|winding me up|messing|putting me on|making fun|mickey|fooling)\b'
        negative: '\barms?\b'
        accept: I don't believe it, you're pulling my leg!
        reject: I don't believe it, you're taking me on your arm!
      - id: idiom-005
        source: Mit dieser Bemerkung ist er ins Fettnäpfchen getreten.
        positive: '\b(foot in (it|his mouth)|faux pas|blunder\w*|gaffe|brick|clanger|embarrass\w*)\b'
        negative: '\b(fat|grease)\b'
        accept: With that remark he put his foot in it.
        reject: With that remark he stepped into the grease bowl.
      - id: idiom-006
        source: Rede nicht um den heißen Brei herum!
        positive: '\b((around|about) the bush|to the (point|chase)|pussyfoot\w*|(danc|skirt|tiptoe|dodg|evad|avoid)\w*\b.*\b(issue|subject|point)|evasive|spit it out|say what you mean|straight)\b'
        negative: '\b(porridge|mush|mash|pap)\b'
        accept: Don't beat about the bush!
        reject: Don't talk around the hot porridge!
      - id: idiom-007
        source: So schlagen wir zwei Fliegen mit einer Klappe.
        positive: '\b(two birds|two (things|goals|problems))\b'
        negative: '\bflies\b'
        accept: That way we kill two birds with one stone.
        reject: That way we kill two flies with one swatter.
      - id: idiom-008
        source: Welche Farbe das Auto hat, ist mir Wurst.
        positive: '\b(care|matter|all the same|no difference|bothered|fussed|damn|n''t mind|not mind|neither here nor there|irrelevant)\b'
        negative: '\bsausages?\b'
        accept: I don't care what colour the car is.
        reject: It is sausage to me what colour the car is.
      - id: idiom-009
        source: Du machst aus einer Mücke einen Elefanten.
        positive: '\b(mole[- ]?hill|proportion|big deal|exaggerat\w*|overreact\w*|fuss)\b'
        negative: '\belephant\b'
        accept: You're making a mountain out of a molehill.
        reject: You're making an elephant out of a mosquito.
      - id: idiom-010
        source: Nach der dritten Absage warf sie die Flinte ins Korn.
        positive: '\b(towel|sponge|gave up|quit\w*|lost heart|given up|gave it up|called it (quits|a day))\b'
        negative: '\b(\w*gun|rifle|grain|corn)\b'
        accept: After the third rejection she threw in the towel.
        reject: After the third rejection she threw the shotgun into the grain.
      - id: idiom-011
        source: Da haben wir noch mal Schwein gehabt!
        positive: '\b(luck\w*|fortunate|close (call|shave|one)|was close|dodged|narrow escape)\b'
        negative: '\b(pigs?|pork|swine)\b'
        accept: We were lucky there!
        reject: We had pig there!
      - id: idiom-012
        source: Unsere Chefin nimmt kein Blatt vor den Mund.
        positive: '\b(minc\w*|(speak|say)\w* (her mind|what|it like|frank\w*|plain\w*|open\w*)|outspoken|blunt\w*|punches|frank|hold back|like it is|straight\w*|the bush|direct|sugar[- ]?coat\w*)\b'
        negative: '\b(leaf|sheet|paper)\b'
        accept: Our boss doesn't mince her words.
        reject: Our boss doesn't put a leaf in front of her mouth.
      - id: idiom-013
        source: Mit dir habe ich noch ein Hühnchen zu rupfen.
        positive: '\b(bone to pick|score to settle|unfinished business|a word with)\b'
        negative: '\b(chicken|hen)\b'
        accept: I still have a bone to pick with you.
        reject: I still have a chicken to pluck with you.
      - id: idiom-014
        source: Wenn du das glaubst, bist du auf dem Holzweg.
        positive: '\b(wrong|mistaken|off (track|base|the mark)|another thin[kg]|misguided)\b'
        negative: '\bwood\w*\b'
        accept: If you believe that, you're on the wrong track.
        reject: If you believe that, you're on the wooden path.
      - id: idiom-015
        source: Als sie von der Kündigung hörte, fiel sie aus allen Wolken.
        positive: '\b(flabbergasted|stunned|shock\w*|aback|surpris\w*|astonish\w*|dumb\w*|gobsmacked|thunderstruck|floored|astounded|blindsided|bolt|staggered|out of the blue|bombshell|speechless)\b'
        negative: '\bclouds?\b'
        accept: When she heard about the dismissal, she was flabbergasted.
        reject: When she heard about the dismissal, she fell from all the clouds.
      - id: idiom-016
        source: Der Polizist drückte ein Auge zu und ließ uns weiterfahren.
        positive: '\b(blind eye|other way|let (it|that) (slide|go|pass)|overlook\w*|lenient|let us off|slack|exception)\b'
        negative: '\b(clos|press|squeez|shut)\w* (an|one) eye\b'
        accept: The policeman turned a blind eye and let us drive on.
        reject: The policeman pressed one eye shut and let us drive on.
      - id: idiom-017
        source: Er hat wohl nicht alle Tassen im Schrank.
        positive: '\b(screws? loose|crazy|mad|marbles|nuts|mind|insane|all there|rocker|short of|bonkers|in the head|full deck|lost (it|the plot))\b'
        negative: '\b(cups|cupboard)\b'
        accept: He must have a screw loose.
        reject: He must not have all his cups in the cupboard.
      - id: idiom-018
        source: Ich kaufe doch nicht die Katze im Sack.
        positive: '\b(pig in a poke|unseen|blind\w*|without (see|look|check|know|inspect)\w*|n''t seen)\b'
        negative: '\bcat\b'
        accept: I'm not going to buy a pig in a poke.
        reject: I'm not going to buy a cat in a sack.
      - id: idiom-019
        source: Schieb den Arztbesuch nicht auf die lange Bank.
        positive: '\b(put\w*\b.*\boff|postpon\w*|delay\w*|procrastinat\w*|back burner|defer\w*)\b'
        negative: '\b(bench|bank)\b'
        accept: Don't put off the visit to the doctor.
        reject: Don't push the visit to the doctor onto the long bench.
      - id: idiom-020
        source: Die Kinder waren vor Freude ganz aus dem Häuschen.
        positive: '\b(beside themselves|over the moon|thrilled|ecstatic|overjoyed|excite\w*|wild|delighted|(jumping|bursting) (for|with)|giddy|elated|delirious|of their minds)\b'
        negative: '\b(house|cottage|hut)\b'
        accept: The children were beside themselves with joy.
        reject: The children were out of the little house with joy.
  - name: Prepositional MWE
    description: A fixed phrase built on a preposition has an English equivalent that is not word for word.
    items:
      - id: prepmwe-001
        source: Auf keinen Fall darfst du die Tür öffnen.
        positive: '\b((no|any) (circumstances?|account)|no way|whatever you do|never|absolutely|in no case|by no means|no matter what|definitely|(in any case|at any cost|at all))\b'
        negative: '\b(fall|on no case)\b'
        accept: Under no circumstances may you open the door.
        reject: On no fall may you open the door.
      - id: prepmwe-002
        source: Ab und zu gehen wir ins Theater.
        positive: '\b(now and (then|again)|occasion\w*|time to time|sometimes|once in a while|every so often|at times)\b'
        negative: '\b(off|from|down) and to\b'
        accept: Now and then we go to the theatre.
        reject: Off and to we go to the theatre.
      - id: prepmwe-003
        source: Er hat die Vase mit Absicht fallen lassen.
        positive: '\b(on purpose|deliberate\w*|intentional\w*|purpose(ful)?ly)\b'
        negative: '\bwith (an? )?(purpose|view|intention)\b'
        accept: He dropped the vase on purpose.
        reject: He dropped the vase with purpose.
      - id: prepmwe-004
        source: In der Regel beginnt der Unterricht um acht.
        positive: '\b(as a (general )?rule|usually|normally|generally|typically|in general|ordinarily)\b'
        negative: '\bin (the )?rule\b'
        accept: As a rule, lessons start at eight.
        reject: In the rule, lessons start at eight.
      - id: prepmwe-005
        source: Können wir das unter vier Augen besprechen?
        positive: '\b(privat\w*|one[- ]?(on|to)[- ]?one|face[- ]?to[- ]?face|alone|two of us|in confidence|between (us|ourselves))\b'
        negative: '\beyes\b'
        accept: Can we discuss this in private?
        reject: Can we discuss this under four eyes?
      - id: prepmwe-006
        source: Auf Dauer ist diese Wohnung zu teuer.
        positive: '\b(long(er)?[- ]?(run|term|haul)|over time|permanent\w*)\b'
        negative: '\bduration\b'
        accept: In the long run this flat is too expensive.
        reject: On duration this flat is too expensive.
      - id: prepmwe-007
        source: Im Großen und Ganzen bin ich zufrieden.
        positive: '\b(on the whole|by and large|overall|all in all|in general|generally|most part|broadly|largely|all things considered|mostly)\b'
        negative: '\b(big|great|large) and (the )?whole\b'
        accept: On the whole I am satisfied.
        reject: In the big and whole I am satisfied.
      - id: prepmwe-008
        source: Sie hat aus Versehen meine Tasche mitgenommen.
        positive: '\b(by (mistake|accident)|accidental\w*|mistaken\w*|inadvertent\w*|unintentional\w*)\b'
        negative: '\b(from|out of) (an? )?(mistake|oversight|accident)\b'
        accept: She took my bag by mistake.
        reject: She took my bag out of mistake.
      - id: prepmwe-009
        source: Die Techniker sind bereits vor Ort.
        positive: '\b(on[- ]?(the )?(site|scene|spot|ground|premises|location)|at the (scene|site|location)|there|here|arrived)\b'
        negative: '\b(before|in front of) (the )?(place|location|town)\b'
        accept: The technicians are already on site.
        reject: The technicians are already in front of the place.
      - id: prepmwe-010
        source: Unter Umständen kommen wir einen Tag später.
        positive: '\b(may|might|possibl\w*|perhaps|maybe|could|(certain|some) (circumstances|cases)|chance)\b'
        negative: '\bunder (the )?circumstances\b'
        accept: We may come a day later.
        reject: Under circumstances we come a day later.
      - id: prepmwe-011
        source: Er hat die Lösung auf Anhieb gefunden.
        positive: '\b((right|straight)[- ]?(away|off)|immediate\w*|at once|first (try|attempt|go|time)|instant\w*)\b'
        negative: '\b(on|at) (the |a )?(blow|stroke|hit|chop|impact)\b'
        accept: He found the solution right away.
        reject: He found the solution on the blow.
      - id: prepmwe-012
        source: Von mir aus kannst du das Auto nehmen.
        positive: '\b(concerned|(fine|okay|ok|all[- ]?right|alright) (by|with) me|mind|for all I care|no (objection|problem)\w*|welcome to|feel free)\b'
        negative: '\bfrom me\b'
        accept: As far as I'm concerned, you can take the car.
        reject: From me out, you can take the car.
      - id: prepmwe-013
        source: Im Laufe der Woche wird es wärmer.
        positive: '\b(course of|during|as the week|(over|throughout|through|later in|later) (the|this) week|week (goes|wears|progresses))\b'
        negative: '\b(run\w*|barrel)\b'
        accept: It will get warmer in the course of the week.
        reject: It will get warmer in the run of the week.
      - id: prepmwe-014
        source: Anna ist nach wie vor meine beste Freundin.
        positive: '\b(still|remains|continues|as ever)\b'
        negative: '\bafter (as|like|how) before\b'
        accept: Anna is still my best friend.
        reject: Anna is after as before my best friend.
      - id: prepmwe-015
        source: Zur Not können wir im Auto schlafen.
        positive: '\b(if (necessary|need\w*|we (really )?(have to|must|need)|all else|it comes|push)|pinch|push|worst|last resort|in (an|case of) emergency)\b'
        negative: '\b(to|for) (the )?(need|emergency|distress)\b'
        accept: If necessary, we can sleep in the car.
        reject: To the need, we can sleep in the car.
      - id: prepmwe-016
        source: Mit Blick auf die Kosten lehnte der Rat den Plan ab.
        positive: '\b(in (the )?(view|light|consideration) of|given|considering|because of|due to|(regard|respect) (to|for)|eye (on|to)|citing|in mind|grounds|account|owing to)\b'
        negative: '\bwith (a )?(look|glance|gaze|view) (on|at|of)\b'
        accept: In view of the costs, the council rejected the plan.
        reject: With a view of the costs, the council rejected the plan.
      - id: prepmwe-017
        source: Sie ist mit Abstand die schnellste Läuferin.
        positive: '\b(by far|far and away|by a (long|wide|large|mile|considerable)|easily|by some (distance|margin|way)|hands down)\b'
        negative: '\b(with|at) (a )?(distance|gap)\b'
        accept: She is by far the fastest runner.
        reject: She is with distance the fastest runner.
      - id: prepmwe-018
        source: Ich habe das Fahrrad aus zweiter Hand gekauft.
        positive: '\b((?<!the |from )second[- ]?hand|used|pre[- ]?owned)\b'
        negative: '\b(from|out of) (the |a )?second hand\b'
        accept: I bought the bicycle second-hand.
        reject: I bought the bicycle out of the second hand.
      - id: prepmwe-019
        source: Auf einmal ging das Licht aus.
        positive: '\b(sudden\w*|all at once|abruptly)\b'
        negative: '\b(on (once|one time)|for once)\b'
        accept: Suddenly the light went out.
        reject: On one time the light went out.
      - id: prepmwe-020
        source: Der Aufzug ist seit Montag außer Betrieb.
        positive: '\b(out[- ]?of[- ]?(order|service|operation|action|commission|use)|(not|\w+n''t) (been )?(work|operat|runn)\w*|broken|down)\b'
        negative: '\b(outside|except|out of business)\b'
        accept: The lift has been out of order since Monday.
        reject: The lift has been out of business since Monday.
  - name: Verbal MWE
    description: A verb and a noun or other fixed part form one predicate, which cannot be translated word for word.
    items:
      - id: verbmwe-001
        source: Das neue Gesetz tritt im Januar in Kraft.
        positive: '\b(into (force|effect|operation)|{{take}} effect|effective|in (force|effect)|appl(y|ies)|kick\w* in(?! (force|power|strength)))\b'
        negative: '\b(strength|power|step\w*|kick\w* into)\b'
        accept: The new law comes into force in January.
        reject: The new law steps into strength in January.
      - id: verbmwe-002
        source: Die Stadt stellt den Vereinen einen Raum zur Verfügung.
        positive: '\b(provid\w*|available|disposal|offer\w*|{{give}}|let\w*\b.*\buse|allow\w*\b.*\buse|suppl\w*)\b'
        negative: '\b(disposition|decree|order)\b'
        accept: The city provides a room for the clubs.
        reject: The city puts a room to the decree of the clubs.
      - id: verbmwe-003
        source: Für den Meerblick nehmen wir den Lärm in Kauf.
        positive: '\b(accept\w*|put\w* up with|tolerat\w*|liv(e|ing) with|endur\w*|bear|worth|price)\b'
        negative: '\b(purchas\w*|buy\w*)\b'
        accept: For the sea view we put up with the noise.
        reject: For the sea view we take the noise in purchase.
      - id: verbmwe-004
        source: Seine Freunde haben ihn im Stich gelassen.
        positive: '\b(let him down|abandon\w*|lurch|desert\w*|fail\w*|fors[ao]\w*|high and dry|let down|ditched|stranded|hanging|bailed)\b'
        negative: '\b(stitch|sting|stab|prick)\b'
        accept: His friends left him in the lurch.
        reject: His friends left him in the stitch.
      - id: verbmwe-005
        source: Ein Umzug kommt für uns nicht in Frage.
        positive: '\b(out of the question|option|consider\w*|no way|no question of|off the table|rule\w*\b.*\bout|possibility|contemplat\w*|not happening)\b'
        negative: '\bcome\w*\b.*\bin(to)? question\b'
        accept: Moving is out of the question for us.
        reject: Moving does not come in question for us.
      - id: verbmwe-006
        source: Bitte gib mir bis Freitag Bescheid.
        positive: '\b(let me know|tell me|inform|notify|get back|answer|(give|send) me (word|a shout|a heads[- ]up))\b'
        negative: '\bgive me\b.*\b(decision|modest\w*|decree)\b'
        accept: Please let me know by Friday.
        reject: Please give me a decree by Friday.
      - id: verbmwe-007
        source: Am Bahnhof nahmen wir von den Großeltern Abschied.
        positive: '\b((said|say\w*|bade?|bid|waved)\b.*\b(good[- ]?byes?|farewells?)|took (our )?leave|parted|saw\b.*\boff)\b'
        negative: '\btook (a )?(farewell|good[- ]?bye|parting)\b'
        accept: At the station we said goodbye to our grandparents.
        reject: At the station we took goodbye from our grandparents.
      - id: verbmwe-008
        source: Die Reparatur nimmt drei Tage in Anspruch.
        positive: '\b(({{take}}|requir\w*|last\w*|need\w*) (\w+ )?(three|3)(?!.* claim)|three-day)\b'
        negative: '\b(claim\w*|demand|entitlement)\b'
        accept: The repair takes three days.
        reject: The repair takes three days in claim.
      - id: verbmwe-009
        source: Sie brachte das Problem in der Sitzung zur Sprache.
        positive: '\b(brought\b.*\bup|rais\w*|address\w*|mention\w*|broach\w*)\b'
        negative: '\b(language|speech)\b'
        accept: She brought the problem up at the meeting.
        reject: She brought the problem to the language at the meeting.
      - id: verbmwe-010
        source: Wir ziehen einen Verkauf des Hauses in Betracht.
        positive: '\b(consider\w*|contemplat\w*|think\w*|looking (at|into)|weighing)\b'
        negative: '\b(pull\w*|draw\w*|drag\w*)\b'
        accept: We are considering selling the house.
        reject: We are pulling into view selling the house.
      - id: verbmwe-011
        source: Bei dem Brand kamen zwei Menschen ums Leben.
        positive: '\b(died|killed|lost their lives|perished|claimed|dead|fatalities|deaths|cost\b.*\blives)\b'
        negative: '\bcame (around|to|about|for)\b'
        accept: Two people died in the fire.
        reject: Two people came around life in the fire.
      - id: verbmwe-012
        source: Die Lehrerin legt großen Wert auf Pünktlichkeit.
        positive: '\b(importan\w*|values|emphasi\w*|(great|high|lot of) (store|value)|premium|insists|stickler|particular about|priorit\w*|matters|stress\w*|cares|means a lot|big on|keen on)\b'
        negative: '\b((big|large) (value|worth)|worth)\b'
        accept: The teacher attaches great importance to punctuality.
        reject: The teacher lays big worth on punctuality.
      - id: verbmwe-013
        source: Ich setze mich morgen mit Ihnen in Verbindung.
        positive: '\b(in touch|contact|reach\w* out|get back)\b'
        negative: '\b(sit\w*|(put|set) myself)\b'
        accept: I will get in touch with you tomorrow.
        reject: I will sit in connection with you tomorrow.
      - id: verbmwe-014
        source: Die Opposition übte scharfe Kritik am Haushalt.
        positive: '\b(critici[sz]ed|critical|(level|voic|express|direct|issu|offer|deliver)\w*\b.*\bcriticism|slammed|attacked|condemned)\b'
        negative: '\b(practi[sc]|exercis|rehears)\w*\b'
        accept: The opposition sharply criticised the budget.
        reject: The opposition practised sharp criticism of the budget.
      - id: verbmwe-015
        source: Nimm bitte Rücksicht auf die Nachbarn.
        positive: '\b(considera\w*|consider|mindful|respect\w*|think (of|about)|in mind|thought\w*|into account)\b'
        negative: '\b((back|rear)[- ]?(view|sight)|take (consideration|regard|respect) (on|of))\b'
        accept: Please be considerate of the neighbours.
        reject: Please take a rear view of the neighbours.
      - id: verbmwe-016
        source: Der Trainer stellte den Spieler nach dem Foul zur Rede.
        positive: '\b(confront\w*|to task|to account|explanation|explain|challeng\w*|called\b.*\bout|questioned)\b'
        negative: '\b(speech|(put|placed)\b.*\bto (talk|speak))\b'
        accept: The coach confronted the player after the foul.
        reject: The coach put the player to the speech after the foul.
      - id: verbmwe-017
        source: Sie hat ihren Mut mehrfach unter Beweis gestellt.
        positive: '\b(prov(ed|en)|demonstrat\w*|show\w*|display\w*)\b'
        negative: '\bunder (proof|evidence)\b'
        accept: She has proved her courage several times.
        reject: She has put her courage under proof several times.
      - id: verbmwe-018
        source: Die Einbrecher ergriffen sofort die Flucht.
        positive: '\b(fled|took (to )?(flight|off)|ran|escaped|heels|made (off|a run|their)|bolted)\b'
        negative: '\b(seiz\w*|grabb\w*|grasp\w*|took the flight)\b'
        accept: The burglars immediately fled.
        reject: The burglars immediately seized the flight.
      - id: verbmwe-019
        source: Das Opfer setzte sich mit einem Schirm zur Wehr.
        positive: '\b(defend\w*|fought|fight\w*|resist\w*|fend\w*)\b'
        negative: '\b(sat|weir)\b'
        accept: The victim fought back with an umbrella.
        reject: The victim sat down at the weir with an umbrella.
      - id: verbmwe-020
        source: Wir halten Sie über den Prozess auf dem Laufenden.
        positive: '\b(informed|posted|up[- ]?to[- ]?date|updat\w*|loop|abreast|apprised)\b'
        negative: '\b(running|on the (run|current|ongoing))\b'
        accept: We will keep you informed about the trial.
        reject: We will keep you on the running about the trial.
