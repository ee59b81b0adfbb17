since: 2
pair: de-en
tags: [hard]
ignore_case: true
define:
  he: 'he|him|his|himself'
  she: 'she|hers?|herself'
  it: 'its?|itself'
  they: 'they{{impersonal}}|them|theirs?|themselves'
  you: '(?<!mind |reminds )you{{impersonal}}|yours?|yourself|yourselves'
  pronoun: '{{he}}|{{she}}|{{it}}|{{they}}|{{you}}'
  adv: '(?:(?:\w+ly|just|still|now|then|also|even|already|always|all|both|once|first|long|indeed|in fact|never|not|ever|well|often|therefore|no longer|for one|sure|most|at least|however|though|on the other hand|for my part|myself),? ){0,2}'
  impersonal: '(?! say\b|(?<=, you) (?:know|see)\b)'
  aux: 'do|does|did|is|are|was|were|has|have|had|will|would|can|could'
  denied: '(?<!\w,? (?:but|(?:al)?though|even if|while) .*)(?:n''t|\bnot|\bcannot)(?:,? (?:though|however|either))?\W*$'
phenomena:
  - name: Address or third person in context
    category: Formal address
    description: At the start of a sentence, "Sie", "Ihnen" and "Ihr" may address someone or speak of others. Only the text before tells which.
    if_both: fail
    items:
      - id: ctxaddress-001
        context: Herr Doktor, darf ich offen sein?
        source: Sie sehen furchtbar müde aus.
        tags: [contrast]
        group: ctxaddress-pair-01
        positive: '\b{{you}}\b'
        negative:
          - '\b{{they}}\b'
          - '^(?!.*\b{{you}}\b).*\b{{pronoun}}\b'
          - '^(their|her|his)\b'
        accept: You look terribly tired.
        reject: They look terribly tired.
      - id: ctxaddress-002
        context: Die beiden Assistenzärzte kamen von der Nachtschicht.
        source: Sie sehen furchtbar müde aus.
        tags: [contrast]
        group: ctxaddress-pair-01
        positive: '\b{{they}}\b'
        negative:
          - '\b{{you}}\b'
          - '^(?!.*\b{{they}}\b).*\b{{pronoun}}\b'
          - '^(your|her)\b'
        accept: They look terribly tired.
        reject: You look terribly tired.
      - id: ctxaddress-003
        context: Frau Lorenz, ich habe mit den Prüfern gesprochen und darf gratulieren.
        source: Sie haben mit Auszeichnung bestanden.
        tags: [contrast]
        group: ctxaddress-pair-02
        positive: '\b{{you}}\b'
        negative:
          - '\b{{they}}\b'
          - '^(?!.*\b{{you}}\b).*\b{{pronoun}}\b'
          - '^(their|her|his)\b'
        accept: You passed with distinction.
        reject: They passed with distinction.
      - id: ctxaddress-004
        context: Frau Lorenz, ich habe die Klausuren Ihrer Söhne korrigiert.
        source: Sie haben mit Auszeichnung bestanden.
        tags: [contrast]
        group: ctxaddress-pair-02
        positive: '\b{{they}}\b'
        negative:
          - '\b{{you}}\b'
          - '^(?!.*\b{{they}}\b).*\b{{pronoun}}\b'
          - '^(your|her)\b'
        accept: They passed with distinction.
        reject: You passed with distinction.
      - id: ctxaddress-005
        context: Guten Abend, Verkehrskontrolle, bitte stellen Sie den Motor ab.
        source: Sie sind bei Rot über die Kreuzung gefahren.
        tags: [contrast]
        group: ctxaddress-pair-03
        positive: '\b{{you}}\b'
        negative:
          - '\b{{they}}\b'
          - '^(?!.*\b{{you}}\b).*\b{{pronoun}}\b'
          - '^(their|her|his)\b'
        accept: You went through the junction on red.
        reject: They went through the junction on red.
      - id: ctxaddress-006
        context: Wissen Sie, Herr Richter, warum wir die beiden Motorradfahrer angehalten haben?
        source: Sie sind bei Rot über die Kreuzung gefahren.
        tags: [contrast]
        group: ctxaddress-pair-03
        positive: '\b{{they}}\b'
        negative:
          - '\b{{you}}\b'
          - '^(?!.*\b{{they}}\b).*\b{{pronoun}}\b'
          - '^(your|her)\b'
        accept: They went through the junction on red.
        reject: You went through the junction on red.
      - id: ctxaddress-007
        context: Herr Weber, hier ist die Werkstatt.
        source: Ihr Wagen ist seit heute Mittag fertig.
        tags: [contrast]
        group: ctxaddress-pair-04
        positive: '\b{{you}}\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b{{you}}\b).*\b{{pronoun}}\b'
          - '^(their|her|his)\b'
        accept: Your car has been ready since noon.
        reject: Her car has been ready since noon.
      - id: ctxaddress-008
        context: Chef, Frau Weber hat gerade angerufen und nach dem Stand gefragt.
        source: Ihr Wagen ist seit heute Mittag fertig.
        tags: [contrast]
        group: ctxaddress-pair-04
        positive: '\b{{she}}\b'
        negative:
          - '\b{{you}}\b'
          - '^(?!.*\b{{she}}\b).*\b{{pronoun}}\b'
          - '^(your|their)\b'
        accept: Her car has been ready since noon.
        reject: Your car has been ready since noon.
      - id: ctxaddress-009
        context: Bleiben Sie bitte liegen, die Sanitäter sind unterwegs.
        source: Ihnen wird nichts passieren.
        tags: [contrast]
        group: ctxaddress-pair-05
        positive: '\b{{you}}\b'
        negative:
          - '\b{{they}}\b'
          - '^(?!.*\b{{you}}\b).*\b{{pronoun}}\b'
          - '^(their|her|his)\b'
        accept: Nothing will happen to you.
        reject: Nothing will happen to them.
      - id: ctxaddress-010
        context: Machen Sie sich um Ihre Kinder keine Sorgen, die sind bei der Nachbarin.
        source: Ihnen wird nichts passieren.
        tags: [contrast]
        group: ctxaddress-pair-05
        positive: '\b{{they}}\b'
        negative:
          - '\b{{you}}\b'
          - '^(?!.*\b{{they}}\b).*\b{{pronoun}}\b'
          - '^(your|her)\b'
        accept: Nothing will happen to them.
        reject: Nothing will happen to you.
      - id: ctxaddress-011
        context: Liebe Fahrgäste, die Kollegen im Bordbistro haben leider schon Feierabend.
        source: Sie können aber am Automaten etwas kaufen.
        tags: [contrast]
        group: ctxaddress-pair-06
        positive: '\b{{you}}\b'
        negative:
          - '\b{{they}}\b'
          - '^(?!.*\b{{you}}\b).*\b{{pronoun}}\b'
          - '^(their|her|his)\b'
        accept: But you can buy something from the machine.
        reject: But they can buy something from the machine.
      - id: ctxaddress-012
        context: Du, die Kollegen haben heute ihre Brote vergessen.
        source: Sie können aber am Automaten etwas kaufen.
        tags: [contrast]
        group: ctxaddress-pair-06
        positive: '\b{{they}}\b'
        negative:
          - '\b{{you}}\b'
          - '^(?!.*\b{{they}}\b).*\b{{pronoun}}\b'
          - '^(your|her)\b'
        accept: But they can buy something from the machine.
        reject: But you can buy something from the machine.
      - id: ctxaddress-013
        context: Herr Minister, die Bauern werfen Ihnen Wortbruch vor.
        source: Sie hatten im Wahlkampf etwas anderes versprochen.
        tags: [contrast]
        group: ctxaddress-pair-07
        positive: '\b{{you}}\b'
        negative:
          - '\b{{they}}\b'
          - '^(?!.*\b{{you}}\b).*\b{{pronoun}}\b'
          - '^(their|her|his)\b'
        accept: You had promised something different during the campaign.
        reject: They had promised something different during the campaign.
      - id: ctxaddress-014
        context: Die Regierungsparteien wollen nun doch die Steuern erhöhen.
        source: Sie hatten im Wahlkampf etwas anderes versprochen.
        tags: [contrast]
        group: ctxaddress-pair-07
        positive: '\b{{they}}\b'
        negative:
          - '\b{{you}}\b'
          - '^(?!.*\b{{they}}\b).*\b{{pronoun}}\b'
          - '^(your|her)\b'
        accept: They had promised something different during the campaign.
        reject: You had promised something different during the campaign.
      - id: ctxaddress-015
        context: Sehr geehrte Frau Roth, die Gutachter haben nun entschieden.
        source: Ihr Antrag wurde bewilligt.
        tags: [contrast]
        group: ctxaddress-pair-08
        positive: '\b{{you}}\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b{{you}}\b).*\b{{pronoun}}\b'
          - '^(their|her|his)\b'
        accept: Your application has been approved.
        reject: Her application has been approved.
      - id: ctxaddress-016
        context: Lieber Tom, die Gutachter haben nun über Frau Roth entschieden.
        source: Ihr Antrag wurde bewilligt.
        tags: [contrast]
        group: ctxaddress-pair-08
        positive: '\b{{she}}\b'
        negative:
          - '\b{{you}}\b'
          - '^(?!.*\b{{she}}\b).*\b{{pronoun}}\b'
          - '^(your|their)\b'
        accept: Her application has been approved.
        reject: Your application has been approved.
      - id: ctxaddress-017
        context: Nehmen Sie es den Kindern nicht übel, Frau Berg, dass sie Ihre Rosen gepflückt haben.
        source: Sie konnten das ja nicht wissen.
        tags: [contrast]
        group: ctxaddress-pair-09
        positive: '\b{{they}}\b'
        negative:
          - '\b{{you}}\b'
          - '^(?!.*\b{{they}}\b).*\b{{pronoun}}\b'
          - '^(your|her)\b'
        accept: They couldn't have known.
        reject: You couldn't have known.
      - id: ctxaddress-018
        context: Machen Sie sich keine Vorwürfe, Frau Berg, dass Sie die Kinder hereingelassen haben.
        source: Sie konnten das ja nicht wissen.
        tags: [contrast]
        group: ctxaddress-pair-09
        positive: '\b{{you}}\b'
        negative:
          - '\b{{they}}\b'
          - '^(?!.*\b{{you}}\b).*\b{{pronoun}}\b'
          - '^(their|her|his)\b'
        accept: You couldn't have known.
        reject: They couldn't have known.
      - id: ctxaddress-019
        context: Danke für Ihre Geduld, die Techniker haben die Störung behoben.
        source: Sie können sich jetzt wieder anmelden.
        tags: [contrast]
        group: ctxaddress-pair-10
        positive: '\b{{you}}\b'
        negative:
          - '\b{{they}}\b'
          - '^(?!.*\b{{you}}\b).*\b{{pronoun}}\b'
          - '^(their|her|his)\b'
        accept: You can now log in again.
        reject: They can now log in again.
      - id: ctxaddress-020
        context: Die Kunden in Haus B waren zwei Tage offline, richte ihnen das bitte aus.
        source: Sie können sich jetzt wieder anmelden.
        tags: [contrast]
        group: ctxaddress-pair-10
        positive: '\b{{they}}\b'
        negative:
          - '\b{{you}}\b'
          - '^(?!.*\b{{they}}\b).*\b{{pronoun}}\b'
          - '^(your|her)\b'
        accept: They can now log in again.
        reject: You can now log in again.
      - id: ctxaddress-021
        context: Herr Novak, die Laborwerte sind da, setzen Sie sich doch.
        source: Ihr Blutzucker ist viel zu hoch.
        tags: [contrast]
        group: ctxaddress-pair-11
        positive: '\b{{you}}\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b{{you}}\b).*\b{{pronoun}}\b'
          - '^(their|her|his)\b'
        accept: Your blood sugar is far too high.
        reject: Her blood sugar is far too high.
      - id: ctxaddress-022
        context: Herr Novak, wir haben Ihre Frau gründlich untersucht.
        source: Ihr Blutzucker ist viel zu hoch.
        tags: [contrast]
        group: ctxaddress-pair-11
        positive: '\b{{she}}\b'
        negative:
          - '\b{{you}}\b'
          - '^(?!.*\b{{she}}\b).*\b{{pronoun}}\b'
          - '^(your|their)\b'
        accept: Her blood sugar is far too high.
        reject: Your blood sugar is far too high.
      - id: ctxaddress-023
        context: Kennen Sie die Brüder Santos, Frau Kommissarin?
        source: Sie waren in der Tatnacht am Hafen.
        tags: [contrast]
        group: ctxaddress-pair-12
        positive: '\b{{they}}\b'
        negative:
          - '\b{{you}}\b'
          - '^(?!.*\b{{they}}\b).*\b{{pronoun}}\b'
          - '^(your|her)\b'
        accept: They were at the harbour on the night of the crime.
        reject: You were at the harbour on the night of the crime.
      - id: ctxaddress-024
        context: Leugnen ist zwecklos, Herr Santos, die Kameras haben alles aufgenommen.
        source: Sie waren in der Tatnacht am Hafen.
        tags: [contrast]
        group: ctxaddress-pair-12
        positive: '\b{{you}}\b'
        negative:
          - '\b{{they}}\b'
          - '^(?!.*\b{{you}}\b).*\b{{pronoun}}\b'
          - '^(their|her|his)\b'
        accept: You were at the harbour on the night of the crime.
        reject: They were at the harbour on the night of the crime.
      - id: ctxaddress-025
        context: Liebe Spenderinnen und Spender, schön, dass Sie alle gekommen sind.
        source: Ihnen verdanken wir diesen wunderbaren Abend.
        tags: [contrast]
        group: ctxaddress-pair-13
        positive: '\b{{you}}\b'
        negative:
          - '\b{{they}}\b'
          - '^(?!.*\b{{you}}\b).*\b{{pronoun}}\b'
          - '^(their|her|his)\b'
        accept: We owe this wonderful evening to you.
        reject: We owe this wonderful evening to them.
      - id: ctxaddress-026
        context: Meine Damen und Herren, ein Applaus für unsere Bühnenarbeiter!
        source: Ihnen verdanken wir diesen wunderbaren Abend.
        tags: [contrast]
        group: ctxaddress-pair-13
        positive: '\b{{they}}\b'
        negative:
          - '\b{{you}}\b'
          - '^(?!.*\b{{they}}\b).*\b{{pronoun}}\b'
          - '^(your|her)\b'
        accept: We owe this wonderful evening to them.
        reject: We owe this wonderful evening to you.
      - id: ctxaddress-027
        context: Frau Abt, wir haben alle Bewerber gehört, und ich habe eine gute Nachricht.
        source: Sie fangen am ersten März bei uns an.
        tags: [contrast]
        group: ctxaddress-pair-14
        positive: '\b{{you}}\b'
        negative:
          - '\b{{they}}\b'
          - '^(?!.*\b{{you}}\b).*\b{{pronoun}}\b'
          - '^(their|her|his)\b'
        accept: You start with us on the first of March.
        reject: They start with us on the first of March.
      - id: ctxaddress-028
        context: Frau Abt, Sie hatten nach den beiden Lehrlingen gefragt.
        source: Sie fangen am ersten März bei uns an.
        tags: [contrast]
        group: ctxaddress-pair-14
        positive: '\b{{they}}\b'
        negative:
          - '\b{{you}}\b'
          - '^(?!.*\b{{they}}\b).*\b{{pronoun}}\b'
          - '^(your|her)\b'
        accept: They start with us on the first of March.
        reject: You start with us on the first of March.
      - id: ctxaddress-029
        context: Entschuldigung, junger Mann, warten Sie mal!
        source: Ihnen ist gerade ein Schlüssel heruntergefallen.
        tags: [contrast]
        group: ctxaddress-pair-15
        positive: '\b{{you}}\b'
        negative:
          - '\b{{they}}\b'
          - '^(?!.*\b{{you}}\b).*\b{{pronoun}}\b'
          - '^(their|her|his)\b'
        accept: You just dropped a key.
        reject: They just dropped a key.
      - id: ctxaddress-030
        context: Schau mal, die Touristen da vorn merken gar nichts.
        source: Ihnen ist gerade ein Schlüssel heruntergefallen.
        tags: [contrast]
        group: ctxaddress-pair-15
        positive: '\b{{they}}\b'
        negative:
          - '\b{{you}}\b'
          - '^(?!.*\b{{they}}\b).*\b{{pronoun}}\b'
          - '^(your|her)\b'
        accept: They just dropped a key.
        reject: You just dropped a key.
      - id: ctxaddress-031
        context: Willkommen im Hotel Alpenblick, Frau Sommer, hier ist der Schlüssel.
        source: Ihr Zimmer liegt im zweiten Stock.
        tags: [contrast]
        group: ctxaddress-pair-16
        positive: '\b{{you}}\b'
        negative:
          - '\b{{they}}\b'
          - '^(?!.*\b{{you}}\b).*\b{{pronoun}}\b'
          - '^(their|her|his)\b'
        accept: Your room is on the second floor.
        reject: Their room is on the second floor.
      - id: ctxaddress-032
        context: Die Sommers reisen um drei an, bitte trag dann das Gepäck hinauf.
        source: Ihr Zimmer liegt im zweiten Stock.
        tags: [contrast]
        group: ctxaddress-pair-16
        positive: '\b{{they}}\b'
        negative:
          - '\b{{you}}\b'
          - '^(?!.*\b{{they}}\b).*\b{{pronoun}}\b'
          - '^(your|her)\b'
        accept: Their room is on the second floor.
        reject: Your room is on the second floor.
      - id: ctxaddress-033
        context: Herr Kollege, die Zahlen in Ihrem Bericht stimmen nicht.
        source: Sie haben sich um eine Stelle verrechnet.
        tags: [contrast]
        group: ctxaddress-pair-17
        positive: '\b{{you}}\b'
        negative:
          - '\b{{they}}\b'
          - '^(?!.*\b{{you}}\b).*\b{{pronoun}}\b'
          - '^(their|her|his)\b'
        accept: You were out by one decimal place.
        reject: They were out by one decimal place.
      - id: ctxaddress-034
        context: Herr Kollege, die Statiker haben einen Fehler eingeräumt.
        source: Sie haben sich um eine Stelle verrechnet.
        tags: [contrast]
        group: ctxaddress-pair-17
        positive: '\b{{they}}\b'
        negative:
          - '\b{{you}}\b'
          - '^(?!.*\b{{they}}\b).*\b{{pronoun}}\b'
          - '^(your|her)\b'
        accept: They were out by one decimal place.
        reject: You were out by one decimal place.
      - id: ctxaddress-035
        context: Gnädige Frau, die Gäste werden Augen machen, wenn Sie so die Treppe herunterkommen.
        source: Sie sehen bezaubernd aus.
        tags: [contrast]
        group: ctxaddress-pair-18
        positive: '\b{{you}}\b'
        negative:
          - '\b{{they}}\b'
          - '^(?!.*\b{{you}}\b).*\b{{pronoun}}\b'
          - '^(their|her|his)\b'
        accept: You look enchanting.
        reject: They look enchanting.
      - id: ctxaddress-036
        context: Gnädige Frau, Ihre Töchter sind fertig angekleidet und warten unten.
        source: Sie sehen bezaubernd aus.
        tags: [contrast]
        group: ctxaddress-pair-18
        positive: '\b{{they}}\b'
        negative:
          - '\b{{you}}\b'
          - '^(?!.*\b{{they}}\b).*\b{{pronoun}}\b'
          - '^(your|her)\b'
        accept: They look enchanting.
        reject: You look enchanting.
      - id: ctxaddress-037
        context: Liebe Eltern, die Kinder üben seit Wochen für die Aufführung am Freitag.
        source: Sie sind herzlich eingeladen zuzuschauen.
        tags: [contrast]
        group: ctxaddress-pair-19
        positive: '\b{{you}}\b'
        negative:
          - '\b{{they}}\b'
          - '^(?!.*\b{{you}}\b).*\b{{pronoun}}\b'
          - '^(their|her|his)\b'
        accept: You are warmly invited to watch.
        reject: They are warmly invited to watch.
      - id: ctxaddress-038
        context: Lieber Kollege, die Großeltern der Kinder haben nach der Aufführung gefragt.
        source: Sie sind herzlich eingeladen zuzuschauen.
        tags: [contrast]
        group: ctxaddress-pair-19
        positive: '\b{{they}}\b'
        negative:
          - '\b{{you}}\b'
          - '^(?!.*\b{{they}}\b).*\b{{pronoun}}\b'
          - '^(your|her)\b'
        accept: They are warmly invited to watch.
        reject: You are warmly invited to watch.
      - id: ctxaddress-039
        context: Herr Pohl, ich habe Ihr Manuskript meinen Kollegen gezeigt.
        source: Ihr Stil erinnert an Kästner.
        tags: [contrast]
        group: ctxaddress-pair-20
        positive: '\b{{you}}\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b{{you}}\b).*\b{{pronoun}}\b'
          - '^(their|her|his)\b'
        accept: Your style is reminiscent of Kästner.
        reject: Her style is reminiscent of Kästner.
      - id: ctxaddress-040
        context: Herr Pohl, ich habe die Gedichte Ihrer Tochter gelesen.
        source: Ihr Stil erinnert an Kästner.
        tags: [contrast]
        group: ctxaddress-pair-20
        positive: '\b{{she}}\b'
        negative:
          - '\b{{you}}\b(?! (in mind|think) of\b)'
          - '^(?!.*\b{{she}}\b).*\b{{pronoun}}\b'
          - '^(your|their)\b'
        accept: Her style is reminiscent of Kästner.
        reject: Your style is reminiscent of Kästner.
      - id: ctxaddress-041
        context: Frau Zeugin, die Angeklagten sind mit Ihnen verwandt.
        source: Sie dürfen die Aussage verweigern.
        tags: [contrast]
        group: ctxaddress-pair-21
        positive: '\b{{you}}\b'
        negative:
          - '\b{{they}}\b'
          - '^(?!.*\b{{you}}\b).*\b{{pronoun}}\b'
          - '^(their|her|his)\b'
        accept: You may refuse to testify.
        reject: They may refuse to testify.
      - id: ctxaddress-042
        context: Frau Zeugin, wundern Sie sich nicht über das Schweigen der Angeklagten.
        source: Sie dürfen die Aussage verweigern.
        tags: [contrast]
        group: ctxaddress-pair-21
        positive: '\b{{they}}\b'
        negative:
          - '\b{{you}}\b'
          - '^(?!.*\b{{they}}\b).*\b{{pronoun}}\b'
          - '^(your|her)\b'
        accept: They may refuse to testify.
        reject: You may refuse to testify.
  - name: Ellipsis in context
    category: Coordination & ellipsis
    description: A short reply leaves out its verb. English needs the auxiliary that fits the sentence before, or the verb itself.
    if_both: fail
    items:
      - id: ctxellipsis-001
        context: Die anderen können nicht schwimmen.
        source: Ich schon.
        tags: [contrast]
        group: ctxellipsis-pair-01
        positive: '\b(I,? {{adv}}(can|swim|(do )?know how)|I''m able|I,? {{adv}}am able|I''m a swimmer)\b'
        negative:
          - '\b(I''m|I,? {{adv}}am(?! able))\b'
          - '^(?!.*\b(I,? {{adv}}(can|swim|(do )?know how)|I''m able|I,? {{adv}}am able|I''m a swimmer)\b).*\b({{aux}}|am|already)(n''t)?\b'
          - '{{denied}}'
        accept: I can.
        reject: I am.
      - id: ctxellipsis-002
        context: Die anderen sind nicht müde.
        source: Ich schon.
        tags: [contrast]
        group: ctxellipsis-pair-01
        positive: '\b(I''m|I,? {{adv}}am(?! able))\b'
        negative:
          - '\b(I,? {{adv}}(can|swim|(do )?know how)|I''m able|I,? {{adv}}am able|I''m a swimmer)\b'
          - '^(?!.*\b(I''m|I,? {{adv}}am(?! able))\b).*\b({{aux}}|am|already)(n''t)?\b'
          - '{{denied}}'
        accept: I am.
        reject: I can.
      - id: ctxellipsis-003
        context: Mein Mann hat den Film noch nie gesehen.
        source: Ich schon, und zwar oft.
        tags: [contrast]
        group: ctxellipsis-pair-02
        positive: '\b(I,? {{adv}}have|I''ve|I,? {{adv}}(saw|did)(?! eat))\b'
        negative:
          - '\bI,? {{adv}}(do|eat)\b'
          - '^(?!.*\b(I,? {{adv}}have|I''ve|I,? {{adv}}(saw|did)(?! eat))\b).*\b({{aux}}|am|already)(n''t)?\b'
          - '{{denied}}'
        accept: I have, and often.
        reject: I do, and often.
      - id: ctxellipsis-004
        context: Mein Mann isst keinen Fisch.
        source: Ich schon, und zwar oft.
        tags: [contrast]
        group: ctxellipsis-pair-02
        positive: '\bI,? {{adv}}(do|eat)\b'
        negative:
          - '\b(I,? {{adv}}have|I''ve|I,? {{adv}}(saw|did)(?! eat))\b'
          - '^(?!.*\bI,? {{adv}}(do|eat)\b).*\b({{aux}}|am|already)(n''t)?\b'
          - '{{denied}}'
        accept: I do, and often.
        reject: I have, and often.
      - id: ctxellipsis-005
        context: Tom war gestern nicht im Büro.
        source: Seine Chefin schon.
        tags: [contrast]
        group: ctxellipsis-pair-03
        positive: '\b((boss|manager|supervisor) {{adv}}was|(boss|manager|supervisor),? (\w+ ){0,4}\w*,? ?was|she was)\b'
        negative:
          - '\b((boss|manager|supervisor) {{adv}}(will|is)|(boss|manager|supervisor),? (\w+ ){0,4}\w*,? ?(will|is)|(boss|manager|supervisor)''(ll|s coming)|she (will|is))\b'
          - '^(?!.*\b((boss|manager|supervisor) {{adv}}was|(boss|manager|supervisor),? (\w+ ){0,4}\w*,? ?was|she was)\b).*\b({{aux}}|am|already)(n''t)?\b'
          - '{{denied}}'
        accept: His boss was.
        reject: His boss will.
      - id: ctxellipsis-006
        context: Tom wird morgen nicht kommen.
        source: Seine Chefin schon.
        tags: [contrast]
        group: ctxellipsis-pair-03
        positive: '\b((boss|manager|supervisor) {{adv}}(will|is)|(boss|manager|supervisor),? (\w+ ){0,4}\w*,? ?(will|is)|(boss|manager|supervisor)''(ll|s coming)|she (will|is))\b'
        negative:
          - '\b((boss|manager|supervisor) {{adv}}was|(boss|manager|supervisor),? (\w+ ){0,4}\w*,? ?was|she was)\b'
          - '^(?!.*\b((boss|manager|supervisor) {{adv}}(will|is)|(boss|manager|supervisor),? (\w+ ){0,4}\w*,? ?(will|is)|(boss|manager|supervisor)''(ll|s coming)|she (will|is))\b).*\b({{aux}}|am|already)(n''t)?\b'
          - '{{denied}}'
        accept: His boss will.
        reject: His boss was.
      - id: ctxellipsis-007
        context: Wir wohnen gern auf dem Land.
        source: Unsere Kinder leider nicht.
        tags: [contrast]
        group: ctxellipsis-pair-04
        positive: '\b(do(n''t| not)|dislike|hate|not (so )?our)\b'
        negative:
          - '\b(are(n''t| not)|unhappy|dissatisfied)\b'
          - '^(?!.*\b(do(n''t| not)|dislike|hate|not (so )?our)\b).*\b({{aux}}|am|already)(n''t)?\b'
        accept: Unfortunately our children don't.
        reject: Unfortunately our children aren't.
      - id: ctxellipsis-008
        context: Wir sind mit dem Ergebnis zufrieden.
        source: Unsere Kinder leider nicht.
        tags: [contrast]
        group: ctxellipsis-pair-04
        positive: '\b(are(n''t| not)|unhappy|dissatisfied|not (so )?our)\b'
        negative:
          - '\b(do(n''t| not)|dislike|hate)\b'
          - '^(?!.*\b(are(n''t| not)|unhappy|dissatisfied|not (so )?our)\b).*\b({{aux}}|am|already)(n''t)?\b'
        accept: Unfortunately our children aren't.
        reject: Unfortunately our children don't.
      - id: ctxellipsis-009
        context: Du hast die Tür nicht abgeschlossen!
        source: Doch!
        tags: [contrast]
        group: ctxellipsis-pair-05
        positive: '\b(I,? {{adv}}(did|have|locked)|I''ve|it''s locked|it is locked)\b'
        negative:
          - '\b(I,? {{adv}}am|I''m)\b'
          - '^(?!.*\b(I,? {{adv}}(did|have|locked)|I''ve|it''s locked|it is locked)\b).*\b({{aux}}|am|already)(n''t)?\b'
          - '{{denied}}'
        accept: Yes, I did!
        reject: Yes, I am!
      - id: ctxellipsis-010
        context: Du bist doch gar nicht krank!
        source: Doch!
        tags: [contrast]
        group: ctxellipsis-pair-05
        positive: '\b(I,? {{adv}}am|I''m)\b'
        negative:
          - '\b(I,? {{adv}}(did|have|locked)|I''ve|it''s locked|it is locked)\b'
          - '^(?!.*\b(I,? {{adv}}am|I''m)\b).*\b({{aux}}|am|already)(n''t)?\b'
          - '{{denied}}'
        accept: Yes, I am!
        reject: Yes, I did!
      - id: ctxellipsis-011
        context: Ich würde das Angebot sofort annehmen.
        source: Du etwa nicht?
        tags: [contrast]
        group: ctxellipsis-pair-06
        positive: '\b(would(n''t)?|you''d)\b'
        negative:
          - '\b(do(n''t)?|can''t)\b'
          - '^(?!.*\b(would(n''t)?|you''d)\b).*\b({{aux}}|am|already)(n''t)?\b'
        accept: Wouldn't you?
        reject: Don't you?
      - id: ctxellipsis-012
        context: Ich verstehe diese Anleitung.
        source: Du etwa nicht?
        tags: [contrast]
        group: ctxellipsis-pair-06
        positive: '\b(do(n''t)?|can''t)\b'
        negative:
          - '\b(would(n''t)?|you''d)\b'
          - '^(?!.*\b(do(n''t)?|can''t)\b).*\b({{aux}}|am|already)(n''t)?\b'
        accept: Don't you?
        reject: Wouldn't you?
      - id: ctxellipsis-013
        context: Der Bus fährt sonntags nicht.
        source: Die Straßenbahn dagegen schon.
        tags: [contrast]
        group: ctxellipsis-pair-07
        positive: '\b(does|runs|run|operates|is running)\b'
        negative:
          - '\bwas\b'
          - '^(?!.*\b(does|runs|run|operates|is running)\b).*\b({{aux}}|am|already)(n''t)?\b'
          - '{{denied}}'
        accept: The tram does, though.
        reject: The tram was, though.
      - id: ctxellipsis-014
        context: Der Bus war gestern nicht pünktlich.
        source: Die Straßenbahn dagegen schon.
        tags: [contrast]
        group: ctxellipsis-pair-07
        positive: '\bwas\b'
        negative:
          - '\b(does|runs|run|operates|is running)\b'
          - '^(?!.*\bwas\b).*\b({{aux}}|am|already)(n''t)?\b'
          - '{{denied}}'
        accept: The tram was, though.
        reject: The tram does, though.
      - id: ctxellipsis-015
        context: Die meisten Gäste hatten noch nichts gegessen.
        source: Wir zum Glück schon.
        tags: [contrast]
        group: ctxellipsis-pair-08
        positive: '\b(had|we''d|had eaten|we''d eaten)\b'
        negative:
          - '\b(could|were able|managed|we did|made it out)\b'
          - '^(?!.*\b(had|we''d|had eaten|we''d eaten)\b).*\b({{aux}}|am|already)(n''t)?\b'
          - '{{denied}}'
        accept: Luckily, we had.
        reject: Luckily, we could.
      - id: ctxellipsis-016
        context: Die meisten Gäste konnten die Schrift nicht entziffern.
        source: Wir zum Glück schon.
        tags: [contrast]
        group: ctxellipsis-pair-08
        positive: '\b(could|were able|managed|we did|made it out)\b'
        negative:
          - '\b(had|we''d|had eaten|we''d eaten)\b'
          - '^(?!.*\b(could|were able|managed|we did|made it out)\b).*\b({{aux}}|am|already)(n''t)?\b'
          - '{{denied}}'
        accept: Luckily, we could.
        reject: Luckily, we had.
      - id: ctxellipsis-017
        context: Meine Schwester spricht fließend Polnisch.
        source: Mein Bruder aber nicht.
        tags: [contrast]
        group: ctxellipsis-pair-09
        positive: '\b((does|can)(n''t|''t| ?not)|not my brother)\b'
        negative:
          - '\bwas(n''t| not)\b'
          - '^(?!.*\b((does|can)(n''t|''t| ?not)|not my brother)\b).*\b({{aux}}|am|already)(n''t)?\b'
        accept: But my brother doesn't.
        reject: But my brother wasn't.
      - id: ctxellipsis-018
        context: Meine Schwester ist in Polen geboren.
        source: Mein Bruder aber nicht.
        tags: [contrast]
        group: ctxellipsis-pair-09
        positive: '\b(was(n''t| not)|not my brother)\b'
        negative:
          - '\b(does|can)(n''t|''t| ?not)\b'
          - '^(?!.*\b(was(n''t| not)|not my brother)\b).*\b({{aux}}|am|already)(n''t)?\b'
        accept: But my brother wasn't.
        reject: But my brother doesn't.
      - id: ctxellipsis-019
        context: Hat jemand von euch den Chef angerufen?
        source: Ja, ich.
        tags: [contrast]
        group: ctxellipsis-pair-10
        positive: '\b(I,? {{adv}}(did|have|called|rang|phoned)|was me|I''ve|(?<=^(yes|yeah|yep), (that would be )?)me)\b'
        negative:
          - '\b(I,? {{adv}}am|I''m)\b'
          - '^(?!.*\b(I,? {{adv}}(did|have|called|rang|phoned)|was me|I''ve|(?<=^(yes|yeah|yep), (that would be )?)me)\b).*\b({{aux}}|am|already)(n''t)?\b'
          - '{{denied}}'
        accept: Yes, I did.
        reject: Yes, I am.
      - id: ctxellipsis-020
        context: Ist jemand von euch gegen Nüsse allergisch?
        source: Ja, ich.
        tags: [contrast]
        group: ctxellipsis-pair-10
        positive: '\b(I,? {{adv}}am|I''m|(?<=^(yes|yeah|yep), (that would be )?)me)\b'
        negative:
          - '\b(I,? {{adv}}(did|have|called|rang|phoned)|was me|I''ve)\b'
          - '^(?!.*\b(I,? {{adv}}am|I''m|(?<=^(yes|yeah|yep), (that would be )?)me)\b).*\b({{aux}}|am|already)(n''t)?\b'
          - '{{denied}}'
        accept: Yes, I am.
        reject: Yes, I did.
      - id: ctxellipsis-021
        context: Ihr braucht morgen nicht früh aufzustehen.
        source: Wir aber schon.
        tags: [contrast]
        group: ctxellipsis-pair-11
        positive: '\b(we,? {{adv}}(do|have to|need to|must|will)|we(''ve| have) got|we''ll)\b'
        negative:
          - '\bwe,? {{adv}}were\b'
          - '^(?!.*\b(we,? {{adv}}(do|have to|need to|must|will)|we(''ve| have) got|we''ll)\b).*\b({{aux}}|am|already)(n''t)?\b'
          - '{{denied}}'
        accept: But we do.
        reject: But we were.
      - id: ctxellipsis-022
        context: Ihr wart damals nicht dabei.
        source: Wir aber schon.
        tags: [contrast]
        group: ctxellipsis-pair-11
        positive: '\bwe,? {{adv}}were\b'
        negative:
          - '\b(we,? {{adv}}(do|have to|need to|must|will)|we(''ve| have) got|we''ll)\b'
          - '^(?!.*\bwe,? {{adv}}were\b).*\b({{aux}}|am|already)(n''t)?\b'
          - '{{denied}}'
        accept: But we were.
        reject: But we do.
      - id: ctxellipsis-023
        context: Niemand im Haus hörte den Knall.
        source: Der Hund offenbar schon.
        tags: [contrast]
        group: ctxellipsis-pair-12
        positive: '\b(did|heard|had|he did)\b'
        negative:
          - '\bwas\b'
          - '^(?!.*\b(did|heard|had|he did)\b).*\b({{aux}}|am|already)(n''t)?\b'
          - '{{denied}}'
        accept: Apparently the dog did.
        reject: Apparently the dog was.
      - id: ctxellipsis-024
        context: Niemand im Haus war um diese Zeit wach.
        source: Der Hund offenbar schon.
        tags: [contrast]
        group: ctxellipsis-pair-12
        positive: '\bwas\b'
        negative:
          - '\b(did|heard|had|he did)\b'
          - '^(?!.*\bwas\b).*\b({{aux}}|am|already)(n''t)?\b'
          - '{{denied}}'
        accept: Apparently the dog was.
        reject: Apparently the dog did.
      - id: ctxellipsis-025
        context: Angeblich mag keiner den neuen Trainer.
        source: Also, ich schon.
        tags: [contrast]
        group: ctxellipsis-pair-13
        positive: '\b(I,? {{adv}}(do|like)|I''m (a fan|fond))\b'
        negative:
          - '\b(I,? {{adv}}(will|am|shall)|I''(ll|m))\b'
          - '^(?!.*\b(I,? {{adv}}(do|like)|I''m (a fan|fond))\b).*\b({{aux}}|am|already)(n''t)?\b'
          - '{{denied}}'
        accept: Well, I do.
        reject: Well, I will.
      - id: ctxellipsis-026
        context: Angeblich wird keiner zur Feier gehen.
        source: Also, ich schon.
        tags: [contrast]
        group: ctxellipsis-pair-13
        positive: '\b(I,? {{adv}}(will|am|shall)|I''(ll|m))\b'
        negative:
          - '\b(I,? {{adv}}(do|like)|I''m (a fan|fond))\b'
          - '^(?!.*\b(I,? {{adv}}(will|am|shall)|I''(ll|m))\b).*\b({{aux}}|am|already)(n''t)?\b'
          - '{{denied}}'
        accept: Well, I will.
        reject: Well, I do.
      - id: ctxellipsis-027
        context: Früher rauchte mein Vater Pfeife.
        source: Heute nicht mehr, sagt er.
        tags: [contrast]
        group: ctxellipsis-pair-14
        positive: '\b(does(n''t| not)|no longer does|smokes|given (it )?up|stopped|quit|(?<!(does|is) )not any ?(more|longer)|not (these days|now|nowadays)|(no longer|not|isn''t) the case)\b'
        negative:
          - '\b(is(n''t| not| no longer)(?! the case)|no longer is|he''s (not|no longer))\b'
          - '^(?!.*\b(does(n''t| not)|no longer does|smokes|given (it )?up|stopped|quit|(?<!(does|is) )not any ?(more|longer)|not (these days|now|nowadays)|(no longer|not|isn''t) the case)\b).*\b({{aux}}|am|already)(n''t)?\b'
        accept: He says he doesn't any more.
        reject: He says he isn't any more.
      - id: ctxellipsis-028
        context: Früher war mein Vater sehr streng.
        source: Heute nicht mehr, sagt er.
        tags: [contrast]
        group: ctxellipsis-pair-14
        positive: '\b(is(n''t| not| no longer)(?! the case)|no longer is|he''s (not|no longer)|(?<!(does|is) )not any ?(more|longer)|not (these days|now|nowadays)|(no longer|not|isn''t) the case)\b'
        negative:
          - '\b(does(n''t| not)|no longer does|smokes|given (it )?up|stopped|quit)\b'
          - '^(?!.*\b(is(n''t| not| no longer)(?! the case)|no longer is|he''s (not|no longer)|(?<!(does|is) )not any ?(more|longer)|not (these days|now|nowadays)|(no longer|not|isn''t) the case)\b).*\b({{aux}}|am|already)(n''t)?\b'
        accept: He says he isn't any more.
        reject: He says he doesn't any more.
      - id: ctxellipsis-029
        context: Die alten Fenster sind nicht dicht.
        source: Die neuen schon.
        tags: [contrast]
        group: ctxellipsis-pair-15
        positive: '\bare\b'
        negative:
          - '\b(do|rattle)\b'
          - '^(?!.*\bare\b).*\b({{aux}}|am|already)(n''t)?\b'
          - '{{denied}}'
        accept: The new ones are.
        reject: The new ones do.
      - id: ctxellipsis-030
        context: Die alten Fenster klappern nicht.
        source: Die neuen schon.
        tags: [contrast]
        group: ctxellipsis-pair-15
        positive: '\b(do|rattle)\b'
        negative:
          - '\bare\b'
          - '^(?!.*\b(do|rattle)\b).*\b({{aux}}|am|already)(n''t)?\b'
          - '{{denied}}'
        accept: The new ones do.
        reject: The new ones are.
      - id: ctxellipsis-031
        context: Ihr habt wohl noch nie ein Zelt aufgebaut.
        source: Und ob!
        tags: [contrast]
        group: ctxellipsis-pair-16
        positive: '\b(have|we''ve|you bet we have)\b'
        negative:
          - '\bcan\b'
          - '^(?!.*\b(have|we''ve|you bet we have)\b).*\b({{aux}}|am|already)(n''t)?\b'
          - '{{denied}}'
        accept: We certainly have!
        reject: We certainly can!
      - id: ctxellipsis-032
        context: Ihr könnt wohl kein Zelt aufbauen.
        source: Und ob!
        tags: [contrast]
        group: ctxellipsis-pair-16
        positive: '\bcan\b'
        negative:
          - '\b(have|we''ve|you bet we have)\b'
          - '^(?!.*\bcan\b).*\b({{aux}}|am|already)(n''t)?\b'
          - '{{denied}}'
        accept: We certainly can!
        reject: We certainly have!
      - id: ctxellipsis-033
        context: Lisa hätte den Fehler nie bemerkt.
        source: Ihr Vater schon.
        tags: [contrast]
        group: ctxellipsis-pair-17
        positive: '\b(would(''ve)?|would''ve|he''d have)\b'
        negative:
          - '\b(does|knows)\b'
          - '^(?!.*\b(would(''ve)?|would''ve|he''d have)\b).*\b({{aux}}|am|already)(n''t)?\b'
          - '{{denied}}'
        accept: Her father would have.
        reject: Her father does.
      - id: ctxellipsis-034
        context: Lisa kennt den Weg nicht.
        source: Ihr Vater schon.
        tags: [contrast]
        group: ctxellipsis-pair-17
        positive: '\b(does|knows)\b'
        negative:
          - '\b(would(''ve)?|would''ve|he''d have)\b'
          - '^(?!.*\b(does|knows)\b).*\b({{aux}}|am|already)(n''t)?\b'
          - '{{denied}}'
        accept: Her father does.
        reject: Her father would have.
      - id: ctxellipsis-035
        context: Die Kollegen sollten sich nicht entschuldigen, finde ich.
        source: Du allerdings schon.
        tags: [contrast]
        group: ctxellipsis-pair-18
        positive: '\b(should|ought|you''d better|need to|must|owe)\b'
        negative:
          - '\b(are|you''re|have been)\b'
          - '^(?!.*\b(should|ought|you''d better|need to|must|owe)\b).*\b({{aux}}|am|already)(n''t)?\b'
          - '{{denied}}'
        accept: You should, though.
        reject: You are, though.
      - id: ctxellipsis-036
        context: Die Kollegen sind nicht eingeladen, glaube ich.
        source: Du allerdings schon.
        tags: [contrast]
        group: ctxellipsis-pair-18
        positive: '\b(are|you''re|have been)\b'
        negative:
          - '\b(should|ought|you''d better|need to|must|owe)\b'
          - '^(?!.*\b(are|you''re|have been)\b).*\b({{aux}}|am|already)(n''t)?\b'
          - '{{denied}}'
        accept: You are, though.
        reject: You should, though.
      - id: ctxellipsis-037
        context: Alle im Saal lachten.
        source: Nur die Autorin nicht.
        tags: [contrast]
        group: ctxellipsis-pair-19
        positive: '\b(did(n''t| not)|except|but the|apart from|not the (author|writer))\b'
        negative:
          - '\bwas(n''t| not)\b'
          - '^(?!.*\b(did(n''t| not)|except|but the|apart from|not the (author|writer))\b).*\b({{aux}}|am|already)(n''t)?\b'
        accept: Only the author didn't.
        reject: Only the author wasn't.
      - id: ctxellipsis-038
        context: Alle im Saal waren begeistert.
        source: Nur die Autorin nicht.
        tags: [contrast]
        group: ctxellipsis-pair-19
        positive: '\b(was(n''t| not)|except|but the|apart from|not the (author|writer))\b'
        negative:
          - '\bdid(n''t| not)\b'
          - '^(?!.*\b(was(n''t| not)|except|but the|apart from|not the (author|writer))\b).*\b({{aux}}|am|already)(n''t)?\b'
        accept: Only the author wasn't.
        reject: Only the author didn't.
      - id: ctxellipsis-039
        context: Das Hotel hat keinen Aufzug.
        source: Die Pension nebenan schon.
        tags: [contrast]
        group: ctxellipsis-pair-20
        positive: '\b(does|has|''s got)\b'
        negative:
          - '\bis\b'
          - '^(?!.*\b(does|has|''s got)\b).*\b({{aux}}|am|already)(n''t)?\b'
          - '{{denied}}'
        accept: The guesthouse next door does.
        reject: The guesthouse next door is.
      - id: ctxellipsis-040
        context: Das Hotel ist im Winter nicht geöffnet.
        source: Die Pension nebenan schon.
        tags: [contrast]
        group: ctxellipsis-pair-20
        positive: '\bis\b'
        negative:
          - '\b(does|has|''s got)\b'
          - '^(?!.*\bis\b).*\b({{aux}}|am|already)(n''t)?\b'
          - '{{denied}}'
        accept: The guesthouse next door is.
        reject: The guesthouse next door does.
