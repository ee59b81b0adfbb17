pair: en-es
category: False friends
ignore_case: true
phenomena:
  - name: False friends
    description: An English word resembles a Spanish word that means something else.
    items:
      - id: false-friend-001
        source: She was embarrassed by her mistake.
        positive: '\b(avergonz\w+|vergüenza|apenad\w+|pena|abochorn\w+|avergüenz\w+|bochorno|sonroj\w+)\b'
        negative: '\bembarazada\b'
        accept: Estaba avergonzada por su error.
        reject: Estaba embarazada por su error.
      - id: false-friend-002
        source: I borrowed this novel from the library.
        positive: '\bbiblioteca\b'
        negative: '\blibrería\b'
        accept: Saqué esta novela de la biblioteca.
        reject: Saqué esta novela de la librería.
      - id: false-friend-003
        source: The emergency exit is on the left.
        positive: '\bsalida\b'
        negative: '\béxito\b'
        accept: La salida de emergencia está a la izquierda.
        reject: El éxito de emergencia está a la izquierda.
      - id: false-friend-004
        source: The dog is sleeping on the carpet.
        positive: '\b(alfombra|moqueta|tapete)\b'
        negative: '\bcarpeta\b'
        accept: El perro duerme en la alfombra.
        reject: El perro duerme en la carpeta.
      - id: false-friend-005
        source: He looks young, but he is actually sixty.
        positive: '\b(realidad|de hecho|realmente|verdad|lo cierto)\b'
        negative: '\b(actualmente|actualidad)\b'
        accept: Parece joven, pero en realidad tiene sesenta años.
        reject: Parece joven, pero actualmente tiene sesenta años.
      - id: false-friend-006
        source: Saving some money is a sensible decision.
        positive: '\b(sensat[ao]|prudente|razonable|acertada|inteligente|sabia|juiciosa)\b'
        negative: '\bsensible\b'
        accept: Ahorrar algo de dinero es una decisión sensata.
        reject: Ahorrar algo de dinero es una decisión sensible.
      - id: false-friend-007
        source: This fabric is too thin for a coat.
        positive: '\b(tela|tejido|género|paño)\b'
        negative: '\bfábrica\b'
        accept: Esta tela es demasiado fina para un abrigo.
        reject: Esta fábrica es demasiado fina para un abrigo.
      - id: false-friend-008
        source: They tied the boat up with a rope.
        positive: '\b(cuerda|soga|cabo|amarra|maroma)\b'
        negative: '\bropa\b'
        accept: Amarraron el bote con una cuerda.
        reject: Amarraron el bote con ropa.
      - id: false-friend-009
        source: Wash your hands with soap before lunch.
        positive: '\b(jabón|enjab[oó]n\w+)\b'
        negative: '\bsopa\b'
        accept: Lávate las manos con jabón antes de comer.
        reject: Lávate las manos con sopa antes de comer.
      - id: false-friend-010
        source: My parents got married in 1985.
        positive: '\b(padres|papás)\b'
        negative: '\bparientes\b'
        accept: Mis padres se casaron en 1985.
        reject: Mis parientes se casaron en 1985.
      - id: false-friend-011
        source: The professor gave a lecture on volcanoes.
        positive: '\b(conferencia|clase|charla|ponencia|lección)\b'
        negative: '\blectura\b'
        accept: El profesor dio una conferencia sobre volcanes.
        reject: El profesor dio una lectura sobre volcanes.
      - id: false-friend-012
        source: This jam contains no preservatives.
        positive: '\b(conservantes?|conservadores)\b'
        negative: '\bpreservativos?\b'
        accept: Esta mermelada no contiene conservantes.
        reject: Esta mermelada no contiene preservativos.
      - id: false-friend-013
        source: After many attempts, he eventually passed the exam.
        positive: '\b(finalmente|al final|(por|al) fin|acabó|terminó|a la larga|con el tiempo|por último)\b'
        negative: '\beventualmente\b'
        accept: Tras muchos intentos, finalmente aprobó el examen.
        reject: Tras muchos intentos, eventualmente aprobó el examen.
      - id: false-friend-014
        source: The boy pretended to be asleep.
        positive: '\b(fing\w+|simul\w+|aparent\w+|se (hizo|hacía)|(hizo|hacía) como)\b'
        negative: '\b(pretend(ió|ía))\b'
        accept: El niño fingió estar dormido.
        reject: El niño pretendió estar dormido.
      - id: false-friend-015
        source: The band will record a new album in May.
        positive: '\bgrab\w+\b'
        negative: '\b(record(ar|ará|arán)|recuerda)\b'
        accept: La banda grabará un nuevo disco en mayo.
        reject: La banda recordará un nuevo disco en mayo.
      - id: false-friend-016
        source: We ordered a large pizza to share.
        positive: '\b(grande|familiar|gran)\b'
        negative: '\blarga\b'
        accept: Pedimos una pizza grande para compartir.
        reject: Pedimos una pizza larga para compartir.
      - id: false-friend-017
        source: Her lawyer gave her some useful advice.
        positive: '\b(consejos?|aconsej\w+|asesor\w+|recomendaci\w+|orient\w+|sugerencias?)\b'
        negative: '\bavisos?\b'
        accept: Su abogado le dio un consejo útil.
        reject: Su abogado le dio un aviso útil.
      - id: false-friend-018
        source: The spy was arrested for deception and fraud.
        positive: '\b(engaños?|estafa|falsedad)\b'
        negative: '\bdecepción\b'
        accept: El espía fue detenido por engaño y fraude.
        reject: El espía fue detenido por decepción y fraude.
      - id: false-friend-019
        source: The army reported heavy casualties after the battle.
        positive: '\b(bajas|víctimas|pérdidas|muertos)\b'
        negative: '\bcasualidades\b'
        accept: El ejército informó de numerosas bajas tras la batalla.
        reject: El ejército informó de numerosas casualidades tras la batalla.
      - id: false-friend-020
        source: I suddenly realized that the door was open.
        positive: '\b(cuenta|percaté|noté|advertí|comprendí|percatado|vi que|descubrí|reparé|notado)\b'
        negative: '\b(realicé|realizado)\b'
        accept: De repente me di cuenta de que la puerta estaba abierta.
        reject: De repente realicé que la puerta estaba abierta.
