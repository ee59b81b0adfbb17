pair: de-en
category: Composition
ignore_case: true
define:
  take: 'take|takes|took|taken|taking'
  give: 'give|gives|gave|given|giving'
phenomena:
  - name: Compound
    description: A German compound has an established English equivalent that is not the sum of its parts.
    items:
      - id: compound-001
        source: Der Staubsauger steht hinter der Tür.
        positive: '\b(vacuum|hoover)\b'
        negative: '\bsucker\b'
        accept: The vacuum cleaner is behind the door.
        reject: The dust sucker is behind the door.
      - id: compound-002
        source: Im Winter trage ich immer Handschuhe.
        positive: '\b(gloves|mittens)\b'
        negative: '\bhand[- ]?shoes?\b'
        accept: I always wear gloves in winter.
        reject: I always wear hand shoes in winter.
      - id: compound-003
        source: Im Garten leuchteten nachts Glühwürmchen.
        positive: '\b(fire[- ]?fl\w*|glow[- ]?worms?|lightning bugs?)\b'
        negative: '\b(glowing|incandescent|ember|mulled) (little )?worms?\b'
        accept: Fireflies glowed in the garden at night.
        reject: Incandescent worms glowed in the garden at night.
      - id: compound-004
        source: Nach der Wanderung hatte ich furchtbaren Muskelkater.
        positive: '\b(sore\w*|ach(e|es|ed|ing|y)|stiff\w*|muscle pain)\b'
        negative: '\b(hangover|tomcat|cat)\b'
        accept: After the hike I had terribly sore muscles.
        reject: After the hike I had a terrible muscle hangover.
      - id: compound-005
        source: Die Schildkröte frisst am liebsten Salat.
        positive: '\b(tortoise|turtle)\b'
        negative: '\b(toad|shield)\b'
        accept: The tortoise likes lettuce best.
        reject: The shield toad likes lettuce best.
      - id: compound-006
        source: Für das Regal brauchst du einen Schraubenzieher.
        positive: '\bscrew[- ]?driver\b'
        negative: '\bpuller\b'
        accept: You need a screwdriver for the shelf.
        reject: You need a screw puller for the shelf.
      - id: compound-007
        source: Auf der Wiese blüht überall Löwenzahn.
        positive: '\bdandelions?\b'
        negative: '\b(lion\w*|tooth)\b'
        accept: Dandelions are blooming all over the meadow.
        reject: Lion's tooth is blooming all over the meadow.
      - id: compound-008
        source: Vor dem Auftritt hatte sie starkes Lampenfieber.
        positive: '\b(stage[- ]?fright|nerv\w*|jitters|anxi\w*|butterflies)\b'
        negative: '\b(lamps?|fever)\b'
        accept: She had bad stage fright before the performance.
        reject: She had bad lamp fever before the performance.
      - id: compound-009
        source: Der Reißverschluss meiner Jacke klemmt.
        positive: '\bzip(per)?\b'
        negative: '\b((tear|rip)\w*|closure)\b'
        accept: The zip on my jacket is stuck.
        reject: The tear closure on my jacket is stuck.
      - id: compound-010
        source: Unsere Flitterwochen verbrachten wir auf Kreta.
        positive: '\bhoneymoon\w*\b'
        negative: '\b(tinsel|glitter|flitter|weeks)\b'
        accept: We spent our honeymoon in Crete.
        reject: We spent our tinsel weeks in Crete.
      - id: compound-011
        source: Beim Zähneputzen blutet mein Zahnfleisch.
        positive: '\bgums?\b'
        negative: '\b(meat|flesh)\b'
        accept: My gums bleed when I brush my teeth.
        reject: My tooth meat bleeds when I brush my teeth.
      - id: compound-012
        source: Halten Sie bitte vor dem Zebrastreifen an.
        positive: '\b(crossing|cross[- ]?walk)\b'
        negative: '\bstrip(e|es|s)?\b'
        accept: Please stop before the zebra crossing.
        reject: Please stop before the zebra stripes.
      - id: compound-013
        source: Das Faultier hängt den ganzen Tag am Ast.
        positive: '\bsloth\b'
        negative: '\b(lazy|foul|rotten) animal\b'
        accept: The sloth hangs from the branch all day.
        reject: The lazy animal hangs from the branch all day.
      - id: compound-014
        source: Meine Tochter wünscht sich ein Meerschweinchen.
        positive: '\b(guinea[- ]?pig|cavy)\b'
        negative: '\b(sea|piglet|porpoise)\b'
        accept: My daughter wants a guinea pig.
        reject: My daughter wants a sea piglet.
      - id: compound-015
        source: Mein Bruder spielt Schlagzeug in einer Band.
        positive: '\b(drum\w*|percussion\w*)\b'
        negative: '\b(hit|beat|strik)\w* (stuff|thing|tool)s?\b'
        accept: My brother plays drums in a band.
        reject: My brother plays hitting stuff in a band.
      - id: compound-016
        source: Ein Geisterfahrer verursachte den Unfall auf der Autobahn.
        positive: '\b(wrong[- ]?(way|direction|side)|against (the )?(flow|traffic|oncoming))\b'
        negative: '\b(ghost|phantom|spirit)\b'
        accept: A wrong-way driver caused the accident on the motorway.
        reject: A ghost driver caused the accident on the motorway.
      - id: compound-017
        source: Wir gaben dem Kellner fünf Euro Trinkgeld.
        positive: '\b(tip\w*|gratuity)\b'
        negative: '\bdrink\w*\b'
        accept: We gave the waiter five euros as a tip.
        reject: We gave the waiter five euros of drinking money.
      - id: compound-018
        source: Das Buch ist voller Eselsohren.
        positive: '\b(dog[- ]?ear\w*|(folded|turned|bent)\b.*\bcorners|corners\b.*\b(folded|turned|bent))\b'
        negative: '\b(donkey\w*|ass)\b'
        accept: The book is full of dog-eared pages.
        reject: The book is full of donkey ears.
      - id: compound-019
        source: Zum Braten gibt es Rosenkohl.
        positive: '\bsprouts\b'
        negative: '\b(roses?|cabbage)\b'
        accept: The roast comes with Brussels sprouts.
        reject: The roast comes with rose cabbage.
      - id: compound-020
        source: Mit dieser Eselsbrücke merke ich mir die Planeten.
        positive: '\b(mnemonic|memory (aid|trick|hook|device|jogger)|aide[- ]?m[eé]moire)\b'
        negative: '\b(donkey\w*|bridge)\b'
        accept: I remember the planets with this mnemonic.
        reject: I remember the planets with this donkey bridge.
  - name: Phrasal verb
    description: A separated particle changes the meaning of the German verb and must not be lost.
    items:
      - id: phrasal-001
        source: Der Regen hörte gegen Mittag endlich auf.
        positive: '\b(stop\w*|ceas\w*|let up|ended|an end|(died|eased) (down|away|off)|cleared|was over)\b'
        negative: '\b(heard|listen\w*)\b'
        accept: The rain finally stopped around noon.
        reject: The rain finally listened up around noon.
      - id: phrasal-002
        source: Der Film fängt heute erst um neun an.
        positive: '\b(start\w*|begin\w*|kick\w* off|(is|isn''t|not) on)\b'
        negative: '\bcatch\w*\b'
        accept: The film doesn't start until nine today.
        reject: The film doesn't catch until nine today.
      - id: phrasal-003
        source: Die Sängerin sagte das Konzert kurzfristig ab.
        positive: '\b(cancel\w*|call\w*\b.*\boff|pulled out)\b'
        negative: '\b(said|announced|confirmed)\b'
        accept: The singer cancelled the concert at short notice.
        reject: The singer announced the concert at short notice.
      - id: phrasal-004
        source: Ich schlage für das Treffen den Dienstag vor.
        positive: '\b(suggest\w*|propos\w*|how about|recommend\w*)\b'
        negative: '\b(hit\w*|beat\w*|strik\w*)\b'
        accept: I suggest Tuesday for the meeting.
        reject: I beat Tuesday for the meeting.
      - id: phrasal-005
        source: Der Fahrer gab seinen Fehler schließlich zu.
        positive: '\b(admit\w*|confess\w*|own\w* up|acknowledg\w*|conced\w*)\b'
        negative: '\b(gave|added)\b'
        accept: The driver finally admitted his mistake.
        reject: The driver finally gave his mistake.
      - id: phrasal-006
        source: Mein Bruder nahm im Urlaub drei Kilo zu.
        positive: '\b(gain\w*|(put|piled) (\w+ ){0,2}on|heavier|packed on)\b'
        negative: '\b(took|lost)\b'
        accept: My brother gained three kilos on holiday.
        reject: My brother took three kilos on holiday.
      - id: phrasal-007
        source: Der Unterricht fällt morgen wegen des Streiks aus.
        positive: '\b(cancel\w*|no (class|lesson|school)\w*|called off|(not|\w+n''t) (take|taking|be held|be taking)|suspended)\b'
        negative: '\bfall\w*\b'
        accept: Classes are cancelled tomorrow because of the strike.
        reject: Classes fall out tomorrow because of the strike.
      - id: phrasal-008
        source: Sie bringt ihrem Sohn das Schwimmen bei.
        positive: '\b(teach\w*|taught|lessons|show\w*\b.*\bhow)\b'
        negative: '\bbring\w*\b'
        accept: She is teaching her son to swim.
        reject: She is bringing her son swimming.
      - id: phrasal-009
        source: Der Gärtner brachte den Grafen mit Gift um.
        positive: '\b(kill\w*|murder\w*|poisoned)\b'
        negative: '\bbrought\b'
        accept: The gardener killed the count with poison.
        reject: The gardener brought the count with poison.
      - id: phrasal-010
        source: Wir ziehen im Mai nach Hamburg um.
        positive: '\b(mov(e|ing)|relocat\w*)\b'
        negative: '\b(pull\w*|draw\w*|chang\w*)\b'
        accept: We are moving to Hamburg in May.
        reject: We are pulling to Hamburg in May.
      - id: phrasal-011
        source: Die Konferenz findet dieses Jahr in Oslo statt.
        positive: '\b({{take}} place|held|hosted|happen\w*|(is|be) in Oslo)\b'
        negative: '\b(find\w*|found|instead)\b'
        accept: The conference takes place in Oslo this year.
        reject: The conference is found in Oslo this year.
      - id: phrasal-012
        source: Ich hole dich um sechs vom Bahnhof ab.
        positive: '\b(pick\w*\b.*\bup|collect\w*|fetch\w*|meet\w*|get you)\b'
        negative: '\b(take|bring|drop)\w* you\b'
        accept: I'll pick you up from the station at six.
        reject: I'll take you off the station at six.
      - id: phrasal-013
        source: Er gibt ständig mit seinem neuen Auto an.
        positive: '\b(show\w*\b.*\boff|brag\w*|boast\w*|flaunt\w*)\b'
        negative: '\b(giv\w*|indicat\w*|stat(es|ing)|specif\w*)\b'
        accept: He is always showing off his new car.
        reject: He is always indicating with his new car.
      - id: phrasal-014
        source: Diesen Lärm halte ich nicht länger aus.
        positive: '\b(stand|bear|take|endure|tolerate|put up with|handle|cope)\b'
        negative: '\b(hold\w*|stop|keep)\b'
        accept: I can't stand this noise any longer.
        reject: I can't hold this noise any longer.
      - id: phrasal-015
        source: Sie warf ihm vor allen Leuten Betrug vor.
        positive: '\b(accus\w*|reproach\w*|charged)\b'
        negative: '\b(threw|thrown)\b'
        accept: She accused him of fraud in front of everyone.
        reject: She threw fraud at him in front of everyone.
      - id: phrasal-016
        source: Solche Fehler kommen leider häufig vor.
        positive: '\b(occur\w*|happen\w*|common\w*|(are|too|quite) (\w+ )?frequent|arise|crop up|made|come up|turn up)\b'
        negative: '\bcome\b(?! up\b)'
        accept: Unfortunately such mistakes often occur.
        reject: Unfortunately such mistakes often come forward.
      - id: phrasal-017
        source: Die Band tritt am Samstag in Köln auf.
        positive: '\b(perform\w*|play\w*|appear\w*|gig|a concert|stage)\b'
        negative: '\b(kick\w*|step\w*|occur\w*)\b'
        accept: The band is performing in Cologne on Saturday.
        reject: The band is stepping in Cologne on Saturday.
      - id: phrasal-018
        source: Das Kind schlief während der Fahrt sofort ein.
        positive: '\b((fell|fallen) (\w+ )?asleep|(dozed|nodded|dropped|drifted) (\w+ )?off|went (\w+ )?to sleep)\b'
        negative: '\bslept\b'
        accept: The child fell asleep immediately during the journey.
        reject: The child slept immediately during the journey.
      - id: phrasal-019
        source: Der Papagei macht die Stimme meiner Oma nach.
        positive: '\b(imitat\w*|mimic\w*|cop(ies|ying)|impersonat\w*|impression)\b'
        negative: '\b(makes|making)\b'
        accept: The parrot imitates my grandma's voice.
        reject: The parrot makes my grandma's voice.
      - id: phrasal-020
        source: Nach langem Streit gab der Vater nach.
        positive: '\b(gave (in|way)|relent\w*|yield\w*|backed down|caved|conced\w*|given in|capitulat\w*)\b'
        negative: '\bgave (after|to|up|more)\b'
        accept: After a long argument the father gave in.
        reject: After a long argument the father gave after.
