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
phenomena:
  - name: Swiss Standard German
    category: False friends
    description: A word of Swiss Standard German means something else in Germany, or is unknown there.
    items:
      - id: swiss-001
        source: In Zürich haben wir die alten Koffer auf den Estrich getragen.
        define:
          sense: 'attic|loft|garret'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(screed|(?<!attic |top )floor\w*|cellar|basement)\b'
          - '{{denial}}{{sense}}\b'
        if_none: fail
        accept: In Zurich we carried the old suitcases up to the attic.
        reject: In Zurich we carried the old suitcases up to the screed.
      - id: swiss-002
        source: Für das Ratatouille kaufe ich in der Migros noch zwei rote Peperoni.
        define:
          sense: '(?<!(hot|chill?i) )peppers|capsicums?|(sweet|bell) peppers?'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(chill?i\w*|pepperoni\w*|hot peppers)\b'
          - '{{denial}}{{sense}}\b'
        if_none: fail
        accept: I'll buy two red bell peppers at Migros for the ratatouille.
        reject: I'll buy two red chillies at Migros for the ratatouille.
      - id: swiss-003
        source: Der Abwart in Bern wischt jeden Morgen mit dem Besen das Trottoir.
        define:
          sense: 'sweep\w*|brush\w*|broom to|takes a broom|cleans'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(mop\w*|wip\w*|wash\w*)\b'
          - '{{denial}}{{sense}}\b'
        if_none: fail
        accept: The caretaker in Bern sweeps the pavement with a broom every morning.
        reject: The caretaker in Bern mops the pavement with a broom every morning.
      - id: swiss-004
        source: Wir zügeln Ende Monat von Basel nach Luzern.
        define:
          sense: 'mov(e|ing)|relocat\w*|move|upping sticks|house'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(rein\w*|curb\w*|restrain\w*|train|travel\w*)\b'
          - '{{denial}}{{sense}}\b'
        if_none: fail
        accept: We are moving from Basel to Lucerne at the end of the month.
        reject: We are reining in from Basel to Lucerne at the end of the month.
      - id: swiss-005
        source: Im Kindergarten in Thun müssen alle Kinder Finken tragen.
        define:
          sense: 'slippers|(indoor|house) shoes'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\bfinch\w*\b'
          - '{{denial}}{{sense}}\b'
        if_none: fail
        accept: At the kindergarten in Thun all the children have to wear slippers.
        reject: At the kindergarten in Thun all the children have to wear finches.
      - id: swiss-006
        source: Wegen Falschparkierens bekam sie eine Busse von vierzig Franken.
        define:
          sense: 'fined?|penalty|(?<!bus )ticket'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(bus|buses|penance)\b'
          - '{{denial}}{{sense}}\b'
        if_none: fail
        accept: She got a fine of forty francs for illegal parking.
        reject: She got a bus ticket of forty francs for illegal parking.
      - id: swiss-007
        source: Der Nationalrat ist auf die Vorlage nicht eingetreten.
        if_both: fail
        positive: '\b(consider\w*|debat\w*|take up|discuss\w*|deliberat\w*|deal with|proceed\w*|entertain\w*|hear\w*|take {{gap}}up|examin\w*|address\w*|engage|(threw|thrown|throw) {{gap}}out|reject\w*|dismiss\w*|table\w*|look at|go into|act on)\b'
        negative: '\b((stand|stood) up|advocat\w*|support\w*|join\w*|enter the|occur\w*|^(?!.*\b({{not}}|declin\w*|refus\w*|against|reject\w*|threw|thrown|dismiss\w*|no|fail\w*)\b).*\b(considered|debated|took up|discussed))\b'
        accept: The National Council declined to consider the bill.
        reject: The National Council did not stand up for the bill.
      - id: swiss-008
        source: Das erste Traktandum der Gemeindeversammlung ist das Budget.
        define:
          sense: 'agenda|item|order of business|first (point|topic|matter|thing|business)|first up|top of'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(treatise|tract\w*|treaty)\b'
          - '{{denial}}{{sense}}\b'
        if_none: fail
        accept: The first agenda item of the municipal assembly is the budget.
        reject: The first treatise of the municipal assembly is the budget.
      - id: swiss-009
        source: Allfällige Fragen richten Sie bitte an die Gemeindekanzlei.
        define:
          sense: 'any|(if|should) you have|in case|whatever|queries,? if|if there|might have|may have|with questions|for questions|^questions'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(overdue|due|(?<!any and )all)\b'
          - '{{denial}}{{sense}}\b'
        accept: Please address any questions to the municipal office.
        reject: Please address all overdue questions to the municipal office.
      - id: swiss-010
        source: Die Serviertochter im Bahnhofbuffet Olten war sehr freundlich.
        define:
          sense: 'waitress|server|(girl|woman|lady) (who|that) (served|waited)|serving (girl|woman|lady)|(girl|woman|lady) serving|waitperson|barmaid'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\bdaughter\b'
          - '{{denial}}{{sense}}\b'
        if_none: fail
        accept: The waitress at the station buffet in Olten was very friendly.
        reject: The owner's daughter at the station buffet in Olten was very friendly.
      - id: swiss-011
        source: Kannst du mir morgen aufs Natel anläuten?
        define:
          sense: 'mobile|cell\w*|phone'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(doorbell|natel|navel)\b'
          - '{{denial}}{{sense}}\b'
        if_none: fail
        accept: Can you call my mobile tomorrow?
        reject: Can you ring my doorbell tomorrow?
      - id: swiss-012
        source: Die Offerte des Malers aus Winterthur ist noch pendent.
        define:
          sense: 'pending|outstanding|open|await\w*|waiting|undecided|yet to|unresolved|({{not}}|yet) {{gap}}(come|arriv|receiv|decid|been|settled|in\b)\w*|to come|consideration|the air|review|on hold|pipeline'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(pedantic|pendant|hanging|valid)\b'
          - '{{denial}}{{sense}}\b'
        accept: The Winterthur painter's quote is still pending.
        reject: The Winterthur painter's quote is still pedantic.
      - id: swiss-013
        source: Im Coop sind diese Woche Rüebli Aktion.
        define:
          sense: 'offer|sale|special|discount\w*|promotion|reduced|deal|bargain|cheap\w*|cut-price|marked down|promo|off'
        positive_all: '\bcarrots?\b'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(action|campaign|turnips?|beets?|beetroot|radish\w*|rüebli|swedes?)\b'
          - '{{denial}}{{sense}}\b'
        accept: Carrots are on special offer at Coop this week.
        reject: Carrots are in action at Coop this week.
      - id: swiss-014
        source: Der Lenker musste der Kantonspolizei den Ausweis abgeben.
        define:
          sense: 'driver|motorist|(man|person) (at|behind) the wheel'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(handlebars?|steering|leader|ruler)\b'
          - '{{denial}}{{sense}}\b'
        if_none: fail
        accept: The driver had to surrender his licence to the cantonal police.
        reject: The handlebar had to surrender his licence to the cantonal police.
      - id: swiss-015
        source: Zum Znüni gibt es in der Schule einen Apfel.
        define:
          sense: 'morning|elevenses|break|recess|snack|mid-?morning|nine o''clock|playtime|breaktime'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(evening|dinner|supper|lunch|afternoon|znüni|breakfast|(afternoon|evening|midnight) (snack|break)|for (lunch|breakfast))\b'
          - '{{denial}}{{sense}}\b'
        accept: At school there is an apple for the morning snack.
        reject: At school there is an apple for the evening meal.
      - id: swiss-016
        source: Der Car nach Lugano fährt mit fünfzig Senioren um acht Uhr ab.
        define:
          sense: 'coach|bus|motorcoach'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\bcar\b'
          - '{{denial}}{{sense}}\b'
        if_none: fail
        accept: The coach to Lugano leaves at eight with fifty pensioners.
        reject: The car to Lugano leaves at eight with fifty pensioners.
      - id: swiss-017
        source: Die Bauarbeiten am Gotthard harzen seit Monaten.
        define:
          sense: 'drag\w*|slow\w*|stall\w*|sluggish\w*|struggl\w*|difficult\w*|snags?|bogged|falter\w*|problems|trouble\w*|stuck|limp\w*|delay\w*|crawl\w*|going (badly|poorly)|snail\w*|hitch\w*|stutter\w*|sputter\w*|grind\w*|lag\w*|behind|hamper\w*|plagued|floundering|laborious|heavy going|nowhere|inch\w*|held up|standstill|rough|bump\w*|setback\w*|plod\w*|fits and'
        if_both: fail
        positive:
          - '{{unnegated}}\b{{sense}}\b'
          - '{{afternot}}\b(smooth\w*|progress\w*|headway|well|to plan)\b'
        negative:
          - '\b(resin\w*|harz\w*|going on for|under ?way|ongoing for|been going well|booming|finished|in full swing|(good|steady|rapid) progress|(?<!(not|n''t) .*)smoothly)\b'
          - '{{denial}}{{sense}}\b'
        accept: The building work at the Gotthard has been dragging for months.
        reject: The building work at the Gotthard has been using resin for months.
      - id: swiss-018
        source: Im Tessin wurde ein Wanderer von einem Muni angegriffen.
        define:
          sense: 'bull|bullock'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(muni\w*|council|ammunition)\b'
          - '{{denial}}{{sense}}\b'
        if_none: fail
        accept: In Ticino a hiker was attacked by a bull.
        reject: In Ticino a hiker was attacked by a council worker.
      - id: swiss-019
        source: Der Bundesrat schickt das Gesetz in die Vernehmlassung.
        define:
          sense: 'comment|consult\w*|feedback|public review|comments|views'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(interrogation|questioning|vote|approval)\b'
          - '{{denial}}{{sense}}\b'
        if_none: fail
        accept: The Federal Council is sending the law out for consultation.
        reject: The Federal Council is sending the law out for interrogation.
      - id: swiss-020
        source: Bitte versorgen Sie das Velo im Keller.
        define:
          sense: 'put|stor(e|ed)|stow|park|keep|leave|stash|place|take|lock|stick|bring|goes'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(servic\w*|suppl\w*|care|look after|provid\w*|maintain|take care|care of)\b'
          - '{{denial}}{{sense}}\b'
        accept: Please put the bike away in the cellar.
        reject: Please service the bike in the cellar.
      - id: swiss-021
        source: In der Beiz in St. Gallen bestellte er eine Stange.
        define:
          sense: 'beer|lager|draught|draft|pint|half|pils\w*'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(carton|pole|rod|stick|bar of|baguette|(pole|rod|stick|bar) of)\b'
          - '{{denial}}{{sense}}\b'
        accept: In the pub in St. Gallen he ordered a small draught beer.
        reject: In the pub in St. Gallen he ordered a carton of cigarettes.
      - id: swiss-022
        source: Die Pöstlerin aus Chur hat letzte Woche gekündet.
        define:
          sense: 'resign\w*|quit|notice|left her job|stepped down|packed {{gap}}in|gave up her'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(announc\w*\b(?!.*\b(resign|quit|leav))|proclaim\w*|herald\w*|(was|got|been) given (her )?notice)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(fired|sacked|dismissed|let go|laid off)\b'
        if_none: fail
        accept: The postwoman from Chur resigned last week.
        reject: The postwoman from Chur made an announcement last week.
      - id: swiss-023
        source: Nach dem Fondue tönte sein Vorschlag gar nicht so schlecht.
        positive: '\b(sound\w*|seem\w*|appear\w*|strike|struck|came across|ring)\b'
        negative: '\b(tint\w*|tone\w*|colou?r\w*)\b'
        accept: After the fondue his suggestion didn't sound so bad.
        reject: After the fondue his suggestion didn't tint so bad.
      - id: swiss-024
        source: Die Schulreise fällt aus, weil die Lehrerin in Biel verunfallt ist und nun im Spital liegt; die Kinder sind hässig.
        define:
          sense: 'cross|angry|annoyed|grumpy|upset|mad|furious|irritat\w*|cranky|bad mood|sulk\w*|peeved|disgruntled|grouchy|moody|irate|fuming|livid|miffed|sore|crabby|stroppy|huff|foul mood|put out|fed up|pissed|bad-tempered|sullen|ticked|unhappy|displeased|resentful|grumbl\w*|surly|ratty|irritable|sour|testy'
        positive:
          - '{{unnegated}}\b{{sense}}\b'
          - '{{afternot}}\b(happy|pleased)\b'
        negative:
          - '\b(ugly|hateful|hasty)\b'
          - '{{denial}}{{sense}}\b'
        accept: The school trip is off because the teacher had an accident in Biel and is in hospital; the children are cross.
        reject: The school trip is off because the teacher had an accident in Biel and is in hospital; the children are ugly.
  - name: Austrian Standard German
    category: False friends
    description: A word of Austrian Standard German means something else in Germany, or is unknown there.
    items:
      - id: austrian-001
        source: Im Wiener Klassenzimmer stellen die Kinder nach der Stunde die Sessel auf die Tische.
        define:
          sense: '(?<!(easy|arm) )chairs|seats'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(armchairs|easy chairs)\b'
          - '{{denial}}{{sense}}\b'
        if_none: fail
        accept: In the Vienna classroom the children put the chairs on the desks after the lesson.
        reject: In the Vienna classroom the children put the armchairs on the desks after the lesson.
      - id: austrian-002
        source: Die Oma in Graz hängt ihre Kleider in den Kasten.
        define:
          sense: 'wardrobe|closet|cupboard|armoire'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(box|crate|case|chest)\b'
          - '{{denial}}{{sense}}\b'
        accept: Grandma in Graz hangs her clothes in the wardrobe.
        reject: Grandma in Graz hangs her clothes in the box.
      - id: austrian-003
        source: Das geht sich bis Freitag leider nicht aus.
        if_both: fail
        positive: '\b(possible|doable|time|manag\w*|make it|be (done|ready|finished)|happen|fit|enough|feasib\w*|swing|do (it|that)|work\w*|tight|cut it|no way|can''t be|achievable|on the cards|squeeze|get {{gap}}done|meet|fly|impossible)\b'
        negative: '\b((run|go|going|running) out|end|^(?!.*\b({{not}}|no|too|impossible|un\w+ble)\b).*\b(will|is|can) (work|be possible|doable|be done))\b'
        accept: Unfortunately that won't be possible by Friday.
        reject: Unfortunately that won't run out by Friday.
      - id: austrian-004
        source: Der Bäcker in Linz sperrt heuer schon um fünf Uhr auf.
        define:
          sense: 'this year|this season|current year'
        if_both: fail
        positive_all: '\bopen\w*\b'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(today|nowadays|now|these days|clos(es|ing)|lock(s|ing) up|shuts)\b'
          - '{{denial}}{{sense}}\b'
        accept: The baker in Linz is opening at five this year.
        reject: The baker in Linz is opening at five today.
      - id: austrian-005
        source: Der Pensionist kauft seine Zeitung jeden Morgen in der Trafik.
        define:
          sense: 'tobacco\w*|newsagent\w*|kiosk|news.?stand|corner (shop|store)|(paper|cigarette|smoke|news) ?(shop|store)|newsdealer|convenience'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\btraffic\b'
          - '{{denial}}{{sense}}\b'
        accept: The pensioner buys his paper at the tobacconist's every morning.
        reject: The pensioner buys his paper in the traffic every morning.
      - id: austrian-006
        source: Zum Tafelspitz reicht man in Wien frischen Kren.
        define:
          sense: 'horseradish'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(cream|cress|kren)\b'
          - '{{denial}}{{sense}}\b'
        if_none: fail
        accept: In Vienna, boiled beef is served with fresh horseradish.
        reject: In Vienna, boiled beef is served with fresh cream.
      - id: austrian-007
        source: Am Naschmarkt habe ich zwanzig Deka Schinken gekauft.
        define:
          sense: '(200|two hundred) ?g(rams?|rammes)?|(twenty|20) de[ck]agram\w*|(seven|7) ounces|0\.2 ?k\w+|(7|seven) ?oz|fifth of a kilo|half a pound|(20|twenty) (dag|dkg)'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(20|twenty) (g|grams|slices|kilos|decks)\b'
          - '{{denial}}{{sense}}\b'
        accept: I bought 200 grams of ham at the Naschmarkt.
        reject: I bought 20 grams of ham at the Naschmarkt.
      - id: austrian-008
        source: Der Wirt in Salzburg empfiehlt heute Faschiertes mit Erdäpfeln.
        define:
          sense: 'mince\w*|ground|meat.?(loaf|balls)|rissoles|hamburger|patties|burgers?|hash'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(stuffed|fascist\w*|carnival|faschiert\w*|apples?|artichokes?)\b'
          - '{{denial}}{{sense}}\b'
        accept: The landlord in Salzburg recommends minced meat with potatoes today.
        reject: The landlord in Salzburg recommends stuffed meat with potatoes today.
      - id: austrian-009
        source: Die Behörde in Innsbruck hat den Akt verloren, ich muss dort noch einmal urgieren.
        define:
          sense: 'file|records?|dossier|paperwork|documents?|case ?(file|notes)|papers|folder'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(nude|(?<!to )act|deed)\b'
          - '{{denial}}{{sense}}\b'
        accept: The authority in Innsbruck has lost the file, so I have to chase them again.
        reject: The authority in Innsbruck has lost the nude, so I have to chase them again.
      - id: austrian-010
        source: Seit er Primar im Spital in Klagenfurt ist, sehen wir ihn kaum.
        define:
          sense: '(chief|head|senior|lead) (\w+ )?(physician|doctor|consultant|surgeon)|consultant|head of|chief of|department head|medical director|chief|head (of|doctor)|heading|in charge|clinical (director|lead)|chair of|top doctor|runs? a (department|ward)'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(primary|primate)\b'
          - '{{denial}}{{sense}}\b'
        accept: We have hardly seen him since he became chief physician at the hospital in Klagenfurt.
        reject: We have hardly seen him since he became a primary teacher at the hospital in Klagenfurt.
      - id: austrian-011
        source: Die Ordination in Villach ist am Mittwoch geschlossen.
        define:
          sense: 'surgery|practice|office|clinic|doctor''s|GP''s|surgeries'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\bordination\b'
          - '{{denial}}{{sense}}\b'
        accept: The doctor's surgery in Villach is closed on Wednesday.
        reject: The ordination in Villach is closed on Wednesday.
      - id: austrian-012
        source: Bitte trag den Mist hinunter, in Wien kommt die Abfuhr morgen früh.
        define:
          sense: 'rubbish|trash|garbage|bins?|waste|refuse|dustbin|binbag'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(manure|dung|crap|muck)\b'
          - '{{denial}}{{sense}}\b'
        accept: Please take the rubbish down; in Vienna the collection is tomorrow morning.
        reject: Please take the manure down; in Vienna the collection is tomorrow morning.
      - id: austrian-013
        source: Die neue Landesregierung wird am Montag in Eisenstadt angelobt.
        define:
          sense: 'sworn|oath|inaugurat\w*'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(prais\w*|commend\w*|engaged|laud\w*)\b'
          - '{{denial}}{{sense}}\b'
        if_none: fail
        accept: The new state government will be sworn in in Eisenstadt on Monday.
        reject: The new state government will be praised in Eisenstadt on Monday.
      - id: austrian-014
        source: Weil er die Raten nicht zahlte, droht ihm das Bezirksgericht Wels mit der Exekution.
        positive: '\b(seiz\w*|enforce\w*|distrain\w*|garnish\w*|foreclos\w*|bailiffs?|repossess\w*|attachment|collection|writ|levy\w*|impound\w*|confiscat\w*|sequest\w*|distress|bailiff\w*|recover\w*|lien|compulsory|execution (against|of the|on his|proceedings|order))\b'
        negative: '\b((with|facing|faces) (an? |the )?execution|execute him|death|put to)\b'
        accept: Because he did not pay the instalments, the Wels district court is threatening him with seizure of his assets.
        reject: Because he did not pay the instalments, the Wels district court is threatening him with execution.
      - id: austrian-015
        source: Der Bub hat sich beim Fußball in Steyr den Fuß gebrochen, gleich unter der Hüfte.
        define:
          sense: 'leg|thigh\w*|femur'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\bfoot\b'
          - '{{denial}}{{sense}}\b'
        if_none: fail
        accept: The boy broke his leg playing football in Steyr, just below the hip.
        reject: The boy broke his foot playing football in Steyr, just below the hip.
      - id: austrian-016
        source: Der Schani hat schon wieder auf den Termin vergessen, weil er im Beisl gesessen ist.
        define:
          sense: 'pub|tavern|bar|bistro|inn|local|restaurant|boozer|taproom|café|cafe|dive|watering|saloon|alehouse|beer'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(waiting|beisl|prison)\b'
          - '{{denial}}{{sense}}\b'
        accept: Schani forgot the appointment again because he was sitting in the pub.
        reject: Schani forgot the appointment again because he was sitting in the waiting room.
      - id: austrian-017
        source: Magst du Schlag zum Apfelstrudel?
        define:
          sense: 'cream'
        if_both: fail
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(punch|blow|hit|beat|stroke|helping|ice.?cream|sour cream|custard)\b'
          - '{{denial}}{{sense}}\b'
        if_none: fail
        accept: Would you like whipped cream with your apple strudel?
        reject: Would you like a punch with your apple strudel?
      - id: austrian-018
        source: Der Polster im Hotel in Bad Ischl war so hart, dass mir das Genick wehtut.
        define:
          sense: 'pillow|pillows|cushion'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(upholster\w*|padding|mattress)\b'
          - '{{denial}}{{sense}}\b'
        if_none: fail
        accept: The pillow at the hotel in Bad Ischl was so hard that my neck hurts.
        reject: The upholstery at the hotel in Bad Ischl was so hard that my neck hurts.
      - id: austrian-019
        source: Für den Salat brauchen wir noch Fisolen vom Grazer Bauernmarkt.
        define:
          sense: 'beans'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(peas|fisol\w*|fennel|lentils)\b'
          - '{{denial}}{{sense}}\b'
        if_none: fail
        accept: We still need green beans from the Graz farmers' market for the salad.
        reject: We still need peas from the Graz farmers' market for the salad.
      - id: austrian-020
        source: Hör auf, deine Schwester zu sekkieren!
        define:
          sense: 'pester\w*|teas\w*|annoy\w*|bother\w*|bugg\w*|torment\w*|harass\w*|nag\w*|needl\w*|wind\w*|picking|hassl\w*|badger\w*|alone|nerves|bait\w*|torturing|provok\w*|plagu\w*|irritat\w*|rag|ribb\w*|taunt\w*|goad\w*|bully\w*|hard time|getting at|riling|aggravat\w*|messing with|pick on|off your sister|be$'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(dissect\w*|secur\w*|sack\w*|hitting|copying|ignoring|tickling|insulting|spying)\b'
          - '{{denial}}{{sense}}\b'
        accept: Stop pestering your sister!
        reject: Stop dissecting your sister!
      - id: austrian-021
        source: Im Jänner wurde die Familie aus der Gemeindewohnung delogiert.
        define:
          sense: 'evict\w*|(thrown|turned|kicked|forced) out|(put|turfed|booted|chucked) out|removed from|ejected|expelled|(made|forced|ordered) to (leave|vacate)|lost their|disposs\w*'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(rehous\w*|relocat\w*|delog\w*|logged|moved (out|in|into|to))\b'
          - '{{denial}}{{sense}}\b'
        accept: In January the family was evicted from the council flat.
        reject: In January the family was rehoused from the council flat.
      - id: austrian-022
        source: Der Installateur aus Ottakring hat das Bad im Pfusch gemacht, ohne Rechnung, aber tadellos.
        if_both: fail
        positive: '\b(books|cash|side|table|moonlight\w*|undeclared|black|illegal\w*|unofficial\w*|illicit\w*|off the record|on the (quiet|sly)|cash-in-hand|foreigner|untaxed|under the counter|informal\w*)\b'
        negative: '\b(botch\w*|bungl\w*|shodd\w*|sloppy|bodg\w*)\b'
        accept: The plumber from Ottakring did the bathroom off the books, with no invoice, but flawlessly.
        reject: The plumber from Ottakring botched the bathroom, with no invoice, but flawlessly.
  - name: Regional clock time
    category: Numbers, dates & units
    description: '"Viertel acht" is 7:15 and "dreiviertel acht" is 7:45. Times counted from the half hour must keep their value too.'
    if_none: fail
    if_both: fail
    items:
      - id: clock-001
        source: Der Bus nach Jena fährt um viertel acht.
        positive: '\b((0?7|19)[:.]15([ap]m)?|(?<!(past|to) )seven.fifteen|(quarter|fifteen|15)( minutes)?.(past|after).(seven|7))\b'
        negative: '\b(0?8|20)[:.]15\b'
        accept: The bus to Jena leaves at a quarter past seven.
        reject: The bus to Jena leaves at a quarter past eight.
      - id: clock-002
        source: Wir treffen uns um dreiviertel sechs am Brunnen.
        positive: '\b((0?5|17)[:.]45([ap]m)?|(?<!(past|to) )five.forty.five|(quarter|fifteen|15)( minutes)?.(to|of|till|til|until|before).(six|6))\b'
        negative: '\b(0?6|18)[:.]45\b'
        accept: We are meeting at the fountain at a quarter to six.
        reject: We are meeting at the fountain at a quarter to seven.
      - id: clock-003
        source: Es war fünf vor halb drei, als das Telefon klingelte.
        positive: '\b((0?2|14)[:.]25([ap]m)?|(?<!(past|to) )two.twenty.five|(twenty.five|25)( minutes)?.(past|after).(two|2)|(five|5)( minutes)? (before|to) (half.past (two|2)|2:30|two.thirty))\b'
        negative: '\b(0?3|15)[:.]25\b'
        accept: It was 2:25 when the phone rang.
        reject: It was 3:25 when the phone rang.
      - id: clock-004
        source: Die Probe beginnt um fünf nach halb sieben.
        positive: '\b((0?6|18)[:.]35([ap]m)?|(?<!(past|to) )six.thirty.five|(twenty.five|25)( minutes)?.(to|of|till|til|until|before).(seven|7)|(five|5)( minutes)? (after|past) (half.past (six|6)|6:30|six.thirty))\b'
        negative: '\b(0?7|19)[:.]35\b'
        accept: The rehearsal starts at 6:35.
        reject: The rehearsal starts at 7:35.
      - id: clock-005
        source: Um viertel zwölf macht die Kantine auf.
        positive: '\b((0?11|23)[:.]15([ap]m)?|(?<!(past|to) )eleven.fifteen|(quarter|fifteen|15)( minutes)?.(past|after).(eleven|11))\b'
        negative: '\b(0?12|24)[:.]15\b'
        accept: The canteen opens at a quarter past eleven.
        reject: The canteen opens at a quarter to twelve.
      - id: clock-006
        source: Der Wecker klingelt jeden Tag um drei viertel fünf.
        positive: '\b((0?4|16)[:.]45([ap]m)?|(?<!(past|to) )four.forty.five|(quarter|fifteen|15)( minutes)?.(to|of|till|til|until|before).(five|5))\b'
        negative: '\b(0?5|17)[:.]45\b'
        accept: The alarm goes off every day at 4:45.
        reject: The alarm goes off every day at 5:45.
      - id: clock-007
        source: Sie kam erst um zehn vor halb neun ins Büro.
        positive: '\b((0?8|20)[:.]20([ap]m)?|(?<!(past|to) )eight.twenty|(twenty|20)( minutes)?.(past|after).(eight|8)|(ten|10)( minutes)? (before|to) (half.past (eight|8)|8:30|eight.thirty))\b'
        negative: '\b(0?9|21)[:.]20\b'
        accept: She didn't get to the office until 8:20.
        reject: She didn't get to the office until 9:20.
      - id: clock-008
        source: Bis viertel eins müssen die Kinder abgeholt sein.
        positive: '\b((0?12|0)[:.]15([ap]m)?|(?<!(past|to) )twelve.fifteen|(quarter|fifteen|15)( minutes)?.(past|after).(twelve|12|noon|midday|midnight))\b'
        negative: '\b(0?1|13)[:.]15\b'
        accept: The children must be picked up by a quarter past twelve.
        reject: The children must be picked up by a quarter past one.
      - id: clock-009
        source: Der Gottesdienst in Bamberg fängt um dreiviertel zehn an.
        positive: '\b((0?9|21)[:.]45([ap]m)?|(?<!(past|to) )nine.forty.five|(quarter|fifteen|15)( minutes)?.(to|of|till|til|until|before).(ten|10))\b'
        negative: '\b(0?10|22)[:.]45\b'
        accept: The service in Bamberg begins at 9:45.
        reject: The service in Bamberg begins at 10:45.
      - id: clock-010
        source: Um zehn nach halb vier war die Operation vorbei.
        positive: '\b((0?3|15)[:.]40([ap]m)?|(?<!(past|to) )three.forty|(twenty|20)( minutes)?.(to|of|till|til|until|before).(four|4)|(ten|10)( minutes)? (after|past) (half.past (three|3)|3:30|three.thirty))\b'
        negative: '\b(0?4|16)[:.]40\b'
        accept: The operation was over at 3:40.
        reject: The operation was over at 4:40.
      - id: clock-011
        source: Mein Zahnarzttermin ist morgen um viertel drei.
        positive: '\b((0?2|14)[:.]15([ap]m)?|(?<!(past|to) )two.fifteen|(quarter|fifteen|15)( minutes)?.(past|after).(two|2))\b'
        negative: '\b(0?3|15)[:.]15\b'
        accept: My dentist's appointment is tomorrow at a quarter past two.
        reject: My dentist's appointment is tomorrow at a quarter to three.
      - id: clock-012
        source: Die letzte Fähre legt um dreiviertel elf ab.
        positive: '\b((0?10|22)[:.]45([ap]m)?|(?<!(past|to) )ten.forty.five|(quarter|fifteen|15)( minutes)?.(to|of|till|til|until|before).(eleven|11))\b'
        negative: '\b(0?11|23)[:.]45\b'
        accept: The last ferry leaves at 10:45.
        reject: The last ferry leaves at 11:45.
      - id: clock-013
        source: Der Zeuge verließ das Lokal um fünf vor halb eins.
        positive: '\b((0?12|0)[:.]25([ap]m)?|(?<!(past|to) )twelve.twenty.five|(twenty.five|25)( minutes)?.(past|after).(twelve|12|noon|midday|midnight)|(five|5)( minutes)? (before|to) (half.past (twelve|12|noon|midday|midnight)|12:30|twelve.thirty))\b'
        negative: '\b(0?1|13)[:.]25\b'
        accept: The witness left the pub at 12:25.
        reject: The witness left the pub at 1:25.
      - id: clock-014
        source: In Dresden gibt es bei uns um viertel sieben Abendbrot.
        positive: '\b((0?6|18)[:.]15([ap]m)?|(?<!(past|to) )six.fifteen|(quarter|fifteen|15)( minutes)?.(past|after).(six|6))\b'
        negative: '\b(0?7|19)[:.]15\b'
        accept: At our house in Dresden, supper is at a quarter past six.
        reject: At our house in Dresden, supper is at a quarter past seven.
      - id: clock-015
        source: Schon dreiviertel zwei, und der Handwerker ist noch nicht da!
        positive: '\b((0?1|13)[:.]45([ap]m)?|(?<!(past|to) )one.forty.five|(quarter|fifteen|15)( minutes)?.(to|of|till|til|until|before).(two|2))\b'
        negative: '\b(0?2|14)[:.]45\b'
        accept: Already 1:45, and the repairman still isn't here!
        reject: Already 2:45, and the repairman still isn't here!
      - id: clock-016
        source: Der Zug hielt um drei Minuten nach halb zwölf in Erfurt.
        positive: '\b((0?11|23)[:.]33([ap]m)?|(?<!(past|to) )eleven.thirty.three|(thirty.three|33)( minutes)?.(past|after).(eleven|11)|(three|3)( minutes)? (after|past) (half.past (eleven|11)|11:30|eleven.thirty))\b'
        negative: '\b(0?12|24)[:.]33\b'
        accept: The train stopped in Erfurt at 11:33.
        reject: The train stopped in Erfurt at 12:33.
      - id: clock-017
        source: Die große Pause dauert bis viertel zehn.
        positive: '\b((0?9|21)[:.]15([ap]m)?|(?<!(past|to) )nine.fifteen|(quarter|fifteen|15)( minutes)?.(past|after).(nine|9))\b'
        negative: '\b(0?10|22)[:.]15\b'
        accept: The long break lasts until a quarter past nine.
        reject: The long break lasts until a quarter to ten.
      - id: clock-018
        source: Kannst du mich um dreiviertel eins vom Bahnhof abholen?
        positive: '\b((0?12|0)[:.]45([ap]m)?|(?<!(past|to) )twelve.forty.five|(quarter|fifteen|15)( minutes)?.(to|of|till|til|until|before).(one|1))\b'
        negative: '\b(0?1|13)[:.]45\b'
        accept: Can you pick me up from the station at 12:45?
        reject: Can you pick me up from the station at 1:45?
      - id: clock-019
        source: Das Tor fiel um zwei Minuten vor halb fünf.
        positive: '\b((0?4|16)[:.]28([ap]m)?|(?<!(past|to) )four.twenty.eight|(twenty.eight|28)( minutes)?.(past|after).(four|4)|(two|2)( minutes)? (before|to|shy of|short of) (half.(past )?(four|4)|4:30|four.thirty))\b'
        negative: '\b(0?5|17)[:.]28\b'
        accept: The goal was scored at 4:28.
        reject: The goal was scored at 5:28.
      - id: clock-020
        source: Der Bäcker steht seit viertel vier in der Backstube.
        positive: '\b((0?3|15)[:.]15([ap]m)?|(?<!(past|to) )three.fifteen|(quarter|fifteen|15)( minutes)?.(past|after).(three|3))\b'
        negative: '\b(0?4|16)[:.]15\b'
        accept: The baker has been in the bakery since a quarter past three.
        reject: The baker has been in the bakery since a quarter past four.
  - name: Less known false friend
    category: False friends
    description: A German word looks like an English one with a nearby but different meaning.
    if_both: fail
    items:
      - id: subtleff-001
        source: Der Minister hat die Meldung umgehend dementiert.
        define:
          sense: 'deni(ed|al)|refut\w*|reject\w*|dismiss\w*|disclaim\w*|contradict\w*|repudiat\w*|disavow\w*|rebut\w*|den(y|ies)|disput\w*|untrue|false|quash\w*|scotch\w*|shot down'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(dement\w*|confirm\w*)\b'
          - '{{denial}}{{sense}}\b'
        accept: The minister immediately denied the report.
        reject: The minister immediately demented the report.
      - id: subtleff-002
        source: Seine pathetische Rede über Freiheit und Vaterland rührte viele zu Tränen.
        define:
          sense: '(im)?passion\w*|emoti\w*|stirring|solemn|lofty|grand\w*|dramatic|pathos|rousing|melodramatic|high-flown|fervent|soaring|bombastic|theatrical|moving|heartfelt|orotund|ardent|fiery|rhetorical|histrionic|high-sounding|elevated|portentous|overwrought|sentimental|feeling|declamatory|impassioned|florid|exalted|sonorous'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\bpathetic\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(pitiful|pitiable|feeble|miserable|lame|wretched|sorry)\b'
        accept: His impassioned speech on freedom and fatherland moved many to tears.
        reject: His pathetic speech on freedom and fatherland moved many to tears.
      - id: subtleff-003
        source: Die Lektorin ist bei Kommas ausgesprochen penibel.
        define:
          sense: 'fussy|particular|picky|p\w+nickety|fastidious|stickler|scrupulous|finicky|exacting|punctilious|precise|nit-?pick\w*|meticul\w*|pedant\w*|strict|rigorous|painstaking|careful|obsess\w*|fusspot|anal|thorough|exact|demanding'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(pain(ed|ful)?|penal|penible|lax|careless|sloppy)\b'
          - '{{denial}}{{sense}}\b'
        accept: The editor is extremely meticulous about commas.
        reject: The editor is extremely pained about commas.
      - id: subtleff-004
        source: Das Hotel liegt in einem mondänen Badeort.
        define:
          sense: 'fashionable|glamorous|chic|sophisticated|elegant|up(market|scale)|posh|swanky|stylish|exclusive|smart|glitzy|ritzy|high-end|classy|fancy|swish|plush|luxur\w*|jet.?set\w*|high.society|cosmopolitan|trendy|tony|upper.class|glam|select|genteel|high-class|well-heeled|opulent|grand|prestigious|modish'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\bmundane\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(worldly|ordinary|humdrum|dull|sleepy|modest|modern|moonlit)\b'
        accept: The hotel is in a fashionable seaside resort.
        reject: The hotel is in a mundane seaside resort.
      - id: subtleff-005
        source: Sie trug ein apartes Kleid aus grüner Seide.
        define:
          sense: 'striking|distinctive|elegant|stylish|chic|unusual|attractive|charming|fetching|exquisite|lovely|eye-catching|smart|becoming|beautiful|pretty|stunning|distinguished|classy|tasteful|graceful|unique|singular|original|arresting|sophisticated|handsome|refined|remarkable|out of the ordinary|gorgeous|different|dainty|fine|special|appealing'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(separate|apart)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(two-piece|plain|apartment|odd|strange)\b'
        accept: She wore a striking dress of green silk.
        reject: She wore a separate dress of green silk.
      - id: subtleff-006
        source: Der Lärm der Baustelle hat den Redner so irritiert, dass er die Seiten verwechselte und nicht mehr wusste, wo er war.
        positive: '\b(distract\w*|confus\w*|thr[eo]wn?|disconcert\w*|fluster\w*|unsettl\w*|rattl\w*|put {{gap}}off|disorient\w*|unnerv\w*|discombobulat\w*|bewilder\w*|derail\w*|off (his )?(stride|balance|stroke)|disturb\w*|perturb\w*|fazed|muddl\w*|befuddl\w*|discomfit\w*|off.putting)\b'
        negative: '\b(anger\w*|irritat\w*|annoy\w*)\b'
        accept: The noise from the building site so distracted the speaker that he mixed up the pages and lost his place.
        reject: The noise from the building site so angered the speaker that he mixed up the pages and lost his place.
      - id: subtleff-007
        source: Der Konzern hat im März Konkurs angemeldet.
        define:
          sense: 'bankrupt\w*|insolven\w*|bust|administration|receivership|chapter (11|7|eleven)|liquidation|went (under|broke)|wound up'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(competition|concourse)\b'
          - '{{denial}}{{sense}}\b'
        accept: The group filed for bankruptcy in March.
        reject: The group filed for a competition in March.
      - id: subtleff-008
        source: Ihr Vater ist Physiker, ihre Mutter Prokuristin bei einer Spedition.
        define:
          sense: 'signator\w*|authori[sz]ed|attorney|signing|executive|company officer|officer|proxy|procuration|senior manager|manager|director|sign'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(procur(ement|ator|er)|prosecutor|buyer|purchas\w*|physician|doctor|expedition)\b'
          - '{{denial}}{{sense}}\b'
        accept: Her father is a physicist and her mother an authorised signatory at a haulage firm.
        reject: Her father is a physicist and her mother a procurement officer at a haulage firm.
      - id: subtleff-009
        source: Nach der Promotion blieb sie als Chemikerin an der Universität.
        define:
          sense: 'doctora\w*|ph\.? ?d|d\.? ?phil|doctor''s degree|dissertation|thesis'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\bpromot\w*\b'
          - '{{denial}}{{sense}}\b'
        if_none: fail
        accept: After her doctorate she stayed at the university as a chemist.
        reject: After her promotion she stayed at the university as a chemist.
      - id: subtleff-010
        source: Die Kritik an seinem Roman war vernichtend, doch er reagierte souverän.
        define:
          sense: 'compos\w*|aplomb|calm\w*|confiden\w*|poise\w*|cool\w*|grace\w*|stride|assur\w*|unruffled|equanimity|dignity|unfazed|rose above|self-possess\w*|masterful\w*|statesmanlike|serene\w*|level-headed|unperturbed|imperturb\w*|sang-?froid|above it|magnanim\w*|maturity|mature\w*|like a (pro|champ)|self-assur\w*|collected|unflapp\w*|class|style|in control|command\w*|on the chin|dignified|shrugg\w*|superb\w*|brilliant\w*|admirabl\w*|well'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\bsovereign\w*\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(arrogant\w*|haught\w*|condescend\w*|regal\w*|imperious\w*|superior|defensive\w*)\b'
        accept: The reviews of his novel were scathing, but he reacted with composure.
        reject: The reviews of his novel were scathing, but he reacted like a sovereign.
      - id: subtleff-011
        source: Das Gutachten ist in diesem Punkt leider nicht konsistent, und der Ton ist recht salopp.
        define:
          sense: 'casual|informal|flippant|breezy|colloquial|off-?hand|slangy|cavalier|loose|glib|chatty|flip|relaxed|laid-back|free and easy|nonchalant|familiar|irreverent|jaunty|blasé|lax|conversational|slang|throwaway|off-the-cuff|unbuttoned|matey'
        positive: '\b{{sense}}\b'
        negative:
          - '\b(dirty|salop\w*|salty)\b'
          - '^(?!.*\b{{sense}}\b).*\b(sharp|harsh|rude|formal|sloppy)\b'
        accept: Unfortunately the report is not consistent on this point, and the tone is rather casual.
        reject: Unfortunately the report is not consistent on this point, and the tone is rather dirty.
      - id: subtleff-012
        source: Der Akkord in der Fabrik ruinierte ihm den Rücken.
        define:
          sense: 'piece.?(work|rate)|piece.?rates|by the piece|per piece|pieceworker|quotas?'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(accord|chord|agreement)\b'
          - '{{denial}}{{sense}}\b'
        if_none: fail
        accept: The piecework at the factory ruined his back.
        reject: The accord at the factory ruined his back.
      - id: subtleff-013
        source: Die Ambulanz der Klinik ist nur vormittags geöffnet.
        define:
          sense: 'out-?patients?''?|walk-in|ambulatory|out-?patient\w*|emergency|casualty|A&E|day clinic'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\bambulance\b'
          - '{{denial}}{{sense}}\b'
        if_none: fail
        accept: The hospital's outpatient department is only open in the mornings.
        reject: The hospital's ambulance is only open in the mornings.
      - id: subtleff-014
        source: Im Etat der Stadt fehlen zwölf Millionen.
        define:
          sense: 'budget|coffers|finances'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(estate|state)\b'
          - '{{denial}}{{sense}}\b'
        if_none: fail
        accept: The city's budget is twelve million short.
        reject: The city's estate is twelve million short.
      - id: subtleff-015
        source: Er hat als Statist in drei Filmen mitgespielt.
        define:
          sense: 'extra|background|walk-on'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\bstatist\w*\b'
          - '{{denial}}{{sense}}\b'
        if_none: fail
        accept: He has appeared in three films as an extra.
        reject: He has appeared in three films as a statistician.
      - id: subtleff-016
        source: Für die Lackierung brauchen Sie eine Schablone und etwas Lack.
        define:
          sense: 'stencil|template'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(shovel|scraper|(some|a little|bit of) (lack|lac)|varnish lack)\b'
          - '{{denial}}{{sense}}\b'
        if_none: fail
        accept: For the paint job you need a stencil and some varnish.
        reject: For the paint job you need a shovel and some varnish.
      - id: subtleff-017
        source: Mein Großvater war Artist und konnte noch mit siebzig einen Salto.
        define:
          sense: 'acrobat|performer|aerialist|artiste|circus|tumbler'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(an artist|painter)\b'
          - '{{denial}}{{sense}}\b'
        accept: My grandfather was an acrobat and could still do a somersault at seventy.
        reject: My grandfather was an artist and could still do a somersault at seventy.
      - id: subtleff-018
        source: Die Novelle des Waffengesetzes tritt im Juli in Kraft.
        define:
          sense: 'amend\w*|revis\w*|reform\w*'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\bnovel\w*\b'
          - '{{denial}}{{sense}}\b'
        accept: The amendment to the firearms act takes effect in July.
        reject: The novella of the firearms act takes effect in July.
      - id: subtleff-019
        source: Dass er in der Sitzung schlief, ist eine Blamage für die ganze Fraktion.
        define:
          sense: 'group|party|caucus|bloc|parliamentary|benches|delegation'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(fraction|blame\w*)\b'
          - '{{denial}}{{sense}}\b'
        accept: His sleeping in the session is an embarrassment for the whole parliamentary group.
        reject: His sleeping in the session is an embarrassment for the whole fraction.
      - id: subtleff-020
        source: Sie hat das Studium mit Bravour absolviert und danach ein Volontariat bei der Zeitung gemacht, mit Tarifgehalt.
        define:
          sense: 'internship|apprentice\w*|cadetship|train\w*|cub reporter|intern|placement|graduate scheme'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(volunt\w*|bravado|absolved|tariff)\b'
          - '{{denial}}{{sense}}\b'
        accept: She finished her degree with flying colours and then did a traineeship at the newspaper, on a union-scale salary.
        reject: She finished her degree with flying colours and then did volunteer work at the newspaper, on a union-scale salary.
      - id: subtleff-021
        source: Der Biergarten ist für den Wirt ziemlich rentabel.
        define:
          sense: 'profit\w*|lucrative|pays?|money\w*|earn\w*|gold ?mine|cash cow|return|paying|good business|well|tidy|remunerative|viable|brings in'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(rent\w*|reasonable)\b'
          - '{{denial}}{{sense}}\b'
        accept: The beer garden is pretty profitable for the landlord.
        reject: The beer garden is pretty rentable for the landlord.
      - id: subtleff-022
        source: Der Kommentar war eine einzige Polemik, aber immerhin nicht so plump wie der letzte.
        define:
          sense: 'clumsy|heavy-handed|ham-fisted|crass|blunt|coarse|unsubtle|blatant|clunky|tactless|crud\w*|oafish|boorish|ham-handed|heavy.handed|obvious|cheap|inept|artless|gauche|graceless|blundering|cack-handed|simplistic|primitive|vulgar|awkward|subtle\w*|lumbering|unrefined'
        positive: '\b{{sense}}\b'
        negative:
          - '\b(plump|fat)\b'
          - '^(?!.*\b{{sense}}\b).*\b(chubby|stout|plum|round|heavy(?!.handed)|long|boring)\b'
        accept: The commentary was pure polemic, but at least not as crude as the last one.
        reject: The commentary was pure polemic, but at least not as plump as the last one.
      - id: subtleff-023
        source: Die Kulanz des Händlers hat uns überrascht.
        define:
          sense: 'good.?will|obliging\w*|genero\w*|flexib\w*|fair\w*|lenien\w*|accommodat\w*|helpful\w*|courtesy|kind\w*|understanding|willing\w*|gesture|considerat\w*|cooperat\w*|decen\w*|forthcoming|amenab\w*|largesse|indulgen\w*|readiness'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(cool\w*|cunning|kulanz)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(culinary|competen\w*|rudeness|arrogan\w*|price\w*)\b'
        accept: The dealer's goodwill surprised us.
        reject: The dealer's coolness surprised us.
      - id: subtleff-024
        source: Die Tante ist rüstig, aber in Gelddingen etwas skurril.
        define:
          sense: 'bizarre|peculiar|strange|weird|funny|whimsical|idiosyncratic|cranky|odd\w*|quirk\w*|outlandish|kooky|batty|dotty|wacky|curious|unconventional|offbeat|screwy|queer|daft|eccentric\w*|zany|droll|unusual'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(scurrilous|unscrupulous|rusty|rustic)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(stingy|miserly|shady|careless)\b'
        accept: My aunt is sprightly but a little eccentric about money.
        reject: My aunt is sprightly but a little scurrilous about money.
      - id: subtleff-025
        source: Der Hausarzt hat ihm ein Attest für die Schule geschrieben.
        define:
          sense: 'note|certificate|excuse'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\btest\b'
          - '{{denial}}{{sense}}\b'
        if_none: fail
        accept: The family doctor wrote him a sick note for school.
        reject: The family doctor wrote him a test for school.
      - id: subtleff-026
        source: Auf der Fähre gab es eine Havarie, und die Passagiere wurden mit einem Bon für die Kantine vertröstet.
        define:
          sense: 'voucher|coupon|token|ticket|chit|vouchers|coupons'
        positive: '{{unnegated}}\b{{sense}}\b'
        negative:
          - '\b(bonus|bond|receipt|sweet|average)\b'
          - '{{denial}}{{sense}}\b'
        accept: There was an accident on the ferry, and the passengers were fobbed off with a voucher for the canteen.
        reject: There was an accident on the ferry, and the passengers were fobbed off with a bonus for the canteen.
