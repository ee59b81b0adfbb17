pair: en-de
since: 2
tags: [hard]
define:
  er: '[Ee]r|[Ii]h[nm]|diese[rn]{{alone}}|(?<=(?:doch|aber|und|nur) )de[rn]{{alone}}'
  sie: '[Ss]ie|ihr{{alone}}|diese{{alone}}|(?<=(?:doch|aber|und|nur) )die{{alone}}'
  es: '[Ee]s(?!.* zu eine[mr] (?:\w+ )?(?:Ausbruch|Entzündung))|dieses{{alone}}'
  no_pronoun: '^(?!.*\b(?:{{er}}|{{sie}}|{{es}})\b).*'
  thing: '\b(?:[Dd]as|[Dd]em) (?:\p{Ll}+en? )?(?:Tier|Vieh|Biest|Ding|Teil|Gerät|Instrument|Stück)\b'
  alone: '\b(?! (?:\p{Ll}+ )?(?:\p{Ll}+e[nrms]? )?[\p{Lu}\d])'
  ihr: '\bihr(?:e[mnrs]?)? (?:(?-i:\p{Ll})\w+ ){0,2}'
  masculine: '(?:, (?:der|den|welche[rn])|[.;:–] (?:er|dieser))'
  feminine: '(?:, (?:die|welche|(?:in|an|bei|mit) der)|[.;:–] (?:sie|diese))'
  neuter: '(?:, (?:das|welches)|[.;:–] (?:es|dieses))'
  sein: '\bsein(?:e[mnrs]?)? (?:(?-i:\p{Ll})\w+ ){0,2}'
phenomena:
  - name: Distant pronoun
    category: Non-verbal agreement
    description: Other nouns stand between "it" and the noun that it refers to. The German pronoun takes the gender of the noun that makes sense.
    items:
      - id: longpron-001
        source: I carried the ladder across the yard, past the shed and all the way to the old pear tree, only to discover that it was two rungs too short.
        positive:
          - '\b({{sie}})\b'
          - '{{no_pronoun}}({{thing}}|\bLeiter\b.*\b(Leiter|fehlten)\b)'
        negative:
          - '\b{{er}}\b'
          - '^(?!.*\b({{sie}})\b).*\b{{es}}\b'
        accept: Ich trug die Leiter über den Hof, am Schuppen vorbei bis zum alten Birnbaum, nur um festzustellen, dass sie zwei Sprossen zu kurz war.
        reject: Ich trug die Leiter über den Hof, am Schuppen vorbei bis zum alten Birnbaum, nur um festzustellen, dass er zwei Sprossen zu kurz war.
      - id: longpron-002
        source: We found the key after a long search in the pocket of an old jacket in the attic, but it was so rusty that the lock would not turn.
        positive:
          - '\b({{er}})\b'
          - '{{no_pronoun}}({{thing}}|\bSchlüssel\b.*\bwar aber\b)'
        negative:
          - '\b{{sie}}\b'
          - '^(?!.*\b({{er}})\b).*\b{{es}}\b'
        accept: Wir fanden den Schlüssel nach langer Suche in der Tasche einer alten Jacke auf dem Dachboden, aber er war so rostig, dass sich das Schloss nicht drehen ließ.
        reject: Wir fanden den Schlüssel nach langer Suche in der Tasche einer alten Jacke auf dem Dachboden, aber sie war so rostig, dass sich das Schloss nicht drehen ließ.
      - id: longpron-003
        source: The cake stood on the windowsill all afternoon, between a vase of tulips and a pile of unopened post, and nobody in the family dared to cut it.
        positive:
          - '^(?!.*\bTorte\b).*\b({{er}})\b'
          - '{{no_pronoun}}({{thing}}|\bKuchen\b.*\b(angeschnitten|unberührt)\b)'
          - '\bTorte\b.*\b({{sie}})\b'
        negative:
          - '^(?!.*\bTorte\b).*\b{{sie}}\b'
          - '^(?!.*\bTorte\b)(?!.*\b({{er}})\b).*\b{{es}}\b'
          - '\bTorte\b(?!.*\b({{sie}})\b).*\b({{er}}|{{es}})\b'
        accept: Der Kuchen stand den ganzen Nachmittag zwischen einer Vase mit Tulpen und einem Stapel ungeöffneter Post auf der Fensterbank, und niemand in der Familie wagte, ihn anzuschneiden.
        reject: Der Kuchen stand den ganzen Nachmittag zwischen einer Vase mit Tulpen und einem Stapel ungeöffneter Post auf der Fensterbank, und niemand in der Familie wagte, sie anzuschneiden.
      - id: longpron-004
        source: I had left the lamp burning on the desk beside the printer and the radio for the whole of the holiday, and now it needs a new bulb.
        positive:
          - '^(?!.*\bLicht\b).*\b({{sie}})\b'
          - '{{no_pronoun}}({{thing}}|\b(Lampe\b.*\bBirne\b.*\b(durch\w*|kaputt|fällig|hin)|Lampe\b.*\b(ist|muss)\b.*\b*[bB]irne)\b)'
          - '\bLicht\b.*\b({{es}})\b'
        negative:
          - '^(?!.*\bLicht\b).*\b{{er}}\b'
          - '^(?!.*\bLicht\b)(?!.*\b({{sie}})\b).*\b{{es}}\b'
          - '\bLicht\b(?!.*\b({{es}})\b).*\b({{er}}|{{sie}})\b'
        accept: Ich hatte die Lampe den ganzen Urlaub über auf dem Schreibtisch neben dem Drucker und dem Radio brennen lassen, und jetzt braucht sie eine neue Birne.
        reject: Ich hatte die Lampe den ganzen Urlaub über auf dem Schreibtisch neben dem Drucker und dem Radio brennen lassen, und jetzt braucht es eine neue Birne.
      - id: longpron-005
        source: We bought the piano from a school on the other side of town, hired a van for the day, and then could not get it up the stairs.
        positive:
          - '^(?!.*\bFlügel\b).*\b({{es}})\b'
          - '{{no_pronoun}}({{thing}}|\bKlavier\b.*\b(passte|scheiterte\w*|ging)\b)'
          - '\bFlügel\b.*\b({{er}})\b'
        negative:
          - '^(?!.*\bFlügel\b).*\b((?![Ii]hm|[Ss]ein){{er}}|{{sie}})\b'
          - '\bFlügel\b(?!.*\b({{er}})\b).*\b({{sie}}|{{es}})\b'
        if_both: fail
        accept: Wir kauften das Klavier von einer Schule am anderen Ende der Stadt, mieteten für einen Tag einen Transporter und bekamen es dann nicht die Treppe hinauf.
        reject: Wir kauften das Klavier von einer Schule am anderen Ende der Stadt, mieteten für einen Tag einen Transporter und bekamen ihn dann nicht die Treppe hinauf.
      - id: longpron-006
        source: The contract lay for three weeks under a newspaper on the back seat of my car, and when I finally signed it, the deadline had long since passed.
        positive:
          - '\b({{er}})\b'
          - '{{no_pronoun}}({{thing}}|\bVertrag\b.*\bUnterschrift\b)'
        negative:
          - '\b{{sie}}\b'
          - '^(?!.*\b({{er}})\b).*\b{{es}}\b'
        accept: Der Vertrag lag drei Wochen unter einer Zeitung auf der Rückbank meines Autos, und als ich ihn endlich unterschrieb, war die Frist längst verstrichen.
        reject: Der Vertrag lag drei Wochen unter einer Zeitung auf der Rückbank meines Autos, und als ich es endlich unterschrieb, war die Frist längst verstrichen.
      - id: longpron-007
        source: The cat slipped through a hole in the fence during the storm on Sunday, and three days later we heard it miaowing in the cellar of the house next door.
        positive:
          - '^(?!.*\bKater\b).*\b({{sie}})\b'
          - '{{no_pronoun}}({{thing}}|\bKatze\b.*\bMiauen\b)'
          - '\bKater\b.*\b({{er}})\b'
        negative:
          - '^(?!.*\bKater\b).*\b{{er}}\b'
          - '^(?!.*\bKater\b)(?!.*\b({{sie}})\b).*\b{{es}}\b'
          - '\bKater\b(?!.*\b({{er}})\b).*\b({{sie}}|{{es}})\b'
        accept: Die Katze schlüpfte am Sonntag während des Sturms durch ein Loch im Zaun, und drei Tage später hörten wir sie im Keller des Nachbarhauses miauen.
        reject: Die Katze schlüpfte am Sonntag während des Sturms durch ein Loch im Zaun, und drei Tage später hörten wir es im Keller des Nachbarhauses miauen.
      - id: longpron-008
        source: I wrote the poem on the back of a menu during a very dull wedding, and forty years later I can still recite it from beginning to end.
        positive:
          - '\b({{es}})\b'
          - '{{no_pronoun}}({{thing}}|\bGedicht\b.*\bauswendig\b)'
        negative: '\b((?![Ii]hm|[Ss]ein){{er}}|{{sie}})\b'
        if_both: fail
        accept: Ich schrieb das Gedicht während einer sehr langweiligen Hochzeit auf die Rückseite einer Speisekarte, und vierzig Jahre später kann ich es noch von Anfang bis Ende aufsagen.
        reject: Ich schrieb das Gedicht während einer sehr langweiligen Hochzeit auf die Rückseite einer Speisekarte, und vierzig Jahre später kann ich sie noch von Anfang bis Ende aufsagen.
      - id: longpron-009
        source: The wine had spent twenty years in a wooden box behind the washing machine, and when we at last drank it on our anniversary, we were bitterly disappointed.
        positive:
          - '\b({{er}})\b'
          - '{{no_pronoun}}({{thing}}|\bWein\b.*\benttäuschte\b)'
        negative:
          - '\b{{sie}}\b'
          - '^(?!.*\b({{er}})\b).*\b{{es}}\b'
        accept: Der Wein hatte zwanzig Jahre in einer Holzkiste hinter der Waschmaschine gelegen, und als wir ihn an unserem Hochzeitstag endlich tranken, waren wir bitter enttäuscht.
        reject: Der Wein hatte zwanzig Jahre in einer Holzkiste hinter der Waschmaschine gelegen, und als wir sie an unserem Hochzeitstag endlich tranken, waren wir bitter enttäuscht.
      - id: longpron-010
        source: I put the soup on the stove, went out into the garden with a book and a deckchair, and of course let it boil over within ten minutes.
        positive:
          - '\b({{sie}})\b'
          - '{{no_pronoun}}({{thing}}|\bSuppe\b.*\b(kochte|übergekocht)\b)'
        negative:
          - '\b{{er}}\b'
          - '^(?!.*\b({{sie}})\b).*\b{{es}}\b'
        accept: Ich stellte die Suppe auf den Herd, ging mit einem Buch und einem Liegestuhl in den Garten und ließ sie natürlich binnen zehn Minuten überkochen.
        reject: Ich stellte die Suppe auf den Herd, ging mit einem Buch und einem Liegestuhl in den Garten und ließ es natürlich binnen zehn Minuten überkochen.
      - id: longpron-011
        source: The carpet came from a market in the south of Morocco and survived two moves and a flood, but last winter the moths ate it almost completely.
        positive:
          - '\b({{er}})\b'
          - '{{no_pronoun}}({{thing}}|\bTeppich\b.*\b(wurde|fiel|ist)\b.*\bMotten\b)'
        negative:
          - '\b{{sie}}\b'
          - '^(?!.*\b({{er}})\b).*\b{{es}}\b'
        accept: Der Teppich stammte von einem Markt im Süden Marokkos und überstand zwei Umzüge und eine Überschwemmung, aber letzten Winter haben die Motten ihn fast ganz zerfressen.
        reject: Der Teppich stammte von einem Markt im Süden Marokkos und überstand zwei Umzüge und eine Überschwemmung, aber letzten Winter haben die Motten sie fast ganz zerfressen.
      - id: longpron-012
        source: We led the horse out of the stable, across the road and down to the river, but with all our coaxing we could not get it to drink.
        positive:
          - '\b({{es}})\b'
          - '{{no_pronoun}}{{thing}}'
        negative: '\b((?![Ii]hm|[Ss]ein){{er}}|{{sie}})\b'
        if_both: fail
        accept: Wir führten das Pferd aus dem Stall, über die Straße und hinunter zum Fluss, konnten es aber mit allem Zureden nicht zum Trinken bringen.
        reject: Wir führten das Pferd aus dem Stall, über die Straße und hinunter zum Fluss, konnten ihn aber mit allem Zureden nicht zum Trinken bringen.
      - id: longpron-013
        source: The bill arrived on the same day as a parcel from my aunt and a letter from the tax office, and I still have not paid it.
        positive:
          - '\b({{sie}})\b'
          - '{{no_pronoun}}({{thing}}|\bRechnung\b.*\b(ist|wurde|blieb)\b.*\b(bezahlt|beglichen|offen|unbezahlt)\b)'
        negative:
          - '\b{{er}}\b'
          - '^(?!.*\b({{sie}})\b).*\b{{es}}\b'
        accept: Die Rechnung kam am selben Tag wie ein Paket von meiner Tante und ein Brief vom Finanzamt, und ich habe sie immer noch nicht bezahlt.
        reject: Die Rechnung kam am selben Tag wie ein Paket von meiner Tante und ein Brief vom Finanzamt, und ich habe ihn immer noch nicht bezahlt.
      - id: longpron-014
        source: I took the coat to the dry cleaner's because of a stain from a leaking ink cartridge, and now it is too tight for me across the shoulders.
        positive:
          - '^(?!.*\bJacke\b).*\b({{er}})\b'
          - '{{no_pronoun}}({{thing}}|\bMantel\b.*\b(passe|spannt)\b)'
          - '\bJacke\b.*\b({{sie}})\b'
        negative:
          - '^(?!.*\bJacke\b).*\b{{sie}}\b'
          - '^(?!.*\bJacke\b)(?!.*\b({{er}})\b).*\b{{es}}\b'
          - '\bJacke\b(?!.*\b({{sie}})\b).*\b({{er}}|{{es}})\b'
        accept: Ich brachte den Mantel wegen eines Flecks von einer ausgelaufenen Tintenpatrone in die Reinigung, und jetzt ist er mir an den Schultern zu eng.
        reject: Ich brachte den Mantel wegen eines Flecks von einer ausgelaufenen Tintenpatrone in die Reinigung, und jetzt ist sie mir an den Schultern zu eng.
      - id: longpron-015
        source: The bridge was built for a horse and cart, long before the motorway and the gravel works, and it now has to carry nine hundred lorries a day.
        positive:
          - '\b({{sie}})\b'
          - '{{no_pronoun}}({{thing}}|\bBrücke\b.*\b(muss|trägt|tragen|verkraften|aushalten)\b)'
        negative:
          - '\b{{er}}\b'
          - '^(?!.*\b({{sie}})\b).*\b{{es}}\b'
        accept: Die Brücke wurde lange vor der Autobahn und dem Kieswerk für Pferd und Wagen gebaut, und heute muss sie neunhundert Lastwagen am Tag tragen.
        reject: Die Brücke wurde lange vor der Autobahn und dem Kieswerk für Pferd und Wagen gebaut, und heute muss es neunhundert Lastwagen am Tag tragen.
      - id: longpron-016
        source: I hid the money in a sock at the bottom of the wardrobe, under a blanket and a tennis racket, and by Christmas I had spent it anyway.
        positive:
          - '\b({{es}})\b'
          - '{{no_pronoun}}({{thing}}|\bGeld\b.*\b(war|ausgegeben war)\b)'
        negative: '\b((?![Ii]hm|[Ss]ein){{er}}|{{sie}})\b'
        if_both: fail
        accept: Ich versteckte das Geld in einer Socke ganz unten im Schrank, unter einer Decke und einem Tennisschläger, und bis Weihnachten hatte ich es trotzdem ausgegeben.
        reject: Ich versteckte das Geld in einer Socke ganz unten im Schrank, unter einer Decke und einem Tennisschläger, und bis Weihnachten hatte ich ihn trotzdem ausgegeben.
      - id: longpron-017
        source: The volcano rises directly behind the town, above a cathedral, a harbour and a school, and according to the geologists it could erupt again at any time.
        positive:
          - '\b({{er}})\b'
          - '{{no_pronoun}}({{thing}}|\bVulkan\b.*\b(ausbrechen|Ausbruch)\b)'
        negative:
          - '\b{{sie}}\b'
          - '^(?!.*\b({{er}})\b).*\b{{es}}\b'
        accept: Der Vulkan erhebt sich direkt hinter der Stadt über einer Kathedrale, einem Hafen und einer Schule, und laut den Geologen könnte er jederzeit wieder ausbrechen.
        reject: Der Vulkan erhebt sich direkt hinter der Stadt über einer Kathedrale, einem Hafen und einer Schule, und laut den Geologen könnte sie jederzeit wieder ausbrechen.
      - id: longpron-018
        source: We planted the hedge along the path in our first autumn here, as a shelter from the wind, and have had to trim it twice a year ever since.
        positive:
          - '\b({{sie}})\b'
          - '{{no_pronoun}}({{thing}}|\bHecke\b.*\b(Schnitt|geschnitten werden)\b)'
        negative:
          - '\b{{er}}\b'
          - '^(?!.*\b({{sie}})\b).*\b{{es}}\b'
        accept: Wir pflanzten die Hecke in unserem ersten Herbst hier als Schutz vor dem Wind am Weg entlang und müssen sie seitdem zweimal im Jahr schneiden.
        reject: Wir pflanzten die Hecke in unserem ersten Herbst hier als Schutz vor dem Wind am Weg entlang und müssen ihn seitdem zweimal im Jahr schneiden.
      - id: longpron-019
        source: I saw the film in a tiny cinema on an island in the Baltic, with a terrible cold and no subtitles, and yet it moved me to tears.
        positive:
          - '\b({{er}})\b'
          - '{{no_pronoun}}({{thing}}|\bFilm\b.*\b(rührte|gerührt|Tränen)\b)'
        negative:
          - '\b{{sie}}\b'
          - '^(?!.*\b({{er}})\b).*\b{{es}}\b'
        accept: Ich sah den Film in einem winzigen Kino auf einer Ostseeinsel, mit einer schlimmen Erkältung und ohne Untertitel, und doch rührte er mich zu Tränen.
        reject: Ich sah den Film in einem winzigen Kino auf einer Ostseeinsel, mit einer schlimmen Erkältung und ohne Untertitel, und doch rührte sie mich zu Tränen.
      - id: longpron-020
        source: The egg rolled off the spoon, along the table and over the edge onto the stone floor, and to our amazement it did not even get a crack.
        positive:
          - '\b({{es}})\b'
          - '{{no_pronoun}}({{thing}}|\bEi\b.*\b(Sprung|Riss|Knacks|heil|ganz)\b)'
        negative: '\b((?![Ii]hm|[Ss]ein){{er}}|{{sie}})\b'
        if_both: fail
        accept: Das Ei rollte vom Löffel, über den Tisch und über die Kante auf den Steinboden, und zu unserem Erstaunen bekam es nicht einmal einen Sprung.
        reject: Das Ei rollte vom Löffel, über den Tisch und über die Kante auf den Steinboden, und zu unserem Erstaunen bekam er nicht einmal einen Sprung.
      - id: longpron-021
        source: I learned the language as a child from a neighbour with a parrot and an old gramophone, but after fifty years abroad I can hardly speak it any more.
        positive:
          - '\b({{sie}})\b'
          - '{{no_pronoun}}({{thing}}|\bSprache\b.*\bkein Wort\b)'
        negative:
          - '\b{{er}}\b'
          - '^(?!.*\b({{sie}})\b).*\b{{es}}\b'
        accept: Ich lernte die Sprache als Kind von einem Nachbarn mit einem Papagei und einem alten Grammofon, aber nach fünfzig Jahren im Ausland kann ich sie kaum noch sprechen.
        reject: Ich lernte die Sprache als Kind von einem Nachbarn mit einem Papagei und einem alten Grammofon, aber nach fünfzig Jahren im Ausland kann ich es kaum noch sprechen.
      - id: longpron-022
        source: The suitcase travelled without me from Lisbon to an island in the Pacific and back, and when I finally unpacked it, the cheese had grown a fur.
        positive:
          - '\b({{er}})\b'
          - '{{no_pronoun}}({{thing}}|\bKoffer\b.*\bAuspacken\b)'
        negative:
          - '\b{{sie}}\b'
          - '^(?!.*\b({{er}})\b).*\b{{es}}\b'
        accept: Der Koffer reiste ohne mich von Lissabon auf eine Insel im Pazifik und zurück, und als ich ihn endlich auspackte, war dem Käse ein Pelz gewachsen.
        reject: Der Koffer reiste ohne mich von Lissabon auf eine Insel im Pazifik und zurück, und als ich sie endlich auspackte, war dem Käse ein Pelz gewachsen.
      - id: longpron-023
        source: The wound came from a nail in the garden gate and looked harmless for the first week, but then it became inflamed and I needed an antibiotic.
        positive:
          - '\b({{sie}})\b'
          - '{{no_pronoun}}({{thing}}|\bWunde\b.*\b(entzünde\w*|Entzündung)\b)'
        negative:
          - '\b{{er}}\b'
          - '^(?!.*\b({{sie}})\b).*\b{{es}}\b'
        accept: Die Wunde stammte von einem Nagel im Gartentor und sah in der ersten Woche harmlos aus, aber dann entzündete sie sich, und ich brauchte ein Antibiotikum.
        reject: Die Wunde stammte von einem Nagel im Gartentor und sah in der ersten Woche harmlos aus, aber dann entzündete er sich, und ich brauchte ein Antibiotikum.
      - id: longpron-024
        source: We heard the song for the first time at a petrol station in the desert, from a crackling loudspeaker, and then sang it all the way to the coast.
        positive:
          - '^(?!.*\b(Song|Schlager)\b).*\b({{es}})\b'
          - '{{no_pronoun}}{{thing}}'
          - '\b(Song|Schlager)\b.*\b({{er}})\b'
        negative:
          - '^(?!.*\b(Song|Schlager)\b).*\b((?![Ii]hm|[Ss]ein){{er}}|{{sie}})\b'
          - '\b(Song|Schlager)\b(?!.*\b({{er}})\b).*\b({{sie}}|{{es}})\b'
        if_both: fail
        accept: Wir hörten das Lied zum ersten Mal an einer Tankstelle in der Wüste aus einem knisternden Lautsprecher und sangen es dann den ganzen Weg bis zur Küste.
        reject: Wir hörten das Lied zum ersten Mal an einer Tankstelle in der Wüste aus einem knisternden Lautsprecher und sangen ihn dann den ganzen Weg bis zur Küste.
      - id: longpron-025
        source: The lake lies in a hollow between the motorway and a gravel pit, and in a hard winter it freezes over within a matter of three or four nights.
        positive:
          - '\b({{er}})\b'
          - '{{no_pronoun}}({{thing}}|\bSee\b.*\b(friert|zugefroren)\b)'
        negative:
          - '\b{{sie}}\b'
          - '^(?!.*\b({{er}})\b).*\b{{es}}\b'
        accept: Der See liegt in einer Senke zwischen der Autobahn und einer Kiesgrube, und in einem harten Winter friert er binnen drei oder vier Nächten zu.
        reject: Der See liegt in einer Senke zwischen der Autobahn und einer Kiesgrube, und in einem harten Winter friert sie binnen drei oder vier Nächten zu.
      - id: longpron-026
        source: I put the question in writing to the ministry, then to the committee and finally to the court, and to this day nobody has been able to answer it.
        positive:
          - '\b({{sie}})\b'
          - '{{no_pronoun}}({{thing}}|\bFrage\b.*\b(darauf|unbeantwortet|Antwort)\b)'
        negative:
          - '\b{{er}}\b'
          - '^(?!.*\b({{sie}})\b).*\b{{es}}\b'
        accept: Ich stellte die Frage schriftlich dem Ministerium, dann dem Ausschuss und schließlich dem Gericht, und bis heute konnte niemand sie beantworten.
        reject: Ich stellte die Frage schriftlich dem Ministerium, dann dem Ausschuss und schließlich dem Gericht, und bis heute konnte niemand es beantworten.
      - id: longpron-027
        source: The knot held the boat to the jetty through a whole season of wind and rain, and in October we could not undo it even with a screwdriver.
        positive:
          - '\b({{er}})\b'
          - '{{no_pronoun}}({{thing}}|\bKnoten\b.*\b(ließ sich|war)\b.*\blösen\b)'
        negative:
          - '\b{{sie}}\b'
          - '^(?!.*\b({{er}})\b).*\b{{es}}\b'
        accept: Der Knoten hielt das Boot eine ganze Saison lang bei Wind und Regen am Steg, und im Oktober konnten wir ihn nicht einmal mit einem Schraubenzieher lösen.
        reject: Der Knoten hielt das Boot eine ganze Saison lang bei Wind und Regen am Steg, und im Oktober konnten wir es nicht einmal mit einem Schraubenzieher lösen.
      - id: longpron-028
        source: I got the tablet from the pharmacy at the station, together with a cough syrup and a thermometer, but could not swallow it without a glass of water.
        positive:
          - '^(?!.*\bMedikament\b).*\b({{sie}})\b'
          - '{{no_pronoun}}{{thing}}'
          - '\bMedikament\b.*\b({{es}})\b'
        negative:
          - '^(?!.*\bMedikament\b).*\b{{er}}\b'
          - '^(?!.*\bMedikament\b)(?!.*\b({{sie}})\b).*\b{{es}}\b'
          - '\bMedikament\b(?!.*\b({{es}})\b).*\b({{er}}|{{sie}})\b'
        accept: Ich bekam die Tablette zusammen mit einem Hustensaft und einem Thermometer in der Apotheke am Bahnhof, konnte sie aber ohne ein Glas Wasser nicht schlucken.
        reject: Ich bekam die Tablette zusammen mit einem Hustensaft und einem Thermometer in der Apotheke am Bahnhof, konnte es aber ohne ein Glas Wasser nicht schlucken.
      - id: longpron-029
        source: The tooth had been aching since a walnut at a party on New Year's Eve, and in February I finally gave in and had it taken out.
        positive:
          - '\b({{er}})\b'
          - '{{no_pronoun}}({{thing}}|\bZahn\b.*\b(gezogen|raus)\b)'
        negative:
          - '\b{{sie}}\b'
          - '^(?!.*\b({{er}})\b).*\b{{es}}\b'
        accept: Der Zahn tat seit einer Walnuss auf einer Silvesterparty weh, und im Februar gab ich endlich nach und ließ ihn ziehen.
        reject: Der Zahn tat seit einer Walnuss auf einer Silvesterparty weh, und im Februar gab ich endlich nach und ließ sie ziehen.
      - id: longpron-030
        source: The bell hung in the tower for four centuries, through a siege, a lightning strike and an earthquake, until in the last war it was melted down.
        positive:
          - '\b({{sie}})\b'
          - '{{no_pronoun}}({{thing}}|\bGlocke\b.*\beingeschmolzen\b)'
        negative:
          - '\b{{er}}\b'
          - '^(?!.*\b({{sie}})\b).*\b{{es}}\b'
        accept: Die Glocke hing vier Jahrhunderte im Turm und überstand eine Belagerung, einen Blitzschlag und ein Erdbeben, bis sie im letzten Krieg eingeschmolzen wurde.
        reject: Die Glocke hing vier Jahrhunderte im Turm und überstand eine Belagerung, einen Blitzschlag und ein Erdbeben, bis es im letzten Krieg eingeschmolzen wurde.
  - name: Possessive of a thing
    category: Non-verbal agreement
    description: '"Its", or "their" after a collective noun, is "sein" or "ihr" by the gender of the owner, which stands far away. A plain article is right too.'
    ignore_case: true
    items:
      - id: longposs-001
        source: The church, built by a wool merchant in the fifteenth century and spared by every war since, lost its roof in a single night of storm last January.
        positive:
          - '(?<!{{sein}}|-)\b(?=(?-i:\p{Lu}))[\w-]*(dach|stuhl)\w*'
          - '{{ihr}}(?=(?-i:\p{Lu}))'
          - '\b(Gotteshaus|Bau|Bauwerk)\b.*{{sein}}'
        negative:
          - '^(?!.*\b(Gotteshaus|Bau|Bauwerk)\b).*{{sein}}[\w-]*(dach|stuhl)\w*'
          - '^(?!.*((?=(?-i:\p{Lu}))[\w-]*(dach|stuhl)\w*|{{ihr}}|\b(Gotteshaus|Bau|Bauwerk)\b)).*{{sein}}(?=(?-i:\p{Lu}))'
          - '^Das Gotteshaus\b.*{{ihr}}(?=(?-i:\p{Lu}))'
        if_both: fail
        accept: Die Kirche, im fünfzehnten Jahrhundert von einem Wollhändler erbaut und seither von jedem Krieg verschont, verlor im letzten Januar in einer einzigen Sturmnacht ihr Dach.
        reject: Die Kirche, im fünfzehnten Jahrhundert von einem Wollhändler erbaut und seither von jedem Krieg verschont, verlor im letzten Januar in einer einzigen Sturmnacht sein Dach.
      - id: longposs-002
        source: The committee, after a long debate about the new library and an even longer one about the car park, have postponed their decision until the end of May.
        positive:
          - '(?<!{{ihr}}|-)\b(?=(?-i:\p{Lu}))[\w-]*(entscheid|beschluss)\w*'
          - '{{sein}}(?=(?-i:\p{Lu}))'
          - '\b(Kommission|\w*mitglieder)\b.*{{ihr}}'
        negative:
          - '^(?!.*\b(Kommission|\w*mitglieder)\b).*{{ihr}}[\w-]*(entscheid|beschluss)\w*'
          - '^(?!.*((?=(?-i:\p{Lu}))[\w-]*(entscheid|beschluss)\w*|{{sein}}|\b(Kommission|\w*mitglieder)\b)).*{{ihr}}(?=(?-i:\p{Lu}))'
          - '^Die Kommission\b.*{{sein}}(?=(?-i:\p{Lu}))'
        if_both: fail
        accept: Der Ausschuss hat nach einer langen Debatte über die neue Bibliothek und einer noch längeren über den Parkplatz seine Entscheidung auf Ende Mai verschoben.
        reject: Der Ausschuss hat nach einer langen Debatte über die neue Bibliothek und einer noch längeren über den Parkplatz ihre Entscheidung auf Ende Mai verschoben.
      - id: longposs-003
        source: The village, cut off from the coast by a new motorway and from the railway by a landslide, has lost half of its inhabitants in twenty years.
        positive:
          - '(?<!{{ihr}}|-)\b(?=(?-i:\p{Lu}))[\w-]*(wohner|bevölkerung|menschen|seelen)\w*'
          - '{{sein}}(?=(?-i:\p{Lu}))'
          - '\b(Ortschaft|Gemeinde|Siedlung)\b.*{{ihr}}'
        negative:
          - '^(?!.*\b(Ortschaft|Gemeinde|Siedlung)\b).*{{ihr}}[\w-]*(wohner|bevölkerung|menschen|seelen)\w*'
          - '^(?!.*((?=(?-i:\p{Lu}))[\w-]*(wohner|bevölkerung|menschen|seelen)\w*|{{sein}}|\b(Ortschaft|Gemeinde|Siedlung)\b)).*{{ihr}}(?=(?-i:\p{Lu}))'
          - '^Die (Ortschaft|Gemeinde|Siedlung)\b.*{{sein}}(?=(?-i:\p{Lu}))'
        if_both: fail
        accept: Das Dorf, durch eine neue Autobahn von der Küste und durch einen Erdrutsch von der Bahn abgeschnitten, hat in zwanzig Jahren die Hälfte seiner Einwohner verloren.
        reject: Das Dorf, durch eine neue Autobahn von der Küste und durch einen Erdrutsch von der Bahn abgeschnitten, hat in zwanzig Jahren die Hälfte ihrer Einwohner verloren.
      - id: longposs-004
        source: The snake that we found under the bonnet of the tractor on the first warm day of the year had just shed its skin and was in no hurry.
        positive:
          - '(?<!{{sein}}|-)\b(?=(?-i:\p{Lu}))[\w-]*(haut|häut)\w*'
          - '{{ihr}}(?=(?-i:\p{Lu}))'
        negative:
          - '{{sein}}[\w-]*(haut|häut)\w*'
          - '^(?!.*((?=(?-i:\p{Lu}))[\w-]*(haut|häut)\w*|{{ihr}})).*{{sein}}(?=(?-i:\p{Lu}))'
        if_both: fail
        accept: Die Schlange, die wir am ersten warmen Tag des Jahres unter der Haube des Traktors fanden, hatte gerade ihre Haut abgestreift und hatte keine Eile.
        reject: Die Schlange, die wir am ersten warmen Tag des Jahres unter der Haube des Traktors fanden, hatte gerade seine Haut abgestreift und hatte keine Eile.
      - id: longposs-005
        source: The orchestra, just back from a gruelling tour of Japan and South Korea with a new conductor, are giving their last concert of the season on Sunday.
        positive:
          - '(?<!{{ihr}}|-)\b(?=(?-i:\p{Lu}))[\w-]*(konzert)\w*'
          - '{{sein}}(?=(?-i:\p{Lu}))'
          - '\b(Musiker\w*|Kapelle|Philharmoniker)\b.*{{ihr}}'
        negative:
          - '^(?!.*\b(Musiker\w*|Kapelle|Philharmoniker)\b).*{{ihr}}[\w-]*(konzert)\w*'
          - '^(?!.*((?=(?-i:\p{Lu}))[\w-]*(konzert)\w*|{{sein}}|\b(Musiker\w*|Kapelle|Philharmoniker)\b)).*{{ihr}}(?=(?-i:\p{Lu}))'
        if_both: fail
        accept: Das Orchester, gerade mit einer neuen Dirigentin von einer anstrengenden Tournee durch Japan und Südkorea zurück, gibt am Sonntag sein letztes Konzert der Saison.
        reject: Das Orchester, gerade mit einer neuen Dirigentin von einer anstrengenden Tournee durch Japan und Südkorea zurück, gibt am Sonntag ihr letztes Konzert der Saison.
      - id: longposs-006
        source: The river, straightened in the nineteenth century for the sake of a paper mill and a railway line, is now being allowed to return to its old bed.
        positive:
          - '(?<!{{ihr}}|-)\b(?=(?-i:\p{Lu}))[\w-]*(bett|lauf)\w*'
          - '{{sein}}(?=(?-i:\p{Lu}))'
        negative:
          - '{{ihr}}[\w-]*(bett|lauf)\w*'
          - '^(?!.*((?=(?-i:\p{Lu}))[\w-]*(bett|lauf)\w*|{{sein}})).*{{ihr}}(?=(?-i:\p{Lu}))'
        if_both: fail
        accept: Der Fluss, im neunzehnten Jahrhundert für eine Papierfabrik und eine Bahnlinie begradigt, darf nun in sein altes Bett zurückkehren.
        reject: Der Fluss, im neunzehnten Jahrhundert für eine Papierfabrik und eine Bahnlinie begradigt, darf nun in ihr altes Bett zurückkehren.
      - id: longposs-007
        source: The university, under pressure from the ministry, the student council and a very persistent local paper, has at last opened its archive to historians from abroad.
        positive:
          - '(?<!{{sein}}|-)\b(?=(?-i:\p{Lu}))[\w-]*(archiv)\w*'
          - '{{ihr}}(?=(?-i:\p{Lu}))'
        negative:
          - '{{sein}}[\w-]*(archiv)\w*'
          - '^(?!.*((?=(?-i:\p{Lu}))[\w-]*(archiv)\w*|{{ihr}})).*{{sein}}(?=(?-i:\p{Lu}))'
        if_both: fail
        accept: Die Universität hat unter dem Druck des Ministeriums, des Studierendenrats und eines sehr hartnäckigen Lokalblatts endlich ihr Archiv für ausländische Historiker geöffnet.
        reject: Die Universität hat unter dem Druck des Ministeriums, des Studierendenrats und eines sehr hartnäckigen Lokalblatts endlich sein Archiv für ausländische Historiker geöffnet.
      - id: longposs-008
        source: The museum, which has had no director since the affair of the forged vase and the missing donation, will be raising its prices again from the first of April.
        positive:
          - '(?<!{{ihr}}|-)\b(?=(?-i:\p{Lu}))[\w-]*(preis|eintritt|teurer)\w*'
          - '{{sein}}(?=(?-i:\p{Lu}))'
        negative:
          - '{{ihr}}[\w-]*(preis|eintritt|teurer)\w*'
          - '^(?!.*((?=(?-i:\p{Lu}))[\w-]*(preis|eintritt|teurer)\w*|{{sein}})).*{{ihr}}(?=(?-i:\p{Lu}))'
        if_both: fail
        accept: Das Museum, das seit der Affäre um die gefälschte Vase und die verschwundene Spende keine Leitung hat, erhöht zum ersten April erneut seine Preise.
        reject: Das Museum, das seit der Affäre um die gefälschte Vase und die verschwundene Spende keine Leitung hat, erhöht zum ersten April erneut ihre Preise.
      - id: longposs-009
        source: The oak behind the inn, which is said to have sheltered a king on the run from a lost battle, is dropping its leaves in July this year.
        positive:
          - '(?<!{{sein}}|-)\b(?=(?-i:\p{Lu}))[\w-]*(blätter|laub)\w*'
          - '{{ihr}}(?=(?-i:\p{Lu}))'
        negative:
          - '{{sein}}[\w-]*(blätter|laub)\w*'
          - '^(?!.*((?=(?-i:\p{Lu}))[\w-]*(blätter|laub)\w*|{{ihr}})).*{{sein}}(?=(?-i:\p{Lu}))'
        if_both: fail
        accept: Die Eiche hinter dem Gasthaus, die einem König auf der Flucht nach einer verlorenen Schlacht Schutz geboten haben soll, wirft dieses Jahr schon im Juli ihre Blätter ab.
        reject: Die Eiche hinter dem Gasthaus, die einem König auf der Flucht nach einer verlorenen Schlacht Schutz geboten haben soll, wirft dieses Jahr schon im Juli seine Blätter ab.
      - id: longposs-010
        source: Switzerland, unlike most countries on the continent and despite decades of argument in parliament and in the press, has never given up its neutrality in foreign affairs.
        positive:
          - '(?<!{{sein}}|-)\b(?=(?-i:\p{Lu}))[\w-]*(neutralität|neutral)\w*'
          - '{{ihr}}(?=(?-i:\p{Lu}))'
        negative:
          - '{{sein}}[\w-]*(neutralität|neutral)\w*'
          - '^(?!.*((?=(?-i:\p{Lu}))[\w-]*(neutralität|neutral)\w*|{{ihr}})).*{{sein}}(?=(?-i:\p{Lu}))'
        if_both: fail
        accept: Die Schweiz hat anders als die meisten Länder des Kontinents und trotz jahrzehntelangen Streits im Parlament und in der Presse ihre außenpolitische Neutralität nie aufgegeben.
        reject: Die Schweiz hat anders als die meisten Länder des Kontinents und trotz jahrzehntelangen Streits im Parlament und in der Presse seine außenpolitische Neutralität nie aufgegeben.
      - id: longposs-011
        source: The moon, which hung low over the bay like a lantern for the first hour of our night walk, slowly lost its red colour as the sky cleared.
        positive:
          - '(?<!{{ihr}}|-)\b(?=(?-i:\p{Lu}))[\w-]*(farbe|färbung|röte|schimmer|glanz|schein|leuchten|rot)\w*'
          - '{{sein}}(?=(?-i:\p{Lu}))'
        negative:
          - '{{ihr}}[\w-]*(farbe|färbung|röte|schimmer|glanz|schein|leuchten|rot)\w*'
          - '^(?!.*((?=(?-i:\p{Lu}))[\w-]*(farbe|färbung|röte|schimmer|glanz|schein|leuchten|rot)\w*|{{sein}})).*{{ihr}}(?=(?-i:\p{Lu}))'
        if_both: fail
        accept: Der Mond, der in der ersten Stunde unserer Nachtwanderung wie eine Laterne tief über der Bucht hing, verlor langsam seine rote Farbe, als der Himmel aufklarte.
        reject: Der Mond, der in der ersten Stunde unserer Nachtwanderung wie eine Laterne tief über der Bucht hing, verlor langsam ihre rote Farbe, als der Himmel aufklarte.
      - id: longposs-012
        source: The government, weakened by a scandal in the defence ministry and a strike in the ports, have quietly withdrawn their plan for a tax on second homes.
        positive:
          - '(?<!{{sein}}|-)\b(?=(?-i:\p{Lu}))[\w-]*(plan|pläne|vorhaben)\w*'
          - '{{ihr}}(?=(?-i:\p{Lu}))'
          - '\bKabinett\b.*{{sein}}'
        negative:
          - '^(?!.*\bKabinett\b).*{{sein}}[\w-]*(plan|pläne|vorhaben)\w*'
          - '^(?!.*((?=(?-i:\p{Lu}))[\w-]*(plan|pläne|vorhaben)\w*|{{ihr}}|\bKabinett\b)).*{{sein}}(?=(?-i:\p{Lu}))'
          - '^Das Kabinett\b.*{{ihr}}(?=(?-i:\p{Lu}))'
        if_both: fail
        accept: Die Regierung, geschwächt durch einen Skandal im Verteidigungsministerium und einen Streik in den Häfen, hat ihren Plan für eine Zweitwohnungssteuer still zurückgezogen.
        reject: Die Regierung, geschwächt durch einen Skandal im Verteidigungsministerium und einen Streik in den Häfen, hat seinen Plan für eine Zweitwohnungssteuer still zurückgezogen.
      - id: longposs-013
        source: The choir, despite a flu epidemic among the sopranos and a power cut during the dress rehearsal, gave their best performance in years on Saturday evening.
        positive:
          - '(?<!{{ihr}}|-)\b(?=(?-i:\p{Lu}))[\w-]*(leistung|auftritt|vorstellung|aufführung|darbietung|konzert)\w*'
          - '{{sein}}(?=(?-i:\p{Lu}))'
          - '\bSänger\w*\b.*{{ihr}}'
        negative:
          - '^(?!.*\bSänger\w*\b).*{{ihr}}[\w-]*(leistung|auftritt|vorstellung|aufführung|darbietung|konzert)\w*'
          - '^(?!.*((?=(?-i:\p{Lu}))[\w-]*(leistung|auftritt|vorstellung|aufführung|darbietung|konzert)\w*|{{sein}}|\bSänger\w*\b)).*{{ihr}}(?=(?-i:\p{Lu}))'
        if_both: fail
        accept: Der Chor bot trotz einer Grippewelle im Sopran und eines Stromausfalls bei der Generalprobe am Samstagabend seine beste Leistung seit Jahren.
        reject: Der Chor bot trotz einer Grippewelle im Sopran und eines Stromausfalls bei der Generalprobe am Samstagabend ihre beste Leistung seit Jahren.
      - id: longposs-014
        source: The sun, hidden since early morning behind a bank of cloud over the mountain, finally sent its first rays into the valley at about four in the afternoon.
        positive:
          - '(?<!{{sein}}|-)\b(?=(?-i:\p{Lu}))[\w-]*(strahl|licht)\w*'
          - '{{ihr}}(?=(?-i:\p{Lu}))'
        negative:
          - '{{sein}}[\w-]*(strahl|licht)\w*'
          - '^(?!.*((?=(?-i:\p{Lu}))[\w-]*(strahl|licht)\w*|{{ihr}})).*{{sein}}(?=(?-i:\p{Lu}))'
        if_both: fail
        accept: Die Sonne, seit dem frühen Morgen hinter einem Wolkenband über dem Berg verborgen, schickte gegen vier Uhr nachmittags endlich ihre ersten Strahlen ins Tal.
        reject: Die Sonne, seit dem frühen Morgen hinter einem Wolkenband über dem Berg verborgen, schickte gegen vier Uhr nachmittags endlich seine ersten Strahlen ins Tal.
      - id: longposs-015
        source: The novel, written in a prison cell on cigarette paper and smuggled over the border in a sewing machine, owes its title to a mistake by the printer.
        positive:
          - '(?<!{{ihr}}|-)\b(?=(?-i:\p{Lu}))[\w-]*(titel)\w*'
          - '{{sein}}(?=(?-i:\p{Lu}))'
        negative:
          - '{{ihr}}[\w-]*(titel)\w*'
          - '^(?!.*((?=(?-i:\p{Lu}))[\w-]*(titel)\w*|{{sein}})).*{{ihr}}(?=(?-i:\p{Lu}))'
        if_both: fail
        accept: Der Roman, in einer Gefängniszelle auf Zigarettenpapier geschrieben und in einer Nähmaschine über die Grenze geschmuggelt, verdankt seinen Titel einem Fehler der Druckerei.
        reject: Der Roman, in einer Gefängniszelle auf Zigarettenpapier geschrieben und in einer Nähmaschine über die Grenze geschmuggelt, verdankt ihren Titel einem Fehler der Druckerei.
      - id: longposs-016
        source: The island, a bare rock with a lighthouse, a hotel and a single shop, gets its drinking water by ship from the mainland twice a week in summer.
        positive:
          - '(?<!{{sein}}|-)\b(?=(?-i:\p{Lu}))[\w-]*(wasser)\w*'
          - '{{ihr}}(?=(?-i:\p{Lu}))'
          - '\bEiland\b.*{{sein}}'
        negative:
          - '^(?!.*\bEiland\b).*{{sein}}[\w-]*(wasser)\w*'
          - '^(?!.*((?=(?-i:\p{Lu}))[\w-]*(wasser)\w*|{{ihr}}|\bEiland\b)).*{{sein}}(?=(?-i:\p{Lu}))'
          - '^Das Eiland\b.*{{ihr}}(?=(?-i:\p{Lu}))'
        if_both: fail
        accept: Die Insel, ein kahler Felsen mit einem Leuchtturm, einem Hotel und einem einzigen Laden, bekommt ihr Trinkwasser im Sommer zweimal pro Woche per Schiff vom Festland.
        reject: Die Insel, ein kahler Felsen mit einem Leuchtturm, einem Hotel und einem einzigen Laden, bekommt sein Trinkwasser im Sommer zweimal pro Woche per Schiff vom Festland.
      - id: longposs-017
        source: The bank, founded by a tea importer with a single clerk and a borrowed safe, is closing all of its branches in the countryside by next spring.
        positive:
          - '(?<!{{sein}}|-)\b(?=(?-i:\p{Lu}))[\w-]*(filiale|stellen|niederlassung)\w*'
          - '{{ihr}}(?=(?-i:\p{Lu}))'
          - '\b(Bankhaus|Geldhaus|\w*institut)\b.*{{sein}}'
        negative:
          - '^(?!.*\b(Bankhaus|Geldhaus|\w*institut)\b).*{{sein}}[\w-]*(filiale|stellen|niederlassung)\w*'
          - '^(?!.*((?=(?-i:\p{Lu}))[\w-]*(filiale|stellen|niederlassung)\w*|{{ihr}}|\b(Bankhaus|Geldhaus|\w*institut)\b)).*{{sein}}(?=(?-i:\p{Lu}))'
          - '^Das (Bank|Geld)haus\b.*{{ihr}}(?=(?-i:\p{Lu}))'
        if_both: fail
        accept: Die Bank, von einem Teeimporteur mit einem einzigen Schreiber und einem geliehenen Tresor gegründet, schließt bis zum nächsten Frühjahr alle ihre Filialen auf dem Land.
        reject: Die Bank, von einem Teeimporteur mit einem einzigen Schreiber und einem geliehenen Tresor gegründet, schließt bis zum nächsten Frühjahr alle seine Filialen auf dem Land.
      - id: longposs-018
        source: The glacier, which in my grandmother's day still reached down to the chapel and the lower pasture, has lost a third of its length since the turn of the century.
        positive:
          - '(?<!{{ihr}}|-)\b(?=(?-i:\p{Lu}))[\w-]*(länge|kürzer)\w*'
          - '{{sein}}(?=(?-i:\p{Lu}))'
        negative:
          - '{{ihr}}[\w-]*(länge|kürzer)\w*'
          - '^(?!.*((?=(?-i:\p{Lu}))[\w-]*(länge|kürzer)\w*|{{sein}})).*{{ihr}}(?=(?-i:\p{Lu}))'
        if_both: fail
        accept: Der Gletscher, der zur Zeit meiner Großmutter noch bis zur Kapelle und zur unteren Weide reichte, hat seit der Jahrhundertwende ein Drittel seiner Länge verloren.
        reject: Der Gletscher, der zur Zeit meiner Großmutter noch bis zur Kapelle und zur unteren Weide reichte, hat seit der Jahrhundertwende ein Drittel ihrer Länge verloren.
      - id: longposs-019
        source: Turkey, with a long coast on the Black Sea and an even longer one on the Mediterranean, wants to double its exports of fish within the next decade.
        positive:
          - '(?<!{{sein}}|-)\b(?=(?-i:\p{Lu}))[\w-]*(export|ausfuhr|exportier)\w*'
          - '{{ihr}}(?=(?-i:\p{Lu}))'
        negative:
          - '{{sein}}[\w-]*(export|ausfuhr|exportier)\w*'
          - '^(?!.*((?=(?-i:\p{Lu}))[\w-]*(export|ausfuhr|exportier)\w*|{{ihr}})).*{{sein}}(?=(?-i:\p{Lu}))'
        if_both: fail
        accept: Die Türkei, mit einer langen Küste am Schwarzen Meer und einer noch längeren am Mittelmeer, will ihre Fischexporte im nächsten Jahrzehnt verdoppeln.
        reject: Die Türkei, mit einer langen Küste am Schwarzen Meer und einer noch längeren am Mittelmeer, will seine Fischexporte im nächsten Jahrzehnt verdoppeln.
      - id: longposs-020
        source: The spider in the corner above the bathroom mirror, undeterred by the vacuum cleaner, the broom and my brother, has rebuilt its web for the fourth time.
        positive:
          - '(?<!{{sein}}|-)\b(?=(?-i:\p{Lu}))[\w-]*(netz|gespinst)\w*'
          - '{{ihr}}(?=(?-i:\p{Lu}))'
        negative:
          - '{{sein}}[\w-]*(netz|gespinst)\w*'
          - '^(?!.*((?=(?-i:\p{Lu}))[\w-]*(netz|gespinst)\w*|{{ihr}})).*{{sein}}(?=(?-i:\p{Lu}))'
        if_both: fail
        accept: Die Spinne in der Ecke über dem Badezimmerspiegel hat, unbeeindruckt vom Staubsauger, vom Besen und von meinem Bruder, ihr Netz zum vierten Mal neu gebaut.
        reject: Die Spinne in der Ecke über dem Badezimmerspiegel hat, unbeeindruckt vom Staubsauger, vom Besen und von meinem Bruder, sein Netz zum vierten Mal neu gebaut.
      - id: longposs-021
        source: The court, having heard the company, the union and an expert from the university over the course of nine days, will announce its verdict early on Thursday.
        positive:
          - '(?<!{{ihr}}|-)\b(?=(?-i:\p{Lu}))[\w-]*(urteil|entscheid)\w*'
          - '{{sein}}(?=(?-i:\p{Lu}))'
          - '\b(Kammer|Richter\w*)\b.*{{ihr}}'
        negative:
          - '^(?!.*\b(Kammer|Richter\w*)\b).*{{ihr}}[\w-]*(urteil|entscheid)\w*'
          - '^(?!.*((?=(?-i:\p{Lu}))[\w-]*(urteil|entscheid)\w*|{{sein}}|\b(Kammer|Richter\w*)\b)).*{{ihr}}(?=(?-i:\p{Lu}))'
          - '^Die Kammer\b.*{{sein}}(?=(?-i:\p{Lu}))'
        if_both: fail
        accept: Das Gericht, das neun Tage lang die Firma, die Gewerkschaft und eine Expertin der Universität angehört hat, verkündet sein Urteil am Donnerstagmorgen.
        reject: Das Gericht, das neun Tage lang die Firma, die Gewerkschaft und eine Expertin der Universität angehört hat, verkündet ihr Urteil am Donnerstagmorgen.
      - id: longposs-022
        source: The party, torn between a radical youth wing and a cautious old guard, and with an election only months away, have yet to choose their candidate for mayor.
        positive:
          - '(?<!{{sein}}|-)\b(?=(?-i:\p{Lu}))[\w-]*(kandidat|bewerber|nominiert|aufgestellt)\w*'
          - '{{ihr}}(?=(?-i:\p{Lu}))'
        negative:
          - '{{sein}}[\w-]*(kandidat|bewerber|nominiert|aufgestellt)\w*'
          - '^(?!.*((?=(?-i:\p{Lu}))[\w-]*(kandidat|bewerber|nominiert|aufgestellt)\w*|{{ihr}})).*{{sein}}(?=(?-i:\p{Lu}))'
        if_both: fail
        accept: Die Partei, zerrissen zwischen einem radikalen Jugendflügel und einer vorsichtigen alten Garde, hat wenige Monate vor der Wahl ihren Bürgermeisterkandidaten noch nicht bestimmt.
        reject: Die Partei, zerrissen zwischen einem radikalen Jugendflügel und einer vorsichtigen alten Garde, hat wenige Monate vor der Wahl seinen Bürgermeisterkandidaten noch nicht bestimmt.
      - id: longposs-023
        source: The hedgehog that lives between the compost heap and the garage, and which the children have been feeding since August, has now begun its hibernation under the woodpile.
        positive:
          - '(?<!{{ihr}}|-)\b(?=(?-i:\p{Lu}))[\w-]*(schlaf)\w*'
          - '{{sein}}(?=(?-i:\p{Lu}))'
        negative:
          - '{{ihr}}[\w-]*(schlaf)\w*'
          - '^(?!.*((?=(?-i:\p{Lu}))[\w-]*(schlaf)\w*|{{sein}})).*{{ihr}}(?=(?-i:\p{Lu}))'
        if_both: fail
        accept: Der Igel, der zwischen Komposthaufen und Garage lebt und den die Kinder seit August füttern, hat nun unter dem Holzstapel seinen Winterschlaf begonnen.
        reject: Der Igel, der zwischen Komposthaufen und Garage lebt und den die Kinder seit August füttern, hat nun unter dem Holzstapel ihren Winterschlaf begonnen.
      - id: longposs-024
        source: The city, once famous across the whole empire for a cloth market and a mint, now earns its money almost entirely from day trippers and a lorry factory.
        positive:
          - '(?<!{{sein}}|-)\b(?=(?-i:\p{Lu}))[\w-]*(geld|einnahmen|einkünfte|lebt|unterhalt|einkommen)\w*'
          - '{{ihr}}(?=(?-i:\p{Lu}))'
        negative:
          - '{{sein}}[\w-]*(geld|einnahmen|einkünfte|lebt|unterhalt|einkommen)\w*'
          - '^(?!.*((?=(?-i:\p{Lu}))[\w-]*(geld|einnahmen|einkünfte|lebt|unterhalt|einkommen)\w*|{{ihr}})).*{{sein}}(?=(?-i:\p{Lu}))'
        if_both: fail
        accept: Die Stadt, einst im ganzen Reich für einen Tuchmarkt und eine Münzstätte berühmt, verdient ihr Geld heute fast nur mit Tagesgästen und einem Lastwagenwerk.
        reject: Die Stadt, einst im ganzen Reich für einen Tuchmarkt und eine Münzstätte berühmt, verdient sein Geld heute fast nur mit Tagesgästen und einem Lastwagenwerk.
  - name: Relative clause attachment
    category: Subordination
    description: The relative clause could follow either of two nouns, and only sense tells which. The German relative pronoun shows the choice by its gender.
    ignore_case: true
    items:
      - id: longrel-001
        source: On our last morning in the mountains we photographed the tower of the church, which leans so far to one side that the bells can no longer be rung.
        positive: '\b\w*(turm|kirche)\w*( [\w-]+){0,5}{{masculine}}\b'
        negative: '\b\w*(turm|kirche)\w*( [\w-]+){0,5}{{feminine}}\b'
        accept: An unserem letzten Morgen in den Bergen fotografierten wir den Turm der Kirche, der so schief steht, dass die Glocken nicht mehr geläutet werden können.
        reject: An unserem letzten Morgen in den Bergen fotografierten wir den Turm der Kirche, die so schief steht, dass die Glocken nicht mehr geläutet werden können.
      - id: longrel-002
        source: At the reception after the concert I was introduced to the son of the actress who had given birth to triplets at the age of forty-six and written a book about it.
        positive: '\b\w*(sohn|schauspielerin|darstellerin|aktrice)\w*( [\w-]+){0,5}{{feminine}}\b'
        negative: '\b\w*(sohn|schauspielerin|darstellerin|aktrice)\w*( [\w-]+){0,5}{{masculine}}\b'
        accept: Beim Empfang nach dem Konzert wurde ich dem Sohn der Schauspielerin vorgestellt, die mit sechsundvierzig Drillinge geboren und ein Buch darüber geschrieben hatte.
        reject: Beim Empfang nach dem Konzert wurde ich dem Sohn der Schauspielerin vorgestellt, der mit sechsundvierzig Drillinge geboren und ein Buch darüber geschrieben hatte.
      - id: longrel-003
        source: After a good deal of haggling we bought the frame of the painting, which was carved from a single piece of lime wood, and left the canvas with the dealer.
        positive: '\b\w*(rahmen|gemälde|bild)\w*( [\w-]+){0,5}{{masculine}}\b'
        negative: '\b\w*(rahmen|gemälde|bild)\w*( [\w-]+){0,5}{{neuter}}\b'
        accept: Nach langem Feilschen kauften wir den Rahmen des Gemäldes, der aus einem einzigen Stück Lindenholz geschnitzt war, und ließen die Leinwand beim Händler.
        reject: Nach langem Feilschen kauften wir den Rahmen des Gemäldes, das aus einem einzigen Stück Lindenholz geschnitzt war, und ließen die Leinwand beim Händler.
      - id: longrel-004
        source: Among the papers in the attic we came across a letter from my aunt that had been torn in half and then carefully stuck together again with tape.
        positive: '\b\w*(brief|tante)\w*( [\w-]+){0,5}{{masculine}}\b'
        negative: '\b\w*(brief|tante)\w*( [\w-]+){0,5}{{feminine}}\b'
        accept: Zwischen den Papieren auf dem Dachboden stießen wir auf einen Brief meiner Tante, der in der Mitte durchgerissen und dann sorgfältig mit Klebeband geflickt worden war.
        reject: Zwischen den Papieren auf dem Dachboden stießen wir auf einen Brief meiner Tante, die in der Mitte durchgerissen und dann sorgfältig mit Klebeband geflickt worden war.
      - id: longrel-005
        source: The removal men somehow managed to lose the key to the chest, which weighs nearly eighty kilos and has stood locked in our hall ever since the move.
        positive:
          - '^(?!.*\bTruhenschlüssel( \w+)?,).*\b\w*(schlüssel|truhe|kiste|kommode)\w*( [\w-]+){0,5}{{feminine}}\b'
          - '\b\w*(kasten|koffer|schrank)\w*( [\w-]+){0,5}{{masculine}}\b'
        negative: '^(?!.*(kasten|koffer|schrank)).*\b\w*(schlüssel|truhe|kiste|kommode)\w*( [\w-]+){0,5}{{masculine}}\b'
        accept: Die Möbelpacker verloren irgendwie den Schlüssel zu der Truhe, die fast achtzig Kilo wiegt und seit dem Umzug verschlossen in unserem Flur steht.
        reject: Die Möbelpacker verloren irgendwie den Schlüssel zu der Truhe, der fast achtzig Kilo wiegt und seit dem Umzug verschlossen in unserem Flur steht.
      - id: longrel-006
        source: Just before closing time a customer complained about the lid of the teapot, which had fallen into her cup while she was pouring and splashed her new blouse.
        positive: '\b\w*(deckel|kanne)\w*( [\w-]+){0,5}{{masculine}}\b'
        negative: '\b\w*(deckel|kanne)\w*( [\w-]+){0,5}{{feminine}}\b'
        accept: Kurz vor Ladenschluss beschwerte sich eine Kundin über den Deckel der Teekanne, der ihr beim Einschenken in die Tasse gefallen war und ihre neue Bluse bespritzt hatte.
        reject: Kurz vor Ladenschluss beschwerte sich eine Kundin über den Deckel der Teekanne, die ihr beim Einschenken in die Tasse gefallen war und ihre neue Bluse bespritzt hatte.
      - id: longrel-007
        source: In the second year of the restoration the workmen uncovered the cellar of the house, which lies four metres below the street and fills with water every spring.
        positive: '\b\w*(keller|haus)\w*( [\w-]+){0,5}{{masculine}}\b'
        negative: '\b\w*(keller|haus)\w*( [\w-]+){0,5}{{neuter}}\b'
        accept: Im zweiten Jahr der Restaurierung legten die Arbeiter den Keller des Hauses frei, der vier Meter unter der Straße liegt und sich jedes Frühjahr mit Wasser füllt.
        reject: Im zweiten Jahr der Restaurierung legten die Arbeiter den Keller des Hauses frei, das vier Meter unter der Straße liegt und sich jedes Frühjahr mit Wasser füllt.
      - id: longrel-008
        source: At the school reunion I spent most of the evening talking to the wife of the teacher who had been a monk for ten years before taking up chemistry.
        positive: '\b\w*(frau|lehrer|gattin)\w*( [\w-]+){0,5}{{masculine}}\b'
        negative: '\b\w*(frau|lehrer|gattin)\w*( [\w-]+){0,5}{{feminine}}\b'
        accept: Beim Klassentreffen unterhielt ich mich fast den ganzen Abend mit der Frau des Lehrers, der zehn Jahre Mönch gewesen war, bevor er sich der Chemie zuwandte.
        reject: Beim Klassentreffen unterhielt ich mich fast den ganzen Abend mit der Frau des Lehrers, die zehn Jahre Mönch gewesen war, bevor er sich der Chemie zuwandte.
      - id: longrel-009
        source: To everyone's surprise the prize went to the daughter of the fisherman, who had been the first woman from the island ever to study at a university.
        positive: '\b\w*(tochter|fischer)\w*( [\w-]+){0,5}{{feminine}}\b'
        negative: '\b\w*(tochter|fischer)\w*( [\w-]+){0,5}{{masculine}}\b'
        accept: Zur allgemeinen Überraschung ging der Preis an die Tochter des Fischers, die als erste Frau von der Insel überhaupt studiert hatte.
        reject: Zur allgemeinen Überraschung ging der Preis an die Tochter des Fischers, der als erste Frau von der Insel überhaupt studiert hatte.
      - id: longrel-010
        source: On the way back from the beach the children found the nest of a gull that had been woven almost entirely out of fishing line and strips of plastic.
        positive: '\b\w*(nest|möwe)\w*( [\w-]+){0,5}{{neuter}}\b'
        negative: '\b\w*(nest|möwe)\w*( [\w-]+){0,5}{{feminine}}\b'
        accept: Auf dem Rückweg vom Strand fanden die Kinder das Nest einer Möwe, das fast ganz aus Angelschnur und Plastikstreifen geflochten war.
        reject: Auf dem Rückweg vom Strand fanden die Kinder das Nest einer Möwe, die fast ganz aus Angelschnur und Plastikstreifen geflochten war.
      - id: longrel-011
        source: With the help of a vet and two patient neighbours we managed to save the calf of the cow that had died while giving birth during the night.
        positive: '\b\w*(kalb|kuh|kälbchen)\w*( [\w-]+){0,5}{{feminine}}\b'
        negative: '\b\w*(kalb|kuh|kälbchen)\w*( [\w-]+){0,5}{{neuter}}\b'
        accept: Mit Hilfe eines Tierarztes und zweier geduldiger Nachbarn retteten wir das Kalb der Kuh, die in der Nacht beim Kalben gestorben war.
        reject: Mit Hilfe eines Tierarztes und zweier geduldiger Nachbarn retteten wir das Kalb der Kuh, das in der Nacht beim Kalben gestorben war.
      - id: longrel-012
        source: Before the guests arrived I quickly sewed on the button of my jacket, which had rolled under the sofa on Sunday and only turned up again this morning.
        positive: '\b\w*(knopf|jacke|sakko|jackett)\w*( [\w-]+){0,5}{{masculine}}\b'
        negative: '\b\w*(knopf|jacke|sakko|jackett)\w*( [\w-]+){0,5}{{feminine}}\b'
        accept: Bevor die Gäste kamen, nähte ich schnell den Knopf meiner Jacke an, der am Sonntag unter das Sofa gerollt und erst heute Morgen wieder aufgetaucht war.
        reject: Bevor die Gäste kamen, nähte ich schnell den Knopf meiner Jacke an, die am Sonntag unter das Sofa gerollt und erst heute Morgen wieder aufgetaucht war.
      - id: longrel-013
        source: From the top of the pass we could just make out the chimney of the factory, which used to employ three thousand people and now stands completely empty.
        positive:
          - '^(?!.*\bFabrik(schornstein|schlot)( \w+)?,).*\b\w*(schornstein|schlot|fabrik|kamin|werk)\w*( [\w-]+){0,5}{{feminine}}\b'
          - '\b\w*(betrieb)\w*( [\w-]+){0,5}{{masculine}}\b'
        negative: '^(?!.*(betrieb)).*\b\w*(schornstein|schlot|fabrik|kamin|werk)\w*( [\w-]+){0,5}{{masculine}}\b'
        accept: Von der Passhöhe aus erkannten wir gerade noch den Schornstein der Fabrik, die früher dreitausend Menschen beschäftigte und heute völlig leer steht.
        reject: Von der Passhöhe aus erkannten wir gerade noch den Schornstein der Fabrik, der früher dreitausend Menschen beschäftigte und heute völlig leer steht.
      - id: longrel-014
        source: In a glass case near the exit the museum displays the anchor of a ship that sank off the coast with two hundred emigrants on board in a winter storm.
        positive:
          - '^(?!.*\bSchiffsanker( \w+)?,).*\b\w*(anker|schiff)\w*( [\w-]+){0,5}{{neuter}}\b'
          - '\b\w*(dampfer|segler|frachter)\w*( [\w-]+){0,5}{{masculine}}\b'
        negative: '^(?!.*(dampfer|segler|frachter)).*\b\w*(anker|schiff)\w*( [\w-]+){0,5}{{masculine}}\b'
        accept: In einer Vitrine am Ausgang zeigt das Museum den Anker eines Schiffes, das in einem Wintersturm mit zweihundert Auswanderern an Bord vor der Küste sank.
        reject: In einer Vitrine am Ausgang zeigt das Museum den Anker eines Schiffes, der in einem Wintersturm mit zweihundert Auswanderern an Bord vor der Küste sank.
      - id: longrel-015
        source: During the night the wind tore off a branch of the lime tree, which fell across the drive and kept us from getting the car out until noon.
        positive: '\b\w*(ast|linde|zweig)\w*( [\w-]+){0,5}{{masculine}}\b'
        negative: '\b\w*(ast|linde|zweig)\w*( [\w-]+){0,5}{{feminine}}\b'
        accept: In der Nacht riss der Wind einen Ast der Linde ab, der quer über die Einfahrt fiel, sodass wir das Auto bis Mittag nicht herausbekamen.
        reject: In der Nacht riss der Wind einen Ast der Linde ab, die quer über die Einfahrt fiel, sodass wir das Auto bis Mittag nicht herausbekamen.
      - id: longrel-016
        source: After the interval the quartet played a song by the composer, who had gone deaf at thirty and never heard a note of his own later music.
        positive: '\b\w*(lied|komponist|stück|komposition)\w*( [\w-]+){0,5}{{masculine}}\b'
        negative: '\b\w*(lied|komponist|stück|komposition)\w*( [\w-]+){0,5}{{neuter}}\b'
        accept: Nach der Pause spielte das Quartett ein Lied des Komponisten, der mit dreißig ertaubt war und keinen Ton seiner späteren Musik je hörte.
        reject: Nach der Pause spielte das Quartett ein Lied des Komponisten, das mit dreißig ertaubt war und keinen Ton seiner späteren Musik je hörte.
      - id: longrel-017
        source: Without a word of warning the council has closed the playground of the school, which consists of two swings and a sandpit and is used by the whole neighbourhood.
        positive: '\b\w*(platz|schule|hof)\w*( [\w-]+){0,5}{{masculine}}\b'
        negative: '\b\w*(platz|schule|hof)\w*( [\w-]+){0,5}{{feminine}}\b'
        accept: Ohne jede Vorwarnung hat die Gemeinde den Spielplatz der Schule gesperrt, der aus zwei Schaukeln und einem Sandkasten besteht und vom ganzen Viertel genutzt wird.
        reject: Ohne jede Vorwarnung hat die Gemeinde den Spielplatz der Schule gesperrt, die aus zwei Schaukeln und einem Sandkasten besteht und vom ganzen Viertel genutzt wird.
      - id: longrel-018
        source: For the third time this year the caretaker has had to oil the door of the cellar, which squeaks on its hinges so loudly that it wakes the whole house.
        positive: '\b\w*(tür|keller)\w*( [\w-]+){0,5}{{feminine}}\b'
        negative: '\b\w*(tür|keller)\w*( [\w-]+){0,5}{{masculine}}\b'
        accept: Zum dritten Mal in diesem Jahr musste der Hausmeister die Tür des Kellers ölen, die so laut in den Angeln quietscht, dass das ganze Haus aufwacht.
        reject: Zum dritten Mal in diesem Jahr musste der Hausmeister die Tür des Kellers ölen, der so laut in den Angeln quietscht, dass das ganze Haus aufwacht.
      - id: longrel-019
        source: On the advice of a friend we ordered the soup with the fish, which had been caught in the lake that very morning by the landlord himself.
        positive: '^(?!.*\bFischsuppe( \w+)?,).*\b\w*(suppe|fisch)\w*( [\w-]+){0,5}{{masculine}}\b'
        negative: '\b\w*(suppe|fisch)\w*( [\w-]+){0,5}{{feminine}}\b'
        accept: Auf den Rat eines Freundes bestellten wir die Suppe mit dem Fisch, den der Wirt am selben Morgen eigenhändig im See gefangen hatte.
        reject: Auf den Rat eines Freundes bestellten wir die Suppe mit dem Fisch, die der Wirt am selben Morgen eigenhändig im See gefangen hatte.
      - id: longrel-020
        source: At the end of the tour we were shown the bed of the empress, which is barely five feet long and stands on four gilded lion's paws.
        positive: '\b\w*(bett|kaiserin)\w*( [\w-]+){0,5}{{neuter}}\b'
        negative: '\b\w*(bett|kaiserin)\w*( [\w-]+){0,5}{{feminine}}\b'
        accept: Am Ende der Führung zeigte man uns das Bett der Kaiserin, das kaum fünf Fuß lang ist und auf vier vergoldeten Löwentatzen steht.
        reject: Am Ende der Führung zeigte man uns das Bett der Kaiserin, die kaum fünf Fuß lang ist und auf vier vergoldeten Löwentatzen steht.
      - id: longrel-021
        source: While clearing out the garage my father came across the engine of the motorbike, which has only one cylinder and had been sitting in a crate without the rest for years.
        positive: '\b\w*(motor|maschine)\w*( [\w-]+){0,5}{{masculine}}\b'
        negative: '\b\w*(motor|maschine)\w*( [\w-]+){0,5}{{neuter}}\b'
        accept: Beim Ausräumen der Garage stieß mein Vater auf den Motor des Motorrads, der nur einen Zylinder hat und seit Jahren ohne den Rest in einer Kiste lag.
        reject: Beim Ausräumen der Garage stieß mein Vater auf den Motor des Motorrads, das nur einen Zylinder hat und seit Jahren ohne den Rest in einer Kiste lag.
      - id: longrel-022
        source: Halfway through the dinner somebody knocked over the bottle of wine, which rolled off the table and smashed into a hundred pieces on the tiles of the terrace.
        positive: '\b\w*(flasche|wein)\w*( [\w-]+){0,5}{{feminine}}\b'
        negative: '\b\w*(flasche|wein)\w*( [\w-]+){0,5}{{masculine}}\b'
        accept: Mitten beim Essen stieß jemand die Flasche Wein um, die vom Tisch rollte und auf den Fliesen der Terrasse in hundert Stücke zersprang.
        reject: Mitten beim Essen stieß jemand die Flasche Wein um, der vom Tisch rollte und auf den Fliesen der Terrasse in hundert Stücke zersprang.
