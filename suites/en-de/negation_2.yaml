pair: en-de
since: 2
category: Negation
tags: [hard]
define:
  forbid: 'darf|darfst|dürfen?|dürft|durften?|\w*verbot|verboten|untersagt|tabu|nicht (?:gestattet|erlaubt|zulässig)|unzulässig|keinen Zutritt|fernbleiben|fernzubleiben|fernhalten|im \w*(?:saal|raum) bleiben'
  refusal: 'nicht|kein\w*|weder|nie|niemals|niemand|\w*verbot|verboten|untersagt|tabu|unzulässig|fern\w+|bleiben'
  mustnot: '(?:{{must}})\b[^,]*\b(?:nicht|weder|kein\w*)|nicht \w+ (?:werden )?(?:{{must}})'
  must: 'muss|musst|müssen?|müsst|mussten?'
  needless: 'brauch\w+|nicht\b.*\bverpflichtet|befreit|freigestellt|freiwillig|nicht (?:nötig|erforderlich|notwendig|verlangt|gezwungen)|keine? \w*pflicht\w*|entfällt|erspart|verzichten|verweigern(?<=(?:können|dürfen) .*)|steht\b.*\bfrei'
  perhaps: 'vielleicht|möglicherweise|womöglich|eventuell|unter Umständen|wohl|mag|mögen|könnten?|nicht unbedingt|möglich|kann(?: \w+){0,2} sein|vermutlich'
  surely: 'wohl|offenbar|offensichtlich|anscheinend|vermutlich|wahrscheinlich|bestimmt|sicher(?:lich)?|dürften?|schein\w+|kann|können|kaum|schwerlich|augenscheinlich|nehme\b.*\ban|(?:wird|werden)\b.*\b(?:haben|sein)'
  almost: 'fast|beinahe?|nahezu|so gut wie|praktisch|quasi|geradezu|weitgehend|annähernd|mehr oder weniger|im Grunde'
  opposite: 'alles andere als|keineswegs|keinesfalls|(?:überhaupt|gar|längst|lange|weitem) nicht|weit (?:davon )?entfernt|nicht gerade|alles,? (?:nur nicht|außer)'
phenomena:
  - name: Negated modal in a long sentence
    description: A negated modal may forbid, release from a duty, or draw a conclusion, and German has another verb for each.
    ignore_case: true
    items:
      - id: longmodneg-001
        source: Visitors who have been on a farm abroad within the last month, or who have had a fever in the past week, must not enter the calving shed.
        positive_all:
          - '\b{{forbid}}\b'
          - '\b{{refusal}}\b'
        negative: '\b({{mustnot}}|brauch\w*|{{perhaps}})\b'
        accept: Besucher, die im letzten Monat auf einem Hof im Ausland waren oder in der vergangenen Woche Fieber hatten, dürfen den Abkalbestall nicht betreten.
        reject: Besucher, die im letzten Monat auf einem Hof im Ausland waren oder in der vergangenen Woche Fieber hatten, müssen den Abkalbestall nicht betreten.
      - id: longmodneg-002
        source: Candidates may not leave the hall during the first hour of the examination, even if they have finished, and anyone who does so will be given no marks.
        positive_all:
          - '\b{{forbid}}\b'
          - '\b{{refusal}}\b'
        negative: '\b({{perhaps}}|{{mustnot}}|brauch\w*|können[^,]+nicht)\b'
        accept: Die Prüflinge dürfen den Saal in der ersten Stunde der Prüfung nicht verlassen, auch wenn sie fertig sind, und wer es tut, erhält keine Punkte.
        reject: Die Prüflinge verlassen den Saal in der ersten Stunde der Prüfung möglicherweise nicht, auch wenn sie fertig sind, und wer es tut, erhält keine Punkte.
      - id: longmodneg-003
        source: Passengers may not realise, as they doze over their coffee somewhere above the Atlantic, that the plane has been flying itself for the last five hours or more.
        positive: '\b({{perhaps}}|dürften|oft|manche\w*|kaum)\b'
        negative:
          - '\b{{forbid}}\b'
          - '(?i)^(?!.*\b({{perhaps}}|dürften|oft|manche\w*|kaum)\b).*\bnicht\b'
        accept: Die Passagiere merken vielleicht nicht, während sie irgendwo über dem Atlantik über ihrem Kaffee dösen, dass das Flugzeug seit mindestens fünf Stunden von selbst fliegt.
        reject: Die Passagiere dürfen nicht merken, während sie irgendwo über dem Atlantik über ihrem Kaffee dösen, dass das Flugzeug seit mindestens fünf Stunden von selbst fliegt.
      - id: longmodneg-004
        source: The lights are all off and there are three days' newspapers on the mat, so the Hendersons must not be back from their trip to Canada yet.
        positive: '\b({{surely}}|müssen\b.*\b(noch (in Kanada|unterwegs|verreist|auf)))\b'
        negative:
          - '\b({{forbid}}|{{must}} (\w+ ){0,3}noch nicht)\b'
          - '(?i)^(?!.*\b({{surely}}|müssen)\b).*\bnicht\b'
        accept: Alle Lichter sind aus, und auf der Matte liegen die Zeitungen von drei Tagen, also sind die Hendersons wohl noch nicht von ihrer Kanadareise zurück.
        reject: Alle Lichter sind aus, und auf der Matte liegen die Zeitungen von drei Tagen, also dürfen die Hendersons noch nicht von ihrer Kanadareise zurück sein.
      - id: longmodneg-005
        source: We needn't have run all the way from the hotel with our luggage, as it turned out, because the ferry was held up by fog until the afternoon.
        positive: '\b(hätten\b.*\b(nicht\b.*\b(müssen|brauchen)|sparen)|unnötig\w*|umsonst|nicht nötig|überflüssig|sparen können|nötig gewesen)\b'
        negative: '\b(dürfen|mussten|brauchten)\b'
        accept: Wie sich zeigte, hätten wir nicht mit dem Gepäck den ganzen Weg vom Hotel rennen müssen, denn die Fähre wurde bis zum Nachmittag vom Nebel aufgehalten.
        reject: Wie sich zeigte, hätten wir nicht mit dem Gepäck den ganzen Weg vom Hotel rennen dürfen, denn die Fähre wurde bis zum Nachmittag vom Nebel aufgehalten.
      - id: longmodneg-006
        source: My sister walked straight past me at the station without so much as a nod, and since we had not quarrelled, she must not have recognised me with the beard.
        positive: '\b({{surely}}|muss\b.*\b(übersehen|verwechselt|gehalten))\b'
        negative:
          - '\b({{forbid}}|muss\b.*\bnicht erkannt|muss\b.*\bnicht mit dem Bart)\b'
          - '(?i)^(?!.*\b({{surely}}|muss)\b).*\bnicht\b'
        accept: Meine Schwester ging am Bahnhof ohne ein Nicken an mir vorbei, und da wir keinen Streit hatten, hat sie mich mit dem Bart wohl nicht erkannt.
        reject: Meine Schwester ging am Bahnhof ohne ein Nicken an mir vorbei, und da wir keinen Streit hatten, darf sie mich mit dem Bart nicht erkannt haben.
      - id: longmodneg-007
        source: The gardener can't have taken the necklace, whatever the cook may say, since he was lying in hospital with a broken leg for the whole of that week.
        positive: '\b(kann\b.*\b(nicht|keinesfalls|kaum)\b.*\b(genommen|gestohlen|entwendet|geklaut|gewesen|Dieb)\w*|unmöglich|ausgeschlossen|nicht infrage|nicht in Frage|scheidet)\b'
        negative: '\b({{forbid}}|(konnte|kann)\b.*\bnicht (nehmen|stehlen|mitnehmen)|muss|vielleicht|möglicherweise)\b'
        accept: Der Gärtner kann die Kette nicht genommen haben, was die Köchin auch sagt, denn er lag die ganze Woche mit gebrochenem Bein im Krankenhaus.
        reject: Der Gärtner durfte die Kette nicht nehmen, was die Köchin auch sagt, denn er lag die ganze Woche mit gebrochenem Bein im Krankenhaus.
      - id: longmodneg-008
        source: Tenants need not repaint the walls when they move out, provided that the flat has been kept in reasonable condition and the holes have all been filled.
        positive: '\b({{mustnot}}|{{needless}}|müssen, [^,]+, [^,]+nicht)\b'
        negative: '\b({{forbid}}|sollten|(müssen|muss)(?!.*nicht)[^,]+streichen)\b'
        accept: Mieter müssen die Wände beim Auszug nicht neu streichen, sofern die Wohnung in ordentlichem Zustand gehalten und alle Löcher verschlossen wurden.
        reject: Mieter dürfen die Wände beim Auszug nicht neu streichen, sofern die Wohnung in ordentlichem Zustand gehalten und alle Löcher verschlossen wurden.
      - id: longmodneg-009
        source: The parcel may not have reached the island yet, because the mail boat has been lying in the harbour with engine trouble since the beginning of last week.
        positive: '\b({{perhaps}}|dürfte)\b'
        negative:
          - '\b{{forbid}}\b'
          - '(?i)^(?!.*\b({{perhaps}}|dürfte)\b).*\bnicht\b'
        accept: Das Paket hat die Insel vielleicht noch nicht erreicht, weil das Postboot seit Anfang letzter Woche mit Motorschaden im Hafen liegt.
        reject: Das Paket darf die Insel noch nicht erreicht haben, weil das Postboot seit Anfang letzter Woche mit Motorschaden im Hafen liegt.
      - id: longmodneg-010
        source: Under the terms of the will, the house may not be sold, let or altered in any way for as long as the old housekeeper is still alive.
        positive_all:
          - '\b({{forbid}}|kann|ausgeschlossen|verbietet)\b'
          - '\b({{refusal}}|ausgeschlossen|verbietet)\b'
        negative: '\b({{perhaps}}|{{mustnot}}|brauch\w*)\b'
        accept: Laut Testament darf das Haus weder verkauft noch vermietet noch irgendwie verändert werden, solange die alte Haushälterin lebt.
        reject: Laut Testament wird das Haus vielleicht weder verkauft noch vermietet noch irgendwie verändert, solange die alte Haushälterin lebt.
      - id: longmodneg-011
        source: The children were not to open the cellar door under any circumstances, their uncle told them on the first evening, and he gave no reason for the rule.
        positive: '\b({{forbid}}|dürften|soll(t)?en|verbot|eingeschärft|hätten\b.*\bzu)\b'
        negative: '\b(würden|{{must}}|konnten)\b'
        accept: Die Kinder dürften die Kellertür unter keinen Umständen öffnen, sagte ihr Onkel am ersten Abend, und er nannte keinen Grund dafür.
        reject: Die Kinder würden die Kellertür unter keinen Umständen öffnen, sagte ihr Onkel am ersten Abend, und er nannte keinen Grund dafür.
      - id: longmodneg-012
        source: You don't have to give the police the code for your phone, the lawyer explained, although refusing may well make a poor impression on the court later on.
        positive: '\b({{mustnot}}|{{needless}})\b'
        negative: '\b((darf|darfst|dürfen)[^,]+nicht|sollten|solltest|verboten)\b'
        accept: Sie müssen der Polizei den Code für Ihr Handy nicht geben, erklärte die Anwältin, auch wenn eine Weigerung später vor Gericht einen schlechten Eindruck machen kann.
        reject: Sie dürfen der Polizei den Code für Ihr Handy nicht geben, erklärte die Anwältin, auch wenn eine Weigerung später vor Gericht einen schlechten Eindruck machen kann.
      - id: longmodneg-013
        source: The engine won't start however often I turn the key, and the nearest garage is forty miles away on the other side of a mountain pass that is closed.
        positive: '\b(springt|will|startet|streikt|lässt sich|weigert|tut sich nichts|anspringen will|macht keinen)\b'
        negative: '\b(wird\b.*\b(anspringen|starten)|wird\b.*\bbeginnen|würde|wollte|konnte)\b'
        accept: Der Motor springt nicht an, sooft ich auch den Schlüssel drehe, und die nächste Werkstatt liegt vierzig Meilen entfernt hinter einem gesperrten Pass.
        reject: Der Motor wird nicht anspringen, sooft ich auch den Schlüssel drehe, und die nächste Werkstatt liegt vierzig Meilen entfernt hinter einem gesperrten Pass.
      - id: longmodneg-014
        source: For years my grandfather would not set foot in the new church, and every Sunday he stood outside in all weathers until the rest of us came out.
        positive: '\b(wollte|weigerte|setzte|betrat|geweigert|gesetzt|betreten(?<=hat .*))\b'
        negative: '\bwürde\b'
        accept: Jahrelang wollte mein Großvater keinen Fuß in die neue Kirche setzen, und jeden Sonntag stand er bei jedem Wetter draußen, bis wir anderen herauskamen.
        reject: Jahrelang würde mein Großvater keinen Fuß in die neue Kirche setzen, und jeden Sonntag stand er bei jedem Wetter draußen, bis wir anderen herauskamen.
      - id: longmodneg-015
        source: The importance of washing one's hands before touching a newborn baby, the midwife told the assembled fathers, cannot be overstated, however obvious the advice may seem.
        positive: '\b(genug|überschätz\w*|überbeton\w*|überbewert\w*|nicht zu unterschätzen|kaum|gar nicht übertreiben)\b'
        negative: '\b({{forbid}}\b.*\bübertr\w*|nicht übertrieben|(soll\w*|{{forbid}})\b.*\bnicht\b.*\büber(bewert|schätz|beton)\w*)\b'
        accept: Wie wichtig das Händewaschen ist, bevor man ein Neugeborenes anfasst, könne man gar nicht genug betonen, sagte die Hebamme den versammelten Vätern, so selbstverständlich der Rat auch scheine.
        reject: Wie wichtig das Händewaschen ist, bevor man ein Neugeborenes anfasst, dürfe man nicht übertreiben, sagte die Hebamme den versammelten Vätern, so selbstverständlich der Rat auch scheine.
        if_both: fail
      - id: longmodneg-016
        source: The spare key isn't under the flowerpot and the back door is bolted, so my brother must not have got the message that we were coming a day early.
        positive: '\b({{surely}}|muss\b.*\b(verpasst|entgangen|übersehen))\b'
        negative:
          - '\b({{forbid}}|muss\b.*\bnicht (bekommen|erhalten))\b'
          - '(?i)^(?!.*\b({{surely}}|muss)\b).*\bnicht [^,]*\b(bekommen|erhalten|erreicht)\b'
        accept: Der Ersatzschlüssel liegt nicht unter dem Blumentopf, und die Hintertür ist verriegelt, also hat mein Bruder die Nachricht, dass wir einen Tag früher kommen, wohl nicht bekommen.
        reject: Der Ersatzschlüssel liegt nicht unter dem Blumentopf, und die Hintertür ist verriegelt, also darf mein Bruder die Nachricht, dass wir einen Tag früher kommen, nicht bekommen haben.
      - id: longmodneg-017
        source: The tablets may not be taken together with alcohol or grapefruit juice, and patients who ignore this warning risk serious and lasting damage to the liver.
        positive_all:
          - '\b{{forbid}}\b'
          - '\b{{refusal}}\b'
        negative: '\b({{perhaps}}|{{mustnot}}|brauch\w*)\b'
        accept: Die Tabletten dürfen nicht zusammen mit Alkohol oder Grapefruitsaft eingenommen werden, und wer diese Warnung missachtet, riskiert schwere, bleibende Leberschäden.
        reject: Die Tabletten werden möglicherweise nicht zusammen mit Alkohol oder Grapefruitsaft eingenommen, und wer diese Warnung missachtet, riskiert schwere, bleibende Leberschäden.
      - id: longmodneg-018
        source: The tablets may not work for everyone, the leaflet admits in very small print, and about one patient in five notices no improvement even after several months.
        positive: '\b({{perhaps}}|nicht (zwingend|zwangsläufig|immer)|dürften|wirk(t)?en (\w+ )?nicht bei|helfen (\w+ )?nicht (jedem|allen))\b'
        negative: '\b({{forbid}}|können (\w+ )?nicht|niemandem|bei keinem)\b'
        accept: Die Tabletten wirken möglicherweise nicht bei allen, räumt der Beipackzettel im Kleingedruckten ein, und etwa jeder Fünfte bemerkt selbst nach Monaten keine Besserung.
        reject: Die Tabletten dürfen nicht bei allen wirken, räumt der Beipackzettel im Kleingedruckten ein, und etwa jeder Fünfte bemerkt selbst nach Monaten keine Besserung.
      - id: longmodneg-019
        source: She needn't have sold the piano to pay for the roof, because a cheque from the insurance company arrived just two days after the dealer had collected it.
        positive: '\b(hätte\b.*\b(nicht\b.*\b(müssen|brauchen)|sparen)|unnötig\w*|umsonst|nicht nötig|überflüssig|nötig gewesen|behalten können)\b'
        negative: '\b(dürfen|musste|brauchte)\b'
        accept: Sie hätte das Klavier nicht verkaufen müssen, um das Dach zu bezahlen, denn nur zwei Tage nachdem der Händler es abgeholt hatte, kam ein Scheck der Versicherung.
        reject: Sie musste das Klavier nicht verkaufen, um das Dach zu bezahlen, denn nur zwei Tage nachdem der Händler es abgeholt hatte, kam ein Scheck der Versicherung.
      - id: longmodneg-020
        source: The two brothers shook hands on the quay in the spring of 1914, promised to write every month, and were never to see each other again in this life.
        positive: '\b(sollten|sahen|würden|wiedergesehen)\b'
        negative: '\b(durften|mussten|wollten)\b'
        accept: Die beiden Brüder gaben sich im Frühjahr 1914 am Kai die Hand, versprachen, jeden Monat zu schreiben, und sollten sich in diesem Leben nie wiedersehen.
        reject: Die beiden Brüder gaben sich im Frühjahr 1914 am Kai die Hand, versprachen, jeden Monat zu schreiben, und durften sich in diesem Leben nie wiedersehen.
      - id: longmodneg-021
        source: The ice on the reservoir looks thick enough from the bank, but you mustn't walk on it, because the water level underneath has dropped by almost a metre.
        positive: '\b({{forbid}}|auf keinen Fall|keinesfalls|soll\w*)\b'
        negative: '\b({{mustnot}}|brauch\w*)\b'
        accept: Vom Ufer aus wirkt das Eis auf dem Stausee dick genug, aber man darf es nicht betreten, weil der Wasserstand darunter um fast einen Meter gesunken ist.
        reject: Vom Ufer aus wirkt das Eis auf dem Stausee dick genug, aber man muss es nicht betreten, weil der Wasserstand darunter um fast einen Meter gesunken ist.
      - id: longmodneg-022
        source: Members over seventy are not required to help with the spring cleaning of the clubhouse, although most of them turn up anyway for the sake of the lunch.
        positive: '\b({{mustnot}}|{{needless}})\b'
        negative: '\b({{forbid}}|sollten|sollen|unerwünscht|verpflichtet, nicht)\b'
        accept: Mitglieder über siebzig müssen beim Frühjahrsputz im Vereinsheim nicht helfen, auch wenn die meisten wegen des Mittagessens trotzdem kommen.
        reject: Mitglieder über siebzig dürfen beim Frühjahrsputz im Vereinsheim nicht helfen, auch wenn die meisten wegen des Mittagessens trotzdem kommen.
  - name: Hidden negation
    description: A small phrase such as "all but" or "anything but" reverses or limits the statement, and the German must have the same polarity.
    ignore_case: true
    items:
      - id: hidneg-001
        source: The village was all but deserted.
        positive: '\b({{almost}}|kaum (noch )?(ein|jemand)\w*)\b'
        negative:
          - '\b{{opposite}}\b'
          - '^(?!.*\b({{almost}}|kaum)\b).*\b(völlig|vollkommen|absolut|ganz|komplett)\b'
        accept: Das Dorf war so gut wie verlassen.
        reject: Das Dorf war alles andere als verlassen.
      - id: hidneg-002
        source: The hotel was anything but quiet.
        positive: '\b({{opposite}}|laut|keine (Rede|Spur)|nicht)\b'
        negative: '\b{{almost}}\b'
        accept: Das Hotel war alles andere als ruhig.
        reject: Das Hotel war nahezu ruhig.
      - id: hidneg-003
        source: Her victory is now all but certain.
        positive: '\b({{almost}}|kaum noch zu nehmen)\b'
        negative:
          - '\b{{opposite}}\b'
          - '^(?!.*\b({{almost}}|kaum)\b).*\b(völlig|vollkommen|absolut|ganz|komplett)\b'
        accept: Ihr Sieg ist nun so gut wie sicher.
        reject: Ihr Sieg ist nun alles andere als sicher.
      - id: hidneg-004
        source: The trade has all but died out.
        positive: '\b{{almost}}\b'
        negative:
          - '\b{{opposite}}\b'
          - '^(?!.*\b({{almost}}|kaum)\b).*\b(völlig|vollkommen|absolut|ganz|komplett)\b'
        accept: Das Handwerk ist fast ausgestorben.
        reject: Das Handwerk ist keineswegs ausgestorben.
      - id: hidneg-005
        source: He all but accused me of theft.
        positive: '\b({{almost}}|fehlte nicht viel|viel fehlte nicht)\b'
        negative: '\b(alles andere als|keineswegs|alles außer|nur|lediglich|offen|direkt|ausdrücklich)\b'
        accept: Er hat mich praktisch des Diebstahls beschuldigt.
        reject: Er hat mich keineswegs des Diebstahls beschuldigt.
      - id: hidneg-006
        source: All but two of the eggs hatched.
        positive: '\b(bis auf|außer|Ausnahme|nur\b.*\b(nicht|nichts|kein\w*)|abgesehen)\b'
        negative:
          - '(?i)^(?!.*\b(nichts?|kein\w*|bis auf|außer)\b).*\b(nur (aus )?zwei|fast alle|alle (zwei|beide))\b'
          - '\b(kein\w*\b.*\b(außer|bis auf)|(außer|bis auf)\b.*\bkein\w*)\b'
        accept: Bis auf zwei sind alle Eier ausgebrütet worden.
        reject: Nur zwei Eier wurden ausgebrütet.
        if_both: fail
      - id: hidneg-007
        source: But for the seat belt, she would have died.
        positive: '\b(ohne|nicht gewesen|nicht (angeschnallt|angelegt|getragen)|nur dank|verdank\w*|gerettet|rettete|nicht\b.*\b(gehabt|gewesen))\b'
        negative: '\b(aber (für|wegen|mit)|bis auf|außer|trotz|wegen|mit dem)\b'
        accept: Ohne den Sicherheitsgurt wäre sie gestorben.
        reject: Aber für den Sicherheitsgurt wäre sie gestorben.
      - id: hidneg-008
        source: Quite a few guests complained.
        positive: '\b((?<!nicht (\w+ )?)viele|etliche|(?<!nur )einige|nicht (gerade )?wenige|Reihe|zahlreiche\w*|Menge|(?<!nur )manche\w*|mehrere|hagelte|reichlich|ganz paar|häuften|Anzahl|Zahl)\b'
        negative: '\b((?<!nicht |gerade )wenige|nicht (\w+ )?viele|kaum|nur|ein paar|vereinzelt\w*|alle)\b'
        accept: Ziemlich viele Gäste haben sich beschwert.
        reject: Nur wenige Gäste haben sich beschwert.
      - id: hidneg-009
        source: He was none too pleased with the result.
        positive: '^(?!.*\bnicht (\w+ )?(unzufrieden|wenig)\b).*\b(nicht|wenig|alles andere als|unzufrieden|kaum|Grenzen|mäßig|keineswegs)\b'
        negative: '(?i)^(?!.*\b(nicht|wenig|andere|kaum|keineswegs)\b).*\b(zufrieden|erfreut)\b'
        accept: Er war mit dem Ergebnis nicht gerade zufrieden.
        reject: Er war mit dem Ergebnis nur allzu zufrieden.
      - id: hidneg-010
        source: She was only too glad to help.
        positive: '\b(gerne?|Freuden?|bereitwillig|froh|liebend|freute|Vergnügen|nichts\b.*\blieber)\b'
        negative: '\b(ungern|zu froh,? um|widerwillig|nicht (\w+ )?(gerne?|froh|glücklich|erfreut)|zu (glücklich|froh)(?=,? um))\b'
        accept: Sie half nur zu gern.
        reject: Sie half nur ungern.
        if_both: fail
      - id: hidneg-011
        source: The inspector has yet to see the kitchen.
        positive: '\b(noch (nicht|nie|kein\w*)|muss\b.*\bnoch|steht noch aus|(bisher|bislang) nicht|steht\b.*\b(bevor|aus)|erst noch|noch ansehen|noch vor sich|noch immer nicht)\b'
        negative: '\b(schon|bereits|(jetzt|nun|endlich|inzwischen) gesehen)\b'
        accept: Der Prüfer hat die Küche noch nicht gesehen.
        reject: Der Prüfer hat die Küche schon gesehen.
      - id: hidneg-012
        source: I couldn't agree more.
        positive: '\b(voll\w*|ganz|absolut|völlig|genau|nur zustimmen|uneingeschränkt|Seele|hundert\w*|total|meine Meinung|Meinung|unterschreiben|beipflichten|vollkommen|Sie sagen es|du sagst es|ebenso)\b'
        negative: '\b(konnte nicht mehr|kann nicht mehr|nicht zu|nicht mehr zustimmen|nicht einverstanden|anderer Meinung|nicht \w+er Meinung|nicht (ganz|völlig))\b'
        accept: Ich stimme voll und ganz zu.
        reject: Ich konnte nicht mehr zustimmen.
        if_both: fail
      - id: hidneg-013
        source: You can't be too careful with mushrooms.
        positive: '\b(genug|(höchste|größte|äußerste|besondere) Vorsicht|nie zu vorsichtig|gar nicht zu vorsichtig|Vorsicht (ist )?(geboten|angebracht|oberstes)|nicht zu vorsichtig sein(?<=kann .*)|(äußerst|sehr|besonders|extrem) vorsichtig|kann\b.*\bnicht zu vorsichtig)\b'
        negative: '\b((darf|soll\w*)\b.*\bzu vorsichtig|(muss|brauch\w*)\b.*\bnicht|übertreiben)\b'
        accept: Bei Pilzen kann man nicht vorsichtig genug sein.
        reject: Bei Pilzen darf man nicht zu vorsichtig sein.
      - id: hidneg-014
        source: The cause is far from clear.
        positive: '\b({{opposite}}|unklar|ungeklärt|Dunkeln)\b'
        negative: '(?i)^(?!.*\b(nicht|andere|keines\w+|entfernt)\b).*\bklar\b'
        accept: Die Ursache ist alles andere als klar.
        reject: Die Ursache ist bei Weitem klar.
      - id: hidneg-015
        source: We had next to no money left.
        positive: '\b({{almost}}|kaum|gerade noch|bisschen|Rest|nahe\w*)\b'
        negative: '(?i)^(?!.*\b({{almost}})\b).*\bkein\b'
        accept: Wir hatten so gut wie kein Geld mehr.
        reject: Wir hatten überhaupt kein Geld mehr.
      - id: hidneg-016
        source: It was no mean achievement.
        positive: '\b(beachtlich\w*|beeindruckend\w*|bemerkenswert\w*|keine (geringe|kleine|schlechte|Kleinigkeit)|(?<!keine )(groß|stark|reif|ordentlich|enorm|beträchtlich|stolz)e|kein (geringer|kleiner)|Glanzleistung|Meisterleistung|Kunststück|sehen lassen|alle Achtung|respektab\w*|nicht (zu verachten|ohne|gering|wenig)|ansehnlich\w*|außerordentlich\w*|großartig\w*|achtbar\w*|erheblich\w*|kein Pappenstiel|alles andere als|Kraftakt|keine geringfügige)\b'
        negative: '\b(gemeine\w*|keine (große|besondere|beachtliche|beeindruckende|bemerkenswerte|großartige)|mittelmäßig\w*|durchschnittlich\w*|keine (Glanz|Meister)\w*|kein Kunststück|nichts Besonderes|böse\w*|nicht der Rede)\b'
        accept: Es war eine beachtliche Leistung.
        reject: Es war keine gemeine Leistung.
        if_both: fail
      - id: hidneg-017
        source: The last thing she is is lazy.
        positive: '\b({{opposite}}|Letzte, was|eines nicht|am (aller)?wenigsten|nicht)\b'
        negative: '\b(zuletzt|letztlich|am Ende)\b'
        accept: Sie ist alles andere als faul.
        reject: Sie ist zuletzt faul.
      - id: hidneg-018
        source: He is nothing if not thorough.
        positive: '(?i)^(?!.*\b(nichts?|andere|außer|keineswegs|kaum|wenig)\b).*\b(gründlich|sorgfältig|gewissenhaft)\w*|\b(lassen|absprechen|Wenn er (eines|eins|etwas))\b'
        negative: '\b(nichts,? wenn|nicht gründlich|alles andere als|nicht (gerade|besonders|sehr|immer) gründlich|keineswegs|kaum)\b'
        accept: Er ist überaus gründlich.
        reject: Er ist überhaupt nicht gründlich.
      - id: hidneg-019
        source: She is the last person but one in the queue.
        positive: '\b(vorletzte\w*|zweitletzte\w*)\b'
        negative: '\bletzte\b'
        accept: Sie ist die Vorletzte in der Schlange.
        reject: Sie ist die Letzte in der Schlange.
      - id: hidneg-020
        source: They stayed in the next house but one.
        positive: '\b(übernächste\w*|zwei (Häuser|Türen))\b'
        negative: '\b(nächste[ns]?|nebenan|Nachbarhaus|daneben|einzigen)\b'
        accept: Sie wohnten im übernächsten Haus.
        reject: Sie wohnten im nächsten Haus.
      - id: hidneg-021
        source: The repair cost little short of a thousand euros.
        positive: '\b({{almost}}|knapp\w*|weniger als|an die|unter)\b'
        negative: '\b(über|mehr als|genau|weit unter|deutlich|gut(?! und gern))\b'
        accept: Die Reparatur kostete knapp tausend Euro.
        reject: Die Reparatur kostete etwas über tausend Euro.
        if_both: fail
      - id: hidneg-022
        source: I can't help but admire her.
        positive: '\b(muss|nicht anders|nicht umhin|nur bewundern|einfach|unwillkürlich|mir nicht helfen|Bewunderung|bewundere\b.*\b(will|trotz)\w*|zwangsläufig)\b'
        negative: '\b(ihr (\w+ )?nicht helfen|(?<!mir )nicht helfen|nicht bewundern)\b'
        accept: Ich muss sie einfach bewundern.
        reject: Ich kann ihr nicht helfen, aber sie bewundern.
        if_both: fail
