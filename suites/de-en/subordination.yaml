pair: de-en
category: Subordination
ignore_case: true
define:
  gap: '(?:''\w+)?,? (?:[\w'']+,? ){0,3}'
  det: '(?:(?:the|an?|this|that|these|those|my|your|his|her|our|their) )?'
  rel: '(?:,| ?[–—(])? ?(?:(?<=\W)(?:that|which|whom?)(?:''s|''d)? )?(?<=\W)'
  aux: '(?:(?:is|are|was|were|has|have|had|been|being|got|just|already|still|currently) ){0,3}'
  who: 'who|that|which'
  itwas: 'it(?:''s| is| was| has been)(?: \w+ly| in fact| indeed| always| just)?'
  theone: '(?:''s| is| was| are| were) (?:the (?:ones?|person|thing|man|woman|people)|what|whom?)'
  what: 'what|whatever|that which|(?:things?|everything|anything|all)(?: that| which)?'
  unsplit: '^(?!.*\b(it|who|whom|that|which|what|ones?|person|thing|\w+self|alone|only)\b)(?!.*,).+'
  adds_no_negation: '^(?!.*(\b(not|never|cannot|no longer)\b|n''t\b)(?! (I|you|he|she|it|we|they)\?)).+'
  keeps_negation: '\b(not|no|never|cannot|nobody|none|nothing|nor|without|only|unless|hardly|un(?!der)\w{4,}|im\w{4,}|irr\w+|inevitab\w+|(fail|refus|den[iy]|dislik|distrust|mistrust|forb|prohibit|bann|barr|hate|lack|ignor)\w*|ruled out|out of the question|off|too|beyond|past|stuck|jammed|stranger|free|stay|remain|enough|perfect|f[a-z]+less|bound to|helped|under no|\w+n''t)\b'
phenomena:
  - name: Adverbial clause
    description: 'The conjunction fixes how the clause relates to the main clause: time, cause, condition, concession, purpose or manner.'
    if_both: fail
    items:
      - id: advclause-001
        source: Obwohl es regnete, gingen wir schwimmen.
        positive:
          - '\b(although|though|despite|in spite of|even if)\b.*\brain\w*'
          - '\brain\w*,? (but|yet)\b'
          - '\brain (didn''t|did not) (stop|keep)\b|\brain\w*\b.*\b(anyway|nevertheless|all the same)\b'
          - '\b((rain or no|never mind the|regardless of the|notwithstanding|rain notwithstanding))\b'
        negative:
          - '(?<!even )\b(because|since|when|if|as|while|after|before|until) it\b|\b(because of|due to) the rain\b'
          - '\bswimming,? (although|though) we\b'
          - '^(although|(even )?though) we\b'
        accept: Although it was raining, we went swimming.
        reject: Because it was raining, we went swimming.
      - id: advclause-002
        source: Da er krank war, blieb er zu Hause.
        positive:
          - '\b(because|since|as) he (was|felt) (ill|sick|unwell)\b'
          - '\b(ill|sick),? so\b'
          - '^being (ill|sick)\b'
          - '\b(due to|because of){{gap}}(illness|sickness)\b'
          - '\b(because|since|as) he (was feeling|wasn''t( feeling)?|was not( feeling)?) (ill|sick|unwell|well)\b|\b(owing to|on account of){{gap}}illness\b'
          - '\b((ill|sick|unwell|poorly)\W+(and )?(so|therefore|which is why|that''s why)|(illness|being (ill|sick)) kept|(because|since|as|seeing as|given that) he\b.*\b(ill|sick|unwell|poorly|well|weather))\b'
        negative:
          - '\b(there|although|when|if|while) he was\b'
          - '\b((even )?though|despite|until|after he|so he (was|got|fell) (ill|sick))\b'
          - '\b(because|since|as) he stayed\b'
        accept: Since he was ill, he stayed at home.
        reject: When he was ill, he stayed at home.
      - id: advclause-003
        source: Als ich ein Kind war, wohnten wir in Wien.
        positive:
          - '\b(when|while) I was (still )?(a )?(child|kid|little|young)\b'
          - '\bas a (child|kid)\b'
          - '\b(in|during) my childhood\b'
          - '\b((growing up|childhood|(as|when) (a )?(little |small |young )?(boy|girl|kid|child))|when I was\b.*\b(small|boy|girl|kid|child))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(as|if|than|because|whenever) I was\b'
          - '\b(since I|until I|before I|after I)\b'
        accept: When I was a child, we lived in Vienna.
        reject: If I was a child, we lived in Vienna.
      - id: advclause-004
        source: Nachdem sie gegessen hatte, ging sie ins Bett.
        positive:
          - '\b(after|once|when) (she{{gap}})?(eaten|ate|eating|finished|dinner|her meal)\b'
          - '\bhaving eaten\b'
          - '\b(ate|eaten),? and then\b|\bafter (a|the|having) (meal|dinner|supper)\b'
          - '\b((after|once|when|having)\b.*\b(eat\w*|ate|meal|dinner|supper|food)(?<!after she went.*)|(meal|dinner) (over|finished|done)|ate\b.*\b(then|before going))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(before|while|until|because|although) (she (had |was )?(ate|eat\w*)|eating)\b|\bwithout\b'
          - '\bafter she went\b'
          - '\b(afterwards(?!,? (she )?went)(?<!ate.*)|(soon as|when|once) she went)\b'
          - '\bafter going\b'
        accept: After she had eaten, she went to bed.
        reject: Before she had eaten, she went to bed.
      - id: advclause-005
        source: Wasch dir die Hände, bevor du isst.
        positive:
          - '\b(before|prior to) (you |you start )?(eat\w*|your meal|meals?)\b'
          - '\b(before\b.*\b(eat\w*|meals?|dinner|food|table|lunch|tuck)|(first|then) eat|without washing)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(after|while|when|until) (you|eating)\b'
          - '\b(unless|so that|because|if you|before (you )?wash\w*|as soon as)\b'
        accept: Wash your hands before you eat.
        reject: Wash your hands after you eat.
      - id: advclause-006
        source: Ich spreche langsam, damit du mich verstehst.
        positive:
          - '\b(so( that)?|in order that|to make sure( that)?) you{{gap}}(understand|follow)\b'
          - '\b(for|to help) you (to )?understand\b'
          - '\b((so|in order|that way|so as|to make (it|sure|myself)|to help|for your)\b.*\b((?<!I )underst\w+|follow|catch|keep up))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(because|with it|with that|although|if|therefore|when) you\b'
          - '\b(even though|until|unless|since you|and so you)\b'
          - '\byou understood\b|\bwhenever\b'
        accept: I speak slowly so that you understand me.
        reject: I speak slowly because you understand me.
      - id: advclause-007
        source: Falls es morgen schneit, bleibt die Schule geschlossen.
        positive:
          - '\b(if|should|in case|in the event)\b.*\bsnow\w*'
          - '\b(snow\w*\b.*\b(will mean|means|would)|snow tomorrow,? (and|the))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(because|although|unless|since|until|even if) it\b'
          - '\b(when it|as it|while it|whether)\b'
        accept: If it snows tomorrow, the school will stay closed.
        reject: Although it snows tomorrow, the school will stay closed.
      - id: advclause-008
        source: Seit er in Rom wohnt, spricht er besser Italienisch.
        positive:
          - '\bsince (he(''s| has) (been|lived)|he (moved|started|began|came)|moving|living)\b'
          - '\bnow that he\b'
          - '\bsince (his move|he went|he relocated)\b'
          - '\b((ever )?since\b[^,]*\bRome(?<!since he (lives|is living).*)|living in Rome has)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(because|while|although|when|until) he\b'
          - '\bsince he (lives|is living)\b'
          - '\b(as he lives|if he|before he|as long as|since he speaks)\b'
        accept: Since he moved to Rome, he speaks better Italian.
        reject: Because he lives in Rome, he speaks better Italian.
      - id: advclause-009
        source: Wir warten hier, bis der Regen aufhört.
        positive:
          - '\b(until|till) (the rain|it)\b'
          - '\bfor the rain to\b'
          - '\b((until|till|til)|(wait|sit)\w*\b.*\bout|rain to (stop|end|let|pass|ease))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(because|when|while|after|by|unless|if) the rain\b'
          - '\b(as long as|as soon as|so that|since the|before the|once the|rain (starts|begins)|starts raining)\b'
        accept: We will wait here until the rain stops.
        reject: We will wait here when the rain stops.
      - id: advclause-010
        source: Er spart Geld, indem er selbst kocht.
        positive:
          - '\b(by|through) (cooking|doing|making|preparing)\b'
          - '^cooking\b.*\bsaves\b|\bcooks\b.*\b(to save|which saves|saving)\b'
          - '\b((by|through)\b.*\b(cook\w*|meals)|(cooking|cooks)\b.*\b(saves?|saving|money)(?<!so that.*))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(while|in which|although|in that|when|so that) (he|cooking)\b'
          - '\b(in order to cook|to cook|instead of|without|even though|if he)\b'
        accept: He saves money by cooking for himself.
        reject: He saves money while he cooks for himself.
      - id: advclause-011
        source: Sie ging, ohne dass jemand es bemerkte.
        positive:
          - '\bwithout (anyone|anybody|being)\b'
          - '\b(unnoticed|unseen|unobserved|(without|with no)\b.*\b(notic\w+|seeing|seen|realis\w+|realiz\w+|aware|wiser|knowing|attention)|slipped|(no one|nobody) (\w+ )?(noticed|saw|realised|realized))\b'
          - '\b(and|but) (no one|nobody) notic\w*'
          - '\b(no one|nobody) (noticed|saw) (her|that she|when she)\b'
        negative:
          - '\bwithout that\b'
          - '\b(because|so that|although|when|after) (someone|somebody|anyone|nobody)\b'
          - '\b(before any\w+|until|so that no|because no|if any\w+|without (noticing|realis\w+|realiz\w+|seeing))\b'
        accept: She left without anyone noticing.
        reject: She left because someone noticed.
      - id: advclause-012
        source: Sobald der Arzt kommt, rufe ich dich an.
        positive:
          - '\b(as soon as|once|the (moment|minute|second)|when) the (doctor|physician)\b'
          - '\b((the (very )?(instant|moment|minute|second)|immediately|directly|right (when|after)|soon as))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(as long as|before|until|if|because|so soon) the doctor\b'
          - '\b(unless|while the|in case|although|by the time|(soon as|once|when) I (call|ring|phone))\b'
        accept: As soon as the doctor arrives, I will call you.
        reject: As long as the doctor comes, I will call you.
      - id: advclause-013
        source: Solange du Fieber hast, bleibst du im Bett.
        positive:
          - '\b((as|so) long as|while) you\b'
          - '\buntil (your|the) (fever|temperature)\b'
          - '\b((until|till)\b.*\b(gone|down|breaks|passes|over|drops|subsides|clears|better)|(as|so) long as|whilst|while (the|your))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(as soon as|although|because|unless|before|if|when|once|since) you\b|\buntil you (have|get) a\b'
        accept: As long as you have a fever, you will stay in bed.
        reject: As soon as you have a fever, you will stay in bed.
      - id: advclause-014
        source: Er tut so, als ob er schliefe.
        positive:
          - '\b(as if|as though|like) he\b'
          - '\bpretend\w* (to|(that )?he)\b'
          - '\bfeign\w* sleep\b'
          - '\bacting (like|as if|asleep)\b|\bfaking\b'
          - '\b((pretend\w*|feign\w*|makes? out|making out|shamming|playing possum|act of))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(whether|because|when) he\b'
          - '\b(so that|although|while he|if he(?<!as if he)|in order)\b'
        accept: He acts as if he were asleep.
        reject: He acts this way when he is asleep.
      - id: advclause-015
        source: Der Nebel war so dicht, dass wir nichts sahen.
        positive:
          - '\bso (thick|dense|heavy),? (that )?we\b'
          - '\btoo (thick|dense) for us\b'
          - '\bbecause (of the (thick|dense) fog|the fog was)\b'
          - '\b(so (thick|dense|heavy|bad|foggy|impenetrable)|such (a )?(thick|dense)|(thick|dense)\W+(so|and) (that )?we|thick enough)\b'
        positive_all: '{{keeps_negation}}'
        negative:
          - '\b(because|although|when|if) we\b'
          - '\b((but|yet|though) we|so that we could see|until)\b'
        accept: The fog was so thick that we saw nothing.
        reject: The fog was so thick because we saw nothing.
      - id: advclause-016
        source: Während Anna kochte, deckte Paul den Tisch.
        positive:
          - '\b(while|whilst|as) Anna{{gap}}cook\w*'
          - '\bwhile Anna\b.*\b(dinner|meal|food)\b'
          - '\bwhile Paul\b'
          - '\b((meanwhile|meantime|at the same time|with Anna|(while|whilst|as) Anna))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(during|after|before|because|although) Anna\b'
          - '\b((whereas|until|since|when|once|if) Anna)\b'
        accept: While Anna was cooking, Paul set the table.
        reject: After Anna had cooked, Paul set the table.
      - id: advclause-017
        source: Wir fahren morgen, es sei denn, das Auto ist kaputt.
        positive:
          - '\b(unless|except if|except when) (the|our) car\b'
          - '\b(provided|as long as|if) (that )?the car (isn''t|is not|doesn''t|hasn''t)\b'
          - '\b(unless|barring|(assuming|provided|providing|so long as)\b.*\b(not|\w+n''t|works?|working|runs?|running|holds))\b'
        negative:
          - '(?<!except )\b(because|if|although) the car is broken\b'
          - '\bit be\b'
          - '\bunless\b.*(\bnot|n''t)\b(?! (work|runn?|start|go))|\bunless the car (works|is (working|fixed|fine|repaired))\b|\b(even if|even though|since|as|when|in case) the car (is|has|breaks)\b(?!n''t| not)'
        accept: We are leaving tomorrow unless the car is broken.
        reject: We are leaving tomorrow because the car is broken.
      - id: advclause-018
        source: Hätte ich Zeit, würde ich dir helfen.
        positive:
          - '\bif I (only )?had\b'
          - '^had I (the )?time\b'
          - '\b((if|were|had) I\b.*\btime|given (the )?time|wish I had)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '^(would I|I had|because|when|although)\b'
          - '\bif I (have|had had|didn''t|hadn''t)\b|\b(since|as|unless|even if|although|when|because) I ha\w+'
        accept: If I had time, I would help you.
        reject: When I had time, I would help you.
      - id: advclause-019
        source: Auch wenn du mich bezahlst, mache ich das nicht.
        positive:
          - '\beven (if|were) you\b'
          - '\b(no matter|regardless|whether)\b.*\bpa(y|id)\b'
          - '\b((even|not) (if|for|though you might)|could pay|pay me (all|or)|no amount)\b'
        positive_all: '{{keeps_negation}}'
        negative:
          - '\b(also (if|when)|because|unless|only if) you\b'
          - '\b(even though you (pay|paid|are)|although|since you|if you (don''t|do not)|(?<!(even|not) )if you pay|when you)\b'
        accept: Even if you pay me, I will not do it.
        reject: Also when you pay me, I will not do it.
      - id: advclause-020
        source: Sie blieb im Büro, weil sie noch Arbeit hatte.
        positive:
          - '\b(because|since|as|for) (she|there)\b.*\bwork\b'
          - '\bwork\b.*\bso she\b'
          - '\bbecause of{{gap}}work\b'
          - '\b(because|since|as) she (still )?had\b|\bto finish{{gap}}work\b'
          - '\b((because|since|with|having|for)\b.*\b(work|things|do)|work\b.*\b(kept|so|why))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(while|although|so that|until|if) she\b'
          - '\b(even though|despite|when she|after she|unless|as (long|soon) as)\b'
        accept: She stayed in the office because she still had work to do.
        reject: She stayed in the office although she still had work to do.
  - name: Cleft sentence
    description: A split sentence puts one phrase in focus; the focus and the role of that phrase must be kept.
    items:
      - id: cleft-001
        source: Es war der Hund, den der Junge gefunden hat.
        positive:
          - '\b{{itwas}} {{det}}dog{{rel}}(the boy {{aux}}found|{{aux}}found by)\b'
          - '\bdog{{theone}}{{rel}}(the boy {{aux}}found|{{aux}}found by)\b'
          - '\b(ones?|person|what|thing){{rel}}(the boy {{aux}}found|{{aux}}found by)\b.*\b(is|was|were|are) {{det}}dog\b'
          - '\b((what|one|thing) the boy (found|came across|discovered)\b.*\bdog|{{itwas}} the dog{{rel}}the boy)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bdog{{rel}}{{aux}}found the\b'
          - '\bthere (is|was|were|are) {{det}}dog\b'
          - '\bit was the boy\b'
          - '{{unsplit}}'
        accept: It was the dog that the boy found.
        reject: It was the dog that found the boy.
      - id: cleft-002
        source: Es war Anna, die den Arzt gerufen hat.
        positive:
          - '\b{{itwas}} {{det}}Anna{{rel}}({{aux}}(called|phoned|summoned|sent for|rang) (for )?(the|a))\b'
          - '\bAnna{{theone}}{{rel}}({{aux}}(called|phoned|summoned|sent for|rang) (for )?(the|a))\b'
          - '\b(ones?|person|what|thing){{rel}}({{aux}}(called|phoned|summoned|sent for|rang) (for )?(the|a))\b.*\b(is|was|were|are) {{det}}Anna\b'
          - '\bAnna{{theone}} to (call|phone|summon|ring)\b'
          - '\b({{itwas}} Anna,? (who|that) {{aux}}(\w+ed|got|sent|rang)(?! by))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bAnna{{rel}}the doctor\b'
          - '\bthere (is|was|were|are) {{det}}Anna\b'
          - '\bit was the doctor\b'
          - '\bAnna{{rel}}was called\b'
          - '{{unsplit}}'
        accept: It was Anna who called the doctor.
        reject: It was Anna whom the doctor called.
      - id: cleft-003
        source: Peter war es, der das Fenster öffnete.
        positive:
          - '\b{{itwas}} {{det}}Peter{{rel}}{{aux}}opened\b'
          - '\bPeter{{theone}}{{rel}}{{aux}}opened\b'
          - '\b(ones?|person|what|thing){{rel}}{{aux}}opened\b.*\b(is|was|were|are) {{det}}Peter\b'
          - '\bPeter{{theone}} to open\b'
          - '\b({{itwas}} Peter,? (who|that) (got|threw|flung))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bPeter{{rel}}(was it|the window)\b'
          - '\bthere (is|was|were|are) {{det}}Peter\b'
          - '\bit was the window\b'
          - '\b(was there|for Peter)\b'
          - '{{unsplit}}'
        accept: It was Peter who opened the window.
        reject: Peter was there when the window opened.
      - id: cleft-004
        source: Es ist mein Bruder, den Maria liebt.
        positive:
          - '\b{{itwas}} {{det}}brother{{rel}}(Maria (loves|is in love)|is loved by)\b'
          - '\bbrother{{theone}}{{rel}}(Maria (loves|is in love)|is loved by)\b'
          - '\b(ones?|person|what|thing){{rel}}(Maria (loves|is in love)|is loved by)\b.*\b(is|was|were|are) {{det}}brother\b'
          - '\b({{itwas}} my brother{{rel}}(with whom )?Maria|Maria(''s| is) in love with\b.*\bbrother)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bbrother{{rel}}loves Maria\b'
          - '\bthere (is|was|were|are) {{det}}brother\b'
          - '\bit is Maria\b'
          - '\bbrother{{rel}}is in love\b'
          - '{{unsplit}}'
        accept: It is my brother that Maria loves.
        reject: It is my brother who loves Maria.
      - id: cleft-005
        source: Es waren die Nachbarn, die den Rauch bemerkten.
        positive:
          - '\b{{itwas}} {{det}}neighbou?rs{{rel}}({{aux}}(first )?(noticed|spotted|saw|detected))\b'
          - '\bneighbou?rs{{theone}}{{rel}}({{aux}}(first )?(noticed|spotted|saw|detected))\b'
          - '\b(ones?|person|what|thing){{rel}}({{aux}}(first )?(noticed|spotted|saw|detected))\b.*\b(is|was|were|are) {{det}}neighbou?rs\b'
          - '\bneighbou?rs{{theone}} to (notice|spot|see|detect)\b'
          - '\b({{itwas}} the neighbou?rs,? (who|that) {{aux}}(\w+ed|smelt|caught|became)(?! by))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bneighbou?rs{{rel}}the smoke\b'
          - '\bthere (is|was|were|are) {{det}}neighbou?rs\b'
          - '\bit were\b'
          - '\bthey were the\b'
          - '\bit was the smoke\b'
          - '{{unsplit}}'
        accept: It was the neighbours who noticed the smoke.
        reject: There were the neighbours who noticed the smoke.
      - id: cleft-006
        source: Es war die Lehrerin, der Paul geholfen hat.
        positive:
          - '\b{{itwas}} {{det}}teacher{{rel}}(Paul {{aux}}(helped|assisted)|{{aux}}helped by)\b'
          - '\bteacher{{theone}}{{rel}}(Paul {{aux}}(helped|assisted)|{{aux}}helped by)\b'
          - '\b(ones?|person|what|thing){{rel}}(Paul {{aux}}(helped|assisted)|{{aux}}helped by)\b.*\b(is|was|were|are) {{det}}teacher\b'
          - '\b{{itwas}} the teacher{{rel}}(to whom )?Paul\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bteacher{{rel}}({{aux}}(helped|assisted) Paul)\b'
          - '\bthere (is|was|were|are) {{det}}teacher\b'
          - '\bit was Paul\b'
          - '{{unsplit}}'
        accept: It was the teacher whom Paul helped.
        reject: It was the teacher who helped Paul.
      - id: cleft-007
        source: Du bist es, der immer zu spät kommt.
        positive:
          - '\b{{itwas}} you,? (who|that)\b'
          - '\byou(''re| are) the (one|person)\b'
          - '\bthe (one|person) who\b.*\bis you\b'
          - '\b(you(''re| are) (always )?the|{{itwas}} you)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\byou(''re| are) it\b'
          - '^you are always(?! the)\b'
          - '\bfor it\b'
        accept: It is you who is always late.
        reject: You are always late.
      - id: cleft-008
        source: Es ist der Lärm, der mich stört.
        positive:
          - '\b{{itwas}} {{det}}noise{{rel}}((is )?(bother|disturb|annoy|bug|get|irritat)\w*)\b'
          - '\bnoise{{theone}}{{rel}}((is )?(bother|disturb|annoy|bug|get|irritat)\w*)\b'
          - '\b(ones?|person|what|thing){{rel}}((is )?(bother|disturb|annoy|bug|get|irritat)\w*)\b.*\b(is|was|were|are) {{det}}noise\b'
          - '\b{{itwas}} the noise{{rel}}I (find|mind|can''t|object)\b'
          - '\b({{itwas}} the (noise|racket|din)|(what|thing)\b.*\b(is|''s) the (noise|racket|din))\b'
        negative:
          - '\bnoise{{rel}}I (bother|disturb|annoy)\b'
          - '\bthere (is|was|were|are) {{det}}noise\b'
          - '\b(it(''s| is) me|noise{{rel}}I make)\b'
          - '{{unsplit}}'
        accept: It is the noise that bothers me.
        reject: It is me that the noise bothers.
      - id: cleft-009
        source: Was ich jetzt brauche, ist ein Kaffee.
        if_both: fail
        positive:
          - '\b(what|all|thing( that)?) I{{gap}}need\b.*\bis\b.*\bcoffee\b'
          - '\bcoffee is (just |exactly )?what I\b'
          - '\b{{itwas}}{{gap}}coffee{{rel}}I\b'
          - '\b((what|all|thing)\b.*\b(need|use|do with|want)\b.*\bcoffee|coffee\W+that''s what)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bwhat (do I need|need I)\b'
          - '\bwhich I need\b'
          - '\bcoffee(?=\?)\b'
        accept: What I need now is a coffee.
        reject: What do I need now, a coffee?
      - id: cleft-010
        source: Es war der Koch, den die Polizei suchte.
        positive:
          - '\b{{itwas}} {{det}}(cook|chef){{rel}}(the police|{{aux}}(wanted|sought) by)\b'
          - '\b(cook|chef){{theone}}{{rel}}(the police|{{aux}}(wanted|sought) by)\b'
          - '\b(ones?|person|what|thing){{rel}}(the police|{{aux}}(wanted|sought) by)\b.*\b(is|was|were|are) {{det}}(cook|chef)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(cook|chef){{rel}}({{aux}}(look|search)\w* for the)\b'
          - '\bthere (is|was|were|are) {{det}}(cook|chef)\b'
          - '\bit was the police\b'
          - '\b(police{{rel}}the (cook|chef))\b'
          - '{{unsplit}}'
        accept: It was the cook that the police were looking for.
        reject: It was the cook who was looking for the police.
      - id: cleft-011
        source: Nicht Tom war es, der gelogen hat, sondern Lisa.
        positive:
          - '\bit (wasn''t|was not) Tom,? (who|that|but)\b'
          - '\bTom (wasn''t|was not) the one\b'
          - '\b{{itwas}} Lisa,? (not Tom|who)\b'
          - '\bthe one who lied was(n''t| not) Tom\b'
          - '\bLisa{{theone}}\b.*\bnot Tom\b|\bliar was(n''t Tom| not Tom| Lisa)\b'
          - '\b((it|liar|lied) was(n''t| not) Tom|not Tom,? but Lisa|Tom (isn''t|is not|wasn''t) the|Lisa\b.*\bnot Tom)\b'
        positive_all: '{{keeps_negation}}'
        negative:
          - '\bit was Tom\b'
          - '\bnot Tom was it\b'
          - '\b(wasn''t|not) Lisa\b'
        accept: It was not Tom who lied, but Lisa.
        reject: It was Tom who lied, not Lisa.
      - id: cleft-012
        source: Es war in Paris, wo sie sich kennenlernten.
        positive:
          - '\b{{itwas}} in Paris,? (that|where) they\b'
          - '\bParis (is|was) (where|the (place|city))\b'
          - '\b{{itwas}} Paris where\b'
          - '\b({{itwas}}( there)? in Paris|Paris\W+that''s where|where they (first )?met was)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bthere was\b'
          - '\bParis,? (who|which) they\b'
          - '\b(Paris (that|which) they (got|came) to know(?! each| one))\b'
        accept: It was in Paris that they met.
        reject: It was Paris that they got to know.
      - id: cleft-013
        source: Was uns überraschte, war der Preis.
        if_both: fail
        positive:
          - '\b(what|thing that)(?! we){{gap}}surpris\w*\b.*\bwas the (price|cost|prize)\b'
          - '\b{{itwas}} the (price|cost|prize) (that|which)\b'
          - '\b(price|cost) (was|is) what\b'
          - '\b((what|thing|surprise)\b.*\bwas the (price|cost)(?<!what we surprised.*))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bwhat we surprised\b'
          - '^which\b'
          - '\bwhat us\b'
          - '\bprice(?=\?)\b'
        accept: What surprised us was the price.
        reject: What surprised us? Was it the price?
      - id: cleft-014
        source: Es ist meine Mutter, die das Geld verdient.
        positive:
          - '\b{{itwas}} {{det}}(mother|mom|mum){{rel}}((earn|mak|bring|deserv)\w*|is (earning|making|the bread\w*))\b'
          - '\b(mother|mom|mum){{theone}}{{rel}}((earn|mak|bring|deserv)\w*|is (earning|making|the bread\w*))\b'
          - '\b(ones?|person|what|thing){{rel}}((earn|mak|bring|deserv)\w*|is (earning|making|the bread\w*))\b.*\b(is|was|were|are) {{det}}(mother|mom|mum)\b'
          - '\b{{itwas}} my (mother|mom|mum) who''s (earning|making|the bread\w*)\b'
          - '\b((mother|mom|mum)(''s| is) the (one|breadwinner|earner)|breadwinner\b.*\bis my)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(mother|mom|mum){{rel}}the money\b'
          - '\bthere (is|was|were|are) {{det}}(mother|mom|mum)\b'
          - '\bit is the money\b'
          - '\bshe is my\b'
          - '\b(whom? the money|for (whom|my mother))\b'
          - '^my (mother|mum|mom) (earns|makes) the money\W*$'
        accept: It is my mother who earns the money.
        reject: There is my mother, who earns the money.
      - id: cleft-015
        source: Der Gärtner war es, den der Graf entlassen hat.
        positive:
          - '\b{{itwas}} {{det}}gardener{{rel}}(the (count|earl)|{{aux}}(dismissed|fired|sacked|let go) by)\b'
          - '\bgardener{{theone}}{{rel}}(the (count|earl)|{{aux}}(dismissed|fired|sacked|let go) by)\b'
          - '\b(ones?|person|what|thing){{rel}}(the (count|earl)|{{aux}}(dismissed|fired|sacked|let go) by)\b.*\b(is|was|were|are) {{det}}gardener\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bgardener{{rel}}({{aux}}(dismissed|fired|sacked) the|was it)\b'
          - '\bthere (is|was|were|are) {{det}}gardener\b'
          - '\bit was the count\b'
          - '{{unsplit}}'
        accept: It was the gardener that the count dismissed.
        reject: It was the gardener who dismissed the count.
      - id: cleft-016
        source: Es sind die Kinder, die am meisten leiden.
        positive:
          - '\b{{itwas}} {{det}}(children|kids){{rel}}(are )?suffer\w*'
          - '\b(children|kids){{theone}}{{rel}}(are )?suffer\w*'
          - '\b(ones?|person|what|thing){{rel}}(are )?suffer\w*\b.*\b(is|was|were|are) {{det}}(children|kids)\b'
          - '\b(children|kids){{theone}} to suffer\b|\b(it''s|it is) the (children|kids) (who|that) are (hit|affected|hardest|worst)\b'
          - '\b({{itwas}} (the )?(children|kids),? (who|that))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(children|kids){{rel}}we\b'
          - '\bthere (is|was|were|are) {{det}}(children|kids)\b'
          - '\b(it|they|these) are the children\b'
          - '{{unsplit}}'
        accept: It is the children who suffer most.
        reject: There are the children who suffer most.
      - id: cleft-017
        source: Ich war es, die den Kuchen gegessen hat.
        positive:
          - '\b{{itwas}} (me|I),? (who|that)\b'
          - '\bI( was|''m| am) the (one|person)\b'
          - '\bthe (one|person) who\b.*\bwas me\b'
          - '\b({{itwas}} (me|I)|(one|person|culprit)\b.*\b(was|is) (me|I))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bI was it\b'
          - '\bit was the cake\b'
          - '\b(it was (she|her))\b'
        accept: It was me who ate the cake.
        reject: It was the cake that I ate.
      - id: cleft-018
        source: War es der Fahrer, den der Zeuge erkannte?
        positive:
          - '\bwas it the driver{{rel}}(the witness|was (recogni|identifi)\w* by)\b'
          - '\bwas the driver the (one|person){{rel}}the witness\b'
          - '\b((was|is) (it )?the driver\b.*\bwitness (recogni[sz]ed|identified|picked|knew)|witness (recogni[sz]ed|identified)\b.*\bthe driver(?<!did the witness.*))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bdriver{{rel}}(recogni|identifi)\w* the\b'
          - '\bwas it the witness\b'
        accept: Was it the driver that the witness recognized?
        reject: Was it the driver who recognized the witness?
      - id: cleft-019
        source: Es war ein Fischer, der den Kapitän rettete.
        positive:
          - '\b{{itwas}} {{det}}fisher\w*{{rel}}({{aux}}(saved|rescued) the)\b'
          - '\bfisher\w*{{theone}}{{rel}}({{aux}}(saved|rescued) the)\b'
          - '\b(ones?|person|what|thing){{rel}}({{aux}}(saved|rescued) the)\b.*\b(is|was|were|are) {{det}}fisher\w*'
          - '\bfisher\w*{{theone}} to (save|rescue)\b|\b{{itwas}} a fisherman who came to the\b'
          - '\b({{itwas}} a fisher\w*,? (who|that) {{aux}}(\w+ed|came)(?! by))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bfisher\w*{{rel}}the captain\b'
          - '\bthere (is|was|were|are) {{det}}fisher\w*'
          - '\bit was the captain\b'
          - '\bhe was a\b'
          - '{{unsplit}}'
        accept: It was a fisherman who saved the captain.
        reject: It was a fisherman whom the captain saved.
      - id: cleft-020
        source: Es ist dein Vater, dem wir danken müssen.
        positive:
          - '\b{{itwas}} {{det}}(father|dad){{rel}}(to whom )?we\b'
          - '\b(father|dad){{theone}}{{rel}}(to whom )?we\b'
          - '\b(ones?|person|what|thing){{rel}}(to whom )?we\b.*\b(is|was|were|are) {{det}}(father|dad)\b'
          - '\b((your (father|dad)\b.*\bwe\b.*\b(thank\w*|owe|grateful|indebted)|(father|dad),? (who|that) deserves|thanks\b.*\b(due|go)))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(father|dad){{rel}}((must|has to|should|needs to) thank)\b'
          - '\bthere (is|was|were|are) {{det}}(father|dad)\b'
          - '\bit is (we|us)\b'
          - '\bthank us\b'
          - '{{unsplit}}'
        accept: It is your father whom we must thank.
        reject: It is your father who must thank us.
  - name: Free relative clause
    description: A relative clause has no head noun; its w-word means "whoever" or "that which", asks no question and keeps its role.
    if_both: fail
    items:
      - id: freerel-001
        source: Wer Hunger hat, kann jetzt essen.
        positive:
          - '\b(whoever|(anyone|anybody|everyone|those|people|he)( of you)? (who|that))(''s| is| are| feels?) hungry\b'
          - '\bif (you|anyone|anybody){{gap}}hungry\b'
          - '\b(anyone|those) hungry\b'
          - '\b((anyone|anybody|whoever|those|every\w+ who|all who|any of you|if you)(?:''s|''re)? (\w+ ){0,4}(hungry|peckish)(?<!be hungry)|the hungry|hungry\?\W+\w+)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '^who (is|has)\b'
          - '\b\w+\?$'
        accept: Whoever is hungry can eat now.
        reject: Who is hungry and can eat now?
      - id: freerel-021
        source: Wer die Rechnung nicht bezahlt, bekommt eine Mahnung.
        positive:
          - '\b(whoever|(anyone|anybody|everyone|those|people|customers|he) (who|that|failing|not))\b.*\b(pay\w*|paid|settl\w+)\b'
          - '\bif you\b.*\b(pay|settle)\b'
          - '\b((anyone|anybody|whoever|those|everyone|failure|fail|if|non-?payment|unpaid)\b.*\b(reminder|notice|warning))\b'
        positive_all: '{{keeps_negation}}'
        negative:
          - '^Who\b'
          - '\bwho pays\b'
        accept: Anyone who does not pay the bill will get a reminder.
        reject: Who does not pay the bill and gets a reminder?
      - id: freerel-003
        source: Was du sagst, ist leider wahr.
        positive:
          - '\b{{what}} you(''re| are)? say\w*'
          - '\b((what|all|everything) you(''ve)?\b.*\b(said|say\w*|tell\w*)|your words|you(''re| are) right|truth in what)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(which|who) you say\b'
          - '\bwhat (do|are) you\b'
          - '^that you\b'
          - '\b\w+\?$'
        accept: What you say is unfortunately true.
        reject: That you say it is unfortunately true.
      - id: freerel-004
        source: Ich esse, was meine Mutter kocht.
        positive:
          - '\b{{what}} my (mother|mom|mum) (is )?(cook|mak|prepar)\w*'
          - '\b({{what}} (my )?(mother|mom|mum)|(mother|mom|mum)''s cooking|{{what}} (is|gets) (cooked|made) by)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\beat,? (which|that|because|when) my\b'
          - '\bwhat (cooks|does) my\b'
          - '\b\w+\?$'
          - '\bwhat I cook\b'
        accept: I eat what my mother cooks.
        reject: I eat when my mother cooks.
      - id: freerel-005
        source: Wen der Trainer auswählt, der darf mitspielen.
        positive:
          - '\b(whom?ever|(anyone|anybody|everyone|those|ones?|person|players?)( whom?| that)?) (the (coach|trainer|manager) (selects|chooses|picks)|(is |are |gets )?(selected|chosen|picked) by)\b'
          - '\b(coach|trainer) (picks|selects|chooses) (you|someone|a player)\b|\bwhichever players? the\b'
          - '\b((whoever|whomever|anyone|those|players?)\b.*\b(coach|trainer|manager) (\w+ )?(selects|chooses|picks|names|chose|picked)|(picked|chosen|selected) by)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(selects|chooses|picks) the (coach|trainer)\b'
          - '^whom? the\b'
          - '^(if|when) the\b(?!.*\b(picks|selects|chooses) (you|someone|a player)\b)'
          - '\b\w+\?$'
        accept: Whoever the coach picks is allowed to play.
        reject: Whoever picks the coach is allowed to play.
      - id: freerel-006
        source: Wem der Film nicht gefällt, der kann gehen.
        positive:
          - '\b(whoever|(anyone|anybody|everyone|those|people) (who|that)|if you) ((does|do)( not|n''t) (like|enjoy)|dislikes?|(is|are)(n''t| not) enjoying)\b'
          - '\b((anyone|anybody|whoever|those|everyone|if)\b.*\b(like|liking|enjoy\w*|care for|taste|keen|fan|dislik\w+|happy))\b'
        positive_all: '{{keeps_negation}}'
        negative:
          - '^whom?\b'
          - '\bthe (film|movie) (does not|doesn''t) like\b'
          - '\b\w+\?$'
          - '\b((who|whoever) likes)\b'
        accept: Anyone who does not like the film can leave.
        reject: Who does not like the film and wants to leave?
      - id: freerel-007
        source: Du kannst einladen, wen du willst.
        positive:
          - '\b(whom?ever|whom?|(anyone|anybody|everyone)( that| whom?)?) you(''d| would)? (want|like|wish|please|choose)\b'
          - '\b((whom?ever|anyone|anybody)\b(?!.*\bwants\b)|(up to you|your choice|choose) who)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(if|when|whenever) you\b'
          - '\bwants you\b'
          - '\bdo you want\b'
          - '\b\w+\?$'
          - '\b((whoever|anyone who) wants)\b'
        accept: You can invite whoever you want.
        reject: You can invite whoever wants you.
      - id: freerel-008
        source: Sie kauft, was ihr gefällt.
        positive:
          - '\b{{what}} (she (likes|fancies|wants|pleases)|pleases her|appeals to her|takes her fancy)\b'
          - '\b({{what}} (she|catches|strikes|tickles|suits|grabs)|(if|when) she likes (it|something))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bbuys,? which\b'
          - '\blikes her\b'
          - '\b\w+\?$'
          - '\b(because|what (you|they|he) likes?|whatever (you|they|he) likes?)\b'
        accept: She buys what she likes.
        reject: She buys because she likes it.
      - id: freerel-009
        source: Wo früher ein Wald war, steht heute eine Fabrik.
        positive:
          - '\bwhere (there|a (forest|wood)|once)\b.*\b(forest|woods?|be|stood|was|stand)\b'
          - '\b(site|place) of a former\b'
          - '\bwhat (used to be|was once|was formerly) (a|forest|wood\w*)\b'
          - '\b((where|site|spot|place|land|ground)\b[^,]*\b(forest\w*|wood\w*)(?<!where was.*)|(replaced|given way))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bwhere was\b'
          - '\b(when|because|if) there\b'
          - '\b\w+\?$'
          - '\b((whereas|while|although) there)\b'
          - '\bwhere\b[^,]*\bfactory\b.*\b(forest|wood\w*)\b(?<!forest.*forest)'
        accept: Where there used to be a forest, there is now a factory.
        reject: When there used to be a forest, there is now a factory.
      - id: freerel-010
        source: Was er verspricht, hält er auch.
        positive:
          - '\b{{what}} he(''s| has)? promise\w*'
          - '\bhis (promises|word)\b'
          - '\b(if|when) he (promises|makes)\b'
          - '\b((whatever|what|anything|everything|promises?)\b.*\b(keeps?|delivers?|does|good|follows?|sticks?|kept|honou?rs)(?<!what does.*)|man of his word)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bwhat does he\b'
          - '^(which|that) he\b'
          - '\b\w+\?$'
        accept: What he promises, he keeps.
        reject: What does he promise and keep?
      - id: freerel-011
        source: Wer den Schlüssel findet, bekommt eine Belohnung.
        positive:
          - '\b(whoever|(anyone|anybody|person|one|those|he) (who|that)|if you) finds? the key\b'
          - '\bfinder of\b'
          - '\banyone finding\b'
          - '\b((whoever|anyone|anybody|person|finder)\b(?!.*\breward\b.*\bkey).*\bkey|find the key (and|for)|reward\b.*\b(whoever|anyone|finder|finding))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '^who finds\b'
          - '\bthe key finds\b'
          - '\b\w+\?$'
        accept: Whoever finds the key will get a reward.
        reject: Who will find the key and get a reward?
      - id: freerel-012
        source: Nimm dir, was du brauchst.
        positive:
          - '\b{{what}} you (may |might )?(need|require)\b'
          - '\b((whatever|what|anything|everything|all|as much as)\b.*\b(need(ed)?|require)(?<!do you need))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\btake,? (which|that|because|if) you\b'
          - '\bwhat (do you need|needs you)\b'
          - '\b\w+\?$'
          - '\b((if|when|because) you need|needs you)\b'
        accept: Take what you need.
        reject: Take it if you need it.
      - id: freerel-013
        source: Wir helfen, wem wir können.
        positive:
          - '\b(whom?ever|whom?|(anyone|anybody|everyone|those|all)( that| whom?)?) we(''re| are)? (can|able)\b'
          - '\b((whoever|whomever|anyone|anybody|everyone|all those|as many))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(when|if|whenever|where) we can\b'
          - '\bcan help us\b'
          - '\b\w+\?$'
          - '\bhelps us\b'
        accept: We help whoever we can.
        reject: We help when we can.
      - id: freerel-014
        source: Was im Kühlschrank war, haben die Kinder gegessen.
        positive:
          - '\b{{what}} (was |there was |had been )?in the (fridge|refrigerator)\b'
          - '\bcontents of the\b'
          - '\b((whatever|what|everything|all)\b.*\bin the (fridge|refrigerator)|(fridge|refrigerator)''s contents)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '^(which|that) was\b'
          - '\bwhat in the fridge was\b'
          - '\b\w+\?$'
          - '\b(fridge|refrigerator),? (ate|ha[sd] eaten|have eaten) the\b'
        accept: The children ate what was in the fridge.
        reject: What was in the fridge that the children ate?
      - id: freerel-015
        source: Wer nicht fragt, lernt nichts.
        positive:
          - '\b(whoever|(anyone|anybody|those|people|he|one|someone|person) (who|that)|if you) ((does|do)( not|n''t)|never) asks?\b'
          - '^(don''t|never) ask\b|\bunless you ask\b'
          - '\b((if|unless|whoever|those|anyone|people|without|no|never)\b.*\b(ask\w*|questions)(?<!^who\b.*)|ask (no|nothing))\b'
        positive_all: '{{keeps_negation}}'
        negative:
          - '^who (does|doesn''t|not|asks)\b'
          - '\b\w+\?$'
          - '\b(whoever|who) asks\b(?! no)'
        accept: Those who do not ask learn nothing.
        reject: Who does not ask and learns nothing?
      - id: freerel-016
        source: Er wohnt, wo andere Urlaub machen.
        positive:
          - '\b(where|in a place (that|which)) other\w*'
          - '\b(where\b.*\b(holiday\w*|vacation\w*)(?<!where do.*)|place (other )?people)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(when|while|because|who|whereas) other\w*'
          - '\bwhere do other\w*'
          - '\b\w+\?$'
        accept: He lives where others go on holiday.
        reject: He lives while others go on holiday.
      - id: freerel-017
        source: Wen Anna einmal kennt, den vergisst sie nie.
        positive:
          - '\b(whom?ever|(anyone|anybody|those|people|someone|person|everyone)( whom?| that)?) (Anna|she){{gap}}(knows?|known|met|meets)\b'
          - '\b(once|when) (Anna|she){{gap}}(knows?|known|met|meets) (someone|somebody|a person|you)\b'
          - '\b((once|when|if|after) (Anna|she)\b.*\b(someone|somebody|anyone|you|a (person|face))|never forgets (a face|a person|anyone|anybody|someone|people))\b'
        positive_all: '{{keeps_negation}}'
        negative:
          - '\b(knows|met|meets) Anna\b'
          - '^whom? Anna\b'
          - '\b\w+\?$'
        accept: Anna never forgets anyone she has once known.
        reject: Whoever once knows Anna never forgets her.
      - id: freerel-018
        source: Was mich nicht interessiert, lese ich nicht.
        positive:
          - '\b{{what}} ((does|do)( not|n''t) interest me|I(''m| am) not interested|(is of|holds|has) no interest)\b'
          - '\bif (something|it) (doesn''t|does not) interest\b'
          - '\bonly read (what|things that) interests?\b|\b{{what}} I (don''t|do not) find interesting\b'
          - '\b((what|whatever|anything|things?|something|if it|unless)\b.*\binterest\w*(?<!what I do not interest))\b'
        positive_all: '{{keeps_negation}}'
        negative:
          - '^(which|that) does\b'
          - '\bwhat I do not interest\b'
          - '\bread,? which\b'
          - '\b\w+\?$'
          - '\bwhat I (don''t|do not) read\b'
          - '^what interests me\b.*(\bnot|n''t) read'
        accept: I do not read what does not interest me.
        reject: I am not interested in what I do not read.
      - id: freerel-019
        source: Wer auch immer das getan hat, wird bestraft.
        positive:
          - '\b(whoever|no matter who|(anyone|person|one) who) (it was (that|who) )?(did|has done|is responsible)\b'
          - '\bwhoever(''s| was) responsible\b|\bwhoever it (is|was|may be)\b'
          - '\b(whoever(?! (also|always|else))|(person|one|those) responsible|culprit)\b'
        negative:
          - '\bwho (also|always)\b'
          - '\bwhoever (also|always)\b'
          - '^who did\b'
          - '\b\w+\?$'
          - '\bwhoever else\b'
        accept: Whoever did this will be punished.
        reject: Whoever always did this will be punished.
      - id: freerel-020
        source: Der Hund folgt ihr, wohin sie auch geht.
        positive:
          - '\b(wherever|(everywhere|anywhere)( that)?|no matter where) she (goes|may go|is going|walks)\b'
          - '\b((wherever|everywhere|anywhere|no matter where))\b'
        negative:
          - '\bwhere she (also|goes too)\b'
          - '\b(when|whenever|because) she\b'
          - '\b\w+\?$'
          - '\bshe follows\b|\bwherever (it|he|they|you) go'
        accept: The dog follows her wherever she goes.
        reject: The dog follows her where she also goes.
  - name: Indirect speech
    description: Reported speech in the subjunctive becomes an English report with the same time reference and persons, and no conditional.
    if_both: fail
    items:
      - id: indspeech-001
        source: Paul sagte, er sei müde.
        positive:
          - '\b(he (was|is|felt)|he''s) (feeling )?tired\b'
          - '\bhe (was|is|felt) (feeling )?(sleepy|exhausted|weary)\b'
          - '\b((he was|he''s|he is|he felt|being|feeling|to be)\b.*\b(tired|worn out|exhausted|sleepy|weary|beat|shattered)(?<!(would|had been).*))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(he|would|should) be tired\b'
          - '\bhad been tired\b'
          - '\bI (am|was)\b'
          - '\b(she was|(will|''d|''ll) be|has been)\b'
        accept: Paul said he was tired.
        reject: Paul said he would be tired.
      - id: indspeech-002
        source: Anna erzählte, sie habe den Zug verpasst.
        positive:
          - '\bshe(''d| had| has|''s)? missed\b'
          - '\bhaving missed\b'
          - '\b((missed|missing) (the|her) train(?<!(would|will|I|he|they) (had |have )?missed.*))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(would|will) (have )?miss\w*'
          - '\bshe have\b'
          - '\bI (had |have )?missed\b'
          - '\b(misses|(he|they) (had )?missed|was (missing|going to)|might)\b'
          - '\bwould''ve\b|''d have\b'
        accept: Anna said she had missed the train.
        reject: Anna said she would miss the train.
      - id: indspeech-003
        source: Der Minister erklärte, er werde nicht zurücktreten.
        positive:
          - '\bhe (would not|wouldn''t|will not|won''t|(was|is)( not|n''t) going to) (be )?(resign\w*|step\w*|stand\w*|quit\w*)\b'
          - '\b(had|has) no (intention|plans?)\b|\b(did|does)( not|n''t) (intend|plan) to\b|\bruled out\b'
          - '\b(he(''d|''ll) not|(not|n''t|never) (be )?(about to|going to|planning to) (resign|step|quit|stand)|no (question|intention)|(would|will) (stay|remain)|refus\w+ to|(not|n''t) be (resigning|stepping))\b'
        positive_all: '{{keeps_negation}}'
        negative:
          - '\b(had|did|has)( not|n''t) (resign\w*|step\w*)\b'
          - '\bhe become\b'
          - '\b((would|will) (resign|step)|(should|could)(n''t| not)|(not|n''t) have resigned|I (will|would))\b'
        accept: The minister declared that he would not resign.
        reject: The minister declared that he had not resigned.
      - id: indspeech-004
        source: Sie behauptet, sie kenne den Mann nicht.
        positive:
          - '\bshe (does not|doesn''t) know\b'
          - '\b(not to|to not) know\b'
          - '\bdenies knowing\b'
          - '\b((man(''s| is) (a stranger|unknown)|(not|n''t) know(?<!(would|did|had)( not|n''t) know)|never (met|seen)|no idea who|unacquainted))\b'
        positive_all: '{{keeps_negation}}'
        negative:
          - '\b(would not|wouldn''t|had not) know\w*'
          - '\bshe know the\b'
          - '\bI (do not|don''t)\b'
          - '\b((didn''t|did not) know|man (doesn''t|does not)|(won''t|will not))\b'
        accept: She claims she does not know the man.
        reject: She claims she would not know the man.
      - id: indspeech-005
        source: Er fragte, ob ich Hunger hätte.
        positive:
          - '\b(if|whether) I (was|were|am|felt) (feeling )?hungry\b'
          - '\b(if|whether) I''m hungry\b'
          - '\b((if|whether) I\b.*\b(hungry|peckish|eat)(?<!(would|been).*)|was I hungry)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bwould (be|have)\b'
          - '\basked,? that\b'
          - '\bhad been\b'
          - '\b((if|whether) (he|you|she)|I''d be|I''d been|I have been)\b'
        accept: He asked whether I was hungry.
        reject: He asked whether I would have been hungry.
      - id: indspeech-006
        source: Die Ärztin sagte, ich solle im Bett bleiben.
        positive:
          - '\bI (should|ought to|(was|am) (supposed )?to|had to|needed to) (stay|remain)\b'
          - '\b(told|advised|ordered) me to (stay|remain)\b'
          - '\bsaid to stay\b'
          - '\b((doctor''s (orders|advice)|(told|wants|wanted|instructed|advised) me to|(prescribed|ordered) bed rest|I (must|needed to|have to|need to)|(advised|recommended) (staying|bed|that)))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bI (would|had|will) stay(ed)?\b'
          - '\bshe should\b'
          - '\bI stayed\b'
          - '\b(should have|I (could|wanted|might)|(he|you) should)\b'
        accept: The doctor said I should stay in bed.
        reject: The doctor said I had stayed in bed.
      - id: indspeech-007
        source: Der Zeuge sagte aus, er habe nichts gesehen.
        positive:
          - '\bhe(''d| had| has)? (seen|saw) nothing\b'
          - '\bhe (had|has|did)( not|n''t) seen? (anything|a thing)\b'
          - '\b(having|have) seen nothing\b'
          - '\b(((denied|not) (seeing|having seen)|(he''d|he had|he has|he) (not |never )?(seen|saw|witnessed|observed|noticed)))\b'
        positive_all: '{{keeps_negation}}'
        negative:
          - '\b(would|will)\b.*\bseen?\b'
          - '\bhe have\b'
          - '\bI (saw|had seen)\b'
          - '\b(sees|(could|can)(n''t|not| not)? see|she had|(doesn''t|does not) see)\b'
        accept: The witness testified that he had seen nothing.
        reject: The witness testified that he would see nothing.
      - id: indspeech-008
        source: Maria schrieb, sie könne leider nicht kommen.
        positive:
          - '\bshe{{gap}}(could not|couldn''t|cannot|can''t|unable to|(not|won''t|wouldn''t) (be )?able to|wasn''t able to)(?! have){{gap}}(come|make it|attend)\b'
          - '\b((can''t|couldn''t|cannot|could not|unable|(n''t|not) (be )?able|(wouldn''t|won''t) be)\b(?! have).*\b(come|coming|make it|attend|join|be there))\b'
        positive_all: '{{keeps_negation}}'
        negative:
          - '\b(could not|couldn''t) have\b'
          - '\bhad not been able\b'
          - '\bI (cannot|can''t|could not)\b'
          - '\b((didn''t|did not|doesn''t) want|(hadn''t|had not)|(he|they|we) (could|can)\w*|not allowed|have been able)\b'
        accept: Maria wrote that unfortunately she could not come.
        reject: Maria wrote that unfortunately she could not have come.
      - id: indspeech-009
        source: Die Kinder sagten, sie seien im Kino gewesen.
        positive:
          - '\bthey(''d| had| have|''ve) (been|gone) (to|at|in)\b'
          - '\bthey (went to|were (at|in))\b'
          - '\b((having been|they(''d| had) (visited|seen)|they went|they''d been))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bwould (be|have|go)\b'
          - '\bthey (are|be)\b'
          - '\bwe (were|had)\b'
          - '\bthey (were|are)\b.*\bbeen\b'
          - '\b((were|are) going|they''d (be|go)|will)\b'
        accept: The children said they had been to the cinema.
        reject: The children said they would be at the cinema.
      - id: indspeech-010
        source: Sie wollte wissen, wo ich wohne.
        positive:
          - '\bwhere I (live|lived|was living|am living|reside\w*)\b'
          - '\b((my address|where (my home|I was|I''m)))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bwhere (do|did) (I|you)\b'
          - '\bwould live\b'
          - '\bhad lived\b'
          - '\bwhere she\b'
          - '\b((used to|I''d) live|where (he|you|they)|will live|had been living)\b'
        accept: She wanted to know where I lived.
        reject: She wanted to know where do I live.
      - id: indspeech-011
        source: Mein Chef meinte, das Projekt sei zu teuer.
        positive:
          - '\bproject (was|is) too\b'
          - '\bproject (costs?) too\b'
          - '\b(considered|found|thought) the project (to be )?too\b'
          - '\b((project|it)(''s| was| is)\b.*\b(expensive|costly|much|pricey|dear)|(deemed|considers?|felt|called|regarded|reckoned)\b.*\btoo)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bproject (would |should )?be too\b'
          - '\bhad been\b'
          - '\b((would|will|might|could) (be|cost|get|become)|has been|would have)\b'
        accept: My boss said the project was too expensive.
        reject: My boss said the project would have been too expensive.
      - id: indspeech-012
        source: Tom versprach, er werde am Abend anrufen.
        positive:
          - '\b(he (would|will)|he''d|he''ll|promised to) (call|phone|ring|give)\b'
          - '\b((he''d|he would|he''ll|he will|to|going to) (be )?(call|phon|ring|giv|telephon|get in)\w*|promised (a|us a|me a) (phone )?call)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(had|has) (called|phoned)\b'
          - '\bhe (called|phoned)\b'
          - '\bI (will|would)\b'
          - '\bwould have\b'
          - '\b((could|might|should|she would))\b'
        accept: Tom promised he would call in the evening.
        reject: Tom promised he had called in the evening.
      - id: indspeech-013
        source: Die Polizei teilte mit, der Fahrer sei geflohen.
        positive:
          - '\bdriver (had |has )?(fled|escaped|r[au]n (away|off)|absconded)\b'
          - '\b(driver (''d |had |has )?(fled|made off|taken (off|flight)|got(ten)? away|left|driven off|bolted|gone|done a|took off|absconded))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(would|will) (have )?(flee|fled|escape\w*)\b'
          - '\bdriver (be|is|was) fled\b'
          - '\b((was|is) (fleeing|escaping|going to)|might|may have|flees)\b'
        accept: The police reported that the driver had fled.
        reject: The police reported that the driver would flee.
      - id: indspeech-014
        source: Er sagte, er müsse noch arbeiten.
        positive:
          - '\bhe (still )?((had|has|needed|needs) (still )?to|must( still)?) (work|do)\b'
          - '\bhe (still )?(had|has) (some |more )?work\b'
          - '\b((had|has|needed|needs|got)\b.*\b(to work|work|to do)(?<!(would|had had|I ).*))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bwould (still )?have\b'
          - '\bhad had to\b'
          - '\bI (still )?(have|must)\b'
          - '\b((wanted|would) (still )?(to )?(work|need)|she (still )?had|should have|he''d had to)\b'
        accept: He said he still had to work.
        reject: He said he would still have had to work.
      - id: indspeech-015
        source: Lisa fragte, wann der Kurs beginne.
        positive:
          - '\b(when|what time) the (course|class) (began|begins|start(s|ed)|would (begin|start)|(was|is) (starting|beginning|(going |due )?to)|will)\b'
          - '\b((when|what time) the (course|class)\b.*\b(start|begin|commenc|kick)\w*(?<!had (started|begun))|(start|starting) (date|time))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bwhen (does|did|would) the\b'
          - '\bhad (begun|started)\b'
          - '\b(if|whether|would have|has (begun|started)|end\w*)\b'
        accept: Lisa asked when the course started.
        reject: Lisa asked when the course had started.
      - id: indspeech-016
        source: Der Verkäufer versicherte, das Auto habe keine Mängel.
        positive:
          - '\b(car|vehicle) ((had|has) no|(did|does)( not|n''t) have|(was|is) (free|without|\w+-free|faultless|flawless))\b'
          - '\bthere (was|were|are|is) (no|nothing)\b'
          - '\b((no|without|free (of|from)|any) (\w+ )?(defects?|faults?|flaws?|problems?|issues)(?<!(would|should|had had|will).*)|nothing (was )?wrong|(perfect|flawless|faultless))\b'
        positive_all: '{{keeps_negation}}'
        negative:
          - '\b(would|should) (not )?have\b'
          - '\bcar have\b'
          - '\bhad had\b'
          - '\b(will have|(had|has) never had)\b'
        accept: The salesman assured us that the car had no defects.
        reject: The salesman assured us that the car would have no defects.
      - id: indspeech-017
        source: Oma sagte, wir sollten vorsichtig fahren.
        positive:
          - '\bwe (should|ought to|were to|must|had to|needed to) (drive|be)\b'
          - '\b(told|asked|advised) us to\b'
          - '\bsaid to drive\b'
          - '\b((urged|reminded|warned|wanted|told) us|(we|to) (were to |needed to |should )?(drive|take care|be careful|go carefully)(?<!(would|they should) \w+))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bshould have\b'
          - '\bwe (had driven|drove|would drive)\b'
          - '\bthey should\b'
          - '\b((I|she|you) should|we (could|were driving))\b'
        accept: Grandma said we should drive carefully.
        reject: Grandma said we had driven carefully.
      - id: indspeech-018
        source: Er gab zu, er habe das Geld gestohlen.
        positive:
          - '\bhe(''d| had| has)? (stolen|stole)\b'
          - '\badmit\w* (to )?(stealing|having stolen)\b'
          - '\bconfessed to\b'
          - '\bhe(''d| had| has)? (taken|took) the money\b|\badmitted (to )?(the theft|taking)\b'
          - '\b((stolen|stole|stealing|theft|taken|taking|took)(?<!(would|will|I|she|they)( had| have)? \w+))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(would|will) (have )?(steal|stolen)\b'
          - '\bhe have\b'
          - '\bI (had )?stole\w*'
          - '\b((she|they) (had )?stole\w*|was (stealing|going)|wanted to|stolen from him|(might|may|could) have)\b'
        accept: He admitted that he had stolen the money.
        reject: He admitted that he would steal the money.
      - id: indspeech-019
        source: Die Nachbarin sagt, sie wisse nichts davon.
        positive:
          - '\bshe (knows nothing|(does not|doesn''t) know|(is|''s) (unaware|not aware)|has no)\b'
          - '\bdenies (knowing|any knowledge)\b|\bto know nothing\b'
          - '\b((knows? nothing|no (idea|knowledge|clue)|(not|n''t) know(?<!(would|did)( not|n''t) know)|news to her|in the dark|ignorance|unaware))\b'
        positive_all: '{{keeps_negation}}'
        negative:
          - '\b(would|wouldn''t)\b.*\bknow\b'
          - '\bshe know nothing\b'
          - '\bhad known\b'
          - '\bI know\b'
          - '\b((knew|didn''t know|did not know)(?<!said.*)|(he|they) knows?|will know)\b'
        accept: The neighbour says she knows nothing about it.
        reject: The neighbour says she would know nothing about it.
      - id: indspeech-020
        source: Sie fragten uns, ob wir den Hund gesehen hätten.
        positive:
          - '\b(if|whether) we(''d| had| have|''ve)? (seen|saw)\b'
          - '\b((had we seen|we''d (seen|spotted)|we (had |have )?(spotted|come across|noticed|happened)))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bwould (have )?seen?\b'
          - '\bus,? that\b'
          - '\b(if|whether) they\b'
          - '\b(we (could|will|see|were seeing)|dog had seen|(if|whether) (you|I|he|she))\b'
        accept: They asked us whether we had seen the dog.
        reject: They asked us whether we would have seen the dog.
  - name: Infinitive clause
    description: A zu-clause keeps its understood subject, its time and its link (um, ohne, statt) in the form that English requires.
    items:
      - id: infclause-001
        source: Er ging, ohne sich zu verabschieden.
        if_both: fail
        positive:
          - '\bwithout (even )?(saying|a (word|goodbye)|bidding|taking)\b'
          - '\b(didn''t|did not) say good\w*'
          - '\bwithout (so much as|as much as|a farewell)\b|\bwith no goodbye\b'
          - '\b(without(?! to)\b.*\b(good-?bye|farewell|leave|word)s?|never said)\b'
        negative:
          - '\bwithout to\b'
          - '\b(left|order|went) to say\b'
          - '\bafter saying\b'
          - '\b((before|instead of) saying|anyone saying)\b'
        accept: He left without saying goodbye.
        reject: He left to say goodbye.
      - id: infclause-002
        source: Sie spart, um ein Haus zu kaufen.
        positive:
          - '\bsav\w*{{gap}}(to|so (that )?she can) (buy|purchase|be able)\b'
          - '\bsav\w* (up |money )?for a (house|home)\b'
          - '\b(aside|away) (in order )?to (buy|purchase)\b'
          - '\b((sav\w*|aside|away)\b.*\b(to (buy|get|afford|purchase)|for a (house|home)|so (that )?she|towards?|view to))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bfor (to buy|buying)\b'
          - '\b(without|instead of|by|around) (to )?buy\w*'
          - '\b((after|because she) (buying|bought))\b'
        accept: She is saving to buy a house.
        reject: She is saving instead of buying a house.
      - id: infclause-003
        source: Statt zu lernen, sah er fern.
        positive:
          - '\b(instead of|rather than) (study\w*|learn\w*|revis\w*|doing)\b'
          - '\b((instead|rather than|in place of|should have been|supposed to be)(?! to))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\binstead (of )?to\b'
          - '\b(order to|without|after|while) (study|learn)\w*'
          - '\b(before (study|learn)\w*|as well as|besides|(instead of|rather than) watching)\b'
          - '^instead,? he\b'
        accept: Instead of studying, he watched TV.
        reject: After studying, he watched TV.
      - id: infclause-004
        source: Ich habe vergessen, die Tür abzuschließen.
        positive:
          - '\bforgot(ten)? to (lock|close|shut)\b'
          - '\b(didn''t|did not) remember to lock\b'
          - '\b((forgot\w*|slipped my mind)\b.*\b(to lock|unlocked)|never locked|neglected to)\b'
        negative: '\bforgot(ten)? (locking|(that )?I|having)\b'
        accept: I forgot to lock the door.
        reject: I forgot that I had locked the door.
      - id: infclause-005
        source: Mein Vater hat aufgehört zu rauchen.
        positive:
          - '\b(stopped|quit|given up|gave up|ceased) smoking\b'
          - '\bno longer smokes\b'
          - '\b(quit|given up|gave up) (cigarettes|tobacco)\b|\b(doesn''t|does not) smoke any ?more\b|\bkicked (the|his) (smoking )?habit\b'
          - '\b((stopped|quit|given up|gave up|packed in|off)\b.*\b(smoking|cigarettes)(?<!to smok\w+)|(ex|non)-?smoker|kicked)\b'
        negative:
          - '\b(stopped|quit|given up) to smoke\b'
          - '\b(started|begun)\b'
        accept: My father has stopped smoking.
        reject: My father has stopped to smoke.
      - id: infclause-006
        source: Anna bat ihren Bruder, das Fenster zu schließen.
        positive:
          - '\bbrother (to|(if|whether) he (could|would)) (please )?(close|shut)\b'
          - '\b((asked|got|requested)\b.*\bbrother\b.*\b(to|he''d|he would|mind|would he|that he) (\w+ )?(clos|shut)\w*)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bshe (could|would|might)\b'
          - '\bbrother (closing|close|for closing)\b'
          - '\b(for (her|permission)|brother asked|let her|asked by|she should)\b'
        accept: Anna asked her brother to close the window.
        reject: Anna asked her brother if she could close the window.
      - id: infclause-007
        source: Paul versprach seiner Mutter, früh nach Hause zu kommen.
        positive:
          - '\bpromis\w*\b.*\b(to|he would|he''d|he will|he''ll) (come|be|get|return|go)\b'
          - '\b((his word|promise\w*|assured)\b.*\b(he''d|he would|to|he wouldn''t) (\w+ )?(home|back|late|early))\b'
        negative:
          - '\bshe((''d)| would| will| could)\b'
          - '\bmother coming\b'
          - '\b(had come|mother promised|mother promise|made his mother)\b'
        accept: Paul promised his mother that he would come home early.
        reject: Paul promised his mother that she would come home early.
      - id: infclause-008
        source: Ich freue mich darauf, dich wiederzusehen.
        positive:
          - '\bforward to (seeing|meeting)\b'
          - '\b(can''t wait|cannot wait|excited|pleased|happy|glad) to (see|meet)\b'
          - '\b((forward to (our|catching|being)|be (great|good|lovely|nice|wonderful) to see|eager to|hardly wait|excited about))\b'
        negative:
          - '\bforward to (see|meet|it)\b'
          - '\bto have seen\b'
          - '\b((glad|happy|pleased) (that )?I (saw|have)|you seeing)\b'
        accept: I look forward to seeing you again.
        reject: I am glad to have seen you again.
      - id: infclause-009
        source: Er behauptet, den Präsidenten getroffen zu haben.
        positive:
          - '\bto have met\b'
          - '\bhe(''s| has| had)? met the\b'
          - '\b((he(''s| has| had)?|to have|having) (once )?(met|encountered))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bto meet\b'
          - '\b(will|would) meet\b'
          - '\bpresident (has )?met\b'
          - '\b(be meeting|is meeting|he meets|wants)\b'
        accept: He claims to have met the president.
        reject: He claims to meet the president.
      - id: infclause-010
        source: Die Suppe ist zu heiß, um sie zu essen.
        positive:
          - '\btoo hot (for \w+ )?to (eat(?! it)|be eaten)\b'
          - '\bso hot\b.*\b(can''t|cannot)\b'
          - '\b(too hot (to|for) (eat|be eaten|eating|me|us)(?! (it|her))|eat\b.*\btoo hot)\b'
        negative:
          - '\bin order to\b'
          - '\bto eat (her|them|it)\b'
          - '\bfor eat\b'
          - '\bhot enough\b'
        accept: The soup is too hot to eat.
        reject: The soup is hot enough to eat.
      - id: infclause-011
        source: Sie schlug vor, ins Kino zu gehen.
        positive:
          - '\b(suggested|proposed) (going|a (trip|visit)|(that )?(we|they) (should )?go)\b'
          - '\bproposed to go\b'
          - '\b(suggested|proposed) (seeing|watching|(that )?(we|they) (should )?(see|watch))\b|\bsuggestion was to go\b'
          - '\b((suggest|propos)\w*\b.*\b(going|we|they|a (film|movie|night|trip)|the (cinema|movies))(?<!(to go|having gone).*)|how about|idea)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bsuggested to go\b'
          - '\bhaving gone\b'
          - '\b(had gone|having been)\b'
        accept: She suggested going to the cinema.
        reject: She suggested to go to the cinema.
      - id: infclause-012
        source: Der Arzt riet mir, weniger Zucker zu essen.
        positive:
          - '\bme to (eat|consume|cut|reduce|have)\b'
          - '\b(that )?I (should )?(eat|consume|cut|reduce)\b'
          - '\b(advised|recommended) (eating|cutting)\b'
          - '\b((advised|told|recommended|suggested|advice|urged)\b.*\b(cut|cutting|eat|eating|reduc\w+|go easy|lay off|less)(?<!(me eat\w*|he (would|should)).*))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bme (eating|eat)\b'
          - '\bhe (would|should) eat\b'
          - '\b(that he|because I|for eating|I (advised|told|recommended))\b'
          - '\bnot to eat less\b'
        accept: The doctor advised me to eat less sugar.
        reject: The doctor advised me that he should eat less sugar.
      - id: infclause-013
        source: Wir vermeiden es, nachts zu fahren.
        positive:
          - '\bavoid (driving|travel\w*|going|having to|riding)\b'
          - '\btry not to (drive|travel)\b'
          - '\bavoid night(-?time)? (driving|travel)\b'
          - '\b((avoid|steer clear|try not|prefer not|don''t|rather not|stay off|keep off)\b.*\b(night\w*|dark)(?<!avoid (it|to)\b.*))\b'
        negative:
          - '\bavoid (it,? )?to\b'
          - '\bavoid it\b'
        accept: We avoid driving at night.
        reject: We avoid it by driving at night.
      - id: infclause-014
        source: Ich erinnere mich, den Herd ausgeschaltet zu haben.
        positive:
          - '\b(remember|recall) (turning|switching|shutting|having|(that )?I{{gap}}(turned|switched|shut))\b'
          - '\b((remember|recall|recollect|memory)\b.*\b(turning|switching|turned|switched|shutting)(?<!remember to.*))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(remember|myself) to\b'
          - '\b(remembered to|remind\w*)\b'
        accept: I remember turning off the stove.
        reject: I remember to turn off the stove.
      - id: infclause-015
        source: Es gelang ihr, den Fehler zu finden.
        positive:
          - '\b(managed|was able) to (find|locate|spot|track|identify|detect)\b'
          - '\bsucceeded in (finding|locating|spotting|identifying)\b'
          - '\bsuccessfully (found|located)\b'
          - '\b((managed to|succeeded in|able to|she (did )?(found|find|tracked|located|pinpointed)))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bsucceeded (her )?to\b'
          - '\bmanaged finding\b'
          - '\bit succeeded\b'
          - '\b(tried|failed|he managed|they managed)\b'
        accept: She managed to find the error.
        reject: She tried to find the error.
      - id: infclause-016
        source: Der Lärm hinderte uns daran, einzuschlafen.
        positive:
          - '\bfrom (falling|getting|going|sleeping)\b'
          - '\bkept us (awake|up)\b'
          - '\bimpossible\b.*\bto (fall|sleep|get)\b'
          - '\b(stopped|prevented) (us|our) (falling|getting|going|sleeping)\b'
          - '\b(couldn''t|could not|unable to) (fall asleep|get to sleep|sleep)\b'
          - '\b((kept|stopped|prevented|made it (hard|impossible)|couldn''t|could not|wouldn''t let|too noisy)\b.*\b(sleep\w*|asleep|awake|off)(?<!us to.*))\b'
        negative:
          - '\b(prevented|hindered|kept|stopped) us (from it,? )?to\b'
          - '\b(helped|from waking|while we|woke)\b'
        accept: The noise kept us from falling asleep.
        reject: The noise helped us to fall asleep.
      - id: infclause-017
        source: Sie ist alt genug, um allein zu reisen.
        positive:
          - '\bold enough to (travel|go|be)\b'
          - '\b(old enough (to|that)|of an age to)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\benough (in order to|for travel|travel\w*|for to)\b'
          - '\b(too (old|young))\b'
        accept: She is old enough to travel alone.
        reject: She is too old to travel alone.
      - id: infclause-018
        source: Er bestand darauf, die Rechnung zu bezahlen.
        positive:
          - '\binsist\w* (up)?on (paying|settling|picking|footing|covering)\b'
          - '\binsisted (that )?he (would |should )?pay\b'
          - '\b((insist\w*|adamant|determined|wouldn''t hear)\b.*\b(paying|picking|footing|settling|getting|he (would |should )?(pay|be|pick)|to pay the bill himself)(?<!insisted to.*))\b'
        negative:
          - '\binsisted (on it,? )?to\b'
          - '\binsisted (that )?(I|we|they)\b'
          - '\b((me|my|us|our|them|her) paying|bill be(ing)? paid|having paid)\b'
        accept: He insisted on paying the bill.
        reject: He insisted that we pay the bill.
      - id: infclause-019
        source: Die Eltern erlaubten dem Kind nicht, allein zu schwimmen.
        positive:
          - '\b((did not|didn''t|would not|wouldn''t) (allow|permit) \w+ (child|kid) to|(not|didn''t|wouldn''t) let \w+ (child|kid)|forbade \w+ child to) (swim|go)\b'
          - '\bchild was(n''t| not) allowed\b'
          - '\b((not|n''t|refused to|never) (allow|permit|let|give)\w*\b.*\b(swim\w*)(?<!(not to|child swimming|let the child to).*)|forb[ai]de?|(banned|prohibited|barred))\b'
        positive_all: '{{keeps_negation}}'
        negative:
          - '\b(child|kid) not to\b'
          - '\bchild swimming\b'
          - '\blet the child to\b'
        accept: The parents did not allow the child to swim alone.
        reject: The parents allowed the child not to swim alone.
      - id: infclause-020
        source: Ich bereue es, das Auto verkauft zu haben.
        if_both: fail
        positive:
          - '\bregret (having sold|selling|(that )?I{{gap}}sold)\b'
          - '\b(wish I (hadn''t|had not)|sorry (that )?I) sold\b'
          - '\b((regret\w*|wish|sorry|never have|n''t have|rue)\b.*\b(selling|sold|sale)(?<!regret (it,? )?to.*))\b'
        negative:
          - '\bregret (it,? )?to\b'
          - '\b(not (having|selling)|having to sell|will)\b'
        accept: I regret having sold the car.
        reject: I regret to sell the car.
  - name: Relative clause
    description: The case, number and gender of the relative pronoun show its role in the clause and the noun it belongs to.
    items:
      - id: relclause-001
        source: Der Mann, den der Hund gebissen hat, ist mein Onkel.
        positive:
          - '\bman{{rel}}(the dog {{aux}}bit\w*|{{aux}}bitten by)\b'
          - '\b(my uncle\b.*\bthe dog bit|man{{rel}}{{aux}}bit by)\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\bman{{rel}}{{aux}}bit(ten)? the dog\b'
        accept: The man whom the dog bit is my uncle.
        reject: The man who bit the dog is my uncle.
      - id: relclause-002
        source: Die Frau, die den Arzt angerufen hat, wartet draußen.
        positive:
          - '\b(woman|lady){{rel}}{{aux}}(called|phoned|rang|telephoned) the\b'
          - '\b((woman|lady){{rel}}{{aux}}(rung|contacted|made the call|gave the doctor))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(woman|lady){{rel}}(the doctor|{{aux}}called by)\b'
        accept: The woman who called the doctor is waiting outside.
        reject: The woman whom the doctor called is waiting outside.
      - id: relclause-003
        source: Das Kind, dem der Lehrer hilft, ist neu hier.
        positive:
          - '\b(child|kid){{rel}}(the teacher {{aux}}(help|assist)\w*|{{aux}}(helped|assisted) by)\b'
          - '\b(child|kid){{rel}}{{aux}}(get\w*|receiv\w+) help from\b'
          - '\b((child|kid){{rel}}the teacher(''s| gives| is giving))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(child|kid){{rel}}{{aux}}help\w* the\b'
        accept: The child whom the teacher is helping is new here.
        reject: The child who is helping the teacher is new here.
      - id: relclause-004
        source: Ich kenne einen Maler, dessen Frau Pilotin ist.
        positive:
          - '\b(painter|artist),? (whose wife|(who is |who''s )?married to)\b'
          - '\b((painter|artist)\W+(and )?his wife(''s| is)|with a (pilot|wife))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(painter|artist),? (who|which|that|who''s|of which) wife\b|\b(whose husband|wife of|is a pilot''s wife)\b'
        accept: I know a painter whose wife is a pilot.
        reject: I know a painter who is the wife of a pilot.
      - id: relclause-005
        source: Die Studentin, deren Fahrrad gestohlen wurde, ging zu Fuß.
        positive:
          - '\bstudent,? (whose (bike|bicycle)|who{{gap}}had her (bike|bicycle))\b'
          - '\b((having had her (bike|bicycle)|student\b.*\b(because|since|as|after) her (bike|bicycle)|her (bike|bicycle) (having been )?stolen))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bstudent,? (who|which|that|her|their|who''s) (bike|bicycle)\b'
          - '\bwho stole\b'
          - '\bstudents\b'
        accept: The student whose bike was stolen walked.
        reject: The student who stole the bike walked.
      - id: relclause-006
        source: Der Schauspieler, den Maria liebt, lebt in London.
        positive:
          - '\bactor{{rel}}(Maria (loves|adores|is in love)|{{aux}}loved by)\b'
          - '\bactor{{rel}}(with whom )?Maria\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\bactor{{rel}}(loves|is in love with) Maria\b'
        accept: The actor whom Maria loves lives in London.
        reject: The actor who loves Maria lives in London.
      - id: relclause-007
        source: Das ist alles, was ich weiß.
        positive:
          - '\b(all|everything)( that)? I know\b'
          - '\b((all|everything|as much as|extent of)\b.*\b(know|knowledge|got)(?<!what I know)|know (nothing|no) (more|else))\b'
        negative: '\b(all|everything),? what\b'
        accept: That is all I know.
        reject: That is all what I know.
      - id: relclause-008
        source: Er kam zu spät, was seinen Chef ärgerte.
        positive:
          - '\blate,? (which|and (this|that|it)|something that)\b'
          - '\blate, (annoying|angering|irritating|(much )?to)\b'
          - '\bhis (lateness|late arrival|being late)\b|\bannoyed (that|because) he\b'
          - '\b((which|this|that|something)\b.*\b(annoy\w*|anger\w*|irritat\w*|upset|irk\w*|displeas\w*|cross)|boss''s (annoyance|irritation|displeasure)|by (arriving|being|turning|showing)|boss was\b.*\b(late|lateness))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\blate,? (what|who|because)\b'
          - '\b(late,? (although|when|since|as)|late, that)\b'
        accept: He arrived late, which annoyed his boss.
        reject: He arrived late, what annoyed his boss.
      - id: relclause-009
        source: Die Gäste, denen wir geschrieben haben, kommen alle.
        positive:
          - '\bguests{{rel}}(to whom )?we{{gap}}(wrote|written)\b'
          - '\b((guests|everyone|everybody){{rel}}(to whom )?we{{gap}}(contacted|invited|sent|messaged))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bguests{{rel}}{{aux}}(wrote|written) (to )?us\b'
          - '\b(wrote (to )?us|wrote about|about whom)\b'
        accept: The guests we wrote to are all coming.
        reject: The guests who wrote to us are all coming.
      - id: relclause-010
        source: Der Tisch, der in der Küche steht, ist alt.
        if_both: fail
        positive:
          - '\btable,? ((that|which)(''s| is| stands| sits)( standing| located)? |standing )?in the kitchen\b'
          - '\bkitchen table\b'
          - '\b(table{{rel}}(\w+ ){0,3}in (the|our) kitchen(?<!table,? (who|what|he).*)|kitchen has an old)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\btable,? (who|what|the|he|whose)\b'
          - '\bkitchen,? (which|that) is old\b|\bold kitchen\b(?! table)'
        accept: The table that is in the kitchen is old.
        reject: The table is in the kitchen, which is old.
      - id: relclause-011
        source: Die Stadt, in der ich geboren wurde, liegt am Meer.
        positive:
          - '\b(city|town),? (where|in which) I was born\b'
          - '\b(city|town){{rel}}I was born in\b'
          - '\b(city|town) of my birth\b'
          - '\bmy (birthplace|native (city|town)|home ?town)\b'
          - '\b((born in a|my (home|birth) ?(city|town)))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(city|town){{rel}}I was born,? (is|lies)\b'
          - '\bin (the|who|whom) I\b'
          - '\b(sea|coast),? (where|in which) I\b|\b(near|from|to) which\b'
        accept: The city where I was born is by the sea.
        reject: The city is by the sea where I was born.
      - id: relclause-012
        source: Der Polizist, den der Dieb geschlagen hat, liegt im Krankenhaus.
        positive:
          - '\b(police\w*|officer|cop){{rel}}(the thief|{{aux}}(hit|beaten|struck|punched)( up)? by)\b'
          - '\b((police\w*|officer|cop){{rel}}{{aux}}(assaulted|attacked|slugged) by)\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b{{who}} {{aux}}(hit|beat|beaten|struck|punched)( up)? the thief\b'
        accept: The policeman whom the thief hit is in hospital.
        reject: The policeman who hit the thief is in hospital.
      - id: relclause-013
        source: Die Kollegin, der ich das Buch geliehen habe, ist krank.
        positive:
          - '\b(colleague|co-?worker){{rel}}(to whom )?I{{gap}}(lent|loaned)\b'
          - '\bwho borrowed\b.*\b(from me|my book)\b'
          - '\b((colleague|co-?worker){{rel}}(to whom )?I{{gap}}(let|gave)|who (has|borrowed) (my|the) book)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(lent|loaned) (me|the book to me)\b'
          - '\bI borrowed\b'
          - '\b(from whom|who lent)\b'
        accept: The colleague to whom I lent the book is ill.
        reject: The colleague who lent me the book is ill.
      - id: relclause-014
        source: Wir suchen den Jungen, der den Lehrer beleidigt hat.
        positive:
          - '\bboy,? (who|that) {{aux}}(insulted|offended) the\b'
          - '\b(boy{{rel}}{{aux}}(rude to|(insulted|offended|abused|swore at|was rude to) (the|his|our)))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\bboy{{rel}}(the teacher|{{aux}}(insulted|offended) by)\b'
        accept: We are looking for the boy who insulted the teacher.
        reject: We are looking for the boy whom the teacher insulted.
      - id: relclause-015
        source: Das ist das Beste, was mir je passiert ist.
        positive:
          - '\bbest( thing)? (that(''s)?|to)\b.*\bhappen\w*'
          - '\bbest thing ever to happen\b|\bnothing better has\b'
          - '\b(best\b.*\b(ever|happen\w*)(?<!\bwhat\b.*)|nothing (better|this good|so good))\b'
        negative: '\bbest( thing)?,? what\b'
        accept: That is the best thing that has ever happened to me.
        reject: That is the best what has ever happened to me.
      - id: relclause-016
        source: Die Katze, die der Vogel beobachtet, schläft.
        positive:
          - '\bcat{{rel}}(the bird {{aux}}(watch|observ|look|ey)\w*|{{aux}}(watched|observed) by)\b'
          - '\b(cat{{rel}}(the bird(''s| has| keeps)|{{aux}}(eyed|stared at) by)|bird is watching (the|a) (sleeping|cat))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\bcat{{rel}}{{aux}}(watch|observ)\w* the bird\b'
        accept: The cat that the bird is watching is asleep.
        reject: The cat that is watching the bird is asleep.
      - id: relclause-017
        source: Eltern, deren Kinder krank sind, dürfen zu Hause bleiben.
        positive:
          - '\bparents,? (whose (children|kids)|(with|of|who have) (sick|ill|children|kids))\b'
          - '\b((if|when) (their|your) (children|kids|child)|parents,? whose child)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bparents,? (who|their|which|that) (children|kids)\b'
          - '\bwhose parents\b'
          - '\b(parents who are|sick parents)\b'
        accept: Parents whose children are ill may stay at home.
        reject: Children whose parents are ill may stay at home.
      - id: relclause-018
        source: Der Kunde, dem die Firma Geld schuldet, ist wütend.
        positive:
          - '\b(customer|client){{rel}}((to whom )?the (company|firm) owes|{{aux}}owed)\b'
          - '\b((customer|client){{rel}}(to whom )?(the (company|firm|business)|money is))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(customer|client){{rel}}owes\b'
        accept: The customer to whom the company owes money is furious.
        reject: The customer who owes the company money is furious.
      - id: relclause-019
        source: Ich traf zwei Schwestern, von denen eine Ärztin ist.
        positive:
          - '\b(one of (whom|them)|of whom one|and one) (is|was|works|being)\b'
          - '\bsisters[;:,] one (is|was)\b|\bsisters, one of them a\b'
          - '\b((one (of (whom|them|which|the two)|a|is|was|being|who)))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(of which|from (whom|which|them)|both|neither|each|whose)\b'
          - '\b(who|both) are\b'
        accept: I met two sisters, one of whom is a doctor.
        reject: I met two sisters, both of whom are doctors.
      - id: relclause-020
        source: Der Sänger, den unsere Tochter bewundert, kommt aus Irland.
        positive:
          - '\bsinger{{rel}}(our daughter|{{aux}}admired by)\b'
          - '\b(singer{{rel}}(whom )?our (daughter|girl)|daughter''s (favou?rite|idol))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\bsinger{{rel}}(admires|adores) our\b'
        accept: The singer our daughter admires comes from Ireland.
        reject: The singer who admires our daughter comes from Ireland.
