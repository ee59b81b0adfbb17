pair: de-en
category: Negation
ignore_case: true
define:
  not: 'not|\w+n''t|cannot|never|no longer'
  few: '(?:[\w'']+ ){0,3}'
  affirmed: '^(?!.*\b(?:not?|\w+n''t|cannot|never|none|neither|nor|nobody|nothing|nowhere|without|fail\w*|unable|refus\w*|yet to|hardly|barely|scarcely|stop\w*|quit|lack\w*|avoid\w*|refrain\w*|anything but|short of|impossible|forbidden|prohibited)\b).*'
  twice: '(?:\b(?:not|never|no|nobody|none|hardly|without)|n''t) (?:\w+ ){0,3}(?:not|never|no|nothing|nobody|without|fail\w*)\b'
  hedged: '(?:\bnot|n''t) (?:always|only|necessarily|often|just|quite|entirely|completely|fully|much|every|all)\b'
  undone: '(?:\b(?:not|never|hardly|no longer|by no means|far from|anything but)|n''t) (?:(?:be|been|at all|\w+ly|very|so|quite|remain|prove|to|turn out) ){0,3}'
phenomena:
  - name: Sentence negation
    description: A clause negated with nicht, kein or nie must stay negated, and no other clause may take the negation.
    if_both: fail
    items:
      - id: sentneg-001
        source: Der Hund hat in der letzten Nacht nicht gebellt.
        positive:
          - '\b{{not}} {{few}}bark\w*\b'
          - '\bno barking\b'
          - '\b((kept|stayed|was) (quiet|silent)|(not|n''t|no|never) {{few}}{{few}}(bark|peep|sound)\w*)\b'
        negative:
          - '{{affirmed}}(?<!(quiet|silent).*)\bbark\w*\b'
          - '{{twice}}|{{hedged}}'
          - '\bstop\w* barking\b'
        accept: The dog did not bark last night.
        reject: The dog barked last night.
      - id: sentneg-002
        source: Meine Schwester trinkt abends keinen Kaffee.
        positive:
          - '\b{{not}} {{few}}(drinks?|ha(ve|s)|coffee)\b'
          - '\b(no|avoids( drinking)?) coffee\b'
          - '\b((stays|keeps) (off|away from)|steers clear|off coffee|skips|coffee\b.*\b(not|isn''t))\b'
        negative:
          - '{{affirmed}}(?<!\b(off|away|clear|skips)\b.*)\bcoffee\b'
          - '{{twice}}|{{hedged}}'
        accept: My sister does not drink coffee in the evening.
        reject: My sister drinks coffee in the evening.
      - id: sentneg-003
        source: Wir verkaufen das alte Haus unserer Großeltern nicht.
        positive:
          - '\b{{not}} {{few}}(sell\w*|sold|for sale)\b'
          - '\b(no (intention|plans?|way)|(keeping|holding on)|{{not}} {{few}}(part|put)\w*)\b'
        negative:
          - '{{affirmed}}\b(sell\w*|sold|for sale)\b'
          - '{{twice}}|{{hedged}}'
          - '\b(not (our|the old))\b'
        accept: We are not selling our grandparents' old house.
        reject: We are selling our grandparents' old house.
      - id: sentneg-004
        source: Bitte öffnen Sie während der Fahrt nicht die Tür.
        positive:
          - '\b{{not}} {{few}}open\w*\b'
          - '\b((refrain from|avoid) opening|keep the doors? (closed|shut)|(doors?\b.*\b{{not}} {{few}}opened|leave the doors? (closed|shut)|no opening))\b'
          - '\b(opening\b.*\b(forbidden|prohibited|not (allowed|permitted))|doors? (must |should )?(stay|remain) (closed|shut))\b'
        negative:
          - '{{affirmed}}\bopen\w*\b'
          - '{{twice}}|{{hedged}}'
          - '\b((not|n''t) (close|have to|need))\b'
        accept: Please do not open the door during the journey.
        reject: Please open the door during the journey.
      - id: sentneg-005
        source: Paul ist noch nie in Italien gewesen.
        positive:
          - '\b{{not}} {{few}}(been|visited|Italy)\b'
          - '\byet to (visit|go|travel)\b'
          - '\b(never {{few}}{{few}}Italy|Italy\b.*\bnever)\b'
        negative:
          - '{{affirmed}}\bItaly\b'
          - '{{twice}}|{{hedged}}'
          - '\b(never (again|left))\b'
        accept: Paul has never been to Italy.
        reject: Paul has already been to Italy.
      - id: sentneg-006
        source: Ich weiß, dass Anna nicht schwimmen kann.
        positive: '\b(Anna(''s)? {{few}}({{not}}|unable) {{few}}swim\w*|non-?swimmer|(unable|no idea how) to swim|Anna (is no|never learn\w+))\b'
        negative: '\b(Anna (can|is able to|knows how to) swim|{{not}} know (that|if|whether)|(don''t|do not) know)\b'
        accept: I know that Anna cannot swim.
        reject: I do not know that Anna can swim.
      - id: sentneg-007
        source: Seit dem Unfall raucht mein Onkel nicht mehr.
        positive:
          - '\b{{not}} {{few}}smok\w*\b'
          - '\b((stopped|quit|(given|gave) up) smoking|smokes no more|(given|gave) up|(kicked|quit|off) (the )?(habit|cigarettes)|non-?smoker|{{not}} {{few}}{{few}}cigarettes?)\b'
        negative:
          - '{{affirmed}}\b(smok(es|ed)|(is|been|still) smoking)\b'
          - '{{twice}}|{{hedged}}'
          - '\b((not|n''t) (stopped|quit|given up))\b'
          - '\bsmoked? more\b'
        accept: My uncle has not smoked since the accident.
        reject: My uncle has smoked more since the accident.
      - id: sentneg-008
        source: In diesem Dorf gibt es keine Schule.
        positive:
          - '\b{{not}} {{few}}schools?\b'
          - '\b(no|without a|lacks a) schools?\b'
        negative:
          - '{{affirmed}}\bschools?\b'
          - '{{twice}}|{{hedged}}'
        accept: There is no school in this village.
        reject: There is a school in this village.
      - id: sentneg-009
        source: Obwohl es nicht regnete, blieben wir zu Hause.
        positive: '\b(({{not}}|no) (been |any |actually )?rain\w*|(lack|absence) of rain|(was|stayed) dry|(dry|rain-free|rainless)|(not|n''t|no) {{few}}rain\w*|rain (held|stayed) off)\b'
        negative: '\b(it (was raining|rained|did rain)|{{not}} (stay|remain)|(didn''t|did not) stay)\b'
        accept: Although it was not raining, we stayed at home.
        reject: Although it was raining, we did not stay at home.
      - id: sentneg-010
        source: Warum hast du die Rechnung nicht bezahlt?
        positive:
          - '\b{{not}} {{few}}(pay|paid|settled?)\b'
          - '\b(fail(ed)? to (pay|settle)|unpaid|(outstanding|left\b.*\bunpaid|(kept|stopped) you from))\b'
        negative:
          - '{{affirmed}}\b(pay|paid|settled?)\b'
          - '{{twice}}|{{hedged}}'
        accept: Why didn't you pay the bill?
        reject: Why did you pay the bill?
      - id: sentneg-011
        source: Der Drucker im zweiten Stock funktioniert leider nicht.
        positive:
          - '\b{{not}} {{few}}(work\w*|function\w*|operat\w*)\b'
          - '\b(out of (order|service)|broken|(not|n''t) (print\w*|running)|(is|''s|gone) (down|kaput|dead)|on the (blink|fritz)|out of action|packed (up|in)|stopped working|broke)\b'
        negative:
          - '{{affirmed}}\b(work\w*|function\w*|operat\w*)\b'
          - '{{twice}}|{{hedged}}'
        accept: Unfortunately, the printer on the second floor does not work.
        reject: Unfortunately, the printer on the second floor works.
      - id: sentneg-012
        source: Diese Pilze darf man auf keinen Fall essen.
        positive:
          - '\b{{not}} {{few}}(eat\w*|consumed?)\b'
          - '\bno (circumstances?|account|means|case|way)\b.*\b(eat\w*|consumed?)\b'
          - '\b(eat\w*|consumed?)\b.*\bno (circumstances?|account)\b'
          - '\b(never|{{not}} {{few}}{{few}}(eat\w*|edible)|(on|under) no|inedible)\b'
        negative:
          - '{{affirmed}}\b(eat\w*|consumed?)\b'
          - '{{twice}}|{{hedged}}'
          - '\b((not|n''t) (have|need) to|need(n''t| not)|in (every|some) cases?)\b'
        accept: These mushrooms must not be eaten under any circumstances.
        reject: These mushrooms may be eaten in any case.
      - id: sentneg-013
        source: Den letzten Satz habe ich überhaupt nicht verstanden.
        positive:
          - '\b{{not}} {{few}}(underst(and|ood)|get|catch|grasp|comprehend)\b'
          - '\b((failed|unable) to (understand|grasp)|no sense|understood (none|nothing)|(lost on me|over my head|beyond me|no (idea|clue)|head (n?or) tail|lost me|escaped me)|{{not}} {{few}}(follow|make))\b'
        negative:
          - '{{affirmed}}\b(underst(and|ood)|get|catch|grasp|comprehend)\b'
          - '{{twice}}|{{hedged}}'
        accept: I did not understand the last sentence at all.
        reject: I understood the last sentence completely.
      - id: sentneg-014
        source: Die Ärztin hat mich gebeten, nicht zu sprechen.
        positive: '\b(not (to )?(speak|talk|say)|(refrain from|avoid) (speak|talk)ing|(stay|keep|remain) (silent|quiet)|(told|asked|requested|wanted)\b.*\b({{not}} {{few}}(speak|talk)|silen\w+|quiet)(?<!{{not}} (ask|tell).*))\b'
        negative: '\b(me to (speak|talk)|{{not}} (ask|tell|request))\b'
        accept: The doctor asked me not to speak.
        reject: The doctor did not ask me to speak.
      - id: sentneg-015
        source: Maria spricht weder Spanisch noch Französisch.
        positive: '\b(neither (speaks? )?Spanish,? nor|{{not}} speak (either |any )?Spanish,? (n?or|and (she )?does(n''t| not))|no Spanish (or|and no)|{{not}} {{few}}{{few}}Spanish,? (or|nor)|no Spanish|nor (does she|French))\b'
        negative:
          - '{{affirmed}}\bSpanish\b'
          - '{{twice}}|{{hedged}}'
          - '\b(but (she speaks |not )?French|but not)\b'
          - '\b(only|just) French\b'
        accept: Maria speaks neither Spanish nor French.
        reject: Maria speaks both Spanish and French.
      - id: sentneg-016
        source: Das Problem ist damit keineswegs gelöst.
        positive:
          - '\b({{not}}|no (means|way)|far from|nowhere near|anything but) (\w+ ){0,6}(re)?solve[sd]?\b'
          - '\b((hardly|in no (way|sense))|unsolved|unresolved|no solution|{{not}} {{few}}{{few}}(fix\w*|settle\w*|solution|sorted)|long way from)\b'
        negative:
          - '{{affirmed}}\b(?<!far from (being )?)(re)?solve[sd]?\b'
          - '{{twice}}|{{hedged}}'
        accept: This by no means solves the problem.
        reject: This certainly solves the problem.
      - id: sentneg-017
        source: Wenn du nicht kommst, gehe ich allein ins Kino.
        positive: '\b(if you(''re)? (\w+ )?{{not}} {{few}}(com\w*|show\w*|join\w*|turn up)|unless you|(should you not|if you (can''t|cannot|don''t|won''t)|if you''re not|without you|no-show))\b'
        negative: '\b(if you((''re| are) coming| come)|{{not}} (be )?go(ing)? to the|(won''t|will not|not) (be )?go\w*)\b'
        accept: If you do not come, I will go to the cinema alone.
        reject: If you come, I will go to the cinema alone.
      - id: sentneg-018
        source: Für ein neues Auto haben wir kein Geld.
        positive:
          - '\b{{not}} {{few}}(money|afford|funds|cash)\b'
          - '\b(no|lack the) (money|funds|cash)\b'
          - '\b(short of (the )?(money|funds|cash)|beyond our (means|budget)|(out of (the question|our reach)|can''t stretch|no (budget|means)|(not|n''t) {{few}}{{few}}(budget|means)))\b'
        negative:
          - '{{affirmed}}\b(money|afford|funds|cash)\b'
          - '{{twice}}|{{hedged}}'
          - '(\bnot|n''t) (have|got) much\b'
        accept: We have no money for a new car.
        reject: We have money for a new car.
      - id: sentneg-019
        source: Lisa hat ihrem Chef von dem Fehler nicht erzählt.
        positive:
          - '\b{{not}} {{few}}(tell|told|mention\w*|inform\w*|say|report\w*)\b'
          - '\b((said|told her boss) nothing|failed to (tell|mention)|(kept|hid|concealed|withheld)|(no mention|not a word|quiet)|never {{few}}(told|mentioned|said))\b'
        negative:
          - '{{affirmed}}(?<!\b(kept|hid)\b.*)\b(tell|told|mention\w*|inform\w*|say|report\w*)\b'
          - '{{twice}}|{{hedged}}'
          - '\btold her boss not to\b'
        accept: Lisa did not tell her boss about the mistake.
        reject: Lisa told her boss about the mistake.
      - id: sentneg-020
        source: Vergiss morgen früh deinen Reisepass nicht!
        positive:
          - '\b{{not}} {{few}}(forget|leave)\b'
          - '\b(remember|(be|make) sure|(mind you|don''t leave|take your passport|bring your passport))\b'
        negative:
          - '{{affirmed}}\bforget\b'
          - '{{twice}}|{{hedged}}'
          - '\b((not|n''t) (take|bring|need|remember))\b'
        accept: Don't forget your passport tomorrow morning!
        reject: Forget your passport tomorrow morning!
  - name: Lexical negation
    description: The negation lies in an affix, in ohne or kaum, or in a negative pronoun, and must not be lost.
    if_both: fail
    items:
      - id: lexneg-001
        source: Die Handschrift des Arztes ist unleserlich.
        positive:
          - '\b(illegibl\w+|unreadable|[iu]ndecipherable|(impossible|hard|difficult) to (read|decipher)|(no one|nobody) can (read|make|decipher)|scrawl|unintelligible|illegibility)\b'
          - '\b{{not}} {{few}}(legible|read\w*)\b'
          - '\b({{not}} {{few}}(made? out|make out|decipher\w*))\b'
        negative:
          - '{{affirmed}}\b(legible|readable|easy to read)\b'
          - '{{undone}}(illegible|unreadable|[iu]ndecipherable|hard|difficult|impossible)\b'
        accept: The doctor's handwriting is illegible.
        reject: The doctor's handwriting is legible.
      - id: lexneg-002
        source: Tom hat das Haus ohne Jacke verlassen.
        positive:
          - '\b(without|no|not wearing) {{few}}(jacket|coat)\b'
          - '\b{{not}} {{few}}(jacket|coat)\b'
          - '\b(jacketless|coatless|(minus|sans) (a|his)|(jacket|coat) (behind|at home))\b'
        negative:
          - '{{affirmed}}(?<!(minus|sans).*)\b(jacket|coat)\b(?! (behind|at home))'
          - '{{undone}}(leave|left|go out)\b.*\bwithout\b|\bnever\b'
        accept: Tom left the house without a jacket.
        reject: Tom left the house with a jacket.
      - id: lexneg-003
        source: Nach der Operation konnte sie kaum laufen.
        positive:
          - '\b(hardly|barely|scarcely|(almost|nearly|practically|virtually) (unable|impossible|couldn''t)|struggled|difficulty|trouble) {{few}}(walk|run)\w*\b'
          - '\b((hardly|barely|scarcely|struggle|all but|next to impossible|only just))\b'
        negative:
          - '{{affirmed}}\b(could (\w+ )?(walk|run)|able to (walk|run))\b'
          - '\b(could not|couldn''t|unable to|no longer) walk\b(?<!(almost|nearly|practically|virtually|all but) \w+( to)? walk)|\bat all(?<!(hardly|barely|scarcely).*)\b'
        accept: After the operation she could hardly walk.
        reject: After the operation she could easily walk.
      - id: lexneg-004
        source: Niemand hat den Dieb im Garten gesehen.
        positive: '\b((nobody|no[ -]one|not (a soul|one person|a single person)) {{few}}(saw|seen?|spotted|noticed)|{{not}} (been )?seen\b.*\bany(one|body)|unseen|unnoticed|(nobody|no[ -]one|not a soul)\b.*\b(sight|eyes|glimpse|witness\w*)|(seen|spotted) by (nobody|no[ -]one))\b'
        negative:
          - '\b(some(one|body)|every(one|body))\b'
          - '\b(nobody|no[ -]one) (\w+ )?({{not}}|failed|missed)\b|\bnot every|\bthief (\w+ )?(saw|see)\b'
        accept: Nobody saw the thief in the garden.
        reject: Somebody saw the thief in the garden.
      - id: lexneg-005
        source: Die Kinder haben heute nichts gegessen.
        positive: '\b((ate|eaten|had) nothing|{{not}} (eat|eaten|had|have)(?! (something|much|everything|all))|(not|n''t) {{few}}(bite|thing|food|morsel)|(without|no) (food|eating|a bite)|nothing (at all )?to eat)\b'
        negative:
          - '\b(something|everything|(children|kids) (have )?(already )?(eaten|ate) today)\b'
          - '{{not}} (eat|eaten|had) (nothing|much|enough|everything)\b|\b(hardly|barely|little)\b'
        accept: The children have eaten nothing today.
        reject: The children have eaten something today.
      - id: lexneg-006
        source: Mein Bruder ist seit März arbeitslos.
        positive:
          - '\b(unemployed|jobless|out of (work|a job)|without (work|a job|employment)|on the dole|lost his job|between jobs|no (job|work))\b'
          - '\b{{not}} {{few}}(job|work\w*|employed)\b'
        negative:
          - '{{affirmed}}\b(employed|working|had a job)\b'
          - '{{undone}}(unemployed|jobless|out of work)\b'
        accept: My brother has been unemployed since March.
        reject: My brother has been employed since March.
      - id: lexneg-007
        source: Ich kann meine Brille nirgends finden.
        positive: '\b(nowhere|({{not}}|unable to) {{few}}(find|locate)|(can''t|cannot|no)\b.*\b(anywhere|sign|trace))\b'
        negative:
          - '{{affirmed}}\bfind\b'
          - '\b(somewhere|everywhere)\b(?<!looked everywhere)'
        accept: I cannot find my glasses anywhere.
        reject: I can find my glasses anywhere.
      - id: lexneg-008
        source: Diese Fahrkarte ist am Wochenende ungültig.
        positive:
          - '\b(invalid|void|no good|{{not}} {{few}}(work|apply|count|good|cover|use|travel))\b'
          - '\b{{not}} {{few}}(valid|used?|accepted)\b'
        negative:
          - '{{affirmed}}\bvalid\b'
          - '{{undone}}(invalid|void)\b|\bonly valid\b|\bvalid only\b'
        accept: This ticket is invalid at the weekend.
        reject: This ticket is valid at the weekend.
      - id: lexneg-009
        source: Wir bestellten zwei Flaschen alkoholfreies Bier.
        positive: '\b(non-?\s?alcoholic|alcohol[- ]free|(without|no|zero)[- ]alcohol|(alcohol-?less|dealcoholi[sz]ed|near beer|NA beer|0(\.0)?(?=%)|booze-free))\b'
        negative:
          - '\b((?<!non[- ])alcoholic|(bottles of|two) beers?(?! without| with no))\b'
          - '\b(free (beer|alcoholic)|low-alcohol)\b(?<!alcohol[- ]free beer)'
        accept: We ordered two bottles of non-alcoholic beer.
        reject: We ordered two bottles of alcoholic beer.
      - id: lexneg-010
        source: Keiner der Schüler kannte die Antwort.
        positive: '\b((none|neither|not (a single )?one) of|(no|not a single|not one) (student|pupil)s?|nobody|no[ -]one|not (one|a single)|{{not}} {{few}}any|none)\b'
        negative:
          - '{{affirmed}}\b(students?|pupils?)\b'
          - '\b(none|no|nobody)\b.*\b({{not}}|failed)\b|\bnot (all|every)\b|\b(hardly|few)\b'
        accept: None of the students knew the answer.
        reject: One of the students knew the answer.
      - id: lexneg-011
        source: Die Kundin war mit dem Ergebnis unzufrieden.
        positive:
          - '\b(dissatisfied|unsatisfied|unhappy|displeased|discontent\w*|disappointed|(less than|far from|anything but) (happy|pleased|satisfied|thrilled)|unimpressed|{{not}} (like|care|think|meet)|dissatisfaction|fell short)\b'
          - '\b{{not}} {{few}}(satisf\w+|happy|pleased|content)\b'
        negative:
          - '{{affirmed}}(?<!(less than|far from) )\b(satisfied|happy|pleased|content)\b'
          - '{{undone}}(dissatisfied|unsatisfied|unhappy|displeased|disappointed)\b'
        accept: The customer was dissatisfied with the result.
        reject: The customer was satisfied with the result.
      - id: lexneg-012
        source: Er unterschrieb den Vertrag, ohne ihn zu lesen.
        positive: '\b((without|{{not}}) {{few}}read\w*|unread|without {{few}}{{few}}(read\w*|look\w*|glanc\w*)|unseen|blind\w*)\b'
        negative:
          - '{{affirmed}}\bread\w*\b'
          - '{{undone}}sign\w*|\bnot without\b'
        accept: He signed the contract without reading it.
        reject: He signed the contract after reading it.
      - id: lexneg-013
        source: Du hast meine Frage missverstanden.
        positive:
          - '\b(misunderst\w+|misinterpret\w*|misread|misconstrued|wrong(ly)?|incorrectly|(missed the point|mistook|mistaken|not what I|wrong end|misheard))\b'
          - '\b{{not}} {{few}}underst\w+\b'
        negative:
          - '\b(you|have|you''ve) understood my question(?=\W*$| correctly)\b'
          - '{{undone}}(misunderst|misinterpret)\w+'
        accept: You misunderstood my question.
        reject: You understood my question.
      - id: lexneg-014
        source: Die Suche nach dem Schlüssel blieb erfolglos.
        positive:
          - '\b(unsuccessful\w*|fruitless|futile|in vain|failed|(no|without( any)?) (avail|success|results?|luck)|nothing|empty|(drew a blank|nowhere|came to naught|no (trace|sign|joy)|never (found|turned)|(not|n''t) (be )?(found|find|turn)))\b'
          - '\b{{not}} {{few}}(success\w*|succeed)\b'
        negative:
          - '{{affirmed}}\b(successful|a success|succeeded)\b'
          - '{{undone}}(unsuccessful|fruitless|futile|in vain)\b|\bnot without\b'
        accept: The search for the key was unsuccessful.
        reject: The search for the key was successful.
      - id: lexneg-015
        source: Im Sommer hat es hier kaum geregnet.
        positive: '\b((hardly|barely|scarcely|rarely|seldom|little|almost (no|never)) {{few}}rain\w*|rain\w* (very )?(little|hardly|barely)|{{not}} rain(ed)? (here )?((very |that )?much|a lot)|(hardly|barely|scarcely|next to no|(virtually|practically) no|not much)|n''t (\w+ )?much rain)\b'
        negative:
          - '\bit (has )?(often )?rained (here(?!.*(little|rarely|hardly|barely|seldom))|a lot|heavily)\b'
          - '(\b(never|not)|n''t) rain\w*\b(?! (here )?((very |that )?much|a lot))(?<!almost never rain\w*)|\bno rain\b(?<!(almost|next to|virtually|practically) no rain)|\brained (hard|heavily|a lot|constantly)\b'
        accept: It hardly rained here in the summer.
        reject: It often rained here in the summer.
      - id: lexneg-016
        source: Dieses Gas ist für das menschliche Auge unsichtbar.
        positive:
          - '\b(invisible|imperceptible|undetectable|{{not}} {{few}}(perceive\w*|make out|spot))\b'
          - '\b{{not}} {{few}}(visible|seen?|detect\w*)\b'
        negative:
          - '{{affirmed}}\b(visible|seen)\b'
          - '{{undone}}(invisible|imperceptible)\b|\b(barely|hardly)\b'
        accept: This gas is invisible to the human eye.
        reject: This gas is visible to the human eye.
      - id: lexneg-017
        source: Der Nichtraucherbereich befindet sich im ersten Stock.
        positive: '\b(non?[- ]?smok\w+|smoke[- ]free|no-smoking|smoking (is )?(not|isn''t|prohibited|banned)|do(n''t| not) smoke)\b'
        negative:
          - '\bthe (smoking|smokers?)\b'
          - '\bnot (a |the )?non'
        accept: The non-smoking area is on the first floor.
        reject: The smoking area is on the first floor.
      - id: lexneg-018
        source: Sie hat niemandem von ihrem Plan erzählt.
        positive: '\b(nobody|no[ -]one|{{not}}\b.*\b(anyone|anybody|a soul)|to herself|secret|(under wraps|quiet|a word|a soul))\b'
        negative:
          - '\b(some(one|body)|(?<!from )every(one|body))\b'
          - '\b(nobody|no[ -]one) (\w+ )?told her\b|\bnot (tell )?(nobody|no[ -]one|every\w+)\b'
        accept: She told nobody about her plan.
        reject: She told somebody about her plan.
      - id: lexneg-019
        source: Der Bericht des Gutachters ist unvollständig.
        positive:
          - '\b(incomplete|unfinished|partial|(gaps|missing|lacking|patchy|omissions|leaves\b.*\bout)|{{not}} {{few}}(finished|whole|full))\b'
          - '\b{{not}} {{few}}complete\w*\b'
        negative:
          - '{{affirmed}}\bcomplete\b'
          - '{{undone}}(incomplete|unfinished)\b'
        accept: The expert's report is incomplete.
        reject: The expert's report is complete.
      - id: lexneg-020
        source: Das Gemälde erwies sich als wertlos.
        positive: '\b(worthless|valueless|(no|without( any)?) (value|worth)|{{not}} (to )?(be )?worth anything|{{not}} (to )?have any value|(not|n''t) {{few}}worth|(of )?no (\w+ )?(value|worth)|worth (\w+ )?nothing|junk|dud)\b'
        negative:
          - '{{affirmed}}\b(valuable|priceless|precious|invaluable)\b'
          - '{{undone}}(worthless|valueless)\b|\b(priceless|invaluable)\b'
        accept: The painting turned out to be worthless.
        reject: The painting turned out to be priceless.
