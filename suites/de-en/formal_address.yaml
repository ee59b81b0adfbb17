pair: de-en
category: Formal address
ignore_case: true
define:
  you: 'you|yours?|yourself|yourselves'
  they: 'they|them|theirs?|themselves'
  she: 'she|hers?|herself'
phenomena:
  - name: Formal address
    description: Capitalised Sie, Ihnen and Ihr mean "you" and "your"; in lower case they mean "they", "she" or "her". At the start of a sentence, the verb or the context decides.
    if_both: fail
    items:
      - id: formal-001
        source: Wann kommen Sie in Berlin an?
        tags: [contrast]
        positive: '\byour?\b'
        negative: '\b({{they}}|{{she}}|he|him|his)\b'
        accept: When do you arrive in Berlin?
        reject: When do they arrive in Berlin?
      - id: formal-002
        source: Wann kommen sie in Berlin an?
        tags: [contrast]
        positive: '\b(they|their)\b'
        negative: '\b({{you}}|{{she}}|he|him|his)\b'
        accept: When do they arrive in Berlin?
        reject: When do you arrive in Berlin?
      - id: formal-003
        source: Ich schicke Ihnen morgen die Unterlagen.
        tags: [contrast]
        positive: '\byour?\b'
        negative: '\b({{they}}|{{she}}|he|him|his)\b'
        accept: I will send you the documents tomorrow.
        reject: I will send them the documents tomorrow.
      - id: formal-004
        source: Ich schicke ihnen morgen die Unterlagen.
        tags: [contrast]
        positive: '\b(them|they|their)\b'
        negative: '\b({{you}}|{{she}}|he|him|his)\b'
        accept: I will send them the documents tomorrow.
        reject: I will send you the documents tomorrow.
      - id: formal-005
        source: Leider ist Ihr Koffer noch in Madrid.
        tags: [contrast]
        positive: '\b(your|of yours)\b'
        negative: '\b({{they}}|{{she}})\b'
        accept: Unfortunately, your suitcase is still in Madrid.
        reject: Unfortunately, her suitcase is still in Madrid.
      - id: formal-006
        source: Leider ist ihr Koffer noch in Madrid.
        tags: [contrast]
        positive: '\b(her|their)\b'
        negative:
          - '\b{{you}}\b'
          - '\b((his|its|our|my|the) (suitcase|daughter))\b'
        accept: Unfortunately, her suitcase is still in Madrid.
        reject: Unfortunately, your suitcase is still in Madrid.
      - id: formal-007
        source: Der Direktor möchte Sie sofort sprechen.
        tags: [contrast]
        positive: '\byou\b'
        negative: '\b({{they}}|{{she}}|he|him|his)\b'
        accept: The director would like to speak to you at once.
        reject: The director would like to speak to them at once.
      - id: formal-008
        source: Der Direktor möchte sie sofort sprechen.
        tags: [contrast]
        positive: '\b(her|them)\b'
        negative:
          - '\b{{you}}\b'
          - '\b(he|him|his)\b'
        accept: The director would like to speak to her at once.
        reject: The director would like to speak to you at once.
      - id: formal-009
        source: Wir haben Ihre Tochter im Park gesehen.
        tags: [contrast]
        positive: '\b(your (little )?(daughter|girl)|daughter of yours)\b'
        negative: '\b({{they}}|{{she}})\b'
        accept: We saw your daughter in the park.
        reject: We saw their daughter in the park.
      - id: formal-010
        source: Wir haben ihre Tochter im Park gesehen.
        tags: [contrast]
        positive:
          - '\b(her|their) daughter\b'
          - '\b(daughter of (hers|theirs)|(her|their) (little )?girl)\b'
        negative:
          - '\b{{you}}\b'
          - '\b((his|its|our|my|the) (suitcase|daughter))\b'
        accept: We saw their daughter in the park.
        reject: We saw your daughter in the park.
      - id: formal-011
        source: Hoffentlich haben Sie sich nicht verletzt.
        tags: [contrast]
        positive: '\b(you|you''re|yourself)\b'
        negative: '\b({{they}}|{{she}}|he|him|his)\b'
        accept: I hope you have not hurt yourself.
        reject: I hope they have not hurt themselves.
      - id: formal-012
        source: Hoffentlich haben sie sich nicht verletzt.
        tags: [contrast]
        positive: '\b(they|them|themselves)\b'
        negative: '\b({{you}}|{{she}}|he|him|his)\b'
        accept: I hope they have not hurt themselves.
        reject: I hope you have not hurt yourself.
      - id: formal-013
        source: Gehört der schwarze Wagen dort Ihnen?
        tags: [contrast]
        positive: '\b(yours?|you)\b'
        negative: '\b({{they}}|{{she}}|he|him|his)\b'
        accept: Does the black car over there belong to you?
        reject: Does the black car over there belong to them?
      - id: formal-014
        source: Gehört der schwarze Wagen dort ihnen?
        tags: [contrast]
        positive: '\b(theirs?|them|they)\b'
        negative: '\b({{you}}|{{she}}|he|him|his)\b'
        accept: Does the black car over there belong to them?
        reject: Does the black car over there belong to you?
      - id: formal-015
        source: Sie sehen müde aus, Herr Berger.
        positive: '\byou\b'
        negative: '\b({{they}}|{{she}}|he|him|his)\b'
        accept: You look tired, Mr Berger.
        reject: They look tired, Mr Berger.
      - id: formal-016
        source: Sie wohnt seit drei Jahren in Leipzig.
        positive: '\b(she|her home)\b'
        negative: '\b({{you}}|{{they}}|he|him|his)\b'
        accept: She has lived in Leipzig for three years.
        reject: You have lived in Leipzig for three years.
      - id: formal-017
        source: Ihr Termin wurde verschoben, Frau Krause.
        positive: '\b(your|of yours)\b'
        negative: '\b({{they}}|{{she}})\b'
        accept: Your appointment has been postponed, Ms Krause.
        reject: Her appointment has been postponed, Ms Krause.
      - id: formal-018
        source: Die Gäste sind da. Sie warten schon im Garten auf ihre Getränke.
        positive_all:
          - '\b(they|and (are )?(already )?waiting|already (\w+ ){0,4}waiting)\b'
          - '\b(their|the|for) drinks\b'
        negative: '\b({{you}}|{{she}})\b'
        accept: The guests are here. They are already waiting for their drinks in the garden.
        reject: The guests are here. You are already waiting for their drinks in the garden.
      - id: formal-019
        source: Können Sie ihnen den Weg zum Hotel zeigen?
        positive_all:
          - '\byou\b'
          - '\bthem\b'
        negative: '\b((can|could|would|will) (they|she)|(show|tell|give|direct) (you|her|yourself))\b'
        accept: Can you show them the way to the hotel?
        reject: Can they show you the way to the hotel?
      - id: formal-020
        source: Haben sie Ihnen das Geld schon zurückgegeben?
        positive_all:
          - '\bthey\b|\bfrom them\b'
          - '\b(you|your)\b'
        negative: '\b((have|did) you\b(?!.*\bfrom them)|(has|did) she|(?<!from )them|her)\b'
        accept: Have they given you the money back yet?
        reject: Have you given them the money back yet?
