since: 2
pair: de-en
tags: [hard]
ignore_case: true
define:
  not: 'not|never|cannot|\w+n''t|no longer'
  gap: '(?:[\w''-]+,? ){0,3}'
  adv: '(?:(?:\w+ly|just|still|now|then|also|even|already|always|all|both|once|first|long|indeed|in fact|never|not|ever|well|often|therefore|no longer|for one|sure|most|at least) ){0,2}'
  negation: '\b(?:{{not}}|no|none|un(?:able|willing|likely)|impossible|reluctant|refus\w+|fail\w*|doubt|hardly|without|barred|forbidden|free)\b'
phenomena:
  - name: Future perfect of conjecture
    category: Verb tense/aspect/mood
    description: '"Wird … haben" with a past time is a guess about the past. A plain future, or a plain statement of fact, is wrong.'
    define:
      guess: 'must(?:n''t| not)?(?: {{adv}}have|''ve)|probably|presumably|likely|no doubt|doubtless|I (?:expect|suppose|guess|imagine|bet|assume|reckon|presume|dare ?say|suspect|think|doubt|don''t (?:suppose|think|imagine|expect))|I(?:''m| am) (?:sure|certain|guessing)|I(?:''d| would| should| can) (?:guess|say|imagine|think|bet|wager|only assume)|I (?:take it|gather|figure|believe|fancy|wager)|(?:my|a) (?:guess|bet)|(?:one|we) (?:can |may |must )?(?:assume|presume|suppose|imagine)s?|odds are|in all (?:probability|likelihood)|evidently|presumed|(?:is|are) (?:thought|believed|assumed)|appears?|looks as|possibly|certainly|undoubtedly|clearly|obviously|sure to have|sounds like|surely|(?:will|''ll|won''t|can''t|cannot|couldn''t|may|might) {{adv}}(?:hardly |scarcely )?have(?! to)|bound to have|chances are|seems?|looks like|maybe|perhaps|apparently|unlikely|(?:can|could|will) \w+(?: \w+)? have(?! to)|(?<!\b(?:or|otherwise|else)\b.*)would(?:n''t)? have(?! been here)'
      future: 'will|won''t|going to|\w+''ll'
    if_none: fail
    positive: '\b{{guess}}\b'
    if_both: fail
    negative:
      - '^(?!.*\b{{guess}}\b).*\b{{future}}\b'
      - '\b{{future}} {{adv}}(forget|rain|miss|leave|get|go|lose|freeze|enter|climb|break|play|allow|finish|complete|fetch|mishear|wonder|have to(?! have)|be (lost|blown|pushed|forced|cold|surprised|allowed))\b'
    items:
      - id: conjecture-001
        source: Er ist nicht gekommen; er wird den Termin vergessen haben.
        accept: He hasn't come; he must have forgotten the appointment.
        reject: He hasn't come; he will forget the appointment.
      - id: conjecture-002
        source: Die Straße ist nass, es wird in der Nacht geregnet haben.
        accept: The road is wet; it must have rained in the night.
        reject: The road is wet; it will rain in the night.
      - id: conjecture-003
        source: Sie wird gestern den letzten Bus verpasst haben.
        accept: She probably missed the last bus yesterday.
        reject: She missed the last bus yesterday.
      - id: conjecture-004
        source: Den Schlüssel wirst du im Auto liegen gelassen haben.
        accept: You must have left the key in the car.
        reject: You will leave the key in the car.
      - id: conjecture-005
        source: Das wird damals nicht billig gewesen sein.
        negative:
          - '^(?!.*\b{{guess}}\b).*\b{{future}}\b'
          - '(\b(will|won''t|going to)|''ll) {{adv}}be (cheap|expensive)\b'
          - '^(that|it|this) (must|will) have been cheap\b'
        accept: That can't have been cheap back then.
        reject: That was not cheap back then.
      - id: conjecture-006
        source: Der Brief wird auf dem Postweg verloren gegangen sein.
        accept: The letter must have got lost in the post.
        reject: The letter will get lost in the post.
      - id: conjecture-007
        source: Die Kinder werden sich auf dem Heimweg verlaufen haben, sonst wären sie längst da.
        accept: The children must have got lost on the way home, or they would be here by now.
        reject: The children have got lost on the way home, or they would be here by now.
      - id: conjecture-008
        source: Er wird schon seine Gründe gehabt haben.
        accept: He must have had his reasons.
        reject: He already had his reasons.
      - id: conjecture-009
        source: Das Fenster wird vom Sturm aufgedrückt worden sein.
        accept: The window must have been blown open by the storm.
        reject: The window will be blown open by the storm.
      - id: conjecture-010
        source: Deine Großmutter wird als Kind oft gefroren haben.
        accept: Your grandmother must often have been cold as a child.
        reject: Your grandmother was often cold as a child.
      - id: conjecture-011
        source: Es wird gegen Mitternacht gewesen sein, als der Hund anschlug.
        accept: It must have been around midnight when the dog started barking.
        reject: It was around midnight when the dog started barking.
      - id: conjecture-012
        source: Die Diebe werden über das Garagendach eingestiegen sein.
        accept: The thieves probably got in over the garage roof.
        reject: The thieves will get in over the garage roof.
      - id: conjecture-013
        source: Sie wird die Nachricht nicht mehr gelesen haben, ihr Akku war ja leer.
        negative:
          - '^(?!.*\b{{guess}}\b).*\b{{future}}\b'
          - '(\b(will|won''t|going to)|''ll) {{adv}}(read|see)\b'
          - '^she (must|will) have (read|seen)\b'
        accept: She probably didn't read the message, as her battery was dead.
        reject: She didn't read the message, as her battery was dead.
      - id: conjecture-014
        source: Da wird sich jemand einen Scherz erlaubt haben.
        accept: Someone must have been playing a joke.
        reject: Someone will be allowed to play a joke.
      - id: conjecture-015
        source: Der Maler wird das Bild um 1890 vollendet haben.
        accept: The painter probably finished the picture around 1890.
        reject: The painter finished the picture around 1890.
      - id: conjecture-016
        source: Ihr werdet euch über die Rechnung gewundert haben.
        accept: You must have been surprised at the bill.
        reject: You will be surprised at the bill.
      - id: conjecture-017
        source: Der Kuchen ist weg, den wird der Hund gefressen haben.
        negative:
          - '^(?!.*\b{{guess}}\b).*\b{{future}}\b'
          - '(\b(will|won''t|going to)|''ll) {{adv}}(eat|devour)\b'
        accept: The cake is gone; the dog must have eaten it.
        reject: The cake is gone; the dog has eaten it.
      - id: conjecture-018
        source: Er wird letzte Woche wieder haben arbeiten müssen.
        accept: He probably had to work again last week.
        reject: He will have to work again last week.
      - id: conjecture-019
        source: Die Mönche werden das Wasser aus dem Bach geholt haben, einen Brunnen gab es nicht.
        accept: The monks presumably fetched their water from the stream, as there was no well.
        reject: The monks fetched their water from the stream, as there was no well.
      - id: conjecture-020
        source: Ich werde mich wohl verhört haben.
        accept: I must have misheard.
        reject: I will mishear.
  - name: Future with stacked verbs
    category: Verb tense/aspect/mood
    description: A future combines with a passive, a perfect, a modal or "lassen". Every layer must be kept.
    define:
      will: '(?:will|''ll|won''t|shall|going to)'
    if_both: fail
    items:
      - id: futurestack-001
        source: Bis Mai wird die Brücke abgerissen worden sein.
        define:
          sense: '{{will}} {{adv}}have {{adv}}(been|come down)|{{will}} {{adv}}be (gone|down|history)|{{will}} {{adv}}have {{adv}}(torn|pulled|knocked|demolished|taken) (down )?the'
        positive: '\b{{sense}}\b'
        negative:
          - '\b{{will}} be being\b'
          - '\b({{not}}|unable)\b'
          - '^(?!.*\b{{sense}}\b).*\b(^(?!.*\bhave\b).*\bbe (\w+ )?(demolished|torn|pulled|knocked)|^(?!.*\b{{will}}\b).*\b(had|has|was|would))\b'
        accept: By May the bridge will have been demolished.
        reject: By May the bridge will be being demolished.
      - id: futurestack-002
        source: Du wirst dich operieren lassen müssen.
        define:
          sense: '{{will}} {{adv}}(have|need) to (have|undergo|get|be operated|go under)|{{will}} {{adv}}need (surgery|an operation)|(have|need|going) to (have|undergo|get|be operated|go under|go in for|submit)(?<={{will}} .*)|{{will}} {{adv}}(require|be needing)|surgery {{will}} {{adv}}be (necessary|unavoidable|required)'
        positive: '\b{{sense}}\b'
        negative:
          - '\b(have|need) to operate\b'
          - '\b({{not}}|unable)\b'
          - '^(?!.*\b{{sense}}\b).*\b(had to|able to|allowed to|{{will}} (have|undergo) (an op\w+|surgery)\W*$)\b'
        accept: You will have to have an operation.
        reject: You will have to operate.
      - id: futurestack-003
        source: Das Haus wird verkauft werden müssen.
        define:
          sense: '{{will}} {{adv}}(have|need) to (be sold|sell|go)|{{will}} {{adv}}(have|need) to (be (put|let)|put|get sold)|{{will}} {{adv}}be (necessary|forced|obliged)|no (choice|option|way)|{{will}} need selling'
        positive: '\b{{sense}}\b'
        negative:
          - '\b(able to|had to)\b'
          - '\b({{not}}|unable)\b'
          - '^(?!.*\b{{sense}}\b).*\b({{will}} be sold|{{will}} have been|allowed to|^(?!.*\b{{will}}\b).*\b(has to|must))\b'
          - '\bhouse {{will}} {{adv}}(have|need) to sell\b'
        accept: The house will have to be sold.
        reject: The house will be able to be sold.
      - id: futurestack-004
        source: Sie wird das Auto nicht reparieren lassen können.
        define:
          sense: '({{will}} {{adv}}be (un)?able to|can''t|cannot) (have|get)|({{will}}|going to) {{adv}}be (un)?able to (take|send|afford|bring)|be possible (for her )?to (have|get)|no way (of|to) (get|hav)\w*'
        positive: '\b{{sense}}\b'
        negative:
          - '\bable to (repair|fix)\b'
          - '^(?!.*{{negation}}).+'
          - '^(?!.*\b{{sense}}\b).*\b(allowed to|want to|have to|(was|wasn''t|couldn''t))\b'
        accept: She won't be able to have the car repaired.
        reject: She won't be able to repair the car.
      - id: futurestack-005
        source: Bis dahin werden wir zwei Jahre lang haben warten müssen.
        define:
          sense: '{{will}} {{adv}}have (had|been (forced|obliged|made|kept))|{{will}} {{adv}}have (needed|been waiting|spent|waited)(?<=had to.*)|{{will}} {{adv}}have (needed|been (left|required|compelled))'
        positive: '\b{{sense}}\b'
        negative:
          - '\b{{will}} have to\b'
          - '\b({{not}}|unable)\b'
          - '^(?!.*\b{{sense}}\b).*\b({{will}} have (waited|been waiting)|would have|had to(?<!have had to))\b'
        accept: By then we will have had to wait for two years.
        reject: By then we will have to wait for two years.
      - id: futurestack-006
        source: Der Zeuge wird nicht vernommen werden dürfen.
        define:
          sense: '{{will}}\b.*\b(allowed|permitted|permissible)|(may|must) not be|cannot be|{{will}} {{adv}}be possible|{{will}} {{adv}}be (forbidden|prohibited|barred|off.limits|inadmissible|impermissible)|no one {{will}}|nobody {{will}}|{{will}} be no (permission|question)|(barred|prohibited|forbidden|banned) from'
        positive: '\b{{sense}}\b'
        negative:
          - '\b(necessary|have to)\b'
          - '^(?!.*{{negation}}).+'
          - '\bwitness (will not|won''t) be (allowed|permitted) to (question|interrogate|examine|ask)\b'
          - '^(?!.*\b{{sense}}\b).*\b((will not|won''t) be (questioned|heard|examined|interrogated)(?=\W*$)|able to|want)\b'
        accept: It will not be permitted to question the witness.
        reject: It will not be necessary to question the witness.
      - id: futurestack-007
        source: Nächsten Sommer wird er seit zehn Jahren nicht mehr geraucht haben.
        positive: '\b({{will}} {{adv}}(have|be (ten|10) years)|{{will}} mark|(marks?|makes?|be) (a decade|(ten|10) years)(?<=({{will}}|marks|makes) .*)|{{will}} {{adv}}be (ten|10) years|{{will}} {{adv}}be smoke-free|marks|makes it)\b'
        negative:
          - '^(?!.*\b({{will}} {{adv}}(have|be (ten|10) years)|{{will}} mark|(marks?|makes?|be) (a decade|(ten|10) years)(?<=({{will}}|marks|makes) .*)|{{will}} {{adv}}be (ten|10) years|{{will}} {{adv}}be smoke-free|marks|makes it)\b).*\b{{will}} (not |no longer )?smoke\b'
          - '^(?!.*({{negation}}|\b(since|quit|stopped|given up|gave up|off|clean|abstained|non-?smoker)\b)).+'
        accept: Next summer he will not have smoked for ten years.
        reject: Next summer he will not smoke for ten years.
      - id: futurestack-008
        source: Die Akten werden bis Freitag vernichtet worden sein müssen.
        define:
          sense: '(have|need) to (have been|be)|must (have been|be)|{{will}} {{adv}}(have|need) to (be|have)|{{will}} need (destroying|shredding)|required to (be|have)'
        positive: '\b{{sense}}\b'
        negative:
          - '\b{{will}} have been\b'
          - '\b({{not}}|unable)\b'
          - '^(?!.*\b{{sense}}\b).*\b({{will}} be (destroyed|shredded)|had to|able to|may have)\b'
        accept: The files will have to have been destroyed by Friday.
        reject: The files will have been destroyed by Friday.
      - id: futurestack-009
        source: Ihr werdet euch die Haare schneiden lassen wollen.
        define:
          sense: '{{will}} {{adv}}(want|wish|be wanting) (to (have|get)|(a )?haircuts?|your hair cut)|{{will}} {{adv}}(want|wish|be wanting|feel like|fancy) (to go for|to go and get|a trim|getting|having|your hair|to visit)|be after a'
        positive: '\b{{sense}}\b'
        negative:
          - '\b(want|wish|wanting) to cut\b'
          - '\b({{not}}|unable)\b'
          - '^(?!.*\b{{sense}}\b).*\b(have to|able to|wanted|would)\b'
        accept: You will want to have your hair cut.
        reject: You will want to cut your hair.
      - id: futurestack-010
        source: Wenn du ankommst, werde ich schon abgeholt worden sein.
        define:
          sense: '{{will}} {{adv}}have {{adv}}(been (picked|collected|fetched)|picked me|collected me)|{{will}} {{adv}}have {{adv}}(been (met|taken|driven)|(come|been) (to|for|by)|got(ten)? (a (lift|ride)|picked)|fetched me|had my (lift|ride))'
        positive: '\b{{sense}}\b'
        negative:
          - '\bhave {{adv}}picked up\b'
          - '\b({{not}}|unable)\b'
          - '^(?!.*\b{{sense}}\b).*\b(^(?!.*\bhave\b).*\bbe(ing)? (\w+ )?(picked|collected)|would have|had (already )?been)\b'
        accept: When you arrive, I will already have been picked up.
        reject: When you arrive, I will already have picked up.
      - id: futurestack-011
        source: Man wird ihn nicht gehen lassen wollen.
        define:
          sense: '(want|wish|willing|keen|reluctant|unwilling) to (let|see)|want him to (go|leave)|(want|wish|willing|keen|reluctant|unwilling|loath|eager|inclined|prepared|like|hate) to (let|see|release|lose|part|allow)|want him (leaving|going)'
        positive: '\b{{sense}}\b'
        negative:
          - '\blet him want\b'
          - '^(?!.*{{negation}}).+'
          - '^(?!.*\b{{sense}}\b).*\b(he (won''t|will not) want|able to|allowed to|didn''t want|wanted)\b'
          - '^(?!.*{{will}}\b).*\b(did(n''t)?|could(n''t)?|was(n''t)?|were(n''t)?|wanted)\b'
          - '\bto let go\W*$'
        positive_all: '{{will}}\b'
        accept: They won't want to let him go.
        reject: They won't let him want to go.
      - id: futurestack-012
        source: Das Spiel wird wiederholt werden können.
        define:
          sense: '{{will}} {{adv}}be (possible|able)|can be|{{will}} {{adv}}be (replayable|repeatable|an option|feasible)|(replay|rematch)\b.*\b(possible|can)|{{will}} be a chance'
        positive: '\b{{sense}}\b'
        negative:
          - '\b(necessary|have to|must)\b'
          - '\b({{not}}|unable)\b'
          - '^(?!.*\b{{sense}}\b).*\b({{will}} be (repeated|replayed)|could have|allowed|was|want)\b'
          - '\b(game|match) {{will}} {{adv}}be able to (repeat|replay)\b'
        accept: It will be possible to replay the match.
        reject: It will be necessary to replay the match.
      - id: futurestack-013
        source: In einem Jahr wird sie ihre Schulden abbezahlt haben können.
        define:
          sense: '{{will}} {{adv}}(have been|be) able|(could|may|might|can) have|have managed|{{will}} {{adv}}have (managed|succeeded|had the)|(should|could) (be able|have|be)|may be'
        positive: '\b{{sense}}\b'
        negative:
          - '\b{{will}} have to\b'
          - '\b({{not}}|unable)\b'
          - '^(?!.*\b{{sense}}\b).*\b({{will}} have paid|must|want|allowed)\b'
        accept: In a year she will have been able to pay off her debts.
        reject: In a year she will have to pay off her debts.
      - id: futurestack-014
        source: Er wird sich nicht fotografieren lassen wollen.
        define:
          sense: '(want|wish|willing) (to (be photographed|have his|get his|let)|his (photo\w*|picture)|anyone)|(want|wish|willing|keen|care|agree|like|eager|consent)\w* (to (have|get|pose|be (in|snapped|pictured|filmed|caught)|sit|allow)|(being|having|people|you|us|them|any|a photo|photos|pictures))|{{will}} (refuse|object|be reluctant|be unwilling)'
        positive: '\b{{sense}}\b'
        negative:
          - '\b(want|wish|willing) to (take|photograph)\b'
          - '^(?!.*{{negation}}).+'
          - '^(?!.*\b{{sense}}\b).*\b(able to|allowed to|didn''t want|wanted|have to|photograph himself)\b'
          - '^(?!.*{{will}}\b).*\b(did(n''t)?|could(n''t)?|was(n''t)?|were(n''t)?|wanted)\b'
        positive_all: '{{will}}\b'
        accept: He won't want to be photographed.
        reject: He won't want to take photographs.
      - id: futurestack-015
        source: Bis zum Abend wird alles aufgegessen worden sein.
        positive: '\b({{will}} {{adv}}(have {{adv}}been|be (gone|eaten))|{{will}} {{adv}}have {{adv}}(gone|disappeared|vanished)|{{will}} {{adv}}be (nothing|no food|all gone|finished|polished)|nothing {{will}} be left|{{will}} {{adv}}have {{adv}}(eaten|polished off|finished) (it all|every\w+|the lot))\b'
        negative:
          - '\b((everything|all) {{will}} {{adv}}have {{adv}}eaten|would|had been|has been|must|be being|{{will}} be eating)\b'
          - '\b({{not}}|unable)\b'
        accept: By evening everything will have been eaten.
        reject: By evening everything will have eaten.
      - id: futurestack-016
        source: Wir werden uns das nicht gefallen lassen dürfen.
        define:
          sense: '(must(n''t| not)|{{not}} (afford|allow|be allowed to|be able to)|can''t|cannot|should(n''t| not))\b.*\b(put up|stand for|tolerate|accept|take|get away|let)|(must(n''t| not)|{{not}}|can''t|cannot)\b.*\b(lying down|stand|swallow|slide|go unchallenged|roll over|submit|endure|brook|allow (it|that|this)|pushed|treated|happen)|(have|need) to (refuse|resist|fight|push back|stand up)'
        positive: '\b{{sense}}\b'
        negative:
          - '\b((?<=\b(to|{{not}}) )like|enjoy|fall)\b'
          - '^(?!.*{{negation}}).+'
          - '^(?!.*\b{{sense}}\b).*\b((won''t|will not) (have|want) to|didn''t|couldn''t have)\b'
          - '^(?!.*{{will}}\b).*\b(did(n''t)?|could(n''t)?|was(n''t)?|were(n''t)?|wanted)\b'
          - '\b(won''t|will not) (have|need|want) to\b'
        accept: We will not be able to put up with that.
        reject: We will not be allowed to like that.
      - id: futurestack-017
        source: Der Patient wird noch eine Woche beobachtet werden sollen.
        define:
          sense: '(supposed|meant|expected|due|is|intended) to (be|remain|stay)|should (be|remain)|(have|need) to (be|remain|stay)|plan|{{will}} {{adv}}be (supposed|meant|expected|required|due)|''s to be|want (to keep|the patient)|ought to|(is|are) to (keep|undergo|spend)|recommend\w*|idea is|scheduled|intention'
        positive: '\b{{sense}}\b'
        negative:
          - '\b(have been|{{will}} be (observed|monitored|kept))\b'
          - '\b({{not}}|unable)\b'
          - '^(?!.*\b{{sense}}\b).*\b(able to|allowed|was supposed|want(s|ed) to be|to observe\b(?<=patient .*))\b'
        accept: The patient is supposed to be observed for another week.
        reject: The patient will have been observed for another week.
      - id: futurestack-018
        source: Ende des Monats werden die Gerüste abgebaut worden sein.
        define:
          sense: '{{will}} {{adv}}(have (been|come|gone)|be (gone|down))|{{will}} {{adv}}have (taken|dismantled|removed) (down )?the|{{will}} {{adv}}be (all )?(history|cleared)'
        positive: '\b{{sense}}\b'
        negative:
          - '\b(begin|start|be being)\b'
          - '\b({{not}}|unable)\b'
          - '^(?!.*\b{{sense}}\b).*\b(^(?!.*\bhave\b).*\bbe (\w+ )?(dismantled|taken|removed)|would|had been|has been|must|have to)\b'
        accept: By the end of the month the scaffolding will have been taken down.
        reject: By the end of the month the scaffolding will begin to be taken down.
      - id: futurestack-019
        source: Sie werden den Vertrag übersetzen lassen müssen.
        define:
          sense: '{{will}} {{adv}}(have|need) to (have|get)|{{will}} need the \w+ translated|{{will}} {{adv}}(have|need) to (commission|arrange|send|order|hire|pay|find|obtain)|{{will}} {{adv}}need (a|someone|to get)|{{will}} have to be translated'
        positive: '\b{{sense}}\b'
        negative:
          - '\b(have|need) to translate\b'
          - '\b({{not}}|unable)\b'
          - '^(?!.*\b{{sense}}\b).*\b(had to|able to|want to|allowed|{{will}} have the)\b'
          - '\bto have translated the\b'
        accept: They will have to have the contract translated.
        reject: They will have to translate the contract.
      - id: futurestack-020
        source: Ich werde dich nicht kommen hören können.
        define:
          sense: 'hear you (com|arriv|approach)\w*|hear (you )?when you|hear your (approach|arrival|footsteps|steps)|hear (it )?(if|as) you|hear you (get|walk|enter|pull|turn|drive)\w*|hear that you'
        positive: '\b{{sense}}\b'
        negative:
          - '\bcome (and|to) (hear|listen)\b'
          - '^(?!.*{{negation}}).+'
          - '^(?!.*\b{{sense}}\b).*\b(couldn''t|wasn''t|allowed|want to|have to)\b'
          - '^(?!.*{{will}}\b).*\b(did(n''t)?|could(n''t)?|was(n''t)?|were(n''t)?|wanted)\b'
          - '\b(allowed|want|have) to hear\b'
        positive_all: '{{will}}\b'
        accept: I won't be able to hear you coming.
        reject: I won't be able to come and hear you.
  - name: Modal above or below the perfect
    category: Verb tense/aspect/mood
    description: '"Hat … müssen" is a past necessity or ability. "Muss … haben" is an inference about the past.'
    define:
      past_need: 'had to|no (?:choice|option|alternative) but|(?:was|were|been)(?:n''t)? {{adv}}(?:compelled|required|made to|necessary|(?:forced|obliged) to)|needed to'
      past_ability: '(?:did(?:n''t| not)|never) (?:manage|succeed)|succeeded in|failed to|(?:was|were)(?:n''t)? {{adv}}(?:im)?possible for|proved (?:unable|impossible)|got to|(?:was|were|been)(?:n''t)? {{adv}}(?:able|unable) to|managed to|could(?:n''t| not)?(?! {{adv}}(?:possibly )?have| not|n''t|''ve)(?= )'
      past_modal: '{{past_need}}|{{past_ability}}'
      unreal: '(?:\b(?:would|should|will)(?:n''t)?|''d|''ll)(?: {{adv}}have|''ve) {{adv}}(?:had|been|managed|needed)\b'
      mere_chance: '^(?!.*\bmust\b).*\b(?:(?:may|might|can|could)(?: {{adv}}have|''ve)(?<!only have)|perhaps|maybe|possibly|possible)\b'
      inference: '(?:must|can''t|cannot|can|could|couldn''t|may|might)(?: {{adv}}(?:possibly )?have|''ve)|(?:has|have) to have|no way(?!.* could(?! have))|(?<!(?:was|were)(?:n''t| not)? )(?:possible|impossible)|possibly|evidently|apparently|perhaps|maybe|presumably|clearly|obviously|surely|probably|no doubt|seems?|appears?|bound to have|chances are|looks (?:like|as)|a chance|conceivabl[ey]|I (?:guess|suppose|bet|assume|reckon)'
    if_both: fail
    items:
      - id: modalperfect-001
        source: Sie hat den Ring verkaufen müssen.
        tags: [contrast]
        group: modalperfect-pair-01
        positive: '\b{{past_modal}}\b'
        negative:
          - '\b{{inference}}\b'
          - '^(?!.*\b{{past_modal}}\b).*\b(must|ha(s|ve) to|can|cannot|should|may|would)\b'
          - '\b({{not}}|unable)\b'
          - '^(?!.*\b{{past_need}}\b).*\b(?!could (only|do nothing))({{past_ability}})\b'
          - '{{unreal}}'
        accept: She had to sell the ring.
        reject: She must have sold the ring.
      - id: modalperfect-002
        source: Sie muss den Ring verkauft haben.
        tags: [contrast]
        group: modalperfect-pair-01
        positive: '\b{{inference}}\b'
        negative:
          - '\b{{past_modal}}\b'
          - '^(?!.*\b{{inference}}\b).*\b(must|ha(s|ve) to|can|cannot|should|may|would)\b'
          - '\b({{not}}|unable)\b'
          - '{{mere_chance}}'
        accept: She must have sold the ring.
        reject: She had to sell the ring.
      - id: modalperfect-003
        source: Er hat den Tresor nicht öffnen können.
        tags: [contrast]
        group: modalperfect-pair-02
        positive: '\b{{past_modal}}\b'
        negative:
          - '\b{{inference}}\b'
          - '^(?!.*\b{{past_modal}}\b).*\b(must|ha(s|ve) to|can|cannot|should|may|would)\b'
          - '^(?!.*{{negation}}).+'
          - '^(?!.*\b{{past_ability}}\b).*\b{{past_need}}\b'
          - '{{unreal}}'
        accept: He was not able to open the safe.
        reject: He cannot have opened the safe.
      - id: modalperfect-004
        source: Er kann den Tresor nicht geöffnet haben.
        tags: [contrast]
        group: modalperfect-pair-02
        positive: '\b{{inference}}\b'
        negative:
          - '\b{{past_modal}}\b'
          - '^(?!.*\b{{inference}}\b).*\b(must|ha(s|ve) to|can|cannot|should|may|would)\b'
          - '^(?!.*{{negation}}).+'
        accept: He cannot have opened the safe.
        reject: He was not able to open the safe.
      - id: modalperfect-005
        source: Die Wanderer haben im Freien übernachten müssen.
        tags: [contrast]
        group: modalperfect-pair-03
        positive: '\b{{past_modal}}\b'
        negative:
          - '\b{{inference}}\b'
          - '^(?!.*\b{{past_modal}}\b).*\b(must|ha(s|ve) to|can|cannot|should|may|would)\b'
          - '\b({{not}}|unable)\b'
          - '^(?!.*\b{{past_need}}\b).*\b(?!could (only|do nothing))({{past_ability}})\b'
          - '{{unreal}}'
        accept: The hikers had to spend the night in the open.
        reject: The hikers must have spent the night in the open.
      - id: modalperfect-006
        source: Die Wanderer müssen im Freien übernachtet haben.
        tags: [contrast]
        group: modalperfect-pair-03
        positive: '\b{{inference}}\b'
        negative:
          - '\b{{past_modal}}\b'
          - '^(?!.*\b{{inference}}\b).*\b(must|ha(s|ve) to|can|cannot|should|may|would)\b'
          - '\b({{not}}|unable)\b'
          - '{{mere_chance}}'
        accept: The hikers must have spent the night in the open.
        reject: The hikers had to spend the night in the open.
      - id: modalperfect-007
        source: Der Fahrer hat das Schild nicht sehen können.
        tags: [contrast]
        group: modalperfect-pair-04
        positive: '\b{{past_modal}}\b'
        negative:
          - '\b{{inference}}\b'
          - '^(?!.*\b{{past_modal}}\b).*\b(must|ha(s|ve) to|can|cannot|should|may|would)\b'
          - '^(?!.*{{negation}}).+'
          - '^(?!.*\b{{past_ability}}\b).*\b{{past_need}}\b'
          - '{{unreal}}'
        accept: The driver was unable to see the sign.
        reject: The driver can't have seen the sign.
      - id: modalperfect-008
        source: Der Fahrer kann das Schild nicht gesehen haben.
        tags: [contrast]
        group: modalperfect-pair-04
        positive: '\b{{inference}}\b'
        negative:
          - '\b{{past_modal}}\b'
          - '^(?!.*\b{{inference}}\b).*\b(must|ha(s|ve) to|can|cannot|should|may|would)\b'
          - '^(?!.*{{negation}}).+'
        accept: The driver can't have seen the sign.
        reject: The driver was unable to see the sign.
      - id: modalperfect-009
        source: Jemand hat die Tür aufbrechen müssen.
        tags: [contrast]
        group: modalperfect-pair-05
        positive: '\b{{past_modal}}\b'
        negative:
          - '\b{{inference}}\b'
          - '^(?!.*\b{{past_modal}}\b).*\b(must|ha(s|ve) to|can|cannot|should|may|would)\b'
          - '\b({{not}}|unable)\b'
          - '^(?!.*\b{{past_need}}\b).*\b(?!could (only|do nothing))({{past_ability}})\b'
          - '{{unreal}}'
        accept: Someone had to break the door open.
        reject: Someone must have broken the door open.
      - id: modalperfect-010
        source: Jemand muss die Tür aufgebrochen haben.
        tags: [contrast]
        group: modalperfect-pair-05
        positive: '\b{{inference}}\b'
        negative:
          - '\b{{past_modal}}\b'
          - '^(?!.*\b{{inference}}\b).*\b(must|ha(s|ve) to|can|cannot|should|may|would)\b'
          - '\b({{not}}|unable)\b'
          - '{{mere_chance}}'
        accept: Someone must have broken the door open.
        reject: Someone had to break the door open.
      - id: modalperfect-011
        source: Die Katze hat durch das Kellerfenster entkommen können.
        tags: [contrast]
        group: modalperfect-pair-06
        positive: '\b{{past_modal}}\b'
        negative:
          - '\b{{inference}}\b'
          - '^(?!.*\b{{past_modal}}\b).*\b(must|ha(s|ve) to|can|cannot|should|may|would)\b'
          - '\b({{not}}|unable)\b'
          - '^(?!.*\b{{past_ability}}\b).*\b{{past_need}}\b'
          - '{{unreal}}'
        accept: The cat managed to escape through the cellar window.
        reject: The cat may have escaped through the cellar window.
      - id: modalperfect-012
        source: Die Katze kann durch das Kellerfenster entkommen sein.
        tags: [contrast]
        group: modalperfect-pair-06
        positive: '\b{{inference}}\b'
        negative:
          - '\b{{past_modal}}\b'
          - '^(?!.*\b{{inference}}\b).*\b(must|ha(s|ve) to|can|cannot|should|may|would)\b'
          - '\b({{not}}|unable)\b'
          - '\b(must|certainly|clearly|obviously|no doubt)\b'
        accept: The cat may have escaped through the cellar window.
        reject: The cat managed to escape through the cellar window.
      - id: modalperfect-013
        source: Der Pilot hat sehr tief fliegen müssen.
        tags: [contrast]
        group: modalperfect-pair-07
        positive: '\b{{past_modal}}\b'
        negative:
          - '\b{{inference}}\b'
          - '^(?!.*\b{{past_modal}}\b).*\b(must|ha(s|ve) to|can|cannot|should|may|would)\b'
          - '\b({{not}}|unable)\b'
          - '^(?!.*\b{{past_need}}\b).*\b(?!could (only|do nothing))({{past_ability}})\b'
          - '{{unreal}}'
        accept: The pilot had to fly very low.
        reject: The pilot must have flown very low.
      - id: modalperfect-014
        source: Der Pilot muss sehr tief geflogen sein.
        tags: [contrast]
        group: modalperfect-pair-07
        positive: '\b{{inference}}\b'
        negative:
          - '\b{{past_modal}}\b'
          - '^(?!.*\b{{inference}}\b).*\b(must|ha(s|ve) to|can|cannot|should|may|would)\b'
          - '\b({{not}}|unable)\b'
          - '{{mere_chance}}'
        accept: The pilot must have flown very low.
        reject: The pilot had to fly very low.
      - id: modalperfect-015
        source: Meine Eltern haben lange auf das Visum warten müssen.
        tags: [contrast]
        group: modalperfect-pair-08
        positive: '\b{{past_modal}}\b'
        negative:
          - '\b{{inference}}\b'
          - '^(?!.*\b{{past_modal}}\b).*\b(must|ha(s|ve) to|can|cannot|should|may|would)\b'
          - '\b({{not}}|unable)\b'
          - '^(?!.*\b{{past_need}}\b).*\b(?!could (only|do nothing))({{past_ability}})\b'
          - '{{unreal}}'
        accept: My parents had to wait a long time for the visa.
        reject: My parents must have waited a long time for the visa.
      - id: modalperfect-016
        source: Meine Eltern müssen lange auf das Visum gewartet haben.
        tags: [contrast]
        group: modalperfect-pair-08
        positive: '\b{{inference}}\b'
        negative:
          - '\b{{past_modal}}\b'
          - '^(?!.*\b{{inference}}\b).*\b(must|ha(s|ve) to|can|cannot|should|may|would)\b'
          - '\b({{not}}|unable)\b'
          - '{{mere_chance}}'
        accept: My parents must have waited a long time for the visa.
        reject: My parents had to wait a long time for the visa.
      - id: modalperfect-017
        source: Die Schülerin hat die Aufgabe nicht allein lösen können.
        tags: [contrast]
        group: modalperfect-pair-09
        positive: '\b{{past_modal}}\b'
        negative:
          - '\b{{inference}}\b'
          - '^(?!.*\b{{past_modal}}\b).*\b(must|ha(s|ve) to|can|cannot|should|may|would)\b'
          - '^(?!.*{{negation}}).+'
          - '^(?!.*\b{{past_ability}}\b).*\b{{past_need}}\b'
          - '{{unreal}}'
        accept: The pupil wasn't able to solve the problem alone.
        reject: The pupil cannot have solved the problem alone.
      - id: modalperfect-018
        source: Die Schülerin kann die Aufgabe nicht allein gelöst haben.
        tags: [contrast]
        group: modalperfect-pair-09
        positive: '\b{{inference}}\b'
        negative:
          - '\b{{past_modal}}\b'
          - '^(?!.*\b{{inference}}\b).*\b(must|ha(s|ve) to|can|cannot|should|may|would)\b'
          - '^(?!.*{{negation}}).+'
        accept: The pupil cannot have solved the problem alone.
        reject: The pupil wasn't able to solve the problem alone.
      - id: modalperfect-019
        source: Der Wirt hat das Lokal schließen müssen.
        tags: [contrast]
        group: modalperfect-pair-10
        positive: '\b{{past_modal}}\b'
        negative:
          - '\b{{inference}}\b'
          - '^(?!.*\b{{past_modal}}\b).*\b(must|ha(s|ve) to|can|cannot|should|may|would)\b'
          - '\b({{not}}|unable)\b'
          - '^(?!.*\b{{past_need}}\b).*\b(?!could (only|do nothing))({{past_ability}})\b'
          - '{{unreal}}'
        accept: The landlord had to close the pub.
        reject: The landlord must have closed the pub.
      - id: modalperfect-020
        source: Der Wirt muss das Lokal geschlossen haben.
        tags: [contrast]
        group: modalperfect-pair-10
        positive: '\b{{inference}}\b'
        negative:
          - '\b{{past_modal}}\b'
          - '^(?!.*\b{{inference}}\b).*\b(must|ha(s|ve) to|can|cannot|should|may|would)\b'
          - '\b({{not}}|unable)\b'
          - '{{mere_chance}}'
        accept: The landlord must have closed the pub.
        reject: The landlord had to close the pub.
  - name: Particle that carries the meaning
    category: Function words
    description: A small word turns the sentence into a threat, a concession, a doubt or a wish. Its dictionary meaning is wrong.
    items:
      - id: hardparticle-001
        source: Komm du mir bloß nach Hause!
        positive: '\b(wait|you''ll (see|be|get|catch)|in (for it|trouble)|dare|watch out|hell to pay|what for|catch it|you''re (dead|toast|for it|going to get|gonna get)|god help|heaven help|woe|there''ll be|just (you )?try|show your face|I''ll (show|give|have|deal|teach)|get my hands|regret|sorry)\b'
        negative: '\b((just|only) come|please come|come home (safe\w*|soon|quickly|to me)|make sure|hurry)\b'
        accept: Just you wait till you get home to me!
        reject: Just come home to me!
      - id: hardparticle-002
        source: Wer will schon im November ans Meer?
        if_both: fail
        positive: '\b(who (on earth |really |even |actually |ever |in their right mind )?(wants|would)|who''d|nobody|no one|who (on earth|the \w+|in the world|in (their|his) right mind)|who (goes|fancies|needs|feels like|could|actually|really)|why would|as if|anyone|anybody|honestly)\b'
        negative: '\b(already|yet|as early as|so soon|so early)\b'
        accept: Who on earth wants to go to the seaside in November?
        reject: Who already wants to go to the seaside in November?
      - id: hardparticle-003
        source: Du wirst doch nicht etwa krank?
        positive: '\b(are you|surely|don''t tell me|I hope|aren''t you|not {{gap}}(getting|coming|falling|going)\b.*\?|please (don''t|tell)|can''t be|better not|hope)\b'
        negative: '\b(approximately|about(?! to)|roughly|after all|won''t get|perhaps|maybe)\b'
        accept: You're not getting ill, are you?
        reject: You're not getting ill, approximately?
      - id: hardparticle-004
        source: Das Essen war schon gut, nur viel zu teuer.
        if_both: fail
        positive: '\b((was|is) (\w+ )?(good|fine|decent)(?<!already \w+)|admittedly|granted|grant you|to be fair|sure|certainly|all right|alright|mind you|enough|true|admit|nothing wrong|({{not}}|wasn''t) bad|tasty|nice|okay|OK|did taste)\b'
        negative: '\b(already|used to)\b'
        accept: The food was good all right, just far too expensive.
        reject: The food was already good, just far too expensive.
      - id: hardparticle-005
        source: Lass ruhig das Licht an, ich lese noch.
        if_both: fail
        positive: '\b(feel free|go ahead|you can|just leave|by all means|fine|okay|^leave(?!.*(calm|quiet))|you may|don''t (mind|worry|bother)|no need|welcome to|all right|alright|may as well|might as well|do leave|no problem|if you like|keep the light|can stay|no harm|please leave)\b'
        negative: '\b(quiet\w*|calm\w*|quiet(ly)?|calm(ly)?|softly|steady|turn {{gap}}off\W+I)\b'
        accept: Feel free to leave the light on, I'm still reading.
        reject: Quietly leave the light on, I'm still reading.
      - id: hardparticle-006
        source: Wie hieß er doch gleich?
        positive: '\b(again|remind me|now|escapes|slipped|tip of|what''s.his.name|what was it|whatsis\w*|remember|forgot\w*|on earth|let me think)\b'
        negative: '\b(right away|immediately|same|equal\w*|soon|first|just now|real\w*|later)\b'
        accept: What was his name again?
        reject: What was his name right away?
      - id: hardparticle-007
        source: Der hat vielleicht geschimpft!
        if_both: fail
        positive: '\b(boy|really|did he|how he|wow|man|sure|should have heard|half|what a|certainly|god|goodness|didn''t he|hell|blue streak|like (mad|crazy|anything|a trooper|a sailor)|earful|talk about|my,|oh|whew|phew|gosh|heavens|christ|such a|some|quite|ever|let rip|the way he|believe|storm|something (awful|fierce|rotten))\b'
        negative: '\b(perhaps|maybe|m(ay|ight) have|possibly|probably)\b'
        accept: Boy, did he rant!
        reject: Perhaps he ranted!
      - id: hardparticle-008
        source: Dass du mir ja nicht das Auto nimmst!
        positive: '\b(dare|better not|(make sure|mind) you|whatever you do|don''t (you )?even|on no account|under no|no circumstances|don''t you|warning you|forbid|not to (take|touch)|hands off|so much as|so help|be sure|absolutely|god help|no way|you''re not|had better|don''t go)\b'
        negative: '\b(yes|^that you|so (that )?you|glad|thanks|since|because|as long as)\b'
        accept: Don't you dare take the car!
        reject: Yes, that you don't take the car!
      - id: hardparticle-009
        source: Das wird schon klappen.
        if_both: fail
        positive: '\b(fine|all ?right|work out|sure|don''t worry|OK|okay|will work|''ll work|it''ll (work|be|come|turn|go|all)|going to (work|be)|gonna|bound to|you''ll (see|manage)|turn out|come (right|good|together)|no worries|never fear|pan out|go (well|smoothly)|surely|do the trick|sort itself)\b'
        negative: '\b(already|soon|by now|early)\b'
        accept: It will be fine.
        reject: It will already work.
      - id: hardparticle-010
        source: Hätte ich bloß den Mund gehalten!
        positive: '\b(if only|I wish|should(n''t)? have|should''ve|why didn''t|wish|ought to have|why (did|couldn''t|on earth|can''t|ever)|me and my|would that|kick myself|regret|had I only\b.*!|if I''d (only|just)|if I had (only|just))\b'
        negative: '\b(merely|had I (just|only) kept my mouth shut\?|would (only|just) have|I (only|just) kept|at least)\b'
        accept: If only I had kept my mouth shut!
        reject: Had I merely kept my mouth shut!
      - id: hardparticle-011
        source: Ihr seid mir ja schöne Freunde!
        positive: '\b(some friends|fine friends|call yourselves|friends you (are|turned)|fine (bunch|lot|pair)|with friends like|(great|nice|fine|real|good) friends you|what (\w+ )?friends|friends like you|so much for|thanks a (lot|bunch)|(kind|sort) of friends|some (pals|mates|buddies)|call (yourself|that|this)|supposed to be|fine (set|crew|mates|pals)|well, aren''t you|so-called)\b'
        negative: '\b(beautiful|lovely|(good|nice) friends to me|such (nice|good|great)|(true|real|wonderful|dear|good) friends(?! you)|pretty|handsome)\b'
        accept: Some friends you are!
        reject: You are such beautiful friends to me!
      - id: hardparticle-012
        source: Ob er wohl noch lebt?
        positive: '\b(wonder\w*|do you (think|suppose|reckon)|could he|might he|is he still|can he|would he|could it be|who knows|any chance|d''you|is he (\w+ )?alive|might|suppose|ask myself|curious)\b'
        negative: '\b(^whether|well and|probably|living well|lives well|(alive and|still) well|surely|must)\b'
        accept: I wonder if he is still alive.
        reject: Whether he is well and still alive.
      - id: hardparticle-013
        source: Von wegen Urlaub, ich habe die ganze Woche gearbeitet.
        positive: '\b(some (holiday|vacation)|so much for|my foot|yeah,? right|as if|what (holiday|vacation)|no (way|chance|such)|hardly|my (ass|arse|eye)|kidding|joking|you wish|fat chance|forget|(holiday|vacation|break|time off)\?|you call|call that|nothing of the|far from|don''t make me|my eye|ha|hah|if only|I wish|anything but|not (likely|a|exactly|much)|no (holiday|vacation)|nonsense|like hell|please|(holiday|vacation),? (indeed|nothing)|schm\w*)\b'
        negative: '\b(because of|due to|on account|instead of|thanks to|regarding|as for|despite|for the sake|speaking of)\b'
        accept: Some holiday, I worked all week.
        reject: Because of the holiday, I worked all week.
      - id: hardparticle-014
        source: Dann bleiben wir eben zu Hause.
        if_both: fail
        positive: '\b(just|simply|guess|suppose|fine|well|so be it|have to|oh well|might as well|may as well|it is,? then|home it is|all right|alright|okay|OK|never mind|nothing for it|in that case|that''s that|no choice|whatever|too bad)\b'
        negative: '\b(evenly|even|just now|exactly|right now|for (a|the) moment|briefly|for now|right away|immediately|for a (bit|while))\b'
        accept: Then we'll just stay at home.
        reject: Then we'll evenly stay at home.
      - id: hardparticle-015
        source: Soll er doch kündigen!
        positive: '\b(let him|he can|go ahead|for all I care|so what|welcome to|see if I care|if he (wants|likes)|be my guest|good riddance|free to|who cares|fine by|why doesn''t he|I don''t care|go on)\b'
        negative: '\b(he (should|is supposed|ought|must)|should he|after all|is he|supposed|said to)\b'
        accept: Let him resign!
        reject: He should resign!
      - id: hardparticle-016
        source: Und ob ich das ernst meine!
        if_both: fail
        positive: '\b(you bet|of course|certainly|damn|absolutely|sure|I do mean|too right|better believe|and how|dead|definitely|I do|I (really|truly|totally|bloody)|too (true|right)|hell|darn|deadly|every word|make no mistake|you''d better|no doubt|never been more|do I (ever|mean)|am I ever|oh,? (yes|I)|indeed)\b'
        negative: '\b(whether|and if|^(and )?(whether|if) I|not sure|wonder)\b'
        accept: You bet I mean it!
        reject: And whether I mean it!
      - id: hardparticle-017
        source: Was der nicht alles weiß!
        if_both: fail
        positive: '\b(things he knows|knows (so much|everything|a lot|all)|how much he|anything he doesn''t|amazing|lot he knows|what doesn''t he|(things|stuff|amount) (he|that \w+|this \w+) knows|he (really |sure |certainly )?knows (his stuff|it all|so|such|an awful|loads|tons)|incredible|astonishing|wow|encyclop\w*|no end|mine of|fount|font|nothing he|how does he know|what a lot|what he knows|knowledge|doesn''t he know|all he knows|know-it-all)\b'
        negative: '\b(what he (doesn''t|does not) know|(doesn''t|does not) know everything|he (doesn''t|does not) know (everything|anything|it all|much|all)|how little)\b'
        accept: The things he knows!
        reject: What he doesn't know!
      - id: hardparticle-018
        source: Das ist aber auch ein Wetter heute!
        positive: '\b(what (\w+ ){0,2}weather|some weather|really|weather (today )?is (\w+ )?(something|awful|terrible)|quite|talk about|what a day|weather we''re|(awful|dreadful|terrible|foul|filthy|lousy|miserable|horrible|rotten|beastly|glorious|crazy)|this weather|look at (this|the|that)|honestly|goodness|god|something else|isn''t (it|this|the)|can you believe|boy|wow|such weather|what a)\b'
        negative: '\b(also|but (that|this|it)|too\W*$|as well|however)\b'
        accept: What weather today!
        reject: But that is also weather today!
      - id: hardparticle-019
        source: Nun sag schon, wer gewonnen hat!
        if_both: fail
        positive: '\b(come on|go on|out with it|just (tell|say)|spit it|tell (me|us) already|do tell|spill|c''mon|suspense|tell (me|us)|let''s (hear|have)|get on with|hurry|oh,? (do|just)|cough|well\?|so,? who)\b'
        negative: '\b(already won|has already|won yet)\b'
        accept: Come on, tell me who won!
        reject: Now say who has already won!
      - id: hardparticle-020
        source: Du hast gut reden, du hast ja keine Kinder.
        define:
          sense: 'easy for you|all (very )?well for you|all right for you|you can talk|fine for you|one to talk|easy (enough )?(for you|to say|to talk)|alright for you|(okay|OK) for you|you''re (a fine|one)|look who|can afford to|that''s rich|all very well|well and good for|what (do|would) you know|talk is cheap|easily said'
        if_both: fail
        positive: '\b{{sense}}\b'
        negative:
          - '\b((speak|talk|spoke|talked|spoken) well|good (talk|speech)|you (speak|talk) well)\b'
          - '^(?!.*\b{{sense}}\b).*\b(good (point|speaker|talker)|right\W|well said|well spoken)\b'
        accept: It's easy for you to talk, you don't have children.
        reject: You speak well, you don't have children.
  - name: Erst and nur
    category: Function words
    description: '"Erst" says that more is to come, or that something is late. It is neither "first" nor a plain limit.'
    items:
      - id: erst-001
        source: Der Laden macht erst um elf auf.
        define:
          sense: '({{not}}|n''t)\b.*\b(until|till|before)|only|(shut|closed) (until|till|before)|no earlier|as late as|eleven before|wait (until|till)|earliest'
        if_both: fail
        positive: '\b{{sense}}\b'
        negative:
          - '\b(first|(is open|opens|stays open) (until|till)|only open (until|till))\b'
          - '^(?!.*\b{{sense}}\b).*\b(already|as early|just opened|closes)\b'
        accept: The shop doesn't open until eleven.
        reject: The shop opens first at eleven.
      - id: erst-002
        source: Wir haben erst drei Kisten ausgepackt.
        define:
          sense: 'only|just|so far|no more than|a mere|all of three|barely|to date|as yet|up to now|as far as|three boxes (in|down)'
        if_both: fail
        positive: '\b{{sense}}\b'
        negative:
          - '\b(first|only just unpacked)\b'
          - '^(?!.*\b{{sense}}\b).*\b(already|finally|at last)\b'
          - '^(?!.*\b(so far|only|yet|up to now)\b).*(\bhave|''ve) just unpacked\b'
        accept: We have only unpacked three boxes so far.
        reject: We have first unpacked three boxes.
      - id: erst-003
        source: Jetzt fahre ich erst recht nach Rom.
        positive: '\b(all the more|more (than ever|determined)|definitely|really|even more|certainly|for sure|out of spite|absolutely|more reason|all the same|that (settles|does|decides|clinches)|just (to spite|for that|because)|twice as|doubly|no stopping|nothing will|you bet|damn|hell|determined|regardless|anyway|very well going|more than ever|make a point|dead set|sure as)\b'
        negative: '\b(first|only|right to|finally|at last|straight|directly|just now|for now|after all)\b'
        accept: Now I'm all the more determined to go to Rome.
        reject: Now I'm first going right to Rome.
      - id: erst-004
        source: Wenn wir erst am Meer sind, geht es dir besser.
        if_both: fail
        positive: '\b(once|as soon as|^when|wait (till|until)|better when|the (moment|minute|second)|just (you )?wait|when we|after we|by the time|get us to)\b'
        negative: '\b(we(''re| are) only|first|not until|only (if|when|once))\b'
        accept: Once we are at the seaside, you will feel better.
        reject: Only if we are at the seaside, you will feel better.
      - id: erst-005
        source: Der Sohn ist schon frech, aber die Tochter erst!
        positive: '\b(worse|(should|wait \w+ you) (see|meet|hear)|even more|as for|don''t (even )?get me|nothing (compared|on)|let alone|something else|another level|nothing (next|beside|to)|league|takes the (cake|biscuit)|tops|beats|cheekier|sassier|ruder|naughtier|oh boy|wow|my (god|word|goodness)|whole (other|different|new)|shade|never mind|boy|just wait|outdo\w*|more so|the daughter\W+(well|oh|now)|don''t ask|pales)\b'
        negative: '\b(first|only|not yet|just (start|begin)\w*|less|later|isn''t|is not)\b'
        accept: The son is cheeky enough, but the daughter is even worse!
        reject: The son is cheeky enough, but the daughter is first!
      - id: erst-006
        source: Fang gar nicht erst damit an.
        if_both: fail
        positive: '\b(even|in the first place|to begin with|bother|at all|go there|best not|better not|don''t get started|no point|steer clear|just don''t|think about)\b'
        negative: '\b(first start|start (\w+ )*first(?! place)|only|yet|until|right away|for now|later)\b'
        accept: Don't even start.
        reject: Don't first start.
      - id: erst-007
        source: Ich habe ihn erst gestern noch gesehen.
        if_both: fail
        positive: '\b((only|just) (saw|yesterday)|as recently as|(just|only) {{gap}}(yesterday|the other day)|yesterday,? in fact|no longer ago|but yesterday|as late as)\b'
        negative: '\b(first|until|first time|{{not}} see)\b'
        accept: I saw him only yesterday.
        reject: I saw him for the first time yesterday.
      - id: erst-008
        source: Wäre ich doch erst wieder gesund!
        positive: '\b(if only|I wish|can''t wait|wish|wait to|roll on|long(ing)? (to|for)|oh,? to be|would that|what I(''d| would)|sooner|could just|dying to|if I could only)\b'
        negative: '\b(first|would only|only then|I would|not until)\b'
        accept: If only I were well again!
        reject: I would first be well again!
      - id: erst-009
        source: Sie ist erst seit Montag Chefin.
        if_both: fail
        positive: '\b(only|just|no longer than|as recently|new|barely|{{not}} {{gap}}(until|till|before))\b'
        negative: '\b(first|first (female )?boss|already|only (boss|the boss))\b'
        accept: She has only been the boss since Monday.
        reject: She has first been the boss since Monday.
      - id: erst-010
        source: Mit dem Umzug fingen die Probleme erst an.
        positive: '\b((only|just) (the )?(begin|beg[au]n|start|getting)\w*|really (began|start\w+|begin)|only (with|after|when)|until|(start|beginning) of (the|our|their|all)|that''s when|was when|was where|truly|in earnest|(real|really) {{gap}}(beg[au]n|start\w*|problems|trouble)|kicked off|set off|tip of|merely)\b'
        negative: '\b(first(?! beg[au]n| started| arose| appeared)|ended|stopped|already|at first)\b'
        accept: The move was only the beginning of the problems.
        reject: The move was the first of the problems.
      - id: erst-011
        source: Das musst du mir erst einmal beweisen.
        if_both: fail
        positive: '\b(first|like to see|yet to|before|still|prove it|believe (it|that) when|(have|need|got|going) to (prove|show|convince)|proof|show me)\b'
        negative: '\b(once|one time|(only|just) once|once (more|again)|only have to)\b'
        accept: You'll have to prove that to me first.
        reject: You'll have to prove that to me only once.
      - id: erst-012
        source: Erst als das Licht ausging, merkten wir, wie spät es war.
        if_both: fail
        positive: '\b(only|until|took the lights?|that''s when|was when|was then|didn''t {{gap}}before|till)\b'
        negative: '\b((?<!\b(only|until)\b.*)first|even (when|before)|as soon as|already)\b'
        accept: Only when the light went out did we notice how late it was.
        reject: At first when the light went out did we notice how late it was.
      - id: erst-013
        source: Ein Fahrrad kann er sich nicht leisten, und ein Auto erst recht nicht.
        positive: '\b(let alone|(much|even|still) less|never mind|certainly|definitely|not to mention|least of all|forget|out of the question|no way|to say nothing|sure as|even more|all the more|not a chance|surely|as for|less so|absolutely|even further)\b'
        negative: '\b(first|only|yet|for now|not quite|not really|but (he can|a car)|right away)\b'
        accept: He can't afford a bicycle, let alone a car.
        reject: He can't afford a bicycle, and at first not a car.
      - id: erst-014
        source: Es ist erst Dienstag, und ich bin schon müde.
        define:
          sense: 'only|just|barely|still|merely|not even|no later|hardly|but tuesday'
        if_both: fail
        positive: '\b{{sense}}\b'
        negative:
          - '\b(first|first tuesday|already tuesday)\b'
          - '^(?!.*\b{{sense}}\b).*\b(already tuesday|finally|at last)\b'
        accept: It's only Tuesday and I'm already tired.
        reject: It's the first Tuesday and I'm already tired.
      - id: erst-015
        source: Der nächste Zug geht erst wieder morgen früh.
        define:
          sense: 'until|till|only|before|no (more|other|further) trains?|earliest|wait|last train'
        if_both: fail
        positive: '\b{{sense}}\b'
        negative:
          - '\b(first(?! thing| one| train)|(runs|goes|running) until)\b'
          - '^(?!.*\b{{sense}}\b).*\b(already|as early)\b'
        accept: The next train isn't until tomorrow morning.
        reject: The next train goes first again tomorrow morning.
      - id: erst-016
        source: Das Verbot hat das Buch erst berühmt gemacht.
        if_both: fail
        positive: '\b((was|is) (\w+ )?the ban|what (\w+ )?made|only|in the first place|actually|really|until|took the ban|(ban|banning) (\w+ ){0,2}(that|which)|thanks to|owes|without the ban|but for|if not for|what {{gap}}famous|precisely|put {{gap}}map|needed|very ban)\b'
        negative: '\b(at first|initially|only the book|first book|famous first|even more|already)\b'
        accept: It was the ban that made the book famous.
        reject: At first the ban made the book famous.
      - id: erst-017
        source: Die Suppe schmeckt erst aufgewärmt richtig gut.
        if_both: fail
        positive: '\b(only|until|best|needs?|has to be|have to|must be|comes? into its own|takes|till|unless|better)\b'
        negative: '\b((?<!\b(only|until|unless|has to|needs|must)\b.*)first|initially|even (when|reheated|after)|before (it|being|reheat\w+))\b'
        accept: The soup only tastes really good when reheated.
        reject: The soup first tastes really good when reheated.
      - id: erst-018
        source: Dann ging der Streit erst richtig los.
        if_both: fail
        positive: '\b(really|in earnest|truly|properly|real|kicked off|proper|full (swing|blast|force|scale|blown)|heated up|took off|escalat\w*|gloves|all hell|serious\w*|for real|with a vengeance|got going|erupted|blew up|all-out|flared|good and)\b'
        negative: '\b(first|correctly|at last ended|rightly)\b'
        accept: Then the row really got going.
        reject: Then the row first started correctly.
      - id: erst-019
        source: Wie wird das erst im Winter werden!
        if_both: fail
        positive: '\b(imagine|what (\w+ ){0,4}like|wait (till|until)|how much worse|think|how (\w+ )?will (it|that|things) be|let alone|never mind|dread|hate to|(god|heaven|goodness|who) knows|even worse|worse|what(''s| is| will| on earth| about)|whatever|wonder|picture|how (bad|on earth|ever)|god help|heaven help|come winter)\b'
        negative: '\b(first|only (be )?in|not until|won''t {{gap}}until)\b'
        accept: Just imagine what it will be like in winter!
        reject: How will that first be in winter!
      - id: erst-020
        source: Er hat erst zwei Bier getrunken, da kommt bestimmt noch mehr.
        if_both: fail
        positive: '\b(only|just|so far|a mere|no more than|up to now|barely|yet|two beers in|on his (second|third)|but two)\b'
        negative: '\b(first|already|only just (had|drunk|drank))\b'
        accept: He has only had two beers; there's bound to be more.
        reject: He has first had two beers; there's bound to be more.
