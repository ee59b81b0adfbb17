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
    items:
      - id: formal-001
        source: Wann kommen Sie in Berlin an?
        positive: '\byour?\b'
        negative: '\b({{they}}|{{she}})\b'
        accept: When do you arrive in Berlin?
        reject: When do they arrive in Berlin?
        tags: [contrast]
      - id: formal-002
        source: Wann kommen sie in Berlin an?
        positive: '\b(they|their)\b'
        negative: '\b({{you}}|{{she}})\b'
        accept: When do they arrive in Berlin?
        reject: When do you arrive in Berlin?
        tags: [contrast]
      - id: formal-003
        source: Ich schicke Ihnen morgen die Unterlagen.
        positive: '\byour?\b'
        negative: '\b({{they}}|{{she}})\b'
        accept: I will send you the documents tomorrow.
        reject: I will send them the documents tomorrow.
        tags: [contrast]
      - id: formal-004
        source: Ich schicke ihnen morgen die Unterlagen.
        positive: '\b(them|they|their)\b'
        negative: '\b({{you}}|{{she}})\b'
        accept: I will send them the documents tomorrow.
        reject: I will send you the documents tomorrow.
        tags: [contrast]
      - id: formal-005
        source: Leider ist Ihr Koffer noch in Madrid.
        positive: '\byour\b'
        negative: '\b({{they}}|{{she}})\b'
        accept: Unfortunately, your suitcase is still in Madrid.
        reject: Unfortunately, her suitcase is still in Madrid.
        tags: [contrast]
      - id: formal-006
        source: Leider ist ihr Koffer noch in Madrid.
        positive: '\b(her|their)\b'
        negative: '\b{{you}}\b'
        accept: Unfortunately, her suitcase is still in Madrid.
        reject: Unfortunately, your suitcase is still in Madrid.
        tags: [contrast]
      - id: formal-007
        source: Der Direktor möchte Sie sofort sprechen.
        positive: '\byou\b'
        negative: '\b({{they}}|{{she}})\b'
        accept: The director would like to speak to you at once.
        reject: The director would like to speak to them at once.
        tags: [contrast]
      - id: formal-008
        source: Der Direktor möchte sie sofort sprechen.
        positive: '\b(her|them)\b'
        negative: '\b{{you}}\b'
        accept: The director would like to speak to her at once.
        reject: The director would like to speak to you at once.
        tags: [contrast]
      - id: formal-009
        source: Wir haben Ihre Tochter im Park gesehen.
        positive: '\byour (daughter|girl)\b'
        negative: '\b({{they}}|{{she}})\b'
        accept: We saw your daughter in the park.
        reject: We saw their daughter in the park.
        tags: [contrast]
      - id: formal-010
        source: Wir haben ihre Tochter im Park gesehen.
        positive: '\b(her|their) daughter\b'
        negative: '\b{{you}}\b'
        accept: We saw their daughter in the park.
        reject: We saw your daughter in the park.
        tags: [contrast]
      - id: formal-011
        source: Hoffentlich haben Sie sich nicht verletzt.
        positive: '\byou\b'
        negative: '\b({{they}}|{{she}})\b'
        accept: I hope you have not hurt yourself.
        reject: I hope they have not hurt themselves.
        tags: [contrast]
      - id: formal-012
        source: Hoffentlich haben sie sich nicht verletzt.
        positive: '\bthey\b'
        negative: '\b({{you}}|{{she}})\b'
        accept: I hope they have not hurt themselves.
        reject: I hope you have not hurt yourself.
        tags: [contrast]
      - id: formal-013
        source: Gehört der schwarze Wagen dort Ihnen?
        positive: '\b(yours?|you)\b'
        negative: '\b({{they}}|{{she}})\b'
        accept: Does the black car over there belong to you?
        reject: Does the black car over there belong to them?
        tags: [contrast]
      - id: formal-014
        source: Gehört der schwarze Wagen dort ihnen?
        positive: '\b(theirs?|them|they)\b'
        negative: '\b({{you}}|{{she}})\b'
        accept: Does the black car over there belong to them?
        reject: Does the black car over there belong to you?
        tags: [contrast]
      - id: formal-015
        source: Sie sehen müde aus, Herr Berger.
        positive: '\byou\b'
        negative: '\b({{they}}|{{she}})\b'
        accept: You look tired, Mr Berger.
        reject: They look tired, Mr Berger.
      - id: formal-016
        source: Sie wohnt seit drei Jahren in Leipzig.
        positive: '\bshe\b'
        negative: '\b({{you}}|{{they}})\b'
        accept: She has lived in Leipzig for three years.
        reject: You have lived in Leipzig for three years.
      - id: formal-017
        source: Ihr Termin wurde verschoben, Frau Krause.
        positive: '\byour\b'
        negative: '\b({{they}}|{{she}})\b'
        accept: Your appointment has been postponed, Ms Krause.
        reject: Her appointment has been postponed, Ms Krause.
      - id: formal-018
        source: Die Gäste sind da. Sie warten schon im Garten auf ihre Getränke.
        positive_all:
          - '\b(they|and (are )?(already )?waiting)\b'
          - '\b(their|the drinks)\b'
        negative: '\b({{you}}|{{she}})\b'
        accept: The guests are here. They are already waiting for their drinks in the garden.
        reject: The guests are here. You are already waiting for their drinks in the garden.
      - id: formal-019
        source: Können Sie ihnen den Weg zum Hotel zeigen?
        positive_all:
          - '\b(can|could|would|will|are) you\b'
          - '\bthem\b'
        negative: '\b((can|could|would|will) (they|she)|(show|tell|give|direct) (you|her|yourself))\b'
        accept: Can you show them the way to the hotel?
        reject: Can they show you the way to the hotel?
      - id: formal-020
        source: Haben sie Ihnen das Geld schon zurückgegeben?
        positive_all:
          - '\b(have|did) they\b'
          - '\b(you|your)\b'
        negative: '\b((have|did) you|(has|did) she|them|her)\b'
        accept: Have they given you the money back yet?
        reject: Have you given them the money back yet?
