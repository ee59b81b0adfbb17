since: 2
pair: de-en
tags: [hard]
ignore_case: true
define:
  not: 'not|never|cannot|\w+n''t|no longer'
  gap: '(?:[\w''-]+,? ){0,3}'
  denial: '(?:\bnot|n''t|\bnever|\bno|\bcannot|\bno longer) (?:(?:really|exactly|particularly|at all|very|quite|so|an?|the|be|been|get|feel|in|any|much of) ){0,3}'
  unnegated: '(?<!{{denial}})'
  afternot: '(?<=\b(?:{{not}}|no|nothing|nobody|hardly|scarcely|far from|anything but)\b.*)'
phenomena:
  - name: Coined resultative
    category: Verb valency
    description: An adjective or particle names the result of an action, often with an object that the verb cannot take alone. The result must be kept as a result.
    items:
      - id: hardresult-001
        source: Die Gäste haben den Weinkeller leer getrunken.
        define:
          sense: 'dry|emptied|drained|cleaned out|(all|every\w*|last) {{gap}}(wine|bottle|drop|in the)|cellar empty|empt(y|ying) the|(drank|drunk) (up )?(the (whole|entire)|their way|through|us out|out the)|polished off|finished (off)?|nothing (was )?left|cellar (was )?(bare|empty)|cleared|exhausted|depleted|last (bottle|drop)'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(?<!(left|leaving) (behind )?an )empty (wine )?cellar\b'
          - '{{denial}}{{sense}}\b'
        accept: The guests drank the wine cellar dry.
        reject: The guests drank in the empty wine cellar.
      - id: hardresult-002
        source: Das Baby hat die halbe Straße wach geschrien.
        define:
          sense: 'woke\w*|waking|awakened|street awake|roused|awoke|wak(e|ened)|(street|neighbou?rhood|block|road) (was |wide )?(awake|up)|out of bed'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b((screamed|shouted|cried|yelled) (at|awake at)|while awake|(?<!\b(until|till)\b.*)was awake|street woke the baby|baby (was woken|woke up (and|scream|cry|in))\w*)\b'
          - '{{denial}}{{sense}}\b'
        accept: The baby woke half the street with its screaming.
        reject: The baby screamed at half the street while awake.
      - id: hardresult-003
        source: Er hat sich die Wohnung schöngeredet.
        define:
          sense: '(talk|convinc|persuad|kid|fool|delud|told|tell)\w* himself|sugar.?coat\w*|rationali\w*|gloss\w*|(better|nicer|rosier) than|rose-(tinted|colou?red)|positive spin|talked up|talked {{gap}}up|made himself (believe|like|see)|sold himself|spin|pretend\w*|wishful\w*|bright side'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b((spoke|talked) (nicely|beautifully|well|highly)|to himself about|out of (taking|buying|renting|the))\b'
          - '{{denial}}{{sense}}\b'
        accept: He talked himself into liking the flat.
        reject: He spoke nicely about the flat.
      - id: hardresult-004
        source: Sie hat sich auf der Wanderung die Fersen wund gelaufen.
        define:
          sense: '(heels|them) (\w+ )?(raw|sore)|blister\w*|(got|gave her|left her with|ended up with|gave herself) (sore|raw)|(sore|raw|bloody|chafed) (from|by|with|after)|rubb\w*|chaf\w*|(wore|worn) the skin|skinned|(until|till) her heels|made her heels|(hike|walk\w*) (left|gave)|developed|came back with|got sore|heels (got|became|were left)'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b((walked|ran|hiked) (on|with) (her )?sore|wound|(went|set|started) {{gap}}(hike|out|off) with|with sore heels$|injured her knee)\b'
          - '{{denial}}{{sense}}\b'
        accept: She rubbed her heels raw on the hike.
        reject: She walked with sore heels on the hike.
      - id: hardresult-005
        source: Der Hausmeister hat die Einfahrt frei geschaufelt.
        define:
          sense: 'clear\w*|(dug|shovell?ed) {{gap}}out|(drive|driveway|entrance) free|shovell?ed the drive(way)?(?=\.)|freed|dug out|shovell?ed out|(snow|it) (off|from|out of)|unblock\w*|opened up|clean|passable'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(for free|freely|free of charge|free drive\w*|clear (drive|entrance)\w*)\b'
          - '{{denial}}{{sense}}\b'
        accept: The caretaker shovelled the drive clear.
        reject: The caretaker shovelled the drive for free.
      - id: hardresult-006
        source: Die Fans haben sich heiser gebrüllt.
        define:
          sense: 'themselves hoarse|(until|till) {{gap}}(hoarse|voices?)|(voices|throats) (hoarse|raw)|lost their voices|(were|got|went|became|grew|ended up|left them|made them|are) (\w+ )?hoarse (from|with|after|by)|(left|made) (them|the fans|themselves) hoarse|voices? (gave|went|were gone)|no voice|themselves (raw|voiceless)|(wrecked|shredded|ruined) their'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(hoarsely|each other|one another|hoarse fans|hoarse voices)\b'
          - '{{denial}}{{sense}}\b'
        accept: The fans shouted themselves hoarse.
        reject: The fans shouted hoarsely at each other.
      - id: hardresult-007
        source: Der Konzern hat die Tochterfirma kaputtgespart.
        define:
          sense: '(ruin|destroy|wreck|crippl|kill|starv|gutt|strangl|throttl|chok|sank|bankrupt|doom|finish|hollow)\w*(?<!from ruin\w*|the ruined)|to (death|the bone|pieces|destruction|oblivion|collapse)|into (the ground|oblivion|collapse|the grave)|bled|broke the|its knees|(until|till) it|out of (existence|business)|death of|went under'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(saved|rescu\w*|broken subsidiary|saved up|spared)\b'
          - '{{denial}}{{sense}}\b'
        accept: The group ruined the subsidiary with cuts.
        reject: The group saved the subsidiary from ruin.
      - id: hardresult-008
        source: Opa hat sich gesund geschlafen.
        define:
          sense: '(himself|way) (back to health|well|better|healthy|to health)|slept (it|the illness|his illness) off|slept off|recover\w*|cured|got (better|well)|restored|slept (his|himself|the \w+) {{gap}}(off|away|well|health)|(sleep|sleeping|nap|rest) {{gap}}(made|did|put|set|got|brought|healed|nursed)|woke (up )?(well|healthy|better|cured|fit)|(until|till) he (was|felt|got)|back (to health|on his feet)|right as rain|healed|on the mend|health back'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(healthy sleep|slept (healthily|well|soundly)|soundly|good night''s sleep\W*$|while healthy)\b'
          - '{{denial}}{{sense}}\b'
        accept: Grandpa slept himself back to health.
        reject: Grandpa had a healthy sleep.
      - id: hardresult-009
        source: Die Kritiker haben das Stück totgeschwiegen.
        define:
          sense: 'ignor\w*|hush\w*|(killed|buried|smothered|met|passed over) {{gap}}silence|in silence|silence|silent (about|on)|blackout|refused to mention|silen(ced|t treatment)|(kept|stayed|remained) (quiet|silent|mum)|pretend\w*|as (if|though)|cold.shoulder\w*|(a|one) word|{{not}} (mention|review)\w*|froze|snubb\w*|blank\w*|shunn\w*|boycott\w*|saying nothing|unmentioned'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(during|dead silent|to death by talk\w*|in (dead )?silence (during|through)|watched|sat)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(panned|slated|savaged|tore|talked)\b'
        accept: The critics ignored the play completely.
        reject: The critics were dead silent during the play.
      - id: hardresult-010
        source: Mein Bruder hat mich unter den Tisch getrunken.
        define:
          sense: 'dr[au]nk me under|out-?dr[au]nk|(put|had|left) me under|could ?n[o'']t keep up|until I (passed|was|dropped|collapsed)|into (a stupor|oblivion)'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(with me|to me|I dr[au]nk (my brother|him)|my drink)\b'
          - '{{denial}}{{sense}}\b'
        accept: My brother drank me under the table.
        reject: My brother drank with me under the table.
      - id: hardresult-011
        source: Die Kinder haben den Rasen kahl gespielt.
        define:
          sense: '(lawn|grass) (\w+ )?(bare|bald)|wor[en] {{gap}}(out|down|away)|until {{gap}}(bare|bald)|no grass|wor[en]|trampl\w*|bald patches|stripped|left {{gap}}(bare|bald|patchy)|bare (earth|dirt|soil|patches)|to (dirt|mud|the dirt)|threadbare|killed|ruined|destroyed|(bare|bald) from|played (all )?the grass (off|away)'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(on the (bare|bald)|played (bare|bald)|on the (bare|bald|worn))\b'
          - '{{denial}}{{sense}}\b'
        accept: The children wore the lawn bare with their playing.
        reject: The children played on the bare lawn.
      - id: hardresult-012
        source: Sie hat ihren Mann arm gekauft.
        define:
          sense: 'poverty|poorhouse|bankrupt\w*|broke|ruin\w*|(made|left) her husband (poor|penniless)|husband (poor|dry)|impoverish\w*|house and home|penniless|pauper|cleaners|bled|beggar\w*|destitut\w*|(all|every penny of) (of )?(his|her husband''s) money|(until|till) {{gap}}(poor|nothing|no money)|into (debt|the ground|the red|penury)|(him|husband) (\w+ )?poor|drain\w*|cleaned {{gap}}out|skint|every (penny|cent)'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(poor husband|bought her husband(?! into)|(bought|married) (her|a) poor|(?<!(until|till|that) her )husband (was|when))\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(cheap\w*|arm)\b'
        accept: She spent her husband into poverty.
        reject: She bought her poor husband.
      - id: hardresult-013
        source: Der Redner hat den Saal leer geredet.
        define:
          sense: 'emptied|cleared|(hall|room|auditorium) (was |had )?empty|drove|every\w+ (had )?left|empt(y|ying) the|(until|till) {{gap}}(left|gone|empty|no one|nobody|walked)|sent {{gap}}(exits?|doors?|home|packing|fleeing)|out of the (hall|room|door)|audience (away|out)|clear the|walk\w* out|exits?|bored {{gap}}(away|out)'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b((to|in) (an|the) empty|(to|in|addressed) (an|the) empty|empty (words|talk|phrases))\b'
          - '{{denial}}{{sense}}\b'
        accept: The speaker talked until the hall was empty.
        reject: The speaker spoke to an empty hall.
      - id: hardresult-014
        source: Wir haben uns an den Kirschen satt gegessen.
        define:
          sense: 'our fill|(until|till) we (were|could)|gorged|stuffed|filled (up|ourselves)|feasted|heart''s content|hearts'' content|(until|till) {{gap}}(full|burst\w*)|ourselves (full|silly|sick)|as many {{gap}}as|fill of|pigged|sated|satiat\w*|all the cherries we|glut\w*|bellies|bellyful|full (on|of|from)'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(fed up|sick of|tired of|when we were|already full|full cherries|hungry)\b'
          - '{{denial}}{{sense}}\b'
        accept: We ate our fill of the cherries.
        reject: We got fed up with the cherries.
      - id: hardresult-015
        source: An diesem Lied habe ich mich satt gehört.
        define:
          sense: 'tired|sick|enough|fed up|my fill|to death|too (many|often|much)|heard {{gap}}(so (often|much|many)|to bits)|overplayed|had it with|over (this|that)|bored|wor[en] (out|thin)|weary|overdosed|no more'
        if_both: fail
        positive:
          - '{{unnegated}}\b{{sense}}\b'
          - '{{afternot}}\b(stand|bear|listen|hear (it|this|that) {{gap}}(more|again|longer)|take)\b'
        negative:
          - '\b(satisf\w*|heart''s content|can''t get enough|full|({{not}}|could listen) (\w+ )?(get|grow|tire|be|have)\w* {{gap}}(tired|enough|sick|of this)|never tire\w*)\b'
          - '{{denial}}{{sense}}\b'
        accept: I have heard this song so often that I am tired of it.
        reject: I have listened to this song with satisfaction.
      - id: hardresult-016
        source: Die Praktikantin hat die Bilanz schöngerechnet.
        define:
          sense: 'massag\w*|cook\w*|fudg\w*|doctor\w*|dress\w*|look (better|good)|manipulat\w*|fiddl\w*|embellish\w*|sugar.?coat\w*|rosier|window|tweak\w*|pretti\w*|creative\w*|gloss\w*|spruc\w*|flatter\w*|rosy|juggl\w*|rigg\w*|inflat\w*|padd\w*|falsif\w*|finagl\w*|spun|spin|polish\w*|whitewash\w*|jiggl\w*|(look|appear|seem)\w* (\w+ )?(healthier|healthy|nicer|nice|pretty|rosy|great|better|good)|beautifi\w*|airbrush\w*|lipstick|fix\w* the|favou?rabl\w*|better light'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b((neatly|nicely|beautifully|correctly|well)\W*$|(neatly|nicely|beautifully|correctly|carefully) (calculat|work|add|did|prepar)\w*|recalculat\w*|checked|balanced the)\b'
          - '{{denial}}{{sense}}\b'
        accept: The intern massaged the balance sheet.
        reject: The intern neatly calculated the balance sheet.
      - id: hardresult-017
        source: Der Hund hat den Einbrecher in die Flucht gebellt.
        define:
          sense: '(drove|scared|chased|frightened|saw|barked) {{gap}}(off|away)|to flight|into flight|sent {{gap}}(running|fleeing|packing)|made {{gap}}(flee|run)|until {{gap}}(fled|ran)|(saw|ran|warded|drove|scared|chased|frightened|sent|barked) (off|away)|(put|set) {{gap}}(flight|run)|sent {{gap}}(scurrying|scarpering|bolting|off|on his way|flying|scrambling)|(burglar|intruder|thief) (to )?(fle[de]|ran|bolt\w*|took (off|to))|rout\w*|into (fleeing|running|retreat)|on the run\W*$'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(fleeing burglar|as he (fled|ran)|at the (fleeing|escaping|running)|as (he|the \w+) (fled|ran)|dog (fled|ran away))\b'
          - '{{denial}}{{sense}}\b'
        accept: The dog drove the burglar off with its barking.
        reject: The dog barked at the fleeing burglar.
      - id: hardresult-018
        source: Sie hat sich in der Firma nach oben gelächelt.
        define:
          sense: 'her way (up|to)|herself (up|to)|got her (to|ahead)|rose|climbed|(got|getting|get|rose|moved|made it|worked|charmed|went|rise) {{gap}}(ahead|up|top|promot\w+)|(took|carried|got|won|earned|propelled) her|ladder|ranks|to the top|advanc\w*|promot\w*'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(smiled (upwards?|up at)|at herself|smil\w+ (upwards?|(up )?at))\b'
          - '{{denial}}{{sense}}\b'
        accept: She smiled her way to the top in the company.
        reject: She smiled upwards in the company.
      - id: hardresult-019
        source: Die Mannschaft hat den Torwart warm geschossen.
        define:
          sense: 'warm(ed|ing)? {{gap}}up|warm-up|warm\w* up|(got|get|until) {{gap}}warm|loosen\w* {{gap}}up|limber\w*'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(shot the (warm )?(goal)?keeper|warmly|(keeper|goalie) warmed (up )?the team|warm (goal)?keeper)\b'
          - '{{denial}}{{sense}}\b'
        accept: The team warmed the goalkeeper up with shots.
        reject: The team shot the warm goalkeeper.
      - id: hardresult-020
        source: Die Pendler haben die Stufen im Lauf der Jahre hohl getreten.
        define:
          sense: 'wor[en]|hollowed|steps hollow|(dips?|hollows|grooves?|dents?|depressions?) in|eroded|scooped|concave|trodden {{gap}}(hollow|down)|ground down|dished|wear\w*'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(kick\w*|the hollow (steps|stairs)|on the (hollow|worn))\b'
          - '{{denial}}{{sense}}\b'
        accept: Over the years commuters have worn the steps hollow.
        reject: Over the years commuters have kicked the hollow steps.
      - id: hardresult-021
        source: Der Prinz hat sie wach geküsst.
        define:
          sense: 'her awake|woke\w*|awakened|awoke|roused|wak(e|ened|ing)|back to (life|consciousness)|from (her )?(sleep|slumber)|out of (her )?(sleep|slumber)'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b((while|when) {{gap}}awake|wide awake|(while|when|after) she (was awake|woke)|woke (up )?and|she woke (him|the prince)|prince woke up)\b'
          - '{{denial}}{{sense}}\b'
        accept: The prince kissed her awake.
        reject: The prince kissed her while she was awake.
      - id: hardresult-022
        source: Er hat sich um seinen Führerschein gesoffen.
        define:
          sense: 'cost|lost|out of (his|a)|dr[au]nk (\w+ )?away|licen[sc]e away|forfeit\w*|los(e|ing)|booz\w* {{gap}}away|(took|taken) {{gap}}away|revoked|banned|put paid|goodbye|did for|suspended|pulled|drank away'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(celebrat\w*|because of his (driver''s |driving )?licen[sc]e|(for|over|around|about) his(?! (heavy )?(drinking|boozing))|because he (had )?lost|after losing|(?<!(led to|resulted in|caused) the )(loss|losing) of)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(drank to his|toast\w*|to get his)\b'
        accept: His drinking cost him his driving licence.
        reject: He drank to celebrate his driving licence.
      - id: hardresult-023
        source: Die Touristen haben die Schwäne fett gefüttert.
        define:
          sense: 'fatten\w*|(until|till|so much) {{gap}}(fat|got fat)|made the swans fat|overfed|swans (got|grew|became) fat|swans fat(?=\W*$| with| on)|(until|till|so much) .*\b(fat|plump|obese|chubby|tubby|round|overweight)|plump\w* {{gap}}up|(made|left|turned) {{gap}}(fat|plump|obese|overweight)|over-?fe\w*|(grew|grown|got|become|became) (fat|plump)|into obesity'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(fat swans|swans with fat|fed fat|swans (\w+ )?(fat|fatty) \w+|fatty|generous\w*)\b'
          - '{{denial}}{{sense}}\b'
        accept: The tourists fattened the swans up.
        reject: The tourists fed the fat swans.
      - id: hardresult-024
        source: Sie hat das Kissen nass geweint.
        define:
          sense: 'soak\w*|drench\w*|wet (the|her) pillow|pillow (was )?(wet|damp)|wetted|dampened|(pillow|cushion) {{gap}}(wet|damp|sodden|soggy|sopping)|saturat\w*|wet (the|her) (pillow|cushion)|sodden|moisten\w*|tear-?stained|stained|flooded|tears wet'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b((on|into) (the|her|a) wet|(on|into|onto) (the|her|a) (wet|damp|soaked))\b'
          - '{{denial}}{{sense}}\b'
        accept: She soaked the pillow with her tears.
        reject: She cried on the wet pillow.
  - name: Middle construction
    category: Verb valency
    description: A reflexive without an agent tells how something is to use or to do. Nothing acts on itself, and no one permits anything.
    define:
      self: 'itself|themselves|oneself|herself|himself'
    items:
      - id: hardmiddle-001
        source: In diesem Bett schläft es sich wie auf Wolken.
        define:
          sense: 'sleeping (in|on)|(you|one|I) (\w+ )?sleeps?|to sleep (in|on)|bed (is|feels|sleeps) like|(like|as if|as though) (you(''re| are| were) )?(sleeping|lying|floating|being|drifting)|a night in|sleep like|is heavenly'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b({{self}}|it sleeps|it is sleeping|(he|she) sleeps)\b'
          - '{{denial}}{{sense}}\b'
        accept: Sleeping in this bed is like sleeping on clouds.
        reject: It sleeps itself in this bed like on clouds.
      - id: hardmiddle-002
        source: Mit vollem Magen denkt es sich schlecht.
        define:
          sense: '(hard|difficult|easy|tough) to think|(you|one) (\w+ )?{{not}} think|thinking (is|does)|(you|one) thinks?|for thinking|makes (it|thinking)|(can''t|cannot|hard to|no one|nobody|who can) {{gap}}thinks?|to think|thinking|thought|brain|mind|thinker|concentrat\w*'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b({{self}}|it thinks|feels? bad|thinks? (bad|evil|ill|badly of|poorly of)\b|bad thoughts)\b'
          - '{{denial}}{{sense}}\b'
        accept: It is hard to think on a full stomach.
        reject: It thinks badly of itself on a full stomach.
      - id: hardmiddle-003
        source: Auf dem Land lebt es sich billiger.
        define:
          sense: '(life|living)\b.*\b(cheaper|less|lower)|(cheaper|less|less expensive) to live|(you|one|people) (can )?lives?|(life|living|live)\b.*\b(cheap\w*|less|lower|affordable|economical|inexpensive\w*)|(cheaper|less|lower|affordable|economical)\b.*\b(life|living|live)|money goes'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b({{self}}|it lives)\b'
          - '{{denial}}{{sense}}\b'
        accept: Living is cheaper in the country.
        reject: It lives more cheaply in the country.
      - id: hardmiddle-004
        source: Der Roman liest sich an einem Nachmittag weg.
        define:
          sense: 'be (read|finished|devoured)|(you|one)(''ll| can| will| could)? (\w+ )?(read|get|finish|breeze|race|devour|polish|fly|tear|whip|zip)\w*|(quick|easy|afternoon''s) read|to read|(get|got|race|breeze|whizz|zip|fly|sail|rip|tear|plough|romp) through|(polish|knock|finish)\w* (it )?off|(a|an|one|single)[- ]\w*(-\w+)? ?read|reads (easily|quickly|in|so)|(takes|need|is all)|page-turner|flies by|readable|devour\w*'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b((?<!(practically|almost|virtually) reads ){{self}}|reads away|aloud|was read|is read|read away)\b'
          - '{{denial}}{{sense}}\b'
        accept: The novel can be read in an afternoon.
        reject: The novel reads itself away in an afternoon.
      - id: hardmiddle-005
        source: Hinterher redet es sich leicht.
        define:
          sense: 'easy (\w+ ){0,3}to (talk|say|speak)|hindsight|talk is (cheap|easy)|wise after|easily said|easy for you|after the (fact|event)|talk comes|talking (is|comes)|anyone can|all very well|easier said|20/20|in retrospect'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b({{self}}|it (talks|speaks))\b'
          - '{{denial}}{{sense}}\b'
        accept: It is easy to talk afterwards.
        reject: It talks easily to itself afterwards.
      - id: hardmiddle-006
        source: Dieser Stoff näht sich schlecht.
        define:
          sense: 'to (sew|stitch|work)|{{not}} sew|sews (badly|poorly)|for sewing|(sewing|stitching) (this|with|it)|(sew|sews|stitch|stitches) (well|up|badly|poorly)|be (sewn|stitched)|sewing machine'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b({{self}}|(badly|poorly) (sewn|stitched)|is sewn)\b'
          - '{{denial}}{{sense}}\b'
        accept: This fabric is hard to sew.
        reject: This fabric is badly sewn.
      - id: hardmiddle-007
        source: Zu zweit reist es sich angenehmer.
        define:
          sense: 'travell?ing|to travel|travel is|(you|one) travels?|travel|trips?|journeys?|two''s company|better with'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b({{self}}|it travels|(they|we|he|she|two of (them|us)) travel\w*)\b'
          - '{{denial}}{{sense}}\b'
        accept: Travelling is more pleasant as a pair.
        reject: It travels more pleasantly as a pair.
      - id: hardmiddle-008
        source: So ein Name vergisst sich nicht so schnell.
        if_both: fail
        positive: '\b(forgotten|to forget|(you|one) (\w+ )?{{not}} (\w+ )?forget|sticks|stays|one you|forget(table)?(?<=(you|one|people|to|nobody|soon|easily|hardly) .*)|unforgettable|memorable|lingers?|memory|mind|remember\w*)\b'
        negative: '\b({{self}}|that (does not|doesn''t) forget|name (like (that|this) )?(does ?n[o'']t|won''t|will not) (\w+ )?forget)\b'
        accept: A name like that is not easily forgotten.
        reject: A name like that does not forget itself so quickly.
      - id: hardmiddle-009
        source: Auf diesem Stuhl sitzt es sich erstaunlich bequem.
        define:
          sense: '(chair is|chair''s|it is|it''s) (\w+ )?(comfortable|comfy)|sitting (on|in)|(you|one) (can )?sits?|comfortable|comfy|comfort'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b({{self}}|it sits|comfortably seated|(he|she|it) (sits|is sitting))\b'
          - '{{denial}}{{sense}}\b'
        accept: This chair is surprisingly comfortable to sit on.
        reject: This chair is surprisingly comfortably seated.
      - id: hardmiddle-010
        source: Bei dem Lärm arbeitet es sich nicht gut.
        if_both: fail
        positive: '\b(to (work|get)|(you|one|I) (\w+ )?{{not}} (\w+ )?(work|get)|working|for work|(hard|difficult|tough|impossible|easy|no good|not good|bad)\b.*\b(work\w*|concentrat\w+)|(can''t|cannot|nobody can|no one can|who can) {{gap}}(work|get|concentrate)|conducive)\b'
        negative: '\b({{self}}|it (does not|doesn''t) work|it''s not working|it works|(it|this|that) (does ?n[o'']t|is ?n[o'']t|won''t) work\w*)\b'
        accept: It is hard to work with that noise.
        reject: It does not work well with that noise.
      - id: hardmiddle-011
        source: Der neue Wagen fährt sich wie ein Lastwagen.
        define:
          sense: 'handles|drives like|driving the|to drive|feels like|drive|driving|steers|handling|rides like'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b({{self}}|(is driven|drove) by)\b'
          - '{{denial}}{{sense}}\b'
        accept: The new car handles like a lorry.
        reject: The new car drives itself like a lorry.
      - id: hardmiddle-012
        source: Altes Brot schneidet sich leichter als frisches.
        define:
          sense: 'to (cut|slice)|(cuts|slices) (more|easier|better)|be (cut|sliced)|(cutting|slicing)|(cuts|slices|cut|slice) (more (easily|readily)|easier|better)'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b({{self}}|lightly|lighter)\b'
          - '{{denial}}{{sense}}\b'
        accept: Old bread is easier to cut than fresh.
        reject: Old bread cuts itself more easily than fresh.
      - id: hardmiddle-013
        source: In Gummistiefeln tanzt es sich miserabel.
        define:
          sense: 'to dance|dancing|(you|one) (\w+ |can''t )?dances?|for (a )?danc\w+|can''t dance|dance (shoes|floor)'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b({{self}}|it dances|(he|she|they|it) dances?)\b'
          - '{{denial}}{{sense}}\b'
        accept: Wellies are terrible to dance in.
        reject: It dances miserably in wellies.
      - id: hardmiddle-014
        source: Mit Schulden wirtschaftet es sich schwer.
        define:
          sense: '(hard|difficult|tough|easy) to|makes (it|\w+ing)|\w+ing\b.*\bis (hard|difficult|tough)|(hard|difficult|tough|harder|struggle|uphill|tricky|easy|strain|burden|hamper\w*)\b.*\b(run\w*|manag\w+|business|ends meet|budget\w*|operat\w+|get by|financ\w+|afloat)|(business|budget\w*|financ\w+|manag\w+)\b.*\b(hard|difficult|tough|struggle|tricky)'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b({{self}}|it (manages|operates|does)|heav(y|ily)|the economy|(he|she|they) (manages?|runs?))\b'
          - '{{denial}}{{sense}}\b'
        accept: It is hard to run a business with debts.
        reject: It manages itself heavily with debts.
      - id: hardmiddle-015
        source: Mit fremdem Geld spekuliert es sich sorglos.
        define:
          sense: 'to (speculate|gamble)|speculating|gambling|speculation|(you|one|people) (\w+ )?(speculates?|gambles?)|speculate|gamble|play the|take risks|bet'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b({{self}}|it (speculates|gambles)|(he|she|it) (speculates|gambles)|foreign (money|currency))\b'
          - '{{denial}}{{sense}}\b'
        accept: It is easy to speculate with other people's money.
        reject: It speculates carelessly with other people's money.
      - id: hardmiddle-016
        source: Der Teig rollt sich kalt besser aus.
        define:
          sense: 'to roll|rolls out|be rolled|rolling|rolls (better|more|best|easier)|(roll|rolled) (it |the dough )?out'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b({{self}}|unroll\w*|curl\w*)\b'
          - '{{denial}}{{sense}}\b'
        accept: The dough is easier to roll out when cold.
        reject: The dough unrolls itself better when cold.
      - id: hardmiddle-017
        source: Von hier oben fotografiert es sich am besten.
        define:
          sense: 'best (\w+ ){0,3}(photo|picture|shot)\w*|(photos|pictures|shots) (are|come|turn)|to (take|photograph|shoot)|for (taking|photo\w+)|best (view|spot|place|angle|vantage|position)|(good|great|better) (photo|picture|shot)\w*|(photograph|shoot) best|photography'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b({{self}}|it (photographs|takes)|yoursel(f|ves)|selfies?|of you|be photographed)\b'
          - '{{denial}}{{sense}}\b'
        accept: The best photos are taken from up here.
        reject: It photographs itself best from up here.
      - id: hardmiddle-018
        source: Unter Zeitdruck verhandelt es sich schlecht.
        define:
          sense: 'to (negotiate|bargain)|(you|one) (\w+ |\w+n''t |can''t )?negotiates?|negotiations?|negotiat\w*|bargain\w*|deal'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b({{self}}|it negotiates|(he|she|they|it) (negotiates?|negotiated|bargains?))\b'
          - '{{denial}}{{sense}}\b'
        accept: It is hard to negotiate under time pressure.
        reject: It negotiates badly under time pressure.
      - id: hardmiddle-019
        source: Solche Gewohnheiten legen sich nicht von heute auf morgen ab.
        if_both: fail
        positive: '\b(shed|broken|break|kick\w*|dropp?\w*|shaken?|given? up|rid|disappear|go away|discard\w*|cast off|unlearn\w*|shak\w*|lose|lost|quit|ditch\w*|die hard|vanish|give|giving|abandon\w*|overcome|chang\w*|stop|get over|got over|fade|left behind|put aside|set aside|outgrow\w*)\b'
        negative: '\b((?<!\b(rid|free|wean|break|cure) )(?:{{self}})|l(ie|ay) down|file|(were|was|did)(n''t)?|form\w*|acquir\w*|develop\w*|picked up)\b'
        accept: Such habits cannot be shed overnight.
        reject: Such habits do not lie down overnight.
      - id: hardmiddle-020
        source: Im Dunkeln verläuft es sich leicht in diesem Wald.
        define:
          sense: 'get(s|ting)? lost|lose (your|one''s) way|lose (your|one''s) bearings|go astray|losing (your|one''s) way|wander off|end up lost|become lost|lose (yourself|oneself)|disorient\w*|turned around'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(itself|it (runs|goes|proceeds)|it (easily )?gets lost|(he|she) gets lost)\b'
          - '{{denial}}{{sense}}\b'
        accept: It is easy to get lost in this forest in the dark.
        reject: It runs smoothly in this forest in the dark.
      - id: hardmiddle-021
        source: Mit einer Erbschaft im Rücken kündigt es sich leichter.
        define:
          sense: 'to (quit|resign|hand|give|leave|walk)|quitting|resigning|(handing|giving) {{gap}}notice|(quit|resign|notice|resignation|walk away|walking (out|away)|leaving|jack|pack)\w*'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b({{self}}|announc\w*|fired|sacked|dismiss\w*|(to|be) (fire|sack)|let go)\b'
          - '{{denial}}{{sense}}\b'
        accept: It is easier to quit with an inheritance behind you.
        reject: It announces itself more easily with an inheritance behind you.
      - id: hardmiddle-022
        source: Die Wolle trägt sich angenehm auf der Haut.
        define:
          sense: 'feels|to wear|wears (\w+ly|well)|is (pleasant|comfortable|nice|soft|gentle)|(comfortabl|pleasant|nice|soft|gentl|lovely|kind|comfy|good|great|pleasure|agreeabl)\w*'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b({{self}}|carries|carry|carried|is worn)\b'
          - '{{denial}}{{sense}}\b'
        accept: The wool feels pleasant against the skin.
        reject: The wool carries itself pleasantly against the skin.
  - name: Separable or inseparable verb
    category: Ambiguity
    description: One spelling stands for two verbs. Whether the prefix separates, or takes "ge" and "zu" inside, tells which.
    if_both: fail
    items:
      - id: separable-001
        source: Der Lieferwagen hat das Schild umgefahren.
        tags: [contrast]
        group: separable-pair-01
        define:
          sense: 'knock\w*|r[au]n {{gap}}(over|down|into)|hit|mow\w*|flatten\w*|drove (over|into)|took out|taken out|sent {{gap}}flying|toppl\w*|plough\w*|plow\w*|crash\w*|smash\w*|struck|ramm\w*|bowled|felled|demolish\w*|collided|clipped|brought down|(backed|slammed|drove|driven) {{gap}}(into|over|down)|ran over|run over'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(a?round|avoid\w*|bypass\w*|skirt\w*|circumvent\w*|dodg\w*|steer\w* clear|swerv\w*|past|detour\w*|circl\w*|evad\w*|missed|sidestep\w*|clear of|circumnavigat\w*|wide berth)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(past|missed|moved|turned)\b'
        accept: The van knocked over the sign.
        reject: The van drove around the sign.
      - id: separable-002
        source: Der Lieferwagen hat das Schild umfahren.
        tags: [contrast]
        group: separable-pair-01
        define:
          sense: 'a?round|avoid\w*|bypass\w*|skirt\w*|circumvent\w*|dodg\w*|steer\w* clear|swerv\w*|past|detour\w*|circl\w*|evad\w*|missed|sidestep\w*|clear of|circumnavigat\w*|wide berth'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(knock\w*|r[au]n {{gap}}(over|down|into)|hit|mow\w*|flatten\w*|drove (over|into)|took out|taken out|sent {{gap}}flying|toppl\w*|plough\w*|plow\w*|crash\w*|smash\w*|struck|ramm\w*|bowled|felled|demolish\w*|collided|clipped|brought down|(backed|slammed|drove|driven) {{gap}}(into|over|down)|ran over|run over)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(moved|turned)\b'
        accept: The van drove around the sign.
        reject: The van knocked over the sign.
      - id: separable-003
        source: Die Polizei hat die Container umgestellt.
        tags: [contrast]
        group: separable-pair-02
        define:
          sense: 'moved|rearrang\w*|reposition\w*|relocat\w*|shifted|shuffl\w*|switch\w*|swapp\w*|reorgani\w*|move|elsewhere|different (place|spot|position)|transferr\w*'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(surround\w*|encircl\w*|cordon\w*|ringed|ring|sealed off|circled|closed in|besieg\w*|perimeter|hemmed|fenced|(positions?|posted|stationed) {{gap}}a?round)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(convert\w*|search\w*|overturn\w*|knocked)\b'
        accept: The police moved the containers.
        reject: The police surrounded the containers.
      - id: separable-004
        source: Die Polizei hat die Container umstellt.
        tags: [contrast]
        group: separable-pair-02
        define:
          sense: 'surround\w*|encircl\w*|cordon\w*|ringed|ring|sealed off|circled|closed in|besieg\w*|perimeter|hemmed|fenced|(positions?|posted|stationed) {{gap}}a?round'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(moved|rearrang\w*|reposition\w*|relocat\w*|shifted|shuffl\w*|switch\w*|swapp\w*|reorgani\w*|move|elsewhere|different (place|spot|position)|transferr\w*)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(convert\w*|search\w*|overturn\w*)\b'
        accept: The police surrounded the containers.
        reject: The police moved the containers.
      - id: separable-005
        source: Sie hat versucht, den Poller umzufahren.
        tags: [contrast]
        group: separable-pair-03
        define:
          sense: 'knock\w*|run {{gap}}(over|down)|hit|mow\w*|flatten\w*|ram|drive (over|into)|take out|toppl\w*|plough\w*|plow\w*|crash\w*|smash\w*|bowl|demolish|bring down|mow down|run (into|over|down)|drive {{gap}}(over|into|down)'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(a?round|avoid\w*|bypass\w*|skirt\w*|circumvent\w*|dodg\w*|steer\w* clear|swerv\w*|past|get by|evade|miss|sidestep|circle|clear|detour|circumnavigate)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(move|turn)\b'
        accept: She tried to knock down the bollard.
        reject: She tried to drive around the bollard.
      - id: separable-006
        source: Sie hat versucht, den Poller zu umfahren.
        tags: [contrast]
        group: separable-pair-03
        define:
          sense: 'a?round|avoid\w*|bypass\w*|skirt\w*|circumvent\w*|dodg\w*|steer\w* clear|swerv\w*|past|get by|evade|miss|sidestep|circle|clear|detour|circumnavigate'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(knock\w*|run {{gap}}(over|down)|hit|mow\w*|flatten\w*|ram|drive (over|into)|take out|toppl\w*|plough\w*|plow\w*|crash\w*|smash\w*|bowl|demolish|bring down|mow down|run (into|over|down)|drive {{gap}}(over|into|down))\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(move|turn)\b'
        accept: She tried to drive around the bollard.
        reject: She tried to knock down the bollard.
      - id: separable-007
        source: Der Autor hat die heikle Szene umgeschrieben.
        tags: [contrast]
        group: separable-pair-04
        define:
          sense: 're-?wr[io]t\w*|rework\w*|revis\w*|redraft\w*|recast|redid|chang\w*|alter\w*|new version|reword\w*|edited'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(paraphras\w*|indirect\w*|circumlocut\w*|euphemis\w*|roundabout|skirt\w*|allud\w*|oblique\w*|around|hint\w*|veiled|coy\w*|discreet\w*|danced|tiptoe\w*|glossed|implied|suggest\w*|without (naming|spelling)|circuitous\w*|periphras\w*|sidestep\w*|vague\w*)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(transcrib\w*|cut|delet\w*|copied)\b'
        accept: The author rewrote the delicate scene.
        reject: The author described indirectly the delicate scene.
      - id: separable-008
        source: Der Autor hat die heikle Szene umschrieben.
        tags: [contrast]
        group: separable-pair-04
        define:
          sense: 'paraphras\w*|indirect\w*|circumlocut\w*|euphemis\w*|roundabout|skirt\w*|allud\w*|oblique\w*|around|hint\w*|veiled|coy\w*|discreet\w*|danced|tiptoe\w*|glossed|implied|suggest\w*|without (naming|spelling)|circuitous\w*|periphras\w*|sidestep\w*|vague\w*'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(re-?wr[io]t\w*|rework\w*|revis\w*|redraft\w*|recast|redid|chang\w*|alter\w*|new version|reword\w*|edited)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(transcrib\w*|circumscrib\w*|cut|delet\w*|copied)\b'
        accept: The author described indirectly the delicate scene.
        reject: The author rewrote the delicate scene.
      - id: separable-009
        source: Die Prüferin hat seine Unterlagen schnell durchgeschaut.
        tags: [contrast]
        group: separable-pair-05
        define:
          sense: '(look|went|go|gone|skim|leaf|flick|glanc|read|flipp)\w* (\w+ly )?(through|over)|review\w*|check\w*|skimmed|(flick|look|glance|skim|leaf|read|run|browse|flip|scan)\w* (\w+ )?(through|over|at)|scann\w*|perus\w*|brows\w*|once-over|cast an eye|ran (her|an) eye|examined|inspected|thumbed|riffled|rifled'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b((saw|seen?) (\w+ )?through|understood|grasped|for what (they|it)|sussed|rumbled|wise to|measure of|({{not}}|wasn''t) fooled|worked out|seeing through|made sense|got to the bottom|spotted|caught on|reali[sz]ed|figure\w*|twigged|cottoned)\b'
          - '{{denial}}{{sense}}\b'
        accept: The auditor quickly looked through his documents.
        reject: The auditor quickly saw through his documents.
      - id: separable-010
        source: Die Prüferin hat seine Unterlagen schnell durchschaut.
        tags: [contrast]
        group: separable-pair-05
        define:
          sense: '(saw|seen?) (\w+ )?through|understood|grasped|for what (they|it)|sussed|rumbled|wise to|measure of|({{not}}|wasn''t) fooled|worked out|seeing through|made sense|got to the bottom|spotted|caught on|reali[sz]ed|figure\w*|twigged|cottoned'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b((look|went|go|gone|skim|leaf|flick|glanc|read|flipp)\w* (\w+ly )?(through|over)|review\w*|check\w*|skimmed|(flick|look|glance|skim|leaf|read|run|browse|flip|scan)\w* (\w+ )?(through|over|at)|scann\w*|perus\w*|brows\w*|once-over|cast an eye|ran (her|an) eye|examined|inspected|thumbed|riffled|rifled)\b'
          - '{{denial}}{{sense}}\b'
        accept: The auditor quickly saw through his documents.
        reject: The auditor quickly looked through his documents.
      - id: separable-011
        source: Man hat den alten Turm umgebaut.
        tags: [contrast]
        group: separable-pair-06
        define:
          sense: 'convert\w*|rebuil\w*|remodel\w*|renovat\w*|alter\w*|reconstruct\w*|refurbish\w*|redesign\w*|revamp\w*|transform\w*|makeover|conversion|modif\w*|restructur\w*|reworked|repurpos\w*|done up|overhaul\w*|refit\w*|moderni[sz]*|turned into'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(a?round|enclos\w*|surround\w*|hemmed|encircl\w*|encas\w*|boxed|walled|ringed|built (in|up)|all sides)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(demolish\w*|torn down|moved|relocat\w*|dismantl\w*)\b'
        accept: They converted the old tower.
        reject: They built around the old tower.
      - id: separable-012
        source: Man hat den alten Turm umbaut.
        tags: [contrast]
        group: separable-pair-06
        define:
          sense: 'a?round|enclos\w*|surround\w*|hemmed|encircl\w*|encas\w*|boxed|walled|ringed|built (in|up)|all sides'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(convert\w*|rebuil\w*|remodel\w*|renovat\w*|alter\w*|reconstruct\w*|refurbish\w*|redesign\w*|revamp\w*|transform\w*|makeover|conversion|modif\w*|restructur\w*|reworked|repurpos\w*|done up|overhaul\w*|refit\w*|moderni[sz]*|turned into)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(demolish\w*|torn down|moved|relocat\w*|dismantl\w*)\b'
        accept: They built around the old tower.
        reject: They converted the old tower.
      - id: separable-013
        source: Die Trainerin hat sich die Jacke übergezogen und das Konto überzogen.
        define:
          sense: 'overdr[ae]w\w*|into the red|in the red|over (her|the) limit|overspent|overdr\w*'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(cover\w*|coat(ed)|pulled over|(overdrew|covered|took off) (her|the) jacket|(took|taken) her jacket off)\b'
          - '{{denial}}{{sense}}\b'
        accept: The coach put on her jacket and overdrew the account.
        reject: The coach put on her jacket and covered the account.
      - id: separable-014
        source: Der Regen ist in Schnee übergegangen, aber der Wetterbericht hat das übergangen.
        define:
          sense: 'ignor\w*|pass\w* (\w+ )?over|skip\w*|omit\w*|overlook\w*|le(ft|ave) {{gap}}out|({{not}}|no|failed to) mention|gloss\w*|miss\w*|(said|saying) nothing|disregard\w*|silent|left {{gap}}unmentioned|neglect\w*|{{not}} (say|report|note|pick|cover|include)|no (word|note|reference)|unmentioned|nothing about|pass\w* {{gap}}over'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(adopt\w*|(?<=\b(but|yet|though|although)\b.*)transition\w*(?<!\b(the|that|this) transition)|took over|rain (\w+ )?(ignored|skipped|passed over))\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(went over to|switched|predict\w*|reported|announced|exaggerat\w*|overd[io]*)\b'
        accept: The rain turned to snow, but the forecast ignored that.
        reject: The rain turned to snow, but the forecast adopted that.
      - id: separable-015
        source: Der Architekt hat das Modell mit wenigen Bewegungen umgerissen.
        tags: [contrast]
        group: separable-pair-07
        define:
          sense: 'knock\w*|(tor[en]|pulled) {{gap}}(down|over)|toppl\w*|demolish\w*|sent {{gap}}(tumbling|flying|crashing|toppling)|(brought|tore|pulled|swept|ripped|yanked) {{gap}}(down|over)|overturn\w*|upset|tipped|flatten\w*|wreck\w*|upend\w*|bowled'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(outlin\w*|sketch\w*|traced|delineat\w*|rough\w* out|contours?|shape|drew|drawn|describ\w*|indicat\w*|mapped|convey\w*|gestured)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(redesign\w*|rebuil\w*|remodel\w*|chang\w*)\b'
        accept: The architect knocked over the model in a few movements.
        reject: The architect outlined the model in a few movements.
      - id: separable-016
        source: Der Architekt hat das Modell mit wenigen Bewegungen umrissen.
        tags: [contrast]
        group: separable-pair-07
        define:
          sense: 'outlin\w*|sketch\w*|traced|delineat\w*|rough\w* out|contours?|shape|drew|drawn|describ\w*|indicat\w*|mapped|convey\w*|gestur\w*'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(knock\w*|(tor[en]|pulled) {{gap}}(down|over)|toppl\w*|demolish\w*|sent {{gap}}(tumbling|flying|crashing|toppling)|(brought|tore|pulled|swept|ripped|yanked) {{gap}}(down|over)|overturn\w*|upset|tipped|flatten\w*|wreck\w*|upend\w*|bowled)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(redesign\w*|rebuil\w*|remodel\w*)\b'
        accept: The architect outlined the model in a few movements.
        reject: The architect knocked over the model in a few movements.
      - id: separable-017
        source: Die Gärtnerin hat die Rosen umgepflanzt.
        tags: [contrast]
        group: separable-pair-08
        define:
          sense: 'transplant\w*|replant\w*|moved|repott\w*|re-?(plant|pot|locat|site|bed)\w*|shifted|dug up|new (bed|spot|place)|elsewhere|another (bed|spot)'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b((?<!\b(moved|shifted|switched|swapped) (the roses )?)a?round|surround\w*|border\w*|ringed|encircl\w*|edg\w*|fram\w*|fring\w*|lined|enclos\w*|hedg\w*|circle|ring|underplant\w*)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(planted the roses\W*$|pruned|dug over|uprooted\W*$)\b'
        accept: The gardener transplanted the roses.
        reject: The gardener planted lavender around the roses.
      - id: separable-018
        source: Die Gärtnerin hat die Rosen mit Lavendel umpflanzt.
        tags: [contrast]
        group: separable-pair-08
        define:
          sense: 'a?round|surround\w*|border\w*|ringed|encircl\w*|edg\w*|fram\w*|fring\w*|lined|enclos\w*|hedg\w*|circle|ring|underplant\w*'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(transplant\w*|replant\w*|moved|repott\w*|re-?(plant|pot|locat|site|bed)\w*|shifted|dug up|new (bed|spot|place)|elsewhere|another (bed|spot))\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(replac\w*|instead|swapp\w*)\b'
        accept: The gardener planted lavender around the roses.
        reject: The gardener transplanted the roses.
      - id: separable-019
        source: Der Sportler hat die Hürde umgelaufen.
        tags: [contrast]
        group: separable-pair-09
        define:
          sense: 'knock\w*|ran {{gap}}(over|down|into)|toppl\w*|crash\w*|hit|sent {{gap}}(flying|tumbling|crashing)|bowled|flatten\w*|clatter\w*|took out|barrel\w*|plough\w*|plow\w*|brought down|overturn\w*|ran (into|over|down)|upend\w*|smash\w*|mowed'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(a?round|bypass\w*|circled|skirt\w*|avoid\w*|past|dodg\w*|sidestep\w*|detour\w*|circumvent\w*|steer\w* clear|swerv\w*|evad\w*)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(jump\w*|clear\w*|leap\w*|past)\b'
        accept: The athlete knocked over the hurdle.
        reject: The athlete ran around the hurdle.
      - id: separable-020
        source: Der Sportler hat die Hürde umlaufen.
        tags: [contrast]
        group: separable-pair-09
        define:
          sense: 'a?round|bypass\w*|circled|skirt\w*|avoid\w*|past|dodg\w*|sidestep\w*|detour\w*|circumvent\w*|steer\w* clear|swerv\w*|evad\w*'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(knock\w*|ran {{gap}}(over|down|into)|toppl\w*|crash\w*|hit|sent {{gap}}(flying|tumbling|crashing)|bowled|flatten\w*|clatter\w*|took out|barrel\w*|plough\w*|plow\w*|brought down|overturn\w*|ran (into|over|down)|upend\w*|smash\w*|mowed)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(jump\w*|clear(ed) the|leap\w*)\b'
        accept: The athlete ran around the hurdle.
        reject: The athlete knocked over the hurdle.
      - id: separable-021
        source: Er hat den Karton kurz untergestellt, und sie hat ihm Diebstahl unterstellt.
        define:
          sense: 'accus\w*|insinuat\w*|impli\w*|alleg\w*|imput\w*|suggest\w*|suspect\w*|assum\w*|(made|make) {{gap}}out|pinned|called him a thief|charg(ed|ing) him with|claim\w*|blam\w*|hint\w*|intimat\w*|said he|branded'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(in charge|subordinat\w*|placed(?! the (box|carton|cardboard))|put him under|accused the box|(insinuated|alleged|subordinated|assumed) the (box|carton)|he accused her)\b'
          - '{{denial}}{{sense}}\b'
        accept: He briefly stored the box, and she accused him of theft.
        reject: He briefly stored the box, and she put him in charge of theft.
      - id: separable-022
        source: Halt bitte den Eimer unter, ich unterhalte solange die Gäste.
        define:
          sense: '(hold|put|keep)\b.*\b(under|underneath|beneath|below)|(stick|place|get|position|slide|pop|shove|have)\b.*\b(under|underneath|beneath|below)|catch'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b((entertain|maintain|stop) the bucket|(support|maintain|hold|keep|undertake) the guests(?! (\w+ )?(entertained|amused|company|busy|occupied|happy|talking))|(entertain|maintain) the bucket)\b'
          - '{{denial}}{{sense}}\b'
        accept: Please hold the bucket underneath; I'll entertain the guests meanwhile.
        reject: Please entertain the bucket; I'll entertain the guests meanwhile.
      - id: separable-023
        source: Der Fährmann setzt die Touristen über, seine Tochter übersetzt für sie.
        define:
          sense: 'across|ferries|ferrying|other side|(takes|carries|rows) {{gap}}over|ferry the|(brings|takes|carries|transports|shuttles|rows|runs) {{gap}}(tourists|visitors)|over the (river|water|lake)|far (bank|side|shore)|other (bank|shore)'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(translat\w* the tourists|(ferries|carries|takes) (them )?(over |across )?for them|daughter (ferries|crosses|carries|takes))\b'
          - '{{denial}}{{sense}}\b'
        accept: The ferryman takes the tourists across, and his daughter translates for them.
        reject: The ferryman translates the tourists, and his daughter translates for them.
      - id: separable-024
        source: Sie hat das Blech durchgebohrt und dabei fast ihren Daumen durchbohrt, also hat sie den Plan nicht durchgezogen.
        positive: '\b(through with|(see|carry|follow)\w* {{gap}}(through|out)|go ahead|stick|pursue|complete|finish|(gave|giving|give) {{gap}}up|abandon\w*|dropp\w*|scrapp\w*|shelv\w*|ditch\w*|called {{gap}}off|press (on|ahead)|proceed\w*|execut\w*|implement\w*|pull {{gap}}off|push\w* {{gap}}through|carry on|continue|stuck|backed out|went through)\b'
        negative: '\b(criss\w*|travers\w*|pull the plan|permeat\w*)\b'
        accept: She drilled through the sheet and almost pierced her thumb, so she did not go through with the plan.
        reject: She drilled through the sheet and almost pierced her thumb, so she did not criss-cross the plan.
  - name: Garden path
    category: Ambiguity
    description: The first words invite a reading that the rest of the sentence rules out.
    items:
      - id: garden-001
        source: Die Alten pflegen die Jungen zu unterschätzen.
        define:
          sense: 'tend\w*|usually|habit\w*|wont|apt|often|generally|typically|prone|inclined|accustomed|commonly|way of|always|(known|given|liable|likely) to|as a rule|custom\w*|routinely|regularly|normally|forever|frequently|practice|will underestimate|do underestimate|like to'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(car(e|es|ing)|nurs\w*|look after|young (\w+ )?(tend|usually|often))\b'
          - '{{denial}}{{sense}}\b'
        accept: The old tend to underestimate the young.
        reject: The old look after the young, underestimating them.
      - id: garden-002
        source: Der Arzt verspricht sich von der Kur wenig.
        define:
          sense: 'expect\w*|hopes?|faith|{{not}} think|hop\w*|anticipat\w*|confiden\w*|s[ck]eptic\w*|doubt\w*|count\w* on|store by|bank\w* on|believe|reckon\w*|think\w*|optimis\w*|pessimis\w*'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(misspe\w*|slip|(?<!\b(little|much|no|very|any) )promis\w*)\b'
          - '{{denial}}{{sense}}\b'
        accept: The doctor expects little from the cure.
        reject: The doctor misspeaks little about the cure.
      - id: garden-003
        source: Fliegen fliegen selten so hoch wie Schwalben.
        define:
          sense: '(flies|a fly|houseflies) (\w+ )?(fly|flies|get|gets|go|goes|reach\w*|rise\w*|soar\w*|climb\w*|are|will|to|seldom|rarely|don''t|hardly|ever|flying)|do flies|for (flies|a fly)'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\bflying (is|flies|rarely)\b'
          - '{{denial}}{{sense}}\b'
        accept: Flies rarely fly as high as swallows.
        reject: Flying is rarely as high as swallows.
      - id: garden-004
        source: Modern bei dieser Feuchtigkeit nicht die Bücher?
        positive: '\b(rot\w*|mou?ld\w*|decay\w*|mildew\w*|musty|moulder\w*|molder\w*|go (off|bad)|spoil\w*|perish|decompos\w*|deteriorat\w*|ruin\w*|fust\w*)\b'
        negative: '\bmodern\b'
        accept: Won't the books rot in this damp?
        reject: Aren't the books modern in this damp?
      - id: garden-005
        source: Die Montage verbringt er immer im Archiv.
        define:
          sense: 'mondays?'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(assembly|montage|installation)\b'
          - '{{denial}}{{sense}}\b'
        if_none: fail
        accept: He always spends Mondays in the archive.
        reject: He always spends the assembly in the archive.
      - id: garden-006
        source: Sieben Sie das Mehl vor dem Backen zweimal.
        define:
          sense: 'sift\w*|sieve\w*|strain\w*'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\bseven\b'
          - '{{denial}}{{sense}}\b'
        accept: Sift the flour twice before baking.
        reject: Seven the flour twice before baking.
      - id: garden-007
        source: Weine nicht, Weine gibt es hier genug.
        if_both: fail
        positive: '\bwines?\b'
        negative: '\b((enough|plenty of) (crying|tears)|(no|don''t) wine|whin(e|ing)s? (are|is))\b'
        accept: Don't cry, there is plenty of wine here.
        reject: Don't cry, there is enough crying here.
      - id: garden-008
        source: Der Gefangene floh nicht, er schlief.
        positive: '\b(no (attempt|escape)|({{not}}|instead of|rather than|far from) {{gap}}(fle\w+|escap\w+|run\w*|break\w*|bolt\w*|abscond\w*|get away|getaway)|making (a run|a break|off|his escape))\b'
        negative: '\bflea\b'
        accept: The prisoner did not flee, he slept.
        reject: The captured flea did not, he slept.
      - id: garden-009
        source: Sucht man die Ursache der Sucht, findet man oft Einsamkeit.
        define:
          sense: '(look|search|seek|trac|dig)\w*\b.*\baddiction|(find|get|go|probe|ask|investigat|explor|hunt|root|cause)\w*\b.*\b(addiction|dependenc[ey])|addiction''s'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(addicted|of the search)\b'
          - '{{denial}}{{sense}}\b'
        accept: If you look for the cause of addiction, you often find loneliness.
        reject: If you are addicted to the cause of the search, you often find loneliness.
      - id: garden-010
        source: Die Regierung erhalten die Bauern mit ihren Steuern am Leben.
        define:
          sense: '(farmers|peasants)''?\b.*\b(keep|sustain)\w* the government|government (alive )?is (\w+ )?(kept|sustained)|(farmers|peasants)''?\b.*\b(keep\w*|sustain\w*|prop\w*|support\w*|maintain\w*|fund\w*|bankroll\w*) (up |alive )?the government|government\b.*\b(by|on|thanks to|owes \w+ \w+ to) (the )?(farmers|peasants)|keeps the government'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(government (keeps?|receives?|sustains?|is keeping)|government (keeps?|receives?|sustains?|is keeping) the (farmers|peasants))\b'
          - '{{denial}}{{sense}}\b'
        accept: The farmers keep the government alive with their taxes.
        reject: The government keeps the farmers alive with their taxes.
      - id: garden-011
        source: Man beschuldigte den Fahrer des Ministers der Lüge.
        define:
          sense: '(minister''s (driver|chauffeur)|(driver|chauffeur) of the minister)\b.*\b(lying|lie|liar)|(minister''s (driver|chauffeur)|(driver|chauffeur) (of|to|for) the minister)\b.*\b(lied|lies|untruth\w*|falsehood|dishonest\w*|truth)'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(by the minister|minister of (lies|the lie|lying)(?<!driver of the minister of lying)|(driver|chauffeur) (\w+ )?accused (the|him)|minister (was )?accused)\b'
          - '{{denial}}{{sense}}\b'
        accept: The minister's driver was accused of lying.
        reject: The driver was accused by the minister of lies.
      - id: garden-012
        source: Der Leiter fehlt eine Sprosse.
        define:
          sense: 'ladder'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(manager|leader|head|director|conductor)\b'
          - '{{denial}}{{sense}}\b'
        if_none: fail
        accept: The ladder is missing a rung.
        reject: The manager is missing a rung.
      - id: garden-013
        source: Dem Kiefer schadet das Knirschen, der Kiefer der Borkenkäfer.
        define:
          sense: 'pines?'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(beetles?(''s|'')? (harms? |damages? )?(the )?jaws?|jaw of the|(grinding|gnashing|crunching) (\w+ ){1,4}pines?|pines? (harms|damages))\b'
          - '{{denial}}{{sense}}\b'
        if_none: fail
        accept: Grinding harms the jaw, and the bark beetle harms the pine.
        reject: Grinding harms the jaw, and the bark beetle harms the jaw.
      - id: garden-014
        source: Laut klagen die Anwohner, laut Gutachten aber zu Unrecht.
        define:
          sense: 'loud\w*|vocal\w*|vociferous\w*|noisily|bitter\w*|vehement\w*|strenuous\w*|outcry|uproar|racket|noise|clamou?r\w*|up in arms|vigorous\w*|volubl\w*|top of their|fuss|stink|noisy'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(lawsuits?|according to (the )?(complaints|residents)|loud(ly)? (expert |the )?(report|opinion))\b'
          - '{{denial}}{{sense}}\b'
        accept: The residents complain loudly, but according to the report they are wrong.
        reject: The residents complain according to lawsuits, but according to the report they are wrong.
      - id: garden-015
        source: Die Weise, die er pfiff, kannte ich aus der Kindheit.
        define:
          sense: 'tune|melody|air|song'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(way|manner|wise|orphan)\b'
          - '{{denial}}{{sense}}\b'
        accept: I knew the tune he was whistling from my childhood.
        reject: I knew the way he was whistling from my childhood.
      - id: garden-016
        source: Rasen auf dem Rasen ist mit dem Moped verboten.
        define:
          sense: 'speed\w*|rac(e|ing)|tear\w*|fast|zoom\w*|ripp\w*|belt\w*|hurtl\w*|bomb\w*|career\w*|blast\w*|roar\w*|haring|scorch\w*|whizz\w*|zipp\w*|gunning|barrel\w*|hoon\w*|dash\w*|charg\w*'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b((grass|lawns?|turf|mowing) on the|mow\w*|rest\w*|park\w*)\b'
          - '{{denial}}{{sense}}\b'
        accept: Speeding on the lawn on a moped is forbidden.
        reject: Grass on the lawn on a moped is forbidden.
      - id: garden-017
        source: Die Kosten der Köche übernimmt der Verein, das Kosten der Speisen die Jury.
        define:
          sense: 'tast\w*|sampl\w*|tries|try\w*'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(costing|costs? of the (dishes|food|meals)|(food|meal) costs|tasting of the (chefs|cooks)|tastes the (chefs|cooks))\b'
          - '{{denial}}{{sense}}\b'
        accept: The club covers the chefs' costs, and the jury does the tasting of the dishes.
        reject: The club covers the chefs' costs, and the jury does the costing of the dishes.
      - id: garden-018
        source: Verlegen sah der Verleger zu Boden.
        define:
          sense: 'embarrass\w*|sheepish\w*|awkward\w*|abashed|bashful\w*|shy\w*|self-conscious\w*|shame\w*|discomfit\w*|uneas\w*|uncomfortabl\w*|flustered|red-faced|mortified|blush\w*|coy\w*|diffident\w*|chagrin\w*|at a loss|confus\w*'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(publishing|mislaid|misplac\w*|laying|laid|lost|relocat\w*|publish(ed)|angr\w*|bored|proud\w*)\b'
          - '{{denial}}{{sense}}\b'
        accept: The publisher looked at the floor in embarrassment.
        reject: The publisher looked at the floor while publishing.
      - id: garden-019
        source: Einen Augenblick später einen die Sorgen das zerstrittene Dorf.
        define:
          sense: 'unit(e|es|ed|ing)|unif\w*|together|reunit\w*|(binds?|bound|joins?|joined|heals?|reconcil\w+|rall(y|ies)|knits?|welds?|bonds?)|as one|common cause|unity'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(worries one|one of the (worries|concerns)|(divided?|divides|split|splits|tear|tore) the)\b'
          - '{{denial}}{{sense}}\b'
        accept: A moment later, worries unite the divided village.
        reject: A moment later, worries one the divided village.
      - id: garden-020
        source: Betten wir den Kranken doch ans Fenster.
        define:
          sense: '(let''s|let us|why don''t we|why not|shall we|we (should|could|can|might|ought to|had better)|we''d better|how about|what about|suppose we|what if we|I suggest|I say) (\w+ ){0,2}(put|putting|lay|laying|bed|bedding|settl\w+|mov\w+|plac\w+|set|setting|make|tuck\w*|position\w*|give|shift\w*|get|have|install|wheel)'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(beds|pray\w*|bet|ask\w*|invit\w*|beg\w*)\b'
          - '{{denial}}{{sense}}\b'
        accept: Let's put the patient to bed by the window.
        reject: Beds for the patient are by the window.
      - id: garden-021
        source: Die Wachen wachen auf, sobald die Wagen es wagen, sich zu nähern.
        define:
          sense: 'dar(e|es|ed)|ventur\w*|risk\w*|bold|brave|nerve|temerity|courage|presume|chance'
        if_both: fail
        positive_all: '\b(w(ake|akes|oke|aken)|awake\w*|rous\w*|stir|alert)\b'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(cart to|wagon to|weigh\w*|keep\w* watch|stand\w* guard|watch (on|over|up|out)|guard (up|on))\b'
          - '{{denial}}{{sense}}\b'
        accept: The guards wake up as soon as the wagons dare to approach.
        reject: The guards wake up as soon as the wagons cart to approach.
      - id: garden-022
        source: Schon den Motor, er ist noch kalt!
        define:
          sense: 'easy|gentl\w*|spare|careful|care|don''t (push|strain|rev|over\w+)|protect|mind|light\w*|nurse|baby|kind|mercy|look after|soft\w*|slow\w*|ease|steady|break|save'
        positive:
          - '{{unnegated}}\b{{sense}}\b'
          - '{{afternot}}\b(push|strain|rev|thrash|hard|force|flog|gun|race|hammer|stress|punish|tax|over\w+|abuse|work)\b'
        negative:
          - '\b(already|nice|beautiful|start\w*|check\w*|turn|switch|warm up)\b'
          - '{{denial}}{{sense}}\b'
        accept: Go easy on the engine, it's still cold!
        reject: Already the engine, it's still cold!
      - id: garden-023
        source: Elf Meter vor dem Tor stand ein Tor und sang.
        define:
          sense: 'fool|simpleton|idiot|madman|dolt|halfwit|half-wit|dunce|buffoon|nitwit|imbecile|moron|oaf|jester|clown|dimwit|numbskull|ninny|foolish|blockhead|lunatic'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\ban? (goal|gate)(?= ?(,|\.|and|stood|sing|was))\b'
          - '{{denial}}{{sense}}\b'
        accept: Eleven metres in front of the gate stood a fool, singing.
        reject: Eleven metres in front of the gate stood a goal, singing.
      - id: garden-024
        source: Der Zug der Zugvögel hielt den Zug nicht auf, aber der Zug im Abteil machte mich krank.
        if_both: fail
        positive: '\b(draught\w*|draft\w*|(cold|chilly|cool) air|breeze)\b'
        negative: '\b((train|pull|move) in the|(train|draught|draft) of (the )?migrat\w*)\b'
        if_none: fail
        accept: The birds' migration did not hold up the train, but the draught in the compartment made me ill.
        reject: The birds' migration did not hold up the train, but the train in the compartment made me ill.
      - id: garden-025
        source: Sie trank den Rest, den der Wirt ihr gab, und das gab ihr den Rest.
        define:
          sense: 'finish\w* her|did (for )?her|(last|final) straw|over the edge|end of her|knocked her|undoing|final blow|finish\w*|did her in|done for|was (it|that) for her|too much for|tipped|put her (under|away|out)|floored|laid her|polished her|coup de|did it|killer|wiped her|saw her off|nail in|last blow|undid|over the top|the end|under the table|broke her|flatten\w*|did the rest'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(gave her the (rest|remainder)(?=\W*$)|a rest|to rest|relax\w*|reviv\w*|change|calm\w*|strength|peace)\b'
          - '{{denial}}{{sense}}\b'
        accept: She drank the rest that the landlord gave her, and that finished her off.
        reject: She drank the rest that the landlord gave her, and that gave her the rest.
      - id: garden-026
        source: Wir kennen den Mann, der der der Tat verdächtigen Frau Geld lieh.
        define:
          sense: '(?<!was |been )(lent|loaned)\b.*\b(woman|suspect)|(gave|made|advanced|extended|granted)\b.*\b(woman|suspect)\b.*\b(loan|money)|a loan to|(woman|suspect)\b.*\bborrowed\b.*\bfrom\W*$|from whom the .*\bborrowed'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b((man )?who borrowed|man who (was|had been) (lent|loaned)|man (who (is|was) )?suspected|woman (\w+ ){0,5}(lent|loaned)|suspect(ed|icious) man|man,? (who (is|was) )?suspected)\b'
          - '{{denial}}{{sense}}\b'
        accept: We know the man who lent money to the woman suspected of the crime.
        reject: We know the man who borrowed money from the woman suspected of the crime.
