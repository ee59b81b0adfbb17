pair: de-en
category: Verb tense/aspect/mood
ignore_case: true
if_both: fail
define:
  I: '\b(I|me)\b'
  you: '\byou\b'
  he: '\b(he|him)\b'
  she: '\b(she|her)\b'
  we: '\b(we|us)\b'
  they: '\b(they|them)\b'
  be: '(\b(am|is|are)(n''t)?|''m|''s|''re)\b[^,]*\b'
  was: '\b(was|were)(n''t)?\b[^,]*\b'
  did: '\b(did|didn''t|used to)\b[^,]*\b'
  has: '(\bha(s|ve)(n''t)?|''s|''ve)\b(,[^,]+,)?[^,]*\b'
  had: '(\bhad(n''t)?|''d)\b(,[^,]+,)?[^,]*\b'
  will: '(\b(will|won''t|shall|going to|gonna)|''ll)\b(,[^,]+,)?[^,]*\b'
  would: '(\bwould(n''t)?|''d)\b(,[^,]+,)?[^,]*\b'
  will_have: '(\b(will|shall|going to)|''ll)\b(,[^,]+,)?[^,]*( have|''ve)\b[^,]*\b'
  would_have: '(\bwould(n''t)?|''d)\b(,[^,]+,)?[^,]*( have|''ve)\b[^,]*\b'
  future: '\b(will|won''t)\b|''ll\b'
  conditional: '\bwould(n''t)?\b(?!.* like| (guess|say|assume|imagine|think|suspect|seem|appear)( that| (you|he|she|it|we|they|my|your|his|her|our|the)\b(?! thank)))'
  past: '\b(did|was|were|had)(n''t)?\b'
  perfect_infinitive: '(\b(will|would|could|should)(n''t)?|''ll|''d)( \w+){0,4}( have|''ve) (?!to )(\w+ )?(been|had|run|come|gone|got|gotten|taken|eaten|slept|fed|made|done|cut|left|\w+ed)\b'
  lacks_has: '^(?!.*(\bhas|\bhave|''s|''ve)\b).+'
  lacks_had: '^(?!.*(\bhad(n''t)?|''d)\b).+'
  lacks_have: '^(?!.*(\bhave|''ve)\b).+'
  lacks_will: '^(?!.*(\b(will|won''t|shall|should|going to)|''ll)\b).+'
  lacks_would: '^(?!.*(\b(would|could|might|should|ought|need)|''d\b)).+'
  without_past: '^(?!.*\b(did|was|were|ha[sdv]e?|went|got|took|made|gave|spent|\w+ed)\b).*(?<!\b(a|the|to)) '
  active: '(?<!(\b(am|is|are|be|gets?|getting)|''m|''re)( (?!sure|true)\w+){0,3} )\b'
  negation: '\b((?<!if )not(?! long before)|cannot|never|no(?! choice| option| cost| charge| extra)|unable|incapable|impossible|unwilling|unnecessary|forbidden|prohibited|refus\w+|failed)\b|\w+n''t\b'
  self: '\b\w+sel(f|ves)\b'
  lacks_negation: '^(?!.*(\b((?<!if )not(?! long before)|cannot|never|no(?! choice| option| cost| charge| extra)|unable|incapable|impossible|unwilling|unnecessary|forbidden|prohibited|refus\w+|failed)\b|\w+n''t\b)).+'
  can_present: '\bcan(not)?\b|(\b(am|is|are)(n''t)?|''m|''s|''re)\b[^,]*\b((un)?able|(in)?capable|(im)?possible|in (a|no) position)\b|\b(seems?|appears?) (not )?to be (un)?able\b'
  can_past: '\b(could(n''t)?|managed?|failed|succeeded)\b|\b(was|were)(n''t)?\b[^,]*\b((un)?able|(in)?capable|(im)?possible|in (a|no) position)\b|\bgot to\b|\b(had|have) (the|an?|no) (chance|opportunity)\b'
  can_perfect: '\b(could(n''t)?|managed?|failed|succeeded)\b|\b(was|were)(n''t)?\b[^,]*\b((un)?able|(in)?capable|(im)?possible|in (a|no) position)\b|(\bha(s|ve)(n''t)?|''s|''ve)\b[^,]*\bbeen ((un)?able|(in)?capable|(im)?possible|in (a|no) position)\b|\bgot to\b|\b(had|have) (the|an?|no) (chance|opportunity)\b'
  can_pluperfect: '(\bhad(n''t)?|''d)\b[^,]*\b(been ((un)?able|(in)?capable|(im)?possible|in (a|no) position)\b|(managed|failed|succeeded)\b)|(\bhad(n''t)?|''d)\b[^,]*\bhad (the|an?|no) (chance|opportunity)\b'
  can_future: '(\b(will|won''t|shall|going to|gonna)|''ll)\b[^,]*\b(be ((un)?able|(in)?capable|(im)?possible|in (a|no) position)\b|(manage|get to|(chance|opportunity) to)\b)'
  can_conditional: '\b(could(n''t)?|might)\b|(\bwould(n''t)?|''d)\b[^,]*\b(be ((un)?able|(in)?capable|(im)?possible|in (a|no) position)\b|manage\b)'
  can_past_conditional: '\b(could(n''t)?|might)\b[^,]*( have|''ve)\b|(\bwould(n''t)?|''d)\b[^,]*( have|''ve)\b[^,]*\b(been ((un)?able|(in)?capable|(im)?possible|in (a|no) position)\b|managed\b)'
  must_present: '\bmust\b(?! not)|\b(have|has|got|needs?) to\b|\bneed(n''t| not)\b|(\b(am|is|are)(n''t)?|''m|''s|''re)\b[^,]*\b(obliged|obligated|required|forced|compelled|(un)?necessary|no need)\b'
  must_past: '\b(had|needed) to\b|\b(did|didn''t|used to)\b[^,]*\b(have|need) to\b|\b(was|were)(n''t)?\b[^,]*\b(obliged|obligated|required|forced|compelled|(un)?necessary|no need)\b'
  must_perfect: '\b(had|needed) to\b|\b(did|didn''t|used to)\b[^,]*\b(have|need) to\b|\b(was|were)(n''t)?\b[^,]*\b(obliged|obligated|required|forced|compelled|(un)?necessary|no need)\b|(\bha(s|ve)(n''t)?|''s|''ve)\b[^,]*\bbeen (obliged|obligated|required|forced|compelled|(un)?necessary|no need)\b'
  must_pluperfect: '(\bhad(n''t)?|''d)\b[^,]*\b((had|needed) to\b|been (obliged|obligated|required|forced|compelled|(un)?necessary|no need)\b)'
  must_future: '(\b(will|won''t|shall|going to|gonna)|''ll)\b[^,]*\b((have|need) to\b|(obliged|obligated|required|forced|compelled|(un)?necessary|no need)\b)'
  must_conditional: '(\bwould(n''t)?|''d)\b[^,]*\b((have|need) to\b|(obliged|obligated|required|forced|compelled|(un)?necessary|no need)\b)'
  must_past_conditional: '(\bwould(n''t)?|''d)\b[^,]*( have|''ve)\b[^,]*\b((had|needed) to\b|been (obliged|obligated|required|forced|compelled|(un)?necessary|no need)\b)'
  may_present: '\b(may|can(not)?|must not|mustn''t|ha(s|ve) permission)\b|(\b(am|is|are)(n''t)?|''m|''s|''re)\b[^,]*\b(allowed|permitted|forbidden|prohibited|authori[sz]ed)\b'
  may_past: '\b(could(n''t)?|got to|permission)\b|\b(was|were)(n''t)?\b[^,]*\b(allowed|permitted|forbidden|prohibited|authori[sz]ed)\b'
  may_perfect: '\b(could(n''t)?|got to|permission)\b|\b(was|were)(n''t)?\b[^,]*\b(allowed|permitted|forbidden|prohibited|authori[sz]ed)\b|(\bha(s|ve)(n''t)?|''s|''ve)\b[^,]*\bbeen (allowed|permitted|forbidden|prohibited|authori[sz]ed)\b'
  may_pluperfect: '(\bhad(n''t)?|''d)\b[^,]*\b(been (allowed|permitted|forbidden|prohibited|authori[sz]ed)\b|permission\b)'
  may_future: '(\b(will|won''t|shall|going to|gonna)|''ll)\b[^,]*\b(be (allowed|permitted|forbidden|prohibited|authori[sz]ed)\b|(permission|get to)\b)'
  may_past_conditional: '(\bwould(n''t)?|''d)\b[^,]*( have|''ve)\b[^,]*\b(been (allowed|permitted|forbidden|prohibited|authori[sz]ed)\b|permission\b)'
  want_present: '\b(wants?|wish(es)?|intends?|plans?|refuses?|like to)\b|(\b(am|is|are)(n''t)?|''m|''s|''re)\b[^,]*\b(((un)?willing|keen|eager)\b|planning\b)'
  want_past: '\b(wanted|wished|intended|planned|meant|refused)\b|\b(did|didn''t|used to)\b[^,]*\b(want|wish|intend)\b|\b(was|were)(n''t)?\b[^,]*\b(((un)?willing|keen|eager)\b|(planning|going to)\b)'
  want_pluperfect: '(\bhad(n''t)?|''d)\b[^,]*\b((wanted|wished|intended|planned|meant|refused|planning)\b|been ((un)?willing|keen|eager)\b)'
  want_future: '(\b(will|won''t|shall|going to|gonna)|''ll)\b[^,]*\b((want|wish|refuse)\b|be ((un)?willing|keen|eager)\b)'
  want_perfect: '\b(wanted|wished|intended|planned|meant|refused)\b|\b(did|didn''t|used to)\b[^,]*\b(want|wish|intend)\b|\b(was|were)(n''t)?\b[^,]*\b(((un)?willing|keen|eager)\b|(planning|going to)\b)'
  should_conditional: '\b(should(n''t)?|ought|had better)\b'
  should_past_conditional: '\b(should(n''t)?|ought)\b[^,]*( have|''ve)\b'
  ability: '\b(un)?able to\b'
  permission: '\b(allowed|permitted)\b'
  wish: '\bwant(s|ed)?\b'
  necessity: '\b(ha(ve|s|d)|needs?) to\b'
  prohibition: '\b(must not|mustn''t)\b'
  present_modal: '\b(can(not)?|must|mustn''t|wants|has to|needs|doesn''t|don''t|(am|is|are)(n''t| not)? (able|allowed))\b'
  past_modal: '\b(wanted|needed|couldn''t|could not)\b'
  added_modal: '\b(able|like|have|had|want) to\b'
  could: '\bcould\b'
  pluperfect_modal: '\bhad(n''t| not)? (been|had|wanted)\b'
  present_perfect: '(?<!\b(to|must|may|might) ?(\w+ly )?)(\bha(s|ve)(n''t)?|''ve)( (?!to\b)\w+){0,2} '
  might: '\bmight\b[^,]*\b'
  maybe_have: '\bmight\b[^,]*( have|''ve)\b[^,]*\b'
phenomena:
  - name: Intransitive - present
    description: An intransitive verb keeps its tense and person; the present becomes the simple present or present progressive.
    items:
      - id: intrans-pres-001
        source: In diesem Augenblick koche ich für die Gäste.
        positive_all: ['{{I}}', '\b(cook(ing)?|prepar(e|ing)|mak(e|ing))\b']
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}cooked\b', '\bbeen\b']
        accept: At this very moment, I am cooking for the guests.
        reject: At this very moment, I cooked for the guests.
      - id: intrans-pres-002
        source: Jede Woche fährt meine Schwester nach Berlin.
        positive: '\b((goes|going)|driv(es|ing)|travel(s|ling|ing)|head(s|ing)|rid(es|ing)|leav(es|ing))\b'
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}(went|gone)\b', '\bbeen\b']
        accept: Every week my sister goes to Berlin.
        reject: Every week my sister will go to Berlin.
      - id: intrans-pres-003
        source: Steigt deine Mutter gerade auf den Turm?
        positive: '\b(climb(ing)?|(go|going)|ascend(ing)?|walk(ing)?)\b'
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}climbed\b', '\bbeen\b']
        accept: Is your mother climbing up the tower right now?
        reject: Did your mother climb up the tower right now?
      - id: intrans-pres-004
        source: Spielst du immer noch mit den Kindern?
        positive_all: ['{{you}}', '\bplay(ing)?\b']
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}played\b', '\bbeen\b']
        accept: Do you still play with the children?
        reject: Did you still play with the children?
      - id: intrans-pres-005
        source: Weißt du, ob die beiden Frauen gerade im See schwimmen?
        positive: '\b(swim(ming)?|(go|going)|tak(e|ing))\b'
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}(swam|swum)\b', '\bbeen\b']
        accept: Do you know whether the two women are swimming in the lake at the moment?
        reject: Do you know whether the two women swam in the lake at the moment?
      - id: intrans-pres-006
        source: Ich jogge jeden Freitag im Park.
        positive_all: ['{{I}}', '\b(jog(ging)?|run(ning)?|(go|going))\b']
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}jogged\b', '\bbeen\b']
        accept: I jog in the park every Friday.
        reject: I jogged in the park every Friday.
      - id: intrans-pres-007
        source: In diesem Augenblick schläft Paul auf der Terrasse.
        positive: '\b(sleep(s|ing)|spend(s|ing))\b'
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}slept\b', '\bbeen\b']
        accept: At this very moment, Paul is sleeping on the terrace.
        reject: At this very moment, Paul will sleep on the terrace.
      - id: intrans-pres-008
        source: Stimmt es, dass ihr samstags am Fluss angelt?
        positive_all: ['{{you}}', '\b(fish(ing)?|(go|going))\b']
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}fished\b', '\bbeen\b']
        accept: Is it true that you fish by the river on Saturdays?
        reject: Is it true that you fished by the river on Saturdays?
      - id: intrans-pres-009
        source: Wir lernen jetzt gerade für die Prüfung.
        positive_all: ['{{we}}', '\b(study(ing)?|revis(e|ing)|learn(ing)?|prepar(e|ing)|cram(ming)?)\b']
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}studied\b', '\bbeen\b']
        accept: We are studying for the exam right now.
        reject: We studied for the exam right now.
      - id: intrans-pres-010
        source: Ab und zu telefonieren seine Schwestern mit Oma.
        positive: '\b(talk(ing)?|speak(ing)?|phon(e|ing)|call(ing)?|chat(ting)?|telephon(e|ing))\b'
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}talked\b', '\bbeen\b']
        accept: Now and then his sisters talk to Grandma on the phone.
        reject: Now and then his sisters talked to Grandma on the phone.
      - id: intrans-pres-011
        source: Jonas protestiert momentan gegen die Reform.
        positive: '\b(protest(s|ing)|demonstrat(es|ing))\b'
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}protested\b', '\bbeen\b']
        accept: Jonas is currently protesting against the reform.
        reject: Jonas currently protested against the reform.
      - id: intrans-pres-012
        source: Ich bin sicher, dass der Student ab und zu an einer Schule unterrichtet.
        positive: '\b(teach(es|ing)|work(s|ing))\b'
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}taught\b', '\bbeen\b']
        accept: I am sure that the student teaches at a school now and then.
        reject: I am sure that the student taught at a school now and then.
      - id: intrans-pres-013
        source: Sitzt sie im Moment auf dem Sofa?
        positive_all: ['{{she}}', '\bsit(ting)?\b|\bis she (currently |now )?on the\b']
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}sat\b', '\bbeen\b']
        accept: Is she sitting on the sofa at the moment?
        reject: Did she sit on the sofa at the moment?
      - id: intrans-pres-014
        source: Es scheint, dass sie manchmal für das Abendessen bezahlen.
        positive_all: ['{{they}}', '\b(pay(ing)?|cover(ing)?|foot(ing)?)\b']
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}paid\b', '\bbeen\b']
        accept: It seems that they sometimes pay for dinner.
        reject: It seems that they sometimes paid for dinner.
      - id: intrans-pres-015
        source: Warum isst du im Moment in der Kantine?
        positive_all: ['{{you}}', '\b(eat(ing)?|din(e|ing)|hav(e|ing) lunch)\b']
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}(ate|eaten)\b', '\bbeen\b']
        accept: Why are you eating in the canteen at the moment?
        reject: Why did you eat in the canteen at the moment?
      - id: intrans-pres-016
        source: Er singt manchmal im Chor.
        positive_all: ['{{he}}', '\b(sing(s|ing)|perform(s|ing))\b']
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}(sang|sung)\b', '\bbeen\b']
        accept: He sometimes sings in the choir.
        reject: He sometimes sang in the choir.
      - id: intrans-pres-017
        source: Lukas wartet jetzt gerade vor dem Kino.
        positive: '\b(wait(s|ing)|stand(s|ing))\b'
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}waited\b', '\bbeen\b']
        accept: Lukas is waiting outside the cinema right now.
        reject: Lukas will wait outside the cinema right now.
      - id: intrans-pres-018
        source: Ich weiß, dass ihr Mann oft im Garten arbeitet.
        positive: '\b(work(s|ing)|(does|doing) some|garden(s|ing))\b'
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}worked\b', '\bbeen\b']
        accept: I know that her husband often works in the garden.
        reject: I know that her husband will often work in the garden.
      - id: intrans-pres-020
        source: Warum wandern Sie oft in den Bergen?
        positive_all: ['{{you}}', '\b(hik(e|ing)|(go|going)|walk(ing)?|trek(king)?|rambl(e|ing))\b']
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}hiked\b', '\bbeen\b']
        accept: Why do you often hike in the mountains?
        reject: Why did you often hike in the mountains?
      - id: intrans-pres-021
        source: Wir tanzen fast jeden Abend auf der Bühne.
        positive_all: ['{{we}}', '\bdanc(e|ing)\b']
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}danced\b', '\bbeen\b']
        accept: We dance on stage almost every evening.
        reject: We danced on stage almost every evening.
  - name: Intransitive - preterite
    description: An intransitive verb keeps its tense and person; the preterite becomes the simple past or past progressive.
    items:
      - id: intrans-pret-001
        source: Ruderten meine Kollegen an jenem Tag über den Fluss?
        positive: '{{did}}(row|cross)\b|{{was}}rowing\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}rowed\b', '{{without_past}}row(s|ing)?\b', '{{present_perfect}}rowed\b']
        accept: Did my colleagues row across the river that day?
        reject: Will my colleagues row across the river that day?
      - id: intrans-pret-002
        source: Dein Onkel wanderte letzten Sommer nach Kanada aus.
        positive: '\b(emigrated|moved|migrated|immigrated|relocated)\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}emigrated\b', '{{without_past}}emigrat(e|es|ing)\b', '{{present_perfect}}emigrated\b']
        accept: Your uncle emigrated to Canada last summer.
        reject: Your uncle emigrates to Canada last summer.
      - id: intrans-pret-004
        source: Gestern Abend klopfte meine Nichte an der Tür.
        positive: '\bknocked\b|{{was}}knocking\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}knocked\b', '{{without_past}}knock(s|ing)?\b', '{{present_perfect}}knocked\b']
        accept: Last night my niece knocked on the door.
        reject: Last night my niece knocks on the door.
      - id: intrans-pret-006
        source: Weißt du, ob deine Brüder vor zwei Wochen für das Tierheim spendeten?
        positive: '\b(donated|gave|made|contributed)\b|{{was}}donating\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}donated\b', '{{without_past}}donat(e|es|ing)\b', '{{present_perfect}}donated\b']
        accept: Do you know whether your brothers donated to the animal shelter two weeks ago?
        reject: Do you know whether your brothers donate to the animal shelter two weeks ago?
      - id: intrans-pret-007
        source: Stimmt es, dass wir letzten Freitag mit dem Chef sprachen?
        positive_all: ['{{we}}', '\b(spoke|talked|chatted)\b|{{was}}speaking\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}spoken\b', '{{without_past}}speak(s|ing)?\b', '{{present_perfect}}spoken\b']
        accept: Is it true that we spoke to the boss last Friday?
        reject: Is it true that we speak to the boss last Friday?
      - id: intrans-pret-008
        source: Warum zog unsere Tochter letzten Sommer nach Hamburg?
        positive: '{{did}}(move|relocate)\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}moved\b', '{{without_past}}mov(e|es|ing)\b', '{{present_perfect}}moved\b']
        accept: Why did our daughter move to Hamburg last summer?
        reject: Why does our daughter move to Hamburg last summer?
      - id: intrans-pret-010
        source: Wir checkten vor drei Tagen im Hotel ein.
        positive_all: ['{{we}}', '\bchecked\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}checked\b', '{{without_past}}check(s|ing)?\b', '{{present_perfect}}checked\b']
        accept: We checked in at the hotel three days ago.
        reject: We check in at the hotel three days ago.
      - id: intrans-pret-011
        source: Ich nehme an, dass er gestern von der Reise zurückkam.
        positive_all: ['{{he}}', '\b(returned|came|got)\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}returned\b', '{{without_past}}return(s|ing)?\b', '{{present_perfect}}returned\b']
        accept: I assume that he returned from the trip yesterday.
        reject: I assume that he would return from the trip yesterday.
      - id: intrans-pret-012
        source: Vor drei Tagen half ich in der Küche.
        positive_all: ['{{I}}', '\b(helped|lent|assisted|gave)\b|{{was}}helping\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}helped\b', '{{without_past}}help(s|ing)?\b', '{{present_perfect}}helped\b']
        accept: Three days ago I helped in the kitchen.
        reject: Three days ago I help in the kitchen.
      - id: intrans-pret-014
        source: Mein Neffe flog gestern nach Rom.
        positive: '\b(flew|took|caught|travel(led|ed)|went)\b|{{was}}flying\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}flown\b', '{{without_past}}(fly|flies|flying)\b', '{{present_perfect}}flown\b']
        accept: My nephew flew to Rome yesterday.
        reject: My nephew would fly to Rome yesterday.
      - id: intrans-pret-015
        source: Er stimmte vorgestern gegen den Plan.
        positive_all: ['{{he}}', '\b(voted|cast)\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}voted\b', '{{without_past}}vot(e|es|ing)\b', '{{present_perfect}}voted\b']
        accept: He voted against the plan the day before yesterday.
        reject: He votes against the plan the day before yesterday.
      - id: intrans-pret-016
        source: Vor zwei Wochen arbeiteten Tom und Lisa im Garten.
        positive: '\b(worked|did some|gardened)\b|{{was}}working\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}worked\b', '{{without_past}}work(s|ing)?\b', '{{present_perfect}}worked\b']
        accept: Two weeks ago Tom and Lisa worked in the garden.
        reject: Two weeks ago Tom and Lisa will work in the garden.
      - id: intrans-pret-019
        source: Letzte Woche protestierte Maria gegen die Reform.
        positive: '\b(protested|demonstrated)\b|{{was}}protesting\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}protested\b', '{{without_past}}protest(s|ing)?\b', '{{present_perfect}}protested\b']
        accept: Last week Maria protested against the reform.
        reject: Last week Maria protests against the reform.
      - id: intrans-pret-020
        source: Im letzten Jahr trainierte ich für den Marathon.
        positive_all: ['{{I}}', '\b(trained|practised|practiced|prepared)\b|{{was}}training\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}trained\b', '{{without_past}}train(s|ing)?\b', '{{present_perfect}}trained\b']
        accept: Last year I trained for the marathon.
        reject: Last year I will train for the marathon.
      - id: intrans-pret-021
        source: Am Samstag kochten sie stundenlang für die Gäste.
        positive_all: ['{{they}}', '\b(cooked|prepared|made)\b|{{was}}cooking\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}cooked\b', '{{without_past}}cook(s|ing)?\b']
        accept: On Saturday they cooked for the guests for hours.
        reject: On Saturday they will cook for the guests for hours.
      - id: intrans-pret-022
        source: Wo stiegen die Diebe gestern in den Zug?
        positive: '{{did}}(get|board|step|climb|hop)\b|{{was}}getting\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}got(ten)?\b', '{{without_past}}get(s|ting)?\b', '{{present_perfect}}got(ten)?\b']
        accept: Where did the thieves get on the train yesterday?
        reject: Where had the thieves got on the train yesterday?
      - id: intrans-pret-023
        source: Gestern Abend trat sie als Trainerin zurück.
        positive_all: ['{{she}}', '\b(resigned|stepped|quit|stood)\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}resigned\b', '{{without_past}}resign(s|ing)?\b', '{{present_perfect}}resigned\b']
        accept: Last night she resigned as coach.
        reject: Last night she resigns as coach.
      - id: intrans-pret-024
        source: Als Kind radelte Nina jeden Tag zur Schule.
        positive: '\b(cycled|rode|biked|went)\b|{{was}}cycling\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}cycled\b', '{{without_past}}cycl(e|es|ing)\b']
        accept: As a child, Nina cycled to school every day.
        reject: As a child, Nina cycles to school every day.
      - id: intrans-pret-025
        source: Wie viele Lehrer nahmen letzte Woche an dem Kurs teil?
        positive: '\b(participated|took part|attended|took|were (taking|attending|participating))\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}participated\b', '{{without_past}}participat(e|es|ing)\b', '{{present_perfect}}participated\b']
        accept: How many teachers participated in the course last week?
        reject: How many teachers will participate in the course last week?
      - id: intrans-pret-026
        source: Sangen Sie damals noch im Chor?
        positive_all: ['{{you}}', '{{did}}(sing|perform)\b|{{was}}singing\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}sung\b', '{{without_past}}sing(s|ing)?\b', '{{present_perfect}}sung\b']
        accept: Did you sing in the choir back then?
        reject: Will you sing in the choir back then?
  - name: Intransitive - perfect
    description: An intransitive verb keeps its tense and person; the perfect becomes the simple past or, where the adverbial allows it, the present perfect.
    items:
      - id: intrans-perf-001
        source: Wir sind gestern Abend von der Reise zurückgekommen.
        positive_all: ['{{we}}', '\b(returned|came|got)\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}returned\b', '{{without_past}}return(s|ing)?\b', '{{present_perfect}}returned\b']
        accept: We returned from the trip last night.
        reject: We will return from the trip last night.
      - id: intrans-perf-002
        source: Seine Frau ist endlich nach Rom geflogen.
        positive: '\b(flew|took|caught|travel(led|ed)|went)\b|{{has}}(flown|taken|caught|travel(led|ed)|gone)\b|{{was}}flying\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}flown\b', '{{without_past}}(fly|flies|flying)\b']
        accept: His wife has finally flown to Rome.
        reject: His wife will finally fly to Rome.
      - id: intrans-perf-004
        source: Ich weiß, dass seine Freundin schon für das Abendessen bezahlt hat.
        positive: '\b(paid|covered|footed)\b|{{has}}(paid|covered|footed)\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}paid\b', '{{without_past}}pay(s|ing)?\b']
        accept: I know that his girlfriend has already paid for dinner.
        reject: I know that his girlfriend will already pay for dinner.
      - id: intrans-perf-005
        source: Meine Schwester ist damals nach Schweden gesegelt.
        positive: '\b(sailed|went)\b|{{was}}sailing\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}sailed\b', '{{without_past}}sail(s|ing)?\b', '{{present_perfect}}sailed\b']
        accept: My sister sailed to Sweden back then.
        reject: My sister sails to Sweden back then.
      - id: intrans-perf-006
        source: Stimmt es, dass sie inzwischen gegen den Plan gestimmt haben?
        positive_all: ['{{they}}', '\b(voted|cast)\b|{{has}}(voted|cast)\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}voted\b', '{{without_past}}vot(e|es|ing)\b']
        accept: Is it true that they have now voted against the plan?
        reject: Is it true that they would now have voted against the plan?
      - id: intrans-perf-007
        source: Habt ihr gestern Abend über den Preis verhandelt?
        positive_all: ['{{you}}', '{{did}}(negotiate|haggle|bargain|discuss)\b|{{was}}negotiating\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}negotiated\b', '{{without_past}}negotiat(e|es|ing)\b', '{{present_perfect}}negotiated\b']
        accept: Did you negotiate over the price last night?
        reject: Do you negotiate over the price last night?
      - id: intrans-perf-008
        source: Hast du schon mit dem Training begonnen?
        positive_all: ['{{you}}', '{{did}}(start|begin|commence)\b|{{has}}(started|begun|commenced)\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}started\b', '{{without_past}}start(s|ing)?\b']
        accept: Have you already started training?
        reject: Do you already start training?
      - id: intrans-perf-009
        source: Vor zwei Wochen ist Laura durch Italien gereist.
        positive: '\b(travel(led|ed)|toured|journeyed|went)\b|{{was}}travel(ling|ing)\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}travel(led|ed)\b', '{{without_past}}travel(s|ling|ing)?\b', '{{present_perfect}}travel(led|ed)\b']
        accept: Two weeks ago Laura travelled through Italy.
        reject: Two weeks ago Laura would have travelled through Italy.
      - id: intrans-perf-011
        source: Vorgestern sind wir ins Wasser gesprungen.
        positive_all: ['{{we}}', '\b(jumped|leap(t|ed)|dived|plunged)\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}jumped\b', '{{without_past}}jump(s|ing)?\b', '{{present_perfect}}jumped\b']
        accept: The day before yesterday, we jumped into the water.
        reject: The day before yesterday, we'll jump into the water.
      - id: intrans-perf-012
        source: Ich bin vor Kurzem nach Hamburg gezogen.
        positive_all: ['{{I}}', '\b(moved|relocated)\b|{{has}}(moved|relocated)\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}moved\b', '{{without_past}}mov(e|es|ing)\b']
        accept: I have recently moved to Hamburg.
        reject: I recently move to Hamburg.
      - id: intrans-perf-013
        source: Ich vermute, dass dein Onkel gestern Nachmittag vor dem Kino gewartet hat.
        positive: '\b(waited|stood)\b|{{was}}waiting\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}waited\b', '{{without_past}}wait(s|ing)?\b', '{{present_perfect}}waited\b']
        accept: I suspect that your uncle waited outside the cinema yesterday afternoon.
        reject: I suspect that your uncle will wait outside the cinema yesterday afternoon.
      - id: intrans-perf-014
        source: Eva und Max sind endlich in Lissabon gelandet.
        positive: '\b(landed|touched|arrived)\b|{{has}}(landed|touched|arrived)\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}landed\b', '{{without_past}}land(s|ing)?\b']
        accept: Eva and Max have finally landed in Lisbon.
        reject: Eva and Max finally land in Lisbon.
      - id: intrans-perf-015
        source: Ich nehme an, dass Anna vor drei Tagen in der Kantine gegessen hat.
        positive: '\b(ate|dined|had lunch)\b|{{was}}eating\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}eaten\b', '{{without_past}}eat(s|ing)?\b', '{{present_perfect}}eaten\b']
        accept: I assume that Anna ate in the canteen three days ago.
        reject: I assume that Anna will eat in the canteen three days ago.
      - id: intrans-perf-016
        source: Bist du bereits nach Hause gekommen?
        positive_all: ['{{you}}', '{{did}}(come|get|return|arrive)\b|{{has}}(come|got(ten)?|returned|arrived)\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}come\b', '{{without_past}}com(e|es|ing)\b']
        accept: Have you already come home?
        reject: Do you already come home?
      - id: intrans-perf-017
        source: Ihr Mann ist vor einem Monat aus dem Gefängnis geflohen.
        positive: '\b(escaped|fled|broke)\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}escaped\b', '{{without_past}}escap(e|es|ing)\b', '{{present_perfect}}escaped\b']
        accept: Her husband escaped from prison a month ago.
        reject: Her husband escapes from prison a month ago.
      - id: intrans-perf-018
        source: Ich bin sicher, dass sie bereits nach Kanada ausgewandert ist.
        positive_all: ['{{she}}', '\b(emigrated|moved|migrated|immigrated|relocated)\b|{{has}}(emigrated|moved|migrated|immigrated|relocated)\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}emigrated\b', '{{without_past}}emigrat(e|es|ing)\b']
        accept: I am sure that she has already emigrated to Canada.
        reject: I am sure that she'll already emigrate to Canada.
      - id: intrans-perf-019
        source: Haben Sie vorgestern auf die E-Mail geantwortet?
        positive_all: ['{{you}}', '{{did}}(reply|answer|respond)\b|{{was}}replying\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}replied\b', '{{without_past}}repl(y|ies|ying)\b', '{{present_perfect}}replied\b']
        accept: Did you reply to the email the day before yesterday?
        reject: Would you have replied to the email the day before yesterday?
      - id: intrans-perf-020
        source: Ich habe gerade eben auf die Kritik reagiert.
        positive_all: ['{{I}}', '\b(reacted|responded|replied)\b|{{has}}(reacted|responded|replied)\b|{{was}}reacting\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}reacted\b', '{{without_past}}react(s|ing)?\b']
        accept: I have just reacted to the criticism.
        reject: I would just have reacted to the criticism.
      - id: intrans-perf-021
        source: Ich glaube, dass er gestern den ganzen Tag im Hotel geblieben ist.
        positive_all: ['{{he}}', '\b(stayed|remained)\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}stayed\b', '{{without_past}}stay(s|ing)?\b', '{{present_perfect}}stayed\b']
        accept: I think that he stayed at the hotel all day yesterday.
        reject: I think that he stays at the hotel all day yesterday.
      - id: intrans-perf-022
        source: Unsere Tochter ist vor Kurzem als Trainerin zurückgetreten.
        positive: '\b(resigned|stepped|quit|stood)\b|{{has}}(resigned|stepped|quit|stood)\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}resigned\b', '{{without_past}}resign(s|ing)?\b']
        accept: Our daughter has recently resigned as coach.
        reject: Our daughter recently resigns as coach.
  - name: Intransitive - pluperfect
    description: An intransitive verb keeps its tense and person; the pluperfect becomes the past perfect.
    negative: ['{{lacks_had}}', '{{future}}', '{{conditional}}']
    items:
      - id: intrans-plup-001
        source: Hatten seine Schwestern am Abend davor im Hotel eingecheckt?
        positive: '{{had}}checked\b'
        accept: Had his sisters checked in at the hotel the evening before?
        reject: Have his sisters checked in at the hotel the evening before?
      - id: intrans-plup-002
        source: Zwei Tage vorher hatte seine Freundin auf die Kritik reagiert.
        positive: '{{had}}(reacted|responded|replied)\b|{{had}}been reacting\b'
        accept: Two days earlier, his girlfriend had reacted to the criticism.
        reject: Two days earlier, his girlfriend will react to the criticism.
      - id: intrans-plup-004
        source: Meine Tante war schon vorher in Lissabon gelandet.
        positive: '{{had}}(landed|touched|arrived)\b'
        accept: My aunt had landed in Lisbon beforehand.
        reject: My aunt will land in Lisbon beforehand.
      - id: intrans-plup-005
        source: Der Student hatte eine Woche zuvor auf die E-Mail geantwortet.
        positive: '{{had}}(replied|answered|responded)\b|{{had}}been replying\b'
        accept: The student had replied to the email a week earlier.
        reject: The student replied to the email a week earlier.
      - id: intrans-plup-006
        source: Als der Streik endete, waren wir schon nach Hamburg gezogen.
        positive_all: ['{{we}}', '{{had}}(moved|relocated)\b']
        accept: When the strike ended, we had already moved to Hamburg.
        reject: When the strike ended, we will already move to Hamburg.
      - id: intrans-plup-007
        source: Ich war kurz zuvor in Wien angekommen.
        positive_all: ['{{I}}', '{{had}}(arrived|got(ten)?|reached)\b']
        accept: I had arrived in Vienna shortly before.
        reject: I will arrive in Vienna shortly before.
      - id: intrans-plup-008
        source: Es stellte sich heraus, dass er bis dahin schon in den Zug gestiegen war.
        positive_all: ['{{he}}', '{{had}}(got(ten)?|boarded|stepped|climbed|hopped)\b|{{had}}been getting\b']
        accept: It turned out that he had got on the train by then.
        reject: It turned out that he got on the train by then.
      - id: intrans-plup-009
        source: Peter erfuhr, dass Sie schon vorher aus der Wohnung ausgezogen waren.
        positive_all: ['{{you}}', '{{had}}(moved|left|vacated)\b']
        accept: Peter learned that you had moved out of the flat beforehand.
        reject: Peter learned that you have moved out of the flat beforehand.
      - id: intrans-plup-010
        source: Sie hatte am Abend davor für das Tierheim gespendet.
        positive_all: ['{{she}}', '{{had}}(donated|given|made|contributed)\b']
        accept: She had donated to the animal shelter the evening before.
        reject: She has donated to the animal shelter the evening before.
      - id: intrans-plup-011
        source: Hattet ihr bis dahin schon mit Oma telefoniert?
        positive_all: ['{{you}}', '{{had}}(talked|spoken|phoned|called|chatted|telephoned)\b|{{had}}been talking\b']
        accept: Had you talked to Grandma on the phone by then?
        reject: Did you talk to Grandma on the phone by then?
      - id: intrans-plup-012
        source: Am Tag zuvor hatte Frau Becker gegen den Plan gestimmt.
        positive: '{{had}}(voted|cast)\b'
        accept: The day before, Mrs Becker had voted against the plan.
        reject: The day before, Mrs Becker will vote against the plan.
      - id: intrans-plup-013
        source: Zwei Tage vorher war Sophie über den Fluss gerudert.
        positive: '{{had}}(rowed|crossed)\b|{{had}}been rowing\b'
        accept: Two days earlier, Sophie had rowed across the river.
        reject: Two days earlier, Sophie rowed across the river.
      - id: intrans-plup-014
        source: Ich war schon Wochen vorher nach Schweden gesegelt.
        positive_all: ['{{I}}', '{{had}}(sailed|gone)\b|{{had}}been sailing\b']
        accept: I had sailed to Sweden weeks before.
        reject: I have sailed to Sweden weeks before.
      - id: intrans-plup-015
        source: Eine Woche zuvor hatte mein Vater mit dem Chef gesprochen.
        positive: '{{had}}(spoken|talked|chatted)\b|{{had}}been speaking\b'
        accept: A week earlier, my father had spoken to the boss.
        reject: A week earlier, my father will speak to the boss.
      - id: intrans-plup-016
        source: Paul war kurz zuvor aus dem Gefängnis geflohen.
        positive: '{{had}}(escaped|fled|broken)\b'
        accept: Paul had escaped from prison shortly before.
        reject: Paul will escape from prison shortly before.
      - id: intrans-plup-017
        source: Warst du zu diesem Zeitpunkt schon nach Rom geflogen?
        positive_all: ['{{you}}', '{{had}}(flown|taken|caught|travel(led|ed)|gone)\b|{{had}}been flying\b']
        accept: Had you flown to Rome by that time?
        reject: Did you fly to Rome by that time?
      - id: intrans-plup-018
        source: Unsere Tochter war zu diesem Zeitpunkt schon nach Berlin gefahren.
        positive: '{{had}}(gone|driven|travel(led|ed)|headed|ridden|left)\b|{{had}}been going\b'
        accept: Our daughter had gone to Berlin by that time.
        reject: Our daughter went to Berlin by that time.
      - id: intrans-plup-020
        source: Als der Anruf kam, waren wir schon nach Hause gekommen.
        positive_all: ['{{we}}', '{{had}}(come|got(ten)?|returned|arrived)\b']
        accept: When the call came, we had already come home.
        reject: When the call came, we'll already come home.
      - id: intrans-plup-021
        source: Warum warst du kurz zuvor ins Wasser gesprungen?
        positive_all: ['{{you}}', '{{had}}(jumped|leap(t|ed)|dived|plunged)\b']
        accept: Why had you jumped into the water shortly before?
        reject: Why did you jump into the water shortly before?
      - id: intrans-plup-022
        source: Als die Trainerin kam, hatten sie schon mit dem Training begonnen.
        positive_all: ['{{they}}', '{{had}}(started|begun|commenced)\b']
        accept: When the coach arrived, they had already started training.
        reject: When the coach arrived, they will already start training.
  - name: Intransitive - future I
    description: An intransitive verb keeps its tense and person; future I becomes a future (will, going to or a planned progressive).
    items:
      - id: intrans-fut1-001
        source: Er wird morgen Nachmittag im Garten arbeiten.
        positive_all: ['{{he}}', '{{will}}(work(ing)?|(do|doing) some|garden(ing)?)\b|{{be}}(working|doing|gardening)\b']
        negative: ['{{conditional}}', '{{past}}', '{{active}}worked\b', '{{added_modal}}']
        accept: He'll work in the garden tomorrow afternoon.
        reject: He worked in the garden tomorrow afternoon.
      - id: intrans-fut1-002
        source: Werden wir später mit Oma telefonieren?
        positive_all: ['{{we}}', '{{will}}(talk(ing)?|speak(ing)?|phon(e|ing)|call(ing)?|chat(ting)?|telephon(e|ing))\b|{{be}}(talking|speaking|phoning|calling|chatting|telephoning)\b']
        negative: ['{{conditional}}', '{{past}}', '{{active}}talked\b', '{{added_modal}}']
        accept: Will we talk to Grandma on the phone later?
        reject: Would we talk to Grandma on the phone later?
      - id: intrans-fut1-003
        source: Ich vermute, dass sie morgen im See schwimmen werden.
        positive_all: ['{{they}}', '{{will}}(swim(ming)?|(go|going)|tak(e|ing))\b|{{be}}(swimming|taking)\b']
        negative: ['{{conditional}}', '{{past}}', '{{active}}(swam|swum)\b', '{{added_modal}}']
        accept: I suspect that they will swim in the lake tomorrow.
        reject: I suspect that they swam in the lake tomorrow.
      - id: intrans-fut1-004
        source: Ich werde morgen früh vor dem Kino warten.
        positive_all: ['{{I}}', '{{will}}(wait(ing)?|stand(ing)?)\b|{{be}}(waiting|standing)\b']
        negative: ['{{conditional}}', '{{past}}', '{{active}}waited\b', '{{added_modal}}']
        accept: I will wait outside the cinema tomorrow morning.
        reject: I waited outside the cinema tomorrow morning.
      - id: intrans-fut1-005
        source: Seine Frau wird nächste Woche auf der Terrasse schlafen.
        positive: '{{will}}(sleep(ing)?|spend(ing)?)\b|{{be}}(sleeping|spending)\b'
        negative: ['{{conditional}}', '{{past}}', '{{active}}slept\b', '{{added_modal}}']
        accept: His wife will sleep on the terrace next week.
        reject: His wife slept on the terrace next week.
      - id: intrans-fut1-006
        source: Ihr Mann wird am kommenden Samstag am Fluss angeln.
        positive: '{{will}}(fish(ing)?|(go|going))\b|{{be}}fishing\b'
        negative: ['{{conditional}}', '{{past}}', '{{active}}fished\b', '{{added_modal}}']
        accept: Her husband will fish by the river next Saturday.
        reject: Her husband would fish by the river next Saturday.
      - id: intrans-fut1-007
        source: Werden Sie heute Abend mit dem Chef sprechen?
        positive_all: ['{{you}}', '{{will}}(speak(ing)?|talk(ing)?|chat(ting)?)\b|{{be}}(speaking|talking|chatting)\b']
        negative: ['{{conditional}}', '{{past}}', '{{active}}spoken?\b', '{{added_modal}}']
        accept: Will you speak to the boss this evening?
        reject: Would you speak to the boss this evening?
      - id: intrans-fut1-008
        source: Ich werde morgen an dem Kurs teilnehmen.
        positive_all: ['{{I}}', '{{will}}(participat(e|ing)|tak(e|ing)|attend(ing)?|join(ing)?)\b|{{be}}(participating|taking|attending|joining)\b']
        negative: ['{{conditional}}', '{{past}}', '{{active}}participated\b', '{{added_modal}}']
        accept: I'll participate in the course tomorrow.
        reject: I participated in the course tomorrow.
      - id: intrans-fut1-009
        source: Wirst du später für die Gäste kochen?
        positive_all: ['{{you}}', '{{will}}(cook(ing)?|prepar(e|ing)|mak(e|ing))\b|{{be}}(cooking|preparing|making)\b']
        negative: ['{{conditional}}', '{{past}}', '{{active}}cooked\b', '{{added_modal}}']
        accept: Will you cook for the guests later?
        reject: Would you cook for the guests later?
      - id: intrans-fut1-010
        source: David wird übermorgen mit den Kindern spielen.
        positive: '{{will}}play(ing)?\b|{{be}}playing\b'
        negative: ['{{conditional}}', '{{past}}', '{{active}}played\b', '{{added_modal}}']
        accept: David will play with the children the day after tomorrow.
        reject: David played with the children the day after tomorrow.
      - id: intrans-fut1-012
        source: Herr Weber wird morgen Nachmittag im Hotel bleiben.
        positive: '{{will}}(stay(ing)?|remain(ing)?)\b|{{be}}(staying|remaining)\b'
        negative: ['{{conditional}}', '{{past}}', '{{active}}stayed\b', '{{added_modal}}']
        accept: Mr Weber will stay at the hotel tomorrow afternoon.
        reject: Mr Weber would stay at the hotel tomorrow afternoon.
      - id: intrans-fut1-013
        source: Werdet ihr heute Abend in Wien ankommen?
        positive_all: ['{{you}}', '{{will}}(arriv(e|ing)|get(ting)?|reach(ing)?)\b|{{be}}(arriving|getting|reaching)\b']
        negative: ['{{conditional}}', '{{past}}', '{{active}}arrived\b', '{{added_modal}}']
        accept: Will you arrive in Vienna this evening?
        reject: Did you arrive in Vienna this evening?
      - id: intrans-fut1-014
        source: Am kommenden Samstag wird Paul für die Prüfung lernen.
        positive: '{{will}}(study(ing)?|revis(e|ing)|learn(ing)?|prepar(e|ing)|cram(ming)?)\b|{{be}}(studying|revising|learning|preparing|cramming)\b'
        negative: ['{{conditional}}', '{{past}}', '{{active}}studied\b', '{{added_modal}}']
        accept: Next Saturday Paul will study for the exam.
        reject: Next Saturday Paul studied for the exam.
      - id: intrans-fut1-016
        source: Ich bin sicher, dass wir morgen früh in den Zug steigen werden.
        positive_all: ['{{we}}', '{{will}}(get(ting)?|board(ing)?|step(ping)?|climb(ing)?|hop(ping)?)\b|{{be}}(getting|boarding|stepping|climbing|hopping)\b']
        negative: ['{{conditional}}', '{{past}}', '{{active}}got(ten)?\b', '{{added_modal}}']
        accept: I am sure that we will get on the train tomorrow morning.
        reject: I am sure that we got on the train tomorrow morning.
      - id: intrans-fut1-017
        source: Ich nehme an, dass die beiden Frauen übermorgen in der Kantine essen werden.
        positive: '{{will}}(eat(ing)?|din(e|ing)|hav(e|ing) lunch)\b|{{be}}(eating|dining|having)\b'
        negative: ['{{conditional}}', '{{past}}', '{{active}}(ate|eaten)\b', '{{added_modal}}']
        accept: I assume that the two women will eat in the canteen the day after tomorrow.
        reject: I assume that the two women ate in the canteen the day after tomorrow.
      - id: intrans-fut1-018
        source: Ich bin sicher, dass Martin nächsten Monat durch Italien reisen wird.
        positive: '{{will}}(travel(ling|ing)?|tour(ing)?|journey(ing)?|(go|going))\b|{{be}}(travel(ling|ing)|ling|touring|journeying)\b'
        negative: ['{{conditional}}', '{{past}}', '{{active}}travel(led|ed)\b', '{{added_modal}}']
        accept: I am sure that Martin will travel through Italy next month.
        reject: I am sure that Martin travelled through Italy next month.
      - id: intrans-fut1-019
        source: In zwei Wochen wird sie gegen die Reform protestieren.
        positive_all: ['{{she}}', '{{will}}(protest(ing)?|demonstrat(e|ing))\b|{{be}}(protesting|demonstrating)\b']
        negative: ['{{conditional}}', '{{past}}', '{{active}}protested\b', '{{added_modal}}']
        accept: In two weeks she'll protest against the reform.
        reject: In two weeks she protested against the reform.
      - id: intrans-fut1-020
        source: Tom und Lisa werden bald in die Firma investieren.
        positive: '{{will}}(invest(ing)?|put(ting)?)\b|{{be}}(investing|putting)\b'
        negative: ['{{conditional}}', '{{past}}', '{{active}}invested\b', '{{added_modal}}']
        accept: Tom and Lisa will invest in the company soon.
        reject: Tom and Lisa would invest in the company soon.
      - id: intrans-fut1-021
        source: Wirst du morgen wieder im Park joggen?
        positive_all: ['{{you}}', '{{will}}(jog(ging)?|run(ning)?|(go|going))\b|{{be}}(jogging|running)\b']
        negative: ['{{conditional}}', '{{past}}', '{{active}}jogged\b', '{{added_modal}}']
        accept: Will you jog in the park again tomorrow?
        reject: Would you jog in the park again tomorrow?
      - id: intrans-fut1-022
        source: Ab Montag wird meine Nichte zur Schule radeln.
        positive: '{{will}}(cycl(e|ing)|rid(e|ing)|bik(e|ing)|(go|going))\b|{{be}}(cycling|riding|biking)\b'
        negative: ['{{conditional}}', '{{past}}', '{{active}}cycled\b', '{{added_modal}}']
        accept: From Monday my niece will cycle to school.
        reject: From Monday my niece would cycle to school.
  - name: Intransitive - future II
    description: An intransitive verb keeps its tense and person; future II becomes the future perfect (will have done).
    negative: ['{{lacks_will}}', '{{lacks_have}}', '{{conditional}}', '{{added_modal}}']
    items:
      - id: intrans-fut2-001
        source: Maria wird bis dahin nach Schweden gesegelt sein.
        positive: '{{will_have}}(sailed|gone)\b|{{will_have}}finished sailing\b'
        accept: Maria will have sailed to Sweden by then.
        reject: Maria would have sailed to Sweden by then.
      - id: intrans-fut2-003
        source: Lukas wird bis zum Monatsende als Trainer zurückgetreten sein.
        positive: '{{will_have}}(resigned|stepped|quit|stood)\b|{{will_have}}finished resigning\b'
        accept: Lukas will have resigned as coach by the end of the month.
        reject: Lukas would have resigned as coach by the end of the month.
      - id: intrans-fut2-004
        source: Bis dahin wird meine Schwester auf den Turm gestiegen sein.
        positive: '{{will_have}}(climbed|gone|ascended|walked)\b|{{will_have}}finished climbing\b'
        accept: By then my sister will have climbed up the tower.
        reject: By then my sister would have climbed up the tower.
      - id: intrans-fut2-005
        source: Bis zum Monatsende werden wir aus der Wohnung ausgezogen sein.
        positive_all: ['{{we}}', '{{will_have}}(moved|left|vacated)\b|{{will_have}}finished moving\b']
        accept: By the end of the month, we'll have moved out of the flat.
        reject: By the end of the month, we'll move out of the flat.
      - id: intrans-fut2-006
        source: Ich nehme an, dass du bis morgen von der Reise zurückgekommen sein wirst.
        positive_all: ['{{you}}', '{{will_have}}(returned|come|got(ten)?)\b|{{will_have}}finished returning\b']
        accept: I assume that you will have returned from the trip by tomorrow.
        reject: I assume that you will return from the trip by tomorrow.
      - id: intrans-fut2-007
        source: Wird mein Vater bis morgen Mittag in Wien angekommen sein?
        positive: '{{will_have}}(arrived|got(ten)?|reached)\b|{{will_have}}finished arriving\b'
        accept: Will my father have arrived in Vienna by noon tomorrow?
        reject: Will my father arrive in Vienna by noon tomorrow?
      - id: intrans-fut2-010
        source: Bis Weihnachten wird er auf die Kritik reagiert haben.
        positive_all: ['{{he}}', '{{will_have}}(reacted|responded|replied)\b|{{will_have}}finished reacting\b']
        accept: By Christmas he will have reacted to the criticism.
        reject: By Christmas he will react to the criticism.
      - id: intrans-fut2-011
        source: Ich vermute, dass du bis acht Uhr in Lissabon gelandet sein wirst.
        positive_all: ['{{you}}', '{{will_have}}(landed|touched|arrived)\b|{{will_have}}finished landing\b']
        accept: I suspect that you will have landed in Lisbon by eight o'clock.
        reject: I suspect that you would have landed in Lisbon by eight o'clock.
      - id: intrans-fut2-012
        source: Ich weiß, dass sie bis zum nächsten Sommer für das Tierheim gespendet haben werden.
        positive_all: ['{{they}}', '{{will_have}}(donated|given|made|contributed)\b|{{will_have}}finished donating\b']
        accept: I know that they will have donated to the animal shelter by next summer.
        reject: I know that they would have donated to the animal shelter by next summer.
      - id: intrans-fut2-014
        source: Werdet ihr bis morgen Mittag im Hotel eingecheckt haben?
        positive_all: ['{{you}}', '{{will_have}}checked\b|{{will_have}}finished checking\b']
        accept: Will you have checked in at the hotel by noon tomorrow?
        reject: Would you have checked in at the hotel by noon tomorrow?
      - id: intrans-fut2-015
        source: Bis zum nächsten Sommer wird seine Frau in die Firma investiert haben.
        positive: '{{will_have}}(invested|put)\b|{{will_have}}finished investing\b'
        accept: By next summer his wife will have invested in the company.
        reject: By next summer his wife would have invested in the company.
      - id: intrans-fut2-016
        source: Wir werden bis morgen Abend mit dem Training begonnen haben.
        positive_all: ['{{we}}', '{{will_have}}(started|begun|commenced)\b|{{will_have}}finished starting\b']
        accept: We will have started training by tomorrow evening.
        reject: We will start training by tomorrow evening.
      - id: intrans-fut2-018
        source: Ich vermute, dass mein Kollege bis heute Abend nach Hause gekommen sein wird.
        positive: '{{will_have}}(come|got(ten)?|returned|arrived)\b|{{will_have}}finished coming\b'
        accept: I suspect that my colleague will have come home by this evening.
        reject: I suspect that my colleague will come home by this evening.
      - id: intrans-fut2-019
        source: Werden Sie bis nächsten Freitag gegen den Plan gestimmt haben?
        positive_all: ['{{you}}', '{{will_have}}(voted|cast)\b|{{will_have}}finished voting\b']
        accept: Will you have voted against the plan by next Friday?
        reject: Will you vote against the plan by next Friday?
      - id: intrans-fut2-020
        source: Unsere Tochter wird bis übermorgen nach Rom geflogen sein.
        positive: '{{will_have}}(flown|taken|caught|travel(led|ed)|gone)\b|{{will_have}}finished flying\b'
        accept: Our daughter will have flown to Rome by the day after tomorrow.
        reject: Our daughter would have flown to Rome by the day after tomorrow.
      - id: intrans-fut2-021
        source: Ich werde morgen Abend schon nach Berlin gefahren sein.
        positive_all: ['{{I}}', '{{will_have}}(gone|driven|travel(led|ed)|headed|ridden|left)\b|{{will_have}}finished going\b']
        accept: I will have gone to Berlin by tomorrow evening.
        reject: I will go to Berlin by tomorrow evening.
      - id: intrans-fut2-022
        source: Wird Laura bis Sonnenuntergang über den Fluss gerudert sein?
        positive: '{{will_have}}(rowed|crossed)\b|{{will_have}}finished rowing\b'
        accept: Will Laura have rowed across the river by sunset?
        reject: Will Laura row across the river by sunset?
      - id: intrans-fut2-023
        source: In fünf Jahren werde ich nach Kanada ausgewandert sein.
        positive_all: ['{{I}}', '{{will_have}}(emigrated|moved|migrated|immigrated|relocated)\b|{{will_have}}finished emigrating\b']
        accept: In five years I'll have emigrated to Canada.
        reject: In five years I'd have emigrated to Canada.
      - id: intrans-fut2-024
        source: Bis zum Sommer wird sie dreimal an dem Kurs teilgenommen haben.
        positive_all: ['{{she}}', '{{will_have}}(participated|taken|attended|joined)\b|{{will_have}}finished participating\b']
        accept: By the summer, she will have participated in the course three times.
        reject: By the summer, she would have participated in the course three times.
      - id: intrans-fut2-025
        source: Wird mein Neffe bis dahin schon für das Abendessen bezahlt haben?
        positive: '{{will_have}}(paid|covered|footed)\b|{{will_have}}finished paying\b'
        accept: Will my nephew have paid for dinner by then?
        reject: Would my nephew have paid for dinner by then?
  - name: Intransitive - subjunctive II
    description: An intransitive verb keeps its tense and person; subjunctive II becomes the conditional (would do).
    items:
      - id: intrans-subj-001
        source: Würdet ihr trotzdem in Köln wohnen?
        positive_all: ['{{you}}', '{{would}}(live|reside|stay)\b|{{would}}be living\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}lived\b', '{{added_modal}}']
        accept: Would you live in Cologne anyway?
        reject: Would you have lived in Cologne anyway?
      - id: intrans-subj-002
        source: Unter anderen Umständen würden die Studenten im Park joggen.
        positive: '{{would}}(jog|run|go)\b|{{would}}be jogging\b'
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}jogged\b', '{{added_modal}}']
        accept: Under different circumstances, the students would jog in the park.
        reject: Under different circumstances, the students will jog in the park.
      - id: intrans-subj-003
        source: Vielleicht würde mein Kollege zum Bahnhof rennen.
        positive: '({{would}}|{{might}})(run|walk|race|rush|dash|sprint)\b|{{would}}be running\b|\bmight run\b'
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}run\b', '{{added_modal}}', '{{maybe_have}}run\b']
        accept: Perhaps my colleague would run to the station.
        reject: Perhaps my colleague will run to the station.
      - id: intrans-subj-004
        source: Ich weiß, dass sie normalerweise auf den Turm steigen würden.
        positive_all: ['{{they}}', '{{would}}(climb|go|ascend|walk)\b|{{would}}be climbing\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}climbed\b', '{{added_modal}}']
        accept: I know that they'd normally climb up the tower.
        reject: I know that they'd normally have climbed up the tower.
      - id: intrans-subj-005
        source: In diesem Fall würde Lukas in den Bergen wandern.
        positive: '{{would}}(hike|go|walk|trek|ramble)\b|{{would}}be hiking\b'
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}hiked\b', '{{added_modal}}']
        accept: In that case Lukas would hike in the mountains.
        reject: In that case Lukas will hike in the mountains.
      - id: intrans-subj-006
        source: Deine Brüder würden in so einer Situation nach Kanada auswandern.
        positive: '{{would}}(emigrate|move|migrate|immigrate|relocate)\b|{{would}}be emigrating\b'
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}emigrated\b', '{{added_modal}}']
        accept: Your brothers would emigrate to Canada in such a situation.
        reject: Your brothers would have emigrated to Canada in such a situation.
      - id: intrans-subj-008
        source: Würdest du in diesem Fall auf der Terrasse schlafen?
        positive_all: ['{{you}}', '{{would}}(sleep|spend)\b|{{would}}be sleeping\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}slept\b', '{{added_modal}}']
        accept: Would you sleep on the terrace in that case?
        reject: Will you sleep on the terrace in that case?
      - id: intrans-subj-009
        source: Frau Becker würde trotzdem in der Küche helfen.
        positive: '{{would}}(help|lend|assist|give)\b|{{would}}be helping\b'
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}helped\b', '{{added_modal}}']
        accept: Mrs Becker would help in the kitchen anyway.
        reject: Mrs Becker would have helped in the kitchen anyway.
      - id: intrans-subj-010
        source: Ich glaube, dass er unter diesen Bedingungen auf die E-Mail antworten würde.
        positive_all: ['{{he}}', '{{would}}(reply|answer|respond)\b|{{would}}be replying\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}replied\b', '{{added_modal}}']
        accept: I think that he would reply to the email under these conditions.
        reject: I think that he will reply to the email under these conditions.
      - id: intrans-subj-011
        source: Normalerweise würde sie über den Preis verhandeln.
        positive_all: ['{{she}}', '{{would}}(negotiate|haggle|bargain|discuss)\b|{{would}}be negotiating\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}negotiated\b', '{{added_modal}}']
        accept: Normally, she'd negotiate over the price.
        reject: Normally, she'd have negotiated over the price.
      - id: intrans-subj-012
        source: Würden Sie unter anderen Umständen in München studieren?
        positive_all: ['{{you}}', '{{would}}(study|attend|go)\b|{{would}}be studying\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}studied\b', '{{added_modal}}']
        accept: Would you study in Munich under different circumstances?
        reject: Would you have studied in Munich under different circumstances?
      - id: intrans-subj-013
        source: Unter diesen Bedingungen würde unser Sohn durch Italien reisen.
        positive: '{{would}}(travel|tour|journey|go)\b|{{would}}be travel(ling|ing)\b'
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}travel(led|ed)\b', '{{added_modal}}']
        accept: Under these conditions, our son would travel through Italy.
        reject: Under these conditions, our son will travel through Italy.
      - id: intrans-subj-014
        source: Sonst würde ich im Chor singen.
        positive_all: ['{{I}}', '{{would}}(sing|perform)\b|{{would}}be singing\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}sung\b', '{{added_modal}}']
        accept: Otherwise, I'd sing in the choir.
        reject: Otherwise, I'll sing in the choir.
      - id: intrans-subj-015
        source: Im Idealfall würden Eva und Max für die Prüfung lernen.
        positive: '{{would}}(study|revise|learn|prepare|cram)\b|{{would}}be studying\b'
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}studied\b', '{{added_modal}}']
        accept: Ideally, Eva and Max would study for the exam.
        reject: Ideally, Eva and Max will study for the exam.
      - id: intrans-subj-016
        source: Im Idealfall würde ich über den Fluss rudern.
        positive_all: ['{{I}}', '{{would}}(row|cross)\b|{{would}}be rowing\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}rowed\b', '{{added_modal}}']
        accept: Ideally, I would row across the river.
        reject: Ideally, I would have rowed across the river.
      - id: intrans-subj-019
        source: Sonst würde Anna an einer Schule unterrichten.
        positive: '{{would}}(teach|work)\b|{{would}}be teaching\b'
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}taught\b', '{{added_modal}}']
        accept: Otherwise, Anna would teach at a school.
        reject: Otherwise, Anna will teach at a school.
      - id: intrans-subj-020
        source: An deiner Stelle würden wir zur Schule radeln.
        positive_all: ['{{we}}', '{{would}}(cycle|ride|bike|go)\b|{{would}}be cycling\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}cycled\b', '{{added_modal}}']
        accept: In your place we would cycle to school.
        reject: In your place we will cycle to school.
      - id: intrans-subj-021
        source: Wir würden bei besserem Wetter am Fluss angeln.
        positive_all: ['{{we}}', '{{would}}(fish|go)\b|{{would}}be fishing\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}fished\b', '{{added_modal}}']
        accept: We'd fish by the river in better weather.
        reject: We'll fish by the river in better weather.
      - id: intrans-subj-022
        source: Höfliche Gäste würden zuerst an der Tür klopfen.
        positive: '{{would}}knock\b|{{would}}be knocking\b|\bmight knock\b'
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}knocked\b', '{{added_modal}}']
        accept: Polite guests would knock on the door first.
        reject: Polite guests would have knocked on the door first.
      - id: intrans-subj-023
        source: Würdest du notfalls im Hotel bleiben?
        positive_all: ['{{you}}', '{{would}}(stay|remain)\b|{{would}}be staying\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}stayed\b', '{{added_modal}}']
        accept: Would you stay at the hotel if necessary?
        reject: Will you stay at the hotel if necessary?
  - name: Intransitive - pluperfect subjunctive II
    description: An intransitive verb keeps its tense and person; the pluperfect subjunctive becomes the conditional perfect (would have done).
    negative: ['{{lacks_would}}', '{{lacks_have}}', '{{future}}', '{{added_modal}}']
    items:
      - id: intrans-plupsubj-001
        source: Ich wäre wahrscheinlich aus der Wohnung ausgezogen.
        positive_all: ['{{I}}', '{{would_have}}(moved|left|vacated)\b']
        accept: I would probably have moved out of the flat.
        reject: I would probably move out of the flat.
      - id: intrans-plupsubj-002
        source: Wäret ihr in so einer Situation nach Schweden gesegelt?
        positive_all: ['{{you}}', '{{would_have}}(sailed|gone)\b']
        accept: Would you have sailed to Sweden in such a situation?
        reject: Would you sail to Sweden in such a situation?
      - id: intrans-plupsubj-003
        source: Wären Sie trotzdem auf den Turm gestiegen?
        positive_all: ['{{you}}', '{{would_have}}(climbed|gone|ascended|walked)\b']
        accept: Would you have climbed up the tower anyway?
        reject: Would you climb up the tower anyway?
      - id: intrans-plupsubj-004
        source: Es scheint, dass der Student in diesem Fall in die Firma investiert hätte.
        positive: '{{would_have}}(invested|put)\b'
        accept: It seems that the student would have invested in the company in that case.
        reject: It seems that the student had invested in the company in that case.
      - id: intrans-plupsubj-005
        source: Sonst wäre er im See geschwommen.
        positive_all: ['{{he}}', '{{would_have}}(swum|gone|taken)\b']
        accept: Otherwise, he would have swum in the lake.
        reject: Otherwise, he had swum in the lake.
      - id: intrans-plupsubj-006
        source: Unter anderen Umständen wäre sie in den Bergen gewandert.
        positive_all: ['{{she}}', '{{would_have}}(hiked|gone|walked|trekked|rambled)\b']
        accept: Under different circumstances, she would have hiked in the mountains.
        reject: Under different circumstances, she had hiked in the mountains.
      - id: intrans-plupsubj-007
        source: In diesem Fall wären wir in Lissabon gelandet.
        positive_all: ['{{we}}', '{{would_have}}(landed|touched|arrived)\b']
        accept: In that case we would have landed in Lisbon.
        reject: In that case we had landed in Lisbon.
      - id: intrans-plupsubj-009
        source: Vielleicht hätte Martin an einer Schule unterrichtet.
        positive: '({{would_have}}|{{maybe_have}})(taught|worked)\b|\bmight (have )?taught\b'
        accept: Perhaps Martin would have taught at a school.
        reject: Perhaps Martin had taught at a school.
      - id: intrans-plupsubj-011
        source: Lukas wäre wahrscheinlich aus dem Gefängnis geflohen.
        positive: '{{would_have}}(escaped|fled|broken)\b'
        accept: Lukas would probably have escaped from prison.
        reject: Lukas had probably escaped from prison.
      - id: intrans-plupsubj-012
        source: Hättest du trotzdem auf der Bühne getanzt?
        positive_all: ['{{you}}', '{{would_have}}danced\b']
        accept: Would you have danced on stage anyway?
        reject: Would you dance on stage anyway?
      - id: intrans-plupsubj-013
        source: Ich nehme an, dass du unter anderen Umständen für das Abendessen bezahlt hättest.
        positive_all: ['{{you}}', '{{would_have}}(paid|covered|footed)\b']
        accept: I assume that you'd have paid for dinner under different circumstances.
        reject: I assume that you'd pay for dinner under different circumstances.
      - id: intrans-plupsubj-014
        source: Sonst wäre mein Neffe ins Wasser gesprungen.
        positive: '{{would_have}}(jumped|leap(t|ed)|dived|plunged)\b'
        accept: Otherwise, my nephew would have jumped into the water.
        reject: Otherwise, my nephew had jumped into the water.
      - id: intrans-plupsubj-016
        source: Wenn es nach Peter gegangen wäre, hätten sie über den Preis verhandelt.
        positive_all: ['{{they}}', '{{would_have}}(negotiated|haggled|bargained|discussed)\b']
        accept: If it had been up to Peter, they'd have negotiated over the price.
        reject: If it had been up to Peter, they'd negotiate over the price.
      - id: intrans-plupsubj-017
        source: Hätte dein Onkel unter diesen Bedingungen für den Marathon trainiert?
        positive: '{{would_have}}(trained|practised|practiced|prepared)\b'
        accept: Would your uncle have trained for the marathon under these conditions?
        reject: Had your uncle trained for the marathon under these conditions?
      - id: intrans-plupsubj-018
        source: Normalerweise hätte meine Schwester für die Prüfung gelernt.
        positive: '{{would_have}}(studied|revised|learn(ed|t)|prepared|crammed)\b'
        accept: Normally, my sister would have studied for the exam.
        reject: Normally, my sister had studied for the exam.
      - id: intrans-plupsubj-019
        source: An deiner Stelle hätte seine Frau im Hotel eingecheckt.
        positive: '{{would_have}}checked\b'
        accept: In your place his wife would have checked in at the hotel.
        reject: In your place his wife would check in at the hotel.
      - id: intrans-plupsubj-020
        source: An deiner Stelle hätte mein Bruder in der Küche geholfen.
        positive: '{{would_have}}(helped|lent|assisted|given)\b'
        accept: In your place my brother would have helped in the kitchen.
        reject: In your place my brother would help in the kitchen.
      - id: intrans-plupsubj-021
        source: Ohne diesen Sieg wäre Julia als Trainerin zurückgetreten.
        positive: '{{would_have}}(resigned|stepped|quit|stood)\b'
        accept: Without this win, Julia would have resigned as coach.
        reject: Without this win, Julia would resign as coach.
      - id: intrans-plupsubj-022
        source: Wären wir auch bei Regen im Park gejoggt?
        positive_all: ['{{we}}', '{{would_have}}(jogged|run|gone)\b']
        accept: Would we have jogged in the park even in the rain?
        reject: Had we jogged in the park even in the rain?
      - id: intrans-plupsubj-023
        source: Ich hätte an deiner Stelle an der Tür geklopft.
        positive_all: ['{{I}}', '{{would_have}}knocked\b']
        accept: I'd have knocked on the door in your place.
        reject: I had knocked on the door in your place.
  - name: Intransitive - present with seit
    description: An intransitive verb keeps its tense and person; the present with "seit" becomes the present perfect, simple or progressive.
    negative: ['{{lacks_has}}', '{{future}}', '{{conditional}}']
    items:
      - id: intrans-seit-002
        source: Stimmt es, dass Laura seit drei Wochen zur Schule radelt?
        positive: '{{has}}(cycl(ed|ing)|rid(den|ing)|bik(ed|ing)|(gone|going))\b'
        accept: Is it true that Laura has been cycling to school for three weeks?
        reject: Is it true that Laura cycles to school for three weeks?
      - id: intrans-seit-003
        source: Ich vermute, dass Lukas schon seit Ostern an einer Schule unterrichtet.
        positive: '{{has}}((taught|teaching)|work(ed|ing))\b'
        accept: I suspect that Lukas has been teaching at a school since Easter.
        reject: I suspect that Lukas teaches at a school since Easter.
      - id: intrans-seit-004
        source: Ich weiß, dass du schon seit Tagen für den Marathon trainierst.
        positive_all: ['{{you}}', '{{has}}(train(ed|ing)|practis(ed|ing)|practic(ed|ing)|prepar(ed|ing))\b']
        accept: I know that you have been training for the marathon for days.
        reject: I know that you train for the marathon for days.
      - id: intrans-seit-006
        source: Er schläft seit einiger Zeit auf der Terrasse.
        positive_all: ['{{he}}', '{{has}}(sle(pt|eping)|spen(t|ding))\b']
        accept: He has been sleeping on the terrace for some time.
        reject: He sleeps on the terrace for some time.
      - id: intrans-seit-007
        source: Seit einiger Zeit schwimmen deine Brüder im See.
        positive: '{{has}}((swum|swimming)|(gone|going)|tak(en|ing))\b'
        accept: For some time your brothers have been swimming in the lake.
        reject: For some time your brothers swim in the lake.
      - id: intrans-seit-008
        source: Ich glaube, dass David schon seit Ostern in München studiert.
        positive: '{{has}}(stud(ied|ying)|attend(ed|ing)|(gone|going))\b'
        accept: I think that David has been studying in Munich since Easter.
        reject: I think that David studies in Munich since Easter.
      - id: intrans-seit-009
        source: Kochen seine Schwestern seit Mai für die Gäste?
        positive: '{{has}}(cook(ed|ing)|prepar(ed|ing)|(made|making))\b'
        accept: Have his sisters been cooking for the guests since May?
        reject: Do his sisters cook for the guests since May?
      - id: intrans-seit-010
        source: Weißt du, ob Frau Becker seit einer Woche durch Italien reist?
        positive: '{{has}}(travel(led|ed|ling|ing)|tour(ed|ing)|journey(ed|ing)|(gone|going))\b'
        accept: Do you know whether Mrs Becker has been travelling through Italy for a week?
        reject: Do you know whether Mrs Becker travels through Italy for a week?
      - id: intrans-seit-011
        source: Alle wissen, dass ihr seit drei Wochen gegen die Reform protestiert.
        positive_all: ['{{you}}', '{{has}}(protest(ed|ing)|demonstrat(ed|ing))\b']
        accept: Everyone knows that you have been protesting against the reform for three weeks.
        reject: Everyone knows that you protest against the reform for three weeks.
      - id: intrans-seit-012
        source: Die beiden Frauen wandern seit letztem Herbst in den Bergen.
        positive: '{{has}}(hik(ed|ing)|(gone|going)|walk(ed|ing)|trekk(ed|ing)|rambl(ed|ing))\b'
        accept: The two women have been hiking in the mountains since last autumn.
        reject: The two women hike in the mountains since last autumn.
      - id: intrans-seit-014
        source: Wir wohnen seit letztem Herbst in Köln.
        positive_all: ['{{we}}', '{{has}}(liv(ed|ing)|resid(ed|ing)|stay(ed|ing))\b']
        accept: We have been living in Cologne since last autumn.
        reject: We live in Cologne since last autumn.
      - id: intrans-seit-016
        source: Ich vermute, dass unser Sohn seit einer Woche im Garten arbeitet.
        positive: '{{has}}(work(ed|ing)|(done|doing) some|garden(ed|ing))\b'
        accept: I suspect that our son has been working in the garden for a week.
        reject: I suspect that our son works in the garden for a week.
      - id: intrans-seit-017
        source: Alle wissen, dass Sie seit Montag in der Küche helfen.
        positive_all: ['{{you}}', '{{has}}(help(ed|ing)|len(t|ding)|assist(ed|ing)|giv(en|ing))\b']
        accept: Everyone knows that you have been helping in the kitchen since Monday.
        reject: Everyone knows that you help in the kitchen since Monday.
      - id: intrans-seit-018
        source: Dein Onkel singt seit Montag im Chor.
        positive: '{{has}}((sung|singing)|perform(ed|ing))\b'
        accept: Your uncle has been singing in the choir since Monday.
        reject: Your uncle sings in the choir since Monday.
      - id: intrans-seit-020
        source: Ich nehme an, dass sie seit letztem Herbst in der Kantine isst.
        positive_all: ['{{she}}', '{{has}}(eat(en|ing)|din(ed|ing)|(had|having) lunch)\b']
        accept: I assume that she has been eating in the canteen since last autumn.
        reject: I assume that she eats in the canteen since last autumn.
      - id: intrans-seit-021
        source: Alle wissen, dass wir schon seit Jahren in die Firma investieren.
        positive_all: ['{{we}}', '{{has}}(invest(ed|ing)|put(ting)?)\b']
        accept: Everyone knows that we have been investing in the company for years.
        reject: Everyone knows that we invest in the company for years.
      - id: intrans-seit-022
        source: Seit dem frühen Morgen angle ich am Fluss.
        positive_all: ['{{I}}', '{{has}}(fish(ed|ing)|(gone|going))\b']
        accept: Since early morning I have been fishing by the river.
        reject: Since early morning I fish by the river.
      - id: intrans-seit-023
        source: Ich glaube, dass sie seit einer Stunde mit den Kindern spielen.
        positive_all: ['{{they}}', '{{has}}play(ed|ing)\b']
        accept: I think that they have been playing with the children for an hour.
        reject: I think that they play with the children for an hour.
      - id: intrans-seit-024
        source: Ich tanze seit zwanzig Jahren auf der Bühne.
        positive_all: ['{{I}}', '{{has}}danc(ed|ing)\b']
        accept: I have been dancing on stage for twenty years.
        reject: I dance on stage for twenty years.
      - id: intrans-seit-025
        source: Spendest du schon seit Jahren für das Tierheim?
        positive_all: ['{{you}}', '{{has}}(donat(ed|ing)|giv(en|ing)|(made|making)|contribut(ed|ing))\b']
        accept: Have you been donating to the animal shelter for years?
        reject: Do you donate to the animal shelter for years?
  - name: Transitive - present
    description: A transitive verb keeps its tense and person; the present becomes the simple present or present progressive.
    items:
      - id: trans-pres-001
        source: Wir organisieren im Moment das Fest.
        positive_all: ['{{we}}', '\b(organiz(e|ing)|organis(e|ing)|arrang(e|ing)|plan(ning)?|host(ing)?|hold|holding)\b']
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}organized\b', '\bbeen\b']
        accept: We are organizing the party at the moment.
        reject: We organized the party at the moment.
      - id: trans-pres-002
        source: Unsere Tochter unterrichtet ab und zu Mathematik.
        positive: '\bteach(es|ing)\b'
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}taught\b', '\bbeen\b']
        accept: Our daughter teaches mathematics now and then.
        reject: Our daughter will teach mathematics now and then.
      - id: trans-pres-003
        source: In diesem Augenblick bäckt Felix das Brot.
        positive: '\b(bak(es|ing)|mak(es|ing))\b'
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}baked\b', '\bbeen\b']
        accept: At this very moment, Felix is baking the bread.
        reject: At this very moment, Felix will bake the bread.
      - id: trans-pres-004
        source: Ab und zu gießen die beiden Frauen die Tomaten.
        positive: '\bwater(ing)?\b'
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}watered\b', '\bbeen\b']
        accept: Now and then the two women water the tomatoes.
        reject: Now and then the two women will water the tomatoes.
      - id: trans-pres-005
        source: Warum beobachtet ihr gerade die Vögel?
        positive_all: ['{{you}}', '\b(watch(ing)?|observ(e|ing)|birdwatch|birdwatching)\b']
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}watched\b', '\bbeen\b']
        accept: Why are you watching the birds right now?
        reject: Why will you watch the birds right now?
      - id: trans-pres-006
        source: Ich bin sicher, dass du einmal im Monat die Mannschaft trainierst.
        positive_all: ['{{you}}', '\b(coach(ing)?|train(ing)?|manag(e|ing))\b']
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}coached\b', '\bbeen\b']
        accept: I am sure that you coach the team once a month.
        reject: I am sure that you will coach the team once a month.
      - id: trans-pres-007
        source: Zählen Sie gerade das Geld?
        positive_all: ['{{you}}', '\bcount(ing)?\b']
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}counted\b', '\bbeen\b']
        accept: Are you counting the money right now?
        reject: Did you count the money right now?
      - id: trans-pres-008
        source: Es scheint, dass dein Onkel regelmäßig die Hemden bügelt.
        positive: '\b(iron(s|ing)|press(es|ing))\b|\b(seems|appears) to (\w+ly )?(iron|press)\b'
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}ironed\b', '\bbeen\b']
        accept: It seems that your uncle irons the shirts regularly.
        reject: It seems that your uncle ironed the shirts regularly.
      - id: trans-pres-009
        source: Im Moment bauen sie die Garage.
        positive_all: ['{{they}}', '\b(build(ing)?|construct(ing)?|erect(ing)?|put up|putting up)\b']
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}built\b', '\bbeen\b']
        accept: At the moment they are building the garage.
        reject: At the moment they will build the garage.
      - id: trans-pres-010
        source: Alle wissen, dass meine Schwester jeden Freitag die Fenster putzt.
        positive: '\b(clean(s|ing)|wash(es|ing))\b'
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}cleaned\b', '\bbeen\b']
        accept: Everyone knows that my sister cleans the windows every Friday.
        reject: Everyone knows that my sister cleaned the windows every Friday.
      - id: trans-pres-011
        source: Tom und Lisa spielen momentan Tennis.
        positive: '\bplay(ing)?\b'
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}played\b', '\bbeen\b']
        accept: Tom and Lisa are currently playing tennis.
        reject: Tom and Lisa currently played tennis.
      - id: trans-pres-013
        source: Ich repariere jetzt gerade das Fahrrad.
        positive_all: ['{{I}}', '\b(repair(ing)?|fix(ing)?|mend(ing)?)\b']
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}repaired\b', '\bbeen\b']
        accept: I'm repairing the bicycle right now.
        reject: I repaired the bicycle right now.
      - id: trans-pres-014
        source: Jede Woche mähen wir den Rasen.
        positive_all: ['{{we}}', '\b(mow(ing)?|cut(ting)?)\b']
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}mow(ed|n)\b', '\bbeen\b']
        accept: Every week we mow the lawn.
        reject: Every week we will mow the lawn.
      - id: trans-pres-015
        source: Weißt du, ob sie jetzt gerade die Äpfel erntet?
        positive_all: ['{{she}}', '\b(harvest(s|ing)|pick(s|ing)|gather(s|ing))\b']
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}harvested\b', '\bbeen\b']
        accept: Do you know whether she is harvesting the apples right now?
        reject: Do you know whether she will harvest the apples right now?
      - id: trans-pres-016
        source: Lädt seine Frau jeden Freitag die Nachbarn ein?
        positive: '\b(invit(e|ing)|ask(ing)?|have .* (over|round)|having .* (over|round))\b'
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}invited\b', '\bbeen\b']
        accept: Does his wife invite the neighbours every Friday?
        reject: Will his wife invite the neighbours every Friday?
      - id: trans-pres-017
        source: In diesem Augenblick kocht er die Suppe.
        positive_all: ['{{he}}', '\b(cook(s|ing)|mak(es|ing)|prepar(es|ing))\b']
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}cooked\b', '\bbeen\b']
        accept: At this very moment, he is cooking the soup.
        reject: At this very moment, he will cook the soup.
      - id: trans-pres-018
        source: Fast jeden Sonntag bezahlt Nina die Rechnung.
        positive: '\b(pay(s|ing)|settl(es|ing)|foot(s|ing)|cover(s|ing))\b'
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}paid\b', '\bbeen\b']
        accept: Almost every Sunday, Nina pays the bill.
        reject: Almost every Sunday, Nina will pay the bill.
      - id: trans-pres-020
        source: Fast jeden Sonntag besucht der Student das Museum.
        positive: '\b(visit(s|ing)|(goes|going)|tour(s|ing))\b'
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}visited\b', '\bbeen\b']
        accept: Almost every Sunday, the student visits the museum.
        reject: Almost every Sunday, the student will visit the museum.
      - id: trans-pres-021
        source: Kaufst du die Fahrkarten immer online?
        positive_all: ['{{you}}', '\b(buy(ing)?|purchas(e|ing)|get(ting)?)\b']
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}bought\b', '\bbeen\b']
        accept: Do you always buy the tickets online?
        reject: Did you always buy the tickets online?
      - id: trans-pres-022
        source: Ich lösche gerade die alten Fotos.
        positive_all: ['{{I}}', '\b(delet(e|ing)|eras(e|ing)|remov(e|ing))\b']
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}deleted\b', '\bbeen\b']
        accept: I am currently deleting the old photos.
        reject: I currently deleted the old photos.
  - name: Transitive - preterite
    description: A transitive verb keeps its tense and person; the preterite becomes the simple past or past progressive.
    items:
      - id: trans-pret-002
        source: Vor drei Tagen rief Frau Becker den Arzt an.
        positive: '\b(called|phoned|rang|telephoned|contacted|gave)\b|{{was}}calling\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}called\b', '{{without_past}}call(s|ing)?\b', '{{present_perfect}}called\b']
        accept: Three days ago Mrs Becker called the doctor.
        reject: Three days ago Mrs Becker would call the doctor.
      - id: trans-pret-003
        source: Letzten Freitag prüfte unser Sohn die Bremsen.
        positive: '\b(checked|tested|inspected|examined)\b|{{was}}checking\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}checked\b', '{{without_past}}check(s|ing)?\b', '{{present_perfect}}checked\b']
        accept: Last Friday our son checked the brakes.
        reject: Last Friday our son would check the brakes.
      - id: trans-pret-004
        source: Sie buchte vor drei Tagen das Zimmer.
        positive_all: ['{{she}}', '\b(booked|reserved)\b|{{was}}booking\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}booked\b', '{{without_past}}book(s|ing)?\b', '{{present_perfect}}booked\b']
        accept: She booked the room three days ago.
        reject: She would book the room three days ago.
      - id: trans-pret-005
        source: Gestern sagte ich den Termin ab.
        positive_all: ['{{I}}', '\b(cancel(led|ed)|called)\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}cancel(led|ed)\b', '{{without_past}}cancel(s|ling|ing)?\b', '{{present_perfect}}cancel(led|ed)\b']
        accept: Yesterday I cancelled the appointment.
        reject: Yesterday I'll cancel the appointment.
      - id: trans-pret-006
        source: Es scheint, dass Maria an jenem Tag die Pizza bestellte.
        positive: '\bordered\b|{{was}}ordering\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}ordered\b', '{{without_past}}order(s|ing)?\b', '{{present_perfect}}ordered\b']
        accept: It seems that Maria ordered the pizza that day.
        reject: It seems that Maria would order the pizza that day.
      - id: trans-pret-007
        source: Meine Nichte übersetzte damals den Brief.
        positive: '\btranslated\b|{{was}}translating\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}translated\b', '{{without_past}}translat(e|es|ing)\b', '{{present_perfect}}translated\b']
        accept: My niece translated the letter back then.
        reject: My niece translates the letter back then.
      - id: trans-pret-008
        source: Letzten Freitag pflanzte ich den Baum.
        positive_all: ['{{I}}', '\bplanted\b|{{was}}planting\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}planted\b', '{{without_past}}plant(s|ing)?\b', '{{present_perfect}}planted\b']
        accept: Last Friday I planted the tree.
        reject: Last Friday I would plant the tree.
      - id: trans-pret-009
        source: An jenem Tag schrieben wir den Bericht.
        positive_all: ['{{we}}', '\b(wrote|drafted|composed|prepared|drew)\b|{{was}}writing\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}written\b', '{{without_past}}writ(e|es|ing)\b', '{{present_perfect}}written\b']
        accept: That day we wrote the report.
        reject: That day we write the report.
      - id: trans-pret-010
        source: Ich weiß, dass die beiden Frauen letzte Woche den Vertrag unterschrieben.
        positive: '\bsigned\b|{{was}}signing\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}signed\b', '{{without_past}}sign(s|ing)?\b', '{{present_perfect}}signed\b']
        accept: I know that the two women signed the contract last week.
        reject: I know that the two women would sign the contract last week.
      - id: trans-pret-011
        source: Er verkaufte letzten Sommer das Auto.
        positive_all: ['{{he}}', '\bsold\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}sold\b', '{{without_past}}sell(s|ing)?\b', '{{present_perfect}}sold\b']
        accept: He sold the car last summer.
        reject: He will sell the car last summer.
      - id: trans-pret-013
        source: Letzten Sommer änderten sie das Passwort.
        positive_all: ['{{they}}', '\b(changed|altered|updated|modified|reset)\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}changed\b', '{{without_past}}chang(e|es|ing)\b', '{{present_perfect}}changed\b']
        accept: Last summer they changed the password.
        reject: Last summer they change the password.
      - id: trans-pret-014
        source: Ich bin sicher, dass Herr Weber gestern Nachmittag das Formular ausfüllte.
        positive: '\b(completed|filled)\b|{{was}}completing\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}completed\b', '{{without_past}}complet(e|es|ing)\b', '{{present_perfect}}completed\b']
        accept: I am sure that Mr Weber completed the form yesterday afternoon.
        reject: I am sure that Mr Weber will complete the form yesterday afternoon.
      - id: trans-pret-015
        source: Vor einer Stunde schloss er das Konto.
        positive_all: ['{{he}}', '\b(closed|shut|cancel(led|ed)|terminated)\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}closed\b', '{{without_past}}clos(e|es|ing)\b', '{{present_perfect}}closed\b']
        accept: An hour ago he closed the account.
        reject: An hour ago he would close the account.
      - id: trans-pret-016
        source: Mein Bruder löste am vergangenen Montag das Problem.
        positive: '\b(solved|resolved|fixed|sorted)\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}solved\b', '{{without_past}}solv(e|es|ing)\b', '{{present_perfect}}solved\b']
        accept: My brother solved the problem last Monday.
        reject: My brother solves the problem last Monday.
      - id: trans-pret-017
        source: Stimmt es, dass Sie vor einem Monat die Wohnung renovierten?
        positive_all: ['{{you}}', '\b(renovated|refurbished|redecorated|remodel(led|ed)|redid|did up)\b|{{was}}renovating\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}renovated\b', '{{without_past}}renovat(e|es|ing)\b', '{{present_perfect}}renovated\b']
        accept: Is it true that you renovated the flat a month ago?
        reject: Is it true that you will renovate the flat a month ago?
      - id: trans-pret-018
        source: Vorgestern räumte mein Neffe die Küche auf.
        positive: '\b(tidied|cleaned|cleared|straightened)\b|{{was}}tidying\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}tidied\b', '{{without_past}}tid(y|ies|ying)\b', '{{present_perfect}}tidied\b']
        accept: The day before yesterday, my nephew tidied the kitchen.
        reject: The day before yesterday, my nephew will tidy the kitchen.
      - id: trans-pret-021
        source: Im Winter planten wir gemeinsam die Reise.
        positive_all: ['{{we}}', '\b(planned|organized|organised|arranged)\b|{{was}}planning\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}planned\b', '{{without_past}}plan(s|ning)?\b']
        accept: In the winter we planned the trip together.
        reject: In the winter we will plan the trip together.
      - id: trans-pret-022
        source: Bis 2010 leiteten deine Brüder die Firma.
        positive: '\b(managed|ran|led|headed|directed)\b|{{was}}managing\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}managed\b', '{{without_past}}manag(e|es|ing)\b']
        accept: Until 2010 your brothers managed the company.
        reject: Until 2010 your brothers would manage the company.
      - id: trans-pret-023
        source: Am vergangenen Montag fütterte die Nachbarin unsere Katze.
        positive: '\b(fed|gave)\b|{{was}}feeding\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}fed\b', '{{without_past}}feed(s|ing)?\b', '{{present_perfect}}fed\b']
        accept: Last Monday the neighbour fed our cat.
        reject: Last Monday the neighbour had fed our cat.
      - id: trans-pret-024
        source: Warum trugen die Männer die Kisten in den Keller?
        positive: '{{did}}(carry|haul|lug)\b|{{was}}carrying\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}carried\b', '{{without_past}}carr(y|ies|ying)\b']
        accept: Why did the men carry the boxes into the cellar?
        reject: Why do the men carry the boxes into the cellar?
  - name: Transitive - perfect
    description: A transitive verb keeps its tense and person; the perfect becomes the simple past or, where the adverbial allows it, the present perfect.
    items:
      - id: trans-perf-002
        source: David hat den Termin inzwischen abgesagt.
        positive: '\b(cancel(led|ed)|called)\b|{{has}}(cancel(led|ed)|called)\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}cancel(led|ed)\b', '{{without_past}}cancel(s|ling|ing)?\b']
        accept: David has now cancelled the appointment.
        reject: David will now cancel the appointment.
      - id: trans-perf-003
        source: Warum hat meine Tante gestern den Koffer gepackt?
        positive: '{{did}}pack\b|{{was}}packing\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}packed\b', '{{without_past}}pack(s|ing)?\b', '{{present_perfect}}packed\b']
        accept: Why did my aunt pack the suitcase yesterday?
        reject: Why would my aunt have packed the suitcase yesterday?
      - id: trans-perf-004
        source: Anna hat den Fall vor Kurzem untersucht.
        positive: '\b(investigated|examined|looked|studied)\b|{{has}}(investigated|examined|looked|studied)\b|{{was}}investigating\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}investigated\b', '{{without_past}}investigat(e|es|ing)\b']
        accept: Anna has recently investigated the case.
        reject: Anna will recently investigate the case.
      - id: trans-perf-005
        source: Gestern haben meine Eltern das Brot gebacken.
        positive: '\b(baked|made)\b|{{was}}baking\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}baked\b', '{{without_past}}bak(e|es|ing)\b', '{{present_perfect}}baked\b']
        accept: Yesterday my parents baked the bread.
        reject: Yesterday my parents bake the bread.
      - id: trans-perf-006
        source: Ihr Mann hat die Handtücher bereits gewaschen.
        positive: '\b(washed|laundered|cleaned)\b|{{has}}(washed|laundered|cleaned)\b|{{was}}washing\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}washed\b', '{{without_past}}wash(es|ing)?\b']
        accept: Her husband has already washed the towels.
        reject: Her husband already washes the towels.
      - id: trans-perf-007
        source: Vor einer Stunde haben wir das Museum besucht.
        positive_all: ['{{we}}', '\b(visited|went|toured)\b|{{was}}visiting\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}visited\b', '{{without_past}}visit(s|ing)?\b', '{{present_perfect}}visited\b']
        accept: An hour ago we visited the museum.
        reject: An hour ago we'll visit the museum.
      - id: trans-perf-008
        source: Ich weiß, dass ihr das Paket endlich abgeholt habt.
        positive_all: ['{{you}}', '\b(collected|picked|fetched|got)\b|{{has}}(collected|picked|fetched|got(ten)?)\b|{{was}}collecting\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}collected\b', '{{without_past}}collect(s|ing)?\b']
        accept: I know that you have finally collected the parcel.
        reject: I know that you would finally have collected the parcel.
      - id: trans-perf-009
        source: Maria hat gestern Nachmittag die Reise geplant.
        positive: '\b(planned|organized|organised|arranged)\b|{{was}}planning\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}planned\b', '{{without_past}}plan(s|ning)?\b', '{{present_perfect}}planned\b']
        accept: Maria planned the trip yesterday afternoon.
        reject: Maria plans the trip yesterday afternoon.
      - id: trans-perf-010
        source: Er hat den Baum schon gepflanzt.
        positive_all: ['{{he}}', '\bplanted\b|{{has}}planted\b|{{was}}planting\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}planted\b', '{{without_past}}plant(s|ing)?\b']
        accept: He has already planted the tree.
        reject: He'll already plant the tree.
      - id: trans-perf-011
        source: Letzten Freitag hat sie das Geld gezählt.
        positive_all: ['{{she}}', '\bcounted\b|{{was}}counting\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}counted\b', '{{without_past}}count(s|ing)?\b', '{{present_perfect}}counted\b']
        accept: Last Friday she counted the money.
        reject: Last Friday she counts the money.
      - id: trans-perf-012
        source: Ich habe den Zaun bereits gestrichen.
        positive_all: ['{{I}}', '\b(painted|repainted)\b|{{has}}(painted|repainted)\b|{{was}}painting\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}painted\b', '{{without_past}}paint(s|ing)?\b']
        accept: I have already painted the fence.
        reject: I already paint the fence.
      - id: trans-perf-013
        source: Ich bin sicher, dass Tom und Lisa gestern Nachmittag das Fahrrad repariert haben.
        positive: '\b(repaired|fixed|mended)\b|{{was}}repairing\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}repaired\b', '{{without_past}}repair(s|ing)?\b', '{{present_perfect}}repaired\b']
        accept: I am sure that Tom and Lisa repaired the bicycle yesterday afternoon.
        reject: I am sure that Tom and Lisa repair the bicycle yesterday afternoon.
      - id: trans-perf-014
        source: Ich bin sicher, dass Sie die Software gerade eben installiert haben.
        positive_all: ['{{you}}', '\b(installed|set)\b|{{has}}(installed|set)\b|{{was}}installing\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}installed\b', '{{without_past}}install(s|ing)?\b']
        accept: I am sure that you have just installed the software.
        reject: I am sure that you will just install the software.
      - id: trans-perf-015
        source: Alle wissen, dass du damals die Nachbarn eingeladen hast.
        positive_all: ['{{you}}', '\b(invited|asked|had .* (over|round))\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}invited\b', '{{without_past}}invit(e|es|ing)\b', '{{present_perfect}}invited\b']
        accept: Everyone knows that you invited the neighbours back then.
        reject: Everyone knows that you invite the neighbours back then.
      - id: trans-perf-016
        source: Wir haben den Vertrag schon unterschrieben.
        positive_all: ['{{we}}', '\bsigned\b|{{has}}signed\b|{{was}}signing\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}signed\b', '{{without_past}}sign(s|ing)?\b']
        accept: We have already signed the contract.
        reject: We already sign the contract.
      - id: trans-perf-017
        source: Letzten Sommer habe ich das Problem gelöst.
        positive_all: ['{{I}}', '\b(solved|resolved|fixed|sorted)\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}solved\b', '{{without_past}}solv(e|es|ing)\b', '{{present_perfect}}solved\b']
        accept: Last summer I solved the problem.
        reject: Last summer I would have solved the problem.
      - id: trans-perf-018
        source: Ich weiß, dass unsere Töchter das Passwort gerade eben geändert haben.
        positive: '\b(changed|altered|updated|modified|reset)\b|{{has}}(changed|altered|updated|modified|reset)\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}changed\b', '{{without_past}}chang(e|es|ing)\b']
        accept: I know that our daughters have just changed the password.
        reject: I know that our daughters just change the password.
      - id: trans-perf-019
        source: Alle wissen, dass sie letzte Woche die Vögel beobachtet haben.
        positive_all: ['{{they}}', '\b(watched|observed|birdwatched)\b|{{was}}watching\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}watched\b', '{{without_past}}watch(es|ing)?\b', '{{present_perfect}}watched\b']
        accept: Everyone knows that they watched the birds last week.
        reject: Everyone knows that they would have watched the birds last week.
      - id: trans-perf-020
        source: Stimmt es, dass du die Tomaten inzwischen gegossen hast?
        positive_all: ['{{you}}', '\bwatered\b|{{has}}watered\b|{{was}}watering\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}watered\b', '{{without_past}}water(s|ing)?\b']
        accept: Is it true that you have now watered the tomatoes?
        reject: Is it true that you now water the tomatoes?
      - id: trans-perf-021
        source: Im ersten Jahr hat Lukas das Projekt unterstützt.
        positive: '\b(supported|backed)\b|{{was}}supporting\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}supported\b', '{{without_past}}support(s|ing)?\b', '{{present_perfect}}supported\b']
        accept: In the first year Lukas supported the project.
        reject: In the first year Lukas would have supported the project.
  - name: Transitive - pluperfect
    description: A transitive verb keeps its tense and person; the pluperfect becomes the past perfect.
    negative: ['{{lacks_had}}', '{{future}}', '{{conditional}}']
    items:
      - id: trans-plup-001
        source: Hattest du das Formular am Abend davor ausgefüllt?
        positive_all: ['{{you}}', '{{had}}(completed|filled)\b|{{had}}been completing\b']
        accept: Had you completed the form the evening before?
        reject: Have you completed the form the evening before?
      - id: trans-plup-002
        source: Am Tag zuvor hatte sie den Koffer gepackt.
        positive_all: ['{{she}}', '{{had}}packed\b|{{had}}been packing\b']
        accept: The day before, she had packed the suitcase.
        reject: The day before, she has packed the suitcase.
      - id: trans-plup-003
        source: Am Tag zuvor hatten wir den Laden geöffnet.
        positive_all: ['{{we}}', '{{had}}(opened|unlocked)\b']
        accept: The day before, we had opened the shop.
        reject: The day before, we have opened the shop.
      - id: trans-plup-005
        source: Ich hatte das Zimmer kurz zuvor gebucht.
        positive_all: ['{{I}}', '{{had}}(booked|reserved)\b|{{had}}been booking\b']
        accept: I had booked the room shortly before.
        reject: I booked the room shortly before.
      - id: trans-plup-006
        source: Warum hatten sie die Handtücher am Abend davor gewaschen?
        positive_all: ['{{they}}', '{{had}}(washed|laundered|cleaned)\b|{{had}}been washing\b']
        accept: Why had they washed the towels the evening before?
        reject: Why will they wash the towels the evening before?
      - id: trans-plup-007
        source: Die beiden Frauen hatten die Bremsen zu diesem Zeitpunkt schon geprüft.
        positive: '{{had}}(checked|tested|inspected|examined)\b|{{had}}been checking\b'
        accept: The two women had checked the brakes by that time.
        reject: The two women have checked the brakes by that time.
      - id: trans-plup-008
        source: Hattet ihr den Arzt schon vorher angerufen?
        positive_all: ['{{you}}', '{{had}}(called|phoned|rung|telephoned|contacted|given)\b|{{had}}been calling\b']
        accept: Had you called the doctor beforehand?
        reject: Did you call the doctor beforehand?
      - id: trans-plup-009
        source: Zwei Tage vorher hatten die Studenten die Küche aufgeräumt.
        positive: '{{had}}(tidied|cleaned|cleared|straightened)\b|{{had}}been tidying\b'
        accept: Two days earlier, the students had tidied the kitchen.
        reject: Two days earlier, the students will tidy the kitchen.
      - id: trans-plup-010
        source: Eine Woche zuvor hatten wir die Fotos gelöscht.
        positive_all: ['{{we}}', '{{had}}(deleted|erased|removed)\b|{{had}}been deleting\b']
        accept: A week earlier, we had deleted the photos.
        reject: A week earlier, we deleted the photos.
      - id: trans-plup-011
        source: Kurz zuvor hatten seine Schwestern die Suppe gekocht.
        positive: '{{had}}(cooked|made|prepared)\b|{{had}}been cooking\b'
        accept: Shortly before, his sisters had cooked the soup.
        reject: Shortly before, his sisters will cook the soup.
      - id: trans-plup-012
        source: Alle wussten, dass du den Zaun zu diesem Zeitpunkt schon gestrichen hattest.
        positive_all: ['{{you}}', '{{had}}(painted|repainted)\b|{{had}}been painting\b']
        accept: Everyone knew that you had painted the fence by that time.
        reject: Everyone knew that you will paint the fence by that time.
      - id: trans-plup-013
        source: Martin hatte die Hemden schon vorher gebügelt.
        positive: '{{had}}(ironed|pressed)\b|{{had}}been ironing\b'
        accept: Martin had ironed the shirts beforehand.
        reject: Martin has ironed the shirts beforehand.
      - id: trans-plup-014
        source: Als der Anruf kam, hatte mein Vater die Fahrkarten schon gekauft.
        positive: '{{had}}(bought|purchased|got(ten)?)\b'
        accept: When the call came, my father had already bought the tickets.
        reject: When the call came, my father has already bought the tickets.
      - id: trans-plup-015
        source: Hatte er das Paket bis dahin schon abgeholt?
        positive_all: ['{{he}}', '{{had}}(collected|picked|fetched|got(ten)?)\b|{{had}}been collecting\b']
        accept: Had he collected the parcel by then?
        reject: Has he collected the parcel by then?
      - id: trans-plup-016
        source: Es stellte sich heraus, dass meine Schwester das Fest bis dahin schon organisiert hatte.
        positive: '{{had}}(organized|organised|arranged|planned|hosted|held)\b|{{had}}been organizing\b'
        accept: It turned out that my sister had organized the party by then.
        reject: It turned out that my sister will organize the party by then.
      - id: trans-plup-017
        source: Als der Regen begann, hatte Maria die Fenster schon geputzt.
        positive: '{{had}}(cleaned|washed)\b|{{had}}been cleaning\b'
        accept: When the rain began, Maria had already cleaned the windows.
        reject: When the rain began, Maria has already cleaned the windows.
      - id: trans-plup-018
        source: Peter erfuhr, dass meine Eltern das Geld zwei Tage vorher gezählt hatten.
        positive: '{{had}}counted\b|{{had}}been counting\b'
        accept: Peter learned that my parents had counted the money two days earlier.
        reject: Peter learned that my parents counted the money two days earlier.
      - id: trans-plup-019
        source: Mein Kollege hatte das Auto schon Wochen vorher verkauft.
        positive: '{{had}}sold\b'
        accept: My colleague had sold the car weeks before.
        reject: My colleague sold the car weeks before.
      - id: trans-plup-020
        source: Peter erfuhr, dass Sie die Reise schon Wochen vorher geplant hatten.
        positive_all: ['{{you}}', '{{had}}(planned|organized|organised|arranged)\b|{{had}}been planning\b']
        accept: Peter learned that you had planned the trip weeks before.
        reject: Peter learned that you'll plan the trip weeks before.
      - id: trans-plup-021
        source: Ich hatte die Pizza eine Stunde zuvor bestellt.
        positive_all: ['{{I}}', '{{had}}ordered\b|{{had}}been ordering\b']
        accept: I had ordered the pizza an hour earlier.
        reject: I will order the pizza an hour earlier.
  - name: Transitive - future I
    description: A transitive verb keeps its tense and person; future I becomes a future (will, going to or a planned progressive).
    items:
      - id: trans-fut1-001
        source: Ich werde heute Abend den Drucker benutzen.
        positive_all: ['{{I}}', '{{will}}((use|using)|utiliz(e|ing)|mak(e|ing))\b|{{be}}(using|utilizing|making)\b']
        negative: ['{{conditional}}', '{{past}}', '{{active}}used\b', '{{added_modal}}']
        accept: I'll use the printer this evening.
        reject: I used the printer this evening.
      - id: trans-fut1-002
        source: Ich vermute, dass meine Nichte nächsten Dienstag die Rechnung bezahlen wird.
        positive: '{{will}}(pay(ing)?|settl(e|ing)|foot(ing)?|cover(ing)?)\b|{{be}}(paying|settling|footing|covering)\b'
        negative: ['{{conditional}}', '{{past}}', '{{active}}paid\b', '{{added_modal}}']
        accept: I suspect that my niece will pay the bill next Tuesday.
        reject: I suspect that my niece paid the bill next Tuesday.
      - id: trans-fut1-003
        source: Wirst du morgen früh die Küche aufräumen?
        positive_all: ['{{you}}', '{{will}}(tidy(ing)?|clean(ing)?|clear(ing)?|straighten(ing)?)\b|{{be}}(tidying|cleaning|clearing|straightening)\b']
        negative: ['{{conditional}}', '{{past}}', '{{active}}tidied\b', '{{added_modal}}']
        accept: Will you tidy the kitchen tomorrow morning?
        reject: Would you tidy the kitchen tomorrow morning?
      - id: trans-fut1-004
        source: Werden Sie später den Fall untersuchen?
        positive_all: ['{{you}}', '{{will}}(investigat(e|ing)|examin(e|ing)|look(ing)?|study(ing)?)\b|{{be}}(investigating|examining|looking|studying)\b']
        negative: ['{{conditional}}', '{{past}}', '{{active}}investigated\b', '{{added_modal}}']
        accept: Will you investigate the case later?
        reject: Did you investigate the case later?
      - id: trans-fut1-006
        source: Werden deine Brüder morgen früh das Konto schließen?
        positive: '{{will}}(clos(e|ing)|shut(ting)?|cancel(ling|ing)?|terminat(e|ing))\b|{{be}}(closing|shutting|ling|terminating)\b'
        negative: ['{{conditional}}', '{{past}}', '{{active}}closed\b', '{{added_modal}}']
        accept: Will your brothers close the account tomorrow morning?
        reject: Did your brothers close the account tomorrow morning?
      - id: trans-fut1-007
        source: Wird meine Schwester heute Abend die Katze füttern?
        positive: '{{will}}(feed(ing)?|giv(e|ing))\b|{{be}}(feeding|giving)\b'
        negative: ['{{conditional}}', '{{past}}', '{{active}}fed\b', '{{added_modal}}']
        accept: Will my sister feed the cat this evening?
        reject: Did my sister feed the cat this evening?
      - id: trans-fut1-008
        source: Im nächsten Sommer werden sie das Auto verkaufen.
        positive_all: ['{{they}}', '{{will}}sell(ing)?\b|{{be}}selling\b']
        negative: ['{{conditional}}', '{{past}}', '{{active}}sold\b', '{{added_modal}}']
        accept: Next summer they'll sell the car.
        reject: Next summer they sold the car.
      - id: trans-fut1-009
        source: Nina wird übermorgen den Bericht schreiben.
        positive: '{{will}}(writ(e|ing)|draft(ing)?|compos(e|ing)|prepar(e|ing)|draw(ing)?)\b|{{be}}(writing|drafting|composing|preparing|drawing)\b'
        negative: ['{{conditional}}', '{{past}}', '{{active}}(wrote|written)\b', '{{added_modal}}']
        accept: Nina will write the report the day after tomorrow.
        reject: Nina would write the report the day after tomorrow.
      - id: trans-fut1-010
        source: Wirst du am kommenden Samstag das Lied üben?
        positive_all: ['{{you}}', '{{will}}(practis(e|ing)|practic(e|ing)|rehears(e|ing))\b|{{be}}(practising|practicing|rehearsing)\b']
        negative: ['{{conditional}}', '{{past}}', '{{active}}practised\b', '{{added_modal}}']
        accept: Will you practise the song next Saturday?
        reject: Would you practise the song next Saturday?
      - id: trans-fut1-011
        source: Ich werde nächsten Dienstag den Brief übersetzen.
        positive_all: ['{{I}}', '{{will}}translat(e|ing)\b|{{be}}translating\b']
        negative: ['{{conditional}}', '{{past}}', '{{active}}translated\b', '{{added_modal}}']
        accept: I will translate the letter next Tuesday.
        reject: I would translate the letter next Tuesday.
      - id: trans-fut1-012
        source: Wir werden morgen Nachmittag das Problem lösen.
        positive_all: ['{{we}}', '{{will}}(solv(e|ing)|resolv(e|ing)|fix(ing)?|sort(ing)?)\b|{{be}}(solving|resolving|fixing|sorting)\b']
        negative: ['{{conditional}}', '{{past}}', '{{active}}solved\b', '{{added_modal}}']
        accept: We will solve the problem tomorrow afternoon.
        reject: We would solve the problem tomorrow afternoon.
      - id: trans-fut1-013
        source: David wird nächsten Monat die Mannschaft trainieren.
        positive: '{{will}}(coach(ing)?|train(ing)?|manag(e|ing))\b|{{be}}(coaching|training|managing)\b'
        negative: ['{{conditional}}', '{{past}}', '{{active}}coached\b', '{{added_modal}}']
        accept: David will coach the team next month.
        reject: David would coach the team next month.
      - id: trans-fut1-014
        source: Seine Schwestern werden im nächsten Sommer Spanisch lernen.
        positive: '{{will}}(learn(ing)?|study(ing)?)\b|{{be}}(learning|studying)\b'
        negative: ['{{conditional}}', '{{past}}', '{{active}}learn(ed|t)\b', '{{added_modal}}']
        accept: His sisters will learn Spanish next summer.
        reject: His sisters would learn Spanish next summer.
      - id: trans-fut1-015
        source: Bald wird sie die Fotos löschen.
        positive_all: ['{{she}}', '{{will}}(delet(e|ing)|eras(e|ing)|remov(e|ing))\b|{{be}}(deleting|erasing|removing)\b']
        negative: ['{{conditional}}', '{{past}}', '{{active}}deleted\b', '{{added_modal}}']
        accept: Soon she will delete the photos.
        reject: Soon she deleted the photos.
      - id: trans-fut1-016
        source: Bald werden wir das Projekt unterstützen.
        positive_all: ['{{we}}', '{{will}}(support(ing)?|back(ing)?)\b|{{be}}(supporting|backing)\b']
        negative: ['{{conditional}}', '{{past}}', '{{active}}supported\b', '{{added_modal}}']
        accept: Soon we will support the project.
        reject: Soon we supported the project.
      - id: trans-fut1-017
        source: Alle wissen, dass mein Kollege nächste Woche Tennis spielen wird.
        positive: '{{will}}play(ing)?\b|{{be}}playing\b'
        negative: ['{{conditional}}', '{{past}}', '{{active}}played\b', '{{added_modal}}']
        accept: Everyone knows that my colleague will play tennis next week.
        reject: Everyone knows that my colleague played tennis next week.
      - id: trans-fut1-018
        source: Morgen wird mein Bruder die Tomaten gießen.
        positive: '{{will}}water(ing)?\b|{{be}}watering\b'
        negative: ['{{conditional}}', '{{past}}', '{{active}}watered\b', '{{added_modal}}']
        accept: Tomorrow my brother will water the tomatoes.
        reject: Tomorrow my brother watered the tomatoes.
      - id: trans-fut1-019
        source: Werdet ihr übermorgen das Museum besuchen?
        positive_all: ['{{you}}', '{{will}}(visit(ing)?|(go|going)|tour(ing)?)\b|{{be}}(visiting|touring)\b']
        negative: ['{{conditional}}', '{{past}}', '{{active}}visited\b', '{{added_modal}}']
        accept: Will you visit the museum the day after tomorrow?
        reject: Did you visit the museum the day after tomorrow?
      - id: trans-fut1-020
        source: Er wird morgen die Kisten tragen.
        positive_all: ['{{he}}', '{{will}}(carry(ing)?|haul(ing)?|lug(ging)?)\b|{{be}}(carrying|hauling|lugging)\b']
        negative: ['{{conditional}}', '{{past}}', '{{active}}carried\b', '{{added_modal}}']
        accept: He will carry the boxes tomorrow.
        reject: He carried the boxes tomorrow.
      - id: trans-fut1-021
        source: Julia wird im Frühjahr die Garage bauen.
        positive: '{{will}}(build(ing)?|construct(ing)?|erect(ing)?|put up|putting up)\b|{{be}}(building|constructing|erecting|putting)\b'
        negative: ['{{conditional}}', '{{past}}', '{{active}}built\b', '{{added_modal}}']
        accept: Julia will build the garage in the spring.
        reject: Julia would build the garage in the spring.
  - name: Transitive - future II
    description: A transitive verb keeps its tense and person; future II becomes the future perfect (will have done).
    negative: ['{{lacks_will}}', '{{lacks_have}}', '{{conditional}}', '{{added_modal}}']
    items:
      - id: trans-fut2-001
        source: Bis zum Monatsende werde ich den Fall untersucht haben.
        positive_all: ['{{I}}', '{{will_have}}(investigated|examined|looked|studied)\b|{{will_have}}finished investigating\b']
        accept: By the end of the month, I'll have investigated the case.
        reject: By the end of the month, I'll investigate the case.
      - id: trans-fut2-002
        source: Es scheint, dass deine Brüder die Fenster bis dahin geputzt haben werden.
        positive: '{{will_have}}(cleaned|washed)\b|{{will_have}}finished cleaning\b'
        accept: It seems that your brothers will have cleaned the windows by then.
        reject: It seems that your brothers will clean the windows by then.
      - id: trans-fut2-003
        source: Sie wird den Termin bis nächsten Freitag abgesagt haben.
        positive_all: ['{{she}}', '{{will_have}}(cancel(led|ed)|called)\b|{{will_have}}finished cancel(ling|ing)\b']
        accept: She'll have cancelled the appointment by next Friday.
        reject: She'd have cancelled the appointment by next Friday.
      - id: trans-fut2-004
        source: Wir werden die Wohnung bis Weihnachten renoviert haben.
        positive_all: ['{{we}}', '{{will_have}}(renovated|refurbished|redecorated|remodel(led|ed)|redone|done up)\b|{{will_have}}finished renovating\b']
        accept: We'll have renovated the flat by Christmas.
        reject: We'd have renovated the flat by Christmas.
      - id: trans-fut2-005
        source: Ich vermute, dass sie den Zaun bis dahin gestrichen haben werden.
        positive_all: ['{{they}}', '{{will_have}}(painted|repainted)\b|{{will_have}}finished painting\b']
        accept: I suspect that they will have painted the fence by then.
        reject: I suspect that they will paint the fence by then.
      - id: trans-fut2-006
        source: Bis zum Monatsende werden unsere Töchter das Konto geschlossen haben.
        positive: '{{will_have}}(closed|shut|cancel(led|ed)|terminated)\b|{{will_have}}finished closing\b'
        accept: By the end of the month, our daughters will have closed the account.
        reject: By the end of the month, our daughters would have closed the account.
      - id: trans-fut2-007
        source: Wirst du die Äpfel bis morgen Mittag geerntet haben?
        positive_all: ['{{you}}', '{{will_have}}(harvested|picked|gathered)\b|{{will_have}}finished harvesting\b']
        accept: Will you have harvested the apples by noon tomorrow?
        reject: Will you harvest the apples by noon tomorrow?
      - id: trans-fut2-009
        source: Bis morgen Abend wird Martin den Bericht geschrieben haben.
        positive: '{{will_have}}(written|drafted|composed|prepared|drawn)\b|{{will_have}}finished writing\b'
        accept: By tomorrow evening, Martin will have written the report.
        reject: By tomorrow evening, Martin would have written the report.
      - id: trans-fut2-010
        source: Maria wird die Handtücher bis morgen Mittag gewaschen haben.
        positive: '{{will_have}}(washed|laundered|cleaned)\b|{{will_have}}finished washing\b'
        accept: Maria will have washed the towels by noon tomorrow.
        reject: Maria would have washed the towels by noon tomorrow.
      - id: trans-fut2-011
        source: Wird er den Vertrag bis morgen Abend unterschrieben haben?
        positive_all: ['{{he}}', '{{will_have}}signed\b|{{will_have}}finished signing\b']
        accept: Will he have signed the contract by tomorrow evening?
        reject: Will he sign the contract by tomorrow evening?
      - id: trans-fut2-012
        source: Werdet ihr die Bremsen bis morgen geprüft haben?
        positive_all: ['{{you}}', '{{will_have}}(checked|tested|inspected|examined)\b|{{will_have}}finished checking\b']
        accept: Will you have checked the brakes by tomorrow?
        reject: Would you have checked the brakes by tomorrow?
      - id: trans-fut2-013
        source: Bis nächsten Freitag wird Laura das Zimmer gebucht haben.
        positive: '{{will_have}}(booked|reserved)\b|{{will_have}}finished booking\b'
        accept: By next Friday Laura will have booked the room.
        reject: By next Friday Laura will book the room.
      - id: trans-fut2-014
        source: Nina wird den Arzt bis acht Uhr angerufen haben.
        positive: '{{will_have}}(called|phoned|rung|telephoned|contacted|given)\b|{{will_have}}finished calling\b'
        accept: Nina will have called the doctor by eight o'clock.
        reject: Nina would have called the doctor by eight o'clock.
      - id: trans-fut2-015
        source: Bis nächste Woche werden seine Schwestern die Software installiert haben.
        positive: '{{will_have}}(installed|set)\b|{{will_have}}finished installing\b'
        accept: By next week his sisters will have installed the software.
        reject: By next week his sisters will install the software.
      - id: trans-fut2-016
        source: Sophie wird den Koffer in einer Stunde gepackt haben.
        positive: '{{will_have}}packed\b|{{will_have}}finished packing\b'
        accept: Sophie will have packed the suitcase in an hour.
        reject: Sophie will pack the suitcase in an hour.
      - id: trans-fut2-018
        source: Werden Sie den Rasen bis acht Uhr gemäht haben?
        positive_all: ['{{you}}', '{{will_have}}(mow(ed|n)|cut)\b|{{will_have}}finished mowing\b']
        accept: Will you have mowed the lawn by eight o'clock?
        reject: Will you mow the lawn by eight o'clock?
      - id: trans-fut2-019
        source: In einer Stunde werde ich die Hemden gebügelt haben.
        positive_all: ['{{I}}', '{{will_have}}(ironed|pressed)\b|{{will_have}}finished ironing\b']
        accept: In an hour I will have ironed the shirts.
        reject: In an hour I will iron the shirts.
      - id: trans-fut2-020
        source: Wirst du das Fahrrad bis heute Abend repariert haben?
        positive_all: ['{{you}}', '{{will_have}}(repaired|fixed|mended)\b|{{will_have}}finished repairing\b']
        accept: Will you have repaired the bicycle by this evening?
        reject: Will you repair the bicycle by this evening?
      - id: trans-fut2-021
        source: Stimmt es, dass mein Bruder seinen Laden bis Ostern eröffnet haben wird?
        positive: '{{will_have}}(opened|unlocked)\b|{{will_have}}finished opening\b'
        accept: Is it true that my brother will have opened his shop by Easter?
        reject: Is it true that my brother will open his shop by Easter?
      - id: trans-fut2-022
        source: Wir werden das Passwort bis heute Mittag geändert haben.
        positive_all: ['{{we}}', '{{will_have}}(changed|altered|updated|modified|reset)\b|{{will_have}}finished changing\b']
        accept: We'll have changed the password by noon today.
        reject: We'll change the password by noon today.
  - name: Transitive - subjunctive II
    description: A transitive verb keeps its tense and person; subjunctive II becomes the conditional (would do).
    items:
      - id: trans-subj-001
        source: Würdet ihr in so einer Situation die Garage bauen?
        positive_all: ['{{you}}', '{{would}}(build|construct|erect|put up)\b|{{would}}be building\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}built\b', '{{added_modal}}']
        accept: Would you build the garage in such a situation?
        reject: Would you have built the garage in such a situation?
      - id: trans-subj-002
        source: Sonst würde ihr Mann Spanisch lernen.
        positive: '{{would}}(learn|study)\b|{{would}}be learning\b'
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}learn(ed|t)\b', '{{added_modal}}']
        accept: Otherwise, her husband would learn Spanish.
        reject: Otherwise, her husband would have learned Spanish.
      - id: trans-subj-004
        source: Würden Sie in diesem Fall Kräuter verkaufen?
        positive_all: ['{{you}}', '{{would}}sell\b|{{would}}be selling\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}sold\b', '{{added_modal}}']
        accept: Would you sell herbs in that case?
        reject: Will you sell herbs in that case?
      - id: trans-subj-005
        source: In diesem Fall würden wir Mathematik unterrichten.
        positive_all: ['{{we}}', '{{would}}teach\b|{{would}}be teaching\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}taught\b', '{{added_modal}}']
        accept: In that case we would teach mathematics.
        reject: In that case we will teach mathematics.
      - id: trans-subj-006
        source: Normalerweise würde ich die Äpfel ernten.
        positive_all: ['{{I}}', '{{would}}(harvest|pick|gather)\b|{{would}}be harvesting\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}harvested\b', '{{added_modal}}']
        accept: Normally, I'd harvest the apples.
        reject: Normally, I'd have harvested the apples.
      - id: trans-subj-007
        source: In so einer Situation würde David die Software installieren.
        positive: '{{would}}(install|set)\b|{{would}}be installing\b'
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}installed\b', '{{added_modal}}']
        accept: In such a situation, David would install the software.
        reject: In such a situation, David will install the software.
      - id: trans-subj-008
        source: Ich weiß, dass Sophie unter anderen Umständen den Baum pflanzen würde.
        positive: '{{would}}plant\b|{{would}}be planting\b'
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}planted\b', '{{added_modal}}']
        accept: I know that Sophie would plant the tree under different circumstances.
        reject: I know that Sophie will plant the tree under different circumstances.
      - id: trans-subj-009
        source: Unter anderen Umständen würden Eva und Max den Laden öffnen.
        positive: '{{would}}(open|unlock)\b|{{would}}be opening\b'
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}opened\b', '{{added_modal}}']
        accept: Under different circumstances, Eva and Max would open the shop.
        reject: Under different circumstances, Eva and Max will open the shop.
      - id: trans-subj-010
        source: Würdest du trotzdem das Projekt unterstützen?
        positive_all: ['{{you}}', '{{would}}(support|back)\b|{{would}}be supporting\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}supported\b', '{{added_modal}}']
        accept: Would you support the project anyway?
        reject: Will you support the project anyway?
      - id: trans-subj-011
        source: Wir würden notfalls die Rechnung bezahlen.
        positive_all: ['{{we}}', '{{would}}(pay|settle|foot|cover)\b|{{would}}be paying\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}paid\b', '{{added_modal}}']
        accept: We'd pay the bill if necessary.
        reject: We'll pay the bill if necessary.
      - id: trans-subj-012
        source: Ich bin sicher, dass du unter diesen Bedingungen den Drucker benutzen würdest.
        positive_all: ['{{you}}', '{{would}}(use|utilize|make)\b|{{would}}be using\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}used\b', '{{added_modal}}']
        accept: I am sure that you would use the printer under these conditions.
        reject: I am sure that you will use the printer under these conditions.
      - id: trans-subj-013
        source: Vielleicht würde er die Vögel beobachten.
        positive_all: ['{{he}}', '({{would}}|{{might}})(watch|observe|birdwatch)\b|{{would}}be watching\b|\bmight watch\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}watched\b', '{{added_modal}}', '{{maybe_have}}watched\b']
        accept: Perhaps he would watch the birds.
        reject: Perhaps he will watch the birds.
      - id: trans-subj-014
        source: Alle wissen, dass sie trotzdem das Lied üben würden.
        positive_all: ['{{they}}', '{{would}}(practise|practice|rehearse)\b|{{would}}be practising\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}practised\b', '{{added_modal}}']
        accept: Everyone knows that they would practise the song anyway.
        reject: Everyone knows that they will practise the song anyway.
      - id: trans-subj-015
        source: Sie würde notfalls den Brief übersetzen.
        positive_all: ['{{she}}', '{{would}}translate\b|{{would}}be translating\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}translated\b', '{{added_modal}}']
        accept: She would translate the letter if necessary.
        reject: She will translate the letter if necessary.
      - id: trans-subj-016
        source: Sonst würde deine Mutter das Fest organisieren.
        positive: '{{would}}(organize|organise|arrange|plan|host|hold)\b|{{would}}be organizing\b'
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}organized\b', '{{added_modal}}']
        accept: Otherwise, your mother would organize the party.
        reject: Otherwise, your mother will organize the party.
      - id: trans-subj-017
        source: Unter diesen Bedingungen würde Julia Gemüse anbauen.
        positive: '{{would}}(grow|cultivate|plant)\b|{{would}}be growing\b'
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}grown\b', '{{added_modal}}']
        accept: Under these conditions, Julia would grow vegetables.
        reject: Under these conditions, Julia will grow vegetables.
      - id: trans-subj-018
        source: Im Idealfall würde ich Möbel herstellen.
        positive_all: ['{{I}}', '{{would}}(produce|make|manufacture|build)\b|{{would}}be producing\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}produced\b', '{{added_modal}}']
        accept: Ideally, I'd produce furniture.
        reject: Ideally, I'd have produced furniture.
      - id: trans-subj-019
        source: Vielleicht würde meine Tante die Firma leiten.
        positive: '({{would}}|{{might}})(manage|run|lead|head|direct)\b|{{would}}be managing\b|\bmight manage\b'
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}managed\b', '{{added_modal}}', '{{maybe_have}}managed\b']
        accept: Perhaps my aunt would manage the company.
        reject: Perhaps my aunt would have managed the company.
      - id: trans-subj-021
        source: Anna würde die Tomaten auch im Urlaub für uns gießen.
        positive: '{{would}}water\b|{{would}}be watering\b'
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}watered\b', '{{added_modal}}']
        accept: Anna would water the tomatoes for us during the holidays, too.
        reject: Anna will water the tomatoes for us during the holidays, too.
      - id: trans-subj-022
        source: Ohne Kontaktlinsen würde Herr Weber eine Brille tragen.
        positive: '{{would}}wear\b|{{would}}be wearing\b'
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}worn\b', '{{added_modal}}']
        accept: Without contact lenses, Mr Weber would wear glasses.
        reject: Without contact lenses, Mr Weber will wear glasses.
  - name: Transitive - pluperfect subjunctive II
    description: A transitive verb keeps its tense and person; the pluperfect subjunctive becomes the conditional perfect (would have done).
    negative: ['{{lacks_would}}', '{{lacks_have}}', '{{future}}', '{{added_modal}}']
    items:
      - id: trans-plupsubj-001
        source: Hätten Sie unter diesen Bedingungen Wein importiert?
        positive_all: ['{{you}}', '{{would_have}}imported\b']
        accept: Would you have imported wine under these conditions?
        reject: Would you import wine under these conditions?
      - id: trans-plupsubj-002
        source: Normalerweise hätten Eva und Max die Pizza bestellt.
        positive: '{{would_have}}ordered\b'
        accept: Normally, Eva and Max would have ordered the pizza.
        reject: Normally, Eva and Max would order the pizza.
      - id: trans-plupsubj-003
        source: Hätten wir in diesem Fall Gemüse angebaut?
        positive_all: ['{{we}}', '{{would_have}}(grown|cultivated|planted)\b']
        accept: Would we have grown vegetables in that case?
        reject: Had we grown vegetables in that case?
      - id: trans-plupsubj-004
        source: In so einer Situation hätte seine Freundin die Suppe gekocht.
        positive: '{{would_have}}(cooked|made|prepared)\b'
        accept: In such a situation, his girlfriend would have cooked the soup.
        reject: In such a situation, his girlfriend had cooked the soup.
      - id: trans-plupsubj-005
        source: An deiner Stelle hätte David den Drucker benutzt.
        positive: '{{would_have}}(used|utilized|made)\b'
        accept: In your place David would have used the printer.
        reject: In your place David would use the printer.
      - id: trans-plupsubj-006
        source: Im Idealfall hätten wir das Konto geschlossen.
        positive_all: ['{{we}}', '{{would_have}}(closed|shut|cancel(led|ed)|terminated)\b']
        accept: Ideally, we would have closed the account.
        reject: Ideally, we would close the account.
      - id: trans-plupsubj-007
        source: In diesem Fall hätte ich die Firma geleitet.
        positive_all: ['{{I}}', '{{would_have}}(managed|run|led|headed|directed)\b']
        accept: In that case I would have managed the company.
        reject: In that case I had managed the company.
      - id: trans-plupsubj-008
        source: Ich weiß, dass du trotzdem Briefmarken gesammelt hättest.
        positive_all: ['{{you}}', '{{would_have}}collected\b']
        accept: I know that you'd have collected stamps anyway.
        reject: I know that you'd collect stamps anyway.
      - id: trans-plupsubj-009
        source: Unter anderen Umständen hätte der Student die Handtücher gewaschen.
        positive: '{{would_have}}(washed|laundered|cleaned)\b'
        accept: Under different circumstances, the student would have washed the towels.
        reject: Under different circumstances, the student would wash the towels.
      - id: trans-plupsubj-010
        source: Normalerweise hätte ich die Katze gefüttert.
        positive_all: ['{{I}}', '{{would_have}}(fed|given)\b']
        accept: Normally, I would have fed the cat.
        reject: Normally, I had fed the cat.
      - id: trans-plupsubj-012
        source: Unter anderen Umständen hätten sie die Wohnung renoviert.
        positive_all: ['{{they}}', '{{would_have}}(renovated|refurbished|redecorated|remodel(led|ed)|redone|done up)\b']
        accept: Under different circumstances, they'd have renovated the flat.
        reject: Under different circumstances, they had renovated the flat.
      - id: trans-plupsubj-013
        source: Hätte mein Vater trotzdem die Hemden gebügelt?
        positive: '{{would_have}}(ironed|pressed)\b'
        accept: Would my father have ironed the shirts anyway?
        reject: Had my father ironed the shirts anyway?
      - id: trans-plupsubj-014
        source: Sophie hätte in so einer Situation die Fotos gelöscht.
        positive: '{{would_have}}(deleted|erased|removed)\b'
        accept: Sophie would have deleted the photos in such a situation.
        reject: Sophie would delete the photos in such a situation.
      - id: trans-plupsubj-016
        source: Sonst hätte meine Nichte Möbel hergestellt.
        positive: '{{would_have}}(produced|made|manufactured|built)\b'
        accept: Otherwise, my niece would have produced furniture.
        reject: Otherwise, my niece would produce furniture.
      - id: trans-plupsubj-017
        source: Vielleicht hätte er den Rasen gemäht.
        positive_all: ['{{he}}', '({{would_have}}|{{maybe_have}})(mow(ed|n)|cut)\b|\bmight (have )?mow(ed|n)\b']
        accept: Perhaps he would have mowed the lawn.
        reject: Perhaps he would mow the lawn.
      - id: trans-plupsubj-018
        source: Vielleicht hätten meine Eltern das Lied geübt.
        positive: '({{would_have}}|{{maybe_have}})(practised|practiced|rehearsed)\b|\bmight (have )?practised\b'
        accept: Perhaps my parents would have practised the song.
        reject: Perhaps my parents would practise the song.
      - id: trans-plupsubj-019
        source: Hättet ihr in diesem Fall eine Brille getragen?
        positive_all: ['{{you}}', '{{would_have}}worn\b']
        accept: Would you have worn glasses in that case?
        reject: Had you worn glasses in that case?
      - id: trans-plupsubj-020
        source: An deiner Stelle hätte sie Kräuter verkauft.
        positive_all: ['{{she}}', '{{would_have}}sold\b']
        accept: In your place she'd have sold herbs.
        reject: In your place she had sold herbs.
      - id: trans-plupsubj-021
        source: Bei besserem Wetter hätte Herr Weber die Fenster geputzt.
        positive: '{{would_have}}(cleaned|washed)\b'
        accept: In better weather, Mr Weber would have cleaned the windows.
        reject: In better weather, Mr Weber had cleaned the windows.
      - id: trans-plupsubj-022
        source: Hättest du das Brot auch ohne Hefe gebacken?
        positive_all: ['{{you}}', '{{would_have}}(baked|made)\b']
        accept: Would you have baked the bread even without yeast?
        reject: Had you baked the bread even without yeast?
  - name: Transitive - present with seit
    description: A transitive verb keeps its tense and person; the present with "seit" becomes the present perfect, simple or progressive.
    negative: ['{{lacks_has}}', '{{future}}', '{{conditional}}']
    items:
      - id: trans-seit-001
        source: Seit Mai verkauft Sophie Kräuter.
        positive: '{{has}}(sold|selling)\b'
        accept: Since May Sophie has been selling herbs.
        reject: Since May Sophie sells herbs.
      - id: trans-seit-002
        source: Trinkst du schon seit Ostern grünen Tee?
        positive_all: ['{{you}}', '{{has}}(drunk|drinking)\b']
        accept: Have you been drinking green tea since Easter?
        reject: Do you drink green tea since Easter?
      - id: trans-seit-004
        source: Deine Mutter lernt seit drei Wochen Spanisch.
        positive: '{{has}}(learn(ed|t|ing)|stud(ied|ying))\b'
        accept: Your mother has been learning Spanish for three weeks.
        reject: Your mother learns Spanish for three weeks.
      - id: trans-seit-005
        source: Unterrichtest du seit Mai Mathematik?
        positive_all: ['{{you}}', '{{has}}(taught|teaching)\b']
        accept: Have you been teaching mathematics since May?
        reject: Do you teach mathematics since May?
      - id: trans-seit-006
        source: Seit einer Woche übt unsere Tochter das Lied.
        positive: '{{has}}(practis(ed|ing)|practic(ed|ing)|rehears(ed|ing))\b'
        accept: For a week our daughter has been practising the song.
        reject: For a week our daughter practises the song.
      - id: trans-seit-007
        source: Unsere Töchter trainieren seit Montag die Mannschaft.
        positive: '{{has}}(coach(ed|ing)|train(ed|ing)|manag(ed|ing))\b'
        accept: Our daughters have been coaching the team since Monday.
        reject: Our daughters coach the team since Monday.
      - id: trans-seit-008
        source: Sie trägt seit drei Wochen eine Brille.
        positive_all: ['{{she}}', '{{has}}(worn|wearing)\b']
        accept: She has been wearing glasses for three weeks.
        reject: She wears glasses for three weeks.
      - id: trans-seit-012
        source: Baut ihr schon seit Ostern Gemüse an?
        positive_all: ['{{you}}', '{{has}}(grow(n|ing)|cultivat(ed|ing)|plant(ed|ing))\b']
        accept: Have you been growing vegetables since Easter?
        reject: Do you grow vegetables since Easter?
      - id: trans-seit-013
        source: Maria unterstützt seit einem Monat das Projekt.
        positive: '{{has}}(support(ed|ing)|back(ed|ing))\b'
        accept: Maria has been supporting the project for a month.
        reject: Maria supports the project for a month.
      - id: trans-seit-014
        source: Ich nehme an, dass Sie seit einiger Zeit das Fest organisieren.
        positive_all: ['{{you}}', '{{has}}(organiz(ed|ing)|organis(ed|ing)|arrang(ed|ing)|plann(ed|ing)|host(ed|ing)|held|holding)\b']
        accept: I assume that you have been organizing the party for some time.
        reject: I assume that you organize the party for some time.
      - id: trans-seit-015
        source: Seit letztem Herbst untersuchen meine Kollegen den Fall.
        positive: '{{has}}(investigat(ed|ing)|examin(ed|ing)|look(ed|ing)|stud(ied|ying))\b'
        accept: Since last autumn, my colleagues have been investigating the case.
        reject: Since last autumn, my colleagues investigate the case.
      - id: trans-seit-016
        source: Seit einem Monat importiere ich Wein.
        positive_all: ['{{I}}', '{{has}}import(ed|ing)\b']
        accept: For a month I have been importing wine.
        reject: For a month I import wine.
      - id: trans-seit-017
        source: Ich bin sicher, dass Nina seit letztem Herbst den Drucker benutzt.
        positive: '{{has}}((used|using)|utiliz(ed|ing)|(made|making))\b'
        accept: I am sure that Nina has been using the printer since last autumn.
        reject: I am sure that Nina uses the printer since last autumn.
      - id: trans-seit-018
        source: Ich beobachte seit einiger Zeit die Vögel.
        positive_all: ['{{I}}', '{{has}}(watch(ed|ing)|observ(ed|ing)|birdwatched|birdwatching)\b']
        accept: I have been watching the birds for some time.
        reject: I watch the birds for some time.
      - id: trans-seit-019
        source: Seit einiger Zeit füttern wir die Katze.
        positive_all: ['{{we}}', '{{has}}((fed|feeding)|giv(en|ing))\b']
        accept: For some time we have been feeding the cat.
        reject: For some time we feed the cat.
      - id: trans-seit-020
        source: Seit letztem Herbst leiten sie die Firma.
        positive_all: ['{{they}}', '{{has}}(manag(ed|ing)|run(ning)?|(led|leading)|head(ed|ing)|direct(ed|ing))\b']
        accept: Since last autumn, they have been managing the company.
        reject: Since last autumn, they manage the company.
      - id: trans-seit-021
        source: Er züchtet seit zehn Jahren Pferde.
        positive_all: ['{{he}}', '{{has}}(bre(d|eding)|rais(ed|ing)|rear(ed|ing))\b']
        accept: He has been breeding horses for ten years.
        reject: He breeds horses for ten years.
      - id: trans-seit-022
        source: Felix stellt schon seit Jahren Möbel her.
        positive: '{{has}}(produc(ed|ing)|(made|making)|manufactur(ed|ing)|buil(t|ding))\b'
        accept: Felix has been producing furniture for years.
        reject: Felix produces furniture for years.
      - id: trans-seit-023
        source: Ich weiß, dass mein Neffe seit seiner Kindheit Briefmarken sammelt.
        positive: '{{has}}collect(ed|ing)\b'
        accept: I know that my nephew has been collecting stamps since his childhood.
        reject: I know that my nephew collects stamps since his childhood.
      - id: trans-seit-024
        source: Wir spielen seit unserer Schulzeit zusammen Tennis.
        positive_all: ['{{we}}', '{{has}}play(ed|ing)\b']
        accept: We have been playing tennis together since our schooldays.
        reject: We play tennis together since our schooldays.
  - name: Ditransitive - present
    description: A verb with two objects keeps its tense and person; the present becomes the simple present or present progressive.
    items:
      - id: ditrans-pres-001
        source: In diesem Augenblick melden wir der Versicherung den Schaden.
        positive_all: ['{{we}}', '\b(report(ing)?|notify(ing)?|inform(ing)?)\b']
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}reported\b', '\bbeen\b']
        accept: At this very moment, we are reporting the damage to the insurer.
        reject: At this very moment, we reported the damage to the insurer.
      - id: ditrans-pres-003
        source: Ich stelle dem Professor gerade eine Frage.
        positive_all: ['{{I}}', '\b(ask(ing)?|pos(e|ing)|put(ting)?)\b']
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}asked\b', '\bbeen\b']
        accept: I am asking the professor a question right now.
        reject: I will ask the professor a question right now.
      - id: ditrans-pres-004
        source: Fast jeden Sonntag bringt deine Mutter den Arbeitern Kaffee.
        positive: '\b(bring(s|ing)|tak(es|ing)|fetch(es|ing)|get(s|ting))\b'
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}brought\b', '\bbeen\b']
        accept: Almost every Sunday, your mother brings the workers coffee.
        reject: Almost every Sunday, your mother brought the workers coffee.
      - id: ditrans-pres-005
        source: Sie singt dem Mädchen gerade ein Lied vor.
        positive_all: ['{{she}}', '\bsing(s|ing)\b']
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}(sang|sung)\b', '\bbeen\b']
        accept: She is singing the girl a song right now.
        reject: She sang the girl a song right now.
      - id: ditrans-pres-006
        source: Warum lieferst du der Bäckerei einmal im Monat das Mehl?
        positive_all: ['{{you}}', '\b(deliver(ing)?|supply(ing)?|bring(ing)?)\b']
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}delivered\b', '\bbeen\b']
        accept: Why do you deliver the flour to the bakery once a month?
        reject: Why did you deliver the flour to the bakery once a month?
      - id: ditrans-pres-007
        source: Meine Nichte kocht dem Patienten jetzt gerade eine Suppe.
        positive: '\b(cook(s|ing)|mak(es|ing)|prepar(es|ing))\b'
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}cooked\b', '\bbeen\b']
        accept: My niece is cooking some soup for the patient right now.
        reject: My niece will cook some soup for the patient right now.
      - id: ditrans-pres-008
        source: Schickst du der Oma jeden Freitag eine Postkarte?
        positive_all: ['{{you}}', '\b(send(ing)?|mail(ing)?|post(ing)?)\b']
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}sent\b', '\bbeen\b']
        accept: Do you send Grandma a postcard every Friday?
        reject: Will you send Grandma a postcard every Friday?
      - id: ditrans-pres-009
        source: Im Moment bringt Martin dem Hund einen Trick bei.
        positive: '\b(teach(es|ing)|train(s|ing))\b'
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}taught\b', '\bbeen\b']
        accept: At the moment Martin is teaching the dog a trick.
        reject: At the moment Martin will teach the dog a trick.
      - id: ditrans-pres-010
        source: Ab und zu kauft er dem Baby ein Spielzeug.
        positive_all: ['{{he}}', '\b(buy(s|ing)|get(s|ting)|purchas(es|ing))\b']
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}bought\b', '\bbeen\b']
        accept: Now and then he buys the baby a toy.
        reject: Now and then he bought the baby a toy.
      - id: ditrans-pres-011
        source: In diesem Augenblick zeigt Herr Weber den Gästen die Stadt.
        positive: '\b(show(s|ing)|giv(es|ing)|tak(es|ing))\b'
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}show(ed|n)\b', '\bbeen\b']
        accept: At this very moment, Mr Weber is showing the guests the city.
        reject: At this very moment, Mr Weber will show the guests the city.
      - id: ditrans-pres-012
        source: Ich erkläre den Schülern ab und zu die Regeln.
        positive_all: ['{{I}}', '\bexplain(ing)?\b']
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}explained\b', '\bbeen\b']
        accept: I explain the rules to the pupils now and then.
        reject: I will explain the rules to the pupils now and then.
      - id: ditrans-pres-013
        source: Wir schreiben dem Bürgermeister im Moment einen Brief.
        positive_all: ['{{we}}', '\b(writ(e|ing)|send(ing)?)\b']
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}(wrote|written)\b', '\bbeen\b']
        accept: We are writing the mayor a letter at the moment.
        reject: We wrote the mayor a letter at the moment.
      - id: ditrans-pres-014
        source: Warum erzählen Sie den Kindern jeden Freitag eine Geschichte?
        positive_all: ['{{you}}', '\btell(ing)?\b']
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}told\b', '\bbeen\b']
        accept: Why do you tell the children a story every Friday?
        reject: Why did you tell the children a story every Friday?
      - id: ditrans-pres-015
        source: Ich weiß, dass ihr der Polizei jetzt gerade den Täter beschreibt.
        positive_all: ['{{you}}', '\b(describ(e|ing)|giv(e|ing))\b']
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}described\b', '\bbeen\b']
        accept: I know that you are describing the culprit to the police right now.
        reject: I know that you described the culprit to the police right now.
      - id: ditrans-pres-016
        source: Manchmal leiht dein Onkel dem Trainer das Auto.
        positive: '\b(lend(s|ing)|loan(s|ing)|let(s|ting))\b'
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}lent\b', '\bbeen\b']
        accept: Sometimes your uncle lends the coach the car.
        reject: Sometimes your uncle will lend the coach the car.
      - id: ditrans-pres-017
        source: Die beiden Frauen holen dem Nachbarn momentan die Zeitung.
        positive: '\b(fetch(ing)?|get(ting)?|bring(ing)?|pick|picking)\b'
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}fetched\b', '\bbeen\b']
        accept: The two women are currently fetching the newspaper for the neighbour.
        reject: The two women currently fetched the newspaper for the neighbour.
      - id: ditrans-pres-018
        source: Maria gibt dem Kellner oft ein Trinkgeld.
        positive: '\b(giv(es|ing)|tip(s|ping)|leav(es|ing))\b'
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}(gave|given)\b', '\bbeen\b']
        accept: Maria often gives the waiter a tip.
        reject: Maria often gave the waiter a tip.
      - id: ditrans-pres-019
        source: Meine Eltern präsentieren dem Chef momentan den Plan.
        positive: '\b(present(ing)?|show(ing)?|introduc(e|ing))\b'
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}presented\b', '\bbeen\b']
        accept: My parents are currently presenting the plan to the boss.
        reject: My parents currently presented the plan to the boss.
      - id: ditrans-pres-020
        source: Bestellen sie dem Gast manchmal ein Taxi?
        positive_all: ['{{they}}', '\b(order(ing)?|call(ing)?|book(ing)?|get(ting)?)\b']
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}ordered\b', '\bbeen\b']
        accept: Do they sometimes order a taxi for the guest?
        reject: Did they sometimes order a taxi for the guest?
      - id: ditrans-pres-021
        source: Seine Schwestern servieren den Kunden jeden Abend das Essen.
        positive: '\b(serv(e|ing)|bring(ing)?)\b'
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}served\b', '\bbeen\b']
        accept: His sisters serve the customers their food every evening.
        reject: His sisters served the customers their food every evening.
  - name: Ditransitive - preterite
    description: A verb with two objects keeps its tense and person; the preterite becomes the simple past or past progressive.
    items:
      - id: ditrans-pret-001
        source: Gestern gab ich dem Verkäufer die Ware zurück.
        positive_all: ['{{I}}', '\b(returned|gave|handed|sent)\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}returned\b', '{{without_past}}return(s|ing)?\b', '{{present_perfect}}returned\b']
        accept: Yesterday I returned the goods to the seller.
        reject: Yesterday I return the goods to the seller.
      - id: ditrans-pret-002
        source: Mein Neffe verkaufte dem Händler letzten Sommer das Klavier.
        positive: '\bsold\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}sold\b', '{{without_past}}sell(s|ing)?\b', '{{present_perfect}}sold\b']
        accept: My nephew sold the piano to the dealer last summer.
        reject: My nephew would sell the piano to the dealer last summer.
      - id: ditrans-pret-003
        source: Dein Onkel leitete der Anwältin am vergangenen Montag die Nachricht weiter.
        positive: '\b(forwarded|passed|sent|relayed)\b|{{was}}forwarding\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}forwarded\b', '{{without_past}}forward(s|ing)?\b', '{{present_perfect}}forwarded\b']
        accept: Your uncle forwarded the message to the lawyer last Monday.
        reject: Your uncle will forward the message to the lawyer last Monday.
      - id: ditrans-pret-005
        source: Vor zwei Wochen nähten wir der Braut ein Kleid.
        positive_all: ['{{we}}', '\b(sewed|made)\b|{{was}}sewing\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}sew(n|ed)\b', '{{without_past}}sew(s|ing)?\b', '{{present_perfect}}sew(n|ed)\b']
        accept: Two weeks ago we sewed a dress for the bride.
        reject: Two weeks ago we will sew a dress for the bride.
      - id: ditrans-pret-006
        source: Deine Mutter bot den Besuchern neulich Tee an.
        positive: '\boffered\b|{{was}}offering\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}offered\b', '{{without_past}}offer(s|ing)?\b']
        accept: Your mother offered the visitors tea the other day.
        reject: Your mother would offer the visitors tea the other day.
      - id: ditrans-pret-007
        source: Letzte Woche stellten sie dem Professor eine Frage.
        positive_all: ['{{they}}', '\b(asked|posed|put)\b|{{was}}asking\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}asked\b', '{{without_past}}ask(s|ing)?\b', '{{present_perfect}}asked\b']
        accept: Last week they asked the professor a question.
        reject: Last week they will ask the professor a question.
      - id: ditrans-pret-008
        source: Erklärte Laura den Schülern gestern Abend die Regeln?
        positive: '{{did}}explain\b|{{was}}explaining\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}explained\b', '{{without_past}}explain(s|ing)?\b', '{{present_perfect}}explained\b']
        accept: Did Laura explain the rules to the pupils last night?
        reject: Will Laura explain the rules to the pupils last night?
      - id: ditrans-pret-010
        source: Warum zahlte er dem Vermieter an jenem Tag die Miete?
        positive_all: ['{{he}}', '{{did}}pay\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}paid\b', '{{without_past}}pay(s|ing)?\b', '{{present_perfect}}paid\b']
        accept: Why did he pay the rent to the landlord that day?
        reject: Why would he pay the rent to the landlord that day?
      - id: ditrans-pret-011
        source: Letzten Freitag schenkte ich dem Großvater ein Glas Wein ein.
        positive_all: ['{{I}}', '\b(poured|served)\b|{{was}}pouring\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}poured\b', '{{without_past}}pour(s|ing)?\b', '{{present_perfect}}poured\b']
        accept: Last Friday I poured Grandpa a glass of wine.
        reject: Last Friday I would pour Grandpa a glass of wine.
      - id: ditrans-pret-012
        source: Wir empfahlen den Touristen vor drei Tagen ein Restaurant.
        positive_all: ['{{we}}', '\b(recommended|suggested)\b|{{was}}recommending\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}recommended\b', '{{without_past}}recommend(s|ing)?\b', '{{present_perfect}}recommended\b']
        accept: We recommended a restaurant to the tourists three days ago.
        reject: We'd recommend a restaurant to the tourists three days ago.
      - id: ditrans-pret-013
        source: Warum schrieb unser Sohn dem Bürgermeister im letzten Jahr einen Brief?
        positive: '{{did}}(write|send)\b|{{was}}writing\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}written\b', '{{without_past}}writ(e|es|ing)\b', '{{present_perfect}}written\b']
        accept: Why did our son write the mayor a letter last year?
        reject: Why would our son write the mayor a letter last year?
      - id: ditrans-pret-014
        source: Alle wissen, dass er dem Nachbarn vorgestern die Zeitung holte.
        positive_all: ['{{he}}', '\b(fetched|got|brought|picked)\b|{{was}}fetching\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}fetched\b', '{{without_past}}fetch(es|ing)?\b', '{{present_perfect}}fetched\b']
        accept: Everyone knows that he fetched the newspaper for the neighbour the day before yesterday.
        reject: Everyone knows that he fetches the newspaper for the neighbour the day before yesterday.
      - id: ditrans-pret-016
        source: Gestern Nachmittag gab Sophie dem Hausmeister den Schlüssel.
        positive: '\b(gave|handed|passed)\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}given\b', '{{without_past}}giv(e|es|ing)\b', '{{present_perfect}}given\b']
        accept: Yesterday afternoon, Sophie gave the caretaker the key.
        reject: Yesterday afternoon, Sophie would give the caretaker the key.
      - id: ditrans-pret-017
        source: Weißt du, ob mein Kollege dem Jungen gestern Abend ein Eis versprach?
        positive: '\bpromised\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}promised\b', '{{without_past}}promis(e|es|ing)\b', '{{present_perfect}}promised\b']
        accept: Do you know whether my colleague promised the boy an ice cream last night?
        reject: Do you know whether my colleague will promise the boy an ice cream last night?
      - id: ditrans-pret-018
        source: Warum brachten deine Brüder den Arbeitern an jenem Tag Kaffee?
        positive: '{{did}}(bring|take|fetch|get)\b|{{was}}bringing\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}brought\b', '{{without_past}}bring(s|ing)?\b', '{{present_perfect}}brought\b']
        accept: Why did your brothers bring the workers coffee that day?
        reject: Why would your brothers bring the workers coffee that day?
      - id: ditrans-pret-019
        source: Warum brachten Tom und Lisa dem Hund damals einen Trick bei?
        positive: '{{did}}(teach|train)\b|{{was}}teaching\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}taught\b', '{{without_past}}teach(es|ing)?\b', '{{present_perfect}}taught\b']
        accept: Why did Tom and Lisa teach the dog a trick back then?
        reject: Why would Tom and Lisa teach the dog a trick back then?
      - id: ditrans-pret-021
        source: Ich glaube, dass sie das Zimmer damals einem Musiker vermietete.
        positive_all: ['{{she}}', '\b(rented|let|leased)\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}rented\b', '{{without_past}}rent(s|ing)?\b', '{{present_perfect}}rented\b']
        accept: I think that she rented the room to a musician back then.
        reject: I think that she will rent the room to a musician back then.
      - id: ditrans-pret-022
        source: Vor drei Tagen spendete ein Sammler dem Museum ein Gemälde.
        positive: '\b(donated|gave|gifted)\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}donated\b', '{{without_past}}donat(e|es|ing)\b', '{{present_perfect}}donated\b']
        accept: Three days ago a collector donated a painting to the museum.
        reject: Three days ago a collector had donated a painting to the museum.
      - id: ditrans-pret-023
        source: Warum überreichte niemand dem Gewinner gestern den Pokal?
        positive: '{{did}}(hand|present|give|award)\b|{{was}}handing\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}handed\b', '{{without_past}}hand(s|ing)?\b', '{{present_perfect}}handed\b']
        accept: Why did nobody hand the winner the trophy yesterday?
        reject: Why will nobody hand the winner the trophy yesterday?
      - id: ditrans-pret-024
        source: Ich nehme an, dass Sie dem Baby damals ein Spielzeug kauften.
        positive_all: ['{{you}}', '\b(bought|got|purchased)\b|{{was}}buying\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}bought\b', '{{without_past}}buy(s|ing)?\b', '{{present_perfect}}bought\b']
        accept: I assume that you bought the baby a toy back then.
        reject: I assume that you'd buy the baby a toy back then.
  - name: Ditransitive - perfect
    description: A verb with two objects keeps its tense and person; the perfect becomes the simple past or, where the adverbial allows it, the present perfect.
    items:
      - id: ditrans-perf-001
        source: Haben Sie der Lehrerin letzte Woche einen Kuchen gebacken?
        positive_all: ['{{you}}', '{{did}}(bake|make)\b|{{was}}baking\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}baked\b', '{{without_past}}bak(e|es|ing)\b', '{{present_perfect}}baked\b']
        accept: Did you bake the teacher a cake last week?
        reject: Will you bake the teacher a cake last week?
      - id: ditrans-perf-002
        source: Herr Weber hat dem Museum inzwischen ein Gemälde gespendet.
        positive: '\b(donated|gave|gifted)\b|{{has}}(donated|given|gifted)\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}donated\b', '{{without_past}}donat(e|es|ing)\b']
        accept: Mr Weber has now donated a painting to the museum.
        reject: Mr Weber now donates a painting to the museum.
      - id: ditrans-perf-003
        source: Ich weiß, dass sie dem Verkäufer damals die Ware zurückgegeben haben.
        positive_all: ['{{they}}', '\b(returned|gave|handed|sent)\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}returned\b', '{{without_past}}return(s|ing)?\b', '{{present_perfect}}returned\b']
        accept: I know that they returned the goods to the seller back then.
        reject: I know that they would have returned the goods to the seller back then.
      - id: ditrans-perf-004
        source: Ich vermute, dass Anna den Besuchern gerade eben Tee angeboten hat.
        positive: '\boffered\b|{{has}}offered\b|{{was}}offering\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}offered\b', '{{without_past}}offer(s|ing)?\b']
        accept: I suspect that Anna has just offered the visitors tea.
        reject: I suspect that Anna will just offer the visitors tea.
      - id: ditrans-perf-005
        source: Sie hat dem Händler vor einem Monat das Klavier verkauft.
        positive_all: ['{{she}}', '\bsold\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}sold\b', '{{without_past}}sell(s|ing)?\b', '{{present_perfect}}sold\b']
        accept: She sold the piano to the dealer a month ago.
        reject: She'll sell the piano to the dealer a month ago.
      - id: ditrans-perf-006
        source: Stimmt es, dass Martin dem Großvater gerade eben ein Glas Wein eingeschenkt hat?
        positive: '\b(poured|served)\b|{{has}}(poured|served)\b|{{was}}pouring\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}poured\b', '{{without_past}}pour(s|ing)?\b']
        accept: Is it true that Martin has just poured Grandpa a glass of wine?
        reject: Is it true that Martin will just pour Grandpa a glass of wine?
      - id: ditrans-perf-007
        source: Hast du dem Hausmeister gestern den Schlüssel gegeben?
        positive_all: ['{{you}}', '{{did}}(give|hand|pass)\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}given\b', '{{without_past}}giv(e|es|ing)\b', '{{present_perfect}}given\b']
        accept: Did you give the caretaker the key yesterday?
        reject: Would you have given the caretaker the key yesterday?
      - id: ditrans-perf-008
        source: Wir haben den Zwillingen vor Kurzem ein Baumhaus gebaut.
        positive_all: ['{{we}}', '\b(built|constructed|made)\b|{{has}}(built|constructed|made)\b|{{was}}building\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}built\b', '{{without_past}}build(s|ing)?\b']
        accept: We have recently built the twins a tree house.
        reject: We'd recently have built the twins a tree house.
      - id: ditrans-perf-009
        source: Vor zwei Wochen hat Frau Becker dem Trainer das Auto geliehen.
        positive: '\b(lent|loaned|let)\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}lent\b', '{{without_past}}lend(s|ing)?\b', '{{present_perfect}}lent\b']
        accept: Two weeks ago Mrs Becker lent the coach the car.
        reject: Two weeks ago Mrs Becker would have lent the coach the car.
      - id: ditrans-perf-010
        source: Alle wissen, dass du dem Gast soeben ein Taxi bestellt hast.
        positive_all: ['{{you}}', '\b(ordered|called|booked|got)\b|{{has}}(ordered|called|booked|got(ten)?)\b|{{was}}ordering\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}ordered\b', '{{without_past}}order(s|ing)?\b']
        accept: Everyone knows that you have just ordered a taxi for the guest.
        reject: Everyone knows that you would just have ordered a taxi for the guest.
      - id: ditrans-perf-011
        source: Hat Felix der Polizei gestern Nachmittag den Täter beschrieben?
        positive: '{{did}}(describe|give)\b|{{was}}describing\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}described\b', '{{without_past}}describ(e|es|ing)\b', '{{present_perfect}}described\b']
        accept: Did Felix describe the culprit to the police yesterday afternoon?
        reject: Would Felix have described the culprit to the police yesterday afternoon?
      - id: ditrans-perf-012
        source: Ich habe der Sekretärin soeben einen Brief diktiert.
        positive_all: ['{{I}}', '\bdictated\b|{{has}}dictated\b|{{was}}dictating\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}dictated\b', '{{without_past}}dictat(e|es|ing)\b']
        accept: I have just dictated a letter to the secretary.
        reject: I just dictate a letter to the secretary.
      - id: ditrans-perf-013
        source: Am vergangenen Montag hat Maria dem Vermieter die Miete gezahlt.
        positive: '\bpaid\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}paid\b', '{{without_past}}pay(s|ing)?\b', '{{present_perfect}}paid\b']
        accept: Last Monday Maria paid the rent to the landlord.
        reject: Last Monday Maria will pay the rent to the landlord.
      - id: ditrans-perf-014
        source: Es scheint, dass er den Kindern inzwischen eine Geschichte erzählt hat.
        positive_all: ['{{he}}', '\btold\b|{{has}}told\b|{{was}}telling\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}told\b', '{{without_past}}tell(s|ing)?\b']
        accept: It seems that he has now told the children a story.
        reject: It seems that he'd now have told the children a story.
      - id: ditrans-perf-016
        source: Ich habe dem Mädchen bereits ein Lied vorgesungen.
        positive_all: ['{{I}}', '\bsang\b|{{has}}sung\b|{{was}}singing\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}sung\b', '{{without_past}}sing(s|ing)?\b']
        accept: I have already sung the girl a song.
        reject: I'd already have sung the girl a song.
      - id: ditrans-perf-017
        source: Vor drei Tagen haben wir dem Nachbarn die Zeitung geholt.
        positive_all: ['{{we}}', '\b(fetched|got|brought|picked)\b|{{was}}fetching\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}fetched\b', '{{without_past}}fetch(es|ing)?\b', '{{present_perfect}}fetched\b']
        accept: Three days ago we fetched the newspaper for the neighbour.
        reject: Three days ago we'll fetch the newspaper for the neighbour.
      - id: ditrans-perf-018
        source: Es scheint, dass deine Brüder der Versicherung bereits den Schaden gemeldet haben.
        positive: '\b(reported|notified|informed)\b|{{has}}(reported|notified|informed)\b|{{was}}reporting\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}reported\b', '{{without_past}}report(s|ing)?\b']
        accept: It seems that your brothers have already reported the damage to the insurer.
        reject: It seems that your brothers will already report the damage to the insurer.
      - id: ditrans-perf-019
        source: Ich vermute, dass Nina dem Gewinner vor einem Monat den Pokal überreicht hat.
        positive: '\b(handed|presented|gave|awarded)\b|{{was}}handing\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}handed\b', '{{without_past}}hand(s|ing)?\b', '{{present_perfect}}handed\b']
        accept: I suspect that Nina handed the winner the trophy a month ago.
        reject: I suspect that Nina hands the winner the trophy a month ago.
      - id: ditrans-perf-020
        source: Habt ihr den Kunden schon das Essen serviert?
        positive_all: ['{{you}}', '{{did}}(serve|bring)\b|{{has}}(served|brought)\b|{{was}}serving\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}served\b', '{{without_past}}serv(e|es|ing)\b']
        accept: Have you already served the customers their food?
        reject: Would you already have served the customers their food?
      - id: ditrans-perf-021
        source: Weißt du, ob Tom und Lisa das Zimmer letzte Woche einem Musiker vermietet haben?
        positive: '\b(rented|let|leased)\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}rented\b', '{{without_past}}rent(s|ing)?\b', '{{present_perfect}}rented\b']
        accept: Do you know whether Tom and Lisa rented the room to a musician last week?
        reject: Do you know whether Tom and Lisa would have rented the room to a musician last week?
  - name: Ditransitive - pluperfect
    description: A verb with two objects keeps its tense and person; the pluperfect becomes the past perfect.
    negative: ['{{lacks_had}}', '{{future}}', '{{conditional}}']
    items:
      - id: ditrans-plup-001
        source: Peter erfuhr, dass unser Sohn der Versicherung am Abend davor den Schaden gemeldet hatte.
        positive: '{{had}}(reported|notified|informed)\b|{{had}}been reporting\b'
        accept: Peter learned that our son had reported the damage to the insurer the evening before.
        reject: Peter learned that our son will report the damage to the insurer the evening before.
      - id: ditrans-plup-002
        source: Hatte Lukas dem Jungen schon vorher ein Eis versprochen?
        positive: '{{had}}promised\b'
        accept: Had Lukas promised the boy an ice cream beforehand?
        reject: Has Lukas promised the boy an ice cream beforehand?
      - id: ditrans-plup-003
        source: Am Tag zuvor hatten meine Eltern der Braut ein Kleid genäht.
        positive: '{{had}}(sew(n|ed)|made)\b|{{had}}been sewing\b'
        accept: The day before, my parents had sewn a dress for the bride.
        reject: The day before, my parents have sewn a dress for the bride.
      - id: ditrans-plup-004
        source: Ich wusste, dass meine Tante der Bäckerei kurz zuvor das Mehl geliefert hatte.
        positive: '{{had}}(delivered|supplied|brought)\b|{{had}}been delivering\b'
        accept: I knew that my aunt had delivered the flour to the bakery shortly before.
        reject: I knew that my aunt will deliver the flour to the bakery shortly before.
      - id: ditrans-plup-005
        source: Ich hatte der Anwältin bis dahin schon die Nachricht weitergeleitet.
        positive_all: ['{{I}}', '{{had}}(forwarded|passed|sent|relayed)\b|{{had}}been forwarding\b']
        accept: I had forwarded the message to the lawyer by then.
        reject: I forwarded the message to the lawyer by then.
      - id: ditrans-plup-006
        source: Eva und Max hatten dem Patienten schon vorher eine Suppe gekocht.
        positive: '{{had}}(cooked|made|prepared)\b|{{had}}been cooking\b'
        accept: Eva and Max had cooked some soup for the patient beforehand.
        reject: Eva and Max cooked some soup for the patient beforehand.
      - id: ditrans-plup-007
        source: Hatten Sie den Arbeitern am Abend davor Kaffee gebracht?
        positive_all: ['{{you}}', '{{had}}(brought|taken|fetched|got(ten)?)\b|{{had}}been bringing\b']
        accept: Had you brought the workers coffee the evening before?
        reject: Will you bring the workers coffee the evening before?
      - id: ditrans-plup-008
        source: Hattet ihr dem Bürgermeister zu diesem Zeitpunkt schon einen Brief geschrieben?
        positive_all: ['{{you}}', '{{had}}(written|sent)\b|{{had}}been writing\b']
        accept: Had you written the mayor a letter by that time?
        reject: Will you write the mayor a letter by that time?
      - id: ditrans-plup-009
        source: Kurz zuvor hatten sie dem Vermieter die Miete gezahlt.
        positive_all: ['{{they}}', '{{had}}paid\b']
        accept: Shortly before, they had paid the rent to the landlord.
        reject: Shortly before, they paid the rent to the landlord.
      - id: ditrans-plup-010
        source: Zwei Tage vorher hatten wir der Oma eine Postkarte geschickt.
        positive_all: ['{{we}}', '{{had}}(sent|mailed|posted)\b']
        accept: Two days earlier, we had sent Grandma a postcard.
        reject: Two days earlier, we sent Grandma a postcard.
      - id: ditrans-plup-011
        source: Maria hatte den Kindern eine Woche zuvor eine Geschichte erzählt.
        positive: '{{had}}told\b|{{had}}been telling\b'
        accept: Maria had told the children a story a week earlier.
        reject: Maria told the children a story a week earlier.
      - id: ditrans-plup-012
        source: Peter erfuhr, dass mein Neffe den Touristen am Tag zuvor ein Restaurant empfohlen hatte.
        positive: '{{had}}(recommended|suggested)\b|{{had}}been recommending\b'
        accept: Peter learned that my nephew had recommended a restaurant to the tourists the day before.
        reject: Peter learned that my nephew has recommended a restaurant to the tourists the day before.
      - id: ditrans-plup-013
        source: Hatte ihr Mann dem Verkäufer zu diesem Zeitpunkt schon die Ware zurückgegeben?
        positive: '{{had}}(returned|given|handed|sent)\b'
        accept: Had her husband returned the goods to the seller by that time?
        reject: Did her husband return the goods to the seller by that time?
      - id: ditrans-plup-014
        source: Peter erfuhr, dass du den Gästen bis dahin schon die Stadt gezeigt hattest.
        positive_all: ['{{you}}', '{{had}}(show(n|ed)|given|taken)\b|{{had}}been showing\b']
        accept: Peter learned that you had shown the guests the city by then.
        reject: Peter learned that you'll show the guests the city by then.
      - id: ditrans-plup-015
        source: Als der Winter kam, hatte ich den Zwillingen schon ein Baumhaus gebaut.
        positive_all: ['{{I}}', '{{had}}(built|constructed|made)\b|{{had}}been building\b']
        accept: When winter came, I had already built the twins a tree house.
        reject: When winter came, I have already built the twins a tree house.
      - id: ditrans-plup-017
        source: Ich wusste, dass du dem Chef schon Wochen vorher den Plan präsentiert hattest.
        positive_all: ['{{you}}', '{{had}}(presented|show(n|ed)|introduced)\b|{{had}}been presenting\b']
        accept: I knew that you had presented the plan to the boss weeks before.
        reject: I knew that you'll present the plan to the boss weeks before.
      - id: ditrans-plup-018
        source: Paul hatte der Sekretärin zwei Tage vorher einen Brief diktiert.
        positive: '{{had}}dictated\b|{{had}}been dictating\b'
        accept: Paul had dictated a letter to the secretary two days earlier.
        reject: Paul has dictated a letter to the secretary two days earlier.
      - id: ditrans-plup-020
        source: Als der Regen begann, hatte sie dem Hausmeister schon den Schlüssel gegeben.
        positive_all: ['{{she}}', '{{had}}(given|handed|passed)\b']
        accept: When the rain began, she had already given the caretaker the key.
        reject: When the rain began, she has already given the caretaker the key.
      - id: ditrans-plup-021
        source: Ich wusste, dass wir dem Gast kurz zuvor ein Taxi bestellt hatten.
        positive_all: ['{{we}}', '{{had}}(ordered|called|booked|got(ten)?)\b|{{had}}been ordering\b']
        accept: I knew that we had ordered a taxi for the guest shortly before.
        reject: I knew that we ordered a taxi for the guest shortly before.
      - id: ditrans-plup-022
        source: Als ich davon erfuhr, hatte er dem Händler schon das Klavier verkauft.
        positive_all: ['{{he}}', '{{had}}sold\b']
        accept: When I heard about it, he had already sold the piano to the dealer.
        reject: When I heard about it, he has already sold the piano to the dealer.
  - name: Ditransitive - future I
    description: A verb with two objects keeps its tense and person; future I becomes a future (will, going to or a planned progressive).
    items:
      - id: ditrans-fut1-001
        source: Wirst du dem Mädchen morgen ein Lied vorsingen?
        positive_all: ['{{you}}', '{{will}}sing(ing)?\b|{{be}}singing\b']
        negative: ['{{conditional}}', '{{past}}', '{{active}}(sang|sung)\b', '{{added_modal}}']
        accept: Will you sing the girl a song tomorrow?
        reject: Would you sing the girl a song tomorrow?
      - id: ditrans-fut1-002
        source: Am kommenden Samstag werden deine Brüder der Sekretärin einen Brief diktieren.
        positive: '{{will}}dictat(e|ing)\b|{{be}}dictating\b'
        negative: ['{{conditional}}', '{{past}}', '{{active}}dictated\b', '{{added_modal}}']
        accept: Next Saturday your brothers will dictate a letter to the secretary.
        reject: Next Saturday your brothers dictated a letter to the secretary.
      - id: ditrans-fut1-003
        source: Nächsten Dienstag werden sie dem Patienten eine Suppe kochen.
        positive_all: ['{{they}}', '{{will}}(cook(ing)?|mak(e|ing)|prepar(e|ing))\b|{{be}}(cooking|making|preparing)\b']
        negative: ['{{conditional}}', '{{past}}', '{{active}}cooked\b', '{{added_modal}}']
        accept: Next Tuesday they will cook some soup for the patient.
        reject: Next Tuesday they cooked some soup for the patient.
      - id: ditrans-fut1-004
        source: Ich werde den Gästen im nächsten Sommer die Stadt zeigen.
        positive_all: ['{{I}}', '{{will}}(show(ing)?|giv(e|ing)|tak(e|ing))\b|{{be}}(showing|giving|taking)\b']
        negative: ['{{conditional}}', '{{past}}', '{{active}}show(ed|n)\b', '{{added_modal}}']
        accept: I'll show the guests the city next summer.
        reject: I showed the guests the city next summer.
      - id: ditrans-fut1-005
        source: Wir werden der Lehrerin heute Abend einen Kuchen backen.
        positive_all: ['{{we}}', '{{will}}(bak(e|ing)|mak(e|ing))\b|{{be}}(baking|making)\b']
        negative: ['{{conditional}}', '{{past}}', '{{active}}baked\b', '{{added_modal}}']
        accept: We will bake the teacher a cake this evening.
        reject: We baked the teacher a cake this evening.
      - id: ditrans-fut1-006
        source: Wir werden dem Chef nächsten Dienstag den Plan präsentieren.
        positive_all: ['{{we}}', '{{will}}(present(ing)?|show(ing)?|introduc(e|ing))\b|{{be}}(presenting|showing|introducing)\b']
        negative: ['{{conditional}}', '{{past}}', '{{active}}presented\b', '{{added_modal}}']
        accept: We'll present the plan to the boss next Tuesday.
        reject: We presented the plan to the boss next Tuesday.
      - id: ditrans-fut1-007
        source: Sie wird dem Großvater heute Abend ein Glas Wein einschenken.
        positive_all: ['{{she}}', '{{will}}(pour(ing)?|serv(e|ing))\b|{{be}}(pouring|serving)\b']
        negative: ['{{conditional}}', '{{past}}', '{{active}}poured\b', '{{added_modal}}']
        accept: She will pour Grandpa a glass of wine this evening.
        reject: She poured Grandpa a glass of wine this evening.
      - id: ditrans-fut1-008
        source: Morgen wird Maria dem Hund einen Trick beibringen.
        positive: '{{will}}(teach(ing)?|train(ing)?)\b|{{be}}(teaching|training)\b'
        negative: ['{{conditional}}', '{{past}}', '{{active}}taught\b', '{{added_modal}}']
        accept: Tomorrow Maria will teach the dog a trick.
        reject: Tomorrow Maria taught the dog a trick.
      - id: ditrans-fut1-009
        source: Mein Kollege wird dem Gewinner morgen früh den Pokal überreichen.
        positive: '{{will}}(hand(ing)?|present(ing)?|giv(e|ing)|award(ing)?)\b|{{be}}(handing|presenting|giving|awarding)\b'
        negative: ['{{conditional}}', '{{past}}', '{{active}}handed\b', '{{added_modal}}']
        accept: My colleague will hand the winner the trophy tomorrow morning.
        reject: My colleague handed the winner the trophy tomorrow morning.
      - id: ditrans-fut1-010
        source: Werden meine Eltern den Zwillingen nächste Woche ein Baumhaus bauen?
        positive: '{{will}}(build(ing)?|construct(ing)?|mak(e|ing))\b|{{be}}(building|constructing|making)\b'
        negative: ['{{conditional}}', '{{past}}', '{{active}}built\b', '{{added_modal}}']
        accept: Will my parents build the twins a tree house next week?
        reject: Did my parents build the twins a tree house next week?
      - id: ditrans-fut1-011
        source: Werdet ihr der Anwältin morgen früh die Nachricht weiterleiten?
        positive_all: ['{{you}}', '{{will}}(forward(ing)?|pass(ing)?|send(ing)?|relay(ing)?)\b|{{be}}(forwarding|passing|sending|relaying)\b']
        negative: ['{{conditional}}', '{{past}}', '{{active}}forwarded\b', '{{added_modal}}']
        accept: Will you forward the message to the lawyer tomorrow morning?
        reject: Would you forward the message to the lawyer tomorrow morning?
      - id: ditrans-fut1-012
        source: Alle wissen, dass unsere Tochter dem Trainer morgen Nachmittag das Auto leihen wird.
        positive: '{{will}}(lend(ing)?|loan(ing)?|let(ting)?)\b|{{be}}(lending|loaning|letting)\b'
        negative: ['{{conditional}}', '{{past}}', '{{active}}lent\b', '{{added_modal}}']
        accept: Everyone knows that our daughter will lend the coach the car tomorrow afternoon.
        reject: Everyone knows that our daughter would lend the coach the car tomorrow afternoon.
      - id: ditrans-fut1-014
        source: Morgen Nachmittag wird dein Onkel dem Professor eine Frage stellen.
        positive: '{{will}}(ask(ing)?|pos(e|ing)|put(ting)?)\b|{{be}}(asking|posing|putting)\b'
        negative: ['{{conditional}}', '{{past}}', '{{active}}asked\b', '{{added_modal}}']
        accept: Tomorrow afternoon, your uncle will ask the professor a question.
        reject: Tomorrow afternoon, your uncle asked the professor a question.
      - id: ditrans-fut1-015
        source: Julia wird der Oma nächsten Monat eine Postkarte schicken.
        positive: '{{will}}(send(ing)?|mail(ing)?|post(ing)?)\b|{{be}}(sending|mailing|posting)\b'
        negative: ['{{conditional}}', '{{past}}', '{{active}}sent\b', '{{added_modal}}']
        accept: Julia will send Grandma a postcard next month.
        reject: Julia would send Grandma a postcard next month.
      - id: ditrans-fut1-016
        source: Wirst du der Braut bald ein Kleid nähen?
        positive_all: ['{{you}}', '{{will}}(sew(ing)?|mak(e|ing))\b|{{be}}(sewing|making)\b']
        negative: ['{{conditional}}', '{{past}}', '{{active}}sew(ed|n)\b', '{{added_modal}}']
        accept: Will you sew a dress for the bride soon?
        reject: Did you sew a dress for the bride soon?
      - id: ditrans-fut1-017
        source: Ich weiß, dass er der Polizei am kommenden Samstag den Täter beschreiben wird.
        positive_all: ['{{he}}', '{{will}}(describ(e|ing)|giv(e|ing))\b|{{be}}(describing|giving)\b']
        negative: ['{{conditional}}', '{{past}}', '{{active}}described\b', '{{added_modal}}']
        accept: I know that he'll describe the culprit to the police next Saturday.
        reject: I know that he described the culprit to the police next Saturday.
      - id: ditrans-fut1-018
        source: Nächsten Monat werde ich dem Museum ein Gemälde spenden.
        positive_all: ['{{I}}', '{{will}}(donat(e|ing)|giv(e|ing)|gift(ing)?)\b|{{be}}(donating|giving|gifting)\b']
        negative: ['{{conditional}}', '{{past}}', '{{active}}donated\b', '{{added_modal}}']
        accept: Next month I'll donate a painting to the museum.
        reject: Next month I donated a painting to the museum.
      - id: ditrans-fut1-019
        source: Seine Freundin wird dem Verkäufer später die Ware zurückgeben.
        positive: '{{will}}(return(ing)?|giv(e|ing)|hand(ing)?|send(ing)?)\b|{{be}}(returning|giving|handing|sending)\b'
        negative: ['{{conditional}}', '{{past}}', '{{active}}returned\b', '{{added_modal}}']
        accept: His girlfriend will return the goods to the seller later.
        reject: His girlfriend would return the goods to the seller later.
      - id: ditrans-fut1-021
        source: Ich hoffe, dass Jonas dem Kellner nachher ein Trinkgeld geben wird.
        positive: '{{will}}(giv(e|ing)|tip(ping)?|leav(e|ing))\b|{{be}}(giving|tipping|leaving)\b|\bhope\b.*\b(gives|tips|leaves)\b'
        negative: ['{{conditional}}', '{{past}}', '{{active}}(gave|given)\b', '{{added_modal}}']
        accept: I hope that Jonas will give the waiter a tip afterwards.
        reject: I hope that Jonas gave the waiter a tip afterwards.
      - id: ditrans-fut1-022
        source: Werden Sie dem Jungen morgen wieder ein Eis versprechen?
        positive_all: ['{{you}}', '{{will}}promis(e|ing)\b|{{be}}promising\b']
        negative: ['{{conditional}}', '{{past}}', '{{active}}promised\b', '{{added_modal}}']
        accept: Will you promise the boy an ice cream again tomorrow?
        reject: Did you promise the boy an ice cream again tomorrow?
  - name: Ditransitive - future II
    description: A verb with two objects keeps its tense and person; future II becomes the future perfect (will have done).
    negative: ['{{lacks_will}}', '{{lacks_have}}', '{{conditional}}', '{{added_modal}}']
    items:
      - id: ditrans-fut2-003
        source: Martin wird den Gästen bis morgen Abend die Stadt gezeigt haben.
        positive: '{{will_have}}(show(n|ed)|given|taken)\b|{{will_have}}finished showing\b'
        accept: Martin will have shown the guests the city by tomorrow evening.
        reject: Martin would have shown the guests the city by tomorrow evening.
      - id: ditrans-fut2-005
        source: Wir werden dem Baby bis nächste Woche ein Spielzeug gekauft haben.
        positive_all: ['{{we}}', '{{will_have}}(bought|got(ten)?|purchased)\b|{{will_have}}finished buying\b']
        accept: We will have bought the baby a toy by next week.
        reject: We will buy the baby a toy by next week.
      - id: ditrans-fut2-006
        source: Bis dahin wird sie den Arbeitern Kaffee gebracht haben.
        positive_all: ['{{she}}', '{{will_have}}(brought|taken|fetched|got(ten)?)\b|{{will_have}}finished bringing\b']
        accept: By then she will have brought the workers coffee.
        reject: By then she would have brought the workers coffee.
      - id: ditrans-fut2-007
        source: Mein Bruder wird den Schülern bis acht Uhr die Regeln erklärt haben.
        positive: '{{will_have}}explained\b|{{will_have}}finished explaining\b'
        accept: My brother will have explained the rules to the pupils by eight o'clock.
        reject: My brother will explain the rules to the pupils by eight o'clock.
      - id: ditrans-fut2-009
        source: Bis nächsten Freitag werden unsere Töchter der Braut ein Kleid genäht haben.
        positive: '{{will_have}}(sew(n|ed)|made)\b|{{will_have}}finished sewing\b'
        accept: By next Friday our daughters will have sewn a dress for the bride.
        reject: By next Friday our daughters would have sewn a dress for the bride.
      - id: ditrans-fut2-010
        source: Wirst du dem Hund bis morgen Abend einen Trick beigebracht haben?
        positive_all: ['{{you}}', '{{will_have}}(taught|trained)\b|{{will_have}}finished teaching\b']
        accept: Will you have taught the dog a trick by tomorrow evening?
        reject: Will you teach the dog a trick by tomorrow evening?
      - id: ditrans-fut2-011
        source: Ich werde der Polizei bis dahin den Täter beschrieben haben.
        positive_all: ['{{I}}', '{{will_have}}(described|given)\b|{{will_have}}finished describing\b']
        accept: I will have described the culprit to the police by then.
        reject: I will describe the culprit to the police by then.
      - id: ditrans-fut2-012
        source: Bis nächsten Freitag werden sie dem Händler das Klavier verkauft haben.
        positive_all: ['{{they}}', '{{will_have}}sold\b|{{will_have}}finished selling\b']
        accept: By next Friday they'll have sold the piano to the dealer.
        reject: By next Friday they'll sell the piano to the dealer.
      - id: ditrans-fut2-014
        source: Ich werde dem Gewinner bis heute Abend den Pokal überreicht haben.
        positive_all: ['{{I}}', '{{will_have}}(handed|presented|given|awarded)\b|{{will_have}}finished handing\b']
        accept: I will have handed the winner the trophy by this evening.
        reject: I will hand the winner the trophy by this evening.
      - id: ditrans-fut2-015
        source: Er wird der Oma bis zum Monatsende eine Postkarte geschickt haben.
        positive_all: ['{{he}}', '{{will_have}}(sent|mailed|posted)\b|{{will_have}}finished sending\b']
        accept: He'll have sent Grandma a postcard by the end of the month.
        reject: He'll send Grandma a postcard by the end of the month.
      - id: ditrans-fut2-018
        source: Wirst du dem Vermieter bis heute Abend die Miete gezahlt haben?
        positive_all: ['{{you}}', '{{will_have}}paid\b|{{will_have}}finished paying\b']
        accept: Will you have paid the rent to the landlord by this evening?
        reject: Will you pay the rent to the landlord by this evening?
      - id: ditrans-fut2-019
        source: Anna wird dem Chef bis Weihnachten den Plan präsentiert haben.
        positive: '{{will_have}}(presented|show(n|ed)|introduced)\b|{{will_have}}finished presenting\b'
        accept: Anna will have presented the plan to the boss by Christmas.
        reject: Anna will present the plan to the boss by Christmas.
      - id: ditrans-fut2-021
        source: Werdet ihr dem Musiker das Zimmer bis nächste Woche vermietet haben?
        positive_all: ['{{you}}', '{{will_have}}(rented|let|leased)\b|{{will_have}}finished renting\b']
        accept: Will you have rented the room to the musician by next week?
        reject: Will you rent the room to the musician by next week?
      - id: ditrans-fut2-022
        source: Bis Weihnachten wird ihr Mann dem Trainer zehnmal das Auto geliehen haben.
        positive: '{{will_have}}(lent|loaned|let)\b|{{will_have}}finished lending\b'
        accept: By Christmas her husband will have lent the coach the car ten times.
        reject: By Christmas her husband will lend the coach the car ten times.
      - id: ditrans-fut2-023
        source: Bis zur Pause wird seine Freundin dem Professor ein Dutzend Fragen gestellt haben.
        positive: '{{will_have}}(asked|posed|put)\b|{{will_have}}finished asking\b'
        accept: By the break, his girlfriend will have asked the professor a dozen questions.
        reject: By the break, his girlfriend will ask the professor a dozen questions.
      - id: ditrans-fut2-024
        source: Werden Sie den Touristen bis dahin ein Restaurant empfohlen haben?
        positive_all: ['{{you}}', '{{will_have}}(recommended|suggested)\b|{{will_have}}finished recommending\b']
        accept: Will you have recommended a restaurant to the tourists by then?
        reject: Will you recommend a restaurant to the tourists by then?
      - id: ditrans-fut2-025
        source: Wir werden den Kindern bis Weihnachten alle Geschichten erzählt haben.
        positive_all: ['{{we}}', '{{will_have}}told\b|{{will_have}}finished telling\b']
        accept: We will have told the children all the stories by Christmas.
        reject: We would have told the children all the stories by Christmas.
      - id: ditrans-fut2-026
        source: Dein Onkel wird den Kunden bis ein Uhr das Essen serviert haben.
        positive: '{{will_have}}(served|brought)\b|{{will_have}}finished serving\b'
        accept: Your uncle will have served the customers their food by one o'clock.
        reject: Your uncle would have served the customers their food by one o'clock.
      - id: ditrans-fut2-027
        source: Mein Kollege wird den Besuchern bis zu unserer Ankunft Tee angeboten haben.
        positive: '{{will_have}}offered\b|{{will_have}}finished offering\b'
        accept: My colleague will have offered the visitors tea by the time we arrive.
        reject: My colleague will offer the visitors tea by the time we arrive.
      - id: ditrans-fut2-028
        source: Wird Sophie der Versicherung bis Freitag den Schaden gemeldet haben?
        positive: '{{will_have}}(reported|notified|informed)\b|{{will_have}}finished reporting\b'
        accept: Will Sophie have reported the damage to the insurer by Friday?
        reject: Would Sophie have reported the damage to the insurer by Friday?
  - name: Ditransitive - subjunctive II
    description: A verb with two objects keeps its tense and person; subjunctive II becomes the conditional (would do).
    items:
      - id: ditrans-subj-003
        source: Alle wissen, dass meine Eltern der Lehrerin trotzdem einen Kuchen backen würden.
        positive: '{{would}}(bake|make)\b|{{would}}be baking\b'
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}baked\b', '{{added_modal}}']
        accept: Everyone knows that my parents would bake the teacher a cake anyway.
        reject: Everyone knows that my parents would have baked the teacher a cake anyway.
      - id: ditrans-subj-004
        source: In diesem Fall gäbe er dem Kellner ein Trinkgeld.
        positive_all: ['{{he}}', '{{would}}(give|tip|leave)\b|{{would}}be giving\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}given\b', '{{added_modal}}']
        accept: In that case he would give the waiter a tip.
        reject: In that case he will give the waiter a tip.
      - id: ditrans-subj-005
        source: Deine Brüder würden den Besuchern trotzdem Tee anbieten.
        positive: '{{would}}offer\b|{{would}}be offering\b'
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}offered\b', '{{added_modal}}']
        accept: Your brothers would offer the visitors tea anyway.
        reject: Your brothers will offer the visitors tea anyway.
      - id: ditrans-subj-006
        source: Ich glaube, dass sie dem Gast in so einer Situation ein Taxi bestellen würde.
        positive_all: ['{{she}}', '{{would}}(order|call|book|get)\b|{{would}}be ordering\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}ordered\b', '{{added_modal}}']
        accept: I think that she'd order a taxi for the guest in such a situation.
        reject: I think that she'll order a taxi for the guest in such a situation.
      - id: ditrans-subj-007
        source: Würdest du dem Nachbarn in diesem Fall die Zeitung holen?
        positive_all: ['{{you}}', '{{would}}(fetch|get|bring|pick)\b|{{would}}be fetching\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}fetched\b', '{{added_modal}}']
        accept: Would you fetch the newspaper for the neighbour in that case?
        reject: Will you fetch the newspaper for the neighbour in that case?
      - id: ditrans-subj-008
        source: Ich vermute, dass Nina den Kunden in so einer Situation das Essen servieren würde.
        positive: '{{would}}(serve|bring)\b|{{would}}be serving\b'
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}served\b', '{{added_modal}}']
        accept: I suspect that Nina would serve the customers their food in such a situation.
        reject: I suspect that Nina will serve the customers their food in such a situation.
      - id: ditrans-subj-009
        source: Normalerweise würde David den Touristen ein Restaurant empfehlen.
        positive: '{{would}}(recommend|suggest)\b|{{would}}be recommending\b'
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}recommended\b', '{{added_modal}}']
        accept: Normally, David would recommend a restaurant to the tourists.
        reject: Normally, David would have recommended a restaurant to the tourists.
      - id: ditrans-subj-010
        source: An deiner Stelle würde ich der Bäckerei das Mehl liefern.
        positive_all: ['{{I}}', '{{would}}(deliver|supply|bring)\b|{{would}}be delivering\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}delivered\b', '{{added_modal}}']
        accept: In your place I would deliver the flour to the bakery.
        reject: In your place I would have delivered the flour to the bakery.
      - id: ditrans-subj-011
        source: Würdest du dem Patienten unter anderen Umständen eine Suppe kochen?
        positive_all: ['{{you}}', '{{would}}(cook|make|prepare)\b|{{would}}be cooking\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}cooked\b', '{{added_modal}}']
        accept: Would you cook some soup for the patient under different circumstances?
        reject: Would you have cooked some soup for the patient under different circumstances?
      - id: ditrans-subj-012
        source: Im Idealfall würde der Student den Zwillingen ein Baumhaus bauen.
        positive: '{{would}}(build|construct|make)\b|{{would}}be building\b'
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}built\b', '{{added_modal}}']
        accept: Ideally, the student would build the twins a tree house.
        reject: Ideally, the student will build the twins a tree house.
      - id: ditrans-subj-013
        source: Notfalls würden die beiden Frauen dem Vermieter die Miete zahlen.
        positive: '{{would}}pay\b|{{would}}be paying\b'
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}paid\b', '{{added_modal}}']
        accept: If necessary, the two women would pay the rent to the landlord.
        reject: If necessary, the two women will pay the rent to the landlord.
      - id: ditrans-subj-015
        source: Würden Sie dem Trainer unter anderen Umständen das Auto leihen?
        positive_all: ['{{you}}', '{{would}}(lend|loan|let)\b|{{would}}be lending\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}lent\b', '{{added_modal}}']
        accept: Would you lend the coach the car under different circumstances?
        reject: Would you have lent the coach the car under different circumstances?
      - id: ditrans-subj-016
        source: Normalerweise würde Martin dem Gewinner den Pokal überreichen.
        positive: '{{would}}(hand|present|give|award)\b|{{would}}be handing\b'
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}handed\b', '{{added_modal}}']
        accept: Normally, Martin would hand the winner the trophy.
        reject: Normally, Martin will hand the winner the trophy.
      - id: ditrans-subj-017
        source: Vielleicht würden wir dem Museum ein Gemälde spenden.
        positive_all: ['{{we}}', '({{would}}|{{might}})(donate|give|gift)\b|{{would}}be donating\b|\bmight donate\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}donated\b', '{{added_modal}}', '{{maybe_have}}donated\b']
        accept: Perhaps we would donate a painting to the museum.
        reject: Perhaps we will donate a painting to the museum.
      - id: ditrans-subj-018
        source: Vielleicht würden sie dem Baby ein Spielzeug kaufen.
        positive_all: ['{{they}}', '({{would}}|{{might}})(buy|get|purchase)\b|{{would}}be buying\b|\bmight buy\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}bought\b', '{{added_modal}}', '{{maybe_have}}bought\b']
        accept: Perhaps they'd buy the baby a toy.
        reject: Perhaps they'd have bought the baby a toy.
      - id: ditrans-subj-019
        source: An deiner Stelle würden wir dem Jungen ein Eis versprechen.
        positive_all: ['{{we}}', '{{would}}promise\b|{{would}}be promising\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}promised\b', '{{added_modal}}']
        accept: In your place we'd promise the boy an ice cream.
        reject: In your place we'll promise the boy an ice cream.
      - id: ditrans-subj-020
        source: Mein Bruder würde der Anwältin wahrscheinlich die Nachricht weiterleiten.
        positive: '{{would}}(forward|pass|send|relay)\b|{{would}}be forwarding\b'
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}forwarded\b', '{{added_modal}}']
        accept: My brother would probably forward the message to the lawyer.
        reject: My brother will probably forward the message to the lawyer.
      - id: ditrans-subj-021
        source: Ich glaube, dass deine Mutter der Sekretärin niemals einen Brief diktieren würde.
        positive: '{{would}}dictate\b|{{would}}be dictating\b'
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}dictated\b', '{{added_modal}}']
        accept: I think that your mother would never dictate a letter to the secretary.
        reject: I think that your mother will never dictate a letter to the secretary.
      - id: ditrans-subj-022
        source: Würdet ihr dem Großvater trotz seiner Tabletten ein Glas Wein einschenken?
        positive_all: ['{{you}}', '{{would}}(pour|serve)\b|{{would}}be pouring\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}poured\b', '{{added_modal}}']
        accept: Would you pour Grandpa a glass of wine despite his pills?
        reject: Would you have poured Grandpa a glass of wine despite his pills?
      - id: ditrans-subj-023
        source: Ich würde das Zimmer notfalls auch einem Musiker vermieten.
        positive_all: ['{{I}}', '{{would}}(rent|let|lease)\b|{{would}}be renting\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}rented\b', '{{added_modal}}']
        accept: I'd rent the room to a musician if necessary.
        reject: I'll rent the room to a musician if necessary.
  - name: Ditransitive - pluperfect subjunctive II
    description: A verb with two objects keeps its tense and person; the pluperfect subjunctive becomes the conditional perfect (would have done).
    negative: ['{{lacks_would}}', '{{lacks_have}}', '{{future}}', '{{added_modal}}']
    items:
      - id: ditrans-plupsubj-001
        source: Normalerweise hätten seine Schwestern der Oma eine Postkarte geschickt.
        positive: '{{would_have}}(sent|mailed|posted)\b'
        accept: Normally, his sisters would have sent Grandma a postcard.
        reject: Normally, his sisters would send Grandma a postcard.
      - id: ditrans-plupsubj-002
        source: Ich glaube, dass Laura der Lehrerin unter anderen Umständen einen Kuchen gebacken hätte.
        positive: '{{would_have}}(baked|made)\b'
        accept: I think that Laura would have baked the teacher a cake under different circumstances.
        reject: I think that Laura had baked the teacher a cake under different circumstances.
      - id: ditrans-plupsubj-003
        source: Dein Onkel hätte der Polizei unter diesen Bedingungen den Täter beschrieben.
        positive: '{{would_have}}(described|given)\b'
        accept: Your uncle would have described the culprit to the police under these conditions.
        reject: Your uncle would describe the culprit to the police under these conditions.
      - id: ditrans-plupsubj-004
        source: Hättest du den Schülern in so einer Situation die Regeln erklärt?
        positive_all: ['{{you}}', '{{would_have}}explained\b']
        accept: Would you have explained the rules to the pupils in such a situation?
        reject: Would you explain the rules to the pupils in such a situation?
      - id: ditrans-plupsubj-005
        source: Ich glaube, dass sie dem Museum trotzdem ein Gemälde gespendet hätten.
        positive_all: ['{{they}}', '{{would_have}}(donated|given|gifted)\b']
        accept: I think that they would have donated a painting to the museum anyway.
        reject: I think that they would donate a painting to the museum anyway.
      - id: ditrans-plupsubj-006
        source: Vielleicht hätte sie den Gästen die Stadt gezeigt.
        positive_all: ['{{she}}', '({{would_have}}|{{maybe_have}})(show(n|ed)|given|taken)\b|\bmight (have )?show(n|ed)\b']
        accept: Perhaps she'd have shown the guests the city.
        reject: Perhaps she'd show the guests the city.
      - id: ditrans-plupsubj-007
        source: Hätten Sie dem Kellner trotzdem ein Trinkgeld gegeben?
        positive_all: ['{{you}}', '{{would_have}}(given|tipped|left)\b']
        accept: Would you have given the waiter a tip anyway?
        reject: Had you given the waiter a tip anyway?
      - id: ditrans-plupsubj-008
        source: Hättet ihr dem Verkäufer in so einer Situation die Ware zurückgegeben?
        positive_all: ['{{you}}', '{{would_have}}(returned|given|handed|sent)\b']
        accept: Would you have returned the goods to the seller in such a situation?
        reject: Would you return the goods to the seller in such a situation?
      - id: ditrans-plupsubj-009
        source: In diesem Fall hätten meine Eltern dem Jungen ein Eis versprochen.
        positive: '{{would_have}}promised\b'
        accept: In that case my parents would have promised the boy an ice cream.
        reject: In that case my parents had promised the boy an ice cream.
      - id: ditrans-plupsubj-011
        source: Normalerweise hätte ich dem Chef den Plan präsentiert.
        positive_all: ['{{I}}', '{{would_have}}(presented|show(n|ed)|introduced)\b']
        accept: Normally, I would have presented the plan to the boss.
        reject: Normally, I would present the plan to the boss.
      - id: ditrans-plupsubj-012
        source: Alle wissen, dass wir dem Mädchen wahrscheinlich ein Lied vorgesungen hätten.
        positive_all: ['{{we}}', '{{would_have}}sung\b']
        accept: Everyone knows that we'd probably have sung the girl a song.
        reject: Everyone knows that we'd probably sing the girl a song.
      - id: ditrans-plupsubj-013
        source: In diesem Fall hätte ich der Braut ein Kleid genäht.
        positive_all: ['{{I}}', '{{would_have}}(sew(n|ed)|made)\b']
        accept: In that case I would have sewn a dress for the bride.
        reject: In that case I would sew a dress for the bride.
      - id: ditrans-plupsubj-014
        source: Mein Bruder hätte den Besuchern wahrscheinlich Tee angeboten.
        positive: '{{would_have}}offered\b'
        accept: My brother would probably have offered the visitors tea.
        reject: My brother would probably offer the visitors tea.
      - id: ditrans-plupsubj-015
        source: Ich bin sicher, dass du dem Professor unter diesen Bedingungen eine Frage gestellt hättest.
        positive_all: ['{{you}}', '{{would_have}}(asked|posed|put)\b']
        accept: I am sure that you would have asked the professor a question under these conditions.
        reject: I am sure that you would ask the professor a question under these conditions.
      - id: ditrans-plupsubj-016
        source: Vielleicht hätte Herr Weber dem Bürgermeister einen Brief geschrieben.
        positive: '({{would_have}}|{{maybe_have}})(written|sent)\b|\bmight (have )?written\b'
        accept: Perhaps Mr Weber would have written the mayor a letter.
        reject: Perhaps Mr Weber would write the mayor a letter.
      - id: ditrans-plupsubj-017
        source: Sonst hätten unsere Töchter den Kunden das Essen serviert.
        positive: '{{would_have}}(served|brought)\b'
        accept: Otherwise, our daughters would have served the customers their food.
        reject: Otherwise, our daughters had served the customers their food.
      - id: ditrans-plupsubj-018
        source: Sonst hätte Julia der Bäckerei das Mehl geliefert.
        positive: '{{would_have}}(delivered|supplied|brought)\b'
        accept: Otherwise, Julia would have delivered the flour to the bakery.
        reject: Otherwise, Julia had delivered the flour to the bakery.
      - id: ditrans-plupsubj-019
        source: Notfalls hätte der Student dem Gast ein Taxi bestellt.
        positive: '{{would_have}}(ordered|called|booked|got(ten)?)\b'
        accept: If necessary, the student would have ordered a taxi for the guest.
        reject: If necessary, the student would order a taxi for the guest.
      - id: ditrans-plupsubj-020
        source: An deiner Stelle hätte er den Arbeitern Kaffee gebracht.
        positive_all: ['{{he}}', '{{would_have}}(brought|taken|fetched|got(ten)?)\b']
        accept: In your place he'd have brought the workers coffee.
        reject: In your place he had brought the workers coffee.
      - id: ditrans-plupsubj-021
        source: Unter anderen Umständen hätten wir das Zimmer einem Musiker vermietet.
        positive_all: ['{{we}}', '{{would_have}}(rented|let|leased)\b']
        accept: Under different circumstances, we would have rented the room to a musician.
        reject: Under different circumstances, we would rent the room to a musician.
  - name: Reflexive - present
    description: A verb that is reflexive in German keeps its tense and person; the present becomes the simple present or present progressive.
    items:
      - id: refl-pres-001
        source: Es scheint, dass ihr euch jetzt gerade um den Hund kümmert.
        positive_all: ['{{you}}', '\b(look(ing)?|tak(e|ing)|car(e|ing)|mind(ing)?)\b']
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}looked\b', '\bbeen\b', '{{self}}']
        accept: It seems that you're looking after the dog right now.
        reject: It seems that you'll look after the dog right now.
      - id: refl-pres-002
        source: Ich glaube, dass sich Eva und Max manchmal im Spiegel betrachten.
        positive: '\b(look(ing)?|examin(e|ing)|study(ing)?|gaz(e|ing)|view(ing)?)\b'
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}looked\b', '\bbeen\b']
        accept: I think that Eva and Max sometimes look at themselves in the mirror.
        reject: I think that Eva and Max sometimes looked at themselves in the mirror.
      - id: refl-pres-004
        source: Ich bin sicher, dass sich deine Mutter fast jeden Sonntag beim Chef meldet.
        positive: '\b(report(s|ing)|check(s|ing)|contact(s|ing)|get(s|ting))\b'
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}reported\b', '\bbeen\b', '{{self}}']
        accept: I am sure that your mother reports to the boss almost every Sunday.
        reject: I am sure that your mother reported to the boss almost every Sunday.
      - id: refl-pres-005
        source: Stimmt es, dass sich dein Onkel in diesem Augenblick die Haare färbt?
        positive: '\b(dye(s|ing)|colour(s|ing)|color(s|ing)|tint(s|ing))\b'
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}dyed\b', '\bbeen\b', '{{self}}']
        accept: Is it true that your uncle is dyeing his hair at this very moment?
        reject: Is it true that your uncle dyed his hair at this very moment?
      - id: refl-pres-006
        source: Triffst du dich oft mit Freunden?
        positive_all: ['{{you}}', '\b(meet(ing)?|get(ting)?|see(ing)?)\b']
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}met\b', '\bbeen\b', '{{self}}']
        accept: Do you often meet up with friends?
        reject: Did you often meet up with friends?
      - id: refl-pres-008
        source: Ich erinnere mich manchmal an den Unfall.
        positive_all: ['{{I}}', '\b(remember(ing)?|recall(ing)?|think(ing)?)\b']
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}remembered\b', '\bbeen\b', '{{self}}']
        accept: I sometimes remember the accident.
        reject: I'll sometimes remember the accident.
      - id: refl-pres-009
        source: Wir erholen uns gerade von der Grippe.
        positive_all: ['{{we}}', '\b(recover(ing)?|get(ting)?|recuperat(e|ing))\b']
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}recovered\b', '\bbeen\b', '{{self}}']
        accept: We are recovering from the flu at the moment.
        reject: We will recover from the flu at the moment.
      - id: refl-pres-010
        source: Wäschst du dich oft mit warmem Wasser?
        positive_all: ['{{you}}', '\bwash(ing)?\b']
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}washed\b', '\bbeen\b']
        accept: Do you often wash with warm water?
        reject: Did you often wash with warm water?
      - id: refl-pres-011
        source: Jetzt gerade putzt sich unsere Tochter die Zähne.
        positive: '\b(brush(es|ing)|clean(s|ing))\b'
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}brushed\b', '\bbeen\b', '{{self}}']
        accept: Right now our daughter is brushing her teeth.
        reject: Right now our daughter brushed her teeth.
      - id: refl-pres-012
        source: Ich vermute, dass sie sich regelmäßig am Strand sonnen.
        positive_all: ['{{they}}', '\b(sunbath(e|ing)|sun(ning)?|tan(ning)?|bask(ing)?|(lie|lying)|soak(ing)?)\b']
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}sunbathed\b', '\bbeen\b']
        accept: I suspect that they sunbathe on the beach regularly.
        reject: I suspect that they sunbathed on the beach regularly.
      - id: refl-pres-013
        source: Ich weiß, dass sich mein Kollege im Moment auf dem Sofa ausruht.
        positive: '\b(rest(s|ing)|relax(es|ing)|tak(es|ing)|has a rest|having a rest)\b'
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}rested\b', '\bbeen\b']
        accept: I know that my colleague is resting on the sofa at the moment.
        reject: I know that my colleague rested on the sofa at the moment.
      - id: refl-pres-014
        source: Ab und zu regt sich meine Tante über Kleinigkeiten auf.
        positive: '\b(get(s|ting)|becom(es|ing)|fusses|fussing|annoys|annoying|bothers|bothering)\b'
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}got(ten)?\b', '\bbeen\b', '{{self}}']
        accept: Now and then my aunt gets upset about little things.
        reject: Now and then my aunt got upset about little things.
      - id: refl-pres-015
        source: Ich vermute, dass sich Lukas im Moment um die Zukunft sorgt.
        positive: '\b(worr(ies|ying)|fret(s|ing))\b'
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}worried\b', '\bbeen\b', '{{self}}']
        accept: I suspect that Lukas is worrying about the future at the moment.
        reject: I suspect that Lukas worried about the future at the moment.
      - id: refl-pres-016
        source: Paul wärmt sich ab und zu am Kamin.
        positive: '\bwarm(s|ing)\b'
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}warmed\b', '\bbeen\b']
        accept: Paul warms himself by the fire now and then.
        reject: Paul will warm himself by the fire now and then.
      - id: refl-pres-017
        source: Ich konzentriere mich momentan auf die Arbeit.
        positive_all: ['{{I}}', '\b(concentrat(e|ing)|focus(ing)?)\b|{{be}}focuss?ed\b']
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}concentrated\b', '\bbeen\b']
        accept: I am currently concentrating on the work.
        reject: I will currently concentrate on the work.
      - id: refl-pres-018
        source: Er beteiligt sich selten an der Diskussion.
        positive_all: ['{{he}}', '\b(tak(es|ing)|participat(es|ing)|join(s|ing)|engag(es|ing)|get(s|ting))\b']
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}(took|taken)\b', '\bbeen\b', '{{self}}']
        accept: He rarely takes part in the discussion.
        reject: He will rarely take part in the discussion.
      - id: refl-pres-019
        source: Warum informiert sie sich gerade über die Risiken?
        positive_all: ['{{she}}', '\b(find(ing)?|inform(ing)?|learn(ing)?|get(ting)?|research(ing)?|look(ing)?|educat(e|ing))\b']
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}found\b', '\bbeen\b']
        accept: Why is she finding out about the risks right now?
        reject: Why did she find out about the risks right now?
      - id: refl-pres-020
        source: Fast jeden Sonntag entspannen wir uns im Garten.
        positive_all: ['{{we}}', '\b(relax(ing)?|unwind(ing)?|rest(ing)?|chill(ing)?)\b']
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}relaxed\b', '\bbeen\b']
        accept: Almost every Sunday, we relax in the garden.
        reject: Almost every Sunday, we relaxed in the garden.
      - id: refl-pres-021
        source: Martin dehnt sich immer nach dem Joggen.
        positive: '\bstretch(es|ing)\b'
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}stretched\b', '\bbeen\b']
        accept: Martin always stretches after jogging.
        reject: Martin always stretched after jogging.
      - id: refl-pres-022
        source: Warum verbeugen Sie sich nie vor dem Publikum?
        positive_all: ['{{you}}', '\b(bow(ing)?|tak(e|ing))\b']
        negative: ['{{future}}', '{{conditional}}', '{{past}}', '{{active}}bowed\b', '\bbeen\b', '{{self}}']
        accept: Why do you never bow to the audience?
        reject: Why did you never bow to the audience?
  - name: Reflexive - preterite
    description: A verb that is reflexive in German keeps its tense and person; the preterite becomes the simple past or past progressive.
    items:
      - id: refl-pret-001
        source: Vor einem Monat bewarb sie sich um die Stelle.
        positive_all: ['{{she}}', '\b(applied|put|submitted)\b|{{was}}applying\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}applied\b', '{{without_past}}appl(y|ies|ying)\b', '{{self}}', '{{present_perfect}}applied\b']
        accept: A month ago she applied for the job.
        reject: A month ago she will apply for the job.
      - id: refl-pret-002
        source: Ich qualifizierte mich im letzten Jahr für das Finale.
        positive_all: ['{{I}}', '\b(qualified|made|reached)\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}qualified\b', '{{without_past}}qualif(y|ies|ying)\b', '{{self}}', '{{present_perfect}}qualified\b']
        accept: I qualified for the final last year.
        reject: I will qualify for the final last year.
      - id: refl-pret-003
        source: Alle wissen, dass sich mein Kollege letzten Freitag gegen die Vorwürfe verteidigte.
        positive: '\bdefended\b|{{was}}defending\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}defended\b', '{{without_past}}defend(s|ing)?\b', '{{present_perfect}}defended\b']
        accept: Everyone knows that my colleague defended himself against the accusations last Friday.
        reject: Everyone knows that my colleague defends himself against the accusations last Friday.
      - id: refl-pret-004
        source: Er unterhielt sich gestern Nachmittag mit dem Trainer.
        positive_all: ['{{he}}', '\b(chatted|talked|spoke|conversed|had a)\b|{{was}}chatting\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}chatted\b', '{{without_past}}chat(s|ting)?\b', '{{self}}', '{{present_perfect}}chatted\b']
        accept: He chatted with the coach yesterday afternoon.
        reject: He chats with the coach yesterday afternoon.
      - id: refl-pret-005
        source: Letzten Freitag entschied sich unsere Tochter für das blaue Modell.
        positive: '\b(decided|chose|opted|picked|went|settled|selected)\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}decided\b', '{{without_past}}decid(e|es|ing)\b', '{{self}}', '{{present_perfect}}decided\b']
        accept: Last Friday our daughter decided on the blue model.
        reject: Last Friday our daughter decides on the blue model.
      - id: refl-pret-007
        source: Ich vermute, dass sich Paul gestern Abend nach dem Preis erkundigte.
        positive: '\b(asked|inquired|enquired)\b|{{was}}asking\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}asked\b', '{{without_past}}ask(s|ing)?\b', '{{self}}', '{{present_perfect}}asked\b']
        accept: I suspect that Paul asked about the price last night.
        reject: I suspect that Paul would ask about the price last night.
      - id: refl-pret-008
        source: Gestern stellte sich Anna dem Team vor.
        positive: '\b(introduced|presented)\b|{{was}}introducing\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}introduced\b', '{{without_past}}introduc(e|es|ing)\b', '{{present_perfect}}introduced\b']
        accept: Yesterday Anna introduced herself to the team.
        reject: Yesterday Anna will introduce herself to the team.
      - id: refl-pret-009
        source: An jenem Tag beschwerte sich meine Tante über den Lärm.
        positive: '\b(complained|made|filed|lodged)\b|{{was}}complaining\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}complained\b', '{{without_past}}complain(s|ing)?\b', '{{self}}', '{{present_perfect}}complained\b']
        accept: That day my aunt complained about the noise.
        reject: That day my aunt complains about the noise.
      - id: refl-pret-010
        source: Gestern stritt sich der Student mit dem Nachbarn.
        positive: '\b(argued|quarrel(led|ed)|fought|had an argument)\b|{{was}}arguing\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}argued\b', '{{without_past}}argu(e|es|ing)\b', '{{self}}', '{{present_perfect}}argued\b']
        accept: Yesterday the student argued with the neighbour.
        reject: Yesterday the student will argue with the neighbour.
      - id: refl-pret-012
        source: Vor einer Stunde versteckte er sich im Keller.
        positive_all: ['{{he}}', '\b(hid|concealed)\b|{{was}}hiding\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}hidden\b', '{{without_past}}hid(e|es|ing)\b', '{{present_perfect}}hidden\b']
        accept: An hour ago he hid in the cellar.
        reject: An hour ago he will hide in the cellar.
      - id: refl-pret-013
        source: Verliefen Sie sich an jenem Tag im Wald?
        positive_all: ['{{you}}', '{{did}}(get|lose|become)\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}got(ten)?\b', '{{without_past}}get(s|ting)?\b', '{{self}}', '{{present_perfect}}got(ten)?\b']
        accept: Did you get lost in the woods that day?
        reject: Would you get lost in the woods that day?
      - id: refl-pret-014
        source: Gestern Abend verkleidete ich mich als Pirat.
        positive_all: ['{{I}}', '\b(dressed|disguised|went)\b|{{was}}dressing\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}dressed\b', '{{without_past}}dress(es|ing)?\b', '{{present_perfect}}dressed\b']
        accept: Last night I dressed up as a pirate.
        reject: Last night I will dress up as a pirate.
      - id: refl-pret-016
        source: Wir informierten uns letzte Woche über die Risiken.
        positive_all: ['{{we}}', '\b(found|informed|learn(ed|t)|got|researched|looked|educated)\b|{{was}}finding\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}found\b', '{{without_past}}find(s|ing)?\b', '{{present_perfect}}found\b']
        accept: We found out about the risks last week.
        reject: We'd find out about the risks last week.
      - id: refl-pret-017
        source: Vorgestern meldete sich Frau Becker für den Kurs an.
        positive: '\b(registered|signed|enrolled)\b|{{was}}registering\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}registered\b', '{{without_past}}register(s|ing)?\b', '{{present_perfect}}registered\b']
        accept: The day before yesterday, Mrs Becker registered for the course.
        reject: The day before yesterday, Mrs Becker would register for the course.
      - id: refl-pret-018
        source: Alle wissen, dass sich mein Vater im letzten Jahr an das Klima gewöhnte.
        positive: '\b(got|became|grew|adjusted|adapted|acclimatized)\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}got(ten)?\b', '{{without_past}}get(s|ting)?\b', '{{self}}', '{{present_perfect}}got(ten)?\b']
        accept: Everyone knows that my father got used to the climate last year.
        reject: Everyone knows that my father will get used to the climate last year.
      - id: refl-pret-019
        source: Alle wissen, dass wir uns am vergangenen Montag von den Gästen verabschiedeten.
        positive_all: ['{{we}}', '\b(said|(bade|bid)|took|saw)\b|{{was}}saying\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}said\b', '{{without_past}}say(s|ing)?\b', '{{self}}', '{{present_perfect}}said\b']
        accept: Everyone knows that we said goodbye to the guests last Monday.
        reject: Everyone knows that we would say goodbye to the guests last Monday.
      - id: refl-pret-021
        source: Wie bereiteten sich die Schüler damals auf die Prüfung vor?
        positive: '{{did}}(prepare|get|study|revise)\b|{{was}}preparing\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}prepared\b', '{{without_past}}prepar(e|es|ing)\b', '{{present_perfect}}prepared\b']
        accept: How did the pupils prepare for the exam back then?
        reject: How do the pupils prepare for the exam back then?
      - id: refl-pret-022
        source: Gegen Mitternacht legten sie sich endlich ins Bett.
        positive_all: ['{{they}}', '\b(lay|went|got)\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}lain\b', '{{without_past}}(lie|lies|lying)\b', '{{self}}']
        accept: Around midnight they finally lay down in bed.
        reject: Around midnight they will finally lie down in bed.
      - id: refl-pret-023
        source: Nach der Kündigung sorgte sich Martin um die Zukunft.
        positive: '\b(worried|freted)\b|{{was}}worrying\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}worried\b', '{{without_past}}worr(y|ies|ying)\b', '{{self}}']
        accept: After his dismissal, Martin worried about the future.
        reject: After his dismissal, Martin will worry about the future.
      - id: refl-pret-024
        source: Warum ließ sich der Maler 1920 in Spanien nieder?
        positive: '{{did}}(settle|move)\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}settled\b', '{{without_past}}settl(e|es|ing)\b', '{{present_perfect}}settled\b']
        accept: Why did the painter settle in Spain in 1920?
        reject: Why do the painter settle in Spain in 1920?
  - name: Reflexive - perfect
    description: A verb that is reflexive in German keeps its tense and person; the perfect becomes the simple past or, where the adverbial allows it, the present perfect.
    items:
      - id: refl-perf-001
        source: Sie hat sich gestern Nachmittag mit dem Messer verletzt.
        positive_all: ['{{she}}', '\b(injured|hurt|cut|wounded)\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}injured\b', '{{without_past}}injur(e|es|ing)\b', '{{present_perfect}}injured\b']
        accept: She injured herself with the knife yesterday afternoon.
        reject: She injures herself with the knife yesterday afternoon.
      - id: refl-perf-002
        source: Ich vermute, dass ihr euch schon für den Fehler entschuldigt habt.
        positive_all: ['{{you}}', '\b(apologized|apologised|said)\b|{{has}}(apologized|apologised|said)\b|{{was}}apologizing\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}apologized\b', '{{without_past}}apologiz(e|es|ing)\b', '{{self}}']
        accept: I suspect that you have already apologized for the mistake.
        reject: I suspect that you'd already have apologized for the mistake.
      - id: refl-perf-003
        source: Gestern Abend hat sich mein Neffe im Garten entspannt.
        positive: '\b(relaxed|unwound|rested|chilled)\b|{{was}}relaxing\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}relaxed\b', '{{without_past}}relax(es|ing)?\b', '{{present_perfect}}relaxed\b']
        accept: Last night my nephew relaxed in the garden.
        reject: Last night my nephew relaxes in the garden.
      - id: refl-perf-004
        source: Ich habe mich gerade eben im Wald verlaufen.
        positive_all: ['{{I}}', '\b(got|lost|became)\b|{{has}}(got(ten)?|lost|become)\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}got(ten)?\b', '{{without_past}}get(s|ting)?\b', '{{self}}']
        accept: I have just got lost in the woods.
        reject: I'll just get lost in the woods.
      - id: refl-perf-005
        source: Tom und Lisa haben sich letzten Freitag von den Gästen verabschiedet.
        positive: '\b(said|(bade|bid)|took|saw)\b|{{was}}saying\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}said\b', '{{without_past}}say(s|ing)?\b', '{{self}}', '{{present_perfect}}said\b']
        accept: Tom and Lisa said goodbye to the guests last Friday.
        reject: Tom and Lisa will say goodbye to the guests last Friday.
      - id: refl-perf-006
        source: Ich weiß, dass sie sich soeben für das Theater umgezogen haben.
        positive_all: ['{{they}}', '\b(changed|got|dressed)\b|{{has}}(changed|got(ten)?|dressed)\b|{{was}}changing\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}changed\b', '{{without_past}}chang(e|es|ing)\b']
        accept: I know that they have just changed for the theatre.
        reject: I know that they will just change for the theatre.
      - id: refl-perf-007
        source: Hast du dir gestern Abend die Zähne geputzt?
        positive_all: ['{{you}}', '{{did}}(brush|clean)\b|{{was}}brushing\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}brushed\b', '{{without_past}}brush(es|ing)?\b', '{{self}}', '{{present_perfect}}brushed\b']
        accept: Did you brush your teeth last night?
        reject: Would you have brushed your teeth last night?
      - id: refl-perf-009
        source: Wir haben uns gestern Nachmittag dem Team vorgestellt.
        positive_all: ['{{we}}', '\b(introduced|presented)\b|{{was}}introducing\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}introduced\b', '{{without_past}}introduc(e|es|ing)\b', '{{present_perfect}}introduced\b']
        accept: We introduced ourselves to the team yesterday afternoon.
        reject: We will introduce ourselves to the team yesterday afternoon.
      - id: refl-perf-010
        source: Haben Sie sich endlich die Haare gefärbt?
        positive_all: ['{{you}}', '{{did}}(dye|colour|color|tint)\b|{{has}}(dyed|coloured|colored|tinted)\b|{{was}}dyeing\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}dyed\b', '{{without_past}}dye(s|ing)?\b', '{{self}}']
        accept: Have you finally dyed your hair?
        reject: Would you finally have dyed your hair?
      - id: refl-perf-011
        source: Sophie hat sich gestern an der Diskussion beteiligt.
        positive: '\b(took|participated|joined|engaged|got)\b|{{was}}taking\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}taken\b', '{{without_past}}tak(e|es|ing)\b', '{{self}}', '{{present_perfect}}taken\b']
        accept: Sophie took part in the discussion yesterday.
        reject: Sophie will take part in the discussion yesterday.
      - id: refl-perf-012
        source: Ich habe mich endlich in Spanien niedergelassen.
        positive_all: ['{{I}}', '\b(settled|moved)\b|{{has}}(settled|moved)\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}settled\b', '{{without_past}}settl(e|es|ing)\b']
        accept: I have finally settled in Spain.
        reject: I'll finally settle in Spain.
      - id: refl-perf-013
        source: Warum hat sich seine Frau letzte Woche für das Geschenk bedankt?
        positive: '{{did}}(say|thank|express|give)\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}said\b', '{{without_past}}say(s|ing)?\b', '{{self}}', '{{present_perfect}}said\b']
        accept: Why did his wife say thank you for the present last week?
        reject: Why does his wife say thank you for the present last week?
      - id: refl-perf-014
        source: Es scheint, dass sich Julia gerade eben ins Bett gelegt hat.
        positive: '\b(lay|went|got)\b|{{has}}(lain|gone|got(ten)?)\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}lain\b', '{{without_past}}(lie|lies|lying)\b', '{{self}}']
        accept: It seems that Julia has just lain down in bed.
        reject: It seems that Julia will just lie down in bed.
      - id: refl-perf-015
        source: Mein Vater hat sich vor drei Tagen über den Lärm beschwert.
        positive: '\b(complained|made|filed|lodged)\b|{{was}}complaining\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}complained\b', '{{without_past}}complain(s|ing)?\b', '{{self}}', '{{present_perfect}}complained\b']
        accept: My father complained about the noise three days ago.
        reject: My father will complain about the noise three days ago.
      - id: refl-perf-016
        source: Wir haben uns inzwischen den Film angesehen.
        positive_all: ['{{we}}', '\b(watched|saw|viewed)\b|{{has}}(watched|seen|viewed)\b|{{was}}watching\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}watched\b', '{{without_past}}watch(es|ing)?\b', '{{self}}']
        accept: We have now watched the film.
        reject: We now watch the film.
      - id: refl-perf-017
        source: Er hat sich neulich auf die Bank gesetzt.
        positive_all: ['{{he}}', '\b(sat|took)\b|{{was}}sitting\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}sat\b', '{{without_past}}sit(s|ting)?\b']
        accept: He sat down on the bench the other day.
        reject: He will sit down on the bench the other day.
      - id: refl-perf-018
        source: Stimmt es, dass sich Martin inzwischen für das blaue Modell entschieden hat?
        positive: '\b(decided|chose|opted|picked|went|settled|selected)\b|{{has}}(decided|chosen|opted|picked|gone|settled|selected)\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}decided\b', '{{without_past}}decid(e|es|ing)\b', '{{self}}']
        accept: Is it true that Martin has now decided on the blue model?
        reject: Is it true that Martin will now decide on the blue model?
      - id: refl-perf-019
        source: Vor zwei Wochen haben sich unsere Töchter am Strand gesonnt.
        positive: '\b(sunbathed|sunned|tanned|basked|lay|soaked)\b|{{was}}sunbathing\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}sunbathed\b', '{{without_past}}sunbath(e|es|ing)\b', '{{present_perfect}}sunbathed\b']
        accept: Two weeks ago our daughters sunbathed on the beach.
        reject: Two weeks ago our daughters sunbathe on the beach.
      - id: refl-perf-020
        source: Hast du dich schon gegen die Vorwürfe verteidigt?
        positive_all: ['{{you}}', '{{did}}defend\b|{{has}}defended\b|{{was}}defending\b']
        negative: ['{{future}}', '{{conditional}}', '{{had}}defended\b', '{{without_past}}defend(s|ing)?\b']
        accept: Have you already defended yourself against the accusations?
        reject: Would you already have defended yourself against the accusations?
      - id: refl-perf-021
        source: Jonas hat sich bereits gründlich auf die Prüfung vorbereitet.
        positive: '\b(prepared|got|studied|revised)\b|{{has}}(prepared|got(ten)?|studied|revised)\b|{{was}}preparing\b'
        negative: ['{{future}}', '{{conditional}}', '{{had}}prepared\b', '{{without_past}}prepar(e|es|ing)\b']
        accept: Jonas has already prepared for the exam thoroughly.
        reject: Jonas would already have prepared for the exam thoroughly.
  - name: Reflexive - pluperfect
    description: A verb that is reflexive in German keeps its tense and person; the pluperfect becomes the past perfect.
    items:
      - id: refl-plup-001
        source: Hatten sich Tom und Lisa bis dahin schon mit dem Trainer unterhalten?
        positive: '{{had}}(chatted|talked|spoken|conversed|had a)\b|{{had}}been chatting\b'
        negative: ['{{lacks_had}}', '{{future}}', '{{conditional}}', '{{self}}']
        accept: Had Tom and Lisa chatted with the coach by then?
        reject: Have Tom and Lisa chatted with the coach by then?
      - id: refl-plup-002
        source: Zwei Tage vorher hatte ich mich für den Fehler entschuldigt.
        positive_all: ['{{I}}', '{{had}}(apologized|apologised|said)\b|{{had}}been apologizing\b']
        negative: ['{{lacks_had}}', '{{future}}', '{{conditional}}', '{{self}}']
        accept: Two days earlier, I had apologized for the mistake.
        reject: Two days earlier, I have apologized for the mistake.
      - id: refl-plup-003
        source: Alle wussten, dass sich Maria schon vorher auf die Bank gesetzt hatte.
        positive: '{{had}}(sat|taken)\b|{{had}}been sitting\b'
        negative: ['{{lacks_had}}', '{{future}}', '{{conditional}}']
        accept: Everyone knew that Maria had sat down on the bench beforehand.
        reject: Everyone knew that Maria has sat down on the bench beforehand.
      - id: refl-plup-004
        source: Es stellte sich heraus, dass du dir schon Wochen vorher den Film angesehen hattest.
        positive_all: ['{{you}}', '{{had}}(watched|seen|viewed)\b|{{had}}been watching\b']
        negative: ['{{lacks_had}}', '{{future}}', '{{conditional}}', '{{self}}']
        accept: It turned out that you had watched the film weeks before.
        reject: It turned out that you have watched the film weeks before.
      - id: refl-plup-005
        source: Warum hatten sich meine Eltern am Abend davor um die Stelle beworben?
        positive: '{{had}}(applied|put|submitted)\b|{{had}}been applying\b'
        negative: ['{{lacks_had}}', '{{future}}', '{{conditional}}', '{{self}}']
        accept: Why had my parents applied for the job the evening before?
        reject: Why have my parents applied for the job the evening before?
      - id: refl-plup-006
        source: Dein Onkel hatte sich am Tag zuvor mit dem Messer verletzt.
        positive: '{{had}}(injured|hurt|cut|wounded)\b'
        negative: ['{{lacks_had}}', '{{future}}', '{{conditional}}']
        accept: Your uncle had injured himself with the knife the day before.
        reject: Your uncle injured himself with the knife the day before.
      - id: refl-plup-007
        source: Warum hatten Sie sich am Tag zuvor im Keller versteckt?
        positive_all: ['{{you}}', '{{had}}(hidden|concealed)\b|{{had}}been hiding\b']
        negative: ['{{lacks_had}}', '{{future}}', '{{conditional}}']
        accept: Why had you hidden in the cellar the day before?
        reject: Why will you hide in the cellar the day before?
      - id: refl-plup-008
        source: Hatten sich seine Schwestern zu diesem Zeitpunkt schon von der Grippe erholt?
        positive: '{{had}}(recovered|got(ten)?|recuperated)\b|{{had}}been recovering\b'
        negative: ['{{lacks_had}}', '{{future}}', '{{conditional}}', '{{self}}']
        accept: Had his sisters recovered from the flu by that time?
        reject: Will his sisters recover from the flu by that time?
      - id: refl-plup-009
        source: Alle wussten, dass er sich schon Wochen vorher für das blaue Modell entschieden hatte.
        positive_all: ['{{he}}', '{{had}}(decided|chosen|opted|picked|gone|settled|selected)\b']
        negative: ['{{lacks_had}}', '{{future}}', '{{conditional}}', '{{self}}']
        accept: Everyone knew that he had decided on the blue model weeks before.
        reject: Everyone knew that he will decide on the blue model weeks before.
      - id: refl-plup-010
        source: Sie hatte sich eine Woche zuvor nach dem Preis erkundigt.
        positive_all: ['{{she}}', '{{had}}(asked|inquired|enquired)\b|{{had}}been asking\b']
        negative: ['{{lacks_had}}', '{{future}}', '{{conditional}}', '{{self}}']
        accept: She had asked about the price a week earlier.
        reject: She will ask about the price a week earlier.
      - id: refl-plup-011
        source: Es stellte sich heraus, dass sich David schon vorher für das Theater umgezogen hatte.
        positive: '{{had}}(changed|got(ten)?|dressed)\b|{{had}}been changing\b'
        negative: ['{{lacks_had}}', '{{future}}', '{{conditional}}']
        accept: It turned out that David had changed for the theatre beforehand.
        reject: It turned out that David has changed for the theatre beforehand.
      - id: refl-plup-012
        source: Hatten sie sich zu diesem Zeitpunkt schon vor dem Publikum verbeugt?
        positive_all: ['{{they}}', '{{had}}(bowed|taken)\b|{{had}}been bowing\b']
        negative: ['{{lacks_had}}', '{{future}}', '{{conditional}}', '{{self}}']
        accept: Had they bowed to the audience by that time?
        reject: Will they bow to the audience by that time?
      - id: refl-plup-013
        source: Am Abend davor hatte sich Lukas für das Geschenk bedankt.
        positive: '{{had}}(said|thanked|expressed|given)\b'
        negative: ['{{lacks_had}}', '{{future}}', '{{conditional}}', '{{self}}']
        accept: The evening before, Lukas had said thank you for the present.
        reject: The evening before, Lukas has said thank you for the present.
      - id: refl-plup-014
        source: Kurz zuvor hatten wir uns über den Lärm beschwert.
        positive_all: ['{{we}}', '{{had}}(complained|made|filed|lodged)\b|{{had}}been complaining\b']
        negative: ['{{lacks_had}}', '{{future}}', '{{conditional}}', '{{self}}']
        accept: Shortly before, we had complained about the noise.
        reject: Shortly before, we'll complain about the noise.
      - id: refl-plup-015
        source: Als der Winter kam, hatte ich mich schon für den Kurs angemeldet.
        positive_all: ['{{I}}', '{{had}}(registered|signed|enrolled)\b|{{had}}been registering\b']
        negative: ['{{lacks_had}}', '{{future}}', '{{conditional}}']
        accept: When winter came, I had already registered for the course.
        reject: When winter came, I will already register for the course.
      - id: refl-plup-017
        source: Wir hatten uns eine Woche zuvor für das Finale qualifiziert.
        positive_all: ['{{we}}', '{{had}}(qualified|made|reached)\b']
        negative: ['{{lacks_had}}', '{{future}}', '{{conditional}}', '{{self}}']
        accept: We had qualified for the final a week earlier.
        reject: We qualified for the final a week earlier.
      - id: refl-plup-018
        source: Peter erfuhr, dass sich mein Vater zwei Tage vorher über die Risiken informiert hatte.
        positive: '{{had}}(found|informed|learn(ed|t)|got(ten)?|researched|looked|educated)\b|{{had}}been finding\b'
        negative: ['{{lacks_had}}', '{{future}}', '{{conditional}}']
        accept: Peter learned that my father had found out about the risks two days earlier.
        reject: Peter learned that my father has found out about the risks two days earlier.
      - id: refl-plup-019
        source: Ich wusste, dass du dich kurz zuvor von den Gästen verabschiedet hattest.
        positive_all: ['{{you}}', '{{had}}(said|bid(den)?|taken|seen)\b|{{had}}been saying\b']
        negative: ['{{lacks_had}}', '{{future}}', '{{conditional}}', '{{self}}']
        accept: I knew that you had said goodbye to the guests shortly before.
        reject: I knew that you will say goodbye to the guests shortly before.
      - id: refl-plup-020
        source: Hattet ihr euch bis dahin schon an das Klima gewöhnt?
        positive_all: ['{{you}}', '{{had}}(got(ten)?|become|grown|adjusted|adapted|acclimatized)\b']
        negative: ['{{lacks_had}}', '{{future}}', '{{conditional}}', '{{self}}']
        accept: Had you got used to the climate by then?
        reject: Will you get used to the climate by then?
      - id: refl-plup-021
        source: Julia hatte sich bis dahin kaum an der Diskussion beteiligt.
        positive: '{{had}}(taken|participated|joined|engaged|got(ten)?)\b|{{had}}been taking\b'
        negative: ['{{lacks_had}}', '{{future}}', '{{conditional}}', '{{self}}']
        accept: Julia had hardly taken part in the discussion until then.
        reject: Julia has hardly taken part in the discussion until then.
  - name: Reflexive - future I
    description: A verb that is reflexive in German keeps its tense and person; future I becomes a future (will, going to or a planned progressive).
    items:
      - id: refl-fut1-001
        source: Morgen früh werden sie sich im Garten entspannen.
        positive_all: ['{{they}}', '{{will}}(relax(ing)?|unwind(ing)?|rest(ing)?|chill(ing)?)\b|{{be}}(relaxing|unwinding|resting|chilling)\b']
        negative: ['{{conditional}}', '{{past}}', '{{active}}relaxed\b', '{{added_modal}}']
        accept: Tomorrow morning, they'll relax in the garden.
        reject: Tomorrow morning, they relaxed in the garden.
      - id: refl-fut1-002
        source: Am kommenden Samstag wird sich Herr Weber als Pirat verkleiden.
        positive: '{{will}}(dress(ing)?|disguis(e|ing)|(go|going))\b|{{be}}(dressing|disguising)\b'
        negative: ['{{conditional}}', '{{past}}', '{{active}}dressed\b', '{{added_modal}}']
        accept: Next Saturday Mr Weber will dress up as a pirate.
        reject: Next Saturday Mr Weber dressed up as a pirate.
      - id: refl-fut1-003
        source: Ich glaube, dass sich seine Frau übermorgen auf die Prüfung vorbereiten wird.
        positive: '{{will}}(prepar(e|ing)|get(ting)?|study(ing)?|revis(e|ing))\b|{{be}}(preparing|getting|studying|revising)\b'
        negative: ['{{conditional}}', '{{past}}', '{{active}}prepared\b', '{{added_modal}}']
        accept: I think that his wife will prepare for the exam the day after tomorrow.
        reject: I think that his wife prepared for the exam the day after tomorrow.
      - id: refl-fut1-004
        source: Morgen früh werden wir uns auf die Arbeit konzentrieren.
        positive_all: ['{{we}}', '{{will}}(concentrat(e|ing)|focus(ing)?)\b|{{be}}(concentrating|focusing)\b']
        negative: ['{{conditional}}', '{{past}}', '{{active}}concentrated\b', '{{added_modal}}']
        accept: Tomorrow morning, we will concentrate on the work.
        reject: Tomorrow morning, we would concentrate on the work.
      - id: refl-fut1-007
        source: Wirst du dich morgen beim Chef melden?
        positive_all: ['{{you}}', '{{will}}(report(ing)?|check(ing)?|contact(ing)?|get(ting)?)\b|{{be}}(reporting|checking|contacting|getting)\b']
        negative: ['{{conditional}}', '{{past}}', '{{active}}reported\b', '{{added_modal}}', '{{self}}']
        accept: Will you report to the boss tomorrow?
        reject: Did you report to the boss tomorrow?
      - id: refl-fut1-008
        source: Morgen Nachmittag werden sich meine Kollegen auf dem Sofa ausruhen.
        positive: '{{will}}(rest(ing)?|relax(ing)?|tak(e|ing)|have a rest|having a rest)\b|{{be}}(resting|relaxing|taking|having)\b'
        negative: ['{{conditional}}', '{{past}}', '{{active}}rested\b', '{{added_modal}}']
        accept: Tomorrow afternoon, my colleagues will rest on the sofa.
        reject: Tomorrow afternoon, my colleagues rested on the sofa.
      - id: refl-fut1-009
        source: Wird sich unser Sohn morgen für das Theater umziehen?
        positive: '{{will}}(chang(e|ing)|get(ting)?|dress(ing)?)\b|{{be}}(changing|getting|dressing)\b'
        negative: ['{{conditional}}', '{{past}}', '{{active}}changed\b', '{{added_modal}}']
        accept: Will our son change for the theatre tomorrow?
        reject: Would our son change for the theatre tomorrow?
      - id: refl-fut1-010
        source: Alle wissen, dass sich meine Schwester bald um den Hund kümmern wird.
        positive: '{{will}}(look(ing)?|tak(e|ing)|car(e|ing)|mind(ing)?)\b|{{be}}(looking|taking|caring|minding)\b'
        negative: ['{{conditional}}', '{{past}}', '{{active}}looked\b', '{{added_modal}}', '{{self}}']
        accept: Everyone knows that my sister will look after the dog soon.
        reject: Everyone knows that my sister would look after the dog soon.
      - id: refl-fut1-011
        source: Anna wird sich morgen Nachmittag für den Kurs anmelden.
        positive: '{{will}}(register(ing)?|sign(ing)?|enrol(ling)?|enroll(ing)?)\b|{{be}}(registering|signing|enrolling)\b'
        negative: ['{{conditional}}', '{{past}}', '{{active}}registered\b', '{{added_modal}}']
        accept: Anna will register for the course tomorrow afternoon.
        reject: Anna would register for the course tomorrow afternoon.
      - id: refl-fut1-012
        source: Wirst du dich übermorgen vor dem Frühstück duschen?
        positive_all: ['{{you}}', '{{will}}(shower(ing)?|tak(e|ing)|hav(e|ing) a)\b|{{be}}(showering|taking|having)\b']
        negative: ['{{conditional}}', '{{past}}', '{{active}}showered\b', '{{added_modal}}']
        accept: Will you shower before breakfast the day after tomorrow?
        reject: Did you shower before breakfast the day after tomorrow?
      - id: refl-fut1-013
        source: Wird sie sich später nach dem Joggen dehnen?
        positive_all: ['{{she}}', '{{will}}(stretch(ing)?|(do|doing) some|do (some )?stretch\w+|doing (some )?stretch\w+)\b|{{be}}(stretching|doing)\b']
        negative: ['{{conditional}}', '{{past}}', '{{active}}stretched\b', '{{added_modal}}']
        accept: Will she stretch after jogging later?
        reject: Would she stretch after jogging later?
      - id: refl-fut1-014
        source: Stimmt es, dass wir uns nächsten Monat die Haare färben werden?
        positive_all: ['{{we}}', '{{will}}(dye(ing)?|colour(ing)?|color(ing)?|tint(ing)?)\b|{{be}}(dyeing|colouring|coloring|tinting)\b']
        negative: ['{{conditional}}', '{{past}}', '{{active}}dyed\b', '{{added_modal}}', '{{self}}']
        accept: Is it true that we will dye our hair next month?
        reject: Is it true that we dyed our hair next month?
      - id: refl-fut1-015
        source: Ich weiß, dass sich Jonas später mit Freunden treffen wird.
        positive: '{{will}}(meet(ing)?|get(ting)?|see(ing)?)\b|{{be}}(meeting|getting|seeing)\b'
        negative: ['{{conditional}}', '{{past}}', '{{active}}met\b', '{{added_modal}}', '{{self}}']
        accept: I know that Jonas will meet up with friends later.
        reject: I know that Jonas met up with friends later.
      - id: refl-fut1-016
        source: Ich werde mich nächsten Monat gegen die Vorwürfe verteidigen.
        positive_all: ['{{I}}', '{{will}}defend(ing)?\b|{{be}}defending\b']
        negative: ['{{conditional}}', '{{past}}', '{{active}}defended\b', '{{added_modal}}']
        accept: I'll defend myself against the accusations next month.
        reject: I defended myself against the accusations next month.
      - id: refl-fut1-018
        source: Nächste Woche wird sich meine Nichte am Strand sonnen.
        positive: '{{will}}(sunbath(e|ing)|sun(ning)?|tan(ning)?|bask(ing)?|(lie|lying)|soak(ing)?)\b|{{be}}(sunbathing|sunning|tanning|basking|lying|soaking)\b'
        negative: ['{{conditional}}', '{{past}}', '{{active}}sunbathed\b', '{{added_modal}}']
        accept: Next week my niece will sunbathe on the beach.
        reject: Next week my niece would sunbathe on the beach.
      - id: refl-fut1-019
        source: Werdet ihr euch heute Abend vor dem Spiel aufwärmen?
        positive_all: ['{{you}}', '{{will}}(warm(ing)?|limber(ing)?)\b|{{be}}(warming|limbering)\b']
        negative: ['{{conditional}}', '{{past}}', '{{active}}warmed\b', '{{added_modal}}']
        accept: Will you warm up before the match this evening?
        reject: Did you warm up before the match this evening?
      - id: refl-fut1-020
        source: Ich hoffe, dass sich meine Tante nächsten Dienstag den Film ansehen wird.
        positive: '{{will}}(watch(ing)?|see(ing)?|view(ing)?)\b|{{be}}(watching|seeing|viewing)\b|\bhope\b.*\b(watches|sees)\b'
        negative: ['{{conditional}}', '{{past}}', '{{active}}watched\b', '{{added_modal}}', '{{self}}']
        accept: I hope that my aunt will watch the film next Tuesday.
        reject: I hope that my aunt watched the film next Tuesday.
      - id: refl-fut1-021
        source: Werden Sie sich nachher am Kamin wärmen?
        positive_all: ['{{you}}', '{{will}}warm(ing)?\b|{{be}}warming\b']
        negative: ['{{conditional}}', '{{past}}', '{{active}}warmed\b', '{{added_modal}}']
        accept: Will you warm yourself by the fire afterwards?
        reject: Did you warm yourself by the fire afterwards?
      - id: refl-fut1-022
        source: Bestimmt wird er sich schnell von der Grippe erholen.
        positive_all: ['{{he}}', '{{will}}(recover(ing)?|get(ting)?|recuperat(e|ing))\b|{{be}}(recovering|getting|recuperating)\b']
        negative: ['{{conditional}}', '{{past}}', '{{active}}recovered\b', '{{added_modal}}', '{{self}}']
        accept: He will surely recover from the flu quickly.
        reject: He would surely recover from the flu quickly.
      - id: refl-fut1-023
        source: Ich werde mich am Montag dem Team vorstellen.
        positive_all: ['{{I}}', '{{will}}(introduc(e|ing)|present(ing)?)\b|{{be}}(introducing|presenting)\b']
        negative: ['{{conditional}}', '{{past}}', '{{active}}introduced\b', '{{added_modal}}']
        accept: I'll introduce myself to the team on Monday.
        reject: I introduced myself to the team on Monday.
  - name: Reflexive - future II
    description: A verb that is reflexive in German keeps its tense and person; future II becomes the future perfect (will have done).
    items:
      - id: refl-fut2-001
        source: Werdet ihr euch bis nächste Woche für das Finale qualifiziert haben?
        positive_all: ['{{you}}', '{{will_have}}(qualified|made|reached)\b|{{will_have}}finished qualifying\b']
        negative: ['{{lacks_will}}', '{{lacks_have}}', '{{conditional}}', '{{added_modal}}', '{{self}}']
        accept: Will you have qualified for the final by next week?
        reject: Would you have qualified for the final by next week?
      - id: refl-fut2-002
        source: Maria wird sich bis zum Monatsende an das Klima gewöhnt haben.
        positive: '{{will_have}}(got(ten)?|become|grown|adjusted|adapted|acclimatized)\b|{{will_have}}finished getting\b'
        negative: ['{{lacks_will}}', '{{lacks_have}}', '{{conditional}}', '{{added_modal}}', '{{self}}']
        accept: Maria will have got used to the climate by the end of the month.
        reject: Maria would have got used to the climate by the end of the month.
      - id: refl-fut2-003
        source: In einer Stunde werde ich mich von den Gästen verabschiedet haben.
        positive_all: ['{{I}}', '{{will_have}}(said|bid(den)?|taken|seen)\b|{{will_have}}finished saying\b']
        negative: ['{{lacks_will}}', '{{lacks_have}}', '{{conditional}}', '{{added_modal}}', '{{self}}']
        accept: In an hour I will have said goodbye to the guests.
        reject: In an hour I would have said goodbye to the guests.
      - id: refl-fut2-004
        source: Wirst du dich bis heute Abend mit dem Trainer unterhalten haben?
        positive_all: ['{{you}}', '{{will_have}}(chatted|talked|spoken|conversed|had a)\b|{{will_have}}finished chatting\b']
        negative: ['{{lacks_will}}', '{{lacks_have}}', '{{conditional}}', '{{added_modal}}', '{{self}}']
        accept: Will you have chatted with the coach by this evening?
        reject: Would you have chatted with the coach by this evening?
      - id: refl-fut2-005
        source: Ich werde mich bis morgen um die Stelle beworben haben.
        positive_all: ['{{I}}', '{{will_have}}(applied|put|submitted)\b|{{will_have}}finished applying\b']
        negative: ['{{lacks_will}}', '{{lacks_have}}', '{{conditional}}', '{{added_modal}}', '{{self}}']
        accept: I'll have applied for the job by tomorrow.
        reject: I'd have applied for the job by tomorrow.
      - id: refl-fut2-006
        source: Es scheint, dass sie sich bis dahin nach dem Preis erkundigt haben werden.
        positive_all: ['{{they}}', '{{will_have}}(asked|inquired|enquired)\b|{{will_have}}finished asking\b']
        negative: ['{{lacks_will}}', '{{lacks_have}}', '{{conditional}}', '{{added_modal}}', '{{self}}']
        accept: It seems that they will have asked about the price by then.
        reject: It seems that they will ask about the price by then.
      - id: refl-fut2-007
        source: Bis heute Abend wird sich dein Onkel gegen die Vorwürfe verteidigt haben.
        positive: '{{will_have}}defended\b|{{will_have}}finished defending\b'
        negative: ['{{lacks_will}}', '{{lacks_have}}', '{{conditional}}', '{{added_modal}}']
        accept: By this evening, your uncle will have defended himself against the accusations.
        reject: By this evening, your uncle would have defended himself against the accusations.
      - id: refl-fut2-009
        source: Bis nächsten Freitag werden sich seine Schwestern dem Team vorgestellt haben.
        positive: '{{will_have}}(introduced|presented)\b|{{will_have}}finished introducing\b'
        negative: ['{{lacks_will}}', '{{lacks_have}}', '{{conditional}}', '{{added_modal}}']
        accept: By next Friday his sisters will have introduced themselves to the team.
        reject: By next Friday his sisters would have introduced themselves to the team.
      - id: refl-fut2-010
        source: Bis morgen Mittag wird er sich für das Geschenk bedankt haben.
        positive_all: ['{{he}}', '{{will_have}}(said|thanked|expressed|given)\b|{{will_have}}finished saying\b']
        negative: ['{{lacks_will}}', '{{lacks_have}}', '{{conditional}}', '{{added_modal}}', '{{self}}']
        accept: By noon tomorrow, he'll have said thank you for the present.
        reject: By noon tomorrow, he'd have said thank you for the present.
      - id: refl-fut2-011
        source: Mein Neffe wird sich bis acht Uhr ins Bett gelegt haben.
        positive: '{{will_have}}(lain|gone|got(ten)?)\b|{{will_have}}finished lying\b'
        negative: ['{{lacks_will}}', '{{lacks_have}}', '{{conditional}}', '{{added_modal}}', '{{self}}']
        accept: My nephew will have lain down in bed by eight o'clock.
        reject: My nephew would have lain down in bed by eight o'clock.
      - id: refl-fut2-012
        source: Bis Weihnachten wird sich Julia für den Fehler entschuldigt haben.
        positive: '{{will_have}}(apologized|apologised|said)\b|{{will_have}}finished apologizing\b'
        negative: ['{{lacks_will}}', '{{lacks_have}}', '{{conditional}}', '{{added_modal}}', '{{self}}']
        accept: By Christmas Julia will have apologized for the mistake.
        reject: By Christmas Julia will apologize for the mistake.
      - id: refl-fut2-013
        source: Spätestens in drei Tagen wird sich deine Mutter auf die Prüfung vorbereitet haben.
        positive: '{{will_have}}(prepared|got(ten)?|studied|revised)\b|{{will_have}}finished preparing\b'
        negative: ['{{lacks_will}}', '{{lacks_have}}', '{{conditional}}', '{{added_modal}}']
        accept: In three days at the latest, your mother will have prepared for the exam.
        reject: In three days at the latest, your mother will prepare for the exam.
      - id: refl-fut2-014
        source: Wir werden uns bis zum Monatsende in Spanien niedergelassen haben.
        positive_all: ['{{we}}', '{{will_have}}(settled|moved)\b|{{will_have}}finished settling\b']
        negative: ['{{lacks_will}}', '{{lacks_have}}', '{{conditional}}', '{{added_modal}}']
        accept: We will have settled in Spain by the end of the month.
        reject: We will settle in Spain by the end of the month.
      - id: refl-fut2-015
        source: Wird sich mein Kollege bis acht Uhr für das Theater umgezogen haben?
        positive: '{{will_have}}(changed|got(ten)?|dressed)\b|{{will_have}}finished changing\b'
        negative: ['{{lacks_will}}', '{{lacks_have}}', '{{conditional}}', '{{added_modal}}']
        accept: Will my colleague have changed for the theatre by eight o'clock?
        reject: Will my colleague change for the theatre by eight o'clock?
      - id: refl-fut2-016
        source: Wir werden uns bis morgen für das blaue Modell entschieden haben.
        positive_all: ['{{we}}', '{{will_have}}(decided|chosen|opted|picked|gone|settled|selected)\b|{{will_have}}finished deciding\b']
        negative: ['{{lacks_will}}', '{{lacks_have}}', '{{conditional}}', '{{added_modal}}', '{{self}}']
        accept: We will have decided on the blue model by tomorrow.
        reject: We will decide on the blue model by tomorrow.
      - id: refl-fut2-018
        source: Unser Sohn wird sich bis übermorgen für den Kurs angemeldet haben.
        positive: '{{will_have}}(registered|signed|enrolled)\b|{{will_have}}finished registering\b'
        negative: ['{{lacks_will}}', '{{lacks_have}}', '{{conditional}}', '{{added_modal}}']
        accept: Our son will have registered for the course by the day after tomorrow.
        reject: Our son would have registered for the course by the day after tomorrow.
      - id: refl-fut2-019
        source: Wirst du dich bis dahin als Pirat verkleidet haben?
        positive_all: ['{{you}}', '{{will_have}}(dressed|disguised|gone)\b|{{will_have}}finished dressing\b']
        negative: ['{{lacks_will}}', '{{lacks_have}}', '{{conditional}}', '{{added_modal}}']
        accept: Will you have dressed up as a pirate by then?
        reject: Will you dress up as a pirate by then?
      - id: refl-fut2-020
        source: Werden Sie sich bis nächsten Freitag über die Risiken informiert haben?
        positive_all: ['{{you}}', '{{will_have}}(found|informed|learn(ed|t)|got(ten)?|researched|looked|educated)\b|{{will_have}}finished finding\b']
        negative: ['{{lacks_will}}', '{{lacks_have}}', '{{conditional}}', '{{added_modal}}']
        accept: Will you have found out about the risks by next Friday?
        reject: Will you find out about the risks by next Friday?
      - id: refl-fut2-021
        source: Ich hoffe, dass sich meine Schwester bis dahin die Zähne geputzt haben wird.
        positive: '{{will_have}}(brushed|cleaned)\b|{{will_have}}finished brushing\b'
        negative: ['{{lacks_will}}', '{{lacks_have}}', '{{conditional}}', '{{added_modal}}', '{{self}}']
        accept: I hope that my sister will have brushed her teeth by then.
        reject: I hope that my sister will brush her teeth by then.
      - id: refl-fut2-022
        source: Sie wird sich bis zur Hochzeit die Haare gefärbt haben.
        positive_all: ['{{she}}', '{{will_have}}(dyed|coloured|colored|tinted)\b|{{will_have}}finished dyeing\b']
        negative: ['{{lacks_will}}', '{{lacks_have}}', '{{conditional}}', '{{added_modal}}', '{{self}}']
        accept: She will have dyed her hair by the wedding.
        reject: She will dye her hair by the wedding.
  - name: Reflexive - subjunctive II
    description: A verb that is reflexive in German keeps its tense and person; subjunctive II becomes the conditional (would do).
    items:
      - id: refl-subj-001
        source: Vielleicht würden wir uns um den Hund kümmern.
        positive_all: ['{{we}}', '({{would}}|{{might}})(look|take|care|mind)\b|{{would}}be looking\b|\bmight look\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}looked\b', '{{added_modal}}', '{{self}}', '{{maybe_have}}looked\b']
        accept: Perhaps we'd look after the dog.
        reject: Perhaps we'll look after the dog.
      - id: refl-subj-002
        source: Würdet ihr euch trotzdem mit dem Nachbarn streiten?
        positive_all: ['{{you}}', '{{would}}(argue|quarrel|fight|have an argument)\b|{{would}}be arguing\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}argued\b', '{{added_modal}}', '{{self}}']
        accept: Would you argue with the neighbour anyway?
        reject: Will you argue with the neighbour anyway?
      - id: refl-subj-003
        source: An deiner Stelle würden sich Tom und Lisa nach dem Preis erkundigen.
        positive: '{{would}}(ask|inquire|enquire)\b|{{would}}be asking\b'
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}asked\b', '{{added_modal}}', '{{self}}']
        accept: In your place Tom and Lisa would ask about the price.
        reject: In your place Tom and Lisa would have asked about the price.
      - id: refl-subj-004
        source: Ich bin sicher, dass er sich unter diesen Bedingungen auf die Arbeit konzentrieren würde.
        positive_all: ['{{he}}', '{{would}}(concentrate|focus)\b|{{would}}be concentrating\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}concentrated\b', '{{added_modal}}']
        accept: I am sure that he would concentrate on the work under these conditions.
        reject: I am sure that he will concentrate on the work under these conditions.
      - id: refl-subj-006
        source: Würden sie sich in diesem Fall am Kamin wärmen?
        positive_all: ['{{they}}', '{{would}}warm\b|{{would}}be warming\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}warmed\b', '{{added_modal}}']
        accept: Would they warm themselves by the fire in that case?
        reject: Would they have warmed themselves by the fire in that case?
      - id: refl-subj-008
        source: Sie würde sich in so einer Situation auf dem Sofa ausruhen.
        positive_all: ['{{she}}', '{{would}}(rest|relax|take|have a rest)\b|{{would}}be resting\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}rested\b', '{{added_modal}}']
        accept: She would rest on the sofa in such a situation.
        reject: She will rest on the sofa in such a situation.
      - id: refl-subj-009
        source: Würden Sie sich in diesem Fall über Kleinigkeiten aufregen?
        positive_all: ['{{you}}', '{{would}}(get|become|fuss|annoy|bother)\b|{{would}}be getting\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}got(ten)?\b', '{{added_modal}}', '{{self}}']
        accept: Would you get upset about little things in that case?
        reject: Will you get upset about little things in that case?
      - id: refl-subj-010
        source: Würden wir uns unter diesen Bedingungen vor dem Spiel aufwärmen?
        positive_all: ['{{we}}', '{{would}}(warm|limber)\b|{{would}}be warming\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}warmed\b', '{{added_modal}}']
        accept: Would we warm up before the match under these conditions?
        reject: Will we warm up before the match under these conditions?
      - id: refl-subj-011
        source: Laura würde sich wahrscheinlich von der Grippe erholen.
        positive: '{{would}}(recover|get|recuperate)\b|{{would}}be recovering\b'
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}recovered\b', '{{added_modal}}', '{{self}}']
        accept: Laura would probably recover from the flu.
        reject: Laura would probably have recovered from the flu.
      - id: refl-subj-012
        source: Würdest du dich unter anderen Umständen im Garten entspannen?
        positive_all: ['{{you}}', '{{would}}(relax|unwind|rest|chill)\b|{{would}}be relaxing\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}relaxed\b', '{{added_modal}}']
        accept: Would you relax in the garden under different circumstances?
        reject: Will you relax in the garden under different circumstances?
      - id: refl-subj-013
        source: Dein Onkel würde sich notfalls über den Lärm beschweren.
        positive: '{{would}}(complain|make|file|lodge)\b|{{would}}be complaining\b'
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}complained\b', '{{added_modal}}', '{{self}}']
        accept: Your uncle would complain about the noise if necessary.
        reject: Your uncle would have complained about the noise if necessary.
      - id: refl-subj-014
        source: Sonst würde ich mich um die Zukunft sorgen.
        positive_all: ['{{I}}', '{{would}}(worry|fret)\b|{{would}}be worrying\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}worried\b', '{{added_modal}}', '{{self}}']
        accept: Otherwise, I would worry about the future.
        reject: Otherwise, I would have worried about the future.
      - id: refl-subj-015
        source: Deine Mutter würde sich unter anderen Umständen in Spanien niederlassen.
        positive: '{{would}}(settle|move)\b|{{would}}be settling\b'
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}settled\b', '{{added_modal}}']
        accept: Your mother would settle in Spain under different circumstances.
        reject: Your mother would have settled in Spain under different circumstances.
      - id: refl-subj-016
        source: Alle wissen, dass sich Sophie trotzdem mit Freunden treffen würde.
        positive: '{{would}}(meet|get|see)\b|{{would}}be meeting\b'
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}met\b', '{{added_modal}}', '{{self}}']
        accept: Everyone knows that Sophie would meet up with friends anyway.
        reject: Everyone knows that Sophie will meet up with friends anyway.
      - id: refl-subj-017
        source: Ich würde mich normalerweise ins Bett legen.
        positive_all: ['{{I}}', '{{would}}(lie|go|get)\b|{{would}}be lying\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}lain\b', '{{added_modal}}', '{{self}}']
        accept: I would normally lie down in bed.
        reject: I will normally lie down in bed.
      - id: refl-subj-018
        source: An deiner Stelle würde sich Julia vor dem Frühstück duschen.
        positive: '{{would}}(shower|take|have a)\b|{{would}}be showering\b'
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}showered\b', '{{added_modal}}']
        accept: In your place Julia would shower before breakfast.
        reject: In your place Julia would have showered before breakfast.
      - id: refl-subj-019
        source: Unsere Töchter würden sich wahrscheinlich an das Klima gewöhnen.
        positive: '{{would}}(get|become|grow|adjust|adapt|acclimatize)\b|{{would}}be getting\b'
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}got(ten)?\b', '{{added_modal}}', '{{self}}']
        accept: Our daughters would probably get used to the climate.
        reject: Our daughters would probably have got used to the climate.
      - id: refl-subj-020
        source: Mein Vater würde sich normalerweise als Pirat verkleiden.
        positive: '{{would}}(dress|disguise|go)\b|{{would}}be dressing\b'
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}dressed\b', '{{added_modal}}']
        accept: My father would normally dress up as a pirate.
        reject: My father would normally have dressed up as a pirate.
      - id: refl-subj-021
        source: Würdest du dich an meiner Stelle nach dem Joggen dehnen?
        positive_all: ['{{you}}', '{{would}}(stretch|do some|do (some )?stretch\w+)\b|{{would}}be stretching\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}stretched\b', '{{added_modal}}']
        accept: Would you stretch after jogging in my place?
        reject: Will you stretch after jogging in my place?
      - id: refl-subj-022
        source: Natürlich würden sich meine Eltern für das Geschenk bedanken.
        positive: '{{would}}(say|thank|express|give)\b|{{would}}be saying\b'
        negative: ['{{lacks_would}}', '{{future}}', '{{would_have}}said\b', '{{added_modal}}', '{{self}}']
        accept: Of course, my parents would say thank you for the present.
        reject: Of course, my parents will say thank you for the present.
  - name: Reflexive - pluperfect subjunctive II
    description: A verb that is reflexive in German keeps its tense and person; the pluperfect subjunctive becomes the conditional perfect (would have done).
    items:
      - id: refl-plupsubj-001
        source: Lukas hätte sich unter diesen Bedingungen für den Fehler entschuldigt.
        positive: '{{would_have}}(apologized|apologised|said)\b'
        negative: ['{{lacks_would}}', '{{lacks_have}}', '{{future}}', '{{added_modal}}', '{{self}}']
        accept: Lukas would have apologized for the mistake under these conditions.
        reject: Lukas had apologized for the mistake under these conditions.
      - id: refl-plupsubj-002
        source: Hättest du dich unter anderen Umständen auf dem Sofa ausgeruht?
        positive_all: ['{{you}}', '{{would_have}}(rested|relaxed|taken|had a rest)\b']
        negative: ['{{lacks_would}}', '{{lacks_have}}', '{{future}}', '{{added_modal}}']
        accept: Would you have rested on the sofa under different circumstances?
        reject: Would you rest on the sofa under different circumstances?
      - id: refl-plupsubj-003
        source: Meine Kollegen hätten sich in diesem Fall im Wald verlaufen.
        positive: '{{would_have}}(got(ten)?|lost|become)\b'
        negative: ['{{lacks_would}}', '{{lacks_have}}', '{{future}}', '{{added_modal}}', '{{self}}']
        accept: My colleagues would have got lost in the woods in that case.
        reject: My colleagues would get lost in the woods in that case.
      - id: refl-plupsubj-004
        source: Wir hätten uns in diesem Fall beim Chef gemeldet.
        positive_all: ['{{we}}', '{{would_have}}(reported|checked|contacted|got(ten)?)\b']
        negative: ['{{lacks_would}}', '{{lacks_have}}', '{{future}}', '{{added_modal}}', '{{self}}']
        accept: We would have reported to the boss in that case.
        reject: We would report to the boss in that case.
      - id: refl-plupsubj-005
        source: Vielleicht hätte sich der Student um die Stelle beworben.
        positive: '({{would_have}}|{{maybe_have}})(applied|put|submitted)\b|\bmight (have )?applied\b'
        negative: ['{{lacks_would}}', '{{lacks_have}}', '{{future}}', '{{added_modal}}', '{{self}}']
        accept: Perhaps the student would have applied for the job.
        reject: Perhaps the student would apply for the job.
      - id: refl-plupsubj-006
        source: Hätte sich mein Neffe unter anderen Umständen um die Zukunft gesorgt?
        positive: '{{would_have}}(worried|freted)\b'
        negative: ['{{lacks_would}}', '{{lacks_have}}', '{{future}}', '{{added_modal}}', '{{self}}']
        accept: Would my nephew have worried about the future under different circumstances?
        reject: Would my nephew worry about the future under different circumstances?
      - id: refl-plupsubj-008
        source: Vielleicht hätten sie sich vor dem Frühstück geduscht.
        positive_all: ['{{they}}', '({{would_have}}|{{maybe_have}})(showered|taken|had a)\b|\bmight (have )?showered\b']
        negative: ['{{lacks_would}}', '{{lacks_have}}', '{{future}}', '{{added_modal}}']
        accept: Perhaps they'd have showered before breakfast.
        reject: Perhaps they'd shower before breakfast.
      - id: refl-plupsubj-009
        source: Normalerweise hätte ich mich für das Geschenk bedankt.
        positive_all: ['{{I}}', '{{would_have}}(said|thanked|expressed|given)\b']
        negative: ['{{lacks_would}}', '{{lacks_have}}', '{{future}}', '{{added_modal}}', '{{self}}']
        accept: Normally, I would have said thank you for the present.
        reject: Normally, I would say thank you for the present.
      - id: refl-plupsubj-010
        source: Ich weiß, dass sich Paul trotzdem im Keller versteckt hätte.
        positive: '{{would_have}}(hidden|concealed)\b'
        negative: ['{{lacks_would}}', '{{lacks_have}}', '{{future}}', '{{added_modal}}']
        accept: I know that Paul would have hidden in the cellar anyway.
        reject: I know that Paul would hide in the cellar anyway.
      - id: refl-plupsubj-011
        source: An deiner Stelle hätten wir uns mit dem Trainer unterhalten.
        positive_all: ['{{we}}', '{{would_have}}(chatted|talked|spoken|conversed|had a)\b']
        negative: ['{{lacks_would}}', '{{lacks_have}}', '{{future}}', '{{added_modal}}', '{{self}}']
        accept: In your place we would have chatted with the coach.
        reject: In your place we would chat with the coach.
      - id: refl-plupsubj-012
        source: Sonst hätte sich unsere Tochter an der Diskussion beteiligt.
        positive: '{{would_have}}(taken|participated|joined|engaged|got(ten)?)\b'
        negative: ['{{lacks_would}}', '{{lacks_have}}', '{{future}}', '{{added_modal}}', '{{self}}']
        accept: Otherwise, our daughter would have taken part in the discussion.
        reject: Otherwise, our daughter had taken part in the discussion.
      - id: refl-plupsubj-013
        source: Sonst hätte ich mich mit Freunden getroffen.
        positive_all: ['{{I}}', '{{would_have}}(met|got(ten)?|seen)\b']
        negative: ['{{lacks_would}}', '{{lacks_have}}', '{{future}}', '{{added_modal}}', '{{self}}']
        accept: Otherwise, I would have met up with friends.
        reject: Otherwise, I had met up with friends.
      - id: refl-plupsubj-014
        source: Mein Kollege hätte sich wahrscheinlich mit dem Nachbarn gestritten.
        positive: '{{would_have}}(argued|quarrel(led|ed)|fought|had an argument)\b'
        negative: ['{{lacks_would}}', '{{lacks_have}}', '{{future}}', '{{added_modal}}', '{{self}}']
        accept: My colleague would probably have argued with the neighbour.
        reject: My colleague had probably argued with the neighbour.
      - id: refl-plupsubj-015
        source: Mein Vater hätte sich normalerweise für das Finale qualifiziert.
        positive: '{{would_have}}(qualified|made|reached)\b'
        negative: ['{{lacks_would}}', '{{lacks_have}}', '{{future}}', '{{added_modal}}', '{{self}}']
        accept: My father would normally have qualified for the final.
        reject: My father had normally qualified for the final.
      - id: refl-plupsubj-016
        source: Hätten Sie sich in so einer Situation ins Bett gelegt?
        positive_all: ['{{you}}', '{{would_have}}(lain|gone|got(ten)?)\b']
        negative: ['{{lacks_would}}', '{{lacks_have}}', '{{future}}', '{{added_modal}}', '{{self}}']
        accept: Would you have lain down in bed in such a situation?
        reject: Would you lie down in bed in such a situation?
      - id: refl-plupsubj-017
        source: Alle wissen, dass sie sich wahrscheinlich über Kleinigkeiten aufgeregt hätte.
        positive_all: ['{{she}}', '{{would_have}}(got(ten)?|become|fussed|annoyed|bothered)\b']
        negative: ['{{lacks_would}}', '{{lacks_have}}', '{{future}}', '{{added_modal}}', '{{self}}']
        accept: Everyone knows that she would probably have got upset about little things.
        reject: Everyone knows that she would probably get upset about little things.
      - id: refl-plupsubj-018
        source: Seine Frau hätte sich trotzdem auf die Arbeit konzentriert.
        positive: '{{would_have}}(concentrated|focused)\b'
        negative: ['{{lacks_would}}', '{{lacks_have}}', '{{future}}', '{{added_modal}}']
        accept: His wife would have concentrated on the work anyway.
        reject: His wife would concentrate on the work anyway.
      - id: refl-plupsubj-019
        source: Alle wissen, dass er sich in so einer Situation vor dem Spiel aufgewärmt hätte.
        positive_all: ['{{he}}', '{{would_have}}(warmed|limbered)\b']
        negative: ['{{lacks_would}}', '{{lacks_have}}', '{{future}}', '{{added_modal}}']
        accept: Everyone knows that he would have warmed up before the match in such a situation.
        reject: Everyone knows that he would warm up before the match in such a situation.
      - id: refl-plupsubj-020
        source: Stimmt es, dass ihr euch in diesem Fall am Strand gesonnt hättet?
        positive_all: ['{{you}}', '{{would_have}}(sunbathed|sunned|tanned|basked|lain|soaked)\b']
        negative: ['{{lacks_would}}', '{{lacks_have}}', '{{future}}', '{{added_modal}}']
        accept: Is it true that you would have sunbathed on the beach in that case?
        reject: Is it true that you would sunbathe on the beach in that case?
      - id: refl-plupsubj-021
        source: Ich vermute, dass du dich ohne Handschuhe mit dem Messer verletzt hättest.
        positive_all: ['{{you}}', '{{would_have}}(injured|hurt|cut|wounded)\b']
        negative: ['{{lacks_would}}', '{{lacks_have}}', '{{future}}', '{{added_modal}}']
        accept: I suspect that you'd have injured yourself with the knife without gloves.
        reject: I suspect that you had injured yourself with the knife without gloves.
  - name: Modal - present
    description: A modal verb keeps its meaning, tense and person; the present stays a present.
    items:
      - id: modal-pres-001
        source: Ich nehme an, dass ihr diese Woche das Konto schließen könnt.
        positive_all: ['{{you}}', '{{can_present}}', '\b(close|shut|cancel|terminate)\b']
        negative: ['{{negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{past}}', '{{past_modal}}']
        accept: I assume that you can close the account this week.
        reject: I assume that you will be able to close the account this week.
      - id: modal-pres-002
        source: Heute muss Julia das Paket abholen.
        positive_all: ['{{must_present}}', '\b(collect|pick|fetch|get)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{conditional}}', '{{past}}', '{{past_modal}}']
        accept: Today Julia must collect the parcel.
        reject: Today Julia will have to collect the parcel.
      - id: modal-pres-003
        source: Weißt du, ob Herr Weber diesmal zur Schule radeln darf?
        positive_all: ['{{may_present}}', '\b(cycle|ride|bike|go)\b']
        negative: ['{{negation}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{past}}', '{{past_modal}}']
        accept: Do you know whether Mr Weber is allowed to cycle to school this time?
        reject: Do you know whether Mr Weber was allowed to cycle to school this time?
      - id: modal-pres-005
        source: Ich vermute, dass Eva und Max jetzt nach Hause kommen können.
        positive_all: ['{{can_present}}', '\b(come|get|return|arrive)\b']
        negative: ['{{negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{past}}', '{{past_modal}}']
        accept: I suspect that Eva and Max can come home now.
        reject: I suspect that Eva and Max will be able to come home now.
      - id: modal-pres-006
        source: Stimmt es, dass er diese Woche die Wohnung renovieren muss?
        positive_all: ['{{he}}', '{{must_present}}', '\b(renovate|refurbish|redecorate|remodel|redo|do up)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{conditional}}', '{{past}}', '{{past_modal}}']
        accept: Is it true that he must renovate the flat this week?
        reject: Is it true that he will have to renovate the flat this week?
      - id: modal-pres-007
        source: Jetzt darf Martin das Projekt unterstützen.
        positive_all: ['{{may_present}}', '\b(support|back)\b']
        negative: ['{{negation}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{past}}', '{{past_modal}}']
        accept: Now Martin is allowed to support the project.
        reject: Now Martin was allowed to support the project.
      - id: modal-pres-008
        source: Will Frau Becker heute die Fahrkarten kaufen?
        positive_all: ['{{want_present}}', '\b(buy|purchase|get)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{past}}', '{{past_modal}}']
        accept: Does Mrs Becker want to buy the tickets today?
        reject: Did Mrs Becker want to buy the tickets today?
      - id: modal-pres-010
        source: Offenbar müssen unsere Töchter die Reise planen.
        positive_all: ['{{must_present}}', '\b(plan|organize|organise|arrange)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{conditional}}', '{{past}}', '{{past_modal}}']
        accept: Apparently, our daughters must plan the trip.
        reject: Apparently, our daughters had to plan the trip.
      - id: modal-pres-011
        source: Ich darf heute Vormittag im Hotel bleiben.
        positive_all: ['{{I}}', '{{may_present}}', '\b(stay|remain)\b']
        negative: ['{{negation}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{past}}', '{{past_modal}}']
        accept: I am allowed to stay at the hotel this morning.
        reject: I was allowed to stay at the hotel this morning.
      - id: modal-pres-013
        source: Es scheint, dass Sie diesmal vor dem Kino warten können.
        positive_all: ['{{you}}', '{{can_present}}', '\b(wait|stand)\b']
        negative: ['{{negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{past}}', '{{past_modal}}']
        accept: It seems that you can wait outside the cinema this time.
        reject: It seems that you will be able to wait outside the cinema this time.
      - id: modal-pres-014
        source: Offenbar müssen deine Brüder die Handtücher waschen.
        positive_all: ['{{must_present}}', '\b(wash|launder|clean)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{conditional}}', '{{past}}', '{{past_modal}}']
        accept: Apparently, your brothers must wash the towels.
        reject: Apparently, your brothers will have to wash the towels.
      - id: modal-pres-015
        source: Zum Glück dürfen meine Eltern mit Oma telefonieren.
        positive_all: ['{{may_present}}', '\b(talk|speak|phone|call|chat|telephone)\b']
        negative: ['{{negation}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{past}}', '{{past_modal}}']
        accept: Luckily, my parents are allowed to talk to Grandma on the phone.
        reject: Luckily, my parents will be allowed to talk to Grandma on the phone.
      - id: modal-pres-016
        source: Warum willst du jetzt die Suppe kochen?
        positive_all: ['{{you}}', '{{want_present}}', '\b(cook|make|prepare)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{past}}', '{{past_modal}}']
        accept: Why do you want to cook the soup now?
        reject: Why did you want to cook the soup now?
      - id: modal-pres-017
        source: Zum Glück kann meine Nichte mit den Kindern spielen.
        positive_all: ['{{can_present}}', '\bplay\b']
        negative: ['{{negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{past}}', '{{past_modal}}']
        accept: Luckily, my niece can play with the children.
        reject: Luckily, my niece was able to play with the children.
      - id: modal-pres-018
        source: Leider muss sie mit dem Training beginnen.
        positive_all: ['{{she}}', '{{must_present}}', '\b(start|begin|commence)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{conditional}}', '{{past}}', '{{past_modal}}']
        accept: Unfortunately, she has to start training.
        reject: Unfortunately, she will have to start training.
      - id: modal-pres-019
        source: Ich glaube, dass wir heute Vormittag den Zaun streichen dürfen.
        positive_all: ['{{we}}', '{{may_present}}', '\b(paint|repaint)\b']
        negative: ['{{negation}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{past}}', '{{past_modal}}']
        accept: I think that we are allowed to paint the fence this morning.
        reject: I think that we were allowed to paint the fence this morning.
      - id: modal-pres-020
        source: Warum willst du heute den Baum pflanzen?
        positive_all: ['{{you}}', '{{want_present}}', '\bplant\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{past}}', '{{past_modal}}']
        accept: Why do you want to plant the tree today?
        reject: Why did you want to plant the tree today?
      - id: modal-pres-021
        source: Wir wollen jetzt über den Fluss rudern.
        positive_all: ['{{we}}', '{{want_present}}', '\b(row|cross)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{past}}', '{{past_modal}}']
        accept: We want to row across the river now.
        reject: We wanted to row across the river now.
      - id: modal-pres-022
        source: Zum Glück können sie das Problem allein lösen.
        positive_all: ['{{they}}', '{{can_present}}', '\b(solve|resolve|fix|sort)\b']
        negative: ['{{negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{past}}', '{{past_modal}}']
        accept: Luckily, they can solve the problem on their own.
        reject: Luckily, they will be able to solve the problem on their own.
      - id: modal-pres-023
        source: Ich will heute in der Kantine essen.
        positive_all: ['{{I}}', '{{want_present}}', '\b(eat|dine|have lunch)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{past}}', '{{past_modal}}']
        accept: I want to eat in the canteen today.
        reject: I wanted to eat in the canteen today.
  - name: Modal - preterite
    description: A modal verb keeps its meaning, tense and person; the preterite becomes the simple past.
    items:
      - id: modal-pret-001
        source: Vorgestern konnte Laura das Museum besuchen.
        positive_all: ['{{can_past}}', '\b(visit|go|tour)\b']
        negative: ['{{negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: The day before yesterday, Laura could visit the museum.
        reject: The day before yesterday, Laura will be able to visit the museum.
      - id: modal-pret-002
        source: Damals mussten wir auf die Kritik reagieren.
        positive_all: ['{{we}}', '{{must_past}}', '\b(react|respond|reply)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: Back then we had to react to the criticism.
        reject: Back then we would have to react to the criticism.
      - id: modal-pret-003
        source: Die beiden Frauen durften neulich im Chor singen.
        positive_all: ['{{may_past}}', '\b(sing|perform)\b']
        negative: ['{{negation}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: The two women were allowed to sing in the choir the other day.
        reject: The two women will be allowed to sing in the choir the other day.
      - id: modal-pret-004
        source: Sie wollte vor drei Tagen das Auto verkaufen.
        positive_all: ['{{she}}', '{{want_past}}', '\bsell\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: She wanted to sell the car three days ago.
        reject: She wants to sell the car three days ago.
      - id: modal-pret-005
        source: Ich weiß, dass wir vorgestern über den Preis verhandeln konnten.
        positive_all: ['{{we}}', '{{can_past}}', '\b(negotiate|haggle|bargain|discuss)\b']
        negative: ['{{negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: I know that we could negotiate over the price the day before yesterday.
        reject: I know that we would be able to negotiate over the price the day before yesterday.
      - id: modal-pret-008
        source: Vor zwei Wochen wollte ich im See schwimmen.
        positive_all: ['{{I}}', '{{want_past}}', '\b(swim|go|take)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: Two weeks ago I wanted to swim in the lake.
        reject: Two weeks ago I will want to swim in the lake.
      - id: modal-pret-010
        source: Der Student musste an jenem Tag die Software installieren.
        positive_all: ['{{must_past}}', '\b(install|set)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: The student had to install the software that day.
        reject: The student would have to install the software that day.
      - id: modal-pret-011
        source: Ich bin sicher, dass du an jenem Tag das Passwort ändern durftest.
        positive_all: ['{{you}}', '{{may_past}}', '\b(change|alter|update|modify|reset)\b']
        negative: ['{{negation}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: I am sure that you were allowed to change the password that day.
        reject: I am sure that you will be allowed to change the password that day.
      - id: modal-pret-012
        source: Warum wollten Sie gestern Nachmittag den Bericht schreiben?
        positive_all: ['{{you}}', '{{want_past}}', '\b(write|draft|compose|prepare|draw)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: Why did you want to write the report yesterday afternoon?
        reject: Why will you want to write the report yesterday afternoon?
      - id: modal-pret-013
        source: Gestern Nachmittag konnte Martin in der Küche helfen.
        positive_all: ['{{can_past}}', '\b(help|lend|assist|give)\b']
        negative: ['{{negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: Yesterday afternoon, Martin could help in the kitchen.
        reject: Yesterday afternoon, Martin would be able to help in the kitchen.
      - id: modal-pret-014
        source: Musstest du damals im Garten arbeiten?
        positive_all: ['{{you}}', '{{must_past}}', '\b(work|do some|garden)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: Did you have to work in the garden back then?
        reject: Will you have to work in the garden back then?
      - id: modal-pret-015
        source: Durften meine Kollegen letzten Freitag das Fest organisieren?
        positive_all: ['{{may_past}}', '\b(organize|organise|arrange|plan|host|hold)\b']
        negative: ['{{negation}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: Were my colleagues allowed to organize the party last Friday?
        reject: Would my colleagues be allowed to organize the party last Friday?
      - id: modal-pret-016
        source: Er wollte letzte Woche aus der Wohnung ausziehen.
        positive_all: ['{{he}}', '{{want_past}}', '\b(move|leave|vacate)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: He wanted to move out of the flat last week.
        reject: He'll want to move out of the flat last week.
      - id: modal-pret-017
        source: Mein Vater konnte letzten Freitag am Fluss angeln.
        positive_all: ['{{can_past}}', '\b(fish|go)\b']
        negative: ['{{negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: My father was able to fish by the river last Friday.
        reject: My father can fish by the river last Friday.
      - id: modal-pret-018
        source: Vor drei Tagen musste ich auf die E-Mail antworten.
        positive_all: ['{{I}}', '{{must_past}}', '\b(reply|answer|respond)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: Three days ago I had to reply to the email.
        reject: Three days ago I must reply to the email.
      - id: modal-pret-020
        source: Es scheint, dass sie vor einer Stunde die Nachbarn einladen wollten.
        positive_all: ['{{they}}', '{{want_past}}', '\b(invite|ask|have .* (over|round))\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: It seems that they wanted to invite the neighbours an hour ago.
        reject: It seems that they will want to invite the neighbours an hour ago.
      - id: modal-pret-021
        source: Letzte Woche musste Herr Weber nach Rom fliegen.
        positive_all: ['{{must_past}}', '\b(fly|take|catch|travel|go)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: Last week Mr Weber had to fly to Rome.
        reject: Last week Mr Weber would have to fly to Rome.
      - id: modal-pret-022
        source: Damals durfte unsere Tochter den Termin kostenlos absagen.
        positive_all: ['{{may_past}}', '\b(cancel|call)\b']
        negative: ['{{negation}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: Back then our daughter was allowed to cancel the appointment free of charge.
        reject: Back then our daughter would be allowed to cancel the appointment free of charge.
      - id: modal-pret-023
        source: Konntet ihr die Hemden gestern noch bügeln?
        positive_all: ['{{you}}', '{{can_past}}', '\b(iron|press)\b']
        negative: ['{{negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: Were you able to iron the shirts yesterday?
        reject: Will you be able to iron the shirts yesterday?
      - id: modal-pret-024
        source: Meine Schwester durfte letzten Sommer ihr Preisgeld für das Tierheim spenden.
        positive_all: ['{{may_past}}', '\b(donate|give|make|contribute)\b']
        negative: ['{{negation}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: My sister was allowed to donate her prize money to the animal shelter last summer.
        reject: My sister will be allowed to donate her prize money to the animal shelter last summer.
  - name: Modal - perfect
    description: A modal verb keeps its meaning, tense and person; the perfect with a double infinitive becomes the simple past.
    items:
      - id: modal-perf-001
        source: Wir haben im letzten Jahr gegen den Plan stimmen können.
        positive_all: ['{{we}}', '{{can_perfect}}', '\b(vote|cast)\b']
        negative: ['{{negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: We could vote against the plan last year.
        reject: We can vote against the plan last year.
      - id: modal-perf-002
        source: Hat seine Frau an jenem Tag die Bremsen prüfen müssen?
        positive_all: ['{{must_perfect}}', '\b(check|test|inspect|examine)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: Did his wife have to check the brakes that day?
        reject: Would his wife have had to check the brakes that day?
      - id: modal-perf-003
        source: Seine Freundin hat am vergangenen Montag den Drucker benutzen dürfen.
        positive_all: ['{{may_perfect}}', '\b(use|utilize|make)\b']
        negative: ['{{negation}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: His girlfriend was allowed to use the printer last Monday.
        reject: His girlfriend would have been allowed to use the printer last Monday.
      - id: modal-perf-004
        source: Ich nehme an, dass meine Schwester vor drei Tagen das Brot hat backen wollen.
        positive_all: ['{{want_perfect}}', '\b(bake|make)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: I assume that my sister wanted to bake the bread three days ago.
        reject: I assume that my sister will want to bake the bread three days ago.
      - id: modal-perf-005
        source: Gestern habe ich auf den Turm steigen können.
        positive_all: ['{{I}}', '{{can_perfect}}', '\b(climb|go|ascend|walk)\b']
        negative: ['{{negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: Yesterday I was able to climb up the tower.
        reject: Yesterday I would have been able to climb up the tower.
      - id: modal-perf-006
        source: Habt ihr gestern das Zimmer buchen müssen?
        positive_all: ['{{you}}', '{{must_perfect}}', '\b(book|reserve)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: Did you have to book the room yesterday?
        reject: Will you have to book the room yesterday?
      - id: modal-perf-007
        source: Hast du letzten Sommer in die Firma investieren dürfen?
        positive_all: ['{{you}}', '{{may_perfect}}', '\b(invest|put)\b']
        negative: ['{{negation}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: Were you allowed to invest in the company last summer?
        reject: Will you be allowed to invest in the company last summer?
      - id: modal-perf-008
        source: Hast du letzten Freitag nach Berlin fahren wollen?
        positive_all: ['{{you}}', '{{want_perfect}}', '\b(go|drive|travel|head|ride|leave)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: Did you want to go to Berlin last Friday?
        reject: Will you want to go to Berlin last Friday?
      - id: modal-perf-010
        source: Ich nehme an, dass meine Kollegen letzten Freitag im Hotel haben einchecken müssen.
        positive_all: ['{{must_perfect}}', '\bcheck\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: I assume that my colleagues had to check in at the hotel last Friday.
        reject: I assume that my colleagues would have had to check in at the hotel last Friday.
      - id: modal-perf-012
        source: Mein Vater hat an jenem Tag zum Bahnhof rennen wollen.
        positive_all: ['{{want_perfect}}', '\b(run|walk|race|rush|dash|sprint)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: My father wanted to run to the station that day.
        reject: My father wants to run to the station that day.
      - id: modal-perf-013
        source: Am vergangenen Montag haben Tom und Lisa die Nachbarn einladen können.
        positive_all: ['{{can_perfect}}', '\b(invite|ask|have .* (over|round))\b']
        negative: ['{{negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: Last Monday Tom and Lisa could invite the neighbours.
        reject: Last Monday Tom and Lisa will be able to invite the neighbours.
      - id: modal-perf-015
        source: Ich habe letzten Sommer die Mannschaft trainieren dürfen.
        positive_all: ['{{I}}', '{{may_perfect}}', '\b(coach|train|manage)\b']
        negative: ['{{negation}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: I was allowed to coach the team last summer.
        reject: I would have been allowed to coach the team last summer.
      - id: modal-perf-017
        source: Ich vermute, dass sie letzte Woche das Formular hat ausfüllen können.
        positive_all: ['{{she}}', '{{can_perfect}}', '\b(complete|fill)\b']
        negative: ['{{negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: I suspect that she could complete the form last week.
        reject: I suspect that she can complete the form last week.
      - id: modal-perf-018
        source: Es scheint, dass Sie gestern Nachmittag den Brief haben übersetzen müssen.
        positive_all: ['{{you}}', '{{must_perfect}}', '\btranslate\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: It seems that you had to translate the letter yesterday afternoon.
        reject: It seems that you would have had to translate the letter yesterday afternoon.
      - id: modal-perf-019
        source: Gestern Nachmittag hat Paul die Software installieren dürfen.
        positive_all: ['{{may_perfect}}', '\b(install|set)\b']
        negative: ['{{negation}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: Yesterday afternoon, Paul was allowed to install the software.
        reject: Yesterday afternoon, Paul would have been allowed to install the software.
      - id: modal-perf-020
        source: Alle wissen, dass der Student vor einem Monat als Trainer hat zurücktreten wollen.
        positive_all: ['{{want_perfect}}', '\b(resign|step|quit|stand)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: Everyone knows that the student wanted to resign as coach a month ago.
        reject: Everyone knows that the student wants to resign as coach a month ago.
      - id: modal-perf-021
        source: Dank des guten Wetters haben sie gestern die Äpfel ernten können.
        positive_all: ['{{they}}', '{{can_perfect}}', '\b(harvest|pick|gather)\b']
        negative: ['{{negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: Thanks to the good weather, they were able to harvest the apples yesterday.
        reject: Thanks to the good weather, they had to harvest the apples yesterday.
      - id: modal-perf-022
        source: Gestern hat er das Fahrrad in unserer Garage reparieren dürfen.
        positive_all: ['{{he}}', '{{may_perfect}}', '\b(repair|fix|mend|put up)\b']
        negative: ['{{negation}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: Yesterday he was allowed to repair the bicycle in our garage.
        reject: Yesterday he will be allowed to repair the bicycle in our garage.
      - id: modal-perf-023
        source: Hat David im letzten Jahr vorzeitig von der Reise zurückkommen müssen?
        positive_all: ['{{must_perfect}}', '\b(return|come|get)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: Did David have to return from the trip early last year?
        reject: Will David have to return from the trip early last year?
      - id: modal-perf-024
        source: Nach dem Studium haben wir nach Kanada auswandern wollen.
        positive_all: ['{{we}}', '{{want_perfect}}', '\b(emigrate|move|migrate|immigrate|relocate)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: After university we wanted to emigrate to Canada.
        reject: After university we will want to emigrate to Canada.
  - name: Modal - pluperfect
    description: A modal verb keeps its meaning, tense and person; the pluperfect becomes the past perfect.
    items:
      - id: modal-plup-003
        source: Eine Woche zuvor hatte Martin den Vertrag unterschreiben dürfen.
        positive_all: ['{{may_pluperfect}}', '\bsign\b']
        negative: ['{{negation}}', '{{wish}}', '{{necessity}}', '{{lacks_had}}', '{{future}}', '{{conditional}}']
        accept: A week earlier, Martin had been allowed to sign the contract.
        reject: A week earlier, Martin will be allowed to sign the contract.
      - id: modal-plup-004
        source: Lukas hatte zwei Tage vorher gegen die Reform protestieren wollen.
        positive_all: ['{{want_pluperfect}}', '\b(protest|demonstrate)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{necessity}}', '{{lacks_had}}', '{{future}}', '{{conditional}}']
        accept: Lukas had wanted to protest against the reform two days earlier.
        reject: Lukas will want to protest against the reform two days earlier.
      - id: modal-plup-005
        source: Seine Freundin hatte am Abend davor an dem Kurs teilnehmen können.
        positive_all: ['{{can_pluperfect}}', '\b(participate|take|attend|join)\b']
        negative: ['{{negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{lacks_had}}', '{{future}}', '{{conditional}}']
        accept: His girlfriend had been able to participate in the course the evening before.
        reject: His girlfriend could participate in the course the evening before.
      - id: modal-plup-006
        source: Kurz zuvor hatte Felix für das Abendessen bezahlen müssen.
        positive_all: ['{{must_pluperfect}}', '\b(pay|cover|foot)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{lacks_had}}', '{{future}}', '{{conditional}}']
        accept: Shortly before, Felix had had to pay for dinner.
        reject: Shortly before, Felix will have to pay for dinner.
      - id: modal-plup-008
        source: Meine Kollegen hatten kurz zuvor nach Rom fliegen wollen.
        positive_all: ['{{want_pluperfect}}', '\b(fly|take|catch|travel|go)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{necessity}}', '{{lacks_had}}', '{{future}}', '{{conditional}}']
        accept: My colleagues had wanted to fly to Rome shortly before.
        reject: My colleagues will want to fly to Rome shortly before.
      - id: modal-plup-009
        source: Nina hatte den Fall im Jahr davor untersuchen können.
        positive_all: ['{{can_pluperfect}}', '\b(investigate|examine|look|study)\b']
        negative: ['{{negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{lacks_had}}', '{{future}}', '{{conditional}}']
        accept: Nina had been able to investigate the case the year before.
        reject: Nina will be able to investigate the case the year before.
      - id: modal-plup-010
        source: Er hatte die Pizza am Tag zuvor bestellen müssen.
        positive_all: ['{{he}}', '{{must_pluperfect}}', '\border\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{lacks_had}}', '{{future}}', '{{conditional}}']
        accept: He had had to order the pizza the day before.
        reject: He will have to order the pizza the day before.
      - id: modal-plup-011
        source: Eine Woche zuvor hatten wir die Garage bauen dürfen.
        positive_all: ['{{we}}', '{{may_pluperfect}}', '\b(build|construct|erect|put up)\b']
        negative: ['{{negation}}', '{{wish}}', '{{necessity}}', '{{lacks_had}}', '{{future}}', '{{conditional}}']
        accept: A week earlier, we had been allowed to build the garage.
        reject: A week earlier, we will be allowed to build the garage.
      - id: modal-plup-015
        source: Sie hatte am Tag zuvor auf der Bühne tanzen dürfen.
        positive_all: ['{{she}}', '{{may_pluperfect}}', '\bdance\b']
        negative: ['{{negation}}', '{{wish}}', '{{necessity}}', '{{lacks_had}}', '{{future}}', '{{conditional}}']
        accept: She had been allowed to dance on stage the day before.
        reject: She was allowed to dance on stage the day before.
      - id: modal-plup-016
        source: Unsere Tochter hatte das Passwort am Tag zuvor ändern wollen.
        positive_all: ['{{want_pluperfect}}', '\b(change|alter|update|modify|reset)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{necessity}}', '{{lacks_had}}', '{{future}}', '{{conditional}}']
        accept: Our daughter had wanted to change the password the day before.
        reject: Our daughter has wanted to change the password the day before.
      - id: modal-plup-018
        source: Ich hatte kurz zuvor mit dem Chef sprechen müssen.
        positive_all: ['{{I}}', '{{must_pluperfect}}', '\b(speak|talk|chat)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{lacks_had}}', '{{future}}', '{{conditional}}']
        accept: I had had to speak to the boss shortly before.
        reject: I'll have to speak to the boss shortly before.
      - id: modal-plup-020
        source: Alle wussten, dass du im Jahr davor durch Italien hattest reisen wollen.
        positive_all: ['{{you}}', '{{want_pluperfect}}', '\b(travel|tour|journey|go)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{necessity}}', '{{lacks_had}}', '{{future}}', '{{conditional}}']
        accept: Everyone knew that you had wanted to travel through Italy the year before.
        reject: Everyone knew that you have wanted to travel through Italy the year before.
      - id: modal-plup-021
        source: Herr Weber hatte die Kisten zum Glück allein tragen können.
        positive_all: ['{{can_pluperfect}}', '\b(carry|haul|lug)\b']
        negative: ['{{negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{lacks_had}}', '{{future}}', '{{conditional}}']
        accept: Luckily, Mr Weber had been able to carry the boxes on his own.
        reject: Luckily, Mr Weber is able to carry the boxes on his own.
      - id: modal-plup-022
        source: Du hattest am Tag zuvor eine Stunde im kalten See schwimmen müssen.
        positive_all: ['{{you}}', '{{must_pluperfect}}', '\b(swim|go|take)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{lacks_had}}', '{{future}}', '{{conditional}}']
        accept: The day before, you had had to swim in the cold lake for an hour.
        reject: The day before, you have to swim in the cold lake for an hour.
      - id: modal-plup-023
        source: Wir hatten das Formular ausnahmsweise zu Hause ausfüllen dürfen.
        positive_all: ['{{we}}', '{{may_pluperfect}}', '\b(complete|fill)\b']
        negative: ['{{negation}}', '{{wish}}', '{{necessity}}', '{{lacks_had}}', '{{future}}', '{{conditional}}']
        accept: As an exception, we had been allowed to complete the form at home.
        reject: As an exception, we are allowed to complete the form at home.
      - id: modal-plup-024
        source: Hatten Sie die Firma ursprünglich selbst leiten wollen?
        positive_all: ['{{you}}', '{{want_pluperfect}}', '\b(manage|run|lead|head|direct)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{necessity}}', '{{lacks_had}}', '{{future}}', '{{conditional}}']
        accept: Had you originally wanted to manage the company yourself?
        reject: Do you originally want to manage the company yourself?
      - id: modal-plup-025
        source: Hattet ihr die Fotos noch rechtzeitig löschen können?
        positive_all: ['{{you}}', '{{can_pluperfect}}', '\b(delete|erase|remove)\b']
        negative: ['{{negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{lacks_had}}', '{{future}}', '{{conditional}}']
        accept: Had you been able to delete the photos in time?
        reject: Have you been able to delete the photos in time?
      - id: modal-plup-026
        source: Ich hatte den Laden an jenem Morgen allein öffnen müssen.
        positive_all: ['{{I}}', '{{must_pluperfect}}', '\b(open|unlock)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{lacks_had}}', '{{future}}', '{{conditional}}']
        accept: I had had to open the shop on my own that morning.
        reject: I'll have to open the shop on my own that morning.
      - id: modal-plup-027
        source: Dank des warmen Wetters hatten sie auf der Terrasse schlafen können.
        positive_all: ['{{they}}', '{{can_pluperfect}}', '\b(sleep|spend)\b']
        negative: ['{{negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{lacks_had}}', '{{future}}', '{{conditional}}']
        accept: Thanks to the warm weather, they had been able to sleep on the terrace.
        reject: Thanks to the warm weather, they can sleep on the terrace.
      - id: modal-plup-028
        source: Als Kind hatte Laura immer die Tomaten gießen dürfen.
        positive_all: ['{{may_pluperfect}}', '\bwater\b']
        negative: ['{{negation}}', '{{wish}}', '{{necessity}}', '{{lacks_had}}', '{{future}}', '{{conditional}}']
        accept: As a child, Laura had always been allowed to water the tomatoes.
        reject: As a child, Laura has always been allowed to water the tomatoes.
  - name: Modal - future I
    description: A modal verb keeps its meaning, tense and person; future I becomes a future (will have to, will be able to).
    items:
      - id: modal-fut1-001
        source: Ich werde am kommenden Samstag in den Bergen wandern können.
        positive_all: ['{{I}}', '{{can_future}}', '\b(hike|go|walk|trek|ramble)\b']
        negative: ['{{negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{conditional}}', '{{past}}', '{{past_modal}}', '{{could}}']
        accept: I will be able to hike in the mountains next Saturday.
        reject: I would be able to hike in the mountains next Saturday.
      - id: modal-fut1-002
        source: Mein Neffe wird bald für die Prüfung lernen müssen.
        positive_all: ['{{must_future}}', '\b(study|revise|learn|prepare|cram)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{conditional}}', '{{past}}', '{{past_modal}}', '{{could}}']
        accept: My nephew will have to study for the exam soon.
        reject: My nephew had to study for the exam soon.
      - id: modal-fut1-003
        source: Übermorgen wird mein Vater den Vertrag unterschreiben dürfen.
        positive_all: ['{{may_future}}', '\bsign\b']
        negative: ['{{negation}}', '{{wish}}', '{{necessity}}', '{{conditional}}', '{{past}}', '{{past_modal}}', '{{could}}']
        accept: The day after tomorrow, my father will be allowed to sign the contract.
        reject: The day after tomorrow, my father would be allowed to sign the contract.
      - id: modal-fut1-004
        source: Sie wird am kommenden Samstag die Rechnung bezahlen können.
        positive_all: ['{{she}}', '{{can_future}}', '\b(pay|settle|foot|cover)\b']
        negative: ['{{negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{conditional}}', '{{past}}', '{{past_modal}}', '{{could}}']
        accept: She'll be able to pay the bill next Saturday.
        reject: She could pay the bill next Saturday.
      - id: modal-fut1-005
        source: Morgen Nachmittag werden seine Schwestern das Museum besuchen müssen.
        positive_all: ['{{must_future}}', '\b(visit|go|tour)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{conditional}}', '{{past}}', '{{past_modal}}', '{{could}}']
        accept: Tomorrow afternoon, his sisters will have to visit the museum.
        reject: Tomorrow afternoon, his sisters had to visit the museum.
      - id: modal-fut1-006
        source: Werden Sie im nächsten Sommer nach Kanada auswandern dürfen?
        positive_all: ['{{you}}', '{{may_future}}', '\b(emigrate|move|migrate|immigrate|relocate)\b']
        negative: ['{{negation}}', '{{wish}}', '{{necessity}}', '{{conditional}}', '{{past}}', '{{past_modal}}', '{{could}}']
        accept: Will you be allowed to emigrate to Canada next summer?
        reject: Would you be allowed to emigrate to Canada next summer?
      - id: modal-fut1-007
        source: Werden sie später die Küche aufräumen wollen?
        positive_all: ['{{they}}', '{{want_future}}', '\b(tidy|clean|clear|straighten)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{necessity}}', '{{conditional}}', '{{past}}', '{{past_modal}}', '{{could}}']
        accept: Will they want to tidy the kitchen later?
        reject: Would they want to tidy the kitchen later?
      - id: modal-fut1-008
        source: Werdet ihr morgen früh die Handtücher waschen können?
        positive_all: ['{{you}}', '{{can_future}}', '\b(wash|launder|clean)\b']
        negative: ['{{negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{conditional}}', '{{past}}', '{{past_modal}}', '{{could}}']
        accept: Will you be able to wash the towels tomorrow morning?
        reject: Were you able to wash the towels tomorrow morning?
      - id: modal-fut1-011
        source: Werden wir übermorgen die Kisten tragen können?
        positive_all: ['{{we}}', '{{can_future}}', '\b(carry|haul|lug)\b']
        negative: ['{{negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{conditional}}', '{{past}}', '{{past_modal}}', '{{could}}']
        accept: Will we be able to carry the boxes the day after tomorrow?
        reject: Would we be able to carry the boxes the day after tomorrow?
      - id: modal-fut1-012
        source: Werden Eva und Max morgen das Auto verkaufen müssen?
        positive_all: ['{{must_future}}', '\bsell\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{conditional}}', '{{past}}', '{{past_modal}}', '{{could}}']
        accept: Will Eva and Max have to sell the car tomorrow?
        reject: Would Eva and Max have to sell the car tomorrow?
      - id: modal-fut1-013
        source: Unser Sohn wird nächsten Monat das Zimmer buchen dürfen.
        positive_all: ['{{may_future}}', '\b(book|reserve)\b']
        negative: ['{{negation}}', '{{wish}}', '{{necessity}}', '{{conditional}}', '{{past}}', '{{past_modal}}', '{{could}}']
        accept: Our son will be allowed to book the room next month.
        reject: Our son was allowed to book the room next month.
      - id: modal-fut1-014
        source: Wird ihr Mann morgen das Geld zählen wollen?
        positive_all: ['{{want_future}}', '\bcount\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{necessity}}', '{{conditional}}', '{{past}}', '{{past_modal}}', '{{could}}']
        accept: Will her husband want to count the money tomorrow?
        reject: Would her husband want to count the money tomorrow?
      - id: modal-fut1-015
        source: Wirst du morgen Nachmittag den Koffer packen können?
        positive_all: ['{{you}}', '{{can_future}}', '\bpack\b']
        negative: ['{{negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{conditional}}', '{{past}}', '{{past_modal}}', '{{could}}']
        accept: Will you be able to pack the suitcase tomorrow afternoon?
        reject: Would you be able to pack the suitcase tomorrow afternoon?
      - id: modal-fut1-016
        source: Nächste Woche wird Sophie nach Hamburg ziehen müssen.
        positive_all: ['{{must_future}}', '\b(move|relocate)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{conditional}}', '{{past}}', '{{past_modal}}', '{{could}}']
        accept: Next week Sophie will have to move to Hamburg.
        reject: Next week Sophie would have to move to Hamburg.
      - id: modal-fut1-017
        source: Wirst du bald zur Schule radeln dürfen?
        positive_all: ['{{you}}', '{{may_future}}', '\b(cycle|ride|bike|go)\b']
        negative: ['{{negation}}', '{{wish}}', '{{necessity}}', '{{conditional}}', '{{past}}', '{{past_modal}}', '{{could}}']
        accept: Will you be allowed to cycle to school soon?
        reject: Would you be allowed to cycle to school soon?
      - id: modal-fut1-018
        source: Anna wird in zwei Wochen den Termin absagen können.
        positive_all: ['{{can_future}}', '\b(cancel|call)\b']
        negative: ['{{negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{conditional}}', '{{past}}', '{{past_modal}}', '{{could}}']
        accept: Anna will be able to cancel the appointment in two weeks.
        reject: Anna could cancel the appointment in two weeks.
      - id: modal-fut1-019
        source: Heute Abend werde ich den Bericht schreiben müssen.
        positive_all: ['{{I}}', '{{must_future}}', '\b(write|draft|compose|prepare|draw)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{conditional}}', '{{past}}', '{{past_modal}}', '{{could}}']
        accept: This evening I will have to write the report.
        reject: This evening I would have to write the report.
      - id: modal-fut1-020
        source: Wird mein Kollege im nächsten Sommer durch Italien reisen dürfen?
        positive_all: ['{{may_future}}', '\b(travel|tour|journey|go)\b']
        negative: ['{{negation}}', '{{wish}}', '{{necessity}}', '{{conditional}}', '{{past}}', '{{past_modal}}', '{{could}}']
        accept: Will my colleague be allowed to travel through Italy next summer?
        reject: Would my colleague be allowed to travel through Italy next summer?
      - id: modal-fut1-021
        source: Wir werden heute Abend wohl die Pizza bestellen müssen.
        positive_all: ['{{we}}', '{{must_future}}', '\border\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{conditional}}', '{{past}}', '{{past_modal}}', '{{could}}']
        accept: We will probably have to order the pizza this evening.
        reject: We would probably have to order the pizza this evening.
      - id: modal-fut1-022
        source: In zwei Wochen wird er wieder im Park joggen dürfen.
        positive_all: ['{{he}}', '{{may_future}}', '\b(jog|run|go)\b']
        negative: ['{{negation}}', '{{wish}}', '{{necessity}}', '{{conditional}}', '{{past}}', '{{past_modal}}', '{{could}}']
        accept: In two weeks he will be allowed to jog in the park again.
        reject: In two weeks he would be allowed to jog in the park again.
  - name: Modal - subjunctive II
    description: A modal verb keeps its meaning, tense and person; subjunctive II becomes could, should or would have to.
    items:
      - id: modal-subj-002
        source: Im Notfall müsste Julia den Arzt anrufen.
        positive_all: ['{{must_conditional}}|{{should_conditional}}', '\b(call(ing)?|phon(e|ing)|ring(ing)?|telephon(e|ing)|contact(ing)?|giv(e|ing))\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{lacks_would}}', '{{perfect_infinitive}}']
        accept: In an emergency, Julia would have to call the doctor.
        reject: In an emergency, Julia will have to call the doctor.
      - id: modal-subj-003
        source: Vielleicht sollte Sophie den Laden öffnen.
        positive_all: ['{{should_conditional}}', '\b(open(ing)?|unlock(ing)?)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{future}}', '{{lacks_would}}', '{{perfect_infinitive}}']
        accept: Perhaps Sophie should open the shop.
        reject: Perhaps Sophie shall open the shop.
      - id: modal-subj-004
        source: In diesem Fall könntet ihr das Problem lösen.
        positive_all: ['{{you}}', '{{can_conditional}}', '\b(solv(e|ing)|resolv(e|ing)|fix(ing)?|sort(ing)?)\b']
        negative: ['{{negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{lacks_would}}', '{{perfect_infinitive}}']
        accept: In that case you would be able to solve the problem.
        reject: In that case you will be able to solve the problem.
      - id: modal-subj-006
        source: Frau Becker sollte wirklich in den Zug steigen.
        positive_all: ['{{should_conditional}}', '\b(get(ting)?|board(ing)?|step(ping)?|climb(ing)?|hop(ping)?)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{future}}', '{{lacks_would}}', '{{perfect_infinitive}}']
        accept: Mrs Becker should really get on the train.
        reject: Mrs Becker shall really get on the train.
      - id: modal-subj-007
        source: Im Notfall könnten sie die Fotos löschen.
        positive_all: ['{{they}}', '{{can_conditional}}', '\b(delet(e|ing)|eras(e|ing)|remov(e|ing))\b']
        negative: ['{{negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{lacks_would}}', '{{perfect_infinitive}}']
        accept: In an emergency, they would be able to delete the photos.
        reject: In an emergency, they will be able to delete the photos.
      - id: modal-subj-008
        source: Im schlimmsten Fall müssten meine Kollegen nach Berlin fahren.
        positive_all: ['{{must_conditional}}|{{should_conditional}}', '\b((go|going)|driv(e|ing)|travel(ling|ing)?|head(ing)?|rid(e|ing)|leav(e|ing))\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{lacks_would}}', '{{perfect_infinitive}}']
        accept: In the worst case, my colleagues would have to go to Berlin.
        reject: In the worst case, my colleagues would have had to go to Berlin.
      - id: modal-subj-009
        source: Wir sollten wirklich an dem Kurs teilnehmen.
        positive_all: ['{{we}}', '{{should_conditional}}', '\b(participat(e|ing)|tak(e|ing)|attend(ing)?|join(ing)?)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{future}}', '{{lacks_would}}', '{{perfect_infinitive}}']
        accept: We should really participate in the course.
        reject: We shall really participate in the course.
      - id: modal-subj-010
        source: Unter anderen Umständen könnte er die Küche aufräumen.
        positive_all: ['{{he}}', '{{can_conditional}}', '\b(tidy(ing)?|clean(ing)?|clear(ing)?|straighten(ing)?)\b']
        negative: ['{{negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{lacks_would}}', '{{perfect_infinitive}}']
        accept: Under different circumstances, he'd be able to tidy the kitchen.
        reject: Under different circumstances, he'll be able to tidy the kitchen.
      - id: modal-subj-011
        source: Sonst müsste unsere Tochter im Park joggen.
        positive_all: ['{{must_conditional}}|{{should_conditional}}', '\b(jog(ging)?|run(ning)?|(go|going))\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{lacks_would}}', '{{perfect_infinitive}}']
        accept: Otherwise, our daughter would have to jog in the park.
        reject: Otherwise, our daughter would have had to jog in the park.
      - id: modal-subj-012
        source: Meiner Meinung nach sollte sie nach Hause kommen.
        positive_all: ['{{she}}', '{{should_conditional}}', '\b(com(e|ing)|get(ting)?|return(ing)?|arriv(e|ing))\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{future}}', '{{lacks_would}}', '{{perfect_infinitive}}']
        accept: In my opinion she should come home.
        reject: In my opinion she shall come home.
      - id: modal-subj-013
        source: Unter anderen Umständen könntest du zum Bahnhof rennen.
        positive_all: ['{{you}}', '{{can_conditional}}', '\b(run(ning)?|walk(ing)?|rac(e|ing)|rush(ing)?|dash(ing)?|sprint(ing)?)\b']
        negative: ['{{negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{lacks_would}}', '{{perfect_infinitive}}']
        accept: Under different circumstances, you'd be able to run to the station.
        reject: Under different circumstances, you'll be able to run to the station.
      - id: modal-subj-014
        source: In so einer Lage müsstest du die Fenster putzen.
        positive_all: ['{{you}}', '{{must_conditional}}|{{should_conditional}}', '\b(clean(ing)?|wash(ing)?)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{lacks_would}}', '{{perfect_infinitive}}']
        accept: In such a situation, you'd have to clean the windows.
        reject: In such a situation, you'd have had to clean the windows.
      - id: modal-subj-015
        source: Ehrlich gesagt sollte ich den Rasen mähen.
        positive_all: ['{{I}}', '{{should_conditional}}', '\b(mow(ing)?|cut(ting)?)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{future}}', '{{lacks_would}}', '{{perfect_infinitive}}']
        accept: Frankly, I should mow the lawn.
        reject: Frankly, I should have mowed the lawn.
      - id: modal-subj-016
        source: Mit mehr Zeit könnte mein Bruder den Brief übersetzen.
        positive_all: ['{{can_conditional}}', '\btranslat(e|ing)\b']
        negative: ['{{negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{lacks_would}}', '{{perfect_infinitive}}']
        accept: With more time my brother would be able to translate the letter.
        reject: With more time my brother would have been able to translate the letter.
      - id: modal-subj-017
        source: Im schlimmsten Fall müsste ich im Hotel einchecken.
        positive_all: ['{{I}}', '{{must_conditional}}|{{should_conditional}}', '\bcheck(ing)?\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{lacks_would}}', '{{perfect_infinitive}}']
        accept: In the worst case, I'd have to check in at the hotel.
        reject: In the worst case, I'll have to check in at the hotel.
      - id: modal-subj-018
        source: Meiner Meinung nach sollten wir für die Gäste kochen.
        positive_all: ['{{we}}', '{{should_conditional}}', '\b(cook(ing)?|prepar(e|ing)|mak(e|ing))\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{future}}', '{{lacks_would}}', '{{perfect_infinitive}}']
        accept: In my opinion we should cook for the guests.
        reject: In my opinion we should have cooked for the guests.
      - id: modal-subj-019
        source: In diesem Fall könnte Herr Weber das Fest organisieren.
        positive_all: ['{{can_conditional}}', '\b(organiz(e|ing)|organis(e|ing)|arrang(e|ing)|plan(ning)?|host(ing)?|hold)\b']
        negative: ['{{negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{lacks_would}}', '{{perfect_infinitive}}']
        accept: In that case Mr Weber would be able to organize the party.
        reject: In that case Mr Weber could have organized the party.
      - id: modal-subj-020
        source: In so einer Lage müssten Sie auf die Kritik reagieren.
        positive_all: ['{{you}}', '{{must_conditional}}|{{should_conditional}}', '\b(react(ing)?|respond(ing)?|reply(ing)?)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{lacks_would}}', '{{perfect_infinitive}}']
        accept: In such a situation, you would have to react to the criticism.
        reject: In such a situation, you would have had to react to the criticism.
      - id: modal-subj-021
        source: Mit mehr Geld könnten seine Schwestern den Fall untersuchen.
        positive_all: ['{{can_conditional}}', '\b(investigat(e|ing)|examin(e|ing)|look(ing)?|study(ing)?)\b']
        negative: ['{{negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{lacks_would}}', '{{perfect_infinitive}}']
        accept: With more money his sisters would be able to investigate the case.
        reject: With more money his sisters will be able to investigate the case.
      - id: modal-subj-022
        source: Eva und Max müssten dann jeden Tag die Katze füttern.
        positive_all: ['{{must_conditional}}|{{should_conditional}}', '\b(feed(ing)?|giv(e|ing))\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{lacks_would}}', '{{perfect_infinitive}}']
        accept: Eva and Max would have to feed the cat every day then.
        reject: Eva and Max will have to feed the cat every day then.
  - name: Modal - pluperfect subjunctive II
    description: A modal verb keeps its meaning, tense and person; the pluperfect subjunctive becomes could have, should have or would have had to.
    items:
      - id: modal-plupsubj-001
        source: In diesem Fall hätte meine Nichte für den Marathon trainieren können.
        positive_all: ['{{can_past_conditional}}', '\b(train(ed)?|practised?|practiced?|prepared?)\b']
        negative: ['{{negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{lacks_would}}', '{{lacks_have}}']
        accept: In that case my niece would have been able to train for the marathon.
        reject: In that case my niece had been able to train for the marathon.
      - id: modal-plupsubj-002
        source: Ich weiß, dass wir in diesem Fall die Fahrkarten hätten kaufen müssen.
        positive_all: ['{{we}}', '{{must_past_conditional}}|{{should_past_conditional}}', '\b((buy|bought)|purchased?|(get|got|gotten))\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{lacks_would}}', '{{lacks_have}}']
        accept: I know that we would have had to buy the tickets in that case.
        reject: I know that we had had to buy the tickets in that case.
      - id: modal-plupsubj-003
        source: Meiner Meinung nach hätte der Student den Arzt anrufen sollen.
        positive_all: ['{{should_past_conditional}}', '\b(call(ed)?|phoned?|(ring|rung)|telephoned?|contact(ed)?|given?)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{future}}', '{{lacks_would}}', '{{lacks_have}}']
        accept: In my opinion the student should have called the doctor.
        reject: In my opinion the student should call the doctor.
      - id: modal-plupsubj-004
        source: Unter anderen Umständen hätte unsere Tochter den Rasen mähen dürfen.
        positive_all: ['{{may_past_conditional}}|{{can_past_conditional}}', '\b(mow(ed|n)?|cut)\b']
        negative: ['{{negation}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{lacks_would}}', '{{lacks_have}}']
        accept: Under different circumstances, our daughter would have been allowed to mow the lawn.
        reject: Under different circumstances, our daughter would be allowed to mow the lawn.
      - id: modal-plupsubj-005
        source: Unter anderen Umständen hättest du als Trainer zurücktreten können.
        positive_all: ['{{you}}', '{{can_past_conditional}}', '\b(resign(ed)?|step(ped)?|quit|(stand|stood))\b']
        negative: ['{{negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{lacks_would}}', '{{lacks_have}}']
        accept: Under different circumstances, you could have resigned as coach.
        reject: Under different circumstances, you would be able to resign as coach.
      - id: modal-plupsubj-006
        source: Im schlimmsten Fall hätte Nina auf der Terrasse schlafen müssen.
        positive_all: ['{{must_past_conditional}}|{{should_past_conditional}}', '\b(sle(ep|pt)|spen(d|t))\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{lacks_would}}', '{{lacks_have}}']
        accept: In the worst case, Nina would have had to sleep on the terrace.
        reject: In the worst case, Nina had had to sleep on the terrace.
      - id: modal-plupsubj-007
        source: Eva und Max hätten das Konto wirklich schließen sollen.
        positive_all: ['{{should_past_conditional}}', '\b(closed?|shut|cancel(led|ed)?|terminated?)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{future}}', '{{lacks_would}}', '{{lacks_have}}']
        accept: Eva and Max should really have closed the account.
        reject: Eva and Max had really been supposed to close the account.
      - id: modal-plupsubj-009
        source: Mit mehr Zeit hätte er durch Italien reisen können.
        positive_all: ['{{he}}', '{{can_past_conditional}}', '\b(travel(led|ed)?|tour(ed)?|journey(ed)?|(go|gone))\b']
        negative: ['{{negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{lacks_would}}', '{{lacks_have}}']
        accept: With more time he could have travelled through Italy.
        reject: With more time he would be able to travel through Italy.
      - id: modal-plupsubj-010
        source: Sonst hätte ich die Rechnung bezahlen müssen.
        positive_all: ['{{I}}', '{{must_past_conditional}}|{{should_past_conditional}}', '\b((pay|paid)|settled?|foot(ed)?|cover(ed)?)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{lacks_would}}', '{{lacks_have}}']
        accept: Otherwise, I would have had to pay the bill.
        reject: Otherwise, I had had to pay the bill.
      - id: modal-plupsubj-011
        source: Wir hätten wirklich nach Schweden segeln sollen.
        positive_all: ['{{we}}', '{{should_past_conditional}}', '\b(sail(ed)?|(go|gone))\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{future}}', '{{lacks_would}}', '{{lacks_have}}']
        accept: We should really have sailed to Sweden.
        reject: We should really sail to Sweden.
      - id: modal-plupsubj-012
        source: Mein Bruder hätte im Notfall nach Rom fliegen dürfen.
        positive_all: ['{{may_past_conditional}}|{{can_past_conditional}}', '\b((fly|flown)|taken?|(catch|caught)|travel(led|ed)?|(go|gone))\b']
        negative: ['{{negation}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{lacks_would}}', '{{lacks_have}}']
        accept: My brother would have been allowed to fly to Rome in an emergency.
        reject: My brother had been allowed to fly to Rome in an emergency.
      - id: modal-plupsubj-013
        source: Mit mehr Zeit hätte Julia die Fenster putzen können.
        positive_all: ['{{can_past_conditional}}', '\b(clean(ed)?|wash(ed)?)\b']
        negative: ['{{negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{lacks_would}}', '{{lacks_have}}']
        accept: With more time Julia could have cleaned the windows.
        reject: With more time Julia would be able to clean the windows.
      - id: modal-plupsubj-014
        source: Im schlimmsten Fall hätte sie aus der Wohnung ausziehen müssen.
        positive_all: ['{{she}}', '{{must_past_conditional}}|{{should_past_conditional}}', '\b(moved?|(leave|left)|vacated?)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{lacks_would}}', '{{lacks_have}}']
        accept: In the worst case, she would have had to move out of the flat.
        reject: In the worst case, she had had to move out of the flat.
      - id: modal-plupsubj-015
        source: Meiner Meinung nach hättest du über den Fluss rudern sollen.
        positive_all: ['{{you}}', '{{should_past_conditional}}', '\b(row(ed)?|cross(ed)?)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{future}}', '{{lacks_would}}', '{{lacks_have}}']
        accept: In my opinion you should have rowed across the river.
        reject: In my opinion you should row across the river.
      - id: modal-plupsubj-017
        source: Mit etwas Glück hätte mein Kollege mit dem Chef sprechen können.
        positive_all: ['{{can_past_conditional}}', '\b((speak|spoken)|talk(ed)?|chat(ted)?)\b']
        negative: ['{{negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{lacks_would}}', '{{lacks_have}}']
        accept: With a bit of luck, my colleague would have been able to speak to the boss.
        reject: With a bit of luck, my colleague would be able to speak to the boss.
      - id: modal-plupsubj-018
        source: In so einer Lage hättet ihr für die Prüfung lernen müssen.
        positive_all: ['{{you}}', '{{must_past_conditional}}|{{should_past_conditional}}', '\b(stud(y|ied)|revised?|learn(ed|t)?|prepared?|cram(med)?)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{lacks_would}}', '{{lacks_have}}']
        accept: In such a situation, you'd have had to study for the exam.
        reject: In such a situation, you had had to study for the exam.
      - id: modal-plupsubj-019
        source: Ehrlich gesagt hätten Sie das Auto verkaufen sollen.
        positive_all: ['{{you}}', '{{should_past_conditional}}', '\b(sell|sold)\b']
        negative: ['{{negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{future}}', '{{lacks_would}}', '{{lacks_have}}']
        accept: Frankly, you should have sold the car.
        reject: Frankly, you should sell the car.
      - id: modal-plupsubj-020
        source: Ihr Mann hätte unter anderen Umständen ins Wasser springen dürfen.
        positive_all: ['{{may_past_conditional}}|{{can_past_conditional}}', '\b(jump(ed)?|leap(t|ed)?|dived?|plunged?)\b']
        negative: ['{{negation}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{lacks_would}}', '{{lacks_have}}']
        accept: Her husband would have been allowed to jump into the water under different circumstances.
        reject: Her husband had been allowed to jump into the water under different circumstances.
      - id: modal-plupsubj-021
        source: Mit einem Visum hätten sie nach Hamburg ziehen dürfen.
        positive_all: ['{{they}}', '{{may_past_conditional}}|{{can_past_conditional}}', '\b(moved?|relocated?)\b']
        negative: ['{{negation}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{lacks_would}}', '{{lacks_have}}']
        accept: With a visa, they'd have been allowed to move to Hamburg.
        reject: With a visa, they'd be allowed to move to Hamburg.
      - id: modal-plupsubj-022
        source: Mit Regenwasser hätte ich die Tomaten gießen dürfen.
        positive_all: ['{{I}}', '{{may_past_conditional}}|{{can_past_conditional}}', '\bwater(ed)?\b']
        negative: ['{{negation}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{lacks_would}}', '{{lacks_have}}']
        accept: With rainwater, I would have been allowed to water the tomatoes.
        reject: With rainwater, I had been allowed to water the tomatoes.
  - name: Modal negated - present
    description: A negated modal verb keeps its meaning, negation, tense and person; the present stays a present.
    items:
      - id: modneg-pres-001
        source: Ich weiß, dass du die Rechnung heute nicht bezahlen kannst.
        positive_all: ['{{you}}', '{{can_present}}', '{{negation}}', '\b(pay|settle|foot|cover)\b']
        negative: ['{{lacks_negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{past}}', '{{past_modal}}']
        accept: I know that you can't pay the bill today.
        reject: I know that you couldn't pay the bill today.
      - id: modneg-pres-002
        source: Zum Glück muss sie nicht mit dem Chef sprechen.
        positive_all: ['{{she}}', '{{must_present}}', '{{negation}}', '\b(speak|talk|chat)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{conditional}}', '{{past}}', '{{past_modal}}']
        accept: Luckily, she doesn't have to speak to the boss.
        reject: Luckily, she won't have to speak to the boss.
      - id: modneg-pres-004
        source: Ich nehme an, dass deine Mutter heute Vormittag nicht in der Küche helfen will.
        positive_all: ['{{want_present}}', '{{negation}}', '\b(help|lend|assist|give)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{necessity}}', '{{conditional}}', '{{past}}', '{{past_modal}}']
        accept: I assume that your mother doesn't want to help in the kitchen this morning.
        reject: I assume that your mother didn't want to help in the kitchen this morning.
      - id: modneg-pres-005
        source: Jetzt kann meine Nichte nicht mit Oma telefonieren.
        positive_all: ['{{can_present}}', '{{negation}}', '\b(talk|speak|phone|call|chat|telephone)\b']
        negative: ['{{lacks_negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{past}}', '{{past_modal}}']
        accept: Now my niece cannot talk to Grandma on the phone.
        reject: Now my niece will not be able to talk to Grandma on the phone.
      - id: modneg-pres-006
        source: Es scheint, dass Paul heute Vormittag nicht für die Gäste kochen muss.
        positive_all: ['{{must_present}}', '{{negation}}', '\b(cook|prepare|make)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{conditional}}', '{{past}}', '{{past_modal}}']
        accept: It seems that Paul does not have to cook for the guests this morning.
        reject: It seems that Paul did not have to cook for the guests this morning.
      - id: modneg-pres-007
        source: Offenbar dürft ihr die Pizza nicht bestellen.
        positive_all: ['{{you}}', '{{may_present}}', '{{negation}}', '\border\b']
        negative: ['{{lacks_negation}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{past}}', '{{past_modal}}']
        accept: Apparently, you are not allowed to order the pizza.
        reject: Apparently, you were not allowed to order the pizza.
      - id: modneg-pres-008
        source: Heute will ich nicht für das Tierheim spenden.
        positive_all: ['{{I}}', '{{want_present}}', '{{negation}}', '\b(donate|give|make|contribute)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{necessity}}', '{{conditional}}', '{{past}}', '{{past_modal}}']
        accept: Today I do not want to donate to the animal shelter.
        reject: Today I did not want to donate to the animal shelter.
      - id: modneg-pres-009
        source: Offenbar können wir das Brot nicht backen.
        positive_all: ['{{we}}', '{{can_present}}', '{{negation}}', '\b(bake|make)\b']
        negative: ['{{lacks_negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{past}}', '{{past_modal}}']
        accept: Apparently, we cannot bake the bread.
        reject: Apparently, we will not be able to bake the bread.
      - id: modneg-pres-010
        source: Jetzt muss er den Koffer nicht packen.
        positive_all: ['{{he}}', '{{must_present}}', '{{negation}}', '\bpack\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{conditional}}', '{{past}}', '{{past_modal}}']
        accept: Now he does not have to pack the suitcase.
        reject: Now he did not have to pack the suitcase.
      - id: modneg-pres-011
        source: Diesmal darfst du den Vertrag nicht unterschreiben.
        positive_all: ['{{you}}', '{{may_present}}', '{{negation}}', '\bsign\b']
        negative: ['{{lacks_negation}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{past}}', '{{past_modal}}']
        accept: This time you must not sign the contract.
        reject: This time you were not allowed to sign the contract.
      - id: modneg-pres-012
        source: Ich nehme an, dass sie im Moment nicht im Garten arbeiten wollen.
        positive_all: ['{{they}}', '{{want_present}}', '{{negation}}', '\b(work|do some|garden)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{necessity}}', '{{conditional}}', '{{past}}', '{{past_modal}}']
        accept: I assume that they don't want to work in the garden at the moment.
        reject: I assume that they didn't want to work in the garden at the moment.
      - id: modneg-pres-013
        source: Nina kann das Fahrrad diese Woche nicht reparieren.
        positive_all: ['{{can_present}}', '{{negation}}', '\b(repair|fix|mend)\b']
        negative: ['{{lacks_negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{past}}', '{{past_modal}}']
        accept: Nina cannot repair the bicycle this week.
        reject: Nina will not be able to repair the bicycle this week.
      - id: modneg-pres-014
        source: Wir müssen das Lied diese Woche nicht üben.
        positive_all: ['{{we}}', '{{must_present}}', '{{negation}}', '\b(practise|practice|rehearse)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{conditional}}', '{{past}}', '{{past_modal}}']
        accept: We don't have to practise the song this week.
        reject: We didn't have to practise the song this week.
      - id: modneg-pres-015
        source: Im Moment darf der Student nicht auf der Bühne tanzen.
        positive_all: ['{{may_present}}', '{{negation}}', '\bdance\b']
        negative: ['{{lacks_negation}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{past}}', '{{past_modal}}']
        accept: At the moment the student must not dance on stage.
        reject: At the moment the student was not allowed to dance on stage.
      - id: modneg-pres-016
        source: Leider wollen unsere Töchter den Laden nicht öffnen.
        positive_all: ['{{want_present}}', '{{negation}}', '\b(open|unlock)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{necessity}}', '{{conditional}}', '{{past}}', '{{past_modal}}']
        accept: Unfortunately, our daughters do not want to open the shop.
        reject: Unfortunately, our daughters did not want to open the shop.
      - id: modneg-pres-017
        source: Leider können deine Brüder nicht auf den Turm steigen.
        positive_all: ['{{can_present}}', '{{negation}}', '\b(climb|go|ascend|walk)\b']
        negative: ['{{lacks_negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{past}}', '{{past_modal}}']
        accept: Unfortunately, your brothers cannot climb up the tower.
        reject: Unfortunately, your brothers could not climb up the tower.
      - id: modneg-pres-018
        source: Zum Glück muss David das Passwort nicht ändern.
        positive_all: ['{{must_present}}', '{{negation}}', '\b(change|alter|update|modify|reset)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{conditional}}', '{{past}}', '{{past_modal}}']
        accept: Luckily, David does not have to change the password.
        reject: Luckily, David did not have to change the password.
      - id: modneg-pres-019
        source: Offenbar darf seine Frau nicht ins Wasser springen.
        positive_all: ['{{may_present}}', '{{negation}}', '\b(jump|leap|dive|plunge)\b']
        negative: ['{{lacks_negation}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{past}}', '{{past_modal}}']
        accept: Apparently, his wife is not allowed to jump into the water.
        reject: Apparently, his wife was not allowed to jump into the water.
      - id: modneg-pres-021
        source: Ich darf die Garage ohne Genehmigung nicht bauen.
        positive_all: ['{{I}}', '{{may_present}}', '{{negation}}', '\b(build|construct|erect|put up)\b']
        negative: ['{{lacks_negation}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{past}}', '{{past_modal}}']
        accept: I mustn't build the garage without a permit.
        reject: I wasn't allowed to build the garage without a permit.
      - id: modneg-pres-022
        source: Offenbar wollen Sie nicht nach Hamburg ziehen.
        positive_all: ['{{you}}', '{{want_present}}', '{{negation}}', '\b(move|relocate)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{necessity}}', '{{conditional}}', '{{past}}', '{{past_modal}}']
        accept: Apparently, you do not want to move to Hamburg.
        reject: Apparently, you did not want to move to Hamburg.
  - name: Modal negated - preterite
    description: A negated modal verb keeps its meaning, negation, tense and person; the preterite becomes the simple past.
    items:
      - id: modneg-pret-001
        source: Sie konnte gestern Nachmittag nicht mit den Kindern spielen.
        positive_all: ['{{she}}', '{{can_past}}', '{{negation}}', '\bplay\b']
        negative: ['{{lacks_negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: She could not play with the children yesterday afternoon.
        reject: She will not be able to play with the children yesterday afternoon.
      - id: modneg-pret-002
        source: An jenem Tag mussten Sie den Termin nicht absagen.
        positive_all: ['{{you}}', '{{must_past}}', '{{negation}}', '\b(cancel|call)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: That day you did not have to cancel the appointment.
        reject: That day you would not have to cancel the appointment.
      - id: modneg-pret-003
        source: Neulich durfte seine Frau nicht in den Zug steigen.
        positive_all: ['{{may_past}}', '{{negation}}', '\b(get|board|step|climb|hop)\b']
        negative: ['{{lacks_negation}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: The other day his wife was not allowed to get on the train.
        reject: The other day his wife would not be allowed to get on the train.
      - id: modneg-pret-004
        source: Letzte Woche wollten die Studenten das Problem nicht lösen.
        positive_all: ['{{want_past}}', '{{negation}}', '\b(solve|resolve|fix|sort)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{necessity}}', '{{future}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: Last week the students didn't want to solve the problem.
        reject: Last week the students won't want to solve the problem.
      - id: modneg-pret-005
        source: Damals konntet ihr das Projekt nicht unterstützen.
        positive_all: ['{{you}}', '{{can_past}}', '{{negation}}', '\b(support|back)\b']
        negative: ['{{lacks_negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: Back then you could not support the project.
        reject: Back then you cannot support the project.
      - id: modneg-pret-006
        source: Neulich musste er nicht mit dem Training beginnen.
        positive_all: ['{{he}}', '{{must_past}}', '{{negation}}', '\b(start|begin|commence)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: The other day he did not have to start training.
        reject: The other day he will not have to start training.
      - id: modneg-pret-007
        source: Ich vermute, dass ihr Mann die Vögel gestern Nachmittag nicht beobachten durfte.
        positive_all: ['{{may_past}}', '{{negation}}', '\b(watch|observe|birdwatch)\b']
        negative: ['{{lacks_negation}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: I suspect that her husband was not allowed to watch the birds yesterday afternoon.
        reject: I suspect that her husband will not be allowed to watch the birds yesterday afternoon.
      - id: modneg-pret-008
        source: Vor einem Monat wollte meine Schwester die Äpfel nicht ernten.
        positive_all: ['{{want_past}}', '{{negation}}', '\b(harvest|pick|gather)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{necessity}}', '{{future}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: A month ago my sister did not want to harvest the apples.
        reject: A month ago my sister will not want to harvest the apples.
      - id: modneg-pret-009
        source: Ich bin sicher, dass unsere Tochter vor drei Tagen nicht am Fluss angeln konnte.
        positive_all: ['{{can_past}}', '{{negation}}', '\b(fish|go)\b']
        negative: ['{{lacks_negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: I am sure that our daughter couldn't fish by the river three days ago.
        reject: I am sure that our daughter wouldn't be able to fish by the river three days ago.
      - id: modneg-pret-010
        source: An jenem Tag mussten sie nicht nach Hause kommen.
        positive_all: ['{{they}}', '{{must_past}}', '{{negation}}', '\b(come|get|return|arrive)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: That day they didn't have to come home.
        reject: That day they wouldn't have to come home.
      - id: modneg-pret-011
        source: Laura durfte das Konto im letzten Jahr nicht schließen.
        positive_all: ['{{may_past}}', '{{negation}}', '\b(close|shut|cancel|terminate)\b']
        negative: ['{{lacks_negation}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: Laura wasn't allowed to close the account last year.
        reject: Laura isn't allowed to close the account last year.
      - id: modneg-pret-012
        source: Die beiden Frauen wollten die Hemden am vergangenen Montag nicht bügeln.
        positive_all: ['{{want_past}}', '{{negation}}', '\b(iron|press)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{necessity}}', '{{future}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: The two women did not want to iron the shirts last Monday.
        reject: The two women will not want to iron the shirts last Monday.
      - id: modneg-pret-013
        source: Warum konntest du den Zaun letzten Freitag nicht streichen?
        positive_all: ['{{you}}', '{{can_past}}', '{{negation}}', '\b(paint|repaint)\b']
        negative: ['{{lacks_negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: Why couldn't you paint the fence last Friday?
        reject: Why won't you be able to paint the fence last Friday?
      - id: modneg-pret-014
        source: An jenem Tag musstest du nicht für die Gäste kochen.
        positive_all: ['{{you}}', '{{must_past}}', '{{negation}}', '\b(cook|prepare|make)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: That day you did not have to cook for the guests.
        reject: That day you will not have to cook for the guests.
      - id: modneg-pret-015
        source: Damals durften wir den Baum nicht pflanzen.
        positive_all: ['{{we}}', '{{may_past}}', '{{negation}}', '\bplant\b']
        negative: ['{{lacks_negation}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: Back then we were not allowed to plant the tree.
        reject: Back then we are not allowed to plant the tree.
      - id: modneg-pret-017
        source: Vorgestern konnte unser Sohn nicht im Chor singen.
        positive_all: ['{{can_past}}', '{{negation}}', '\b(sing|perform)\b']
        negative: ['{{lacks_negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: The day before yesterday, our son was not able to sing in the choir.
        reject: The day before yesterday, our son cannot sing in the choir.
      - id: modneg-pret-018
        source: Vor einem Monat musste Lukas nicht über den Preis verhandeln.
        positive_all: ['{{must_past}}', '{{negation}}', '\b(negotiate|haggle|bargain|discuss)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: A month ago Lukas didn't have to negotiate over the price.
        reject: A month ago Lukas doesn't have to negotiate over the price.
      - id: modneg-pret-019
        source: Wir durften vor drei Tagen nicht gegen die Reform protestieren.
        positive_all: ['{{we}}', '{{may_past}}', '{{negation}}', '\b(protest|demonstrate)\b']
        negative: ['{{lacks_negation}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: We weren't allowed to protest against the reform three days ago.
        reject: We wouldn't be allowed to protest against the reform three days ago.
      - id: modneg-pret-020
        source: Letzte Woche wollte ich die Wohnung nicht renovieren.
        positive_all: ['{{I}}', '{{want_past}}', '{{negation}}', '\b(renovate|refurbish|redecorate|remodel|redo|do up)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{necessity}}', '{{future}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: Last week I did not want to renovate the flat.
        reject: Last week I will not want to renovate the flat.
      - id: modneg-pret-021
        source: Ich wollte das Geld nicht vor allen Leuten zählen.
        positive_all: ['{{I}}', '{{want_past}}', '{{negation}}', '\bcount\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{necessity}}', '{{future}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: I didn't want to count the money in front of everyone.
        reject: I don't want to count the money in front of everyone.
  - name: Modal negated - perfect
    description: A negated modal verb keeps its meaning, negation, tense and person; the perfect with a double infinitive becomes the simple past.
    items:
      - id: modneg-perf-002
        source: Warum haben Eva und Max die Tomaten an jenem Tag nicht gießen müssen?
        positive_all: ['{{must_perfect}}', '{{negation}}', '\bwater\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: Why didn't Eva and Max have to water the tomatoes that day?
        reject: Why won't Eva and Max have to water the tomatoes that day?
      - id: modneg-perf-003
        source: Gestern hat sie das Lied nicht üben dürfen.
        positive_all: ['{{she}}', '{{may_perfect}}', '{{negation}}', '\b(practise|practice|rehearse)\b']
        negative: ['{{lacks_negation}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: Yesterday she was not allowed to practise the song.
        reject: Yesterday she will not be allowed to practise the song.
      - id: modneg-perf-004
        source: An jenem Tag hat Paul die Suppe nicht kochen wollen.
        positive_all: ['{{want_perfect}}', '{{negation}}', '\b(cook|make|prepare)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{necessity}}', '{{future}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: That day Paul did not want to cook the soup.
        reject: That day Paul will not want to cook the soup.
      - id: modneg-perf-007
        source: Meine Eltern haben den Drucker neulich nicht benutzen dürfen.
        positive_all: ['{{may_perfect}}', '{{negation}}', '\b(use|utilize|make)\b']
        negative: ['{{lacks_negation}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: My parents were not allowed to use the printer the other day.
        reject: My parents must not use the printer the other day.
      - id: modneg-perf-008
        source: Es scheint, dass Sophie die Katze vor drei Tagen nicht hat füttern wollen.
        positive_all: ['{{want_perfect}}', '{{negation}}', '\b(feed|give)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{necessity}}', '{{future}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: It seems that Sophie did not want to feed the cat three days ago.
        reject: It seems that Sophie will not want to feed the cat three days ago.
      - id: modneg-perf-009
        source: Ich vermute, dass sie am vergangenen Montag nicht für die Prüfung haben lernen können.
        positive_all: ['{{they}}', '{{can_perfect}}', '{{negation}}', '\b(study|revise|learn|prepare|cram)\b']
        negative: ['{{lacks_negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: I suspect that they could not study for the exam last Monday.
        reject: I suspect that they could not have studied for the exam last Monday.
      - id: modneg-perf-010
        source: Neulich hat Felix die Bremsen nicht prüfen müssen.
        positive_all: ['{{must_perfect}}', '{{negation}}', '\b(check|test|inspect|examine)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: The other day Felix did not have to check the brakes.
        reject: The other day Felix will not have to check the brakes.
      - id: modneg-perf-011
        source: Ich weiß, dass ihr gestern nicht an dem Kurs habt teilnehmen dürfen.
        positive_all: ['{{you}}', '{{may_perfect}}', '{{negation}}', '\b(participate|take|attend|join)\b']
        negative: ['{{lacks_negation}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: I know that you were not allowed to participate in the course yesterday.
        reject: I know that you will not be allowed to participate in the course yesterday.
      - id: modneg-perf-012
        source: Alle wissen, dass Anna letzte Woche nicht im See hat schwimmen wollen.
        positive_all: ['{{want_perfect}}', '{{negation}}', '\b(swim|go|take)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{necessity}}', '{{future}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: Everyone knows that Anna did not want to swim in the lake last week.
        reject: Everyone knows that Anna will not want to swim in the lake last week.
      - id: modneg-perf-013
        source: Letzten Freitag haben wir nicht auf die E-Mail antworten können.
        positive_all: ['{{we}}', '{{can_perfect}}', '{{negation}}', '\b(reply|answer|respond)\b']
        negative: ['{{lacks_negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: Last Friday we were not able to reply to the email.
        reject: Last Friday we cannot reply to the email.
      - id: modneg-perf-014
        source: Ich nehme an, dass du den Laden letzte Woche nicht hast öffnen müssen.
        positive_all: ['{{you}}', '{{must_perfect}}', '{{negation}}', '\b(open|unlock)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: I assume that you didn't have to open the shop last week.
        reject: I assume that you wouldn't have had to open the shop last week.
      - id: modneg-perf-015
        source: Am vergangenen Montag hast du nicht auf den Turm steigen dürfen.
        positive_all: ['{{you}}', '{{may_perfect}}', '{{negation}}', '\b(climb|go|ascend|walk)\b']
        negative: ['{{lacks_negation}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: Last Monday you were not allowed to climb up the tower.
        reject: Last Monday you must not climb up the tower.
      - id: modneg-perf-016
        source: Es scheint, dass ihr Mann letzten Freitag nicht für das Abendessen hat bezahlen wollen.
        positive_all: ['{{want_perfect}}', '{{negation}}', '\b(pay|cover|foot)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{necessity}}', '{{future}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: It seems that her husband didn't want to pay for dinner last Friday.
        reject: It seems that her husband won't want to pay for dinner last Friday.
      - id: modneg-perf-017
        source: Mein Bruder hat vorgestern nicht über den Fluss rudern können.
        positive_all: ['{{can_perfect}}', '{{negation}}', '\b(row|cross)\b']
        negative: ['{{lacks_negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: My brother could not row across the river the day before yesterday.
        reject: My brother could not have rowed across the river the day before yesterday.
      - id: modneg-perf-019
        source: Vor drei Tagen haben Sie nicht in der Küche helfen dürfen.
        positive_all: ['{{you}}', '{{may_perfect}}', '{{negation}}', '\b(help|lend|assist|give)\b']
        negative: ['{{lacks_negation}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: Three days ago you weren't allowed to help in the kitchen.
        reject: Three days ago you won't be allowed to help in the kitchen.
      - id: modneg-perf-020
        source: Wir haben letzten Sommer nicht auf der Terrasse schlafen wollen.
        positive_all: ['{{we}}', '{{want_perfect}}', '{{negation}}', '\b(sleep|spend)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{necessity}}', '{{future}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: We did not want to sleep on the terrace last summer.
        reject: We would not have wanted to sleep on the terrace last summer.
      - id: modneg-perf-021
        source: Wegen des Streiks habe ich gestern nicht von der Reise zurückkommen können.
        positive_all: ['{{I}}', '{{can_perfect}}', '{{negation}}', '\b(return|come|get)\b']
        negative: ['{{lacks_negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: Because of the strike, I was not able to return from the trip yesterday.
        reject: Because of the strike, I did not have to return from the trip yesterday.
      - id: modneg-perf-022
        source: Er hat gestern mit dem Gepäck nicht zum Bahnhof rennen können.
        positive_all: ['{{he}}', '{{can_perfect}}', '{{negation}}', '\b(run|walk|race|rush|dash|sprint)\b']
        negative: ['{{lacks_negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: He was not able to run to the station with the luggage yesterday.
        reject: He cannot run to the station with the luggage yesterday.
      - id: modneg-perf-023
        source: Zum Glück habe ich damals nicht gegen den Plan stimmen müssen.
        positive_all: ['{{I}}', '{{must_perfect}}', '{{negation}}', '\b(vote|cast)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: Luckily, back then I did not have to vote against the plan.
        reject: Luckily, back then I would not have had to vote against the plan.
      - id: modneg-perf-024
        source: Maria hat die Küche gestern nicht aufräumen müssen.
        positive_all: ['{{must_perfect}}', '{{negation}}', '\b(tidy|clean|clear|straighten)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{pluperfect_modal}}', '{{perfect_infinitive}}']
        accept: Maria did not have to tidy the kitchen yesterday.
        reject: Maria would not have had to tidy the kitchen yesterday.
  - name: Modal negated - pluperfect
    description: A negated modal verb keeps its meaning, negation, tense and person; the pluperfect becomes the past perfect.
    items:
      - id: modneg-plup-003
        source: Am Abend davor hatte ich nicht für das Abendessen bezahlen dürfen.
        positive_all: ['{{I}}', '{{may_pluperfect}}', '{{negation}}', '\b(pay|cover|foot)\b']
        negative: ['{{lacks_negation}}', '{{wish}}', '{{necessity}}', '{{lacks_had}}', '{{future}}', '{{conditional}}']
        accept: The evening before, I hadn't been allowed to pay for dinner.
        reject: The evening before, I haven't been allowed to pay for dinner.
      - id: modneg-plup-004
        source: Am Tag zuvor hattet ihr den Baum nicht pflanzen wollen.
        positive_all: ['{{you}}', '{{want_pluperfect}}', '{{negation}}', '\bplant\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{necessity}}', '{{lacks_had}}', '{{future}}', '{{conditional}}']
        accept: The day before, you had not wanted to plant the tree.
        reject: The day before, you did not want to plant the tree.
      - id: modneg-plup-006
        source: Deine Mutter hatte bis dahin nicht auf die Kritik reagieren müssen.
        positive_all: ['{{must_pluperfect}}', '{{negation}}', '\b(react|respond|reply)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{lacks_had}}', '{{future}}', '{{conditional}}']
        accept: Your mother hadn't had to react to the criticism until then.
        reject: Your mother didn't have to react to the criticism until then.
      - id: modneg-plup-007
        source: Bis dahin hatten sie den Rasen nicht mähen dürfen.
        positive_all: ['{{they}}', '{{may_pluperfect}}', '{{negation}}', '\b(mow|cut)\b']
        negative: ['{{lacks_negation}}', '{{wish}}', '{{necessity}}', '{{lacks_had}}', '{{future}}', '{{conditional}}']
        accept: Until then they hadn't been allowed to mow the lawn.
        reject: Until then they won't be allowed to mow the lawn.
      - id: modneg-plup-008
        source: Am Abend davor hatten wir die Bremsen nicht prüfen wollen.
        positive_all: ['{{we}}', '{{want_pluperfect}}', '{{negation}}', '\b(check|test|inspect|examine)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{necessity}}', '{{lacks_had}}', '{{future}}', '{{conditional}}']
        accept: The evening before, we had not wanted to check the brakes.
        reject: The evening before, we have not wanted to check the brakes.
      - id: modneg-plup-011
        source: Warum hatte sie die Garage im Jahr davor nicht bauen dürfen?
        positive_all: ['{{she}}', '{{may_pluperfect}}', '{{negation}}', '\b(build|construct|erect|put up)\b']
        negative: ['{{lacks_negation}}', '{{wish}}', '{{necessity}}', '{{lacks_had}}', '{{future}}', '{{conditional}}']
        accept: Why hadn't she been allowed to build the garage the year before?
        reject: Why wasn't she allowed to build the garage the year before?
      - id: modneg-plup-012
        source: Eva und Max hatten zwei Tage vorher nicht über den Preis verhandeln wollen.
        positive_all: ['{{want_pluperfect}}', '{{negation}}', '\b(negotiate|haggle|bargain|discuss)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{necessity}}', '{{lacks_had}}', '{{future}}', '{{conditional}}']
        accept: Eva and Max hadn't wanted to negotiate over the price two days earlier.
        reject: Eva and Max won't want to negotiate over the price two days earlier.
      - id: modneg-plup-013
        source: Jonas hatte im Jahr davor nicht für das Tierheim spenden können.
        positive_all: ['{{can_pluperfect}}', '{{negation}}', '\b(donate|give|make|contribute)\b']
        negative: ['{{lacks_negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{lacks_had}}', '{{future}}', '{{conditional}}']
        accept: Jonas hadn't been able to donate to the animal shelter the year before.
        reject: Jonas hasn't been able to donate to the animal shelter the year before.
      - id: modneg-plup-015
        source: Meine Nichte hatte am Tag zuvor nicht gegen die Reform protestieren dürfen.
        positive_all: ['{{may_pluperfect}}', '{{negation}}', '\b(protest|demonstrate)\b']
        negative: ['{{lacks_negation}}', '{{wish}}', '{{necessity}}', '{{lacks_had}}', '{{future}}', '{{conditional}}']
        accept: My niece hadn't been allowed to protest against the reform the day before.
        reject: My niece won't be allowed to protest against the reform the day before.
      - id: modneg-plup-017
        source: Alle wussten, dass mein Bruder den Drucker eine Woche zuvor nicht hatte benutzen können.
        positive_all: ['{{can_pluperfect}}', '{{negation}}', '\b(use|utilize|make)\b']
        negative: ['{{lacks_negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{lacks_had}}', '{{future}}', '{{conditional}}']
        accept: Everyone knew that my brother had not been able to use the printer a week earlier.
        reject: Everyone knew that my brother could not use the printer a week earlier.
      - id: modneg-plup-019
        source: Im Jahr davor hatten Sie nicht nach Kanada auswandern dürfen.
        positive_all: ['{{you}}', '{{may_pluperfect}}', '{{negation}}', '\b(emigrate|move|migrate|immigrate|relocate)\b']
        negative: ['{{lacks_negation}}', '{{wish}}', '{{necessity}}', '{{lacks_had}}', '{{future}}', '{{conditional}}']
        accept: The year before, you hadn't been allowed to emigrate to Canada.
        reject: The year before, you weren't allowed to emigrate to Canada.
      - id: modneg-plup-020
        source: Am Tag zuvor hatte mein Vater das Auto nicht verkaufen wollen.
        positive_all: ['{{want_pluperfect}}', '{{negation}}', '\bsell\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{necessity}}', '{{lacks_had}}', '{{future}}', '{{conditional}}']
        accept: The day before, my father hadn't wanted to sell the car.
        reject: The day before, my father didn't want to sell the car.
      - id: modneg-plup-021
        source: Er hatte die Fenster wegen des Regens nicht putzen können.
        positive_all: ['{{he}}', '{{can_pluperfect}}', '{{negation}}', '\b(clean|wash)\b']
        negative: ['{{lacks_negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{lacks_had}}', '{{future}}', '{{conditional}}']
        accept: He had not been able to clean the windows because of the rain.
        reject: He could not clean the windows because of the rain.
      - id: modneg-plup-022
        source: Bis dahin hatte meine Schwester nicht in der Kantine essen müssen.
        positive_all: ['{{must_pluperfect}}', '{{negation}}', '\b(eat|dine|have lunch)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{lacks_had}}', '{{future}}', '{{conditional}}']
        accept: Until then, my sister had not had to eat in the canteen.
        reject: Until then, my sister did not have to eat in the canteen.
      - id: modneg-plup-023
        source: Du hattest wegen des Gewitters nicht vor dem Kino warten können.
        positive_all: ['{{you}}', '{{can_pluperfect}}', '{{negation}}', '\b(wait|stand)\b']
        negative: ['{{lacks_negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{lacks_had}}', '{{future}}', '{{conditional}}']
        accept: You had not been able to wait outside the cinema because of the storm.
        reject: You cannot wait outside the cinema because of the storm.
      - id: modneg-plup-024
        source: Wir hatten die Suppe ohne Strom nicht kochen können.
        positive_all: ['{{we}}', '{{can_pluperfect}}', '{{negation}}', '\b(cook|make|prepare)\b']
        negative: ['{{lacks_negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{lacks_had}}', '{{future}}', '{{conditional}}']
        accept: We had not been able to cook the soup without electricity.
        reject: We will not be able to cook the soup without electricity.
      - id: modneg-plup-025
        source: Vor dem Umzug hattest du nicht zur Schule radeln müssen.
        positive_all: ['{{you}}', '{{must_pluperfect}}', '{{negation}}', '\b(cycle|ride|bike|go)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{lacks_had}}', '{{future}}', '{{conditional}}']
        accept: Before the move, you had not had to cycle to school.
        reject: Before the move, you will not have to cycle to school.
      - id: modneg-plup-026
        source: Sophie hatte die Nachbarn gar nicht erst einladen müssen.
        positive_all: ['{{must_pluperfect}}', '{{negation}}', '\b(invite|ask|have .* (over|round))\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{lacks_had}}', '{{future}}', '{{conditional}}']
        accept: Sophie had not had to invite the neighbours at all.
        reject: Sophie did not have to invite the neighbours at all.
      - id: modneg-plup-027
        source: Dein Onkel hatte die Reise nicht ohne uns planen wollen.
        positive_all: ['{{want_pluperfect}}', '{{negation}}', '\b(plan|organize|organise|arrange)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{necessity}}', '{{lacks_had}}', '{{future}}', '{{conditional}}']
        accept: Your uncle hadn't wanted to plan the trip without us.
        reject: Your uncle doesn't want to plan the trip without us.
      - id: modneg-plup-028
        source: Bis dahin hatte ich das Brot nicht selbst backen müssen.
        positive_all: ['{{I}}', '{{must_pluperfect}}', '{{negation}}', '\b(bake|make)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{lacks_had}}', '{{future}}', '{{conditional}}']
        accept: Until then, I hadn't had to bake the bread myself.
        reject: Until then, I didn't have to bake the bread myself.
  - name: Modal negated - future I
    description: A negated modal verb keeps its meaning, negation, tense and person; future I becomes a future (will have to, will be able to).
    items:
      - id: modneg-fut1-001
        source: Heute Abend werden Sie die Küche nicht aufräumen können.
        positive_all: ['{{you}}', '{{can_future}}', '{{negation}}', '\b(tidy|clean|clear|straighten)\b']
        negative: ['{{lacks_negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{conditional}}', '{{past}}', '{{past_modal}}', '{{could}}']
        accept: This evening you won't be able to tidy the kitchen.
        reject: This evening you couldn't tidy the kitchen.
      - id: modneg-fut1-003
        source: Nächsten Monat wird Felix nicht nach Schweden segeln dürfen.
        positive_all: ['{{may_future}}', '{{negation}}', '\b(sail|go)\b']
        negative: ['{{lacks_negation}}', '{{wish}}', '{{necessity}}', '{{conditional}}', '{{past}}', '{{past_modal}}', '{{could}}']
        accept: Next month Felix will not be allowed to sail to Sweden.
        reject: Next month Felix would not be allowed to sail to Sweden.
      - id: modneg-fut1-004
        source: Nächsten Dienstag wirst du das Geld nicht zählen können.
        positive_all: ['{{you}}', '{{can_future}}', '{{negation}}', '\bcount\b']
        negative: ['{{lacks_negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{conditional}}', '{{past}}', '{{past_modal}}', '{{could}}']
        accept: Next Tuesday you will not be able to count the money.
        reject: Next Tuesday you would not be able to count the money.
      - id: modneg-fut1-005
        source: Eva und Max werden morgen nicht auf die E-Mail antworten müssen.
        positive_all: ['{{must_future}}', '{{negation}}', '\b(reply|answer|respond)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{conditional}}', '{{past}}', '{{past_modal}}', '{{could}}']
        accept: Eva and Max will not have to reply to the email tomorrow.
        reject: Eva and Max would not have to reply to the email tomorrow.
      - id: modneg-fut1-006
        source: Nächsten Dienstag werdet ihr nicht in den Zug steigen dürfen.
        positive_all: ['{{you}}', '{{may_future}}', '{{negation}}', '\b(get|board|step|climb|hop)\b']
        negative: ['{{lacks_negation}}', '{{wish}}', '{{necessity}}', '{{conditional}}', '{{past}}', '{{past_modal}}', '{{could}}']
        accept: Next Tuesday you won't be allowed to get on the train.
        reject: Next Tuesday you wouldn't be allowed to get on the train.
      - id: modneg-fut1-007
        source: Nächsten Monat wird er nicht für den Marathon trainieren wollen.
        positive_all: ['{{he}}', '{{want_future}}', '{{negation}}', '\b(train|practise|practice|prepare)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{necessity}}', '{{conditional}}', '{{past}}', '{{past_modal}}', '{{could}}']
        accept: Next month he won't want to train for the marathon.
        reject: Next month he wouldn't want to train for the marathon.
      - id: modneg-fut1-008
        source: Übermorgen werden unsere Töchter nicht in den Bergen wandern können.
        positive_all: ['{{can_future}}', '{{negation}}', '\b(hike|go|walk|trek|ramble)\b']
        negative: ['{{lacks_negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{conditional}}', '{{past}}', '{{past_modal}}', '{{could}}']
        accept: The day after tomorrow, our daughters won't be able to hike in the mountains.
        reject: The day after tomorrow, our daughters wouldn't be able to hike in the mountains.
      - id: modneg-fut1-009
        source: Morgen früh werden die Studenten nicht mit dem Chef sprechen müssen.
        positive_all: ['{{must_future}}', '{{negation}}', '\b(speak|talk|chat)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{conditional}}', '{{past}}', '{{past_modal}}', '{{could}}']
        accept: Tomorrow morning, the students won't have to speak to the boss.
        reject: Tomorrow morning, the students wouldn't have to speak to the boss.
      - id: modneg-fut1-010
        source: Wir werden das Fahrrad morgen Nachmittag nicht reparieren dürfen.
        positive_all: ['{{we}}', '{{may_future}}', '{{negation}}', '\b(repair|fix|mend)\b']
        negative: ['{{lacks_negation}}', '{{wish}}', '{{necessity}}', '{{conditional}}', '{{past}}', '{{past_modal}}', '{{could}}']
        accept: We won't be allowed to repair the bicycle tomorrow afternoon.
        reject: We weren't allowed to repair the bicycle tomorrow afternoon.
      - id: modneg-fut1-011
        source: Unser Sohn wird die Fotos am kommenden Samstag nicht löschen können.
        positive_all: ['{{can_future}}', '{{negation}}', '\b(delete|erase|remove)\b']
        negative: ['{{lacks_negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{conditional}}', '{{past}}', '{{past_modal}}', '{{could}}']
        accept: Our son will not be able to delete the photos next Saturday.
        reject: Our son was not able to delete the photos next Saturday.
      - id: modneg-fut1-012
        source: Mein Vater wird den Arzt übermorgen nicht anrufen müssen.
        positive_all: ['{{must_future}}', '{{negation}}', '\b(call|phone|ring|telephone|contact|give)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{conditional}}', '{{past}}', '{{past_modal}}', '{{could}}']
        accept: My father will not have to call the doctor the day after tomorrow.
        reject: My father would not have to call the doctor the day after tomorrow.
      - id: modneg-fut1-013
        source: Heute Abend werde ich nicht mit dem Training beginnen dürfen.
        positive_all: ['{{I}}', '{{may_future}}', '{{negation}}', '\b(start|begin|commence)\b']
        negative: ['{{lacks_negation}}', '{{wish}}', '{{necessity}}', '{{conditional}}', '{{past}}', '{{past_modal}}', '{{could}}']
        accept: This evening I will not be allowed to start training.
        reject: This evening I would not be allowed to start training.
      - id: modneg-fut1-015
        source: Meine Tante wird morgen Nachmittag nicht am Fluss angeln können.
        positive_all: ['{{can_future}}', '{{negation}}', '\b(fish|go)\b']
        negative: ['{{lacks_negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{conditional}}', '{{past}}', '{{past_modal}}', '{{could}}']
        accept: My aunt will not be able to fish by the river tomorrow afternoon.
        reject: My aunt was not able to fish by the river tomorrow afternoon.
      - id: modneg-fut1-016
        source: Wir werden den Brief morgen nicht übersetzen müssen.
        positive_all: ['{{we}}', '{{must_future}}', '{{negation}}', '\btranslate\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{conditional}}', '{{past}}', '{{past_modal}}', '{{could}}']
        accept: We will not have to translate the letter tomorrow.
        reject: We did not have to translate the letter tomorrow.
      - id: modneg-fut1-017
        source: Im nächsten Sommer werden sie das Fest nicht organisieren dürfen.
        positive_all: ['{{they}}', '{{may_future}}', '{{negation}}', '\b(organize|organise|arrange|plan|host|hold)\b']
        negative: ['{{lacks_negation}}', '{{wish}}', '{{necessity}}', '{{conditional}}', '{{past}}', '{{past_modal}}', '{{could}}']
        accept: Next summer they won't be allowed to organize the party.
        reject: Next summer they weren't allowed to organize the party.
      - id: modneg-fut1-018
        source: David wird später nicht ins Wasser springen können.
        positive_all: ['{{can_future}}', '{{negation}}', '\b(jump|leap|dive|plunge)\b']
        negative: ['{{lacks_negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{conditional}}', '{{past}}', '{{past_modal}}', '{{could}}']
        accept: David will not be able to jump into the water later.
        reject: David would not be able to jump into the water later.
      - id: modneg-fut1-019
        source: Julia wird am kommenden Samstag nicht gegen den Plan stimmen müssen.
        positive_all: ['{{must_future}}', '{{negation}}', '\b(vote|cast)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{conditional}}', '{{past}}', '{{past_modal}}', '{{could}}']
        accept: Julia won't have to vote against the plan next Saturday.
        reject: Julia didn't have to vote against the plan next Saturday.
      - id: modneg-fut1-020
        source: Ich werde die Reise nächste Woche nicht planen dürfen.
        positive_all: ['{{I}}', '{{may_future}}', '{{negation}}', '\b(plan|organize|organise|arrange)\b']
        negative: ['{{lacks_negation}}', '{{wish}}', '{{necessity}}', '{{conditional}}', '{{past}}', '{{past_modal}}', '{{could}}']
        accept: I will not be allowed to plan the trip next week.
        reject: I was not allowed to plan the trip next week.
      - id: modneg-fut1-021
        source: Zum Glück wird sie das Museum nicht allein besuchen müssen.
        positive_all: ['{{she}}', '{{must_future}}', '{{negation}}', '\b(visit|go|tour)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{conditional}}', '{{past}}', '{{past_modal}}', '{{could}}']
        accept: Luckily, she will not have to visit the museum alone.
        reject: Luckily, she would not have to visit the museum alone.
      - id: modneg-fut1-022
        source: Bei diesem Wetter wirst du das Paket nicht abholen wollen.
        positive_all: ['{{you}}', '{{want_future}}', '{{negation}}', '\b(collect|pick|fetch|get)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{necessity}}', '{{conditional}}', '{{past}}', '{{past_modal}}', '{{could}}']
        accept: In this weather you will not want to collect the parcel.
        reject: In this weather you did not want to collect the parcel.
  - name: Modal negated - subjunctive II
    description: A negated modal verb keeps its meaning, negation, tense and person; subjunctive II becomes could, should or would have to.
    items:
      - id: modneg-subj-001
        source: Seine Schwestern könnten in so einer Lage nicht in den Bergen wandern.
        positive_all: ['{{can_conditional}}', '{{negation}}', '\b(hik(e|ing)|(go|going)|walk(ing)?|trek(king)?|rambl(e|ing))\b']
        negative: ['{{lacks_negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{lacks_would}}', '{{perfect_infinitive}}']
        accept: His sisters would not be able to hike in the mountains in such a situation.
        reject: His sisters will not be able to hike in the mountains in such a situation.
      - id: modneg-subj-002
        source: Frau Becker müsste die Katze unter anderen Umständen nicht füttern.
        positive_all: ['{{must_conditional}}', '{{negation}}', '\b(feed(ing)?|giv(e|ing))\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{lacks_would}}', '{{perfect_infinitive}}']
        accept: Mrs Becker wouldn't have to feed the cat under different circumstances.
        reject: Mrs Becker won't have to feed the cat under different circumstances.
      - id: modneg-subj-003
        source: In so einer Lage sollte Nina nicht in die Firma investieren.
        positive_all: ['{{should_conditional}}', '{{negation}}', '\b(invest(ing)?|put(ting)?)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{future}}', '{{lacks_would}}', '{{perfect_infinitive}}']
        accept: In such a situation, Nina should not invest in the company.
        reject: In such a situation, Nina should not have invested in the company.
      - id: modneg-subj-004
        source: Im schlimmsten Fall könnte ihr Mann den Zaun nicht streichen.
        positive_all: ['{{can_conditional}}', '{{negation}}', '\b(paint(ing)?|repaint(ing)?)\b']
        negative: ['{{lacks_negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{lacks_would}}', '{{perfect_infinitive}}']
        accept: In the worst case, her husband wouldn't be able to paint the fence.
        reject: In the worst case, her husband won't be able to paint the fence.
      - id: modneg-subj-006
        source: Ehrlich gesagt sollten sie nicht an dem Kurs teilnehmen.
        positive_all: ['{{they}}', '{{should_conditional}}', '{{negation}}', '\b(participat(e|ing)|tak(e|ing)|attend(ing)?|join(ing)?)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{future}}', '{{lacks_would}}', '{{perfect_infinitive}}']
        accept: Frankly, they should not participate in the course.
        reject: Frankly, they should not have participated in the course.
      - id: modneg-subj-007
        source: Im schlimmsten Fall könnten Sie die Wohnung nicht renovieren.
        positive_all: ['{{you}}', '{{can_conditional}}', '{{negation}}', '\b(renovat(e|ing)|refurbish(ing)?|redecorat(e|ing)|remodel(ling|ing)?|redo(ing)?|do up)\b']
        negative: ['{{lacks_negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{lacks_would}}', '{{perfect_infinitive}}']
        accept: In the worst case, you would not be able to renovate the flat.
        reject: In the worst case, you will not be able to renovate the flat.
      - id: modneg-subj-008
        source: Ich weiß, dass meine Eltern in diesem Fall nicht nach Berlin fahren müssten.
        positive_all: ['{{must_conditional}}', '{{negation}}', '\b((go|going)|driv(e|ing)|travel(ling|ing)?|head(ing)?|rid(e|ing)|leav(e|ing))\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{lacks_would}}', '{{perfect_infinitive}}']
        accept: I know that my parents would not have to go to Berlin in that case.
        reject: I know that my parents would not have had to go to Berlin in that case.
      - id: modneg-subj-009
        source: Vielleicht sollte unser Sohn nicht in der Kantine essen.
        positive_all: ['{{should_conditional}}', '{{negation}}', '\b(eat(ing)?|din(e|ing)|hav(e|ing) lunch)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{future}}', '{{lacks_would}}', '{{perfect_infinitive}}']
        accept: Perhaps our son should not eat in the canteen.
        reject: Perhaps our son shall not eat in the canteen.
      - id: modneg-subj-010
        source: Sonst könnten die Studenten die Firma nicht leiten.
        positive_all: ['{{can_conditional}}', '{{negation}}', '\b(manag(e|ing)|run(ning)?|lead(ing)?|head(ing)?|direct(ing)?)\b']
        negative: ['{{lacks_negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{lacks_would}}', '{{perfect_infinitive}}']
        accept: Otherwise, the students wouldn't be able to manage the company.
        reject: Otherwise, the students won't be able to manage the company.
      - id: modneg-subj-011
        source: Wir müssten in diesem Fall nicht im Garten arbeiten.
        positive_all: ['{{we}}', '{{must_conditional}}', '{{negation}}', '\b(work(ing)?|(do|doing) some|garden(ing)?)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{lacks_would}}', '{{perfect_infinitive}}']
        accept: We wouldn't have to work in the garden in that case.
        reject: We wouldn't have had to work in the garden in that case.
      - id: modneg-subj-012
        source: Vielleicht solltest du nicht auf der Terrasse schlafen.
        positive_all: ['{{you}}', '{{should_conditional}}', '{{negation}}', '\b(sleep(ing)?|spend(ing)?)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{future}}', '{{lacks_would}}', '{{perfect_infinitive}}']
        accept: Perhaps you shouldn't sleep on the terrace.
        reject: Perhaps you shall not sleep on the terrace.
      - id: modneg-subj-013
        source: Im schlimmsten Fall könntest du die Mannschaft nicht trainieren.
        positive_all: ['{{you}}', '{{can_conditional}}', '{{negation}}', '\b(coach(ing)?|train(ing)?|manag(e|ing))\b']
        negative: ['{{lacks_negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{lacks_would}}', '{{perfect_infinitive}}']
        accept: In the worst case, you would not be able to coach the team.
        reject: In the worst case, you will not be able to coach the team.
      - id: modneg-subj-014
        source: Mit etwas Glück müsste Julia nicht aus der Wohnung ausziehen.
        positive_all: ['{{must_conditional}}', '{{negation}}', '\b(mov(e|ing)|leav(e|ing)|vacat(e|ing))\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{lacks_would}}', '{{perfect_infinitive}}']
        accept: With a bit of luck, Julia would not have to move out of the flat.
        reject: With a bit of luck, Julia would not have had to move out of the flat.
      - id: modneg-subj-015
        source: Meiner Meinung nach sollte er nicht ins Wasser springen.
        positive_all: ['{{he}}', '{{should_conditional}}', '{{negation}}', '\b(jump(ing)?|leap(ing)?|div(e|ing)|plung(e|ing))\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{future}}', '{{lacks_would}}', '{{perfect_infinitive}}']
        accept: In my opinion he should not jump into the water.
        reject: In my opinion he shall not jump into the water.
      - id: modneg-subj-016
        source: Sonst könnte sie nicht im Hotel bleiben.
        positive_all: ['{{she}}', '{{can_conditional}}', '{{negation}}', '\b(stay(ing)?|remain(ing)?)\b']
        negative: ['{{lacks_negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{lacks_would}}', '{{perfect_infinitive}}']
        accept: Otherwise, she wouldn't be able to stay at the hotel.
        reject: Otherwise, she won't be able to stay at the hotel.
      - id: modneg-subj-017
        source: Wir müssten die Hemden in diesem Fall nicht bügeln.
        positive_all: ['{{we}}', '{{must_conditional}}', '{{negation}}', '\b(iron(ing)?|press(ing)?)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{lacks_would}}', '{{perfect_infinitive}}']
        accept: We wouldn't have to iron the shirts in that case.
        reject: We won't have to iron the shirts in that case.
      - id: modneg-subj-018
        source: Vielleicht solltet ihr die Handtücher nicht waschen.
        positive_all: ['{{you}}', '{{should_conditional}}', '{{negation}}', '\b(wash(ing)?|launder(ing)?|clean(ing)?)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{future}}', '{{lacks_would}}', '{{perfect_infinitive}}']
        accept: Perhaps you should not wash the towels.
        reject: Perhaps you shall not wash the towels.
      - id: modneg-subj-019
        source: Ich könnte in diesem Fall nicht mit den Kindern spielen.
        positive_all: ['{{I}}', '{{can_conditional}}', '{{negation}}', '\bplay(ing)?\b']
        negative: ['{{lacks_negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{lacks_would}}', '{{perfect_infinitive}}']
        accept: I would not be able to play with the children in that case.
        reject: I could not have played with the children in that case.
      - id: modneg-subj-020
        source: Mit etwas Glück müsste ich das Konto nicht schließen.
        positive_all: ['{{I}}', '{{must_conditional}}', '{{negation}}', '\b(clos(e|ing)|shut(ting)?|cancel(ling|ing)?|terminat(e|ing))\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{lacks_would}}', '{{perfect_infinitive}}']
        accept: With a bit of luck, I would not have to close the account.
        reject: With a bit of luck, I will not have to close the account.
      - id: modneg-subj-021
        source: Seine Freundin müsste mit einem Bürojob nicht ständig durch Italien reisen.
        positive_all: ['{{must_conditional}}', '{{negation}}', '\b(travel(ling|ing)?|tour(ing)?|journey(ing)?|(go|going))\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{lacks_would}}', '{{perfect_infinitive}}']
        accept: His girlfriend would not have to travel through Italy all the time with an office job.
        reject: His girlfriend would not have had to travel through Italy all the time with an office job.
  - name: Modal negated - pluperfect subjunctive II
    description: A negated modal verb keeps its meaning, negation, tense and person; the pluperfect subjunctive becomes could have, should have or would have had to.
    items:
      - id: modneg-plupsubj-002
        source: Unter anderen Umständen hättet ihr nicht vor dem Kino warten müssen.
        positive_all: ['{{you}}', '{{must_past_conditional}}|\bneed(n''t| not) have\b', '{{negation}}', '\b(wait(ed)?|(stand|stood))\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{lacks_would}}', '{{lacks_have}}']
        accept: Under different circumstances, you would not have had to wait outside the cinema.
        reject: Under different circumstances, you had not had to wait outside the cinema.
      - id: modneg-plupsubj-003
        source: Ehrlich gesagt hätten wir nicht in den Bergen wandern sollen.
        positive_all: ['{{we}}', '{{should_past_conditional}}', '{{negation}}', '\b(hiked?|(go|gone)|walk(ed)?|trek(ked)?|rambled?)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{future}}', '{{lacks_would}}', '{{lacks_have}}']
        accept: Frankly, we should not have hiked in the mountains.
        reject: Frankly, we had not been supposed to hike in the mountains.
      - id: modneg-plupsubj-004
        source: Wir hätten das Zimmer in so einer Lage nicht buchen dürfen.
        positive_all: ['{{we}}', '{{may_past_conditional}}|{{can_past_conditional}}|{{should_past_conditional}}', '{{negation}}', '\b(book(ed)?|reserved?)\b']
        negative: ['{{lacks_negation}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{lacks_would}}', '{{lacks_have}}']
        accept: We would not have been allowed to book the room in such a situation.
        reject: We had not been allowed to book the room in such a situation.
      - id: modneg-plupsubj-006
        source: Ich glaube, dass er den Bericht unter anderen Umständen nicht hätte schreiben müssen.
        positive_all: ['{{he}}', '{{must_past_conditional}}|\bneed(n''t| not) have\b', '{{negation}}', '\b(writ(e|ten)|draft(ed)?|composed?|prepared?|drawn?)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{lacks_would}}', '{{lacks_have}}']
        accept: I think that he would not have had to write the report under different circumstances.
        reject: I think that he had not had to write the report under different circumstances.
      - id: modneg-plupsubj-007
        source: In so einer Lage hättest du die Äpfel nicht ernten sollen.
        positive_all: ['{{you}}', '{{should_past_conditional}}', '{{negation}}', '\b(harvest(ed)?|pick(ed)?|gather(ed)?)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{future}}', '{{lacks_would}}', '{{lacks_have}}']
        accept: In such a situation, you should not have harvested the apples.
        reject: In such a situation, you should not harvest the apples.
      - id: modneg-plupsubj-008
        source: Der Student hätte in diesem Fall nicht im Hotel einchecken dürfen.
        positive_all: ['{{may_past_conditional}}|{{can_past_conditional}}|{{should_past_conditional}}', '{{negation}}', '\bcheck(ed)?\b']
        negative: ['{{lacks_negation}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{lacks_would}}', '{{lacks_have}}']
        accept: The student wouldn't have been allowed to check in at the hotel in that case.
        reject: The student hadn't been allowed to check in at the hotel in that case.
      - id: modneg-plupsubj-011
        source: In so einer Lage hättest du nicht von der Reise zurückkommen sollen.
        positive_all: ['{{you}}', '{{should_past_conditional}}', '{{negation}}', '\b(return(ed)?|come|(get|got|gotten))\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{future}}', '{{lacks_would}}', '{{lacks_have}}']
        accept: In such a situation, you should not have returned from the trip.
        reject: In such a situation, you should not return from the trip.
      - id: modneg-plupsubj-014
        source: Unter anderen Umständen hätten sie den Fall nicht untersuchen müssen.
        positive_all: ['{{they}}', '{{must_past_conditional}}|\bneed(n''t| not) have\b', '{{negation}}', '\b(investigated?|examined?|look(ed)?|stud(y|ied))\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{lacks_would}}', '{{lacks_have}}']
        accept: Under different circumstances, they would not have had to investigate the case.
        reject: Under different circumstances, they had not had to investigate the case.
      - id: modneg-plupsubj-015
        source: Vielleicht hätte meine Schwester nicht zur Schule radeln sollen.
        positive_all: ['{{should_past_conditional}}', '{{negation}}', '\b(cycled?|rid(e|den)|biked?|(go|gone))\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{future}}', '{{lacks_would}}', '{{lacks_have}}']
        accept: Perhaps my sister shouldn't have cycled to school.
        reject: Perhaps my sister shouldn't cycle to school.
      - id: modneg-plupsubj-016
        source: In diesem Fall hätte mein Vater nicht in der Küche helfen dürfen.
        positive_all: ['{{may_past_conditional}}|{{can_past_conditional}}|{{should_past_conditional}}', '{{negation}}', '\b(help(ed)?|len(d|t)|assist(ed)?|given?)\b']
        negative: ['{{lacks_negation}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{lacks_would}}', '{{lacks_have}}']
        accept: In that case my father would not have been allowed to help in the kitchen.
        reject: In that case my father would not be allowed to help in the kitchen.
      - id: modneg-plupsubj-017
        source: Sonst hätte Anna die Fahrkarten nicht kaufen können.
        positive_all: ['{{can_past_conditional}}', '{{negation}}', '\b((buy|bought)|purchased?|(get|got|gotten))\b']
        negative: ['{{lacks_negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{lacks_would}}', '{{lacks_have}}']
        accept: Otherwise, Anna could not have bought the tickets.
        reject: Otherwise, Anna would not be able to buy the tickets.
      - id: modneg-plupsubj-018
        source: Lukas hätte die Software unter anderen Umständen nicht installieren müssen.
        positive_all: ['{{must_past_conditional}}|\bneed(n''t| not) have\b', '{{negation}}', '\b(install(ed)?|set)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{lacks_would}}', '{{lacks_have}}']
        accept: Lukas would not have had to install the software under different circumstances.
        reject: Lukas had not had to install the software under different circumstances.
      - id: modneg-plupsubj-019
        source: Meiner Meinung nach hätte sie das Brot nicht backen sollen.
        positive_all: ['{{she}}', '{{should_past_conditional}}', '{{negation}}', '\b(baked?|(make|made))\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{future}}', '{{lacks_would}}', '{{lacks_have}}']
        accept: In my opinion she should not have baked the bread.
        reject: In my opinion she should not bake the bread.
      - id: modneg-plupsubj-020
        source: Ohne Genehmigung hätte Laura das Fest nicht organisieren dürfen.
        positive_all: ['{{may_past_conditional}}|{{can_past_conditional}}|{{should_past_conditional}}', '{{negation}}', '\b(organized?|organised?|arranged?|plan(ned)?|host(ed)?|hold|held)\b']
        negative: ['{{lacks_negation}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{lacks_would}}', '{{lacks_have}}']
        accept: Without a permit, Laura wouldn't have been allowed to organize the party.
        reject: Without a permit, Laura wouldn't be allowed to organize the party.
      - id: modneg-plupsubj-021
        source: Ohne dein Handy hätte ich nicht mit Oma telefonieren können.
        positive_all: ['{{I}}', '{{can_past_conditional}}', '{{negation}}', '\b(talk(ed)?|(speak|spoken)|phoned?|call(ed)?|chat(ted)?|telephoned?)\b']
        negative: ['{{lacks_negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{lacks_would}}', '{{lacks_have}}']
        accept: Without your mobile, I could not have talked to Grandma on the phone.
        reject: Without your mobile, I would not be able to talk to Grandma on the phone.
      - id: modneg-plupsubj-022
        source: Ohne die Erbschaft hätten die beiden Frauen nicht für das Tierheim spenden können.
        positive_all: ['{{can_past_conditional}}', '{{negation}}', '\b(donated?|given?|(make|made)|contributed?)\b']
        negative: ['{{lacks_negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{lacks_would}}', '{{lacks_have}}']
        accept: Without the inheritance, the two women would not have been able to donate to the animal shelter.
        reject: Without the inheritance, the two women would not be able to donate to the animal shelter.
      - id: modneg-plupsubj-023
        source: Ohne Nachfolgerin hätte Sophie nicht als Trainerin zurücktreten können.
        positive_all: ['{{can_past_conditional}}', '{{negation}}', '\b(resign(ed)?|step(ped)?|quit|(stand|stood))\b']
        negative: ['{{lacks_negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{lacks_would}}', '{{lacks_have}}']
        accept: Without a successor, Sophie wouldn't have been able to resign as coach.
        reject: Without a successor, Sophie wouldn't be able to resign as coach.
      - id: modneg-plupsubj-024
        source: Mit einem Aufzug hätte Maria die Kisten nicht tragen müssen.
        positive_all: ['{{must_past_conditional}}|\bneed(n''t| not) have\b', '{{negation}}', '\b(carr(y|ied)|haul(ed)?|lug(ged)?)\b']
        negative: ['{{lacks_negation}}', '{{ability}}', '{{permission}}', '{{wish}}', '{{prohibition}}', '{{future}}', '{{lacks_would}}', '{{lacks_have}}']
        accept: With a lift, Maria would not have had to carry the boxes.
        reject: With a lift, Maria will not have to carry the boxes.
      - id: modneg-plupsubj-025
        source: Nach zehn Uhr hätten Sie das Lied nicht üben dürfen.
        positive_all: ['{{you}}', '{{may_past_conditional}}|{{can_past_conditional}}|{{should_past_conditional}}', '{{negation}}', '\b(practised?|practiced?|rehearsed?)\b']
        negative: ['{{lacks_negation}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{lacks_would}}', '{{lacks_have}}']
        accept: After ten o'clock, you would not have been allowed to practise the song.
        reject: After ten o'clock, you had not been allowed to practise the song.
      - id: modneg-plupsubj-026
        source: Ohne deine Hilfe hätte ich den Koffer nicht packen können.
        positive_all: ['{{I}}', '{{can_past_conditional}}', '{{negation}}', '\bpack(ed)?\b']
        negative: ['{{lacks_negation}}', '{{permission}}', '{{wish}}', '{{necessity}}', '{{future}}', '{{lacks_would}}', '{{lacks_have}}']
        accept: Without your help, I would not have been able to pack the suitcase.
        reject: Without your help, I would not be able to pack the suitcase.
  - name: Imperative
    description: A command, prohibition or suggestion stays an imperative and does not become a statement or a question.
    items:
      - id: imperative-001
        source: Schließ bitte das Fenster im Bad!
        positive: '(^|, )(please,? |just |kindly |now )?(do )?(close|shut)\b(?! you\b)'
        negative: ['^(you|they|he|she|I|we)\b(?! (should|must|need|have to))', '^(do|are|did) (you|they)\b']
        accept: Please close the window in the bathroom!
        reject: You close the window in the bathroom.
      - id: imperative-002
        source: Nehmen Sie die zweite Straße links!
        positive: '(^|, )(please,? |just |kindly |now )?(do )?(take|turn|go)\b(?! you\b)'
        negative: ['^(you|they|he|she|I|we)\b(?! (should|must|need|have to))', '^(do|are|did) (you|they)\b']
        accept: Take the second street on the left!
        reject: They take the second street on the left.
      - id: imperative-003
        source: Wascht euch vor dem Essen die Hände!
        positive: '(^|, )(please,? |just |kindly |now )?(do )?(wash|clean|go)\b(?! you\b)'
        negative: ['^(you|they|he|she|I|we)\b(?! (should|must|need|have to))', '^(do|are|did) (you|they)\b']
        accept: Wash your hands before the meal!
        reject: You wash your hands before the meal.
      - id: imperative-004
        source: Gib deiner Schwester den Ball zurück!
        positive: '(^|, )(please,? |just |kindly |now )?(do )?(give|return|hand)\b(?! you\b)'
        negative: ['^(you|they|he|she|I|we)\b(?! (should|must|need|have to))', '^(do|are|did) (you|they)\b']
        accept: Give the ball back to your sister!
        reject: He gives the ball back to your sister.
      - id: imperative-005
        source: Lies den letzten Satz noch einmal!
        positive: '(^|, )(please,? |just |kindly |now )?(do )?(read|reread|re-read|go)\b(?! you\b)'
        negative: ['^(you|they|he|she|I|we)\b(?! (should|must|need|have to))', '^(do|are|did) (you|they)\b']
        accept: Read the last sentence again!
        reject: You read the last sentence again.
      - id: imperative-006
        source: Sei nett zu den neuen Nachbarn!
        positive: '(^|, )(please,? |just |kindly |now )?(do )?(be|treat)\b(?! you\b)'
        negative: ['^(you|they|he|she|I|we)\b(?! (should|must|need|have to))', '^(do|are|did) (you|they)\b']
        accept: Be nice to the new neighbours!
        reject: You are nice to the new neighbours.
      - id: imperative-007
        source: Warten Sie bitte vor der Tür!
        positive: '(^|, )(please,? |just |kindly |now )?(do )?(wait|stay)\b(?! you\b)'
        negative: ['^(you|they|he|she|I|we)\b(?! (should|must|need|have to))', '^(do|are|did) (you|they)\b']
        accept: Please wait outside the door!
        reject: Are you waiting outside the door?
      - id: imperative-008
        source: Ruf mich nach der Besprechung an!
        positive: '(^|, )(please,? |just |kindly |now )?(do )?(call|phone|ring|give)\b(?! you\b)'
        negative: ['^(you|they|he|she|I|we)\b(?! (should|must|need|have to))', '^(do|are|did) (you|they)\b']
        accept: Call me after the meeting!
        reject: He calls me after the meeting.
      - id: imperative-009
        source: Bringt morgen eure Badesachen mit!
        positive: '(^|, )(please,? |just |kindly |now )?(do )?(bring|take|remember)\b(?! you\b)'
        negative: ['^(you|they|he|she|I|we)\b(?! (should|must|need|have to))', '^(do|are|did) (you|they)\b']
        accept: Bring your swimming things tomorrow!
        reject: You are bringing your swimming things tomorrow.
      - id: imperative-010
        source: Iss deine Suppe, solange sie heiß ist!
        positive: '(^|, )(please,? |just |kindly |now )?(do )?(eat|have|finish|drink)\b(?! you\b)'
        negative: ['^(you|they|he|she|I|we)\b(?! (should|must|need|have to))', '^(do|are|did) (you|they)\b']
        accept: Eat your soup while it is hot!
        reject: You eat your soup while it is hot.
      - id: imperative-011
        source: Sprechen Sie bitte etwas langsamer!
        positive: '(^|, )(please,? |just |kindly |now )?(do )?(speak|talk|slow)\b(?! you\b)'
        negative: ['^(you|they|he|she|I|we)\b(?! (should|must|need|have to))', '^(do|are|did) (you|they)\b']
        accept: Please speak a little more slowly!
        reject: Do you speak a little more slowly?
      - id: imperative-012
        source: Hilf deinem Großvater beim Tragen!
        positive: '(^|, )(please,? |just |kindly |now )?(do )?(help|give|lend|assist)\b(?! you\b)'
        negative: ['^(you|they|he|she|I|we)\b(?! (should|must|need|have to))', '^(do|are|did) (you|they)\b']
        accept: Help your grandfather with the carrying!
        reject: I help your grandfather with the carrying.
      - id: imperative-013
        source: Vergiss deinen Regenschirm nicht im Bus!
        positive: '(^|, )(please,? |just |kindly |now )?(don''t|do not|never|(make|be) sure (that )?(you don''t|not to)) (ever )?(forget|leave)\b'
        negative: ['(?<!sure (that )?)\b(you|they|he|she|I|we) (never|don''t|do not|doesn''t|didn''t|aren''t|are not)\b', '^(do|are|did) you\b', '{{lacks_negation}}']
        accept: Don't forget your umbrella on the bus!
        reject: You don't forget your umbrella on the bus.
      - id: imperative-014
        source: Berühren Sie die Gemälde bitte nicht!
        positive: '(^|, )(please,? |just |kindly |now )?(don''t|do not|never|(make|be) sure (that )?(you don''t|not to)) (ever )?(touch)\b'
        negative: ['(?<!sure (that )?)\b(you|they|he|she|I|we) (never|don''t|do not|doesn''t|didn''t|aren''t|are not)\b', '^(do|are|did) you\b', '{{lacks_negation}}']
        accept: Please do not touch the paintings!
        reject: They do not touch the paintings.
      - id: imperative-015
        source: Spielt nicht auf der Straße, Kinder!
        positive: '(^|, )(please,? |just |kindly |now )?(don''t|do not|never|(make|be) sure (that )?(you don''t|not to)) (ever )?(play)\b'
        negative: ['(?<!sure (that )?)\b(you|they|he|she|I|we) (never|don''t|do not|doesn''t|didn''t|aren''t|are not)\b', '^(do|are|did) you\b', '{{lacks_negation}}']
        accept: Don't play in the street, children!
        reject: The children play in the street.
      - id: imperative-016
        source: Fahr bei diesem Nebel nicht so schnell!
        positive: '(^|, )(please,? |just |kindly |now )?(don''t|do not|never|(make|be) sure (that )?(you don''t|not to)) (ever )?(drive|go|ride)\b'
        negative: ['(?<!sure (that )?)\b(you|they|he|she|I|we) (never|don''t|do not|doesn''t|didn''t|aren''t|are not)\b', '^(do|are|did) you\b', '{{lacks_negation}}']
        accept: Don't drive so fast in this fog!
        reject: You don't drive so fast in this fog.
      - id: imperative-017
        source: Öffne die Tür niemals einem Fremden!
        positive: '(^|, )(please,? |just |kindly |now )?(don''t|do not|never|(make|be) sure (that )?(you don''t|not to)) (ever )?(open|answer)\b'
        negative: ['(?<!sure (that )?)\b(you|they|he|she|I|we) (never|don''t|do not|doesn''t|didn''t|aren''t|are not)\b', '^(do|are|did) you\b', '{{lacks_negation}}']
        accept: Never open the door to a stranger!
        reject: I never open the door to a stranger.
      - id: imperative-018
        source: Lasst uns heute im Garten essen!
        positive: '\blet(''s| us) (\w+ )?(eat|dine|have)\b'
        negative: '^(we|are we|do we|did we|you)\b(?! should)'
        accept: Let's eat in the garden today!
        reject: We are eating in the garden today.
      - id: imperative-019
        source: Fangen wir mit der ersten Aufgabe an!
        positive: '\blet(''s| us) (\w+ )?(start|begin|started|kick)\b'
        negative: '^(we|are we|do we|did we|you)\b(?! should)'
        accept: Let's start with the first task!
        reject: We start with the first task.
      - id: imperative-020
        source: Lass uns am Sonntag ins Kino gehen!
        positive: '\blet(''s| us) (\w+ )?(go|see|head|catch)\b'
        negative: '^(we|are we|do we|did we|you)\b(?! should)'
        accept: Let's go to the cinema on Sunday!
        reject: We went to the cinema on Sunday.
  - name: Conditional
    description: A conditional sentence keeps its type in both clauses, whether real, unreal in the present or unreal in the past.
    items:
      - id: if-clause-001
        source: Wenn es morgen regnet, bleiben wir zu Hause.
        positive_all: ['\b(rains?|raining|rainy)\b', '{{will}}(stay|staying|remain)\b|(\bare|''re) staying\b|\bwe stay\b']
        negative: ['{{conditional}}', '{{past}}']
        accept: If it rains tomorrow, we will stay at home.
        reject: If it rained tomorrow, we would stay at home.
      - id: if-clause-002
        source: Falls du den Bus verpasst, werde ich dich abholen.
        positive_all: ['\b(miss|catch)\b', '{{will}}(pick|collect|fetch|get)\b']
        negative: ['{{conditional}}', '{{past}}']
        accept: If you miss the bus, I will pick you up.
        reject: If you missed the bus, I would pick you up.
      - id: if-clause-003
        source: Wenn Anna die Prüfung besteht, wird sie Medizin studieren.
        positive_all: ['\b(pass(es)?)\b', '{{will}}(study|go|read)\b']
        negative: ['{{conditional}}', '{{past}}']
        accept: If Anna passes the exam, she will study medicine.
        reject: If Anna passed the exam, she would study medicine.
      - id: if-clause-004
        source: Steigen die Preise weiter, werden wir das Auto verkaufen.
        positive_all: ['\b(rise|continue|keep|go|increase|carry)\b', '{{will}}(sell|selling)\b']
        negative: ['{{conditional}}', '{{past}}']
        accept: If prices keep rising, we will sell the car.
        reject: If prices kept rising, we would sell the car.
      - id: if-clause-005
        source: Der Hund wird bellen, wenn jemand die Tür öffnet.
        positive_all: ['\b(opens?)\b', '{{will}}(bark|barking)\b']
        negative: ['{{conditional}}', '{{past}}']
        accept: The dog will bark if someone opens the door.
        reject: The dog would bark if someone opened the door.
      - id: if-clause-006
        source: Wenn ich mehr Geld hätte, würde ich ein Boot kaufen.
        positive_all: ['\b(had)\b', '{{would}}(buy|purchase|get)\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{perfect_infinitive}}']
        accept: If I had more money, I would buy a boat.
        reject: If I have more money, I will buy a boat.
      - id: if-clause-007
        source: Wäre er größer, würde er Basketball spielen.
        positive_all: ['\b(was|were)\b', '{{would}}(play|playing)\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{perfect_infinitive}}']
        accept: If he were taller, he would play basketball.
        reject: If he had been taller, he would have played basketball.
      - id: if-clause-008
        source: Wenn sie die Antwort wüsste, würde sie uns helfen.
        positive_all: ['\b(knew|had)\b', '{{would}}(help|assist)\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{perfect_infinitive}}']
        accept: If she knew the answer, she would help us.
        reject: If she knows the answer, she will help us.
      - id: if-clause-009
        source: Wir kämen öfter, wenn ihr näher wohnen würdet.
        positive_all: ['\b(lived|were)\b', '{{would}}(come|visit)\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{perfect_infinitive}}']
        accept: We would come more often if you lived closer.
        reject: We came more often when you lived closer.
      - id: if-clause-010
        source: Was würdest du tun, wenn du im Lotto gewinnen würdest?
        positive_all: ['\b(won|were to)\b', '{{would}}(do)\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{perfect_infinitive}}']
        accept: What would you do if you won the lottery?
        reject: What will you do if you win the lottery?
      - id: if-clause-011
        source: Gäbe es hier einen Radweg, führe ich mit dem Rad.
        positive_all: ['\b(was|were|existed|had)\b', '{{would}}(cycle|ride|go|bike|take|use)\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{perfect_infinitive}}']
        accept: If there were a cycle path here, I would go by bike.
        reject: If there is a cycle path here, I will go by bike.
      - id: if-clause-012
        source: Wenn Paul schwimmen könnte, ginge er mit zum See.
        positive_all: ['\b(could|knew|able)\b', '{{would}}(go|come|join)\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{perfect_infinitive}}']
        accept: If Paul could swim, he would come along to the lake.
        reject: If Paul can swim, he will come along to the lake.
      - id: if-clause-013
        source: Die Kinder würden besser schlafen, wenn es leiser wäre.
        positive_all: ['\b(was|were|weren''t|wasn''t)\b', '{{would}}(sleep|get)\b']
        negative: ['{{lacks_would}}', '{{future}}', '{{perfect_infinitive}}']
        accept: The children would sleep better if it were quieter.
        reject: The children sleep better when it is quieter.
      - id: if-clause-014
        source: Wenn du gefragt hättest, hätte ich dir geholfen.
        positive_all: ['{{had}}(asked)\b', '{{would_have}}(helped|given|assisted)\b']
        negative: ['{{lacks_would}}', '{{lacks_have}}', '{{future}}']
        accept: If you had asked, I would have helped you.
        reject: If you asked, I would help you.
      - id: if-clause-015
        source: Hätten wir ein Taxi genommen, wären wir pünktlich angekommen.
        positive_all: ['{{had}}(taken|got|gotten|caught)\b', '{{would_have}}(arrived|been|got|gotten|made)\b']
        negative: ['{{lacks_would}}', '{{lacks_have}}', '{{future}}']
        accept: Had we taken a taxi, we would have arrived on time.
        reject: If we took a taxi, we would arrive on time.
      - id: if-clause-016
        source: Sie hätte gewonnen, wenn sie nicht gestürzt wäre.
        positive_all: ['{{had}}(fallen|crashed|tripped|fall)\b', '{{would_have}}(won)\b']
        negative: ['{{lacks_would}}', '{{lacks_have}}', '{{future}}']
        accept: She would have won if she had not fallen.
        reject: She would win if she did not fall.
      - id: if-clause-017
        source: Wenn der Wecker geklingelt hätte, wäre ich früher aufgestanden.
        positive_all: ['{{had}}(rung|gone|sounded)\b', '{{would_have}}(got|gotten|risen|been|woken)\b']
        negative: ['{{lacks_would}}', '{{lacks_have}}', '{{future}}']
        accept: If the alarm had rung, I would have got up earlier.
        reject: If the alarm rings, I will get up earlier.
      - id: if-clause-018
        source: Die Blumen hätten überlebt, wenn jemand sie gegossen hätte.
        positive_all: ['{{had}}(watered|given)\b', '{{would_have}}(survived|lived|made)\b']
        negative: ['{{lacks_would}}', '{{lacks_have}}', '{{future}}']
        accept: The flowers would have survived if someone had watered them.
        reject: The flowers survived because someone had watered them.
      - id: if-clause-019
        source: Wärst du gekommen, wenn Maria dich eingeladen hätte?
        positive_all: ['{{had}}(invited|asked)\b', '{{would_have}}(come|attended|shown)\b']
        negative: ['{{lacks_would}}', '{{lacks_have}}', '{{future}}']
        accept: Would you have come if Maria had invited you?
        reject: Would you come if Maria invited you?
      - id: if-clause-020
        source: Hätte er das Schild gesehen, hätte er sofort gebremst.
        positive_all: ['{{had}}(seen|noticed|spotted)\b', '{{would_have}}(braked|hit|stopped|slowed|applied|slammed)\b']
        negative: ['{{lacks_would}}', '{{lacks_have}}', '{{future}}']
        accept: If he had seen the sign, he would have braked at once.
        reject: If he saw the sign, he would brake at once.
