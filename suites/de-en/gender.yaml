pair: de-en
category: Gender
ignore_case: true
define:
  he: 'he|him|his|himself'
  she: 'she|hers?|herself'
phenomena:
  - name: Personal gender
    description: English chooses the pronoun by the person's natural gender, whatever the grammatical gender of the German noun. Each pronoun refers to the person named in the sentence.
    if_both: fail
    items:
      - id: gender-001
        source: Das Mädchen hat seinen Schal verloren.
        tags: [contrast]
        positive: '\b{{she}}\b'
        negative: '\b({{he}}|its|they|them|their)\b'
        accept: The girl has lost her scarf.
        reject: The girl has lost his scarf.
      - id: gender-002
        source: Der Junge hat seinen Schal verloren.
        tags: [contrast]
        positive: '\b{{he}}\b'
        negative: '\b({{she}}|its|they|them|their)\b'
        accept: The boy has lost his scarf.
        reject: The boy has lost her scarf.
      - id: gender-003
        source: Das Mädchen weinte, weil es Hunger hatte.
        tags: [contrast]
        positive:
          - '\b{{she}}\b'
          - '\b((cr\w+|wept|weeping|tears) (from|with|of|out of|because of) hunger|hungry,? the|the hungry)\b'
        negative: '\b({{he}}|it|they|them|their)\b'
        accept: The girl cried because she was hungry.
        reject: The girl cried because it was hungry.
      - id: gender-004
        source: Das Bübchen weinte, weil es Hunger hatte.
        tags: [contrast]
        positive:
          - '\b{{he}}\b'
          - '\b((cr\w+|wept|weeping|tears) (from|with|of|out of|because of) hunger|hungry,? the|the hungry)\b'
        negative: '\b({{she}}|it|they|them|their)\b'
        accept: The little boy cried because he was hungry.
        reject: The little boy cried because it was hungry.
      - id: gender-005
        source: Die Ärztin stellte sich dem Team vor und setzte sich.
        tags: [contrast]
        positive: '\b{{she}}\b'
        negative: '\b({{he}}|itself|themselves)\b'
        accept: The doctor introduced herself to the team and sat down.
        reject: The doctor introduced himself to the team and sat down.
      - id: gender-006
        source: Der Arzt stellte sich dem Team vor und setzte sich.
        tags: [contrast]
        positive: '\b{{he}}\b'
        negative: '\b({{she}}|itself|themselves)\b'
        accept: The doctor introduced himself to the team and sat down.
        reject: The doctor introduced herself to the team and sat down.
      - id: gender-007
        source: Die Mechanikerin hat sich den Daumen gebrochen.
        tags: [contrast]
        positive: '\b{{she}}\b'
        negative: '\b({{he}}|its|their)\b'
        accept: The mechanic broke her thumb.
        reject: The mechanic broke his thumb.
      - id: gender-008
        source: Der Mechaniker hat sich den Daumen gebrochen.
        tags: [contrast]
        positive: '\b{{he}}\b'
        negative: '\b({{she}}|its|their)\b'
        accept: The mechanic broke his thumb.
        reject: The mechanic broke her thumb.
      - id: gender-009
        source: Die Krankenpflegerin wusch sich gründlich die Hände.
        tags: [contrast]
        positive: '\b{{she}}\b'
        negative: '\b({{he}}|its|their)\b'
        accept: The nurse washed her hands thoroughly.
        reject: The nurse washed his hands thoroughly.
      - id: gender-010
        source: Der Krankenpfleger wusch sich gründlich die Hände.
        tags: [contrast]
        positive: '\b{{he}}\b'
        negative: '\b({{she}}|its|their)\b'
        accept: The nurse washed his hands thoroughly.
        reject: The nurse washed her hands thoroughly.
      - id: gender-011
        source: Die Sekretärin betrachtete sich im Spiegel.
        tags: [contrast]
        positive: '\b{{she}}\b'
        negative: '\b({{he}}|itself|themselves)\b'
        accept: The secretary looked at herself in the mirror.
        reject: The secretary looked at himself in the mirror.
      - id: gender-012
        source: Der Sekretär betrachtete sich im Spiegel.
        tags: [contrast]
        positive: '\b{{he}}\b'
        negative: '\b({{she}}|itself|themselves)\b'
        accept: The secretary looked at himself in the mirror.
        reject: The secretary looked at herself in the mirror.
      - id: gender-013
        source: Mein Töchterchen schläft, bitte weck es nicht.
        tags: [contrast]
        positive: '\b{{she}}\b'
        negative: '\b({{he}}|it|they|them|their)\b'
        accept: My little daughter is asleep, please don't wake her.
        reject: My little daughter is asleep, please don't wake it.
      - id: gender-014
        source: Mein Söhnchen schläft, bitte weck es nicht.
        tags: [contrast]
        positive: '\b{{he}}\b'
        negative: '\b({{she}}|it|they|them|their)\b'
        accept: My little son is asleep, please don't wake him.
        reject: My little son is asleep, please don't wake it.
      - id: gender-015
        source: Die Ingenieurin schüttelte nur den Kopf.
        tags: [contrast]
        positive: '\b{{she}}\b'
        negative: '\b({{he}}|its|their)\b'
        accept: The engineer just shook her head.
        reject: The engineer just shook his head.
      - id: gender-016
        source: Der Ingenieur schüttelte nur den Kopf.
        tags: [contrast]
        positive: '\b{{he}}\b'
        negative: '\b({{she}}|its|their)\b'
        accept: The engineer just shook his head.
        reject: The engineer just shook her head.
      - id: gender-017
        source: Das Fräulein am Empfang suchte seine Brille.
        note: '"Seine Brille" is her own glasses, or those of a man named earlier.'
        positive: '\b({{she}}|his (\w+ )?(glasses|spectacles|specs))\b'
        negative: '\b(its|their|he|himself)\b'
        accept: The young lady at reception was looking for her glasses.
        reject: The young lady at reception was looking for its glasses.
      - id: gender-018
        source: Die Geisel, ein junger Mann, rief ihre Eltern an.
        positive: '\b{{he}}\b'
        negative: '\b({{she}}|its|they|them|their)\b'
        accept: The hostage, a young man, called his parents.
        reject: The hostage, a young man, called her parents.
      - id: gender-019
        source: Das Opfer, eine ältere Dame, vermisst seine Handtasche.
        positive: '\b{{she}}\b'
        negative: '\b({{he}}|its|they|them|their)\b'
        accept: The victim, an elderly lady, is missing her handbag.
        reject: The victim, an elderly lady, is missing his handbag.
      - id: gender-020
        source: Die Wache, ein bärtiger Soldat, hob ihr Gewehr.
        positive: '\b{{he}}\b'
        negative: '\b({{she}}|its|their)\b'
        accept: The guard, a bearded soldier, raised his rifle.
        reject: The guard, a bearded soldier, raised her rifle.
