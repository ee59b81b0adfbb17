pair: en-de
category: Words
phenomena:
  - name: Nouns
    items:
      - {id: dog, source: The dog barks., positive: '\bHund\b'}
      - {id: bank, source: We sat on the bank of the river., positive: 'ufer\b', negative: '\bBank\b', ignore_case: true}
      - {id: house, source: The house is small., accept: Das Haus ist klein.}
      - {id: lamp, context: I bought a lamp., source: It is green., positive: '^Sie\b'}
      - {id: rain, source: It is raining., positive: '\bgießt\b'}
      - {id: door, source: Close the door., context: She is cold., positive: '\bMach\b'}
