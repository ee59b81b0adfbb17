pair: de-en
category: False friends
ignore_case: true
phenomena:
  - name: False friend nouns
    description: A German noun looks like an English word that means something else.
    if_none: fail
    items:
      - id: ffnoun-001
        source: In der Flasche war ein tödliches Gift.
        positive: '\b(poison\w*|toxi[nc]\w*|venom)\b'
        negative: '\b(gifts?|present|drug)\b'
        accept: There was a deadly poison in the bottle.
        reject: There was a deadly gift in the bottle.
      - id: ffnoun-002
        source: Mein Handy hat hier keinen Empfang.
        if_both: fail
        positive: '\b(\w*phone|mobile|cell|signal here(?<!handy.*)|reception here(?<!(handy|radio|talkie).*)|phone''s)\b'
        negative: '\b(handy|handheld|walkie\W?talkie)\b'
        accept: My phone has no reception here.
        reject: My handheld has no reception here.
      - id: ffnoun-003
        source: Nach der Grundschule wechselte sie aufs Gymnasium.
        positive: '\b((grammar|high|secondary|prep\w*|middle)[- ]?school|secondary education|(academic|selective|upper|senior) \w*\W?school|lyc[eé]e|(?-i:Gymnasium)(?<!aufs Gymnasium))\b'
        negative: '\b(gym|(?-i:gymnasium)(?!.*school)|sports? school|gymnastics)\b'
        accept: After primary school she moved on to grammar school.
        reject: After primary school she moved on to the gym.
      - id: ffnoun-004
        source: Der Chef unserer Bank geht in den Ruhestand.
        positive: '\b(boss|head|CEO|chief|director|manager|president|chairman|(man|person) (in charge|at the (top|helm))|governor|chair)\b'
        negative: '\bchef\b'
        accept: The head of our bank is retiring.
        reject: The chef of our bank is retiring.
      - id: ffnoun-005
        source: Die Fabrik stellt Autoreifen her.
        positive: '\b(factory|plant|works|facility|mill|manufactur\w+)\b'
        negative: '\bfabric\b'
        accept: The factory makes car tyres.
        reject: The fabric makes car tyres.
      - id: ffnoun-006
        source: Für jeden Verkauf erhält der Makler eine Provision.
        positive: '\b(commission|fee|cut|percentage|kickback)\b'
        negative: '\bprovisions?\b'
        accept: The broker receives a commission for every sale.
        reject: The broker receives a provision for every sale.
      - id: ffnoun-007
        source: Von seiner Rente kann mein Großvater kaum leben.
        positive: '\b(retirement|social security|pensions?)\b'
        negative: '\b(rent|annuity|rental)\b'
        accept: My grandfather can hardly live on his pension.
        reject: My grandfather can hardly live on his rent.
      - id: ffnoun-008
        source: Die Ärztin gab mir ein Rezept für Antibiotika.
        positive: '\b(prescri\w*|script)\b'
        negative: '\b(recipe|receipt)\b'
        accept: The doctor gave me a prescription for antibiotics.
        reject: The doctor gave me a receipt for antibiotics.
      - id: ffnoun-009
        source: Der Beamer im Hörsaal zeigt kein Bild.
        positive: '\bprojector\b'
        negative: '\bbeamer\b'
        accept: The projector in the lecture hall shows no picture.
        reject: The beamer in the lecture hall shows no picture.
      - id: ffnoun-010
        source: Zur Gala erschien er im schwarzen Smoking.
        positive: '\b(tux(edo)?|dinner (jacket|suit)|evening suit|black[- ]?tie|tails|dinner-jacket|evening (dress|wear)|DJ)\b'
        negative: '\bsmoking\b'
        accept: He came to the gala in a black tuxedo.
        reject: He came to the gala in a black smoking jacket.
      - id: ffnoun-021
        source: Der Dirigent gab den Geigen mit dem Taktstock den Einsatz.
        positive: '\b(conductor|maestro)\b'
        negative: '\b(dirigent|director|leader)\b'
        accept: The conductor cued the violins with his baton.
        reject: The director cued the violins with his baton.
      - id: ffnoun-012
        source: Der Vermieter verlangt drei Monatsmieten als Kaution.
        positive: '\b(deposit|security|bond|(as|in) (a )?(surety|collateral)|up ?front)\b'
        negative: '\b(caution|warning|bail)\b'
        accept: The landlord demands three months' rent as a deposit.
        reject: The landlord demands three months' rent as a caution fee.
      - id: ffnoun-013
        source: Die Zeugnisse liegen in der blauen Mappe.
        positive: '\b(folder|file|binder|portfolio|wallet|document case|dossier|briefcase|case|sleeve)\b'
        negative: '\bmap\b'
        accept: The certificates are in the blue folder.
        reject: The certificates are in the blue map.
      - id: ffnoun-014
        source: Er schenkte ihr einen Ring mit drei Brillanten.
        positive: '\b(diamonds?|brilliant[- ]cut|brilliants)\b'
        negative: '\b(brilliant (ones|people)|glasses|geniuses|rhinestones)\b'
        accept: He gave her a ring with three diamonds.
        reject: He gave her a ring with three rhinestones.
      - id: ffnoun-015
        source: Welcher Konfession gehört Ihre Familie an?
        positive: '\b(denomination\w*|religio\w*|faith|church|creed)\b'
        negative: '\bconfession\b'
        accept: Which denomination does your family belong to?
        reject: Which confession does your family belong to?
      - id: ffnoun-016
        source: Mein Onkel restauriert Oldtimer in seiner Garage.
        positive: '\b((vintage|classic|antique|veteran|old|historic) (car|vehicle|auto)\w*|classics|(vintage|classic|antique) motor\w*)\b'
        negative: '\bold[- ]?timers?\b'
        accept: My uncle restores vintage cars in his garage.
        reject: My uncle restores old-timers in his garage.
      - id: ffnoun-017
        source: Die Konkurrenz verkauft dasselbe Gerät viel billiger.
        positive: '\b(competit\w*|rival\w*)\b'
        negative:
          - '\bconcurren\w*\b'
          - '\bconcurrent\b'
        accept: The competition sells the same device much more cheaply.
        reject: The concurrent company sells the same device much more cheaply.
      - id: ffnoun-018
        source: Sie trug einen kurzen Rock und Stiefel.
        positive:
          - '\b\w*skirt\b'
          - '\bmini\b'
        negative: '\b(rock|frock|dress)\b'
        accept: She wore a short skirt and boots.
        reject: She wore a short frock and boots.
      - id: ffnoun-019
        source: Der Bauer fährt den Mist aufs Feld.
        positive: '\b(manure|dung|muck|slurry|droppings|compost)\b'
        negative: '\b(mist|fog|rubbish)\b'
        accept: The farmer takes the manure to the field.
        reject: The farmer takes the rubbish to the field.
      - id: ffnoun-020
        source: Im Prospekt des Hotels sah der Pool größer aus.
        positive: '\b(brochure|leaflet|catalog(ue)?|pamphlet|fl[yi]er|booklet|prospectus|advert\w*|promotional \w+)\b'
        negative: '\bprospects?\b'
        accept: The pool looked bigger in the hotel's brochure.
        reject: The pool looked bigger in the hotel's prospect.
  - name: False friend verbs and adjectives
    description: A German verb or adjective looks like an English word that means something else.
    items:
      - id: ffverb-001
        source: Zum Geburtstag bekomme ich ein neues Fahrrad.
        positive: '\b(get\w*|receiv\w*|given|got|giving me|(I''m|I am|I''ll|will) (having|have)|present is|coming my way)\b'
        negative: '\bbecom\w*\b'
        accept: I am getting a new bicycle for my birthday.
        reject: I am becoming a new bicycle for my birthday.
      - id: ffverb-002
        source: Die aktuellen Preise finden Sie auf unserer Webseite.
        positive: '\b(current|latest|up[- ]?to[- ]?date|present|recent|today''s|going|updated|newest)\b'
        negative: '\b(actual|real|true)\b'
        accept: You can find the current prices on our website.
        reject: You can find the actual prices on our website.
      - id: ffverb-003
        source: Eventuelle Schäden müssen sofort gemeldet werden.
        positive: '\b(any|possible|potential|if|should there|(in the )?event of|in case|whatever|all damage)\b'
        negative:
          - '\beventual\w*\b'
          - '\b(final|resulting|ultimate|subsequent)\b'
        accept: Any damage must be reported immediately.
        reject: Eventual damage must be reported immediately.
      - id: ffverb-004
        source: Er ist sehr sensibel und weint schnell.
        positive: '\b(sensitive|emotional|thin[- ]?skinned|touchy|delicate|tender\w*|soft\w*|highly strung|thin skin)\b'
        negative: '\b(sensible|reasonable|sensual|level-headed)\b'
        accept: He is very sensitive and cries easily.
        reject: He is very sensible and cries easily.
      - id: ffverb-005
        source: Die neue Nachbarin ist wirklich sympathisch.
        positive: '\b(nice|lik(e)?able|pleasant|friendly|lovely|personable|congenial|charming|amiable|like|agreeable|engaging|endearing|sweet|delightful|warm|appealing|taken to|easy to|good sort|affable)\b'
        negative:
          - '\bsympath(et)?ic\b'
          - '\b(compassionate|understanding|empathetic)\b'
        accept: The new neighbour is really likeable.
        reject: The new neighbour is really sympathetic.
      - id: ffverb-006
        source: Die Kinder waren brav und gingen pünktlich ins Bett.
        positive: '\b(good|behav\w*|obedient\w*|as told|no trouble|angels?|dutiful\w*|well-mannered|as they were told)\b'
        negative:
          - '\bbrave\w*\b'
          - '\bcourageous\b'
        accept: The children were well-behaved and went to bed on time.
        reject: The children were brave and went to bed on time.
      - id: ffverb-007
        source: Wir haben hundert Euro an das Tierheim gespendet.
        positive: '\b(donat\w*|gave|given|contribut\w*|gifted|pledged)\b'
        negative:
          - '\bspen[dt]\w*\b'
          - '\blent\b'
        accept: We donated a hundred euros to the animal shelter.
        reject: We spent a hundred euros on the animal shelter.
      - id: ffverb-008
        source: Der Schaffner kontrolliert gerade die Fahrkarten.
        positive: '\b(check\w*|inspect\w*|examin\w*|going (through|round)|verif\w*|looking at|ticket check)\b'
        negative: '\bcontrol\w*\b'
        accept: The conductor is checking the tickets.
        reject: The conductor is controlling the tickets.
      - id: ffverb-009
        source: Er hat mich vor allen Gästen blamiert.
        positive: '\b(embarrass\w*|humiliat\w*|(show\w*|shown) me up|fool\w*|disgrac\w*|shamed|look (stupid|bad|silly|ridiculous)|mortif\w*|show of me|ridicul\w*|look like an?|laughing stock|lose face|to shame)\b'
        negative:
          - '\bblam(e|ed|ing)\b'
          - '\b(accused|criticised|criticized|scolded)\b'
        accept: He embarrassed me in front of all the guests.
        reject: He blamed me in front of all the guests.
      - id: ffverb-010
        source: Deine Idee ist einfach genial!
        positive: '\b(brillian\w*|ingenious|genius|great|fantastic|awesome|amazing|stroke of|marvell?ous|terrific|superb|wonderful|clever|excellent|inspir\w+|masterstroke)\b'
        negative: '\b(genial|congenial|friendly|pleasant)\b'
        accept: Your idea is simply brilliant!
        reject: Your idea is simply genial!
      - id: ffverb-011
        source: Ein seriöser Händler verlangt keine Vorkasse.
        positive: '\b(reputable|trustworthy|legit\w*|respectable|reliable|honest|credible|bona fide|above[- ]board|self-respecting|decent|genuine|proper|professional|upstanding|worth (his|their|its) salt)\b'
        negative: '\b(serious|earnest|solemn|stern)\b'
        accept: A reputable dealer does not demand payment in advance.
        reject: A serious dealer does not demand payment in advance.
      - id: ffverb-012
        source: Sie verfolgt ihren Plan konsequent, ohne jede Ausnahme.
        positive:
          - '\b(consistent\w*|rigorous\w*|resolute\w*|systematic\w*|strict\w*|single[- ]?minded\w*|steadfast\w*|persistent\w*|unwavering\w*|determin\w*|relentless\w*|firmly|rigidly)\b'
          - '\b((stick|sticks|sticking)|to the letter|unswerving\w*|dogged\w*|religiously|uncompromising\w*|without (wavering|fail)|faithfully|unfailing\w*|methodical\w*|diligent\w*|tenacious\w*)\b'
        negative:
          - '\bconsequent(ly)?\b'
          - '\b(as a (result|consequence)|subsequently|therefore)\b'
        accept: She pursues her plan consistently, without any exception.
        reject: She pursues her plan consequently, without any exception.
      - id: ffverb-013
        source: Die Kinder winken dem Zug vom Bahnsteig aus.
        positive: '\bwav(e|es|ed|ing)\b'
        negative:
          - '\bwink(s|ed|ing)?\b'
          - '\bblink\w*\b'
        accept: The children wave at the train from the platform.
        reject: The children wink at the train from the platform.
      - id: ffverb-014
        source: Ich habe den Fehler beim Korrekturlesen leider übersehen.
        positive: '\b(overlook\w*|miss(ed)?|(not|\w+n''t|failed to) (notice|see|spot|catch)|escaped|failed to|slip\w*|got (past|by)|passed me by|(n''t|not) pick\w*|went unnoticed|skipped)\b'
        negative:
          - '\bovers(aw|een|ee)\b'
          - '\b(supervised|reviewed|looked over|saw over)\b'
        accept: Unfortunately I overlooked the mistake when proofreading.
        reject: Unfortunately I oversaw the mistake when proofreading.
      - id: ffverb-015
        source: Seine ordinären Witze waren allen peinlich.
        positive: '\b(vulgar|crude|coarse|dirty|rude|crass|lewd|smutty|obscene|tasteless|bawdy|filthy|off[- ]?colou?r|raunchy|tacky|gross|ribald|risqu[eé]|indecent|uncouth|blue|foul|trashy|loutish|boorish|cheap|profane|naughty)\b'
        negative: '\b(ordinary|mundane|banal|everyday|plain|commonplace|usual)\b'
        accept: His vulgar jokes embarrassed everyone.
        reject: His ordinary jokes embarrassed everyone.
      - id: ffverb-016
        source: Ich wundere mich, dass du schon hier bist.
        positive: '\b(surpris\w*|amaz\w*|astonish\w*|puzzled|(not|\w+n''t) expect\w*|unexpected|(odd|strange|funny|curious)|taken aback|can''t believe|how come|fancy)\b'
        negative:
          - '\bI(''m| am)? wonder\w*\b'
          - '\bwondering\b'
        accept: I am surprised that you are already here.
        reject: I wonder that you are already here.
      - id: ffverb-017
        source: Sein Zimmer ist immer sauber und ordentlich.
        positive: '\b(tidy|neat|orderly|organi[sz]ed|in (good )?order|spick|shipshape|spotless|well[- ]kept|uncluttered|neatly|immaculate)\b'
        negative: '\b(ordinary|decent|proper|normal|plain)\b'
        accept: His room is always clean and tidy.
        reject: His room is always clean and ordinary.
      - id: ffverb-018
        source: Die Soße schmeckt fade, da fehlt Salz.
        positive: '\b(bland|tasteless|insipid|flat|dull|flavou?r\w*|no taste|of nothing|(n''t|not) taste of|under-?seasoned|watery|boring|lifeless|blah|plain|lackl\w+)\b'
        negative:
          - '\bfad(ed|ing|es?)\b'
          - '\b(stale|sour|bitter)\b'
        accept: The sauce tastes bland, it needs salt.
        reject: The sauce tastes faded, it needs salt.
      - id: ffverb-019
        source: Der Großvater spendierte allen Enkeln ein Eis.
        positive: '\b(treat\w*|bought|paid|got|stood|sprang|shouted|splashed|forked|gave|buy\w*)\b'
        negative:
          - '\bspen[dt](s|ing)?\b'
          - '\b(donated|dispensed)\b'
        accept: The grandfather bought all his grandchildren an ice cream.
        reject: The grandfather donated all his grandchildren an ice cream.
      - id: ffverb-020
        source: Bitte fassen Sie das Ergebnis kurz und prägnant zusammen.
        positive: '\b(concise\w*|succinct\w*|to the point|pith\w*|precise\w*|clear\w*|crisp\w*|incisive\w*|brief and|short and|tight\w*|terse\w*|compact\w*|punch\w*|nutshell|sharp\w*|trenchant\w*|pointed\w*|snapp\w*)\b'
        negative:
          - '\bpregnant\w*\b'
          - '\b(poignant\w*|prominent\w*)\b'
        accept: Please summarise the result briefly and concisely.
        reject: Please summarise the result briefly and poignantly.
