since: 2
pair: de-en
category: Non-verbal agreement
tags: [hard]
ignore_case: true
define:
  he: 'he|him|his|himself'
  she: 'she|hers?|herself'
  it: 'its?|itself'
  they: 'they{{impersonal}}|them|theirs?|themselves'
  you: '(?<!mind |reminds )you{{impersonal}}|yours?|yourself|yourselves'
  pronoun: '{{he}}|{{she}}|{{it}}|{{they}}|{{you}}'
  impersonal: '(?! say\b|(?<=, you) (?:know|see)\b)'
phenomena:
  - name: Feminine or plural pronoun in context
    description: The pronoun "sie" is she, it or they, and only the text before it tells which.
    if_both: fail
    items:
      - id: ctxsie-001
        context: Der Tierarzt hat sich unsere beiden Kaninchen angesehen, die seit Tagen nicht fressen.
        source: Morgen soll ein Kollege sie noch einmal untersuchen.
        tags: [contrast]
        group: ctxsie-pair-01
        positive: '\b({{they}}|rabbits|bunnies|animals|both|the pair|the two)\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b({{they}}|rabbits|bunnies|animals|both|the pair|the two)\b).*\b{{pronoun}}\b'
        accept: Tomorrow a colleague is to examine them again.
        reject: Tomorrow a colleague is to examine her again.
      - id: ctxsie-002
        context: Der Hausarzt hat sich unsere Oma angesehen, die seit Tagen nichts isst.
        source: Morgen soll ein Kollege sie noch einmal untersuchen.
        tags: [contrast]
        group: ctxsie-pair-01
        positive: '\b({{she}}|grandma|granny|gran|grandmother|nan)\b'
        negative:
          - '\b{{they}}\b'
          - '^(?!.*\b({{she}}|grandma|granny|gran|grandmother|nan)\b).*\b{{pronoun}}\b'
        accept: Tomorrow a colleague is to examine her again.
        reject: Tomorrow a colleague is to examine them again.
      - id: ctxsie-003
        context: Die Schneiderin sucht überall nach ihrer Schere.
        source: Dabei liegt sie direkt neben dem Bügeleisen.
        tags: [contrast]
        group: ctxsie-pair-02
        positive: '\b({{they}}|scissors)\b'
        negative: '^(?!.*\b({{they}}|scissors)\b).*\b{{pronoun}}\b'
        accept: And yet they are lying right next to the iron.
        reject: And yet it is lying right next to the iron.
      - id: ctxsie-004
        context: Die Schneiderin sucht überall nach ihrer Häkelnadel.
        source: Dabei liegt sie direkt neben dem Bügeleisen.
        tags: [contrast]
        group: ctxsie-pair-02
        positive: '\b({{it}}|hook|needle|the thing)\b'
        negative:
          - '\b({{they}}|scissors)\b'
          - '^(?!.*\b({{it}}|hook|needle|the thing)\b).*\b{{pronoun}}\b'
        accept: And yet it is lying right next to the iron.
        reject: And yet they are lying right next to the iron.
      - id: ctxsie-005
        context: Meine Tante hat ihre Brille im Zug vergessen.
        source: Ein Schaffner hat sie zum Glück gefunden.
        tags: [contrast]
        group: ctxsie-pair-03
        positive: '\b({{they}}|glasses)\b'
        negative: '^(?!.*\b({{they}}|glasses)\b).*\b{{pronoun}}\b'
        accept: Luckily, a conductor found them.
        reject: Luckily, a conductor found it.
      - id: ctxsie-006
        context: Meine Tante hat ihre Geldbörse im Zug vergessen.
        source: Ein Schaffner hat sie zum Glück gefunden.
        tags: [contrast]
        group: ctxsie-pair-03
        positive: '\b({{it}}|purse|wallet)\b'
        negative:
          - '\b({{they}}|glasses)\b'
          - '^(?!.*\b({{it}}|purse|wallet)\b).*\b{{pronoun}}\b'
        accept: Luckily, a conductor found it.
        reject: Luckily, a conductor found them.
      - id: ctxsie-007
        context: Die Nachbarin hat wegen des Lärms die Polizei gerufen.
        source: Sie kam erst nach zwei Stunden.
        tags: [contrast]
        group: ctxsie-pair-04
        positive: '\b({{they}}|police|officers)\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b({{they}}|police|officers)\b).*\b{{pronoun}}\b'
        accept: They only came after two hours.
        reject: She only came after two hours.
      - id: ctxsie-008
        context: Die Nachbarin hat wegen des Lärms die Hausmeisterin gerufen.
        source: Sie kam erst nach zwei Stunden.
        tags: [contrast]
        group: ctxsie-pair-04
        positive: '\b({{she}}|caretaker|janitor|super)\b'
        negative:
          - '\b({{they}}|police|officers)\b'
          - '^(?!.*\b({{she}}|caretaker|janitor|super)\b).*\b{{pronoun}}\b'
        accept: She only came after two hours.
        reject: They only came after two hours.
      - id: ctxsie-009
        context: Lena hat sich für die Feier eine Hose gekauft.
        source: Leider ist sie am Bauch zu eng.
        tags: [contrast]
        group: ctxsie-pair-05
        positive: '\b({{they}}|trousers|pants)\b'
        negative: '^(?!.*\b({{they}}|trousers|pants)\b).*\b{{pronoun}}\b'
        accept: Unfortunately they are too tight at the waist.
        reject: Unfortunately it is too tight at the waist.
      - id: ctxsie-010
        context: Lena hat sich für die Feier eine Bluse gekauft.
        source: Leider ist sie am Bauch zu eng.
        tags: [contrast]
        group: ctxsie-pair-05
        positive: '\b({{it}}|blouse|top)\b'
        negative:
          - '\b({{they}}|trousers|pants)\b'
          - '^(?!.*\b({{it}}|blouse|top)\b).*\b{{pronoun}}\b'
        accept: Unfortunately it is too tight at the waist.
        reject: Unfortunately they are too tight at the waist.
      - id: ctxsie-011
        context: Die Kapitänin wollte die Lotsin nicht an Bord lassen.
        source: Zwei Matrosen brachten sie zurück an Land.
        tags: [contrast]
        group: ctxsie-pair-06
        positive: '\b({{she}}|pilot|woman)\b'
        negative: '^(?!.*\b({{she}}|pilot|woman)\b).*\b{{pronoun}}\b'
        accept: Two sailors took her back ashore.
        reject: Two sailors took it back ashore.
      - id: ctxsie-012
        context: Der Kapitän wollte die Kiste nicht an Bord lassen.
        source: Zwei Matrosen brachten sie zurück an Land.
        tags: [contrast]
        group: ctxsie-pair-06
        positive: '\b({{it}}|crate|box|chest)\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b({{it}}|crate|box|chest)\b).*\b{{pronoun}}\b'
        accept: Two sailors took it back ashore.
        reject: Two sailors took her back ashore.
      - id: ctxsie-013
        context: Den Zwillingen hat die Lehrerin eine Fünf gegeben, die beiden sind untröstlich.
        source: Vielleicht kann ein Eis sie aufmuntern.
        tags: [contrast]
        group: ctxsie-pair-07
        positive: '\b({{they}}|twins|the (two|pair)|both)\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b({{they}}|twins|the (two|pair)|both)\b).*\b{{pronoun}}\b'
        accept: Perhaps an ice cream can cheer them up.
        reject: Perhaps an ice cream can cheer her up.
      - id: ctxsie-014
        context: Der Tochter haben die Lehrer eine Fünf gegeben, die Arme ist untröstlich.
        source: Vielleicht kann ein Eis sie aufmuntern.
        tags: [contrast]
        group: ctxsie-pair-07
        positive: '\b({{she}}|daughter|girl|poor thing)\b'
        negative:
          - '\b{{they}}\b'
          - '^(?!.*\b({{she}}|daughter|girl|poor thing)\b).*\b{{pronoun}}\b'
        accept: Perhaps an ice cream can cheer her up.
        reject: Perhaps an ice cream can cheer them up.
      - id: ctxsie-015
        context: Der Bürgermeister hat die Brücke erst im Mai eingeweiht.
        source: Nun steht sie schon in der Kritik.
        tags: [contrast]
        group: ctxsie-pair-08
        positive: '\b({{it}}|bridge)\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b({{it}}|bridge)\b).*\b{{pronoun}}\b'
        accept: Now it is already under fire.
        reject: Now she is already under fire.
      - id: ctxsie-016
        context: Der Bürgermeister hat die Kämmerin erst im Mai eingestellt.
        source: Nun steht sie schon in der Kritik.
        tags: [contrast]
        group: ctxsie-pair-08
        positive: '\b({{she}}|treasurer)\b'
        negative: '^(?!.*\b({{she}}|treasurer)\b).*\b{{pronoun}}\b'
        accept: Now she is already under fire.
        reject: Now it is already under fire.
      - id: ctxsie-017
        context: Der Restaurator arbeitet seit Monaten an einer Madonnenfigur aus Lindenholz.
        source: Im Herbst soll sie nach Wien geschickt werden.
        tags: [contrast]
        group: ctxsie-pair-09
        positive: '\b({{it}}|figure|statue|madonna|carving|piece|sculpture|figurine)\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b({{it}}|figure|statue|madonna|carving|piece|sculpture|figurine)\b).*\b{{pronoun}}\b'
        accept: In autumn it is to be sent to Vienna.
        reject: In autumn she is to be sent to Vienna.
      - id: ctxsie-018
        context: Das Museum hat für die Holzfiguren eine Restauratorin aus Florenz eingestellt.
        source: Im Herbst soll sie nach Wien geschickt werden.
        tags: [contrast]
        group: ctxsie-pair-09
        positive: '\b({{she}}|restorer|conservator)\b'
        negative: '^(?!.*\b({{she}}|restorer|conservator)\b).*\b{{pronoun}}\b'
        accept: In autumn she is to be sent to Vienna.
        reject: In autumn it is to be sent to Vienna.
      - id: ctxsie-019
        context: Die Ministerin hat die Entwürfe heute früh freigegeben.
        source: Niemand hatte sie vorher gelesen.
        tags: [contrast]
        group: ctxsie-pair-10
        positive: '\b({{they}}|drafts|designs)\b'
        negative: '^(?!.*\b({{they}}|drafts|designs)\b).*\b{{pronoun}}\b'
        accept: Nobody had read them beforehand.
        reject: Nobody had read it beforehand.
      - id: ctxsie-020
        context: Die Abgeordneten haben die Vorlage heute früh freigegeben.
        source: Niemand hatte sie vorher gelesen.
        tags: [contrast]
        group: ctxsie-pair-10
        positive: '\b({{it}}|bill|draft|proposal)\b'
        negative:
          - '\b{{they}}\b'
          - '^(?!.*\b({{it}}|bill|draft|proposal)\b).*\b{{pronoun}}\b'
        accept: Nobody had read it beforehand.
        reject: Nobody had read them beforehand.
      - id: ctxsie-021
        context: Die Trainerin hat die Stürmerin nach zehn Minuten ausgewechselt.
        source: Der Gegner hatte sie längst durchschaut.
        tags: [contrast]
        group: ctxsie-pair-11
        positive: '\b({{she}}|striker|forward)\b'
        negative: '^(?!.*\b({{she}}|striker|forward)\b).*\b{{pronoun}}\b'
        accept: The opposition had long since figured her out.
        reject: The opposition had long since figured it out.
      - id: ctxsie-022
        context: Der Trainer hat die Taktik nach zehn Minuten geändert.
        source: Der Gegner hatte sie längst durchschaut.
        tags: [contrast]
        group: ctxsie-pair-11
        positive: '\b({{it}}|them|tactics?|strategy|plan)\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b({{it}}|them|tactics?|strategy|plan)\b).*\b{{pronoun}}\b'
        accept: The opposition had long since figured it out.
        reject: The opposition had long since figured her out.
      - id: ctxsie-023
        context: Die Kellnerin hat die Grillzange irgendwo in der Küche verlegt.
        source: Hat jemand sie gesehen?
        tags: [contrast]
        group: ctxsie-pair-12
        positive: '\b({{they}}|tongs|pliers)\b'
        negative: '^(?!.*\b({{they}}|tongs|pliers)\b).*\b{{pronoun}}\b'
        accept: Has anyone seen them?
        reject: Has anyone seen it?
      - id: ctxsie-024
        context: Die Kellnerin hat die Kelle irgendwo in der Küche verlegt.
        source: Hat jemand sie gesehen?
        tags: [contrast]
        group: ctxsie-pair-12
        positive: '\b({{it}}|ladle)\b'
        negative:
          - '\b({{they}}|tongs|pliers)\b'
          - '^(?!.*\b({{it}}|ladle)\b).*\b{{pronoun}}\b'
        accept: Has anyone seen it?
        reject: Has anyone seen them?
      - id: ctxsie-025
        context: Der Sänger schrieb die Ballade in einer einzigen Nacht.
        source: Heute kennt sie jedes Kind.
        tags: [contrast]
        group: ctxsie-pair-13
        positive: '\b({{it}}|ballad|song)\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b({{it}}|ballad|song)\b).*\b{{pronoun}}\b'
        accept: Today every child knows it.
        reject: Today every child knows her.
      - id: ctxsie-026
        context: Die Kritiker lobten die Sängerin nach dem Debüt in den Himmel.
        source: Heute kennt sie jedes Kind.
        tags: [contrast]
        group: ctxsie-pair-13
        positive: '\b({{she}}|singer)\b'
        negative: '^(?!.*\b({{she}}|singer)\b).*\b{{pronoun}}\b'
        accept: Today every child knows her.
        reject: Today every child knows it.
      - id: ctxsie-027
        context: Die Imkerin hat drei Bienenvölker an den Waldrand gestellt.
        source: Über Nacht hat jemand sie gestohlen.
        tags: [contrast]
        group: ctxsie-pair-14
        positive: '\b({{they}}|hives|colonies|bees|the lot)\b'
        negative: '^(?!.*\b({{they}}|hives|colonies|bees|the lot)\b).*\b{{pronoun}}\b'
        accept: Someone stole them overnight.
        reject: Someone stole it overnight.
      - id: ctxsie-028
        context: Die Imker haben eine Wildkamera an den Waldrand gestellt.
        source: Über Nacht hat jemand sie gestohlen.
        tags: [contrast]
        group: ctxsie-pair-14
        positive: '\b({{it}}|camera)\b'
        negative:
          - '\b{{they}}\b'
          - '^(?!.*\b({{it}}|camera)\b).*\b{{pronoun}}\b'
        accept: Someone stole it overnight.
        reject: Someone stole them overnight.
      - id: ctxsie-029
        context: Die Eltern haben der Babysitterin abgesagt.
        source: Bezahlen muss man sie trotzdem.
        tags: [contrast]
        group: ctxsie-pair-15
        positive: '\b({{she}}|babysitter|sitter)\b'
        negative:
          - '\b(them|their|it)\b(?<!\b{{she}}\b.*)(?!.*\b{{she}}\b)'
          - '^(?!.*\b{{she}}\b).*\b(they|you)\b.*\b(paid|paying)\b'
        accept: She still has to be paid.
        reject: They still have to be paid.
      - id: ctxsie-030
        context: Die Mutter hat den Umzugshelfern abgesagt.
        source: Bezahlen muss man sie trotzdem.
        tags: [contrast]
        group: ctxsie-pair-15
        positive: '\b(them|their|movers|helpers|they\b.*\b(paid|paying|payment))\b'
        negative: '\b(her|him|pay it|(she|he|it)\b.*\b(be|get|gets) paid)\b'
        accept: They still have to be paid.
        reject: She still has to be paid.
      - id: ctxsie-031
        context: Die Archivarin zeigte uns eine Urkunde aus dem Jahr 1340.
        source: Nur mit Handschuhen darf man sie anfassen.
        tags: [contrast]
        group: ctxsie-pair-16
        positive: '\b({{it}}|document|charter|deed)\b'
        negative:
          - '\b{{they}}\b'
          - '^(?!.*\b({{it}}|document|charter|deed)\b).*\b{{pronoun}}\b'
        accept: It may only be handled with gloves.
        reject: They may only be handled with gloves.
      - id: ctxsie-032
        context: Die Archivarin zeigte uns Briefe aus dem Jahr 1340.
        source: Nur mit Handschuhen darf man sie anfassen.
        tags: [contrast]
        group: ctxsie-pair-16
        positive: '\b({{they}}|letters)\b'
        negative: '^(?!.*\b({{they}}|letters)\b).*\b{{pronoun}}\b'
        accept: They may only be handled with gloves.
        reject: It may only be handled with gloves.
      - id: ctxsie-033
        context: Die Wanderer haben im Nebel die Bergführerin verloren.
        source: Ein Hirte fand sie am nächsten Morgen.
        tags: [contrast]
        group: ctxsie-pair-17
        positive: '\b({{she}}|guide)\b'
        negative: '^(?!.*\b({{she}}|guide)\b).*\b{{pronoun}}\b'
        accept: A shepherd found her the next morning.
        reject: A shepherd found it the next morning.
      - id: ctxsie-034
        context: Der Bergführer hat im Nebel die Karte verloren.
        source: Ein Hirte fand sie am nächsten Morgen.
        tags: [contrast]
        group: ctxsie-pair-17
        positive: '\b({{it}}|map)\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b({{it}}|map)\b).*\b{{pronoun}}\b'
        accept: A shepherd found it the next morning.
        reject: A shepherd found her the next morning.
      - id: ctxsie-035
        context: Die Familie hat die Pflegerin in einem Brief gelobt.
        source: Ohne sie wäre Opa nie gesund geworden.
        tags: [contrast]
        group: ctxsie-pair-18
        positive: '\b({{she}}|nurse|carer|caregiver)\b'
        negative: '^(?!.*\b({{she}}|nurse|carer|caregiver)\b).*\b{{pronoun}}\b'
        accept: Without her, Grandpa would never have recovered.
        reject: Without it, Grandpa would never have recovered.
      - id: ctxsie-036
        context: Der Pfleger hat die Salbe in einem Brief gelobt.
        source: Ohne sie wäre Opa nie gesund geworden.
        tags: [contrast]
        group: ctxsie-pair-18
        positive: '\b({{it}}|ointment|cream|salve)\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b({{it}}|ointment|cream|salve)\b).*\b{{pronoun}}\b'
        accept: Without it, Grandpa would never have recovered.
        reject: Without her, Grandpa would never have recovered.
      - id: ctxsie-037
        context: Die Kundin hat die Stiefel nach einer Woche zurückgebracht.
        source: Wir können sie so nicht mehr verkaufen.
        tags: [contrast]
        group: ctxsie-pair-19
        positive: '\b({{they}}|boots)\b'
        negative: '^(?!.*\b({{they}}|boots)\b).*\b{{pronoun}}\b'
        accept: We can no longer sell them like this.
        reject: We can no longer sell it like this.
      - id: ctxsie-038
        context: Die Kunden haben die Lampe nach einer Woche zurückgebracht.
        source: Wir können sie so nicht mehr verkaufen.
        tags: [contrast]
        group: ctxsie-pair-19
        positive: '\b({{it}}|lamp)\b'
        negative:
          - '\b{{they}}\b'
          - '^(?!.*\b({{it}}|lamp)\b).*\b{{pronoun}}\b'
        accept: We can no longer sell it like this.
        reject: We can no longer sell them like this.
      - id: ctxsie-039
        context: Die Firma hat sich von ihrer Finanzchefin getrennt.
        source: Sie war einfach zu teuer geworden.
        tags: [contrast]
        group: ctxsie-pair-20
        positive: '\b{{she}}\b'
        negative: '^(?!.*\b{{she}}\b).*\b{{pronoun}}\b'
        accept: She had simply become too expensive.
        reject: It had simply become too expensive.
      - id: ctxsie-040
        context: Die Finanzchefin hat sich von ihrer Villa getrennt.
        source: Sie war einfach zu teuer geworden.
        tags: [contrast]
        group: ctxsie-pair-20
        positive: '\b({{it}}|villa|house|place)\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b({{it}}|villa|house|place)\b).*\b{{pronoun}}\b'
        accept: It had simply become too expensive.
        reject: She had simply become too expensive.
      - id: ctxsie-041
        context: Der Dirigent war mit den Bläsern unzufrieden.
        source: Der Intendant will sie nun austauschen.
        tags: [contrast]
        group: ctxsie-pair-21
        positive: '\b({{they}}|brass|winds|players|section)\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b({{they}}|brass|winds|players|section)\b).*\b{{pronoun}}\b'
        accept: The director now wants to replace them.
        reject: The director now wants to replace her.
      - id: ctxsie-042
        context: Die Bläser waren mit der Dirigentin unzufrieden, weil ihr Tempo schwankte.
        source: Der Intendant will sie nun austauschen.
        tags: [contrast]
        group: ctxsie-pair-21
        positive: '\b({{she}}|conductor)\b'
        negative:
          - '\b{{they}}\b'
          - '^(?!.*\b({{she}}|conductor)\b).*\b{{pronoun}}\b'
        accept: The director now wants to replace her.
        reject: The director now wants to replace them.
  - name: Masculine or neuter pronoun in context
    description: '"Er" may be a thing and "es" a person. Only the text before it tells which.'
    if_both: fail
    items:
      - id: ctxer-001
        context: Die Mechanikerin hat den Motor komplett zerlegt.
        source: Er ist völlig am Ende.
        tags: [contrast]
        group: ctxer-pair-01
        positive: '\b({{it}}|engine|motor|thing)\b'
        negative:
          - '\b{{he}}\b'
          - '^(?!.*\b({{it}}|engine|motor|thing)\b).*\b{{pronoun}}\b'
        accept: It is completely finished.
        reject: He is completely finished.
      - id: ctxer-002
        context: Der Mechaniker hat eine Doppelschicht hinter sich.
        source: Er ist völlig am Ende.
        tags: [contrast]
        group: ctxer-pair-01
        positive: '\b({{he}}|man|guy|mechanic)\b'
        negative: '^(?!.*\b({{he}}|man|guy|mechanic)\b).*\b{{pronoun}}\b'
        accept: He is completely finished.
        reject: It is completely finished.
      - id: ctxer-003
        context: Die Försterin hat einen alten Ahorn markiert.
        source: Er ist fast neunzig und schwer krank.
        tags: [contrast]
        group: ctxer-pair-02
        positive: '\b({{it}}|tree|maple)\b'
        negative:
          - '\b{{he}}\b'
          - '^(?!.*\b({{it}}|tree|maple)\b).*\b{{pronoun}}\b'
        accept: It is almost ninety and seriously ill.
        reject: He is almost ninety and seriously ill.
      - id: ctxer-004
        context: Die Försterin hat einen alten Pilzsammler aufgelesen.
        source: Er ist fast neunzig und schwer krank.
        tags: [contrast]
        group: ctxer-pair-02
        positive: '\b({{he}}|man|fellow)\b'
        negative:
          - '^(?!.*\b({{he}}|man|fellow)\b).*\b{{pronoun}}\b'
          - '\bit (is|has|lost|strayed|got|went)\b'
        accept: He is almost ninety and seriously ill.
        reject: It is almost ninety and seriously ill.
      - id: ctxer-005
        context: Meine Schwester hat sich einen Saugroboter zugelegt.
        source: Er putzt jeden Morgen die ganze Wohnung.
        tags: [contrast]
        group: ctxer-pair-03
        positive: '\b({{it}}|robot|thing|machine|gadget)\b'
        negative:
          - '\b{{he}}\b'
          - '^(?!.*\b({{it}}|robot|thing|machine|gadget)\b).*\b{{pronoun}}\b'
        accept: It cleans the whole flat every morning.
        reject: He cleans the whole flat every morning.
      - id: ctxer-006
        context: Meine Schwester hat sich einen Untermieter zugelegt.
        source: Er putzt jeden Morgen die ganze Wohnung.
        tags: [contrast]
        group: ctxer-pair-03
        positive: '\b({{he}}|lodger|guy|man)\b'
        negative: '^(?!.*\b({{he}}|lodger|guy|man)\b).*\b{{pronoun}}\b'
        accept: He cleans the whole flat every morning.
        reject: It cleans the whole flat every morning.
      - id: ctxer-007
        context: Auf dem Spielplatz saß ein Mädchen ganz allein.
        source: Eine Passantin brachte es zur Polizei.
        tags: [contrast]
        group: ctxer-pair-04
        positive: '\b({{she}}(?! way| car)|girl|child)\b'
        negative: '^(?!.*\b({{she}}(?! way| car)|girl|child)\b).*\b{{pronoun}}\b'
        accept: A passer-by took her to the police station.
        reject: A passer-by took it to the police station.
      - id: ctxer-008
        context: Auf dem Spielplatz lag ein Handy, das ein Mädchen vergessen hatte.
        source: Eine Passantin brachte es zur Polizei.
        tags: [contrast]
        group: ctxer-pair-04
        positive: '\b({{it}}|phone|mobile|device)\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b({{it}}|phone|mobile|device)\b).*\b{{pronoun}}\b'
        accept: A passer-by took it to the police station.
        reject: A passer-by took her to the police station.
      - id: ctxer-009
        context: Die Kanzlerin hat dem Bundestag einen Haushaltsentwurf vorgelegt.
        source: Er fiel bei der Abstimmung durch.
        tags: [contrast]
        group: ctxer-pair-05
        positive: '\b({{it}}|draft|budget|bill)\b'
        negative:
          - '\b{{he}}\b'
          - '^(?!.*\b({{it}}|draft|budget|bill)\b).*\b{{pronoun}}\b'
        accept: It failed in the vote.
        reject: He failed in the vote.
      - id: ctxer-010
        context: Die Kanzlerin hat dem Bundestag einen Kandidaten vorgeschlagen.
        source: Er fiel bei der Abstimmung durch.
        tags: [contrast]
        group: ctxer-pair-05
        positive: '\b({{he}}|candidate|nominee|man)\b'
        negative: '^(?!.*\b({{he}}|candidate|nominee|man)\b).*\b{{pronoun}}\b'
        accept: He failed in the vote.
        reject: It failed in the vote.
      - id: ctxer-011
        context: Im Hafen wartet Kapitänin Jansen auf den Schlepper.
        source: Er hätte schon vor einer Stunde da sein sollen.
        tags: [contrast]
        group: ctxer-pair-06
        positive: '\b({{it}}|tug|tugboat|boat)\b'
        negative:
          - '\b{{he}}\b'
          - '^(?!.*\b({{it}}|tug|tugboat|boat)\b).*\b{{pronoun}}\b'
        accept: It should have been here an hour ago.
        reject: He should have been here an hour ago.
      - id: ctxer-012
        context: Im Hafen wartet die Fähre auf den Lotsen.
        source: Er hätte schon vor einer Stunde da sein sollen.
        tags: [contrast]
        group: ctxer-pair-06
        positive: '\b({{he}}|pilot|man)\b'
        negative: '^(?!.*\b({{he}}|pilot|man)\b).*\b{{pronoun}}\b'
        accept: He should have been here an hour ago.
        reject: It should have been here an hour ago.
      - id: ctxer-013
        context: Rotkäppchen machte sich mit dem Korb auf den Weg.
        source: Im Wald kam es vom Weg ab.
        tags: [contrast]
        group: ctxer-pair-07
        positive: '\b({{she}}|girl|riding hood)\b'
        negative:
          - '^(?!.*\b({{she}}|girl|riding hood)\b).*\b{{pronoun}}\b'
          - '\bit (is|has|lost|strayed|got|went)\b'
        accept: In the forest she strayed from the path.
        reject: In the forest it strayed from the path.
      - id: ctxer-014
        context: Das Postauto machte sich mit den Paketen auf den Weg.
        source: Im Wald kam es vom Weg ab.
        tags: [contrast]
        group: ctxer-pair-07
        positive: '\b({{it}}|van|truck|vehicle)\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b({{it}}|van|truck|vehicle)\b).*\b{{pronoun}}\b'
        accept: In the forest it strayed from the path.
        reject: In the forest she strayed from the path.
      - id: ctxer-015
        context: Die Schachmeisterin hat lange über den Läufer auf c4 nachgedacht.
        source: Er war zu schwach, um noch etwas auszurichten.
        tags: [contrast]
        group: ctxer-pair-08
        positive: '\b({{it}}|bishop|piece)\b'
        negative:
          - '\b{{he}}\b'
          - '^(?!.*\b({{it}}|bishop|piece)\b).*\b{{pronoun}}\b'
        accept: It was too weak to achieve anything more.
        reject: He was too weak to achieve anything more.
      - id: ctxer-016
        context: Die Trainerin hat lange über den Läufer auf Bahn vier nachgedacht.
        source: Er war zu schwach, um noch etwas auszurichten.
        tags: [contrast]
        group: ctxer-pair-08
        positive: '\b({{he}}|runner)\b'
        negative: '^(?!.*\b({{he}}|runner)\b).*\b{{pronoun}}\b'
        accept: He was too weak to achieve anything more.
        reject: It was too weak to achieve anything more.
      - id: ctxer-017
        context: Großmutter erzählt gern von ihrem ersten Käfer, Baujahr 1961.
        source: Er hat in zwanzig Jahren niemanden im Stich gelassen.
        tags: [contrast]
        group: ctxer-pair-09
        positive: '\b({{it}}|car|beetle)\b'
        negative:
          - '\b{{he}}\b'
          - '^(?!.*\b({{it}}|car|beetle)\b).*\b{{pronoun}}\b'
        accept: In twenty years it never let anyone down.
        reject: In twenty years he never let anyone down.
      - id: ctxer-018
        context: Großmutter erzählt gern von ihrem ersten Verlobten, Jahrgang 1941.
        source: Er hat in zwanzig Jahren niemanden im Stich gelassen.
        tags: [contrast]
        group: ctxer-pair-09
        positive: '\b({{he}}|man|fianc\w+)\b'
        negative: '^(?!.*\b({{he}}|man|fianc\w+)\b).*\b{{pronoun}}\b'
        accept: In twenty years he never let anyone down.
        reject: In twenty years it never let anyone down.
      - id: ctxer-019
        context: Unser Nesthäkchen Jonas ist gerade vier geworden.
        source: Nachts braucht es immer ein kleines Licht.
        tags: [contrast]
        group: ctxer-pair-10
        positive: '\b({{he}}|jonas|boy)\b'
        negative: '^(?!.*\b({{he}}|jonas|boy)\b).*\b{{pronoun}}\b'
        accept: At night he always needs a small light.
        reject: At night it always needs a small light.
      - id: ctxer-020
        context: Unser Aquarium fasst gerade einmal vierzig Liter.
        source: Nachts braucht es immer ein kleines Licht.
        tags: [contrast]
        group: ctxer-pair-10
        positive: '\b({{it}}|tank|aquarium)\b'
        negative:
          - '\b{{he}}\b'
          - '^(?!.*\b({{it}}|tank|aquarium)\b).*\b{{pronoun}}\b'
        accept: At night it always needs a small light.
        reject: At night he always needs a small light.
      - id: ctxer-021
        context: Das Fräulein vom Amt hatte eine angenehme Stimme.
        source: Leider war es kaum zu hören.
        tags: [contrast]
        group: ctxer-pair-11
        positive: '\b({{she}}|operator|lady)\b'
        negative: '^(?!.*\b({{she}}|operator|lady)\b).*\b{{pronoun}}\b'
        accept: Unfortunately she could barely be heard.
        reject: Unfortunately it could barely be heard.
      - id: ctxer-022
        context: Das Radio vom Flohmarkt hatte einen angenehmen Klang.
        source: Leider war es kaum zu hören.
        tags: [contrast]
        group: ctxer-pair-11
        positive: '\b({{it}}|radio|set|thing)\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b({{it}}|radio|set|thing)\b).*\b{{pronoun}}\b'
        accept: Unfortunately it could barely be heard.
        reject: Unfortunately she could barely be heard.
      - id: ctxer-023
        context: Die Zeugin hat der Richterin einen Brief übergeben.
        source: Er belastet die Angeklagte schwer.
        tags: [contrast]
        group: ctxer-pair-12
        positive: '\b({{it}}|letter)\b'
        negative:
          - '\b{{he}}\b'
          - '^(?!.*\b({{it}}|letter)\b).*\b{{pronoun}}\b'
        accept: It seriously incriminates the defendant.
        reject: He seriously incriminates the defendant.
      - id: ctxer-024
        context: Die Anwältin hat der Richterin einen Zeugen präsentiert.
        source: Er belastet die Angeklagte schwer.
        tags: [contrast]
        group: ctxer-pair-12
        positive: '\b({{he}}|witness|man)\b'
        negative: '^(?!.*\b({{he}}|witness|man)\b).*\b{{pronoun}}\b'
        accept: He seriously incriminates the defendant.
        reject: It seriously incriminates the defendant.
      - id: ctxer-025
        context: Die Köchin schwört auf ihren Sauerteig.
        source: Er braucht allerdings viel Zuwendung.
        tags: [contrast]
        group: ctxer-pair-13
        positive: '\b({{it}}|starter|sourdough|dough)\b'
        negative:
          - '\b{{he}}\b'
          - '^(?!.*\b({{it}}|starter|sourdough|dough)\b).*\b{{pronoun}}\b'
        accept: It does need a lot of attention, though.
        reject: He does need a lot of attention, though.
      - id: ctxer-026
        context: Die Köchin schwört auf ihren Lehrling.
        source: Er braucht allerdings viel Zuwendung.
        tags: [contrast]
        group: ctxer-pair-13
        positive: '\b({{he}}|apprentice|lad|boy)\b'
        negative: '^(?!.*\b({{he}}|apprentice|lad|boy)\b).*\b{{pronoun}}\b'
        accept: He does need a lot of attention, though.
        reject: It does need a lot of attention, though.
      - id: ctxer-027
        context: Das jüngste Mitglied im Chor ist Herr Albers.
        source: Es kam erst im Frühjahr dazu.
        tags: [contrast]
        group: ctxer-pair-14
        positive: '\b{{he}}\b'
        negative: '^(?!.*\b{{he}}\b).*\b{{pronoun}}\b'
        accept: He only came along in the spring.
        reject: It only came along in the spring.
      - id: ctxer-028
        context: Das jüngste Stück im Programm ist von Herrn Albers.
        source: Es kam erst im Frühjahr dazu.
        tags: [contrast]
        group: ctxer-pair-14
        positive: '\b({{it}}|piece)\b'
        negative:
          - '\b{{he}}\b'
          - '^(?!.*\b({{it}}|piece)\b).*\b{{pronoun}}\b'
        accept: It only came along in the spring.
        reject: He only came along in the spring.
      - id: ctxer-029
        context: Die Pfarrerin sorgt sich um den Kirchturm.
        source: Seit dem Sturm steht er nicht mehr gerade.
        tags: [contrast]
        group: ctxer-pair-15
        positive: '\b({{it}}|tower|steeple|spire|thing)\b'
        negative:
          - '\b{{he}}\b'
          - '^(?!.*\b({{it}}|tower|steeple|spire|thing)\b).*\b{{pronoun}}\b'
        accept: Since the storm it no longer stands straight.
        reject: Since the storm he no longer stands straight.
      - id: ctxer-030
        context: Die Pfarrerin sorgt sich um den Küster.
        source: Seit dem Sturm steht er nicht mehr gerade.
        tags: [contrast]
        group: ctxer-pair-15
        positive: '\b({{he}}|sexton|man|verger)\b'
        negative: '^(?!.*\b({{he}}|sexton|man|verger)\b).*\b{{pronoun}}\b'
        accept: Since the storm he no longer stands straight.
        reject: Since the storm it no longer stands straight.
      - id: ctxer-031
        context: Paula hat ihren Wecker auf fünf gestellt.
        source: Er hat dann das ganze Haus geweckt.
        tags: [contrast]
        group: ctxer-pair-16
        positive: '\b({{it}}|alarm|clock|thing)\b'
        negative:
          - '\b{{he}}\b'
          - '^(?!.*\b({{it}}|alarm|clock|thing)\b).*\b{{pronoun}}\b'
        accept: It then woke the whole house.
        reject: He then woke the whole house.
      - id: ctxer-032
        context: Paula hat ihren Vater gebeten, um fünf zu klopfen.
        source: Er hat dann das ganze Haus geweckt.
        tags: [contrast]
        group: ctxer-pair-16
        positive: '\b({{he}}|father|dad|man)\b'
        negative: '^(?!.*\b({{he}}|father|dad|man)\b).*\b{{pronoun}}\b'
        accept: He then woke the whole house.
        reject: It then woke the whole house.
      - id: ctxer-033
        context: Aschenputtel blieb allein in der Küche zurück.
        source: Niemand beachtete es.
        tags: [contrast]
        group: ctxer-pair-17
        positive: '\b({{she}}|cinderella|girl)\b'
        negative: '^(?!.*\b({{she}}|cinderella|girl)\b).*\b{{pronoun}}\b'
        accept: Nobody took any notice of her.
        reject: Nobody took any notice of it.
      - id: ctxer-034
        context: Das Ballkleid blieb zerknüllt in der Küche zurück.
        source: Niemand beachtete es.
        tags: [contrast]
        group: ctxer-pair-17
        positive: '\b({{it}}|gown|dress)\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b({{it}}|gown|dress)\b).*\b{{pronoun}}\b'
        accept: Nobody took any notice of it.
        reject: Nobody took any notice of her.
      - id: ctxer-035
        context: Die Verlegerin hat den neuen Roman in einer Nacht gelesen.
        source: Er ist witzig, klug und ein bisschen böse.
        tags: [contrast]
        group: ctxer-pair-18
        positive: '\b({{it}}|novel|book)\b'
        negative:
          - '\b{{he}}\b'
          - '^(?!.*\b({{it}}|novel|book)\b).*\b{{pronoun}}\b'
        accept: It is funny, clever and a little wicked.
        reject: He is funny, clever and a little wicked.
      - id: ctxer-036
        context: Die Verlegerin hat den neuen Autor zum Essen getroffen.
        source: Er ist witzig, klug und ein bisschen böse.
        tags: [contrast]
        group: ctxer-pair-18
        positive: '\b({{he}}|author|man)\b'
        negative:
          - '^(?!.*\b({{he}}|author|man)\b).*\b{{pronoun}}\b'
          - '\bit (is|has|lost|strayed|got|went)\b'
        accept: He is funny, clever and a little wicked.
        reject: It is funny, clever and a little wicked.
      - id: ctxer-037
        context: Der Vorstand besteht aus drei Frauen und tagt nur selten.
        source: Trotzdem entscheidet er über jede Einstellung.
        tags: [contrast]
        group: ctxer-pair-19
        positive: '\b({{it}}|{{they}}|board)\b'
        negative:
          - '\b{{he}}\b'
          - '^(?!.*\b({{it}}|{{they}}|board)\b).*\b{{pronoun}}\b'
        accept: Even so, it decides on every hire.
        reject: Even so, he decides on every hire.
      - id: ctxer-038
        context: Der Vorsitzende lebt auf Mallorca und kommt nur selten.
        source: Trotzdem entscheidet er über jede Einstellung.
        tags: [contrast]
        group: ctxer-pair-19
        positive: '\b({{he}}|chair|chairman|man)\b'
        negative:
          - '\b({{it}}(?!( is|''s) (he|him))|{{they}})\b'
          - '^(?!.*\b({{he}}|chair|chairman|man)\b).*\b{{pronoun}}\b'
        accept: Even so, he decides on every hire.
        reject: Even so, it decides on every hire.
      - id: ctxer-039
        context: Die Winzerin schenkte uns einen Riesling von 2019 ein.
        source: Er ist noch jung, hat aber Charakter.
        tags: [contrast]
        group: ctxer-pair-20
        positive: '\b({{it}}|wine|riesling)\b'
        negative:
          - '\b{{he}}\b'
          - '^(?!.*\b({{it}}|wine|riesling)\b).*\b{{pronoun}}\b'
        accept: It is still young but has character.
        reject: He is still young but has character.
      - id: ctxer-040
        context: Die Winzerin stellte uns ihren Nachfolger vor.
        source: Er ist noch jung, hat aber Charakter.
        tags: [contrast]
        group: ctxer-pair-20
        positive: '\b({{he}}|successor|man)\b'
        negative:
          - '^(?!.*\b({{he}}|successor|man)\b).*\b{{pronoun}}\b'
          - '\bit (is|has|lost|strayed|got|went)\b'
        accept: He is still young but has character.
        reject: It is still young but has character.
  - name: Possessive in context
    description: '"Ihr" and "sein" stand for her, their, his or its. Only the text before them tells who the owner is.'
    if_both: fail
    items:
      - id: ctxposs-001
        context: Die Nachbarn haben sich bei meiner Frau ausgeweint, weil bei ihnen eingebrochen wurde.
        source: Ihr ganzer Schmuck ist weg.
        tags: [contrast]
        group: ctxposs-pair-01
        positive: '\b{{they}}\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b{{they}}\b).*\b{{pronoun}}\b'
          - '^(your|her)\b'
        accept: All their jewellery is gone.
        reject: All her jewellery is gone.
      - id: ctxposs-002
        context: Die Nachbarin hat sich bei meinen Eltern ausgeweint, weil bei ihr eingebrochen wurde.
        source: Ihr ganzer Schmuck ist weg.
        tags: [contrast]
        group: ctxposs-pair-01
        positive: '\b{{she}}\b'
        negative:
          - '\b(their|them)\b'
          - '^(?!.*\b{{she}}\b).*\b{{pronoun}}\b'
          - '^(your|their)\b'
        accept: All her jewellery is gone.
        reject: All their jewellery is gone.
      - id: ctxposs-003
        context: Die Historikerin hat ein Buch über die Hanse geschrieben.
        source: Das letzte Kapitel schildert ihr Ende.
        tags: [contrast]
        group: ctxposs-pair-02
        positive: '\b({{it}}|{{they}}|league''s|hansa|league|hanse)\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b({{it}}|{{they}}|league''s|hansa|league|hanse)\b).*\b{{pronoun}}\b'
          - '^(your|her)\b'
        accept: The last chapter describes its end.
        reject: The last chapter describes her end.
      - id: ctxposs-004
        context: Die Historiker haben ein Buch über Maria Stuart geschrieben.
        source: Das letzte Kapitel schildert ihr Ende.
        tags: [contrast]
        group: ctxposs-pair-02
        positive: '\b({{she}}|mary''s|queen''s)\b'
        negative:
          - '\b(its|{{they}})\b'
          - '^(?!.*\b({{she}}|mary''s|queen''s)\b).*\b{{pronoun}}\b'
          - '^(your|their)\b'
        accept: The last chapter describes her end.
        reject: The last chapter describes its end.
      - id: ctxposs-005
        context: Der Geologe beobachtet den Vulkan seit Jahren.
        source: Sein letzter Ausbruch kam ohne Vorwarnung.
        tags: [contrast]
        group: ctxposs-pair-03
        positive: '\b({{it}}|volcano''s|(last|latest|recent) eruption)\b'
        negative:
          - '\b{{he}}\b'
          - '^(?!.*\b({{it}}|volcano''s|(last|latest|recent) eruption)\b).*\b{{pronoun}}\b'
          - '\b(their|your|her|his)\b'
        accept: Its last outburst came without warning.
        reject: His last outburst came without warning.
      - id: ctxposs-006
        context: Die Ärztin beobachtet den Patienten seit Jahren.
        source: Sein letzter Ausbruch kam ohne Vorwarnung.
        tags: [contrast]
        group: ctxposs-pair-03
        positive: '\b{{he}}\b'
        negative:
          - '^(?!.*\b{{he}}\b).*\b{{pronoun}}\b'
          - '^(your|their|her)\b'
        accept: His last outburst came without warning.
        reject: Its last outburst came without warning.
      - id: ctxposs-007
        context: Das Mädchen aus der dritten Klasse hat den Malwettbewerb gewonnen.
        source: Sein Bild hängt jetzt im Rathaus.
        tags: [contrast]
        group: ctxposs-pair-04
        positive: '\b({{she}}|girl''s)\b'
        negative:
          - '\b{{he}}\b'
          - '^(?!.*\b({{she}}|girl''s)\b).*\b{{pronoun}}\b'
          - '^(your|their)\b'
        accept: Her picture now hangs in the town hall.
        reject: His picture now hangs in the town hall.
      - id: ctxposs-008
        context: Das Bürschchen aus der dritten Klasse hat den Malwettbewerb gewonnen.
        source: Sein Bild hängt jetzt im Rathaus.
        tags: [contrast]
        group: ctxposs-pair-04
        positive: '\b({{he}}|(boy|lad)''s)\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b({{he}}|(boy|lad)''s)\b).*\b{{pronoun}}\b'
          - '^(your|their|her)\b'
        accept: His picture now hangs in the town hall.
        reject: Her picture now hangs in the town hall.
      - id: ctxposs-009
        context: Die Biologin hält einen Vortrag über Kraken.
        source: Ihre Intelligenz ist verblüffend.
        tags: [contrast]
        group: ctxposs-pair-05
        positive: '\b({{they}}|octopus\w*|creatures|animals)\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b({{they}}|octopus\w*|creatures|animals)\b).*\b{{pronoun}}\b'
          - '^(your|her)\b'
        accept: Their intelligence is astonishing.
        reject: Her intelligence is astonishing.
      - id: ctxposs-010
        context: Die Biologen schwärmen von der neuen Doktorandin.
        source: Ihre Intelligenz ist verblüffend.
        tags: [contrast]
        group: ctxposs-pair-05
        positive: '\b{{she}}\b'
        negative:
          - '\b{{they}}\b'
          - '^(?!.*\b{{she}}\b).*\b{{pronoun}}\b'
          - '^(your|their)\b'
        accept: Her intelligence is astonishing.
        reject: Their intelligence is astonishing.
      - id: ctxposs-011
        context: Die Architektin hat eine Kapelle aus Lehm gebaut.
        source: Ihre Wände sind einen Meter dick.
        tags: [contrast]
        group: ctxposs-pair-06
        positive: '\b({{it}}|chapel''s|the walls)\b'
        negative:
          - '\b{{they}}\b'
          - '^(?!.*\b({{it}}|chapel''s|the walls)\b).*\b{{pronoun}}\b'
          - '\b(their|your|her|his)\b'
        accept: Its walls are a metre thick.
        reject: Their walls are a metre thick.
      - id: ctxposs-012
        context: Die Architektin hat zwölf Ferienhäuser aus Lehm gebaut.
        source: Ihre Wände sind einen Meter dick.
        tags: [contrast]
        group: ctxposs-pair-06
        positive: '\b{{they}}\b'
        negative:
          - '^(?!.*\b{{they}}\b).*\b{{pronoun}}\b'
          - '^(your|her)\b'
        accept: Their walls are a metre thick.
        reject: Its walls are a metre thick.
      - id: ctxposs-013
        context: Das Opfer, eine Rentnerin aus Kiel, liegt noch in der Klinik.
        source: Sein Zustand ist inzwischen stabil.
        tags: [contrast]
        group: ctxposs-pair-07
        positive: '\b{{she}}\b'
        negative:
          - '\b{{he}}\b'
          - '^(?!.*\b{{she}}\b).*\b{{pronoun}}\b'
          - '^(your|their)\b'
        accept: Her condition is now stable.
        reject: His condition is now stable.
      - id: ctxposs-014
        context: Das Opfer, ein Rentner aus Kiel, liegt noch in der Klinik.
        source: Sein Zustand ist inzwischen stabil.
        tags: [contrast]
        group: ctxposs-pair-07
        positive: '\b{{he}}\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b{{he}}\b).*\b{{pronoun}}\b'
          - '^(your|their|her)\b'
        accept: His condition is now stable.
        reject: Her condition is now stable.
      - id: ctxposs-015
        context: Die Wache am Tor war in dieser Nacht der Gefreite Brandt.
        source: Ihr Funkgerät war ausgefallen.
        tags: [contrast]
        group: ctxposs-pair-08
        positive: '\b{{he}}\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b{{he}}\b).*\b{{pronoun}}\b'
          - '^(your|their|her)\b'
        accept: His radio had failed.
        reject: Her radio had failed.
      - id: ctxposs-016
        context: Die Wache am Tor war in dieser Nacht die Gefreite Brandt.
        source: Ihr Funkgerät war ausgefallen.
        tags: [contrast]
        group: ctxposs-pair-08
        positive: '\b{{she}}\b'
        negative:
          - '\b{{he}}\b'
          - '^(?!.*\b{{she}}\b).*\b{{pronoun}}\b'
          - '^(your|their)\b'
        accept: Her radio had failed.
        reject: His radio had failed.
      - id: ctxposs-017
        context: Die Sammlerin hat einen Sekretär aus dem Biedermeier ersteigert.
        source: Seine Beine sind etwas krumm.
        tags: [contrast]
        group: ctxposs-pair-09
        positive: '\b{{it}}\b'
        negative:
          - '\b{{he}}\b'
          - '^(?!.*\b{{it}}\b).*\b{{pronoun}}\b'
          - '\b(their|your|her|his)\b'
        accept: Its legs are a little crooked.
        reject: His legs are a little crooked.
      - id: ctxposs-018
        context: Die Sammlerin hat einen Sekretär aus Bielefeld eingestellt.
        source: Seine Beine sind etwas krumm.
        tags: [contrast]
        group: ctxposs-pair-09
        positive: '\b{{he}}\b'
        negative:
          - '^(?!.*\b{{he}}\b).*\b{{pronoun}}\b'
          - '^(your|their|her)\b'
        accept: His legs are a little crooked.
        reject: Its legs are a little crooked.
      - id: ctxposs-019
        context: Meine Schwester hat die Großeltern zum Flughafen gefahren.
        source: Ihr Flug hatte drei Stunden Verspätung.
        tags: [contrast]
        group: ctxposs-pair-10
        positive: '\b{{they}}\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b{{they}}\b).*\b{{pronoun}}\b'
          - '^(your|her)\b'
        accept: Their flight was three hours late.
        reject: Her flight was three hours late.
      - id: ctxposs-020
        context: Meine Brüder haben die Großmutter zum Flughafen gefahren.
        source: Ihr Flug hatte drei Stunden Verspätung.
        tags: [contrast]
        group: ctxposs-pair-10
        positive: '\b({{she}}|grandmother''s|grandma''s)\b'
        negative:
          - '\b{{they}}\b'
          - '^(?!.*\b({{she}}|grandmother''s|grandma''s)\b).*\b{{pronoun}}\b'
          - '^(your|their)\b'
        accept: Her flight was three hours late.
        reject: Their flight was three hours late.
      - id: ctxposs-021
        context: Der Reiseleiter schwärmte von der Stadt Triest.
        source: Ihrem Charme kann sich niemand entziehen.
        tags: [contrast]
        group: ctxposs-pair-11
        positive: '\b({{it}}|city''s|trieste''s)\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b({{it}}|city''s|trieste''s)\b).*\b{{pronoun}}\b'
          - '\b(their|your|her|his)\b'
        accept: No one can resist its charm.
        reject: No one can resist her charm.
      - id: ctxposs-022
        context: Die Reisegruppe schwärmte von der Wirtin in Triest.
        source: Ihrem Charme kann sich niemand entziehen.
        tags: [contrast]
        group: ctxposs-pair-11
        positive: '\b{{she}}\b'
        negative:
          - '^(?!.*\b{{she}}\b).*\b{{pronoun}}\b'
          - '^(your|their)\b'
        accept: No one can resist her charm.
        reject: No one can resist its charm.
      - id: ctxposs-023
        context: Das Ehepaar Yilmaz betreibt den Kiosk seit dreißig Jahren.
        source: Seine Kinder wollen das Geschäft nicht übernehmen.
        tags: [contrast]
        group: ctxposs-pair-12
        positive: '\b({{they}}|couple''s)\b'
        negative:
          - '\b{{he}}\b'
          - '^(?!.*\b({{they}}|couple''s)\b).*\b{{pronoun}}\b'
          - '^(your|her)\b'
        accept: Their children do not want to take over the business.
        reject: His children do not want to take over the business.
      - id: ctxposs-024
        context: Das Kreuzberger Urgestein Ali Yilmaz betreibt den Kiosk seit dreißig Jahren.
        source: Seine Kinder wollen das Geschäft nicht übernehmen.
        tags: [contrast]
        group: ctxposs-pair-12
        positive: '\b{{he}}\b'
        negative:
          - '\b{{they}}\b'
          - '^(?!.*\b{{he}}\b).*\b{{pronoun}}\b'
          - '^(your|their|her)\b'
        accept: His children do not want to take over the business.
        reject: Their children do not want to take over the business.
      - id: ctxposs-025
        context: Die Forscherin hat sich bei den Freiwilligen bedankt.
        source: Ohne ihre Hilfe wäre die Studie gescheitert.
        tags: [contrast]
        group: ctxposs-pair-13
        positive: '\b({{they}}|volunteers)\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b({{they}}|volunteers)\b).*\b{{pronoun}}\b'
          - '^(your|her)\b'
        accept: Without their help the study would have failed.
        reject: Without her help the study would have failed.
      - id: ctxposs-026
        context: Die Forscher haben sich bei der Stifterin bedankt.
        source: Ohne ihre Hilfe wäre die Studie gescheitert.
        tags: [contrast]
        group: ctxposs-pair-13
        positive: '\b({{she}}|donor''s|benefactor''s|founder''s)\b'
        negative:
          - '\b{{they}}\b'
          - '^(?!.*\b({{she}}|donor''s|benefactor''s|founder''s)\b).*\b{{pronoun}}\b'
          - '^(your|their)\b'
        accept: Without her help the study would have failed.
        reject: Without their help the study would have failed.
      - id: ctxposs-027
        context: Die Kritikerin verriss den Film in zwei Sätzen.
        source: Sein Humor sei von vorgestern.
        tags: [contrast]
        group: ctxposs-pair-14
        positive: '\b({{it}}|(film|movie)''s)\b'
        negative:
          - '\b{{he}}\b'
          - '^(?!.*\b({{it}}|(film|movie)''s)\b).*\b{{pronoun}}\b'
          - '\b(their|your|her|his)\b'
        accept: Its humour was said to be badly dated.
        reject: His humour was said to be badly dated.
      - id: ctxposs-028
        context: Die Kritikerin verriss den Hauptdarsteller in zwei Sätzen.
        source: Sein Humor sei von vorgestern.
        tags: [contrast]
        group: ctxposs-pair-14
        positive: '\b{{he}}\b'
        negative:
          - '^(?!.*\b{{he}}\b).*\b{{pronoun}}\b'
          - '^(your|their|her)\b'
        accept: His humour was said to be badly dated.
        reject: Its humour was said to be badly dated.
      - id: ctxposs-029
        context: Die Geisel, ein Ingenieur aus Linz, kam nach acht Monaten frei.
        source: Ihre Familie wartete am Flughafen.
        tags: [contrast]
        group: ctxposs-pair-15
        positive: '\b{{he}}\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b{{he}}\b).*\b{{pronoun}}\b'
          - '^(your|their|her)\b'
        accept: His family was waiting at the airport.
        reject: Her family was waiting at the airport.
      - id: ctxposs-030
        context: Die Geisel, eine Ingenieurin aus Linz, kam nach acht Monaten frei.
        source: Ihre Familie wartete am Flughafen.
        tags: [contrast]
        group: ctxposs-pair-15
        positive: '\b{{she}}\b'
        negative:
          - '\b{{he}}\b'
          - '^(?!.*\b{{she}}\b).*\b{{pronoun}}\b'
          - '^(your|their)\b'
        accept: Her family was waiting at the airport.
        reject: His family was waiting at the airport.
      - id: ctxposs-031
        context: Die Anwältin vertritt vierzig geprellte Anleger.
        source: Ihr Geld liegt angeblich in Panama.
        tags: [contrast]
        group: ctxposs-pair-16
        positive: '\b({{they}}|investors|clients)\b'
        negative:
          - '\b{{she}}\b(?! (clients|investors))'
          - '^(?!.*\b({{they}}|investors|clients)\b).*\b{{pronoun}}\b'
          - '^(your|her)\b(?! (clients|investors))'
        accept: Their money is said to be in Panama.
        reject: Her money is said to be in Panama.
      - id: ctxposs-032
        context: Vierzig Anwälte vertreten die geprellte Erbin.
        source: Ihr Geld liegt angeblich in Panama.
        tags: [contrast]
        group: ctxposs-pair-16
        positive: '\b({{she}}|heiress''s)\b'
        negative:
          - '\b{{they}}\b'
          - '^(?!.*\b({{she}}|heiress''s)\b).*\b{{pronoun}}\b'
          - '^(your|their)\b'
        accept: Her money is said to be in Panama.
        reject: Their money is said to be in Panama.
      - id: ctxposs-033
        context: Der Astronom richtete das Fernrohr auf den Saturn.
        source: Seine Ringe waren deutlich zu erkennen.
        tags: [contrast]
        group: ctxposs-pair-17
        positive: '\b({{it}}|saturn''s|planet''s)\b'
        negative:
          - '\b{{he}}\b'
          - '^(?!.*\b({{it}}|saturn''s|planet''s)\b).*\b{{pronoun}}\b'
          - '\b(their|your|her|his)\b'
        accept: Its rings were clearly visible.
        reject: His rings were clearly visible.
      - id: ctxposs-034
        context: Die Juwelierin richtete die Lupe auf die Hand des Bräutigams.
        source: Seine Ringe waren deutlich zu erkennen.
        tags: [contrast]
        group: ctxposs-pair-17
        positive: '\b{{he}}\b'
        negative:
          - '^(?!.*\b{{he}}\b).*\b{{pronoun}}\b'
          - '^(your|their|her)\b'
        accept: His rings were clearly visible.
        reject: Its rings were clearly visible.
      - id: ctxposs-035
        context: Das Wunderkind Clara Wieck trat mit neun Jahren im Gewandhaus auf.
        source: Sein Vater saß in der ersten Reihe.
        tags: [contrast]
        group: ctxposs-pair-18
        positive: '\b{{she}}\b'
        negative:
          - '\b{{he}}\b'
          - '^(?!.*\b{{she}}\b).*\b{{pronoun}}\b'
          - '^(your|their)\b'
        accept: Her father sat in the front row.
        reject: His father sat in the front row.
      - id: ctxposs-036
        context: Das Wunderkind Felix Mendelssohn trat mit neun Jahren in Berlin auf.
        source: Sein Vater saß in der ersten Reihe.
        tags: [contrast]
        group: ctxposs-pair-18
        positive: '\b{{he}}\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b{{he}}\b).*\b{{pronoun}}\b'
          - '^(your|their|her)\b'
        accept: His father sat in the front row.
        reject: Her father sat in the front row.
      - id: ctxposs-037
        context: Der Lektor hat die Novelle dreimal gelesen.
        source: Ihr trockener Ton gefällt im Verlag nicht jedem.
        tags: [contrast]
        group: ctxposs-pair-19
        positive: '\b({{it}}|novella''s|book''s)\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b({{it}}|novella''s|book''s)\b).*\b{{pronoun}}\b'
          - '\b(their|your|her|his)\b'
        accept: Not everyone at the publishing house likes its dry tone.
        reject: Not everyone at the publishing house likes her dry tone.
      - id: ctxposs-038
        context: Die Lektoren haben die Autorin dreimal getroffen.
        source: Ihr trockener Ton gefällt im Verlag nicht jedem.
        tags: [contrast]
        group: ctxposs-pair-19
        positive: '\b({{she}}|author''s)\b'
        negative:
          - '^(?!.*\b({{she}}|author''s)\b).*\b{{pronoun}}\b'
          - '^(your|their)\b'
        accept: Not everyone at the publishing house likes her dry tone.
        reject: Not everyone at the publishing house likes its dry tone.
      - id: ctxposs-039
        context: Die Hebamme besucht heute die Drillinge.
        source: Ihr Gewicht wird jede Woche notiert.
        tags: [contrast]
        group: ctxposs-pair-20
        positive: '\b({{they}}|triplets''?|babies''?)\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b({{they}}|triplets''?|babies''?)\b).*\b{{pronoun}}\b'
          - '^(your|her)\b'
        accept: Their weight is recorded every week.
        reject: Her weight is recorded every week.
      - id: ctxposs-040
        context: Die Hebammen besuchen heute die Schwangere aus dem dritten Stock.
        source: Ihr Gewicht wird jede Woche notiert.
        tags: [contrast]
        group: ctxposs-pair-20
        positive: '\b{{she}}\b'
        negative:
          - '\b(their|them)\b'
          - '^(?!.*\b{{she}}\b).*\b{{pronoun}}\b'
          - '^(your|their)\b'
        accept: Her weight is recorded every week.
        reject: Their weight is recorded every week.
