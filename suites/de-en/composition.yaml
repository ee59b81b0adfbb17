pair: de-en
category: Composition
ignore_case: true
define:
  take: 'take|takes|took|taken|taking'
  adds_no_negation: '^(?!.*(\b(not|never|cannot|no longer)\b|n''t\b)(?! (I|you|he|she|it|we|they)\?)).+'
  keeps_negation: '\b(not|no|never|cannot|nobody|none|nothing|nor|without|only|unless|hardly|un(?!der)\w{4,}|im\w{4,}|irr\w+|inevitab\w+|(fail|refus|den[iy]|dislik|distrust|mistrust|forb|prohibit|bann|barr|hate|lack|ignor)\w*|ruled out|out of the question|off|too|beyond|past|stuck|jammed|stranger|free|stay|remain|enough|perfect|f[a-z]+less|bound to|helped|under no|\w+n''t)\b'
phenomena:
  - name: Compound
    description: A German compound has an established English equivalent that is not the sum of its parts.
    if_none: fail
    items:
      - id: compound-001
        source: Der Staubsauger steht hinter der Tür.
        positive: '\b(vacuum|vac|hoovers?|Dyson)\b'
        negative: '\b(sucker|dustpan)\b'
        accept: The vacuum cleaner is behind the door.
        reject: The dustpan is behind the door.
      - id: compound-002
        source: Im Winter trage ich immer Handschuhe.
        positive: '\b(gloves|mittens|mitts|gloved)\b'
        negative:
          - '\bhand[- ]?shoes?\b'
          - '\bhand warmers\b'
        accept: I always wear gloves in winter.
        reject: I always wear hand warmers in winter.
      - id: compound-003
        source: Im Garten leuchteten nachts Glühwürmchen.
        positive: '\b(fire[- ]?fl\w*|glow[- ]?worms?|lightning bugs?)\b'
        negative:
          - '\b(glowing|incandescent|ember|mulled) (little )?worms?\b'
          - '\bFairy lights\b'
        accept: Fireflies glowed in the garden at night.
        reject: Fairy lights glowed in the garden at night.
      - id: compound-004
        source: Nach der Wanderung hatte ich furchtbaren Muskelkater.
        if_both: fail
        positive: '\b(sore\w*|ach(e|es|ed|ing|y)|stiff\w*|muscle pain|killing me|agony|hurt\w*|DOMS|pain\w*)\b'
        negative: '\b(hangover|tomcat|cat|cramps?)\b'
        accept: After the hike I had terribly sore muscles.
        reject: After the hike I had terrible muscle cramps.
      - id: compound-005
        source: Die Schildkröte frisst am liebsten Salat.
        positive: '\b(tortoise|turtle|tortoises|turtles|terrapin)\b'
        negative: '\b(toad|shield)\b'
        accept: The tortoise likes lettuce best.
        reject: The toad likes lettuce best.
      - id: compound-006
        source: Für das Regal brauchst du einen Schraubenzieher.
        positive: '\bscrew[- ]?driver\b'
        negative: '\b(puller|wrench)\b'
        accept: You need a screwdriver for the shelf.
        reject: You need a wrench for the shelf.
      - id: compound-007
        source: Auf der Wiese blüht überall Löwenzahn.
        positive: '\bdandelions?\b'
        negative: '\b(lion\w*|tooth|Snapdragons)\b'
        accept: Dandelions are blooming all over the meadow.
        reject: Snapdragons are blooming all over the meadow.
      - id: compound-008
        source: Vor dem Auftritt hatte sie starkes Lampenfieber.
        positive: '\b(stage[- ]?fright|nerv\w*|jitters|anxi\w*|butterflies|petrified|terrified)\b'
        negative: '\b(lamps?|fever)\b'
        accept: She had bad stage fright before the performance.
        reject: She had bad fever before the performance.
      - id: compound-009
        source: Der Reißverschluss meiner Jacke klemmt.
        positive:
          - '\bzip(per)?\b'
          - '\b(zipper''s|zip fastener)\b'
        negative: '\b((tear|rip)\w*|closure|buckle)\b'
        accept: The zip on my jacket is stuck.
        reject: The buckle on my jacket is stuck.
      - id: compound-010
        source: Unsere Flitterwochen verbrachten wir auf Kreta.
        positive: '\bhoneymoon\w*\b'
        negative: '\b(tinsel|glitter|flitter|weeks)\b'
        accept: We spent our honeymoon in Crete.
        reject: We spent our holiday weeks in Crete.
      - id: compound-011
        source: Beim Zähneputzen blutet mein Zahnfleisch.
        positive: '\bgums?\b'
        negative: '\b(meat|flesh|teeth bleed)\b'
        accept: My gums bleed when I brush my teeth.
        reject: My teeth bleed when I brush my teeth.
      - id: compound-012
        source: Halten Sie bitte vor dem Zebrastreifen an.
        positive: '\b(crossing|cross[- ]?walk|zebra(?! strip))\b'
        negative:
          - '\bstrip(e|es|s)?\b'
          - '\bhard shoulder\b'
        accept: Please stop before the zebra crossing.
        reject: Please stop before the hard shoulder.
      - id: compound-013
        source: Das Faultier hängt den ganzen Tag am Ast.
        positive: '\b(sloth|sloths)\b'
        negative:
          - '\b(lazy|foul|rotten) animal\b'
          - '\bskunk\b'
        accept: The sloth hangs from the branch all day.
        reject: The skunk hangs from the branch all day.
      - id: compound-014
        source: Meine Tochter wünscht sich ein Meerschweinchen.
        positive: '\b(guinea[- ]?pig|cavy)\b'
        negative: '\b(sea|piglet|porpoise|hamster)\b'
        accept: My daughter wants a guinea pig.
        reject: My daughter wants a hamster.
      - id: compound-015
        source: Mein Bruder spielt Schlagzeug in einer Band.
        positive: '\b(drum\w*|percussion\w*)\b'
        negative:
          - '\b(hit|beat|strik)\w* (stuff|thing|tool)s?\b'
          - '\bkeyboards\b'
        accept: My brother plays drums in a band.
        reject: My brother plays keyboards in a band.
      - id: compound-016
        source: Ein Geisterfahrer verursachte den Unfall auf der Autobahn.
        positive: '\b(wrong[- ]?(way|direction|side)|against (the )?(flow|traffic|oncoming)|opposite direction|oncoming traffic|wrong (carriageway|lane)|contraflow)\b'
        negative: '\b(ghost|phantom|spirit)\b'
        accept: A wrong-way driver caused the accident on the motorway.
        reject: A ghost driver caused the accident on the motorway.
      - id: compound-017
        source: Wir gaben dem Kellner fünf Euro Trinkgeld.
        positive: '\b(tip\w*|gratuity)\b'
        negative: '\bdrink\w*\b'
        accept: We gave the waiter five euros as a tip.
        reject: We gave the waiter five euros for a drink.
      - id: compound-018
        source: Das Buch ist voller Eselsohren.
        positive: '\b(dog[- ]?ear\w*|(folded|turned|bent)\b.*\bcorners|corners\b.*\b(folded|turned|bent)|creased|crumpled|folded)\b'
        negative: '\b(donkey\w*|ass|bookmarks)\b'
        accept: The book is full of dog-eared pages.
        reject: The book is full of bookmarks.
      - id: compound-019
        source: Zum Braten gibt es Rosenkohl.
        positive: '\bsprouts\b'
        negative: '\b(roses?|cabbage)\b'
        accept: The roast comes with Brussels sprouts.
        reject: The roast comes with red cabbage.
      - id: compound-020
        source: Mit dieser Eselsbrücke merke ich mir die Planeten.
        positive: '\b(mnemonic|memory (aid|trick|hook|device|jogger)|aide[- ]?m[eé]moire|mnemonics|rhyme|trick|jingle|memory \w+|(learning|little) aid|reminder|saying|phrase)\b'
        negative: '\b(donkey\w*|bridge|cheat sheet)\b'
        accept: I remember the planets with this mnemonic.
        reject: I remember the planets with this cheat sheet.
  - name: Phrasal verb
    description: A separated particle changes the meaning of the German verb and must not be lost.
    items:
      - id: phrasal-001
        source: Der Regen hörte gegen Mittag endlich auf.
        positive: '\b(stop\w*|ceas\w*|let up|ended|an end|(died|eased) (down|away|off)|cleared|was over|eased|abated|petered|subsided|relented|quit|gave (over|out)|finished|tailed off|dried up|broke off)\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(heard|listen\w*|started|began|set in|picked up|be heard)\b'
        accept: The rain finally stopped around noon.
        reject: The rain finally started around noon.
      - id: phrasal-002
        source: Der Film fängt heute erst um neun an.
        positive: '\b(start\w*|begin\w*|kick\w* off|(is|isn''t|not) on|showing|screening)\b'
        negative:
          - '\bcatch\w*\b'
          - '\b(end|finish\w*|run until|stop\w*)\b'
        accept: The film doesn't start until nine today.
        reject: The film doesn't end until nine today.
      - id: phrasal-003
        source: Die Sängerin sagte das Konzert kurzfristig ab.
        positive: '\b(cancel\w*|call\w*\b.*\boff|pulled out|scrapped|axed|pulled|backed out|withdrew|dropped out|scrubbed)\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(said|announced|confirmed|agreed|accepted|postponed|moved)\b'
        accept: The singer cancelled the concert at short notice.
        reject: The singer announced the concert at short notice.
      - id: phrasal-004
        source: Ich schlage für das Treffen den Dienstag vor.
        positive: '\b(suggest\w*|propos\w*|how about|recommend\w*|what about|let''s|shall we|why don''t|why not|I''d say|put forward|my vote)\b'
        negative: '\b(hit\w*|beat\w*|strik\w*|rule out|reject|refuse|turn down|prefer|reserve|book)\b'
        accept: I suggest Tuesday for the meeting.
        reject: I rule out Tuesday for the meeting.
      - id: phrasal-005
        source: Der Fahrer gab seinen Fehler schließlich zu.
        positive: '\b(admit\w*|confess\w*|own\w* up|acknowledg\w*|conced\w*|came clean|fessed|held (up )?his hands|accepted)\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(gave|added|denied|corrected|conceal\w*)\b'
        accept: The driver finally admitted his mistake.
        reject: The driver finally gave up on his mistake.
      - id: phrasal-006
        source: Mein Bruder nahm im Urlaub drei Kilo zu.
        positive: '\b(gain\w*|(put|piled) (\w+ ){0,2}on|heavier|packed on|(put|piled|packed|added) (on )?(three|3)|went up)\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(took|lost|shed|dropped)\b'
        accept: My brother gained three kilos on holiday.
        reject: My brother lost three kilos on holiday.
      - id: phrasal-007
        source: Der Unterricht fällt morgen wegen des Streiks aus.
        positive:
          - '\b(cancel\w*|no (class|lesson|school)\w*|called off|(not|\w+n''t) (take|taking|be held|be taking)|suspended)\b'
          - '\b((is|are) off|no teaching|scrapped|(school|schools) (is|are|will be) (closed|shut|out)|(won''t|not) be (any )?(class|lesson|school)\w*|(not|won''t) go(ing)? ahead)\b'
        negative:
          - '\bfall\w*\b'
          - '\bstart late\b'
          - '\b(postponed|delayed|moved|(will|is going to) (take place|go ahead))\b'
        accept: Classes are cancelled tomorrow because of the strike.
        reject: Classes start late tomorrow because of the strike.
      - id: phrasal-008
        source: Sie bringt ihrem Sohn das Schwimmen bei.
        positive: '\b(teach\w*|taught|lessons|show\w*\b.*\bhow|learning|coach\w*|instruct\w*)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bbring\w*\b'
          - '\b(tak(es|ing) her son)\b'
        accept: She is teaching her son to swim.
        reject: She is taking her son swimming.
      - id: phrasal-009
        source: Der Gärtner brachte den Grafen mit Gift um.
        positive: '\b(kill\w*|murder\w*|poisoned|did (away with|in|the \w+ in)|bumped|dispatched|finished|slew|to death|life)\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(brought|drugged|knocked|turned|converted|threatened)\b'
        accept: The gardener killed the count with poison.
        reject: The gardener drugged the count with poison.
      - id: phrasal-010
        source: Wir ziehen im Mai nach Hamburg um.
        positive: '\b(mov(e|ing)|relocat\w*|moves|upping sticks)\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(pull\w*|draw\w*|chang\w*|travelling|traveling|going to Hamburg|driving)\b'
        accept: We are moving to Hamburg in May.
        reject: We are travelling to Hamburg in May.
      - id: phrasal-011
        source: Die Konferenz findet dieses Jahr in Oslo statt.
        positive: '\b({{take}} place|held|happen\w*|(is|be) in Oslo|(venue|host\w*|staged|set for|comes? to|convenes|meets|setting))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(find\w*|found|instead|ends|cancel\w*)\b'
        accept: The conference takes place in Oslo this year.
        reject: The conference ends in Oslo this year.
      - id: phrasal-012
        source: Ich hole dich um sechs vom Bahnhof ab.
        positive: '\b(pick\w*\b.*\bup|collect\w*|fetch\w*|meet\w*|get you|pick-?up|come (and |to )?(get|for))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(take|bring|drop)\w* you\b'
          - '\b(catch up|see you off)\b'
        accept: I'll pick you up from the station at six.
        reject: I'll drop you off at the station at six.
      - id: phrasal-013
        source: Er gibt ständig mit seinem neuen Auto an.
        positive: '\b(show\w*\b.*\boff|brag\w*|boast\w*|flaunt\w*|swank\w*|crow\w*|parad\w*|go(es|ing) on about|flex\w*|show-off|shut up about)\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(giv\w*|indicat\w*|stat(es|ing)|specif\w*|driving around in)\b'
        accept: He is always showing off his new car.
        reject: He is always driving around in his new car.
      - id: phrasal-014
        source: Diesen Lärm halte ich nicht länger aus.
        positive: '\b(stand|bear|take|endure|tolerate|put up with|handle|cope|unbearable|intolerable|had enough|stomach|abide|too much|more than I can|deal with|driving me)\b'
        positive_all: '{{keeps_negation}}'
        negative: '\b(hold\w*|stop|keep|hear|turn off|switch off|make)\b'
        accept: I can't stand this noise any longer.
        reject: I can't hear this noise any longer.
      - id: phrasal-015
        source: Sie warf ihm vor allen Leuten Betrug vor.
        positive: '\b(accus\w*|reproach\w*|charged|called him a|alleged|denounced)\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(threw|thrown|suggested|forgave|confessed|admitted|acquitted)\b'
        accept: She accused him of fraud in front of everyone.
        reject: She suggested fraud in front of everyone.
      - id: phrasal-016
        source: Solche Fehler kommen leider häufig vor.
        positive: '\b(occur\w*|happen\w*|common\w*|(are|too|quite) (\w+ )?frequent|arise|crop up|made|come up|turn up|frequent|uncommon|unusual|rare|pop up|see|get)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bcome\b(?! up\b)'
          - '\b(seem|go unnoticed)\b'
        accept: Unfortunately such mistakes often occur.
        reject: Unfortunately such mistakes often come first.
      - id: phrasal-017
        source: Die Band tritt am Samstag in Köln auf.
        positive: '\b(perform\w*|play\w*|appear\w*|gig|a concert|stage|(is|are|be) on in|show in|live in)\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(kick\w*|step\w*|occur\w*|arriving|breaking up|splitting|rehears\w*)\b'
        accept: The band is performing in Cologne on Saturday.
        reject: The band is arriving in Cologne on Saturday.
      - id: phrasal-018
        source: Das Kind schlief während der Fahrt sofort ein.
        positive: '\b((fell|fallen) (\w+ )?asleep|(dozed|nodded|dropped|drifted) (\w+ )?off|went (\w+ )?to sleep|(was|were) (\w+ )?(asleep|out)|conked|zonked|out like a light|(fell|dropped|went|nodded) (right|straight) (off|to sleep)|sleep at once)\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(slept|woke)\b'
        accept: The child fell asleep immediately during the journey.
        reject: The child slept immediately during the journey.
      - id: phrasal-019
        source: Der Papagei macht die Stimme meiner Oma nach.
        positive: '\b(imitat\w*|mimic\w*|cop(ies|ying)|impersonat\w*|impression|mock\w*|apes|echo\w*|parrots|does my|sound\w* (just |exactly )?like|takes? off|reproduc\w*)\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(makes|making|recognizes|follows|answers|recognises)\b'
        accept: The parrot imitates my grandma's voice.
        reject: The parrot recognizes my grandma's voice.
      - id: phrasal-020
        source: Nach langem Streit gab der Vater nach.
        positive: '\b(gave (in|way)|relent\w*|yield\w*|backed down|caved|conced\w*|capitulat\w*|g[ai]ven? (in|ground)|came a?round|climbed down|acquiesc\w*|succumb\w*|surrender\w*|buckled|folded|backed off)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bgave (after|to|up|more)\b'
          - '\b(insisted|left|admitted|followed)\b'
        accept: After a long argument the father gave in.
        reject: After a long argument the father gave up.
