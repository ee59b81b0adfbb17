pair: en-es
category: Gender
ignore_case: true
phenomena:
  - name: Gender from context
    description: A noun or adjective that is neutral in English takes the gender that the rest of the sentence shows.
    items:
      - id: gender-001
        source: The doctor said that she was running late.
        tags: [contrast]
        positive: '\b(doctora|la médic[ao])\b'
        negative: '\b(el (doctor|médico))\b'
        accept: La doctora dijo que llegaba tarde.
        reject: El doctor dijo que llegaba tarde.
      - id: gender-002
        source: The doctor took off his white coat.
        tags: [contrast]
        positive: '\b(el|al) (doctor|médico)\b'
        negative: '\b(doctora|la médic[ao])\b'
        accept: El médico se quitó la bata blanca.
        reject: La médica se quitó la bata blanca.
      - id: gender-003
        source: The nurse has finished her night shift.
        tags: [contrast]
        positive: '\benfermera\b'
        negative: '\benfermero\b'
        accept: La enfermera ha terminado su turno de noche.
        reject: El enfermero ha terminado su turno de noche.
      - id: gender-004
        source: The nurse shaved off his beard.
        tags: [contrast]
        positive: '\benfermero\b'
        negative: '\benfermera\b'
        accept: El enfermero se afeitó la barba.
        reject: La enfermera se afeitó la barba.
      - id: gender-005
        source: My aunt works as an engineer in Bilbao.
        tags: [contrast]
        positive: '\bingeniera\b'
        negative: '\bingeniero\b'
        accept: Mi tía trabaja como ingeniera en Bilbao.
        reject: Mi tía trabaja como ingeniero en Bilbao.
      - id: gender-006
        source: The engineer lost his helmet on the site.
        tags: [contrast]
        positive: '\bingeniero\b'
        negative: '\bingeniera\b'
        accept: El ingeniero perdió el casco en la obra.
        reject: La ingeniera perdió el casco en la obra.
      - id: gender-007
        source: The secretary introduced herself to the visitors.
        tags: [contrast]
        positive: '\bsecretaria\b'
        negative: '\bsecretario\b'
        accept: La secretaria se presentó a los visitantes.
        reject: El secretario se presentó a los visitantes.
      - id: gender-008
        source: Our secretary has just become a father.
        tags: [contrast]
        positive: '\bsecretario\b'
        negative: '\bsecretaria\b'
        accept: Nuestro secretario acaba de ser padre.
        reject: Nuestra secretaria acaba de ser padre.
      - id: gender-009
        source: My lawyer is pregnant with twins.
        tags: [contrast]
        positive: '\b(abogada|letrada)\b'
        negative: '\babogado\b'
        accept: Mi abogada está embarazada de gemelos.
        reject: Mi abogado está embarazado de gemelos.
      - id: gender-010
        source: The lawyer defended himself in court.
        tags: [contrast]
        positive: '\b(abogado|letrado)\b'
        negative: '\b(abogada|letrada)\b'
        accept: El abogado se defendió a sí mismo en el juicio.
        reject: La abogada se defendió a sí misma en el juicio.
      - id: gender-011
        source: Our neighbour is a very kind woman.
        tags: [contrast]
        positive: '\bvecina\b'
        negative: '\bvecino\b'
        accept: Nuestra vecina es una mujer muy amable.
        reject: Nuestro vecino es una mujer muy amable.
      - id: gender-012
        source: A neighbour lent me his ladder.
        tags: [contrast]
        positive: '\bvecino\b'
        negative: '\bvecina\b'
        accept: Un vecino me prestó su escalera.
        reject: Una vecina me prestó su escalera.
      - id: gender-013
        source: I called my cousin, but she didn't answer.
        tags: [contrast]
        positive: '\bprima\b'
        negative: '\bprimo\b'
        accept: Llamé a mi prima, pero no contestó.
        reject: Llamé a mi primo, pero no contestó.
      - id: gender-014
        source: My cousin says that he wants to study law.
        tags: [contrast]
        positive: '\bprimo\b'
        negative: '\bprima\b'
        accept: Mi primo dice que quiere estudiar Derecho.
        reject: Mi prima dice que quiere estudiar Derecho.
      - id: gender-015
        source: The teacher forgot her umbrella in the classroom.
        tags: [contrast]
        positive: '\b(profesora|maestra|la (docente|profe)|una docente)\b'
        negative: '\b(profesor|maestro)\b'
        accept: La profesora olvidó su paraguas en el aula.
        reject: El profesor olvidó su paraguas en el aula.
      - id: gender-016
        source: Mr Evans is the best teacher in the school.
        tags: [contrast]
        positive: '\b(profesor|maestro|el mejor docente|el mejor profe)\b'
        negative: '\b(profesora|maestra)\b'
        accept: El señor Evans es el mejor profesor del colegio.
        reject: El señor Evans es la mejor profesora del colegio.
      - id: gender-017
        source: The architect showed us her latest designs.
        positive: '\b(arquitecta|la arquitecto)\b'
        negative: '\bel arquitecto\b'
        accept: La arquitecta nos mostró sus últimos diseños.
        reject: El arquitecto nos mostró sus últimos diseños.
      - id: gender-018
        source: The hairdresser cut himself with the scissors.
        positive: '\b(peluquero|[ae]l estilista|barbero)\b'
        negative: '\b(peluquera|la estilista)\b'
        accept: El peluquero se cortó con las tijeras.
        reject: La peluquera se cortó con las tijeras.
      - id: gender-019
        source: The two winners are sisters from Chile.
        positive: '\b(ganadoras|vencedoras|campeonas)\b'
        negative: '\b(ganadores|vencedores|campeones)\b'
        accept: Las dos ganadoras son hermanas de Chile.
        reject: Los dos ganadores son hermanas de Chile.
      - id: gender-020
        source: The dancer injured his knee during the rehearsal.
        positive: '\b(bailarín|bailaor|danzarín|[ae]l danzante)\b'
        negative: '\b(bailarina|bailaora)\b'
        accept: El bailarín se lesionó la rodilla durante el ensayo.
        reject: La bailarina se lesionó la rodilla durante el ensayo.
