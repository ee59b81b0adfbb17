pair: en-de
category: Verb tense/aspect/mood
ignore_case: true
if_both: fail
define:
  # Only the verb's form is judged, so any verb will do. An item names its subject, and words of
  # its topic, one of which must be there, so that an unrelated sentence does not pass.
  on_topic: '^(?!.*{{aside}})(?!.*\b(the|that|is|are|you|to|has|does|at|of|with|for|his|as|last)\b(?![.?,])).*{{topic}}\w*'
  # An aside such as "glaube ich" cuts the clause in two, so the sentence stays undecided.
  aside: ', ((glaube?|denke?|vermute|schätze|finde?) ich|(so|so ?weit|wie) ich \w+|scheint es),'
  # The tested clause is any but a frame such as "I know that" or "When winter came".
  frame:
    - '[^,:]*\b(wei(ß|ßt|ss)|wiss(en|t)|wussten?|glauben?|denke|vermute|schätze|es scheint|mir scheint|scheint es|(muss|würde) (\w+ ){0,2}sagen|ehrlich (bin|zu)|mir (gut )?vorstellen|höre|Peter erfuhr|davon aus|(klar|bekannt)(?=[,:])|es nach Peter|es nötig)\b'
    - '(ich nehme (mal |\w+ )?an|ich bin (\w+ ){0,2}(sicher|überzeugt)|stimmt (es|das)|ist es (wahr|richtig)|es sieht|wie (es aussieht|ich gehört)|(es stellte sich|wie sich) heraus)'
    - '[^,]*, (dass|ob|als (ob|(würd|hätt|wär|dürft|müsst|könnt|wollt)\w+))\b'
    - '(als (der|die|das|es|wir)|wenn|falls|bis (wir|das Taxi|die Party|die Feier))\b'
  clause: '(?<=^|[,:;–] |\bdass )(?!{{frame}})'
  then: '[^,]*\b'
  # Verbs are known by their shape: a small letter, and no article before them.
  no_verb:
    - '([mdsk]?ein|ihr|unse?r|eue?r|dies|jen|jed|all|beid|letzt|nächst|vergangen|vorig|kommend|ander|solch|viel|best|erst|meist|gut|spanisch|grün|klein)en?'
    - 'den|die|sie|wie|nie|ohne|heute|gerade|gerne?|lange|\w+wei[sl]e|(über)?morgen|(vor)?gestern|selten|mitten|unten|hinten|oben|(so)?eben|gegen|wegen|(in)?zwischen|zusammen|draußen|\w+dessen|ansonsten|ihnen|nun'
    - 'fast|oft|jetzt|\w*zeit|\w*mit|seit|nicht|(zu)?meist|(zu)?erst|selbst|sonst|gut|längst|\w*nächst|direkt|bestimmt|vielleicht|zuletzt|erneut|überhaupt|bereit|acht'
  small: '(^(?=.*\?)|\b(?=(?-i:\p{Ll})))(?<!\b(de[mnr]|die|eine[mnr]|[ai]m|zu[mr]) )'
  verb: '{{small}}(?!{{no_verb}}\b)'
  prefix: 'ab|an|auf|aus|bei|ein|mit|nach|vor|zu|um|los|weg|teil|heim|zurück|weiter|nieder|hin\w*|her\w*|vorbei|durch|be|ver|er|ent|über|unter'
  strong: 'aß|ba[tn]d?|bot|blieb|brach|buk|empfahl|fand|fing|fiel|flog|floh|fuhr|gab|gann|gelang|genas|genoss|ging|goss|griff|half|hielt|hob|kam|klomm|kroch|lag|las|lief|lieh|ließ|lud|nahm|rang|rief|riet|sah|sang|saß|schied|schlief|schloss|schlug|schnitt|schob|schrieb|schuf|schwamm|sprach|sprang|stand|stieg|stieß|strich|stritt|tat|traf|trank|trat|trieb|trug|barg|warb|warf|wies|wusch|zog'
  stem_in_t: '\w*(arbei|war|antwor|rich|berei|hal|bie|[rl]ei|bit|tre|kos|stal|wal|tes|mie|ret|züch|stif|hü|leis|chat|wir|flüch|bürs|leuch|star|sprin|spur|stat|bo|strit|schnit)t|(ab)?ernt|(be|ver)?rat|(be|beob|betr|begut|übern)?acht|\w*gebet'
  weak_past: '{{small}}(?!(heute|selten|mitten|unten|hinten|ansonsten|(letz|nächs|ers|zwei|bes|meis|gu)te[nr]?)\b|{{stem_in_t}}e(st|t|n)?\b)\w{2,}te(st|t|n)?\b'
  ge_participle: '{{small}}(?!\w*ge(hst|nie|winn|ling|langen|stalten|währen|wöhnen|brauchen))\w*ge\w{2,}(t|en)\b(?! (?-i:\p{Lu}))'
  participle: '{{ge_participle}}|{{small}}(?!(bereit|bestimmt|erneut|überhaupt|unterdessen|übermorgen|besten)\b)(\w+iert|(vor|zu|auf|an|aus|ab)?(be|ver|er|ent|emp|zer|über|unter|wieder|voll|durch|um|hinter)\w{2,}(t|en))\b(?! (?-i:\p{Lu}))|\w*(kommen|färben|gehen|scheinen|fallen) lassen\b'
  needs_sein: '\w*ge(kommen|gangen|blieben|reist|stiegen|flohen|sprungen|wandert|kehrt|rannt|flogen|landet|wesen)|zurückgetreten|entkommen'
  takes_sein: '{{needs_sein}}|\w*ge(fahren|laufen|zogen|treten|flüchtet|segelt|rudert|radelt|joggt|schwommen|klettert|troffen|brochen|eilt|hüpft|startet|siedelt|worden|raten|taucht|sprintet|spurtet|paddelt|nesen|schlüpft|lungen|langt|sessen|hetzt|tourt|krochen|fallen|schieden|schippert|setzt)|\w*migriert|ent(wischt|flohen)|übersiedelt|verreist'
  state: 'fertig|vorbereitet|gewöhnt|verkleidet|angemeldet|qualifiziert|informiert|erholt|eingecheckt|zu Hause|daheim|zurück|im Bett|gesund|auf den Beinen'
  infinitive: '{{verb}}(\w+(en|[lr]n)|tun|sein)\b'
  # Auxiliaries, anywhere in the clause.
  hat: '(?={{then}}ha(be?|st|t|ben|bt)\b)'
  ist: '(?={{then}}(bin|bist|ist|sind|seid|sein(?=[,.?!]| w[eiü]r)))'
  hatte: '(?={{then}}hatte(st|n|t)?\b)'
  war: '(?={{then}}war(st|en|t)?\b)'
  haette: '(?={{then}}hätte(st|n|t)?\b)'
  waere: '(?={{then}}wär(e|e?st|en|e?t)?\b)'
  wird: '(?={{then}}(werde[nt]?|wirst|wird)\b)'
  wuerde: '(?={{then}}würde(st|n|t)?\b)'
  # Person and number: of the auxiliary or modal if there is one, or else of the verb.
  aux_singular: '\b(ist|hat|hatte|war|wird|würde|hätte|wäre|kann|muss|darf|will|(k[oö]nn|m[uü](ss|ß)|d[uü]rf|woll|soll|möch)te)\b'
  aux_plural: '\b(sind|waren|wären|(hab|hatt|hätt|werd|würd)en|(k[oö]nn|m[uü]ss|d[uü]rf|woll|soll|möch)t?en)\b'
  singular: '(?={{then}}{{aux_singular}})|(?!{{then}}{{aux_plural}})(?={{then}}{{verb}}(\w+t|\w+te|\w*[äöü]\w+e|ginge|\w*(ie\w|ff)e|{{prefix}}?{{strong}})\b)'
  plural: '(?!{{then}}({{aux_singular}}|(bin|habe|werde|wirst|werdet)\b))(?={{then}}{{verb}}(sind|\w+(en|[lr]n)|tun)\b)'
  ich: '(?={{then}}ich\b)(?!{{then}}(ist|hat|wird|sind)\b|{{then}}\w+en ich\b)'
  wir: '(?={{then}}wir\b){{plural}}'
  du: '((?={{then}}du\b)(?={{then}}\w+[sßz]t\b)|(?={{then}}ihr\b)(?!{{then}}{{aux_singular}})(?={{then}}(\w+t|seid)\b)|(?={{then}}(?-i:Sie)\b){{plural}})'
  er: '(?={{then}}er\b){{singular}}'
  sie: '(?={{then}}((?<=^|: )sie|(?-i:sie))\b){{singular}}'
  they: '((?={{then}}((?<=^|: )sie|(?-i:sie))\b){{plural}}|(?={{then}}man\b))'
  one: '(?!{{then}}(ich|du|wir)\b){{singular}}'
  many: '(?!{{then}}(ich|du|wir)\b){{plural}}'
  impersonal: '\b((un)?möglich|erlaubt|gestattet|verboten|untersagt|verwehrt|vergönnt|gel[aiu]ng\w*|(un)?nötig|notwendig|erforderlich|erspart|übrig|Wunsch|Traum)\b'
  recast: '{{then}}(es|man|\w+''s|(auf|bei|für) (mich|mir|uns|dich|dir|euch|ihn|ihm)|Programm)\b|(?!{{then}}(ich|du|er|sie|wir)\b){{then}}(mir|mich|uns|dir|dich|euch|ihm|ihn|ihnen|von ihr|lässt sich|\w+ne Wahl|\w+en die(?= (?-i:\p{Ll}\w+ \p{Ll})))\b'
  other_person: '^(?!.*({{aside}}|{{clause}}({{subject}}|{{recast}})|{{impersonal}})).+'
  # Tenses and moods.
  present: '(?!(?<=, )[^,]*(?-i:zu ?[a-zäöü]+n)[.?])((?!{{ist}}){{then}}{{verb}}\w+(e|t|en|[lr]n|(?<! (dass|als|weil|ob))(?= ich))\b|{{ist}}{{then}}(dabei|am|beim|auf|in|im|unterwegs|zu|mit|besorgt|verabredet|konzentriert|beschäftigt|\w+er(in)?)\b(?! (Moment|Augenblick)))'
  strong_past: '{{small}}({{prefix}}?{{strong}}(e?st|e?t|en)?|war(st|en)?|wurde\w*)\b'
  preterite: '{{then}}({{weak_past}}|{{strong_past}})'
  perfect: '({{hat}}{{then}}{{participle}}|{{ist}}{{then}}{{takes_sein}}\b)'
  pluperfect: '({{hatte}}{{then}}{{participle}}|{{war}}{{then}}{{takes_sein}}\b)'
  future: '{{wird}}[^,]+'
  subjunctive_form: '\b(hätte|wäre?|könnte|müsste|wüsste|bräuchte|{{prefix}}?(käme?|ginge|gäbe?|nähme?|bliebe|ließe|führe|flöge|zöge|sähe|säße|läge|täte|träfe|träte|trüge|spräche|spränge|sänge|stiege|stünde|fände|hielte|liefe|riefe|schriebe|schliefe|böte|äße|hülfe|brächte|wüsche|lüde|schiede|liehe))(st|n|t)?\b'
  subjunctive: '{{then}}((würde|hätte|wäre?|könnte|müsste|käme|gäbe|nähme|brächte|zöge|flöge|spräche|sänge|träfe)(st|n|t)?|schriebe|ginge|bliebe|liefe|riefe)\b'
  past_subjunctive: '(({{haette}}|{{wuerde}}{{hat}}){{then}}{{participle}}|({{waere}}|{{wuerde}}{{ist}}){{then}}{{takes_sein}}\b)'
  as_if: ', als (ob|(würd|hätt|wär|dürft|müsst|könnt|wollt)\w+)\b'
  other_tense: '^(?!.*({{aside}}|{{clause}}(?!{{wrong}}){{tense}}|{{as_if}})).+'
  # The right form in a wrong frame.
  passive: '{{then}}worden\b|(?={{then}}(wurden?|worden|wird|werden|würden?)\b)(?!{{hat}}|{{ist}}(?!{{then}}worden)){{then}}{{ge_participle}}'
  wrong_auxiliary: '(?!{{ist}}|{{war}}|{{waere}})({{hat}}|{{hatte}}|{{haette}}){{then}}{{needs_sein}}\b'
  negated: '{{then}}(nicht(?! (oft|selten|anders|allzu|lange|später|mehr als))|nie|niemals|kein(e[mnr]?)?)\b'
  obliged: '{{then}}(muss\w*|müssen|darf\w*|durfte\w*|dürfen|soll\w*|wollte\w*)\b'
  wanted: '{{then}}(will(st)?|woll(en|t)|möchte\w*)\b'
  causative: '{{then}}\w+en (ge)?lassen\b|{{then}}(lässt|ließ\w*|lassen?)\b.*(?<!kommen)(?<=en)[.?]'
  progressive: '{{ist}}{{then}}{{verb}}\w+[elr]nd[.?]'
  reflexive_verb:
    - 'versteck|w[aäu]sch|beteilig|erkundig|(?<!aus|ein|fort)(?<!(aus|ein|fort)ge)setz|unterh[aäi]|meld|kümmer|sonn(t|en)\b|erinner|beschwer|wärm|schütz|konzentrier|verbeug'
    - 'bew[eiao]rb|(?<=\bvo[nm] .*)verabschied|verabschied(?=.*\bvo[nm]\b)|entschuldig|vorbereit|informier|(?<!über .*)entsch(ei|ie)d|verl(au|äu|ie)f|verirr|bedank|verletz|verteidig|qualifizier|verkleid|erhol|gewöhn(?!l)|nieder|vor(ge)?stell|stell(?=[^,]* vor[.?])'
  unreflexive: '(?!{{then}}{{self}}\b|{{ist}}|{{war}}|{{waere}}|{{then}}zu \w+n[,.?])(?<!dabei, |beschäftigt, ){{then}}{{small}}\w*{{reflexive_verb}}\w*'
  self: 'sich'
  # Modal verbs.
  past: '\b(hatte(st|n|t)?|war(st|en|t)?|wurden?)\b'
  lacks_past_subjunctive: '^(?!.*\b(hätte(st|n|t)?|wär(e|e?st|en|e?t)|haben|sein)\b).+'
  negation: '\b((?<!(wenn|falls) )nicht(?! (allzu|selten|anders|herum|umhin|drum))|nie|niemals|kein\w*(?! (ander|Wahl))|verboten|untersagt|unmöglich|außerstande|unfähig|unnötig|verzicht\w*|absehen|(lieber|besser|Finger von .*|bleiben|sein) lassen|erspart|verwehrt|\w*weiger\w+)\b'
  lacks_negation: '^(?!.*{{negation}}).+'
  can_present: '\b(kann(st)?|könn(en|t)|schaff(e|st|t|en)|vermag)\b|^(?=.*\b(ha(be?|st|t|ben|bt)|bin|bist|ist|sind|seid)\b).*\b{{able}}\b'
  can_past: '\b(konnte\w*|schaffte\w*|geschafft|gelang|gelungen|dazu gekommen|vermochte\w*|kam(en|st)? .*dazu)\b|^(?=.*\b(hatte(st|n|t)?|war(st|en|t)?|wurde|gewesen)\b).*\b{{able}}\b|\b(ha(be?|st|t|ben|bt))\b[^,]* (können)\b|\b(geklappt|klappte)\b'
  can_future: '\b(kann(st)?|könn(en|t)|schaff(e|st|t|en)|geling(t|en)|komm(e|st|t|en) .*dazu)\b|^(?=.*\b(werde[nt]?|wirst|wird|ist|sind)\b).*\b{{able}}\b'
  can_conditional: '\b(könnte\w*)\b|^(?=.*\b(hätte(st|n|t)?|wär(e|e?st|en|e?t))\b).*\b{{able}}\b|\bwürde(st|n|t)?\b[^,]* (können|schaffen|gelingen)\b|\bkönnen würden?\b'
  can_past_conditional: '^(?=.*\b(hätte(st|n|t)?|wär(e|e?st|en|e?t))\b).*\b(können|{{able}}( gewesen| gehabt| worden)|geschafft|gelungen)\b'
  koennen: '\b(kann|konn|könn)\w*'
  must_present: '\b(musst?|müss(en|t)|brauch(e|st|t|en))\b|^(?=.*\b(ha(be?|st|t|ben|bt)|bin|bist|ist|sind|seid)\b).*\b{{forced}}\b|\bbleib(t|en)\b.*\bübrig\b'
  must_past: '\b(mu(ss|ß)te\w*|ist .*(übrig|erspart) ?geblieben|brauchte\w*|blieb .*(übrig|erspart)|sah\w* .*gezwungen)\b|^(?=.*\b(hatte(st|n|t)?|war(st|en|t)?|wurde|gewesen)\b).*\b{{forced}}\b|\b(ha(be?|st|t|ben|bt))\b[^,]* (müssen|brauchen)\b'
  must_future: '\b(musst?|müss(en|t)|brauch(e|st|t|en))\b|^(?=.*\b(werde[nt]?|wirst|wird|ist|sind)\b).*\b{{forced}}\b|\bnicht (herum|umhin|drum)\b|\bbleib(t|en)\b.*\b(übrig|erspart)\b'
  must_conditional: '\b(müsste\w*|bliebe .*(übrig|erspart)|bräuchte\w*)\b|^(?=.*\b(hätte(st|n|t)?|wär(e|e?st|en|e?t))\b).*\b{{forced}}\b|\bwürde(st|n|t)?\b[^,]* (müssen|brauchen)\b|\bmüssen würden?\b'
  must_past_conditional: '^(?=.*\b(hätte(st|n|t)?|wär(e|e?st|en|e?t))\b).*\b(müssen|brauchen|{{forced}} ?(gewesen|gehabt|worden|geblieben))\b'
  muessen: '\b(muss|müss)\w*'
  may_present: '\b(darf(st)?|dürf(en|t))\b|^(?=.*\b(ha(be?|st|t|ben|bt)|bin|bist|ist|sind|seid)\b).*\b{{allowed}}\b'
  may_past: '\b(durfte\w*|(erlaubte|gestattete|verbot|untersagte)n?|ha(t|ben) .*(erlaubt|gestattet|verboten|untersagt)|(bekam|erhielt)\w* .*Erlaubnis)\b|^(?=.*\b(hatte(st|n|t)?|war(st|en|t)?|wurde|gewesen)\b).*\b{{allowed}}\b|\b(ha(be?|st|t|ben|bt))\b[^,]* (dürfen)\b'
  may_future: '\b(darf(st)?|dürf(en|t))\b|^(?=.*\b(werde[nt]?|wirst|wird|ist|sind)\b).*\b{{allowed}}\b|\b(bekomm|erh[aä]lt)\w* .*\bErlaubnis\b|\bwird man .*\b(erlauben|gestatten)\b'
  may_conditional: '\b(dürfte\w*)\b|^(?=.*\b(hätte(st|n|t)?|wär(e|e?st|en|e?t))\b).*\b{{allowed}}\b|\bwürde(st|n|t)?\b[^,]* (dürfen)\b|\bdürfen würden?\b'
  may_past_conditional: '^(?=.*\b(hätte(st|n|t)?|wär(e|e?st|en|e?t))\b).*\b(dürfen|{{allowed}}( gewesen| gehabt| worden))\b'
  duerfen: '\b(darf|durf|dürf)\w*'
  want_present: '\b(will(st)?|woll(en|t)|möchte\w*|mag(st)?|weiger[tn]|beabsichtig(t|en))\b|^(?=.*\b(ha(be?|st|t|ben|bt)|bin|bist|ist|sind|seid)\b).*\b{{willing}}\b'
  want_past: '\b(wollte\w*|mochte\w*|weigerte\w*|geweigert|wünschte\w*|gewünscht|träumte\w*|geträumt|beabsichtigte\w*|vorhatte\w*)\b|^(?=.*\b(hatte(st|n|t)?|war(st|en|t)?|wurde|gewesen)\b).*\b{{willing}}\b|\b(ha(be?|st|t|ben|bt))\b[^,]* (wollen)\b'
  want_future: '\b(will(st)?|woll(en|t)|möchte\w*)\b|^(?=.*\b(werde[nt]?|wirst|wird|ist|sind)\b).*\b{{willing}}\b'
  wollen: '\b(will(?!kommen)|woll)\w*'
  should_conditional: '\b(sollte\w*|täte\w* .*(gut|besser) daran|wäre\w* .*(ratsam|besser|gut beraten))\b|\bwürde(st|n|t)?\b[^,]* (sollen)\b|\bsollen würden?\b'
  should_past_conditional: '^(?=.*\b(hätte(st|n|t)?|wär(e|e?st|en|e?t))\b).*\b(sollen|besser|lieber)\b'
  sollen: '\bsoll\w*'
  present_modal: '\b(kann(st)?|könnt|musst?|müsst|darf(st)?|dürft|will(st)?|wollt)\b'
  past_modal: '\b(konnte|musste|durfte|wollte)\w*'
  conditional_modal: '\b(könnte|müsste|dürfte)\w*'
  plural_present_modal: '^(?!.*\b(ha[bst]|hätt|würd)).*\b(können|müssen|dürfen|wollen)\b'
  double_infinitive: '\b(ha(be|st|t|ben|bt)|hätte\w*)\b[^,]*n (können|müssen|dürfen|wollen|sollen)\b'
  able: 'in der Lage|imstande|im Stande|außerstande|(un)?fähig|(un)?möglich|Möglichkeit|Gelegenheit|Chance|vergönnt|verwehrt'
  forced: 'gezwungen|verpflichtet|(un)?nötig|notwendig|erforderlich|genötigt|übrig|erspart|Pflicht|andere Wahl'
  allowed: 'erlaubt|gestattet|verboten|untersagt|Erlaubnis|berechtigt|befugt|das Recht|verwehrt|vergönnt'
  willing: 'bereit|gewillt|Absicht|Wunsch|Lust|Traum|Interesse|(vor|danach)(?=,)'
  complement: '{{infinitive}}|\b(nach|zu[mr]|ins|in den|a(n|uf) d(en|ie)|geschafft|geklappt|herum)\b|{{impersonal}}'
  other_modal: '^(?!.*({{modal}}|{{as_if}})).*{{clause}}{{then}}(m[uü]ss|will|woll|soll)\w*'
  # Imperatives and conditional sentences.
  order: '(^|[,:–] |\bund )(bitte,? )?({{imperative}}\b|\w+n(?= (?-i:Sie)\b))(?! (du|ihr|er|ich|wir)\b)(?![^,]*\?)|^(?!.*\b(du|ihr|er|sie|wir|ich)\b).*\bbitte\b[^,?]* (?-i:\p{Ll}+n)[.!]$'
  statement: '^(du|ihr|er|sie|ich|wir|man) (?!bitte\b)\w+|^(?!bevor|ehe|wenn)\w+ (du|er|ich)\b|^[^,]*\?$|^(könn|würd|kann)\w+ .*\?$'
  proposal: '\blass(t|en Sie)? uns\b.*{{infinitive}}|(^|, )(?!\w+ten\b)\w+n wir\b(?!.*\?)|^(komm|los)\w*, wir \w+n\b'
  any_clause: '(?<=^|, )(?!(?<=, )(wo|wie|was|dass)\b|[^,]*\bzu \w+n\b|[^,]*zu\w+en\b)(?=\w+ \w+)'
  unreal_past: '(?={{then}}(hätte|wäre?|haben|sein)(st|n|t)?\b){{then}}({{participle}}|(?<=en )können)'
phenomena:
  - name: Intransitive - simple present
    description: An intransitive verb keeps its tense and person; the simple present becomes the German present.
    define:
      tense: '{{present}}'
      wrong: '{{preterite}}|{{perfect}}|{{future}}|{{subjunctive}}|{{wanted}}|{{obliged}}|{{negated}}'
    positive_all:
      - '{{on_topic}}'
      - '{{clause}}{{subject}}{{tense}}'
    negative: ['{{other_tense}}', '{{other_person}}']
    items:
      - id: intrans-pres-001
        source: Almost every Sunday, I eat in the canteen.
        define: {subject: '{{ich}}', topic: 'Sonntag|Kantin|Mensa|esse|speis|gehe'}
        accept: Fast jeden Sonntag esse ich in der Kantine.
        reject: Fast jeden Sonntag aß ich in der Kantine.
      - id: intrans-pres-002
        source: Why does your uncle row across the river every week?
        define: {subject: '{{one}}', topic: 'Onkel|Woch|Flus|ruder|überquer'}
        accept: Warum rudert dein Onkel jede Woche über den Fluss?
        reject: Warum ruderte dein Onkel jede Woche über den Fluss?
      - id: intrans-pres-003
        source: I know that we sometimes pay for dinner.
        define: {subject: '{{wir}}', topic: 'Abendess|manchmal|zahl|übernehm|komm'}
        accept: Ich weiß, dass wir manchmal für das Abendessen bezahlen.
        reject: Ich weiß, dass wir manchmal für das Abendessen bezahlen werden.
      - id: intrans-pres-004
        source: His sisters speak to the boss every week.
        define: {subject: '{{many}}', topic: 'Schwester|Woch|Chef|sprech|Vorgesetzt|reden'}
        accept: Seine Schwestern sprechen jede Woche mit dem Chef.
        reject: Seine Schwestern sprachen jede Woche mit dem Chef.
      - id: intrans-pres-005
        source: Almost every Sunday, Mrs Becker dances on stage.
        define: {subject: '{{one}}', topic: 'Sonntag|Becker|Bühn|tanz'}
        accept: Fast jeden Sonntag tanzt Frau Becker auf der Bühne.
        reject: Fast jeden Sonntag tanzte Frau Becker auf der Bühne.
      - id: intrans-pres-006
        source: Does his wife fly to Rome once a month?
        define: {subject: '{{one}}', topic: 'Monat|Rom|flieg|reist|nimm'}
        accept: Fliegt seine Frau einmal im Monat nach Rom?
        reject: Flog seine Frau einmal im Monat nach Rom?
      - id: intrans-pres-007
        source: Do you talk to Grandma on the phone on Saturdays?
        define: {subject: '{{du}}', topic: 'Oma|samstags|Großmutter|telefonier|ichst|echt|echen'}
        accept: Telefoniert ihr samstags mit Oma?
        reject: Telefoniertet ihr samstags mit Oma?
      - id: intrans-pres-008
        source: Do you fish by the river on Saturdays?
        define: {subject: '{{du}}', topic: 'Flus|samstags|angel|fisch'}
        accept: Angelst du samstags am Fluss?
        reject: Angeltest du samstags am Fluss?
      - id: intrans-pres-009
        source: Why does Julia sometimes sleep on the terrace?
        define: {subject: '{{one}}', topic: 'Julia|Terrass|schläf|manchmal|übernacht|nächtig'}
        accept: Warum schläft Julia manchmal auf der Terrasse?
        reject: Warum schlief Julia manchmal auf der Terrasse?
      - id: intrans-pres-010
        source: The two women jog in the park regularly.
        define: {subject: '{{many}}', topic: 'Frau|Park|jogg|regelmäßig|lauf|gehen'}
        accept: Die beiden Frauen joggen regelmäßig im Park.
        reject: Die beiden Frauen werden regelmäßig im Park joggen.
      - id: intrans-pres-011
        source: I play with the children now and then.
        define: {subject: '{{ich}}', topic: 'Kinder|spiel'}
        accept: Ich spiele ab und zu mit den Kindern.
        reject: Ich spielte ab und zu mit den Kindern.
      - id: intrans-pres-012
        source: Why do you participate in the course every Friday?
        define: {subject: '{{du}}', topic: 'Freitag|Kurs|nimm|Lehrgang|teil|nehm|mach'}
        accept: Warum nimmst du jeden Freitag an dem Kurs teil?
        reject: Warum wirst du jeden Freitag an dem Kurs teilnehmen?
      - id: intrans-pres-013
        source: Why do they teach at a school once a month?
        define: {subject: '{{they}}', topic: 'Monat|Schul|lehr|geben'}
        accept: Warum unterrichten sie einmal im Monat an einer Schule?
        reject: Warum unterrichteten sie einmal im Monat an einer Schule?
      - id: intrans-pres-014
        source: Does she often sing in the choir?
        define: {subject: '{{sie}}', topic: 'Chor|sing'}
        accept: Singt sie oft im Chor?
        reject: Sang sie oft im Chor?
      - id: intrans-pres-015
        source: Do you often cook for the guests?
        define: {subject: '{{du}}', topic: 'Gäst|koch|berei'}
        accept: Kochen Sie oft für die Gäste?
        reject: Kochten Sie oft für die Gäste?
      - id: intrans-pres-016
        source: I suspect that our daughter cycles to school regularly.
        define: {subject: '{{one}}', topic: 'Tochter|Schul|regelmäßig|radel|fähr'}
        accept: Ich vermute, dass unsere Tochter regelmäßig zur Schule radelt.
        reject: Ich vermute, dass unsere Tochter regelmäßig zur Schule radelte.
      - id: intrans-pres-017
        source: Anna rarely donates to the animal shelter.
        define: {subject: '{{one}}', topic: 'Anna|Tierheim|spend|selten|gibt', negated: '{{then}}nicht selten\b'}
        accept: Anna spendet selten für das Tierheim.
        reject: Anna wird selten für das Tierheim spenden.
      - id: intrans-pres-019
        source: My nephew hikes in the mountains every Friday.
        define: {subject: '{{one}}', topic: 'Neff|Freitag|Berg|wander|geht|mach'}
        accept: Mein Neffe wandert jeden Freitag in den Bergen.
        reject: Mein Neffe wird jeden Freitag in den Bergen wandern.
      - id: intrans-pres-020
        source: Now and then he stays at the hotel.
        define: {subject: '{{er}}', topic: 'Hotel|bleib|übernacht|wohn|steig'}
        accept: Ab und zu bleibt er im Hotel.
        reject: Ab und zu blieb er im Hotel.
      - id: intrans-pres-021
        source: We usually wait outside the cinema.
        define: {subject: '{{wir}}', topic: 'Kino|warten|meistens'}
        accept: Wir warten meistens vor dem Kino.
        reject: Wir werden meistens vor dem Kino warten.
  - name: Intransitive - present progressive
    description: An intransitive verb keeps its tense and person; the present progressive becomes the German present.
    define:
      tense: '{{present}}'
      wrong: '{{preterite}}|{{perfect}}|{{future}}|{{subjunctive}}|{{wanted}}|{{progressive}}|{{obliged}}|{{negated}}'
    positive_all:
      - '{{on_topic}}'
      - '{{clause}}{{subject}}{{tense}}'
    negative: ['{{other_tense}}', '{{other_person}}']
    items:
      - id: intrans-prog-001
        source: My niece is training for the marathon right now.
        define: {subject: '{{one}}', topic: 'Nicht|Maratho|trainier|gerad|bereit'}
        accept: Meine Nichte trainiert gerade für den Marathon.
        reject: Meine Nichte trainierte gerade für den Marathon.
      - id: intrans-prog-003
        source: Felix is running to the station right now.
        define: {subject: '{{one}}', topic: 'Felix|Bahnhof|renn|jetz|gerad|Station|läuf|eilt|sprint'}
        accept: Felix rennt jetzt gerade zum Bahnhof.
        reject: Felix ist jetzt gerade zum Bahnhof gerannt.
      - id: intrans-prog-004
        source: Everyone knows that they're helping in the kitchen at the moment.
        define: {subject: '{{they}}', topic: 'Moment|Küch|helf'}
        accept: Alle wissen, dass sie im Moment in der Küche helfen.
        reject: Alle wissen, dass sie im Moment in der Küche geholfen haben.
      - id: intrans-prog-005
        source: She is working in the garden at this very moment.
        define: {subject: '{{sie}}', topic: 'Augenblick|Gart|werkel|gärtner|arbei'}
        accept: Sie arbeitet in diesem Augenblick im Garten.
        reject: Sie arbeitete in diesem Augenblick im Garten.
      - id: intrans-prog-006
        source: I know that my nephew is sleeping on the terrace right now.
        define: {subject: '{{one}}', topic: 'Neff|Terrass|jetz|gerad|schläf|übernacht|nächtig|schlaf'}
        accept: Ich weiß, dass mein Neffe jetzt gerade auf der Terrasse schläft.
        reject: Ich weiß, dass mein Neffe jetzt gerade auf der Terrasse geschlafen hat.
      - id: intrans-prog-007
        source: Anna is hiking in the mountains at the moment.
        define: {subject: '{{one}}', topic: 'Anna|Berg|wander|gerad|geht|mach'}
        accept: Anna wandert gerade in den Bergen.
        reject: Anna wanderte gerade in den Bergen.
      - id: intrans-prog-008
        source: Are you replying to the email at the moment?
        define: {subject: '{{du}}', topic: 'Moment|Mail|Nachricht|twor|reagier'}
        accept: Antwortet ihr im Moment auf die E-Mail?
        reject: Habt ihr im Moment auf die E-Mail geantwortet?
      - id: intrans-prog-009
        source: At this very moment, we're climbing up the tower.
        define: {subject: '{{wir}}', topic: 'Augenblick|Turm|steig|kletter|hinauf'}
        accept: In diesem Augenblick steigen wir auf den Turm.
        reject: In diesem Augenblick stiegen wir auf den Turm.
      - id: intrans-prog-010
        source: Everyone knows that you are currently travelling through Italy.
        define: {subject: '{{du}}', topic: 'Itali|momenta|reis|fähr|fahr'}
        accept: Alle wissen, dass Sie momentan durch Italien reisen.
        reject: Alle wissen, dass Sie momentan durch Italien gereist sind.
      - id: intrans-prog-012
        source: Everyone knows that the students are dancing on stage right now.
        define: {subject: '{{many}}', topic: 'Student|Bühn|jetz|gerad|tanz|Studierend|Schüler'}
        accept: Alle wissen, dass die Studenten jetzt gerade auf der Bühne tanzen.
        reject: Alle wissen, dass die Studenten jetzt gerade auf der Bühne tanzten.
      - id: intrans-prog-013
        source: I assume that you are getting on the train right now.
        define: {subject: '{{du}}', topic: 'Zug|jetz|gerad|steig|nimm'}
        accept: Ich nehme an, dass du jetzt gerade in den Zug steigst.
        reject: Ich nehme an, dass du jetzt gerade in den Zug gestiegen bist.
      - id: intrans-prog-014
        source: Everyone knows that Nina is protesting against the reform right now.
        define: {subject: '{{one}}', topic: 'Nina|Reform|gerad|protestier|demonstrier'}
        accept: Alle wissen, dass Nina gerade gegen die Reform protestiert.
        reject: Alle wissen, dass Nina gerade gegen die Reform protestierte.
      - id: intrans-prog-015
        source: At this very moment, David is fishing by the river.
        define: {subject: '{{one}}', topic: 'Augenblick|David|Flus|angel|fisch|geht'}
        accept: In diesem Augenblick angelt David am Fluss.
        reject: In diesem Augenblick angelte David am Fluss.
      - id: intrans-prog-016
        source: At the moment our son is talking to Grandma on the phone.
        define: {subject: '{{one}}', topic: 'Moment|Sohn|Oma|telefonier|Großmutter|sprich|redet'}
        accept: Im Moment telefoniert unser Sohn mit Oma.
        reject: Im Moment hat unser Sohn mit Oma telefoniert.
      - id: intrans-prog-017
        source: At the moment I am sailing to Sweden.
        define: {subject: '{{ich}}', topic: 'Moment|Schwed|segl|fahr|reis|segel'}
        accept: Im Moment segle ich nach Schweden.
        reject: Im Moment segelte ich nach Schweden.
      - id: intrans-prog-018
        source: Everyone knows that my colleagues are studying for the exam at the moment.
        define: {subject: '{{many}}', topic: 'Kolleg|Prüfung|gerad|lern|Klausur|Examen|büffel|pauk|berei'}
        accept: Alle wissen, dass meine Kollegen gerade für die Prüfung lernen.
        reject: Alle wissen, dass meine Kollegen gerade für die Prüfung gelernt haben.
      - id: intrans-prog-019
        source: I am jogging in the park at this very moment.
        define: {subject: '{{ich}}', topic: 'Augenblick|Park|jogg|lauf|gehe'}
        accept: Ich jogge in diesem Augenblick im Park.
        reject: Ich joggte in diesem Augenblick im Park.
      - id: intrans-prog-020
        source: He is currently cooking for the guests.
        define: {subject: '{{er}}', topic: 'Gäst|koch|momenta|bereit'}
        accept: Er kocht momentan für die Gäste.
        reject: Er hat momentan für die Gäste gekocht.
      - id: intrans-prog-021
        source: I hear that you're currently swimming in the lake.
        define: {subject: '{{du}}', topic: 'See|momenta|schwimm|bade'}
        accept: Ich höre, dass du momentan im See schwimmst.
        reject: Ich höre, dass du momentan im See geschwommen bist.
      - id: intrans-prog-022
        source: We're reacting to the criticism as quickly as possible.
        define: {subject: '{{wir}}', topic: 'Kritik|reagier|schnell|möglich|twor|gehen'}
        accept: Wir reagieren so schnell wie möglich auf die Kritik.
        reject: Wir reagierten so schnell wie möglich auf die Kritik.
  - name: Intransitive - simple past
    description: An intransitive verb keeps its tense and person; the simple past becomes the preterite or the perfect.
    define:
      tense: '{{preterite}}|{{perfect}}'
      wrong: '{{pluperfect}}|{{future}}|{{subjunctive}}|{{passive}}|{{wanted}}|{{obliged}}|{{negated}}|{{wrong_auxiliary}}'
    positive_all:
      - '{{on_topic}}'
      - '{{clause}}{{subject}}{{tense}}'
    negative: ['{{other_tense}}', '{{other_person}}']
    items:
      - id: intrans-past-001
        source: Laura came home last Friday.
        define: {subject: '{{one}}', topic: 'Laura|Freitag|Haus|kehr|komm'}
        accept: Laura kam letzten Freitag nach Hause.
        reject: Laura kommt letzten Freitag nach Hause.
      - id: intrans-past-002
        source: Two weeks ago my parents voted against the plan.
        define: {subject: '{{many}}', topic: 'Woch|Elter|Plan|stimm|votier'}
        accept: Vor zwei Wochen haben meine Eltern gegen den Plan gestimmt.
        reject: Vor zwei Wochen stimmen meine Eltern gegen den Plan.
      - id: intrans-past-003
        source: Everyone knows that our daughters returned from the trip two weeks ago.
        define: {subject: '{{many}}', topic: 'Töchter|Woch|Reis|zurückgekomm|Urlaub|kamen|kehr|wieder'}
        accept: Alle wissen, dass unsere Töchter vor zwei Wochen von der Reise zurückgekommen sind.
        reject: Alle wissen, dass unsere Töchter vor zwei Wochen von der Reise zurückkommen.
      - id: intrans-past-004
        source: We knocked on the door the other day.
        define: {subject: '{{wir}}', topic: 'Tür|klopf|neulich'}
        accept: Wir klopften neulich an der Tür.
        reject: Wir würden neulich an der Tür klopfen.
      - id: intrans-past-005
        source: Did you check in at the hotel yesterday afternoon?
        define: {subject: '{{du}}', topic: 'Nachmittag|Hotel|gester|check|meld'}
        accept: Haben Sie gestern Nachmittag im Hotel eingecheckt?
        reject: Checken Sie gestern Nachmittag im Hotel ein?
      - id: intrans-past-006
        source: I assume that she ran to the station an hour ago.
        define: {subject: '{{sie}}', topic: 'Stund|Bahnhof|rann|Station|lief|eilte|sprint'}
        accept: Ich nehme an, dass sie vor einer Stunde zum Bahnhof gerannt ist.
        reject: Ich nehme an, dass sie vor einer Stunde zum Bahnhof rennen wird.
      - id: intrans-past-007
        source: Nina resigned as coach last summer.
        define: {subject: '{{one}}', topic: 'Nina|Sommer|Traineri|zurück|trat|hörte|nieder|legte'}
        accept: Nina trat letzten Sommer als Trainerin zurück.
        reject: Nina wird letzten Sommer als Trainerin zurücktreten.
      - id: intrans-past-008
        source: Did you sing in the choir last Friday?
        define: {subject: '{{du}}', topic: 'Freitag|Chor|sung|sang'}
        accept: Hast du letzten Freitag im Chor gesungen?
        reject: Wirst du letzten Freitag im Chor singen?
      - id: intrans-past-010
        source: Yesterday we landed in Lisbon.
        define: {subject: '{{wir}}', topic: 'Lissabo|land|kamen|komm'}
        accept: Gestern landeten wir in Lissabon.
        reject: Gestern landen wir in Lissabon.
      - id: intrans-past-011
        source: I think that our son helped in the kitchen last night.
        define: {subject: '{{one}}', topic: 'Sohn|Abend|Küch|gester|holf|half'}
        accept: Ich glaube, dass unser Sohn gestern Abend in der Küche geholfen hat.
        reject: Ich glaube, dass unser Sohn gestern Abend in der Küche helfen wird.
      - id: intrans-past-012
        source: I know that you sailed to Sweden back then.
        define: {subject: '{{du}}', topic: 'Schwed|damals|segel|fuhr|reis'}
        accept: Ich weiß, dass du damals nach Schweden gesegelt bist.
        reject: Ich weiß, dass du damals nach Schweden segeln wirst.
      - id: intrans-past-013
        source: Did Lukas move out of the flat back then?
        define: {subject: '{{one}}', topic: 'Luka|Wohnung|damals|verließ|räum|verlass'}
        accept: Zog Lukas damals aus der Wohnung aus?
        reject: Zieht Lukas damals aus der Wohnung aus?
      - id: intrans-past-014
        source: Did you sit on the sofa yesterday afternoon?
        define: {subject: '{{du}}', topic: 'Nachmittag|Sofa|gester|sess|Couch'}
        accept: Habt ihr gestern Nachmittag auf dem Sofa gesessen?
        reject: Werdet ihr gestern Nachmittag auf dem Sofa sitzen?
      - id: intrans-past-015
        source: He climbed up the tower yesterday.
        define: {subject: '{{er}}', topic: 'Turm|gester|stieg|kletter|hinauf'}
        accept: Er ist gestern auf den Turm gestiegen.
        reject: Er steigt gestern auf den Turm.
      - id: intrans-past-016
        source: A month ago I started training.
        define: {subject: '{{ich}}', topic: 'Monat|Training|began|fing|start|nahm'}
        accept: Vor einem Monat begann ich mit dem Training.
        reject: Vor einem Monat werde ich mit dem Training beginnen.
      - id: intrans-past-017
        source: Last Monday Mr Weber protested against the reform.
        define: {subject: '{{one}}', topic: 'Montag|Weber|Reform|protestier|demonstrier'}
        accept: Am vergangenen Montag hat Herr Weber gegen die Reform protestiert.
        reject: Am vergangenen Montag protestiert Herr Weber gegen die Reform.
      - id: intrans-past-018
        source: Why did they arrive in Vienna last night?
        define: {subject: '{{they}}', topic: 'Abend|Wien|gester|angekomm|kamen|traf|erreich'}
        accept: Warum sind sie gestern Abend in Wien angekommen?
        reject: Warum werden sie gestern Abend in Wien ankommen?
      - id: intrans-past-019
        source: Last week I travelled through Italy.
        define: {subject: '{{ich}}', topic: 'Woch|Itali|reis|fuhr|tour'}
        accept: Letzte Woche reiste ich durch Italien.
        reject: Letzte Woche werde ich durch Italien reisen.
      - id: intrans-past-020
        source: David escaped from prison that day.
        define: {subject: '{{one}}', topic: 'David|Tag|Gefängni|floh|entkam|brach|flücht'}
        accept: David ist an jenem Tag aus dem Gefängnis geflohen.
        reject: David wird an jenem Tag aus dem Gefängnis fliehen.
      - id: intrans-past-021
        source: Anna emigrated to Canada ten years ago.
        define: {subject: '{{one}}', topic: 'Anna|Jahr|Kanada|wander|emigrier'}
        accept: Anna ist vor zehn Jahren nach Kanada ausgewandert.
        reject: Anna würde vor zehn Jahren nach Kanada auswandern.
  - name: Intransitive - present perfect
    description: An intransitive verb keeps its tense and person; the present perfect becomes the perfect or the preterite.
    define:
      tense: '{{preterite}}|{{perfect}}|{{ist}}{{then}}{{state}}\b'
      wrong: '{{pluperfect}}|{{future}}|{{subjunctive}}|{{passive}}|{{wanted}}|{{obliged}}|{{negated}}|{{wrong_auxiliary}}'
    positive_all:
      - '{{on_topic}}'
      - '{{clause}}{{subject}}{{tense}}'
    negative: ['{{other_tense}}', '{{other_person}}']
    items:
      - id: intrans-perf-001
        source: David has already jumped into the water.
        define: {subject: '{{one}}', topic: 'David|Wasser|bereits|sprung|sprang|hüpf'}
        accept: David ist bereits ins Wasser gesprungen.
        reject: David wird bereits ins Wasser springen.
      - id: intrans-perf-002
        source: I suspect that my colleague has just returned from the trip.
        define: {subject: '{{one}}', topic: 'Kolleg|Reis|soeb|Urlaub|kehr|wieder|komm'}
        accept: Ich vermute, dass mein Kollege soeben von der Reise zurückgekommen ist.
        reject: Ich vermute, dass mein Kollege soeben von der Reise zurückgekommen wäre.
      - id: intrans-perf-003
        source: I have finally resigned as coach.
        define: {subject: '{{ich}}', topic: 'Trainer|endlich|zurückgetr|Coach|trat|hörte|nieder|legte'}
        accept: Ich bin endlich als Trainer zurückgetreten.
        reject: Ich werde endlich als Trainer zurücktreten.
      - id: intrans-perf-004
        source: She has recently voted against the plan.
        define: {subject: '{{sie}}', topic: 'Kurzem|Plan|stimm|votier'}
        accept: Sie hat vor Kurzem gegen den Plan gestimmt.
        reject: Sie stimmt vor Kurzem gegen den Plan.
      - id: intrans-perf-005
        source: The students have just knocked on the door.
        define: {subject: '{{many}}', topic: 'Student|Tür|gerad|klopf|Studierend|Schüler'}
        accept: Die Studenten haben gerade eben an der Tür geklopft.
        reject: Die Studenten hätten gerade eben an der Tür geklopft.
      - id: intrans-perf-006
        source: Has your mother already gone to Berlin?
        define: {subject: '{{one}}', topic: 'Mutter|Berli|fahr|fuhr|reis|ging'}
        accept: Ist deine Mutter schon nach Berlin gefahren?
        reject: Fährt deine Mutter schon nach Berlin?
      - id: intrans-perf-007
        source: I have just arrived in Vienna.
        define: {subject: '{{ich}}', topic: 'Wien|gerad|traf|erreich|komm'}
        accept: Ich bin gerade eben in Wien angekommen.
        reject: Ich werde gerade eben in Wien ankommen.
      - id: intrans-perf-008
        source: He has already come home.
        define: {subject: '{{er}}', topic: 'Haus|bereits|komm|kehr'}
        accept: Er ist bereits nach Hause gekommen.
        reject: Er wird bereits nach Hause kommen.
      - id: intrans-perf-009
        source: Is it true that we have now moved to Hamburg?
        define: {subject: '{{wir}}', topic: 'Hamburg|inzwisch|zogen|übersiedel'}
        accept: Stimmt es, dass wir inzwischen nach Hamburg gezogen sind?
        reject: Stimmt es, dass wir inzwischen nach Hamburg gezogen wären?
      - id: intrans-perf-010
        source: I am sure that you have already donated to the animal shelter.
        define: {subject: '{{du}}', topic: 'Tierheim|spend|gegeben'}
        accept: Ich bin sicher, dass du schon für das Tierheim gespendet hast.
        reject: Ich bin sicher, dass du schon für das Tierheim spenden wirst.
      - id: intrans-perf-011
        source: Have you finally rowed across the river?
        define: {subject: '{{du}}', topic: 'Flus|endlich|ruder|überquer'}
        accept: Sind Sie endlich über den Fluss gerudert?
        reject: Wären Sie endlich über den Fluss gerudert?
      - id: intrans-perf-012
        source: They have now replied to the email.
        define: {subject: '{{they}}', topic: 'Mail|inzwisch|Nachricht|twort|reagier'}
        accept: Sie haben inzwischen auf die E-Mail geantwortet.
        reject: Sie antworten inzwischen auf die E-Mail.
      - id: intrans-perf-013
        source: Laura has just paid for dinner.
        define: {subject: '{{one}}', topic: 'Laura|Abendess|soeb|zahl|übernahm'}
        accept: Laura hat soeben für das Abendessen bezahlt.
        reject: Laura hätte soeben für das Abendessen bezahlt.
      - id: intrans-perf-014
        source: The student has recently flown to Rome.
        define: {subject: '{{one}}', topic: 'Student|Kurzem|Rom|flog|Studierend|Schüler|reis|nahm|nomm'}
        accept: Der Student ist vor Kurzem nach Rom geflogen.
        reject: Der Student fliegt vor Kurzem nach Rom.
      - id: intrans-perf-015
        source: Martin has recently emigrated to Canada.
        define: {subject: '{{one}}', topic: 'Marti|Kurzem|Kanada|wander|emigrier'}
        accept: Martin ist vor Kurzem nach Kanada ausgewandert.
        reject: Martin wandert vor Kurzem nach Kanada aus.
      - id: intrans-perf-016
        source: My brother has just started training.
        define: {subject: '{{one}}', topic: 'Bruder|Training|gerad|begonn|began|fing|start|nahm'}
        accept: Mein Bruder hat gerade eben mit dem Training begonnen.
        reject: Mein Bruder hätte gerade eben mit dem Training begonnen.
      - id: intrans-perf-017
        source: Have you finally landed in Lisbon?
        define: {subject: '{{du}}', topic: 'Lissabo|endlich|land|komm'}
        accept: Seid ihr endlich in Lissabon gelandet?
        reject: Wäret ihr endlich in Lissabon gelandet?
      - id: intrans-perf-018
        source: I assume that you have just reacted to the criticism.
        define: {subject: '{{du}}', topic: 'Kritik|gerad|reagier|twort|ging'}
        accept: Ich nehme an, dass du gerade eben auf die Kritik reagiert hast.
        reject: Ich nehme an, dass du gerade eben auf die Kritik reagiert hättest.
      - id: intrans-perf-019
        source: Her husband has now participated in the course.
        define: {subject: '{{one}}', topic: 'Mann|Kurs|inzwisch|Lehrgang|teil|nahm|mach|besuch'}
        accept: Ihr Mann hat inzwischen an dem Kurs teilgenommen.
        reject: Ihr Mann nimmt inzwischen an dem Kurs teil.
      - id: intrans-perf-020
        source: I am sure that we have already spoken to the boss.
        define: {subject: '{{wir}}', topic: 'Chef|bereits|sproch|Vorgesetzt|sprach|redeten|geredet'}
        accept: Ich bin sicher, dass wir bereits mit dem Chef gesprochen haben.
        reject: Ich bin sicher, dass wir bereits mit dem Chef sprechen werden.
  - name: Intransitive - past perfect
    description: An intransitive verb keeps its tense and person; the past perfect becomes the pluperfect.
    define:
      tense: '{{pluperfect}}|{{war}}{{then}}{{state}}\b'
      wrong: '{{future}}|{{subjunctive}}|{{passive}}|{{obliged}}|{{negated}}|{{wrong_auxiliary}}'
    positive_all:
      - '{{on_topic}}'
      - '{{clause}}{{subject}}{{tense}}'
    negative: ['{{other_tense}}', '{{other_person}}']
    items:
      - id: intrans-plup-001
        source: Everyone knew that we had checked in at the hotel the evening before.
        define: {subject: '{{wir}}', topic: 'Abend|Hotel|davor|meld'}
        accept: Alle wussten, dass wir am Abend davor im Hotel eingecheckt hatten.
        reject: Alle wussten, dass wir am Abend davor im Hotel eingecheckt haben.
      - id: intrans-plup-002
        source: The two women had returned from the trip beforehand.
        define: {subject: '{{many}}', topic: 'Frau|Reis|vorher|Urlaub|komm|kehr'}
        accept: Die beiden Frauen waren schon vorher von der Reise zurückgekommen.
        reject: Die beiden Frauen sind schon vorher von der Reise zurückgekommen.
      - id: intrans-plup-004
        source: Two days earlier, they had talked to Grandma on the phone.
        define: {subject: '{{they}}', topic: 'Tage|Oma|vorher|telefonier|Tag|Großmutter|sproch|geredet|gerufen'}
        accept: Zwei Tage vorher hatten sie mit Oma telefoniert.
        reject: Zwei Tage vorher haben sie mit Oma telefoniert.
      - id: intrans-plup-005
        source: Had you moved out of the flat by that time?
        define: {subject: '{{du}}', topic: 'Zeitpunkt|Wohnung|ausgezog|verlass|räum|gezogen'}
        accept: Wart ihr zu diesem Zeitpunkt schon aus der Wohnung ausgezogen?
        reject: Zogt ihr zu diesem Zeitpunkt schon aus der Wohnung aus?
      - id: intrans-plup-006
        source: When the call came, he had already got on the train.
        define: {subject: '{{er}}', topic: 'Anruf|Zug|stieg|nomm'}
        accept: Als der Anruf kam, war er schon in den Zug gestiegen.
        reject: Als der Anruf kam, wird er schon in den Zug steigen.
      - id: intrans-plup-007
        source: Martin had escaped from prison the day before.
        define: {subject: '{{one}}', topic: 'Marti|Tag|Gefängni|zuvor|floh|entkomm|broch|flücht'}
        accept: Martin war am Tag zuvor aus dem Gefängnis geflohen.
        reject: Martin wird am Tag zuvor aus dem Gefängnis fliehen.
      - id: intrans-plup-008
        source: I knew that she had rowed across the river beforehand.
        define: {subject: '{{sie}}', topic: 'Flus|vorher|ruder|überquer'}
        accept: Ich wusste, dass sie schon vorher über den Fluss gerudert war.
        reject: Ich wusste, dass sie schon vorher über den Fluss ruderte.
      - id: intrans-plup-009
        source: We had emigrated to Canada by then.
        define: {subject: '{{wir}}', topic: 'Kanada|dahi|wander|emigrier|gezogen'}
        accept: Wir waren bis dahin schon nach Kanada ausgewandert.
        reject: Wir sind bis dahin schon nach Kanada ausgewandert.
      - id: intrans-plup-010
        source: Jonas had landed in Lisbon the day before.
        define: {subject: '{{one}}', topic: 'Jona|Tag|Lissabo|zuvor|land|komm'}
        accept: Jonas war am Tag zuvor in Lissabon gelandet.
        reject: Jonas ist am Tag zuvor in Lissabon gelandet.
      - id: intrans-plup-011
        source: It turned out that our daughters had gone to Berlin two days earlier.
        define: {subject: '{{many}}', topic: 'Töchter|Tage|Berli|vorher|fahr|Tag|gereist|gang'}
        accept: Es stellte sich heraus, dass unsere Töchter zwei Tage vorher nach Berlin gefahren waren.
        reject: Es stellte sich heraus, dass unsere Töchter zwei Tage vorher nach Berlin fuhren.
      - id: intrans-plup-012
        source: I knew that her husband had reacted to the criticism a week earlier.
        define: {subject: '{{one}}', topic: 'Mann|Woch|Kritik|zuvor|reagier|antwort'}
        accept: Ich wusste, dass ihr Mann eine Woche zuvor auf die Kritik reagiert hatte.
        reject: Ich wusste, dass ihr Mann eine Woche zuvor auf die Kritik reagierte.
      - id: intrans-plup-013
        source: I knew that you had voted against the plan by that time.
        define: {subject: '{{du}}', topic: 'Zeitpunkt|Plan|stimm|votier|lehn'}
        accept: Ich wusste, dass du zu diesem Zeitpunkt schon gegen den Plan gestimmt hattest.
        reject: Ich wusste, dass du zu diesem Zeitpunkt schon gegen den Plan stimmtest.
      - id: intrans-plup-014
        source: I knew that you had spoken to the boss a week earlier.
        define: {subject: '{{du}}', topic: 'Woch|Chef|zuvor|sproch|Vorgesetzt|geredet'}
        accept: Ich wusste, dass Sie eine Woche zuvor mit dem Chef gesprochen hatten.
        reject: Ich wusste, dass Sie eine Woche zuvor mit dem Chef sprachen.
      - id: intrans-plup-015
        source: When the strike ended, our son had already flown to Rome.
        define: {subject: '{{one}}', topic: 'Streik|Sohn|Rom|endete|flog|nomm|gereist'}
        accept: Als der Streik endete, war unser Sohn schon nach Rom geflogen.
        reject: Als der Streik endete, wird unser Sohn schon nach Rom fliegen.
      - id: intrans-plup-016
        source: When the rain began, Lukas had already replied to the email.
        define: {subject: '{{one}}', topic: 'Regen|Luka|Mail|began|antwort|Nachricht|reagier'}
        accept: Als der Regen begann, hatte Lukas schon auf die E-Mail geantwortet.
        reject: Als der Regen begann, antwortete Lukas schon auf die E-Mail.
      - id: intrans-plup-017
        source: I had climbed up the tower weeks before.
        define: {subject: '{{ich}}', topic: 'Woch|Turm|vorher|stieg|erklomm|kletter'}
        accept: Ich war schon Wochen vorher auf den Turm gestiegen.
        reject: Ich bin schon Wochen vorher auf den Turm gestiegen.
      - id: intrans-plup-018
        source: When the holidays began, my parents had already started training.
        define: {subject: '{{many}}', topic: 'Feri|Elter|Training|begann|begonn|fang|start|nomm'}
        accept: Als die Ferien begannen, hatten meine Eltern schon mit dem Training begonnen.
        reject: Als die Ferien begannen, begannen meine Eltern schon mit dem Training.
      - id: intrans-plup-020
        source: Had you resigned as coach by then?
        define: {subject: '{{du}}', topic: 'Trainer|dahi|zurückgetr|Coach|gehör|niedergeleg|treten'}
        accept: Warst du bis dahin schon als Trainer zurückgetreten?
        reject: Wirst du bis dahin schon als Trainer zurücktreten?
      - id: intrans-plup-021
        source: Moments earlier, my colleagues had jumped into the water.
        define: {subject: '{{many}}', topic: 'Kolleg|Wasser|zuvor|sprung|hüpf'}
        accept: Augenblicke zuvor waren meine Kollegen ins Wasser gesprungen.
        reject: Augenblicke zuvor sind meine Kollegen ins Wasser gesprungen.
      - id: intrans-plup-022
        source: When the invitation came, I had already participated in the course.
        define: {subject: '{{ich}}', topic: 'Einladung|Kurs|teilgenomm|Lehrgang|mach|besuch|beteilig'}
        accept: Als die Einladung kam, hatte ich schon an dem Kurs teilgenommen.
        reject: Als die Einladung kam, werde ich schon an dem Kurs teilnehmen.
  - name: Intransitive - future I
    description: An intransitive verb keeps its tense and person; the future becomes future I or the present with a time adverbial.
    define:
      tense: '{{wird}}{{then}}{{infinitive}}|{{present}}'
      wrong: '(?!{{then}}dürften?\b){{preterite}}|{{perfect}}|{{subjunctive}}|{{passive}}|{{wanted}}|{{obliged}}|{{negated}}'
    positive_all:
      - '{{on_topic}}'
      - '{{clause}}{{subject}}{{tense}}'
    negative: ['{{other_tense}}', '{{other_person}}']
    items:
      - id: intrans-fut1-001
        source: Will you jog in the park tomorrow afternoon?
        define: {subject: '{{du}}', topic: 'Nachmittag|Park|morg|jogg|lauf|gehen'}
        accept: Werden Sie morgen Nachmittag im Park joggen?
        reject: Joggten Sie morgen Nachmittag im Park?
      - id: intrans-fut1-002
        source: I suspect that he is going to arrive in Vienna this evening.
        define: {subject: '{{er}}', topic: 'Abend|Wien|heute|komm|erreich|triff', wanted: '{{then}}möchte\w*'}
        accept: Ich vermute, dass er heute Abend in Wien ankommen wird.
        reject: Ich vermute, dass er heute Abend in Wien ankam.
      - id: intrans-fut1-003
        source: Will you eat in the canteen the day after tomorrow?
        define: {subject: '{{du}}', topic: 'Kantin|übermorg|essen|Mensa|speis|isst|esst'}
        accept: Werdet ihr übermorgen in der Kantine essen?
        reject: Würdet ihr übermorgen in der Kantine essen?
      - id: intrans-fut1-004
        source: Tomorrow afternoon, I'll wait outside the cinema.
        define: {subject: '{{ich}}', topic: 'Nachmittag|Kino|warte'}
        accept: Morgen Nachmittag werde ich vor dem Kino warten.
        reject: Morgen Nachmittag wartete ich vor dem Kino.
      - id: intrans-fut1-006
        source: Sophie will invest in the company next summer.
        define: {subject: '{{one}}', topic: 'Sophi|Sommer|Firma|investier|Unternehmen|steck'}
        accept: Sophie wird im nächsten Sommer in die Firma investieren.
        reject: Sophie investierte im nächsten Sommer in die Firma.
      - id: intrans-fut1-008
        source: Next week our daughters will swim in the lake.
        define: {subject: '{{many}}', topic: 'Woch|Töchter|See|schwimm|baden|gehen'}
        accept: Nächste Woche werden unsere Töchter im See schwimmen.
        reject: Nächste Woche schwammen unsere Töchter im See.
      - id: intrans-fut1-009
        source: Will my sister run to the station tomorrow?
        define: {subject: '{{one}}', topic: 'Schwester|Bahnhof|morg|renn|Station|lauf|eilen|sprin'}
        accept: Wird meine Schwester morgen zum Bahnhof rennen?
        reject: Rannte meine Schwester morgen zum Bahnhof?
      - id: intrans-fut1-010
        source: Is my brother going to negotiate over the price next Tuesday?
        define: {subject: '{{one}}', topic: 'Bruder|Dienstag|Prei|handel|feilsch', wanted: '{{then}}möchte\w*'}
        accept: Wird mein Bruder nächsten Dienstag über den Preis verhandeln?
        reject: Verhandelte mein Bruder nächsten Dienstag über den Preis?
      - id: intrans-fut1-011
        source: Will my parents stay at the hotel this evening?
        define: {subject: '{{many}}', topic: 'Elter|Abend|Hotel|heute|bleib|übernach|wohn|steig'}
        accept: Werden meine Eltern heute Abend im Hotel bleiben?
        reject: Würden meine Eltern heute Abend im Hotel bleiben?
      - id: intrans-fut1-012
        source: Next summer David is going to move to Hamburg.
        define: {subject: '{{one}}', topic: 'Sommer|David|Hamburg|zieh|übersiedel', wanted: '{{then}}möchte\w*'}
        accept: Im nächsten Sommer wird David nach Hamburg ziehen.
        reject: Im nächsten Sommer würde David nach Hamburg ziehen.
      - id: intrans-fut1-013
        source: Are you going to work in the garden next month?
        define: {subject: '{{du}}', topic: 'Monat|Gart|arbei|werkel|gärtner|mach', wanted: '{{then}}möchte\w*'}
        accept: Wirst du nächsten Monat im Garten arbeiten?
        reject: Würdest du nächsten Monat im Garten arbeiten?
      - id: intrans-fut1-014
        source: It seems that she'll get on the train next Saturday.
        define: {subject: '{{sie}}', topic: 'Samstag|Zug|steig'}
        accept: Es scheint, dass sie am kommenden Samstag in den Zug steigen wird.
        reject: Es scheint, dass sie am kommenden Samstag in den Zug stieg.
      - id: intrans-fut1-015
        source: We will sleep on the terrace next Tuesday.
        define: {subject: '{{wir}}', topic: 'Dienstag|Terrass|schlaf|übernach|nächtig'}
        accept: Wir werden nächsten Dienstag auf der Terrasse schlafen.
        reject: Wir schliefen nächsten Dienstag auf der Terrasse.
      - id: intrans-fut1-016
        source: My colleagues are going to teach at a school next month.
        define: {subject: '{{many}}', topic: 'Kolleg|Monat|Schul|lehr|geben', wanted: '{{then}}möchte\w*'}
        accept: Meine Kollegen werden nächsten Monat an einer Schule unterrichten.
        reject: Meine Kollegen unterrichteten nächsten Monat an einer Schule.
      - id: intrans-fut1-017
        source: Will they protest against the reform the day after tomorrow?
        define: {subject: '{{they}}', topic: 'Reform|übermorg|protestier|demonstrier'}
        accept: Werden sie übermorgen gegen die Reform protestieren?
        reject: Protestierten sie übermorgen gegen die Reform?
      - id: intrans-fut1-018
        source: We will donate to the animal shelter tomorrow morning.
        define: {subject: '{{wir}}', topic: 'Tierheim|morg|spend|geben'}
        accept: Wir werden morgen früh für das Tierheim spenden.
        reject: Wir spendeten morgen früh für das Tierheim.
      - id: intrans-fut1-020
        source: Will you hike in the mountains later?
        define: {subject: '{{du}}', topic: 'Berg|später|wander|gehen|mach'}
        accept: Wirst du später in den Bergen wandern?
        reject: Würdest du später in den Bergen wandern?
      - id: intrans-fut1-021
        source: Do you know whether my father will study for the exam tomorrow?
        define: {subject: '{{one}}', topic: 'Vater|Prüfung|morg|lern|Klausur|Examen|büffel|pauk|berei'}
        accept: Weißt du, ob mein Vater morgen für die Prüfung lernen wird?
        reject: Weißt du, ob mein Vater morgen für die Prüfung lernte?
      - id: intrans-fut1-022
        source: I am going to train for the marathon next spring.
        define: {subject: '{{ich}}', topic: 'Frühling|Maratho|trainier|berei|üben', wanted: '{{then}}möchte\w*'}
        accept: Ich werde im nächsten Frühling für den Marathon trainieren.
        reject: Ich trainierte im nächsten Frühling für den Marathon.
      - id: intrans-fut1-023
        source: From next week, Lukas is going to cycle to school.
        define: {subject: '{{one}}', topic: 'Woch|Luka|Schul|radel|fahr|fähr', wanted: '{{then}}möchte\w*'}
        accept: Ab nächster Woche wird Lukas zur Schule radeln.
        reject: Ab nächster Woche würde Lukas zur Schule radeln.
  - name: Intransitive - future II
    description: An intransitive verb keeps its tense and person; the future perfect becomes future II or the perfect with a time adverbial.
    define:
      tense: '{{perfect}}|{{hat}}{{then}}(fertig|hinter sich)\b|{{ist}}{{then}}{{state}}\b'
      wrong: '{{pluperfect}}|{{subjunctive}}|{{passive}}|{{wanted}}|{{obliged}}|{{negated}}|{{wrong_auxiliary}}'
    positive_all:
      - '{{on_topic}}'
      - '{{clause}}{{subject}}{{tense}}'
    negative: ['{{other_tense}}', '{{other_person}}']
    items:
      - id: intrans-fut2-002
        source: We'll have gone to Berlin by the day after tomorrow.
        define: {subject: '{{wir}}', topic: 'Berli|übermorg|fahr|gereist|gang'}
        accept: Wir werden bis übermorgen nach Berlin gefahren sein.
        reject: Wir wären bis übermorgen nach Berlin gefahren.
      - id: intrans-fut2-003
        source: Jonas will have come home by this evening.
        define: {subject: '{{one}}', topic: 'Jona|Abend|Haus|heute|komm|kehr'}
        accept: Jonas wird bis heute Abend nach Hause gekommen sein.
        reject: Jonas wird bis heute Abend nach Hause kommen.
      - id: intrans-fut2-004
        source: Will you have returned from the trip by next Friday?
        define: {subject: '{{du}}', topic: 'Freitag|Reis|Urlaub|komm|kehr'}
        accept: Werdet ihr bis nächsten Freitag von der Reise zurückgekommen sein?
        reject: Wäret ihr bis nächsten Freitag von der Reise zurückgekommen?
      - id: intrans-fut2-005
        source: By this time tomorrow, we will have flown to Rome.
        define: {subject: '{{wir}}', topic: 'Zeit|Rom|flog|gereist|nomm'}
        accept: Morgen um diese Zeit werden wir nach Rom geflogen sein.
        reject: Morgen um diese Zeit wären wir nach Rom geflogen.
      - id: intrans-fut2-006
        source: Will you have emigrated to Canada by Christmas?
        define: {subject: '{{du}}', topic: 'Weihnacht|Kanada|wander|emigrier|gezogen'}
        accept: Wirst du bis Weihnachten nach Kanada ausgewandert sein?
        reject: Wärest du bis Weihnachten nach Kanada ausgewandert?
      - id: intrans-fut2-009
        source: She'll have checked in at the hotel by then.
        define: {subject: '{{sie}}', topic: 'Hotel|dahi|meld'}
        accept: Sie wird bis dahin im Hotel eingecheckt haben.
        reject: Sie wird bis dahin im Hotel einchecken.
      - id: intrans-fut2-010
        source: By next week my father will have moved out of the flat.
        define: {subject: '{{one}}', topic: 'Woch|Vater|Wohnung|ausgezog|gezogen|verlass|räum'}
        accept: Bis nächste Woche wird mein Vater aus der Wohnung ausgezogen sein.
        reject: Bis nächste Woche wäre mein Vater aus der Wohnung ausgezogen.
      - id: intrans-fut2-011
        source: By this time tomorrow, Eva and Max will have reacted to the criticism.
        define: {subject: '{{many}}', topic: 'Zeit|Eva|Max|Kritik|reagier|antwort'}
        accept: Morgen um diese Zeit werden Eva und Max auf die Kritik reagiert haben.
        reject: Morgen um diese Zeit werden Eva und Max auf die Kritik reagieren.
      - id: intrans-fut2-012
        source: Everyone knows that the student will have started training by noon tomorrow.
        define: {subject: '{{one}}', topic: 'Student|Mittag|Training|morg|begonn|Studierend|Schüler|fang|start|nomm'}
        accept: Alle wissen, dass der Student bis morgen Mittag mit dem Training begonnen haben wird.
        reject: Alle wissen, dass der Student bis morgen Mittag mit dem Training beginnen wird.
      - id: intrans-fut2-013
        source: I suspect that he will have participated in the course by then.
        define: {subject: '{{er}}', topic: 'Kurs|dahi|teilgenomm|Lehrgang|mach|besuch|beteilig'}
        accept: Ich vermute, dass er bis dahin an dem Kurs teilgenommen haben wird.
        reject: Ich vermute, dass er bis dahin an dem Kurs teilnehmen wird.
      - id: intrans-fut2-014
        source: Will you have invested in the company by the end of the month?
        define: {subject: '{{du}}', topic: 'Monatsend|Firma|investier|Unternehmen|steck'}
        accept: Werden Sie bis zum Monatsende in die Firma investiert haben?
        reject: Werden Sie bis zum Monatsende in die Firma investieren?
      - id: intrans-fut2-015
        source: I'll have donated to the animal shelter by next Friday.
        define: {subject: '{{ich}}', topic: 'Freitag|Tierheim|spend|gegeben'}
        accept: Ich werde bis nächsten Freitag für das Tierheim gespendet haben.
        reject: Ich werde bis nächsten Freitag für das Tierheim spenden.
      - id: intrans-fut2-017
        source: I'll have voted against the plan by tomorrow.
        define: {subject: '{{ich}}', topic: 'Plan|morg|stimm|votier|lehn'}
        accept: Ich werde bis morgen gegen den Plan gestimmt haben.
        reject: Ich werde bis morgen gegen den Plan stimmen.
      - id: intrans-fut2-018
        source: Will they have sailed to Sweden by Christmas?
        define: {subject: '{{they}}', topic: 'Weihnacht|Schwed|segel|fahr|gereist'}
        accept: Werden sie bis Weihnachten nach Schweden gesegelt sein?
        reject: Werden sie bis Weihnachten nach Schweden segeln?
      - id: intrans-fut2-019
        source: By next week his girlfriend will have resigned as coach.
        define: {subject: '{{one}}', topic: 'Woch|Freundi|Traineri|zurückgetr|treten|gehör|niedergeleg'}
        accept: Bis nächste Woche wird seine Freundin als Trainerin zurückgetreten sein.
        reject: Bis nächste Woche wird seine Freundin als Trainerin zurücktreten.
      - id: intrans-fut2-020
        source: By eight o'clock, Laura will have landed in Lisbon.
        define: {subject: '{{one}}', topic: 'Uhr|Laura|Lissabo|land|komm'}
        accept: Bis acht Uhr wird Laura in Lissabon gelandet sein.
        reject: Bis acht Uhr wird Laura in Lissabon landen.
      - id: intrans-fut2-021
        source: Your mother will have climbed up the tower by noon.
        define: {subject: '{{one}}', topic: 'Mutter|Mittag|Turm|stieg|kletter'}
        accept: Deine Mutter wird bis Mittag auf den Turm gestiegen sein.
        reject: Deine Mutter wird bis Mittag auf den Turm steigen.
      - id: intrans-fut2-022
        source: I think that her husband will have got on the train by then.
        define: {subject: '{{one}}', topic: 'Mann|Zug|dahi|stieg|nomm'}
        accept: Ich glaube, dass ihr Mann bis dahin in den Zug gestiegen sein wird.
        reject: Ich glaube, dass ihr Mann bis dahin in den Zug steigen wird.
      - id: intrans-fut2-023
        source: Will you have paid for dinner by the time the taxi comes?
        define: {subject: '{{du}}', topic: 'Ankunft|Taxi|Abendess|zahl|übernomm|komm'}
        accept: Wirst du bis zur Ankunft des Taxis für das Abendessen bezahlt haben?
        reject: Hättest du bis zur Ankunft des Taxis für das Abendessen bezahlt?
      - id: intrans-fut2-024
        source: My nephew will have rowed across the river by sunset.
        define: {subject: '{{one}}', topic: 'Neff|Sonnenuntergang|Flus|ruder|überquer'}
        accept: Mein Neffe wird bis Sonnenuntergang über den Fluss gerudert sein.
        reject: Mein Neffe wird bis Sonnenuntergang über den Fluss rudern.
  - name: Intransitive - conditional I
    description: An intransitive verb keeps its tense and person; the conditional becomes subjunctive II or "würde" with an infinitive.
    define:
      tense: '({{wuerde}}{{then}}{{infinitive}}|{{then}}{{subjunctive_form}})'
      # A weak preterite may be a subjunctive, and stays undecided.
      other_tense: '^(?!.*({{aside}}|{{clause}}(?!{{wrong}})({{tense}}|{{then}}{{weak_past}}))).+'
      wrong: '{{past_subjunctive}}|{{perfect}}|{{hatte}}|{{passive}}|{{obliged}}|{{negated}}'
    positive_all:
      - '{{on_topic}}'
      - '{{clause}}{{subject}}{{tense}}'
    negative: ['{{other_tense}}', '{{other_person}}']
    items:
      - id: intrans-cond1-001
        source: Under different circumstances, they would study in Munich.
        define: {subject: '{{they}}', topic: 'Umständ|Münch|studier'}
        accept: Unter anderen Umständen würden sie in München studieren.
        reject: Unter anderen Umständen werden sie in München studieren.
      - id: intrans-cond1-002
        source: He'd sing in the choir anyway.
        define: {subject: '{{er}}', topic: 'Chor|trotzdem|sing|säng'}
        accept: Er würde trotzdem im Chor singen.
        reject: Er wird trotzdem im Chor singen.
      - id: intrans-cond1-003
        source: We would normally work in the garden.
        define: {subject: '{{wir}}', topic: 'Gart|normalerweis|arbei|werkel|gärtner|mach'}
        accept: Wir würden normalerweise im Garten arbeiten.
        reject: Wir hätten normalerweise im Garten gearbeitet.
      - id: intrans-cond1-004
        source: Perhaps my brother would jump into the water.
        define: {subject: '{{one}}', topic: 'Bruder|Wasser|spring|hüpf|spräng'}
        accept: Vielleicht würde mein Bruder ins Wasser springen.
        reject: Vielleicht wird mein Bruder ins Wasser springen.
      - id: intrans-cond1-005
        source: Perhaps our daughter would speak to the boss.
        define: {subject: '{{one}}', topic: 'Tochter|Chef|sprech|Vorgesetzt|reden|spräch'}
        accept: Vielleicht würde unsere Tochter mit dem Chef sprechen.
        reject: Vielleicht wird unsere Tochter mit dem Chef sprechen.
      - id: intrans-cond1-006
        source: My aunt would wait outside the cinema in that case.
        define: {subject: '{{one}}', topic: 'Tant|Fall|Kino|warten'}
        accept: Meine Tante würde in diesem Fall vor dem Kino warten.
        reject: Meine Tante wird in diesem Fall vor dem Kino warten.
      - id: intrans-cond1-007
        source: Would you train for the marathon in such a situation?
        define: {subject: '{{du}}', topic: 'Situatio|Maratho|trainier|berei|üben'}
        accept: Würden Sie in so einer Situation für den Marathon trainieren?
        reject: Werden Sie in so einer Situation für den Marathon trainieren?
      - id: intrans-cond1-008
        source: In that case my niece would reply to the email.
        define: {subject: '{{one}}', topic: 'Fall|Nicht|Mail|Nachricht|twor|reagier'}
        accept: In diesem Fall würde meine Nichte auf die E-Mail antworten.
        reject: In diesem Fall hätte meine Nichte auf die E-Mail geantwortet.
      - id: intrans-cond1-009
        source: Everyone knows that you'd climb up the tower under different circumstances.
        define: {subject: '{{du}}', topic: 'Umständ|Turm|steig|kletter'}
        accept: Alle wissen, dass ihr unter anderen Umständen auf den Turm steigen würdet.
        reject: Alle wissen, dass ihr unter anderen Umständen auf den Turm steigen werdet.
      - id: intrans-cond1-010
        source: In such a situation, our son would invest in the company.
        define: {subject: '{{one}}', topic: 'Situatio|Sohn|Firma|investier|Unternehmen|steck'}
        accept: In so einer Situation würde unser Sohn in die Firma investieren.
        reject: In so einer Situation hätte unser Sohn in die Firma investiert.
      - id: intrans-cond1-011
        source: Normally, I would help in the kitchen.
        define: {subject: '{{ich}}', topic: 'Küch|helf|pack'}
        accept: Normalerweise würde ich in der Küche helfen.
        reject: Normalerweise werde ich in der Küche helfen.
      - id: intrans-cond1-012
        source: Ideally, we would dance on stage.
        define: {subject: '{{wir}}', topic: 'Idealfall|Bühn|tanz'}
        accept: Im Idealfall würden wir auf der Bühne tanzen.
        reject: Im Idealfall hätten wir auf der Bühne getanzt.
      - id: intrans-cond1-013
        source: Would you come home anyway?
        define: {subject: '{{du}}', topic: 'Haus|trotzdem|komm|kehr'}
        accept: Kämest du trotzdem nach Hause?
        reject: Wärest du trotzdem nach Hause gekommen?
      - id: intrans-cond1-014
        source: The two women would cycle to school if necessary.
        define: {subject: '{{many}}', topic: 'Frau|Schul|notfalls|radel|fahr|führ'}
        accept: Die beiden Frauen würden notfalls zur Schule radeln.
        reject: Die beiden Frauen wären notfalls zur Schule geradelt.
      - id: intrans-cond1-015
        source: Ideally, she would swim in the lake.
        define: {subject: '{{sie}}', topic: 'Idealfall|See|schwimm|baden|gehen|schwämm'}
        accept: Im Idealfall würde sie im See schwimmen.
        reject: Im Idealfall wäre sie im See geschwommen.
      - id: intrans-cond1-016
        source: Maria would teach at a school under these conditions.
        define: {subject: '{{one}}', topic: 'Maria|Bedingung|Schul|lehr|geben'}
        accept: Maria würde unter diesen Bedingungen an einer Schule unterrichten.
        reject: Maria wird unter diesen Bedingungen an einer Schule unterrichten.
      - id: intrans-cond1-017
        source: Your uncle would play with the children under these conditions.
        define: {subject: '{{one}}', topic: 'Onkel|Bedingung|Kinder|spiel'}
        accept: Dein Onkel würde unter diesen Bedingungen mit den Kindern spielen.
        reject: Dein Onkel wird unter diesen Bedingungen mit den Kindern spielen.
      - id: intrans-cond1-018
        source: In your place Lukas would go to Berlin.
        define: {subject: '{{one}}', topic: 'Stell|Luka|Berli|fahr|Job|reis|gehen|führ'}
        accept: An deiner Stelle würde Lukas nach Berlin fahren.
        reject: An deiner Stelle wird Lukas nach Berlin fahren.
      - id: intrans-cond1-019
        source: I would move to Hamburg if necessary.
        define: {subject: '{{ich}}', topic: 'Hamburg|notfalls|zieh|übersiedel|zöge'}
        accept: Ich würde notfalls nach Hamburg ziehen.
        reject: Ich wäre notfalls nach Hamburg gezogen.
      - id: intrans-cond1-021
        source: You would never escape from that prison.
        define: {subject: '{{du}}', topic: 'Gefängni|niemals|flieh|entkomm|brech|flüch', negated: '{{lacks_negation}}'}
        accept: Du würdest niemals aus diesem Gefängnis fliehen.
        reject: Du wirst niemals aus diesem Gefängnis fliehen.
  - name: Intransitive - conditional II
    description: An intransitive verb keeps its tense and person; the conditional perfect becomes the pluperfect subjunctive (hätte, wäre).
    define:
      tense: '{{past_subjunctive}}'
      wrong: '{{future}}|{{passive}}|{{obliged}}|{{negated}}|{{wrong_auxiliary}}'
    positive_all:
      - '{{on_topic}}'
      - '{{clause}}{{subject}}{{tense}}'
    negative: ['{{other_tense}}', '{{other_person}}']
    items:
      - id: intrans-cond2-001
        source: Under these conditions, he'd have helped in the kitchen.
        define: {subject: '{{er}}', topic: 'Bedingung|Küch|holf|pack'}
        accept: Unter diesen Bedingungen hätte er in der Küche geholfen.
        reject: Unter diesen Bedingungen würde er in der Küche helfen.
      - id: intrans-cond2-002
        source: Would you have negotiated over the price in that case?
        define: {subject: '{{du}}', topic: 'Fall|Prei|handel|feilsch'}
        accept: Hättest du in diesem Fall über den Preis verhandelt?
        reject: Hattest du in diesem Fall über den Preis verhandelt?
      - id: intrans-cond2-003
        source: I know that our daughters would have studied in Munich in that case.
        define: {subject: '{{many}}', topic: 'Töchter|Fall|Münch|studier'}
        accept: Ich weiß, dass unsere Töchter in diesem Fall in München studiert hätten.
        reject: Ich weiß, dass unsere Töchter in diesem Fall in München studiert hatten.
      - id: intrans-cond2-004
        source: Our son would have hiked in the mountains in such a situation.
        define: {subject: '{{one}}', topic: 'Sohn|Situatio|Berg|wander|mach|gang'}
        accept: Unser Sohn wäre in so einer Situation in den Bergen gewandert.
        reject: Unser Sohn war in so einer Situation in den Bergen gewandert.
      - id: intrans-cond2-005
        source: I am sure that we would have sailed to Sweden under these conditions.
        define: {subject: '{{wir}}', topic: 'Bedingung|Schwed|segel|fahr|gereist'}
        accept: Ich bin sicher, dass wir unter diesen Bedingungen nach Schweden gesegelt wären.
        reject: Ich bin sicher, dass wir unter diesen Bedingungen nach Schweden gesegelt waren.
      - id: intrans-cond2-006
        source: I think that she would normally have eaten in the canteen.
        define: {subject: '{{sie}}', topic: 'Kantin|normalerweis|gess|Mensa|spei'}
        accept: Ich glaube, dass sie normalerweise in der Kantine gegessen hätte.
        reject: Ich glaube, dass sie normalerweise in der Kantine gegessen hatte.
      - id: intrans-cond2-007
        source: Otherwise, the students would have jumped into the water.
        define: {subject: '{{many}}', topic: 'Student|Wasser|sprung|Studierend|Schüler|hüpf'}
        accept: Sonst wären die Studenten ins Wasser gesprungen.
        reject: Sonst würden die Studenten ins Wasser springen.
      - id: intrans-cond2-008
        source: I'd have rowed across the river under different circumstances.
        define: {subject: '{{ich}}', topic: 'Umständ|Flus|ruder|überquer'}
        accept: Ich wäre unter anderen Umständen über den Fluss gerudert.
        reject: Ich war unter anderen Umständen über den Fluss gerudert.
      - id: intrans-cond2-010
        source: Otherwise, my parents would have paid for dinner.
        define: {subject: '{{many}}', topic: 'Elter|Abendess|zahl|übernomm|komm'}
        accept: Sonst hätten meine Eltern für das Abendessen bezahlt.
        reject: Sonst würden meine Eltern für das Abendessen bezahlen.
      - id: intrans-cond2-011
        source: Would you have lived in Cologne anyway?
        define: {subject: '{{du}}', topic: 'Köln|trotzdem|wohn|geleb'}
        accept: Hättet ihr trotzdem in Köln gewohnt?
        reject: Hattet ihr trotzdem in Köln gewohnt?
      - id: intrans-cond2-012
        source: In your place they would have played with the children.
        define: {subject: '{{they}}', topic: 'Stell|Kinder|spiel|Job'}
        accept: An deiner Stelle hätten sie mit den Kindern gespielt.
        reject: An deiner Stelle würden sie mit den Kindern spielen.
      - id: intrans-cond2-013
        source: David would probably have worked in the garden.
        define: {subject: '{{one}}', topic: 'David|Gart|wahrscheinlich|arbeit|werkel|gärtner|mach'}
        accept: David hätte wahrscheinlich im Garten gearbeitet.
        reject: David würde wahrscheinlich im Garten arbeiten.
      - id: intrans-cond2-014
        source: Paul would have knocked on the door anyway.
        define: {subject: '{{one}}', topic: 'Paul|Tür|trotzdem|klopf'}
        accept: Paul hätte trotzdem an der Tür geklopft.
        reject: Paul hatte trotzdem an der Tür geklopft.
      - id: intrans-cond2-015
        source: Perhaps I'd have returned from the trip.
        define: {subject: '{{ich}}', topic: 'Reis|Urlaub|komm|kehr'}
        accept: Vielleicht wäre ich von der Reise zurückgekommen.
        reject: Vielleicht war ich von der Reise zurückgekommen.
      - id: intrans-cond2-016
        source: Perhaps we'd have fished by the river.
        define: {subject: '{{wir}}', topic: 'Flus|angel|fisch|gang'}
        accept: Vielleicht hätten wir am Fluss geangelt.
        reject: Vielleicht würden wir am Fluss angeln.
      - id: intrans-cond2-017
        source: In your place Laura would have run to the station.
        define: {subject: '{{one}}', topic: 'Stell|Laura|Bahnhof|rann|Job|Station|lauf|geeil|sprint'}
        accept: An deiner Stelle wäre Laura zum Bahnhof gerannt.
        reject: An deiner Stelle war Laura zum Bahnhof gerannt.
      - id: intrans-cond2-018
        source: Her husband would have invested in the company under different circumstances.
        define: {subject: '{{one}}', topic: 'Mann|Umständ|Firma|investier|Unternehmen|steck'}
        accept: Ihr Mann hätte unter anderen Umständen in die Firma investiert.
        reject: Ihr Mann würde unter anderen Umständen in die Firma investieren.
      - id: intrans-cond2-019
        source: Would you have stayed at the hotel if necessary?
        define: {subject: '{{du}}', topic: 'Hotel|notfalls|blieb|übernacht|wohn|stieg'}
        accept: Wärest du notfalls im Hotel geblieben?
        reject: Bliebest du notfalls im Hotel?
      - id: intrans-cond2-020
        source: Do you know whether Lukas would have checked in at the hotel if necessary?
        define: {subject: '{{one}}', topic: 'Luka|Hotel|notfalls|meld'}
        accept: Weißt du, ob Lukas notfalls im Hotel eingecheckt hätte?
        reject: Weißt du, ob Lukas notfalls im Hotel einchecken würde?
      - id: intrans-cond2-021
        source: Would you have arrived in Vienna earlier by train?
        define: {subject: '{{du}}', topic: 'Zug|Wien|früher|erreich|komm'}
        accept: Wären Sie mit dem Zug früher in Wien angekommen?
        reject: Waren Sie mit dem Zug früher in Wien angekommen?
  - name: Transitive - simple present
    description: A transitive verb keeps its tense and person; the simple present becomes the German present.
    define:
      tense: '{{present}}'
      wrong: '{{preterite}}|{{perfect}}|{{future}}|{{subjunctive}}|{{wanted}}|{{obliged}}|{{negated}}|{{causative}}'
    positive_all:
      - '{{on_topic}}'
      - '{{clause}}{{subject}}{{tense}}'
    negative: ['{{other_tense}}', '{{other_person}}']
    items:
      - id: trans-pres-002
        source: We sometimes pay the bill.
        define: {subject: '{{wir}}', topic: 'Rechnung|manchmal|Zeche|zahl|begleich|übernehm'}
        accept: Wir bezahlen die Rechnung manchmal.
        reject: Wir werden die Rechnung manchmal bezahlen.
      - id: trans-pres-003
        source: He often cleans the windows.
        define: {subject: '{{er}}', topic: 'Fenster|putz|reinig|säuber|wäsch'}
        accept: Er putzt die Fenster oft.
        reject: Er putzte die Fenster oft.
      - id: trans-pres-004
        source: Why does Julia sometimes change the password?
        define: {subject: '{{one}}', topic: 'Julia|Passwort|änder|manchmal|Kennwort|wechsel'}
        accept: Warum ändert Julia das Passwort manchmal?
        reject: Warum änderte Julia das Passwort manchmal?
      - id: trans-pres-005
        source: Everyone knows that my father waters the tomatoes regularly.
        define: {subject: '{{one}}', topic: 'Vater|Tomat|regelmäßig|gieß|wässer'}
        accept: Alle wissen, dass mein Vater regelmäßig die Tomaten gießt.
        reject: Alle wissen, dass mein Vater regelmäßig die Tomaten gießen wird.
      - id: trans-pres-006
        source: Why do you wash the towels once a month?
        define: {subject: '{{du}}', topic: 'Monat|Handtücher|wasch|wäsch|reinig'}
        accept: Warum wascht ihr einmal im Monat die Handtücher?
        reject: Warum wuscht ihr einmal im Monat die Handtücher?
      - id: trans-pres-007
        source: Almost every Sunday, Felix mows the lawn.
        define: {subject: '{{one}}', topic: 'Sonntag|Felix|Rasen|mäht|schneid'}
        accept: Fast jeden Sonntag mäht Felix den Rasen.
        reject: Fast jeden Sonntag mähte Felix den Rasen.
      - id: trans-pres-008
        source: My colleague uses the printer now and then.
        define: {subject: '{{one}}', topic: 'Kolleg|Drucker|nutz|verwend|benütz'}
        accept: Mein Kollege benutzt ab und zu den Drucker.
        reject: Mein Kollege benutzte ab und zu den Drucker.
      - id: trans-pres-009
        source: Does his girlfriend call the doctor every Friday?
        define: {subject: '{{one}}', topic: 'Freundi|Freitag|Arzt|Ärztin|Doktor|ruft|telefonier|kontaktier', causative: '{{then}}machen lassen\b'}
        accept: Ruft seine Freundin jeden Freitag den Arzt an?
        reject: Rief seine Freundin jeden Freitag den Arzt an?
      - id: trans-pres-010
        source: Do you often iron the shirts?
        define: {subject: '{{du}}', topic: 'Hemd|bügel'}
        accept: Bügelst du die Hemden oft?
        reject: Bügeltest du die Hemden oft?
      - id: trans-pres-011
        source: Every Friday my colleagues feed the cat.
        define: {subject: '{{many}}', topic: 'Freitag|Kolleg|Katz|fütter|geben'}
        accept: Jeden Freitag füttern meine Kollegen die Katze.
        reject: Jeden Freitag fütterten meine Kollegen die Katze.
      - id: trans-pres-012
        source: Every week Martin buys the tickets.
        define: {subject: '{{one}}', topic: 'Woch|Marti|Fahrkart|kauf|Ticket|besorg|erwirb|holt'}
        accept: Jede Woche kauft Martin die Fahrkarten.
        reject: Jede Woche wird Martin die Fahrkarten kaufen.
      - id: trans-pres-014
        source: Do you tidy the kitchen once a month?
        define: {subject: '{{du}}', topic: 'Monat|Küch|räum|putz|bring|säuber'}
        accept: Räumst du einmal im Monat die Küche auf?
        reject: Räumtest du einmal im Monat die Küche auf?
      - id: trans-pres-015
        source: Do you watch the birds regularly?
        define: {subject: '{{du}}', topic: 'Vögel|regelmäßig|beobach|sieh|seht|sehen'}
        accept: Beobachten Sie regelmäßig die Vögel?
        reject: Beobachteten Sie regelmäßig die Vögel?
      - id: trans-pres-016
        source: They rarely practise the song.
        define: {subject: '{{they}}', topic: 'Lied|selten|Song|üben|prob|studier', negated: '{{then}}nicht selten\b'}
        accept: Sie üben das Lied selten.
        reject: Sie übten das Lied selten.
      - id: trans-pres-017
        source: Why does our daughter check the brakes on Saturdays?
        define: {subject: '{{one}}', topic: 'Tochter|Brems|prüf|samstags|kontrollier|check', causative: '{{then}}machen lassen\b'}
        accept: Warum prüft unsere Tochter samstags die Bremsen?
        reject: Warum prüfte unsere Tochter samstags die Bremsen?
      - id: trans-pres-018
        source: Does Mr Weber teach mathematics on Saturdays?
        define: {subject: '{{one}}', topic: 'Weber|Mathe|samstags|lehr|gibt'}
        accept: Unterrichtet Herr Weber samstags Mathematik?
        reject: Unterrichtete Herr Weber samstags Mathematik?
      - id: trans-pres-019
        source: I invite the neighbours almost every Sunday.
        define: {subject: '{{ich}}', topic: 'Sonntag|Nachbar|lade'}
        accept: Ich lade fast jeden Sonntag die Nachbarn ein.
        reject: Ich werde fast jeden Sonntag die Nachbarn einladen.
      - id: trans-pres-020
        source: I play tennis now and then.
        define: {subject: '{{ich}}', topic: 'Tenni|spiel'}
        accept: Ich spiele ab und zu Tennis.
        reject: Ich spielte ab und zu Tennis.
      - id: trans-pres-021
        source: We count the money every evening.
        define: {subject: '{{wir}}', topic: 'Geld|Abend|zähl|nach'}
        accept: Wir zählen das Geld jeden Abend.
        reject: Wir werden das Geld jeden Abend zählen.
      - id: trans-pres-022
        source: She learns ten Spanish words every day.
        define: {subject: '{{sie}}', topic: 'Tag|Wörter|lern|spanisch|studier'}
        accept: Sie lernt jeden Tag zehn spanische Wörter.
        reject: Sie lernte jeden Tag zehn spanische Wörter.
  - name: Transitive - present progressive
    description: A transitive verb keeps its tense and person; the present progressive becomes the German present.
    define:
      tense: '{{present}}'
      wrong: '{{preterite}}|{{perfect}}|{{future}}|{{subjunctive}}|{{wanted}}|{{progressive}}|{{obliged}}|{{negated}}|{{causative}}'
    positive_all:
      - '{{on_topic}}'
      - '{{clause}}{{subject}}{{tense}}'
    negative: ['{{other_tense}}', '{{other_person}}']
    items:
      - id: trans-prog-001
        source: Eva and Max are deleting the photos at the moment.
        define: {subject: '{{many}}', topic: 'Eva|Max|Moment|Foto|lösch|Bild|entfern'}
        accept: Eva und Max löschen im Moment die Fotos.
        reject: Eva und Max löschten im Moment die Fotos.
      - id: trans-prog-002
        source: Sophie is planning the trip at the moment.
        define: {subject: '{{one}}', topic: 'Sophi|Reis|plan|gerad|Urlaub|organisier'}
        accept: Sophie plant gerade die Reise.
        reject: Sophie hat gerade die Reise geplant.
      - id: trans-prog-003
        source: Jonas is packing the suitcase at this very moment.
        define: {subject: '{{one}}', topic: 'Jona|Augenblick|Koffer|pack'}
        accept: Jonas packt in diesem Augenblick den Koffer.
        reject: Jonas hat in diesem Augenblick den Koffer gepackt.
      - id: trans-prog-004
        source: They're signing the contract at the moment.
        define: {subject: '{{they}}', topic: 'Moment|Vertrag|signier'}
        accept: Sie unterschreiben im Moment den Vertrag.
        reject: Sie haben im Moment den Vertrag unterschrieben.
      - id: trans-prog-005
        source: Is she planting the tree right now?
        define: {subject: '{{sie}}', topic: 'Baum|gerad|pflanz|setz'}
        accept: Pflanzt sie gerade den Baum?
        reject: Hat sie gerade den Baum gepflanzt?
      - id: trans-prog-006
        source: Is it true that my colleagues are translating the letter right now?
        define: {subject: '{{many}}', topic: 'Kolleg|Brief|jetz|gerad|übersetz|übertrag'}
        accept: Stimmt es, dass meine Kollegen jetzt gerade den Brief übersetzen?
        reject: Stimmt es, dass meine Kollegen jetzt gerade den Brief übersetzten?
      - id: trans-prog-007
        source: I am currently baking the bread.
        define: {subject: '{{ich}}', topic: 'Brot|back|momenta'}
        accept: Ich backe das Brot momentan.
        reject: Ich habe das Brot momentan gebacken.
      - id: trans-prog-008
        source: I know that you're repairing the bicycle right now.
        define: {subject: '{{du}}', topic: 'Fahrrad|jetz|gerad|reparier|Rad|rich|flick|setz'}
        accept: Ich weiß, dass ihr jetzt gerade das Fahrrad repariert.
        reject: Ich weiß, dass ihr jetzt gerade das Fahrrad repariertet.
      - id: trans-prog-009
        source: I know that you are currently booking the room.
        define: {subject: '{{du}}', topic: 'Zimmer|momenta|buch|Raum|reservier'}
        accept: Ich weiß, dass du das Zimmer momentan buchst.
        reject: Ich weiß, dass du das Zimmer momentan gebucht hast.
      - id: trans-prog-010
        source: At this very moment, we're tidying the kitchen.
        define: {subject: '{{wir}}', topic: 'Augenblick|Küch|räum|putz|bring|säuber'}
        accept: In diesem Augenblick räumen wir die Küche auf.
        reject: In diesem Augenblick räumten wir die Küche auf.
      - id: trans-prog-011
        source: Do you know whether Maria is currently renovating the flat?
        define: {subject: '{{one}}', topic: 'Maria|Wohnung|momenta|renovier|sanier'}
        accept: Weißt du, ob Maria die Wohnung momentan renoviert?
        reject: Weißt du, ob Maria die Wohnung momentan renovierte?
      - id: trans-prog-012
        source: Everyone knows that Paul is carrying the boxes at this very moment.
        define: {subject: '{{one}}', topic: 'Paul|Augenblick|Kist|träg|Karton|schlepp|transportier|trag'}
        accept: Alle wissen, dass Paul in diesem Augenblick die Kisten trägt.
        reject: Alle wissen, dass Paul in diesem Augenblick die Kisten getragen hat.
      - id: trans-prog-013
        source: At the moment I'm harvesting the apples.
        define: {subject: '{{ich}}', topic: 'Moment|Äpfel|ernte|pflück'}
        accept: Im Moment ernte ich die Äpfel.
        reject: Im Moment habe ich die Äpfel geerntet.
      - id: trans-prog-014
        source: Are you completing the form right now?
        define: {subject: '{{du}}', topic: 'Formular|gerad|füll'}
        accept: Füllen Sie gerade das Formular aus?
        reject: Haben Sie gerade das Formular ausgefüllt?
      - id: trans-prog-015
        source: Felix is writing the report at the moment.
        define: {subject: '{{one}}', topic: 'Felix|Moment|Bericht|schreib|Report|verfas|erstell|fertig'}
        accept: Felix schreibt im Moment den Bericht.
        reject: Felix hat im Moment den Bericht geschrieben.
      - id: trans-prog-016
        source: I am sure that you're coaching the team right now.
        define: {subject: '{{du}}', topic: 'Mannschaft|gerad|trainier|Team|coach|betreu|leite'}
        accept: Ich bin sicher, dass du gerade die Mannschaft trainierst.
        reject: Ich bin sicher, dass du gerade die Mannschaft trainiert hast.
      - id: trans-prog-017
        source: It seems that my niece is building the garage at the moment.
        define: {subject: '{{one}}', topic: 'Nicht|Garag|gerad|baut|erricht|bauen'}
        accept: Es scheint, dass meine Nichte gerade die Garage baut.
        reject: Es scheint, dass meine Nichte gerade die Garage gebaut hat.
      - id: trans-prog-018
        source: We're cooking the soup at the moment.
        define: {subject: '{{wir}}', topic: 'Moment|Supp|koch|berei|mach'}
        accept: Wir kochen im Moment die Suppe.
        reject: Wir kochten im Moment die Suppe.
      - id: trans-prog-019
        source: He is currently installing the software.
        define: {subject: '{{er}}', topic: 'Softwar|installier|momenta|Programm|richt|spiel'}
        accept: Er installiert die Software momentan.
        reject: Er hat die Software momentan installiert.
      - id: trans-prog-020
        source: The student is painting the fence right now.
        define: {subject: '{{one}}', topic: 'Student|Zaun|streich|jetz|gerad|Studierend|Schüler|lackier|malt'}
        accept: Der Student streicht jetzt gerade den Zaun.
        reject: Der Student strich jetzt gerade den Zaun.
  - name: Transitive - simple past
    description: A transitive verb keeps its tense and person; the simple past becomes the preterite or the perfect.
    define:
      tense: '{{preterite}}|{{perfect}}'
      wrong: '{{pluperfect}}|{{future}}|{{subjunctive}}|{{passive}}|{{wanted}}|{{obliged}}|{{negated}}|{{causative}}'
    positive_all:
      - '{{on_topic}}'
      - '{{clause}}{{subject}}{{tense}}'
    negative: ['{{other_tense}}', '{{other_person}}']
    items:
      - id: trans-past-001
        source: Last Friday Martin packed the suitcase.
        define: {subject: '{{one}}', topic: 'Freitag|Marti|Koffer|pack'}
        accept: Letzten Freitag packte Martin den Koffer.
        reject: Letzten Freitag wird Martin den Koffer packen.
      - id: trans-past-002
        source: Did she clean the windows yesterday afternoon?
        define: {subject: '{{sie}}', topic: 'Nachmittag|Fenster|gester|putz|reinig|säuber|wusch'}
        accept: Hat sie gestern Nachmittag die Fenster geputzt?
        reject: Putzt sie gestern Nachmittag die Fenster?
      - id: trans-past-004
        source: Did you order the pizza yesterday afternoon?
        define: {subject: '{{du}}', topic: 'Nachmittag|Pizza|gester|bestell|order', causative: '{{then}}machen lassen\b'}
        accept: Hast du gestern Nachmittag die Pizza bestellt?
        reject: Wirst du gestern Nachmittag die Pizza bestellen?
      - id: trans-past-005
        source: Back then we investigated the case.
        define: {subject: '{{wir}}', topic: 'Fall|prüf|ermittel'}
        accept: Damals haben wir den Fall untersucht.
        reject: Damals würden wir den Fall untersuchen.
      - id: trans-past-006
        source: I assume that Tom and Lisa learned Spanish last summer.
        define: {subject: '{{many}}', topic: 'Tom|Lisa|Sommer|Spanisch|lern|studier'}
        accept: Ich nehme an, dass Tom und Lisa letzten Sommer Spanisch gelernt haben.
        reject: Ich nehme an, dass Tom und Lisa letzten Sommer Spanisch lernen werden.
      - id: trans-past-007
        source: Last Friday I sold the car.
        define: {subject: '{{ich}}', topic: 'Freitag|Auto|verkauf|Wagen|veräußer'}
        accept: Letzten Freitag verkaufte ich das Auto.
        reject: Letzten Freitag werde ich das Auto verkaufen.
      - id: trans-past-008
        source: Why did you change the password last week?
        define: {subject: '{{du}}', topic: 'Woch|Passwort|änder|Kennwort|wechsel'}
        accept: Warum haben Sie letzte Woche das Passwort geändert?
        reject: Warum werden Sie letzte Woche das Passwort ändern?
      - id: trans-past-009
        source: A month ago Paul solved the problem.
        define: {subject: '{{one}}', topic: 'Monat|Paul|Problem|gelö|löste|behob|klär|beseitig'}
        accept: Vor einem Monat hat Paul das Problem gelöst.
        reject: Vor einem Monat würde Paul das Problem lösen.
      - id: trans-past-010
        source: I think that the student invited the neighbours last summer.
        define: {subject: '{{one}}', topic: 'Student|Sommer|Nachbar|Studierend|Schüler'}
        accept: Ich glaube, dass der Student letzten Sommer die Nachbarn einlud.
        reject: Ich glaube, dass der Student letzten Sommer die Nachbarn einladen würde.
      - id: trans-past-011
        source: Did they check the brakes that day?
        define: {subject: '{{they}}', topic: 'Tag|Brems|prüf|kontrollier|check', causative: '{{then}}machen lassen\b'}
        accept: Haben sie an jenem Tag die Bremsen geprüft?
        reject: Werden sie an jenem Tag die Bremsen prüfen?
      - id: trans-past-012
        source: Mrs Becker collected the parcel three days ago.
        define: {subject: '{{one}}', topic: 'Becker|Tagen|Paket|Päckchen|holte|gehol'}
        accept: Frau Becker hat vor drei Tagen das Paket abgeholt.
        reject: Frau Becker holt vor drei Tagen das Paket ab.
      - id: trans-past-013
        source: My colleagues visited the museum a month ago.
        define: {subject: '{{many}}', topic: 'Kolleg|Monat|Museum|besuch|besichtig|ging'}
        accept: Meine Kollegen besuchten vor einem Monat das Museum.
        reject: Meine Kollegen besuchen vor einem Monat das Museum.
      - id: trans-past-014
        source: I suspect that my colleague organized the party the other day.
        define: {subject: '{{one}}', topic: 'Kolleg|Fest|neulich|organisier|Party|Feier|veranstalt|richt|plan'}
        accept: Ich vermute, dass mein Kollege neulich das Fest organisiert hat.
        reject: Ich vermute, dass mein Kollege neulich das Fest organisieren würde.
      - id: trans-past-015
        source: Did you open the shop last night?
        define: {subject: '{{du}}', topic: 'Abend|Laden|gester|öffn|mach|schloss'}
        accept: Habt ihr gestern Abend den Laden geöffnet?
        reject: Werdet ihr gestern Abend den Laden öffnen?
      - id: trans-past-016
        source: I think that Eva and Max closed the account back then.
        define: {subject: '{{many}}', topic: 'Eva|Max|Konto|damals|schloss|lösten|kündig'}
        accept: Ich glaube, dass Eva und Max damals das Konto schlossen.
        reject: Ich glaube, dass Eva und Max damals das Konto schließen.
      - id: trans-past-017
        source: Last week I painted the fence.
        define: {subject: '{{ich}}', topic: 'Woch|Zaun|strich|lackier|malte'}
        accept: Letzte Woche habe ich den Zaun gestrichen.
        reject: Letzte Woche werde ich den Zaun streichen.
      - id: trans-past-018
        source: Did you delete the photos that day?
        define: {subject: '{{du}}', topic: 'Tag|Foto|lösch|Bild|entfern'}
        accept: Hast du an jenem Tag die Fotos gelöscht?
        reject: Würdest du an jenem Tag die Fotos löschen?
      - id: trans-past-019
        source: The day before yesterday, we cancelled the appointment.
        define: {subject: '{{wir}}', topic: 'Termi|sagten|stornier|strich|cancel'}
        accept: Vorgestern sagten wir den Termin ab.
        reject: Vorgestern würden wir den Termin absagen.
      - id: trans-past-020
        source: Last Monday he bought the tickets.
        define: {subject: '{{er}}', topic: 'Montag|Fahrkart|kauf|Ticket|besorg|erwarb|holte'}
        accept: Am vergangenen Montag hat er die Fahrkarten gekauft.
        reject: Am vergangenen Montag würde er die Fahrkarten kaufen.
      - id: trans-past-021
        source: Yesterday morning, Felix drank green tea.
        define: {subject: '{{one}}', topic: 'Felix|Tee|grün|trunk|trank'}
        accept: Gestern früh hat Felix grünen Tee getrunken.
        reject: Gestern früh wird Felix grünen Tee trinken.
  - name: Transitive - present perfect
    description: A transitive verb keeps its tense and person; the present perfect becomes the perfect or the preterite.
    define:
      tense: '{{preterite}}|{{perfect}}|{{ist}}{{then}}{{state}}\b'
      wrong: '{{pluperfect}}|{{future}}|{{subjunctive}}|{{passive}}|{{wanted}}|{{obliged}}|{{negated}}|{{causative}}'
    positive_all:
      - '{{on_topic}}'
      - '{{clause}}{{subject}}{{tense}}'
    negative: ['{{other_tense}}', '{{other_person}}']
    items:
      - id: trans-perf-001
        source: We have recently renovated the flat.
        define: {subject: '{{wir}}', topic: 'Wohnung|Kurzem|renovier|sanier'}
        accept: Wir haben die Wohnung vor Kurzem renoviert.
        reject: Wir renovieren die Wohnung vor Kurzem.
      - id: trans-perf-002
        source: I assume that you have now cooked the soup.
        define: {subject: '{{du}}', topic: 'Supp|inzwisch|koch|bereit|mach'}
        accept: Ich nehme an, dass Sie die Suppe inzwischen gekocht haben.
        reject: Ich nehme an, dass Sie die Suppe inzwischen kochen werden.
      - id: trans-perf-003
        source: Has David already investigated the case?
        define: {subject: '{{one}}', topic: 'David|Fall|prüf|ermittel'}
        accept: Hat David den Fall schon untersucht?
        reject: Untersucht David den Fall schon?
      - id: trans-perf-004
        source: Is it true that Tom and Lisa have just installed the software?
        define: {subject: '{{many}}', topic: 'Tom|Lisa|Softwar|gerad|installier|Programm|richt|spiel'}
        accept: Stimmt es, dass Tom und Lisa die Software gerade eben installiert haben?
        reject: Stimmt es, dass Tom und Lisa die Software gerade eben installieren werden?
      - id: trans-perf-005
        source: We have finally closed the account.
        define: {subject: '{{wir}}', topic: 'Konto|endlich|schloss|lösten|kündig'}
        accept: Wir haben das Konto endlich geschlossen.
        reject: Wir werden das Konto endlich schließen.
      - id: trans-perf-006
        source: Everyone knows that you have just harvested the apples.
        define: {subject: '{{du}}', topic: 'Äpfel|soeb|ernt|pflück'}
        accept: Alle wissen, dass du die Äpfel soeben geerntet hast.
        reject: Alle wissen, dass du die Äpfel soeben erntest.
      - id: trans-perf-007
        source: Martin has now visited the museum.
        define: {subject: '{{one}}', topic: 'Marti|Museum|inzwisch|besuch|besichtig|ging'}
        accept: Martin hat das Museum inzwischen besucht.
        reject: Martin besucht das Museum inzwischen.
      - id: trans-perf-008
        source: I know that my colleagues have just organized the party.
        define: {subject: '{{many}}', topic: 'Kolleg|Fest|soeb|organisier|Party|Feier|veranstalt|richt|plan'}
        accept: Ich weiß, dass meine Kollegen das Fest soeben organisiert haben.
        reject: Ich weiß, dass meine Kollegen das Fest soeben organisiert hätten.
      - id: trans-perf-009
        source: She has finally sold the car.
        define: {subject: '{{sie}}', topic: 'Auto|endlich|verkauf|Wagen|veräußer'}
        accept: Sie hat das Auto endlich verkauft.
        reject: Sie verkauft das Auto endlich.
      - id: trans-perf-010
        source: I think that Mr Weber has already ordered the pizza.
        define: {subject: '{{one}}', topic: 'Weber|Pizza|bereits|bestell|order', causative: '{{then}}machen lassen\b'}
        accept: Ich glaube, dass Herr Weber die Pizza bereits bestellt hat.
        reject: Ich glaube, dass Herr Weber die Pizza bereits bestellt.
      - id: trans-perf-011
        source: I have just translated the letter.
        define: {subject: '{{ich}}', topic: 'Brief|gerad|übersetz|übertrug|übertrag'}
        accept: Ich habe den Brief gerade eben übersetzt.
        reject: Ich werde den Brief gerade eben übersetzen.
      - id: trans-perf-012
        source: I am sure that you have already written the report.
        define: {subject: '{{du}}', topic: 'Bericht|schrieb|Report|verfass|erstell|fertig'}
        accept: Ich bin sicher, dass ihr den Bericht schon geschrieben habt.
        reject: Ich bin sicher, dass ihr den Bericht schon schreiben werdet.
      - id: trans-perf-013
        source: Do you know whether your mother has already repaired the bicycle?
        define: {subject: '{{one}}', topic: 'Mutter|Fahrrad|bereits|reparier|Rad|richt|flick|setz'}
        accept: Weißt du, ob deine Mutter das Fahrrad bereits repariert hat?
        reject: Weißt du, ob deine Mutter das Fahrrad bereits reparieren wird?
      - id: trans-perf-014
        source: Do you know whether his sisters have recently built the garage?
        define: {subject: '{{many}}', topic: 'Schwester|Garag|Kurzem|gebau|bauten|erricht'}
        accept: Weißt du, ob seine Schwestern die Garage vor Kurzem gebaut haben?
        reject: Weißt du, ob seine Schwestern die Garage vor Kurzem gebaut hätten?
      - id: trans-perf-015
        source: Maria has already baked the bread.
        define: {subject: '{{one}}', topic: 'Maria|Brot|back'}
        accept: Maria hat das Brot schon gebacken.
        reject: Maria bäckt das Brot schon.
      - id: trans-perf-016
        source: They have already planted the tree.
        define: {subject: '{{they}}', topic: 'Baum|pflanz|setz'}
        accept: Sie haben den Baum schon gepflanzt.
        reject: Sie hätten den Baum schon gepflanzt.
      - id: trans-perf-017
        source: Everyone knows that you have already mowed the lawn.
        define: {subject: '{{du}}', topic: 'Rasen|bereits|gemäh|mähte|schnit'}
        accept: Alle wissen, dass du den Rasen bereits gemäht hast.
        reject: Alle wissen, dass du den Rasen bereits gemäht hättest.
      - id: trans-perf-018
        source: I have now counted the money.
        define: {subject: '{{ich}}', topic: 'Geld|inzwisch|zähl|nach'}
        accept: Ich habe das Geld inzwischen gezählt.
        reject: Ich werde das Geld inzwischen zählen.
      - id: trans-perf-019
        source: My aunt has finally booked the room.
        define: {subject: '{{one}}', topic: 'Tant|Zimmer|endlich|buch|Raum|reservier'}
        accept: Meine Tante hat das Zimmer endlich gebucht.
        reject: Meine Tante wird das Zimmer endlich buchen.
      - id: trans-perf-020
        source: I know that he has now collected the parcel.
        define: {subject: '{{er}}', topic: 'Paket|inzwisch|Päckchen|holte|gehol'}
        accept: Ich weiß, dass er das Paket inzwischen abgeholt hat.
        reject: Ich weiß, dass er das Paket inzwischen abholt.
  - name: Transitive - past perfect
    description: A transitive verb keeps its tense and person; the past perfect becomes the pluperfect.
    define:
      tense: '{{pluperfect}}|{{war}}{{then}}{{state}}\b'
      wrong: '{{future}}|{{subjunctive}}|{{passive}}|{{obliged}}|{{negated}}|{{causative}}'
    positive_all:
      - '{{on_topic}}'
      - '{{clause}}{{subject}}{{tense}}'
    negative: ['{{other_tense}}', '{{other_person}}']
    items:
      - id: trans-plup-001
        source: The day before, my niece had counted the money.
        define: {subject: '{{one}}', topic: 'Tag|Nicht|Geld|zuvor|zähl'}
        accept: Am Tag zuvor hatte meine Nichte das Geld gezählt.
        reject: Am Tag zuvor hat meine Nichte das Geld gezählt.
      - id: trans-plup-002
        source: I knew that you had called the doctor the evening before.
        define: {subject: '{{du}}', topic: 'Arzt|Abend|davor|angeruf|Ärztin|Doktor|gerufen|telefonier|kontaktier', causative: '{{then}}machen lassen\b'}
        accept: Ich wusste, dass du den Arzt am Abend davor angerufen hattest.
        reject: Ich wusste, dass du den Arzt am Abend davor anrufen wirst.
      - id: trans-plup-003
        source: Shortly before, the students had solved the problem.
        define: {subject: '{{many}}', topic: 'Student|Problem|zuvor|gelö|Studierend|Schüler|behob|klär|beseitig'}
        accept: Kurz zuvor hatten die Studenten das Problem gelöst.
        reject: Kurz zuvor lösten die Studenten das Problem.
      - id: trans-plup-004
        source: Why had the two women planned the trip the evening before?
        define: {subject: '{{many}}', topic: 'Frau|Reis|Abend|davor|plan|Urlaub|organisier'}
        accept: Warum hatten die beiden Frauen die Reise am Abend davor geplant?
        reject: Warum haben die beiden Frauen die Reise am Abend davor geplant?
      - id: trans-plup-005
        source: Two days earlier, we had invited the neighbours.
        define: {subject: '{{wir}}', topic: 'Tage|Nachbar|vorher|Tag'}
        accept: Zwei Tage vorher hatten wir die Nachbarn eingeladen.
        reject: Zwei Tage vorher haben wir die Nachbarn eingeladen.
      - id: trans-plup-006
        source: My parents had sold the car a week earlier.
        define: {subject: '{{many}}', topic: 'Elter|Auto|Woch|zuvor|verkauf|Wagen|veräußer'}
        accept: Meine Eltern hatten das Auto eine Woche zuvor verkauft.
        reject: Meine Eltern werden das Auto eine Woche zuvor verkaufen.
      - id: trans-plup-007
        source: The day before, I had fed the cat.
        define: {subject: '{{ich}}', topic: 'Tag|Katz|zuvor|fütter|gegeben'}
        accept: Am Tag zuvor hatte ich die Katze gefüttert.
        reject: Am Tag zuvor fütterte ich die Katze.
      - id: trans-plup-008
        source: Had you collected the parcel by then?
        define: {subject: '{{du}}', topic: 'Paket|dahi|Päckchen|gehol'}
        accept: Hatten Sie das Paket bis dahin schon abgeholt?
        reject: Haben Sie das Paket bis dahin schon abgeholt?
      - id: trans-plup-009
        source: Two days earlier, Maria had checked the brakes.
        define: {subject: '{{one}}', topic: 'Tage|Maria|Brems|vorher|prüf|Tag|kontrollier|check', causative: '{{then}}machen lassen\b'}
        accept: Zwei Tage vorher hatte Maria die Bremsen geprüft.
        reject: Zwei Tage vorher prüfte Maria die Bremsen.
      - id: trans-plup-010
        source: Had you paid the bill by that time?
        define: {subject: '{{du}}', topic: 'Rechnung|Zeitpunkt|Zeche|zahl|beglich|übernomm'}
        accept: Hattet ihr die Rechnung zu diesem Zeitpunkt schon bezahlt?
        reject: Habt ihr die Rechnung zu diesem Zeitpunkt schon bezahlt?
      - id: trans-plup-011
        source: A week earlier, her husband had completed the form.
        define: {subject: '{{one}}', topic: 'Woch|Mann|Formular|zuvor|füll'}
        accept: Eine Woche zuvor hatte ihr Mann das Formular ausgefüllt.
        reject: Eine Woche zuvor füllte ihr Mann das Formular aus.
      - id: trans-plup-012
        source: It turned out that they had washed the towels by that time.
        define: {subject: '{{they}}', topic: 'Handtücher|Zeitpunkt|wasch|Wäsche|reinig'}
        accept: Es stellte sich heraus, dass sie die Handtücher zu diesem Zeitpunkt schon gewaschen hatten.
        reject: Es stellte sich heraus, dass sie die Handtücher zu diesem Zeitpunkt schon wuschen.
      - id: trans-plup-013
        source: When the holidays began, Felix had already opened the shop.
        define: {subject: '{{one}}', topic: 'Feri|Felix|Laden|begann|öffn|mach|schloss'}
        accept: Als die Ferien begannen, hatte Felix den Laden schon geöffnet.
        reject: Als die Ferien begannen, wird Felix den Laden schon öffnen.
      - id: trans-plup-014
        source: Peter learned that you had watered the tomatoes by then.
        define: {subject: '{{du}}', topic: 'Tomat|dahi|goss|wässer'}
        accept: Peter erfuhr, dass du die Tomaten bis dahin schon gegossen hattest.
        reject: Peter erfuhr, dass du die Tomaten bis dahin schon gegossen hast.
      - id: trans-plup-015
        source: Had he ironed the shirts beforehand?
        define: {subject: '{{er}}', topic: 'Hemd|vorher|bügel'}
        accept: Hatte er die Hemden schon vorher gebügelt?
        reject: Hat er die Hemden schon vorher gebügelt?
      - id: trans-plup-016
        source: Shortly before, I had cooked the soup.
        define: {subject: '{{ich}}', topic: 'Supp|zuvor|koch|zubereit|mach'}
        accept: Kurz zuvor hatte ich die Suppe gekocht.
        reject: Kurz zuvor habe ich die Suppe gekocht.
      - id: trans-plup-017
        source: Nina had planted the tree weeks before.
        define: {subject: '{{one}}', topic: 'Nina|Baum|Woch|vorher|pflanz|setz'}
        accept: Nina hatte den Baum schon Wochen vorher gepflanzt.
        reject: Nina hat den Baum schon Wochen vorher gepflanzt.
      - id: trans-plup-018
        source: I knew that we had changed the password beforehand.
        define: {subject: '{{wir}}', topic: 'Passwort|vorher|änder|Kennwort|wechsel'}
        accept: Ich wusste, dass wir das Passwort schon vorher geändert hatten.
        reject: Ich wusste, dass wir das Passwort schon vorher änderten.
      - id: trans-plup-019
        source: When the call came, Julia had already written the report.
        define: {subject: '{{one}}', topic: 'Anruf|Julia|Bericht|schrieb|Report|verfas|erstell|fertig'}
        accept: Als der Anruf kam, hatte Julia den Bericht schon geschrieben.
        reject: Als der Anruf kam, wird Julia den Bericht schon schreiben.
      - id: trans-plup-020
        source: When winter came, she had already installed the software.
        define: {subject: '{{sie}}', topic: 'Winter|Softwar|installier|Programm|spiel'}
        accept: Als der Winter kam, hatte sie die Software schon installiert.
        reject: Als der Winter kam, wird sie die Software schon installieren.
  - name: Transitive - future I
    description: A transitive verb keeps its tense and person; the future becomes future I or the present with a time adverbial.
    define:
      tense: '{{wird}}{{then}}{{infinitive}}|{{present}}'
      wrong: '(?!{{then}}dürften?\b){{preterite}}|{{perfect}}|{{subjunctive}}|{{passive}}|{{wanted}}|{{obliged}}|{{negated}}|{{causative}}'
    positive_all:
      - '{{on_topic}}'
      - '{{clause}}{{subject}}{{tense}}'
    negative: ['{{other_tense}}', '{{other_person}}']
    items:
      - id: trans-fut1-001
        source: The two women are going to carry the boxes this evening.
        define: {subject: '{{many}}', topic: 'Frau|Abend|Kist|heute|trag|Karton|schlepp|transportier', wanted: '{{then}}möchte\w*'}
        accept: Die beiden Frauen werden heute Abend die Kisten tragen.
        reject: Die beiden Frauen würden heute Abend die Kisten tragen.
      - id: trans-fut1-002
        source: Are you going to pack the suitcase tomorrow morning?
        define: {subject: '{{du}}', topic: 'Koffer|morg|pack', wanted: '{{then}}möchte\w*'}
        accept: Wirst du morgen früh den Koffer packen?
        reject: Packtest du morgen früh den Koffer?
      - id: trans-fut1-003
        source: I am sure that you will paint the fence in two weeks.
        define: {subject: '{{du}}', topic: 'Woch|Zaun|streich|lackier|anmal'}
        accept: Ich bin sicher, dass ihr in zwei Wochen den Zaun streichen werdet.
        reject: Ich bin sicher, dass ihr in zwei Wochen den Zaun streichen würdet.
      - id: trans-fut1-004
        source: Will Eva and Max watch the birds this evening?
        define: {subject: '{{many}}', topic: 'Eva|Max|Abend|Vögel|heute|beobach|zuseh|schau'}
        accept: Werden Eva und Max heute Abend die Vögel beobachten?
        reject: Würden Eva und Max heute Abend die Vögel beobachten?
      - id: trans-fut1-005
        source: Everyone knows that you'll solve the problem next month.
        define: {subject: '{{du}}', topic: 'Monat|Problem|lösen|beheb|klär|beseitig'}
        accept: Alle wissen, dass du nächsten Monat das Problem lösen wirst.
        reject: Alle wissen, dass du nächsten Monat das Problem löstest.
      - id: trans-fut1-006
        source: Will my father manage the company next month?
        define: {subject: '{{one}}', topic: 'Vater|Monat|Firma|Unternehmen|führ|manag|leit'}
        accept: Wird mein Vater nächsten Monat die Firma leiten?
        reject: Würde mein Vater nächsten Monat die Firma leiten?
      - id: trans-fut1-007
        source: Nina is going to wash the towels later.
        define: {subject: '{{one}}', topic: 'Nina|Handtücher|später|wasch|reinig|wäsch', wanted: '{{then}}möchte\w*'}
        accept: Nina wird später die Handtücher waschen.
        reject: Nina würde später die Handtücher waschen.
      - id: trans-fut1-008
        source: Tomorrow morning, he is going to use the printer.
        define: {subject: '{{er}}', topic: 'Drucker|nutz|verwend|benütz', wanted: '{{then}}möchte\w*'}
        accept: Morgen früh wird er den Drucker benutzen.
        reject: Morgen früh würde er den Drucker benutzen.
      - id: trans-fut1-009
        source: Are my parents going to repair the bicycle next Saturday?
        define: {subject: '{{many}}', topic: 'Elter|Samstag|Fahrrad|reparier|Rad|rich|flick|setz', wanted: '{{then}}möchte\w*'}
        accept: Werden meine Eltern am kommenden Samstag das Fahrrad reparieren?
        reject: Reparierten meine Eltern am kommenden Samstag das Fahrrad?
      - id: trans-fut1-010
        source: In two weeks Tom and Lisa are going to build the garage.
        define: {subject: '{{many}}', topic: 'Woch|Tom|Lisa|Garag|bauen|errich', wanted: '{{then}}möchte\w*'}
        accept: In zwei Wochen werden Tom und Lisa die Garage bauen.
        reject: In zwei Wochen würden Tom und Lisa die Garage bauen.
      - id: trans-fut1-011
        source: Are you going to organize the party tomorrow afternoon?
        define: {subject: '{{du}}', topic: 'Nachmittag|Fest|morg|organisier|Party|Feier|veranstal|rich|plan', wanted: '{{then}}möchte\w*'}
        accept: Werden Sie morgen Nachmittag das Fest organisieren?
        reject: Würden Sie morgen Nachmittag das Fest organisieren?
      - id: trans-fut1-012
        source: We're going to visit the museum later.
        define: {subject: '{{wir}}', topic: 'Museum|später|besuch|besichtig|gehen', wanted: '{{then}}möchte\w*'}
        accept: Wir werden später das Museum besuchen.
        reject: Wir würden später das Museum besuchen.
      - id: trans-fut1-013
        source: We believe that my brother is going to practise the song next Tuesday.
        define: {subject: '{{one}}', topic: 'Bruder|Dienstag|Lied|Song|üben|prob|studier', wanted: '{{then}}möchte\w*'}
        accept: Wir glauben, dass mein Bruder nächsten Dienstag das Lied üben wird.
        reject: Wir glauben, dass mein Bruder nächsten Dienstag das Lied übte.
      - id: trans-fut1-014
        source: Soon she will cancel the appointment.
        define: {subject: '{{sie}}', topic: 'Termi|absag|stornier|streich|cancel'}
        accept: Bald wird sie den Termin absagen.
        reject: Bald würde sie den Termin absagen.
      - id: trans-fut1-015
        source: Will they close the account next Tuesday?
        define: {subject: '{{they}}', topic: 'Dienstag|Konto|schließ|auflös|kündig'}
        accept: Werden sie nächsten Dienstag das Konto schließen?
        reject: Würden sie nächsten Dienstag das Konto schließen?
      - id: trans-fut1-016
        source: Tomorrow I'm going to clean the windows.
        define: {subject: '{{ich}}', topic: 'Fenster|putz|reinig|säuber|wasch', wanted: '{{then}}möchte\w*'}
        accept: Morgen werde ich die Fenster putzen.
        reject: Morgen putzte ich die Fenster.
      - id: trans-fut1-017
        source: Next Saturday we will complete the form.
        define: {subject: '{{wir}}', topic: 'Samstag|Formular|füll'}
        accept: Am kommenden Samstag werden wir das Formular ausfüllen.
        reject: Am kommenden Samstag füllten wir das Formular aus.
      - id: trans-fut1-018
        source: I am sure that Jonas will sign the contract next week.
        define: {subject: '{{one}}', topic: 'Jona|Woch|Vertrag|signier'}
        accept: Ich bin sicher, dass Jonas nächste Woche den Vertrag unterschreiben wird.
        reject: Ich bin sicher, dass Jonas nächste Woche den Vertrag unterschreiben würde.
      - id: trans-fut1-019
        source: I will teach mathematics soon.
        define: {subject: '{{ich}}', topic: 'Mathe|lehr|gebe'}
        accept: Ich werde bald Mathematik unterrichten.
        reject: Ich unterrichtete bald Mathematik.
      - id: trans-fut1-020
        source: I am sure that Julia will feed the cat the day after tomorrow.
        define: {subject: '{{one}}', topic: 'Julia|Katz|übermorg|fütter|geben|gibt'}
        accept: Ich bin sicher, dass Julia übermorgen die Katze füttern wird.
        reject: Ich bin sicher, dass Julia übermorgen die Katze fütterte.
  - name: Transitive - future II
    description: A transitive verb keeps its tense and person; the future perfect becomes future II or the perfect with a time adverbial.
    define:
      tense: '{{perfect}}|{{hat}}{{then}}(fertig|hinter sich)\b|{{ist}}{{then}}{{state}}\b'
      wrong: '{{pluperfect}}|{{subjunctive}}|{{passive}}|{{wanted}}|{{obliged}}|{{negated}}|{{causative}}'
    positive_all:
      - '{{on_topic}}'
      - '{{clause}}{{subject}}{{tense}}'
    negative: ['{{other_tense}}', '{{other_person}}']
    items:
      - id: trans-fut2-001
        source: By eight o'clock, Maria will have called the doctor.
        define: {subject: '{{one}}', topic: 'Uhr|Maria|Arzt|angeruf|Ärztin|Doktor|gerufen|telefonier|kontaktier', causative: '{{then}}machen lassen\b'}
        accept: Bis acht Uhr wird Maria den Arzt angerufen haben.
        reject: Bis acht Uhr hätte Maria den Arzt angerufen.
      - id: trans-fut2-002
        source: The student will have cancelled the appointment by noon tomorrow.
        define: {subject: '{{one}}', topic: 'Student|Termi|Mittag|morg|Studierend|Schüler|gesag|stornier|strich|cancel'}
        accept: Der Student wird den Termin bis morgen Mittag abgesagt haben.
        reject: Der Student wird den Termin bis morgen Mittag absagen.
      - id: trans-fut2-003
        source: I'll have visited the museum by Christmas.
        define: {subject: '{{ich}}', topic: 'Museum|Weihnacht|besuch|besichtig|gang'}
        accept: Ich werde das Museum bis Weihnachten besucht haben.
        reject: Ich hätte das Museum bis Weihnachten besucht.
      - id: trans-fut2-004
        source: Is it true that we will have booked the room by this time tomorrow?
        define: {subject: '{{wir}}', topic: 'Zimmer|Zeit|morg|buch|Raum|reservier'}
        accept: Stimmt es, dass wir das Zimmer morgen um diese Zeit gebucht haben werden?
        reject: Stimmt es, dass wir das Zimmer morgen um diese Zeit gebucht hätten?
      - id: trans-fut2-005
        source: By then his wife will have deleted the photos.
        define: {subject: '{{one}}', topic: 'Foto|dahi|lösch|Bild|entfern'}
        accept: Bis dahin wird seine Frau die Fotos gelöscht haben.
        reject: Bis dahin wird seine Frau die Fotos löschen.
      - id: trans-fut2-006
        source: By tomorrow she will have opened the shop.
        define: {subject: '{{sie}}', topic: 'Laden|morg|öffn|mach|schloss'}
        accept: Bis morgen wird sie den Laden geöffnet haben.
        reject: Bis morgen wird sie den Laden öffnen.
      - id: trans-fut2-007
        source: By this evening, I'll have tidied the kitchen.
        define: {subject: '{{ich}}', topic: 'Abend|Küch|heute|räum|putz|brach|säuber'}
        accept: Bis heute Abend werde ich die Küche aufgeräumt haben.
        reject: Bis heute Abend hätte ich die Küche aufgeräumt.
      - id: trans-fut2-008
        source: My niece will have harvested the apples by the day after tomorrow.
        define: {subject: '{{one}}', topic: 'Nicht|Äpfel|übermorg|ernt|pflück'}
        accept: Meine Nichte wird die Äpfel bis übermorgen geerntet haben.
        reject: Meine Nichte hätte die Äpfel bis übermorgen geerntet.
      - id: trans-fut2-010
        source: By eight o'clock, Nina will have watered the tomatoes.
        define: {subject: '{{one}}', topic: 'Uhr|Nina|Tomat|goss|wässer'}
        accept: Bis acht Uhr wird Nina die Tomaten gegossen haben.
        reject: Bis acht Uhr hätte Nina die Tomaten gegossen.
      - id: trans-fut2-011
        source: By noon tomorrow, my colleague will have baked the bread.
        define: {subject: '{{one}}', topic: 'Mittag|Kolleg|Brot|morg|back'}
        accept: Bis morgen Mittag wird mein Kollege das Brot gebacken haben.
        reject: Bis morgen Mittag wird mein Kollege das Brot backen.
      - id: trans-fut2-012
        source: Will you have planted the tree by this evening?
        define: {subject: '{{du}}', topic: 'Baum|Abend|heute|pflanz|setz'}
        accept: Werden Sie den Baum bis heute Abend gepflanzt haben?
        reject: Hätten Sie den Baum bis heute Abend gepflanzt?
      - id: trans-fut2-013
        source: He will have signed the contract by next Friday.
        define: {subject: '{{er}}', topic: 'Vertrag|Freitag|signier'}
        accept: Er wird den Vertrag bis nächsten Freitag unterschrieben haben.
        reject: Er hätte den Vertrag bis nächsten Freitag unterschrieben.
      - id: trans-fut2-014
        source: By next week my parents will have planned the trip.
        define: {subject: '{{many}}', topic: 'Woch|Elter|Reis|plan|Urlaub|organisier'}
        accept: Bis nächste Woche werden meine Eltern die Reise geplant haben.
        reject: Bis nächste Woche werden meine Eltern die Reise planen.
      - id: trans-fut2-015
        source: Will you have translated the letter by next week?
        define: {subject: '{{du}}', topic: 'Brief|Woch|übersetz|übertrag'}
        accept: Wirst du den Brief bis nächste Woche übersetzt haben?
        reject: Hättest du den Brief bis nächste Woche übersetzt?
      - id: trans-fut2-016
        source: I am sure that you'll have built the garage by Christmas.
        define: {subject: '{{du}}', topic: 'Garag|Weihnacht|gebau|erricht'}
        accept: Ich bin sicher, dass du die Garage bis Weihnachten gebaut haben wirst.
        reject: Ich bin sicher, dass du die Garage bis Weihnachten gebaut hättest.
      - id: trans-fut2-017
        source: We'll have repaired the bicycle by then.
        define: {subject: '{{wir}}', topic: 'Fahrrad|dahi|reparier|Rad|richt|flick|setz'}
        accept: Wir werden das Fahrrad bis dahin repariert haben.
        reject: Wir hätten das Fahrrad bis dahin repariert.
      - id: trans-fut2-018
        source: They will have solved the problem by the end of the month.
        define: {subject: '{{they}}', topic: 'Problem|Monatsend|gelö|behob|klär|beseitig'}
        accept: Sie werden das Problem bis zum Monatsende gelöst haben.
        reject: Sie hätten das Problem bis zum Monatsende gelöst.
      - id: trans-fut2-019
        source: Everyone knows that you'll have sold the car by the day after tomorrow.
        define: {subject: '{{du}}', topic: 'Auto|übermorg|verkauf|Wagen|veräußer'}
        accept: Alle wissen, dass ihr das Auto bis übermorgen verkauft haben werdet.
        reject: Alle wissen, dass ihr das Auto bis übermorgen verkaufen werdet.
      - id: trans-fut2-020
        source: Do you know whether Martin will have installed the software by next Friday?
        define: {subject: '{{one}}', topic: 'Marti|Softwar|Freitag|installier|Programm|spiel'}
        accept: Weißt du, ob Martin die Software bis nächsten Freitag installiert haben wird?
        reject: Weißt du, ob Martin die Software bis nächsten Freitag installieren wird?
      - id: trans-fut2-021
        source: Julia will have ordered the pizza by the time we arrive.
        define: {subject: '{{one}}', topic: 'Julia|Pizza|Ankunft|bestell|order', causative: '{{then}}machen lassen\b'}
        accept: Julia wird die Pizza bis zu unserer Ankunft bestellt haben.
        reject: Julia hätte die Pizza bis zu unserer Ankunft bestellt.
  - name: Transitive - conditional I
    description: A transitive verb keeps its tense and person; the conditional becomes subjunctive II or "würde" with an infinitive.
    define:
      tense: '({{wuerde}}{{then}}{{infinitive}}|{{then}}{{subjunctive_form}})'
      # A weak preterite may be a subjunctive, and stays undecided.
      other_tense: '^(?!.*({{aside}}|{{clause}}(?!{{wrong}})({{tense}}|{{then}}{{weak_past}}))).+'
      wrong: '{{past_subjunctive}}|{{perfect}}|{{hatte}}|{{passive}}|{{obliged}}|{{negated}}|{{causative}}'
    positive_all:
      - '{{on_topic}}'
      - '{{clause}}{{subject}}{{tense}}'
    negative: ['{{other_tense}}', '{{other_person}}']
    items:
      - id: trans-cond1-001
        source: Would you clean the windows in that case?
        define: {subject: '{{du}}', topic: 'Fall|Fenster|putz|reinig|säuber|wasch'}
        accept: Würdest du in diesem Fall die Fenster putzen?
        reject: Hättest du in diesem Fall die Fenster geputzt?
      - id: trans-cond1-002
        source: Would you support the project under these conditions?
        define: {subject: '{{du}}', topic: 'Bedingung|Projekt|förder'}
        accept: Würdet ihr unter diesen Bedingungen das Projekt unterstützen?
        reject: Hättet ihr unter diesen Bedingungen das Projekt unterstützt?
      - id: trans-cond1-003
        source: I think that your mother would probably practise the song.
        define: {subject: '{{one}}', topic: 'Mutter|Lied|wahrscheinlich|Song|üben|prob'}
        accept: Ich glaube, dass deine Mutter das Lied wahrscheinlich üben würde.
        reject: Ich glaube, dass deine Mutter das Lied wahrscheinlich geübt hätte.
      - id: trans-cond1-004
        source: Under different circumstances, she would feed the cat.
        define: {subject: '{{sie}}', topic: 'Umständ|Katz|fütter|geben|gäbe'}
        accept: Unter anderen Umständen würde sie die Katze füttern.
        reject: Unter anderen Umständen wird sie die Katze füttern.
      - id: trans-cond1-005
        source: Everyone knows that you would renovate the flat in that case.
        define: {subject: '{{du}}', topic: 'Fall|Wohnung|renovier|sanier'}
        accept: Alle wissen, dass Sie in diesem Fall die Wohnung renovieren würden.
        reject: Alle wissen, dass Sie in diesem Fall die Wohnung renoviert hätten.
      - id: trans-cond1-006
        source: My parents would breed horses in such a situation.
        define: {subject: '{{many}}', topic: 'Elter|Situatio|Pferd|züch'}
        accept: Meine Eltern würden in so einer Situation Pferde züchten.
        reject: Meine Eltern werden in so einer Situation Pferde züchten.
      - id: trans-cond1-007
        source: Under different circumstances, Mr Weber would produce furniture.
        define: {subject: '{{one}}', topic: 'Umständ|Weber|Möbel|herstell|produzier|fertig|bauen'}
        accept: Unter anderen Umständen würde Herr Weber Möbel herstellen.
        reject: Unter anderen Umständen wird Herr Weber Möbel herstellen.
      - id: trans-cond1-008
        source: Perhaps the student would delete the photos.
        define: {subject: '{{one}}', topic: 'Student|Foto|lösch|Studierend|Schüler|Bild|entfern'}
        accept: Vielleicht würde der Student die Fotos löschen.
        reject: Vielleicht wird der Student die Fotos löschen.
      - id: trans-cond1-009
        source: In such a situation, I would grow vegetables.
        define: {subject: '{{ich}}', topic: 'Situatio|Gemüs|anbau|züch|zieh|pflanz'}
        accept: In so einer Situation würde ich Gemüse anbauen.
        reject: In so einer Situation hätte ich Gemüse angebaut.
      - id: trans-cond1-010
        source: In your place I would import wine.
        define: {subject: '{{ich}}', topic: 'Stell|Wein|importier|Job'}
        accept: An deiner Stelle würde ich Wein importieren.
        reject: An deiner Stelle hätte ich Wein importiert.
      - id: trans-cond1-011
        source: Jonas would collect stamps anyway.
        define: {subject: '{{one}}', topic: 'Jona|Briefmark|trotzdem|sammel'}
        accept: Jonas würde trotzdem Briefmarken sammeln.
        reject: Jonas wird trotzdem Briefmarken sammeln.
      - id: trans-cond1-012
        source: In your place Mrs Becker would wear glasses.
        define: {subject: '{{one}}', topic: 'Stell|Becker|Brill|trag|Job|setz|trüg'}
        accept: An deiner Stelle würde Frau Becker eine Brille tragen.
        reject: An deiner Stelle hätte Frau Becker eine Brille getragen.
      - id: trans-cond1-013
        source: Under these conditions, we'd open the shop.
        define: {subject: '{{wir}}', topic: 'Bedingung|Laden|öffn|mach|schließ'}
        accept: Unter diesen Bedingungen würden wir den Laden öffnen.
        reject: Unter diesen Bedingungen hätten wir den Laden geöffnet.
      - id: trans-cond1-014
        source: Would we call the doctor if necessary?
        define: {subject: '{{wir}}', topic: 'Arzt|notfalls|anruf|Ärztin|Doktor|rufen|telefonier|kontaktier', causative: '{{then}}machen lassen\b'}
        accept: Würden wir notfalls den Arzt anrufen?
        reject: Hätten wir notfalls den Arzt angerufen?
      - id: trans-cond1-015
        source: Would you teach mathematics anyway?
        define: {subject: '{{du}}', topic: 'Mathe|trotzdem|lehr|geben'}
        accept: Würdest du trotzdem Mathematik unterrichten?
        reject: Hättest du trotzdem Mathematik unterrichtet?
      - id: trans-cond1-016
        source: Ideally, they would manage the company.
        define: {subject: '{{they}}', topic: 'Idealfall|Firma|leiten|Unternehmen|führ|manag'}
        accept: Im Idealfall würden sie die Firma leiten.
        reject: Im Idealfall hätten sie die Firma geleitet.
      - id: trans-cond1-017
        source: Ideally, Martin would translate the letter.
        define: {subject: '{{one}}', topic: 'Idealfall|Marti|Brief|übersetz|übertrag|übertrüg'}
        accept: Im Idealfall würde Martin den Brief übersetzen.
        reject: Im Idealfall wird Martin den Brief übersetzen.
      - id: trans-cond1-018
        source: He'd probably mow the lawn.
        define: {subject: '{{er}}', topic: 'Rasen|wahrscheinlich|mähen|schneid|schnit'}
        accept: Er würde den Rasen wahrscheinlich mähen.
        reject: Er hätte den Rasen wahrscheinlich gemäht.
      - id: trans-cond1-020
        source: Normally, my nephew would watch the birds.
        define: {subject: '{{one}}', topic: 'Neff|Vögel|beobach|zuseh|schau'}
        accept: Normalerweise würde mein Neffe die Vögel beobachten.
        reject: Normalerweise hätte mein Neffe die Vögel beobachtet.
      - id: trans-cond1-021
        source: Maria would plan the trip differently.
        define: {subject: '{{one}}', topic: 'Maria|Reis|plan|Urlaub|organisier'}
        accept: Maria würde die Reise anders planen.
        reject: Maria wird die Reise anders planen.
  - name: Transitive - conditional II
    description: A transitive verb keeps its tense and person; the conditional perfect becomes the pluperfect subjunctive (hätte, wäre).
    define:
      tense: '{{past_subjunctive}}'
      wrong: '{{future}}|{{passive}}|{{obliged}}|{{negated}}|{{causative}}'
    positive_all:
      - '{{on_topic}}'
      - '{{clause}}{{subject}}{{tense}}'
    negative: ['{{other_tense}}', '{{other_person}}']
    items:
      - id: trans-cond2-002
        source: Would you have sold herbs under different circumstances?
        define: {subject: '{{du}}', topic: 'Umständ|Kräuter|verkauf'}
        accept: Hättest du unter anderen Umständen Kräuter verkauft?
        reject: Würdest du unter anderen Umständen Kräuter verkaufen?
      - id: trans-cond2-003
        source: Our daughters would have managed the company under these conditions.
        define: {subject: '{{many}}', topic: 'Töchter|Bedingung|Firma|leit|Unternehmen|führ|manag'}
        accept: Unsere Töchter hätten unter diesen Bedingungen die Firma geleitet.
        reject: Unsere Töchter hatten unter diesen Bedingungen die Firma geleitet.
      - id: trans-cond2-004
        source: Under different circumstances, I would have practised the song.
        define: {subject: '{{ich}}', topic: 'Umständ|Lied|geüb|Song|prob'}
        accept: Unter anderen Umständen hätte ich das Lied geübt.
        reject: Unter anderen Umständen würde ich das Lied üben.
      - id: trans-cond2-005
        source: Otherwise, they would have learned Spanish.
        define: {subject: '{{they}}', topic: 'Spanisch|lern|studier'}
        accept: Sonst hätten sie Spanisch gelernt.
        reject: Sonst hatten sie Spanisch gelernt.
      - id: trans-cond2-006
        source: Ideally, his sisters would have produced furniture.
        define: {subject: '{{many}}', topic: 'Idealfall|Schwester|Möbel|hergestell|produzier|fertig|gebau'}
        accept: Im Idealfall hätten seine Schwestern Möbel hergestellt.
        reject: Im Idealfall würden seine Schwestern Möbel herstellen.
      - id: trans-cond2-007
        source: Your uncle would have grown vegetables anyway.
        define: {subject: '{{one}}', topic: 'Onkel|Gemüs|trotzdem|gebau|zücht|gezogen|pflanz'}
        accept: Dein Onkel hätte trotzdem Gemüse angebaut.
        reject: Dein Onkel hatte trotzdem Gemüse angebaut.
      - id: trans-cond2-008
        source: My nephew would probably have signed the contract.
        define: {subject: '{{one}}', topic: 'Neff|Vertrag|wahrscheinlich|signier'}
        accept: Mein Neffe hätte den Vertrag wahrscheinlich unterschrieben.
        reject: Mein Neffe würde den Vertrag wahrscheinlich unterschreiben.
      - id: trans-cond2-009
        source: It seems that Martin would have paid the bill in that case.
        define: {subject: '{{one}}', topic: 'Marti|Fall|Rechnung|Zeche|zahl|beglich|übernomm'}
        accept: Es scheint, dass Martin in diesem Fall die Rechnung bezahlt hätte.
        reject: Es scheint, dass Martin in diesem Fall die Rechnung bezahlt hatte.
      - id: trans-cond2-010
        source: He would normally have played tennis.
        define: {subject: '{{er}}', topic: 'Tenni|normalerweis|spiel'}
        accept: Er hätte normalerweise Tennis gespielt.
        reject: Er hatte normalerweise Tennis gespielt.
      - id: trans-cond2-011
        source: In such a situation, his wife would have imported wine.
        define: {subject: '{{one}}', topic: 'Situatio|Wein|importier'}
        accept: In so einer Situation hätte seine Frau Wein importiert.
        reject: In so einer Situation hatte seine Frau Wein importiert.
      - id: trans-cond2-012
        source: In such a situation, I would have ordered the pizza.
        define: {subject: '{{ich}}', topic: 'Situatio|Pizza|bestell|order', causative: '{{then}}machen lassen\b'}
        accept: In so einer Situation hätte ich die Pizza bestellt.
        reject: In so einer Situation würde ich die Pizza bestellen.
      - id: trans-cond2-013
        source: In your place she would have watched the birds.
        define: {subject: '{{sie}}', topic: 'Stell|Vögel|beobacht|Job|zugeseh|schau'}
        accept: An deiner Stelle hätte sie die Vögel beobachtet.
        reject: An deiner Stelle hatte sie die Vögel beobachtet.
      - id: trans-cond2-014
        source: Would you have investigated the case anyway?
        define: {subject: '{{du}}', topic: 'Fall|trotzdem|prüf|ermittel'}
        accept: Hätten Sie trotzdem den Fall untersucht?
        reject: Hatten Sie trotzdem den Fall untersucht?
      - id: trans-cond2-015
        source: Would you have visited the museum in that case?
        define: {subject: '{{du}}', topic: 'Fall|Museum|besuch|besichtig|gang'}
        accept: Hättet ihr in diesem Fall das Museum besucht?
        reject: Würdet ihr in diesem Fall das Museum besuchen?
      - id: trans-cond2-016
        source: Otherwise, we'd have bred horses.
        define: {subject: '{{wir}}', topic: 'Pferd|zücht'}
        accept: Sonst hätten wir Pferde gezüchtet.
        reject: Sonst hatten wir Pferde gezüchtet.
      - id: trans-cond2-017
        source: Jonas would probably have taught mathematics.
        define: {subject: '{{one}}', topic: 'Jona|Mathe|wahrscheinlich|lehr|gegeben'}
        accept: Jonas hätte wahrscheinlich Mathematik unterrichtet.
        reject: Jonas würde wahrscheinlich Mathematik unterrichten.
      - id: trans-cond2-018
        source: Ideally, Laura would have changed the password.
        define: {subject: '{{one}}', topic: 'Idealfall|Laura|Passwort|änder|Kennwort|wechsel'}
        accept: Im Idealfall hätte Laura das Passwort geändert.
        reject: Im Idealfall hatte Laura das Passwort geändert.
      - id: trans-cond2-019
        source: Perhaps we would have carried the boxes.
        define: {subject: '{{wir}}', topic: 'Kist|trag|Karton|schlepp|transportier'}
        accept: Vielleicht hätten wir die Kisten getragen.
        reject: Vielleicht hatten wir die Kisten getragen.
      - id: trans-cond2-020
        source: In your place my colleagues would have watered the tomatoes.
        define: {subject: '{{many}}', topic: 'Stell|Kolleg|Tomat|goss|Job|wässer'}
        accept: An deiner Stelle hätten meine Kollegen die Tomaten gegossen.
        reject: An deiner Stelle hatten meine Kollegen die Tomaten gegossen.
      - id: trans-cond2-021
        source: Would you have collected stamps without your grandfather?
        define: {subject: '{{du}}', topic: 'Großvater|Briefmark|sammel'}
        accept: Hättest du ohne deinen Großvater Briefmarken gesammelt?
        reject: Würdest du ohne deinen Großvater Briefmarken sammeln?
  - name: Ditransitive - simple present
    description: A verb with two objects keeps its tense and person; the simple present becomes the German present.
    define:
      tense: '{{present}}'
      wrong: '{{preterite}}|{{perfect}}|{{future}}|{{subjunctive}}|{{wanted}}|{{obliged}}|{{negated}}'
    positive_all:
      - '{{on_topic}}'
      - '{{clause}}{{subject}}{{tense}}'
    negative: ['{{other_tense}}', '{{other_person}}']
    items:
      - id: ditrans-pres-001
        source: Once a month we bring the workers coffee.
        define: {subject: '{{wir}}', topic: 'Monat|Arbeiter|Kaffe|bring|vorbei|holen'}
        accept: Einmal im Monat bringen wir den Arbeitern Kaffee.
        reject: Einmal im Monat werden wir den Arbeitern Kaffee bringen.
      - id: ditrans-pres-002
        source: I show the guests the city every Friday.
        define: {subject: '{{ich}}', topic: 'Gäst|Freitag|Stadt|zeig|führ'}
        accept: Ich zeige den Gästen jeden Freitag die Stadt.
        reject: Ich zeigte den Gästen jeden Freitag die Stadt.
      - id: ditrans-pres-005
        source: I suspect that you often recommend a restaurant to the tourists.
        define: {subject: '{{du}}', topic: 'Tourist|Restaurant|empf|iehl|ehlt|ehlen'}
        accept: Ich vermute, dass ihr den Touristen oft ein Restaurant empfehlt.
        reject: Ich vermute, dass ihr den Touristen oft ein Restaurant empfehlen werdet.
      - id: ditrans-pres-006
        source: My father buys the baby a toy now and then.
        define: {subject: '{{one}}', topic: 'Vater|Baby|Spielzeug|kauf|besorg|holt'}
        accept: Mein Vater kauft dem Baby ab und zu ein Spielzeug.
        reject: Mein Vater wird dem Baby ab und zu ein Spielzeug kaufen.
      - id: ditrans-pres-007
        source: Sometimes my niece writes the mayor a letter.
        define: {subject: '{{one}}', topic: 'Nicht|Bürgermeister|Brief|schreib|verfas|schick'}
        accept: Manchmal schreibt meine Nichte dem Bürgermeister einen Brief.
        reject: Manchmal wird meine Nichte dem Bürgermeister einen Brief schreiben.
      - id: ditrans-pres-008
        source: Now and then David explains the rules to the pupils.
        define: {subject: '{{one}}', topic: 'David|Schüler|Regel|erklär|erläuter'}
        accept: Ab und zu erklärt David den Schülern die Regeln.
        reject: Ab und zu erklärte David den Schülern die Regeln.
      - id: ditrans-pres-009
        source: I suspect that Felix sometimes promises the boy an ice cream.
        define: {subject: '{{one}}', topic: 'Felix|Jung|Eis|manchmal|versprich|sagt'}
        accept: Ich vermute, dass Felix dem Jungen manchmal ein Eis verspricht.
        reject: Ich vermute, dass Felix dem Jungen manchmal ein Eis versprach.
      - id: ditrans-pres-010
        source: Do you know whether she sings the girl a song regularly?
        define: {subject: '{{sie}}', topic: 'Mädch|Lied|regelmäßig|Song|sing'}
        accept: Weißt du, ob sie dem Mädchen regelmäßig ein Lied vorsingt?
        reject: Weißt du, ob sie dem Mädchen regelmäßig ein Lied vorsang?
      - id: ditrans-pres-011
        source: On Saturdays he serves the customers their food.
        define: {subject: '{{er}}', topic: 'Kund|Essen|servier|bring|tisch|reich'}
        accept: Samstags serviert er den Kunden das Essen.
        reject: Samstags wird er den Kunden das Essen servieren.
      - id: ditrans-pres-012
        source: His girlfriend tells the children a story regularly.
        define: {subject: '{{one}}', topic: 'Freundi|Kinder|Geschicht|erzähl|regelmäßig'}
        accept: Seine Freundin erzählt den Kindern regelmäßig eine Geschichte.
        reject: Seine Freundin wird den Kindern regelmäßig eine Geschichte erzählen.
      - id: ditrans-pres-013
        source: Everyone knows that we fetch the newspaper for the neighbour once a month.
        define: {subject: '{{wir}}', topic: 'Nachbar|Monat|Zeitung|holen|bring|besorg'}
        accept: Alle wissen, dass wir dem Nachbarn einmal im Monat die Zeitung holen.
        reject: Alle wissen, dass wir dem Nachbarn einmal im Monat die Zeitung holen werden.
      - id: ditrans-pres-014
        source: Do you lend the coach the car on Saturdays?
        define: {subject: '{{du}}', topic: 'Trainer|Auto|samstags|Coach|Wagen|leih|borg'}
        accept: Leihst du dem Trainer samstags das Auto?
        reject: Liehst du dem Trainer samstags das Auto?
      - id: ditrans-pres-015
        source: Anna sends Grandma a postcard every week.
        define: {subject: '{{one}}', topic: 'Anna|Oma|Woch|Postkart|schick|Großmutter|send|schreib'}
        accept: Anna schickt der Oma jede Woche eine Postkarte.
        reject: Anna schickte der Oma jede Woche eine Postkarte.
      - id: ditrans-pres-016
        source: I know that you rarely pour Grandpa a glass of wine.
        define: {subject: '{{du}}', topic: 'Großvater|Glas|Wein|selten|schenk|gieß', negated: '{{then}}nicht selten\b'}
        accept: Ich weiß, dass du dem Großvater selten ein Glas Wein einschenkst.
        reject: Ich weiß, dass du dem Großvater selten ein Glas Wein einschenken wirst.
      - id: ditrans-pres-017
        source: My brother rarely dictates a letter to the secretary.
        define: {subject: '{{one}}', topic: 'Bruder|Sekretäri|Brief|diktier|selten', negated: '{{then}}nicht selten\b'}
        accept: Mein Bruder diktiert der Sekretärin selten einen Brief.
        reject: Mein Bruder wird der Sekretärin selten einen Brief diktieren.
      - id: ditrans-pres-018
        source: I rarely give the waiter a tip.
        define: {subject: '{{ich}}', topic: 'Kellner|Trinkgeld|selten|gebe|lass', negated: '{{then}}nicht selten\b'}
        accept: Ich gebe dem Kellner selten ein Trinkgeld.
        reject: Ich werde dem Kellner selten ein Trinkgeld geben.
      - id: ditrans-pres-019
        source: Our daughters order a taxi for the guest now and then.
        define: {subject: '{{many}}', topic: 'Töchter|Gast|Taxi|bestell|rufen|besorg'}
        accept: Unsere Töchter bestellen dem Gast ab und zu ein Taxi.
        reject: Unsere Töchter bestellten dem Gast ab und zu ein Taxi.
      - id: ditrans-pres-020
        source: Do you know whether the students often offer the visitors tea?
        define: {subject: '{{many}}', topic: 'Student|Besucher|Tee|anbi|Studierend|Schüler|bieten|offerier'}
        accept: Weißt du, ob die Studenten den Besuchern oft Tee anbieten?
        reject: Weißt du, ob die Studenten den Besuchern oft Tee anboten?
      - id: ditrans-pres-021
        source: Do you cook soup for the patient every Friday?
        define: {subject: '{{du}}', topic: 'Patient|Freitag|Supp|koch|berei|mach'}
        accept: Kochen Sie dem Patienten jeden Freitag Suppe?
        reject: Werden Sie dem Patienten jeden Freitag Suppe kochen?
      - id: ditrans-pres-022
        source: I suspect that they often deliver flour to the bakery.
        define: {subject: '{{they}}', topic: 'Bäckerei|Mehl|liefer|bring|stell'}
        accept: Ich vermute, dass sie der Bäckerei oft Mehl liefern.
        reject: Ich vermute, dass sie der Bäckerei oft Mehl liefern werden.
  - name: Ditransitive - present progressive
    description: A verb with two objects keeps its tense and person; the present progressive becomes the German present.
    define:
      tense: '{{present}}'
      wrong: '{{preterite}}|{{perfect}}|{{future}}|{{subjunctive}}|{{wanted}}|{{progressive}}|{{obliged}}|{{negated}}'
    positive_all:
      - '{{on_topic}}'
      - '{{clause}}{{subject}}{{tense}}'
    negative: ['{{other_tense}}', '{{other_person}}']
    items:
      - id: ditrans-prog-001
        source: Are you sewing a dress for the bride at the moment?
        define: {subject: '{{du}}', topic: 'Braut|Moment|Kleid|schneider|fertig|nähen'}
        accept: Nähst du der Braut im Moment ein Kleid?
        reject: Hast du der Braut im Moment ein Kleid genäht?
      - id: ditrans-prog-002
        source: Why are you presenting the plan to the boss right now?
        define: {subject: '{{du}}', topic: 'Chef|Plan|präsentier|gerad|Vorgesetzt|stell|zeig'}
        accept: Warum präsentieren Sie dem Chef gerade den Plan?
        reject: Warum haben Sie dem Chef gerade den Plan präsentiert?
      - id: ditrans-prog-003
        source: I am buying the baby a toy right now.
        define: {subject: '{{ich}}', topic: 'Baby|Spielzeug|kauf|jetz|gerad|besorg|hole'}
        accept: Ich kaufe dem Baby jetzt gerade ein Spielzeug.
        reject: Ich habe dem Baby jetzt gerade ein Spielzeug gekauft.
      - id: ditrans-prog-004
        source: We're building the twins a tree house at the moment.
        define: {subject: '{{wir}}', topic: 'Zwilling|Moment|Baumhau|bauen|errich'}
        accept: Wir bauen den Zwillingen im Moment ein Baumhaus.
        reject: Wir haben den Zwillingen im Moment ein Baumhaus gebaut.
      - id: ditrans-prog-005
        source: Your brothers are currently cooking some soup for the patient.
        define: {subject: '{{many}}', topic: 'Brüder|Patient|Supp|koch|momenta|berei|mach'}
        accept: Deine Brüder kochen dem Patienten momentan eine Suppe.
        reject: Deine Brüder kochten dem Patienten momentan eine Suppe.
      - id: ditrans-prog-007
        source: It seems that your mother is asking the professor a question right now.
        define: {subject: '{{one}}', topic: 'Mutter|Professor|jetz|gerad|stell|richt'}
        accept: Es scheint, dass deine Mutter dem Professor jetzt gerade eine Frage stellt.
        reject: Es scheint, dass deine Mutter dem Professor jetzt gerade eine Frage stellte.
      - id: ditrans-prog-008
        source: Maria is currently describing the culprit to the police.
        define: {subject: '{{one}}', topic: 'Maria|Polizei|Täter|beschreib|momenta|schilder|gibt'}
        accept: Maria beschreibt der Polizei momentan den Täter.
        reject: Maria beschrieb der Polizei momentan den Täter.
      - id: ditrans-prog-009
        source: I suspect that you are handing the winner the trophy at this very moment.
        define: {subject: '{{du}}', topic: 'Gewinner|Augenblick|Pokal|überreich|gibst|gebt|geben'}
        accept: Ich vermute, dass du dem Gewinner in diesem Augenblick den Pokal überreichst.
        reject: Ich vermute, dass du dem Gewinner in diesem Augenblick den Pokal überreicht hast.
      - id: ditrans-prog-010
        source: He is singing the girl a song at this very moment.
        define: {subject: '{{er}}', topic: 'Mädch|Augenblick|Lied|sing|Song'}
        accept: Er singt dem Mädchen in diesem Augenblick ein Lied vor.
        reject: Er hat dem Mädchen in diesem Augenblick ein Lied vorgesungen.
      - id: ditrans-prog-011
        source: Eva and Max are serving the customers their food at the moment.
        define: {subject: '{{many}}', topic: 'Eva|Max|Kund|Moment|Essen|servier|bring|tisch|reich'}
        accept: Eva und Max servieren den Kunden im Moment das Essen.
        reject: Eva und Max servierten den Kunden im Moment das Essen.
      - id: ditrans-prog-012
        source: His girlfriend is currently pouring Grandpa a glass of wine.
        define: {subject: '{{one}}', topic: 'Freundi|Großvater|Glas|Wein|schenk|momenta|gieß'}
        accept: Seine Freundin schenkt dem Großvater momentan ein Glas Wein ein.
        reject: Seine Freundin schenkte dem Großvater momentan ein Glas Wein ein.
      - id: ditrans-prog-013
        source: The students are baking the teacher a cake right now.
        define: {subject: '{{many}}', topic: 'Student|Lehreri|Kuch|back|gerad|Studierend|Schüler'}
        accept: Die Studenten backen der Lehrerin gerade einen Kuchen.
        reject: Die Studenten haben der Lehrerin gerade einen Kuchen gebacken.
      - id: ditrans-prog-014
        source: Why is my niece teaching the dog a trick at the moment?
        define: {subject: '{{one}}', topic: 'Nicht|Hund|Trick|bring|gerad|lehr'}
        accept: Warum bringt meine Nichte dem Hund gerade einen Trick bei?
        reject: Warum hat meine Nichte dem Hund gerade einen Trick beigebracht?
      - id: ditrans-prog-015
        source: Are they ordering a taxi for the guest right now?
        define: {subject: '{{they}}', topic: 'Gast|Taxi|gerad|bestell|rufen|besorg'}
        accept: Bestellen sie dem Gast gerade ein Taxi?
        reject: Haben sie dem Gast gerade ein Taxi bestellt?
      - id: ditrans-prog-016
        source: She is reporting the damage to the insurer at this very moment.
        define: {subject: '{{sie}}', topic: 'Versicherung|Augenblick|Schad|meld|zeig|teil'}
        accept: Sie meldet der Versicherung in diesem Augenblick den Schaden.
        reject: Sie meldete der Versicherung in diesem Augenblick den Schaden.
      - id: ditrans-prog-017
        source: Felix is currently forwarding the message to the lawyer.
        define: {subject: '{{one}}', topic: 'Felix|Anwälti|Nachricht|leit|momenta|weiter|schick|send|übermittel'}
        accept: Felix leitet der Anwältin momentan die Nachricht weiter.
        reject: Felix leitete der Anwältin momentan die Nachricht weiter.
      - id: ditrans-prog-018
        source: Right now I'm delivering the flour to the bakery.
        define: {subject: '{{ich}}', topic: 'Bäckerei|Mehl|gerad|liefer|bring|stell'}
        accept: Jetzt gerade liefere ich der Bäckerei das Mehl.
        reject: Jetzt gerade habe ich der Bäckerei das Mehl geliefert.
      - id: ditrans-prog-019
        source: At the moment David is dictating a letter to the secretary.
        define: {subject: '{{one}}', topic: 'Moment|David|Sekretäri|Brief|diktier'}
        accept: Im Moment diktiert David der Sekretärin einen Brief.
        reject: Im Moment diktierte David der Sekretärin einen Brief.
      - id: ditrans-prog-020
        source: Are you telling the children a story at the moment?
        define: {subject: '{{du}}', topic: 'Kinder|Moment|Geschicht|erzähl'}
        accept: Erzählt ihr den Kindern im Moment eine Geschichte?
        reject: Habt ihr den Kindern im Moment eine Geschichte erzählt?
      - id: ditrans-prog-021
        source: We are recommending this restaurant to all the tourists at the moment.
        define: {subject: '{{wir}}', topic: 'Tourist|Restaurant|empfehl|allen|zurzei|schlag'}
        accept: Wir empfehlen allen Touristen zurzeit dieses Restaurant.
        reject: Wir haben allen Touristen zurzeit dieses Restaurant empfohlen.
  - name: Ditransitive - simple past
    description: A verb with two objects keeps its tense and person; the simple past becomes the preterite or the perfect.
    define:
      tense: '{{preterite}}|{{perfect}}'
      wrong: '{{pluperfect}}|{{future}}|{{subjunctive}}|{{passive}}|{{wanted}}|{{obliged}}|{{negated}}'
    positive_all:
      - '{{on_topic}}'
      - '{{clause}}{{subject}}{{tense}}'
    negative: ['{{other_tense}}', '{{other_person}}']
    items:
      - id: ditrans-past-001
        source: Did you pay the rent to the landlord last Friday?
        define: {subject: '{{du}}', topic: 'Freitag|Miet|zahl|überwies|entricht'}
        accept: Hast du dem Vermieter letzten Freitag die Miete gezahlt?
        reject: Wirst du dem Vermieter letzten Freitag die Miete zahlen?
      - id: ditrans-past-002
        source: Yesterday afternoon, Eva and Max sold the piano to the dealer.
        define: {subject: '{{many}}', topic: 'Nachmittag|Eva|Max|Händler|Klavier|verkauf|veräußer'}
        accept: Gestern Nachmittag haben Eva und Max dem Händler das Klavier verkauft.
        reject: Gestern Nachmittag werden Eva und Max dem Händler das Klavier verkaufen.
      - id: ditrans-past-003
        source: The day before yesterday, we sent Grandma a postcard.
        define: {subject: '{{wir}}', topic: 'Oma|Postkart|schick|Großmutter|sand|send'}
        accept: Vorgestern haben wir der Oma eine Postkarte geschickt.
        reject: Vorgestern würden wir der Oma eine Postkarte schicken.
      - id: ditrans-past-005
        source: Last week I brought the workers coffee.
        define: {subject: '{{ich}}', topic: 'Woch|Arbeiter|Kaffe|brach|vorbei|holte'}
        accept: Letzte Woche habe ich den Arbeitern Kaffee gebracht.
        reject: Letzte Woche würde ich den Arbeitern Kaffee bringen.
      - id: ditrans-past-006
        source: Why did you teach the dog a trick last week?
        define: {subject: '{{du}}', topic: 'Hund|Woch|Trick|brach|lehr'}
        accept: Warum habt ihr dem Hund letzte Woche einen Trick beigebracht?
        reject: Warum werdet ihr dem Hund letzte Woche einen Trick beibringen?
      - id: ditrans-past-007
        source: We wrote the mayor a letter last year.
        define: {subject: '{{wir}}', topic: 'Bürgermeister|Jahr|Brief|schrieb|verfass|schick'}
        accept: Wir schrieben dem Bürgermeister im letzten Jahr einen Brief.
        reject: Wir schreiben dem Bürgermeister im letzten Jahr einen Brief.
      - id: ditrans-past-008
        source: Yesterday your mother returned the goods to the seller.
        define: {subject: '{{one}}', topic: 'Mutter|Verkäufer|Ware|zurückgegeb|schick|sand|send|brach'}
        accept: Gestern hat deine Mutter dem Verkäufer die Ware zurückgegeben.
        reject: Gestern wird deine Mutter dem Verkäufer die Ware zurückgeben.
      - id: ditrans-past-009
        source: My colleagues rented the room to a musician a month ago.
        define: {subject: '{{many}}', topic: 'Kolleg|Musiker|Monat|Zimmer|vermiet|Raum'}
        accept: Meine Kollegen haben einem Musiker vor einem Monat das Zimmer vermietet.
        reject: Meine Kollegen werden einem Musiker vor einem Monat das Zimmer vermieten.
      - id: ditrans-past-010
        source: I assume that Anna forwarded the message to the lawyer the other day.
        define: {subject: '{{one}}', topic: 'Anna|Anwälti|Nachricht|neulich|leit|schick|sand|send'}
        accept: Ich nehme an, dass Anna der Anwältin neulich die Nachricht weiterleitete.
        reject: Ich nehme an, dass Anna der Anwältin neulich die Nachricht weiterleiten wird.
      - id: ditrans-past-011
        source: I assume that the student promised the boy an ice cream last Friday.
        define: {subject: '{{one}}', topic: 'Student|Jung|Freitag|Eis|versproch|Studierend|Schüler|versprach|sagte|zugesag'}
        accept: Ich nehme an, dass der Student dem Jungen letzten Freitag ein Eis versprochen hat.
        reject: Ich nehme an, dass der Student dem Jungen letzten Freitag ein Eis versprechen wird.
      - id: ditrans-past-012
        source: Julia reported the damage to the insurer the day before yesterday.
        define: {subject: '{{one}}', topic: 'Julia|Versicherung|Schad|vorgester|meld|zeig|teil'}
        accept: Julia hat der Versicherung vorgestern den Schaden gemeldet.
        reject: Julia würde der Versicherung vorgestern den Schaden melden.
      - id: ditrans-past-013
        source: He built the twins a tree house last year.
        define: {subject: '{{er}}', topic: 'Zwilling|Jahr|Baumhau|baute|erricht|gebau'}
        accept: Er baute den Zwillingen im letzten Jahr ein Baumhaus.
        reject: Er wird den Zwillingen im letzten Jahr ein Baumhaus bauen.
      - id: ditrans-past-014
        source: Did she ask the professor a question last night?
        define: {subject: '{{sie}}', topic: 'Professor|Abend|gester|stell|richt'}
        accept: Hat sie dem Professor gestern Abend eine Frage gestellt?
        reject: Stellt sie dem Professor gestern Abend eine Frage?
      - id: ditrans-past-015
        source: Did you fetch the newspaper for the neighbour yesterday?
        define: {subject: '{{du}}', topic: 'Nachbar|Zeitung|gester|gehol|holte|brach|besorg'}
        accept: Hast du dem Nachbarn gestern die Zeitung geholt?
        reject: Holst du dem Nachbarn gestern die Zeitung?
      - id: ditrans-past-016
        source: They gave the caretaker the key yesterday afternoon.
        define: {subject: '{{they}}', topic: 'Hausmeister|Nachmittag|Schlüssel|gaben|gester|übergab|händig|überreich'}
        accept: Sie gaben dem Hausmeister gestern Nachmittag den Schlüssel.
        reject: Sie geben dem Hausmeister gestern Nachmittag den Schlüssel.
      - id: ditrans-past-017
        source: I assume that the students handed the winner the trophy last summer.
        define: {subject: '{{many}}', topic: 'Student|Gewinner|Sommer|Pokal|Studierend|Schüler|gaben|übergab|reich'}
        accept: Ich nehme an, dass die Studenten dem Gewinner letzten Sommer den Pokal überreicht haben.
        reject: Ich nehme an, dass die Studenten dem Gewinner letzten Sommer den Pokal überreichen würden.
      - id: ditrans-past-018
        source: I suspect that Mrs Becker presented the plan to the boss last summer.
        define: {subject: '{{one}}', topic: 'Becker|Chef|Sommer|Plan|präsentier|Vorgesetzt|legte|zeig'}
        accept: Ich vermute, dass Frau Becker dem Chef letzten Sommer den Plan präsentiert hat.
        reject: Ich vermute, dass Frau Becker dem Chef letzten Sommer den Plan präsentieren würde.
      - id: ditrans-past-019
        source: I suspect that you bought the baby a toy two weeks ago.
        define: {subject: '{{du}}', topic: 'Baby|Woch|Spielzeug|kauf|besorg|holte'}
        accept: Ich vermute, dass Sie dem Baby vor zwei Wochen ein Spielzeug gekauft haben.
        reject: Ich vermute, dass Sie dem Baby vor zwei Wochen ein Spielzeug kaufen.
      - id: ditrans-past-020
        source: Three days ago Tom and Lisa recommended a restaurant to the tourists.
        define: {subject: '{{many}}', topic: 'Tagen|Tom|Lisa|Tourist|Restaurant|empfohl|empfahl|schlug|schlag'}
        accept: Vor drei Tagen haben Tom und Lisa den Touristen ein Restaurant empfohlen.
        reject: Vor drei Tagen würden Tom und Lisa den Touristen ein Restaurant empfehlen.
      - id: ditrans-past-021
        source: Years ago I donated a painting to the museum.
        define: {subject: '{{ich}}', topic: 'Jahr|Museum|Gemäld|spend|stift|schenk'}
        accept: Vor Jahren spendete ich dem Museum ein Gemälde.
        reject: Vor Jahren spende ich dem Museum ein Gemälde.
  - name: Ditransitive - present perfect
    description: A verb with two objects keeps its tense and person; the present perfect becomes the perfect or the preterite.
    define:
      tense: '{{preterite}}|{{perfect}}|{{ist}}{{then}}{{state}}\b'
      wrong: '{{pluperfect}}|{{future}}|{{subjunctive}}|{{passive}}|{{wanted}}|{{obliged}}|{{negated}}'
    positive_all:
      - '{{on_topic}}'
      - '{{clause}}{{subject}}{{tense}}'
    negative: ['{{other_tense}}', '{{other_person}}']
    items:
      - id: ditrans-perf-001
        source: I know that Felix has finally offered the visitors tea.
        define: {subject: '{{one}}', topic: 'Felix|Besucher|Tee|endlich|angebo|offerier|geboten'}
        accept: Ich weiß, dass Felix den Besuchern endlich Tee angeboten hat.
        reject: Ich weiß, dass Felix den Besuchern endlich Tee anbieten wird.
      - id: ditrans-perf-002
        source: I know that we have recently lent the coach the car.
        define: {subject: '{{wir}}', topic: 'Trainer|Kurzem|Auto|lieh|Coach|Wagen|borg'}
        accept: Ich weiß, dass wir dem Trainer vor Kurzem das Auto geliehen haben.
        reject: Ich weiß, dass wir dem Trainer vor Kurzem das Auto geliehen hätten.
      - id: ditrans-perf-003
        source: I think that he has already described the culprit to the police.
        define: {subject: '{{er}}', topic: 'Polizei|Täter|bereits|beschrieb|schilder'}
        accept: Ich glaube, dass er der Polizei bereits den Täter beschrieben hat.
        reject: Ich glaube, dass er der Polizei bereits den Täter beschreibt.
      - id: ditrans-perf-004
        source: Have you already explained the rules to the pupils?
        define: {subject: '{{du}}', topic: 'Schüler|Regel|bereits|erklär|erläuter'}
        accept: Habt ihr den Schülern bereits die Regeln erklärt?
        reject: Erklärt ihr den Schülern bereits die Regeln?
      - id: ditrans-perf-005
        source: Tom and Lisa have already sewn a dress for the bride.
        define: {subject: '{{many}}', topic: 'Tom|Lisa|Braut|Kleid|genäh|nähten|schneider|fertig'}
        accept: Tom und Lisa haben der Braut schon ein Kleid genäht.
        reject: Tom und Lisa nähen der Braut schon ein Kleid.
      - id: ditrans-perf-006
        source: Have you already sold the piano to the dealer?
        define: {subject: '{{du}}', topic: 'Händler|Klavier|verkauf|veräußer'}
        accept: Hast du dem Händler schon das Klavier verkauft?
        reject: Hättest du dem Händler schon das Klavier verkauft?
      - id: ditrans-perf-007
        source: I have finally given the caretaker the key.
        define: {subject: '{{ich}}', topic: 'Hausmeister|Schlüssel|endlich|gegeben|übergab|händig|überreich'}
        accept: Ich habe dem Hausmeister endlich den Schlüssel gegeben.
        reject: Ich hätte dem Hausmeister endlich den Schlüssel gegeben.
      - id: ditrans-perf-008
        source: I suspect that Maria has just donated a painting to the museum.
        define: {subject: '{{one}}', topic: 'Maria|Museum|Gemäld|soeb|spend|stift|schenk'}
        accept: Ich vermute, dass Maria dem Museum soeben ein Gemälde gespendet hat.
        reject: Ich vermute, dass Maria dem Museum soeben ein Gemälde spenden wird.
      - id: ditrans-perf-009
        source: I know that we have just dictated a letter to the secretary.
        define: {subject: '{{wir}}', topic: 'Sekretäri|Brief|gerad|diktier'}
        accept: Ich weiß, dass wir der Sekretärin gerade eben einen Brief diktiert haben.
        reject: Ich weiß, dass wir der Sekretärin gerade eben einen Brief diktieren werden.
      - id: ditrans-perf-010
        source: Is it true that Paul has recently presented the plan to the boss?
        define: {subject: '{{one}}', topic: 'Paul|Chef|Kurzem|Plan|präsentier|Vorgesetzt|legte|zeig'}
        accept: Stimmt es, dass Paul dem Chef vor Kurzem den Plan präsentiert hat?
        reject: Stimmt es, dass Paul dem Chef vor Kurzem den Plan präsentiert?
      - id: ditrans-perf-011
        source: She has just cooked some soup for the patient.
        define: {subject: '{{sie}}', topic: 'Patient|Supp|gerad|koch|bereit|mach'}
        accept: Sie hat dem Patienten gerade eben eine Suppe gekocht.
        reject: Sie kocht dem Patienten gerade eben eine Suppe.
      - id: ditrans-perf-012
        source: They have now returned the goods to the seller.
        define: {subject: '{{they}}', topic: 'Verkäufer|Ware|inzwisch|zurückgegeb|gaben|schick|sand|send'}
        accept: Sie haben dem Verkäufer inzwischen die Ware zurückgegeben.
        reject: Sie hätten dem Verkäufer inzwischen die Ware zurückgegeben.
      - id: ditrans-perf-013
        source: I am sure that you have now ordered a taxi for the guest.
        define: {subject: '{{du}}', topic: 'Gast|Taxi|inzwisch|bestell|rief|besorg'}
        accept: Ich bin sicher, dass du dem Gast inzwischen ein Taxi bestellt hast.
        reject: Ich bin sicher, dass du dem Gast inzwischen ein Taxi bestellen wirst.
      - id: ditrans-perf-014
        source: I suspect that his sisters have just sung the girl a song.
        define: {subject: '{{many}}', topic: 'Schwester|Mädch|Lied|soeb|Song|sang|sung'}
        accept: Ich vermute, dass seine Schwestern dem Mädchen soeben ein Lied vorgesungen haben.
        reject: Ich vermute, dass seine Schwestern dem Mädchen soeben ein Lied vorsingen werden.
      - id: ditrans-perf-015
        source: My colleagues have recently shown the guests the city.
        define: {subject: '{{many}}', topic: 'Kolleg|Gäst|Kurzem|Stadt|zeig|führ'}
        accept: Meine Kollegen haben den Gästen vor Kurzem die Stadt gezeigt.
        reject: Meine Kollegen zeigen den Gästen vor Kurzem die Stadt.
      - id: ditrans-perf-016
        source: Has the student already rented the room to a musician?
        define: {subject: '{{one}}', topic: 'Student|Musiker|Zimmer|vermiet|Studierend|Schüler|Raum'}
        accept: Hat der Student einem Musiker schon das Zimmer vermietet?
        reject: Wird der Student einem Musiker schon das Zimmer vermieten?
      - id: ditrans-perf-017
        source: My aunt has just asked the professor a question.
        define: {subject: '{{one}}', topic: 'Tant|Professor|gerad|stell|richt'}
        accept: Meine Tante hat dem Professor gerade eben eine Frage gestellt.
        reject: Meine Tante hätte dem Professor gerade eben eine Frage gestellt.
      - id: ditrans-perf-018
        source: Have you already promised the boy an ice cream?
        define: {subject: '{{du}}', topic: 'Jung|Eis|bereits|versproch|versprach|sagte|zugesag'}
        accept: Haben Sie dem Jungen bereits ein Eis versprochen?
        reject: Versprechen Sie dem Jungen bereits ein Eis?
      - id: ditrans-perf-019
        source: I have finally baked the teacher a cake.
        define: {subject: '{{ich}}', topic: 'Lehreri|Kuch|endlich|back'}
        accept: Ich habe der Lehrerin endlich einen Kuchen gebacken.
        reject: Ich backe der Lehrerin endlich einen Kuchen.
      - id: ditrans-perf-020
        source: Jonas has just written the mayor a letter.
        define: {subject: '{{one}}', topic: 'Jona|Bürgermeister|Brief|gerad|schrieb|verfass|schick'}
        accept: Jonas hat dem Bürgermeister gerade eben einen Brief geschrieben.
        reject: Jonas wird dem Bürgermeister gerade eben einen Brief schreiben.
  - name: Ditransitive - past perfect
    description: A verb with two objects keeps its tense and person; the past perfect becomes the pluperfect.
    define:
      tense: '{{pluperfect}}|{{war}}{{then}}{{state}}\b'
      wrong: '{{future}}|{{subjunctive}}|{{passive}}|{{obliged}}|{{negated}}'
    positive_all:
      - '{{on_topic}}'
      - '{{clause}}{{subject}}{{tense}}'
    negative: ['{{other_tense}}', '{{other_person}}']
    items:
      - id: ditrans-plup-001
        source: Laura had donated a painting to the museum a week earlier.
        define: {subject: '{{one}}', topic: 'Laura|Museum|Woch|Gemäld|zuvor|spend|stift|schenk'}
        accept: Laura hatte dem Museum eine Woche zuvor ein Gemälde gespendet.
        reject: Laura hat dem Museum eine Woche zuvor ein Gemälde gespendet.
      - id: ditrans-plup-002
        source: Peter learned that you had forwarded the message to the lawyer the day before.
        define: {subject: '{{du}}', topic: 'Anwälti|Tag|Nachricht|zuvor|leit|schick|sand|send'}
        accept: Peter erfuhr, dass du der Anwältin am Tag zuvor die Nachricht weitergeleitet hattest.
        reject: Peter erfuhr, dass du der Anwältin am Tag zuvor die Nachricht weitergeleitet hast.
      - id: ditrans-plup-004
        source: Shortly before, Maria had returned the goods to the seller.
        define: {subject: '{{one}}', topic: 'Maria|Verkäufer|Ware|zuvor|zurückgegeb|gegeben|schick|sand|send'}
        accept: Kurz zuvor hatte Maria dem Verkäufer die Ware zurückgegeben.
        reject: Kurz zuvor hat Maria dem Verkäufer die Ware zurückgegeben.
      - id: ditrans-plup-005
        source: Peter learned that we had described the culprit to the police the evening before.
        define: {subject: '{{wir}}', topic: 'Polizei|Abend|Täter|davor|beschrieb|schilder|gegeben'}
        accept: Peter erfuhr, dass wir der Polizei am Abend davor den Täter beschrieben hatten.
        reject: Peter erfuhr, dass wir der Polizei am Abend davor den Täter beschrieben.
      - id: ditrans-plup-006
        source: We had shown the guests the city by that time.
        define: {subject: '{{wir}}', topic: 'Gäst|Zeitpunkt|Stadt|zeig|führ'}
        accept: Wir hatten den Gästen zu diesem Zeitpunkt schon die Stadt gezeigt.
        reject: Wir werden den Gästen zu diesem Zeitpunkt schon die Stadt zeigen.
      - id: ditrans-plup-007
        source: Paul had baked the teacher a cake the evening before.
        define: {subject: '{{one}}', topic: 'Paul|Lehreri|Abend|Kuch|davor|back'}
        accept: Paul hatte der Lehrerin am Abend davor einen Kuchen gebacken.
        reject: Paul wird der Lehrerin am Abend davor einen Kuchen backen.
      - id: ditrans-plup-008
        source: Two days earlier, Mrs Becker had delivered the flour to the bakery.
        define: {subject: '{{one}}', topic: 'Tage|Becker|Bäckerei|Mehl|vorher|liefer|Tag|brach|zugestell'}
        accept: Zwei Tage vorher hatte Frau Becker der Bäckerei das Mehl geliefert.
        reject: Zwei Tage vorher hat Frau Becker der Bäckerei das Mehl geliefert.
      - id: ditrans-plup-009
        source: My colleague had sewn a dress for the bride two days earlier.
        define: {subject: '{{one}}', topic: 'Kolleg|Braut|Tage|Kleid|vorher|genäh|Tag|schneider|fertig'}
        accept: Mein Kollege hatte der Braut zwei Tage vorher ein Kleid genäht.
        reject: Mein Kollege nähte der Braut zwei Tage vorher ein Kleid.
      - id: ditrans-plup-010
        source: I had rented the room to a musician by then.
        define: {subject: '{{ich}}', topic: 'Musiker|Zimmer|dahi|vermiet|Raum'}
        accept: Ich hatte einem Musiker bis dahin schon das Zimmer vermietet.
        reject: Ich habe einem Musiker bis dahin schon das Zimmer vermietet.
      - id: ditrans-plup-011
        source: The day before, Felix had recommended a restaurant to the tourists.
        define: {subject: '{{one}}', topic: 'Tag|Felix|Tourist|Restaurant|zuvor|empfohl|schlag'}
        accept: Am Tag zuvor hatte Felix den Touristen ein Restaurant empfohlen.
        reject: Am Tag zuvor hat Felix den Touristen ein Restaurant empfohlen.
      - id: ditrans-plup-012
        source: I had lent the coach the car a week earlier.
        define: {subject: '{{ich}}', topic: 'Trainer|Woch|Auto|zuvor|lieh|Coach|Wagen|borg'}
        accept: Ich hatte dem Trainer eine Woche zuvor das Auto geliehen.
        reject: Ich werde dem Trainer eine Woche zuvor das Auto leihen.
      - id: ditrans-plup-013
        source: Her husband had paid the rent to the landlord by then.
        define: {subject: '{{one}}', topic: 'Mann|Miet|dahi|zahl|überwies|entricht'}
        accept: Ihr Mann hatte dem Vermieter bis dahin schon die Miete gezahlt.
        reject: Ihr Mann hat dem Vermieter bis dahin schon die Miete gezahlt.
      - id: ditrans-plup-014
        source: Shortly before, she had given the caretaker the key.
        define: {subject: '{{sie}}', topic: 'Hausmeister|Schlüssel|zuvor|gegeben|übergeb|händig|überreich'}
        accept: Kurz zuvor hatte sie dem Hausmeister den Schlüssel gegeben.
        reject: Kurz zuvor hat sie dem Hausmeister den Schlüssel gegeben.
      - id: ditrans-plup-015
        source: The students had poured Grandpa a glass of wine by that time.
        define: {subject: '{{many}}', topic: 'Student|Großvater|Zeitpunkt|Glas|Wein|Studierend|Schüler'}
        accept: Die Studenten hatten dem Großvater zu diesem Zeitpunkt schon ein Glas Wein eingeschenkt.
        reject: Die Studenten werden dem Großvater zu diesem Zeitpunkt schon ein Glas Wein einschenken.
      - id: ditrans-plup-016
        source: Everyone knew that you had built the twins a tree house weeks before.
        define: {subject: '{{du}}', topic: 'Zwilling|Woch|Baumhau|vorher|gebau|erricht'}
        accept: Alle wussten, dass Sie den Zwillingen schon Wochen vorher ein Baumhaus gebaut hatten.
        reject: Alle wussten, dass Sie den Zwillingen schon Wochen vorher ein Baumhaus bauen werden.
      - id: ditrans-plup-017
        source: He had sold the piano to the dealer weeks before.
        define: {subject: '{{er}}', topic: 'Händler|Woch|Klavier|vorher|verkauf|veräußer'}
        accept: Er hatte dem Händler schon Wochen vorher das Klavier verkauft.
        reject: Er wird dem Händler schon Wochen vorher das Klavier verkaufen.
      - id: ditrans-plup-018
        source: Had you offered the visitors tea beforehand?
        define: {subject: '{{du}}', topic: 'Besucher|Tee|vorher|angebo|geboten|offerier'}
        accept: Hattest du den Besuchern schon vorher Tee angeboten?
        reject: Botest du den Besuchern schon vorher Tee an?
      - id: ditrans-plup-019
        source: Had you sent Grandma a postcard beforehand?
        define: {subject: '{{du}}', topic: 'Oma|Postkart|vorher|schick|Großmutter|sand|send'}
        accept: Hattet ihr der Oma schon vorher eine Postkarte geschickt?
        reject: Habt ihr der Oma schon vorher eine Postkarte geschickt?
      - id: ditrans-plup-020
        source: When the rain began, they had already served the customers their food.
        define: {subject: '{{they}}', topic: 'Regen|Kund|Essen|began|servier|brach|tisch|reich'}
        accept: Als der Regen begann, hatten sie den Kunden schon das Essen serviert.
        reject: Als der Regen begann, servierten sie den Kunden schon das Essen.
      - id: ditrans-plup-021
        source: When we came back, Nina had already taught the dog a trick.
        define: {subject: '{{one}}', topic: 'Nina|Hund|Trick|zurückkam|beigebrach|lehr'}
        accept: Als wir zurückkamen, hatte Nina dem Hund schon einen Trick beigebracht.
        reject: Als wir zurückkamen, hat Nina dem Hund schon einen Trick beigebracht.
  - name: Ditransitive - future I
    description: A verb with two objects keeps its tense and person; the future becomes future I or the present with a time adverbial.
    define:
      tense: '{{wird}}{{then}}{{infinitive}}|{{present}}'
      wrong: '(?!{{then}}dürften?\b){{preterite}}|{{perfect}}|{{subjunctive}}|{{passive}}|{{wanted}}|{{obliged}}|{{negated}}'
    positive_all:
      - '{{on_topic}}'
      - '{{clause}}{{subject}}{{tense}}'
    negative: ['{{other_tense}}', '{{other_person}}']
    items:
      - id: ditrans-fut1-001
        source: We will buy the baby a toy next Tuesday.
        define: {subject: '{{wir}}', topic: 'Baby|Dienstag|Spielzeug|kauf|besorg|holen'}
        accept: Wir werden dem Baby nächsten Dienstag ein Spielzeug kaufen.
        reject: Wir kauften dem Baby nächsten Dienstag ein Spielzeug.
      - id: ditrans-fut1-002
        source: The student will hand the winner the trophy the day after tomorrow.
        define: {subject: '{{one}}', topic: 'Student|Gewinner|Pokal|übermorg|Studierend|Schüler|geben|übergeb|reich'}
        accept: Der Student wird dem Gewinner übermorgen den Pokal überreichen.
        reject: Der Student würde dem Gewinner übermorgen den Pokal überreichen.
      - id: ditrans-fut1-003
        source: Next Saturday my sister will bring the workers coffee.
        define: {subject: '{{one}}', topic: 'Samstag|Schwester|Arbeiter|Kaffe|bring|holen'}
        accept: Am kommenden Samstag wird meine Schwester den Arbeitern Kaffee bringen.
        reject: Am kommenden Samstag brachte meine Schwester den Arbeitern Kaffee.
      - id: ditrans-fut1-004
        source: Will you report the damage to the insurer tomorrow afternoon?
        define: {subject: '{{du}}', topic: 'Versicherung|Nachmittag|Schad|morg|meld|zeig|teil'}
        accept: Werdet ihr der Versicherung morgen Nachmittag den Schaden melden?
        reject: Würdet ihr der Versicherung morgen Nachmittag den Schaden melden?
      - id: ditrans-fut1-005
        source: Will you describe the culprit to the police the day after tomorrow?
        define: {subject: '{{du}}', topic: 'Polizei|Täter|übermorg|beschreib|schilder|geben'}
        accept: Wirst du der Polizei übermorgen den Täter beschreiben?
        reject: Beschriebst du der Polizei übermorgen den Täter?
      - id: ditrans-fut1-007
        source: They are going to donate a painting to the museum next Saturday.
        define: {subject: '{{they}}', topic: 'Museum|Samstag|Gemäld|spend|stif|schenk', wanted: '{{then}}möchte\w*'}
        accept: Sie werden dem Museum am kommenden Samstag ein Gemälde spenden.
        reject: Sie spendeten dem Museum am kommenden Samstag ein Gemälde.
      - id: ditrans-fut1-008
        source: Will you sing the girl a song later?
        define: {subject: '{{du}}', topic: 'Mädch|Lied|später|Song|sing'}
        accept: Werden Sie dem Mädchen später ein Lied vorsingen?
        reject: Sangen Sie dem Mädchen später ein Lied vor?
      - id: ditrans-fut1-009
        source: We believe that my aunt will pay the rent to the landlord this evening.
        define: {subject: '{{one}}', topic: 'Tant|Abend|Miet|heute|zahl|überweis|entrich'}
        accept: Wir glauben, dass meine Tante dem Vermieter heute Abend die Miete zahlen wird.
        reject: Wir glauben, dass meine Tante dem Vermieter heute Abend die Miete zahlte.
      - id: ditrans-fut1-010
        source: Will my parents teach the dog a trick next month?
        define: {subject: '{{many}}', topic: 'Elter|Hund|Monat|Trick|lehr|bring'}
        accept: Werden meine Eltern dem Hund nächsten Monat einen Trick beibringen?
        reject: Brachten meine Eltern dem Hund nächsten Monat einen Trick bei?
      - id: ditrans-fut1-011
        source: I think that Sophie will ask the professor a question tomorrow morning.
        define: {subject: '{{one}}', topic: 'Sophi|Professor|morg|stell|rich'}
        accept: Ich glaube, dass Sophie dem Professor morgen früh eine Frage stellen wird.
        reject: Ich glaube, dass Sophie dem Professor morgen früh eine Frage stellte.
      - id: ditrans-fut1-012
        source: Is Lukas going to tell the children a story tomorrow afternoon?
        define: {subject: '{{one}}', topic: 'Luka|Kinder|Nachmittag|Geschicht|morg|erzähl', wanted: '{{then}}möchte\w*'}
        accept: Wird Lukas den Kindern morgen Nachmittag eine Geschichte erzählen?
        reject: Würde Lukas den Kindern morgen Nachmittag eine Geschichte erzählen?
      - id: ditrans-fut1-013
        source: We are going to cook some soup for the patient later.
        define: {subject: '{{wir}}', topic: 'Patient|Supp|später|koch|zuberei|mach', wanted: '{{then}}möchte\w*'}
        accept: Wir werden dem Patienten später eine Suppe kochen.
        reject: Wir kochten dem Patienten später eine Suppe.
      - id: ditrans-fut1-014
        source: I'll write the mayor a letter in three days.
        define: {subject: '{{ich}}', topic: 'Bürgermeister|Tagen|Brief|schreib|verfass|schick'}
        accept: Ich werde dem Bürgermeister in drei Tagen einen Brief schreiben.
        reject: Ich schrieb dem Bürgermeister in drei Tagen einen Brief.
      - id: ditrans-fut1-015
        source: I'll fetch the newspaper for the neighbour tomorrow.
        define: {subject: '{{ich}}', topic: 'Nachbar|Zeitung|morg|holen|abhol|bring|besorg'}
        accept: Ich werde dem Nachbarn morgen die Zeitung holen.
        reject: Ich würde dem Nachbarn morgen die Zeitung holen.
      - id: ditrans-fut1-016
        source: I suspect that Mrs Becker will serve the customers their food next Tuesday.
        define: {subject: '{{one}}', topic: 'Becker|Kund|Dienstag|Essen|servier|bring|tisch|reich'}
        accept: Ich vermute, dass Frau Becker den Kunden nächsten Dienstag das Essen servieren wird.
        reject: Ich vermute, dass Frau Becker den Kunden nächsten Dienstag das Essen servieren würde.
      - id: ditrans-fut1-017
        source: Will you give the waiter a tip tomorrow?
        define: {subject: '{{du}}', topic: 'Kellner|Trinkgeld|morg|geben|dalass|gibst|gebt'}
        accept: Wirst du dem Kellner morgen ein Trinkgeld geben?
        reject: Gabst du dem Kellner morgen ein Trinkgeld?
      - id: ditrans-fut1-018
        source: She is going to show the guests the city next month.
        define: {subject: '{{sie}}', topic: 'Gäst|Monat|Stadt|zeig|führ', wanted: '{{then}}möchte\w*'}
        accept: Sie wird den Gästen nächsten Monat die Stadt zeigen.
        reject: Sie zeigte den Gästen nächsten Monat die Stadt.
      - id: ditrans-fut1-019
        source: Soon my colleague is going to send Grandma a postcard.
        define: {subject: '{{one}}', topic: 'Kolleg|Oma|Postkart|schick|Großmutter|send|schreib', wanted: '{{then}}möchte\w*'}
        accept: Bald wird mein Kollege der Oma eine Postkarte schicken.
        reject: Bald würde mein Kollege der Oma eine Postkarte schicken.
      - id: ditrans-fut1-020
        source: This evening he'll explain the rules to the pupils.
        define: {subject: '{{er}}', topic: 'Abend|Schüler|Regel|erklär|erläuter'}
        accept: Heute Abend wird er den Schülern die Regeln erklären.
        reject: Heute Abend würde er den Schülern die Regeln erklären.
      - id: ditrans-fut1-021
        source: Her husband will probably promise the boy an ice cream later.
        define: {subject: '{{one}}', topic: 'Mann|Jung|Eis|später|wahrscheinlich|versprech|zusag|versprich|sagt'}
        accept: Ihr Mann wird dem Jungen später wahrscheinlich ein Eis versprechen.
        reject: Ihr Mann hat dem Jungen später wahrscheinlich ein Eis versprochen.
  - name: Ditransitive - future II
    description: A verb with two objects keeps its tense and person; the future perfect becomes future II or the perfect with a time adverbial.
    define:
      tense: '{{perfect}}|{{hat}}{{then}}(fertig|hinter sich)\b|{{ist}}{{then}}{{state}}\b'
      wrong: '{{pluperfect}}|{{subjunctive}}|{{passive}}|{{wanted}}|{{obliged}}|{{negated}}'
    positive_all:
      - '{{on_topic}}'
      - '{{clause}}{{subject}}{{tense}}'
    negative: ['{{other_tense}}', '{{other_person}}']
    items:
      - id: ditrans-fut2-001
        source: Anna will have baked the teacher a cake by noon tomorrow.
        define: {subject: '{{one}}', topic: 'Anna|Lehreri|Mittag|Kuch|morg|back'}
        accept: Anna wird der Lehrerin bis morgen Mittag einen Kuchen gebacken haben.
        reject: Anna hätte der Lehrerin bis morgen Mittag einen Kuchen gebacken.
      - id: ditrans-fut2-002
        source: By this evening, Jonas will have forwarded the message to the lawyer.
        define: {subject: '{{one}}', topic: 'Abend|Jona|Anwälti|Nachricht|heute|leit|schick|sand|send'}
        accept: Bis heute Abend wird Jonas der Anwältin die Nachricht weitergeleitet haben.
        reject: Bis heute Abend hätte Jonas der Anwältin die Nachricht weitergeleitet.
      - id: ditrans-fut2-003
        source: He will have given the caretaker the key by noon tomorrow.
        define: {subject: '{{er}}', topic: 'Hausmeister|Mittag|Schlüssel|morg|gegeben|übergeb|händig|überreich'}
        accept: Er wird dem Hausmeister bis morgen Mittag den Schlüssel gegeben haben.
        reject: Er wird dem Hausmeister bis morgen Mittag den Schlüssel geben.
      - id: ditrans-fut2-004
        source: By next Friday we'll have reported the damage to the insurer.
        define: {subject: '{{wir}}', topic: 'Freitag|Versicherung|Schad|meld|zeig|teil'}
        accept: Bis nächsten Freitag werden wir der Versicherung den Schaden gemeldet haben.
        reject: Bis nächsten Freitag hätten wir der Versicherung den Schaden gemeldet.
      - id: ditrans-fut2-005
        source: Your mother will have paid the rent to the landlord by Christmas.
        define: {subject: '{{one}}', topic: 'Mutter|Weihnacht|Miet|zahl|überwies|entricht'}
        accept: Deine Mutter wird dem Vermieter bis Weihnachten die Miete gezahlt haben.
        reject: Deine Mutter hätte dem Vermieter bis Weihnachten die Miete gezahlt.
      - id: ditrans-fut2-008
        source: By next Friday Eva and Max will have donated a painting to the museum.
        define: {subject: '{{many}}', topic: 'Freitag|Eva|Max|Museum|Gemäld|spend|stift|schenk'}
        accept: Bis nächsten Freitag werden Eva und Max dem Museum ein Gemälde gespendet haben.
        reject: Bis nächsten Freitag werden Eva und Max dem Museum ein Gemälde spenden.
      - id: ditrans-fut2-009
        source: My brother will have built the twins a tree house by next week.
        define: {subject: '{{one}}', topic: 'Bruder|Zwilling|Woch|Baumhau|gebau|erricht'}
        accept: Mein Bruder wird den Zwillingen bis nächste Woche ein Baumhaus gebaut haben.
        reject: Mein Bruder hätte den Zwillingen bis nächste Woche ein Baumhaus gebaut.
      - id: ditrans-fut2-010
        source: Our daughter will have sold the piano to the dealer by next week.
        define: {subject: '{{one}}', topic: 'Tochter|Händler|Woch|Klavier|verkauf|veräußer'}
        accept: Unsere Tochter wird dem Händler bis nächste Woche das Klavier verkauft haben.
        reject: Unsere Tochter wird dem Händler bis nächste Woche das Klavier verkaufen.
      - id: ditrans-fut2-011
        source: By Christmas they will have rented the room to a musician.
        define: {subject: '{{they}}', topic: 'Weihnacht|Musiker|Zimmer|vermiet|Raum'}
        accept: Bis Weihnachten werden sie einem Musiker das Zimmer vermietet haben.
        reject: Bis Weihnachten werden sie einem Musiker das Zimmer vermieten.
      - id: ditrans-fut2-012
        source: Will you have dictated a letter to the secretary by then?
        define: {subject: '{{du}}', topic: 'Sekretäri|Brief|dahi|diktier'}
        accept: Werdet ihr der Sekretärin bis dahin einen Brief diktiert haben?
        reject: Hättet ihr der Sekretärin bis dahin einen Brief diktiert?
      - id: ditrans-fut2-013
        source: Will my aunt have presented the plan to the boss by then?
        define: {subject: '{{one}}', topic: 'Tant|Chef|Plan|dahi|präsentier|Vorgesetzt|stell|geleg|zeig'}
        accept: Wird meine Tante dem Chef bis dahin den Plan präsentiert haben?
        reject: Hätte meine Tante dem Chef bis dahin den Plan präsentiert?
      - id: ditrans-fut2-014
        source: Will you have returned the goods to the seller by the day after tomorrow?
        define: {subject: '{{du}}', topic: 'Verkäufer|Ware|übermorg|zurückgegeb|gegeben|schick|sand|send'}
        accept: Werden Sie dem Verkäufer bis übermorgen die Ware zurückgegeben haben?
        reject: Hätten Sie dem Verkäufer bis übermorgen die Ware zurückgegeben?
      - id: ditrans-fut2-015
        source: By this time tomorrow, we will have sewn a dress for the bride.
        define: {subject: '{{wir}}', topic: 'Zeit|Braut|Kleid|genäh|schneider|fertig'}
        accept: Morgen um diese Zeit werden wir der Braut ein Kleid genäht haben.
        reject: Morgen um diese Zeit werden wir der Braut ein Kleid nähen.
      - id: ditrans-fut2-019
        source: By eight o'clock, your brothers will have told the children a story.
        define: {subject: '{{many}}', topic: 'Uhr|Brüder|Kinder|Geschicht|erzähl'}
        accept: Bis acht Uhr werden deine Brüder den Kindern eine Geschichte erzählt haben.
        reject: Bis acht Uhr werden deine Brüder den Kindern eine Geschichte erzählen.
      - id: ditrans-fut2-020
        source: Will you have delivered the flour to the bakery by eight o'clock?
        define: {subject: '{{du}}', topic: 'Bäckerei|Uhr|Mehl|liefer|brach|zugestell'}
        accept: Wirst du der Bäckerei bis acht Uhr das Mehl geliefert haben?
        reject: Wirst du der Bäckerei bis acht Uhr das Mehl liefern?
      - id: ditrans-fut2-021
        source: By one o'clock, I will have served the customers their food.
        define: {subject: '{{ich}}', topic: 'Uhr|Kund|Essen|servier|brach|tisch|reich'}
        accept: Bis ein Uhr werde ich den Kunden das Essen serviert haben.
        reject: Bis ein Uhr hätte ich den Kunden das Essen serviert.
      - id: ditrans-fut2-022
        source: By six o'clock, I'll have handed the winner the trophy.
        define: {subject: '{{ich}}', topic: 'Uhr|Gewinner|Pokal|sechs|gegeben|übergeb|reich'}
        accept: Bis sechs Uhr werde ich dem Gewinner den Pokal überreicht haben.
        reject: Bis sechs Uhr hätte ich dem Gewinner den Pokal überreicht.
      - id: ditrans-fut2-023
        source: Will you have shown the guests the city by Sunday?
        define: {subject: '{{du}}', topic: 'Gäst|Sonntag|Stadt|zeig|führ'}
        accept: Wirst du den Gästen bis Sonntag die Stadt gezeigt haben?
        reject: Hättest du den Gästen bis Sonntag die Stadt gezeigt?
      - id: ditrans-fut2-024
        source: By nine o'clock, Mrs Becker will have brought the workers coffee.
        define: {subject: '{{one}}', topic: 'Uhr|Becker|Arbeiter|Kaffe|brach|gehol'}
        accept: Bis neun Uhr wird Frau Becker den Arbeitern Kaffee gebracht haben.
        reject: Bis neun Uhr wird Frau Becker den Arbeitern Kaffee bringen.
      - id: ditrans-fut2-025
        source: She will have lent the coach the car ten times by Christmas.
        define: {subject: '{{sie}}', topic: 'Trainer|Weihnacht|Auto|zehnmal|lieh|Coach|Wagen|borg'}
        accept: Sie wird dem Trainer bis Weihnachten zehnmal das Auto geliehen haben.
        reject: Sie wird dem Trainer bis Weihnachten zehnmal das Auto leihen.
  - name: Ditransitive - conditional I
    description: A verb with two objects keeps its tense and person; the conditional becomes subjunctive II or "würde" with an infinitive.
    define:
      tense: '({{wuerde}}{{then}}{{infinitive}}|{{then}}{{subjunctive_form}})'
      # A weak preterite may be a subjunctive, and stays undecided.
      other_tense: '^(?!.*({{aside}}|{{clause}}(?!{{wrong}})({{tense}}|{{then}}{{weak_past}}))).+'
      wrong: '{{past_subjunctive}}|{{perfect}}|{{hatte}}|{{passive}}|{{obliged}}|{{negated}}'
    positive_all:
      - '{{on_topic}}'
      - '{{clause}}{{subject}}{{tense}}'
    negative: ['{{other_tense}}', '{{other_person}}']
    items:
      - id: ditrans-cond1-001
        source: Would you ask the professor a question in such a situation?
        define: {subject: '{{du}}', topic: 'Professor|Situatio|stell|rich'}
        accept: Würden Sie dem Professor in so einer Situation eine Frage stellen?
        reject: Werden Sie dem Professor in so einer Situation eine Frage stellen?
      - id: ditrans-cond1-002
        source: In such a situation, my father would present the plan to the boss.
        define: {subject: '{{one}}', topic: 'Situatio|Vater|Chef|Plan|präsentier|Vorgesetzt|stell|vorleg|zeig'}
        accept: In so einer Situation würde mein Vater dem Chef den Plan präsentieren.
        reject: In so einer Situation hätte mein Vater dem Chef den Plan präsentiert.
      - id: ditrans-cond1-003
        source: Would you give the caretaker the key in that case?
        define: {subject: '{{du}}', topic: 'Hausmeister|Fall|Schlüssel|geben|übergeb|händig|überreich'}
        accept: Gäbest du dem Hausmeister in diesem Fall den Schlüssel?
        reject: Wirst du dem Hausmeister in diesem Fall den Schlüssel geben?
      - id: ditrans-cond1-004
        source: Perhaps Mr Weber would sing the girl a song.
        define: {subject: '{{one}}', topic: 'Weber|Mädch|Lied|Song|sing|säng'}
        accept: Vielleicht würde Herr Weber dem Mädchen ein Lied vorsingen.
        reject: Vielleicht hätte Herr Weber dem Mädchen ein Lied vorgesungen.
      - id: ditrans-cond1-005
        source: In your place she would fetch the newspaper for the neighbour.
        define: {subject: '{{sie}}', topic: 'Stell|Nachbar|Zeitung|holen|Job|abhol|bring|besorg'}
        accept: An deiner Stelle würde sie dem Nachbarn die Zeitung holen.
        reject: An deiner Stelle hätte sie dem Nachbarn die Zeitung geholt.
      - id: ditrans-cond1-006
        source: Lukas would order a taxi for the guest in that case.
        define: {subject: '{{one}}', topic: 'Luka|Gast|Fall|Taxi|bestell|rufen|besorg|rief'}
        accept: Lukas würde dem Gast in diesem Fall ein Taxi bestellen.
        reject: Lukas hätte dem Gast in diesem Fall ein Taxi bestellt.
      - id: ditrans-cond1-007
        source: The student would report the damage to the insurer under these conditions.
        define: {subject: '{{one}}', topic: 'Student|Versicherung|Bedingung|Schad|meld|Studierend|Schüler|zeig|teil'}
        accept: Der Student würde der Versicherung unter diesen Bedingungen den Schaden melden.
        reject: Der Student hätte der Versicherung unter diesen Bedingungen den Schaden gemeldet.
      - id: ditrans-cond1-008
        source: Under these conditions, I would tell the children a story.
        define: {subject: '{{ich}}', topic: 'Bedingung|Kinder|Geschicht|erzähl'}
        accept: Unter diesen Bedingungen würde ich den Kindern eine Geschichte erzählen.
        reject: Unter diesen Bedingungen hätte ich den Kindern eine Geschichte erzählt.
      - id: ditrans-cond1-009
        source: Perhaps your uncle would dictate a letter to the secretary.
        define: {subject: '{{one}}', topic: 'Onkel|Sekretäri|Brief|diktier'}
        accept: Vielleicht würde dein Onkel der Sekretärin einen Brief diktieren.
        reject: Vielleicht wird dein Onkel der Sekretärin einen Brief diktieren.
      - id: ditrans-cond1-010
        source: Would we return the goods to the seller under different circumstances?
        define: {subject: '{{wir}}', topic: 'Verkäufer|Umständ|Ware|zurück|schick|send|bring'}
        accept: Gäben wir dem Verkäufer unter anderen Umständen die Ware zurück?
        reject: Hätten wir dem Verkäufer unter anderen Umständen die Ware zurückgegeben?
      - id: ditrans-cond1-011
        source: Otherwise, they would pour Grandpa a glass of wine.
        define: {subject: '{{they}}', topic: 'Großvater|Glas|Wein|göss'}
        accept: Sonst würden sie dem Großvater ein Glas Wein einschenken.
        reject: Sonst hätten sie dem Großvater ein Glas Wein eingeschenkt.
      - id: ditrans-cond1-012
        source: Would you rent the room to a musician under different circumstances?
        define: {subject: '{{du}}', topic: 'Musiker|Umständ|Zimmer|vermi|Raum'}
        accept: Würdest du einem Musiker unter anderen Umständen das Zimmer vermieten?
        reject: Hättest du einem Musiker unter anderen Umständen das Zimmer vermietet?
      - id: ditrans-cond1-014
        source: In your place Anna would sell the piano to the dealer.
        define: {subject: '{{one}}', topic: 'Stell|Anna|Händler|Klavier|verkauf|Job|veräußer'}
        accept: An deiner Stelle würde Anna dem Händler das Klavier verkaufen.
        reject: An deiner Stelle wird Anna dem Händler das Klavier verkaufen.
      - id: ditrans-cond1-015
        source: Everyone knows that Sophie would offer the visitors tea anyway.
        define: {subject: '{{one}}', topic: 'Sophi|Besucher|Tee|trotzdem|anbi|bieten|offerier|böte'}
        accept: Alle wissen, dass Sophie den Besuchern trotzdem Tee anbieten würde.
        reject: Alle wissen, dass Sophie den Besuchern trotzdem Tee anbieten wird.
      - id: ditrans-cond1-016
        source: I know that you'd bake the teacher a cake anyway.
        define: {subject: '{{du}}', topic: 'Lehreri|Kuch|trotzdem|back'}
        accept: Ich weiß, dass ihr der Lehrerin trotzdem einen Kuchen backen würdet.
        reject: Ich weiß, dass ihr der Lehrerin trotzdem einen Kuchen backen werdet.
      - id: ditrans-cond1-017
        source: He would lend the coach the car if necessary.
        define: {subject: '{{er}}', topic: 'Trainer|Auto|notfalls|leih|Coach|Wagen|borg'}
        accept: Er würde dem Trainer notfalls das Auto leihen.
        reject: Er hätte dem Trainer notfalls das Auto geliehen.
      - id: ditrans-cond1-018
        source: Otherwise, his wife would cook some soup for the patient.
        define: {subject: '{{one}}', topic: 'Patient|Supp|koch|zuberei|mach'}
        accept: Sonst würde seine Frau dem Patienten eine Suppe kochen.
        reject: Sonst wird seine Frau dem Patienten eine Suppe kochen.
      - id: ditrans-cond1-019
        source: If it were up to Peter, I would explain the rules to the pupils.
        define: {subject: '{{ich}}', topic: 'Schüler|Regel|ging|erklär|erläuter'}
        accept: Wenn es nach Peter ginge, würde ich den Schülern die Regeln erklären.
        reject: Wenn es nach Peter ginge, hätte ich den Schülern die Regeln erklärt.
      - id: ditrans-cond1-020
        source: We would probably deliver the flour to the bakery.
        define: {subject: '{{wir}}', topic: 'Bäckerei|Mehl|wahrscheinlich|liefer|bring|zustell'}
        accept: Wir würden der Bäckerei wahrscheinlich das Mehl liefern.
        reject: Wir hätten der Bäckerei wahrscheinlich das Mehl geliefert.
      - id: ditrans-cond1-021
        source: Our daughters would certainly describe the culprit to the police.
        define: {subject: '{{many}}', topic: 'Töchter|Polizei|Täter|beschreib|schilder|geben|gäben'}
        accept: Unsere Töchter würden der Polizei den Täter sicher beschreiben.
        reject: Unsere Töchter hätten der Polizei den Täter sicher beschrieben.
  - name: Ditransitive - conditional II
    description: A verb with two objects keeps its tense and person; the conditional perfect becomes the pluperfect subjunctive (hätte, wäre).
    define:
      tense: '{{past_subjunctive}}'
      wrong: '{{future}}|{{passive}}|{{obliged}}|{{negated}}'
    positive_all:
      - '{{on_topic}}'
      - '{{clause}}{{subject}}{{tense}}'
    negative: ['{{other_tense}}', '{{other_person}}']
    items:
      - id: ditrans-cond2-001
        source: Under these conditions, the two women would have baked the teacher a cake.
        define: {subject: '{{many}}', topic: 'Bedingung|Frau|Lehreri|Kuch|back'}
        accept: Unter diesen Bedingungen hätten die beiden Frauen der Lehrerin einen Kuchen gebacken.
        reject: Unter diesen Bedingungen würden die beiden Frauen der Lehrerin einen Kuchen backen.
      - id: ditrans-cond2-002
        source: In your place his wife would have bought the baby a toy.
        define: {subject: '{{one}}', topic: 'Stell|Baby|Spielzeug|kauf|Job|besorg|gehol'}
        accept: An deiner Stelle hätte seine Frau dem Baby ein Spielzeug gekauft.
        reject: An deiner Stelle hatte seine Frau dem Baby ein Spielzeug gekauft.
      - id: ditrans-cond2-003
        source: Normally, my father would have written the mayor a letter.
        define: {subject: '{{one}}', topic: 'Vater|Bürgermeister|Brief|schrieb|verfas|schick'}
        accept: Normalerweise hätte mein Vater dem Bürgermeister einen Brief geschrieben.
        reject: Normalerweise würde mein Vater dem Bürgermeister einen Brief schreiben.
      - id: ditrans-cond2-004
        source: Tom and Lisa would normally have handed the winner the trophy.
        define: {subject: '{{many}}', topic: 'Tom|Lisa|Gewinner|Pokal|normalerweis|gegeben|übergeb|reich'}
        accept: Tom und Lisa hätten dem Gewinner normalerweise den Pokal überreicht.
        reject: Tom und Lisa hatten dem Gewinner normalerweise den Pokal überreicht.
      - id: ditrans-cond2-005
        source: I would have paid the rent to the landlord in such a situation.
        define: {subject: '{{ich}}', topic: 'Situatio|Miet|zahl|überwies|entricht'}
        accept: Ich hätte dem Vermieter in so einer Situation die Miete gezahlt.
        reject: Ich hatte dem Vermieter in so einer Situation die Miete gezahlt.
      - id: ditrans-cond2-006
        source: Would the students have recommended a restaurant to the tourists under these conditions?
        define: {subject: '{{many}}', topic: 'Student|Tourist|Bedingung|Restaurant|empfohl|Studierend|Schüler|schlag'}
        accept: Hätten die Studenten den Touristen unter diesen Bedingungen ein Restaurant empfohlen?
        reject: Würden die Studenten den Touristen unter diesen Bedingungen ein Restaurant empfehlen?
      - id: ditrans-cond2-007
        source: Ideally, they'd have sewn a dress for the bride.
        define: {subject: '{{they}}', topic: 'Idealfall|Braut|Kleid|genäh|schneider|fertig'}
        accept: Im Idealfall hätten sie der Braut ein Kleid genäht.
        reject: Im Idealfall würden sie der Braut ein Kleid nähen.
      - id: ditrans-cond2-008
        source: In that case he would have sent Grandma a postcard.
        define: {subject: '{{er}}', topic: 'Fall|Oma|Postkart|schick|Großmutter|sand|send'}
        accept: In diesem Fall hätte er der Oma eine Postkarte geschickt.
        reject: In diesem Fall hatte er der Oma eine Postkarte geschickt.
      - id: ditrans-cond2-009
        source: Laura would probably have forwarded the message to the lawyer.
        define: {subject: '{{one}}', topic: 'Laura|Anwälti|Nachricht|wahrscheinlich|leit|schick|sand|send'}
        accept: Laura hätte der Anwältin wahrscheinlich die Nachricht weitergeleitet.
        reject: Laura hatte der Anwältin wahrscheinlich die Nachricht weitergeleitet.
      - id: ditrans-cond2-010
        source: Our daughter would have given the waiter a tip in that case.
        define: {subject: '{{one}}', topic: 'Tochter|Kellner|Fall|Trinkgeld|gegeben|dagelass'}
        accept: Unsere Tochter hätte dem Kellner in diesem Fall ein Trinkgeld gegeben.
        reject: Unsere Tochter hatte dem Kellner in diesem Fall ein Trinkgeld gegeben.
      - id: ditrans-cond2-011
        source: Would you have brought the workers coffee anyway?
        define: {subject: '{{du}}', topic: 'Arbeiter|Kaffe|trotzdem|brach|gehol'}
        accept: Hättest du den Arbeitern trotzdem Kaffee gebracht?
        reject: Würdest du den Arbeitern trotzdem Kaffee bringen?
      - id: ditrans-cond2-012
        source: She would have offered the visitors tea under different circumstances.
        define: {subject: '{{sie}}', topic: 'Besucher|Umständ|Tee|angebo|geboten|offerier'}
        accept: Sie hätte den Besuchern unter anderen Umständen Tee angeboten.
        reject: Sie hatte den Besuchern unter anderen Umständen Tee angeboten.
      - id: ditrans-cond2-013
        source: In such a situation, I would have built the twins a tree house.
        define: {subject: '{{ich}}', topic: 'Situatio|Zwilling|Baumhau|gebau|erricht'}
        accept: In so einer Situation hätte ich den Zwillingen ein Baumhaus gebaut.
        reject: In so einer Situation würde ich den Zwillingen ein Baumhaus bauen.
      - id: ditrans-cond2-014
        source: Under different circumstances, we would have taught the dog a trick.
        define: {subject: '{{wir}}', topic: 'Umständ|Hund|Trick|beigebrach|lehr'}
        accept: Unter anderen Umständen hätten wir dem Hund einen Trick beigebracht.
        reject: Unter anderen Umständen würden wir dem Hund einen Trick beibringen.
      - id: ditrans-cond2-015
        source: Would you have served the customers their food anyway?
        define: {subject: '{{du}}', topic: 'Kund|Essen|trotzdem|servier|brach|tisch|reich'}
        accept: Hätten Sie den Kunden trotzdem das Essen serviert?
        reject: Würden Sie den Kunden trotzdem das Essen servieren?
      - id: ditrans-cond2-016
        source: Would you have donated a painting to the museum anyway?
        define: {subject: '{{du}}', topic: 'Museum|Gemäld|trotzdem|spend|stift|schenk'}
        accept: Hättet ihr dem Museum trotzdem ein Gemälde gespendet?
        reject: Hattet ihr dem Museum trotzdem ein Gemälde gespendet?
      - id: ditrans-cond2-017
        source: Would you have presented the plan to the boss in that case?
        define: {subject: '{{du}}', topic: 'Chef|Fall|Plan|präsentier|Vorgesetzt|stell|geleg|zeig'}
        accept: Hättest du dem Chef in diesem Fall den Plan präsentiert?
        reject: Würdest du dem Chef in diesem Fall den Plan präsentieren?
      - id: ditrans-cond2-018
        source: Perhaps her husband would have returned the goods to the seller.
        define: {subject: '{{one}}', topic: 'Mann|Verkäufer|Ware|zurückgegeb|gegeben|schick|sand|send'}
        accept: Vielleicht hätte ihr Mann dem Verkäufer die Ware zurückgegeben.
        reject: Vielleicht gäbe ihr Mann dem Verkäufer die Ware zurück.
      - id: ditrans-cond2-019
        source: Perhaps your mother would have explained the rules to the pupils.
        define: {subject: '{{one}}', topic: 'Mutter|Schüler|Regel|erklär|erläuter'}
        accept: Vielleicht hätte deine Mutter den Schülern die Regeln erklärt.
        reject: Vielleicht hatte deine Mutter den Schülern die Regeln erklärt.
      - id: ditrans-cond2-020
        source: We would probably have promised the boy an ice cream.
        define: {subject: '{{wir}}', topic: 'Jung|Eis|wahrscheinlich|versproch|zugesag'}
        accept: Wir hätten dem Jungen wahrscheinlich ein Eis versprochen.
        reject: Wir würden dem Jungen wahrscheinlich ein Eis versprechen.
  - name: Reflexive - simple present
    description: A verb that is reflexive in German keeps its tense and person; the simple present becomes the German present.
    define:
      tense: '{{present}}'
      wrong: '{{preterite}}|{{perfect}}|{{future}}|{{subjunctive}}|{{wanted}}|{{obliged}}|{{negated}}|{{unreflexive}}'
    positive_all:
      - '{{on_topic}}'
      - '{{clause}}{{subject}}{{tense}}'
    negative: ['{{other_tense}}', '{{other_person}}']
    items:
      - id: refl-pres-002
        source: Sometimes Mr Weber hides in the cellar.
        define: {subject: '{{one}}', topic: 'Weber|Keller|versteck|verbirg|verkriech'}
        accept: Manchmal versteckt sich Herr Weber im Keller.
        reject: Manchmal versteckte sich Herr Weber im Keller.
      - id: refl-pres-003
        source: Now and then our son washes with warm water.
        define: {subject: '{{one}}', topic: 'Sohn|Wasser|wäsch|warmem'}
        accept: Ab und zu wäscht sich unser Sohn mit warmem Wasser.
        reject: Ab und zu wird sich unser Sohn mit warmem Wasser waschen.
      - id: refl-pres-004
        source: My niece rarely takes part in the discussion.
        define: {subject: '{{one}}', topic: 'Nicht|Diskussio|selten|teil|nimm|mach', negated: '{{then}}nicht selten\b'}
        accept: Meine Nichte beteiligt sich selten an der Diskussion.
        reject: Meine Nichte beteiligte sich selten an der Diskussion.
      - id: refl-pres-005
        source: I rarely ask about the price.
        define: {subject: '{{ich}}', topic: 'Prei|erkundig|selten|frag|informier|nach', self: 'mich|mir', negated: '{{then}}nicht selten\b'}
        accept: Ich erkundige mich selten nach dem Preis.
        reject: Ich werde mich selten nach dem Preis erkundigen.
      - id: refl-pres-006
        source: Now and then our daughters sit down on the bench.
        define: {subject: '{{many}}', topic: 'Töchter|Bank|setz|nieder|lass'}
        accept: Ab und zu setzen sich unsere Töchter auf die Bank.
        reject: Ab und zu setzten sich unsere Töchter auf die Bank.
      - id: refl-pres-007
        source: Why do they chat with the coach every Friday?
        define: {subject: '{{they}}', topic: 'Freitag|Trainer|Coach|plauder|reden|sprech|quatsch'}
        accept: Warum unterhalten sie sich jeden Freitag mit dem Trainer?
        reject: Warum unterhielten sie sich jeden Freitag mit dem Trainer?
      - id: refl-pres-008
        source: Does Maria report to the boss on Saturdays?
        define: {subject: '{{one}}', topic: 'Maria|Chef|samstags|Vorgesetzt|meld|erstatt|berich'}
        accept: Meldet sich Maria samstags beim Chef?
        reject: Wird sich Maria samstags beim Chef melden?
      - id: refl-pres-009
        source: I assume that the student meets up with friends on Saturdays.
        define: {subject: '{{one}}', topic: 'Student|Freund|samstags|triff|Studierend|Schüler|verabred|zusamm|komm'}
        accept: Ich nehme an, dass sich der Student samstags mit Freunden trifft.
        reject: Ich nehme an, dass sich der Student samstags mit Freunden treffen wird.
      - id: refl-pres-010
        source: She looks after the dog every week.
        define: {subject: '{{sie}}', topic: 'Woch|Hund|kümmer|versorg|betreu|passt'}
        accept: Sie kümmert sich jede Woche um den Hund.
        reject: Sie kümmerte sich jede Woche um den Hund.
      - id: refl-pres-011
        source: He relaxes in the garden almost every Sunday.
        define: {subject: '{{er}}', topic: 'Sonntag|Gart|entspann|ruht|erhol|relax'}
        accept: Er entspannt sich fast jeden Sonntag im Garten.
        reject: Er wird sich fast jeden Sonntag im Garten entspannen.
      - id: refl-pres-012
        source: Why do you sunbathe on the beach every week?
        define: {subject: '{{du}}', topic: 'Woch|Strand|sonn|nimm|nehm|lieg', self: 'dich|dir|euch|(?<=((?-i:Sie)|\bman) .*)sich'}
        accept: Warum sonnen Sie sich jede Woche am Strand?
        reject: Warum werden Sie sich jede Woche am Strand sonnen?
      - id: refl-pres-013
        source: I often worry about the future.
        define: {subject: '{{ich}}', topic: 'Zukunft|sorg|mach', self: 'mich|mir'}
        accept: Ich sorge mich oft um die Zukunft.
        reject: Ich sorgte mich oft um die Zukunft.
      - id: refl-pres-014
        source: We often remember the accident.
        define: {subject: '{{wir}}', topic: 'Unfall|erinner|denk', self: 'uns'}
        accept: Wir erinnern uns oft an den Unfall.
        reject: Wir erinnerten uns oft an den Unfall.
      - id: refl-pres-015
        source: Do you sometimes shower before breakfast?
        define: {subject: '{{du}}', topic: 'Frühstück|manchmal|dusch', self: 'dich|dir|euch|(?<=((?-i:Sie)|\bman) .*)sich'}
        accept: Duschst du dich manchmal vor dem Frühstück?
        reject: Wirst du dich manchmal vor dem Frühstück duschen?
      - id: refl-pres-016
        source: Do you often get upset about little things?
        define: {subject: '{{du}}', topic: 'Kleinigkeit|Ding|ärger', self: 'dich|dir|euch|(?<=((?-i:Sie)|\bman) .*)sich'}
        accept: Regst du dich oft über Kleinigkeiten auf?
        reject: Regtest du dich oft über Kleinigkeiten auf?
      - id: refl-pres-017
        source: Sometimes my colleague argues with the neighbour.
        define: {subject: '{{one}}', topic: 'Kolleg|Nachbar|streit|zank'}
        accept: Manchmal streitet sich mein Kollege mit dem Nachbarn.
        reject: Manchmal wird sich mein Kollege mit dem Nachbarn streiten.
      - id: refl-pres-019
        source: I know that you complain about the noise now and then.
        define: {subject: '{{du}}', topic: 'Lärm|beschwer|Krach|klag', self: 'dich|dir|euch|(?<=((?-i:Sie)|\bman) .*)sich'}
        accept: Ich weiß, dass ihr euch ab und zu über den Lärm beschwert.
        reject: Ich weiß, dass ihr euch ab und zu über den Lärm beschwertet.
      - id: refl-pres-020
        source: Mrs Becker rarely rests on the sofa.
        define: {subject: '{{one}}', topic: 'Becker|Sofa|selten|Couch|ruht|erhol|entspann', negated: '{{then}}nicht selten\b'}
        accept: Frau Becker ruht sich selten auf dem Sofa aus.
        reject: Frau Becker ruhte sich selten auf dem Sofa aus.
      - id: refl-pres-021
        source: In winter we sometimes warm ourselves by the fire.
        define: {subject: '{{wir}}', topic: 'Winter|Kami|wärm|manchmal', self: 'uns'}
        accept: Im Winter wärmen wir uns manchmal am Kamin.
        reject: Im Winter wärmten wir uns manchmal am Kamin.
      - id: refl-pres-022
        source: It seems that David always protects himself from the sun.
        define: {subject: '{{one}}', topic: 'David|Sonn|immer|schütz'}
        accept: Es scheint, dass sich David immer vor der Sonne schützt.
        reject: Es scheint, dass sich David immer vor der Sonne schützte.
  - name: Reflexive - present progressive
    description: A verb that is reflexive in German keeps its tense and person; the present progressive becomes the German present.
    define:
      tense: '{{present}}'
      wrong: '{{preterite}}|{{perfect}}|{{future}}|{{subjunctive}}|{{wanted}}|{{progressive}}|{{obliged}}|{{negated}}|{{unreflexive}}'
    positive_all:
      - '{{on_topic}}'
      - '{{clause}}{{subject}}{{tense}}'
    negative: ['{{other_tense}}', '{{other_person}}']
    items:
      - id: refl-prog-001
        source: Right now she is dyeing her hair.
        define: {subject: '{{sie}}', topic: 'Haar|gerad|färb|tönt'}
        accept: Jetzt gerade färbt sie sich die Haare.
        reject: Jetzt gerade hat sie sich die Haare gefärbt.
      - id: refl-prog-002
        source: Felix is stretching after jogging at the moment.
        define: {subject: '{{one}}', topic: 'Felix|Moment|Jogg|dehn|streck|stretch'}
        accept: Felix dehnt sich im Moment nach dem Joggen.
        reject: Felix dehnte sich im Moment nach dem Joggen.
      - id: refl-prog-003
        source: Are you introducing yourself to the team right now?
        define: {subject: '{{du}}', topic: 'Team|gerad|Mannschaft|stell', self: 'dich|dir|euch|(?<=((?-i:Sie)|\bman) .*)sich'}
        accept: Stellst du dich gerade dem Team vor?
        reject: Hast du dich gerade dem Team vorgestellt?
      - id: refl-prog-004
        source: At the moment he is concentrating on the work.
        define: {subject: '{{er}}', topic: 'Moment|Arbeit|konzentrier|fokussier'}
        accept: Im Moment konzentriert er sich auf die Arbeit.
        reject: Im Moment hat er sich auf die Arbeit konzentriert.
      - id: refl-prog-005
        source: I'm warming myself by the fire right now.
        define: {subject: '{{ich}}', topic: 'Kami|wärm|gerad', self: 'mich|mir'}
        accept: Ich wärme mich gerade am Kamin.
        reject: Ich habe mich gerade am Kamin gewärmt.
      - id: refl-prog-006
        source: My colleague is currently meeting up with friends.
        define: {subject: '{{one}}', topic: 'Kolleg|Freund|triff|momenta|verabred|zusamm|komm'}
        accept: Mein Kollege trifft sich momentan mit Freunden.
        reject: Mein Kollege traf sich momentan mit Freunden.
      - id: refl-prog-007
        source: At this very moment, Lukas is changing for the theatre.
        define: {subject: '{{one}}', topic: 'Augenblick|Luka|Theater|zieh|kleid'}
        accept: In diesem Augenblick zieht sich Lukas für das Theater um.
        reject: In diesem Augenblick hat sich Lukas für das Theater umgezogen.
      - id: refl-prog-008
        source: I know that my niece is bowing to the audience right now.
        define: {subject: '{{one}}', topic: 'Nicht|Publikum|jetz|gerad|verbeug|verneig'}
        accept: Ich weiß, dass sich meine Nichte jetzt gerade vor dem Publikum verbeugt.
        reject: Ich weiß, dass sich meine Nichte jetzt gerade vor dem Publikum verbeugte.
      - id: refl-prog-009
        source: I suspect that you are currently brushing your teeth.
        define: {subject: '{{du}}', topic: 'Zähn|momenta|putz|bürs', self: 'dich|dir|euch|(?<=((?-i:Sie)|\bman) .*)sich'}
        accept: Ich vermute, dass ihr euch momentan die Zähne putzt.
        reject: Ich vermute, dass ihr euch momentan die Zähne geputzt habt.
      - id: refl-prog-011
        source: Are you applying for the job at the moment?
        define: {subject: '{{du}}', topic: 'Moment|Stell|Job|irbst|erbt|erben|bewerb', self: 'dich|dir|euch|(?<=((?-i:Sie)|\bman) .*)sich'}
        accept: Bewerben Sie sich im Moment um die Stelle?
        reject: Haben Sie sich im Moment um die Stelle beworben?
      - id: refl-prog-012
        source: I am registering for the course at the moment.
        define: {subject: '{{ich}}', topic: 'Moment|Kurs|meld|Lehrgang|schreib|registrier|trag', self: 'mich|mir'}
        accept: Ich melde mich im Moment für den Kurs an.
        reject: Ich meldete mich im Moment für den Kurs an.
      - id: refl-prog-013
        source: Everyone knows that they're watching the film at this very moment.
        define: {subject: '{{they}}', topic: 'Augenblick|Film|anseh|sehen|schau|guck'}
        accept: Alle wissen, dass sie sich in diesem Augenblick den Film ansehen.
        reject: Alle wissen, dass sie sich in diesem Augenblick den Film angesehen haben.
      - id: refl-prog-016
        source: Are the two women reporting to the boss at the moment?
        define: {subject: '{{many}}', topic: 'Frau|Chef|gerad|Vorgesetzt|meld|berich|erstat'}
        accept: Melden sich die beiden Frauen gerade beim Chef?
        reject: Haben sich die beiden Frauen gerade beim Chef gemeldet?
      - id: refl-prog-017
        source: Tom and Lisa are saying goodbye to the guests at this very moment.
        define: {subject: '{{many}}', topic: 'Tom|Lisa|Augenblick|Gäst|verabschied|sagen'}
        accept: Tom und Lisa verabschieden sich in diesem Augenblick von den Gästen.
        reject: Tom und Lisa verabschiedeten sich in diesem Augenblick von den Gästen.
      - id: refl-prog-018
        source: Are you looking at yourself in the mirror at the moment?
        define: {subject: '{{du}}', topic: 'Spiegel|gerad|betrach|sieh|seht|sehen', self: 'dich|dir|euch|(?<=((?-i:Sie)|\bman) .*)sich'}
        accept: Betrachtest du dich gerade im Spiegel?
        reject: Hast du dich gerade im Spiegel betrachtet?
      - id: refl-prog-019
        source: Martin is chatting with the coach at the moment.
        define: {subject: '{{one}}', topic: 'Marti|Moment|Trainer|Coach|plauder|redet|sprich|quatsch'}
        accept: Martin unterhält sich im Moment mit dem Trainer.
        reject: Martin unterhielt sich im Moment mit dem Trainer.
      - id: refl-prog-020
        source: I think that his sisters are currently relaxing in the garden.
        define: {subject: '{{many}}', topic: 'Schwester|Gart|momenta|entspann|ruhen|erhol|relax'}
        accept: Ich glaube, dass sich seine Schwestern momentan im Garten entspannen.
        reject: Ich glaube, dass sich seine Schwestern momentan im Garten entspannten.
      - id: refl-prog-021
        source: We are apologizing to every customer for the mistake.
        define: {subject: '{{wir}}', topic: 'Kund|Fehler|entschuldig|Irrtum|bitt', self: 'uns'}
        accept: Wir entschuldigen uns bei jedem Kunden für den Fehler.
        reject: Wir entschuldigten uns bei jedem Kunden für den Fehler.
      - id: refl-prog-022
        source: We are preparing for the exam together this week.
        define: {subject: '{{wir}}', topic: 'Woch|Prüfung|berei|meinsam|Klausur|Examen|lern', self: 'uns'}
        accept: Wir bereiten uns diese Woche gemeinsam auf die Prüfung vor.
        reject: Wir bereiteten uns diese Woche gemeinsam auf die Prüfung vor.
      - id: refl-prog-023
        source: My aunt is currently finding out about the risks.
        define: {subject: '{{one}}', topic: 'Tant|Risik|informier|gerad|erkundig|erfähr|find'}
        accept: Meine Tante informiert sich gerade über die Risiken.
        reject: Meine Tante informierte sich gerade über die Risiken.
  - name: Reflexive - simple past
    description: A verb that is reflexive in German keeps its tense and person; the simple past becomes the preterite or the perfect.
    define:
      tense: '{{preterite}}|{{perfect}}'
      wrong: '{{pluperfect}}|{{future}}|{{subjunctive}}|{{passive}}|{{wanted}}|{{obliged}}|{{negated}}|{{unreflexive}}'
    positive_all:
      - '{{on_topic}}'
      - '{{clause}}{{subject}}{{tense}}'
    negative: ['{{other_tense}}', '{{other_person}}']
    items:
      - id: refl-past-001
        source: I assume that Mr Weber decided on the blue model last Monday.
        define: {subject: '{{one}}', topic: 'Weber|Montag|Modell|blau|entschied|wähl|such'}
        accept: Ich nehme an, dass sich Herr Weber am vergangenen Montag für das blaue Modell entschied.
        reject: Ich nehme an, dass sich Herr Weber am vergangenen Montag für das blaue Modell entscheiden würde.
      - id: refl-past-003
        source: Our son got lost in the woods last Monday.
        define: {subject: '{{one}}', topic: 'Sohn|Montag|Wald|verlauf|verlief|verirr'}
        accept: Unser Sohn hat sich am vergangenen Montag im Wald verlaufen.
        reject: Unser Sohn würde sich am vergangenen Montag im Wald verlaufen.
      - id: refl-past-005
        source: The day before yesterday, he said thank you for the present.
        define: {subject: '{{er}}', topic: 'Geschenk|dank|sagte'}
        accept: Vorgestern hat er sich für das Geschenk bedankt.
        reject: Vorgestern bedankt er sich für das Geschenk.
      - id: refl-past-006
        source: We dyed our hair two weeks ago.
        define: {subject: '{{wir}}', topic: 'Woch|Haar|färb|tönten|getön', self: 'uns'}
        accept: Wir haben uns vor zwei Wochen die Haare gefärbt.
        reject: Wir würden uns vor zwei Wochen die Haare färben.
      - id: refl-past-007
        source: Did your mother injure herself with the knife that day?
        define: {subject: '{{one}}', topic: 'Mutter|Tag|Messer|verletz|schnit'}
        accept: Verletzte sich deine Mutter an jenem Tag mit dem Messer?
        reject: Verletzt sich deine Mutter an jenem Tag mit dem Messer?
      - id: refl-past-008
        source: Why did her husband complain about the noise last year?
        define: {subject: '{{one}}', topic: 'Mann|Jahr|Lärm|beschwer|Krach|klag'}
        accept: Warum hat sich ihr Mann im letzten Jahr über den Lärm beschwert?
        reject: Warum wird sich ihr Mann im letzten Jahr über den Lärm beschweren?
      - id: refl-past-009
        source: That day Paul found out about the risks.
        define: {subject: '{{one}}', topic: 'Tag|Paul|Risik|informier|erkundig|fand'}
        accept: An jenem Tag hat sich Paul über die Risiken informiert.
        reject: An jenem Tag informiert sich Paul über die Risiken.
      - id: refl-past-010
        source: The other day Nina asked about the price.
        define: {subject: '{{one}}', topic: 'Nina|Prei|erkundig|frag|informier|nach'}
        accept: Neulich erkundigte sich Nina nach dem Preis.
        reject: Neulich wird sich Nina nach dem Preis erkundigen.
      - id: refl-past-011
        source: Julia defended herself against the accusations last year.
        define: {subject: '{{one}}', topic: 'Julia|Jahr|Vorwürf|verteidig|Anschuldigung|wehr|setz'}
        accept: Julia hat sich im letzten Jahr gegen die Vorwürfe verteidigt.
        reject: Julia würde sich im letzten Jahr gegen die Vorwürfe verteidigen.
      - id: refl-past-012
        source: Last Friday I stretched after jogging.
        define: {subject: '{{ich}}', topic: 'Freitag|Jogg|dehn|streck|stretch', self: 'mich|mir'}
        accept: Letzten Freitag habe ich mich nach dem Joggen gedehnt.
        reject: Letzten Freitag dehne ich mich nach dem Joggen.
      - id: refl-past-013
        source: Did you qualify for the final the day before yesterday?
        define: {subject: '{{du}}', topic: 'Final|vorgester|qualifizier|erreich', self: 'dich|dir|euch|(?<=((?-i:Sie)|\bman) .*)sich'}
        accept: Hast du dich vorgestern für das Finale qualifiziert?
        reject: Qualifizierst du dich vorgestern für das Finale?
      - id: refl-past-014
        source: Yesterday his girlfriend applied for the job.
        define: {subject: '{{one}}', topic: 'Freundi|Stell|beworb|Job|bewarb'}
        accept: Gestern hat sich seine Freundin um die Stelle beworben.
        reject: Gestern wird sich seine Freundin um die Stelle bewerben.
      - id: refl-past-015
        source: Two weeks ago I argued with the neighbour.
        define: {subject: '{{ich}}', topic: 'Woch|Nachbar|strit|zank', self: 'mich|mir'}
        accept: Vor zwei Wochen habe ich mich mit dem Nachbarn gestritten.
        reject: Vor zwei Wochen werde ich mich mit dem Nachbarn streiten.
      - id: refl-past-016
        source: Why did you concentrate on the work last night?
        define: {subject: '{{du}}', topic: 'Abend|Arbeit|gester|konzentrier|fokussier', self: 'dich|dir|euch|(?<=((?-i:Sie)|\bman) .*)sich'}
        accept: Warum habt ihr euch gestern Abend auf die Arbeit konzentriert?
        reject: Warum werdet ihr euch gestern Abend auf die Arbeit konzentrieren?
      - id: refl-past-017
        source: Yesterday afternoon, she dressed up as a pirate.
        define: {subject: '{{sie}}', topic: 'Nachmittag|Pirat|verkleid|kostümier'}
        accept: Gestern Nachmittag hat sie sich als Pirat verkleidet.
        reject: Gestern Nachmittag verkleidet sie sich als Pirat.
      - id: refl-past-018
        source: I suspect that our daughter apologized for the mistake last night.
        define: {subject: '{{one}}', topic: 'Tochter|Abend|Fehler|gester|entschuldig|Irrtum|gebeten|bitt'}
        accept: Ich vermute, dass sich unsere Tochter gestern Abend für den Fehler entschuldigt hat.
        reject: Ich vermute, dass sich unsere Tochter gestern Abend für den Fehler entschuldigt.
      - id: refl-past-019
        source: I assume that you registered for the course last summer.
        define: {subject: '{{du}}', topic: 'Sommer|Kurs|Lehrgang|meld|schrieb|registrier|trug', self: 'dich|dir|euch|(?<=((?-i:Sie)|\bman) .*)sich'}
        accept: Ich nehme an, dass Sie sich letzten Sommer für den Kurs angemeldet haben.
        reject: Ich nehme an, dass Sie sich letzten Sommer für den Kurs anmelden.
      - id: refl-past-020
        source: Did you warm up before the match yesterday?
        define: {subject: '{{du}}', topic: 'Spiel|gester|wärm|mach', self: 'dich|dir|euch|(?<=((?-i:Sie)|\bman) .*)sich'}
        accept: Hast du dich gestern vor dem Spiel aufgewärmt?
        reject: Wirst du dich gestern vor dem Spiel aufwärmen?
      - id: refl-past-021
        source: I suspect that they lay down in bed straight after dinner.
        define: {subject: '{{they}}', topic: 'Essen|Bett|gleich|geleg|legten'}
        accept: Ich vermute, dass sie sich gleich nach dem Essen ins Bett gelegt haben.
        reject: Ich vermute, dass sie sich gleich nach dem Essen ins Bett legen.
      - id: refl-past-022
        source: Last winter we recovered quickly from the flu.
        define: {subject: '{{wir}}', topic: 'Winter|Gripp|erhol|schnell|genasen|kurier', self: 'uns'}
        accept: Letzten Winter erholten wir uns schnell von der Grippe.
        reject: Letzten Winter erholen wir uns schnell von der Grippe.
  - name: Reflexive - present perfect
    description: A verb that is reflexive in German keeps its tense and person; the present perfect becomes the perfect or the preterite.
    define:
      tense: '{{preterite}}|{{perfect}}|{{ist}}{{then}}{{state}}\b'
      wrong: '{{pluperfect}}|{{future}}|{{subjunctive}}|{{passive}}|{{wanted}}|{{obliged}}|{{negated}}|{{unreflexive}}'
    positive_all:
      - '{{on_topic}}'
      - '{{clause}}{{subject}}{{tense}}'
    negative: ['{{other_tense}}', '{{other_person}}']
    items:
      - id: refl-perf-001
        source: I have already prepared for the exam.
        define: {subject: '{{ich}}', topic: 'Prüfung|Klausur|Examen|bereit|lern', self: 'mich|mir'}
        accept: Ich habe mich schon auf die Prüfung vorbereitet.
        reject: Ich hätte mich schon auf die Prüfung vorbereitet.
      - id: refl-perf-002
        source: Have you finally recovered from the flu?
        define: {subject: '{{du}}', topic: 'Gripp|endlich|erhol|genas|kurier', self: 'dich|dir|euch|(?<=((?-i:Sie)|\bman) .*)sich'}
        accept: Haben Sie sich endlich von der Grippe erholt?
        reject: Erholen Sie sich endlich von der Grippe?
      - id: refl-perf-003
        source: They have now settled in Spain.
        define: {subject: '{{they}}', topic: 'Spani|inzwisch|nieder|ließ|siedel'}
        accept: Sie haben sich inzwischen in Spanien niedergelassen.
        reject: Sie werden sich inzwischen in Spanien niederlassen.
      - id: refl-perf-004
        source: Our son has just sat down on the bench.
        define: {subject: '{{one}}', topic: 'Sohn|Bank|gerad|setz|nieder|ließ'}
        accept: Unser Sohn hat sich gerade eben auf die Bank gesetzt.
        reject: Unser Sohn wird sich gerade eben auf die Bank setzen.
      - id: refl-perf-005
        source: Your brothers have just qualified for the final.
        define: {subject: '{{many}}', topic: 'Brüder|Final|soeb|qualifizier|erreich'}
        accept: Deine Brüder haben sich soeben für das Finale qualifiziert.
        reject: Deine Brüder hätten sich soeben für das Finale qualifiziert.
      - id: refl-perf-006
        source: Do you know whether she has now brushed her teeth?
        define: {subject: '{{sie}}', topic: 'Zähn|inzwisch|putz|bürst'}
        accept: Weißt du, ob sie sich inzwischen die Zähne geputzt hat?
        reject: Weißt du, ob sie sich inzwischen die Zähne geputzt hätte?
      - id: refl-perf-007
        source: Everyone knows that Paul has already changed for the theatre.
        define: {subject: '{{one}}', topic: 'Paul|Theater|umgezog|kleid'}
        accept: Alle wissen, dass sich Paul schon für das Theater umgezogen hat.
        reject: Alle wissen, dass sich Paul schon für das Theater umgezogen hätte.
      - id: refl-perf-008
        source: We have finally lain down in bed.
        define: {subject: '{{wir}}', topic: 'Bett|endlich|geleg|legten', self: 'uns'}
        accept: Wir haben uns endlich ins Bett gelegt.
        reject: Wir legen uns endlich ins Bett.
      - id: refl-perf-009
        source: Have you already watched the film?
        define: {subject: '{{du}}', topic: 'Film|bereits|angeseh|schau|guck|gesehen', self: 'dich|dir|euch|(?<=((?-i:Sie)|\bman) .*)sich'}
        accept: Habt ihr euch bereits den Film angesehen?
        reject: Seht ihr euch bereits den Film an?
      - id: refl-perf-010
        source: We have recently introduced ourselves to the team.
        define: {subject: '{{wir}}', topic: 'Kurzem|Team|Mannschaft|stell', self: 'uns'}
        accept: Wir haben uns vor Kurzem dem Team vorgestellt.
        reject: Wir werden uns vor Kurzem dem Team vorstellen.
      - id: refl-perf-011
        source: I have just injured myself with the knife.
        define: {subject: '{{ich}}', topic: 'Messer|gerad|verletz|schnit', self: 'mich|mir'}
        accept: Ich habe mich gerade eben mit dem Messer verletzt.
        reject: Ich verletze mich gerade eben mit dem Messer.
      - id: refl-perf-012
        source: Have his sisters already said goodbye to the guests?
        define: {subject: '{{many}}', topic: 'Schwester|Gäst|bereits|verabschied|sagten|gesag'}
        accept: Haben sich seine Schwestern bereits von den Gästen verabschiedet?
        reject: Verabschieden sich seine Schwestern bereits von den Gästen?
      - id: refl-perf-013
        source: Julia has recently decided on the blue model.
        define: {subject: '{{one}}', topic: 'Julia|Kurzem|Modell|blau|entschied|wähl|such'}
        accept: Julia hat sich vor Kurzem für das blaue Modell entschieden.
        reject: Julia hätte sich vor Kurzem für das blaue Modell entschieden.
      - id: refl-perf-014
        source: Do you know whether Mr Weber has just defended himself against the accusations?
        define: {subject: '{{one}}', topic: 'Weber|Vorwürf|soeb|verteidig|Anschuldigung|wehr|setz'}
        accept: Weißt du, ob sich Herr Weber soeben gegen die Vorwürfe verteidigt hat?
        reject: Weißt du, ob sich Herr Weber soeben gegen die Vorwürfe verteidigt hätte?
      - id: refl-perf-015
        source: I assume that you have just chatted with the coach.
        define: {subject: '{{du}}', topic: 'Trainer|soeb|Coach|plauder|redete|sprach|quatsch', self: 'dich|dir|euch|(?<=((?-i:Sie)|\bman) .*)sich'}
        accept: Ich nehme an, dass du dich soeben mit dem Trainer unterhalten hast.
        reject: Ich nehme an, dass du dich soeben mit dem Trainer unterhalten hättest.
      - id: refl-perf-016
        source: Lukas has already bowed to the audience.
        define: {subject: '{{one}}', topic: 'Luka|Publikum|bereits|verbeug|verneig'}
        accept: Lukas hat sich bereits vor dem Publikum verbeugt.
        reject: Lukas hätte sich bereits vor dem Publikum verbeugt.
      - id: refl-perf-017
        source: My parents have just hidden in the cellar.
        define: {subject: '{{many}}', topic: 'Elter|Keller|soeb|versteck|verbarg|verkroch'}
        accept: Meine Eltern haben sich soeben im Keller versteckt.
        reject: Meine Eltern hätten sich soeben im Keller versteckt.
      - id: refl-perf-018
        source: Have you already taken part in the discussion?
        define: {subject: '{{du}}', topic: 'Diskussio|teil|nahm|mach', self: 'dich|dir|euch|(?<=((?-i:Sie)|\bman) .*)sich'}
        accept: Hast du dich schon an der Diskussion beteiligt?
        reject: Beteiligst du dich schon an der Diskussion?
      - id: refl-perf-019
        source: I assume that he has recently got used to the climate.
        define: {subject: '{{er}}', topic: 'Kurzem|Klima|wöhn|pass'}
        accept: Ich nehme an, dass er sich vor Kurzem an das Klima gewöhnt hat.
        reject: Ich nehme an, dass er sich vor Kurzem an das Klima gewöhnt hätte.
      - id: refl-perf-020
        source: My colleague has already dyed his hair.
        define: {subject: '{{one}}', topic: 'Kolleg|Haar|bereits|färb|tönte|getön'}
        accept: Mein Kollege hat sich bereits die Haare gefärbt.
        reject: Mein Kollege wird sich bereits die Haare färben.
  - name: Reflexive - past perfect
    description: A verb that is reflexive in German keeps its tense and person; the past perfect becomes the pluperfect.
    define:
      tense: '{{pluperfect}}|{{war}}{{then}}{{state}}\b'
      wrong: '{{future}}|{{subjunctive}}|{{passive}}|{{obliged}}|{{negated}}|{{unreflexive}}'
    positive_all:
      - '{{on_topic}}'
      - '{{clause}}{{subject}}{{tense}}'
    negative: ['{{other_tense}}', '{{other_person}}']
    items:
      - id: refl-plup-001
        source: Peter learned that we had complained about the noise weeks before.
        define: {subject: '{{wir}}', topic: 'Woch|Lärm|vorher|beschwer|Krach|klag', self: 'uns'}
        accept: Peter erfuhr, dass wir uns schon Wochen vorher über den Lärm beschwert hatten.
        reject: Peter erfuhr, dass wir uns schon Wochen vorher über den Lärm beschwerten.
      - id: refl-plup-002
        source: He had hidden in the cellar the evening before.
        define: {subject: '{{er}}', topic: 'Abend|Keller|davor|versteck|verborg|verkroch'}
        accept: Er hatte sich am Abend davor im Keller versteckt.
        reject: Er versteckte sich am Abend davor im Keller.
      - id: refl-plup-003
        source: I had decided on the blue model beforehand.
        define: {subject: '{{ich}}', topic: 'Modell|vorher|blau|entschied|wähl|such', self: 'mich|mir'}
        accept: Ich hatte mich schon vorher für das blaue Modell entschieden.
        reject: Ich entschied mich schon vorher für das blaue Modell.
      - id: refl-plup-004
        source: My aunt had asked about the price the day before.
        define: {subject: '{{one}}', topic: 'Tant|Tag|Prei|zuvor|erkundig|frag|informier'}
        accept: Meine Tante hatte sich am Tag zuvor nach dem Preis erkundigt.
        reject: Meine Tante wird sich am Tag zuvor nach dem Preis erkundigen.
      - id: refl-plup-005
        source: We had defended ourselves against the accusations weeks before.
        define: {subject: '{{wir}}', topic: 'Woch|Vorwürf|vorher|verteidig|Anschuldigung|wehr|setz', self: 'uns'}
        accept: Wir hatten uns schon Wochen vorher gegen die Vorwürfe verteidigt.
        reject: Wir werden uns schon Wochen vorher gegen die Vorwürfe verteidigen.
      - id: refl-plup-006
        source: Had you settled in Spain by then?
        define: {subject: '{{du}}', topic: 'Spani|dahi|niedergelass|siedel', self: 'dich|dir|euch|(?<=((?-i:Sie)|\bman) .*)sich'}
        accept: Hattet ihr euch bis dahin schon in Spanien niedergelassen?
        reject: Habt ihr euch bis dahin schon in Spanien niedergelassen?
      - id: refl-plup-007
        source: Anna had got lost in the woods a week earlier.
        define: {subject: '{{one}}', topic: 'Anna|Woch|Wald|zuvor|verlauf|verirr'}
        accept: Anna hatte sich eine Woche zuvor im Wald verlaufen.
        reject: Anna wird sich eine Woche zuvor im Wald verlaufen.
      - id: refl-plup-008
        source: Peter learned that they had qualified for the final by that time.
        define: {subject: '{{they}}', topic: 'Zeitpunkt|Final|qualifizier|erreich|schaff'}
        accept: Peter erfuhr, dass sie sich zu diesem Zeitpunkt schon für das Finale qualifiziert hatten.
        reject: Peter erfuhr, dass sie sich zu diesem Zeitpunkt schon für das Finale qualifizieren werden.
      - id: refl-plup-009
        source: Everyone knew that Mrs Becker had said thank you for the present shortly before.
        define: {subject: '{{one}}', topic: 'Becker|Geschenk|zuvor|dank|gesag'}
        accept: Alle wussten, dass sich Frau Becker kurz zuvor für das Geschenk bedankt hatte.
        reject: Alle wussten, dass sich Frau Becker kurz zuvor für das Geschenk bedanken wird.
      - id: refl-plup-010
        source: It turned out that her husband had registered for the course the evening before.
        define: {subject: '{{one}}', topic: 'Mann|Abend|Kurs|davor|Lehrgang|meld|registrier'}
        accept: Es stellte sich heraus, dass sich ihr Mann am Abend davor für den Kurs angemeldet hatte.
        reject: Es stellte sich heraus, dass sich ihr Mann am Abend davor für den Kurs anmelden wird.
      - id: refl-plup-012
        source: Had you dressed up as a pirate the day before?
        define: {subject: '{{du}}', topic: 'Tag|Pirat|zuvor|verkleid|kostümier', self: 'dich|dir|euch|(?<=((?-i:Sie)|\bman) .*)sich'}
        accept: Hattest du dich am Tag zuvor als Pirat verkleidet?
        reject: Wirst du dich am Tag zuvor als Pirat verkleiden?
      - id: refl-plup-013
        source: Had you prepared for the exam by that time?
        define: {subject: '{{du}}', topic: 'Zeitpunkt|Prüfung|Klausur|Examen|bereit|lern', self: 'dich|dir|euch|(?<=((?-i:Sie)|\bman) .*)sich'}
        accept: Hatten Sie sich zu diesem Zeitpunkt schon auf die Prüfung vorbereitet?
        reject: Haben Sie sich zu diesem Zeitpunkt schon auf die Prüfung vorbereitet?
      - id: refl-plup-014
        source: When the call came, she had already sat down on the bench.
        define: {subject: '{{sie}}', topic: 'Anruf|Bank|setz|niedergelass|nomm'}
        accept: Als der Anruf kam, hatte sie sich schon auf die Bank gesetzt.
        reject: Als der Anruf kam, hat sie sich schon auf die Bank gesetzt.
      - id: refl-plup-015
        source: Had you found out about the risks by then?
        define: {subject: '{{du}}', topic: 'Risik|dahi|informier|erkundig|erfahr', self: 'dich|dir|euch|(?<=((?-i:Sie)|\bman) .*)sich'}
        accept: Hattest du dich bis dahin schon über die Risiken informiert?
        reject: Hast du dich bis dahin schon über die Risiken informiert?
      - id: refl-plup-016
        source: When winter came, Lukas had already apologized for the mistake.
        define: {subject: '{{one}}', topic: 'Winter|Luka|Fehler|entschuldig|Irrtum|gebeten|bitt'}
        accept: Als der Winter kam, hatte sich Lukas schon für den Fehler entschuldigt.
        reject: Als der Winter kam, entschuldigte sich Lukas schon für den Fehler.
      - id: refl-plup-017
        source: His wife had taken part in the discussion two days earlier.
        define: {subject: '{{one}}', topic: 'Tage|Diskussio|vorher|beteilig|Tag|teilgenomm|mach|nehm'}
        accept: Seine Frau hatte sich zwei Tage vorher an der Diskussion beteiligt.
        reject: Seine Frau beteiligte sich zwei Tage vorher an der Diskussion.
      - id: refl-plup-018
        source: Maria had applied for the job shortly before.
        define: {subject: '{{one}}', topic: 'Maria|Stell|zuvor|beworb|Job'}
        accept: Maria hatte sich kurz zuvor um die Stelle beworben.
        reject: Maria bewarb sich kurz zuvor um die Stelle.
      - id: refl-plup-019
        source: Two days earlier, his sisters had watched the film.
        define: {subject: '{{many}}', topic: 'Tage|Schwester|Film|vorher|angeseh|Tag|gesehen|schau|guck'}
        accept: Zwei Tage vorher hatten sich seine Schwestern den Film angesehen.
        reject: Zwei Tage vorher haben sich seine Schwestern den Film angesehen.
      - id: refl-plup-020
        source: When the rain began, my niece had already lain down in bed.
        define: {subject: '{{one}}', topic: 'Regen|Nicht|Bett|began|geleg'}
        accept: Als der Regen begann, hatte sich meine Nichte schon ins Bett gelegt.
        reject: Als der Regen begann, hat sich meine Nichte schon ins Bett gelegt.
      - id: refl-plup-021
        source: When the doorbell rang, I had already brushed my teeth.
        define: {subject: '{{ich}}', topic: 'Zähn|klingel|putz|bürst', self: 'mich|mir'}
        accept: Als es klingelte, hatte ich mir schon die Zähne geputzt.
        reject: Als es klingelte, putzte ich mir schon die Zähne.
  - name: Reflexive - future I
    description: A verb that is reflexive in German keeps its tense and person; the future becomes future I or the present with a time adverbial.
    define:
      tense: '{{wird}}{{then}}{{infinitive}}|{{present}}'
      wrong: '(?!{{then}}dürften?\b){{preterite}}|{{perfect}}|{{subjunctive}}|{{passive}}|{{wanted}}|{{obliged}}|{{negated}}|{{unreflexive}}'
    positive_all:
      - '{{on_topic}}'
      - '{{clause}}{{subject}}{{tense}}'
    negative: ['{{other_tense}}', '{{other_person}}']
    items:
      - id: refl-fut1-001
        source: His wife will get used to the climate next month.
        define: {subject: '{{one}}', topic: 'Monat|Klima|wöhn|pass'}
        accept: Seine Frau wird sich nächsten Monat an das Klima gewöhnen.
        reject: Seine Frau würde sich nächsten Monat an das Klima gewöhnen.
      - id: refl-fut1-002
        source: Are you going to rest on the sofa this evening?
        define: {subject: '{{du}}', topic: 'Abend|Sofa|heute|ausruh|Couch|erhol|entspann|ruhen', self: 'dich|dir|euch|(?<=((?-i:Sie)|\bman) .*)sich', wanted: '{{then}}möchte\w*'}
        accept: Wirst du dich heute Abend auf dem Sofa ausruhen?
        reject: Ruhtest du dich heute Abend auf dem Sofa aus?
      - id: refl-fut1-003
        source: Will your uncle meet up with friends tomorrow?
        define: {subject: '{{one}}', topic: 'Onkel|Freund|morg|treff|verabred|zusammenkomm'}
        accept: Wird sich dein Onkel morgen mit Freunden treffen?
        reject: Würde sich dein Onkel morgen mit Freunden treffen?
      - id: refl-fut1-004
        source: Will you report to the boss next Saturday?
        define: {subject: '{{du}}', topic: 'Samstag|Chef|meld|Vorgesetzt|berich|erstat', self: 'dich|dir|euch|(?<=((?-i:Sie)|\bman) .*)sich'}
        accept: Werden Sie sich am kommenden Samstag beim Chef melden?
        reject: Meldeten Sie sich am kommenden Samstag beim Chef?
      - id: refl-fut1-005
        source: Tom and Lisa will concentrate on the work later.
        define: {subject: '{{many}}', topic: 'Tom|Lisa|Arbeit|später|konzentrier|fokussier'}
        accept: Tom und Lisa werden sich später auf die Arbeit konzentrieren.
        reject: Tom und Lisa konzentrierten sich später auf die Arbeit.
      - id: refl-fut1-006
        source: Next Saturday his sisters are going to warm up before the match.
        define: {subject: '{{many}}', topic: 'Samstag|Schwester|Spiel|wärm|mach', wanted: '{{then}}möchte\w*'}
        accept: Am kommenden Samstag werden sich seine Schwestern vor dem Spiel aufwärmen.
        reject: Am kommenden Samstag würden sich seine Schwestern vor dem Spiel aufwärmen.
      - id: refl-fut1-007
        source: Laura will introduce herself to the team tomorrow morning.
        define: {subject: '{{one}}', topic: 'Laura|Team|morg|Mannschaft|stell'}
        accept: Laura wird sich morgen früh dem Team vorstellen.
        reject: Laura stellte sich morgen früh dem Team vor.
      - id: refl-fut1-009
        source: I suspect that Julia will sunbathe on the beach next Tuesday.
        define: {subject: '{{one}}', topic: 'Julia|Dienstag|Strand|sonn|lieg|nimm'}
        accept: Ich vermute, dass sich Julia nächsten Dienstag am Strand sonnen wird.
        reject: Ich vermute, dass sich Julia nächsten Dienstag am Strand sonnen würde.
      - id: refl-fut1-010
        source: Will you look after the dog next week?
        define: {subject: '{{du}}', topic: 'Woch|Hund|kümmer|versorg|betreu|pass', self: 'dich|dir|euch|(?<=((?-i:Sie)|\bman) .*)sich'}
        accept: Wirst du dich nächste Woche um den Hund kümmern?
        reject: Hättest du dich nächste Woche um den Hund gekümmert?
      - id: refl-fut1-011
        source: Tomorrow morning, our son is going to say thank you for the present.
        define: {subject: '{{one}}', topic: 'Sohn|Geschenk|dank|sagen', wanted: '{{then}}möchte\w*'}
        accept: Morgen früh wird sich unser Sohn für das Geschenk bedanken.
        reject: Morgen früh bedankte sich unser Sohn für das Geschenk.
      - id: refl-fut1-012
        source: Tomorrow afternoon, we're going to take part in the discussion.
        define: {subject: '{{wir}}', topic: 'Nachmittag|Diskussio|beteilig|teilnehm|mach', self: 'uns', wanted: '{{then}}möchte\w*'}
        accept: Morgen Nachmittag werden wir uns an der Diskussion beteiligen.
        reject: Morgen Nachmittag würden wir uns an der Diskussion beteiligen.
      - id: refl-fut1-014
        source: The day after tomorrow, she is going to stretch after jogging.
        define: {subject: '{{sie}}', topic: 'Jogg|dehn|streck|stretch', wanted: '{{then}}möchte\w*'}
        accept: Übermorgen wird sie sich nach dem Joggen dehnen.
        reject: Übermorgen würde sie sich nach dem Joggen dehnen.
      - id: refl-fut1-015
        source: We will chat with the coach later.
        define: {subject: '{{wir}}', topic: 'Trainer|später|Coach|plauder|reden|sprech|quatsch', self: 'uns'}
        accept: Wir werden uns später mit dem Trainer unterhalten.
        reject: Wir würden uns später mit dem Trainer unterhalten.
      - id: refl-fut1-016
        source: This evening I'm going to watch the film.
        define: {subject: '{{ich}}', topic: 'Abend|Film|anseh|schau|guck', self: 'mich|mir', wanted: '{{then}}möchte\w*'}
        accept: Heute Abend werde ich mir den Film ansehen.
        reject: Heute Abend sah ich mir den Film an.
      - id: refl-fut1-018
        source: They will ask about the price next Tuesday.
        define: {subject: '{{they}}', topic: 'Dienstag|Prei|erkundig|frag|informier'}
        accept: Sie werden sich nächsten Dienstag nach dem Preis erkundigen.
        reject: Sie erkundigten sich nächsten Dienstag nach dem Preis.
      - id: refl-fut1-019
        source: Next summer Mrs Becker is going to dye her hair.
        define: {subject: '{{one}}', topic: 'Sommer|Becker|Haar|färb|tönen|tönt', wanted: '{{then}}möchte\w*'}
        accept: Im nächsten Sommer wird sich Frau Becker die Haare färben.
        reject: Im nächsten Sommer färbte sich Frau Becker die Haare.
      - id: refl-fut1-020
        source: I am sure that Paul will complain about the noise soon.
        define: {subject: '{{one}}', topic: 'Paul|Lärm|beschwer|Krach|klag'}
        accept: Ich bin sicher, dass sich Paul bald über den Lärm beschweren wird.
        reject: Ich bin sicher, dass sich Paul bald über den Lärm beschwerte.
      - id: refl-fut1-021
        source: Will you change for the theatre later?
        define: {subject: '{{du}}', topic: 'Theater|später|zieh|kleid', self: 'dich|dir|euch|(?<=((?-i:Sie)|\bman) .*)sich'}
        accept: Werdet ihr euch später für das Theater umziehen?
        reject: Würdet ihr euch später für das Theater umziehen?
      - id: refl-fut1-022
        source: I will soon recover from the flu.
        define: {subject: '{{ich}}', topic: 'Gripp|erhol|genesen|kurier', self: 'mich|mir'}
        accept: Ich werde mich bald von der Grippe erholen.
        reject: Ich würde mich bald von der Grippe erholen.
      - id: refl-fut1-023
        source: Tomorrow, he will shower before breakfast.
        define: {subject: '{{er}}', topic: 'Frühstück|dusch'}
        accept: Morgen wird er sich vor dem Frühstück duschen.
        reject: Morgen würde er sich vor dem Frühstück duschen.
  - name: Reflexive - future II
    description: A verb that is reflexive in German keeps its tense and person; the future perfect becomes future II or the perfect with a time adverbial.
    define:
      tense: '{{perfect}}|{{hat}}{{then}}(fertig|hinter sich)\b|{{ist}}{{then}}{{state}}\b'
      wrong: '{{pluperfect}}|{{subjunctive}}|{{passive}}|{{wanted}}|{{obliged}}|{{negated}}|{{unreflexive}}'
    positive_all:
      - '{{on_topic}}'
      - '{{clause}}{{subject}}{{tense}}'
    negative: ['{{other_tense}}', '{{other_person}}']
    items:
      - id: refl-fut2-001
        source: Will you have got used to the climate by then?
        define: {subject: '{{du}}', topic: 'Klima|dahi|wöhn|gepasst', self: 'dich|dir|euch|(?<=((?-i:Sie)|\bman) .*)sich'}
        accept: Wirst du dich bis dahin an das Klima gewöhnt haben?
        reject: Wirst du dich bis dahin an das Klima gewöhnen?
      - id: refl-fut2-002
        source: By noon tomorrow, we will have found out about the risks.
        define: {subject: '{{wir}}', topic: 'Mittag|Risik|morg|informier|erkundig|erfahr', self: 'uns'}
        accept: Bis morgen Mittag werden wir uns über die Risiken informiert haben.
        reject: Bis morgen Mittag werden wir uns über die Risiken informieren.
      - id: refl-fut2-004
        source: By the end of the month, my sister will have recovered from the flu.
        define: {subject: '{{one}}', topic: 'Monatsend|Schwester|Gripp|erhol|kurier|genes'}
        accept: Bis zum Monatsende wird sich meine Schwester von der Grippe erholt haben.
        reject: Bis zum Monatsende hätte sich meine Schwester von der Grippe erholt.
      - id: refl-fut2-005
        source: We will have decided on the blue model by tomorrow.
        define: {subject: '{{wir}}', topic: 'Modell|morg|blau|entschied|wähl|such', self: 'uns'}
        accept: Wir werden uns bis morgen für das blaue Modell entschieden haben.
        reject: Wir werden uns bis morgen für das blaue Modell entscheiden.
      - id: refl-fut2-006
        source: By this evening, my colleagues will have prepared for the exam.
        define: {subject: '{{many}}', topic: 'Abend|Kolleg|Prüfung|heute|Klausur|Examen|bereit|lern'}
        accept: Bis heute Abend werden sich meine Kollegen auf die Prüfung vorbereitet haben.
        reject: Bis heute Abend hätten sich meine Kollegen auf die Prüfung vorbereitet.
      - id: refl-fut2-007
        source: By this time tomorrow, they will have defended themselves against the accusations.
        define: {subject: '{{they}}', topic: 'Zeit|Vorwürf|verteidig|Anschuldigung|wehr|setz'}
        accept: Morgen um diese Zeit werden sie sich gegen die Vorwürfe verteidigt haben.
        reject: Morgen um diese Zeit werden sie sich gegen die Vorwürfe verteidigen.
      - id: refl-fut2-009
        source: I will have qualified for the final by next Friday.
        define: {subject: '{{ich}}', topic: 'Freitag|Final|qualifizier|erreich|schaff', self: 'mich|mir'}
        accept: Ich werde mich bis nächsten Freitag für das Finale qualifiziert haben.
        reject: Ich hätte mich bis nächsten Freitag für das Finale qualifiziert.
      - id: refl-fut2-010
        source: Everyone knows that you'll have said goodbye to the guests by eight o'clock.
        define: {subject: '{{du}}', topic: 'Uhr|Gäst|verabschied|gesag', self: 'dich|dir|euch|(?<=((?-i:Sie)|\bman) .*)sich'}
        accept: Alle wissen, dass du dich bis acht Uhr von den Gästen verabschiedet haben wirst.
        reject: Alle wissen, dass du dich bis acht Uhr von den Gästen verabschieden wirst.
      - id: refl-fut2-011
        source: I assume that my aunt will have registered for the course by next week.
        define: {subject: '{{one}}', topic: 'Tant|Woch|Kurs|Lehrgang|meld|registrier'}
        accept: Ich nehme an, dass sich meine Tante bis nächste Woche für den Kurs angemeldet haben wird.
        reject: Ich nehme an, dass sich meine Tante bis nächste Woche für den Kurs angemeldet hätte.
      - id: refl-fut2-012
        source: My nephew will have settled in Spain by Christmas.
        define: {subject: '{{one}}', topic: 'Neff|Weihnacht|Spani|niedergelass|siedel'}
        accept: Mein Neffe wird sich bis Weihnachten in Spanien niedergelassen haben.
        reject: Mein Neffe hätte sich bis Weihnachten in Spanien niedergelassen.
      - id: refl-fut2-013
        source: She will have applied for the job by tomorrow.
        define: {subject: '{{sie}}', topic: 'Stell|morg|beworb|Job'}
        accept: Sie wird sich bis morgen um die Stelle beworben haben.
        reject: Sie wird sich bis morgen um die Stelle bewerben.
      - id: refl-fut2-015
        source: By then I will have changed for the theatre.
        define: {subject: '{{ich}}', topic: 'Theater|dahi|umgezog|umgekleid', self: 'mich|mir'}
        accept: Bis dahin werde ich mich für das Theater umgezogen haben.
        reject: Bis dahin werde ich mich für das Theater umziehen.
      - id: refl-fut2-016
        source: By tomorrow evening, our daughter will have introduced herself to the team.
        define: {subject: '{{one}}', topic: 'Abend|Tochter|Team|morg|Mannschaft|stell'}
        accept: Bis morgen Abend wird sich unsere Tochter dem Team vorgestellt haben.
        reject: Bis morgen Abend hätte sich unsere Tochter dem Team vorgestellt.
      - id: refl-fut2-018
        source: I know that my brother will have apologized for the mistake by next Friday.
        define: {subject: '{{one}}', topic: 'Bruder|Freitag|Fehler|entschuldig|Irrtum|gebeten|bitt'}
        accept: Ich weiß, dass sich mein Bruder bis nächsten Freitag für den Fehler entschuldigt haben wird.
        reject: Ich weiß, dass sich mein Bruder bis nächsten Freitag für den Fehler entschuldigt hätte.
      - id: refl-fut2-019
        source: Will you have dyed your hair by Christmas?
        define: {subject: '{{du}}', topic: 'Weihnacht|Haar|färb|getön', self: 'dich|dir|euch|(?<=((?-i:Sie)|\bman) .*)sich'}
        accept: Werden Sie sich bis Weihnachten die Haare gefärbt haben?
        reject: Hätten Sie sich bis Weihnachten die Haare gefärbt?
      - id: refl-fut2-020
        source: By the end of the month, Felix will have complained about the noise.
        define: {subject: '{{one}}', topic: 'Monatsend|Felix|Lärm|beschwer|Krach|klag'}
        accept: Bis zum Monatsende wird sich Felix über den Lärm beschwert haben.
        reject: Bis zum Monatsende hätte sich Felix über den Lärm beschwert.
      - id: refl-fut2-021
        source: He will have dressed up as a pirate by the time the party starts.
        define: {subject: '{{er}}', topic: 'Begin|Feier|Pirat|verkleid|kostümier'}
        accept: Er wird sich bis zum Beginn der Feier als Pirat verkleidet haben.
        reject: Er wird sich bis zum Beginn der Feier als Pirat verkleiden.
      - id: refl-fut2-022
        source: My colleague will have brushed his teeth by then.
        define: {subject: '{{one}}', topic: 'Kolleg|Zähn|dahi|putz|bürst'}
        accept: Mein Kollege wird sich bis dahin die Zähne geputzt haben.
        reject: Mein Kollege hätte sich bis dahin die Zähne geputzt.
      - id: refl-fut2-023
        source: Will you have lain down in bed by midnight?
        define: {subject: '{{du}}', topic: 'Mitternacht|Bett|geleg', self: 'dich|dir|euch|(?<=((?-i:Sie)|\bman) .*)sich'}
        accept: Werdet ihr euch bis Mitternacht ins Bett gelegt haben?
        reject: Werdet ihr euch bis Mitternacht ins Bett legen?
      - id: refl-fut2-024
        source: Will his wife have asked about the price by tomorrow?
        define: {subject: '{{one}}', topic: 'Prei|morg|erkundig|frag|informier'}
        accept: Wird sich seine Frau bis morgen nach dem Preis erkundigt haben?
        reject: Wird sich seine Frau bis morgen nach dem Preis erkundigen?
  - name: Reflexive - conditional I
    description: A verb that is reflexive in German keeps its tense and person; the conditional becomes subjunctive II or "würde" with an infinitive.
    define:
      tense: '({{wuerde}}{{then}}{{infinitive}}|{{then}}{{subjunctive_form}})'
      # A weak preterite may be a subjunctive, and stays undecided.
      other_tense: '^(?!.*({{aside}}|{{clause}}(?!{{wrong}})({{tense}}|{{then}}{{weak_past}}))).+'
      wrong: '{{past_subjunctive}}|{{perfect}}|{{hatte}}|{{passive}}|{{obliged}}|{{negated}}|{{unreflexive}}'
    positive_all:
      - '{{on_topic}}'
      - '{{clause}}{{subject}}{{tense}}'
    negative: ['{{other_tense}}', '{{other_person}}']
    items:
      - id: refl-cond1-001
        source: The students would rest on the sofa in that case.
        define: {subject: '{{many}}', topic: 'Student|Fall|Sofa|ausruh|Studierend|Schüler|Couch|erhol|entspann|ruhen'}
        accept: Die Studenten würden sich in diesem Fall auf dem Sofa ausruhen.
        reject: Die Studenten werden sich in diesem Fall auf dem Sofa ausruhen.
      - id: refl-cond1-002
        source: Would you get lost in the woods under these conditions?
        define: {subject: '{{du}}', topic: 'Bedingung|Wald|verlauf|verirr', self: 'dich|dir|euch|(?<=((?-i:Sie)|\bman) .*)sich'}
        accept: Würdet ihr euch unter diesen Bedingungen im Wald verlaufen?
        reject: Hättet ihr euch unter diesen Bedingungen im Wald verlaufen?
      - id: refl-cond1-003
        source: Would we look after the dog under these conditions?
        define: {subject: '{{wir}}', topic: 'Bedingung|Hund|kümmer|versorg|betreu|pass', self: 'uns'}
        accept: Würden wir uns unter diesen Bedingungen um den Hund kümmern?
        reject: Hätten wir uns unter diesen Bedingungen um den Hund gekümmert?
      - id: refl-cond1-004
        source: Everyone knows that he would settle in Spain anyway.
        define: {subject: '{{er}}', topic: 'Spani|trotzdem|siedel|nieder|ließ'}
        accept: Alle wissen, dass er sich trotzdem in Spanien niederlassen würde.
        reject: Alle wissen, dass er sich trotzdem in Spanien niederlassen wird.
      - id: refl-cond1-005
        source: In such a situation, your brothers would concentrate on the work.
        define: {subject: '{{many}}', topic: 'Situatio|Brüder|Arbeit|konzentrier|fokussier'}
        accept: In so einer Situation würden sich deine Brüder auf die Arbeit konzentrieren.
        reject: In so einer Situation hätten sich deine Brüder auf die Arbeit konzentriert.
      - id: refl-cond1-006
        source: My niece would worry about the future under different circumstances.
        define: {subject: '{{one}}', topic: 'Nicht|Umständ|Zukunft|sorg|mach'}
        accept: Meine Nichte würde sich unter anderen Umständen um die Zukunft sorgen.
        reject: Meine Nichte wird sich unter anderen Umständen um die Zukunft sorgen.
      - id: refl-cond1-007
        source: Our daughters would normally defend themselves against the accusations.
        define: {subject: '{{many}}', topic: 'Töchter|Vorwürf|normalerweis|verteidig|Anschuldigung|wehr|setz'}
        accept: Unsere Töchter würden sich normalerweise gegen die Vorwürfe verteidigen.
        reject: Unsere Töchter hätten sich normalerweise gegen die Vorwürfe verteidigt.
      - id: refl-cond1-008
        source: Would you stretch after jogging anyway?
        define: {subject: '{{du}}', topic: 'Jogg|trotzdem|dehn|streck|stretch', self: 'dich|dir|euch|(?<=((?-i:Sie)|\bman) .*)sich'}
        accept: Würdest du dich trotzdem nach dem Joggen dehnen?
        reject: Wirst du dich trotzdem nach dem Joggen dehnen?
      - id: refl-cond1-009
        source: I would probably say thank you for the present.
        define: {subject: '{{ich}}', topic: 'Geschenk|wahrscheinlich|dank|sagen', self: 'mich|mir'}
        accept: Ich würde mich wahrscheinlich für das Geschenk bedanken.
        reject: Ich werde mich wahrscheinlich für das Geschenk bedanken.
      - id: refl-cond1-010
        source: Everyone knows that you'd probably warm yourself by the fire.
        define: {subject: '{{du}}', topic: 'Kami|wahrscheinlich|wärm', self: 'dich|dir|euch|(?<=((?-i:Sie)|\bman) .*)sich'}
        accept: Alle wissen, dass du dich wahrscheinlich am Kamin wärmen würdest.
        reject: Alle wissen, dass du dich wahrscheinlich am Kamin gewärmt hättest.
      - id: refl-cond1-011
        source: Would you meet up with friends in such a situation?
        define: {subject: '{{du}}', topic: 'Situatio|Freund|treff|verabred|zusammenkomm', self: 'dich|dir|euch|(?<=((?-i:Sie)|\bman) .*)sich'}
        accept: Würden Sie sich in so einer Situation mit Freunden treffen?
        reject: Werden Sie sich in so einer Situation mit Freunden treffen?
      - id: refl-cond1-012
        source: We'd normally shower before breakfast.
        define: {subject: '{{wir}}', topic: 'Frühstück|normalerweis|dusch', self: 'uns'}
        accept: Wir würden uns normalerweise vor dem Frühstück duschen.
        reject: Wir hätten uns normalerweise vor dem Frühstück geduscht.
      - id: refl-cond1-014
        source: Paul would sunbathe on the beach in that case.
        define: {subject: '{{one}}', topic: 'Paul|Fall|Strand|sonn|lieg|nähm|läge'}
        accept: Paul würde sich in diesem Fall am Strand sonnen.
        reject: Paul hätte sich in diesem Fall am Strand gesonnt.
      - id: refl-cond1-015
        source: If it were necessary, Felix would apologize for the mistake.
        define: {subject: '{{one}}', topic: 'Felix|Fehler|nötig|entschuldig|Irrtum|bäte|bitt'}
        accept: Wenn es nötig wäre, würde sich Felix für den Fehler entschuldigen.
        reject: Wenn es nötig wäre, wird sich Felix für den Fehler entschuldigen.
      - id: refl-cond1-016
        source: Under different circumstances, she would decide on the blue model.
        define: {subject: '{{sie}}', topic: 'Umständ|Modell|blau|entscheid|wähl|such'}
        accept: Unter anderen Umständen würde sie sich für das blaue Modell entscheiden.
        reject: Unter anderen Umständen hätte sie sich für das blaue Modell entschieden.
      - id: refl-cond1-017
        source: In your place Eva and Max would hide in the cellar.
        define: {subject: '{{many}}', topic: 'Stell|Eva|Max|Keller|versteck|Job|verberg|verkriech|verbärg'}
        accept: An deiner Stelle würden sich Eva und Max im Keller verstecken.
        reject: An deiner Stelle hätten sich Eva und Max im Keller versteckt.
      - id: refl-cond1-018
        source: In your place I'd dress up as a pirate.
        define: {subject: '{{ich}}', topic: 'Stell|Pirat|verkleid|Job|kostümier', self: 'mich|mir'}
        accept: An deiner Stelle würde ich mich als Pirat verkleiden.
        reject: An deiner Stelle hätte ich mich als Pirat verkleidet.
      - id: refl-cond1-019
        source: Perhaps his girlfriend would argue with the neighbour.
        define: {subject: '{{one}}', topic: 'Freundi|Nachbar|strei|zank|strit'}
        accept: Vielleicht würde sich seine Freundin mit dem Nachbarn streiten.
        reject: Vielleicht hätte sich seine Freundin mit dem Nachbarn gestritten.
      - id: refl-cond1-020
        source: Otherwise, they'd relax in the garden.
        define: {subject: '{{they}}', topic: 'Gart|entspann|ausruh|erhol|relax'}
        accept: Sonst würden sie sich im Garten entspannen.
        reject: Sonst werden sie sich im Garten entspannen.
      - id: refl-cond1-021
        source: Without gloves, her husband would injure himself with the knife.
        define: {subject: '{{one}}', topic: 'Handschuh|Mann|Messer|verletz|schneid|schnit'}
        accept: Ohne Handschuhe würde sich ihr Mann mit dem Messer verletzen.
        reject: Ohne Handschuhe hätte sich ihr Mann mit dem Messer verletzt.
  - name: Reflexive - conditional II
    description: A verb that is reflexive in German keeps its tense and person; the conditional perfect becomes the pluperfect subjunctive (hätte, wäre).
    define:
      tense: '{{past_subjunctive}}'
      wrong: '{{future}}|{{passive}}|{{obliged}}|{{negated}}|{{unreflexive}}'
    positive_all:
      - '{{on_topic}}'
      - '{{clause}}{{subject}}{{tense}}'
    negative: ['{{other_tense}}', '{{other_person}}']
    items:
      - id: refl-cond2-002
        source: Under these conditions, he would have warmed himself by the fire.
        define: {subject: '{{er}}', topic: 'Bedingung|Kami|wärm'}
        accept: Unter diesen Bedingungen hätte er sich am Kamin gewärmt.
        reject: Unter diesen Bedingungen hatte er sich am Kamin gewärmt.
      - id: refl-cond2-003
        source: Would you have argued with the neighbour anyway?
        define: {subject: '{{du}}', topic: 'Nachbar|trotzdem|strit|zank', self: 'dich|dir|euch|(?<=((?-i:Sie)|\bman) .*)sich'}
        accept: Hättet ihr euch trotzdem mit dem Nachbarn gestritten?
        reject: Hattet ihr euch trotzdem mit dem Nachbarn gestritten?
      - id: refl-cond2-004
        source: Would you have injured yourself with the knife anyway?
        define: {subject: '{{du}}', topic: 'Messer|trotzdem|verletz|schnit', self: 'dich|dir|euch|(?<=((?-i:Sie)|\bman) .*)sich'}
        accept: Hättest du dich trotzdem mit dem Messer verletzt?
        reject: Würdest du dich trotzdem mit dem Messer verletzen?
      - id: refl-cond2-005
        source: I would have relaxed in the garden under different circumstances.
        define: {subject: '{{ich}}', topic: 'Umständ|Gart|entspann|geruh|erhol|relax', self: 'mich|mir'}
        accept: Ich hätte mich unter anderen Umständen im Garten entspannt.
        reject: Ich hatte mich unter anderen Umständen im Garten entspannt.
      - id: refl-cond2-006
        source: It seems that Maria would have stretched after jogging in that case.
        define: {subject: '{{one}}', topic: 'Maria|Fall|Jogg|dehn|streck|stretch'}
        accept: Es scheint, dass sich Maria in diesem Fall nach dem Joggen gedehnt hätte.
        reject: Es scheint, dass sich Maria in diesem Fall nach dem Joggen dehnen würde.
      - id: refl-cond2-007
        source: In such a situation, we would have got used to the climate.
        define: {subject: '{{wir}}', topic: 'Situatio|Klima|wöhn|gepasst', self: 'uns'}
        accept: In so einer Situation hätten wir uns an das Klima gewöhnt.
        reject: In so einer Situation würden wir uns an das Klima gewöhnen.
      - id: refl-cond2-008
        source: Tom and Lisa would have watched the film in that case.
        define: {subject: '{{many}}', topic: 'Tom|Lisa|Fall|Film|angeseh|gesehen|schau|guck'}
        accept: Tom und Lisa hätten sich in diesem Fall den Film angesehen.
        reject: Tom und Lisa würden sich in diesem Fall den Film ansehen.
      - id: refl-cond2-009
        source: Do you know whether she'd have reported to the boss in such a situation?
        define: {subject: '{{sie}}', topic: 'Situatio|Chef|meld|Vorgesetzt|erstatt|berich'}
        accept: Weißt du, ob sie sich in so einer Situation beim Chef gemeldet hätte?
        reject: Weißt du, ob sie sich in so einer Situation beim Chef melden würde?
      - id: refl-cond2-010
        source: In your place Martin would have changed for the theatre.
        define: {subject: '{{one}}', topic: 'Stell|Marti|Theater|umgezog|Job|umgekleid'}
        accept: An deiner Stelle hätte sich Martin für das Theater umgezogen.
        reject: An deiner Stelle hatte sich Martin für das Theater umgezogen.
      - id: refl-cond2-011
        source: Under different circumstances, Mr Weber would have rested on the sofa.
        define: {subject: '{{one}}', topic: 'Umständ|Weber|Sofa|Couch|geruh|erhol|entspann'}
        accept: Unter anderen Umständen hätte sich Herr Weber auf dem Sofa ausgeruht.
        reject: Unter anderen Umständen hatte sich Herr Weber auf dem Sofa ausgeruht.
      - id: refl-cond2-012
        source: In your place Felix would have said goodbye to the guests.
        define: {subject: '{{one}}', topic: 'Stell|Felix|Gäst|verabschied|Job|gesag'}
        accept: An deiner Stelle hätte sich Felix von den Gästen verabschiedet.
        reject: An deiner Stelle würde sich Felix von den Gästen verabschieden.
      - id: refl-cond2-013
        source: If necessary, I would have looked after the dog.
        define: {subject: '{{ich}}', topic: 'Hund|kümmer|versorg|betreu|gepasst', self: 'mich|mir'}
        accept: Notfalls hätte ich mich um den Hund gekümmert.
        reject: Notfalls würde ich mich um den Hund kümmern.
      - id: refl-cond2-014
        source: Your brothers would normally have prepared for the exam.
        define: {subject: '{{many}}', topic: 'Brüder|Prüfung|normalerweis|Klausur|Examen|bereit|lern'}
        accept: Deine Brüder hätten sich normalerweise auf die Prüfung vorbereitet.
        reject: Deine Brüder würden sich normalerweise auf die Prüfung vorbereiten.
      - id: refl-cond2-016
        source: Otherwise, the student would have introduced himself to the team.
        define: {subject: '{{one}}', topic: 'Student|Team|Studierend|Schüler|Mannschaft|stell'}
        accept: Sonst hätte sich der Student dem Team vorgestellt.
        reject: Sonst hatte sich der Student dem Team vorgestellt.
      - id: refl-cond2-017
        source: Would you have worried about the future in that case?
        define: {subject: '{{du}}', topic: 'Fall|Zukunft|sorg|mach', self: 'dich|dir|euch|(?<=((?-i:Sie)|\bman) .*)sich'}
        accept: Hättest du dich in diesem Fall um die Zukunft gesorgt?
        reject: Hattest du dich in diesem Fall um die Zukunft gesorgt?
      - id: refl-cond2-018
        source: Ideally, they would have found out about the risks.
        define: {subject: '{{they}}', topic: 'Idealfall|Risik|informier|erkundig|erfahr'}
        accept: Im Idealfall hätten sie sich über die Risiken informiert.
        reject: Im Idealfall hatten sie sich über die Risiken informiert.
      - id: refl-cond2-019
        source: Would you have hidden in the cellar anyway?
        define: {subject: '{{du}}', topic: 'Keller|trotzdem|versteck|verborg|verkroch', self: 'dich|dir|euch|(?<=((?-i:Sie)|\bman) .*)sich'}
        accept: Hätten Sie sich trotzdem im Keller versteckt?
        reject: Hatten Sie sich trotzdem im Keller versteckt?
      - id: refl-cond2-020
        source: We would probably have sunbathed on the beach.
        define: {subject: '{{wir}}', topic: 'Strand|wahrscheinlich|sonn|nomm|gelegen|nehm', self: 'uns'}
        accept: Wir hätten uns wahrscheinlich am Strand gesonnt.
        reject: Wir würden uns wahrscheinlich am Strand sonnen.
      - id: refl-cond2-021
        source: Would Laura have showered before breakfast at home?
        define: {subject: '{{one}}', topic: 'Laura|Haus|Frühstück|dusch|nomm'}
        accept: Hätte sich Laura zu Hause vor dem Frühstück geduscht?
        reject: Hatte sich Laura zu Hause vor dem Frühstück geduscht?
      - id: refl-cond2-022
        source: With more rest, Sophie would have recovered from the flu.
        define: {subject: '{{one}}', topic: 'Ruhe|Sophi|Gripp|erhol|kurier|genes'}
        accept: Mit mehr Ruhe hätte sich Sophie von der Grippe erholt.
        reject: Mit mehr Ruhe würde sich Sophie von der Grippe erholen.
  - name: Modal - simple present
    description: A modal verb keeps its meaning, tense and person; the simple present becomes the German present.
    positive_all:
      - '{{clause}}{{subject}}|{{impersonal}}'
      - '{{modal}}'
      - '{{complement}}'
      - '{{on_topic}}'
    negative:
      - '{{other_person}}'
      - '^(?!.*{{as_if}}).*{{clause}}{{then}}({{negation}}|{{future}}|{{past}}|{{past_modal}}|{{double_infinitive}}|{{unlike}})'
      - '{{other_modal}}'
    items:
      - id: modal-pres-002
        source: Do you have to sleep on the terrace this time?
        define: {subject: '{{du}}', modal: '{{must_present}}', topic: 'Terrass|schlaf|übernach|nächtig', unlike: '{{koennen}}|{{duerfen}}|{{wollen}}|{{subjunctive}}|{{conditional_modal}}'}
        accept: Musst du diesmal auf der Terrasse schlafen?
        reject: Musstest du diesmal auf der Terrasse schlafen?
      - id: modal-pres-003
        source: Luckily, my aunt is allowed to call the doctor.
        define: {subject: '{{one}}', modal: '{{may_present}}', topic: 'Glück|Tant|Arzt|anruf|Ärztin|Doktor|rufen|telefonier|kontaktier', unlike: '{{muessen}}|{{wollen}}|{{subjunctive}}|{{conditional_modal}}'}
        accept: Zum Glück darf meine Tante den Arzt anrufen.
        reject: Zum Glück wird meine Tante den Arzt anrufen dürfen.
      - id: modal-pres-004
        source: He wants to resign as coach this morning.
        define: {subject: '{{er}}', modal: '{{want_present}}|\b(ha[bst]\w* .*vor,|gerne?\b)', topic: 'Vormittag|Trainer|heute|zurücktr|Coach|gern|treten|hören|nieder', unlike: '{{koennen}}|{{muessen}}|{{duerfen}}|{{conditional_modal}}'}
        accept: Er will heute Vormittag als Trainer zurücktreten.
        reject: Er wird heute Vormittag als Trainer zurücktreten wollen.
      - id: modal-pres-005
        source: It seems that Jonas can water the tomatoes now.
        define: {subject: '{{one}}', modal: '{{can_present}}', topic: 'Jona|Tomat|jetz|gieß|wässer', unlike: '{{muessen}}|{{wollen}}|{{sollen}}'}
        accept: Es scheint, dass Jonas jetzt die Tomaten gießen kann.
        reject: Es scheint, dass Jonas jetzt die Tomaten wird gießen können.
      - id: modal-pres-006
        source: It seems that our daughters must negotiate over the price now.
        define: {subject: '{{many}}', modal: '{{must_present}}', topic: 'Töchter|Prei|jetz|handel|feilsch', unlike: '{{koennen}}|{{duerfen}}|{{wollen}}'}
        accept: Es scheint, dass unsere Töchter jetzt über den Preis verhandeln müssen.
        reject: Es scheint, dass unsere Töchter jetzt über den Preis werden verhandeln müssen.
      - id: modal-pres-007
        source: This time they are allowed to go to Berlin.
        define: {subject: '{{they}}', modal: '{{may_present}}', topic: 'Berli|fahr|reis|gehen|nach', unlike: '{{muessen}}|{{wollen}}|{{subjunctive}}|{{conditional_modal}}'}
        accept: Diesmal dürfen sie nach Berlin fahren.
        reject: Diesmal durften sie nach Berlin fahren.
      - id: modal-pres-009
        source: I assume that you can plan the trip today.
        define: {subject: '{{du}}', modal: '{{can_present}}', topic: 'Reis|heute|plan|Urlaub|organisier', unlike: '{{muessen}}|{{wollen}}|{{sollen}}|{{subjunctive}}|{{conditional_modal}}'}
        accept: Ich nehme an, dass Sie heute die Reise planen können.
        reject: Ich nehme an, dass Sie heute die Reise planen konnten.
      - id: modal-pres-010
        source: This week my parents have to check the brakes.
        define: {subject: '{{many}}', modal: '{{must_present}}', topic: 'Woch|Elter|Brems|prüf|kontrollier|check', unlike: '{{koennen}}|{{duerfen}}|{{wollen}}|{{subjunctive}}|{{conditional_modal}}'}
        accept: Diese Woche müssen meine Eltern die Bremsen prüfen.
        reject: Diese Woche werden meine Eltern die Bremsen prüfen müssen.
      - id: modal-pres-011
        source: Are you allowed to play with the children this week?
        define: {subject: '{{du}}', modal: '{{may_present}}', topic: 'Woch|Kinder|spiel', unlike: '{{muessen}}|{{wollen}}|{{subjunctive}}|{{conditional_modal}}'}
        accept: Darfst du diese Woche mit den Kindern spielen?
        reject: Durftest du diese Woche mit den Kindern spielen?
      - id: modal-pres-012
        source: His girlfriend wants to solve the problem this morning.
        define: {subject: '{{one}}', modal: '{{want_present}}|\b(ha[bst]\w* .*vor,|gerne?\b)', topic: 'Freundi|Vormittag|Problem|heute|lösen|gern|beheb|klär', unlike: '{{koennen}}|{{muessen}}|{{duerfen}}|{{conditional_modal}}'}
        accept: Seine Freundin will heute Vormittag das Problem lösen.
        reject: Seine Freundin wollte heute Vormittag das Problem lösen.
      - id: modal-pres-013
        source: Today I can fish by the river.
        define: {subject: '{{ich}}', modal: '{{can_present}}', topic: 'Flus|angel|fisch|gehen', unlike: '{{muessen}}|{{wollen}}|{{sollen}}|{{subjunctive}}|{{conditional_modal}}'}
        accept: Heute kann ich am Fluss angeln.
        reject: Heute konnte ich am Fluss angeln.
      - id: modal-pres-015
        source: Luckily, we're allowed to order the pizza.
        define: {subject: '{{wir}}', modal: '{{may_present}}', topic: 'Glück|Pizza|bestell|order', unlike: '{{muessen}}|{{wollen}}|{{subjunctive}}|{{conditional_modal}}'}
        accept: Zum Glück dürfen wir die Pizza bestellen.
        reject: Zum Glück werden wir die Pizza bestellen dürfen.
      - id: modal-pres-016
        source: Apparently, his wife wants to book the room.
        define: {subject: '{{one}}', modal: '{{want_present}}|\b(ha[bst]\w* .*vor,|gerne?\b)', topic: 'Zimmer|buch|Raum|gern|reservier', unlike: '{{koennen}}|{{muessen}}|{{duerfen}}|{{conditional_modal}}'}
        accept: Offenbar will seine Frau das Zimmer buchen.
        reject: Offenbar wollte seine Frau das Zimmer buchen.
      - id: modal-pres-017
        source: Apparently, we can install the software.
        define: {subject: '{{wir}}', modal: '{{can_present}}', topic: 'Softwar|installier|Programm|rich|spiel', unlike: '{{muessen}}|{{wollen}}|{{sollen}}|{{subjunctive}}|{{conditional_modal}}'}
        accept: Offenbar können wir die Software installieren.
        reject: Offenbar werden wir die Software installieren können.
      - id: modal-pres-018
        source: Unfortunately, Nina has to get on the train.
        define: {subject: '{{one}}', modal: '{{must_present}}', topic: 'Nina|Zug|steig', unlike: '{{koennen}}|{{duerfen}}|{{wollen}}|{{subjunctive}}|{{conditional_modal}}'}
        accept: Leider muss Nina in den Zug steigen.
        reject: Leider musste Nina in den Zug steigen.
      - id: modal-pres-019
        source: She is allowed to investigate the case this week.
        define: {subject: '{{sie}}', modal: '{{may_present}}', topic: 'Woch|Fall|prüf|ermittel', unlike: '{{muessen}}|{{wollen}}|{{subjunctive}}|{{conditional_modal}}'}
        accept: Sie darf diese Woche den Fall untersuchen.
        reject: Sie wird diese Woche den Fall untersuchen dürfen.
      - id: modal-pres-020
        source: Why do the two women want to move out of the flat this time?
        define: {subject: '{{many}}', modal: '{{want_present}}|\b(ha[bst]\w* .*vor,|gerne?\b)', topic: 'Frau|Wohnung|gern|zieh|verlass', unlike: '{{koennen}}|{{muessen}}|{{duerfen}}|{{conditional_modal}}'}
        accept: Warum wollen die beiden Frauen diesmal aus der Wohnung ausziehen?
        reject: Warum werden die beiden Frauen diesmal aus der Wohnung ausziehen wollen?
      - id: modal-pres-021
        source: Luckily, I can complete the form online.
        define: {subject: '{{ich}}', modal: '{{can_present}}', topic: 'Glück|Formular|onlin|füll', unlike: '{{muessen}}|{{wollen}}|{{sollen}}|{{subjunctive}}|{{conditional_modal}}'}
        accept: Zum Glück kann ich das Formular online ausfüllen.
        reject: Zum Glück werde ich das Formular online ausfüllen können.
      - id: modal-pres-022
        source: I assume that Eva and Max want to start training now.
        define: {subject: '{{many}}', modal: '{{want_present}}|\b(ha[bst]\w* .*vor,|gerne?\b)', topic: 'Eva|Max|Training|jetz|beginn|gern|fang|star', unlike: '{{koennen}}|{{muessen}}|{{duerfen}}|{{conditional_modal}}'}
        accept: Ich nehme an, dass Eva und Max jetzt mit dem Training beginnen wollen.
        reject: Ich nehme an, dass Eva und Max jetzt mit dem Training beginnen wollten.
      - id: modal-pres-023
        source: I am sure that you have to wait outside the cinema this time.
        define: {subject: '{{du}}', modal: '{{must_present}}', topic: 'Kino|warten', unlike: '{{koennen}}|{{duerfen}}|{{wollen}}|{{subjunctive}}|{{conditional_modal}}'}
        accept: Ich bin sicher, dass ihr diesmal vor dem Kino warten müsst.
        reject: Ich bin sicher, dass ihr diesmal vor dem Kino warten musstet.
  - name: Modal - simple past
    description: A modal verb keeps its meaning, tense and person; the simple past becomes the preterite or the perfect.
    positive_all:
      - '{{clause}}{{subject}}|{{impersonal}}'
      - '{{modal}}'
      - '{{complement}}'
      - '{{on_topic}}'
    negative:
      - '{{plural_present_modal}}'
      - '{{other_person}}'
      - '^(?!.*{{as_if}}).*{{clause}}{{then}}({{negation}}|{{future}}|{{present_modal}}|{{unlike}})'
      - '{{other_modal}}'
    items:
      - id: modal-past-002
        source: My father had to protest against the reform last night.
        define: {subject: '{{one}}', modal: '{{must_past}}', topic: 'Vater|Abend|Reform|gester|protestier|demonstrier', unlike: '{{koennen}}|{{duerfen}}|{{wollen}}|{{subjunctive}}|{{conditional_modal}}'}
        accept: Mein Vater musste gestern Abend gegen die Reform protestieren.
        reject: Mein Vater muss gestern Abend gegen die Reform protestieren.
      - id: modal-past-003
        source: Tom and Lisa were allowed to write the report two weeks ago.
        define: {subject: '{{many}}', modal: '{{may_past}}', topic: 'Tom|Lisa|Woch|Bericht|schreib|Report|verfass|erstell|fertig', unlike: '{{muessen}}|{{wollen}}|{{subjunctive}}|{{conditional_modal}}'}
        accept: Tom und Lisa durften vor zwei Wochen den Bericht schreiben.
        reject: Tom und Lisa dürfen vor zwei Wochen den Bericht schreiben.
      - id: modal-past-004
        source: Did you want to feed the cat last night?
        define: {subject: '{{du}}', modal: '{{want_past}}|\bhatte\w* .*\bvor,', topic: 'Abend|Katz|gester|fütter|geben', unlike: '{{koennen}}|{{muessen}}|{{duerfen}}|{{subjunctive}}|{{conditional_modal}}'}
        accept: Wolltest du gestern Abend die Katze füttern?
        reject: Willst du gestern Abend die Katze füttern?
      - id: modal-past-005
        source: Back then our daughters were able to react to the criticism.
        define: {subject: '{{many}}', modal: '{{can_past}}', topic: 'Töchter|Kritik|reagier|twor|gehen', unlike: '{{muessen}}|{{wollen}}|{{sollen}}|{{subjunctive}}|{{conditional_modal}}'}
        accept: Damals konnten unsere Töchter auf die Kritik reagieren.
        reject: Damals können unsere Töchter auf die Kritik reagieren.
      - id: modal-past-006
        source: It seems that Mrs Becker had to tidy the kitchen that day.
        define: {subject: '{{one}}', modal: '{{must_past}}', topic: 'Becker|Tag|Küch|räum|putz|bring|säuber', unlike: '{{koennen}}|{{duerfen}}|{{wollen}}'}
        accept: Es scheint, dass Frau Becker an jenem Tag die Küche aufräumen musste.
        reject: Es scheint, dass Frau Becker an jenem Tag die Küche aufräumen muss.
      - id: modal-past-007
        source: Were you allowed to dance on stage that day?
        define: {subject: '{{du}}', modal: '{{may_past}}', topic: 'Tag|Bühn|tanz', unlike: '{{muessen}}|{{wollen}}|{{subjunctive}}|{{conditional_modal}}'}
        accept: Durften Sie an jenem Tag auf der Bühne tanzen?
        reject: Dürften Sie an jenem Tag auf der Bühne tanzen?
      - id: modal-past-008
        source: Paul wanted to coach the team last year.
        define: {subject: '{{one}}', modal: '{{want_past}}|\bhatte\w* .*\bvor,', topic: 'Paul|Jahr|Mannschaft|trainier|Team|coach|betreu|leiten', unlike: '{{koennen}}|{{muessen}}|{{duerfen}}|{{subjunctive}}|{{conditional_modal}}'}
        accept: Paul wollte im letzten Jahr die Mannschaft trainieren.
        reject: Paul will im letzten Jahr die Mannschaft trainieren.
      - id: modal-past-010
        source: Her husband had to mow the lawn the day before yesterday.
        define: {subject: '{{one}}', modal: '{{must_past}}', topic: 'Mann|Rasen|vorgester|mähen|schneid', unlike: '{{koennen}}|{{duerfen}}|{{wollen}}|{{subjunctive}}|{{conditional_modal}}'}
        accept: Ihr Mann musste vorgestern den Rasen mähen.
        reject: Ihr Mann muss vorgestern den Rasen mähen.
      - id: modal-past-011
        source: I was allowed to work in the garden yesterday.
        define: {subject: '{{ich}}', modal: '{{may_past}}', topic: 'Gart|gester|arbei|werkel|gärtner|mach', unlike: '{{muessen}}|{{wollen}}|{{subjunctive}}|{{conditional_modal}}'}
        accept: Ich durfte gestern im Garten arbeiten.
        reject: Ich darf gestern im Garten arbeiten.
      - id: modal-past-012
        source: I know that we wanted to plant the tree last Monday.
        define: {subject: '{{wir}}', modal: '{{want_past}}|\bhatte\w* .*\bvor,', topic: 'Montag|Baum|pflanz|setz', unlike: '{{koennen}}|{{muessen}}|{{duerfen}}|{{subjunctive}}|{{conditional_modal}}'}
        accept: Ich weiß, dass wir am vergangenen Montag den Baum pflanzen wollten.
        reject: Ich weiß, dass wir am vergangenen Montag den Baum pflanzen wollen.
      - id: modal-past-014
        source: I know that they had to jump into the water yesterday.
        define: {subject: '{{they}}', modal: '{{must_past}}', topic: 'Wasser|gester|spring|hüpf', unlike: '{{koennen}}|{{duerfen}}|{{wollen}}|{{subjunctive}}|{{conditional_modal}}'}
        accept: Ich weiß, dass sie gestern ins Wasser springen mussten.
        reject: Ich weiß, dass sie gestern ins Wasser werden springen müssen.
      - id: modal-past-016
        source: He wanted to speak to the boss two weeks ago.
        define: {subject: '{{er}}', modal: '{{want_past}}|\bhatte\w* .*\bvor,', topic: 'Woch|Chef|sprech|Vorgesetzt|reden', unlike: '{{koennen}}|{{muessen}}|{{duerfen}}|{{subjunctive}}|{{conditional_modal}}'}
        accept: Er wollte vor zwei Wochen mit dem Chef sprechen.
        reject: Er will vor zwei Wochen mit dem Chef sprechen.
      - id: modal-past-017
        source: Felix was able to return from the trip the day before yesterday.
        define: {subject: '{{one}}', modal: '{{can_past}}', topic: 'Felix|Reis|vorgester|Urlaub|komm|kehr|wieder', unlike: '{{muessen}}|{{wollen}}|{{sollen}}|{{subjunctive}}|{{conditional_modal}}'}
        accept: Felix konnte vorgestern von der Reise zurückkommen.
        reject: Felix kann vorgestern von der Reise zurückkommen.
      - id: modal-past-018
        source: Did she have to collect the parcel last week?
        define: {subject: '{{sie}}', modal: '{{must_past}}', topic: 'Woch|Paket|abhol|Päckchen|holen', unlike: '{{koennen}}|{{duerfen}}|{{wollen}}|{{subjunctive}}|{{conditional_modal}}'}
        accept: Musste sie letzte Woche das Paket abholen?
        reject: Wird sie letzte Woche das Paket abholen müssen?
      - id: modal-past-019
        source: The two women were allowed to sing in the choir the other day.
        define: {subject: '{{many}}', modal: '{{may_past}}', topic: 'Frau|Chor|neulich|sing', unlike: '{{muessen}}|{{wollen}}|{{subjunctive}}|{{conditional_modal}}'}
        accept: Die beiden Frauen durften neulich im Chor singen.
        reject: Die beiden Frauen werden neulich im Chor singen dürfen.
      - id: modal-past-020
        source: Did you want to practise the song yesterday afternoon?
        define: {subject: '{{du}}', modal: '{{want_past}}|\bhatte\w* .*\bvor,', topic: 'Nachmittag|Lied|gester|Song|üben|prob|studier', unlike: '{{koennen}}|{{muessen}}|{{duerfen}}|{{subjunctive}}|{{conditional_modal}}'}
        accept: Wolltet ihr gestern Nachmittag das Lied üben?
        reject: Wollt ihr gestern Nachmittag das Lied üben?
      - id: modal-past-021
        source: Were you able to bake the bread last Friday?
        define: {subject: '{{du}}', modal: '{{can_past}}', topic: 'Freitag|Brot|back', unlike: '{{muessen}}|{{wollen}}|{{sollen}}|{{subjunctive}}|{{conditional_modal}}'}
        accept: Konntest du letzten Freitag das Brot backen?
        reject: Kannst du letzten Freitag das Brot backen?
      - id: modal-past-022
        source: Last year we were able to organize the party ourselves.
        define: {subject: '{{wir}}', modal: '{{can_past}}', topic: 'Jahr|Fest|selb|organisier|Party|Feier|veranstal|rich|plan', unlike: '{{muessen}}|{{wollen}}|{{sollen}}|{{subjunctive}}|{{conditional_modal}}'}
        accept: Letztes Jahr konnten wir das Fest selbst organisieren.
        reject: Letztes Jahr könnten wir das Fest selbst organisieren.
      - id: modal-past-023
        source: Was Jonas able to stay at the hotel last week?
        define: {subject: '{{one}}', modal: '{{can_past}}', topic: 'Jona|Woch|Hotel|bleib|übernach|wohn|steig', unlike: '{{muessen}}|{{wollen}}|{{sollen}}|{{subjunctive}}|{{conditional_modal}}'}
        accept: Konnte Jonas letzte Woche im Hotel bleiben?
        reject: Wird Jonas letzte Woche im Hotel bleiben können?
      - id: modal-past-024
        source: For once, I was allowed to pay the bill.
        define: {subject: '{{ich}}', modal: '{{may_past}}', topic: 'Rechnung|Zeche|zahl|begleich|übernehm', unlike: '{{muessen}}|{{wollen}}|{{subjunctive}}|{{conditional_modal}}'}
        accept: Ausnahmsweise durfte ich die Rechnung bezahlen.
        reject: Ausnahmsweise werde ich die Rechnung bezahlen dürfen.
  - name: Modal - present perfect
    description: A modal verb keeps its meaning, tense and person; the present perfect becomes the perfect or the preterite.
    positive_all:
      - '{{clause}}{{subject}}|{{impersonal}}'
      - '{{modal}}'
      - '{{complement}}'
      - '{{on_topic}}'
    negative:
      - '{{plural_present_modal}}'
      - '{{other_person}}'
      - '^(?!.*{{as_if}}).*{{clause}}{{then}}({{negation}}|{{future}}|{{subjunctive}}|{{present_modal}}|{{conditional_modal}}|{{unlike}})'
      - '{{other_modal}}'
    items:
      - id: modal-perf-001
        source: Have you been able to cycle to school this year?
        define: {subject: '{{du}}', modal: '{{can_past}}', topic: 'Jahr|Schul|radel|fahr', unlike: '{{muessen}}|{{wollen}}|{{sollen}}'}
        accept: Konntet ihr dieses Jahr zur Schule radeln?
        reject: Hättet ihr dieses Jahr zur Schule radeln können?
      - id: modal-perf-003
        source: Have you been allowed to buy the tickets this week?
        define: {subject: '{{du}}', modal: '{{may_past}}', topic: 'Woch|Fahrkart|kauf|Ticket|besorg|erwerb|holen', unlike: '{{muessen}}|{{wollen}}'}
        accept: Durften Sie diese Woche die Fahrkarten kaufen?
        reject: Dürfen Sie diese Woche die Fahrkarten kaufen?
      - id: modal-perf-004
        source: We have always wanted to support the project.
        define: {subject: '{{wir}}', modal: '{{want_past}}', topic: 'Projekt|immer|förder', unlike: '{{koennen}}|{{muessen}}|{{duerfen}}'}
        accept: Wir wollten das Projekt schon immer unterstützen.
        reject: Wir hätten das Projekt schon immer unterstützen wollen.
      - id: modal-perf-005
        source: Everyone knows that we have been able to clean the windows this week.
        define: {subject: '{{wir}}', modal: '{{can_past}}', topic: 'Woch|Fenster|putz|reinig|säuber|wasch', unlike: '{{muessen}}|{{wollen}}|{{sollen}}'}
        accept: Alle wissen, dass wir diese Woche die Fenster putzen konnten.
        reject: Alle wissen, dass wir diese Woche die Fenster werden putzen können.
      - id: modal-perf-006
        source: I have had to use the printer twice already.
        define: {subject: '{{ich}}', modal: '{{must_past}}', topic: 'Drucker|zweimal|nutz|verwend|benütz', unlike: '{{koennen}}|{{duerfen}}|{{wollen}}'}
        accept: Ich musste schon zweimal den Drucker benutzen.
        reject: Ich werde schon zweimal den Drucker benutzen müssen.
      - id: modal-perf-007
        source: She has been allowed to participate in the course this year.
        define: {subject: '{{sie}}', modal: '{{may_past}}', topic: 'Jahr|Kurs|Lehrgang|teil|mach|besuch', unlike: '{{muessen}}|{{wollen}}'}
        accept: Sie durfte dieses Jahr an dem Kurs teilnehmen.
        reject: Sie darf dieses Jahr an dem Kurs teilnehmen.
      - id: modal-perf-008
        source: His sisters have often wanted to eat in the canteen.
        define: {subject: '{{many}}', modal: '{{want_past}}', topic: 'Schwester|Kantin|essen|Mensa|speis', unlike: '{{koennen}}|{{muessen}}|{{duerfen}}'}
        accept: Seine Schwestern wollten schon oft in der Kantine essen.
        reject: Seine Schwestern wollen schon oft in der Kantine essen.
      - id: modal-perf-009
        source: Martin has finally been able to climb up the tower.
        define: {subject: '{{one}}', modal: '{{can_past}}', topic: 'Marti|Turm|endlich|steig|kletter|hinauf', unlike: '{{muessen}}|{{wollen}}|{{sollen}}'}
        accept: Martin konnte endlich auf den Turm steigen.
        reject: Martin kann endlich auf den Turm steigen.
      - id: modal-perf-011
        source: Anna has finally been allowed to repair the bicycle.
        define: {subject: '{{one}}', modal: '{{may_past}}', topic: 'Anna|Fahrrad|endlich|reparier|Rad|rich|flick|setz', unlike: '{{muessen}}|{{wollen}}'}
        accept: Anna durfte das Fahrrad endlich reparieren.
        reject: Anna hätte das Fahrrad endlich reparieren dürfen.
      - id: modal-perf-013
        source: Have you been able to count the money this week?
        define: {subject: '{{du}}', modal: '{{can_past}}', topic: 'Woch|Geld|zähl|nach', unlike: '{{muessen}}|{{wollen}}|{{sollen}}'}
        accept: Konntest du diese Woche das Geld zählen?
        reject: Hättest du diese Woche das Geld zählen können?
      - id: modal-perf-014
        source: Your uncle has had to visit the museum twice already.
        define: {subject: '{{one}}', modal: '{{must_past}}', topic: 'Onkel|Museum|zweimal|besuch|besichtig|gehen', unlike: '{{koennen}}|{{duerfen}}|{{wollen}}'}
        accept: Dein Onkel musste schon zweimal das Museum besuchen.
        reject: Dein Onkel muss schon zweimal das Museum besuchen.
      - id: modal-perf-016
        source: Jonas has always wanted to train for the marathon.
        define: {subject: '{{one}}', modal: '{{want_past}}', topic: 'Jona|Maratho|immer|trainier|berei|üben', unlike: '{{koennen}}|{{muessen}}|{{duerfen}}'}
        accept: Jonas wollte schon immer für den Marathon trainieren.
        reject: Jonas wird schon immer für den Marathon trainieren wollen.
      - id: modal-perf-017
        source: They have been able to carry the boxes this week.
        define: {subject: '{{they}}', modal: '{{can_past}}', topic: 'Woch|Kist|trag|Karton|schlepp|transportier', unlike: '{{muessen}}|{{wollen}}|{{sollen}}'}
        accept: Sie konnten diese Woche die Kisten tragen.
        reject: Sie werden diese Woche die Kisten tragen können.
      - id: modal-perf-018
        source: I think that he has had to move to Hamburg this year.
        define: {subject: '{{er}}', modal: '{{must_past}}', topic: 'Jahr|Hamburg|zieh|übersiedel', unlike: '{{koennen}}|{{duerfen}}|{{wollen}}'}
        accept: Ich glaube, dass er dieses Jahr nach Hamburg ziehen musste.
        reject: Ich glaube, dass er dieses Jahr nach Hamburg ziehen muss.
      - id: modal-perf-020
        source: Everyone knows that Felix has always wanted to fly to Rome.
        define: {subject: '{{one}}', modal: '{{want_past}}', topic: 'Felix|Rom|immer|flieg|reis', unlike: '{{koennen}}|{{muessen}}|{{duerfen}}'}
        accept: Alle wissen, dass Felix schon immer nach Rom fliegen wollte.
        reject: Alle wissen, dass Felix schon immer nach Rom wird fliegen wollen.
      - id: modal-perf-021
        source: I have had to talk to Grandma on the phone a lot lately.
        define: {subject: '{{ich}}', modal: '{{must_past}}', topic: 'Zeit|Oma|telefonier|Großmutter|sprech|reden|anruf', unlike: '{{koennen}}|{{duerfen}}|{{wollen}}'}
        accept: Ich musste in letzter Zeit oft mit Oma telefonieren.
        reject: Ich muss in letzter Zeit oft mit Oma telefonieren.
      - id: modal-perf-022
        source: Tom and Lisa have had to watch the birds from a distance lately.
        define: {subject: '{{many}}', modal: '{{must_past}}', topic: 'Tom|Lisa|Zeit|Vögel|Fern|beobach|sehen|schau', unlike: '{{koennen}}|{{duerfen}}|{{wollen}}'}
        accept: Tom und Lisa mussten in letzter Zeit die Vögel aus der Ferne beobachten.
        reject: Tom und Lisa müssen in letzter Zeit die Vögel aus der Ferne beobachten.
      - id: modal-perf-023
        source: Do you know whether my brother has ever wanted to swim in the lake?
        define: {subject: '{{one}}', modal: '{{want_past}}', topic: 'Bruder|See|jemals|schwimm|baden|gehen', unlike: '{{koennen}}|{{muessen}}|{{duerfen}}'}
        accept: Weißt du, ob mein Bruder jemals im See schwimmen wollte?
        reject: Weißt du, ob mein Bruder jemals im See wird schwimmen wollen?
      - id: modal-perf-024
        source: Have you ever been allowed to cancel an appointment?
        define: {subject: '{{du}}', modal: '{{may_past}}', topic: 'Termi|jemals|absag|sagen|stornier|streich|cancel', unlike: '{{muessen}}|{{wollen}}'}
        accept: Durftest du jemals einen Termin absagen?
        reject: Hättest du jemals einen Termin absagen dürfen?
      - id: modal-perf-025
        source: Mrs Becker has finally been allowed to solve the problem her own way.
        define: {subject: '{{one}}', modal: '{{may_past}}', topic: 'Becker|Problem|Weis|endlich|lösen|beheb|klär|beseitig', unlike: '{{muessen}}|{{wollen}}'}
        accept: Frau Becker durfte das Problem endlich auf ihre Weise lösen.
        reject: Frau Becker darf das Problem endlich auf ihre Weise lösen.
  - name: Modal - future I
    description: A modal verb keeps its meaning, tense and person; the future becomes future I or the present with a time adverbial.
    positive_all:
      - '{{clause}}{{subject}}|{{impersonal}}'
      - '{{modal}}'
      - '{{complement}}'
      - '{{on_topic}}'
    negative:
      - '{{other_person}}'
      - '^(?!.*{{as_if}}).*{{clause}}{{then}}({{negation}}|{{past}}|{{subjunctive}}|{{past_modal}}|{{conditional_modal}}|{{double_infinitive}}|{{unlike}})'
      - '{{other_modal}}'
    items:
      - id: modal-fut1-001
        source: They will be able to pay for dinner later.
        define: {subject: '{{they}}', modal: '{{can_future}}', topic: 'Abendess|später|zahl|übernehm|komm', unlike: '{{muessen}}|{{wollen}}|{{sollen}}'}
        accept: Sie werden später für das Abendessen bezahlen können.
        reject: Sie konnten später für das Abendessen bezahlen.
      - id: modal-fut1-002
        source: Next month he will have to travel through Italy.
        define: {subject: '{{er}}', modal: '{{must_future}}', topic: 'Monat|Itali|reis|fahr|tour', unlike: '{{koennen}}|{{duerfen}}|{{wollen}}'}
        accept: Nächsten Monat wird er durch Italien reisen müssen.
        reject: Nächsten Monat musste er durch Italien reisen.
      - id: modal-fut1-003
        source: Will you be allowed to close the account tomorrow morning?
        define: {subject: '{{du}}', modal: '{{may_future}}', topic: 'Konto|morg|schließ|lösen|kündig', unlike: '{{muessen}}|{{wollen}}'}
        accept: Werdet ihr morgen früh das Konto schließen dürfen?
        reject: Dürftet ihr morgen früh das Konto schließen?
      - id: modal-fut1-004
        source: I'll be able to repair the bicycle next week.
        define: {subject: '{{ich}}', modal: '{{can_future}}', topic: 'Woch|Fahrrad|reparier|Rad|rich|flick|setz', unlike: '{{muessen}}|{{wollen}}|{{sollen}}'}
        accept: Ich werde nächste Woche das Fahrrad reparieren können.
        reject: Ich konnte nächste Woche das Fahrrad reparieren.
      - id: modal-fut1-005
        source: In three days we'll have to paint the fence.
        define: {subject: '{{wir}}', modal: '{{must_future}}', topic: 'Tagen|Zaun|streich|lackier|malen', unlike: '{{koennen}}|{{duerfen}}|{{wollen}}'}
        accept: In drei Tagen werden wir den Zaun streichen müssen.
        reject: In drei Tagen mussten wir den Zaun streichen.
      - id: modal-fut1-006
        source: Your brothers will be allowed to vote against the plan the day after tomorrow.
        define: {subject: '{{many}}', modal: '{{may_future}}', topic: 'Brüder|Plan|übermorg|stimm|votier|lehn', unlike: '{{muessen}}|{{wollen}}'}
        accept: Deine Brüder werden übermorgen gegen den Plan stimmen dürfen.
        reject: Deine Brüder durften übermorgen gegen den Plan stimmen.
      - id: modal-fut1-007
        source: Will you want to move to Hamburg next week?
        define: {subject: '{{du}}', modal: '{{want_future}}', topic: 'Woch|Hamburg|zieh|übersiedel', unlike: '{{koennen}}|{{muessen}}|{{duerfen}}'}
        accept: Wirst du nächste Woche nach Hamburg ziehen wollen?
        reject: Wolltest du nächste Woche nach Hamburg ziehen?
      - id: modal-fut1-008
        source: My nephew will be able to invite the neighbours this evening.
        define: {subject: '{{one}}', modal: '{{can_future}}', topic: 'Neff|Abend|Nachbar|heute|laden', unlike: '{{muessen}}|{{wollen}}|{{sollen}}'}
        accept: Mein Neffe wird heute Abend die Nachbarn einladen können.
        reject: Mein Neffe konnte heute Abend die Nachbarn einladen.
      - id: modal-fut1-009
        source: Tomorrow the students will have to open the shop.
        define: {subject: '{{many}}', modal: '{{must_future}}', topic: 'Student|Laden|öffn|Studierend|Schüler|mach|schließ', unlike: '{{koennen}}|{{duerfen}}|{{wollen}}'}
        accept: Morgen werden die Studenten den Laden öffnen müssen.
        reject: Morgen mussten die Studenten den Laden öffnen.
      - id: modal-fut1-010
        source: Tomorrow I will be allowed to stay at the hotel.
        define: {subject: '{{ich}}', modal: '{{may_future}}', topic: 'Hotel|bleib|übernach|wohn|steig', unlike: '{{muessen}}|{{wollen}}'}
        accept: Morgen werde ich im Hotel bleiben dürfen.
        reject: Morgen dürfte ich im Hotel bleiben.
      - id: modal-fut1-011
        source: Will she be able to cook for the guests the day after tomorrow?
        define: {subject: '{{sie}}', modal: '{{can_future}}', topic: 'Gäst|übermorg|koch|berei', unlike: '{{muessen}}|{{wollen}}|{{sollen}}'}
        accept: Wird sie übermorgen für die Gäste kochen können?
        reject: Konnte sie übermorgen für die Gäste kochen?
      - id: modal-fut1-012
        source: Will my parents have to sign the contract soon?
        define: {subject: '{{many}}', modal: '{{must_future}}', topic: 'Elter|Vertrag|signier', unlike: '{{koennen}}|{{duerfen}}|{{wollen}}'}
        accept: Werden meine Eltern bald den Vertrag unterschreiben müssen?
        reject: Mussten meine Eltern bald den Vertrag unterschreiben?
      - id: modal-fut1-013
        source: Will Mr Weber be allowed to resign as coach tomorrow afternoon?
        define: {subject: '{{one}}', modal: '{{may_future}}', topic: 'Weber|Nachmittag|Trainer|morg|zurücktr|Coach|treten|hören|nieder|legen', unlike: '{{muessen}}|{{wollen}}'}
        accept: Wird Herr Weber morgen Nachmittag als Trainer zurücktreten dürfen?
        reject: Durfte Herr Weber morgen Nachmittag als Trainer zurücktreten?
      - id: modal-fut1-014
        source: Anna will want to jog in the park next summer.
        define: {subject: '{{one}}', modal: '{{want_future}}', topic: 'Anna|Sommer|Park|jogg|lauf|gehen', unlike: '{{koennen}}|{{muessen}}|{{duerfen}}'}
        accept: Anna wird im nächsten Sommer im Park joggen wollen.
        reject: Anna wollte im nächsten Sommer im Park joggen.
      - id: modal-fut1-015
        source: Will you be able to study for the exam tomorrow morning?
        define: {subject: '{{du}}', modal: '{{can_future}}', topic: 'Prüfung|morg|lern|Klausur|Examen|büffel|pauk|berei', unlike: '{{muessen}}|{{wollen}}|{{sollen}}'}
        accept: Werden Sie morgen früh für die Prüfung lernen können?
        reject: Konnten Sie morgen früh für die Prüfung lernen?
      - id: modal-fut1-016
        source: We will have to row across the river next Tuesday.
        define: {subject: '{{wir}}', modal: '{{must_future}}', topic: 'Dienstag|Flus|ruder|überquer', unlike: '{{koennen}}|{{duerfen}}|{{wollen}}'}
        accept: Wir werden nächsten Dienstag über den Fluss rudern müssen.
        reject: Wir mussten nächsten Dienstag über den Fluss rudern.
      - id: modal-fut1-017
        source: Our daughters will be allowed to visit the museum tomorrow afternoon.
        define: {subject: '{{many}}', modal: '{{may_future}}', topic: 'Töchter|Nachmittag|Museum|morg|besuch|besichtig|gehen', unlike: '{{muessen}}|{{wollen}}'}
        accept: Unsere Töchter werden morgen Nachmittag das Museum besuchen dürfen.
        reject: Unsere Töchter durften morgen Nachmittag das Museum besuchen.
      - id: modal-fut1-019
        source: Soon Julia will have to plan the trip.
        define: {subject: '{{one}}', modal: '{{must_future}}', topic: 'Julia|Reis|plan|Urlaub|organisier', unlike: '{{koennen}}|{{duerfen}}|{{wollen}}'}
        accept: Bald wird Julia die Reise planen müssen.
        reject: Bald müsste Julia die Reise planen.
      - id: modal-fut1-020
        source: Next Tuesday my father will be allowed to sell the car.
        define: {subject: '{{one}}', modal: '{{may_future}}', topic: 'Dienstag|Vater|Auto|verkauf|Wagen|veräußer', unlike: '{{muessen}}|{{wollen}}'}
        accept: Nächsten Dienstag wird mein Vater das Auto verkaufen dürfen.
        reject: Nächsten Dienstag durfte mein Vater das Auto verkaufen.
      - id: modal-fut1-021
        source: Will you be able to run to the station in those shoes tomorrow?
        define: {subject: '{{du}}', modal: '{{can_future}}', topic: 'Schuh|Bahnhof|morg|renn|Station|lauf|eilen|sprin', unlike: '{{muessen}}|{{wollen}}|{{sollen}}'}
        accept: Wirst du morgen in diesen Schuhen zum Bahnhof rennen können?
        reject: Konntest du morgen in diesen Schuhen zum Bahnhof rennen?
  - name: Modal - conditional I
    description: A modal verb keeps its meaning, tense and person; the conditional becomes subjunctive II (könnte, müsste).
    positive_all:
      - '{{clause}}{{subject}}|{{impersonal}}'
      - '{{modal}}'
      - '{{complement}}'
      - '{{on_topic}}'
    negative:
      - '{{other_person}}'
      - '^(?!.*{{as_if}}).*{{clause}}{{then}}({{negation}}|{{wollen}}|{{future}}|{{present_modal}}|{{past_modal}}|{{double_infinitive}}|{{unlike}})'
      - '{{other_modal}}'
    items:
      - id: modal-cond1-001
        source: Under different circumstances, Lukas would be able to help in the kitchen.
        define: {subject: '{{one}}', modal: '{{can_conditional}}', topic: 'Umständ|Luka|Küch|helf|pack', unlike: '{{muessen}}|{{sollen}}'}
        accept: Unter anderen Umständen könnte Lukas in der Küche helfen.
        reject: Unter anderen Umständen hätte Lukas in der Küche helfen können.
      - id: modal-cond1-002
        source: Otherwise, the students would have to reply to the email.
        define: {subject: '{{many}}', modal: '{{must_conditional}}', topic: 'Student|Mail|Studierend|Schüler|Nachricht|twor|reagier', unlike: '{{koennen}}|{{duerfen}}'}
        accept: Sonst müssten die Studenten auf die E-Mail antworten.
        reject: Sonst hätten die Studenten auf die E-Mail antworten müssen.
      - id: modal-cond1-003
        source: Perhaps your uncle should water the tomatoes.
        define: {subject: '{{one}}', modal: '{{should_conditional}}', topic: 'Onkel|Tomat|gieß|wässer', other_modal: '{{wollen}}', unlike: '{{koennen}}'}
        accept: Vielleicht sollte dein Onkel die Tomaten gießen.
        reject: Vielleicht hätte dein Onkel die Tomaten gießen sollen.
      - id: modal-cond1-004
        source: My sister would be allowed to fish by the river in that case.
        define: {subject: '{{one}}', modal: '{{may_conditional}}', topic: 'Schwester|Fall|Flus|angel|fisch|gehen', unlike: '{{muessen}}'}
        accept: Meine Schwester dürfte in diesem Fall am Fluss angeln.
        reject: Meine Schwester wird in diesem Fall am Fluss angeln dürfen.
      - id: modal-cond1-005
        source: Would our daughters be able to sail to Sweden in that case?
        define: {subject: '{{many}}', modal: '{{can_conditional}}', topic: 'Töchter|Fall|Schwed|segel|fahr|reis', unlike: '{{muessen}}|{{sollen}}'}
        accept: Könnten unsere Töchter in diesem Fall nach Schweden segeln?
        reject: Hätten unsere Töchter in diesem Fall nach Schweden segeln können?
      - id: modal-cond1-006
        source: My nephew would have to buy the tickets in such a situation.
        define: {subject: '{{one}}', modal: '{{must_conditional}}', topic: 'Neff|Lage|Fahrkart|kauf|Ticket|besorg|erwerb|holen', unlike: '{{koennen}}|{{duerfen}}'}
        accept: Mein Neffe müsste in so einer Lage die Fahrkarten kaufen.
        reject: Mein Neffe wird in so einer Lage die Fahrkarten kaufen müssen.
      - id: modal-cond1-007
        source: I know that they should really organize the party.
        define: {subject: '{{they}}', modal: '{{should_conditional}}', topic: 'Fest|wirklich|organisier|Party|Feier|veranstal|rich|plan', other_modal: '{{wollen}}', unlike: '{{koennen}}'}
        accept: Ich weiß, dass sie das Fest wirklich organisieren sollten.
        reject: Ich weiß, dass sie das Fest wirklich hätten organisieren sollen.
      - id: modal-cond1-008
        source: Under different circumstances, Tom and Lisa would be allowed to delete the photos.
        define: {subject: '{{many}}', modal: '{{may_conditional}}', topic: 'Umständ|Tom|Lisa|Foto|lösch|Bild|entfern', unlike: '{{muessen}}'}
        accept: Unter anderen Umständen dürften Tom und Lisa die Fotos löschen.
        reject: Unter anderen Umständen hätten Tom und Lisa die Fotos löschen dürfen.
      - id: modal-cond1-009
        source: In an emergency, we'd be able to come home.
        define: {subject: '{{wir}}', modal: '{{can_conditional}}', topic: 'Notfall|Haus|komm|kehr', unlike: '{{muessen}}|{{sollen}}'}
        accept: Im Notfall könnten wir nach Hause kommen.
        reject: Im Notfall werden wir nach Hause kommen können.
      - id: modal-cond1-010
        source: In the worst case, I would have to call the doctor.
        define: {subject: '{{ich}}', modal: '{{must_conditional}}', topic: 'Fall|Arzt|schlimms|anruf|Ärztin|Doktor|rufen|telefonier|kontaktier', unlike: '{{koennen}}|{{duerfen}}'}
        accept: Im schlimmsten Fall müsste ich den Arzt anrufen.
        reject: Im schlimmsten Fall werde ich den Arzt anrufen müssen.
      - id: modal-cond1-011
        source: I should really invest in the company.
        define: {subject: '{{ich}}', modal: '{{should_conditional}}', topic: 'Firma|wirklich|investier|Unternehmen|steck', other_modal: '{{wollen}}', unlike: '{{koennen}}'}
        accept: Ich sollte wirklich in die Firma investieren.
        reject: Ich werde wirklich in die Firma investieren sollen.
      - id: modal-cond1-013
        source: With more time your brothers would be able to harvest the apples.
        define: {subject: '{{many}}', modal: '{{can_conditional}}', topic: 'Zeit|Brüder|Äpfel|ernten|pflück', unlike: '{{muessen}}|{{sollen}}'}
        accept: Mit mehr Zeit könnten deine Brüder die Äpfel ernten.
        reject: Mit mehr Zeit hätten deine Brüder die Äpfel ernten können.
      - id: modal-cond1-014
        source: In such a situation, you'd have to install the software.
        define: {subject: '{{du}}', modal: '{{must_conditional}}', topic: 'Lage|Softwar|installier|Programm|rich|spiel', unlike: '{{koennen}}|{{duerfen}}'}
        accept: In so einer Lage müsstet ihr die Software installieren.
        reject: In so einer Lage hättet ihr die Software installieren müssen.
      - id: modal-cond1-015
        source: Frankly, she should negotiate over the price.
        define: {subject: '{{sie}}', modal: '{{should_conditional}}', topic: 'Prei|gesag|handel|feilsch', other_modal: '{{wollen}}', unlike: '{{koennen}}'}
        accept: Ehrlich gesagt sollte sie über den Preis verhandeln.
        reject: Ehrlich gesagt wird sie über den Preis verhandeln sollen.
      - id: modal-cond1-016
        source: Under different circumstances, you would be allowed to check the brakes.
        define: {subject: '{{du}}', modal: '{{may_conditional}}', topic: 'Umständ|Brems|prüf|kontrollier|check', unlike: '{{muessen}}'}
        accept: Unter anderen Umständen dürften Sie die Bremsen prüfen.
        reject: Unter anderen Umständen werden Sie die Bremsen prüfen dürfen.
      - id: modal-cond1-017
        source: With more time he would be able to translate the letter.
        define: {subject: '{{er}}', modal: '{{can_conditional}}', topic: 'Zeit|Brief|übersetz|übertrag', unlike: '{{muessen}}|{{sollen}}'}
        accept: Mit mehr Zeit könnte er den Brief übersetzen.
        reject: Mit mehr Zeit hätte er den Brief übersetzen können.
      - id: modal-cond1-018
        source: Otherwise, you'd have to go to Berlin.
        define: {subject: '{{du}}', modal: '{{must_conditional}}', topic: 'Berli|fahr|reis|gehen|nach', unlike: '{{koennen}}|{{duerfen}}'}
        accept: Sonst müsstest du nach Berlin fahren.
        reject: Sonst wirst du nach Berlin fahren müssen.
      - id: modal-cond1-019
        source: Perhaps you should fly to Rome.
        define: {subject: '{{du}}', modal: '{{should_conditional}}', topic: 'Rom|flieg|reis', other_modal: '{{wollen}}', unlike: '{{koennen}}'}
        accept: Vielleicht solltest du nach Rom fliegen.
        reject: Vielleicht wirst du nach Rom fliegen sollen.
      - id: modal-cond1-020
        source: With a permit we would be allowed to build the garage.
        define: {subject: '{{wir}}', modal: '{{may_conditional}}', topic: 'Genehmigung|Garag|bauen|errich', unlike: '{{muessen}}'}
        accept: Mit einer Genehmigung dürften wir die Garage bauen.
        reject: Mit einer Genehmigung hätten wir die Garage bauen dürfen.
      - id: modal-cond1-021
        source: With a helmet, Laura would be allowed to cycle to school.
        define: {subject: '{{one}}', modal: '{{may_conditional}}', topic: 'Helm|Laura|Schul|radel|fahr', unlike: '{{muessen}}'}
        accept: Mit einem Helm dürfte Laura zur Schule radeln.
        reject: Mit einem Helm wird Laura zur Schule radeln dürfen.
  - name: Modal - conditional II
    description: A modal verb keeps its meaning, tense and person; the conditional perfect becomes "hätte" with a double infinitive.
    positive_all:
      - '{{clause}}{{subject}}|{{impersonal}}'
      - '{{modal}}'
      - '{{complement}}'
      - '{{on_topic}}'
    negative:
      - '{{lacks_past_subjunctive}}'
      - '{{other_person}}'
      - '^(?!.*{{as_if}}).*{{clause}}{{then}}({{negation}}|{{wollen}}|{{future}}|{{present_modal}}|{{past_modal}}|{{unlike}})'
      - '{{other_modal}}'
    items:
      - id: modal-cond2-001
        source: Do you know whether my colleagues could have ironed the shirts under different circumstances?
        define: {subject: '{{many}}', modal: '{{can_past_conditional}}', topic: 'Kolleg|Umständ|Hemd|bügel', unlike: '{{muessen}}|{{sollen}}'}
        accept: Weißt du, ob meine Kollegen unter anderen Umständen die Hemden hätten bügeln können?
        reject: Weißt du, ob meine Kollegen unter anderen Umständen die Hemden hatten bügeln können?
      - id: modal-cond2-002
        source: In such a situation, we'd have had to protest against the reform.
        define: {subject: '{{wir}}', modal: '{{must_past_conditional}}', topic: 'Lage|Reform|protestier|demonstrier', unlike: '{{koennen}}|{{duerfen}}'}
        accept: In so einer Lage hätten wir gegen die Reform protestieren müssen.
        reject: In so einer Lage müssten wir gegen die Reform protestieren.
      - id: modal-cond2-003
        source: In my opinion we should have participated in the course.
        define: {subject: '{{wir}}', modal: '{{should_past_conditional}}|{{must_past_conditional}}', topic: 'Meinung|Kurs|Lehrgang|teil|mach|besuch', other_modal: '{{wollen}}', unlike: '{{koennen}}'}
        accept: Meiner Meinung nach hätten wir an dem Kurs teilnehmen sollen.
        reject: Meiner Meinung nach hatten wir an dem Kurs teilnehmen sollen.
      - id: modal-cond2-004
        source: She would have been allowed to travel through Italy under different circumstances.
        define: {subject: '{{sie}}', modal: '{{may_past_conditional}}', topic: 'Umständ|Itali|reis|fahr|tour', unlike: '{{muessen}}'}
        accept: Sie hätte unter anderen Umständen durch Italien reisen dürfen.
        reject: Sie hatte unter anderen Umständen durch Italien reisen dürfen.
      - id: modal-cond2-005
        source: Could they have packed the suitcase in that case?
        define: {subject: '{{they}}', modal: '{{can_past_conditional}}', topic: 'Fall|Koffer|pack', unlike: '{{muessen}}|{{sollen}}'}
        accept: Hätten sie in diesem Fall den Koffer packen können?
        reject: Hatten sie in diesem Fall den Koffer packen können?
      - id: modal-cond2-006
        source: In the worst case, I'd have had to close the account.
        define: {subject: '{{ich}}', modal: '{{must_past_conditional}}', topic: 'Fall|Konto|schlimms|schließ|lösen|kündig', unlike: '{{koennen}}|{{duerfen}}'}
        accept: Im schlimmsten Fall hätte ich das Konto schließen müssen.
        reject: Im schlimmsten Fall müsste ich das Konto schließen.
      - id: modal-cond2-007
        source: Frankly, Mrs Becker should have paid the bill.
        define: {subject: '{{one}}', modal: '{{should_past_conditional}}|{{must_past_conditional}}', topic: 'Becker|Rechnung|gesag|Zeche|zahl|begleich|übernehm', other_modal: '{{wollen}}', unlike: '{{koennen}}'}
        accept: Ehrlich gesagt hätte Frau Becker die Rechnung bezahlen sollen.
        reject: Ehrlich gesagt hatte Frau Becker die Rechnung bezahlen sollen.
      - id: modal-cond2-008
        source: In that case you would have been allowed to jump into the water.
        define: {subject: '{{du}}', modal: '{{may_past_conditional}}', topic: 'Fall|Wasser|spring|hüpf', unlike: '{{muessen}}'}
        accept: In diesem Fall hättest du ins Wasser springen dürfen.
        reject: In diesem Fall hattest du ins Wasser springen dürfen.
      - id: modal-cond2-009
        source: I think that Martin could have deleted the photos in an emergency.
        define: {subject: '{{one}}', modal: '{{can_past_conditional}}', topic: 'Marti|Notfall|Foto|lösch|Bild|entfern', unlike: '{{muessen}}|{{sollen}}'}
        accept: Ich glaube, dass Martin im Notfall die Fotos hätte löschen können.
        reject: Ich glaube, dass Martin im Notfall die Fotos hatte löschen können.
      - id: modal-cond2-010
        source: In the worst case, you would have had to carry the boxes.
        define: {subject: '{{du}}', modal: '{{must_past_conditional}}', topic: 'Fall|Kist|schlimms|trag|Karton|schlepp|transportier', unlike: '{{koennen}}|{{duerfen}}'}
        accept: Im schlimmsten Fall hätten Sie die Kisten tragen müssen.
        reject: Im schlimmsten Fall hatten Sie die Kisten tragen müssen.
      - id: modal-cond2-011
        source: Frankly, I should have renovated the flat.
        define: {subject: '{{ich}}', modal: '{{should_past_conditional}}|{{must_past_conditional}}', topic: 'Wohnung|gesag|renovier|sanier', other_modal: '{{wollen}}', unlike: '{{koennen}}'}
        accept: Ehrlich gesagt hätte ich die Wohnung renovieren sollen.
        reject: Ehrlich gesagt sollte ich die Wohnung renovieren.
      - id: modal-cond2-012
        source: Our daughters would have been allowed to change the password in an emergency.
        define: {subject: '{{many}}', modal: '{{may_past_conditional}}', topic: 'Töchter|Notfall|Passwort|änder|Kennwort|wechsel', unlike: '{{muessen}}'}
        accept: Unsere Töchter hätten im Notfall das Passwort ändern dürfen.
        reject: Unsere Töchter dürften im Notfall das Passwort ändern.
      - id: modal-cond2-013
        source: His sisters would have been able to harvest the apples in that case.
        define: {subject: '{{many}}', modal: '{{can_past_conditional}}', topic: 'Schwester|Fall|Äpfel|ernten|pflück', unlike: '{{muessen}}|{{sollen}}'}
        accept: Seine Schwestern hätten in diesem Fall die Äpfel ernten können.
        reject: Seine Schwestern hatten in diesem Fall die Äpfel ernten können.
      - id: modal-cond2-014
        source: In such a situation, the students would have had to cook the soup.
        define: {subject: '{{many}}', modal: '{{must_past_conditional}}', topic: 'Lage|Student|Supp|koch|Studierend|Schüler|berei|mach', unlike: '{{koennen}}|{{duerfen}}'}
        accept: In so einer Lage hätten die Studenten die Suppe kochen müssen.
        reject: In so einer Lage hatten die Studenten die Suppe kochen müssen.
      - id: modal-cond2-015
        source: Our son should really have ordered the pizza.
        define: {subject: '{{one}}', modal: '{{should_past_conditional}}|{{must_past_conditional}}', topic: 'Sohn|Pizza|wirklich|bestell|order', other_modal: '{{wollen}}', unlike: '{{koennen}}'}
        accept: Unser Sohn hätte die Pizza wirklich bestellen sollen.
        reject: Unser Sohn hatte die Pizza wirklich bestellen sollen.
      - id: modal-cond2-016
        source: With a permit he would have been allowed to swim in the lake.
        define: {subject: '{{er}}', modal: '{{may_past_conditional}}', topic: 'Genehmigung|See|schwimm|baden|gehen', unlike: '{{muessen}}'}
        accept: Mit einer Genehmigung hätte er im See schwimmen dürfen.
        reject: Mit einer Genehmigung hatte er im See schwimmen dürfen.
      - id: modal-cond2-017
        source: With more time Mr Weber could have built the garage.
        define: {subject: '{{one}}', modal: '{{can_past_conditional}}', topic: 'Zeit|Weber|Garag|bauen|errich', unlike: '{{muessen}}|{{sollen}}'}
        accept: Mit mehr Zeit hätte Herr Weber die Garage bauen können.
        reject: Mit mehr Zeit hatte Herr Weber die Garage bauen können.
      - id: modal-cond2-018
        source: Otherwise, you'd have had to invite the neighbours.
        define: {subject: '{{du}}', modal: '{{must_past_conditional}}', topic: 'Nachbar|laden', unlike: '{{koennen}}|{{duerfen}}'}
        accept: Sonst hättest du die Nachbarn einladen müssen.
        reject: Sonst müsstest du die Nachbarn einladen.
      - id: modal-cond2-019
        source: Perhaps Sophie should have cancelled the appointment.
        define: {subject: '{{one}}', modal: '{{should_past_conditional}}|{{must_past_conditional}}', topic: 'Sophi|Termi|absag|sagen|stornier|streich|cancel', other_modal: '{{wollen}}', unlike: '{{koennen}}'}
        accept: Vielleicht hätte Sophie den Termin absagen sollen.
        reject: Vielleicht sollte Sophie den Termin absagen.
      - id: modal-cond2-020
        source: Under different circumstances, you'd have been allowed to manage the company.
        define: {subject: '{{du}}', modal: '{{may_past_conditional}}', topic: 'Umständ|Firma|leiten|Unternehmen|führ|manag', unlike: '{{muessen}}'}
        accept: Unter anderen Umständen hättet ihr die Firma leiten dürfen.
        reject: Unter anderen Umständen dürftet ihr die Firma leiten.
  - name: Modal negated - simple present
    description: A negated modal verb keeps its meaning, negation, tense and person; the simple present becomes the German present.
    positive_all:
      - '{{clause}}{{subject}}|{{impersonal}}'
      - '{{modal}}'
      - '{{complement}}'
      - '{{on_topic}}'
      - '{{negation}}'
    negative:
      - '{{lacks_negation}}'
      - '{{other_person}}'
      - '^(?!.*{{as_if}}).*{{clause}}{{then}}({{future}}|{{past}}|{{past_modal}}|{{conditional_modal}}|{{double_infinitive}}|{{unlike}})'
      - '{{other_modal}}'
    items:
      - id: modneg-pres-001
        source: Now we cannot wash the towels.
        define: {subject: '{{wir}}', modal: '{{can_present}}', topic: 'Handtücher|wasch|Wäsche|reinig', unlike: '{{muessen}}|{{wollen}}|{{sollen}}|{{subjunctive}}'}
        accept: Jetzt können wir die Handtücher nicht waschen.
        reject: Jetzt werden wir die Handtücher nicht waschen können.
      - id: modneg-pres-002
        source: Why don't you have to sign the contract now?
        define: {subject: '{{du}}', modal: '{{must_present}}', topic: 'Vertrag|jetz|signier', unlike: '{{koennen}}|{{duerfen}}|{{wollen}}|{{subjunctive}}'}
        accept: Warum musst du den Vertrag jetzt nicht unterschreiben?
        reject: Warum musstest du den Vertrag jetzt nicht unterschreiben?
      - id: modneg-pres-003
        source: I am not allowed to install the software this time.
        define: {subject: '{{ich}}', modal: '{{may_present}}', topic: 'Softwar|installier|Programm|rich|spiel', unlike: '{{muessen}}|{{wollen}}|{{subjunctive}}'}
        accept: Ich darf die Software diesmal nicht installieren.
        reject: Ich durfte die Software diesmal nicht installieren.
      - id: modneg-pres-004
        source: His girlfriend does not want to watch the birds today.
        define: {subject: '{{one}}', modal: '{{want_present}}|\b(ha[bst]\w* .*vor,|gerne?\b)', topic: 'Freundi|Vögel|heute|beobach|gern|sehen|schau', unlike: '{{koennen}}|{{muessen}}|{{duerfen}}'}
        accept: Seine Freundin will die Vögel heute nicht beobachten.
        reject: Seine Freundin wollte die Vögel heute nicht beobachten.
      - id: modneg-pres-005
        source: I think that she can't hike in the mountains today.
        define: {subject: '{{sie}}', modal: '{{can_present}}', topic: 'Berg|heute|wander|gehen|mach', unlike: '{{muessen}}|{{wollen}}|{{sollen}}|{{subjunctive}}'}
        accept: Ich glaube, dass sie heute nicht in den Bergen wandern kann.
        reject: Ich glaube, dass sie heute nicht in den Bergen wandern konnte.
      - id: modneg-pres-006
        source: Mr Weber does not have to paint the fence at the moment.
        define: {subject: '{{one}}', modal: '{{must_present}}', topic: 'Weber|Zaun|Moment|streich|lackier|malen', unlike: '{{koennen}}|{{duerfen}}|{{wollen}}|{{subjunctive}}'}
        accept: Herr Weber muss den Zaun im Moment nicht streichen.
        reject: Herr Weber musste den Zaun im Moment nicht streichen.
      - id: modneg-pres-008
        source: Why doesn't my sister want to jog in the park this time?
        define: {subject: '{{one}}', modal: '{{want_present}}|\b(ha[bst]\w* .*vor,|gerne?\b)', topic: 'Schwester|Park|jogg|gern|lauf|gehen', unlike: '{{koennen}}|{{muessen}}|{{duerfen}}'}
        accept: Warum will meine Schwester diesmal nicht im Park joggen?
        reject: Warum wollte meine Schwester diesmal nicht im Park joggen?
      - id: modneg-pres-009
        source: Apparently, he can't reply to the email.
        define: {subject: '{{er}}', modal: '{{can_present}}', topic: 'Mail|Nachricht|twor|reagier', unlike: '{{muessen}}|{{wollen}}|{{sollen}}|{{subjunctive}}'}
        accept: Offenbar kann er nicht auf die E-Mail antworten.
        reject: Offenbar konnte er nicht auf die E-Mail antworten.
      - id: modneg-pres-012
        source: Apparently, you do not want to start training.
        define: {subject: '{{du}}', modal: '{{want_present}}|\b(ha[bst]\w* .*vor,|gerne?\b)', topic: 'Training|beginn|gern|fang|star', unlike: '{{koennen}}|{{muessen}}|{{duerfen}}'}
        accept: Offenbar willst du nicht mit dem Training beginnen.
        reject: Offenbar wirst du nicht mit dem Training beginnen wollen.
      - id: modneg-pres-013
        source: I cannot book the room this morning.
        define: {subject: '{{ich}}', modal: '{{can_present}}', topic: 'Zimmer|Vormittag|heute|buch|Raum|reservier', unlike: '{{muessen}}|{{wollen}}|{{sollen}}|{{subjunctive}}'}
        accept: Ich kann das Zimmer heute Vormittag nicht buchen.
        reject: Ich konnte das Zimmer heute Vormittag nicht buchen.
      - id: modneg-pres-014
        source: This week my brother does not have to complete the form.
        define: {subject: '{{one}}', modal: '{{must_present}}', topic: 'Woch|Bruder|Formular|füll', unlike: '{{koennen}}|{{duerfen}}|{{wollen}}|{{subjunctive}}'}
        accept: Diese Woche muss mein Bruder das Formular nicht ausfüllen.
        reject: Diese Woche wird mein Bruder das Formular nicht ausfüllen müssen.
      - id: modneg-pres-015
        source: Your uncle must not use the printer at the moment.
        define: {subject: '{{one}}', modal: '{{may_present}}|\bsoll(st|en|t)?\b', topic: 'Onkel|Drucker|Moment|nutz|verwend|benütz', unlike: '{{muessen}}|{{wollen}}|{{subjunctive}}'}
        accept: Dein Onkel darf den Drucker im Moment nicht benutzen.
        reject: Dein Onkel wird den Drucker im Moment nicht benutzen dürfen.
      - id: modneg-pres-016
        source: Unfortunately, they do not want to run to the station.
        define: {subject: '{{they}}', modal: '{{want_present}}|\b(ha[bst]\w* .*vor,|gerne?\b)', topic: 'Bahnhof|renn|Station|gern|lauf|eilen', unlike: '{{koennen}}|{{muessen}}|{{duerfen}}'}
        accept: Leider wollen sie nicht zum Bahnhof rennen.
        reject: Leider werden sie nicht zum Bahnhof rennen wollen.
      - id: modneg-pres-017
        source: Apparently, Tom and Lisa cannot move out of the flat.
        define: {subject: '{{many}}', modal: '{{can_present}}', topic: 'Tom|Lisa|Wohnung|zieh|verlass|räum', unlike: '{{muessen}}|{{wollen}}|{{sollen}}|{{subjunctive}}'}
        accept: Offenbar können Tom und Lisa nicht aus der Wohnung ausziehen.
        reject: Offenbar konnten Tom und Lisa nicht aus der Wohnung ausziehen.
      - id: modneg-pres-018
        source: Luckily, Nina does not have to clean the windows.
        define: {subject: '{{one}}', modal: '{{must_present}}', topic: 'Glück|Nina|Fenster|putz|reinig|säuber|wasch', unlike: '{{koennen}}|{{duerfen}}|{{wollen}}|{{subjunctive}}'}
        accept: Zum Glück muss Nina die Fenster nicht putzen.
        reject: Zum Glück musste Nina die Fenster nicht putzen.
      - id: modneg-pres-019
        source: Apparently, you are not allowed to help in the kitchen.
        define: {subject: '{{du}}', modal: '{{may_present}}', topic: 'Küch|helf|pack', unlike: '{{muessen}}|{{wollen}}|{{subjunctive}}'}
        accept: Offenbar dürfen Sie nicht in der Küche helfen.
        reject: Offenbar durften Sie nicht in der Küche helfen.
      - id: modneg-pres-021
        source: We mustn't return from the trip too late.
        define: {subject: '{{wir}}', modal: '{{may_present}}|\bsoll(st|en|t)?\b', topic: 'Reis|Urlaub|komm|kehr|wieder', unlike: '{{muessen}}|{{wollen}}|{{subjunctive}}'}
        accept: Wir dürfen nicht zu spät von der Reise zurückkommen.
        reject: Wir müssen nicht zu spät von der Reise zurückkommen.
      - id: modneg-pres-022
        source: Our son doesn't have to donate to the animal shelter every month.
        define: {subject: '{{one}}', modal: '{{must_present}}', topic: 'Sohn|Monat|Tierheim|spend|geben', unlike: '{{koennen}}|{{duerfen}}|{{wollen}}|{{subjunctive}}'}
        accept: Unser Sohn muss nicht jeden Monat für das Tierheim spenden.
        reject: Unser Sohn musste nicht jeden Monat für das Tierheim spenden.
      - id: modneg-pres-023
        source: Unfortunately, Laura isn't allowed to talk to Grandma on the phone.
        define: {subject: '{{one}}', modal: '{{may_present}}|\bsoll(st|en|t)?\b', topic: 'Laura|Oma|telefonier|Großmutter|sprech|reden|anruf', unlike: '{{muessen}}|{{wollen}}|{{subjunctive}}'}
        accept: Leider darf Laura nicht mit Oma telefonieren.
        reject: Leider wird Laura nicht mit Oma telefonieren dürfen.
      - id: modneg-pres-024
        source: Why do you not want to protest against the reform?
        define: {subject: '{{du}}', modal: '{{want_present}}|\b(ha[bst]\w* .*vor,|gerne?\b)', topic: 'Reform|protestier|gern|demonstrier', unlike: '{{koennen}}|{{muessen}}|{{duerfen}}'}
        accept: Warum wollt ihr nicht gegen die Reform protestieren?
        reject: Warum wolltet ihr nicht gegen die Reform protestieren?
  - name: Modal negated - simple past
    description: A negated modal verb keeps its meaning, negation, tense and person; the simple past becomes the preterite or the perfect.
    positive_all:
      - '{{clause}}{{subject}}|{{impersonal}}'
      - '{{modal}}'
      - '{{complement}}'
      - '{{on_topic}}'
      - '{{negation}}'
    negative:
      - '{{lacks_negation}}'
      - '{{plural_present_modal}}'
      - '{{other_person}}'
      - '^(?!.*{{as_if}}).*{{clause}}{{then}}({{future}}|{{subjunctive}}|{{present_modal}}|{{conditional_modal}}|{{unlike}})'
      - '{{other_modal}}'
    items:
      - id: modneg-past-001
        source: I couldn't check in at the hotel three days ago.
        define: {subject: '{{ich}}', modal: '{{can_past}}', topic: 'Tagen|Hotel|check|meld', unlike: '{{muessen}}|{{wollen}}|{{sollen}}'}
        accept: Ich konnte vor drei Tagen nicht im Hotel einchecken.
        reject: Ich werde vor drei Tagen nicht im Hotel einchecken können.
      - id: modneg-past-002
        source: I assume that my niece did not have to sell the car back then.
        define: {subject: '{{one}}', modal: '{{must_past}}', topic: 'Nicht|Auto|damals|verkauf|Wagen|veräußer', unlike: '{{koennen}}|{{duerfen}}|{{wollen}}'}
        accept: Ich nehme an, dass meine Nichte das Auto damals nicht verkaufen musste.
        reject: Ich nehme an, dass meine Nichte das Auto damals nicht verkaufen muss.
      - id: modneg-past-003
        source: Yesterday afternoon, my sister wasn't allowed to cook the soup.
        define: {subject: '{{one}}', modal: '{{may_past}}', topic: 'Nachmittag|Schwester|Supp|koch|berei|mach', unlike: '{{muessen}}|{{wollen}}'}
        accept: Gestern Nachmittag durfte meine Schwester die Suppe nicht kochen.
        reject: Gestern Nachmittag dürfte meine Schwester die Suppe nicht kochen.
      - id: modneg-past-004
        source: I know that they did not want to tidy the kitchen last Monday.
        define: {subject: '{{they}}', modal: '{{want_past}}|\bhatte\w* .*\bvor,', topic: 'Küch|Montag|räum|putz|bring|säuber', unlike: '{{koennen}}|{{muessen}}|{{duerfen}}'}
        accept: Ich weiß, dass sie die Küche am vergangenen Montag nicht aufräumen wollten.
        reject: Ich weiß, dass sie die Küche am vergangenen Montag nicht aufräumen wollen.
      - id: modneg-past-005
        source: Anna could not reply to the email the other day.
        define: {subject: '{{one}}', modal: '{{can_past}}', topic: 'Anna|Mail|neulich|Nachricht|twor|reagier', unlike: '{{muessen}}|{{wollen}}|{{sollen}}'}
        accept: Anna konnte neulich nicht auf die E-Mail antworten.
        reject: Anna wird neulich nicht auf die E-Mail antworten können.
      - id: modneg-past-006
        source: Last summer she didn't have to train for the marathon.
        define: {subject: '{{sie}}', modal: '{{must_past}}', topic: 'Sommer|Maratho|trainier|berei|üben', unlike: '{{koennen}}|{{duerfen}}|{{wollen}}'}
        accept: Letzten Sommer musste sie nicht für den Marathon trainieren.
        reject: Letzten Sommer wird sie nicht für den Marathon trainieren müssen.
      - id: modneg-past-007
        source: Last Monday you were not allowed to use the printer.
        define: {subject: '{{du}}', modal: '{{may_past}}', topic: 'Montag|Drucker|nutz|verwend|benütz', unlike: '{{muessen}}|{{wollen}}'}
        accept: Am vergangenen Montag durftest du den Drucker nicht benutzen.
        reject: Am vergangenen Montag wirst du den Drucker nicht benutzen dürfen.
      - id: modneg-past-008
        source: Last year his sisters did not want to open the shop.
        define: {subject: '{{many}}', modal: '{{want_past}}|\bhatte\w* .*\bvor,', topic: 'Jahr|Schwester|Laden|öffn|mach|schließ', unlike: '{{koennen}}|{{muessen}}|{{duerfen}}'}
        accept: Im letzten Jahr wollten seine Schwestern den Laden nicht öffnen.
        reject: Im letzten Jahr wollen seine Schwestern den Laden nicht öffnen.
      - id: modneg-past-009
        source: Yesterday afternoon, his girlfriend was not able to speak to the boss.
        define: {subject: '{{one}}', modal: '{{can_past}}', topic: 'Nachmittag|Freundi|Chef|sprech|Vorgesetzt|reden', unlike: '{{muessen}}|{{wollen}}|{{sollen}}'}
        accept: Gestern Nachmittag konnte seine Freundin nicht mit dem Chef sprechen.
        reject: Gestern Nachmittag kann seine Freundin nicht mit dem Chef sprechen.
      - id: modneg-past-010
        source: We did not have to study for the exam back then.
        define: {subject: '{{wir}}', modal: '{{must_past}}', topic: 'Prüfung|damals|lern|Klausur|Examen|büffel|pauk|berei', unlike: '{{koennen}}|{{duerfen}}|{{wollen}}'}
        accept: Wir mussten damals nicht für die Prüfung lernen.
        reject: Wir werden damals nicht für die Prüfung lernen müssen.
      - id: modneg-past-011
        source: Two weeks ago he was not allowed to work in the garden.
        define: {subject: '{{er}}', modal: '{{may_past}}', topic: 'Woch|Gart|arbei|werkel|gärtner|mach', unlike: '{{muessen}}|{{wollen}}'}
        accept: Vor zwei Wochen durfte er nicht im Garten arbeiten.
        reject: Vor zwei Wochen wird er nicht im Garten arbeiten dürfen.
      - id: modneg-past-012
        source: Last week you did not want to count the money.
        define: {subject: '{{du}}', modal: '{{want_past}}|\bhatte\w* .*\bvor,', topic: 'Woch|Geld|zähl|nach', unlike: '{{koennen}}|{{muessen}}|{{duerfen}}'}
        accept: Letzte Woche wolltet ihr das Geld nicht zählen.
        reject: Letzte Woche wollt ihr das Geld nicht zählen.
      - id: modneg-past-013
        source: I could not wash the towels last week.
        define: {subject: '{{ich}}', modal: '{{can_past}}', topic: 'Handtücher|Woch|wasch|Wäsche|reinig', unlike: '{{muessen}}|{{wollen}}|{{sollen}}'}
        accept: Ich konnte die Handtücher letzte Woche nicht waschen.
        reject: Ich könnte die Handtücher letzte Woche nicht waschen.
      - id: modneg-past-014
        source: Last night the two women didn't have to paint the fence.
        define: {subject: '{{many}}', modal: '{{must_past}}', topic: 'Abend|Frau|Zaun|streich|lackier|malen', unlike: '{{koennen}}|{{duerfen}}|{{wollen}}'}
        accept: Gestern Abend mussten die beiden Frauen den Zaun nicht streichen.
        reject: Gestern Abend müssten die beiden Frauen den Zaun nicht streichen.
      - id: modneg-past-015
        source: Last year my colleagues weren't allowed to climb up the tower.
        define: {subject: '{{many}}', modal: '{{may_past}}', topic: 'Jahr|Kolleg|Turm|steig|kletter|hinauf', unlike: '{{muessen}}|{{wollen}}'}
        accept: Im letzten Jahr durften meine Kollegen nicht auf den Turm steigen.
        reject: Im letzten Jahr dürften meine Kollegen nicht auf den Turm steigen.
      - id: modneg-past-016
        source: My parents didn't want to sleep on the terrace yesterday.
        define: {subject: '{{many}}', modal: '{{want_past}}|\bhatte\w* .*\bvor,', topic: 'Elter|Terrass|gester|schlaf|übernach|nächtig', unlike: '{{koennen}}|{{muessen}}|{{duerfen}}'}
        accept: Meine Eltern wollten gestern nicht auf der Terrasse schlafen.
        reject: Meine Eltern wollen gestern nicht auf der Terrasse schlafen.
      - id: modneg-past-017
        source: Everyone knows that we were not able to iron the shirts yesterday.
        define: {subject: '{{wir}}', modal: '{{can_past}}', topic: 'Hemd|gester|bügel', unlike: '{{muessen}}|{{wollen}}|{{sollen}}'}
        accept: Alle wissen, dass wir die Hemden gestern nicht bügeln konnten.
        reject: Alle wissen, dass wir die Hemden gestern nicht werden bügeln können.
      - id: modneg-past-018
        source: Last night you did not have to collect the parcel.
        define: {subject: '{{du}}', modal: '{{must_past}}', topic: 'Abend|Paket|abhol|Päckchen|holen', unlike: '{{koennen}}|{{duerfen}}|{{wollen}}'}
        accept: Gestern Abend mussten Sie das Paket nicht abholen.
        reject: Gestern Abend müssen Sie das Paket nicht abholen.
      - id: modneg-past-019
        source: I suspect that you were not allowed to dance on stage two weeks ago.
        define: {subject: '{{du}}', modal: '{{may_past}}', topic: 'Woch|Bühn|tanz', unlike: '{{muessen}}|{{wollen}}'}
        accept: Ich vermute, dass du vor zwei Wochen nicht auf der Bühne tanzen durftest.
        reject: Ich vermute, dass du vor zwei Wochen nicht auf der Bühne wirst tanzen dürfen.
      - id: modneg-past-020
        source: The day before yesterday, Mr Weber didn't want to close the account.
        define: {subject: '{{one}}', modal: '{{want_past}}|\bhatte\w* .*\bvor,', topic: 'Weber|Konto|schließ|lösen|kündig', unlike: '{{koennen}}|{{muessen}}|{{duerfen}}'}
        accept: Vorgestern wollte Herr Weber das Konto nicht schließen.
        reject: Vorgestern will Herr Weber das Konto nicht schließen.
  - name: Modal negated - present perfect
    description: A negated modal verb keeps its meaning, negation, tense and person; the present perfect becomes the perfect or the preterite.
    positive_all:
      - '{{clause}}{{subject}}|{{impersonal}}'
      - '{{modal}}'
      - '{{complement}}'
      - '{{on_topic}}'
      - '{{negation}}'
    negative:
      - '{{lacks_negation}}'
      - '{{plural_present_modal}}'
      - '{{other_person}}'
      - '^(?!.*{{as_if}}).*{{clause}}{{then}}({{future}}|{{subjunctive}}|{{present_modal}}|{{conditional_modal}}|{{unlike}})'
      - '{{other_modal}}'
    items:
      - id: modneg-perf-001
        source: She hasn't been able to write the report until now.
        define: {subject: '{{sie}}', modal: '{{can_past}}', topic: 'Bericht|jetz|schreib|Report|verfass|erstell|fertig', unlike: '{{muessen}}|{{wollen}}|{{sollen}}'}
        accept: Sie konnte den Bericht bis jetzt nicht schreiben.
        reject: Sie kann den Bericht bis jetzt nicht schreiben.
      - id: modneg-perf-002
        source: I know that the students have not had to bake the bread this week.
        define: {subject: '{{many}}', modal: '{{must_past}}', topic: 'Student|Brot|Woch|back|Studierend|Schüler', unlike: '{{koennen}}|{{duerfen}}|{{wollen}}'}
        accept: Ich weiß, dass die Studenten das Brot diese Woche nicht backen mussten.
        reject: Ich weiß, dass die Studenten das Brot diese Woche nicht backen müssen.
      - id: modneg-perf-003
        source: Our daughters have not been allowed to emigrate to Canada this year.
        define: {subject: '{{many}}', modal: '{{may_past}}', topic: 'Töchter|Jahr|Kanada|wander|emigrier|zieh', unlike: '{{muessen}}|{{wollen}}'}
        accept: Unsere Töchter durften dieses Jahr nicht nach Kanada auswandern.
        reject: Unsere Töchter hätten dieses Jahr nicht nach Kanada auswandern dürfen.
      - id: modneg-perf-004
        source: So far they haven't wanted to mow the lawn.
        define: {subject: '{{they}}', modal: '{{want_past}}', topic: 'Rasen|mähen|schneid', unlike: '{{koennen}}|{{muessen}}|{{duerfen}}'}
        accept: Bisher wollten sie den Rasen nicht mähen.
        reject: Bisher werden sie den Rasen nicht mähen wollen.
      - id: modneg-perf-005
        source: So far you have not been able to react to the criticism.
        define: {subject: '{{du}}', modal: '{{can_past}}', topic: 'Kritik|reagier|twor|gehen', unlike: '{{muessen}}|{{wollen}}|{{sollen}}'}
        accept: Bisher konntest du nicht auf die Kritik reagieren.
        reject: Bisher kannst du nicht auf die Kritik reagieren.
      - id: modneg-perf-006
        source: I assume that Anna hasn't had to sing in the choir this week.
        define: {subject: '{{one}}', modal: '{{must_past}}', topic: 'Anna|Woch|Chor|sing', unlike: '{{koennen}}|{{duerfen}}|{{wollen}}'}
        accept: Ich nehme an, dass Anna diese Woche nicht im Chor singen musste.
        reject: Ich nehme an, dass Anna diese Woche nicht im Chor singen muss.
      - id: modneg-perf-007
        source: Mrs Becker hasn't been allowed to feed the cat until now.
        define: {subject: '{{one}}', modal: '{{may_past}}', topic: 'Becker|Katz|jetz|fütter|geben', unlike: '{{muessen}}|{{wollen}}'}
        accept: Frau Becker durfte die Katze bis jetzt nicht füttern.
        reject: Frau Becker darf die Katze bis jetzt nicht füttern.
      - id: modneg-perf-008
        source: Paul hasn't wanted to swim in the lake lately.
        define: {subject: '{{one}}', modal: '{{want_past}}', topic: 'Paul|Zeit|See|schwimm|baden|gehen', unlike: '{{koennen}}|{{muessen}}|{{duerfen}}'}
        accept: Paul wollte in letzter Zeit nicht im See schwimmen.
        reject: Paul will in letzter Zeit nicht im See schwimmen.
      - id: modneg-perf-009
        source: He has not been able to manage the company this year.
        define: {subject: '{{er}}', modal: '{{can_past}}', topic: 'Firma|Jahr|leiten|Unternehmen|führ|manag', unlike: '{{muessen}}|{{wollen}}|{{sollen}}'}
        accept: Er konnte die Firma dieses Jahr nicht leiten.
        reject: Er hätte die Firma dieses Jahr nicht leiten können.
      - id: modneg-perf-010
        source: I assume that you have not had to translate the letter so far.
        define: {subject: '{{du}}', modal: '{{must_past}}', topic: 'Brief|bisher|übersetz|übertrag', unlike: '{{koennen}}|{{duerfen}}|{{wollen}}'}
        accept: Ich nehme an, dass Sie den Brief bisher nicht übersetzen mussten.
        reject: Ich nehme an, dass Sie den Brief bisher nicht übersetzen müssen.
      - id: modneg-perf-011
        source: We have not been allowed to cook for the guests lately.
        define: {subject: '{{wir}}', modal: '{{may_past}}', topic: 'Zeit|Gäst|koch|berei', unlike: '{{muessen}}|{{wollen}}'}
        accept: Wir durften in letzter Zeit nicht für die Gäste kochen.
        reject: Wir hätten in letzter Zeit nicht für die Gäste kochen dürfen.
      - id: modneg-perf-012
        source: Is it true that my parents haven't wanted to eat in the canteen lately?
        define: {subject: '{{many}}', modal: '{{want_past}}', topic: 'Elter|Zeit|Kantin|essen|Mensa|speis', unlike: '{{koennen}}|{{muessen}}|{{duerfen}}'}
        accept: Stimmt es, dass meine Eltern in letzter Zeit nicht in der Kantine essen wollten?
        reject: Stimmt es, dass meine Eltern in letzter Zeit nicht in der Kantine hätten essen wollen?
      - id: modneg-perf-013
        source: I know that you haven't been able to hike in the mountains lately.
        define: {subject: '{{du}}', modal: '{{can_past}}', topic: 'Zeit|Berg|wander|gehen|mach', unlike: '{{muessen}}|{{wollen}}|{{sollen}}'}
        accept: Ich weiß, dass du in letzter Zeit nicht in den Bergen wandern konntest.
        reject: Ich weiß, dass du in letzter Zeit nicht in den Bergen hättest wandern können.
      - id: modneg-perf-015
        source: Mr Weber has not been allowed to play with the children until now.
        define: {subject: '{{one}}', modal: '{{may_past}}', topic: 'Weber|Kinder|jetz|spiel', unlike: '{{muessen}}|{{wollen}}'}
        accept: Herr Weber durfte bis jetzt nicht mit den Kindern spielen.
        reject: Herr Weber wird bis jetzt nicht mit den Kindern spielen dürfen.
      - id: modneg-perf-016
        source: I assume that Lukas has not wanted to row across the river until now.
        define: {subject: '{{one}}', modal: '{{want_past}}', topic: 'Luka|Flus|jetz|ruder|überquer', unlike: '{{koennen}}|{{muessen}}|{{duerfen}}'}
        accept: Ich nehme an, dass Lukas bis jetzt nicht über den Fluss rudern wollte.
        reject: Ich nehme an, dass Lukas bis jetzt nicht über den Fluss wird rudern wollen.
      - id: modneg-perf-017
        source: My aunt has not been able to move to Hamburg so far.
        define: {subject: '{{one}}', modal: '{{can_past}}', topic: 'Tant|Hamburg|bisher|zieh|übersiedel', unlike: '{{muessen}}|{{wollen}}|{{sollen}}'}
        accept: Meine Tante konnte bisher nicht nach Hamburg ziehen.
        reject: Meine Tante wird bisher nicht nach Hamburg ziehen können.
      - id: modneg-perf-018
        source: I assume that you have not had to buy the tickets lately.
        define: {subject: '{{du}}', modal: '{{must_past}}', topic: 'Fahrkart|Zeit|kauf|Ticket|besorg|erwerb|holen', unlike: '{{koennen}}|{{duerfen}}|{{wollen}}'}
        accept: Ich nehme an, dass ihr die Fahrkarten in letzter Zeit nicht kaufen musstet.
        reject: Ich nehme an, dass ihr die Fahrkarten in letzter Zeit nicht kaufen müsst.
      - id: modneg-perf-019
        source: We have not been allowed to coach the team until now.
        define: {subject: '{{wir}}', modal: '{{may_past}}', topic: 'Mannschaft|jetz|trainier|Team|coach|betreu|leiten', unlike: '{{muessen}}|{{wollen}}'}
        accept: Wir durften die Mannschaft bis jetzt nicht trainieren.
        reject: Wir dürfen die Mannschaft bis jetzt nicht trainieren.
      - id: modneg-perf-020
        source: So far I have not wanted to iron the shirts.
        define: {subject: '{{ich}}', modal: '{{want_past}}', topic: 'Hemd|bügel', unlike: '{{koennen}}|{{muessen}}|{{duerfen}}'}
        accept: Bisher wollte ich die Hemden nicht bügeln.
        reject: Bisher hätte ich die Hemden nicht bügeln wollen.
      - id: modneg-perf-021
        source: I haven't had to get on a train so far.
        define: {subject: '{{ich}}', modal: '{{must_past}}', topic: 'Zug|bisher|steig', unlike: '{{koennen}}|{{duerfen}}|{{wollen}}'}
        accept: Ich musste bisher nicht in einen Zug steigen.
        reject: Ich hätte bisher nicht in einen Zug steigen müssen.
  - name: Modal negated - future I
    description: A negated modal verb keeps its meaning, negation, tense and person; the future becomes future I or the present with a time adverbial.
    positive_all:
      - '{{clause}}{{subject}}|{{impersonal}}'
      - '{{modal}}'
      - '{{complement}}'
      - '{{on_topic}}'
      - '{{negation}}'
    negative:
      - '{{lacks_negation}}'
      - '{{other_person}}'
      - '^(?!.*{{as_if}}).*{{clause}}{{then}}({{past}}|{{subjunctive}}|{{past_modal}}|{{conditional_modal}}|{{double_infinitive}}|{{unlike}})'
      - '{{other_modal}}'
    items:
      - id: modneg-fut1-001
        source: Next Tuesday you will not be able to carry the boxes.
        define: {subject: '{{du}}', modal: '{{can_future}}', topic: 'Dienstag|Kist|trag|Karton|schlepp|transportier', unlike: '{{muessen}}|{{wollen}}|{{sollen}}'}
        accept: Nächsten Dienstag werden Sie die Kisten nicht tragen können.
        reject: Nächsten Dienstag konnten Sie die Kisten nicht tragen.
      - id: modneg-fut1-003
        source: Next month you won't be allowed to dance on stage.
        define: {subject: '{{du}}', modal: '{{may_future}}', topic: 'Monat|Bühn|tanz', unlike: '{{muessen}}|{{wollen}}'}
        accept: Nächsten Monat werdet ihr nicht auf der Bühne tanzen dürfen.
        reject: Nächsten Monat dürftet ihr nicht auf der Bühne tanzen.
      - id: modneg-fut1-005
        source: Jonas won't have to sing in the choir next summer.
        define: {subject: '{{one}}', modal: '{{must_future}}', topic: 'Jona|Sommer|Chor|sing', unlike: '{{koennen}}|{{duerfen}}|{{wollen}}'}
        accept: Jonas wird im nächsten Sommer nicht im Chor singen müssen.
        reject: Jonas müsste im nächsten Sommer nicht im Chor singen.
      - id: modneg-fut1-006
        source: Tomorrow I will not be allowed to sleep on the terrace.
        define: {subject: '{{ich}}', modal: '{{may_future}}', topic: 'Terrass|schlaf|übernach|nächtig', unlike: '{{muessen}}|{{wollen}}'}
        accept: Morgen werde ich nicht auf der Terrasse schlafen dürfen.
        reject: Morgen dürfte ich nicht auf der Terrasse schlafen.
      - id: modneg-fut1-008
        source: The day after tomorrow, I will not be able to plant the tree.
        define: {subject: '{{ich}}', modal: '{{can_future}}', topic: 'Baum|pflanz|setz', unlike: '{{muessen}}|{{wollen}}|{{sollen}}'}
        accept: Übermorgen werde ich den Baum nicht pflanzen können.
        reject: Übermorgen konnte ich den Baum nicht pflanzen.
      - id: modneg-fut1-009
        source: Next week his girlfriend won't have to go to Berlin.
        define: {subject: '{{one}}', modal: '{{must_future}}', topic: 'Woch|Freundi|Berli|fahr|reis|gehen|nach', unlike: '{{koennen}}|{{duerfen}}|{{wollen}}'}
        accept: Nächste Woche wird seine Freundin nicht nach Berlin fahren müssen.
        reject: Nächste Woche müsste seine Freundin nicht nach Berlin fahren.
      - id: modneg-fut1-010
        source: She won't be allowed to renovate the flat next summer.
        define: {subject: '{{sie}}', modal: '{{may_future}}', topic: 'Wohnung|Sommer|renovier|sanier', unlike: '{{muessen}}|{{wollen}}'}
        accept: Sie wird die Wohnung im nächsten Sommer nicht renovieren dürfen.
        reject: Sie durfte die Wohnung im nächsten Sommer nicht renovieren.
      - id: modneg-fut1-011
        source: My father will not be able to invite the neighbours next Tuesday.
        define: {subject: '{{one}}', modal: '{{can_future}}', topic: 'Vater|Nachbar|Dienstag|laden', unlike: '{{muessen}}|{{wollen}}|{{sollen}}'}
        accept: Mein Vater wird die Nachbarn nächsten Dienstag nicht einladen können.
        reject: Mein Vater könnte die Nachbarn nächsten Dienstag nicht einladen.
      - id: modneg-fut1-012
        source: We will not have to write the report next Saturday.
        define: {subject: '{{wir}}', modal: '{{must_future}}', topic: 'Bericht|Samstag|schreib|Report|verfass|erstell|fertig', unlike: '{{koennen}}|{{duerfen}}|{{wollen}}'}
        accept: Wir werden den Bericht am kommenden Samstag nicht schreiben müssen.
        reject: Wir mussten den Bericht am kommenden Samstag nicht schreiben.
      - id: modneg-fut1-013
        source: He will not be allowed to talk to Grandma on the phone this evening.
        define: {subject: '{{er}}', modal: '{{may_future}}', topic: 'Abend|Oma|heute|telefonier|Großmutter|sprech|reden|anruf', unlike: '{{muessen}}|{{wollen}}'}
        accept: Er wird heute Abend nicht mit Oma telefonieren dürfen.
        reject: Er durfte heute Abend nicht mit Oma telefonieren.
      - id: modneg-fut1-014
        source: His sisters will not want to work in the garden tomorrow.
        define: {subject: '{{many}}', modal: '{{want_future}}', topic: 'Schwester|Gart|morg|arbei|werkel|gärtner|mach', unlike: '{{koennen}}|{{muessen}}|{{duerfen}}'}
        accept: Seine Schwestern werden morgen nicht im Garten arbeiten wollen.
        reject: Seine Schwestern wollten morgen nicht im Garten arbeiten.
      - id: modneg-fut1-015
        source: We will not be able to jump into the water this evening.
        define: {subject: '{{wir}}', modal: '{{can_future}}', topic: 'Abend|Wasser|heute|spring|hüpf', unlike: '{{muessen}}|{{wollen}}|{{sollen}}'}
        accept: Wir werden heute Abend nicht ins Wasser springen können.
        reject: Wir konnten heute Abend nicht ins Wasser springen.
      - id: modneg-fut1-016
        source: The two women will not have to come home tomorrow morning.
        define: {subject: '{{many}}', modal: '{{must_future}}', topic: 'Frau|Haus|morg|komm|kehr', unlike: '{{koennen}}|{{duerfen}}|{{wollen}}'}
        accept: Die beiden Frauen werden morgen früh nicht nach Hause kommen müssen.
        reject: Die beiden Frauen mussten morgen früh nicht nach Hause kommen.
      - id: modneg-fut1-017
        source: Next Saturday they won't be allowed to count the money.
        define: {subject: '{{they}}', modal: '{{may_future}}', topic: 'Samstag|Geld|zähl|nach', unlike: '{{muessen}}|{{wollen}}'}
        accept: Am kommenden Samstag werden sie das Geld nicht zählen dürfen.
        reject: Am kommenden Samstag dürften sie das Geld nicht zählen.
      - id: modneg-fut1-018
        source: Your mother won't be able to open the shop the day after tomorrow.
        define: {subject: '{{one}}', modal: '{{can_future}}', topic: 'Mutter|Laden|übermorg|öffn|mach|schließ', unlike: '{{muessen}}|{{wollen}}|{{sollen}}'}
        accept: Deine Mutter wird den Laden übermorgen nicht öffnen können.
        reject: Deine Mutter könnte den Laden übermorgen nicht öffnen.
      - id: modneg-fut1-019
        source: Mr Weber will not have to harvest the apples next week.
        define: {subject: '{{one}}', modal: '{{must_future}}', topic: 'Weber|Äpfel|Woch|ernten|pflück', unlike: '{{koennen}}|{{duerfen}}|{{wollen}}'}
        accept: Herr Weber wird die Äpfel nächste Woche nicht ernten müssen.
        reject: Herr Weber musste die Äpfel nächste Woche nicht ernten.
      - id: modneg-fut1-020
        source: Our son will not be allowed to speak to the boss next month.
        define: {subject: '{{one}}', modal: '{{may_future}}', topic: 'Sohn|Monat|Chef|sprech|Vorgesetzt|reden', unlike: '{{muessen}}|{{wollen}}'}
        accept: Unser Sohn wird nächsten Monat nicht mit dem Chef sprechen dürfen.
        reject: Unser Sohn durfte nächsten Monat nicht mit dem Chef sprechen.
      - id: modneg-fut1-021
        source: Tomorrow my aunt won't have to check in at the hotel again.
        define: {subject: '{{one}}', modal: '{{must_future}}', topic: 'Tant|Hotel|check|meld', unlike: '{{koennen}}|{{duerfen}}|{{wollen}}'}
        accept: Morgen wird meine Tante nicht noch einmal im Hotel einchecken müssen.
        reject: Morgen musste meine Tante nicht noch einmal im Hotel einchecken.
      - id: modneg-fut1-022
        source: Tonight you won't be able to pay for dinner by card.
        define: {subject: '{{du}}', modal: '{{can_future}}', topic: 'Abend|Kart|Ticket|zahl|übernehm|komm', unlike: '{{muessen}}|{{wollen}}|{{sollen}}'}
        accept: Heute Abend wirst du nicht mit Karte für das Abendessen bezahlen können.
        reject: Heute Abend konntest du nicht mit Karte für das Abendessen bezahlen.
      - id: modneg-fut1-023
        source: Tomorrow afternoon, you will not want to solve the problem alone.
        define: {subject: '{{du}}', modal: '{{want_future}}', topic: 'Nachmittag|Problem|allei|lösen|beheb|klär|beseitig', unlike: '{{koennen}}|{{muessen}}|{{duerfen}}'}
        accept: Morgen Nachmittag wirst du das Problem nicht allein lösen wollen.
        reject: Morgen Nachmittag wolltest du das Problem nicht allein lösen.
  - name: Modal negated - conditional I
    description: A negated modal verb keeps its meaning, negation, tense and person; the conditional becomes subjunctive II (könnte, müsste).
    positive_all:
      - '{{clause}}{{subject}}|{{impersonal}}'
      - '{{modal}}'
      - '{{complement}}'
      - '{{on_topic}}'
      - '{{negation}}'
    negative:
      - '{{lacks_negation}}'
      - '{{other_person}}'
      - '^(?!.*{{as_if}}).*{{clause}}{{then}}({{wollen}}|{{future}}|{{present_modal}}|{{past_modal}}|{{double_infinitive}}|{{unlike}})'
      - '{{other_modal}}'
    items:
      - id: modneg-cond1-001
        source: Otherwise, our daughter would not be able to come home.
        define: {subject: '{{one}}', modal: '{{can_conditional}}', topic: 'Tochter|Haus|komm|kehr', unlike: '{{muessen}}|{{sollen}}'}
        accept: Sonst könnte unsere Tochter nicht nach Hause kommen.
        reject: Sonst hätte unsere Tochter nicht nach Hause kommen können.
      - id: modneg-cond1-002
        source: In that case you would not have to cook for the guests.
        define: {subject: '{{du}}', modal: '{{must_conditional}}', topic: 'Fall|Gäst|koch|berei', unlike: '{{koennen}}|{{duerfen}}'}
        accept: In diesem Fall müsstet ihr nicht für die Gäste kochen.
        reject: In diesem Fall hättet ihr nicht für die Gäste kochen müssen.
      - id: modneg-cond1-004
        source: My aunt would not be allowed to order the pizza in that case.
        define: {subject: '{{one}}', modal: '{{may_conditional}}', topic: 'Tant|Pizza|Fall|bestell|order', unlike: '{{muessen}}'}
        accept: Meine Tante dürfte die Pizza in diesem Fall nicht bestellen.
        reject: Meine Tante hätte die Pizza in diesem Fall nicht bestellen dürfen.
      - id: modneg-cond1-005
        source: Otherwise, you wouldn't be able to wait outside the cinema.
        define: {subject: '{{du}}', modal: '{{can_conditional}}', topic: 'Kino|warten', unlike: '{{muessen}}|{{sollen}}'}
        accept: Sonst könntest du nicht vor dem Kino warten.
        reject: Sonst hättest du nicht vor dem Kino warten können.
      - id: modneg-cond1-006
        source: Under different circumstances, you would not have to coach the team.
        define: {subject: '{{du}}', modal: '{{must_conditional}}', topic: 'Umständ|Mannschaft|trainier|Team|coach|betreu|leiten', unlike: '{{koennen}}|{{duerfen}}'}
        accept: Unter anderen Umständen müsstest du die Mannschaft nicht trainieren.
        reject: Unter anderen Umständen wirst du die Mannschaft nicht trainieren müssen.
      - id: modneg-cond1-007
        source: Perhaps he shouldn't emigrate to Canada.
        define: {subject: '{{er}}', modal: '{{should_conditional}}', topic: 'Kanada|wander|emigrier|zieh', other_modal: '{{wollen}}', unlike: '{{koennen}}'}
        accept: Vielleicht sollte er nicht nach Kanada auswandern.
        reject: Vielleicht wird er nicht nach Kanada auswandern sollen.
      - id: modneg-cond1-008
        source: I wouldn't be allowed to support the project in such a situation.
        define: {subject: '{{ich}}', modal: '{{may_conditional}}', topic: 'Projekt|Lage|förder', unlike: '{{muessen}}'}
        accept: Ich dürfte das Projekt in so einer Lage nicht unterstützen.
        reject: Ich hätte das Projekt in so einer Lage nicht unterstützen dürfen.
      - id: modneg-cond1-009
        source: In the worst case, they would not be able to cancel the appointment.
        define: {subject: '{{they}}', modal: '{{can_conditional}}', topic: 'Fall|Termi|schlimms|absag|sagen|stornier|streich|cancel', unlike: '{{muessen}}|{{sollen}}'}
        accept: Im schlimmsten Fall könnten sie den Termin nicht absagen.
        reject: Im schlimmsten Fall werden sie den Termin nicht absagen können.
      - id: modneg-cond1-010
        source: Under different circumstances, Tom and Lisa wouldn't have to eat in the canteen.
        define: {subject: '{{many}}', modal: '{{must_conditional}}', topic: 'Umständ|Tom|Lisa|Kantin|essen|Mensa|speis', unlike: '{{koennen}}|{{duerfen}}'}
        accept: Unter anderen Umständen müssten Tom und Lisa nicht in der Kantine essen.
        reject: Unter anderen Umständen werden Tom und Lisa nicht in der Kantine essen müssen.
      - id: modneg-cond1-011
        source: In my opinion Eva and Max should not fly to Rome.
        define: {subject: '{{many}}', modal: '{{should_conditional}}', topic: 'Meinung|Eva|Max|Rom|flieg|reis', other_modal: '{{wollen}}', unlike: '{{koennen}}'}
        accept: Meiner Meinung nach sollten Eva und Max nicht nach Rom fliegen.
        reject: Meiner Meinung nach hätten Eva und Max nicht nach Rom fliegen sollen.
      - id: modneg-cond1-012
        source: His sisters would not be allowed to hike in the mountains in that case.
        define: {subject: '{{many}}', modal: '{{may_conditional}}', topic: 'Schwester|Fall|Berg|wander|gehen|mach', unlike: '{{muessen}}'}
        accept: Seine Schwestern dürften in diesem Fall nicht in den Bergen wandern.
        reject: Seine Schwestern hätten in diesem Fall nicht in den Bergen wandern dürfen.
      - id: modneg-cond1-013
        source: I think that David wouldn't be able to sign the contract in that case.
        define: {subject: '{{one}}', modal: '{{can_conditional}}', topic: 'David|Vertrag|Fall|signier', unlike: '{{muessen}}|{{sollen}}'}
        accept: Ich glaube, dass David den Vertrag in diesem Fall nicht unterschreiben könnte.
        reject: Ich glaube, dass David den Vertrag in diesem Fall nicht wird unterschreiben können.
      - id: modneg-cond1-014
        source: We wouldn't have to run to the station in that case.
        define: {subject: '{{wir}}', modal: '{{must_conditional}}', topic: 'Fall|Bahnhof|renn|Station|lauf|eilen|sprin', unlike: '{{koennen}}|{{duerfen}}'}
        accept: Wir müssten in diesem Fall nicht zum Bahnhof rennen.
        reject: Wir hätten in diesem Fall nicht zum Bahnhof rennen müssen.
      - id: modneg-cond1-015
        source: Frankly, you should not investigate the case.
        define: {subject: '{{du}}', modal: '{{should_conditional}}', topic: 'Fall|gesag|prüf|ermittel', other_modal: '{{wollen}}', unlike: '{{koennen}}'}
        accept: Ehrlich gesagt sollten Sie den Fall nicht untersuchen.
        reject: Ehrlich gesagt hätten Sie den Fall nicht untersuchen sollen.
      - id: modneg-cond1-016
        source: In such a situation, my nephew would not be allowed to organize the party.
        define: {subject: '{{one}}', modal: '{{may_conditional}}', topic: 'Lage|Neff|Fest|organisier|Party|Feier|veranstal|rich|plan', unlike: '{{muessen}}'}
        accept: In so einer Lage dürfte mein Neffe das Fest nicht organisieren.
        reject: In so einer Lage hätte mein Neffe das Fest nicht organisieren dürfen.
      - id: modneg-cond1-017
        source: Without help my parents would not be able to translate the letter.
        define: {subject: '{{many}}', modal: '{{can_conditional}}', topic: 'Hilf|Elter|Brief|übersetz|übertrag', unlike: '{{muessen}}|{{sollen}}'}
        accept: Ohne Hilfe könnten meine Eltern den Brief nicht übersetzen.
        reject: Ohne Hilfe werden meine Eltern den Brief nicht übersetzen können.
      - id: modneg-cond1-018
        source: With a bit of luck, we wouldn't have to stay at the hotel.
        define: {subject: '{{wir}}', modal: '{{must_conditional}}', topic: 'Glück|Hotel|etwas|bleib|übernach|wohn|steig', unlike: '{{koennen}}|{{duerfen}}'}
        accept: Mit etwas Glück müssten wir nicht im Hotel bleiben.
        reject: Mit etwas Glück hätten wir nicht im Hotel bleiben müssen.
      - id: modneg-cond1-019
        source: Perhaps she shouldn't climb up the tower.
        define: {subject: '{{sie}}', modal: '{{should_conditional}}', topic: 'Turm|steig|kletter|hinauf', other_modal: '{{wollen}}', unlike: '{{koennen}}'}
        accept: Vielleicht sollte sie nicht auf den Turm steigen.
        reject: Vielleicht wird sie nicht auf den Turm steigen sollen.
      - id: modneg-cond1-020
        source: I would not be allowed to change the password in such a situation.
        define: {subject: '{{ich}}', modal: '{{may_conditional}}', topic: 'Passwort|Lage|änder|Kennwort|wechsel', unlike: '{{muessen}}'}
        accept: Ich dürfte das Passwort in so einer Lage nicht ändern.
        reject: Ich hätte das Passwort in so einer Lage nicht ändern dürfen.
      - id: modneg-cond1-021
        source: Sophie should not check the brakes herself.
        define: {subject: '{{one}}', modal: '{{should_conditional}}', topic: 'Sophi|Brems|selb|prüf|kontrollier|check', other_modal: '{{wollen}}', unlike: '{{koennen}}'}
        accept: Sophie sollte die Bremsen nicht selbst prüfen.
        reject: Sophie hätte die Bremsen nicht selbst prüfen sollen.
  - name: Modal negated - conditional II
    description: A negated modal verb keeps its meaning, negation, tense and person; the conditional perfect becomes "hätte" with a double infinitive.
    positive_all:
      - '{{clause}}{{subject}}|{{impersonal}}'
      - '{{modal}}'
      - '{{complement}}'
      - '{{on_topic}}'
      - '{{negation}}'
    negative:
      - '{{lacks_negation}}'
      - '{{lacks_past_subjunctive}}'
      - '{{other_person}}'
      - '^(?!.*{{as_if}}).*{{clause}}{{then}}({{wollen}}|{{future}}|{{present_modal}}|{{past_modal}}|{{unlike}})'
      - '{{other_modal}}'
    items:
      - id: modneg-cond2-002
        source: Under different circumstances, I would not have had to negotiate over the price.
        define: {subject: '{{ich}}', modal: '{{must_past_conditional}}', topic: 'Umständ|Prei|handel|feilsch', unlike: '{{koennen}}|{{duerfen}}'}
        accept: Unter anderen Umständen hätte ich nicht über den Preis verhandeln müssen.
        reject: Unter anderen Umständen müsste ich nicht über den Preis verhandeln.
      - id: modneg-cond2-004
        source: In that case Paul would not have been allowed to vote against the plan.
        define: {subject: '{{one}}', modal: '{{may_past_conditional}}', topic: 'Fall|Paul|Plan|stimm|votier|lehn', unlike: '{{muessen}}'}
        accept: In diesem Fall hätte Paul nicht gegen den Plan stimmen dürfen.
        reject: In diesem Fall dürfte Paul nicht gegen den Plan stimmen.
      - id: modneg-cond2-005
        source: I know that we could not have got on the train in that case.
        define: {subject: '{{wir}}', modal: '{{can_past_conditional}}', topic: 'Fall|Zug|steig', unlike: '{{muessen}}|{{sollen}}'}
        accept: Ich weiß, dass wir in diesem Fall nicht in den Zug hätten steigen können.
        reject: Ich weiß, dass wir in diesem Fall nicht in den Zug hatten steigen können.
      - id: modneg-cond2-006
        source: Under different circumstances, your brothers would not have had to emigrate to Canada.
        define: {subject: '{{many}}', modal: '{{must_past_conditional}}', topic: 'Umständ|Brüder|Kanada|wander|emigrier|zieh', unlike: '{{koennen}}|{{duerfen}}'}
        accept: Unter anderen Umständen hätten deine Brüder nicht nach Kanada auswandern müssen.
        reject: Unter anderen Umständen hatten deine Brüder nicht nach Kanada auswandern müssen.
      - id: modneg-cond2-007
        source: Perhaps her husband shouldn't have visited the museum.
        define: {subject: '{{one}}', modal: '{{should_past_conditional}}|{{may_past_conditional}}', topic: 'Mann|Museum|besuch|besichtig|gehen', other_modal: '{{wollen}}', unlike: '{{koennen}}'}
        accept: Vielleicht hätte ihr Mann das Museum nicht besuchen sollen.
        reject: Vielleicht hatte ihr Mann das Museum nicht besuchen sollen.
      - id: modneg-cond2-008
        source: He would not have been allowed to count the money in that case.
        define: {subject: '{{er}}', modal: '{{may_past_conditional}}', topic: 'Geld|Fall|zähl|nach', unlike: '{{muessen}}'}
        accept: Er hätte das Geld in diesem Fall nicht zählen dürfen.
        reject: Er hatte das Geld in diesem Fall nicht zählen dürfen.
      - id: modneg-cond2-010
        source: In that case you would not have had to sail to Sweden.
        define: {subject: '{{du}}', modal: '{{must_past_conditional}}', topic: 'Fall|Schwed|segel|fahr|reis', unlike: '{{koennen}}|{{duerfen}}'}
        accept: In diesem Fall hättet ihr nicht nach Schweden segeln müssen.
        reject: In diesem Fall hattet ihr nicht nach Schweden segeln müssen.
      - id: modneg-cond2-011
        source: Frankly, we should not have moved out of the flat.
        define: {subject: '{{wir}}', modal: '{{should_past_conditional}}|{{may_past_conditional}}', topic: 'Wohnung|gesag|zieh|verlass|räum', other_modal: '{{wollen}}', unlike: '{{koennen}}'}
        accept: Ehrlich gesagt hätten wir nicht aus der Wohnung ausziehen sollen.
        reject: Ehrlich gesagt sollten wir nicht aus der Wohnung ausziehen.
      - id: modneg-cond2-012
        source: Without a permit, they would not have been allowed to fish by the river.
        define: {subject: '{{they}}', modal: '{{may_past_conditional}}', topic: 'Genehmigung|Flus|angel|fisch|gehen', unlike: '{{muessen}}'}
        accept: Ohne Genehmigung hätten sie nicht am Fluss angeln dürfen.
        reject: Ohne Genehmigung dürften sie nicht am Fluss angeln.
      - id: modneg-cond2-013
        source: Otherwise, Maria could not have helped in the kitchen.
        define: {subject: '{{one}}', modal: '{{can_past_conditional}}', topic: 'Maria|Küch|helf|pack', unlike: '{{muessen}}|{{sollen}}'}
        accept: Sonst hätte Maria nicht in der Küche helfen können.
        reject: Sonst könnte Maria nicht in der Küche helfen.
      - id: modneg-cond2-014
        source: Under different circumstances, his girlfriend wouldn't have had to pay for dinner.
        define: {subject: '{{one}}', modal: '{{must_past_conditional}}', topic: 'Umständ|Freundi|Abendess|zahl|übernehm|komm', unlike: '{{koennen}}|{{duerfen}}'}
        accept: Unter anderen Umständen hätte seine Freundin nicht für das Abendessen bezahlen müssen.
        reject: Unter anderen Umständen hatte seine Freundin nicht für das Abendessen bezahlen müssen.
      - id: modneg-cond2-015
        source: Perhaps I should not have reacted to the criticism.
        define: {subject: '{{ich}}', modal: '{{should_past_conditional}}|{{may_past_conditional}}', topic: 'Kritik|reagier|twor|gehen', other_modal: '{{wollen}}', unlike: '{{koennen}}'}
        accept: Vielleicht hätte ich nicht auf die Kritik reagieren sollen.
        reject: Vielleicht hatte ich nicht auf die Kritik reagieren sollen.
      - id: modneg-cond2-016
        source: In that case his sisters wouldn't have been allowed to delete the photos.
        define: {subject: '{{many}}', modal: '{{may_past_conditional}}', topic: 'Fall|Schwester|Foto|lösch|Bild|entfern', unlike: '{{muessen}}'}
        accept: In diesem Fall hätten seine Schwestern die Fotos nicht löschen dürfen.
        reject: In diesem Fall dürften seine Schwestern die Fotos nicht löschen.
      - id: modneg-cond2-018
        source: Under different circumstances, David would not have had to collect the parcel.
        define: {subject: '{{one}}', modal: '{{must_past_conditional}}', topic: 'Umständ|David|Paket|abhol|Päckchen|holen', unlike: '{{koennen}}|{{duerfen}}'}
        accept: Unter anderen Umständen hätte David das Paket nicht abholen müssen.
        reject: Unter anderen Umständen müsste David das Paket nicht abholen.
      - id: modneg-cond2-019
        source: Perhaps you should not have watched the birds.
        define: {subject: '{{du}}', modal: '{{should_past_conditional}}|{{may_past_conditional}}', topic: 'Vögel|beobach|sehen|schau', other_modal: '{{wollen}}', unlike: '{{koennen}}'}
        accept: Vielleicht hättest du die Vögel nicht beobachten sollen.
        reject: Vielleicht solltest du die Vögel nicht beobachten.
      - id: modneg-cond2-020
        source: In such a situation, you would not have been allowed to go to Berlin.
        define: {subject: '{{du}}', modal: '{{may_past_conditional}}', topic: 'Lage|Berli|fahr|reis|gehen|nach', unlike: '{{muessen}}'}
        accept: In so einer Lage hätten Sie nicht nach Berlin fahren dürfen.
        reject: In so einer Lage dürften Sie nicht nach Berlin fahren.
      - id: modneg-cond2-021
        source: Without our help, Julia couldn't have returned from the trip.
        define: {subject: '{{one}}', modal: '{{can_past_conditional}}', topic: 'Hilf|Julia|Reis|Urlaub|komm|kehr|wieder', unlike: '{{muessen}}|{{sollen}}'}
        accept: Ohne unsere Hilfe hätte Julia nicht von der Reise zurückkommen können.
        reject: Ohne unsere Hilfe könnte Julia nicht von der Reise zurückkommen.
      - id: modneg-cond2-022
        source: I know that you should not have tidied the kitchen with your bad back.
        define: {subject: '{{du}}', modal: '{{should_past_conditional}}|{{may_past_conditional}}', topic: 'Küch|Rück|krank|räum|putz|bring|säuber', other_modal: '{{wollen}}', unlike: '{{koennen}}'}
        accept: Ich weiß, dass du die Küche mit deinem kranken Rücken nicht hättest aufräumen sollen.
        reject: Ich weiß, dass du die Küche mit deinem kranken Rücken nicht hattest aufräumen sollen.
      - id: modneg-cond2-023
        source: Without a piano, she wouldn't have been able to practise the song.
        define: {subject: '{{sie}}', modal: '{{can_past_conditional}}', topic: 'Klavier|Lied|Song|üben|prob|studier', unlike: '{{muessen}}|{{sollen}}'}
        accept: Ohne Klavier hätte sie das Lied nicht üben können.
        reject: Ohne Klavier könnte sie das Lied nicht üben.
      - id: modneg-cond2-024
        source: At low tide, Tom and Lisa could not have jumped into the water.
        define: {subject: '{{many}}', modal: '{{can_past_conditional}}', topic: 'Ebbe|Tom|Lisa|Wasser|spring|hüpf', unlike: '{{muessen}}|{{sollen}}'}
        accept: Bei Ebbe hätten Tom und Lisa nicht ins Wasser springen können.
        reject: Bei Ebbe hatten Tom und Lisa nicht ins Wasser springen können.
  - name: Imperative
    description: A command, prohibition or suggestion stays an imperative, familiar or formal, and does not become a statement or a question.
    items:
      - id: imperative-001
        source: Please open the window in the kitchen.
        define: {imperative: 'öffne[tn]?|mach(e|t|en)?|öffnet', topic: 'Fenster|Küch|öffn|mach'}
        positive_all: ['{{order}}', '{{on_topic}}']
        negative:
          - '{{statement}}'
          - '^(?!.*\bverg[ie]ss).*{{negation}}'
        accept: Bitte öffne das Fenster in der Küche.
        reject: Du öffnest das Fenster in der Küche.
      - id: imperative-002
        source: Give me the red pen, please.
        define: {imperative: 'gib|gebt|geben|reich(e|t|en)?|bring(t)?|hol(t)?', topic: 'Stift|bitte|roten|Kuli|gebt|geben|reich'}
        positive_all: ['{{order}}', '{{on_topic}}']
        negative:
          - '{{statement}}'
          - '^(?!.*\bverg[ie]ss).*{{negation}}'
          - '^(bitte,? )?(gebe?|gibt)\b'
        accept: Gib mir bitte den roten Stift.
        reject: Du gibst mir den roten Stift.
      - id: imperative-003
        source: Take an umbrella with you!
        define: {imperative: 'nimm|nehmt|nehmen|pack(e|t|en)?|vergiss|vergesst|denkt?|steckt?', topic: 'Schirm|nimm|nehm|pack'}
        positive_all: ['{{order}}', '{{on_topic}}']
        negative:
          - '{{statement}}'
          - '^(?!.*\bverg[ie]ss).*{{negation}}'
          - '^(bitte,? )?(nehme?|nimmt)\b'
        accept: Nimm einen Regenschirm mit!
        reject: Du nimmst einen Regenschirm mit.
      - id: imperative-004
        source: Read the instructions very carefully!
        define: {imperative: 'lies|lest|lesen|geht?|studiere?|arbeite|schaut?|sieh', topic: 'Anleitung|sorgfältig|Anweisung|lies|lest|lesen'}
        positive_all: ['{{order}}', '{{on_topic}}']
        negative:
          - '{{statement}}'
          - '^(?!.*\bverg[ie]ss).*{{negation}}'
          - '^(bitte,? )?(lese?|liest)\b'
        accept: Lies die Anleitung sehr sorgfältig!
        reject: Er liest die Anleitung sehr sorgfältig.
      - id: imperative-005
        source: Be patient with your little brother!
        define: {imperative: 'sei|seid|seien|hab(e|t|en)?|üb(e|t)?|zeig(e|t)?|bleibt?', topic: 'Bruder|duldig|klein|seid|seien'}
        positive_all: ['{{order}}', '{{on_topic}}']
        negative:
          - '{{statement}}'
          - '^(?!.*\bverg[ie]ss).*{{negation}}'
          - '^(bitte,? )?(bist|ist)\b'
        accept: Sei geduldig mit deinem kleinen Bruder!
        reject: Du bist geduldig mit deinem kleinen Bruder.
      - id: imperative-006
        source: Help me with these heavy bags!
        define: {imperative: 'hilf|helft|helfen|pack|fasst?|nimm|geht?|trag(e|t)?|packt', topic: 'Tasch|schwer|Tüte|hilf|helf|pack'}
        positive_all: ['{{order}}', '{{on_topic}}']
        negative:
          - '{{statement}}'
          - '^(?!.*\bverg[ie]ss).*{{negation}}'
          - '^(bitte,? )?(helfe?|hilft)\b'
        accept: Hilf mir mit diesen schweren Taschen!
        reject: Du hilfst mir mit diesen schweren Taschen.
      - id: imperative-007
        source: Please sit down next to the window.
        define: {imperative: 'setz(e|t|en)?|nimm|nehmt|nehmen|sucht?', topic: 'Fenster|setz|nimm|nehm'}
        positive_all: ['{{order}}', '{{on_topic}}']
        negative:
          - '{{statement}}'
          - '^(?!.*\bverg[ie]ss).*{{negation}}'
        accept: Bitte setzen Sie sich ans Fenster.
        reject: Sie setzen sich ans Fenster.
      - id: imperative-008
        source: Come to my office after lunch!
        define: {imperative: 'komm(e|t|en)?|schau(t|en)?|melde|meldet', topic: 'Mittagess|Büro|komm|schau'}
        positive_all: ['{{order}}', '{{on_topic}}']
        negative:
          - '{{statement}}'
          - '^(?!.*\bverg[ie]ss).*{{negation}}'
        accept: Komm nach dem Mittagessen in mein Büro!
        reject: Du kommst nach dem Mittagessen in mein Büro.
      - id: imperative-009
        source: Write your name on the first page!
        define: {imperative: 'schreib(e|t|en)?|trag(e|t|en)?|notier(e|t|en)?|setzt?|vermerke', topic: 'Namen|Seit|erste|schreib|trag|notier'}
        positive_all: ['{{order}}', '{{on_topic}}']
        negative:
          - '{{statement}}'
          - '^(?!.*\bverg[ie]ss).*{{negation}}'
        accept: Schreib deinen Namen auf die erste Seite!
        reject: Ich schreibe deinen Namen auf die erste Seite.
      - id: imperative-010
        source: Drink plenty of water in this heat!
        define: {imperative: 'trink(e|t|en)?|nimm|nehmt|achte|denkt?|vergiss', topic: 'Hitz|Wasser|trink'}
        positive_all: ['{{order}}', '{{on_topic}}']
        negative:
          - '{{statement}}'
          - '^(?!.*\bverg[ie]ss).*{{negation}}'
        accept: Trink bei dieser Hitze viel Wasser!
        reject: Du trinkst bei dieser Hitze viel Wasser.
      - id: imperative-011
        source: Show me the photos from Greece!
        define: {imperative: 'zeig(e|t|en)?|lass(t|en)?|her', topic: 'Foto|Griechenland|Bild|zeig'}
        positive_all: ['{{order}}', '{{on_topic}}']
        negative:
          - '{{statement}}'
          - '^(?!.*\bverg[ie]ss).*{{negation}}'
        accept: Zeig mir die Fotos aus Griechenland!
        reject: Er zeigt mir die Fotos aus Griechenland.
      - id: imperative-012
        source: Turn off the light before you leave!
        define: {imperative: 'schalte[tn]?|schalt|mach(e|t|en)?|lösch(e|t|en)?|knips|vergiss|vergesst|denkt?|dreht?|knipst', topic: 'Licht|bevor|gehst|schal|mach|lösch'}
        positive_all: ['{{order}}', '{{on_topic}}']
        negative:
          - '{{statement}}'
          - '^(?!.*\bverg[ie]ss).*{{negation}}'
        accept: Schalte das Licht aus, bevor du gehst!
        reject: Du schaltest das Licht aus, bevor du gehst.
      - id: imperative-013
        source: Don't throw the receipt away!
        define: {imperative: 'wirf|werft|werfen|schmeiß(t|en)?|entsorge[n]?|schmeißt?|heb(e|t)?|bewahre?|behalte?', topic: 'Quittung|Beleg|Bon|wirf|werf|schmeiß'}
        positive_all: ['{{order}}', '{{on_topic}}']
        negative:
          - '{{statement}}'
          - '^(?!.*({{negation}}|\bFinger weg|\bleise|\b(heb|bewahr|behalt|verschweig))).+'
          - '^(bitte,? )?(werfe?|wirft)\b'
        accept: Wirf die Quittung nicht weg!
        reject: Du wirfst die Quittung nicht weg.
      - id: imperative-014
        source: Do not eat these berries, children!
        define: {imperative: 'esst|iss|essen|verzehr(t|en)|Finger weg|lasst|nascht', topic: 'Beer|Kinder|esst|essen|verzehr'}
        positive_all: ['{{order}}', '{{on_topic}}']
        negative:
          - '{{statement}}'
          - '^(?!.*({{negation}}|\bFinger weg|\bleise|\b(heb|bewahr|behalt|verschweig))).+'
          - '^(bitte,? )?(esse|isst)\b'
        accept: Esst diese Beeren nicht, Kinder!
        reject: Ihr esst diese Beeren nicht, Kinder.
      - id: imperative-015
        source: Don't wait for me at the station!
        define: {imperative: 'warte[tn]?|wart', topic: 'Bahnhof|Station|warte'}
        positive_all: ['{{order}}', '{{on_topic}}']
        negative:
          - '{{statement}}'
          - '^(?!.*({{negation}}|\bFinger weg|\bleise|\b(heb|bewahr|behalt|verschweig))).+'
        accept: Warte nicht am Bahnhof auf mich!
        reject: Du wartest nicht am Bahnhof auf mich.
      - id: imperative-016
        source: Don't tell the children our secret!
        define: {imperative: '(sag|verrat|nenn|teil|erzähl)(e|e?t|en)?|gib|gebt|geben|kein (Sterbens)?wort|plaudere?|behalte?|verschweige?', topic: 'Kinder|Geheimni|verra|nenn|teil|erzähl'}
        positive_all: ['{{order}}', '{{on_topic}}']
        negative:
          - '{{statement}}'
          - '^(?!.*({{negation}}|\bFinger weg|\bleise|\b(heb|bewahr|behalt|verschweig))).+'
        accept: Verrate den Kindern unser Geheimnis nicht!
        reject: Du verrätst den Kindern unser Geheimnis nicht.
      - id: imperative-017
        source: Please don't speak so loudly in here.
        define: {imperative: 'sprich|sprecht|sprechen|rede[tn]?|red|sei|seid|schreit?', topic: 'sprich|drinn|laut|Stimme|leise|sprech|rede'}
        positive_all: ['{{order}}', '{{on_topic}}']
        negative:
          - '{{statement}}'
          - '^(?!.*({{negation}}|\bFinger weg|\bleise|\b(heb|bewahr|behalt|verschweig))).+'
          - '^(bitte,? )?(spreche?|spricht)\b'
        accept: Bitte sprich hier drinnen nicht so laut.
        reject: Du sprichst hier drinnen nicht so laut.
      - id: imperative-018
        source: Let's bake a cake for Grandma!
        define: {topic: 'Kuch|Oma|back|Großmutter|mach'}
        positive_all: ['{{proposal}}', '{{on_topic}}']
        negative:
          - '^wir (?!sollten|können|könnten|wollen)\w+'
          - '^(ich|sie|er|ließ\w*)\b|\blass\w* (Sie )?(mich|ihn)\b'
          - '^(?!wollen|sollen)[^,]*\?$'
          - '{{negation}}'
        accept: Lasst uns einen Kuchen für Oma backen!
        reject: Wir haben einen Kuchen für Oma gebacken.
      - id: imperative-019
        source: Let's go to the beach tomorrow!
        define: {topic: 'Strand|morg|gehen|fahr'}
        positive_all: ['{{proposal}}', '{{on_topic}}']
        negative:
          - '^wir (?!sollten|können|könnten|wollen)\w+'
          - '^(ich|sie|er|ließ\w*)\b|\blass\w* (Sie )?(mich|ihn)\b'
          - '^(?!wollen|sollen)[^,]*\?$'
          - '{{negation}}'
        accept: Gehen wir morgen an den Strand!
        reject: Wir gehen morgen an den Strand.
      - id: imperative-020
        source: Let us ask the teacher first!
        define: {topic: 'Lehrer|zuer|frag'}
        positive_all: ['{{proposal}}', '{{on_topic}}']
        negative:
          - '^wir (?!sollten|können|könnten|wollen)\w+'
          - '^(ich|sie|er|ließ\w*)\b|\blass\w* (Sie )?(mich|ihn)\b'
          - '^(?!wollen|sollen)[^,]*\?$'
          - '{{negation}}'
        accept: Lasst uns zuerst den Lehrer fragen!
        reject: Wir fragten zuerst den Lehrer.
  - name: Conditional
    description: A conditional sentence keeps its type in both clauses, whether real, unreal in the present or unreal in the past.
    items:
      - id: if-clause-001
        source: If it snows tonight, we will take the train.
        define: {topic: 'Nacht|Zug|heute|schnei|fäll|gibt'}
        positive_all:
          - '\b(wenn|falls|sofern|sollte|sobald|bei|im Falle?)\b|^\w+[te] \w+'
          - '{{on_topic}}'
        negative:
          - '{{subjunctive_form}}|\bwürde\w*'
          - '\b(?!sollte){{weak_past}}|{{strong_past}}|\b(gewann|schien|schmolz)\b'
          - '\b(als|weil|obwohl|ob|wann|da) (es|ich|niemand|keiner|die)\b'
          - '{{negation}}'
        accept: Wenn es heute Nacht schneit, nehmen wir den Zug.
        reject: Wenn es heute Nacht schneien würde, würden wir den Zug nehmen.
      - id: if-clause-002
        source: If I find your keys, I will call you.
        define: {topic: 'Schlüssel|find|rufen|meld'}
        positive_all:
          - '\b(wenn|falls|sofern|sollte|sobald|bei|im Falle?)\b|^\w+[te] \w+'
          - '{{on_topic}}'
        negative:
          - '{{subjunctive_form}}|\bwürde\w*'
          - '\b(?!sollte){{weak_past}}|{{strong_past}}|\b(gewann|schien|schmolz)\b'
          - '\b(als|weil|obwohl|ob|wann|da) (es|ich|niemand|keiner|die)\b'
          - '{{negation}}'
        accept: Wenn ich deine Schlüssel finde, rufe ich dich an.
        reject: Wenn ich deine Schlüssel fände, würde ich dich anrufen.
      - id: if-clause-003
        source: Lisa will be sad if nobody comes.
        define: {topic: 'Lisa|traurig|niemand|komm|erschein|tauch'}
        positive_all:
          - '\b(wenn|falls|sofern|sollte|sobald|bei|im Falle?)\b|^\w+[te] \w+'
          - '{{on_topic}}'
        negative:
          - '{{subjunctive_form}}|\bwürde\w*'
          - '\b(?!sollte){{weak_past}}|{{strong_past}}|\b(gewann|schien|schmolz)\b'
          - '\b(als|weil|obwohl|ob|wann|da) (es|ich|niemand|keiner|die)\b'
        accept: Lisa wird traurig sein, wenn niemand kommt.
        reject: Lisa wäre traurig, wenn niemand käme.
      - id: if-clause-004
        source: If the team wins on Saturday, the fans will celebrate.
        define: {topic: 'Mannschaft|Samstag|Fans|winn|feier|Team|sieg'}
        positive_all:
          - '\b(wenn|falls|sofern|sollte|sobald|bei|im Falle?)\b|^\w+[te] \w+'
          - '{{on_topic}}'
        negative:
          - '{{subjunctive_form}}|\bwürde\w*'
          - '\b(?!sollte){{weak_past}}|{{strong_past}}|\b(gewann|schien|schmolz)\b'
          - '\b(als|weil|obwohl|ob|wann|da) (es|ich|niemand|keiner|die)\b'
          - '{{negation}}'
        accept: Wenn die Mannschaft am Samstag gewinnt, werden die Fans feiern.
        reject: Wenn die Mannschaft am Samstag gewinnen würde, würden die Fans feiern.
      - id: if-clause-005
        source: The ice will melt if the sun shines.
        define: {topic: 'Eis|Sonn|schmelz|schein|schmilz|taut'}
        positive_all:
          - '\b(wenn|falls|sofern|sollte|sobald|bei|im Falle?)\b|^\w+[te] \w+'
          - '{{on_topic}}'
        negative:
          - '{{subjunctive_form}}|\bwürde\w*'
          - '\b(?!sollte){{weak_past}}|{{strong_past}}|\b(gewann|schien|schmolz)\b'
          - '\b(als|weil|obwohl|ob|wann|da) (es|ich|niemand|keiner|die)\b'
          - '{{negation}}'
        accept: Das Eis wird schmelzen, wenn die Sonne scheint.
        reject: Das Eis würde schmelzen, wenn die Sonne schiene.
      - id: if-clause-006
        source: If I had a garden, I would keep chickens.
        define: {topic: 'Gart|Hühner|halten|besäß|hiel'}
        positive_all:
          - '\bwürde\w*|{{subjunctive_form}}'
          - '{{on_topic}}'
        negative:
          - '{{any_clause}}(?![^,]*(würde|{{subjunctive_form}}|(?!hatte|konnte|wusste){{weak_past}}|besäße))[^,]+'
          - '{{any_clause}}{{unreal_past}}'
          - '{{negation}}'
        accept: Wenn ich einen Garten hätte, würde ich Hühner halten.
        reject: Wenn ich einen Garten habe, werde ich Hühner halten.
      - id: if-clause-007
        source: If she were here, she would laugh at us.
        define: {topic: 'lach'}
        positive_all:
          - '\bwürde\w*|{{subjunctive_form}}'
          - '{{on_topic}}'
        negative:
          - '{{any_clause}}(?![^,]*(würde|{{subjunctive_form}}|(?!hatte|konnte|wusste){{weak_past}}|besäße))[^,]+'
          - '{{any_clause}}{{unreal_past}}'
          - '{{negation}}'
        accept: Wenn sie hier wäre, würde sie über uns lachen.
        reject: Wenn sie hier war, lachte sie über uns.
      - id: if-clause-008
        source: We would visit him if we knew his address.
        define: {topic: 'Adress|besuch|wüss|kenn'}
        positive_all:
          - '\bwürde\w*|{{subjunctive_form}}'
          - '{{on_topic}}'
        negative:
          - '{{any_clause}}(?![^,]*(würde|{{subjunctive_form}}|(?!hatte|konnte|wusste){{weak_past}}|besäße))[^,]+'
          - '{{any_clause}}{{unreal_past}}'
          - '{{negation}}'
        accept: Wir würden ihn besuchen, wenn wir seine Adresse wüssten.
        reject: Wir werden ihn besuchen, wenn wir seine Adresse wissen.
      - id: if-clause-009
        source: If Tom could drive, he would buy a van.
        define: {topic: 'Tom|Lieferwag|fahr|kauf'}
        positive_all:
          - '\bwürde\w*|{{subjunctive_form}}'
          - '{{on_topic}}'
        negative:
          - '{{any_clause}}(?![^,]*(würde|{{subjunctive_form}}|(?!hatte|konnte|wusste){{weak_past}}|besäße))[^,]+'
          - '{{any_clause}}{{unreal_past}}'
          - '{{negation}}'
        accept: Wenn Tom fahren könnte, würde er einen Lieferwagen kaufen.
        reject: Wenn Tom fahren kann, wird er einen Lieferwagen kaufen.
      - id: if-clause-010
        source: Where would you live if you were rich?
        define: {topic: 'leben|reich|wärst'}
        positive_all:
          - '\bwürde\w*|{{subjunctive_form}}'
          - '{{on_topic}}'
        negative:
          - '{{any_clause}}(?![^,]*(würde|{{subjunctive_form}}|(?!hatte|konnte|wusste){{weak_past}}|besäße))[^,]+'
          - '{{any_clause}}{{unreal_past}}'
          - '{{negation}}'
        accept: Wo würdest du leben, wenn du reich wärst?
        reject: Wo hast du gelebt, als du reich warst?
      - id: if-clause-011
        source: If there were a lift, my grandmother would move in.
        define: {topic: 'Aufzug|Großmutter|Fahrstuhl|Lift|Oma|gäbe|geben|zöge'}
        positive_all:
          - '\bwürde\w*|{{subjunctive_form}}'
          - '{{on_topic}}'
        negative:
          - '{{any_clause}}(?![^,]*(würde|{{subjunctive_form}}|(?!hatte|konnte|wusste){{weak_past}}|besäße))[^,]+'
          - '{{any_clause}}{{unreal_past}}'
          - '{{negation}}'
        accept: Wenn es einen Aufzug gäbe, würde meine Großmutter einziehen.
        reject: Wenn es einen Aufzug gibt, wird meine Großmutter einziehen.
      - id: if-clause-012
        source: The soup would taste better if it were hotter.
        define: {topic: 'Supp|besser|schmeck|heißer'}
        positive_all:
          - '\bwürde\w*|{{subjunctive_form}}'
          - '{{on_topic}}'
        negative:
          - '{{any_clause}}(?![^,]*(würde|{{subjunctive_form}}|(?!hatte|konnte|wusste){{weak_past}}|besäße))[^,]+'
          - '{{any_clause}}{{unreal_past}}'
          - '{{negation}}'
        accept: Die Suppe würde besser schmecken, wenn sie heißer wäre.
        reject: Die Suppe schmeckt besser, wenn sie heißer ist.
      - id: if-clause-013
        source: If the tickets were cheaper, more people would come.
        define: {topic: 'Kart|Leut|billiger|komm|Ticket|kost|kämen'}
        positive_all:
          - '\bwürde\w*|{{subjunctive_form}}'
          - '{{on_topic}}'
        negative:
          - '{{any_clause}}(?![^,]*(würde|{{subjunctive_form}}|(?!hatte|konnte|wusste){{weak_past}}|besäße))[^,]+'
          - '{{any_clause}}{{unreal_past}}'
          - '{{negation}}'
        accept: Wenn die Karten billiger wären, würden mehr Leute kommen.
        reject: Wenn die Karten billiger sind, kommen mehr Leute.
      - id: if-clause-014
        source: If I had known that, I would have stayed at home.
        define: {topic: 'Haus|gewusst|blieb|geahn|daheim'}
        positive_all:
          - '{{any_clause}}{{unreal_past}}'
          - '{{on_topic}}'
        negative:
          - '{{any_clause}}(?!{{unreal_past}})[^,]+'
          - '^(?!.*\b(hätte|wäre|würde)).+'
          - '{{negation}}'
        accept: Wenn ich das gewusst hätte, wäre ich zu Hause geblieben.
        reject: Wenn ich das wüsste, würde ich zu Hause bleiben.
      - id: if-clause-015
        source: Had she studied more, she would have passed the test.
        define: {topic: 'Test|lern|bestand|studier|geüb|büffel'}
        positive_all:
          - '{{any_clause}}{{unreal_past}}'
          - '{{on_topic}}'
        negative:
          - '{{any_clause}}(?!{{unreal_past}})[^,]+'
          - '^(?!.*\b(hätte|wäre|würde)).+'
          - '{{negation}}'
        accept: Hätte sie mehr gelernt, hätte sie den Test bestanden.
        reject: Würde sie mehr lernen, würde sie den Test bestehen.
      - id: if-clause-016
        source: We would have waited if you had phoned us.
        define: {topic: 'wart|angeruf|gerufen|telefonier|meld'}
        positive_all:
          - '{{any_clause}}{{unreal_past}}'
          - '{{on_topic}}'
        negative:
          - '{{any_clause}}(?!{{unreal_past}})[^,]+'
          - '^(?!.*\b(hätte|wäre|würde)).+'
          - '{{negation}}'
        accept: Wir hätten gewartet, wenn du uns angerufen hättest.
        reject: Wir würden warten, wenn du uns anrufen würdest.
      - id: if-clause-017
        source: If the bridge had collapsed, many people would have died.
        define: {topic: 'Brück|Mensch|viel|storb|zusammengebroch|zusammengestürz|umgekomm'}
        positive_all:
          - '{{any_clause}}{{unreal_past}}'
          - '{{on_topic}}'
        negative:
          - '{{any_clause}}(?!{{unreal_past}})[^,]+'
          - '^(?!.*\b(hätte|wäre|würde)).+'
          - '{{negation}}'
        accept: Wenn die Brücke eingestürzt wäre, wären viele Menschen gestorben.
        reject: Wenn die Brücke einstürzt, sterben viele Menschen.
      - id: if-clause-018
        source: Would he have paid if we had asked him?
        define: {topic: 'frag|zahl|gebeten|forder'}
        positive_all:
          - '{{any_clause}}{{unreal_past}}'
          - '{{on_topic}}'
        negative:
          - '{{any_clause}}(?!{{unreal_past}})[^,]+'
          - '^(?!.*\b(hätte|wäre|würde)).+'
          - '{{negation}}'
        accept: Hätte er bezahlt, wenn wir ihn gefragt hätten?
        reject: Wird er bezahlen, wenn wir ihn fragen?
      - id: if-clause-019
        source: The thief would have escaped if the dog had not barked.
        define: {topic: 'Dieb|Hund|entkomm|bell|schlag|floh'}
        positive_all:
          - '{{any_clause}}{{unreal_past}}'
          - '{{on_topic}}'
        negative:
          - '{{any_clause}}(?!{{unreal_past}})[^,]+'
          - '^(?!.*\b(hätte|wäre|würde)).+'
          - '^(?!.*\b(nicht|ohne)\b).+'
        accept: Der Dieb wäre entkommen, wenn der Hund nicht gebellt hätte.
        reject: Der Dieb würde entkommen, wenn der Hund nicht bellen würde.
      - id: if-clause-020
        source: If they had left earlier, they would have caught the ferry.
        define: {topic: 'Fähr|früher|erreich|fahr|gang|broch|gereist'}
        positive_all:
          - '{{any_clause}}{{unreal_past}}'
          - '{{on_topic}}'
        negative:
          - '{{any_clause}}(?!{{unreal_past}})[^,]+'
          - '^(?!.*\b(hätte|wäre|würde)).+'
          - '{{negation}}'
        accept: Wenn sie früher losgefahren wären, hätten sie die Fähre erreicht.
        reject: Wenn sie früher losfahren, erreichen sie die Fähre.
