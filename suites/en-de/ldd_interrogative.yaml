pair: en-de
category: LDD & interrogative
ignore_case: true
if_both: fail
define:
  gap: ',? (?:[\w'']+,? ){0,3}'
  nom: 'der|dieser|jener|ein|[mds]ein|ihr|unser|euer'
  acc: 'den|diesen|jenen|einen|[mds]einen|ihren|unseren|euren'
  dat: 'dem|diesem|jenem|einem|[mds]einem|ihrem|unserem|eurem'
  by: 'vom|von (?:dem|diesem|jenem|einem|[mds]einem|ihrem|unserem)'
  you: 'du|ihr|sie'
  passive: 'wird|wurde|wurden|worden'
  not_polar: '\b\w+[.!]$|^(tut|tust|tun|tat|taten|wer|was|warum|wieso|wann|wo|wie)\b'
  verb_first: '^(?!(nicht|morgen|gestern|heute|[mds]eine|eine|ihre|die|sie|diese)\b)(\w+[tne]|war|sind|seid|kann|muss|darf|soll|wird|hab|stand|blieb)(''s)? (?!(you|your|the|this|there|it|we|I|Paul|Anna)\b).*\?|^ob .*\?'
  # A space, with any small words that change nothing.
  _: ' (?:(?:denn|doch|ja|wohl|eigentlich|etwa|eben|einfach|wirklich|nun|jetzt|da|dort|gerade|damals|hier|tatsächlich|übrigens|mal|bitte|dann|also|leider|nämlich|stets|immer) ){0,2}'
  affirmed: '^(?!.*(\b(nicht|nie|kein|weder|nirgend|ohne|kaum|außer|anders|Gegensatz|Unterschied|erst|nur|schwer|schlecht|un(?!d\b|s|ter)\w+|verb[oi]et|verbot|untersag|statt)|wenig\b)).+'
  negated: '\b(nicht(?! (wahr|nur|bloß|schlecht|übel|selten|allzu|mehr als|einmal|mal|minder|weniger|anders|schwer|viel|lange|eher|umhin|zuletzt|ohne))|nie(mals)?(?! ohne)|kein(e[mns]?)?(?! (ander|Problem|Geringer|Mühe|Aufwand|Minute|Zweifel|Wunder)))\b'
phenomena:
  - name: Inversion
    description: The verb precedes the subject after a negative or fronted phrase or in a condition without "if"; the meaning stays and no question arises.
    items:
      - id: inversion-001
        source: Never have I seen such a beautiful garden.
        positive:
          - '\bnie(mals)?{{_}}(zuvor |im Leben |in meinem Leben )?(habe|sah){{_}}ich\b'
          - '\bich{{_}}(habe|sah){{gap}}nie(mals)?\b'
          - '\bGarten{{_}}(habe|sah){{_}}ich{{gap}}nie(mals)?\b'
          - '\bnie(mals)?{{_}}(\w+ ){0,4}(ist mir|habe ich|hab ich)\b|\b(habe|hab|ist){{_}}(ich|mir)\b.*\bnie(mals)?\b'
        negative:
          - '\bnie(mals)? (zuvor )?ich\b'
          - '^habe ich\b'
          - '\b\w+\?$'
          - '{{affirmed}}'
        accept: Noch nie habe ich einen so schönen Garten gesehen.
        reject: Habe ich noch nie einen so schönen Garten gesehen?
      - id: inversion-002
        source: Had I known that, I would have stayed at home.
        positive:
          - '\bhätte{{_}}ich{{gap}}gewusst\b'
          - '\bwenn{{_}}ich{{gap}}gewusst{{_}}hätte\b'
          - '\bhätte{{_}}ich{{_}}(das |es )?(\w+ )?geahnt\b|\bwenn{{_}}ich\b.*\bgeahnt{{_}}hätte\b'
          - '^(hätte|wäre){{_}}\w+.*, (dann |so )?(wäre|hätte){{_}}ich\b|\bwenn\b.*\b(hätte|wäre)\b.*\bgeblieben\b'
        negative:
          - '\bhatte ich\b'
          - '\bich hatte\b'
          - '\b(als|weil|da) ich\b'
          - '\b\w+\?$'
          - '\b(wüsste|wusste)\b'
          - '{{negated}}'
        accept: Hätte ich das gewusst, wäre ich zu Hause geblieben.
        reject: Hatte ich das gewusst, wäre ich zu Hause geblieben.
      - id: inversion-003
        source: Should you need help, call me.
        positive:
          - '(^|, )(solltest du|sollten Sie|solltet ihr)\b'
          - '\b(wenn|falls|sofern) {{you}}\b'
          - '\bbei{{_}}Bedarf\b'
        negative:
          - '^(du solltest|Sie sollten|sollst du|sollen Sie)\b'
          - '\b(weil|obwohl) {{you}}\b'
          - '\b\w+\?$'
          - '^du sollst\b'
          - '{{negated}}'
        accept: Falls du Hilfe brauchst, ruf mich an.
        reject: Du solltest Hilfe holen, ruf mich an.
      - id: inversion-004
        source: Were she here, she would help us.
        positive:
          - '(^|, )wäre{{_}}sie{{_}}(jetzt )?(hier|da)\b'
          - '\b(wenn|falls){{_}}sie{{_}}(jetzt )?(hier|da){{_}}wäre\b'
          - '\b(wenn|falls){{_}}sie\b.*\bwäre\b|\bwäre{{_}}sie\b'
        negative:
          - '^(war|waren) sie\b'
          - '\b(hier|da) war\b'
          - '^(wo|als|weil)\b'
          - '\b\w+\?$'
          - '^da sie\b|\b(hier|da) ist\b'
          - '{{negated}}'
        accept: Wäre sie hier, würde sie uns helfen.
        reject: War sie hier, würde sie uns helfen.
      - id: inversion-005
        source: Rarely does he eat meat.
        positive:
          - '\bselten{{_}}isst{{_}}er\b'
          - '\ber{{_}}isst{{gap}}(selten|kaum)\b'
          - '\bFleisch{{_}}isst{{_}}er{{gap}}(selten|kaum)\b'
          - '\bkommt{{_}}(nur )?selten{{_}}vor\b'
          - '\bFleisch{{_}}(kommt|gibt|steht|landet)\b.*\b(selten|kaum)\b|\bselten{{_}}(kommt|gibt|greift|nimmt)\b|\bnicht{{_}}(oft|häufig)\b'
        negative:
          - '\bselten (er|tut|macht)\b'
          - '^isst er\b'
          - '(?<!nicht )\b(oft|häufig|nie)\b'
          - '\b\w+\?$'
        accept: Er isst selten Fleisch.
        reject: Isst er selten Fleisch?
      - id: inversion-006
        source: No sooner had we arrived than it began to rain.
        positive:
          - '\bkaum{{_}}(waren|kamen|hatten){{_}}wir\b'
          - '\bwir{{_}}waren{{_}}(kaum|gerade)\b'
          - '\b(sobald|kaum dass|gleich nachdem|direkt nachdem){{_}}wir\b'
          - '\bkaum{{_}}angekommen\b|\b(gleich|direkt|unmittelbar){{_}}nach unserer{{_}}Ankunft\b'
          - '\bkaum{{_}}(\w+ ){0,2}(da|eingetroffen)\b'
          - '\bnoch{{_}}nicht{{_}}(richtig|ganz)\b|\bkaum\b.*, (da|als|schon)\b'
        negative:
          - '\b(nicht|kein) (früher|eher)\b'
          - '\bkaum wir\b'
          - '\b\w+\?$'
          - '\b(bevor|ehe) wir\b|\bbevor es\b'
        accept: Kaum waren wir angekommen, begann es zu regnen.
        reject: Nicht früher waren wir angekommen, als es zu regnen begann.
      - id: inversion-007
        source: Only then did she understand the problem.
        positive:
          - '\b(erst|nur){{_}}(dann|da|danach|jetzt|in (diesem|dem) (Moment|Augenblick)){{_}}(verstand|begriff|hat|erkannte|wurde){{_}}(sie|ihr)\b'
          - '\b(da|dann|jetzt) erst (verstand|begriff|hat|erkannte|wurde)\b|\bsie{{_}}(verstand|begriff|hat){{gap}}erst\b'
          - '\bProblem{{_}}(verstand|begriff|hat|wurde){{_}}(sie|ihr) erst\b'
          - '\berst{{_}}(\w+ ){1,3}(ging|wurde|begriff|verstand|durchschaute|erfasste|dämmerte)\b'
        negative:
          - '\b(dann|da) (sie|tat)\b'
          - '^verstand sie\b'
          - '\b\w+\?$'
          - '\b(auch|selbst|schon) (dann|da)\b'
        accept: Erst dann verstand sie das Problem.
        reject: Verstand sie erst dann das Problem?
      - id: inversion-008
        source: Little did he know that the shop was closed.
        positive:
          - '\b(wusste|ahnte){{_}}(er )?(noch |ja |gar )?nicht\b'
          - '\bkeine{{_}}Ahnung\b'
          - '\bnicht{{_}}(ahnen|wissen|geahnt|gewusst)\b'
          - '\bnicht{{_}}(wusste|ahnte|die (geringste|leiseste) Ahnung)\b'
          - '\b(nichts|ahnungslos)\b|\b(ahnte|wusste){{_}}(\w+ ){1,4}nicht\b'
        negative:
          - '\b(wenig|klein) (wusste|tat|hat|er)\b'
          - '\bein (wenig|bisschen)\b'
          - '\b\w+\?$'
          - '\bwusste (nur )?wenig\b|\bkaum\b'
          - '{{affirmed}}'
        accept: Er ahnte nicht, dass der Laden geschlossen war.
        reject: Ein wenig wusste er, dass der Laden geschlossen war.
      - id: inversion-009
        source: Anna likes jazz, and so does her brother.
        positive:
          - '\bBruder{{_}}(\w+ ){0,3}(auch|ebenfalls|ebenso|genauso)\b'
          - '\b(auch|ebenso|genauso)( wie)?{{_}}ihr\w* Bruder\b'
          - '\b(genau wie|wie auch|gilt (auch )?für) ihr\w* Bruder\b'
          - '\bBruder{{_}}geht(''s| es)\b'
        negative:
          - '\bso (tut|macht)\b'
          - '\b(deshalb|also|daher)\b'
          - '\b\w+\?$'
          - '\bauch ihren Bruder\b|\bihren Bruder auch\b'
          - '{{negated}}'
        accept: Anna mag Jazz, und ihr Bruder auch.
        reject: Anna mag Jazz, und ihren Bruder auch.
      - id: inversion-010
        source: I cannot swim, and neither can my sister.
        positive:
          - '\bSchwester{{gap}}(auch|ebenfalls){{_}}nicht\b'
          - '\bSchwester{{gap}}(ebenso|genauso) ?wenig\b'
          - '\bauch{{_}}meine Schwester{{gap}}nicht\b'
          - '\bweder\b.*\bnoch{{_}}meine Schwester\b'
        negative:
          - '\bund (weder|keiner|noch)\b'
          - '\bSchwester (kann es |schon |auch)\.$'
          - '\b\w+\?$'
          - '\baber meine Schwester\b'
          - '{{affirmed}}'
        accept: Ich kann nicht schwimmen, und meine Schwester auch nicht.
        reject: Ich kann nicht schwimmen, aber meine Schwester kann es.
      - id: inversion-011
        source: Not until midnight did the guests leave.
        positive:
          - '\berst{{_}}((um|gegen|nach|ab) )?Mitternacht{{_}}(gingen|sind|verließen|brachen|haben|reisten|fuhren|machten|verabschiedeten)\b'
          - '\bGäste{{gap}}(erst|nicht vor){{gap}}Mitternacht\b'
          - '^(nicht )?vor Mitternacht{{_}}(gingen|sind)\b'
          - '\berst{{_}}(um|gegen){{_}}Mitternacht{{_}}\w+{{_}}(sich )?die Gäste\b|\bbis{{_}}Mitternacht\b.*\b(blieben|geblieben)\b|\bblieben{{_}}bis Mitternacht\b'
        negative:
          - '\bnicht bis Mitternacht\b'
          - '\bMitternacht die Gäste\b'
          - '\b\w+\?$'
          - '\b(schon|bereits|noch) (vor|um) Mitternacht\b'
        accept: Erst um Mitternacht gingen die Gäste.
        reject: Nicht bis Mitternacht gingen die Gäste.
      - id: inversion-012
        source: Under no circumstances may you open this door.
        positive:
          - '\b(keinen Umständen|keinen Fall|keinesfalls|keinem Fall){{_}}(darfst|dürfen|dürft|darf)\b'
          - '\b(darfst|dürfen|dürft|darf)\b.*\b(keinen Umständen|keinen Fall|keinesfalls|keinem Fall)\b'
          - '^öffne\w*\b.*\b(keinen Umständen|keinen Fall|keinesfalls)\b'
        negative:
          - '\b(Umständen|Fall) {{you}}\b'
          - '\bunter Umständen\b'
          - '\b\w+\?$'
          - '\b(musst|müssen|brauchst)\b|\b(allen|jeden) (Umständen|Fall)\b'
          - '{{affirmed}}'
        accept: Unter keinen Umständen darfst du diese Tür öffnen.
        reject: Unter Umständen darfst du diese Tür öffnen.
      - id: inversion-013
        source: Not only did he lose his key, he also missed the bus.
        positive:
          - '\bnicht{{_}}nur{{_}}(hat|verlor){{_}}er\b'
          - '\ber{{_}}(hat|verlor){{_}}nicht{{_}}nur\b'
          - '\bnicht{{_}}nur, dass{{_}}er\b'
          - '\bnicht{{_}}nur{{_}}(seinen|den) Schlüssel{{_}}(hat|verlor){{_}}er\b|\bSchlüssel\b.*\bund\b.*\b(auch noch|obendrein|zudem)\b'
          - '\bnicht{{_}}genug( damit)?, dass\b|\berst\b.*\bdann{{_}}(\w+ ){0,3}auch{{_}}noch\b'
          - '\bverlor\w*\b.*\b(und|dann|außerdem)\b.*\b(auch|noch|obendrein)\b'
        negative:
          - '\bnicht nur (er|tat)\b'
          - '\bnicht verloren\b'
          - '\b\w+\?$'
          - '\bnicht seinen\b'
        accept: Er verlor nicht nur seinen Schlüssel, sondern verpasste auch den Bus.
        reject: Nicht nur er verlor seinen Schlüssel, er verpasste auch den Bus.
      - id: inversion-014
        source: On the hill stood an old castle.
        positive:
          - '\b(Hügel|Berg|Anhöhe){{_}}(stand|lag|erhob sich|thronte|befand sich){{_}}ein\w*'
          - '\b(Burg|Schloss){{_}}(stand|lag|erhob sich|thronte){{_}}auf\b'
          - '\b(Hügel|Berg|Anhöhe|Hügels){{_}}(ragte|thronte|stand|erhob|lag)\b|\b(Burg|Schloss){{_}}(ragte|thronte|krönte)\b|\bHügel{{_}}krönte\b'
        negative:
          - '\b(Hügel|Berg),? ein\w* alte\w*'
          - '\b(Hügel|Berg) stand auf\b'
          - '\b\w+\?$'
          - '\bHügel stand auf\b|\bauf (der|einer|dem|einem) alten\b'
          - '{{negated}}'
        accept: Auf dem Hügel stand eine alte Burg.
        reject: Stand auf dem Hügel eine alte Burg?
      - id: inversion-015
        source: So loud was the music that nobody could sleep.
        positive:
          - '\bso{{_}}laut{{_}}war{{_}}die Musik\b'
          - '\bMusik{{_}}war{{_}}(so|dermaßen|derart){{_}}laut\b'
          - '\bMusik{{_}}(\w+ ){1,2}(so|dermaßen|derart){{_}}laut\b|\b(derart|dermaßen){{_}}laut{{_}}war\b|\bso{{_}}laut{{_}}(dröhnte|spielte|lief)\b'
        negative:
          - '\bso laut die Musik\b'
          - '^(also|deshalb|daher)\b'
          - '\b\w+\?$'
          - '\bobwohl\b'
        accept: Die Musik war so laut, dass niemand schlafen konnte.
        reject: So laut die Musik war, dass niemand schlafen konnte.
      - id: inversion-016
        source: Had the driver braked, nothing would have happened.
        positive:
          - '\bhätte{{_}}der \w*Fahrer\b'
          - '\bwenn{{_}}der \w*Fahrer\b.*\bhätte\b'
          - '\b(hätte|wenn){{_}}die Fahrerin\b|\bwäre{{_}}der Fahrer{{_}}auf die Bremse\b'
          - '\bwenn\b.*\bFahrer\w*\b.*\b(hätte|wäre),'
        negative:
          - '\bhatte\b'
          - '\b(als|weil|nachdem) der Fahrer\b'
          - '\b\w+\?$'
          - '\bhat der Fahrer\b|\bnicht gebremst\b'
          - '{{affirmed}}'
        accept: Hätte der Fahrer gebremst, wäre nichts passiert.
        reject: Als der Fahrer gebremst hatte, wäre nichts passiert.
      - id: inversion-017
        source: Nowhere will you find better bread.
        positive:
          - '\bnirgend\w* (sonst |anders )?(wirst|werden|werdet|wird|find\w*|gibt|bekomm\w*)\b'
          - '\b(wirst|werden|werdet|wird|find\w*) (\w+ )?nirgend\w*'
          - '\bBrot{{_}}(gibt es|(find|bekomm|wir|werd)\w+ \w+){{_}}(sonst )?nirgend\w*|\bes{{_}}gibt{{_}}nirgend\w*'
          - '\bnirgend\w*\b.*\b(besser\w*)\b|\bbesseres{{_}}Brot\b.*\bnirgend\w*'
        negative:
          - '^nirgend\w* (du|Sie|man)\b'
          - '\b(irgendwo|überall)\b'
          - '\b\w+\?$'
          - '{{affirmed}}'
        accept: Nirgends wirst du besseres Brot finden.
        reject: Irgendwo wirst du besseres Brot finden.
      - id: inversion-018
        source: Should it rain, the concert will be cancelled.
        positive:
          - '\bsollte{{_}}es{{_}}regnen\b'
          - '\b(wenn|falls|sofern){{_}}es{{_}}regne\w*'
          - '\bbei{{_}}Regen\b'
          - '\bim{{_}}Falle?{{_}}von Regen\b'
          - '\bregnet{{_}}es\b|\bfür{{_}}den Fall\b|\bRegenfall\b'
        negative:
          - '^es (sollte|soll)\b'
          - '^soll es\b'
          - '\b(weil|obwohl|da) es\b'
          - '\b\w+\?$'
          - '\bnicht regne\w*|\b(auch|selbst) wenn\b'
        accept: Sollte es regnen, wird das Konzert abgesagt.
        reject: Es sollte regnen, das Konzert wird abgesagt.
      - id: inversion-019
        source: Not once did my neighbour thank me.
        positive:
          - '\b(einmal|Mal){{_}}(hat|dankte|bedankte)\b'
          - '\bNachbar\w*\b.*\b(nicht ein|kein)( einziges)? ?mal\b'
          - '\bNachbar\w*{{gap}}nie\b'
          - '\b(nie|niemals){{_}}(hat|dankte|bedankte)\b|\bkein{{_}}einziges (Wort|Danke\w*)\b'
        negative:
          - '\bMal mein\b'
          - '\beinmal mein\b'
          - '^einmal\b'
          - '\bmehr als einmal\b'
          - '\bnicht nur\b'
          - '\b\w+\?$'
          - '{{affirmed}}'
        accept: Kein einziges Mal hat mein Nachbar mir gedankt.
        reject: Nicht nur einmal hat mein Nachbar mir gedankt.
      - id: inversion-020
        source: Were it not for you, I would be lost.
        positive:
          - '\bohne{{_}}(dich|Sie|euch)\b'
          - '\bwenn{{_}}(du|Sie|ihr|es){{gap}}nicht{{gap}}(wär\w*|gäbe)\b'
          - '\b(wärst du|wären Sie|wärt ihr|gäbe es \w+){{_}}nicht\b'
          - '\bhätte{{_}}ich{{_}}(dich|Sie|euch){{_}}nicht\b|\bwenn{{_}}ich{{_}}(dich|Sie|euch){{_}}nicht{{_}}hätte\b'
        negative:
          - '\bnicht für (dich|Sie|euch)\b'
          - '^war es\b'
          - '\b\w+\?$'
          - '{{affirmed}}'
        accept: Ohne dich wäre ich verloren.
        reject: Wäre es nicht für dich, wäre ich verloren.
  - name: Multiple connectors
    description: A two-part connector such as neither ... nor keeps its logical meaning and gets the matching German parts.
    items:
      - id: connectors-001
        source: Tom eats neither fish nor meat.
        positive:
          - '\bweder Fisch,? noch\b'
          - '\bkeinen Fisch,? und (auch )?kein\b'
          - '\b(Fisch|Katzen)\b.*\bnicht,? und \w+ (auch nicht|ebenso ?wenig)\b'
          - '\bFisch (\w+ ){0,3}(ebenso|genauso) ?wenig wie\b'
        negative:
          - '\bentweder\b'
          - '\bweder\b.*\b(oder|und)\b'
          - '\bsowohl\b'
          - '\b(nicht|kein\w*) weder\b'
          - '\b(aber|sondern|nur)\b'
          - '{{affirmed}}'
        accept: Tom isst weder Fisch noch Fleisch.
        reject: Tom isst entweder Fisch oder Fleisch.
      - id: connectors-002
        source: Neither the teacher nor the pupils knew the answer.
        positive:
          - '\bweder\b.*\bnoch die\b'
          - '\bnicht\b.*\b(auch nicht|ebenso ?wenig)\b'
          - '\b(ebenso|genauso) ?wenig\b.*\bwie\b'
        negative:
          - '\bentweder\b'
          - '\bweder\b.*\b(oder|und)\b'
          - '\bsowohl\b'
          - '\bweder\b.*\bAntwort nicht\b'
          - '\b(aber|sondern|nur)\b'
          - '{{affirmed}}'
        accept: Weder der Lehrer noch die Schüler wussten die Antwort.
        reject: Entweder der Lehrer oder die Schüler wussten die Antwort.
      - id: connectors-003
        source: She neither called nor wrote.
        positive:
          - '\bweder\b.*\bnoch\b'
          - '\bnicht an(gerufen)?,? und\b.*\bnicht\b'
          - '\bkein\w*\b.*\bkein\w*'
        negative:
          - '\bentweder\b'
          - '\bweder\b.*\boder\b'
          - '\bsowohl\b'
          - '\b(aber|sondern|nur)\b'
          - '{{affirmed}}'
        accept: Sie hat weder angerufen noch geschrieben.
        reject: Sie hat entweder angerufen oder geschrieben.
      - id: connectors-004
        source: The room was neither clean nor quiet.
        positive:
          - '\bweder (sauber|rein),? noch\b'
          - '\bnicht sauber und (auch )?nicht\b'
          - '\bnicht\b.*\b(auch nicht|ebenso ?wenig)\b'
        negative:
          - '\bentweder\b'
          - '\bweder\b.*\b(oder|und)\b'
          - '\bsowohl\b'
          - '\bnicht weder\b'
          - '\b(aber|sondern|nur)\b'
          - '{{affirmed}}'
        accept: Das Zimmer war weder sauber noch ruhig.
        reject: Das Zimmer war sowohl sauber als auch ruhig.
      - id: connectors-005
        source: I do not like either cats or dogs.
        positive:
          - '\bweder Katzen,? noch\b'
          - '\bkeine Katzen,? (und (auch )?keine|oder) Hunde\b'
          - '\b(Fisch|Katzen)\b.*\bnicht,? und \w+ (auch nicht|ebenso ?wenig)\b'
          - '\bKatzen\b.*\b(ebenso|genauso) ?wenig\b'
        negative:
          - '\bentweder\b'
          - '\bweder\b.*\boder\b'
          - '\b(nicht|keine) weder\b'
          - '\b(aber|sondern|sowohl)\b'
          - '{{affirmed}}'
        accept: Ich mag weder Katzen noch Hunde.
        reject: Ich mag entweder Katzen oder Hunde nicht.
      - id: connectors-006
        source: You can have either soup or salad.
        positive:
          - '\bSuppe,? oder{{gap}}Salat\b'
          - '\bzwischen{{gap}}Suppe und{{gap}}Salat\b'
          - '\bWahl\b.*\bSuppe\b'
        negative:
          - '\bweder\b'
          - '\bsowohl\b'
          - '\bentweder\b.*\b(und|noch)\b'
          - '^(?!.*\bzwischen\b|.*\bWahl\b).*\bSuppe und\b'
          - '{{negated}}'
        accept: Du kannst entweder Suppe oder Salat haben.
        reject: Du kannst weder Suppe noch Salat haben.
      - id: connectors-007
        source: Either we leave now or we miss the train.
        positive:
          - '\bentweder\b.*\boder\b'
          - '\bjetzt.*,? (sonst|oder)\b'
          - '\bwenn wir{{gap}}nicht\b'
          - '\b(sonst|andernfalls|ansonsten)\b'
        negative:
          - '\bweder\b'
          - '\bsowohl\b'
          - '^ob\b'
          - '\bentweder\b.*\bund\b'
          - '^wenn wir (jetzt )?(gehen|losfahren|aufbrechen)\b'
        accept: Entweder wir gehen jetzt, oder wir verpassen den Zug.
        reject: Weder gehen wir jetzt, noch verpassen wir den Zug.
      - id: connectors-008
        source: The key is either in the car or in the kitchen.
        positive:
          - '\b(Auto|Wagen),? oder (aber )?in\b'
          - '\bwenn\b.*\bnicht im Auto\b'
          - '\bentweder\b.*\boder\b'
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
          - '\bbeide in München\b|\bauch Paul\b'
          - '\b(ebenso|genau(so)?) wie (Anna|Paul)\b'
        negative:
          - '^beide Anna\b'
          - '\bsowohl\b.*\bund\b'
          - '\b(weder|entweder)\b'
          - '\boder\b|\bnur Anna\b(?<!nicht nur Anna)'
          - '{{negated}}'
        accept: Sowohl Anna als auch Paul wohnen in München.
        reject: Entweder Anna oder Paul wohnt in München.
      - id: connectors-010
        source: The film is both funny and sad.
        positive:
          - '\bsowohl\b.*\b(als|wie) (auch )?traurig\b'
          - '\b(zugleich|gleichzeitig|gleichermaßen)\b.*\btraurig\b'
          - '\btraurig zugleich\b'
          - '\bist (lustig|komisch|witzig) und\b'
          - '\b(ebenso|genauso|so) \w+ wie traurig\b|\btraurig in einem\b|\bnicht nur\b.*\bsondern auch\b'
        negative:
          - '\bbeide[s]? (lustig|komisch|witzig)\b'
          - '\bsowohl\b.*\bund\b'
          - '\b(weder|entweder)\b'
          - '\boder\b|\beher\b'
        accept: Der Film ist sowohl lustig als auch traurig.
        reject: Der Film ist entweder lustig oder traurig.
      - id: connectors-011
        source: He plays both the piano and the violin.
        positive:
          - '\bsowohl\b.*\b(als|wie) (auch|Geige|Violine)\b'
          - '\bspielt (das )?Klavier und\b'
          - '\bnicht nur\b.*\bsondern\b'
          - '\b(neben|außer)\b.*\bauch\b|\b(ebenso|genauso) wie\b'
        negative:
          - '\bbeide[s]? (das )?Klavier\b'
          - '\bsowohl\b.*\bund\b'
          - '\b(weder|entweder)\b'
          - '\boder\b|\bstatt\b'
        accept: Er spielt sowohl Klavier als auch Geige.
        reject: Er spielt entweder Klavier oder Geige.
      - id: connectors-012
        source: She is not only clever but also kind.
        positive:
          - '\bnicht nur\b.*\bsondern\b.*\b(auch|zudem|außerdem|obendrein)\b'
          - '\bsowohl\b.*\bals auch\b'
          - '\bund (obendrein|zudem|außerdem|dazu|auch noch|noch dazu)\b'
          - '\bnicht (bloß|allein)\b.*\bsondern\b|\bnicht nur\b.*, sie ist auch\b'
        negative:
          - '\bnicht nur\b.*\baber\b'
          - '\bnicht (klug|schlau|clever)\b'
          - '\b(weder|entweder)\b'
          - '\bzwar\b'
        accept: Sie ist nicht nur klug, sondern auch nett.
        reject: Sie ist nicht nur klug, aber auch nett.
      - id: connectors-013
        source: We visited not only Rome but also Naples.
        positive:
          - '\bnicht nur\b.*\bsondern auch\b'
          - '\bsowohl\b.*\bals auch\b'
          - '\b(neben|außer) Rom\b.*\b(auch|noch)\b|\bRom\b.*\bund (auch|außerdem|zudem)\b'
          - '\bnicht (nur|bloß)\b.*\bsondern\b.*\bauch\b'
        negative:
          - '\bnicht nur\b.*\baber\b'
          - '\bnicht Rom\b'
          - '\b(weder|entweder)\b'
          - '\bnur Neapel\b|\bstatt\b'
        accept: Wir haben nicht nur Rom, sondern auch Neapel besucht.
        reject: Wir haben nicht Rom, sondern Neapel besucht.
      - id: connectors-014
        source: The more you practise, the better you play.
        positive:
          - '\bje (mehr|öfter|häufiger)\b.*\b(desto|umso) besser\b'
          - '\bumso mehr\b.*\b(umso|desto) besser\b'
          - '\bje (fleißiger|intensiver)\b.*\b(desto|umso) besser\b|\bumso besser\b.*\bje mehr\b'
        negative:
          - '\b(der|die|das) (mehr|besser\w*)\b'
          - '\bje besser\b'
          - '\bdesto schlechter\b'
          - '\bje weniger\b'
          - '{{negated}}'
        accept: Je mehr du übst, desto besser spielst du.
        reject: Je besser du spielst, desto mehr übst du.
      - id: connectors-015
        source: The higher we climbed, the colder it got.
        positive:
          - '\bje (höher|weiter)\b.*\b(desto|umso) (kälter|kühler)\b'
          - '\bmit (jedem|zunehmender|steigender)\b.*\bkälter\b|\bumso kälter\b.*\bje höher\b'
        negative:
          - '\b(der|die|das) (höher|kälter)\w*'
          - '\bje kälter\b'
          - '^(als|wenn|obwohl)\b'
          - '\b(desto|umso) (wärmer|weniger)\b'
          - '{{negated}}'
        accept: Je höher wir stiegen, desto kälter wurde es.
        reject: Je kälter es wurde, desto höher stiegen wir.
      - id: connectors-016
        source: The less he sleeps, the more coffee he drinks.
        positive:
          - '\bje weniger\b.*\b(desto|umso) mehr\b'
          - '\bje (weniger|kürzer)\b.*\b(desto|umso) (mehr|größer|höher)\b'
        negative:
          - '\b(der|die|das) (weniger|mehr)\b'
          - '\bje mehr\b'
          - '^(wenn|obwohl)\b'
          - '\b(desto|umso) weniger\b'
          - '{{negated}}'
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
          - '{{affirmed}}'
        accept: Ich weiß nicht, ob ich lachen oder weinen soll.
        reject: Ich weiß nicht, wenn ich lachen oder weinen soll.
      - id: connectors-018
        source: Whether you like it or not, we are moving.
        positive:
          - '\bob\b.*\boder nicht\b'
          - '\bwohl oder übel\b'
        negative:
          - '^(wenn|entweder|weder|falls)\b'
          - '\bund nicht\b'
          - '\bweil\b|\bobwohl\b'
        accept: Ob es dir gefällt oder nicht, wir ziehen um.
        reject: Wenn es dir gefällt oder nicht, wir ziehen um.
      - id: connectors-019
        source: On the one hand it is cheap, on the other hand it is slow.
        positive:
          - '\b(einerseits|zum einen|einen Seite)\b.*\b(andere?r?seits|zum anderen|anderen Seite|aber|dafür)\b'
          - '\bzwar\b.*\b(aber|doch)\b'
          - '\b(billig|günstig|preiswert), (aber|dafür)\b'
        negative:
          - '\bHand\b'
          - '\b(weder|entweder)\b'
          - '\b(deshalb|weil|daher|außerdem)\b'
          - '{{negated}}'
        accept: Einerseits ist es billig, andererseits ist es langsam.
        reject: Einerseits ist es billig, deshalb ist es langsam.
      - id: connectors-020
        source: He is not a doctor but a nurse.
        positive:
          - '\b(kein|nicht)\b.*\bsondern\b'
          - '\b(Pfleger|\w*pfleger),? (und )?(kein|nicht)\b'
          - '\bArzt ist er nicht\b|\b(kein|nicht) Arzt[,;:] er ist\b'
        negative:
          - '\baber\b'
          - '\bsondern auch\b'
          - '\bnicht nur\b'
          - '\b(weder|entweder)\b'
          - '\bkein \w*pfleger\b|\bArzt, (und )?(kein|nicht)\b'
          - '{{affirmed}}'
        accept: Er ist kein Arzt, sondern Krankenpfleger.
        reject: Er ist kein Arzt, aber Krankenpfleger.
  - name: Polar question
    description: A yes-no question stays a question, with the finite verb first and no word for the auxiliary "do".
    items:
      - id: polar-001
        source: Does your sister play tennis?
        positive: '{{verb_first}}'
        negative:
          - '^macht\b'
          - '^\w+ Schwester spielt\b'
          - '{{not_polar}}'
          - '{{negated}}'
        accept: Spielt deine Schwester Tennis?
        reject: Deine Schwester spielt Tennis.
      - id: polar-002
        source: Did Paul buy the tickets?
        positive:
          - '{{verb_first}}'
          - '^(hat Paul\b.*\b(gekauft|besorgt)|kaufte Paul)\b.*\?'
          - '^(besorgte Paul|(wurden|sind) die \w+ von Paul)\b.*\?'
          - '^hat\b.*\bPaul\b.*\?'
        negative:
          - '^Paul\b'
          - '\bkaufen\b'
          - '{{not_polar}}'
          - '{{negated}}'
        accept: Hat Paul die Karten gekauft?
        reject: Paul hat die Karten gekauft.
      - id: polar-003
        source: Is the shop open on Sundays?
        positive:
          - '{{verb_first}}'
          - '^(ist|hat|öffnet) sonntags\b.*\?|^kann man\b.*\?'
        negative:
          - '^(der|das)\b'
          - '{{not_polar}}'
          - '{{negated}}'
        accept: Ist der Laden sonntags geöffnet?
        reject: Der Laden ist sonntags geöffnet.
      - id: polar-004
        source: Do you speak Spanish?
        positive: '{{verb_first}}'
        negative:
          - '^{{you}}\b'
          - '^mach\w*'
          - '{{not_polar}}'
          - '{{negated}}'
        accept: Sprichst du Spanisch?
        reject: Du sprichst Spanisch.
      - id: polar-005
        source: Have the children eaten yet?
        positive: '{{verb_first}}'
        negative:
          - '^die Kinder\b'
          - '{{not_polar}}'
          - '{{negated}}'
        accept: Haben die Kinder schon gegessen?
        reject: Die Kinder haben schon gegessen.
      - id: polar-006
        source: Can I pay by card?
        positive: '{{verb_first}}'
        negative:
          - '^ich\b'
          - '{{not_polar}}'
          - '{{negated}}'
        accept: Kann ich mit Karte zahlen?
        reject: Ich kann mit Karte zahlen.
      - id: polar-007
        source: Will it be cold tomorrow?
        positive: '{{verb_first}}'
        negative:
          - '^(es|morgen|will)\b'
          - '{{not_polar}}'
          - '{{negated}}'
        accept: Wird es morgen kalt?
        reject: Morgen wird es kalt.
      - id: polar-008
        source: Are your parents coming to the wedding?
        positive: '{{verb_first}}'
        negative:
          - '^\w+ Eltern\b'
          - '^sind\b.*\bkommen\w*'
          - '{{not_polar}}'
          - '{{negated}}'
        accept: Kommen deine Eltern zur Hochzeit?
        reject: Deine Eltern kommen zur Hochzeit.
      - id: polar-009
        source: Was the window open all night?
        positive: '{{verb_first}}'
        negative:
          - '^das Fenster\b'
          - '{{not_polar}}'
          - '{{negated}}'
        accept: War das Fenster die ganze Nacht offen?
        reject: Das Fenster war die ganze Nacht offen.
      - id: polar-010
        source: Does this bus stop at the airport?
        positive: '{{verb_first}}'
        negative:
          - '^(dieser|der) Bus\b'
          - '{{not_polar}}'
        accept: Hält dieser Bus am Flughafen?
        reject: Dieser Bus hält am Flughafen.
      - id: polar-011
        source: Did the dog bark last night?
        positive:
          - '{{verb_first}}'
          - '^hat (letzte|heute|gestern|vergangene) \w+ der Hund gebellt\?'
        negative:
          - '^der Hund\b'
          - '\bbellen\b'
          - '{{not_polar}}'
          - '{{negated}}'
        accept: Hat der Hund letzte Nacht gebellt?
        reject: Der Hund hat letzte Nacht gebellt.
      - id: polar-012
        source: Don't you like chocolate?
        positive: '{{verb_first}}'
        negative:
          - '^nicht\b'
          - '^\w+ {{you}} Schokolade\?'
          - '{{not_polar}}'
          - '{{affirmed}}'
        accept: Magst du keine Schokolade?
        reject: Du magst keine Schokolade.
      - id: polar-013
        source: Is there a bank near here?
        positive: '{{verb_first}}'
        negative:
          - '^(es|da|hier)\b'
          - '{{not_polar}}'
          - '{{negated}}'
        accept: Gibt es hier in der Nähe eine Bank?
        reject: Es gibt hier in der Nähe eine Bank.
      - id: polar-014
        source: Should we wait for Maria?
        positive: '{{verb_first}}'
        negative:
          - '^wir\b'
          - '{{not_polar}}'
          - '{{negated}}'
        accept: Sollen wir auf Maria warten?
        reject: Wir sollten auf Maria warten.
      - id: polar-015
        source: Has Anna ever been to Japan?
        positive:
          - '{{verb_first}}'
          - '^(war|ist|hat) Anna\b.*\?'
        negative:
          - '^Anna\b'
          - '{{not_polar}}'
          - '{{negated}}'
        accept: War Anna schon einmal in Japan?
        reject: Anna war schon einmal in Japan.
      - id: polar-016
        source: Do penguins live in Africa?
        positive:
          - '{{verb_first}}'
          - '^(leben|gibt es|kommen|wohnen)\b.*\bPinguine\b.*\?'
          - '^sind\b.*\bPinguine\b.*\b(heimisch|beheimatet|zu Hause)\?'
        negative:
          - '^(Pinguine|machen)\b'
          - '{{not_polar}}'
          - '{{negated}}'
        accept: Leben Pinguine in Afrika?
        reject: Pinguine leben in Afrika.
      - id: polar-017
        source: Would your father sell his boat?
        positive: '{{verb_first}}'
        negative:
          - '^\w+ Vater würde\b'
          - '{{not_polar}}'
          - '{{negated}}'
        accept: Würde dein Vater sein Boot verkaufen?
        reject: Dein Vater würde sein Boot verkaufen.
      - id: polar-018
        source: Does the baby sleep through the night?
        positive: '{{verb_first}}'
        negative:
          - '^(das Baby|macht)\b'
          - '{{not_polar}}'
          - '{{negated}}'
        accept: Schläft das Baby die Nacht durch?
        reject: Das Baby schläft die Nacht durch.
      - id: polar-019
        source: Were you at home yesterday?
        positive: '{{verb_first}}'
        negative:
          - '^({{you}}|gestern)\b'
          - '{{not_polar}}'
          - '{{negated}}'
        accept: Warst du gestern zu Hause?
        reject: Du warst gestern zu Hause.
      - id: polar-020
        source: Do I have to sign this form?
        positive: '{{verb_first}}'
        negative:
          - '^(ich|habe|tue)\b'
          - '{{not_polar}}'
          - '{{negated}}'
        accept: Muss ich dieses Formular unterschreiben?
        reject: Ich muss dieses Formular unterschreiben.
  - name: Preposition stranding
    description: A preposition left at the end of the clause must join its question word or relative pronoun in German.
    items:
      - id: stranding-001
        source: Who did you go to the cinema with?
        positive:
          - '\bmit{{_}}wem\b'
          - '^wer\b.*\b(mit (dir|Ihnen|euch)|begleit\w+)\b'
        negative:
          - '^(wer|wen|wem)\b(?!.*\b(mit (dir|Ihnen|euch)|begleit\w+|mitgenommen)\b)'
          - '\bmit\?'
          - '\b(für|zu|bei|ohne) we[mn]\b|\bwomit\b'
          - '{{negated}}'
        accept: Mit wem bist du ins Kino gegangen?
        reject: Wer ist ins Kino gegangen?
      - id: stranding-002
        source: What are you waiting for?
        positive:
          - '\bworauf\b'
          - '\bauf{{_}}was\b'
        negative:
          - '^(was|wofür|für was|warum)\b'
          - '\b(für|auf)\?'
          - '^(woran|wonach|auf wen|wo)\b'
          - '{{negated}}'
        accept: Worauf wartest du?
        reject: Wofür wartest du?
      - id: stranding-003
        source: Who is this parcel for?
        positive:
          - '\b(für|an) wen\b'
          - '^wer{{_}}(ist der Empfänger|bekommt|soll\b.*\bbekommen)\b'
          - '^wem{{_}}(gilt|gehört)\b'
        negative:
          - '^(wer|wen|von wem)\b(?!.*\b(Empfänger|bekomm\w+)\b)'
          - '\bfür\?'
          - '^(wofür|mit wem)\b'
          - '{{negated}}'
        accept: Für wen ist dieses Paket?
        reject: Von wem ist dieses Paket?
      - id: stranding-004
        source: What is the child afraid of?
        positive:
          - '\bwovor\b'
          - '\bvor{{_}}was\b'
          - '\bwas{{_}}(macht dem Kind|fürchtet das Kind|ängstigt das Kind)\b'
        negative:
          - '^(was (hat|ist)|wovon|von was)\b'
          - '\b(von|vor)\?'
          - '^(wofür|worum|um wen|warum|wer)\b'
          - '{{negated}}'
        accept: Wovor hat das Kind Angst?
        reject: Wovon hat das Kind Angst?
      - id: stranding-005
        source: Which city does your wife come from?
        positive:
          - '\baus{{_}}welcher Stadt\b'
          - '\bwelche\w?{{_}}ist{{_}}die Heimatstadt\b'
          - '^(welche\w?|was)\b.*\bHeimat\w*'
          - '^woher\b'
        negative:
          - '^welcher? Stadt\b(?!.*\bHeimat)'
          - '\b(aus|von)\?'
          - '\b(in|zu) welche\w*'
          - '{{negated}}'
        accept: Aus welcher Stadt kommt deine Frau?
        reject: In welche Stadt kommt deine Frau?
      - id: stranding-006
        source: What were they talking about?
        positive:
          - '\b(worüber|wovon|über was|von was|worum)\b'
          - '^was\b.*\b(\w*thema|besprochen|besprachen)\b'
        negative:
          - '^was\b(?!.*\b(\w*thema|besprochen|besprachen)\b)'
          - '\b(über|darüber)\?'
          - '^(womit|wofür|mit wem|über wen|woran)\b'
          - '{{negated}}'
        accept: Worüber haben sie gesprochen?
        reject: Mit wem haben sie gesprochen?
      - id: stranding-007
        source: Who did Anna get the flowers from?
        positive:
          - '\bvon{{_}}wem\b'
          - '\bwer{{_}}hat{{_}}Anna{{_}}die Blumen{{_}}(geschenkt|gegeben|geschickt)\b'
          - '^woher\b'
        negative:
          - '^(wen|wem|für wen)\b'
          - '^wer\b.*\b(bekommen|erhalten)\b'
          - '\bvon\?'
          - '^wer\b.*\bvon Anna\b'
          - '{{negated}}'
        accept: Von wem hat Anna die Blumen bekommen?
        reject: Wer hat die Blumen von Anna bekommen?
      - id: stranding-008
        source: What did you open the bottle with?
        positive:
          - '\b(womit|mit was|wie) (hast|haben|habt|öffne\w*)\b'
          - '^was\b.*\b(benutzt|verwendet|genommen)\b'
        negative:
          - '^was\b(?!.*\b(benutzt|verwendet|genommen)\b)'
          - '\bmit\?'
          - '^(mit wem|wofür|wozu|wobei|warum)\b'
          - '{{negated}}'
        accept: Womit hast du die Flasche geöffnet?
        reject: Mit wem hast du die Flasche geöffnet?
      - id: stranding-009
        source: This is the house that I grew up in.
        positive:
          - '\bHaus, (in (dem|welchem)|wo|worin){{_}}ich\b'
          - '\bin{{_}}(diesem|dem) Haus{{_}}(hier )?(bin|wuchs|habe){{_}}ich\b|\bHaus{{_}}meiner Kindheit\b'
          - '\bmein{{_}}Elternhaus\b'
        negative:
          - '\bHaus,? (das|dass|dem|welches) ich\b'
          - '\bin\.$'
          - '\bHaus, (in (das|der|den)|(an|bei|mit|aus|auf) dem) ich\b'
          - '{{negated}}'
        accept: Das ist das Haus, in dem ich aufgewachsen bin.
        reject: Das ist das Haus, in das ich aufgewachsen bin.
      - id: stranding-010
        source: The man I was talking to is my boss.
        positive:
          - '\bMann, (mit|zu) (dem|welchem) ich\b'
          - '\bmit{{_}}dem ich\b|\bmein{{_}}Gesprächspartner\b'
        negative:
          - '\bMann,? (ich|der|den|dem)\b'
          - '\bMann, (über den|von dem|für den)\b'
          - '{{negated}}'
        accept: Der Mann, mit dem ich gesprochen habe, ist mein Chef.
        reject: Der Mann, über den ich gesprochen habe, ist mein Chef.
      - id: stranding-011
        source: The bed she slept in was too short.
        positive:
          - '\bBett, ((in|auf) (dem|welchem)|worin|wo){{_}}sie\b'
          - '\bBett\b.*, in dem sie\b'
          - '\bihr{{_}}Bett\b'
        negative:
          - '\bBett,? (sie|das|dem)\b'
          - '\bBett, (in (das|der|den)|(an|neben|bei|unter|mit) dem)\b'
        accept: Das Bett, in dem sie schlief, war zu kurz.
        reject: Das Bett, in das sie schlief, war zu kurz.
      - id: stranding-012
        source: I know the company that he works for.
        positive:
          - '\b(für|bei|in) (die|das|der|dem|den|welche\w?){{_}}er\b'
          - '\b(für|bei) welche\w?{{_}}(Firma|Unternehmen){{_}}er\b'
          - '\b(die|das) ihn{{_}}beschäftigt\b|\bseinen{{_}}Arbeitgeber\b'
        negative:
          - '\b(Firma|Unternehmen),? (die|das|dass|der) er\b'
          - '\bfür\.$'
          - '\b(Firma|Unternehmen), (mit|an|gegen|von) \w+ er\b|\b(die|das) für ihn\b'
          - '{{negated}}'
        accept: Ich kenne die Firma, für die er arbeitet.
        reject: Ich kenne die Firma, die für ihn arbeitet.
      - id: stranding-013
        source: Which team did you play against?
        positive:
          - '\bgegen{{_}}welche\w*'
          - '^welche\w*\b.*\bGegner\b'
          - '^wer{{_}}war\b.*\bGegner\b|\bgegen{{_}}wen\b'
        negative:
          - '^(welche\w*|für welche\w*|mit welche\w*)\b(?!.*\bGegner\b)'
          - '\bgegen\?'
          - '^(in|bei) welche\w*'
          - '{{negated}}'
        accept: Gegen welche Mannschaft habt ihr gespielt?
        reject: Für welche Mannschaft habt ihr gespielt?
      - id: stranding-014
        source: I wonder what she is laughing at.
        positive:
          - '\b(worüber|über was|weswegen|weshalb){{_}}sie\b'
          - '\bwas{{_}}sie{{_}}(so lustig|zum Lachen)\b'
          - '\b(worüber|über was)\b'
        negative:
          - '\bmich,? (was|woran|worauf) sie (lacht|an)\b'
          - '\b(an|über)\.$'
          - '\b(womit|wofür|wovon|wer)\b'
          - '{{negated}}'
        accept: Ich frage mich, worüber sie lacht.
        reject: Ich frage mich, worauf sie lacht.
      - id: stranding-015
        source: Who does this coat belong to?
        positive:
          - '\bwem{{_}}gehört\b'
          - '\bwessen{{_}}(Mantel|Jacke)\b'
          - '^wer{{_}}ist{{_}}(der|die) (Besitzer|Eigentümer)\w*'
        negative:
          - '^(wer|wen|zu wem)\b(?!.*\b(Besitzer|Eigentümer))'
          - '\bzu\?'
          - '{{negated}}'
        accept: Wem gehört dieser Mantel?
        reject: Zu wem gehört dieser Mantel?
      - id: stranding-016
        source: What is your son interested in?
        positive:
          - '\b(wofür|woran|für was|an was)\b'
          - '\bwas{{_}}interessiert{{_}}\w+en{{_}}Sohn\b'
          - '\b(welche|was für|was sind die) Interessen\b'
        negative:
          - '^(worin|in was|was ist)\b'
          - '\b(in|an|für)\?'
          - '^was interessiert (sich|dein)\b'
          - '^(wer|für wen|worüber|womit)\b'
          - '{{negated}}'
        accept: Wofür interessiert sich dein Sohn?
        reject: Worin ist dein Sohn interessiert?
      - id: stranding-017
        source: That is the chair the cat always sits on.
        positive:
          - '\b(Stuhl|Sessel), ((auf|in) (dem|welchem)|worauf|wo)\b'
          - '\bauf{{_}}(diesem|dem|jenem){{_}}(Stuhl|Sessel){{_}}(da |dort )?sitzt\b'
          - '\b(Stuhl|Sessel), auf den sich\b|\bStammplatz\b'
        negative:
          - '\b(Stuhl|Sessel),? (die|der|den|dem)\b'
          - '\bauf\.$'
          - '\b(Stuhl|Sessel), (auf den(?! sich)|auf (der|das|die)|(unter|neben|an|vor|hinter|bei) dem)\b|\bauf der Katze\b'
          - '{{negated}}'
        accept: Das ist der Stuhl, auf dem die Katze immer sitzt.
        reject: Das ist der Stuhl, auf den die Katze immer sitzt.
      - id: stranding-018
        source: Tell me who you are thinking of.
        positive: '\b(an wen|über wen|von wem) {{you}}\b'
        negative:
          - '\bmir,? (wer|wen|wem)\b'
          - '\b(an|von)\.$'
          - '\b(woran|für wen|mit wem|an wem)\b'
          - '{{negated}}'
        accept: Sag mir, an wen du denkst.
        reject: Sag mir, wer an dich denkt.
      - id: stranding-019
        source: She needs a pen to write with.
        positive:
          - '\bzum{{_}}Schreiben\b'
          - '\bmit{{_}}dem sie\b'
          - '\bum{{_}}(damit )?(zu )?schreiben\b'
          - '\bSchreibstift\b'
          - '\bum{{_}}(damit |etwas )*(auf)?zu ?schreiben\b(?! mit)'
          - '\b(womit|damit){{_}}sie\b'
        negative:
          - '\bschreiben mit\b'
          - '\bmit zu schreiben\b'
          - '\bmitzuschreiben\b'
          - '\b(über den|auf de[mn]|zum Mitschreiben)\b'
          - '{{negated}}'
        accept: Sie braucht einen Stift zum Schreiben.
        reject: Sie braucht einen Stift, um mitzuschreiben.
      - id: stranding-020
        source: The friends we travelled with live in Bern.
        positive:
          - '\bFreund\w*, mit (denen|welchen) wir\b'
          - '\bFreund\w*, die (mit uns|uns begleitet)\w*'
          - '\bReise(gefährten|begleit\w+)\b'
        negative:
          - '\bFreund\w*,? (wir|die|denen)\b(?! (mit uns|uns begleitet))'
          - '\bFreund\w*, (zu|bei|für|von|ohne) (denen|die)\b|\bmit de[mr] wir\b'
          - '{{negated}}'
        accept: Die Freunde, mit denen wir gereist sind, wohnen in Bern.
        reject: Die Freunde, zu denen wir gereist sind, wohnen in Bern.
  - name: Topicalization
    description: A fronted object must stay the object, shown by its German case, and the verb must come second; other word orders are free.
    items:
      - id: topical-001
        source: That dog the neighbour feeds every day.
        positive:
          - '^(?=.*\b{{nom}} Nachbar(in)?\b).*\b{{acc}} Hund\b'
          - '^(?=.*\b{{nom}} Hund\b).*\b{{by}} Nachbar(in)?\b'
          - '\bHund{{_}}füttert{{_}}die Nachbarin\b'
          - '\bHund\b.*\bwird\b.*\b(vom|von de[mr]){{_}}Nachbar\w*|^(?=.*\bdie Nachbarin\b).*\b{{acc}} Hund\b'
        negative:
          - '\b({{acc}}|(?<!von ){{dat}}) Nachbar(in)?\b'
          - '\b{{by}} Hund\b'
          - '^{{acc}} Hund,? {{nom}} Nachbar(in)?\b'
          - '^{{nom}} Hund,? \w+ {{nom}} Nachbar(in)?\b'
          - '\b({{nom}}) Hund füttert\b'
          - '\bden Nachbarn\b'
          - '{{negated}}'
        accept: Diesen Hund füttert der Nachbar jeden Tag.
        reject: Dieser Hund füttert den Nachbarn jeden Tag.
      - id: topical-002
        source: This film I have seen three times.
        positive:
          - '\b{{acc}} Film,? (den )?(habe|sah){{_}}ich\b'
          - '\bich{{_}}(habe|sah){{gap}}{{acc}} Film\b'
          - '\b{{acc}} (Film|Streifen){{_}}(\w+ )?(hab|habe|kenne){{_}}ich\b|\b(habe|sah){{_}}ich {{acc}} Film\b'
        negative:
          - '\b{{nom}} Film\b'
          - '\bFilm,? (den )?ich\b'
          - '{{negated}}'
        accept: Diesen Film habe ich dreimal gesehen.
        reject: Dieser Film hat mich dreimal gesehen.
      - id: topical-003
        source: Your brother we did not invite.
        positive:
          - '\b{{acc}} Bruder,? (den )?(haben|luden){{_}}wir\b'
          - '\bwir{{_}}(haben|luden){{gap}}{{acc}} Bruder\b'
          - '\bBruder{{_}}(wurde|war|ist){{_}}(von uns )?nicht{{_}}(von uns )?eingeladen\b'
          - '\b(haben|luden){{_}}wir {{acc}} Bruder\b'
        negative:
          - '(?<!, ist )\b{{nom}} Bruder\b(?!.*\b({{passive}}|war)\b)'
          - '\bBruder,? (den )?wir\b'
          - '\b(hat|lud) uns\b'
          - '{{affirmed}}'
        accept: Deinen Bruder haben wir nicht eingeladen.
        reject: Dein Bruder hat uns nicht eingeladen.
      - id: topical-004
        source: Him I trust completely.
        positive:
          - '\b(ihm|dem) (ver)?traue{{_}}ich\b'
          - '\bich{{_}}(ver)?traue{{_}}ihm\b'
          - '\bzu{{_}}ihm{{_}}habe{{_}}ich\b'
          - '\ber{{_}}(hat|genießt){{_}}mein\b|\bich{{_}}habe{{gap}}Vertrauen{{_}}(zu ihm|in ihn)\b|\bvertraue{{_}}ich{{_}}ihm\b'
          - '\bauf{{_}}ihn\b.*\bich\b|\bihm{{_}}(schenke|gilt|gehört)\b'
        negative:
          - '^er\b(?! (hat|genießt) mein)'
          - '\b(ihm|ihn),? ich\b'
          - '\bihn vertraue\b'
        accept: Ihm vertraue ich völlig.
        reject: Er vertraut mir völlig.
      - id: topical-005
        source: The cake Anna baked, but the bread she bought.
        positive:
          - '\bden{{_}}Kuchen{{_}}(hat|backte|buk){{_}}Anna\b'
          - '\bAnna{{_}}(hat|backte|buk){{_}}(zwar )?den Kuchen\b'
          - '\bKuchen{{_}}(wurde|ist){{_}}von Anna\b|\bdie{{_}}Torte{{_}}(hat|backte|buk){{_}}Anna\b'
          - '\b(gebacken hat Anna|hat Anna){{_}}den Kuchen\b'
        negative:
          - '\bder Kuchen\b(?!.*\bvon Anna\b)'
          - '\bKuchen,? (den )?Anna\b'
          - '{{negated}}'
        accept: Den Kuchen hat Anna gebacken, aber das Brot hat sie gekauft.
        reject: Der Kuchen, den Anna gebacken hat, aber das Brot, das sie gekauft hat.
      - id: topical-006
        source: The king, the people never loved.
        positive:
          - '\bden{{_}}König,? (den )?(hat|haben|liebten?|mochten?)\b'
          - '\b(Volk|Leute|Menschen){{gap}}den König\b'
          - '\bKönig{{_}}(wurde|war)\b.*\b(vom|von|beim)\b'
          - '\b(beim|vom){{_}}Volk\b.*\bder{{_}}König\b|\b(hat|liebte){{_}}das Volk{{_}}den König\b'
        negative:
          - '\bder König,? (hat|liebte|den|das)\b'
          - '\bKönig,? (das|die) (Volk|Leute|Menschen)\b'
          - '{{affirmed}}'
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
          - '{{negated}}'
        accept: Diesen Brief schrieb mein Großvater im Gefängnis.
        reject: Dieser Brief, den mein Großvater im Gefängnis schrieb.
      - id: topical-008
        source: Coffee she drinks only in the morning.
        positive:
          - '\bKaffee,? (den )?trinkt{{_}}sie\b'
          - '\bsie{{_}}trinkt{{gap}}Kaffee\b'
          - '\btrinkt{{_}}sie{{gap}}Kaffee\b'
        negative: '\bKaffee,? (den )?sie\b'
        accept: Kaffee trinkt sie nur morgens.
        reject: Kaffee, den sie nur morgens trinkt.
      - id: topical-009
        source: That mistake I will never make again.
        positive:
          - '\b{{acc}} Fehler,? (den )?(werde|mache|begehe){{_}}ich\b'
          - '\bich{{_}}(werde|mache|begehe){{gap}}{{acc}} Fehler\b'
          - '\bFehler{{_}}(passiert|unterläuft|wird|soll){{_}}mir\b|\bnie{{_}}wieder{{_}}(werde|mache|begehe){{_}}ich {{acc}} Fehler\b'
        negative:
          - '\b{{nom}} Fehler\b(?!.*\b(passier|unterl[aä]uf))'
          - '\bFehler,? (den )?ich\b'
          - '{{affirmed}}'
        accept: Diesen Fehler werde ich nie wieder machen.
        reject: Dieser Fehler, den ich nie wieder machen werde.
      - id: topical-010
        source: The thief, the policeman caught at once.
        positive:
          - '^(?=.*\b{{nom}} (Polizist|Polizeibeamte)\b).*\b{{acc}} Dieb\b'
          - '^(?=.*\b{{nom}} Dieb\b).*\b{{by}} (Polizisten|Polizeibeamten)\b'
          - '^(?=.*\bdie Polizistin\b).*\bden{{_}}Dieb\b'
        negative:
          - '\b({{acc}}|(?<!von ){{dat}}) (Polizist|Polizeibeamte)\b'
          - '\b{{by}} Dieb\b'
          - '^{{acc}} Dieb,? {{nom}} (Polizist|Polizeibeamte)\b'
          - '^{{nom}} Dieb,? \w+ {{nom}} (Polizist|Polizeibeamte)\b'
          - '\bden Polizisten\b'
          - '\bder Dieb, de[nr]'
          - '{{negated}}'
        accept: Den Dieb fasste der Polizist sofort.
        reject: Der Dieb fasste den Polizisten sofort.
      - id: topical-011
        source: To her son she left the house.
        positive:
          - '\bihrem{{_}}Sohn,? (dem )?(hat|hinterließ|vermachte|überließ|vererbte){{_}}sie\b'
          - '\bsie{{_}}(hat|hinterließ|vermachte|überließ|vererbte){{gap}}ihrem Sohn\b'
          - '\bHaus{{_}}(hat|hinterließ|vermachte|vererbte){{_}}sie{{_}}ihrem Sohn\b'
          - '\bihrem{{_}}Sohn\b.*\bsie\b|\ban{{_}}ihren Sohn\b|\bihr{{_}}Sohn{{_}}(erbte|bekam|erhielt)\b'
        negative:
          - '\bihr Sohn\b(?! (erbte|bekam|erhielt))'
          - '\bSohn,? sie\b'
          - '\bzu ihrem Sohn\b'
          - '\bverließ\b'
          - '{{negated}}'
        accept: Ihrem Sohn hinterließ sie das Haus.
        reject: Ihr Sohn hinterließ ihr das Haus.
      - id: topical-012
        source: Them we cannot help.
        positive:
          - '\b(ihnen|denen){{_}}können{{_}}wir\b'
          - '\bwir{{_}}können{{_}}(ihnen|denen)\b'
          - '\bfür{{_}}(sie|die) können{{_}}wir\b|\bhelfen{{_}}können{{_}}wir{{_}}(ihnen|denen)\b'
        negative:
          - '^sie\b'
          - '\b(ihnen|denen),? wir\b'
          - '\buns\b'
          - '{{affirmed}}'
        accept: Ihnen können wir nicht helfen.
        reject: Sie können uns nicht helfen.
      - id: topical-013
        source: The red wine we are saving for Christmas.
        positive:
          - '\bden{{_}}(Rotwein|roten Wein),? (den )?(heben|sparen|bewahren){{_}}wir\b'
          - '\bwir{{_}}(heben|sparen|bewahren){{gap}}den (Rotwein|roten Wein)\b'
          - '\b(Rotwein|rote Wein){{_}}(wird|ist|bleibt){{_}}(für|bis)\b|\bWeihnachten{{_}}(heben|sparen|bewahren){{_}}wir{{_}}(uns )?den\b'
          - '\bden{{_}}Rot\w+ (\w+ )?wir\b(?<!Rot\w+ (den )?wir)'
        negative:
          - '\bder (Rotwein|rote Wein)\b(?! (wird|ist|bleibt))'
          - '\b\w*wein,? (den )?wir\b'
          - '{{negated}}'
        accept: Den Rotwein heben wir für Weihnachten auf.
        reject: Der Rotwein, den wir für Weihnachten aufheben.
      - id: topical-014
        source: My uncle, the doctor examined first, and then my aunt.
        positive:
          - '^(?=.*\b{{nom}} (Arzt|Doktor)\b).*\b{{acc}} Onkel\b'
          - '^(?=.*\b{{nom}} Onkel\b).*\b{{by}} (Arzt|Doktor)\b'
          - '\bdie{{_}}Ärztin\b.*\bmeinen{{_}}Onkel\b'
          - '\bmeinen{{_}}Onkel\b.*\bdie{{_}}Ärztin\b'
        negative:
          - '\b({{acc}}|(?<!von ){{dat}}) (Arzt|Doktor)\b'
          - '\b{{by}} Onkel\b'
          - '^{{acc}} Onkel,? {{nom}} (Arzt|Doktor)\b'
          - '^{{nom}} Onkel,? \w+ {{nom}} (Arzt|Doktor)\b'
          - '\bmein Onkel,? (der|untersuchte|hat)\b'
          - '{{negated}}'
        accept: Meinen Onkel untersuchte der Arzt zuerst und dann meine Tante.
        reject: Mein Onkel, der Arzt, untersuchte zuerst und dann meine Tante.
      - id: topical-015
        source: Me, nobody asked.
        positive:
          - '\bmich{{_}}(hat|fragte){{_}}(ja )?(niemand|keiner)\b'
          - '\b(niemand|keiner){{_}}(hat|fragte){{_}}mich\b'
          - '\bich{{_}}wurde{{gap}}(nicht|niemandem)\b'
          - '\bnach{{_}}(mir|meiner)\b.*\b(keiner|niemand)\b'
        negative:
          - '^ich,? (habe|fragte|niemand)\b'
          - '\bmich,? (niemand|keiner)\b'
          - '^mir\b'
          - '\b(habe|fragte) niemanden\b'
          - '{{affirmed}}'
        accept: Mich hat niemand gefragt.
        reject: Ich habe niemanden gefragt.
      - id: topical-016
        source: The old table they sold, but the chairs they kept.
        positive:
          - '\bden{{_}}alten Tisch,? (den )?(haben|verkauften){{_}}sie\b'
          - '\bsie{{_}}(haben|verkauften){{_}}(zwar )?den alten Tisch\b'
          - '\bvon{{_}}dem alten Tisch\b|\bvom{{_}}alten Tisch\b|\bder{{_}}alte Tisch{{_}}wurde\b'
        negative:
          - '\bder alte Tisch\b(?! wurde)'
          - '\bTisch,? (den )?sie\b'
          - '{{negated}}'
        accept: Den alten Tisch verkauften sie, aber die Stühle behielten sie.
        reject: Der alte Tisch, den sie verkauften, aber die Stühle, die sie behielten.
      - id: topical-017
        source: Such a storm the captain had never seen.
        positive:
          - '\b(einen solchen|solch einen|so einen|einen derartigen){{_}}Sturm{{_}}(hatte|hat){{_}}der Kapitän\b'
          - '\bder{{_}}Kapitän{{_}}(hatte|hat)\b.*\beinen{{gap}}Sturm\b'
          - '\bein (solches )?Unwetter{{_}}hatte{{_}}der Kapitän\b|\bnie{{_}}(zuvor )?hatte{{_}}der Kapitän{{_}}(so |solch )?einen\b|\b(Sturm|Unwetter){{_}}war{{_}}dem Kapitän\b'
        negative:
          - '\bein (solcher )?Sturm\b(?! war dem)'
          - '\bSturm,? (den )?der Kapitän\b'
          - '\bden Kapitän\b'
          - '{{affirmed}}'
        accept: Einen solchen Sturm hatte der Kapitän noch nie gesehen.
        reject: Ein solcher Sturm hatte den Kapitän noch nie gesehen.
      - id: topical-018
        source: This song everyone knows.
        positive:
          - '\b(Lied|Song),? (das |den )?(kennt|kennen){{_}}(doch |wirklich )?(jeder|alle|jedermann)\b'
          - '\b(jeder|alle){{_}}(kennt|kennen){{_}}(dieses|diesen|das|den)\b'
          - '\b(Lied|Song){{_}}ist{{_}}(allen|jedem){{_}}bekannt\b'
          - '\bkennt{{_}}(\w+ ){0,2}(jeder|jedes Kind|alle Welt)\b'
        negative:
          - '\b(Lied|Song),? (das |den )?(jeder|alle)\b'
          - '\bkennt (jeden|alle)\b(?! Welt)'
          - '\bdieser Song kennt\b'
          - '{{negated}}'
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
          - '\bihren{{_}}Namen,? (den )?(habe|hab|vergaß|weiß){{_}}ich\b'
          - '\bich{{_}}(habe|vergaß){{_}}ihren Namen\b'
          - '\bihr{{_}}Name{{_}}ist{{_}}mir{{_}}entfallen\b'
          - '\bvergessen, wie sie{{_}}heißt\b|\bmir{{_}}ist{{_}}ihr Name{{_}}entfallen\b'
          - '\bName{{_}}(ist|fällt|will){{_}}mir\b|\bwie{{_}}sie{{_}}heißt\b'
        negative:
          - '\bNamen?,? (den )?ich\b'
          - '\bihr Name (habe|hat)\b'
          - '\b(meinen Namen|mich)\b(?<!erinnere (ich )?mich|kann (ich )?mich)'
        accept: Ihren Namen habe ich vergessen.
        reject: Sie hat meinen Namen vergessen.
  - name: Wh-movement
    description: A question phrase stands far from its place in the clause; German must show its role by the right case and order.
    items:
      - id: whmove-001
        source: Who did the teacher praise?
        positive:
          - '\bwen{{_}}(hat|lobte){{_}}(der|die) Lehr\w*'
          - '\bwer{{_}}wurde{{_}}(vom|von)\b'
          - '\bwer\b.*\bLob\b.*\b(vom|von)\b|\bwer\b.*\b(vom|von)\b.*\bLob\b'
        negative:
          - '\bwer (hat|lobte)\b(?!.*\b(vom|von)\b)'
          - '^wem\b'
          - '\bden Lehrer\b'
          - '{{negated}}'
        accept: Wen hat der Lehrer gelobt?
        reject: Wer hat den Lehrer gelobt?
      - id: whmove-002
        source: Who did Anna help with the homework?
        positive:
          - '\bwem{{_}}(hat|half){{_}}Anna\b'
          - '\bwen{{_}}(hat|unterstützte){{_}}Anna\b.*\bunterstützt\b'
          - '\bwen{{_}}unterstützte{{_}}Anna\b'
          - '^wer\b.*\bvon{{_}}Anna\b'
        negative:
          - '^wer\b(?!.*\bvon Anna\b)'
          - '^wen\b.*\bgeholfen\b'
          - '^wen half\b'
          - '{{negated}}'
        accept: Wem hat Anna bei den Hausaufgaben geholfen?
        reject: Wer hat Anna bei den Hausaufgaben geholfen?
      - id: whmove-003
        source: Who do you think Paul will marry?
        positive: '\bwen\b.*\bPaul\b'
        negative:
          - '\bwer\b'
          - '\bwem\b'
          - '^(glaubst|denkst|meinst) du, dass\b'
          - '{{negated}}'
        accept: Wen, glaubst du, wird Paul heiraten?
        reject: Wer, glaubst du, wird Paul heiraten?
      - id: whmove-004
        source: Who do you think called the doctor?
        positive:
          - '\bwer\b.*\b(den (Arzt|Doktor)|die Ärztin)\b'
          - '\bvon{{_}}wem\b.*\bder{{_}}Arzt\b'
        negative:
          - '\bwen\b'
          - '(?<!\bvon wem\b.*)\bder Arzt\b'
          - '\bdass hat\b'
          - '{{negated}}'
        accept: Wer, glaubst du, hat den Arzt gerufen?
        reject: Wen, glaubst du, hat der Arzt gerufen?
      - id: whmove-005
        source: Which dog did the boy choose?
        positive:
          - '\bwelchen{{_}}(Hund|der Hunde)\b.*\bder{{_}}Junge\b'
          - '\bwelcher{{_}}Hund{{_}}wurde{{_}}(vom|von)\b'
        negative:
          - '\bwelcher Hund\b(?! wurde)'
          - '\bden Jungen\b'
          - '{{negated}}'
        accept: Welchen Hund hat der Junge ausgesucht?
        reject: Welcher Hund hat den Jungen ausgesucht?
      - id: whmove-006
        source: Whose bicycle did you borrow?
        positive:
          - '\bwessen{{_}}(Fahrrad|Rad){{_}}(hast|haben|habt|lieh\w*)\b'
          - '\bvon{{_}}wem\b.*\b(Fahrrad|Rad)\b'
          - '\bwem{{_}}gehört\b'
        negative:
          - '\bwessen (hast|haben)\b'
          - '^(welches|wer|wem(?! gehört))\b'
          - '^wem hast\b'
          - '{{negated}}'
        accept: Wessen Fahrrad hast du dir geliehen?
        reject: Wem hast du dein Fahrrad geliehen?
      - id: whmove-007
        source: Where did Maria say she had parked the car?
        positive:
          - '^wo,? (sagte|meinte|hat|hatte)\b.*\bMaria\b'
          - '\bwas{{_}}(sagte|hat){{_}}Maria\b.*\bwo\b'
          - '^wo\b.*\b(laut|nach)\b.*\b(Maria|Aussage|Angaben)\b|^wo{{_}}(hat|hatte|will){{_}}Maria\b'
        negative:
          - '^(wohin|wann|wer|sagte|hat)\b'
          - '^wo Maria\b'
          - '^wo (war|ist|stand) Maria\b'
          - '{{negated}}'
        accept: Wo, sagte Maria, hatte sie das Auto geparkt?
        reject: Sagte Maria, wo sie das Auto geparkt hatte?
      - id: whmove-008
        source: What do you think the children want?
        positive:
          - '^was,? (glaub|denk|mein)\w* {{you}},? (was |dass )?(wollen |möchten |wünschen sich |sich )?die Kinder\b'
          - '\bwas{{_}}(wollen|möchten){{_}}(\w+ ){0,3}die Kinder\b'
          - '^was\b.*\bdie{{_}}Kinder\b'
        negative:
          - '^(glaub|denk)\w*'
          - '\bvon den Kindern\b'
          - '\b{{you}},? die Kinder wollen\b'
          - '{{negated}}'
        accept: Was, glaubst du, wollen die Kinder?
        reject: Glaubst du, dass die Kinder etwas wollen?
      - id: whmove-009
        source: Which man did the witness recognize?
        positive:
          - '\bwelchen{{_}}(Mann|der Männer)\b.*\b(der Zeuge|die Zeugin)\b'
          - '\bwelcher{{_}}Mann{{_}}wurde{{_}}(vom|von)\b'
        negative:
          - '\bwelcher Mann (hat|erkannte)\b'
          - '\bden Zeugen\b'
          - '{{negated}}'
        accept: Welchen Mann hat der Zeuge erkannt?
        reject: Welcher Mann hat den Zeugen erkannt?
      - id: whmove-010
        source: Who does your sister want to invite?
        positive: '\bwen{{_}}(will|möchte){{_}}\w+{{_}}Schwester\b'
        negative:
          - '^(wer|wem)\b'
          - '{{negated}}'
        accept: Wen will deine Schwester einladen?
        reject: Wer will deine Schwester einladen?
      - id: whmove-011
        source: How many books did he say he had read?
        positive:
          - '\bwie ?viele{{_}}Bücher,? (hat|hatte|sagte|habe|will|meinte|behauptete)\b'
          - '\bwie{{_}}viele{{_}}Bücher{{_}}er\b'
          - '\bwie{{_}}viele{{_}}Bücher\b'
        negative:
          - '\bwie viele (hat|sagte)\b'
          - '^(sagte|hat) er\b'
          - '\bwie vielen\b'
          - '{{negated}}'
        accept: Wie viele Bücher, sagte er, habe er gelesen?
        reject: Sagte er, wie viele Bücher er gelesen hatte?
      - id: whmove-012
        source: I wonder who the police arrested.
        positive:
          - '\bwen{{_}}die Polizei\b'
          - '\bwer{{_}}von der Polizei\b'
          - '\bwen{{_}}(\w+ )?die Polizei\b'
        negative:
          - '\bwer die Polizei\b'
          - '\bmich, wen (hat|verhaftete) die\b'
          - '\bwem\b'
          - '{{negated}}'
        accept: Ich frage mich, wen die Polizei verhaftet hat.
        reject: Ich frage mich, wer die Polizei verhaftet hat.
      - id: whmove-013
        source: Who did Peter give the key to?
        positive:
          - '\b(wem|an wen){{_}}(hat|gab|übergab){{_}}Peter\b'
          - '^wer\b.*\bvon{{_}}Peter\b.*\b(bekommen|erhalten)\b|^wer{{_}}(bekam|erhielt)\b.*\bvon{{_}}Peter\b'
        negative:
          - '^(wer|wen|zu wem)\b(?!.*\bvon Peter\b)'
          - '{{negated}}'
        accept: Wem hat Peter den Schlüssel gegeben?
        reject: Wer hat Peter den Schlüssel gegeben?
      - id: whmove-014
        source: Which player did the referee warn?
        positive:
          - '\b(welchen (der )?Spieler|welche Spielerin)\b.*\b(der|die) (Schiedsrichter\w*|Schiri\b)'
          - '\bwelcher{{_}}Spieler{{_}}wurde{{_}}(vom|von)\b'
          - '\bwelchem{{_}}Spieler\b.*\bder{{_}}Schiedsrichter\b.*\b(Verwarnung|Karte|Gelb)\b'
        negative:
          - '\bwelcher Spieler (hat|warnte|verwarnte)\b'
          - '\bden Schiedsrichter\b'
          - '{{negated}}'
        accept: Welchen Spieler hat der Schiedsrichter verwarnt?
        reject: Welcher Spieler hat den Schiedsrichter verwarnt?
      - id: whmove-015
        source: When do you think the shop opens?
        positive:
          - '^wann,? (glaub|denk|mein)\w*{{_}}({{you}}|man),? (dass|öffnet|macht|wird)\b'
          - '\bwas{{_}}(glaub|denk|mein)\w* {{you}}, wann\b'
          - '^wann{{_}}(öffnet|macht|wird)\b'
          - '^um (wie ?viel|welche) Uhr\w*,? (öffnet|macht|(glaub|denk|mein)\w*)\b'
          - '^wann\b.*\b(Meinung|wohl)\b'
        negative:
          - '^(glaub|denk)\w*'
          - '^wenn\b'
          - '\b{{you}},? der Laden öffnet\b'
          - '{{negated}}'
        accept: Was glaubst du, wann der Laden öffnet?
        reject: Glaubst du, wann der Laden öffnet?
      - id: whmove-016
        source: Who did the old woman try to call?
        positive: '\b(wen|bei wem)\b.*\bdie{{_}}(alte|ältere){{_}}(Frau|Dame)\b'
        negative:
          - '^(wer|wem)\b'
          - '{{negated}}'
        accept: Wen versuchte die alte Frau anzurufen?
        reject: Wer versuchte die alte Frau anzurufen?
      - id: whmove-017
        source: Tell me which train you took.
        positive: '\b(welchen Zug|mit welchem Zug|welche Bahn) {{you}}\b'
        negative:
          - '\bwelcher Zug\b'
          - '\bZug (hast|haben|nahmst)\b'
          - '\b(welche[mn] Zug \w+ (nimmst|nehmen wirst)|ob)\b'
          - '{{negated}}'
        accept: Sag mir, welchen Zug du genommen hast.
        reject: Sag mir, welcher Zug dich genommen hat.
      - id: whmove-018
        source: Who does Lisa believe the stranger followed?
        positive:
          - '\bwem\b.*\bder{{_}}(Fremde|Unbekannte)\b'
          - '\bwen\b.*\bder{{_}}(Fremde|Unbekannte)\b.*\bverfolgt\w*'
          - '\bwem\b.*\bdie{{_}}Fremde\b'
        negative:
          - '\bwer\b'
          - '\bdem Fremden\b'
          - '{{negated}}'
        accept: Wem, glaubt Lisa, ist der Fremde gefolgt?
        reject: Wer, glaubt Lisa, ist dem Fremden gefolgt?
      - id: whmove-019
        source: Which colleague did your boss promote?
        positive:
          - '\b((welchen|wen) (der |von den )?(Kollegen|Mitarbeiter)|welche Kollegin)\b.*\b(deine?|Ihre?|euer|eure|der|die) (Chef|Boss|Vorgesetzte)\w*'
          - '\bwelcher{{_}}Kollege{{_}}wurde{{_}}von\b'
        negative:
          - '\bwelcher Kollege (hat|beförderte)\b'
          - '\b(deinen|Ihren) Chef\b'
          - '{{negated}}'
        accept: Welchen Kollegen hat dein Chef befördert?
        reject: Welcher Kollege hat deinen Chef befördert?
      - id: whmove-020
        source: Who do you expect to win the race?
        positive:
          - '\bwer\b.*(?<!zu )\b(gewinn\w*|Sieger\w*)\b'
          - '\bvon{{_}}wem{{_}}(erwart\w*)\b'
          - '\bwen\b.*\b(als|für den) (Sieger|Gewinner)\w*'
          - '\bauf{{_}}wen\b|\bFavorit\w*|\bwem{{_}}trau\w+|\bwer{{_}}macht\b'
        negative:
          - '\bwen (erwart\w*) {{you}},? (um )?das Rennen zu\b'
          - '^erwart\w*'
          - '^wer erwart\w*\b.*\bzu gewinnen\b'
          - '^wer erwartet\b'
          - '{{negated}}'
        accept: Wer wird deiner Meinung nach das Rennen gewinnen?
        reject: Wen erwartest du, das Rennen zu gewinnen?
