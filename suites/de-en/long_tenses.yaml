since: 2
pair: de-en
tags: [hard]
ignore_case: true
define:
  not: 'not|never|cannot|\w+n''t|no longer'
  gap: '(?:[\w''-]+,? ){0,3}'
  adv: '(?:(?:\w+ly|just|still|now|then|also|even|already|always|all|both|once|first|long|indeed|in fact|never|not|ever|well|often|therefore|no longer|for one|sure|most|at least) ){0,2}'
  negation: '\b(?:{{not}}|no|none|un(?:able|willing|likely)|impossible|reluctant|refus\w+|fail\w*|doubt|hardly|without|barred|forbidden|free)\b'
phenomena:
  - name: Modal pluperfect or counterfactual
    category: Verb tense/aspect/mood
    description: '"Hatte … müssen" tells what was the case, and "hätte … müssen" what was not. One letter separates them, and only that difference is judged.'
    define:
      factual: '(?:had|''d) {{adv}}(?:not )?(?:had|been {{adv}}(?:able|unable|allowed|permitted|forced|obliged|compelled|required|forbidden)|wanted|intended|managed|meant|wished|planned)|hadn''t {{adv}}(?:had|been|wanted)|(?<!(?:would|have|''ve) (?:\w+ )?)had {{adv}}to|(?:was|were)(?:n''t)? {{adv}}(?:able|unable|allowed|permitted|forced|obliged) to|(?<!(?:have|''ve) (?:\w+ )?)(?:wanted|managed) to|could(?:n''t| not)?(?! {{adv}}(?:possibly )?have|n''t|''ve| not| (?:even )?with [\w ]+ have)(?= )|(?<!(?:have|''ve) (?:\w+ )*)(?:succeeded in|failed to|no (?:choice|option|alternative) but|needed to|been (?:free|necessary|possible|impossible|barred|banned|ineligible)|(?:had|got|given|granted|enjoyed) (?:\w+ ){0,3}(?:permission|view|leave)|enabled|allowed (?:the|my)|forced (?:the|us)|(?:was|were) (?:free|required|compelled|barred|banned|forbidden|ineligible|necessary|possible|impossible)|meant (?:that )?\w+ing)'
      counterfactual: '(?:would|should|could|might|ought)(?:n''t)?,? {{adv}}(?:(?:in fact|by rights|of course|no doubt|possibly|actually),? )?(?:to )?have|(?:would|should|could)''ve|''d {{adv}}have'
    if_both: fail
    items:
      - id: hadto-001
        source: Die Brücke über die Lahn, die täglich von mehreren tausend Pendlern benutzt wurde, hatte man wegen der Risse in den Pfeilern schon im Winter davor für Lastwagen sperren müssen.
        tags: [contrast]
        group: hadto-pair-01
        positive: '\b{{factual}}\b'
        negative:
          - '\b{{counterfactual}}\b'
          - '^(?!.*\b{{factual}}\b).*\b(would|should|must|can|has to|have to)\b'
        accept: The bridge over the Lahn, which was used by several thousand commuters a day, had had to be closed to lorries the winter before because of the cracks in the piers.
        reject: The bridge over the Lahn, which was used by several thousand commuters a day, should have been closed to lorries the winter before because of the cracks in the piers.
      - id: hadto-002
        source: Die Brücke über die Lahn, die täglich von mehreren tausend Pendlern benutzt wurde, hätte man wegen der Risse in den Pfeilern schon im Winter davor für Lastwagen sperren müssen.
        tags: [contrast]
        group: hadto-pair-01
        positive: '\b{{counterfactual}}\b'
        negative:
          - '\b{{factual}}\b'
          - '^(?!.*(\b(would|should|could|might|ought)|''d)(n''t)?\b).+'
        accept: The bridge over the Lahn, which was used by several thousand commuters a day, should have been closed to lorries the winter before because of the cracks in the piers.
        reject: The bridge over the Lahn, which was used by several thousand commuters a day, had had to be closed to lorries the winter before because of the cracks in the piers.
      - id: hadto-003
        source: Mit dem Geld aus dem Verkauf der Werkstatt hatte mein Großvater damals sämtliche Schulden bei der Sparkasse und bei den beiden Schwägern auf einen Schlag zurückzahlen können.
        tags: [contrast]
        group: hadto-pair-02
        positive: '\b{{factual}}\b'
        negative:
          - '\b{{counterfactual}}\b'
          - '^(?!.*\b{{factual}}\b).*\b(would|should|must|can|has to|have to)\b'
        accept: With the money from the sale of the workshop, my grandfather had been able to repay all the debts to the savings bank and the two brothers-in-law at a stroke.
        reject: With the money from the sale of the workshop, my grandfather could have repaid all the debts to the savings bank and the two brothers-in-law at a stroke.
      - id: hadto-004
        source: Mit dem Geld aus dem Verkauf der Werkstatt hätte mein Großvater damals sämtliche Schulden bei der Sparkasse und bei den beiden Schwägern auf einen Schlag zurückzahlen können.
        tags: [contrast]
        group: hadto-pair-02
        positive: '\b{{counterfactual}}\b'
        negative:
          - '\b{{factual}}\b'
          - '^(?!.*(\b(would|should|could|might|ought)|''d)(n''t)?\b).+'
        accept: With the money from the sale of the workshop, my grandfather could have repaid all the debts to the savings bank and the two brothers-in-law at a stroke.
        reject: With the money from the sale of the workshop, my grandfather had been able to repay all the debts to the savings bank and the two brothers-in-law at a stroke.
      - id: hadto-005
        source: Nach den Regeln, die zu dieser Zeit im Internat galten, hatten die älteren Schülerinnen an den Wochenenden ohne Begleitung mit dem Bus in die Stadt fahren dürfen.
        tags: [contrast]
        group: hadto-pair-03
        positive: '\b{{factual}}\b'
        negative:
          - '\b{{counterfactual}}\b'
          - '^(?!.*\b{{factual}}\b).*\b(would|should|must|can|has to|have to)\b'
        accept: Under the rules in force at the boarding school at that time, the older girls had been allowed to take the bus into town unaccompanied at weekends.
        reject: Under the rules in force at the boarding school at that time, the older girls would have been allowed to take the bus into town unaccompanied at weekends.
      - id: hadto-006
        source: Nach den Regeln, die zu dieser Zeit im Internat galten, hätten die älteren Schülerinnen an den Wochenenden ohne Begleitung mit dem Bus in die Stadt fahren dürfen.
        tags: [contrast]
        group: hadto-pair-03
        positive: '\b{{counterfactual}}\b'
        negative:
          - '\b{{factual}}\b'
          - '^(?!.*(\b(would|should|could|might|ought)|''d)(n''t)?\b).+'
        accept: Under the rules in force at the boarding school at that time, the older girls would have been allowed to take the bus into town unaccompanied at weekends.
        reject: Under the rules in force at the boarding school at that time, the older girls had been allowed to take the bus into town unaccompanied at weekends.
      - id: hadto-007
        source: Wegen des Streiks der Fluglotsen hatte die gesamte Delegation samt Dolmetschern und Sicherheitsleuten die Nacht vor der Unterzeichnung auf Feldbetten in der Abflughalle von Lyon verbringen müssen.
        tags: [contrast]
        group: hadto-pair-04
        positive: '\b{{factual}}\b'
        negative:
          - '\b{{counterfactual}}\b'
          - '^(?!.*\b{{factual}}\b).*\b(would|should|must|can|has to|have to)\b'
        accept: Because of the air traffic controllers' strike, the whole delegation, including interpreters and security staff, had had to spend the night before the signing on camp beds in the departure hall at Lyon.
        reject: Because of the air traffic controllers' strike, the whole delegation, including interpreters and security staff, would have had to spend the night before the signing on camp beds in the departure hall at Lyon.
      - id: hadto-008
        source: Wegen des Streiks der Fluglotsen hätte die gesamte Delegation samt Dolmetschern und Sicherheitsleuten die Nacht vor der Unterzeichnung auf Feldbetten in der Abflughalle von Lyon verbringen müssen.
        tags: [contrast]
        group: hadto-pair-04
        positive: '\b{{counterfactual}}\b'
        negative:
          - '\b{{factual}}\b'
          - '^(?!.*(\b(would|should|could|might|ought)|''d)(n''t)?\b).+'
        accept: Because of the air traffic controllers' strike, the whole delegation, including interpreters and security staff, would have had to spend the night before the signing on camp beds in the departure hall at Lyon.
        reject: Because of the air traffic controllers' strike, the whole delegation, including interpreters and security staff, had had to spend the night before the signing on camp beds in the departure hall at Lyon.
      - id: hadto-009
        source: Ohne Brille und bei dem schwachen Licht im Treppenhaus hatte die alte Dame das Kleingedruckte auf der Rückseite des Vertrags beim besten Willen nicht entziffern können.
        tags: [contrast]
        group: hadto-pair-05
        positive: '\b{{factual}}\b'
        negative:
          - '\b{{counterfactual}}\b'
          - '^(?!.*\b{{factual}}\b).*\b(would|should|must|can|has to|have to)\b'
          - '^(?!.*(?!without){{negation}}).+'
        accept: Without glasses and in the dim light of the stairwell, the old lady had not been able to make out the small print on the back of the contract with the best will in the world.
        reject: Without glasses and in the dim light of the stairwell, the old lady would not have been able to make out the small print on the back of the contract with the best will in the world.
      - id: hadto-010
        source: Ohne Brille und bei dem schwachen Licht im Treppenhaus hätte die alte Dame das Kleingedruckte auf der Rückseite des Vertrags beim besten Willen nicht entziffern können.
        tags: [contrast]
        group: hadto-pair-05
        positive: '\b{{counterfactual}}\b'
        negative:
          - '\b{{factual}}\b'
          - '^(?!.*(\b(would|should|could|might|ought)|''d)(n''t)?\b).+'
          - '^(?!.*(?!without){{negation}}).+'
        accept: Without glasses and in the dim light of the stairwell, the old lady would not have been able to make out the small print on the back of the contract with the best will in the world.
        reject: Without glasses and in the dim light of the stairwell, the old lady had not been able to make out the small print on the back of the contract with the best will in the world.
      - id: hadto-011
        source: Für die Reparatur des Daches, durch das es seit dem Sturm im Februar an drei Stellen hereinregnete, hatte die Gemeinde einen Kredit über zweihunderttausend Euro aufnehmen müssen.
        tags: [contrast]
        group: hadto-pair-06
        positive: '\b{{factual}}\b'
        negative:
          - '\b{{counterfactual}}\b'
          - '^(?!.*\b{{factual}}\b).*\b(would|should|must|can|has to|have to)\b'
        accept: To repair the roof, which had been leaking in three places since the storm in February, the parish had had to take out a loan of two hundred thousand euros.
        reject: To repair the roof, which had been leaking in three places since the storm in February, the parish would have had to take out a loan of two hundred thousand euros.
      - id: hadto-012
        source: Für die Reparatur des Daches, durch das es seit dem Sturm im Februar an drei Stellen hereinregnete, hätte die Gemeinde einen Kredit über zweihunderttausend Euro aufnehmen müssen.
        tags: [contrast]
        group: hadto-pair-06
        positive: '\b{{counterfactual}}\b'
        negative:
          - '\b{{factual}}\b'
          - '^(?!.*(\b(would|should|could|might|ought)|''d)(n''t)?\b).+'
        accept: To repair the roof, which had been leaking in three places since the storm in February, the parish would have had to take out a loan of two hundred thousand euros.
        reject: To repair the roof, which had been leaking in three places since the storm in February, the parish had had to take out a loan of two hundred thousand euros.
      - id: hadto-013
        source: Dank eines Tipps aus dem Hafen hatten die Zollbeamten den Container mit den gefälschten Medikamenten noch vor der Verladung auf das Schiff nach Lagos beschlagnahmen können.
        tags: [contrast]
        group: hadto-pair-07
        positive: '\b{{factual}}\b'
        negative:
          - '\b{{counterfactual}}\b'
          - '^(?!.*\b{{factual}}\b).*\b(would|should|must|can|has to|have to)\b'
        accept: Thanks to a tip-off from the port, the customs officers had been able to seize the container of counterfeit medicines before it was loaded onto the ship to Lagos.
        reject: Thanks to a tip-off from the port, the customs officers could have seized the container of counterfeit medicines before it was loaded onto the ship to Lagos.
      - id: hadto-014
        source: Dank eines Tipps aus dem Hafen hätten die Zollbeamten den Container mit den gefälschten Medikamenten noch vor der Verladung auf das Schiff nach Lagos beschlagnahmen können.
        tags: [contrast]
        group: hadto-pair-07
        positive: '\b{{counterfactual}}\b'
        negative:
          - '\b{{factual}}\b'
          - '^(?!.*(\b(would|should|could|might|ought)|''d)(n''t)?\b).+'
        accept: Thanks to a tip-off from the port, the customs officers could have seized the container of counterfeit medicines before it was loaded onto the ship to Lagos.
        reject: Thanks to a tip-off from the port, the customs officers had been able to seize the container of counterfeit medicines before it was loaded onto the ship to Lagos.
      - id: hadto-015
        source: Als einziger Ausländer in der ganzen Mannschaft hatte der junge Verteidiger aus Ghana bei den Spielen um den Landespokal in jener Saison nicht eingesetzt werden dürfen.
        tags: [contrast]
        group: hadto-pair-08
        positive: '\b{{factual}}\b'
        negative:
          - '\b{{counterfactual}}\b'
          - '^(?!.*\b{{factual}}\b).*\b(would|should|must|can|has to|have to)\b'
          - '^(?!.*{{negation}}).+'
        accept: As the only foreigner in the whole team, the young defender from Ghana had not been allowed to play in the regional cup matches that season.
        reject: As the only foreigner in the whole team, the young defender from Ghana should not have played in the regional cup matches that season.
      - id: hadto-016
        source: Als einziger Ausländer in der ganzen Mannschaft hätte der junge Verteidiger aus Ghana bei den Spielen um den Landespokal in jener Saison nicht eingesetzt werden dürfen.
        tags: [contrast]
        group: hadto-pair-08
        positive: '\b{{counterfactual}}\b'
        negative:
          - '\b{{factual}}\b'
          - '^(?!.*(\b(would|should|could|might|ought)|''d)(n''t)?\b).+'
          - '^(?!.*{{negation}}).+'
        accept: As the only foreigner in the whole team, the young defender from Ghana should not have played in the regional cup matches that season.
        reject: As the only foreigner in the whole team, the young defender from Ghana had not been allowed to play in the regional cup matches that season.
      - id: hadto-017
        source: Nach dem Tod des Vaters hatte die älteste Tochter mit gerade einmal siebzehn Jahren die Schule verlassen und den Hof mit vierzig Kühen allein weiterführen müssen.
        tags: [contrast]
        group: hadto-pair-09
        positive: '\b{{factual}}\b'
        negative:
          - '\b{{counterfactual}}\b'
          - '^(?!.*\b{{factual}}\b).*\b(would|should|must|can|has to|have to)\b'
        accept: After the father's death, the eldest daughter, at just seventeen, had had to leave school and run the farm with its forty cows alone.
        reject: After the father's death, the eldest daughter, at just seventeen, would have had to leave school and run the farm with its forty cows alone.
      - id: hadto-018
        source: Nach dem Tod des Vaters hätte die älteste Tochter mit gerade einmal siebzehn Jahren die Schule verlassen und den Hof mit vierzig Kühen allein weiterführen müssen.
        tags: [contrast]
        group: hadto-pair-09
        positive: '\b{{counterfactual}}\b'
        negative:
          - '\b{{factual}}\b'
          - '^(?!.*(\b(would|should|could|might|ought)|''d)(n''t)?\b).+'
        accept: After the father's death, the eldest daughter, at just seventeen, would have had to leave school and run the farm with its forty cows alone.
        reject: After the father's death, the eldest daughter, at just seventeen, had had to leave school and run the farm with its forty cows alone.
      - id: hadto-019
        source: Von dem kleinen Balkon im fünften Stock aus hatte der Zeuge an jenem Abend den ganzen Parkplatz und auch den Eingang der Spielhalle gut überblicken können.
        tags: [contrast]
        group: hadto-pair-10
        positive: '\b{{factual}}\b'
        negative:
          - '\b{{counterfactual}}\b'
          - '^(?!.*\b{{factual}}\b).*\b(would|should|must|can|has to|have to)\b'
        accept: From the small balcony on the fifth floor, the witness had been able to see the whole car park and the entrance to the arcade clearly that evening.
        reject: From the small balcony on the fifth floor, the witness would have been able to see the whole car park and the entrance to the arcade clearly that evening.
      - id: hadto-020
        source: Von dem kleinen Balkon im fünften Stock aus hätte der Zeuge an jenem Abend den ganzen Parkplatz und auch den Eingang der Spielhalle gut überblicken können.
        tags: [contrast]
        group: hadto-pair-10
        positive: '\b{{counterfactual}}\b'
        negative:
          - '\b{{factual}}\b'
          - '^(?!.*(\b(would|should|could|might|ought)|''d)(n''t)?\b).+'
        accept: From the small balcony on the fifth floor, the witness would have been able to see the whole car park and the entrance to the arcade clearly that evening.
        reject: From the small balcony on the fifth floor, the witness had been able to see the whole car park and the entrance to the arcade clearly that evening.
      - id: hadto-021
        source: Für das Visum, das nur drei Monate gültig war, hatten wir zweimal persönlich nach Berlin fahren und dort jeweils einen ganzen Vormittag im Konsulat warten müssen.
        tags: [contrast]
        group: hadto-pair-11
        positive: '\b{{factual}}\b'
        negative:
          - '\b{{counterfactual}}\b'
          - '^(?!.*\b{{factual}}\b).*\b(would|should|must|can|has to|have to)\b'
        accept: For the visa, which was valid for only three months, we had had to go to Berlin twice in person and wait a whole morning at the consulate each time.
        reject: For the visa, which was valid for only three months, we would have had to go to Berlin twice in person and wait a whole morning at the consulate each time.
      - id: hadto-022
        source: Für das Visum, das nur drei Monate gültig war, hätten wir zweimal persönlich nach Berlin fahren und dort jeweils einen ganzen Vormittag im Konsulat warten müssen.
        tags: [contrast]
        group: hadto-pair-11
        positive: '\b{{counterfactual}}\b'
        negative:
          - '\b{{factual}}\b'
          - '^(?!.*(\b(would|should|could|might|ought)|''d)(n''t)?\b).+'
        accept: For the visa, which was valid for only three months, we would have had to go to Berlin twice in person and wait a whole morning at the consulate each time.
        reject: For the visa, which was valid for only three months, we had had to go to Berlin twice in person and wait a whole morning at the consulate each time.
      - id: hadto-023
        source: Mit einer schriftlichen Sondergenehmigung des Bischofs hatte die Historikerin die Handschriften aus dem zwölften Jahrhundert für einige Wochen mit in das Institut nach Marburg nehmen dürfen.
        tags: [contrast]
        group: hadto-pair-12
        positive: '\b{{factual}}\b'
        negative:
          - '\b{{counterfactual}}\b'
          - '^(?!.*\b{{factual}}\b).*\b(would|should|must|can|has to|have to)\b'
        accept: With special written permission from the bishop, the historian had been allowed to take the twelfth-century manuscripts to the institute in Marburg for a few weeks.
        reject: With special written permission from the bishop, the historian would have been allowed to take the twelfth-century manuscripts to the institute in Marburg for a few weeks.
      - id: hadto-024
        source: Mit einer schriftlichen Sondergenehmigung des Bischofs hätte die Historikerin die Handschriften aus dem zwölften Jahrhundert für einige Wochen mit in das Institut nach Marburg nehmen dürfen.
        tags: [contrast]
        group: hadto-pair-12
        positive: '\b{{counterfactual}}\b'
        negative:
          - '(?<!(\bif |^had )[^,]*)(?!^had)\b{{factual}}\b'
          - '^(?!.*(\b(would|should|could|might|ought)|''d)(n''t)?\b).+'
        accept: With special written permission from the bishop, the historian would have been allowed to take the twelfth-century manuscripts to the institute in Marburg for a few weeks.
        reject: With special written permission from the bishop, the historian had been allowed to take the twelfth-century manuscripts to the institute in Marburg for a few weeks.
      - id: hadto-025
        source: Trotz der vielen Ausfälle durch die Grippewelle hatte das Theater die Premiere am zweiten Advent mit zwei Gästen aus Dresden wie geplant über die Bühne bringen können.
        tags: [contrast]
        group: hadto-pair-13
        positive: '\b{{factual}}\b'
        negative:
          - '\b{{counterfactual}}\b'
          - '^(?!.*\b{{factual}}\b).*\b(would|should|must|can|has to|have to)\b'
        accept: Despite the many absences caused by the flu wave, the theatre had been able to stage the premiere as planned on the second Sunday of Advent with two guests from Dresden.
        reject: Despite the many absences caused by the flu wave, the theatre could have staged the premiere as planned on the second Sunday of Advent with two guests from Dresden.
      - id: hadto-026
        source: Trotz der vielen Ausfälle durch die Grippewelle hätte das Theater die Premiere am zweiten Advent mit zwei Gästen aus Dresden wie geplant über die Bühne bringen können.
        tags: [contrast]
        group: hadto-pair-13
        positive: '\b{{counterfactual}}\b'
        negative:
          - '\b{{factual}}\b'
          - '^(?!.*(\b(would|should|could|might|ought)|''d)(n''t)?\b).+'
        accept: Despite the many absences caused by the flu wave, the theatre could have staged the premiere as planned on the second Sunday of Advent with two guests from Dresden.
        reject: Despite the many absences caused by the flu wave, the theatre had been able to stage the premiere as planned on the second Sunday of Advent with two guests from Dresden.
      - id: hadto-027
        source: Auf dem letzten Stück des Weges, wo der Bach die Straße weggerissen hatte, hatten die Helfer das Trinkwasser und die Decken auf dem Rücken ins Dorf tragen müssen.
        tags: [contrast]
        group: hadto-pair-14
        positive: '\b{{factual}}\b'
        negative:
          - '\b{{counterfactual}}\b'
          - '^(?!.*\b{{factual}}\b).*\b(would|should|must|can|has to|have to)\b'
        accept: On the last stretch of the route, where the stream had washed away the road, the helpers had had to carry the drinking water and blankets into the village on their backs.
        reject: On the last stretch of the route, where the stream had washed away the road, the helpers would have had to carry the drinking water and blankets into the village on their backs.
      - id: hadto-028
        source: Auf dem letzten Stück des Weges, wo der Bach die Straße weggerissen hatte, hätten die Helfer das Trinkwasser und die Decken auf dem Rücken ins Dorf tragen müssen.
        tags: [contrast]
        group: hadto-pair-14
        positive: '\b{{counterfactual}}\b'
        negative:
          - '\b{{factual}}\b'
          - '^(?!.*(\b(would|should|could|might|ought)|''d)(n''t)?\b).+'
        accept: On the last stretch of the route, where the stream had washed away the road, the helpers would have had to carry the drinking water and blankets into the village on their backs.
        reject: On the last stretch of the route, where the stream had washed away the road, the helpers had had to carry the drinking water and blankets into the village on their backs.
      - id: hadto-029
        source: In der kurzen Zeit zwischen dem Alarm und dem Eintreffen der Streife hatte der Dieb den Tresor hinten im Büro des Juweliers nicht mehr öffnen können.
        tags: [contrast]
        group: hadto-pair-15
        positive: '\b{{factual}}\b'
        negative:
          - '\b{{counterfactual}}\b'
          - '^(?!.*\b{{factual}}\b).*\b(would|should|must|can|has to|have to)\b'
          - '^(?!.*{{negation}}).+'
        accept: In the short time between the alarm and the arrival of the patrol, the thief had not been able to open the safe at the back of the jeweller's office.
        reject: In the short time between the alarm and the arrival of the patrol, the thief would not have been able to open the safe at the back of the jeweller's office.
      - id: hadto-030
        source: In der kurzen Zeit zwischen dem Alarm und dem Eintreffen der Streife hätte der Dieb den Tresor hinten im Büro des Juweliers nicht mehr öffnen können.
        tags: [contrast]
        group: hadto-pair-15
        positive: '\b{{counterfactual}}\b'
        negative:
          - '\b{{factual}}\b'
          - '^(?!.*(\b(would|should|could|might|ought)|''d)(n''t)?\b).+'
          - '^(?!.*{{negation}}).+'
        accept: In the short time between the alarm and the arrival of the patrol, the thief would not have been able to open the safe at the back of the jeweller's office.
        reject: In the short time between the alarm and the arrival of the patrol, the thief had not been able to open the safe at the back of the jeweller's office.
  - name: Modal of claim or rumour
    category: Verb tense/aspect/mood
    description: With a perfect infinitive, "wollen" reports the subject's own claim and "sollen" what others say. Neither is a wish, a duty or a plain fact.
    define:
      own_claim: '(?<!\b(?:some|others|people|they|sources|witnesses|reports|there are) )claims?|claiming|boasts?|brags?|reckons|avers|adamant|vows|protests|likes to (?:say|tell)|tells (?:us|me|everyone|anyone|people|of|how)|(?:his|her) own (?:words|admission|testimony|report|reckoning|say-so)|(?:believe|ask|word of) (?:him|her|the \w+|my)|to be believed|according to (?:the|an?|my) (?:[\w-]+ ){0,2}(?:porter|CEO|executive|diver|uncle|driver|researcher|striker|author|neighbou?r|climber|mountaineer)|(?<!\b(?:is|are|was|been|it''s) )claimed|maintains?|insists?|asserts?|professes|purports?|(?<!\b(?:rumou?r|word|legend|one|story|record|report|it|transcript|everyone|lore|talk|file|statement|log|so|protocol) )says|(?<!\b(?:they|people|some) )say(?= they)|swears|alleges|contends|states that s?he|reports (?:having|seeing|that s?he)|(?<!\b(?:is|was|been|it''s) )(?:said|stated|reported) (?:that )?s?he|have (?:us|you|everyone) believe|(?:his|her) (?:own )?(?:account|telling|story|statement|version)|according to (?:him|her)|to hear \w+(?: \w+){0,2} tell'
      rumour: '(?:is|are|was|were) {{adv}}(?:said|claimed|alleged|reported|rumou?red|supposed(?= to have)|believed|thought|reputed|accused|understood|credited|suspected|held to)|(?:it''s|he''s|she''s) (?:said|claimed|alleged|rumou?red|reported|believed|thought)|(?:we|I)(?:''re| are|''m| am) told|(?:we|I) (?:hear|gather|understand)|(?:some|others|sources|witnesses|locals|reports) (?:say|claim)|(?:some|most|several) accounts|(?:the|there''s|there is) talk|talk (?:is|has)|it seems|seems to have|ostensibly|hearsay|lore|tale (?:goes|is)|so (?:the story|it is|it''s|we|I)|according to (?:witnesses|sources|some)|meant to have|purportedly|story (?:goes|is)|legend|so they say|by all accounts|reportedly|allegedly|supposedly|apparently|reputedly|rumou?r|word (?:is|has)|(?:people|they) say|reports (?:say|suggest|have)|to reports'
    if_none: fail
    if_both: fail
    items:
      - id: hearsay-001
        source: Der Nachtportier will in der fraglichen Nacht gegen drei Uhr am Lieferanteneingang des Hotels einen Mann mit einem auffallend großen Geigenkasten und nassen Schuhen gesehen haben.
        tags: [contrast]
        group: hearsay-pair-01
        positive: '\b{{own_claim}}\b'
        negative: '\b{{rumour}}\b'
        accept: The night porter claims to have seen a man with a strikingly large violin case and wet shoes at the hotel's delivery entrance at about three on the night in question.
        reject: The night porter is said to have seen a man with a strikingly large violin case and wet shoes at the hotel's delivery entrance at about three on the night in question.
      - id: hearsay-002
        source: Der Nachtportier soll in der fraglichen Nacht gegen drei Uhr am Lieferanteneingang des Hotels einen Mann mit einem auffallend großen Geigenkasten und nassen Schuhen gesehen haben.
        tags: [contrast]
        group: hearsay-pair-01
        positive: '\b{{rumour}}\b'
        negative: '\b{{own_claim}}\b'
        accept: The night porter is said to have seen a man with a strikingly large violin case and wet shoes at the hotel's delivery entrance at about three on the night in question.
        reject: The night porter claims to have seen a man with a strikingly large violin case and wet shoes at the hotel's delivery entrance at about three on the night in question.
      - id: hearsay-003
        source: Von den Zahlungen an die Briefkastenfirma auf Zypern, die über fast acht Jahre hinweg regelmäßig flossen, will die frühere Vorstandschefin erst aus der Zeitung erfahren haben.
        tags: [contrast]
        group: hearsay-pair-02
        positive: '\b{{own_claim}}\b'
        negative: '\b{{rumour}}\b'
        accept: The former chief executive claims to have learned only from the newspaper about the payments to the shell company in Cyprus, which flowed regularly for almost eight years.
        reject: The former chief executive is said to have learned only from the newspaper about the payments to the shell company in Cyprus, which flowed regularly for almost eight years.
      - id: hearsay-004
        source: Von den Zahlungen an die Briefkastenfirma auf Zypern, die über fast acht Jahre hinweg regelmäßig flossen, soll die frühere Vorstandschefin erst aus der Zeitung erfahren haben.
        tags: [contrast]
        group: hearsay-pair-02
        positive: '\b{{rumour}}\b'
        negative: '\b{{own_claim}}\b'
        accept: The former chief executive is said to have learned only from the newspaper about the payments to the shell company in Cyprus, which flowed regularly for almost eight years.
        reject: The former chief executive claims to have learned only from the newspaper about the payments to the shell company in Cyprus, which flowed regularly for almost eight years.
      - id: hearsay-005
        source: Ein Hobbytaucher aus Stralsund will im vergangenen Sommer nur wenige hundert Meter vor der Küste das Wrack eines schwedischen Kriegsschiffs aus dem siebzehnten Jahrhundert entdeckt haben.
        tags: [contrast]
        group: hearsay-pair-03
        positive: '\b{{own_claim}}\b'
        negative: '\b{{rumour}}\b'
        accept: An amateur diver from Stralsund claims to have discovered the wreck of a seventeenth-century Swedish warship just a few hundred metres off the coast last summer.
        reject: An amateur diver from Stralsund is said to have discovered the wreck of a seventeenth-century Swedish warship just a few hundred metres off the coast last summer.
      - id: hearsay-006
        source: Ein Hobbytaucher aus Stralsund soll im vergangenen Sommer nur wenige hundert Meter vor der Küste das Wrack eines schwedischen Kriegsschiffs aus dem siebzehnten Jahrhundert entdeckt haben.
        tags: [contrast]
        group: hearsay-pair-03
        positive: '\b{{rumour}}\b'
        negative: '\b{{own_claim}}\b'
        accept: An amateur diver from Stralsund is said to have discovered the wreck of a seventeenth-century Swedish warship just a few hundred metres off the coast last summer.
        reject: An amateur diver from Stralsund claims to have discovered the wreck of a seventeenth-century Swedish warship just a few hundred metres off the coast last summer.
      - id: hearsay-007
        source: Mein lieber Onkel Herbert will als junger Mann in einer Hamburger Kellerkneipe einen ganzen Abend lang mit den damals noch völlig unbekannten Beatles Karten gespielt haben.
        tags: [contrast]
        group: hearsay-pair-04
        positive: '\b{{own_claim}}\b'
        negative: '\b{{rumour}}\b'
        accept: As a young man, my dear uncle Herbert claims to have played cards for a whole evening in a Hamburg cellar bar with the Beatles, then still completely unknown.
        reject: As a young man, my dear uncle Herbert is said to have played cards for a whole evening in a Hamburg cellar bar with the Beatles, then still completely unknown.
      - id: hearsay-008
        source: Mein lieber Onkel Herbert soll als junger Mann in einer Hamburger Kellerkneipe einen ganzen Abend lang mit den damals noch völlig unbekannten Beatles Karten gespielt haben.
        tags: [contrast]
        group: hearsay-pair-04
        positive: '\b{{rumour}}\b'
        negative: '\b{{own_claim}}\b'
        accept: As a young man, my dear uncle Herbert is said to have played cards for a whole evening in a Hamburg cellar bar with the Beatles, then still completely unknown.
        reject: As a young man, my dear uncle Herbert claims to have played cards for a whole evening in a Hamburg cellar bar with the Beatles, then still completely unknown.
      - id: hearsay-009
        source: Die Fahrerin des Lieferwagens will zum Zeitpunkt des Unfalls an der unübersichtlichen Kreuzung hinter der Schule nicht schneller als mit Schrittgeschwindigkeit unterwegs gewesen sein, so steht es im Protokoll.
        tags: [contrast]
        group: hearsay-pair-05
        positive: '\b{{own_claim}}\b'
        negative: '\b{{rumour}}\b'
        accept: According to the record, the driver of the van claims to have been going no faster than walking pace at the time of the accident at the blind junction behind the school.
        reject: According to the record, the driver of the van is said to have been going no faster than walking pace at the time of the accident at the blind junction behind the school.
      - id: hearsay-010
        source: Die Fahrerin des Lieferwagens soll zum Zeitpunkt des Unfalls an der unübersichtlichen Kreuzung hinter der Schule nicht schneller als mit Schrittgeschwindigkeit unterwegs gewesen sein, so steht es im Protokoll.
        tags: [contrast]
        group: hearsay-pair-05
        positive: '\b({{rumour}}|according to the (\w+ )?(report|record|minutes|transcript|protocol))\b'
        negative: '\b{{own_claim}}\b'
        accept: According to the record, the driver of the van is said to have been going no faster than walking pace at the time of the accident at the blind junction behind the school.
        reject: According to the record, the driver of the van claims to have been going no faster than walking pace at the time of the accident at the blind junction behind the school.
      - id: hearsay-011
        source: Eine Forscherin aus Uppsala will in Bodenproben aus einem stillgelegten Bergwerk ein Bakterium gefunden haben, das gewöhnliche Plastiktüten innerhalb weniger Tage vollständig in harmlose Stoffe zerlegt.
        tags: [contrast]
        group: hearsay-pair-06
        positive: '\b{{own_claim}}\b'
        negative: '\b{{rumour}}\b'
        accept: A researcher from Uppsala claims to have found a bacterium in soil samples from a disused mine that completely breaks down ordinary plastic bags into harmless substances within a few days.
        reject: A researcher from Uppsala is said to have found a bacterium in soil samples from a disused mine that completely breaks down ordinary plastic bags into harmless substances within a few days.
      - id: hearsay-012
        source: Eine Forscherin aus Uppsala soll in Bodenproben aus einem stillgelegten Bergwerk ein Bakterium gefunden haben, das gewöhnliche Plastiktüten innerhalb weniger Tage vollständig in harmlose Stoffe zerlegt.
        tags: [contrast]
        group: hearsay-pair-06
        positive: '\b{{rumour}}\b'
        negative: '\b{{own_claim}}\b'
        accept: A researcher from Uppsala is said to have found a bacterium in soil samples from a disused mine that completely breaks down ordinary plastic bags into harmless substances within a few days.
        reject: A researcher from Uppsala claims to have found a bacterium in soil samples from a disused mine that completely breaks down ordinary plastic bags into harmless substances within a few days.
      - id: hearsay-013
        source: Den heftig umstrittenen Elfmeter in der Nachspielzeit, der das Finale am Ende entschied, will der Stürmer schon am Abend vorher beim Essen im Mannschaftshotel vorausgesagt haben.
        tags: [contrast]
        group: hearsay-pair-07
        positive: '\b{{own_claim}}\b'
        negative: '\b{{rumour}}\b'
        accept: The striker claims to have predicted the highly controversial stoppage-time penalty that decided the final the evening before, over dinner at the team hotel.
        reject: The striker is said to have predicted the highly controversial stoppage-time penalty that decided the final the evening before, over dinner at the team hotel.
      - id: hearsay-014
        source: Den heftig umstrittenen Elfmeter in der Nachspielzeit, der das Finale am Ende entschied, soll der Stürmer schon am Abend vorher beim Essen im Mannschaftshotel vorausgesagt haben.
        tags: [contrast]
        group: hearsay-pair-07
        positive: '\b{{rumour}}\b'
        negative: '\b{{own_claim}}\b'
        accept: The striker is said to have predicted the highly controversial stoppage-time penalty that decided the final the evening before, over dinner at the team hotel.
        reject: The striker claims to have predicted the highly controversial stoppage-time penalty that decided the final the evening before, over dinner at the team hotel.
      - id: hearsay-015
        source: Der Autor will den fast neunhundert Seiten langen Roman in nur sechs Wochen in einer ungeheizten Hütte in Lappland mit dem Bleistift zu Papier gebracht haben.
        tags: [contrast]
        group: hearsay-pair-08
        positive: '\b{{own_claim}}\b'
        negative: '\b{{rumour}}\b'
        accept: The author claims to have written the novel, almost nine hundred pages long, in pencil in just six weeks in an unheated cabin in Lapland.
        reject: The author is said to have written the novel, almost nine hundred pages long, in pencil in just six weeks in an unheated cabin in Lapland.
      - id: hearsay-016
        source: Der Autor soll den fast neunhundert Seiten langen Roman in nur sechs Wochen in einer ungeheizten Hütte in Lappland mit dem Bleistift zu Papier gebracht haben.
        tags: [contrast]
        group: hearsay-pair-08
        positive: '\b{{rumour}}\b'
        negative: '\b{{own_claim}}\b'
        accept: The author is said to have written the novel, almost nine hundred pages long, in pencil in just six weeks in an unheated cabin in Lapland.
        reject: The author claims to have written the novel, almost nine hundred pages long, in pencil in just six weeks in an unheated cabin in Lapland.
      - id: hearsay-017
        source: Die Nachbarin aus dem Erdgeschoss will die Hausverwaltung schon viele Monate vor dem Brand mehrmals schriftlich auf die schmorenden Kabel im Keller des Hinterhauses hingewiesen haben.
        tags: [contrast]
        group: hearsay-pair-09
        positive: '\b{{own_claim}}\b'
        negative: '\b{{rumour}}\b'
        accept: The ground-floor neighbour claims to have warned the property management in writing several times, many months before the fire, about the smouldering cables in the cellar of the rear building.
        reject: The ground-floor neighbour is said to have warned the property management in writing several times, many months before the fire, about the smouldering cables in the cellar of the rear building.
      - id: hearsay-018
        source: Die Nachbarin aus dem Erdgeschoss soll die Hausverwaltung schon viele Monate vor dem Brand mehrmals schriftlich auf die schmorenden Kabel im Keller des Hinterhauses hingewiesen haben.
        tags: [contrast]
        group: hearsay-pair-09
        positive: '\b{{rumour}}\b'
        negative: '\b{{own_claim}}\b'
        accept: The ground-floor neighbour is said to have warned the property management in writing several times, many months before the fire, about the smouldering cables in the cellar of the rear building.
        reject: The ground-floor neighbour claims to have warned the property management in writing several times, many months before the fire, about the smouldering cables in the cellar of the rear building.
      - id: hearsay-019
        source: Der Bergsteiger will den Gipfel am späten Nachmittag allein, ohne Sauerstoff und bei dichtem Schneetreiben erreicht haben, doch ein Foto davon gibt es bis heute nicht.
        tags: [contrast]
        group: hearsay-pair-10
        positive: '\b{{own_claim}}\b'
        negative: '\b{{rumour}}\b'
        accept: The climber claims to have reached the summit late in the afternoon, alone, without oxygen and in heavy snow, but to this day there is no photo of it.
        reject: The climber is said to have reached the summit late in the afternoon, alone, without oxygen and in heavy snow, but to this day there is no photo of it.
      - id: hearsay-020
        source: Der Bergsteiger soll den Gipfel am späten Nachmittag allein, ohne Sauerstoff und bei dichtem Schneetreiben erreicht haben, doch ein Foto davon gibt es bis heute nicht.
        tags: [contrast]
        group: hearsay-pair-10
        positive: '\b{{rumour}}\b'
        negative: '\b{{own_claim}}\b'
        accept: The climber is said to have reached the summit late in the afternoon, alone, without oxygen and in heavy snow, but to this day there is no photo of it.
        reject: The climber claims to have reached the summit late in the afternoon, alone, without oxygen and in heavy snow, but to this day there is no photo of it.
  - name: Negation that English drops
    category: Negation
    description: After "bevor", "ehe" and "bis", and in exclamations, "nicht" negates nothing. English must not keep it.
    define:
      # After "as long as" or "if", and in the main clause, a negation is right.
      in_until: '(?<=\b(?:until|till|before|unless)\b[^,]*)'
    if_both: fail
    items:
      - id: idlenot-001
        source: Solange die Ursache des Brandes unklar ist, bleibt die Halle gesperrt, und bevor nicht ein unabhängiger Statiker das Dach geprüft hat, darf auch niemand die Maschinen herausholen.
        positive: '\b((until|till|before|unless|once|after|when)\b.*\b(engineer|expert|surveyor)|(needs?|has|have|must) {{gap}}(first|be (checked|inspected|examined))|first|pending|without)\b'
        negative: '\b({{in_until}}(engineer|expert|surveyor) (\w+ )?{{not}}|(until|before|unless) not|{{in_until}}roof (\w+ )?{{not}})\b'
        accept: As long as the cause of the fire is unclear the hall stays closed, and nobody may take out the machines until an independent engineer has checked the roof.
        reject: As long as the cause of the fire is unclear the hall stays closed, and nobody may take out the machines until an independent engineer has not checked the roof.
      - id: idlenot-002
        source: Die Gewerkschaft hat am Morgen noch einmal bekräftigt, dass sie an den Verhandlungstisch auf keinen Fall zurückkehrt, ehe nicht alle entlassenen Fahrer wieder eingestellt worden sind.
        positive: '\b((until|till|before|unless|once|after|when)\b.*\bdrivers?|(condition|without|only if|first|so long|as long|pending|short of))\b'
        negative: '\b({{in_until}}drivers? (\w+ )?{{not}}|(until|before|unless) not)\b'
        accept: This morning the union reaffirmed that it will on no account return to the negotiating table until all the dismissed drivers have been reinstated.
        reject: This morning the union reaffirmed that it will on no account return to the negotiating table until all the dismissed drivers have not been reinstated.
      - id: idlenot-003
        source: Meine Großmutter war in diesen Dingen unerbittlich, und keiner von uns Enkeln durfte sonntags vom Tisch aufstehen, bis nicht auch der letzte Teller vollkommen leer gegessen war.
        positive: '\b((until|till|before|unless|once|after|when)\b.*\bplates?|only|had to|first)\b'
        negative: '\b({{in_until}}plates? (\w+ )?{{not}}|(until|before|unless) not)\b'
        accept: My grandmother was implacable in these matters, and on Sundays none of us grandchildren could leave the table until the very last plate was completely empty.
        reject: My grandmother was implacable in these matters, and on Sundays none of us grandchildren could leave the table until the very last plate was not completely empty.
      - id: idlenot-004
        source: Was haben wir in all den Jahren nicht alles versucht, um den feuchten Keller trocken zu bekommen, vom Heizlüfter über Spezialputz bis hin zu einem Mann mit Wünschelrute!
        positive: '\b(tried|try|attempted|(lengths|things|stuff|everything|all) {{gap}}we|(haven''t|didn''t) we|thrown|no stone|left nothing|anything we|nothing we|done|you name it)\b'
        negative: '\b(what we (\w+ )?{{not}}|(things|all|everything)( that)? we (\w+ )?{{not}}|we (\w+ )?{{not}} (try|tried) everything)\b'
        accept: The things we have tried over the years to get the damp cellar dry, from fan heaters and special plaster to a man with a divining rod!
        reject: The things we have not tried over the years to get the damp cellar dry, from fan heaters and special plaster to a man with a divining rod!
      - id: idlenot-005
        source: Die Bank wird den zweiten Teil des Darlehens nach Auskunft des Sachbearbeiters nicht auszahlen, bevor nicht der Notar den Eintrag ins Grundbuch schriftlich und mit Siegel bestätigt hat.
        positive: '\b((until|till|before|unless|once|after|when)\b.*\bnotary|first|without|pending|has to|must|only|subject to)\b'
        negative: '\b({{in_until}}notary (\w+ )?{{not}}|(until|before|unless) not|{{in_until}}entry (\w+ )?{{not}})\b'
        accept: According to the clerk, the bank will not pay out the second part of the loan until the notary has confirmed the land register entry in writing and under seal.
        reject: According to the clerk, the bank will not pay out the second part of the loan until the notary has not confirmed the land register entry in writing and under seal.
      - id: idlenot-006
        source: Wie oft habe ich dir nicht schon gesagt, dass du das Fahrrad abends in den Schuppen stellen sollst, statt es einfach an der Straße gegen den Zaun zu lehnen!
        positive: '\b(have I (\w+ )?(told|said)|I(''ve| have) (\w+ )?told|I have to tell|(how (many times|often)|times)\b.*\b(tell|told|said|say|remind\w*|asked)|(told|telling) you|keep (telling|saying)|lost count)\b'
        negative: '\b(I (\w+ )?{{not}}|(?<=(often|times) )haven''t I)\b'
        accept: How often have I told you to put the bike in the shed in the evening instead of just leaning it against the fence by the road!
        reject: How often have I not told you to put the bike in the shed in the evening instead of just leaning it against the fence by the road!
      - id: idlenot-007
        source: Der Kapitän ließ über Funk mitteilen, er werde den Hafen mit den zweihundert Passagieren nicht verlassen, ehe nicht der Sturm über der Deutschen Bucht deutlich nachgelassen habe.
        positive: '\b((until|till|before|unless|once|after|when)\b.*\b(storm|gale)|first|wait\w*|only)\b'
        negative: '\b({{in_until}}(storm|gale|bight|bay) (\w+ )?{{not}}|(until|before|unless) not)\b'
        accept: The captain announced by radio that he would not leave port with the two hundred passengers until the storm over the German Bight had eased considerably.
        reject: The captain announced by radio that he would not leave port with the two hundred passengers until the storm over the German Bight had not eased considerably.
      - id: idlenot-008
        source: Wir können die neue Version leider nicht an die Kunden ausliefern, bevor nicht sämtliche Tests auf beiden Plattformen mindestens eine Nacht lang ohne Fehler durchgelaufen sind.
        positive: '\b((until|till|before|unless|once|after|when)\b.*\btests?|first|only|without|have to|need to|must)\b'
        negative: '\b({{in_until}}(tests?|platforms) (\w+ )?{{not}}|(until|before|unless) not)\b'
        accept: Unfortunately we cannot ship the new version to customers until all the tests have run without errors on both platforms for at least one night.
        reject: Unfortunately we cannot ship the new version to customers until all the tests have not run without errors on both platforms for at least one night.
      - id: idlenot-009
        source: Die Kommissarin schwor sich an diesem Abend, keine Ruhe zu geben und keinen Urlaub zu nehmen, bis nicht der Mörder des Antiquars hinter Schloss und Riegel säße.
        positive: '\b((until|till|before|unless)\b.*\b(murderer|killer|murdered|killed)|so long as|as long as\b.*\b(large|free|loose)|while\b.*\b(large|free|loose))\b'
        negative: '\b({{in_until}}(murderer|killer|antiquarian|bookseller|dealer) (\w+ )?{{not}}|(until|before|unless) not)\b'
        accept: That evening the inspector vowed not to rest or take any leave until the antiquarian's murderer was behind bars.
        reject: That evening the inspector vowed not to rest or take any leave until the antiquarian's murderer was not behind bars.
      - id: idlenot-010
        source: Was die Leute im Dorf nicht alles reden, seit der neue Pfarrer mit dem Motorrad zur Messe kommt und im Pfarrgarten Hopfen statt der gewohnten Rosen anbaut!
        positive: '\b(say\w*|talk\w*|tongues|stories|rumou?rs|come (up|out) with|chatter\w*|wag\w*|rumou?r\w*|said|buzz\w*|abuzz|goss\w*|whisper\w*|hear)\b'
        negative: '\b(things|all|everything|what(?! {{not}}))\b.*\b(village|villagers|people) (\w+ )?{{not}}\b'
        accept: The things people in the village say since the new priest started coming to Mass by motorbike and growing hops in the rectory garden instead of the usual roses!
        reject: The things people in the village don't say since the new priest started coming to Mass by motorbike and growing hops in the rectory garden instead of the usual roses!
      - id: idlenot-011
        source: Bevor nicht der letzte Wahlzettel aus den Bergdörfern ausgezählt ist, will sich die Kandidatin weder zu einer möglichen Koalition noch zu den eigenen Plänen für die Zukunft äußern.
        positive: '\b((until|till|before|unless|once|after)\b.*\b(ballots?|votes?|papers?)|wait\w*|only|pending|first|while\b.*\buncounted)\b'
        negative: '\b({{in_until}}(ballots?|villages) (\w+ )?{{not}}|(until|before|unless) not)\b'
        accept: Until the last ballot from the mountain villages has been counted, the candidate will comment neither on a possible coalition nor on her own plans for the future.
        reject: Until the last ballot from the mountain villages has not been counted, the candidate will comment neither on a possible coalition nor on her own plans for the future.
      - id: idlenot-012
        source: Du gehst mir nicht raus, bevor du nicht dein Zimmer aufgeräumt hast.
        positive: '\b((until|till|before|unless) (you|your)|first|without|only|(until|till|before|unless) (that|the) room|(once|after|when) you)\b'
        negative: '\b(until|till|before|unless) (you|your room)(''ve)? (\w+ )?{{not}}\b'
        accept: You're not going out until you have tidied your room.
        reject: You're not going out until you have not tidied your room.
      - id: idlenot-013
        source: Was du nicht sagst, die beiden haben wirklich geheiratet?
        positive: '\b(you don''t say|no way|kidding|joking|get out|fancy|well, I never|no!|is that so|seriously|you''re (not serious|having me on)|well,? well|really\?.*\?|well,? I''ll|goodness|get away|go on|who knew|would you believe|how about that|can''t be|do tell|never|wow|no,|what\?|imagine|blimey|are you serious|you serious|is that (right|a fact)|gosh|my word|for real|oh really|who''d have|shut up)\b'
        negative: '\bwhat you(''re| are| do)? ?(not|n''t)\b'
        accept: You don't say, those two really got married?
        reject: What you are not saying, those two really got married?
      - id: idlenot-014
        source: Ich unterschreibe nichts, ehe ich nicht mit meiner Anwältin gesprochen habe.
        positive: '\b((until|till|before|unless) I|without|first|(once|after|when) I|before (talk|speak|consult)\w*|(until|till|unless|before) my)\b'
        negative: '\b(until|till|before|unless) I(''ve)? (\w+ )?{{not}}\b'
        accept: I won't sign anything until I have spoken to my lawyer.
        reject: I won't sign anything until I have not spoken to my lawyer.
      - id: idlenot-015
        source: Was tut man nicht alles für seine Enkel!
        positive: '\b((things|lengths|what) (one|you|we|people) (do|does|will|go|goes)|what (wouldn''t|won''t)|what \w+ (wouldn''t|won''t)|anything|(things|lengths|what|stuff|sacrifices) (\w+ ){1,3}(do|does|go|goes|make|through)|no end|nothing (you|one|we)|everything for|no limit|whatever it takes)\b'
        negative: '\b((things|all|everything|what) (one|you|we) (doesn''t|don''t|does not|do not)|{{not}} do everything)\b'
        accept: The things one does for one's grandchildren!
        reject: The things one doesn't do for one's grandchildren!
      - id: idlenot-016
        source: Der Hund rührt sein Futter nicht an, bis nicht alle am Tisch sitzen.
        positive: '\b((until|till|before|unless) (every\w+|all|we|they)|(once|when|after) (every\w+|all|we|they)|wait\w*|(until|till|before|unless) the (whole|entire|family))\b'
        negative: '\b({{in_until}}(every\w+|all) (\w+ )?{{not}}|(until|before|unless) not)\b'
        accept: The dog won't touch his food until everyone is sitting at the table.
        reject: The dog won't touch his food until everyone is not sitting at the table.
      - id: idlenot-017
        source: Wen hat sie nicht alles um Hilfe gebeten, sogar den Bischof!
        positive: '\b((asked|turned to|appealed to|begged) {{gap}}(every\w+|all|so many)|who(m)? (didn''t|hasn''t|did|has) she|people she(''s| has)? (asked|turned)|(anyone|nobody|no one) she|all (sorts|kinds|manner|and sundry)|every\w+ (and|under|she|imaginable|possible)|high and low|no end|you name|anyone (left|at all)|no stone|the world|list of|number of people|who all|absolutely every\w+|left,? right)\b'
        negative:
          - '\b{{not}} ask(ed)? every\w+\b'
          - '\bpeople she (did|has)(n''t| not)\b'
        accept: She asked just about everyone for help, even the bishop!
        reject: She did not ask everyone for help, even the bishop!
      - id: idlenot-018
        source: Es gibt kein Eis, bevor nicht das Gemüse aufgegessen ist.
        positive: '\b(until|till|before|unless|first|(once|after|when)|without|only)\b'
        negative: '\b({{in_until}}(vegetables|veg|veggies|greens|(?<=(until|till|before|unless) )you(''ve)?) (\w+ )?{{not}}|(until|before|unless) not)\b'
        accept: There's no ice cream until the vegetables have been eaten.
        reject: There's no ice cream until the vegetables have not been eaten.
      - id: idlenot-019
        source: Ehe nicht Frost kommt, schmeckt der Grünkohl nicht.
        positive: '\b((until|till|before|unless|once|after)\b.*\bfrost|(needs?|takes?|requires?|wants?|has to|have to|without|wait\w*)\b.*\bfrost|frost\b.*\b(before|first))\b'
        negative: '\b{{in_until}}(frost (does|has|is)(n''t| not) (come|arrive|hit|set)\w*|no frost)\b'
        accept: Kale doesn't taste good until the frost comes.
        reject: Kale doesn't taste good until the frost doesn't come.
      - id: idlenot-020
        source: Wo bin ich nicht überall gewesen, um dieses Ersatzteil zu finden!
        positive: '\b((been|went|looked|searched|gone) {{gap}}(everywhere|all over|high and low)|where (haven''t|didn''t|have|did) I|places I|everywhere|all over|high and low|far and wide|ends of|every (\w+ )?(shop|place|corner|store)|anywhere I|nowhere I|pillar|lengths|round the houses|half (the|of)|hither|scour\w*|all the places|you name)\b'
        negative:
          - '\bI(''ve)? (\w+ )?{{not}} (been|go) everywhere\b'
          - '\bplaces I(''ve| have| did)(n''t| not)\b'
        accept: I have been everywhere to find this spare part!
        reject: I have not been everywhere to find this spare part!
  - name: Stacked negation
    category: Negation
    description: Several negations and negative verbs meet in one long sentence. The outcome must keep its polarity.
    define:
      # An item names here a further negation, or a lost one, that turns its right words round.
      reversed: '(?!)'
    positive_all: '^(?!.*\b{{reversed}}\b).+'
    items:
      - id: multineg-001
        source: Es ist nach Ansicht der Gutachter keineswegs ausgeschlossen, dass das Grundwasser unter der ehemaligen Lackfabrik auch nach der teuren Sanierung noch immer mit Lösungsmitteln belastet ist.
        tags: [contrast]
        group: multineg-pair-01
        define:
          reversed: '(?<=\bground ?water\b.*)({{not}} (\w+ ){0,2}(contaminated|polluted|tainted|contains?)|uncontaminated|free (of|from))'
        positive: '\b(({{not}}|no|cannot) {{gap}}(impossible|ruled? (it )?out|exclude\w*|out of the question|inconceivable)|(quite|entirely|perfectly|very) possible|(may|could|might) (very )?well|(distinct|real|every|definite) (possibility|chance)|still (possible|conceivable)|remains? (a )?possib\w*|(perfectly|quite|entirely) (conceivable|plausible)|({{not}}|no|far from|anything but|hardly)\b.*\b(rul\w+ (it )?out|exclud\w+|impossible|discount\w*|dismiss\w*|unthinkable|beyond the|out of the question))\b'
        negative:
          - '\b(({{not}}|no|far from) {{gap}}(proven?|proved|proof|established|certain|demonstrated|confirmed)|unproven|({{not}}|no|far from|anything but|hardly|yet to|remains to)\b.*\b(prov(en|ed)|shown|establish\w+|evidence|clear|conclusive|a given|a fact|settled|verified|substantiated)|open question)\b'
          - '\b((is|can be|have) (\w+ly )?(ruled out|impossible|excluded)|(no means|no way|not) (possible|likely))\b'
          - '\b{{reversed}}\b'
        accept: In the experts' view it is by no means impossible that the groundwater under the former paint factory is still contaminated with solvents even after the expensive clean-up.
        reject: In the experts' view it is by no means proven that the groundwater under the former paint factory is still contaminated with solvents even after the expensive clean-up.
      - id: multineg-002
        source: Es ist nach Ansicht der Gutachter keineswegs erwiesen, dass das Grundwasser unter der ehemaligen Lackfabrik auch nach der teuren Sanierung noch immer mit Lösungsmitteln belastet ist.
        tags: [contrast]
        group: multineg-pair-01
        define:
          reversed: '(?<=\bground ?water\b.*)({{not}} (\w+ ){0,2}(contaminated|polluted|tainted|contains?)|uncontaminated|free (of|from))'
        positive: '\b(({{not}}|no|far from) {{gap}}(proven?|proved|proof|established|certain|demonstrated|confirmed)|unproven|({{not}}|no|far from|anything but|hardly|yet to|remains to)\b.*\b(prov(en|ed)|shown|establish\w+|evidence|clear|conclusive|a given|a fact|settled|verified|substantiated)|open question)\b'
        negative:
          - '\b(({{not}}|no|cannot) {{gap}}(impossible|ruled? (it )?out|exclude\w*|out of the question|inconceivable)|(quite|entirely|perfectly|very) possible|(may|could|might) (very )?well|(distinct|real|every|definite) (possibility|chance)|still (possible|conceivable)|remains? (a )?possib\w*|(perfectly|quite|entirely) (conceivable|plausible)|({{not}}|no|far from|anything but|hardly)\b.*\b(rul\w+ (it )?out|exclud\w+|impossible|discount\w*|dismiss\w*|unthinkable|beyond the|out of the question))\b'
          - '\b((is|been) (\w+ly )?(proven|proved|established)|disprov\w*)\b'
          - '\b{{reversed}}\b'
        accept: In the experts' view it is by no means proven that the groundwater under the former paint factory is still contaminated with solvents even after the expensive clean-up.
        reject: In the experts' view it is by no means impossible that the groundwater under the former paint factory is still contaminated with solvents even after the expensive clean-up.
      - id: multineg-003
        source: Die Richterin kam nicht umhin, dem Angeklagten trotz der langen Liste von Vorstrafen und des reichlich dreisten Auftretens im Saal ein gewisses Talent zum Geschichtenerzählen zu bescheinigen.
        define:
          reversed: '(no|any lack of) (\w+ )?(talent|gift|flair)'
        positive: '\b({{not}} (help|avoid|but|deny)|had to|no (choice|option|alternative)|forced|obliged|compelled|(felt|was) (bound|driven|moved)|no (way|getting) (a?round|but)|{{not}} (escape|refrain|resist|fail|get a?round (credit|admit|acknowledg)\w*)|even the judge|inescapabl\w*|unavoidabl\w*|had little choice|reluctantly|grudging\w*|could only)\b'
        negative:
          - '\b({{not}} (get|come) a?round to|{{not}} (manage|credit|attest|bring|see fit)|refus\w*|declin\w*|avoided|failed to|unable to (credit|attest|see|grant))\b'
          - '\b{{reversed}}\b'
        accept: The judge could not help crediting the defendant with a certain talent for storytelling, despite the long list of convictions and the rather brazen behaviour in court.
        reject: The judge did not get round to crediting the defendant with a certain talent for storytelling, despite the long list of convictions and the rather brazen behaviour in court.
      - id: multineg-004
        source: Der Abgeordnete entblödete sich nicht, noch am Tag der Beerdigung vor die Kameras zu treten und das Unglück für den eigenen Wahlkampf in der Region auszuschlachten.
        define:
          sense: '(had|has) the (nerve|gall|audacity|cheek|effrontery|temerity)|{{not}} {{gap}}(ashamed|above|hesitate|shy|shrink|scruple|balk|think twice)|no (qualms|shame|scruples|compunction)|shameless\w*|brazen\w*|thought nothing|saw fit|went so far|stopped at nothing|stooped|(the|enough) (\w+ )?(nerve|gall|audacity|cheek|effrontery|temerity|chutzpah|impudence|neck|face)(?<!{{not}} have the .*)|unabashed\w*|unashamed\w*|without (\w+ )?(shame|blush\w*|qualm\w*|scruple\w*)|(crass|stupid|low|tasteless|foolish|bold) enough|so (low|crass|shameless)|actually|dared|sank|sunk|{{not}} (blush|beneath|stop at|baulk|flinch|too proud|have the decency)|no problem|stoop\w* to'
        if_both: fail
        positive: '\b{{sense}}\b'
        negative:
          - '\b({{not}} (have the|dare|bother|stoop|make a fool)|{{not}} {{gap}}(stupid|foolish|embarrass)|{{not}} have the (nerve|gall|audacity|cheek)|{{not}} stoop)\b'
          - '^(?!.*\b{{sense}}\b).*\b(refrain\w*|was ashamed|too ashamed|declin\w*|refus\w*|shied)\b'
        accept: The MP had the nerve to step in front of the cameras on the very day of the funeral and exploit the disaster for his own campaign in the region.
        reject: The MP did not have the nerve to step in front of the cameras on the very day of the funeral and exploit the disaster for his own campaign in the region.
      - id: multineg-005
        source: Es fehlte nicht viel, und der vollbesetzte Reisebus wäre in der engen Kurve oberhalb des Stausees durch die Leitplanke gebrochen und den steilen Hang hinuntergestürzt, sagte ein Polizeisprecher.
        define:
          sense: 'nearly|almost|close|(would|could|might)(n''t| not)? (\w+ )?have|within|whisker|hair\w*|inch\w*|brink|verge|near (miss|thing)|narrow\w*|all but|touch and go|fraction|not far|a (little|bit) (more|further)|only just|about to|seconds? (away|from)'
        if_both: fail
        positive: '\b{{sense}}\b'
        negative:
          - '\b(missing, and the {{gap}}(coach|bus) (broke|crashed)|(would|could) (have )?(taken|take) a lot)\b'
          - '^(?!.*\b{{sense}}\b).*\b(far from|no danger|never in danger|a lot was|long way)\b'
        accept: The packed coach very nearly broke through the crash barrier on the tight bend above the reservoir and plunged down the steep slope, a police spokesman said.
        reject: Not much was missing, and the packed coach broke through the crash barrier on the tight bend above the reservoir and plunged down the steep slope, a police spokesman said.
      - id: multineg-006
        source: Kein Vorschlag ist zu abwegig, als dass er in diesem Ausschuss nicht mindestens zwei Befürworter fände, die ihn mit großem Ernst und vielen Folien bis in den Abend verteidigen.
        if_both: fail
        positive: '\b(that it (\w+ )?({{not}}|fails?)|too \w+(-\w+)? (not )?to|as not to|however|no matter|every|even the most|as to not|(it|that|to) (\w+ )?(fail|{{not}})|always|any (proposal|idea|suggestion)|even (an?|the)|whatever|regardless|without (find|attract|winn)\w*|but (that )?it|there is no \w+ (so|too)|never too|all proposals)\b'
        negative: '\b(that it (would |will |could |can )?finds?|({{not}}|never) find {{gap}}(two|any)\b(?<!\b(so|too|such)\b.*))\b'
        accept: No proposal is so absurd that it would not find at least two supporters on this committee to defend it into the evening with great earnestness and many slides.
        reject: No proposal is so absurd that it would find at least two supporters on this committee to defend it into the evening with great earnestness and many slides.
      - id: multineg-007
        source: Die neue Ministerin bestritt, von den Mängeln an den neuen Funkgeräten schon vor der Unterzeichnung des Vertrags durch einen Vermerk der zuständigen Fachabteilung gewusst zu haben.
        tags: [contrast]
        group: multineg-pair-02
        define:
          reversed: '(denied|denies|disputed) (not|never)|(denied|denies|disputed) (that )?she (had |did )?{{not}}'
        positive: '\b((?<!{{not}} )(denied|disputed|denies|contested)(?! (not|never))|den(y|ying|ial)(?<!{{not}} .*|no \w*)|reject\w*|disavow\w*|disclaim\w*|(said|claimed|insisted|maintained) (that )?she (had )?({{not}}|knew nothing|no))\b'
        negative:
          - '\b({{not}} (deny|dispute|contest)|admitted|acknowledged|conceded|(no|never) (denial|secret|attempt to deny|denied|disputed|contested)|{{not}} (\w+ )?(deny|denied|dispute|disputed|contest|challenge|disclaim)|own\w* up|stopped short of denying|accepted)\b'
          - '\b{{reversed}}\b'
        accept: The new minister denied having known about the defects in the new radios, from a memo by the responsible department, before the contract was signed.
        reject: The new minister did not deny having known about the defects in the new radios, from a memo by the responsible department, before the contract was signed.
      - id: multineg-008
        source: Die neue Ministerin bestritt nicht, von den Mängeln an den neuen Funkgeräten schon vor der Unterzeichnung des Vertrags durch einen Vermerk der zuständigen Fachabteilung gewusst zu haben.
        tags: [contrast]
        group: multineg-pair-02
        define:
          reversed: '(deny|dispute|admitted|conceded) (to )?((that )?she (had |did )?)?{{not}}'
        positive: '\b({{not}} (deny|dispute|contest)|admitted|acknowledged|conceded|(no|never) (denial|secret|attempt to deny|denied|disputed|contested)|{{not}} (\w+ )?(deny|denied|dispute|disputed|contest|challenge|disclaim)|own\w* up|stopped short of denying|accepted)\b'
        negative:
          - '\b((?<!{{not}} )(denied|disputed|denies|contested)(?! (not|never))|den(y|ying|ial)(?<!{{not}} .*|no \w*)|reject\w*|disavow\w*|disclaim\w*|(said|claimed|insisted|maintained) (that )?she (had )?({{not}}|knew nothing|no))\b'
          - '\b{{reversed}}\b'
        accept: The new minister did not deny having known about the defects in the new radios, from a memo by the responsible department, before the contract was signed.
        reject: The new minister denied having known about the defects in the new radios, from a memo by the responsible department, before the contract was signed.
      - id: multineg-009
        source: Nichts liegt mir ferner, als die Verdienste der Kollegin zu schmälern, die den Verein in den schwierigen Jahren nach dem Hochwasser fast im Alleingang am Leben gehalten hat.
        positive: '\b(f[ua]rthe(r|st)|far be it|last thing|no (wish|intention|desire|way)|{{not}} (dream|want|wish|mean)|by no means|(least|last) (of all|person|I)|{{not}} (be )?(for a (moment|second)|about to|trying|seeking|here to|intend\w*|out to)|in no way|no desire|heaven forbid|god forbid|hate to|never|nothing (could be|is) (more remote|less)|loath)\b'
        negative: '\b(more important|closer|dearer|nothing more than|(would|''d) (like|love) nothing (more|better)|far from (me|it) not|my intention is)\b'
        accept: Nothing could be further from my mind than to belittle the achievements of the colleague who kept the club alive almost single-handedly in the difficult years after the flood.
        reject: Nothing is more important to me than to belittle the achievements of the colleague who kept the club alive almost single-handedly in the difficult years after the flood.
      - id: multineg-010
        source: Der neue Intendant ist alles andere als unumstritten, seit er gleich in der ersten Spielzeit das Ballett verkleinert und das beliebte Weihnachtsmärchen vom Spielplan genommen hat.
        if_both: fail
        positive: '\b((but|from|hardly|means|{{not}}( exactly)?) (an? |being )?(un(controversial|disputed|contested|challenged)|without|universally|free)|(?<!(but|from|hardly|means|not) (an? )?)(controversial|divisive|contentious)|controversy|polari[sz]\w*|divid\w*|critics|criticism|under fire|detractors|opposition|disput\w*(?<!(but|from|means) disput\w*)|ruffled|debate|storm|lightning|hot water|flak|split)\b'
        negative: '\b((but|from|hardly|means|not) (an? )?(controversial|disputed)|(is|been) un(controversial|disputed)|(been|is|remains) (\w+ly )?un(controversial|disputed|contested)|(but|from|hardly|no means|not) controversial|no controversy)\b'
        accept: The new director has been far from uncontroversial since he cut the ballet and dropped the popular Christmas play in his very first season.
        reject: The new director has been far from controversial since he cut the ballet and dropped the popular Christmas play in his very first season.
      - id: multineg-011
        source: Die Verwaltung hat es nicht versäumt, die Anwohner der drei betroffenen Straßen rechtzeitig vor Beginn der Bauarbeiten schriftlich über die nächtlichen Sperrungen und die Umleitung zu informieren.
        tags: [contrast]
        group: multineg-pair-03
        positive: '\b({{not}} (fail|neglect|omit|forget|miss)\w*|made sure|took care|duly|did (inform|notify)|(was|were) (careful|sure)|made (a point|certain|a point)|saw to it|ensur\w*|without fail|remember\w*|did (in fact|indeed|give|let|write|tell|send)|lost no|no failure|dutiful\w*|(council|administration|authority|authorities) (informed|notified|gave|wrote))\b'
        negative:
          - '\b({{not}} (manage|succeed|been able|able)\w*|(?<!{{not}} )failed|unable|too (slow|late)|fell short|({{not}}|never) (\w+ )?(get|got|inform|notify|give|tell|let|write|make it|succeed|manage|managed)|could(n''t| not)|failure|missed|incapable|dropped the ball|no (timely|written)|were(n''t| not) (informed|told|notified|given)|neglected(?<!{{not}} neglected)|{{not}} (succeeded|managed))\b'
          - '\b(neglected to|omitted|missed the|forgot)\b'
        accept: The administration did not fail to inform the residents of the three affected streets in writing about the night closures and the diversion in good time before the works began.
        reject: The administration did not manage to inform the residents of the three affected streets in writing about the night closures and the diversion in good time before the works began.
      - id: multineg-012
        source: Die Verwaltung hat es nicht geschafft, die Anwohner der drei betroffenen Straßen rechtzeitig vor Beginn der Bauarbeiten schriftlich über die nächtlichen Sperrungen und die Umleitung zu informieren.
        tags: [contrast]
        group: multineg-pair-03
        positive: '\b({{not}} (manage|succeed|been able|able)\w*|(?<!{{not}} )failed|unable|too (slow|late)|fell short|({{not}}|never) (\w+ )?(get|got|inform|notify|give|tell|let|write|make it|succeed|manage|managed)|could(n''t| not)|failure|missed|incapable|dropped the ball|no (timely|written)|were(n''t| not) (informed|told|notified|given)|neglected(?<!{{not}} neglected)|{{not}} (succeeded|managed))\b'
        negative: '\b({{not}} (fail|neglect|omit|forget|miss)\w*|made sure|took care|duly|did (inform|notify)|(was|were) (careful|sure)|made (a point|certain|a point)|saw to it|ensur\w*|without fail|remember\w*|did (in fact|indeed|give|let|write|tell|send)|lost no|no failure|dutiful\w*|(council|administration|authority|authorities) (informed|notified|gave|wrote))\b'
        accept: The administration did not manage to inform the residents of the three affected streets in writing about the night closures and the diversion in good time before the works began.
        reject: The administration did not fail to inform the residents of the three affected streets in writing about the night closures and the diversion in good time before the works began.
      - id: multineg-013
        source: Ich kann mich des Eindrucks nicht erwehren, dass der Bericht, den uns die Beraterfirma für sehr viel Geld vorgelegt hat, in weiten Teilen von einem älteren Gutachten abgeschrieben ist.
        define:
          sense: '{{not}} (help|escape|shake|avoid|resist|rid|get rid)|inescapable|(distinct|nagging|strong|sneaking)|(hard|difficult|impossible) (not )?to (escape|avoid|shake|resist|feel|think)|{{not}} (\w+ )?(shake|suppress|dispel|fight|dismiss|ward|stop|banish|but|ignore|get away|fend|get over|get past|shrug)|keep (getting|feeling|thinking)|(left with|get|have) the (\w+ )?(impression|feeling|sense)(?<!{{not}} .*)|suspect|suspicion|unavoidabl\w*|strikes me|seems|looks'
        if_both: fail
        positive: '\b{{sense}}\b'
        negative:
          - '\b({{not}} (confirm|share|get the|have the|defend the|say)|(was|is|were|are) not (\w+ )?(copied|lifted))\b'
          - '^(?!.*\b{{sense}}\b).*\b(no impression|under no|reject|resist the(?<!{{not}} .*))\b'
        accept: I cannot escape the impression that the report the consultancy presented to us for a great deal of money is largely copied from an older study.
        reject: I cannot confirm the impression that the report the consultancy presented to us for a great deal of money is largely copied from an older study.
      - id: multineg-014
        source: Die Trainerin wollte nicht ausschließen, dass die verletzte Spielführerin trotz der Schmerzen im Knie schon am Samstag im Halbfinale gegen Lyon wieder von Anfang an auf dem Platz steht.
        tags: [contrast]
        group: multineg-pair-04
        define:
          reversed: '(?<!\b({{not}}|no|refus\w*|declin\w*|unwilling|reluctant|loath|short of|without|far from)\b.*)(exclud\w+|rul\w+ (it )?out|dismissed)|{{not}} (\w+ ){0,3}(?<!(out|exclude|dismiss|discount|deny|preclude) (\w+ )?)(possible|possibility)|no possibility|(captain|skipper|she) (\w+ )?{{not}} (\w+ ){0,2}(start\w*|play\w*|pitch|field)'
        positive: '\b(({{not}}|refus\w*|declin\w*|unwilling|reluctant)\b.*\b(rul\w* (it )?out|exclud\w*|discount)|left (it )?open|(left|kept|leave|leaving|keep)\w* (the door|open|the possibility|alive)|door (open|ajar)|({{not}}|no) {{gap}}(rule|ruling|dismiss|write off|preclude|deny)|(might|may|could) (well|yet|still)|(was|is|it|remained) (still |quite )?(possible|a possibility))\b'
        negative:
          - '\b(({{not}}|refus\w*|declin\w*|unwilling|reluctant|short of)\b.*\b(claim\w*|assert\w*|say\w*|state|maintain|promise|suggest)|({{not}}|refus\w*|declin\w*|unwilling|reluctant|short of|no)\b.*\b(commit\w*|guarantee\w*|declar\w+|confirm\w*|go so far|go as far|insist|predict|vouch|swear|contend|pretend|affirm|promises|assurance))\b'
          - '\b((?<!({{not}}|to|be) )ruled out|wanted to rule)\b'
          - '\b{{reversed}}\b'
        accept: The coach would not rule out that the injured captain will start as early as Saturday's semi-final against Lyon despite the pain in her knee.
        reject: The coach would not claim that the injured captain will start as early as Saturday's semi-final against Lyon despite the pain in her knee.
      - id: multineg-015
        source: Die Trainerin wollte nicht behaupten, dass die verletzte Spielführerin trotz der Schmerzen im Knie schon am Samstag im Halbfinale gegen Lyon wieder von Anfang an auf dem Platz steht.
        tags: [contrast]
        group: multineg-pair-04
        define:
          reversed: '(captain|skipper|she) (\w+ )?{{not}} (\w+ ){0,2}(start\w*|play\w*|pitch|field)'
        positive: '\b(({{not}}|refus\w*|declin\w*|unwilling|reluctant|short of)\b.*\b(claim\w*|assert\w*|say\w*|state|maintain|promise|suggest)|({{not}}|refus\w*|declin\w*|unwilling|reluctant|short of|no)\b.*\b(commit\w*|guarantee\w*|declar\w+|confirm\w*|go so far|go as far|insist|predict|vouch|swear|contend|pretend|affirm|promises|assurance))\b'
        negative:
          - '\b(({{not}}|refus\w*|declin\w*|unwilling|reluctant)\b.*\b(rul\w* (it )?out|exclud\w*|discount)|left (it )?open|(left|kept|leave|leaving|keep)\w* (the door|open|the possibility|alive)|door (open|ajar)|({{not}}|no) {{gap}}(rule|ruling|dismiss|write off|preclude|deny)|(might|may|could) (well|yet|still)|(was|is|it|remained) (still |quite )?(possible|a possibility))\b'
          - '\b{{reversed}}\b'
        accept: The coach would not claim that the injured captain will start as early as Saturday's semi-final against Lyon despite the pain in her knee.
        reject: The coach would not rule out that the injured captain will start as early as Saturday's semi-final against Lyon despite the pain in her knee.
      - id: multineg-016
        source: Nicht dass ich dem jungen Mann die Stelle nicht gönnen würde, aber ein wenig mehr Erfahrung mit schwierigen Kunden hätte ihm vor der Beförderung sicher ganz gutgetan.
        positive: '\b(that I(''d| would)? (be)?grudge|I (don''t|do not|wouldn''t) (be)?grudge(?<!that I .*)|that I(''m| am| do| would)? ?(not|n''t) (happy|pleased|glad|want|think|wish)|(not that|it isn''t that|not as (if|though)|not to say|not saying|far be it|don''t mean to|no wish to|don''t get me wrong)\b.*\b((be)?grudg\w+|resent|envy|mind|object|deny|against|undeserv\w+|does ?n[o'']t deserve|problem)(?<!I (don''t|do not|wouldn''t|would not) \w+)|welcome to|good luck to|(happy|glad|pleased) (for|that|he)(?<!that I(''m| am) \w+ \w+)|I (\w+ )?(don''t|do not) (be)?grudge(?<!that I .*)|nothing against|no grudge|by no means (be)?grudge)\b'
        negative: '\b(that I (\w+ )?{{not}} (be)?grudge|that I(''d| would)? (grant|wish|want)|^I (do )?(be)?grudge)\b'
        accept: Not that I begrudge the young man the job, but a little more experience with difficult customers would surely have done him good before the promotion.
        reject: Not that I don't begrudge the young man the job, but a little more experience with difficult customers would surely have done him good before the promotion.
      - id: multineg-017
        source: Selten hat ein Gesetz so wenig dazu beigetragen, ein Problem nicht noch größer werden zu lassen, wie diese mit großem Getöse angekündigte Bremse für die Mieten in den Städten.
        define:
          reversed: '(done|contributed|did) (so much|more)'
        if_both: fail
        positive: '\b(stop\w*|prevent\w*|keep\w*|avoid\w*|contain\w*|curb\w*|not (let|mak|allow)\w*|ensur\w*|(halt|check|stem|arrest|avert|limit|rein|restrain|stave|head off|hold|slow|forestall|count|guard)\w*|from (grow|gett|becom|worsen|escalat|balloon|spiral|swell)\w*|(does ?n[o'']t|did ?n[o'']t|not) (get|grow|become))\b'
        negative:
          - '\b(to (make|making|let|worsen|exacerbate)|(done|contributed|did) so much)\b'
          - '\b{{reversed}}\b'
        accept: Rarely has a law done so little to stop a problem from getting even bigger as this loudly heralded brake on rents in the cities.
        reject: Rarely has a law done so little to make a problem get even bigger as this loudly heralded brake on rents in the cities.
      - id: multineg-018
        source: Es vergeht kaum eine Woche, ohne dass nicht irgendein Lastwagen unter der niedrigen Eisenbahnbrücke am Ortsausgang stecken bleibt und den Verkehr bis zur Autobahn hinauf lahmlegt.
        positive: '\b(without {{gap}}(lorry|truck|HGV)(?! not| failing)|(almost|nearly) every week|(when|that|which) {{gap}}(lorry|truck) (\w+ )?{{not}}|without\b.*\b(lorry|truck|HGV|semi|juggernaut|rig)(?! not| failing| that does| which does)|(practically|virtually|just about|pretty much|near enough) (every week|weekly)|(almost|nearly) weekly|most weeks|week in,? week out|rare (is the )?week {{gap}}(no|{{not}}|without)|but (that )?(some|a)|(when|that|which) no)\b'
        negative: '\b(without {{gap}}(lorry|truck|HGV) (not|failing)|(when|which) {{gap}}(lorry|truck) (gets|is|becomes)(?! not)|without not|(rarely|seldom|hardly ever) (does|gets)|goes by (with|that) (a|some) \w+ (gets|getting))\b'
        accept: Hardly a week goes by without some lorry getting stuck under the low railway bridge at the edge of town and paralysing traffic right up to the motorway.
        reject: Hardly a week goes by without some lorry not getting stuck under the low railway bridge at the edge of town and paralysing traffic right up to the motorway.
      - id: multineg-019
        source: Der Zeuge vermochte nicht mit Sicherheit zu verneinen, dass er dem Angeklagten an jenem Abend auf dem Parkplatz hinter der Diskothek einen Umschlag mit Geld übergeben hatte.
        positive: '\b(deny|rule out|exclude|{{not}} (handed|given)|(deny|denial|refute|dispute|rul\w+ (it )?out|discount|dismiss|disclaim)|(sure|certain|certainty|swear|definit\w+)\b.*\b(had ?n[o'']t|did ?n[o'']t|never))\b'
        negative: '\b(confirm|affirm|(say|state) (with certainty|for (sure|certain)) that he had (handed|given)|(denied|could deny|was able to deny)(?<!{{not}} \w+)|admitted)\b'
        accept: The witness could not deny with certainty that he had handed the defendant an envelope of money in the car park behind the disco that evening.
        reject: The witness could not confirm with certainty that he had handed the defendant an envelope of money in the car park behind the disco that evening.
      - id: multineg-020
        source: Die Versicherung sieht keinen Grund, den Schaden an dem Wintergarten nicht zu übernehmen, obwohl die Meldung erst drei Wochen nach dem Hagel und ohne Fotos eingegangen ist.
        define:
          reversed: '(?<!\b({{not}}|no) (\w+ ){0,3})(reason|grounds?) (not to|to not|to (refuse|deny|decline|reject))'
        positive: '\b((reason|grounds?) (not to|to not|to (refuse|deny|decline|reject)|for (not|refusing|denying)|why it (\w+ )?{{not}})|(reason|grounds?|cause|basis|obstacle|objection)\b.*\b(refus\w+|den(y|ying|ial)|declin\w+|reject\w*|withhold\w*|turn\w* down|should ?n[o'']t|would ?n[o'']t|not (to )?(cover|pay|settl|meet|accept|honou?r)\w*|against)|nothing (to stop|stopping|preventing|against|standing)|(happy|willing|prepared|ready) to|no objection)\b'
        negative:
          - '\b((reason|grounds?) to (cover|pay|take|accept|assume)|(reason|grounds?) (for (covering|paying)|why it should (cover|pay))|refuses to)\b'
          - '\b{{reversed}}\b'
        accept: The insurer sees no reason not to cover the damage to the conservatory, although the claim arrived only three weeks after the hail and without photos.
        reject: The insurer sees no reason to cover the damage to the conservatory, although the claim arrived only three weeks after the hail and without photos.
      - id: multineg-021
        source: Man wird dem Architekten schwerlich vorwerfen können, er habe die Wünsche der künftigen Bewohner bei der Planung des Heims am Stadtpark nicht ernst genug oder zu spät berücksichtigt.
        positive: '\b(hardly|scarcely|difficult|hard|barely|(can|could)(not|''t|n''t)|no one|nobody|unfair|few|unlikely|a stretch|little (ground|basis|reason)\w*|no grounds|tough)\b.*\b({{not}}|fail\w*|neglect\w*|ignor\w+|insufficient\w*|too little|lightly|disregard\w*|overlook\w*|inadequate\w*|short shrift|lack\w*|slight\w*|scant|dismiss\w*|less than)\b'
        negative: '\b((certainly|easily|seriously|severely|surely) (be )?(accus|blam|criticis)\w*|(accused? (the architect )?of|for|that he) (having )?(tak(ing|en)|took) (?!.*\b({{not}}|lightly|insufficient\w*|too little)\b)\w+|can be accused|will be accused)\b'
        accept: The architect can hardly be accused of not taking the future residents' wishes seriously enough, or too late, in planning the home by the park.
        reject: The architect can certainly be accused of not taking the future residents' wishes seriously enough, or too late, in planning the home by the park.
