# Only the phenomenon is judged: any verb in the right tense, mood, voice and person passes,
# and an output with no such verb form fails.
pair: de-en
category: Verb tense/aspect/mood
ignore_case: true
if_both: fail
define:
  # Each item names its subject, `who`, and may fill these three, which otherwise match nothing.
  miscounted: '(?!)'
  recipient: '(?!)'
  also_wrong: '(?!)'
  # Where a German present may look ahead, its future is `later`, and stays undecided.
  later: '(?!)'
  # Persons. "I know that" and "if I were you" frame the clause and are not its subject.
  framing: '(''m| am|''d| would| should| do| can| can only| dare|''ve| have|''ll)?( \w+ly| quite| pretty| rather)? (know|knew|think|believe|assume|suspect|suppose|guess|presume|reckon|imagine|expect|hope|hoping|guessing|assuming|bet|take it|sure|certain|positive|convinced|confident|aware|afraid|gather|mean|were|was (you|in your)|ask me|happen to know|tell me|any idea|no doubt|a (feeling|hunch|suspicion)|(dare)?say(?! (good|thank|sorry|my|our|fare)))\b'
  agent: '(by|for|to|of|lets?|letting|allow(s|ed)?|permit(s|ted)?|stop\w*|kept|prevented|forced|enabled|gave|given|saw|finds?|found|spared?)'
  I: 'I(?!(?! were){{framing}}| (were|was) (you|in your))|{{agent}} me|my (plan|wish|intention|job|turn|vote|aim)'
  you: '(?<!(thank|mind|(I|we|s?he|they) (were|was)) )you(?! (know|ask me|happen to know|any idea))|your (plan|wish|intention|job|turn|vote|aim)'
  he: 'he|{{agent}} him|his (plan|wish|intention|job|turn|vote|aim)'
  she: 'she|{{agent}} her|her (plan|wish|intention|job|turn|vote|aim)'
  we: 'we(?! all kn[oe]w)|{{agent}} us|our (plan|wish|intention|job|turn|vote|aim)'
  they: 'they|{{agent}} them|their (plan|wish|intention|job|turn|vote|aim)'
  pronoun: '(?<!(thank|(I|we|s?he|they) (were|was)) )(I|you|he|she|we|they)(?!{{framing}}| all kn[oe]w)'
  wrong_person: '^(?!.*\b{{who}}\b).*\b({{pronoun}}|{{miscounted}})\b'
  swapped: '(?<!\b(to|for) \w+ )\b{{recipient}}\b(?!''s|.*\b(by|from)\b| (has |had )?bought\b.*\boff\b).* ({{who}}|me|him|us|her(?= {{det}} ))\b(?!{{framing}})|\bby ({{det}} )?{{recipient}}\b'
  # Any verb, by its form.
  det: 'the|an?|my|your|his|her|our|their|th(is|at|ese|ose)|some'
  adverb: '\w+ly|not|never|already|just|still|also|always|often|seldom|sometimes|now|then|since|long|both|all|even|yet|soon|later|once|again|ever|first|indeed|perhaps|maybe|otherwise|ne(ver|n)theless|nonetheless|well|fast|sound|most|quite|very|almost|sooner|rather|therefore|thus|however|instead|anyway|meanwhile|earlier|before(hand)?|twice|no (doubt|longer)|of course|more than \w+|(at|in|by|for|since|under|after|until|without|as of|if)( \w+){0,2}? (last|least|fact|once|years?|months?|weeks?|\w*day|tomorrow|tonight|evening|noon|Easter|Christmas|May|then|now|times?|all|doubt|case|point|stage|meantime|end|place|situation|circumstances|conditions|likelihood|necessary|need be)|(\w+ ){0,2}(while|days?|weeks?|years?|evening|night)(?= (earlier|before|previously))'
  short_adverbs: '( (\w+ly|not|never|already|just|still|also|always|often|now|then|soon|all|both|long|since|yet|at last))*'
  adverbs: '(,[^,]+,)?( {{adverb}})*'
  gap: '((?=.*\?) ({{det}} (two )?[\w-]+|(Mrs?|Ms|Herr|Frau)\.? \w+|you (two|guys|lot)|no one|\w+( and \w+)?))?{{adverbs}}'
  verb: '(?!({{det}}|not|to|in|on|at|for|of|with|from|by|and|I|you|he|she|it|we|they|tomorrow|today|next|already|also|just|still|now|then|never|always|often|soon|later|\w{3,}ly(?<!pply|reply))\b)[a-z-]+\b'
  unchanged: 'put|cut|(re|up)?set|let|quit|hurt|read|shut|hit|bid|cast|cost|split|spread|burst|shed'
  regular: '(?!\w*[^r]eed\b|breed|hundred)\w{2,}ed|(re)?made|rebuilt|understood|burnt|dreamt|knelt|crept|bent|slid|snuck|(fl|sw|cl)ung|had|got|said|(re)?paid|sold|told|sent|lent|spent|left|kept|slept|met|fed|led|fled|bred|held|built|found|lost|won|sat|stood|heard|laid|lit|felt|meant|dealt|learnt|leapt|swept|shot|spun|sped|dug|hung|struck|stuck|(un)?wound|(b|br|f|th|s)ought|[ct]aught'
  participle: '({{regular}}|been|(re)?done|gone|(be|over)?come|run|(got|for(got|bid)|writ|rid|hid|bid)(ten|den)|(under|over)?(tak|giv|eat|beat|shak|driv|spok|brok|froz|chos|fall|stol|wok|ris|se)en|(sho|se|so|mo|flo|blo|gro|dra|withdra|thro|kno)wn|worn|torn|sworn|sunk|borne|lain|(s|r|spr)ung|swum|drunk|begun|{{unchanged}})\b'
  preterite: '({{regular}}|went|(be)?came|ran|took|gave|ate|drove|rode|wrote|spoke|broke|chose|fell|stole|woke|rose|saw|flew|grew|drew|threw|wore|lay|hid|bade|dove|(s|r|spr)ang|swam|drank|began|redid|undertook|oversaw|withdrew|shook|tore|swore|sank|blew|beat|forgot|{{unchanged}})\b'
  state: '(allowed|permitted|authori[sz]ed|entitled|cleared|forbidden|prohibited|barred|banned|forced|obliged|obligated|compelled|required|spared|excused|prevented|supposed|meant|expected|scheduled|set|determined|inclined|advised|convinced|known|said|discovered|revealed|stuck|denied|refused|enabled|kept|stopped|saved|landed with|surprised|pleased|worried|concerned|focuss?ed|dressed|disguised|changed|lost|used|accustomed|acclimati[sz]ed|finished|done|gone|prepared|annoyed|irritated|bothered|worked up|wound up|upset|seated|settled|based|registered|signed up|enrolled|checked in|hidden|injured|hurt|engaged|involved|occupied|tied up|reminded|recovered|qualified|informed|relaxed|stretched out|sprawled|curled|(sat|stood)(?= \w+ing)|tucked|headed|interested|packed|given (the go|permission|leave)|granted|let|made to)\b'
  # Auxiliaries.
  be: '(\b(am|is|are)(n''t)?|''m|''s|''re)\b'
  was: '\b(was|were)(n''t)?\b'
  has: '(\bha(s|ve)(n''t)?|''s|''ve)\b'
  had: '(\bhad(n''t)?|''d)\b'
  will: '(\b(will|won''t|shall|shan''t|gonna)|''ll|(?<!\b(was|were)\b.*)\b(going|about|set|due|sure|bound|certain|scheduled|expected|likely) to)\b'
  would: '(\bwould(n''t)?|''d)\b(?<!\bI(?={{framing}}).{2,6})'
  have_done: '( have|''ve){{adverbs}} {{participle}}'
  finite: '(?<!(\b(ha(s|ve|d|ving)|am|is|are|be|been|being|gets?|getting|to|will|would|can|must)|''(s|m|re|ve|d|ll)){{short_adverbs}} |\b({{det}}(?<!that|this)|freshly|newly) |^(ha(s|ve|d)|is|are)\b(?! it| you any).*)\b'
  # Tenses.
  progressive: '{{be}}{{gap}} (busy |out |off )?(?!going to (?!{{det}}|bed|school|(?-i:[A-Z]))|hoping|guessing|assuming)\w+ing\b'
  simple_present: '(\b(go|do|have|has|take|make|get|give|put|come|keep|spend|tend|like|enjoy|treat|look|work|run|turn|let|bring|pay|play|walk|use|find|pick|hand|drop|head|see|catch|join|feel|lose|pop|mail|send|think)(e?s)?(?<!\bI think(?! back| of| about))(?! (you know|it\b|a feeling|no doubt))|{{be}}{{gap}} (asleep|on|at|in|out|up|off|hard at|busy|{{state}}(?<!convinced|known)))\b'
  simple_past: '\b(did|was|were)(n''t)?\b|{{finite}}(?!(assum|suspect|seem|believ|guess|suppos|convinc)ed|thought){{preterite}}|\b(seems?|appears?) (not )?to{{have_done}}'
  # "We cut the grass" may well be a present.
  surely_past: '(?!(?<=\b(I|you|we|they|\w+(?<!alway|time|s)s){{short_adverbs}} )(?<=\b{{who}}\b.*){{unchanged}}\b(?<!\b(last|yesterday)\b.*)(?!.*\b(ago|last|yesterday)\b)){{simple_past}}'
  present_perfect: '(?<!\b(to|must|may|might|will|would|could|should){{short_adverbs}} |''(d|ll) |\bI(?={{framing}}) ?){{has}}{{gap}} (?!got (to|a)\b){{participle}}'
  # In "when winter had come, I built" and "he had learned that I built" the wrong clause has the form.
  past_perfect: '(?<!\b(when|after|by the time) (the )?\w+ ?){{had}}{{gap}} (?!(learn(ed|t)|heard|known|(found|turned) out|emerged) that\b){{participle}}'
  future_simple: '{{will}}{{gap}} (?!have{{short_adverbs}} {{participle}}){{verb}}|{{progressive}}|{{be}}{{gap}} (off )?to {{verb}}'
  future_perfect: '({{will}}|\bexpect \w+( \w+)? to){{gap}}({{have_done}}| have {{det}} (\w+ ){1,2}({{participle}}|(open|ready|clean|tidy)\b)| be (\w+ly |all |long )?(back|home|out of|over|in bed|ready|through|{{state}}))'
  conditional_simple: '{{would}}{{gap}} (?!have{{short_adverbs}} {{participle}}|like\b|(?!(be)?come|run|{{unchanged}}){{participle}}){{verb}}'
  conditional_perfect: '{{would}}{{gap}}{{have_done}}'
  # Wrong frames.
  going_to: '\bgoing to (?!school|bed|sleep|university|college|(?-i:[A-Z])){{verb}}'
  stacked_modal: '\b(should|must|could|can|(ha(ve|s|d)|want\w*) to)(n''t| not| then)?( have)? be(en)? (able|allowed)\b|\bha(ve|s|d) to not\b|\bwant\w* (me|you|him|her|us|them|{{det}} \w+) (not )?to\b'
  future: '(\b(will|won''t)|''ll)\b(?! bet)'
  conditional: '\bwould(n''t)?\b(?<!\bI(?={{framing}}) would)(?!.* (like|love|rather(?! \w+ly)|prefer)\b| (seem|appear|you (happen|know)))'
  past: '\b(did|was|were|had)(n''t)?\b(?! you know)'
  perfect_infinitive: '(\b(will|would|could|should|might)(n''t)?|''ll|''d){{gap}}{{have_done}}'
  passive: '\b(am|is|are|was|were|be|been|being|''m|''re)(n''t)?( (I|you|he|she|we|they))?{{short_adverbs}} (?!{{state}}|been|come|had){{participle}}(?!.*\bby (me|us|you|him|her|them|my|your|his|our|the (student|two)|(?-i:[A-Z])\w+\b(?<!day|Christmas|Easter)))'
  causative: '(?<=\w(?<!why|where|how|so|and|but) )\bha(s|ve|d|ving) {{det}} (\w+ )?\w+ {{participle}}(?! (photos|way))'
  added_modal: '(?<!\bif\b[^,]*|\bI )\b((able|allowed|supposed|wants?|wanted|ha(ve|s|d)|needs?|needed|ought|would like) to {{verb}}|(can|could|must|should)\b(?!{{short_adverbs}}( have \w+(ed|en)\b| it| tell| be sure)| \w+ need))|\bI ((want|wanted|have|had) to|can|could|must|should)\b(?!{{framing}})(?<!\bif\b[^,]*)'
  negated: '(?<!(\b(had (it|that|s?he)|were it)|^were the)\b(?!.*\?)[^,]*|\bif\b[^,]*|\bthan |[,–—] ?)\b(not|never|cannot|\w+n''t)\b(?! (so |too |that )?long| a (day|week) goes| until| later| a moment| only| doubt| be surprised| for\b| been for)'
  negation: '\b((?<!if )not(?! long)|cannot|never|no(?! choice| option| cost| charge| extra| doubt)|nobody|neither|none|off the hook|let off|beyond|away without|unable|incapable|impossible|unwilling|unnecessary|unwise|ill.advised|reluctant|forbidden|prohibited|barred|banned|spared|excused|exempt|prevented|kept \w+ from|stopped|refus\w+|declined|failed|off.limits|out of the question|avoid\w*|sav(e|ed) \w+ \w+ing)\b|\w+n''t\b'
  lacks_negation: '^(?!.*{{negation}}).+'
  # Some English verbs do take a reflexive.
  self: '(?<!\b((involv|engag|accustom|acclimat|familiari|adapt|adjust|concern|troubl|present|announc|occup|settl|treat|tuck|upset|lay|put|get|find)\w*|worr(y|ies|ied|ying)|work(s|ed|ing)?(?= \w+ up)|got(ten)?|laid|lost|found|took|taken?|let) )\b\w+sel(f|ves)\b'
  # The passive that stands for a reflexive, and that `state` would let through.
  done_to: '\b(was|were|been|being)( (I|you|he|she|we|they|{{det}} \w+))?{{short_adverbs}} (informed|hidden|prepared|registered|enrolled|signed up)\b'
  # Modal meanings.
  able: '((un)?able|(in)?capable|(im)?possible|in (a|no) position|no (way|chance)|free to|prevented|out of the question|beyond)\b'
  chance: '(the|an?|no|any) (chance|opportunity|option|way|means)\b'
  obliged: '(obliged|obligated|required|forced|compelled|made to|(un)?necessary|(no|any) (need|obligation|call)|spared|excused|exempt|off the hook|let off|up to|down to|stuck)\b'
  no_choice: 'no (choice|option|need|obligation)\b'
  allowed: '(allowed|permitted|forbidden|prohibited|barred|banned|authori[sz]ed|entitled|cleared|free to|welcome to|at liberty|off.limits|OK|okay|(given|granted|denied|refused) {{leave}})\b'
  leave: '(no )?(permission|leave|the (go-ahead|green light|right|chance|privilege|OK|all-clear))\b'
  willing: '((un)?willing|keen|eager|reluctant|determined|prepared|planning|hoping|looking to|meaning|intending|wanting|(set|intent|bent) on|in (the|no) mood|(not )?interested|refusing)\b'
  desire: '(no|any|a|the|every) (wish|desire|intention|mind|urge|plans?|interest|inclination)\b|plans to\b'
  want: '(want|wish|intend|plan|hope|mean|aim|refuse|care|fancy|feel like)'
  wanted: '(wanted|wished|intended|planned|hoped|meant|aimed|sought|set out|refused|declined|fancied|cared|felt like)\b'
  did: '\bdid(n''t)?\b[^,]*\b'
  been: '( \w+){0,4}? been\b[^,]*\b'
  can_present: '\bcan(not)?\b|{{be}}[^,]*\b{{able}}|\bto be {{able}}|\b(gets? to|manages?)\b|\bha(s|ve) {{chance}}'
  can_past: '\b(could(n''t)?|managed|failed|succeeded|got (a?round )?to|(allowed|enabled) \w+ to|kept \w+ from|prevented|stopped|made it)\b|{{did}}(manage|succeed|get (a?round )?to|(have|get) {{chance}})|({{was}}|to have been)[^,]*\b{{able}}|\b(had|got) {{chance}}'
  can_pluperfect: '{{had}}({{been}}{{able}}|[^,]*\b(managed|failed|succeeded|prevented|kept|stopped|allowed|enabled|made it|got(ten)? to|(had|got) {{chance}}))'
  can_future: '{{will}}[^,]*\b(be [^,]*\b{{able}}|manage|get to|{{chance}})'
  can_conditional: '\b(could(n''t)?|might)\b|{{would}}[^,]*\b(be [^,]*\b{{able}}|manage|{{chance}})'
  could_have: '\b(could(n''t)?|might){{gap}}{{have_done}}'
  can_past_conditional: '{{could_have}}|{{would}}{{gap}}( have|''ve)\b[^,]*\b(been [^,]*\b{{able}}|managed|{{chance}})'
  must_present: '\bmust\b(?! not)|\b(have|has|got|needs?) to\b|\bneed(n''t| not)\b|\bha(s|ve) {{no_choice}}|({{be}}|\bto be)[^,]*\b{{obliged}}|\bneeds? \w+ing\b'
  must_past: '\b(had|needed|fell) to\b|{{did}}(have|need) to\b|\bhad {{no_choice}}|{{was}}[^,]*\b{{obliged}}'
  must_pluperfect: '{{had}}({{been}}{{obliged}}|[^,]*\b((had|needed|fallen) to\b|had {{no_choice}}))'
  must_future: '{{will}}[^,]*\b((have|need) to\b|{{obliged}}|{{no_choice}}|avoid)'
  must_conditional: '{{would}}[^,]*\b((have|need) to\b|{{obliged}}|{{no_choice}}|avoid|mean \w+ having|save)|\b(could|might) (avoid|be spared|get out of|get away without)\b|\bmight (not )?(have|need) to\b'
  must_past_conditional: '({{would}}|\bmight){{gap}}( have|''ve)\b[^,]*\b((had|needed) to\b|{{obliged}}|{{no_choice}}|saved|avoided|meant)'
  may_present: '\b(may|can(not)?|must not|mustn''t|gets? to|lets|allows)\b|{{be}}[^,]*\b({{allowed}}|not (supposed |meant )?to\b|(?<=n''t )(supposed |meant )?to\b)|{{has}}[^,]*\b{{leave}}'
  may_past: '\b(could(n''t)?|got to|let|allowed (me|you|him|her|us|them))\b|({{was}}|to have been)[^,]*\b{{allowed}}|{{did}}get to\b|(\b(had|got|received) |{{did}}){{leave}}'
  may_pluperfect: '{{had}}({{been}}{{allowed}}|[^,]*\b((had|got|gotten|received) {{leave}}|got(ten)? to\b|let\b))'
  may_future: '{{will}}[^,]*\b(be [^,]*\b{{allowed}}|{{leave}}|get to\b|let\b|allow\b)'
  may_past_conditional: '{{would}}{{gap}}( have|''ve)\b[^,]*\b({{allowed}}|{{leave}}|got(ten)? to\b|let\b)'
  want_present: '\b({{want}}(e?s)?|feels like|fancies|(like|love) to|rather)\b|{{be}}[^,]*\b{{willing}}|\bha(s|ve) {{desire}}|\b(plan|idea) is\b'
  want_past: '\b{{wanted}}|\bmade (\w+ ){1,3}want\b|{{did}}{{want}}\b|{{was}}[^,]*\b({{willing}}|going to\b)|\bhad {{desire}}|\b(plan|idea|intention) was\b'
  want_pluperfect: '{{had}}({{been}}{{willing}}|[^,]*\b({{wanted}}|had {{desire}}|been (\w+ ){1,2}(plan|intention)))'
  want_future: '{{will}}[^,]*\b({{want}}\b|be [^,]*\b{{willing}}|{{desire}})'
  should_conditional: '\b(should(n''t)?|ought(n''t)?|(had|''d) (better|best))\b|({{would}}|\bmight\b)[^,]*\b(do (well|better)|be (better|best|wise|unwise|(well|ill).advised|a good idea))'
  should_past_conditional: '\b(should(n''t)?|ought(n''t)?( \w+)? to){{gap}}{{have_done}}|{{would}}{{gap}} have (done (well|better)|been (better|wiser?))'
  any_modal: '\b(can|cannot|could|may|might|must|should|ought|need\w*|{{want}}s?|{{wanted}}|ha(ve|s|d) to|supposed to|going to|{{able}}|{{obliged}}|{{allowed}}|{{willing}})(n''t)?\b'
  # Without the form, only an unknown way to put the modal, such as "was minded to", stays undecided.
  lacks_modal: '^(?!.*{{form}})(.*{{any_modal}}|(?!.*\b(to (?!(?-i:[A-Z])|school){{verb}}|(from|of|like|on) \w+ing\b)).+)'
  lacks_form: '^(?!.*{{form}}).+'
  present_modal: '\b(can(not)?|must(?! have)|mustn''t|wants|has to|needs|doesn''t|(am|is|are)(n''t| not)? (able|allowed))\b'
  please: '(^|[,:;–—] |\b(and|so) )((please|just|kindly|now|do|go and|go ahead and|be sure to|make sure (to|(that )?you)|remember to|don''t forget to|try to),? )*'
  dont: '(don''t|do not|never|no|stop|mind you don''t|(make|be) (sure|careful) (that )?(you don''t|not to)|try not to|(refrain from|avoid))( you)?( ever| go)?'
phenomena:
  - name: Intransitive - present
    description: An intransitive verb keeps its tense and person; the present becomes the simple present or present progressive.
    positive_all: '\b{{who}}\b'
    positive: ['\b{{own_verb}}\b', '{{progressive}}', '{{simple_present}}', '\b{{who}}{{short_adverbs}} (?!das\b)[a-z]+s\b']
    negative: ['{{future}}', '{{conditional}}', '{{surely_past}}', '\bbeen\b', '{{going_to}}', '(?<!''s.*){{present_perfect}}', '{{wrong_person}}', '{{passive}}', '{{negated}}', '{{added_modal}}', '{{also_wrong}}']
    items:
      - id: intrans-pres-001
        source: In diesem Augenblick koche ich für die Gäste.
        define: {who: '{{I}}', own_verb: '(cook(ing)?|prepar(e|ing)|mak(e|ing))'}
        accept: At this very moment, I am cooking for the guests.
        reject: At that moment, I was cooking for the guests.
      - id: intrans-pres-002
        source: Jede Woche fährt meine Schwester nach Berlin.
        define: {who: sister, miscounted: sisters, own_verb: '((goes|going)|driv(es|ing)|travel(s|ling|ing)|head(s|ing)|rid(es|ing)|leav(es|ing))'}
        accept: Every week my sister goes to Berlin.
        reject: Every week my sister will go to Berlin.
      - id: intrans-pres-003
        source: Steigt deine Mutter gerade auf den Turm?
        define: {who: 'mother|mum|mom', miscounted: mothers, own_verb: '(climb(ing)?|(go|going)|ascend(ing)?|walk(ing)?)'}
        accept: Is your mother climbing up the tower right now?
        reject: Did your mother climb up the tower right now?
      - id: intrans-pres-004
        source: Spielst du immer noch mit den Kindern?
        define: {who: '{{you}}', own_verb: 'play(ing)?'}
        accept: Do you still play with the children?
        reject: Did you still play with the children?
      - id: intrans-pres-005
        source: Weißt du, ob die beiden Frauen gerade im See schwimmen?
        define: {who: 'women|ladies', miscounted: woman, own_verb: '(swim(ming)?|(go|going)|tak(e|ing))'}
        accept: Do you know whether the two women are swimming in the lake at the moment?
        reject: Do you know whether the two women were swimming in the lake at that moment?
      - id: intrans-pres-006
        source: Ich jogge jeden Freitag im Park.
        define: {who: '{{I}}', own_verb: '(jog(ging)?|run(ning)?|(go|going))'}
        accept: I jog in the park every Friday.
        reject: I jogged in the park every Friday.
      - id: intrans-pres-007
        source: In diesem Augenblick schläft Paul auf der Terrasse.
        define: {who: Paul, own_verb: '(sleep(s|ing)|spend(s|ing))'}
        accept: At this very moment, Paul is sleeping on the terrace.
        reject: At that moment, Paul was sleeping on the terrace.
      - id: intrans-pres-008
        source: Stimmt es, dass ihr samstags am Fluss angelt?
        define: {who: '{{you}}', own_verb: '(fish(ing)?|(go|going))'}
        accept: Is it true that you fish by the river on Saturdays?
        reject: Is it true that you fished by the river on Saturdays?
      - id: intrans-pres-009
        source: Wir lernen jetzt gerade für die Prüfung.
        define: {who: '{{we}}', own_verb: '(study(ing)?|revis(e|ing)|learn(ing)?|prepar(e|ing)|cram(ming)?)'}
        accept: We are studying for the exam right now.
        reject: We were studying for the exam right then.
      - id: intrans-pres-010
        source: Ab und zu telefonieren seine Schwestern mit Oma.
        define: {who: sisters, miscounted: sister, own_verb: '(talk(ing)?|speak(ing)?|phon(e|ing)|call(ing)?|chat(ting)?|telephon(e|ing))'}
        accept: Now and then his sisters talk to Grandma on the phone.
        reject: Now and then his sisters talked to Grandma on the phone.
      - id: intrans-pres-011
        source: Jonas protestiert momentan gegen die Reform.
        define: {who: Jonas, own_verb: '(protest(s|ing)|demonstrat(es|ing))'}
        accept: Jonas is currently protesting against the reform.
        reject: Jonas was protesting against the reform.
      - id: intrans-pres-012
        source: Ich bin sicher, dass der Student ab und zu an einer Schule unterrichtet.
        define: {who: student, miscounted: students, own_verb: '(teach(es|ing)|work(s|ing))'}
        accept: I am sure that the student teaches at a school now and then.
        reject: I am sure that the student taught at a school now and then.
      - id: intrans-pres-013
        source: Sitzt sie im Moment auf dem Sofa?
        define: {who: '{{she}}', own_verb: 'sit(ting)?|is she (currently |now )?on the'}
        accept: Is she sitting on the sofa at the moment?
        reject: Did she sit on the sofa at the moment?
      - id: intrans-pres-014
        source: Es scheint, dass sie manchmal für das Abendessen bezahlen.
        define: {who: '{{they}}', own_verb: '(pay(ing)?|cover(ing)?|foot(ing)?)'}
        accept: It seems that they sometimes pay for dinner.
        reject: It seems that they sometimes paid for dinner.
      - id: intrans-pres-015
        source: Warum isst du im Moment in der Kantine?
        define: {who: '{{you}}', own_verb: '(eat(ing)?|din(e|ing)|hav(e|ing) lunch)'}
        accept: Why are you eating in the canteen at the moment?
        reject: Why did you eat in the canteen at the moment?
      - id: intrans-pres-016
        source: Er singt manchmal im Chor.
        define: {who: '{{he}}', own_verb: '(sing(s|ing)|perform(s|ing))'}
        accept: He sometimes sings in the choir.
        reject: He sometimes sang in the choir.
      - id: intrans-pres-017
        source: Lukas wartet jetzt gerade vor dem Kino.
        define: {who: Lukas, own_verb: '(wait(s|ing)|stand(s|ing))'}
        accept: Lukas is waiting outside the cinema right now.
        reject: Lukas was waiting outside the cinema right then.
      - id: intrans-pres-018
        source: Ich weiß, dass ihr Mann oft im Garten arbeitet.
        define: {who: husband, miscounted: husbands, own_verb: '(work(s|ing)|(does|doing) some|garden(s|ing))'}
        accept: I know that her husband often works in the garden.
        reject: I know that her husband will often work in the garden.
      - id: intrans-pres-020
        source: Warum wandern Sie oft in den Bergen?
        define: {who: '{{you}}', own_verb: '(hik(e|ing)|(go|going)|walk(ing)?|trek(king)?|rambl(e|ing))'}
        accept: Why do you often hike in the mountains?
        reject: Why did you often hike in the mountains?
      - id: intrans-pres-021
        source: Wir tanzen fast jeden Abend auf der Bühne.
        define: {who: '{{we}}', own_verb: 'danc(e|ing)'}
        accept: We dance on stage almost every evening.
        reject: We danced on stage almost every evening.
  - name: Intransitive - preterite
    description: An intransitive verb keeps its tense and person; the preterite becomes the simple past or past progressive.
    define: {form: '{{simple_past}}'}
    positive_all: ['\b{{who}}\b', '{{form}}']
    negative: ['{{lacks_form}}', '{{future}}', '{{going_to}}', '{{conditional}}', '{{past_perfect}}', '{{present_perfect}}', '{{perfect_infinitive}}', '{{wrong_person}}', '{{passive}}', '{{negated}}', '{{added_modal}}', '{{also_wrong}}']
    items:
      - id: intrans-pret-001
        source: Ruderten meine Kollegen an jenem Tag über den Fluss?
        define: {who: 'colleagues|co-?workers|workmates', miscounted: colleague}
        accept: Did my colleagues row across the river that day?
        reject: Had my colleagues rowed across the river that day?
      - id: intrans-pret-002
        source: Dein Onkel wanderte letzten Sommer nach Kanada aus.
        define: {who: uncle, miscounted: uncles}
        accept: Your uncle emigrated to Canada last summer.
        reject: Your uncle had emigrated to Canada last summer.
      - id: intrans-pret-004
        source: Gestern Abend klopfte meine Nichte an der Tür.
        define: {who: niece, miscounted: nieces}
        accept: Last night my niece knocked on the door.
        reject: Last night my niece had knocked on the door.
      - id: intrans-pret-006
        source: Weißt du, ob deine Brüder vor zwei Wochen für das Tierheim spendeten?
        define: {who: brothers, miscounted: brother}
        accept: Do you know whether your brothers donated to the animal shelter two weeks ago?
        reject: Do you know whether your brothers had donated to the animal shelter two weeks ago?
      - id: intrans-pret-007
        source: Stimmt es, dass wir letzten Freitag mit dem Chef sprachen?
        define: {who: '{{we}}'}
        accept: Is it true that we spoke to the boss last Friday?
        reject: Is it true that we had spoken to the boss last Friday?
      - id: intrans-pret-008
        source: Warum zog unsere Tochter letzten Sommer nach Hamburg?
        define: {who: daughter, miscounted: daughters}
        accept: Why did our daughter move to Hamburg last summer?
        reject: Why had our daughter moved to Hamburg last summer?
      - id: intrans-pret-010
        source: Wir checkten vor drei Tagen im Hotel ein.
        define: {who: '{{we}}'}
        accept: We checked in at the hotel three days ago.
        reject: We had checked in at the hotel three days ago.
      - id: intrans-pret-011
        source: Ich nehme an, dass er gestern von der Reise zurückkam.
        define: {who: '{{he}}'}
        accept: I assume that he returned from the trip yesterday.
        reject: I assume that he had returned from the trip yesterday.
      - id: intrans-pret-012
        source: Vor drei Tagen half ich in der Küche.
        define: {who: '{{I}}'}
        accept: Three days ago I helped in the kitchen.
        reject: Three days ago I had helped in the kitchen.
      - id: intrans-pret-014
        source: Mein Neffe flog gestern nach Rom.
        define: {who: nephew, miscounted: nephews}
        accept: My nephew flew to Rome yesterday.
        reject: My nephew had flown to Rome yesterday.
      - id: intrans-pret-015
        source: Er stimmte vorgestern gegen den Plan.
        define: {who: '{{he}}'}
        accept: He voted against the plan the day before yesterday.
        reject: He had voted against the plan the day before yesterday.
      - id: intrans-pret-016
        source: Vor zwei Wochen arbeiteten Tom und Lisa im Garten.
        define: {who: Tom}
        accept: Two weeks ago Tom and Lisa worked in the garden.
        reject: Two weeks ago Tom and Lisa had worked in the garden.
      - id: intrans-pret-019
        source: Letzte Woche protestierte Maria gegen die Reform.
        define: {who: Maria}
        accept: Last week Maria protested against the reform.
        reject: Last week Maria had protested against the reform.
      - id: intrans-pret-020
        source: Im letzten Jahr trainierte ich für den Marathon.
        define: {who: '{{I}}'}
        accept: Last year I trained for the marathon.
        reject: Last year I had trained for the marathon.
      - id: intrans-pret-021
        source: Am Samstag kochten sie stundenlang für die Gäste.
        define: {who: '{{they}}'}
        accept: On Saturday they cooked for the guests for hours.
        reject: On Saturday they had cooked for the guests for hours.
      - id: intrans-pret-022
        source: Wo stiegen die Diebe gestern in den Zug?
        define: {who: 'thieves|robbers|burglars', miscounted: thief}
        accept: Where did the thieves get on the train yesterday?
        reject: Where had the thieves got on the train yesterday?
      - id: intrans-pret-023
        source: Gestern Abend trat sie als Trainerin zurück.
        define: {who: '{{she}}'}
        accept: Last night she resigned as coach.
        reject: Last night she had resigned as coach.
      - id: intrans-pret-024
        source: Als Kind radelte Nina jeden Tag zur Schule.
        define: {who: Nina, form: '{{simple_past}}|{{conditional_simple}}'}
        negative: ['{{lacks_form}}', '{{future}}', '{{past_perfect}}', '{{present_perfect}}', '{{perfect_infinitive}}', '{{wrong_person}}', '{{passive}}', '{{negated}}', '{{added_modal}}', '{{also_wrong}}']
        accept: As a child, Nina cycled to school every day.
        reject: As a child, Nina had cycled to school every day.
      - id: intrans-pret-025
        source: Wie viele Lehrer nahmen letzte Woche an dem Kurs teil?
        define: {who: teachers, miscounted: teacher}
        accept: How many teachers participated in the course last week?
        reject: How many teachers had participated in the course last week?
      - id: intrans-pret-026
        source: Sangen Sie damals noch im Chor?
        define: {who: '{{you}}'}
        accept: Did you sing in the choir back then?
        reject: Had you sung in the choir back then?
  - name: Intransitive - perfect
    description: An intransitive verb keeps its tense and person; the perfect becomes the simple past or, where the adverbial allows it, the present perfect.
    define: {form: '{{simple_past}}|{{present_perfect}}'}
    positive_all: ['\b{{who}}\b', '{{form}}']
    negative: ['{{lacks_form}}', '{{future}}', '{{going_to}}', '{{conditional}}', '{{past_perfect}}', '{{perfect_infinitive}}', '{{wrong_person}}', '{{passive}}', '{{negated}}', '{{added_modal}}', '{{also_wrong}}']
    items:
      - id: intrans-perf-001
        source: Wir sind gestern Abend von der Reise zurückgekommen.
        define: {who: '{{we}}', also_wrong: '{{present_perfect}}'}
        accept: We returned from the trip last night.
        reject: We had returned from the trip last night.
      - id: intrans-perf-002
        source: Seine Frau ist endlich nach Rom geflogen.
        define: {who: wife, miscounted: wives}
        accept: His wife has finally flown to Rome.
        reject: His wife had finally flown to Rome.
      - id: intrans-perf-004
        source: Ich weiß, dass seine Freundin schon für das Abendessen bezahlt hat.
        define: {who: 'girlfriend|friend|partner', miscounted: girlfriends}
        accept: I know that his girlfriend has already paid for dinner.
        reject: I know that his girlfriend had already paid for dinner.
      - id: intrans-perf-005
        source: Meine Schwester ist damals nach Schweden gesegelt.
        define: {who: sister, miscounted: sisters, also_wrong: '{{present_perfect}}'}
        accept: My sister sailed to Sweden back then.
        reject: My sister had sailed to Sweden back then.
      - id: intrans-perf-006
        source: Stimmt es, dass sie inzwischen gegen den Plan gestimmt haben?
        define: {who: '{{they}}'}
        accept: Is it true that they have now voted against the plan?
        reject: Is it true that they had voted against the plan?
      - id: intrans-perf-007
        source: Habt ihr gestern Abend über den Preis verhandelt?
        define: {who: '{{you}}', also_wrong: '{{present_perfect}}'}
        accept: Did you negotiate over the price last night?
        reject: Had you negotiated over the price last night?
      - id: intrans-perf-008
        source: Hast du schon mit dem Training begonnen?
        define: {who: '{{you}}'}
        accept: Have you already started training?
        reject: Had you already started training?
      - id: intrans-perf-009
        source: Vor zwei Wochen ist Laura durch Italien gereist.
        define: {who: Laura, also_wrong: '{{present_perfect}}'}
        accept: Two weeks ago Laura travelled through Italy.
        reject: Two weeks ago Laura had travelled through Italy.
      - id: intrans-perf-011
        source: Vorgestern sind wir ins Wasser gesprungen.
        define: {who: '{{we}}', also_wrong: '{{present_perfect}}'}
        accept: The day before yesterday, we jumped into the water.
        reject: The day before yesterday, we had jumped into the water.
      - id: intrans-perf-012
        source: Ich bin vor Kurzem nach Hamburg gezogen.
        define: {who: '{{I}}'}
        accept: I have recently moved to Hamburg.
        reject: I had recently moved to Hamburg.
      - id: intrans-perf-013
        source: Ich vermute, dass dein Onkel gestern Nachmittag vor dem Kino gewartet hat.
        define: {who: uncle, miscounted: uncles, also_wrong: '{{present_perfect}}'}
        accept: I suspect that your uncle waited outside the cinema yesterday afternoon.
        reject: I suspect that your uncle had waited outside the cinema yesterday afternoon.
      - id: intrans-perf-014
        source: Eva und Max sind endlich in Lissabon gelandet.
        define: {who: Eva}
        accept: Eva and Max have finally landed in Lisbon.
        reject: Eva and Max had finally landed in Lisbon.
      - id: intrans-perf-015
        source: Ich nehme an, dass Anna vor drei Tagen in der Kantine gegessen hat.
        define: {who: Anna, also_wrong: '{{present_perfect}}'}
        accept: I assume that Anna ate in the canteen three days ago.
        reject: I assume that Anna had eaten in the canteen three days ago.
      - id: intrans-perf-016
        source: Bist du bereits nach Hause gekommen?
        define: {who: '{{you}}', form: '{{simple_past}}|{{present_perfect}}|\bare you (already )?(back|home)\b'}
        accept: Have you already come home?
        reject: Had you already come home?
      - id: intrans-perf-017
        source: Ihr Mann ist vor einem Monat aus dem Gefängnis geflohen.
        define: {who: husband, miscounted: husbands, also_wrong: '{{present_perfect}}'}
        accept: Her husband escaped from prison a month ago.
        reject: Her husband had escaped from prison a month ago.
      - id: intrans-perf-018
        source: Ich bin sicher, dass sie bereits nach Kanada ausgewandert ist.
        define: {who: '{{she}}'}
        accept: I am sure that she has already emigrated to Canada.
        reject: I am sure that she had already emigrated to Canada.
      - id: intrans-perf-019
        source: Haben Sie vorgestern auf die E-Mail geantwortet?
        define: {who: '{{you}}', also_wrong: '{{present_perfect}}'}
        accept: Did you reply to the email the day before yesterday?
        reject: Had you replied to the email the day before yesterday?
      - id: intrans-perf-020
        source: Ich habe gerade eben auf die Kritik reagiert.
        define: {who: '{{I}}'}
        accept: I have just reacted to the criticism.
        reject: I had just reacted to the criticism.
      - id: intrans-perf-021
        source: Ich glaube, dass er gestern den ganzen Tag im Hotel geblieben ist.
        define: {who: '{{he}}', also_wrong: '{{present_perfect}}'}
        accept: I think that he stayed at the hotel all day yesterday.
        reject: I think that he had stayed at the hotel all day yesterday.
      - id: intrans-perf-022
        source: Unsere Tochter ist vor Kurzem als Trainerin zurückgetreten.
        define: {who: daughter, miscounted: daughters}
        accept: Our daughter has recently resigned as coach.
        reject: Our daughter had recently resigned as coach.
  - name: Intransitive - pluperfect
    description: An intransitive verb keeps its tense and person; the pluperfect becomes the past perfect.
    define: {form: '{{past_perfect}}'}
    positive_all: ['\b{{who}}\b', '{{form}}']
    negative: ['{{lacks_form}}', '{{future}}', '{{conditional}}', '{{perfect_infinitive}}', '{{wrong_person}}', '{{passive}}', '{{negated}}', '{{added_modal}}', '{{also_wrong}}']
    items:
      - id: intrans-plup-001
        source: Hatten seine Schwestern am Abend davor im Hotel eingecheckt?
        define: {who: sisters, miscounted: sister}
        accept: Had his sisters checked in at the hotel the evening before?
        reject: Have his sisters checked in at the hotel the evening before?
      - id: intrans-plup-002
        source: Zwei Tage vorher hatte seine Freundin auf die Kritik reagiert.
        define: {who: 'girlfriend|friend|partner', miscounted: girlfriends}
        accept: Two days earlier, his girlfriend had reacted to the criticism.
        reject: Two days earlier, his girlfriend reacted to the criticism.
      - id: intrans-plup-004
        source: Meine Tante war schon vorher in Lissabon gelandet.
        define: {who: 'aunt|auntie', miscounted: aunts}
        accept: My aunt had landed in Lisbon beforehand.
        reject: My aunt landed in Lisbon beforehand.
      - id: intrans-plup-005
        source: Der Student hatte eine Woche zuvor auf die E-Mail geantwortet.
        define: {who: student, miscounted: students}
        accept: The student had replied to the email a week earlier.
        reject: The student replied to the email a week earlier.
      - id: intrans-plup-006
        source: Als der Streik endete, waren wir schon nach Hamburg gezogen.
        define: {who: '{{we}}'}
        accept: When the strike ended, we had already moved to Hamburg.
        reject: When the strike ended, we already moved to Hamburg.
      - id: intrans-plup-007
        source: Ich war kurz zuvor in Wien angekommen.
        define: {who: '{{I}}'}
        accept: I had arrived in Vienna shortly before.
        reject: I arrived in Vienna shortly before.
      - id: intrans-plup-008
        source: Es stellte sich heraus, dass er bis dahin schon in den Zug gestiegen war.
        define: {who: '{{he}}'}
        accept: It turned out that he had got on the train by then.
        reject: It turned out that he got on the train by then.
      - id: intrans-plup-009
        source: Peter erfuhr, dass Sie schon vorher aus der Wohnung ausgezogen waren.
        define: {who: '{{you}}'}
        accept: Peter learned that you had moved out of the flat beforehand.
        reject: Peter learned that you moved out of the flat beforehand.
      - id: intrans-plup-010
        source: Sie hatte am Abend davor für das Tierheim gespendet.
        define: {who: '{{she}}'}
        accept: She had donated to the animal shelter the evening before.
        reject: She donated to the animal shelter the evening before.
      - id: intrans-plup-011
        source: Hattet ihr bis dahin schon mit Oma telefoniert?
        define: {who: '{{you}}'}
        accept: Had you talked to Grandma on the phone by then?
        reject: Did you talk to Grandma on the phone by then?
      - id: intrans-plup-012
        source: Am Tag zuvor hatte Frau Becker gegen den Plan gestimmt.
        define: {who: Becker}
        accept: The day before, Mrs Becker had voted against the plan.
        reject: The day before, Mrs Becker voted against the plan.
      - id: intrans-plup-013
        source: Zwei Tage vorher war Sophie über den Fluss gerudert.
        define: {who: Sophie}
        accept: Two days earlier, Sophie had rowed across the river.
        reject: Two days earlier, Sophie rowed across the river.
      - id: intrans-plup-014
        source: Ich war schon Wochen vorher nach Schweden gesegelt.
        define: {who: '{{I}}'}
        accept: I had sailed to Sweden weeks before.
        reject: I sailed to Sweden weeks before.
      - id: intrans-plup-015
        source: Eine Woche zuvor hatte mein Vater mit dem Chef gesprochen.
        define: {who: 'father|dad', miscounted: fathers}
        accept: A week earlier, my father had spoken to the boss.
        reject: A week earlier, my father spoke to the boss.
      - id: intrans-plup-016
        source: Paul war kurz zuvor aus dem Gefängnis geflohen.
        define: {who: Paul}
        accept: Paul had escaped from prison shortly before.
        reject: Paul escaped from prison shortly before.
      - id: intrans-plup-017
        source: Warst du zu diesem Zeitpunkt schon nach Rom geflogen?
        define: {who: '{{you}}'}
        accept: Had you flown to Rome by that time?
        reject: Did you fly to Rome by that time?
      - id: intrans-plup-018
        source: Unsere Tochter war zu diesem Zeitpunkt schon nach Berlin gefahren.
        define: {who: daughter, miscounted: daughters}
        accept: Our daughter had gone to Berlin by that time.
        reject: Our daughter went to Berlin by that time.
      - id: intrans-plup-020
        source: Als der Anruf kam, waren wir schon nach Hause gekommen.
        define: {who: '{{we}}'}
        accept: When the call came, we had already come home.
        reject: When the call came, we already came home.
      - id: intrans-plup-021
        source: Warum warst du kurz zuvor ins Wasser gesprungen?
        define: {who: '{{you}}'}
        accept: Why had you jumped into the water shortly before?
        reject: Why did you jump into the water shortly before?
      - id: intrans-plup-022
        source: Als die Trainerin kam, hatten sie schon mit dem Training begonnen.
        define: {who: '{{they}}'}
        accept: When the coach arrived, they had already started training.
        reject: When the coach arrived, they already started training.
  - name: Intransitive - future I
    description: An intransitive verb keeps its tense and person; future I becomes a future (will, going to or a planned progressive).
    define: {form: '{{future_simple}}'}
    positive_all: ['\b{{who}}\b', '{{form}}']
    negative: ['^(?!.*\b(plan|intend|expect)s? (\w+ ){0,2}to {{verb}}){{lacks_form}}', '{{conditional}}', '{{past}}', '{{perfect_infinitive}}', '{{wrong_person}}', '{{passive}}', '{{negated}}', '{{added_modal}}', '{{also_wrong}}']
    items:
      - id: intrans-fut1-001
        source: Er wird morgen Nachmittag im Garten arbeiten.
        define: {who: '{{he}}'}
        accept: He'll work in the garden tomorrow afternoon.
        reject: He'd work in the garden tomorrow afternoon.
      - id: intrans-fut1-002
        source: Werden wir später mit Oma telefonieren?
        define: {who: '{{we}}'}
        accept: Will we talk to Grandma on the phone later?
        reject: Would we talk to Grandma on the phone later?
      - id: intrans-fut1-003
        source: Ich vermute, dass sie morgen im See schwimmen werden.
        define: {who: '{{they}}'}
        accept: I suspect that they will swim in the lake tomorrow.
        reject: I suspect that they would swim in the lake tomorrow.
      - id: intrans-fut1-004
        source: Ich werde morgen früh vor dem Kino warten.
        define: {who: '{{I}}'}
        accept: I will wait outside the cinema tomorrow morning.
        reject: I would wait outside the cinema tomorrow morning.
      - id: intrans-fut1-005
        source: Seine Frau wird nächste Woche auf der Terrasse schlafen.
        define: {who: wife, miscounted: wives}
        accept: His wife will sleep on the terrace next week.
        reject: His wife would sleep on the terrace next week.
      - id: intrans-fut1-006
        source: Ihr Mann wird am kommenden Samstag am Fluss angeln.
        define: {who: husband, miscounted: husbands}
        accept: Her husband will fish by the river next Saturday.
        reject: Her husband would fish by the river next Saturday.
      - id: intrans-fut1-007
        source: Werden Sie heute Abend mit dem Chef sprechen?
        define: {who: '{{you}}'}
        accept: Will you speak to the boss this evening?
        reject: Would you speak to the boss this evening?
      - id: intrans-fut1-008
        source: Ich werde morgen an dem Kurs teilnehmen.
        define: {who: '{{I}}'}
        accept: I'll participate in the course tomorrow.
        reject: I'd participate in the course tomorrow.
      - id: intrans-fut1-009
        source: Wirst du später für die Gäste kochen?
        define: {who: '{{you}}'}
        accept: Will you cook for the guests later?
        reject: Would you cook for the guests later?
      - id: intrans-fut1-010
        source: David wird übermorgen mit den Kindern spielen.
        define: {who: David}
        accept: David will play with the children the day after tomorrow.
        reject: David would play with the children the day after tomorrow.
      - id: intrans-fut1-012
        source: Herr Weber wird morgen Nachmittag im Hotel bleiben.
        define: {who: Weber}
        accept: Mr Weber will stay at the hotel tomorrow afternoon.
        reject: Mr Weber would stay at the hotel tomorrow afternoon.
      - id: intrans-fut1-013
        source: Werdet ihr heute Abend in Wien ankommen?
        define: {who: '{{you}}'}
        accept: Will you arrive in Vienna this evening?
        reject: Would you arrive in Vienna this evening?
      - id: intrans-fut1-014
        source: Am kommenden Samstag wird Paul für die Prüfung lernen.
        define: {who: Paul}
        accept: Next Saturday Paul will study for the exam.
        reject: Next Saturday Paul would study for the exam.
      - id: intrans-fut1-016
        source: Ich bin sicher, dass wir morgen früh in den Zug steigen werden.
        define: {who: '{{we}}'}
        accept: I am sure that we will get on the train tomorrow morning.
        reject: I am sure that we would get on the train tomorrow morning.
      - id: intrans-fut1-017
        source: Ich nehme an, dass die beiden Frauen übermorgen in der Kantine essen werden.
        define: {who: 'women|ladies', miscounted: woman}
        accept: I assume that the two women will eat in the canteen the day after tomorrow.
        reject: I assume that the two women would eat in the canteen the day after tomorrow.
      - id: intrans-fut1-018
        source: Ich bin sicher, dass Martin nächsten Monat durch Italien reisen wird.
        define: {who: Martin}
        accept: I am sure that Martin will travel through Italy next month.
        reject: I am sure that Martin would travel through Italy next month.
      - id: intrans-fut1-019
        source: In zwei Wochen wird sie gegen die Reform protestieren.
        define: {who: '{{she}}'}
        accept: In two weeks she'll protest against the reform.
        reject: In two weeks she'd protest against the reform.
      - id: intrans-fut1-020
        source: Tom und Lisa werden bald in die Firma investieren.
        define: {who: Tom}
        accept: Tom and Lisa will invest in the company soon.
        reject: Tom and Lisa would invest in the company soon.
      - id: intrans-fut1-021
        source: Wirst du morgen wieder im Park joggen?
        define: {who: '{{you}}'}
        accept: Will you jog in the park again tomorrow?
        reject: Would you jog in the park again tomorrow?
      - id: intrans-fut1-022
        source: Ab Montag wird meine Nichte zur Schule radeln.
        define: {who: niece, miscounted: nieces}
        accept: From Monday my niece will cycle to school.
        reject: From Monday my niece would cycle to school.
  - name: Intransitive - future II
    description: An intransitive verb keeps its tense and person; future II becomes the future perfect (will have done).
    define: {form: '{{future_perfect}}'}
    positive_all: ['\b{{who}}\b', '{{form}}']
    negative: ['^(?!.*\bshould\b){{lacks_form}}', '{{conditional}}', '{{wrong_person}}', '{{passive}}', '{{negated}}', '{{added_modal}}', '{{also_wrong}}']
    items:
      - id: intrans-fut2-001
        source: Maria wird bis dahin nach Schweden gesegelt sein.
        define: {who: Maria}
        accept: Maria will have sailed to Sweden by then.
        reject: Maria would have sailed to Sweden by then.
      - id: intrans-fut2-003
        source: Lukas wird bis zum Monatsende als Trainer zurückgetreten sein.
        define: {who: Lukas}
        accept: Lukas will have resigned as coach by the end of the month.
        reject: Lukas would have resigned as coach by the end of the month.
      - id: intrans-fut2-004
        source: Bis dahin wird meine Schwester auf den Turm gestiegen sein.
        define: {who: sister, miscounted: sisters}
        accept: By then my sister will have climbed up the tower.
        reject: By then my sister would have climbed up the tower.
      - id: intrans-fut2-005
        source: Bis zum Monatsende werden wir aus der Wohnung ausgezogen sein.
        define: {who: '{{we}}'}
        accept: By the end of the month, we'll have moved out of the flat.
        reject: By the end of the month, we'll move out of the flat.
      - id: intrans-fut2-006
        source: Ich nehme an, dass du bis morgen von der Reise zurückgekommen sein wirst.
        define: {who: '{{you}}'}
        accept: I assume that you will have returned from the trip by tomorrow.
        reject: I assume that you will return from the trip by tomorrow.
      - id: intrans-fut2-007
        source: Wird mein Vater bis morgen Mittag in Wien angekommen sein?
        define: {who: 'father|dad', miscounted: fathers}
        accept: Will my father have arrived in Vienna by noon tomorrow?
        reject: Will my father arrive in Vienna by noon tomorrow?
      - id: intrans-fut2-010
        source: Bis Weihnachten wird er auf die Kritik reagiert haben.
        define: {who: '{{he}}'}
        accept: By Christmas he will have reacted to the criticism.
        reject: By Christmas he will react to the criticism.
      - id: intrans-fut2-011
        source: Ich vermute, dass du bis acht Uhr in Lissabon gelandet sein wirst.
        define: {who: '{{you}}'}
        accept: I suspect that you will have landed in Lisbon by eight o'clock.
        reject: I suspect that you would have landed in Lisbon by eight o'clock.
      - id: intrans-fut2-012
        source: Ich weiß, dass sie bis zum nächsten Sommer für das Tierheim gespendet haben werden.
        define: {who: '{{they}}'}
        accept: I know that they will have donated to the animal shelter by next summer.
        reject: I know that they would have donated to the animal shelter by next summer.
      - id: intrans-fut2-014
        source: Werdet ihr bis morgen Mittag im Hotel eingecheckt haben?
        define: {who: '{{you}}'}
        accept: Will you have checked in at the hotel by noon tomorrow?
        reject: Would you have checked in at the hotel by noon tomorrow?
      - id: intrans-fut2-015
        source: Bis zum nächsten Sommer wird seine Frau in die Firma investiert haben.
        define: {who: wife, miscounted: wives}
        accept: By next summer his wife will have invested in the company.
        reject: By next summer his wife would have invested in the company.
      - id: intrans-fut2-016
        source: Wir werden bis morgen Abend mit dem Training begonnen haben.
        define: {who: '{{we}}'}
        accept: We will have started training by tomorrow evening.
        reject: We will start training by tomorrow evening.
      - id: intrans-fut2-018
        source: Ich vermute, dass mein Kollege bis heute Abend nach Hause gekommen sein wird.
        define: {who: 'colleague|co-?worker|workmate', miscounted: colleagues}
        accept: I suspect that my colleague will have come home by this evening.
        reject: I suspect that my colleague will come home by this evening.
      - id: intrans-fut2-019
        source: Werden Sie bis nächsten Freitag gegen den Plan gestimmt haben?
        define: {who: '{{you}}'}
        accept: Will you have voted against the plan by next Friday?
        reject: Will you vote against the plan by next Friday?
      - id: intrans-fut2-020
        source: Unsere Tochter wird bis übermorgen nach Rom geflogen sein.
        define: {who: daughter, miscounted: daughters}
        accept: Our daughter will have flown to Rome by the day after tomorrow.
        reject: Our daughter would have flown to Rome by the day after tomorrow.
      - id: intrans-fut2-021
        source: Ich werde morgen Abend schon nach Berlin gefahren sein.
        define: {who: '{{I}}'}
        accept: I will have gone to Berlin by tomorrow evening.
        reject: I will go to Berlin by tomorrow evening.
      - id: intrans-fut2-022
        source: Wird Laura bis Sonnenuntergang über den Fluss gerudert sein?
        define: {who: Laura}
        accept: Will Laura have rowed across the river by sunset?
        reject: Will Laura row across the river by sunset?
      - id: intrans-fut2-023
        source: In fünf Jahren werde ich nach Kanada ausgewandert sein.
        define: {who: '{{I}}'}
        accept: In five years I'll have emigrated to Canada.
        reject: In five years I'd have emigrated to Canada.
      - id: intrans-fut2-024
        source: Bis zum Sommer wird sie dreimal an dem Kurs teilgenommen haben.
        define: {who: '{{she}}'}
        accept: By the summer, she will have participated in the course three times.
        reject: By the summer, she would have participated in the course three times.
      - id: intrans-fut2-025
        source: Wird mein Neffe bis dahin schon für das Abendessen bezahlt haben?
        define: {who: nephew, miscounted: nephews}
        accept: Will my nephew have paid for dinner by then?
        reject: Would my nephew have paid for dinner by then?
  - name: Intransitive - subjunctive II
    description: An intransitive verb keeps its tense and person; subjunctive II becomes the conditional (would do).
    define: {form: '{{conditional_simple}}'}
    positive_all: ['\b{{who}}\b', '{{form}}']
    negative: ['{{lacks_form}}', '{{future}}', '{{perfect_infinitive}}', '{{wrong_person}}', '{{passive}}', '{{negated}}', '{{added_modal}}', '{{also_wrong}}']
    items:
      - id: intrans-subj-001
        source: Würdet ihr trotzdem in Köln wohnen?
        define: {who: '{{you}}'}
        accept: Would you live in Cologne anyway?
        reject: Would you have lived in Cologne anyway?
      - id: intrans-subj-002
        source: Unter anderen Umständen würden die Studenten im Park joggen.
        define: {who: students, miscounted: student}
        accept: Under different circumstances, the students would jog in the park.
        reject: Under different circumstances, the students will jog in the park.
      - id: intrans-subj-003
        source: Vielleicht würde mein Kollege zum Bahnhof rennen.
        define: {who: 'colleague|co-?worker|workmate', miscounted: colleagues, would: '(\b(would|might)|''d)\b'}
        accept: Perhaps my colleague would run to the station.
        reject: Perhaps my colleague will run to the station.
      - id: intrans-subj-004
        source: Ich weiß, dass sie normalerweise auf den Turm steigen würden.
        define: {who: '{{they}}'}
        accept: I know that they'd normally climb up the tower.
        reject: I know that they'd normally have climbed up the tower.
      - id: intrans-subj-005
        source: In diesem Fall würde Lukas in den Bergen wandern.
        define: {who: Lukas}
        accept: In that case Lukas would hike in the mountains.
        reject: In that case Lukas will hike in the mountains.
      - id: intrans-subj-006
        source: Deine Brüder würden in so einer Situation nach Kanada auswandern.
        define: {who: brothers, miscounted: brother}
        accept: Your brothers would emigrate to Canada in such a situation.
        reject: Your brothers would have emigrated to Canada in such a situation.
      - id: intrans-subj-008
        source: Würdest du in diesem Fall auf der Terrasse schlafen?
        define: {who: '{{you}}'}
        accept: Would you sleep on the terrace in that case?
        reject: Will you sleep on the terrace in that case?
      - id: intrans-subj-009
        source: Frau Becker würde trotzdem in der Küche helfen.
        define: {who: Becker}
        accept: Mrs Becker would help in the kitchen anyway.
        reject: Mrs Becker would have helped in the kitchen anyway.
      - id: intrans-subj-010
        source: Ich glaube, dass er unter diesen Bedingungen auf die E-Mail antworten würde.
        define: {who: '{{he}}'}
        accept: I think that he would reply to the email under these conditions.
        reject: I think that he will reply to the email under these conditions.
      - id: intrans-subj-011
        source: Normalerweise würde sie über den Preis verhandeln.
        define: {who: '{{she}}'}
        accept: Normally, she'd negotiate over the price.
        reject: Normally, she'd have negotiated over the price.
      - id: intrans-subj-012
        source: Würden Sie unter anderen Umständen in München studieren?
        define: {who: '{{you}}'}
        accept: Would you study in Munich under different circumstances?
        reject: Would you have studied in Munich under different circumstances?
      - id: intrans-subj-013
        source: Unter diesen Bedingungen würde unser Sohn durch Italien reisen.
        define: {who: 'son|boy', miscounted: sons}
        accept: Under these conditions, our son would travel through Italy.
        reject: Under these conditions, our son will travel through Italy.
      - id: intrans-subj-014
        source: Sonst würde ich im Chor singen.
        define: {who: '{{I}}'}
        accept: Otherwise, I'd sing in the choir.
        reject: Otherwise, I'll sing in the choir.
      - id: intrans-subj-015
        source: Im Idealfall würden Eva und Max für die Prüfung lernen.
        define: {who: Eva}
        accept: Ideally, Eva and Max would study for the exam.
        reject: Ideally, Eva and Max will study for the exam.
      - id: intrans-subj-016
        source: Im Idealfall würde ich über den Fluss rudern.
        define: {who: '{{I}}'}
        accept: Ideally, I would row across the river.
        reject: Ideally, I would have rowed across the river.
      - id: intrans-subj-019
        source: Sonst würde Anna an einer Schule unterrichten.
        define: {who: Anna}
        accept: Otherwise, Anna would teach at a school.
        reject: Otherwise, Anna will teach at a school.
      - id: intrans-subj-020
        source: An deiner Stelle würden wir zur Schule radeln.
        define: {who: '{{we}}'}
        accept: In your place we would cycle to school.
        reject: In your place we will cycle to school.
      - id: intrans-subj-021
        source: Wir würden bei besserem Wetter am Fluss angeln.
        define: {who: '{{we}}'}
        accept: We'd fish by the river in better weather.
        reject: We'll fish by the river in better weather.
      - id: intrans-subj-022
        source: Höfliche Gäste würden zuerst an der Tür klopfen.
        define: {who: 'guests?|visitors?'}
        accept: Polite guests would knock on the door first.
        reject: Polite guests would have knocked on the door first.
      - id: intrans-subj-023
        source: Würdest du notfalls im Hotel bleiben?
        define: {who: '{{you}}'}
        accept: Would you stay at the hotel if necessary?
        reject: Will you stay at the hotel if necessary?
  - name: Intransitive - pluperfect subjunctive II
    description: An intransitive verb keeps its tense and person; the pluperfect subjunctive becomes the conditional perfect (would have done).
    define: {form: '{{conditional_perfect}}'}
    positive_all: ['\b{{who}}\b', '{{form}}']
    negative: ['{{lacks_form}}', '{{future}}', '{{wrong_person}}', '{{passive}}', '{{negated}}', '{{added_modal}}', '{{also_wrong}}']
    items:
      - id: intrans-plupsubj-001
        source: Ich wäre wahrscheinlich aus der Wohnung ausgezogen.
        define: {who: '{{I}}'}
        accept: I would probably have moved out of the flat.
        reject: I would probably move out of the flat.
      - id: intrans-plupsubj-002
        source: Wäret ihr in so einer Situation nach Schweden gesegelt?
        define: {who: '{{you}}'}
        accept: Would you have sailed to Sweden in such a situation?
        reject: Would you sail to Sweden in such a situation?
      - id: intrans-plupsubj-003
        source: Wären Sie trotzdem auf den Turm gestiegen?
        define: {who: '{{you}}'}
        accept: Would you have climbed up the tower anyway?
        reject: Would you climb up the tower anyway?
      - id: intrans-plupsubj-004
        source: Es scheint, dass der Student in diesem Fall in die Firma investiert hätte.
        define: {who: student, miscounted: students}
        accept: It seems that the student would have invested in the company in that case.
        reject: It seems that the student had invested in the company in that case.
      - id: intrans-plupsubj-005
        source: Sonst wäre er im See geschwommen.
        define: {who: '{{he}}'}
        accept: Otherwise, he would have swum in the lake.
        reject: Otherwise, he had swum in the lake.
      - id: intrans-plupsubj-006
        source: Unter anderen Umständen wäre sie in den Bergen gewandert.
        define: {who: '{{she}}'}
        accept: Under different circumstances, she would have hiked in the mountains.
        reject: Under different circumstances, she had hiked in the mountains.
      - id: intrans-plupsubj-007
        source: In diesem Fall wären wir in Lissabon gelandet.
        define: {who: '{{we}}'}
        accept: In that case we would have landed in Lisbon.
        reject: In that case we had landed in Lisbon.
      - id: intrans-plupsubj-009
        source: Vielleicht hätte Martin an einer Schule unterrichtet.
        define: {who: Martin, would: '(\b(would|might)|''d)\b'}
        accept: Perhaps Martin would have taught at a school.
        reject: Perhaps Martin had taught at a school.
      - id: intrans-plupsubj-011
        source: Lukas wäre wahrscheinlich aus dem Gefängnis geflohen.
        define: {who: Lukas}
        accept: Lukas would probably have escaped from prison.
        reject: Lukas had probably escaped from prison.
      - id: intrans-plupsubj-012
        source: Hättest du trotzdem auf der Bühne getanzt?
        define: {who: '{{you}}'}
        accept: Would you have danced on stage anyway?
        reject: Would you dance on stage anyway?
      - id: intrans-plupsubj-013
        source: Ich nehme an, dass du unter anderen Umständen für das Abendessen bezahlt hättest.
        define: {who: '{{you}}'}
        accept: I assume that you'd have paid for dinner under different circumstances.
        reject: I assume that you'd pay for dinner under different circumstances.
      - id: intrans-plupsubj-014
        source: Sonst wäre mein Neffe ins Wasser gesprungen.
        define: {who: nephew, miscounted: nephews}
        accept: Otherwise, my nephew would have jumped into the water.
        reject: Otherwise, my nephew had jumped into the water.
      - id: intrans-plupsubj-016
        source: Wenn es nach Peter gegangen wäre, hätten sie über den Preis verhandelt.
        define: {who: '{{they}}'}
        accept: If it had been up to Peter, they'd have negotiated over the price.
        reject: If it had been up to Peter, they'd negotiate over the price.
      - id: intrans-plupsubj-017
        source: Hätte dein Onkel unter diesen Bedingungen für den Marathon trainiert?
        define: {who: uncle, miscounted: uncles}
        accept: Would your uncle have trained for the marathon under these conditions?
        reject: Had your uncle trained for the marathon under these conditions?
      - id: intrans-plupsubj-018
        source: Normalerweise hätte meine Schwester für die Prüfung gelernt.
        define: {who: sister, miscounted: sisters}
        accept: Normally, my sister would have studied for the exam.
        reject: Normally, my sister had studied for the exam.
      - id: intrans-plupsubj-019
        source: An deiner Stelle hätte seine Frau im Hotel eingecheckt.
        define: {who: wife, miscounted: wives}
        accept: In your place his wife would have checked in at the hotel.
        reject: In your place his wife would check in at the hotel.
      - id: intrans-plupsubj-020
        source: An deiner Stelle hätte mein Bruder in der Küche geholfen.
        define: {who: brother, miscounted: brothers}
        accept: In your place my brother would have helped in the kitchen.
        reject: In your place my brother would help in the kitchen.
      - id: intrans-plupsubj-021
        source: Ohne diesen Sieg wäre Julia als Trainerin zurückgetreten.
        define: {who: Julia}
        accept: Without this win, Julia would have resigned as coach.
        reject: Without this win, Julia would resign as coach.
      - id: intrans-plupsubj-022
        source: Wären wir auch bei Regen im Park gejoggt?
        define: {who: '{{we}}'}
        accept: Would we have jogged in the park even in the rain?
        reject: Had we jogged in the park even in the rain?
      - id: intrans-plupsubj-023
        source: Ich hätte an deiner Stelle an der Tür geklopft.
        define: {who: '{{I}}'}
        accept: I'd have knocked on the door in your place.
        reject: I had knocked on the door in your place.
  - name: Intransitive - present with seit
    description: An intransitive verb keeps its tense and person; the present with "seit" becomes the present perfect, simple or progressive.
    define: {form: '{{present_perfect}}'}
    positive_all: ['\b{{who}}\b', '{{form}}']
    negative: ['{{lacks_form}}', '{{future}}', '{{conditional}}', '{{wrong_person}}', '{{passive}}', '{{negated}}', '{{added_modal}}', '{{also_wrong}}']
    items:
      - id: intrans-seit-002
        source: Stimmt es, dass Laura seit drei Wochen zur Schule radelt?
        define: {who: Laura}
        accept: Is it true that Laura has been cycling to school for three weeks?
        reject: Is it true that Laura cycles to school for three weeks?
      - id: intrans-seit-003
        source: Ich vermute, dass Lukas schon seit Ostern an einer Schule unterrichtet.
        define: {who: Lukas}
        accept: I suspect that Lukas has been teaching at a school since Easter.
        reject: I suspect that Lukas teaches at a school since Easter.
      - id: intrans-seit-004
        source: Ich weiß, dass du schon seit Tagen für den Marathon trainierst.
        define: {who: '{{you}}'}
        accept: I know that you have been training for the marathon for days.
        reject: I know that you train for the marathon for days.
      - id: intrans-seit-006
        source: Er schläft seit einiger Zeit auf der Terrasse.
        define: {who: '{{he}}'}
        accept: He has been sleeping on the terrace for some time.
        reject: He sleeps on the terrace for some time.
      - id: intrans-seit-007
        source: Seit einiger Zeit schwimmen deine Brüder im See.
        define: {who: brothers, miscounted: brother}
        accept: For some time your brothers have been swimming in the lake.
        reject: For some time your brothers swim in the lake.
      - id: intrans-seit-008
        source: Ich glaube, dass David schon seit Ostern in München studiert.
        define: {who: David}
        accept: I think that David has been studying in Munich since Easter.
        reject: I think that David studies in Munich since Easter.
      - id: intrans-seit-009
        source: Kochen seine Schwestern seit Mai für die Gäste?
        define: {who: sisters, miscounted: sister}
        accept: Have his sisters been cooking for the guests since May?
        reject: Do his sisters cook for the guests since May?
      - id: intrans-seit-010
        source: Weißt du, ob Frau Becker seit einer Woche durch Italien reist?
        define: {who: Becker}
        accept: Do you know whether Mrs Becker has been travelling through Italy for a week?
        reject: Do you know whether Mrs Becker travels through Italy for a week?
      - id: intrans-seit-011
        source: Alle wissen, dass ihr seit drei Wochen gegen die Reform protestiert.
        define: {who: '{{you}}'}
        accept: Everyone knows that you have been protesting against the reform for three weeks.
        reject: Everyone knows that you protest against the reform for three weeks.
      - id: intrans-seit-012
        source: Die beiden Frauen wandern seit letztem Herbst in den Bergen.
        define: {who: 'women|ladies', miscounted: woman}
        accept: The two women have been hiking in the mountains since last autumn.
        reject: The two women hike in the mountains since last autumn.
      - id: intrans-seit-014
        source: Wir wohnen seit letztem Herbst in Köln.
        define: {who: '{{we}}'}
        accept: We have been living in Cologne since last autumn.
        reject: We live in Cologne since last autumn.
      - id: intrans-seit-016
        source: Ich vermute, dass unser Sohn seit einer Woche im Garten arbeitet.
        define: {who: 'son|boy', miscounted: sons}
        accept: I suspect that our son has been working in the garden for a week.
        reject: I suspect that our son works in the garden for a week.
      - id: intrans-seit-017
        source: Alle wissen, dass Sie seit Montag in der Küche helfen.
        define: {who: '{{you}}'}
        accept: Everyone knows that you have been helping in the kitchen since Monday.
        reject: Everyone knows that you help in the kitchen since Monday.
      - id: intrans-seit-018
        source: Dein Onkel singt seit Montag im Chor.
        define: {who: uncle, miscounted: uncles}
        accept: Your uncle has been singing in the choir since Monday.
        reject: Your uncle sings in the choir since Monday.
      - id: intrans-seit-020
        source: Ich nehme an, dass sie seit letztem Herbst in der Kantine isst.
        define: {who: '{{she}}'}
        accept: I assume that she has been eating in the canteen since last autumn.
        reject: I assume that she eats in the canteen since last autumn.
      - id: intrans-seit-021
        source: Alle wissen, dass wir schon seit Jahren in die Firma investieren.
        define: {who: '{{we}}'}
        accept: Everyone knows that we have been investing in the company for years.
        reject: Everyone knows that we invest in the company for years.
      - id: intrans-seit-022
        source: Seit dem frühen Morgen angle ich am Fluss.
        define: {who: '{{I}}'}
        accept: Since early morning I have been fishing by the river.
        reject: Since early morning I fish by the river.
      - id: intrans-seit-023
        source: Ich glaube, dass sie seit einer Stunde mit den Kindern spielen.
        define: {who: '{{they}}'}
        accept: I think that they have been playing with the children for an hour.
        reject: I think that they play with the children for an hour.
      - id: intrans-seit-024
        source: Ich tanze seit zwanzig Jahren auf der Bühne.
        define: {who: '{{I}}'}
        accept: I have been dancing on stage for twenty years.
        reject: I dance on stage for twenty years.
      - id: intrans-seit-025
        source: Spendest du schon seit Jahren für das Tierheim?
        define: {who: '{{you}}'}
        accept: Have you been donating to the animal shelter for years?
        reject: Do you donate to the animal shelter for years?
  - name: Transitive - present
    description: A transitive verb keeps its tense and person; the present becomes the simple present or present progressive.
    positive_all: '\b{{who}}\b'
    positive: ['\b{{own_verb}}\b', '{{progressive}}', '{{simple_present}}', '\b{{who}}{{short_adverbs}} (?!das\b)[a-z]+s\b']
    negative: ['{{future}}', '{{conditional}}', '{{surely_past}}', '\bbeen\b', '{{going_to}}', '(?<!''s.*){{present_perfect}}', '{{wrong_person}}', '{{passive}}', '{{negated}}', '{{added_modal}}', '{{also_wrong}}', '{{causative}}']
    items:
      - id: trans-pres-001
        source: Wir organisieren im Moment das Fest.
        define: {who: '{{we}}', own_verb: '(organiz(e|ing)|organis(e|ing)|arrang(e|ing)|plan(ning)?|host(ing)?|hold|holding)'}
        accept: We are organizing the party at the moment.
        reject: We were organizing the party at that moment.
      - id: trans-pres-002
        source: Unsere Tochter unterrichtet ab und zu Mathematik.
        define: {who: daughter, miscounted: daughters, own_verb: 'teach(es|ing)'}
        accept: Our daughter teaches mathematics now and then.
        reject: Our daughter will teach mathematics now and then.
      - id: trans-pres-003
        source: In diesem Augenblick bäckt Felix das Brot.
        define: {who: Felix, own_verb: '(bak(es|ing)|mak(es|ing))'}
        accept: At this very moment, Felix is baking the bread.
        reject: At that moment, Felix was baking the bread.
      - id: trans-pres-004
        source: Ab und zu gießen die beiden Frauen die Tomaten.
        define: {who: 'women|ladies', miscounted: woman, own_verb: 'water(ing)?'}
        accept: Now and then the two women water the tomatoes.
        reject: Now and then the two women will water the tomatoes.
      - id: trans-pres-005
        source: Warum beobachtet ihr gerade die Vögel?
        define: {who: '{{you}}', own_verb: '(watch(ing)?|observ(e|ing)|birdwatch|birdwatching)'}
        accept: Why are you watching the birds right now?
        reject: Why will you watch the birds right now?
      - id: trans-pres-006
        source: Ich bin sicher, dass du einmal im Monat die Mannschaft trainierst.
        define: {who: '{{you}}', own_verb: '(coach(ing)?|train(ing)?|manag(e|ing))'}
        accept: I am sure that you coach the team once a month.
        reject: I am sure that you will coach the team once a month.
      - id: trans-pres-007
        source: Zählen Sie gerade das Geld?
        define: {who: '{{you}}', own_verb: 'count(ing)?'}
        accept: Are you counting the money right now?
        reject: Did you count the money right now?
      - id: trans-pres-008
        source: Es scheint, dass dein Onkel regelmäßig die Hemden bügelt.
        define: {who: uncle, miscounted: uncles, own_verb: '(iron(s|ing)|press(es|ing))|(seems|appears) to (\w+ly )?(iron|press)'}
        accept: It seems that your uncle irons the shirts regularly.
        reject: It seems that your uncle ironed the shirts regularly.
      - id: trans-pres-009
        source: Im Moment bauen sie die Garage.
        define: {who: '{{they}}', own_verb: '(build(ing)?|construct(ing)?|erect(ing)?|put up|putting up)'}
        accept: At the moment they are building the garage.
        reject: At that moment they were building the garage.
      - id: trans-pres-010
        source: Alle wissen, dass meine Schwester jeden Freitag die Fenster putzt.
        define: {who: sister, miscounted: sisters, own_verb: '(clean(s|ing)|wash(es|ing))'}
        accept: Everyone knows that my sister cleans the windows every Friday.
        reject: Everyone knows that my sister cleaned the windows every Friday.
      - id: trans-pres-011
        source: Tom und Lisa spielen momentan Tennis.
        define: {who: Tom, own_verb: 'play(ing)?'}
        accept: Tom and Lisa are currently playing tennis.
        reject: Tom and Lisa were playing tennis.
      - id: trans-pres-013
        source: Ich repariere jetzt gerade das Fahrrad.
        define: {who: '{{I}}', own_verb: '(repair(ing)?|fix(ing)?|mend(ing)?)'}
        accept: I'm repairing the bicycle right now.
        reject: I was repairing the bicycle right then.
      - id: trans-pres-014
        source: Jede Woche mähen wir den Rasen.
        define: {who: '{{we}}', own_verb: '(mow(ing)?|cut(ting)?)'}
        accept: Every week we mow the lawn.
        reject: Every week we will mow the lawn.
      - id: trans-pres-015
        source: Weißt du, ob sie jetzt gerade die Äpfel erntet?
        define: {who: '{{she}}', own_verb: '(harvest(s|ing)|pick(s|ing)|gather(s|ing))'}
        accept: Do you know whether she is harvesting the apples right now?
        reject: Do you know whether she was harvesting the apples right then?
      - id: trans-pres-016
        source: Lädt seine Frau jeden Freitag die Nachbarn ein?
        define: {who: wife, miscounted: wives, own_verb: '(invit(e|ing)|ask(ing)?|have .* (over|round)|having .* (over|round))'}
        accept: Does his wife invite the neighbours every Friday?
        reject: Will his wife invite the neighbours every Friday?
      - id: trans-pres-017
        source: In diesem Augenblick kocht er die Suppe.
        define: {who: '{{he}}', own_verb: '(cook(s|ing)|mak(es|ing)|prepar(es|ing))'}
        accept: At this very moment, he is cooking the soup.
        reject: At that moment, he was cooking the soup.
      - id: trans-pres-018
        source: Fast jeden Sonntag bezahlt Nina die Rechnung.
        define: {who: Nina, own_verb: '(pay(s|ing)|settl(es|ing)|foot(s|ing)|cover(s|ing))'}
        accept: Almost every Sunday, Nina pays the bill.
        reject: Almost every Sunday, Nina will pay the bill.
      - id: trans-pres-020
        source: Fast jeden Sonntag besucht der Student das Museum.
        define: {who: student, miscounted: students, own_verb: '(visit(s|ing)|(goes|going)|tour(s|ing))'}
        accept: Almost every Sunday, the student visits the museum.
        reject: Almost every Sunday, the student will visit the museum.
      - id: trans-pres-021
        source: Kaufst du die Fahrkarten immer online?
        define: {who: '{{you}}', own_verb: '(buy(ing)?|purchas(e|ing)|get(ting)?)'}
        accept: Do you always buy the tickets online?
        reject: Did you always buy the tickets online?
      - id: trans-pres-022
        source: Ich lösche gerade die alten Fotos.
        define: {who: '{{I}}', own_verb: '(delet(e|ing)|eras(e|ing)|remov(e|ing))'}
        accept: I am currently deleting the old photos.
        reject: I was deleting the old photos.
  - name: Transitive - preterite
    description: A transitive verb keeps its tense and person; the preterite becomes the simple past or past progressive.
    define: {form: '{{simple_past}}'}
    positive_all: ['\b{{who}}\b', '{{form}}']
    negative: ['{{lacks_form}}', '{{future}}', '{{going_to}}', '{{conditional}}', '{{past_perfect}}', '{{present_perfect}}', '{{perfect_infinitive}}', '{{wrong_person}}', '{{passive}}', '{{negated}}', '{{added_modal}}', '{{also_wrong}}', '{{causative}}']
    items:
      - id: trans-pret-002
        source: Vor drei Tagen rief Frau Becker den Arzt an.
        define: {who: Becker}
        accept: Three days ago Mrs Becker called the doctor.
        reject: Three days ago Mrs Becker had called the doctor.
      - id: trans-pret-003
        source: Letzten Freitag prüfte unser Sohn die Bremsen.
        define: {who: 'son|boy', miscounted: sons}
        accept: Last Friday our son checked the brakes.
        reject: Last Friday our son had checked the brakes.
      - id: trans-pret-004
        source: Sie buchte vor drei Tagen das Zimmer.
        define: {who: '{{she}}'}
        accept: She booked the room three days ago.
        reject: She had booked the room three days ago.
      - id: trans-pret-005
        source: Gestern sagte ich den Termin ab.
        define: {who: '{{I}}'}
        accept: Yesterday I cancelled the appointment.
        reject: Yesterday I had cancelled the appointment.
      - id: trans-pret-006
        source: Es scheint, dass Maria an jenem Tag die Pizza bestellte.
        define: {who: Maria}
        accept: It seems that Maria ordered the pizza that day.
        reject: It seems that Maria had ordered the pizza that day.
      - id: trans-pret-007
        source: Meine Nichte übersetzte damals den Brief.
        define: {who: niece, miscounted: nieces}
        accept: My niece translated the letter back then.
        reject: My niece had translated the letter back then.
      - id: trans-pret-008
        source: Letzten Freitag pflanzte ich den Baum.
        define: {who: '{{I}}'}
        accept: Last Friday I planted the tree.
        reject: Last Friday I had planted the tree.
      - id: trans-pret-009
        source: An jenem Tag schrieben wir den Bericht.
        define: {who: '{{we}}'}
        accept: That day we wrote the report.
        reject: That day we had written the report.
      - id: trans-pret-010
        source: Ich weiß, dass die beiden Frauen letzte Woche den Vertrag unterschrieben.
        define: {who: 'women|ladies', miscounted: woman}
        accept: I know that the two women signed the contract last week.
        reject: I know that the two women had signed the contract last week.
      - id: trans-pret-011
        source: Er verkaufte letzten Sommer das Auto.
        define: {who: '{{he}}'}
        accept: He sold the car last summer.
        reject: He had sold the car last summer.
      - id: trans-pret-013
        source: Letzten Sommer änderten sie das Passwort.
        define: {who: '{{they}}'}
        accept: Last summer they changed the password.
        reject: Last summer they had changed the password.
      - id: trans-pret-014
        source: Ich bin sicher, dass Herr Weber gestern Nachmittag das Formular ausfüllte.
        define: {who: Weber}
        accept: I am sure that Mr Weber completed the form yesterday afternoon.
        reject: I am sure that Mr Weber had completed the form yesterday afternoon.
      - id: trans-pret-015
        source: Vor einer Stunde schloss er das Konto.
        define: {who: '{{he}}'}
        accept: An hour ago he closed the account.
        reject: An hour ago he had closed the account.
      - id: trans-pret-016
        source: Mein Bruder löste am vergangenen Montag das Problem.
        define: {who: brother, miscounted: brothers}
        accept: My brother solved the problem last Monday.
        reject: My brother had solved the problem last Monday.
      - id: trans-pret-017
        source: Stimmt es, dass Sie vor einem Monat die Wohnung renovierten?
        define: {who: '{{you}}'}
        accept: Is it true that you renovated the flat a month ago?
        reject: Is it true that you had renovated the flat a month ago?
      - id: trans-pret-018
        source: Vorgestern räumte mein Neffe die Küche auf.
        define: {who: nephew, miscounted: nephews}
        accept: The day before yesterday, my nephew tidied the kitchen.
        reject: The day before yesterday, my nephew had tidied the kitchen.
      - id: trans-pret-021
        source: Im Winter planten wir gemeinsam die Reise.
        define: {who: '{{we}}'}
        accept: In the winter we planned the trip together.
        reject: In the winter we had planned the trip together.
      - id: trans-pret-022
        source: Bis 2010 leiteten deine Brüder die Firma.
        define: {who: brothers, miscounted: brother}
        accept: Until 2010 your brothers managed the company.
        reject: Until 2010 your brothers had managed the company.
      - id: trans-pret-023
        source: Am vergangenen Montag fütterte die Nachbarin unsere Katze.
        define: {who: 'neighbou?r|next door'}
        accept: Last Monday the neighbour fed our cat.
        reject: Last Monday the neighbour had fed our cat.
      - id: trans-pret-024
        source: Warum trugen die Männer die Kisten in den Keller?
        define: {who: men, miscounted: man}
        accept: Why did the men carry the boxes into the cellar?
        reject: Why had the men carried the boxes into the cellar?
  - name: Transitive - perfect
    description: A transitive verb keeps its tense and person; the perfect becomes the simple past or, where the adverbial allows it, the present perfect.
    define: {form: '{{simple_past}}|{{present_perfect}}'}
    positive_all: ['\b{{who}}\b', '{{form}}']
    negative: ['{{lacks_form}}', '{{future}}', '{{going_to}}', '{{conditional}}', '{{past_perfect}}', '{{perfect_infinitive}}', '{{wrong_person}}', '{{passive}}', '{{negated}}', '{{added_modal}}', '{{also_wrong}}', '{{causative}}']
    items:
      - id: trans-perf-002
        source: David hat den Termin inzwischen abgesagt.
        define: {who: David}
        accept: David has now cancelled the appointment.
        reject: David had cancelled the appointment.
      - id: trans-perf-003
        source: Warum hat meine Tante gestern den Koffer gepackt?
        define: {who: 'aunt|auntie', miscounted: aunts, also_wrong: '{{present_perfect}}'}
        accept: Why did my aunt pack the suitcase yesterday?
        reject: Why had my aunt packed the suitcase yesterday?
      - id: trans-perf-004
        source: Anna hat den Fall vor Kurzem untersucht.
        define: {who: Anna}
        accept: Anna has recently investigated the case.
        reject: Anna had recently investigated the case.
      - id: trans-perf-005
        source: Gestern haben meine Eltern das Brot gebacken.
        define: {who: 'parents|folks|m[ou]m and dad', miscounted: parent, also_wrong: '{{present_perfect}}'}
        accept: Yesterday my parents baked the bread.
        reject: Yesterday my parents had baked the bread.
      - id: trans-perf-006
        source: Ihr Mann hat die Handtücher bereits gewaschen.
        define: {who: husband, miscounted: husbands}
        accept: Her husband has already washed the towels.
        reject: Her husband had already washed the towels.
      - id: trans-perf-007
        source: Vor einer Stunde haben wir das Museum besucht.
        define: {who: '{{we}}', also_wrong: '{{present_perfect}}'}
        accept: An hour ago we visited the museum.
        reject: An hour ago we had visited the museum.
      - id: trans-perf-008
        source: Ich weiß, dass ihr das Paket endlich abgeholt habt.
        define: {who: '{{you}}'}
        accept: I know that you have finally collected the parcel.
        reject: I know that you had finally collected the parcel.
      - id: trans-perf-009
        source: Maria hat gestern Nachmittag die Reise geplant.
        define: {who: Maria, also_wrong: '{{present_perfect}}'}
        accept: Maria planned the trip yesterday afternoon.
        reject: Maria had planned the trip yesterday afternoon.
      - id: trans-perf-010
        source: Er hat den Baum schon gepflanzt.
        define: {who: '{{he}}'}
        accept: He has already planted the tree.
        reject: He had already planted the tree.
      - id: trans-perf-011
        source: Letzten Freitag hat sie das Geld gezählt.
        define: {who: '{{she}}', also_wrong: '{{present_perfect}}'}
        accept: Last Friday she counted the money.
        reject: Last Friday she had counted the money.
      - id: trans-perf-012
        source: Ich habe den Zaun bereits gestrichen.
        define: {who: '{{I}}'}
        accept: I have already painted the fence.
        reject: I had already painted the fence.
      - id: trans-perf-013
        source: Ich bin sicher, dass Tom und Lisa gestern Nachmittag das Fahrrad repariert haben.
        define: {who: Tom, also_wrong: '{{present_perfect}}'}
        accept: I am sure that Tom and Lisa repaired the bicycle yesterday afternoon.
        reject: I am sure that Tom and Lisa had repaired the bicycle yesterday afternoon.
      - id: trans-perf-014
        source: Ich bin sicher, dass Sie die Software gerade eben installiert haben.
        define: {who: '{{you}}'}
        accept: I am sure that you have just installed the software.
        reject: I am sure that you had just installed the software.
      - id: trans-perf-015
        source: Alle wissen, dass du damals die Nachbarn eingeladen hast.
        define: {who: '{{you}}', also_wrong: '{{present_perfect}}'}
        accept: Everyone knows that you invited the neighbours back then.
        reject: Everyone knows that you had invited the neighbours back then.
      - id: trans-perf-016
        source: Wir haben den Vertrag schon unterschrieben.
        define: {who: '{{we}}'}
        accept: We have already signed the contract.
        reject: We had already signed the contract.
      - id: trans-perf-017
        source: Letzten Sommer habe ich das Problem gelöst.
        define: {who: '{{I}}', also_wrong: '{{present_perfect}}'}
        accept: Last summer I solved the problem.
        reject: Last summer I had solved the problem.
      - id: trans-perf-018
        source: Ich weiß, dass unsere Töchter das Passwort gerade eben geändert haben.
        define: {who: 'daughters|girls', miscounted: daughter}
        accept: I know that our daughters have just changed the password.
        reject: I know that our daughters had just changed the password.
      - id: trans-perf-019
        source: Alle wissen, dass sie letzte Woche die Vögel beobachtet haben.
        define: {who: '{{they}}', also_wrong: '{{present_perfect}}'}
        accept: Everyone knows that they watched the birds last week.
        reject: Everyone knows that they had watched the birds last week.
      - id: trans-perf-020
        source: Stimmt es, dass du die Tomaten inzwischen gegossen hast?
        define: {who: '{{you}}'}
        accept: Is it true that you have now watered the tomatoes?
        reject: Is it true that you had watered the tomatoes?
      - id: trans-perf-021
        source: Im ersten Jahr hat Lukas das Projekt unterstützt.
        define: {who: Lukas, also_wrong: '{{present_perfect}}'}
        accept: In the first year Lukas supported the project.
        reject: In the first year Lukas had supported the project.
  - name: Transitive - pluperfect
    description: A transitive verb keeps its tense and person; the pluperfect becomes the past perfect.
    define: {form: '{{past_perfect}}'}
    positive_all: ['\b{{who}}\b', '{{form}}']
    negative: ['{{lacks_form}}', '{{future}}', '{{conditional}}', '{{perfect_infinitive}}', '{{wrong_person}}', '{{passive}}', '{{negated}}', '{{added_modal}}', '{{also_wrong}}', '{{causative}}']
    items:
      - id: trans-plup-001
        source: Hattest du das Formular am Abend davor ausgefüllt?
        define: {who: '{{you}}'}
        accept: Had you completed the form the evening before?
        reject: Have you completed the form the evening before?
      - id: trans-plup-002
        source: Am Tag zuvor hatte sie den Koffer gepackt.
        define: {who: '{{she}}'}
        accept: The day before, she had packed the suitcase.
        reject: The day before, she packed the suitcase.
      - id: trans-plup-003
        source: Am Tag zuvor hatten wir den Laden geöffnet.
        define: {who: '{{we}}'}
        accept: The day before, we had opened the shop.
        reject: The day before, we opened the shop.
      - id: trans-plup-005
        source: Ich hatte das Zimmer kurz zuvor gebucht.
        define: {who: '{{I}}'}
        accept: I had booked the room shortly before.
        reject: I booked the room shortly before.
      - id: trans-plup-006
        source: Warum hatten sie die Handtücher am Abend davor gewaschen?
        define: {who: '{{they}}'}
        accept: Why had they washed the towels the evening before?
        reject: Why have they washed the towels the evening before?
      - id: trans-plup-007
        source: Die beiden Frauen hatten die Bremsen zu diesem Zeitpunkt schon geprüft.
        define: {who: 'women|ladies', miscounted: woman}
        accept: The two women had checked the brakes by that time.
        reject: The two women checked the brakes by that time.
      - id: trans-plup-008
        source: Hattet ihr den Arzt schon vorher angerufen?
        define: {who: '{{you}}'}
        accept: Had you called the doctor beforehand?
        reject: Did you call the doctor beforehand?
      - id: trans-plup-009
        source: Zwei Tage vorher hatten die Studenten die Küche aufgeräumt.
        define: {who: students, miscounted: student}
        accept: Two days earlier, the students had tidied the kitchen.
        reject: Two days earlier, the students tidied the kitchen.
      - id: trans-plup-010
        source: Eine Woche zuvor hatten wir die Fotos gelöscht.
        define: {who: '{{we}}'}
        accept: A week earlier, we had deleted the photos.
        reject: A week earlier, we deleted the photos.
      - id: trans-plup-011
        source: Kurz zuvor hatten seine Schwestern die Suppe gekocht.
        define: {who: sisters, miscounted: sister}
        accept: Shortly before, his sisters had cooked the soup.
        reject: Shortly before, his sisters cooked the soup.
      - id: trans-plup-012
        source: Alle wussten, dass du den Zaun zu diesem Zeitpunkt schon gestrichen hattest.
        define: {who: '{{you}}'}
        accept: Everyone knew that you had painted the fence by that time.
        reject: Everyone knew that you painted the fence by that time.
      - id: trans-plup-013
        source: Martin hatte die Hemden schon vorher gebügelt.
        define: {who: Martin}
        accept: Martin had ironed the shirts beforehand.
        reject: Martin ironed the shirts beforehand.
      - id: trans-plup-014
        source: Als der Anruf kam, hatte mein Vater die Fahrkarten schon gekauft.
        define: {who: 'father|dad', miscounted: fathers}
        accept: When the call came, my father had already bought the tickets.
        reject: When the call came, my father already bought the tickets.
      - id: trans-plup-015
        source: Hatte er das Paket bis dahin schon abgeholt?
        define: {who: '{{he}}'}
        accept: Had he collected the parcel by then?
        reject: Has he collected the parcel by then?
      - id: trans-plup-016
        source: Es stellte sich heraus, dass meine Schwester das Fest bis dahin schon organisiert hatte.
        define: {who: sister, miscounted: sisters}
        accept: It turned out that my sister had organized the party by then.
        reject: It turned out that my sister organized the party by then.
      - id: trans-plup-017
        source: Als der Regen begann, hatte Maria die Fenster schon geputzt.
        define: {who: Maria}
        accept: When the rain began, Maria had already cleaned the windows.
        reject: When the rain began, Maria already cleaned the windows.
      - id: trans-plup-018
        source: Peter erfuhr, dass meine Eltern das Geld zwei Tage vorher gezählt hatten.
        define: {who: 'parents|folks|m[ou]m and dad', miscounted: parent}
        accept: Peter learned that my parents had counted the money two days earlier.
        reject: Peter learned that my parents counted the money two days earlier.
      - id: trans-plup-019
        source: Mein Kollege hatte das Auto schon Wochen vorher verkauft.
        define: {who: 'colleague|co-?worker|workmate', miscounted: colleagues}
        accept: My colleague had sold the car weeks before.
        reject: My colleague sold the car weeks before.
      - id: trans-plup-020
        source: Peter erfuhr, dass Sie die Reise schon Wochen vorher geplant hatten.
        define: {who: '{{you}}'}
        accept: Peter learned that you had planned the trip weeks before.
        reject: Peter learned that you planned the trip weeks before.
      - id: trans-plup-021
        source: Ich hatte die Pizza eine Stunde zuvor bestellt.
        define: {who: '{{I}}'}
        accept: I had ordered the pizza an hour earlier.
        reject: I ordered the pizza an hour earlier.
  - name: Transitive - future I
    description: A transitive verb keeps its tense and person; future I becomes a future (will, going to or a planned progressive).
    define: {form: '{{future_simple}}'}
    positive_all: ['\b{{who}}\b', '{{form}}']
    negative: ['^(?!.*\b(plan|intend|expect)s? (\w+ ){0,2}to {{verb}}){{lacks_form}}', '{{conditional}}', '{{past}}', '{{perfect_infinitive}}', '{{wrong_person}}', '{{passive}}', '{{negated}}', '{{added_modal}}', '{{also_wrong}}', '{{causative}}']
    items:
      - id: trans-fut1-001
        source: Ich werde heute Abend den Drucker benutzen.
        define: {who: '{{I}}'}
        accept: I'll use the printer this evening.
        reject: I'd use the printer this evening.
      - id: trans-fut1-002
        source: Ich vermute, dass meine Nichte nächsten Dienstag die Rechnung bezahlen wird.
        define: {who: niece, miscounted: nieces}
        accept: I suspect that my niece will pay the bill next Tuesday.
        reject: I suspect that my niece would pay the bill next Tuesday.
      - id: trans-fut1-003
        source: Wirst du morgen früh die Küche aufräumen?
        define: {who: '{{you}}'}
        accept: Will you tidy the kitchen tomorrow morning?
        reject: Would you tidy the kitchen tomorrow morning?
      - id: trans-fut1-004
        source: Werden Sie später den Fall untersuchen?
        define: {who: '{{you}}'}
        accept: Will you investigate the case later?
        reject: Would you investigate the case later?
      - id: trans-fut1-006
        source: Werden deine Brüder morgen früh das Konto schließen?
        define: {who: brothers, miscounted: brother}
        accept: Will your brothers close the account tomorrow morning?
        reject: Would your brothers close the account tomorrow morning?
      - id: trans-fut1-007
        source: Wird meine Schwester heute Abend die Katze füttern?
        define: {who: sister, miscounted: sisters}
        accept: Will my sister feed the cat this evening?
        reject: Would my sister feed the cat this evening?
      - id: trans-fut1-008
        source: Im nächsten Sommer werden sie das Auto verkaufen.
        define: {who: '{{they}}'}
        accept: Next summer they'll sell the car.
        reject: Next summer they'd sell the car.
      - id: trans-fut1-009
        source: Nina wird übermorgen den Bericht schreiben.
        define: {who: Nina}
        accept: Nina will write the report the day after tomorrow.
        reject: Nina would write the report the day after tomorrow.
      - id: trans-fut1-010
        source: Wirst du am kommenden Samstag das Lied üben?
        define: {who: '{{you}}'}
        accept: Will you practise the song next Saturday?
        reject: Would you practise the song next Saturday?
      - id: trans-fut1-011
        source: Ich werde nächsten Dienstag den Brief übersetzen.
        define: {who: '{{I}}'}
        accept: I will translate the letter next Tuesday.
        reject: I would translate the letter next Tuesday.
      - id: trans-fut1-012
        source: Wir werden morgen Nachmittag das Problem lösen.
        define: {who: '{{we}}'}
        accept: We will solve the problem tomorrow afternoon.
        reject: We would solve the problem tomorrow afternoon.
      - id: trans-fut1-013
        source: David wird nächsten Monat die Mannschaft trainieren.
        define: {who: David}
        accept: David will coach the team next month.
        reject: David would coach the team next month.
      - id: trans-fut1-014
        source: Seine Schwestern werden im nächsten Sommer Spanisch lernen.
        define: {who: sisters, miscounted: sister}
        accept: His sisters will learn Spanish next summer.
        reject: His sisters would learn Spanish next summer.
      - id: trans-fut1-015
        source: Bald wird sie die Fotos löschen.
        define: {who: '{{she}}'}
        accept: Soon she will delete the photos.
        reject: Soon she would delete the photos.
      - id: trans-fut1-016
        source: Bald werden wir das Projekt unterstützen.
        define: {who: '{{we}}'}
        accept: Soon we will support the project.
        reject: Soon we would support the project.
      - id: trans-fut1-017
        source: Alle wissen, dass mein Kollege nächste Woche Tennis spielen wird.
        define: {who: 'colleague|co-?worker|workmate', miscounted: colleagues}
        accept: Everyone knows that my colleague will play tennis next week.
        reject: Everyone knows that my colleague would play tennis next week.
      - id: trans-fut1-018
        source: Morgen wird mein Bruder die Tomaten gießen.
        define: {who: brother, miscounted: brothers}
        accept: Tomorrow my brother will water the tomatoes.
        reject: Tomorrow my brother would water the tomatoes.
      - id: trans-fut1-019
        source: Werdet ihr übermorgen das Museum besuchen?
        define: {who: '{{you}}'}
        accept: Will you visit the museum the day after tomorrow?
        reject: Would you visit the museum the day after tomorrow?
      - id: trans-fut1-020
        source: Er wird morgen die Kisten tragen.
        define: {who: '{{he}}'}
        accept: He will carry the boxes tomorrow.
        reject: He would carry the boxes tomorrow.
      - id: trans-fut1-021
        source: Julia wird im Frühjahr die Garage bauen.
        define: {who: Julia}
        accept: Julia will build the garage in the spring.
        reject: Julia would build the garage in the spring.
  - name: Transitive - future II
    description: A transitive verb keeps its tense and person; future II becomes the future perfect (will have done).
    define: {form: '{{future_perfect}}'}
    positive_all: ['\b{{who}}\b', '{{form}}']
    negative: ['^(?!.*\bshould\b){{lacks_form}}', '{{conditional}}', '{{wrong_person}}', '{{passive}}', '{{negated}}', '{{added_modal}}', '{{also_wrong}}']
    items:
      - id: trans-fut2-001
        source: Bis zum Monatsende werde ich den Fall untersucht haben.
        define: {who: '{{I}}'}
        accept: By the end of the month, I'll have investigated the case.
        reject: By the end of the month, I'll investigate the case.
      - id: trans-fut2-002
        source: Es scheint, dass deine Brüder die Fenster bis dahin geputzt haben werden.
        define: {who: brothers, miscounted: brother}
        accept: It seems that your brothers will have cleaned the windows by then.
        reject: It seems that your brothers will clean the windows by then.
      - id: trans-fut2-003
        source: Sie wird den Termin bis nächsten Freitag abgesagt haben.
        define: {who: '{{she}}'}
        accept: She'll have cancelled the appointment by next Friday.
        reject: She'd have cancelled the appointment by next Friday.
      - id: trans-fut2-004
        source: Wir werden die Wohnung bis Weihnachten renoviert haben.
        define: {who: '{{we}}'}
        accept: We'll have renovated the flat by Christmas.
        reject: We'd have renovated the flat by Christmas.
      - id: trans-fut2-005
        source: Ich vermute, dass sie den Zaun bis dahin gestrichen haben werden.
        define: {who: '{{they}}'}
        accept: I suspect that they will have painted the fence by then.
        reject: I suspect that they will paint the fence by then.
      - id: trans-fut2-006
        source: Bis zum Monatsende werden unsere Töchter das Konto geschlossen haben.
        define: {who: 'daughters|girls', miscounted: daughter}
        accept: By the end of the month, our daughters will have closed the account.
        reject: By the end of the month, our daughters would have closed the account.
      - id: trans-fut2-007
        source: Wirst du die Äpfel bis morgen Mittag geerntet haben?
        define: {who: '{{you}}'}
        accept: Will you have harvested the apples by noon tomorrow?
        reject: Will you harvest the apples by noon tomorrow?
      - id: trans-fut2-009
        source: Bis morgen Abend wird Martin den Bericht geschrieben haben.
        define: {who: Martin}
        accept: By tomorrow evening, Martin will have written the report.
        reject: By tomorrow evening, Martin would have written the report.
      - id: trans-fut2-010
        source: Maria wird die Handtücher bis morgen Mittag gewaschen haben.
        define: {who: Maria}
        accept: Maria will have washed the towels by noon tomorrow.
        reject: Maria would have washed the towels by noon tomorrow.
      - id: trans-fut2-011
        source: Wird er den Vertrag bis morgen Abend unterschrieben haben?
        define: {who: '{{he}}'}
        accept: Will he have signed the contract by tomorrow evening?
        reject: Will he sign the contract by tomorrow evening?
      - id: trans-fut2-012
        source: Werdet ihr die Bremsen bis morgen geprüft haben?
        define: {who: '{{you}}'}
        accept: Will you have checked the brakes by tomorrow?
        reject: Would you have checked the brakes by tomorrow?
      - id: trans-fut2-013
        source: Bis nächsten Freitag wird Laura das Zimmer gebucht haben.
        define: {who: Laura}
        accept: By next Friday Laura will have booked the room.
        reject: By next Friday Laura will book the room.
      - id: trans-fut2-014
        source: Nina wird den Arzt bis acht Uhr angerufen haben.
        define: {who: Nina}
        accept: Nina will have called the doctor by eight o'clock.
        reject: Nina would have called the doctor by eight o'clock.
      - id: trans-fut2-015
        source: Bis nächste Woche werden seine Schwestern die Software installiert haben.
        define: {who: sisters, miscounted: sister}
        accept: By next week his sisters will have installed the software.
        reject: By next week his sisters will install the software.
      - id: trans-fut2-016
        source: Sophie wird den Koffer in einer Stunde gepackt haben.
        define: {who: Sophie}
        accept: Sophie will have packed the suitcase in an hour.
        reject: Sophie will pack the suitcase in an hour.
      - id: trans-fut2-018
        source: Werden Sie den Rasen bis acht Uhr gemäht haben?
        define: {who: '{{you}}'}
        accept: Will you have mowed the lawn by eight o'clock?
        reject: Will you mow the lawn by eight o'clock?
      - id: trans-fut2-019
        source: In einer Stunde werde ich die Hemden gebügelt haben.
        define: {who: '{{I}}'}
        accept: In an hour I will have ironed the shirts.
        reject: In an hour I will iron the shirts.
      - id: trans-fut2-020
        source: Wirst du das Fahrrad bis heute Abend repariert haben?
        define: {who: '{{you}}'}
        accept: Will you have repaired the bicycle by this evening?
        reject: Will you repair the bicycle by this evening?
      - id: trans-fut2-021
        source: Stimmt es, dass mein Bruder seinen Laden bis Ostern eröffnet haben wird?
        define: {who: brother, miscounted: brothers}
        accept: Is it true that my brother will have opened his shop by Easter?
        reject: Is it true that my brother will open his shop by Easter?
      - id: trans-fut2-022
        source: Wir werden das Passwort bis heute Mittag geändert haben.
        define: {who: '{{we}}'}
        accept: We'll have changed the password by noon today.
        reject: We'll change the password by noon today.
  - name: Transitive - subjunctive II
    description: A transitive verb keeps its tense and person; subjunctive II becomes the conditional (would do).
    define: {form: '{{conditional_simple}}'}
    positive_all: ['\b{{who}}\b', '{{form}}']
    negative: ['{{lacks_form}}', '{{future}}', '{{perfect_infinitive}}', '{{wrong_person}}', '{{passive}}', '{{negated}}', '{{added_modal}}', '{{also_wrong}}', '{{causative}}']
    items:
      - id: trans-subj-001
        source: Würdet ihr in so einer Situation die Garage bauen?
        define: {who: '{{you}}'}
        accept: Would you build the garage in such a situation?
        reject: Would you have built the garage in such a situation?
      - id: trans-subj-002
        source: Sonst würde ihr Mann Spanisch lernen.
        define: {who: husband, miscounted: husbands}
        accept: Otherwise, her husband would learn Spanish.
        reject: Otherwise, her husband would have learned Spanish.
      - id: trans-subj-004
        source: Würden Sie in diesem Fall Kräuter verkaufen?
        define: {who: '{{you}}'}
        accept: Would you sell herbs in that case?
        reject: Will you sell herbs in that case?
      - id: trans-subj-005
        source: In diesem Fall würden wir Mathematik unterrichten.
        define: {who: '{{we}}'}
        accept: In that case we would teach mathematics.
        reject: In that case we will teach mathematics.
      - id: trans-subj-006
        source: Normalerweise würde ich die Äpfel ernten.
        define: {who: '{{I}}'}
        accept: Normally, I'd harvest the apples.
        reject: Normally, I'd have harvested the apples.
      - id: trans-subj-007
        source: In so einer Situation würde David die Software installieren.
        define: {who: David}
        accept: In such a situation, David would install the software.
        reject: In such a situation, David will install the software.
      - id: trans-subj-008
        source: Ich weiß, dass Sophie unter anderen Umständen den Baum pflanzen würde.
        define: {who: Sophie}
        accept: I know that Sophie would plant the tree under different circumstances.
        reject: I know that Sophie will plant the tree under different circumstances.
      - id: trans-subj-009
        source: Unter anderen Umständen würden Eva und Max den Laden öffnen.
        define: {who: Eva}
        accept: Under different circumstances, Eva and Max would open the shop.
        reject: Under different circumstances, Eva and Max will open the shop.
      - id: trans-subj-010
        source: Würdest du trotzdem das Projekt unterstützen?
        define: {who: '{{you}}'}
        accept: Would you support the project anyway?
        reject: Will you support the project anyway?
      - id: trans-subj-011
        source: Wir würden notfalls die Rechnung bezahlen.
        define: {who: '{{we}}'}
        accept: We'd pay the bill if necessary.
        reject: We'll pay the bill if necessary.
      - id: trans-subj-012
        source: Ich bin sicher, dass du unter diesen Bedingungen den Drucker benutzen würdest.
        define: {who: '{{you}}'}
        accept: I am sure that you would use the printer under these conditions.
        reject: I am sure that you will use the printer under these conditions.
      - id: trans-subj-013
        source: Vielleicht würde er die Vögel beobachten.
        define: {who: '{{he}}', would: '(\b(would|might)|''d)\b'}
        accept: Perhaps he would watch the birds.
        reject: Perhaps he will watch the birds.
      - id: trans-subj-014
        source: Alle wissen, dass sie trotzdem das Lied üben würden.
        define: {who: '{{they}}'}
        accept: Everyone knows that they would practise the song anyway.
        reject: Everyone knows that they will practise the song anyway.
      - id: trans-subj-015
        source: Sie würde notfalls den Brief übersetzen.
        define: {who: '{{she}}'}
        accept: She would translate the letter if necessary.
        reject: She will translate the letter if necessary.
      - id: trans-subj-016
        source: Sonst würde deine Mutter das Fest organisieren.
        define: {who: 'mother|mum|mom', miscounted: mothers}
        accept: Otherwise, your mother would organize the party.
        reject: Otherwise, your mother will organize the party.
      - id: trans-subj-017
        source: Unter diesen Bedingungen würde Julia Gemüse anbauen.
        define: {who: Julia}
        accept: Under these conditions, Julia would grow vegetables.
        reject: Under these conditions, Julia will grow vegetables.
      - id: trans-subj-018
        source: Im Idealfall würde ich Möbel herstellen.
        define: {who: '{{I}}'}
        accept: Ideally, I'd produce furniture.
        reject: Ideally, I'd have produced furniture.
      - id: trans-subj-019
        source: Vielleicht würde meine Tante die Firma leiten.
        define: {who: 'aunt|auntie', miscounted: aunts, would: '(\b(would|might)|''d)\b'}
        accept: Perhaps my aunt would manage the company.
        reject: Perhaps my aunt would have managed the company.
      - id: trans-subj-021
        source: Anna würde die Tomaten auch im Urlaub für uns gießen.
        define: {who: Anna}
        accept: Anna would water the tomatoes for us during the holidays, too.
        reject: Anna will water the tomatoes for us during the holidays, too.
      - id: trans-subj-022
        source: Ohne Kontaktlinsen würde Herr Weber eine Brille tragen.
        define: {who: Weber}
        accept: Without contact lenses, Mr Weber would wear glasses.
        reject: Without contact lenses, Mr Weber will wear glasses.
  - name: Transitive - pluperfect subjunctive II
    description: A transitive verb keeps its tense and person; the pluperfect subjunctive becomes the conditional perfect (would have done).
    define: {form: '{{conditional_perfect}}'}
    positive_all: ['\b{{who}}\b', '{{form}}']
    negative: ['{{lacks_form}}', '{{future}}', '{{wrong_person}}', '{{passive}}', '{{negated}}', '{{added_modal}}', '{{also_wrong}}', '{{causative}}']
    items:
      - id: trans-plupsubj-001
        source: Hätten Sie unter diesen Bedingungen Wein importiert?
        define: {who: '{{you}}'}
        accept: Would you have imported wine under these conditions?
        reject: Would you import wine under these conditions?
      - id: trans-plupsubj-002
        source: Normalerweise hätten Eva und Max die Pizza bestellt.
        define: {who: Eva}
        accept: Normally, Eva and Max would have ordered the pizza.
        reject: Normally, Eva and Max would order the pizza.
      - id: trans-plupsubj-003
        source: Hätten wir in diesem Fall Gemüse angebaut?
        define: {who: '{{we}}'}
        accept: Would we have grown vegetables in that case?
        reject: Had we grown vegetables in that case?
      - id: trans-plupsubj-004
        source: In so einer Situation hätte seine Freundin die Suppe gekocht.
        define: {who: 'girlfriend|friend|partner', miscounted: girlfriends}
        accept: In such a situation, his girlfriend would have cooked the soup.
        reject: In such a situation, his girlfriend had cooked the soup.
      - id: trans-plupsubj-005
        source: An deiner Stelle hätte David den Drucker benutzt.
        define: {who: David}
        accept: In your place David would have used the printer.
        reject: In your place David would use the printer.
      - id: trans-plupsubj-006
        source: Im Idealfall hätten wir das Konto geschlossen.
        define: {who: '{{we}}'}
        accept: Ideally, we would have closed the account.
        reject: Ideally, we would close the account.
      - id: trans-plupsubj-007
        source: In diesem Fall hätte ich die Firma geleitet.
        define: {who: '{{I}}'}
        accept: In that case I would have managed the company.
        reject: In that case I had managed the company.
      - id: trans-plupsubj-008
        source: Ich weiß, dass du trotzdem Briefmarken gesammelt hättest.
        define: {who: '{{you}}'}
        accept: I know that you'd have collected stamps anyway.
        reject: I know that you'd collect stamps anyway.
      - id: trans-plupsubj-009
        source: Unter anderen Umständen hätte der Student die Handtücher gewaschen.
        define: {who: student, miscounted: students}
        accept: Under different circumstances, the student would have washed the towels.
        reject: Under different circumstances, the student would wash the towels.
      - id: trans-plupsubj-010
        source: Normalerweise hätte ich die Katze gefüttert.
        define: {who: '{{I}}'}
        accept: Normally, I would have fed the cat.
        reject: Normally, I had fed the cat.
      - id: trans-plupsubj-012
        source: Unter anderen Umständen hätten sie die Wohnung renoviert.
        define: {who: '{{they}}'}
        accept: Under different circumstances, they'd have renovated the flat.
        reject: Under different circumstances, they had renovated the flat.
      - id: trans-plupsubj-013
        source: Hätte mein Vater trotzdem die Hemden gebügelt?
        define: {who: 'father|dad', miscounted: fathers}
        accept: Would my father have ironed the shirts anyway?
        reject: Had my father ironed the shirts anyway?
      - id: trans-plupsubj-014
        source: Sophie hätte in so einer Situation die Fotos gelöscht.
        define: {who: Sophie}
        accept: Sophie would have deleted the photos in such a situation.
        reject: Sophie would delete the photos in such a situation.
      - id: trans-plupsubj-016
        source: Sonst hätte meine Nichte Möbel hergestellt.
        define: {who: niece, miscounted: nieces}
        accept: Otherwise, my niece would have produced furniture.
        reject: Otherwise, my niece would produce furniture.
      - id: trans-plupsubj-017
        source: Vielleicht hätte er den Rasen gemäht.
        define: {who: '{{he}}', would: '(\b(would|might)|''d)\b'}
        accept: Perhaps he would have mowed the lawn.
        reject: Perhaps he would mow the lawn.
      - id: trans-plupsubj-018
        source: Vielleicht hätten meine Eltern das Lied geübt.
        define: {who: 'parents|folks|m[ou]m and dad', miscounted: parent, would: '(\b(would|might)|''d)\b'}
        accept: Perhaps my parents would have practised the song.
        reject: Perhaps my parents would practise the song.
      - id: trans-plupsubj-019
        source: Hättet ihr in diesem Fall eine Brille getragen?
        define: {who: '{{you}}'}
        accept: Would you have worn glasses in that case?
        reject: Had you worn glasses in that case?
      - id: trans-plupsubj-020
        source: An deiner Stelle hätte sie Kräuter verkauft.
        define: {who: '{{she}}'}
        accept: In your place she'd have sold herbs.
        reject: In your place she had sold herbs.
      - id: trans-plupsubj-021
        source: Bei besserem Wetter hätte Herr Weber die Fenster geputzt.
        define: {who: Weber}
        accept: In better weather, Mr Weber would have cleaned the windows.
        reject: In better weather, Mr Weber had cleaned the windows.
      - id: trans-plupsubj-022
        source: Hättest du das Brot auch ohne Hefe gebacken?
        define: {who: '{{you}}'}
        accept: Would you have baked the bread even without yeast?
        reject: Had you baked the bread even without yeast?
  - name: Transitive - present with seit
    description: A transitive verb keeps its tense and person; the present with "seit" becomes the present perfect, simple or progressive.
    define: {form: '{{present_perfect}}'}
    positive_all: ['\b{{who}}\b', '{{form}}']
    negative: ['{{lacks_form}}', '{{future}}', '{{conditional}}', '{{wrong_person}}', '{{passive}}', '{{negated}}', '{{added_modal}}', '{{also_wrong}}', '{{causative}}']
    items:
      - id: trans-seit-001
        source: Seit Mai verkauft Sophie Kräuter.
        define: {who: Sophie}
        accept: Since May Sophie has been selling herbs.
        reject: Since May Sophie sells herbs.
      - id: trans-seit-002
        source: Trinkst du schon seit Ostern grünen Tee?
        define: {who: '{{you}}'}
        accept: Have you been drinking green tea since Easter?
        reject: Do you drink green tea since Easter?
      - id: trans-seit-004
        source: Deine Mutter lernt seit drei Wochen Spanisch.
        define: {who: 'mother|mum|mom', miscounted: mothers}
        accept: Your mother has been learning Spanish for three weeks.
        reject: Your mother learns Spanish for three weeks.
      - id: trans-seit-005
        source: Unterrichtest du seit Mai Mathematik?
        define: {who: '{{you}}'}
        accept: Have you been teaching mathematics since May?
        reject: Do you teach mathematics since May?
      - id: trans-seit-006
        source: Seit einer Woche übt unsere Tochter das Lied.
        define: {who: daughter, miscounted: daughters}
        accept: For a week our daughter has been practising the song.
        reject: For a week our daughter practises the song.
      - id: trans-seit-007
        source: Unsere Töchter trainieren seit Montag die Mannschaft.
        define: {who: 'daughters|girls', miscounted: daughter}
        accept: Our daughters have been coaching the team since Monday.
        reject: Our daughters coach the team since Monday.
      - id: trans-seit-008
        source: Sie trägt seit drei Wochen eine Brille.
        define: {who: '{{she}}'}
        accept: She has been wearing glasses for three weeks.
        reject: She wears glasses for three weeks.
      - id: trans-seit-012
        source: Baut ihr schon seit Ostern Gemüse an?
        define: {who: '{{you}}'}
        accept: Have you been growing vegetables since Easter?
        reject: Do you grow vegetables since Easter?
      - id: trans-seit-013
        source: Maria unterstützt seit einem Monat das Projekt.
        define: {who: Maria}
        accept: Maria has been supporting the project for a month.
        reject: Maria supports the project for a month.
      - id: trans-seit-014
        source: Ich nehme an, dass Sie seit einiger Zeit das Fest organisieren.
        define: {who: '{{you}}'}
        accept: I assume that you have been organizing the party for some time.
        reject: I assume that you organize the party for some time.
      - id: trans-seit-015
        source: Seit letztem Herbst untersuchen meine Kollegen den Fall.
        define: {who: 'colleagues|co-?workers|workmates', miscounted: colleague}
        accept: Since last autumn, my colleagues have been investigating the case.
        reject: Since last autumn, my colleagues investigate the case.
      - id: trans-seit-016
        source: Seit einem Monat importiere ich Wein.
        define: {who: '{{I}}'}
        accept: For a month I have been importing wine.
        reject: For a month I import wine.
      - id: trans-seit-017
        source: Ich bin sicher, dass Nina seit letztem Herbst den Drucker benutzt.
        define: {who: Nina}
        accept: I am sure that Nina has been using the printer since last autumn.
        reject: I am sure that Nina uses the printer since last autumn.
      - id: trans-seit-018
        source: Ich beobachte seit einiger Zeit die Vögel.
        define: {who: '{{I}}'}
        accept: I have been watching the birds for some time.
        reject: I watch the birds for some time.
      - id: trans-seit-019
        source: Seit einiger Zeit füttern wir die Katze.
        define: {who: '{{we}}'}
        accept: For some time we have been feeding the cat.
        reject: For some time we feed the cat.
      - id: trans-seit-020
        source: Seit letztem Herbst leiten sie die Firma.
        define: {who: '{{they}}'}
        accept: Since last autumn, they have been managing the company.
        reject: Since last autumn, they manage the company.
      - id: trans-seit-021
        source: Er züchtet seit zehn Jahren Pferde.
        define: {who: '{{he}}'}
        accept: He has been breeding horses for ten years.
        reject: He breeds horses for ten years.
      - id: trans-seit-022
        source: Felix stellt schon seit Jahren Möbel her.
        define: {who: Felix}
        accept: Felix has been producing furniture for years.
        reject: Felix produces furniture for years.
      - id: trans-seit-023
        source: Ich weiß, dass mein Neffe seit seiner Kindheit Briefmarken sammelt.
        define: {who: nephew, miscounted: nephews}
        accept: I know that my nephew has been collecting stamps since his childhood.
        reject: I know that my nephew collects stamps since his childhood.
      - id: trans-seit-024
        source: Wir spielen seit unserer Schulzeit zusammen Tennis.
        define: {who: '{{we}}'}
        accept: We have been playing tennis together since our schooldays.
        reject: We play tennis together since our schooldays.
  - name: Ditransitive - present
    description: A verb with two objects keeps its tense and person; the present becomes the simple present or present progressive.
    positive_all: '\b{{who}}\b'
    positive: ['\b{{own_verb}}\b', '{{progressive}}', '{{simple_present}}', '\b{{who}}{{short_adverbs}} (?!das\b)[a-z]+s\b']
    negative: ['{{future}}', '{{conditional}}', '{{surely_past}}', '\bbeen\b', '{{going_to}}', '(?<!''s.*){{present_perfect}}', '{{wrong_person}}', '{{passive}}', '{{negated}}', '{{added_modal}}', '{{also_wrong}}', '{{causative}}', '{{swapped}}']
    items:
      - id: ditrans-pres-001
        source: In diesem Augenblick melden wir der Versicherung den Schaden.
        define: {who: '{{we}}', own_verb: '(report(ing)?|notify(ing)?|inform(ing)?)', recipient: 'insur\w+'}
        accept: At this very moment, we are reporting the damage to the insurer.
        reject: At that moment, we were reporting the damage to the insurer.
      - id: ditrans-pres-003
        source: Ich stelle dem Professor gerade eine Frage.
        define: {who: '{{I}}', own_verb: '(ask(ing)?|pos(e|ing)|put(ting)?)', recipient: professor}
        accept: I am asking the professor a question right now.
        reject: I was asking the professor a question right then.
      - id: ditrans-pres-004
        source: Fast jeden Sonntag bringt deine Mutter den Arbeitern Kaffee.
        define: {who: 'mother|mum|mom', miscounted: mothers, own_verb: '(bring(s|ing)|tak(es|ing)|fetch(es|ing)|get(s|ting))', recipient: workers}
        accept: Almost every Sunday, your mother brings the workers coffee.
        reject: Almost every Sunday, your mother brought the workers coffee.
      - id: ditrans-pres-005
        source: Sie singt dem Mädchen gerade ein Lied vor.
        define: {who: '{{she}}', own_verb: 'sing(s|ing)', recipient: girl}
        accept: She is singing the girl a song right now.
        reject: She was singing the girl a song right then.
      - id: ditrans-pres-006
        source: Warum lieferst du der Bäckerei einmal im Monat das Mehl?
        define: {who: '{{you}}', own_verb: '(deliver(ing)?|supply(ing)?|bring(ing)?)', recipient: bakery}
        accept: Why do you deliver the flour to the bakery once a month?
        reject: Why did you deliver the flour to the bakery once a month?
      - id: ditrans-pres-007
        source: Meine Nichte kocht dem Patienten jetzt gerade eine Suppe.
        define: {who: niece, miscounted: nieces, own_verb: '(cook(s|ing)|mak(es|ing)|prepar(es|ing))', recipient: patient}
        accept: My niece is cooking some soup for the patient right now.
        reject: My niece was cooking some soup for the patient right then.
      - id: ditrans-pres-008
        source: Schickst du der Oma jeden Freitag eine Postkarte?
        define: {who: '{{you}}', own_verb: '(send(ing)?|mail(ing)?|post(ing)?)', recipient: 'gran\w*'}
        accept: Do you send Grandma a postcard every Friday?
        reject: Will you send Grandma a postcard every Friday?
      - id: ditrans-pres-009
        source: Im Moment bringt Martin dem Hund einen Trick bei.
        define: {who: Martin, own_verb: '(teach(es|ing)|train(s|ing))', recipient: dog}
        accept: At the moment Martin is teaching the dog a trick.
        reject: At that moment Martin was teaching the dog a trick.
      - id: ditrans-pres-010
        source: Ab und zu kauft er dem Baby ein Spielzeug.
        define: {who: '{{he}}', own_verb: '(buy(s|ing)|get(s|ting)|purchas(es|ing))', recipient: baby}
        accept: Now and then he buys the baby a toy.
        reject: Now and then he bought the baby a toy.
      - id: ditrans-pres-011
        source: In diesem Augenblick zeigt Herr Weber den Gästen die Stadt.
        define: {who: Weber, own_verb: '(show(s|ing)|giv(es|ing)|tak(es|ing))', recipient: guests}
        accept: At this very moment, Mr Weber is showing the guests the city.
        reject: At that moment, Mr Weber was showing the guests the city.
      - id: ditrans-pres-012
        source: Ich erkläre den Schülern ab und zu die Regeln.
        define: {who: '{{I}}', own_verb: 'explain(ing)?', recipient: 'pupils|students'}
        accept: I explain the rules to the pupils now and then.
        reject: I will explain the rules to the pupils now and then.
      - id: ditrans-pres-013
        source: Wir schreiben dem Bürgermeister im Moment einen Brief.
        define: {who: '{{we}}', own_verb: '(writ(e|ing)|send(ing)?)', recipient: mayor}
        accept: We are writing the mayor a letter at the moment.
        reject: We were writing the mayor a letter at that moment.
      - id: ditrans-pres-014
        source: Warum erzählen Sie den Kindern jeden Freitag eine Geschichte?
        define: {who: '{{you}}', own_verb: 'tell(ing)?', recipient: 'children|kids'}
        accept: Why do you tell the children a story every Friday?
        reject: Why did you tell the children a story every Friday?
      - id: ditrans-pres-015
        source: Ich weiß, dass ihr der Polizei jetzt gerade den Täter beschreibt.
        define: {who: '{{you}}', own_verb: '(describ(e|ing)|giv(e|ing))', recipient: police}
        accept: I know that you are describing the culprit to the police right now.
        reject: I know that you were describing the culprit to the police right then.
      - id: ditrans-pres-016
        source: Manchmal leiht dein Onkel dem Trainer das Auto.
        define: {who: uncle, miscounted: uncles, own_verb: '(lend(s|ing)|loan(s|ing)|let(s|ting))', recipient: 'coach|trainer'}
        accept: Sometimes your uncle lends the coach the car.
        reject: Sometimes your uncle will lend the coach the car.
      - id: ditrans-pres-017
        source: Die beiden Frauen holen dem Nachbarn momentan die Zeitung.
        define: {who: 'women|ladies', miscounted: woman, own_verb: '(fetch(ing)?|get(ting)?|bring(ing)?|pick|picking)', recipient: 'neighbou?r'}
        accept: The two women are currently fetching the newspaper for the neighbour.
        reject: The two women were fetching the newspaper for the neighbour.
      - id: ditrans-pres-018
        source: Maria gibt dem Kellner oft ein Trinkgeld.
        define: {who: Maria, own_verb: '(giv(es|ing)|tip(s|ping)|leav(es|ing))', recipient: waiter}
        accept: Maria often gives the waiter a tip.
        reject: Maria often gave the waiter a tip.
      - id: ditrans-pres-019
        source: Meine Eltern präsentieren dem Chef momentan den Plan.
        define: {who: 'parents|folks|m[ou]m and dad', miscounted: parent, own_verb: '(present(ing)?|show(ing)?|introduc(e|ing))', recipient: boss}
        accept: My parents are currently presenting the plan to the boss.
        reject: My parents were presenting the plan to the boss.
      - id: ditrans-pres-020
        source: Bestellen sie dem Gast manchmal ein Taxi?
        define: {who: '{{they}}', own_verb: '(order(ing)?|call(ing)?|book(ing)?|get(ting)?)', recipient: guest}
        accept: Do they sometimes order a taxi for the guest?
        reject: Did they sometimes order a taxi for the guest?
      - id: ditrans-pres-021
        source: Seine Schwestern servieren den Kunden jeden Abend das Essen.
        define: {who: sisters, miscounted: sister, own_verb: '(serv(e|ing)|bring(ing)?)', recipient: customers}
        accept: His sisters serve the customers their food every evening.
        reject: His sisters served the customers their food every evening.
  - name: Ditransitive - preterite
    description: A verb with two objects keeps its tense and person; the preterite becomes the simple past or past progressive.
    define: {form: '{{simple_past}}'}
    positive_all: ['\b{{who}}\b', '{{form}}']
    negative: ['{{lacks_form}}', '{{future}}', '{{going_to}}', '{{conditional}}', '{{past_perfect}}', '{{present_perfect}}', '{{perfect_infinitive}}', '{{wrong_person}}', '{{passive}}', '{{negated}}', '{{added_modal}}', '{{also_wrong}}', '{{causative}}', '{{swapped}}']
    items:
      - id: ditrans-pret-001
        source: Gestern gab ich dem Verkäufer die Ware zurück.
        define: {who: '{{I}}', recipient: 'seller|salesman'}
        accept: Yesterday I returned the goods to the seller.
        reject: Yesterday I had returned the goods to the seller.
      - id: ditrans-pret-002
        source: Mein Neffe verkaufte dem Händler letzten Sommer das Klavier.
        define: {who: nephew, miscounted: nephews, recipient: dealer}
        accept: My nephew sold the piano to the dealer last summer.
        reject: My nephew had sold the piano to the dealer last summer.
      - id: ditrans-pret-003
        source: Dein Onkel leitete der Anwältin am vergangenen Montag die Nachricht weiter.
        define: {who: uncle, miscounted: uncles, recipient: lawyer}
        accept: Your uncle forwarded the message to the lawyer last Monday.
        reject: Your uncle had forwarded the message to the lawyer last Monday.
      - id: ditrans-pret-005
        source: Vor zwei Wochen nähten wir der Braut ein Kleid.
        define: {who: '{{we}}', recipient: bride}
        accept: Two weeks ago we sewed a dress for the bride.
        reject: Two weeks ago we had sewn a dress for the bride.
      - id: ditrans-pret-006
        source: Deine Mutter bot den Besuchern neulich Tee an.
        define: {who: 'mother|mum|mom', miscounted: mothers, recipient: visitors}
        accept: Your mother offered the visitors tea the other day.
        reject: Your mother had offered the visitors tea the other day.
      - id: ditrans-pret-007
        source: Letzte Woche stellten sie dem Professor eine Frage.
        define: {who: '{{they}}', recipient: professor}
        accept: Last week they asked the professor a question.
        reject: Last week they had asked the professor a question.
      - id: ditrans-pret-008
        source: Erklärte Laura den Schülern gestern Abend die Regeln?
        define: {who: Laura, recipient: 'pupils|students'}
        accept: Did Laura explain the rules to the pupils last night?
        reject: Had Laura explained the rules to the pupils last night?
      - id: ditrans-pret-010
        source: Warum zahlte er dem Vermieter an jenem Tag die Miete?
        define: {who: '{{he}}', recipient: landlord}
        accept: Why did he pay the rent to the landlord that day?
        reject: Why had he paid the rent to the landlord that day?
      - id: ditrans-pret-011
        source: Letzten Freitag schenkte ich dem Großvater ein Glas Wein ein.
        define: {who: '{{I}}', recipient: 'grand\w+'}
        accept: Last Friday I poured Grandpa a glass of wine.
        reject: Last Friday I had poured Grandpa a glass of wine.
      - id: ditrans-pret-012
        source: Wir empfahlen den Touristen vor drei Tagen ein Restaurant.
        define: {who: '{{we}}', recipient: tourists}
        accept: We recommended a restaurant to the tourists three days ago.
        reject: We had recommended a restaurant to the tourists three days ago.
      - id: ditrans-pret-013
        source: Warum schrieb unser Sohn dem Bürgermeister im letzten Jahr einen Brief?
        define: {who: 'son|boy', miscounted: sons, recipient: mayor}
        accept: Why did our son write the mayor a letter last year?
        reject: Why had our son written the mayor a letter last year?
      - id: ditrans-pret-014
        source: Alle wissen, dass er dem Nachbarn vorgestern die Zeitung holte.
        define: {who: '{{he}}', recipient: 'neighbou?r'}
        accept: Everyone knows that he fetched the newspaper for the neighbour the day before yesterday.
        reject: Everyone knows that he had fetched the newspaper for the neighbour the day before yesterday.
      - id: ditrans-pret-016
        source: Gestern Nachmittag gab Sophie dem Hausmeister den Schlüssel.
        define: {who: Sophie, recipient: 'caretaker|janitor'}
        accept: Yesterday afternoon, Sophie gave the caretaker the key.
        reject: Yesterday afternoon, Sophie had given the caretaker the key.
      - id: ditrans-pret-017
        source: Weißt du, ob mein Kollege dem Jungen gestern Abend ein Eis versprach?
        define: {who: 'colleague|co-?worker|workmate', miscounted: colleagues, recipient: boy}
        accept: Do you know whether my colleague promised the boy an ice cream last night?
        reject: Do you know whether my colleague had promised the boy an ice cream last night?
      - id: ditrans-pret-018
        source: Warum brachten deine Brüder den Arbeitern an jenem Tag Kaffee?
        define: {who: brothers, miscounted: brother, recipient: workers}
        accept: Why did your brothers bring the workers coffee that day?
        reject: Why had your brothers brought the workers coffee that day?
      - id: ditrans-pret-019
        source: Warum brachten Tom und Lisa dem Hund damals einen Trick bei?
        define: {who: Tom, recipient: dog}
        accept: Why did Tom and Lisa teach the dog a trick back then?
        reject: Why had Tom and Lisa taught the dog a trick back then?
      - id: ditrans-pret-021
        source: Ich glaube, dass sie das Zimmer damals einem Musiker vermietete.
        define: {who: '{{she}}', recipient: musician}
        accept: I think that she rented the room to a musician back then.
        reject: I think that she had rented the room to a musician back then.
      - id: ditrans-pret-022
        source: Vor drei Tagen spendete ein Sammler dem Museum ein Gemälde.
        define: {who: collector, miscounted: collectors, recipient: museum}
        accept: Three days ago a collector donated a painting to the museum.
        reject: Three days ago a collector had donated a painting to the museum.
      - id: ditrans-pret-023
        source: Warum überreichte niemand dem Gewinner gestern den Pokal?
        define: {who: 'nobody|no[ -]one|any(one|body)', recipient: winner, also_wrong: '^(?!.*\b(hardly|barely|scarcely|little|rarely|seldom|rare)\b){{lacks_negation}}'}
        negative: ['{{lacks_form}}', '{{future}}', '{{conditional}}', '{{past_perfect}}', '{{present_perfect}}', '{{perfect_infinitive}}', '{{wrong_person}}', '{{passive}}', '{{added_modal}}', '{{also_wrong}}', '{{causative}}', '{{swapped}}']
        accept: Why did nobody hand the winner the trophy yesterday?
        reject: Why had nobody handed the winner the trophy yesterday?
      - id: ditrans-pret-024
        source: Ich nehme an, dass Sie dem Baby damals ein Spielzeug kauften.
        define: {who: '{{you}}', recipient: baby}
        accept: I assume that you bought the baby a toy back then.
        reject: I assume that you had bought the baby a toy back then.
  - name: Ditransitive - perfect
    description: A verb with two objects keeps its tense and person; the perfect becomes the simple past or, where the adverbial allows it, the present perfect.
    define: {form: '{{simple_past}}|{{present_perfect}}'}
    positive_all: ['\b{{who}}\b', '{{form}}']
    negative: ['{{lacks_form}}', '{{future}}', '{{going_to}}', '{{conditional}}', '{{past_perfect}}', '{{perfect_infinitive}}', '{{wrong_person}}', '{{passive}}', '{{negated}}', '{{added_modal}}', '{{also_wrong}}', '{{causative}}', '{{swapped}}']
    items:
      - id: ditrans-perf-001
        source: Haben Sie der Lehrerin letzte Woche einen Kuchen gebacken?
        define: {who: '{{you}}', recipient: teacher, also_wrong: '{{present_perfect}}'}
        accept: Did you bake the teacher a cake last week?
        reject: Had you baked the teacher a cake last week?
      - id: ditrans-perf-002
        source: Herr Weber hat dem Museum inzwischen ein Gemälde gespendet.
        define: {who: Weber, recipient: museum}
        accept: Mr Weber has now donated a painting to the museum.
        reject: Mr Weber had donated a painting to the museum.
      - id: ditrans-perf-003
        source: Ich weiß, dass sie dem Verkäufer damals die Ware zurückgegeben haben.
        define: {who: '{{they}}', recipient: 'seller|salesman', also_wrong: '{{present_perfect}}'}
        accept: I know that they returned the goods to the seller back then.
        reject: I know that they had returned the goods to the seller back then.
      - id: ditrans-perf-004
        source: Ich vermute, dass Anna den Besuchern gerade eben Tee angeboten hat.
        define: {who: Anna, recipient: visitors}
        accept: I suspect that Anna has just offered the visitors tea.
        reject: I suspect that Anna had just offered the visitors tea.
      - id: ditrans-perf-005
        source: Sie hat dem Händler vor einem Monat das Klavier verkauft.
        define: {who: '{{she}}', recipient: dealer, also_wrong: '{{present_perfect}}'}
        accept: She sold the piano to the dealer a month ago.
        reject: She had sold the piano to the dealer a month ago.
      - id: ditrans-perf-006
        source: Stimmt es, dass Martin dem Großvater gerade eben ein Glas Wein eingeschenkt hat?
        define: {who: Martin, recipient: 'grand\w+'}
        accept: Is it true that Martin has just poured Grandpa a glass of wine?
        reject: Is it true that Martin had just poured Grandpa a glass of wine?
      - id: ditrans-perf-007
        source: Hast du dem Hausmeister gestern den Schlüssel gegeben?
        define: {who: '{{you}}', recipient: 'caretaker|janitor', also_wrong: '{{present_perfect}}'}
        accept: Did you give the caretaker the key yesterday?
        reject: Had you given the caretaker the key yesterday?
      - id: ditrans-perf-008
        source: Wir haben den Zwillingen vor Kurzem ein Baumhaus gebaut.
        define: {who: '{{we}}', recipient: twins}
        accept: We have recently built the twins a tree house.
        reject: We had recently built the twins a tree house.
      - id: ditrans-perf-009
        source: Vor zwei Wochen hat Frau Becker dem Trainer das Auto geliehen.
        define: {who: Becker, recipient: 'coach|trainer', also_wrong: '{{present_perfect}}'}
        accept: Two weeks ago Mrs Becker lent the coach the car.
        reject: Two weeks ago Mrs Becker had lent the coach the car.
      - id: ditrans-perf-010
        source: Alle wissen, dass du dem Gast soeben ein Taxi bestellt hast.
        define: {who: '{{you}}', recipient: guest}
        accept: Everyone knows that you have just ordered a taxi for the guest.
        reject: Everyone knows that you had just ordered a taxi for the guest.
      - id: ditrans-perf-011
        source: Hat Felix der Polizei gestern Nachmittag den Täter beschrieben?
        define: {who: Felix, recipient: police, also_wrong: '{{present_perfect}}'}
        accept: Did Felix describe the culprit to the police yesterday afternoon?
        reject: Had Felix described the culprit to the police yesterday afternoon?
      - id: ditrans-perf-012
        source: Ich habe der Sekretärin soeben einen Brief diktiert.
        define: {who: '{{I}}', recipient: secretary}
        accept: I have just dictated a letter to the secretary.
        reject: I had just dictated a letter to the secretary.
      - id: ditrans-perf-013
        source: Am vergangenen Montag hat Maria dem Vermieter die Miete gezahlt.
        define: {who: Maria, recipient: landlord, also_wrong: '{{present_perfect}}'}
        accept: Last Monday Maria paid the rent to the landlord.
        reject: Last Monday Maria had paid the rent to the landlord.
      - id: ditrans-perf-014
        source: Es scheint, dass er den Kindern inzwischen eine Geschichte erzählt hat.
        define: {who: '{{he}}', recipient: 'children|kids'}
        accept: It seems that he has now told the children a story.
        reject: It seems that he had told the children a story.
      - id: ditrans-perf-016
        source: Ich habe dem Mädchen bereits ein Lied vorgesungen.
        define: {who: '{{I}}', recipient: girl}
        accept: I have already sung the girl a song.
        reject: I had already sung the girl a song.
      - id: ditrans-perf-017
        source: Vor drei Tagen haben wir dem Nachbarn die Zeitung geholt.
        define: {who: '{{we}}', recipient: 'neighbou?r', also_wrong: '{{present_perfect}}'}
        accept: Three days ago we fetched the newspaper for the neighbour.
        reject: Three days ago we had fetched the newspaper for the neighbour.
      - id: ditrans-perf-018
        source: Es scheint, dass deine Brüder der Versicherung bereits den Schaden gemeldet haben.
        define: {who: brothers, miscounted: brother, recipient: 'insur\w+'}
        accept: It seems that your brothers have already reported the damage to the insurer.
        reject: It seems that your brothers had already reported the damage to the insurer.
      - id: ditrans-perf-019
        source: Ich vermute, dass Nina dem Gewinner vor einem Monat den Pokal überreicht hat.
        define: {who: Nina, recipient: winner, also_wrong: '{{present_perfect}}'}
        accept: I suspect that Nina handed the winner the trophy a month ago.
        reject: I suspect that Nina had handed the winner the trophy a month ago.
      - id: ditrans-perf-020
        source: Habt ihr den Kunden schon das Essen serviert?
        define: {who: '{{you}}', recipient: customers}
        accept: Have you already served the customers their food?
        reject: Had you already served the customers their food?
      - id: ditrans-perf-021
        source: Weißt du, ob Tom und Lisa das Zimmer letzte Woche einem Musiker vermietet haben?
        define: {who: Tom, recipient: musician, also_wrong: '{{present_perfect}}'}
        accept: Do you know whether Tom and Lisa rented the room to a musician last week?
        reject: Do you know whether Tom and Lisa had rented the room to a musician last week?
  - name: Ditransitive - pluperfect
    description: A verb with two objects keeps its tense and person; the pluperfect becomes the past perfect.
    define: {form: '{{past_perfect}}'}
    positive_all: ['\b{{who}}\b', '{{form}}']
    negative: ['{{lacks_form}}', '{{future}}', '{{conditional}}', '{{perfect_infinitive}}', '{{wrong_person}}', '{{passive}}', '{{negated}}', '{{added_modal}}', '{{also_wrong}}', '{{causative}}', '{{swapped}}']
    items:
      - id: ditrans-plup-001
        source: Peter erfuhr, dass unser Sohn der Versicherung am Abend davor den Schaden gemeldet hatte.
        define: {who: 'son|boy', miscounted: sons, recipient: 'insur\w+'}
        accept: Peter learned that our son had reported the damage to the insurer the evening before.
        reject: Peter learned that our son reported the damage to the insurer the evening before.
      - id: ditrans-plup-002
        source: Hatte Lukas dem Jungen schon vorher ein Eis versprochen?
        define: {who: Lukas, recipient: boy}
        accept: Had Lukas promised the boy an ice cream beforehand?
        reject: Has Lukas promised the boy an ice cream beforehand?
      - id: ditrans-plup-003
        source: Am Tag zuvor hatten meine Eltern der Braut ein Kleid genäht.
        define: {who: 'parents|folks|m[ou]m and dad', miscounted: parent, recipient: bride}
        accept: The day before, my parents had sewn a dress for the bride.
        reject: The day before, my parents sewed a dress for the bride.
      - id: ditrans-plup-004
        source: Ich wusste, dass meine Tante der Bäckerei kurz zuvor das Mehl geliefert hatte.
        define: {who: 'aunt|auntie', miscounted: aunts, recipient: bakery}
        accept: I knew that my aunt had delivered the flour to the bakery shortly before.
        reject: I knew that my aunt delivered the flour to the bakery shortly before.
      - id: ditrans-plup-005
        source: Ich hatte der Anwältin bis dahin schon die Nachricht weitergeleitet.
        define: {who: '{{I}}', recipient: lawyer}
        accept: I had forwarded the message to the lawyer by then.
        reject: I forwarded the message to the lawyer by then.
      - id: ditrans-plup-006
        source: Eva und Max hatten dem Patienten schon vorher eine Suppe gekocht.
        define: {who: Eva, recipient: patient}
        accept: Eva and Max had cooked some soup for the patient beforehand.
        reject: Eva and Max cooked some soup for the patient beforehand.
      - id: ditrans-plup-007
        source: Hatten Sie den Arbeitern am Abend davor Kaffee gebracht?
        define: {who: '{{you}}', recipient: workers}
        accept: Had you brought the workers coffee the evening before?
        reject: Have you brought the workers coffee the evening before?
      - id: ditrans-plup-008
        source: Hattet ihr dem Bürgermeister zu diesem Zeitpunkt schon einen Brief geschrieben?
        define: {who: '{{you}}', recipient: mayor}
        accept: Had you written the mayor a letter by that time?
        reject: Have you written the mayor a letter by that time?
      - id: ditrans-plup-009
        source: Kurz zuvor hatten sie dem Vermieter die Miete gezahlt.
        define: {who: '{{they}}', recipient: landlord}
        accept: Shortly before, they had paid the rent to the landlord.
        reject: Shortly before, they paid the rent to the landlord.
      - id: ditrans-plup-010
        source: Zwei Tage vorher hatten wir der Oma eine Postkarte geschickt.
        define: {who: '{{we}}', recipient: 'gran\w*'}
        accept: Two days earlier, we had sent Grandma a postcard.
        reject: Two days earlier, we sent Grandma a postcard.
      - id: ditrans-plup-011
        source: Maria hatte den Kindern eine Woche zuvor eine Geschichte erzählt.
        define: {who: Maria, recipient: 'children|kids'}
        accept: Maria had told the children a story a week earlier.
        reject: Maria told the children a story a week earlier.
      - id: ditrans-plup-012
        source: Peter erfuhr, dass mein Neffe den Touristen am Tag zuvor ein Restaurant empfohlen hatte.
        define: {who: nephew, miscounted: nephews, recipient: tourists}
        accept: Peter learned that my nephew had recommended a restaurant to the tourists the day before.
        reject: Peter learned that my nephew recommended a restaurant to the tourists the day before.
      - id: ditrans-plup-013
        source: Hatte ihr Mann dem Verkäufer zu diesem Zeitpunkt schon die Ware zurückgegeben?
        define: {who: husband, miscounted: husbands, recipient: 'seller|salesman'}
        accept: Had her husband returned the goods to the seller by that time?
        reject: Did her husband return the goods to the seller by that time?
      - id: ditrans-plup-014
        source: Peter erfuhr, dass du den Gästen bis dahin schon die Stadt gezeigt hattest.
        define: {who: '{{you}}', recipient: guests}
        accept: Peter learned that you had shown the guests the city by then.
        reject: Peter learned that you showed the guests the city by then.
      - id: ditrans-plup-015
        source: Als der Winter kam, hatte ich den Zwillingen schon ein Baumhaus gebaut.
        define: {who: '{{I}}', recipient: twins}
        accept: When winter came, I had already built the twins a tree house.
        reject: When winter came, I already built the twins a tree house.
      - id: ditrans-plup-017
        source: Ich wusste, dass du dem Chef schon Wochen vorher den Plan präsentiert hattest.
        define: {who: '{{you}}', recipient: boss}
        accept: I knew that you had presented the plan to the boss weeks before.
        reject: I knew that you presented the plan to the boss weeks before.
      - id: ditrans-plup-018
        source: Paul hatte der Sekretärin zwei Tage vorher einen Brief diktiert.
        define: {who: Paul, recipient: secretary}
        accept: Paul had dictated a letter to the secretary two days earlier.
        reject: Paul dictated a letter to the secretary two days earlier.
      - id: ditrans-plup-020
        source: Als der Regen begann, hatte sie dem Hausmeister schon den Schlüssel gegeben.
        define: {who: '{{she}}', recipient: 'caretaker|janitor'}
        accept: When the rain began, she had already given the caretaker the key.
        reject: When the rain began, she already gave the caretaker the key.
      - id: ditrans-plup-021
        source: Ich wusste, dass wir dem Gast kurz zuvor ein Taxi bestellt hatten.
        define: {who: '{{we}}', recipient: guest}
        accept: I knew that we had ordered a taxi for the guest shortly before.
        reject: I knew that we ordered a taxi for the guest shortly before.
      - id: ditrans-plup-022
        source: Als ich davon erfuhr, hatte er dem Händler schon das Klavier verkauft.
        define: {who: '{{he}}', recipient: dealer}
        accept: When I heard about it, he had already sold the piano to the dealer.
        reject: When I heard about it, he already sold the piano to the dealer.
  - name: Ditransitive - future I
    description: A verb with two objects keeps its tense and person; future I becomes a future (will, going to or a planned progressive).
    define: {form: '{{future_simple}}'}
    positive_all: ['\b{{who}}\b', '{{form}}']
    negative: ['^(?!.*\b(plan|intend|expect)s? (\w+ ){0,2}to {{verb}}){{lacks_form}}', '{{conditional}}', '{{past}}', '{{perfect_infinitive}}', '{{wrong_person}}', '{{passive}}', '{{negated}}', '{{added_modal}}', '{{also_wrong}}', '{{causative}}', '{{swapped}}']
    items:
      - id: ditrans-fut1-001
        source: Wirst du dem Mädchen morgen ein Lied vorsingen?
        define: {who: '{{you}}', recipient: girl}
        accept: Will you sing the girl a song tomorrow?
        reject: Would you sing the girl a song tomorrow?
      - id: ditrans-fut1-002
        source: Am kommenden Samstag werden deine Brüder der Sekretärin einen Brief diktieren.
        define: {who: brothers, miscounted: brother, recipient: secretary}
        accept: Next Saturday your brothers will dictate a letter to the secretary.
        reject: Next Saturday your brothers would dictate a letter to the secretary.
      - id: ditrans-fut1-003
        source: Nächsten Dienstag werden sie dem Patienten eine Suppe kochen.
        define: {who: '{{they}}', recipient: patient}
        accept: Next Tuesday they will cook some soup for the patient.
        reject: Next Tuesday they would cook some soup for the patient.
      - id: ditrans-fut1-004
        source: Ich werde den Gästen im nächsten Sommer die Stadt zeigen.
        define: {who: '{{I}}', recipient: guests}
        accept: I'll show the guests the city next summer.
        reject: I'd show the guests the city next summer.
      - id: ditrans-fut1-005
        source: Wir werden der Lehrerin heute Abend einen Kuchen backen.
        define: {who: '{{we}}', recipient: teacher}
        accept: We will bake the teacher a cake this evening.
        reject: We would bake the teacher a cake this evening.
      - id: ditrans-fut1-006
        source: Wir werden dem Chef nächsten Dienstag den Plan präsentieren.
        define: {who: '{{we}}', recipient: boss}
        accept: We'll present the plan to the boss next Tuesday.
        reject: We'd present the plan to the boss next Tuesday.
      - id: ditrans-fut1-007
        source: Sie wird dem Großvater heute Abend ein Glas Wein einschenken.
        define: {who: '{{she}}', recipient: 'grand\w+'}
        accept: She will pour Grandpa a glass of wine this evening.
        reject: She would pour Grandpa a glass of wine this evening.
      - id: ditrans-fut1-008
        source: Morgen wird Maria dem Hund einen Trick beibringen.
        define: {who: Maria, recipient: dog}
        accept: Tomorrow Maria will teach the dog a trick.
        reject: Tomorrow Maria would teach the dog a trick.
      - id: ditrans-fut1-009
        source: Mein Kollege wird dem Gewinner morgen früh den Pokal überreichen.
        define: {who: 'colleague|co-?worker|workmate', miscounted: colleagues, recipient: winner}
        accept: My colleague will hand the winner the trophy tomorrow morning.
        reject: My colleague would hand the winner the trophy tomorrow morning.
      - id: ditrans-fut1-010
        source: Werden meine Eltern den Zwillingen nächste Woche ein Baumhaus bauen?
        define: {who: 'parents|folks|m[ou]m and dad', miscounted: parent, recipient: twins}
        accept: Will my parents build the twins a tree house next week?
        reject: Would my parents build the twins a tree house next week?
      - id: ditrans-fut1-011
        source: Werdet ihr der Anwältin morgen früh die Nachricht weiterleiten?
        define: {who: '{{you}}', recipient: lawyer}
        accept: Will you forward the message to the lawyer tomorrow morning?
        reject: Would you forward the message to the lawyer tomorrow morning?
      - id: ditrans-fut1-012
        source: Alle wissen, dass unsere Tochter dem Trainer morgen Nachmittag das Auto leihen wird.
        define: {who: daughter, miscounted: daughters, recipient: 'coach|trainer'}
        accept: Everyone knows that our daughter will lend the coach the car tomorrow afternoon.
        reject: Everyone knows that our daughter would lend the coach the car tomorrow afternoon.
      - id: ditrans-fut1-014
        source: Morgen Nachmittag wird dein Onkel dem Professor eine Frage stellen.
        define: {who: uncle, miscounted: uncles, recipient: professor}
        accept: Tomorrow afternoon, your uncle will ask the professor a question.
        reject: Tomorrow afternoon, your uncle would ask the professor a question.
      - id: ditrans-fut1-015
        source: Julia wird der Oma nächsten Monat eine Postkarte schicken.
        define: {who: Julia, recipient: 'gran\w*'}
        accept: Julia will send Grandma a postcard next month.
        reject: Julia would send Grandma a postcard next month.
      - id: ditrans-fut1-016
        source: Wirst du der Braut bald ein Kleid nähen?
        define: {who: '{{you}}', recipient: bride}
        accept: Will you sew a dress for the bride soon?
        reject: Would you sew a dress for the bride soon?
      - id: ditrans-fut1-017
        source: Ich weiß, dass er der Polizei am kommenden Samstag den Täter beschreiben wird.
        define: {who: '{{he}}', recipient: police}
        accept: I know that he'll describe the culprit to the police next Saturday.
        reject: I know that he'd describe the culprit to the police next Saturday.
      - id: ditrans-fut1-018
        source: Nächsten Monat werde ich dem Museum ein Gemälde spenden.
        define: {who: '{{I}}', recipient: museum}
        accept: Next month I'll donate a painting to the museum.
        reject: Next month I'd donate a painting to the museum.
      - id: ditrans-fut1-019
        source: Seine Freundin wird dem Verkäufer später die Ware zurückgeben.
        define: {who: 'girlfriend|friend|partner', miscounted: girlfriends, recipient: 'seller|salesman'}
        accept: His girlfriend will return the goods to the seller later.
        reject: His girlfriend would return the goods to the seller later.
      - id: ditrans-fut1-021
        source: Ich hoffe, dass Jonas dem Kellner nachher ein Trinkgeld geben wird.
        define: {who: Jonas, recipient: waiter, form: '{{future_simple}}|\bhop\w+ .*\b(gives|tips|leaves|watches|sees)\b'}
        accept: I hope that Jonas will give the waiter a tip afterwards.
        reject: I hope that Jonas would give the waiter a tip afterwards.
      - id: ditrans-fut1-022
        source: Werden Sie dem Jungen morgen wieder ein Eis versprechen?
        define: {who: '{{you}}', recipient: boy}
        accept: Will you promise the boy an ice cream again tomorrow?
        reject: Would you promise the boy an ice cream again tomorrow?
  - name: Ditransitive - future II
    description: A verb with two objects keeps its tense and person; future II becomes the future perfect (will have done).
    define: {form: '{{future_perfect}}'}
    positive_all: ['\b{{who}}\b', '{{form}}']
    negative: ['^(?!.*\bshould\b){{lacks_form}}', '{{conditional}}', '{{wrong_person}}', '{{passive}}', '{{negated}}', '{{added_modal}}', '{{also_wrong}}', '{{swapped}}']
    items:
      - id: ditrans-fut2-003
        source: Martin wird den Gästen bis morgen Abend die Stadt gezeigt haben.
        define: {who: Martin, recipient: guests}
        accept: Martin will have shown the guests the city by tomorrow evening.
        reject: Martin would have shown the guests the city by tomorrow evening.
      - id: ditrans-fut2-005
        source: Wir werden dem Baby bis nächste Woche ein Spielzeug gekauft haben.
        define: {who: '{{we}}', recipient: baby}
        accept: We will have bought the baby a toy by next week.
        reject: We will buy the baby a toy by next week.
      - id: ditrans-fut2-006
        source: Bis dahin wird sie den Arbeitern Kaffee gebracht haben.
        define: {who: '{{she}}', recipient: workers}
        accept: By then she will have brought the workers coffee.
        reject: By then she would have brought the workers coffee.
      - id: ditrans-fut2-007
        source: Mein Bruder wird den Schülern bis acht Uhr die Regeln erklärt haben.
        define: {who: brother, miscounted: brothers, recipient: 'pupils|students'}
        accept: My brother will have explained the rules to the pupils by eight o'clock.
        reject: My brother will explain the rules to the pupils by eight o'clock.
      - id: ditrans-fut2-009
        source: Bis nächsten Freitag werden unsere Töchter der Braut ein Kleid genäht haben.
        define: {who: 'daughters|girls', miscounted: daughter, recipient: bride}
        accept: By next Friday our daughters will have sewn a dress for the bride.
        reject: By next Friday our daughters would have sewn a dress for the bride.
      - id: ditrans-fut2-010
        source: Wirst du dem Hund bis morgen Abend einen Trick beigebracht haben?
        define: {who: '{{you}}', recipient: dog}
        accept: Will you have taught the dog a trick by tomorrow evening?
        reject: Will you teach the dog a trick by tomorrow evening?
      - id: ditrans-fut2-011
        source: Ich werde der Polizei bis dahin den Täter beschrieben haben.
        define: {who: '{{I}}', recipient: police}
        accept: I will have described the culprit to the police by then.
        reject: I will describe the culprit to the police by then.
      - id: ditrans-fut2-012
        source: Bis nächsten Freitag werden sie dem Händler das Klavier verkauft haben.
        define: {who: '{{they}}', recipient: dealer}
        accept: By next Friday they'll have sold the piano to the dealer.
        reject: By next Friday they'll sell the piano to the dealer.
      - id: ditrans-fut2-014
        source: Ich werde dem Gewinner bis heute Abend den Pokal überreicht haben.
        define: {who: '{{I}}', recipient: winner}
        accept: I will have handed the winner the trophy by this evening.
        reject: I will hand the winner the trophy by this evening.
      - id: ditrans-fut2-015
        source: Er wird der Oma bis zum Monatsende eine Postkarte geschickt haben.
        define: {who: '{{he}}', recipient: 'gran\w*'}
        accept: He'll have sent Grandma a postcard by the end of the month.
        reject: He'll send Grandma a postcard by the end of the month.
      - id: ditrans-fut2-018
        source: Wirst du dem Vermieter bis heute Abend die Miete gezahlt haben?
        define: {who: '{{you}}', recipient: landlord}
        accept: Will you have paid the rent to the landlord by this evening?
        reject: Will you pay the rent to the landlord by this evening?
      - id: ditrans-fut2-019
        source: Anna wird dem Chef bis Weihnachten den Plan präsentiert haben.
        define: {who: Anna, recipient: boss}
        accept: Anna will have presented the plan to the boss by Christmas.
        reject: Anna will present the plan to the boss by Christmas.
      - id: ditrans-fut2-021
        source: Werdet ihr dem Musiker das Zimmer bis nächste Woche vermietet haben?
        define: {who: '{{you}}', recipient: musician}
        accept: Will you have rented the room to the musician by next week?
        reject: Will you rent the room to the musician by next week?
      - id: ditrans-fut2-022
        source: Bis Weihnachten wird ihr Mann dem Trainer zehnmal das Auto geliehen haben.
        define: {who: husband, miscounted: husbands, recipient: 'coach|trainer'}
        accept: By Christmas her husband will have lent the coach the car ten times.
        reject: By Christmas her husband will lend the coach the car ten times.
      - id: ditrans-fut2-023
        source: Bis zur Pause wird seine Freundin dem Professor ein Dutzend Fragen gestellt haben.
        define: {who: 'girlfriend|friend|partner', miscounted: girlfriends, recipient: professor}
        accept: By the break, his girlfriend will have asked the professor a dozen questions.
        reject: By the break, his girlfriend will ask the professor a dozen questions.
      - id: ditrans-fut2-024
        source: Werden Sie den Touristen bis dahin ein Restaurant empfohlen haben?
        define: {who: '{{you}}', recipient: tourists}
        accept: Will you have recommended a restaurant to the tourists by then?
        reject: Will you recommend a restaurant to the tourists by then?
      - id: ditrans-fut2-025
        source: Wir werden den Kindern bis Weihnachten alle Geschichten erzählt haben.
        define: {who: '{{we}}', recipient: 'children|kids'}
        accept: We will have told the children all the stories by Christmas.
        reject: We would have told the children all the stories by Christmas.
      - id: ditrans-fut2-026
        source: Dein Onkel wird den Kunden bis ein Uhr das Essen serviert haben.
        define: {who: uncle, miscounted: uncles, recipient: customers}
        accept: Your uncle will have served the customers their food by one o'clock.
        reject: Your uncle would have served the customers their food by one o'clock.
      - id: ditrans-fut2-027
        source: Mein Kollege wird den Besuchern bis zu unserer Ankunft Tee angeboten haben.
        define: {who: 'colleague|co-?worker|workmate', miscounted: colleagues, recipient: visitors}
        accept: My colleague will have offered the visitors tea by the time we arrive.
        reject: My colleague will offer the visitors tea by the time we arrive.
      - id: ditrans-fut2-028
        source: Wird Sophie der Versicherung bis Freitag den Schaden gemeldet haben?
        define: {who: Sophie, recipient: 'insur\w+'}
        accept: Will Sophie have reported the damage to the insurer by Friday?
        reject: Would Sophie have reported the damage to the insurer by Friday?
  - name: Ditransitive - subjunctive II
    description: A verb with two objects keeps its tense and person; subjunctive II becomes the conditional (would do).
    define: {form: '{{conditional_simple}}'}
    positive_all: ['\b{{who}}\b', '{{form}}']
    negative: ['{{lacks_form}}', '{{future}}', '{{perfect_infinitive}}', '{{wrong_person}}', '{{passive}}', '{{negated}}', '{{added_modal}}', '{{also_wrong}}', '{{causative}}', '{{swapped}}']
    items:
      - id: ditrans-subj-003
        source: Alle wissen, dass meine Eltern der Lehrerin trotzdem einen Kuchen backen würden.
        define: {who: 'parents|folks|m[ou]m and dad', miscounted: parent, recipient: teacher}
        accept: Everyone knows that my parents would bake the teacher a cake anyway.
        reject: Everyone knows that my parents would have baked the teacher a cake anyway.
      - id: ditrans-subj-004
        source: In diesem Fall gäbe er dem Kellner ein Trinkgeld.
        define: {who: '{{he}}', recipient: waiter}
        accept: In that case he would give the waiter a tip.
        reject: In that case he will give the waiter a tip.
      - id: ditrans-subj-005
        source: Deine Brüder würden den Besuchern trotzdem Tee anbieten.
        define: {who: brothers, miscounted: brother, recipient: visitors}
        accept: Your brothers would offer the visitors tea anyway.
        reject: Your brothers will offer the visitors tea anyway.
      - id: ditrans-subj-006
        source: Ich glaube, dass sie dem Gast in so einer Situation ein Taxi bestellen würde.
        define: {who: '{{she}}', recipient: guest}
        accept: I think that she'd order a taxi for the guest in such a situation.
        reject: I think that she'll order a taxi for the guest in such a situation.
      - id: ditrans-subj-007
        source: Würdest du dem Nachbarn in diesem Fall die Zeitung holen?
        define: {who: '{{you}}', recipient: 'neighbou?r'}
        accept: Would you fetch the newspaper for the neighbour in that case?
        reject: Will you fetch the newspaper for the neighbour in that case?
      - id: ditrans-subj-008
        source: Ich vermute, dass Nina den Kunden in so einer Situation das Essen servieren würde.
        define: {who: Nina, recipient: customers}
        accept: I suspect that Nina would serve the customers their food in such a situation.
        reject: I suspect that Nina will serve the customers their food in such a situation.
      - id: ditrans-subj-009
        source: Normalerweise würde David den Touristen ein Restaurant empfehlen.
        define: {who: David, recipient: tourists}
        accept: Normally, David would recommend a restaurant to the tourists.
        reject: Normally, David would have recommended a restaurant to the tourists.
      - id: ditrans-subj-010
        source: An deiner Stelle würde ich der Bäckerei das Mehl liefern.
        define: {who: '{{I}}', recipient: bakery}
        accept: In your place I would deliver the flour to the bakery.
        reject: In your place I would have delivered the flour to the bakery.
      - id: ditrans-subj-011
        source: Würdest du dem Patienten unter anderen Umständen eine Suppe kochen?
        define: {who: '{{you}}', recipient: patient}
        accept: Would you cook some soup for the patient under different circumstances?
        reject: Would you have cooked some soup for the patient under different circumstances?
      - id: ditrans-subj-012
        source: Im Idealfall würde der Student den Zwillingen ein Baumhaus bauen.
        define: {who: student, miscounted: students, recipient: twins}
        accept: Ideally, the student would build the twins a tree house.
        reject: Ideally, the student will build the twins a tree house.
      - id: ditrans-subj-013
        source: Notfalls würden die beiden Frauen dem Vermieter die Miete zahlen.
        define: {who: 'women|ladies', miscounted: woman, recipient: landlord}
        accept: If necessary, the two women would pay the rent to the landlord.
        reject: If necessary, the two women will pay the rent to the landlord.
      - id: ditrans-subj-015
        source: Würden Sie dem Trainer unter anderen Umständen das Auto leihen?
        define: {who: '{{you}}', recipient: 'coach|trainer'}
        accept: Would you lend the coach the car under different circumstances?
        reject: Would you have lent the coach the car under different circumstances?
      - id: ditrans-subj-016
        source: Normalerweise würde Martin dem Gewinner den Pokal überreichen.
        define: {who: Martin, recipient: winner}
        accept: Normally, Martin would hand the winner the trophy.
        reject: Normally, Martin will hand the winner the trophy.
      - id: ditrans-subj-017
        source: Vielleicht würden wir dem Museum ein Gemälde spenden.
        define: {who: '{{we}}', recipient: museum, would: '(\b(would|might)|''d)\b'}
        accept: Perhaps we would donate a painting to the museum.
        reject: Perhaps we will donate a painting to the museum.
      - id: ditrans-subj-018
        source: Vielleicht würden sie dem Baby ein Spielzeug kaufen.
        define: {who: '{{they}}', recipient: baby, would: '(\b(would|might)|''d)\b'}
        accept: Perhaps they'd buy the baby a toy.
        reject: Perhaps they'd have bought the baby a toy.
      - id: ditrans-subj-019
        source: An deiner Stelle würden wir dem Jungen ein Eis versprechen.
        define: {who: '{{we}}', recipient: boy}
        accept: In your place we'd promise the boy an ice cream.
        reject: In your place we'll promise the boy an ice cream.
      - id: ditrans-subj-020
        source: Mein Bruder würde der Anwältin wahrscheinlich die Nachricht weiterleiten.
        define: {who: brother, miscounted: brothers, recipient: lawyer}
        accept: My brother would probably forward the message to the lawyer.
        reject: My brother will probably forward the message to the lawyer.
      - id: ditrans-subj-021
        source: Ich glaube, dass deine Mutter der Sekretärin niemals einen Brief diktieren würde.
        define: {who: 'mother|mum|mom', miscounted: mothers, recipient: secretary, also_wrong: '^(?!.*\b(hardly|barely|scarcely|little|rarely|seldom|rare)\b){{lacks_negation}}'}
        negative: ['{{lacks_form}}', '{{future}}', '{{perfect_infinitive}}', '{{wrong_person}}', '{{passive}}', '{{added_modal}}', '{{also_wrong}}', '{{causative}}', '{{swapped}}']
        accept: I think that your mother would never dictate a letter to the secretary.
        reject: I think that your mother will never dictate a letter to the secretary.
      - id: ditrans-subj-022
        source: Würdet ihr dem Großvater trotz seiner Tabletten ein Glas Wein einschenken?
        define: {who: '{{you}}', recipient: 'grand\w+'}
        accept: Would you pour Grandpa a glass of wine despite his pills?
        reject: Would you have poured Grandpa a glass of wine despite his pills?
      - id: ditrans-subj-023
        source: Ich würde das Zimmer notfalls auch einem Musiker vermieten.
        define: {who: '{{I}}', recipient: musician}
        accept: I'd rent the room to a musician if necessary.
        reject: I'll rent the room to a musician if necessary.
  - name: Ditransitive - pluperfect subjunctive II
    description: A verb with two objects keeps its tense and person; the pluperfect subjunctive becomes the conditional perfect (would have done).
    define: {form: '{{conditional_perfect}}'}
    positive_all: ['\b{{who}}\b', '{{form}}']
    negative: ['{{lacks_form}}', '{{future}}', '{{wrong_person}}', '{{passive}}', '{{negated}}', '{{added_modal}}', '{{also_wrong}}', '{{causative}}', '{{swapped}}']
    items:
      - id: ditrans-plupsubj-001
        source: Normalerweise hätten seine Schwestern der Oma eine Postkarte geschickt.
        define: {who: sisters, miscounted: sister, recipient: 'gran\w*'}
        accept: Normally, his sisters would have sent Grandma a postcard.
        reject: Normally, his sisters would send Grandma a postcard.
      - id: ditrans-plupsubj-002
        source: Ich glaube, dass Laura der Lehrerin unter anderen Umständen einen Kuchen gebacken hätte.
        define: {who: Laura, recipient: teacher}
        accept: I think that Laura would have baked the teacher a cake under different circumstances.
        reject: I think that Laura had baked the teacher a cake under different circumstances.
      - id: ditrans-plupsubj-003
        source: Dein Onkel hätte der Polizei unter diesen Bedingungen den Täter beschrieben.
        define: {who: uncle, miscounted: uncles, recipient: police}
        accept: Your uncle would have described the culprit to the police under these conditions.
        reject: Your uncle would describe the culprit to the police under these conditions.
      - id: ditrans-plupsubj-004
        source: Hättest du den Schülern in so einer Situation die Regeln erklärt?
        define: {who: '{{you}}', recipient: 'pupils|students'}
        accept: Would you have explained the rules to the pupils in such a situation?
        reject: Would you explain the rules to the pupils in such a situation?
      - id: ditrans-plupsubj-005
        source: Ich glaube, dass sie dem Museum trotzdem ein Gemälde gespendet hätten.
        define: {who: '{{they}}', recipient: museum}
        accept: I think that they would have donated a painting to the museum anyway.
        reject: I think that they would donate a painting to the museum anyway.
      - id: ditrans-plupsubj-006
        source: Vielleicht hätte sie den Gästen die Stadt gezeigt.
        define: {who: '{{she}}', recipient: guests, would: '(\b(would|might)|''d)\b'}
        accept: Perhaps she'd have shown the guests the city.
        reject: Perhaps she'd show the guests the city.
      - id: ditrans-plupsubj-007
        source: Hätten Sie dem Kellner trotzdem ein Trinkgeld gegeben?
        define: {who: '{{you}}', recipient: waiter}
        accept: Would you have given the waiter a tip anyway?
        reject: Had you given the waiter a tip anyway?
      - id: ditrans-plupsubj-008
        source: Hättet ihr dem Verkäufer in so einer Situation die Ware zurückgegeben?
        define: {who: '{{you}}', recipient: 'seller|salesman'}
        accept: Would you have returned the goods to the seller in such a situation?
        reject: Would you return the goods to the seller in such a situation?
      - id: ditrans-plupsubj-009
        source: In diesem Fall hätten meine Eltern dem Jungen ein Eis versprochen.
        define: {who: 'parents|folks|m[ou]m and dad', miscounted: parent, recipient: boy}
        accept: In that case my parents would have promised the boy an ice cream.
        reject: In that case my parents had promised the boy an ice cream.
      - id: ditrans-plupsubj-011
        source: Normalerweise hätte ich dem Chef den Plan präsentiert.
        define: {who: '{{I}}', recipient: boss}
        accept: Normally, I would have presented the plan to the boss.
        reject: Normally, I would present the plan to the boss.
      - id: ditrans-plupsubj-012
        source: Alle wissen, dass wir dem Mädchen wahrscheinlich ein Lied vorgesungen hätten.
        define: {who: '{{we}}', recipient: girl}
        accept: Everyone knows that we'd probably have sung the girl a song.
        reject: Everyone knows that we'd probably sing the girl a song.
      - id: ditrans-plupsubj-013
        source: In diesem Fall hätte ich der Braut ein Kleid genäht.
        define: {who: '{{I}}', recipient: bride}
        accept: In that case I would have sewn a dress for the bride.
        reject: In that case I would sew a dress for the bride.
      - id: ditrans-plupsubj-014
        source: Mein Bruder hätte den Besuchern wahrscheinlich Tee angeboten.
        define: {who: brother, miscounted: brothers, recipient: visitors}
        accept: My brother would probably have offered the visitors tea.
        reject: My brother would probably offer the visitors tea.
      - id: ditrans-plupsubj-015
        source: Ich bin sicher, dass du dem Professor unter diesen Bedingungen eine Frage gestellt hättest.
        define: {who: '{{you}}', recipient: professor}
        accept: I am sure that you would have asked the professor a question under these conditions.
        reject: I am sure that you would ask the professor a question under these conditions.
      - id: ditrans-plupsubj-016
        source: Vielleicht hätte Herr Weber dem Bürgermeister einen Brief geschrieben.
        define: {who: Weber, recipient: mayor, would: '(\b(would|might)|''d)\b'}
        accept: Perhaps Mr Weber would have written the mayor a letter.
        reject: Perhaps Mr Weber would write the mayor a letter.
      - id: ditrans-plupsubj-017
        source: Sonst hätten unsere Töchter den Kunden das Essen serviert.
        define: {who: 'daughters|girls', miscounted: daughter, recipient: customers}
        accept: Otherwise, our daughters would have served the customers their food.
        reject: Otherwise, our daughters had served the customers their food.
      - id: ditrans-plupsubj-018
        source: Sonst hätte Julia der Bäckerei das Mehl geliefert.
        define: {who: Julia, recipient: bakery}
        accept: Otherwise, Julia would have delivered the flour to the bakery.
        reject: Otherwise, Julia had delivered the flour to the bakery.
      - id: ditrans-plupsubj-019
        source: Notfalls hätte der Student dem Gast ein Taxi bestellt.
        define: {who: student, miscounted: students, recipient: guest}
        accept: If necessary, the student would have ordered a taxi for the guest.
        reject: If necessary, the student would order a taxi for the guest.
      - id: ditrans-plupsubj-020
        source: An deiner Stelle hätte er den Arbeitern Kaffee gebracht.
        define: {who: '{{he}}', recipient: workers}
        accept: In your place he'd have brought the workers coffee.
        reject: In your place he had brought the workers coffee.
      - id: ditrans-plupsubj-021
        source: Unter anderen Umständen hätten wir das Zimmer einem Musiker vermietet.
        define: {who: '{{we}}', recipient: musician}
        accept: Under different circumstances, we would have rented the room to a musician.
        reject: Under different circumstances, we would rent the room to a musician.
  - name: Reflexive - present
    description: A verb that is reflexive in German keeps its tense and person; the present becomes the simple present or present progressive.
    positive_all: '\b{{who}}\b'
    positive: ['\b{{own_verb}}\b', '{{progressive}}', '{{simple_present}}', '\b{{who}}{{short_adverbs}} (?!das\b)[a-z]+s\b']
    negative: ['{{future}}', '{{conditional}}', '{{surely_past}}', '\bbeen\b', '{{going_to}}', '(?<!''s.*){{present_perfect}}', '{{wrong_person}}', '{{passive}}', '{{negated}}', '{{added_modal}}', '{{also_wrong}}']
    items:
      - id: refl-pres-001
        source: Es scheint, dass ihr euch jetzt gerade um den Hund kümmert.
        define: {who: '{{you}}', own_verb: '(look(ing)?|tak(e|ing)|car(e|ing)|mind(ing)?)', also_wrong: '{{self}}'}
        accept: It seems that you're looking after the dog right now.
        reject: It seems that you were looking after the dog right then.
      - id: refl-pres-002
        source: Ich glaube, dass sich Eva und Max manchmal im Spiegel betrachten.
        define: {who: Eva, own_verb: '(look(ing)?|examin(e|ing)|study(ing)?|gaz(e|ing)|view(ing)?)'}
        accept: I think that Eva and Max sometimes look at themselves in the mirror.
        reject: I think that Eva and Max sometimes looked at themselves in the mirror.
      - id: refl-pres-004
        source: Ich bin sicher, dass sich deine Mutter fast jeden Sonntag beim Chef meldet.
        define: {who: 'mother|mum|mom', miscounted: mothers, own_verb: '(report(s|ing)|check(s|ing)|contact(s|ing)|get(s|ting))', also_wrong: '{{self}}'}
        accept: I am sure that your mother reports to the boss almost every Sunday.
        reject: I am sure that your mother reported to the boss almost every Sunday.
      - id: refl-pres-005
        source: Stimmt es, dass sich dein Onkel in diesem Augenblick die Haare färbt?
        define: {who: uncle, miscounted: uncles, own_verb: '(dye(s|ing)|colour(s|ing)|color(s|ing)|tint(s|ing))', also_wrong: '{{self}}'}
        accept: Is it true that your uncle is dyeing his hair at this very moment?
        reject: Is it true that your uncle was dyeing his hair at that moment?
      - id: refl-pres-006
        source: Triffst du dich oft mit Freunden?
        define: {who: '{{you}}', own_verb: '(meet(ing)?|get(ting)?|see(ing)?)', also_wrong: '{{self}}'}
        accept: Do you often meet up with friends?
        reject: Did you often meet up with friends?
      - id: refl-pres-008
        source: Ich erinnere mich manchmal an den Unfall.
        define: {who: '{{I}}', own_verb: '(remember(ing)?|recall(ing)?|think(ing)?)', also_wrong: '{{self}}'}
        accept: I sometimes remember the accident.
        reject: I'll sometimes remember the accident.
      - id: refl-pres-009
        source: Wir erholen uns gerade von der Grippe.
        define: {who: '{{we}}', own_verb: '(recover(ing)?|get(ting)?|recuperat(e|ing))', also_wrong: '{{self}}'}
        accept: We are recovering from the flu at the moment.
        reject: We were recovering from the flu at that moment.
      - id: refl-pres-010
        source: Wäschst du dich oft mit warmem Wasser?
        define: {who: '{{you}}', own_verb: 'wash(ing)?'}
        accept: Do you often wash with warm water?
        reject: Did you often wash with warm water?
      - id: refl-pres-011
        source: Jetzt gerade putzt sich unsere Tochter die Zähne.
        define: {who: daughter, miscounted: daughters, own_verb: '(brush(es|ing)|clean(s|ing))', also_wrong: '{{self}}'}
        accept: Right now our daughter is brushing her teeth.
        reject: Right then our daughter was brushing her teeth.
      - id: refl-pres-012
        source: Ich vermute, dass sie sich regelmäßig am Strand sonnen.
        define: {who: '{{they}}', own_verb: '(sunbath(e|ing)|sun(ning)?|tan(ning)?|bask(ing)?|(lie|lying)|soak(ing)?)'}
        accept: I suspect that they sunbathe on the beach regularly.
        reject: I suspect that they sunbathed on the beach regularly.
      - id: refl-pres-013
        source: Ich weiß, dass sich mein Kollege im Moment auf dem Sofa ausruht.
        define: {who: 'colleague|co-?worker|workmate', miscounted: colleagues, own_verb: '(rest(s|ing)|relax(es|ing)|tak(es|ing)|has a rest|having a rest)'}
        accept: I know that my colleague is resting on the sofa at the moment.
        reject: I know that my colleague was resting on the sofa at that moment.
      - id: refl-pres-014
        source: Ab und zu regt sich meine Tante über Kleinigkeiten auf.
        define: {who: 'aunt|auntie', miscounted: aunts, own_verb: '(get(s|ting)|becom(es|ing)|fusses|fussing|annoys|annoying|bothers|bothering)', also_wrong: '{{self}}'}
        accept: Now and then my aunt gets upset about little things.
        reject: Now and then my aunt got upset about little things.
      - id: refl-pres-015
        source: Ich vermute, dass sich Lukas im Moment um die Zukunft sorgt.
        define: {who: Lukas, own_verb: '(worr(ies|ying)|fret(s|ing))', also_wrong: '{{self}}'}
        accept: I suspect that Lukas is worrying about the future at the moment.
        reject: I suspect that Lukas was worrying about the future at that moment.
      - id: refl-pres-016
        source: Paul wärmt sich ab und zu am Kamin.
        define: {who: Paul, own_verb: 'warm(s|ing)'}
        accept: Paul warms himself by the fire now and then.
        reject: Paul will warm himself by the fire now and then.
      - id: refl-pres-017
        source: Ich konzentriere mich momentan auf die Arbeit.
        define: {who: '{{I}}', own_verb: '(concentrat(e|ing)|focus(ing)?)|{{be}}focuss?ed'}
        accept: I am currently concentrating on the work.
        reject: I was concentrating on the work.
      - id: refl-pres-018
        source: Er beteiligt sich selten an der Diskussion.
        define: {who: '{{he}}', own_verb: '(tak(es|ing)|participat(es|ing)|join(s|ing)|engag(es|ing)|get(s|ting))', also_wrong: '{{self}}|^(?!.*\b(hardly|barely|scarcely|little|rarely|seldom|rare)\b){{lacks_negation}}'}
        negative: ['{{future}}', '{{conditional}}', '{{surely_past}}', '\bbeen\b', '{{going_to}}', '(?<!''s.*){{present_perfect}}', '{{wrong_person}}', '{{passive}}', '{{added_modal}}', '{{also_wrong}}']
        accept: He rarely takes part in the discussion.
        reject: He will rarely take part in the discussion.
      - id: refl-pres-019
        source: Warum informiert sie sich gerade über die Risiken?
        define: {who: '{{she}}', own_verb: '(find(ing)?|inform(ing)?|learn(ing)?|get(ting)?|research(ing)?|look(ing)?|educat(e|ing))', also_wrong: '{{done_to}}'}
        accept: Why is she finding out about the risks right now?
        reject: Why did she find out about the risks right now?
      - id: refl-pres-020
        source: Fast jeden Sonntag entspannen wir uns im Garten.
        define: {who: '{{we}}', own_verb: '(relax(ing)?|unwind(ing)?|rest(ing)?|chill(ing)?)'}
        accept: Almost every Sunday, we relax in the garden.
        reject: Almost every Sunday, we relaxed in the garden.
      - id: refl-pres-021
        source: Martin dehnt sich immer nach dem Joggen.
        define: {who: Martin, own_verb: 'stretch(es|ing)'}
        accept: Martin always stretches after jogging.
        reject: Martin always stretched after jogging.
      - id: refl-pres-022
        source: Warum verbeugen Sie sich nie vor dem Publikum?
        define: {who: '{{you}}', own_verb: '(bow(ing)?|tak(e|ing))', also_wrong: '{{self}}|^(?!.*\b(hardly|barely|scarcely|little|rarely|seldom|rare)\b){{lacks_negation}}'}
        negative: ['{{future}}', '{{conditional}}', '{{surely_past}}', '\bbeen\b', '{{going_to}}', '(?<!''s.*){{present_perfect}}', '{{wrong_person}}', '{{passive}}', '{{added_modal}}', '{{also_wrong}}']
        accept: Why do you never bow to the audience?
        reject: Why did you never bow to the audience?
  - name: Reflexive - preterite
    description: A verb that is reflexive in German keeps its tense and person; the preterite becomes the simple past or past progressive.
    define: {form: '{{simple_past}}'}
    positive_all: ['\b{{who}}\b', '{{form}}']
    negative: ['{{lacks_form}}', '{{future}}', '{{going_to}}', '{{conditional}}', '{{past_perfect}}', '{{present_perfect}}', '{{perfect_infinitive}}', '{{wrong_person}}', '{{passive}}', '{{negated}}', '{{added_modal}}', '{{also_wrong}}']
    items:
      - id: refl-pret-001
        source: Vor einem Monat bewarb sie sich um die Stelle.
        define: {who: '{{she}}', also_wrong: '{{self}}'}
        accept: A month ago she applied for the job.
        reject: A month ago she had applied for the job.
      - id: refl-pret-002
        source: Ich qualifizierte mich im letzten Jahr für das Finale.
        define: {who: '{{I}}', also_wrong: '{{self}}'}
        accept: I qualified for the final last year.
        reject: I had qualified for the final last year.
      - id: refl-pret-003
        source: Alle wissen, dass sich mein Kollege letzten Freitag gegen die Vorwürfe verteidigte.
        define: {who: 'colleague|co-?worker|workmate', miscounted: colleagues}
        accept: Everyone knows that my colleague defended himself against the accusations last Friday.
        reject: Everyone knows that my colleague had defended himself against the accusations last Friday.
      - id: refl-pret-004
        source: Er unterhielt sich gestern Nachmittag mit dem Trainer.
        define: {who: '{{he}}', also_wrong: '{{self}}'}
        accept: He chatted with the coach yesterday afternoon.
        reject: He had chatted with the coach yesterday afternoon.
      - id: refl-pret-005
        source: Letzten Freitag entschied sich unsere Tochter für das blaue Modell.
        define: {who: daughter, miscounted: daughters, also_wrong: '{{self}}'}
        accept: Last Friday our daughter decided on the blue model.
        reject: Last Friday our daughter had decided on the blue model.
      - id: refl-pret-007
        source: Ich vermute, dass sich Paul gestern Abend nach dem Preis erkundigte.
        define: {who: Paul, also_wrong: '{{self}}'}
        accept: I suspect that Paul asked about the price last night.
        reject: I suspect that Paul had asked about the price last night.
      - id: refl-pret-008
        source: Gestern stellte sich Anna dem Team vor.
        define: {who: Anna}
        accept: Yesterday Anna introduced herself to the team.
        reject: Yesterday Anna had introduced herself to the team.
      - id: refl-pret-009
        source: An jenem Tag beschwerte sich meine Tante über den Lärm.
        define: {who: 'aunt|auntie', miscounted: aunts, also_wrong: '{{self}}'}
        accept: That day my aunt complained about the noise.
        reject: That day my aunt had complained about the noise.
      - id: refl-pret-010
        source: Gestern stritt sich der Student mit dem Nachbarn.
        define: {who: student, miscounted: students, also_wrong: '{{self}}'}
        accept: Yesterday the student argued with the neighbour.
        reject: Yesterday the student had argued with the neighbour.
      - id: refl-pret-012
        source: Vor einer Stunde versteckte er sich im Keller.
        define: {who: '{{he}}', also_wrong: '{{done_to}}'}
        accept: An hour ago he hid in the cellar.
        reject: An hour ago he had hidden in the cellar.
      - id: refl-pret-013
        source: Verliefen Sie sich an jenem Tag im Wald?
        define: {who: '{{you}}', also_wrong: '{{self}}'}
        accept: Did you get lost in the woods that day?
        reject: Had you got lost in the woods that day?
      - id: refl-pret-014
        source: Gestern Abend verkleidete ich mich als Pirat.
        define: {who: '{{I}}'}
        accept: Last night I dressed up as a pirate.
        reject: Last night I had dressed up as a pirate.
      - id: refl-pret-016
        source: Wir informierten uns letzte Woche über die Risiken.
        define: {who: '{{we}}', also_wrong: '{{done_to}}'}
        accept: We found out about the risks last week.
        reject: We had found out about the risks last week.
      - id: refl-pret-017
        source: Vorgestern meldete sich Frau Becker für den Kurs an.
        define: {who: Becker, also_wrong: '{{done_to}}'}
        accept: The day before yesterday, Mrs Becker registered for the course.
        reject: The day before yesterday, Mrs Becker had registered for the course.
      - id: refl-pret-018
        source: Alle wissen, dass sich mein Vater im letzten Jahr an das Klima gewöhnte.
        define: {who: 'father|dad', miscounted: fathers, also_wrong: '{{self}}'}
        accept: Everyone knows that my father got used to the climate last year.
        reject: Everyone knows that my father had got used to the climate last year.
      - id: refl-pret-019
        source: Alle wissen, dass wir uns am vergangenen Montag von den Gästen verabschiedeten.
        define: {who: '{{we}}', also_wrong: '{{self}}'}
        accept: Everyone knows that we said goodbye to the guests last Monday.
        reject: Everyone knows that we had said goodbye to the guests last Monday.
      - id: refl-pret-021
        source: Wie bereiteten sich die Schüler damals auf die Prüfung vor?
        define: {who: 'pupils|students|schoolchildren|children', miscounted: pupil, also_wrong: '{{done_to}}'}
        accept: How did the pupils prepare for the exam back then?
        reject: How had the pupils prepared for the exam back then?
      - id: refl-pret-022
        source: Gegen Mitternacht legten sie sich endlich ins Bett.
        define: {who: '{{they}}', also_wrong: '{{self}}'}
        accept: Around midnight they finally lay down in bed.
        reject: Around midnight they finally had lain down in bed.
      - id: refl-pret-023
        source: Nach der Kündigung sorgte sich Martin um die Zukunft.
        define: {who: Martin, also_wrong: '{{self}}'}
        accept: After his dismissal, Martin worried about the future.
        reject: After his dismissal, Martin had worried about the future.
      - id: refl-pret-024
        source: Warum ließ sich der Maler 1920 in Spanien nieder?
        define: {who: 'painter|artist', miscounted: painters}
        accept: Why did the painter settle in Spain in 1920?
        reject: Why had the painter settled in Spain in 1920?
  - name: Reflexive - perfect
    description: A verb that is reflexive in German keeps its tense and person; the perfect becomes the simple past or, where the adverbial allows it, the present perfect.
    define: {form: '{{simple_past}}|{{present_perfect}}'}
    positive_all: ['\b{{who}}\b', '{{form}}']
    negative: ['{{lacks_form}}', '{{future}}', '{{going_to}}', '{{conditional}}', '{{past_perfect}}', '{{perfect_infinitive}}', '{{wrong_person}}', '{{passive}}', '{{negated}}', '{{added_modal}}', '{{also_wrong}}']
    items:
      - id: refl-perf-001
        source: Sie hat sich gestern Nachmittag mit dem Messer verletzt.
        define: {who: '{{she}}', also_wrong: '{{present_perfect}}'}
        accept: She injured herself with the knife yesterday afternoon.
        reject: She had injured herself with the knife yesterday afternoon.
      - id: refl-perf-002
        source: Ich vermute, dass ihr euch schon für den Fehler entschuldigt habt.
        define: {who: '{{you}}', also_wrong: '{{self}}'}
        accept: I suspect that you have already apologized for the mistake.
        reject: I suspect that you had already apologized for the mistake.
      - id: refl-perf-003
        source: Gestern Abend hat sich mein Neffe im Garten entspannt.
        define: {who: nephew, miscounted: nephews, also_wrong: '{{present_perfect}}'}
        accept: Last night my nephew relaxed in the garden.
        reject: Last night my nephew had relaxed in the garden.
      - id: refl-perf-004
        source: Ich habe mich gerade eben im Wald verlaufen.
        define: {who: '{{I}}', also_wrong: '{{self}}'}
        accept: I have just got lost in the woods.
        reject: I had just got lost in the woods.
      - id: refl-perf-005
        source: Tom und Lisa haben sich letzten Freitag von den Gästen verabschiedet.
        define: {who: Tom, also_wrong: '{{self}}|{{present_perfect}}'}
        accept: Tom and Lisa said goodbye to the guests last Friday.
        reject: Tom and Lisa had said goodbye to the guests last Friday.
      - id: refl-perf-006
        source: Ich weiß, dass sie sich soeben für das Theater umgezogen haben.
        define: {who: '{{they}}'}
        accept: I know that they have just changed for the theatre.
        reject: I know that they had just changed for the theatre.
      - id: refl-perf-007
        source: Hast du dir gestern Abend die Zähne geputzt?
        define: {who: '{{you}}', also_wrong: '{{self}}|{{present_perfect}}'}
        accept: Did you brush your teeth last night?
        reject: Had you brushed your teeth last night?
      - id: refl-perf-009
        source: Wir haben uns gestern Nachmittag dem Team vorgestellt.
        define: {who: '{{we}}', also_wrong: '{{present_perfect}}'}
        accept: We introduced ourselves to the team yesterday afternoon.
        reject: We had introduced ourselves to the team yesterday afternoon.
      - id: refl-perf-010
        source: Haben Sie sich endlich die Haare gefärbt?
        define: {who: '{{you}}', also_wrong: '{{self}}'}
        accept: Have you finally dyed your hair?
        reject: Had you finally dyed your hair?
      - id: refl-perf-011
        source: Sophie hat sich gestern an der Diskussion beteiligt.
        define: {who: Sophie, also_wrong: '{{self}}|{{present_perfect}}'}
        accept: Sophie took part in the discussion yesterday.
        reject: Sophie had taken part in the discussion yesterday.
      - id: refl-perf-012
        source: Ich habe mich endlich in Spanien niedergelassen.
        define: {who: '{{I}}'}
        accept: I have finally settled in Spain.
        reject: I had finally settled in Spain.
      - id: refl-perf-013
        source: Warum hat sich seine Frau letzte Woche für das Geschenk bedankt?
        define: {who: wife, miscounted: wives, also_wrong: '{{self}}|{{present_perfect}}'}
        accept: Why did his wife say thank you for the present last week?
        reject: Why had his wife said thank you for the present last week?
      - id: refl-perf-014
        source: Es scheint, dass sich Julia gerade eben ins Bett gelegt hat.
        define: {who: Julia, also_wrong: '{{self}}'}
        accept: It seems that Julia has just lain down in bed.
        reject: It seems that Julia had just lain down in bed.
      - id: refl-perf-015
        source: Mein Vater hat sich vor drei Tagen über den Lärm beschwert.
        define: {who: 'father|dad', miscounted: fathers, also_wrong: '{{self}}|{{present_perfect}}'}
        accept: My father complained about the noise three days ago.
        reject: My father had complained about the noise three days ago.
      - id: refl-perf-016
        source: Wir haben uns inzwischen den Film angesehen.
        define: {who: '{{we}}', also_wrong: '{{self}}'}
        accept: We have now watched the film.
        reject: We had watched the film.
      - id: refl-perf-017
        source: Er hat sich neulich auf die Bank gesetzt.
        define: {who: '{{he}}'}
        accept: He sat down on the bench the other day.
        reject: He had sat down on the bench the other day.
      - id: refl-perf-018
        source: Stimmt es, dass sich Martin inzwischen für das blaue Modell entschieden hat?
        define: {who: Martin, also_wrong: '{{self}}'}
        accept: Is it true that Martin has now decided on the blue model?
        reject: Is it true that Martin had decided on the blue model?
      - id: refl-perf-019
        source: Vor zwei Wochen haben sich unsere Töchter am Strand gesonnt.
        define: {who: 'daughters|girls', miscounted: daughter, also_wrong: '{{present_perfect}}'}
        accept: Two weeks ago our daughters sunbathed on the beach.
        reject: Two weeks ago our daughters had sunbathed on the beach.
      - id: refl-perf-020
        source: Hast du dich schon gegen die Vorwürfe verteidigt?
        define: {who: '{{you}}'}
        accept: Have you already defended yourself against the accusations?
        reject: Had you already defended yourself against the accusations?
      - id: refl-perf-021
        source: Jonas hat sich bereits gründlich auf die Prüfung vorbereitet.
        define: {who: Jonas, also_wrong: '{{done_to}}'}
        accept: Jonas has already prepared for the exam thoroughly.
        reject: Jonas had already prepared for the exam thoroughly.
  - name: Reflexive - pluperfect
    description: A verb that is reflexive in German keeps its tense and person; the pluperfect becomes the past perfect.
    define: {form: '{{past_perfect}}'}
    positive_all: ['\b{{who}}\b', '{{form}}']
    negative: ['{{lacks_form}}', '{{future}}', '{{conditional}}', '{{perfect_infinitive}}', '{{wrong_person}}', '{{passive}}', '{{negated}}', '{{added_modal}}', '{{also_wrong}}']
    items:
      - id: refl-plup-001
        source: Hatten sich Tom und Lisa bis dahin schon mit dem Trainer unterhalten?
        define: {who: Tom, also_wrong: '{{self}}'}
        accept: Had Tom and Lisa chatted with the coach by then?
        reject: Have Tom and Lisa chatted with the coach by then?
      - id: refl-plup-002
        source: Zwei Tage vorher hatte ich mich für den Fehler entschuldigt.
        define: {who: '{{I}}', also_wrong: '{{self}}'}
        accept: Two days earlier, I had apologized for the mistake.
        reject: Two days earlier, I apologized for the mistake.
      - id: refl-plup-003
        source: Alle wussten, dass sich Maria schon vorher auf die Bank gesetzt hatte.
        define: {who: Maria}
        accept: Everyone knew that Maria had sat down on the bench beforehand.
        reject: Everyone knew that Maria sat down on the bench beforehand.
      - id: refl-plup-004
        source: Es stellte sich heraus, dass du dir schon Wochen vorher den Film angesehen hattest.
        define: {who: '{{you}}', also_wrong: '{{self}}'}
        accept: It turned out that you had watched the film weeks before.
        reject: It turned out that you watched the film weeks before.
      - id: refl-plup-005
        source: Warum hatten sich meine Eltern am Abend davor um die Stelle beworben?
        define: {who: 'parents|folks|m[ou]m and dad', miscounted: parent, also_wrong: '{{self}}'}
        accept: Why had my parents applied for the job the evening before?
        reject: Why have my parents applied for the job the evening before?
      - id: refl-plup-006
        source: Dein Onkel hatte sich am Tag zuvor mit dem Messer verletzt.
        define: {who: uncle, miscounted: uncles}
        accept: Your uncle had injured himself with the knife the day before.
        reject: Your uncle injured himself with the knife the day before.
      - id: refl-plup-007
        source: Warum hatten Sie sich am Tag zuvor im Keller versteckt?
        define: {who: '{{you}}', also_wrong: '{{done_to}}'}
        accept: Why had you hidden in the cellar the day before?
        reject: Why have you hidden in the cellar the day before?
      - id: refl-plup-008
        source: Hatten sich seine Schwestern zu diesem Zeitpunkt schon von der Grippe erholt?
        define: {who: sisters, miscounted: sister, also_wrong: '{{self}}'}
        accept: Had his sisters recovered from the flu by that time?
        reject: Have his sisters recovered from the flu by that time?
      - id: refl-plup-009
        source: Alle wussten, dass er sich schon Wochen vorher für das blaue Modell entschieden hatte.
        define: {who: '{{he}}', also_wrong: '{{self}}'}
        accept: Everyone knew that he had decided on the blue model weeks before.
        reject: Everyone knew that he decided on the blue model weeks before.
      - id: refl-plup-010
        source: Sie hatte sich eine Woche zuvor nach dem Preis erkundigt.
        define: {who: '{{she}}', also_wrong: '{{self}}'}
        accept: She had asked about the price a week earlier.
        reject: She asked about the price a week earlier.
      - id: refl-plup-011
        source: Es stellte sich heraus, dass sich David schon vorher für das Theater umgezogen hatte.
        define: {who: David}
        accept: It turned out that David had changed for the theatre beforehand.
        reject: It turned out that David changed for the theatre beforehand.
      - id: refl-plup-012
        source: Hatten sie sich zu diesem Zeitpunkt schon vor dem Publikum verbeugt?
        define: {who: '{{they}}', also_wrong: '{{self}}'}
        accept: Had they bowed to the audience by that time?
        reject: Have they bowed to the audience by that time?
      - id: refl-plup-013
        source: Am Abend davor hatte sich Lukas für das Geschenk bedankt.
        define: {who: Lukas, also_wrong: '{{self}}'}
        accept: The evening before, Lukas had said thank you for the present.
        reject: The evening before, Lukas said thank you for the present.
      - id: refl-plup-014
        source: Kurz zuvor hatten wir uns über den Lärm beschwert.
        define: {who: '{{we}}', also_wrong: '{{self}}'}
        accept: Shortly before, we had complained about the noise.
        reject: Shortly before, we complained about the noise.
      - id: refl-plup-015
        source: Als der Winter kam, hatte ich mich schon für den Kurs angemeldet.
        define: {who: '{{I}}', also_wrong: '{{done_to}}'}
        accept: When winter came, I had already registered for the course.
        reject: When winter came, I already registered for the course.
      - id: refl-plup-017
        source: Wir hatten uns eine Woche zuvor für das Finale qualifiziert.
        define: {who: '{{we}}', also_wrong: '{{self}}'}
        accept: We had qualified for the final a week earlier.
        reject: We qualified for the final a week earlier.
      - id: refl-plup-018
        source: Peter erfuhr, dass sich mein Vater zwei Tage vorher über die Risiken informiert hatte.
        define: {who: 'father|dad', miscounted: fathers, also_wrong: '{{done_to}}'}
        accept: Peter learned that my father had found out about the risks two days earlier.
        reject: Peter learned that my father found out about the risks two days earlier.
      - id: refl-plup-019
        source: Ich wusste, dass du dich kurz zuvor von den Gästen verabschiedet hattest.
        define: {who: '{{you}}', also_wrong: '{{self}}'}
        accept: I knew that you had said goodbye to the guests shortly before.
        reject: I knew that you said goodbye to the guests shortly before.
      - id: refl-plup-020
        source: Hattet ihr euch bis dahin schon an das Klima gewöhnt?
        define: {who: '{{you}}', also_wrong: '{{self}}'}
        accept: Had you got used to the climate by then?
        reject: Have you got used to the climate by then?
      - id: refl-plup-021
        source: Julia hatte sich bis dahin kaum an der Diskussion beteiligt.
        define: {who: Julia, also_wrong: '{{self}}|^(?!.*\b(hardly|barely|scarcely|little|rarely|seldom|rare)\b){{lacks_negation}}'}
        negative: ['{{lacks_form}}', '{{future}}', '{{conditional}}', '{{perfect_infinitive}}', '{{wrong_person}}', '{{passive}}', '{{added_modal}}', '{{also_wrong}}']
        accept: Julia had hardly taken part in the discussion until then.
        reject: Julia hardly took part in the discussion until then.
  - name: Reflexive - future I
    description: A verb that is reflexive in German keeps its tense and person; future I becomes a future (will, going to or a planned progressive).
    define: {form: '{{future_simple}}'}
    positive_all: ['\b{{who}}\b', '{{form}}']
    negative: ['^(?!.*\b(plan|intend|expect)s? (\w+ ){0,2}to {{verb}}){{lacks_form}}', '{{conditional}}', '{{past}}', '{{perfect_infinitive}}', '{{wrong_person}}', '{{passive}}', '{{negated}}', '{{added_modal}}', '{{also_wrong}}']
    items:
      - id: refl-fut1-001
        source: Morgen früh werden sie sich im Garten entspannen.
        define: {who: '{{they}}'}
        accept: Tomorrow morning, they'll relax in the garden.
        reject: Tomorrow morning, they'd relax in the garden.
      - id: refl-fut1-002
        source: Am kommenden Samstag wird sich Herr Weber als Pirat verkleiden.
        define: {who: Weber}
        accept: Next Saturday Mr Weber will dress up as a pirate.
        reject: Next Saturday Mr Weber would dress up as a pirate.
      - id: refl-fut1-003
        source: Ich glaube, dass sich seine Frau übermorgen auf die Prüfung vorbereiten wird.
        define: {who: wife, miscounted: wives, also_wrong: '{{done_to}}'}
        accept: I think that his wife will prepare for the exam the day after tomorrow.
        reject: I think that his wife would prepare for the exam the day after tomorrow.
      - id: refl-fut1-004
        source: Morgen früh werden wir uns auf die Arbeit konzentrieren.
        define: {who: '{{we}}'}
        accept: Tomorrow morning, we will concentrate on the work.
        reject: Tomorrow morning, we would concentrate on the work.
      - id: refl-fut1-007
        source: Wirst du dich morgen beim Chef melden?
        define: {who: '{{you}}', also_wrong: '{{self}}'}
        accept: Will you report to the boss tomorrow?
        reject: Would you report to the boss tomorrow?
      - id: refl-fut1-008
        source: Morgen Nachmittag werden sich meine Kollegen auf dem Sofa ausruhen.
        define: {who: 'colleagues|co-?workers|workmates', miscounted: colleague}
        accept: Tomorrow afternoon, my colleagues will rest on the sofa.
        reject: Tomorrow afternoon, my colleagues would rest on the sofa.
      - id: refl-fut1-009
        source: Wird sich unser Sohn morgen für das Theater umziehen?
        define: {who: 'son|boy', miscounted: sons}
        accept: Will our son change for the theatre tomorrow?
        reject: Would our son change for the theatre tomorrow?
      - id: refl-fut1-010
        source: Alle wissen, dass sich meine Schwester bald um den Hund kümmern wird.
        define: {who: sister, miscounted: sisters, also_wrong: '{{self}}'}
        accept: Everyone knows that my sister will look after the dog soon.
        reject: Everyone knows that my sister would look after the dog soon.
      - id: refl-fut1-011
        source: Anna wird sich morgen Nachmittag für den Kurs anmelden.
        define: {who: Anna, also_wrong: '{{done_to}}'}
        accept: Anna will register for the course tomorrow afternoon.
        reject: Anna would register for the course tomorrow afternoon.
      - id: refl-fut1-012
        source: Wirst du dich übermorgen vor dem Frühstück duschen?
        define: {who: '{{you}}'}
        accept: Will you shower before breakfast the day after tomorrow?
        reject: Would you shower before breakfast the day after tomorrow?
      - id: refl-fut1-013
        source: Wird sie sich später nach dem Joggen dehnen?
        define: {who: '{{she}}'}
        accept: Will she stretch after jogging later?
        reject: Would she stretch after jogging later?
      - id: refl-fut1-014
        source: Stimmt es, dass wir uns nächsten Monat die Haare färben werden?
        define: {who: '{{we}}', also_wrong: '{{self}}'}
        accept: Is it true that we will dye our hair next month?
        reject: Is it true that we would dye our hair next month?
      - id: refl-fut1-015
        source: Ich weiß, dass sich Jonas später mit Freunden treffen wird.
        define: {who: Jonas, also_wrong: '{{self}}'}
        accept: I know that Jonas will meet up with friends later.
        reject: I know that Jonas would meet up with friends later.
      - id: refl-fut1-016
        source: Ich werde mich nächsten Monat gegen die Vorwürfe verteidigen.
        define: {who: '{{I}}'}
        accept: I'll defend myself against the accusations next month.
        reject: I'd defend myself against the accusations next month.
      - id: refl-fut1-018
        source: Nächste Woche wird sich meine Nichte am Strand sonnen.
        define: {who: niece, miscounted: nieces}
        accept: Next week my niece will sunbathe on the beach.
        reject: Next week my niece would sunbathe on the beach.
      - id: refl-fut1-019
        source: Werdet ihr euch heute Abend vor dem Spiel aufwärmen?
        define: {who: '{{you}}'}
        accept: Will you warm up before the match this evening?
        reject: Would you warm up before the match this evening?
      - id: refl-fut1-020
        source: Ich hoffe, dass sich meine Tante nächsten Dienstag den Film ansehen wird.
        define: {who: 'aunt|auntie', miscounted: aunts, also_wrong: '{{self}}', form: '{{future_simple}}|\bhop\w+ .*\b(gives|tips|leaves|watches|sees)\b'}
        accept: I hope that my aunt will watch the film next Tuesday.
        reject: I hope that my aunt would watch the film next Tuesday.
      - id: refl-fut1-021
        source: Werden Sie sich nachher am Kamin wärmen?
        define: {who: '{{you}}'}
        accept: Will you warm yourself by the fire afterwards?
        reject: Would you warm yourself by the fire afterwards?
      - id: refl-fut1-022
        source: Bestimmt wird er sich schnell von der Grippe erholen.
        define: {who: '{{he}}', also_wrong: '{{self}}'}
        accept: He will surely recover from the flu quickly.
        reject: He would surely recover from the flu quickly.
      - id: refl-fut1-023
        source: Ich werde mich am Montag dem Team vorstellen.
        define: {who: '{{I}}'}
        accept: I'll introduce myself to the team on Monday.
        reject: I'd introduce myself to the team on Monday.
  - name: Reflexive - future II
    description: A verb that is reflexive in German keeps its tense and person; future II becomes the future perfect (will have done).
    define: {form: '{{future_perfect}}'}
    positive_all: ['\b{{who}}\b', '{{form}}']
    negative: ['^(?!.*\bshould\b){{lacks_form}}', '{{conditional}}', '{{wrong_person}}', '{{passive}}', '{{negated}}', '{{added_modal}}', '{{also_wrong}}']
    items:
      - id: refl-fut2-001
        source: Werdet ihr euch bis nächste Woche für das Finale qualifiziert haben?
        define: {who: '{{you}}', also_wrong: '{{self}}'}
        accept: Will you have qualified for the final by next week?
        reject: Would you have qualified for the final by next week?
      - id: refl-fut2-002
        source: Maria wird sich bis zum Monatsende an das Klima gewöhnt haben.
        define: {who: Maria, also_wrong: '{{self}}'}
        accept: Maria will have got used to the climate by the end of the month.
        reject: Maria would have got used to the climate by the end of the month.
      - id: refl-fut2-003
        source: In einer Stunde werde ich mich von den Gästen verabschiedet haben.
        define: {who: '{{I}}', also_wrong: '{{self}}'}
        accept: In an hour I will have said goodbye to the guests.
        reject: In an hour I would have said goodbye to the guests.
      - id: refl-fut2-004
        source: Wirst du dich bis heute Abend mit dem Trainer unterhalten haben?
        define: {who: '{{you}}', also_wrong: '{{self}}'}
        accept: Will you have chatted with the coach by this evening?
        reject: Would you have chatted with the coach by this evening?
      - id: refl-fut2-005
        source: Ich werde mich bis morgen um die Stelle beworben haben.
        define: {who: '{{I}}', also_wrong: '{{self}}'}
        accept: I'll have applied for the job by tomorrow.
        reject: I'd have applied for the job by tomorrow.
      - id: refl-fut2-006
        source: Es scheint, dass sie sich bis dahin nach dem Preis erkundigt haben werden.
        define: {who: '{{they}}', also_wrong: '{{self}}'}
        accept: It seems that they will have asked about the price by then.
        reject: It seems that they will ask about the price by then.
      - id: refl-fut2-007
        source: Bis heute Abend wird sich dein Onkel gegen die Vorwürfe verteidigt haben.
        define: {who: uncle, miscounted: uncles}
        accept: By this evening, your uncle will have defended himself against the accusations.
        reject: By this evening, your uncle would have defended himself against the accusations.
      - id: refl-fut2-009
        source: Bis nächsten Freitag werden sich seine Schwestern dem Team vorgestellt haben.
        define: {who: sisters, miscounted: sister}
        accept: By next Friday his sisters will have introduced themselves to the team.
        reject: By next Friday his sisters would have introduced themselves to the team.
      - id: refl-fut2-010
        source: Bis morgen Mittag wird er sich für das Geschenk bedankt haben.
        define: {who: '{{he}}', also_wrong: '{{self}}'}
        accept: By noon tomorrow, he'll have said thank you for the present.
        reject: By noon tomorrow, he'd have said thank you for the present.
      - id: refl-fut2-011
        source: Mein Neffe wird sich bis acht Uhr ins Bett gelegt haben.
        define: {who: nephew, miscounted: nephews, also_wrong: '{{self}}'}
        accept: My nephew will have lain down in bed by eight o'clock.
        reject: My nephew would have lain down in bed by eight o'clock.
      - id: refl-fut2-012
        source: Bis Weihnachten wird sich Julia für den Fehler entschuldigt haben.
        define: {who: Julia, also_wrong: '{{self}}'}
        accept: By Christmas Julia will have apologized for the mistake.
        reject: By Christmas Julia will apologize for the mistake.
      - id: refl-fut2-013
        source: Spätestens in drei Tagen wird sich deine Mutter auf die Prüfung vorbereitet haben.
        define: {who: 'mother|mum|mom', miscounted: mothers, also_wrong: '{{done_to}}'}
        accept: In three days at the latest, your mother will have prepared for the exam.
        reject: In three days at the latest, your mother will prepare for the exam.
      - id: refl-fut2-014
        source: Wir werden uns bis zum Monatsende in Spanien niedergelassen haben.
        define: {who: '{{we}}'}
        accept: We will have settled in Spain by the end of the month.
        reject: We will settle in Spain by the end of the month.
      - id: refl-fut2-015
        source: Wird sich mein Kollege bis acht Uhr für das Theater umgezogen haben?
        define: {who: 'colleague|co-?worker|workmate', miscounted: colleagues}
        accept: Will my colleague have changed for the theatre by eight o'clock?
        reject: Will my colleague change for the theatre by eight o'clock?
      - id: refl-fut2-016
        source: Wir werden uns bis morgen für das blaue Modell entschieden haben.
        define: {who: '{{we}}', also_wrong: '{{self}}'}
        accept: We will have decided on the blue model by tomorrow.
        reject: We will decide on the blue model by tomorrow.
      - id: refl-fut2-018
        source: Unser Sohn wird sich bis übermorgen für den Kurs angemeldet haben.
        define: {who: 'son|boy', miscounted: sons, also_wrong: '{{done_to}}'}
        accept: Our son will have registered for the course by the day after tomorrow.
        reject: Our son would have registered for the course by the day after tomorrow.
      - id: refl-fut2-019
        source: Wirst du dich bis dahin als Pirat verkleidet haben?
        define: {who: '{{you}}'}
        accept: Will you have dressed up as a pirate by then?
        reject: Will you dress up as a pirate by then?
      - id: refl-fut2-020
        source: Werden Sie sich bis nächsten Freitag über die Risiken informiert haben?
        define: {who: '{{you}}', also_wrong: '{{done_to}}'}
        accept: Will you have found out about the risks by next Friday?
        reject: Will you find out about the risks by next Friday?
      - id: refl-fut2-021
        source: Ich hoffe, dass sich meine Schwester bis dahin die Zähne geputzt haben wird.
        define: {who: sister, miscounted: sisters, also_wrong: '{{self}}', form: '{{future_perfect}}|{{present_perfect}}'}
        accept: I hope that my sister will have brushed her teeth by then.
        reject: I hope that my sister will brush her teeth by then.
      - id: refl-fut2-022
        source: Sie wird sich bis zur Hochzeit die Haare gefärbt haben.
        define: {who: '{{she}}', also_wrong: '{{self}}'}
        accept: She will have dyed her hair by the wedding.
        reject: She will dye her hair by the wedding.
  - name: Reflexive - subjunctive II
    description: A verb that is reflexive in German keeps its tense and person; subjunctive II becomes the conditional (would do).
    define: {form: '{{conditional_simple}}'}
    positive_all: ['\b{{who}}\b', '{{form}}']
    negative: ['{{lacks_form}}', '{{future}}', '{{perfect_infinitive}}', '{{wrong_person}}', '{{passive}}', '{{negated}}', '{{added_modal}}', '{{also_wrong}}']
    items:
      - id: refl-subj-001
        source: Vielleicht würden wir uns um den Hund kümmern.
        define: {who: '{{we}}', also_wrong: '{{self}}', would: '(\b(would|might)|''d)\b'}
        accept: Perhaps we'd look after the dog.
        reject: Perhaps we'll look after the dog.
      - id: refl-subj-002
        source: Würdet ihr euch trotzdem mit dem Nachbarn streiten?
        define: {who: '{{you}}', also_wrong: '{{self}}'}
        accept: Would you argue with the neighbour anyway?
        reject: Will you argue with the neighbour anyway?
      - id: refl-subj-003
        source: An deiner Stelle würden sich Tom und Lisa nach dem Preis erkundigen.
        define: {who: Tom, also_wrong: '{{self}}'}
        accept: In your place Tom and Lisa would ask about the price.
        reject: In your place Tom and Lisa would have asked about the price.
      - id: refl-subj-004
        source: Ich bin sicher, dass er sich unter diesen Bedingungen auf die Arbeit konzentrieren würde.
        define: {who: '{{he}}'}
        accept: I am sure that he would concentrate on the work under these conditions.
        reject: I am sure that he will concentrate on the work under these conditions.
      - id: refl-subj-006
        source: Würden sie sich in diesem Fall am Kamin wärmen?
        define: {who: '{{they}}'}
        accept: Would they warm themselves by the fire in that case?
        reject: Would they have warmed themselves by the fire in that case?
      - id: refl-subj-008
        source: Sie würde sich in so einer Situation auf dem Sofa ausruhen.
        define: {who: '{{she}}'}
        accept: She would rest on the sofa in such a situation.
        reject: She will rest on the sofa in such a situation.
      - id: refl-subj-009
        source: Würden Sie sich in diesem Fall über Kleinigkeiten aufregen?
        define: {who: '{{you}}', also_wrong: '{{self}}'}
        accept: Would you get upset about little things in that case?
        reject: Will you get upset about little things in that case?
      - id: refl-subj-010
        source: Würden wir uns unter diesen Bedingungen vor dem Spiel aufwärmen?
        define: {who: '{{we}}'}
        accept: Would we warm up before the match under these conditions?
        reject: Will we warm up before the match under these conditions?
      - id: refl-subj-011
        source: Laura würde sich wahrscheinlich von der Grippe erholen.
        define: {who: Laura, also_wrong: '{{self}}'}
        accept: Laura would probably recover from the flu.
        reject: Laura would probably have recovered from the flu.
      - id: refl-subj-012
        source: Würdest du dich unter anderen Umständen im Garten entspannen?
        define: {who: '{{you}}'}
        accept: Would you relax in the garden under different circumstances?
        reject: Will you relax in the garden under different circumstances?
      - id: refl-subj-013
        source: Dein Onkel würde sich notfalls über den Lärm beschweren.
        define: {who: uncle, miscounted: uncles, also_wrong: '{{self}}'}
        accept: Your uncle would complain about the noise if necessary.
        reject: Your uncle would have complained about the noise if necessary.
      - id: refl-subj-014
        source: Sonst würde ich mich um die Zukunft sorgen.
        define: {who: '{{I}}', also_wrong: '{{self}}'}
        accept: Otherwise, I would worry about the future.
        reject: Otherwise, I would have worried about the future.
      - id: refl-subj-015
        source: Deine Mutter würde sich unter anderen Umständen in Spanien niederlassen.
        define: {who: 'mother|mum|mom', miscounted: mothers}
        accept: Your mother would settle in Spain under different circumstances.
        reject: Your mother would have settled in Spain under different circumstances.
      - id: refl-subj-016
        source: Alle wissen, dass sich Sophie trotzdem mit Freunden treffen würde.
        define: {who: Sophie, also_wrong: '{{self}}'}
        accept: Everyone knows that Sophie would meet up with friends anyway.
        reject: Everyone knows that Sophie will meet up with friends anyway.
      - id: refl-subj-017
        source: Ich würde mich normalerweise ins Bett legen.
        define: {who: '{{I}}', also_wrong: '{{self}}'}
        accept: I would normally lie down in bed.
        reject: I will normally lie down in bed.
      - id: refl-subj-018
        source: An deiner Stelle würde sich Julia vor dem Frühstück duschen.
        define: {who: Julia}
        accept: In your place Julia would shower before breakfast.
        reject: In your place Julia would have showered before breakfast.
      - id: refl-subj-019
        source: Unsere Töchter würden sich wahrscheinlich an das Klima gewöhnen.
        define: {who: 'daughters|girls', miscounted: daughter, also_wrong: '{{self}}'}
        accept: Our daughters would probably get used to the climate.
        reject: Our daughters would probably have got used to the climate.
      - id: refl-subj-020
        source: Mein Vater würde sich normalerweise als Pirat verkleiden.
        define: {who: 'father|dad', miscounted: fathers}
        accept: My father would normally dress up as a pirate.
        reject: My father would normally have dressed up as a pirate.
      - id: refl-subj-021
        source: Würdest du dich an meiner Stelle nach dem Joggen dehnen?
        define: {who: '{{you}}'}
        accept: Would you stretch after jogging in my place?
        reject: Will you stretch after jogging in my place?
      - id: refl-subj-022
        source: Natürlich würden sich meine Eltern für das Geschenk bedanken.
        define: {who: 'parents|folks|m[ou]m and dad', miscounted: parent, also_wrong: '{{self}}'}
        accept: Of course, my parents would say thank you for the present.
        reject: Of course, my parents will say thank you for the present.
  - name: Reflexive - pluperfect subjunctive II
    description: A verb that is reflexive in German keeps its tense and person; the pluperfect subjunctive becomes the conditional perfect (would have done).
    define: {form: '{{conditional_perfect}}'}
    positive_all: ['\b{{who}}\b', '{{form}}']
    negative: ['{{lacks_form}}', '{{future}}', '{{wrong_person}}', '{{passive}}', '{{negated}}', '{{added_modal}}', '{{also_wrong}}']
    items:
      - id: refl-plupsubj-001
        source: Lukas hätte sich unter diesen Bedingungen für den Fehler entschuldigt.
        define: {who: Lukas, also_wrong: '{{self}}'}
        accept: Lukas would have apologized for the mistake under these conditions.
        reject: Lukas had apologized for the mistake under these conditions.
      - id: refl-plupsubj-002
        source: Hättest du dich unter anderen Umständen auf dem Sofa ausgeruht?
        define: {who: '{{you}}'}
        accept: Would you have rested on the sofa under different circumstances?
        reject: Would you rest on the sofa under different circumstances?
      - id: refl-plupsubj-003
        source: Meine Kollegen hätten sich in diesem Fall im Wald verlaufen.
        define: {who: 'colleagues|co-?workers|workmates', miscounted: colleague, also_wrong: '{{self}}'}
        accept: My colleagues would have got lost in the woods in that case.
        reject: My colleagues would get lost in the woods in that case.
      - id: refl-plupsubj-004
        source: Wir hätten uns in diesem Fall beim Chef gemeldet.
        define: {who: '{{we}}', also_wrong: '{{self}}'}
        accept: We would have reported to the boss in that case.
        reject: We would report to the boss in that case.
      - id: refl-plupsubj-005
        source: Vielleicht hätte sich der Student um die Stelle beworben.
        define: {who: student, miscounted: students, also_wrong: '{{self}}', would: '(\b(would|might)|''d)\b'}
        accept: Perhaps the student would have applied for the job.
        reject: Perhaps the student would apply for the job.
      - id: refl-plupsubj-006
        source: Hätte sich mein Neffe unter anderen Umständen um die Zukunft gesorgt?
        define: {who: nephew, miscounted: nephews, also_wrong: '{{self}}'}
        accept: Would my nephew have worried about the future under different circumstances?
        reject: Would my nephew worry about the future under different circumstances?
      - id: refl-plupsubj-008
        source: Vielleicht hätten sie sich vor dem Frühstück geduscht.
        define: {who: '{{they}}', would: '(\b(would|might)|''d)\b'}
        accept: Perhaps they'd have showered before breakfast.
        reject: Perhaps they'd shower before breakfast.
      - id: refl-plupsubj-009
        source: Normalerweise hätte ich mich für das Geschenk bedankt.
        define: {who: '{{I}}', also_wrong: '{{self}}'}
        accept: Normally, I would have said thank you for the present.
        reject: Normally, I would say thank you for the present.
      - id: refl-plupsubj-010
        source: Ich weiß, dass sich Paul trotzdem im Keller versteckt hätte.
        define: {who: Paul, also_wrong: '{{done_to}}'}
        accept: I know that Paul would have hidden in the cellar anyway.
        reject: I know that Paul would hide in the cellar anyway.
      - id: refl-plupsubj-011
        source: An deiner Stelle hätten wir uns mit dem Trainer unterhalten.
        define: {who: '{{we}}', also_wrong: '{{self}}'}
        accept: In your place we would have chatted with the coach.
        reject: In your place we would chat with the coach.
      - id: refl-plupsubj-012
        source: Sonst hätte sich unsere Tochter an der Diskussion beteiligt.
        define: {who: daughter, miscounted: daughters, also_wrong: '{{self}}'}
        accept: Otherwise, our daughter would have taken part in the discussion.
        reject: Otherwise, our daughter had taken part in the discussion.
      - id: refl-plupsubj-013
        source: Sonst hätte ich mich mit Freunden getroffen.
        define: {who: '{{I}}', also_wrong: '{{self}}'}
        accept: Otherwise, I would have met up with friends.
        reject: Otherwise, I had met up with friends.
      - id: refl-plupsubj-014
        source: Mein Kollege hätte sich wahrscheinlich mit dem Nachbarn gestritten.
        define: {who: 'colleague|co-?worker|workmate', miscounted: colleagues, also_wrong: '{{self}}'}
        accept: My colleague would probably have argued with the neighbour.
        reject: My colleague had probably argued with the neighbour.
      - id: refl-plupsubj-015
        source: Mein Vater hätte sich normalerweise für das Finale qualifiziert.
        define: {who: 'father|dad', miscounted: fathers, also_wrong: '{{self}}'}
        accept: My father would normally have qualified for the final.
        reject: My father had normally qualified for the final.
      - id: refl-plupsubj-016
        source: Hätten Sie sich in so einer Situation ins Bett gelegt?
        define: {who: '{{you}}', also_wrong: '{{self}}'}
        accept: Would you have lain down in bed in such a situation?
        reject: Would you lie down in bed in such a situation?
      - id: refl-plupsubj-017
        source: Alle wissen, dass sie sich wahrscheinlich über Kleinigkeiten aufgeregt hätte.
        define: {who: '{{she}}', also_wrong: '{{self}}'}
        accept: Everyone knows that she would probably have got upset about little things.
        reject: Everyone knows that she would probably get upset about little things.
      - id: refl-plupsubj-018
        source: Seine Frau hätte sich trotzdem auf die Arbeit konzentriert.
        define: {who: wife, miscounted: wives}
        accept: His wife would have concentrated on the work anyway.
        reject: His wife would concentrate on the work anyway.
      - id: refl-plupsubj-019
        source: Alle wissen, dass er sich in so einer Situation vor dem Spiel aufgewärmt hätte.
        define: {who: '{{he}}'}
        accept: Everyone knows that he would have warmed up before the match in such a situation.
        reject: Everyone knows that he would warm up before the match in such a situation.
      - id: refl-plupsubj-020
        source: Stimmt es, dass ihr euch in diesem Fall am Strand gesonnt hättet?
        define: {who: '{{you}}'}
        accept: Is it true that you would have sunbathed on the beach in that case?
        reject: Is it true that you would sunbathe on the beach in that case?
      - id: refl-plupsubj-021
        source: Ich vermute, dass du dich ohne Handschuhe mit dem Messer verletzt hättest.
        define: {who: '{{you}}'}
        accept: I suspect that you'd have injured yourself with the knife without gloves.
        reject: I suspect that you had injured yourself with the knife without gloves.
  - name: Modal - present
    description: A modal verb keeps its meaning, tense and person; the present stays a present.
    positive_all: ['\b{{who}}\b', '{{form}}', '^(?!.*{{later}}).+']
    negative: ['^(?!.*{{later}}){{lacks_modal}}', '{{wrong_person}}', '{{negated}}', '{{passive}}', '{{stacked_modal}}', '^(?!.*{{later}}).*{{future}}', '{{conditional}}', '{{past}}', '\b(could(n''t)?|wanted|needed)\b', '(?<!''s.*){{present_perfect}}(?<!given|granted|got|cleared)(?! (given|granted|cleared))']
    items:
      - id: modal-pres-001
        source: Ich nehme an, dass ihr diese Woche das Konto schließen könnt.
        define: {who: '{{you}}', form: '{{can_present}}', later: '{{can_future}}'}
        accept: I assume that you can close the account this week.
        reject: I assume that you were able to close the account this week.
      - id: modal-pres-002
        source: Heute muss Julia das Paket abholen.
        define: {who: Julia, form: '{{must_present}}', later: '{{must_future}}'}
        accept: Today Julia must collect the parcel.
        reject: Today Julia had to collect the parcel.
      - id: modal-pres-003
        source: Weißt du, ob Herr Weber diesmal zur Schule radeln darf?
        define: {who: Weber, form: '{{may_present}}', later: '{{may_future}}'}
        accept: Do you know whether Mr Weber is allowed to cycle to school this time?
        reject: Do you know whether Mr Weber was allowed to cycle to school this time?
      - id: modal-pres-005
        source: Ich vermute, dass Eva und Max jetzt nach Hause kommen können.
        define: {who: Eva, form: '{{can_present}}', later: '{{can_future}}'}
        accept: I suspect that Eva and Max can come home now.
        reject: I suspect that Eva and Max were able to come home now.
      - id: modal-pres-006
        source: Stimmt es, dass er diese Woche die Wohnung renovieren muss?
        define: {who: '{{he}}', form: '{{must_present}}', later: '{{must_future}}'}
        accept: Is it true that he must renovate the flat this week?
        reject: Is it true that he had to renovate the flat this week?
      - id: modal-pres-007
        source: Jetzt darf Martin das Projekt unterstützen.
        define: {who: Martin, form: '{{may_present}}', later: '{{may_future}}'}
        accept: Now Martin is allowed to support the project.
        reject: Now Martin was allowed to support the project.
      - id: modal-pres-008
        source: Will Frau Becker heute die Fahrkarten kaufen?
        define: {who: Becker, form: '{{want_present}}'}
        accept: Does Mrs Becker want to buy the tickets today?
        reject: Did Mrs Becker want to buy the tickets today?
      - id: modal-pres-010
        source: Offenbar müssen unsere Töchter die Reise planen.
        define: {who: 'daughters|girls', miscounted: daughter, form: '{{must_present}}', later: '{{must_future}}'}
        accept: Apparently, our daughters must plan the trip.
        reject: Apparently, our daughters had to plan the trip.
      - id: modal-pres-011
        source: Ich darf heute Vormittag im Hotel bleiben.
        define: {who: '{{I}}', form: '{{may_present}}', later: '{{may_future}}'}
        accept: I am allowed to stay at the hotel this morning.
        reject: I was allowed to stay at the hotel this morning.
      - id: modal-pres-013
        source: Es scheint, dass Sie diesmal vor dem Kino warten können.
        define: {who: '{{you}}', form: '{{can_present}}', later: '{{can_future}}'}
        accept: It seems that you can wait outside the cinema this time.
        reject: It seems that you were able to wait outside the cinema this time.
      - id: modal-pres-014
        source: Offenbar müssen deine Brüder die Handtücher waschen.
        define: {who: brothers, miscounted: brother, form: '{{must_present}}', later: '{{must_future}}'}
        accept: Apparently, your brothers must wash the towels.
        reject: Apparently, your brothers had to wash the towels.
      - id: modal-pres-015
        source: Zum Glück dürfen meine Eltern mit Oma telefonieren.
        define: {who: 'parents|folks|m[ou]m and dad', miscounted: parent, form: '{{may_present}}', later: '{{may_future}}'}
        accept: Luckily, my parents are allowed to talk to Grandma on the phone.
        reject: Luckily, my parents were allowed to talk to Grandma on the phone.
      - id: modal-pres-016
        source: Warum willst du jetzt die Suppe kochen?
        define: {who: '{{you}}', form: '{{want_present}}'}
        accept: Why do you want to cook the soup now?
        reject: Why did you want to cook the soup now?
      - id: modal-pres-017
        source: Zum Glück kann meine Nichte mit den Kindern spielen.
        define: {who: niece, miscounted: nieces, form: '{{can_present}}', later: '{{can_future}}'}
        accept: Luckily, my niece can play with the children.
        reject: Luckily, my niece was able to play with the children.
      - id: modal-pres-018
        source: Leider muss sie mit dem Training beginnen.
        define: {who: '{{she}}', form: '{{must_present}}', later: '{{must_future}}'}
        accept: Unfortunately, she has to start training.
        reject: Unfortunately, she had to start training.
      - id: modal-pres-019
        source: Ich glaube, dass wir heute Vormittag den Zaun streichen dürfen.
        define: {who: '{{we}}', form: '{{may_present}}', later: '{{may_future}}'}
        accept: I think that we are allowed to paint the fence this morning.
        reject: I think that we were allowed to paint the fence this morning.
      - id: modal-pres-020
        source: Warum willst du heute den Baum pflanzen?
        define: {who: '{{you}}', form: '{{want_present}}'}
        accept: Why do you want to plant the tree today?
        reject: Why did you want to plant the tree today?
      - id: modal-pres-021
        source: Wir wollen jetzt über den Fluss rudern.
        define: {who: '{{we}}', form: '{{want_present}}'}
        accept: We want to row across the river now.
        reject: We wanted to row across the river now.
      - id: modal-pres-022
        source: Zum Glück können sie das Problem allein lösen.
        define: {who: '{{they}}', form: '{{can_present}}', later: '{{can_future}}'}
        accept: Luckily, they can solve the problem on their own.
        reject: Luckily, they were able to solve the problem on their own.
      - id: modal-pres-023
        source: Ich will heute in der Kantine essen.
        define: {who: '{{I}}', form: '{{want_present}}'}
        accept: I want to eat in the canteen today.
        reject: I wanted to eat in the canteen today.
  - name: Modal - preterite
    description: A modal verb keeps its meaning, tense and person; the preterite becomes the simple past.
    positive_all: ['\b{{who}}\b', '{{form}}']
    negative: ['{{lacks_modal}}', '{{wrong_person}}', '{{negated}}', '{{passive}}', '{{stacked_modal}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{past_perfect}}', '{{present_perfect}}', '{{perfect_infinitive}}']
    items:
      - id: modal-pret-001
        source: Vorgestern konnte Laura das Museum besuchen.
        define: {who: Laura, form: '{{can_past}}'}
        accept: The day before yesterday, Laura could visit the museum.
        reject: The day before yesterday, Laura would be able to visit the museum.
      - id: modal-pret-002
        source: Damals mussten wir auf die Kritik reagieren.
        define: {who: '{{we}}', form: '{{must_past}}'}
        accept: Back then we had to react to the criticism.
        reject: Back then we wanted to react to the criticism.
      - id: modal-pret-003
        source: Die beiden Frauen durften neulich im Chor singen.
        define: {who: 'women|ladies', miscounted: woman, form: '{{may_past}}'}
        accept: The two women were allowed to sing in the choir the other day.
        reject: The two women were able to sing in the choir the other day.
      - id: modal-pret-004
        source: Sie wollte vor drei Tagen das Auto verkaufen.
        define: {who: '{{she}}', form: '{{want_past}}'}
        accept: She wanted to sell the car three days ago.
        reject: She had to sell the car three days ago.
      - id: modal-pret-005
        source: Ich weiß, dass wir vorgestern über den Preis verhandeln konnten.
        define: {who: '{{we}}', form: '{{can_past}}'}
        accept: I know that we could negotiate over the price the day before yesterday.
        reject: I know that we would be able to negotiate over the price the day before yesterday.
      - id: modal-pret-008
        source: Vor zwei Wochen wollte ich im See schwimmen.
        define: {who: '{{I}}', form: '{{want_past}}'}
        accept: Two weeks ago I wanted to swim in the lake.
        reject: Two weeks ago I had to swim in the lake.
      - id: modal-pret-010
        source: Der Student musste an jenem Tag die Software installieren.
        define: {who: student, miscounted: students, form: '{{must_past}}'}
        accept: The student had to install the software that day.
        reject: The student wanted to install the software that day.
      - id: modal-pret-011
        source: Ich bin sicher, dass du an jenem Tag das Passwort ändern durftest.
        define: {who: '{{you}}', form: '{{may_past}}'}
        accept: I am sure that you were allowed to change the password that day.
        reject: I am sure that you were able to change the password that day.
      - id: modal-pret-012
        source: Warum wollten Sie gestern Nachmittag den Bericht schreiben?
        define: {who: '{{you}}', form: '{{want_past}}'}
        accept: Why did you want to write the report yesterday afternoon?
        reject: Why did you have to write the report yesterday afternoon?
      - id: modal-pret-013
        source: Gestern Nachmittag konnte Martin in der Küche helfen.
        define: {who: Martin, form: '{{can_past}}'}
        accept: Yesterday afternoon, Martin could help in the kitchen.
        reject: Yesterday afternoon, Martin would be able to help in the kitchen.
      - id: modal-pret-014
        source: Musstest du damals im Garten arbeiten?
        define: {who: '{{you}}', form: '{{must_past}}'}
        accept: Did you have to work in the garden back then?
        reject: Did you want to work in the garden back then?
      - id: modal-pret-015
        source: Durften meine Kollegen letzten Freitag das Fest organisieren?
        define: {who: 'colleagues|co-?workers|workmates', miscounted: colleague, form: '{{may_past}}'}
        accept: Were my colleagues allowed to organize the party last Friday?
        reject: Were my colleagues able to organize the party last Friday?
      - id: modal-pret-016
        source: Er wollte letzte Woche aus der Wohnung ausziehen.
        define: {who: '{{he}}', form: '{{want_past}}'}
        accept: He wanted to move out of the flat last week.
        reject: He had to move out of the flat last week.
      - id: modal-pret-017
        source: Mein Vater konnte letzten Freitag am Fluss angeln.
        define: {who: 'father|dad', miscounted: fathers, form: '{{can_past}}'}
        accept: My father was able to fish by the river last Friday.
        reject: My father was allowed to fish by the river last Friday.
      - id: modal-pret-018
        source: Vor drei Tagen musste ich auf die E-Mail antworten.
        define: {who: '{{I}}', form: '{{must_past}}'}
        accept: Three days ago I had to reply to the email.
        reject: Three days ago I wanted to reply to the email.
      - id: modal-pret-020
        source: Es scheint, dass sie vor einer Stunde die Nachbarn einladen wollten.
        define: {who: '{{they}}', form: '{{want_past}}'}
        accept: It seems that they wanted to invite the neighbours an hour ago.
        reject: It seems that they had to invite the neighbours an hour ago.
      - id: modal-pret-021
        source: Letzte Woche musste Herr Weber nach Rom fliegen.
        define: {who: Weber, form: '{{must_past}}'}
        accept: Last week Mr Weber had to fly to Rome.
        reject: Last week Mr Weber wanted to fly to Rome.
      - id: modal-pret-022
        source: Damals durfte unsere Tochter den Termin kostenlos absagen.
        define: {who: daughter, miscounted: daughters, form: '{{may_past}}'}
        accept: Back then our daughter was allowed to cancel the appointment free of charge.
        reject: Back then our daughter was able to cancel the appointment free of charge.
      - id: modal-pret-023
        source: Konntet ihr die Hemden gestern noch bügeln?
        define: {who: '{{you}}', form: '{{can_past}}'}
        accept: Were you able to iron the shirts yesterday?
        reject: Were you allowed to iron the shirts yesterday?
      - id: modal-pret-024
        source: Meine Schwester durfte letzten Sommer ihr Preisgeld für das Tierheim spenden.
        define: {who: sister, miscounted: sisters, form: '{{may_past}}'}
        accept: My sister was allowed to donate her prize money to the animal shelter last summer.
        reject: My sister was able to donate her prize money to the animal shelter last summer.
  - name: Modal - perfect
    description: A modal verb keeps its meaning, tense and person; the perfect with a double infinitive becomes the simple past.
    positive_all: ['\b{{who}}\b', '{{form}}']
    negative: ['{{lacks_modal}}', '{{wrong_person}}', '{{negated}}', '{{passive}}', '{{stacked_modal}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{past_perfect}}', '{{present_perfect}}', '{{perfect_infinitive}}']
    items:
      - id: modal-perf-001
        source: Wir haben im letzten Jahr gegen den Plan stimmen können.
        define: {who: '{{we}}', form: '{{can_past}}'}
        accept: We could vote against the plan last year.
        reject: We would be able to vote against the plan last year.
      - id: modal-perf-002
        source: Hat seine Frau an jenem Tag die Bremsen prüfen müssen?
        define: {who: wife, miscounted: wives, form: '{{must_past}}'}
        accept: Did his wife have to check the brakes that day?
        reject: Did his wife want to check the brakes that day?
      - id: modal-perf-003
        source: Seine Freundin hat am vergangenen Montag den Drucker benutzen dürfen.
        define: {who: 'girlfriend|friend|partner', miscounted: girlfriends, form: '{{may_past}}'}
        accept: His girlfriend was allowed to use the printer last Monday.
        reject: His girlfriend was able to use the printer last Monday.
      - id: modal-perf-004
        source: Ich nehme an, dass meine Schwester vor drei Tagen das Brot hat backen wollen.
        define: {who: sister, miscounted: sisters, form: '{{want_past}}'}
        accept: I assume that my sister wanted to bake the bread three days ago.
        reject: I assume that my sister had to bake the bread three days ago.
      - id: modal-perf-005
        source: Gestern habe ich auf den Turm steigen können.
        define: {who: '{{I}}', form: '{{can_past}}'}
        accept: Yesterday I was able to climb up the tower.
        reject: Yesterday I was allowed to climb up the tower.
      - id: modal-perf-006
        source: Habt ihr gestern das Zimmer buchen müssen?
        define: {who: '{{you}}', form: '{{must_past}}'}
        accept: Did you have to book the room yesterday?
        reject: Did you want to book the room yesterday?
      - id: modal-perf-007
        source: Hast du letzten Sommer in die Firma investieren dürfen?
        define: {who: '{{you}}', form: '{{may_past}}'}
        accept: Were you allowed to invest in the company last summer?
        reject: Were you able to invest in the company last summer?
      - id: modal-perf-008
        source: Hast du letzten Freitag nach Berlin fahren wollen?
        define: {who: '{{you}}', form: '{{want_past}}'}
        accept: Did you want to go to Berlin last Friday?
        reject: Did you have to go to Berlin last Friday?
      - id: modal-perf-010
        source: Ich nehme an, dass meine Kollegen letzten Freitag im Hotel haben einchecken müssen.
        define: {who: 'colleagues|co-?workers|workmates', miscounted: colleague, form: '{{must_past}}'}
        accept: I assume that my colleagues had to check in at the hotel last Friday.
        reject: I assume that my colleagues wanted to check in at the hotel last Friday.
      - id: modal-perf-012
        source: Mein Vater hat an jenem Tag zum Bahnhof rennen wollen.
        define: {who: 'father|dad', miscounted: fathers, form: '{{want_past}}'}
        accept: My father wanted to run to the station that day.
        reject: My father had to run to the station that day.
      - id: modal-perf-013
        source: Am vergangenen Montag haben Tom und Lisa die Nachbarn einladen können.
        define: {who: Tom, form: '{{can_past}}'}
        accept: Last Monday Tom and Lisa could invite the neighbours.
        reject: Last Monday Tom and Lisa would be able to invite the neighbours.
      - id: modal-perf-015
        source: Ich habe letzten Sommer die Mannschaft trainieren dürfen.
        define: {who: '{{I}}', form: '{{may_past}}'}
        accept: I was allowed to coach the team last summer.
        reject: I was able to coach the team last summer.
      - id: modal-perf-017
        source: Ich vermute, dass sie letzte Woche das Formular hat ausfüllen können.
        define: {who: '{{she}}', form: '{{can_past}}'}
        accept: I suspect that she could complete the form last week.
        reject: I suspect that she would be able to complete the form last week.
      - id: modal-perf-018
        source: Es scheint, dass Sie gestern Nachmittag den Brief haben übersetzen müssen.
        define: {who: '{{you}}', form: '{{must_past}}'}
        accept: It seems that you had to translate the letter yesterday afternoon.
        reject: It seems that you wanted to translate the letter yesterday afternoon.
      - id: modal-perf-019
        source: Gestern Nachmittag hat Paul die Software installieren dürfen.
        define: {who: Paul, form: '{{may_past}}'}
        accept: Yesterday afternoon, Paul was allowed to install the software.
        reject: Yesterday afternoon, Paul was able to install the software.
      - id: modal-perf-020
        source: Alle wissen, dass der Student vor einem Monat als Trainer hat zurücktreten wollen.
        define: {who: student, miscounted: students, form: '{{want_past}}'}
        accept: Everyone knows that the student wanted to resign as coach a month ago.
        reject: Everyone knows that the student had to resign as coach a month ago.
      - id: modal-perf-021
        source: Dank des guten Wetters haben sie gestern die Äpfel ernten können.
        define: {who: '{{they}}', form: '{{can_past}}'}
        accept: Thanks to the good weather, they were able to harvest the apples yesterday.
        reject: Thanks to the good weather, they were allowed to harvest the apples yesterday.
      - id: modal-perf-022
        source: Gestern hat er das Fahrrad in unserer Garage reparieren dürfen.
        define: {who: '{{he}}', form: '{{may_past}}'}
        accept: Yesterday he was allowed to repair the bicycle in our garage.
        reject: Yesterday he was able to repair the bicycle in our garage.
      - id: modal-perf-023
        source: Hat David im letzten Jahr vorzeitig von der Reise zurückkommen müssen?
        define: {who: David, form: '{{must_past}}'}
        accept: Did David have to return from the trip early last year?
        reject: Did David want to return from the trip early last year?
      - id: modal-perf-024
        source: Nach dem Studium haben wir nach Kanada auswandern wollen.
        define: {who: '{{we}}', form: '{{want_past}}'}
        accept: After university we wanted to emigrate to Canada.
        reject: After university we had to emigrate to Canada.
  - name: Modal - pluperfect
    description: A modal verb keeps its meaning, tense and person; the pluperfect becomes the past perfect.
    positive_all: ['\b{{who}}\b', '{{form}}']
    negative: ['{{lacks_modal}}', '{{wrong_person}}', '{{negated}}', '{{passive}}', '{{stacked_modal}}', '{{future}}', '{{conditional}}', '{{perfect_infinitive}}']
    items:
      - id: modal-plup-003
        source: Eine Woche zuvor hatte Martin den Vertrag unterschreiben dürfen.
        define: {who: Martin, form: '{{may_pluperfect}}'}
        accept: A week earlier, Martin had been allowed to sign the contract.
        reject: A week earlier, Martin was allowed to sign the contract.
      - id: modal-plup-004
        source: Lukas hatte zwei Tage vorher gegen die Reform protestieren wollen.
        define: {who: Lukas, form: '{{want_pluperfect}}'}
        accept: Lukas had wanted to protest against the reform two days earlier.
        reject: Lukas wanted to protest against the reform two days earlier.
      - id: modal-plup-005
        source: Seine Freundin hatte am Abend davor an dem Kurs teilnehmen können.
        define: {who: 'girlfriend|friend|partner', miscounted: girlfriends, form: '{{can_pluperfect}}'}
        accept: His girlfriend had been able to participate in the course the evening before.
        reject: His girlfriend was able to participate in the course the evening before.
      - id: modal-plup-006
        source: Kurz zuvor hatte Felix für das Abendessen bezahlen müssen.
        define: {who: Felix, form: '{{must_pluperfect}}'}
        accept: Shortly before, Felix had had to pay for dinner.
        reject: Shortly before, Felix had to pay for dinner.
      - id: modal-plup-008
        source: Meine Kollegen hatten kurz zuvor nach Rom fliegen wollen.
        define: {who: 'colleagues|co-?workers|workmates', miscounted: colleague, form: '{{want_pluperfect}}'}
        accept: My colleagues had wanted to fly to Rome shortly before.
        reject: My colleagues wanted to fly to Rome shortly before.
      - id: modal-plup-009
        source: Nina hatte den Fall im Jahr davor untersuchen können.
        define: {who: Nina, form: '{{can_pluperfect}}'}
        accept: Nina had been able to investigate the case the year before.
        reject: Nina was able to investigate the case the year before.
      - id: modal-plup-010
        source: Er hatte die Pizza am Tag zuvor bestellen müssen.
        define: {who: '{{he}}', form: '{{must_pluperfect}}'}
        accept: He had had to order the pizza the day before.
        reject: He had to order the pizza the day before.
      - id: modal-plup-011
        source: Eine Woche zuvor hatten wir die Garage bauen dürfen.
        define: {who: '{{we}}', form: '{{may_pluperfect}}'}
        accept: A week earlier, we had been allowed to build the garage.
        reject: A week earlier, we were allowed to build the garage.
      - id: modal-plup-015
        source: Sie hatte am Tag zuvor auf der Bühne tanzen dürfen.
        define: {who: '{{she}}', form: '{{may_pluperfect}}'}
        accept: She had been allowed to dance on stage the day before.
        reject: She was allowed to dance on stage the day before.
      - id: modal-plup-016
        source: Unsere Tochter hatte das Passwort am Tag zuvor ändern wollen.
        define: {who: daughter, miscounted: daughters, form: '{{want_pluperfect}}'}
        accept: Our daughter had wanted to change the password the day before.
        reject: Our daughter wanted to change the password the day before.
      - id: modal-plup-018
        source: Ich hatte kurz zuvor mit dem Chef sprechen müssen.
        define: {who: '{{I}}', form: '{{must_pluperfect}}'}
        accept: I had had to speak to the boss shortly before.
        reject: I had to speak to the boss shortly before.
      - id: modal-plup-020
        source: Alle wussten, dass du im Jahr davor durch Italien hattest reisen wollen.
        define: {who: '{{you}}', form: '{{want_pluperfect}}'}
        accept: Everyone knew that you had wanted to travel through Italy the year before.
        reject: Everyone knew that you wanted to travel through Italy the year before.
      - id: modal-plup-021
        source: Herr Weber hatte die Kisten zum Glück allein tragen können.
        define: {who: Weber, form: '{{can_pluperfect}}'}
        accept: Luckily, Mr Weber had been able to carry the boxes on his own.
        reject: Luckily, Mr Weber was able to carry the boxes on his own.
      - id: modal-plup-022
        source: Du hattest am Tag zuvor eine Stunde im kalten See schwimmen müssen.
        define: {who: '{{you}}', form: '{{must_pluperfect}}'}
        accept: The day before, you had had to swim in the cold lake for an hour.
        reject: The day before, you had to swim in the cold lake for an hour.
      - id: modal-plup-023
        source: Wir hatten das Formular ausnahmsweise zu Hause ausfüllen dürfen.
        define: {who: '{{we}}', form: '{{may_pluperfect}}'}
        accept: As an exception, we had been allowed to complete the form at home.
        reject: As an exception, we were allowed to complete the form at home.
      - id: modal-plup-024
        source: Hatten Sie die Firma ursprünglich selbst leiten wollen?
        define: {who: '{{you}}', form: '{{want_pluperfect}}'}
        accept: Had you originally wanted to manage the company yourself?
        reject: Do you originally want to manage the company yourself?
      - id: modal-plup-025
        source: Hattet ihr die Fotos noch rechtzeitig löschen können?
        define: {who: '{{you}}', form: '{{can_pluperfect}}'}
        accept: Had you been able to delete the photos in time?
        reject: Have you been able to delete the photos in time?
      - id: modal-plup-026
        source: Ich hatte den Laden an jenem Morgen allein öffnen müssen.
        define: {who: '{{I}}', form: '{{must_pluperfect}}'}
        accept: I had had to open the shop on my own that morning.
        reject: I had to open the shop on my own that morning.
      - id: modal-plup-027
        source: Dank des warmen Wetters hatten sie auf der Terrasse schlafen können.
        define: {who: '{{they}}', form: '{{can_pluperfect}}'}
        accept: Thanks to the warm weather, they had been able to sleep on the terrace.
        reject: Thanks to the warm weather, they were able to sleep on the terrace.
      - id: modal-plup-028
        source: Als Kind hatte Laura immer die Tomaten gießen dürfen.
        define: {who: Laura, form: '{{may_pluperfect}}'}
        accept: As a child, Laura had always been allowed to water the tomatoes.
        reject: As a child, Laura was always allowed to water the tomatoes.
  - name: Modal - future I
    description: A modal verb keeps its meaning, tense and person; future I becomes a future (will have to, will be able to).
    positive_all: ['\b{{who}}\b', '{{form}}']
    negative: ['{{lacks_modal}}', '{{wrong_person}}', '{{negated}}', '{{passive}}', '{{stacked_modal}}', '{{conditional}}', '{{past}}', '{{perfect_infinitive}}']
    items:
      - id: modal-fut1-001
        source: Ich werde am kommenden Samstag in den Bergen wandern können.
        define: {who: '{{I}}', form: '{{can_future}}'}
        accept: I will be able to hike in the mountains next Saturday.
        reject: I would be able to hike in the mountains next Saturday.
      - id: modal-fut1-002
        source: Mein Neffe wird bald für die Prüfung lernen müssen.
        define: {who: nephew, miscounted: nephews, form: '{{must_future}}'}
        accept: My nephew will have to study for the exam soon.
        reject: My nephew would have to study for the exam soon.
      - id: modal-fut1-003
        source: Übermorgen wird mein Vater den Vertrag unterschreiben dürfen.
        define: {who: 'father|dad', miscounted: fathers, form: '{{may_future}}'}
        accept: The day after tomorrow, my father will be allowed to sign the contract.
        reject: The day after tomorrow, my father would be allowed to sign the contract.
      - id: modal-fut1-004
        source: Sie wird am kommenden Samstag die Rechnung bezahlen können.
        define: {who: '{{she}}', form: '{{can_future}}'}
        accept: She'll be able to pay the bill next Saturday.
        reject: She'd be able to pay the bill next Saturday.
      - id: modal-fut1-005
        source: Morgen Nachmittag werden seine Schwestern das Museum besuchen müssen.
        define: {who: sisters, miscounted: sister, form: '{{must_future}}'}
        accept: Tomorrow afternoon, his sisters will have to visit the museum.
        reject: Tomorrow afternoon, his sisters would have to visit the museum.
      - id: modal-fut1-006
        source: Werden Sie im nächsten Sommer nach Kanada auswandern dürfen?
        define: {who: '{{you}}', form: '{{may_future}}'}
        accept: Will you be allowed to emigrate to Canada next summer?
        reject: Would you be allowed to emigrate to Canada next summer?
      - id: modal-fut1-007
        source: Werden sie später die Küche aufräumen wollen?
        define: {who: '{{they}}', form: '{{want_future}}'}
        accept: Will they want to tidy the kitchen later?
        reject: Would they want to tidy the kitchen later?
      - id: modal-fut1-008
        source: Werdet ihr morgen früh die Handtücher waschen können?
        define: {who: '{{you}}', form: '{{can_future}}'}
        accept: Will you be able to wash the towels tomorrow morning?
        reject: Would you be able to wash the towels tomorrow morning?
      - id: modal-fut1-011
        source: Werden wir übermorgen die Kisten tragen können?
        define: {who: '{{we}}', form: '{{can_future}}'}
        accept: Will we be able to carry the boxes the day after tomorrow?
        reject: Would we be able to carry the boxes the day after tomorrow?
      - id: modal-fut1-012
        source: Werden Eva und Max morgen das Auto verkaufen müssen?
        define: {who: Eva, form: '{{must_future}}'}
        accept: Will Eva and Max have to sell the car tomorrow?
        reject: Would Eva and Max have to sell the car tomorrow?
      - id: modal-fut1-013
        source: Unser Sohn wird nächsten Monat das Zimmer buchen dürfen.
        define: {who: 'son|boy', miscounted: sons, form: '{{may_future}}'}
        accept: Our son will be allowed to book the room next month.
        reject: Our son would be allowed to book the room next month.
      - id: modal-fut1-014
        source: Wird ihr Mann morgen das Geld zählen wollen?
        define: {who: husband, miscounted: husbands, form: '{{want_future}}'}
        accept: Will her husband want to count the money tomorrow?
        reject: Would her husband want to count the money tomorrow?
      - id: modal-fut1-015
        source: Wirst du morgen Nachmittag den Koffer packen können?
        define: {who: '{{you}}', form: '{{can_future}}'}
        accept: Will you be able to pack the suitcase tomorrow afternoon?
        reject: Would you be able to pack the suitcase tomorrow afternoon?
      - id: modal-fut1-016
        source: Nächste Woche wird Sophie nach Hamburg ziehen müssen.
        define: {who: Sophie, form: '{{must_future}}'}
        accept: Next week Sophie will have to move to Hamburg.
        reject: Next week Sophie would have to move to Hamburg.
      - id: modal-fut1-017
        source: Wirst du bald zur Schule radeln dürfen?
        define: {who: '{{you}}', form: '{{may_future}}'}
        accept: Will you be allowed to cycle to school soon?
        reject: Would you be allowed to cycle to school soon?
      - id: modal-fut1-018
        source: Anna wird in zwei Wochen den Termin absagen können.
        define: {who: Anna, form: '{{can_future}}'}
        accept: Anna will be able to cancel the appointment in two weeks.
        reject: Anna would be able to cancel the appointment in two weeks.
      - id: modal-fut1-019
        source: Heute Abend werde ich den Bericht schreiben müssen.
        define: {who: '{{I}}', form: '{{must_future}}'}
        accept: This evening I will have to write the report.
        reject: This evening I would have to write the report.
      - id: modal-fut1-020
        source: Wird mein Kollege im nächsten Sommer durch Italien reisen dürfen?
        define: {who: 'colleague|co-?worker|workmate', miscounted: colleagues, form: '{{may_future}}'}
        accept: Will my colleague be allowed to travel through Italy next summer?
        reject: Would my colleague be allowed to travel through Italy next summer?
      - id: modal-fut1-021
        source: Wir werden heute Abend wohl die Pizza bestellen müssen.
        define: {who: '{{we}}', form: '{{must_future}}'}
        accept: We will probably have to order the pizza this evening.
        reject: We would probably have to order the pizza this evening.
      - id: modal-fut1-022
        source: In zwei Wochen wird er wieder im Park joggen dürfen.
        define: {who: '{{he}}', form: '{{may_future}}'}
        accept: In two weeks he will be allowed to jog in the park again.
        reject: In two weeks he would be allowed to jog in the park again.
  - name: Modal - subjunctive II
    description: A modal verb keeps its meaning, tense and person; subjunctive II becomes could, should or would have to.
    positive_all: ['\b{{who}}\b', '{{form}}']
    negative: ['{{lacks_modal}}', '{{wrong_person}}', '{{negated}}', '{{passive}}', '{{stacked_modal}}', '{{future}}', '{{perfect_infinitive}}']
    items:
      - id: modal-subj-002
        source: Im Notfall müsste Julia den Arzt anrufen.
        define: {who: Julia, form: '{{must_conditional}}|{{should_conditional}}'}
        accept: In an emergency, Julia would have to call the doctor.
        reject: In an emergency, Julia will have to call the doctor.
      - id: modal-subj-003
        source: Vielleicht sollte Sophie den Laden öffnen.
        define: {who: Sophie, form: '{{should_conditional}}'}
        accept: Perhaps Sophie should open the shop.
        reject: Perhaps Sophie shall open the shop.
      - id: modal-subj-004
        source: In diesem Fall könntet ihr das Problem lösen.
        define: {who: '{{you}}', form: '{{can_conditional}}'}
        accept: In that case you would be able to solve the problem.
        reject: In that case you will be able to solve the problem.
      - id: modal-subj-006
        source: Frau Becker sollte wirklich in den Zug steigen.
        define: {who: Becker, form: '{{should_conditional}}|\bwas (\w+ly )?(supposed|meant) to\b'}
        accept: Mrs Becker should really get on the train.
        reject: Mrs Becker shall really get on the train.
      - id: modal-subj-007
        source: Im Notfall könnten sie die Fotos löschen.
        define: {who: '{{they}}', form: '{{can_conditional}}'}
        accept: In an emergency, they would be able to delete the photos.
        reject: In an emergency, they will be able to delete the photos.
      - id: modal-subj-008
        source: Im schlimmsten Fall müssten meine Kollegen nach Berlin fahren.
        define: {who: 'colleagues|co-?workers|workmates', miscounted: colleague, form: '{{must_conditional}}'}
        accept: In the worst case, my colleagues would have to go to Berlin.
        reject: In the worst case, my colleagues would have had to go to Berlin.
      - id: modal-subj-009
        source: Wir sollten wirklich an dem Kurs teilnehmen.
        define: {who: '{{we}}', form: '{{should_conditional}}'}
        accept: We should really participate in the course.
        reject: We shall really participate in the course.
      - id: modal-subj-010
        source: Unter anderen Umständen könnte er die Küche aufräumen.
        define: {who: '{{he}}', form: '{{can_conditional}}'}
        accept: Under different circumstances, he'd be able to tidy the kitchen.
        reject: Under different circumstances, he'll be able to tidy the kitchen.
      - id: modal-subj-011
        source: Sonst müsste unsere Tochter im Park joggen.
        define: {who: daughter, miscounted: daughters, form: '{{must_conditional}}'}
        accept: Otherwise, our daughter would have to jog in the park.
        reject: Otherwise, our daughter would have had to jog in the park.
      - id: modal-subj-012
        source: Meiner Meinung nach sollte sie nach Hause kommen.
        define: {who: '{{she}}', form: '{{should_conditional}}'}
        accept: In my opinion she should come home.
        reject: In my opinion she shall come home.
      - id: modal-subj-013
        source: Unter anderen Umständen könntest du zum Bahnhof rennen.
        define: {who: '{{you}}', form: '{{can_conditional}}'}
        accept: Under different circumstances, you'd be able to run to the station.
        reject: Under different circumstances, you'll be able to run to the station.
      - id: modal-subj-014
        source: In so einer Lage müsstest du die Fenster putzen.
        define: {who: '{{you}}', form: '{{must_conditional}}|{{should_conditional}}'}
        accept: In such a situation, you'd have to clean the windows.
        reject: In such a situation, you'd have had to clean the windows.
      - id: modal-subj-015
        source: Ehrlich gesagt sollte ich den Rasen mähen.
        define: {who: '{{I}}', form: '{{should_conditional}}'}
        accept: Frankly, I should mow the lawn.
        reject: Frankly, I should have mowed the lawn.
      - id: modal-subj-016
        source: Mit mehr Zeit könnte mein Bruder den Brief übersetzen.
        define: {who: brother, miscounted: brothers, form: '{{can_conditional}}'}
        accept: With more time my brother would be able to translate the letter.
        reject: With more time my brother would have been able to translate the letter.
      - id: modal-subj-017
        source: Im schlimmsten Fall müsste ich im Hotel einchecken.
        define: {who: '{{I}}', form: '{{must_conditional}}'}
        accept: In the worst case, I'd have to check in at the hotel.
        reject: In the worst case, I'll have to check in at the hotel.
      - id: modal-subj-018
        source: Meiner Meinung nach sollten wir für die Gäste kochen.
        define: {who: '{{we}}', form: '{{should_conditional}}'}
        accept: In my opinion we should cook for the guests.
        reject: In my opinion we should have cooked for the guests.
      - id: modal-subj-019
        source: In diesem Fall könnte Herr Weber das Fest organisieren.
        define: {who: Weber, form: '{{can_conditional}}'}
        accept: In that case Mr Weber would be able to organize the party.
        reject: In that case Mr Weber could have organized the party.
      - id: modal-subj-020
        source: In so einer Lage müssten Sie auf die Kritik reagieren.
        define: {who: '{{you}}', form: '{{must_conditional}}|{{should_conditional}}'}
        accept: In such a situation, you would have to react to the criticism.
        reject: In such a situation, you would have had to react to the criticism.
      - id: modal-subj-021
        source: Mit mehr Geld könnten seine Schwestern den Fall untersuchen.
        define: {who: sisters, miscounted: sister, form: '{{can_conditional}}'}
        accept: With more money his sisters would be able to investigate the case.
        reject: With more money his sisters will be able to investigate the case.
      - id: modal-subj-022
        source: Eva und Max müssten dann jeden Tag die Katze füttern.
        define: {who: Eva, form: '{{must_conditional}}'}
        accept: Eva and Max would have to feed the cat every day then.
        reject: Eva and Max will have to feed the cat every day then.
  - name: Modal - pluperfect subjunctive II
    description: A modal verb keeps its meaning, tense and person; the pluperfect subjunctive becomes could have, should have or would have had to.
    positive_all: ['\b{{who}}\b', '{{form}}']
    negative: ['{{lacks_modal}}', '{{wrong_person}}', '{{negated}}', '{{passive}}', '{{stacked_modal}}', '{{future}}']
    items:
      - id: modal-plupsubj-001
        source: In diesem Fall hätte meine Nichte für den Marathon trainieren können.
        define: {who: niece, miscounted: nieces, form: '{{can_past_conditional}}'}
        accept: In that case my niece would have been able to train for the marathon.
        reject: In that case my niece had been able to train for the marathon.
      - id: modal-plupsubj-002
        source: Ich weiß, dass wir in diesem Fall die Fahrkarten hätten kaufen müssen.
        define: {who: '{{we}}', form: '{{must_past_conditional}}|{{should_past_conditional}}'}
        accept: I know that we would have had to buy the tickets in that case.
        reject: I know that we had had to buy the tickets in that case.
      - id: modal-plupsubj-003
        source: Meiner Meinung nach hätte der Student den Arzt anrufen sollen.
        define: {who: student, miscounted: students, form: '{{should_past_conditional}}'}
        accept: In my opinion the student should have called the doctor.
        reject: In my opinion the student should call the doctor.
      - id: modal-plupsubj-004
        source: Unter anderen Umständen hätte unsere Tochter den Rasen mähen dürfen.
        define: {who: daughter, miscounted: daughters, form: '{{may_past_conditional}}|{{could_have}}'}
        accept: Under different circumstances, our daughter would have been allowed to mow the lawn.
        reject: Under different circumstances, our daughter would be allowed to mow the lawn.
      - id: modal-plupsubj-005
        source: Unter anderen Umständen hättest du als Trainer zurücktreten können.
        define: {who: '{{you}}', form: '{{can_past_conditional}}'}
        accept: Under different circumstances, you could have resigned as coach.
        reject: Under different circumstances, you would be able to resign as coach.
      - id: modal-plupsubj-006
        source: Im schlimmsten Fall hätte Nina auf der Terrasse schlafen müssen.
        define: {who: Nina, form: '{{must_past_conditional}}'}
        accept: In the worst case, Nina would have had to sleep on the terrace.
        reject: In the worst case, Nina had had to sleep on the terrace.
      - id: modal-plupsubj-007
        source: Eva und Max hätten das Konto wirklich schließen sollen.
        define: {who: Eva, form: '{{should_past_conditional}}'}
        accept: Eva and Max should really have closed the account.
        reject: Eva and Max had really been supposed to close the account.
      - id: modal-plupsubj-009
        source: Mit mehr Zeit hätte er durch Italien reisen können.
        define: {who: '{{he}}', form: '{{can_past_conditional}}'}
        accept: With more time he could have travelled through Italy.
        reject: With more time he would be able to travel through Italy.
      - id: modal-plupsubj-010
        source: Sonst hätte ich die Rechnung bezahlen müssen.
        define: {who: '{{I}}', form: '{{must_past_conditional}}'}
        accept: Otherwise, I would have had to pay the bill.
        reject: Otherwise, I had had to pay the bill.
      - id: modal-plupsubj-011
        source: Wir hätten wirklich nach Schweden segeln sollen.
        define: {who: '{{we}}', form: '{{should_past_conditional}}'}
        accept: We should really have sailed to Sweden.
        reject: We should really sail to Sweden.
      - id: modal-plupsubj-012
        source: Mein Bruder hätte im Notfall nach Rom fliegen dürfen.
        define: {who: brother, miscounted: brothers, form: '{{may_past_conditional}}|{{could_have}}'}
        accept: My brother would have been allowed to fly to Rome in an emergency.
        reject: My brother had been allowed to fly to Rome in an emergency.
      - id: modal-plupsubj-013
        source: Mit mehr Zeit hätte Julia die Fenster putzen können.
        define: {who: Julia, form: '{{can_past_conditional}}'}
        accept: With more time Julia could have cleaned the windows.
        reject: With more time Julia would be able to clean the windows.
      - id: modal-plupsubj-014
        source: Im schlimmsten Fall hätte sie aus der Wohnung ausziehen müssen.
        define: {who: '{{she}}', form: '{{must_past_conditional}}'}
        accept: In the worst case, she would have had to move out of the flat.
        reject: In the worst case, she had had to move out of the flat.
      - id: modal-plupsubj-015
        source: Meiner Meinung nach hättest du über den Fluss rudern sollen.
        define: {who: '{{you}}', form: '{{should_past_conditional}}'}
        accept: In my opinion you should have rowed across the river.
        reject: In my opinion you should row across the river.
      - id: modal-plupsubj-017
        source: Mit etwas Glück hätte mein Kollege mit dem Chef sprechen können.
        define: {who: 'colleague|co-?worker|workmate', miscounted: colleagues, form: '{{can_past_conditional}}'}
        accept: With a bit of luck, my colleague would have been able to speak to the boss.
        reject: With a bit of luck, my colleague would be able to speak to the boss.
      - id: modal-plupsubj-018
        source: In so einer Lage hättet ihr für die Prüfung lernen müssen.
        define: {who: '{{you}}', form: '{{must_past_conditional}}|{{should_past_conditional}}'}
        accept: In such a situation, you'd have had to study for the exam.
        reject: In such a situation, you had had to study for the exam.
      - id: modal-plupsubj-019
        source: Ehrlich gesagt hätten Sie das Auto verkaufen sollen.
        define: {who: '{{you}}', form: '{{should_past_conditional}}'}
        accept: Frankly, you should have sold the car.
        reject: Frankly, you should sell the car.
      - id: modal-plupsubj-020
        source: Ihr Mann hätte unter anderen Umständen ins Wasser springen dürfen.
        define: {who: husband, miscounted: husbands, form: '{{may_past_conditional}}|{{could_have}}'}
        accept: Her husband would have been allowed to jump into the water under different circumstances.
        reject: Her husband had been allowed to jump into the water under different circumstances.
      - id: modal-plupsubj-021
        source: Mit einem Visum hätten sie nach Hamburg ziehen dürfen.
        define: {who: '{{they}}', form: '{{may_past_conditional}}|{{could_have}}'}
        accept: With a visa, they'd have been allowed to move to Hamburg.
        reject: With a visa, they'd be allowed to move to Hamburg.
      - id: modal-plupsubj-022
        source: Mit Regenwasser hätte ich die Tomaten gießen dürfen.
        define: {who: '{{I}}', form: '{{may_past_conditional}}|{{could_have}}'}
        accept: With rainwater, I would have been allowed to water the tomatoes.
        reject: With rainwater, I had been allowed to water the tomatoes.
  - name: Modal negated - present
    description: A negated modal verb keeps its meaning, negation, tense and person; the present stays a present.
    positive_all: ['\b{{who}}\b', '{{form}}', '^(?!.*{{later}}).+']
    negative: ['^(?!.*{{later}}){{lacks_modal}}', '{{wrong_person}}', '{{lacks_negation}}', '{{passive}}', '{{stacked_modal}}', '^(?!.*{{later}}).*{{future}}', '{{conditional}}', '{{past}}', '\b(could(n''t)?|wanted|needed)\b', '(?<!''s.*){{present_perfect}}(?<!given|granted|got|cleared)(?! (given|granted|cleared))']
    items:
      - id: modneg-pres-001
        source: Ich weiß, dass du die Rechnung heute nicht bezahlen kannst.
        define: {who: '{{you}}', form: '{{can_present}}', later: '{{can_future}}'}
        accept: I know that you can't pay the bill today.
        reject: I know that you couldn't pay the bill today.
      - id: modneg-pres-002
        source: Zum Glück muss sie nicht mit dem Chef sprechen.
        define: {who: '{{she}}', form: '{{must_present}}', later: '{{must_future}}'}
        accept: Luckily, she doesn't have to speak to the boss.
        reject: Luckily, she didn't have to speak to the boss.
      - id: modneg-pres-004
        source: Ich nehme an, dass deine Mutter heute Vormittag nicht in der Küche helfen will.
        define: {who: 'mother|mum|mom', miscounted: mothers, form: '{{want_present}}'}
        accept: I assume that your mother doesn't want to help in the kitchen this morning.
        reject: I assume that your mother didn't want to help in the kitchen this morning.
      - id: modneg-pres-005
        source: Jetzt kann meine Nichte nicht mit Oma telefonieren.
        define: {who: niece, miscounted: nieces, form: '{{can_present}}', later: '{{can_future}}'}
        accept: Now my niece cannot talk to Grandma on the phone.
        reject: Now my niece was not able to talk to Grandma on the phone.
      - id: modneg-pres-006
        source: Es scheint, dass Paul heute Vormittag nicht für die Gäste kochen muss.
        define: {who: Paul, form: '{{must_present}}', later: '{{must_future}}'}
        accept: It seems that Paul does not have to cook for the guests this morning.
        reject: It seems that Paul did not have to cook for the guests this morning.
      - id: modneg-pres-007
        source: Offenbar dürft ihr die Pizza nicht bestellen.
        define: {who: '{{you}}', form: '{{may_present}}', later: '{{may_future}}'}
        accept: Apparently, you are not allowed to order the pizza.
        reject: Apparently, you were not allowed to order the pizza.
      - id: modneg-pres-008
        source: Heute will ich nicht für das Tierheim spenden.
        define: {who: '{{I}}', form: '{{want_present}}'}
        accept: Today I do not want to donate to the animal shelter.
        reject: Today I did not want to donate to the animal shelter.
      - id: modneg-pres-009
        source: Offenbar können wir das Brot nicht backen.
        define: {who: '{{we}}', form: '{{can_present}}', later: '{{can_future}}'}
        accept: Apparently, we cannot bake the bread.
        reject: Apparently, we were not able to bake the bread.
      - id: modneg-pres-010
        source: Jetzt muss er den Koffer nicht packen.
        define: {who: '{{he}}', form: '{{must_present}}', later: '{{must_future}}'}
        accept: Now he does not have to pack the suitcase.
        reject: Now he did not have to pack the suitcase.
      - id: modneg-pres-011
        source: Diesmal darfst du den Vertrag nicht unterschreiben.
        define: {who: '{{you}}', form: '{{may_present}}', later: '{{may_future}}'}
        accept: This time you must not sign the contract.
        reject: This time you were not allowed to sign the contract.
      - id: modneg-pres-012
        source: Ich nehme an, dass sie im Moment nicht im Garten arbeiten wollen.
        define: {who: '{{they}}', form: '{{want_present}}'}
        accept: I assume that they don't want to work in the garden at the moment.
        reject: I assume that they didn't want to work in the garden at the moment.
      - id: modneg-pres-013
        source: Nina kann das Fahrrad diese Woche nicht reparieren.
        define: {who: Nina, form: '{{can_present}}', later: '{{can_future}}'}
        accept: Nina cannot repair the bicycle this week.
        reject: Nina was not able to repair the bicycle this week.
      - id: modneg-pres-014
        source: Wir müssen das Lied diese Woche nicht üben.
        define: {who: '{{we}}', form: '{{must_present}}', later: '{{must_future}}'}
        accept: We don't have to practise the song this week.
        reject: We didn't have to practise the song this week.
      - id: modneg-pres-015
        source: Im Moment darf der Student nicht auf der Bühne tanzen.
        define: {who: student, miscounted: students, form: '{{may_present}}'}
        accept: At the moment the student must not dance on stage.
        reject: At the moment the student was not allowed to dance on stage.
      - id: modneg-pres-016
        source: Leider wollen unsere Töchter den Laden nicht öffnen.
        define: {who: 'daughters|girls', miscounted: daughter, form: '{{want_present}}'}
        accept: Unfortunately, our daughters do not want to open the shop.
        reject: Unfortunately, our daughters did not want to open the shop.
      - id: modneg-pres-017
        source: Leider können deine Brüder nicht auf den Turm steigen.
        define: {who: brothers, miscounted: brother, form: '{{can_present}}', later: '{{can_future}}'}
        accept: Unfortunately, your brothers cannot climb up the tower.
        reject: Unfortunately, your brothers could not climb up the tower.
      - id: modneg-pres-018
        source: Zum Glück muss David das Passwort nicht ändern.
        define: {who: David, form: '{{must_present}}', later: '{{must_future}}'}
        accept: Luckily, David does not have to change the password.
        reject: Luckily, David did not have to change the password.
      - id: modneg-pres-019
        source: Offenbar darf seine Frau nicht ins Wasser springen.
        define: {who: wife, miscounted: wives, form: '{{may_present}}', later: '{{may_future}}'}
        accept: Apparently, his wife is not allowed to jump into the water.
        reject: Apparently, his wife was not allowed to jump into the water.
      - id: modneg-pres-021
        source: Ich darf die Garage ohne Genehmigung nicht bauen.
        define: {who: '{{I}}', form: '{{may_present}}', later: '{{may_future}}'}
        accept: I mustn't build the garage without a permit.
        reject: I wasn't allowed to build the garage without a permit.
      - id: modneg-pres-022
        source: Offenbar wollen Sie nicht nach Hamburg ziehen.
        define: {who: '{{you}}', form: '{{want_present}}'}
        accept: Apparently, you do not want to move to Hamburg.
        reject: Apparently, you did not want to move to Hamburg.
  - name: Modal negated - preterite
    description: A negated modal verb keeps its meaning, negation, tense and person; the preterite becomes the simple past.
    positive_all: ['\b{{who}}\b', '{{form}}']
    negative: ['{{lacks_modal}}', '{{wrong_person}}', '{{lacks_negation}}', '{{passive}}', '{{stacked_modal}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{past_perfect}}', '{{present_perfect}}', '{{perfect_infinitive}}']
    items:
      - id: modneg-pret-001
        source: Sie konnte gestern Nachmittag nicht mit den Kindern spielen.
        define: {who: '{{she}}', form: '{{can_past}}'}
        accept: She could not play with the children yesterday afternoon.
        reject: She would not be able to play with the children yesterday afternoon.
      - id: modneg-pret-002
        source: An jenem Tag mussten Sie den Termin nicht absagen.
        define: {who: '{{you}}', form: '{{must_past}}'}
        accept: That day you did not have to cancel the appointment.
        reject: That day you did not want to cancel the appointment.
      - id: modneg-pret-003
        source: Neulich durfte seine Frau nicht in den Zug steigen.
        define: {who: wife, miscounted: wives, form: '{{may_past}}'}
        accept: The other day his wife was not allowed to get on the train.
        reject: The other day his wife was not able to get on the train.
      - id: modneg-pret-004
        source: Letzte Woche wollten die Studenten das Problem nicht lösen.
        define: {who: students, miscounted: student, form: '{{want_past}}|\bwould(n''t| not)'}
        negative: ['{{lacks_modal}}', '{{wrong_person}}', '{{lacks_negation}}', '{{passive}}', '{{stacked_modal}}', '{{future}}', '{{present_modal}}', '{{past_perfect}}', '{{present_perfect}}', '{{perfect_infinitive}}']
        accept: Last week the students didn't want to solve the problem.
        reject: Last week the students didn't have to solve the problem.
      - id: modneg-pret-005
        source: Damals konntet ihr das Projekt nicht unterstützen.
        define: {who: '{{you}}', form: '{{can_past}}'}
        accept: Back then you could not support the project.
        reject: Back then you would not be able to support the project.
      - id: modneg-pret-006
        source: Neulich musste er nicht mit dem Training beginnen.
        define: {who: '{{he}}', form: '{{must_past}}'}
        accept: The other day he did not have to start training.
        reject: The other day he did not want to start training.
      - id: modneg-pret-007
        source: Ich vermute, dass ihr Mann die Vögel gestern Nachmittag nicht beobachten durfte.
        define: {who: husband, miscounted: husbands, form: '{{may_past}}'}
        accept: I suspect that her husband was not allowed to watch the birds yesterday afternoon.
        reject: I suspect that her husband was not able to watch the birds yesterday afternoon.
      - id: modneg-pret-008
        source: Vor einem Monat wollte meine Schwester die Äpfel nicht ernten.
        define: {who: sister, miscounted: sisters, form: '{{want_past}}|\bwould(n''t| not)'}
        negative: ['{{lacks_modal}}', '{{wrong_person}}', '{{lacks_negation}}', '{{passive}}', '{{stacked_modal}}', '{{future}}', '{{present_modal}}', '{{past_perfect}}', '{{present_perfect}}', '{{perfect_infinitive}}']
        accept: A month ago my sister did not want to harvest the apples.
        reject: A month ago my sister did not have to harvest the apples.
      - id: modneg-pret-009
        source: Ich bin sicher, dass unsere Tochter vor drei Tagen nicht am Fluss angeln konnte.
        define: {who: daughter, miscounted: daughters, form: '{{can_past}}'}
        accept: I am sure that our daughter couldn't fish by the river three days ago.
        reject: I am sure that our daughter wouldn't be able to fish by the river three days ago.
      - id: modneg-pret-010
        source: An jenem Tag mussten sie nicht nach Hause kommen.
        define: {who: '{{they}}', form: '{{must_past}}'}
        accept: That day they didn't have to come home.
        reject: That day they didn't want to come home.
      - id: modneg-pret-011
        source: Laura durfte das Konto im letzten Jahr nicht schließen.
        define: {who: Laura, form: '{{may_past}}'}
        accept: Laura wasn't allowed to close the account last year.
        reject: Laura wasn't able to close the account last year.
      - id: modneg-pret-012
        source: Die beiden Frauen wollten die Hemden am vergangenen Montag nicht bügeln.
        define: {who: 'women|ladies', miscounted: woman, form: '{{want_past}}|\bwould(n''t| not)'}
        negative: ['{{lacks_modal}}', '{{wrong_person}}', '{{lacks_negation}}', '{{passive}}', '{{stacked_modal}}', '{{future}}', '{{present_modal}}', '{{past_perfect}}', '{{present_perfect}}', '{{perfect_infinitive}}']
        accept: The two women did not want to iron the shirts last Monday.
        reject: The two women did not have to iron the shirts last Monday.
      - id: modneg-pret-013
        source: Warum konntest du den Zaun letzten Freitag nicht streichen?
        define: {who: '{{you}}', form: '{{can_past}}'}
        accept: Why couldn't you paint the fence last Friday?
        reject: Why won't you be able to paint the fence last Friday?
      - id: modneg-pret-014
        source: An jenem Tag musstest du nicht für die Gäste kochen.
        define: {who: '{{you}}', form: '{{must_past}}'}
        accept: That day you did not have to cook for the guests.
        reject: That day you did not want to cook for the guests.
      - id: modneg-pret-015
        source: Damals durften wir den Baum nicht pflanzen.
        define: {who: '{{we}}', form: '{{may_past}}'}
        accept: Back then we were not allowed to plant the tree.
        reject: Back then we were not able to plant the tree.
      - id: modneg-pret-017
        source: Vorgestern konnte unser Sohn nicht im Chor singen.
        define: {who: 'son|boy', miscounted: sons, form: '{{can_past}}'}
        accept: The day before yesterday, our son was not able to sing in the choir.
        reject: The day before yesterday, our son was not allowed to sing in the choir.
      - id: modneg-pret-018
        source: Vor einem Monat musste Lukas nicht über den Preis verhandeln.
        define: {who: Lukas, form: '{{must_past}}'}
        accept: A month ago Lukas didn't have to negotiate over the price.
        reject: A month ago Lukas didn't want to negotiate over the price.
      - id: modneg-pret-019
        source: Wir durften vor drei Tagen nicht gegen die Reform protestieren.
        define: {who: '{{we}}', form: '{{may_past}}'}
        accept: We weren't allowed to protest against the reform three days ago.
        reject: We weren't able to protest against the reform three days ago.
      - id: modneg-pret-020
        source: Letzte Woche wollte ich die Wohnung nicht renovieren.
        define: {who: '{{I}}', form: '{{want_past}}|\bwould(n''t| not)'}
        negative: ['{{lacks_modal}}', '{{wrong_person}}', '{{lacks_negation}}', '{{passive}}', '{{stacked_modal}}', '{{future}}', '{{present_modal}}', '{{past_perfect}}', '{{present_perfect}}', '{{perfect_infinitive}}']
        accept: Last week I did not want to renovate the flat.
        reject: Last week I did not have to renovate the flat.
      - id: modneg-pret-021
        source: Ich wollte das Geld nicht vor allen Leuten zählen.
        define: {who: '{{I}}', form: '{{want_past}}|\bwould(n''t| not)'}
        negative: ['{{lacks_modal}}', '{{wrong_person}}', '{{lacks_negation}}', '{{passive}}', '{{stacked_modal}}', '{{future}}', '{{present_modal}}', '{{past_perfect}}', '{{present_perfect}}', '{{perfect_infinitive}}']
        accept: I didn't want to count the money in front of everyone.
        reject: I didn't have to count the money in front of everyone.
  - name: Modal negated - perfect
    description: A negated modal verb keeps its meaning, negation, tense and person; the perfect with a double infinitive becomes the simple past.
    positive_all: ['\b{{who}}\b', '{{form}}']
    negative: ['{{lacks_modal}}', '{{wrong_person}}', '{{lacks_negation}}', '{{passive}}', '{{stacked_modal}}', '{{future}}', '{{conditional}}', '{{present_modal}}', '{{past_perfect}}', '{{present_perfect}}', '{{perfect_infinitive}}']
    items:
      - id: modneg-perf-002
        source: Warum haben Eva und Max die Tomaten an jenem Tag nicht gießen müssen?
        define: {who: Eva, form: '{{must_past}}'}
        accept: Why didn't Eva and Max have to water the tomatoes that day?
        reject: Why didn't Eva and Max want to water the tomatoes that day?
      - id: modneg-perf-003
        source: Gestern hat sie das Lied nicht üben dürfen.
        define: {who: '{{she}}', form: '{{may_past}}'}
        accept: Yesterday she was not allowed to practise the song.
        reject: Yesterday she was not able to practise the song.
      - id: modneg-perf-004
        source: An jenem Tag hat Paul die Suppe nicht kochen wollen.
        define: {who: Paul, form: '{{want_past}}|\bwould(n''t| not)'}
        negative: ['{{lacks_modal}}', '{{wrong_person}}', '{{lacks_negation}}', '{{passive}}', '{{stacked_modal}}', '{{future}}', '{{present_modal}}', '{{past_perfect}}', '{{present_perfect}}', '{{perfect_infinitive}}']
        accept: That day Paul did not want to cook the soup.
        reject: That day Paul did not have to cook the soup.
      - id: modneg-perf-007
        source: Meine Eltern haben den Drucker neulich nicht benutzen dürfen.
        define: {who: 'parents|folks|m[ou]m and dad', miscounted: parent, form: '{{may_past}}'}
        accept: My parents were not allowed to use the printer the other day.
        reject: My parents were not able to use the printer the other day.
      - id: modneg-perf-008
        source: Es scheint, dass Sophie die Katze vor drei Tagen nicht hat füttern wollen.
        define: {who: Sophie, form: '{{want_past}}|\bwould(n''t| not)'}
        negative: ['{{lacks_modal}}', '{{wrong_person}}', '{{lacks_negation}}', '{{passive}}', '{{stacked_modal}}', '{{future}}', '{{present_modal}}', '{{past_perfect}}', '{{present_perfect}}', '{{perfect_infinitive}}']
        accept: It seems that Sophie did not want to feed the cat three days ago.
        reject: It seems that Sophie did not have to feed the cat three days ago.
      - id: modneg-perf-009
        source: Ich vermute, dass sie am vergangenen Montag nicht für die Prüfung haben lernen können.
        define: {who: '{{they}}', form: '{{can_past}}'}
        accept: I suspect that they could not study for the exam last Monday.
        reject: I suspect that they would not be able to study for the exam last Monday.
      - id: modneg-perf-010
        source: Neulich hat Felix die Bremsen nicht prüfen müssen.
        define: {who: Felix, form: '{{must_past}}'}
        accept: The other day Felix did not have to check the brakes.
        reject: The other day Felix did not want to check the brakes.
      - id: modneg-perf-011
        source: Ich weiß, dass ihr gestern nicht an dem Kurs habt teilnehmen dürfen.
        define: {who: '{{you}}', form: '{{may_past}}'}
        accept: I know that you were not allowed to participate in the course yesterday.
        reject: I know that you were not able to participate in the course yesterday.
      - id: modneg-perf-012
        source: Alle wissen, dass Anna letzte Woche nicht im See hat schwimmen wollen.
        define: {who: Anna, form: '{{want_past}}|\bwould(n''t| not)'}
        negative: ['{{lacks_modal}}', '{{wrong_person}}', '{{lacks_negation}}', '{{passive}}', '{{stacked_modal}}', '{{future}}', '{{present_modal}}', '{{past_perfect}}', '{{present_perfect}}', '{{perfect_infinitive}}']
        accept: Everyone knows that Anna did not want to swim in the lake last week.
        reject: Everyone knows that Anna did not have to swim in the lake last week.
      - id: modneg-perf-013
        source: Letzten Freitag haben wir nicht auf die E-Mail antworten können.
        define: {who: '{{we}}', form: '{{can_past}}'}
        accept: Last Friday we were not able to reply to the email.
        reject: Last Friday we were not allowed to reply to the email.
      - id: modneg-perf-014
        source: Ich nehme an, dass du den Laden letzte Woche nicht hast öffnen müssen.
        define: {who: '{{you}}', form: '{{must_past}}'}
        accept: I assume that you didn't have to open the shop last week.
        reject: I assume that you didn't want to open the shop last week.
      - id: modneg-perf-015
        source: Am vergangenen Montag hast du nicht auf den Turm steigen dürfen.
        define: {who: '{{you}}', form: '{{may_past}}'}
        accept: Last Monday you were not allowed to climb up the tower.
        reject: Last Monday you were not able to climb up the tower.
      - id: modneg-perf-016
        source: Es scheint, dass ihr Mann letzten Freitag nicht für das Abendessen hat bezahlen wollen.
        define: {who: husband, miscounted: husbands, form: '{{want_past}}|\bwould(n''t| not)'}
        negative: ['{{lacks_modal}}', '{{wrong_person}}', '{{lacks_negation}}', '{{passive}}', '{{stacked_modal}}', '{{future}}', '{{present_modal}}', '{{past_perfect}}', '{{present_perfect}}', '{{perfect_infinitive}}']
        accept: It seems that her husband didn't want to pay for dinner last Friday.
        reject: It seems that her husband didn't have to pay for dinner last Friday.
      - id: modneg-perf-017
        source: Mein Bruder hat vorgestern nicht über den Fluss rudern können.
        define: {who: brother, miscounted: brothers, form: '{{can_past}}'}
        accept: My brother could not row across the river the day before yesterday.
        reject: My brother would not be able to row across the river the day before yesterday.
      - id: modneg-perf-019
        source: Vor drei Tagen haben Sie nicht in der Küche helfen dürfen.
        define: {who: '{{you}}', form: '{{may_past}}'}
        accept: Three days ago you weren't allowed to help in the kitchen.
        reject: Three days ago you weren't able to help in the kitchen.
      - id: modneg-perf-020
        source: Wir haben letzten Sommer nicht auf der Terrasse schlafen wollen.
        define: {who: '{{we}}', form: '{{want_past}}|\bwould(n''t| not)'}
        negative: ['{{lacks_modal}}', '{{wrong_person}}', '{{lacks_negation}}', '{{passive}}', '{{stacked_modal}}', '{{future}}', '{{present_modal}}', '{{past_perfect}}', '{{present_perfect}}', '{{perfect_infinitive}}']
        accept: We did not want to sleep on the terrace last summer.
        reject: We did not have to sleep on the terrace last summer.
      - id: modneg-perf-021
        source: Wegen des Streiks habe ich gestern nicht von der Reise zurückkommen können.
        define: {who: '{{I}}', form: '{{can_past}}'}
        accept: Because of the strike, I was not able to return from the trip yesterday.
        reject: Because of the strike, I was not allowed to return from the trip yesterday.
      - id: modneg-perf-022
        source: Er hat gestern mit dem Gepäck nicht zum Bahnhof rennen können.
        define: {who: '{{he}}', form: '{{can_past}}'}
        accept: He was not able to run to the station with the luggage yesterday.
        reject: He was not allowed to run to the station with the luggage yesterday.
      - id: modneg-perf-023
        source: Zum Glück habe ich damals nicht gegen den Plan stimmen müssen.
        define: {who: '{{I}}', form: '{{must_past}}'}
        accept: Luckily, back then I did not have to vote against the plan.
        reject: Luckily, back then I did not want to vote against the plan.
      - id: modneg-perf-024
        source: Maria hat die Küche gestern nicht aufräumen müssen.
        define: {who: Maria, form: '{{must_past}}'}
        accept: Maria did not have to tidy the kitchen yesterday.
        reject: Maria did not want to tidy the kitchen yesterday.
  - name: Modal negated - pluperfect
    description: A negated modal verb keeps its meaning, negation, tense and person; the pluperfect becomes the past perfect.
    positive_all: ['\b{{who}}\b', '{{form}}']
    negative: ['{{lacks_modal}}', '{{wrong_person}}', '{{lacks_negation}}', '{{passive}}', '{{stacked_modal}}', '{{future}}', '{{conditional}}', '{{perfect_infinitive}}']
    items:
      - id: modneg-plup-003
        source: Am Abend davor hatte ich nicht für das Abendessen bezahlen dürfen.
        define: {who: '{{I}}', form: '{{may_pluperfect}}'}
        accept: The evening before, I hadn't been allowed to pay for dinner.
        reject: The evening before, I wasn't allowed to pay for dinner.
      - id: modneg-plup-004
        source: Am Tag zuvor hattet ihr den Baum nicht pflanzen wollen.
        define: {who: '{{you}}', form: '{{want_pluperfect}}'}
        accept: The day before, you had not wanted to plant the tree.
        reject: The day before, you did not want to plant the tree.
      - id: modneg-plup-006
        source: Deine Mutter hatte bis dahin nicht auf die Kritik reagieren müssen.
        define: {who: 'mother|mum|mom', miscounted: mothers, form: '{{must_pluperfect}}'}
        accept: Your mother hadn't had to react to the criticism until then.
        reject: Your mother didn't have to react to the criticism until then.
      - id: modneg-plup-007
        source: Bis dahin hatten sie den Rasen nicht mähen dürfen.
        define: {who: '{{they}}', form: '{{may_pluperfect}}'}
        accept: Until then they hadn't been allowed to mow the lawn.
        reject: Until then they weren't allowed to mow the lawn.
      - id: modneg-plup-008
        source: Am Abend davor hatten wir die Bremsen nicht prüfen wollen.
        define: {who: '{{we}}', form: '{{want_pluperfect}}'}
        accept: The evening before, we had not wanted to check the brakes.
        reject: The evening before, we did not want to check the brakes.
      - id: modneg-plup-011
        source: Warum hatte sie die Garage im Jahr davor nicht bauen dürfen?
        define: {who: '{{she}}', form: '{{may_pluperfect}}'}
        accept: Why hadn't she been allowed to build the garage the year before?
        reject: Why wasn't she allowed to build the garage the year before?
      - id: modneg-plup-012
        source: Eva und Max hatten zwei Tage vorher nicht über den Preis verhandeln wollen.
        define: {who: Eva, form: '{{want_pluperfect}}'}
        accept: Eva and Max hadn't wanted to negotiate over the price two days earlier.
        reject: Eva and Max didn't want to negotiate over the price two days earlier.
      - id: modneg-plup-013
        source: Jonas hatte im Jahr davor nicht für das Tierheim spenden können.
        define: {who: Jonas, form: '{{can_pluperfect}}'}
        accept: Jonas hadn't been able to donate to the animal shelter the year before.
        reject: Jonas wasn't able to donate to the animal shelter the year before.
      - id: modneg-plup-015
        source: Meine Nichte hatte am Tag zuvor nicht gegen die Reform protestieren dürfen.
        define: {who: niece, miscounted: nieces, form: '{{may_pluperfect}}'}
        accept: My niece hadn't been allowed to protest against the reform the day before.
        reject: My niece wasn't allowed to protest against the reform the day before.
      - id: modneg-plup-017
        source: Alle wussten, dass mein Bruder den Drucker eine Woche zuvor nicht hatte benutzen können.
        define: {who: brother, miscounted: brothers, form: '{{can_pluperfect}}'}
        accept: Everyone knew that my brother had not been able to use the printer a week earlier.
        reject: Everyone knew that my brother was not able to use the printer a week earlier.
      - id: modneg-plup-019
        source: Im Jahr davor hatten Sie nicht nach Kanada auswandern dürfen.
        define: {who: '{{you}}', form: '{{may_pluperfect}}'}
        accept: The year before, you hadn't been allowed to emigrate to Canada.
        reject: The year before, you weren't allowed to emigrate to Canada.
      - id: modneg-plup-020
        source: Am Tag zuvor hatte mein Vater das Auto nicht verkaufen wollen.
        define: {who: 'father|dad', miscounted: fathers, form: '{{want_pluperfect}}'}
        accept: The day before, my father hadn't wanted to sell the car.
        reject: The day before, my father didn't want to sell the car.
      - id: modneg-plup-021
        source: Er hatte die Fenster wegen des Regens nicht putzen können.
        define: {who: '{{he}}', form: '{{can_pluperfect}}'}
        accept: He had not been able to clean the windows because of the rain.
        reject: He was not able to clean the windows because of the rain.
      - id: modneg-plup-022
        source: Bis dahin hatte meine Schwester nicht in der Kantine essen müssen.
        define: {who: sister, miscounted: sisters, form: '{{must_pluperfect}}'}
        accept: Until then, my sister had not had to eat in the canteen.
        reject: Until then, my sister did not have to eat in the canteen.
      - id: modneg-plup-023
        source: Du hattest wegen des Gewitters nicht vor dem Kino warten können.
        define: {who: '{{you}}', form: '{{can_pluperfect}}'}
        accept: You had not been able to wait outside the cinema because of the storm.
        reject: You were not able to wait outside the cinema because of the storm.
      - id: modneg-plup-024
        source: Wir hatten die Suppe ohne Strom nicht kochen können.
        define: {who: '{{we}}', form: '{{can_pluperfect}}'}
        accept: We had not been able to cook the soup without electricity.
        reject: We were not able to cook the soup without electricity.
      - id: modneg-plup-025
        source: Vor dem Umzug hattest du nicht zur Schule radeln müssen.
        define: {who: '{{you}}', form: '{{must_pluperfect}}'}
        accept: Before the move, you had not had to cycle to school.
        reject: Before the move, you did not have to cycle to school.
      - id: modneg-plup-026
        source: Sophie hatte die Nachbarn gar nicht erst einladen müssen.
        define: {who: Sophie, form: '{{must_pluperfect}}'}
        accept: Sophie had not had to invite the neighbours at all.
        reject: Sophie did not have to invite the neighbours at all.
      - id: modneg-plup-027
        source: Dein Onkel hatte die Reise nicht ohne uns planen wollen.
        define: {who: uncle, miscounted: uncles, form: '{{want_pluperfect}}'}
        accept: Your uncle hadn't wanted to plan the trip without us.
        reject: Your uncle didn't want to plan the trip without us.
      - id: modneg-plup-028
        source: Bis dahin hatte ich das Brot nicht selbst backen müssen.
        define: {who: '{{I}}', form: '{{must_pluperfect}}'}
        accept: Until then, I hadn't had to bake the bread myself.
        reject: Until then, I didn't have to bake the bread myself.
  - name: Modal negated - future I
    description: A negated modal verb keeps its meaning, negation, tense and person; future I becomes a future (will have to, will be able to).
    positive_all: ['\b{{who}}\b', '{{form}}']
    negative: ['{{lacks_modal}}', '{{wrong_person}}', '{{lacks_negation}}', '{{passive}}', '{{stacked_modal}}', '{{conditional}}', '{{past}}', '{{perfect_infinitive}}']
    items:
      - id: modneg-fut1-001
        source: Heute Abend werden Sie die Küche nicht aufräumen können.
        define: {who: '{{you}}', form: '{{can_future}}'}
        accept: This evening you won't be able to tidy the kitchen.
        reject: This evening you wouldn't be able to tidy the kitchen.
      - id: modneg-fut1-003
        source: Nächsten Monat wird Felix nicht nach Schweden segeln dürfen.
        define: {who: Felix, form: '{{may_future}}'}
        accept: Next month Felix will not be allowed to sail to Sweden.
        reject: Next month Felix would not be allowed to sail to Sweden.
      - id: modneg-fut1-004
        source: Nächsten Dienstag wirst du das Geld nicht zählen können.
        define: {who: '{{you}}', form: '{{can_future}}'}
        accept: Next Tuesday you will not be able to count the money.
        reject: Next Tuesday you would not be able to count the money.
      - id: modneg-fut1-005
        source: Eva und Max werden morgen nicht auf die E-Mail antworten müssen.
        define: {who: Eva, form: '{{must_future}}'}
        accept: Eva and Max will not have to reply to the email tomorrow.
        reject: Eva and Max would not have to reply to the email tomorrow.
      - id: modneg-fut1-006
        source: Nächsten Dienstag werdet ihr nicht in den Zug steigen dürfen.
        define: {who: '{{you}}', form: '{{may_future}}'}
        accept: Next Tuesday you won't be allowed to get on the train.
        reject: Next Tuesday you wouldn't be allowed to get on the train.
      - id: modneg-fut1-007
        source: Nächsten Monat wird er nicht für den Marathon trainieren wollen.
        define: {who: '{{he}}', form: '{{want_future}}'}
        accept: Next month he won't want to train for the marathon.
        reject: Next month he wouldn't want to train for the marathon.
      - id: modneg-fut1-008
        source: Übermorgen werden unsere Töchter nicht in den Bergen wandern können.
        define: {who: 'daughters|girls', miscounted: daughter, form: '{{can_future}}'}
        accept: The day after tomorrow, our daughters won't be able to hike in the mountains.
        reject: The day after tomorrow, our daughters wouldn't be able to hike in the mountains.
      - id: modneg-fut1-009
        source: Morgen früh werden die Studenten nicht mit dem Chef sprechen müssen.
        define: {who: students, miscounted: student, form: '{{must_future}}'}
        accept: Tomorrow morning, the students won't have to speak to the boss.
        reject: Tomorrow morning, the students wouldn't have to speak to the boss.
      - id: modneg-fut1-010
        source: Wir werden das Fahrrad morgen Nachmittag nicht reparieren dürfen.
        define: {who: '{{we}}', form: '{{may_future}}'}
        accept: We won't be allowed to repair the bicycle tomorrow afternoon.
        reject: We wouldn't be allowed to repair the bicycle tomorrow afternoon.
      - id: modneg-fut1-011
        source: Unser Sohn wird die Fotos am kommenden Samstag nicht löschen können.
        define: {who: 'son|boy', miscounted: sons, form: '{{can_future}}'}
        accept: Our son will not be able to delete the photos next Saturday.
        reject: Our son would not be able to delete the photos next Saturday.
      - id: modneg-fut1-012
        source: Mein Vater wird den Arzt übermorgen nicht anrufen müssen.
        define: {who: 'father|dad', miscounted: fathers, form: '{{must_future}}'}
        accept: My father will not have to call the doctor the day after tomorrow.
        reject: My father would not have to call the doctor the day after tomorrow.
      - id: modneg-fut1-013
        source: Heute Abend werde ich nicht mit dem Training beginnen dürfen.
        define: {who: '{{I}}', form: '{{may_future}}'}
        accept: This evening I will not be allowed to start training.
        reject: This evening I would not be allowed to start training.
      - id: modneg-fut1-015
        source: Meine Tante wird morgen Nachmittag nicht am Fluss angeln können.
        define: {who: 'aunt|auntie', miscounted: aunts, form: '{{can_future}}'}
        accept: My aunt will not be able to fish by the river tomorrow afternoon.
        reject: My aunt would not be able to fish by the river tomorrow afternoon.
      - id: modneg-fut1-016
        source: Wir werden den Brief morgen nicht übersetzen müssen.
        define: {who: '{{we}}', form: '{{must_future}}'}
        accept: We will not have to translate the letter tomorrow.
        reject: We would not have to translate the letter tomorrow.
      - id: modneg-fut1-017
        source: Im nächsten Sommer werden sie das Fest nicht organisieren dürfen.
        define: {who: '{{they}}', form: '{{may_future}}'}
        accept: Next summer they won't be allowed to organize the party.
        reject: Next summer they wouldn't be allowed to organize the party.
      - id: modneg-fut1-018
        source: David wird später nicht ins Wasser springen können.
        define: {who: David, form: '{{can_future}}'}
        accept: David will not be able to jump into the water later.
        reject: David would not be able to jump into the water later.
      - id: modneg-fut1-019
        source: Julia wird am kommenden Samstag nicht gegen den Plan stimmen müssen.
        define: {who: Julia, form: '{{must_future}}'}
        accept: Julia won't have to vote against the plan next Saturday.
        reject: Julia wouldn't have to vote against the plan next Saturday.
      - id: modneg-fut1-020
        source: Ich werde die Reise nächste Woche nicht planen dürfen.
        define: {who: '{{I}}', form: '{{may_future}}'}
        accept: I will not be allowed to plan the trip next week.
        reject: I would not be allowed to plan the trip next week.
      - id: modneg-fut1-021
        source: Zum Glück wird sie das Museum nicht allein besuchen müssen.
        define: {who: '{{she}}', form: '{{must_future}}'}
        accept: Luckily, she will not have to visit the museum alone.
        reject: Luckily, she would not have to visit the museum alone.
      - id: modneg-fut1-022
        source: Bei diesem Wetter wirst du das Paket nicht abholen wollen.
        define: {who: '{{you}}', form: '{{want_future}}'}
        accept: In this weather you will not want to collect the parcel.
        reject: In this weather you would not want to collect the parcel.
  - name: Modal negated - subjunctive II
    description: A negated modal verb keeps its meaning, negation, tense and person; subjunctive II becomes could, should or would have to.
    positive_all: ['\b{{who}}\b', '{{form}}']
    negative: ['{{lacks_modal}}', '{{wrong_person}}', '{{lacks_negation}}', '{{passive}}', '{{stacked_modal}}', '{{future}}', '{{perfect_infinitive}}']
    items:
      - id: modneg-subj-001
        source: Seine Schwestern könnten in so einer Lage nicht in den Bergen wandern.
        define: {who: sisters, miscounted: sister, form: '{{can_conditional}}'}
        accept: His sisters would not be able to hike in the mountains in such a situation.
        reject: His sisters will not be able to hike in the mountains in such a situation.
      - id: modneg-subj-002
        source: Frau Becker müsste die Katze unter anderen Umständen nicht füttern.
        define: {who: Becker, form: '{{must_conditional}}'}
        accept: Mrs Becker wouldn't have to feed the cat under different circumstances.
        reject: Mrs Becker won't have to feed the cat under different circumstances.
      - id: modneg-subj-003
        source: In so einer Lage sollte Nina nicht in die Firma investieren.
        define: {who: Nina, form: '{{should_conditional}}'}
        accept: In such a situation, Nina should not invest in the company.
        reject: In such a situation, Nina should not have invested in the company.
      - id: modneg-subj-004
        source: Im schlimmsten Fall könnte ihr Mann den Zaun nicht streichen.
        define: {who: husband, miscounted: husbands, form: '{{can_conditional}}'}
        accept: In the worst case, her husband wouldn't be able to paint the fence.
        reject: In the worst case, her husband won't be able to paint the fence.
      - id: modneg-subj-006
        source: Ehrlich gesagt sollten sie nicht an dem Kurs teilnehmen.
        define: {who: '{{they}}', form: '{{should_conditional}}'}
        accept: Frankly, they should not participate in the course.
        reject: Frankly, they should not have participated in the course.
      - id: modneg-subj-007
        source: Im schlimmsten Fall könnten Sie die Wohnung nicht renovieren.
        define: {who: '{{you}}', form: '{{can_conditional}}'}
        accept: In the worst case, you would not be able to renovate the flat.
        reject: In the worst case, you will not be able to renovate the flat.
      - id: modneg-subj-008
        source: Ich weiß, dass meine Eltern in diesem Fall nicht nach Berlin fahren müssten.
        define: {who: 'parents|folks|m[ou]m and dad', miscounted: parent, form: '{{must_conditional}}'}
        accept: I know that my parents would not have to go to Berlin in that case.
        reject: I know that my parents would not have had to go to Berlin in that case.
      - id: modneg-subj-009
        source: Vielleicht sollte unser Sohn nicht in der Kantine essen.
        define: {who: 'son|boy', miscounted: sons, form: '{{should_conditional}}'}
        accept: Perhaps our son should not eat in the canteen.
        reject: Perhaps our son shall not eat in the canteen.
      - id: modneg-subj-010
        source: Sonst könnten die Studenten die Firma nicht leiten.
        define: {who: students, miscounted: student, form: '{{can_conditional}}'}
        accept: Otherwise, the students wouldn't be able to manage the company.
        reject: Otherwise, the students won't be able to manage the company.
      - id: modneg-subj-011
        source: Wir müssten in diesem Fall nicht im Garten arbeiten.
        define: {who: '{{we}}', form: '{{must_conditional}}'}
        accept: We wouldn't have to work in the garden in that case.
        reject: We wouldn't have had to work in the garden in that case.
      - id: modneg-subj-012
        source: Vielleicht solltest du nicht auf der Terrasse schlafen.
        define: {who: '{{you}}', form: '{{should_conditional}}'}
        accept: Perhaps you shouldn't sleep on the terrace.
        reject: Perhaps you shall not sleep on the terrace.
      - id: modneg-subj-013
        source: Im schlimmsten Fall könntest du die Mannschaft nicht trainieren.
        define: {who: '{{you}}', form: '{{can_conditional}}'}
        accept: In the worst case, you would not be able to coach the team.
        reject: In the worst case, you will not be able to coach the team.
      - id: modneg-subj-014
        source: Mit etwas Glück müsste Julia nicht aus der Wohnung ausziehen.
        define: {who: Julia, form: '{{must_conditional}}'}
        accept: With a bit of luck, Julia would not have to move out of the flat.
        reject: With a bit of luck, Julia would not have had to move out of the flat.
      - id: modneg-subj-015
        source: Meiner Meinung nach sollte er nicht ins Wasser springen.
        define: {who: '{{he}}', form: '{{should_conditional}}'}
        accept: In my opinion he should not jump into the water.
        reject: In my opinion he shall not jump into the water.
      - id: modneg-subj-016
        source: Sonst könnte sie nicht im Hotel bleiben.
        define: {who: '{{she}}', form: '{{can_conditional}}'}
        accept: Otherwise, she wouldn't be able to stay at the hotel.
        reject: Otherwise, she won't be able to stay at the hotel.
      - id: modneg-subj-017
        source: Wir müssten die Hemden in diesem Fall nicht bügeln.
        define: {who: '{{we}}', form: '{{must_conditional}}'}
        accept: We wouldn't have to iron the shirts in that case.
        reject: We won't have to iron the shirts in that case.
      - id: modneg-subj-018
        source: Vielleicht solltet ihr die Handtücher nicht waschen.
        define: {who: '{{you}}', form: '{{should_conditional}}'}
        accept: Perhaps you should not wash the towels.
        reject: Perhaps you shall not wash the towels.
      - id: modneg-subj-019
        source: Ich könnte in diesem Fall nicht mit den Kindern spielen.
        define: {who: '{{I}}', form: '{{can_conditional}}'}
        accept: I would not be able to play with the children in that case.
        reject: I could not have played with the children in that case.
      - id: modneg-subj-020
        source: Mit etwas Glück müsste ich das Konto nicht schließen.
        define: {who: '{{I}}', form: '{{must_conditional}}'}
        accept: With a bit of luck, I would not have to close the account.
        reject: With a bit of luck, I will not have to close the account.
      - id: modneg-subj-021
        source: Seine Freundin müsste mit einem Bürojob nicht ständig durch Italien reisen.
        define: {who: 'girlfriend|friend|partner', miscounted: girlfriends, form: '{{must_conditional}}'}
        accept: His girlfriend would not have to travel through Italy all the time with an office job.
        reject: His girlfriend would not have had to travel through Italy all the time with an office job.
  - name: Modal negated - pluperfect subjunctive II
    description: A negated modal verb keeps its meaning, negation, tense and person; the pluperfect subjunctive becomes could have, should have or would have had to.
    positive_all: ['\b{{who}}\b', '{{form}}']
    negative: ['{{lacks_modal}}', '{{wrong_person}}', '{{lacks_negation}}', '{{passive}}', '{{stacked_modal}}', '{{future}}']
    items:
      - id: modneg-plupsubj-002
        source: Unter anderen Umständen hättet ihr nicht vor dem Kino warten müssen.
        define: {who: '{{you}}', form: '{{must_past_conditional}}|need(n''t| not) have'}
        accept: Under different circumstances, you would not have had to wait outside the cinema.
        reject: Under different circumstances, you had not had to wait outside the cinema.
      - id: modneg-plupsubj-003
        source: Ehrlich gesagt hätten wir nicht in den Bergen wandern sollen.
        define: {who: '{{we}}', form: '{{should_past_conditional}}'}
        accept: Frankly, we should not have hiked in the mountains.
        reject: Frankly, we had not been supposed to hike in the mountains.
      - id: modneg-plupsubj-004
        source: Wir hätten das Zimmer in so einer Lage nicht buchen dürfen.
        define: {who: '{{we}}', form: '{{may_past_conditional}}|{{could_have}}|{{should_past_conditional}}'}
        accept: We would not have been allowed to book the room in such a situation.
        reject: We had not been allowed to book the room in such a situation.
      - id: modneg-plupsubj-006
        source: Ich glaube, dass er den Bericht unter anderen Umständen nicht hätte schreiben müssen.
        define: {who: '{{he}}', form: '{{must_past_conditional}}|need(n''t| not) have'}
        accept: I think that he would not have had to write the report under different circumstances.
        reject: I think that he had not had to write the report under different circumstances.
      - id: modneg-plupsubj-007
        source: In so einer Lage hättest du die Äpfel nicht ernten sollen.
        define: {who: '{{you}}', form: '{{should_past_conditional}}'}
        accept: In such a situation, you should not have harvested the apples.
        reject: In such a situation, you should not harvest the apples.
      - id: modneg-plupsubj-008
        source: Der Student hätte in diesem Fall nicht im Hotel einchecken dürfen.
        define: {who: student, miscounted: students, form: '{{may_past_conditional}}|{{could_have}}|{{should_past_conditional}}'}
        accept: The student wouldn't have been allowed to check in at the hotel in that case.
        reject: The student hadn't been allowed to check in at the hotel in that case.
      - id: modneg-plupsubj-011
        source: In so einer Lage hättest du nicht von der Reise zurückkommen sollen.
        define: {who: '{{you}}', form: '{{should_past_conditional}}'}
        accept: In such a situation, you should not have returned from the trip.
        reject: In such a situation, you should not return from the trip.
      - id: modneg-plupsubj-014
        source: Unter anderen Umständen hätten sie den Fall nicht untersuchen müssen.
        define: {who: '{{they}}', form: '{{must_past_conditional}}|need(n''t| not) have'}
        accept: Under different circumstances, they would not have had to investigate the case.
        reject: Under different circumstances, they had not had to investigate the case.
      - id: modneg-plupsubj-015
        source: Vielleicht hätte meine Schwester nicht zur Schule radeln sollen.
        define: {who: sister, miscounted: sisters, form: '{{should_past_conditional}}'}
        accept: Perhaps my sister shouldn't have cycled to school.
        reject: Perhaps my sister shouldn't cycle to school.
      - id: modneg-plupsubj-016
        source: In diesem Fall hätte mein Vater nicht in der Küche helfen dürfen.
        define: {who: 'father|dad', miscounted: fathers, form: '{{may_past_conditional}}|{{could_have}}|{{should_past_conditional}}'}
        accept: In that case my father would not have been allowed to help in the kitchen.
        reject: In that case my father would not be allowed to help in the kitchen.
      - id: modneg-plupsubj-017
        source: Sonst hätte Anna die Fahrkarten nicht kaufen können.
        define: {who: Anna, form: '{{can_past_conditional}}'}
        accept: Otherwise, Anna could not have bought the tickets.
        reject: Otherwise, Anna would not be able to buy the tickets.
      - id: modneg-plupsubj-018
        source: Lukas hätte die Software unter anderen Umständen nicht installieren müssen.
        define: {who: Lukas, form: '{{must_past_conditional}}|need(n''t| not) have'}
        accept: Lukas would not have had to install the software under different circumstances.
        reject: Lukas had not had to install the software under different circumstances.
      - id: modneg-plupsubj-019
        source: Meiner Meinung nach hätte sie das Brot nicht backen sollen.
        define: {who: '{{she}}', form: '{{should_past_conditional}}'}
        accept: In my opinion she should not have baked the bread.
        reject: In my opinion she should not bake the bread.
      - id: modneg-plupsubj-020
        source: Ohne Genehmigung hätte Laura das Fest nicht organisieren dürfen.
        define: {who: Laura, form: '{{may_past_conditional}}|{{could_have}}|{{should_past_conditional}}'}
        accept: Without a permit, Laura wouldn't have been allowed to organize the party.
        reject: Without a permit, Laura wouldn't be allowed to organize the party.
      - id: modneg-plupsubj-021
        source: Ohne dein Handy hätte ich nicht mit Oma telefonieren können.
        define: {who: '{{I}}', form: '{{can_past_conditional}}'}
        accept: Without your mobile, I could not have talked to Grandma on the phone.
        reject: Without your mobile, I would not be able to talk to Grandma on the phone.
      - id: modneg-plupsubj-022
        source: Ohne die Erbschaft hätten die beiden Frauen nicht für das Tierheim spenden können.
        define: {who: 'women|ladies', miscounted: woman, form: '{{can_past_conditional}}'}
        accept: Without the inheritance, the two women would not have been able to donate to the animal shelter.
        reject: Without the inheritance, the two women would not be able to donate to the animal shelter.
      - id: modneg-plupsubj-023
        source: Ohne Nachfolgerin hätte Sophie nicht als Trainerin zurücktreten können.
        define: {who: Sophie, form: '{{can_past_conditional}}'}
        accept: Without a successor, Sophie wouldn't have been able to resign as coach.
        reject: Without a successor, Sophie wouldn't be able to resign as coach.
      - id: modneg-plupsubj-024
        source: Mit einem Aufzug hätte Maria die Kisten nicht tragen müssen.
        define: {who: Maria, form: '{{must_past_conditional}}|need(n''t| not) have'}
        accept: With a lift, Maria would not have had to carry the boxes.
        reject: With a lift, Maria will not have to carry the boxes.
      - id: modneg-plupsubj-025
        source: Nach zehn Uhr hätten Sie das Lied nicht üben dürfen.
        define: {who: '{{you}}', form: '{{may_past_conditional}}|{{could_have}}|{{should_past_conditional}}'}
        accept: After ten o'clock, you would not have been allowed to practise the song.
        reject: After ten o'clock, you had not been allowed to practise the song.
      - id: modneg-plupsubj-026
        source: Ohne deine Hilfe hätte ich den Koffer nicht packen können.
        define: {who: '{{I}}', form: '{{can_past_conditional}}'}
        accept: Without your help, I would not have been able to pack the suitcase.
        reject: Without your help, I would not be able to pack the suitcase.
  - name: Imperative
    description: A command, prohibition or suggestion stays an imperative and does not become a statement or a question.
    items:
      - id: imperative-001
        source: Schließ bitte das Fenster im Bad!
        positive: ['{{please}}(close|shut|go|get|let|give|make|pack|lend|slow|hang|hold|keep|try|have)\b(?! you\b)', '^please,? (?!do\b){{verb}}', '^(could|would) you\b.*\bplease\b']
        negative: ['^(you|they|he|she|I|we|the \w+)\b(?!,)(?! (should|must|need|have to))', '^(do|are|did|is|does|have) (you|they|he|she)\b', '^(don''t(?! forget)|do not|never|let''s|let us)\b']
        accept: Please close the window in the bathroom!
        reject: You close the window in the bathroom.
      - id: imperative-002
        source: Nehmen Sie die zweite Straße links!
        positive: ['{{please}}(take|turn|go|go|get|let|give|make|pack|lend|slow|hang|hold|keep|try|have)\b(?! you\b)', '^please,? (?!do\b){{verb}}', '^(could|would) you\b.*\bplease\b']
        negative: ['^(you|they|he|she|I|we|the \w+)\b(?!,)(?! (should|must|need|have to))', '^(do|are|did|is|does|have) (you|they|he|she)\b', '^(don''t(?! forget)|do not|never|let''s|let us)\b']
        accept: Take the second street on the left!
        reject: They take the second street on the left.
      - id: imperative-003
        source: Wascht euch vor dem Essen die Hände!
        positive: ['{{please}}(wash|clean|go|go|get|let|give|make|pack|lend|slow|hang|hold|keep|try|have)\b(?! you\b)', '^please,? (?!do\b){{verb}}', '^(could|would) you\b.*\bplease\b']
        negative: ['^(you|they|he|she|I|we|the \w+)\b(?!,)(?! (should|must|need|have to))', '^(do|are|did|is|does|have) (you|they|he|she)\b', '^(don''t(?! forget)|do not|never|let''s|let us)\b']
        accept: Wash your hands before the meal!
        reject: You wash your hands before the meal.
      - id: imperative-004
        source: Gib deiner Schwester den Ball zurück!
        positive: ['{{please}}(give|return|hand|go|get|let|give|make|pack|lend|slow|hang|hold|keep|try|have)\b(?! you\b)', '^please,? (?!do\b){{verb}}', '^(could|would) you\b.*\bplease\b']
        negative: ['^(you|they|he|she|I|we|the \w+)\b(?!,)(?! (should|must|need|have to))', '^(do|are|did|is|does|have) (you|they|he|she)\b', '^(don''t(?! forget)|do not|never|let''s|let us)\b']
        accept: Give the ball back to your sister!
        reject: He gives the ball back to your sister.
      - id: imperative-005
        source: Lies den letzten Satz noch einmal!
        positive: ['{{please}}(read|reread|re-read|go|go|get|let|give|make|pack|lend|slow|hang|hold|keep|try|have)\b(?! you\b)', '^please,? (?!do\b){{verb}}', '^(could|would) you\b.*\bplease\b']
        negative: ['^(you|they|he|she|I|we|the \w+)\b(?!,)(?! (should|must|need|have to))', '^(do|are|did|is|does|have) (you|they|he|she)\b', '^(don''t(?! forget)|do not|never|let''s|let us)\b']
        accept: Read the last sentence again!
        reject: You read the last sentence again.
      - id: imperative-006
        source: Sei nett zu den neuen Nachbarn!
        positive: ['{{please}}(be|treat|go|get|let|give|make|pack|lend|slow|hang|hold|keep|try|have)\b(?! you\b)', '^please,? (?!do\b){{verb}}', '^(could|would) you\b.*\bplease\b']
        negative: ['^(you|they|he|she|I|we|the \w+)\b(?!,)(?! (should|must|need|have to))', '^(do|are|did|is|does|have) (you|they|he|she)\b', '^(don''t(?! forget)|do not|never|let''s|let us)\b']
        accept: Be nice to the new neighbours!
        reject: You are nice to the new neighbours.
      - id: imperative-007
        source: Warten Sie bitte vor der Tür!
        positive: ['{{please}}(wait|stay|go|get|let|give|make|pack|lend|slow|hang|hold|keep|try|have)\b(?! you\b)', '^please,? (?!do\b){{verb}}', '^(could|would) you\b.*\bplease\b']
        negative: ['^(you|they|he|she|I|we|the \w+)\b(?!,)(?! (should|must|need|have to))', '^(do|are|did|is|does|have) (you|they|he|she)\b', '^(don''t(?! forget)|do not|never|let''s|let us)\b']
        accept: Please wait outside the door!
        reject: Are you waiting outside the door?
      - id: imperative-008
        source: Ruf mich nach der Besprechung an!
        positive: ['{{please}}(call|phone|ring|give|go|get|let|give|make|pack|lend|slow|hang|hold|keep|try|have)\b(?! you\b)', '^please,? (?!do\b){{verb}}', '^(could|would) you\b.*\bplease\b']
        negative: ['^(you|they|he|she|I|we|the \w+)\b(?!,)(?! (should|must|need|have to))', '^(do|are|did|is|does|have) (you|they|he|she)\b', '^(don''t(?! forget)|do not|never|let''s|let us)\b']
        accept: Call me after the meeting!
        reject: He calls me after the meeting.
      - id: imperative-009
        source: Bringt morgen eure Badesachen mit!
        positive: ['{{please}}(bring|take|remember|go|get|let|give|make|pack|lend|slow|hang|hold|keep|try|have)\b(?! you\b)', '^please,? (?!do\b){{verb}}', '^(could|would) you\b.*\bplease\b']
        negative: ['^(you|they|he|she|I|we|the \w+)\b(?!,)(?! (should|must|need|have to))', '^(do|are|did|is|does|have) (you|they|he|she)\b', '^(don''t(?! forget)|do not|never|let''s|let us)\b']
        accept: Bring your swimming things tomorrow!
        reject: You are bringing your swimming things tomorrow.
      - id: imperative-010
        source: Iss deine Suppe, solange sie heiß ist!
        positive: ['{{please}}(eat|have|finish|drink|go|get|let|give|make|pack|lend|slow|hang|hold|keep|try|have)\b(?! you\b)', '^please,? (?!do\b){{verb}}', '^(could|would) you\b.*\bplease\b']
        negative: ['^(you|they|he|she|I|we|the \w+)\b(?!,)(?! (should|must|need|have to))', '^(do|are|did|is|does|have) (you|they|he|she)\b', '^(don''t(?! forget)|do not|never|let''s|let us)\b']
        accept: Eat your soup while it is hot!
        reject: You eat your soup while it is hot.
      - id: imperative-011
        source: Sprechen Sie bitte etwas langsamer!
        positive: ['{{please}}(speak|talk|slow|go|get|let|give|make|pack|lend|slow|hang|hold|keep|try|have)\b(?! you\b)', '^please,? (?!do\b){{verb}}', '^(could|would) you\b.*\bplease\b']
        negative: ['^(you|they|he|she|I|we|the \w+)\b(?!,)(?! (should|must|need|have to))', '^(do|are|did|is|does|have) (you|they|he|she)\b', '^(don''t(?! forget)|do not|never|let''s|let us)\b']
        accept: Please speak a little more slowly!
        reject: Do you speak a little more slowly?
      - id: imperative-012
        source: Hilf deinem Großvater beim Tragen!
        positive: ['{{please}}(help|give|lend|assist|go|get|let|give|make|pack|lend|slow|hang|hold|keep|try|have)\b(?! you\b)', '^please,? (?!do\b){{verb}}', '^(could|would) you\b.*\bplease\b']
        negative: ['^(you|they|he|she|I|we|the \w+)\b(?!,)(?! (should|must|need|have to))', '^(do|are|did|is|does|have) (you|they|he|she)\b', '^(don''t(?! forget)|do not|never|let''s|let us)\b']
        accept: Help your grandfather with the carrying!
        reject: I help your grandfather with the carrying.
      - id: imperative-013
        source: Vergiss deinen Regenschirm nicht im Bus!
        positive: ['{{please}}{{dont}} {{verb}}', '{{please}}(slow down|hands off|(keep|stay|get) (\w+ ){0,2}(off|out)|(remember|(make|be) sure)\b.*\btake)\b']
        negative: ['^(you|they|he|she|I|we|the \w+)\b(?!,)(?! (should|must|need|have to))', '^(do|are|did|aren''t|didn''t) (you|they)\b|^don''t\b[^,]*\?', '^(please )?(forget|leave)\b', '^let(''s| us)\b']
        accept: Don't forget your umbrella on the bus!
        reject: You don't forget your umbrella on the bus.
      - id: imperative-014
        source: Berühren Sie die Gemälde bitte nicht!
        positive: ['{{please}}{{dont}} {{verb}}', '{{please}}(slow down|hands off|(keep|stay|get) (\w+ ){0,2}(off|out)|(remember|(make|be) sure)\b.*\btake)\b']
        negative: ['^(you|they|he|she|I|we|the \w+)\b(?!,)(?! (should|must|need|have to))', '^(do|are|did|aren''t|didn''t) (you|they)\b|^don''t\b[^,]*\?', '^(please )?(touch)\b', '^let(''s| us)\b']
        accept: Please do not touch the paintings!
        reject: They do not touch the paintings.
      - id: imperative-015
        source: Spielt nicht auf der Straße, Kinder!
        positive: ['{{please}}{{dont}} {{verb}}', '{{please}}(slow down|hands off|(keep|stay|get) (\w+ ){0,2}(off|out)|(remember|(make|be) sure)\b.*\btake)\b']
        negative: ['^(you|they|he|she|I|we|the \w+)\b(?!,)(?! (should|must|need|have to))', '^(do|are|did|aren''t|didn''t) (you|they)\b|^don''t\b[^,]*\?', '^(please )?(play)\b', '^let(''s| us)\b']
        accept: Don't play in the street, children!
        reject: The children play in the street.
      - id: imperative-016
        source: Fahr bei diesem Nebel nicht so schnell!
        positive: ['{{please}}{{dont}} {{verb}}', '{{please}}(slow down|(drive|go|ride) (a (bit|little) )?(more slowly|slower|less fast)|hands off|(keep|stay|get) (\w+ ){0,2}(off|out)|(remember|(make|be) sure)\b.*\btake)\b']
        negative: ['^(you|they|he|she|I|we|the \w+)\b(?!,)(?! (should|must|need|have to))', '^(do|are|did|aren''t|didn''t) (you|they)\b|^don''t\b[^,]*\?', '^(please )?(drive|go|ride)\b(?!.*\b(slow\w*|less fast)\b)', '^let(''s| us)\b']
        accept: Don't drive so fast in this fog!
        reject: You don't drive so fast in this fog.
      - id: imperative-017
        source: Öffne die Tür niemals einem Fremden!
        positive: ['{{please}}{{dont}} {{verb}}', '{{please}}(slow down|hands off|(keep|stay|get) (\w+ ){0,2}(off|out)|(remember|(make|be) sure)\b.*\btake)\b']
        negative: ['^(you|they|he|she|I|we|the \w+)\b(?!,)(?! (should|must|need|have to))', '^(do|are|did|aren''t|didn''t) (you|they)\b|^don''t\b[^,]*\?', '^(please )?(open|answer)\b', '^let(''s| us)\b']
        accept: Never open the door to a stranger!
        reject: I never open the door to a stranger.
      - id: imperative-018
        source: Lasst uns heute im Garten essen!
        positive: ['\blet(''s| us) (?!not\b){{verb}}', '^(how about|what about|why don''t we|shall we|why not)\b']
        negative: ['^(we|are we|do we|did we|will we|you|they)\b(?! should)', '^(let (me|them|him|her)|let''s not|leave us|eat|dine|have)\b']
        accept: Let's eat in the garden today!
        reject: We are eating in the garden today.
      - id: imperative-019
        source: Fangen wir mit der ersten Aufgabe an!
        positive: ['\blet(''s| us) (?!not\b){{verb}}', '^(how about|what about|why don''t we|shall we|why not)\b']
        negative: ['^(we|are we|do we|did we|will we|you|they)\b(?! should)', '^(let (me|them|him|her)|let''s not|leave us|start|begin|started|kick)\b']
        accept: Let's start with the first task!
        reject: We start with the first task.
      - id: imperative-020
        source: Lass uns am Sonntag ins Kino gehen!
        positive: ['\blet(''s| us) (?!not\b){{verb}}', '^(how about|what about|why don''t we|shall we|why not)\b']
        negative: ['^(we|are we|do we|did we|will we|you|they)\b(?! should)', '^(let (me|them|him|her)|let''s not|leave us|go|see|head|catch)\b']
        accept: Let's go to the cinema on Sunday!
        reject: We went to the cinema on Sunday.
  - name: Conditional
    description: A conditional sentence keeps its type in both clauses, whether real, unreal in the present or unreal in the past.
    define:
      # "Wouldn't have died" says "would have survived".
      opposite: '(died|wilted|withered|perished|dried|lost|failed|missed|hesitated|refused|overslept|slept|stayed|(been|arrived|got up) (so )?late)'
      not_real:
        - '{{conditional}}'
        - '{{past}}'
        - '\b(missed|passed|rained|rose|kept|opened)\b'
        - '\bif (\w+ ){1,2}will\b'
        - '\b(because|although|unless|even if)\b'
        - '{{negated}}(?! (go|be going) out| leave)'
      not_unreal:
        - '^(?!.*({{would}}|\bmight\b)).+'
        - '^(?!.*({{simple_past}}|\b(could|knew)\b)).*\bif\b'
        - '{{future}}'
        - '{{perfect_infinitive}}'
        - '\bhad( \w+)? (been|had|known|lived|won)\b'
        - '\bif (\w+ ){1,2}(would|have|has|is|are|can|knows|live|win)\b'
        - '\b(because|although|unless|when)\b'
      not_unreal_past:
        - '^(?!.*{{perfect_infinitive}}).+'
        - '{{future}}'
        - '\bif (?![^,]*({{had}}|\bnot for\b))'
        - '\bif (\w+ ){1,2}would\b'
        - '\b(because|although|unless|when)\b'
        - '\bwould(n''t| not| never)\b(?! have {{opposite}})'
    items:
      - id: if-clause-001
        source: Wenn es morgen regnet, bleiben wir zu Hause.
        positive_all: ['(\b(if|should|provided|as long as|in case|suppos\w+|whenever)\b)', '{{will}}|{{progressive}}|\bwe stay\b']
        negative: ['{{not_real}}', '\bwhen\b']
        accept: If it rains tomorrow, we will stay at home.
        reject: If it rained tomorrow, we would stay at home.
      - id: if-clause-002
        source: Falls du den Bus verpasst, werde ich dich abholen.
        positive_all: ['(\b(if|should|provided|as long as|in case|suppos\w+|whenever)\b)', '{{will}}|{{progressive}}|\bwe stay\b']
        negative: ['{{not_real}}', '\bwhen\b']
        accept: If you miss the bus, I will pick you up.
        reject: If you missed the bus, I would pick you up.
      - id: if-clause-003
        source: Wenn Anna die Prüfung besteht, wird sie Medizin studieren.
        positive_all: ['(\b(if|should|provided|as long as|in case|suppos\w+|whenever)\b)', '{{will}}|{{progressive}}|\bwe stay\b']
        negative: ['{{not_real}}', '\bwhen\b']
        accept: If Anna passes the exam, she will study medicine.
        reject: If Anna passed the exam, she would study medicine.
      - id: if-clause-004
        source: Steigen die Preise weiter, werden wir das Auto verkaufen.
        positive_all: ['(\b(if|should|provided|as long as|in case|suppos\w+|whenever)\b)', '{{will}}|{{progressive}}|\bwe stay\b']
        negative: ['{{not_real}}', '\bwhen\b']
        accept: If prices keep rising, we will sell the car.
        reject: If prices kept rising, we would sell the car.
      - id: if-clause-005
        source: Der Hund wird bellen, wenn jemand die Tür öffnet.
        positive_all: ['(\b(if|should|provided|as long as|in case|suppos\w+|whenever)\b|\b(unless|when|and)\b)', '{{will}}|{{progressive}}|\bwe stay\b']
        negative: '{{not_real}}'
        accept: The dog will bark if someone opens the door.
        reject: The dog would bark if someone opened the door.
      - id: if-clause-006
        source: Wenn ich mehr Geld hätte, würde ich ein Boot kaufen.
        positive_all: ['\b(if|with|given|suppos\w+)\b|(^|, |\w )(were|had) (I|he|she|there|it|you|Paul)\b', '{{conditional_simple}}', '\b(had)\b|{{simple_past}}|^(with|given)\b']
        negative: '{{not_unreal}}'
        accept: If I had more money, I would buy a boat.
        reject: If I have more money, I will buy a boat.
      - id: if-clause-007
        source: Wäre er größer, würde er Basketball spielen.
        positive_all: ['\b(if|with|given|suppos\w+)\b|(^|, |\w )(were|had) (I|he|she|there|it|you|Paul)\b', '{{conditional_simple}}', '\b(was|were)\b|{{simple_past}}|^(with|given)\b']
        negative: '{{not_unreal}}'
        accept: If he were taller, he would play basketball.
        reject: If he had been taller, he would have played basketball.
      - id: if-clause-008
        source: Wenn sie die Antwort wüsste, würde sie uns helfen.
        positive_all: ['\b(if|with|given|suppos\w+)\b|(^|, |\w )(were|had) (I|he|she|there|it|you|Paul)\b', '{{conditional_simple}}', '\b(knew|had)\b|{{simple_past}}|^(with|given)\b']
        negative: '{{not_unreal}}'
        accept: If she knew the answer, she would help us.
        reject: If she knows the answer, she will help us.
      - id: if-clause-009
        source: Wir kämen öfter, wenn ihr näher wohnen würdet.
        positive_all: ['\b(if|with|given|suppos\w+)\b|(^|, |\w )(were|had) (I|he|she|there|it|you|Paul)\b', '{{conditional_simple}}', '\b(lived|were)\b|{{simple_past}}|^(with|given)\b']
        negative: '{{not_unreal}}'
        accept: We would come more often if you lived closer.
        reject: We came more often when you lived closer.
      - id: if-clause-010
        source: Was würdest du tun, wenn du im Lotto gewinnen würdest?
        positive_all: ['\b(if|with|given|suppos\w+)\b|(^|, |\w )(were|had) (I|he|she|there|it|you|Paul)\b', '{{conditional_simple}}', '\b(won|were to)\b|{{simple_past}}|^(with|given)\b']
        negative: '{{not_unreal}}'
        accept: What would you do if you won the lottery?
        reject: What will you do if you win the lottery?
      - id: if-clause-011
        source: Gäbe es hier einen Radweg, führe ich mit dem Rad.
        positive_all: ['\b(if|with|given|suppos\w+)\b|(^|, |\w )(were|had) (I|he|she|there|it|you|Paul)\b', '{{conditional_simple}}', '\b(was|were|existed|had)\b|{{simple_past}}|^(with|given)\b']
        negative: '{{not_unreal}}'
        accept: If there were a cycle path here, I would go by bike.
        reject: If there is a cycle path here, I will go by bike.
      - id: if-clause-012
        source: Wenn Paul schwimmen könnte, ginge er mit zum See.
        positive_all: ['\b(if|with|given|suppos\w+)\b|(^|, |\w )(were|had) (I|he|she|there|it|you|Paul)\b', '{{conditional_simple}}', '\b(could|knew|able)\b|{{simple_past}}|^(with|given)\b']
        negative: '{{not_unreal}}'
        accept: If Paul could swim, he would come along to the lake.
        reject: If Paul can swim, he will come along to the lake.
      - id: if-clause-013
        source: Die Kinder würden besser schlafen, wenn es leiser wäre.
        positive_all: ['\b(if|with|given|suppos\w+)\b|(^|, |\w )(were|had) (I|he|she|there|it|you|Paul)\b', '{{conditional_simple}}', '\b(was|were|weren''t|wasn''t)\b|{{simple_past}}|^(with|given)\b']
        negative: '{{not_unreal}}'
        accept: The children would sleep better if it were quieter.
        reject: The children sleep better when it is quieter.
      - id: if-clause-014
        source: Wenn du gefragt hättest, hätte ich dir geholfen.
        positive_all: ['{{had}}( \w+){0,3} {{participle}}|\b(but for|without|with a)\b', '{{conditional_perfect}}']
        negative: '{{not_unreal_past}}'
        accept: If you had asked, I would have helped you.
        reject: If you asked, I would help you.
      - id: if-clause-015
        source: Hätten wir ein Taxi genommen, wären wir pünktlich angekommen.
        positive_all: ['{{had}}( \w+){0,3} {{participle}}|\b(but for|without|with a)\b', '{{conditional_perfect}}']
        negative: '{{not_unreal_past}}'
        accept: Had we taken a taxi, we would have arrived on time.
        reject: If we took a taxi, we would arrive on time.
      - id: if-clause-016
        source: Sie hätte gewonnen, wenn sie nicht gestürzt wäre.
        positive_all: ['{{had}}( \w+){0,3} {{participle}}|\b(but for|without|with a)\b', '{{conditional_perfect}}']
        negative: '{{not_unreal_past}}'
        accept: She would have won if she had not fallen.
        reject: She would win if she did not fall.
      - id: if-clause-017
        source: Wenn der Wecker geklingelt hätte, wäre ich früher aufgestanden.
        positive_all: ['{{had}}( \w+){0,3} {{participle}}|\b(but for|without|with a)\b', '{{conditional_perfect}}']
        negative: '{{not_unreal_past}}'
        accept: If the alarm had rung, I would have got up earlier.
        reject: If the alarm rings, I will get up earlier.
      - id: if-clause-018
        source: Die Blumen hätten überlebt, wenn jemand sie gegossen hätte.
        positive_all: ['{{had}}( \w+){0,3} {{participle}}|\b(but for|without|with a)\b', '{{conditional_perfect}}']
        negative: '{{not_unreal_past}}'
        accept: The flowers would have survived if someone had watered them.
        reject: The flowers survived because someone had watered them.
      - id: if-clause-019
        source: Wärst du gekommen, wenn Maria dich eingeladen hätte?
        positive_all: ['{{had}}( \w+){0,3} {{participle}}|\b(but for|without|with a)\b', '{{conditional_perfect}}']
        negative: '{{not_unreal_past}}'
        accept: Would you have come if Maria had invited you?
        reject: Would you come if Maria invited you?
      - id: if-clause-020
        source: Hätte er das Schild gesehen, hätte er sofort gebremst.
        positive_all: ['{{had}}( \w+){0,3} {{participle}}|\b(but for|without|with a)\b', '{{conditional_perfect}}']
        negative: '{{not_unreal_past}}'
        accept: If he had seen the sign, he would have braked at once.
        reject: If he saw the sign, he would brake at once.
