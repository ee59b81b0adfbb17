pair: de-en
category: Ambiguity
ignore_case: true
define:
  det: 'the|an?|my|our|his|her|their|its'
  aux: '(?:(?:is|are|was|were|has|have|had|will|be|been|being|gets?|got|getting|\w+ly|now|just|still|often) ){0,3}'
  act: '(?:(?:has|have|had|\w+ly|now|just|once) ){0,3}'
phenomena:
  - name: Lexical ambiguity
    description: A noun has several meanings with different English words, and the context selects one.
    items:
      - id: lexamb-001
        source: Der König ließ ein Schloss mit hundert Zimmern bauen.
        tags: [contrast]
        positive: '\b(castles?|palaces?|ch[aâ]teau|mansion|manor|fortress|residence|stately home)\b'
        negative:
          - '\b(pad)?locks?\b'
          - '\b(keep|vault|strongbox)\b'
        accept: The king had a castle with a hundred rooms built.
        reject: The king had a lock with a hundred rooms built.
      - id: lexamb-002
        source: Das Schloss an meinem Fahrrad ist eingerostet.
        tags: [contrast]
        positive: '\b(pad)?locks?\b'
        negative: '\b(castles?|palaces?|ch[aâ]teau|chain|key|bell)\b'
        accept: The lock on my bicycle has rusted.
        reject: The castle on my bicycle has rusted.
      - id: lexamb-003
        source: Die Bank im Park wurde frisch gestrichen, setz dich nicht.
        tags: [contrast]
        positive: '\b(bench(es)?|seat)\b'
        negative: '\b(banks?|banking|embankment)\b'
        accept: The bench in the park has just been painted, don't sit down.
        reject: The bank in the park has just been painted, don't sit down.
      - id: lexamb-004
        source: Die Bank hat uns den Kredit verweigert.
        tags: [contrast]
        positive: '\b((?<!die )banks?|lender)\b'
        negative: '\bbench(es)?\b'
        accept: The bank refused us the loan.
        reject: The bench refused us the loan.
      - id: lexamb-005
        source: Das Gericht schmeckt am besten mit frischem Koriander.
        tags: [contrast]
        positive: '\b(dish|meal|recipe|food|it tastes|this (one )?tastes|best (served|with)(?<!(court|verdict|judgment).*))\b'
        negative: '\b(court|tribunal|verdict|judge?ment)\b'
        accept: The dish tastes best with fresh coriander.
        reject: The court tastes best with fresh coriander.
      - id: lexamb-006
        source: Das Gericht sprach die Angeklagte frei.
        tags: [contrast]
        positive: '\b(court|tribunal|judges?|jury|bench|magistrates?|was (acquitted|cleared|found not guilty))\b'
        negative: '\b(dish|meal|recipe|food)\b'
        accept: The court acquitted the defendant.
        reject: The dish acquitted the defendant.
      - id: lexamb-007
        source: Der Hahn im Bad tropft seit Tagen.
        tags: [contrast]
        positive: '\b(taps?|faucets?|spigot)\b'
        negative: '\b(rooster|cock|cockerel|hen|chicken)\b'
        accept: The tap in the bathroom has been dripping for days.
        reject: The rooster in the bathroom has been dripping for days.
      - id: lexamb-008
        source: Der Hahn kräht jeden Morgen um fünf.
        tags: [contrast]
        positive: '\b(rooster|cock|cockerel|cocks|roosters)\b'
        negative: '\b(taps?|faucets?|spigot|hen|valve)\b'
        accept: The rooster crows at five every morning.
        reject: The tap crows at five every morning.
      - id: lexamb-009
        source: Ihr war kalt, also wickelte sie sich in eine Decke.
        tags: [contrast]
        positive: '\b(blanket|quilt|duvet|cover|rug|comforter|throw|covers|blankets|wrap(?= ?\.)|bedspread)\b'
        negative: '\b(ceiling|roof|tablecloth)\b'
        accept: She was cold, so she wrapped herself in a blanket.
        reject: She was cold, so she wrapped herself in a ceiling.
      - id: lexamb-010
        source: Von der Decke hängt ein schwerer Kronleuchter.
        tags: [contrast]
        positive: '\b(ceiling|overhead)\b'
        negative: '\b(blanket|quilt|duvet|cover|rug|comforter|throw|deck|covers|roof)\b'
        accept: A heavy chandelier hangs from the ceiling.
        reject: A heavy chandelier hangs from the blanket.
      - id: lexamb-011
        source: Die Schlange an der Kasse wurde immer länger.
        tags: [contrast]
        positive: '\b(queue|line|lineup|queues|lines)\b'
        negative: '\b(snake|serpent|hose|coil)\b'
        accept: The queue at the checkout kept getting longer.
        reject: The snake at the checkout kept getting longer.
      - id: lexamb-012
        source: Die Schlange verschlang eine ganze Ratte.
        tags: [contrast]
        positive: '\b(snake|serpent)\b'
        negative: '\b(queue|line|lineup)\b'
        accept: The snake swallowed a whole rat.
        reject: The queue swallowed a whole rat.
      - id: lexamb-013
        source: Die Pianistin setzte sich an den Flügel.
        tags: [contrast]
        positive: '\b(piano|grand|keyboard|Steinway)\b'
        negative: '\b(wings?|flank|sash|casement)\b'
        accept: The pianist sat down at the grand piano.
        reject: The pianist sat down at the wing.
      - id: lexamb-014
        source: Die Taube hat sich den linken Flügel gebrochen.
        tags: [contrast]
        positive: '\bwings?\b'
        negative: '\b(piano|grand|flank)\b'
        accept: The pigeon has broken its left wing.
        reject: The pigeon has broken its left grand piano.
      - id: lexamb-015
        source: Zu dieser Schraube fehlt die passende Mutter.
        tags: [contrast]
        positive: '\bnuts?\b'
        negative: '\b(mother|mom|mum|parent|mummy)\b'
        accept: The matching nut for this bolt is missing.
        reject: The matching mother for this bolt is missing.
      - id: lexamb-016
        source: Die Mutter liest den Kindern ein Märchen vor.
        tags: [contrast]
        positive: '\b(mother|mom|mum|mummy|mommy|mama)\b'
        negative: '\bnuts?\b'
        accept: The mother is reading the children a fairy tale.
        reject: The nut is reading the children a fairy tale.
      - id: lexamb-017
        source: An ihrem linken Schuh ist der Absatz abgebrochen.
        tags: [contrast]
        positive: '\bheels?\b'
        negative: '\b(paragraph|sales|landing|section|sale|toe|sole)\b'
        accept: The heel of her left shoe has broken off.
        reject: The paragraph of her left shoe has broken off.
      - id: lexamb-018
        source: Bitte lies den letzten Absatz des Briefes noch einmal.
        tags: [contrast]
        positive: '\b(paragraph|section|passage)\b'
        negative: '\b(heel|sales|sale|landing|sentence|page)\b'
        accept: Please read the last paragraph of the letter again.
        reject: Please read the last heel of the letter again.
      - id: lexamb-019
        source: Die Birne in der Schreibtischlampe ist durchgebrannt.
        tags: [contrast]
        positive:
          - '\b\w*bulb\b'
          - '\b(lamp(\W+\w+){0,2} (blown|gone)(?<!pear.*))\b'
        negative: '\bpear\b'
        accept: The bulb in the desk lamp has burnt out.
        reject: The pear in the desk lamp has burnt out.
      - id: lexamb-020
        source: Diese Birne ist süß und saftig.
        tags: [contrast]
        positive: '\b(pear|pears)\b'
        negative: '\b\w*bulb\b'
        accept: This pear is sweet and juicy.
        reject: This bulb is sweet and juicy.
  - name: Verb ambiguity
    description: A verb has several meanings with different English verbs, and the context selects one.
    items:
      - id: verbamb-001
        source: Die Firma will zehn neue Ingenieure einstellen.
        tags: [contrast]
        positive: '\b(hir(e|ing)|employ\w*|recruit\w*|(take|taking|bring\w*) (\w+ ){0,3}(on|in)|appoint\w*|(add|adding|hires|sign|signing)|staff up)\b'
        negative: '\b(adjust|discontinue|set|stop|cease|suspend|lay off|dismiss|let go|shut down|configure|terminate)\b'
        accept: The company wants to hire ten new engineers.
        reject: The company wants to suspend ten new engineers.
      - id: verbamb-002
        source: Die insolvente Firma muss die Produktion endgültig einstellen.
        tags: [contrast]
        positive: '\b(stop|cease|halt|discontinue|end|shut|close|terminate|wind (down|up)|suspend|give up|shutter|abandon|stopped|halted|discontinued|(ceas|halt|stopp|shutt|clos|end)ing|pull the plug|wind \w+ (down|up))\b'
        negative: '\b(hire|employ|recruit|adjust|set|start|set up|resume|configure|take on)\b'
        accept: The insolvent company has to stop production for good.
        reject: The insolvent company has to adjust production for good.
      - id: verbamb-003
        source: Wir wollen am Samstag die Küche gelb streichen.
        tags: [contrast]
        positive:
          - '\b(re)?paint\w*\b'
          - '\b(redo|do the kitchen|decorat\w*|coat of)\b'
        negative: '\b(cancel\w*|delet\w*|strok\w*|spread|scrap|strike|cross|remove|strip|cut)\b'
        accept: We want to paint the kitchen yellow on Saturday.
        reject: We want to scrap the yellow kitchen on Saturday.
      - id: verbamb-004
        source: Wegen des Sturms musste die Fluglinie alle Flüge streichen.
        tags: [contrast]
        positive: '\b(cancel\w*|scrap\w*|call\w* (\w+ ){0,3}off|axe|ground|scrub|cut|drop|scratch|suspend|pull|grounded|axed)\b'
        negative: '\b(paint\w*|strok\w*|spread|repaint\w*|delete|delay|postpone|divert)\b'
        accept: Because of the storm the airline had to cancel all flights.
        reject: Because of the storm the airline had to delete all flights.
      - id: verbamb-005
        source: Der Magnet zieht die Nägel an.
        tags: [contrast]
        positive: '\b(attract\w*|pull\w*|draw\w*)\b'
        negative: '\b(put\w*\b.*\bon|wear\w*|dress\w*|tighten\w*|attach\w*|repel\w*)\b'
        accept: The magnet attracts the nails.
        reject: The magnet tightens the nails.
      - id: verbamb-006
        source: Er zieht den Mantel an und geht hinaus.
        tags: [contrast]
        positive: '\b((put|pull|slip|throw)\w*\b.*\bon|dons|slips into|(shrugs|gets|getting) (into|on|his coat on)|donning|coat on)\b'
        negative: '\b(attract\w*|tighten\w*|takes off|(pulls|tugs) (at|the coat and|his coat and))\b'
        accept: He puts on his coat and goes out.
        reject: He pulls at his coat and goes out.
      - id: verbamb-007
        source: Ich muss noch ein Paket bei der Post aufgeben.
        tags: [contrast]
        positive: '\b(send|(?<!the )mail|drop|ship|dispatch|hand in|to post|take|post (a|the|another|one)|hand over|posted|mailed|sent|(get|bring|take)\b.*\b(off|to the post)|to be (posted|sent)|sending|posting|mailing|dropping)\b'
        negative: '\b((give|giving)\b.*\bup|abandon|quit|pick up|collect|surrender|order)\b'
        accept: I still have to send a parcel at the post office.
        reject: I still have to pick up a parcel at the post office.
      - id: verbamb-008
        source: Mein Vater will endlich das Rauchen aufgeben.
        tags: [contrast]
        positive: '\b((give|giving)\b.*\bup|quit\w*|stop\w*|kick|pack\w*\b.*\bin|cut out|ditch|drop|break the)\b'
        negative: '\b(send|mail|post|take up|start|assign|order|hand in)\b'
        accept: My father finally wants to give up smoking.
        reject: My father finally wants to take up smoking.
      - id: verbamb-009
        source: Sie hat die Prüfung beim ersten Versuch bestanden.
        tags: [contrast]
        positive: '\b(pass(ed)?|got through|succeeded|cleared|aced|(sailed|made it|breezed) through|nailed)\b'
        negative: '\b(insist\w*|consist\w*|exist\w*|took|sat|stood|failed|survived)\b'
        accept: She passed the exam at the first attempt.
        reject: She insisted on the exam at the first attempt.
      - id: verbamb-010
        source: Sie hat auf einer schriftlichen Entschuldigung bestanden.
        tags: [contrast]
        positive: '\b(insist\w*|demand\w*|adamant|stood firm|held out|would(n''t| not) settle|required|set on)\b'
        negative: '\b(pass(ed)?|consist\w*|exist\w*|stood (on|by)|survived)\b'
        accept: She insisted on a written apology.
        reject: She passed a written apology.
      - id: verbamb-011
        source: Ich rate dir, einen Arzt aufzusuchen.
        tags: [contrast]
        positive: '\b(advi[sc]\w*|recommend\w*|suggest\w*|urge|should|ought|''d (go and )?see|had better|encourage|counsel|if I were)\b'
        negative: '\b(guess\w*|rate|bet|ask|order|beg)\b'
        accept: I advise you to see a doctor.
        reject: I guess you see a doctor.
      - id: verbamb-012
        source: Ich kannte die Lösung nicht und musste raten.
        tags: [contrast]
        positive:
          - '\bguess\w*\b'
          - '\b(guesswork|stab)\b'
        negative: '\b(advi[sc]\w*|recommend\w*|rate|ask for advice|consult|counsel|give advice)\b'
        accept: I didn't know the solution and had to guess.
        reject: I didn't know the solution and had to advise.
      - id: verbamb-013
        source: Am Automaten kannst du bis zu 500 Euro abheben.
        tags: [contrast]
        positive: '\b(withdraw\w*|(take|get|draw)\b.*\bout|get|withdrawals?|dispenses)\b'
        negative: '\b(take off|lift\w*|deposit|raise|pay in|pick up|transfer|spend|pay(?! out))\b'
        accept: You can withdraw up to 500 euros at the cash machine.
        reject: You can deposit up to 500 euros at the cash machine.
      - id: verbamb-014
        source: Das Flugzeug konnte wegen des Nebels nicht abheben.
        tags: [contrast]
        positive: '\b((take|taking|lift)[- ]?off|get(ting)? off the ground|depart\w*|airborne|grounded|(taking|took) off|leave(?! out)|fly|lift)\b'
        negative:
          - '\bwithdraw\w*\b'
          - '\b(land|stand out|pick up)\b'
        accept: The plane could not take off because of the fog.
        reject: The plane could not stand out because of the fog.
      - id: verbamb-015
        source: Er hat seiner Frau ewige Treue versprochen.
        tags: [contrast]
        positive: '\b(promis\w*|vow\w*|pledg\w*|swor[en]|swear\w*|gave his (\w+ )?word)\b'
        negative: '\b(misspok\w*|slip)\b'
        accept: He promised his wife eternal fidelity.
        reject: He let slip to his wife eternal fidelity.
      - id: verbamb-016
        source: Die Moderatorin hat sich beim Vorlesen zweimal versprochen.
        tags: [contrast]
        positive: '\b(mis[- ]?spok\w*|slip\w*|stumbl\w*|trip\w*|mistakes?|fluff\w*|flub\w*|misread|mispronounc\w*|errors?|fumbl\w*|tongue|muddled|garbled|words wrong|botched|messed up|bungled|faltered|misstated|blunders?|stammered|wrong)\b'
        negative:
          - '\bpromis\w*\b'
          - '\b(pledged|committed|vowed)\b'
        accept: The presenter misspoke twice while reading aloud.
        reject: The presenter promised herself twice while reading aloud.
      - id: verbamb-017
        source: Darf ich Ihnen meine Kollegin vorstellen?
        tags: [contrast]
        positive: '\b(introduc\w*|present|meet|this is my)\b'
        negative:
          - '\bimagin\w*\b'
          - '\b(picture|suggest|propose)\b'
        accept: May I introduce my colleague to you?
        reject: Can I imagine my colleague for you?
      - id: verbamb-018
        source: Ein Leben ohne Musik kann ich mir nicht vorstellen.
        tags: [contrast]
        positive: '\b((un)?imagin\w*|picture|(in)?conceiv\w*|envis\w*|unthinkable|think of|fathom|contemplate|see myself|do without)\b'
        negative: '\b(introduc\w*|present|propose|put forward)\b'
        accept: I cannot imagine a life without music.
        reject: I cannot introduce a life without music.
      - id: verbamb-019
        source: Die Mutter wiegt das Baby sanft in den Schlaf.
        tags: [contrast]
        positive: '\b(rock\w*|cradl\w*|lull\w*|sway\w*|sooth\w*|nurs\w*)\b'
        negative: '\bweigh\w*\b'
        accept: The mother gently rocks the baby to sleep.
        reject: The mother gently weighs the baby to sleep.
      - id: verbamb-020
        source: Der Koffer wiegt fast dreißig Kilo.
        tags: [contrast]
        positive:
          - '\bweigh\w*\b'
          - '\b(comes (in )?(at|to)|tips the scales|is (almost|nearly|close to|just under|getting on for) (thirty|30))\b'
        negative: '\b(rock\w*|cradl\w*|lull\w*|sway\w*|holds|carries)\b'
        accept: The suitcase weighs almost thirty kilos.
        reject: The suitcase rocks almost thirty kilos.
  - name: Structural ambiguity
    description: The words allow two parses (subject or object first, attachment, word class); agreement or sense selects one.
    items:
      - id: structamb-001
        source: Die Katze jagen die Hunde durch den Garten.
        tags: [contrast]
        positive: '\b(dogs (that |who )?{{aux}}(chas|hunt|pursu|hound|runn?(?=\w* after)|after)\w*\b(?!.*\bby\b)|cat(''s)? {{aux}}(chased|hunted|pursued)\b.*\bby|cat,? (that |which )?the dogs)\b'
        negative: '\b(cat (is )?(chases|chasing|hunts|hunting) {{det}} dogs|dogs {{aux}}(chased|hunted)\b.*\bby|cat (that |which )?{{aux}}(chas|hunt|pursu)(es|s|ing)|cat (chased|hunted) the)\b'
        accept: The dogs are chasing the cat through the garden.
        reject: The cat is chasing the dogs through the garden.
      - id: structamb-002
        source: Die Katze jagt die Hunde durch den Garten.
        tags: [contrast]
        positive: '\b(cat(''s)? {{aux}}(chas|hunt|pursu|hound|runn?(?=\w* after)|after)\w* ({{det}} )?dogs|dogs {{aux}}(chased|hunted)\b.*\bby|cat (that|which) {{aux}}(chas|hunt)\w* the|dogs,? (that |which )?the cat|cat(''s)? {{aux}}(after|running after) the)\b'
        negative: '\b(dogs (are )?(chase|chasing|hunt|hunting) {{det}} cat|cat(''s)? {{aux}}(chased|hunted)\b.*\bby|dogs (chased|hunted|pursue) the)\b'
        accept: The cat is chasing the dogs through the garden.
        reject: The dogs are chasing the cat through the garden.
      - id: structamb-003
        source: Die Lehrerin haben die Eltern gestern angerufen.
        tags: [contrast]
        positive:
          - '\b(parents (who |that )?{{aux}}((call|phon|telephon)\w*|rang|gave) {{det}} teacher|teacher(''s)? {{aux}}(call|phon|telephon)ed\b.*\bby|teacher (whom? |that )?the parents|call from the parents)\b'
          - '\b(parents {{aux}}(rung|contacted|got on|spoke|were on)|parents (who|that) (rang|called|phoned))\b'
        negative: '\b(teachers? {{aux}}((call|phon|telephon)ed|rang) {{det}} parents|parents {{aux}}(call|phon|telephon)ed\b.*\bby)\b'
        accept: The parents called the teacher yesterday.
        reject: The teacher called the parents yesterday.
      - id: structamb-004
        source: Die Lehrerin hat die Eltern gestern angerufen.
        tags: [contrast]
        positive:
          - '\b(teacher(''s)? {{aux}}((call|phon|telephon)\w*|rang|gave) (up )?{{det}} parents|parents {{aux}}(call|phon|telephon)ed\b.*\bby|call from the teacher)\b'
          - '\b(teacher (who |that )?{{aux}}(called|phoned|rang|rung|contacted|got on|spoke|was on)(?!.*\bby\b)|parents (whom? |that )?the teacher)\b'
        negative: '\b(parents {{aux}}((call|phon|telephon)ed|rang) {{det}} teacher|teacher(''s)? {{aux}}(call|phon|telephon)ed\b.*\bby)\b'
        accept: The teacher called the parents yesterday.
        reject: The parents called the teacher yesterday.
      - id: structamb-005
        source: Das ist die Frau, die die Kinder gerettet haben.
        tags: [contrast]
        positive: '\b((children|kids) {{act}}(saved|rescued)|(saved|rescued) by|(children|kids) came to)\b'
        negative: '\b((saved|rescued) the (children|kids)|(children|kids) (were|have been) (saved|rescued)(?! by))\b'
        accept: That is the woman whom the children saved.
        reject: That is the woman who saved the children.
      - id: structamb-006
        source: Das ist die Frau, die die Kinder gerettet hat.
        tags: [contrast]
        positive: '\b((saved|rescued) the (children|kids)|to the (children''s|kids'') (rescue|aid)|(children|kids) (were|have been) (saved|rescued)(?! by))\b'
        negative: '\b((children|kids) {{act}}(saved|rescued)|(saved|rescued) by)\b'
        accept: That is the woman who saved the children.
        reject: That is the woman whom the children saved.
      - id: structamb-007
        source: Welche Spielerin haben die Trainer gelobt?
        tags: [contrast]
        positive: '\b((did|have) the (coaches|trainers|managers)|(coaches|trainers) (have )?praised|by the (coaches|trainers)|praise from|player (who |that )?(was|got) (praised|singled))\b'
        negative: '\b(praised|commended|complimented) the (coach|trainer|manager)\w*\b'
        accept: Which player did the coaches praise?
        reject: Which player praised the coaches?
      - id: structamb-008
        source: Welche Spielerin hat die Trainer gelobt?
        tags: [contrast]
        positive: '\b((praised|commended|complimented) the (coach|trainer|manager)\w*|praise (for|to|on)|who (praised|spoke)|spoke (highly|well)|sang the)\b'
        negative: '\b((did|have) the (coaches|trainers|managers)|(coaches|trainers) (have )?praised|by the (coaches|trainers))\b'
        accept: Which player praised the coaches?
        reject: Which player did the coaches praise?
      - id: structamb-009
        source: Im Museum hängt ein Porträt von Rembrandt, das seine Mutter zeigt.
        tags: [contrast]
        positive: '\b(by Rembrandt|Rembrandt(''s)? portrait|Rembrandt''s mother\b.*\bby him|Rembrandt painted)\b'
        negative:
          - '\bportrait (of|from) Rembrandt(?!'')\b'
          - '\b(Rembrandt (himself )?(with|and) his)\b'
        accept: In the museum hangs a portrait by Rembrandt that shows his mother.
        reject: In the museum hangs a portrait of Rembrandt that shows his mother.
      - id: structamb-010
        source: Im Museum hängt ein Porträt von Napoleon, das David gemalt hat.
        tags: [contrast]
        positive: '\b((of|depicting|showing) Napoleon|Napoleon(''s)? portrait|Napoleon,? painted by David)\b'
        negative:
          - '\b(by|from) Napoleon\b'
          - '\b(Napoleon (that|which|who) (painted|shows|depicts) David)\b'
        accept: In the museum hangs a portrait of Napoleon that David painted.
        reject: In the museum hangs a portrait by Napoleon that David painted.
      - id: structamb-011
        source: Wir wissen, dass die Mädchen die Ärztin besucht.
        tags: [contrast]
        positive: '\b((doctor|physician) (who )?{{aux}}(visit|see|com|go|call|pay)\w*\b(?!.*\bby\b)|visited by {{det}} doctor|visit from {{det}} doctor|girls (whom? |that )?the doctor|seen by {{det}} doctor)\b'
        negative: '\b(girls {{aux}}(visit\w*|see\w*|go\w* to( see)?) {{det}} doctor|(visited|seen) by the girls)\b'
        accept: We know that the doctor visits the girls.
        reject: We know that the girls visit the doctor.
      - id: structamb-012
        source: Wir wissen, dass die Mädchen die Ärztin besuchen.
        tags: [contrast]
        positive: '\b(girls {{aux}}(visit|see|go|pay|call)\w*(?! by)\b.*\b(doctor|physician|GP)|visited by the girls)\b'
        negative: '\b(doctor(''s)? {{aux}}(visit\w*|see\w*) the girls|(visited|seen) by {{det}} doctor)\b'
        accept: We know that the girls visit the doctor.
        reject: We know that the doctor visits the girls.
      - id: structamb-013
        source: Das Gras hat das Schaf bis auf die Wurzeln gefressen.
        positive: '\b(sheep(''s)? {{act}}(ate|eaten|graz\w*|devour\w*|nibbl\w*|chew\w*|munch\w*|cropped)|by the sheep|sheep (that|which) {{act}}(ate|grazed)|sheep {{act}}(stripped|gnawed|bit\w*))\b'
        negative: '\b(grass (has )?(ate|eaten|devoured) the sheep|by the grass)\b'
        accept: The sheep ate the grass down to the roots.
        reject: The grass has eaten the sheep down to the roots.
      - id: structamb-014
        source: Diese Oper hat die Komponistin mit zwanzig geschrieben.
        if_both: fail
        positive: '\b((?<!has the )composer(''s)? {{aux}}(wrote|written|composed|was)|by the composer|composer,? (who|at|aged|then))\b'
        negative: '\b(opera (has )?(wrote|written|composed) the composer|opera has the composer|(wrote|written) (about|for) the composer)\b'
        accept: The composer wrote this opera at twenty.
        reject: This opera was written about the composer at twenty.
      - id: structamb-015
        source: Die Maus hat die Eule mit ihrem Schnabel gefangen.
        positive: '\b(owl {{act}}(caught|snatched|captured|seized|grabbed|used)|by the owl|owl (that|which) {{act}}caught|owl {{act}}(snapped|snagged|nabbed|got|took)|owl''s beak)\b'
        negative: '\b(mouse (has )?(caught|captured) the owl|by the mouse)\b'
        accept: The owl caught the mouse with its beak.
        reject: The mouse caught the owl with its beak.
      - id: structamb-016
        source: Das Baby stillt die Mutter alle drei Stunden.
        positive: '\b((mother|mum|mom) {{aux}}(breast[- ]?)?(feed|nurs|suckl)\w*\b(?!.*\bby\b)|by {{det}} mother|(mother|mum|mom) (gives|puts))\b'
        negative: '\b(baby (is )?(breast[- ]?)?(feeds|feeding|nurses|nursing) {{det}} mother|by {{det}} baby|baby (soothes|calms|quiets|satisfies|suckles) {{det}} mother)\b'
        accept: The mother breastfeeds the baby every three hours.
        reject: The baby breastfeeds the mother every three hours.
      - id: structamb-017
        source: Die Diebin hat die Polizei am Bahnhof verhaftet.
        if_both: fail
        positive: '\b(police {{act}}(arrested|apprehended|detained|caught)|by (the )?police|police {{act}}(took|picked|nabbed|seized|collared)|thief was (arrested|apprehended)(?!.*\bby the thief))\b'
        negative: '\b(thief (has )?arrested the police|by the thief|police were arrested|thief had the police)\b'
        accept: The police arrested the thief at the station.
        reject: The thief arrested the police at the station.
      - id: structamb-018
        source: Sie band die Ziege mit dem langen Bart an den Zaun.
        positive: '\b(goat (with|that ha[sd]) (the|a) long beard|bearded goat|goat,? (the one )?(with|that ha[sd]|which ha[sd]) (the|a|its) (long |flowing )*beard)\b'
        negative: '\b((fence|it) (with|by|using) (the|a|its) long beard|with (the|a) long beard,? she|(used|using|by) (the|its|her|a) long beard)\b'
        accept: She tied the goat with the long beard to the fence.
        reject: She tied the goat to the fence with the long beard.
      - id: structamb-019
        source: Die Arme hat seit Tagen hohes Fieber.
        if_both: fail
        positive: '\b(poor|bless her|unfortunate|wretched)\b'
        negative:
          - '\barms?\b'
          - '\bthe poor (have|are)\b'
        accept: The poor woman has had a high fever for days.
        reject: The arms have had a high fever for days.
      - id: structamb-020
        source: Wenn Weise reisen, reisen sie auf ihre Weise.
        positive:
          - '\b(wise|sages?)\b.*\b(way|manner|fashion|style|terms)\b'
          - '\b(wise\b.*\b(please|see fit|like))\b'
        negative: '\b((if|when) (the )?(ways?|manners?)|(their|own) (wise|sages?)|orphans?|travel wisely|wise way)\b'
        accept: When wise people travel, they travel in their own way.
        reject: When orphans travel, they travel in their own way.
