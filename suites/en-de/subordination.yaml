pair: en-de
category: Subordination
ignore_case: true
if_both: fail
define:
  gap: ',? (?:[\w'']+,? ){0,3}'
  you: 'du|ihr|sie'
  hast: 'hast du|habt ihr|haben sie'
  habe: 'habe|hat|hätte|hatte'
  sei: 'sei|ist|wäre'
  werde: 'werde|wird|würde|wolle|will'
  esist: 'es (?:war|ist|waren|sind)'
  cleft: '(?: (?:war|ist|waren|sind) (?:es|derjenige|diejenigen?|der|die)| gewesen)?,'
  part: '(?:\w*ge\w+(?:te|ene)|empfohlene|bestellte|entdeckte|verschickte|versandte)[nrs]?'
  preposition: 'mit|zu|von|in|auf|für|an|über|bei|nach|aus'
  relative:
    - '\b(der|ein|einen|den) (\w+ ){0,1}\w+( \w+){0,2}, (den|{{preposition}} de[mn]) '
    - '\b(die|eine) (\w+ ){0,1}\w+( \w+){0,2}, (die|{{preposition}} (der|die|denen)) '
    - '\b(das|ein) (\w+ ){0,1}\w+( \w+){0,2}, (das|{{preposition}} (dem|das)) '
  # A space, with any small words that change nothing.
  _: ' (?:(?:denn|doch|ja|wohl|eigentlich|etwa|eben|einfach|wirklich|nun|jetzt|da|dort|gerade|damals|hier|tatsächlich|übrigens|mal|bitte|dann|also|leider|nämlich|stets|immer) ){0,2}'
  negated: '\b(nicht(?! (wahr|nur|bloß|schlecht|übel|selten|allzu|mehr als|einmal|mal|minder|weniger|anders|schwer|viel|lange|eher|umhin|zuletzt|ohne))|nie(mals)?(?! ohne)|kein(e[mns]?)?(?! (ander|Problem|Geringer|Mühe|Aufwand|Minute|Zweifel|Wunder)))\b'
  affirmed: '^(?!.*(\b(nicht|nie|kein|weder|nirgend|ohne|kaum|außer|anders|Gegensatz|Unterschied|erst|nur|schwer|schlecht|un(?!d\b|s|ter)\w+|verb[oi]et|verbot|untersag|statt)|wenig\b)).+'
phenomena:
  - name: Adverbial clause
    description: The conjunction fixes how the clause relates to the main clause, and German must pick the right one (als or wenn, seit or da).
    items:
      - id: advclause-001
        source: When I was ten, we moved to Hamburg.
        positive:
          - '\bals ich (\w+ )?(zehn|10)\b'
          - '\b(mit|im Alter von) (zehn|10)\b'
          - '\bwar (zehn|10)( Jahre( alt)?)?, als\b|\bals Zehnjährige\w*'
        negative:
          - '\b(wenn|wann|weil) ich\b'
          - '\b(bevor|nachdem|seit|bis|obwohl) ich\b'
          - '{{negated}}'
        accept: Als ich zehn war, zogen wir nach Hamburg.
        reject: Wenn ich zehn war, zogen wir nach Hamburg.
      - id: advclause-002
        source: When you arrive tomorrow, call me.
        positive:
          - '\b(wenn|sobald) {{you}}\b'
          - '\b(bei|nach) \w+ Ankunft\b'
        negative:
          - '\b(als|wann|ob|bevor) {{you}}\b'
          - '\b(falls|weil|bis|obwohl) {{you}}\b'
          - '{{negated}}'
        accept: Wenn du morgen ankommst, ruf mich an.
        reject: Als du morgen ankommst, ruf mich an.
      - id: advclause-003
        source: Although she was tired, she kept working.
        positive:
          - '\b(obwohl|obgleich|obschon|auch wenn|wenngleich) sie\b'
          - '\btrotz\b'
          - '\bmüde, (aber|doch|dennoch|trotzdem)\b'
          - '\bmüde\b.*\b(trotzdem|dennoch)\b'
          - '\b(so müde sie auch|ungeachtet|zwar)\b'
          - '^so \w+ sie\b'
        negative:
          - '\b(weil|da|als|während) sie\b'
          - '^wenn sie\b'
        accept: Obwohl sie müde war, arbeitete sie weiter.
        reject: Weil sie müde war, arbeitete sie weiter.
      - id: advclause-004
        source: Since you are the oldest, you may choose first.
        positive:
          - '\b(da|weil) {{you}}\b'
          - '\bals (der |die )?Älteste\w*'
          - '\bÄlteste\w*,? (und )?(also|deshalb|daher|darum)\b|\bdenn {{you}}\b'
          - '\bÄlteste\w*.*\b(also|deshalb|daher|darum|deswegen)\b'
        negative:
          - '\b(seit|seitdem|obwohl|wenn) {{you}}\b'
          - '\b(sobald|falls|solange) {{you}}\b'
          - '{{negated}}'
        accept: Da du der Älteste bist, darfst du zuerst wählen.
        reject: Seit du der Älteste bist, darfst du zuerst wählen.
      - id: advclause-005
        source: He has been happier ever since he changed jobs.
        positive:
          - '\b(seit|seitdem) (er|seinem|dem)\b'
          - '\b(seitdem|seither)\b'
        negative:
          - '\b(da|weil|obwohl|bevor|bis) er\b'
          - '\b(wenn|als|nachdem|sobald) er\b'
          - '{{negated}}'
        accept: Er ist glücklicher, seit er die Stelle gewechselt hat.
        reject: Er ist glücklicher, weil er die Stelle gewechselt hat.
      - id: advclause-006
        source: We will go hiking unless it rains.
        positive:
          - '\bes sei denn\b'
          - '\baußer,? (wenn|es|bei)\b'
          - '\b(wenn|falls|sofern|solange) es nicht\b'
          - '\b(wenn|falls|sofern|solange|vorausgesetzt)\b.*\b(trocken|kein Regen|regnet nicht)\b|\bnur (bei Regen|wenn es regnet),? \w* ?nicht\b'
        negative:
          - '\b(?<!außer )(?<!außer, )(wenn|falls|weil|obwohl|bis|sofern) es regnet\b'
          - '\b(es sei denn|außer)\b.*\b(nicht|kein\w*)\b|\b(auch|selbst) wenn\b'
        accept: Wir gehen wandern, es sei denn, es regnet.
        reject: Wir gehen wandern, wenn es regnet.
      - id: advclause-007
        source: She whispered so that the baby would not wake up.
        positive:
          - '\bdamit (das|sie)\b'
          - '\bum das (Baby|Kind) nicht\b'
          - '\b(so ?dass) das\b'
        negative:
          - '\b(weil|obwohl|wenn|als) das\b'
          - '\bdamit das Baby (auf|er)wacht\w*|\bum das Baby (auf)?zu ?wecken\b'
          - '{{affirmed}}'
        accept: Sie flüsterte, damit das Baby nicht aufwachte.
        reject: Sie flüsterte, weil das Baby nicht aufwachte.
      - id: advclause-008
        source: Stay here until I come back.
        positive: '\bbis (ich|zu meiner)\b'
        negative:
          - '\b(wenn|bevor|während|seit|nachdem|weil) ich\b'
          - '\b(falls|sobald|solange|damit) ich\b'
          - '{{negated}}'
        accept: Bleib hier, bis ich zurückkomme.
        reject: Bleib hier, wenn ich zurückkomme.
      - id: advclause-009
        source: After he had paid, he left the restaurant.
        positive:
          - '\b(nachdem|als|sobald) er{{gap}}(be|ge)zahlt\b'
          - '\bnach dem (Be)?zahlen\b'
          - '\bnach der Bezahlung\b'
          - '\b(be)?zahlte\b.*\b(dann|danach|anschließend|daraufhin)\b|\bnachdem er (be)?zahlte\b'
          - '\bnachdem er\b.*\bbeglichen\b|\bnach dem Begleichen\b|\b(be)?zahlte und\b'
        negative:
          - '\b(nach|bevor|danach|während|weil) er\b'
          - '\b(ohne|ehe|obwohl)\b'
          - '{{negated}}'
        accept: Nachdem er bezahlt hatte, verließ er das Restaurant.
        reject: Bevor er bezahlt hatte, verließ er das Restaurant.
      - id: advclause-010
        source: Turn off the light before you leave.
        positive:
          - '\b(bevor|ehe) {{you}}\b'
          - '\bvor dem (Gehen|Verlassen|Weggehen)\b'
          - '\bbeim (Gehen|Rausgehen|Hinausgehen|Verlassen)\b'
        negative:
          - '\b(vor|nachdem|vorher|während|bis|wenn) {{you}}\b'
          - '\b(sobald|falls|weil) {{you}}\b'
          - '{{negated}}'
        accept: Mach das Licht aus, bevor du gehst.
        reject: Mach das Licht aus, nachdem du gehst.
      - id: advclause-011
        source: The phone rang while I was having a shower.
        positive:
          - '\b(während|als) ich\b'
          - '\b(beim|während des) Duschens?\b'
          - '\b(duschte|Dusche)\b.*, als\b'
          - '\bunter der Dusche\b.*\b(da|als)\b'
        negative:
          - '\b(weil|obwohl|wenn|nachdem|bevor|Weile) ich\b'
          - '\b(sobald|bis|seit) ich\b'
          - '{{negated}}'
        accept: Das Telefon klingelte, während ich duschte.
        reject: Das Telefon klingelte, weil ich duschte.
      - id: advclause-012
        source: Take an umbrella in case it rains.
        positive:
          - '\bfalls e[sr]'
          - '\bfür den Fall\b'
          - '\bsollte es\b'
          - '\bes könnte\b.*\bregnen\b'
        negative:
          - '\b(weil|obwohl|damit|wenn) es\b'
          - '\bin Fall\b'
          - '\b(solange|sobald|bis|außer) es\b'
          - '{{negated}}'
        accept: Nimm einen Schirm mit, falls es regnet.
        reject: Nimm einen Schirm mit, weil es regnet.
      - id: advclause-013
        source: As soon as the sun rose, the birds began to sing.
        positive:
          - '\b(sobald|sowie|kaum (war|ging|dass)|als) die Sonne\b'
          - '\b(mit|bei) (dem )?Sonnenaufgang\b'
          - '\bkaum (\w+ ){1,2}die Sonne\b|\bmit (den|dem) ersten\b'
        negative:
          - '\b(solange|bevor|bis|so bald wie|wenn) die Sonne\b'
          - '\b(obwohl|weil|während|ehe) die Sonne\b'
          - '{{negated}}'
        accept: Sobald die Sonne aufging, begannen die Vögel zu singen.
        reject: Solange die Sonne aufging, begannen die Vögel zu singen.
      - id: advclause-014
        source: You can stay as long as you keep quiet.
        positive:
          - '\b(solange|sofern|wenn|vorausgesetzt,?( dass)?) {{you}}\b'
          - '\bso lange (\w+)?,? wie {{you}}\b'
        negative:
          - '\b(sobald|obwohl|weil|bis) {{you}}\b'
          - '\bso lang wie\b'
          - '\b(auch wenn|damit|bevor|es sei denn)\b'
        accept: Du kannst bleiben, solange du ruhig bist.
        reject: Du kannst bleiben, obwohl du ruhig bist.
      - id: advclause-015
        source: He looks as if he has not slept.
        positive:
          - '\bals (ob|wenn|hätte|habe) er\b'
          - '\b(übernächtigt|unausgeschlafen)\b'
        negative:
          - '\b(weil|wie wenn|obwohl|dass) er\b'
          - '\b, (ob|wenn|als) er\b'
          - '\bals (ob|hätte) er (gut )?geschlafen\b'
        accept: Er sieht aus, als hätte er nicht geschlafen.
        reject: Er sieht so aus, weil er nicht geschlafen hat.
      - id: advclause-016
        source: Once you have signed, you cannot change the contract.
        positive:
          - '\b(sobald|wenn|nachdem) {{you}}\b'
          - '\bnach (der|Ihrer|deiner) (Unterschrift|Unterzeichnung)\b'
          - '\b{{hast}} (erst )?einmal\b'
          - '\b(ist|einmal)\b.*\bunterschrieben, (lässt|kann|können)\b|\bnach (\w+ )?(Unterschrift|Unterzeichnung|Vertrags\w+)\b|\bmit (der|Ihrer) Unterschrift\b|^einmal unter\w+'
        negative:
          - '^(einmal|einst) ({{you}}|{{hast}})\b'
          - '\b(bevor|bis|obwohl) {{you}}\b'
          - '\b(solange|weil|auch wenn|selbst wenn)\b'
          - '{{affirmed}}'
        accept: Sobald Sie unterschrieben haben, können Sie den Vertrag nicht ändern.
        reject: Bevor Sie unterschrieben haben, können Sie den Vertrag nicht ändern.
      - id: advclause-017
        source: Even if they offer more money, I will not sell.
        positive:
          - '\b(selbst|auch|sogar)( dann)?( nicht)?,? wenn\b'
          - '\b(selbst|auch) (bei|für)\b'
          - '\bnoch so viel\b|\bauch\b.*\bmehr Geld\b'
        negative:
          - '^(wenn|weil|obwohl|falls|nur wenn)\b'
          - '\b(selbst|auch|sogar) ob\b'
          - '\b(es sei denn|solange|sobald|außer)\b'
          - '{{affirmed}}'
        accept: Selbst wenn sie mehr Geld bieten, verkaufe ich nicht.
        reject: Nur wenn sie mehr Geld bieten, verkaufe ich nicht.
      - id: advclause-018
        source: As it was getting late, we took a taxi.
        positive:
          - '\b(da|weil) es\b'
          - '\bspät.*(deshalb|also|daher)\b'
          - '\b(wegen|aufgrund|angesichts) der (späten|vorgerückten|fortgeschrittenen)\b|\bdenn es\b'
        negative:
          - '\b(wie|obwohl|wenn|bevor) es\b'
          - '\b(während|sobald|bis) es\b'
          - '{{negated}}'
        accept: Da es spät wurde, nahmen wir ein Taxi.
        reject: Obwohl es spät wurde, nahmen wir ein Taxi.
      - id: advclause-019
        source: Whenever Grandma visits, she brings a cake.
        positive:
          - '\b(wenn|wann immer|sooft|so oft){{gap}}(Oma|Großmutter|Omi)\b'
          - '\bbei jedem Besuch\b'
          - '\bzu jedem Besuch\b|\bnie ohne\b'
        negative:
          - '\b(als|weil|obwohl|wann) (Oma|Großmutter)\b'
          - '\b(falls|bevor|seit|nachdem) (die )?(Oma|Großmutter)\b'
        accept: Immer wenn Oma zu Besuch kommt, bringt sie einen Kuchen mit.
        reject: Als Oma zu Besuch kommt, bringt sie einen Kuchen mit.
      - id: advclause-020
        source: Tom is tall, whereas his brother is short.
        positive:
          - '\b(während|wohingegen|wogegen|aber|doch) sein Bruder\b'
          - '\bBruder (ist )?(dagegen|hingegen|jedoch|aber)\b'
          - '\b(dagegen|hingegen) ist sein\b'
          - '\bwährend Tom\b|\b(Gegensatz|anders als)\b'
        negative:
          - '\b(weil|wo|wenn|da|sodass) sein Bruder\b'
          - '\b(obwohl|solange|damit|seit|deshalb|denn)\b'
          - '{{negated}}'
        accept: Tom ist groß, während sein Bruder klein ist.
        reject: Tom ist groß, weil sein Bruder klein ist.
  - name: Cleft sentence
    description: A split sentence puts one phrase in focus; German may split it or not, but the roles and any relative pronoun must be right.
    items:
      - id: cleft-001
        source: It was the dog that bit the postman.
        positive:
          - '\bHund{{cleft}}{{_}}(der|welcher) den\b'
          - '\bder{{_}}Hund{{_}}(hat|biss){{_}}den\b'
          - '\bden{{_}}\w+{{_}}(hat|biss){{_}}der Hund\b'
          - '\b(hat|biss){{_}}den \w+{{_}}der Hund\b|\b(hat|biss){{_}}der Hund{{_}}den\b|\bwurde{{_}}vo(m|n dem) Hund\b'
        negative:
          - '\bHund, (den|dass|das|die)\b'
          - '\bden Hund\b'
          - '\b(der Briefträger|der Postbote) (hat|biss)\b|\bvom (Briefträger|Postboten)\b'
          - '{{negated}}'
        accept: Es war der Hund, der den Briefträger gebissen hat.
        reject: Es war der Hund, den der Briefträger gebissen hat.
      - id: cleft-002
        source: It was Anna who found the key.
        positive:
          - '\bAnna{{cleft}}{{_}}(die|welche) den\b'
          - '\bSchlüssel{{_}}(hat|fand){{_}}Anna\b'
          - '\bAnna{{_}}(hat|fand){{_}}den\b'
          - '\bhat{{_}}(den Schlüssel Anna|Anna den Schlüssel)\b|\bvon{{_}}Anna{{_}}gefunden\b'
        negative:
          - '\bAnna, (wer|der|das|dass|wen)\b'
          - '\bAnna, die der\b'
          - '{{negated}}'
        accept: Es war Anna, die den Schlüssel gefunden hat.
        reject: Es war Anna, der den Schlüssel gefunden hat.
      - id: cleft-003
        source: It is my father that I miss most.
        positive:
          - '\bVater{{cleft}}{{_}}(den ich|der mir)\b'
          - '\bmeinen{{_}}Vater{{_}}vermisse\b'
          - '\bvermisse{{_}}(ich )?(am meisten )?meinen Vater\b'
          - '\b(mein Vater fehlt mir|fehlt mir mein Vater)\b'
          - '\bam{{_}}meisten{{_}}(vermisse ich|fehlt mir)\b'
        negative:
          - '\bVater,? (dass|das|die|der (ich|mich))\b'
          - '\bmein Vater vermiss\w*'
        accept: Meinen Vater vermisse ich am meisten.
        reject: Es ist mein Vater, der mich am meisten vermisst.
      - id: cleft-004
        source: It was the teacher whom the boy insulted.
        positive:
          - '\b(Lehrer{{cleft}} den|Lehrerin{{cleft}} die) der Junge\b'
          - '\b(den Lehrer|die Lehrerin){{_}}(hat|beleidigte){{_}}der Junge\b'
          - '\bder{{_}}Junge{{_}}(hat|beleidigte){{_}}(den|die) Lehr\w*'
          - '\bhat{{_}}der Junge{{_}}(den|die) Lehr\w*|\bwurde{{_}}vo(m|n dem) Jungen\b'
        negative:
          - '\bden Jungen\b'
          - '\bLehrer, (dass|wen|wem|dem|der)\b'
          - '{{negated}}'
        accept: Es war der Lehrer, den der Junge beleidigt hat.
        reject: Es war der Lehrer, der den Jungen beleidigt hat.
      - id: cleft-005
        source: What I need is a holiday.
        positive:
          - '\bwas{{_}}ich{{gap}}(brauche|benötige), (das )?(ist|sind)\b'
          - '\b(ich brauche|(?<!was )brauche ich){{gap}}(Urlaub|Ferien)\b'
          - '\bUrlaub{{_}}ist{{_}}(genau )?(das|es), was\b'
          - '\bUrlaub{{_}}brauche{{_}}ich\b'
          - '\bwas{{_}}mir\b.*\bfehlt\b|\burlaubsreif\b'
          - '\b(brauche|bräuchte|benötige|nötig)\b.*\b(Urlaub|Ferien)\b|\bUrlaub\b.*\b(brauche|bräuchte|nötig)\b'
        negative:
          - '\bwas brauche ich\b'
          - '^(das|welches|dass) ich\b'
          - '\bwas mich braucht\b|\bUrlaub braucht mich\b'
          - '\?'
          - '{{negated}}'
        accept: Was ich brauche, ist Urlaub.
        reject: Was brauche ich? Ist es Urlaub?
      - id: cleft-006
        source: It was the children who broke the window.
        positive:
          - '\b{{esist}}{{_}}die Kinder, (die|welche) das\b'
          - '\bdie{{_}}Kinder{{_}}waren{{_}}(es|diejenigen), die\b'
          - '\bdie{{_}}Kinder{{_}}(haben|zerbrachen)\b'
          - '\b(Fenster|\w*scheibe){{_}}haben{{_}}die Kinder\b'
          - '\bhaben{{_}}(die Kinder das|das Fenster die Kinder)\b|\bvon{{_}}den Kindern\b'
          - '\bdie{{_}}Kinder{{_}}waren(''s| es)\b'
        negative:
          - '\bes war die Kinder\b'
          - '\bKinder, (wer|der|das|dass)\b'
          - '\bes gab\b'
          - '\bKinder, (denen|deren)\b'
          - '{{negated}}'
        accept: Es waren die Kinder, die das Fenster zerbrochen haben.
        reject: Es waren die Kinder, denen das Fenster zerbrochen ist.
      - id: cleft-007
        source: It was in Vienna that they first met.
        positive:
          - '^in Wien{{_}}(haben|trafen|sind|lernten|begegneten)\b'
          - '\bWien, (wo|dass){{_}}sie\b'
          - '^sie\b.*\bin{{_}}Wien\b'
          - '\b(sich|uns){{_}}(\w+ ){0,3}in Wien\b|\bBegegnung\b.*\bin{{_}}Wien\b'
        negative:
          - '\bWien,? (das|die|der|was) sie\b'
          - '\bes gab\b'
          - '\bWien, (als|wenn|weil|wohin)\b'
          - '{{negated}}'
        accept: In Wien haben sie sich zum ersten Mal getroffen.
        reject: Es war in Wien, weil sie sich zum ersten Mal trafen.
      - id: cleft-008
        source: It is you who must decide.
        positive:
          - '\b(du bist|Sie sind|ihr seid){{_}}(es|der(jenige)?|die(jenigen?)?), (der|die)\b'
          - '\b(du musst|Sie müssen|ihr müsst|musst du|müssen Sie)\b'
          - '\bliegt{{_}}(bei|an) (dir|Ihnen|euch)\b'
          - '\b(deine|Ihre){{_}}(Entscheidung|Sache)\b|\bdu{{_}}(allein |selbst )(musst|entscheidest)\b'
        negative:
          - '\bes ist (du|Sie|dich|ihr)\b'
          - '\bwer\b'
          - '\büber dich\b|\bdich, d\w+\b'
          - '\büber den\b'
          - '{{negated}}'
        accept: Du bist es, der entscheiden muss.
        reject: Du bist es, über den entschieden werden muss.
      - id: cleft-009
        source: It was the noise that woke me.
        positive:
          - '\b(Lärm|Krach){{cleft}}{{_}}(der|welcher) mich\b'
          - '\bGeräusch{{cleft}}{{_}}(das|welches) mich\b'
          - '\b(Lärm|Krach|Geräusch){{_}}(hat|weckte){{_}}mich\b'
          - '\b(hat mich|mich hat){{_}}(der|das)\b'
          - '\b(vom|durch (den|das)|von dem|wegen des) (Lärm|Krach|Geräusch)\w*\b'
        negative:
          - '\b(Lärm|Krach), (dass|das|den|die|was)\b'
          - '\bes gab\b'
          - '\bLärm, (den|dem) ich\b'
          - '{{negated}}'
        accept: Es war der Lärm, der mich geweckt hat.
        reject: Es war der Lärm, das mich geweckt hat.
      - id: cleft-010
        source: It was Peter that Maria kissed, not Tom.
        positive:
          - '\bPeter(, nicht Tom)?{{cleft}}{{_}}(den|welchen) Maria\b'
          - '\bMaria{{_}}(hat|küsste){{_}}(den )?Peter\b'
          - '\bPeter{{_}}wurde{{_}}von Maria\b'
          - '\bgeküsst{{_}}hat{{_}}Maria{{_}}(den )?Peter\b|\bnicht{{_}}Tom\b.*\bsondern{{_}}Peter\b.*\bden{{_}}Maria\b'
          - '\b(hat|küsste){{_}}Maria{{_}}(\w+ )?Peter\b|\bnicht{{_}}Tom, sondern{{_}}Peter{{_}}hat{{_}}Maria\b'
        negative:
          - '\bPeter, (der|dass|das|die) Maria\b'
          - '{{affirmed}}'
        accept: Es war Peter, den Maria geküsst hat, nicht Tom.
        reject: Es war Peter, der Maria geküsst hat, nicht Tom.
      - id: cleft-011
        source: It is the price that worries us.
        positive:
          - '\bPreis{{cleft}}{{_}}(der|welcher) uns\b'
          - '\bder{{_}}Preis{{_}}(macht|bereitet|beunruhigt){{_}}uns\b'
          - '\b(macht|bereitet|beunruhigt){{_}}(uns )?(ist )?der Preis\b'
          - '\b, ist{{_}}der Preis\b'
          - '\b(wegen des Preises|um den Preis|über den Preis)\b'
        negative:
          - '\bPreis, (dass|das|den|die|was)\b'
          - '\bder uns (freut|sorgt)\b'
          - '\bPreis, dem\b'
          - '{{negated}}'
        accept: Es ist der Preis, der uns Sorgen macht.
        reject: Es ist der Preis, den uns Sorgen macht.
      - id: cleft-012
        source: What surprised everyone was her answer.
        positive:
          - '\bwas{{_}}(alle|jeden){{gap}}(überrasch|erstaun|verblüff)\w*( hat)?, war\b'
          - '\bihre{{_}}Antwort{{_}}(hat|überraschte|war es)\b'
          - '\b(waren alle|alle waren)\b.*\bihrer{{_}}Antwort\b'
          - '\büberraschend\b.*\bwar{{_}}ihre\b'
          - '\b(war|kam){{_}}ihre Antwort\b|\bmit{{_}}ihrer Antwort\b'
          - '\b(hat|hatte){{_}}(alle|jeden){{_}}ihre Antwort\b'
        negative:
          - '\bwas (überraschte|hat) (alle|jeden)\b'
          - '\bwas jeder\b'
          - '^(das|welches) alle\b'
          - '\bAntwort aller\b|\bwas sie\b'
          - '{{negated}}'
        accept: Was alle überraschte, war ihre Antwort.
        reject: Was überraschte alle, war ihre Antwort.
      - id: cleft-013
        source: It was the old man that the nurse helped.
        positive:
          - '\bMann{{cleft}}{{_}}(dem|welchem) (die|der)\b'
          - '\bdem{{_}}alten Mann{{_}}(hat|half)\b'
          - '\b(hat|half){{_}}dem alten Mann\b'
          - '\b(hat|half){{_}}(die|der) \w+{{_}}dem alten (Mann|Herrn)\b'
        negative:
          - '\bMann, (der|den|dass|das)\b'
          - '\bder alte Mann (hat|half)\b'
          - '{{negated}}'
        accept: Es war der alte Mann, dem die Krankenschwester geholfen hat.
        reject: Es war der alte Mann, der der Krankenschwester geholfen hat.
      - id: cleft-014
        source: It was not until Monday that we heard the news.
        positive:
          - '\berst{{_}}(am )?Montag\b'
          - '\bnicht{{_}}vor Montag\b'
        negative:
          - '\bnicht bis (zum )?Montag\b'
          - '\bnicht (am )?Montag\b'
          - '\b(schon|bereits|nur) (am )?Montag\b|\bbis Montag\b(?!.*\bnicht)'
        accept: Erst am Montag hörten wir die Nachricht.
        reject: Bis Montag hörten wir die Nachricht.
      - id: cleft-015
        source: It was I who wrote the letter.
        positive:
          - '\bich{{_}}(war|bin){{_}}(es|der(jenige)?|die(jenige)?), (der|die)\b'
          - '\bBrief{{_}}(habe|schrieb){{_}}ich\b'
          - '\bich{{_}}(selbst )?(habe|schrieb){{_}}den Brief\b'
          - '\b(stammt|ist){{_}}von mir\b|\bhabe{{_}}ich{{_}}den Brief\b'
        negative:
          - '\bes war (ich|mich|mir)\b'
          - '\bwer\b'
          - '\b(an mich|dem der Brief|mir den Brief)\b'
          - '{{negated}}'
        accept: Ich war es, der den Brief geschrieben hat.
        reject: Ich war es, dem der Brief geschrieben wurde.
      - id: cleft-016
        source: It is this book that changed my life.
        positive:
          - '\bBuch{{cleft}}{{_}}(das|welches) mein\b'
          - '\bdieses{{_}}Buch{{_}}(hat|veränderte)\b'
          - '\b(hat|veränderte){{_}}dieses Buch\b'
          - '\bdurch{{_}}dieses Buch\b|\bdiesem{{_}}Buch\b'
        negative:
          - '\bBuch, (dass|der|die|den|was)\b'
          - '\bmein Leben, das\b'
          - '{{negated}}'
        accept: Es ist dieses Buch, das mein Leben verändert hat.
        reject: Es ist dieses Buch, dass mein Leben verändert hat.
      - id: cleft-017
        source: Was it the gardener who saw the thief?
        positive:
          - '\b(Gärtner, (der|welcher)|Gärtnerin, die) den\b'
          - '\b(hat|sah){{_}}der Gärtner{{_}}den\b'
          - '\bGärtner{{_}}derjenige, der den\b'
          - '\bvom{{_}}Gärtner\b|\bhat{{_}}den Dieb{{_}}der Gärtner\b'
        negative:
          - '\bden Gärtner\b'
          - '\bGärtner, (den|wer|dass|das)\b'
          - '{{negated}}'
        accept: War es der Gärtner, der den Dieb gesehen hat?
        reject: War es der Gärtner, den der Dieb gesehen hat?
      - id: cleft-018
        source: All she wants is a quiet evening.
        positive:
          - '\balles, was{{_}}sie\b'
          - '\bsie{{_}}(will|möchte|wünscht sich){{_}}(einfach |doch )?(nur|bloß|lediglich|nichts)\b'
          - '\bdas{{_}}Einzige, was{{_}}sie\b'
          - '\bmehr{{_}}(will|möchte|wünscht)\b|\bmehr{{_}}als\b.*\bnicht\b|\beinziger{{_}}Wunsch\b'
        negative:
          - '^alle\b\b'
          - '\balles,? (das |dass )?sie\b'
          - '\bwill alles\b'
        accept: Alles, was sie will, ist ein ruhiger Abend.
        reject: Sie will alles an einem ruhigen Abend.
      - id: cleft-019
        source: It was my sister who paid the bill.
        positive:
          - '\bSchwester{{cleft}}{{_}}(die|welche) die\b'
          - '\bRechnung{{_}}(hat|bezahlte|zahlte|beglich){{_}}meine Schwester\b'
          - '\bmeine{{_}}Schwester{{_}}(hat|bezahlte|zahlte|beglich){{_}}die\b'
          - '\bhat{{_}}(die Rechnung meine Schwester|meine Schwester die Rechnung)\b|\bvon{{_}}meiner Schwester\b'
          - '\b(hat|übernahm){{_}}meine Schwester\b|\bmeine{{_}}Schwester{{_}}übernahm\b'
        negative:
          - '\bSchwester, (wer|der|das|dass|den)\b'
          - '\bmeiner Schwester (habe|wurde)\b'
          - '\bSchwester, (für|mit|an) d\w+'
          - '{{negated}}'
        accept: Es war meine Schwester, die die Rechnung bezahlt hat.
        reject: Es war meine Schwester, der die Rechnung bezahlt wurde.
      - id: cleft-020
        source: It was the pilot that the president thanked.
        positive:
          - '\b(Pilot{{cleft}} (bei )?dem|Pilotin{{cleft}} (bei )?der) (sich )?(der|die) Präsident\w*'
          - '\bdem{{_}}Piloten{{_}}(hat|dankte)\b'
          - '\bPräsident\w* (hat|dankte|bedankte){{_}}(sich bei )?dem Piloten\b'
          - '\b(hat|dankte){{_}}der Präsident{{_}}dem Piloten\b|\b(beim|bei dem) Piloten\b|\bgalt{{_}}dem Piloten\b'
        negative:
          - '\bdem Präsidenten\b'
          - '\bPilot, (der|den|dass|das)\b'
          - '{{negated}}'
        accept: Es war der Pilot, dem der Präsident dankte.
        reject: Es war der Pilot, der dem Präsidenten dankte.
  - name: Contact clause
    description: An English relative clause without a pronoun needs a German relative pronoun of the right gender and case.
    items:
      - id: contact-001
        source: The book I bought yesterday is boring.
        positive:
          - '\bBuch, (das|welches) ich\b'
          - '\b{{part}} Buch\b'
          - '{{relative}}ich\b'
        negative:
          - '\bBuch,? ich\b'
          - '\bBuch, (der|die|den|dem|denen|dass|wer|wen) ich\b'
          - ', d\w+ ({{you}}|er) (mir|mich)\b|, d\w+ (mir|mich)\b'
        accept: Das Buch, das ich gestern gekauft habe, ist langweilig.
        reject: Das Buch, den ich gestern gekauft habe, ist langweilig.
      - id: contact-002
        source: The man we met at the station is a lawyer.
        positive:
          - '\bMann, (den|welchen) wir\b.*\b(getroffen|trafen|kennen\w*)\b'
          - '\bMann, dem wir\b.*\bbegegne\w*'
          - '{{relative}}wir\b'
        negative:
          - '\bMann,? (wir|der|das|dass|die)\b'
          - '\bMann, dem wir\b.*\bgetroffen\b|\bMann, den wir\b.*\bbegegnet\b'
        accept: Der Mann, den wir am Bahnhof getroffen haben, ist Anwalt.
        reject: Der Mann, der uns am Bahnhof getroffen hat, ist Anwalt.
      - id: contact-003
        source: I liked the soup you made.
        positive:
          - '\bSuppe( (sehr |gut )?\w+)?, (die|welche) {{you}}\b'
          - '\bvon (dir|Ihnen) \w+ Suppe\b'
          - '\b(deine|Ihre|eure) Suppe\b'
          - '{{relative}}{{you}}\b'
        negative:
          - '\bSuppe,? ({{you}}|(der|das|dass|den) {{you}})\b'
          - ', (der|das|dass|den|dem|was) {{you}}\b'
        accept: Mir hat die Suppe geschmeckt, die du gekocht hast.
        reject: Mir hat die Suppe geschmeckt, das du gekocht hast.
      - id: contact-004
        source: Where is the key I gave you?
        positive:
          - '\bSchlüssel, (den|welchen) ich\b'
          - '\b{{part}} Schlüssel\b'
          - '\bSchlüssel, den {{you}} von mir\b'
          - '{{relative}}ich\b'
        negative:
          - '\bSchlüssel,? ich\b'
          - '\bSchlüssel, (der|die|das|dem|denen|dass|wer|wen) ich\b'
          - ', d\w+ ({{you}}|er) (mir|mich)\b|, d\w+ (mir|mich)\b'
        accept: Wo ist der Schlüssel, den ich dir gegeben habe?
        reject: Wo ist der Schlüssel, der ich dir gegeben habe?
      - id: contact-005
        source: The woman he loves lives in Spain.
        positive:
          - '\bFrau, (die|welche) er\b'
          - '\b{{part}} Frau\b'
          - '\bFrau, in (die|welche) er\b'
          - '\bseine (große Liebe|Liebste|Geliebte)\b'
          - '{{relative}}er\b'
          - '\bFrau, der (seine Liebe|sein Herz)\b'
        negative:
          - '\bFrau,? er\b'
          - '\bFrau, (der|das|den|dem|denen|dass|wer|wen) er\b'
          - '\bFrau, die ihn\b'
        accept: Die Frau, die er liebt, lebt in Spanien.
        reject: Die Frau, die ihn liebt, lebt in Spanien.
      - id: contact-006
        source: The boy she helped thanked her.
        positive:
          - '\bJunge, (dem|welchem) sie\b'
          - '\bJunge, den sie unterstützt\w*'
        negative:
          - '\bJunge,? (sie|der|das|dass|die)\b'
          - '\bden sie geholfen\b'
        accept: Der Junge, dem sie geholfen hatte, dankte ihr.
        reject: Der Junge, der ihr geholfen hatte, dankte ihr.
      - id: contact-007
        source: The shoes she wore were too small.
        positive:
          - '\bSchuhen?, (die|welche) sie\b'
          - '\b{{part}} Schuhe\b'
          - '\bihre Schuhe\b'
          - '\btrug\b.*\b(Schuhe, die|zu kleine)\b'
          - '{{relative}}sie\b'
        negative:
          - '\bSchuhe,? sie\b'
          - '\bSchuhe, (der|das|den|dem|denen|dass|wer|wen) sie\b'
          - '\bdie ihr trugen\b'
        accept: Die Schuhe, die sie trug, waren zu klein.
        reject: Die Schuhe, denen sie trug, waren zu klein.
      - id: contact-008
        source: Everything he said was true.
        positive:
          - '\balles, was er\b'
          - '\balles (von ihm )?Gesagte\b'
          - '\bwas er\b.*, (war|stimmte) alles\b|\bjedes (Wort|seiner Worte)\b'
          - '\bwas er (auch )?(sagte|gesagt)\b'
        negative: '\balles,? (er|dass)\b'
        accept: Alles, was er sagte, war wahr.
        reject: Alles, dass er sagte, war wahr.
      - id: contact-009
        source: The car my father drives is twenty years old.
        positive:
          - '\bAuto, (das|welches) mein\b'
          - '\b{{part}} Auto\b'
          - '\bWagen, (den|welchen) mein\b'
          - '\b{{part}} Wagen\b'
          - '\b(Auto|Wagen), mit dem mein\b'
          - '\b(Auto|Wagen) meines Vaters\b'
          - '\bVater fährt ein(en)? (zwanzig|20)\b'
          - '{{relative}}mein\b'
        negative:
          - '\bAuto,? mein\b'
          - '\bAuto, (der|die|den|dem|denen|dass|wer|wen) mein\b'
          - '\bWagen,? mein\b'
          - '\bWagen, (der|die|das|dem|denen|dass|wer|wen) mein\b'
          - '\bmeinen Vater\b'
          - ', d\w+ meine[mn]\b(?!.*\bgehört)'
        accept: Das Auto, das mein Vater fährt, ist zwanzig Jahre alt.
        reject: Das Auto, der mein Vater fährt, ist zwanzig Jahre alt.
      - id: contact-010
        source: This is the best film I have ever seen.
        positive:
          - '\bFilm, (den|welchen) ich\b'
          - '\bnie\b.*\beinen besseren Film\b|\beinen besseren Film\b.*\bnie\b'
          - '{{relative}}ich\b'
        negative:
          - '\bFilm,? ich\b'
          - '\bFilm, (der|die|das|dem|denen|dass|wer|wen) ich\b'
          - ', d\w+ ({{you}}|er) (mir|mich)\b|, d\w+ (mir|mich)\b'
        accept: Das ist der beste Film, den ich je gesehen habe.
        reject: Das ist der beste Film, das ich je gesehen habe.
      - id: contact-011
        source: The cake Anna baked tasted of lemon.
        positive:
          - '\bKuchen, (den|welchen) Anna\b'
          - '\b{{part}} Kuchen\b'
          - '\bAnnas (\w+ )?Kuchen\b|\bTorte, die Anna\b'
          - '{{relative}}Anna\b'
        negative:
          - '\bKuchen,? Anna\b'
          - '\bKuchen, (der|die|das|dem|denen|dass|wer|wen) Anna\b'
        accept: Der Kuchen, den Anna gebacken hat, schmeckte nach Zitrone.
        reject: Der Kuchen, der Anna gebacken hat, schmeckte nach Zitrone.
      - id: contact-012
        source: The hotel they recommended was full.
        positive:
          - '\bHotel, (das|welches) (sie|man|uns|mir)\b'
          - '\b{{part}} Hotel\b'
          - '{{relative}}(sie|man)\b'
        negative:
          - '\bHotel,? (sie|man|uns|mir)\b'
          - '\bHotel, (der|die|den|dem|denen|dass|wer|wen) (sie|man|uns|mir)\b'
        accept: Das Hotel, das sie empfohlen hatten, war voll.
        reject: Das Hotel, dem sie empfohlen hatten, war voll.
      - id: contact-013
        source: The dog the children found is hungry.
        positive:
          - '\bHund, (den|welchen) die Kinder\b'
          - '\b{{part}} Hund\b'
          - '{{relative}}die Kinder\b'
        negative:
          - '\bHund,? die Kinder\b'
          - '\bHund, (der|die|das|dem|denen|dass|wer|wen) die Kinder\b'
          - '\bHund, der die\b'
        accept: Der Hund, den die Kinder gefunden haben, hat Hunger.
        reject: Der Hund, der die Kinder gefunden hat, hat Hunger.
      - id: contact-014
        source: That was the day we got married.
        positive:
          - '\bTag, (an (dem|welchem)|als|da|wo) wir\b'
          - '\bTag unserer (Hochzeit|Heirat|Trauung)\b'
          - '\bunser Hochzeitstag\b'
          - '\ban (diesem|dem|jenem) Tag haben wir\b'
        negative: '\bTag,? (wir|den|der|das|dem)\b'
        accept: Das war der Tag, an dem wir geheiratet haben.
        reject: Das war der Tag, den wir geheiratet haben.
      - id: contact-015
        source: The letter you sent never arrived.
        positive:
          - '\bBrief, (den|welchen) {{you}}\b'
          - '\b{{part}} Brief\b'
          - '\b(dein|Ihr|euer) Brief (ist|kam|hat)\b'
          - '{{relative}}{{you}}\b'
        negative:
          - '\bBrief,? {{you}}\b'
          - '\bBrief, (der|die|das|dem|denen|dass|wer|wen) {{you}}\b'
        accept: Der Brief, den du geschickt hast, ist nie angekommen.
        reject: Der Brief, der du geschickt hast, ist nie angekommen.
      - id: contact-016
        source: The people I trust are few.
        positive:
          - '\b(Menschen|Leuten?|Personen), (denen|welchen) ich\b'
          - '\bich (ver)?traue (nur )?wenigen\b'
          - '\bwenige, denen ich\b'
          - '\b(ver)?traue ich\b|\bauf die ich\b'
        negative: '\b(Menschen|Leute|Personen),? (ich|die|dass|den)\b'
        accept: Es gibt nur wenige Menschen, denen ich vertraue.
        reject: Die Menschen, die ich vertraue, sind wenige.
      - id: contact-017
        source: Here is the money I owe you.
        positive:
          - '\bGeld, (das|welches) ich\b'
          - '\b{{part}} Geld\b'
          - '\bGeld, (das|welches) (du|Sie|ihr|dir|Ihnen|euch)\b.*\b(von mir|zusteht)\b'
          - '{{relative}}ich\b'
        negative:
          - '\bGeld,? ich\b'
          - '\bGeld, (der|die|den|dem|denen|dass|wer|wen) ich\b'
          - '\bdas (du|Sie) mir schulde\w+'
          - ', d\w+ ({{you}}|er) (mir|mich)\b|, d\w+ (mir|mich)\b'
        accept: Hier ist das Geld, das ich dir schulde.
        reject: Hier ist das Geld, dass ich dir schulde.
      - id: contact-018
        source: The question the student asked was difficult.
        positive:
          - '\bFrage, (die|welche) ((der (Student|Schüler)|die (Studentin|Schülerin)))\b'
          - '\b{{part}} Frage\b'
          - '\bFrage (des (Studenten|Schülers)|der (Studentin|Schülerin))\b'
          - '{{relative}}(der|die) S\w+\b'
        negative:
          - '\bFrage,? ((der (Student|Schüler)|die (Studentin|Schülerin)))\b'
          - '\bFrage, (der|das|den|dem|denen|dass|wer|wen) ((der (Student|Schüler)|die (Studentin|Schülerin)))\b'
          - '\b(dem|den) Studenten\b'
        accept: Die Frage, die der Student stellte, war schwierig.
        reject: Die Frage, der der Student stellte, war schwierig.
      - id: contact-019
        source: The tree my grandfather planted still stands.
        positive:
          - '\bBaum, (den|welchen) mein\b'
          - '\b{{part}} Baum\b'
          - '{{relative}}mein\b'
        negative:
          - '\bBaum,? mein\b'
          - '\bBaum, (der|die|das|dem|denen|dass|wer|wen) mein\b'
          - ', d\w+ meine[mn]\b(?!.*\bgehört)'
        accept: Der Baum, den mein Großvater gepflanzt hat, steht noch.
        reject: Der Baum, der mein Großvater gepflanzt hat, steht noch.
      - id: contact-020
        source: Is there anything I can do?
        positive:
          - '\b(etwas|irgendetwas|irgendwas|was), (das|was) ich\b'
          - '\bkann ich (\w+ )?(irgend)?(et)?was\b'
          - '\bkann ich (\w+ )?helfen\b'
          - '\b(womit|wobei) ich\b|\bkann ich\b.*\b(tun|helfen|behilflich)\b'
        negative: '\b(irgend)?etwas,? (ich|dass|der|den)\b'
        accept: Gibt es etwas, das ich tun kann?
        reject: Gibt es etwas, dass ich tun kann?
  - name: Indirect speech
    description: English shifts the tense of reported speech back; German must keep the time that was meant, the persons and the clause form.
    items:
      - id: indspeech-001
        source: Paul said that he was hungry.
        positive:
          - '\ber{{_}}({{sei}} hungrig(?! gewesen)|(habe|hat|hätte) Hunger(?! gehabt)|hungrig ({{sei}}|war)|Hunger {{habe}})\b'
          - '\bhungrig{{_}}zu sein\b'
          - '\bHunger{{_}}zu haben\b|\büber{{_}}Hunger\b'
        negative:
          - '\bgewesen\b'
          - '\bgehabt\b'
          - '\bich\b'
          - '\b(werde|würde)\b'
          - '{{negated}}'
        accept: Paul sagte, er habe Hunger.
        reject: Paul sagte, er habe Hunger gehabt.
      - id: indspeech-002
        source: Anna said she would come later.
        positive:
          - '\bsie {{werde}}\b.*\bkommen\b'
          - '\bsie{{_}}(komme|kommt|käme){{_}}später\b'
          - '\bspäter{{_}}(kommen {{werde}}|komme|kommt|käme|nachkomm\w*)\b'
          - '\bsie{{_}}(komme|kommt|käme){{_}}(erst|etwas){{_}}später\b|\bspäter{{_}}(zu kommen|nachzukommen)\b'
          - '\bsie{{_}}(\w+ ){0,2}später{{_}}(\w+ )?\w*(komme|käme|kommt)\b|\bsie{{_}}(komme|käme|kommt|stoße)\b'
        negative:
          - '\bgekommen\b'
          - '\bich\b'
          - '\bkam\b'
          - '{{negated}}'
        accept: Anna sagte, sie werde später kommen.
        reject: Anna sagte, sie wäre später gekommen.
      - id: indspeech-003
        source: He told me he had lost his passport.
        positive:
          - '\ber {{habe}}\b.*\bverloren\b'
          - '\bverloren{{_}}({{habe}}|zu haben)\b'
          - '\babhanden ?gekommen\b|\bverloren{{_}}gegangen\b'
        negative:
          - '\bverlieren\b'
          - '\bverliere\b'
          - '\bich\b'
          - '\bverloren gehabt\b'
          - '{{negated}}'
        accept: Er sagte mir, er habe seinen Pass verloren.
        reject: Er sagte mir, er werde seinen Pass verlieren.
      - id: indspeech-004
        source: She asked whether I spoke French.
        positive:
          - '\bob{{_}}ich{{gap}}(spreche|spräche|sprach|sprechen (würde|könne|kann)|kann|könne)\b'
          - '\bob{{_}}ich\b.*\b(könnte|beherrsche|mächtig)\b'
        negative:
          - '\b(wenn|dass) ich\b'
          - '\bgesprochen\b'
          - '\bob sie\b'
          - '{{negated}}'
        accept: Sie fragte, ob ich Französisch spreche.
        reject: Sie fragte, ob ich Französisch gesprochen hätte.
      - id: indspeech-005
        source: They said they could not help us.
        positive:
          - '\bsie{{_}}(könnten|können)\b.*\bnicht\b'
          - '\bnicht{{_}}(weiter)?helfen{{_}}(zu können|könnten|konnten)\b'
          - '\bdass{{_}}sie\b.*\bhelfen{{_}}können\b'
          - '\b(nichts für uns tun|nicht in der Lage|außerstande)\b'
        negative:
          - '\bhätten\b'
          - '\bwir\b'
          - '\bgeholfen\b'
          - '\bsie konnten\b'
          - '{{affirmed}}'
        accept: Sie sagten, sie könnten uns nicht helfen.
        reject: Sie sagten, sie hätten uns nicht helfen können.
      - id: indspeech-006
        source: The doctor told me to drink more water.
        positive:
          - '\bich{{_}}(solle|soll|sollte|müsse)\b'
          - '\btrinken{{_}}(solle|soll|sollte|müsse)\b'
          - '\b(riet|geraten|empfahl|empfohlen|wies|angewiesen|forderte|aufgefordert|sagte|gesagt)\b.*\bzu{{_}}trinken\b'
        negative:
          - '\ber (solle|trinke|soll)\b'
          - '\bgetrunken\b'
          - '\bich trinke\b'
          - '\berzählte\b'
          - '\b(würde|werde)\b'
          - '{{negated}}'
        accept: Der Arzt sagte, ich solle mehr Wasser trinken.
        reject: Der Arzt sagte, ich hätte mehr Wasser getrunken.
      - id: indspeech-007
        source: Tom asked where the station was.
        positive:
          - '\bwo{{_}}(sich )?(der Bahnhof|die Station|die Haltestelle){{_}}({{sei}}|war|liege|liegt|befinde|befindet|befand)\b'
          - '\bnach{{_}}dem (Weg zum )?Bahnhof\b'
          - '\bwo{{_}}es{{_}}zum Bahnhof\b|\bwo{{_}}(\w+ )?der Bahnhof{{_}}(\w+ ){0,2}(sei|ist|liege|wäre)\b'
        negative:
          - '\bwo (ist|war|sei) der\b'
          - '\bgewesen\b'
          - '{{negated}}'
        accept: Tom fragte, wo der Bahnhof sei.
        reject: Tom fragte, wo der Bahnhof gewesen sei.
      - id: indspeech-008
        source: My sister said she had never been to Rome.
        positive:
          - '\bsie{{_}}({{sei}}|war)\b.*\bRom\b'
          - '\bRom{{_}}(gewesen ({{sei}}|war|zu sein)|war)\b'
          - '\b(nie|niemals)\b.*\bbesucht\b|\bRom\b.*\bnie{{_}}besucht\b'
          - '\bin{{_}}Rom{{_}}sei{{_}}sie\b'
        negative:
          - '\bich\b'
          - '\b(werde|würde)\b'
          - '\bhabe\b.*\bgewesen\b'
          - '{{affirmed}}'
        accept: Meine Schwester sagte, sie sei noch nie in Rom gewesen.
        reject: Meine Schwester sagte, sie werde nie in Rom sein.
      - id: indspeech-009
        source: The minister said that taxes would not rise.
        positive:
          - '\bSteuern{{_}}(würden|werden){{_}}nicht\b'
          - '\bnicht{{_}}\w+{{_}}(werden )?(würden|werden)\b'
          - '\bSteuern{{_}}(stiegen nicht|nicht (steigen|stiegen))\b'
          - '\bkeine{{_}}Steuererhöhung\w* geben\b'
          - '\bkeine{{_}}Steuererhöhung\w*|\bnicht{{_}}(erhöht|angehoben)\b(?! w[ou]rden)'
          - '\b(werde|würde){{_}}es{{_}}(nicht|keine)\b'
        negative:
          - '\bgestiegen\b'
          - '\b(seien|wären|wurden) nicht\b'
          - '{{affirmed}}'
        accept: Der Minister sagte, die Steuern würden nicht steigen.
        reject: Der Minister sagte, die Steuern seien nicht gestiegen.
      - id: indspeech-010
        source: He claimed he did not know the woman.
        positive:
          - '\ber{{_}}(kenne|kennt|würde)\b.*\bnicht\b'
          - '\bnicht{{_}}(zu kennen|kenne|kennt|kennen würde|kannte)\b'
          - '\b(bestritt|leugnete)\b.*\bzu{{_}}kennen\b'
          - '\b(unbekannt|nicht bekannt)\b'
        negative:
          - '\bgekannt\b'
          - '\bich\b'
          - '\b(werde|kennenlernen)\b'
          - '{{affirmed}}'
        accept: Er behauptete, er kenne die Frau nicht.
        reject: Er behauptete, ich kenne die Frau nicht.
      - id: indspeech-011
        source: Lisa asked if we had seen her cat.
        positive: '\bob{{_}}wir\b.*\bgesehen{{_}}(hätten|haben|hatten)\b'
        negative:
          - '\b(wenn|dass|falls) wir\b'
          - '\bsehen\b'
          - '\bob sie\b'
          - '{{negated}}'
        accept: Lisa fragte, ob wir ihre Katze gesehen hätten.
        reject: Lisa fragte, ob wir ihre Katze sehen würden.
      - id: indspeech-012
        source: The teacher told us not to talk.
        positive:
          - '\bwir{{_}}(sollten|sollen|dürften|dürfen){{_}}(nicht|uns nicht|still|leise)\b'
          - '\bnicht{{_}}(zu )?(reden|sprechen|unterhalten){{_}}(sollten|sollen|dürften|dürfen)\b'
          - '\buns(?! nicht,).*{{_}}nicht{{_}}zu (reden|sprechen|unterhalten)\b'
          - '\b(verbot|verboten|untersagte)\b'
          - '\b(still|leise|ruhig){{_}}(zu sein|sein sollten)\b|\bzu{{_}}schweigen\b'
          - '\b(Mund|Ruhe|Reden (einzustellen|zu unterlassen))\b|\bnicht{{_}}zu (schwatzen|quatschen|schwätzen)\b'
        negative:
          - '\buns nicht, zu\b'
          - '\b(geredet|gesprochen)\b'
          - '\berzählte\b'
          - '\b(er|sie) (solle|werde|rede)\b'
        accept: Der Lehrer sagte, wir sollten nicht reden.
        reject: Der Lehrer sagte uns nicht, zu reden.
      - id: indspeech-013
        source: She said she was working from home that day.
        positive:
          - '\bsie{{_}}(arbeite|arbeitet|arbeitete|würde|{{sei}}\b.*\bHome.?office)\b'
          - '\b(arbeite|arbeitet|arbeiten würde|arbeitete|zu arbeiten)\.$'
        negative:
          - '\bgearbeitet\b'
          - '\bich\b'
          - '{{negated}}'
        accept: Sie sagte, sie arbeite an diesem Tag von zu Hause.
        reject: Sie sagte, sie habe an diesem Tag von zu Hause gearbeitet.
      - id: indspeech-014
        source: The driver admitted that he had been drinking.
        positive:
          - '\ber {{habe}}{{gap}}getrunken\b'
          - '\bgetrunken{{_}}({{habe}}|zu haben)\b'
        negative:
          - '\btrinke[n]?\b'
          - '\btrinkt\b'
          - '\bich\b'
          - '\bwerde\b'
          - '{{negated}}'
        accept: Der Fahrer gab zu, dass er getrunken hatte.
        reject: Der Fahrer gab zu, dass er trinke.
      - id: indspeech-015
        source: Maria wanted to know how old I was.
        positive:
          - '\bwie{{_}}alt{{_}}ich{{_}}(sei|bin|wäre|war)\b'
          - '\bmein{{_}}Alter\b'
          - '\bnach{{_}}meinem Alter\b'
        negative:
          - '\bwie alt (bin|war|sei) ich\b'
          - '\bgewesen\b'
          - '\bwie alt sie\b'
          - '\b(werde|würde)\b'
          - '{{negated}}'
        accept: Maria wollte wissen, wie alt ich sei.
        reject: Maria wollte wissen, wie alt ich gewesen sei.
      - id: indspeech-016
        source: He promised that he would pay the next day.
        positive:
          - '\ber {{werde}}\b.*\b\w*zahlen\b'
          - '\b\w*zahlen {{werde}}\b'
          - '\bzu{{_}}(be)?zahlen\b'
          - '\ber{{_}}(be)?zahl[et]'
          - '\b(be)?zahl[et]\.$'
          - '\b(zu begleichen|Zahlung)\b'
        negative:
          - '\b(bezahlt|gezahlt) (habe|hätte|zu haben)\b'
          - '\ber (habe|hätte)\b'
          - '\bich\b'
          - '{{negated}}'
        accept: Er versprach, am nächsten Tag zu zahlen.
        reject: Er versprach, er hätte am nächsten Tag gezahlt.
      - id: indspeech-017
        source: Our neighbours said they were moving to Canada.
        positive:
          - '\bsie{{_}}(würden|werden|zögen|ziehen|wollten)\b'
          - '\bKanada{{_}}(zu )?(um|aus)?(zu)?(ziehen|zögen|wandern)\b'
          - '\bsie{{_}}(wanderten|siedelten|gingen)\b|\bUmzug\b'
          - '\bKanada{{_}}(gehen|gingen|übersiedeln|auswandern|auswanderten)\b'
        negative:
          - '\b\w*gezogen\b'
          - '\bwir\b'
          - '{{negated}}'
        accept: Unsere Nachbarn sagten, sie würden nach Kanada ziehen.
        reject: Unsere Nachbarn sagten, sie seien nach Kanada gezogen.
      - id: indspeech-018
        source: The boy said he had to go home.
        positive:
          - '\ber{{_}}(müsse|muss|müsste)\b'
          - '\bHause{{_}}(gehen )?(müsse|muss|müsste|musste|zu müssen)\b'
          - '\bheim ?(gehen )?(müsse|muss|müsste|zu müssen)\b'
        negative:
          - '\bgegangen\b'
          - '\b(habe|hatte|hätte)\b.*\b(müssen|gehen)\b'
          - '\bich\b'
          - '\b(werde|würde|wolle|dürfe)\b'
          - '{{negated}}'
        accept: Der Junge sagte, er müsse nach Hause gehen.
        reject: Der Junge sagte, er habe nach Hause gehen müssen.
      - id: indspeech-019
        source: She asked me what I wanted.
        positive:
          - '\bwas{{_}}ich{{_}}(denn )?(wolle|will|wollte|möchte|wünsche)\b'
          - '\bnach{{_}}meine[mn]{{_}}(Wunsch|Wünschen|Anliegen)\b|\bwas{{_}}ich\b.*\b(wolle|wollte|möchte|hätte)\b'
        negative:
          - '\bwas (will|wollte|willst) (ich|du)\b'
          - '\bgewollt\b'
          - '\bwas sie\b'
          - '{{negated}}'
        accept: Sie fragte mich, was ich wolle.
        reject: Sie fragte mich, was sie wolle.
      - id: indspeech-020
        source: The police reported that the thief had escaped.
        positive:
          - '\b(Dieb ({{sei}}|war)|({{sei}}|war) der Dieb){{_}}(entkommen|geflohen|geflüchtet|entwischt|ausgebrochen)\b'
          - '\b(entkommen|geflohen|geflüchtet|entwischt|ausgebrochen){{_}}({{sei}}|war)\b'
          - '\bFlucht{{_}}(des Diebe?s|gelungen|geglückt)\b'
          - '\b(zufolge|laut|nach Angaben)\b.*\b(entkam|entkommen|geflohen)\b'
        negative:
          - '\b(werde|würde|entkomme|fliehe)\b'
          - '\bentkommen (hatte|habe)\b'
          - '{{negated}}'
        accept: Die Polizei berichtete, der Dieb sei entkommen.
        reject: Die Polizei berichtete, der Dieb werde entkommen.
  - name: Infinitive clause
    description: A to-infinitive keeps its understood subject and its function; German needs zu, um zu, a bare infinitive or a finite clause.
    items:
      - id: infclause-001
        source: I want you to stay.
        positive:
          - '\bdass {{you}}{{gap}}\w*bleib\w*'
          - '\b(du sollst|Sie sollen|ihr sollt){{gap}}\w*bleiben\b'
          - '^(bitte )?bleib\b'
        negative:
          - '\b(will|möchte) (dich|Sie|euch|dir)\b'
          - '\bzu bleiben\b'
          - '\b(will|möchte) bleiben\b'
          - '\bdass ich\b'
          - '{{negated}}'
        accept: Ich will, dass du bleibst.
        reject: Ich will bleiben.
      - id: infclause-002
        source: She went to the bakery to buy bread.
        positive:
          - '\bum{{gap}}Brot zu (kaufen|holen|besorgen)\b'
          - '\bzum Brot ?(kaufen|holen)\b'
          - '\bging{{gap}}Brot (kaufen|holen)\b'
          - '\bum\b.*\bzu (kaufen|holen|besorgen)\b|\bBrot (kaufen|holen) (gegangen|wollte)\b'
        negative:
          - '\b(Bäckerei|Bäcker),? (Brot zu|zu kaufen|für)\b'
          - '\b(ohne|statt)\b'
          - '\b(nachdem|obwohl)\b'
          - '\bgekauft hatte\b'
          - '{{negated}}'
        accept: Sie ging zur Bäckerei, um Brot zu kaufen.
        reject: Sie ging zur Bäckerei, ohne Brot zu kaufen.
      - id: infclause-003
        source: He forgot to feed the cat.
        positive:
          - '\b(vergaß|vergessen),? (die|den) \w+ zu füttern\b'
          - '\b(vergaß|vergessen),? der Katze\b.*\bzu geben\b'
          - '\bnicht daran( gedacht)?, die Katze zu füttern\b'
          - '\b(vergaß|vergessen)\b.*\bzu (füttern|geben)\b|\bzu füttern\b.*\bvergessen\b'
        negative:
          - '\bum\b'
          - '\bdass er\b'
          - '\bgefüttert\b'
          - '\bKatze füttern\b'
        accept: Er hat vergessen, die Katze zu füttern.
        reject: Er hat vergessen, dass er die Katze gefüttert hat.
      - id: infclause-004
        source: We expect him to arrive at noon.
        positive:
          - '\bdass er\b'
          - '\b(erwarten|rechnen)\b.*\bseiner? Ankunft\b'
          - '\berwarten ihn (um|gegen|am|mittags|zur)(?!.*(anzukommen|kommen))\b'
          - '\ber (wird|kommt|dürfte)\b'
          - '\b(rechnen|erwarten)\b.*\bmit ihm\b|\ber (soll|müsste|sollte)\b'
        negative:
          - '\bihn.* (anzukommen|zu kommen)\b'
          - '\berwarten,? (\w+ ){1,2}anzukommen\b'
          - '\bdass wir\b|\ber erwartet\b'
          - '{{negated}}'
        accept: Wir erwarten, dass er mittags ankommt.
        reject: Wir erwarten, mittags anzukommen.
      - id: infclause-005
        source: I do not know what to say.
        positive:
          - '\bwas ich{{gap}}sagen (soll|sollte|kann)\b'
          - '\bmir fehlen die Worte\b'
          - '\bsprachlos\b|\bwas soll ich\b'
        negative:
          - '\bwas zu sagen\.$'
          - '\bwas sagen\b'
          - '\bwas ich (gesagt|sage|sagte)\b|\bwas (er|sie|du)\b'
        accept: Ich weiß nicht, was ich sagen soll.
        reject: Ich weiß nicht, was ich gesagt habe.
      - id: infclause-006
        source: The box is too heavy for me to lift.
        positive:
          - '\bzu schwer.* (um\b.*\b(zu heben|\w+zuheben|zu können)|als dass ich|zum \w*heben)\b'
          - '\bso schwer, dass ich\b'
          - '\bzu schwer\b.*\bich (kann|bekomme|kriege) \w+ nicht\b|\bkann\b.*\bnicht \w*heben\b.*\bzu schwer\b'
          - '\b(mir|für mich) (\w+ ){0,2}zu schwer\b(?!.*\bzu heben)'
        negative:
          - '\bfür mich,? zu heben\b'
          - '\bdamit ich\b'
          - '\bum mich\b'
        accept: Die Kiste ist zu schwer, als dass ich sie heben könnte.
        reject: Die Kiste ist zu schwer, um mich zu heben.
      - id: infclause-007
        source: They stopped at a café to have lunch.
        positive:
          - '\bum\b.*\bzu (essen|machen)\b'
          - '\bum\b.*\beinzunehmen\b'
          - '\b(zum|für das|fürs) Mittagessen\b'
          - '\bund aßen\b'
          - '\bMittagspause\b|\bzu Mittag (ein)?gekehrt\b'
        negative:
          - '\bhörten\b.*\bauf\b'
          - '\baufgehört\b'
          - '\bCafé,? (zu )?Mittag zu\b'
          - '\b(nachdem|nach dem|ohne)\b'
        accept: Sie hielten an einem Café, um zu Mittag zu essen.
        reject: Sie hörten in einem Café auf, zu Mittag zu essen.
      - id: infclause-008
        source: Anna asked Paul to close the door.
        positive:
          - '\b(bat|gebeten|forderte|aufgefordert)\b.*\b(zu schließen|zuzumachen)\b'
          - '\bob er\b.*\b(schließen|zumachen)\b'
        negative:
          - '\bfragte Paul,? (um )?die\b'
          - '\bum die Tür\b'
          - '\bob sie\b'
          - '\bPaul bat\b|\bzu dürfen\b'
          - '{{negated}}'
        accept: Anna bat Paul, die Tür zu schließen.
        reject: Anna fragte Paul, um die Tür zu schließen.
      - id: infclause-009
        source: It is important for children to sleep enough.
        positive:
          - '\bdass (die )?Kinder\b'
          - '\b(für Kinder{{gap}}wichtig|wichtig für Kinder)(?!,? um)\b.*\bzu (schlafen|bekommen)\b'
          - '\bSchlaf ist{{gap}}wichtig\b'
          - '\bfür Kinder ist{{gap}}Schlaf{{gap}}wichtig\b|\bKinder (sollten|müssen)\b.*\bschlafen\b'
          - '\b(genug|ausreichend\w*|genügend) Schlaf\b'
        negative:
          - '\bum\b'
          - '\bKinder,? genug schlafen zu\.$'
          - '\bwichtig, für Kinder\b'
          - '{{negated}}'
        accept: Es ist wichtig, dass Kinder genug schlafen.
        reject: Es ist wichtig, für Kinder genug zu schlafen.
      - id: infclause-010
        source: She seems to have missed the bus.
        positive:
          - '\bscheint\b.*\bverpasst zu haben\b'
          - '\b(anscheinend|offenbar|scheinbar|wohl|scheint)\b.*\bverpasst\b'
          - '\b(offensichtlich|Anschein|aussieht|sieht so aus)\b.*\bverpasst\b'
        negative:
          - '\bzu verpassen\b'
          - '\bverpasst haben\b'
        accept: Sie scheint den Bus verpasst zu haben.
        reject: Sie scheint den Bus zu verpassen.
      - id: infclause-011
        source: My parents would like me to study law.
        positive:
          - '\bdass ich\b.*\bstudier\w*'
          - '\bwenn ich\b.*\bstudier\w*'
          - '\bich soll\w*\b.*\bstudieren\b'
          - '\b\w*studium\b.*\b(für mich|von mir)\b'
          - '\bich\b.*\b(Jura|Rechtswissenschaft\w*|Jus) studier\w*|\bsähen mich\b'
        negative:
          - '\b(möchten|wollen|würden) mich\b'
          - '\bzu studieren\b'
          - '\b(möchten|würden) (gern )?Jura\b'
          - '\bmit mir\b|\bdass sie\b'
          - '{{negated}}'
        accept: Meine Eltern möchten, dass ich Jura studiere.
        reject: Meine Eltern möchten Jura studieren.
      - id: infclause-012
        source: He was the first to finish the exam.
        positive:
          - '\bErste, der\b'
          - '\bals Erster\b'
          - '\bvor allen anderen\b'
          - '^(keiner|niemand)\b.*\b(vor ihm|(früher|eher|schneller)\b.*\bals er)\b'
        negative:
          - '\bErste,? (um|zu|die Prüfung zu)\b'
          - '\bLetzte\w*|\b(zum ersten Mal|erste Prüfung)\b'
          - '{{negated}}'
        accept: Er war der Erste, der die Prüfung beendete.
        reject: Er war der Erste, die Prüfung zu beenden.
      - id: infclause-013
        source: Can you show me how to use this machine?
        positive:
          - '\bwie (man|ich|{{you}})\b'
          - '\bwie \w+ \w+ (funktioniert|\w+ wird)\b'
          - '\b(Bedienung|Benutzung)\b'
          - '\bwie (diese|die|das|dieses) \w+ (\w+ )?(zu bedienen ist|geht)\b'
        negative:
          - '\bwie,? (zu|(diese|dieses) \w+ zu (benutzen|bedienen|verwenden)\?)\b'
          - '\b(warum|ob|wann|wo|dass)\b'
          - '\bzu (benutzen|bedienen|verwenden)\?'
        accept: Kannst du mir zeigen, wie man diese Maschine benutzt?
        reject: Kannst du mir zeigen, wann man diese Maschine benutzt?
      - id: infclause-014
        source: We decided not to sell the house.
        positive:
          - '\b(beschlossen|entschieden|entschlossen)(?! nicht).* nicht zu verkaufen\b'
          - '\bgegen (den|einen) Verkauf\b'
          - '\bdagegen.* zu verkaufen\b'
          - '\bdass wir\b.*\bnicht verkaufen\b'
          - '\b(beschlossen|entschieden)\b.*\bzu behalten\b'
          - '\b(beschlossen|entschieden|entschlossen), .*\bnicht (zu \w+|\w+zu\w+)\b'
        negative:
          - '\bnicht (beschlossen|entschieden)\b'
          - '\b(beschlossen|entschieden) nicht,'
          - '\bum\b'
          - '\b(beschlossen|entschieden), das Haus zu verkaufen\b'
        accept: Wir haben beschlossen, das Haus nicht zu verkaufen.
        reject: Wir haben nicht beschlossen, das Haus zu verkaufen.
      - id: infclause-015
        source: I hope to see you soon.
        positive:
          - '\bhoffe,? (dich|Sie|euch)\b.*\b(zu sehen|wiederzusehen|zu treffen)\b'
          - '\b(hoffe,? (dass )?|hoffentlich (\w+ )?)(wir|ich)\b'
          - '\bhoffe auf ein\b|\bhoffentlich\b'
        negative:
          - '\bum\b'
          - '\bhoffe,? (zu sehen|du|dass du)\b'
          - '\bgesehen\b'
          - '{{negated}}'
        accept: Ich hoffe, dich bald zu sehen.
        reject: Ich hoffe, dich bald gesehen zu haben.
      - id: infclause-016
        source: The police believe him to be innocent.
        positive:
          - '\b(hält|halten) ihn für\b'
          - '\bdass er unschuldig\b'
          - '\ber (ist|sei) unschuldig\b'
          - '\b(an seine|von seiner) Unschuld\b'
          - '\b(Ansicht|Auffassung|Meinung|Einschätzung|Überzeugung)\b.*\bunschuldig\b'
        negative:
          - '\b(ihm|ihn),? unschuldig zu sein\b'
          - '\bglaubt,? unschuldig\b'
          - '\b(hält sich|sie sei|er hält|er glaubt)\b'
          - '{{negated}}'
        accept: Die Polizei hält ihn für unschuldig.
        reject: Die Polizei glaubt, unschuldig zu sein.
      - id: infclause-017
        source: He woke up to find the house empty.
        positive:
          - '\bund (fand|stellte|sah|merkte|bemerkte|musste|hat)\b'
          - '\bals er (aufwachte|erwachte|aufgewacht)\b'
          - '\bbeim (Aufwachen|Erwachen)\b'
          - '\b(auf|erwachte)\W+(und|da|doch|das Haus)\b|\bnur um\b|\bum festzustellen\b'
        negative:
          - '\b(auf|erwachte), um das Haus\b'
          - '\bdamit\b'
          - '\bweil\b'
        accept: Als er aufwachte, war das Haus leer.
        reject: Er wachte auf, um das Haus leer zu finden.
      - id: infclause-018
        source: She is old enough to vote.
        positive:
          - '\balt genug,? (um )?(zu wählen|wählen zu|abzustimmen|zur Wahl|zum Wählen|ihre Stimme)\b'
          - '\b(darf|kann) (schon |bereits )?wählen\b'
          - '\bwahlberechtigt\b|\bWahlalter\b|\bzum Wählen\b'
        negative:
          - '\bgenug,? (für |zu )?(Stimme|wählt|gewählt)\b'
          - '\bgenug,? (für )?wählen\.$'
          - '\bgewählt (zu )?werden\b|\bzu alt\b'
          - '{{negated}}'
        accept: Sie ist alt genug, um zu wählen.
        reject: Sie ist alt genug, um gewählt zu werden.
      - id: infclause-019
        source: They waited for the rain to stop.
        positive:
          - '\b(bis|dass) (der Regen|es)\b'
          - '\bEnde des Regens\b'
          - '\bwarteten den Regen ab\b|\bRegen abgewartet\b'
        negative:
          - '\b(auf|für) den Regen\b'
          - '\b(weil|nachdem|obwohl)\b|\bbis es (zu )?regne\w*(?! auf)\W*$'
          - '\bzu (stoppen|beenden)\b'
        accept: Sie warteten, bis der Regen aufhörte.
        reject: Sie warteten auf den Regen, um aufzuhören.
      - id: infclause-020
        source: Remember to lock the gate.
        positive:
          - '\b(denk\w*|vergiss|vergessen|vergesst|erinner\w*)\b.*\b(\w+zuschließen|zu (ver)?schließen|zu verriegeln|zu (ver)?sperren|\w+zusperren)\b'
          - '\b(denk\w*|vergiss)\b.*\bdass\b.*\b\w*schließ\w+'
        negative:
          - '\b(abgeschlossen|verschlossen)\b'
          - '\bum\b'
          - '{{negated}}'
        accept: Denk daran, das Tor abzuschließen.
        reject: Erinnere dich daran, das Tor abgeschlossen zu haben.
  - name: Relative clause
    description: The German relative pronoun must agree with its noun and take the case of its role in the clause.
    items:
      - id: relclause-001
        source: The man who lives next door is a pilot.
        positive:
          - '\bMann, (der|welcher)\b'
          - '\bMann (von )?nebenan\b'
        negative: '\bMann,? (wer|die|das|den|dem|dass)\b'
        accept: Der Mann, der nebenan wohnt, ist Pilot.
        reject: Der Mann, den nebenan wohnt, ist Pilot.
      - id: relclause-002
        source: The woman whom the doctor examined is pregnant.
        positive:
          - '\bFrau, (die|welche) (der (Arzt|Doktor)|die Ärztin|vom|von)\b'
          - '\buntersuchte Frau\b'
        negative:
          - '\bFrau,? (wen|wem|der|den|das)\b'
          - '\bden Arzt\b'
        accept: Die Frau, die der Arzt untersucht hat, ist schwanger.
        reject: Die Frau, die den Arzt untersucht hat, ist schwanger.
      - id: relclause-003
        source: I have a friend whose father is a baker.
        positive:
          - '\b(Freund, dessen|Freundin, deren) Vater\b'
          - '\bVater (eines|einer) (meiner )?Freund\w*'
          - '\bFreund von mir\b.*\bVater\b'
        negative:
          - '\bFreund, (deren|wessen|der|sein)\b'
          - '\bFreundin, (dessen|wessen)\b'
        accept: Ich habe einen Freund, dessen Vater Bäcker ist.
        reject: Ich habe einen Freund, deren Vater Bäcker ist.
      - id: relclause-004
        source: The lady whose dog ran away is crying.
        positive:
          - '\b(Dame|Frau), (deren|der der) Hund\b'
          - '\b(Dame|Frau), der (ihr|der) Hund\b'
        negative:
          - '\b(dessen|wessen)\b'
          - '\b(Dame|Frau), (die|ihr|der) Hund\b'
        accept: Die Dame, deren Hund weggelaufen ist, weint.
        reject: Die Dame, dessen Hund weggelaufen ist, weint.
      - id: relclause-005
        source: The girl who won the race is twelve.
        positive:
          - '\bMädchen, (das|welches)\b'
          - '\b(Siegerin|Gewinnerin)\b|\bsiegreiche Mädchen\b'
        negative: '\bMädchen,? (wer|die|der|dass|den) (das|den)\b'
        accept: Das Mädchen, das das Rennen gewonnen hat, ist zwölf.
        reject: Das Mädchen, die das Rennen gewonnen hat, ist zwölf.
      - id: relclause-006
        source: The table that we ordered has not arrived.
        positive:
          - '\bTisch, (den|welchen) wir\b'
          - '\b{{part}} Tisch\b'
          - '\bbestellte Tisch\b'
          - '{{relative}}wir\b'
        negative:
          - '\bTisch,? wir\b'
          - '\bTisch, (der|die|das|dem|denen|dass|wer|wen) wir\b'
        accept: Der Tisch, den wir bestellt haben, ist nicht angekommen.
        reject: Der Tisch, der wir bestellt haben, ist nicht angekommen.
      - id: relclause-007
        source: The children whom we helped sent us a card.
        positive:
          - '\bKindern?, (denen|welchen) wir\b'
          - '\bKindern?, die wir unterstützt\w*'
        negative: '\bKindern?, (die (uns|wir (geholfen|halfen))|den|dem|wem)\b'
        accept: Die Kinder, denen wir geholfen haben, schickten uns eine Karte.
        reject: Die Kinder, die wir geholfen haben, schickten uns eine Karte.
      - id: relclause-008
        source: He passed the exam, which surprised everyone.
        positive:
          - '\b, was (alle|jeden|für)\b'
          - '\bund das (hat|überraschte)\b'
          - '\bÜberraschung aller\b'
          - '\baller Überraschung\b'
          - '\b(was|womit er)\b.*\b(alle|jeden)\b|\büberraschend\w*'
        negative: '\b, (die|welche|das|der) (alle|jeden)\b'
        accept: Er bestand die Prüfung, was alle überraschte.
        reject: Er bestand die Prüfung, die alle überraschte.
      - id: relclause-009
        source: The town where I grew up has no cinema.
        positive:
          - '\b(Stadt|Kleinstadt), (in (der|welcher)|wo) ich\b'
          - '\b(Ort|Städtchen), (in dem|an dem|wo) ich\b'
          - '\bmeine[mr]? Heimat(stadt|ort)\b'
        negative: '\bStadt,? (die|der|in dem|in die|das|wohin) ich\b'
        accept: Die Stadt, in der ich aufgewachsen bin, hat kein Kino.
        reject: Die Stadt, in dem ich aufgewachsen bin, hat kein Kino.
      - id: relclause-010
        source: The dog that chased the cat belongs to Tom.
        positive: '\bHund, (der|welcher) (die|der|den|hinter)\b'
        negative:
          - '\bHund,? (den|das|dass|die|was)\b'
          - '\bHund, der von\b'
        accept: Der Hund, der die Katze gejagt hat, gehört Tom.
        reject: Der Hund, den die Katze gejagt hat, gehört Tom.
      - id: relclause-011
        source: The boy that the horse kicked is in hospital.
        positive:
          - '\bJungen?, (den|welchen|nach dem) das Pferd\b'
          - '\bJunge, der (vom|von)\b'
          - '\bgetretene Junge\b'
        negative: '\bJunge,? (der|das|dass|die) das Pferd\b'
        accept: Der Junge, den das Pferd getreten hat, ist im Krankenhaus.
        reject: Der Junge, der das Pferd getreten hat, ist im Krankenhaus.
      - id: relclause-012
        source: That is all that I can tell you.
        positive:
          - '\balles, was ich\b'
          - '\bmehr kann ich\b'
          - '\bmehr (\w+ ){0,3}nicht\b'
        negative: '\balles,? (dass|ich|der|welches)\b'
        accept: Das ist alles, was ich dir sagen kann.
        reject: Das ist alles, dass ich dir sagen kann.
      - id: relclause-013
        source: My aunt, who is eighty, still drives.
        positive:
          - '\bTante, (die|welche)\b'
          - '\b(achtzigjährige|80-jährige) Tante\b'
          - '\bTante ist (schon )?(achtzig|80)\b'
          - '\bmit (ihren )?(achtzig|80)\b|\b(obwohl|obgleich)\b.*\b(achtzig|80)\b'
        negative: '\bTante,? (wer|der|das|was)\b'
        accept: Meine Tante, die achtzig ist, fährt noch Auto.
        reject: Meine Tante, der achtzig ist, fährt noch Auto.
      - id: relclause-014
        source: The knife with which he cut the rope was blunt.
        positive:
          - '\bMesser, (mit (dem|welchem)|womit) er\b'
          - '\bMesser, das er\b.*\b(benutz|verwende|nahm|genommen|gebrauch)\w*'
        negative:
          - '\bMesser,? (mit (der|das|den|was)|das|dem) er\b(?!.*\b(benutz|verwende|nahm|genommen|gebrauch))'
          - '\bMesser, (für|durch|an|auf|ohne) (das|dem)\b'
        accept: Das Messer, mit dem er das Seil durchschnitt, war stumpf.
        reject: Das Messer, mit der er das Seil durchschnitt, war stumpf.
      - id: relclause-015
        source: The houses whose roofs were damaged are empty.
        positive:
          - '\bHäusern?, (deren|bei denen die) Dächer\b'
          - '\bHäusern? mit (den )?beschädigten\b'
        negative:
          - '\b(dessen|wessen)\b'
          - '\bHäusern?, (die|ihre|denen) Dächer\b'
        accept: Die Häuser, deren Dächer beschädigt wurden, stehen leer.
        reject: Die Häuser, dessen Dächer beschädigt wurden, stehen leer.
      - id: relclause-016
        source: The student to whom I lent my laptop is ill.
        positive:
          - '\b((Student(en)?|Schüler), (dem|welchem)|(Studentin|Schülerin), (der|welcher)) ich\b'
          - '\b(Student|Schüler), der sich meinen\b'
          - '\b(Student|Schüler), der meinen\b'
        negative:
          - '\b(Student|Schüler), (der|den|zu dem|wem|zu wem)\b(?! sich| meinen)'
          - '\bvon dem ich\b'
        accept: Der Student, dem ich meinen Laptop geliehen habe, ist krank.
        reject: Der Student, der mir meinen Laptop geliehen hat, ist krank.
      - id: relclause-017
        source: The bridge that crosses the river is very old.
        positive:
          - '\bBrücke, (die|welche)\b'
          - '\bBrücke über den\b'
        negative:
          - '\bBrücke,? (das|dass|der|was)\b'
          - '\bBrücke, die der Fluss\b'
        accept: Die Brücke, die über den Fluss führt, ist sehr alt.
        reject: Die Brücke, das über den Fluss führt, ist sehr alt.
      - id: relclause-018
        source: She has three sons, two of whom live abroad.
        positive:
          - '\b(von denen|wovon) zwei\b'
          - '\bzwei (davon|von ihnen)\b'
          - '\bzwei (\w+ ){0,2}(davon|von ihnen)\b|\bzwei ihrer drei\b'
        negative:
          - '\bzwei (von wem|von denen|deren|dessen)\b'
          - '\bvon (dem|wem)\b'
          - '\bdie alle\b'
        accept: Sie hat drei Söhne, von denen zwei im Ausland leben.
        reject: Sie hat drei Söhne, von dem zwei im Ausland leben.
      - id: relclause-019
        source: The reason why he left is unclear.
        positive:
          - '\bGrund( dafür)?, (warum|weshalb|weswegen|wieso|aus dem|dass) er\b'
          - '\bGrund (für sein\w*|seines|seiner)\b'
          - '\b(warum|weshalb) er\b'
        negative: '\bGrund,? (den|der|weil|das|wo) er\b'
        accept: Der Grund, warum er ging, ist unklar.
        reject: Der Grund, weil er ging, ist unklar.
      - id: relclause-020
        source: The wine which my uncle brought was sour.
        positive:
          - '\bWein, (den|welchen) mein\b'
          - '\b{{part}} Wein\b'
          - '{{relative}}mein\b'
        negative:
          - '\bWein,? mein\b'
          - '\bWein, (der|die|das|dem|denen|dass|wer|wen) mein\b'
          - ', d\w+ meine[mn]\b(?!.*\bgehört)'
        accept: Der Wein, den mein Onkel mitgebracht hat, war sauer.
        reject: Der Wein, das mein Onkel mitgebracht hat, war sauer.
