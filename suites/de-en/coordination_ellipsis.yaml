pair: de-en
category: Coordination & ellipsis
ignore_case: true
define:
  few: '(?:[\w'']+,? ){0,3}'
  auxnot: '(?:do|does|did|is|are|was|were|has|have|had|wo|would|ca)n''t|(?:do|does|did|is|are|was|were|has|have|had|will|would) not|cannot'
  too: 'too|also|as well'
  end: '(?=\W*$)'
  mid: ',?(?: (?:however|meanwhile|in turn|by contrast|on the other hand),?)?'
  just: '(?: exactly| precisely| yet| though)?'
phenomena:
  - name: Gapping
    description: The second clause leaves out the verb of the first, and its remaining parts keep their roles.
    items:
      - id: gapping-001
        source: Anna trinkt Tee und Paul Kaffee.
        positive:
          - '\bPaul{{mid}} (drinks |has |is (drinking|having) )?(a )?coffee\b'
          - '\bPaul''s (drinking|having) (a )?coffee\b'
        negative: '\bPaul(''s| is| makes) coffee\b|\bcoffee (drinks |with |for )?Paul\b'
        accept: Anna drinks tea and Paul coffee.
        reject: Anna drinks tea and Paul's coffee.
      - id: gapping-002
        source: Mein Bruder wohnt in Paris und meine Schwester in Rom.
        positive:
          - '(?<!(with|at) )\bmy sister{{mid}} (lives |resides |is living |is )?in Rome\b'
          - '\bsister''s home is in Rome\b'
        negative: '\b(with|at) my sister\b|\bsister (works|from|to)\b'
        accept: My brother lives in Paris and my sister in Rome.
        reject: My brother lives in Paris and with my sister in Rome.
      - id: gapping-003
        source: Lisa spielt Geige, ihr Mann Klavier.
        positive: '\bhusband{{mid}} (plays |is playing )?(the )?piano\b'
        negative: '\bhusband(''s| is| is a) piano\b|\bpiano husband\b'
        accept: Lisa plays the violin, her husband the piano.
        reject: Lisa plays the violin, her husband's piano.
      - id: gapping-004
        source: Der Vater hat die Suppe gekocht und die Tochter den Reis.
        positive: '\bdaughter{{mid}} ((has )?(cooked|made|prepared|boiled|did) )?the rice\b'
        negative: '\bdaughter(''s| has| had| ate| is| of| with) (the )?rice\b'
        accept: The father cooked the soup and the daughter the rice.
        reject: The father cooked the soup and the daughter has the rice.
      - id: gapping-005
        source: Tom fährt nach Berlin und Eva nach Wien.
        positive:
          - '\bEva{{mid}} ((is |will )?(go|driv|travel|head|off)\w* |is )?(to|for) Vienna\b'
          - '\bEva''s (go|driv|travel|head|off)\w* (to|for) Vienna\b'
        negative: '\bEva (is )?(after|from|in) Vienna\b|\b(takes|drives|with) Eva\b'
        accept: Tom is going to Berlin and Eva to Vienna.
        reject: Tom is going to Berlin and Eva after Vienna.
      - id: gapping-006
        source: Ich bestellte einen Salat und meine Freundin eine Pizza.
        positive: '(?<!(for|ordered) )\bmy \w*friend{{mid}} (ordered |had |got |chose |went for |opted for )?(a )?pizza\b'
        negative: '\w*friend(''s| is| was| made) (a )?pizza\b|\b(for|ordered) my \w*friend\b'
        accept: I ordered a salad and my girlfriend a pizza.
        reject: I ordered a salad and my girlfriend was a pizza.
      - id: gapping-007
        source: Die Katze schläft auf dem Sofa, der Hund unter dem Tisch.
        positive:
          - '(?<!(on|with) the )\bdog{{mid}} (sleeps |is sleeping |is asleep |is napping |is lying |lies |is )?(under|underneath|beneath) the table\b'
          - '\bdog''s (sleeping|asleep) (under|underneath|beneath)\b'
        negative: '\b(on|with) the dog\b|\bdog (sits|eats|plays|barks|is (sitting|eating))\b'
        accept: The cat is sleeping on the sofa, the dog under the table.
        reject: The cat is sleeping on the sofa, on the dog under the table.
      - id: gapping-008
        source: Maria schenkte ihm ein Buch und er ihr eine Uhr.
        positive: '\bhe{{mid}} (in turn )?(gave |gifted |got )?(her,? a|a \w+ to her)\b'
        negative: '\bhe (is |was |has |had )?her (watch|clock)\b|\bhim her\b|\b(she gave (him|her)|and her|and him) a (watch|clock)\b'
        accept: Maria gave him a book and he gave her a watch.
        reject: Maria gave him a book and her a watch.
      - id: gapping-009
        source: Jan will Arzt werden und Nina Pilotin.
        positive: '\bNina{{mid}} ((wants|hopes|plans) to (be|become) |would like to (be|become) )?a pilot\b'
        negative: '\bNina(''s| is| becomes| will be| wants)( a)? pilot\b'
        accept: Jan wants to be a doctor and Nina a pilot.
        reject: Jan wants to be a doctor and Nina is a pilot.
      - id: gapping-010
        source: Im Sommer essen wir draußen, im Winter in der Küche.
        positive: '\bwinter(time)?{{mid}} (we (eat|dine|do so|have our meals) )?in the kitchen\b|\bin the kitchen (in|during) (the )?winter\b'
        negative: '\bwinter,? (is|we are|it is|we cook|we sit)\b|\bkitchen winter\b'
        accept: In summer we eat outside, in winter in the kitchen.
        reject: In summer we eat outside, winter is in the kitchen.
      - id: gapping-011
        source: Der Lehrer spricht Französisch und seine Frau Spanisch.
        positive: '\bwife{{mid}} (speaks )?Spanish\b'
        negative: '\bwife(''s| is) Spanish\b|\bSpanish wife\b|\b(to|with) his wife\b'
        accept: The teacher speaks French and his wife Spanish.
        reject: The teacher speaks French and his wife is Spanish.
      - id: gapping-012
        source: Peter wurde von einer Biene gestochen und Klaus von einer Wespe.
        positive: '\bKlaus{{mid}} ((was|got) (stung )?)?by a wasp\b|\bwasp stung Klaus\b'
        negative: '\bKlaus (from|of|stung|is|was) a wasp\b'
        accept: Peter was stung by a bee and Klaus by a wasp.
        reject: Peter was stung by a bee and Klaus stung a wasp.
      - id: gapping-013
        source: Du wäschst das Auto und ich die Fenster.
        positive:
          - '\bI(,|(''ll| will|''m| am)? (wash|clean|do)(ing)?)? the windows\b'
          - '\bI(''ll| will)? (take care of|see to|handle) the windows\b'
        negative: '\b(I am|I''m|me|I (open|close|have)) the windows\b|\bmy windows\b'
        accept: You wash the car and I will wash the windows.
        reject: You wash the car and I am the windows.
      - id: gapping-014
        source: Die Jungen haben Äpfel gekauft, die Mädchen Birnen.
        positive: '\bgirls{{mid}} ((have )?(bought|purchased|got) )?(some )?pears\b'
        negative: '\bgirls(''| are| have| had| ate| sold) pears\b|\bgirl pears\b'
        accept: The boys bought apples, the girls pears.
        reject: The boys bought apples, the girls are pears.
      - id: gapping-015
        source: Sara wartet auf den Bus und Leon auf den Zug.
        positive:
          - '\bLeon{{mid}} (is waiting |waits |is )?for (the|his) train\b'
          - '\bLeon''s waiting for (the|his) train\b'
        negative: '\bLeon (is on|onto|to|at|takes) the train\b|\bfor the bus,? and Leon on\b'
        accept: Sara is waiting for the bus and Leon for the train.
        reject: Sara is waiting for the bus and Leon is on the train.
      - id: gapping-016
        source: Meine Mutter steht um sechs auf, mein Vater um acht.
        positive: '\b(father|dad){{mid}} ((gets|wakes|is) up |rises |does )?at (eight|8)\b'
        negative: '\b(father|dad) (is|is about|around|by|stands at|goes to bed at) (eight|8)\b'
        accept: My mother gets up at six, my father at eight.
        reject: My mother gets up at six, my father is eight.
      - id: gapping-017
        source: Emma hat Angst vor Spinnen und Felix vor Hunden.
        positive:
          - '\bFelix{{mid}} (is (afraid |scared |frightened )?|has a fear )?of dogs\b|\bFelix (fears )?dogs\b'
          - '\b(for|with) Felix,? it(''s| is) dogs\b|\bFelix is terrified of dogs\b|\bdogs (scare|frighten) Felix\b'
          - '\bFelix''s (afraid|scared|frightened) of dogs\b'
        negative: '\bFelix (is )?(before|in front of|from|has) dogs\b|\bof Felix\b'
        accept: Emma is afraid of spiders and Felix of dogs.
        reject: Emma is afraid of spiders and Felix in front of dogs.
      - id: gapping-018
        source: Den Wein brachte Karl mit und den Kuchen Julia.
        positive: '\bJulia{{mid}} (brought (along )?)?the cake\b|\bcake{{mid}} (was brought (along )?)?by Julia\b'
        negative: '\bcake (brought |to |for )?Julia\b|\bJulia''s cake\b'
        accept: Karl brought the wine and Julia the cake.
        reject: Karl brought the wine and the cake Julia.
      - id: gapping-019
        source: Die Ärztin kommt aus Polen und der Pfleger aus Italien.
        positive: '(?<!with the )\b(nurse|carer|caregiver|orderly){{mid}} (comes |is )?from Italy\b|\bnurse is Italian\b'
        negative: '\b(to|in|out of|made of) Italy\b|\bwith the nurse\b'
        accept: The doctor comes from Poland and the nurse from Italy.
        reject: The doctor comes from Poland with the nurse from Italy.
      - id: gapping-020
        source: Max muss Englisch lernen und Lena Russisch.
        positive: '\bLena{{mid}} ((must|has( got)? to|needs to) (learn|study) )?Russian\b'
        negative: '\bLena(''s| is| speaks| must| teaches) Russian\b'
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
        negative: '\b(know|idea) (where|what|whose|when|why|anyone|him|who I)\b'
        accept: Someone called, but I don't know who.
        reject: Someone called, but I don't know where.
      - id: sluicing-002
        source: Sie ist wütend und will nicht sagen, warum.
        positive: '\b(say|tell|explain)\w*,? (\w+ )?(why|the reason)\b'
        negative: '\b(say|tell \w+) (because|what|how|when|so|it|therefore){{end}}'
        accept: She is angry and won't say why.
        reject: She is angry and won't say so.
      - id: sluicing-003
        source: Er hat etwas gekauft, verrät aber nicht, was.
        positive:
          - '\bwhat( it (is|was)| he bought)?{{just}}{{end}}'
          - '\bwhat (he got|he has bought|exactly it)\b'
        negative: '\b(something|anything|why|where|who|that|it){{end}}'
        accept: He bought something but won't say what.
        reject: He bought something but won't reveal anything.
      - id: sluicing-004
        source: Wir treffen uns morgen, ich weiß nur noch nicht, wo.
        positive: '\b(know|sure|idea)( yet)? where( yet| exactly| we\b.*)?{{just}}{{end}}'
        negative: '\bknow( yet)? (who|when|why|how|where I am)\b'
        accept: We are meeting tomorrow, I just don't know where yet.
        reject: We are meeting tomorrow, I just don't know who yet.
      - id: sluicing-005
        source: Das Paket kommt bald, aber niemand weiß, wann.
        positive: '\b(knows|sure|idea) (exactly )?when\b'
        negative: '\bknows (if|whether|where|why|how|it|then)\b'
        accept: The parcel is coming soon, but nobody knows when.
        reject: The parcel is coming soon, but nobody knows if.
      - id: sluicing-006
        source: Anna hat mit jemandem getanzt, aber ich weiß nicht, mit wem.
        positive:
          - '\b(know|idea|sure) (with whom?|whom?( with| it was| she danced with)?){{just}}{{end}}'
          - '\bwho (he|her partner|that) was\b|\bwho she was dancing with\b'
        negative: '\bknow (with what|what|where|whose|how|by whom|with him)\b'
        accept: Anna danced with someone, but I don't know who with.
        reject: Anna danced with someone, but I don't know with what.
      - id: sluicing-007
        source: Er hat das Schloss geöffnet, frag mich nicht, wie.
        positive:
          - '\b(ask( me)?|know) how( he\b.*)?{{just}}{{end}}'
          - '\bno (idea|clue) how\b'
        negative: '\bask me (like|as|why|what|when|who)\b'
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
        negative: '\bwhere from\b|\bfrom where\b|\bknows (why|when|how|there)\b'
        accept: The birds are flying away, and nobody knows where to.
        reject: The birds are flying away, and nobody knows where from.
      - id: sluicing-010
        source: Paul hat plötzlich viel Geld, und wir fragen uns, woher.
        positive: '\bwhere\b.*\b(from|got|gets|get)\b|\bfrom where\b|\bhow he (got|came)\b'
        negative: '\b(where to|why|when|where){{end}}(?<!from where\W*)'
        accept: Paul suddenly has a lot of money, and we wonder where from.
        reject: Paul suddenly has a lot of money, and we wonder where to.
      - id: sluicing-011
        source: Einer der Schlüssel passt, aber ich habe vergessen, welcher.
        positive: '\bwhich( one| key)?( it (is|was)| does| fits)?{{just}}{{end}}'
        negative: '\b(who|what|that|it|them|some|why){{end}}'
        accept: One of the keys fits, but I have forgotten which.
        reject: One of the keys fits, but I have forgotten who.
      - id: sluicing-012
        source: Es kommen Gäste, aber Mama hat nicht gesagt, wie viele.
        positive: '\bhow many\b'
        negative: '\b(how much|as many|like many|so many|how long)\b'
        accept: Guests are coming, but Mum didn't say how many.
        reject: Guests are coming, but Mum didn't say as many.
      - id: sluicing-013
        source: Der Hund wartet auf etwas, ich weiß bloß nicht, worauf.
        positive: '\b(know|idea|sure) (for what|what( for| it is| (it|he)(''s| is) waiting for)?){{just}}{{end}}'
        negative: '\b(on what|what on|whereupon|whereon|where|why|who)\b'
        accept: The dog is waiting for something, I just don't know what.
        reject: The dog is waiting for something, I just don't know whereupon.
      - id: sluicing-014
        source: Die beiden haben gestritten, aber keiner weiß, worüber.
        positive: '\bwhat {{few}}(about|over)\b|\b(about|over) what\b'
        negative: '\b(where|whereof|whereabouts?|above what|about it|when|who)\b|\bknows what{{end}}'
        accept: The two of them argued, but nobody knows what about.
        reject: The two of them argued, but nobody knows about it.
      - id: sluicing-015
        source: Ich soll jemandem helfen, habe aber vergessen, wem.
        positive:
          - '\bforg[oe]t\w* whom?( it (is|was)| I\b.*)?{{just}}{{end}}|\bremember whom?{{just}}{{end}}'
          - '\b(remember|recall) whom? (it|I)\b'
        negative: '\b(whose|what|why|where|him|them|to whom){{end}}'
        accept: I am supposed to help someone but have forgotten who.
        reject: I am supposed to help someone but have forgotten whose.
      - id: sluicing-016
        source: Sie bleibt in London, sagt aber nicht, wie lange.
        positive: '\bhow long\b'
        negative: '\b(as long|like long|how far|how often|how much|so long)\b'
        accept: She is staying in London but won't say for how long.
        reject: She is staying in London but won't say as long.
      - id: sluicing-017
        source: Tom spart eifrig, aber er verrät nicht, wofür.
        positive: '\bwhat {{few}}(up )?for\b|\bfor what\b'
        negative: '\b(wherefore|where|for it|for that|for whom|how)\b|\bwhat{{end}}(?<!for what\W*)'
        accept: Tom is saving hard, but he won't say what for.
        reject: Tom is saving hard, but he won't say where.
      - id: sluicing-018
        source: Das Kind hat Angst, kann aber nicht sagen, wovor.
        positive: '\bof what\b|\bwhat {{few}}of\b|\bwhat(''s| is)? (scar|frighten)\w+|\bwhat{{just}}{{end}}(?<!(before|front of|from) what\W*)'
        negative: '\b(before|where|in front|when)\b'
        accept: The child is afraid but cannot say of what.
        reject: The child is afraid but cannot say before what.
      - id: sluicing-019
        source: Lena hat jemanden eingeladen, rate mal, wen.
        positive: '\bguess whom?( it (is|was)| she\b.*)?{{just}}{{end}}'
        negative: '\bguess (when|what|whose|where|why|if)\b'
        accept: Lena has invited someone, guess who.
        reject: Lena has invited someone, guess when.
      - id: sluicing-020
        source: Er hat die Dose geöffnet, aber ich weiß nicht, womit.
        positive: '\bwith what\b|\bwhat {{few}}with\b|\bwhat he used\b|\busing what\b'
        negative: '\b(with whom|who with|where|wherewith|why|with it)\b|\bknow what{{end}}'
        accept: He opened the tin, but I don't know what with.
        reject: He opened the tin, but I don't know with whom.
  - name: Stripping
    description: The second clause is cut down to one phrase with a word such as "auch", "nicht" or "schon", and that phrase keeps its role.
    items:
      - id: stripping-001
        source: Anna spielt Tennis, und Paul auch.
        positive:
          - '\b(so|as) (does|is) Paul\b|\bPaul,? (does |is |plays (it |tennis )?)?,?{{too}}\b|\bPaul also\b'
          - '\bboth Anna and Paul\b|\bAnna and Paul both\b'
        negative: '\b(also|with|plays) Paul{{end}}|\bPaul (does not|doesn''t|either)\b|\bneither\b'
        accept: Anna plays tennis, and so does Paul.
        reject: Anna plays tennis, and also with Paul.
      - id: stripping-002
        source: Ich mag Äpfel, aber keine Birnen.
        positive: '\b(not|don''t like|do not like|dislike|don''t care for) pears\b|\bpears,? I (don''t|do not)\b'
        negative: '\bno pears\b|\bpears (do not|don''t)\b|\b(also|and) pears\b'
        accept: I like apples, but not pears.
        reject: I like apples, but pears don't.
      - id: stripping-003
        source: Der Chef hat den Koch gelobt, aber nicht den Kellner.
        positive:
          - '\b(not|(didn''t|did not|hasn''t) praise\w*) the (waiter|server)\b'
          - '\bnone for the (waiter|server)\b'
        negative: '\b(waiter|server) {{auxnot}}|\b(also|and) the waiter\b'
        accept: The boss praised the cook, but not the waiter.
        reject: The boss praised the cook, but the waiter didn't.
      - id: stripping-004
        source: Die Mutter kann schwimmen, der Vater aber nicht.
        positive:
          - '\b(father|dad),? (however, )?(can''t|cannot|can not|doesn''t|does not|isn''t|is not|is unable)\b|\bnot (the |my )?(father|dad)\b'
          - '\bunlike (the |my )?(father|dad)\b'
        negative: '\bfather (can|too|also|won''t)\b(?!''t| not)'
        accept: The mother can swim, but the father cannot.
        reject: The mother can swim, but the father can too.
      - id: stripping-005
        source: Tom raucht nicht, und seine Frau auch nicht.
        positive: '\b(neither|nor) does his wife\b|\bwife (doesn''t|does not)( smoke)?,? either\b|\bneither Tom nor\b'
        negative: '\bwife (also not|not also|too|does too|neither|is not|isn''t)\b|\bso does\b|\bwife does{{end}}'
        accept: Tom doesn't smoke, and neither does his wife.
        reject: Tom doesn't smoke, and his wife does too.
      - id: stripping-006
        source: Wir fahren nach Rom, vielleicht auch nach Neapel.
        positive:
          - '\b(maybe|perhaps|possibly|might|may) {{few}}(Naples,? {{too}}|(also|even) {{few}}(?<!after )Naples)\b'
          - '\b(maybe|perhaps|possibly) on to Naples\b'
        negative: '\bafter Naples\b|\bNaples (is|does|will)\b|\binstead\b|\bnot to Naples\b'
        accept: We are going to Rome, and maybe to Naples too.
        reject: We are going to Rome, and maybe also after Naples.
      - id: stripping-007
        source: Das Museum ist am Samstag geöffnet, aber nicht am Sonntag.
        positive: '\b(not( open)?|isn''t( open)?|closed) (on )?Sundays?\b'
        negative: '\b(also|and) on Sundays?\b|\bSunday (is not|isn''t|does not|doesn''t)\b|\bnot closed\b'
        accept: The museum is open on Saturday, but not on Sunday.
        reject: The museum is open on Saturday, but Sunday is not.
      - id: stripping-008
        source: Mir ist kalt, und meinem Bruder auch.
        positive:
          - '\b(so|as) (is|does) my brother\b|\bbrother,? (is|feels)( cold)?,? {{too}}\b|\bbrother,? too\b(?<!to my brother,? too)|\bbrother is also\b'
          - '\bbrother and I are (both )?(cold|freezing)\b|\bbrother''s (cold|freezing),? {{too}}\b'
        negative: '\b(to|for) my brother\b|\bbrother''s\b(?! (cold|freezing))|\bneither\b'
        accept: I am cold, and so is my brother.
        reject: I am cold, and to my brother too.
      - id: stripping-009
        source: Lisa hat dem Lehrer geschrieben, dem Arzt aber nicht.
        positive: '\b(not|(didn''t|did not|hasn''t|has not) writ\w+) (to )?the (doctor|physician)\b'
        negative: '\b(doctor|physician),? (however, )?{{auxnot}}'
        accept: Lisa wrote to the teacher, but not to the doctor.
        reject: Lisa wrote to the teacher, but the doctor did not.
      - id: stripping-010
        source: Der Hund hat den Jungen gebissen, und den Vater auch.
        positive:
          - '\b(father|dad),? {{too}}\b|\balso (bit |bitten )?(the|his) (father|dad)\b|\b(as well as|and so was) (the|his) father\b'
          - '\bboth the boy and (the|his) father\b'
        negative: '\b(so|as) (did|has) (the|his) father\b|\bfather (did|has|bit)\b'
        accept: The dog bit the boy, and the father too.
        reject: The dog bit the boy, and so did the father.
      - id: stripping-011
        source: Maria hat die Prüfung bestanden, Jan leider nicht.
        positive:
          - '\bJan,? (unfortunately,? |sadly,? )?({{auxnot}}|failed)\b|\bnot Jan\b'
          - '\bunlike Jan\b'
        negative: '\bJan (unfortunately )?(not|too|is not|isn''t|did too)\b|\bso did Jan\b'
        accept: Maria passed the exam, but unfortunately Jan did not.
        reject: Maria passed the exam, and unfortunately so did Jan.
      - id: stripping-012
        source: Er trinkt keinen Kaffee, Tee aber schon.
        positive: '\b(does drink|drinks|does have|does like|will drink|does take) tea\b|\btea,? (he does|yes)\b'
        negative: '\balready\b|\btea (does|is|either)\b|\b(nor|or|no) tea\b'
        accept: He doesn't drink coffee, but he does drink tea.
        reject: He doesn't drink coffee, but tea already.
      - id: stripping-013
        source: Die Kinder waren nicht müde, die Eltern aber schon.
        positive:
          - '\bparents,? (however, |certainly |definitely |sure )?were\b(?!n''t| not| already)'
          - '\bunlike (the|their) parents\b|\bparents were\b.*\b(children|kids) (weren''t|were not)\b'
        negative: '\balready\b|\bparents (did|do|weren''t|were not)\b|\bneither\b'
        accept: The children were not tired, but the parents were.
        reject: The children were not tired, but the parents already.
      - id: stripping-014
        source: Sie spricht Spanisch, und zwar fließend.
        positive: '\bfluent(ly)?\b(?<!(namely|although|though|but) \w+)'
        negative: '\b(although|though|but|flowing|namely)\b'
        accept: She speaks Spanish, and fluently at that.
        reject: She speaks Spanish, although fluently.
      - id: stripping-015
        source: Mein Onkel wird kommen, meine Tante wahrscheinlich auch.
        positive:
          - '\baunt,? (probably |likely )?(will |is )?(probably |most likely |likely )?(come |be coming |coming )?,?{{too}}\b|\bso,? (probably,? )?(will|is) my aunt\b'
          - '\b(probably|likely) so (will|is) my aunt\b|\b(as|so) will my aunt\b'
        negative: '\baunt (probably )?(won''t|will not|not|did|does|has)\b|\bneither\b'
        accept: My uncle will come, and my aunt probably will too.
        reject: My uncle will come, and my aunt probably won't.
      - id: stripping-016
        source: Wir haben mit Eva gesprochen, aber nicht mit Karl.
        positive: '\b(not|\w+n''t) ((speak|spoken|talk|talked) )?((to|with) )?Karl\b'
        negative: '\bKarl {{auxnot}}|\b(also|and) (with|to) Karl\b'
        accept: We spoke to Eva, but not to Karl.
        reject: We spoke to Eva, but Karl didn't.
      - id: stripping-017
        source: Der Wein schmeckt mir, das Bier nicht.
        positive: '\b(not|don''t like|do not like|don''t enjoy|dislike) (the taste of |that of )?the beer\b|\bbeer,? (I )?(doesn''t|does not|don''t|do not)\b'
        negative: '\bbeer (too|also|does too|as well|doesn''t like me)\b|\bbeer not\b'
        accept: I like the wine, but not the beer.
        reject: I like the wine, and the beer too.
      - id: stripping-018
        source: Nina war noch nie in Japan, ich auch nicht.
        positive: '\b(neither|nor) (have|had) I\b|\bme neither\b|\bI (haven''t|have not|have never)( been)?( there)?,? either\b|\bneither Nina nor\b'
        negative: '\b(me|I) (too|also)\b|\bso (have|was) I\b|\bneither (do|did|am) I\b|\bI have{{end}}'
        accept: Nina has never been to Japan, and neither have I.
        reject: Nina has never been to Japan, but I have.
      - id: stripping-019
        source: Der Trainer kennt den Torwart, der Arzt aber nicht.
        positive:
          - '\b(doctor|physician),? (however, )?(doesn''t|does not)\b'
          - '\bunlike the (doctor|physician)\b'
        negative: '\b(not|\w+n''t) (know )?the (doctor|physician)\b'
        accept: The coach knows the goalkeeper, but the doctor doesn't.
        reject: The coach knows the goalkeeper, but not the doctor.
      - id: stripping-020
        source: Du darfst hier parken, aber nur bis acht Uhr.
        positive: '\b(only|just) (until|till|up to|up until) (eight|8)\b'
        negative: '\b(by|from|after|at) (eight|8)\b|\bonly you\b|\bnot until\b'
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
        negative: '\bAnna (is in love|loves (Paul|him|her))\b|\bAnna and Paul\b'
        accept: Anna loves this film and Paul hates it.
        reject: Anna is in love and Paul hates this film.
      - id: rnr-002
        source: Tom wäscht und Lisa trocknet die Teller.
        positive:
          - '\bwash\w*,? (and|while) Lisa (is )?dr\w+,? the\b|\bwash\w* (up )?the (plates|dishes)\b.*\bLisa (is )?dr\w+'
          - '\bwashed by Tom\b|\bTom (does|is doing) the (dishes|washing-up)\b.*\bLisa\b'
        negative: '\bwash\w* (himself|Lisa|(the|his) (clothes|laundry))\b|\blaundry\b|\bTom and Lisa\b'
        accept: Tom washes and Lisa dries the plates.
        reject: Tom washes himself and Lisa dries the plates.
      - id: rnr-003
        source: Mein Vater baut und meine Mutter verkauft Möbel.
        positive:
          - '\b(builds|building|makes|making),? (and|while) my (mother|mum|mom) (sells|is selling),? (the )?furniture\b|\b(build|mak)\w* (the )?furniture\b.*\bsell\w*'
          - '\bfurniture\b.*\b(built|made) by my (father|dad)\b|\bfurniture (that )?my (father|dad) (builds|makes)\b'
        negative: '\b(builder|houses?|construction)\b|\bfather and my mother\b'
        accept: My father builds furniture and my mother sells it.
        reject: My father is a builder and my mother sells furniture.
      - id: rnr-004
        source: Ich bin für und mein Bruder ist gegen den Plan.
        positive: '\b(for|favou?r( of)?|support),? (and|but|while|whereas) my brother\b.*\b(against|oppos\w+)\b|\b(for|favou?r of|support) the plan\b.*\b(against|oppos\w+)\b'
        negative: '\bfor (my brother|him|myself)\b|\bI and my brother\b|\bbrother and I\b'
        accept: I am for the plan and my brother is against it.
        reject: I am for my brother and he is against the plan.
      - id: rnr-005
        source: Sie kaufte zwei und er drei Flaschen Wein.
        positive: '\b(two|2),? and he,? (bought )?(three|3),? bottles\b|\b(two|2) bottles\b.*\bhe,? (bought )?(three|3)\b'
        negative: '\b(two|2) (things|items|of them|glasses)\b|\bhim (three|3)\b|\bhe (is|was) (three|3)\b'
        accept: She bought two bottles of wine and he bought three.
        reject: She bought two things and he bought three bottles of wine.
      - id: rnr-006
        source: Peter hat das Haus und Maria den Garten fotografiert.
        positive: '\bPeter (has )?(photographed|(took|taken) {{few}}of) the house\b.*\bMaria\b(?!'')'
        negative:
          - '\bPeter (has|had|owns) the house\b'
          - '\bMaria (has|had|owns|is in) the garden\b'
        accept: Peter photographed the house and Maria the garden.
        reject: Peter has the house and Maria photographed the garden.
      - id: rnr-007
        source: Jan will ein Auto und Eva ein Fahrrad mieten.
        positive: '\bJan (wants|would like) to (rent|hire) a car\b.*\bEva\b'
        negative:
          - '\bJan (wants|would like)( to buy)? a car\b'
          - '\bEva (wants|would like|has)( to buy)? a (bike|bicycle)\b'
        accept: Jan wants to rent a car and Eva a bicycle.
        reject: Jan wants a car and Eva wants to rent a bicycle.
      - id: rnr-008
        source: Der Bäcker backt und sein Sohn liefert das Brot.
        positive:
          - '\bbak(es|ing),? (and|while) his son (is )?\w+,? the bread\b|\b(bakes|baking|makes) the bread\b.*\bson\b'
          - '\bbaked by the baker\b'
        negative: '\bbakes (cakes?|his son|himself|something)\b|\bbaker and his son\b'
        accept: The baker bakes the bread and his son delivers it.
        reject: The baker bakes cakes and his son delivers the bread.
      - id: rnr-009
        source: Wir hoffen und die Ärzte glauben, dass er gesund wird.
        positive: '\bwe(''re| are)? hop\w+,? (and|while) (the )?doctors (believe|think)\b|\bhope (that )?he\b.*\bdoctors\b'
        negative: '\bhope (for|in|the doctors|that the doctors)\b|\bwe have hope\b|\bwe and the doctors\b'
        accept: We hope, and the doctors believe, that he will recover.
        reject: We hope the doctors believe that he will recover.
      - id: rnr-010
        source: Die Katze liegt auf und der Hund unter dem Bett.
        positive: '\bon( top of)?,? (and|while) the dog,? {{few}}(under|beneath|underneath),? the bed\b|\bon (top of )?the bed\b.*\bdog\b.*\b(under|beneath|underneath)\b'
        negative: '\b(lies|lying|is) (up|open|awake|down and|on the (dog|floor|sofa))\b'
        accept: The cat is lying on the bed and the dog under it.
        reject: The cat is lying awake and the dog is under the bed.
      - id: rnr-011
        source: Karl sucht und Nina findet den Schlüssel.
        positive: '\b(for|seeks),? (and|but|while) Nina finds,? the key\b|\b(for|seeks) the key\b.*\bNina\b'
        negative: '\b(for|seeks) (Nina|something|her)\b|\bKarl and Nina\b|\b(looks|looking),? and Nina\b'
        accept: Karl looks for the key and Nina finds it.
        reject: Karl looks for Nina and finds the key.
      - id: rnr-012
        source: Er sagt, dass Lena Äpfel und Max Birnen verkauft.
        positive: '\bLena (sells|is selling) apples\b.*\bMax\b'
        negative:
          - '\bLena(''s)? apples\b|\bLena (has|is|buys|likes|eats) apples\b|\bMax''s pears\b'
          - '\bMax (has|is|buys|likes|eats) pears\b'
        accept: He says that Lena sells apples and Max pears.
        reject: He says that Lena has apples and Max sells pears.
      - id: rnr-013
        source: Die Zimmer werden vor und nach dem Fest geputzt.
        positive: '\bbefore,? (and|as well as) after\b|\bbefore the \w+,? and (again )?after\w*'
        negative: '\b(in front|forward|ago)\b|\bcleaned (only )?after\b|\bbefore the rooms\b'
        accept: The rooms are cleaned before and after the party.
        reject: The rooms are cleaned in front and after the party.
      - id: rnr-014
        source: Der Autor schrieb und seine Tochter übersetzte den Roman.
        positive: '\bwrote,? (and|while) his daughter translated,? the (novel|book)\b|\bwrote the (novel|book)\b.*\bdaughter\b|\bwritten by the (author|writer)\b'
        negative: '\bwrote (to|a letter|his daughter|something)\b|\bauthor and his daughter\b'
        accept: The author wrote the novel and his daughter translated it.
        reject: The author wrote to his daughter and translated the novel.
      - id: rnr-015
        source: Ich habe einen Brief und du hast ein Paket bekommen.
        positive: '\bI(''ve| have)? (received|got|gotten) a letter\b.*\byou\b'
        negative:
          - '\bI (have|had|wrote|sent) a letter\b'
          - '\byou (have|had|sent) a (parcel|package)\b'
        accept: I received a letter and you received a parcel.
        reject: I have a letter and you received a parcel.
      - id: rnr-016
        source: Sara fährt mit und Leon ohne Helm.
        positive: '\bwith,? (and|but|while) Leon,? {{few}}without,? (a )?helmet\b|\b(with|wears|wearing) a helmet\b.*\bLeon\b.*\b(without|doesn''t|does not|isn''t|is not)\b'
        negative: '\b(along|with (Leon|us|him|them))\b|\bSara and Leon\b'
        accept: Sara rides with a helmet and Leon without one.
        reject: Sara comes along and Leon rides without a helmet.
      - id: rnr-017
        source: Die Firma importiert und der Laden verkauft italienischen Käse.
        positive: '\bimports,? (and|while) the (shop|store) sells,? Italian\b|\bimports Italian cheese\b.*\bsells\b|\bimported by the\b'
        negative: '\bimports (goods|products|the (shop|store)|things)\b|\bis imported,? and\b|\b(company|firm) and the\b'
        accept: The company imports Italian cheese and the shop sells it.
        reject: The company imports goods and the shop sells Italian cheese.
      - id: rnr-018
        source: Emma kann und Felix muss Klavier spielen.
        positive: '\bEmma (can|is able to),? (and|but|while) Felix (must|has to),? play\b|\bEmma (can|is able to|knows how to|may) play\b.*\bFelix\b.*\b(must|has to)\b'
        negative: '\bEmma can do\b|\bEmma and Felix\b|\bEmma (must|has to)\b|\bEmma is (capable|able,? and)\b'
        accept: Emma can play the piano and Felix has to.
        reject: Emma can do it and Felix has to play the piano.
      - id: rnr-019
        source: Opa ist nach Wien und Oma nach Paris geflogen.
        positive: '\b(flew|flown|plane|flight) to Vienna\b.*\b(grandma|grandmother|granny|gran|nana|Oma)\b'
        negative: '\b(is|went|drove|gone|moved) (to|after|in|off to) Vienna\b'
        accept: Grandpa flew to Vienna and Grandma to Paris.
        reject: Grandpa went to Vienna and Grandma flew to Paris.
      - id: rnr-020
        source: Die Polizei verfolgte und ein Passant stoppte den Dieb.
        positive: '\b(chas|pursu|follow)\w+( after)?,? (and|while|but) a [\w-]+ (stopped|caught|apprehended|halted|intercepted),? the thief\b|\b(chas|pursu|follow)\w+ (after )?the thief\b.*\b(stopped|caught|apprehended|halted|intercepted)\b|\bthief was (chased|pursued)\b'
        negative: '\b(chased|pursued|followed) (a|the) (passer|pedes|bystand)\w*|\bpolice (were|was) (chased|pursued|followed)\b|\bpolice and a\b'
        accept: The police chased the thief and a passer-by stopped him.
        reject: The police chased a passer-by and stopped the thief.
