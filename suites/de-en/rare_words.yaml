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
  german: '\b(?:der|das|dem|und|nicht|ist|sich|eine?[nmr]?|ich|wir|sie|mit|für|auf|von|zu[mr]?|im|wurde|noch|bitte|uns|er|es|sind|heute)\b'
phenomena:
  - name: Homonym told by gender or plural
    category: Ambiguity
    description: Only the article or the plural ending separates two nouns, and the sentence fits both.
    if_none: fail
    if_both: fail
    items:
      - id: homonym-001
        source: Am Morgen lag der Tau auf dem Deck.
        tags: [contrast]
        group: homonym-pair-01
        positive: '\b(dew\w*|moisture)\b'
        negative: '\b(rope|hawser|line|cable|cord)\b'
        accept: In the morning the dew lay on the deck.
        reject: In the morning the rope lay on the deck.
      - id: homonym-002
        source: Am Morgen lag das Tau auf dem Deck.
        tags: [contrast]
        group: homonym-pair-01
        positive: '\b(rope|hawser|line|cable|cord)\b'
        negative: '\b(dew\w*|moisture)\b'
        accept: In the morning the rope lay on the deck.
        reject: In the morning the dew lay on the deck.
      - id: homonym-003
        source: Der Gehalt ist niedriger als angegeben.
        tags: [contrast]
        group: homonym-pair-02
        positive: '\b(content|concentration|level|amount|proportion|percentage|strength|substance|potency|grade)\b'
        negative: '\b(salary|pay|wages?|income|earnings|remuneration|compensation|paycheck)\b'
        accept: The content is lower than stated.
        reject: The salary is lower than stated.
      - id: homonym-004
        source: Das Gehalt ist niedriger als angegeben.
        tags: [contrast]
        group: homonym-pair-02
        positive: '\b(salary|pay|wages?|income|earnings|remuneration|compensation|paycheck)\b'
        negative: '\b(?<!\b(salary|pay|wages?)\b.*)(content|concentration|level|amount|proportion|percentage|strength|substance|potency|grade)\b'
        accept: The salary is lower than stated.
        reject: The content is lower than stated.
      - id: homonym-005
        source: Der Erbe hat die Familie entzweit.
        tags: [contrast]
        group: homonym-pair-03
        positive: '\b(heir|inheritor|beneficiary|successor|legatee)\b'
        negative: '\b(inheritance|legacy|estate|bequest|heritage|will|inherited)\b'
        accept: The heir divided the family.
        reject: The inheritance divided the family.
      - id: homonym-006
        source: Das Erbe hat die Familie entzweit.
        tags: [contrast]
        group: homonym-pair-03
        positive: '\b(inheritance|legacy|estate|bequest|heritage|will|inherited)\b'
        negative: '\b(heir|inheritor|beneficiary|successor|legatee)\b'
        accept: The inheritance divided the family.
        reject: The heir divided the family.
      - id: homonym-007
        source: Im Karton lagen drei alte Bände.
        tags: [contrast]
        group: homonym-pair-04
        positive: '\b(volumes|books|tomes|vols)\b'
        negative: '\b(ribbons|tapes|bands|straps|belts|reels|cassettes|sashes|recordings)\b'
        accept: There were three old volumes in the box.
        reject: There were three old ribbons in the box.
      - id: homonym-008
        source: Im Karton lagen drei alte Bänder.
        tags: [contrast]
        group: homonym-pair-04
        positive: '\b(ribbons|tapes|bands|straps|belts|reels|cassettes|sashes|recordings)\b'
        negative: '\b(volumes|books|tomes|vols)\b'
        accept: There were three old ribbons in the box.
        reject: There were three old volumes in the box.
      - id: homonym-009
        source: Sein Verdienst war groß, aber keiner hat ihn je erwähnt.
        tags: [contrast]
        group: homonym-pair-05
        positive: '\b(earn\w*|income|pay|salary|wages|(made|was paid) (a lot|good|plenty)|money|remuneration)\b'
        negative: '\b(merits?|achievements?|services?|credit|merit\w*|deserv\w*|did a (great|lot)|contribut\w*|accomplish\w*|achiev\w*)\b'
        accept: His earnings were great, but nobody ever mentioned the fact.
        reject: His merit was great, but nobody ever mentioned the fact.
      - id: homonym-010
        source: Sein Verdienst war groß, aber keiner hat es je erwähnt.
        tags: [contrast]
        group: homonym-pair-05
        positive: '\b(merits?|achievements?|services?|credit|merit\w*|deserv\w*|did a (great|lot)|contribut\w*|accomplish\w*|achiev\w*)\b'
        negative: '\b(earn\w*\b(?!.*\b(merit|credit|recognition))|income|pay|salary|wages|(made|was paid) (a lot|good|plenty)|money|remuneration)\b'
        accept: His merit was great, but nobody ever mentioned the fact.
        reject: His earnings were great, but nobody ever mentioned the fact.
      - id: homonym-011
        source: An der Wand hing ein rostiger Schild.
        tags: [contrast]
        group: homonym-pair-06
        positive: '\bshield\b'
        negative: '\b(sign|plaque|plate|signboard|nameplate|placard|notice|signpost|board)\b'
        accept: A rusty shield hung on the wall.
        reject: A rusty sign hung on the wall.
      - id: homonym-012
        source: An der Wand hing ein rostiges Schild.
        tags: [contrast]
        group: homonym-pair-06
        positive: '\b(sign|plaque|plate|signboard|nameplate|placard|notice|signpost|board)\b'
        negative: '\bshield\b'
        accept: A rusty sign hung on the wall.
        reject: A rusty shield hung on the wall.
      - id: homonym-013
        source: Auf der Farm gibt es zwanzig Strauße zu kaufen.
        tags: [contrast]
        group: homonym-pair-07
        positive: '\bostrich\w*\b'
        negative: '\b(bouquets|bunches|posies|nosegays|flowers|arrangements)\b'
        accept: There are twenty ostriches for sale on the farm.
        reject: There are twenty bouquets for sale on the farm.
      - id: homonym-014
        source: Auf der Farm gibt es zwanzig Sträuße zu kaufen.
        tags: [contrast]
        group: homonym-pair-07
        positive: '\b(bouquets|bunches|posies|nosegays|flowers|arrangements)\b'
        negative: '\bostrich\w*\b'
        accept: There are twenty bouquets for sale on the farm.
        reject: There are twenty ostriches for sale on the farm.
      - id: homonym-015
        source: Der Mast wurde dem Bauern zu teuer.
        tags: [contrast]
        group: homonym-pair-08
        positive: '\b(mast|pole|pylon|tower)\b'
        negative:
          - '\b(fatten\w*|feed\w*|finishing|rearing|raising)\b'
          - '{{german}}'
        accept: The mast became too expensive for the farmer.
        reject: The fattening became too expensive for the farmer.
      - id: homonym-016
        source: Die Mast wurde dem Bauern zu teuer.
        tags: [contrast]
        group: homonym-pair-08
        positive: '\b(fatten\w*|feed\w*|finishing|rearing|raising)\b'
        negative: '\b(mast|pole|pylon|tower)\b'
        accept: The fattening became too expensive for the farmer.
        reject: The mast became too expensive for the farmer.
      - id: homonym-017
        source: Der Kunde aus Venedig erreichte den Hof erst im März.
        tags: [contrast]
        group: homonym-pair-09
        positive: '\b(customer|client)\b'
        negative: '\b(news|tidings|word|message|report|intelligence|reports|tale)\b'
        accept: The customer from Venice did not reach the court until March.
        reject: The news from Venice did not reach the court until March.
      - id: homonym-018
        source: Die Kunde aus Venedig erreichte den Hof erst im März.
        tags: [contrast]
        group: homonym-pair-09
        positive: '\b(news|tidings|word|message|report|intelligence|reports|tale)\b'
        negative: '\b(customer|client)\b'
        accept: The news from Venice did not reach the court until March.
        reject: The customer from Venice did not reach the court until March.
      - id: homonym-019
        source: An diesem Platz gibt es keine Bänke mehr.
        tags: [contrast]
        group: homonym-pair-10
        positive: '\b(benches|seat\w*)\b'
        negative: '\bbanks\b'
        accept: There are no more benches on this square.
        reject: There are no more banks on this square.
      - id: homonym-020
        source: An diesem Platz gibt es keine Banken mehr.
        tags: [contrast]
        group: homonym-pair-10
        positive: '\bbanks\b'
        negative: '\b(benches|seat\w*)\b'
        accept: There are no more banks on this square.
        reject: There are no more benches on this square.
      - id: homonym-021
        source: Der Flur lag still im Mondlicht.
        tags: [contrast]
        group: homonym-pair-11
        positive: '\b(hall\w*|corridor|passage\w*|landing|entry\w*|vestibule|foyer|lobby)\b'
        negative: '\b(fields?|meadows?|countryside|land|lea|landscape|pastures?|country|farm\w*|plain|acres|heath|greensward)\b'
        accept: The hallway lay silent in the moonlight.
        reject: The fields lay silent in the moonlight.
      - id: homonym-022
        source: Die Flur lag still im Mondlicht.
        tags: [contrast]
        group: homonym-pair-11
        positive: '\b(fields?|meadows?|countryside|land|lea|landscape|pastures?|country|farm\w*|plain|acres|heath|greensward)\b'
        negative: '\b(hall\w*|corridor|passage\w*|landing|entry\w*|vestibule|foyer|lobby)\b'
        accept: The fields lay silent in the moonlight.
        reject: The hallway lay silent in the moonlight.
      - id: homonym-023
        source: Um das Steuer kümmert sich heute meine Frau.
        tags: [contrast]
        group: homonym-pair-12
        positive: '\b(wheel|helm|driving|tiller|rudder|drive|steer\w*|driver)\b'
        negative: '\btax\w*\b'
        accept: My wife is taking care of the wheel today.
        reject: My wife is taking care of the tax today.
      - id: homonym-024
        source: Um die Steuer kümmert sich heute meine Frau.
        tags: [contrast]
        group: homonym-pair-12
        positive: '\btax\w*\b'
        negative: '\b(wheel|helm|driving|tiller|rudder|drive|steer\w*|driver)\b'
        accept: My wife is taking care of the tax today.
        reject: My wife is taking care of the wheel today.
      - id: homonym-025
        source: Der Bund ist zu locker.
        tags: [contrast]
        group: homonym-pair-13
        positive: '\b(waist\w*|alliance|federation|union|band|fret|league|bond|cuff|covenant|pact)\b'
        negative: '\b(bundle|bunch|sheaf|bale|posy|truss)\b'
        accept: The waistband is too loose.
        reject: The bundle is too loose.
      - id: homonym-026
        source: Das Bund ist zu locker.
        tags: [contrast]
        group: homonym-pair-13
        positive: '\b(bundle|bunch|sheaf|bale|posy|truss)\b'
        negative: '\b(waist\w*|alliance|federation|union|band|fret|league|bond|cuff|covenant|pact)\b'
        accept: The bundle is too loose.
        reject: The waistband is too loose.
  - name: Trade jargon
    category: NE & terminology
    description: Hunters, sailors, printers and others give everyday words a meaning of their own.
    items:
      - id: jargon-001
        source: Der Jäger folgte dem Schweiß des angeschossenen Rehs.
        define:
          sense: 'blood\w*|bleed\w*'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(sweat\w*|scent)\b'
          - '{{denial}}{{sense}}\b'
        if_none: fail
        accept: The hunter followed the blood trail of the wounded deer.
        reject: The hunter followed the sweat of the wounded deer.
      - id: jargon-002
        source: Der Hase legte die Löffel an.
        define:
          sense: 'ears'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\bspoons\b'
          - '{{denial}}{{sense}}\b'
        if_none: fail
        accept: The hare laid back its ears.
        reject: The hare laid back its spoons.
      - id: jargon-003
        source: Durchs Fernglas sah der Förster nur die Lichter des Hirsches.
        define:
          sense: 'eyes'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(lights|antlers)\b'
          - '{{denial}}{{sense}}\b'
        if_none: fail
        accept: Through the binoculars the forester saw only the stag's eyes.
        reject: Through the binoculars the forester saw only the stag's lights.
      - id: jargon-004
        source: Beim Abspringen zeigte das Reh seinen weißen Spiegel.
        define:
          sense: 'rump|tail|scut|hind\w*|rear|backside|patch|behind|bottom|flag|caudal|target|bum|butt|haunch\w*'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(mirror|chest|belly)\b'
          - '{{denial}}{{sense}}\b'
        accept: As it bounded off, the deer showed its white rump.
        reject: As it bounded off, the deer showed its white mirror.
      - id: jargon-005
        source: Der Fuchs hatte eine besonders buschige Lunte.
        define:
          sense: 'tail|brush'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(fuse|coat|fur|mane|snout)\b'
          - '{{denial}}{{sense}}\b'
        if_none: fail
        accept: The fox had a particularly bushy tail.
        reject: The fox had a particularly bushy fuse.
      - id: jargon-006
        source: Der Setzer hat auf Seite zwölf ein Hurenkind übersehen.
        define:
          sense: 'widow|(stray|single|lone|dangling) line|widowed'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(whore\w*|bastard|bitch|typo|blot|misprint|error|page number)\b'
          - '{{denial}}{{sense}}\b'
        accept: The typesetter overlooked a widow on page twelve.
        reject: The typesetter overlooked a whore's child on page twelve.
      - id: jargon-007
        source: Die Korrektorin fand im Umbruch zwei Leichen und eine Hochzeit.
        define:
          sense: 'omi(ssions|tted)|missing|outs|dropped|left.out|omit\w*|lost words|skipped|out|gaps'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(corpses|bodies|funerals|wedding|marriage|corpses?)\b'
          - '{{denial}}{{sense}}\b'
        accept: The proofreader found two omissions and a doubled word in the page proofs.
        reject: The proofreader found two corpses and a doubled word in the page proofs.
      - id: jargon-008
        source: Im Schacht wurden schlagende Wetter gemessen.
        define:
          sense: 'fire.?damp|methane|gas\w*|explosive|damp|flammable|combustible'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(weather|storms?)\b'
          - '{{denial}}{{sense}}\b'
        if_none: fail
        accept: Firedamp was detected in the shaft.
        reject: Stormy weather was detected in the shaft.
      - id: jargon-009
        source: Der Steiger schickte zwei Mann mit dem leeren Hunt in den Stollen.
        define:
          sense: 'cart|car|tub|wagon|truck|trolley|minecart|tram|skip|hutch|corf|bogie|barrow|dram|buggy|carriage|lorry|hopper|ore'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(dog|hound|hunt)\b'
          - '{{denial}}{{sense}}\b'
        accept: The foreman sent two men into the gallery with the empty mine cart.
        reject: The foreman sent two men into the gallery with the empty dog.
      - id: jargon-010
        source: Im Hafen wird die Ladung morgen früh gelöscht.
        define:
          sense: 'unload\w*|discharg\w*|off[- ]?load\w*|(comes?|taken|coming|take) off|landed|ashore|unlad\w*|unship\w*|empt\w*'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(extinguish\w*|delet\w*|put out|eras\w*|cancel\w*|(?<!off[- ])loaded|sold|inspect\w*)\b'
          - '{{denial}}{{sense}}\b'
        if_none: fail
        accept: The cargo will be unloaded in port tomorrow morning.
        reject: The cargo will be extinguished in port tomorrow morning.
      - id: jargon-011
        source: Der Skipper rief, wir sollten sofort abfallen.
        define:
          sense: 'bear (away|off)|(fall|head) (off|down)|(away from|off) the wind|downwind|bear\w*|(turn|steer|pay|come|fall)\w* (away|off)|leeward|off the wind'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(drop|fall (down|over)|jump|slow|back|into the wind)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(luff\w*|tack\w*|head up|overboard|abandon|anchor|sails?)\b'
        accept: The skipper shouted that we should bear away at once.
        reject: The skipper shouted that we should drop out at once.
      - id: jargon-012
        source: Der Maurer prüfte, ob die Wand im Lot und das Fundament im Wasser ist.
        define:
          sense: 'level|horizontal|true|flat|even'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(water|solder|lot)\b'
          - '{{denial}}{{sense}}\b'
        if_none: fail
        accept: The bricklayer checked whether the wall was plumb and the foundation level.
        reject: The bricklayer checked whether the wall was plumb and the foundation in the water.
      - id: jargon-013
        source: Der Koch ließ die Zwiebeln glasig werden und schreckte dann die Eier ab.
        define:
          sense: 'cold|ice\w*|shock\w*|cool\w*|rins\w*|refresh\w*|chill\w*|quench\w*|blanch\w*|plung\w*|doused|dunk\w*|under the tap'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(scar\w*|deter\w*|frighten\w*|startl\w*|glassy eyes)\b'
          - '{{denial}}{{sense}}\b'
        accept: The cook let the onions turn translucent and then plunged the eggs into cold water.
        reject: The cook let the onions turn translucent and then scared off the eggs.
      - id: jargon-014
        source: Der Schauspieler hatte im zweiten Akt einen Hänger.
        define:
          sense: 'lines?|blank\w*|dried|froze|lapse|stuck|dr(y|ies|ying)|corpsed|fluff\w*|forgot\w*|memory|prompt\w*|lost his (place|way)|went up|stumbl\w*|falter\w*|mental block|words|freez\w*'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(trailer|hanger|hangover|slump|fit|breakdown|cold|cough\w*|fall|tantrum|break|entrance)\b'
          - '{{denial}}{{sense}}\b'
        accept: The actor forgot his lines in the second act.
        reject: The actor had a trailer in the second act.
      - id: jargon-015
        source: Die Zeitung musste zugeben, dass die Meldung eine Ente war.
        define:
          sense: 'hoax|canard|false|fake|untrue|bogus|fabricat\w*|wrong|made up|phon(y|ey)|baseless|unfounded|invent\w*|spoof|fiction\w*|mistake\w*|error|erroneous|incorrect|myth|nonsense|dud|no truth|hogwash|rubbish|groundless|concoct\w*|lie|inaccurate|misinformation'
        positive:
          - '{{unnegated}}\b{{sense}}\b'
          - '{{afternot}}\b(true|accurate|correct)\b'
        negative:
          - '\b(duck|scoop|leak|joke|plagiari\w*|old|flop|exclusive|advert\w*|repeat)\b'
          - '{{denial}}{{sense}}\b'
        accept: The paper had to admit that the report was a hoax.
        reject: The paper had to admit that the report was a duck.
      - id: jargon-016
        source: Der Imker stellte im Mai eine neue Beute in den Garten.
        define:
          sense: '(bee)?hive|(bee ?)?(box|boxes)|hives|skep'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(prey|loot|booty|catch|haul)\b'
          - '{{denial}}{{sense}}\b'
        if_none: fail
        accept: In May the beekeeper put a new hive in the garden.
        reject: In May the beekeeper put a new prey in the garden.
      - id: jargon-017
        source: Der Winzer lässt den Riesling zwei Jahre im Fass ausbauen.
        define:
          sense: 'matur\w*|age[ds]?|age?ing|develop\w*|(years|time) in (the )?(cask|barrel|oak|wood)(?<!(expand|extend|remov|dismantl|buil|enlarg).*)|rest\w*|cellar\w*|ripen\w*|[ée]levage|rais\w*|vinif\w*|mellow\w*|finish\w*|refin\w*|barrel-aged|season\w*'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(remov\w*|expand\w*|extend\w*|dismantl\w*|build\w*|built|enlarg\w*|grow\w*)\b'
          - '{{denial}}{{sense}}\b'
        accept: The winemaker has the Riesling matured in the barrel for two years.
        reject: The winemaker has the Riesling removed in the barrel for two years.
      - id: jargon-018
        source: Der Stürmer hat den Torwart getunnelt.
        define:
          sense: '(nut)?meg\w*|legs|five-hole|panna|megs'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(tunnel\w*|lob\w*|chipp\w*|foul\w*|rounded|dribbl\w*|tackl\w*|past(?!.*\blegs))\b'
          - '{{denial}}{{sense}}\b'
        if_none: fail
        accept: The striker nutmegged the goalkeeper.
        reject: The striker tunnelled under the goalkeeper.
      - id: jargon-019
        source: Der Zimmermann ist nach der Lehre drei Jahre auf die Walz gegangen.
        define:
          sense: 'road|travel\w*|wander\w*|tramp\w*|itinerant|journey\w*|roam\w*|rov(e|ed|ing)|walkabout|town to town|place to place|wayfar\w*|tour\w*|trek\w*|walz years'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(waltz\w*|roll\w*|danc\w*|mill|army|holiday|vacation|spree|dole|school|forest|woods)\b'
          - '{{denial}}{{sense}}\b'
        accept: After his apprenticeship the carpenter took to the road for three years.
        reject: After his apprenticeship the carpenter went waltzing for three years.
      - id: jargon-020
        source: Die Stute ist rossig.
        define:
          sense: 'heat|season|o?estrus|horsing|(ready|receptive) (to|for) (mate|mating|breed\w*|be (bred|covered)|the stallion)|o?estrous'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(rust\w*|rosy|pregnant|foal|horsey)\b'
          - '{{denial}}{{sense}}\b'
        if_none: fail
        accept: The mare is in heat.
        reject: The mare is rusty.
      - id: jargon-021
        source: Der Notar erklärte, die Auflassung des Grundstücks sei erfolgt.
        define:
          sense: 'convey\w*|transfer\w*|title|made over|signed over|changed hands|deed\w*'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(abandon\w*|clos\w*|releas\w*|vacat\w*)\b'
          - '{{denial}}{{sense}}\b'
        accept: The notary stated that the conveyance of the property had taken place.
        reject: The notary stated that the abandonment of the property had taken place.
      - id: jargon-022
        source: Das Stück hatte nach dreißig Abenden Derniere.
        define:
          sense: 'final|last|clos\w*|end\w*|curtain|finale|finish\w*|wrapp\w*|run'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(premi[eè]re|opening|derni[eè]re|opened|dress rehearsal)\b'
          - '{{denial}}{{sense}}\b'
        accept: After thirty nights the play had its final performance.
        reject: After thirty nights the play had its premiere.
  - name: Older sense of a word
    category: Ambiguity
    description: In old-fashioned or official German a familiar word has a sense that everyday speech has lost.
    items:
      - id: dated-001
        source: Es ist nur recht und billig, dass der Verursacher zahlt.
        define:
          sense: 'fair|proper|just|reasonable|equitable|fitting|only right that|meet|appropriate|stands to reason|justice|fairness|only right\W*$|rightful|equity|only natural'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(cheap\w*|inexpensive|affordable|economical)\b'
          - '{{denial}}{{sense}}\b'
        accept: It is only right and fair that the person responsible pays.
        reject: It is only right and cheap that the person responsible pays.
      - id: dated-002
        source: Der Müller freite um die Tochter des Schmieds.
        define:
          sense: 'court\w*|woo\w*|hand|suit\w*|marry|marriage|s(ued|ought)|propos\w*|paid (his )?addresses|wed|wife|bride|win'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(free\w*|liberat\w*|set free)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(celebrat\w*|rejoic\w*|mourn\w*|fought|fear\w*|married the|pleased)\b'
        accept: The miller courted the smith's daughter.
        reject: The miller freed the smith's daughter.
      - id: dated-003
        source: Der Oheim vermachte ihm sein ganzes Gut.
        define:
          sense: 'uncle'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(grandfather|oheim|lord|guardian|godfather)\b'
          - '{{denial}}{{sense}}\b'
        if_none: fail
        accept: His uncle left him his whole estate.
        reject: His grandfather left him his whole estate.
      - id: dated-004
        source: Ihre Base aus Ulm kam zur Taufe.
        define:
          sense: 'cousin|aunt|kinswoman'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(base|boss|niece)\b'
          - '{{denial}}{{sense}}\b'
        if_none: fail
        accept: Her cousin from Ulm came to the christening.
        reject: Her base from Ulm came to the christening.
      - id: dated-005
        source: Der Graf hieß den Kutscher anspannen.
        define:
          sense: 'told|order\w*|bade|instruct\w*|command\w*|had the|bid|direct\w*|tell\w*|call\w* (on|for|to)|ask\w*|charg\w*|made the|bidden|enjoin\w*|had his|requested|sent word'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(named|was called|welcom\w*|called the coachman\W+(a|to his)|forb[ai]d\w*|help\w*|let)\b'
          - '{{denial}}{{sense}}\b'
        accept: The count told the coachman to harness the horses.
        reject: The count named the coachman to harness the horses.
      - id: dated-006
        source: Sie harrte seiner drei Jahre lang.
        define:
          sense: 'wait\w*|await\w*|long(ed|ing)|pin(ed|ing)|yearn\w*|bided|held out|watch\w* for|tarried|vigil|return'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(star(ed|ing)|endur\w*|hat(ed)|harass\w*|he (waited|awaited))\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(mourn\w*|nurs\w*|served|resist\w*|ignor\w*|avoid\w*|search\w*|listen\w*|obey\w*)\b'
        if_none: fail
        accept: She waited for him for three years.
        reject: She stared at him for three years.
      - id: dated-007
        source: Der König zieh den Kanzler des Verrats.
        define:
          sense: 'accus\w*|charg\w*|tax\w*|denounc\w*|indict\w*|impeach\w*|brand\w*|arraign\w*|call\w* {{gap}}traitor|alleg\w*|imput\w*|reproach\w*'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(pull\w*|dr[ae]w|forg[ai]v\w*|pardon\w*|chancellor (accused|charged) the king)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(convict\w*|acquit\w*|suspect\w*|clear\w*|drag\w*|sentenc\w*|absolv\w*)\b'
        if_none: fail
        accept: The king accused the chancellor of treason.
        reject: The king pulled the chancellor of treason.
      - id: dated-008
        source: Es gebrach dem Heer an Pferden.
        define:
          sense: 'lack\w*|short|want\w*|need of|insufficient|too few|dearth|scarc\w*|deficien\w*|low on|needed|without|no horses|ill-?(supplied|provided)|shortage|starved'
        if_both: fail
        positive:
          - '{{unnegated}}\b{{sense}}\b'
          - '{{afternot}}\b(enough|sufficient|the horses)\b'
        negative:
          - '\b(brok\w*|break\w*|brought|no (lack|shortage|want)|{{not}} (lack|want|short))\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b)(?!.*{{afternot}}\b(enough|sufficient|the horses)\b).*\b(plenty|abund\w*|surplus|rich|needless)\b'
        accept: The army lacked horses.
        reject: The army broke its horses.
      - id: dated-009
        source: Weiland stand hier eine Mühle.
        define:
          sense: 'once|formerly|used to|of (old|yore)|long ago|days|times?|yore|bygone|erstwhile|the past|past|ago|years|age|ages|yesteryear|olden|whilom|at one (time|point)|old|previously|earlier|way back'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(weiland|meanwhile|while|for a (while|time)|recently|at times|sometimes)\b'
          - '{{denial}}{{sense}}\b'
        accept: Once a mill stood here.
        reject: In Weiland a mill stood here.
      - id: dated-010
        source: Der Wanderer ward des Turmes erst am Abend gewahr.
        positive: '\b(notic\w*|aware|sight|see|saw|perceiv\w*|spot\w*|beh[eo]ld|e?sp(y|ied)|glimps\w*|descr(y|ied)|discern\w*|ma[dk]e out|view|eyes on|sighted|conscious|seen|discover\w*|register\w*|observ\w*|remark\w*|caught)\b'
        negative: '\b(guard\w*|ward|guarantee\w*|reach\w*|arriv\w*|climb\w*|enter\w*|left|warden|keeper|got to)\b'
        accept: The wanderer did not notice the tower until evening.
        reject: The wanderer did not guard the tower until evening.
      - id: dated-011
        source: Die Magd dauerte ihn, und er gab ihr einen Taler.
        define:
          sense: 'sorry|pit(y|ied)|compassion|heart (went|ached|bled|was)|(moved|touched|stirred) (him|his)|(was|felt) (moved|touched)|felt (for|bad)|sympath\w*|piti\w*|mercy'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(wait\w*|last\w*|took (a )?long|bored|(maid|girl|servant|maidservant) (\w+ )?(pitied|felt sorry|took pity|had pity)|she (pitied|felt))\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(tired|detain\w*|delay\w*|kept him|annoy\w*|pester\w*)\b'
        accept: He felt sorry for the maid and gave her a thaler.
        reject: He waited for the maid and gave her a thaler.
      - id: dated-012
        source: Das Gesinde aß in der Küche.
        define:
          sense: 'staff|domestics|hands|farmhands|help|servant\w*|retainers|menials|maids|labou?rers|workers|household|hirelings|farm.?hands|workfolk|below.stairs'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(riff\w*|rabble|scum|vermin|mob|family|riff.?raff)\b'
          - '{{denial}}{{sense}}\b'
        accept: The servants ate in the kitchen.
        reject: The riff-raff ate in the kitchen.
      - id: dated-013
        source: Ich bin Ihnen sehr verbunden, mein Herr.
        define:
          sense: 'obliged|grateful|indebted|thank\w*|debt|beholden|gratitude|appreciat\w*|obligation|most kind|very kind|owe'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(connect\w*|attach\w*|link\w*|bandag\w*)\b'
          - '{{denial}}{{sense}}\b'
        accept: I am much obliged to you, sir.
        reject: I am much connected to you, sir.
      - id: dated-014
        source: Der Junker konnte des Weines nicht entraten.
        positive: '\b(without|for[e]?go|give up|abstain|resist|renounce|(do|go|live|manage|get by) without|g[ai]ve {{gap}}up|dispens\w*|for(e)?(go|swear)|keep (off|away|from)|stay (off|away)|lay off|leave {{gap}}alone|part (with|from)|deny himself|refrain|say no|needed|quit|abjure|relinquish|wean|spare|eschew)\b'
        negative: '\b(guess\w*|advis\w*|identify|escape|stand|bear(?! to (be|go|do) without)|tolerate|afford|find|taste|stomach|recommend|hold his|get hold|make out|enough)\b'
        accept: The squire could not do without the wine.
        reject: The squire could not guess the wine.
      - id: dated-015
        source: Die Tante war ob dieser Nachricht sehr betreten.
        define:
          sense: 'embarrass\w*|dismay\w*|disconcert\w*|abash\w*|aback|upset|awkward|sheepish|crestfallen|discomfit\w*|troubled|mortified|chagrin\w*|nonplussed|perturb\w*|discomposed|put out|distress\w*|shaken|subdued|shamefaced|uncomfortable|uneasy|ill at ease|consternat\w*|flustered|unsettled|disturb\w*|stricken|dejected|downcast|sadden\w*|sad|stunned|shock\w*|at a loss|confound\w*|thrown|disquiet\w*|affected|concerned|glum'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(trod\w*|enter\w*|whether|pleas\w*|delight\w*|happy|glad|reliev\w*|angry|furious|offend\w*|amus\w*|excit\w*|indifferent|curious)\b'
          - '{{denial}}{{sense}}\b'
        accept: The aunt was very embarrassed by this news.
        reject: The aunt was very trodden on by this news.
      - id: dated-016
        source: Man hat ihn des Landes verwiesen, obwohl er sich nichts hatte zuschulden kommen lassen.
        define:
          sense: 'wrong\w*|innocent|offen[cs]e|crime|fault|reproach\w*|clean|blame\w*|misconduct|transgress\w*|misdeed\w*|unblemished|spotless|amiss|no (harm|law)|broken|misbehav\w*|guilt\w*|stepped out'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(debts?|owe\w*|indebted|came into the country|(referred|directed) to the country)\b'
          - '{{denial}}{{sense}}\b'
        accept: He was expelled from the country although he had done nothing wrong.
        reject: He was expelled from the country although he had run up no debts.
      - id: dated-017
        source: Der Vater schalt den Knaben einen Toren.
        define:
          sense: 'fool\w*|simpleton|idiot|dolt|dunce|blockhead|halfwit|nitwit|stupid\w*|silly|imbecile|oaf|dimwit|folly|moron|numbskull|ninny|dullard|booby'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(gate|goal|switch\w*|(boy|lad) (called|scolded) (the|his) father)\b'
          - '{{denial}}{{sense}}\b'
        if_none: fail
        accept: The father called the boy a fool.
        reject: The father switched the boy to a gate.
      - id: dated-018
        source: Sintemal es regnete, blieben die Herrschaften im Schloss.
        define:
          sense: 'since|as|because|seeing|inasmuch|given|it being|being|owing to|on account|due to|forasmuch|for it|what with|in view|considering|whereas|so the|rain kept|insomuch'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(sometimes|although|whenever|sintemal|though|despite|as long as|as soon as|until|even if)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(while|when|after|if)\b'
        accept: Since it was raining, the family stayed in the castle.
        reject: Sometimes when it was raining, the family stayed in the castle.
      - id: dated-019
        source: Der Kaufmann ging seines ganzen Vermögens verlustig.
        define:
          sense: 'lost|forfeit\w*|depriv\w*|stripped|los(e|s|ing)|bereft|dispossess\w*|relieved of|parted (from|with)|ruin\w*|gone|divested|wiped out|shorn'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(merry|enjoy\w*|fun|amus\w*|squander\w*|gambl\w*|wast\w*|spent|gave|inherit\w*|regain\w*|bequeath\w*|hid)\b'
          - '{{denial}}{{sense}}\b'
        accept: The merchant lost his entire fortune.
        reject: The merchant made merry with his entire fortune.
      - id: dated-020
        source: Das Fräulein war dem Leutnant von Herzen gram.
        define:
          sense: 'angry|grudge|resent\w*|cross|aggrieved|vexed|ill will|bitter\w*|upset|annoyed|displeased|sore|wroth|ill.(feeling|disposed|will)|furious|hat(ed|red)|loath\w*|detest\w*|rancou?r|animosity|mad at|incens\w*|indignant|against (him|the)|forgive|offended|enmity|grievance|anger|irate|dislik\w*|wrath\w*|put out'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(love|fond|griev(ed|ing)|devoted|sorry|lieutenant (was|bore|resented))\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(grateful|attached|loyal|mourn\w*|worr\w*|pin(ed|ing)|ador\w*|pit(y|ied))\b'
        accept: The young lady was heartily angry with the lieutenant.
        reject: The young lady was heartily in love with the lieutenant.
      - id: dated-021
        source: Der Bote kam stracks vom Rathaus und heischte Einlass.
        define:
          sense: 'demand\w*|request\w*|ask\w*|sought|begg\w*|call\w* for|crav\w*|insist\w*|entreat\w*|besought|beseech\w*|clamou?r\w*|desir\w*|seek\w*|want\w*|solicit\w*|petition\w*|plead\w*|requir\w*|bade|claim\w*'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(granted|gained|got|obtained|hurried|refus\w*|den(y|ied)|forc\w*|was (let|admitted)|offer\w*|promis\w*|await\w*|barr\w*)\b'
          - '{{denial}}{{sense}}\b'
        accept: The messenger came straight from the town hall and demanded entry.
        reject: The messenger came straight from the town hall and was granted entry.
  - name: Colloquial expression
    category: MWE
    description: A spoken or regional expression needs its meaning, which its words do not show.
    items:
      - id: colloquial-001
        source: Der Neue hat echt was auf dem Kasten.
        define:
          sense: 'smart|clever|brain\w*|bright|sharp|stuff|ball|capable|talent\w*|what it takes|skill\w*|good|chops|no (slouch|fool|dummy)|switched.on|knows (a thing|what he|his|her)|head (on|screwed)|intelligen\w*|gifted|competent|able|whizz?|brilliant|savvy|upstairs|between (his|the) ears|lot going|goods|genius|quick|nous|impressive|grey matter|gray matter|cookie|got game|know-how|ability|onions|something about him|a lot to offer'
        positive:
          - '{{unnegated}}\b{{sense}}\b'
          - '{{afternot}}\b(stupid|dumb|slouch|fool|daft)\b'
        negative:
          - '\b(box|crate|chest|screw|crazy(?! smart| clever)|mad|nuts|hiding|hide|conscience|plate|sleeve|drunk|muscle\w*|strong|(?<=on his )mind|chip|nerve|record)\b'
          - '{{denial}}{{sense}}\b'
        accept: The new guy is really smart.
        reject: The new guy really has something on the box.
      - id: colloquial-002
        source: Mach hier nicht so einen Heckmeck um das Formular.
        positive: '\b(song and dance|big deal|palaver|to-do|meal|production|drama|commotion|fuss\w*|big (thing|production|issue)|hoo-?ha|hullabaloo|kerfuffle|ado|scene|stink|rigmarole|carry.?on|performance|mountain|worked up|faff\w*|bother|federal case|circus|ruckus|brouhaha|flap|heavy weather|song|hassle|overreact\w*|knickers|hoopla|issue|racket|bent out|dramatic|dramati[sz]*)\b'
        negative: '\b(mess|heckmeck|mistake|hurry|rush|scribbl\w*|joke|secret|forget|hash)\b'
        accept: Don't make such a fuss about the form.
        reject: Don't make such a mess about the form.
      - id: colloquial-003
        source: Nach der Schicht war ich völlig durch den Wind.
        define:
          sense: 'frazzl\w*|out of it|all over the place|scatter\w*|confus\w*|wreck|mess|rattled|fluster\w*|daze\w*|shattered|fried|sorts|beside myself|exhaust\w*|spaced|wiped|knackered|done in|zonked|beat|spent|drained|worn out|dead|zombie|bits|pieces|discombobulat\w*|addled|muddl\w*|befuddl\w*|disorient\w*|head was|haywire|frantic|jangl\w*|strung out|shot|whacked|pooped|bushed|burn(t|ed) out|loopy|basket case|shaken|sixes|all over the shop|frayed|fog\w*|washed out|wrung|unravel\w*|reeling|not myself|off.kilter|a state'
        positive:
          - '{{unnegated}}\b{{sense}}\b'
          - '{{afternot}}\b(think straight|which way|coming or going)\b'
        negative:
          - '\b(wind(swept|blown|y|ed)?|frozen|cold|chill\w*|refresh\w*|relax\w*|drunk|energ\w*|free|gone|soaked|breath)\b'
          - '{{denial}}{{sense}}\b'
        accept: After the shift I was completely frazzled.
        reject: After the shift I was completely windswept.
      - id: colloquial-004
        source: 'Jetzt mal Butter bei die Fische: Was kostet das?'
        define:
          sense: 'brass tacks|chase|point|straight|bottom line|down to (it|business)|turkey|cards on|honest\w*|out with it|beating|level with|real|level|spit it|no more|cut the|bottom|frank\w*|blunt\w*|concrete|specific\w*|nitty|serious|money where|lay it|come clean|spill|enough|let''s have it|business|stop (stalling|messing|dancing)|plain\w*|truth|numbers|facts|crunch|cough up|shoot|tacks'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(butter|fish|sweeten\w*|extra\w*|discount|generous|by the way|joke|trimmings|included|side)\b'
          - '{{denial}}{{sense}}\b'
        accept: 'Let''s get down to brass tacks: what does it cost?'
        reject: 'Now put butter on the fish: what does it cost?'
      - id: colloquial-005
        source: Der Urlaub war für die Katz.
        define:
          sense: 'wast\w*|for nothing|pointless|in vain|washout|bust|useless|write-off|for the birds|dead loss|drain|flop|disaster|dud|fiasco|(for|to) naught|down the (pan|tubes?|toilet)|worthless|no (good|use|point)|might as well|total loss|lost cause|wash-out|futile|fruitless|rubbish|let-?down|damp squib|bothered|nothing|failure|out the window'
        positive:
          - '{{unnegated}}\b{{sense}}\b'
          - '{{afternot}}\b(worth|good)\b'
        negative:
          - '\b(cats?|whiskers|pyjamas|pajamas|meow|great|wonderful|cheap|short|cancel\w*|bargain|breeze|relax\w*|lazy|expensive)\b'
          - '{{denial}}{{sense}}\b'
        accept: The holiday was a waste of time.
        reject: The holiday was for the cat.
      - id: colloquial-006
        source: Mit der Überweisung hat die Buchhaltung einen kapitalen Bock geschossen.
        define:
          sense: 'blunder\w*|mistake|error|(mess|screw|slipp|foul|cock)\w*.up|clanger|howler|goof\w*|botch\w*|bungl\w*|dropped the ball|gaffe|boob|(mess|screw|slipp|foul|cock|balls|stuff|muck|fuck)\w*[ -](\w+ )?up|blooper|bloomer|boo-?boo|blew it|boner|flub\w*|hash|pig''s ear|dog''s (dinner|breakfast)|fumbl\w*|wrong|own goal|whopper|doozy|brick|slip|fiasco|snafu|erred|a mess|bollock|boobed|faux pas'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(buck|goat|catch|jackpot|shot|shot an?)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(coup|killing|profit\w*|bull''?s.?eye|success\w*|gold|fortune|scapegoat|capital|saved|record|triumph)\b'
        accept: Accounts made a huge blunder with that transfer.
        reject: Accounts landed a big catch with that transfer.
      - id: colloquial-007
        source: Der Chef hat heute wieder einen im Tee.
        define:
          sense: 'tipsy|drunk|a few|too many|drink\w*|sloshed|tiddly|merry|buzz\w*|bottle|sheets|sozzled|cups|(one|couple|drop) (too|over)|couple|tight|pickled|plastered|squiffy|pissed(?! off)|sauce\w*|tank\w*|booz\w*|inebriated|intoxicated|influence|worse for|half.?cut|lit|loaded|hammered|wasted|soused|skinful|well.oiled|lubricated|tippl\w*|juiced|in the bag|three sheets|smashed|woozy'
        positive:
          - '{{unnegated}}\b{{sense}}\b'
          - '{{afternot}}\bsober\b'
        negative:
          - '\b(tea|mood|grump\w*|temper|crazy|screw|cold|hung.?over|hangover|angry|bee in|cranky|tired|ill|sick)\b'
          - '{{denial}}{{sense}}\b'
        accept: The boss is tipsy again today.
        reject: The boss has something in his tea again today.
      - id: colloquial-008
        source: Mein Bruder hat gestern blaugemacht.
        define:
          sense: 'skip\w*|skiv\w*|hook(y|ey)|sickie|truant|bunk\w*|ditch\w*|day off|called in sick|cut (class|work|school)|(took|taken|gave himself) {{gap}}off|AWOL|no-show|stayed (home|away|off)|wagg\w*|mitch\w*|blew off|shirk\w*|dodg\w*|faked|sick day|duvet|absent|cut|sagged|goofed off|played sick'
        positive:
          - '{{unnegated}}\b{{sense}}\b'
          - '{{afternot}}\b((show|turn) up|go (in|to)|bother)\b'
        negative:
          - '\b(drunk|blue|paint\w*|depress\w*|sad|overtime|bruis\w*|blues|partied|lied|drink\w*|clos\w*)\b'
          - '{{denial}}{{sense}}\b'
        accept: My brother skipped work yesterday.
        reject: My brother got drunk yesterday.
      - id: colloquial-009
        source: Ich glaube, mein Schwein pfeift!
        positive: '\b({{not}} believe|kidding|joking|unbelievable|be serious|blow me|damned|what the|hearing things|seeing things|(can''t|cannot) be|believe (this|it|my|what)|joke|no way|blimey|well,? I(''ll| never)|good (grief|god|lord|heavens)|holy|gobsmack\w*|flabbergast\w*|what on earth|for real|outrag\w*|knock me|dreaming|incredible|stone (me|the)|bloody hell|nerve|cheek|seriously|having (a laugh|me on)|pulling my|you what|heard (it all|everything)|hell|takes the|jesus|christ|strewth|crikey|shut the|beggars|get out|my (god|word)|losing my|going (mad|crazy))\b'
        negative: '\b(pig\w*|whistl\w*|luck\w*|hungry|stomach|ears are ringing|tinnitus|kettle|phone)\b'
        accept: I don't believe it!
        reject: I think my pig is whistling!
      - id: colloquial-010
        source: Die Prüfung war kein Zuckerschlecken, aber sie hat sie mit Ach und Krach bestanden.
        define:
          sense: 'skin of|barely|scrap\w*|only just|just about|whisker|difficulty|squeak\w*|just managed|skin|hair|squeez\w*|by a (nose|thread)|close|struggl\w*|just(?= pass| got| made| managed)|limp\w*|somehow|muddl\w*|wire|razor|eked|inch|effort|slimmest|narrow\w*|great (pains|trouble)|if only|(through|passed( it)?),? just'
        if_both: fail
        positive: '\b{{sense}}\b'
        negative:
          - '\b(flying|bang|noise|ease|was a (picnic|piece of cake|breeze|walk in)|failed|flunked)\b'
          - '^(?!.*\b{{sense}}\b).*\b(easily|distinction|honou?rs|top marks|complain\w*|moan\w*|fuss)\b'
        accept: The exam was no picnic, but she passed it by the skin of her teeth.
        reject: The exam was no picnic, but she passed it with flying colours.
      - id: colloquial-011
        source: Der Kerl hat uns ganz schön übers Ohr gehauen und sich dann vom Acker gemacht.
        define:
          sense: '(clear|made|took|ran|bugger|push)\w* off|scarper\w*|split|vanish\w*|disappear\w*|runner|bolt\w*|scarce|legged|fled|beat it|skedaddl\w*|getaway|hightail\w*|(did|pulled) a (bunk|flit|vanishing|disappearing)|(ran|run|slipped|got|sneaked|snuck|slunk) (off|away)|cleared (out|off)|decamp\w*|abscond\w*|vamoos\w*|scram\w*|hills|heels|hoofed|lit out|made (tracks|a run|a break|a quick)|hit the road|left|bail\w*|dipped|powder|out of (there|dodge|town)|absquat\w*|coop|sloped|shot through|hopped it|was gone|did one|skip\w*'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(field|acre|farm|(boxed|hit|slapped|clipped|smacked|punched|cuffed|beat) (us|our)|our ears?|the ear)\b'
          - '{{denial}}{{sense}}\b'
        accept: The guy really ripped us off and then cleared off.
        reject: The guy really ripped us off and then left the field.
      - id: colloquial-012
        source: Bei der Kälte kriegen mich keine zehn Pferde vor die Tür, das kannst du dir abschminken.
        define:
          sense: 'no (way|chance)|dream on|not (going to )?happen\w*|out of your head|goodbye|think again|forget\w*|dream\w*|chance|way|rule {{gap}}out|think|idea|hopes? up|hold your breath|not on|out of the question|count me out|give (it|that) up|drop it|scratch|wish|nothing doing|no dice|never happen|whistle|kiss|bother|on your life|strike that'
        if_both: fail
        positive: '\b{{sense}}\b'
        negative:
          - '\b(make.?up|(?<!{{not}} )(count on (it|that)|bank on it)|take that to the bank|(?<!{{not}} )bet on it)\b'
          - '^(?!.*\b{{sense}}\b).*\b(believe me|my word|promise|sure of)\b'
        accept: Wild horses wouldn't drag me outside in this cold, you can forget it.
        reject: Wild horses wouldn't drag me outside in this cold, you can take off your make-up.
      - id: colloquial-013
        source: Er hat beim Bäcker anschreiben lassen.
        define:
          sense: 'credit|tab|slate|account|tick|IOU|pay (\w+ )?later|owe\w*|owing|charg\w*|chalk\w*|on the (book|cuff|never)|bill\w*|deferr\w*'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(letter|writ\w*|wrote|order\w*|sign\w*|appl\w*|regist\w*|list|shout\w*|yell\w*|reserv\w*|cake|address\w*)\b'
          - '{{denial}}{{sense}}\b'
        accept: He bought on credit at the baker's.
        reject: He had a letter written at the baker's.
      - id: colloquial-014
        source: Die Sache mit dem Auto ist noch nicht in trockenen Tüchern.
        positive:
          - '\b(up in the air|unsettled|undecided|unresolved|pending|in the balance|could still|still (open|uncertain|to be)|loose ends|yet to be|far from|touch and go|limbo)\b'
          - '{{afternot}}\b(done|settled|final\w*|bag|wrapped|sealed|dried|dusted|sorted|sewn|certain|definite|home and|stone|nailed|clinched|sure|resolved|concluded|closed|squared|locked|tied up|confirmed|complete\w*|woods|over the line|secure\w*|buttoned|signed|official|lock|through|agreed|firm|safe)\b'
        negative: '\b(towels?|cloths?|sheets|(is|''s) (already |now |finally )?(a done deal|settled|in the bag)|dry\W*$|clean\w*|paid|forgotten|public|repair\w*)\b'
        accept: The business with the car isn't a done deal yet.
        reject: The business with the car isn't in dry towels yet.
      - id: colloquial-015
        source: Mir ist bei dem Vortrag fast der Draht aus der Mütze gesprungen.
        define:
          sense: '(blew|lost|flipped|blown) (my|it|a)|explod\w*|roof|ceiling|ballistic|handle|snapped|had a fit|(blew|blow|blowing|lost|lose|losing|flipp\w+|burst|popp\w+) (my|it|a|an|out)|fuse|gasket|flip\w*|fum\w*|livid|furious|rage|temper|berserk|spare|wall|mad|crazy|nuts|seeth\w*|boil\w*|red|scream\w*|apoplec\w*|tear\w*|blew up|rag|fit|went off|hopping'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(wire|cap|hat|asleep|(head|mind) (\w+ )?(explod|blew|blown)\w*|blew my mind|lost (my|the) (thread|place|hat|cap))\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(laugh\w*|bor(ed|edom)|dozed|nodded|idea|brain|faint\w*|amaz\w*|tears|thread|cried)\b'
        accept: I nearly blew my top during that talk.
        reject: I nearly fell asleep during that talk.
      - id: colloquial-016
        source: Sie hat ihm ordentlich eingeschenkt, als er zu spät zur Probe kam, und er wurde ganz kleinlaut.
        define:
          sense: 'have it|(laid|tore|ripped|lit) into|piece of her mind|earful|hell|told him off|dressing|what for|telling.off|chewed|scold\w*|gave it to|strip|riot act|coals|both barrels|rocket|roasting|bollocking|talking.to|tongue|bawl\w*|berat\w*|reprimand\w*|lectur\w*|blast\w*|to task|head off|ticking|rollicking|mouthful|let rip|went (off|for)|reamed|a new one|stick|hard time|yell\w*|shout\w*|carpet\w*|rebuk\w*|laced|chewing|his place|unload\w*|upbraid\w*'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(pour\w*|drink|glass)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(gift|present|slap\w*|forg[ai]v\w*|prais\w*|hit|punch\w*)\b'
        accept: She really let him have it when he was late for rehearsal, and he went very quiet.
        reject: She really poured him a drink when he was late for rehearsal, and he went very quiet.
      - id: colloquial-017
        source: Vor dem Zahnarzt geht mir immer die Muffe.
        define:
          sense: 'nervous|terrif\w*|afraid|dread\w*|willies|wind up|petrif\w*|panic\w*|freak\w*|cold feet|butterflies|heebie\w*|scar\w*|fear\w*|anxi\w*|jitter\w*|nerves|quak\w*|shak\w*|knees|sweat\w*|brick\w*|creeps|collywobbles|wobbl\w*|spook\w*|fright\w*|terror|bottle|chicken\w*|trembl\w*|funk|stomach|shit\w*|wet myself|knots|wreck|jumpy|edge|boots|wits|heart|crap\w*|shivers|pants'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(sleeve|muff\w*|socket|grump\w*|angry|annoy\w*|mood|bored|ache|toothache|breath|sick|patien\w*|appetite|(?<!every |each )time|late)\b'
          - '{{denial}}{{sense}}\b'
        accept: I always get scared before the dentist.
        reject: I always lose my sleeve before the dentist.
      - id: colloquial-018
        source: Der Nachbar ist gestern mit seinem neuen Rad auf die Nase gefallen und hat jetzt ein Veilchen.
        define:
          sense: 'black eye|shiner|black.eyed?|bruised eye|blackened eye|eye is black|mouse under'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(violet|flower)\b'
          - '{{denial}}{{sense}}\b'
        accept: The neighbour took a tumble on his new bike yesterday and now has a black eye.
        reject: The neighbour took a tumble on his new bike yesterday and now has a violet.
      - id: colloquial-019
        source: Für den Flug haben wir nur einen Appel und ein Ei bezahlt.
        define:
          sense: 'nothing|peanuts|song|pittance|cheap|hardly anything|pennies|steal|barely anything|dirt|chicken.?feed|chump change|pocket (change|money)|small change|trifle|bargain|(very|so|precious) little|few (quid|bucks|bob|euros|coins|dollars|cents|pounds)|buttons|tuppence|giveaway|snip|free|loose change|rock.bottom|zilch|a bean|couple of|little|penny|next to'
        if_both: fail
        positive:
          - '{{unnegated}}\b{{sense}}\b'
          - '{{afternot}}\b(anything|much)\b'
        negative:
          - '\b(apple|egg|arm and|fortune|pretty penny)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b)(?!.*{{afternot}}\b(anything|much)\b).*\b(through the nose|packet|bomb|earth|mint|pretty penny|a lot|full|half|expensive|in kind)\b'
        accept: We paid next to nothing for the flight.
        reject: We paid an arm and a leg for the flight.
      - id: colloquial-020
        source: Du kannst mir mal im Mondschein begegnen!
        define:
          sense: 'lost|hell|jump|hike|kiss my|stuff\w*|forget|shove|screw|take a|off|whistle|sand|(piss|bugger|sod|push|clear|buzz|naff|fuck|eff|shove) off|drop dead|bite me|sun don''t|go (to|and|fly|boil|take|climb|fry|hang|whistle|f\w+|play|suck)|knotted|bent|up yours|stick it|your bike|dream on|no way|beat it|scram|leave me|blazes|devil|your dreams|kick rocks|get (out|away)|not a chance|do one|long walk|to hell|go away'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(moon\w*|meet|date|night|romantic|visit|see (me|you)|anytime|any time|come)\b'
          - '{{denial}}{{sense}}\b'
        accept: You can get lost!
        reject: You can meet me in the moonlight!
      - id: colloquial-021
        source: Der Kollege schiebt hier seit Jahren eine ruhige Kugel.
        define:
          sense: 'coast\w*|cruis\w*|slack\w*|loaf\w*|feet up|skat\w*|minimum|easy\w*|cush\w*|soft|sinecure|comfortabl\w*|idl\w*|laz\w*|doss\w*|skiv\w*|quiet life|motions|sweat|gravy|phon\w* it in|free ride|twiddl\w*|goof\w*|plum|riley|barely|hardly|dodg\w*|swinging the lead|chill\w*|leisurely|laid.back|sailing|ticking over|marking time|gentle|relax\w*|breez\w*|next to nothing|doddle'
        positive:
          - '{{unnegated}}\b{{sense}}\b'
          - '{{afternot}}\b(exert\w*|overexert\w*|overwork\w*|lift\w*|sweat|strain\w*|kill\w*|weight|break\w*)\b'
        negative:
          - '\b(ball|bowl\w*|bullet|steady hand|hard|diligent\w*|reliab\w*|night shift|quiet(ly)? (work|do|push)\w*|calm|low profile|head down|grind\w*|peace|overtime|shots)\b'
          - '{{denial}}{{sense}}\b'
        accept: That colleague has been taking it easy here for years.
        reject: That colleague has been quietly bowling here for years.
