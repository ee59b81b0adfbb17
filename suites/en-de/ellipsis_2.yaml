pair: en-de
since: 2
category: Coordination & ellipsis
tags: [hard]
define:
  nom: '(?:der|(?:k|irgend)?ein|[mds]ein|ihr|unser|euer|dieser|jeder)(?: (?-i:\p{Ll})\w+er?){0,2}'
  obj: '(?<!von |durch )(?:de[nm]|(?:(?:k|irgend)?ein|[mds]ein|ihr|unser|eur|dies|jed)e[nm]|zum|beim|vorm)(?: (?-i:\p{Ll})\w+en){0,2}'
  by: '(?:vom|(?:von|durch) \w+e[nm])(?: (?-i:\p{Ll})\w+en){0,2}'
  active: '^(?!.*{{turned}}).*'
  passive: '^(?=.*{{turned}}).*'
  die: '(?:die|(?:(?:k|irgend)?ein|[mds]ein|ihr|unser|eur|dies|jed)e)(?: (?-i:\p{Ll})\w+e){0,2}'
  der: '(?<!von )(?:der|zur|(?:(?:k|irgend)?ein|[mds]ein|ihr|unser|eur|dies|jed)er)(?: (?-i:\p{Ll})\w+en){0,2}'
  by_her: '(?:von \w+er|durch \w+e)(?: (?-i:\p{Ll})\w+en?){0,2}'
  acc: '(?<!von |durch )(?:den|(?:(?:k|irgend)?ein|[mds]ein|ihr|unser|eur|dies|jed)en)(?: (?-i:\p{Ll})\w+en){0,2}'
  turned: '\b(?:wurden?|worden|(?:wird|werden?)\b.*\b(?:vo[nm]|geheizt|beheizt|gefüttert|gestochen|bezahlt|besucht)|bekam\w*|bekomm\w+|erh[aäi]e?lt\w*|kriegt\w*|erntete|verdient|genießt|litt|leidet|gelitten|Schaden|Opfer|zahl(?:t|en) (?:eine )?Frau(?:en)?|Frau(?:en)? (?:be)?zahl(?:t|en)|muss eine Frau|(?:war|waren|ist|sind|bin)\b.*\b(?:überrascht|betroffen|verhaftet|festgenommen|überzeugt|eingeladen|beschädigt|geimpft|dran)|als (?:wäre|sei|ob)|sieht\b.*\b(?:aus wie|wie\b.*\baus)|fühlten|wachte|schlief|kam\b.*\bdavon)\b'
  needs_dative: '^(?=.*\b(?:helfen|vertraut|verzeih\w*|vergib\w*|vergeben|gehorchen|ähnelt|ähnlich|dankten|gedankt|glaubten|geglaubt|folgt|berechnet|(?<!mit (?:einem )?)Trinkgeld)\b).*(?<!\b(?:auf|an|für) )'
  helper: '\b(?:ich|sie|wir|er|es) (?:habe|haben|hat|tat|tut|taten|würde|wird|können)'
  own_clause: '(?: \w+)? (?:(?:er)?ging|geht|passierte|schmeck\w+|kann man)\b'
  spared: '(?: \w+){0,3} (?:blieb|verschont|ging|entkam|floh|flüchtete|rettete|überstand|entwischte|konnte|wartet|schon)\b(?<!schon)'
  unlike: '(?:(?:Gegensatz|Unterschied|Vergleich) (?:zu )?|bei (?=\w)|(?=beim)|für )'
  whom: '(?<!(?:{{dative}}|\b(?:an|auf) jemanden)\b.*(?<!\b(?:an|auf|für|um) ))wen|(?<!{{accusative}}\b.*(?<!\b(?:bei|mit|von|zu|vor) ))wem|wer (?:\w+ ){1,3}(?:ist|war|sein|wird|soll)'
  who: 'wer(?=\W*$)|wer (?:\w+ ){1,3}(?:hat|tut|tat)|(?:an|auf) jemanden\b.*(?<!\b(?:an|auf)) wen(?=\W*$)|{{dative}}\b.*(?<!\b(?:an|auf|für|um) )\bwen|{{accusative}}\b.*(?<!\b(?:bei|mit|von|zu|vor) )\bwem'
  dative: 'jemandem|eine[mr] Nachbar(?:i?n)'
  accusative: 'jemanden|einen Politiker|geheiratet'
  notwho: '(?<!von |um )we[nm]'
phenomena:
  - name: Case of a stripped phrase
    description: Only one noun is left of the second clause. Sense or a helping verb shows whether it is the subject or an object, and the German case must show the same.
    ignore_case: true
    items:
      - id: stripcase-001
        source: The hail damaged the roof, but not the tower.
        positive:
          - '\b{{obj}} [\w-]*(turm)(e?n)?\b'
          - '{{passive}}\b{{nom}} [\w-]*(turm)(e?n)?\b'
          - '\b{{nom}} [\w-]*(turm)(e?n)?\b{{spared}}'
        negative:
          - '{{active}}\b{{nom}} [\w-]*(turm)(e?n)?\b(?!{{spared}})'
          - '\b{{by}} [\w-]*(turm)(e?n)?\b'
        accept: Der Hagel beschädigte das Dach, aber nicht den Turm.
        reject: Der Hagel beschädigte das Dach, aber nicht der Turm.
      - id: stripcase-002
        source: My aunt likes to drink sherry, and my uncle too.
        positive:
          - '{{active}}\b{{nom}} [\w-]*(onkel)(e?n)?\b'
          - '\b{{by}} [\w-]*(onkel)(e?n)?\b'
          - '{{unlike}}\b{{obj}} [\w-]*(onkel)(e?n)?\b'
          - '\b{{obj}} [\w-]*(onkel)(e?n)?\b{{own_clause}}'
        negative: '(?<!{{unlike}})\b{{obj}} [\w-]*(onkel)(e?n)?\b(?!{{own_clause}})'
        accept: Meine Tante trinkt gern Sherry und mein Onkel auch.
        reject: Meine Tante trinkt gern Sherry und meinen Onkel auch.
      - id: stripcase-003
        source: The police questioned the widow, and her son as well.
        positive:
          - '\b{{obj}} [\w-]*(sohn)(e?n)?\b'
          - '{{passive}}\b{{nom}} [\w-]*(sohn)(e?n)?\b'
          - '\b{{nom}} [\w-]*(sohn)(e?n)?\b{{spared}}'
        negative:
          - '{{active}}\b{{nom}} [\w-]*(sohn)(e?n)?\b(?!{{spared}})'
          - '\b{{by}} [\w-]*(sohn)(e?n)?\b'
        accept: Die Polizei befragte die Witwe und auch ihren Sohn.
        reject: Die Polizei befragte die Witwe und auch ihr Sohn.
      - id: stripcase-004
        source: The cat eats olives, but not the dog.
        positive:
          - '{{active}}\b{{nom}} [\w-]*(hund)(e?n)?\b'
          - '\b{{by}} [\w-]*(hund)(e?n)?\b'
          - '{{unlike}}\b{{obj}} [\w-]*(hund)(e?n)?\b'
          - '\b{{obj}} [\w-]*(hund)(e?n)?\b{{own_clause}}'
        negative: '(?<!{{unlike}})\b{{obj}} [\w-]*(hund)(e?n)?\b(?!{{own_clause}})'
        accept: Die Katze frisst Oliven, der Hund aber nicht.
        reject: Die Katze frisst Oliven, den Hund aber nicht.
      - id: stripcase-005
        source: The vet vaccinated the cat, but not the dog.
        positive:
          - '\b{{obj}} [\w-]*(hund)(e?n)?\b'
          - '{{passive}}\b{{nom}} [\w-]*(hund)(e?n)?\b'
          - '\b{{nom}} [\w-]*(hund)(e?n)?\b{{spared}}'
        negative:
          - '{{active}}\b{{nom}} [\w-]*(hund)(e?n)?\b(?!{{spared}})'
          - '\b{{by}} [\w-]*(hund)(e?n)?\b'
        accept: Die Tierärztin impfte die Katze, aber nicht den Hund.
        reject: Die Tierärztin impfte die Katze, aber nicht der Hund.
      - id: stripcase-006
        source: Grandma has read the will, but not the notary.
        positive:
          - '{{active}}\b({{nom}} [\w-]*(notar)(e?n)?\b|{{die}} [\w-]*(notar)in\b)'
          - '\b({{by}} [\w-]*(notar)(e?n)?\b|{{by_her}} [\w-]*(notar)in\b)'
          - '{{unlike}}\b({{obj}} [\w-]*(notar)(e?n)?\b|{{der}} [\w-]*(notar)in\b)'
          - '\b({{obj}} [\w-]*(notar)(e?n)?\b|{{der}} [\w-]*(notar)in\b){{own_clause}}'
        negative: '(?<!{{unlike}})\b({{obj}} [\w-]*(notar)(e?n)?\b|{{der}} [\w-]*(notar)in\b)(?!{{own_clause}})'
        accept: Oma hat das Testament gelesen, der Notar aber nicht.
        reject: Oma hat das Testament gelesen, den Notar aber nicht.
      - id: stripcase-007
        source: The jury believed the nurse, but not the doctor, whose story kept changing.
        positive:
          - '\b({{obj}} [\w-]*(arzt|doktor)(e?n)?\b|{{der}} [\w-]*(ärzt|doktor)in\b)'
          - '{{passive}}\b({{nom}} [\w-]*(arzt|doktor)(e?n)?\b|{{die}} [\w-]*(ärzt|doktor)in\b)'
          - '\b({{nom}} [\w-]*(arzt|doktor)(e?n)?\b|{{die}} [\w-]*(ärzt|doktor)in\b){{spared}}'
        negative:
          - '{{active}}\b({{nom}} [\w-]*(arzt|doktor)(e?n)?\b|{{die}} [\w-]*(ärzt|doktor)in\b)(?!{{spared}})'
          - '\b({{by}} [\w-]*(arzt|doktor)(e?n)?\b|{{by_her}} [\w-]*(ärzt|doktor)in\b)'
          - '{{needs_dative}}\b{{acc}} [\w-]*(arzt|doktor)(e?n)?\b'
        if_both: fail
        accept: Die Geschworenen glaubten der Pflegerin, aber nicht dem Arzt, dessen Geschichte sich ständig änderte.
        reject: Die Geschworenen glaubten der Pflegerin, aber nicht der Arzt, dessen Geschichte sich ständig änderte.
      - id: stripcase-008
        source: The soprano forgot the words, and the tenor too.
        positive:
          - '{{active}}\b{{nom}} [\w-]*(tenor)(e?n)?\b'
          - '\b{{by}} [\w-]*(tenor)(e?n)?\b'
          - '{{unlike}}\b{{obj}} [\w-]*(tenor)(e?n)?\b'
          - '\b{{obj}} [\w-]*(tenor)(e?n)?\b{{own_clause}}'
        negative: '(?<!{{unlike}})\b{{obj}} [\w-]*(tenor)(e?n)?\b(?!{{own_clause}})'
        accept: Die Sopranistin vergaß den Text und der Tenor auch.
        reject: Die Sopranistin vergaß den Text und den Tenor auch.
      - id: stripcase-009
        source: The nanny forgot the pram, and the umbrella too.
        positive:
          - '\b{{obj}} [\w-]*(schirm)(e?n)?\b'
          - '{{passive}}\b{{nom}} [\w-]*(schirm)(e?n)?\b'
          - '\b{{nom}} [\w-]*(schirm)(e?n)?\b{{spared}}'
        negative:
          - '{{active}}\b{{nom}} [\w-]*(schirm)(e?n)?\b(?!{{spared}})'
          - '\b{{by}} [\w-]*(schirm)(e?n)?\b'
        accept: Das Kindermädchen vergaß den Kinderwagen und auch den Schirm.
        reject: Das Kindermädchen vergaß den Kinderwagen und auch der Schirm.
      - id: stripcase-010
        source: The goat has eaten the roses, and probably the donkey too.
        positive:
          - '{{active}}\b{{nom}} [\w-]*(esel)(e?n)?\b'
          - '\b{{by}} [\w-]*(esel)(e?n)?\b'
          - '{{unlike}}\b{{obj}} [\w-]*(esel)(e?n)?\b'
          - '\b{{obj}} [\w-]*(esel)(e?n)?\b{{own_clause}}'
        negative: '(?<!{{unlike}})\b{{obj}} [\w-]*(esel)(e?n)?\b(?!{{own_clause}})'
        accept: Die Ziege hat die Rosen gefressen und der Esel wahrscheinlich auch.
        reject: Die Ziege hat die Rosen gefressen und den Esel wahrscheinlich auch.
      - id: stripcase-011
        source: The goat has got at the washing, and probably the cabbage too.
        positive:
          - '\b{{obj}} [\w-]*(kohl)(e?n)?\b'
          - '{{passive}}\b{{nom}} [\w-]*(kohl)(e?n)?\b'
          - '\b{{nom}} [\w-]*(kohl)(e?n)?\b{{spared}}'
        negative:
          - '{{active}}\b{{nom}} [\w-]*(kohl)(e?n)?\b(?!{{spared}})'
          - '\b{{by}} [\w-]*(kohl)(e?n)?\b'
        accept: Die Ziege hat die Wäsche angefressen und wahrscheinlich auch den Kohl.
        reject: Die Ziege hat die Wäsche angefressen und wahrscheinlich auch der Kohl.
      - id: stripcase-012
        source: The queen signed the treaty, but never the chancellor.
        positive:
          - '{{active}}\b({{nom}} [\w-]*(kanzler)(e?n)?\b|{{die}} [\w-]*(kanzler)in\b)'
          - '\b({{by}} [\w-]*(kanzler)(e?n)?\b|{{by_her}} [\w-]*(kanzler)in\b)'
          - '{{unlike}}\b({{obj}} [\w-]*(kanzler)(e?n)?\b|{{der}} [\w-]*(kanzler)in\b)'
          - '\b({{obj}} [\w-]*(kanzler)(e?n)?\b|{{der}} [\w-]*(kanzler)in\b){{own_clause}}'
        negative: '(?<!{{unlike}})\b({{obj}} [\w-]*(kanzler)(e?n)?\b|{{der}} [\w-]*(kanzler)in\b)(?!{{own_clause}})'
        accept: Die Königin unterzeichnete das Abkommen, der Kanzler aber nie.
        reject: Die Königin unterzeichnete das Abkommen, den Kanzler aber nie.
      - id: stripcase-013
        source: We thanked the hostess, but not the cook, unfortunately.
        positive:
          - '\b({{obj}} [\w-]*(koch|küchenchef)(e?n)?\b|{{der}} [\w-]*(köch|küchenchef)in\b)'
          - '{{passive}}\b({{nom}} [\w-]*(koch|küchenchef)(e?n)?\b|{{die}} [\w-]*(köch|küchenchef)in\b)'
          - '\b({{nom}} [\w-]*(koch|küchenchef)(e?n)?\b|{{die}} [\w-]*(köch|küchenchef)in\b){{spared}}'
        negative:
          - '{{active}}\b({{nom}} [\w-]*(koch|küchenchef)(e?n)?\b|{{die}} [\w-]*(köch|küchenchef)in\b)(?!{{spared}})'
          - '\b({{by}} [\w-]*(koch|küchenchef)(e?n)?\b|{{by_her}} [\w-]*(köch|küchenchef)in\b)'
          - '{{needs_dative}}\b{{acc}} [\w-]*(koch|küchenchef)(e?n)?\b'
        if_both: fail
        accept: Wir dankten der Gastgeberin, aber leider nicht dem Koch.
        reject: Wir dankten der Gastgeberin, aber leider nicht der Koch.
      - id: stripcase-014
        source: My daughter can ride a unicycle, but not my son.
        positive:
          - '{{active}}\b{{nom}} [\w-]*(sohn)(e?n)?\b'
          - '\b{{by}} [\w-]*(sohn)(e?n)?\b'
          - '{{unlike}}\b{{obj}} [\w-]*(sohn)(e?n)?\b'
          - '\b{{obj}} [\w-]*(sohn)(e?n)?\b{{own_clause}}'
        negative: '(?<!{{unlike}})\b{{obj}} [\w-]*(sohn)(e?n)?\b(?!{{own_clause}})'
        accept: Meine Tochter kann Einrad fahren, mein Sohn aber nicht.
        reject: Meine Tochter kann Einrad fahren, meinen Sohn aber nicht.
      - id: stripcase-015
        source: The firm has dismissed the secretary, and possibly the accountant as well.
        positive:
          - '\b({{obj}} [\w-]*(buchhalter)(e?n)?\b|{{der}} [\w-]*(buchhalter)in\b)'
          - '{{passive}}\b({{nom}} [\w-]*(buchhalter)(e?n)?\b|{{die}} [\w-]*(buchhalter)in\b)'
          - '\b({{nom}} [\w-]*(buchhalter)(e?n)?\b|{{die}} [\w-]*(buchhalter)in\b){{spared}}'
          - '\b{{die}} [\w-]*(buchhalter)in\b'
        negative:
          - '{{active}}\b{{nom}} [\w-]*(buchhalter)(e?n)?\b(?!{{spared}})'
          - '\b({{by}} [\w-]*(buchhalter)(e?n)?\b|{{by_her}} [\w-]*(buchhalter)in\b)'
        accept: Die Firma hat die Sekretärin entlassen und möglicherweise auch den Buchhalter.
        reject: Die Firma hat die Sekretärin entlassen und möglicherweise auch der Buchhalter.
      - id: stripcase-016
        source: The landlady boiled the potatoes, and not her husband, as we had assumed.
        positive:
          - '{{active}}\b{{nom}} [\w-]*(mann|gatte)(e?n)?\b'
          - '\b{{by}} [\w-]*(mann|gatte)(e?n)?\b'
          - '{{unlike}}\b{{obj}} [\w-]*(mann|gatte)(e?n)?\b'
          - '\b{{obj}} [\w-]*(mann|gatte)(e?n)?\b{{own_clause}}'
        negative: '(?<!{{unlike}})\b{{obj}} [\w-]*(mann|gatte)(e?n)?\b(?!{{own_clause}})'
        accept: Die Wirtin hat die Kartoffeln gekocht und nicht ihr Mann, wie wir angenommen hatten.
        reject: Die Wirtin hat die Kartoffeln gekocht und nicht ihren Mann, wie wir angenommen hatten.
      - id: stripcase-017
        source: The boss pays the cleaner on time, but never the gardener, who is still owed for May.
        positive:
          - '\b({{obj}} [\w-]*(gärtner)(e?n)?\b|{{der}} [\w-]*(gärtner)in\b)'
          - '{{passive}}\b({{nom}} [\w-]*(gärtner)(e?n)?\b|{{die}} [\w-]*(gärtner)in\b)'
          - '\b({{nom}} [\w-]*(gärtner)(e?n)?\b|{{die}} [\w-]*(gärtner)in\b){{spared}}'
          - '\b{{die}} [\w-]*(gärtner)in\b'
        negative:
          - '{{active}}\b{{nom}} [\w-]*(gärtner)(e?n)?\b(?!{{spared}})'
          - '\b({{by}} [\w-]*(gärtner)(e?n)?\b|{{by_her}} [\w-]*(gärtner)in\b)'
        accept: Die Chefin bezahlt die Putzfrau pünktlich, aber nie den Gärtner, dem noch das Geld für Mai zusteht.
        reject: Die Chefin bezahlt die Putzfrau pünktlich, aber nie der Gärtner, dem noch das Geld für Mai zusteht.
      - id: stripcase-018
        source: The pilot survived the crash, and one passenger too.
        positive:
          - '{{active}}\b({{nom}} [\w-]*(passagier|gast|insasse)(e?n)?\b|{{die}} [\w-]*(passagier|insass)in\b)'
          - '\b({{by}} [\w-]*(passagier|gast|insasse)(e?n)?\b|{{by_her}} [\w-]*(passagier|insass)in\b)'
          - '{{unlike}}\b({{obj}} [\w-]*(passagier|gast|insasse)(e?n)?\b|{{der}} [\w-]*(passagier|insass)in\b)'
          - '\b({{obj}} [\w-]*(passagier|gast|insasse)(e?n)?\b|{{der}} [\w-]*(passagier|insass)in\b){{own_clause}}'
        negative: '(?<!{{unlike}})\b({{obj}} [\w-]*(passagier|gast|insasse)(e?n)?\b|{{der}} [\w-]*(passagier|insass)in\b)(?!{{own_clause}})'
        accept: Die Pilotin überlebte den Absturz und ein Passagier auch.
        reject: Die Pilotin überlebte den Absturz und einen Passagier auch.
      - id: stripcase-019
        source: The baby has swallowed a pea, and maybe a button too.
        positive:
          - '\b{{obj}} [\w-]*(knopf)(e?n)?\b'
          - '{{passive}}\b{{nom}} [\w-]*(knopf)(e?n)?\b'
          - '\b{{nom}} [\w-]*(knopf)(e?n)?\b{{spared}}'
        negative:
          - '{{active}}\b{{nom}} [\w-]*(knopf)(e?n)?\b(?!{{spared}})'
          - '\b{{by}} [\w-]*(knopf)(e?n)?\b'
        accept: Das Baby hat eine Erbse verschluckt und vielleicht auch einen Knopf.
        reject: Das Baby hat eine Erbse verschluckt und vielleicht auch ein Knopf.
      - id: stripcase-020
        source: The mayoress speaks Sorbian, but not her deputy, a man from Bremen.
        positive:
          - '{{active}}\b{{nom}} [\w-]*(vertreter|vize)(e?n)?\b'
          - '\b{{by}} [\w-]*(vertreter|vize)(e?n)?\b'
          - '{{unlike}}\b{{obj}} [\w-]*(vertreter|vize)(e?n)?\b'
          - '\b{{obj}} [\w-]*(vertreter|vize)(e?n)?\b{{own_clause}}'
        negative: '(?<!{{unlike}})\b{{obj}} [\w-]*(vertreter|vize)(e?n)?\b(?!{{own_clause}})'
        accept: Die Bürgermeisterin spricht Sorbisch, ihr Stellvertreter aus Bremen aber nicht.
        reject: Die Bürgermeisterin spricht Sorbisch, ihren Stellvertreter aus Bremen aber nicht.
      - id: stripcase-021
        source: The bride wrote the invitations herself, not her father.
        positive:
          - '{{active}}\b{{nom}} [\w-]*(vater)(e?n)?\b'
          - '\b{{by}} [\w-]*(vater)(e?n)?\b'
          - '{{unlike}}\b{{obj}} [\w-]*(vater)(e?n)?\b'
          - '\b{{obj}} [\w-]*(vater)(e?n)?\b{{own_clause}}'
        negative: '(?<!{{unlike}})\b{{obj}} [\w-]*(vater)(e?n)?\b(?!{{own_clause}})'
        accept: Die Braut hat die Einladungen selbst geschrieben, nicht ihr Vater.
        reject: Die Braut hat die Einladungen selbst geschrieben, nicht ihren Vater.
      - id: stripcase-022
        source: The hawk caught the pigeon, but not the sparrow, which escaped into the hedge.
        positive:
          - '\b{{obj}} [\w-]*(spatz|sperling)(e?n)?\b'
          - '{{passive}}\b{{nom}} [\w-]*(spatz|sperling)(e?n)?\b'
          - '\b{{nom}} [\w-]*(spatz|sperling)(e?n)?\b{{spared}}'
        negative:
          - '{{active}}\b{{nom}} [\w-]*(spatz|sperling)(e?n)?\b(?!{{spared}})'
          - '\b{{by}} [\w-]*(spatz|sperling)(e?n)?\b'
        accept: Der Habicht fing die Taube, aber nicht den Spatz, der in die Hecke entkam.
        reject: Der Habicht fing die Taube, aber nicht der Spatz, der in die Hecke entkam.
  - name: Pseudogapping
    description: A helping verb stands for the main verb, and the noun after it is still that verb's object. German must not make it a subject.
    ignore_case: true
    items:
      - id: pseudogap-001
        source: She trusts her dog more than she does her husband.
        positive:
          - '\b{{obj}} [\w-]*(mann|gatte)(e?n)?\b'
          - '{{passive}}\b{{nom}} [\w-]*(mann|gatte)(e?n)?\b'
          - '\b{{nom}} [\w-]*(mann|gatte)(e?n)?\b{{spared}}'
        negative:
          - '{{active}}\b{{nom}} [\w-]*(mann|gatte)(e?n)?\b(?!{{spared}})'
          - '\b{{by}} [\w-]*(mann|gatte)(e?n)?\b'
          - '{{needs_dative}}\b{{acc}} [\w-]*(mann|gatte)(e?n)?\b'
          - '{{helper}} \b{{obj}} [\w-]*(mann|gatte)(e?n)?\b\W*$'
        if_both: fail
        accept: Sie vertraut ihrem Hund mehr als ihrem Mann.
        reject: Sie vertraut ihrem Hund mehr als ihr Mann.
      - id: pseudogap-002
        source: I didn't invite the aunt, but I did the uncle.
        positive:
          - '\b{{obj}} [\w-]*(onkel)(e?n)?\b'
          - '{{passive}}\b{{nom}} [\w-]*(onkel)(e?n)?\b'
          - '\b{{nom}} [\w-]*(onkel)(e?n)?\b{{spared}}'
        negative:
          - '{{active}}\b{{nom}} [\w-]*(onkel)(e?n)?\b(?!{{spared}})'
          - '\b{{by}} [\w-]*(onkel)(e?n)?\b'
          - '{{helper}} \b{{obj}} [\w-]*(onkel)(e?n)?\b\W*$'
        if_both: fail
        accept: Die Tante habe ich nicht eingeladen, den Onkel aber schon.
        reject: Die Tante habe ich nicht eingeladen, der Onkel aber schon.
      - id: pseudogap-003
        source: The critics praised the actress more than they did the director.
        positive:
          - '\b({{obj}} [\w-]*(regisseur)(e?n)?\b|{{der}} [\w-]*(regisseur)in\b)'
          - '{{passive}}\b({{nom}} [\w-]*(regisseur)(e?n)?\b|{{die}} [\w-]*(regisseur)in\b)'
          - '\b({{nom}} [\w-]*(regisseur)(e?n)?\b|{{die}} [\w-]*(regisseur)in\b){{spared}}'
          - '\b{{die}} [\w-]*(regisseur)in\b'
        negative:
          - '{{active}}\b{{nom}} [\w-]*(regisseur)(e?n)?\b(?!{{spared}})'
          - '\b({{by}} [\w-]*(regisseur)(e?n)?\b|{{by_her}} [\w-]*(regisseur)in\b)'
          - '{{helper}} \b{{obj}} [\w-]*(regisseur)(e?n)?\b\W*$'
        if_both: fail
        accept: Die Kritiker lobten die Schauspielerin mehr als den Regisseur.
        reject: Die Kritiker lobten die Schauspielerin mehr als der Regisseur.
      - id: pseudogap-004
        source: He won't forgive his sister, but he will his brother.
        positive:
          - '\b{{obj}} [\w-]*(bruder)(e?n)?\b'
          - '{{passive}}\b{{nom}} [\w-]*(bruder)(e?n)?\b'
          - '\b{{nom}} [\w-]*(bruder)(e?n)?\b{{spared}}'
        negative:
          - '{{active}}\b{{nom}} [\w-]*(bruder)(e?n)?\b(?!{{spared}})'
          - '\b{{by}} [\w-]*(bruder)(e?n)?\b'
          - '{{needs_dative}}\b{{acc}} [\w-]*(bruder)(e?n)?\b'
          - '{{helper}} \b{{obj}} [\w-]*(bruder)(e?n)?\b\W*$'
        if_both: fail
        accept: Seiner Schwester wird er nicht verzeihen, seinem Bruder aber schon.
        reject: Seiner Schwester wird er nicht verzeihen, sein Bruder aber schon.
      - id: pseudogap-005
        source: We visit Grandma more often than we do my father.
        positive:
          - '\b{{obj}} [\w-]*(vater)(e?n)?\b'
          - '{{passive}}\b{{nom}} [\w-]*(vater)(e?n)?\b'
          - '\b{{nom}} [\w-]*(vater)(e?n)?\b{{spared}}'
        negative:
          - '{{active}}\b{{nom}} [\w-]*(vater)(e?n)?\b(?!{{spared}})'
          - '\b{{by}} [\w-]*(vater)(e?n)?\b'
          - '{{helper}} \b{{obj}} [\w-]*(vater)(e?n)?\b\W*$'
        if_both: fail
        accept: Wir besuchen Oma öfter als meinen Vater.
        reject: Wir besuchen Oma öfter als mein Vater.
      - id: pseudogap-006
        source: They haven't arrested the wife, but they have the lodger.
        positive:
          - '\b({{obj}} [\w-]*(mieter)(e?n)?\b|{{der}} [\w-]*(mieter)in\b)'
          - '{{passive}}\b({{nom}} [\w-]*(mieter)(e?n)?\b|{{die}} [\w-]*(mieter)in\b)'
          - '\b({{nom}} [\w-]*(mieter)(e?n)?\b|{{die}} [\w-]*(mieter)in\b){{spared}}'
          - '\b{{die}} [\w-]*(mieter)in\b'
        negative:
          - '{{active}}\b{{nom}} [\w-]*(mieter)(e?n)?\b(?!{{spared}})'
          - '\b({{by}} [\w-]*(mieter)(e?n)?\b|{{by_her}} [\w-]*(mieter)in\b)'
          - '{{helper}} \b{{obj}} [\w-]*(mieter)(e?n)?\b\W*$'
        if_both: fail
        accept: Die Ehefrau haben sie nicht verhaftet, den Untermieter aber schon.
        reject: Die Ehefrau haben sie nicht verhaftet, der Untermieter aber schon.
      - id: pseudogap-007
        source: The club pays the goalkeeper better than it does the coach.
        positive:
          - '\b({{obj}} [\w-]*(trainer|coach)(e?n)?\b|{{der}} [\w-]*(trainer)in\b)'
          - '{{passive}}\b({{nom}} [\w-]*(trainer|coach)(e?n)?\b|{{die}} [\w-]*(trainer)in\b)'
          - '\b({{nom}} [\w-]*(trainer|coach)(e?n)?\b|{{die}} [\w-]*(trainer)in\b){{spared}}'
          - '\b{{die}} [\w-]*(trainer)in\b'
        negative:
          - '{{active}}\b{{nom}} [\w-]*(trainer|coach)(e?n)?\b(?!{{spared}})'
          - '\b({{by}} [\w-]*(trainer|coach)(e?n)?\b|{{by_her}} [\w-]*(trainer)in\b)'
          - '{{helper}} \b{{obj}} [\w-]*(trainer|coach)(e?n)?\b\W*$'
        if_both: fail
        accept: Der Verein bezahlt die Torhüterin besser als den Trainer.
        reject: Der Verein bezahlt die Torhüterin besser als der Trainer.
      - id: pseudogap-008
        source: You may not have convinced the jury, but you have the judge.
        positive:
          - '\b({{obj}} [\w-]*(richter)(e?n)?\b|{{der}} [\w-]*(richter)in\b)'
          - '{{passive}}\b({{nom}} [\w-]*(richter)(e?n)?\b|{{die}} [\w-]*(richter)in\b)'
          - '\b({{nom}} [\w-]*(richter)(e?n)?\b|{{die}} [\w-]*(richter)in\b){{spared}}'
          - '\b{{die}} [\w-]*(richter)in\b'
        negative:
          - '{{active}}\b{{nom}} [\w-]*(richter)(e?n)?\b(?!{{spared}})'
          - '\b({{by}} [\w-]*(richter)(e?n)?\b|{{by_her}} [\w-]*(richter)in\b)'
          - '{{helper}} \b{{obj}} [\w-]*(richter)(e?n)?\b\W*$'
        if_both: fail
        accept: Die Geschworenen haben Sie vielleicht nicht überzeugt, den Richter aber schon.
        reject: Die Geschworenen haben Sie vielleicht nicht überzeugt, der Richter aber schon.
      - id: pseudogap-009
        source: The children obey the nanny more readily than they do their grandfather.
        positive:
          - '\b{{obj}} [\w-]*(großvater|opa)(e?n)?\b'
          - '{{passive}}\b{{nom}} [\w-]*(großvater|opa)(e?n)?\b'
          - '\b{{nom}} [\w-]*(großvater|opa)(e?n)?\b{{spared}}'
        negative:
          - '{{active}}\b{{nom}} [\w-]*(großvater|opa)(e?n)?\b(?!{{spared}})'
          - '\b{{by}} [\w-]*(großvater|opa)(e?n)?\b'
          - '{{needs_dative}}\b{{acc}} [\w-]*(großvater|opa)(e?n)?\b'
          - '{{helper}} \b{{obj}} [\w-]*(großvater|opa)(e?n)?\b\W*$'
        if_both: fail
        accept: Die Kinder gehorchen dem Kindermädchen bereitwilliger als ihrem Großvater.
        reject: Die Kinder gehorchen dem Kindermädchen bereitwilliger als ihr Großvater.
      - id: pseudogap-010
        source: I wouldn't recognise the daughter now, but I would the son.
        positive:
          - '\b{{obj}} [\w-]*(sohn)(e?n)?\b'
          - '{{passive}}\b{{nom}} [\w-]*(sohn)(e?n)?\b'
          - '\b{{nom}} [\w-]*(sohn)(e?n)?\b{{spared}}'
        negative:
          - '{{active}}\b{{nom}} [\w-]*(sohn)(e?n)?\b(?!{{spared}})'
          - '\b{{by}} [\w-]*(sohn)(e?n)?\b'
          - '{{helper}} \b{{obj}} [\w-]*(sohn)(e?n)?\b\W*$'
        if_both: fail
        accept: Die Tochter würde ich heute nicht wiedererkennen, den Sohn aber schon.
        reject: Die Tochter würde ich heute nicht wiedererkennen, der Sohn aber schon.
      - id: pseudogap-011
        source: She treats the cleaner just as she would a minister.
        positive:
          - '\b({{obj}} [\w-]*(minister)(e?n)?\b|{{der}} [\w-]*(minister)in\b)'
          - '{{passive}}\b({{nom}} [\w-]*(minister)(e?n)?\b|{{die}} [\w-]*(minister)in\b)'
          - '\b({{nom}} [\w-]*(minister)(e?n)?\b|{{die}} [\w-]*(minister)in\b){{spared}}'
          - '\b{{die}} [\w-]*(minister)in\b'
        negative:
          - '{{active}}\b{{nom}} [\w-]*(minister)(e?n)?\b(?!{{spared}})'
          - '\b({{by}} [\w-]*(minister)(e?n)?\b|{{by_her}} [\w-]*(minister)in\b)'
          - '{{helper}} \b{{obj}} [\w-]*(minister)(e?n)?\b\W*$'
        if_both: fail
        accept: Sie behandelt die Putzfrau genauso wie einen Minister.
        reject: Sie behandelt die Putzfrau genauso wie ein Minister.
      - id: pseudogap-012
        source: The news surprised me less than it did my colleague Paul.
        positive:
          - '\b{{obj}} [\w-]*(kollege)(e?n)?\b'
          - '{{passive}}\b{{nom}} [\w-]*(kollege)(e?n)?\b'
          - '\b{{nom}} [\w-]*(kollege)(e?n)?\b{{spared}}'
        negative:
          - '{{active}}\b{{nom}} [\w-]*(kollege)(e?n)?\b(?!{{spared}})'
          - '\b{{by}} [\w-]*(kollege)(e?n)?\b'
          - '{{helper}} \b{{obj}} [\w-]*(kollege)(e?n)?\b\W*$'
        if_both: fail
        accept: Die Nachricht überraschte mich weniger als meinen Kollegen Paul.
        reject: Die Nachricht überraschte mich weniger als mein Kollege Paul.
      - id: pseudogap-013
        source: We can't help the mother, but we can the boy.
        positive:
          - '\b{{obj}} [\w-]*(junge|bub|knabe)(e?n)?\b'
          - '{{passive}}\b{{nom}} [\w-]*(junge|bub|knabe)(e?n)?\b'
          - '\b{{nom}} [\w-]*(junge|bub|knabe)(e?n)?\b{{spared}}'
        negative:
          - '{{active}}\b{{nom}} [\w-]*(junge|bub|knabe)(e?n)?\b(?!{{spared}})'
          - '\b{{by}} [\w-]*(junge|bub|knabe)(e?n)?\b'
          - '{{needs_dative}}\b{{acc}} [\w-]*(junge|bub|knabe)(e?n)?\b'
          - '{{helper}} \b{{obj}} [\w-]*(junge|bub|knabe)(e?n)?\b\W*$'
        if_both: fail
        accept: Der Mutter können wir nicht helfen, dem Jungen aber schon.
        reject: Der Mutter können wir nicht helfen, der Junge aber schon.
      - id: pseudogap-014
        source: He greeted the porter as warmly as he had the president.
        positive:
          - '\b({{obj}} [\w-]*(präsident)(e?n)?\b|{{der}} [\w-]*(präsident)in\b)'
          - '{{passive}}\b({{nom}} [\w-]*(präsident)(e?n)?\b|{{die}} [\w-]*(präsident)in\b)'
          - '\b({{nom}} [\w-]*(präsident)(e?n)?\b|{{die}} [\w-]*(präsident)in\b){{spared}}'
          - '\b{{die}} [\w-]*(präsident)in\b'
        negative:
          - '{{active}}\b{{nom}} [\w-]*(präsident)(e?n)?\b(?!{{spared}})'
          - '\b({{by}} [\w-]*(präsident)(e?n)?\b|{{by_her}} [\w-]*(präsident)in\b)'
          - '{{helper}} \b{{obj}} [\w-]*(präsident)(e?n)?\b\W*$'
        if_both: fail
        accept: Er begrüßte die Pförtnerin so herzlich wie zuvor den Präsidenten.
        reject: Er begrüßte die Pförtnerin so herzlich wie zuvor der Präsident.
      - id: pseudogap-015
        source: The noise didn't wake the baby, but it did the neighbour.
        positive:
          - '\b({{obj}} [\w-]*(nachbar)(e?n)?\b|{{der}} [\w-]*(nachbar)in\b)'
          - '{{passive}}\b({{nom}} [\w-]*(nachbar)(e?n)?\b|{{die}} [\w-]*(nachbar)in\b)'
          - '\b({{nom}} [\w-]*(nachbar)(e?n)?\b|{{die}} [\w-]*(nachbar)in\b){{spared}}'
          - '\b{{die}} [\w-]*(nachbar)in\b'
        negative:
          - '{{active}}\b{{nom}} [\w-]*(nachbar)(e?n)?\b(?!{{spared}})'
          - '\b({{by}} [\w-]*(nachbar)(e?n)?\b|{{by_her}} [\w-]*(nachbar)in\b)'
          - '{{helper}} \b{{obj}} [\w-]*(nachbar)(e?n)?\b\W*$'
        if_both: fail
        accept: Der Lärm weckte nicht das Baby, wohl aber den Nachbarn.
        reject: Der Lärm weckte nicht das Baby, wohl aber der Nachbar.
      - id: pseudogap-016
        source: They fear the dentist more than they do the devil.
        positive:
          - '\b{{obj}} [\w-]*(teufel)(e?n)?\b'
          - '{{passive}}\b{{nom}} [\w-]*(teufel)(e?n)?\b'
          - '\b{{nom}} [\w-]*(teufel)(e?n)?\b{{spared}}'
        negative:
          - '{{active}}\b{{nom}} [\w-]*(teufel)(e?n)?\b(?!{{spared}})'
          - '\b{{by}} [\w-]*(teufel)(e?n)?\b'
          - '{{helper}} \b{{obj}} [\w-]*(teufel)(e?n)?\b\W*$'
        if_both: fail
        accept: Sie fürchten die Zahnärztin mehr als den Teufel.
        reject: Sie fürchten die Zahnärztin mehr als der Teufel.
      - id: pseudogap-017
        source: I have never met the countess, though I have her nephew.
        positive:
          - '\b{{obj}} [\w-]*(neffe)(e?n)?\b'
          - '{{passive}}\b{{nom}} [\w-]*(neffe)(e?n)?\b'
          - '\b{{nom}} [\w-]*(neffe)(e?n)?\b{{spared}}'
        negative:
          - '{{active}}\b{{nom}} [\w-]*(neffe)(e?n)?\b(?!{{spared}})'
          - '\b{{by}} [\w-]*(neffe)(e?n)?\b'
          - '{{helper}} \b{{obj}} [\w-]*(neffe)(e?n)?\b\W*$'
        if_both: fail
        accept: Die Gräfin habe ich nie getroffen, wohl aber ihren Neffen.
        reject: Die Gräfin habe ich nie getroffen, wohl aber ihr Neffe.
      - id: pseudogap-018
        source: She hugged the stranger as she might an old friend.
        positive:
          - '\b({{obj}} [\w-]*(freund|bekannte)(e?n)?\b|{{der}} [\w-]*(freund)in\b)'
          - '{{passive}}\b({{nom}} [\w-]*(freund|bekannte)(e?n)?\b|{{die}} [\w-]*(freund)in\b)'
          - '\b({{nom}} [\w-]*(freund|bekannte)(e?n)?\b|{{die}} [\w-]*(freund)in\b){{spared}}'
          - '\b{{die}} [\w-]*(freund)in\b'
        negative:
          - '{{active}}\b{{nom}} [\w-]*(freund|bekannte)(e?n)?\b(?!{{spared}})'
          - '\b({{by}} [\w-]*(freund|bekannte)(e?n)?\b|{{by_her}} [\w-]*(freund)in\b)'
          - '{{helper}} \b{{obj}} [\w-]*(freund|bekannte)(e?n)?\b\W*$'
        if_both: fail
        accept: Sie umarmte die Fremde wie einen alten Freund.
        reject: Sie umarmte die Fremde wie ein alter Freund.
      - id: pseudogap-019
        source: The smoke bothered the guests more than it did the landlord.
        positive:
          - '\b({{obj}} [\w-]*(wirt|vermieter|hausherr)(e?n)?\b|{{der}} [\w-]*(wirt|vermieter|hausherr)in\b)'
          - '{{passive}}\b({{nom}} [\w-]*(wirt|vermieter|hausherr)(e?n)?\b|{{die}} [\w-]*(wirt|vermieter|hausherr)in\b)'
          - '\b({{nom}} [\w-]*(wirt|vermieter|hausherr)(e?n)?\b|{{die}} [\w-]*(wirt|vermieter|hausherr)in\b){{spared}}'
          - '\b{{die}} [\w-]*(wirt|vermieter|hausherr)in\b'
        negative:
          - '{{active}}\b{{nom}} [\w-]*(wirt|vermieter|hausherr)(e?n)?\b(?!{{spared}})'
          - '\b({{by}} [\w-]*(wirt|vermieter|hausherr)(e?n)?\b|{{by_her}} [\w-]*(wirt|vermieter|hausherr)in\b)'
          - '{{helper}} \b{{obj}} [\w-]*(wirt|vermieter|hausherr)(e?n)?\b\W*$'
        if_both: fail
        accept: Der Rauch störte die Gäste mehr als den Wirt.
        reject: Der Rauch störte die Gäste mehr als der Wirt.
      - id: pseudogap-020
        source: We didn't tip the waitress, but we did the driver.
        positive:
          - '\b({{obj}} [\w-]*(fahrer|chauffeur)(e?n)?\b|{{der}} [\w-]*(fahrer|chauffeur)in\b)'
          - '{{passive}}\b({{nom}} [\w-]*(fahrer|chauffeur)(e?n)?\b|{{die}} [\w-]*(fahrer|chauffeur)in\b)'
          - '\b({{nom}} [\w-]*(fahrer|chauffeur)(e?n)?\b|{{die}} [\w-]*(fahrer|chauffeur)in\b){{spared}}'
        negative:
          - '{{active}}\b({{nom}} [\w-]*(fahrer|chauffeur)(e?n)?\b|{{die}} [\w-]*(fahrer|chauffeur)in\b)(?!{{spared}})'
          - '\b({{by}} [\w-]*(fahrer|chauffeur)(e?n)?\b|{{by_her}} [\w-]*(fahrer|chauffeur)in\b)'
          - '{{needs_dative}}\b{{acc}} [\w-]*(fahrer|chauffeur)(e?n)?\b'
          - '{{helper}} \b{{obj}} [\w-]*(fahrer|chauffeur)(e?n)?\b\W*$'
        if_both: fail
        accept: Der Kellnerin haben wir kein Trinkgeld gegeben, dem Fahrer aber schon.
        reject: Der Kellnerin haben wir kein Trinkgeld gegeben, der Fahrer aber schon.
      - id: pseudogap-021
        source: The dog follows my wife more closely than it ever did its breeder.
        positive:
          - '\b({{obj}} [\w-]*(züchter)(e?n)?\b|{{der}} [\w-]*(züchter)in\b)'
          - '{{passive}}\b({{nom}} [\w-]*(züchter)(e?n)?\b|{{die}} [\w-]*(züchter)in\b)'
          - '\b({{nom}} [\w-]*(züchter)(e?n)?\b|{{die}} [\w-]*(züchter)in\b){{spared}}'
        negative:
          - '{{active}}\b({{nom}} [\w-]*(züchter)(e?n)?\b|{{die}} [\w-]*(züchter)in\b)(?!{{spared}})'
          - '\b({{by}} [\w-]*(züchter)(e?n)?\b|{{by_her}} [\w-]*(züchter)in\b)'
          - '{{needs_dative}}\b{{acc}} [\w-]*(züchter)(e?n)?\b'
          - '{{helper}} \b{{obj}} [\w-]*(züchter)(e?n)?\b\W*$'
        if_both: fail
        accept: Der Hund folgt meiner Frau dichter als jemals seinem Züchter.
        reject: Der Hund folgt meiner Frau dichter als jemals sein Züchter.
      - id: pseudogap-022
        source: He doesn't resemble his mother, but he does his great-uncle.
        positive:
          - '\b{{obj}} [\w-]*(onkel)(e?n)?\b'
          - '{{passive}}\b{{nom}} [\w-]*(onkel)(e?n)?\b'
          - '\b{{nom}} [\w-]*(onkel)(e?n)?\b{{spared}}'
        negative:
          - '{{active}}\b{{nom}} [\w-]*(onkel)(e?n)?\b(?!{{spared}})'
          - '\b{{by}} [\w-]*(onkel)(e?n)?\b'
          - '{{needs_dative}}\b{{acc}} [\w-]*(onkel)(e?n)?\b'
          - '{{helper}} \b{{obj}} [\w-]*(onkel)(e?n)?\b\W*$'
        if_both: fail
        accept: Seiner Mutter ähnelt er nicht, seinem Großonkel aber schon.
        reject: Seiner Mutter ähnelt er nicht, sein Großonkel aber schon.
  - name: Case after a comparison
    description: The noun after "than" or "as" is compared with the subject or with the object. A helping verb or sense decides, and the German case must show it.
    ignore_case: true
    items:
      - id: compcase-001
        source: She loves the horse more than her husband does.
        positive:
          - '{{active}}\b{{nom}} [\w-]*(mann|gatte)(e?n)?\b'
          - '\b{{by}} [\w-]*(mann|gatte)(e?n)?\b'
          - '{{unlike}}\b{{obj}} [\w-]*(mann|gatte)(e?n)?\b'
          - '\b{{obj}} [\w-]*(mann|gatte)(e?n)?\b{{own_clause}}'
        negative: '(?<!{{unlike}})\b{{obj}} [\w-]*(mann|gatte)(e?n)?\b(?!{{own_clause}})'
        accept: Sie liebt das Pferd mehr als ihr Mann.
        reject: Sie liebt das Pferd mehr als ihren Mann.
      - id: compcase-002
        source: I know the boss better than your brother does.
        positive:
          - '{{active}}\b{{nom}} [\w-]*(bruder)(e?n)?\b'
          - '\b{{by}} [\w-]*(bruder)(e?n)?\b'
          - '{{unlike}}\b{{obj}} [\w-]*(bruder)(e?n)?\b'
          - '\b{{obj}} [\w-]*(bruder)(e?n)?\b{{own_clause}}'
        negative: '(?<!{{unlike}})\b{{obj}} [\w-]*(bruder)(e?n)?\b(?!{{own_clause}})'
        accept: Ich kenne die Chefin besser als dein Bruder.
        reject: Ich kenne die Chefin besser als deinen Bruder.
      - id: compcase-003
        source: The twins eat more spinach than their father.
        positive:
          - '{{active}}\b({{nom}} [\w-]*(vater|papa)(e?n)?\b|{{die}} [\w-]*(papa)in\b)'
          - '\b({{by}} [\w-]*(vater|papa)(e?n)?\b|{{by_her}} [\w-]*(papa)in\b)'
          - '{{unlike}}\b({{obj}} [\w-]*(vater|papa)(e?n)?\b|{{der}} [\w-]*(papa)in\b)'
          - '\b({{obj}} [\w-]*(vater|papa)(e?n)?\b|{{der}} [\w-]*(papa)in\b){{own_clause}}'
        negative: '(?<!{{unlike}})\b({{obj}} [\w-]*(vater|papa)(e?n)?\b|{{der}} [\w-]*(papa)in\b)(?!{{own_clause}})'
        accept: Die Zwillinge essen mehr Spinat als ihr Vater.
        reject: Die Zwillinge essen mehr Spinat als ihren Vater.
      - id: compcase-004
        source: We heat the kitchen more often than the cellar.
        positive:
          - '\b{{obj}} [\w-]*(keller)(e?n)?\b'
          - '{{passive}}\b{{nom}} [\w-]*(keller)(e?n)?\b'
          - '\b{{nom}} [\w-]*(keller)(e?n)?\b{{spared}}'
        negative:
          - '{{active}}\b{{nom}} [\w-]*(keller)(e?n)?\b(?!{{spared}})'
          - '\b{{by}} [\w-]*(keller)(e?n)?\b'
        accept: Wir heizen die Küche öfter als den Keller.
        reject: Wir heizen die Küche öfter als der Keller.
      - id: compcase-005
        source: The pupils respect the caretaker more than the headmaster does.
        positive:
          - '{{active}}\b({{nom}} [\w-]*(leiter|rektor)(e?n)?\b|{{die}} [\w-]*(leiter|rektor)in\b)'
          - '\b({{by}} [\w-]*(leiter|rektor)(e?n)?\b|{{by_her}} [\w-]*(leiter|rektor)in\b)'
          - '{{unlike}}\b({{obj}} [\w-]*(leiter|rektor)(e?n)?\b|{{der}} [\w-]*(leiter|rektor)in\b)'
          - '\b({{obj}} [\w-]*(leiter|rektor)(e?n)?\b|{{der}} [\w-]*(leiter|rektor)in\b){{own_clause}}'
        negative: '(?<!{{unlike}})\b({{obj}} [\w-]*(leiter|rektor)(e?n)?\b|{{der}} [\w-]*(leiter|rektor)in\b)(?!{{own_clause}})'
        accept: Die Schüler achten die Hausmeisterin mehr als der Schulleiter.
        reject: Die Schüler achten die Hausmeisterin mehr als den Schulleiter.
      - id: compcase-006
        source: She phones her mother more often than does her brother.
        positive:
          - '{{active}}\b{{nom}} [\w-]*(bruder)(e?n)?\b'
          - '\b{{by}} [\w-]*(bruder)(e?n)?\b'
          - '{{unlike}}\b{{obj}} [\w-]*(bruder)(e?n)?\b'
          - '\b{{obj}} [\w-]*(bruder)(e?n)?\b{{own_clause}}'
        negative: '(?<!{{unlike}})\b{{obj}} [\w-]*(bruder)(e?n)?\b(?!{{own_clause}})'
        accept: Sie ruft ihre Mutter öfter an als ihr Bruder.
        reject: Sie ruft ihre Mutter öfter an als ihren Bruder.
      - id: compcase-007
        source: Mosquitoes bite me more than my husband.
        positive:
          - '\b{{obj}} [\w-]*(mann|gatte)(e?n)?\b'
          - '{{passive}}\b{{nom}} [\w-]*(mann|gatte)(e?n)?\b'
          - '\b{{nom}} [\w-]*(mann|gatte)(e?n)?\b{{spared}}'
        negative:
          - '{{active}}\b{{nom}} [\w-]*(mann|gatte)(e?n)?\b(?!{{spared}})'
          - '\b{{by}} [\w-]*(mann|gatte)(e?n)?\b'
        accept: Mücken stechen mich öfter als meinen Mann.
        reject: Mücken stechen mich öfter als mein Mann.
      - id: compcase-008
        source: The nurse understood the patient sooner than the doctor did.
        positive:
          - '{{active}}\b({{nom}} [\w-]*(arzt|doktor)(e?n)?\b|{{die}} [\w-]*(ärzt|doktor)in\b)'
          - '\b({{by}} [\w-]*(arzt|doktor)(e?n)?\b|{{by_her}} [\w-]*(ärzt|doktor)in\b)'
          - '{{unlike}}\b({{obj}} [\w-]*(arzt|doktor)(e?n)?\b|{{der}} [\w-]*(ärzt|doktor)in\b)'
          - '\b({{obj}} [\w-]*(arzt|doktor)(e?n)?\b|{{der}} [\w-]*(ärzt|doktor)in\b){{own_clause}}'
        negative: '(?<!{{unlike}})\b({{obj}} [\w-]*(arzt|doktor)(e?n)?\b|{{der}} [\w-]*(ärzt|doktor)in\b)(?!{{own_clause}})'
        accept: Die Pflegerin verstand die Patientin eher als der Arzt.
        reject: Die Pflegerin verstand die Patientin eher als den Arzt.
      - id: compcase-009
        source: The tax hits a nurse harder than a millionaire.
        positive:
          - '\b({{obj}} [\w-]*(millionär)(e?n)?\b|{{der}} [\w-]*(millionär)in\b)'
          - '{{passive}}\b({{nom}} [\w-]*(millionär)(e?n)?\b|{{die}} [\w-]*(millionär)in\b)'
          - '\b({{nom}} [\w-]*(millionär)(e?n)?\b|{{die}} [\w-]*(millionär)in\b){{spared}}'
          - '\b{{die}} [\w-]*(millionär)in\b'
        negative:
          - '{{active}}\b{{nom}} [\w-]*(millionär)(e?n)?\b(?!{{spared}})'
          - '\b({{by}} [\w-]*(millionär)(e?n)?\b|{{by_her}} [\w-]*(millionär)in\b)'
        accept: Die Steuer trifft eine Krankenschwester härter als einen Millionär.
        reject: Die Steuer trifft eine Krankenschwester härter als ein Millionär.
      - id: compcase-010
        source: Nobody has supported the orchestra as generously as the old baron.
        positive:
          - '{{active}}\b{{nom}} [\w-]*(baron|freiherr)(e?n)?\b'
          - '\b{{by}} [\w-]*(baron|freiherr)(e?n)?\b'
          - '{{unlike}}\b{{obj}} [\w-]*(baron|freiherr)(e?n)?\b'
          - '\b{{obj}} [\w-]*(baron|freiherr)(e?n)?\b{{own_clause}}'
        negative: '(?<!{{unlike}})\b{{obj}} [\w-]*(baron|freiherr)(e?n)?\b(?!{{own_clause}})'
        accept: Niemand hat das Orchester so großzügig unterstützt wie der alte Baron.
        reject: Niemand hat das Orchester so großzügig unterstützt wie den alten Baron.
      - id: compcase-011
        source: I trust the map more than the guide does.
        positive:
          - '{{active}}\b({{nom}} [\w-]*(führer|guide|leiter)(e?n)?\b|{{die}} [\w-]*(führer|leiter)in\b)'
          - '\b({{by}} [\w-]*(führer|guide|leiter)(e?n)?\b|{{by_her}} [\w-]*(führer|leiter)in\b)'
          - '{{unlike}}\b({{obj}} [\w-]*(führer|guide|leiter)(e?n)?\b|{{der}} [\w-]*(führer|leiter)in\b)'
          - '\b({{obj}} [\w-]*(führer|guide|leiter)(e?n)?\b|{{der}} [\w-]*(führer|leiter)in\b){{own_clause}}'
        negative: '(?<!{{unlike}})\b({{obj}} [\w-]*(führer|guide|leiter)(e?n)?\b|{{der}} [\w-]*(führer|leiter)in\b)(?!{{own_clause}})'
        accept: Ich traue der Karte mehr als der Führer.
        reject: Ich traue der Karte mehr als dem Führer.
      - id: compcase-012
        source: The hairdresser charges a woman more than a man.
        positive:
          - '\b{{obj}} [\w-]*(mann|herr)(e?n)?\b'
          - '{{passive}}\b{{nom}} [\w-]*(mann|herr)(e?n)?\b'
          - '\b{{nom}} [\w-]*(mann|herr)(e?n)?\b{{spared}}'
          - '\bals {{by}} (Mann|Herrn)\b'
        negative:
          - '{{active}}\b{{nom}} [\w-]*(mann|herr)(e?n)?\b(?!{{spared}})'
          - '{{needs_dative}}\b{{acc}} [\w-]*(mann|herr)(e?n)?\b'
        if_both: fail
        accept: Die Friseurin berechnet einer Frau mehr als einem Mann.
        reject: Die Friseurin berechnet einer Frau mehr als ein Mann.
      - id: compcase-013
        source: My niece beat the champion faster than any computer could.
        positive:
          - '{{active}}\b{{nom}} [\w-]*(computer|rechner)(e?n)?\b'
          - '\b{{by}} [\w-]*(computer|rechner)(e?n)?\b'
          - '{{unlike}}\b{{obj}} [\w-]*(computer|rechner)(e?n)?\b'
          - '\b{{obj}} [\w-]*(computer|rechner)(e?n)?\b{{own_clause}}'
        negative: '(?<!{{unlike}})\b{{obj}} [\w-]*(computer|rechner)(e?n)?\b(?!{{own_clause}})'
        accept: Meine Nichte schlug die Meisterin schneller als jeder Computer.
        reject: Meine Nichte schlug die Meisterin schneller als jeden Computer.
      - id: compcase-014
        source: The judge punished the girl more severely than her accomplice Tom.
        positive:
          - '\b{{obj}} [\w-]*(komplize|täter)(e?n)?\b'
          - '{{passive}}\b{{nom}} [\w-]*(komplize|täter)(e?n)?\b'
          - '\b{{nom}} [\w-]*(komplize|täter)(e?n)?\b{{spared}}'
        negative:
          - '{{active}}\b{{nom}} [\w-]*(komplize|täter)(e?n)?\b(?!{{spared}})'
          - '\b{{by}} [\w-]*(komplize|täter)(e?n)?\b'
        accept: Die Richterin bestrafte das Mädchen härter als seinen Komplizen Tom.
        reject: Die Richterin bestrafte das Mädchen härter als sein Komplize Tom.
      - id: compcase-015
        source: A dog hears a mouse sooner than a human.
        positive:
          - '{{active}}\b{{nom}} [\w-]*(mensch)(e?n)?\b'
          - '\b{{by}} [\w-]*(mensch)(e?n)?\b'
          - '{{unlike}}\b{{obj}} [\w-]*(mensch)(e?n)?\b'
          - '\b{{obj}} [\w-]*(mensch)(e?n)?\b{{own_clause}}'
        negative: '(?<!{{unlike}})\b{{obj}} [\w-]*(mensch)(e?n)?\b(?!{{own_clause}})'
        accept: Ein Hund hört eine Maus früher als ein Mensch.
        reject: Ein Hund hört eine Maus früher als einen Menschen.
      - id: compcase-016
        source: She praises the team as seldom as her predecessor did.
        positive:
          - '{{active}}\b({{nom}} [\w-]*(vorgänger)(e?n)?\b|{{die}} [\w-]*(vorgänger)in\b)'
          - '\b({{by}} [\w-]*(vorgänger)(e?n)?\b|{{by_her}} [\w-]*(vorgänger)in\b)'
          - '{{unlike}}\b({{obj}} [\w-]*(vorgänger)(e?n)?\b|{{der}} [\w-]*(vorgänger)in\b)'
          - '\b({{obj}} [\w-]*(vorgänger)(e?n)?\b|{{der}} [\w-]*(vorgänger)in\b){{own_clause}}'
        negative: '(?<!{{unlike}})\b({{obj}} [\w-]*(vorgänger)(e?n)?\b|{{der}} [\w-]*(vorgänger)in\b)(?!{{own_clause}})'
        accept: Sie lobt das Team so selten wie ihr Vorgänger.
        reject: Sie lobt das Team so selten wie ihren Vorgänger.
      - id: compcase-017
        source: The frost damaged the vine less than the apple tree.
        positive:
          - '\b{{obj}} [\w-]*(baum)(e?n)?\b'
          - '{{passive}}\b{{nom}} [\w-]*(baum)(e?n)?\b'
          - '\b{{nom}} [\w-]*(baum)(e?n)?\b{{spared}}'
        negative:
          - '{{active}}\b{{nom}} [\w-]*(baum)(e?n)?\b(?!{{spared}})'
          - '\b{{by}} [\w-]*(baum)(e?n)?\b'
        accept: Der Frost schädigte die Rebe weniger als den Apfelbaum.
        reject: Der Frost schädigte die Rebe weniger als der Apfelbaum.
      - id: compcase-018
        source: The apprentice repaired the clock more neatly than the master.
        positive:
          - '{{active}}\b({{nom}} [\w-]*(meister)(e?n)?\b|{{die}} [\w-]*(meister)in\b)'
          - '\b({{by}} [\w-]*(meister)(e?n)?\b|{{by_her}} [\w-]*(meister)in\b)'
          - '{{unlike}}\b({{obj}} [\w-]*(meister)(e?n)?\b|{{der}} [\w-]*(meister)in\b)'
          - '\b({{obj}} [\w-]*(meister)(e?n)?\b|{{der}} [\w-]*(meister)in\b){{own_clause}}'
        negative: '(?<!{{unlike}})\b({{obj}} [\w-]*(meister)(e?n)?\b|{{der}} [\w-]*(meister)in\b)(?!{{own_clause}})'
        accept: Die Auszubildende reparierte die Uhr sauberer als der Meister.
        reject: Die Auszubildende reparierte die Uhr sauberer als den Meister.
      - id: compcase-019
        source: We feed the hens earlier than the donkey.
        positive:
          - '\b{{obj}} [\w-]*(esel)(e?n)?\b'
          - '{{passive}}\b{{nom}} [\w-]*(esel)(e?n)?\b'
          - '\b{{nom}} [\w-]*(esel)(e?n)?\b{{spared}}'
        negative:
          - '{{active}}\b{{nom}} [\w-]*(esel)(e?n)?\b(?!{{spared}})'
          - '\b{{by}} [\w-]*(esel)(e?n)?\b'
        accept: Wir füttern die Hühner früher als den Esel.
        reject: Wir füttern die Hühner früher als der Esel.
      - id: compcase-020
        source: The voters believe the newcomer more than the party leader does.
        positive:
          - '{{active}}\b({{nom}} [\w-]*(chef|vorsitzende|führer)(e?n)?\b|{{die}} [\w-]*(chef|führer)in\b)'
          - '\b({{by}} [\w-]*(chef|vorsitzende|führer)(e?n)?\b|{{by_her}} [\w-]*(chef|führer)in\b)'
          - '{{unlike}}\b({{obj}} [\w-]*(chef|vorsitzende|führer)(e?n)?\b|{{der}} [\w-]*(chef|führer)in\b)'
          - '\b({{obj}} [\w-]*(chef|vorsitzende|führer)(e?n)?\b|{{der}} [\w-]*(chef|führer)in\b){{own_clause}}'
        negative: '(?<!{{unlike}})\b({{obj}} [\w-]*(chef|vorsitzende|führer)(e?n)?\b|{{der}} [\w-]*(chef|führer)in\b)(?!{{own_clause}})'
        accept: Die Wähler glauben der Neuen mehr als der Parteichef.
        reject: Die Wähler glauben der Neuen mehr als dem Parteichef.
      - id: compcase-021
        source: He helps the neighbours more than the caretaker ever has.
        positive:
          - '{{active}}\b({{nom}} [\w-]*(meister|wart)(e?n)?\b|{{die}} [\w-]*(meister|wart)in\b)'
          - '\b({{by}} [\w-]*(meister|wart)(e?n)?\b|{{by_her}} [\w-]*(meister|wart)in\b)'
          - '{{unlike}}\b({{obj}} [\w-]*(meister|wart)(e?n)?\b|{{der}} [\w-]*(meister|wart)in\b)'
          - '\b({{obj}} [\w-]*(meister|wart)(e?n)?\b|{{der}} [\w-]*(meister|wart)in\b){{own_clause}}'
        negative: '(?<!{{unlike}})\b({{obj}} [\w-]*(meister|wart)(e?n)?\b|{{der}} [\w-]*(meister|wart)in\b)(?!{{own_clause}})'
        accept: Er hilft den Nachbarn mehr als der Hausmeister jemals.
        reject: Er hilft den Nachbarn mehr als dem Hausmeister jemals.
  - name: Case in a sluiced question
    description: Only "who" is left of a question. German needs "wer" if the missing clause has it as the subject, and "wen" or "wem" if not.
    ignore_case: true
    items:
      - id: sluicecase-001
        source: The dog has bitten somebody, but we don't know who.
        positive: '\b{{whom}}\b'
        negative: '\b{{who}}\b'
        accept: Der Hund hat jemanden gebissen, aber wir wissen nicht, wen.
        reject: Der Hund hat jemanden gebissen, aber wir wissen nicht, wer.
      - id: sluicecase-002
        source: Somebody has been feeding the dog, but we don't know who.
        positive: '\b(wer|von wem)\b'
        negative: '\b{{notwho}}\b'
        accept: Jemand hat den Hund gefüttert, aber wir wissen nicht, wer.
        reject: Jemand hat den Hund gefüttert, aber wir wissen nicht, wen.
      - id: sluicecase-003
        source: She lent the ladder to a neighbour and has forgotten who.
        positive: '\b({{whom}}|welche[mn])\b'
        negative: '\b{{who}}\b'
        accept: Sie hat die Leiter jemandem aus der Nachbarschaft geliehen und vergessen, wem.
        reject: Sie hat die Leiter jemandem aus der Nachbarschaft geliehen und vergessen, wer.
      - id: sluicecase-004
        source: He is protecting someone, and I mean to find out who.
        positive: '\b{{whom}}\b'
        negative: '\b{{who}}\b'
        accept: Er schützt jemanden, und ich will herausfinden, wen.
        reject: Er schützt jemanden, und ich will herausfinden, wer.
      - id: sluicecase-005
        source: One of us was betraying the group, and only the captain knew who.
        positive: '\b(wer|welcher|Verräter\w*)\b'
        negative: '\b{{notwho}}\b'
        accept: Einer von uns verriet die Gruppe, und nur der Hauptmann wusste, wer.
        reject: Einer von uns verriet die Gruppe, und nur der Hauptmann wusste, wen.
      - id: sluicecase-006
        source: They have promised the job to someone, but won't say who.
        positive: '\b{{whom}}\b'
        negative: '\b{{who}}\b'
        accept: Sie haben die Stelle jemandem versprochen, sagen aber nicht, wem.
        reject: Sie haben die Stelle jemandem versprochen, sagen aber nicht, wer.
      - id: sluicecase-007
        source: Grandma waved to somebody, though I couldn't see who.
        positive: '\b{{whom}}\b'
        negative: '\b{{who}}\b'
        accept: Oma winkte jemandem zu, aber ich konnte nicht sehen, wem.
        reject: Oma winkte jemandem zu, aber ich konnte nicht sehen, wer.
      - id: sluicecase-008
        source: You remind me of someone, but I can't think who.
        positive: '\b{{whom}}\b'
        negative: '\b{{who}}\b'
        accept: Du erinnerst mich an jemanden, aber mir fällt nicht ein, an wen.
        reject: Du erinnerst mich an jemanden, aber mir fällt nicht ein, wer.
      - id: sluicecase-009
        source: The firm is going to sack someone; guess who.
        positive: '\b{{whom}}\b'
        negative: '\b{{who}}\b'
        accept: Die Firma wird jemanden entlassen; rate mal, wen.
        reject: Die Firma wird jemanden entlassen; rate mal, wer.
      - id: sluicecase-010
        source: This umbrella belongs to someone in the choir, but nobody knows who.
        positive: '\b{{whom}}\b'
        negative: '\b{{who}}\b'
        accept: Dieser Schirm gehört jemandem aus dem Chor, aber niemand weiß, wem.
        reject: Dieser Schirm gehört jemandem aus dem Chor, aber niemand weiß, wer.
      - id: sluicecase-011
        source: Someone congratulated the wrong twin, and I can imagine who.
        positive: '\bwer\b'
        negative: '\b{{notwho}}\b'
        accept: Jemand hat dem falschen Zwilling gratuliert, und ich kann mir denken, wer.
        reject: Jemand hat dem falschen Zwilling gratuliert, und ich kann mir denken, wem.
      - id: sluicecase-012
        source: He has married again, but I have no idea who.
        positive: '\b{{whom}}\b'
        negative: '\b{{who}}\b'
        accept: Er hat wieder geheiratet, aber ich habe keine Ahnung, wen.
        reject: Er hat wieder geheiratet, aber ich habe keine Ahnung, wer.
      - id: sluicecase-013
        source: The spy was following somebody, and the file does not say who.
        positive: '\b{{whom}}\b'
        negative: '\b{{who}}\b'
        accept: Der Spion folgte jemandem, und in der Akte steht nicht, wem.
        reject: Der Spion folgte jemandem, und in der Akte steht nicht, wer.
      - id: sluicecase-014
        source: She has fallen in love, and the whole office is wondering who with.
        positive: '\b(in wen|wer\b.*\b(ist|sein))\b'
        negative: '\b(mit wem|{{who}}|wer mit)\b'
        accept: Sie hat sich verliebt, und das ganze Büro fragt sich, in wen.
        reject: Sie hat sich verliebt, und das ganze Büro fragt sich, mit wem.
      - id: sluicecase-015
        source: I have to thank somebody for these flowers, if only I knew who.
        positive: '\b{{whom}}\b'
        negative: '\b{{who}}\b'
        accept: Ich muss jemandem für diese Blumen danken, wenn ich nur wüsste, wem.
        reject: Ich muss jemandem für diese Blumen danken, wenn ich nur wüsste, wer.
      - id: sluicecase-016
        source: Somebody owes the baker money, but he is too polite to say who.
        positive: '\bwer\b'
        negative: '\b{{notwho}}\b'
        accept: Jemand schuldet dem Bäcker Geld, aber er ist zu höflich zu sagen, wer.
        reject: Jemand schuldet dem Bäcker Geld, aber er ist zu höflich zu sagen, wem.
      - id: sluicecase-017
        source: The baker owes somebody a lot of money, and his wife would like to know who.
        positive: '\b{{whom}}\b'
        negative: '\b{{who}}\b'
        accept: Der Bäcker schuldet jemandem viel Geld, und seine Frau wüsste gern, wem.
        reject: Der Bäcker schuldet jemandem viel Geld, und seine Frau wüsste gern, wer.
      - id: sluicecase-018
        source: The cartoon is mocking a politician, but it isn't clear who.
        positive: '\b({{whom}}|welchen)\b'
        negative: '\b{{who}}\b'
        accept: Die Karikatur verspottet jemanden aus der Politik, aber es ist unklar, wen.
        reject: Die Karikatur verspottet jemanden aus der Politik, aber es ist unklar, wer.
      - id: sluicecase-019
        source: We were told to wait for someone, without being told who.
        positive: '\b{{whom}}\b'
        negative: '\b{{who}}\b'
        accept: Wir sollten auf jemanden warten, ohne zu erfahren, auf wen.
        reject: Wir sollten auf jemanden warten, ohne zu erfahren, wer.
      - id: sluicecase-020
        source: The old man left the farm to someone, and tomorrow we shall hear who.
        positive: '\b{{whom}}\b'
        negative: '\b{{who}}\b'
        accept: Der Alte hat den Hof jemandem vermacht, und morgen erfahren wir, wem.
        reject: Der Alte hat den Hof jemandem vermacht, und morgen erfahren wir, wer.
