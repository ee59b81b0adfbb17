pair: en-es
category: MWE
ignore_case: true
phenomena:
  - name: Idiom
    description: An idiom is translated by its meaning or by a Spanish idiom, not word for word.
    items:
      - id: idiom-001
        source: Take an umbrella, it's raining cats and dogs.
        positive: '\b(cántaros|a mares|diluvi\w+|torrencial\w*|chuzos|aguacero|chaparrón|(llueve|lloviendo) (much\w+|muy fuerte)|a (cubos|baldes|chorros|raudales)|con (fuerza|ganas)|la del pulpo)\b'
        negative: '\b(gatos|perros)\b'
        accept: Lleva un paraguas, está lloviendo a cántaros.
        reject: Lleva un paraguas, están lloviendo gatos y perros.
      - id: idiom-002
        source: The maths exam was a piece of cake.
        positive: '\b(pan comido|fácil|facilísimo|chupado|tirado|sencill\w+|coser y cantar|un (paseo|regalo)|regalado|juego de niños|papita)\b'
        negative: '\b(pastel|tarta|torta)\b'
        accept: El examen de matemáticas fue pan comido.
        reject: El examen de matemáticas fue un trozo de pastel.
      - id: idiom-003
        source: Don't believe him, he is just pulling your leg.
        positive: '\b(el pelo|brom\w+|vacil\w+|burl\w+|tomadura|engañ\w+|quedando contigo|cargando|tomándote)\b'
        negative: '\b(pierna|pata)\b'
        accept: No le creas, solo te está tomando el pelo.
        reject: No le creas, solo te está tirando de la pierna.
      - id: idiom-004
        source: That new car cost an arm and a leg.
        positive: '\b(ojo de la cara|riñón|fortuna|dineral|carísimo|muy caro|pasta|pastón|un ojo|barbaridad|muchísimo|mucho dinero)\b'
        negative: '\b(brazo|pierna)\b'
        accept: Ese coche nuevo costó un ojo de la cara.
        reject: Ese coche nuevo costó un brazo y una pierna.
      - id: idiom-005
        source: The old miser kicked the bucket at ninety.
        positive: '\b(la pata|murió|falleció|palmó|otro barrio|mejor vida|muerto|fallecido|palmado|espichó|los tenis)\b'
        negative: '\b(cubo|balde|cubeta)\b'
        accept: El viejo avaro estiró la pata a los noventa.
        reject: El viejo avaro pateó el cubo a los noventa.
      - id: idiom-006
        source: We only see our cousins once in a blue moon.
        positive: '\b(vez en cuando|raras? ve(z|ces)|casi nunca|ramos|brevas|peras|obispo|tarde en tarde|mil|pocas veces|uvas|rara\w*|cuando en cuando|apenas|muy poco)\b'
        negative: '\bluna\b'
        accept: Solo vemos a nuestros primos muy de vez en cuando.
        reject: Solo vemos a nuestros primos una vez en una luna azul.
      - id: idiom-007
        source: Stop beating around the bush and answer me.
        positive: '\b(rodeos|por las ramas|al grano|vueltas|la perdiz|rodeo|evasivas|divagar)\b'
        negative: '\b(arbustos?|matorral)\b'
        accept: Deja de andarte con rodeos y respóndeme.
        reject: Deja de golpear alrededor del arbusto y respóndeme.
      - id: idiom-008
        source: I am staying in bed because I feel under the weather.
        positive: '\b(mal|enferm[oa]|indispuest[oa]|pachuch[oa]|no me (siento|encuentro)( \w+)? bien|malestar|mal[oa]|malit[oa]|decaíd[oa]|regular|resfriad[oa])\b'
        negative: '\b(clima|(bajo|debajo) d?el tiempo)\b'
        accept: Me quedo en la cama porque no me siento bien.
        reject: Me quedo en la cama porque me siento bajo el clima.
      - id: idiom-009
        source: Who spilled the beans about the surprise party?
        positive: '\b(la lengua|cont(ó|ado)|revel\w+|la sopa|el pastel|secreto|chiv\w+|desvel\w+|dijo|dicho|solt(ó|ado)|destap\w+|filtr\w+|descubri\w+)\b'
        negative: '\b(derramó|frijoles|judías|alubias|habas)\b'
        accept: ¿Quién se fue de la lengua sobre la fiesta sorpresa?
        reject: ¿Quién derramó los frijoles sobre la fiesta sorpresa?
      - id: idiom-010
        source: Break a leg at the audition tomorrow!
        positive: '\b(suerte|mucha mierda|éxitos?|vaya( \w+)? bien)\b'
        negative: '\bpierna\b'
        accept: ¡Mucha suerte mañana en la audición!
        reject: ¡Rómpete una pierna mañana en la audición!
      - id: idiom-011
        source: It's midnight, so I am going to hit the sack.
        positive: '\b(cama|dormir|acost\w+|acuesto|al sobre)\b'
        negative: '\b(saco|golpear)\b'
        accept: Es medianoche, así que me voy a la cama.
        reject: Es medianoche, así que voy a golpear el saco.
      - id: idiom-012
        source: The groom got cold feet just before the wedding.
        positive: '\b(atrás|acobard\w+|miedo|dudas?|dudar|arrepin\w+|asust\w+|pánico|nervios\w*|rajó|arrepent\w+|dudó|temor|amilan\w+)\b'
        negative: '\bpies\b'
        accept: El novio se echó atrás justo antes de la boda.
        reject: Al novio se le enfriaron los pies justo antes de la boda.
      - id: idiom-013
        source: Honestly, opera is not my cup of tea.
        positive: '\b(lo mío|gusta|me va|mi (estilo|gusto|agrado|devoción)|entusiasma|atrae|para mí|me (llama|interesa|apasiona|agrada|convence|encanta)|aficionad[oa]|fan)\b'
        negative: '\btaza\b'
        accept: Sinceramente, la ópera no es lo mío.
        reject: Sinceramente, la ópera no es mi taza de té.
      - id: idiom-014
        source: He will tidy his room when pigs fly.
        positive: '\b(ranas|vacas|nunca|jamás|infierno)\b'
        negative: '\b(cerdos|puercos)\b'
        accept: Ordenará su cuarto cuando las ranas críen pelo.
        reject: Ordenará su cuarto cuando los cerdos vuelen.
      - id: idiom-015
        source: She was over the moon about her new job.
        positive: '\b(encantada|feliz|content\w+|alegría|felicidad|eufórica|emocionad\w+|entusiasmada|ilusionad\w+|gozo|encantadísima|felicísima|las nubes|loca|cabía en sí|exultante|radiante)\b'
        negative: '\bluna\b'
        accept: Estaba encantada con su nuevo trabajo.
        reject: Estaba sobre la luna con su nuevo trabajo.
      - id: idiom-016
        source: We are all tired, so let's call it a day.
        positive: '\b(por hoy|dej[eé]mos\w*|dejarlo|termin\w+|paremos|acab\w+|conclu\w+|parar|hasta aquí)\b'
        negative: '\bllam\w+\b'
        accept: Estamos todos cansados, así que dejémoslo por hoy.
        reject: Estamos todos cansados, así que llamémoslo un día.
      - id: idiom-017
        source: The news of his resignation came out of the blue.
        positive: '\b(de repente|improviso|sorpresa|inesperad\w+|de la nada|previo aviso|sopetón|repentin\w+|desprevenid\w+|sorprend\w+|sorpresiv\w+|imprevist\w+|de pronto|de golpe|esperaba)\b'
        negative: '\bazul\b'
        accept: La noticia de su dimisión llegó de improviso.
        reject: La noticia de su dimisión salió del azul.
      - id: idiom-018
        source: My boss and I never see eye to eye.
        positive: '\b(acuerdo|coincid\w+|entendemos|misma (manera|forma|opinión)|concord\w+|congeni\w+|mismo modo|lo mismo|igual|llevamos bien)\b'
        negative: '\bojos? (a|con|por) ojos?\b|\ba los ojos\b'
        accept: Mi jefe y yo nunca estamos de acuerdo.
        reject: Mi jefe y yo nunca vemos ojo a ojo.
      - id: idiom-019
        source: His rude email was the last straw.
        positive: '\b(gota|colmo|colmó|colmado|remate)\b'
        negative: '\b(paja|pajita|popote)\b'
        accept: Su correo grosero fue la gota que colmó el vaso.
        reject: Su correo grosero fue la última paja.
      - id: idiom-020
        source: Hold your horses, I haven't finished explaining yet.
        positive: '\b(esper\w+|calma|cálm\w+|tranquil\w+|momento|tan rápido|el carro|paciencia|precipit\w+|despacio|prisa|fren[ae]|un (segundo|poco)|aceler\w+)\b'
        negative: '\bcaballos\b'
        accept: Espera un momento, aún no he terminado de explicar.
        reject: Sujeta tus caballos, aún no he terminado de explicar.
