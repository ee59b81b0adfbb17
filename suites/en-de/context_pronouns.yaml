pair: en-de
since: 2
category: Non-verbal agreement
tags: [hard]
define:
  er: '[Ee]r|[Ii]h[nm]|[Ss]ein(?:e[mnrs]?)?(?= \p{Lu})|(?<!, |{{preposition}} )(?:[Dd]e[rn]|[Dd]iese[rn]){{alone}}'
  sie: 'sie|(?<!\w )Sie|[Ii]hr(?:e[mnrs]?)?|(?<!, |{{preposition}} )(?:[Dd]ie|[Dd]iese){{alone}}'
  es: '[Ee]s(?! war nichts| bildete sich| gab )|(?<!, |{{preposition}} )(?:[Dd]as|[Dd]ieses){{alone}}'
  preposition: '\b(?:[Ii]n|an|auf|aus|bei|mit|nach|seit|von|vor|zu)'
  no_pronoun: '^(?!.*\b(?:{{er}}|{{sie}}|{{es}})\b).*'
  thing: '\b(?:[Dd]as|[Dd]em) (?:\p{Ll}+en? )?(?:Tier|Vieh|Biest|Ding|Teil|Gerät|Instrument|Stück)\b'
  alone: '\b(?! (?:\p{Ll}+ )?(?:\p{Ll}+e[nrms]? )?[\p{Lu}\d])'
phenomena:
  - name: Pronoun across sentences
    description: The context names two things, and only sense tells which one "it" is. The German pronoun takes the gender of that noun.
    items:
      - id: ctxpron-001
        context: I tried to lever the door open with a spoon.
        source: It was completely bent afterwards.
        positive:
          - '\b({{er}}|\w*(?i:Löffel))\b'
          - '{{no_pronoun}}{{thing}}'
        negative:
          - '\b{{sie}}\b'
          - '^(?!.*\b({{er}}|\w*(?i:Löffel))\b).*\b{{es}}\b'
        accept: Danach war er völlig verbogen.
        reject: Danach war sie völlig verbogen.
        group: ctxpron-01
        tags: [contrast]
      - id: ctxpron-002
        context: I tried to break up the frozen ground with a fork.
        source: It was completely bent afterwards.
        positive:
          - '\b({{sie}}|\w*(?i:Gabel))\b'
          - '{{no_pronoun}}{{thing}}'
        negative:
          - '\b{{er}}\b'
          - '^(?!.*\b({{sie}}|\w*(?i:Gabel))\b).*\b{{es}}\b'
        accept: Danach war sie völlig verbogen.
        reject: Danach war er völlig verbogen.
        group: ctxpron-01
        tags: [contrast]
      - id: ctxpron-003
        context: The car door slammed on my thumb.
        source: It swelled up at once.
        positive:
          - '\b({{er}}|\w*(?i:Daumen))\b'
          - '{{no_pronoun}}({{thing}}|(?i:\bSchwellung\b))'
        negative:
          - '\b{{sie}}\b'
          - '^(?!.*\b({{er}}|\w*(?i:Daumen))\b).*\b{{es}}\b'
        accept: Er schwoll sofort an.
        reject: Sie schwoll sofort an.
        group: ctxpron-02
        tags: [contrast]
      - id: ctxpron-004
        context: The ball caught me right on the lip.
        source: It swelled up at once.
        positive:
          - '\b({{sie}}|\w*(?i:Lippe))\b'
          - '{{no_pronoun}}({{thing}}|(?i:\bSchwellung\b))'
        negative:
          - '\b{{er}}\b'
          - '^(?!.*\b({{sie}}|\w*(?i:Lippe))\b).*\b{{es}}\b'
        accept: Sie schwoll sofort an.
        reject: Er schwoll sofort an.
        group: ctxpron-02
        tags: [contrast]
      - id: ctxpron-005
        context: The sun came out and shone on the snow.
        source: It melted within minutes.
        positive:
          - '\b({{er}}|\w*(?i:Schnee))\b'
          - '{{no_pronoun}}{{thing}}'
        negative:
          - '\b{{sie}}\b'
          - '^(?!.*\b({{er}}|\w*(?i:Schnee))\b).*\b{{es}}\b'
        accept: Er schmolz innerhalb weniger Minuten.
        reject: Sie schmolz innerhalb weniger Minuten.
        group: ctxpron-03
        tags: [contrast]
      - id: ctxpron-006
        context: Someone left the butter on top of the stove.
        source: It melted within minutes.
        positive:
          - '\b({{sie}}|\w*(?i:Butter))\b'
          - '{{no_pronoun}}{{thing}}'
        negative:
          - '\b{{er}}\b'
          - '^(?!.*\b({{sie}}|\w*(?i:Butter))\b).*\b{{es}}\b'
        accept: Sie schmolz innerhalb weniger Minuten.
        reject: Er schmolz innerhalb weniger Minuten.
        group: ctxpron-03
        tags: [contrast]
      - id: ctxpron-007
        context: A rocket went off right beside our dog.
        source: It ran off and never came back.
        positive:
          - '\b({{er}}|\w*(?i:Hund))\b'
          - '{{no_pronoun}}({{thing}}|(?i:\bNimmerwiedersehen\b))'
        negative:
          - '\b{{sie}}\b'
          - '^(?!.*\b({{er}}|\w*(?i:Hund))\b).*\b{{es}}\b'
        accept: Er lief davon und kam nie zurück.
        reject: Sie lief davon und kam nie zurück.
        group: ctxpron-04
        tags: [contrast]
      - id: ctxpron-008
        context: Our cat could not stand the new vacuum cleaner.
        source: It ran off and never came back.
        positive:
          - '\b({{sie}}|\w*(?i:Katze))\b'
          - '{{no_pronoun}}({{thing}}|(?i:\bNimmerwiedersehen\b))'
        negative:
          - '\b{{er}}\b'
          - '^(?!.*\b({{sie}}|\w*(?i:Katze))\b).*\b{{es}}\b'
        accept: Sie lief davon und kam nie zurück.
        reject: Er lief davon und kam nie zurück.
        group: ctxpron-04
        tags: [contrast]
      - id: ctxpron-009
        context: We could not get the table through the window.
        source: It was simply too wide.
        positive:
          - '\b({{er}}|\w*(?i:Tisch))\b'
          - '{{no_pronoun}}{{thing}}'
        negative:
          - '\b{{sie}}\b'
          - '^(?!.*\b({{er}}|\w*(?i:Tisch))\b).*\b{{es}}\b'
        accept: Er war einfach zu breit.
        reject: Es war einfach zu breit.
        group: ctxpron-05
        tags: [contrast]
      - id: ctxpron-010
        context: We could not get the bed into the lift.
        source: It was simply too wide.
        positive:
          - '\b({{es}}|\w*(?i:Bett))\b'
          - '{{no_pronoun}}{{thing}}'
        negative: '\b((?![Ii]hm|[Ss]ein){{er}}|{{sie}})\b'
        if_both: fail
        accept: Es war einfach zu breit.
        reject: Er war einfach zu breit.
        group: ctxpron-05
        tags: [contrast]
      - id: ctxpron-011
        context: The piano would not go through the door.
        source: It was far too narrow.
        positive:
          - '\b({{sie}}|\w*(?i:Tür))\b'
          - '{{no_pronoun}}{{thing}}'
        negative:
          - '\b{{er}}\b'
          - '^(?!.*\b({{sie}}|\w*(?i:Tür))\b).*\b{{es}}\b'
        accept: Sie war viel zu schmal.
        reject: Es war viel zu schmal.
        group: ctxpron-06
        tags: [contrast]
      - id: ctxpron-012
        context: The burglar could not squeeze his rucksack through the window.
        source: It was far too narrow.
        positive:
          - '\b({{es}}|\w*(?i:Fenster))\b'
          - '{{no_pronoun}}{{thing}}'
        negative: '\b((?![Ii]hm|[Ss]ein){{er}}|{{sie}})\b'
        if_both: fail
        accept: Es war viel zu schmal.
        reject: Sie war viel zu schmal.
        group: ctxpron-06
        tags: [contrast]
      - id: ctxpron-013
        context: The toddler found a pistol under the bed.
        source: Luckily it was unloaded.
        positive:
          - '\b({{sie}}|\w*(?i:Pistole))\b'
          - '{{no_pronoun}}({{thing}}|(?i:\bkeine (Patrone|Kugel|Munition)\b))'
        negative:
          - '\b{{er}}\b'
          - '^(?!.*\b({{sie}}|\w*(?i:Pistole))\b).*\b{{es}}\b'
        accept: Zum Glück war sie nicht geladen.
        reject: Zum Glück war es nicht geladen.
        group: ctxpron-07
        tags: [contrast]
      - id: ctxpron-014
        context: The toddler found a rifle in the garage.
        source: Luckily it was unloaded.
        positive:
          - '\b({{es}}|\w*(?i:Gewehr))\b'
          - '{{no_pronoun}}({{thing}}|(?i:\bkeine (Patrone|Kugel|Munition)\b))'
        negative: '\b((?![Ii]hm|[Ss]ein){{er}}|{{sie}})\b'
        if_both: fail
        accept: Zum Glück war es nicht geladen.
        reject: Zum Glück war sie nicht geladen.
        group: ctxpron-07
        tags: [contrast]
      - id: ctxpron-015
        context: A wasp had been crawling all over my apple.
        source: I ate it anyway.
        positive:
          - '\b({{er}}|\w*(?i:Apfel))\b'
          - '{{no_pronoun}}{{thing}}'
        negative:
          - '\b{{sie}}\b'
          - '^(?!.*\b({{er}}|\w*(?i:Apfel))\b).*\b{{es}}\b'
        accept: Ich habe ihn trotzdem gegessen.
        reject: Ich habe sie trotzdem gegessen.
        group: ctxpron-08
        tags: [contrast]
      - id: ctxpron-016
        context: My banana got squashed under the dictionary.
        source: I ate it anyway.
        positive:
          - '\b({{sie}}|\w*(?i:Banane))\b'
          - '{{no_pronoun}}{{thing}}'
        negative:
          - '\b{{er}}\b'
          - '^(?!.*\b({{sie}}|\w*(?i:Banane))\b).*\b{{es}}\b'
        accept: Ich habe sie trotzdem gegessen.
        reject: Ich habe ihn trotzdem gegessen.
        group: ctxpron-08
        tags: [contrast]
      - id: ctxpron-017
        context: A steel ball flew into the mirror.
        source: It shattered instantly.
        positive:
          - '\b({{er}}|\w*(?i:Spiegel))\b'
          - '{{no_pronoun}}({{thing}}|(?i:\bScherben\b))'
        negative:
          - '\b{{sie}}\b'
          - '^(?!.*\b({{er}}|\w*(?i:Spiegel))\b).*\b{{es}}\b'
        accept: Er zersprang sofort.
        reject: Sie zersprang sofort.
        group: ctxpron-09
        tags: [contrast]
      - id: ctxpron-018
        context: I dropped the bottle on the anvil.
        source: It shattered instantly.
        positive:
          - '\b({{sie}}|\w*(?i:Flasche))\b'
          - '{{no_pronoun}}({{thing}}|(?i:\bScherben\b))'
        negative:
          - '\b{{er}}\b'
          - '^(?!.*\b({{sie}}|\w*(?i:Flasche))\b).*\b{{es}}\b'
        accept: Sie zersprang sofort.
        reject: Er zersprang sofort.
        group: ctxpron-09
        tags: [contrast]
      - id: ctxpron-019
        context: The tree was leaning dangerously over the garage.
        source: We had to have it felled.
        positive:
          - '\b({{er}}|\w*(?i:Baum))\b'
          - '{{no_pronoun}}{{thing}}'
        negative:
          - '\b{{sie}}\b'
          - '^(?!.*\b({{er}}|\w*(?i:Baum))\b).*\b{{es}}\b'
        accept: Wir mussten ihn fällen lassen.
        reject: Wir mussten sie fällen lassen.
        group: ctxpron-10
        tags: [contrast]
      - id: ctxpron-020
        context: A fungus had got into the oak by the house.
        source: We had to have it felled.
        positive:
          - '\b({{sie}}|\w*(?i:Eiche))\b'
          - '{{no_pronoun}}{{thing}}'
        negative:
          - '\b{{er}}\b'
          - '^(?!.*\b({{sie}}|\w*(?i:Eiche))\b).*\b{{es}}\b'
        accept: Wir mussten sie fällen lassen.
        reject: Wir mussten ihn fällen lassen.
        group: ctxpron-10
        tags: [contrast]
      - id: ctxpron-021
        context: Our horse trod on a nail last week.
        source: It has been limping ever since.
        positive:
          - '\b({{es}}|\w*(?i:Pferd))\b'
          - '{{no_pronoun}}({{thing}}|(?i:\b(Tier|Stute|Gaul)\b))'
        negative: '\b((?![Ii]hm|[Ss]ein){{er}}|{{sie}})\b'
        if_both: fail
        accept: Seitdem hinkt es.
        reject: Seitdem hinkt sie.
        group: ctxpron-11
        tags: [contrast]
      - id: ctxpron-022
        context: Our cow caught a hoof in the gate last week.
        source: It has been limping ever since.
        positive:
          - '\b({{sie}}|\w*(?i:Kuh|Milchkuh))\b'
          - '{{no_pronoun}}({{thing}}|(?i:\b(Tier|Stute|Gaul)\b))'
        negative:
          - '\b{{er}}\b'
          - '^(?!.*\b({{sie}}|\w*(?i:Kuh|Milchkuh))\b).*\b{{es}}\b'
        accept: Seitdem hinkt sie.
        reject: Seitdem hinkt es.
        group: ctxpron-11
        tags: [contrast]
      - id: ctxpron-023
        context: The curtain was drifting towards the candle.
        source: I blew it out at once.
        positive:
          - '\b({{sie}}|\w*(?i:Kerze))\b'
          - '{{no_pronoun}}({{thing}}|(?i:\b(Flamme|Feuer)\b))'
        negative:
          - '\b{{er}}\b'
          - '^(?!.*\b({{sie}}|\w*(?i:Kerze))\b).*\b{{es}}\b'
        accept: Ich habe sie sofort ausgeblasen.
        reject: Ich habe es sofort ausgeblasen.
        group: ctxpron-12
        tags: [contrast]
      - id: ctxpron-024
        context: The match had burnt almost down to my finger.
        source: I blew it out at once.
        positive:
          - '\b({{es}}|\w*(?i:Streichholz|Zündholz))\b'
          - '{{no_pronoun}}({{thing}}|(?i:\b(Flamme|Feuer)\b))'
        negative: '\b((?![Ii]hm|[Ss]ein){{er}}|{{sie}})\b'
        if_both: fail
        accept: Ich habe es sofort ausgeblasen.
        reject: Ich habe sie sofort ausgeblasen.
        group: ctxpron-12
        tags: [contrast]
      - id: ctxpron-025
        context: A mine tore a hole in the rubber boat.
        source: It sank before dawn.
        positive:
          - '\b({{es}}|\w*(?i:Boot))\b'
          - '{{no_pronoun}}{{thing}}'
        negative: '\b((?![Ii]hm|[Ss]ein){{er}}|{{sie}})\b'
        if_both: fail
        accept: Es sank vor Tagesanbruch.
        reject: Sie sank vor Tagesanbruch.
        group: ctxpron-13
        tags: [contrast]
      - id: ctxpron-026
        context: The ferry struck an iceberg at midnight.
        source: It sank before dawn.
        positive:
          - '\b({{sie}}|\w*(?i:Fähre))\b'
          - '{{no_pronoun}}{{thing}}'
        negative:
          - '\b{{er}}\b'
          - '^(?!.*\b({{sie}}|\w*(?i:Fähre))\b).*\b{{es}}\b'
        accept: Sie sank vor Tagesanbruch.
        reject: Es sank vor Tagesanbruch.
        group: ctxpron-13
        tags: [contrast]
      - id: ctxpron-027
        context: Ink had run all over the letter from my aunt.
        source: I could not read it any more.
        positive:
          - '\b({{er}}|\w*(?i:Brief))\b'
          - '{{no_pronoun}}({{thing}}|(?i:\b(nichts|kein Wort|Schrift)\b))'
        negative:
          - '\b{{sie}}\b'
          - '^(?!.*\b({{er}}|\w*(?i:Brief))\b).*\b{{es}}\b'
        accept: Ich konnte ihn nicht mehr lesen.
        reject: Ich konnte sie nicht mehr lesen.
        group: ctxpron-14
        tags: [contrast]
      - id: ctxpron-028
        context: The rain had soaked the postcard from my uncle.
        source: I could not read it any more.
        positive:
          - '\b({{sie}}|\w*(?i:Postkarte|Karte))\b'
          - '{{no_pronoun}}({{thing}}|(?i:\b(nichts|kein Wort|Schrift)\b))'
        negative:
          - '\b{{er}}\b'
          - '^(?!.*\b({{sie}}|\w*(?i:Postkarte|Karte))\b).*\b{{es}}\b'
        accept: Ich konnte sie nicht mehr lesen.
        reject: Ich konnte ihn nicht mehr lesen.
        group: ctxpron-14
        tags: [contrast]
      - id: ctxpron-029
        context: The whale had swallowed a plastic bag.
        source: It died of that.
        positive:
          - '\b({{er}}|\w*(?i:Wal))\b'
          - '{{no_pronoun}}{{thing}}'
        negative:
          - '\b{{sie}}\b'
          - '^(?!.*\b({{er}}|\w*(?i:Wal))\b).*\b{{es}}\b'
        accept: Daran ist er gestorben.
        reject: Daran ist sie gestorben.
        group: ctxpron-15
        tags: [contrast]
      - id: ctxpron-030
        context: The turtle had swallowed a balloon.
        source: It died of that.
        positive:
          - '\b({{sie}}|\w*(?i:Schildkröte))\b'
          - '{{no_pronoun}}{{thing}}'
        negative:
          - '\b{{er}}\b'
          - '^(?!.*\b({{sie}}|\w*(?i:Schildkröte))\b).*\b{{es}}\b'
        accept: Daran ist sie gestorben.
        reject: Daran ist er gestorben.
        group: ctxpron-15
        tags: [contrast]
      - id: ctxpron-031
        context: The knife made no impression on the pumpkin.
        source: It was not sharp enough.
        positive:
          - '\b({{es}}|\w*(?i:Messer))\b'
          - '{{no_pronoun}}({{thing}}|(?i:\b(Klinge|Schärfe|Blatt)\b))'
        negative: '\b((?![Ii]hm|[Ss]ein){{er}}|{{sie}})\b'
        if_both: fail
        accept: Es war nicht scharf genug.
        reject: Sie war nicht scharf genug.
        group: ctxpron-16
        tags: [contrast]
      - id: ctxpron-032
        context: The saw made no impression on the beam.
        source: It was not sharp enough.
        positive:
          - '\b({{sie}}|\w*(?i:Säge))\b'
          - '{{no_pronoun}}({{thing}}|(?i:\b(Klinge|Schärfe|Blatt)\b))'
        negative:
          - '\b{{er}}\b'
          - '^(?!.*\b({{sie}}|\w*(?i:Säge))\b).*\b{{es}}\b'
        accept: Sie war nicht scharf genug.
        reject: Es war nicht scharf genug.
        group: ctxpron-16
        tags: [contrast]
      - id: ctxpron-033
        context: I could not get the knife through the cheese.
        source: It was just too hard.
        positive:
          - '\b({{er}}|\w*(?i:Käse))\b'
          - '{{no_pronoun}}{{thing}}'
        negative:
          - '\b{{sie}}\b'
          - '^(?!.*\b({{er}}|\w*(?i:Käse))\b).*\b{{es}}\b'
        accept: Er war einfach zu hart.
        reject: Es war einfach zu hart.
        group: ctxpron-17
        tags: [contrast]
      - id: ctxpron-034
        context: I could not get the saw through the wood.
        source: It was just too hard.
        positive:
          - '\b({{es}}|\w*(?i:Brot|Holz))\b'
          - '{{no_pronoun}}{{thing}}'
        negative: '\b((?![Ii]hm|[Ss]ein){{er}}|{{sie}})\b'
        if_both: fail
        accept: Es war einfach zu hart.
        reject: Er war einfach zu hart.
        group: ctxpron-17
        tags: [contrast]
      - id: ctxpron-035
        context: I found my old skirt in a box in the attic.
        source: It no longer fits me.
        positive:
          - '\b({{er}}|\w*(?i:Rock))\b'
          - '{{no_pronoun}}({{thing}}|(?i:\b(passe|herausgewachsen|rausgewachsen)\b))'
        negative:
          - '\b{{sie}}\b'
          - '^(?!.*\b({{er}}|\w*(?i:Rock))\b).*\b{{es}}\b'
        accept: Er passt mir nicht mehr.
        reject: Es passt mir nicht mehr.
        group: ctxpron-18
        tags: [contrast]
      - id: ctxpron-036
        context: I found my old shirt in a suitcase in the cellar.
        source: It no longer fits me.
        positive:
          - '\b({{es}}|\w*(?i:Hemd))\b'
          - '{{no_pronoun}}({{thing}}|(?i:\b(passe|herausgewachsen|rausgewachsen)\b))'
        negative: '\b((?![Ii]hm|[Ss]ein){{er}}|{{sie}})\b'
        if_both: fail
        accept: Es passt mir nicht mehr.
        reject: Er passt mir nicht mehr.
        group: ctxpron-18
        tags: [contrast]
      - id: ctxpron-037
        context: A wasp had crawled into my boot.
        source: It stung me twice.
        positive:
          - '\b({{sie}}|\w*(?i:Wespe))\b'
          - '{{no_pronoun}}({{thing}}|(?i:\b((wurde|bin)\b.*\bgestochen|zwei Stiche)\b))'
        negative:
          - '\b{{er}}\b'
          - '^(?!.*\b({{sie}}|\w*(?i:Wespe))\b).*\b{{es}}\b'
        accept: Sie hat mich zweimal gestochen.
        reject: Er hat mich zweimal gestochen.
        group: ctxpron-19
        tags: [contrast]
      - id: ctxpron-038
        context: A scorpion had crawled into my jacket.
        source: It stung me twice.
        positive:
          - '\b({{er}}|\w*(?i:Skorpion))\b'
          - '{{no_pronoun}}({{thing}}|(?i:\b((wurde|bin)\b.*\bgestochen|zwei Stiche)\b))'
        negative:
          - '\b{{sie}}\b'
          - '^(?!.*\b({{er}}|\w*(?i:Skorpion))\b).*\b{{es}}\b'
        accept: Er hat mich zweimal gestochen.
        reject: Sie hat mich zweimal gestochen.
        group: ctxpron-19
        tags: [contrast]
      - id: ctxpron-039
        context: The guitar sounded awful after the flight.
        source: I tuned it myself.
        positive:
          - '\b({{sie}}|\w*(?i:Gitarre))\b'
          - '{{no_pronoun}}{{thing}}'
        negative:
          - '\b{{er}}\b'
          - '^(?!.*\b({{sie}}|\w*(?i:Gitarre))\b).*\b{{es}}\b'
        accept: Ich habe sie selbst gestimmt.
        reject: Ich habe es selbst gestimmt.
        group: ctxpron-20
        tags: [contrast]
      - id: ctxpron-040
        context: The piano sounded awful after the move.
        source: I tuned it myself.
        positive:
          - '\b({{es}}|\w*(?i:Klavier))\b'
          - '{{no_pronoun}}{{thing}}'
        negative: '\b{{sie}}\b'
        if_both: fail
        accept: Ich habe es selbst gestimmt.
        reject: Ich habe sie selbst gestimmt.
        group: ctxpron-20
        tags: [contrast]
      - id: ctxpron-041
        context: In March I fetched the rose out of the greenhouse.
        source: It was already in bloom.
        positive:
          - '\b({{sie}}|\w*(?i:Rose))\b'
          - '{{no_pronoun}}{{thing}}'
        negative:
          - '\b{{er}}\b'
          - '^(?!.*\b({{sie}}|\w*(?i:Rose))\b).*\b{{es}}\b'
        accept: Sie blühte schon.
        reject: Er blühte schon.
        group: ctxpron-21
        tags: [contrast]
      - id: ctxpron-042
        context: In March I moved the cactus onto the terrace.
        source: It was already in bloom.
        positive:
          - '\b({{er}}|\w*(?i:Kaktus))\b'
          - '{{no_pronoun}}{{thing}}'
        negative:
          - '\b{{sie}}\b'
          - '^(?!.*\b({{er}}|\w*(?i:Kaktus))\b).*\b{{es}}\b'
        accept: Er blühte schon.
        reject: Sie blühte schon.
        group: ctxpron-21
        tags: [contrast]
      - id: ctxpron-043
        context: A freighter rammed the old bridge.
        source: It collapsed soon afterwards.
        positive:
          - '\b({{sie}}|\w*(?i:Brücke))\b'
          - '{{no_pronoun}}{{thing}}'
        negative:
          - '\b{{er}}\b'
          - '^(?!.*\b({{sie}}|\w*(?i:Brücke))\b).*\b{{es}}\b'
        accept: Kurz darauf stürzte sie ein.
        reject: Kurz darauf stürzte er ein.
        group: ctxpron-22
        tags: [contrast]
      - id: ctxpron-044
        context: A shell hit the old tower.
        source: It collapsed soon afterwards.
        positive:
          - '\b({{er}}|\w*(?i:Turm))\b'
          - '{{no_pronoun}}{{thing}}'
        negative:
          - '\b{{sie}}\b'
          - '^(?!.*\b({{er}}|\w*(?i:Turm))\b).*\b{{es}}\b'
        accept: Kurz darauf stürzte er ein.
        reject: Kurz darauf stürzte sie ein.
        group: ctxpron-22
        tags: [contrast]
      - id: ctxpron-045
        context: The microwave was broken, so I could not reheat my coffee.
        source: I drank it cold.
        positive:
          - '\b({{er}}|\w*(?i:Kaffee))\b'
          - '{{no_pronoun}}{{thing}}'
        negative:
          - '\b{{sie}}\b'
          - '^(?!.*\b({{er}}|\w*(?i:Kaffee))\b).*\b{{es}}\b'
        accept: Ich habe ihn kalt getrunken.
        reject: Ich habe sie kalt getrunken.
        group: ctxpron-23
        tags: [contrast]
      - id: ctxpron-046
        context: The cooker was broken, so I could not warm up the milk.
        source: I drank it cold.
        positive:
          - '\b({{sie}}|\w*(?i:Milch))\b'
          - '{{no_pronoun}}{{thing}}'
        negative:
          - '\b{{er}}\b'
          - '^(?!.*\b({{sie}}|\w*(?i:Milch))\b).*\b{{es}}\b'
        accept: Ich habe sie kalt getrunken.
        reject: Ich habe ihn kalt getrunken.
        group: ctxpron-23
        tags: [contrast]
      - id: ctxpron-047
        context: A falcon swooped on a mouse, but missed.
        source: It got away unharmed.
        positive:
          - '\b({{sie}}|\w*(?i:Maus))\b'
          - '{{no_pronoun}}{{thing}}'
        negative:
          - '\b{{er}}\b'
          - '^(?!.*\b({{sie}}|\w*(?i:Maus))\b).*\b{{es}}\b'
        accept: Sie kam unverletzt davon.
        reject: Er kam unverletzt davon.
        group: ctxpron-24
        tags: [contrast]
      - id: ctxpron-048
        context: A snake struck at a frog, but missed.
        source: It got away unharmed.
        positive:
          - '\b({{er}}|\w*(?i:Frosch))\b'
          - '{{no_pronoun}}{{thing}}'
        negative:
          - '\b{{sie}}\b'
          - '^(?!.*\b({{er}}|\w*(?i:Frosch))\b).*\b{{es}}\b'
        accept: Er kam unverletzt davon.
        reject: Sie kam unverletzt davon.
        group: ctxpron-24
        tags: [contrast]
      - id: ctxpron-049
        context: The rabbit was too quick for the owl.
        source: It went hungry that night.
        positive:
          - '\b({{sie}}|\w*(?i:Eule))\b'
          - '{{no_pronoun}}{{thing}}'
        negative:
          - '\b{{er}}\b'
          - '^(?!.*\b({{sie}}|\w*(?i:Eule))\b).*\b{{es}}\b'
        accept: In jener Nacht blieb sie hungrig.
        reject: In jener Nacht blieb er hungrig.
        group: ctxpron-25
        tags: [contrast]
      - id: ctxpron-050
        context: The goose was too quick for the fox.
        source: It went hungry that night.
        positive:
          - '\b({{er}}|\w*(?i:Fuchs))\b'
          - '{{no_pronoun}}{{thing}}'
        negative:
          - '\b{{sie}}\b'
          - '^(?!.*\b({{er}}|\w*(?i:Fuchs))\b).*\b{{es}}\b'
        accept: In jener Nacht blieb er hungrig.
        reject: In jener Nacht blieb sie hungrig.
        group: ctxpron-25
        tags: [contrast]
      - id: ctxpron-051
        context: My hand had swollen so much that the ring would not move.
        source: I had to cut it off with pliers.
        positive:
          - '\b({{er}}|\w*(?i:Ring))\b'
          - '{{no_pronoun}}{{thing}}'
        negative:
          - '\b{{sie}}\b'
          - '^(?!.*\b({{er}}|\w*(?i:Ring))\b).*\b{{es}}\b'
        accept: Ich musste ihn mit einer Zange aufschneiden.
        reject: Ich musste es mit einer Zange aufschneiden.
        group: ctxpron-26
        tags: [contrast]
      - id: ctxpron-052
        context: I had lost the key to the padlock.
        source: I had to cut it off with pliers.
        positive:
          - '\b({{es}}|\w*(?i:Schloss))\b'
          - '{{no_pronoun}}{{thing}}'
        negative: '\b((?![Ii]hm|[Ss]ein){{er}}|{{sie}})\b'
        if_both: fail
        accept: Ich musste es mit einer Zange aufschneiden.
        reject: Ich musste ihn mit einer Zange aufschneiden.
        group: ctxpron-26
        tags: [contrast]
      - id: ctxpron-053
        context: The inspector took the watch out of the dead man's coat.
        source: It had stopped at five past two.
        positive:
          - '\b({{sie}}|\w*(?i:Uhr))\b'
          - '{{no_pronoun}}({{thing}}|(?i:\bZeiger\b))'
        negative:
          - '\b{{er}}\b'
          - '^(?!.*\b({{sie}}|\w*(?i:Uhr))\b).*\b{{es}}\b'
        accept: Sie war um fünf nach zwei stehen geblieben.
        reject: Er war um fünf nach zwei stehen geblieben.
        group: ctxpron-27
        tags: [contrast]
      - id: ctxpron-054
        context: The inspector lifted the alarm clock out of the ashes.
        source: It had stopped at five past two.
        positive:
          - '\b({{er}}|\w*(?i:Wecker))\b'
          - '{{no_pronoun}}({{thing}}|(?i:\bZeiger\b))'
        negative:
          - '\b{{sie}}\b'
          - '^(?!.*\b({{er}}|\w*(?i:Wecker))\b).*\b{{es}}\b'
        accept: Er war um fünf nach zwei stehen geblieben.
        reject: Sie war um fünf nach zwei stehen geblieben.
        group: ctxpron-27
        tags: [contrast]
      - id: ctxpron-055
        context: A cloud drifted across the moon.
        source: It could no longer be seen.
        positive:
          - '\b({{er}}|\w*(?i:Mond))\b'
          - '{{no_pronoun}}({{thing}}|(?i:\b(nichts mehr|davon)\b))'
        negative:
          - '\b{{sie}}\b'
          - '^(?!.*\b({{er}}|\w*(?i:Mond))\b).*\b{{es}}\b'
        accept: Er war nicht mehr zu sehen.
        reject: Sie war nicht mehr zu sehen.
        group: ctxpron-28
        tags: [contrast]
      - id: ctxpron-056
        context: Fog had closed in around the island.
        source: It could no longer be seen.
        positive:
          - '\b({{sie}}|\w*(?i:Insel))\b'
          - '{{no_pronoun}}({{thing}}|(?i:\b(nichts mehr|davon)\b))'
        negative:
          - '\b{{er}}\b'
          - '^(?!.*\b({{sie}}|\w*(?i:Insel))\b).*\b{{es}}\b'
        accept: Sie war nicht mehr zu sehen.
        reject: Er war nicht mehr zu sehen.
        group: ctxpron-28
        tags: [contrast]
      - id: ctxpron-057
        context: Dad reached for the shaker before he had even tried the soup.
        source: I had already salted it.
        positive:
          - '\b({{sie}}|\w*(?i:Suppe))\b'
          - '{{no_pronoun}}({{thing}}|(?i:\bSalz\b))'
        negative:
          - '\b{{er}}\b'
          - '^(?!.*\b({{sie}}|\w*(?i:Suppe))\b).*\b{{es}}\b'
        accept: Ich hatte sie schon gesalzen.
        reject: Ich hatte es schon gesalzen.
        group: ctxpron-29
        tags: [contrast]
      - id: ctxpron-058
        context: Mum passed me the shaker for my egg, but there was no need.
        source: I had already salted it.
        positive:
          - '\b({{es}}|Ei|Frühstücksei)\b'
          - '{{no_pronoun}}({{thing}}|(?i:\bSalz\b))'
        negative: '\b((?![Ii]hm|[Ss]ein){{er}}|{{sie}})\b'
        if_both: fail
        accept: Ich hatte es schon gesalzen.
        reject: Ich hatte sie schon gesalzen.
        group: ctxpron-29
        tags: [contrast]
      - id: ctxpron-059
        context: An avalanche hit the train from the side.
        source: It derailed seconds later.
        positive:
          - '\b({{er}}|\w*(?i:Zug))\b'
          - '{{no_pronoun}}{{thing}}'
        negative:
          - '\b{{sie}}\b'
          - '^(?!.*\b({{er}}|\w*(?i:Zug))\b).*\b{{es}}\b'
        accept: Sekunden später entgleiste er.
        reject: Sekunden später entgleiste sie.
        group: ctxpron-30
        tags: [contrast]
      - id: ctxpron-060
        context: A lorry hit the tram from the side.
        source: It derailed seconds later.
        positive:
          - '\b({{sie}}|\w*(?i:Straßenbahn|Tram|Bahn))\b'
          - '{{no_pronoun}}{{thing}}'
        negative:
          - '\b{{er}}\b'
          - '^(?!.*\b({{sie}}|\w*(?i:Straßenbahn|Tram|Bahn))\b).*\b{{es}}\b'
        accept: Sekunden später entgleiste sie.
        reject: Sekunden später entgleiste er.
        group: ctxpron-30
        tags: [contrast]
  - name: Omitted noun across sentences
    description: '"One", "mine" or a bare adjective stands for a noun of the context, and the German ending shows the gender of that noun.'
    ignore_case: true
    items:
      - id: ctxone-001
        context: Could I borrow your umbrella until the end of the week?
        source: Mine is broken.
        positive: '\b(meiner|mein \w*schirm|der meine)\b'
        negative: '\b((?<!der )meine|meine?s)\b'
        accept: Meiner ist kaputt.
        reject: Meine ist kaputt.
        group: ctxone-01
        tags: [contrast]
      - id: ctxone-002
        context: Could I borrow your glasses for the small print?
        source: Mine is broken.
        positive: '\b(?<!der )meine\b'
        negative: '\b(meiner|mein \w*schirm|der meine|meine?s)\b'
        accept: Meine ist kaputt.
        reject: Meiner ist kaputt.
        group: ctxone-01
        tags: [contrast]
      - id: ctxone-003
        context: My fridge has been making a noise like a helicopter.
        source: I need a new one.
        positive: '\b((ei)?nen (neuen|anderen)|(neuer|anderer) (muss )?her|ein neuer)\b'
        negative: '\b((ei)?ne (neue|andere)|ein neues(?! Gerät))\b'
        accept: Ich brauche einen neuen.
        reject: Ich brauche eine neue.
        group: ctxone-02
        tags: [contrast]
      - id: ctxone-004
        context: My washing machine has been making a noise like a tractor.
        source: I need a new one.
        positive: '\b(ei)?ne (neue|andere)\b'
        negative: '\b((ei)?nen (neuen|anderen)|(neuer|anderer) (muss )?her|ein neuer|ein neues(?! Gerät))\b'
        accept: Ich brauche eine neue.
        reject: Ich brauche einen neuen.
        group: ctxone-02
        tags: [contrast]
      - id: ctxone-005
        context: Which coat shall I wrap up for you with the blouse?
        source: The blue one, please.
        positive: '\b(de[nr] blauen?|den in Blau)\b'
        negative: '\b(das blaue|das in Blau|die blaue)\b'
        accept: Den blauen, bitte.
        reject: Das blaue, bitte.
        group: ctxone-03
        tags: [contrast]
      - id: ctxone-006
        context: Which shirt shall I wrap up for you with the tie?
        source: The blue one, please.
        positive: '\b(das blaue|das in Blau)\b'
        negative: '\b(de[nr] blauen?|den in Blau|die blaue)\b'
        accept: Das blaue, bitte.
        reject: Den blauen, bitte.
        group: ctxone-03
        tags: [contrast]
      - id: ctxone-007
        context: Is there a lift up to the terrace?
        source: Unfortunately we haven't got one.
        positive: '\b(keinen|nicht(?=\W*$))\b'
        negative: '\b(keine|keine?s)\b'
        accept: Leider haben wir keinen.
        reject: Leider haben wir keine.
        group: ctxone-04
        tags: [contrast]
      - id: ctxone-008
        context: Is there a sauna down in the cellar?
        source: Unfortunately we haven't got one.
        positive: '\b(keine|nicht(?=\W*$))\b'
        negative: '\b(keinen|keine?s)\b'
        accept: Leider haben wir keine.
        reject: Leider haben wir keinen.
        group: ctxone-04
        tags: [contrast]
      - id: ctxone-009
        context: My garden gets more sun than my sister's, but I still envy her.
        source: Hers is bigger.
        positive: '\b(ihrer|ihr Garten|der (ihre|ihrige)|der von)\b'
        negative: '\b(ihre?s|ihr \w*zimmer|das (ihre|ihrige)|das von|(?<!(der|das) )ihre(?! (?-i:\p{Lu})))\b'
        accept: Ihrer ist größer.
        reject: Ihres ist größer.
        group: ctxone-05
        tags: [contrast]
      - id: ctxone-010
        context: My bedroom gets more light than my sister's, but I still envy her.
        source: Hers is bigger.
        positive: '\b(ihre?s|ihr \w*zimmer|das (ihre|ihrige)|das von)\b'
        negative: '\b(ihrer|ihr Garten|der (ihre|ihrige)|der von|(?<!(der|das) )ihre(?! (?-i:\p{Lu})))\b'
        accept: Ihres ist größer.
        reject: Ihrer ist größer.
        group: ctxone-05
        tags: [contrast]
      - id: ctxone-011
        context: Grandma offered me a second apple from the bowl.
        source: One was enough for me.
        positive: '\b(einem|(?<!(mit|an|nach|von) )einer|ein (Apfel|einziger))\b'
        negative:
          - '\b(eine|eine?s|einen)\b'
          - '\b(mit|an|nach|von) einer\b'
        accept: Einer hat mir gereicht.
        reject: Eine hat mir gereicht.
        group: ctxone-06
        tags: [contrast]
      - id: ctxone-012
        context: Grandma offered me a second pear from the basket.
        source: One was enough for me.
        positive:
          - '\beine\b'
          - '\b(mit|an|nach|von) einer\b'
        negative: '\b(einem|(?<!(mit|an|nach|von) )einer|ein (Apfel|einziger)|eine?s|einen)\b'
        accept: Eine hat mir gereicht.
        reject: Einer hat mir gereicht.
        group: ctxone-06
        tags: [contrast]
      - id: ctxone-013
        context: Look at that worm on the shovel!
        source: I have never seen such a fat one.
        positive: '\b((dick|fett)e[nr]|Exemplar|Brocken|Prachtstück)\b'
        negative: '\b((dick|fett)e(?<!ein \w+)|(?<!was )(dick|fett)es(?! Exemplar| Ding| Vieh| Tier))\b'
        accept: So einen dicken habe ich noch nie gesehen.
        reject: So eine dicke habe ich noch nie gesehen.
        group: ctxone-07
        tags: [contrast]
      - id: ctxone-014
        context: Look at that spider on the mirror!
        source: I have never seen such a fat one.
        positive: '\b((dick|fett)e(?<!ein \w+)|Exemplar|Brocken|Prachtstück)\b'
        negative: '\b((dick|fett)e[nr]|(?<!was )(dick|fett)es(?! Exemplar| Ding| Vieh| Tier))\b'
        accept: So eine dicke habe ich noch nie gesehen.
        reject: So einen dicken habe ich noch nie gesehen.
        group: ctxone-07
        tags: [contrast]
      - id: ctxone-015
        context: How do you like the new chair in your office?
        source: The old one was more comfortable.
        positive: '\b(der (alte|vorige|frühere)|den alten)\b'
        negative: '\b(das (alte|vorige|frühere)|die (alte|vorige|frühere))\b'
        accept: Der alte war bequemer.
        reject: Das alte war bequemer.
        group: ctxone-08
        tags: [contrast]
      - id: ctxone-016
        context: How do you like the new bed in your flat?
        source: The old one was more comfortable.
        positive: '\bdas (alte|vorige|frühere)\b'
        negative: '\b(der (alte|vorige|frühere)|den alten|die (alte|vorige|frühere))\b'
        accept: Das alte war bequemer.
        reject: Der alte war bequemer.
        group: ctxone-08
        tags: [contrast]
      - id: ctxone-017
        context: Would you like a pencil for the form?
        source: I've already got one.
        positive: '\b(einen|versorgt)\b'
        negative: '\b(eine?s|eine)\b'
        accept: Ich habe schon einen.
        reject: Ich habe schon eins.
        group: ctxone-09
        tags: [contrast]
      - id: ctxone-018
        context: Would you like a towel for the sauna?
        source: I've already got one.
        positive: '\b(eine?s|versorgt)\b'
        negative: '\b(einen|eine)\b'
        accept: Ich habe schon eins.
        reject: Ich habe schon einen.
        group: ctxone-09
        tags: [contrast]
      - id: ctxone-019
        context: The neighbours have given their sewing machine to a museum.
        source: Ours is still in the cellar.
        positive: '\bunse?re\b'
        negative: '\b(unse?re?s|unser Aquarium|unse?rer)\b'
        accept: Unsere steht noch im Keller.
        reject: Unseres steht noch im Keller.
        group: ctxone-10
        tags: [contrast]
      - id: ctxone-020
        context: The neighbours have given their aquarium to a school.
        source: Ours is still in the cellar.
        positive: '\b(unse?re?s|unser Aquarium)\b'
        negative: '\b(unse?re|unse?rer)\b'
        accept: Unseres steht noch im Keller.
        reject: Unsere steht noch im Keller.
        group: ctxone-10
        tags: [contrast]
      - id: ctxone-021
        context: How much are the candles in the window?
        source: Each one costs three euros.
        positive: '\b(jede|eine|(pro|je) Kerze|Stück|jeweils)\b'
        negative: '\b(jedes|eine?s|(pro|je) Buch|jeder|einer)\b'
        accept: Jede kostet drei Euro.
        reject: Jedes kostet drei Euro.
        group: ctxone-11
        tags: [contrast]
      - id: ctxone-022
        context: How much are the books in the box?
        source: Each one costs three euros.
        positive: '\b(jedes|eine?s|(pro|je) Buch|Stück|jeweils)\b'
        negative: '\b(jede|eine|(pro|je) Kerze|jeder|einer)\b'
        accept: Jedes kostet drei Euro.
        reject: Jede kostet drei Euro.
        group: ctxone-11
        tags: [contrast]
      - id: ctxone-023
        context: There should be six keys on this board, and I count five.
        source: Which one is missing?
        positive: '\bwelcher\b'
        negative: '\b(welche|welches)\b'
        accept: Welcher fehlt?
        reject: Welche fehlt?
        group: ctxone-12
        tags: [contrast]
      - id: ctxone-024
        context: There should be six forks in this basket, and I count five.
        source: Which one is missing?
        positive: '\bwelche\b'
        negative: '\b(welcher|welches)\b'
        accept: Welche fehlt?
        reject: Welcher fehlt?
        group: ctxone-12
        tags: [contrast]
      - id: ctxone-025
        context: We had twelve goldfish in the pond before the frost.
        source: Not a single one survived.
        positive: '\b(einziger|keiner|nicht einer|alle)\b'
        negative: '\b(einzige|keine|nicht eine|einziges(?! Tier| Exemplar)|keine?s)\b'
        accept: Kein einziger hat überlebt.
        reject: Keine einzige hat überlebt.
        group: ctxone-13
        tags: [contrast]
      - id: ctxone-026
        context: We had twelve geese in the shed before the fire.
        source: Not a single one survived.
        positive: '\b(einzige|keine|nicht eine|alle)\b'
        negative: '\b(einziger|keiner|nicht einer|einziges(?! Tier| Exemplar)|keine?s)\b'
        accept: Keine einzige hat überlebt.
        reject: Kein einziger hat überlebt.
        group: ctxone-13
        tags: [contrast]
      - id: ctxone-027
        context: I'm afraid you have just missed the bus to the university.
        source: The next one leaves at ten.
        positive: '\b(der nächste|(wieder|noch) einer)\b'
        negative: '\b(die nächste(?! Abfahrt| Fahrt| Verbindung)|(wieder|noch) eine(?=\W*$)|das nächste)\b'
        accept: Der nächste fährt um zehn.
        reject: Die nächste fährt um zehn.
        group: ctxone-14
        tags: [contrast]
      - id: ctxone-028
        context: I'm afraid you have just missed the ferry to the airport.
        source: The next one leaves at ten.
        positive: '\b(die nächste|(wieder|noch) eine(?=\W*$))\b'
        negative: '\b(der nächste|(wieder|noch) einer|das nächste(?! Schiff| Boot))\b'
        accept: Die nächste fährt um zehn.
        reject: Der nächste fährt um zehn.
        group: ctxone-14
        tags: [contrast]
      - id: ctxone-029
        context: Why does Tom need a new passport?
        source: His was stolen.
        positive: '\b(seiner|seinen|sein (alter|\w*pass))\b'
        negative: '\b(seine?s|sein (altes|\w*rad)|seine(?! (?-i:\p{Lu})))\b'
        accept: Seiner wurde gestohlen.
        reject: Seins wurde gestohlen.
        group: ctxone-15
        tags: [contrast]
      - id: ctxone-030
        context: Why does Tom need a new bicycle?
        source: His was stolen.
        positive: '\b(seine?s|sein (altes|\w*rad))\b'
        negative: '\b(seiner|seinen|sein (alter|\w*pass)|seine(?! (?-i:\p{Lu})))\b'
        accept: Seins wurde gestohlen.
        reject: Seiner wurde gestohlen.
        group: ctxone-15
        tags: [contrast]
  - name: Plural pronoun for a singular noun
    description: English says "they" of one pair of glasses or trousers, where German has a singular. The context tells whether one thing or several are meant.
    ignore_case: true
    items:
      - id: ctxplural-001
        context: Have you seen the kitchen scissors? I only have the one pair.
        source: They are in the top drawer.
        positive: '\b(liegt|ist|befindet|steckt)\b'
        negative: '\b(liegen|sind|befinden|stecken|er|es)\b'
        accept: Sie liegt in der obersten Schublade.
        reject: Sie liegen in der obersten Schublade.
        if_both: fail
        group: ctxplural-01
        tags: [contrast]
      - id: ctxplural-002
        context: Have you seen the spare batteries? I bought a whole pack.
        source: They are in the top drawer.
        positive: '\b(liegen|sind|befinden|stecken)\b'
        negative: '\b(liegt|ist|befindet|steckt|^(er|es))\b'
        accept: Sie liegen in der obersten Schublade.
        reject: Sie liegt in der obersten Schublade.
        if_both: fail
        group: ctxplural-01
        tags: [contrast]
      - id: ctxplural-003
        context: Be careful not to sit on my new glasses.
        source: They were terribly expensive.
        positive: '\b(war|hat|ist|kostete)\b'
        negative: '\b(waren|haben|sind|kosteten|er|es)\b'
        accept: Sie war furchtbar teuer.
        reject: Sie waren furchtbar teuer.
        if_both: fail
        group: ctxplural-02
        tags: [contrast]
      - id: ctxplural-004
        context: Be careful not to tread on my new tulips.
        source: They were terribly expensive.
        positive: '\b(waren|haben|sind|kosteten)\b'
        negative: '\b(war|hat|ist|kostete|^(er|es))\b'
        accept: Sie waren furchtbar teuer.
        reject: Sie war furchtbar teuer.
        if_both: fail
        group: ctxplural-02
        tags: [contrast]
      - id: ctxplural-005
        context: I washed the trousers of my wedding suit too hot.
        source: They are too tight now.
        positive: '\b(ist|sitzt|kneift|spannt)\b'
        negative: '\b(sind|sitzen|kneifen|spannen|er|es)\b'
        accept: Sie ist jetzt zu eng.
        reject: Sie sind jetzt zu eng.
        if_both: fail
        group: ctxplural-03
        tags: [contrast]
      - id: ctxplural-006
        context: I washed my woollen gloves too hot.
        source: They are too tight now.
        positive: '\b(sind|sitzen|kneifen|spannen)\b'
        negative: '\b(ist|sitzt|kneift|spannt|^(er|es))\b'
        accept: Sie sind jetzt zu eng.
        reject: Sie ist jetzt zu eng.
        if_both: fail
        group: ctxplural-03
        tags: [contrast]
      - id: ctxplural-007
        context: The only thing I dislike about this cottage is the stairs.
        source: They creak at night.
        positive: '\b(kna(rr|rz|ck|rks)t|quietscht|ächzt)\b'
        negative: '\b(kna(rr|rz|ck|rks)en|quietschen|ächzen|er|es)\b'
        accept: Sie knarrt nachts.
        reject: Sie knarren nachts.
        if_both: fail
        group: ctxplural-04
        tags: [contrast]
      - id: ctxplural-008
        context: The only thing I dislike about this cottage is the floorboards.
        source: They creak at night.
        positive: '\b(kna(rr|rz|ck|rks)en|quietschen|ächzen)\b'
        negative: '\b(kna(rr|rz|ck|rks)t|quietscht|ächzt|^(er|es))\b'
        accept: Sie knarren nachts.
        reject: Sie knarrt nachts.
        if_both: fail
        group: ctxplural-04
        tags: [contrast]
      - id: ctxplural-009
        context: I left my only pair of pliers out in the rain.
        source: They have gone rusty.
        positive: '\b(ist|hat|rostet|setzt)\b'
        negative: '\b(sind|haben|rosten|setzen|er|es)\b'
        accept: Sie ist verrostet.
        reject: Sie sind verrostet.
        if_both: fail
        group: ctxplural-05
        tags: [contrast]
      - id: ctxplural-010
        context: I left a box of nails out in the rain.
        source: They have gone rusty.
        positive: '\b(sind|haben|rosten|setzen)\b'
        negative: '\b(ist|hat|rostet|setzt|^(er|es))\b'
        accept: Sie sind verrostet.
        reject: Sie ist verrostet.
        if_both: fail
        group: ctxplural-05
        tags: [contrast]
      - id: ctxplural-011
        context: According to the bathroom scales I gained nine kilos overnight.
        source: They must be faulty.
        positive: '\b(muss|ist|hat|stimmt|spinnt|geht)\b'
        negative:
          - '\b(müssen|sind|haben|stimmen|spinnen|gehen|^er)\b'
          - '\bes muss (defekt|kaputt|fehlerhaft) sein\b'
        accept: Sie muss defekt sein.
        reject: Sie müssen defekt sein.
        if_both: fail
        group: ctxplural-06
        tags: [contrast]
      - id: ctxplural-012
        context: According to both thermometers the lake is boiling.
        source: They must be faulty.
        positive: '\b(müssen|sind|haben|stimmen|spinnen|gehen)\b'
        negative: '^(?!.*\b(ihnen|denen|vorliegen)\b).*\b(muss|ist|hat|stimmt|spinnt|geht|^er)\b'
        accept: Sie müssen defekt sein.
        reject: Sie muss defekt sein.
        if_both: fail
        group: ctxplural-06
        tags: [contrast]
      - id: ctxplural-013
        context: You can see the deer better through these binoculars.
        source: They belonged to my grandfather.
        positive: '\b(gehörte|hat|stammt|ist|war)\b'
        negative: '\b(gehörten|haben|stammen|sind|waren|^(er|sie) (gehörte|hat|stammt|ist|war))\b'
        accept: Es gehörte meinem Großvater.
        reject: Sie gehörten meinem Großvater.
        if_both: fail
        group: ctxplural-07
        tags: [contrast]
      - id: ctxplural-014
        context: You can fasten the sleeves with these cufflinks.
        source: They belonged to my grandfather.
        positive: '\b(gehörten|haben|stammen|sind|waren)\b'
        negative: '\b(gehörte|hat|stammt|ist|war|^(er|sie) (gehörte|hat|stammt|ist|war))\b'
        accept: Sie gehörten meinem Großvater.
        reject: Es gehörte meinem Großvater.
        if_both: fail
        group: ctxplural-07
        tags: [contrast]
      - id: ctxplural-015
        context: Where are the striped pyjamas I wore last night?
        source: They are hanging on the line.
        positive: '\b(hängt|ist)\b'
        negative: '\b(hängen|sind|^(sie|es) (hängt|ist))\b'
        accept: Er hängt auf der Leine.
        reject: Sie hängen auf der Leine.
        if_both: fail
        group: ctxplural-08
        tags: [contrast]
      - id: ctxplural-016
        context: Where are the striped socks I wore last night?
        source: They are hanging on the line.
        positive: '\b(hängen|sind)\b'
        negative: '\b(hängt|ist|^(sie|es) (hängt|ist))\b'
        accept: Sie hängen auf der Leine.
        reject: Er hängt auf der Leine.
        if_both: fail
        group: ctxplural-08
        tags: [contrast]
      - id: ctxplural-017
        context: I can't swim with these goggles on.
        source: They keep misting up.
        positive: '\b(beschlägt|läuft|ist)\b'
        negative: '\b((?<!ist .*)beschlagen|laufen|sind|er|es)\b'
        accept: Sie beschlägt ständig.
        reject: Sie beschlagen ständig.
        if_both: fail
        group: ctxplural-09
        tags: [contrast]
      - id: ctxplural-018
        context: I can't see out of these windows.
        source: They keep misting up.
        positive: '\b((?<!ist .*)beschlagen|laufen|sind)\b'
        negative: '\b(beschlägt|läuft|ist|^(er|es))\b'
        accept: Sie beschlagen ständig.
        reject: Sie beschlägt ständig.
        if_both: fail
        group: ctxplural-09
        tags: [contrast]
      - id: ctxplural-019
        context: I can't wear these swimming trunks to the pool.
        source: They have a hole in them.
        positive: '\b(hat|in ihr|ist löchrig|(da|es) ist ein Loch)\b'
        negative:
          - '\b(haben|in ihnen|sind)\b'
          - '^(er|es) hat\b'
        accept: Sie hat ein Loch.
        reject: Sie haben ein Loch.
        if_both: fail
        group: ctxplural-10
        tags: [contrast]
      - id: ctxplural-020
        context: I can't wear these wellingtons to the farm.
        source: They have a hole in them.
        positive: '\b(haben|in ihnen|sind|(da|es) ist ein Loch)\b'
        negative: '\b((?<!^einer .*)hat|in ihr|ist löchrig)\b'
        accept: Sie haben ein Loch.
        reject: Sie hat ein Loch.
        if_both: fail
        group: ctxplural-10
        tags: [contrast]
      - id: ctxplural-021
        context: Shall I pull the splinter out with these tweezers?
        source: They need disinfecting first.
        positive: '\b((?<!man )(muss|sollte)(?! man)|muss man|man muss)\b'
        negative: '\b((müssen|sollten) .*werden|er|es)\b'
        accept: Sie muss zuerst desinfiziert werden.
        reject: Sie müssen zuerst desinfiziert werden.
        if_both: fail
        group: ctxplural-11
        tags: [contrast]
      - id: ctxplural-022
        context: Shall I put the instruments back in the cabinet?
        source: They need disinfecting first.
        positive: '\b(müssen|sollten|muss man|man muss)\b'
        negative: '\b((muss|sollte) .*werden|^(er|es))\b'
        accept: Sie müssen zuerst desinfiziert werden.
        reject: Sie muss zuerst desinfiziert werden.
        if_both: fail
        group: ctxplural-11
        tags: [contrast]
