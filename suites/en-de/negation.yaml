pair: en-de
category: Negation
ignore_case: true
if_both: fail
define:
  nicht: 'nicht|nie|niemals|kein\w*'
  few: '(?:\w+ ){0,3}'
  affirmed: '^(?!.*\b(?:nicht\w*|nie|niemals|niemand\w*|kein\w*|nirgend\w*|weder|ohne|kaum|auf(?:ge)?hör\w*|aufgegeben|fehl\w*|verzicht\w*|\w*meide\w*|verboten|untersagt|unmöglich|außerstande|unbeantwortet|verloren)\b).*'
  twice: '\b(nicht|kein\w*|nie) (\w+ )?(un(?!s\b|ser|ter|d\b)\w+|illegal|verboten|ohne|\w+los|\w+frei|geschlossen|misstrau\w*)\b'
phenomena:
  - name: Sentence negation
    description: A clause negated with not, no or never must stay negated, and no other clause may take the negation.
    items:
      - id: sentneg-001
        source: The baby did not sleep last night.
        positive: '\b{{nicht}}\b'
        negative:
          - '{{affirmed}}\b(schlief|(durch)?geschlafen|schlafen)\b'
          - '\bnicht (nur|das Baby|letzte Nacht, sondern)\b'
          - '\b(schlecht|kaum|wenig|nicht gut)\b'
        accept: Das Baby hat letzte Nacht nicht geschlafen.
        reject: Das Baby hat letzte Nacht geschlafen.
      - id: sentneg-002
        source: My father doesn't eat meat.
        positive: '\b(kein(erlei)? Fleisch|Fleisch\b.*\b(nicht|nie|keine?s)|(nicht|nie) Fleisch|verzichtet auf Fleisch|Vegetarier|fleischlos|vegetarisch)\b'
        negative:
          - '{{affirmed}}\bFleisch\b'
          - '\b(nicht (nur|viel|oft|immer)|kaum|wenig)\b'
        accept: Mein Vater isst kein Fleisch.
        reject: Mein Vater isst Fleisch.
      - id: sentneg-003
        source: We won't buy the house by the lake.
        positive: '\b{{nicht}}\b'
        negative:
          - '{{affirmed}}\b(\w*kauf\w*|erwerben)\b'
          - '\bnicht (nur|am See)\b'
        accept: Wir werden das Haus am See nicht kaufen.
        reject: Wir werden das Haus am See kaufen.
      - id: sentneg-004
        source: Please don't feed the ducks in the park.
        positive: '\b{{nicht}}\b'
        negative:
          - '{{affirmed}}\b\w*f[üu]tter\w*\b'
          - '\b(nicht nur|vergess\w*|vergiss)\b'
        accept: Bitte füttern Sie die Enten im Park nicht.
        reject: Bitte füttern Sie die Enten im Park.
      - id: sentneg-005
        source: Laura has never seen the sea.
        positive_all:
          - '\b(gesehen|sah|Meer)\b'
          - '\b(nie|niemals|noch nicht|kein einziges)\b'
        negative:
          - '{{affirmed}}\b(gesehen|sah|Meer)\b'
          - '\b(selten|nicht (nur|oft)|nie wieder)\b'
        accept: Laura hat noch nie das Meer gesehen.
        reject: Laura hat schon einmal das Meer gesehen.
      - id: sentneg-006
        source: I know that Peter cannot dance.
        positive:
          - '\bPeter (\w+ )?(nicht|kein\w*) {{few}}(tanz|tänz)\w*\b'
          - '\btanzen kann Peter nicht\b|\bPeter kann (\w+ )?nicht tanzen\b'
        negative:
          - '\b(Peter (tanzen kann|kann tanzen)|weiß nicht)\b'
          - '\bwusste nicht\b'
        accept: Ich weiß, dass Peter nicht tanzen kann.
        reject: Ich weiß nicht, ob Peter tanzen kann.
      - id: sentneg-007
        source: My aunt no longer lives in Hamburg.
        positive: '\b(nicht (mehr|länger)|nicht in Hamburg|weggezogen)\b'
        negative:
          - '{{affirmed}}\b(wohnt|lebt)\b'
          - '\b(noch nicht|noch nie|immer noch|nicht lange)\b'
        accept: Meine Tante wohnt nicht mehr in Hamburg.
        reject: Meine Tante wohnt noch in Hamburg.
      - id: sentneg-008
        source: There is no milk in the fridge.
        positive:
          - '\b(keine(rlei)? Milch|Milch\b.*\b(nicht|keine))\b'
          - '\bMilch ist alle\b'
        negative:
          - '{{affirmed}}\bMilch\b(?! ist alle)'
          - '\b(kaum|wenig|nicht (nur|viel))\b'
        accept: Im Kühlschrank ist keine Milch.
        reject: Im Kühlschrank ist noch Milch.
      - id: sentneg-009
        source: Although he wasn't ill, he stayed in bed.
        positive:
          - '\b(nicht (\w+ )?(er)?krankt?|gesund)\b'
          - '\bkrank war er (\w+ )?nicht\b|\bnichts fehlte\b|\bohne krank\b'
        negative:
          - '\b(er krank war|er war (zwar )?krank|nicht im Bett)\b'
          - '\bblieb er nicht\b'
        accept: Obwohl er nicht krank war, blieb er im Bett.
        reject: Obwohl er krank war, blieb er nicht im Bett.
      - id: sentneg-010
        source: Why haven't you answered my letter?
        positive: '\b({{nicht}}|unbeantwortet)\b'
        negative:
          - '{{affirmed}}\b(\w*antwort\w*|reagiert)\b'
          - '\bnicht nur\b'
        accept: Warum hast du meinen Brief nicht beantwortet?
        reject: Warum hast du meinen Brief beantwortet?
      - id: sentneg-011
        source: The museum isn't open on Mondays.
        positive: '\b(nicht {{few}}(geöffnet|offen|auf)|öffnet {{few}}nicht|(?<!nicht )(geschlossen|zu(?=\.))|Ruhetag)\b'
        negative:
          - '{{affirmed}}\b(geöffnet|offen|öffnet)\b'
          - '{{twice}}|\b(nur|nicht nur) montags\b'
        accept: Das Museum ist montags nicht geöffnet.
        reject: Das Museum ist montags geöffnet.
      - id: sentneg-012
        source: Under no circumstances should you touch this cable.
        positive: '\b{{nicht}}\b'
        negative:
          - '{{affirmed}}\b(berühr\w*|anfass\w*|fass\w*|angefasst|an(ge)?rühr\w*)\b'
          - '\bnicht (unbedingt|immer)\b|\b(müssen|musst|brauch\w+)\b'
        accept: Sie sollten dieses Kabel auf keinen Fall berühren.
        reject: Sie sollten dieses Kabel auf jeden Fall berühren.
      - id: sentneg-013
        source: The witness didn't recognise the man in the photo.
        positive:
          - '\b{{nicht}}\b'
          - '\b(unbekannt|fremd)\b'
        negative:
          - '{{affirmed}}\b(\w*erk[ae]nn\w*|identifizier\w*)\b'
          - '\bkaum\b'
        accept: Der Zeuge erkannte den Mann auf dem Foto nicht.
        reject: Der Zeuge erkannte den Mann auf dem Foto.
      - id: sentneg-014
        source: The teacher asked us not to laugh.
        positive:
          - '\b(nicht (mehr )?(zu )?lachen|Lachen zu (unterlassen|verkneifen))\b'
          - '\b(ernst zu bleiben|Lachen\b.*\b(lassen|verzichten))\b'
        negative:
          - '\b((uns|gebeten|auf|darum),? zu lachen|nicht, zu lachen)\b'
          - '\bbat uns nicht,|\bnicht gebeten\b'
        accept: Der Lehrer bat uns, nicht zu lachen.
        reject: Der Lehrer bat uns nicht, zu lachen.
      - id: sentneg-015
        source: Daniel has neither a car nor a bicycle.
        positive: '\b(weder\b.*\bnoch|kein\w*\b.*\bkein\w*)\b'
        negative:
          - '{{affirmed}}\b\w*rad\b'
          - '\b(aber|sondern|entweder)\b'
        accept: Daniel hat weder ein Auto noch ein Fahrrad.
        reject: Daniel hat sowohl ein Auto als auch ein Fahrrad.
      - id: sentneg-016
        source: The danger is by no means over.
        positive: '\b({{nicht}}|mitnichten|alles andere als)\b'
        negative:
          - '{{affirmed}}\b(?<!als |mitnichten )(vor(bei|über)|gebannt)\b'
          - '\b(fast|so gut wie|nicht ganz)\b'
        accept: Die Gefahr ist keineswegs vorbei.
        reject: Die Gefahr ist auf jeden Fall vorbei.
      - id: sentneg-017
        source: If it doesn't snow, we will drive to Munich.
        positive:
          - '\b(nicht schnei\w*|schneit es nicht|kein\w* Schnee\w*)\b'
          - '\b(ausbleibt|es sei denn|außer)\b'
        negative:
          - '\b((?<!(denn|außer),? )es schneit|nicht nach München)\b'
          - '\bnicht nach München\b'
        accept: Wenn es nicht schneit, fahren wir nach München.
        reject: Wenn es schneit, fahren wir nicht nach München.
      - id: sentneg-018
        source: I don't have time for breakfast today.
        positive: '\b(keine Zeit|nicht {{few}}Zeit|fehlt {{few}}Zeit|Zeit\b.*\b(nicht|keine))\b'
        negative:
          - '{{affirmed}}\bZeit\b'
          - '\b(kaum|wenig|nicht viel)\b'
        accept: Ich habe heute keine Zeit zum Frühstücken.
        reject: Ich habe heute Zeit zum Frühstücken.
      - id: sentneg-019
        source: The parcel from Vienna hasn't arrived yet.
        positive: '\b(nicht {{few}}(angekommen|eingetroffen|gekommen|da|geliefert|zugestellt)|kam {{few}}nicht|steht noch aus|auf sich warten)\b'
        negative:
          - '{{affirmed}}\b(angekommen|eingetroffen)\b'
          - '\bnicht mehr\b'
        accept: Das Paket aus Wien ist noch nicht angekommen.
        reject: Das Paket aus Wien ist schon angekommen.
      - id: sentneg-020
        source: Not a single guest complained about the noise.
        positive: '\b(kein\w* (einziger )?(der )?G[aä]ste?|nicht (mal |einmal )?ein\w* {{few}}G[aä]ste?|niemand)\b'
        negative:
          - '{{affirmed}}\bG[aä]ste?\b'
          - '\bnicht (nur|jeder|alle)\b'
        accept: Kein einziger Gast beschwerte sich über den Lärm.
        reject: Ein einziger Gast beschwerte sich über den Lärm.
  - name: Lexical negation
    description: The negation lies in an affix, in without or hardly, or in a negative pronoun, and must not be lost.
    items:
      - id: lexneg-001
        source: It is impossible to park in this street.
        positive:
          - '\b(unmöglich|(nicht|nirgend\w*) {{few}}(möglich|\w*parken|geparkt)|keine\w* (\w*möglichkeit\w*|Parkpl\w+))\b'
          - '\bausgeschlossen\b|\bkann man\b.*\bnicht\b'
        negative:
          - '{{affirmed}}\b(möglich|kann)\b'
          - '{{twice}}'
        accept: Es ist unmöglich, in dieser Straße zu parken.
        reject: Es ist möglich, in dieser Straße zu parken.
      - id: lexneg-002
        source: She drinks her tea without sugar.
        positive: '\b((ohne|keinen) Zucker|ungesüßt\w*|ungezuckert\w*|zuckerfrei\w*)\b'
        negative:
          - '{{affirmed}}\bZucker\b'
          - '{{twice}}|\bwenig\b'
        accept: Sie trinkt ihren Tee ohne Zucker.
        reject: Sie trinkt ihren Tee mit Zucker.
      - id: lexneg-003
        source: I could hardly hear the speaker.
        positive:
          - '\b((kaum|fast nicht|schwer|Mühe|schlecht|so gut wie nicht),? {{few}}(\w*hör\w*|verst\w+)|(hörte|verstand) {{few}}kaum)\b'
          - '\bkaum\b'
        negative:
          - '{{affirmed}}\b(?<!(schwer|schlecht|Mühe|nur)\b.*)(hören|verstehen)\b'
          - '\b(gar|überhaupt) nicht\b|\bRedner nicht\b'
        accept: Ich konnte den Redner kaum hören.
        reject: Ich konnte den Redner gut hören.
      - id: lexneg-004
        source: Nobody helped the old woman with her suitcase.
        positive_all:
          - '\b(niemand\w*|keiner|kein Mensch)\b'
          - '\b(half|geholfen|behilflich|helfen)\b'
        negative:
          - '\b((irgend)?jemand|jeder|alle)\b'
          - '\bnicht (jeder|alle)\b|\bniemand\w*\b.*\bnicht\b|\bhalf niemandem\b'
        accept: Niemand half der alten Frau mit ihrem Koffer.
        reject: Jemand half der alten Frau mit ihrem Koffer.
      - id: lexneg-005
        source: The police found nothing in the cellar.
        positive: '\b(nichts|nicht fündig|nicht das Geringste|ergebnislos|erfolglos|ohne Ergebnis)\b'
        negative: '\b(etwas|alles|wenig|nicht viel|kaum)\b'
        accept: Die Polizei fand nichts im Keller.
        reject: Die Polizei fand etwas im Keller.
      - id: lexneg-006
        source: After the earthquake, many families were homeless.
        positive: '\b((obdach|wohnungs|heimat)los|(ohne|kein\w*) (ein )?(Obdach|Zuhause|Dach|Wohnung|Bleibe|Unterkunft|Heim)|verloren|auf der Straße)\b'
        negative:
          - '{{affirmed}}\b(zu Hause|Zuhause|daheim|Obdach)\b'
          - '{{twice}}'
        accept: Nach dem Erdbeben waren viele Familien obdachlos.
        reject: Nach dem Erdbeben waren viele Familien zu Hause.
      - id: lexneg-007
        source: The cat was nowhere to be found.
        positive: '\b(nirgend\w*|unauffindbar|nicht {{few}}(\w*finden|gefunden|auffindbar)|spurlos|(jede|keine) Spur|verschluckt|verschwunden)\b'
        negative: '\b(überall|irgendwo|leicht)\b'
        accept: Die Katze war nirgends zu finden.
        reject: Die Katze war überall zu finden.
      - id: lexneg-008
        source: Fishing in this lake is illegal.
        positive: '\b((?<!nicht )(?<!is )(illegal\w*|verboten|untersagt|\w+widrig|strafbar)|nicht (erlaubt|gestattet|legal|zulässig)|gegen das Gesetz|\w*verbot)\b|\bdarf\b.*\bnicht\b'
        negative:
          - '{{affirmed}}\b(legal|erlaubt|gestattet)\b'
          - '{{twice}}'
        accept: Das Angeln in diesem See ist verboten.
        reject: Das Angeln in diesem See ist erlaubt.
      - id: lexneg-009
        source: This chewing gum is sugar-free.
        positive: '\b(zucker(frei|los)\w*|(ohne|keinen|frei von) Zucker\w*)\b'
        negative:
          - '{{affirmed}}\b(zuckerhaltig|enthält Zucker|mit Zucker|gezuckert)\b'
          - '{{twice}}|\bzuckerarm\b'
        accept: Dieser Kaugummi ist zuckerfrei.
        reject: Dieser Kaugummi ist zuckerhaltig.
      - id: lexneg-010
        source: None of my friends can play chess.
        positive: '\b((keine[rs]?|niemand|nicht einer?) {{few}}Freund\w*|Freund\w* {{few}}(kein\w*|niemand))\b'
        negative:
          - '{{affirmed}}\bFreund\w*\b'
          - '\bnicht (alle|jeder)\b|\bkein\w*\b.*\bnicht\b'
        accept: Keiner meiner Freunde kann Schach spielen.
        reject: Einer meiner Freunde kann Schach spielen.
      - id: lexneg-011
        source: The waiter was very impolite to us.
        positive: '\b(unhöflich\w*|unfreundlich\w*|unverschämt|grob|rüde|(nicht|wenig) {{few}}(höflich|freundlich)|ruppig|patzig|pampig|alles andere als \w+)\b'
        negative:
          - '{{affirmed}}\b(?<!als )(höflich|freundlich)\b'
          - '{{twice}}'
        accept: Der Kellner war sehr unhöflich zu uns.
        reject: Der Kellner war sehr höflich zu uns.
      - id: lexneg-012
        source: He left the restaurant without paying.
        positive: '\b((ohne|nicht) {{few}}\w*(zahl|begl[ei])\w*|Zeche|zahlte nicht)\b'
        negative:
          - '{{affirmed}}\b\w*zahl\w*\b'
          - '\bnicht,? ohne\b'
        accept: Er verließ das Restaurant, ohne zu bezahlen.
        reject: Er verließ das Restaurant, nachdem er bezahlt hatte.
      - id: lexneg-013
        source: Many voters distrust the new government.
        positive: '\b(misstrau\w*|(ver)?trauen (\w+ ){0,4}nicht|kein Vertrauen|skeptisch|Argwohn|argwöhnisch)\b'
        negative:
          - '{{affirmed}}\b(ver)?trauen\b'
          - '\bmisstrau\w*\b.*\bnicht\b|\bkein Misstrauen\b'
        accept: Viele Wähler misstrauen der neuen Regierung.
        reject: Viele Wähler vertrauen der neuen Regierung.
      - id: lexneg-014
        source: This spider is harmless to humans.
        positive: '\b((?<!nicht )(harmlos|ungefährlich|unschädlich|unbedenklich)|(nicht|keine\w*) {{few}}(gefährlich|schädlich|Gefahr|Schaden)|nichts (an|zu|tun)\w*|tut\b.*\bnichts)\b'
        negative:
          - '{{affirmed}}\b(gefährlich|schädlich)\b'
          - '{{twice}}'
        accept: Diese Spinne ist für Menschen harmlos.
        reject: Diese Spinne ist für Menschen gefährlich.
      - id: lexneg-015
        source: There was scarcely any water left in the tank.
        positive: '\b((kaum|fast kein|so gut wie kein|wenig|nahezu kein|praktisch kein) {{few}}Wasser|Wasser {{few}}kaum|(fast|nahezu|so gut wie) leer|Rest|Tropfen)\b'
        negative:
          - '\b(viel|genug|reichlich|noch etwas) Wasser\b'
          - '(?<!(fast|wie|nahezu|praktisch) )\bkein Wasser\b'
        accept: Im Tank war kaum noch Wasser.
        reject: Im Tank war noch viel Wasser.
      - id: lexneg-016
        source: The author of the poem is unknown.
        positive: '\b(unbekannt\w*|anonym\w*|nicht (bekannt|überliefert)|weiß (man )?nicht|niemand)\b'
        negative:
          - '{{affirmed}}\bbekannt\b'
          - '{{twice}}'
        accept: Der Verfasser des Gedichts ist unbekannt.
        reject: Der Verfasser des Gedichts ist bekannt.
      - id: lexneg-017
        source: The curtains are made of non-flammable material.
        positive: '\b((nicht|un|schwer)[- ]?(brennbar|entflammbar|entzündlich|entzündbar)\w*|(feuer|flamm|flammen|brand)(fest|sicher|beständig|hemmend)\w*|brennen nicht|nicht brennt|flammhemmend\w*)\b'
        negative:
          - '\baus (einem )?(leicht )?(brennbar|entflammbar|entzündlich)\w*\b'
          - '\bleicht (brennbar|entflammbar)\w*'
        accept: Die Vorhänge bestehen aus nicht brennbarem Material.
        reject: Die Vorhänge bestehen aus brennbarem Material.
      - id: lexneg-018
        source: Neither answer is correct.
        positive: '\b(keine {{few}}Antwort\w*|beide\b.*\b(falsch|nicht|unzutreffend)|weder|keine (der|von) beiden)\b'
        negative:
          - '{{affirmed}}\b(richtig|korrekt|stimm\w+)\b'
          - '\bkeine\b.*\bfalsch\b|\bnicht beide\b'
        accept: Keine der beiden Antworten ist richtig.
        reject: Eine der beiden Antworten ist richtig.
      - id: lexneg-019
        source: The driver was unable to brake in time.
        positive: '\b(nicht|außerstande|unfähig|unmöglich|keine)\b'
        negative:
          - '{{affirmed}}\b(konnte|in der Lage)\b'
          - '{{twice}}'
          - '{{affirmed}}\b(schaffte|gelang|bremste)\b'
        accept: Der Fahrer konnte nicht rechtzeitig bremsen.
        reject: Der Fahrer konnte rechtzeitig bremsen.
      - id: lexneg-020
        source: The buses run irregularly in winter.
        positive: '\b(unregelmäßig\w*|nicht (\w+ )?regelmäßig\w*|sporadisch|keinem festen|ohne festen)\b'
        negative:
          - '{{affirmed}}\bregelmäßig\b'
          - '{{twice}}'
        accept: Die Busse fahren im Winter unregelmäßig.
        reject: Die Busse fahren im Winter regelmäßig.
