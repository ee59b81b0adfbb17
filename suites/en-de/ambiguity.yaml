pair: en-de
category: Ambiguity
ignore_case: true
if_both: fail
phenomena:
  - name: Lexical ambiguity
    description: A noun has several meanings with different German words, and the context selects one.
    items:
      - id: lexamb-001
        source: We had a picnic on the bank of the river.
        tags: [contrast]
        positive: '\b(\w*ufer\w*|\w*böschung|am Fluss|Flussrand|Gestade|am Wasser)\b'
        negative: '\b((Fluss)?bank|\w*bank|\w*strand|Küste)\b'
        accept: Wir machten ein Picknick am Ufer des Flusses.
        reject: Wir machten ein Picknick auf einer Bank am Fluss.
      - id: lexamb-002
        source: The bank raised the fees on my account.
        tags: [contrast]
        positive: '\b((?<!the )(Haus)?bank|\w*institut|Sparkasse|Geldhaus)\b'
        negative: '\b(\w*ufer\w*|\w*böschung)\b'
        accept: Die Bank hat die Gebühren für mein Konto erhöht.
        reject: Das Ufer hat die Gebühren für mein Konto erhöht.
      - id: lexamb-003
        source: A bat flew out of the cave at dusk.
        tags: [contrast]
        positive: '\bFlederm(aus|äuse)\b'
        negative: '\b(\w*schläger|\w*schlagholz|Keule|Vogel|Eule|Schlagstock|Knüppel)\b'
        accept: In der Dämmerung flog eine Fledermaus aus der Höhle.
        reject: In der Dämmerung flog ein Vogel aus der Höhle.
      - id: lexamb-004
        source: He hit the ball with a wooden bat.
        tags: [contrast]
        positive: '\b(\w*schläger|\w*schlagholz|\w*keule|Schlagstock|\w*knüppel|\w*pritsche)\b'
        negative: '\b(\w*fledermaus|\w*hammer|\w*löffel|\w*brett)\b'
        accept: Er schlug den Ball mit einem Schläger aus Holz.
        reject: Er schlug den Ball mit einer Fledermaus aus Holz.
      - id: lexamb-005
        source: The crane lifted the steel beams onto the roof.
        tags: [contrast]
        positive: '\b(\w*kran|\w*krans|Kranwagen)\b'
        negative: '\b(Kranich\w*|Reiher|Storch)\b'
        accept: Der Kran hob die Stahlträger auf das Dach.
        reject: Der Kranich hob die Stahlträger auf das Dach.
      - id: lexamb-006
        source: The crane built its nest in the marsh.
        tags: [contrast]
        positive: '\bKranich\w*\b'
        negative: '\b(\w*kran|Reiher|Storch|Krähe)\b'
        accept: Der Kranich baute sein Nest im Sumpf.
        reject: Der Reiher baute sein Nest im Sumpf.
      - id: lexamb-007
        source: A spring in the mattress is broken.
        tags: [contrast]
        positive: '\b(\w*feder|\w*federn|Spirale)\b'
        negative: '\b(Frühling|Frühjahr|Quelle|Sprung|Quellen?|Riss)\b'
        accept: Eine Feder in der Matratze ist kaputt.
        reject: Ein Sprung in der Matratze ist kaputt.
      - id: lexamb-008
        source: The first tulips bloom in spring.
        tags: [contrast]
        positive: '\b(Frühling\w*|Frühjahr|Lenz|Frühjahrs\w*)\b'
        negative: '\b(Feder|Quelle|Sommer|Herbst|Winter)\b'
        accept: Die ersten Tulpen blühen im Frühling.
        reject: Die ersten Tulpen blühen an der Quelle.
      - id: lexamb-009
        source: She struck a match to light the candle.
        tags: [contrast]
        positive: '\b((Streich|Zünd)h[oö]lz\w*|Hölzchen)\b'
        negative: '\b(\w*spiel|Übereinstimmung|Partie|Feuerzeug|Match|Treffer)\b'
        accept: Sie entzündete ein Streichholz, um die Kerze anzumachen.
        reject: Sie nahm ein Feuerzeug, um die Kerze anzuzünden.
      - id: lexamb-010
        source: The match ended in a goalless draw.
        tags: [contrast]
        positive: '\b(\w*spiel|Partie|Begegnung|das Match|Duell|Aufeinandertreffen|Mannschaften|Teams)\b'
        negative: '\b((Streich|Zünd)holz|Übereinstimmung|Paarung|Abgleich)\b'
        accept: Das Spiel endete torlos unentschieden.
        reject: Das Streichholz endete torlos unentschieden.
      - id: lexamb-011
        source: The seal dived under the ice to catch fish.
        tags: [contrast]
        positive: '\b(\w*robben?|Seehund\w*|Seelöwe)\b'
        negative: '\b(\w*siegel|Dichtung|Plombe|Walross|Pinguin|Otter|Verschluss)\b'
        accept: Die Robbe tauchte unter das Eis, um Fische zu fangen.
        reject: Die Dichtung tauchte unter das Eis, um Fische zu fangen.
      - id: lexamb-012
        source: The king pressed his seal into the hot wax.
        tags: [contrast]
        positive: '\b(\w*siegel\w*|Petschaft|\w*stempel)\b'
        negative: '\b(Robbe|Seehund|Dichtung|Verschluss|Plombe)\b'
        accept: Der König drückte sein Siegel in das heiße Wachs.
        reject: Der König drückte seine Dichtung in das heiße Wachs.
      - id: lexamb-013
        source: The elephant sprayed water from its trunk.
        tags: [contrast]
        positive: '\bRüssel\w*\b'
        negative: '\b(Koffer\w*|\w*stamm|Truhe|Rumpf|Maul|Mund|Nase)\b'
        accept: Der Elefant spritzte Wasser aus seinem Rüssel.
        reject: Der Elefant spritzte Wasser aus seinem Rumpf.
      - id: lexamb-014
        source: The spare tire is in the trunk.
        tags: [contrast]
        positive: '\b(Kofferraum|Gepäckraum|Heck|Laderaum)\b'
        negative: '\b(Rüssel|\w*stamm|Rumpf|Truhe|Koffer|Kiste)\b'
        accept: Der Ersatzreifen liegt im Kofferraum.
        reject: Der Ersatzreifen liegt in der Truhe.
      - id: lexamb-015
        source: The judge reduced his sentence to two years.
        tags: [contrast]
        positive: '\b(\w*straf\w*|Urteil|Haft\w*|Freiheitsentzug|Gefängnis\w*)\b'
        negative: '\b(Satz|Sätze|Spruch|Aussage)\b'
        accept: Der Richter verkürzte seine Strafe auf zwei Jahre.
        reject: Der Richter verkürzte seinen Satz auf zwei Jahre.
      - id: lexamb-016
        source: This sentence contains two spelling mistakes.
        tags: [contrast]
        positive: '\bSatz(es)?\b'
        negative: '\b(\w*straf\w*|Urteil|Haft\w*|Absatz|Text)\b'
        accept: Dieser Satz enthält zwei Rechtschreibfehler.
        reject: Dieses Urteil enthält zwei Rechtschreibfehler.
      - id: lexamb-017
        source: A mole has dug tunnels under our lawn.
        tags: [contrast]
        positive: '\b(Maulwurf|Maulwurfs\w*)\b'
        negative: '\b(Muttermal|Leberfleck|Spion|Mole|Wühlmaus|Spitzel)\b'
        accept: Ein Maulwurf hat Gänge unter unserem Rasen gegraben.
        reject: Eine Wühlmaus hat Gänge unter unserem Rasen gegraben.
      - id: lexamb-018
        source: The dermatologist removed a mole from my back.
        tags: [contrast]
        positive: '\b(Muttermal|Leberfleck|Nävus|Pigmentfleck|Pigmentmal|Naevus|Leberflecken)\b'
        negative: '\b(Maulwurf|Warze|Mole|Pickel)\b'
        accept: Der Hautarzt entfernte ein Muttermal von meinem Rücken.
        reject: Der Hautarzt entfernte eine Warze von meinem Rücken.
      - id: lexamb-019
        source: Use a ruler to draw a straight line.
        tags: [contrast]
        positive: '\bLineal\w*\b'
        negative: '\b(Herrscher\w*|Machthaber|Regent\w*|Monarch\w*|Regel|Regler|Zirkel)\b'
        accept: Benutze ein Lineal, um eine gerade Linie zu ziehen.
        reject: Benutze eine Regel, um eine gerade Linie zu ziehen.
      - id: lexamb-020
        source: The ruler governed the empire for forty years.
        tags: [contrast]
        positive: '\b(Herrscher\w*|Machthaber|Regent\w*|Monarch\w*|König(in)?|Kaiser(in)?|Fürst(in)?|Souverän|Gebieter|Machthaberin|Potentat)\b'
        negative: '\b(Lineal\w*|Regler|Maßstab)\b'
        accept: Der Herrscher regierte das Reich vierzig Jahre lang.
        reject: Das Lineal regierte das Reich vierzig Jahre lang.
  - name: Verb ambiguity
    description: A verb has several meanings with different German verbs, and the context selects one.
    items:
      - id: verbamb-001
        source: My aunt runs a small hotel by the sea.
        tags: [contrast]
        positive: '\b(führt|leitet|betreibt|managt|\w*leiterin|Betreiberin|bewirtschaftet|unterhält|hat|besitzt|Chefin)\b'
        negative: '\b(läuft|rennt|joggt)\b'
        accept: Meine Tante führt ein kleines Hotel am Meer.
        reject: Meine Tante rennt ein kleines Hotel am Meer.
      - id: verbamb-002
        source: My aunt runs five miles every morning.
        tags: [contrast]
        positive: '\b(läuft|rennt|joggt|laufen|joggen|Laufschritt|Lauf|\w*runde)\b'
        negative: '\b(führt|leitet|betreibt|managt|\w*leiterin|Betreiberin)\b'
        accept: Meine Tante läuft jeden Morgen fünf Meilen.
        reject: Meine Tante betreibt jeden Morgen fünf Meilen.
      - id: verbamb-003
        source: I have known your brother since school.
        tags: [contrast]
        positive: '\b(kenne\w*|gekannt|bekannt|kennen)\b'
        negative: '\b(weiß|gewusst|wusste)\b'
        accept: Ich kenne deinen Bruder seit der Schule.
        reject: Ich weiß deinen Bruder seit der Schule.
      - id: verbamb-004
        source: I know that the shop closes at six.
        tags: [contrast]
        positive: '\b(weiß|bekannt|bewusst|klar|Wissens)\b'
        negative: '\bkenne\b'
        accept: Ich weiß, dass der Laden um sechs schließt.
        reject: Ich kenne, dass der Laden um sechs schließt.
      - id: verbamb-005
        source: The boss fired him for stealing money.
        tags: [contrast]
        positive: '\b(entl(ie(ß|ss)|assen)|feuerte(?! auf)|(?<!auf ihn )gefeuert|(ge)?kündigte?|(raus|hinaus)\w*|vor die Tür|auf die Straße|Kündigung|rausgeschmissen|(warf|schmiss) ihn)\b'
        negative: '\b(\w*schoss\w*|abgefeuert|feuerte\b.*\bab|feuerte auf|auf ihn gefeuert|angefeuert|anzünd\w*|zündete|angezündet)\b'
        accept: Der Chef entließ ihn, weil er Geld gestohlen hatte.
        reject: Der Chef beschoss ihn, weil er Geld gestohlen hatte.
      - id: verbamb-006
        source: The soldiers fired at the enemy tanks.
        tags: [contrast]
        positive: '\b(\w*schoss\w*|(ge)?feuert\w*\b.*\bauf|auf\b.*\b(ge)?feuert\w*|befeuert\w*|Feuer|Beschuss)\b'
        negative: '\b(entl(ie(ß|ss)|assen)\w*|(ge)?kündigt\w*|feuerten die|zündeten|angezündet|feuerten\b.*\ban(?=\.))\b'
        accept: Die Soldaten schossen auf die feindlichen Panzer.
        reject: Die Soldaten entließen die feindlichen Panzer.
      - id: verbamb-007
        source: I need to charge my phone before we leave.
        tags: [contrast]
        positive: '\b((auf)?(zu)?laden|(auf)?geladen|Strom|Steckdose|Ladekabel|Ladegerät)\b'
        negative: '\b(berechnen|anklagen|belasten|verlangen|abrechnen|bezahlen|beladen|anzuklagen)\b'
        accept: Ich muss mein Handy aufladen, bevor wir gehen.
        reject: Ich muss mein Handy berechnen, bevor wir gehen.
      - id: verbamb-008
        source: The hotel charges ten euros for breakfast.
        tags: [contrast]
        positive: '\b(\w*rechnet|verlangt|kostet|nimmt|Rechnung|erhebt|fordert|kassiert|will|veranschlagt|fällig|zahlt|berechnen|kosten)\b'
        negative: '\b(lädt|klagt|belastet|beschuldigt)\b'
        accept: Das Hotel verlangt zehn Euro für das Frühstück.
        reject: Das Hotel lädt zehn Euro für das Frühstück.
      - id: verbamb-009
        source: She drew a horse with a pencil.
        tags: [contrast]
        positive: '\b((ge)?zeichnet\w*|(ge)?malt\w*|skizziert\w*|\w*zeichnung|zu Papier)\b'
        negative: '\b(zog|gezogen)\b'
        accept: Sie zeichnete ein Pferd mit einem Bleistift.
        reject: Sie zog ein Pferd mit einem Bleistift.
      - id: verbamb-010
        source: The knight drew his sword and attacked.
        tags: [contrast]
        positive: '\b(zog|gezogen|zückte|gezückt|riss|blank|gezogenem|gezücktem)\b'
        negative: '\b((ge)?zeichnet\w*|(ge)?malt\w*|skizzierte)\b'
        accept: Der Ritter zog sein Schwert und griff an.
        reject: Der Ritter zeichnete sein Schwert und griff an.
      - id: verbamb-011
        source: We missed the last bus by two minutes.
        tags: [contrast]
        positive: '\b(verpasst\w*|versäumt\w*|zu spät|vor der Nase|verfehlt\w*|weg|entwischt)\b'
        negative: '\b(vermiss\w*|fehl(te|st|t)|gefehlt)\b'
        accept: Wir haben den letzten Bus um zwei Minuten verpasst.
        reject: Wir haben den letzten Bus um zwei Minuten vermisst.
      - id: verbamb-012
        source: I missed my family terribly while I was abroad.
        tags: [contrast]
        positive: '\b(vermiss\w*|fehl(te|st|t)|gefehlt|(ge)?sehnte?|Sehnsucht|Heimweh|fehlten)\b'
        negative: '\b(verpasst\w*|versäumt\w*|verfehlt\w*|übersehen)\b'
        accept: Ich habe meine Familie schrecklich vermisst, als ich im Ausland war.
        reject: Ich habe meine Familie schrecklich verpasst, als ich im Ausland war.
      - id: verbamb-013
        source: He lied to the police about his age.
        tags: [contrast]
        positive: '\b((be|an)?(ge)?log(en)?|falsche\w*|Unwahrheit|\w*schwindel\w*|täuschte|getäuscht|vorgelogen|Lüge\w*)\b'
        negative: '\b(lag|liegt|gelegen|legte|gelegt)\b'
        accept: Er belog die Polizei über sein Alter.
        reject: Er lag bei der Polizei über sein Alter.
      - id: verbamb-014
        source: The village lies at the foot of a mountain.
        tags: [contrast]
        positive: '\b(liegt|befindet|gelegen|schmiegt|erstreckt|steht|duckt)\b'
        negative: '\b(lügt|log)\b'
        accept: Das Dorf liegt am Fuß eines Berges.
        reject: Das Dorf lügt am Fuß eines Berges.
      - id: verbamb-015
        source: She applied for a job at the hospital.
        tags: [contrast]
        positive: '\b(bew[aei]rb\w*|beworben|Bewerbung)\b'
        negative: '\b((an)?ge(wandt|wendet)|(wandte|wendete|trug)\b.*\b(an|auf)(?=\.)|aufgetragen|beantragte|beantragt)\b'
        accept: Sie bewarb sich um eine Stelle im Krankenhaus.
        reject: Sie beantragte eine Stelle im Krankenhaus.
      - id: verbamb-016
        source: She applied the ointment to the wound.
        tags: [contrast]
        positive: '\b(trug|aufgetragen|(auf)?(ge)?(strich|schmier|rieb)\w*|gab|applizier\w*|behandel\w*|bestrich\w*|versorgte|verteilte?|(ein)?(ge)?cremte?|gegeben|(auf|ein)?gerieben|(auf)?getupft|tupfte|tat|aufgebracht|brachte\b.*\bauf(?=\.))\b'
        negative: '\b(bewarb|beworben|beantragt\w*)\b'
        accept: Sie strich die Salbe auf die Wunde.
        reject: Sie beantragte die Salbe für die Wunde.
      - id: verbamb-017
        source: Our neighbours grow tomatoes in a greenhouse.
        tags: [contrast]
        positive: '\b(bauen|ziehen|züchten|kultivieren|pflanzen|angebaut|anbauen|gezogen|gezüchtet|\w*anbau|\w*zucht|Nachbarn (wachsen|gedeihen)(?= (im|in|die))|bei unseren Nachbarn)\b'
        negative: '(?<!\bbei\b.*)\bwachsen(?!.* lassen| bei)\b'
        accept: Unsere Nachbarn züchten Tomaten in einem Gewächshaus.
        reject: Unsere Nachbarn wachsen Tomaten in einem Gewächshaus.
      - id: verbamb-018
        source: Children grow fastest in their first year.
        tags: [contrast]
        positive: '\b(wachsen|Wachstum|größer|Höhe|wächst|legen\b.*\bzu)\b'
        negative: '\b(bauen|züchten|pflanzen)\b'
        accept: Kinder wachsen im ersten Jahr am schnellsten.
        reject: Kinder züchten im ersten Jahr am schnellsten.
      - id: verbamb-019
        source: He asked the waiter for a glass of water.
        tags: [contrast]
        positive: '\b(bat|gebeten|bestellte?|verlangte?|fragte\b.*\bnach|nach\b.*\bgefragt|ließ sich|orderte|erbat)\b'
        negative: '\b(fragte\b.*\b(für|um)|(für|um)\b.*\bgefragt|fragte den Kellner ein|befragte)\b'
        accept: Er bat den Kellner um ein Glas Wasser.
        reject: Er fragte den Kellner für ein Glas Wasser.
      - id: verbamb-020
        source: He asked the waiter whether the soup was spicy.
        tags: [contrast]
        positive: '\b(fragte|gefragt|erkundigte?|wissen)\b'
        negative: '\b(bat|gebeten|forderte|verlangte)\b'
        accept: Er fragte den Kellner, ob die Suppe scharf sei.
        reject: Er bat den Kellner, ob die Suppe scharf sei.
  - name: Structural ambiguity
    description: The words allow two parses (word class, attachment, reduced clause); agreement or sense selects one.
    items:
      - id: structamb-001
        source: Visiting relatives is boring when the journey is long.
        tags: [contrast]
        positive: '\b((?<!Verwandte, die\b.*)(zu besuchen|(?<!zu )\w*besuche?|besuchen|zu Besuch zu sein)|Verwandtschaftsbesuch\w*|Besuche? bei)\b'
        negative: '\b(besuchende\w*|Verwandte, die|zu Besuch(?! zu sein)|Besuch von Verwandten sind)\b'
        accept: Verwandte zu besuchen ist langweilig, wenn die Reise lang ist.
        reject: Besuchende Verwandte sind langweilig, wenn die Reise lang ist.
      - id: structamb-002
        source: Visiting relatives are boring when they stay too long.
        tags: [contrast]
        positive: '\b(besuchende\w*|(zu|auf) Besuch|Verwandte, die|\w*besuch (ist|wird)\b.*\b(er|sie) (zu|allzu) lange|als Gäste|Gäste aus)\b'
        negative:
          - '\bVerwandten? zu besuchen\b'
          - '\bVerwandten? (zu )?besuchen\b|\bBesuchen von\b'
        accept: Verwandte, die zu Besuch kommen, sind langweilig, wenn sie zu lange bleiben.
        reject: Verwandte zu besuchen ist langweilig, wenn sie zu lange bleiben.
      - id: structamb-003
        source: Flying planes requires years of training.
        tags: [contrast]
        positive: '\b((das|zum) (Fliegen|Steuern|Führen)|zu (fliegen|steuern)|Flugzeuge? (fliegen|steuern)|Fliegen von|Flugzeugfliegen|wer\b.*\b(fliegen|steuern|fliegt)|um\b.*\bfliegen|Pilot\w*|Fliegen (erfordert|verlangt|braucht))\b'
        negative: '\bfliegende\w*\b'
        accept: Flugzeuge zu fliegen erfordert jahrelanges Training.
        reject: Fliegende Flugzeuge erfordern jahrelanges Training.
      - id: structamb-004
        source: Flying planes leave white trails in the sky.
        tags: [contrast]
        positive: '\b(\w*fliegende\w*|Flugzeuge (hinterlassen|ziehen|im Flug|in der Luft)|Flugzeuge, die|(hinterlassen|ziehen) Flugzeuge|Flugzeuge (malen|zeichnen)|(malen|zeichnen) Flugzeuge|im Flug)\b'
        negative: '\b(das Fliegen|zu fliegen|Flugzeuge fliegen hinterlässt|Fliegen von)\b'
        accept: Fliegende Flugzeuge hinterlassen weiße Spuren am Himmel.
        reject: Flugzeuge zu fliegen hinterlässt weiße Spuren am Himmel.
      - id: structamb-005
        source: I saw her duck when the ball flew at her.
        tags: [contrast]
        positive: '\b(\w*duck(te|en|t)|geduckt|(ge)?bückt\w*|bücken|Kopf ein\w*|auswich|Deckung|wegduck\w*|abtauchte|ausweichen|Kopf einzog)\b'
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
        positive: '\b(kennt|bekannt|gekannt)\b'
        negative: '\b(weiß|dass)\b'
        accept: Sie kennt diesen Mann aus ihrem Yogakurs.
        reject: Sie weiß, dass der Mann aus ihrem Yogakurs ist.
      - id: structamb-008
        source: She knows that man cannot live without water.
        tags: [contrast]
        positive: '\b(Mensch\w*|dass man|, man)\b'
        negative: '\b(kennt|(der|diese[rn]|jene[rn]) Mann|ein Mann|Männer)\b'
        accept: Sie weiß, dass der Mensch ohne Wasser nicht leben kann.
        reject: Sie kennt diesen Mann, der ohne Wasser nicht leben kann.
      - id: structamb-009
        source: The man sent the flowers was delighted to receive them.
        tags: [contrast]
        positive: '\b(Mann, (dem|an den)|Mann, der\b.*\b(bekam|bekommen|erhielt|erhalten hatte)|Empfänger|beschenkte|bedachte|Mann, der\b.*\b(erhielt|beschenkt|geschickt bekam))\b'
        negative: '\b(Mann(, der)? (schickte|sandte|die Blumen (geschickt hat\w*|schickte))|Mann hat|Absender|Mann, der\b.*\b(geschickt|verschickt|gesandt) hatte?)\b'
        accept: Der Mann, dem die Blumen geschickt wurden, freute sich, sie zu erhalten.
        reject: Der Mann, der die Blumen schickte, freute sich, sie zu erhalten.
      - id: structamb-010
        source: The man sent the flowers and was delighted with her reply.
        tags: [contrast]
        positive: '\b(Mann (\w*schickte|\w*sandte|hat|ließ)|(schickte|sandte|verschickte) der Mann|der Mann die Blumen \w*geschickt)\b'
        negative: '\b(Mann, (dem|an den)|Mann (wurden?|bekam)|Mann erhielt)\b'
        accept: Der Mann schickte die Blumen und freute sich über ihre Antwort.
        reject: Der Mann, dem die Blumen geschickt wurden, freute sich über ihre Antwort.
      - id: structamb-011
        source: Time flies when you are on holiday.
        positive: '\b(vergeht|verfliegt|rast|rennt|fliegt(?! davon)|verrinnt|geht\b.*\bvorbei|vergeh\w*|Fluge?|Nu)\b'
        negative: '\b(Zeitfliegen|stopp\w*|miss|(?-i:Fliegen)|fliegt davon)\b'
        accept: Die Zeit vergeht wie im Flug, wenn man im Urlaub ist.
        reject: Die Zeit stoppt, wenn man im Urlaub ist.
      - id: structamb-012
        source: The old man the boats while the young sleep.
        tags: [contrast]
        positive: '\b(die (Alten|Älteren)|alten (Leute|Menschen)|Senioren|Betagten|älteren (Leute|Menschen))\b'
        negative: '\b(alte Mann|der Alte|alte Herr)\b'
        accept: Die Alten bemannen die Boote, während die Jungen schlafen.
        reject: Der alte Mann steuert die Boote, während die Jungen schlafen.
      - id: structamb-013
        source: The old man repairs the boats while the young sleep.
        tags: [contrast]
        positive: '\b(alte Mann|der (Alte|Greis)|alte Herr|ältere (Mann|Herr)|Senior)\b'
        negative: '\b(die (Alten|Älteren)|alten (Leute|Menschen))\b'
        accept: Der alte Mann repariert die Boote, während die Jungen schlafen.
        reject: Die Alten reparieren die Boote, während die Jungen schlafen.
      - id: structamb-014
        source: While Anna was dressing, the baby played on the floor.
        tags: [contrast]
        positive: '\b(sich (\w+ )?(anzog|(an)?kleidete|umzog|angezogen|anzieht)|beim Anziehen|zog sich (\w+ )?an|sich Anna (\w+ )?(anzog|ankleidete|umzog)|sich (\w+ ){0,2}(fertig|zurecht) ?machte|(kleidete|zog) sich)\b'
        negative: '\bBaby (anzog|ankleidete|angezogen)\b'
        accept: Während Anna sich anzog, spielte das Baby auf dem Boden.
        reject: Während Anna das Baby anzog, spielte es auf dem Boden.
      - id: structamb-015
        source: While Anna was dressing the baby, Tom played on the floor.
        tags: [contrast]
        positive: '\b((Baby|Säugling|Kind) (anzog|(an)?kleidete|umzog|angezogen|anzieht)|zog (das|den) (Baby|Säugling|Kind) an|(Baby|Kind|Kleine) (\w+ )?(anzog|ankleidete)|dem Baby (\w+ ){1,2}anzog|Anziehen des Babys)\b'
        negative: '\bsich (anzog|ankleidete|umzog)\b'
        accept: Während Anna das Baby anzog, spielte Tom auf dem Boden.
        reject: Während Anna sich anzog, spielte Tom mit dem Baby auf dem Boden.
      - id: structamb-016
        source: Fruit flies like ripe bananas.
        positive: '\b(Frucht|Obst|Tau|Essig)fliegen\b'
        negative: '\b(fliegt|fliegen wie|Früchte fliegen)\b'
        accept: Fruchtfliegen mögen reife Bananen.
        reject: Früchte fliegen wie reife Bananen.
      - id: structamb-017
        source: The horse led into the stable was limping.
        positive: '\b(\w*geführte|gebrachte|(geführt|gebracht) (wurde|worden)|Pferd, das (man|sie|er|jemand)|(geführt|gebracht) (wurde|hatte)|wurde\b.*\bgeführt)\b'
        negative: '\b(Pferd führte|das in den Stall führte|Pferd, das in den Stall (ging|lief|führt)|Pferd (ging|lief))\b'
        accept: Das in den Stall geführte Pferd lahmte.
        reject: Das Pferd führte in den Stall und lahmte.
      - id: structamb-018
        source: The government plans to raise taxes were rejected.
        positive: '\b(\w*pläne|\w*vorhaben|geplante\w*|Plan|\w*plänen|Absicht\w*)\b'
        negative: '\b(plant|plante)\b'
        accept: Die Pläne der Regierung, die Steuern zu erhöhen, wurden abgelehnt.
        reject: Die Regierung plant, die Steuern zu erhöhen, und wurde abgelehnt.
      - id: structamb-019
        source: The union demands were too high for the company.
        positive: '\b(\w*forderungen|Ansprüche|was die Gewerkschaft|\w*forderung)\b'
        negative: '(?<!\bwas die Gewerkschaft )\b(fordert|verlangt)e?\b'
        accept: Die Forderungen der Gewerkschaft waren für das Unternehmen zu hoch.
        reject: Die Gewerkschaft fordert, sie waren für das Unternehmen zu hoch.
      - id: structamb-020
        source: The toys the children make break quickly.
        positive: '\b((gehen|geht)\b.*\b(kaputt|entzwei|Bruch)|(zer)?brechen|halten nicht|kaputt\w*|hinüber|hält nicht|zerbricht)\b'
        negative: '\b(Pausen?|bringen\b.*\bzum|machen\b.*\bkaputt)\b'
        accept: Die Spielsachen, die die Kinder basteln, gehen schnell kaputt.
        reject: Die Spielsachen, die die Kinder basteln, machen schnell Pause.
