pair: de-en
category: Coordination & ellipsis
ignore_case: true
define:
  few: '(?:[\w'']+,? ){0,3}'
  auxnot: '(?:do|does|did|is|are|was|were|has|have|had|wo|would|ca)n''t|(?:do|does|did|is|are|was|were|has|have|had|will|would) not|cannot'
  too: 'too|also|as well'
  end: '(?=\W*$)'
  mid: '(?:''s|''ll)?,?(?: (?:however|meanwhile|though|in turn|by contrast|on the other hand|for (?:his|her|their) part),?)?'
  just: '(?: exactly| precisely| yet| though| just yet| that was| it was| it is| that is| on earth)*'
  joined: '\band (?!(?-i:[A-Z])|(?:the|my|his|her|he|I|as|for|so|then|in|during|when|come|it|under|of|a)\b)\w+ (?:my|the|his|her|(?-i:[A-Z])\w+)\b'
  # The short clause must take up the auxiliary of the full one.
  wrong_auxiliary:
    - '^((?!\b(is|am|are)\b|''(s|m|re)\b).)*\b(so|neither|nor) is\b'
    - '^(I am|I''m|\w+ is) (cold|freezing|playing)\b.*\b((so|as) does|\w+ does,? too)\b'
    - '\bcan swim\b.*\b(father|dad),? (does|is)(n''t| not){{end}}'
    - '^I (like|enjoy|love)\b.*\bbeer{{mid}} (does|is)(n''t| not){{end}}'
  adds_no_negation: '^(?!.*(\b(not|never|cannot|no longer)\b|n''t\b)(?! (I|you|he|she|it|we|they)\?)).+'
phenomena:
  - name: Gapping
    description: The second clause leaves out the verb of the first, and its remaining parts keep their roles.
    if_both: fail
    items:
      - id: gapping-001
        source: Anna trinkt Tee und Paul Kaffee.
        positive: '\bPaul{{mid}} (drinks |has |takes |prefers |(goes|opts|going) for |sticks to |(is )?(drinking|having|on) )?(a |his )?coffee\b|\bcoffee for Paul\b|\bfor Paul,? (it''s )?coffee\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bPaul( is) coffee\b|\bcoffee (drinks |with )Paul\b|\b(with|to) Paul\b|\bPaul(''s| (?!drinks|has|takes|prefers|goes|opts|sticks)\w+s) (a )?coffee\b'
          - '{{joined}}'
        accept: Anna drinks tea and Paul coffee.
        reject: Anna drinks tea and Paul's coffee.
      - id: gapping-002
        source: Mein Bruder wohnt in Paris und meine Schwester in Rom.
        positive:
          - '(?<!(with|at) )\bmy sister{{mid}} (lives |resides |is living |is )?in Rome\b'
          - '\bsister''s home is in Rome\b'
          - '\b(sister{{mid}} (is )?(based|settled) in Rome)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(with|at) my sister\b|\bsister (works|from|to)\b'
          - '\bsister (?!lives|resides|is)\w+s (in|to) Rome\b'
          - '{{joined}}'
        accept: My brother lives in Paris and my sister in Rome.
        reject: My brother lives in Paris and my sister works in Rome.
      - id: gapping-003
        source: Lisa spielt Geige, ihr Mann Klavier.
        positive:
          - '\bhusband{{mid}} (plays |is playing )?(the )?piano\b'
          - '\b(husband{{mid}} (is )?(on (the )?piano|(a|the) pianist))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bhusband(''s| is| is a) piano\b|\bpiano husband\b'
          - '\bhusband (?!plays)\w+s (the |a )?piano\b|\b(and|with) her husband''s\b'
          - '{{joined}}'
        accept: Lisa plays the violin, her husband the piano.
        reject: Lisa plays the violin, her husband's piano.
      - id: gapping-004
        source: Der Vater hat die Suppe gekocht und die Tochter den Reis.
        positive:
          - '\bdaughter{{mid}} ((has )?(cooked|made|prepared|boiled|did) )?the rice\b'
          - '\b(daughter{{mid}} (saw to|took care of|handled|fixed) the rice|rice (was \w+ )?by (the|his) daughter)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bdaughter(''s| has| had| ate| is| of| with) (the )?rice\b'
          - '\bdaughter (?!cooked|prepared|boiled|handled|fixed)(\w+ed|bought|brought) the rice\b|\bfor (the|his) daughter\b'
          - '{{joined}}'
        accept: The father cooked the soup and the daughter the rice.
        reject: The father cooked the soup and the daughter has the rice.
      - id: gapping-005
        source: Tom fährt nach Berlin und Eva nach Wien.
        positive:
          - '\bEva{{mid}} ((is |will )?(go|driv|travel|head|off)\w* |is )?(to|for) Vienna\b'
          - '\bEva''s (go|driv|travel|head|off)\w* (to|for) Vienna\b'
          - '\b(Eva{{mid}} (is )?(bound|making|headed|off|on her way) (to|for) Vienna)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bEva (is )?(after|from|in) Vienna\b|\b(takes|drives|with) Eva\b'
          - '\b(Eva (is )?(fl(ies|ying)|mov(es|ing)|lives|stays|comes))\b'
          - '{{joined}}'
        accept: Tom is going to Berlin and Eva to Vienna.
        reject: Tom is going to Berlin and Eva is in Vienna.
      - id: gapping-006
        source: Ich bestellte einen Salat und meine Freundin eine Pizza.
        positive: '(?<!(for|ordered) )\bmy (\w*friend|partner){{mid}} (ordered |for |took |picked |went with |asked for |had |got |chose |went for |opted for )?(a )?pizza\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\w*friend(''s| is| was| made) (a )?pizza\b|\b(for|ordered) my \w*friend\b'
          - '\b(\w*friend (ate|baked|brought|paid|bought))\b'
          - '{{joined}}'
        accept: I ordered a salad and my girlfriend a pizza.
        reject: I ordered a salad and my girlfriend made a pizza.
      - id: gapping-007
        source: Die Katze schläft auf dem Sofa, der Hund unter dem Tisch.
        positive:
          - '(?<!(on|with) the )\bdog{{mid}} (sleeps |(is )?(sleeping|asleep|dozing|snoozing|curled up) |dozes |naps |is asleep |is napping |is lying |lies |is )?(under|underneath|beneath) the table\b'
          - '\bdog''s (sleeping|asleep) (under|underneath|beneath)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(on|with) the dog\b|\bdog (sits|eats|plays|barks|is (sitting|eating))\b'
          - '\b(dog (hides|waits|is (hiding|playing|barking)))\b'
          - '{{joined}}'
        accept: The cat is sleeping on the sofa, the dog under the table.
        reject: The cat is sleeping on the sofa, the dog is sitting under the table.
      - id: gapping-008
        source: Maria schenkte ihm ein Buch und er ihr eine Uhr.
        positive:
          - '\bhe{{mid}} (in turn )?(gave |gifted |got )?(her,? a|a \w+ to her)\b'
          - '\b(he{{mid}} (gave|presented) her (with )?a|(got|received) a \w+ (from him|in return)|he{{mid}} (reciprocated|responded) with)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bhe (is |was |has |had )?her (watch|clock)\b|\bhim her\b|\b(she gave (him|her)|and her|and him) a (watch|clock)\b'
          - '\b(he (got|received|gave him|sold|lent|showed))\b'
          - '{{joined}}'
        accept: Maria gave him a book and he gave her a watch.
        reject: Maria gave him a book and her a watch.
      - id: gapping-009
        source: Jan will Arzt werden und Nina Pilotin.
        positive:
          - '\bNina{{mid}} ((wants|hopes|plans) to (be|become) |would like to (be|become) )?a pilot\b'
          - '\b(Nina{{mid}} (wants|hopes|plans) to (fly|train)|Nina{{mid}} (dreams of|has her \w+ set on) (be|becom)ing)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bNina(''s| is| becomes| will be| wants)( a)? pilot\b'
          - '\b(Nina (is going to|will become|has become|became|already)|marry)\b'
          - '{{joined}}'
        accept: Jan wants to be a doctor and Nina a pilot.
        reject: Jan wants to be a doctor and Nina is a pilot.
      - id: gapping-010
        source: Im Sommer essen wir draußen, im Winter in der Küche.
        positive:
          - '\bwinter(time)?{{mid}} (we (eat|dine|do so|have our meals) )?in the kitchen\b|\bin the kitchen (in|during) (the )?winter\b'
          - '\b(winter(time)?{{mid}} ((it''s|we''re|we move|meals are|we eat) )?(indoors,? |inside,? )?(in(to)? )?the kitchen)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bwinter,? (is|we are|it is|we cook|we sit)\b|\bkitchen winter\b'
          - '\b(we (cook|sit|stay|sleep|live))\b'
          - '{{joined}}'
        accept: In summer we eat outside, in winter in the kitchen.
        reject: In summer we eat outside, in winter we cook in the kitchen.
      - id: gapping-011
        source: Der Lehrer spricht Französisch und seine Frau Spanisch.
        positive:
          - '\bwife{{mid}} (speaks )?Spanish\b'
          - '\bwife{{mid}} (is )?a Spanish speaker\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bwife(''s| is) Spanish\b|\bSpanish wife\b|\b(to|with) his wife\b'
          - '\b(wife (teaches|learns|is learning|understands|studies))\b'
          - '{{joined}}'
        accept: The teacher speaks French and his wife Spanish.
        reject: The teacher speaks French and his wife is Spanish.
      - id: gapping-012
        source: Peter wurde von einer Biene gestochen und Klaus von einer Wespe.
        positive:
          - '\bKlaus{{mid}} ((was|got) (stung )?)?by a wasp\b|\bwasp stung Klaus\b'
          - '\b(Klaus,? a wasp|wasp (got|that (got|stung)) Klaus)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bKlaus (from|of|stung|is|was) a wasp\b'
          - '\b(Klaus (was |got )?(bitten|chased|killed)|Klaus by a bee)\b'
          - '{{joined}}'
        accept: Peter was stung by a bee and Klaus by a wasp.
        reject: Peter was stung by a bee and Klaus stung a wasp.
      - id: gapping-013
        source: Du wäschst das Auto und ich die Fenster.
        positive:
          - '\bI(,|(''ll| will|''m| am)? (wash|clean|do)(ing)?)? the windows\b'
          - '\bI(''ll| will)? (take care of|see to|handle) the windows\b'
          - '\b(I(''ll| will|''m| am| can)? (take|tackle|get|taking|be (doing|washing|cleaning)) (on )?the windows|windows to me)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(I am|I''m|me|I (open|close|have)) the windows\b|\bmy windows\b'
          - '\b(I(''ll| will) (open|close|paint|fix|shut)|and (my|the) windows)\b'
          - '{{joined}}'
        accept: You wash the car and I will wash the windows.
        reject: You wash the car and I will open the windows.
      - id: gapping-014
        source: Die Jungen haben Äpfel gekauft, die Mädchen Birnen.
        positive:
          - '\bgirls{{mid}} ((have )?(bought|purchased|got) )?(some )?pears\b'
          - '\b(girls{{mid}} (went for|chose|picked up|opted for) pears)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bgirls(''| are| have| had| ate| sold) pears\b|\bgirl pears\b'
          - '\b(for the girls|girls (picked|wanted|like|liked) pears)\b'
          - '{{joined}}'
        accept: The boys bought apples, the girls pears.
        reject: The boys bought apples, the girls ate pears.
      - id: gapping-015
        source: Sara wartet auf den Bus und Leon auf den Zug.
        positive:
          - '\bLeon{{mid}} (is waiting |waits |is )?for (the|his) train\b'
          - '\bLeon''s waiting for (the|his) train\b'
          - '\bLeon{{mid}} the train\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bLeon (is on|onto|to|at|takes) the train\b|\bfor the bus,? and Leon on\b'
          - '\b(Leon (is )?(waiting |waits )?(on|in|at) the train|Leon (gets|is taking|boards|catches)|for Leon)\b'
          - '{{joined}}'
        accept: Sara is waiting for the bus and Leon for the train.
        reject: Sara is waiting for the bus and Leon is on the train.
      - id: gapping-016
        source: Meine Mutter steht um sechs auf, mein Vater um acht.
        positive:
          - '\b(father|dad){{mid}} ((gets|wakes|is) up |rises |does )?at (eight|8)\b'
          - '\b((father|dad){{mid}} (not (until|till)|up at|follows at|(doesn''t|does not) (get up )?(until|till)) (eight|8))\b'
        negative:
          - '\b(father|dad) (is|is about|around|by|stands at|goes to bed at) (eight|8)\b'
          - '\b((father|dad) (leaves|goes|comes|arrives|starts|works))\b'
          - '{{joined}}'
        accept: My mother gets up at six, my father at eight.
        reject: My mother gets up at six, my father is eight.
      - id: gapping-017
        source: Emma hat Angst vor Spinnen und Felix vor Hunden.
        positive:
          - '\bFelix{{mid}} (is (afraid |scared |frightened )?|has a fear )?of dogs\b|\bFelix (fears )?dogs\b'
          - '\b(for|with) Felix,? it(''s| is) dogs\b|\bFelix is terrified of dogs\b|\bdogs (scare|frighten) Felix\b'
          - '\bFelix''s (afraid|scared|frightened) of dogs\b'
          - '\b(Felix(,| can''t stand| is frightened by)? dogs|Felix''s (fear|phobia)|Felix,? (it''s|it is) dogs)\b'
        negative:
          - '\bFelix (is )?(before|in front of|from|has) dogs\b|\bof Felix\b'
          - '\b(Felix (likes|loves|scares|frightens|hides|runs))\b'
          - '{{joined}}'
        accept: Emma is afraid of spiders and Felix of dogs.
        reject: Emma is afraid of spiders and Felix has dogs.
      - id: gapping-018
        source: Den Wein brachte Karl mit und den Kuchen Julia.
        positive:
          - '\bJulia{{mid}} (brought (along )?)?the cake\b|\bcake{{mid}} (was brought (along )?)?by Julia\b'
          - '\b(Julia{{mid}} (supplied|provided|contributed|came with|took care of) the cake|cake{{mid}} (came|was) (from|courtesy of) Julia)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bcake (brought |to |for )?Julia\b|\bJulia''s cake\b'
          - '\b(Julia (baked|ate|made|bought|got)|for Julia)\b'
          - '{{joined}}'
        accept: Karl brought the wine and Julia the cake.
        reject: Karl brought the wine and the cake for Julia.
      - id: gapping-019
        source: Die Ärztin kommt aus Polen und der Pfleger aus Italien.
        positive:
          - '(?<!with the )\b(nurse|carer|caregiver|orderly){{mid}} (comes |is )?from Italy\b|\bnurse is Italian\b'
          - '\b((nurse|carer|caregiver|orderly){{mid}} ((hails|originally) from Italy|(is )?Italian|an Italian))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(to|in|out of|made of) Italy\b|\bwith the nurse\b'
          - '\b(nurse (works|lives|goes|is going|went))\b'
          - '{{joined}}'
        accept: The doctor comes from Poland and the nurse from Italy.
        reject: The doctor comes from Poland with the nurse from Italy.
      - id: gapping-020
        source: Max muss Englisch lernen und Lena Russisch.
        positive:
          - '\bLena{{mid}} ((must|has( got)? to|needs to) (learn|study) )?Russian\b'
          - '\b(Lena{{mid}} (has|needs) to (do|take) Russian|for Lena,? it''s Russian)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bLena(''s| is| speaks| must| teaches) Russian\b'
          - '\b(Lena (can|wants|learns|is learning|knows|studies|would))\b'
          - '{{joined}}'
        accept: Max has to learn English and Lena Russian.
        reject: Max has to learn English and Lena is Russian.
  - name: Sluicing
    description: An embedded question is cut down to its question word, which keeps its role.
    items:
      - id: sluicing-001
        source: Jemand hat angerufen, aber ich weiß nicht, wer.
        positive:
          - '\b(know|idea|sure|tell you) who( it was| called| did| rang| phoned)?{{just}}{{end}}'
          - '\bwho (that|the caller) (was|is)\b'
          - '\b((couldn''t|can''t) (say|tell( you)?) who|clue who|don''t ask me who)\b'
          - '\bcall\b.*\b(who( it was)? from|from whom)\b'
        negative:
          - '\b(know|idea) (where|what|whose|when|why|anyone|him|who I)\b'
          - '\b((know|idea) (whom (he|they)|who (for|to)|(?<!\bcall\b.*)who from|which|how|if|whether))\b'
        accept: Someone called, but I don't know who.
        reject: Someone called, but I don't know where.
      - id: sluicing-002
        source: Sie ist wütend und will nicht sagen, warum.
        positive:
          - '\b(say|tell|explain)\w*,? (\w+ )?(why|the reason)\b'
          - '\b((say|tell \w+|let on|reveal|give|disclose) (what about|what''s wrong|a reason|why|what for))\b'
        negative:
          - '\b(say|tell \w+) (because|what|how|when|so|it|therefore){{end}}'
          - '\b((say|tell \w+) (who|whom|at whom|with whom|anything|where))\b'
        accept: She is angry and won't say why.
        reject: She is angry and won't say so.
      - id: sluicing-003
        source: Er hat etwas gekauft, verrät aber nicht, was.
        positive:
          - '\bwhat( it (is|was)| he bought)?{{just}}{{end}}'
          - '\bwhat (he got|he has bought|exactly it)\b'
          - '\bbut what( it (is|was))?,? he (won''t|isn''t|doesn''t)\b'
        negative:
          - '\b(something|anything|why|where|who|that|it){{end}}'
          - '\b((where|when|why|how much|for whom|who for|what for|which))\b'
        accept: He bought something but won't say what.
        reject: He bought something but won't reveal anything.
      - id: sluicing-004
        source: Wir treffen uns morgen, ich weiß nur noch nicht, wo.
        positive:
          - '\b(know|sure|idea)( yet)? where( yet| exactly| we\b.*)?{{just}}{{end}}'
          - '\b((where|place|venue|location)(?<!know (who|when).*)(?! (I am|from|to)\b))\b'
        negative:
          - '\bknow( yet)? (who|when|why|how|where I am)\b'
          - '\b(know( yet)? (if|whether|what time))\b'
        accept: We are meeting tomorrow, I just don't know where yet.
        reject: We are meeting tomorrow, I just don't know who yet.
      - id: sluicing-005
        source: Das Paket kommt bald, aber niemand weiß, wann.
        positive:
          - '\b(knows|sure|idea) (exactly )?when\b'
          - '\b((say|tell|guess|knowing|clue) (exactly |just )?when|when,? (exactly,? )?(is anyone''s|nobody|no one)|knows (just|quite) when)\b'
        negative:
          - '\bknows (if|whether|where|why|how|it|then)\b'
          - '\b(knows (what|who|from))\b'
        accept: The parcel is coming soon, but nobody knows when.
        reject: The parcel is coming soon, but nobody knows if.
      - id: sluicing-006
        source: Anna hat mit jemandem getanzt, aber ich weiß nicht, mit wem.
        positive:
          - '\b(know|idea|sure) (with whom?|whom?( with| it was| she danced with)?){{just}}{{end}}'
          - '\bwho (he|her partner|that) was\b|\bwho she was dancing with\b'
          - '\b((say|tell you|clue) who(m| with)?)\b'
        negative:
          - '\bknow (with what|what|where|whose|how|by whom|with him)\b'
          - '\b(know (when|why|for whom|who did))\b'
        accept: Anna danced with someone, but I don't know who with.
        reject: Anna danced with someone, but I don't know with what.
      - id: sluicing-007
        source: Er hat das Schloss geöffnet, frag mich nicht, wie.
        positive:
          - '\b(ask( me)?|know) how( he\b.*)?{{just}}{{end}}'
          - '\bno (idea|clue) how\b'
          - '\b((ask me|knows|say|tell you) how(?! (many|much|long|often))|how,? I)\b'
        negative:
          - '\bask me (like|as|why|what|when|who)\b'
          - '\b(ask me (where|which|how (long|often|much)))\b'
        accept: He opened the lock, don't ask me how.
        reject: He opened the lock, don't ask me like that.
      - id: sluicing-008
        source: Sie hat sich jemandes Auto geliehen, aber ich weiß nicht, wessen.
        positive: '\bwhose\b|\bwho it belong\w+ to\b|\bfrom whom\b|\bwho from\b'
        negative: '\bknow (who|whom|what|which|why|who''s){{end}}'
        accept: She borrowed someone's car, but I don't know whose.
        reject: She borrowed someone's car, but I don't know what.
      - id: sluicing-009
        source: Die Vögel ziehen fort, und keiner weiß, wohin.
        positive:
          - '\b(knows|idea) (to )?where( to| they(''re| are)? (go|head)\w*( to)?)?{{just}}{{end}}'
          - '\bwhere they(''re| are) (off|flying|bound|migrating)\b|\btheir destination\b'
          - '\b((knows|say|tell|idea|guess) where(?! from)|where (to|they)|whither)\b'
        negative:
          - '\bwhere from\b|\bfrom where\b|\bknows (why|when|how|there)\b'
          - '\b(from where|whence)\b'
        accept: The birds are flying away, and nobody knows where to.
        reject: The birds are flying away, and nobody knows where from.
      - id: sluicing-010
        source: Paul hat plötzlich viel Geld, und wir fragen uns, woher.
        positive:
          - '\bwhere\b.*\b(from|got|gets|get)\b|\bfrom where\b|\bhow he (got|came)\b'
          - '\bwonder\w* how\b'
        negative:
          - '\b(where to|why|when|where){{end}}(?<!from where\W*)'
          - '\b(how much|what for)\b'
        accept: Paul suddenly has a lot of money, and we wonder where from.
        reject: Paul suddenly has a lot of money, and we wonder where to.
      - id: sluicing-011
        source: Einer der Schlüssel passt, aber ich habe vergessen, welcher.
        positive:
          - '\bwhich( one| key)?( it (is|was)| does| fits)?{{just}}{{end}}'
          - '\b(which one|(remember|recall) which)\b'
        negative:
          - '\b(who|what|that|it|them|some|why){{end}}'
          - '\b(which (door|lock)|whose|where|how)\b'
        accept: One of the keys fits, but I have forgotten which.
        reject: One of the keys fits, but I have forgotten who.
      - id: sluicing-012
        source: Es kommen Gäste, aber Mama hat nicht gesagt, wie viele.
        positive: '\bhow many\b'
        negative: '\b(how much|as many|like many|so many|how long|who|when|which ones)\b'
        accept: Guests are coming, but Mum didn't say how many.
        reject: Guests are coming, but Mum didn't say how much.
      - id: sluicing-013
        source: Der Hund wartet auf etwas, ich weiß bloß nicht, worauf.
        positive:
          - '\b(know|idea|sure) (for what|what( for| it is| (it|he)(''s| is) waiting for)?){{just}}{{end}}'
          - '\b(what (for|it''s|he''s|it is|he is)|(say|tell|clue|out) what(?! (on|with)))\b'
        negative: '\b(on what|whereupon|whereon|where|why|who|what (on|with|about)|how long)\b'
        accept: The dog is waiting for something, I just don't know what.
        reject: The dog is waiting for something, I just don't know why.
      - id: sluicing-014
        source: Die beiden haben gestritten, aber keiner weiß, worüber.
        positive:
          - '\bwhat {{few}}(about|over)\b|\b(about|over) what\b'
          - '\b(knows why|the reason|what (it|the \w+) was|what (started|caused))\b'
        negative:
          - '\b(where|whereof|whereabouts?|above what|about it|when|who)\b|\bknows what{{end}}'
          - '\b(with whom|how long|why not)\b'
        accept: The two of them argued, but nobody knows what about.
        reject: The two of them argued, but nobody knows about it.
      - id: sluicing-015
        source: Ich soll jemandem helfen, habe aber vergessen, wem.
        positive:
          - '\bforg[oe]t\w* whom?( it (is|was)| I\b.*)?{{just}}{{end}}|\bremember whom?{{just}}{{end}}'
          - '\b(remember|recall) whom? (it|I)\b'
          - '\b((remember|recall|forgotten|forget|forgot|mind) who(m)?(?!''s| (is|was) (supposed|to help|helping)))\b'
        negative:
          - '\b(whose|what|why|where|him|them|to whom){{end}}'
          - '\b(how|when|with what|who is supposed)\b'
        accept: I am supposed to help someone but have forgotten who.
        reject: I am supposed to help someone but have forgotten whose.
      - id: sluicing-016
        source: Sie bleibt in London, sagt aber nicht, wie lange.
        positive: '\bhow long\b'
        negative: '\b(as long|like long|how far|how often|how much|so long|since when|when|where|why)\b'
        accept: She is staying in London but won't say for how long.
        reject: She is staying in London but won't say how often.
      - id: sluicing-017
        source: Tom spart eifrig, aber er verrät nicht, wofür.
        positive:
          - '\bwhat {{few}}(up )?for\b|\bfor what\b'
          - '\b((say|reveal|tell \w+|let on|telling) (why|what (he''s|he is) saving)|what {{few}}towards?)\b'
        negative:
          - '\b(wherefore|where|for it|for that|for whom|how)\b|\bwhat{{end}}(?<!for what\W*)'
          - '\b(how much|from what|what (from|on|with))\b'
        accept: Tom is saving hard, but he won't say what for.
        reject: Tom is saving hard, but he won't say where.
      - id: sluicing-018
        source: Das Kind hat Angst, kann aber nicht sagen, wovor.
        positive:
          - '\bof what\b|\bwhat {{few}}of\b|\bwhat(''s| is)? (scar|frighten)\w+|\bwhat{{just}}{{end}}(?<!(before|front of|from) what\W*)'
          - '\b((say|tell \w+|explain) why|what {{few}}(afraid|scared|frightened))\b'
        negative: '\b(before|where|in front|when|for whom|what for|who for)\b'
        accept: The child is afraid but cannot say of what.
        reject: The child is afraid but cannot say before what.
      - id: sluicing-019
        source: Lena hat jemanden eingeladen, rate mal, wen.
        positive:
          - '\bguess whom?( it (is|was)| she\b.*)?{{just}}{{end}}'
          - '\b((guess|guesses)\W+who(m)?(?! (invited|by)))\b'
        negative:
          - '\bguess (when|what|whose|where|why|if)\b'
          - '\b(guess who (by|invited)|guess (how|to what|by whom))\b'
        accept: Lena has invited someone, guess who.
        reject: Lena has invited someone, guess when.
      - id: sluicing-020
        source: Er hat die Dose geöffnet, aber ich weiß nicht, womit.
        positive:
          - '\bwith what\b|\bwhat {{few}}with\b|\bwhat he used\b|\busing what\b'
          - '\b((know|idea|clue|tell you) how)\b'
        negative:
          - '\b(with whom|who with|where|wherewith|why|with it)\b|\bknow what{{end}}'
          - '\b(what for|when)\b'
        accept: He opened the tin, but I don't know what with.
        reject: He opened the tin, but I don't know with whom.
  - name: Stripping
    description: The second clause is cut down to one phrase with a word such as "auch", "nicht" or "schon", and that phrase keeps its role.
    if_both: fail
    items:
      - id: stripping-001
        source: Anna spielt Tennis, und Paul auch.
        positive:
          - '\b(so|as) (does|is) Paul\b|\bPaul,? (does |is |plays (it |tennis )?)?,?{{too}}\b|\bPaul also\b'
          - '\bboth Anna and Paul\b|\bAnna and Paul both\b'
          - '\b(Paul{{mid}} (plays|does)(?! not|n''t)|same (goes )?for Paul|like Paul)\b'
        negative:
          - '{{wrong_auxiliary}}'
          - '\b(also|with|plays) Paul{{end}}|\bPaul (does not|doesn''t|either)\b|\bneither\b'
          - '\b(against Paul|Paul (watches|wants)|but not Paul)\b'
        accept: Anna plays tennis, and so does Paul.
        reject: Anna plays tennis, and also with Paul.
      - id: stripping-002
        source: Ich mag Äpfel, aber keine Birnen.
        positive:
          - '\b(not|don''t like|do not like|dislike|don''t care for) pears\b|\bpears,? I (don''t|do not)\b'
          - '\b((not|n''t) {{few}}{{few}}pears|pears,? (not so|are(n''t| not)|no)|not pears)\b'
        negative:
          - '\bno pears\b|\bpears (do not|don''t)\b|\b(also|and) pears\b'
          - '\b(have (any|no) pears|any pears left)\b'
        accept: I like apples, but not pears.
        reject: I like apples, but pears don't.
      - id: stripping-003
        source: Der Chef hat den Koch gelobt, aber nicht den Kellner.
        positive:
          - '\b(not|(didn''t|did not|hasn''t) praise\w*) the (waiter|server)\b'
          - '\bnone for the (waiter|server)\b'
          - '\b((not|no|n''t) {{few}}{{few}}(waiter|server)|waiter (got|received) no\w*|waiter (was not|wasn''t) praised)\b'
        negative: '\b(waiter|server) {{auxnot}}(?! (praised|get))|\b(also|and) the waiter\b'
        accept: The boss praised the cook, but not the waiter.
        reject: The boss praised the cook, but the waiter didn't.
      - id: stripping-004
        source: Die Mutter kann schwimmen, der Vater aber nicht.
        positive:
          - '\b(father|dad),? (however, )?(can''t|cannot|can not|doesn''t|does not|isn''t|is not|is unable)\b|\bnot (the |my )?(father|dad)\b'
          - '\bunlike (the |my )?(father|dad)\b'
          - '\b((father|dad){{mid}} (can''t|cannot|never learn\w+|is a non-swimmer))\b'
        negative:
          - '{{wrong_auxiliary}}'
          - '\bfather (can|too|also|won''t)\b(?!''t| not)'
          - '\b((father|dad) (doesn''t|does not) want|(father|dad) (may|must) not|not with)\b'
        accept: The mother can swim, but the father cannot.
        reject: The mother can swim, but the father can too.
      - id: stripping-005
        source: Tom raucht nicht, und seine Frau auch nicht.
        positive:
          - '\b(neither|nor) does his wife\b|\bwife (doesn''t|does not)( smoke)?,? either\b|\bneither Tom nor\b'
          - '\b((neither|nor) (is|does) his wife|wife (isn''t|is not) (one |a smoker )?either|(same goes for|as is) his wife|nor his wife|both non-?smokers)\b'
        negative: '\bwife (also not|not also|too|does too|smokes)\b|\bso does\b|\bwife does{{end}}'
        accept: Tom doesn't smoke, and neither does his wife.
        reject: Tom doesn't smoke, and his wife does too.
      - id: stripping-006
        source: Wir fahren nach Rom, vielleicht auch nach Neapel.
        positive:
          - '\b(maybe|perhaps|possibly|might|may) {{few}}(Naples,? {{too}}|(also|even) {{few}}(?<!after )Naples)\b'
          - '\b(maybe|perhaps|possibly) on to Naples\b'
          - '\b((maybe|perhaps|possibly|might|may) {{few}}{{few}}Naples (as well|too|while)|and (maybe|perhaps|possibly) (to )?Naples)\b'
        negative:
          - '\bafter Naples\b|\bNaples (is|does|will)\b|\binstead\b|\bnot to Naples\b'
          - '\b(or (maybe|perhaps)|only to Naples)\b'
        accept: We are going to Rome, and maybe to Naples too.
        reject: We are going to Rome, or maybe to Naples instead.
      - id: stripping-007
        source: Das Museum ist am Samstag geöffnet, aber nicht am Sonntag.
        positive:
          - '\b(not( open)?|isn''t( open)?|closed) (on )?Sundays?\b'
          - '\b((shut|closes) (on )?Sundays?|Sundays? it''s (closed|shut)|Saturdays? only)\b'
        negative:
          - '\b(also|and) on Sundays?\b|\bSunday (is not|isn''t|does not|doesn''t)\b|\bnot closed\b'
          - '\bonly on Sundays?\b'
        accept: The museum is open on Saturday, but not on Sunday.
        reject: The museum is open on Saturday, but Sunday is not.
      - id: stripping-008
        source: Mir ist kalt, und meinem Bruder auch.
        positive:
          - '\b(so|as) (is|does) my brother\b|\bbrother,? (is|feels)( cold)?,? {{too}}\b|\bbrother,? too\b(?<!to my brother,? too)|\bbrother is also\b'
          - '\bbrother and I are (both )?(cold|freezing)\b|\bbrother''s (cold|freezing),? {{too}}\b'
          - '\b(brother (does|is|feels (it|the cold)),? {{too}}|brother feels the same|same (goes )?for my brother|brother''s (the same|cold))\b'
        negative:
          - '{{wrong_auxiliary}}'
          - '\b(to|for) my brother\b|\bbrother''s\b(?! (cold|freezing))|\bneither\b'
          - '\b(brother (isn''t|is not)|so is my brother''s|with my brother)\b'
        accept: I am cold, and so is my brother.
        reject: I am cold, and to my brother too.
      - id: stripping-009
        source: Lisa hat dem Lehrer geschrieben, dem Arzt aber nicht.
        positive:
          - '\b(not|(didn''t|did not|hasn''t|has not) writ\w+) (to )?the (doctor|physician)\b'
          - '\b((not|never|n''t) {{few}}{{few}}(doctor|physician))\b'
        negative:
          - '\b(doctor|physician),? (however, )?{{auxnot}}'
          - '\b(not (about|from|for) the doctor|neither)\b'
        accept: Lisa wrote to the teacher, but not to the doctor.
        reject: Lisa wrote to the teacher, but the doctor did not.
      - id: stripping-010
        source: Der Hund hat den Jungen gebissen, und den Vater auch.
        positive:
          - '\b(father|dad),? {{too}}\b|\balso (bit |bitten )?(the|his) (father|dad)\b|\b(as well as|and so was) (the|his) father\b'
          - '\bboth the boy and (the|his) father\b'
          - '\b((bit|bitten|got) (the|his) (father|dad)|(father|dad) (was|got) (bitten )?{{too}})\b'
        negative: '\b(so|as) (did|has) (the|his) father\b|\b(father|dad) (did|has|bit)\b'
        accept: The dog bit the boy, and the father too.
        reject: The dog bit the boy, and so did the father.
      - id: stripping-011
        source: Maria hat die Prüfung bestanden, Jan leider nicht.
        positive:
          - '\bJan,? (unfortunately,? |sadly,? )?({{auxnot}}|failed)\b|\bnot Jan\b'
          - '\bunlike Jan\b'
          - '\b(Jan{{mid}} (\w+,? ){0,2}(didn''t|did not|failed|wasn''t so|was not so|flunked)|same can''t be said)\b'
        negative:
          - '\bJan (unfortunately )?(not|too|is not|isn''t|did too)\b|\bso did Jan\b'
          - '\b(neither did|Jan passed)\b'
        accept: Maria passed the exam, but unfortunately Jan did not.
        reject: Maria passed the exam, and unfortunately so did Jan.
      - id: stripping-012
        source: Er trinkt keinen Kaffee, Tee aber schon.
        positive:
          - '\b(does drink|drinks|does have|does like|will drink|does take) tea\b|\btea,? (he does|yes)\b'
          - '\b((does|will|''ll|happily|likes|enjoys|drinks?) {{few}}tea(?<!(nor|or|no|n''t \w+) tea)|tea,? (is (fine|another|a different)|however|though|on the other)|only tea|(he is|he''s) a tea)\b'
        negative: '\balready\b|\btea (does|either)\b|\b(nor|or|no) tea\b'
        accept: He doesn't drink coffee, but he does drink tea.
        reject: He doesn't drink coffee, but he has already had tea.
      - id: stripping-013
        source: Die Kinder waren nicht müde, die Eltern aber schon.
        positive:
          - '\bparents,? (however, |certainly |definitely |sure )?were\b(?!n''t| not| already)'
          - '\bunlike (the|their) parents\b|\bparents were\b.*\b(children|kids) (weren''t|were not)\b'
          - '\b(parents{{mid}} (\w+ly )?(were|felt) (tired|exhausted)|parents who were)\b'
        negative: '\balready\b|\bparents (did|do|either|weren''t|were not)\b|\bneither\b'
        accept: The children were not tired, but the parents were.
        reject: The children were not tired, and neither were the parents.
      - id: stripping-014
        source: Sie spricht Spanisch, und zwar fließend.
        positive:
          - '\bfluent(ly)?\b(?<!(namely|although|though|but) \w+)'
          - '\bfluent(ly)?(?<!not (\w+ )?fluent(ly)?)\b'
        negative: '\b(although|though|but|flowing|namely|not fluent\w*|almost|admittedly|albeit)\b'
        accept: She speaks Spanish, and fluently at that.
        reject: She speaks Spanish, although fluently.
      - id: stripping-015
        source: Mein Onkel wird kommen, meine Tante wahrscheinlich auch.
        positive:
          - '\baunt,? (probably |likely )?(will |is )?(probably |most likely |likely )?(come |be coming |coming )?,?{{too}}\b|\bso,? (probably,? )?(will|is) my aunt\b'
          - '\b(probably|likely) so (will|is) my aunt\b|\b(as|so) will my aunt\b'
          - '\b((probably|likely|chances are|I expect|presumably|likelihood|probability),? {{few}}aunt|aunt{{mid}} {{few}}(probably|likely) {{few}}{{too}})\b'
        negative:
          - '\baunt (probably )?(won''t|will not|not|did|does|has)\b|\bneither\b'
          - '\b(instead|with my aunt|to my aunt)\b'
        accept: My uncle will come, and my aunt probably will too.
        reject: My uncle will come, and my aunt probably won't.
      - id: stripping-016
        source: Wir haben mit Eva gesprochen, aber nicht mit Karl.
        positive:
          - '\b(not|\w+n''t) ((speak|spoken|talk|talked) )?((to|with) )?Karl\b'
          - '\b((not|n''t|never|yet to) {{few}}{{few}}Karl)\b'
        negative:
          - '\bKarl {{auxnot}}|\b(also|and) (with|to) Karl\b'
          - '\bnot about Karl\b'
        accept: We spoke to Eva, but not to Karl.
        reject: We spoke to Eva, but Karl didn't.
      - id: stripping-017
        source: Der Wein schmeckt mir, das Bier nicht.
        positive: '\b(not|\w+n''t|dislike|no fan of|less so) {{few}}{{few}}(the )?beer\b|\bbeer{{mid}} (I )?(doesn''t|does not|don''t|do not|not so much|less so|isn''t|is not)\b'
        negative:
          - '{{wrong_auxiliary}}'
          - '\bbeer (too|also|does too|as well|doesn''t like me)\b|\bbeer not{{end}}'
          - '\bbeer (doesn''t|does not) (like|taste (of|like)|either)\b|\bwine (likes|tastes (of|like))\b|(n''t|\bnot) (like|enjoy) the wine\b|\b(neither|nor|either)\b|\blike the beer,? but\b'
        accept: I like the wine, but not the beer.
        reject: I like the wine, and the beer too.
      - id: stripping-018
        source: Nina war noch nie in Japan, ich auch nicht.
        positive:
          - '\b(neither|nor) (have|had) I\b|\bme neither\b|\bI (haven''t|have not|have never)( been)?( there)?,? either\b|\bneither Nina nor\b'
          - '\b((nor|neither) (me|I)|same (here|goes for me)|(Nina and I|like me)|I''ve never been (there )?either)\b'
        negative:
          - '\b(me|I) (too|also)\b|\bso (have|was) I\b|\bneither (do|did|am) I\b|\bI have{{end}}'
          - '\b(not with me|but I|I have,? too)\b'
        accept: Nina has never been to Japan, and neither have I.
        reject: Nina has never been to Japan, but I have.
      - id: stripping-019
        source: Der Trainer kennt den Torwart, der Arzt aber nicht.
        positive:
          - '\b(doctor|physician),? (however, )?(doesn''t|does not)\b'
          - '\bunlike the (doctor|physician)\b'
          - '\b((doctor|physician){{mid}} (doesn''t|does not|has never))\b'
        negative:
          - '\b(not|\w+n''t) (know )?the (doctor|physician)\b'
          - '\b((doctor|physician) (doesn''t|does not) know the (coach|trainer)|neither|doctor does{{end}})\b'
        accept: The coach knows the goalkeeper, but the doctor doesn't.
        reject: The coach knows the goalkeeper, but not the doctor.
      - id: stripping-020
        source: Du darfst hier parken, aber nur bis acht Uhr.
        positive:
          - '\b(only|just) (until|till|up to|up until) (eight|8)\b'
          - '\b((no later than|not (after|past|beyond)|only (before|up till)) (eight|8)|only {{few}}(until|till))\b'
        negative: '\b(by|from|(?<!not )after|at) (eight|8)\b|\bonly you\b|\bnot until\b'
        accept: You may park here, but only until eight o'clock.
        reject: You may park here, but not until eight o'clock.
  - name: Right node raising
    description: Two joined clauses or phrases share their last part, which stands only once and belongs to both.
    items:
      - id: rnr-001
        source: Anna liebt und Paul hasst diesen Film.
        positive:
          - '\bAnna loves,? (and|but|while|whereas) Paul hates,? th\w+|\bloves th\w+ (film|movie)\b.*\bPaul hates\b'
          - '\bAnna (loves|adores) th\w+ (film|movie)\b.*\bPaul (detests|loathes|can''t stand|cannot stand)\b|\bloved by Anna\b'
          - '\b((film|movie)\W+{{few}}Anna (loves|adores)|Anna (loves|adores) (it|th\w+ (film|movie))\W.*\bPaul)\b'
        negative:
          - '\bAnna (is in love|loves (Paul|him|her))\b|\bAnna and Paul\b'
          - '\b(Anna hates|Paul loves|Anna loves (films|movies|life))\b'
        accept: Anna loves this film and Paul hates it.
        reject: Anna is in love and Paul hates this film.
      - id: rnr-002
        source: Tom wäscht und Lisa trocknet die Teller.
        positive:
          - '(?<!does the )\bwash\w*,? (and|while) Lisa (is )?dr\w+,? the\b|\bwash\w* (up )?the (plates|dishes)\b.*\bLisa (is )?dr\w+'
          - '\bwashed by Tom\b|\bTom (does|is doing) the (dishes|washing-up)\b.*\bLisa\b'
          - '\b(wash\w* (up|them|the (plates|dishes))\b.*\bLisa\b.*\b(dr|wip)\w+|washing[- ]up\b.*\bLisa)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bwash\w* (himself|Lisa|(the|his) (clothes|laundry))\b|\blaundry\b|\bTom and Lisa\b'
          - '\b(washes (the car|his \w+|the (cups|glasses|pots))|Tom dries|does the washing(?![- ]up))\b'
        accept: Tom washes and Lisa dries the plates.
        reject: Tom does the laundry and Lisa dries the plates.
      - id: rnr-003
        source: Mein Vater baut und meine Mutter verkauft Möbel.
        positive:
          - '\b(builds|building|makes|making),? (and|while) my (mother|mum|mom) (sells|is selling),? (the )?furniture\b|\b(build|mak)\w* (the )?furniture\b.*\bsell\w*'
          - '\bfurniture\b.*\b(built|made) by my (father|dad)\b|\bfurniture (that )?my (father|dad) (builds|makes)\b'
          - '\b(furniture\b.*\b(mother|mum|mom)\b.*\b(it|selling))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(builder|houses?|construction)\b|\bfather and my mother\b'
          - '\b(builds (things|cars|boats)|father (is )?(in|on a) build\w*)\b'
          - '\bbuilds,? and\b.*\bfor him\b'
        accept: My father builds furniture and my mother sells it.
        reject: My father is a builder and my mother sells furniture.
      - id: rnr-004
        source: Ich bin für und mein Bruder ist gegen den Plan.
        positive:
          - '\b(for|favou?r( of)?|support),? (and|but|while|whereas) my brother\b.*\b(against|oppos\w+)\b|\b(for|favou?r of|support) the plan\b.*\b(against|oppos\w+)\b'
          - '\b((favou?r|support|back|all for)\w*\b.*\bplan\b.*\bbrother|I''m for it\b.*\bbrother)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bfor (my brother|him|myself)\b|\bI and my brother\b|\bbrother and I\b'
          - '\b(I(''m| am) against)\b'
        accept: I am for the plan and my brother is against it.
        reject: I am for my brother and he is against the plan.
      - id: rnr-005
        source: Sie kaufte zwei und er drei Flaschen Wein.
        positive: '\b(two|2),? and he,? (bought )?(three|3),? bottles\b|\b(two|2) bottles\b.*\bhe,? (bought )?(three|3)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(two|2) (things|items|of them|glasses)\b|\bhim (three|3)\b|\bhe (is|was) (three|3)\b'
          - '\b(he (drank|sold|had|ate)|two (cases|crates|beers|bottles of (?!wine)\w+))\b'
        accept: She bought two bottles of wine and he bought three.
        reject: She bought two things and he bought three bottles of wine.
      - id: rnr-006
        source: Peter hat das Haus und Maria den Garten fotografiert.
        positive:
          - '\bPeter (has )?(photographed|(took|taken) {{few}}of) the house\b.*\bMaria\b(?!'')'
          - '\b(Peter {{few}}(photo\w*|pictures?|shot|snapped) {{few}}house\b.*\bMaria(?!''))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bPeter (has|had|owns) the house\b'
          - '\bMaria (has|had|owns|is in) the garden\b'
          - '\b(Peter (bought|built|painted)|Maria in the garden)\b'
        accept: Peter photographed the house and Maria the garden.
        reject: Peter has the house and Maria photographed the garden.
      - id: rnr-007
        source: Jan will ein Auto und Eva ein Fahrrad mieten.
        positive:
          - '\bJan (wants|would like) to (rent|hire) a car\b.*\bEva\b'
          - '\b(Jan {{few}}{{few}}(rent|hire|renting|hiring) a car\b.*\bEva)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bJan (wants|would like)( to buy)? a car\b'
          - '\bEva (wants|would like|has)( to buy)? a (bike|bicycle)\b'
          - '\b(Jan (has|wants to (buy|drive|sell)))\b'
        accept: Jan wants to rent a car and Eva a bicycle.
        reject: Jan wants a car and Eva wants to rent a bicycle.
      - id: rnr-008
        source: Der Bäcker backt und sein Sohn liefert das Brot.
        positive:
          - '\bbak(es|ing),? (and|while) his son (is )?\w+,? the bread\b|\b(bakes|baking|makes) the bread\b.*\bson\b'
          - '\bbaked by the baker\b'
          - '\b(bread\b.*\bson (delivers|does the deliver\w+|takes))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bbakes (cakes?|his son|himself|something)\b|\bbaker and his son\b'
          - '\b(bakes (rolls|pastries|buns))\b'
          - '\b(bakes|baking),? and his son\b.*\b(rolls|cakes)\b'
        accept: The baker bakes the bread and his son delivers it.
        reject: The baker bakes cakes and his son delivers the bread.
      - id: rnr-009
        source: Wir hoffen und die Ärzte glauben, dass er gesund wird.
        positive:
          - '\bwe(''re| are)? hop\w+,? (and|while) (the )?doctors (believe|think)\b|\bhope (that )?he\b.*\bdoctors\b'
          - '\b((hope|hoping|hopeful)\b.*\b(recover|get (well|better)|pull through)\w*\b.*\bdoctors|our hope\b.*\bdoctors'' belief|hope\W+and the doctors)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bhop(e|ing) (for|in|the doctors|that the doctors)\b|\bwe have hope\b|\bwe and the doctors\b'
          - '\bhoping for\b'
        accept: We hope, and the doctors believe, that he will recover.
        reject: We hope the doctors believe that he will recover.
      - id: rnr-010
        source: Die Katze liegt auf und der Hund unter dem Bett.
        positive:
          - '\bon( top of)?,? (and|while) the dog,? {{few}}(under|beneath|underneath),? the bed\b|\bon (top of )?the bed\b.*\bdog\b.*\b(under|beneath|underneath)\b'
          - '\b(on (top of )?the bed\b.*\b(dog|dog''s)\b.*\bbelow)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(lies|lying|is) (up|open|awake|down and|on the (dog|floor|sofa))\b'
          - '\b(cat (is )?(lying |lies )?(under|in|next))\b'
        accept: The cat is lying on the bed and the dog under it.
        reject: The cat is lying awake and the dog is under the bed.
      - id: rnr-011
        source: Karl sucht und Nina findet den Schlüssel.
        positive:
          - '\b(for|seeks),? (and|but|while) Nina finds,? the key\b|\b(for|seeks) the key\b.*\bNina\b'
          - '\b(key\b.*\bNina\b.*\b(finds|find|found))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(for|seeks) (Nina|something|her)\b|\bKarl and Nina\b|\b(looks|looking),? and Nina\b'
          - '\b(Karl (is )?(searching|searches),? and)\b'
        accept: Karl looks for the key and Nina finds it.
        reject: Karl looks for Nina and finds the key.
      - id: rnr-012
        source: Er sagt, dass Lena Äpfel und Max Birnen verkauft.
        positive:
          - '\bLena (sells|is selling) apples\b.*\bMax\b'
          - '\b(Lena(''s| is)? (sells|selling) apples|apples\b.*\bsold by Lena)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bLena(''s)? apples\b|\bLena (has|is|buys|likes|eats) apples\b|\bMax''s pears\b'
          - '\bMax (has|is|buys|likes|eats) pears\b'
          - '\b(Lena (grows|picks|wants|loves))\b'
        accept: He says that Lena sells apples and Max pears.
        reject: He says that Lena has apples and Max sells pears.
      - id: rnr-013
        source: Die Zimmer werden vor und nach dem Fest geputzt.
        positive:
          - '\bbefore,? (and|as well as) after\b|\bbefore the \w+,? and (again )?after\w*'
          - '\b((before|ahead of) the \w+ (and|as well as) (once more |again )?(after\w*|once)|beforehand and)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(in front|forward|ago)\b|\bcleaned (only )?after\b|\bbefore the rooms\b'
          - '\b(before or after|during)\b'
        accept: The rooms are cleaned before and after the party.
        reject: The rooms are cleaned before or after the party.
      - id: rnr-014
        source: Der Autor schrieb und seine Tochter übersetzte den Roman.
        positive:
          - '\bwrote,? (and|while) his daughter translated,? the (novel|book)\b|\bwrote the (novel|book)\b.*\bdaughter\b|\bwritten by the (author|writer)\b'
          - '\b((wrote|penned|authored) (it|the (novel|book))\b.*\bdaughter|(novel|book)\b.*\bwritten\b.*\btranslated)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bwrote (to|a letter|his daughter|something)\b|\bauthor and his daughter\b'
          - '\b(wrote (poems|poetry|letters|stories))\b'
        accept: The author wrote the novel and his daughter translated it.
        reject: The author wrote to his daughter and translated the novel.
      - id: rnr-015
        source: Ich habe einen Brief und du hast ein Paket bekommen.
        positive:
          - '\bI(''ve| have)? (received|got|gotten) a letter\b.*\byou\b'
          - '\b(letter ((came|arrived) )?for me|I(''ve| have)? (had|got) a letter (arrive|in the))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bI (have|had|wrote|sent) a letter\b'
          - '\byou (have|had|sent) a (parcel|package)\b'
        accept: I received a letter and you received a parcel.
        reject: I have a letter and you received a parcel.
      - id: rnr-016
        source: Sara fährt mit und Leon ohne Helm.
        positive:
          - '\bwith,? (and|but|while) Leon,? {{few}}without,? (a )?helmet\b|\b(with|wears|wearing) a helmet\b.*\bLeon\b.*\b(without|doesn''t|does not|isn''t|is not)\b'
          - '\b((in|wearing|with|wears) (a|her) helmet\b.*\bLeon|helmet on\b.*\bLeon)\b'
        negative:
          - '\b(along|with (Leon|us|him|them))\b|\bSara and Leon\b'
          - '\b(Sara (rides|is riding) without|Leon (rides )?with (a|one))\b'
        accept: Sara rides with a helmet and Leon without one.
        reject: Sara comes along and Leon rides without a helmet.
      - id: rnr-017
        source: Die Firma importiert und der Laden verkauft italienischen Käse.
        positive:
          - '\bimports,? (and|while) the (shop|store) sells,? Italian\b|\bimports Italian cheese\b.*\bsells\b|\bimported by the\b'
          - '\b(Italian cheese\b.*\b(sells?|sold))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bimports (goods|products|the (shop|store)|things)\b|\bis imported,? and\b|\b(company|firm) and the\b'
          - '\b(company exports|imports (wine|food))\b'
        accept: The company imports Italian cheese and the shop sells it.
        reject: The company imports goods and the shop sells Italian cheese.
      - id: rnr-018
        source: Emma kann und Felix muss Klavier spielen.
        positive:
          - '\bEmma (can|is able to),? (and|but|while) Felix (must|has to),? play\b|\bEmma (can|is able to|knows how to|may) play\b.*\bFelix\b.*\b(must|has to)\b'
          - '\b(Emma (can|is able to)\W+(and|but|while|whereas) Felix (must|has to)|Emma (can|gets to|is able to|knows how to) play\b.*\bFelix\b.*\b(obliged|made|forced|got to|no choice))\b'
        negative:
          - '\bEmma can do\b|\bEmma and Felix\b|\bEmma (must|has to)\b|\bEmma is (capable|able,? and)\b'
          - '\bFelix can\b'
        accept: Emma can play the piano and Felix has to.
        reject: Emma can do it and Felix has to play the piano.
      - id: rnr-019
        source: Opa ist nach Wien und Oma nach Paris geflogen.
        positive:
          - '\b(flew|flown|plane|flight) to Vienna\b.*\b(grandma|grandmother|granny|gran|nana|Oma)\b'
          - '\b((flew|flown|plane|flight) (off |out |over )?to Vienna)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(is|went|drove|gone|moved) (to|after|in|off to) Vienna\b'
          - '\btravell?ed to Vienna\b'
        accept: Grandpa flew to Vienna and Grandma to Paris.
        reject: Grandpa went to Vienna and Grandma flew to Paris.
      - id: rnr-020
        source: Die Polizei verfolgte und ein Passant stoppte den Dieb.
        positive:
          - '\b(chas|pursu|follow)\w+( after)?,? (and|while|but) a [\w-]+ (stopped|caught|apprehended|halted|intercepted),? the thief\b|\b(chas|pursu|follow)\w+ (after )?the thief\b.*\b(stopped|caught|apprehended|halted|intercepted)\b|\bthief was (chased|pursued)\b'
          - '\b((gave chase|went after|ran after|pursuit|chased)\b.*\bthief\b.*\b(him|her|passer\w*)|gave chase\b.*\bstopped the thief)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(chased|pursued|followed) (a|the) (passer|pedes|bystand)\w*|\bpolice (were|was) (chased|pursued|followed)\b|\bpolice and a\b'
          - '\b(thief stopped|police followed,? and)\b'
        accept: The police chased the thief and a passer-by stopped him.
        reject: The police chased a passer-by and stopped the thief.
