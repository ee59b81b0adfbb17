pair: en-de
category: Verb tense/aspect/mood
ignore_case: true
if_both: fail
define:
  ich: '\b(ich|mir)\b'
  du: '\b(du|dir|ihr|euch|(?-i:Sie|Ihnen))\b'
  er: '\b(er|ihm)\b'
  sie: '\b(sie|ihr|ihnen)\b'
  wir: '\b(wir|uns)\b'
  mich: '\b(mich|mir)\b'
  dich: '\b(dich|dir|euch|sich)\b'
  sich: '\bsich\b'
  uns: '\buns\b'
  future: '\b(werde[nt]?|wirst|wird)\b'
  past: '\b(hatte(st|n|t)?|war(st|en|t)?|wurden?)\b'
  subjunctive: '\b(würde(st|n|t)?|hätte(st|n|t)?|wär(e|e?st|en|e?t))\b'
  any_perfect: '(?<=^|, )(?=[^,]*\b(ha(be?|st|t|ben|bt)|bin|bist|ist|sind|seid|sein)\b)[^,]*\b'
  past_subjunctive: '(?<=^|, )(?=[^,]*\b(hätte(st|n|t)?|wär(e|e?st|en|e?t)|haben|sein)\b)[^,]*\b'
  without_perfect: '^(?!.*\b(ha(be?|st|t|ben|bt)|bin|bist|ist|sind|seid|ging\w*|fuhr\w*|waren|wurden?)\b).*\b'
  without_subjunctive: '^(?!.*\b(würde(st|n|t)?|könnte\w*|ging\w*)\b).*\b'
  lacks_pluperfect: '^(?!.*\b(hatte(st|n|t)?|war(st|en|t)?)\b).+'
  lacks_perfect: '^(?!.*\b(ha(be?|st|t|ben|bt)|bin|bist|ist|sind|seid|sein)\b).+'
  lacks_past_subjunctive: '^(?!.*\b(hätte(st|n|t)?|wär(e|e?st|en|e?t)|haben|sein)\b).+'
  negation: '\b((?<!(wenn|falls) )nicht|nie|niemals|kein\w*|verboten|untersagt|unmöglich|außerstande|unfähig|unnötig|\w*weiger\w+)\b'
  lacks_negation: '^(?!.*\b((?<!(wenn|falls) )nicht|nie|niemals|kein\w*|verboten|untersagt|unmöglich|außerstande|unfähig|unnötig|\w*weiger\w+)\b).+'
  can_present: '\b(kann(st)?|könn(en|t))\b|^(?=.*\b(ha(be?|st|t|ben|bt)|bin|bist|ist|sind|seid)\b).*\b(in der Lage|imstande|im Stande|außerstande|(un)?fähig|(un)?möglich|Möglichkeit|Gelegenheit)\b'
  can_past: '\b(konnte\w*|schaffte\w*|geschafft|gelang|gelungen|dazu gekommen)\b|^(?=.*\b(hatte(st|n|t)?|war(st|en|t)?|wurde|gewesen)\b).*\b(in der Lage|imstande|im Stande|außerstande|(un)?fähig|(un)?möglich|Möglichkeit|Gelegenheit)\b|\b(ha(be?|st|t|ben|bt))\b[^,]* (können)\b'
  can_future: '\b(kann(st)?|könn(en|t)|schaff(e|st|t|en)|geling(t|en))\b|^(?=.*\b(werde[nt]?|wirst|wird|ist|sind)\b).*\b(in der Lage|imstande|im Stande|außerstande|(un)?fähig|(un)?möglich|Möglichkeit|Gelegenheit)\b'
  can_conditional: '\b(könnte\w*)\b|^(?=.*\b(hätte(st|n|t)?|wär(e|e?st|en|e?t))\b).*\b(in der Lage|imstande|im Stande|außerstande|(un)?fähig|(un)?möglich|Möglichkeit|Gelegenheit)\b|\bwürde(st|n|t)?\b[^,]* (können)\b|\bkönnen würden?\b'
  can_past_conditional: '^(?=.*\b(hätte(st|n|t)?|wär(e|e?st|en|e?t))\b).*\b(können|(in der Lage|imstande|im Stande|außerstande|(un)?fähig|(un)?möglich|Möglichkeit|Gelegenheit)( gewesen| gehabt| worden)|geschafft|gelungen)\b'
  koennen: '\b(kann|konn|könn)\w*'
  must_present: '\b(musst?|müss(en|t)|brauch(e|st|t|en))\b|^(?=.*\b(ha(be?|st|t|ben|bt)|bin|bist|ist|sind|seid)\b).*\b(gezwungen|verpflichtet|(un)?nötig|notwendig|erforderlich)\b'
  must_past: '\b(musste\w*|brauchte\w*)\b|^(?=.*\b(hatte(st|n|t)?|war(st|en|t)?|wurde|gewesen)\b).*\b(gezwungen|verpflichtet|(un)?nötig|notwendig|erforderlich)\b|\b(ha(be?|st|t|ben|bt))\b[^,]* (müssen|brauchen)\b'
  must_future: '\b(musst?|müss(en|t)|brauch(e|st|t|en))\b|^(?=.*\b(werde[nt]?|wirst|wird|ist|sind)\b).*\b(gezwungen|verpflichtet|(un)?nötig|notwendig|erforderlich)\b'
  must_conditional: '\b(müsste\w*|bräuchte\w*)\b|^(?=.*\b(hätte(st|n|t)?|wär(e|e?st|en|e?t))\b).*\b(gezwungen|verpflichtet|(un)?nötig|notwendig|erforderlich)\b|\bwürde(st|n|t)?\b[^,]* (müssen|brauchen)\b|\bmüssen würden?\b'
  must_past_conditional: '^(?=.*\b(hätte(st|n|t)?|wär(e|e?st|en|e?t))\b).*\b(müssen|brauchen|(gezwungen|verpflichtet|(un)?nötig|notwendig|erforderlich)( gewesen| gehabt| worden))\b'
  muessen: '\b(muss|müss)\w*'
  may_present: '\b(darf(st)?|dürf(en|t))\b|^(?=.*\b(ha(be?|st|t|ben|bt)|bin|bist|ist|sind|seid)\b).*\b(erlaubt|gestattet|verboten|untersagt|Erlaubnis|berechtigt|befugt)\b'
  may_past: '\b(durfte\w*)\b|^(?=.*\b(hatte(st|n|t)?|war(st|en|t)?|wurde|gewesen)\b).*\b(erlaubt|gestattet|verboten|untersagt|Erlaubnis|berechtigt|befugt)\b|\b(ha(be?|st|t|ben|bt))\b[^,]* (dürfen)\b'
  may_future: '\b(darf(st)?|dürf(en|t))\b|^(?=.*\b(werde[nt]?|wirst|wird|ist|sind)\b).*\b(erlaubt|gestattet|verboten|untersagt|Erlaubnis|berechtigt|befugt)\b'
  may_conditional: '\b(dürfte\w*)\b|^(?=.*\b(hätte(st|n|t)?|wär(e|e?st|en|e?t))\b).*\b(erlaubt|gestattet|verboten|untersagt|Erlaubnis|berechtigt|befugt)\b|\bwürde(st|n|t)?\b[^,]* (dürfen)\b|\bdürfen würden?\b'
  may_past_conditional: '^(?=.*\b(hätte(st|n|t)?|wär(e|e?st|en|e?t))\b).*\b(dürfen|(erlaubt|gestattet|verboten|untersagt|Erlaubnis|berechtigt|befugt)( gewesen| gehabt| worden))\b'
  duerfen: '\b(darf|durf|dürf)\w*'
  want_present: '\b(will(st)?|woll(en|t)|möchte\w*)\b|^(?=.*\b(ha(be?|st|t|ben|bt)|bin|bist|ist|sind|seid)\b).*\b(bereit|gewillt|Absicht|Wunsch|Lust)\b'
  want_past: '\b(wollte\w*)\b|^(?=.*\b(hatte(st|n|t)?|war(st|en|t)?|wurde|gewesen)\b).*\b(bereit|gewillt|Absicht|Wunsch|Lust)\b|\b(ha(be?|st|t|ben|bt))\b[^,]* (wollen)\b'
  want_future: '\b(will(st)?|woll(en|t)|möchte\w*)\b|^(?=.*\b(werde[nt]?|wirst|wird|ist|sind)\b).*\b(bereit|gewillt|Absicht|Wunsch|Lust)\b'
  wollen: '\b(will(?!kommen)|woll)\w*'
  should_conditional: '\b(sollte\w*)\b|\bwürde(st|n|t)?\b[^,]* (sollen)\b|\bsollen würden?\b'
  should_past_conditional: '^(?=.*\b(hätte(st|n|t)?|wär(e|e?st|en|e?t))\b).*\b(sollen)\b'
  sollen: '\bsoll\w*'
  present_modal: '\b(kann(st)?|könnt|musst?|müsst|darf(st)?|dürft|will(st)?|wollt)\b'
  past_modal: '\b(konnte|musste|durfte|wollte)\w*'
  conditional_modal: '\b(könnte|müsste|dürfte)\w*'
  plural_present_modal: '^(?!.*\b(ha[bst]|hätt|würd)).*\b(können|müssen|dürfen|wollen)\b'
  double_infinitive: '\b(ha(be|st|t|ben|bt)|hätte\w*)\b[^,]*n (können|müssen|dürfen|wollen|sollen)\b'
  ist: '(?<=^|, )(?=[^,]*\bist\b)[^,]*\b'
  war: '(?<=^|, )(?=[^,]*\bwar\b)[^,]*\b'
  haben: '(?<=^|, )(?=[^,]*\bhaben\b)[^,]*\b'
  hatten: '(?<=^|, )(?=[^,]*\bhatten\b)[^,]*\b'
  sind: '(?<=^|, )(?=[^,]*\bsind\b)[^,]*\b'
  waren: '(?<=^|, )(?=[^,]*\bwaren\b)[^,]*\b'
  hast: '(?<=^|, )(?=[^,]*\b(hast|habt|haben)\b)[^,]*\b'
  hattest: '(?<=^|, )(?=[^,]*\bhatte(st|t|n)\b)[^,]*\b'
  hat: '(?<=^|, )(?=[^,]*\bhat\b)[^,]*\b'
  hatte: '(?<=^|, )(?=[^,]*\bhatte\b)[^,]*\b'
  bist: '(?<=^|, )(?=[^,]*\b(bist|seid|sind)\b)[^,]*\b'
  warst: '(?<=^|, )(?=[^,]*\bwar(st|t|en)\b)[^,]*\b'
  habe: '(?<=^|, )(?=[^,]*\bhabe?\b)[^,]*\b'
  bin: '(?<=^|, )(?=[^,]*\bbin\b)[^,]*\b'
  wirst: '(?<=^|, )(?=[^,]*\b(wirst|werdet|werden)\b)[^,]*\b'
  wird: '(?<=^|, )(?=[^,]*\bwird\b)[^,]*\b'
  werde: '(?<=^|, )(?=[^,]*\bwerde\b)[^,]*\b'
  werden: '(?<=^|, )(?=[^,]*\bwerden\b)[^,]*\b'
  wuerden: '(?<=^|, )(?=[^,]*\bwürden\b)[^,]*\b'
  wuerde: '(?<=^|, )(?=[^,]*\bwürde\b)[^,]*\b'
  wuerdest: '(?<=^|, )(?=[^,]*\bwürde(st|t|n)\b)[^,]*\b'
  haette: '(?<=^|, )(?=[^,]*\bhätte\b)[^,]*\b'
  haettest: '(?<=^|, )(?=[^,]*\bhätte(st|t|n)\b)[^,]*\b'
  haetten: '(?<=^|, )(?=[^,]*\bhätten\b)[^,]*\b'
  waere: '(?<=^|, )(?=[^,]*\bwäre\b)[^,]*\b'
  waeren: '(?<=^|, )(?=[^,]*\bwären\b)[^,]*\b'
  waerest: '(?<=^|, )(?=[^,]*\bwär(e?st|e?t|en)\b)[^,]*\b'
  will: '\b(will(st)?|woll(en|t))\b'
  wollte: '\bwollte(st|n|t)?\b'
phenomena:
  - name: Intransitive - simple present
    description: An intransitive verb keeps its tense and person; the simple present becomes the German present.
    items:
      - id: intrans-pres-001
        source: Almost every Sunday, I eat in the canteen.
        positive_all: ['{{ich}}', '\b(esse|speise)\b|\bgehe\b[^,]* essen\b']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\baß\b', '{{any_perfect}}gegessen\b']
        accept: Fast jeden Sonntag esse ich in der Kantine.
        reject: Fast jeden Sonntag aß ich in der Kantine.
      - id: intrans-pres-002
        source: Why does your uncle row across the river every week?
        positive: '\b(rudert|überquert)\b'
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bruderte\b', '{{any_perfect}}gerudert\b']
        accept: Warum rudert dein Onkel jede Woche über den Fluss?
        reject: Warum ruderte dein Onkel jede Woche über den Fluss?
      - id: intrans-pres-003
        source: I know that we sometimes pay for dinner.
        positive_all: ['{{wir}}', '\b(bezahlen|zahlen|übernehmen|(auf)?kommen)\b']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bbezahlten\b', '{{any_perfect}}bezahlt\b']
        accept: Ich weiß, dass wir manchmal für das Abendessen bezahlen.
        reject: Ich weiß, dass wir manchmal für das Abendessen bezahlen werden.
      - id: intrans-pres-004
        source: His sisters speak to the boss every week.
        positive: '\b(sprechen|reden|unterhalten)\b'
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bsprachen\b', '{{any_perfect}}gesprochen\b']
        accept: Seine Schwestern sprechen jede Woche mit dem Chef.
        reject: Seine Schwestern sprachen jede Woche mit dem Chef.
      - id: intrans-pres-005
        source: Almost every Sunday, Mrs Becker dances on stage.
        positive: '\btanzt\b'
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\btanzte\b', '{{any_perfect}}getanzt\b']
        accept: Fast jeden Sonntag tanzt Frau Becker auf der Bühne.
        reject: Fast jeden Sonntag tanzte Frau Becker auf der Bühne.
      - id: intrans-pres-006
        source: Does his wife fly to Rome once a month?
        positive: '\b(fliegt|reist|nimmt)\b'
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bflog\b', '{{any_perfect}}geflogen\b']
        accept: Fliegt seine Frau einmal im Monat nach Rom?
        reject: Flog seine Frau einmal im Monat nach Rom?
      - id: intrans-pres-007
        source: Do you talk to Grandma on the phone on Saturdays?
        positive_all: ['{{du}}', '\b(telefonier(st|t|en)|spr(ichst|echt|echen)|rede(st|t|n))\b']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\btelefonierte(st|t|n)\b', '{{any_perfect}}telefoniert\b']
        accept: Telefoniert ihr samstags mit Oma?
        reject: Telefoniertet ihr samstags mit Oma?
      - id: intrans-pres-008
        source: Do you fish by the river on Saturdays?
        positive_all: ['{{du}}', '\b(angel(st|t|n)|fisch(st|t|en)|geh(st|t|en))\b']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bangelte(st|t|n)\b', '{{any_perfect}}geangelt\b']
        accept: Angelst du samstags am Fluss?
        reject: Angeltest du samstags am Fluss?
      - id: intrans-pres-009
        source: Why does Julia sometimes sleep on the terrace?
        positive: '\b(schläft|übernachtet|nächtigt)\b'
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bschlief\b', '{{any_perfect}}geschlafen\b']
        accept: Warum schläft Julia manchmal auf der Terrasse?
        reject: Warum schlief Julia manchmal auf der Terrasse?
      - id: intrans-pres-010
        source: The two women jog in the park regularly.
        positive: '\b(joggen|laufen|gehen)\b'
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bjoggten\b', '{{any_perfect}}gejoggt\b']
        accept: Die beiden Frauen joggen regelmäßig im Park.
        reject: Die beiden Frauen werden regelmäßig im Park joggen.
      - id: intrans-pres-011
        source: I play with the children now and then.
        positive_all: ['{{ich}}', '\bspiele\b']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bspielte\b', '{{any_perfect}}gespielt\b']
        accept: Ich spiele ab und zu mit den Kindern.
        reject: Ich spielte ab und zu mit den Kindern.
      - id: intrans-pres-012
        source: Why do you participate in the course every Friday?
        positive_all: ['{{du}}', '\b((teil)?(nimmst|nehmt|nehmen)|(mit)?mach(st|t|en)|besuch(st|t|en)|beteilig(st|t|en))\b']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\b(teil)?nahm(st|t|en)\b', '{{any_perfect}}teilgenommen\b']
        accept: Warum nimmst du jeden Freitag an dem Kurs teil?
        reject: Warum wirst du jeden Freitag an dem Kurs teilnehmen?
      - id: intrans-pres-013
        source: Why do they teach at a school once a month?
        positive_all: ['{{sie}}', '\b(unterrichten|lehren)\b|\bgeben\b[^,]* Unterricht\b']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bunterrichteten\b', '{{any_perfect}}unterrichtet\b']
        accept: Warum unterrichten sie einmal im Monat an einer Schule?
        reject: Warum unterrichteten sie einmal im Monat an einer Schule?
      - id: intrans-pres-014
        source: Does she often sing in the choir?
        positive_all: ['{{sie}}', '\b(singt|(mit)?singt)\b']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bsang\b', '{{any_perfect}}gesungen\b']
        accept: Singt sie oft im Chor?
        reject: Sang sie oft im Chor?
      - id: intrans-pres-015
        source: Do you often cook for the guests?
        positive_all: ['{{du}}', '\b(koch(st|t|en)|bekoch(st|t|en)|(zu)?bereite(st|t|n))\b']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bkochte(st|t|n)\b', '{{any_perfect}}gekocht\b']
        accept: Kochen Sie oft für die Gäste?
        reject: Kochten Sie oft für die Gäste?
      - id: intrans-pres-016
        source: I suspect that our daughter cycles to school regularly.
        positive: '\b(radelt|fährt)\b'
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bradelte\b', '{{any_perfect}}geradelt\b']
        accept: Ich vermute, dass unsere Tochter regelmäßig zur Schule radelt.
        reject: Ich vermute, dass unsere Tochter regelmäßig zur Schule radelte.
      - id: intrans-pres-017
        source: Anna rarely donates to the animal shelter.
        positive: '\b(spendet|gibt)\b'
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bspendete\b', '{{any_perfect}}gespendet\b']
        accept: Anna spendet selten für das Tierheim.
        reject: Anna wird selten für das Tierheim spenden.
      - id: intrans-pres-019
        source: My nephew hikes in the mountains every Friday.
        positive: '\b(wandert|geht|unternimmt|macht)\b'
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bwanderte\b', '{{any_perfect}}gewandert\b']
        accept: Mein Neffe wandert jeden Freitag in den Bergen.
        reject: Mein Neffe wird jeden Freitag in den Bergen wandern.
      - id: intrans-pres-020
        source: Now and then he stays at the hotel.
        positive_all: ['{{er}}', '\b(bleibt|übernachtet|wohnt|(ab)?steigt)\b']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bblieb\b', '{{any_perfect}}geblieben\b']
        accept: Ab und zu bleibt er im Hotel.
        reject: Ab und zu blieb er im Hotel.
      - id: intrans-pres-021
        source: We usually wait outside the cinema.
        positive_all: ['{{wir}}', '\bwarten\b']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bwarteten\b', '{{any_perfect}}gewartet\b']
        accept: Wir warten meistens vor dem Kino.
        reject: Wir werden meistens vor dem Kino warten.
  - name: Intransitive - present progressive
    description: An intransitive verb keeps its tense and person; the present progressive becomes the German present.
    items:
      - id: intrans-prog-001
        source: My niece is training for the marathon right now.
        positive: '\b(trainiert|(vor)?bereitet|übt)\b|\b(dabei|am|beim)\b.*\btrainieren\b'
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\btrainierte\b', '{{any_perfect}}trainiert\b']
        accept: Meine Nichte trainiert gerade für den Marathon.
        reject: Meine Nichte trainierte gerade für den Marathon.
      - id: intrans-prog-003
        source: Felix is running to the station right now.
        positive: '\b(rennt|läuft|eilt|sprintet)\b|\b(dabei|am|beim)\b.*\brennen\b'
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\brannte\b', '{{any_perfect}}gerannt\b']
        accept: Felix rennt jetzt gerade zum Bahnhof.
        reject: Felix ist jetzt gerade zum Bahnhof gerannt.
      - id: intrans-prog-004
        source: Everyone knows that they're helping in the kitchen at the moment.
        positive_all: ['{{sie}}', '\b(helfen|(mit)?helfen|(aus)?helfen)\b|\b(dabei|am|beim)\b.*\bhelfen\b']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bhalfen\b', '{{any_perfect}}geholfen\b']
        accept: Alle wissen, dass sie im Moment in der Küche helfen.
        reject: Alle wissen, dass sie im Moment in der Küche geholfen haben.
      - id: intrans-prog-005
        source: She is working in the garden at this very moment.
        positive_all: ['{{sie}}', '\b(arbeitet|werkelt|gärtnert)\b|\b(dabei|am|beim)\b.*\barbeiten\b']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\barbeitete\b', '{{any_perfect}}gearbeitet\b']
        accept: Sie arbeitet in diesem Augenblick im Garten.
        reject: Sie arbeitete in diesem Augenblick im Garten.
      - id: intrans-prog-006
        source: I know that my nephew is sleeping on the terrace right now.
        positive: '\b(schläft|übernachtet|nächtigt)\b|\b(dabei|am|beim)\b.*\bschlafen\b'
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bschlief\b', '{{any_perfect}}geschlafen\b']
        accept: Ich weiß, dass mein Neffe jetzt gerade auf der Terrasse schläft.
        reject: Ich weiß, dass mein Neffe jetzt gerade auf der Terrasse geschlafen hat.
      - id: intrans-prog-007
        source: Anna is hiking in the mountains at the moment.
        positive: '\b(wandert|geht|unternimmt|macht)\b|\b(dabei|am|beim)\b.*\bwandern\b'
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bwanderte\b', '{{any_perfect}}gewandert\b']
        accept: Anna wandert gerade in den Bergen.
        reject: Anna wanderte gerade in den Bergen.
      - id: intrans-prog-008
        source: Are you replying to the email at the moment?
        positive_all: ['{{du}}', '\b(antworte(st|t|n)|beantworte(st|t|n)|reagier(st|t|en))\b|\b(dabei|am|beim)\b.*\bantworten\b']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bantwortete(st|t|n)\b', '{{any_perfect}}geantwortet\b']
        accept: Antwortet ihr im Moment auf die E-Mail?
        reject: Habt ihr im Moment auf die E-Mail geantwortet?
      - id: intrans-prog-009
        source: At this very moment, we're climbing up the tower.
        positive_all: ['{{wir}}', '\b(steigen|klettern|(hinauf)?steigen|(hoch)?klettern|(hoch)?steigen|(hinauf)?klettern|besteigen|erklimmen)\b|\b(dabei|am|beim)\b.*\bsteigen\b']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bstiegen\b', '{{any_perfect}}gestiegen\b']
        accept: In diesem Augenblick steigen wir auf den Turm.
        reject: In diesem Augenblick stiegen wir auf den Turm.
      - id: intrans-prog-010
        source: Everyone knows that you are currently travelling through Italy.
        positive_all: ['{{du}}', '\b(reis(t|en)|(fährst|fahrt|fahren)|bereis(t|en)|tour(st|t|en))\b|\b(dabei|am|beim)\b.*\breisen\b']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\breiste(st|t|n)\b', '{{any_perfect}}gereist\b']
        accept: Alle wissen, dass Sie momentan durch Italien reisen.
        reject: Alle wissen, dass Sie momentan durch Italien gereist sind.
      - id: intrans-prog-012
        source: Everyone knows that the students are dancing on stage right now.
        positive: '\btanzen\b|\b(dabei|am|beim)\b.*\btanzen\b'
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\btanzten\b', '{{any_perfect}}getanzt\b']
        accept: Alle wissen, dass die Studenten jetzt gerade auf der Bühne tanzen.
        reject: Alle wissen, dass die Studenten jetzt gerade auf der Bühne tanzten.
      - id: intrans-prog-013
        source: I assume that you are getting on the train right now.
        positive_all: ['{{du}}', '\b(steig(st|t|en)|(ein)?steig(st|t|en)|besteig(st|t|en)|(nimmst|nehmt|nehmen))\b|\b(dabei|am|beim)\b.*\bsteigen\b']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bstieg(st|t|en)\b', '{{any_perfect}}gestiegen\b']
        accept: Ich nehme an, dass du jetzt gerade in den Zug steigst.
        reject: Ich nehme an, dass du jetzt gerade in den Zug gestiegen bist.
      - id: intrans-prog-014
        source: Everyone knows that Nina is protesting against the reform right now.
        positive: '\b(protestiert|demonstriert)\b|\b(dabei|am|beim)\b.*\bprotestieren\b'
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bprotestierte\b', '{{any_perfect}}protestiert\b']
        accept: Alle wissen, dass Nina gerade gegen die Reform protestiert.
        reject: Alle wissen, dass Nina gerade gegen die Reform protestierte.
      - id: intrans-prog-015
        source: At this very moment, David is fishing by the river.
        positive: '\b(angelt|fischt|geht)\b|\b(dabei|am|beim)\b.*\bangeln\b'
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bangelte\b', '{{any_perfect}}geangelt\b']
        accept: In diesem Augenblick angelt David am Fluss.
        reject: In diesem Augenblick angelte David am Fluss.
      - id: intrans-prog-016
        source: At the moment our son is talking to Grandma on the phone.
        positive: '\b(telefoniert|spricht|redet)\b|\b(dabei|am|beim)\b.*\btelefonieren\b'
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\btelefonierte\b', '{{any_perfect}}telefoniert\b']
        accept: Im Moment telefoniert unser Sohn mit Oma.
        reject: Im Moment hat unser Sohn mit Oma telefoniert.
      - id: intrans-prog-017
        source: At the moment I am sailing to Sweden.
        positive_all: ['{{ich}}', '\b(seg(le|ele?)|fahre|reise)\b|\b(dabei|am|beim)\b.*\bsegeln\b']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bsegelte\b', '{{any_perfect}}gesegelt\b']
        accept: Im Moment segle ich nach Schweden.
        reject: Im Moment segelte ich nach Schweden.
      - id: intrans-prog-018
        source: Everyone knows that my colleagues are studying for the exam at the moment.
        positive: '\b(lernen|büffeln|pauken|(vor)?bereiten|studieren|üben)\b|\b(dabei|am|beim)\b.*\blernen\b'
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\blernten\b', '{{any_perfect}}gelernt\b']
        accept: Alle wissen, dass meine Kollegen gerade für die Prüfung lernen.
        reject: Alle wissen, dass meine Kollegen gerade für die Prüfung gelernt haben.
      - id: intrans-prog-019
        source: I am jogging in the park at this very moment.
        positive_all: ['{{ich}}', '\b(jogge|laufe|gehe)\b|\b(dabei|am|beim)\b.*\bjoggen\b']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bjoggte\b', '{{any_perfect}}gejoggt\b']
        accept: Ich jogge in diesem Augenblick im Park.
        reject: Ich joggte in diesem Augenblick im Park.
      - id: intrans-prog-020
        source: He is currently cooking for the guests.
        positive_all: ['{{er}}', '\b(kocht|bekocht|(zu)?bereitet)\b|\b(dabei|am|beim)\b.*\bkochen\b']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bkochte\b', '{{any_perfect}}gekocht\b']
        accept: Er kocht momentan für die Gäste.
        reject: Er hat momentan für die Gäste gekocht.
      - id: intrans-prog-021
        source: I hear that you're currently swimming in the lake.
        positive_all: ['{{du}}', '\b(schwimm(st|t|en)|bade(st|t|n)|geh(st|t|en))\b|\b(dabei|am|beim)\b.*\bschwimmen\b']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bschwamm(st|t|en)\b', '{{any_perfect}}geschwommen\b']
        accept: Ich höre, dass du momentan im See schwimmst.
        reject: Ich höre, dass du momentan im See geschwommen bist.
      - id: intrans-prog-022
        source: We're reacting to the criticism as quickly as possible.
        positive_all: ['{{wir}}', '\b(reagieren|antworten|(ein)?gehen)\b|\b(dabei|am|beim)\b.*\breagieren\b']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\breagierten\b', '{{any_perfect}}reagiert\b']
        accept: Wir reagieren so schnell wie möglich auf die Kritik.
        reject: Wir reagierten so schnell wie möglich auf die Kritik.
  - name: Intransitive - simple past
    description: An intransitive verb keeps its tense and person; the simple past becomes the preterite or the perfect.
    items:
      - id: intrans-past-001
        source: Laura came home last Friday.
        positive: '\b(kam|(heim)?kam|(zurück)?kehrte|(heim)?kehrte)\b|{{ist}}(gekommen|heimgekommen|zurückgekehrt|heimgekehrt)\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{war}}gekommen\b', '{{without_perfect}}kommt\b']
        accept: Laura kam letzten Freitag nach Hause.
        reject: Laura kommt letzten Freitag nach Hause.
      - id: intrans-past-002
        source: Two weeks ago my parents voted against the plan.
        positive: '\b(stimmten|(ab)?stimmten|votierten)\b|{{haben}}(gestimmt|abgestimmt|votiert|abgelehnt)\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{hatten}}gestimmt\b', '{{without_perfect}}stimmen\b']
        accept: Vor zwei Wochen haben meine Eltern gegen den Plan gestimmt.
        reject: Vor zwei Wochen stimmen meine Eltern gegen den Plan.
      - id: intrans-past-003
        source: Everyone knows that our daughters returned from the trip two weeks ago.
        positive: '\b((zurück)?kamen|(zurück)?kehrten|(wieder)?kamen|(heim)?kehrten)\b|{{sind}}(zurückgekommen|zurückgekehrt|wiedergekommen|heimgekehrt)\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{waren}}zurückgekommen\b', '{{without_perfect}}(zurück)?kommen\b']
        accept: Alle wissen, dass unsere Töchter vor zwei Wochen von der Reise zurückgekommen sind.
        reject: Alle wissen, dass unsere Töchter vor zwei Wochen von der Reise zurückkommen.
      - id: intrans-past-004
        source: We knocked on the door the other day.
        positive_all: ['{{wir}}', '\b(klopften|(an)?klopften)\b|{{haben}}(geklopft|angeklopft)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatten}}geklopft\b', '{{without_perfect}}klopfen\b']
        accept: Wir klopften neulich an der Tür.
        reject: Wir würden neulich an der Tür klopfen.
      - id: intrans-past-005
        source: Did you check in at the hotel yesterday afternoon?
        positive_all: ['{{du}}', '\b((ein)?checkte(st|t|n)|(an)?meldete(st|t|n))\b|{{hast}}(eingecheckt|angemeldet)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hattest}}eingecheckt\b', '{{without_perfect}}(ein)?check(st|t|en)\b']
        accept: Haben Sie gestern Nachmittag im Hotel eingecheckt?
        reject: Checken Sie gestern Nachmittag im Hotel ein?
      - id: intrans-past-006
        source: I assume that she ran to the station an hour ago.
        positive_all: ['{{sie}}', '\b(rannte|lief|eilte|sprintete)\b|{{ist}}(gerannt|gelaufen|geeilt|gesprintet)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{war}}gerannt\b', '{{without_perfect}}rennt\b']
        accept: Ich nehme an, dass sie vor einer Stunde zum Bahnhof gerannt ist.
        reject: Ich nehme an, dass sie vor einer Stunde zum Bahnhof rennen wird.
      - id: intrans-past-007
        source: Nina resigned as coach last summer.
        positive: '\b((zurück)?trat|(auf)?hörte|(nieder)?legte)\b|{{hat}}(aufgehört|niedergelegt)\b|{{ist}}zurückgetreten\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{war}}zurückgetreten\b', '{{without_perfect}}(zurück)?tritt\b']
        accept: Nina trat letzten Sommer als Trainerin zurück.
        reject: Nina wird letzten Sommer als Trainerin zurücktreten.
      - id: intrans-past-008
        source: Did you sing in the choir last Friday?
        positive_all: ['{{du}}', '\b(sang(st|t|en)|(mit)?sang(st|t|en))\b|{{hast}}(gesungen|mitgesungen)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hattest}}gesungen\b', '{{without_perfect}}sing(st|t|en)\b']
        accept: Hast du letzten Freitag im Chor gesungen?
        reject: Wirst du letzten Freitag im Chor singen?
      - id: intrans-past-010
        source: Yesterday we landed in Lisbon.
        positive_all: ['{{wir}}', '\b(landeten|(an)?kamen)\b|{{sind}}(gelandet|angekommen)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{waren}}gelandet\b', '{{without_perfect}}landen\b']
        accept: Gestern landeten wir in Lissabon.
        reject: Gestern landen wir in Lissabon.
      - id: intrans-past-011
        source: I think that our son helped in the kitchen last night.
        positive: '\b(half|(mit)?half|(aus)?half)\b|{{hat}}(geholfen|mitgeholfen|ausgeholfen|angepackt)\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}geholfen\b', '{{without_perfect}}hilft\b']
        accept: Ich glaube, dass unser Sohn gestern Abend in der Küche geholfen hat.
        reject: Ich glaube, dass unser Sohn gestern Abend in der Küche helfen wird.
      - id: intrans-past-012
        source: I know that you sailed to Sweden back then.
        positive_all: ['{{du}}', '\b(segelte(st|t|n)|fuhr(st|t|en)|reiste(st|t|n))\b|{{bist}}(gesegelt|gefahren|gereist)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{warst}}gesegelt\b', '{{without_perfect}}segel(st|t|n)\b']
        accept: Ich weiß, dass du damals nach Schweden gesegelt bist.
        reject: Ich weiß, dass du damals nach Schweden segeln wirst.
      - id: intrans-past-013
        source: Did Lukas move out of the flat back then?
        positive: '\b((aus)?zog|zog|verließ|räumte)\b|{{hat}}(verlassen|geräumt)\b|{{ist}}(ausgezogen|gezogen)\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{war}}ausgezogen\b', '{{without_perfect}}(aus)?zieht\b']
        accept: Zog Lukas damals aus der Wohnung aus?
        reject: Zieht Lukas damals aus der Wohnung aus?
      - id: intrans-past-014
        source: Did you sit on the sofa yesterday afternoon?
        positive_all: ['{{du}}', '\bsaß(est|t|en)\b|{{hast}}gesessen\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hattest}}gesessen\b', '{{without_perfect}}sitz(t|en)\b']
        accept: Habt ihr gestern Nachmittag auf dem Sofa gesessen?
        reject: Werdet ihr gestern Nachmittag auf dem Sofa sitzen?
      - id: intrans-past-015
        source: He climbed up the tower yesterday.
        positive_all: ['{{er}}', '\b(stieg|kletterte|(hinauf)?stieg|(hoch)?kletterte|(hoch)?stieg|(hinauf)?kletterte|bestieg|erklomm)\b|{{hat}}(bestiegen|erklommen)\b|{{ist}}(gestiegen|geklettert|hinaufgestiegen|hochgeklettert|hochgestiegen|hinaufgeklettert)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{war}}gestiegen\b', '{{without_perfect}}steigt\b']
        accept: Er ist gestern auf den Turm gestiegen.
        reject: Er steigt gestern auf den Turm.
      - id: intrans-past-016
        source: A month ago I started training.
        positive_all: ['{{ich}}', '\b(begann|(an)?fing|startete|(auf)?nahm)\b|{{habe}}(begonnen|angefangen|gestartet|aufgenommen)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}begonnen\b', '{{without_perfect}}beginne\b']
        accept: Vor einem Monat begann ich mit dem Training.
        reject: Vor einem Monat werde ich mit dem Training beginnen.
      - id: intrans-past-017
        source: Last Monday Mr Weber protested against the reform.
        positive: '\b(protestierte|demonstrierte)\b|{{hat}}(protestiert|demonstriert|Protest .*eingelegt)\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}protestiert\b', '{{without_perfect}}protestiert\b']
        accept: Am vergangenen Montag hat Herr Weber gegen die Reform protestiert.
        reject: Am vergangenen Montag protestiert Herr Weber gegen die Reform.
      - id: intrans-past-018
        source: Why did they arrive in Vienna last night?
        positive_all: ['{{sie}}', '\b((an)?kamen|(ein)?trafen|erreichten)\b|{{haben}}erreicht\b|{{sind}}(angekommen|eingetroffen)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{waren}}angekommen\b', '{{without_perfect}}(an)?kommen\b']
        accept: Warum sind sie gestern Abend in Wien angekommen?
        reject: Warum werden sie gestern Abend in Wien ankommen?
      - id: intrans-past-019
        source: Last week I travelled through Italy.
        positive_all: ['{{ich}}', '\b(reiste|fuhr|bereiste|tourte)\b|{{habe}}(bereist|getourt)\b|{{bin}}(gereist|gefahren|getourt)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{war}}gereist\b', '{{without_perfect}}reise\b']
        accept: Letzte Woche reiste ich durch Italien.
        reject: Letzte Woche werde ich durch Italien reisen.
      - id: intrans-past-020
        source: David escaped from prison that day.
        positive: '\b(floh|entkam|(aus)?brach|flüchtete|entfloh)\b|{{ist}}(geflohen|entkommen|ausgebrochen|geflüchtet|entflohen)\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{war}}geflohen\b', '{{without_perfect}}flieht\b']
        accept: David ist an jenem Tag aus dem Gefängnis geflohen.
        reject: David wird an jenem Tag aus dem Gefängnis fliehen.
      - id: intrans-past-021
        source: Anna emigrated to Canada ten years ago.
        positive: '\b((aus)?wanderte|emigrierte|zog)\b|{{ist}}(ausgewandert|emigriert|gezogen)\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{war}}ausgewandert\b', '{{without_perfect}}(aus)?wandert\b']
        accept: Anna ist vor zehn Jahren nach Kanada ausgewandert.
        reject: Anna würde vor zehn Jahren nach Kanada auswandern.
  - name: Intransitive - present perfect
    description: An intransitive verb keeps its tense and person; the present perfect becomes the perfect or the preterite.
    items:
      - id: intrans-perf-001
        source: David has already jumped into the water.
        positive: '\b(sprang|hüpfte)\b|{{ist}}(gesprungen|gehüpft)\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{war}}gesprungen\b', '{{without_perfect}}springt\b']
        accept: David ist bereits ins Wasser gesprungen.
        reject: David wird bereits ins Wasser springen.
      - id: intrans-perf-002
        source: I suspect that my colleague has just returned from the trip.
        positive: '\b((zurück)?kam|(zurück)?kehrte|(wieder)?kam|(heim)?kehrte)\b|{{ist}}(zurückgekommen|zurückgekehrt|wiedergekommen|heimgekehrt)\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{war}}zurückgekommen\b', '{{without_perfect}}(zurück)?kommt\b']
        accept: Ich vermute, dass mein Kollege soeben von der Reise zurückgekommen ist.
        reject: Ich vermute, dass mein Kollege soeben von der Reise zurückgekommen wäre.
      - id: intrans-perf-003
        source: I have finally resigned as coach.
        positive_all: ['{{ich}}', '\b((zurück)?trat|(auf)?hörte|(nieder)?legte)\b|{{habe}}(aufgehört|niedergelegt)\b|{{bin}}zurückgetreten\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{war}}zurückgetreten\b', '{{without_perfect}}(zurück)?trete\b']
        accept: Ich bin endlich als Trainer zurückgetreten.
        reject: Ich werde endlich als Trainer zurücktreten.
      - id: intrans-perf-004
        source: She has recently voted against the plan.
        positive_all: ['{{sie}}', '\b(stimmte|(ab)?stimmte|votierte)\b|{{hat}}(gestimmt|abgestimmt|votiert|abgelehnt)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}gestimmt\b', '{{without_perfect}}stimmt\b']
        accept: Sie hat vor Kurzem gegen den Plan gestimmt.
        reject: Sie stimmt vor Kurzem gegen den Plan.
      - id: intrans-perf-005
        source: The students have just knocked on the door.
        positive: '\b(klopften|(an)?klopften)\b|{{haben}}(geklopft|angeklopft)\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{hatten}}geklopft\b', '{{without_perfect}}klopfen\b']
        accept: Die Studenten haben gerade eben an der Tür geklopft.
        reject: Die Studenten hätten gerade eben an der Tür geklopft.
      - id: intrans-perf-006
        source: Has your mother already gone to Berlin?
        positive: '\b(fuhr|reiste|ging)\b|{{ist}}(gefahren|gereist|gegangen)\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{war}}gefahren\b', '{{without_perfect}}fährt\b']
        accept: Ist deine Mutter schon nach Berlin gefahren?
        reject: Fährt deine Mutter schon nach Berlin?
      - id: intrans-perf-007
        source: I have just arrived in Vienna.
        positive_all: ['{{ich}}', '\b((an)?kam|(ein)?traf|erreichte)\b|{{habe}}erreicht\b|{{bin}}(angekommen|eingetroffen)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{war}}angekommen\b', '{{without_perfect}}(an)?komme\b']
        accept: Ich bin gerade eben in Wien angekommen.
        reject: Ich werde gerade eben in Wien ankommen.
      - id: intrans-perf-008
        source: He has already come home.
        positive_all: ['{{er}}', '\b(kam|(heim)?kam|(zurück)?kehrte|(heim)?kehrte)\b|{{ist}}(gekommen|heimgekommen|zurückgekehrt|heimgekehrt)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{war}}gekommen\b', '{{without_perfect}}kommt\b']
        accept: Er ist bereits nach Hause gekommen.
        reject: Er wird bereits nach Hause kommen.
      - id: intrans-perf-009
        source: Is it true that we have now moved to Hamburg?
        positive_all: ['{{wir}}', '\b(zogen|(um)?zogen|übersiedelten)\b|{{sind}}(gezogen|umgezogen|übersiedelt)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{waren}}gezogen\b', '{{without_perfect}}ziehen\b']
        accept: Stimmt es, dass wir inzwischen nach Hamburg gezogen sind?
        reject: Stimmt es, dass wir inzwischen nach Hamburg gezogen wären?
      - id: intrans-perf-010
        source: I am sure that you have already donated to the animal shelter.
        positive_all: ['{{du}}', '\b(spendete(st|t|n)|gab(st|t|en))\b|{{hast}}(gespendet|gegeben)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hattest}}gespendet\b', '{{without_perfect}}spende(st|t|n)\b']
        accept: Ich bin sicher, dass du schon für das Tierheim gespendet hast.
        reject: Ich bin sicher, dass du schon für das Tierheim spenden wirst.
      - id: intrans-perf-011
        source: Have you finally rowed across the river?
        positive_all: ['{{du}}', '\b(ruderte(st|t|n)|überquerte(st|t|n))\b|{{hast}}(gerudert|überquert)\b|{{bist}}gerudert\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{warst}}gerudert\b', '{{without_perfect}}ruder(st|t|n)\b']
        accept: Sind Sie endlich über den Fluss gerudert?
        reject: Wären Sie endlich über den Fluss gerudert?
      - id: intrans-perf-012
        source: They have now replied to the email.
        positive_all: ['{{sie}}', '\b(antworteten|beantworteten|reagierten)\b|{{haben}}(geantwortet|beantwortet|reagiert)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatten}}geantwortet\b', '{{without_perfect}}antworten\b']
        accept: Sie haben inzwischen auf die E-Mail geantwortet.
        reject: Sie antworten inzwischen auf die E-Mail.
      - id: intrans-perf-013
        source: Laura has just paid for dinner.
        positive: '\b(bezahlte|zahlte|übernahm|(auf)?kam)\b|{{hat}}(bezahlt|gezahlt|übernommen)\b|{{ist}}aufgekommen\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}bezahlt\b', '{{without_perfect}}bezahlt\b']
        accept: Laura hat soeben für das Abendessen bezahlt.
        reject: Laura hätte soeben für das Abendessen bezahlt.
      - id: intrans-perf-014
        source: The student has recently flown to Rome.
        positive: '\b(flog|reiste|nahm)\b|{{hat}}genommen\b|{{ist}}(geflogen|gereist)\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{war}}geflogen\b', '{{without_perfect}}fliegt\b']
        accept: Der Student ist vor Kurzem nach Rom geflogen.
        reject: Der Student fliegt vor Kurzem nach Rom.
      - id: intrans-perf-015
        source: Martin has recently emigrated to Canada.
        positive: '\b((aus)?wanderte|emigrierte|zog)\b|{{ist}}(ausgewandert|emigriert|gezogen)\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{war}}ausgewandert\b', '{{without_perfect}}(aus)?wandert\b']
        accept: Martin ist vor Kurzem nach Kanada ausgewandert.
        reject: Martin wandert vor Kurzem nach Kanada aus.
      - id: intrans-perf-016
        source: My brother has just started training.
        positive: '\b(begann|(an)?fing|startete|(auf)?nahm)\b|{{hat}}(begonnen|angefangen|gestartet|aufgenommen)\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}begonnen\b', '{{without_perfect}}beginnt\b']
        accept: Mein Bruder hat gerade eben mit dem Training begonnen.
        reject: Mein Bruder hätte gerade eben mit dem Training begonnen.
      - id: intrans-perf-017
        source: Have you finally landed in Lisbon?
        positive_all: ['{{du}}', '\b(landete(st|t|n)|(an)?kam(st|t|en))\b|{{bist}}(gelandet|angekommen)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{warst}}gelandet\b', '{{without_perfect}}lande(st|t|n)\b']
        accept: Seid ihr endlich in Lissabon gelandet?
        reject: Wäret ihr endlich in Lissabon gelandet?
      - id: intrans-perf-018
        source: I assume that you have just reacted to the criticism.
        positive_all: ['{{du}}', '\b(reagierte(st|t|n)|antwortete(st|t|n)|(ein)?ging(st|t|en))\b|{{hast}}(reagiert|geantwortet)\b|{{bist}}eingegangen\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hattest}}reagiert\b', '{{without_perfect}}reagier(st|t|en)\b']
        accept: Ich nehme an, dass du gerade eben auf die Kritik reagiert hast.
        reject: Ich nehme an, dass du gerade eben auf die Kritik reagiert hättest.
      - id: intrans-perf-019
        source: Her husband has now participated in the course.
        positive: '\b((teil)?nahm|(mit)?machte|besuchte|beteiligte)\b|{{hat}}(teilgenommen|mitgemacht|besucht|beteiligt)\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}teilgenommen\b', '{{without_perfect}}(teil)?nimmt\b']
        accept: Ihr Mann hat inzwischen an dem Kurs teilgenommen.
        reject: Ihr Mann nimmt inzwischen an dem Kurs teil.
      - id: intrans-perf-020
        source: I am sure that we have already spoken to the boss.
        positive_all: ['{{wir}}', '\b(sprachen|redeten|unterhielten)\b|{{haben}}(gesprochen|geredet|unterhalten)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatten}}gesprochen\b', '{{without_perfect}}sprechen\b']
        accept: Ich bin sicher, dass wir bereits mit dem Chef gesprochen haben.
        reject: Ich bin sicher, dass wir bereits mit dem Chef sprechen werden.
  - name: Intransitive - past perfect
    description: An intransitive verb keeps its tense and person; the past perfect becomes the pluperfect.
    negative: ['{{lacks_pluperfect}}', '{{future}}', '{{subjunctive}}']
    items:
      - id: intrans-plup-001
        source: Everyone knew that we had checked in at the hotel the evening before.
        positive_all: ['{{wir}}', '{{hatten}}(eingecheckt|angemeldet)\b']
        accept: Alle wussten, dass wir am Abend davor im Hotel eingecheckt hatten.
        reject: Alle wussten, dass wir am Abend davor im Hotel eingecheckt haben.
      - id: intrans-plup-002
        source: The two women had returned from the trip beforehand.
        positive: '{{waren}}(zurückgekommen|zurückgekehrt|wiedergekommen|heimgekehrt)\b'
        accept: Die beiden Frauen waren schon vorher von der Reise zurückgekommen.
        reject: Die beiden Frauen sind schon vorher von der Reise zurückgekommen.
      - id: intrans-plup-004
        source: Two days earlier, they had talked to Grandma on the phone.
        positive_all: ['{{sie}}', '{{hatten}}(telefoniert|gesprochen|geredet|angerufen)\b']
        accept: Zwei Tage vorher hatten sie mit Oma telefoniert.
        reject: Zwei Tage vorher haben sie mit Oma telefoniert.
      - id: intrans-plup-005
        source: Had you moved out of the flat by that time?
        positive_all: ['{{du}}', '{{hattest}}(verlassen|geräumt)\b|{{warst}}(ausgezogen|gezogen)\b']
        accept: Wart ihr zu diesem Zeitpunkt schon aus der Wohnung ausgezogen?
        reject: Zogt ihr zu diesem Zeitpunkt schon aus der Wohnung aus?
      - id: intrans-plup-006
        source: When the call came, he had already got on the train.
        positive_all: ['{{er}}', '{{hatte}}(bestiegen|genommen)\b|{{war}}(gestiegen|eingestiegen)\b']
        accept: Als der Anruf kam, war er schon in den Zug gestiegen.
        reject: Als der Anruf kam, wird er schon in den Zug steigen.
      - id: intrans-plup-007
        source: Martin had escaped from prison the day before.
        positive: '{{war}}(geflohen|entkommen|ausgebrochen|geflüchtet|entflohen)\b'
        accept: Martin war am Tag zuvor aus dem Gefängnis geflohen.
        reject: Martin wird am Tag zuvor aus dem Gefängnis fliehen.
      - id: intrans-plup-008
        source: I knew that she had rowed across the river beforehand.
        positive_all: ['{{sie}}', '{{hatte}}(gerudert|überquert)\b|{{war}}gerudert\b']
        accept: Ich wusste, dass sie schon vorher über den Fluss gerudert war.
        reject: Ich wusste, dass sie schon vorher über den Fluss ruderte.
      - id: intrans-plup-009
        source: We had emigrated to Canada by then.
        positive_all: ['{{wir}}', '{{waren}}(ausgewandert|emigriert|gezogen)\b']
        accept: Wir waren bis dahin schon nach Kanada ausgewandert.
        reject: Wir sind bis dahin schon nach Kanada ausgewandert.
      - id: intrans-plup-010
        source: Jonas had landed in Lisbon the day before.
        positive: '{{war}}(gelandet|angekommen)\b'
        accept: Jonas war am Tag zuvor in Lissabon gelandet.
        reject: Jonas ist am Tag zuvor in Lissabon gelandet.
      - id: intrans-plup-011
        source: It turned out that our daughters had gone to Berlin two days earlier.
        positive: '{{waren}}(gefahren|gereist|gegangen)\b'
        accept: Es stellte sich heraus, dass unsere Töchter zwei Tage vorher nach Berlin gefahren waren.
        reject: Es stellte sich heraus, dass unsere Töchter zwei Tage vorher nach Berlin fuhren.
      - id: intrans-plup-012
        source: I knew that her husband had reacted to the criticism a week earlier.
        positive: '{{hatte}}(reagiert|geantwortet)\b|{{war}}eingegangen\b'
        accept: Ich wusste, dass ihr Mann eine Woche zuvor auf die Kritik reagiert hatte.
        reject: Ich wusste, dass ihr Mann eine Woche zuvor auf die Kritik reagierte.
      - id: intrans-plup-013
        source: I knew that you had voted against the plan by that time.
        positive_all: ['{{du}}', '{{hattest}}(gestimmt|abgestimmt|votiert|abgelehnt)\b']
        accept: Ich wusste, dass du zu diesem Zeitpunkt schon gegen den Plan gestimmt hattest.
        reject: Ich wusste, dass du zu diesem Zeitpunkt schon gegen den Plan stimmtest.
      - id: intrans-plup-014
        source: I knew that you had spoken to the boss a week earlier.
        positive_all: ['{{du}}', '{{hattest}}(gesprochen|geredet|unterhalten)\b']
        accept: Ich wusste, dass Sie eine Woche zuvor mit dem Chef gesprochen hatten.
        reject: Ich wusste, dass Sie eine Woche zuvor mit dem Chef sprachen.
      - id: intrans-plup-015
        source: When the strike ended, our son had already flown to Rome.
        positive: '{{hatte}}genommen\b|{{war}}(geflogen|gereist)\b'
        accept: Als der Streik endete, war unser Sohn schon nach Rom geflogen.
        reject: Als der Streik endete, wird unser Sohn schon nach Rom fliegen.
      - id: intrans-plup-016
        source: When the rain began, Lukas had already replied to the email.
        positive: '{{hatte}}(geantwortet|beantwortet|reagiert)\b'
        accept: Als der Regen begann, hatte Lukas schon auf die E-Mail geantwortet.
        reject: Als der Regen begann, antwortete Lukas schon auf die E-Mail.
      - id: intrans-plup-017
        source: I had climbed up the tower weeks before.
        positive_all: ['{{ich}}', '{{hatte}}(bestiegen|erklommen)\b|{{war}}(gestiegen|geklettert|hinaufgestiegen|hochgeklettert|hochgestiegen|hinaufgeklettert)\b']
        accept: Ich war schon Wochen vorher auf den Turm gestiegen.
        reject: Ich bin schon Wochen vorher auf den Turm gestiegen.
      - id: intrans-plup-018
        source: When the holidays began, my parents had already started training.
        positive: '{{hatten}}(begonnen|angefangen|gestartet|aufgenommen)\b'
        accept: Als die Ferien begannen, hatten meine Eltern schon mit dem Training begonnen.
        reject: Als die Ferien begannen, begannen meine Eltern schon mit dem Training.
      - id: intrans-plup-020
        source: Had you resigned as coach by then?
        positive_all: ['{{du}}', '{{hattest}}(aufgehört|niedergelegt)\b|{{warst}}zurückgetreten\b']
        accept: Warst du bis dahin schon als Trainer zurückgetreten?
        reject: Wirst du bis dahin schon als Trainer zurücktreten?
      - id: intrans-plup-021
        source: Moments earlier, my colleagues had jumped into the water.
        positive: '{{waren}}(gesprungen|gehüpft)\b'
        accept: Augenblicke zuvor waren meine Kollegen ins Wasser gesprungen.
        reject: Augenblicke zuvor sind meine Kollegen ins Wasser gesprungen.
      - id: intrans-plup-022
        source: When the invitation came, I had already participated in the course.
        positive_all: ['{{ich}}', '{{hatte}}(teilgenommen|mitgemacht|besucht|beteiligt)\b']
        accept: Als die Einladung kam, hatte ich schon an dem Kurs teilgenommen.
        reject: Als die Einladung kam, werde ich schon an dem Kurs teilnehmen.
  - name: Intransitive - future I
    description: An intransitive verb keeps its tense and person; the future becomes future I or the present with a time adverbial.
    items:
      - id: intrans-fut1-001
        source: Will you jog in the park tomorrow afternoon?
        positive_all: ['{{du}}', '{{wirst}}(joggen|laufen|gehen)\b|\b(jogg(st|t|en)|(läufst|lauft|laufen)|geh(st|t|en))\b']
        negative: ['{{past}}', '{{subjunctive}}', '\bjoggte(st|t|n)\b', '{{any_perfect}}gejoggt\b', '{{wollte}}']
        accept: Werden Sie morgen Nachmittag im Park joggen?
        reject: Joggten Sie morgen Nachmittag im Park?
      - id: intrans-fut1-002
        source: I suspect that he is going to arrive in Vienna this evening.
        positive_all: ['{{er}}', '{{wird}}(ankommen|eintreffen|erreichen)\b|\b((an)?kommt|(ein)?trifft|erreicht)\b']
        negative: ['{{past}}', '{{subjunctive}}', '\b(an)?kam\b', '{{any_perfect}}angekommen\b', '{{wollte}}']
        accept: Ich vermute, dass er heute Abend in Wien ankommen wird.
        reject: Ich vermute, dass er heute Abend in Wien ankam.
      - id: intrans-fut1-003
        source: Will you eat in the canteen the day after tomorrow?
        positive_all: ['{{du}}', '{{wirst}}(essen|speisen)\b|\b((isst|esst|essen)|speis(t|en))\b']
        negative: ['{{past}}', '{{subjunctive}}', '\b(aßest|aßt|aßen)\b', '{{any_perfect}}gegessen\b', '{{wollte}}']
        accept: Werdet ihr übermorgen in der Kantine essen?
        reject: Würdet ihr übermorgen in der Kantine essen?
      - id: intrans-fut1-004
        source: Tomorrow afternoon, I'll wait outside the cinema.
        positive_all: ['{{ich}}', '{{werde}}warten\b|\bwarte\b']
        negative: ['{{past}}', '{{subjunctive}}', '\bwartete\b', '{{any_perfect}}gewartet\b', '{{will}}', '{{wollte}}']
        accept: Morgen Nachmittag werde ich vor dem Kino warten.
        reject: Morgen Nachmittag wartete ich vor dem Kino.
      - id: intrans-fut1-006
        source: Sophie will invest in the company next summer.
        positive: '{{wird}}(investieren|stecken)\b|\b(investiert|steckt)\b'
        negative: ['{{past}}', '{{subjunctive}}', '\binvestierte\b', '{{any_perfect}}investiert\b', '{{will}}', '{{wollte}}']
        accept: Sophie wird im nächsten Sommer in die Firma investieren.
        reject: Sophie investierte im nächsten Sommer in die Firma.
      - id: intrans-fut1-008
        source: Next week our daughters will swim in the lake.
        positive: '{{werden}}(schwimmen|baden|gehen)\b|\b(schwimmen|baden|gehen)\b'
        negative: ['{{past}}', '{{subjunctive}}', '\bschwammen\b', '{{any_perfect}}geschwommen\b', '{{will}}', '{{wollte}}']
        accept: Nächste Woche werden unsere Töchter im See schwimmen.
        reject: Nächste Woche schwammen unsere Töchter im See.
      - id: intrans-fut1-009
        source: Will my sister run to the station tomorrow?
        positive: '{{wird}}(rennen|laufen|eilen|sprinten)\b|\b(rennt|läuft|eilt|sprintet)\b'
        negative: ['{{past}}', '{{subjunctive}}', '\brannte\b', '{{any_perfect}}gerannt\b', '{{will}}', '{{wollte}}']
        accept: Wird meine Schwester morgen zum Bahnhof rennen?
        reject: Rannte meine Schwester morgen zum Bahnhof?
      - id: intrans-fut1-010
        source: Is my brother going to negotiate over the price next Tuesday?
        positive: '{{wird}}(verhandeln|aushandeln|feilschen)\b|\b(verhandelt|(aus)?handelt|feilscht)\b'
        negative: ['{{past}}', '{{subjunctive}}', '\bverhandelte\b', '{{any_perfect}}verhandelt\b', '{{wollte}}']
        accept: Wird mein Bruder nächsten Dienstag über den Preis verhandeln?
        reject: Verhandelte mein Bruder nächsten Dienstag über den Preis?
      - id: intrans-fut1-011
        source: Will my parents stay at the hotel this evening?
        positive: '{{werden}}(bleiben|übernachten|wohnen|absteigen)\b|\b(bleiben|übernachten|wohnen|(ab)?steigen)\b'
        negative: ['{{past}}', '{{subjunctive}}', '\bblieben\b', '{{any_perfect}}geblieben\b', '{{will}}', '{{wollte}}']
        accept: Werden meine Eltern heute Abend im Hotel bleiben?
        reject: Würden meine Eltern heute Abend im Hotel bleiben?
      - id: intrans-fut1-012
        source: Next summer David is going to move to Hamburg.
        positive: '{{wird}}(ziehen|umziehen|übersiedeln)\b|\b(zieht|(um)?zieht|übersiedelt)\b'
        negative: ['{{past}}', '{{subjunctive}}', '\bzog\b', '{{any_perfect}}gezogen\b', '{{wollte}}']
        accept: Im nächsten Sommer wird David nach Hamburg ziehen.
        reject: Im nächsten Sommer würde David nach Hamburg ziehen.
      - id: intrans-fut1-013
        source: Are you going to work in the garden next month?
        positive_all: ['{{du}}', '{{wirst}}(arbeiten|werkeln|gärtnern|Gartenarbeit machen)\b|\b(arbeite(st|t|n)|werkel(st|t|n)|gärtner(st|t|n))\b']
        negative: ['{{past}}', '{{subjunctive}}', '\barbeitete(st|t|n)\b', '{{any_perfect}}gearbeitet\b', '{{wollte}}']
        accept: Wirst du nächsten Monat im Garten arbeiten?
        reject: Würdest du nächsten Monat im Garten arbeiten?
      - id: intrans-fut1-014
        source: It seems that she'll get on the train next Saturday.
        positive_all: ['{{sie}}', '{{wird}}(steigen|einsteigen|besteigen|nehmen)\b|\b(steigt|(ein)?steigt|besteigt|nimmt)\b']
        negative: ['{{past}}', '\bstieg\b', '{{any_perfect}}gestiegen\b', '{{will}}', '{{wollte}}']
        accept: Es scheint, dass sie am kommenden Samstag in den Zug steigen wird.
        reject: Es scheint, dass sie am kommenden Samstag in den Zug stieg.
      - id: intrans-fut1-015
        source: We will sleep on the terrace next Tuesday.
        positive_all: ['{{wir}}', '{{werden}}(schlafen|übernachten|nächtigen)\b|\b(schlafen|übernachten|nächtigen)\b']
        negative: ['{{past}}', '{{subjunctive}}', '\bschliefen\b', '{{any_perfect}}geschlafen\b', '{{will}}', '{{wollte}}']
        accept: Wir werden nächsten Dienstag auf der Terrasse schlafen.
        reject: Wir schliefen nächsten Dienstag auf der Terrasse.
      - id: intrans-fut1-016
        source: My colleagues are going to teach at a school next month.
        positive: '{{werden}}(unterrichten|lehren|Unterricht .*geben)\b|\b(unterrichten|lehren)\b'
        negative: ['{{past}}', '{{subjunctive}}', '\bunterrichteten\b', '{{any_perfect}}unterrichtet\b', '{{wollte}}']
        accept: Meine Kollegen werden nächsten Monat an einer Schule unterrichten.
        reject: Meine Kollegen unterrichteten nächsten Monat an einer Schule.
      - id: intrans-fut1-017
        source: Will they protest against the reform the day after tomorrow?
        positive_all: ['{{sie}}', '{{werden}}(protestieren|demonstrieren|Protest .*einlegen)\b|\b(protestieren|demonstrieren)\b']
        negative: ['{{past}}', '{{subjunctive}}', '\bprotestierten\b', '{{any_perfect}}protestiert\b', '{{will}}', '{{wollte}}']
        accept: Werden sie übermorgen gegen die Reform protestieren?
        reject: Protestierten sie übermorgen gegen die Reform?
      - id: intrans-fut1-018
        source: We will donate to the animal shelter tomorrow morning.
        positive_all: ['{{wir}}', '{{werden}}(spenden|geben)\b|\b(spenden|geben)\b']
        negative: ['{{past}}', '{{subjunctive}}', '\bspendeten\b', '{{any_perfect}}gespendet\b', '{{will}}', '{{wollte}}']
        accept: Wir werden morgen früh für das Tierheim spenden.
        reject: Wir spendeten morgen früh für das Tierheim.
      - id: intrans-fut1-020
        source: Will you hike in the mountains later?
        positive_all: ['{{du}}', '{{wirst}}(wandern|gehen|unternehmen|machen)\b|\b(wander(st|t|n)|geh(st|t|en)|untern(immst|ehmt|ehmen)|mach(st|t|en))\b']
        negative: ['{{past}}', '{{subjunctive}}', '\bwanderte(st|t|n)\b', '{{any_perfect}}gewandert\b', '{{wollte}}']
        accept: Wirst du später in den Bergen wandern?
        reject: Würdest du später in den Bergen wandern?
      - id: intrans-fut1-021
        source: Do you know whether my father will study for the exam tomorrow?
        positive: '{{wird}}(lernen|büffeln|pauken|vorbereiten|studieren|üben)\b|\b(lernt|büffelt|paukt|(vor)?bereitet|studiert|übt)\b'
        negative: ['{{past}}', '{{subjunctive}}', '\blernte\b', '{{any_perfect}}gelernt\b', '{{will}}', '{{wollte}}']
        accept: Weißt du, ob mein Vater morgen für die Prüfung lernen wird?
        reject: Weißt du, ob mein Vater morgen für die Prüfung lernte?
      - id: intrans-fut1-022
        source: I am going to train for the marathon next spring.
        positive_all: ['{{ich}}', '{{werde}}(trainieren|vorbereiten|üben)\b|\b(trainiere|(vor)?bereite|übe)\b']
        negative: ['{{past}}', '{{subjunctive}}', '\btrainierte\b', '{{any_perfect}}trainiert\b', '{{wollte}}']
        accept: Ich werde im nächsten Frühling für den Marathon trainieren.
        reject: Ich trainierte im nächsten Frühling für den Marathon.
      - id: intrans-fut1-023
        source: From next week, Lukas is going to cycle to school.
        positive: '{{wird}}(radeln|fahren)\b|\b(radelt|fährt)\b'
        negative: ['{{past}}', '{{subjunctive}}', '\bradelte\b', '{{any_perfect}}geradelt\b', '{{wollte}}']
        accept: Ab nächster Woche wird Lukas zur Schule radeln.
        reject: Ab nächster Woche würde Lukas zur Schule radeln.
  - name: Intransitive - future II
    description: An intransitive verb keeps its tense and person; the future perfect becomes future II or the perfect with a time adverbial.
    negative: ['{{lacks_perfect}}', '{{past}}', '{{subjunctive}}']
    items:
      - id: intrans-fut2-002
        source: We'll have gone to Berlin by the day after tomorrow.
        positive_all: ['{{wir}}', '{{any_perfect}}(gefahren|gereist|gegangen)\b']
        accept: Wir werden bis übermorgen nach Berlin gefahren sein.
        reject: Wir wären bis übermorgen nach Berlin gefahren.
      - id: intrans-fut2-003
        source: Jonas will have come home by this evening.
        positive: '{{any_perfect}}(gekommen|heimgekommen|zurückgekehrt|heimgekehrt)\b'
        accept: Jonas wird bis heute Abend nach Hause gekommen sein.
        reject: Jonas wird bis heute Abend nach Hause kommen.
      - id: intrans-fut2-004
        source: Will you have returned from the trip by next Friday?
        positive_all: ['{{du}}', '{{any_perfect}}(zurückgekommen|zurückgekehrt|wiedergekommen|heimgekehrt)\b']
        accept: Werdet ihr bis nächsten Freitag von der Reise zurückgekommen sein?
        reject: Wäret ihr bis nächsten Freitag von der Reise zurückgekommen?
      - id: intrans-fut2-005
        source: By this time tomorrow, we will have flown to Rome.
        positive_all: ['{{wir}}', '{{any_perfect}}(geflogen|gereist|genommen)\b']
        accept: Morgen um diese Zeit werden wir nach Rom geflogen sein.
        reject: Morgen um diese Zeit wären wir nach Rom geflogen.
      - id: intrans-fut2-006
        source: Will you have emigrated to Canada by Christmas?
        positive_all: ['{{du}}', '{{any_perfect}}(ausgewandert|emigriert|gezogen)\b']
        accept: Wirst du bis Weihnachten nach Kanada ausgewandert sein?
        reject: Wärest du bis Weihnachten nach Kanada ausgewandert?
      - id: intrans-fut2-009
        source: She'll have checked in at the hotel by then.
        positive_all: ['{{sie}}', '{{any_perfect}}(eingecheckt|angemeldet)\b']
        accept: Sie wird bis dahin im Hotel eingecheckt haben.
        reject: Sie wird bis dahin im Hotel einchecken.
      - id: intrans-fut2-010
        source: By next week my father will have moved out of the flat.
        positive: '{{any_perfect}}(ausgezogen|gezogen|verlassen|geräumt)\b'
        accept: Bis nächste Woche wird mein Vater aus der Wohnung ausgezogen sein.
        reject: Bis nächste Woche wäre mein Vater aus der Wohnung ausgezogen.
      - id: intrans-fut2-011
        source: By this time tomorrow, Eva and Max will have reacted to the criticism.
        positive: '{{any_perfect}}(reagiert|geantwortet|eingegangen)\b'
        accept: Morgen um diese Zeit werden Eva und Max auf die Kritik reagiert haben.
        reject: Morgen um diese Zeit werden Eva und Max auf die Kritik reagieren.
      - id: intrans-fut2-012
        source: Everyone knows that the student will have started training by noon tomorrow.
        positive: '{{any_perfect}}(begonnen|angefangen|gestartet|aufgenommen)\b'
        accept: Alle wissen, dass der Student bis morgen Mittag mit dem Training begonnen haben wird.
        reject: Alle wissen, dass der Student bis morgen Mittag mit dem Training beginnen wird.
      - id: intrans-fut2-013
        source: I suspect that he will have participated in the course by then.
        positive_all: ['{{er}}', '{{any_perfect}}(teilgenommen|mitgemacht|besucht|beteiligt)\b']
        accept: Ich vermute, dass er bis dahin an dem Kurs teilgenommen haben wird.
        reject: Ich vermute, dass er bis dahin an dem Kurs teilnehmen wird.
      - id: intrans-fut2-014
        source: Will you have invested in the company by the end of the month?
        positive_all: ['{{du}}', '{{any_perfect}}(investiert|gesteckt)\b']
        accept: Werden Sie bis zum Monatsende in die Firma investiert haben?
        reject: Werden Sie bis zum Monatsende in die Firma investieren?
      - id: intrans-fut2-015
        source: I'll have donated to the animal shelter by next Friday.
        positive_all: ['{{ich}}', '{{any_perfect}}(gespendet|gegeben)\b']
        accept: Ich werde bis nächsten Freitag für das Tierheim gespendet haben.
        reject: Ich werde bis nächsten Freitag für das Tierheim spenden.
      - id: intrans-fut2-017
        source: I'll have voted against the plan by tomorrow.
        positive_all: ['{{ich}}', '{{any_perfect}}(gestimmt|abgestimmt|votiert|abgelehnt)\b']
        accept: Ich werde bis morgen gegen den Plan gestimmt haben.
        reject: Ich werde bis morgen gegen den Plan stimmen.
      - id: intrans-fut2-018
        source: Will they have sailed to Sweden by Christmas?
        positive_all: ['{{sie}}', '{{any_perfect}}(gesegelt|gefahren|gereist)\b']
        accept: Werden sie bis Weihnachten nach Schweden gesegelt sein?
        reject: Werden sie bis Weihnachten nach Schweden segeln?
      - id: intrans-fut2-019
        source: By next week his girlfriend will have resigned as coach.
        positive: '{{any_perfect}}(zurückgetreten|aufgehört|niedergelegt)\b'
        accept: Bis nächste Woche wird seine Freundin als Trainerin zurückgetreten sein.
        reject: Bis nächste Woche wird seine Freundin als Trainerin zurücktreten.
      - id: intrans-fut2-020
        source: By eight o'clock, Laura will have landed in Lisbon.
        positive: '{{any_perfect}}(gelandet|angekommen)\b'
        accept: Bis acht Uhr wird Laura in Lissabon gelandet sein.
        reject: Bis acht Uhr wird Laura in Lissabon landen.
      - id: intrans-fut2-021
        source: Your mother will have climbed up the tower by noon.
        positive: '{{any_perfect}}(gestiegen|geklettert|hinaufgestiegen|hochgeklettert|hochgestiegen|hinaufgeklettert|bestiegen|erklommen)\b'
        accept: Deine Mutter wird bis Mittag auf den Turm gestiegen sein.
        reject: Deine Mutter wird bis Mittag auf den Turm steigen.
      - id: intrans-fut2-022
        source: I think that her husband will have got on the train by then.
        positive: '{{any_perfect}}(gestiegen|eingestiegen|bestiegen|genommen)\b'
        accept: Ich glaube, dass ihr Mann bis dahin in den Zug gestiegen sein wird.
        reject: Ich glaube, dass ihr Mann bis dahin in den Zug steigen wird.
      - id: intrans-fut2-023
        source: Will you have paid for dinner by the time the taxi comes?
        positive_all: ['{{du}}', '{{any_perfect}}(bezahlt|gezahlt|übernommen|aufgekommen)\b']
        accept: Wirst du bis zur Ankunft des Taxis für das Abendessen bezahlt haben?
        reject: Hättest du bis zur Ankunft des Taxis für das Abendessen bezahlt?
      - id: intrans-fut2-024
        source: My nephew will have rowed across the river by sunset.
        positive: '{{any_perfect}}(gerudert|überquert)\b'
        accept: Mein Neffe wird bis Sonnenuntergang über den Fluss gerudert sein.
        reject: Mein Neffe wird bis Sonnenuntergang über den Fluss rudern.
  - name: Intransitive - conditional I
    description: An intransitive verb keeps its tense and person; the conditional becomes subjunctive II or "würde" with an infinitive.
    items:
      - id: intrans-cond1-001
        source: Under different circumstances, they would study in Munich.
        positive_all: ['{{sie}}', '{{wuerden}}studieren\b']
        negative: ['{{future}}', '{{past_subjunctive}}studiert\b', '{{any_perfect}}studiert\b', '{{without_subjunctive}}studieren\b']
        accept: Unter anderen Umständen würden sie in München studieren.
        reject: Unter anderen Umständen werden sie in München studieren.
      - id: intrans-cond1-002
        source: He'd sing in the choir anyway.
        positive_all: ['{{er}}', '{{wuerde}}(singen|mitsingen)\b|\b(sänge|(mit)?sänge)\b']
        negative: ['{{future}}', '{{past_subjunctive}}gesungen\b', '{{any_perfect}}gesungen\b', '{{without_subjunctive}}singt\b']
        accept: Er würde trotzdem im Chor singen.
        reject: Er wird trotzdem im Chor singen.
      - id: intrans-cond1-003
        source: We would normally work in the garden.
        positive_all: ['{{wir}}', '{{wuerden}}(arbeiten|werkeln|gärtnern|Gartenarbeit machen)\b']
        negative: ['{{future}}', '{{past_subjunctive}}gearbeitet\b', '{{any_perfect}}gearbeitet\b', '{{without_subjunctive}}arbeiten\b']
        accept: Wir würden normalerweise im Garten arbeiten.
        reject: Wir hätten normalerweise im Garten gearbeitet.
      - id: intrans-cond1-004
        source: Perhaps my brother would jump into the water.
        positive: '({{wuerde}}|\bkönnte\b[^,]*\b)(springen|hüpfen)\b|\bspränge\b'
        negative: ['{{future}}', '{{past_subjunctive}}gesprungen\b', '{{any_perfect}}gesprungen\b', '{{without_subjunctive}}springt\b']
        accept: Vielleicht würde mein Bruder ins Wasser springen.
        reject: Vielleicht wird mein Bruder ins Wasser springen.
      - id: intrans-cond1-005
        source: Perhaps our daughter would speak to the boss.
        positive: '({{wuerde}}|\bkönnte\b[^,]*\b)(sprechen|reden|unterhalten)\b|\b(spräche|unterhielte)\b'
        negative: ['{{future}}', '{{past_subjunctive}}gesprochen\b', '{{any_perfect}}gesprochen\b', '{{without_subjunctive}}spricht\b']
        accept: Vielleicht würde unsere Tochter mit dem Chef sprechen.
        reject: Vielleicht wird unsere Tochter mit dem Chef sprechen.
      - id: intrans-cond1-006
        source: My aunt would wait outside the cinema in that case.
        positive: '{{wuerde}}warten\b'
        negative: ['{{future}}', '{{past_subjunctive}}gewartet\b', '{{any_perfect}}gewartet\b', '{{without_subjunctive}}wartet\b']
        accept: Meine Tante würde in diesem Fall vor dem Kino warten.
        reject: Meine Tante wird in diesem Fall vor dem Kino warten.
      - id: intrans-cond1-007
        source: Would you train for the marathon in such a situation?
        positive_all: ['{{du}}', '{{wuerdest}}(trainieren|vorbereiten|üben)\b']
        negative: ['{{future}}', '{{past_subjunctive}}trainiert\b', '{{any_perfect}}trainiert\b', '{{without_subjunctive}}trainier(st|t|en)\b']
        accept: Würden Sie in so einer Situation für den Marathon trainieren?
        reject: Werden Sie in so einer Situation für den Marathon trainieren?
      - id: intrans-cond1-008
        source: In that case my niece would reply to the email.
        positive: '{{wuerde}}(antworten|beantworten|reagieren)\b'
        negative: ['{{future}}', '{{past_subjunctive}}geantwortet\b', '{{any_perfect}}geantwortet\b', '{{without_subjunctive}}antwortet\b']
        accept: In diesem Fall würde meine Nichte auf die E-Mail antworten.
        reject: In diesem Fall hätte meine Nichte auf die E-Mail geantwortet.
      - id: intrans-cond1-009
        source: Everyone knows that you'd climb up the tower under different circumstances.
        positive_all: ['{{du}}', '{{wuerdest}}(steigen|klettern|hinaufsteigen|hochklettern|hochsteigen|hinaufklettern|besteigen|erklimmen)\b|\berklömme(st|t|n)\b']
        negative: ['{{future}}', '{{past_subjunctive}}gestiegen\b', '{{any_perfect}}gestiegen\b', '{{without_subjunctive}}steig(st|t|en)\b']
        accept: Alle wissen, dass ihr unter anderen Umständen auf den Turm steigen würdet.
        reject: Alle wissen, dass ihr unter anderen Umständen auf den Turm steigen werdet.
      - id: intrans-cond1-010
        source: In such a situation, our son would invest in the company.
        positive: '{{wuerde}}(investieren|stecken)\b'
        negative: ['{{future}}', '{{past_subjunctive}}investiert\b', '{{any_perfect}}investiert\b', '{{without_subjunctive}}investiert\b']
        accept: In so einer Situation würde unser Sohn in die Firma investieren.
        reject: In so einer Situation hätte unser Sohn in die Firma investiert.
      - id: intrans-cond1-011
        source: Normally, I would help in the kitchen.
        positive_all: ['{{ich}}', '{{wuerde}}(helfen|mithelfen|aushelfen|anpacken)\b|\b(hälfe|(mit)?hälfe|(aus)?hälfe)\b']
        negative: ['{{future}}', '{{past_subjunctive}}geholfen\b', '{{any_perfect}}geholfen\b', '{{without_subjunctive}}helfe\b']
        accept: Normalerweise würde ich in der Küche helfen.
        reject: Normalerweise werde ich in der Küche helfen.
      - id: intrans-cond1-012
        source: Ideally, we would dance on stage.
        positive_all: ['{{wir}}', '{{wuerden}}tanzen\b']
        negative: ['{{future}}', '{{past_subjunctive}}getanzt\b', '{{any_perfect}}getanzt\b', '{{without_subjunctive}}tanzen\b']
        accept: Im Idealfall würden wir auf der Bühne tanzen.
        reject: Im Idealfall hätten wir auf der Bühne getanzt.
      - id: intrans-cond1-013
        source: Would you come home anyway?
        positive_all: ['{{du}}', '{{wuerdest}}(kommen|heimkommen|zurückkehren|heimkehren)\b|\b(käm(e?st|e?t|en)|(heim)?käm(e?st|e?t|en))\b']
        negative: ['{{future}}', '{{past_subjunctive}}gekommen\b', '{{any_perfect}}gekommen\b', '{{without_subjunctive}}komm(st|t|en)\b']
        accept: Kämest du trotzdem nach Hause?
        reject: Wärest du trotzdem nach Hause gekommen?
      - id: intrans-cond1-014
        source: The two women would cycle to school if necessary.
        positive: '{{wuerden}}(radeln|fahren)\b|\bführen\b'
        negative: ['{{future}}', '{{past_subjunctive}}geradelt\b', '{{any_perfect}}geradelt\b', '{{without_subjunctive}}radeln\b']
        accept: Die beiden Frauen würden notfalls zur Schule radeln.
        reject: Die beiden Frauen wären notfalls zur Schule geradelt.
      - id: intrans-cond1-015
        source: Ideally, she would swim in the lake.
        positive_all: ['{{sie}}', '{{wuerde}}(schwimmen|baden|gehen)\b|\b(schwämme|ginge)\b']
        negative: ['{{future}}', '{{past_subjunctive}}geschwommen\b', '{{any_perfect}}geschwommen\b', '{{without_subjunctive}}schwimmt\b']
        accept: Im Idealfall würde sie im See schwimmen.
        reject: Im Idealfall wäre sie im See geschwommen.
      - id: intrans-cond1-016
        source: Maria would teach at a school under these conditions.
        positive: '{{wuerde}}(unterrichten|lehren|Unterricht .*geben)\b'
        negative: ['{{future}}', '{{past_subjunctive}}unterrichtet\b', '{{any_perfect}}unterrichtet\b', '{{without_subjunctive}}unterrichtet\b']
        accept: Maria würde unter diesen Bedingungen an einer Schule unterrichten.
        reject: Maria wird unter diesen Bedingungen an einer Schule unterrichten.
      - id: intrans-cond1-017
        source: Your uncle would play with the children under these conditions.
        positive: '{{wuerde}}spielen\b'
        negative: ['{{future}}', '{{past_subjunctive}}gespielt\b', '{{any_perfect}}gespielt\b', '{{without_subjunctive}}spielt\b']
        accept: Dein Onkel würde unter diesen Bedingungen mit den Kindern spielen.
        reject: Dein Onkel wird unter diesen Bedingungen mit den Kindern spielen.
      - id: intrans-cond1-018
        source: In your place Lukas would go to Berlin.
        positive: '{{wuerde}}(fahren|reisen|gehen)\b|\b(führe|ginge)\b'
        negative: ['{{future}}', '{{past_subjunctive}}gefahren\b', '{{any_perfect}}gefahren\b', '{{without_subjunctive}}fährt\b']
        accept: An deiner Stelle würde Lukas nach Berlin fahren.
        reject: An deiner Stelle wird Lukas nach Berlin fahren.
      - id: intrans-cond1-019
        source: I would move to Hamburg if necessary.
        positive_all: ['{{ich}}', '{{wuerde}}(ziehen|umziehen|übersiedeln)\b|\b(zöge|(um)?zöge)\b']
        negative: ['{{future}}', '{{past_subjunctive}}gezogen\b', '{{any_perfect}}gezogen\b', '{{without_subjunctive}}ziehe\b']
        accept: Ich würde notfalls nach Hamburg ziehen.
        reject: Ich wäre notfalls nach Hamburg gezogen.
      - id: intrans-cond1-021
        source: You would never escape from that prison.
        positive_all: ['{{du}}', '{{wuerdest}}(fliehen|entkommen|ausbrechen|flüchten|entfliehen)\b|\b(flöhe(st|t|n)|entkäm(e?st|e?t|en)|(aus)?bräche(st|t|n)|entflöhe(st|t|n))\b']
        negative: ['{{future}}', '{{past_subjunctive}}geflohen\b', '{{any_perfect}}geflohen\b', '{{without_subjunctive}}flieh(st|t|en)\b']
        accept: Du würdest niemals aus diesem Gefängnis fliehen.
        reject: Du wirst niemals aus diesem Gefängnis fliehen.
  - name: Intransitive - conditional II
    description: An intransitive verb keeps its tense and person; the conditional perfect becomes the pluperfect subjunctive (hätte, wäre).
    negative: ['{{lacks_past_subjunctive}}', '{{future}}']
    items:
      - id: intrans-cond2-001
        source: Under these conditions, he'd have helped in the kitchen.
        positive_all: ['{{er}}', '{{haette}}(geholfen|mitgeholfen|ausgeholfen|angepackt)\b']
        accept: Unter diesen Bedingungen hätte er in der Küche geholfen.
        reject: Unter diesen Bedingungen würde er in der Küche helfen.
      - id: intrans-cond2-002
        source: Would you have negotiated over the price in that case?
        positive_all: ['{{du}}', '{{haettest}}(verhandelt|ausgehandelt|gefeilscht)\b']
        accept: Hättest du in diesem Fall über den Preis verhandelt?
        reject: Hattest du in diesem Fall über den Preis verhandelt?
      - id: intrans-cond2-003
        source: I know that our daughters would have studied in Munich in that case.
        positive: '{{haetten}}studiert\b'
        accept: Ich weiß, dass unsere Töchter in diesem Fall in München studiert hätten.
        reject: Ich weiß, dass unsere Töchter in diesem Fall in München studiert hatten.
      - id: intrans-cond2-004
        source: Our son would have hiked in the mountains in such a situation.
        positive: '{{haette}}(unternommen|gemacht)\b|{{waere}}(gewandert|gegangen)\b'
        accept: Unser Sohn wäre in so einer Situation in den Bergen gewandert.
        reject: Unser Sohn war in so einer Situation in den Bergen gewandert.
      - id: intrans-cond2-005
        source: I am sure that we would have sailed to Sweden under these conditions.
        positive_all: ['{{wir}}', '{{waeren}}(gesegelt|gefahren|gereist)\b']
        accept: Ich bin sicher, dass wir unter diesen Bedingungen nach Schweden gesegelt wären.
        reject: Ich bin sicher, dass wir unter diesen Bedingungen nach Schweden gesegelt waren.
      - id: intrans-cond2-006
        source: I think that she would normally have eaten in the canteen.
        positive_all: ['{{sie}}', '{{haette}}(gegessen|gespeist)\b']
        accept: Ich glaube, dass sie normalerweise in der Kantine gegessen hätte.
        reject: Ich glaube, dass sie normalerweise in der Kantine gegessen hatte.
      - id: intrans-cond2-007
        source: Otherwise, the students would have jumped into the water.
        positive: '{{waeren}}(gesprungen|gehüpft)\b'
        accept: Sonst wären die Studenten ins Wasser gesprungen.
        reject: Sonst würden die Studenten ins Wasser springen.
      - id: intrans-cond2-008
        source: I'd have rowed across the river under different circumstances.
        positive_all: ['{{ich}}', '{{haette}}(gerudert|überquert)\b|{{waere}}gerudert\b']
        accept: Ich wäre unter anderen Umständen über den Fluss gerudert.
        reject: Ich war unter anderen Umständen über den Fluss gerudert.
      - id: intrans-cond2-010
        source: Otherwise, my parents would have paid for dinner.
        positive: '{{haetten}}(bezahlt|gezahlt|übernommen)\b|{{waeren}}aufgekommen\b'
        accept: Sonst hätten meine Eltern für das Abendessen bezahlt.
        reject: Sonst würden meine Eltern für das Abendessen bezahlen.
      - id: intrans-cond2-011
        source: Would you have lived in Cologne anyway?
        positive_all: ['{{du}}', '{{haettest}}(gewohnt|gelebt)\b']
        accept: Hättet ihr trotzdem in Köln gewohnt?
        reject: Hattet ihr trotzdem in Köln gewohnt?
      - id: intrans-cond2-012
        source: In your place they would have played with the children.
        positive_all: ['{{sie}}', '{{haetten}}gespielt\b']
        accept: An deiner Stelle hätten sie mit den Kindern gespielt.
        reject: An deiner Stelle würden sie mit den Kindern spielen.
      - id: intrans-cond2-013
        source: David would probably have worked in the garden.
        positive: '{{haette}}(gearbeitet|gewerkelt|gegärtnert|Gartenarbeit gemacht)\b'
        accept: David hätte wahrscheinlich im Garten gearbeitet.
        reject: David würde wahrscheinlich im Garten arbeiten.
      - id: intrans-cond2-014
        source: Paul would have knocked on the door anyway.
        positive: '{{haette}}(geklopft|angeklopft)\b'
        accept: Paul hätte trotzdem an der Tür geklopft.
        reject: Paul hatte trotzdem an der Tür geklopft.
      - id: intrans-cond2-015
        source: Perhaps I'd have returned from the trip.
        positive_all: ['{{ich}}', '{{waere}}(zurückgekommen|zurückgekehrt|wiedergekommen|heimgekehrt)\b']
        accept: Vielleicht wäre ich von der Reise zurückgekommen.
        reject: Vielleicht war ich von der Reise zurückgekommen.
      - id: intrans-cond2-016
        source: Perhaps we'd have fished by the river.
        positive_all: ['{{wir}}', '{{haetten}}(geangelt|gefischt)\b|{{waeren}}gegangen\b']
        accept: Vielleicht hätten wir am Fluss geangelt.
        reject: Vielleicht würden wir am Fluss angeln.
      - id: intrans-cond2-017
        source: In your place Laura would have run to the station.
        positive: '{{waere}}(gerannt|gelaufen|geeilt|gesprintet)\b'
        accept: An deiner Stelle wäre Laura zum Bahnhof gerannt.
        reject: An deiner Stelle war Laura zum Bahnhof gerannt.
      - id: intrans-cond2-018
        source: Her husband would have invested in the company under different circumstances.
        positive: '{{haette}}(investiert|gesteckt)\b'
        accept: Ihr Mann hätte unter anderen Umständen in die Firma investiert.
        reject: Ihr Mann würde unter anderen Umständen in die Firma investieren.
      - id: intrans-cond2-019
        source: Would you have stayed at the hotel if necessary?
        positive_all: ['{{du}}', '{{haettest}}(übernachtet|gewohnt)\b|{{waerest}}(geblieben|abgestiegen)\b']
        accept: Wärest du notfalls im Hotel geblieben?
        reject: Bliebest du notfalls im Hotel?
      - id: intrans-cond2-020
        source: Do you know whether Lukas would have checked in at the hotel if necessary?
        positive: '{{haette}}(eingecheckt|angemeldet)\b'
        accept: Weißt du, ob Lukas notfalls im Hotel eingecheckt hätte?
        reject: Weißt du, ob Lukas notfalls im Hotel einchecken würde?
      - id: intrans-cond2-021
        source: Would you have arrived in Vienna earlier by train?
        positive_all: ['{{du}}', '{{haettest}}erreicht\b|{{waerest}}(angekommen|eingetroffen)\b']
        accept: Wären Sie mit dem Zug früher in Wien angekommen?
        reject: Waren Sie mit dem Zug früher in Wien angekommen?
  - name: Transitive - simple present
    description: A transitive verb keeps its tense and person; the simple present becomes the German present.
    items:
      - id: trans-pres-002
        source: We sometimes pay the bill.
        positive_all: ['{{wir}}', '\b(bezahlen|zahlen|begleichen|übernehmen)\b']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bbezahlten\b', '{{any_perfect}}bezahlt\b']
        accept: Wir bezahlen die Rechnung manchmal.
        reject: Wir werden die Rechnung manchmal bezahlen.
      - id: trans-pres-003
        source: He often cleans the windows.
        positive_all: ['{{er}}', '\b(putzt|reinigt|säubert|wäscht)\b']
        negative: ['^(?!.*\bgeputzt\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\bputzte\b', '{{any_perfect}}geputzt\b']
        accept: Er putzt die Fenster oft.
        reject: Er putzte die Fenster oft.
      - id: trans-pres-004
        source: Why does Julia sometimes change the password?
        positive: '\b(ändert|wechselt)\b'
        negative: ['^(?!.*\bgeändert\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\bänderte\b', '{{any_perfect}}geändert\b']
        accept: Warum ändert Julia das Passwort manchmal?
        reject: Warum änderte Julia das Passwort manchmal?
      - id: trans-pres-005
        source: Everyone knows that my father waters the tomatoes regularly.
        positive: '\b(gießt|wässert|bewässert)\b'
        negative: ['^(?!.*\bgegossen\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\bgoss\b', '{{any_perfect}}gegossen\b']
        accept: Alle wissen, dass mein Vater regelmäßig die Tomaten gießt.
        reject: Alle wissen, dass mein Vater regelmäßig die Tomaten gießen wird.
      - id: trans-pres-006
        source: Why do you wash the towels once a month?
        positive_all: ['{{du}}', '\b((wäschst|wascht|waschen)|reinig(st|t|en))\b']
        negative: ['^(?!.*\bgewaschen\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\bwusch(st|t|en)\b', '{{any_perfect}}gewaschen\b']
        accept: Warum wascht ihr einmal im Monat die Handtücher?
        reject: Warum wuscht ihr einmal im Monat die Handtücher?
      - id: trans-pres-007
        source: Almost every Sunday, Felix mows the lawn.
        positive: '\b(mäht|schneidet)\b'
        negative: ['^(?!.*\bgemäht\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\bmähte\b', '{{any_perfect}}gemäht\b']
        accept: Fast jeden Sonntag mäht Felix den Rasen.
        reject: Fast jeden Sonntag mähte Felix den Rasen.
      - id: trans-pres-008
        source: My colleague uses the printer now and then.
        positive: '\b(benutzt|nutzt|verwendet|benützt|gebraucht)\b'
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bbenutzte\b', '{{any_perfect}}benutzt\b']
        accept: Mein Kollege benutzt ab und zu den Drucker.
        reject: Mein Kollege benutzte ab und zu den Drucker.
      - id: trans-pres-009
        source: Does his girlfriend call the doctor every Friday?
        positive: '\b((an)?ruft|ruft|telefoniert|kontaktiert)\b'
        negative: ['^(?!.*\bangerufen\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\b(an)?rief\b', '{{any_perfect}}angerufen\b']
        accept: Ruft seine Freundin jeden Freitag den Arzt an?
        reject: Rief seine Freundin jeden Freitag den Arzt an?
      - id: trans-pres-010
        source: Do you often iron the shirts?
        positive_all: ['{{du}}', '\bbügel(st|t|n)\b']
        negative: ['^(?!.*\bgebügelt\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\bbügelte(st|t|n)\b', '{{any_perfect}}gebügelt\b']
        accept: Bügelst du die Hemden oft?
        reject: Bügeltest du die Hemden oft?
      - id: trans-pres-011
        source: Every Friday my colleagues feed the cat.
        positive: '\b(füttern|geben)\b'
        negative: ['^(?!.*\bgefüttert\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\bfütterten\b', '{{any_perfect}}gefüttert\b']
        accept: Jeden Freitag füttern meine Kollegen die Katze.
        reject: Jeden Freitag fütterten meine Kollegen die Katze.
      - id: trans-pres-012
        source: Every week Martin buys the tickets.
        positive: '\b(kauft|besorgt|erwirbt|holt|löst)\b'
        negative: ['^(?!.*\bgekauft\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\bkaufte\b', '{{any_perfect}}gekauft\b']
        accept: Jede Woche kauft Martin die Fahrkarten.
        reject: Jede Woche wird Martin die Fahrkarten kaufen.
      - id: trans-pres-014
        source: Do you tidy the kitchen once a month?
        positive_all: ['{{du}}', '\b((auf)?räum(st|t|en)|putz(t|en)|bring(st|t|en)|säuber(st|t|n)|reinig(st|t|en))\b']
        negative: ['^(?!.*\baufgeräumt\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\b(auf)?räumte(st|t|n)\b', '{{any_perfect}}aufgeräumt\b']
        accept: Räumst du einmal im Monat die Küche auf?
        reject: Räumtest du einmal im Monat die Küche auf?
      - id: trans-pres-015
        source: Do you watch the birds regularly?
        positive_all: ['{{du}}', '\b(beobachte(st|t|n)|(zu)?(siehst|seht|sehen)|(zu)?schau(st|t|en)|(an)?schau(st|t|en)|betrachte(st|t|n))\b']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bbeobachtete(st|t|n)\b', '{{any_perfect}}beobachtet\b']
        accept: Beobachten Sie regelmäßig die Vögel?
        reject: Beobachteten Sie regelmäßig die Vögel?
      - id: trans-pres-016
        source: They rarely practise the song.
        positive_all: ['{{sie}}', '\b(üben|proben|(ein)?studieren)\b']
        negative: ['^(?!.*\bgeübt\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\bübten\b', '{{any_perfect}}geübt\b']
        accept: Sie üben das Lied selten.
        reject: Sie übten das Lied selten.
      - id: trans-pres-017
        source: Why does our daughter check the brakes on Saturdays?
        positive: '\b(prüft|überprüft|kontrolliert|checkt|testet)\b'
        negative: ['^(?!.*\bgeprüft\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\bprüfte\b', '{{any_perfect}}geprüft\b']
        accept: Warum prüft unsere Tochter samstags die Bremsen?
        reject: Warum prüfte unsere Tochter samstags die Bremsen?
      - id: trans-pres-018
        source: Does Mr Weber teach mathematics on Saturdays?
        positive: '\b(unterrichtet|lehrt|gibt)\b'
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bunterrichtete\b', '{{any_perfect}}unterrichtet\b']
        accept: Unterrichtet Herr Weber samstags Mathematik?
        reject: Unterrichtete Herr Weber samstags Mathematik?
      - id: trans-pres-019
        source: I invite the neighbours almost every Sunday.
        positive_all: ['{{ich}}', '\b(ein)?lade\b']
        negative: ['^(?!.*\beingeladen\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\b(ein)?lud\b', '{{any_perfect}}eingeladen\b']
        accept: Ich lade fast jeden Sonntag die Nachbarn ein.
        reject: Ich werde fast jeden Sonntag die Nachbarn einladen.
      - id: trans-pres-020
        source: I play tennis now and then.
        positive_all: ['{{ich}}', '\bspiele\b']
        negative: ['^(?!.*\bgespielt\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\bspielte\b', '{{any_perfect}}gespielt\b']
        accept: Ich spiele ab und zu Tennis.
        reject: Ich spielte ab und zu Tennis.
      - id: trans-pres-021
        source: We count the money every evening.
        positive_all: ['{{wir}}', '\b(zählen|(nach)?zählen)\b']
        negative: ['^(?!.*\bgezählt\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\bzählten\b', '{{any_perfect}}gezählt\b']
        accept: Wir zählen das Geld jeden Abend.
        reject: Wir werden das Geld jeden Abend zählen.
      - id: trans-pres-022
        source: She learns ten Spanish words every day.
        positive_all: ['{{sie}}', '\b(lernt|studiert)\b']
        negative: ['^(?!.*\bgelernt\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\blernte\b', '{{any_perfect}}gelernt\b']
        accept: Sie lernt jeden Tag zehn spanische Wörter.
        reject: Sie lernte jeden Tag zehn spanische Wörter.
  - name: Transitive - present progressive
    description: A transitive verb keeps its tense and person; the present progressive becomes the German present.
    items:
      - id: trans-prog-001
        source: Eva and Max are deleting the photos at the moment.
        positive: '\b(löschen|entfernen)\b|\b(dabei|am|beim)\b.*\blöschen\b'
        negative: ['^(?!.*\bgelöscht\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\blöschten\b', '{{any_perfect}}gelöscht\b']
        accept: Eva und Max löschen im Moment die Fotos.
        reject: Eva und Max löschten im Moment die Fotos.
      - id: trans-prog-002
        source: Sophie is planning the trip at the moment.
        positive: '\b(plant|organisiert)\b|\b(dabei|am|beim)\b.*\bplanen\b'
        negative: ['^(?!.*\bgeplant\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\bplante\b', '{{any_perfect}}geplant\b']
        accept: Sophie plant gerade die Reise.
        reject: Sophie hat gerade die Reise geplant.
      - id: trans-prog-003
        source: Jonas is packing the suitcase at this very moment.
        positive: '\bpackt\b|\b(dabei|am|beim)\b.*\bpacken\b'
        negative: ['^(?!.*\bgepackt\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\bpackte\b', '{{any_perfect}}gepackt\b']
        accept: Jonas packt in diesem Augenblick den Koffer.
        reject: Jonas hat in diesem Augenblick den Koffer gepackt.
      - id: trans-prog-004
        source: They're signing the contract at the moment.
        positive_all: ['{{sie}}', '\b(unterschreiben|unterzeichnen|signieren)\b|\b(dabei|am|beim)\b.*\bunterschreiben\b']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bunterschrieben\b', '{{any_perfect}}unterschrieben\b']
        accept: Sie unterschreiben im Moment den Vertrag.
        reject: Sie haben im Moment den Vertrag unterschrieben.
      - id: trans-prog-005
        source: Is she planting the tree right now?
        positive_all: ['{{sie}}', '\b(pflanzt|(ein)?pflanzt|setzt)\b|\b(dabei|am|beim)\b.*\bpflanzen\b']
        negative: ['^(?!.*\bgepflanzt\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\bpflanzte\b', '{{any_perfect}}gepflanzt\b']
        accept: Pflanzt sie gerade den Baum?
        reject: Hat sie gerade den Baum gepflanzt?
      - id: trans-prog-006
        source: Is it true that my colleagues are translating the letter right now?
        positive: '\b(übersetzen|übertragen)\b|\b(dabei|am|beim)\b.*\bübersetzen\b'
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bübersetzten\b', '{{any_perfect}}übersetzt\b']
        accept: Stimmt es, dass meine Kollegen jetzt gerade den Brief übersetzen?
        reject: Stimmt es, dass meine Kollegen jetzt gerade den Brief übersetzten?
      - id: trans-prog-007
        source: I am currently baking the bread.
        positive_all: ['{{ich}}', '\bbacke\b|\b(dabei|am|beim)\b.*\bbacken\b']
        negative: ['^(?!.*\bgebacken\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\bbackte\b', '{{any_perfect}}gebacken\b']
        accept: Ich backe das Brot momentan.
        reject: Ich habe das Brot momentan gebacken.
      - id: trans-prog-008
        source: I know that you're repairing the bicycle right now.
        positive_all: ['{{du}}', '\b(reparier(st|t|en)|richte(st|t|n)|flick(st|t|en)|setz(t|en))\b|\b(dabei|am|beim)\b.*\breparieren\b']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\breparierte(st|t|n)\b', '{{any_perfect}}repariert\b']
        accept: Ich weiß, dass ihr jetzt gerade das Fahrrad repariert.
        reject: Ich weiß, dass ihr jetzt gerade das Fahrrad repariertet.
      - id: trans-prog-009
        source: I know that you are currently booking the room.
        positive_all: ['{{du}}', '\b(buch(st|t|en)|reservier(st|t|en))\b|\b(dabei|am|beim)\b.*\bbuchen\b']
        negative: ['^(?!.*\bgebucht\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\bbuchte(st|t|n)\b', '{{any_perfect}}gebucht\b']
        accept: Ich weiß, dass du das Zimmer momentan buchst.
        reject: Ich weiß, dass du das Zimmer momentan gebucht hast.
      - id: trans-prog-010
        source: At this very moment, we're tidying the kitchen.
        positive_all: ['{{wir}}', '\b((auf)?räumen|putzen|bringen|säubern|reinigen)\b|\b(dabei|am|beim)\b.*\bauf(zu)?räumen\b']
        negative: ['^(?!.*\baufgeräumt\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\b(auf)?räumten\b', '{{any_perfect}}aufgeräumt\b']
        accept: In diesem Augenblick räumen wir die Küche auf.
        reject: In diesem Augenblick räumten wir die Küche auf.
      - id: trans-prog-011
        source: Do you know whether Maria is currently renovating the flat?
        positive: '\b(renoviert|saniert)\b|\b(dabei|am|beim)\b.*\brenovieren\b'
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\brenovierte\b', '{{any_perfect}}renoviert\b']
        accept: Weißt du, ob Maria die Wohnung momentan renoviert?
        reject: Weißt du, ob Maria die Wohnung momentan renovierte?
      - id: trans-prog-012
        source: Everyone knows that Paul is carrying the boxes at this very moment.
        positive: '\b(trägt|schleppt|transportiert)\b|\b(dabei|am|beim)\b.*\btragen\b'
        negative: ['^(?!.*\bgetragen\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\btrug\b', '{{any_perfect}}getragen\b']
        accept: Alle wissen, dass Paul in diesem Augenblick die Kisten trägt.
        reject: Alle wissen, dass Paul in diesem Augenblick die Kisten getragen hat.
      - id: trans-prog-013
        source: At the moment I'm harvesting the apples.
        positive_all: ['{{ich}}', '\b(ernte|pflücke)\b|\b(dabei|am|beim)\b.*\bernten\b']
        negative: ['^(?!.*\bgeerntet\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\berntete\b', '{{any_perfect}}geerntet\b']
        accept: Im Moment ernte ich die Äpfel.
        reject: Im Moment habe ich die Äpfel geerntet.
      - id: trans-prog-014
        source: Are you completing the form right now?
        positive_all: ['{{du}}', '\b(aus)?füll(st|t|en)\b|\b(dabei|am|beim)\b.*\baus(zu)?füllen\b']
        negative: ['^(?!.*\bausgefüllt\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\b(aus)?füllte(st|t|n)\b', '{{any_perfect}}ausgefüllt\b']
        accept: Füllen Sie gerade das Formular aus?
        reject: Haben Sie gerade das Formular ausgefüllt?
      - id: trans-prog-015
        source: Felix is writing the report at the moment.
        positive: '\b(schreibt|verfasst|erstellt|(an)?fertigt)\b|\b(dabei|am|beim)\b.*\bschreiben\b'
        negative: ['^(?!.*\bgeschrieben\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\bschrieb\b', '{{any_perfect}}geschrieben\b']
        accept: Felix schreibt im Moment den Bericht.
        reject: Felix hat im Moment den Bericht geschrieben.
      - id: trans-prog-016
        source: I am sure that you're coaching the team right now.
        positive_all: ['{{du}}', '\b(trainier(st|t|en)|coach(st|t|en)|betreu(st|t|en)|leite(st|t|n))\b|\b(dabei|am|beim)\b.*\btrainieren\b']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\btrainierte(st|t|n)\b', '{{any_perfect}}trainiert\b']
        accept: Ich bin sicher, dass du gerade die Mannschaft trainierst.
        reject: Ich bin sicher, dass du gerade die Mannschaft trainiert hast.
      - id: trans-prog-017
        source: It seems that my niece is building the garage at the moment.
        positive: '\b(baut|errichtet)\b|\b(dabei|am|beim)\b.*\bbauen\b|\bscheint\b[^,]* zu (bauen|errichten)\b'
        negative: ['^(?!.*\bgebaut\b).*{{future}}', '{{past}}', '\bbaute\b', '{{any_perfect}}gebaut\b']
        accept: Es scheint, dass meine Nichte gerade die Garage baut.
        reject: Es scheint, dass meine Nichte gerade die Garage gebaut hat.
      - id: trans-prog-018
        source: We're cooking the soup at the moment.
        positive_all: ['{{wir}}', '\b(kochen|(zu)?bereiten|machen)\b|\b(dabei|am|beim)\b.*\bkochen\b']
        negative: ['^(?!.*\bgekocht\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\bkochten\b', '{{any_perfect}}gekocht\b']
        accept: Wir kochen im Moment die Suppe.
        reject: Wir kochten im Moment die Suppe.
      - id: trans-prog-019
        source: He is currently installing the software.
        positive_all: ['{{er}}', '\b(installiert|(ein)?richtet|(auf)?spielt)\b|\b(dabei|am|beim)\b.*\binstallieren\b']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\binstallierte\b', '{{any_perfect}}installiert\b']
        accept: Er installiert die Software momentan.
        reject: Er hat die Software momentan installiert.
      - id: trans-prog-020
        source: The student is painting the fence right now.
        positive: '\b(streicht|(an)?streicht|lackiert|(an)?malt)\b|\b(dabei|am|beim)\b.*\bstreichen\b'
        negative: ['^(?!.*\bgestrichen\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\bstrich\b', '{{any_perfect}}gestrichen\b']
        accept: Der Student streicht jetzt gerade den Zaun.
        reject: Der Student strich jetzt gerade den Zaun.
  - name: Transitive - simple past
    description: A transitive verb keeps its tense and person; the simple past becomes the preterite or the perfect.
    items:
      - id: trans-past-001
        source: Last Friday Martin packed the suitcase.
        positive: '\bpackte\b|{{hat}}gepackt\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}gepackt\b', '{{without_perfect}}packt\b']
        accept: Letzten Freitag packte Martin den Koffer.
        reject: Letzten Freitag wird Martin den Koffer packen.
      - id: trans-past-002
        source: Did she clean the windows yesterday afternoon?
        positive_all: ['{{sie}}', '\b(putzte|reinigte|säuberte|wusch)\b|{{hat}}(geputzt|gereinigt|gesäubert|gewaschen)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}geputzt\b', '{{without_perfect}}putzt\b']
        accept: Hat sie gestern Nachmittag die Fenster geputzt?
        reject: Putzt sie gestern Nachmittag die Fenster?
      - id: trans-past-004
        source: Did you order the pizza yesterday afternoon?
        positive_all: ['{{du}}', '\b(bestellte(st|t|n)|orderte(st|t|n))\b|{{hast}}(bestellt|geordert)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hattest}}bestellt\b', '{{without_perfect}}bestell(st|t|en)\b']
        accept: Hast du gestern Nachmittag die Pizza bestellt?
        reject: Wirst du gestern Nachmittag die Pizza bestellen?
      - id: trans-past-005
        source: Back then we investigated the case.
        positive_all: ['{{wir}}', '\b(untersuchten|prüften|ermittelten)\b|{{haben}}(untersucht|geprüft|ermittelt)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatten}}untersucht\b', '{{without_perfect}}untersuchen\b']
        accept: Damals haben wir den Fall untersucht.
        reject: Damals würden wir den Fall untersuchen.
      - id: trans-past-006
        source: I assume that Tom and Lisa learned Spanish last summer.
        positive: '\b(lernten|studierten)\b|{{haben}}(gelernt|studiert|erlernt)\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{hatten}}gelernt\b', '{{without_perfect}}lernen\b']
        accept: Ich nehme an, dass Tom und Lisa letzten Sommer Spanisch gelernt haben.
        reject: Ich nehme an, dass Tom und Lisa letzten Sommer Spanisch lernen werden.
      - id: trans-past-007
        source: Last Friday I sold the car.
        positive_all: ['{{ich}}', '\b(verkaufte|veräußerte)\b|{{habe}}(verkauft|veräußert)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}verkauft\b', '{{without_perfect}}verkaufe\b']
        accept: Letzten Freitag verkaufte ich das Auto.
        reject: Letzten Freitag werde ich das Auto verkaufen.
      - id: trans-past-008
        source: Why did you change the password last week?
        positive_all: ['{{du}}', '\b(änderte(st|t|n)|wechselte(st|t|n))\b|{{hast}}(geändert|gewechselt)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hattest}}geändert\b', '{{without_perfect}}änder(st|t|n)\b']
        accept: Warum haben Sie letzte Woche das Passwort geändert?
        reject: Warum werden Sie letzte Woche das Passwort ändern?
      - id: trans-past-009
        source: A month ago Paul solved the problem.
        positive: '\b(löste|behob|klärte|beseitigte)\b|{{hat}}(gelöst|behoben|geklärt|beseitigt)\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}gelöst\b', '{{without_perfect}}löst\b']
        accept: Vor einem Monat hat Paul das Problem gelöst.
        reject: Vor einem Monat würde Paul das Problem lösen.
      - id: trans-past-010
        source: I think that the student invited the neighbours last summer.
        positive: '\b(ein)?lud\b|{{hat}}eingeladen\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}eingeladen\b', '{{without_perfect}}(ein)?lädt\b']
        accept: Ich glaube, dass der Student letzten Sommer die Nachbarn einlud.
        reject: Ich glaube, dass der Student letzten Sommer die Nachbarn einladen würde.
      - id: trans-past-011
        source: Did they check the brakes that day?
        positive_all: ['{{sie}}', '\b(prüften|überprüften|kontrollierten|checkten|testeten)\b|{{haben}}(geprüft|überprüft|kontrolliert|gecheckt|getestet)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatten}}geprüft\b', '{{without_perfect}}prüfen\b']
        accept: Haben sie an jenem Tag die Bremsen geprüft?
        reject: Werden sie an jenem Tag die Bremsen prüfen?
      - id: trans-past-012
        source: Mrs Becker collected the parcel three days ago.
        positive: '\b(ab)?holte\b|{{hat}}abgeholt\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}abgeholt\b', '{{without_perfect}}(ab)?holt\b']
        accept: Frau Becker hat vor drei Tagen das Paket abgeholt.
        reject: Frau Becker holt vor drei Tagen das Paket ab.
      - id: trans-past-013
        source: My colleagues visited the museum a month ago.
        positive: '\b(besuchten|besichtigten|gingen)\b|{{haben}}(besucht|besichtigt)\b|{{sind}}gegangen\b|\bwaren\b[^,]* im Museum\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{hatten}}besucht\b', '{{without_perfect}}besuchen\b']
        accept: Meine Kollegen besuchten vor einem Monat das Museum.
        reject: Meine Kollegen besuchen vor einem Monat das Museum.
      - id: trans-past-014
        source: I suspect that my colleague organized the party the other day.
        positive: '\b(organisierte|veranstaltete|(aus)?richtete|plante)\b|{{hat}}(organisiert|veranstaltet|ausgerichtet|geplant)\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}organisiert\b', '{{without_perfect}}organisiert\b']
        accept: Ich vermute, dass mein Kollege neulich das Fest organisiert hat.
        reject: Ich vermute, dass mein Kollege neulich das Fest organisieren würde.
      - id: trans-past-015
        source: Did you open the shop last night?
        positive_all: ['{{du}}', '\b(öffnete(st|t|n)|(auf)?machte(st|t|n)|eröffnete(st|t|n)|(auf)?schloss(est|t|en))\b|{{hast}}(geöffnet|aufgemacht|eröffnet|aufgeschlossen)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hattest}}geöffnet\b', '{{without_perfect}}öffne(st|t|n)\b']
        accept: Habt ihr gestern Abend den Laden geöffnet?
        reject: Werdet ihr gestern Abend den Laden öffnen?
      - id: trans-past-016
        source: I think that Eva and Max closed the account back then.
        positive: '\b(schlossen|(auf)?lösten|kündigten)\b|{{haben}}(geschlossen|aufgelöst|gekündigt)\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{hatten}}geschlossen\b', '{{without_perfect}}schließen\b']
        accept: Ich glaube, dass Eva und Max damals das Konto schlossen.
        reject: Ich glaube, dass Eva und Max damals das Konto schließen.
      - id: trans-past-017
        source: Last week I painted the fence.
        positive_all: ['{{ich}}', '\b(strich|(an)?strich|lackierte|(an)?malte)\b|{{habe}}(gestrichen|angestrichen|lackiert|angemalt)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}gestrichen\b', '{{without_perfect}}streiche\b']
        accept: Letzte Woche habe ich den Zaun gestrichen.
        reject: Letzte Woche werde ich den Zaun streichen.
      - id: trans-past-018
        source: Did you delete the photos that day?
        positive_all: ['{{du}}', '\b(löschte(st|t|n)|entfernte(st|t|n))\b|{{hast}}(gelöscht|entfernt)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hattest}}gelöscht\b', '{{without_perfect}}lösch(st|t|en)\b']
        accept: Hast du an jenem Tag die Fotos gelöscht?
        reject: Würdest du an jenem Tag die Fotos löschen?
      - id: trans-past-019
        source: The day before yesterday, we cancelled the appointment.
        positive_all: ['{{wir}}', '\b((ab)?sagten|stornierten|strichen|cancelten)\b|{{haben}}(abgesagt|storniert|gestrichen|gecancelt)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatten}}abgesagt\b', '{{without_perfect}}(ab)?sagen\b']
        accept: Vorgestern sagten wir den Termin ab.
        reject: Vorgestern würden wir den Termin absagen.
      - id: trans-past-020
        source: Last Monday he bought the tickets.
        positive_all: ['{{er}}', '\b(kaufte|besorgte|erwarb|holte|löste)\b|{{hat}}(gekauft|besorgt|erworben|geholt|gelöst)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}gekauft\b', '{{without_perfect}}kauft\b']
        accept: Am vergangenen Montag hat er die Fahrkarten gekauft.
        reject: Am vergangenen Montag würde er die Fahrkarten kaufen.
      - id: trans-past-021
        source: Yesterday morning, Felix drank green tea.
        positive: '\btrank\b|{{hat}}getrunken\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}getrunken\b', '{{without_perfect}}trinkt\b']
        accept: Gestern früh hat Felix grünen Tee getrunken.
        reject: Gestern früh wird Felix grünen Tee trinken.
  - name: Transitive - present perfect
    description: A transitive verb keeps its tense and person; the present perfect becomes the perfect or the preterite.
    items:
      - id: trans-perf-001
        source: We have recently renovated the flat.
        positive_all: ['{{wir}}', '\b(renovierten|sanierten)\b|{{haben}}(renoviert|saniert)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatten}}renoviert\b', '{{without_perfect}}renovieren\b']
        accept: Wir haben die Wohnung vor Kurzem renoviert.
        reject: Wir renovieren die Wohnung vor Kurzem.
      - id: trans-perf-002
        source: I assume that you have now cooked the soup.
        positive_all: ['{{du}}', '\b(kochte(st|t|n)|(zu)?bereitete(st|t|n)|machte(st|t|n))\b|{{hast}}(gekocht|zubereitet|gemacht)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hattest}}gekocht\b', '{{without_perfect}}koch(st|t|en)\b']
        accept: Ich nehme an, dass Sie die Suppe inzwischen gekocht haben.
        reject: Ich nehme an, dass Sie die Suppe inzwischen kochen werden.
      - id: trans-perf-003
        source: Has David already investigated the case?
        positive: '\b(untersuchte|prüfte|ermittelte)\b|{{hat}}(untersucht|geprüft|ermittelt)\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}untersucht\b', '{{without_perfect}}untersucht\b']
        accept: Hat David den Fall schon untersucht?
        reject: Untersucht David den Fall schon?
      - id: trans-perf-004
        source: Is it true that Tom and Lisa have just installed the software?
        positive: '\b(installierten|(ein)?richteten|(auf)?spielten)\b|{{haben}}(installiert|eingerichtet|aufgespielt)\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{hatten}}installiert\b', '{{without_perfect}}installieren\b']
        accept: Stimmt es, dass Tom und Lisa die Software gerade eben installiert haben?
        reject: Stimmt es, dass Tom und Lisa die Software gerade eben installieren werden?
      - id: trans-perf-005
        source: We have finally closed the account.
        positive_all: ['{{wir}}', '\b(schlossen|(auf)?lösten|kündigten)\b|{{haben}}(geschlossen|aufgelöst|gekündigt)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatten}}geschlossen\b', '{{without_perfect}}schließen\b']
        accept: Wir haben das Konto endlich geschlossen.
        reject: Wir werden das Konto endlich schließen.
      - id: trans-perf-006
        source: Everyone knows that you have just harvested the apples.
        positive_all: ['{{du}}', '\b(erntete(st|t|n)|pflückte(st|t|n))\b|{{hast}}(geerntet|gepflückt)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hattest}}geerntet\b', '{{without_perfect}}ernte(st|t|n)\b']
        accept: Alle wissen, dass du die Äpfel soeben geerntet hast.
        reject: Alle wissen, dass du die Äpfel soeben erntest.
      - id: trans-perf-007
        source: Martin has now visited the museum.
        positive: '\b(besuchte|besichtigte|ging)\b|{{hat}}(besucht|besichtigt)\b|{{ist}}gegangen\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}besucht\b', '{{without_perfect}}besucht\b']
        accept: Martin hat das Museum inzwischen besucht.
        reject: Martin besucht das Museum inzwischen.
      - id: trans-perf-008
        source: I know that my colleagues have just organized the party.
        positive: '\b(organisierten|veranstalteten|(aus)?richteten|planten)\b|{{haben}}(organisiert|veranstaltet|ausgerichtet|geplant)\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{hatten}}organisiert\b', '{{without_perfect}}organisieren\b']
        accept: Ich weiß, dass meine Kollegen das Fest soeben organisiert haben.
        reject: Ich weiß, dass meine Kollegen das Fest soeben organisiert hätten.
      - id: trans-perf-009
        source: She has finally sold the car.
        positive_all: ['{{sie}}', '\b(verkaufte|veräußerte)\b|{{hat}}(verkauft|veräußert)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}verkauft\b', '{{without_perfect}}verkauft\b']
        accept: Sie hat das Auto endlich verkauft.
        reject: Sie verkauft das Auto endlich.
      - id: trans-perf-010
        source: I think that Mr Weber has already ordered the pizza.
        positive: '\b(bestellte|orderte)\b|{{hat}}(bestellt|geordert)\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}bestellt\b', '{{without_perfect}}bestellt\b']
        accept: Ich glaube, dass Herr Weber die Pizza bereits bestellt hat.
        reject: Ich glaube, dass Herr Weber die Pizza bereits bestellt.
      - id: trans-perf-011
        source: I have just translated the letter.
        positive_all: ['{{ich}}', '\b(übersetzte|übertrug)\b|{{habe}}(übersetzt|übertragen)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}übersetzt\b', '{{without_perfect}}übersetze\b']
        accept: Ich habe den Brief gerade eben übersetzt.
        reject: Ich werde den Brief gerade eben übersetzen.
      - id: trans-perf-012
        source: I am sure that you have already written the report.
        positive_all: ['{{du}}', '\b(schrieb(st|t|en)|verfasste(st|t|n)|erstellte(st|t|n)|(an)?fertigte(st|t|n))\b|{{hast}}(geschrieben|verfasst|erstellt|angefertigt)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hattest}}geschrieben\b', '{{without_perfect}}schreib(st|t|en)\b']
        accept: Ich bin sicher, dass ihr den Bericht schon geschrieben habt.
        reject: Ich bin sicher, dass ihr den Bericht schon schreiben werdet.
      - id: trans-perf-013
        source: Do you know whether your mother has already repaired the bicycle?
        positive: '\b(reparierte|richtete|flickte|setzte)\b|{{hat}}(repariert|gerichtet|geflickt|gesetzt|in Ordnung gebracht)\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}repariert\b', '{{without_perfect}}repariert\b']
        accept: Weißt du, ob deine Mutter das Fahrrad bereits repariert hat?
        reject: Weißt du, ob deine Mutter das Fahrrad bereits reparieren wird?
      - id: trans-perf-014
        source: Do you know whether his sisters have recently built the garage?
        positive: '\b(bauten|errichteten)\b|{{haben}}(gebaut|errichtet)\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{hatten}}gebaut\b', '{{without_perfect}}bauen\b']
        accept: Weißt du, ob seine Schwestern die Garage vor Kurzem gebaut haben?
        reject: Weißt du, ob seine Schwestern die Garage vor Kurzem gebaut hätten?
      - id: trans-perf-015
        source: Maria has already baked the bread.
        positive: '\bbackte\b|{{hat}}gebacken\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}gebacken\b', '{{without_perfect}}(bäckt|backt)\b']
        accept: Maria hat das Brot schon gebacken.
        reject: Maria bäckt das Brot schon.
      - id: trans-perf-016
        source: They have already planted the tree.
        positive_all: ['{{sie}}', '\b(pflanzten|(ein)?pflanzten|setzten)\b|{{haben}}(gepflanzt|eingepflanzt|gesetzt)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatten}}gepflanzt\b', '{{without_perfect}}pflanzen\b']
        accept: Sie haben den Baum schon gepflanzt.
        reject: Sie hätten den Baum schon gepflanzt.
      - id: trans-perf-017
        source: Everyone knows that you have already mowed the lawn.
        positive_all: ['{{du}}', '\b(mähte(st|t|n)|schnitte(st|t|n))\b|{{hast}}(gemäht|geschnitten)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hattest}}gemäht\b', '{{without_perfect}}mäh(st|t|en)\b']
        accept: Alle wissen, dass du den Rasen bereits gemäht hast.
        reject: Alle wissen, dass du den Rasen bereits gemäht hättest.
      - id: trans-perf-018
        source: I have now counted the money.
        positive_all: ['{{ich}}', '\b(zählte|(nach)?zählte)\b|{{habe}}(gezählt|nachgezählt)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}gezählt\b', '{{without_perfect}}zähle\b']
        accept: Ich habe das Geld inzwischen gezählt.
        reject: Ich werde das Geld inzwischen zählen.
      - id: trans-perf-019
        source: My aunt has finally booked the room.
        positive: '\b(buchte|reservierte)\b|{{hat}}(gebucht|reserviert)\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}gebucht\b', '{{without_perfect}}bucht\b']
        accept: Meine Tante hat das Zimmer endlich gebucht.
        reject: Meine Tante wird das Zimmer endlich buchen.
      - id: trans-perf-020
        source: I know that he has now collected the parcel.
        positive_all: ['{{er}}', '\b(ab)?holte\b|{{hat}}abgeholt\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}abgeholt\b', '{{without_perfect}}(ab)?holt\b']
        accept: Ich weiß, dass er das Paket inzwischen abgeholt hat.
        reject: Ich weiß, dass er das Paket inzwischen abholt.
  - name: Transitive - past perfect
    description: A transitive verb keeps its tense and person; the past perfect becomes the pluperfect.
    negative: ['{{lacks_pluperfect}}', '{{future}}', '{{subjunctive}}']
    items:
      - id: trans-plup-001
        source: The day before, my niece had counted the money.
        positive: '{{hatte}}(gezählt|nachgezählt)\b'
        accept: Am Tag zuvor hatte meine Nichte das Geld gezählt.
        reject: Am Tag zuvor hat meine Nichte das Geld gezählt.
      - id: trans-plup-002
        source: I knew that you had called the doctor the evening before.
        positive_all: ['{{du}}', '{{hattest}}(angerufen|gerufen|telefoniert|kontaktiert)\b']
        accept: Ich wusste, dass du den Arzt am Abend davor angerufen hattest.
        reject: Ich wusste, dass du den Arzt am Abend davor anrufen wirst.
      - id: trans-plup-003
        source: Shortly before, the students had solved the problem.
        positive: '{{hatten}}(gelöst|behoben|geklärt|beseitigt)\b'
        accept: Kurz zuvor hatten die Studenten das Problem gelöst.
        reject: Kurz zuvor lösten die Studenten das Problem.
      - id: trans-plup-004
        source: Why had the two women planned the trip the evening before?
        positive: '{{hatten}}(geplant|organisiert)\b'
        accept: Warum hatten die beiden Frauen die Reise am Abend davor geplant?
        reject: Warum haben die beiden Frauen die Reise am Abend davor geplant?
      - id: trans-plup-005
        source: Two days earlier, we had invited the neighbours.
        positive_all: ['{{wir}}', '{{hatten}}eingeladen\b']
        accept: Zwei Tage vorher hatten wir die Nachbarn eingeladen.
        reject: Zwei Tage vorher haben wir die Nachbarn eingeladen.
      - id: trans-plup-006
        source: My parents had sold the car a week earlier.
        positive: '{{hatten}}(verkauft|veräußert)\b'
        accept: Meine Eltern hatten das Auto eine Woche zuvor verkauft.
        reject: Meine Eltern werden das Auto eine Woche zuvor verkaufen.
      - id: trans-plup-007
        source: The day before, I had fed the cat.
        positive_all: ['{{ich}}', '{{hatte}}(gefüttert|gegeben)\b']
        accept: Am Tag zuvor hatte ich die Katze gefüttert.
        reject: Am Tag zuvor fütterte ich die Katze.
      - id: trans-plup-008
        source: Had you collected the parcel by then?
        positive_all: ['{{du}}', '{{hattest}}abgeholt\b']
        accept: Hatten Sie das Paket bis dahin schon abgeholt?
        reject: Haben Sie das Paket bis dahin schon abgeholt?
      - id: trans-plup-009
        source: Two days earlier, Maria had checked the brakes.
        positive: '{{hatte}}(geprüft|überprüft|kontrolliert|gecheckt|getestet)\b'
        accept: Zwei Tage vorher hatte Maria die Bremsen geprüft.
        reject: Zwei Tage vorher prüfte Maria die Bremsen.
      - id: trans-plup-010
        source: Had you paid the bill by that time?
        positive_all: ['{{du}}', '{{hattest}}(bezahlt|gezahlt|beglichen|übernommen)\b']
        accept: Hattet ihr die Rechnung zu diesem Zeitpunkt schon bezahlt?
        reject: Habt ihr die Rechnung zu diesem Zeitpunkt schon bezahlt?
      - id: trans-plup-011
        source: A week earlier, her husband had completed the form.
        positive: '{{hatte}}ausgefüllt\b'
        accept: Eine Woche zuvor hatte ihr Mann das Formular ausgefüllt.
        reject: Eine Woche zuvor füllte ihr Mann das Formular aus.
      - id: trans-plup-012
        source: It turned out that they had washed the towels by that time.
        positive_all: ['{{sie}}', '{{hatten}}(gewaschen|gereinigt)\b']
        accept: Es stellte sich heraus, dass sie die Handtücher zu diesem Zeitpunkt schon gewaschen hatten.
        reject: Es stellte sich heraus, dass sie die Handtücher zu diesem Zeitpunkt schon wuschen.
      - id: trans-plup-013
        source: When the holidays began, Felix had already opened the shop.
        positive: '{{hatte}}(geöffnet|aufgemacht|eröffnet|aufgeschlossen)\b'
        accept: Als die Ferien begannen, hatte Felix den Laden schon geöffnet.
        reject: Als die Ferien begannen, wird Felix den Laden schon öffnen.
      - id: trans-plup-014
        source: Peter learned that you had watered the tomatoes by then.
        positive_all: ['{{du}}', '{{hattest}}(gegossen|gewässert|bewässert)\b']
        accept: Peter erfuhr, dass du die Tomaten bis dahin schon gegossen hattest.
        reject: Peter erfuhr, dass du die Tomaten bis dahin schon gegossen hast.
      - id: trans-plup-015
        source: Had he ironed the shirts beforehand?
        positive_all: ['{{er}}', '{{hatte}}gebügelt\b']
        accept: Hatte er die Hemden schon vorher gebügelt?
        reject: Hat er die Hemden schon vorher gebügelt?
      - id: trans-plup-016
        source: Shortly before, I had cooked the soup.
        positive_all: ['{{ich}}', '{{hatte}}(gekocht|zubereitet|gemacht)\b']
        accept: Kurz zuvor hatte ich die Suppe gekocht.
        reject: Kurz zuvor habe ich die Suppe gekocht.
      - id: trans-plup-017
        source: Nina had planted the tree weeks before.
        positive: '{{hatte}}(gepflanzt|eingepflanzt|gesetzt)\b'
        accept: Nina hatte den Baum schon Wochen vorher gepflanzt.
        reject: Nina hat den Baum schon Wochen vorher gepflanzt.
      - id: trans-plup-018
        source: I knew that we had changed the password beforehand.
        positive_all: ['{{wir}}', '{{hatten}}(geändert|gewechselt)\b']
        accept: Ich wusste, dass wir das Passwort schon vorher geändert hatten.
        reject: Ich wusste, dass wir das Passwort schon vorher änderten.
      - id: trans-plup-019
        source: When the call came, Julia had already written the report.
        positive: '{{hatte}}(geschrieben|verfasst|erstellt|angefertigt)\b'
        accept: Als der Anruf kam, hatte Julia den Bericht schon geschrieben.
        reject: Als der Anruf kam, wird Julia den Bericht schon schreiben.
      - id: trans-plup-020
        source: When winter came, she had already installed the software.
        positive_all: ['{{sie}}', '{{hatte}}(installiert|eingerichtet|aufgespielt)\b']
        accept: Als der Winter kam, hatte sie die Software schon installiert.
        reject: Als der Winter kam, wird sie die Software schon installieren.
  - name: Transitive - future I
    description: A transitive verb keeps its tense and person; the future becomes future I or the present with a time adverbial.
    items:
      - id: trans-fut1-001
        source: The two women are going to carry the boxes this evening.
        positive: '{{werden}}(tragen|schleppen|transportieren)\b|\b(tragen|schleppen|transportieren)\b'
        negative: ['{{past}}', '{{subjunctive}}', '\btrugen\b', '{{any_perfect}}getragen\b', '{{wollte}}']
        accept: Die beiden Frauen werden heute Abend die Kisten tragen.
        reject: Die beiden Frauen würden heute Abend die Kisten tragen.
      - id: trans-fut1-002
        source: Are you going to pack the suitcase tomorrow morning?
        positive_all: ['{{du}}', '{{wirst}}packen\b|\bpack(st|t|en)\b']
        negative: ['{{past}}', '{{subjunctive}}', '\bpackte(st|t|n)\b', '{{any_perfect}}gepackt\b', '{{wollte}}']
        accept: Wirst du morgen früh den Koffer packen?
        reject: Packtest du morgen früh den Koffer?
      - id: trans-fut1-003
        source: I am sure that you will paint the fence in two weeks.
        positive_all: ['{{du}}', '{{wirst}}(streichen|anstreichen|lackieren|anmalen)\b|\b(streich(st|t|en)|(an)?streich(st|t|en)|lackier(st|t|en)|(an)?mal(st|t|en))\b']
        negative: ['{{past}}', '{{subjunctive}}', '\bstrich(st|t|en)\b', '{{any_perfect}}gestrichen\b', '{{will}}', '{{wollte}}']
        accept: Ich bin sicher, dass ihr in zwei Wochen den Zaun streichen werdet.
        reject: Ich bin sicher, dass ihr in zwei Wochen den Zaun streichen würdet.
      - id: trans-fut1-004
        source: Will Eva and Max watch the birds this evening?
        positive: '{{werden}}(beobachten|zusehen|zuschauen|anschauen|betrachten)\b|\b(beobachten|(zu)?sehen|(zu)?schauen|(an)?schauen|betrachten)\b'
        negative: ['{{past}}', '{{subjunctive}}', '\bbeobachteten\b', '{{any_perfect}}beobachtet\b', '{{will}}', '{{wollte}}']
        accept: Werden Eva und Max heute Abend die Vögel beobachten?
        reject: Würden Eva und Max heute Abend die Vögel beobachten?
      - id: trans-fut1-005
        source: Everyone knows that you'll solve the problem next month.
        positive_all: ['{{du}}', '{{wirst}}(lösen|beheben|klären|beseitigen)\b|\b(lös(t|en)|beheb(st|t|en)|klär(st|t|en)|beseitig(st|t|en))\b']
        negative: ['{{past}}', '{{subjunctive}}', '\blöste(st|t|n)\b', '{{any_perfect}}gelöst\b', '{{will}}', '{{wollte}}']
        accept: Alle wissen, dass du nächsten Monat das Problem lösen wirst.
        reject: Alle wissen, dass du nächsten Monat das Problem löstest.
      - id: trans-fut1-006
        source: Will my father manage the company next month?
        positive: '{{wird}}(leiten|führen|managen)\b|\b(leitet|führt|managt)\b'
        negative: ['{{past}}', '{{subjunctive}}', '\bleitete\b', '{{any_perfect}}geleitet\b', '{{will}}', '{{wollte}}']
        accept: Wird mein Vater nächsten Monat die Firma leiten?
        reject: Würde mein Vater nächsten Monat die Firma leiten?
      - id: trans-fut1-007
        source: Nina is going to wash the towels later.
        positive: '{{wird}}(waschen|reinigen)\b|\b(wäscht|reinigt)\b'
        negative: ['{{past}}', '{{subjunctive}}', '\bwusch\b', '{{any_perfect}}gewaschen\b', '{{wollte}}']
        accept: Nina wird später die Handtücher waschen.
        reject: Nina würde später die Handtücher waschen.
      - id: trans-fut1-008
        source: Tomorrow morning, he is going to use the printer.
        positive_all: ['{{er}}', '{{wird}}(benutzen|nutzen|verwenden|benützen|gebrauchen)\b|\b(benutzt|nutzt|verwendet|benützt|gebraucht)\b']
        negative: ['{{past}}', '{{subjunctive}}', '\bbenutzte\b', '{{any_perfect}}benutzt\b', '{{wollte}}']
        accept: Morgen früh wird er den Drucker benutzen.
        reject: Morgen früh würde er den Drucker benutzen.
      - id: trans-fut1-009
        source: Are my parents going to repair the bicycle next Saturday?
        positive: '{{werden}}(reparieren|richten|flicken|setzen|in Ordnung bringen)\b|\b(reparieren|richten|flicken|setzen)\b'
        negative: ['{{past}}', '{{subjunctive}}', '\breparierten\b', '{{any_perfect}}repariert\b', '{{wollte}}']
        accept: Werden meine Eltern am kommenden Samstag das Fahrrad reparieren?
        reject: Reparierten meine Eltern am kommenden Samstag das Fahrrad?
      - id: trans-fut1-010
        source: In two weeks Tom and Lisa are going to build the garage.
        positive: '{{werden}}(bauen|errichten)\b|\b(bauen|errichten)\b'
        negative: ['{{past}}', '{{subjunctive}}', '\bbauten\b', '{{any_perfect}}gebaut\b', '{{wollte}}']
        accept: In zwei Wochen werden Tom und Lisa die Garage bauen.
        reject: In zwei Wochen würden Tom und Lisa die Garage bauen.
      - id: trans-fut1-011
        source: Are you going to organize the party tomorrow afternoon?
        positive_all: ['{{du}}', '{{wirst}}(organisieren|veranstalten|ausrichten|planen)\b|\b(organisier(st|t|en)|veranstalte(st|t|n)|(aus)?richte(st|t|n)|plan(st|t|en))\b']
        negative: ['{{past}}', '{{subjunctive}}', '\borganisierte(st|t|n)\b', '{{any_perfect}}organisiert\b', '{{wollte}}']
        accept: Werden Sie morgen Nachmittag das Fest organisieren?
        reject: Würden Sie morgen Nachmittag das Fest organisieren?
      - id: trans-fut1-012
        source: We're going to visit the museum later.
        positive_all: ['{{wir}}', '{{werden}}(besuchen|besichtigen|gehen)\b|\b(besuchen|besichtigen|gehen)\b']
        negative: ['{{past}}', '{{subjunctive}}', '\bbesuchten\b', '{{any_perfect}}besucht\b', '{{wollte}}']
        accept: Wir werden später das Museum besuchen.
        reject: Wir würden später das Museum besuchen.
      - id: trans-fut1-013
        source: We believe that my brother is going to practise the song next Tuesday.
        positive: '{{wird}}(üben|proben|einstudieren)\b|\b(übt|probt|(ein)?studiert)\b'
        negative: ['{{past}}', '{{subjunctive}}', '\bübte\b', '{{any_perfect}}geübt\b', '{{wollte}}']
        accept: Wir glauben, dass mein Bruder nächsten Dienstag das Lied üben wird.
        reject: Wir glauben, dass mein Bruder nächsten Dienstag das Lied übte.
      - id: trans-fut1-014
        source: Soon she will cancel the appointment.
        positive_all: ['{{sie}}', '{{wird}}(absagen|stornieren|streichen|canceln)\b|\b((ab)?sagt|storniert|streicht|cancelt)\b']
        negative: ['{{past}}', '{{subjunctive}}', '\b(ab)?sagte\b', '{{any_perfect}}abgesagt\b', '{{will}}', '{{wollte}}']
        accept: Bald wird sie den Termin absagen.
        reject: Bald würde sie den Termin absagen.
      - id: trans-fut1-015
        source: Will they close the account next Tuesday?
        positive_all: ['{{sie}}', '{{werden}}(schließen|auflösen|kündigen)\b|\b(schließen|(auf)?lösen|kündigen)\b']
        negative: ['{{past}}', '{{subjunctive}}', '\bschlossen\b', '{{any_perfect}}geschlossen\b', '{{will}}', '{{wollte}}']
        accept: Werden sie nächsten Dienstag das Konto schließen?
        reject: Würden sie nächsten Dienstag das Konto schließen?
      - id: trans-fut1-016
        source: Tomorrow I'm going to clean the windows.
        positive_all: ['{{ich}}', '{{werde}}(putzen|reinigen|säubern|waschen)\b|\b(putze|reinige|säubere|wasche)\b']
        negative: ['{{past}}', '{{subjunctive}}', '\bputzte\b', '{{any_perfect}}geputzt\b', '{{wollte}}']
        accept: Morgen werde ich die Fenster putzen.
        reject: Morgen putzte ich die Fenster.
      - id: trans-fut1-017
        source: Next Saturday we will complete the form.
        positive_all: ['{{wir}}', '{{werden}}ausfüllen\b|\b(aus)?füllen\b']
        negative: ['{{past}}', '{{subjunctive}}', '\b(aus)?füllten\b', '{{any_perfect}}ausgefüllt\b', '{{will}}', '{{wollte}}']
        accept: Am kommenden Samstag werden wir das Formular ausfüllen.
        reject: Am kommenden Samstag füllten wir das Formular aus.
      - id: trans-fut1-018
        source: I am sure that Jonas will sign the contract next week.
        positive: '{{wird}}(unterschreiben|unterzeichnen|signieren)\b|\b(unterschreibt|unterzeichnet|signiert)\b'
        negative: ['{{past}}', '{{subjunctive}}', '\bunterschrieb\b', '{{any_perfect}}unterschrieben\b', '{{will}}', '{{wollte}}']
        accept: Ich bin sicher, dass Jonas nächste Woche den Vertrag unterschreiben wird.
        reject: Ich bin sicher, dass Jonas nächste Woche den Vertrag unterschreiben würde.
      - id: trans-fut1-019
        source: I will teach mathematics soon.
        positive_all: ['{{ich}}', '{{werde}}(unterrichten|lehren|geben)\b|\b(unterrichte|lehre|gebe)\b']
        negative: ['{{past}}', '{{subjunctive}}', '\bunterrichtete\b', '{{any_perfect}}unterrichtet\b', '{{will}}', '{{wollte}}']
        accept: Ich werde bald Mathematik unterrichten.
        reject: Ich unterrichtete bald Mathematik.
      - id: trans-fut1-020
        source: I am sure that Julia will feed the cat the day after tomorrow.
        positive: '{{wird}}(füttern|geben)\b|\b(füttert|gibt)\b'
        negative: ['{{past}}', '{{subjunctive}}', '\bfütterte\b', '{{any_perfect}}gefüttert\b', '{{will}}', '{{wollte}}']
        accept: Ich bin sicher, dass Julia übermorgen die Katze füttern wird.
        reject: Ich bin sicher, dass Julia übermorgen die Katze fütterte.
  - name: Transitive - future II
    description: A transitive verb keeps its tense and person; the future perfect becomes future II or the perfect with a time adverbial.
    negative: ['{{lacks_perfect}}', '{{past}}', '{{subjunctive}}']
    items:
      - id: trans-fut2-001
        source: By eight o'clock, Maria will have called the doctor.
        positive: '{{any_perfect}}(angerufen|gerufen|telefoniert|kontaktiert)\b'
        accept: Bis acht Uhr wird Maria den Arzt angerufen haben.
        reject: Bis acht Uhr hätte Maria den Arzt angerufen.
      - id: trans-fut2-002
        source: The student will have cancelled the appointment by noon tomorrow.
        positive: '{{any_perfect}}(abgesagt|storniert|gestrichen|gecancelt)\b'
        accept: Der Student wird den Termin bis morgen Mittag abgesagt haben.
        reject: Der Student wird den Termin bis morgen Mittag absagen.
      - id: trans-fut2-003
        source: I'll have visited the museum by Christmas.
        positive_all: ['{{ich}}', '{{any_perfect}}(besucht|besichtigt|gegangen)\b']
        accept: Ich werde das Museum bis Weihnachten besucht haben.
        reject: Ich hätte das Museum bis Weihnachten besucht.
      - id: trans-fut2-004
        source: Is it true that we will have booked the room by this time tomorrow?
        positive_all: ['{{wir}}', '{{any_perfect}}(gebucht|reserviert)\b']
        accept: Stimmt es, dass wir das Zimmer morgen um diese Zeit gebucht haben werden?
        reject: Stimmt es, dass wir das Zimmer morgen um diese Zeit gebucht hätten?
      - id: trans-fut2-005
        source: By then his wife will have deleted the photos.
        positive: '{{any_perfect}}(gelöscht|entfernt)\b'
        accept: Bis dahin wird seine Frau die Fotos gelöscht haben.
        reject: Bis dahin wird seine Frau die Fotos löschen.
      - id: trans-fut2-006
        source: By tomorrow she will have opened the shop.
        positive_all: ['{{sie}}', '{{any_perfect}}(geöffnet|aufgemacht|eröffnet|aufgeschlossen)\b']
        accept: Bis morgen wird sie den Laden geöffnet haben.
        reject: Bis morgen wird sie den Laden öffnen.
      - id: trans-fut2-007
        source: By this evening, I'll have tidied the kitchen.
        positive_all: ['{{ich}}', '{{any_perfect}}(aufgeräumt|geputzt|gebracht|gesäubert|gereinigt)\b']
        accept: Bis heute Abend werde ich die Küche aufgeräumt haben.
        reject: Bis heute Abend hätte ich die Küche aufgeräumt.
      - id: trans-fut2-008
        source: My niece will have harvested the apples by the day after tomorrow.
        positive: '{{any_perfect}}(geerntet|gepflückt)\b'
        accept: Meine Nichte wird die Äpfel bis übermorgen geerntet haben.
        reject: Meine Nichte hätte die Äpfel bis übermorgen geerntet.
      - id: trans-fut2-010
        source: By eight o'clock, Nina will have watered the tomatoes.
        positive: '{{any_perfect}}(gegossen|gewässert|bewässert)\b'
        accept: Bis acht Uhr wird Nina die Tomaten gegossen haben.
        reject: Bis acht Uhr hätte Nina die Tomaten gegossen.
      - id: trans-fut2-011
        source: By noon tomorrow, my colleague will have baked the bread.
        positive: '{{any_perfect}}gebacken\b'
        accept: Bis morgen Mittag wird mein Kollege das Brot gebacken haben.
        reject: Bis morgen Mittag wird mein Kollege das Brot backen.
      - id: trans-fut2-012
        source: Will you have planted the tree by this evening?
        positive_all: ['{{du}}', '{{any_perfect}}(gepflanzt|eingepflanzt|gesetzt)\b']
        accept: Werden Sie den Baum bis heute Abend gepflanzt haben?
        reject: Hätten Sie den Baum bis heute Abend gepflanzt?
      - id: trans-fut2-013
        source: He will have signed the contract by next Friday.
        positive_all: ['{{er}}', '{{any_perfect}}(unterschrieben|unterzeichnet|signiert)\b']
        accept: Er wird den Vertrag bis nächsten Freitag unterschrieben haben.
        reject: Er hätte den Vertrag bis nächsten Freitag unterschrieben.
      - id: trans-fut2-014
        source: By next week my parents will have planned the trip.
        positive: '{{any_perfect}}(geplant|organisiert)\b'
        accept: Bis nächste Woche werden meine Eltern die Reise geplant haben.
        reject: Bis nächste Woche werden meine Eltern die Reise planen.
      - id: trans-fut2-015
        source: Will you have translated the letter by next week?
        positive_all: ['{{du}}', '{{any_perfect}}(übersetzt|übertragen)\b']
        accept: Wirst du den Brief bis nächste Woche übersetzt haben?
        reject: Hättest du den Brief bis nächste Woche übersetzt?
      - id: trans-fut2-016
        source: I am sure that you'll have built the garage by Christmas.
        positive_all: ['{{du}}', '{{any_perfect}}(gebaut|errichtet)\b']
        accept: Ich bin sicher, dass du die Garage bis Weihnachten gebaut haben wirst.
        reject: Ich bin sicher, dass du die Garage bis Weihnachten gebaut hättest.
      - id: trans-fut2-017
        source: We'll have repaired the bicycle by then.
        positive_all: ['{{wir}}', '{{any_perfect}}(repariert|gerichtet|geflickt|gesetzt|in Ordnung gebracht)\b']
        accept: Wir werden das Fahrrad bis dahin repariert haben.
        reject: Wir hätten das Fahrrad bis dahin repariert.
      - id: trans-fut2-018
        source: They will have solved the problem by the end of the month.
        positive_all: ['{{sie}}', '{{any_perfect}}(gelöst|behoben|geklärt|beseitigt)\b']
        accept: Sie werden das Problem bis zum Monatsende gelöst haben.
        reject: Sie hätten das Problem bis zum Monatsende gelöst.
      - id: trans-fut2-019
        source: Everyone knows that you'll have sold the car by the day after tomorrow.
        positive_all: ['{{du}}', '{{any_perfect}}(verkauft|veräußert)\b']
        accept: Alle wissen, dass ihr das Auto bis übermorgen verkauft haben werdet.
        reject: Alle wissen, dass ihr das Auto bis übermorgen verkaufen werdet.
      - id: trans-fut2-020
        source: Do you know whether Martin will have installed the software by next Friday?
        positive: '{{any_perfect}}(installiert|eingerichtet|aufgespielt)\b'
        accept: Weißt du, ob Martin die Software bis nächsten Freitag installiert haben wird?
        reject: Weißt du, ob Martin die Software bis nächsten Freitag installieren wird?
      - id: trans-fut2-021
        source: Julia will have ordered the pizza by the time we arrive.
        positive: '{{any_perfect}}(bestellt|geordert)\b'
        accept: Julia wird die Pizza bis zu unserer Ankunft bestellt haben.
        reject: Julia hätte die Pizza bis zu unserer Ankunft bestellt.
  - name: Transitive - conditional I
    description: A transitive verb keeps its tense and person; the conditional becomes subjunctive II or "würde" with an infinitive.
    items:
      - id: trans-cond1-001
        source: Would you clean the windows in that case?
        positive_all: ['{{du}}', '{{wuerdest}}(putzen|reinigen|säubern|waschen)\b|\bwüsche(st|t|n)\b']
        negative: ['{{future}}', '{{past_subjunctive}}geputzt\b', '{{any_perfect}}geputzt\b', '{{without_subjunctive}}putz(t|en)\b']
        accept: Würdest du in diesem Fall die Fenster putzen?
        reject: Hättest du in diesem Fall die Fenster geputzt?
      - id: trans-cond1-002
        source: Would you support the project under these conditions?
        positive_all: ['{{du}}', '{{wuerdest}}(unterstützen|fördern)\b']
        negative: ['{{future}}', '{{past_subjunctive}}unterstützt\b', '{{any_perfect}}unterstützt\b', '{{without_subjunctive}}unterstütz(t|en)\b']
        accept: Würdet ihr unter diesen Bedingungen das Projekt unterstützen?
        reject: Hättet ihr unter diesen Bedingungen das Projekt unterstützt?
      - id: trans-cond1-003
        source: I think that your mother would probably practise the song.
        positive: '{{wuerde}}(üben|proben|einstudieren)\b'
        negative: ['{{future}}', '{{past_subjunctive}}geübt\b', '{{any_perfect}}geübt\b', '{{without_subjunctive}}übt\b']
        accept: Ich glaube, dass deine Mutter das Lied wahrscheinlich üben würde.
        reject: Ich glaube, dass deine Mutter das Lied wahrscheinlich geübt hätte.
      - id: trans-cond1-004
        source: Under different circumstances, she would feed the cat.
        positive_all: ['{{sie}}', '{{wuerde}}(füttern|geben)\b|\bgäbe\b']
        negative: ['{{future}}', '{{past_subjunctive}}gefüttert\b', '{{any_perfect}}gefüttert\b', '{{without_subjunctive}}füttert\b']
        accept: Unter anderen Umständen würde sie die Katze füttern.
        reject: Unter anderen Umständen wird sie die Katze füttern.
      - id: trans-cond1-005
        source: Everyone knows that you would renovate the flat in that case.
        positive_all: ['{{du}}', '{{wuerdest}}(renovieren|sanieren)\b']
        negative: ['{{future}}', '{{past_subjunctive}}renoviert\b', '{{any_perfect}}renoviert\b', '{{without_subjunctive}}renovier(st|t|en)\b']
        accept: Alle wissen, dass Sie in diesem Fall die Wohnung renovieren würden.
        reject: Alle wissen, dass Sie in diesem Fall die Wohnung renoviert hätten.
      - id: trans-cond1-006
        source: My parents would breed horses in such a situation.
        positive: '{{wuerden}}züchten\b'
        negative: ['{{future}}', '{{past_subjunctive}}gezüchtet\b', '{{any_perfect}}gezüchtet\b', '{{without_subjunctive}}züchten\b']
        accept: Meine Eltern würden in so einer Situation Pferde züchten.
        reject: Meine Eltern werden in so einer Situation Pferde züchten.
      - id: trans-cond1-007
        source: Under different circumstances, Mr Weber would produce furniture.
        positive: '{{wuerde}}(herstellen|produzieren|fertigen|bauen)\b'
        negative: ['{{future}}', '{{past_subjunctive}}hergestellt\b', '{{any_perfect}}hergestellt\b', '{{without_subjunctive}}(her)?stellt\b']
        accept: Unter anderen Umständen würde Herr Weber Möbel herstellen.
        reject: Unter anderen Umständen wird Herr Weber Möbel herstellen.
      - id: trans-cond1-008
        source: Perhaps the student would delete the photos.
        positive: '({{wuerde}}|\bkönnte\b[^,]*\b)(löschen|entfernen)\b'
        negative: ['{{future}}', '{{past_subjunctive}}gelöscht\b', '{{any_perfect}}gelöscht\b', '{{without_subjunctive}}löscht\b']
        accept: Vielleicht würde der Student die Fotos löschen.
        reject: Vielleicht wird der Student die Fotos löschen.
      - id: trans-cond1-009
        source: In such a situation, I would grow vegetables.
        positive_all: ['{{ich}}', '{{wuerde}}(anbauen|züchten|ziehen|anpflanzen)\b|\bzöge\b']
        negative: ['{{future}}', '{{past_subjunctive}}angebaut\b', '{{any_perfect}}angebaut\b', '{{without_subjunctive}}(an)?baue\b']
        accept: In so einer Situation würde ich Gemüse anbauen.
        reject: In so einer Situation hätte ich Gemüse angebaut.
      - id: trans-cond1-010
        source: In your place I would import wine.
        positive_all: ['{{ich}}', '{{wuerde}}(importieren|einführen)\b']
        negative: ['{{future}}', '{{past_subjunctive}}importiert\b', '{{any_perfect}}importiert\b', '{{without_subjunctive}}importiere\b']
        accept: An deiner Stelle würde ich Wein importieren.
        reject: An deiner Stelle hätte ich Wein importiert.
      - id: trans-cond1-011
        source: Jonas would collect stamps anyway.
        positive: '{{wuerde}}sammeln\b'
        negative: ['{{future}}', '{{past_subjunctive}}gesammelt\b', '{{any_perfect}}gesammelt\b', '{{without_subjunctive}}sammelt\b']
        accept: Jonas würde trotzdem Briefmarken sammeln.
        reject: Jonas wird trotzdem Briefmarken sammeln.
      - id: trans-cond1-012
        source: In your place Mrs Becker would wear glasses.
        positive: '{{wuerde}}(tragen|aufsetzen)\b|\btrüge\b'
        negative: ['{{future}}', '{{past_subjunctive}}getragen\b', '{{any_perfect}}getragen\b', '{{without_subjunctive}}trägt\b']
        accept: An deiner Stelle würde Frau Becker eine Brille tragen.
        reject: An deiner Stelle hätte Frau Becker eine Brille getragen.
      - id: trans-cond1-013
        source: Under these conditions, we'd open the shop.
        positive_all: ['{{wir}}', '{{wuerden}}(öffnen|aufmachen|eröffnen|aufschließen)\b|\b(auf)?schlössen\b']
        negative: ['{{future}}', '{{past_subjunctive}}geöffnet\b', '{{any_perfect}}geöffnet\b', '{{without_subjunctive}}öffnen\b']
        accept: Unter diesen Bedingungen würden wir den Laden öffnen.
        reject: Unter diesen Bedingungen hätten wir den Laden geöffnet.
      - id: trans-cond1-014
        source: Would we call the doctor if necessary?
        positive_all: ['{{wir}}', '{{wuerden}}(anrufen|rufen|telefonieren|kontaktieren)\b']
        negative: ['{{future}}', '{{past_subjunctive}}angerufen\b', '{{any_perfect}}angerufen\b', '{{without_subjunctive}}(an)?rufen\b']
        accept: Würden wir notfalls den Arzt anrufen?
        reject: Hätten wir notfalls den Arzt angerufen?
      - id: trans-cond1-015
        source: Would you teach mathematics anyway?
        positive_all: ['{{du}}', '{{wuerdest}}(unterrichten|lehren|geben)\b|\bgäb(e?st|e?t|en)\b']
        negative: ['{{future}}', '{{past_subjunctive}}unterrichtet\b', '{{any_perfect}}unterrichtet\b', '{{without_subjunctive}}unterrichte(st|t|n)\b']
        accept: Würdest du trotzdem Mathematik unterrichten?
        reject: Hättest du trotzdem Mathematik unterrichtet?
      - id: trans-cond1-016
        source: Ideally, they would manage the company.
        positive_all: ['{{sie}}', '{{wuerden}}(leiten|führen|managen)\b']
        negative: ['{{future}}', '{{past_subjunctive}}geleitet\b', '{{any_perfect}}geleitet\b', '{{without_subjunctive}}leiten\b']
        accept: Im Idealfall würden sie die Firma leiten.
        reject: Im Idealfall hätten sie die Firma geleitet.
      - id: trans-cond1-017
        source: Ideally, Martin would translate the letter.
        positive: '{{wuerde}}(übersetzen|übertragen)\b|\bübertrüge\b'
        negative: ['{{future}}', '{{past_subjunctive}}übersetzt\b', '{{any_perfect}}übersetzt\b', '{{without_subjunctive}}übersetzt\b']
        accept: Im Idealfall würde Martin den Brief übersetzen.
        reject: Im Idealfall wird Martin den Brief übersetzen.
      - id: trans-cond1-018
        source: He'd probably mow the lawn.
        positive_all: ['{{er}}', '{{wuerde}}(mähen|schneiden)\b|\bschnitte\b']
        negative: ['{{future}}', '{{past_subjunctive}}gemäht\b', '{{any_perfect}}gemäht\b', '{{without_subjunctive}}mäht\b']
        accept: Er würde den Rasen wahrscheinlich mähen.
        reject: Er hätte den Rasen wahrscheinlich gemäht.
      - id: trans-cond1-020
        source: Normally, my nephew would watch the birds.
        positive: '{{wuerde}}(beobachten|zusehen|zuschauen|anschauen|betrachten)\b|\b(zu)?sähe\b'
        negative: ['{{future}}', '{{past_subjunctive}}beobachtet\b', '{{any_perfect}}beobachtet\b', '{{without_subjunctive}}beobachtet\b']
        accept: Normalerweise würde mein Neffe die Vögel beobachten.
        reject: Normalerweise hätte mein Neffe die Vögel beobachtet.
      - id: trans-cond1-021
        source: Maria would plan the trip differently.
        positive: '{{wuerde}}(planen|organisieren)\b'
        negative: ['{{future}}', '{{past_subjunctive}}geplant\b', '{{any_perfect}}geplant\b', '{{without_subjunctive}}plant\b']
        accept: Maria würde die Reise anders planen.
        reject: Maria wird die Reise anders planen.
  - name: Transitive - conditional II
    description: A transitive verb keeps its tense and person; the conditional perfect becomes the pluperfect subjunctive (hätte, wäre).
    negative: ['{{lacks_past_subjunctive}}', '{{future}}']
    items:
      - id: trans-cond2-002
        source: Would you have sold herbs under different circumstances?
        positive_all: ['{{du}}', '{{haettest}}verkauft\b']
        accept: Hättest du unter anderen Umständen Kräuter verkauft?
        reject: Würdest du unter anderen Umständen Kräuter verkaufen?
      - id: trans-cond2-003
        source: Our daughters would have managed the company under these conditions.
        positive: '{{haetten}}(geleitet|geführt|gemanagt)\b'
        accept: Unsere Töchter hätten unter diesen Bedingungen die Firma geleitet.
        reject: Unsere Töchter hatten unter diesen Bedingungen die Firma geleitet.
      - id: trans-cond2-004
        source: Under different circumstances, I would have practised the song.
        positive_all: ['{{ich}}', '{{haette}}(geübt|geprobt|einstudiert)\b']
        accept: Unter anderen Umständen hätte ich das Lied geübt.
        reject: Unter anderen Umständen würde ich das Lied üben.
      - id: trans-cond2-005
        source: Otherwise, they would have learned Spanish.
        positive_all: ['{{sie}}', '{{haetten}}(gelernt|studiert|erlernt)\b']
        accept: Sonst hätten sie Spanisch gelernt.
        reject: Sonst hatten sie Spanisch gelernt.
      - id: trans-cond2-006
        source: Ideally, his sisters would have produced furniture.
        positive: '{{haetten}}(hergestellt|produziert|gefertigt|gebaut)\b'
        accept: Im Idealfall hätten seine Schwestern Möbel hergestellt.
        reject: Im Idealfall würden seine Schwestern Möbel herstellen.
      - id: trans-cond2-007
        source: Your uncle would have grown vegetables anyway.
        positive: '{{haette}}(angebaut|gezüchtet|gezogen|angepflanzt)\b'
        accept: Dein Onkel hätte trotzdem Gemüse angebaut.
        reject: Dein Onkel hatte trotzdem Gemüse angebaut.
      - id: trans-cond2-008
        source: My nephew would probably have signed the contract.
        positive: '{{haette}}(unterschrieben|unterzeichnet|signiert)\b'
        accept: Mein Neffe hätte den Vertrag wahrscheinlich unterschrieben.
        reject: Mein Neffe würde den Vertrag wahrscheinlich unterschreiben.
      - id: trans-cond2-009
        source: It seems that Martin would have paid the bill in that case.
        positive: '{{haette}}(bezahlt|gezahlt|beglichen|übernommen)\b'
        accept: Es scheint, dass Martin in diesem Fall die Rechnung bezahlt hätte.
        reject: Es scheint, dass Martin in diesem Fall die Rechnung bezahlt hatte.
      - id: trans-cond2-010
        source: He would normally have played tennis.
        positive_all: ['{{er}}', '{{haette}}gespielt\b']
        accept: Er hätte normalerweise Tennis gespielt.
        reject: Er hatte normalerweise Tennis gespielt.
      - id: trans-cond2-011
        source: In such a situation, his wife would have imported wine.
        positive: '{{haette}}(importiert|eingeführt)\b'
        accept: In so einer Situation hätte seine Frau Wein importiert.
        reject: In so einer Situation hatte seine Frau Wein importiert.
      - id: trans-cond2-012
        source: In such a situation, I would have ordered the pizza.
        positive_all: ['{{ich}}', '{{haette}}(bestellt|geordert)\b']
        accept: In so einer Situation hätte ich die Pizza bestellt.
        reject: In so einer Situation würde ich die Pizza bestellen.
      - id: trans-cond2-013
        source: In your place she would have watched the birds.
        positive_all: ['{{sie}}', '{{haette}}(beobachtet|zugesehen|zugeschaut|angeschaut|betrachtet)\b']
        accept: An deiner Stelle hätte sie die Vögel beobachtet.
        reject: An deiner Stelle hatte sie die Vögel beobachtet.
      - id: trans-cond2-014
        source: Would you have investigated the case anyway?
        positive_all: ['{{du}}', '{{haettest}}(untersucht|geprüft|ermittelt)\b']
        accept: Hätten Sie trotzdem den Fall untersucht?
        reject: Hatten Sie trotzdem den Fall untersucht?
      - id: trans-cond2-015
        source: Would you have visited the museum in that case?
        positive_all: ['{{du}}', '{{haettest}}(besucht|besichtigt)\b|{{waerest}}gegangen\b']
        accept: Hättet ihr in diesem Fall das Museum besucht?
        reject: Würdet ihr in diesem Fall das Museum besuchen?
      - id: trans-cond2-016
        source: Otherwise, we'd have bred horses.
        positive_all: ['{{wir}}', '{{haetten}}gezüchtet\b']
        accept: Sonst hätten wir Pferde gezüchtet.
        reject: Sonst hatten wir Pferde gezüchtet.
      - id: trans-cond2-017
        source: Jonas would probably have taught mathematics.
        positive: '{{haette}}(unterrichtet|gelehrt|gegeben)\b'
        accept: Jonas hätte wahrscheinlich Mathematik unterrichtet.
        reject: Jonas würde wahrscheinlich Mathematik unterrichten.
      - id: trans-cond2-018
        source: Ideally, Laura would have changed the password.
        positive: '{{haette}}(geändert|gewechselt)\b'
        accept: Im Idealfall hätte Laura das Passwort geändert.
        reject: Im Idealfall hatte Laura das Passwort geändert.
      - id: trans-cond2-019
        source: Perhaps we would have carried the boxes.
        positive_all: ['{{wir}}', '{{haetten}}(getragen|geschleppt|transportiert)\b']
        accept: Vielleicht hätten wir die Kisten getragen.
        reject: Vielleicht hatten wir die Kisten getragen.
      - id: trans-cond2-020
        source: In your place my colleagues would have watered the tomatoes.
        positive: '{{haetten}}(gegossen|gewässert|bewässert)\b'
        accept: An deiner Stelle hätten meine Kollegen die Tomaten gegossen.
        reject: An deiner Stelle hatten meine Kollegen die Tomaten gegossen.
      - id: trans-cond2-021
        source: Would you have collected stamps without your grandfather?
        positive_all: ['{{du}}', '{{haettest}}gesammelt\b']
        accept: Hättest du ohne deinen Großvater Briefmarken gesammelt?
        reject: Würdest du ohne deinen Großvater Briefmarken sammeln?
  - name: Ditransitive - simple present
    description: A verb with two objects keeps its tense and person; the simple present becomes the German present.
    items:
      - id: ditrans-pres-001
        source: Once a month we bring the workers coffee.
        positive_all: ['{{wir}}', '\b(bringen|(vorbei)?bringen|holen)\b']
        negative: ['^(?!.*\bgebracht\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\bbrachten\b', '{{any_perfect}}gebracht\b']
        accept: Einmal im Monat bringen wir den Arbeitern Kaffee.
        reject: Einmal im Monat werden wir den Arbeitern Kaffee bringen.
      - id: ditrans-pres-002
        source: I show the guests the city every Friday.
        positive_all: ['{{ich}}', '\b(zeige|führe)\b']
        negative: ['^(?!.*\bgezeigt\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\bzeigte\b', '{{any_perfect}}gezeigt\b']
        accept: Ich zeige den Gästen jeden Freitag die Stadt.
        reject: Ich zeigte den Gästen jeden Freitag die Stadt.
      - id: ditrans-pres-005
        source: I suspect that you often recommend a restaurant to the tourists.
        positive_all: ['{{du}}', '\b(empf(iehlst|ehlt|ehlen)|(vor)?schl(ägst|agt|agen))\b']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bempfahl(st|t|en)\b', '{{any_perfect}}empfohlen\b']
        accept: Ich vermute, dass ihr den Touristen oft ein Restaurant empfehlt.
        reject: Ich vermute, dass ihr den Touristen oft ein Restaurant empfehlen werdet.
      - id: ditrans-pres-006
        source: My father buys the baby a toy now and then.
        positive: '\b(kauft|besorgt|holt)\b'
        negative: ['^(?!.*\bgekauft\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\bkaufte\b', '{{any_perfect}}gekauft\b']
        accept: Mein Vater kauft dem Baby ab und zu ein Spielzeug.
        reject: Mein Vater wird dem Baby ab und zu ein Spielzeug kaufen.
      - id: ditrans-pres-007
        source: Sometimes my niece writes the mayor a letter.
        positive: '\b(schreibt|verfasst|schickt)\b'
        negative: ['^(?!.*\bgeschrieben\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\bschrieb\b', '{{any_perfect}}geschrieben\b']
        accept: Manchmal schreibt meine Nichte dem Bürgermeister einen Brief.
        reject: Manchmal wird meine Nichte dem Bürgermeister einen Brief schreiben.
      - id: ditrans-pres-008
        source: Now and then David explains the rules to the pupils.
        positive: '\b(erklärt|erläutert)\b'
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\berklärte\b', '{{any_perfect}}erklärt\b']
        accept: Ab und zu erklärt David den Schülern die Regeln.
        reject: Ab und zu erklärte David den Schülern die Regeln.
      - id: ditrans-pres-009
        source: I suspect that Felix sometimes promises the boy an ice cream.
        positive: '\b(verspricht|(zu)?sagt)\b'
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bversprach\b', '{{any_perfect}}versprochen\b']
        accept: Ich vermute, dass Felix dem Jungen manchmal ein Eis verspricht.
        reject: Ich vermute, dass Felix dem Jungen manchmal ein Eis versprach.
      - id: ditrans-pres-010
        source: Do you know whether she sings the girl a song regularly?
        positive_all: ['{{sie}}', '\b((vor)?singt|singt)\b']
        negative: ['^(?!.*\bvorgesungen\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\b(vor)?sang\b', '{{any_perfect}}vorgesungen\b']
        accept: Weißt du, ob sie dem Mädchen regelmäßig ein Lied vorsingt?
        reject: Weißt du, ob sie dem Mädchen regelmäßig ein Lied vorsang?
      - id: ditrans-pres-011
        source: On Saturdays he serves the customers their food.
        positive_all: ['{{er}}', '\b(serviert|bringt|(auf)?tischt|reicht)\b']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bservierte\b', '{{any_perfect}}serviert\b']
        accept: Samstags serviert er den Kunden das Essen.
        reject: Samstags wird er den Kunden das Essen servieren.
      - id: ditrans-pres-012
        source: His girlfriend tells the children a story regularly.
        positive: '\berzählt\b'
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\berzählte\b', '{{any_perfect}}erzählt\b']
        accept: Seine Freundin erzählt den Kindern regelmäßig eine Geschichte.
        reject: Seine Freundin wird den Kindern regelmäßig eine Geschichte erzählen.
      - id: ditrans-pres-013
        source: Everyone knows that we fetch the newspaper for the neighbour once a month.
        positive_all: ['{{wir}}', '\b(holen|(ab)?holen|bringen|besorgen)\b']
        negative: ['^(?!.*\bgeholt\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\bholten\b', '{{any_perfect}}geholt\b']
        accept: Alle wissen, dass wir dem Nachbarn einmal im Monat die Zeitung holen.
        reject: Alle wissen, dass wir dem Nachbarn einmal im Monat die Zeitung holen werden.
      - id: ditrans-pres-014
        source: Do you lend the coach the car on Saturdays?
        positive_all: ['{{du}}', '\b(leih(st|t|en)|(aus)?leih(st|t|en)|borg(st|t|en)|verleih(st|t|en)|überl(ässt|asst|assen))\b']
        negative: ['^(?!.*\bgeliehen\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\blieh(st|t|en)\b', '{{any_perfect}}geliehen\b']
        accept: Leihst du dem Trainer samstags das Auto?
        reject: Liehst du dem Trainer samstags das Auto?
      - id: ditrans-pres-015
        source: Anna sends Grandma a postcard every week.
        positive: '\b(schickt|sendet|(zu)?schickt|schreibt)\b'
        negative: ['^(?!.*\bgeschickt\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\bschickte\b', '{{any_perfect}}geschickt\b']
        accept: Anna schickt der Oma jede Woche eine Postkarte.
        reject: Anna schickte der Oma jede Woche eine Postkarte.
      - id: ditrans-pres-016
        source: I know that you rarely pour Grandpa a glass of wine.
        positive_all: ['{{du}}', '\b((ein)?schenk(st|t|en)|(ein)?gieß(t|en))\b']
        negative: ['^(?!.*\beingeschenkt\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\b(ein)?schenkte(st|t|n)\b', '{{any_perfect}}eingeschenkt\b']
        accept: Ich weiß, dass du dem Großvater selten ein Glas Wein einschenkst.
        reject: Ich weiß, dass du dem Großvater selten ein Glas Wein einschenken wirst.
      - id: ditrans-pres-017
        source: My brother rarely dictates a letter to the secretary.
        positive: '\bdiktiert\b'
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bdiktierte\b', '{{any_perfect}}diktiert\b']
        accept: Mein Bruder diktiert der Sekretärin selten einen Brief.
        reject: Mein Bruder wird der Sekretärin selten einen Brief diktieren.
      - id: ditrans-pres-018
        source: I rarely give the waiter a tip.
        positive_all: ['{{ich}}', '\b(gebe|(da)?lasse)\b']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bgab\b', '{{any_perfect}}gegeben\b']
        accept: Ich gebe dem Kellner selten ein Trinkgeld.
        reject: Ich werde dem Kellner selten ein Trinkgeld geben.
      - id: ditrans-pres-019
        source: Our daughters order a taxi for the guest now and then.
        positive: '\b(bestellen|rufen|besorgen)\b'
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bbestellten\b', '{{any_perfect}}bestellt\b']
        accept: Unsere Töchter bestellen dem Gast ab und zu ein Taxi.
        reject: Unsere Töchter bestellten dem Gast ab und zu ein Taxi.
      - id: ditrans-pres-020
        source: Do you know whether the students often offer the visitors tea?
        positive: '\b((an)?bieten|offerieren)\b'
        negative: ['^(?!.*\bangeboten\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\b(an)?boten\b', '{{any_perfect}}angeboten\b']
        accept: Weißt du, ob die Studenten den Besuchern oft Tee anbieten?
        reject: Weißt du, ob die Studenten den Besuchern oft Tee anboten?
      - id: ditrans-pres-021
        source: Do you cook soup for the patient every Friday?
        positive_all: ['{{du}}', '\b(koch(st|t|en)|(zu)?bereite(st|t|n)|mach(st|t|en))\b']
        negative: ['^(?!.*\bgekocht\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\bkochte(st|t|n)\b', '{{any_perfect}}gekocht\b']
        accept: Kochen Sie dem Patienten jeden Freitag Suppe?
        reject: Werden Sie dem Patienten jeden Freitag Suppe kochen?
      - id: ditrans-pres-022
        source: I suspect that they often deliver flour to the bakery.
        positive_all: ['{{sie}}', '\b(liefern|(aus)?liefern|bringen|(zu)?stellen)\b']
        negative: ['^(?!.*\bgeliefert\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\blieferten\b', '{{any_perfect}}geliefert\b']
        accept: Ich vermute, dass sie der Bäckerei oft Mehl liefern.
        reject: Ich vermute, dass sie der Bäckerei oft Mehl liefern werden.
  - name: Ditransitive - present progressive
    description: A verb with two objects keeps its tense and person; the present progressive becomes the German present.
    items:
      - id: ditrans-prog-001
        source: Are you sewing a dress for the bride at the moment?
        positive_all: ['{{du}}', '\b(näh(st|t|en)|schneider(st|t|n)|(an)?fertig(st|t|en))\b|\b(dabei|am|beim)\b.*\bnähen\b']
        negative: ['^(?!.*\bgenäht\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\bnähte(st|t|n)\b', '{{any_perfect}}genäht\b']
        accept: Nähst du der Braut im Moment ein Kleid?
        reject: Hast du der Braut im Moment ein Kleid genäht?
      - id: ditrans-prog-002
        source: Why are you presenting the plan to the boss right now?
        positive_all: ['{{du}}', '\b(präsentier(st|t|en)|(vor)?stell(st|t|en)|(vor)?leg(st|t|en)|zeig(st|t|en))\b|\b(dabei|am|beim)\b.*\bpräsentieren\b']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bpräsentierte(st|t|n)\b', '{{any_perfect}}präsentiert\b']
        accept: Warum präsentieren Sie dem Chef gerade den Plan?
        reject: Warum haben Sie dem Chef gerade den Plan präsentiert?
      - id: ditrans-prog-003
        source: I am buying the baby a toy right now.
        positive_all: ['{{ich}}', '\b(kaufe|besorge|hole)\b|\b(dabei|am|beim)\b.*\bkaufen\b']
        negative: ['^(?!.*\bgekauft\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\bkaufte\b', '{{any_perfect}}gekauft\b']
        accept: Ich kaufe dem Baby jetzt gerade ein Spielzeug.
        reject: Ich habe dem Baby jetzt gerade ein Spielzeug gekauft.
      - id: ditrans-prog-004
        source: We're building the twins a tree house at the moment.
        positive_all: ['{{wir}}', '\b(bauen|errichten)\b|\b(dabei|am|beim)\b.*\bbauen\b']
        negative: ['^(?!.*\bgebaut\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\bbauten\b', '{{any_perfect}}gebaut\b']
        accept: Wir bauen den Zwillingen im Moment ein Baumhaus.
        reject: Wir haben den Zwillingen im Moment ein Baumhaus gebaut.
      - id: ditrans-prog-005
        source: Your brothers are currently cooking some soup for the patient.
        positive: '\b(kochen|(zu)?bereiten|machen)\b|\b(dabei|am|beim)\b.*\bkochen\b'
        negative: ['^(?!.*\bgekocht\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\bkochten\b', '{{any_perfect}}gekocht\b']
        accept: Deine Brüder kochen dem Patienten momentan eine Suppe.
        reject: Deine Brüder kochten dem Patienten momentan eine Suppe.
      - id: ditrans-prog-007
        source: It seems that your mother is asking the professor a question right now.
        positive: '\b(stellt|fragt|richtet)\b|\b(dabei|am|beim)\b.*\bstellen\b|\bscheint\b[^,]* zu (stellen|fragen)\b'
        negative: ['^(?!.*\bgestellt\b).*{{future}}', '{{past}}', '\bstellte\b', '{{any_perfect}}gestellt\b']
        accept: Es scheint, dass deine Mutter dem Professor jetzt gerade eine Frage stellt.
        reject: Es scheint, dass deine Mutter dem Professor jetzt gerade eine Frage stellte.
      - id: ditrans-prog-008
        source: Maria is currently describing the culprit to the police.
        positive: '\b(beschreibt|schildert|gibt)\b|\b(dabei|am|beim)\b.*\bbeschreiben\b'
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bbeschrieb\b', '{{any_perfect}}beschrieben\b']
        accept: Maria beschreibt der Polizei momentan den Täter.
        reject: Maria beschrieb der Polizei momentan den Täter.
      - id: ditrans-prog-009
        source: I suspect that you are handing the winner the trophy at this very moment.
        positive_all: ['{{du}}', '\b(überreich(st|t|en)|(gibst|gebt|geben)|überg(ibst|ebt|eben)|reich(st|t|en)|(aus)?händig(st|t|en))\b|\b(dabei|am|beim)\b.*\büberreichen\b']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\büberreichte(st|t|n)\b', '{{any_perfect}}überreicht\b']
        accept: Ich vermute, dass du dem Gewinner in diesem Augenblick den Pokal überreichst.
        reject: Ich vermute, dass du dem Gewinner in diesem Augenblick den Pokal überreicht hast.
      - id: ditrans-prog-010
        source: He is singing the girl a song at this very moment.
        positive_all: ['{{er}}', '\b((vor)?singt|singt)\b|\b(dabei|am|beim)\b.*\bvor(zu)?singen\b']
        negative: ['^(?!.*\bvorgesungen\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\b(vor)?sang\b', '{{any_perfect}}vorgesungen\b']
        accept: Er singt dem Mädchen in diesem Augenblick ein Lied vor.
        reject: Er hat dem Mädchen in diesem Augenblick ein Lied vorgesungen.
      - id: ditrans-prog-011
        source: Eva and Max are serving the customers their food at the moment.
        positive: '\b(servieren|bringen|(auf)?tischen|reichen)\b|\b(dabei|am|beim)\b.*\bservieren\b'
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bservierten\b', '{{any_perfect}}serviert\b']
        accept: Eva und Max servieren den Kunden im Moment das Essen.
        reject: Eva und Max servierten den Kunden im Moment das Essen.
      - id: ditrans-prog-012
        source: His girlfriend is currently pouring Grandpa a glass of wine.
        positive: '\b((ein)?schenkt|(ein)?gießt)\b|\b(dabei|am|beim)\b.*\bein(zu)?schenken\b'
        negative: ['^(?!.*\beingeschenkt\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\b(ein)?schenkte\b', '{{any_perfect}}eingeschenkt\b']
        accept: Seine Freundin schenkt dem Großvater momentan ein Glas Wein ein.
        reject: Seine Freundin schenkte dem Großvater momentan ein Glas Wein ein.
      - id: ditrans-prog-013
        source: The students are baking the teacher a cake right now.
        positive: '\bbacken\b|\b(dabei|am|beim)\b.*\bbacken\b'
        negative: ['^(?!.*\bgebacken\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\bbackten\b', '{{any_perfect}}gebacken\b']
        accept: Die Studenten backen der Lehrerin gerade einen Kuchen.
        reject: Die Studenten haben der Lehrerin gerade einen Kuchen gebacken.
      - id: ditrans-prog-014
        source: Why is my niece teaching the dog a trick at the moment?
        positive: '\b((bei)?bringt|lehrt)\b|\b(dabei|am|beim)\b.*\bbei(zu)?bringen\b'
        negative: ['^(?!.*\bbeigebracht\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\b(bei)?brachte\b', '{{any_perfect}}beigebracht\b']
        accept: Warum bringt meine Nichte dem Hund gerade einen Trick bei?
        reject: Warum hat meine Nichte dem Hund gerade einen Trick beigebracht?
      - id: ditrans-prog-015
        source: Are they ordering a taxi for the guest right now?
        positive_all: ['{{sie}}', '\b(bestellen|rufen|besorgen)\b|\b(dabei|am|beim)\b.*\bbestellen\b']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bbestellten\b', '{{any_perfect}}bestellt\b']
        accept: Bestellen sie dem Gast gerade ein Taxi?
        reject: Haben sie dem Gast gerade ein Taxi bestellt?
      - id: ditrans-prog-016
        source: She is reporting the damage to the insurer at this very moment.
        positive_all: ['{{sie}}', '\b(meldet|(an)?zeigt|(mit)?teilt)\b|\b(dabei|am|beim)\b.*\bmelden\b']
        negative: ['^(?!.*\bgemeldet\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\bmeldete\b', '{{any_perfect}}gemeldet\b']
        accept: Sie meldet der Versicherung in diesem Augenblick den Schaden.
        reject: Sie meldete der Versicherung in diesem Augenblick den Schaden.
      - id: ditrans-prog-017
        source: Felix is currently forwarding the message to the lawyer.
        positive: '\b((weiter)?leitet|schickt|sendet|übermittelt)\b|\b(dabei|am|beim)\b.*\bweiter(zu)?leiten\b'
        negative: ['^(?!.*\bweitergeleitet\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\b(weiter)?leitete\b', '{{any_perfect}}weitergeleitet\b']
        accept: Felix leitet der Anwältin momentan die Nachricht weiter.
        reject: Felix leitete der Anwältin momentan die Nachricht weiter.
      - id: ditrans-prog-018
        source: Right now I'm delivering the flour to the bakery.
        positive_all: ['{{ich}}', '\b(liefere|(aus)?liefere|bringe|(zu)?stelle)\b|\b(dabei|am|beim)\b.*\bliefern\b']
        negative: ['^(?!.*\bgeliefert\b).*{{future}}', '{{past}}', '{{subjunctive}}', '\blieferte\b', '{{any_perfect}}geliefert\b']
        accept: Jetzt gerade liefere ich der Bäckerei das Mehl.
        reject: Jetzt gerade habe ich der Bäckerei das Mehl geliefert.
      - id: ditrans-prog-019
        source: At the moment David is dictating a letter to the secretary.
        positive: '\bdiktiert\b|\b(dabei|am|beim)\b.*\bdiktieren\b'
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bdiktierte\b', '{{any_perfect}}diktiert\b']
        accept: Im Moment diktiert David der Sekretärin einen Brief.
        reject: Im Moment diktierte David der Sekretärin einen Brief.
      - id: ditrans-prog-020
        source: Are you telling the children a story at the moment?
        positive_all: ['{{du}}', '\berzähl(st|t|en)\b|\b(dabei|am|beim)\b.*\berzählen\b']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\berzählte(st|t|n)\b', '{{any_perfect}}erzählt\b']
        accept: Erzählt ihr den Kindern im Moment eine Geschichte?
        reject: Habt ihr den Kindern im Moment eine Geschichte erzählt?
      - id: ditrans-prog-021
        source: We are recommending this restaurant to all the tourists at the moment.
        positive_all: ['{{wir}}', '\b(empfehlen|(vor)?schlagen)\b|\b(dabei|am|beim)\b.*\bempfehlen\b']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bempfahlen\b', '{{any_perfect}}empfohlen\b']
        accept: Wir empfehlen allen Touristen zurzeit dieses Restaurant.
        reject: Wir haben allen Touristen zurzeit dieses Restaurant empfohlen.
  - name: Ditransitive - simple past
    description: A verb with two objects keeps its tense and person; the simple past becomes the preterite or the perfect.
    items:
      - id: ditrans-past-001
        source: Did you pay the rent to the landlord last Friday?
        positive_all: ['{{du}}', '\b(zahlte(st|t|n)|bezahlte(st|t|n)|überwies(est|t|en)|entrichtete(st|t|n))\b|{{hast}}(gezahlt|bezahlt|überwiesen|entrichtet)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hattest}}gezahlt\b', '{{without_perfect}}zahl(st|t|en)\b']
        accept: Hast du dem Vermieter letzten Freitag die Miete gezahlt?
        reject: Wirst du dem Vermieter letzten Freitag die Miete zahlen?
      - id: ditrans-past-002
        source: Yesterday afternoon, Eva and Max sold the piano to the dealer.
        positive: '\b(verkauften|veräußerten)\b|{{haben}}(verkauft|veräußert)\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{hatten}}verkauft\b', '{{without_perfect}}verkaufen\b']
        accept: Gestern Nachmittag haben Eva und Max dem Händler das Klavier verkauft.
        reject: Gestern Nachmittag werden Eva und Max dem Händler das Klavier verkaufen.
      - id: ditrans-past-003
        source: The day before yesterday, we sent Grandma a postcard.
        positive_all: ['{{wir}}', '\b(schickten|(sandten|sendeten)|(zu)?schickten|schrieben)\b|{{haben}}(geschickt|gesandt|gesendet|zugeschickt|geschrieben)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatten}}geschickt\b', '{{without_perfect}}schicken\b']
        accept: Vorgestern haben wir der Oma eine Postkarte geschickt.
        reject: Vorgestern würden wir der Oma eine Postkarte schicken.
      - id: ditrans-past-005
        source: Last week I brought the workers coffee.
        positive_all: ['{{ich}}', '\b(brachte|(vorbei)?brachte|holte)\b|{{habe}}(gebracht|vorbeigebracht|geholt|mitgebracht)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}gebracht\b', '{{without_perfect}}bringe\b']
        accept: Letzte Woche habe ich den Arbeitern Kaffee gebracht.
        reject: Letzte Woche würde ich den Arbeitern Kaffee bringen.
      - id: ditrans-past-006
        source: Why did you teach the dog a trick last week?
        positive_all: ['{{du}}', '\b((bei)?brachte(st|t|n)|lehrte(st|t|n))\b|{{hast}}(beigebracht|gelehrt)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hattest}}beigebracht\b', '{{without_perfect}}(bei)?bring(st|t|en)\b']
        accept: Warum habt ihr dem Hund letzte Woche einen Trick beigebracht?
        reject: Warum werdet ihr dem Hund letzte Woche einen Trick beibringen?
      - id: ditrans-past-007
        source: We wrote the mayor a letter last year.
        positive_all: ['{{wir}}', '\b(schrieben|verfassten|schickten)\b|{{haben}}(geschrieben|verfasst|geschickt)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatten}}geschrieben\b', '{{without_perfect}}schreiben\b']
        accept: Wir schrieben dem Bürgermeister im letzten Jahr einen Brief.
        reject: Wir schreiben dem Bürgermeister im letzten Jahr einen Brief.
      - id: ditrans-past-008
        source: Yesterday your mother returned the goods to the seller.
        positive: '\b((zurück)?gab|(zurück)?schickte|(zurück)?(sandte|sendete)|(zurück)?brachte|retournierte)\b|{{hat}}(zurückgegeben|zurückgeschickt|zurückgesandt|zurückgesendet|zurückgebracht|retourniert)\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}zurückgegeben\b', '{{without_perfect}}(zurück)?gibt\b']
        accept: Gestern hat deine Mutter dem Verkäufer die Ware zurückgegeben.
        reject: Gestern wird deine Mutter dem Verkäufer die Ware zurückgeben.
      - id: ditrans-past-009
        source: My colleagues rented the room to a musician a month ago.
        positive: '\bvermieteten\b|{{haben}}vermietet\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{hatten}}vermietet\b', '{{without_perfect}}vermieten\b']
        accept: Meine Kollegen haben einem Musiker vor einem Monat das Zimmer vermietet.
        reject: Meine Kollegen werden einem Musiker vor einem Monat das Zimmer vermieten.
      - id: ditrans-past-010
        source: I assume that Anna forwarded the message to the lawyer the other day.
        positive: '\b((weiter)?leitete|schickte|(sandte|sendete)|übermittelte)\b|{{hat}}(weitergeleitet|geschickt|gesandt|gesendet|übermittelt|weitergeschickt|weitergesendet)\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}weitergeleitet\b', '{{without_perfect}}(weiter)?leitet\b']
        accept: Ich nehme an, dass Anna der Anwältin neulich die Nachricht weiterleitete.
        reject: Ich nehme an, dass Anna der Anwältin neulich die Nachricht weiterleiten wird.
      - id: ditrans-past-011
        source: I assume that the student promised the boy an ice cream last Friday.
        positive: '\b(versprach|(zu)?sagte)\b|{{hat}}(versprochen|zugesagt)\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}versprochen\b', '{{without_perfect}}verspricht\b']
        accept: Ich nehme an, dass der Student dem Jungen letzten Freitag ein Eis versprochen hat.
        reject: Ich nehme an, dass der Student dem Jungen letzten Freitag ein Eis versprechen wird.
      - id: ditrans-past-012
        source: Julia reported the damage to the insurer the day before yesterday.
        positive: '\b(meldete|(an)?zeigte|(mit)?teilte)\b|{{hat}}(gemeldet|angezeigt|mitgeteilt)\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}gemeldet\b', '{{without_perfect}}meldet\b']
        accept: Julia hat der Versicherung vorgestern den Schaden gemeldet.
        reject: Julia würde der Versicherung vorgestern den Schaden melden.
      - id: ditrans-past-013
        source: He built the twins a tree house last year.
        positive_all: ['{{er}}', '\b(baute|errichtete)\b|{{hat}}(gebaut|errichtet)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}gebaut\b', '{{without_perfect}}baut\b']
        accept: Er baute den Zwillingen im letzten Jahr ein Baumhaus.
        reject: Er wird den Zwillingen im letzten Jahr ein Baumhaus bauen.
      - id: ditrans-past-014
        source: Did she ask the professor a question last night?
        positive_all: ['{{sie}}', '\b(stellte|fragte|richtete)\b|{{hat}}(gestellt|gefragt|gerichtet)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}gestellt\b', '{{without_perfect}}stellt\b']
        accept: Hat sie dem Professor gestern Abend eine Frage gestellt?
        reject: Stellt sie dem Professor gestern Abend eine Frage?
      - id: ditrans-past-015
        source: Did you fetch the newspaper for the neighbour yesterday?
        positive_all: ['{{du}}', '\b(holte(st|t|n)|(ab)?holte(st|t|n)|brachte(st|t|n)|besorgte(st|t|n))\b|{{hast}}(geholt|abgeholt|gebracht|besorgt)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hattest}}geholt\b', '{{without_perfect}}hol(st|t|en)\b']
        accept: Hast du dem Nachbarn gestern die Zeitung geholt?
        reject: Holst du dem Nachbarn gestern die Zeitung?
      - id: ditrans-past-016
        source: They gave the caretaker the key yesterday afternoon.
        positive_all: ['{{sie}}', '\b(gaben|übergaben|(aus)?händigten|überreichten)\b|{{haben}}(gegeben|übergeben|ausgehändigt|überreicht)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatten}}gegeben\b', '{{without_perfect}}geben\b']
        accept: Sie gaben dem Hausmeister gestern Nachmittag den Schlüssel.
        reject: Sie geben dem Hausmeister gestern Nachmittag den Schlüssel.
      - id: ditrans-past-017
        source: I assume that the students handed the winner the trophy last summer.
        positive: '\b(überreichten|gaben|übergaben|reichten|(aus)?händigten)\b|{{haben}}(überreicht|gegeben|übergeben|gereicht|ausgehändigt)\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{hatten}}überreicht\b', '{{without_perfect}}überreichen\b']
        accept: Ich nehme an, dass die Studenten dem Gewinner letzten Sommer den Pokal überreicht haben.
        reject: Ich nehme an, dass die Studenten dem Gewinner letzten Sommer den Pokal überreichen würden.
      - id: ditrans-past-018
        source: I suspect that Mrs Becker presented the plan to the boss last summer.
        positive: '\b(präsentierte|(vor)?stellte|(vor)?legte|zeigte)\b|{{hat}}(präsentiert|vorgestellt|vorgelegt|gezeigt)\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}präsentiert\b', '{{without_perfect}}präsentiert\b']
        accept: Ich vermute, dass Frau Becker dem Chef letzten Sommer den Plan präsentiert hat.
        reject: Ich vermute, dass Frau Becker dem Chef letzten Sommer den Plan präsentieren würde.
      - id: ditrans-past-019
        source: I suspect that you bought the baby a toy two weeks ago.
        positive_all: ['{{du}}', '\b(kaufte(st|t|n)|besorgte(st|t|n)|holte(st|t|n))\b|{{hast}}(gekauft|besorgt|geholt)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hattest}}gekauft\b', '{{without_perfect}}kauf(st|t|en)\b']
        accept: Ich vermute, dass Sie dem Baby vor zwei Wochen ein Spielzeug gekauft haben.
        reject: Ich vermute, dass Sie dem Baby vor zwei Wochen ein Spielzeug kaufen.
      - id: ditrans-past-020
        source: Three days ago Tom and Lisa recommended a restaurant to the tourists.
        positive: '\b(empfahlen|(vor)?schlugen)\b|{{haben}}(empfohlen|vorgeschlagen)\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{hatten}}empfohlen\b', '{{without_perfect}}empfehlen\b']
        accept: Vor drei Tagen haben Tom und Lisa den Touristen ein Restaurant empfohlen.
        reject: Vor drei Tagen würden Tom und Lisa den Touristen ein Restaurant empfehlen.
      - id: ditrans-past-021
        source: Years ago I donated a painting to the museum.
        positive_all: ['{{ich}}', '\b(spendete|stiftete|schenkte)\b|{{habe}}(gespendet|gestiftet|geschenkt)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}gespendet\b', '{{without_perfect}}spende\b']
        accept: Vor Jahren spendete ich dem Museum ein Gemälde.
        reject: Vor Jahren spende ich dem Museum ein Gemälde.
  - name: Ditransitive - present perfect
    description: A verb with two objects keeps its tense and person; the present perfect becomes the perfect or the preterite.
    items:
      - id: ditrans-perf-001
        source: I know that Felix has finally offered the visitors tea.
        positive: '\b((an)?bot|offerierte)\b|{{hat}}(angeboten|offeriert)\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}angeboten\b', '{{without_perfect}}(an)?bietet\b']
        accept: Ich weiß, dass Felix den Besuchern endlich Tee angeboten hat.
        reject: Ich weiß, dass Felix den Besuchern endlich Tee anbieten wird.
      - id: ditrans-perf-002
        source: I know that we have recently lent the coach the car.
        positive_all: ['{{wir}}', '\b(liehen|(aus)?liehen|borgten|verliehen|überließen)\b|{{haben}}(geliehen|ausgeliehen|geborgt|verliehen|überlassen)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatten}}geliehen\b', '{{without_perfect}}leihen\b']
        accept: Ich weiß, dass wir dem Trainer vor Kurzem das Auto geliehen haben.
        reject: Ich weiß, dass wir dem Trainer vor Kurzem das Auto geliehen hätten.
      - id: ditrans-perf-003
        source: I think that he has already described the culprit to the police.
        positive_all: ['{{er}}', '\b(beschrieb|schilderte|gab)\b|{{hat}}(beschrieben|geschildert|gegeben)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}beschrieben\b', '{{without_perfect}}beschreibt\b']
        accept: Ich glaube, dass er der Polizei bereits den Täter beschrieben hat.
        reject: Ich glaube, dass er der Polizei bereits den Täter beschreibt.
      - id: ditrans-perf-004
        source: Have you already explained the rules to the pupils?
        positive_all: ['{{du}}', '\b(erklärte(st|t|n)|erläuterte(st|t|n))\b|{{hast}}(erklärt|erläutert)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hattest}}erklärt\b', '{{without_perfect}}erklär(st|t|en)\b']
        accept: Habt ihr den Schülern bereits die Regeln erklärt?
        reject: Erklärt ihr den Schülern bereits die Regeln?
      - id: ditrans-perf-005
        source: Tom and Lisa have already sewn a dress for the bride.
        positive: '\b(nähten|schneiderten|(an)?fertigten)\b|{{haben}}(genäht|geschneidert|angefertigt)\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{hatten}}genäht\b', '{{without_perfect}}nähen\b']
        accept: Tom und Lisa haben der Braut schon ein Kleid genäht.
        reject: Tom und Lisa nähen der Braut schon ein Kleid.
      - id: ditrans-perf-006
        source: Have you already sold the piano to the dealer?
        positive_all: ['{{du}}', '\b(verkaufte(st|t|n)|veräußerte(st|t|n))\b|{{hast}}(verkauft|veräußert)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hattest}}verkauft\b', '{{without_perfect}}verkauf(st|t|en)\b']
        accept: Hast du dem Händler schon das Klavier verkauft?
        reject: Hättest du dem Händler schon das Klavier verkauft?
      - id: ditrans-perf-007
        source: I have finally given the caretaker the key.
        positive_all: ['{{ich}}', '\b(gab|übergab|(aus)?händigte|überreichte)\b|{{habe}}(gegeben|übergeben|ausgehändigt|überreicht)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}gegeben\b', '{{without_perfect}}gebe\b']
        accept: Ich habe dem Hausmeister endlich den Schlüssel gegeben.
        reject: Ich hätte dem Hausmeister endlich den Schlüssel gegeben.
      - id: ditrans-perf-008
        source: I suspect that Maria has just donated a painting to the museum.
        positive: '\b(spendete|stiftete|schenkte)\b|{{hat}}(gespendet|gestiftet|geschenkt)\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}gespendet\b', '{{without_perfect}}spendet\b']
        accept: Ich vermute, dass Maria dem Museum soeben ein Gemälde gespendet hat.
        reject: Ich vermute, dass Maria dem Museum soeben ein Gemälde spenden wird.
      - id: ditrans-perf-009
        source: I know that we have just dictated a letter to the secretary.
        positive_all: ['{{wir}}', '\bdiktierten\b|{{haben}}diktiert\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatten}}diktiert\b', '{{without_perfect}}diktieren\b']
        accept: Ich weiß, dass wir der Sekretärin gerade eben einen Brief diktiert haben.
        reject: Ich weiß, dass wir der Sekretärin gerade eben einen Brief diktieren werden.
      - id: ditrans-perf-010
        source: Is it true that Paul has recently presented the plan to the boss?
        positive: '\b(präsentierte|(vor)?stellte|(vor)?legte|zeigte)\b|{{hat}}(präsentiert|vorgestellt|vorgelegt|gezeigt)\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}präsentiert\b', '{{without_perfect}}präsentiert\b']
        accept: Stimmt es, dass Paul dem Chef vor Kurzem den Plan präsentiert hat?
        reject: Stimmt es, dass Paul dem Chef vor Kurzem den Plan präsentiert?
      - id: ditrans-perf-011
        source: She has just cooked some soup for the patient.
        positive_all: ['{{sie}}', '\b(kochte|(zu)?bereitete|machte)\b|{{hat}}(gekocht|zubereitet|gemacht)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}gekocht\b', '{{without_perfect}}kocht\b']
        accept: Sie hat dem Patienten gerade eben eine Suppe gekocht.
        reject: Sie kocht dem Patienten gerade eben eine Suppe.
      - id: ditrans-perf-012
        source: They have now returned the goods to the seller.
        positive_all: ['{{sie}}', '\b((zurück)?gaben|(zurück)?schickten|(zurück)?(sandten|sendeten)|(zurück)?brachten|retournierten)\b|{{haben}}(zurückgegeben|zurückgeschickt|zurückgesandt|zurückgesendet|zurückgebracht|retourniert)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatten}}zurückgegeben\b', '{{without_perfect}}(zurück)?geben\b']
        accept: Sie haben dem Verkäufer inzwischen die Ware zurückgegeben.
        reject: Sie hätten dem Verkäufer inzwischen die Ware zurückgegeben.
      - id: ditrans-perf-013
        source: I am sure that you have now ordered a taxi for the guest.
        positive_all: ['{{du}}', '\b(bestellte(st|t|n)|rief(st|t|en)|besorgte(st|t|n))\b|{{hast}}(bestellt|gerufen|besorgt)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hattest}}bestellt\b', '{{without_perfect}}bestell(st|t|en)\b']
        accept: Ich bin sicher, dass du dem Gast inzwischen ein Taxi bestellt hast.
        reject: Ich bin sicher, dass du dem Gast inzwischen ein Taxi bestellen wirst.
      - id: ditrans-perf-014
        source: I suspect that his sisters have just sung the girl a song.
        positive: '\b((vor)?sangen|sangen)\b|{{haben}}(vorgesungen|gesungen)\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{hatten}}vorgesungen\b', '{{without_perfect}}(vor)?singen\b']
        accept: Ich vermute, dass seine Schwestern dem Mädchen soeben ein Lied vorgesungen haben.
        reject: Ich vermute, dass seine Schwestern dem Mädchen soeben ein Lied vorsingen werden.
      - id: ditrans-perf-015
        source: My colleagues have recently shown the guests the city.
        positive: '\b(zeigten|führten)\b|{{haben}}(gezeigt|geführt)\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{hatten}}gezeigt\b', '{{without_perfect}}zeigen\b']
        accept: Meine Kollegen haben den Gästen vor Kurzem die Stadt gezeigt.
        reject: Meine Kollegen zeigen den Gästen vor Kurzem die Stadt.
      - id: ditrans-perf-016
        source: Has the student already rented the room to a musician?
        positive: '\bvermietete\b|{{hat}}vermietet\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}vermietet\b', '{{without_perfect}}vermietet\b']
        accept: Hat der Student einem Musiker schon das Zimmer vermietet?
        reject: Wird der Student einem Musiker schon das Zimmer vermieten?
      - id: ditrans-perf-017
        source: My aunt has just asked the professor a question.
        positive: '\b(stellte|fragte|richtete)\b|{{hat}}(gestellt|gefragt|gerichtet)\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}gestellt\b', '{{without_perfect}}stellt\b']
        accept: Meine Tante hat dem Professor gerade eben eine Frage gestellt.
        reject: Meine Tante hätte dem Professor gerade eben eine Frage gestellt.
      - id: ditrans-perf-018
        source: Have you already promised the boy an ice cream?
        positive_all: ['{{du}}', '\b(versprach(st|t|en)|(zu)?sagte(st|t|n))\b|{{hast}}(versprochen|zugesagt)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hattest}}versprochen\b', '{{without_perfect}}verspr(ichst|echt|echen)\b']
        accept: Haben Sie dem Jungen bereits ein Eis versprochen?
        reject: Versprechen Sie dem Jungen bereits ein Eis?
      - id: ditrans-perf-019
        source: I have finally baked the teacher a cake.
        positive_all: ['{{ich}}', '\bbackte\b|{{habe}}gebacken\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}gebacken\b', '{{without_perfect}}backe\b']
        accept: Ich habe der Lehrerin endlich einen Kuchen gebacken.
        reject: Ich backe der Lehrerin endlich einen Kuchen.
      - id: ditrans-perf-020
        source: Jonas has just written the mayor a letter.
        positive: '\b(schrieb|verfasste|schickte)\b|{{hat}}(geschrieben|verfasst|geschickt)\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}geschrieben\b', '{{without_perfect}}schreibt\b']
        accept: Jonas hat dem Bürgermeister gerade eben einen Brief geschrieben.
        reject: Jonas wird dem Bürgermeister gerade eben einen Brief schreiben.
  - name: Ditransitive - past perfect
    description: A verb with two objects keeps its tense and person; the past perfect becomes the pluperfect.
    negative: ['{{lacks_pluperfect}}', '{{future}}', '{{subjunctive}}']
    items:
      - id: ditrans-plup-001
        source: Laura had donated a painting to the museum a week earlier.
        positive: '{{hatte}}(gespendet|gestiftet|geschenkt)\b'
        accept: Laura hatte dem Museum eine Woche zuvor ein Gemälde gespendet.
        reject: Laura hat dem Museum eine Woche zuvor ein Gemälde gespendet.
      - id: ditrans-plup-002
        source: Peter learned that you had forwarded the message to the lawyer the day before.
        positive_all: ['{{du}}', '{{hattest}}(weitergeleitet|geschickt|gesandt|gesendet|übermittelt|weitergeschickt|weitergesendet)\b']
        accept: Peter erfuhr, dass du der Anwältin am Tag zuvor die Nachricht weitergeleitet hattest.
        reject: Peter erfuhr, dass du der Anwältin am Tag zuvor die Nachricht weitergeleitet hast.
      - id: ditrans-plup-004
        source: Shortly before, Maria had returned the goods to the seller.
        positive: '{{hatte}}(zurückgegeben|zurückgeschickt|zurückgesandt|zurückgesendet|zurückgebracht|retourniert)\b'
        accept: Kurz zuvor hatte Maria dem Verkäufer die Ware zurückgegeben.
        reject: Kurz zuvor hat Maria dem Verkäufer die Ware zurückgegeben.
      - id: ditrans-plup-005
        source: Peter learned that we had described the culprit to the police the evening before.
        positive_all: ['{{wir}}', '{{hatten}}(beschrieben|geschildert|gegeben)\b']
        accept: Peter erfuhr, dass wir der Polizei am Abend davor den Täter beschrieben hatten.
        reject: Peter erfuhr, dass wir der Polizei am Abend davor den Täter beschrieben.
      - id: ditrans-plup-006
        source: We had shown the guests the city by that time.
        positive_all: ['{{wir}}', '{{hatten}}(gezeigt|geführt)\b']
        accept: Wir hatten den Gästen zu diesem Zeitpunkt schon die Stadt gezeigt.
        reject: Wir werden den Gästen zu diesem Zeitpunkt schon die Stadt zeigen.
      - id: ditrans-plup-007
        source: Paul had baked the teacher a cake the evening before.
        positive: '{{hatte}}gebacken\b'
        accept: Paul hatte der Lehrerin am Abend davor einen Kuchen gebacken.
        reject: Paul wird der Lehrerin am Abend davor einen Kuchen backen.
      - id: ditrans-plup-008
        source: Two days earlier, Mrs Becker had delivered the flour to the bakery.
        positive: '{{hatte}}(geliefert|ausgeliefert|gebracht|zugestellt)\b'
        accept: Zwei Tage vorher hatte Frau Becker der Bäckerei das Mehl geliefert.
        reject: Zwei Tage vorher hat Frau Becker der Bäckerei das Mehl geliefert.
      - id: ditrans-plup-009
        source: My colleague had sewn a dress for the bride two days earlier.
        positive: '{{hatte}}(genäht|geschneidert|angefertigt)\b'
        accept: Mein Kollege hatte der Braut zwei Tage vorher ein Kleid genäht.
        reject: Mein Kollege nähte der Braut zwei Tage vorher ein Kleid.
      - id: ditrans-plup-010
        source: I had rented the room to a musician by then.
        positive_all: ['{{ich}}', '{{hatte}}vermietet\b']
        accept: Ich hatte einem Musiker bis dahin schon das Zimmer vermietet.
        reject: Ich habe einem Musiker bis dahin schon das Zimmer vermietet.
      - id: ditrans-plup-011
        source: The day before, Felix had recommended a restaurant to the tourists.
        positive: '{{hatte}}(empfohlen|vorgeschlagen)\b'
        accept: Am Tag zuvor hatte Felix den Touristen ein Restaurant empfohlen.
        reject: Am Tag zuvor hat Felix den Touristen ein Restaurant empfohlen.
      - id: ditrans-plup-012
        source: I had lent the coach the car a week earlier.
        positive_all: ['{{ich}}', '{{hatte}}(geliehen|ausgeliehen|geborgt|verliehen|überlassen)\b']
        accept: Ich hatte dem Trainer eine Woche zuvor das Auto geliehen.
        reject: Ich werde dem Trainer eine Woche zuvor das Auto leihen.
      - id: ditrans-plup-013
        source: Her husband had paid the rent to the landlord by then.
        positive: '{{hatte}}(gezahlt|bezahlt|überwiesen|entrichtet)\b'
        accept: Ihr Mann hatte dem Vermieter bis dahin schon die Miete gezahlt.
        reject: Ihr Mann hat dem Vermieter bis dahin schon die Miete gezahlt.
      - id: ditrans-plup-014
        source: Shortly before, she had given the caretaker the key.
        positive_all: ['{{sie}}', '{{hatte}}(gegeben|übergeben|ausgehändigt|überreicht)\b']
        accept: Kurz zuvor hatte sie dem Hausmeister den Schlüssel gegeben.
        reject: Kurz zuvor hat sie dem Hausmeister den Schlüssel gegeben.
      - id: ditrans-plup-015
        source: The students had poured Grandpa a glass of wine by that time.
        positive: '{{hatten}}(eingeschenkt|eingegossen)\b'
        accept: Die Studenten hatten dem Großvater zu diesem Zeitpunkt schon ein Glas Wein eingeschenkt.
        reject: Die Studenten werden dem Großvater zu diesem Zeitpunkt schon ein Glas Wein einschenken.
      - id: ditrans-plup-016
        source: Everyone knew that you had built the twins a tree house weeks before.
        positive_all: ['{{du}}', '{{hattest}}(gebaut|errichtet)\b']
        accept: Alle wussten, dass Sie den Zwillingen schon Wochen vorher ein Baumhaus gebaut hatten.
        reject: Alle wussten, dass Sie den Zwillingen schon Wochen vorher ein Baumhaus bauen werden.
      - id: ditrans-plup-017
        source: He had sold the piano to the dealer weeks before.
        positive_all: ['{{er}}', '{{hatte}}(verkauft|veräußert)\b']
        accept: Er hatte dem Händler schon Wochen vorher das Klavier verkauft.
        reject: Er wird dem Händler schon Wochen vorher das Klavier verkaufen.
      - id: ditrans-plup-018
        source: Had you offered the visitors tea beforehand?
        positive_all: ['{{du}}', '{{hattest}}(angeboten|offeriert)\b']
        accept: Hattest du den Besuchern schon vorher Tee angeboten?
        reject: Botest du den Besuchern schon vorher Tee an?
      - id: ditrans-plup-019
        source: Had you sent Grandma a postcard beforehand?
        positive_all: ['{{du}}', '{{hattest}}(geschickt|gesandt|gesendet|zugeschickt|geschrieben)\b']
        accept: Hattet ihr der Oma schon vorher eine Postkarte geschickt?
        reject: Habt ihr der Oma schon vorher eine Postkarte geschickt?
      - id: ditrans-plup-020
        source: When the rain began, they had already served the customers their food.
        positive_all: ['{{sie}}', '{{hatten}}(serviert|gebracht|aufgetischt|gereicht)\b']
        accept: Als der Regen begann, hatten sie den Kunden schon das Essen serviert.
        reject: Als der Regen begann, servierten sie den Kunden schon das Essen.
      - id: ditrans-plup-021
        source: When we came back, Nina had already taught the dog a trick.
        positive: '{{hatte}}(beigebracht|gelehrt)\b'
        accept: Als wir zurückkamen, hatte Nina dem Hund schon einen Trick beigebracht.
        reject: Als wir zurückkamen, hat Nina dem Hund schon einen Trick beigebracht.
  - name: Ditransitive - future I
    description: A verb with two objects keeps its tense and person; the future becomes future I or the present with a time adverbial.
    items:
      - id: ditrans-fut1-001
        source: We will buy the baby a toy next Tuesday.
        positive_all: ['{{wir}}', '{{werden}}(kaufen|besorgen|holen)\b|\b(kaufen|besorgen|holen)\b']
        negative: ['{{past}}', '{{subjunctive}}', '\bkauften\b', '{{any_perfect}}gekauft\b', '{{will}}', '{{wollte}}']
        accept: Wir werden dem Baby nächsten Dienstag ein Spielzeug kaufen.
        reject: Wir kauften dem Baby nächsten Dienstag ein Spielzeug.
      - id: ditrans-fut1-002
        source: The student will hand the winner the trophy the day after tomorrow.
        positive: '{{wird}}(überreichen|geben|übergeben|reichen|aushändigen)\b|\b(überreicht|gibt|übergibt|reicht|(aus)?händigt)\b'
        negative: ['{{past}}', '{{subjunctive}}', '\büberreichte\b', '{{any_perfect}}überreicht\b', '{{will}}', '{{wollte}}']
        accept: Der Student wird dem Gewinner übermorgen den Pokal überreichen.
        reject: Der Student würde dem Gewinner übermorgen den Pokal überreichen.
      - id: ditrans-fut1-003
        source: Next Saturday my sister will bring the workers coffee.
        positive: '{{wird}}(bringen|vorbeibringen|holen|mitbringen)\b|\b(bringt|(vorbei)?bringt|holt)\b'
        negative: ['{{past}}', '{{subjunctive}}', '\bbrachte\b', '{{any_perfect}}gebracht\b', '{{will}}', '{{wollte}}']
        accept: Am kommenden Samstag wird meine Schwester den Arbeitern Kaffee bringen.
        reject: Am kommenden Samstag brachte meine Schwester den Arbeitern Kaffee.
      - id: ditrans-fut1-004
        source: Will you report the damage to the insurer tomorrow afternoon?
        positive_all: ['{{du}}', '{{wirst}}(melden|anzeigen|mitteilen)\b|\b(melde(st|t|n)|(an)?zeig(st|t|en)|(mit)?teil(st|t|en))\b']
        negative: ['{{past}}', '{{subjunctive}}', '\bmeldete(st|t|n)\b', '{{any_perfect}}gemeldet\b', '{{wollte}}']
        accept: Werdet ihr der Versicherung morgen Nachmittag den Schaden melden?
        reject: Würdet ihr der Versicherung morgen Nachmittag den Schaden melden?
      - id: ditrans-fut1-005
        source: Will you describe the culprit to the police the day after tomorrow?
        positive_all: ['{{du}}', '{{wirst}}(beschreiben|schildern|geben)\b|\b(beschreib(st|t|en)|schilder(st|t|n)|(gibst|gebt|geben))\b']
        negative: ['{{past}}', '{{subjunctive}}', '\bbeschrieb(st|t|en)\b', '{{any_perfect}}beschrieben\b', '{{wollte}}']
        accept: Wirst du der Polizei übermorgen den Täter beschreiben?
        reject: Beschriebst du der Polizei übermorgen den Täter?
      - id: ditrans-fut1-007
        source: They are going to donate a painting to the museum next Saturday.
        positive_all: ['{{sie}}', '{{werden}}(spenden|stiften|schenken)\b|\b(spenden|stiften|schenken)\b']
        negative: ['{{past}}', '{{subjunctive}}', '\bspendeten\b', '{{any_perfect}}gespendet\b', '{{wollte}}']
        accept: Sie werden dem Museum am kommenden Samstag ein Gemälde spenden.
        reject: Sie spendeten dem Museum am kommenden Samstag ein Gemälde.
      - id: ditrans-fut1-008
        source: Will you sing the girl a song later?
        positive_all: ['{{du}}', '{{wirst}}(vorsingen|singen)\b|\b((vor)?sing(st|t|en)|sing(st|t|en))\b']
        negative: ['{{past}}', '{{subjunctive}}', '\b(vor)?sang(st|t|en)\b', '{{any_perfect}}vorgesungen\b', '{{wollte}}']
        accept: Werden Sie dem Mädchen später ein Lied vorsingen?
        reject: Sangen Sie dem Mädchen später ein Lied vor?
      - id: ditrans-fut1-009
        source: We believe that my aunt will pay the rent to the landlord this evening.
        positive: '{{wird}}(zahlen|bezahlen|überweisen|entrichten)\b|\b(zahlt|bezahlt|überweist|entrichtet)\b'
        negative: ['{{past}}', '{{subjunctive}}', '\bzahlte\b', '{{any_perfect}}gezahlt\b', '{{will}}', '{{wollte}}']
        accept: Wir glauben, dass meine Tante dem Vermieter heute Abend die Miete zahlen wird.
        reject: Wir glauben, dass meine Tante dem Vermieter heute Abend die Miete zahlte.
      - id: ditrans-fut1-010
        source: Will my parents teach the dog a trick next month?
        positive: '{{werden}}(beibringen|lehren)\b|\b((bei)?bringen|lehren)\b'
        negative: ['{{past}}', '{{subjunctive}}', '\b(bei)?brachten\b', '{{any_perfect}}beigebracht\b', '{{will}}', '{{wollte}}']
        accept: Werden meine Eltern dem Hund nächsten Monat einen Trick beibringen?
        reject: Brachten meine Eltern dem Hund nächsten Monat einen Trick bei?
      - id: ditrans-fut1-011
        source: I think that Sophie will ask the professor a question tomorrow morning.
        positive: '{{wird}}(stellen|fragen|richten)\b|\b(stellt|fragt|richtet)\b'
        negative: ['{{past}}', '{{subjunctive}}', '\bstellte\b', '{{any_perfect}}gestellt\b', '{{will}}', '{{wollte}}']
        accept: Ich glaube, dass Sophie dem Professor morgen früh eine Frage stellen wird.
        reject: Ich glaube, dass Sophie dem Professor morgen früh eine Frage stellte.
      - id: ditrans-fut1-012
        source: Is Lukas going to tell the children a story tomorrow afternoon?
        positive: '{{wird}}erzählen\b|\berzählt\b'
        negative: ['{{past}}', '{{subjunctive}}', '\berzählte\b', '{{any_perfect}}erzählt\b', '{{wollte}}']
        accept: Wird Lukas den Kindern morgen Nachmittag eine Geschichte erzählen?
        reject: Würde Lukas den Kindern morgen Nachmittag eine Geschichte erzählen?
      - id: ditrans-fut1-013
        source: We are going to cook some soup for the patient later.
        positive_all: ['{{wir}}', '{{werden}}(kochen|zubereiten|machen)\b|\b(kochen|(zu)?bereiten|machen)\b']
        negative: ['{{past}}', '{{subjunctive}}', '\bkochten\b', '{{any_perfect}}gekocht\b', '{{wollte}}']
        accept: Wir werden dem Patienten später eine Suppe kochen.
        reject: Wir kochten dem Patienten später eine Suppe.
      - id: ditrans-fut1-014
        source: I'll write the mayor a letter in three days.
        positive_all: ['{{ich}}', '{{werde}}(schreiben|verfassen|schicken)\b|\b(schreibe|verfasse|schicke)\b']
        negative: ['{{past}}', '{{subjunctive}}', '\bschrieb\b', '{{any_perfect}}geschrieben\b', '{{will}}', '{{wollte}}']
        accept: Ich werde dem Bürgermeister in drei Tagen einen Brief schreiben.
        reject: Ich schrieb dem Bürgermeister in drei Tagen einen Brief.
      - id: ditrans-fut1-015
        source: I'll fetch the newspaper for the neighbour tomorrow.
        positive_all: ['{{ich}}', '{{werde}}(holen|abholen|bringen|besorgen)\b|\b(hole|(ab)?hole|bringe|besorge)\b']
        negative: ['{{past}}', '{{subjunctive}}', '\bholte\b', '{{any_perfect}}geholt\b', '{{will}}', '{{wollte}}']
        accept: Ich werde dem Nachbarn morgen die Zeitung holen.
        reject: Ich würde dem Nachbarn morgen die Zeitung holen.
      - id: ditrans-fut1-016
        source: I suspect that Mrs Becker will serve the customers their food next Tuesday.
        positive: '{{wird}}(servieren|bringen|auftischen|reichen)\b|\b(serviert|bringt|(auf)?tischt|reicht)\b'
        negative: ['{{past}}', '{{subjunctive}}', '\bservierte\b', '{{any_perfect}}serviert\b', '{{will}}', '{{wollte}}']
        accept: Ich vermute, dass Frau Becker den Kunden nächsten Dienstag das Essen servieren wird.
        reject: Ich vermute, dass Frau Becker den Kunden nächsten Dienstag das Essen servieren würde.
      - id: ditrans-fut1-017
        source: Will you give the waiter a tip tomorrow?
        positive_all: ['{{du}}', '{{wirst}}(geben|dalassen)\b|\b((gibst|gebt|geben)|(da)?(lässt|lasst|lassen))\b']
        negative: ['{{past}}', '{{subjunctive}}', '\bgab(st|t|en)\b', '{{any_perfect}}gegeben\b', '{{wollte}}']
        accept: Wirst du dem Kellner morgen ein Trinkgeld geben?
        reject: Gabst du dem Kellner morgen ein Trinkgeld?
      - id: ditrans-fut1-018
        source: She is going to show the guests the city next month.
        positive_all: ['{{sie}}', '{{wird}}(zeigen|führen)\b|\b(zeigt|führt)\b']
        negative: ['{{past}}', '{{subjunctive}}', '\bzeigte\b', '{{any_perfect}}gezeigt\b', '{{wollte}}']
        accept: Sie wird den Gästen nächsten Monat die Stadt zeigen.
        reject: Sie zeigte den Gästen nächsten Monat die Stadt.
      - id: ditrans-fut1-019
        source: Soon my colleague is going to send Grandma a postcard.
        positive: '{{wird}}(schicken|senden|zuschicken|schreiben)\b|\b(schickt|sendet|(zu)?schickt|schreibt)\b'
        negative: ['{{past}}', '{{subjunctive}}', '\bschickte\b', '{{any_perfect}}geschickt\b', '{{wollte}}']
        accept: Bald wird mein Kollege der Oma eine Postkarte schicken.
        reject: Bald würde mein Kollege der Oma eine Postkarte schicken.
      - id: ditrans-fut1-020
        source: This evening he'll explain the rules to the pupils.
        positive_all: ['{{er}}', '{{wird}}(erklären|erläutern)\b|\b(erklärt|erläutert)\b']
        negative: ['{{past}}', '{{subjunctive}}', '\berklärte\b', '{{any_perfect}}erklärt\b', '{{will}}', '{{wollte}}']
        accept: Heute Abend wird er den Schülern die Regeln erklären.
        reject: Heute Abend würde er den Schülern die Regeln erklären.
      - id: ditrans-fut1-021
        source: Her husband will probably promise the boy an ice cream later.
        positive: '{{wird}}(versprechen|zusagen)\b|\b(verspricht|(zu)?sagt)\b'
        negative: ['{{past}}', '{{subjunctive}}', '\bversprach\b', '{{any_perfect}}versprochen\b', '{{will}}', '{{wollte}}']
        accept: Ihr Mann wird dem Jungen später wahrscheinlich ein Eis versprechen.
        reject: Ihr Mann hat dem Jungen später wahrscheinlich ein Eis versprochen.
  - name: Ditransitive - future II
    description: A verb with two objects keeps its tense and person; the future perfect becomes future II or the perfect with a time adverbial.
    negative: ['{{lacks_perfect}}', '{{past}}', '{{subjunctive}}']
    items:
      - id: ditrans-fut2-001
        source: Anna will have baked the teacher a cake by noon tomorrow.
        positive: '{{any_perfect}}gebacken\b'
        accept: Anna wird der Lehrerin bis morgen Mittag einen Kuchen gebacken haben.
        reject: Anna hätte der Lehrerin bis morgen Mittag einen Kuchen gebacken.
      - id: ditrans-fut2-002
        source: By this evening, Jonas will have forwarded the message to the lawyer.
        positive: '{{any_perfect}}(weitergeleitet|geschickt|gesandt|gesendet|übermittelt|weitergeschickt|weitergesendet)\b'
        accept: Bis heute Abend wird Jonas der Anwältin die Nachricht weitergeleitet haben.
        reject: Bis heute Abend hätte Jonas der Anwältin die Nachricht weitergeleitet.
      - id: ditrans-fut2-003
        source: He will have given the caretaker the key by noon tomorrow.
        positive_all: ['{{er}}', '{{any_perfect}}(gegeben|übergeben|ausgehändigt|überreicht)\b']
        accept: Er wird dem Hausmeister bis morgen Mittag den Schlüssel gegeben haben.
        reject: Er wird dem Hausmeister bis morgen Mittag den Schlüssel geben.
      - id: ditrans-fut2-004
        source: By next Friday we'll have reported the damage to the insurer.
        positive_all: ['{{wir}}', '{{any_perfect}}(gemeldet|angezeigt|mitgeteilt)\b']
        accept: Bis nächsten Freitag werden wir der Versicherung den Schaden gemeldet haben.
        reject: Bis nächsten Freitag hätten wir der Versicherung den Schaden gemeldet.
      - id: ditrans-fut2-005
        source: Your mother will have paid the rent to the landlord by Christmas.
        positive: '{{any_perfect}}(gezahlt|bezahlt|überwiesen|entrichtet)\b'
        accept: Deine Mutter wird dem Vermieter bis Weihnachten die Miete gezahlt haben.
        reject: Deine Mutter hätte dem Vermieter bis Weihnachten die Miete gezahlt.
      - id: ditrans-fut2-008
        source: By next Friday Eva and Max will have donated a painting to the museum.
        positive: '{{any_perfect}}(gespendet|gestiftet|geschenkt)\b'
        accept: Bis nächsten Freitag werden Eva und Max dem Museum ein Gemälde gespendet haben.
        reject: Bis nächsten Freitag werden Eva und Max dem Museum ein Gemälde spenden.
      - id: ditrans-fut2-009
        source: My brother will have built the twins a tree house by next week.
        positive: '{{any_perfect}}(gebaut|errichtet)\b'
        accept: Mein Bruder wird den Zwillingen bis nächste Woche ein Baumhaus gebaut haben.
        reject: Mein Bruder hätte den Zwillingen bis nächste Woche ein Baumhaus gebaut.
      - id: ditrans-fut2-010
        source: Our daughter will have sold the piano to the dealer by next week.
        positive: '{{any_perfect}}(verkauft|veräußert)\b'
        accept: Unsere Tochter wird dem Händler bis nächste Woche das Klavier verkauft haben.
        reject: Unsere Tochter wird dem Händler bis nächste Woche das Klavier verkaufen.
      - id: ditrans-fut2-011
        source: By Christmas they will have rented the room to a musician.
        positive_all: ['{{sie}}', '{{any_perfect}}vermietet\b']
        accept: Bis Weihnachten werden sie einem Musiker das Zimmer vermietet haben.
        reject: Bis Weihnachten werden sie einem Musiker das Zimmer vermieten.
      - id: ditrans-fut2-012
        source: Will you have dictated a letter to the secretary by then?
        positive_all: ['{{du}}', '{{any_perfect}}diktiert\b']
        accept: Werdet ihr der Sekretärin bis dahin einen Brief diktiert haben?
        reject: Hättet ihr der Sekretärin bis dahin einen Brief diktiert?
      - id: ditrans-fut2-013
        source: Will my aunt have presented the plan to the boss by then?
        positive: '{{any_perfect}}(präsentiert|vorgestellt|vorgelegt|gezeigt)\b'
        accept: Wird meine Tante dem Chef bis dahin den Plan präsentiert haben?
        reject: Hätte meine Tante dem Chef bis dahin den Plan präsentiert?
      - id: ditrans-fut2-014
        source: Will you have returned the goods to the seller by the day after tomorrow?
        positive_all: ['{{du}}', '{{any_perfect}}(zurückgegeben|zurückgeschickt|zurückgesandt|zurückgesendet|zurückgebracht|retourniert)\b']
        accept: Werden Sie dem Verkäufer bis übermorgen die Ware zurückgegeben haben?
        reject: Hätten Sie dem Verkäufer bis übermorgen die Ware zurückgegeben?
      - id: ditrans-fut2-015
        source: By this time tomorrow, we will have sewn a dress for the bride.
        positive_all: ['{{wir}}', '{{any_perfect}}(genäht|geschneidert|angefertigt)\b']
        accept: Morgen um diese Zeit werden wir der Braut ein Kleid genäht haben.
        reject: Morgen um diese Zeit werden wir der Braut ein Kleid nähen.
      - id: ditrans-fut2-019
        source: By eight o'clock, your brothers will have told the children a story.
        positive: '{{any_perfect}}erzählt\b'
        accept: Bis acht Uhr werden deine Brüder den Kindern eine Geschichte erzählt haben.
        reject: Bis acht Uhr werden deine Brüder den Kindern eine Geschichte erzählen.
      - id: ditrans-fut2-020
        source: Will you have delivered the flour to the bakery by eight o'clock?
        positive_all: ['{{du}}', '{{any_perfect}}(geliefert|ausgeliefert|gebracht|zugestellt)\b']
        accept: Wirst du der Bäckerei bis acht Uhr das Mehl geliefert haben?
        reject: Wirst du der Bäckerei bis acht Uhr das Mehl liefern?
      - id: ditrans-fut2-021
        source: By one o'clock, I will have served the customers their food.
        positive_all: ['{{ich}}', '{{any_perfect}}(serviert|gebracht|aufgetischt|gereicht)\b']
        accept: Bis ein Uhr werde ich den Kunden das Essen serviert haben.
        reject: Bis ein Uhr hätte ich den Kunden das Essen serviert.
      - id: ditrans-fut2-022
        source: By six o'clock, I'll have handed the winner the trophy.
        positive_all: ['{{ich}}', '{{any_perfect}}(überreicht|gegeben|übergeben|gereicht|ausgehändigt)\b']
        accept: Bis sechs Uhr werde ich dem Gewinner den Pokal überreicht haben.
        reject: Bis sechs Uhr hätte ich dem Gewinner den Pokal überreicht.
      - id: ditrans-fut2-023
        source: Will you have shown the guests the city by Sunday?
        positive_all: ['{{du}}', '{{any_perfect}}(gezeigt|geführt)\b']
        accept: Wirst du den Gästen bis Sonntag die Stadt gezeigt haben?
        reject: Hättest du den Gästen bis Sonntag die Stadt gezeigt?
      - id: ditrans-fut2-024
        source: By nine o'clock, Mrs Becker will have brought the workers coffee.
        positive: '{{any_perfect}}(gebracht|vorbeigebracht|geholt|mitgebracht)\b'
        accept: Bis neun Uhr wird Frau Becker den Arbeitern Kaffee gebracht haben.
        reject: Bis neun Uhr wird Frau Becker den Arbeitern Kaffee bringen.
      - id: ditrans-fut2-025
        source: She will have lent the coach the car ten times by Christmas.
        positive_all: ['{{sie}}', '{{any_perfect}}(geliehen|ausgeliehen|geborgt|verliehen|überlassen)\b']
        accept: Sie wird dem Trainer bis Weihnachten zehnmal das Auto geliehen haben.
        reject: Sie wird dem Trainer bis Weihnachten zehnmal das Auto leihen.
  - name: Ditransitive - conditional I
    description: A verb with two objects keeps its tense and person; the conditional becomes subjunctive II or "würde" with an infinitive.
    items:
      - id: ditrans-cond1-001
        source: Would you ask the professor a question in such a situation?
        positive_all: ['{{du}}', '{{wuerdest}}(stellen|fragen|richten)\b']
        negative: ['{{future}}', '{{past_subjunctive}}gestellt\b', '{{any_perfect}}gestellt\b', '{{without_subjunctive}}stell(st|t|en)\b']
        accept: Würden Sie dem Professor in so einer Situation eine Frage stellen?
        reject: Werden Sie dem Professor in so einer Situation eine Frage stellen?
      - id: ditrans-cond1-002
        source: In such a situation, my father would present the plan to the boss.
        positive: '{{wuerde}}(präsentieren|vorstellen|vorlegen|zeigen)\b'
        negative: ['{{future}}', '{{past_subjunctive}}präsentiert\b', '{{any_perfect}}präsentiert\b', '{{without_subjunctive}}präsentiert\b']
        accept: In so einer Situation würde mein Vater dem Chef den Plan präsentieren.
        reject: In so einer Situation hätte mein Vater dem Chef den Plan präsentiert.
      - id: ditrans-cond1-003
        source: Would you give the caretaker the key in that case?
        positive_all: ['{{du}}', '{{wuerdest}}(geben|übergeben|aushändigen|überreichen)\b|\b(gäb(e?st|e?t|en)|übergäb(e?st|e?t|en))\b']
        negative: ['{{future}}', '{{past_subjunctive}}gegeben\b', '{{any_perfect}}gegeben\b', '{{without_subjunctive}}(gibst|gebt|geben)\b']
        accept: Gäbest du dem Hausmeister in diesem Fall den Schlüssel?
        reject: Wirst du dem Hausmeister in diesem Fall den Schlüssel geben?
      - id: ditrans-cond1-004
        source: Perhaps Mr Weber would sing the girl a song.
        positive: '({{wuerde}}|\bkönnte\b[^,]*\b)(vorsingen|singen)\b|\b((vor)?sänge|sänge)\b'
        negative: ['{{future}}', '{{past_subjunctive}}vorgesungen\b', '{{any_perfect}}vorgesungen\b', '{{without_subjunctive}}(vor)?singt\b']
        accept: Vielleicht würde Herr Weber dem Mädchen ein Lied vorsingen.
        reject: Vielleicht hätte Herr Weber dem Mädchen ein Lied vorgesungen.
      - id: ditrans-cond1-005
        source: In your place she would fetch the newspaper for the neighbour.
        positive_all: ['{{sie}}', '{{wuerde}}(holen|abholen|bringen|besorgen)\b']
        negative: ['{{future}}', '{{past_subjunctive}}geholt\b', '{{any_perfect}}geholt\b', '{{without_subjunctive}}holt\b']
        accept: An deiner Stelle würde sie dem Nachbarn die Zeitung holen.
        reject: An deiner Stelle hätte sie dem Nachbarn die Zeitung geholt.
      - id: ditrans-cond1-006
        source: Lukas would order a taxi for the guest in that case.
        positive: '{{wuerde}}(bestellen|rufen|besorgen)\b|\briefe\b'
        negative: ['{{future}}', '{{past_subjunctive}}bestellt\b', '{{any_perfect}}bestellt\b', '{{without_subjunctive}}bestellt\b']
        accept: Lukas würde dem Gast in diesem Fall ein Taxi bestellen.
        reject: Lukas hätte dem Gast in diesem Fall ein Taxi bestellt.
      - id: ditrans-cond1-007
        source: The student would report the damage to the insurer under these conditions.
        positive: '{{wuerde}}(melden|anzeigen|mitteilen)\b'
        negative: ['{{future}}', '{{past_subjunctive}}gemeldet\b', '{{any_perfect}}gemeldet\b', '{{without_subjunctive}}meldet\b']
        accept: Der Student würde der Versicherung unter diesen Bedingungen den Schaden melden.
        reject: Der Student hätte der Versicherung unter diesen Bedingungen den Schaden gemeldet.
      - id: ditrans-cond1-008
        source: Under these conditions, I would tell the children a story.
        positive_all: ['{{ich}}', '{{wuerde}}erzählen\b']
        negative: ['{{future}}', '{{past_subjunctive}}erzählt\b', '{{any_perfect}}erzählt\b', '{{without_subjunctive}}erzähle\b']
        accept: Unter diesen Bedingungen würde ich den Kindern eine Geschichte erzählen.
        reject: Unter diesen Bedingungen hätte ich den Kindern eine Geschichte erzählt.
      - id: ditrans-cond1-009
        source: Perhaps your uncle would dictate a letter to the secretary.
        positive: '({{wuerde}}|\bkönnte\b[^,]*\b)diktieren\b'
        negative: ['{{future}}', '{{past_subjunctive}}diktiert\b', '{{any_perfect}}diktiert\b', '{{without_subjunctive}}diktiert\b']
        accept: Vielleicht würde dein Onkel der Sekretärin einen Brief diktieren.
        reject: Vielleicht wird dein Onkel der Sekretärin einen Brief diktieren.
      - id: ditrans-cond1-010
        source: Would we return the goods to the seller under different circumstances?
        positive_all: ['{{wir}}', '{{wuerden}}(zurückgeben|zurückschicken|zurücksenden|zurückbringen|retournieren)\b|\b(zurück)?gäben\b']
        negative: ['{{future}}', '{{past_subjunctive}}zurückgegeben\b', '{{any_perfect}}zurückgegeben\b', '{{without_subjunctive}}(zurück)?geben\b']
        accept: Gäben wir dem Verkäufer unter anderen Umständen die Ware zurück?
        reject: Hätten wir dem Verkäufer unter anderen Umständen die Ware zurückgegeben?
      - id: ditrans-cond1-011
        source: Otherwise, they would pour Grandpa a glass of wine.
        positive_all: ['{{sie}}', '{{wuerden}}(einschenken|eingießen)\b|\b(ein)?gössen\b']
        negative: ['{{future}}', '{{past_subjunctive}}eingeschenkt\b', '{{any_perfect}}eingeschenkt\b', '{{without_subjunctive}}(ein)?schenken\b']
        accept: Sonst würden sie dem Großvater ein Glas Wein einschenken.
        reject: Sonst hätten sie dem Großvater ein Glas Wein eingeschenkt.
      - id: ditrans-cond1-012
        source: Would you rent the room to a musician under different circumstances?
        positive_all: ['{{du}}', '{{wuerdest}}vermieten\b']
        negative: ['{{future}}', '{{past_subjunctive}}vermietet\b', '{{any_perfect}}vermietet\b', '{{without_subjunctive}}vermiete(st|t|n)\b']
        accept: Würdest du einem Musiker unter anderen Umständen das Zimmer vermieten?
        reject: Hättest du einem Musiker unter anderen Umständen das Zimmer vermietet?
      - id: ditrans-cond1-014
        source: In your place Anna would sell the piano to the dealer.
        positive: '{{wuerde}}(verkaufen|veräußern)\b'
        negative: ['{{future}}', '{{past_subjunctive}}verkauft\b', '{{any_perfect}}verkauft\b', '{{without_subjunctive}}verkauft\b']
        accept: An deiner Stelle würde Anna dem Händler das Klavier verkaufen.
        reject: An deiner Stelle wird Anna dem Händler das Klavier verkaufen.
      - id: ditrans-cond1-015
        source: Everyone knows that Sophie would offer the visitors tea anyway.
        positive: '{{wuerde}}(anbieten|offerieren)\b|\b(an)?böte\b'
        negative: ['{{future}}', '{{past_subjunctive}}angeboten\b', '{{any_perfect}}angeboten\b', '{{without_subjunctive}}(an)?bietet\b']
        accept: Alle wissen, dass Sophie den Besuchern trotzdem Tee anbieten würde.
        reject: Alle wissen, dass Sophie den Besuchern trotzdem Tee anbieten wird.
      - id: ditrans-cond1-016
        source: I know that you'd bake the teacher a cake anyway.
        positive_all: ['{{du}}', '{{wuerdest}}backen\b']
        negative: ['{{future}}', '{{past_subjunctive}}gebacken\b', '{{any_perfect}}gebacken\b', '{{without_subjunctive}}(bäckst|backt|backen|backst)\b']
        accept: Ich weiß, dass ihr der Lehrerin trotzdem einen Kuchen backen würdet.
        reject: Ich weiß, dass ihr der Lehrerin trotzdem einen Kuchen backen werdet.
      - id: ditrans-cond1-017
        source: He would lend the coach the car if necessary.
        positive_all: ['{{er}}', '{{wuerde}}(leihen|ausleihen|borgen|verleihen|überlassen)\b|\b(liehe|(aus)?liehe|verliehe|überließe)\b']
        negative: ['{{future}}', '{{past_subjunctive}}geliehen\b', '{{any_perfect}}geliehen\b', '{{without_subjunctive}}leiht\b']
        accept: Er würde dem Trainer notfalls das Auto leihen.
        reject: Er hätte dem Trainer notfalls das Auto geliehen.
      - id: ditrans-cond1-018
        source: Otherwise, his wife would cook some soup for the patient.
        positive: '{{wuerde}}(kochen|zubereiten|machen)\b'
        negative: ['{{future}}', '{{past_subjunctive}}gekocht\b', '{{any_perfect}}gekocht\b', '{{without_subjunctive}}kocht\b']
        accept: Sonst würde seine Frau dem Patienten eine Suppe kochen.
        reject: Sonst wird seine Frau dem Patienten eine Suppe kochen.
      - id: ditrans-cond1-019
        source: If it were up to Peter, I would explain the rules to the pupils.
        positive_all: ['{{ich}}', '{{wuerde}}(erklären|erläutern)\b']
        negative: ['{{future}}', '{{past_subjunctive}}erklärt\b', '{{any_perfect}}erklärt\b', '{{without_subjunctive}}erkläre\b']
        accept: Wenn es nach Peter ginge, würde ich den Schülern die Regeln erklären.
        reject: Wenn es nach Peter ginge, hätte ich den Schülern die Regeln erklärt.
      - id: ditrans-cond1-020
        source: We would probably deliver the flour to the bakery.
        positive_all: ['{{wir}}', '{{wuerden}}(liefern|ausliefern|bringen|zustellen)\b']
        negative: ['{{future}}', '{{past_subjunctive}}geliefert\b', '{{any_perfect}}geliefert\b', '{{without_subjunctive}}liefern\b']
        accept: Wir würden der Bäckerei wahrscheinlich das Mehl liefern.
        reject: Wir hätten der Bäckerei wahrscheinlich das Mehl geliefert.
      - id: ditrans-cond1-021
        source: Our daughters would certainly describe the culprit to the police.
        positive: '{{wuerden}}(beschreiben|schildern|geben)\b|\bgäben\b'
        negative: ['{{future}}', '{{past_subjunctive}}beschrieben\b', '{{any_perfect}}beschrieben\b', '{{without_subjunctive}}beschreiben\b']
        accept: Unsere Töchter würden der Polizei den Täter sicher beschreiben.
        reject: Unsere Töchter hätten der Polizei den Täter sicher beschrieben.
  - name: Ditransitive - conditional II
    description: A verb with two objects keeps its tense and person; the conditional perfect becomes the pluperfect subjunctive (hätte, wäre).
    negative: ['{{lacks_past_subjunctive}}', '{{future}}']
    items:
      - id: ditrans-cond2-001
        source: Under these conditions, the two women would have baked the teacher a cake.
        positive: '{{haetten}}gebacken\b'
        accept: Unter diesen Bedingungen hätten die beiden Frauen der Lehrerin einen Kuchen gebacken.
        reject: Unter diesen Bedingungen würden die beiden Frauen der Lehrerin einen Kuchen backen.
      - id: ditrans-cond2-002
        source: In your place his wife would have bought the baby a toy.
        positive: '{{haette}}(gekauft|besorgt|geholt)\b'
        accept: An deiner Stelle hätte seine Frau dem Baby ein Spielzeug gekauft.
        reject: An deiner Stelle hatte seine Frau dem Baby ein Spielzeug gekauft.
      - id: ditrans-cond2-003
        source: Normally, my father would have written the mayor a letter.
        positive: '{{haette}}(geschrieben|verfasst|geschickt)\b'
        accept: Normalerweise hätte mein Vater dem Bürgermeister einen Brief geschrieben.
        reject: Normalerweise würde mein Vater dem Bürgermeister einen Brief schreiben.
      - id: ditrans-cond2-004
        source: Tom and Lisa would normally have handed the winner the trophy.
        positive: '{{haetten}}(überreicht|gegeben|übergeben|gereicht|ausgehändigt)\b'
        accept: Tom und Lisa hätten dem Gewinner normalerweise den Pokal überreicht.
        reject: Tom und Lisa hatten dem Gewinner normalerweise den Pokal überreicht.
      - id: ditrans-cond2-005
        source: I would have paid the rent to the landlord in such a situation.
        positive_all: ['{{ich}}', '{{haette}}(gezahlt|bezahlt|überwiesen|entrichtet)\b']
        accept: Ich hätte dem Vermieter in so einer Situation die Miete gezahlt.
        reject: Ich hatte dem Vermieter in so einer Situation die Miete gezahlt.
      - id: ditrans-cond2-006
        source: Would the students have recommended a restaurant to the tourists under these conditions?
        positive: '{{haetten}}(empfohlen|vorgeschlagen)\b'
        accept: Hätten die Studenten den Touristen unter diesen Bedingungen ein Restaurant empfohlen?
        reject: Würden die Studenten den Touristen unter diesen Bedingungen ein Restaurant empfehlen?
      - id: ditrans-cond2-007
        source: Ideally, they'd have sewn a dress for the bride.
        positive_all: ['{{sie}}', '{{haetten}}(genäht|geschneidert|angefertigt)\b']
        accept: Im Idealfall hätten sie der Braut ein Kleid genäht.
        reject: Im Idealfall würden sie der Braut ein Kleid nähen.
      - id: ditrans-cond2-008
        source: In that case he would have sent Grandma a postcard.
        positive_all: ['{{er}}', '{{haette}}(geschickt|gesandt|gesendet|zugeschickt|geschrieben)\b']
        accept: In diesem Fall hätte er der Oma eine Postkarte geschickt.
        reject: In diesem Fall hatte er der Oma eine Postkarte geschickt.
      - id: ditrans-cond2-009
        source: Laura would probably have forwarded the message to the lawyer.
        positive: '{{haette}}(weitergeleitet|geschickt|gesandt|gesendet|übermittelt|weitergeschickt|weitergesendet)\b'
        accept: Laura hätte der Anwältin wahrscheinlich die Nachricht weitergeleitet.
        reject: Laura hatte der Anwältin wahrscheinlich die Nachricht weitergeleitet.
      - id: ditrans-cond2-010
        source: Our daughter would have given the waiter a tip in that case.
        positive: '{{haette}}(gegeben|dagelassen)\b'
        accept: Unsere Tochter hätte dem Kellner in diesem Fall ein Trinkgeld gegeben.
        reject: Unsere Tochter hatte dem Kellner in diesem Fall ein Trinkgeld gegeben.
      - id: ditrans-cond2-011
        source: Would you have brought the workers coffee anyway?
        positive_all: ['{{du}}', '{{haettest}}(gebracht|vorbeigebracht|geholt|mitgebracht)\b']
        accept: Hättest du den Arbeitern trotzdem Kaffee gebracht?
        reject: Würdest du den Arbeitern trotzdem Kaffee bringen?
      - id: ditrans-cond2-012
        source: She would have offered the visitors tea under different circumstances.
        positive_all: ['{{sie}}', '{{haette}}(angeboten|offeriert)\b']
        accept: Sie hätte den Besuchern unter anderen Umständen Tee angeboten.
        reject: Sie hatte den Besuchern unter anderen Umständen Tee angeboten.
      - id: ditrans-cond2-013
        source: In such a situation, I would have built the twins a tree house.
        positive_all: ['{{ich}}', '{{haette}}(gebaut|errichtet)\b']
        accept: In so einer Situation hätte ich den Zwillingen ein Baumhaus gebaut.
        reject: In so einer Situation würde ich den Zwillingen ein Baumhaus bauen.
      - id: ditrans-cond2-014
        source: Under different circumstances, we would have taught the dog a trick.
        positive_all: ['{{wir}}', '{{haetten}}(beigebracht|gelehrt)\b']
        accept: Unter anderen Umständen hätten wir dem Hund einen Trick beigebracht.
        reject: Unter anderen Umständen würden wir dem Hund einen Trick beibringen.
      - id: ditrans-cond2-015
        source: Would you have served the customers their food anyway?
        positive_all: ['{{du}}', '{{haettest}}(serviert|gebracht|aufgetischt|gereicht)\b']
        accept: Hätten Sie den Kunden trotzdem das Essen serviert?
        reject: Würden Sie den Kunden trotzdem das Essen servieren?
      - id: ditrans-cond2-016
        source: Would you have donated a painting to the museum anyway?
        positive_all: ['{{du}}', '{{haettest}}(gespendet|gestiftet|geschenkt)\b']
        accept: Hättet ihr dem Museum trotzdem ein Gemälde gespendet?
        reject: Hattet ihr dem Museum trotzdem ein Gemälde gespendet?
      - id: ditrans-cond2-017
        source: Would you have presented the plan to the boss in that case?
        positive_all: ['{{du}}', '{{haettest}}(präsentiert|vorgestellt|vorgelegt|gezeigt)\b']
        accept: Hättest du dem Chef in diesem Fall den Plan präsentiert?
        reject: Würdest du dem Chef in diesem Fall den Plan präsentieren?
      - id: ditrans-cond2-018
        source: Perhaps her husband would have returned the goods to the seller.
        positive: '{{haette}}(zurückgegeben|zurückgeschickt|zurückgesandt|zurückgesendet|zurückgebracht|retourniert)\b'
        accept: Vielleicht hätte ihr Mann dem Verkäufer die Ware zurückgegeben.
        reject: Vielleicht gäbe ihr Mann dem Verkäufer die Ware zurück.
      - id: ditrans-cond2-019
        source: Perhaps your mother would have explained the rules to the pupils.
        positive: '{{haette}}(erklärt|erläutert)\b'
        accept: Vielleicht hätte deine Mutter den Schülern die Regeln erklärt.
        reject: Vielleicht hatte deine Mutter den Schülern die Regeln erklärt.
      - id: ditrans-cond2-020
        source: We would probably have promised the boy an ice cream.
        positive_all: ['{{wir}}', '{{haetten}}(versprochen|zugesagt)\b']
        accept: Wir hätten dem Jungen wahrscheinlich ein Eis versprochen.
        reject: Wir würden dem Jungen wahrscheinlich ein Eis versprechen.
  - name: Reflexive - simple present
    description: A verb that is reflexive in German keeps its tense and person; the simple present becomes the German present.
    items:
      - id: refl-pres-002
        source: Sometimes Mr Weber hides in the cellar.
        positive_all: ['\b(versteckt|verbirgt|verkriecht)\b', '{{sich}}']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bversteckte\b', '{{any_perfect}}versteckt\b']
        accept: Manchmal versteckt sich Herr Weber im Keller.
        reject: Manchmal versteckte sich Herr Weber im Keller.
      - id: refl-pres-003
        source: Now and then our son washes with warm water.
        positive_all: ['\bwäscht\b', '{{sich}}']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bwusch\b', '{{any_perfect}}gewaschen\b']
        accept: Ab und zu wäscht sich unser Sohn mit warmem Wasser.
        reject: Ab und zu wird sich unser Sohn mit warmem Wasser waschen.
      - id: refl-pres-004
        source: My niece rarely takes part in the discussion.
        positive_all: ['\b(beteiligt|(teil)?nimmt|(mit)?macht)\b', '{{sich}}|\b\w*(nehm|nimmt|nahm|teilgenommen|mach)\w*']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bbeteiligte\b', '{{any_perfect}}beteiligt\b']
        accept: Meine Nichte beteiligt sich selten an der Diskussion.
        reject: Meine Nichte beteiligte sich selten an der Diskussion.
      - id: refl-pres-005
        source: I rarely ask about the price.
        positive_all: ['{{ich}}', '\b(erkundige|frage|informiere|(nach)?frage)\b', '{{mich}}|\b\w*frag\w*']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\berkundigte\b', '{{any_perfect}}erkundigt\b']
        accept: Ich erkundige mich selten nach dem Preis.
        reject: Ich werde mich selten nach dem Preis erkundigen.
      - id: refl-pres-006
        source: Now and then our daughters sit down on the bench.
        positive_all: ['\b(setzen|(hin)?setzen|(nieder)?lassen|nehmen)\b', '{{sich}}|\b\w*(nehm|nimmt|nahm|genommen)\w*']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bsetzten\b', '{{any_perfect}}gesetzt\b']
        accept: Ab und zu setzen sich unsere Töchter auf die Bank.
        reject: Ab und zu setzten sich unsere Töchter auf die Bank.
      - id: refl-pres-007
        source: Why do they chat with the coach every Friday?
        positive_all: ['{{sie}}', '\b(unterhalten|plaudern|reden|sprechen|quatschen|chatten)\b', '{{sich}}|\b\w*(plauder|red|sprech|spricht|sprach|gesprochen|quatsch|chatt)\w*']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bunterhielten\b', '{{any_perfect}}unterhalten\b']
        accept: Warum unterhalten sie sich jeden Freitag mit dem Trainer?
        reject: Warum unterhielten sie sich jeden Freitag mit dem Trainer?
      - id: refl-pres-008
        source: Does Maria report to the boss on Saturdays?
        positive_all: ['\b(meldet|berichtet|erstattet)\b', '{{sich}}|\b\w*(bericht|erstatt)\w*']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bmeldete\b', '{{any_perfect}}gemeldet\b']
        accept: Meldet sich Maria samstags beim Chef?
        reject: Wird sich Maria samstags beim Chef melden?
      - id: refl-pres-009
        source: I assume that the student meets up with friends on Saturdays.
        positive_all: ['\b(trifft|verabredet|(zusammen)?kommt|(zusammen)?trifft)\b', '{{sich}}|\b\w*(komm|kommt|kam|zusammengekommen|treff|trifft|traf|zusammengetroffen)\w*']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\btraf\b', '{{any_perfect}}getroffen\b']
        accept: Ich nehme an, dass sich der Student samstags mit Freunden trifft.
        reject: Ich nehme an, dass sich der Student samstags mit Freunden treffen wird.
      - id: refl-pres-010
        source: She looks after the dog every week.
        positive_all: ['{{sie}}', '\b(kümmert|versorgt|betreut|(auf)?passt|sorgt|pflegt|hütet)\b', '{{sich}}|\b\w*(versorg|betreu|pass|sorg|pfleg|hüt)\w*']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bkümmerte\b', '{{any_perfect}}gekümmert\b']
        accept: Sie kümmert sich jede Woche um den Hund.
        reject: Sie kümmerte sich jede Woche um den Hund.
      - id: refl-pres-011
        source: He relaxes in the garden almost every Sunday.
        positive_all: ['{{er}}', '\b(entspannt|(aus)?ruht|erholt|relaxt)\b']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bentspannte\b', '{{any_perfect}}entspannt\b']
        accept: Er entspannt sich fast jeden Sonntag im Garten.
        reject: Er wird sich fast jeden Sonntag im Garten entspannen.
      - id: refl-pres-012
        source: Why do you sunbathe on the beach every week?
        positive_all: ['{{du}}', '\b(sonn(st|t|en)|(nimmst|nehmt|nehmen)|lieg(st|t|en))\b', '{{dich}}|\b\w*(nehm|nimmt|nahm|genommen|lieg|liegt|lag|gelegen)\w*']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bsonnte(st|t|n)\b', '{{any_perfect}}gesonnt\b']
        accept: Warum sonnen Sie sich jede Woche am Strand?
        reject: Warum werden Sie sich jede Woche am Strand sonnen?
      - id: refl-pres-013
        source: I often worry about the future.
        positive_all: ['{{ich}}', '\b(sorge|mache)\b', '{{mich}}|\b\w*mach\w*']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bsorgte\b', '{{any_perfect}}gesorgt\b']
        accept: Ich sorge mich oft um die Zukunft.
        reject: Ich sorgte mich oft um die Zukunft.
      - id: refl-pres-014
        source: We often remember the accident.
        positive_all: ['{{wir}}', '\b(erinnern|denken)\b', '{{uns}}|\b\w*denk\w*']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\berinnerten\b', '{{any_perfect}}erinnert\b']
        accept: Wir erinnern uns oft an den Unfall.
        reject: Wir erinnerten uns oft an den Unfall.
      - id: refl-pres-015
        source: Do you sometimes shower before breakfast?
        positive_all: ['{{du}}', '\b(dusch(st|t|en)|(ab)?dusch(st|t|en))\b']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bduschte(st|t|n)\b', '{{any_perfect}}geduscht\b']
        accept: Duschst du dich manchmal vor dem Frühstück?
        reject: Wirst du dich manchmal vor dem Frühstück duschen?
      - id: refl-pres-016
        source: Do you often get upset about little things?
        positive_all: ['{{du}}', '\b((auf)?reg(st|t|en)|ärger(st|t|n))\b', '{{dich}}']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\b(auf)?regte(st|t|n)\b', '{{any_perfect}}aufgeregt\b']
        accept: Regst du dich oft über Kleinigkeiten auf?
        reject: Regtest du dich oft über Kleinigkeiten auf?
      - id: refl-pres-017
        source: Sometimes my colleague argues with the neighbour.
        positive: '\b(streitet|zankt)\b'
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bstritt\b', '{{any_perfect}}gestritten\b']
        accept: Manchmal streitet sich mein Kollege mit dem Nachbarn.
        reject: Manchmal wird sich mein Kollege mit dem Nachbarn streiten.
      - id: refl-pres-019
        source: I know that you complain about the noise now and then.
        positive_all: ['{{du}}', '\b(beschwer(st|t|en)|beklag(st|t|en)|klag(st|t|en))\b', '{{dich}}|\b\w*klag\w*']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bbeschwerte(st|t|n)\b', '{{any_perfect}}beschwert\b']
        accept: Ich weiß, dass ihr euch ab und zu über den Lärm beschwert.
        reject: Ich weiß, dass ihr euch ab und zu über den Lärm beschwertet.
      - id: refl-pres-020
        source: Mrs Becker rarely rests on the sofa.
        positive_all: ['\b((aus)?ruht|erholt|entspannt|ruht)\b', '{{sich}}|\b\w*(entspann|ruh)\w*']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\b(aus)?ruhte\b', '{{any_perfect}}ausgeruht\b']
        accept: Frau Becker ruht sich selten auf dem Sofa aus.
        reject: Frau Becker ruhte sich selten auf dem Sofa aus.
      - id: refl-pres-021
        source: In winter we sometimes warm ourselves by the fire.
        positive_all: ['{{wir}}', '\b(wärmen|(auf)?wärmen|erwärmen)\b', '{{uns}}']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bwärmten\b', '{{any_perfect}}gewärmt\b']
        accept: Im Winter wärmen wir uns manchmal am Kamin.
        reject: Im Winter wärmten wir uns manchmal am Kamin.
      - id: refl-pres-022
        source: It seems that David always protects himself from the sun.
        positive_all: ['\bschützt\b|\bscheint\b[^,]* zu (schützen)\b', '{{sich}}']
        negative: ['{{future}}', '{{past}}', '\bschützte\b', '{{any_perfect}}geschützt\b']
        accept: Es scheint, dass sich David immer vor der Sonne schützt.
        reject: Es scheint, dass sich David immer vor der Sonne schützte.
  - name: Reflexive - present progressive
    description: A verb that is reflexive in German keeps its tense and person; the present progressive becomes the German present.
    items:
      - id: refl-prog-001
        source: Right now she is dyeing her hair.
        positive_all: ['{{sie}}', '\b(färbt|tönt)\b|\b(dabei|am|beim)\b.*\bfärben\b']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bfärbte\b', '{{any_perfect}}gefärbt\b']
        accept: Jetzt gerade färbt sie sich die Haare.
        reject: Jetzt gerade hat sie sich die Haare gefärbt.
      - id: refl-prog-002
        source: Felix is stretching after jogging at the moment.
        positive: '\b(dehnt|streckt|stretcht)\b|\b(dabei|am|beim)\b.*\bdehnen\b'
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bdehnte\b', '{{any_perfect}}gedehnt\b']
        accept: Felix dehnt sich im Moment nach dem Joggen.
        reject: Felix dehnte sich im Moment nach dem Joggen.
      - id: refl-prog-003
        source: Are you introducing yourself to the team right now?
        positive_all: ['{{du}}', '\b(vor)?stell(st|t|en)\b|\b(dabei|am|beim)\b.*\bvor(zu)?stellen\b', '{{dich}}']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\b(vor)?stellte(st|t|n)\b', '{{any_perfect}}vorgestellt\b']
        accept: Stellst du dich gerade dem Team vor?
        reject: Hast du dich gerade dem Team vorgestellt?
      - id: refl-prog-004
        source: At the moment he is concentrating on the work.
        positive_all: ['{{er}}', '\b(konzentriert|fokussiert)\b|\b(dabei|am|beim)\b.*\bkonzentrieren\b', '{{sich}}']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bkonzentrierte\b', '{{any_perfect}}konzentriert\b']
        accept: Im Moment konzentriert er sich auf die Arbeit.
        reject: Im Moment hat er sich auf die Arbeit konzentriert.
      - id: refl-prog-005
        source: I'm warming myself by the fire right now.
        positive_all: ['{{ich}}', '\b(wärme|(auf)?wärme|erwärme)\b|\b(dabei|am|beim)\b.*\bwärmen\b', '{{mich}}']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bwärmte\b', '{{any_perfect}}gewärmt\b']
        accept: Ich wärme mich gerade am Kamin.
        reject: Ich habe mich gerade am Kamin gewärmt.
      - id: refl-prog-006
        source: My colleague is currently meeting up with friends.
        positive_all: ['\b(trifft|verabredet|(zusammen)?kommt|(zusammen)?trifft)\b|\b(dabei|am|beim)\b.*\btreffen\b', '{{sich}}|\b\w*(komm|kommt|kam|zusammengekommen|treff|trifft|traf|zusammengetroffen)\w*']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\btraf\b', '{{any_perfect}}getroffen\b']
        accept: Mein Kollege trifft sich momentan mit Freunden.
        reject: Mein Kollege traf sich momentan mit Freunden.
      - id: refl-prog-007
        source: At this very moment, Lukas is changing for the theatre.
        positive_all: ['\b((um)?zieht|(um)?kleidet)\b|\b(dabei|am|beim)\b.*\bum(zu)?ziehen\b', '{{sich}}']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\b(um)?zog\b', '{{any_perfect}}umgezogen\b']
        accept: In diesem Augenblick zieht sich Lukas für das Theater um.
        reject: In diesem Augenblick hat sich Lukas für das Theater umgezogen.
      - id: refl-prog-008
        source: I know that my niece is bowing to the audience right now.
        positive_all: ['\b(verbeugt|verneigt)\b|\b(dabei|am|beim)\b.*\bverbeugen\b', '{{sich}}']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bverbeugte\b', '{{any_perfect}}verbeugt\b']
        accept: Ich weiß, dass sich meine Nichte jetzt gerade vor dem Publikum verbeugt.
        reject: Ich weiß, dass sich meine Nichte jetzt gerade vor dem Publikum verbeugte.
      - id: refl-prog-009
        source: I suspect that you are currently brushing your teeth.
        positive_all: ['{{du}}', '\b(putz(t|en)|bürste(st|t|n))\b|\b(dabei|am|beim)\b.*\bputzen\b']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bputzte(st|t|n)\b', '{{any_perfect}}geputzt\b']
        accept: Ich vermute, dass ihr euch momentan die Zähne putzt.
        reject: Ich vermute, dass ihr euch momentan die Zähne geputzt habt.
      - id: refl-prog-011
        source: Are you applying for the job at the moment?
        positive_all: ['{{du}}', '\bbew(irbst|erbt|erben)\b|\b(dabei|am|beim)\b.*\bbewerben\b', '{{dich}}']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bbewarb(st|t|en)\b', '{{any_perfect}}beworben\b']
        accept: Bewerben Sie sich im Moment um die Stelle?
        reject: Haben Sie sich im Moment um die Stelle beworben?
      - id: refl-prog-012
        source: I am registering for the course at the moment.
        positive_all: ['{{ich}}', '\b((an)?melde|(ein)?schreibe|registriere|(ein)?trage)\b|\b(dabei|am|beim)\b.*\ban(zu)?melden\b', '{{mich}}']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\b(an)?meldete\b', '{{any_perfect}}angemeldet\b']
        accept: Ich melde mich im Moment für den Kurs an.
        reject: Ich meldete mich im Moment für den Kurs an.
      - id: refl-prog-013
        source: Everyone knows that they're watching the film at this very moment.
        positive_all: ['{{sie}}', '\b((an)?sehen|(an)?schauen|schauen|gucken|sehen)\b|\b(dabei|am|beim)\b.*\ban(zu)?sehen\b']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\b(an)?sahen\b', '{{any_perfect}}angesehen\b']
        accept: Alle wissen, dass sie sich in diesem Augenblick den Film ansehen.
        reject: Alle wissen, dass sie sich in diesem Augenblick den Film angesehen haben.
      - id: refl-prog-016
        source: Are the two women reporting to the boss at the moment?
        positive_all: ['\b(melden|berichten|erstatten)\b|\b(dabei|am|beim)\b.*\bmelden\b', '{{sich}}|\b\w*(bericht|erstatt)\w*']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bmeldeten\b', '{{any_perfect}}gemeldet\b']
        accept: Melden sich die beiden Frauen gerade beim Chef?
        reject: Haben sich die beiden Frauen gerade beim Chef gemeldet?
      - id: refl-prog-017
        source: Tom and Lisa are saying goodbye to the guests at this very moment.
        positive_all: ['\b(verabschieden|sagen)\b|\b(dabei|am|beim)\b.*\bverabschieden\b', '{{sich}}|\b\w*sag\w*']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bverabschiedeten\b', '{{any_perfect}}verabschiedet\b']
        accept: Tom und Lisa verabschieden sich in diesem Augenblick von den Gästen.
        reject: Tom und Lisa verabschiedeten sich in diesem Augenblick von den Gästen.
      - id: refl-prog-018
        source: Are you looking at yourself in the mirror at the moment?
        positive_all: ['{{du}}', '\b(betrachte(st|t|n)|(an)?(siehst|seht|sehen)|(an)?schau(st|t|en)|muster(st|t|n))\b|\b(dabei|am|beim)\b.*\bbetrachten\b', '{{dich}}']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bbetrachtete(st|t|n)\b', '{{any_perfect}}betrachtet\b']
        accept: Betrachtest du dich gerade im Spiegel?
        reject: Hast du dich gerade im Spiegel betrachtet?
      - id: refl-prog-019
        source: Martin is chatting with the coach at the moment.
        positive_all: ['\b(unterhält|plaudert|redet|spricht|quatscht|chattet)\b|\b(dabei|am|beim)\b.*\bunterhalten\b', '{{sich}}|\b\w*(plauder|red|sprech|spricht|sprach|gesprochen|quatsch|chatt)\w*']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bunterhielt\b', '{{any_perfect}}unterhalten\b']
        accept: Martin unterhält sich im Moment mit dem Trainer.
        reject: Martin unterhielt sich im Moment mit dem Trainer.
      - id: refl-prog-020
        source: I think that his sisters are currently relaxing in the garden.
        positive: '\b(entspannen|(aus)?ruhen|erholen|relaxen)\b|\b(dabei|am|beim)\b.*\bentspannen\b'
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bentspannten\b', '{{any_perfect}}entspannt\b']
        accept: Ich glaube, dass sich seine Schwestern momentan im Garten entspannen.
        reject: Ich glaube, dass sich seine Schwestern momentan im Garten entspannten.
      - id: refl-prog-021
        source: We are apologizing to every customer for the mistake.
        positive_all: ['{{wir}}', '\b(entschuldigen|bitten)\b|\b(dabei|am|beim)\b.*\bentschuldigen\b', '{{uns}}|\b\w*(bitt|bittet|bat|gebeten)\w*']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\bentschuldigten\b', '{{any_perfect}}entschuldigt\b']
        accept: Wir entschuldigen uns bei jedem Kunden für den Fehler.
        reject: Wir entschuldigten uns bei jedem Kunden für den Fehler.
      - id: refl-prog-022
        source: We are preparing for the exam together this week.
        positive_all: ['{{wir}}', '\b((vor)?bereiten|lernen)\b|\b(dabei|am|beim)\b.*\bvor(zu)?bereiten\b', '{{uns}}|\b\w*lern\w*']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\b(vor)?bereiteten\b', '{{any_perfect}}vorbereitet\b']
        accept: Wir bereiten uns diese Woche gemeinsam auf die Prüfung vor.
        reject: Wir bereiteten uns diese Woche gemeinsam auf die Prüfung vor.
      - id: refl-prog-023
        source: My aunt is currently finding out about the risks.
        positive_all: ['\b(informiert|erkundigt|erfährt|(heraus)?findet)\b|\b(dabei|am|beim)\b.*\binformieren\b', '{{sich}}|\b\w*(erfahr|erfährt|erfuhr|erfahren|find|findet|fand|herausgefunden)\w*']
        negative: ['{{future}}', '{{past}}', '{{subjunctive}}', '\binformierte\b', '{{any_perfect}}informiert\b']
        accept: Meine Tante informiert sich gerade über die Risiken.
        reject: Meine Tante informierte sich gerade über die Risiken.
  - name: Reflexive - simple past
    description: A verb that is reflexive in German keeps its tense and person; the simple past becomes the preterite or the perfect.
    items:
      - id: refl-past-001
        source: I assume that Mr Weber decided on the blue model last Monday.
        positive_all: ['\b(entschied|wählte|(aus)?wählte|(aus)?suchte|nahm)\b|{{hat}}(entschieden|gewählt|ausgewählt|ausgesucht|genommen)\b', '{{sich}}|\b\w*(wähl|such|nehm|nimmt|nahm|genommen)\w*']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}entschieden\b', '{{without_perfect}}entscheidet\b']
        accept: Ich nehme an, dass sich Herr Weber am vergangenen Montag für das blaue Modell entschied.
        reject: Ich nehme an, dass sich Herr Weber am vergangenen Montag für das blaue Modell entscheiden würde.
      - id: refl-past-003
        source: Our son got lost in the woods last Monday.
        positive_all: ['\b(verlief|verirrte)\b|{{hat}}(verlaufen|verirrt)\b', '{{sich}}']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}verlaufen\b', '{{without_perfect}}verläuft\b']
        accept: Unser Sohn hat sich am vergangenen Montag im Wald verlaufen.
        reject: Unser Sohn würde sich am vergangenen Montag im Wald verlaufen.
      - id: refl-past-005
        source: The day before yesterday, he said thank you for the present.
        positive_all: ['{{er}}', '\b(bedankte|dankte|sagte)\b|{{hat}}(bedankt|gedankt|gesagt)\b', '{{sich}}|\b\w*(dank|sag)\w*']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}bedankt\b', '{{without_perfect}}bedankt\b']
        accept: Vorgestern hat er sich für das Geschenk bedankt.
        reject: Vorgestern bedankt er sich für das Geschenk.
      - id: refl-past-006
        source: We dyed our hair two weeks ago.
        positive_all: ['{{wir}}', '\b(färbten|tönten)\b|{{haben}}(gefärbt|getönt)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatten}}gefärbt\b', '{{without_perfect}}färben\b']
        accept: Wir haben uns vor zwei Wochen die Haare gefärbt.
        reject: Wir würden uns vor zwei Wochen die Haare färben.
      - id: refl-past-007
        source: Did your mother injure herself with the knife that day?
        positive_all: ['\b(verletzte|schnitt)\b|{{hat}}(verletzt|geschnitten)\b', '{{sich}}']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}verletzt\b', '{{without_perfect}}verletzt\b']
        accept: Verletzte sich deine Mutter an jenem Tag mit dem Messer?
        reject: Verletzt sich deine Mutter an jenem Tag mit dem Messer?
      - id: refl-past-008
        source: Why did her husband complain about the noise last year?
        positive_all: ['\b(beschwerte|beklagte|klagte)\b|{{hat}}(beschwert|beklagt|geklagt)\b', '{{sich}}|\b\w*klag\w*']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}beschwert\b', '{{without_perfect}}beschwert\b']
        accept: Warum hat sich ihr Mann im letzten Jahr über den Lärm beschwert?
        reject: Warum wird sich ihr Mann im letzten Jahr über den Lärm beschweren?
      - id: refl-past-009
        source: That day Paul found out about the risks.
        positive_all: ['\b(informierte|erkundigte|erfuhr|(heraus)?fand)\b|{{hat}}(informiert|erkundigt|erfahren|herausgefunden)\b', '{{sich}}|\b\w*(erfahr|erfährt|erfuhr|erfahren|find|findet|fand|herausgefunden)\w*']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}informiert\b', '{{without_perfect}}informiert\b']
        accept: An jenem Tag hat sich Paul über die Risiken informiert.
        reject: An jenem Tag informiert sich Paul über die Risiken.
      - id: refl-past-010
        source: The other day Nina asked about the price.
        positive_all: ['\b(erkundigte|fragte|informierte|(nach)?fragte)\b|{{hat}}(erkundigt|gefragt|informiert|nachgefragt)\b', '{{sich}}|\b\w*frag\w*']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}erkundigt\b', '{{without_perfect}}erkundigt\b']
        accept: Neulich erkundigte sich Nina nach dem Preis.
        reject: Neulich wird sich Nina nach dem Preis erkundigen.
      - id: refl-past-011
        source: Julia defended herself against the accusations last year.
        positive_all: ['\b(verteidigte|wehrte|setzte)\b|{{hat}}(verteidigt|gewehrt|gesetzt)\b', '{{sich}}|\b\w*setz\w*']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}verteidigt\b', '{{without_perfect}}verteidigt\b']
        accept: Julia hat sich im letzten Jahr gegen die Vorwürfe verteidigt.
        reject: Julia würde sich im letzten Jahr gegen die Vorwürfe verteidigen.
      - id: refl-past-012
        source: Last Friday I stretched after jogging.
        positive_all: ['{{ich}}', '\b(dehnte|streckte|stretchte)\b|{{habe}}(gedehnt|gestreckt|gestretcht)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}gedehnt\b', '{{without_perfect}}dehne\b']
        accept: Letzten Freitag habe ich mich nach dem Joggen gedehnt.
        reject: Letzten Freitag dehne ich mich nach dem Joggen.
      - id: refl-past-013
        source: Did you qualify for the final the day before yesterday?
        positive_all: ['{{du}}', '\b(qualifizierte(st|t|n)|erreichte(st|t|n))\b|{{hast}}(qualifiziert|erreicht|eingezogen|geschafft)\b', '{{dich}}|\b\w*erreich\w*|\bins (Finale|Endspiel)\b|\berreich\w+']
        negative: ['{{future}}', '{{subjunctive}}', '{{hattest}}qualifiziert\b', '{{without_perfect}}qualifizier(st|t|en)\b']
        accept: Hast du dich vorgestern für das Finale qualifiziert?
        reject: Qualifizierst du dich vorgestern für das Finale?
      - id: refl-past-014
        source: Yesterday his girlfriend applied for the job.
        positive_all: ['\bbewarb\b|{{hat}}beworben\b', '{{sich}}']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}beworben\b', '{{without_perfect}}bewirbt\b']
        accept: Gestern hat sich seine Freundin um die Stelle beworben.
        reject: Gestern wird sich seine Freundin um die Stelle bewerben.
      - id: refl-past-015
        source: Two weeks ago I argued with the neighbour.
        positive_all: ['{{ich}}', '\b(stritt|zankte)\b|{{habe}}(gestritten|gezankt)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}gestritten\b', '{{without_perfect}}streite\b']
        accept: Vor zwei Wochen habe ich mich mit dem Nachbarn gestritten.
        reject: Vor zwei Wochen werde ich mich mit dem Nachbarn streiten.
      - id: refl-past-016
        source: Why did you concentrate on the work last night?
        positive_all: ['{{du}}', '\b(konzentrierte(st|t|n)|fokussierte(st|t|n))\b|{{hast}}(konzentriert|fokussiert)\b', '{{dich}}']
        negative: ['{{future}}', '{{subjunctive}}', '{{hattest}}konzentriert\b', '{{without_perfect}}konzentrier(st|t|en)\b']
        accept: Warum habt ihr euch gestern Abend auf die Arbeit konzentriert?
        reject: Warum werdet ihr euch gestern Abend auf die Arbeit konzentrieren?
      - id: refl-past-017
        source: Yesterday afternoon, she dressed up as a pirate.
        positive_all: ['{{sie}}', '\b(verkleidete|kostümierte)\b|{{hat}}(verkleidet|kostümiert)\b', '{{sich}}']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}verkleidet\b', '{{without_perfect}}verkleidet\b']
        accept: Gestern Nachmittag hat sie sich als Pirat verkleidet.
        reject: Gestern Nachmittag verkleidet sie sich als Pirat.
      - id: refl-past-018
        source: I suspect that our daughter apologized for the mistake last night.
        positive_all: ['\b(entschuldigte|bat)\b|{{hat}}(entschuldigt|gebeten)\b', '{{sich}}|\b\w*(bitt|bittet|bat|gebeten)\w*']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}entschuldigt\b', '{{without_perfect}}entschuldigt\b']
        accept: Ich vermute, dass sich unsere Tochter gestern Abend für den Fehler entschuldigt hat.
        reject: Ich vermute, dass sich unsere Tochter gestern Abend für den Fehler entschuldigt.
      - id: refl-past-019
        source: I assume that you registered for the course last summer.
        positive_all: ['{{du}}', '\b((an)?meldete(st|t|n)|(ein)?schrieb(st|t|en)|registrierte(st|t|n)|(ein)?trug(st|t|en))\b|{{hast}}(angemeldet|eingeschrieben|registriert|eingetragen)\b', '{{dich}}']
        negative: ['{{future}}', '{{subjunctive}}', '{{hattest}}angemeldet\b', '{{without_perfect}}(an)?melde(st|t|n)\b']
        accept: Ich nehme an, dass Sie sich letzten Sommer für den Kurs angemeldet haben.
        reject: Ich nehme an, dass Sie sich letzten Sommer für den Kurs anmelden.
      - id: refl-past-020
        source: Did you warm up before the match yesterday?
        positive_all: ['{{du}}', '\b((auf)?wärmte(st|t|n)|machte(st|t|n))\b|{{hast}}(aufgewärmt|gemacht)\b', '{{dich}}|\b\w*mach\w*']
        negative: ['{{future}}', '{{subjunctive}}', '{{hattest}}aufgewärmt\b', '{{without_perfect}}(auf)?wärm(st|t|en)\b']
        accept: Hast du dich gestern vor dem Spiel aufgewärmt?
        reject: Wirst du dich gestern vor dem Spiel aufwärmen?
      - id: refl-past-021
        source: I suspect that they lay down in bed straight after dinner.
        positive_all: ['{{sie}}', '\b(legten|(hin)?legten)\b|{{haben}}(gelegt|hingelegt)\b', '{{sich}}']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatten}}gelegt\b', '{{without_perfect}}legen\b']
        accept: Ich vermute, dass sie sich gleich nach dem Essen ins Bett gelegt haben.
        reject: Ich vermute, dass sie sich gleich nach dem Essen ins Bett legen.
      - id: refl-past-022
        source: Last winter we recovered quickly from the flu.
        positive_all: ['{{wir}}', '\b(erholten|genasen|(aus)?kurierten)\b|{{haben}}(erholt|auskuriert)\b|{{sind}}genesen\b', '{{uns}}|\b\w*(genes|genest|genas|genesen)\w*']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatten}}erholt\b', '{{without_perfect}}erholen\b']
        accept: Letzten Winter erholten wir uns schnell von der Grippe.
        reject: Letzten Winter erholen wir uns schnell von der Grippe.
  - name: Reflexive - present perfect
    description: A verb that is reflexive in German keeps its tense and person; the present perfect becomes the perfect or the preterite.
    items:
      - id: refl-perf-001
        source: I have already prepared for the exam.
        positive_all: ['{{ich}}', '\b((vor)?bereitete|lernte)\b|{{habe}}(vorbereitet|gelernt)\b', '{{mich}}|\b\w*lern\w*']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}vorbereitet\b', '{{without_perfect}}(vor)?bereite\b']
        accept: Ich habe mich schon auf die Prüfung vorbereitet.
        reject: Ich hätte mich schon auf die Prüfung vorbereitet.
      - id: refl-perf-002
        source: Have you finally recovered from the flu?
        positive_all: ['{{du}}', '\b(erholte(st|t|n)|genas(est|t|en)|(aus)?kurierte(st|t|n))\b|{{hast}}(erholt|auskuriert)\b|{{bist}}genesen\b', '{{dich}}|\b\w*(genes|genest|genas|genesen)\w*']
        negative: ['{{future}}', '{{subjunctive}}', '{{hattest}}erholt\b', '{{without_perfect}}erhol(st|t|en)\b']
        accept: Haben Sie sich endlich von der Grippe erholt?
        reject: Erholen Sie sich endlich von der Grippe?
      - id: refl-perf-003
        source: They have now settled in Spain.
        positive_all: ['{{sie}}', '\b((nieder)?ließen|(an)?siedelten)\b|{{haben}}(niedergelassen|angesiedelt)\b', '{{sich}}']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatten}}niedergelassen\b', '{{without_perfect}}(nieder)?lassen\b']
        accept: Sie haben sich inzwischen in Spanien niedergelassen.
        reject: Sie werden sich inzwischen in Spanien niederlassen.
      - id: refl-perf-004
        source: Our son has just sat down on the bench.
        positive_all: ['\b(setzte|(hin)?setzte|(nieder)?ließ|nahm)\b|{{hat}}(gesetzt|hingesetzt|niedergelassen|genommen)\b', '{{sich}}|\b\w*(nehm|nimmt|nahm|genommen)\w*']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}gesetzt\b', '{{without_perfect}}setzt\b']
        accept: Unser Sohn hat sich gerade eben auf die Bank gesetzt.
        reject: Unser Sohn wird sich gerade eben auf die Bank setzen.
      - id: refl-perf-005
        source: Your brothers have just qualified for the final.
        positive_all: ['\b(qualifizierten|erreichten)\b|{{haben}}(qualifiziert|erreicht|eingezogen|geschafft)\b|{{sind}}eingezogen\b', '{{sich}}|\b\w*erreich\w*|\bins (Finale|Endspiel)\b|\berreich\w+']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatten}}qualifiziert\b', '{{without_perfect}}qualifizieren\b']
        accept: Deine Brüder haben sich soeben für das Finale qualifiziert.
        reject: Deine Brüder hätten sich soeben für das Finale qualifiziert.
      - id: refl-perf-006
        source: Do you know whether she has now brushed her teeth?
        positive_all: ['{{sie}}', '\b(putzte|bürstete)\b|{{hat}}(geputzt|gebürstet)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}geputzt\b', '{{without_perfect}}putzt\b']
        accept: Weißt du, ob sie sich inzwischen die Zähne geputzt hat?
        reject: Weißt du, ob sie sich inzwischen die Zähne geputzt hätte?
      - id: refl-perf-007
        source: Everyone knows that Paul has already changed for the theatre.
        positive_all: ['\b((um)?zog|(um)?kleidete)\b|{{hat}}(umgezogen|umgekleidet)\b', '{{sich}}']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}umgezogen\b', '{{without_perfect}}(um)?zieht\b']
        accept: Alle wissen, dass sich Paul schon für das Theater umgezogen hat.
        reject: Alle wissen, dass sich Paul schon für das Theater umgezogen hätte.
      - id: refl-perf-008
        source: We have finally lain down in bed.
        positive_all: ['{{wir}}', '\b(legten|(hin)?legten)\b|{{haben}}(gelegt|hingelegt)\b', '{{uns}}']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatten}}gelegt\b', '{{without_perfect}}legen\b']
        accept: Wir haben uns endlich ins Bett gelegt.
        reject: Wir legen uns endlich ins Bett.
      - id: refl-perf-009
        source: Have you already watched the film?
        positive_all: ['{{du}}', '\b((an)?sah(st|t|en)|(an)?schaute(st|t|n)|schaute(st|t|n)|guckte(st|t|n)|sah(st|t|en))\b|{{hast}}(angesehen|angeschaut|geschaut|geguckt|gesehen)\b']
        negative: ['{{future}}', '{{subjunctive}}', '{{hattest}}angesehen\b', '{{without_perfect}}(an)?(siehst|seht|sehen)\b']
        accept: Habt ihr euch bereits den Film angesehen?
        reject: Seht ihr euch bereits den Film an?
      - id: refl-perf-010
        source: We have recently introduced ourselves to the team.
        positive_all: ['{{wir}}', '\b(vor)?stellten\b|{{haben}}vorgestellt\b', '{{uns}}']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatten}}vorgestellt\b', '{{without_perfect}}(vor)?stellen\b']
        accept: Wir haben uns vor Kurzem dem Team vorgestellt.
        reject: Wir werden uns vor Kurzem dem Team vorstellen.
      - id: refl-perf-011
        source: I have just injured myself with the knife.
        positive_all: ['{{ich}}', '\b(verletzte|schnitt)\b|{{habe}}(verletzt|geschnitten)\b', '{{mich}}']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}verletzt\b', '{{without_perfect}}verletze\b']
        accept: Ich habe mich gerade eben mit dem Messer verletzt.
        reject: Ich verletze mich gerade eben mit dem Messer.
      - id: refl-perf-012
        source: Have his sisters already said goodbye to the guests?
        positive_all: ['\b(verabschiedeten|sagten)\b|{{haben}}(verabschiedet|gesagt)\b', '{{sich}}|\b\w*sag\w*']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatten}}verabschiedet\b', '{{without_perfect}}verabschieden\b']
        accept: Haben sich seine Schwestern bereits von den Gästen verabschiedet?
        reject: Verabschieden sich seine Schwestern bereits von den Gästen?
      - id: refl-perf-013
        source: Julia has recently decided on the blue model.
        positive_all: ['\b(entschied|wählte|(aus)?wählte|(aus)?suchte|nahm)\b|{{hat}}(entschieden|gewählt|ausgewählt|ausgesucht|genommen)\b', '{{sich}}|\b\w*(wähl|such|nehm|nimmt|nahm|genommen)\w*']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}entschieden\b', '{{without_perfect}}entscheidet\b']
        accept: Julia hat sich vor Kurzem für das blaue Modell entschieden.
        reject: Julia hätte sich vor Kurzem für das blaue Modell entschieden.
      - id: refl-perf-014
        source: Do you know whether Mr Weber has just defended himself against the accusations?
        positive_all: ['\b(verteidigte|wehrte|setzte)\b|{{hat}}(verteidigt|gewehrt|gesetzt)\b', '{{sich}}|\b\w*setz\w*']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}verteidigt\b', '{{without_perfect}}verteidigt\b']
        accept: Weißt du, ob sich Herr Weber soeben gegen die Vorwürfe verteidigt hat?
        reject: Weißt du, ob sich Herr Weber soeben gegen die Vorwürfe verteidigt hätte?
      - id: refl-perf-015
        source: I assume that you have just chatted with the coach.
        positive_all: ['{{du}}', '\b(unterhielte(st|t|n)|plauderte(st|t|n)|redete(st|t|n)|sprach(st|t|en)|quatschte(st|t|n)|chattete(st|t|n))\b|{{hast}}(unterhalten|geplaudert|geredet|gesprochen|gequatscht|gechattet)\b', '{{dich}}|\b\w*(plauder|red|sprech|spricht|sprach|gesprochen|quatsch|chatt)\w*']
        negative: ['{{future}}', '{{subjunctive}}', '{{hattest}}unterhalten\b', '{{without_perfect}}unterh(ältst|altet|alten)\b']
        accept: Ich nehme an, dass du dich soeben mit dem Trainer unterhalten hast.
        reject: Ich nehme an, dass du dich soeben mit dem Trainer unterhalten hättest.
      - id: refl-perf-016
        source: Lukas has already bowed to the audience.
        positive_all: ['\b(verbeugte|verneigte)\b|{{hat}}(verbeugt|verneigt)\b', '{{sich}}']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}verbeugt\b', '{{without_perfect}}verbeugt\b']
        accept: Lukas hat sich bereits vor dem Publikum verbeugt.
        reject: Lukas hätte sich bereits vor dem Publikum verbeugt.
      - id: refl-perf-017
        source: My parents have just hidden in the cellar.
        positive_all: ['\b(versteckten|verbargen|verkrochen)\b|{{haben}}(versteckt|verborgen|verkrochen)\b', '{{sich}}']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatten}}versteckt\b', '{{without_perfect}}verstecken\b']
        accept: Meine Eltern haben sich soeben im Keller versteckt.
        reject: Meine Eltern hätten sich soeben im Keller versteckt.
      - id: refl-perf-018
        source: Have you already taken part in the discussion?
        positive_all: ['{{du}}', '\b(beteiligte(st|t|n)|(teil)?nahm(st|t|en)|(mit)?machte(st|t|n))\b|{{hast}}(beteiligt|teilgenommen|mitgemacht)\b', '{{dich}}|\b\w*(nehm|nimmt|nahm|teilgenommen|mach)\w*']
        negative: ['{{future}}', '{{subjunctive}}', '{{hattest}}beteiligt\b', '{{without_perfect}}beteilig(st|t|en)\b']
        accept: Hast du dich schon an der Diskussion beteiligt?
        reject: Beteiligst du dich schon an der Diskussion?
      - id: refl-perf-019
        source: I assume that he has recently got used to the climate.
        positive_all: ['{{er}}', '\b(gewöhnte|(an)?passte|akklimatisierte)\b|{{hat}}(gewöhnt|angepasst|akklimatisiert)\b', '{{sich}}']
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}gewöhnt\b', '{{without_perfect}}gewöhnt\b']
        accept: Ich nehme an, dass er sich vor Kurzem an das Klima gewöhnt hat.
        reject: Ich nehme an, dass er sich vor Kurzem an das Klima gewöhnt hätte.
      - id: refl-perf-020
        source: My colleague has already dyed his hair.
        positive: '\b(färbte|tönte)\b|{{hat}}(gefärbt|getönt)\b'
        negative: ['{{future}}', '{{subjunctive}}', '{{hatte}}gefärbt\b', '{{without_perfect}}färbt\b']
        accept: Mein Kollege hat sich bereits die Haare gefärbt.
        reject: Mein Kollege wird sich bereits die Haare färben.
  - name: Reflexive - past perfect
    description: A verb that is reflexive in German keeps its tense and person; the past perfect becomes the pluperfect.
    negative: ['{{lacks_pluperfect}}', '{{future}}', '{{subjunctive}}']
    items:
      - id: refl-plup-001
        source: Peter learned that we had complained about the noise weeks before.
        positive_all: ['{{wir}}', '{{hatten}}(beschwert|beklagt|geklagt)\b', '{{uns}}|\b\w*klag\w*']
        accept: Peter erfuhr, dass wir uns schon Wochen vorher über den Lärm beschwert hatten.
        reject: Peter erfuhr, dass wir uns schon Wochen vorher über den Lärm beschwerten.
      - id: refl-plup-002
        source: He had hidden in the cellar the evening before.
        positive_all: ['{{er}}', '{{hatte}}(versteckt|verborgen|verkrochen)\b', '{{sich}}']
        accept: Er hatte sich am Abend davor im Keller versteckt.
        reject: Er versteckte sich am Abend davor im Keller.
      - id: refl-plup-003
        source: I had decided on the blue model beforehand.
        positive_all: ['{{ich}}', '{{hatte}}(entschieden|gewählt|ausgewählt|ausgesucht|genommen)\b', '{{mich}}|\b\w*(wähl|such|nehm|nimmt|nahm|genommen)\w*']
        accept: Ich hatte mich schon vorher für das blaue Modell entschieden.
        reject: Ich entschied mich schon vorher für das blaue Modell.
      - id: refl-plup-004
        source: My aunt had asked about the price the day before.
        positive_all: ['{{hatte}}(erkundigt|gefragt|informiert|nachgefragt)\b', '{{sich}}|\b\w*frag\w*']
        accept: Meine Tante hatte sich am Tag zuvor nach dem Preis erkundigt.
        reject: Meine Tante wird sich am Tag zuvor nach dem Preis erkundigen.
      - id: refl-plup-005
        source: We had defended ourselves against the accusations weeks before.
        positive_all: ['{{wir}}', '{{hatten}}(verteidigt|gewehrt|gesetzt)\b', '{{uns}}|\b\w*setz\w*']
        accept: Wir hatten uns schon Wochen vorher gegen die Vorwürfe verteidigt.
        reject: Wir werden uns schon Wochen vorher gegen die Vorwürfe verteidigen.
      - id: refl-plup-006
        source: Had you settled in Spain by then?
        positive_all: ['{{du}}', '{{hattest}}(niedergelassen|angesiedelt)\b', '{{dich}}']
        accept: Hattet ihr euch bis dahin schon in Spanien niedergelassen?
        reject: Habt ihr euch bis dahin schon in Spanien niedergelassen?
      - id: refl-plup-007
        source: Anna had got lost in the woods a week earlier.
        positive_all: ['{{hatte}}(verlaufen|verirrt)\b', '{{sich}}']
        accept: Anna hatte sich eine Woche zuvor im Wald verlaufen.
        reject: Anna wird sich eine Woche zuvor im Wald verlaufen.
      - id: refl-plup-008
        source: Peter learned that they had qualified for the final by that time.
        positive_all: ['{{sie}}', '{{hatten}}(qualifiziert|erreicht|eingezogen|geschafft)\b', '{{sich}}|\b\w*erreich\w*|\bins (Finale|Endspiel)\b|\berreich\w+']
        accept: Peter erfuhr, dass sie sich zu diesem Zeitpunkt schon für das Finale qualifiziert hatten.
        reject: Peter erfuhr, dass sie sich zu diesem Zeitpunkt schon für das Finale qualifizieren werden.
      - id: refl-plup-009
        source: Everyone knew that Mrs Becker had said thank you for the present shortly before.
        positive_all: ['{{hatte}}(bedankt|gedankt|gesagt)\b', '{{sich}}|\b\w*(dank|sag)\w*']
        accept: Alle wussten, dass sich Frau Becker kurz zuvor für das Geschenk bedankt hatte.
        reject: Alle wussten, dass sich Frau Becker kurz zuvor für das Geschenk bedanken wird.
      - id: refl-plup-010
        source: It turned out that her husband had registered for the course the evening before.
        positive_all: ['{{hatte}}(angemeldet|eingeschrieben|registriert|eingetragen)\b', '{{sich}}']
        accept: Es stellte sich heraus, dass sich ihr Mann am Abend davor für den Kurs angemeldet hatte.
        reject: Es stellte sich heraus, dass sich ihr Mann am Abend davor für den Kurs anmelden wird.
      - id: refl-plup-012
        source: Had you dressed up as a pirate the day before?
        positive_all: ['{{du}}', '{{hattest}}(verkleidet|kostümiert)\b', '{{dich}}']
        accept: Hattest du dich am Tag zuvor als Pirat verkleidet?
        reject: Wirst du dich am Tag zuvor als Pirat verkleiden?
      - id: refl-plup-013
        source: Had you prepared for the exam by that time?
        positive_all: ['{{du}}', '{{hattest}}(vorbereitet|gelernt)\b', '{{dich}}|\b\w*lern\w*']
        accept: Hatten Sie sich zu diesem Zeitpunkt schon auf die Prüfung vorbereitet?
        reject: Haben Sie sich zu diesem Zeitpunkt schon auf die Prüfung vorbereitet?
      - id: refl-plup-014
        source: When the call came, she had already sat down on the bench.
        positive_all: ['{{sie}}', '{{hatte}}(gesetzt|hingesetzt|niedergelassen|genommen)\b', '{{sich}}|\b\w*(nehm|nimmt|nahm|genommen)\w*']
        accept: Als der Anruf kam, hatte sie sich schon auf die Bank gesetzt.
        reject: Als der Anruf kam, hat sie sich schon auf die Bank gesetzt.
      - id: refl-plup-015
        source: Had you found out about the risks by then?
        positive_all: ['{{du}}', '{{hattest}}(informiert|erkundigt|erfahren|herausgefunden)\b', '{{dich}}|\b\w*(erfahr|erfährt|erfuhr|erfahren|find|findet|fand|herausgefunden)\w*']
        accept: Hattest du dich bis dahin schon über die Risiken informiert?
        reject: Hast du dich bis dahin schon über die Risiken informiert?
      - id: refl-plup-016
        source: When winter came, Lukas had already apologized for the mistake.
        positive_all: ['{{hatte}}(entschuldigt|gebeten)\b', '{{sich}}|\b\w*(bitt|bittet|bat|gebeten)\w*']
        accept: Als der Winter kam, hatte sich Lukas schon für den Fehler entschuldigt.
        reject: Als der Winter kam, entschuldigte sich Lukas schon für den Fehler.
      - id: refl-plup-017
        source: His wife had taken part in the discussion two days earlier.
        positive_all: ['{{hatte}}(beteiligt|teilgenommen|mitgemacht)\b', '{{sich}}|\b\w*(nehm|nimmt|nahm|teilgenommen|mach)\w*']
        accept: Seine Frau hatte sich zwei Tage vorher an der Diskussion beteiligt.
        reject: Seine Frau beteiligte sich zwei Tage vorher an der Diskussion.
      - id: refl-plup-018
        source: Maria had applied for the job shortly before.
        positive_all: ['{{hatte}}beworben\b', '{{sich}}']
        accept: Maria hatte sich kurz zuvor um die Stelle beworben.
        reject: Maria bewarb sich kurz zuvor um die Stelle.
      - id: refl-plup-019
        source: Two days earlier, his sisters had watched the film.
        positive: '{{hatten}}(angesehen|angeschaut|geschaut|geguckt|gesehen)\b'
        accept: Zwei Tage vorher hatten sich seine Schwestern den Film angesehen.
        reject: Zwei Tage vorher haben sich seine Schwestern den Film angesehen.
      - id: refl-plup-020
        source: When the rain began, my niece had already lain down in bed.
        positive_all: ['{{hatte}}(gelegt|hingelegt)\b', '{{sich}}']
        accept: Als der Regen begann, hatte sich meine Nichte schon ins Bett gelegt.
        reject: Als der Regen begann, hat sich meine Nichte schon ins Bett gelegt.
      - id: refl-plup-021
        source: When the doorbell rang, I had already brushed my teeth.
        positive_all: ['{{ich}}', '{{hatte}}(geputzt|gebürstet)\b']
        accept: Als es klingelte, hatte ich mir schon die Zähne geputzt.
        reject: Als es klingelte, putzte ich mir schon die Zähne.
  - name: Reflexive - future I
    description: A verb that is reflexive in German keeps its tense and person; the future becomes future I or the present with a time adverbial.
    items:
      - id: refl-fut1-001
        source: His wife will get used to the climate next month.
        positive_all: ['{{wird}}(gewöhnen|anpassen|akklimatisieren)\b|\b(gewöhnt|(an)?passt|akklimatisiert)\b', '{{sich}}']
        negative: ['{{past}}', '{{subjunctive}}', '\bgewöhnte\b', '{{any_perfect}}gewöhnt\b', '{{will}}', '{{wollte}}']
        accept: Seine Frau wird sich nächsten Monat an das Klima gewöhnen.
        reject: Seine Frau würde sich nächsten Monat an das Klima gewöhnen.
      - id: refl-fut1-002
        source: Are you going to rest on the sofa this evening?
        positive_all: ['{{du}}', '{{wirst}}(ausruhen|erholen|entspannen|ruhen)\b|\b((aus)?ruh(st|t|en)|erhol(st|t|en)|entspann(st|t|en)|ruh(st|t|en))\b', '{{dich}}|\b\w*(entspann|ruh)\w*']
        negative: ['{{past}}', '{{subjunctive}}', '\b(aus)?ruhte(st|t|n)\b', '{{any_perfect}}ausgeruht\b', '{{wollte}}']
        accept: Wirst du dich heute Abend auf dem Sofa ausruhen?
        reject: Ruhtest du dich heute Abend auf dem Sofa aus?
      - id: refl-fut1-003
        source: Will your uncle meet up with friends tomorrow?
        positive_all: ['{{wird}}(treffen|verabreden|zusammenkommen|zusammentreffen)\b|\b(trifft|verabredet|(zusammen)?kommt|(zusammen)?trifft)\b', '{{sich}}|\b\w*(komm|kommt|kam|zusammengekommen|treff|trifft|traf|zusammengetroffen)\w*']
        negative: ['{{past}}', '{{subjunctive}}', '\btraf\b', '{{any_perfect}}getroffen\b', '{{wollte}}']
        accept: Wird sich dein Onkel morgen mit Freunden treffen?
        reject: Würde sich dein Onkel morgen mit Freunden treffen?
      - id: refl-fut1-004
        source: Will you report to the boss next Saturday?
        positive_all: ['{{du}}', '{{wirst}}(melden|berichten|erstatten)\b|\b(melde(st|t|n)|berichte(st|t|n)|erstatte(st|t|n))\b', '{{dich}}|\b\w*(bericht|erstatt)\w*']
        negative: ['{{past}}', '{{subjunctive}}', '\bmeldete(st|t|n)\b', '{{any_perfect}}gemeldet\b', '{{wollte}}']
        accept: Werden Sie sich am kommenden Samstag beim Chef melden?
        reject: Meldeten Sie sich am kommenden Samstag beim Chef?
      - id: refl-fut1-005
        source: Tom and Lisa will concentrate on the work later.
        positive_all: ['{{werden}}(konzentrieren|fokussieren)\b|\b(konzentrieren|fokussieren)\b', '{{sich}}']
        negative: ['{{past}}', '{{subjunctive}}', '\bkonzentrierten\b', '{{any_perfect}}konzentriert\b', '{{will}}', '{{wollte}}']
        accept: Tom und Lisa werden sich später auf die Arbeit konzentrieren.
        reject: Tom und Lisa konzentrierten sich später auf die Arbeit.
      - id: refl-fut1-006
        source: Next Saturday his sisters are going to warm up before the match.
        positive_all: ['{{werden}}(aufwärmen|machen)\b|\b((auf)?wärmen|machen)\b', '{{sich}}|\b\w*mach\w*']
        negative: ['{{past}}', '{{subjunctive}}', '\b(auf)?wärmten\b', '{{any_perfect}}aufgewärmt\b', '{{wollte}}']
        accept: Am kommenden Samstag werden sich seine Schwestern vor dem Spiel aufwärmen.
        reject: Am kommenden Samstag würden sich seine Schwestern vor dem Spiel aufwärmen.
      - id: refl-fut1-007
        source: Laura will introduce herself to the team tomorrow morning.
        positive_all: ['{{wird}}vorstellen\b|\b(vor)?stellt\b', '{{sich}}']
        negative: ['{{past}}', '{{subjunctive}}', '\b(vor)?stellte\b', '{{any_perfect}}vorgestellt\b', '{{will}}', '{{wollte}}']
        accept: Laura wird sich morgen früh dem Team vorstellen.
        reject: Laura stellte sich morgen früh dem Team vor.
      - id: refl-fut1-009
        source: I suspect that Julia will sunbathe on the beach next Tuesday.
        positive_all: ['{{wird}}(sonnen|nehmen|liegen)\b|\b(sonnt|nimmt|liegt)\b', '{{sich}}|\b\w*(nehm|nimmt|nahm|genommen|lieg|liegt|lag|gelegen)\w*']
        negative: ['{{past}}', '{{subjunctive}}', '\bsonnte\b', '{{any_perfect}}gesonnt\b', '{{will}}', '{{wollte}}']
        accept: Ich vermute, dass sich Julia nächsten Dienstag am Strand sonnen wird.
        reject: Ich vermute, dass sich Julia nächsten Dienstag am Strand sonnen würde.
      - id: refl-fut1-010
        source: Will you look after the dog next week?
        positive_all: ['{{du}}', '{{wirst}}(kümmern|versorgen|betreuen|aufpassen|sorgen|pflegen|hüten)\b|\b(kümmer(st|t|n)|versorg(st|t|en)|betreu(st|t|en)|(auf)?pass(t|en)|sorg(st|t|en)|pfleg(st|t|en)|hüte(st|t|n))\b', '{{dich}}|\b\w*(versorg|betreu|pass|sorg|pfleg|hüt)\w*']
        negative: ['{{past}}', '{{subjunctive}}', '\bkümmerte(st|t|n)\b', '{{any_perfect}}gekümmert\b', '{{wollte}}']
        accept: Wirst du dich nächste Woche um den Hund kümmern?
        reject: Würdest du dich nächste Woche um den Hund kümmern?
      - id: refl-fut1-011
        source: Tomorrow morning, our son is going to say thank you for the present.
        positive_all: ['{{wird}}(bedanken|danken|sagen)\b|\b(bedankt|dankt|sagt)\b', '{{sich}}|\b\w*(dank|sag)\w*']
        negative: ['{{past}}', '{{subjunctive}}', '\bbedankte\b', '{{any_perfect}}bedankt\b', '{{wollte}}']
        accept: Morgen früh wird sich unser Sohn für das Geschenk bedanken.
        reject: Morgen früh bedankte sich unser Sohn für das Geschenk.
      - id: refl-fut1-012
        source: Tomorrow afternoon, we're going to take part in the discussion.
        positive_all: ['{{wir}}', '{{werden}}(beteiligen|teilnehmen|mitmachen)\b|\b(beteiligen|(teil)?nehmen|(mit)?machen)\b', '{{uns}}|\b\w*(nehm|nimmt|nahm|teilgenommen|mach)\w*']
        negative: ['{{past}}', '{{subjunctive}}', '\bbeteiligten\b', '{{any_perfect}}beteiligt\b', '{{wollte}}']
        accept: Morgen Nachmittag werden wir uns an der Diskussion beteiligen.
        reject: Morgen Nachmittag würden wir uns an der Diskussion beteiligen.
      - id: refl-fut1-014
        source: The day after tomorrow, she is going to stretch after jogging.
        positive_all: ['{{sie}}', '{{wird}}(dehnen|strecken|stretchen)\b|\b(dehnt|streckt|stretcht)\b']
        negative: ['{{past}}', '{{subjunctive}}', '\bdehnte\b', '{{any_perfect}}gedehnt\b', '{{wollte}}']
        accept: Übermorgen wird sie sich nach dem Joggen dehnen.
        reject: Übermorgen würde sie sich nach dem Joggen dehnen.
      - id: refl-fut1-015
        source: We will chat with the coach later.
        positive_all: ['{{wir}}', '{{werden}}(unterhalten|plaudern|reden|sprechen|quatschen|chatten)\b|\b(unterhalten|plaudern|reden|sprechen|quatschen|chatten)\b', '{{uns}}|\b\w*(plauder|red|sprech|spricht|sprach|gesprochen|quatsch|chatt)\w*']
        negative: ['{{past}}', '{{subjunctive}}', '\bunterhielten\b', '{{any_perfect}}unterhalten\b', '{{will}}', '{{wollte}}']
        accept: Wir werden uns später mit dem Trainer unterhalten.
        reject: Wir würden uns später mit dem Trainer unterhalten.
      - id: refl-fut1-016
        source: This evening I'm going to watch the film.
        positive_all: ['{{ich}}', '{{werde}}(ansehen|anschauen|schauen|gucken|sehen)\b|\b((an)?sehe|(an)?schaue|schaue|gucke|sehe)\b']
        negative: ['{{past}}', '{{subjunctive}}', '\b(an)?sah\b', '{{any_perfect}}angesehen\b', '{{wollte}}']
        accept: Heute Abend werde ich mir den Film ansehen.
        reject: Heute Abend sah ich mir den Film an.
      - id: refl-fut1-018
        source: They will ask about the price next Tuesday.
        positive_all: ['{{sie}}', '{{werden}}(erkundigen|fragen|informieren|nachfragen)\b|\b(erkundigen|fragen|informieren|(nach)?fragen)\b', '{{sich}}|\b\w*frag\w*']
        negative: ['{{past}}', '{{subjunctive}}', '\berkundigten\b', '{{any_perfect}}erkundigt\b', '{{will}}', '{{wollte}}']
        accept: Sie werden sich nächsten Dienstag nach dem Preis erkundigen.
        reject: Sie erkundigten sich nächsten Dienstag nach dem Preis.
      - id: refl-fut1-019
        source: Next summer Mrs Becker is going to dye her hair.
        positive: '{{wird}}(färben|tönen)\b|\b(färbt|tönt)\b'
        negative: ['{{past}}', '{{subjunctive}}', '\bfärbte\b', '{{any_perfect}}gefärbt\b', '{{wollte}}']
        accept: Im nächsten Sommer wird sich Frau Becker die Haare färben.
        reject: Im nächsten Sommer färbte sich Frau Becker die Haare.
      - id: refl-fut1-020
        source: I am sure that Paul will complain about the noise soon.
        positive_all: ['{{wird}}(beschweren|beklagen|klagen)\b|\b(beschwert|beklagt|klagt)\b', '{{sich}}|\b\w*klag\w*']
        negative: ['{{past}}', '{{subjunctive}}', '\bbeschwerte\b', '{{any_perfect}}beschwert\b', '{{will}}', '{{wollte}}']
        accept: Ich bin sicher, dass sich Paul bald über den Lärm beschweren wird.
        reject: Ich bin sicher, dass sich Paul bald über den Lärm beschwerte.
      - id: refl-fut1-021
        source: Will you change for the theatre later?
        positive_all: ['{{du}}', '{{wirst}}(umziehen|umkleiden)\b|\b((um)?zieh(st|t|en)|(um)?kleide(st|t|n))\b', '{{dich}}']
        negative: ['{{past}}', '{{subjunctive}}', '\b(um)?zog(st|t|en)\b', '{{any_perfect}}umgezogen\b', '{{wollte}}']
        accept: Werdet ihr euch später für das Theater umziehen?
        reject: Würdet ihr euch später für das Theater umziehen?
      - id: refl-fut1-022
        source: I will soon recover from the flu.
        positive_all: ['{{ich}}', '{{werde}}(erholen|genesen|auskurieren)\b|\b(erhole|genese|(aus)?kuriere)\b', '{{mich}}|\b\w*(genes|genest|genas|genesen)\w*']
        negative: ['{{past}}', '{{subjunctive}}', '\berholte\b', '{{any_perfect}}erholt\b', '{{will}}', '{{wollte}}']
        accept: Ich werde mich bald von der Grippe erholen.
        reject: Ich würde mich bald von der Grippe erholen.
      - id: refl-fut1-023
        source: Tomorrow, he will shower before breakfast.
        positive_all: ['{{er}}', '{{wird}}(duschen|abduschen|Dusche nehmen)\b|\b(duscht|(ab)?duscht)\b']
        negative: ['{{past}}', '{{subjunctive}}', '\bduschte\b', '{{any_perfect}}geduscht\b', '{{will}}', '{{wollte}}']
        accept: Morgen wird er sich vor dem Frühstück duschen.
        reject: Morgen würde er sich vor dem Frühstück duschen.
  - name: Reflexive - future II
    description: A verb that is reflexive in German keeps its tense and person; the future perfect becomes future II or the perfect with a time adverbial.
    negative: ['{{lacks_perfect}}', '{{past}}', '{{subjunctive}}']
    items:
      - id: refl-fut2-001
        source: Will you have got used to the climate by then?
        positive_all: ['{{du}}', '{{any_perfect}}(gewöhnt|angepasst|akklimatisiert)\b', '{{dich}}']
        accept: Wirst du dich bis dahin an das Klima gewöhnt haben?
        reject: Wirst du dich bis dahin an das Klima gewöhnen?
      - id: refl-fut2-002
        source: By noon tomorrow, we will have found out about the risks.
        positive_all: ['{{wir}}', '{{any_perfect}}(informiert|erkundigt|erfahren|herausgefunden)\b', '{{uns}}|\b\w*(erfahr|erfährt|erfuhr|erfahren|find|findet|fand|herausgefunden)\w*']
        accept: Bis morgen Mittag werden wir uns über die Risiken informiert haben.
        reject: Bis morgen Mittag werden wir uns über die Risiken informieren.
      - id: refl-fut2-004
        source: By the end of the month, my sister will have recovered from the flu.
        positive_all: ['{{any_perfect}}(erholt|genesen|auskuriert)\b', '{{sich}}|\b\w*(genes|genest|genas|genesen)\w*']
        accept: Bis zum Monatsende wird sich meine Schwester von der Grippe erholt haben.
        reject: Bis zum Monatsende hätte sich meine Schwester von der Grippe erholt.
      - id: refl-fut2-005
        source: We will have decided on the blue model by tomorrow.
        positive_all: ['{{wir}}', '{{any_perfect}}(entschieden|gewählt|ausgewählt|ausgesucht|genommen)\b', '{{uns}}|\b\w*(wähl|such|nehm|nimmt|nahm|genommen)\w*']
        accept: Wir werden uns bis morgen für das blaue Modell entschieden haben.
        reject: Wir werden uns bis morgen für das blaue Modell entscheiden.
      - id: refl-fut2-006
        source: By this evening, my colleagues will have prepared for the exam.
        positive_all: ['{{any_perfect}}(vorbereitet|gelernt)\b', '{{sich}}|\b\w*lern\w*']
        accept: Bis heute Abend werden sich meine Kollegen auf die Prüfung vorbereitet haben.
        reject: Bis heute Abend hätten sich meine Kollegen auf die Prüfung vorbereitet.
      - id: refl-fut2-007
        source: By this time tomorrow, they will have defended themselves against the accusations.
        positive_all: ['{{sie}}', '{{any_perfect}}(verteidigt|gewehrt|gesetzt)\b', '{{sich}}|\b\w*setz\w*']
        accept: Morgen um diese Zeit werden sie sich gegen die Vorwürfe verteidigt haben.
        reject: Morgen um diese Zeit werden sie sich gegen die Vorwürfe verteidigen.
      - id: refl-fut2-009
        source: I will have qualified for the final by next Friday.
        positive_all: ['{{ich}}', '{{any_perfect}}(qualifiziert|erreicht|eingezogen|geschafft)\b', '{{mich}}|\b\w*erreich\w*|\bins (Finale|Endspiel)\b|\berreich\w+']
        accept: Ich werde mich bis nächsten Freitag für das Finale qualifiziert haben.
        reject: Ich hätte mich bis nächsten Freitag für das Finale qualifiziert.
      - id: refl-fut2-010
        source: Everyone knows that you'll have said goodbye to the guests by eight o'clock.
        positive_all: ['{{du}}', '{{any_perfect}}(verabschiedet|gesagt)\b', '{{dich}}|\b\w*sag\w*']
        accept: Alle wissen, dass du dich bis acht Uhr von den Gästen verabschiedet haben wirst.
        reject: Alle wissen, dass du dich bis acht Uhr von den Gästen verabschieden wirst.
      - id: refl-fut2-011
        source: I assume that my aunt will have registered for the course by next week.
        positive_all: ['{{any_perfect}}(angemeldet|eingeschrieben|registriert|eingetragen)\b', '{{sich}}']
        accept: Ich nehme an, dass sich meine Tante bis nächste Woche für den Kurs angemeldet haben wird.
        reject: Ich nehme an, dass sich meine Tante bis nächste Woche für den Kurs angemeldet hätte.
      - id: refl-fut2-012
        source: My nephew will have settled in Spain by Christmas.
        positive_all: ['{{any_perfect}}(niedergelassen|angesiedelt)\b', '{{sich}}']
        accept: Mein Neffe wird sich bis Weihnachten in Spanien niedergelassen haben.
        reject: Mein Neffe hätte sich bis Weihnachten in Spanien niedergelassen.
      - id: refl-fut2-013
        source: She will have applied for the job by tomorrow.
        positive_all: ['{{sie}}', '{{any_perfect}}beworben\b', '{{sich}}']
        accept: Sie wird sich bis morgen um die Stelle beworben haben.
        reject: Sie wird sich bis morgen um die Stelle bewerben.
      - id: refl-fut2-015
        source: By then I will have changed for the theatre.
        positive_all: ['{{ich}}', '{{any_perfect}}(umgezogen|umgekleidet)\b', '{{mich}}']
        accept: Bis dahin werde ich mich für das Theater umgezogen haben.
        reject: Bis dahin werde ich mich für das Theater umziehen.
      - id: refl-fut2-016
        source: By tomorrow evening, our daughter will have introduced herself to the team.
        positive_all: ['{{any_perfect}}vorgestellt\b', '{{sich}}']
        accept: Bis morgen Abend wird sich unsere Tochter dem Team vorgestellt haben.
        reject: Bis morgen Abend hätte sich unsere Tochter dem Team vorgestellt.
      - id: refl-fut2-018
        source: I know that my brother will have apologized for the mistake by next Friday.
        positive_all: ['{{any_perfect}}(entschuldigt|gebeten)\b', '{{sich}}|\b\w*(bitt|bittet|bat|gebeten)\w*']
        accept: Ich weiß, dass sich mein Bruder bis nächsten Freitag für den Fehler entschuldigt haben wird.
        reject: Ich weiß, dass sich mein Bruder bis nächsten Freitag für den Fehler entschuldigt hätte.
      - id: refl-fut2-019
        source: Will you have dyed your hair by Christmas?
        positive_all: ['{{du}}', '{{any_perfect}}(gefärbt|getönt)\b']
        accept: Werden Sie sich bis Weihnachten die Haare gefärbt haben?
        reject: Hätten Sie sich bis Weihnachten die Haare gefärbt?
      - id: refl-fut2-020
        source: By the end of the month, Felix will have complained about the noise.
        positive_all: ['{{any_perfect}}(beschwert|beklagt|geklagt)\b', '{{sich}}|\b\w*klag\w*']
        accept: Bis zum Monatsende wird sich Felix über den Lärm beschwert haben.
        reject: Bis zum Monatsende hätte sich Felix über den Lärm beschwert.
      - id: refl-fut2-021
        source: He will have dressed up as a pirate by the time the party starts.
        positive_all: ['{{er}}', '{{any_perfect}}(verkleidet|kostümiert)\b', '{{sich}}']
        accept: Er wird sich bis zum Beginn der Feier als Pirat verkleidet haben.
        reject: Er wird sich bis zum Beginn der Feier als Pirat verkleiden.
      - id: refl-fut2-022
        source: My colleague will have brushed his teeth by then.
        positive: '{{any_perfect}}(geputzt|gebürstet)\b'
        accept: Mein Kollege wird sich bis dahin die Zähne geputzt haben.
        reject: Mein Kollege hätte sich bis dahin die Zähne geputzt.
      - id: refl-fut2-023
        source: Will you have lain down in bed by midnight?
        positive_all: ['{{du}}', '{{any_perfect}}(gelegt|hingelegt)\b', '{{dich}}']
        accept: Werdet ihr euch bis Mitternacht ins Bett gelegt haben?
        reject: Werdet ihr euch bis Mitternacht ins Bett legen?
      - id: refl-fut2-024
        source: Will his wife have asked about the price by tomorrow?
        positive_all: ['{{any_perfect}}(erkundigt|gefragt|informiert|nachgefragt)\b', '{{sich}}|\b\w*frag\w*']
        accept: Wird sich seine Frau bis morgen nach dem Preis erkundigt haben?
        reject: Wird sich seine Frau bis morgen nach dem Preis erkundigen?
  - name: Reflexive - conditional I
    description: A verb that is reflexive in German keeps its tense and person; the conditional becomes subjunctive II or "würde" with an infinitive.
    items:
      - id: refl-cond1-001
        source: The students would rest on the sofa in that case.
        positive_all: ['{{wuerden}}(ausruhen|erholen|entspannen|ruhen)\b', '{{sich}}|\b\w*(entspann|ruh)\w*']
        negative: ['{{future}}', '{{past_subjunctive}}ausgeruht\b', '{{any_perfect}}ausgeruht\b', '{{without_subjunctive}}(aus)?ruhen\b']
        accept: Die Studenten würden sich in diesem Fall auf dem Sofa ausruhen.
        reject: Die Studenten werden sich in diesem Fall auf dem Sofa ausruhen.
      - id: refl-cond1-002
        source: Would you get lost in the woods under these conditions?
        positive_all: ['{{du}}', '{{wuerdest}}(verlaufen|verirren)\b', '{{dich}}']
        negative: ['{{future}}', '{{past_subjunctive}}verlaufen\b', '{{any_perfect}}verlaufen\b', '{{without_subjunctive}}verl(äufst|auft|aufen)\b']
        accept: Würdet ihr euch unter diesen Bedingungen im Wald verlaufen?
        reject: Hättet ihr euch unter diesen Bedingungen im Wald verlaufen?
      - id: refl-cond1-003
        source: Would we look after the dog under these conditions?
        positive_all: ['{{wir}}', '{{wuerden}}(kümmern|versorgen|betreuen|aufpassen|sorgen|pflegen|hüten)\b', '{{uns}}|\b\w*(versorg|betreu|pass|sorg|pfleg|hüt)\w*']
        negative: ['{{future}}', '{{past_subjunctive}}gekümmert\b', '{{any_perfect}}gekümmert\b', '{{without_subjunctive}}kümmern\b']
        accept: Würden wir uns unter diesen Bedingungen um den Hund kümmern?
        reject: Hätten wir uns unter diesen Bedingungen um den Hund gekümmert?
      - id: refl-cond1-004
        source: Everyone knows that he would settle in Spain anyway.
        positive_all: ['{{er}}', '{{wuerde}}(niederlassen|ansiedeln)\b|\b(nieder)?ließe\b', '{{sich}}']
        negative: ['{{future}}', '{{past_subjunctive}}niedergelassen\b', '{{any_perfect}}niedergelassen\b', '{{without_subjunctive}}(nieder)?lässt\b']
        accept: Alle wissen, dass er sich trotzdem in Spanien niederlassen würde.
        reject: Alle wissen, dass er sich trotzdem in Spanien niederlassen wird.
      - id: refl-cond1-005
        source: In such a situation, your brothers would concentrate on the work.
        positive_all: ['{{wuerden}}(konzentrieren|fokussieren)\b', '{{sich}}']
        negative: ['{{future}}', '{{past_subjunctive}}konzentriert\b', '{{any_perfect}}konzentriert\b', '{{without_subjunctive}}konzentrieren\b']
        accept: In so einer Situation würden sich deine Brüder auf die Arbeit konzentrieren.
        reject: In so einer Situation hätten sich deine Brüder auf die Arbeit konzentriert.
      - id: refl-cond1-006
        source: My niece would worry about the future under different circumstances.
        positive_all: ['{{wuerde}}(sorgen|machen)\b', '{{sich}}|\b\w*mach\w*']
        negative: ['{{future}}', '{{past_subjunctive}}gesorgt\b', '{{any_perfect}}gesorgt\b', '{{without_subjunctive}}sorgt\b']
        accept: Meine Nichte würde sich unter anderen Umständen um die Zukunft sorgen.
        reject: Meine Nichte wird sich unter anderen Umständen um die Zukunft sorgen.
      - id: refl-cond1-007
        source: Our daughters would normally defend themselves against the accusations.
        positive_all: ['{{wuerden}}(verteidigen|wehren|setzen)\b', '{{sich}}|\b\w*setz\w*']
        negative: ['{{future}}', '{{past_subjunctive}}verteidigt\b', '{{any_perfect}}verteidigt\b', '{{without_subjunctive}}verteidigen\b']
        accept: Unsere Töchter würden sich normalerweise gegen die Vorwürfe verteidigen.
        reject: Unsere Töchter hätten sich normalerweise gegen die Vorwürfe verteidigt.
      - id: refl-cond1-008
        source: Would you stretch after jogging anyway?
        positive_all: ['{{du}}', '{{wuerdest}}(dehnen|strecken|stretchen)\b']
        negative: ['{{future}}', '{{past_subjunctive}}gedehnt\b', '{{any_perfect}}gedehnt\b', '{{without_subjunctive}}dehn(st|t|en)\b']
        accept: Würdest du dich trotzdem nach dem Joggen dehnen?
        reject: Wirst du dich trotzdem nach dem Joggen dehnen?
      - id: refl-cond1-009
        source: I would probably say thank you for the present.
        positive_all: ['{{ich}}', '{{wuerde}}(bedanken|danken|sagen)\b', '{{mich}}|\b\w*(dank|sag)\w*']
        negative: ['{{future}}', '{{past_subjunctive}}bedankt\b', '{{any_perfect}}bedankt\b', '{{without_subjunctive}}bedanke\b']
        accept: Ich würde mich wahrscheinlich für das Geschenk bedanken.
        reject: Ich werde mich wahrscheinlich für das Geschenk bedanken.
      - id: refl-cond1-010
        source: Everyone knows that you'd probably warm yourself by the fire.
        positive_all: ['{{du}}', '{{wuerdest}}(wärmen|aufwärmen|erwärmen)\b', '{{dich}}']
        negative: ['{{future}}', '{{past_subjunctive}}gewärmt\b', '{{any_perfect}}gewärmt\b', '{{without_subjunctive}}wärm(st|t|en)\b']
        accept: Alle wissen, dass du dich wahrscheinlich am Kamin wärmen würdest.
        reject: Alle wissen, dass du dich wahrscheinlich am Kamin gewärmt hättest.
      - id: refl-cond1-011
        source: Would you meet up with friends in such a situation?
        positive_all: ['{{du}}', '{{wuerdest}}(treffen|verabreden|zusammenkommen|zusammentreffen)\b|\b(träfe(st|t|n)|(zusammen)?käm(e?st|e?t|en)|(zusammen)?träfe(st|t|n))\b', '{{dich}}|\b\w*(komm|kommt|kam|zusammengekommen|treff|trifft|traf|zusammengetroffen)\w*']
        negative: ['{{future}}', '{{past_subjunctive}}getroffen\b', '{{any_perfect}}getroffen\b', '{{without_subjunctive}}(triffst|trefft|treffen)\b']
        accept: Würden Sie sich in so einer Situation mit Freunden treffen?
        reject: Werden Sie sich in so einer Situation mit Freunden treffen?
      - id: refl-cond1-012
        source: We'd normally shower before breakfast.
        positive_all: ['{{wir}}', '{{wuerden}}(duschen|abduschen|Dusche nehmen)\b']
        negative: ['{{future}}', '{{past_subjunctive}}geduscht\b', '{{any_perfect}}geduscht\b', '{{without_subjunctive}}duschen\b']
        accept: Wir würden uns normalerweise vor dem Frühstück duschen.
        reject: Wir hätten uns normalerweise vor dem Frühstück geduscht.
      - id: refl-cond1-014
        source: Paul would sunbathe on the beach in that case.
        positive_all: ['{{wuerde}}(sonnen|nehmen|liegen)\b|\b(nähme|läge)\b', '{{sich}}|\b\w*(nehm|nimmt|nahm|genommen|lieg|liegt|lag|gelegen)\w*']
        negative: ['{{future}}', '{{past_subjunctive}}gesonnt\b', '{{any_perfect}}gesonnt\b', '{{without_subjunctive}}sonnt\b']
        accept: Paul würde sich in diesem Fall am Strand sonnen.
        reject: Paul hätte sich in diesem Fall am Strand gesonnt.
      - id: refl-cond1-015
        source: If it were necessary, Felix would apologize for the mistake.
        positive_all: ['{{wuerde}}(entschuldigen|bitten)\b|\bbäte\b', '{{sich}}|\b\w*(bitt|bittet|bat|gebeten)\w*']
        negative: ['{{future}}', '{{past_subjunctive}}entschuldigt\b', '{{any_perfect}}entschuldigt\b', '{{without_subjunctive}}entschuldigt\b']
        accept: Wenn es nötig wäre, würde sich Felix für den Fehler entschuldigen.
        reject: Wenn es nötig wäre, wird sich Felix für den Fehler entschuldigen.
      - id: refl-cond1-016
        source: Under different circumstances, she would decide on the blue model.
        positive_all: ['{{sie}}', '{{wuerde}}(entscheiden|wählen|auswählen|aussuchen|nehmen)\b|\b(nähme|entschiede)\b', '{{sich}}|\b\w*(wähl|such|nehm|nimmt|nahm|genommen)\w*']
        negative: ['{{future}}', '{{past_subjunctive}}entschieden\b', '{{any_perfect}}entschieden\b', '{{without_subjunctive}}entscheidet\b']
        accept: Unter anderen Umständen würde sie sich für das blaue Modell entscheiden.
        reject: Unter anderen Umständen hätte sie sich für das blaue Modell entschieden.
      - id: refl-cond1-017
        source: In your place Eva and Max would hide in the cellar.
        positive_all: ['{{wuerden}}(verstecken|verbergen|verkriechen)\b|\b(verbärgen|verkröchen)\b', '{{sich}}']
        negative: ['{{future}}', '{{past_subjunctive}}versteckt\b', '{{any_perfect}}versteckt\b', '{{without_subjunctive}}verstecken\b']
        accept: An deiner Stelle würden sich Eva und Max im Keller verstecken.
        reject: An deiner Stelle hätten sich Eva und Max im Keller versteckt.
      - id: refl-cond1-018
        source: In your place I'd dress up as a pirate.
        positive_all: ['{{ich}}', '{{wuerde}}(verkleiden|kostümieren)\b', '{{mich}}']
        negative: ['{{future}}', '{{past_subjunctive}}verkleidet\b', '{{any_perfect}}verkleidet\b', '{{without_subjunctive}}verkleide\b']
        accept: An deiner Stelle würde ich mich als Pirat verkleiden.
        reject: An deiner Stelle hätte ich mich als Pirat verkleidet.
      - id: refl-cond1-019
        source: Perhaps his girlfriend would argue with the neighbour.
        positive: '({{wuerde}}|\bkönnte\b[^,]*\b)(streiten|zanken)\b|\bstritte\b'
        negative: ['{{future}}', '{{past_subjunctive}}gestritten\b', '{{any_perfect}}gestritten\b', '{{without_subjunctive}}streitet\b']
        accept: Vielleicht würde sich seine Freundin mit dem Nachbarn streiten.
        reject: Vielleicht hätte sich seine Freundin mit dem Nachbarn gestritten.
      - id: refl-cond1-020
        source: Otherwise, they'd relax in the garden.
        positive_all: ['{{sie}}', '{{wuerden}}(entspannen|ausruhen|erholen|relaxen)\b']
        negative: ['{{future}}', '{{past_subjunctive}}entspannt\b', '{{any_perfect}}entspannt\b', '{{without_subjunctive}}entspannen\b']
        accept: Sonst würden sie sich im Garten entspannen.
        reject: Sonst werden sie sich im Garten entspannen.
      - id: refl-cond1-021
        source: Without gloves, her husband would injure himself with the knife.
        positive_all: ['{{wuerde}}(verletzen|schneiden)\b|\bschnitte\b', '{{sich}}']
        negative: ['{{future}}', '{{past_subjunctive}}verletzt\b', '{{any_perfect}}verletzt\b', '{{without_subjunctive}}verletzt\b']
        accept: Ohne Handschuhe würde sich ihr Mann mit dem Messer verletzen.
        reject: Ohne Handschuhe hätte sich ihr Mann mit dem Messer verletzt.
  - name: Reflexive - conditional II
    description: A verb that is reflexive in German keeps its tense and person; the conditional perfect becomes the pluperfect subjunctive (hätte, wäre).
    negative: ['{{lacks_past_subjunctive}}', '{{future}}']
    items:
      - id: refl-cond2-002
        source: Under these conditions, he would have warmed himself by the fire.
        positive_all: ['{{er}}', '{{haette}}(gewärmt|aufgewärmt|erwärmt)\b', '{{sich}}']
        accept: Unter diesen Bedingungen hätte er sich am Kamin gewärmt.
        reject: Unter diesen Bedingungen hatte er sich am Kamin gewärmt.
      - id: refl-cond2-003
        source: Would you have argued with the neighbour anyway?
        positive_all: ['{{du}}', '{{haettest}}(gestritten|gezankt)\b']
        accept: Hättet ihr euch trotzdem mit dem Nachbarn gestritten?
        reject: Hattet ihr euch trotzdem mit dem Nachbarn gestritten?
      - id: refl-cond2-004
        source: Would you have injured yourself with the knife anyway?
        positive_all: ['{{du}}', '{{haettest}}(verletzt|geschnitten)\b', '{{dich}}']
        accept: Hättest du dich trotzdem mit dem Messer verletzt?
        reject: Würdest du dich trotzdem mit dem Messer verletzen?
      - id: refl-cond2-005
        source: I would have relaxed in the garden under different circumstances.
        positive_all: ['{{ich}}', '{{haette}}(entspannt|ausgeruht|erholt|gerelaxt)\b']
        accept: Ich hätte mich unter anderen Umständen im Garten entspannt.
        reject: Ich hatte mich unter anderen Umständen im Garten entspannt.
      - id: refl-cond2-006
        source: It seems that Maria would have stretched after jogging in that case.
        positive: '{{haette}}(gedehnt|gestreckt|gestretcht)\b'
        accept: Es scheint, dass sich Maria in diesem Fall nach dem Joggen gedehnt hätte.
        reject: Es scheint, dass sich Maria in diesem Fall nach dem Joggen dehnen würde.
      - id: refl-cond2-007
        source: In such a situation, we would have got used to the climate.
        positive_all: ['{{wir}}', '{{haetten}}(gewöhnt|angepasst|akklimatisiert)\b', '{{uns}}']
        accept: In so einer Situation hätten wir uns an das Klima gewöhnt.
        reject: In so einer Situation würden wir uns an das Klima gewöhnen.
      - id: refl-cond2-008
        source: Tom and Lisa would have watched the film in that case.
        positive: '{{haetten}}(angesehen|angeschaut|geschaut|geguckt|gesehen)\b'
        accept: Tom und Lisa hätten sich in diesem Fall den Film angesehen.
        reject: Tom und Lisa würden sich in diesem Fall den Film ansehen.
      - id: refl-cond2-009
        source: Do you know whether she'd have reported to the boss in such a situation?
        positive_all: ['{{sie}}', '{{haette}}(gemeldet|berichtet|erstattet)\b', '{{sich}}|\b\w*(bericht|erstatt)\w*']
        accept: Weißt du, ob sie sich in so einer Situation beim Chef gemeldet hätte?
        reject: Weißt du, ob sie sich in so einer Situation beim Chef melden würde?
      - id: refl-cond2-010
        source: In your place Martin would have changed for the theatre.
        positive_all: ['{{haette}}(umgezogen|umgekleidet)\b', '{{sich}}']
        accept: An deiner Stelle hätte sich Martin für das Theater umgezogen.
        reject: An deiner Stelle hatte sich Martin für das Theater umgezogen.
      - id: refl-cond2-011
        source: Under different circumstances, Mr Weber would have rested on the sofa.
        positive_all: ['{{haette}}(ausgeruht|erholt|entspannt|geruht)\b', '{{sich}}|\b\w*(entspann|ruh)\w*']
        accept: Unter anderen Umständen hätte sich Herr Weber auf dem Sofa ausgeruht.
        reject: Unter anderen Umständen hatte sich Herr Weber auf dem Sofa ausgeruht.
      - id: refl-cond2-012
        source: In your place Felix would have said goodbye to the guests.
        positive_all: ['{{haette}}(verabschiedet|gesagt)\b', '{{sich}}|\b\w*sag\w*']
        accept: An deiner Stelle hätte sich Felix von den Gästen verabschiedet.
        reject: An deiner Stelle würde sich Felix von den Gästen verabschieden.
      - id: refl-cond2-013
        source: If necessary, I would have looked after the dog.
        positive_all: ['{{ich}}', '{{haette}}(gekümmert|versorgt|betreut|aufgepasst|gesorgt|gepflegt|gehütet)\b', '{{mich}}|\b\w*(versorg|betreu|pass|sorg|pfleg|hüt)\w*']
        accept: Notfalls hätte ich mich um den Hund gekümmert.
        reject: Notfalls würde ich mich um den Hund kümmern.
      - id: refl-cond2-014
        source: Your brothers would normally have prepared for the exam.
        positive_all: ['{{haetten}}(vorbereitet|gelernt)\b', '{{sich}}|\b\w*lern\w*']
        accept: Deine Brüder hätten sich normalerweise auf die Prüfung vorbereitet.
        reject: Deine Brüder würden sich normalerweise auf die Prüfung vorbereiten.
      - id: refl-cond2-016
        source: Otherwise, the student would have introduced himself to the team.
        positive_all: ['{{haette}}vorgestellt\b', '{{sich}}']
        accept: Sonst hätte sich der Student dem Team vorgestellt.
        reject: Sonst hatte sich der Student dem Team vorgestellt.
      - id: refl-cond2-017
        source: Would you have worried about the future in that case?
        positive_all: ['{{du}}', '{{haettest}}(gesorgt|gemacht)\b', '{{dich}}|\b\w*mach\w*']
        accept: Hättest du dich in diesem Fall um die Zukunft gesorgt?
        reject: Hattest du dich in diesem Fall um die Zukunft gesorgt?
      - id: refl-cond2-018
        source: Ideally, they would have found out about the risks.
        positive_all: ['{{sie}}', '{{haetten}}(informiert|erkundigt|erfahren|herausgefunden)\b', '{{sich}}|\b\w*(erfahr|erfährt|erfuhr|erfahren|find|findet|fand|herausgefunden)\w*']
        accept: Im Idealfall hätten sie sich über die Risiken informiert.
        reject: Im Idealfall hatten sie sich über die Risiken informiert.
      - id: refl-cond2-019
        source: Would you have hidden in the cellar anyway?
        positive_all: ['{{du}}', '{{haettest}}(versteckt|verborgen|verkrochen)\b', '{{dich}}']
        accept: Hätten Sie sich trotzdem im Keller versteckt?
        reject: Hatten Sie sich trotzdem im Keller versteckt?
      - id: refl-cond2-020
        source: We would probably have sunbathed on the beach.
        positive_all: ['{{wir}}', '{{haetten}}(gesonnt|genommen|gelegen)\b', '{{uns}}|\b\w*(nehm|nimmt|nahm|genommen|lieg|liegt|lag|gelegen)\w*']
        accept: Wir hätten uns wahrscheinlich am Strand gesonnt.
        reject: Wir würden uns wahrscheinlich am Strand sonnen.
      - id: refl-cond2-021
        source: Would Laura have showered before breakfast at home?
        positive: '{{haette}}(geduscht|abgeduscht|Dusche genommen)\b'
        accept: Hätte sich Laura zu Hause vor dem Frühstück geduscht?
        reject: Hatte sich Laura zu Hause vor dem Frühstück geduscht?
      - id: refl-cond2-022
        source: With more rest, Sophie would have recovered from the flu.
        positive_all: ['{{haette}}(erholt|auskuriert)\b|{{waere}}genesen\b', '{{sich}}|\b\w*(genes|genest|genas|genesen)\w*']
        accept: Mit mehr Ruhe hätte sich Sophie von der Grippe erholt.
        reject: Mit mehr Ruhe würde sich Sophie von der Grippe erholen.
  - name: Modal - simple present
    description: A modal verb keeps its meaning, tense and person; the simple present becomes the German present.
    items:
      - id: modal-pres-002
        source: Do you have to sleep on the terrace this time?
        positive_all: ['{{du}}', '{{must_present}}', '\b(schlafen|übernachten|nächtigen)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Musst du diesmal auf der Terrasse schlafen?
        reject: Musstest du diesmal auf der Terrasse schlafen?
      - id: modal-pres-003
        source: Luckily, my aunt is allowed to call the doctor.
        positive_all: ['{{may_present}}', '\b(an(zu)?rufen|rufen|telefonieren|kontaktieren)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Zum Glück darf meine Tante den Arzt anrufen.
        reject: Zum Glück wird meine Tante den Arzt anrufen dürfen.
      - id: modal-pres-004
        source: He wants to resign as coach this morning.
        positive_all: ['{{er}}', '{{want_present}}|\b(ha[bst]\w* .*vor,|gerne?\b)', '\b(zurück(zu)?treten|auf(zu)?hören|nieder(zu)?legen)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{muessen}}', '{{duerfen}}', '{{future}}', '{{past}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Er will heute Vormittag als Trainer zurücktreten.
        reject: Er wird heute Vormittag als Trainer zurücktreten wollen.
      - id: modal-pres-005
        source: It seems that Jonas can water the tomatoes now.
        positive_all: ['{{can_present}}', '\b(gießen|wässern|bewässern)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{past}}', '{{past_modal}}', '{{double_infinitive}}']
        accept: Es scheint, dass Jonas jetzt die Tomaten gießen kann.
        reject: Es scheint, dass Jonas jetzt die Tomaten wird gießen können.
      - id: modal-pres-006
        source: It seems that our daughters must negotiate over the price now.
        positive_all: ['{{must_present}}', '\b(verhandeln|aus(zu)?handeln|feilschen)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{past}}', '{{past_modal}}', '{{double_infinitive}}']
        accept: Es scheint, dass unsere Töchter jetzt über den Preis verhandeln müssen.
        reject: Es scheint, dass unsere Töchter jetzt über den Preis werden verhandeln müssen.
      - id: modal-pres-007
        source: This time they are allowed to go to Berlin.
        positive_all: ['{{sie}}', '{{may_present}}', '\b(fahren|reisen|gehen)\b|\bnach Berlin\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Diesmal dürfen sie nach Berlin fahren.
        reject: Diesmal durften sie nach Berlin fahren.
      - id: modal-pres-009
        source: I assume that you can plan the trip today.
        positive_all: ['{{du}}', '{{can_present}}', '\b(planen|organisieren)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Ich nehme an, dass Sie heute die Reise planen können.
        reject: Ich nehme an, dass Sie heute die Reise planen konnten.
      - id: modal-pres-010
        source: This week my parents have to check the brakes.
        positive_all: ['{{must_present}}', '\b(prüfen|überprüfen|kontrollieren|checken|testen)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Diese Woche müssen meine Eltern die Bremsen prüfen.
        reject: Diese Woche werden meine Eltern die Bremsen prüfen müssen.
      - id: modal-pres-011
        source: Are you allowed to play with the children this week?
        positive_all: ['{{du}}', '{{may_present}}', '\bspielen\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Darfst du diese Woche mit den Kindern spielen?
        reject: Durftest du diese Woche mit den Kindern spielen?
      - id: modal-pres-012
        source: His girlfriend wants to solve the problem this morning.
        positive_all: ['{{want_present}}|\b(ha[bst]\w* .*vor,|gerne?\b)', '\b(lösen|beheben|klären|beseitigen)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{muessen}}', '{{duerfen}}', '{{future}}', '{{past}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Seine Freundin will heute Vormittag das Problem lösen.
        reject: Seine Freundin wollte heute Vormittag das Problem lösen.
      - id: modal-pres-013
        source: Today I can fish by the river.
        positive_all: ['{{ich}}', '{{can_present}}', '\b(angeln|fischen|gehen)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Heute kann ich am Fluss angeln.
        reject: Heute konnte ich am Fluss angeln.
      - id: modal-pres-015
        source: Luckily, we're allowed to order the pizza.
        positive_all: ['{{wir}}', '{{may_present}}', '\b(bestellen|ordern)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Zum Glück dürfen wir die Pizza bestellen.
        reject: Zum Glück werden wir die Pizza bestellen dürfen.
      - id: modal-pres-016
        source: Apparently, his wife wants to book the room.
        positive_all: ['{{want_present}}|\b(ha[bst]\w* .*vor,|gerne?\b)', '\b(buchen|reservieren)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{muessen}}', '{{duerfen}}', '{{future}}', '{{past}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Offenbar will seine Frau das Zimmer buchen.
        reject: Offenbar wollte seine Frau das Zimmer buchen.
      - id: modal-pres-017
        source: Apparently, we can install the software.
        positive_all: ['{{wir}}', '{{can_present}}', '\b(installieren|ein(zu)?richten|auf(zu)?spielen)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Offenbar können wir die Software installieren.
        reject: Offenbar werden wir die Software installieren können.
      - id: modal-pres-018
        source: Unfortunately, Nina has to get on the train.
        positive_all: ['{{must_present}}', '\b(steigen|ein(zu)?steigen|besteigen|nehmen)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Leider muss Nina in den Zug steigen.
        reject: Leider musste Nina in den Zug steigen.
      - id: modal-pres-019
        source: She is allowed to investigate the case this week.
        positive_all: ['{{sie}}', '{{may_present}}', '\b(untersuchen|prüfen|ermitteln)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Sie darf diese Woche den Fall untersuchen.
        reject: Sie wird diese Woche den Fall untersuchen dürfen.
      - id: modal-pres-020
        source: Why do the two women want to move out of the flat this time?
        positive_all: ['{{want_present}}|\b(ha[bst]\w* .*vor,|gerne?\b)', '\b(aus(zu)?ziehen|ziehen|verlassen|räumen)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{muessen}}', '{{duerfen}}', '{{future}}', '{{past}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Warum wollen die beiden Frauen diesmal aus der Wohnung ausziehen?
        reject: Warum werden die beiden Frauen diesmal aus der Wohnung ausziehen wollen?
      - id: modal-pres-021
        source: Luckily, I can complete the form online.
        positive_all: ['{{ich}}', '{{can_present}}', '\baus(zu)?füllen\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Zum Glück kann ich das Formular online ausfüllen.
        reject: Zum Glück werde ich das Formular online ausfüllen können.
      - id: modal-pres-022
        source: I assume that Eva and Max want to start training now.
        positive_all: ['{{want_present}}|\b(ha[bst]\w* .*vor,|gerne?\b)', '\b(beginnen|an(zu)?fangen|starten|auf(zu)?nehmen)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{muessen}}', '{{duerfen}}', '{{future}}', '{{past}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Ich nehme an, dass Eva und Max jetzt mit dem Training beginnen wollen.
        reject: Ich nehme an, dass Eva und Max jetzt mit dem Training beginnen wollten.
      - id: modal-pres-023
        source: I am sure that you have to wait outside the cinema this time.
        positive_all: ['{{du}}', '{{must_present}}', '\bwarten\b']
        negative: ['{{negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Ich bin sicher, dass ihr diesmal vor dem Kino warten müsst.
        reject: Ich bin sicher, dass ihr diesmal vor dem Kino warten musstet.
  - name: Modal - simple past
    description: A modal verb keeps its meaning, tense and person; the simple past becomes the preterite or the perfect.
    items:
      - id: modal-past-002
        source: My father had to protest against the reform last night.
        positive_all: ['{{must_past}}', '\b(protestieren|demonstrieren|Protest .*einlegen)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Mein Vater musste gestern Abend gegen die Reform protestieren.
        reject: Mein Vater muss gestern Abend gegen die Reform protestieren.
      - id: modal-past-003
        source: Tom and Lisa were allowed to write the report two weeks ago.
        positive_all: ['{{may_past}}', '\b(schreiben|verfassen|erstellen|an(zu)?fertigen)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Tom und Lisa durften vor zwei Wochen den Bericht schreiben.
        reject: Tom und Lisa dürfen vor zwei Wochen den Bericht schreiben.
      - id: modal-past-004
        source: Did you want to feed the cat last night?
        positive_all: ['{{du}}', '{{want_past}}|\bhatte\w* .*\bvor,', '\b(füttern|geben)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{muessen}}', '{{duerfen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Wolltest du gestern Abend die Katze füttern?
        reject: Willst du gestern Abend die Katze füttern?
      - id: modal-past-005
        source: Back then our daughters were able to react to the criticism.
        positive_all: ['{{can_past}}', '\b(reagieren|antworten|ein(zu)?gehen)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Damals konnten unsere Töchter auf die Kritik reagieren.
        reject: Damals können unsere Töchter auf die Kritik reagieren.
      - id: modal-past-006
        source: It seems that Mrs Becker had to tidy the kitchen that day.
        positive_all: ['{{must_past}}', '\b(auf(zu)?räumen|putzen|bringen|säubern|reinigen)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{plural_present_modal}}']
        accept: Es scheint, dass Frau Becker an jenem Tag die Küche aufräumen musste.
        reject: Es scheint, dass Frau Becker an jenem Tag die Küche aufräumen muss.
      - id: modal-past-007
        source: Were you allowed to dance on stage that day?
        positive_all: ['{{du}}', '{{may_past}}', '\btanzen\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Durften Sie an jenem Tag auf der Bühne tanzen?
        reject: Dürften Sie an jenem Tag auf der Bühne tanzen?
      - id: modal-past-008
        source: Paul wanted to coach the team last year.
        positive_all: ['{{want_past}}|\bhatte\w* .*\bvor,', '\b(trainieren|coachen|betreuen|leiten)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{muessen}}', '{{duerfen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Paul wollte im letzten Jahr die Mannschaft trainieren.
        reject: Paul will im letzten Jahr die Mannschaft trainieren.
      - id: modal-past-010
        source: Her husband had to mow the lawn the day before yesterday.
        positive_all: ['{{must_past}}', '\b(mähen|schneiden)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Ihr Mann musste vorgestern den Rasen mähen.
        reject: Ihr Mann muss vorgestern den Rasen mähen.
      - id: modal-past-011
        source: I was allowed to work in the garden yesterday.
        positive_all: ['{{ich}}', '{{may_past}}', '\b(arbeiten|werkeln|gärtnern|Gartenarbeit machen)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Ich durfte gestern im Garten arbeiten.
        reject: Ich darf gestern im Garten arbeiten.
      - id: modal-past-012
        source: I know that we wanted to plant the tree last Monday.
        positive_all: ['{{wir}}', '{{want_past}}|\bhatte\w* .*\bvor,', '\b(pflanzen|ein(zu)?pflanzen|setzen)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{muessen}}', '{{duerfen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Ich weiß, dass wir am vergangenen Montag den Baum pflanzen wollten.
        reject: Ich weiß, dass wir am vergangenen Montag den Baum pflanzen wollen.
      - id: modal-past-014
        source: I know that they had to jump into the water yesterday.
        positive_all: ['{{sie}}', '{{must_past}}', '\b(springen|hüpfen)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Ich weiß, dass sie gestern ins Wasser springen mussten.
        reject: Ich weiß, dass sie gestern ins Wasser werden springen müssen.
      - id: modal-past-016
        source: He wanted to speak to the boss two weeks ago.
        positive_all: ['{{er}}', '{{want_past}}|\bhatte\w* .*\bvor,', '\b(sprechen|reden|unterhalten)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{muessen}}', '{{duerfen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Er wollte vor zwei Wochen mit dem Chef sprechen.
        reject: Er will vor zwei Wochen mit dem Chef sprechen.
      - id: modal-past-017
        source: Felix was able to return from the trip the day before yesterday.
        positive_all: ['{{can_past}}', '\b(zurück(zu)?kommen|zurück(zu)?kehren|wieder(zu)?kommen|heim(zu)?kehren)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Felix konnte vorgestern von der Reise zurückkommen.
        reject: Felix kann vorgestern von der Reise zurückkommen.
      - id: modal-past-018
        source: Did she have to collect the parcel last week?
        positive_all: ['{{sie}}', '{{must_past}}', '\bab(zu)?holen\b']
        negative: ['{{negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Musste sie letzte Woche das Paket abholen?
        reject: Wird sie letzte Woche das Paket abholen müssen?
      - id: modal-past-019
        source: The two women were allowed to sing in the choir the other day.
        positive_all: ['{{may_past}}', '\b(singen|mit(zu)?singen)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Die beiden Frauen durften neulich im Chor singen.
        reject: Die beiden Frauen werden neulich im Chor singen dürfen.
      - id: modal-past-020
        source: Did you want to practise the song yesterday afternoon?
        positive_all: ['{{du}}', '{{want_past}}|\bhatte\w* .*\bvor,', '\b(üben|proben|ein(zu)?studieren)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{muessen}}', '{{duerfen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Wolltet ihr gestern Nachmittag das Lied üben?
        reject: Wollt ihr gestern Nachmittag das Lied üben?
      - id: modal-past-021
        source: Were you able to bake the bread last Friday?
        positive_all: ['{{du}}', '{{can_past}}', '\bbacken\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Konntest du letzten Freitag das Brot backen?
        reject: Kannst du letzten Freitag das Brot backen?
      - id: modal-past-022
        source: Last year we were able to organize the party ourselves.
        positive_all: ['{{wir}}', '{{can_past}}', '\b(organisieren|veranstalten|aus(zu)?richten|planen)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Letztes Jahr konnten wir das Fest selbst organisieren.
        reject: Letztes Jahr könnten wir das Fest selbst organisieren.
      - id: modal-past-023
        source: Was Jonas able to stay at the hotel last week?
        positive_all: ['{{can_past}}', '\b(bleiben|übernachten|wohnen|ab(zu)?steigen)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Konnte Jonas letzte Woche im Hotel bleiben?
        reject: Wird Jonas letzte Woche im Hotel bleiben können?
      - id: modal-past-024
        source: For once, I was allowed to pay the bill.
        positive_all: ['{{ich}}', '{{may_past}}', '\b(bezahlen|zahlen|begleichen|übernehmen)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Ausnahmsweise durfte ich die Rechnung bezahlen.
        reject: Ausnahmsweise werde ich die Rechnung bezahlen dürfen.
  - name: Modal - present perfect
    description: A modal verb keeps its meaning, tense and person; the present perfect becomes the perfect or the preterite.
    items:
      - id: modal-perf-001
        source: Have you been able to cycle to school this year?
        positive_all: ['{{du}}', '{{can_past}}', '\b(radeln|fahren)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Konntet ihr dieses Jahr zur Schule radeln?
        reject: Hättet ihr dieses Jahr zur Schule radeln können?
      - id: modal-perf-003
        source: Have you been allowed to buy the tickets this week?
        positive_all: ['{{du}}', '{{may_past}}', '\b(kaufen|besorgen|erwerben|holen|lösen)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Durften Sie diese Woche die Fahrkarten kaufen?
        reject: Dürfen Sie diese Woche die Fahrkarten kaufen?
      - id: modal-perf-004
        source: We have always wanted to support the project.
        positive_all: ['{{wir}}', '{{want_past}}', '\b(unterstützen|fördern)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{muessen}}', '{{duerfen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Wir wollten das Projekt schon immer unterstützen.
        reject: Wir hätten das Projekt schon immer unterstützen wollen.
      - id: modal-perf-005
        source: Everyone knows that we have been able to clean the windows this week.
        positive_all: ['{{wir}}', '{{can_past}}', '\b(putzen|reinigen|säubern|waschen)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Alle wissen, dass wir diese Woche die Fenster putzen konnten.
        reject: Alle wissen, dass wir diese Woche die Fenster werden putzen können.
      - id: modal-perf-006
        source: I have had to use the printer twice already.
        positive_all: ['{{ich}}', '{{must_past}}', '\b(benutzen|nutzen|verwenden|benützen|gebrauchen)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Ich musste schon zweimal den Drucker benutzen.
        reject: Ich werde schon zweimal den Drucker benutzen müssen.
      - id: modal-perf-007
        source: She has been allowed to participate in the course this year.
        positive_all: ['{{sie}}', '{{may_past}}', '\b(teil(zu)?nehmen|mit(zu)?machen|besuchen|beteiligen)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Sie durfte dieses Jahr an dem Kurs teilnehmen.
        reject: Sie darf dieses Jahr an dem Kurs teilnehmen.
      - id: modal-perf-008
        source: His sisters have often wanted to eat in the canteen.
        positive_all: ['{{want_past}}', '\b(essen|speisen)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{muessen}}', '{{duerfen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Seine Schwestern wollten schon oft in der Kantine essen.
        reject: Seine Schwestern wollen schon oft in der Kantine essen.
      - id: modal-perf-009
        source: Martin has finally been able to climb up the tower.
        positive_all: ['{{can_past}}', '\b(steigen|klettern|hinauf(zu)?steigen|hoch(zu)?klettern|hoch(zu)?steigen|hinauf(zu)?klettern|besteigen|erklimmen)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Martin konnte endlich auf den Turm steigen.
        reject: Martin kann endlich auf den Turm steigen.
      - id: modal-perf-011
        source: Anna has finally been allowed to repair the bicycle.
        positive_all: ['{{may_past}}', '\b(reparieren|richten|flicken|setzen|in Ordnung bringen)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Anna durfte das Fahrrad endlich reparieren.
        reject: Anna hätte das Fahrrad endlich reparieren dürfen.
      - id: modal-perf-013
        source: Have you been able to count the money this week?
        positive_all: ['{{du}}', '{{can_past}}', '\b(zählen|nach(zu)?zählen)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Konntest du diese Woche das Geld zählen?
        reject: Hättest du diese Woche das Geld zählen können?
      - id: modal-perf-014
        source: Your uncle has had to visit the museum twice already.
        positive_all: ['{{must_past}}', '\b(besuchen|besichtigen|gehen)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Dein Onkel musste schon zweimal das Museum besuchen.
        reject: Dein Onkel muss schon zweimal das Museum besuchen.
      - id: modal-perf-016
        source: Jonas has always wanted to train for the marathon.
        positive_all: ['{{want_past}}', '\b(trainieren|vor(zu)?bereiten|üben)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{muessen}}', '{{duerfen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Jonas wollte schon immer für den Marathon trainieren.
        reject: Jonas wird schon immer für den Marathon trainieren wollen.
      - id: modal-perf-017
        source: They have been able to carry the boxes this week.
        positive_all: ['{{sie}}', '{{can_past}}', '\b(tragen|schleppen|transportieren)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Sie konnten diese Woche die Kisten tragen.
        reject: Sie werden diese Woche die Kisten tragen können.
      - id: modal-perf-018
        source: I think that he has had to move to Hamburg this year.
        positive_all: ['{{er}}', '{{must_past}}', '\b(ziehen|um(zu)?ziehen|übersiedeln)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Ich glaube, dass er dieses Jahr nach Hamburg ziehen musste.
        reject: Ich glaube, dass er dieses Jahr nach Hamburg ziehen muss.
      - id: modal-perf-020
        source: Everyone knows that Felix has always wanted to fly to Rome.
        positive_all: ['{{want_past}}', '\b(fliegen|reisen|nehmen)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{muessen}}', '{{duerfen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Alle wissen, dass Felix schon immer nach Rom fliegen wollte.
        reject: Alle wissen, dass Felix schon immer nach Rom wird fliegen wollen.
      - id: modal-perf-021
        source: I have had to talk to Grandma on the phone a lot lately.
        positive_all: ['{{ich}}', '{{must_past}}', '\b(telefonieren|sprechen|reden|anrufen)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Ich musste in letzter Zeit oft mit Oma telefonieren.
        reject: Ich muss in letzter Zeit oft mit Oma telefonieren.
      - id: modal-perf-022
        source: Tom and Lisa have had to watch the birds from a distance lately.
        positive_all: ['{{must_past}}', '\b(beobachten|zu(zu)?sehen|zu(zu)?schauen|an(zu)?schauen|betrachten)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Tom und Lisa mussten in letzter Zeit die Vögel aus der Ferne beobachten.
        reject: Tom und Lisa müssen in letzter Zeit die Vögel aus der Ferne beobachten.
      - id: modal-perf-023
        source: Do you know whether my brother has ever wanted to swim in the lake?
        positive_all: ['{{want_past}}', '\b(schwimmen|baden|gehen)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{muessen}}', '{{duerfen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Weißt du, ob mein Bruder jemals im See schwimmen wollte?
        reject: Weißt du, ob mein Bruder jemals im See wird schwimmen wollen?
      - id: modal-perf-024
        source: Have you ever been allowed to cancel an appointment?
        positive_all: ['{{du}}', '{{may_past}}', '\b(ab(zu)?sagen|stornieren|streichen|canceln)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Durftest du jemals einen Termin absagen?
        reject: Hättest du jemals einen Termin absagen dürfen?
      - id: modal-perf-025
        source: Mrs Becker has finally been allowed to solve the problem her own way.
        positive_all: ['{{may_past}}', '\b(lösen|beheben|klären|beseitigen)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Frau Becker durfte das Problem endlich auf ihre Weise lösen.
        reject: Frau Becker darf das Problem endlich auf ihre Weise lösen.
  - name: Modal - future I
    description: A modal verb keeps its meaning, tense and person; the future becomes future I or the present with a time adverbial.
    items:
      - id: modal-fut1-001
        source: They will be able to pay for dinner later.
        positive_all: ['{{sie}}', '{{can_future}}', '\b(bezahlen|zahlen|übernehmen|auf(zu)?kommen)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Sie werden später für das Abendessen bezahlen können.
        reject: Sie konnten später für das Abendessen bezahlen.
      - id: modal-fut1-002
        source: Next month he will have to travel through Italy.
        positive_all: ['{{er}}', '{{must_future}}', '\b(reisen|fahren|bereisen|touren)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Nächsten Monat wird er durch Italien reisen müssen.
        reject: Nächsten Monat musste er durch Italien reisen.
      - id: modal-fut1-003
        source: Will you be allowed to close the account tomorrow morning?
        positive_all: ['{{du}}', '{{may_future}}', '\b(schließen|auf(zu)?lösen|kündigen)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Werdet ihr morgen früh das Konto schließen dürfen?
        reject: Dürftet ihr morgen früh das Konto schließen?
      - id: modal-fut1-004
        source: I'll be able to repair the bicycle next week.
        positive_all: ['{{ich}}', '{{can_future}}', '\b(reparieren|richten|flicken|setzen|in Ordnung bringen)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Ich werde nächste Woche das Fahrrad reparieren können.
        reject: Ich konnte nächste Woche das Fahrrad reparieren.
      - id: modal-fut1-005
        source: In three days we'll have to paint the fence.
        positive_all: ['{{wir}}', '{{must_future}}', '\b(streichen|an(zu)?streichen|lackieren|an(zu)?malen)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: In drei Tagen werden wir den Zaun streichen müssen.
        reject: In drei Tagen mussten wir den Zaun streichen.
      - id: modal-fut1-006
        source: Your brothers will be allowed to vote against the plan the day after tomorrow.
        positive_all: ['{{may_future}}', '\b(stimmen|ab(zu)?stimmen|votieren|ablehnen)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Deine Brüder werden übermorgen gegen den Plan stimmen dürfen.
        reject: Deine Brüder durften übermorgen gegen den Plan stimmen.
      - id: modal-fut1-007
        source: Will you want to move to Hamburg next week?
        positive_all: ['{{du}}', '{{want_future}}', '\b(ziehen|um(zu)?ziehen|übersiedeln)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{muessen}}', '{{duerfen}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Wirst du nächste Woche nach Hamburg ziehen wollen?
        reject: Wolltest du nächste Woche nach Hamburg ziehen?
      - id: modal-fut1-008
        source: My nephew will be able to invite the neighbours this evening.
        positive_all: ['{{can_future}}', '\bein(zu)?laden\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Mein Neffe wird heute Abend die Nachbarn einladen können.
        reject: Mein Neffe konnte heute Abend die Nachbarn einladen.
      - id: modal-fut1-009
        source: Tomorrow the students will have to open the shop.
        positive_all: ['{{must_future}}', '\b(öffnen|auf(zu)?machen|eröffnen|auf(zu)?schließen)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Morgen werden die Studenten den Laden öffnen müssen.
        reject: Morgen mussten die Studenten den Laden öffnen.
      - id: modal-fut1-010
        source: Tomorrow I will be allowed to stay at the hotel.
        positive_all: ['{{ich}}', '{{may_future}}', '\b(bleiben|übernachten|wohnen|ab(zu)?steigen)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Morgen werde ich im Hotel bleiben dürfen.
        reject: Morgen dürfte ich im Hotel bleiben.
      - id: modal-fut1-011
        source: Will she be able to cook for the guests the day after tomorrow?
        positive_all: ['{{sie}}', '{{can_future}}', '\b(kochen|bekochen|zu(zu)?bereiten)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Wird sie übermorgen für die Gäste kochen können?
        reject: Konnte sie übermorgen für die Gäste kochen?
      - id: modal-fut1-012
        source: Will my parents have to sign the contract soon?
        positive_all: ['{{must_future}}', '\b(unterschreiben|unterzeichnen|signieren)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Werden meine Eltern bald den Vertrag unterschreiben müssen?
        reject: Mussten meine Eltern bald den Vertrag unterschreiben?
      - id: modal-fut1-013
        source: Will Mr Weber be allowed to resign as coach tomorrow afternoon?
        positive_all: ['{{may_future}}', '\b(zurück(zu)?treten|auf(zu)?hören|nieder(zu)?legen)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Wird Herr Weber morgen Nachmittag als Trainer zurücktreten dürfen?
        reject: Durfte Herr Weber morgen Nachmittag als Trainer zurücktreten?
      - id: modal-fut1-014
        source: Anna will want to jog in the park next summer.
        positive_all: ['{{want_future}}', '\b(joggen|laufen|gehen)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{muessen}}', '{{duerfen}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Anna wird im nächsten Sommer im Park joggen wollen.
        reject: Anna wollte im nächsten Sommer im Park joggen.
      - id: modal-fut1-015
        source: Will you be able to study for the exam tomorrow morning?
        positive_all: ['{{du}}', '{{can_future}}', '\b(lernen|büffeln|pauken|vor(zu)?bereiten|studieren|üben)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Werden Sie morgen früh für die Prüfung lernen können?
        reject: Konnten Sie morgen früh für die Prüfung lernen?
      - id: modal-fut1-016
        source: We will have to row across the river next Tuesday.
        positive_all: ['{{wir}}', '{{must_future}}', '\b(rudern|überqueren)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Wir werden nächsten Dienstag über den Fluss rudern müssen.
        reject: Wir mussten nächsten Dienstag über den Fluss rudern.
      - id: modal-fut1-017
        source: Our daughters will be allowed to visit the museum tomorrow afternoon.
        positive_all: ['{{may_future}}', '\b(besuchen|besichtigen|gehen)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Unsere Töchter werden morgen Nachmittag das Museum besuchen dürfen.
        reject: Unsere Töchter durften morgen Nachmittag das Museum besuchen.
      - id: modal-fut1-019
        source: Soon Julia will have to plan the trip.
        positive_all: ['{{must_future}}', '\b(planen|organisieren)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Bald wird Julia die Reise planen müssen.
        reject: Bald müsste Julia die Reise planen.
      - id: modal-fut1-020
        source: Next Tuesday my father will be allowed to sell the car.
        positive_all: ['{{may_future}}', '\b(verkaufen|veräußern)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Nächsten Dienstag wird mein Vater das Auto verkaufen dürfen.
        reject: Nächsten Dienstag durfte mein Vater das Auto verkaufen.
      - id: modal-fut1-021
        source: Will you be able to run to the station in those shoes tomorrow?
        positive_all: ['{{du}}', '{{can_future}}', '\b(rennen|laufen|eilen|sprinten)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Wirst du morgen in diesen Schuhen zum Bahnhof rennen können?
        reject: Konntest du morgen in diesen Schuhen zum Bahnhof rennen?
  - name: Modal - conditional I
    description: A modal verb keeps its meaning, tense and person; the conditional becomes subjunctive II (könnte, müsste).
    items:
      - id: modal-cond1-001
        source: Under different circumstances, Lukas would be able to help in the kitchen.
        positive_all: ['{{can_conditional}}', '\b(helfen|mit(zu)?helfen|aus(zu)?helfen|anpacken)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{double_infinitive}}']
        accept: Unter anderen Umständen könnte Lukas in der Küche helfen.
        reject: Unter anderen Umständen hätte Lukas in der Küche helfen können.
      - id: modal-cond1-002
        source: Otherwise, the students would have to reply to the email.
        positive_all: ['{{must_conditional}}', '\b(antworten|beantworten|reagieren)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{double_infinitive}}']
        accept: Sonst müssten die Studenten auf die E-Mail antworten.
        reject: Sonst hätten die Studenten auf die E-Mail antworten müssen.
      - id: modal-cond1-003
        source: Perhaps your uncle should water the tomatoes.
        positive_all: ['{{should_conditional}}', '\b(gießen|wässern|bewässern)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{double_infinitive}}']
        accept: Vielleicht sollte dein Onkel die Tomaten gießen.
        reject: Vielleicht hätte dein Onkel die Tomaten gießen sollen.
      - id: modal-cond1-004
        source: My sister would be allowed to fish by the river in that case.
        positive_all: ['{{may_conditional}}', '\b(angeln|fischen|gehen)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{double_infinitive}}']
        accept: Meine Schwester dürfte in diesem Fall am Fluss angeln.
        reject: Meine Schwester wird in diesem Fall am Fluss angeln dürfen.
      - id: modal-cond1-005
        source: Would our daughters be able to sail to Sweden in that case?
        positive_all: ['{{can_conditional}}', '\b(segeln|fahren|reisen)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{double_infinitive}}']
        accept: Könnten unsere Töchter in diesem Fall nach Schweden segeln?
        reject: Hätten unsere Töchter in diesem Fall nach Schweden segeln können?
      - id: modal-cond1-006
        source: My nephew would have to buy the tickets in such a situation.
        positive_all: ['{{must_conditional}}', '\b(kaufen|besorgen|erwerben|holen|lösen)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{double_infinitive}}']
        accept: Mein Neffe müsste in so einer Lage die Fahrkarten kaufen.
        reject: Mein Neffe wird in so einer Lage die Fahrkarten kaufen müssen.
      - id: modal-cond1-007
        source: I know that they should really organize the party.
        positive_all: ['{{sie}}', '{{should_conditional}}', '\b(organisieren|veranstalten|aus(zu)?richten|planen)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{double_infinitive}}']
        accept: Ich weiß, dass sie das Fest wirklich organisieren sollten.
        reject: Ich weiß, dass sie das Fest wirklich hätten organisieren sollen.
      - id: modal-cond1-008
        source: Under different circumstances, Tom and Lisa would be allowed to delete the photos.
        positive_all: ['{{may_conditional}}', '\b(löschen|entfernen)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{double_infinitive}}']
        accept: Unter anderen Umständen dürften Tom und Lisa die Fotos löschen.
        reject: Unter anderen Umständen hätten Tom und Lisa die Fotos löschen dürfen.
      - id: modal-cond1-009
        source: In an emergency, we'd be able to come home.
        positive_all: ['{{wir}}', '{{can_conditional}}', '\b(kommen|heim(zu)?kommen|zurück(zu)?kehren|heim(zu)?kehren)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{double_infinitive}}']
        accept: Im Notfall könnten wir nach Hause kommen.
        reject: Im Notfall werden wir nach Hause kommen können.
      - id: modal-cond1-010
        source: In the worst case, I would have to call the doctor.
        positive_all: ['{{ich}}', '{{must_conditional}}', '\b(an(zu)?rufen|rufen|telefonieren|kontaktieren)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{double_infinitive}}']
        accept: Im schlimmsten Fall müsste ich den Arzt anrufen.
        reject: Im schlimmsten Fall werde ich den Arzt anrufen müssen.
      - id: modal-cond1-011
        source: I should really invest in the company.
        positive_all: ['{{ich}}', '{{should_conditional}}', '\b(investieren|stecken)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{double_infinitive}}']
        accept: Ich sollte wirklich in die Firma investieren.
        reject: Ich werde wirklich in die Firma investieren sollen.
      - id: modal-cond1-013
        source: With more time your brothers would be able to harvest the apples.
        positive_all: ['{{can_conditional}}', '\b(ernten|pflücken)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{double_infinitive}}']
        accept: Mit mehr Zeit könnten deine Brüder die Äpfel ernten.
        reject: Mit mehr Zeit hätten deine Brüder die Äpfel ernten können.
      - id: modal-cond1-014
        source: In such a situation, you'd have to install the software.
        positive_all: ['{{du}}', '{{must_conditional}}', '\b(installieren|ein(zu)?richten|auf(zu)?spielen)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{double_infinitive}}']
        accept: In so einer Lage müsstet ihr die Software installieren.
        reject: In so einer Lage hättet ihr die Software installieren müssen.
      - id: modal-cond1-015
        source: Frankly, she should negotiate over the price.
        positive_all: ['{{sie}}', '{{should_conditional}}', '\b(verhandeln|aus(zu)?handeln|feilschen)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{double_infinitive}}']
        accept: Ehrlich gesagt sollte sie über den Preis verhandeln.
        reject: Ehrlich gesagt wird sie über den Preis verhandeln sollen.
      - id: modal-cond1-016
        source: Under different circumstances, you would be allowed to check the brakes.
        positive_all: ['{{du}}', '{{may_conditional}}', '\b(prüfen|überprüfen|kontrollieren|checken|testen)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{double_infinitive}}']
        accept: Unter anderen Umständen dürften Sie die Bremsen prüfen.
        reject: Unter anderen Umständen werden Sie die Bremsen prüfen dürfen.
      - id: modal-cond1-017
        source: With more time he would be able to translate the letter.
        positive_all: ['{{er}}', '{{can_conditional}}', '\b(übersetzen|übertragen)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{double_infinitive}}']
        accept: Mit mehr Zeit könnte er den Brief übersetzen.
        reject: Mit mehr Zeit hätte er den Brief übersetzen können.
      - id: modal-cond1-018
        source: Otherwise, you'd have to go to Berlin.
        positive_all: ['{{du}}', '{{must_conditional}}', '\b(fahren|reisen|gehen)\b|\bnach Berlin\b']
        negative: ['{{negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{double_infinitive}}']
        accept: Sonst müsstest du nach Berlin fahren.
        reject: Sonst wirst du nach Berlin fahren müssen.
      - id: modal-cond1-019
        source: Perhaps you should fly to Rome.
        positive_all: ['{{du}}', '{{should_conditional}}', '\b(fliegen|reisen|nehmen)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{double_infinitive}}']
        accept: Vielleicht solltest du nach Rom fliegen.
        reject: Vielleicht wirst du nach Rom fliegen sollen.
      - id: modal-cond1-020
        source: With a permit we would be allowed to build the garage.
        positive_all: ['{{wir}}', '{{may_conditional}}', '\b(bauen|errichten)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{double_infinitive}}']
        accept: Mit einer Genehmigung dürften wir die Garage bauen.
        reject: Mit einer Genehmigung hätten wir die Garage bauen dürfen.
      - id: modal-cond1-021
        source: With a helmet, Laura would be allowed to cycle to school.
        positive_all: ['{{may_conditional}}', '\b(radeln|fahren)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{double_infinitive}}']
        accept: Mit einem Helm dürfte Laura zur Schule radeln.
        reject: Mit einem Helm wird Laura zur Schule radeln dürfen.
  - name: Modal - conditional II
    description: A modal verb keeps its meaning, tense and person; the conditional perfect becomes "hätte" with a double infinitive.
    items:
      - id: modal-cond2-001
        source: Do you know whether my colleagues could have ironed the shirts under different circumstances?
        positive_all: ['{{can_past_conditional}}', '\bbügeln\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{lacks_past_subjunctive}}']
        accept: Weißt du, ob meine Kollegen unter anderen Umständen die Hemden hätten bügeln können?
        reject: Weißt du, ob meine Kollegen unter anderen Umständen die Hemden hatten bügeln können?
      - id: modal-cond2-002
        source: In such a situation, we'd have had to protest against the reform.
        positive_all: ['{{wir}}', '{{must_past_conditional}}', '\b(protestieren|demonstrieren|Protest .*einlegen)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{lacks_past_subjunctive}}']
        accept: In so einer Lage hätten wir gegen die Reform protestieren müssen.
        reject: In so einer Lage müssten wir gegen die Reform protestieren.
      - id: modal-cond2-003
        source: In my opinion we should have participated in the course.
        positive_all: ['{{wir}}', '{{should_past_conditional}}|{{must_past_conditional}}', '\b(teil(zu)?nehmen|mit(zu)?machen|besuchen|beteiligen)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{lacks_past_subjunctive}}']
        accept: Meiner Meinung nach hätten wir an dem Kurs teilnehmen sollen.
        reject: Meiner Meinung nach hatten wir an dem Kurs teilnehmen sollen.
      - id: modal-cond2-004
        source: She would have been allowed to travel through Italy under different circumstances.
        positive_all: ['{{sie}}', '{{may_past_conditional}}', '\b(reisen|fahren|bereisen|touren)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{lacks_past_subjunctive}}']
        accept: Sie hätte unter anderen Umständen durch Italien reisen dürfen.
        reject: Sie hatte unter anderen Umständen durch Italien reisen dürfen.
      - id: modal-cond2-005
        source: Could they have packed the suitcase in that case?
        positive_all: ['{{sie}}', '{{can_past_conditional}}', '\bpacken\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{lacks_past_subjunctive}}']
        accept: Hätten sie in diesem Fall den Koffer packen können?
        reject: Hatten sie in diesem Fall den Koffer packen können?
      - id: modal-cond2-006
        source: In the worst case, I'd have had to close the account.
        positive_all: ['{{ich}}', '{{must_past_conditional}}', '\b(schließen|auf(zu)?lösen|kündigen)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{lacks_past_subjunctive}}']
        accept: Im schlimmsten Fall hätte ich das Konto schließen müssen.
        reject: Im schlimmsten Fall müsste ich das Konto schließen.
      - id: modal-cond2-007
        source: Frankly, Mrs Becker should have paid the bill.
        positive_all: ['{{should_past_conditional}}|{{must_past_conditional}}', '\b(bezahlen|zahlen|begleichen|übernehmen)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{lacks_past_subjunctive}}']
        accept: Ehrlich gesagt hätte Frau Becker die Rechnung bezahlen sollen.
        reject: Ehrlich gesagt hatte Frau Becker die Rechnung bezahlen sollen.
      - id: modal-cond2-008
        source: In that case you would have been allowed to jump into the water.
        positive_all: ['{{du}}', '{{may_past_conditional}}', '\b(springen|hüpfen)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{lacks_past_subjunctive}}']
        accept: In diesem Fall hättest du ins Wasser springen dürfen.
        reject: In diesem Fall hattest du ins Wasser springen dürfen.
      - id: modal-cond2-009
        source: I think that Martin could have deleted the photos in an emergency.
        positive_all: ['{{can_past_conditional}}', '\b(löschen|entfernen)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{lacks_past_subjunctive}}']
        accept: Ich glaube, dass Martin im Notfall die Fotos hätte löschen können.
        reject: Ich glaube, dass Martin im Notfall die Fotos hatte löschen können.
      - id: modal-cond2-010
        source: In the worst case, you would have had to carry the boxes.
        positive_all: ['{{du}}', '{{must_past_conditional}}', '\b(tragen|schleppen|transportieren)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{lacks_past_subjunctive}}']
        accept: Im schlimmsten Fall hätten Sie die Kisten tragen müssen.
        reject: Im schlimmsten Fall hatten Sie die Kisten tragen müssen.
      - id: modal-cond2-011
        source: Frankly, I should have renovated the flat.
        positive_all: ['{{ich}}', '{{should_past_conditional}}|{{must_past_conditional}}', '\b(renovieren|sanieren)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{lacks_past_subjunctive}}']
        accept: Ehrlich gesagt hätte ich die Wohnung renovieren sollen.
        reject: Ehrlich gesagt sollte ich die Wohnung renovieren.
      - id: modal-cond2-012
        source: Our daughters would have been allowed to change the password in an emergency.
        positive_all: ['{{may_past_conditional}}', '\b(ändern|wechseln)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{lacks_past_subjunctive}}']
        accept: Unsere Töchter hätten im Notfall das Passwort ändern dürfen.
        reject: Unsere Töchter dürften im Notfall das Passwort ändern.
      - id: modal-cond2-013
        source: His sisters would have been able to harvest the apples in that case.
        positive_all: ['{{can_past_conditional}}', '\b(ernten|pflücken)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{lacks_past_subjunctive}}']
        accept: Seine Schwestern hätten in diesem Fall die Äpfel ernten können.
        reject: Seine Schwestern hatten in diesem Fall die Äpfel ernten können.
      - id: modal-cond2-014
        source: In such a situation, the students would have had to cook the soup.
        positive_all: ['{{must_past_conditional}}', '\b(kochen|zu(zu)?bereiten|machen)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{lacks_past_subjunctive}}']
        accept: In so einer Lage hätten die Studenten die Suppe kochen müssen.
        reject: In so einer Lage hatten die Studenten die Suppe kochen müssen.
      - id: modal-cond2-015
        source: Our son should really have ordered the pizza.
        positive_all: ['{{should_past_conditional}}|{{must_past_conditional}}', '\b(bestellen|ordern)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{lacks_past_subjunctive}}']
        accept: Unser Sohn hätte die Pizza wirklich bestellen sollen.
        reject: Unser Sohn hatte die Pizza wirklich bestellen sollen.
      - id: modal-cond2-016
        source: With a permit he would have been allowed to swim in the lake.
        positive_all: ['{{er}}', '{{may_past_conditional}}', '\b(schwimmen|baden|gehen)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{lacks_past_subjunctive}}']
        accept: Mit einer Genehmigung hätte er im See schwimmen dürfen.
        reject: Mit einer Genehmigung hatte er im See schwimmen dürfen.
      - id: modal-cond2-017
        source: With more time Mr Weber could have built the garage.
        positive_all: ['{{can_past_conditional}}', '\b(bauen|errichten)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{lacks_past_subjunctive}}']
        accept: Mit mehr Zeit hätte Herr Weber die Garage bauen können.
        reject: Mit mehr Zeit hatte Herr Weber die Garage bauen können.
      - id: modal-cond2-018
        source: Otherwise, you'd have had to invite the neighbours.
        positive_all: ['{{du}}', '{{must_past_conditional}}', '\bein(zu)?laden\b']
        negative: ['{{negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{lacks_past_subjunctive}}']
        accept: Sonst hättest du die Nachbarn einladen müssen.
        reject: Sonst müsstest du die Nachbarn einladen.
      - id: modal-cond2-019
        source: Perhaps Sophie should have cancelled the appointment.
        positive_all: ['{{should_past_conditional}}|{{must_past_conditional}}', '\b(ab(zu)?sagen|stornieren|streichen|canceln)\b']
        negative: ['{{negation}}', '{{koennen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{lacks_past_subjunctive}}']
        accept: Vielleicht hätte Sophie den Termin absagen sollen.
        reject: Vielleicht sollte Sophie den Termin absagen.
      - id: modal-cond2-020
        source: Under different circumstances, you'd have been allowed to manage the company.
        positive_all: ['{{du}}', '{{may_past_conditional}}', '\b(leiten|führen|managen)\b']
        negative: ['{{negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{lacks_past_subjunctive}}']
        accept: Unter anderen Umständen hättet ihr die Firma leiten dürfen.
        reject: Unter anderen Umständen dürftet ihr die Firma leiten.
  - name: Modal negated - simple present
    description: A negated modal verb keeps its meaning, negation, tense and person; the simple present becomes the German present.
    items:
      - id: modneg-pres-001
        source: Now we cannot wash the towels.
        positive_all: ['{{wir}}', '{{can_present}}', '{{negation}}', '\b(waschen|reinigen)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Jetzt können wir die Handtücher nicht waschen.
        reject: Jetzt werden wir die Handtücher nicht waschen können.
      - id: modneg-pres-002
        source: Why don't you have to sign the contract now?
        positive_all: ['{{du}}', '{{must_present}}', '{{negation}}', '\b(unterschreiben|unterzeichnen|signieren)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Warum musst du den Vertrag jetzt nicht unterschreiben?
        reject: Warum musstest du den Vertrag jetzt nicht unterschreiben?
      - id: modneg-pres-003
        source: I am not allowed to install the software this time.
        positive_all: ['{{ich}}', '{{may_present}}', '{{negation}}', '\b(installieren|ein(zu)?richten|auf(zu)?spielen)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Ich darf die Software diesmal nicht installieren.
        reject: Ich durfte die Software diesmal nicht installieren.
      - id: modneg-pres-004
        source: His girlfriend does not want to watch the birds today.
        positive_all: ['{{want_present}}|\b(ha[bst]\w* .*vor,|gerne?\b)', '{{negation}}', '\b(beobachten|zu(zu)?sehen|zu(zu)?schauen|an(zu)?schauen|betrachten)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{muessen}}', '{{duerfen}}', '{{future}}', '{{past}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Seine Freundin will die Vögel heute nicht beobachten.
        reject: Seine Freundin wollte die Vögel heute nicht beobachten.
      - id: modneg-pres-005
        source: I think that she can't hike in the mountains today.
        positive_all: ['{{sie}}', '{{can_present}}', '{{negation}}', '\b(wandern|gehen|unternehmen|machen)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Ich glaube, dass sie heute nicht in den Bergen wandern kann.
        reject: Ich glaube, dass sie heute nicht in den Bergen wandern konnte.
      - id: modneg-pres-006
        source: Mr Weber does not have to paint the fence at the moment.
        positive_all: ['{{must_present}}', '{{negation}}', '\b(streichen|an(zu)?streichen|lackieren|an(zu)?malen)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Herr Weber muss den Zaun im Moment nicht streichen.
        reject: Herr Weber musste den Zaun im Moment nicht streichen.
      - id: modneg-pres-008
        source: Why doesn't my sister want to jog in the park this time?
        positive_all: ['{{want_present}}|\b(ha[bst]\w* .*vor,|gerne?\b)', '{{negation}}', '\b(joggen|laufen|gehen)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{muessen}}', '{{duerfen}}', '{{future}}', '{{past}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Warum will meine Schwester diesmal nicht im Park joggen?
        reject: Warum wollte meine Schwester diesmal nicht im Park joggen?
      - id: modneg-pres-009
        source: Apparently, he can't reply to the email.
        positive_all: ['{{er}}', '{{can_present}}', '{{negation}}', '\b(antworten|beantworten|reagieren)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Offenbar kann er nicht auf die E-Mail antworten.
        reject: Offenbar konnte er nicht auf die E-Mail antworten.
      - id: modneg-pres-012
        source: Apparently, you do not want to start training.
        positive_all: ['{{du}}', '{{want_present}}|\b(ha[bst]\w* .*vor,|gerne?\b)', '{{negation}}', '\b(beginnen|an(zu)?fangen|starten|auf(zu)?nehmen)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{muessen}}', '{{duerfen}}', '{{future}}', '{{past}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Offenbar willst du nicht mit dem Training beginnen.
        reject: Offenbar wirst du nicht mit dem Training beginnen wollen.
      - id: modneg-pres-013
        source: I cannot book the room this morning.
        positive_all: ['{{ich}}', '{{can_present}}', '{{negation}}', '\b(buchen|reservieren)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Ich kann das Zimmer heute Vormittag nicht buchen.
        reject: Ich konnte das Zimmer heute Vormittag nicht buchen.
      - id: modneg-pres-014
        source: This week my brother does not have to complete the form.
        positive_all: ['{{must_present}}', '{{negation}}', '\baus(zu)?füllen\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Diese Woche muss mein Bruder das Formular nicht ausfüllen.
        reject: Diese Woche wird mein Bruder das Formular nicht ausfüllen müssen.
      - id: modneg-pres-015
        source: Your uncle must not use the printer at the moment.
        positive_all: ['{{may_present}}|\bsoll(st|en|t)?\b', '{{negation}}', '\b(benutzen|nutzen|verwenden|benützen|gebrauchen)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Dein Onkel darf den Drucker im Moment nicht benutzen.
        reject: Dein Onkel wird den Drucker im Moment nicht benutzen dürfen.
      - id: modneg-pres-016
        source: Unfortunately, they do not want to run to the station.
        positive_all: ['{{sie}}', '{{want_present}}|\b(ha[bst]\w* .*vor,|gerne?\b)', '{{negation}}', '\b(rennen|laufen|eilen|sprinten)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{muessen}}', '{{duerfen}}', '{{future}}', '{{past}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Leider wollen sie nicht zum Bahnhof rennen.
        reject: Leider werden sie nicht zum Bahnhof rennen wollen.
      - id: modneg-pres-017
        source: Apparently, Tom and Lisa cannot move out of the flat.
        positive_all: ['{{can_present}}', '{{negation}}', '\b(aus(zu)?ziehen|ziehen|verlassen|räumen)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Offenbar können Tom und Lisa nicht aus der Wohnung ausziehen.
        reject: Offenbar konnten Tom und Lisa nicht aus der Wohnung ausziehen.
      - id: modneg-pres-018
        source: Luckily, Nina does not have to clean the windows.
        positive_all: ['{{must_present}}', '{{negation}}', '\b(putzen|reinigen|säubern|waschen)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Zum Glück muss Nina die Fenster nicht putzen.
        reject: Zum Glück musste Nina die Fenster nicht putzen.
      - id: modneg-pres-019
        source: Apparently, you are not allowed to help in the kitchen.
        positive_all: ['{{du}}', '{{may_present}}', '{{negation}}', '\b(helfen|mit(zu)?helfen|aus(zu)?helfen|anpacken)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Offenbar dürfen Sie nicht in der Küche helfen.
        reject: Offenbar durften Sie nicht in der Küche helfen.
      - id: modneg-pres-021
        source: We mustn't return from the trip too late.
        positive_all: ['{{wir}}', '{{may_present}}|\bsoll(st|en|t)?\b', '{{negation}}', '\b(zurück(zu)?kommen|zurück(zu)?kehren|wieder(zu)?kommen|heim(zu)?kehren)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Wir dürfen nicht zu spät von der Reise zurückkommen.
        reject: Wir müssen nicht zu spät von der Reise zurückkommen.
      - id: modneg-pres-022
        source: Our son doesn't have to donate to the animal shelter every month.
        positive_all: ['{{must_present}}', '{{negation}}', '\b(spenden|geben)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Unser Sohn muss nicht jeden Monat für das Tierheim spenden.
        reject: Unser Sohn musste nicht jeden Monat für das Tierheim spenden.
      - id: modneg-pres-023
        source: Unfortunately, Laura isn't allowed to talk to Grandma on the phone.
        positive_all: ['{{may_present}}|\bsoll(st|en|t)?\b', '{{negation}}', '\b(telefonieren|sprechen|reden|anrufen)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Leider darf Laura nicht mit Oma telefonieren.
        reject: Leider wird Laura nicht mit Oma telefonieren dürfen.
      - id: modneg-pres-024
        source: Why do you not want to protest against the reform?
        positive_all: ['{{du}}', '{{want_present}}|\b(ha[bst]\w* .*vor,|gerne?\b)', '{{negation}}', '\b(protestieren|demonstrieren|Protest .*einlegen)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{muessen}}', '{{duerfen}}', '{{future}}', '{{past}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Warum wollt ihr nicht gegen die Reform protestieren?
        reject: Warum wolltet ihr nicht gegen die Reform protestieren?
  - name: Modal negated - simple past
    description: A negated modal verb keeps its meaning, negation, tense and person; the simple past becomes the preterite or the perfect.
    items:
      - id: modneg-past-001
        source: I couldn't check in at the hotel three days ago.
        positive_all: ['{{ich}}', '{{can_past}}', '{{negation}}', '\b(ein(zu)?checken|an(zu)?melden)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Ich konnte vor drei Tagen nicht im Hotel einchecken.
        reject: Ich werde vor drei Tagen nicht im Hotel einchecken können.
      - id: modneg-past-002
        source: I assume that my niece did not have to sell the car back then.
        positive_all: ['{{must_past}}', '{{negation}}', '\b(verkaufen|veräußern)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Ich nehme an, dass meine Nichte das Auto damals nicht verkaufen musste.
        reject: Ich nehme an, dass meine Nichte das Auto damals nicht verkaufen muss.
      - id: modneg-past-003
        source: Yesterday afternoon, my sister wasn't allowed to cook the soup.
        positive_all: ['{{may_past}}', '{{negation}}', '\b(kochen|zu(zu)?bereiten|machen)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Gestern Nachmittag durfte meine Schwester die Suppe nicht kochen.
        reject: Gestern Nachmittag dürfte meine Schwester die Suppe nicht kochen.
      - id: modneg-past-004
        source: I know that they did not want to tidy the kitchen last Monday.
        positive_all: ['{{sie}}', '{{want_past}}|\bhatte\w* .*\bvor,', '{{negation}}', '\b(auf(zu)?räumen|putzen|bringen|säubern|reinigen)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{muessen}}', '{{duerfen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Ich weiß, dass sie die Küche am vergangenen Montag nicht aufräumen wollten.
        reject: Ich weiß, dass sie die Küche am vergangenen Montag nicht aufräumen wollen.
      - id: modneg-past-005
        source: Anna could not reply to the email the other day.
        positive_all: ['{{can_past}}', '{{negation}}', '\b(antworten|beantworten|reagieren)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Anna konnte neulich nicht auf die E-Mail antworten.
        reject: Anna wird neulich nicht auf die E-Mail antworten können.
      - id: modneg-past-006
        source: Last summer she didn't have to train for the marathon.
        positive_all: ['{{sie}}', '{{must_past}}', '{{negation}}', '\b(trainieren|vor(zu)?bereiten|üben)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Letzten Sommer musste sie nicht für den Marathon trainieren.
        reject: Letzten Sommer wird sie nicht für den Marathon trainieren müssen.
      - id: modneg-past-007
        source: Last Monday you were not allowed to use the printer.
        positive_all: ['{{du}}', '{{may_past}}', '{{negation}}', '\b(benutzen|nutzen|verwenden|benützen|gebrauchen)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Am vergangenen Montag durftest du den Drucker nicht benutzen.
        reject: Am vergangenen Montag wirst du den Drucker nicht benutzen dürfen.
      - id: modneg-past-008
        source: Last year his sisters did not want to open the shop.
        positive_all: ['{{want_past}}|\bhatte\w* .*\bvor,', '{{negation}}', '\b(öffnen|auf(zu)?machen|eröffnen|auf(zu)?schließen)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{muessen}}', '{{duerfen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Im letzten Jahr wollten seine Schwestern den Laden nicht öffnen.
        reject: Im letzten Jahr wollen seine Schwestern den Laden nicht öffnen.
      - id: modneg-past-009
        source: Yesterday afternoon, his girlfriend was not able to speak to the boss.
        positive_all: ['{{can_past}}', '{{negation}}', '\b(sprechen|reden|unterhalten)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Gestern Nachmittag konnte seine Freundin nicht mit dem Chef sprechen.
        reject: Gestern Nachmittag kann seine Freundin nicht mit dem Chef sprechen.
      - id: modneg-past-010
        source: We did not have to study for the exam back then.
        positive_all: ['{{wir}}', '{{must_past}}', '{{negation}}', '\b(lernen|büffeln|pauken|vor(zu)?bereiten|studieren|üben)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Wir mussten damals nicht für die Prüfung lernen.
        reject: Wir werden damals nicht für die Prüfung lernen müssen.
      - id: modneg-past-011
        source: Two weeks ago he was not allowed to work in the garden.
        positive_all: ['{{er}}', '{{may_past}}', '{{negation}}', '\b(arbeiten|werkeln|gärtnern|Gartenarbeit machen)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Vor zwei Wochen durfte er nicht im Garten arbeiten.
        reject: Vor zwei Wochen wird er nicht im Garten arbeiten dürfen.
      - id: modneg-past-012
        source: Last week you did not want to count the money.
        positive_all: ['{{du}}', '{{want_past}}|\bhatte\w* .*\bvor,', '{{negation}}', '\b(zählen|nach(zu)?zählen)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{muessen}}', '{{duerfen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Letzte Woche wolltet ihr das Geld nicht zählen.
        reject: Letzte Woche wollt ihr das Geld nicht zählen.
      - id: modneg-past-013
        source: I could not wash the towels last week.
        positive_all: ['{{ich}}', '{{can_past}}', '{{negation}}', '\b(waschen|reinigen)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Ich konnte die Handtücher letzte Woche nicht waschen.
        reject: Ich könnte die Handtücher letzte Woche nicht waschen.
      - id: modneg-past-014
        source: Last night the two women didn't have to paint the fence.
        positive_all: ['{{must_past}}', '{{negation}}', '\b(streichen|an(zu)?streichen|lackieren|an(zu)?malen)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Gestern Abend mussten die beiden Frauen den Zaun nicht streichen.
        reject: Gestern Abend müssten die beiden Frauen den Zaun nicht streichen.
      - id: modneg-past-015
        source: Last year my colleagues weren't allowed to climb up the tower.
        positive_all: ['{{may_past}}', '{{negation}}', '\b(steigen|klettern|hinauf(zu)?steigen|hoch(zu)?klettern|hoch(zu)?steigen|hinauf(zu)?klettern|besteigen|erklimmen)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Im letzten Jahr durften meine Kollegen nicht auf den Turm steigen.
        reject: Im letzten Jahr dürften meine Kollegen nicht auf den Turm steigen.
      - id: modneg-past-016
        source: My parents didn't want to sleep on the terrace yesterday.
        positive_all: ['{{want_past}}|\bhatte\w* .*\bvor,', '{{negation}}', '\b(schlafen|übernachten|nächtigen)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{muessen}}', '{{duerfen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Meine Eltern wollten gestern nicht auf der Terrasse schlafen.
        reject: Meine Eltern wollen gestern nicht auf der Terrasse schlafen.
      - id: modneg-past-017
        source: Everyone knows that we were not able to iron the shirts yesterday.
        positive_all: ['{{wir}}', '{{can_past}}', '{{negation}}', '\bbügeln\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Alle wissen, dass wir die Hemden gestern nicht bügeln konnten.
        reject: Alle wissen, dass wir die Hemden gestern nicht werden bügeln können.
      - id: modneg-past-018
        source: Last night you did not have to collect the parcel.
        positive_all: ['{{du}}', '{{must_past}}', '{{negation}}', '\bab(zu)?holen\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Gestern Abend mussten Sie das Paket nicht abholen.
        reject: Gestern Abend müssen Sie das Paket nicht abholen.
      - id: modneg-past-019
        source: I suspect that you were not allowed to dance on stage two weeks ago.
        positive_all: ['{{du}}', '{{may_past}}', '{{negation}}', '\btanzen\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Ich vermute, dass du vor zwei Wochen nicht auf der Bühne tanzen durftest.
        reject: Ich vermute, dass du vor zwei Wochen nicht auf der Bühne wirst tanzen dürfen.
      - id: modneg-past-020
        source: The day before yesterday, Mr Weber didn't want to close the account.
        positive_all: ['{{want_past}}|\bhatte\w* .*\bvor,', '{{negation}}', '\b(schließen|auf(zu)?lösen|kündigen)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{muessen}}', '{{duerfen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Vorgestern wollte Herr Weber das Konto nicht schließen.
        reject: Vorgestern will Herr Weber das Konto nicht schließen.
  - name: Modal negated - present perfect
    description: A negated modal verb keeps its meaning, negation, tense and person; the present perfect becomes the perfect or the preterite.
    items:
      - id: modneg-perf-001
        source: She hasn't been able to write the report until now.
        positive_all: ['{{sie}}', '{{can_past}}', '{{negation}}', '\b(schreiben|verfassen|erstellen|an(zu)?fertigen)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Sie konnte den Bericht bis jetzt nicht schreiben.
        reject: Sie kann den Bericht bis jetzt nicht schreiben.
      - id: modneg-perf-002
        source: I know that the students have not had to bake the bread this week.
        positive_all: ['{{must_past}}', '{{negation}}', '\bbacken\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Ich weiß, dass die Studenten das Brot diese Woche nicht backen mussten.
        reject: Ich weiß, dass die Studenten das Brot diese Woche nicht backen müssen.
      - id: modneg-perf-003
        source: Our daughters have not been allowed to emigrate to Canada this year.
        positive_all: ['{{may_past}}', '{{negation}}', '\b(aus(zu)?wandern|emigrieren|ziehen)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Unsere Töchter durften dieses Jahr nicht nach Kanada auswandern.
        reject: Unsere Töchter hätten dieses Jahr nicht nach Kanada auswandern dürfen.
      - id: modneg-perf-004
        source: So far they haven't wanted to mow the lawn.
        positive_all: ['{{sie}}', '{{want_past}}', '{{negation}}', '\b(mähen|schneiden)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{muessen}}', '{{duerfen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Bisher wollten sie den Rasen nicht mähen.
        reject: Bisher werden sie den Rasen nicht mähen wollen.
      - id: modneg-perf-005
        source: So far you have not been able to react to the criticism.
        positive_all: ['{{du}}', '{{can_past}}', '{{negation}}', '\b(reagieren|antworten|ein(zu)?gehen)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Bisher konntest du nicht auf die Kritik reagieren.
        reject: Bisher kannst du nicht auf die Kritik reagieren.
      - id: modneg-perf-006
        source: I assume that Anna hasn't had to sing in the choir this week.
        positive_all: ['{{must_past}}', '{{negation}}', '\b(singen|mit(zu)?singen)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Ich nehme an, dass Anna diese Woche nicht im Chor singen musste.
        reject: Ich nehme an, dass Anna diese Woche nicht im Chor singen muss.
      - id: modneg-perf-007
        source: Mrs Becker hasn't been allowed to feed the cat until now.
        positive_all: ['{{may_past}}', '{{negation}}', '\b(füttern|geben)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Frau Becker durfte die Katze bis jetzt nicht füttern.
        reject: Frau Becker darf die Katze bis jetzt nicht füttern.
      - id: modneg-perf-008
        source: Paul hasn't wanted to swim in the lake lately.
        positive_all: ['{{want_past}}', '{{negation}}', '\b(schwimmen|baden|gehen)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{muessen}}', '{{duerfen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Paul wollte in letzter Zeit nicht im See schwimmen.
        reject: Paul will in letzter Zeit nicht im See schwimmen.
      - id: modneg-perf-009
        source: He has not been able to manage the company this year.
        positive_all: ['{{er}}', '{{can_past}}', '{{negation}}', '\b(leiten|führen|managen)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Er konnte die Firma dieses Jahr nicht leiten.
        reject: Er hätte die Firma dieses Jahr nicht leiten können.
      - id: modneg-perf-010
        source: I assume that you have not had to translate the letter so far.
        positive_all: ['{{du}}', '{{must_past}}', '{{negation}}', '\b(übersetzen|übertragen)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Ich nehme an, dass Sie den Brief bisher nicht übersetzen mussten.
        reject: Ich nehme an, dass Sie den Brief bisher nicht übersetzen müssen.
      - id: modneg-perf-011
        source: We have not been allowed to cook for the guests lately.
        positive_all: ['{{wir}}', '{{may_past}}', '{{negation}}', '\b(kochen|bekochen|zu(zu)?bereiten)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Wir durften in letzter Zeit nicht für die Gäste kochen.
        reject: Wir hätten in letzter Zeit nicht für die Gäste kochen dürfen.
      - id: modneg-perf-012
        source: Is it true that my parents haven't wanted to eat in the canteen lately?
        positive_all: ['{{want_past}}', '{{negation}}', '\b(essen|speisen)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{muessen}}', '{{duerfen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Stimmt es, dass meine Eltern in letzter Zeit nicht in der Kantine essen wollten?
        reject: Stimmt es, dass meine Eltern in letzter Zeit nicht in der Kantine hätten essen wollen?
      - id: modneg-perf-013
        source: I know that you haven't been able to hike in the mountains lately.
        positive_all: ['{{du}}', '{{can_past}}', '{{negation}}', '\b(wandern|gehen|unternehmen|machen)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Ich weiß, dass du in letzter Zeit nicht in den Bergen wandern konntest.
        reject: Ich weiß, dass du in letzter Zeit nicht in den Bergen hättest wandern können.
      - id: modneg-perf-015
        source: Mr Weber has not been allowed to play with the children until now.
        positive_all: ['{{may_past}}', '{{negation}}', '\bspielen\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Herr Weber durfte bis jetzt nicht mit den Kindern spielen.
        reject: Herr Weber wird bis jetzt nicht mit den Kindern spielen dürfen.
      - id: modneg-perf-016
        source: I assume that Lukas has not wanted to row across the river until now.
        positive_all: ['{{want_past}}', '{{negation}}', '\b(rudern|überqueren)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{muessen}}', '{{duerfen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Ich nehme an, dass Lukas bis jetzt nicht über den Fluss rudern wollte.
        reject: Ich nehme an, dass Lukas bis jetzt nicht über den Fluss wird rudern wollen.
      - id: modneg-perf-017
        source: My aunt has not been able to move to Hamburg so far.
        positive_all: ['{{can_past}}', '{{negation}}', '\b(ziehen|um(zu)?ziehen|übersiedeln)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Meine Tante konnte bisher nicht nach Hamburg ziehen.
        reject: Meine Tante wird bisher nicht nach Hamburg ziehen können.
      - id: modneg-perf-018
        source: I assume that you have not had to buy the tickets lately.
        positive_all: ['{{du}}', '{{must_past}}', '{{negation}}', '\b(kaufen|besorgen|erwerben|holen|lösen)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Ich nehme an, dass ihr die Fahrkarten in letzter Zeit nicht kaufen musstet.
        reject: Ich nehme an, dass ihr die Fahrkarten in letzter Zeit nicht kaufen müsst.
      - id: modneg-perf-019
        source: We have not been allowed to coach the team until now.
        positive_all: ['{{wir}}', '{{may_past}}', '{{negation}}', '\b(trainieren|coachen|betreuen|leiten)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Wir durften die Mannschaft bis jetzt nicht trainieren.
        reject: Wir dürfen die Mannschaft bis jetzt nicht trainieren.
      - id: modneg-perf-020
        source: So far I have not wanted to iron the shirts.
        positive_all: ['{{ich}}', '{{want_past}}', '{{negation}}', '\bbügeln\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{muessen}}', '{{duerfen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Bisher wollte ich die Hemden nicht bügeln.
        reject: Bisher hätte ich die Hemden nicht bügeln wollen.
      - id: modneg-perf-021
        source: I haven't had to get on a train so far.
        positive_all: ['{{ich}}', '{{must_past}}', '{{negation}}', '\b(steigen|ein(zu)?steigen|besteigen|nehmen)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{subjunctive}}', '{{present_modal}}', '{{plural_present_modal}}', '{{conditional_modal}}']
        accept: Ich musste bisher nicht in einen Zug steigen.
        reject: Ich hätte bisher nicht in einen Zug steigen müssen.
  - name: Modal negated - future I
    description: A negated modal verb keeps its meaning, negation, tense and person; the future becomes future I or the present with a time adverbial.
    items:
      - id: modneg-fut1-001
        source: Next Tuesday you will not be able to carry the boxes.
        positive_all: ['{{du}}', '{{can_future}}', '{{negation}}', '\b(tragen|schleppen|transportieren)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Nächsten Dienstag werden Sie die Kisten nicht tragen können.
        reject: Nächsten Dienstag konnten Sie die Kisten nicht tragen.
      - id: modneg-fut1-003
        source: Next month you won't be allowed to dance on stage.
        positive_all: ['{{du}}', '{{may_future}}', '{{negation}}', '\btanzen\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Nächsten Monat werdet ihr nicht auf der Bühne tanzen dürfen.
        reject: Nächsten Monat dürftet ihr nicht auf der Bühne tanzen.
      - id: modneg-fut1-005
        source: Jonas won't have to sing in the choir next summer.
        positive_all: ['{{must_future}}', '{{negation}}', '\b(singen|mit(zu)?singen)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Jonas wird im nächsten Sommer nicht im Chor singen müssen.
        reject: Jonas müsste im nächsten Sommer nicht im Chor singen.
      - id: modneg-fut1-006
        source: Tomorrow I will not be allowed to sleep on the terrace.
        positive_all: ['{{ich}}', '{{may_future}}', '{{negation}}', '\b(schlafen|übernachten|nächtigen)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Morgen werde ich nicht auf der Terrasse schlafen dürfen.
        reject: Morgen dürfte ich nicht auf der Terrasse schlafen.
      - id: modneg-fut1-008
        source: The day after tomorrow, I will not be able to plant the tree.
        positive_all: ['{{ich}}', '{{can_future}}', '{{negation}}', '\b(pflanzen|ein(zu)?pflanzen|setzen)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Übermorgen werde ich den Baum nicht pflanzen können.
        reject: Übermorgen konnte ich den Baum nicht pflanzen.
      - id: modneg-fut1-009
        source: Next week his girlfriend won't have to go to Berlin.
        positive_all: ['{{must_future}}', '{{negation}}', '\b(fahren|reisen|gehen)\b|\bnach Berlin\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Nächste Woche wird seine Freundin nicht nach Berlin fahren müssen.
        reject: Nächste Woche müsste seine Freundin nicht nach Berlin fahren.
      - id: modneg-fut1-010
        source: She won't be allowed to renovate the flat next summer.
        positive_all: ['{{sie}}', '{{may_future}}', '{{negation}}', '\b(renovieren|sanieren)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Sie wird die Wohnung im nächsten Sommer nicht renovieren dürfen.
        reject: Sie durfte die Wohnung im nächsten Sommer nicht renovieren.
      - id: modneg-fut1-011
        source: My father will not be able to invite the neighbours next Tuesday.
        positive_all: ['{{can_future}}', '{{negation}}', '\bein(zu)?laden\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Mein Vater wird die Nachbarn nächsten Dienstag nicht einladen können.
        reject: Mein Vater könnte die Nachbarn nächsten Dienstag nicht einladen.
      - id: modneg-fut1-012
        source: We will not have to write the report next Saturday.
        positive_all: ['{{wir}}', '{{must_future}}', '{{negation}}', '\b(schreiben|verfassen|erstellen|an(zu)?fertigen)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Wir werden den Bericht am kommenden Samstag nicht schreiben müssen.
        reject: Wir mussten den Bericht am kommenden Samstag nicht schreiben.
      - id: modneg-fut1-013
        source: He will not be allowed to talk to Grandma on the phone this evening.
        positive_all: ['{{er}}', '{{may_future}}', '{{negation}}', '\b(telefonieren|sprechen|reden|anrufen)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Er wird heute Abend nicht mit Oma telefonieren dürfen.
        reject: Er durfte heute Abend nicht mit Oma telefonieren.
      - id: modneg-fut1-014
        source: His sisters will not want to work in the garden tomorrow.
        positive_all: ['{{want_future}}', '{{negation}}', '\b(arbeiten|werkeln|gärtnern|Gartenarbeit machen)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{muessen}}', '{{duerfen}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Seine Schwestern werden morgen nicht im Garten arbeiten wollen.
        reject: Seine Schwestern wollten morgen nicht im Garten arbeiten.
      - id: modneg-fut1-015
        source: We will not be able to jump into the water this evening.
        positive_all: ['{{wir}}', '{{can_future}}', '{{negation}}', '\b(springen|hüpfen)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Wir werden heute Abend nicht ins Wasser springen können.
        reject: Wir konnten heute Abend nicht ins Wasser springen.
      - id: modneg-fut1-016
        source: The two women will not have to come home tomorrow morning.
        positive_all: ['{{must_future}}', '{{negation}}', '\b(kommen|heim(zu)?kommen|zurück(zu)?kehren|heim(zu)?kehren)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Die beiden Frauen werden morgen früh nicht nach Hause kommen müssen.
        reject: Die beiden Frauen mussten morgen früh nicht nach Hause kommen.
      - id: modneg-fut1-017
        source: Next Saturday they won't be allowed to count the money.
        positive_all: ['{{sie}}', '{{may_future}}', '{{negation}}', '\b(zählen|nach(zu)?zählen)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Am kommenden Samstag werden sie das Geld nicht zählen dürfen.
        reject: Am kommenden Samstag dürften sie das Geld nicht zählen.
      - id: modneg-fut1-018
        source: Your mother won't be able to open the shop the day after tomorrow.
        positive_all: ['{{can_future}}', '{{negation}}', '\b(öffnen|auf(zu)?machen|eröffnen|auf(zu)?schließen)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Deine Mutter wird den Laden übermorgen nicht öffnen können.
        reject: Deine Mutter könnte den Laden übermorgen nicht öffnen.
      - id: modneg-fut1-019
        source: Mr Weber will not have to harvest the apples next week.
        positive_all: ['{{must_future}}', '{{negation}}', '\b(ernten|pflücken)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Herr Weber wird die Äpfel nächste Woche nicht ernten müssen.
        reject: Herr Weber musste die Äpfel nächste Woche nicht ernten.
      - id: modneg-fut1-020
        source: Our son will not be allowed to speak to the boss next month.
        positive_all: ['{{may_future}}', '{{negation}}', '\b(sprechen|reden|unterhalten)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Unser Sohn wird nächsten Monat nicht mit dem Chef sprechen dürfen.
        reject: Unser Sohn durfte nächsten Monat nicht mit dem Chef sprechen.
      - id: modneg-fut1-021
        source: Tomorrow my aunt won't have to check in at the hotel again.
        positive_all: ['{{must_future}}', '{{negation}}', '\b(ein(zu)?checken|an(zu)?melden)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Morgen wird meine Tante nicht noch einmal im Hotel einchecken müssen.
        reject: Morgen musste meine Tante nicht noch einmal im Hotel einchecken.
      - id: modneg-fut1-022
        source: Tonight you won't be able to pay for dinner by card.
        positive_all: ['{{du}}', '{{can_future}}', '{{negation}}', '\b(bezahlen|zahlen|übernehmen|auf(zu)?kommen)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Heute Abend wirst du nicht mit Karte für das Abendessen bezahlen können.
        reject: Heute Abend konntest du nicht mit Karte für das Abendessen bezahlen.
      - id: modneg-fut1-023
        source: Tomorrow afternoon, you will not want to solve the problem alone.
        positive_all: ['{{du}}', '{{want_future}}', '{{negation}}', '\b(lösen|beheben|klären|beseitigen)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{muessen}}', '{{duerfen}}', '{{past}}', '{{subjunctive}}', '{{past_modal}}', '{{conditional_modal}}', '{{double_infinitive}}']
        accept: Morgen Nachmittag wirst du das Problem nicht allein lösen wollen.
        reject: Morgen Nachmittag wolltest du das Problem nicht allein lösen.
  - name: Modal negated - conditional I
    description: A negated modal verb keeps its meaning, negation, tense and person; the conditional becomes subjunctive II (könnte, müsste).
    items:
      - id: modneg-cond1-001
        source: Otherwise, our daughter would not be able to come home.
        positive_all: ['{{can_conditional}}', '{{negation}}', '\b(kommen|heim(zu)?kommen|zurück(zu)?kehren|heim(zu)?kehren)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{double_infinitive}}']
        accept: Sonst könnte unsere Tochter nicht nach Hause kommen.
        reject: Sonst hätte unsere Tochter nicht nach Hause kommen können.
      - id: modneg-cond1-002
        source: In that case you would not have to cook for the guests.
        positive_all: ['{{du}}', '{{must_conditional}}', '{{negation}}', '\b(kochen|bekochen|zu(zu)?bereiten)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{double_infinitive}}']
        accept: In diesem Fall müsstet ihr nicht für die Gäste kochen.
        reject: In diesem Fall hättet ihr nicht für die Gäste kochen müssen.
      - id: modneg-cond1-004
        source: My aunt would not be allowed to order the pizza in that case.
        positive_all: ['{{may_conditional}}', '{{negation}}', '\b(bestellen|ordern)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{double_infinitive}}']
        accept: Meine Tante dürfte die Pizza in diesem Fall nicht bestellen.
        reject: Meine Tante hätte die Pizza in diesem Fall nicht bestellen dürfen.
      - id: modneg-cond1-005
        source: Otherwise, you wouldn't be able to wait outside the cinema.
        positive_all: ['{{du}}', '{{can_conditional}}', '{{negation}}', '\bwarten\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{double_infinitive}}']
        accept: Sonst könntest du nicht vor dem Kino warten.
        reject: Sonst hättest du nicht vor dem Kino warten können.
      - id: modneg-cond1-006
        source: Under different circumstances, you would not have to coach the team.
        positive_all: ['{{du}}', '{{must_conditional}}', '{{negation}}', '\b(trainieren|coachen|betreuen|leiten)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{double_infinitive}}']
        accept: Unter anderen Umständen müsstest du die Mannschaft nicht trainieren.
        reject: Unter anderen Umständen wirst du die Mannschaft nicht trainieren müssen.
      - id: modneg-cond1-007
        source: Perhaps he shouldn't emigrate to Canada.
        positive_all: ['{{er}}', '{{should_conditional}}', '{{negation}}', '\b(aus(zu)?wandern|emigrieren|ziehen)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{double_infinitive}}']
        accept: Vielleicht sollte er nicht nach Kanada auswandern.
        reject: Vielleicht wird er nicht nach Kanada auswandern sollen.
      - id: modneg-cond1-008
        source: I wouldn't be allowed to support the project in such a situation.
        positive_all: ['{{ich}}', '{{may_conditional}}', '{{negation}}', '\b(unterstützen|fördern)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{double_infinitive}}']
        accept: Ich dürfte das Projekt in so einer Lage nicht unterstützen.
        reject: Ich hätte das Projekt in so einer Lage nicht unterstützen dürfen.
      - id: modneg-cond1-009
        source: In the worst case, they would not be able to cancel the appointment.
        positive_all: ['{{sie}}', '{{can_conditional}}', '{{negation}}', '\b(ab(zu)?sagen|stornieren|streichen|canceln)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{double_infinitive}}']
        accept: Im schlimmsten Fall könnten sie den Termin nicht absagen.
        reject: Im schlimmsten Fall werden sie den Termin nicht absagen können.
      - id: modneg-cond1-010
        source: Under different circumstances, Tom and Lisa wouldn't have to eat in the canteen.
        positive_all: ['{{must_conditional}}', '{{negation}}', '\b(essen|speisen)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{double_infinitive}}']
        accept: Unter anderen Umständen müssten Tom und Lisa nicht in der Kantine essen.
        reject: Unter anderen Umständen werden Tom und Lisa nicht in der Kantine essen müssen.
      - id: modneg-cond1-011
        source: In my opinion Eva and Max should not fly to Rome.
        positive_all: ['{{should_conditional}}', '{{negation}}', '\b(fliegen|reisen|nehmen)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{double_infinitive}}']
        accept: Meiner Meinung nach sollten Eva und Max nicht nach Rom fliegen.
        reject: Meiner Meinung nach hätten Eva und Max nicht nach Rom fliegen sollen.
      - id: modneg-cond1-012
        source: His sisters would not be allowed to hike in the mountains in that case.
        positive_all: ['{{may_conditional}}', '{{negation}}', '\b(wandern|gehen|unternehmen|machen)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{double_infinitive}}']
        accept: Seine Schwestern dürften in diesem Fall nicht in den Bergen wandern.
        reject: Seine Schwestern hätten in diesem Fall nicht in den Bergen wandern dürfen.
      - id: modneg-cond1-013
        source: I think that David wouldn't be able to sign the contract in that case.
        positive_all: ['{{can_conditional}}', '{{negation}}', '\b(unterschreiben|unterzeichnen|signieren)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{double_infinitive}}']
        accept: Ich glaube, dass David den Vertrag in diesem Fall nicht unterschreiben könnte.
        reject: Ich glaube, dass David den Vertrag in diesem Fall nicht wird unterschreiben können.
      - id: modneg-cond1-014
        source: We wouldn't have to run to the station in that case.
        positive_all: ['{{wir}}', '{{must_conditional}}', '{{negation}}', '\b(rennen|laufen|eilen|sprinten)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{double_infinitive}}']
        accept: Wir müssten in diesem Fall nicht zum Bahnhof rennen.
        reject: Wir hätten in diesem Fall nicht zum Bahnhof rennen müssen.
      - id: modneg-cond1-015
        source: Frankly, you should not investigate the case.
        positive_all: ['{{du}}', '{{should_conditional}}', '{{negation}}', '\b(untersuchen|prüfen|ermitteln)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{double_infinitive}}']
        accept: Ehrlich gesagt sollten Sie den Fall nicht untersuchen.
        reject: Ehrlich gesagt hätten Sie den Fall nicht untersuchen sollen.
      - id: modneg-cond1-016
        source: In such a situation, my nephew would not be allowed to organize the party.
        positive_all: ['{{may_conditional}}', '{{negation}}', '\b(organisieren|veranstalten|aus(zu)?richten|planen)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{double_infinitive}}']
        accept: In so einer Lage dürfte mein Neffe das Fest nicht organisieren.
        reject: In so einer Lage hätte mein Neffe das Fest nicht organisieren dürfen.
      - id: modneg-cond1-017
        source: Without help my parents would not be able to translate the letter.
        positive_all: ['{{can_conditional}}', '{{negation}}', '\b(übersetzen|übertragen)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{double_infinitive}}']
        accept: Ohne Hilfe könnten meine Eltern den Brief nicht übersetzen.
        reject: Ohne Hilfe werden meine Eltern den Brief nicht übersetzen können.
      - id: modneg-cond1-018
        source: With a bit of luck, we wouldn't have to stay at the hotel.
        positive_all: ['{{wir}}', '{{must_conditional}}', '{{negation}}', '\b(bleiben|übernachten|wohnen|ab(zu)?steigen)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{double_infinitive}}']
        accept: Mit etwas Glück müssten wir nicht im Hotel bleiben.
        reject: Mit etwas Glück hätten wir nicht im Hotel bleiben müssen.
      - id: modneg-cond1-019
        source: Perhaps she shouldn't climb up the tower.
        positive_all: ['{{sie}}', '{{should_conditional}}', '{{negation}}', '\b(steigen|klettern|hinauf(zu)?steigen|hoch(zu)?klettern|hoch(zu)?steigen|hinauf(zu)?klettern|besteigen|erklimmen)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{double_infinitive}}']
        accept: Vielleicht sollte sie nicht auf den Turm steigen.
        reject: Vielleicht wird sie nicht auf den Turm steigen sollen.
      - id: modneg-cond1-020
        source: I would not be allowed to change the password in such a situation.
        positive_all: ['{{ich}}', '{{may_conditional}}', '{{negation}}', '\b(ändern|wechseln)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{double_infinitive}}']
        accept: Ich dürfte das Passwort in so einer Lage nicht ändern.
        reject: Ich hätte das Passwort in so einer Lage nicht ändern dürfen.
      - id: modneg-cond1-021
        source: Sophie should not check the brakes herself.
        positive_all: ['{{should_conditional}}', '{{negation}}', '\b(prüfen|überprüfen|kontrollieren|checken|testen)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{double_infinitive}}']
        accept: Sophie sollte die Bremsen nicht selbst prüfen.
        reject: Sophie hätte die Bremsen nicht selbst prüfen sollen.
  - name: Modal negated - conditional II
    description: A negated modal verb keeps its meaning, negation, tense and person; the conditional perfect becomes "hätte" with a double infinitive.
    items:
      - id: modneg-cond2-002
        source: Under different circumstances, I would not have had to negotiate over the price.
        positive_all: ['{{ich}}', '{{must_past_conditional}}', '{{negation}}', '\b(verhandeln|aus(zu)?handeln|feilschen)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{lacks_past_subjunctive}}']
        accept: Unter anderen Umständen hätte ich nicht über den Preis verhandeln müssen.
        reject: Unter anderen Umständen müsste ich nicht über den Preis verhandeln.
      - id: modneg-cond2-004
        source: In that case Paul would not have been allowed to vote against the plan.
        positive_all: ['{{may_past_conditional}}', '{{negation}}', '\b(stimmen|ab(zu)?stimmen|votieren|ablehnen)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{lacks_past_subjunctive}}']
        accept: In diesem Fall hätte Paul nicht gegen den Plan stimmen dürfen.
        reject: In diesem Fall dürfte Paul nicht gegen den Plan stimmen.
      - id: modneg-cond2-005
        source: I know that we could not have got on the train in that case.
        positive_all: ['{{wir}}', '{{can_past_conditional}}', '{{negation}}', '\b(steigen|ein(zu)?steigen|besteigen|nehmen)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{lacks_past_subjunctive}}']
        accept: Ich weiß, dass wir in diesem Fall nicht in den Zug hätten steigen können.
        reject: Ich weiß, dass wir in diesem Fall nicht in den Zug hatten steigen können.
      - id: modneg-cond2-006
        source: Under different circumstances, your brothers would not have had to emigrate to Canada.
        positive_all: ['{{must_past_conditional}}', '{{negation}}', '\b(aus(zu)?wandern|emigrieren|ziehen)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{lacks_past_subjunctive}}']
        accept: Unter anderen Umständen hätten deine Brüder nicht nach Kanada auswandern müssen.
        reject: Unter anderen Umständen hatten deine Brüder nicht nach Kanada auswandern müssen.
      - id: modneg-cond2-007
        source: Perhaps her husband shouldn't have visited the museum.
        positive_all: ['{{should_past_conditional}}|{{may_past_conditional}}', '{{negation}}', '\b(besuchen|besichtigen|gehen)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{lacks_past_subjunctive}}']
        accept: Vielleicht hätte ihr Mann das Museum nicht besuchen sollen.
        reject: Vielleicht hatte ihr Mann das Museum nicht besuchen sollen.
      - id: modneg-cond2-008
        source: He would not have been allowed to count the money in that case.
        positive_all: ['{{er}}', '{{may_past_conditional}}', '{{negation}}', '\b(zählen|nach(zu)?zählen)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{lacks_past_subjunctive}}']
        accept: Er hätte das Geld in diesem Fall nicht zählen dürfen.
        reject: Er hatte das Geld in diesem Fall nicht zählen dürfen.
      - id: modneg-cond2-010
        source: In that case you would not have had to sail to Sweden.
        positive_all: ['{{du}}', '{{must_past_conditional}}', '{{negation}}', '\b(segeln|fahren|reisen)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{lacks_past_subjunctive}}']
        accept: In diesem Fall hättet ihr nicht nach Schweden segeln müssen.
        reject: In diesem Fall hattet ihr nicht nach Schweden segeln müssen.
      - id: modneg-cond2-011
        source: Frankly, we should not have moved out of the flat.
        positive_all: ['{{wir}}', '{{should_past_conditional}}|{{may_past_conditional}}', '{{negation}}', '\b(aus(zu)?ziehen|ziehen|verlassen|räumen)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{lacks_past_subjunctive}}']
        accept: Ehrlich gesagt hätten wir nicht aus der Wohnung ausziehen sollen.
        reject: Ehrlich gesagt sollten wir nicht aus der Wohnung ausziehen.
      - id: modneg-cond2-012
        source: Without a permit, they would not have been allowed to fish by the river.
        positive_all: ['{{sie}}', '{{may_past_conditional}}', '{{negation}}', '\b(angeln|fischen|gehen)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{lacks_past_subjunctive}}']
        accept: Ohne Genehmigung hätten sie nicht am Fluss angeln dürfen.
        reject: Ohne Genehmigung dürften sie nicht am Fluss angeln.
      - id: modneg-cond2-013
        source: Otherwise, Maria could not have helped in the kitchen.
        positive_all: ['{{can_past_conditional}}', '{{negation}}', '\b(helfen|mit(zu)?helfen|aus(zu)?helfen|anpacken)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{lacks_past_subjunctive}}']
        accept: Sonst hätte Maria nicht in der Küche helfen können.
        reject: Sonst könnte Maria nicht in der Küche helfen.
      - id: modneg-cond2-014
        source: Under different circumstances, his girlfriend wouldn't have had to pay for dinner.
        positive_all: ['{{must_past_conditional}}', '{{negation}}', '\b(bezahlen|zahlen|übernehmen|auf(zu)?kommen)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{lacks_past_subjunctive}}']
        accept: Unter anderen Umständen hätte seine Freundin nicht für das Abendessen bezahlen müssen.
        reject: Unter anderen Umständen hatte seine Freundin nicht für das Abendessen bezahlen müssen.
      - id: modneg-cond2-015
        source: Perhaps I should not have reacted to the criticism.
        positive_all: ['{{ich}}', '{{should_past_conditional}}|{{may_past_conditional}}', '{{negation}}', '\b(reagieren|antworten|ein(zu)?gehen)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{lacks_past_subjunctive}}']
        accept: Vielleicht hätte ich nicht auf die Kritik reagieren sollen.
        reject: Vielleicht hatte ich nicht auf die Kritik reagieren sollen.
      - id: modneg-cond2-016
        source: In that case his sisters wouldn't have been allowed to delete the photos.
        positive_all: ['{{may_past_conditional}}', '{{negation}}', '\b(löschen|entfernen)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{lacks_past_subjunctive}}']
        accept: In diesem Fall hätten seine Schwestern die Fotos nicht löschen dürfen.
        reject: In diesem Fall dürften seine Schwestern die Fotos nicht löschen.
      - id: modneg-cond2-018
        source: Under different circumstances, David would not have had to collect the parcel.
        positive_all: ['{{must_past_conditional}}', '{{negation}}', '\bab(zu)?holen\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{duerfen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{lacks_past_subjunctive}}']
        accept: Unter anderen Umständen hätte David das Paket nicht abholen müssen.
        reject: Unter anderen Umständen müsste David das Paket nicht abholen.
      - id: modneg-cond2-019
        source: Perhaps you should not have watched the birds.
        positive_all: ['{{du}}', '{{should_past_conditional}}|{{may_past_conditional}}', '{{negation}}', '\b(beobachten|zu(zu)?sehen|zu(zu)?schauen|an(zu)?schauen|betrachten)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{lacks_past_subjunctive}}']
        accept: Vielleicht hättest du die Vögel nicht beobachten sollen.
        reject: Vielleicht solltest du die Vögel nicht beobachten.
      - id: modneg-cond2-020
        source: In such a situation, you would not have been allowed to go to Berlin.
        positive_all: ['{{du}}', '{{may_past_conditional}}', '{{negation}}', '\b(fahren|reisen|gehen)\b|\bnach Berlin\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{lacks_past_subjunctive}}']
        accept: In so einer Lage hätten Sie nicht nach Berlin fahren dürfen.
        reject: In so einer Lage dürften Sie nicht nach Berlin fahren.
      - id: modneg-cond2-021
        source: Without our help, Julia couldn't have returned from the trip.
        positive_all: ['{{can_past_conditional}}', '{{negation}}', '\b(zurück(zu)?kommen|zurück(zu)?kehren|wieder(zu)?kommen|heim(zu)?kehren)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{lacks_past_subjunctive}}']
        accept: Ohne unsere Hilfe hätte Julia nicht von der Reise zurückkommen können.
        reject: Ohne unsere Hilfe könnte Julia nicht von der Reise zurückkommen.
      - id: modneg-cond2-022
        source: I know that you should not have tidied the kitchen with your bad back.
        positive_all: ['{{du}}', '{{should_past_conditional}}|{{may_past_conditional}}', '{{negation}}', '\b(auf(zu)?räumen|putzen|bringen|säubern|reinigen)\b']
        negative: ['{{lacks_negation}}', '{{koennen}}', '{{wollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{lacks_past_subjunctive}}']
        accept: Ich weiß, dass du die Küche mit deinem kranken Rücken nicht hättest aufräumen sollen.
        reject: Ich weiß, dass du die Küche mit deinem kranken Rücken nicht hattest aufräumen sollen.
      - id: modneg-cond2-023
        source: Without a piano, she wouldn't have been able to practise the song.
        positive_all: ['{{sie}}', '{{can_past_conditional}}', '{{negation}}', '\b(üben|proben|ein(zu)?studieren)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{lacks_past_subjunctive}}']
        accept: Ohne Klavier hätte sie das Lied nicht üben können.
        reject: Ohne Klavier könnte sie das Lied nicht üben.
      - id: modneg-cond2-024
        source: At low tide, Tom and Lisa could not have jumped into the water.
        positive_all: ['{{can_past_conditional}}', '{{negation}}', '\b(springen|hüpfen)\b']
        negative: ['{{lacks_negation}}', '{{muessen}}', '{{wollen}}', '{{sollen}}', '{{future}}', '{{present_modal}}', '{{past_modal}}', '{{lacks_past_subjunctive}}']
        accept: Bei Ebbe hätten Tom und Lisa nicht ins Wasser springen können.
        reject: Bei Ebbe hatten Tom und Lisa nicht ins Wasser springen können.
  - name: Imperative
    description: A command, prohibition or suggestion stays an imperative, familiar or formal, and does not become a statement or a question.
    items:
      - id: imperative-001
        source: Please open the window in the kitchen.
        positive: '(^|, )(bitte,? )?(öffne[tn]?|mach(e|t|en)?)\b(?! (du|ihr|er|ich|wir)\b)(?!.*\?)'
        negative: ['^(du|ihr|er|sie|ich|wir) (?!sollt|musst|müss|darfst|dürf)\w+', '^\w+ (du|er)\b']
        accept: Bitte öffne das Fenster in der Küche.
        reject: Du öffnest das Fenster in der Küche.
      - id: imperative-002
        source: Give me the red pen, please.
        positive: '(^|, )(bitte,? )?(gib|gebt|geben|reich(e|t|en)?)\b(?! (du|ihr|er|ich|wir)\b)(?!.*\?)'
        negative: ['^(du|ihr|er|sie|ich|wir) (?!sollt|musst|müss|darfst|dürf)\w+', '^\w+ (du|er)\b']
        accept: Gib mir bitte den roten Stift.
        reject: Du gibst mir den roten Stift.
      - id: imperative-003
        source: Take an umbrella with you!
        positive: '(^|, )(bitte,? )?(nimm|nehmt|nehmen|pack(e|t|en)?)\b(?! (du|ihr|er|ich|wir)\b)(?!.*\?)'
        negative: ['^(du|ihr|er|sie|ich|wir) (?!sollt|musst|müss|darfst|dürf)\w+', '^\w+ (du|er)\b']
        accept: Nimm einen Regenschirm mit!
        reject: Du nimmst einen Regenschirm mit.
      - id: imperative-004
        source: Read the instructions very carefully!
        positive: '(^|, )(bitte,? )?(lies|lest|lesen)\b(?! (du|ihr|er|ich|wir)\b)(?!.*\?)'
        negative: ['^(du|ihr|er|sie|ich|wir) (?!sollt|musst|müss|darfst|dürf)\w+', '^\w+ (du|er)\b']
        accept: Lies die Anleitung sehr sorgfältig!
        reject: Er liest die Anleitung sehr sorgfältig.
      - id: imperative-005
        source: Be patient with your little brother!
        positive: '(^|, )(bitte,? )?(sei|seid|seien|hab(e|t|en)?)\b(?! (du|ihr|er|ich|wir)\b)(?!.*\?)'
        negative: ['^(du|ihr|er|sie|ich|wir) (?!sollt|musst|müss|darfst|dürf)\w+', '^\w+ (du|er)\b']
        accept: Sei geduldig mit deinem kleinen Bruder!
        reject: Du bist geduldig mit deinem kleinen Bruder.
      - id: imperative-006
        source: Help me with these heavy bags!
        positive: '(^|, )(bitte,? )?(hilf|helft|helfen|pack)\b(?! (du|ihr|er|ich|wir)\b)(?!.*\?)'
        negative: ['^(du|ihr|er|sie|ich|wir) (?!sollt|musst|müss|darfst|dürf)\w+', '^\w+ (du|er)\b']
        accept: Hilf mir mit diesen schweren Taschen!
        reject: Du hilfst mir mit diesen schweren Taschen.
      - id: imperative-007
        source: Please sit down next to the window.
        positive: '(^|, )(bitte,? )?(setz(e|t|en)?|nimm|nehmt|nehmen)\b(?! (du|ihr|er|ich|wir)\b)(?!.*\?)'
        negative: ['^(du|ihr|er|sie|ich|wir) (?!sollt|musst|müss|darfst|dürf)\w+', '^\w+ (du|er)\b']
        accept: Bitte setzen Sie sich ans Fenster.
        reject: Sie setzen sich ans Fenster.
      - id: imperative-008
        source: Come to my office after lunch!
        positive: '(^|, )(bitte,? )?(komm(e|t|en)?|schau(t|en)?)\b(?! (du|ihr|er|ich|wir)\b)(?!.*\?)'
        negative: ['^(du|ihr|er|sie|ich|wir) (?!sollt|musst|müss|darfst|dürf)\w+', '^\w+ (du|er)\b']
        accept: Komm nach dem Mittagessen in mein Büro!
        reject: Du kommst nach dem Mittagessen in mein Büro.
      - id: imperative-009
        source: Write your name on the first page!
        positive: '(^|, )(bitte,? )?(schreib(e|t|en)?|trag(e|t|en)?|notier(e|t|en)?)\b(?! (du|ihr|er|ich|wir)\b)(?!.*\?)'
        negative: ['^(du|ihr|er|sie|ich|wir) (?!sollt|musst|müss|darfst|dürf)\w+', '^\w+ (du|er)\b']
        accept: Schreib deinen Namen auf die erste Seite!
        reject: Ich schreibe deinen Namen auf die erste Seite.
      - id: imperative-010
        source: Drink plenty of water in this heat!
        positive: '(^|, )(bitte,? )?(trink(e|t|en)?)\b(?! (du|ihr|er|ich|wir)\b)(?!.*\?)'
        negative: ['^(du|ihr|er|sie|ich|wir) (?!sollt|musst|müss|darfst|dürf)\w+', '^\w+ (du|er)\b']
        accept: Trink bei dieser Hitze viel Wasser!
        reject: Du trinkst bei dieser Hitze viel Wasser.
      - id: imperative-011
        source: Show me the photos from Greece!
        positive: '(^|, )(bitte,? )?(zeig(e|t|en)?|lass(t|en)?)\b(?! (du|ihr|er|ich|wir)\b)(?!.*\?)'
        negative: ['^(du|ihr|er|sie|ich|wir) (?!sollt|musst|müss|darfst|dürf)\w+', '^\w+ (du|er)\b']
        accept: Zeig mir die Fotos aus Griechenland!
        reject: Er zeigt mir die Fotos aus Griechenland.
      - id: imperative-012
        source: Turn off the light before you leave!
        positive: '(^|, )(bitte,? )?(schalte[tn]?|schalt|mach(e|t|en)?|lösch(e|t|en)?|knips)\b(?! (du|ihr|er|ich|wir)\b)(?!.*\?)'
        negative: ['^(du|ihr|er|sie|ich|wir) (?!sollt|musst|müss|darfst|dürf)\w+', '^\w+ (du|er)\b']
        accept: Schalte das Licht aus, bevor du gehst!
        reject: Du schaltest das Licht aus, bevor du gehst.
      - id: imperative-013
        source: Don't throw the receipt away!
        positive_all: ['(^|, )(bitte,? )?(wirf|werft|werfen|schmeiß(t|en)?|entsorge[n]?)\b(?! (du|ihr|er|ich|wir)\b)(?!.*\?)', '{{negation}}']
        negative: ['^(du|ihr|er|sie|ich|wir) (?!sollt|musst|müss|darfst|dürf)\w+', '^\w+ (du|er)\b', '{{lacks_negation}}']
        accept: Wirf die Quittung nicht weg!
        reject: Du wirfst die Quittung nicht weg.
      - id: imperative-014
        source: Do not eat these berries, children!
        positive_all: ['(^|, )(bitte,? )?(esst|iss|essen|verzehr(t|en))\b(?! (du|ihr|er|ich|wir)\b)(?!.*\?)', '{{negation}}']
        negative: ['^(du|ihr|er|sie|ich|wir) (?!sollt|musst|müss|darfst|dürf)\w+', '^\w+ (du|er)\b', '{{lacks_negation}}']
        accept: Esst diese Beeren nicht, Kinder!
        reject: Ihr esst diese Beeren nicht, Kinder.
      - id: imperative-015
        source: Don't wait for me at the station!
        positive_all: ['(^|, )(bitte,? )?(warte[tn]?)\b(?! (du|ihr|er|ich|wir)\b)(?!.*\?)', '{{negation}}']
        negative: ['^(du|ihr|er|sie|ich|wir) (?!sollt|musst|müss|darfst|dürf)\w+', '^\w+ (du|er)\b', '{{lacks_negation}}']
        accept: Warte nicht am Bahnhof auf mich!
        reject: Du wartest nicht am Bahnhof auf mich.
      - id: imperative-016
        source: Don't tell the children our secret!
        positive_all: ['(^|, )(bitte,? )?((sag|verrat|nenn|teil|erzähl)(e|e?t|en)?|gib|gebt|geben)\b(?! (du|ihr|er|ich|wir)\b)(?!.*\?)', '{{negation}}']
        negative: ['^(du|ihr|er|sie|ich|wir) (?!sollt|musst|müss|darfst|dürf)\w+', '^\w+ (du|er)\b', '{{lacks_negation}}']
        accept: Verrate den Kindern unser Geheimnis nicht!
        reject: Du verrätst den Kindern unser Geheimnis nicht.
      - id: imperative-017
        source: Please don't speak so loudly in here.
        positive_all: ['(^|, )(bitte,? )?(sprich|sprecht|sprechen|rede[tn]?|red)\b(?! (du|ihr|er|ich|wir)\b)(?!.*\?)', '{{negation}}']
        negative: ['^(du|ihr|er|sie|ich|wir) (?!sollt|musst|müss|darfst|dürf)\w+', '^\w+ (du|er)\b', '{{lacks_negation}}']
        accept: Bitte sprich hier drinnen nicht so laut.
        reject: Du sprichst hier drinnen nicht so laut.
      - id: imperative-018
        source: Let's bake a cake for Grandma!
        positive: '\blass(t|en Sie)? uns\b.*\b\w*(backen|machen)\b|^(backen|machen) wir\b(?!.*\?)'
        negative: '^wir (?!sollten|können|könnten)\w+'
        accept: Lasst uns einen Kuchen für Oma backen!
        reject: Wir haben einen Kuchen für Oma gebacken.
      - id: imperative-019
        source: Let's go to the beach tomorrow!
        positive: '\blass(t|en Sie)? uns\b.*\b\w*(gehen|fahren)\b|^(gehen|fahren) wir\b(?!.*\?)'
        negative: '^wir (?!sollten|können|könnten)\w+'
        accept: Gehen wir morgen an den Strand!
        reject: Wir gehen morgen an den Strand.
      - id: imperative-020
        source: Let us ask the teacher first!
        positive: '\blass(t|en Sie)? uns\b.*\b\w*(fragen)\b|^(fragen) wir\b(?!.*\?)'
        negative: '^wir (?!sollten|können|könnten)\w+'
        accept: Lasst uns zuerst den Lehrer fragen!
        reject: Wir fragten zuerst den Lehrer.
  - name: Conditional
    description: A conditional sentence keeps its type in both clauses, whether real, unreal in the present or unreal in the past.
    items:
      - id: if-clause-001
        source: If it snows tonight, we will take the train.
        positive_all: ['\b(schneit|schneien|fällt|gibt)\b', '\b(nehmen|fahren)\b']
        negative: ['\b(würde|hätte|wäre)(st|n|t)?\b', '{{past}}']
        accept: Wenn es heute Nacht schneit, nehmen wir den Zug.
        reject: Wenn es heute Nacht schneien würde, würden wir den Zug nehmen.
      - id: if-clause-002
        source: If I find your keys, I will call you.
        positive_all: ['\b(finde|finden)\b', '\b((an)?rufen?|melden?)\b']
        negative: ['\b(würde|hätte|wäre)(st|n|t)?\b', '{{past}}']
        accept: Wenn ich deine Schlüssel finde, rufe ich dich an.
        reject: Wenn ich deine Schlüssel fände, würde ich dich anrufen.
      - id: if-clause-003
        source: Lisa will be sad if nobody comes.
        positive_all: ['\b(kommt|kommen|erscheint|auftaucht)\b', '\b(wird|ist)\b']
        negative: ['\b(würde|hätte|wäre)(st|n|t)?\b', '{{past}}']
        accept: Lisa wird traurig sein, wenn niemand kommt.
        reject: Lisa wäre traurig, wenn niemand käme.
      - id: if-clause-004
        source: If the team wins on Saturday, the fans will celebrate.
        positive_all: ['\b(gewinnt|gewinnen|siegt)\b', '\b(feiern|jubeln)\b']
        negative: ['\b(würde|hätte|wäre)(st|n|t)?\b', '{{past}}']
        accept: Wenn die Mannschaft am Samstag gewinnt, werden die Fans feiern.
        reject: Wenn die Mannschaft am Samstag gewinnen würde, würden die Fans feiern.
      - id: if-clause-005
        source: The ice will melt if the sun shines.
        positive_all: ['\b(scheint|scheinen)\b', '\b(schmilzt|schmelzen|taut|tauen)\b']
        negative: ['\b(würde|hätte|wäre)(st|n|t)?\b', '{{past}}']
        accept: Das Eis wird schmelzen, wenn die Sonne scheint.
        reject: Das Eis würde schmelzen, wenn die Sonne schiene.
      - id: if-clause-006
        source: If I had a garden, I would keep chickens.
        positive_all: ['\b(hätte|besäße)\b', '\b(würde|hielte)\b']
        negative: ['{{future}}', '^(?!.*\b(würde|hätte|wäre|könnte|wüsste|käme|gäbe|ginge|bliebe)).+', '\b(hätte|wäre)\w*[^,]* ge\w+(t|en)[.,]']
        accept: Wenn ich einen Garten hätte, würde ich Hühner halten.
        reject: Wenn ich einen Garten habe, werde ich Hühner halten.
      - id: if-clause-007
        source: If she were here, she would laugh at us.
        positive_all: ['\b(wäre)\b', '\b(würde|lachte)\b']
        negative: ['{{future}}', '^(?!.*\b(würde|hätte|wäre|könnte|wüsste|käme|gäbe|ginge|bliebe)).+', '\b(hätte|wäre)\w*[^,]* ge\w+(t|en)[.,]']
        accept: Wenn sie hier wäre, würde sie über uns lachen.
        reject: Wenn sie hier war, lachte sie über uns.
      - id: if-clause-008
        source: We would visit him if we knew his address.
        positive_all: ['\b(wü(ss|ß)ten|kennten|hätten|(kennen|wissen) würden)\b', '\b(würden|besuchten)\b']
        negative: ['{{future}}', '^(?!.*\b(würde|hätte|wäre|könnte|wüsste|käme|gäbe|ginge|bliebe)).+', '\b(hätte|wäre)\w*[^,]* ge\w+(t|en)[.,]']
        accept: Wir würden ihn besuchen, wenn wir seine Adresse wüssten.
        reject: Wir werden ihn besuchen, wenn wir seine Adresse wissen.
      - id: if-clause-009
        source: If Tom could drive, he would buy a van.
        positive_all: ['\b(könnte|hätte)\b', '\b(würde|kaufte)\b']
        negative: ['{{future}}', '^(?!.*\b(würde|hätte|wäre|könnte|wüsste|käme|gäbe|ginge|bliebe)).+', '\b(hätte|wäre)\w*[^,]* ge\w+(t|en)[.,]']
        accept: Wenn Tom fahren könnte, würde er einen Lieferwagen kaufen.
        reject: Wenn Tom fahren kann, wird er einen Lieferwagen kaufen.
      - id: if-clause-010
        source: Where would you live if you were rich?
        positive_all: ['\b(wär(e?st|e?t|en))\b', '\b(würde(st|t|n))\b']
        negative: ['{{future}}', '^(?!.*\b(würde|hätte|wäre|könnte|wüsste|käme|gäbe|ginge|bliebe)).+', '\b(hätte|wäre)\w*[^,]* ge\w+(t|en)[.,]']
        accept: Wo würdest du leben, wenn du reich wärst?
        reject: Wo hast du gelebt, als du reich warst?
      - id: if-clause-011
        source: If there were a lift, my grandmother would move in.
        positive_all: ['\b(gäbe|wäre|hätte|geben würde)\b', '\b(würde|zöge)\b']
        negative: ['{{future}}', '^(?!.*\b(würde|hätte|wäre|könnte|wüsste|käme|gäbe|ginge|bliebe)).+', '\b(hätte|wäre)\w*[^,]* ge\w+(t|en)[.,]']
        accept: Wenn es einen Aufzug gäbe, würde meine Großmutter einziehen.
        reject: Wenn es einen Aufzug gibt, wird meine Großmutter einziehen.
      - id: if-clause-012
        source: The soup would taste better if it were hotter.
        positive_all: ['\b(wäre)\b', '\b(würde|schmeckte)\b']
        negative: ['{{future}}', '^(?!.*\b(würde|hätte|wäre|könnte|wüsste|käme|gäbe|ginge|bliebe)).+', '\b(hätte|wäre)\w*[^,]* ge\w+(t|en)[.,]']
        accept: Die Suppe würde besser schmecken, wenn sie heißer wäre.
        reject: Die Suppe schmeckt besser, wenn sie heißer ist.
      - id: if-clause-013
        source: If the tickets were cheaper, more people would come.
        positive_all: ['\b(wären|kosteten|kosten würden)\b', '\b(würden|kämen)\b']
        negative: ['{{future}}', '^(?!.*\b(würde|hätte|wäre|könnte|wüsste|käme|gäbe|ginge|bliebe)).+', '\b(hätte|wäre)\w*[^,]* ge\w+(t|en)[.,]']
        accept: Wenn die Karten billiger wären, würden mehr Leute kommen.
        reject: Wenn die Karten billiger sind, kommen mehr Leute.
      - id: if-clause-014
        source: If I had known that, I would have stayed at home.
        positive_all: ['{{past_subjunctive}}(gewusst|geahnt)\b', '{{past_subjunctive}}((daheim)?geblieben)\b', '\b(hätte|wäre)\w*.*\b(hätte|wäre)\w*']
        negative: ['{{lacks_past_subjunctive}}', '{{future}}', '\bwürde\w*\b(?!.* (haben|sein)\b)']
        accept: Wenn ich das gewusst hätte, wäre ich zu Hause geblieben.
        reject: Wenn ich das wüsste, würde ich zu Hause bleiben.
      - id: if-clause-015
        source: Had she studied more, she would have passed the test.
        positive_all: ['{{past_subjunctive}}(gelernt|studiert|geübt|gebüffelt|vorbereitet)\b', '{{past_subjunctive}}(bestanden|geschafft)\b', '\b(hätte|wäre)\w*.*\b(hätte|wäre)\w*']
        negative: ['{{lacks_past_subjunctive}}', '{{future}}', '\bwürde\w*\b(?!.* (haben|sein)\b)']
        accept: Hätte sie mehr gelernt, hätte sie den Test bestanden.
        reject: Würde sie mehr lernen, würde sie den Test bestehen.
      - id: if-clause-016
        source: We would have waited if you had phoned us.
        positive_all: ['{{past_subjunctive}}(angerufen|telefoniert|gemeldet)\b', '{{past_subjunctive}}(gewartet)\b', '\b(hätte|wäre)\w*.*\b(hätte|wäre)\w*']
        negative: ['{{lacks_past_subjunctive}}', '{{future}}', '\bwürde\w*\b(?!.* (haben|sein)\b)']
        accept: Wir hätten gewartet, wenn du uns angerufen hättest.
        reject: Wir würden warten, wenn du uns anrufen würdest.
      - id: if-clause-017
        source: If the bridge had collapsed, many people would have died.
        positive_all: ['{{past_subjunctive}}(eingestürzt|zusammengebrochen|eingebrochen|zusammengestürzt)\b', '{{past_subjunctive}}(gestorben|umgekommen|gekommen|verloren|gegeben)\b', '\b(hätte|wäre)\w*.*\b(hätte|wäre)\w*']
        negative: ['{{lacks_past_subjunctive}}', '{{future}}', '\bwürde\w*\b(?!.* (haben|sein)\b)']
        accept: Wenn die Brücke eingestürzt wäre, wären viele Menschen gestorben.
        reject: Wenn die Brücke einstürzt, sterben viele Menschen.
      - id: if-clause-018
        source: Would he have paid if we had asked him?
        positive_all: ['{{past_subjunctive}}(gefragt|gebeten|aufgefordert)\b', '{{past_subjunctive}}(bezahlt|gezahlt)\b', '\b(hätte|wäre)\w*.*\b(hätte|wäre)\w*']
        negative: ['{{lacks_past_subjunctive}}', '{{future}}', '\bwürde\w*\b(?!.* (haben|sein)\b)']
        accept: Hätte er bezahlt, wenn wir ihn gefragt hätten?
        reject: Wird er bezahlen, wenn wir ihn fragen?
      - id: if-clause-019
        source: The thief would have escaped if the dog had not barked.
        positive_all: ['{{past_subjunctive}}(gebellt|angeschlagen)\b', '{{past_subjunctive}}(entkommen|geflohen|entwischt|davongekommen|geflüchtet|können)\b', '\b(hätte|wäre)\w*.*\b(hätte|wäre)\w*']
        negative: ['{{lacks_past_subjunctive}}', '{{future}}', '\bwürde\w*\b(?!.* (haben|sein)\b)']
        accept: Der Dieb wäre entkommen, wenn der Hund nicht gebellt hätte.
        reject: Der Dieb würde entkommen, wenn der Hund nicht bellen würde.
      - id: if-clause-020
        source: If they had left earlier, they would have caught the ferry.
        positive_all: ['{{past_subjunctive}}(\w*gefahren|\w*gegangen|aufgebrochen|abgereist|gestartet|gemacht)\b', '{{past_subjunctive}}(erreicht|erwischt|genommen|bekommen|geschafft|gekriegt)\b', '\b(hätte|wäre)\w*.*\b(hätte|wäre)\w*']
        negative: ['{{lacks_past_subjunctive}}', '{{future}}', '\bwürde\w*\b(?!.* (haben|sein)\b)']
        accept: Wenn sie früher losgefahren wären, hätten sie die Fähre erreicht.
        reject: Wenn sie früher losfahren, erreichen sie die Fähre.
