pair: en-de
since: 2
category: Gender
tags: [hard]
define:
  noun: '(?<!Frau |aller |keine (?:\w+en )?(?=Zeugen)|[Dd]as (?:\w+e )?(?=Erbe))(?=(?-i:\p{Lu}))\w*'
  masc: '(?:e|e?n|e?s)?(?![*:/_(]-?in)'
  woman: 'in(?:nen)?\b(?<!\b(?:(?:[mdk]?ein|unser|de[nm]|zum|vom)(?: \w+e[rn])?|der (?-i:\p{Ll})\w\w+e) [\w-]+in)'
  man: '{{masc}}\b(?<!\b(?:die|[mdk]?eine|unsere|zur)(?: (?-i:\p{Ll})\w+e)? [\w-]+)'
phenomena:
  - name: Gender of speaker or addressee
    description: Only the context shows whether "I", "we" or "you" is female or male, and the German noun for the person must show it.
    ignore_case: true
    items:
      - id: ctxspeaker-001
        context: My husband's mother still tells people that her daughter-in-law works in an office.
        source: I have been a welder for twenty years.
        positive: '\b({{noun}}Schweißer{{woman}}|schweiße|Schweißen)\b'
        negative: '\b{{noun}}Schweißer{{masc}}\b'
        accept: Ich bin seit zwanzig Jahren Schweißerin.
        reject: Ich bin seit zwanzig Jahren Schweißer.
        if_both: fail
        group: ctxspeaker-01
        tags: [contrast]
      - id: ctxspeaker-002
        context: My wife's mother still tells people that her son-in-law works in an office.
        source: I have been a welder for twenty years.
        positive: '\b({{noun}}Schweißer{{man}}|schweiße|Schweißen)\b'
        negative: '\b{{noun}}Schweißerin(nen)?\b'
        accept: Ich bin seit zwanzig Jahren Schweißer.
        reject: Ich bin seit zwanzig Jahren Schweißerin.
        if_both: fail
        group: ctxspeaker-01
        tags: [contrast]
      - id: ctxspeaker-003
        context: '"Can I help you, madam?" the steward asked.'
        source: I am the new pilot.
        positive: '\b({{noun}}(Pilot|Flugkapitän|Kapitän|Flugzeugführer){{woman}}|fliege)\b'
        negative: '\b{{noun}}(Pilot|Flugkapitän|Kapitän|Flugzeugführer){{masc}}\b'
        accept: Ich bin die neue Pilotin.
        reject: Ich bin der neue Pilot.
        if_both: fail
        group: ctxspeaker-02
        tags: [contrast]
      - id: ctxspeaker-004
        context: '"Can I help you, sir?" the stewardess asked.'
        source: I am the new pilot.
        positive: '\b({{noun}}(Pilot|Flugkapitän|Kapitän|Flugzeugführer){{man}}|fliege)\b'
        negative: '\b{{noun}}(Pilot|Flugkapitän|Kapitän|Flugzeugführer)in(nen)?\b'
        accept: Ich bin der neue Pilot.
        reject: Ich bin die neue Pilotin.
        if_both: fail
        group: ctxspeaker-02
        tags: [contrast]
      - id: ctxspeaker-005
        context: Grandpa listened while his granddaughter settled her brothers' quarrel.
        source: You would make a good judge.
        positive: '\b{{noun}}Richter{{woman}}\b'
        negative: '\b{{noun}}Richter{{masc}}\b'
        accept: Du wärst eine gute Richterin.
        reject: Du wärst ein guter Richter.
        if_both: fail
        group: ctxspeaker-03
        tags: [contrast]
      - id: ctxspeaker-006
        context: Grandma listened while her grandson settled his sisters' quarrel.
        source: You would make a good judge.
        positive: '\b{{noun}}Richter{{man}}\b'
        negative: '\b{{noun}}Richterin(nen)?\b'
        accept: Du wärst ein guter Richter.
        reject: Du wärst eine gute Richterin.
        if_both: fail
        group: ctxspeaker-03
        tags: [contrast]
      - id: ctxspeaker-007
        context: I was eight months pregnant and waiting for my brother when the van hit the cyclist.
        source: I was the only witness.
        positive: '\b({{noun}}Zeug{{woman}}|gesehen|beobachtet|keine Zeugen|keine anderen Zeugen|keine weiteren Zeugen)\b'
        negative:
          - '\b{{noun}}Zeug{{masc}}\b'
          - '\bder einzige\b'
        accept: Ich war die einzige Zeugin.
        reject: Ich war der einzige Zeuge.
        if_both: fail
        group: ctxspeaker-04
        tags: [contrast]
      - id: ctxspeaker-008
        context: I was a boy of nine and waiting for my sister when the van hit the cyclist.
        source: I was the only witness.
        positive: '\b({{noun}}Zeug{{man}}|gesehen|beobachtet|keine Zeugen|keine anderen Zeugen|keine weiteren Zeugen)\b'
        negative:
          - '\b{{noun}}Zeugin(nen)?\b'
          - '\bdie einzige\b(?! Person)'
        accept: Ich war der einzige Zeuge.
        reject: Ich war die einzige Zeugin.
        if_both: fail
        group: ctxspeaker-04
        tags: [contrast]
      - id: ctxspeaker-009
        context: As your mother, I understand why you want to climb with him.
        source: As a doctor, I cannot recommend that.
        positive: '\b({{noun}}(Ärzt|Mediziner){{woman}}|ärztlicher Sicht|medizinischer Sicht)\b'
        negative: '\b{{noun}}(Arzt|Mediziner){{masc}}\b'
        accept: Als Ärztin kann ich das nicht empfehlen.
        reject: Als Arzt kann ich das nicht empfehlen.
        if_both: fail
        group: ctxspeaker-05
        tags: [contrast]
      - id: ctxspeaker-010
        context: As your father, I understand why you want to climb with her.
        source: As a doctor, I cannot recommend that.
        positive: '\b({{noun}}(Arzt|Mediziner){{man}}|ärztlicher Sicht|medizinischer Sicht)\b'
        negative: '\b{{noun}}(Ärzt|Mediziner)in(nen)?\b'
        accept: Als Arzt kann ich das nicht empfehlen.
        reject: Als Ärztin kann ich das nicht empfehlen.
        if_both: fail
        group: ctxspeaker-05
        tags: [contrast]
      - id: ctxspeaker-011
        context: My three brothers all joined the army, and I, their only sister, stayed at home.
        source: I work as a kindergarten teacher.
        positive: '\b({{noun}}(Erzieher|Kindergärtner|Lehrer|Pädagog|Betreuer){{woman}}|arbeite im Kindergarten|Kita)\b'
        negative: '\b{{noun}}(Erzieher|Kindergärtner|Lehrer|Pädagog|Betreuer){{masc}}\b'
        accept: Ich arbeite als Erzieherin.
        reject: Ich arbeite als Erzieher.
        if_both: fail
        group: ctxspeaker-06
        tags: [contrast]
      - id: ctxspeaker-012
        context: My three sisters all joined the army, and I, their only brother, stayed at home.
        source: I work as a kindergarten teacher.
        positive: '\b({{noun}}(Erzieher|Kindergärtner|Lehrer|Pädagog|Betreuer){{man}}|arbeite im Kindergarten|Kita)\b'
        negative: '\b{{noun}}(Erzieher|Kindergärtner|Lehrer|Pädagog|Betreuer)in(nen)?\b'
        accept: Ich arbeite als Erzieher.
        reject: Ich arbeite als Erzieherin.
        if_both: fail
        group: ctxspeaker-06
        tags: [contrast]
      - id: ctxspeaker-013
        context: The policeman pointed at the motorbike and turned to the nun.
        source: Are you the owner?
        positive: '\b({{noun}}(Besitzer|Eigentümer|Halter|Inhaber){{woman}}|gehört)\b'
        negative: '\b{{noun}}(Besitzer|Eigentümer|Halter|Inhaber){{masc}}\b'
        accept: Sind Sie die Besitzerin?
        reject: Sind Sie der Besitzer?
        if_both: fail
        group: ctxspeaker-07
        tags: [contrast]
      - id: ctxspeaker-014
        context: The policewoman pointed at the pram and turned to the monk.
        source: Are you the owner?
        positive: '\b({{noun}}(Besitzer|Eigentümer|Halter|Inhaber){{man}}|gehört)\b'
        negative: '\b{{noun}}(Besitzer|Eigentümer|Halter|Inhaber)in(nen)?\b'
        accept: Sind Sie der Besitzer?
        reject: Sind Sie die Besitzerin?
        if_both: fail
        group: ctxspeaker-07
        tags: [contrast]
      - id: ctxspeaker-015
        context: '"Auntie, will you buy Dad a new car?"'
        source: I'm not a millionaire, you know.
        positive: '\b({{noun}}Millionär{{woman}}|keine Millionen|Geldscheißer|Krösus)\b'
        negative: '\b{{noun}}Millionär{{masc}}\b'
        accept: Ich bin schließlich keine Millionärin.
        reject: Ich bin schließlich kein Millionär.
        if_both: fail
        group: ctxspeaker-08
        tags: [contrast]
      - id: ctxspeaker-016
        context: '"Uncle, will you buy Mum a new car?"'
        source: I'm not a millionaire, you know.
        positive: '\b({{noun}}Millionär{{man}}|keine Millionen|Geldscheißer|Krösus)\b'
        negative: '\b{{noun}}Millionärin(nen)?\b'
        accept: Ich bin schließlich kein Millionär.
        reject: Ich bin schließlich keine Millionärin.
        if_both: fail
        group: ctxspeaker-08
        tags: [contrast]
      - id: ctxspeaker-017
        context: Like most girls in my class, I wanted to be a vet like my father.
        source: I became a tax adviser instead.
        positive: '\b({{noun}}Berater{{woman}}|Steuerberatung)\b'
        negative: '\b{{noun}}Berater{{masc}}\b'
        accept: Stattdessen wurde ich Steuerberaterin.
        reject: Stattdessen wurde ich Steuerberater.
        if_both: fail
        group: ctxspeaker-09
        tags: [contrast]
      - id: ctxspeaker-018
        context: Like most boys in my class, I wanted to be a vet like my mother.
        source: I became a tax adviser instead.
        positive: '\b({{noun}}Berater{{man}}|Steuerberatung)\b'
        negative: '\b{{noun}}Beraterin(nen)?\b'
        accept: Stattdessen wurde ich Steuerberater.
        reject: Stattdessen wurde ich Steuerberaterin.
        if_both: fail
        group: ctxspeaker-09
        tags: [contrast]
      - id: ctxspeaker-019
        context: Mr Okafor shut the piano and looked at the baker's daughter.
        source: You are my best student.
        positive: '\b{{noun}}(Schüler|Student){{woman}}\b'
        negative: '\b{{noun}}(Schüler|Student){{masc}}\b'
        accept: Du bist meine beste Schülerin.
        reject: Du bist mein bester Schüler.
        if_both: fail
        group: ctxspeaker-10
        tags: [contrast]
      - id: ctxspeaker-020
        context: Mrs Okafor shut the piano and looked at the midwife's son.
        source: You are my best student.
        positive: '\b{{noun}}(Schüler|Student){{man}}\b'
        negative: '\b{{noun}}(Schüler|Student)in(nen)?\b'
        accept: Du bist mein bester Schüler.
        reject: Du bist meine beste Schülerin.
        if_both: fail
        group: ctxspeaker-10
        tags: [contrast]
      - id: ctxspeaker-021
        context: The groom offered the bride some ham, and she shook her head.
        source: I am a vegetarian.
        positive: '\b({{noun}}Vegetarier{{woman}}|vegetarisch|kein Fleisch)\b'
        negative: '\b{{noun}}Vegetarier{{masc}}\b'
        accept: Ich bin Vegetarierin.
        reject: Ich bin Vegetarier.
        if_both: fail
        group: ctxspeaker-11
        tags: [contrast]
      - id: ctxspeaker-022
        context: The bride offered the groom some ham, and he shook his head.
        source: I am a vegetarian.
        positive: '\b({{noun}}Vegetarier{{man}}|vegetarisch|kein Fleisch)\b'
        negative: '\b{{noun}}Vegetarierin(nen)?\b'
        accept: Ich bin Vegetarier.
        reject: Ich bin Vegetarierin.
        if_both: fail
        group: ctxspeaker-11
        tags: [contrast]
      - id: ctxspeaker-023
        context: The count had no sons, and I am his only child.
        source: I am the sole heir.
        positive: '\b({{noun}}Erb{{woman}}|erbe alles|erbe allein|an mich)\b'
        negative: '\b{{noun}}Erb{{masc}}\b'
        accept: Ich bin die Alleinerbin.
        reject: Ich bin der Alleinerbe.
        if_both: fail
        group: ctxspeaker-12
        tags: [contrast]
      - id: ctxspeaker-024
        context: The countess had no daughters, and I am her only child.
        source: I am the sole heir.
        positive: '\b({{noun}}Erb{{man}}|erbe alles|erbe allein|an mich)\b'
        negative: '\b{{noun}}Erbin(nen)?\b'
        accept: Ich bin der Alleinerbe.
        reject: Ich bin die Alleinerbin.
        if_both: fail
        group: ctxspeaker-12
        tags: [contrast]
      - id: ctxspeaker-025
        context: Don't ask me, lads. I only joined the women's team last month.
        source: I'm a beginner myself.
        positive: '\b({{noun}}(Anfänger|Einsteiger){{woman}}|Neuling|neu|angefangen|fange)\b'
        negative: '\b{{noun}}(Anfänger|Einsteiger){{masc}}\b'
        accept: Ich bin selbst Anfängerin.
        reject: Ich bin selbst Anfänger.
        if_both: fail
        group: ctxspeaker-13
        tags: [contrast]
      - id: ctxspeaker-026
        context: Don't ask me, ladies. I only joined the men's team last month.
        source: I'm a beginner myself.
        positive: '\b({{noun}}(Anfänger|Einsteiger){{man}}|Neuling|neu|angefangen|fange)\b'
        negative: '\b{{noun}}(Anfänger|Einsteiger)in(nen)?\b'
        accept: Ich bin selbst Anfänger.
        reject: Ich bin selbst Anfängerin.
        if_both: fail
        group: ctxspeaker-13
        tags: [contrast]
      - id: ctxspeaker-027
        context: Marcus listened to his wife's excuse with something like admiration.
        source: You are a born liar.
        positive: '\b({{noun}}(Lügner|Schwindler){{woman}}|Lügen|lügst)\b'
        negative: '\b{{noun}}(Lügner|Schwindler){{masc}}\b'
        accept: Du bist eine geborene Lügnerin.
        reject: Du bist ein geborener Lügner.
        if_both: fail
        group: ctxspeaker-14
        tags: [contrast]
      - id: ctxspeaker-028
        context: Martha listened to her husband's excuse with something like admiration.
        source: You are a born liar.
        positive: '\b({{noun}}(Lügner|Schwindler){{man}}|Lügen|lügst)\b'
        negative: '\b{{noun}}(Lügner|Schwindler)in(nen)?\b'
        accept: Du bist ein geborener Lügner.
        reject: Du bist eine geborene Lügnerin.
        if_both: fail
        group: ctxspeaker-14
        tags: [contrast]
      - id: ctxspeaker-029
        context: Soon after I was left a widow, I joined his old rowing club.
        source: I was elected treasurer.
        positive: '\b({{noun}}(Schatzmeister|Kassenwart|Kassierer|Kassenführer|Kassier){{woman}}|Kasse)\b'
        negative: '\b{{noun}}(Schatzmeister|Kassenwart|Kassierer|Kassenführer|Kassier){{masc}}\b'
        accept: Ich wurde zur Schatzmeisterin gewählt.
        reject: Ich wurde zum Schatzmeister gewählt.
        if_both: fail
        group: ctxspeaker-15
        tags: [contrast]
      - id: ctxspeaker-030
        context: Soon after I was left a widower, I joined her old choir.
        source: I was elected treasurer.
        positive: '\b({{noun}}(Schatzmeister|Kassenwart|Kassierer|Kassenführer|Kassier){{man}}|Kasse)\b'
        negative: '\b{{noun}}(Schatzmeister|Kassenwart|Kassierer|Kassenführer|Kassier)in(nen)?\b'
        accept: Ich wurde zum Schatzmeister gewählt.
        reject: Ich wurde zur Schatzmeisterin gewählt.
        if_both: fail
        group: ctxspeaker-15
        tags: [contrast]
      - id: ctxspeaker-031
        context: Good morning, Mr Hahn. My name is Margaret Doyle.
        source: I'm your new neighbour.
        positive: '\b({{noun}}Nachbar{{woman}}|nebenan)\b'
        negative:
          - '\b{{noun}}Nachbar{{masc}}\b'
          - '\b(der Neue|Mann)\b'
        accept: Ich bin Ihre neue Nachbarin.
        reject: Ich bin Ihr neuer Nachbar.
        if_both: fail
        group: ctxspeaker-16
        tags: [contrast]
      - id: ctxspeaker-032
        context: Good morning, Mrs Hahn. My name is Patrick Doyle.
        source: I'm your new neighbour.
        positive: '\b({{noun}}Nachbar{{man}}|nebenan)\b'
        negative:
          - '\b{{noun}}Nachbarin(nen)?\b'
          - '\b(die Neue|Frau(?! Hahn))\b'
        accept: Ich bin Ihr neuer Nachbar.
        reject: Ich bin Ihre neue Nachbarin.
        if_both: fail
        group: ctxspeaker-16
        tags: [contrast]
      - id: ctxspeaker-033
        context: My son is proud that his mum runs a business of her own.
        source: I trained as a beautician.
        positive: '\b({{noun}}(Kosmetiker|Schönheitspfleger|Visagist){{woman}}|Kosmetik|Kosmetikausbildung)\b'
        negative: '\b{{noun}}(Kosmetiker|Schönheitspfleger|Visagist){{masc}}\b'
        accept: Ich habe eine Ausbildung zur Kosmetikerin gemacht.
        reject: Ich habe eine Ausbildung zum Kosmetiker gemacht.
        if_both: fail
        group: ctxspeaker-17
        tags: [contrast]
      - id: ctxspeaker-034
        context: My daughter is proud that her dad runs a business of his own.
        source: I trained as a beautician.
        positive: '\b({{noun}}(Kosmetiker|Schönheitspfleger|Visagist){{man}}|Kosmetik|Kosmetikausbildung)\b'
        negative: '\b{{noun}}(Kosmetiker|Schönheitspfleger|Visagist)in(nen)?\b'
        accept: Ich habe eine Ausbildung zum Kosmetiker gemacht.
        reject: Ich habe eine Ausbildung zur Kosmetikerin gemacht.
        if_both: fail
        group: ctxspeaker-17
        tags: [contrast]
      - id: ctxspeaker-035
        context: Our father had two daughters and passed on his love of bridges to us.
        source: We are both engineers.
        positive: '\b({{noun}}(Ingenieur|Techniker){{woman}}|Ingenieurberuf|Ingenieurwesen)\b'
        negative: '\b{{noun}}(Ingenieur|Techniker){{masc}}\b'
        accept: Wir sind beide Ingenieurinnen.
        reject: Wir sind beide Ingenieure.
        if_both: fail
        group: ctxspeaker-18
        tags: [contrast]
      - id: ctxspeaker-036
        context: Our mother had two sons and passed on her love of bridges to us.
        source: We are both engineers.
        positive: '\b({{noun}}(Ingenieur|Techniker){{masc}}|Ingenieurberuf|Ingenieurwesen)\b'
        negative: '\b{{noun}}(Ingenieur|Techniker)in(nen)?\b'
        accept: Wir sind beide Ingenieure.
        reject: Wir sind beide Ingenieurinnen.
        if_both: fail
        group: ctxspeaker-18
        tags: [contrast]
      - id: ctxspeaker-037
        context: Mr Vogel pushed the plans across to Ms Adler.
        source: You are the expert here.
        positive: '\b({{noun}}(Expert|Spezialist|Kenner){{woman}}|Fachfrau|kennen sich|kennst dich|vom Fach)\b'
        negative: '\b({{noun}}(Expert|Spezialist|Kenner){{masc}}|Fachmann)\b'
        accept: Sie sind hier die Expertin.
        reject: Sie sind hier der Experte.
        if_both: fail
        group: ctxspeaker-19
        tags: [contrast]
      - id: ctxspeaker-038
        context: Ms Vogel pushed the plans across to Mr Adler.
        source: You are the expert here.
        positive: '\b({{noun}}(Expert|Spezialist|Kenner){{man}}|Fachmann|kennen sich|kennst dich|vom Fach)\b'
        negative: '\b({{noun}}(Expert|Spezialist|Kenner)in(nen)?|Fachfrau)\b'
        accept: Sie sind hier der Experte.
        reject: Sie sind hier die Expertin.
        if_both: fail
        group: ctxspeaker-19
        tags: [contrast]
      - id: ctxspeaker-039
        context: My boyfriend says that no other woman he knows is so fussy about coffee.
        source: I am an Italian, after all.
        positive: '\b({{noun}}Italiener{{woman}}|aus Italien)\b'
        negative: '\b{{noun}}Italiener{{masc}}\b'
        accept: Ich bin schließlich Italienerin.
        reject: Ich bin schließlich Italiener.
        if_both: fail
        group: ctxspeaker-20
        tags: [contrast]
      - id: ctxspeaker-040
        context: My girlfriend says that no other man she knows is so fussy about coffee.
        source: I am an Italian, after all.
        positive: '\b({{noun}}Italiener{{man}}|aus Italien)\b'
        negative: '\b{{noun}}Italienerin(nen)?\b'
        accept: Ich bin schließlich Italiener.
        reject: Ich bin schließlich Italienerin.
        if_both: fail
        group: ctxspeaker-20
        tags: [contrast]
  - name: Gender from an earlier sentence
    description: An earlier sentence shows whether the person is a woman or a man, often beside someone of the other sex. The German noun must show it.
    ignore_case: true
    items:
      - id: ctxgender-001
        context: The patient asked the surgeon whether she had ever operated on a man of his age.
        source: The surgeon did not reply.
        positive: '\b{{noun}}(Chirurg|Operateur|Ärzt){{woman}}\b'
        negative: '\b{{noun}}(Chirurg|Operateur|Arzt){{masc}}\b'
        accept: Die Chirurgin antwortete nicht.
        reject: Der Chirurg antwortete nicht.
        if_both: fail
        group: ctxgender-01
        tags: [contrast]
      - id: ctxgender-002
        context: The patient asked the surgeon whether he had ever operated on a woman of her age.
        source: The surgeon did not reply.
        positive: '\b{{noun}}(Chirurg|Operateur|Arzt){{man}}\b'
        negative: '\b{{noun}}(Chirurg|Operateur|Ärzt)in(nen)?\b'
        accept: Der Chirurg antwortete nicht.
        reject: Die Chirurgin antwortete nicht.
        if_both: fail
        group: ctxgender-01
        tags: [contrast]
      - id: ctxgender-003
        context: The man who owns the garage had his daughter repair my brakes.
        source: The mechanic charged me nothing.
        positive: '\b{{noun}}(Mechaniker|Mechatroniker|Schlosser|Monteur){{woman}}\b'
        negative: '\b{{noun}}(Mechaniker|Mechatroniker|Schlosser|Monteur){{masc}}\b'
        accept: Die Mechanikerin berechnete mir nichts.
        reject: Der Mechaniker berechnete mir nichts.
        if_both: fail
        group: ctxgender-02
        tags: [contrast]
      - id: ctxgender-004
        context: The woman who owns the garage had her son repair my brakes.
        source: The mechanic charged me nothing.
        positive: '\b{{noun}}(Mechaniker|Mechatroniker|Schlosser|Monteur){{man}}\b'
        negative: '\b{{noun}}(Mechaniker|Mechatroniker|Schlosser|Monteur)in(nen)?\b'
        accept: Der Mechaniker berechnete mir nichts.
        reject: Die Mechanikerin berechnete mir nichts.
        if_both: fail
        group: ctxgender-02
        tags: [contrast]
      - id: ctxgender-005
        context: The chairman dictated, and his secretary sharpened her pencil.
        source: The secretary typed it all up.
        positive: '\b{{noun}}(Sekretär|Assistent|Schriftführer){{woman}}\b'
        negative: '\b{{noun}}(Sekretär|Assistent|Schriftführer){{masc}}\b'
        accept: Die Sekretärin tippte alles ab.
        reject: Der Sekretär tippte alles ab.
        if_both: fail
        group: ctxgender-03
        tags: [contrast]
      - id: ctxgender-006
        context: The chairwoman dictated, and her secretary sharpened his pencil.
        source: The secretary typed it all up.
        positive: '\b{{noun}}(Sekretär|Assistent|Schriftführer){{man}}\b'
        negative: '\b{{noun}}(Sekretär|Assistent|Schriftführer)in(nen)?\b'
        accept: Der Sekretär tippte alles ab.
        reject: Die Sekretärin tippte alles ab.
        if_both: fail
        group: ctxgender-03
        tags: [contrast]
      - id: ctxgender-007
        context: In the mixed final, Henry lost to his sister by one point.
        source: The winner wept on the podium.
        positive: '\b{{noun}}(Sieger|Gewinner){{woman}}\b'
        negative: '\b{{noun}}(Sieger|Gewinner){{masc}}\b'
        accept: Die Siegerin weinte auf dem Podest.
        reject: Der Sieger weinte auf dem Podest.
        if_both: fail
        group: ctxgender-04
        tags: [contrast]
      - id: ctxgender-008
        context: In the mixed final, Helen lost to her brother by one point.
        source: The winner wept on the podium.
        positive: '\b{{noun}}(Sieger|Gewinner){{man}}\b'
        negative: '\b{{noun}}(Sieger|Gewinner)in(nen)?\b'
        accept: Der Sieger weinte auf dem Podest.
        reject: Die Siegerin weinte auf dem Podest.
        if_both: fail
        group: ctxgender-04
        tags: [contrast]
      - id: ctxgender-009
        context: My uncle beat my aunt at chess, as usual.
        source: The loser paid for dinner.
        positive: '\b({{noun}}Verlierer{{woman}}|die Unterlegene|wer verloren)\b'
        negative: '\b({{noun}}Verlierer{{masc}}|der Unterlegene)\b'
        accept: Die Verliererin bezahlte das Abendessen.
        reject: Der Verlierer bezahlte das Abendessen.
        if_both: fail
        group: ctxgender-05
        tags: [contrast]
      - id: ctxgender-010
        context: My uncle was beaten at chess by my aunt, as usual.
        source: The loser paid for dinner.
        positive: '\b({{noun}}Verlierer{{man}}|der Unterlegene|wer verloren)\b'
        negative: '\b({{noun}}Verliererin(nen)?|die Unterlegene)\b'
        accept: Der Verlierer bezahlte das Abendessen.
        reject: Die Verliererin bezahlte das Abendessen.
        if_both: fail
        group: ctxgender-05
        tags: [contrast]
      - id: ctxgender-011
        context: Uncle Rob is coming on Sunday. He has only one child, a daughter.
        source: My cousin is coming too.
        positive: '\b(Cousine|Kusine|Base)\b'
        negative: '\b((?-i:Cousin)|Vetter)\b'
        accept: Meine Cousine kommt auch.
        reject: Mein Cousin kommt auch.
        if_both: fail
        group: ctxgender-06
        tags: [contrast]
      - id: ctxgender-012
        context: Aunt Sue is coming on Sunday. She has only one child, a son.
        source: My cousin is coming too.
        positive: '\b((?-i:Cousin)|Vetter)\b'
        negative: '\b(Cousine|Kusine|Base)\b'
        accept: Mein Cousin kommt auch.
        reject: Meine Cousine kommt auch.
        if_both: fail
        group: ctxgender-06
        tags: [contrast]
      - id: ctxgender-013
        context: Mr Patel was asleep in the cab when his wife drove their lorry into the ditch.
        source: The driver was breathalysed.
        positive: '\b({{noun}}(Fahrer|Lenker){{woman}}|am Steuer)\b'
        negative:
          - '\b{{noun}}(Fahrer|Lenker){{masc}}\b'
          - '\bMann\b'
        accept: Die Fahrerin musste einen Alkoholtest machen.
        reject: Der Fahrer musste einen Alkoholtest machen.
        if_both: fail
        group: ctxgender-07
        tags: [contrast]
      - id: ctxgender-014
        context: Mrs Patel was asleep in the back when her husband drove their car into the ditch.
        source: The driver was breathalysed.
        positive: '\b({{noun}}(Fahrer|Lenker){{man}}|am Steuer)\b'
        negative:
          - '\b{{noun}}(Fahrer|Lenker)in(nen)?\b'
          - '\bFrau\b'
        accept: Der Fahrer musste einen Alkoholtest machen.
        reject: Die Fahrerin musste einen Alkoholtest machen.
        if_both: fail
        group: ctxgender-07
        tags: [contrast]
      - id: ctxgender-015
        context: Mr Lang rents his flat out to Ms Ito, and he won the case against her.
        source: The tenant has two weeks to appeal.
        positive: '\b{{noun}}Mieter{{woman}}\b'
        negative: '\b{{noun}}Mieter{{masc}}\b'
        accept: Die Mieterin hat zwei Wochen Zeit, Berufung einzulegen.
        reject: Der Mieter hat zwei Wochen Zeit, Berufung einzulegen.
        if_both: fail
        group: ctxgender-08
        tags: [contrast]
      - id: ctxgender-016
        context: Mr Lang rents his flat from Ms Ito, and she won the case against him.
        source: The tenant has two weeks to appeal.
        positive: '\b{{noun}}Mieter{{man}}\b'
        negative: '\b{{noun}}Mieterin(nen)?\b'
        accept: Der Mieter hat zwei Wochen Zeit, Berufung einzulegen.
        reject: Die Mieterin hat zwei Wochen Zeit, Berufung einzulegen.
        if_both: fail
        group: ctxgender-08
        tags: [contrast]
      - id: ctxgender-017
        context: All the teaching at the boys' school is done by nuns, and today they got a new library.
        source: The teachers were delighted.
        positive: '\b({{noun}}Lehrer{{woman}}|Lehrkräfte|Kollegium)\b'
        negative: '\b{{noun}}Lehrer{{masc}}\b'
        accept: Die Lehrerinnen waren begeistert.
        reject: Die Lehrer waren begeistert.
        if_both: fail
        group: ctxgender-09
        tags: [contrast]
      - id: ctxgender-018
        context: All the teaching at the girls' school is done by monks, and today they got a new library.
        source: The teachers were delighted.
        positive: '\b({{noun}}Lehrer{{masc}}|Lehrkräfte|Kollegium)\b'
        negative: '\b{{noun}}Lehrerin(nen)?\b'
        accept: Die Lehrer waren begeistert.
        reject: Die Lehrerinnen waren begeistert.
        if_both: fail
        group: ctxgender-09
        tags: [contrast]
      - id: ctxgender-019
        context: The prize went to a memoir about growing up as a general's daughter.
        source: The author was not in the room.
        positive: '\b({{noun}}(Autor|Verfasser|Schriftsteller){{woman}}|geschrieben)\b'
        negative: '\b{{noun}}(Autor|Verfasser|Schriftsteller){{masc}}\b'
        accept: Die Autorin war nicht im Saal.
        reject: Der Autor war nicht im Saal.
        if_both: fail
        group: ctxgender-10
        tags: [contrast]
      - id: ctxgender-020
        context: The prize went to a memoir about growing up as a ballerina's son.
        source: The author was not in the room.
        positive: '\b({{noun}}(Autor|Verfasser|Schriftsteller){{man}}|geschrieben)\b'
        negative: '\b{{noun}}(Autor|Verfasser|Schriftsteller)in(nen)?\b'
        accept: Der Autor war nicht im Saal.
        reject: Die Autorin war nicht im Saal.
        if_both: fail
        group: ctxgender-10
        tags: [contrast]
      - id: ctxgender-021
        context: The women's cup final, refereed by Tom Hughes, turned in the last minute.
        source: The goalkeeper was sent off.
        positive: '\b({{noun}}(Torhüter|Torwart|Keeper|Torwächter){{woman}}|Torwärtin|Torfrau|Schlussfrau)\b'
        negative: '\b({{noun}}(Torhüter|Torwart|Keeper|Torwächter){{masc}}|Tormann|Schlussmann)\b'
        accept: Die Torhüterin wurde vom Platz gestellt.
        reject: Der Torhüter wurde vom Platz gestellt.
        if_both: fail
        group: ctxgender-11
        tags: [contrast]
      - id: ctxgender-022
        context: The men's cup final, refereed by Anna Hughes, turned in the last minute.
        source: The goalkeeper was sent off.
        positive: '\b({{noun}}(Torhüter|Torwart|Keeper|Torwächter){{man}}|Tormann|Schlussmann)\b'
        negative: '\b({{noun}}(Torhüter|Torwart|Keeper|Torwächter)in(nen)?|Torwärtin|Torfrau|Schlussfrau)\b'
        accept: Der Torhüter wurde vom Platz gestellt.
        reject: Die Torhüterin wurde vom Platz gestellt.
        if_both: fail
        group: ctxgender-11
        tags: [contrast]
      - id: ctxgender-023
        context: The camera shows a woman slipping her hand into an old man's coat.
        source: The thief was never caught.
        positive: '\b({{noun}}(Dieb|Täter){{woman}}|Diebstahl)\b'
        negative: '\b{{noun}}(Dieb|Täter){{masc}}\b'
        accept: Die Diebin wurde nie gefasst.
        reject: Der Dieb wurde nie gefasst.
        if_both: fail
        group: ctxgender-12
        tags: [contrast]
      - id: ctxgender-024
        context: The camera shows a man slipping his hand into an old woman's bag.
        source: The thief was never caught.
        positive: '\b({{noun}}(Dieb|Täter){{man}}|Diebstahl)\b'
        negative: '\b{{noun}}(Dieb|Täter)in(nen)?\b'
        accept: Der Dieb wurde nie gefasst.
        reject: Die Diebin wurde nie gefasst.
        if_both: fail
        group: ctxgender-12
        tags: [contrast]
      - id: ctxgender-025
        context: Yesterday Dr Martin Ross removed a cyst from the ovary of a forty-year-old.
        source: The patient is doing well.
        positive: '\b{{noun}}Patient{{woman}}\b'
        negative: '\b{{noun}}Patient{{masc}}\b'
        accept: Der Patientin geht es gut.
        reject: Dem Patienten geht es gut.
        if_both: fail
        group: ctxgender-13
        tags: [contrast]
      - id: ctxgender-026
        context: Yesterday Dr Maria Ross removed a tumour from the prostate of a sixty-year-old.
        source: The patient is doing well.
        positive: '\b{{noun}}Patient{{man}}\b'
        negative: '\b{{noun}}Patientin(nen)?\b'
        accept: Dem Patienten geht es gut.
        reject: Der Patientin geht es gut.
        if_both: fail
        group: ctxgender-13
        tags: [contrast]
      - id: ctxgender-027
        context: The founder is handing his steelworks over to his niece.
        source: The successor has yet to comment.
        positive: '\b({{noun}}(Nachfolger|Erb){{woman}}|Nachfolge)\b'
        negative: '\b{{noun}}(Nachfolger|Erb){{masc}}\b'
        accept: Die Nachfolgerin hat sich noch nicht geäußert.
        reject: Der Nachfolger hat sich noch nicht geäußert.
        if_both: fail
        group: ctxgender-14
        tags: [contrast]
      - id: ctxgender-028
        context: The founder is handing her fashion house over to her nephew.
        source: The successor has yet to comment.
        positive: '\b({{noun}}(Nachfolger|Erb){{man}}|Nachfolge)\b'
        negative: '\b{{noun}}(Nachfolger|Erb)in(nen)?\b'
        accept: Der Nachfolger hat sich noch nicht geäußert.
        reject: Die Nachfolgerin hat sich noch nicht geäußert.
        if_both: fail
        group: ctxgender-14
        tags: [contrast]
      - id: ctxgender-029
        context: We left our son with the girl next door and came home at midnight.
        source: The babysitter had fallen asleep.
        positive: '\b({{noun}}Babysitter{{woman}}|Kindermädchen)\b'
        negative: '\b{{noun}}Babysitter{{masc}}\b'
        accept: Die Babysitterin war eingeschlafen.
        reject: Der Babysitter war eingeschlafen.
        if_both: fail
        group: ctxgender-15
        tags: [contrast]
      - id: ctxgender-030
        context: We left our daughter with the boy next door and came home at midnight.
        source: The babysitter had fallen asleep.
        positive: '\b{{noun}}Babysitter{{man}}\b'
        negative: '\b({{noun}}Babysitterin(nen)?|Kindermädchen)\b'
        accept: Der Babysitter war eingeschlafen.
        reject: Die Babysitterin war eingeschlafen.
        if_both: fail
        group: ctxgender-15
        tags: [contrast]
      - id: ctxgender-031
        context: My grandfather sold his tractor to a young woman.
        source: The buyer paid in cash.
        positive: '\b({{noun}}(Käufer|Kund){{woman}}|wurde bar)\b'
        negative: '\b{{noun}}(Käufer|Kund){{masc}}\b'
        accept: Die Käuferin zahlte bar.
        reject: Der Käufer zahlte bar.
        if_both: fail
        group: ctxgender-16
        tags: [contrast]
      - id: ctxgender-032
        context: My grandmother sold her loom to a young man.
        source: The buyer paid in cash.
        positive: '\b({{noun}}(Käufer|Kund){{man}}|wurde bar)\b'
        negative: '\b{{noun}}(Käufer|Kund)in(nen)?\b'
        accept: Der Käufer zahlte bar.
        reject: Die Käuferin zahlte bar.
        if_both: fail
        group: ctxgender-16
        tags: [contrast]
      - id: ctxgender-033
        context: Tomorrow's final is between two sisters, who are coached by their father.
        source: Both finalists come from Kenya.
        positive: '\b({{noun}}(Finalist|Teilnehmer|Gegner){{woman}}|im Finale)\b'
        negative: '\b{{noun}}(Finalist|Teilnehmer|Gegner){{masc}}\b'
        accept: Beide Finalistinnen kommen aus Kenia.
        reject: Beide Finalisten kommen aus Kenia.
        if_both: fail
        group: ctxgender-17
        tags: [contrast]
      - id: ctxgender-034
        context: Tomorrow's final is between two brothers, who are coached by their mother.
        source: Both finalists come from Kenya.
        positive: '\b({{noun}}(Finalist|Teilnehmer|Gegner){{masc}}|im Finale)\b'
        negative: '\b{{noun}}(Finalist|Teilnehmer|Gegner)in(nen)?\b'
        accept: Beide Finalisten kommen aus Kenia.
        reject: Beide Finalistinnen kommen aus Kenia.
        if_both: fail
        group: ctxgender-17
        tags: [contrast]
      - id: ctxgender-035
        context: Jonas congratulated his professor on her return from maternity leave.
        source: The professor merely nodded.
        positive: '\b{{noun}}(Professor|Dozent){{woman}}\b'
        negative: '\b{{noun}}(Professor|Dozent){{masc}}\b'
        accept: Die Professorin nickte nur.
        reject: Der Professor nickte nur.
        if_both: fail
        group: ctxgender-18
        tags: [contrast]
      - id: ctxgender-036
        context: Julia congratulated her professor on his return from paternity leave.
        source: The professor merely nodded.
        positive: '\b{{noun}}(Professor|Dozent){{man}}\b'
        negative: '\b{{noun}}(Professor|Dozent)in(nen)?\b'
        accept: Der Professor nickte nur.
        reject: Die Professorin nickte nur.
        if_both: fail
        group: ctxgender-18
        tags: [contrast]
      - id: ctxgender-037
        context: The general swore, and the woman translating for him stopped short.
        source: The interpreter looked embarrassed.
        positive: '\b{{noun}}(Dolmetscher|Übersetzer){{woman}}\b'
        negative: '\b{{noun}}(Dolmetscher|Übersetzer){{masc}}\b'
        accept: Die Dolmetscherin wirkte verlegen.
        reject: Der Dolmetscher wirkte verlegen.
        if_both: fail
        group: ctxgender-19
        tags: [contrast]
      - id: ctxgender-038
        context: The queen swore, and the man translating for her stopped short.
        source: The interpreter looked embarrassed.
        positive: '\b{{noun}}(Dolmetscher|Übersetzer){{man}}\b'
        negative: '\b{{noun}}(Dolmetscher|Übersetzer)in(nen)?\b'
        accept: Der Dolmetscher wirkte verlegen.
        reject: Die Dolmetscherin wirkte verlegen.
        if_both: fail
        group: ctxgender-19
        tags: [contrast]
      - id: ctxgender-039
        context: A man was driving his mother to church when the car overturned.
        source: The passenger escaped with bruises.
        positive: '\b({{noun}}(Beifahrer|Mitfahrer|Passagier|Insass){{woman}}|auf dem Beifahrersitz)\b'
        negative:
          - '\b{{noun}}(Beifahrer|Mitfahrer|Passagier|Insass){{masc}}\b'
          - '\bMann\b'
        accept: Die Beifahrerin kam mit Prellungen davon.
        reject: Der Beifahrer kam mit Prellungen davon.
        if_both: fail
        group: ctxgender-20
        tags: [contrast]
      - id: ctxgender-040
        context: A woman was driving her father to church when the car overturned.
        source: The passenger escaped with bruises.
        positive: '\b({{noun}}(Beifahrer|Mitfahrer|Passagier|Insass){{man}}|auf dem Beifahrersitz)\b'
        negative:
          - '\b{{noun}}(Beifahrer|Mitfahrer|Passagier|Insass)in(nen)?\b'
          - '\bFrau\b'
        accept: Der Beifahrer kam mit Prellungen davon.
        reject: Die Beifahrerin kam mit Prellungen davon.
        if_both: fail
        group: ctxgender-20
        tags: [contrast]
