pair: en-es
category: Negation
ignore_case: true
define:
  neg: '(no|nunca|jamás)\b.*\b'
  bare: '^(?!.*\b(no|nunca|jamás)\b).*\b'
phenomena:
  - name: Negative concord
    description: A negative word after the verb needs "no" or another negative word before the verb.
    items:
      - id: neg-concord-001
        source: I saw nobody in the garden.
        positive: '\b({{neg}}(nadie|ninguna persona)|a nadie (vi|he visto))\b'
        negative: '\b({{bare}}(vi|visto) a nadie|vi a alguien)\b'
        accept: No vi a nadie en el jardín.
        reject: Vi a nadie en el jardín.
      - id: neg-concord-002
        source: She said nothing about the accident.
        positive: '\b({{neg}}(nada|palabra)|nada dijo)\b'
        negative: '\b({{bare}}(dijo|dicho|comentó|contó) nada|algo)\b'
        accept: No dijo nada sobre el accidente.
        reject: Dijo nada sobre el accidente.
      - id: neg-concord-003
        source: We have no money for the trip.
        positive: '\b(no (tenemos|hay|disponemos|contamos|nos queda)|carecemos)\b'
        negative: '\b{{bare}}tenemos\b'
        accept: No tenemos dinero para el viaje.
        reject: Tenemos ningún dinero para el viaje.
      - id: neg-concord-004
        source: There is nothing in the fridge.
        positive: '\b({{neg}}nada|vací[oa]|nada hay)\b'
        negative: '\b({{bare}}(hay|queda) nada|algo)\b'
        accept: No hay nada en la nevera.
        reject: Hay nada en la nevera.
      - id: neg-concord-005
        source: They found no mistakes in the report.
        positive: '\b(no (se )?(han )?(encontr|hall|detect)\w+)\b'
        negative: '\b({{bare}}(encontr|hall)\w+)\b'
        accept: No encontraron ningún error en el informe.
        reject: Encontraron ningún error en el informe.
      - id: neg-concord-006
        source: This road leads nowhere at all.
        positive: '\b({{neg}}(ningun[ao]|ningún|parte alguna)|a ning\w+ \w+ (lleva|conduce|va))\b'
        negative: '\b{{bare}}(lleva|conduce|va)\b.* (ninguna|ningún)\b'
        accept: Este camino no lleva a ninguna parte.
        reject: Este camino lleva a ninguna parte.
      - id: neg-concord-007
        source: He eats neither meat nor fish.
        positive: '\b((no|ni) (come|consume)\b.* ni)\b'
        negative: '^(?!.*\b(no|nunca|jamás)\b)(?!.*\bni\b.*\b(come|consume)\b).*\b(come|consume)\b'
        accept: No come ni carne ni pescado.
        reject: Come ni carne ni pescado.
      - id: neg-concord-008
        source: My brother never tells anybody anything.
        positive: '\b({{neg}}(nada|nadie))\b'
        negative: '\b(alguien|algo|{{bare}}nada)\b'
        accept: Mi hermano nunca le cuenta nada a nadie.
        reject: Mi hermano nunca le cuenta algo a alguien.
      - id: neg-concord-009
        source: I know none of the guests.
        positive: '\b({{neg}}(ningun[oa]|ningún|nadie)|^a ning\w+ .*conozco)\b'
        negative: '\b{{bare}}conozco a (ningun[oa]|ningún|nadie)\b'
        accept: No conozco a ninguno de los invitados.
        reject: Conozco a ninguno de los invitados.
      - id: neg-concord-010
        source: The police arrested no one that night.
        positive: '\b({{neg}}(nadie|ninguna|detenciones|arrestos)|nadie fue|a nadie (detuvo|arrestó)|nadie (resultó|quedó))\b'
        negative: '\b({{bare}}(detuvo|arrestó|detenido|arrestado) a nadie|alguien)\b'
        accept: La policía no detuvo a nadie esa noche.
        reject: La policía detuvo a nadie esa noche.
      - id: neg-concord-011
        source: You have learned nothing from your mistakes.
        positive: '\b({{neg}}nada|nada (has? |han |habéis )?aprend\w+)\b'
        negative: '\b({{bare}}aprend\w+ nada|algo)\b'
        accept: No has aprendido nada de tus errores.
        reject: Has aprendido nada de tus errores.
      - id: neg-concord-012
        source: We didn't buy anything at the market.
        positive: '\b({{neg}}nada|nada compramos)\b'
        negative: '\b({{bare}}compr\w+ nada|algo|cualquier cosa)\b'
        accept: No compramos nada en el mercado.
        reject: No compramos cualquier cosa en el mercado.
      - id: neg-concord-013
        source: Laura doesn't trust anyone in the office.
        positive: '\b({{neg}}(nadie|ningun[oa])|desconfía de todos?|(en|de) nadie .*(confía|se fía))\b'
        negative: '\b({{bare}}(confía en|fía de) nadie|alguien|cualquiera)\b'
        accept: Laura no confía en nadie de la oficina.
        reject: Laura no confía en alguien de la oficina.
      - id: neg-concord-014
        source: I can't find my passport anywhere.
        positive: '\b({{neg}}(ningún|ninguna))\b'
        negative: '\b({{bare}}(ningún|ninguna)|cualquier|alguna parte|algún)\b'
        accept: No encuentro mi pasaporte por ninguna parte.
        reject: No encuentro mi pasaporte en cualquier parte.
      - id: neg-concord-015
        source: Nobody brought anything to drink.
        positive: '\b(nadie(?! no\b)\b.* (nada|bebidas?|algo)|{{neg}}nadie)\b'
        negative: '\b(nadie no|cualquier cosa|alguien)\b'
        accept: Nadie trajo nada de beber.
        reject: Nadie no trajo nada de beber.
      - id: neg-concord-016
        source: My father doesn't smoke either.
        positive: '\b(tampoco fuma|no fuma tampoco|tampoco( \w+){1,2} fuma|tampoco es fumador)\b'
        negative: '\b(también|tampoco no)\b'
        accept: Mi padre tampoco fuma.
        reject: Mi padre también no fuma.
      - id: neg-concord-017
        source: The children have never seen the sea.
        positive: '\b((nunca|jamás)( \w+){0,2} (han|vieron)|no (han visto|vieron)\b.* (nunca|jamás))\b'
        negative: '\b(niños han (visto )?nunca|nunca no)\b'
        accept: Los niños nunca han visto el mar.
        reject: Los niños han visto nunca el mar.
      - id: neg-concord-018
        source: The doctor could do nothing for him.
        positive: '\b({{neg}}nada|nada (pudo|podía))\b'
        negative: '\b({{bare}}hacer (nada|algo))\b'
        accept: El médico no pudo hacer nada por él.
        reject: El médico pudo hacer nada por él.
      - id: neg-concord-019
        source: He left without saying anything to anyone.
        positive: '\bsin\b.* (nada|nadie|palabra)\b'
        negative: '\b(alguien|cualquiera?|sin no)\b'
        accept: Se fue sin decirle nada a nadie.
        reject: Se fue sin decirle algo a alguien.
      - id: neg-concord-020
        source: I have no idea where she lives.
        positive: '\b(no (tengo|sé)|^ni idea|desconozco|ignoro)\b'
        negative: '\b{{bare}}tengo\b'
        accept: No tengo ni idea de dónde vive.
        reject: Tengo ninguna idea de dónde vive.
