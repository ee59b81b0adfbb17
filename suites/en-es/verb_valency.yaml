pair: en-es
category: Verb valency
ignore_case: true
phenomena:
  - name: Gustar-type verbs
    description: The English subject becomes an indirect object, and the verb agrees with the thing that is liked, missed or needed.
    items:
      - id: gustar-001
        source: I like these red shoes.
        positive: '\b(me (gustan|encantan|agradan))\b'
        negative: '\b(gusto|me gusta)\b'
        accept: Me gustan estos zapatos rojos.
        reject: Gusto estos zapatos rojos.
      - id: gustar-002
        source: We like the new teacher.
        positive: '\b(nos (gusta|agrada|cae|encanta))\b'
        negative: '\b(gustamos|nos gustan)\b'
        accept: Nos gusta el nuevo profesor.
        reject: Le gustamos al nuevo profesor.
      - id: gustar-003
        source: My parents like classical music.
        positive: '\b(les (gusta|encanta|agrada))\b'
        negative: '\b(gustan|le gusta)\b'
        accept: A mis padres les gusta la música clásica.
        reject: Mis padres gustan la música clásica.
      - id: gustar-004
        source: Do you like spicy food?
        positive: '\b((te|les?|os) (gusta|agrada))\b'
        negative: '\b(gustas|gustáis)\b'
        accept: ¿Te gusta la comida picante?
        reject: ¿Gustas la comida picante?
      - id: gustar-005
        source: Ana doesn't like horror films.
        positive: '\b(no le (gustan|agradan|gusta el))\b'
        negative: '\b(no gusta|le gusta las)\b'
        accept: A Ana no le gustan las películas de terror.
        reject: Ana no gusta las películas de terror.
      - id: gustar-006
        source: The children liked the circus.
        positive: '\b(les (gustó|gustaba|encantó|ha gustado|agradó)|disfrutaron|les ha encantado|les fascinó)\b'
        negative: '\b(gustaron|gustaban)\b'
        accept: A los niños les gustó el circo.
        reject: Los niños gustaron el circo.
      - id: gustar-007
        source: She likes me, but I am already married.
        positive: '\b(le (gusto|agrado|atraigo|caigo bien)|gusta de mí)\b'
        negative: '\bme gusta\b'
        accept: Le gusto, pero ya estoy casado.
        reject: Me gusta, pero ya estoy casado.
      - id: gustar-008
        source: I like you more every day.
        positive: '\b(me (gustas|gustáis|caes|agradas|gusta usted))\b'
        negative: '\bte gusto\b'
        accept: Me gustas cada día más.
        reject: Te gusto cada día más.
      - id: gustar-009
        source: He loves long walks on the beach.
        positive: '\b(le (encantan|gustan|fascinan|(encanta|gusta) (dar|pasear|caminar))|adora|ama)\b'
        negative: '\b((él|se) encanta|le encanta los)\b'
        accept: Le encantan los largos paseos por la playa.
        reject: Él encanta los largos paseos por la playa.
      - id: gustar-010
        source: My feet hurt after the hike.
        positive: '\b(me (duelen|dolían|dolieron)|dolor de pies|doloridos|adoloridos|me (han dolido|están doliendo)|dolor en los pies)\b'
        negative: '\b(me (duele|duelo)|pies hieren)\b'
        accept: Me duelen los pies después de la caminata.
        reject: Me duele los pies después de la caminata.
      - id: gustar-011
        source: We have two tickets left.
        positive: '\b(nos (quedan|sobran)|(todavía|aún) tenemos|tenemos (todavía|aún)|nos restan)\b'
        negative: '\b(quedamos|nos queda|dejad[oa]s|izquierda)\b'
        accept: Nos quedan dos entradas.
        reject: Quedamos dos entradas.
      - id: gustar-012
        source: I am not interested in politics.
        positive: '\b(no me interesa|no (estoy interesad[oa]|tengo( \w+)? interés|me intereso)|no me (atrae|llama|importa))\b'
        negative: '\b(no (le )?intereso|me interesan)\b'
        accept: No me interesa la política.
        reject: No le intereso a la política.
      - id: gustar-013
        source: They don't care about the consequences.
        positive: '\b(les (importan|preocupan|interesan|dan igual)|se preocupan|les (dan lo mismo|traen sin cuidado|tienen sin cuidado|son indiferentes))\b'
        negative: '\b(no importan|les importa)\b'
        accept: No les importan las consecuencias.
        reject: Ellos no importan las consecuencias.
      - id: gustar-014
        source: I fancy an ice cream right now.
        positive: '\b(me (apetece|provoca|antoja|gustaría|tomaría|comería)|ganas|antojo|quiero)\b'
        negative: '\b(apetezco|antojo un)\b'
        accept: Me apetece un helado ahora mismo.
        reject: Apetezco a un helado ahora mismo.
      - id: gustar-015
        source: Carlos is missing two teeth.
        positive: '\b(le faltan|perdido|perdió)\b'
        negative: '\b(Carlos falta|le falta|echa de menos|extraña)\b'
        accept: A Carlos le faltan dos dientes.
        reject: Carlos falta dos dientes.
      - id: gustar-016
        source: You will like my friends.
        positive: '\b((te|les?|os) (gustarán|caerán|agradarán|encantarán|van a (gustar|caer|encantar)))\b'
        negative: '\b(gustarás|caerás|vas a gustar)\b'
        accept: Te gustarán mis amigos.
        reject: Les gustarás a mis amigos.
      - id: gustar-017
        source: Nobody likes waiting in the rain.
        positive: '\b(a nadie le (gusta|agrada|apetece)|no le (gusta|agrada|apetece) a nadie|nadie disfruta)\b'
        negative: '(?<!\ba )\bnadie (le )?gusta\b'
        accept: A nadie le gusta esperar bajo la lluvia.
        reject: Nadie gusta esperar bajo la lluvia.
      - id: gustar-018
        source: We loved the photos of your wedding.
        positive: '\b(nos (encantaron|gustaron|fascinaron|han (encantado|gustado)))\b'
        negative: '\b(encantamos|nos encantó)\b'
        accept: Nos encantaron las fotos de tu boda.
        reject: Encantamos las fotos de tu boda.
      - id: gustar-019
        source: I find these rules absurd.
        positive: '\b(me (parecen|resultan)|encuentro|considero|creo que)\b'
        negative: '\b(parezco|me (parece|resulta) (absurd\w+|estas))\b'
        accept: Estas reglas me parecen absurdas.
        reject: Parezco absurdas estas reglas.
      - id: gustar-020
        source: My grandfather used to like cigars.
        positive: '\b(le (gustaban|encantaban|solían gustar)|solían gustarle|disfrutaba|le solía gustar (fumar|el)|le gustaba (fumar|el)|era aficionado)\b'
        negative: '\b(gustaba|solía gustar) (los )?(puros|cigarros|habanos)\b'
        accept: A mi abuelo le gustaban los puros.
        reject: Mi abuelo gustaba los puros.
