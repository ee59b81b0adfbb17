since: 2
pair: de-en
tags: [hard]
ignore_case: true
define:
  poss: 'my|your|his|her|its|our|their'
  det: 'the|an?|this|that|these|those|{{poss}}'
  not: 'not|never|cannot|\w+n''t|no longer'
  adv: '(?:(?:\w+ly|just|still|now|then|also|even|already|always|all|both|once|first|long|indeed|in fact|never|not|ever|well|often|therefore|no longer|for one|sure|most|at least) ){0,2}'
  aux: 'do|does|did|is|are|was|were|has|have|had|will|would|can|could'
  quoted: '["“][^"“”]*["”]|(?<!\w)[''‘](?:[^'']|''(?=\w))*''(?!\w)'
  outside: '^(?>{{quoted}}|.)*?'
phenomena:
  - name: Stripping with case
    category: Coordination & ellipsis
    description: The case of the remnant shows whether it is a second subject or a second object. English needs an auxiliary for the subject.
    define:
      tail: '(?:,? (?:too|also|either|as well|however|though|at all|unfortunately|apparently|oddly enough))*[.!]?$'
      not_passive: '(?!was(?:n''t| not)? \w+ed\b|(?<=\b(?:was|been) (?:\w+ )?\w+ed\b.*)(?:was|has))'
      as_subject: '\b{{remnant}}(?:,? (?:however|though|on the other hand|by contrast|in contrast|for (?:his|its) part|meanwhile|certainly|unfortunately|also|too|who|likewise),?)? {{adv}}{{not_passive}}(?:{{aux}}|won''t|can''t|cannot)(?:n''t)?|(?<=^(?:neither|both) .*\b(?:nor|and) {{det}} (?:\w+ )?){{remnant}}(?= \w)|{{remnant}} (?:followed suit|joined in|offered none|withheld|failed to|likewise did)|(?:by|from) {{det}} {{remnant}}(?<=(?:was|been) \w+ .*)|(?:so|nor|neither|as) {{not_passive}}{{aux}} {{det}} (?:\w+ )?{{remnant}}|(?<=^unlike {{det}} (?:\w+ )?){{remnant}}|{{remnant}} {{adv}}(?:\w+ed|\w+s) (?:him|her|it|them|us)'
      as_object: '(?<!\b(?:(?:so|nor|neither|as) {{aux}}|by|from|unlike) {{det}} (?:\w+ )?)\b{{remnant}}(?={{tail}}|,? (?:s?he|it|they) (?:{{aux}}|\w+ed))|{{remnant}},? (?:however,? |though,? )?(?:was|were)(?:n''t| not)? (?:\w+ )?(?:praised|called|questioned|invited|critici[sz]ed|recogni[sz]ed)'
    if_both: fail
    items:
      - id: casestrip-001
        source: Der Trainer lobte den Torwart, der Kapitän aber nicht.
        tags: [contrast]
        group: casestrip-pair-01
        define:
          remnant: 'captain|skipper'
        positive: '\b{{as_subject}}\b'
        negative: '\b{{as_object}}\b'
        accept: The coach praised the goalkeeper, but the captain didn't.
        reject: The coach praised the goalkeeper, but not the captain.
      - id: casestrip-002
        source: Der Trainer lobte den Torwart, den Kapitän aber nicht.
        tags: [contrast]
        group: casestrip-pair-01
        define:
          remnant: 'captain|skipper'
        positive: '\b{{as_object}}\b'
        negative: '\b{{as_subject}}\b'
        accept: The coach praised the goalkeeper, but not the captain.
        reject: The coach praised the goalkeeper, but the captain didn't.
      - id: casestrip-003
        source: Meine Schwester hat den Vermieter angerufen, und der Hausmeister auch.
        tags: [contrast]
        group: casestrip-pair-02
        define:
          remnant: 'caretaker|janitor|super|superintendent|custodian'
        positive: '\b{{as_subject}}\b'
        negative: '\b{{as_object}}\b'
        accept: My sister called the landlord, and so did the caretaker.
        reject: My sister called the landlord, and the caretaker too.
      - id: casestrip-004
        source: Meine Schwester hat den Vermieter angerufen, und den Hausmeister auch.
        tags: [contrast]
        group: casestrip-pair-02
        define:
          remnant: 'caretaker|janitor|super|superintendent|custodian'
        positive: '\b{{as_object}}\b'
        negative: '\b{{as_subject}}\b'
        accept: My sister called the landlord, and the caretaker too.
        reject: My sister called the landlord, and so did the caretaker.
      - id: casestrip-005
        source: Der Hund mag den Postboten nicht, und der Kater auch nicht.
        tags: [contrast]
        group: casestrip-pair-03
        define:
          remnant: 'cat|tomcat|tom'
        positive: '\b{{as_subject}}\b'
        negative: '\b{{as_object}}\b'
        accept: The dog doesn't like the postman, and neither does the cat.
        reject: The dog doesn't like the postman, or the cat either.
      - id: casestrip-006
        source: Der Hund mag den Postboten nicht, und den Kater auch nicht.
        tags: [contrast]
        group: casestrip-pair-03
        define:
          remnant: 'cat|tomcat|tom'
        positive: '\b{{as_object}}\b'
        negative: '\b{{as_subject}}\b'
        accept: The dog doesn't like the postman, or the cat either.
        reject: The dog doesn't like the postman, and neither does the cat.
      - id: casestrip-007
        source: Die Chefin vertraut dem Buchhalter, ihr Sohn dagegen nicht.
        tags: [contrast]
        group: casestrip-pair-04
        define:
          remnant: 'son'
        positive: '\b{{as_subject}}\b'
        negative: '\b{{as_object}}\b'
        accept: The boss trusts the accountant, but her son doesn't.
        reject: The boss trusts the accountant, but not her son.
      - id: casestrip-008
        source: Die Chefin vertraut dem Buchhalter, ihrem Sohn dagegen nicht.
        tags: [contrast]
        group: casestrip-pair-04
        define:
          remnant: 'son'
        positive: '\b{{as_object}}\b'
        negative: '\b{{as_subject}}\b'
        accept: The boss trusts the accountant, but not her son.
        reject: The boss trusts the accountant, but her son doesn't.
      - id: casestrip-009
        source: Die Polizei hat den Fahrer befragt, der Gutachter jedoch nicht.
        tags: [contrast]
        group: casestrip-pair-05
        define:
          remnant: 'expert|assessor|appraiser|surveyor|expert witness'
        positive: '\b{{as_subject}}\b'
        negative: '\b{{as_object}}\b'
        accept: The police questioned the driver, but the expert didn't.
        reject: The police questioned the driver, but not the expert.
      - id: casestrip-010
        source: Die Polizei hat den Fahrer befragt, den Gutachter jedoch nicht.
        tags: [contrast]
        group: casestrip-pair-05
        define:
          remnant: 'expert|assessor|appraiser|surveyor|expert witness'
        positive: '\b{{as_object}}\b'
        negative: '\b{{as_subject}}\b'
        accept: The police questioned the driver, but not the expert.
        reject: The police questioned the driver, but the expert didn't.
      - id: casestrip-011
        source: Oma hat dem Pfarrer geschrieben, und mein Onkel auch.
        tags: [contrast]
        group: casestrip-pair-06
        define:
          remnant: 'uncle'
        positive: '\b{{as_subject}}\b'
        negative: '\b{{as_object}}\b'
        accept: Grandma wrote to the priest, and so did my uncle.
        reject: Grandma wrote to the priest, and to my uncle too.
      - id: casestrip-012
        source: Oma hat dem Pfarrer geschrieben, und meinem Onkel auch.
        tags: [contrast]
        group: casestrip-pair-06
        define:
          remnant: 'uncle'
        positive: '\b{{as_object}}\b'
        negative: '\b{{as_subject}}\b'
        accept: Grandma wrote to the priest, and to my uncle too.
        reject: Grandma wrote to the priest, and so did my uncle.
      - id: casestrip-013
        source: Die Zeugin erkannte den Täter sofort, der Wachmann aber nicht.
        tags: [contrast]
        group: casestrip-pair-07
        define:
          remnant: 'guard|watchman'
        positive: '\b{{as_subject}}\b'
        negative: '\b{{as_object}}\b'
        accept: The witness recognised the culprit at once, but the guard didn't.
        reject: The witness recognised the culprit at once, but not the guard.
      - id: casestrip-014
        source: Die Zeugin erkannte den Täter sofort, den Wachmann aber nicht.
        tags: [contrast]
        group: casestrip-pair-07
        define:
          remnant: 'guard|watchman'
        positive: '\b{{as_object}}\b'
        negative: '\b{{as_subject}}\b'
        accept: The witness recognised the culprit at once, but not the guard.
        reject: The witness recognised the culprit at once, but the guard didn't.
      - id: casestrip-015
        source: Der Lehrling hilft dem Meister gern, der Geselle nicht.
        tags: [contrast]
        group: casestrip-pair-08
        define:
          remnant: 'journeyman'
        positive: '\b{{as_subject}}\b|\bunlike {{det}} {{remnant}}\b'
        negative: '\b{{as_object}}\b'
        accept: The apprentice likes helping the master, but the journeyman doesn't.
        reject: The apprentice likes helping the master, but not the journeyman.
      - id: casestrip-016
        source: Der Lehrling hilft dem Meister gern, dem Gesellen nicht.
        tags: [contrast]
        group: casestrip-pair-08
        define:
          remnant: 'journeyman'
        positive: '\b{{as_object}}\b'
        negative: '\b{{as_subject}}\b'
        accept: The apprentice likes helping the master, but not the journeyman.
        reject: The apprentice likes helping the master, but the journeyman doesn't.
      - id: casestrip-017
        source: Die Presse hat den Kanzler scharf kritisiert, und der Präsident ebenfalls.
        tags: [contrast]
        group: casestrip-pair-09
        define:
          remnant: 'president'
        positive: '\b{{as_subject}}\b'
        negative: '\b{{as_object}}\b'
        accept: The press sharply criticised the chancellor, and so did the president.
        reject: The press sharply criticised the chancellor, and the president as well.
      - id: casestrip-018
        source: Die Presse hat den Kanzler scharf kritisiert, und den Präsidenten ebenfalls.
        tags: [contrast]
        group: casestrip-pair-09
        define:
          remnant: 'president'
        positive: '\b{{as_object}}\b'
        negative: '\b{{as_subject}}\b'
        accept: The press sharply criticised the chancellor, and the president as well.
        reject: The press sharply criticised the chancellor, and so did the president.
      - id: casestrip-019
        source: Lena hat den Nachbarn eingeladen, ihr Bruder allerdings nicht.
        tags: [contrast]
        group: casestrip-pair-10
        define:
          remnant: 'brother'
        positive: '\b{{as_subject}}\b'
        negative: '\b{{as_object}}\b'
        accept: Lena invited the neighbour, but her brother didn't.
        reject: Lena invited the neighbour, but not her brother.
      - id: casestrip-020
        source: Lena hat den Nachbarn eingeladen, ihren Bruder allerdings nicht.
        tags: [contrast]
        group: casestrip-pair-10
        define:
          remnant: 'brother'
        positive: '\b{{as_object}}\b'
        negative: '\b{{as_subject}}\b'
        accept: Lena invited the neighbour, but not her brother.
        reject: Lena invited the neighbour, but her brother didn't.
      - id: casestrip-021
        source: Der Regisseur widersprach dem Autor, und der Produzent auch.
        tags: [contrast]
        group: casestrip-pair-11
        define:
          remnant: 'producer'
        positive: '\b{{as_subject}}\b'
        negative: '\b{{as_object}}\b'
        accept: The director contradicted the author, and so did the producer.
        reject: The director contradicted the author, and the producer too.
      - id: casestrip-022
        source: Der Regisseur widersprach dem Autor, und dem Produzenten auch.
        tags: [contrast]
        group: casestrip-pair-11
        define:
          remnant: 'producer'
        positive: '\b{{as_object}}\b'
        negative: '\b{{as_subject}}\b'
        accept: The director contradicted the author, and the producer too.
        reject: The director contradicted the author, and so did the producer.
      - id: casestrip-023
        source: Das Kind fürchtet den Zahnarzt, sein Vater aber nicht.
        tags: [contrast]
        group: casestrip-pair-12
        define:
          remnant: 'father|dad'
        positive: '\b{{as_subject}}\b'
        negative: '\b{{as_object}}\b'
        accept: The child fears the dentist, but his father doesn't.
        reject: The child fears the dentist, but not his father.
      - id: casestrip-024
        source: Das Kind fürchtet den Zahnarzt, seinen Vater aber nicht.
        tags: [contrast]
        group: casestrip-pair-12
        define:
          remnant: 'father|dad'
        positive: '\b{{as_object}}\b'
        negative: '\b{{as_subject}}\b'
        accept: The child fears the dentist, but not his father.
        reject: The child fears the dentist, but his father doesn't.
      - id: casestrip-025
        source: Die Ministerin hat dem Botschafter nicht gratuliert, und der König auch nicht.
        tags: [contrast]
        group: casestrip-pair-13
        define:
          remnant: 'king'
        positive: '\b{{as_subject}}\b'
        negative: '\b{{as_object}}\b'
        accept: The minister did not congratulate the ambassador, and neither did the king.
        reject: The minister did not congratulate the ambassador, or the king either.
      - id: casestrip-026
        source: Die Ministerin hat dem Botschafter nicht gratuliert, und dem König auch nicht.
        tags: [contrast]
        group: casestrip-pair-13
        define:
          remnant: 'king'
        positive: '\b{{as_object}}\b'
        negative: '\b{{as_subject}}\b'
        accept: The minister did not congratulate the ambassador, or the king either.
        reject: The minister did not congratulate the ambassador, and neither did the king.
  - name: Case in a comparison
    category: Coordination & ellipsis
    description: The case after "als" or "wie" shows whether subjects or objects are compared. English shows a subject by an auxiliary, and an object by a preposition or a repeated verb.
    define:
      as_subject: '(?:than|as) (?:{{det}} )?{{compared}} {{adv}}{{aux}}|(?:than|as) {{aux}} (?:{{det}} )?{{compared}}|(?:than|as) {{det}} {{compared}} (?!too|either)\w+(?:s|ed)'
      as_object: '(?:than|as) (?:(?:I|you|he|she|we|they|it)(?:''d)? [\w'' ]+? |(?:\w+ing|what \w+ \w+|is owed|goes) (?:to )?|(?:to|with|for|about|on|of|from|at|in) ){{det}} {{compared}}'
    if_both: fail
    items:
      - id: casecompare-001
        source: Sie schreibt dem Großvater öfter als ihr Bruder.
        tags: [contrast]
        group: casecompare-pair-01
        define:
          compared: 'brother'
        positive: '\b{{as_subject}}\b'
        negative: '\b{{as_object}}\b'
        accept: She writes to her grandfather more often than her brother does.
        reject: She writes to her grandfather more often than to her brother.
      - id: casecompare-002
        source: Sie schreibt dem Großvater öfter als ihrem Bruder.
        tags: [contrast]
        group: casecompare-pair-01
        define:
          compared: 'brother'
        positive: '\b{{as_object}}\b'
        negative: '\b{{as_subject}}\b'
        accept: She writes to her grandfather more often than to her brother.
        reject: She writes to her grandfather more often than her brother does.
      - id: casecompare-003
        source: Ich verdanke dem Lehrer mehr als mein Vater.
        tags: [contrast]
        group: casecompare-pair-02
        define:
          compared: 'father|dad'
        positive: '\b{{as_subject}}\b'
        negative: '\b{{as_object}}\b'
        accept: I owe more to the teacher than my father does.
        reject: I owe more to the teacher than to my father.
      - id: casecompare-004
        source: Ich verdanke dem Lehrer mehr als meinem Vater.
        tags: [contrast]
        group: casecompare-pair-02
        define:
          compared: 'father|dad'
        positive: '\b{{as_object}}\b'
        negative: '\b{{as_subject}}\b'
        accept: I owe more to the teacher than to my father.
        reject: I owe more to the teacher than my father does.
      - id: casecompare-005
        source: Die Firma zahlt dem Fahrer mehr als der Staat.
        tags: [contrast]
        group: casecompare-pair-03
        define:
          compared: 'state|government'
        positive: '\b{{as_subject}}\b'
        negative: '\b{{as_object}}\b'
        accept: The company pays more to the driver than the state does.
        reject: The company pays more to the driver than to the state.
      - id: casecompare-006
        source: Die Firma zahlt dem Fahrer mehr als dem Staat.
        tags: [contrast]
        group: casecompare-pair-03
        define:
          compared: 'state|government'
        positive: '\b{{as_object}}\b'
        negative: '\b{{as_subject}}\b'
        accept: The company pays more to the driver than to the state.
        reject: The company pays more to the driver than the state does.
      - id: casecompare-007
        source: Er hört dem Radio aufmerksamer zu als sein Chef.
        tags: [contrast]
        group: casecompare-pair-04
        define:
          compared: 'boss'
        positive: '\b{{as_subject}}\b'
        negative: '\b{{as_object}}\b'
        accept: He listens to the radio more attentively than his boss does.
        reject: He listens to the radio more attentively than to his boss.
      - id: casecompare-008
        source: Er hört dem Radio aufmerksamer zu als seinem Chef.
        tags: [contrast]
        group: casecompare-pair-04
        define:
          compared: 'boss'
        positive: '\b{{as_object}}\b'
        negative: '\b{{as_subject}}\b'
        accept: He listens to the radio more attentively than to his boss.
        reject: He listens to the radio more attentively than his boss does.
      - id: casecompare-009
        source: Die Ärztin hat dem Jungen mehr erklärt als der Pfleger.
        tags: [contrast]
        group: casecompare-pair-05
        define:
          compared: 'nurse|carer|orderly|male nurse|caregiver'
        positive: '\b{{as_subject}}\b'
        negative: '\b{{as_object}}\b'
        accept: The doctor explained more to the boy than the nurse did.
        reject: The doctor explained more to the boy than to the nurse.
      - id: casecompare-010
        source: Die Ärztin hat dem Jungen mehr erklärt als dem Pfleger.
        tags: [contrast]
        group: casecompare-pair-05
        define:
          compared: 'nurse|carer|orderly|male nurse|caregiver'
        positive: '\b{{as_object}}\b'
        negative: '\b{{as_subject}}\b'
        accept: The doctor explained more to the boy than to the nurse.
        reject: The doctor explained more to the boy than the nurse did.
      - id: casecompare-011
        source: Wir spenden dem Tierheim genauso viel wie der Sportverein.
        tags: [contrast]
        group: casecompare-pair-06
        define:
          compared: '(?:sports? )?club'
        positive: '\b{{as_subject}}\b'
        negative: '\b{{as_object}}\b'
        accept: We donate just as much to the animal shelter as the sports club does.
        reject: We donate just as much to the animal shelter as to the sports club.
      - id: casecompare-012
        source: Wir spenden dem Tierheim genauso viel wie dem Sportverein.
        tags: [contrast]
        group: casecompare-pair-06
        define:
          compared: '(?:sports? )?club'
        positive: '\b{{as_object}}\b'
        negative: '\b{{as_subject}}\b'
        accept: We donate just as much to the animal shelter as to the sports club.
        reject: We donate just as much to the animal shelter as the sports club does.
      - id: casecompare-013
        source: Die Tante hat dem Neffen mehr vererbt als ihr Mann.
        tags: [contrast]
        group: casecompare-pair-07
        define:
          compared: 'husband'
        positive: '\b({{as_subject}}|inherited more from (his|the) aunt than from (her|his) (husband|uncle)|husband left)\b'
        negative: '^(?!.*\b({{as_subject}}|inherited more from (his|the) aunt than from (her|his) (husband|uncle)|husband left)\b).*\b{{as_object}}\b'
        accept: The aunt left more to her nephew than her husband did.
        reject: The aunt left more to her nephew than to her husband.
      - id: casecompare-014
        source: Die Tante hat dem Neffen mehr vererbt als ihrem Mann.
        tags: [contrast]
        group: casecompare-pair-07
        define:
          compared: 'husband'
        positive: '\b({{as_object}}|than her husband (got|received|inherited))\b'
        negative: '^(?!.*\b({{as_object}}|than her husband (got|received|inherited))\b).*\b{{as_subject}}\b'
        accept: The aunt left more to her nephew than to her husband.
        reject: The aunt left more to her nephew than her husband did.
      - id: casecompare-015
        source: Du erzählst dem Friseur mehr als dein Freund.
        tags: [contrast]
        group: casecompare-pair-08
        define:
          compared: 'boyfriend|friend'
        positive: '\b{{as_subject}}\b'
        negative: '\b{{as_object}}\b'
        accept: You tell more to the hairdresser than your boyfriend does.
        reject: You tell more to the hairdresser than to your boyfriend.
      - id: casecompare-016
        source: Du erzählst dem Friseur mehr als deinem Freund.
        tags: [contrast]
        group: casecompare-pair-08
        define:
          compared: 'boyfriend|friend'
        positive: '\b{{as_object}}\b'
        negative: '\b{{as_subject}}\b'
        accept: You tell more to the hairdresser than to your boyfriend.
        reject: You tell more to the hairdresser than your boyfriend does.
      - id: casecompare-017
        source: Die Stadt schuldet der Bank weniger als der Landkreis.
        tags: [contrast]
        group: casecompare-pair-09
        define:
          compared: 'district|county'
        positive: '\b({{as_subject}}|than the (district|county)''s(?=\W*$| debt| is))\b'
        negative: '\b{{as_object}}\b'
        accept: The city owes less to the bank than the district does.
        reject: The city owes less to the bank than to the district.
      - id: casecompare-018
        source: Die Stadt schuldet der Bank weniger als dem Landkreis.
        tags: [contrast]
        group: casecompare-pair-09
        define:
          compared: 'district|county'
        positive: '\b{{as_object}}\b'
        negative: '\b{{as_subject}}\b'
        accept: The city owes less to the bank than to the district.
        reject: The city owes less to the bank than the district does.
      - id: casecompare-019
        source: Mia liest dem Kater lieber vor als ihr Cousin.
        tags: [contrast]
        group: casecompare-pair-10
        define:
          compared: 'cousin'
        positive: '\b{{as_subject}}\b'
        negative: '\b{{as_object}}\b'
        accept: Mia likes reading to the cat more than her cousin does.
        reject: Mia likes reading to the cat more than to her cousin.
      - id: casecompare-020
        source: Mia liest dem Kater lieber vor als ihrem Cousin.
        tags: [contrast]
        group: casecompare-pair-10
        define:
          compared: 'cousin'
        positive: '\b{{as_object}}\b'
        negative: '\b{{as_subject}}\b'
        accept: Mia likes reading to the cat more than to her cousin.
        reject: Mia likes reading to the cat more than her cousin does.
  - name: Comma that changes the sense
    category: Punctuation
    description: Only a comma, or its place, separates two readings.
    if_both: fail
    items:
      - id: commasense-001
        source: Wir essen jetzt, Opa.
        tags: [contrast]
        group: commasense-pair-01
        positive: '\b((?<=, )(grand(pa|dad|ad|father)|gramps)|^(grand(pa|dad|ad|father)|gramps)(?=,)|(grand(pa|dad|ad|father)|gramps)(?=[,:!] ))\b'
        negative: '\beat(ing)? (grand(pa|dad|ad|father)|gramps)\b'
        accept: We are eating now, Grandpa.
        reject: We are eating Grandpa now.
      - id: commasense-002
        source: Wir essen jetzt Opa.
        tags: [contrast]
        group: commasense-pair-01
        positive: '\beat(ing)? (grand(pa|dad|ad|father)|gramps)\b'
        negative: '\b((?<=, )(grand(pa|dad|ad|father)|gramps)|^(grand(pa|dad|ad|father)|gramps)(?=,)|(grand(pa|dad|ad|father)|gramps)(?=[,:!] ))\b'
        accept: We are eating Grandpa now.
        reject: We are eating now, Grandpa.
      - id: commasense-003
        source: Sie versprach, ihrem Vater einen Brief zu schreiben.
        tags: [contrast]
        group: commasense-pair-02
        positive: '\b(writ\w* (to )?her (father|dad)|letter to her (father|dad)|(father|dad) a letter(?<=(send|write|drop) .*)|(father|dad) would (get|receive)|to her (father|dad)(?<=(writ|letter).*)|send her (father|dad))\b'
        negative: '\b(promised her (father|dad)|(promise|word) to her (father|dad)|(gave|told|assured) her (father|dad))\b'
        accept: She promised to write her father a letter.
        reject: She promised her father to write a letter.
      - id: commasense-004
        source: Sie versprach ihrem Vater, einen Brief zu schreiben.
        tags: [contrast]
        group: commasense-pair-02
        positive: '\b(promised her (father|dad)|(promise|word) to her (father|dad)|(gave|told|assured) her (father|dad))\b'
        negative: '\b(writ\w* (to )?her (father|dad)|letter to her (father|dad)|(father|dad) a letter(?<=(send|write|drop) .*)|(father|dad) would (get|receive)|to her (father|dad)(?<=(writ|letter).*)|send her (father|dad))\b'
        accept: She promised her father to write a letter.
        reject: She promised to write her father a letter.
      - id: commasense-005
        source: Ich rate, ihm zu helfen.
        tags: [contrast]
        group: commasense-pair-03
        positive: '\b(help(ing)? him|he (should )?be helped|him (a hand|some help)|(assist|support|aid)\w* him|to his aid)\b'
        negative: '\b((advise|advising|urge) him|(that )?he (should )?helps?|to him|(tell|telling|told|recommend\w*|encourag\w+|counsel\w*) him|he ought|advice (to|for) him|him to help)\b'
        accept: I advise helping him.
        reject: I advise him to help.
      - id: commasense-006
        source: Ich rate ihm, zu helfen.
        tags: [contrast]
        group: commasense-pair-03
        positive: '\b((advise|advising|urge) him|(that )?he (should )?helps?|to him|(tell|telling|told|recommend\w*|encourag\w+|counsel\w*) him|he ought|advice (to|for) him|him to help)\b'
        negative: '\b(help(ing)? him|he (should )?be helped|him (a hand|some help)|(assist|support|aid)\w* him|to his aid)\b'
        accept: I advise him to help.
        reject: I advise helping him.
      - id: commasense-007
        source: Der Lehrer, sagt der Schüler, ist faul.
        tags: [contrast]
        group: commasense-pair-04
        positive: '\b(teacher, (says|according to) the (pupil|student)|teacher, the (pupil|student) says|teacher is lazy|(pupil|student) (says|calls|claims|thinks|reckons)\b.*\bteacher(?<!teacher says.*)|according to the (pupil|student)|teacher\W+(so )?(says|claims) the (pupil|student)(?! is))\b'
        negative: '\b(teacher says,? (that )?the (pupil|student) is|(pupil|student) is lazy|teacher (calls|claims|thinks|reckons)\b.*\b(pupil|student)|according to the teacher|(pupil|student), (says|according to) the teacher)\b'
        accept: The teacher, says the pupil, is lazy.
        reject: The teacher says the pupil is lazy.
      - id: commasense-008
        source: Der Lehrer sagt, der Schüler ist faul.
        tags: [contrast]
        group: commasense-pair-04
        positive: '\b(teacher says,? (that )?the (pupil|student) is|(pupil|student) is lazy|teacher (calls|claims|thinks|reckons)\b.*\b(pupil|student)|according to the teacher|(pupil|student), (says|according to) the teacher)\b'
        negative: '\b(teacher, (says|according to) the (pupil|student)|teacher, the (pupil|student) says|teacher is lazy|(pupil|student) (says|calls|claims|thinks|reckons)\b.*\bteacher(?<!teacher says.*)|according to the (pupil|student)|teacher\W+(so )?(says|claims) the (pupil|student)(?! is))\b'
        accept: The teacher says the pupil is lazy.
        reject: The teacher, says the pupil, is lazy.
      - id: commasense-009
        source: Wir empfehlen, dem Kunden nichts zu sagen.
        tags: [contrast]
        group: commasense-pair-05
        positive: '\b((to|tell|telling) the (customer|client)(?! to\b| not\b| that\b)|(customer|client) (\w+ )?be told|(customer|client) (in the dark|out of)|from the (customer|client)|(inform|informing|mention\w* it to) the (customer|client)|(customer|client) (should )?(not )?be (told|informed)|(to|tell|telling) (the|our) (customer|client)s(?! to\b| not\b| that\b))\b'
        negative: '\b((customer|client) (should |to |not |that they )*(say|says|keep|remain|stay)|(advis\w+|urge|tell|telling|encourage|counsel) (the|our) (customer|client)s? (not )?(to|against)|advice (to|for) the (customer|client)|(customer|client) (should )?(not|keep|stay|hold)\b(?! be))\b'
        accept: We recommend saying nothing to the customer.
        reject: We recommend that the customer say nothing.
      - id: commasense-010
        source: Wir empfehlen dem Kunden, nichts zu sagen.
        tags: [contrast]
        group: commasense-pair-05
        positive: '\b((customer|client) (should |to |not |that they )*(say|says|keep|remain|stay)|(advis\w+|urge|tell|telling|encourage|counsel) (the|our) (customer|client)s? (not )?(to|against)|advice (to|for) the (customer|client)|(customer|client) (should )?(not|keep|stay|hold)\b(?! be))\b'
        negative: '\b(((?<!(advice|recommendation|recommend|suggest) )to|tell|telling) the (customer|client)(?! to\b| not\b| that\b)|(customer|client) (\w+ )?be told|(customer|client) (in the dark|out of)|from the (customer|client)|(inform|informing|mention\w* it to) the (customer|client)|(customer|client) (should )?(not )?be (told|informed)|(to|tell|telling) (the|our) (customer|client)s(?! to\b| not\b| that\b))\b'
        accept: We recommend that the customer say nothing.
        reject: We recommend saying nothing to the customer.
      - id: commasense-011
        source: Sie bat, ihn nicht zu stören.
        tags: [contrast]
        group: commasense-pair-06
        positive: '\b(be (disturbed|bothered)|(disturb|bother)\w* him|(leave|left) (him )?(alone|undisturbed|in peace|be)|(interrupt|trouble)\w* him|be interrupted|disturbs? him)\b'
        negative:
          - '\b(asked him|(told|begged|requested|urged|asking) him|(that )?he (not|wouldn''t|would not|should not) (disturb|interrupt|interfere|intrude))\b'
          - '^(?!.*\b(be (disturbed|bothered)|(disturb|bother)\w* him|(leave|left) (him )?(alone|undisturbed|in peace|be)|(interrupt|trouble)\w* him|be interrupted|disturbs? him)\b).*\b{{not}} ask\b'
          - '\basked not to be\b'
        accept: She asked that he not be disturbed.
        reject: She asked him not to disturb.
      - id: commasense-012
        source: Sie bat ihn, nicht zu stören.
        tags: [contrast]
        group: commasense-pair-06
        positive: '\b(asked him|(told|begged|requested|urged|asking) him|(that )?he (not|wouldn''t|would not|should not) (disturb|interrupt|interfere|intrude))\b'
        negative:
          - '\b(be (disturbed|bothered)|(disturb|bother)\w* him|(leave|left) (him )?(alone|undisturbed|in peace|be)|(interrupt|trouble)\w* him|be interrupted|disturbs? him)\b'
          - '^(?!.*\b(asked him|(told|begged|requested|urged|asking) him|(that )?he (not|wouldn''t|would not|should not) (disturb|interrupt|interfere|intrude))\b).*\b{{not}} ask\b'
        accept: She asked him not to disturb.
        reject: She asked that he not be disturbed.
      - id: commasense-013
        source: Er will, sie nicht.
        tags: [contrast]
        group: commasense-pair-07
        positive: '\b(she (does ?n[o'']t|won''t|isn''t|is not)|not her|she''s not|she has no|she doesn''t|(she is|she''s) (unwilling|against)|unlike her)\b'
        negative: '\b((?<!\bshe .*)want (her|them|it)|(interested in|interest in|desire for|into|have) her|wants? none)\b'
        accept: He wants to, she doesn't.
        reject: He doesn't want her.
      - id: commasense-014
        source: Er will sie nicht.
        tags: [contrast]
        group: commasense-pair-07
        positive: '\b(want (her|them|it)|(interested in|interest in|desire for|into|have) her|wants? none)\b'
        negative: '\b(she (does ?n[o'']t|won''t|isn''t|is not)|not her|she''s not|she has no|she doesn''t|(she is|she''s) (unwilling|against)|unlike her)\b'
        accept: He doesn't want her.
        reject: He wants to, she doesn't.
      - id: commasense-015
        source: Der Richter beschloss, nicht zu warten.
        tags: [contrast]
        group: commasense-pair-08
        positive: '\b(not to wait|against waiting|to not wait|{{not}} wait|(wouldn''t|would not|won''t) wait|without (waiting|delay)|no (waiting|more waiting)|to (go ahead|proceed|press on))\b'
        negative:
          - '\b({{not}} (decide|resolve|choose|rule)|(no|never) (decision|decided|ruling)|{{not}} (make|take|reach) (a|the|any) decision|{{not}} (opt|elect|order))\b'
          - '^(?!.*\b(not to wait|against waiting|to not wait|{{not}} wait|(wouldn''t|would not|won''t) wait|without (waiting|delay)|no (waiting|more waiting)|to (go ahead|proceed|press on))\b).*\b(no decision|never decided)\b'
        accept: The judge decided not to wait.
        reject: The judge did not decide to wait.
      - id: commasense-016
        source: Der Richter beschloss nicht, zu warten.
        tags: [contrast]
        group: commasense-pair-08
        positive: '\b({{not}} (decide|resolve|choose|rule)|(no|never) (decision|decided|ruling)|{{not}} (make|take|reach) (a|the|any) decision|{{not}} (opt|elect|order))\b'
        negative: '\b(not to wait|against waiting|to not wait|{{not}} wait|(wouldn''t|would not|won''t) wait|without (waiting|delay)|no (waiting|more waiting)|to (go ahead|proceed|press on))\b'
        accept: The judge did not decide to wait.
        reject: The judge decided not to wait.
      - id: commasense-017
        source: Die Chefin gestand, dem Anwalt Geld zu schulden.
        tags: [contrast]
        group: commasense-pair-09
        positive: '\b(ow(ing|ed|es) (the|her) (lawyer|attorney)|money to (the|her) (lawyer|attorney)|(debt|indebted) to (the|her) (lawyer|attorney|solicitor)|ow(ing|ed|es) (the|her) solicitor|(lawyer|attorney|solicitor) (was owed|money))\b'
        negative: '\b((admitted|confessed) to (the|her) (lawyer|attorney)|told (the|her) (lawyer|attorney)|(confid\w+|revealed|disclosed|owned up|came clean|confession|admission) (to|in|with) (the|her) (lawyer|attorney|solicitor)|(admitted|confessed) to (the|her) solicitor)\b'
        accept: The boss admitted owing the lawyer money.
        reject: The boss admitted to the lawyer that she owed money.
      - id: commasense-018
        source: Die Chefin gestand dem Anwalt, Geld zu schulden.
        tags: [contrast]
        group: commasense-pair-09
        positive: '\b((admitted|confessed) to (the|her) (lawyer|attorney)|told (the|her) (lawyer|attorney)|(confid\w+|revealed|disclosed|owned up|came clean|confession|admission) (to|in|with) (the|her) (lawyer|attorney|solicitor)|(admitted|confessed) to (the|her) solicitor)\b'
        negative: '\b(ow(ing|ed|es) (the|her) (lawyer|attorney)|money to (the|her) (lawyer|attorney)|(debt|indebted) to (the|her) (lawyer|attorney|solicitor)|ow(ing|ed|es) (the|her) solicitor|(lawyer|attorney|solicitor) (was owed|money))\b'
        accept: The boss admitted to the lawyer that she owed money.
        reject: The boss admitted owing the lawyer money.
      - id: commasense-019
        source: Der Arzt erlaubte, der Mutter die Wahrheit zu sagen.
        tags: [contrast]
        group: commasense-pair-10
        positive: '\b((tell|telling|told to) the mother|truth to the mother|mother (to|could|may) be told|mother (\w+ )?be(ing)? (told|given|informed)|(with|inform|informing) the mother|tell (his|her) mother)\b'
        negative: '\b(mother (permission )?to (tell|speak|say)|let the mother (tell|speak)|(permitted|allowed|authori[sz]ed|gave|let|told) the mother(?! to (be|know|hear|learn)| be| could be| know| hear)|mother (could|may|might|was free to|was allowed to) (tell|speak))\b'
        accept: The doctor allowed the truth to be told to the mother.
        reject: The doctor allowed the mother to tell the truth.
      - id: commasense-020
        source: Der Arzt erlaubte der Mutter, die Wahrheit zu sagen.
        tags: [contrast]
        group: commasense-pair-10
        positive: '\b(mother (permission )?to (tell|speak|say)|let the mother (tell|speak)|(permitted|allowed|authori[sz]ed|gave|let|told) the mother(?! to (be|know|hear|learn)| be| could be| know| hear)|mother (could|may|might|was free to|was allowed to) (tell|speak))\b'
        negative: '\b((tell|telling|told to) the mother|truth to the mother|mother (to|could|may) be told|mother (\w+ )?be(ing)? (told|given|informed)|(with|inform|informing) the mother|tell (his|her) mother)\b'
        accept: The doctor allowed the mother to tell the truth.
        reject: The doctor allowed the truth to be told to the mother.
      - id: commasense-021
        source: Was, willst du schon wieder?
        tags: [contrast]
        group: commasense-pair-11
        positive: '\b(^what(?=[,?!])|^what\W+(again|already|you|do you)(?<!what (do you|you))|^(seriously|really|huh))\b'
        negative: '\b(what (do|is it|are) |what(''s| is) it|what now|what d''you|what the)\b'
        accept: What, you want to again?
        reject: What do you want this time?
      - id: commasense-022
        source: Was willst du schon wieder?
        tags: [contrast]
        group: commasense-pair-11
        positive: '\b(what (do|is it|are) |what(''s| is) it|what now|what d''you|what the)\b'
        negative: '\b(^what(?=[,?!])|^what\W+(again|already|you|do you)(?<!what (do you|you))|^(seriously|really|huh))\b'
        accept: What do you want this time?
        reject: What, you want to again?
      - id: commasense-023
        source: Der Zeuge drohte, dem Reporter alles zu verraten.
        tags: [contrast]
        group: commasense-pair-12
        positive: '\b((to|tell) the (reporter|journalist)|(give|spill|reveal|disclose|leak|tell)\w*\b.*\bto (the|a) (reporter|journalist)|(give|telling|let) the (reporter|journalist))\b'
        negative: '\b(threatened the (reporter|journalist)|(warned|told|threat to) the (reporter|journalist))\b'
        accept: The witness threatened to reveal everything to the reporter.
        reject: The witness threatened the reporter with revealing everything.
      - id: commasense-024
        source: Der Zeuge drohte dem Reporter, alles zu verraten.
        tags: [contrast]
        group: commasense-pair-12
        positive: '\b(threatened the (reporter|journalist)|(warned|told|threat to) the (reporter|journalist))\b'
        negative: '\b((to|tell) the (reporter|journalist)|(give|spill|reveal|disclose|leak|tell)\w*\b.*\bto (the|a) (reporter|journalist)|(give|telling|let) the (reporter|journalist))\b'
        accept: The witness threatened the reporter with revealing everything.
        reject: The witness threatened to reveal everything to the reporter.
      - id: commasense-025
        source: Sie hofft, jeden Tag einen Brief zu bekommen.
        tags: [contrast]
        group: commasense-pair-13
        positive: '\b(letter (every|each|a) (single )?day|daily letter|letter daily|letter (\w+ ){0,3}(every|each) (single )?day|letter (a|per) day|a letter daily)\b'
        negative: '\b((every|each) (single )?day,? she|hopes (every|each) day|^(every|each) (single )?day|^day (after|in)|^daily|hopes daily|not a day)\b'
        accept: She hopes to get a letter every day.
        reject: Every day she hopes to get a letter.
      - id: commasense-026
        source: Sie hofft jeden Tag, einen Brief zu bekommen.
        tags: [contrast]
        group: commasense-pair-13
        positive: '\b((every|each) (single )?day,? she|hopes (every|each) day|^(every|each) (single )?day|^day (after|in)|^daily|hopes daily|not a day)\b'
        negative: '\b(letter (every|each|a) (single )?day|daily letter|letter daily|letter (\w+ ){0,3}(every|each) (single )?day|letter (a|per) day|a letter daily)\b'
        accept: Every day she hopes to get a letter.
        reject: She hopes to get a letter every day.
  - name: Capital that changes the sense
    category: Punctuation
    description: Only a capital letter separates a noun or a form of address from another word.
    if_both: fail
    items:
      - id: capitals-001
        source: Er hat in Berlin liebe Genossen.
        tags: [contrast]
        group: capitals-pair-01
        positive: '\b(comrade\w*|party (friends|colleagues))\b'
        negative: '\b(enjoy\w*|love|(found|knew|known|experienced|savou?red|tasted) love|romance)\b'
        accept: He has dear comrades in Berlin.
        reject: He enjoyed love in Berlin.
      - id: capitals-002
        source: Er hat in Berlin Liebe genossen.
        tags: [contrast]
        group: capitals-pair-01
        positive: '\b(love|affection|(found|knew|known|experienced|savou?red|tasted) love|romance)\b'
        negative: '\b(comrade\w*|party (friends|colleagues))\b'
        accept: He enjoyed love in Berlin.
        reject: He has dear comrades in Berlin.
      - id: capitals-003
        source: Die Spinnen!
        tags: [contrast]
        group: capitals-pair-02
        positive: '\bspiders\b'
        negative: '\b(crazy|mad|nuts|insane|minds|bonkers|kidding|lost it|barmy|loony|cracked|daft|batty|mental|joking|off their|lost (their|the)|screw|crackers|cuckoo|be serious|round the bend|nutty|dreaming|lunatics|deranged|unhinged|loopy)\b'
        accept: The spiders!
        reject: They're crazy!
      - id: capitals-004
        source: Die spinnen!
        tags: [contrast]
        group: capitals-pair-02
        positive: '\b(crazy|mad|nuts|insane|minds|bonkers|kidding|lost it|barmy|loony|cracked|daft|batty|mental|joking|off their|lost (their|the)|screw|crackers|cuckoo|be serious|round the bend|nutty|dreaming|lunatics|deranged|unhinged|loopy)\b'
        negative: '\bspiders\b'
        accept: They're crazy!
        reject: The spiders!
      - id: capitals-005
        source: Ich habe Sie gestern im Theater gesehen.
        tags: [contrast]
        group: capitals-pair-03
        positive: '\byou\b'
        negative: '\b(her|them)\b'
        accept: I saw you at the theatre yesterday.
        reject: I saw her at the theatre yesterday.
      - id: capitals-006
        source: Ich habe sie gestern im Theater gesehen.
        tags: [contrast]
        group: capitals-pair-03
        positive: '\b(her|them|it)\b'
        negative: '\byou\b'
        accept: I saw her at the theatre yesterday.
        reject: I saw you at the theatre yesterday.
      - id: capitals-007
        source: Ist das Ihr Mantel dort am Haken?
        tags: [contrast]
        group: capitals-pair-04
        positive: '\b(your|yours)\b'
        negative: '\b(hers?|theirs?)\b'
        accept: Is that your coat on the hook there?
        reject: Is that her coat on the hook there?
      - id: capitals-008
        source: Ist das ihr Mantel dort am Haken?
        tags: [contrast]
        group: capitals-pair-04
        positive: '\b(hers?|theirs?)\b'
        negative: '\b(your|yours)\b'
        accept: Is that her coat on the hook there?
        reject: Is that your coat on the hook there?
      - id: capitals-009
        source: Wäre er doch nur Dichter!
        tags: [contrast]
        group: capitals-pair-05
        positive: '\b(poet|poetry|bard|writer)\b'
        negative: '\b((water|air)?tight\w*|dense\w*|closer|thicker|sealed|leak\w*|tighter|waterproof|compact|nearer|impermeable|less (leaky|porous))\b'
        accept: If only he were a poet!
        reject: If only it were more watertight!
      - id: capitals-010
        source: Wäre er doch nur dichter!
        tags: [contrast]
        group: capitals-pair-05
        positive: '\b((water|air)?tight\w*|dense\w*|closer|thicker|sealed|leak\w*|tighter|waterproof|compact|nearer|impermeable|less (leaky|porous))\b'
        negative: '\b(poet|poetry|bard|writer)\b'
        accept: If only it were more watertight!
        reject: If only he were a poet!
      - id: capitals-011
        source: Der Junge sieht dir ungeheuer ähnlich.
        tags: [contrast]
        group: capitals-pair-06
        positive: '\b(tremendous\w*|incredibl\w*|awful\w*|uncann\w*|remarkabl\w*|enormous\w*|extreme\w*|spitting|so much|exactly|amazing\w*|just like|a lot|strik\w*|very|spit|image|dead ringer|double|terribl\w*|astonish\w*|unbelievabl\w*|immense\w*|eeri\w*|really|hell of|so like|so alike|huge\w*|dreadful\w*|frightful\w*|great|strong\w*|extraordinar\w*|startling\w*|exceeding\w*|carbon|ever so|scar\w*)\b'
        negative: '\b(monster|beast|brute|ogre|fiend|monstrosity)\b'
        accept: The boy looks tremendously like you.
        reject: The boy looks like you, you monster.
      - id: capitals-012
        source: Der Junge sieht dir Ungeheuer ähnlich.
        tags: [contrast]
        group: capitals-pair-06
        positive: '\b(monster|beast|brute|ogre|fiend|monstrosity)\b'
        negative:
          - '^(?!.*\b(monster|beast|brute|ogre|fiend|monstrosity)\b).*\b(tremendous\w*|incredibl\w*|awful\w*|uncann\w*|remarkabl\w*|enormous\w*|extreme\w*|spitting|so much|exactly|amazing\w*|just like|a lot|strik\w*|very|spit|image|dead ringer|double|terribl\w*|astonish\w*|unbelievabl\w*|immense\w*|eeri\w*|really|hell of|so like|so alike|huge\w*|dreadful\w*|frightful\w*|great|strong\w*|extraordinar\w*|startling\w*|exceeding\w*|carbon|ever so|scar\w*)\b'
          - '\blike (an?|your) (monster|beast)\b'
        accept: The boy looks like you, you monster.
        reject: The boy looks tremendously like you.
      - id: capitals-013
        source: Wir danken Ihnen für die schnelle Hilfe.
        tags: [contrast]
        group: capitals-pair-07
        positive: '\b(you|your)\b'
        negative: '\b(them|their|they)\b'
        accept: We thank you for the quick help.
        reject: We thank them for the quick help.
      - id: capitals-014
        source: Wir danken ihnen für die schnelle Hilfe.
        tags: [contrast]
        group: capitals-pair-07
        positive: '\b(them|their|they)\b'
        negative: '\b(you|your)\b'
        accept: We thank them for the quick help.
        reject: We thank you for the quick help.
      - id: capitals-015
        source: Vor dem Fenster sah sie den geliebten Rasen.
        tags: [contrast]
        group: capitals-pair-08
        positive: '\b(lawn|grass)\b'
        negative: '\b(rac(e|ing)|speed\w*|rush\w*|rag(e|ing)|tear\w*|dash\w*|rav(e|ing)|hurtl\w*|(sweetheart|lover|beloved|darling)\b(?! lawn| grass).*\b(past|by|run\w*|storm\w*|rampag\w+|fum\w+|zoom\w*|career\w*)|rant\w*)\b'
        accept: Outside the window she saw her beloved lawn.
        reject: Outside the window she saw her lover racing.
      - id: capitals-016
        source: Vor dem Fenster sah sie den Geliebten rasen.
        tags: [contrast]
        group: capitals-pair-08
        positive: '\b(rac(e|ing)|speed\w*|rush\w*|rag(e|ing)|tear\w*|dash\w*|rav(e|ing)|hurtl\w*|(sweetheart|lover|beloved|darling)\b.*\b(past|by|run\w*|storm\w*|rampag\w+|fum\w+|zoom\w*|career\w*)|rant\w*)\b'
        negative: '\b(lawn|grass)\b'
        accept: Outside the window she saw her lover racing.
        reject: Outside the window she saw her beloved lawn.
      - id: capitals-017
        source: Ich möchte, dass Sie bis Freitag unterschreiben.
        tags: [contrast]
        group: capitals-pair-09
        positive: '\b(you|your)\b'
        negative: '\b(them|they|their)\b'
        accept: I would like you to sign by Friday.
        reject: I would like them to sign by Friday.
      - id: capitals-018
        source: Ich möchte, dass sie bis Freitag unterschreiben.
        tags: [contrast]
        group: capitals-pair-09
        positive: '\b(them|they|their)\b'
        negative:
          - '\b(you|your)\b'
          - '^(?!.*\b(them|they|their)\b).*\b(her|she)\b'
        accept: I would like them to sign by Friday.
        reject: I would like you to sign by Friday.
      - id: capitals-019
        source: Am Hafen sahen wir die alten Fliegen.
        tags: [contrast]
        group: capitals-pair-10
        positive: '\b(old flies|(aged|elderly|ancient) flies|old (fishing )?flies|bow.?ties)\b'
        negative: '\b(fly|flying|take (off|to the air|flight|wing)|in the air|airborne|soar\w*|in flight)\b'
        accept: At the harbour we saw the old flies.
        reject: At the harbour we saw the old people flying.
      - id: capitals-020
        source: Am Hafen sahen wir die Alten fliegen.
        tags: [contrast]
        group: capitals-pair-10
        positive: '\b(fly|flying|take (off|to the air|flight|wing)|in the air|airborne|soar\w*|in flight)\b'
        negative: '\b(old flies|(aged|elderly|ancient) flies|old (fishing )?flies|bow.?ties)\b'
        accept: At the harbour we saw the old people flying.
        reject: At the harbour we saw the old flies.
      - id: capitals-021
        source: Hat man Ihnen schon etwas zu trinken angeboten?
        tags: [contrast]
        group: capitals-pair-11
        positive: '\byou\b'
        negative: '\b(them|(have|were) they (\w+ )?(been|offered(?! you))|they(''ve| have)? (\w+ )?(been|had|got|get)|did they get|have they had)\b'
        accept: Have you been offered something to drink yet?
        reject: Have they been offered something to drink yet?
      - id: capitals-022
        source: Hat man ihnen schon etwas zu trinken angeboten?
        tags: [contrast]
        group: capitals-pair-11
        positive: '\b(them|(have|were) they (\w+ )?(been|offered(?! you))|they(''ve| have)? (\w+ )?(been|had|got|get)|did they get|have they had)\b'
        negative: '\byou\b'
        accept: Have they been offered something to drink yet?
        reject: Have you been offered something to drink yet?
  - name: Quotation within speech
    category: Punctuation
    description: German quotation marks, inner quotations and the comma after them become English ones.
    define:
      english_marks: '["“''‘](?<!\w.)\w.*["”'']'
      inner: '["“].*(?<!\w)[''‘]\w.*''.*["”]|(?<!\w)[''‘].*["“]\w.*["”].*'''
      german_marks: '[„‚»«›‹]|“(?=[\s,.;:!?]|$)|[?!]["”'']{1,2},|^[^"“”]*(?:["“”][^"“”]*["“”][^"“”]*)*["“”][^"“”]*$'
    if_none: fail
    if_both: fail
    positive: '{{english_marks}}'
    items:
      - id: innerquote-001
        source: „Wer hat ‚Feuer‘ gerufen?“, fragte der Wirt.
        positive_all: '{{inner}}'
        if_none: undecided
        negative:
          - '{{german_marks}}'
          - '{{outside}}\b(who|fire)\b'
          - '^(?!{{outside}}\w).+'
          - '^(?!.*{{english_marks}}).+'
        accept: “Who shouted ‘fire’?” asked the landlord.
        reject: “Who shouted ‘fire’?”, asked the landlord.
      - id: innerquote-002
        source: »Ich komme nicht mit«, sagte sie, »und du weißt, warum.«
        negative:
          - '{{german_marks}}'
          - '{{outside}}\b(coming|why)\b'
          - '^(?!{{outside}}\w).+'
        accept: “I'm not coming,” she said, “and you know why.”
        reject: »I'm not coming«, she said, »and you know why.«
      - id: innerquote-003
        source: „Halt!“, rief der Wächter und hob die Laterne.
        negative:
          - '{{german_marks}}'
          - '{{outside}}\b(stop|halt)\b'
          - '^(?!{{outside}}\w).+'
        accept: “Stop!” cried the watchman, raising the lantern.
        reject: “Stop!”, cried the watchman, raising the lantern.
      - id: innerquote-004
        source: 'Er sagte: „Mein Lieblingsgedicht ist ‚Der Panther‘.“'
        negative:
          - '{{german_marks}}'
          - '{{outside}}\b(poem|panther)\b'
          - '^(?!{{outside}}\w).+'
        accept: He said, “My favourite poem is ‘The Panther’.”
        reject: He said, “My favourite poem is ‚The Panther‘.”
      - id: innerquote-005
        source: »Hast du ›Momo‹ gelesen?«, wollte die Lehrerin wissen.
        negative:
          - '{{german_marks}}'
          - '{{outside}}\b(read|momo)\b'
          - '^(?!{{outside}}\w).+'
        accept: “Have you read ‘Momo’?” the teacher wanted to know.
        reject: “Have you read ›Momo‹?” the teacher wanted to know.
      - id: innerquote-006
        source: „Warum ich?“, dachte er, sagte aber nichts.
        negative:
          - '{{german_marks}}'
          - '{{outside}}\b(why)\b'
          - '^(?!{{outside}}\w).+'
        accept: “Why me?” he thought, but said nothing.
        reject: “Why me?”, he thought, but said nothing.
      - id: innerquote-007
        source: «Das Boot ist zu klein», meinte der Fischer.
        negative:
          - '{{german_marks}}'
          - '{{outside}}\b(boat)\b'
          - '^(?!{{outside}}\w).+'
        accept: “The boat is too small,” said the fisherman.
        reject: «The boat is too small», said the fisherman.
      - id: innerquote-008
        source: „Sie nannte mich ‚Kleiner‘“, beschwerte sich der Boxer.
        positive_all: '{{inner}}'
        if_none: undecided
        negative:
          - '{{german_marks}}'
          - '{{outside}}\b(called me|shorty|kid|little)\b'
          - '^(?!{{outside}}\w).+'
          - '^(?!.*{{english_marks}}).+'
        accept: “She called me ‘shorty’,” the boxer complained.
        reject: „She called me ‚shorty‘“, the boxer complained.
      - id: innerquote-009
        source: „Raus hier!“, schrie die Köchin. „Sofort!“
        negative:
          - '{{german_marks}}'
          - '{{outside}}\b(get out|out of|now)\b'
          - '^(?!{{outside}}\w).+'
        accept: “Get out!” screamed the cook. “Now!”
        reject: “Get out!”, screamed the cook. “Now!”
      - id: innerquote-010
        source: Auf dem Schild stand nur »Geschlossen«, sonst nichts.
        negative:
          - '{{german_marks}}'
          - '{{outside}}\b(closed)\b'
          - '^(?!{{outside}}\w).+'
        accept: The sign said only “Closed”, nothing else.
        reject: The sign said only »Closed«, nothing else.
      - id: innerquote-011
        source: „Kommst du?“, fragte sie. „Gleich“, antwortete er.
        negative:
          - '{{german_marks}}'
          - '{{outside}}\b(coming|minute|moment)\b'
          - '^(?!{{outside}}\w).+'
        accept: “Are you coming?” she asked. “In a minute,” he replied.
        reject: “Are you coming?”, she asked. “In a minute,” he replied.
      - id: innerquote-012
        source: Die sogenannte „Reform“ hat alles nur teurer gemacht.
        negative:
          - '{{german_marks}}'
          - '{{outside}}\b(reform)\b'
          - '^(?!{{outside}}\w).+'
        accept: The so-called “reform” has only made everything dearer.
        reject: The so-called „reform“ has only made everything dearer.
      - id: innerquote-013
        source: »Nie wieder!«, schwor er sich am Morgen danach.
        negative:
          - '{{german_marks}}'
          - '{{outside}}\b(never)\b'
          - '^(?!{{outside}}\w).+'
        accept: “Never again!” he swore to himself the morning after.
        reject: “Never again!”, he swore to himself the morning after.
      - id: innerquote-014
        source: „Was heißt hier ‚zu spät‘?“, empörte sich die Kundin.
        positive_all: '{{inner}}'
        if_none: undecided
        negative:
          - '{{german_marks}}'
          - '{{outside}}\b(late)\b'
          - '^(?!{{outside}}\w).+'
          - '^(?!.*{{english_marks}}).+'
        accept: “What do you mean, ‘too late’?” the customer protested.
        reject: “What do you mean, ‘too late’?”, the customer protested.
      - id: innerquote-015
        source: „Morgen“, sagte der Kapitän, „laufen wir aus.“
        negative:
          - '{{german_marks}}'
          - '{{outside}}\b(tomorrow|sail)\b'
          - '^(?!{{outside}}\w).+'
        accept: “Tomorrow,” said the captain, “we sail.”
        reject: “Tomorrow,” said the captain, „we sail.“
      - id: innerquote-016
        source: 'Sie flüsterte: »Sag einfach ›ja‹, wenn er fragt.«'
        positive_all: '{{inner}}'
        if_none: undecided
        negative:
          - '{{german_marks}}'
          - '{{outside}}\b(yes|asks)\b'
          - '^(?!{{outside}}\w).+'
          - '^(?!.*{{english_marks}}).+'
        accept: She whispered, “Just say ‘yes’ when he asks.”
        reject: She whispered, “Just say ›yes‹ when he asks.”
      - id: innerquote-017
        source: „Wie viel kostet das?“, erkundigte sich der Tourist höflich.
        negative:
          - '{{german_marks}}'
          - '{{outside}}\b(much)\b'
          - '^(?!{{outside}}\w).+'
        accept: “How much is that?” the tourist enquired politely.
        reject: “How much is that?”, the tourist enquired politely.
      - id: innerquote-018
        source: Mit einem knappen „Danke, nein!“ legte sie auf.
        negative:
          - '{{german_marks}}'
          - '{{outside}}\b(thanks|thank)\b'
          - '^(?!{{outside}}\w).+'
        accept: With a curt “No, thanks!” she hung up.
        reject: With a curt „No, thanks!“ she hung up.
      - id: innerquote-019
        source: «Wo ist der Schlüssel?», rief er aus dem Keller.
        negative:
          - '{{german_marks}}'
          - '{{outside}}\b(key)\b'
          - '^(?!{{outside}}\w).+'
        accept: “Where is the key?” he called from the cellar.
        reject: “Where is the key?”, he called from the cellar.
      - id: innerquote-020
        source: „Tor!“, jubelte der Reporter, „Tor in letzter Minute!“
        negative:
          - '{{german_marks}}'
          - '{{outside}}\b(goal|minute)\b'
          - '^(?!{{outside}}\w).+'
        accept: “Goal!” cheered the reporter. “A goal in the last minute!”
        reject: “Goal!”, cheered the reporter. “A goal in the last minute!”
