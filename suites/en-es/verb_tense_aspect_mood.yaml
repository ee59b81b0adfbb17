pair: en-es
category: Verb tense/aspect/mood
ignore_case: true
phenomena:
  - name: Subjunctive
    description: Wishes, requests, feelings, doubt, purpose, future time and unreal conditions take the subjunctive in the subordinate clause.
    items:
      - id: subjunctive-001
        source: I want you to come to my party.
        positive: '\b((veng|asist|vay)(as|a|an|áis)|(vinie|asistie|fue)(ra|se)(s|n|is)?)\b'
        negative: '\b(vienes?|venir|vendrás)\b'
        accept: Quiero que vengas a mi fiesta.
        reject: Quiero que vienes a mi fiesta.
      - id: subjunctive-002
        source: I hope that it doesn't rain tomorrow.
        positive: '\b(llueva|vaya a llover|haya lluvia)\b'
        negative: '\bllueve\b'
        accept: Espero que no llueva mañana.
        reject: Espero que no llueve mañana.
      - id: subjunctive-003
        source: We doubt that he knows the answer.
        positive: '\b(sepa|conozca|tenga)\b'
        negative: '\b(sabe|conoce)\b'
        accept: Dudamos que sepa la respuesta.
        reject: Dudamos que sabe la respuesta.
      - id: subjunctive-004
        source: I don't think she has a car.
        positive: '\b(tenga|posea|creo que( ella)? no tiene)\b'
        negative: '\bno creo que( ella)? tiene\b'
        accept: No creo que tenga coche.
        reject: No creo que tiene coche.
      - id: subjunctive-005
        source: Call me when you arrive in Madrid tomorrow.
        positive: '\b(llegu(es|e|en|éis)|estés|al llegar|(hayas?|hayan|hayáis) llegado|a tu llegada)\b'
        negative: '\b(llegas|llegarás|llega)\b'
        accept: Llámame cuando llegues a Madrid mañana.
        reject: Llámame cuando llegas a Madrid mañana.
      - id: subjunctive-006
        source: It is important that the children sleep well.
        positive: '\b(duerman|descansen|dormir bien|tengan)\b'
        negative: '\b(duermen|descansan)\b'
        accept: Es importante que los niños duerman bien.
        reject: Es importante que los niños duermen bien.
      - id: subjunctive-007
        source: I'll open the window so that the cat can get out.
        positive: '\b(pueda|salga|pudie(ra|se)|para dejar salir)\b'
        negative: '\b(puede|sale|podrá)\b'
        accept: Abriré la ventana para que el gato pueda salir.
        reject: Abriré la ventana para que el gato puede salir.
      - id: subjunctive-008
        source: If I had more time, I would learn Japanese.
        positive: '\b((tuvie|dispusie|conta)(ra|se)|de tener)\b'
        negative: '\b(tenía|tengo|tendría|tuve)\b'
        accept: Si tuviera más tiempo, aprendería japonés.
        reject: Si tenía más tiempo, aprendería japonés.
      - id: subjunctive-009
        source: She asked us to close the door.
        positive: '\b(cerrá(ra|se)mos|cerremos|pidió cerrar)\b'
        negative: '\b(cerramos|cerrábamos)\b'
        accept: Nos pidió que cerráramos la puerta.
        reject: Nos pidió que cerramos la puerta.
      - id: subjunctive-010
        source: Let's leave before the storm starts.
        positive: '\b(empiece|comience|llegue|estalle|inicie|desate|caiga|arranque|antes de la tormenta)\b'
        negative: '\b(empieza|comienza|llega)\b'
        accept: Vámonos antes de que empiece la tormenta.
        reject: Vámonos antes de que empieza la tormenta.
      - id: subjunctive-011
        source: I'm glad that you are here.
        positive: '\b(est(és|é|én|éis)|(ver|tener)(te|l[oae]s?|os)|(hayas?|hayan|hayáis) venido|encuentres?)\b'
        negative: '\b(estás|está|estáis)\b'
        accept: Me alegro de que estés aquí.
        reject: Me alegro de que estás aquí.
      - id: subjunctive-012
        source: There is nobody here who speaks Russian.
        positive: '\b(hable|sepa|nadie( aquí)? habla)\b'
        negative: '\b((que|quien) habla)\b'
        accept: Aquí no hay nadie que hable ruso.
        reject: Aquí no hay nadie que habla ruso.
      - id: subjunctive-013
        source: We won't go unless they pay for the tickets.
        positive: '\b(paguen|compren|abonen|si( \w+)? no( \w+)? pagan)\b'
        negative: '\b(que( \w+)? (pagan|pagarán))\b'
        accept: No iremos a menos que paguen las entradas.
        reject: No iremos a menos que pagan las entradas.
      - id: subjunctive-014
        source: He talks as if he were the boss.
        positive: '\b(fuera|fuese|se tratara)\b'
        negative: '\b(era|es|sería)\b'
        accept: Habla como si fuera el jefe.
        reject: Habla como si era el jefe.
      - id: subjunctive-015
        source: I wish my sister lived closer.
        positive: '\b((vivie|estuvie)(ra|se))\b'
        negative: '\b(vivía|vive|vivió)\b'
        accept: Ojalá mi hermana viviera más cerca.
        reject: Ojalá mi hermana vivía más cerca.
      - id: subjunctive-016
        source: The doctor recommends that I drink more water.
        positive: '\b(beba|tome|recomienda (beber|tomar)|consuma|(recomendado|recomendó|aconseja) (beber|tomar)|(bebie|toma)(ra|se))\b'
        negative: '\b(bebo|tomo)\b'
        accept: El médico recomienda que beba más agua.
        reject: El médico recomienda que bebo más agua.
      - id: subjunctive-017
        source: He came in without anyone seeing him.
        positive: '\b(viera|viese|sin ser visto|vie(ra|se)n|die(ra|se)n? cuenta|nota(ra|se)n?|percata(ra|se)n?|advirtie(ra|se)n?)\b'
        negative: '\b(vio|veía|viendo)\b'
        accept: Entró sin que nadie lo viera.
        reject: Entró sin que nadie lo vio.
      - id: subjunctive-018
        source: It is possible that the shop is closed.
        positive: '\b(esté|haya cerrado|encuentre)\b'
        negative: '\b(que la tienda (está|es))\b'
        accept: Es posible que la tienda esté cerrada.
        reject: Es posible que la tienda está cerrada.
      - id: subjunctive-019
        source: If they had studied, they would have passed.
        positive: '\b(si( \w+)? hubie(ra|se)n|de haber)\b'
        negative: '\b(si( \w+)? (habían|habrían|han))\b'
        accept: Si hubieran estudiado, habrían aprobado.
        reject: Si habían estudiado, habrían aprobado.
      - id: subjunctive-020
        source: Wait here until I come back.
        positive: '\b(vuelva|regrese|venga|mi (regreso|vuelta)|llegue|haya (vuelto|regresado)|esté de vuelta)\b'
        negative: '\b(vuelvo|volveré|que( yo)? regreso)\b'
        accept: Espera aquí hasta que vuelva.
        reject: Espera aquí hasta que vuelvo.
