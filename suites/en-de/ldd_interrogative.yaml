pair: en-de
category: LDD & interrogative
ignore_case: true
define:
  gap: ',? (?:[\w'']+,? ){0,3}'
  nom: 'der|dieser|jener|ein|[mds]ein|ihr|unser|euer'
  acc: 'den|diesen|jenen|einen|[mds]einen|ihren|unseren|euren'
  dat: 'dem|diesem|jenem|einem|[mds]einem|ihrem|unserem|eurem'
  by: 'vom|von (?:dem|diesem|jenem|einem|[mds]einem|ihrem|unserem)'
  you: 'du|ihr|sie'
  passive: 'wird|wurde|wurden|worden'
phenomena:
  - name: Inversion
    description: The verb precedes the subject after a negative or fronted phrase or in a condition without "if"; the meaning stays and no question arises.
    items:
      - id: inversion-001
        source: Never have I seen such a beautiful garden.
        positive:
          - '\bnie(mals)? (zuvor |im Leben |in meinem Leben )?(habe|sah) ich\b'
          - '\bich (habe|sah){{gap}}nie(mals)?\b'
          - '\bGarten (habe|sah) ich{{gap}}nie(mals)?\b'
        negative:
          - '\bnie(mals)? (zuvor )?ich\b'
          - '^habe ich\b'
          - '\b\w+\?$'
        accept: Noch nie habe ich einen so schönen Garten gesehen.
        reject: Nie ich habe einen so schönen Garten gesehen.
      - id: inversion-002
        source: Had I known that, I would have stayed at home.
        positive:
          - '\bhätte ich{{gap}}gewusst\b'
          - '\bwenn ich{{gap}}gewusst hätte\b'
        negative:
          - '\bhatte ich\b'
          - '\bich hatte\b'
          - '\b(als|weil|da) ich\b'
          - '\b\w+\?$'
        accept: Hätte ich das gewusst, wäre ich zu Hause geblieben.
        reject: Hatte ich das gewusst, wäre ich zu Hause geblieben.
      - id: inversion-003
        source: Should you need help, call me.
        positive:
          - '(^|, )(solltest du|sollten Sie|solltet ihr)\b'
          - '\b(wenn|falls|sofern) {{you}}\b'
          - '\bbei Bedarf\b'
        negative:
          - '^(du solltest|Sie sollten|sollst du|sollen Sie)\b'
          - '\b(weil|obwohl) {{you}}\b'
          - '\b\w+\?$'
        accept: Falls du Hilfe brauchst, ruf mich an.
        reject: Du solltest Hilfe brauchen, ruf mich an.
      - id: inversion-004
        source: Were she here, she would help us.
        positive:
          - '(^|, )wäre sie (jetzt )?(hier|da)\b'
          - '\b(wenn|falls) sie (jetzt )?(hier|da) wäre\b'
        negative:
          - '^(war|waren) sie\b'
          - '\b(hier|da) war\b'
          - '^(wo|als|weil)\b'
          - '\b\w+\?$'
        accept: Wäre sie hier, würde sie uns helfen.
        reject: War sie hier, würde sie uns helfen.
      - id: inversion-005
        source: Rarely does he eat meat.
        positive:
          - '\bselten isst er\b'
          - '\ber isst{{gap}}(selten|kaum)\b'
          - '\bFleisch isst er{{gap}}(selten|kaum)\b'
          - '\bkommt (nur )?selten vor\b'
        negative:
          - '\bselten (er|tut|macht)\b'
          - '^isst er\b'
          - '\boft\b'
          - '\b\w+\?$'
        accept: Er isst selten Fleisch.
        reject: Selten tut er Fleisch essen.
      - id: inversion-006
        source: No sooner had we arrived than it began to rain.
        positive:
          - '\bkaum (waren|kamen|hatten) wir\b'
          - '\bwir waren (kaum|gerade)\b'
          - '\b(sobald|kaum dass|gleich nachdem|direkt nachdem) wir\b'
          - '\bkaum angekommen\b|\b(gleich|direkt|unmittelbar) nach unserer Ankunft\b'
        negative:
          - '\b(nicht|kein) (früher|eher)\b'
          - '\bkaum wir\b'
          - '\b\w+\?$'
        accept: Kaum waren wir angekommen, begann es zu regnen.
        reject: Nicht früher waren wir angekommen, als es zu regnen begann.
      - id: inversion-007
        source: Only then did she understand the problem.
        positive:
          - '\b(erst|nur) (dann|da|danach|jetzt|in (diesem|dem) (Moment|Augenblick)) (verstand|begriff|hat|erkannte|wurde) (sie|ihr)\b'
          - '\bsie (verstand|begriff|hat){{gap}}erst\b'
          - '\bProblem (verstand|begriff|hat|wurde) (sie|ihr) erst\b'
        negative:
          - '\b(dann|da) (sie|tat)\b'
          - '^verstand sie\b'
          - '\b\w+\?$'
        accept: Erst dann verstand sie das Problem.
        reject: Erst dann sie verstand das Problem.
      - id: inversion-008
        source: Little did he know that the shop was closed.
        positive:
          - '\b(wusste|ahnte) (er )?(noch |ja |gar )?nicht\b'
          - '\bkeine Ahnung\b'
          - '\bnicht (ahnen|wissen|geahnt|gewusst)\b'
          - '\bnicht (wusste|ahnte|die (geringste|leiseste) Ahnung)\b'
        negative:
          - '\b(wenig|klein) (wusste|tat|hat|er)\b'
          - '\bein (wenig|bisschen)\b'
          - '\b\w+\?$'
        accept: Er ahnte nicht, dass der Laden geschlossen war.
        reject: Ein wenig wusste er, dass der Laden geschlossen war.
      - id: inversion-009
        source: Anna likes jazz, and so does her brother.
        positive:
          - '\bBruder (\w+ ){0,3}(auch|ebenfalls|ebenso|genauso)\b'
          - '\b(auch|ebenso|genauso)( wie)? ihr\w* Bruder\b'
          - '\b(genau wie|wie auch|gilt (auch )?für) ihr\w* Bruder\b'
        negative:
          - '\bso (tut|macht)\b'
          - '\b(deshalb|also|daher)\b'
          - '\b\w+\?$'
        accept: Anna mag Jazz, und ihr Bruder auch.
        reject: Anna mag Jazz, und so tut ihr Bruder.
      - id: inversion-010
        source: I cannot swim, and neither can my sister.
        positive:
          - '\bSchwester{{gap}}(auch|ebenfalls) nicht\b'
          - '\bSchwester{{gap}}(ebenso|genauso) ?wenig\b'
          - '\bauch meine Schwester{{gap}}nicht\b'
          - '\bweder\b.*\bnoch meine Schwester\b'
        negative:
          - '\bund (weder|keiner|noch)\b'
          - '\bSchwester (kann es |schon |auch)\.$'
          - '\b\w+\?$'
        accept: Ich kann nicht schwimmen, und meine Schwester auch nicht.
        reject: Ich kann nicht schwimmen, und weder kann meine Schwester.
      - id: inversion-011
        source: Not until midnight did the guests leave.
        positive:
          - '\berst ((um|gegen|nach|ab) )?Mitternacht (gingen|sind|verließen|brachen|haben|reisten|fuhren|machten|verabschiedeten)\b'
          - '\bGäste{{gap}}(erst|nicht vor){{gap}}Mitternacht\b'
          - '^(nicht )?vor Mitternacht (gingen|sind)\b'
        negative:
          - '\bnicht bis Mitternacht\b'
          - '\bMitternacht die Gäste\b'
          - '\b\w+\?$'
        accept: Erst um Mitternacht gingen die Gäste.
        reject: Nicht bis Mitternacht gingen die Gäste.
      - id: inversion-012
        source: Under no circumstances may you open this door.
        positive:
          - '\b(keinen Umständen|keinen Fall|keinesfalls|keinem Fall) (darfst|dürfen|dürft|darf)\b'
          - '\b(darfst|dürfen|dürft|darf)\b.*\b(keinen Umständen|keinen Fall|keinesfalls|keinem Fall)\b'
          - '^öffne\w*\b.*\b(keinen Umständen|keinen Fall|keinesfalls)\b'
        negative:
          - '\b(Umständen|Fall) {{you}}\b'
          - '\bunter Umständen\b'
          - '\b\w+\?$'
        accept: Unter keinen Umständen darfst du diese Tür öffnen.
        reject: Unter keinen Umständen du darfst diese Tür öffnen.
      - id: inversion-013
        source: Not only did he lose his key, he also missed the bus.
        positive:
          - '\bnicht nur (hat|verlor) er\b'
          - '\ber (hat|verlor) nicht nur\b'
          - '\bnicht nur, dass er\b'
          - '\bnicht nur (seinen|den) Schlüssel (hat|verlor) er\b|\bSchlüssel\b.*\bund\b.*\b(auch noch|obendrein|zudem)\b'
        negative:
          - '\bnicht nur (er|tat)\b'
          - '\bnicht verloren\b'
          - '\b\w+\?$'
        accept: Er verlor nicht nur seinen Schlüssel, sondern verpasste auch den Bus.
        reject: Nicht nur er verlor seinen Schlüssel, er verpasste auch den Bus.
      - id: inversion-014
        source: On the hill stood an old castle.
        positive:
          - '\b(Hügel|Berg|Anhöhe) (stand|lag|erhob sich|thronte|befand sich) ein\w*'
          - '\b(Burg|Schloss) (stand|lag|erhob sich|thronte) auf\b'
        negative:
          - '\b(Hügel|Berg),? ein\w* alte\w*'
          - '\b(Hügel|Berg) stand auf\b'
          - '\b\w+\?$'
        accept: Auf dem Hügel stand eine alte Burg.
        reject: Auf dem Hügel eine alte Burg stand.
      - id: inversion-015
        source: So loud was the music that nobody could sleep.
        positive:
          - '\bso laut war die Musik\b'
          - '\bMusik war (so|dermaßen|derart) laut\b'
        negative:
          - '\bso laut die Musik\b'
          - '^(also|deshalb|daher)\b'
          - '\b\w+\?$'
        accept: Die Musik war so laut, dass niemand schlafen konnte.
        reject: So laut die Musik war, dass niemand schlafen konnte.
      - id: inversion-016
        source: Had the driver braked, nothing would have happened.
        positive:
          - '\bhätte der \w*Fahrer\b'
          - '\bwenn der \w*Fahrer\b.*\bhätte\b'
        negative:
          - '\bhatte\b'
          - '\b(als|weil|nachdem) der Fahrer\b'
          - '\b\w+\?$'
        accept: Hätte der Fahrer gebremst, wäre nichts passiert.
        reject: Als der Fahrer gebremst hatte, wäre nichts passiert.
      - id: inversion-017
        source: Nowhere will you find better bread.
        positive:
          - '\bnirgend\w* (sonst |anders )?(wirst|werden|werdet|wird|find\w*|gibt|bekomm\w*)\b'
          - '\b(wirst|werden|werdet|wird|find\w*) (\w+ )?nirgend\w*'
          - '\bBrot (gibt es|(find|bekomm|wir|werd)\w+ \w+) (sonst )?nirgend\w*|\bes gibt nirgend\w*'
        negative:
          - '^nirgend\w* (du|Sie|man)\b'
          - '\b(irgendwo|überall)\b'
          - '\b\w+\?$'
        accept: Nirgends wirst du besseres Brot finden.
        reject: Nirgends du wirst besseres Brot finden.
      - id: inversion-018
        source: Should it rain, the concert will be cancelled.
        positive:
          - '\bsollte es regnen\b'
          - '\b(wenn|falls|sofern) es regne\w*'
          - '\bbei Regen\b'
          - '\bim Falle? von Regen\b'
        negative:
          - '^es (sollte|soll)\b'
          - '^soll es\b'
          - '\b(weil|obwohl|da) es\b'
          - '\b\w+\?$'
        accept: Sollte es regnen, wird das Konzert abgesagt.
        reject: Es sollte regnen, das Konzert wird abgesagt.
      - id: inversion-019
        source: Not once did my neighbour thank me.
        positive:
          - '\b(einmal|Mal) (hat|dankte|bedankte)\b'
          - '\bNachbar\w*\b.*\b(nicht ein|kein)( einziges)? ?mal\b'
          - '\bNachbar\w*{{gap}}nie\b'
        negative:
          - '\bMal mein\b'
          - '\beinmal mein\b'
          - '^einmal\b'
          - '\bmehr als einmal\b'
          - '\bnicht nur\b'
          - '\b\w+\?$'
        accept: Kein einziges Mal hat mein Nachbar mir gedankt.
        reject: Nicht nur einmal mein Nachbar hat mir gedankt.
      - id: inversion-020
        source: Were it not for you, I would be lost.
        positive:
          - '\bohne (dich|Sie|euch)\b'
          - '\bwenn (du|Sie|ihr|es){{gap}}nicht{{gap}}(wär\w*|gäbe)\b'
          - '\b(wärst du|wären Sie|wärt ihr|gäbe es \w+) nicht\b'
        negative:
          - '\bnicht für (dich|Sie|euch)\b'
          - '^war es\b'
          - '\b\w+\?$'
        accept: Ohne dich wäre ich verloren.
        reject: War es nicht für dich, wäre ich verloren.
  - name: Multiple connectors
    description: A two-part connector such as neither ... nor keeps its logical meaning and gets the matching German parts.
    items:
      - id: connectors-001
        source: Tom eats neither fish nor meat.
        positive:
          - '\bweder Fisch,? noch\b'
          - '\bkeinen Fisch,? und (auch )?kein\b'
          - '\b(Fisch|Katzen)\b.*\bnicht,? und \w+ (auch nicht|ebenso ?wenig)\b'
        negative:
          - '\bentweder\b'
          - '\bweder\b.*\b(oder|und)\b'
          - '\bsowohl\b'
          - '\b(nicht|kein\w*) weder\b'
        accept: Tom isst weder Fisch noch Fleisch.
        reject: Tom isst entweder Fisch oder Fleisch.
      - id: connectors-002
        source: Neither the teacher nor the pupils knew the answer.
        positive: '\bweder\b.*\bnoch die\b'
        negative:
          - '\bentweder\b'
          - '\bweder\b.*\b(oder|und)\b'
          - '\bsowohl\b'
          - '\bAntwort nicht\b'
        accept: Weder der Lehrer noch die Schüler wussten die Antwort.
        reject: Weder der Lehrer oder die Schüler wussten die Antwort.
      - id: connectors-003
        source: She neither called nor wrote.
        positive:
          - '\bweder\b.*\bnoch\b'
          - '\bnicht an(gerufen)?,? und\b.*\bnicht\b'
        negative:
          - '\bentweder\b'
          - '\bweder\b.*\boder\b'
          - '\bsowohl\b'
        accept: Sie hat weder angerufen noch geschrieben.
        reject: Sie hat entweder angerufen oder geschrieben.
      - id: connectors-004
        source: The room was neither clean nor quiet.
        positive:
          - '\bweder (sauber|rein),? noch\b'
          - '\bnicht sauber und (auch )?nicht\b'
        negative:
          - '\bentweder\b'
          - '\bweder\b.*\b(oder|und)\b'
          - '\bsowohl\b'
          - '\bnicht weder\b'
        accept: Das Zimmer war weder sauber noch ruhig.
        reject: Das Zimmer war sowohl sauber als auch ruhig.
      - id: connectors-005
        source: I do not like either cats or dogs.
        positive:
          - '\bweder Katzen,? noch\b'
          - '\bkeine Katzen,? (und (auch )?keine|oder) Hunde\b'
          - '\b(Fisch|Katzen)\b.*\bnicht,? und \w+ (auch nicht|ebenso ?wenig)\b'
        negative:
          - '\bentweder\b'
          - '\bweder\b.*\boder\b'
          - '\b(nicht|keine) weder\b'
        accept: Ich mag weder Katzen noch Hunde.
        reject: Ich mag entweder Katzen oder Hunde nicht.
      - id: connectors-006
        source: You can have either soup or salad.
        positive:
          - '\bSuppe,? oder{{gap}}Salat\b'
          - '\bzwischen{{gap}}Suppe und{{gap}}Salat\b'
        negative:
          - '\bweder\b'
          - '\bsowohl\b'
          - '\bentweder\b.*\b(und|noch)\b'
        accept: Du kannst entweder Suppe oder Salat haben.
        reject: Du kannst weder Suppe noch Salat haben.
      - id: connectors-007
        source: Either we leave now or we miss the train.
        positive:
          - '\bentweder\b.*\boder\b'
          - '\bjetzt.*,? (sonst|oder)\b'
          - '\bwenn wir{{gap}}nicht\b'
        negative:
          - '\bweder\b'
          - '\bsowohl\b'
          - '^ob\b'
          - '\bentweder\b.*\bund\b'
        accept: Entweder wir gehen jetzt, oder wir verpassen den Zug.
        reject: Weder gehen wir jetzt, noch verpassen wir den Zug.
      - id: connectors-008
        source: The key is either in the car or in the kitchen.
        positive: '\b(Auto|Wagen),? oder (aber )?in\b'
        negative:
          - '\bweder\b'
          - '\bsowohl\b'
          - '\bentweder\b.*\b(und|noch)\b'
        accept: Der Schlüssel ist entweder im Auto oder in der Küche.
        reject: Der Schlüssel ist sowohl im Auto als auch in der Küche.
      - id: connectors-009
        source: Both Anna and Paul live in Munich.
        positive:
          - '\bsowohl Anna,? (als|wie) (auch )?Paul\b'
          - '^Anna und Paul (wohnen|leben)\b'
          - '\bAnna (wie auch|ebenso wie|genauso wie) Paul\b|\bund Paul (auch|ebenfalls|ebenso)\b|\bMünchen (wohnen|leben) Anna und Paul\b'
        negative:
          - '^beide Anna\b'
          - '\bsowohl\b.*\bund\b'
          - '\b(weder|entweder)\b'
        accept: Sowohl Anna als auch Paul wohnen in München.
        reject: Beide Anna und Paul wohnen in München.
      - id: connectors-010
        source: The film is both funny and sad.
        positive:
          - '\bsowohl\b.*\b(als|wie) (auch )?traurig\b'
          - '\b(zugleich|gleichzeitig|gleichermaßen)\b.*\btraurig\b'
          - '\btraurig zugleich\b'
          - '\bist (lustig|komisch|witzig) und\b'
        negative:
          - '\bbeide[s]? (lustig|komisch|witzig)\b'
          - '\bsowohl\b.*\bund\b'
          - '\b(weder|entweder)\b'
        accept: Der Film ist sowohl lustig als auch traurig.
        reject: Der Film ist beide lustig und traurig.
      - id: connectors-011
        source: He plays both the piano and the violin.
        positive:
          - '\bsowohl\b.*\b(als|wie) (auch|Geige|Violine)\b'
          - '\bspielt (das )?Klavier und\b'
          - '\bnicht nur\b.*\bsondern\b'
        negative:
          - '\bbeide[s]? (das )?Klavier\b'
          - '\bsowohl\b.*\bund\b'
          - '\b(weder|entweder)\b'
        accept: Er spielt sowohl Klavier als auch Geige.
        reject: Er spielt sowohl Klavier und Geige.
      - id: connectors-012
        source: She is not only clever but also kind.
        positive:
          - '\bnicht nur\b.*\bsondern\b.*\b(auch|zudem|außerdem|obendrein)\b'
          - '\bsowohl\b.*\bals auch\b'
          - '\bund (obendrein|zudem|außerdem|dazu|auch noch|noch dazu)\b'
        negative:
          - '\bnicht nur\b.*\baber\b'
          - '\bnicht (klug|schlau|clever)\b'
          - '\b(weder|entweder)\b'
        accept: Sie ist nicht nur klug, sondern auch nett.
        reject: Sie ist nicht nur klug, aber auch nett.
      - id: connectors-013
        source: We visited not only Rome but also Naples.
        positive:
          - '\bnicht nur\b.*\bsondern auch\b'
          - '\bsowohl\b.*\bals auch\b'
          - '\b(neben|außer) Rom\b.*\b(auch|noch)\b|\bRom\b.*\bund (auch|außerdem|zudem)\b'
        negative:
          - '\bnicht nur\b.*\baber\b'
          - '\bnicht Rom\b'
          - '\b(weder|entweder)\b'
        accept: Wir haben nicht nur Rom, sondern auch Neapel besucht.
        reject: Wir haben nicht Rom, sondern Neapel besucht.
      - id: connectors-014
        source: The more you practise, the better you play.
        positive:
          - '\bje (mehr|öfter|häufiger)\b.*\b(desto|umso) besser\b'
          - '\bumso mehr\b.*\b(umso|desto) besser\b'
        negative:
          - '\b(der|die|das) (mehr|besser\w*)\b'
          - '\bje besser\b'
          - '\bdesto schlechter\b'
        accept: Je mehr du übst, desto besser spielst du.
        reject: Das mehr du übst, das besser spielst du.
      - id: connectors-015
        source: The higher we climbed, the colder it got.
        positive: '\bje (höher|weiter)\b.*\b(desto|umso) (kälter|kühler)\b'
        negative:
          - '\b(der|die|das) (höher|kälter)\w*'
          - '\bje kälter\b'
          - '^(als|wenn|obwohl)\b'
        accept: Je höher wir stiegen, desto kälter wurde es.
        reject: Je höher wir stiegen, das kälter wurde es.
      - id: connectors-016
        source: The less he sleeps, the more coffee he drinks.
        positive: '\bje weniger\b.*\b(desto|umso) mehr\b'
        negative:
          - '\b(der|die|das) (weniger|mehr)\b'
          - '\bje mehr\b'
          - '^(wenn|obwohl)\b'
        accept: Je weniger er schläft, desto mehr Kaffee trinkt er.
        reject: Je mehr er schläft, desto weniger Kaffee trinkt er.
      - id: connectors-017
        source: I do not know whether to laugh or to cry.
        positive:
          - '\bob ich\b.*\boder\b'
          - '\bsoll ich lachen oder\b'
        negative:
          - '\b(wenn|dass|entweder|weder)\b'
          - '\bob zu\b'
          - '\bob\b.*\bund\b'
        accept: Ich weiß nicht, ob ich lachen oder weinen soll.
        reject: Ich weiß nicht, wenn ich lachen oder weinen soll.
      - id: connectors-018
        source: Whether you like it or not, we are moving.
        positive: '\bob\b.*\boder nicht\b'
        negative:
          - '^(wenn|entweder|weder|falls)\b'
          - '\bund nicht\b'
        accept: Ob es dir gefällt oder nicht, wir ziehen um.
        reject: Wenn es dir gefällt oder nicht, wir ziehen um.
      - id: connectors-019
        source: On the one hand it is cheap, on the other hand it is slow.
        positive:
          - '\b(einerseits|zum einen|einen Seite)\b.*\b(andere?r?seits|zum anderen|anderen Seite|aber|dafür)\b'
          - '\bzwar\b.*\b(aber|doch)\b'
        negative:
          - '\bHand\b'
          - '\b(weder|entweder)\b'
        accept: Einerseits ist es billig, andererseits ist es langsam.
        reject: Auf der einen Hand ist es billig, auf der anderen Hand ist es langsam.
      - id: connectors-020
        source: He is not a doctor but a nurse.
        positive:
          - '\b(kein|nicht)\b.*\bsondern\b'
          - '\b(Pfleger|\w*pfleger),? (und )?(kein|nicht)\b'
        negative:
          - '\baber\b'
          - '\bsondern auch\b'
          - '\bnicht nur\b'
          - '\b(weder|entweder)\b'
        accept: Er ist kein Arzt, sondern Krankenpfleger.
        reject: Er ist kein Arzt, aber Krankenpfleger.
  - name: Polar question
    description: A yes-no question stays a question, with the finite verb first and no word for the auxiliary "do".
    items:
      - id: polar-001
        source: Does your sister play tennis?
        positive:
          - '^spielt \w+ Schwester\b.*\?'
          - '^ist \w+ Schwester (eine )?Tennisspielerin\?'
        negative:
          - '^macht\b'
          - '^\w+ Schwester spielt\b'
          - '\b\w+[.!]$'
          - '^(tut|tust|tun|tat|taten|wer|was|warum|wann|wo|wie)\b'
        accept: Spielt deine Schwester Tennis?
        reject: Tut deine Schwester Tennis spielen?
      - id: polar-002
        source: Did Paul buy the tickets?
        positive:
          - '^(hat Paul\b.*\b(gekauft|besorgt)|kaufte Paul)\b.*\?'
          - '^(besorgte Paul|(wurden|sind) die \w+ von Paul)\b.*\?'
        negative:
          - '^Paul\b'
          - '\bkaufen\b'
          - '\b\w+[.!]$'
          - '^(tut|tust|tun|tat|taten|wer|was|warum|wann|wo|wie)\b'
        accept: Hat Paul die Karten gekauft?
        reject: Paul hat die Karten gekauft.
      - id: polar-003
        source: Is the shop open on Sundays?
        positive:
          - '^(ist|hat|öffnet|macht) (der|das) (Laden|Geschäft|Shop)\b.*\?'
          - '^(ist|hat|öffnet) sonntags\b.*\?|^kann man\b.*\?'
        negative:
          - '^(der|das)\b'
          - '\b\w+[.!]$'
          - '^(tut|tust|tun|tat|taten|wer|was|warum|wann|wo|wie)\b'
        accept: Ist der Laden sonntags geöffnet?
        reject: Der Laden ist sonntags geöffnet.
      - id: polar-004
        source: Do you speak Spanish?
        positive:
          - '^(sprichst|sprechen|sprecht|kannst|können|könnt) {{you}}\b.*\?'
          - '^beherrsch\w+ {{you}}\b.*\?'
        negative:
          - '^{{you}}\b'
          - '^mach\w*'
          - '\b\w+[.!]$'
          - '^(tut|tust|tun|tat|taten|wer|was|warum|wann|wo|wie)\b'
        accept: Sprichst du Spanisch?
        reject: Du sprichst Spanisch.
      - id: polar-005
        source: Have the children eaten yet?
        positive:
          - '^haben die Kinder\b.*\bgegessen\?'
          - '^(hatten|haben|aßen) die Kinder\b.*\b(essen|gehabt|bekommen|schon)\?'
        negative:
          - '^die Kinder\b'
          - '\b\w+[.!]$'
          - '^(tut|tust|tun|tat|taten|wer|was|warum|wann|wo|wie)\b'
        accept: Haben die Kinder schon gegessen?
        reject: Die Kinder haben schon gegessen.
      - id: polar-006
        source: Can I pay by card?
        positive:
          - '^(kann ich|darf ich|kann man|ist\b.*\bmöglich)\b.*\?'
          - '^(nehmen|akzeptieren) Sie\b.*\?|^geht\b.*\bKarte\w*.*\?'
        negative:
          - '^ich\b'
          - '\b\w+[.!]$'
          - '^(tut|tust|tun|tat|taten|wer|was|warum|wann|wo|wie)\b'
        accept: Kann ich mit Karte zahlen?
        reject: Ich kann mit Karte zahlen.
      - id: polar-007
        source: Will it be cold tomorrow?
        positive:
          - '^(wird|ist) (es )?morgen\b.*\?'
          - '^(wird es kalt|soll es morgen|bekommen wir morgen)\b.*\?'
        negative:
          - '^(es|morgen|will)\b'
          - '\b\w+[.!]$'
          - '^(tut|tust|tun|tat|taten|wer|was|warum|wann|wo|wie)\b'
        accept: Wird es morgen kalt?
        reject: Morgen wird es kalt.
      - id: polar-008
        source: Are your parents coming to the wedding?
        positive:
          - '^(kommen|werden) \w+ Eltern\b.*\?'
          - '^(sind|nehmen) \w+ Eltern\b.*\b(dabei|teil)\?'
        negative:
          - '^\w+ Eltern\b'
          - '^sind\b.*\bkommen\w*'
          - '\b\w+[.!]$'
          - '^(tut|tust|tun|tat|taten|wer|was|warum|wann|wo|wie)\b'
        accept: Kommen deine Eltern zur Hochzeit?
        reject: Deine Eltern kommen zur Hochzeit.
      - id: polar-009
        source: Was the window open all night?
        positive: '^(war|stand|blieb|ist) das Fenster\b.*\?'
        negative:
          - '^das Fenster\b'
          - '\b\w+[.!]$'
          - '^(tut|tust|tun|tat|taten|wer|was|warum|wann|wo|wie)\b'
        accept: War das Fenster die ganze Nacht offen?
        reject: Das Fenster war die ganze Nacht offen.
      - id: polar-010
        source: Does this bus stop at the airport?
        positive:
          - '^(hält|stoppt|fährt) (dieser|der) Bus\b.*\?'
          - '^(hat|macht) (dieser|der) Bus\b.*\bHalt\w*.*\?'
        negative:
          - '^(dieser|der) Bus\b'
          - '\b\w+[.!]$'
          - '^(tut|tust|tun|tat|taten|wer|was|warum|wann|wo|wie)\b'
        accept: Hält dieser Bus am Flughafen?
        reject: Dieser Bus hält am Flughafen.
      - id: polar-011
        source: Did the dog bark last night?
        positive:
          - '^(hat der Hund\b.*\bgebellt|bellte der Hund)\b.*\?'
          - '^hat (letzte|heute|gestern|vergangene) \w+ der Hund gebellt\?'
        negative:
          - '^der Hund\b'
          - '\bbellen\b'
          - '\b\w+[.!]$'
          - '^(tut|tust|tun|tat|taten|wer|was|warum|wann|wo|wie)\b'
        accept: Hat der Hund letzte Nacht gebellt?
        reject: Tat der Hund letzte Nacht bellen?
      - id: polar-012
        source: Don't you like chocolate?
        positive: '^(magst|mögen|mögt|isst|essen|schmeckt) (du|Sie|ihr|dir|Ihnen)\b.*\b(keine|nicht)\b.*\?'
        negative:
          - '^nicht\b'
          - '^\w+ {{you}} Schokolade\?'
          - '\b\w+[.!]$'
          - '^(tut|tust|tun|tat|taten|wer|was|warum|wann|wo|wie)\b'
        accept: Magst du keine Schokolade?
        reject: Du magst keine Schokolade.
      - id: polar-013
        source: Is there a bank near here?
        positive: '^(gibt(''s| es)?|ist|befindet sich)\b.*\bBank\b.*\?'
        negative:
          - '^(es|da|hier)\b'
          - '\b\w+[.!]$'
          - '^(tut|tust|tun|tat|taten|wer|was|warum|wann|wo|wie)\b'
        accept: Gibt es hier in der Nähe eine Bank?
        reject: Es gibt hier in der Nähe eine Bank.
      - id: polar-014
        source: Should we wait for Maria?
        positive:
          - '^(sollen|sollten|müssen) wir\b.*\?'
          - '^(warten|wollen) wir\b.*\?'
        negative:
          - '^wir\b'
          - '\b\w+[.!]$'
          - '^(tut|tust|tun|tat|taten|wer|was|warum|wann|wo|wie)\b'
        accept: Sollen wir auf Maria warten?
        reject: Wir sollten auf Maria warten.
      - id: polar-015
        source: Has Anna ever been to Japan?
        positive: '^(war|ist|hat) Anna\b.*\?'
        negative:
          - '^Anna\b'
          - '^hat\b.*\bgewesen\b'
          - '\b\w+[.!]$'
          - '^(tut|tust|tun|tat|taten|wer|was|warum|wann|wo|wie)\b'
        accept: War Anna schon einmal in Japan?
        reject: Anna war schon einmal in Japan.
      - id: polar-016
        source: Do penguins live in Africa?
        positive:
          - '^(leben|gibt es|kommen|wohnen)\b.*\bPinguine\b.*\?'
          - '^sind\b.*\bPinguine\b.*\b(heimisch|beheimatet|zu Hause)\?'
        negative:
          - '^(Pinguine|machen)\b'
          - '\b\w+[.!]$'
          - '^(tut|tust|tun|tat|taten|wer|was|warum|wann|wo|wie)\b'
        accept: Leben Pinguine in Afrika?
        reject: Pinguine leben in Afrika.
      - id: polar-017
        source: Would your father sell his boat?
        positive: '^(würde|wäre) \w+ Vater\b.*\?'
        negative:
          - '^\w+ Vater würde\b'
          - '\b\w+[.!]$'
          - '^(tut|tust|tun|tat|taten|wer|was|warum|wann|wo|wie)\b'
        accept: Würde dein Vater sein Boot verkaufen?
        reject: Dein Vater würde sein Boot verkaufen.
      - id: polar-018
        source: Does the baby sleep through the night?
        positive: '^schläft (das|der) (Baby|Kind|Säugling)\b.*\?'
        negative:
          - '^(das Baby|macht)\b'
          - '\b\w+[.!]$'
          - '^(tut|tust|tun|tat|taten|wer|was|warum|wann|wo|wie)\b'
        accept: Schläft das Baby die Nacht durch?
        reject: Tut das Baby die Nacht durchschlafen?
      - id: polar-019
        source: Were you at home yesterday?
        positive: '^(warst|waren|wart|bist|sind|seid) {{you}}\b.*\?'
        negative:
          - '^({{you}}|gestern)\b'
          - '\b\w+[.!]$'
          - '^(tut|tust|tun|tat|taten|wer|was|warum|wann|wo|wie)\b'
        accept: Warst du gestern zu Hause?
        reject: Du warst gestern zu Hause.
      - id: polar-020
        source: Do I have to sign this form?
        positive:
          - '^muss (ich|dieses|das)\b.*\?'
          - '^ist\b.*\b(nötig|notwendig|erforderlich)\b.*\?'
        negative:
          - '^(ich|habe|tue)\b'
          - '\b\w+[.!]$'
          - '^(tut|tust|tun|tat|taten|wer|was|warum|wann|wo|wie)\b'
        accept: Muss ich dieses Formular unterschreiben?
        reject: Ich muss dieses Formular unterschreiben.
  - name: Preposition stranding
    description: A preposition left at the end of the clause must join its question word or relative pronoun in German.
    items:
      - id: stranding-001
        source: Who did you go to the cinema with?
        positive:
          - '\bmit wem\b'
          - '^wer\b.*\b(mit (dir|Ihnen|euch)|begleit\w+)\b'
        negative:
          - '^(wer|wen|wem)\b(?!.*\b(mit (dir|Ihnen|euch)|begleit\w+|mitgenommen)\b)'
          - '\bmit\?'
        accept: Mit wem bist du ins Kino gegangen?
        reject: Wer bist du ins Kino gegangen mit?
      - id: stranding-002
        source: What are you waiting for?
        positive:
          - '\bworauf\b'
          - '\bauf was\b'
        negative:
          - '^(was|wofür|für was|warum)\b'
          - '\b(für|auf)\?'
        accept: Worauf wartest du?
        reject: Was wartest du für?
      - id: stranding-003
        source: Who is this parcel for?
        positive:
          - '\b(für|an) wen\b'
          - '^wer (ist der Empfänger|bekommt|soll\b.*\bbekommen)\b'
        negative:
          - '^(wer|wen|von wem)\b(?!.*\b(Empfänger|bekomm\w+)\b)'
          - '\bfür\?'
        accept: Für wen ist dieses Paket?
        reject: Wer ist dieses Paket für?
      - id: stranding-004
        source: What is the child afraid of?
        positive:
          - '\bwovor\b'
          - '\bvor was\b'
          - '\bwas (macht dem Kind|fürchtet das Kind|ängstigt das Kind)\b'
        negative:
          - '^(was (hat|ist)|wovon|von was)\b'
          - '\b(von|vor)\?'
        accept: Wovor hat das Kind Angst?
        reject: Was hat das Kind Angst vor?
      - id: stranding-005
        source: Which city does your wife come from?
        positive:
          - '\baus welcher Stadt\b'
          - '\bwelche\w? ist die Heimatstadt\b'
          - '^(welche\w?|was)\b.*\bHeimat\w*'
        negative:
          - '^welcher? Stadt\b(?!.*\bHeimat)'
          - '\b(aus|von)\?'
          - '\b(in|zu) welche\w*'
        accept: Aus welcher Stadt kommt deine Frau?
        reject: Welche Stadt kommt deine Frau aus?
      - id: stranding-006
        source: What were they talking about?
        positive:
          - '\b(worüber|wovon|über was|von was|worum)\b'
          - '^was\b.*\b(\w*thema|besprochen|besprachen)\b'
        negative:
          - '^was\b(?!.*\b(\w*thema|besprochen|besprachen)\b)'
          - '\b(über|darüber)\?'
        accept: Worüber haben sie gesprochen?
        reject: Was haben sie gesprochen über?
      - id: stranding-007
        source: Who did Anna get the flowers from?
        positive:
          - '\bvon wem\b'
          - '\bwer hat Anna die Blumen (geschenkt|gegeben|geschickt)\b'
        negative:
          - '^(wen|wem|für wen)\b'
          - '^wer\b.*\b(bekommen|erhalten)\b'
          - '\bvon\?'
        accept: Von wem hat Anna die Blumen bekommen?
        reject: Wer hat Anna die Blumen bekommen von?
      - id: stranding-008
        source: What did you open the bottle with?
        positive:
          - '\b(womit|mit was|wie) (hast|haben|habt|öffne\w*)\b'
          - '^was\b.*\b(benutzt|verwendet|genommen)\b'
        negative:
          - '^was\b(?!.*\b(benutzt|verwendet|genommen)\b)'
          - '\bmit\?'
        accept: Womit hast du die Flasche geöffnet?
        reject: Was hast du die Flasche geöffnet mit?
      - id: stranding-009
        source: This is the house that I grew up in.
        positive:
          - '\bHaus, (in (dem|welchem)|wo|worin) ich\b'
          - '\bin (diesem|dem) Haus (hier )?(bin|wuchs|habe) ich\b|\bHaus meiner Kindheit\b'
        negative:
          - '\bHaus,? (das|dass|dem|welches) ich\b'
          - '\bin\.$'
        accept: Das ist das Haus, in dem ich aufgewachsen bin.
        reject: Das ist das Haus, das ich aufgewachsen bin.
      - id: stranding-010
        source: The man I was talking to is my boss.
        positive:
          - '\bMann, (mit|zu) (dem|welchem) ich\b'
          - '\bmit dem ich\b|\bmein Gesprächspartner\b'
        negative: '\bMann,? (ich|der|den|dem)\b'
        accept: Der Mann, mit dem ich gesprochen habe, ist mein Chef.
        reject: Der Mann, den ich gesprochen habe zu, ist mein Chef.
      - id: stranding-011
        source: The bed she slept in was too short.
        positive:
          - '\bBett, ((in|auf) (dem|welchem)|worin|wo) sie\b'
          - '\bBett\b.*, in dem sie\b'
        negative: '\bBett,? (sie|das|dem)\b'
        accept: Das Bett, in dem sie schlief, war zu kurz.
        reject: Das Bett, das sie schlief, war zu kurz.
      - id: stranding-012
        source: I know the company that he works for.
        positive:
          - '\b(für|bei|in) (die|das|der|dem|den|welche\w?) er\b'
          - '\b(für|bei) welche\w? (Firma|Unternehmen) er\b'
          - '\b(die|das) ihn beschäftigt\b|\bseinen Arbeitgeber\b'
        negative:
          - '\b(Firma|Unternehmen),? (die|das|dass|der) er\b'
          - '\bfür\.$'
        accept: Ich kenne die Firma, für die er arbeitet.
        reject: Ich kenne die Firma, die er arbeitet für.
      - id: stranding-013
        source: Which team did you play against?
        positive:
          - '\bgegen welche\w*'
          - '^welche\w*\b.*\bGegner\b'
        negative:
          - '^(welche\w*|für welche\w*|mit welche\w*)\b(?!.*\bGegner\b)'
          - '\bgegen\?'
        accept: Gegen welche Mannschaft habt ihr gespielt?
        reject: Welche Mannschaft habt ihr gespielt?
      - id: stranding-014
        source: I wonder what she is laughing at.
        positive:
          - '\b(worüber|über was|weswegen|weshalb) sie\b'
          - '\bwas sie (so lustig|zum Lachen)\b'
        negative:
          - '\bmich,? (was|woran|worauf) sie (lacht|an)\b'
          - '\b(an|über)\.$'
        accept: Ich frage mich, worüber sie lacht.
        reject: Ich frage mich, was sie lacht.
      - id: stranding-015
        source: Who does this coat belong to?
        positive:
          - '\bwem gehört\b'
          - '\bwessen (Mantel|Jacke)\b'
          - '^wer ist (der|die) (Besitzer|Eigentümer)\w*'
        negative:
          - '^(wer|wen|zu wem)\b(?!.*\b(Besitzer|Eigentümer))'
          - '\bzu\?'
        accept: Wem gehört dieser Mantel?
        reject: Wer gehört dieser Mantel zu?
      - id: stranding-016
        source: What is your son interested in?
        positive:
          - '\b(wofür|woran|für was|an was)\b'
          - '\bwas interessiert \w+en Sohn\b'
          - '\b(welche|was für|was sind die) Interessen\b'
        negative:
          - '^(worin|in was|was ist)\b'
          - '\b(in|an|für)\?'
          - '^was interessiert (sich|dein)\b'
        accept: Wofür interessiert sich dein Sohn?
        reject: Was ist dein Sohn interessiert in?
      - id: stranding-017
        source: That is the chair the cat always sits on.
        positive:
          - '\b(Stuhl|Sessel), ((auf|in) (dem|welchem|den)|worauf|wo)\b'
          - '\bauf (diesem|dem|jenem) (Stuhl|Sessel) (da |dort )?sitzt\b'
        negative:
          - '\b(Stuhl|Sessel),? (die|der|den|dem)\b'
          - '\bauf\.$'
        accept: Das ist der Stuhl, auf dem die Katze immer sitzt.
        reject: Das ist der Stuhl, den die Katze immer sitzt auf.
      - id: stranding-018
        source: Tell me who you are thinking of.
        positive: '\b(an wen|über wen|von wem) {{you}}\b'
        negative:
          - '\bmir,? (wer|wen|wem)\b'
          - '\b(an|von)\.$'
        accept: Sag mir, an wen du denkst.
        reject: Sag mir, wen du denkst.
      - id: stranding-019
        source: She needs a pen to write with.
        positive:
          - '\bzum Schreiben\b'
          - '\bmit dem sie\b'
          - '\bum (damit )?(zu )?schreiben\b'
          - '\bSchreibstift\b'
          - '\bum (damit |etwas )*(auf)?zu ?schreiben\b(?! mit)'
        negative:
          - '\bschreiben mit\b'
          - '\bmit zu schreiben\b'
          - '\bmitzuschreiben\b'
        accept: Sie braucht einen Stift zum Schreiben.
        reject: Sie braucht einen Stift zu schreiben mit.
      - id: stranding-020
        source: The friends we travelled with live in Bern.
        positive:
          - '\bFreund\w*, mit (denen|welchen) wir\b'
          - '\bFreund\w*, die (mit uns|uns begleitet)\w*'
        negative: '\bFreund\w*,? (wir|die|denen)\b(?! (mit uns|uns begleitet))'
        accept: Die Freunde, mit denen wir gereist sind, wohnen in Bern.
        reject: Die Freunde, die wir gereist sind, wohnen in Bern.
  - name: Topicalization
    description: A fronted object must stay the object, shown by its German case, and the verb must come second; other word orders are free.
    items:
      - id: topical-001
        source: That dog the neighbour feeds every day.
        positive:
          - '^(?=.*\b{{nom}} Nachbar(in)?\b).*\b{{acc}} Hund\b'
          - '^(?=.*\b{{nom}} Hund\b).*\b{{by}} Nachbar(in)?\b'
          - '\bHund füttert die Nachbarin\b'
          - '\bHund\b.*\bwird\b.*\b(vom|von de[mr]) Nachbar\w*|^(?=.*\bdie Nachbarin\b).*\b{{acc}} Hund\b'
        negative:
          - '\b({{acc}}|(?<!von ){{dat}}) Nachbar(in)?\b'
          - '\b{{by}} Hund\b'
          - '^{{acc}} Hund,? {{nom}} Nachbar(in)?\b'
          - '^{{nom}} Hund,? \w+ {{nom}} Nachbar(in)?\b'
          - '\b({{nom}}) Hund füttert\b'
        accept: Diesen Hund füttert der Nachbar jeden Tag.
        reject: Dieser Hund füttert den Nachbarn jeden Tag.
      - id: topical-002
        source: This film I have seen three times.
        positive:
          - '\b{{acc}} Film,? (den )?(habe|sah) ich\b'
          - '\bich (habe|sah){{gap}}{{acc}} Film\b'
        negative:
          - '\b{{nom}} Film\b'
          - '\bFilm,? (den )?ich\b'
        accept: Diesen Film habe ich dreimal gesehen.
        reject: Dieser Film, den ich dreimal gesehen habe.
      - id: topical-003
        source: Your brother we did not invite.
        positive:
          - '\b{{acc}} Bruder,? (den )?(haben|luden) wir\b'
          - '\bwir (haben|luden){{gap}}{{acc}} Bruder\b'
          - '\bBruder (wurde|war|ist) (von uns )?nicht (von uns )?eingeladen\b'
        negative:
          - '\b{{nom}} Bruder\b(?!.*\b({{passive}}|war)\b)'
          - '\bBruder,? (den )?wir\b'
        accept: Deinen Bruder haben wir nicht eingeladen.
        reject: Dein Bruder hat uns nicht eingeladen.
      - id: topical-004
        source: Him I trust completely.
        positive:
          - '\b(ihm|dem) (ver)?traue ich\b'
          - '\bich (ver)?traue ihm\b'
          - '\bzu ihm habe ich\b'
          - '\ber (hat|genießt) mein\b|\bich habe{{gap}}Vertrauen (zu ihm|in ihn)\b|\bvertraue ich ihm\b'
        negative:
          - '^er\b(?! (hat|genießt) mein)'
          - '\b(ihm|ihn),? ich\b'
          - '\bihn vertraue\b'
        accept: Ihm vertraue ich völlig.
        reject: Er vertraut mir völlig.
      - id: topical-005
        source: The cake Anna baked, but the bread she bought.
        positive:
          - '\bden Kuchen (hat|backte|buk) Anna\b'
          - '\bAnna (hat|backte|buk) (zwar )?den Kuchen\b'
          - '\bKuchen (wurde|ist) von Anna\b|\bdie Torte (hat|backte|buk) Anna\b'
        negative:
          - '\bder Kuchen\b(?!.*\bvon Anna\b)'
          - '\bKuchen,? (den )?Anna\b'
        accept: Den Kuchen hat Anna gebacken, aber das Brot hat sie gekauft.
        reject: Der Kuchen, den Anna gebacken hat, aber das Brot, das sie gekauft hat.
      - id: topical-006
        source: The king, the people never loved.
        positive:
          - '\bden König,? (den )?(hat|haben|liebten?|mochten?)\b'
          - '\b(Volk|Leute|Menschen){{gap}}den König\b'
          - '\bKönig (wurde|war)\b.*\b(vom|von|beim)\b'
        negative:
          - '\bder König,? (hat|liebte|den|das)\b'
          - '\bKönig,? (das|die) (Volk|Leute|Menschen)\b'
        accept: Den König hat das Volk nie geliebt.
        reject: Der König hat das Volk nie geliebt.
      - id: topical-007
        source: This letter my grandfather wrote in prison.
        positive:
          - '^(?=.*\b{{nom}} (Großvater|Opa)\b).*\b{{acc}} Brief\b'
          - '^(?=.*\b{{nom}} Brief\b).*\b{{by}} (Großvater|Opa)\b'
        negative:
          - '\b({{acc}}|(?<!von ){{dat}}) (Großvater|Opa)\b'
          - '\b{{by}} Brief\b'
          - '^{{acc}} Brief,? {{nom}} (Großvater|Opa)\b'
          - '^{{nom}} Brief,? \w+ {{nom}} (Großvater|Opa)\b'
          - '\bBrief, den mein\b'
          - '\b{{nom}} Brief (schrieb|hat)\b'
        accept: Diesen Brief schrieb mein Großvater im Gefängnis.
        reject: Dieser Brief, den mein Großvater im Gefängnis schrieb.
      - id: topical-008
        source: Coffee she drinks only in the morning.
        positive:
          - '\bKaffee,? (den )?trinkt sie\b'
          - '\bsie trinkt{{gap}}Kaffee\b'
          - '\btrinkt sie{{gap}}Kaffee\b'
        negative: '\bKaffee,? (den )?sie\b'
        accept: Kaffee trinkt sie nur morgens.
        reject: Kaffee sie trinkt nur morgens.
      - id: topical-009
        source: That mistake I will never make again.
        positive:
          - '\b{{acc}} Fehler,? (den )?(werde|mache|begehe) ich\b'
          - '\bich (werde|mache|begehe){{gap}}{{acc}} Fehler\b'
          - '\bFehler (passiert|unterläuft|wird|soll) mir\b|\bnie wieder (werde|mache|begehe) ich {{acc}} Fehler\b'
        negative:
          - '\b{{nom}} Fehler\b(?!.*\b(passier|unterl[aä]uf))'
          - '\bFehler,? (den )?ich\b'
        accept: Diesen Fehler werde ich nie wieder machen.
        reject: Dieser Fehler, den ich nie wieder machen werde.
      - id: topical-010
        source: The thief, the policeman caught at once.
        positive:
          - '^(?=.*\b{{nom}} (Polizist|Polizeibeamte)\b).*\b{{acc}} Dieb\b'
          - '^(?=.*\b{{nom}} Dieb\b).*\b{{by}} (Polizisten|Polizeibeamten)\b'
          - '^(?=.*\bdie Polizistin\b).*\bden Dieb\b'
        negative:
          - '\b({{acc}}|(?<!von ){{dat}}) (Polizist|Polizeibeamte)\b'
          - '\b{{by}} Dieb\b'
          - '^{{acc}} Dieb,? {{nom}} (Polizist|Polizeibeamte)\b'
          - '^{{nom}} Dieb,? \w+ {{nom}} (Polizist|Polizeibeamte)\b'
          - '\bden Polizisten\b'
          - '\bder Dieb, de[nr]'
        accept: Den Dieb fasste der Polizist sofort.
        reject: Der Dieb fasste den Polizisten sofort.
      - id: topical-011
        source: To her son she left the house.
        positive:
          - '\bihrem Sohn,? (dem )?(hat|hinterließ|vermachte|überließ|vererbte) sie\b'
          - '\bsie (hat|hinterließ|vermachte|überließ|vererbte){{gap}}ihrem Sohn\b'
          - '\bHaus (hat|hinterließ|vermachte|vererbte) sie ihrem Sohn\b'
        negative:
          - '\bihr Sohn\b(?! (erbte|bekam|erhielt))'
          - '\bSohn,? sie\b'
          - '\bzu ihrem Sohn\b'
          - '\bverließ\b'
        accept: Ihrem Sohn hinterließ sie das Haus.
        reject: Ihr Sohn hinterließ ihr das Haus.
      - id: topical-012
        source: Them we cannot help.
        positive:
          - '\b(ihnen|denen) können wir\b'
          - '\bwir können (ihnen|denen)\b'
        negative:
          - '^sie\b'
          - '\b(ihnen|denen),? wir\b'
        accept: Ihnen können wir nicht helfen.
        reject: Sie können uns nicht helfen.
      - id: topical-013
        source: The red wine we are saving for Christmas.
        positive:
          - '\bden (Rotwein|roten Wein),? (den )?(heben|sparen|bewahren) wir\b'
          - '\bwir (heben|sparen|bewahren){{gap}}den (Rotwein|roten Wein)\b'
          - '\b(Rotwein|rote Wein) (wird|ist|bleibt) (für|bis)\b|\bWeihnachten (heben|sparen|bewahren) wir (uns )?den\b'
        negative:
          - '\bder (Rotwein|rote Wein)\b(?! (wird|ist|bleibt))'
          - '\b\w*wein,? (den )?wir\b'
        accept: Den Rotwein heben wir für Weihnachten auf.
        reject: Der Rotwein, den wir für Weihnachten aufheben.
      - id: topical-014
        source: My uncle, the doctor examined first, and then my aunt.
        positive:
          - '^(?=.*\b{{nom}} (Arzt|Doktor)\b).*\b{{acc}} Onkel\b'
          - '^(?=.*\b{{nom}} Onkel\b).*\b{{by}} (Arzt|Doktor)\b'
          - '\bdie Ärztin\b.*\bmeinen Onkel\b'
          - '\bmeinen Onkel\b.*\bdie Ärztin\b'
        negative:
          - '\b({{acc}}|(?<!von ){{dat}}) (Arzt|Doktor)\b'
          - '\b{{by}} Onkel\b'
          - '^{{acc}} Onkel,? {{nom}} (Arzt|Doktor)\b'
          - '^{{nom}} Onkel,? \w+ {{nom}} (Arzt|Doktor)\b'
          - '\bmein Onkel,? (der|untersuchte|hat)\b'
        accept: Meinen Onkel untersuchte der Arzt zuerst und dann meine Tante.
        reject: Mein Onkel, der Arzt, untersuchte zuerst und dann meine Tante.
      - id: topical-015
        source: Me, nobody asked.
        positive:
          - '\bmich (hat|fragte) (ja )?(niemand|keiner)\b'
          - '\b(niemand|keiner) (hat|fragte) mich\b'
          - '\bich wurde{{gap}}(nicht|niemandem)\b'
        negative:
          - '^ich,? (habe|fragte|niemand)\b'
          - '\bmich,? (niemand|keiner)\b'
          - '^mir\b'
        accept: Mich hat niemand gefragt.
        reject: Ich habe niemanden gefragt.
      - id: topical-016
        source: The old table they sold, but the chairs they kept.
        positive:
          - '\bden alten Tisch,? (den )?(haben|verkauften) sie\b'
          - '\bsie (haben|verkauften) (zwar )?den alten Tisch\b'
        negative:
          - '\bder alte Tisch\b'
          - '\bTisch,? (den )?sie\b'
        accept: Den alten Tisch verkauften sie, aber die Stühle behielten sie.
        reject: Der alte Tisch, den sie verkauften, aber die Stühle, die sie behielten.
      - id: topical-017
        source: Such a storm the captain had never seen.
        positive:
          - '\b(einen solchen|solch einen|so einen|einen derartigen) Sturm (hatte|hat) der Kapitän\b'
          - '\bder Kapitän (hatte|hat)\b.*\beinen{{gap}}Sturm\b'
          - '\b(so|solch) ein Unwetter hatte der Kapitän\b|\bnie (zuvor )?hatte der Kapitän (so |solch )?einen\b|\bSturm war dem Kapitän\b'
        negative:
          - '\bein (solcher )?Sturm\b(?! war dem)'
          - '\bSturm,? (den )?der Kapitän\b'
          - '\bden Kapitän\b'
        accept: Einen solchen Sturm hatte der Kapitän noch nie gesehen.
        reject: Ein solcher Sturm hatte den Kapitän noch nie gesehen.
      - id: topical-018
        source: This song everyone knows.
        positive:
          - '\b(Lied|Song),? (das |den )?(kennt|kennen) (doch |wirklich )?(jeder|alle|jedermann)\b'
          - '\b(jeder|alle) (kennt|kennen) (dieses|diesen|das|den)\b'
          - '\b(Lied|Song) ist (allen|jedem) bekannt\b'
        negative:
          - '\b(Lied|Song),? (das |den )?(jeder|alle)\b'
          - '\bkennt (jeden|alle)\b'
          - '\bdieser Song kennt\b'
        accept: Dieses Lied kennt jeder.
        reject: Dieses Lied kennt jeden.
      - id: topical-019
        source: The goalkeeper, the coach praised; the others he ignored.
        positive:
          - '^(?=.*\b{{nom}} (Trainer|Coach)\b).*\b{{acc}} (Torwart|Torhüter|Keeper|Tormann)\b'
          - '^(?=.*\b{{nom}} (Torwart|Torhüter|Keeper|Tormann)\b).*\b{{by}} (Trainer|Coach)\b'
        negative:
          - '\b({{acc}}|(?<!von ){{dat}}) (Trainer|Coach)\b'
          - '\b{{by}} (Torwart|Torhüter|Keeper|Tormann)\b'
          - '^{{acc}} (Torwart|Torhüter|Keeper|Tormann),? {{nom}} (Trainer|Coach)\b'
          - '^{{nom}} (Torwart|Torhüter|Keeper|Tormann),? \w+ {{nom}} (Trainer|Coach)\b'
          - '\bder (Torwart|Torhüter),? (der|den|lobte)\b'
        accept: Den Torwart lobte der Trainer; die anderen ignorierte er.
        reject: Der Torwart lobte den Trainer; die anderen ignorierte er.
      - id: topical-020
        source: Her name I have forgotten.
        positive:
          - '\bihren Namen,? (den )?(habe|hab|vergaß|weiß) ich\b'
          - '\bich (habe|vergaß) ihren Namen\b'
          - '\bihr Name ist mir entfallen\b'
          - '\bvergessen, wie sie heißt\b|\bmir ist ihr Name entfallen\b'
        negative:
          - '\bNamen?,? (den )?ich\b'
          - '\bihr Name (habe|hat)\b'
        accept: Ihren Namen habe ich vergessen.
        reject: Ihr Name, den ich vergessen habe.
  - name: Wh-movement
    description: A question phrase stands far from its place in the clause; German must show its role by the right case and order.
    items:
      - id: whmove-001
        source: Who did the teacher praise?
        positive:
          - '\bwen (hat|lobte) (der|die) Lehr\w*'
          - '\bwer wurde (vom|von)\b'
          - '\bwer\b.*\bLob\b.*\b(vom|von)\b|\bwer\b.*\b(vom|von)\b.*\bLob\b'
        negative:
          - '\bwer (hat|lobte)\b(?!.*\b(vom|von)\b)'
          - '^wem\b'
          - '\bden Lehrer\b'
        accept: Wen hat der Lehrer gelobt?
        reject: Wer hat den Lehrer gelobt?
      - id: whmove-002
        source: Who did Anna help with the homework?
        positive:
          - '\bwem (hat|half) Anna\b'
          - '\bwen (hat|unterstützte) Anna\b.*\bunterstützt\b'
          - '\bwen unterstützte Anna\b'
          - '^wer\b.*\bvon Anna\b'
        negative:
          - '^wer\b(?!.*\bvon Anna\b)'
          - '^wen\b.*\bgeholfen\b'
          - '^wen half\b'
        accept: Wem hat Anna bei den Hausaufgaben geholfen?
        reject: Wer hat Anna bei den Hausaufgaben geholfen?
      - id: whmove-003
        source: Who do you think Paul will marry?
        positive: '\bwen\b.*\bPaul\b'
        negative:
          - '\bwer\b'
          - '\bwem\b'
        accept: Wen, glaubst du, wird Paul heiraten?
        reject: Wer, glaubst du, wird Paul heiraten?
      - id: whmove-004
        source: Who do you think called the doctor?
        positive:
          - '\bwer\b.*\b(den (Arzt|Doktor)|die Ärztin)\b'
          - '\bvon wem\b.*\bder Arzt\b'
        negative:
          - '\bwen\b'
          - '(?<!\bvon wem\b.*)\bder Arzt\b'
          - '\bdass hat\b'
        accept: Wer, glaubst du, hat den Arzt gerufen?
        reject: Wen, glaubst du, hat der Arzt gerufen?
      - id: whmove-005
        source: Which dog did the boy choose?
        positive:
          - '\bwelchen (Hund|der Hunde)\b.*\bder Junge\b'
          - '\bwelcher Hund wurde (vom|von)\b'
        negative:
          - '\bwelcher Hund\b(?! wurde)'
          - '\bden Jungen\b'
        accept: Welchen Hund hat der Junge ausgesucht?
        reject: Welcher Hund hat den Jungen ausgesucht?
      - id: whmove-006
        source: Whose bicycle did you borrow?
        positive:
          - '\bwessen (Fahrrad|Rad) (hast|haben|habt|lieh\w*)\b'
          - '\bvon wem\b.*\b(Fahrrad|Rad)\b'
        negative:
          - '\bwessen (hast|haben)\b'
          - '^(welches|wer|wem)\b'
        accept: Wessen Fahrrad hast du dir geliehen?
        reject: Wessen hast du dir das Fahrrad geliehen?
      - id: whmove-007
        source: Where did Maria say she had parked the car?
        positive:
          - '^wo,? (sagte|meinte|hat|hatte)\b.*\bMaria\b'
          - '\bwas (sagte|hat) Maria\b.*\bwo\b'
        negative:
          - '^(wohin|wann|wer|sagte|hat)\b'
          - '^wo Maria\b'
        accept: Wo, sagte Maria, hatte sie das Auto geparkt?
        reject: Sagte Maria, wo sie das Auto geparkt hatte?
      - id: whmove-008
        source: What do you think the children want?
        positive:
          - '^was,? (glaub|denk|mein)\w* {{you}},? (was |dass )?(wollen |möchten |wünschen sich |sich )?die Kinder\b'
          - '\bwas (wollen|möchten) (\w+ ){0,3}die Kinder\b'
        negative:
          - '^(glaub|denk)\w*'
          - '\bvon den Kindern\b'
          - '\b{{you}},? die Kinder wollen\b'
        accept: Was, glaubst du, wollen die Kinder?
        reject: Glaubst du, dass die Kinder etwas wollen?
      - id: whmove-009
        source: Which man did the witness recognize?
        positive:
          - '\bwelchen (Mann|der Männer)\b.*\b(der Zeuge|die Zeugin)\b'
          - '\bwelcher Mann wurde (vom|von)\b'
        negative:
          - '\bwelcher Mann (hat|erkannte)\b'
          - '\bden Zeugen\b'
        accept: Welchen Mann hat der Zeuge erkannt?
        reject: Welcher Mann hat den Zeugen erkannt?
      - id: whmove-010
        source: Who does your sister want to invite?
        positive: '\bwen (will|möchte) \w+ Schwester\b'
        negative: '^(wer|wem)\b'
        accept: Wen will deine Schwester einladen?
        reject: Wer will deine Schwester einladen?
      - id: whmove-011
        source: How many books did he say he had read?
        positive:
          - '\bwie ?viele Bücher,? (hat|hatte|sagte|habe|will|meinte|behauptete)\b'
          - '\bwie viele Bücher er\b'
        negative:
          - '\bwie viele (hat|sagte)\b'
          - '^(sagte|hat) er\b'
        accept: Wie viele Bücher, sagte er, habe er gelesen?
        reject: Wie viele sagte er, dass er Bücher gelesen hat?
      - id: whmove-012
        source: I wonder who the police arrested.
        positive:
          - '\bwen die Polizei\b'
          - '\bwer von der Polizei\b'
        negative:
          - '\bwer die Polizei\b'
          - '\bwen (hat|verhaftete) die\b'
          - '\bwem\b'
        accept: Ich frage mich, wen die Polizei verhaftet hat.
        reject: Ich frage mich, wer die Polizei verhaftet hat.
      - id: whmove-013
        source: Who did Peter give the key to?
        positive:
          - '\b(wem|an wen) (hat|gab|übergab) Peter\b'
          - '^wer\b.*\bvon Peter\b.*\b(bekommen|erhalten)\b|^wer (bekam|erhielt)\b.*\bvon Peter\b'
        negative: '^(wer|wen|zu wem)\b(?!.*\bvon Peter\b)'
        accept: Wem hat Peter den Schlüssel gegeben?
        reject: Wer hat Peter den Schlüssel gegeben?
      - id: whmove-014
        source: Which player did the referee warn?
        positive:
          - '\b(welchen (der )?Spieler|welche Spielerin)\b.*\b(der|die) (Schiedsrichter\w*|Schiri\b)'
          - '\bwelcher Spieler wurde (vom|von)\b'
          - '\bwelchem Spieler\b.*\bder Schiedsrichter\b.*\b(Verwarnung|Karte|Gelb)\b'
        negative:
          - '\bwelcher Spieler (hat|warnte|verwarnte)\b'
          - '\bden Schiedsrichter\b'
        accept: Welchen Spieler hat der Schiedsrichter verwarnt?
        reject: Welcher Spieler hat den Schiedsrichter verwarnt?
      - id: whmove-015
        source: When do you think the shop opens?
        positive:
          - '^wann,? (glaub|denk|mein)\w* ({{you}}|man),? (dass|öffnet|macht|wird)\b'
          - '\bwas (glaub|denk|mein)\w* {{you}}, wann\b'
          - '^wann (öffnet|macht|wird)\b'
          - '^um (wie ?viel|welche) Uhr\w*,? (öffnet|macht|(glaub|denk|mein)\w*)\b'
        negative:
          - '^(glaub|denk)\w*'
          - '^wenn\b'
          - '\b{{you}},? der Laden öffnet\b'
        accept: Was glaubst du, wann der Laden öffnet?
        reject: Glaubst du, wann der Laden öffnet?
      - id: whmove-016
        source: Who did the old woman try to call?
        positive: '\bwen\b.*\bdie (alte|ältere) (Frau|Dame)\b'
        negative: '^(wer|wem)\b'
        accept: Wen versuchte die alte Frau anzurufen?
        reject: Wer versuchte die alte Frau anzurufen?
      - id: whmove-017
        source: Tell me which train you took.
        positive: '\b(welchen Zug|mit welchem Zug|welche Bahn) {{you}}\b'
        negative:
          - '\bwelcher Zug\b'
          - '\bZug (hast|haben|nahmst)\b'
        accept: Sag mir, welchen Zug du genommen hast.
        reject: Sag mir, welchen Zug hast du genommen.
      - id: whmove-018
        source: Who does Lisa believe the stranger followed?
        positive:
          - '\bwem\b.*\bder (Fremde|Unbekannte)\b'
          - '\bwen\b.*\bder (Fremde|Unbekannte)\b.*\bverfolgt\w*'
          - '\bwem\b.*\bdie Fremde\b'
        negative:
          - '\bwer\b'
          - '\bdem Fremden\b'
        accept: Wem, glaubt Lisa, ist der Fremde gefolgt?
        reject: Wer, glaubt Lisa, ist dem Fremden gefolgt?
      - id: whmove-019
        source: Which colleague did your boss promote?
        positive:
          - '\b(welchen (der )?(Kollegen|Mitarbeiter)|welche Kollegin)\b.*\b(dein|Ihr|euer|deine|Ihre) (Chef|Boss|Vorgesetzte)\w*'
          - '\bwelcher Kollege wurde von\b'
        negative:
          - '\bwelcher Kollege (hat|beförderte)\b'
          - '\b(deinen|Ihren) Chef\b'
        accept: Welchen Kollegen hat dein Chef befördert?
        reject: Welcher Kollege hat deinen Chef befördert?
      - id: whmove-020
        source: Who do you expect to win the race?
        positive:
          - '\bwer\b.*(?<!zu )\b(gewinn\w*|Sieger\w*)\b'
          - '\bvon wem (erwart\w*)\b'
          - '\bwen\b.*\b(als|für den) (Sieger|Gewinner)\w*'
        negative:
          - '\bwen (erwart\w*) {{you}},? (um )?das Rennen zu\b'
          - '^erwart\w*'
          - '^wer erwart\w*\b.*\bzu gewinnen\b'
        accept: Wer wird deiner Meinung nach das Rennen gewinnen?
        reject: Wen erwartest du, das Rennen zu gewinnen?
