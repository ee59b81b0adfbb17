pair: en-de
category: Ambiguity
ignore_case: true
phenomena:
  - name: Lexical ambiguity
    description: A noun has several meanings with different German words, and the context selects one.
    items:
      - id: lexamb-001
        source: We had a picnic on the bank of the river.
        tags: [contrast]
        positive: '\b(\w*ufer\w*|\w*böschung|am Fluss)\b'
        negative: '\b(Fluss)?bank\b'
        accept: Wir machten ein Picknick am Ufer des Flusses.
        reject: Wir machten ein Picknick an der Bank des Flusses.
      - id: lexamb-002
        source: The bank raised the fees on my account.
        tags: [contrast]
        positive: '\b((?<!the )(Haus)?bank|\w*institut|Sparkasse)\b'
        negative: '\b\w*ufer\w*\b'
        accept: Die Bank hat die Gebühren für mein Konto erhöht.
        reject: Das Ufer hat die Gebühren für mein Konto erhöht.
      - id: lexamb-003
        source: A bat flew out of the cave at dusk.
        tags: [contrast]
        positive: '\bFlederm(aus|äuse)\b'
        negative: '\b(\w*schläger|\w*schlagholz|Keule)\b'
        accept: In der Dämmerung flog eine Fledermaus aus der Höhle.
        reject: In der Dämmerung flog ein Schläger aus der Höhle.
      - id: lexamb-004
        source: He hit the ball with a wooden bat.
        tags: [contrast]
        positive: '\b(\w*schläger|\w*schlagholz|\w*keule|Schlagstock)\b'
        negative: '\b\w*fledermaus\b'
        accept: Er schlug den Ball mit einem Schläger aus Holz.
        reject: Er schlug den Ball mit einer Fledermaus aus Holz.
      - id: lexamb-005
        source: The crane lifted the steel beams onto the roof.
        tags: [contrast]
        positive: '\b\w*kran\b'
        negative: '\bKranich\w*\b'
        accept: Der Kran hob die Stahlträger auf das Dach.
        reject: Der Kranich hob die Stahlträger auf das Dach.
      - id: lexamb-006
        source: The crane built its nest in the marsh.
        tags: [contrast]
        positive: '\bKranich\w*\b'
        negative: '\b\w*kran\b'
        accept: Der Kranich baute sein Nest im Sumpf.
        reject: Der Kran baute sein Nest im Sumpf.
      - id: lexamb-007
        source: A spring in the mattress is broken.
        tags: [contrast]
        positive: '\b\w*feder\b'
        negative: '\b(Frühling|Frühjahr|Quelle)\b'
        accept: Eine Feder in der Matratze ist kaputt.
        reject: Ein Frühling in der Matratze ist kaputt.
      - id: lexamb-008
        source: The first tulips bloom in spring.
        tags: [contrast]
        positive: '\b(Frühling\w*|Frühjahr)\b'
        negative: '\b(Feder|Quelle)\b'
        accept: Die ersten Tulpen blühen im Frühling.
        reject: Die ersten Tulpen blühen in der Feder.
      - id: lexamb-009
        source: She struck a match to light the candle.
        tags: [contrast]
        positive: '\b(Streich|Zünd)h[oö]lz\w*\b'
        negative: '\b(\w*spiel|Übereinstimmung|Partie)\b'
        accept: Sie entzündete ein Streichholz, um die Kerze anzumachen.
        reject: Sie entzündete ein Spiel, um die Kerze anzumachen.
      - id: lexamb-010
        source: The match ended in a goalless draw.
        tags: [contrast]
        positive: '\b(\w*spiel|Partie|Begegnung|das Match)\b'
        negative: '\b((Streich|Zünd)holz|Übereinstimmung)\b'
        accept: Das Spiel endete torlos unentschieden.
        reject: Das Streichholz endete torlos unentschieden.
      - id: lexamb-011
        source: The seal dived under the ice to catch fish.
        tags: [contrast]
        positive: '\b(\w*robben?|Seehund\w*)\b'
        negative: '\b(\w*siegel|Dichtung|Plombe)\b'
        accept: Die Robbe tauchte unter das Eis, um Fische zu fangen.
        reject: Das Siegel tauchte unter das Eis, um Fische zu fangen.
      - id: lexamb-012
        source: The king pressed his seal into the hot wax.
        tags: [contrast]
        positive: '\b(\w*siegel\w*|Petschaft)\b'
        negative: '\b(Robbe|Seehund|Dichtung)\b'
        accept: Der König drückte sein Siegel in das heiße Wachs.
        reject: Der König drückte seine Robbe in das heiße Wachs.
      - id: lexamb-013
        source: The elephant sprayed water from its trunk.
        tags: [contrast]
        positive: '\bRüssel\w*\b'
        negative: '\b(Koffer\w*|\w*stamm|Truhe|Rumpf)\b'
        accept: Der Elefant spritzte Wasser aus seinem Rüssel.
        reject: Der Elefant spritzte Wasser aus seinem Kofferraum.
      - id: lexamb-014
        source: The spare tire is in the trunk.
        tags: [contrast]
        positive: '\b(Kofferraum|Gepäckraum)\b'
        negative: '\b(Rüssel|\w*stamm|Rumpf)\b'
        accept: Der Ersatzreifen liegt im Kofferraum.
        reject: Der Ersatzreifen liegt im Rüssel.
      - id: lexamb-015
        source: The judge reduced his sentence to two years.
        tags: [contrast]
        positive: '\b(\w*straf\w*|Urteil|Haft\w*)\b'
        negative: '\bSatz\b'
        accept: Der Richter verkürzte seine Strafe auf zwei Jahre.
        reject: Der Richter verkürzte seinen Satz auf zwei Jahre.
      - id: lexamb-016
        source: This sentence contains two spelling mistakes.
        tags: [contrast]
        positive: '\bSatz(es)?\b'
        negative: '\b(\w*straf\w*|Urteil|Haft\w*)\b'
        accept: Dieser Satz enthält zwei Rechtschreibfehler.
        reject: Diese Strafe enthält zwei Rechtschreibfehler.
      - id: lexamb-017
        source: A mole has dug tunnels under our lawn.
        tags: [contrast]
        positive: '\bMaulwurf\b'
        negative: '\b(Muttermal|Leberfleck)\b'
        accept: Ein Maulwurf hat Gänge unter unserem Rasen gegraben.
        reject: Ein Muttermal hat Gänge unter unserem Rasen gegraben.
      - id: lexamb-018
        source: The dermatologist removed a mole from my back.
        tags: [contrast]
        positive: '\b(Muttermal|Leberfleck|Nävus|Pigmentfleck)\b'
        negative: '\bMaulwurf\b'
        accept: Der Hautarzt entfernte ein Muttermal von meinem Rücken.
        reject: Der Hautarzt entfernte einen Maulwurf von meinem Rücken.
      - id: lexamb-019
        source: Use a ruler to draw a straight line.
        tags: [contrast]
        positive: '\bLineal\w*\b'
        negative: '\b(Herrscher\w*|Machthaber|Regent\w*|Monarch\w*)\b'
        accept: Benutze ein Lineal, um eine gerade Linie zu ziehen.
        reject: Benutze einen Herrscher, um eine gerade Linie zu ziehen.
      - id: lexamb-020
        source: The ruler governed the empire for forty years.
        tags: [contrast]
        positive: '\b(Herrscher\w*|Machthaber|Regent\w*|Monarch\w*|König(in)?|Kaiser(in)?|Fürst(in)?)\b'
        negative: '\bLineal\w*\b'
        accept: Der Herrscher regierte das Reich vierzig Jahre lang.
        reject: Das Lineal regierte das Reich vierzig Jahre lang.
  - name: Verb ambiguity
    description: A verb has several meanings with different German verbs, and the context selects one.
    items:
      - id: verbamb-001
        source: My aunt runs a small hotel by the sea.
        tags: [contrast]
        positive: '\b(führt|leitet|betreibt|managt|\w*leiterin|Betreiberin)\b'
        negative: '\b(läuft|rennt|joggt)\b'
        accept: Meine Tante führt ein kleines Hotel am Meer.
        reject: Meine Tante rennt ein kleines Hotel am Meer.
      - id: verbamb-002
        source: My aunt runs five miles every morning.
        tags: [contrast]
        positive: '\b(läuft|rennt|joggt)\b'
        negative: '\b(führt|leitet|betreibt|managt|\w*leiterin|Betreiberin)\b'
        accept: Meine Tante läuft jeden Morgen fünf Meilen.
        reject: Meine Tante betreibt jeden Morgen fünf Meilen.
      - id: verbamb-003
        source: I have known your brother since school.
        tags: [contrast]
        positive: '\b(kenne\w*|gekannt|bekannt)\b'
        negative: '\b(weiß|gewusst|wusste)\b'
        accept: Ich kenne deinen Bruder seit der Schule.
        reject: Ich weiß deinen Bruder seit der Schule.
      - id: verbamb-004
        source: I know that the shop closes at six.
        tags: [contrast]
        positive: '\b(weiß|bekannt|bewusst)\b'
        negative: '\bkenne\b'
        accept: Ich weiß, dass der Laden um sechs schließt.
        reject: Ich kenne, dass der Laden um sechs schließt.
      - id: verbamb-005
        source: The boss fired him for stealing money.
        tags: [contrast]
        positive: '\b(entl(ie(ß|ss)|assen)|feuerte(?! auf)|(?<!auf ihn )gefeuert|(ge)?kündigte?|(raus|hinaus)\w*)\b'
        negative: '\b(\w*schoss\w*|abgefeuert|feuerte\b.*\bab|feuerte auf|auf ihn gefeuert)\b'
        accept: Der Chef entließ ihn, weil er Geld gestohlen hatte.
        reject: Der Chef beschoss ihn, weil er Geld gestohlen hatte.
      - id: verbamb-006
        source: The soldiers fired at the enemy tanks.
        tags: [contrast]
        positive: '\b(\w*schoss\w*|(ge)?feuert\w*\b.*\bauf|auf\b.*\b(ge)?feuert\w*|befeuert\w*|Feuer|Beschuss)\b'
        negative: '\b(entl(ie(ß|ss)|assen)\w*|(ge)?kündigt\w*|feuerten die)\b'
        accept: Die Soldaten schossen auf die feindlichen Panzer.
        reject: Die Soldaten entließen die feindlichen Panzer.
      - id: verbamb-007
        source: I need to charge my phone before we leave.
        tags: [contrast]
        positive: '\b((auf)?(zu)?laden|(auf)?geladen)\b'
        negative: '\b(berechnen|anklagen|belasten|verlangen)\b'
        accept: Ich muss mein Handy aufladen, bevor wir gehen.
        reject: Ich muss mein Handy berechnen, bevor wir gehen.
      - id: verbamb-008
        source: The hotel charges ten euros for breakfast.
        tags: [contrast]
        positive: '\b(\w*rechnet|verlangt|kostet|nimmt|Rechnung|erhebt|fordert|kassiert)\b'
        negative: '\b(lädt|klagt)\b'
        accept: Das Hotel verlangt zehn Euro für das Frühstück.
        reject: Das Hotel lädt zehn Euro für das Frühstück.
      - id: verbamb-009
        source: She drew a horse with a pencil.
        tags: [contrast]
        positive: '\b((ge)?zeichnet\w*|(ge)?malt\w*|skizziert\w*)\b'
        negative: '\b(zog|gezogen)\b'
        accept: Sie zeichnete ein Pferd mit einem Bleistift.
        reject: Sie zog ein Pferd mit einem Bleistift.
      - id: verbamb-010
        source: The knight drew his sword and attacked.
        tags: [contrast]
        positive: '\b(zog|gezogen|zückte|gezückt)\b'
        negative: '\b((ge)?zeichnet\w*|(ge)?malt\w*)\b'
        accept: Der Ritter zog sein Schwert und griff an.
        reject: Der Ritter zeichnete sein Schwert und griff an.
      - id: verbamb-011
        source: We missed the last bus by two minutes.
        tags: [contrast]
        positive: '\b(verpasst\w*|versäumt\w*|zu spät|vor der Nase)\b'
        negative: '\b(vermiss\w*|fehl(te|st|t)|gefehlt)\b'
        accept: Wir haben den letzten Bus um zwei Minuten verpasst.
        reject: Wir haben den letzten Bus um zwei Minuten vermisst.
      - id: verbamb-012
        source: I missed my family terribly while I was abroad.
        tags: [contrast]
        positive: '\b(vermiss\w*|fehl(te|st|t)|gefehlt|(ge)?sehnte?|Sehnsucht|Heimweh)\b'
        negative: '\b(verpasst\w*|versäumt\w*)\b'
        accept: Ich habe meine Familie schrecklich vermisst, als ich im Ausland war.
        reject: Ich habe meine Familie schrecklich verpasst, als ich im Ausland war.
      - id: verbamb-013
        source: He lied to the police about his age.
        tags: [contrast]
        positive: '\b((be|an)?(ge)?log(en)?|falsche\w*|Unwahrheit)\b'
        negative: '\b(lag|liegt|gelegen)\b'
        accept: Er belog die Polizei über sein Alter.
        reject: Er lag bei der Polizei über sein Alter.
      - id: verbamb-014
        source: The village lies at the foot of a mountain.
        tags: [contrast]
        positive: '\b(liegt|befindet|gelegen)\b'
        negative: '\b(lügt|log)\b'
        accept: Das Dorf liegt am Fuß eines Berges.
        reject: Das Dorf lügt am Fuß eines Berges.
      - id: verbamb-015
        source: She applied for a job at the hospital.
        tags: [contrast]
        positive: '\b(bew[aei]rb\w*|beworben)\b'
        negative: '\b((an)?ge(wandt|wendet)|(wandte|wendete|trug)\b.*\b(an|auf)(?=\.)|aufgetragen)\b'
        accept: Sie bewarb sich um eine Stelle im Krankenhaus.
        reject: Sie wendete eine Stelle im Krankenhaus an.
      - id: verbamb-016
        source: She applied the ointment to the wound.
        tags: [contrast]
        positive: '\b(trug|aufgetragen|(auf)?(ge)?(strich|schmier|rieb)\w*|gab|applizier\w*|behandel\w*|bestrich\w*|versorgte|verteilte?|(ein)?(ge)?cremte?|gegeben)\b'
        negative: '\b(bewarb|beworben|beantragt\w*)\b'
        accept: Sie strich die Salbe auf die Wunde.
        reject: Sie bewarb die Salbe auf die Wunde.
      - id: verbamb-017
        source: Our neighbours grow tomatoes in a greenhouse.
        tags: [contrast]
        positive: '\b(bauen|ziehen|züchten|kultivieren|pflanzen|angebaut|anbauen|gezogen|gezüchtet)\b'
        negative: '\bwachsen(?!.* lassen)\b'
        accept: Unsere Nachbarn züchten Tomaten in einem Gewächshaus.
        reject: Unsere Nachbarn wachsen Tomaten in einem Gewächshaus.
      - id: verbamb-018
        source: Children grow fastest in their first year.
        tags: [contrast]
        positive: '\b(wachsen|Wachstum)\b'
        negative: '\b(bauen|züchten|pflanzen)\b'
        accept: Kinder wachsen im ersten Jahr am schnellsten.
        reject: Kinder züchten im ersten Jahr am schnellsten.
      - id: verbamb-019
        source: He asked the waiter for a glass of water.
        tags: [contrast]
        positive: '\b(bat|gebeten|bestellte?|verlangte?|fragte\b.*\bnach|nach\b.*\bgefragt)\b'
        negative: '\b(fragte\b.*\b(für|um)|(für|um)\b.*\bgefragt)\b'
        accept: Er bat den Kellner um ein Glas Wasser.
        reject: Er fragte den Kellner für ein Glas Wasser.
      - id: verbamb-020
        source: He asked the waiter whether the soup was spicy.
        tags: [contrast]
        positive: '\b(fragte|gefragt|erkundigte?|wissen)\b'
        negative: '\b(bat|gebeten)\b'
        accept: Er fragte den Kellner, ob die Suppe scharf sei.
        reject: Er bat den Kellner, ob die Suppe scharf sei.
  - name: Structural ambiguity
    description: The words allow two parses (word class, attachment, reduced clause); agreement or sense selects one.
    items:
      - id: structamb-001
        source: Visiting relatives is boring when the journey is long.
        tags: [contrast]
        positive: '\b(?<!Verwandte, die\b.*)(zu besuchen|(?<!zu )\w*besuche?|besuchen|zu Besuch zu sein)\b'
        negative: '\b(besuchende\w*|Verwandte, die|zu Besuch(?! zu sein)|Besuch von Verwandten sind)\b'
        accept: Verwandte zu besuchen ist langweilig, wenn die Reise lang ist.
        reject: Besuchende Verwandte sind langweilig, wenn die Reise lang ist.
      - id: structamb-002
        source: Visiting relatives are boring when they stay too long.
        tags: [contrast]
        positive: '\b(besuchende\w*|(zu|auf) Besuch|Verwandte, die)\b'
        negative: '\bVerwandten? zu besuchen\b'
        accept: Verwandte, die zu Besuch kommen, sind langweilig, wenn sie zu lange bleiben.
        reject: Verwandte zu besuchen ist langweilig, wenn sie zu lange bleiben.
      - id: structamb-003
        source: Flying planes requires years of training.
        tags: [contrast]
        positive: '\b((das|zum) (Fliegen|Steuern|Führen)|zu (fliegen|steuern)|Flugzeuge? (fliegen|steuern)|Fliegen von|Flugzeugfliegen)\b'
        negative: '\bfliegende\w*\b'
        accept: Flugzeuge zu fliegen erfordert jahrelanges Training.
        reject: Fliegende Flugzeuge erfordern jahrelanges Training.
      - id: structamb-004
        source: Flying planes leave white trails in the sky.
        tags: [contrast]
        positive: '\b(\w*fliegende\w*|Flugzeuge (hinterlassen|ziehen|im Flug|in der Luft)|Flugzeuge, die|(hinterlassen|ziehen) Flugzeuge)\b'
        negative: '\b(das Fliegen|zu fliegen)\b'
        accept: Fliegende Flugzeuge hinterlassen weiße Spuren am Himmel.
        reject: Flugzeuge zu fliegen hinterlässt weiße Spuren am Himmel.
      - id: structamb-005
        source: I saw her duck when the ball flew at her.
        tags: [contrast]
        positive: '\b(\w*duck(te|en|t)|geduckt|(ge)?bückt\w*|bücken|Kopf ein\w*|auswich|Deckung)\b'
        negative: '\bEnten?\b'
        accept: Ich sah, wie sie sich duckte, als der Ball auf sie zuflog.
        reject: Ich sah ihre Ente, als der Ball auf sie zuflog.
      - id: structamb-006
        source: I saw her duck lay an egg by the pond.
        tags: [contrast]
        positive: '\bEnten?\b'
        negative: '\b(\w*duck(te|en|t)|geduckt|(ge)?bückt\w*|bücken|Kopf ein\w*|auswich|Deckung)\b'
        accept: Ich sah, wie ihre Ente am Teich ein Ei legte.
        reject: Ich sah, wie sie sich duckte und am Teich ein Ei legte.
      - id: structamb-007
        source: She knows that man from her yoga class.
        tags: [contrast]
        positive: '\bkennt\b'
        negative: '\b(weiß|dass)\b'
        accept: Sie kennt diesen Mann aus ihrem Yogakurs.
        reject: Sie weiß, dass der Mann aus ihrem Yogakurs ist.
      - id: structamb-008
        source: She knows that man cannot live without water.
        tags: [contrast]
        positive: '\b(Mensch\w*|dass man|, man)\b'
        negative: '\b(kennt|(der|diese[rn]|jene[rn]) Mann)\b'
        accept: Sie weiß, dass der Mensch ohne Wasser nicht leben kann.
        reject: Sie kennt diesen Mann, der ohne Wasser nicht leben kann.
      - id: structamb-009
        source: The man sent the flowers was delighted to receive them.
        tags: [contrast]
        positive: '\b(Mann, (dem|an den)|Mann, der\b.*\b(bekam|bekommen|erhielt|erhalten hatte)|Empfänger)\b'
        negative: '\bMann(, der)? (schickte|sandte|die Blumen (geschickt hat\w*|schickte))\b'
        accept: Der Mann, dem die Blumen geschickt wurden, freute sich, sie zu erhalten.
        reject: Der Mann, der die Blumen schickte, freute sich, sie zu erhalten.
      - id: structamb-010
        source: The man sent the flowers and was delighted with her reply.
        tags: [contrast]
        positive: '\bMann (\w*schickte|\w*sandte|hat|ließ)\b'
        negative: '\b(Mann, (dem|an den)|Mann (wurden?|bekam))\b'
        accept: Der Mann schickte die Blumen und freute sich über ihre Antwort.
        reject: Der Mann, dem die Blumen geschickt wurden, freute sich über ihre Antwort.
      - id: structamb-011
        source: Time flies when you are on holiday.
        positive: '\b(vergeht|verfliegt|rast|rennt|fliegt|verrinnt|geht\b.*\bvorbei)\b'
        negative: '\b(Zeitfliegen|stopp\w*|miss)\b'
        accept: Die Zeit vergeht wie im Flug, wenn man im Urlaub ist.
        reject: Zeitfliegen, wenn man im Urlaub ist.
      - id: structamb-012
        source: The old man the boats while the young sleep.
        tags: [contrast]
        positive: '\b(die (Alten|Älteren)|alten (Leute|Menschen))\b'
        negative: '\balte Mann\b'
        accept: Die Alten bemannen die Boote, während die Jungen schlafen.
        reject: Der alte Mann die Boote, während die Jungen schlafen.
      - id: structamb-013
        source: The old man repairs the boats while the young sleep.
        tags: [contrast]
        positive: '\b(alte Mann|der (Alte|Greis)|alte Herr)\b'
        negative: '\b(die (Alten|Älteren)|alten (Leute|Menschen))\b'
        accept: Der alte Mann repariert die Boote, während die Jungen schlafen.
        reject: Die Alten reparieren die Boote, während die Jungen schlafen.
      - id: structamb-014
        source: While Anna was dressing, the baby played on the floor.
        tags: [contrast]
        positive: '\b(sich (\w+ )?(anzog|(an)?kleidete|umzog|angezogen|anzieht)|beim Anziehen|zog sich (\w+ )?an)\b'
        negative: '\bBaby (anzog|ankleidete|angezogen)\b'
        accept: Während Anna sich anzog, spielte das Baby auf dem Boden.
        reject: Während Anna das Baby anzog, spielte es auf dem Boden.
      - id: structamb-015
        source: While Anna was dressing the baby, Tom played on the floor.
        tags: [contrast]
        positive: '\b((Baby|Säugling|Kind) (anzog|(an)?kleidete|umzog|angezogen|anzieht)|zog (das|den) (Baby|Säugling|Kind) an)\b'
        negative: '\bsich (anzog|ankleidete|umzog)\b'
        accept: Während Anna das Baby anzog, spielte Tom auf dem Boden.
        reject: Während Anna sich anzog, spielte das Baby Tom auf dem Boden.
      - id: structamb-016
        source: Fruit flies like ripe bananas.
        positive: '\b(Frucht|Obst|Tau|Essig)fliegen\b'
        negative: '\b(fliegt|fliegen wie)\b'
        accept: Fruchtfliegen mögen reife Bananen.
        reject: Obst fliegt wie reife Bananen.
      - id: structamb-017
        source: The horse led into the stable was limping.
        positive: '\b(\w*geführte|gebrachte|(geführt|gebracht) (wurde|worden)|Pferd, das (man|sie|er|jemand))\b'
        negative: '\b(Pferd führte|das in den Stall führte)\b'
        accept: Das in den Stall geführte Pferd lahmte.
        reject: Das Pferd führte in den Stall und lahmte.
      - id: structamb-018
        source: The government plans to raise taxes were rejected.
        positive: '\b(\w*pläne|\w*vorhaben|geplante\w*)\b'
        negative: '\bplant\b'
        accept: Die Pläne der Regierung, die Steuern zu erhöhen, wurden abgelehnt.
        reject: Die Regierung plant, die Steuern zu erhöhen, und wurde abgelehnt.
      - id: structamb-019
        source: The union demands were too high for the company.
        positive: '\b(\w*forderungen|Ansprüche)\b'
        negative: '\b(fordert|verlangt)\b'
        accept: Die Forderungen der Gewerkschaft waren für das Unternehmen zu hoch.
        reject: Die Gewerkschaft fordert, sie waren für das Unternehmen zu hoch.
      - id: structamb-020
        source: The toys the children make break quickly.
        positive: '\b((gehen|geht)\b.*\b(kaputt|entzwei|Bruch)|(zer)?brechen|halten nicht)\b'
        negative: '\b(Pausen?|bringen\b.*\bzum)\b'
        accept: Die Spielsachen, die die Kinder basteln, gehen schnell kaputt.
        reject: Die Spielsachen, die die Kinder basteln, machen schnell Pause.
