pair: en-es
category: Ambiguity
ignore_case: true
define:
  ser: '(es|son)( \w+){0,2}'
  estar: '(están?|siguen?|se encuentran?|se sienten?)( \w+){0,2}'
phenomena:
  - name: Lexical ambiguity
    description: An English word has two meanings, which are different words in Spanish; the context selects one.
    items:
      - id: lexamb-001
        source: The bat flew out of the cave at dusk.
        tags: [contrast]
        positive: '\bmurciélagos?\b'
        negative: '\bbates?\b'
        accept: El murciélago salió volando de la cueva al anochecer.
        reject: El bate salió volando de la cueva al anochecer.
      - id: lexamb-002
        source: He hit the ball with a wooden bat.
        tags: [contrast]
        positive: '\b(bate|pala|paleta)\b'
        negative: '\bmurciélago\b'
        accept: Golpeó la pelota con un bate de madera.
        reject: Golpeó la pelota con un murciélago de madera.
      - id: lexamb-003
        source: We fished from the bank of the river.
        tags: [contrast]
        positive: '\b(orillas?|ribera|margen|borde|vera)\b'
        negative: '\bbanco\b'
        accept: Pescamos desde la orilla del río.
        reject: Pescamos desde el banco del río.
      - id: lexamb-004
        source: The bank refused to give us a loan.
        tags: [contrast]
        positive: '\b(banco|entidad|banca)\b'
        negative: '\b(orilla|ribera)\b'
        accept: El banco se negó a darnos un préstamo.
        reject: La orilla se negó a darnos un préstamo.
      - id: lexamb-005
        source: She lit the candle with a match.
        tags: [contrast]
        positive: '\b(cerill[ao]|fósforo)\b'
        negative: '\bpartid[oa]\b'
        accept: Encendió la vela con una cerilla.
        reject: Encendió la vela con un partido.
      - id: lexamb-006
        source: The match ended with a goal in the last minute.
        tags: [contrast]
        positive: '\b(partido|encuentro|juego)\b'
        negative: '\b(cerill[ao]|fósforo)\b'
        accept: El partido terminó con un gol en el último minuto.
        reject: La cerilla terminó con un gol en el último minuto.
      - id: lexamb-007
        source: The cherry trees blossom in spring.
        tags: [contrast]
        positive: '\bprimaver\w+\b'
        negative: '\b(muelle|resorte|manantial)\b'
        accept: Los cerezos florecen en primavera.
        reject: Los cerezos florecen en el muelle.
      - id: lexamb-008
        source: A rusty spring is sticking out of the mattress.
        tags: [contrast]
        positive: '\b(muelle|resorte)\b'
        negative: '\b(primavera|manantial)\b'
        accept: Un muelle oxidado sobresale del colchón.
        reject: Una primavera oxidada sobresale del colchón.
      - id: lexamb-009
        source: The carpenter hammered a nail into the board.
        tags: [contrast]
        positive: '\b(clavo|puntilla|clavos|punta)\b'
        negative: '\buña\b'
        accept: El carpintero clavó un clavo en la tabla.
        reject: El carpintero clavó una uña en la tabla.
      - id: lexamb-010
        source: She painted the nail of her thumb red.
        tags: [contrast]
        positive: '\buña\b'
        negative: '\bclavo\b'
        accept: Se pintó de rojo la uña del pulgar.
        reject: Se pintó de rojo el clavo del pulgar.
      - id: lexamb-011
        source: The elephant sprayed water with its trunk.
        tags: [contrast]
        positive: '\btrompa\b'
        negative: '\b(tronco|maletero|baúl|cajuela)\b'
        accept: El elefante roció agua con la trompa.
        reject: El elefante roció agua con el tronco.
      - id: lexamb-012
        source: Moss covers the trunk of the old oak.
        tags: [contrast]
        positive: '\btronco\b'
        negative: '\b(trompa|maletero|baúl|cajuela)\b'
        accept: El musgo cubre el tronco del viejo roble.
        reject: El musgo cubre el maletero del viejo roble.
      - id: lexamb-013
        source: I cannot read without my glasses.
        tags: [contrast]
        positive: '\b(gafas|lentes|anteojos|espejuelos)\b'
        negative: '\b(vasos|copas)\b'
        accept: No puedo leer sin mis gafas.
        reject: No puedo leer sin mis vasos.
      - id: lexamb-014
        source: The waiter filled our glasses with water.
        tags: [contrast]
        positive: '\b(vasos?|copas?)\b'
        negative: '\b(gafas|lentes|anteojos)\b'
        accept: El camarero nos llenó los vasos de agua.
        reject: El camarero nos llenó las gafas de agua.
      - id: lexamb-015
        source: The alphabet begins with the letter A.
        tags: [contrast]
        positive: '\b(letra|(con|por) la A)\b'
        negative: '\bcarta\b'
        accept: El alfabeto empieza con la letra A.
        reject: El alfabeto empieza con la carta A.
      - id: lexamb-016
        source: The postman brought a letter from my aunt.
        tags: [contrast]
        positive: '\b(carta|misiva)\b'
        negative: '\bletra\b'
        accept: El cartero trajo una carta de mi tía.
        reject: El cartero trajo una letra de mi tía.
      - id: lexamb-017
        source: A seal was swimming among the ice floes.
        positive: '\bfoca\b'
        negative: '\b(sello|precinto)\b'
        accept: Una foca nadaba entre los témpanos.
        reject: Un sello nadaba entre los témpanos.
      - id: lexamb-018
        source: The suitcase is so light that a child can lift it.
        positive: '\b(liger[ao]|livian[ao]|(pesa )?tan poco|poco pesada)\b'
        negative: '\b(luz|clara|luminosa)\b'
        accept: La maleta es tan ligera que un niño puede levantarla.
        reject: La maleta es tan clara que un niño puede levantarla.
      - id: lexamb-019
        source: The judge read out the sentence of ten years in prison.
        positive: '\b(sentencia|condena|pena|fallo|conden\w+|sentenció|veredicto)\b'
        negative: '\b(frase|oración)\b'
        accept: El juez leyó la sentencia de diez años de prisión.
        reject: El juez leyó la frase de diez años de prisión.
      - id: lexamb-020
        source: The crane built its nest in the marsh.
        positive: '\bgrulla\b'
        negative: '\bgrúa\b'
        accept: La grulla hizo su nido en el pantano.
        reject: La grúa hizo su nido en el pantano.
  - name: Ser and estar
    description: English "to be" becomes "ser" for identity, traits and events, and "estar" for states and locations.
    items:
      - id: ser-estar-001
        source: The film is boring from start to finish.
        tags: [contrast]
        positive: '\b({{ser}} aburrida|aburre|resulta aburrida|{{ser}} un aburrimiento|{{ser}} (aburridísima|tediosa|pesada|un rollo))\b'
        negative: '\b{{estar}} aburrida\b'
        accept: La película es aburrida de principio a fin.
        reject: La película está aburrida de principio a fin.
      - id: ser-estar-002
        source: Pedro is bored because he has nothing to do.
        tags: [contrast]
        positive: '\b({{estar}} aburrido|se aburre)\b'
        negative: '\b{{ser}} aburrido\b'
        accept: Pedro está aburrido porque no tiene nada que hacer.
        reject: Pedro es aburrido porque no tiene nada que hacer.
      - id: ser-estar-003
        source: Marta is ready to leave for the airport.
        tags: [contrast]
        positive: '\b({{estar}} (lista|preparada|a punto))\b'
        negative: '\b({{ser}} (lista|preparada))\b'
        accept: Marta está lista para ir al aeropuerto.
        reject: Marta es lista para ir al aeropuerto.
      - id: ser-estar-004
        source: Marta is clever and always gets top marks.
        tags: [contrast]
        positive: '\b({{ser}} (lista|inteligente|astuta|brillante))\b'
        negative: '\b({{estar}} (lista|inteligente))\b'
        accept: Marta es lista y siempre saca las mejores notas.
        reject: Marta está lista y siempre saca las mejores notas.
      - id: ser-estar-005
        source: These bananas are still green, so don't eat them.
        tags: [contrast]
        positive: '\b({{estar}} (verdes|inmadur[oa]s|sin madurar|madur[oa]s)|madurado)\b'
        negative: '\b{{ser}} verdes\b'
        accept: Estos plátanos todavía están verdes, así que no te los comas.
        reject: Estos plátanos todavía son verdes, así que no te los comas.
      - id: ser-estar-006
        source: Emeralds are green by nature.
        tags: [contrast]
        positive: '\b({{ser}} verdes?|tienen( \w+){0,2} verde)\b'
        negative: '\b{{estar}} verdes?\b'
        accept: Las esmeraldas son verdes por naturaleza.
        reject: Las esmeraldas están verdes por naturaleza.
      - id: ser-estar-007
        source: The wedding is in the cathedral on Saturday.
        tags: [contrast]
        positive: '\b(es|será|se celebra(rá)?|(tiene|tendrá) lugar)\b'
        negative: '\b(está|estará)\b'
        accept: La boda es en la catedral el sábado.
        reject: La boda está en la catedral el sábado.
      - id: ser-estar-008
        source: The cathedral is next to the river.
        tags: [contrast]
        positive: '\b(está|se encuentra|queda|se halla|se ubica)\b'
        negative: '\bes\b'
        accept: La catedral está junto al río.
        reject: La catedral es junto al río.
      - id: ser-estar-009
        source: My grandmother is from Seville.
        tags: [contrast]
        positive: '\b((es|viene|procede)( \w+)? de|es sevillana)\b'
        negative: '\bestá\b'
        accept: Mi abuela es de Sevilla.
        reject: Mi abuela está de Sevilla.
      - id: ser-estar-010
        source: This week my grandparents are in Seville.
        tags: [contrast]
        positive: '\b(están|estarán|se encuentran)\b'
        negative: '\bson\b'
        accept: Esta semana mis abuelos están en Sevilla.
        reject: Esta semana mis abuelos son en Sevilla.
      - id: ser-estar-011
        source: The owner of the yacht is very rich.
        tags: [contrast]
        positive: '\b({{ser}} (ric[oa]|riquísim[oa]|adinerad[oa]|millonari[oa])|tiene mucho dinero)\b'
        negative: '\b{{estar}} ric[oa]\b'
        accept: El dueño del yate es muy rico.
        reject: El dueño del yate está muy rico.
      - id: ser-estar-012
        source: Thanks, this soup you made is delicious!
        tags: [contrast]
        positive: '\b({{estar}} (rica|riquísima|deliciosa|buenísima|exquisita)|(quedó|quedado) \w+|qué (rica|buena)|sabe)\b'
        negative: '\b(es|fue)( muy)? rica\b'
        accept: ¡Gracias, esta sopa que hiciste está riquísima!
        reject: ¡Gracias, esta sopa que hiciste es rica!
      - id: ser-estar-013
        source: My coffee is cold because I forgot about it.
        tags: [contrast]
        positive: '\b({{estar}} (frío|helado)|enfrió|enfriado|(quedó|quedado) frío)\b'
        negative: '\b{{ser}} frío\b'
        accept: Mi café está frío porque me olvidé de él.
        reject: Mi café es frío porque me olvidé de él.
      - id: ser-estar-014
        source: Siberia is a cold region.
        tags: [contrast]
        positive: '\bes una?\b'
        negative: '\bestá una?\b'
        accept: Siberia es una región fría.
        reject: Siberia está una región fría.
      - id: ser-estar-015
        source: My sister is a dentist in Lima.
        positive: '\b({{ser}} (dentista|odontóloga)|(trabaja|ejerce) (de|como))\b'
        negative: '\b({{estar}} (dentista|odontóloga))\b'
        accept: Mi hermana es dentista en Lima.
        reject: Mi hermana está dentista en Lima.
      - id: ser-estar-016
        source: The shop is closed on account of the strike.
        positive: '\b({{estar}} cerrad[ao]|permanece cerrad[ao]|ha cerrado|cerró|cierra)\b'
        negative: '\b{{ser}} cerrad[ao]\b'
        accept: La tienda está cerrada por la huelga.
        reject: La tienda es cerrada por la huelga.
      - id: ser-estar-017
        source: We are tired after the long journey.
        positive: '\b(estamos|nos (sentimos|encontramos)|(hemos )?(quedado|quedamos))( \w+)? (cansad|agotad|rendid|exhaust|fatigad)\w+\b'
        negative: '\bsomos\b'
        accept: Estamos cansados después del largo viaje.
        reject: Somos cansados después del largo viaje.
      - id: ser-estar-018
        source: This table is made of oak.
        positive: '\b(es de|está (hecha|fabricada)|es (una mesa|toda) de|está construida)\b'
        negative: '\b(está de|es hecha)\b'
        accept: Esta mesa es de roble.
        reject: Esta mesa está de roble.
      - id: ser-estar-019
        source: Where are the keys to the garage?
        positive: '\b(dónde (están|se encuentran))\b'
        negative: '\bdónde son\b'
        accept: ¿Dónde están las llaves del garaje?
        reject: ¿Dónde son las llaves del garaje?
      - id: ser-estar-020
        source: It is already three o'clock in the afternoon.
        positive: '\bson( ya)? las\b|\b(han dado las)\b'
        negative: '\bestán?( ya)? las\b'
        accept: Ya son las tres de la tarde.
        reject: Ya están las tres de la tarde.
