since: 2
pair: de-en
tags: [hard]
ignore_case: true
define:
  not: 'not|never|cannot|\w+n''t|no longer'
  gap: '(?:[\w''-]+,? ){0,3}'
  adv: '(?:(?:\w+ly|just|still|now|then|also|even|already|always|all|both|once|first|long|indeed|in fact|never|not|ever|well|often|therefore|no longer|for one|sure|most|at least) ){0,2}'
phenomena:
  - name: Formal connector
    category: Subordination
    description: A formal conjunction or preposition fixes how two parts of a long sentence relate.
    items:
      - id: rareconn-001
        source: Die Stadt hält am Bau der neuen Schwimmhalle im Norden fest, zumal das alte Bad am Fluss im kommenden Jahr für mehrere Millionen Euro umgebaut werden soll.
        tags: [contrast]
        group: rareconn-pair-01
        positive: '\b(especially|particularly|not least|all the more|above all|more so|what''s more|not to mention|after all|besides|moreover|chiefly|mainly|the more)\b'
        negative:
          - '\b(although|though|despite|even if|albeit|even so|notwithstanding|in spite|nevertheless|nonetheless|yet|for all that|while|whilst|but|regardless)\b'
          - '\b(even so|whereas|while|unless|albeit|notwithstanding)\b'
        accept: The city is sticking to building the new indoor pool in the north, especially as the old baths by the river are to be rebuilt next year for several million euros.
        reject: The city is sticking to building the new indoor pool in the north, although the old baths by the river are to be rebuilt next year for several million euros.
      - id: rareconn-002
        source: Die Stadt hält am Bau der neuen Schwimmhalle im Norden fest, wiewohl das alte Bad am Fluss im kommenden Jahr für mehrere Millionen Euro umgebaut werden soll.
        tags: [contrast]
        group: rareconn-pair-01
        positive: '\b(although|though|despite|even if|albeit|even so|notwithstanding|in spite|nevertheless|nonetheless|yet|for all that|while|whilst|but|regardless)\b'
        negative:
          - '\b(especially|particularly|not least|all the more|above all|more so|what''s more|not to mention|after all|besides|moreover|chiefly|mainly|the more)\b'
          - '\b(because|since|given that)\b'
        accept: The city is sticking to building the new indoor pool in the north, although the old baths by the river are to be rebuilt next year for several million euros.
        reject: The city is sticking to building the new indoor pool in the north, especially as the old baths by the river are to be rebuilt next year for several million euros.
      - id: rareconn-003
        source: Der Mieter darf die Wohnung im Dachgeschoss während der Sommermonate an Feriengäste weitergeben, soweit die Hausordnung aus dem Jahr 1998 zu dieser Frage keine ausdrückliche Regelung enthält.
        tags: [contrast]
        group: rareconn-pair-02
        if_both: fail
        positive: '\b(provid(ed|ing)|(as|so|insofar|in so) (long|far)|insofar|to the extent|unless|where|as long as|so long as|on (the )?condition|assuming|inasmuch|in ?so ?far|except where|barring|absent|in the absence|subject to|as far as|(?<!even )if)\b'
        negative:
          - '\b(although|though|despite|even (if|though)|albeit|notwithstanding|in spite|while|whilst|for all that|yet|but|even so)\b'
          - '\b(because|since|given that|even if)\b'
          - '\bunless\b.*\b(no|{{not}}|nothing)\b'
        accept: The tenant may let the attic flat to holiday guests during the summer months, provided that the house rules of 1998 contain no express provision on the matter.
        reject: The tenant may let the attic flat to holiday guests during the summer months, although the house rules of 1998 contain no express provision on the matter.
      - id: rareconn-004
        source: Der Mieter darf die Wohnung im Dachgeschoss während der Sommermonate an Feriengäste weitergeben, obschon die Hausordnung aus dem Jahr 1998 zu dieser Frage keine ausdrückliche Regelung enthält.
        tags: [contrast]
        group: rareconn-pair-02
        positive: '\b(although|though|despite|even (if|though)|albeit|notwithstanding|in spite|while|whilst|for all that|yet|but|even so)\b'
        negative:
          - '\b(provid(ed|ing)|(as|so|insofar|in so) (long|far)|insofar|to the extent|unless|where|as long as|so long as|on (the )?condition|assuming|inasmuch|in ?so ?far|except where|barring|absent|in the absence|subject to|as far as)\b'
          - '\b(because|since|as the|given that)\b'
        accept: The tenant may let the attic flat to holiday guests during the summer months, although the house rules of 1998 contain no express provision on the matter.
        reject: The tenant may let the attic flat to holiday guests during the summer months, provided that the house rules of 1998 contain no express provision on the matter.
      - id: rareconn-005
        source: Der Vertrag mit dem Lieferanten aus Tschechien tritt vorbehaltlich der Entscheidung des Kartellamts, die für Mitte September erwartet wird, am ersten Januar des kommenden Jahres in Kraft.
        tags: [contrast]
        group: rareconn-pair-03
        positive: '\b(subject to|pending|conditional|contingent|depend\w*|provid\w*|on condition|assuming|if the|awaiting|hing\w*|barring|unless|as long as|subject)\b'
        negative:
          - '\b(regardless|irrespective|notwithstanding|whatever|despite|no matter|whichever|whether|however the|independent\w*|without (regard|waiting)|in spite|either way|come what|disregard\w*|no bearing)\b'
          - '\b(following(?! year| January)|because|after the|thanks to|in accordance|reserv\w*)\b'
        accept: The contract with the Czech supplier takes effect on the first of January next year, subject to the cartel office's decision, which is expected in mid-September.
        reject: The contract with the Czech supplier takes effect on the first of January next year, regardless of the cartel office's decision, which is expected in mid-September.
      - id: rareconn-006
        source: Der Vertrag mit dem Lieferanten aus Tschechien tritt ungeachtet der Entscheidung des Kartellamts, die für Mitte September erwartet wird, am ersten Januar des kommenden Jahres in Kraft.
        tags: [contrast]
        group: rareconn-pair-03
        positive: '\b(regardless|irrespective|notwithstanding|whatever|despite|no matter|whichever|whether|however the|independent\w*|without (regard|waiting)|in spite|either way|come what|disregard\w*|no bearing)\b'
        negative:
          - '\b(subject to|(?<!the |still |is |''s )pending|conditional|contingent|depend\w*|provid\w*|on condition|assuming|if the|awaiting|hing\w*|barring|unless|as long as|subject)\b'
          - '\b(following(?! year| January)|because|after the|thanks to|in accordance)\b'
        accept: The contract with the Czech supplier takes effect on the first of January next year, regardless of the cartel office's decision, which is expected in mid-September.
        reject: The contract with the Czech supplier takes effect on the first of January next year, subject to the cartel office's decision, which is expected in mid-September.
      - id: rareconn-007
        source: Die Kommission hat den Antrag der beiden Gemeinden auf einen gemeinsamen Windpark am Rand des Naturschutzgebiets mangels neuer Gutachten zum Vogelzug in der Sitzung vom Dienstag zurückgestellt.
        tags: [contrast]
        group: rareconn-pair-04
        positive: '\b(lack\w*|absence|want of|no new|(no|any|without) (\w+ )?(new|fresh|recent|further|up-to-date)|absent|unavailab\w*|missing|failing|{{not}} (yet )?(been )?available)\b'
        negative:
          - '\b(in (view|light)|in the light|given|considering|(because of|due to|owing to) new|light of|(because of|due to|owing to|on account of|citing|following|faced with|in the face of|after|response to|basis of|strength of|prompted by|with) (the |some )?(new|fresh|recent))\b'
          - '\b(despite|in spite|defect\w*|flaw\w*|means of)\b'
        accept: At Tuesday's meeting the commission deferred the two municipalities' application for a joint wind farm on the edge of the nature reserve for lack of new reports on bird migration.
        reject: At Tuesday's meeting the commission deferred the two municipalities' application for a joint wind farm on the edge of the nature reserve in view of new reports on bird migration.
      - id: rareconn-008
        source: Die Kommission hat den Antrag der beiden Gemeinden auf einen gemeinsamen Windpark am Rand des Naturschutzgebiets angesichts neuer Gutachten zum Vogelzug in der Sitzung vom Dienstag zurückgestellt.
        tags: [contrast]
        group: rareconn-pair-04
        positive: '\b(in (view|light)|in the light|given|considering|(because of|due to|owing to) new|light of|(because of|due to|owing to|on account of|citing|following|faced with|in the face of|after|response to|basis of|strength of|prompted by|with) (the |some )?(new|fresh|recent))\b'
        negative:
          - '\b(lack\w*|absence|want of|no new|(no|any|without) (\w+ )?(new|fresh|recent|further|up-to-date)|absent|unavailab\w*|missing|failing|{{not}} (yet )?(been )?available)\b'
          - '\b(despite|in spite|pending|regardless)\b'
        accept: At Tuesday's meeting the commission deferred the two municipalities' application for a joint wind farm on the edge of the nature reserve in view of new reports on bird migration.
        reject: At Tuesday's meeting the commission deferred the two municipalities' application for a joint wind farm on the edge of the nature reserve for lack of new reports on bird migration.
      - id: rareconn-009
        source: Der Bürgermeister hat die Brücke entgegen der Empfehlung des Ingenieurbüros, das die Pfeiler im Frühjahr mit Tauchern untersucht hatte, nur für Fahrzeuge über zwölf Tonnen sperren lassen.
        tags: [contrast]
        group: rareconn-pair-05
        positive: '\b(contrary|against|despite|disregard\w*|ignor\w*|defiance|counter|overrul\w*|overrid\w*|overrode|def(y|ied|ying)|flout\w*|in spite|at odds|depart\w*|although|though|opposition|notwithstanding|flying in|instead|rather than)\b'
        negative:
          - '\b(in (line|accordance|keeping)|follow\w*|according|per|as recommended|on the {{gap}}(recommendation|advice)|heed\w*|acting on|in (compliance|conformity)|pursuant|as (\w+ ){0,6}(advised|recommended|suggested)|taking|took|consistent|conform\w*|on the (recommendation|advice))\b'
          - '\b(because of|thanks to)\b'
        accept: Contrary to the recommendation of the engineers, who had examined the piers with divers in the spring, the mayor had the bridge closed only to vehicles over twelve tonnes.
        reject: In line with the recommendation of the engineers, who had examined the piers with divers in the spring, the mayor had the bridge closed only to vehicles over twelve tonnes.
      - id: rareconn-010
        source: Der Bürgermeister hat die Brücke gemäß der Empfehlung des Ingenieurbüros, das die Pfeiler im Frühjahr mit Tauchern untersucht hatte, nur für Fahrzeuge über zwölf Tonnen sperren lassen.
        tags: [contrast]
        group: rareconn-pair-05
        positive: '\b(in (line|accordance|keeping)|follow\w*|according|per|as recommended|on the {{gap}}(recommendation|advice)|heed\w*|acting on|in (compliance|conformity)|pursuant|as (\w+ ){0,6}(advised|recommended|suggested)|taking|took|consistent|conform\w*|on the (recommendation|advice))\b'
        negative:
          - '\b(contrary|against|despite|disregard\w*|ignor\w*|defiance|counter|overrul\w*|overrid\w*|overrode|def(y|ied|ying)|flout\w*|in spite|at odds|depart\w*|although|though|opposition|notwithstanding|flying in|instead|rather than)\b'
          - '\b(regardless|before|without)\b'
        accept: In line with the recommendation of the engineers, who had examined the piers with divers in the spring, the mayor had the bridge closed only to vehicles over twelve tonnes.
        reject: Contrary to the recommendation of the engineers, who had examined the piers with divers in the spring, the mayor had the bridge closed only to vehicles over twelve tonnes.
      - id: rareconn-011
        source: Der Preis für die Ferienwohnung mit Seeblick beträgt in der Hauptsaison neunhundert Euro pro Woche, und zwar zuzüglich der Kosten für Strom, Bettwäsche und die Reinigung am Ende.
        tags: [contrast]
        group: rareconn-pair-06
        positive: '\b(plus|exclu\w*|not includ\w*|on top|(?<!\b(no|without|any) )(extra|additional\w*)|in addition|separate\w*|added|{{not}} (\w+ )?(includ\w*|cover\w*)|before|over and above|surcharge\w*|add|besides|not counting)\b'
        negative:
          - '\b((?<!{{not}} (\w+ )?)(inclu\w*|covers?|covering|covered)|all.in|thrown in|comes with|built in)\b'
          - '\b(minus|less the|deduct\w*)\b'
        accept: In high season the price of the holiday flat with a lake view is nine hundred euros a week, plus the cost of electricity, bed linen and final cleaning.
        reject: In high season the price of the holiday flat with a lake view is nine hundred euros a week, including the cost of electricity, bed linen and final cleaning.
      - id: rareconn-012
        source: Der Preis für die Ferienwohnung mit Seeblick beträgt in der Hauptsaison neunhundert Euro pro Woche, und zwar einschließlich der Kosten für Strom, Bettwäsche und die Reinigung am Ende.
        tags: [contrast]
        group: rareconn-pair-06
        positive: '\b((?<!{{not}} (\w+ )?)(inclu\w*|covers?|covering|covered)|all.in|thrown in|comes with|built in)\b'
        negative:
          - '\b(plus|exclu\w*|not includ\w*|on top|(?<!\b(no|without|any) )(extra|additional\w*)|in addition|separate\w*|added|{{not}} (\w+ )?(includ\w*|cover\w*)|before|over and above|surcharge\w*|add|besides|not counting)\b'
          - '\b(minus|less the|deduct\w*)\b'
        accept: In high season the price of the holiday flat with a lake view is nine hundred euros a week, including the cost of electricity, bed linen and final cleaning.
        reject: In high season the price of the holiday flat with a lake view is nine hundred euros a week, plus the cost of electricity, bed linen and final cleaning.
      - id: rareconn-013
        source: Der alte Herr konnte nach dem Sturz kaum noch die Treppe zum Schlafzimmer hinaufsteigen, geschweige denn den großen Garten mit den vielen Obstbäumen allein in Ordnung halten.
        positive: '\b(let alone|never mind|(much|still|even) less|not to mention|to say nothing|forget|out of the question|not to speak|far less|least of all)\b'
        negative: '\b(but (he )?(could|still|was able)|instead|because|silent\w*|although)\b'
        accept: After the fall the old gentleman could barely climb the stairs to the bedroom, let alone keep the big garden with its many fruit trees in order by himself.
        reject: After the fall the old gentleman could barely climb the stairs to the bedroom, but could still keep the big garden with its many fruit trees in order by himself.
      - id: rareconn-014
        source: Die Aufgabe war viel zu verwickelt, als dass die Schüler sie in den verbleibenden zwanzig Minuten ohne Taschenrechner und ohne einen Hinweis der Lehrerin hätten lösen können.
        positive: '\b(too \w+ for|too \w+ to|(pupils|students) (\w+ )?{{not}}|no way|too \w+(-\w+)? (\w+ )?(for|to)|(so|such)\b.*\b({{not}}|no chance|impossible|no hope|unable)|beyond|no chance|impossible|without {{gap}}(chance|hope))\b'
        negative: '\b((pupils|students) (could|were able to) (solve|have solved)|than that|as if|when the|because the|(so|enough) (that )?the (pupils|students) (could|were able)(?!n''t| not))\b'
        accept: The problem was far too intricate for the pupils to solve it in the remaining twenty minutes without a calculator or a hint from the teacher.
        reject: The problem was far too intricate, so that the pupils could solve it in the remaining twenty minutes without a calculator or a hint from the teacher.
      - id: rareconn-015
        source: Der Junge hat die Aufnahmeprüfung am Konservatorium bestanden, ohne dass er je eine Stunde Unterricht gehabt hätte oder auch nur die Noten im Bassschlüssel flüssig lesen könnte.
        if_both: fail
        positive: '\b(without|despite (never|not|having never)|though|although|never)\b'
        negative: '\b(otherwise|so that|unless|without which|not without|after (having|he had) (had|taken)|because he)\b'
        accept: The boy passed the conservatoire entrance exam without ever having had a single lesson or even being able to read the bass clef fluently.
        reject: The boy passed the conservatoire entrance exam, otherwise he would have had a single lesson or even being able to read the bass clef fluently.
      - id: rareconn-016
        source: Die Bewerberin kommt für die Leitung des Labors insofern nicht infrage, als sie erst in zwei Jahren aus Kanada zurückkehren kann und die Stelle sofort besetzt werden muss.
        positive: '\b((in that|insofar as|as|because|since|given that|inasmuch as|extent that|sense that) she|in ?so ?far|inasmuch|in that|because|since|given|seeing|for the (simple )?reason|on the grounds|rules? (her|the \w+) out|the fact|(problem|trouble|snag))\b'
        negative: '\b((when|than|if|unless) she|although|even though|provided|as long as|except|despite)\b'
        accept: The applicant is out of the question as head of the laboratory in that she cannot return from Canada for two years and the post must be filled at once.
        reject: The applicant is out of the question as head of the laboratory when she cannot return from Canada for two years and the post must be filled at once.
      - id: rareconn-017
        source: Mag der Entwurf des dänischen Büros auch noch so elegant und sparsam sein, die Jury wird sich am Ende doch wieder für den Vorschlag des örtlichen Platzhirschs entscheiden.
        if_both: fail
        positive: '\b(however|no matter|(as )?elegant (and \w+(-\w+)? )?(as|though)|even (if|though)|may (\w+ )?be|although|though|while|(can|could|might|may) (well )?be|as it likes|for all (its|the)|despite|in spite|regardless|whatever|never mind|be it|ever so|granted|notwithstanding|let the|yet|but|all it likes|as you like)\b'
        negative: '\b(likes the|if it likes|because|since|therefore|so the jury|as long as|provided|(jury|panel) likes|so elegant[^,]* that (in the end,? )?the (jury|panel))\b'
        accept: However elegant and economical the Danish firm's design may be, in the end the jury will once again choose the proposal of the local top dog.
        reject: If it likes the Danish firm's elegant and economical design, in the end the jury will once again choose the proposal of the local top dog.
      - id: rareconn-018
        source: Kaum dass der letzte Gast das Lokal verlassen hatte, fing der Wirt an, die Einnahmen des Abends zu zählen und die Münzen in kleinen Türmen auf dem Tresen zu stapeln.
        positive: '\b(no sooner|as soon as|moment|minute|hardly|barely|scarcely|instant|(second|minute|instant) (that )?the|immediately|(only )?just (left|gone|walked)|right after|straight after|directly|once|promptly)\b'
        negative: '\b(although|{{not}} (yet )?left|hardly any|long after|before the last|until|because|even though)\b'
        accept: No sooner had the last guest left than the landlord began counting the evening's takings and stacking the coins in little towers on the bar.
        reject: Although the last guest had not left, the landlord began counting the evening's takings and stacking the coins in little towers on the bar.
      - id: rareconn-019
        source: Der Käufer hat die Kosten für den Transport der Maschine nach Rotterdam selbst zu tragen, unbeschadet seines Rechts, bei verspäteter Lieferung vom Vertrag zurückzutreten oder den Preis zu mindern.
        positive: '\b(without (prejudic\w*|affecting|detriment|limiting|losing)|notwithstanding|{{not}} (affect|prejudice|limit)|unaffected|regardless|irrespective|retain\w*|(still|nonetheless|nevertheless) (has|have|be|keeps?|may|retains?)|keep\w*|preserv\w*|intact|reserv\w*|save for|{{not}} (\w+ )?(affect\w*|prejudic\w+|limit\w*|impair\w*|alter|curtail|restrict|detract|waive)|without (waiv|forfeit|impair|giving|restrict|compromis)\w*|no (effect|bearing)|remains?|although|though|despite|in no way)\b'
        negative: '\b(thereby|undamaged|unharmed|(?<!without |not )(waiv|forfeit)\w*|provided|in (exchange|return)|because|instead|unless|in lieu|by virtue)\b'
        accept: The buyer must bear the cost of transporting the machine to Rotterdam, without prejudice to the right to withdraw from the contract or reduce the price if delivery is late.
        reject: The buyer must bear the cost of transporting the machine to Rotterdam, thereby losing the right to withdraw from the contract or reduce the price if delivery is late.
      - id: rareconn-020
        source: Die Mannschaft spielte in der zweiten Halbzeit immer zerfahrener, indes der Gegner, der seit der Roten Karte nur noch zu zehnt war, von Minute zu Minute sicherer wurde.
        positive: '\b(while|whilst|whereas|meanwhile|as the|contrast|(even|just) as|but|yet|by contrast|on the other hand|at the same time|as (their|its)|for (their|its) part|all the while|conversely|however)\b'
        negative: '\b(because|since the oppo\w*|so that|therefore|until|unless|after the oppo\w*)\b'
        accept: The team played ever more erratically in the second half, while the opponents, down to ten men since the red card, grew more assured by the minute.
        reject: The team played ever more erratically in the second half, because the opponents, down to ten men since the red card, grew more assured by the minute.
      - id: rareconn-021
        source: Wir werden die Ausstellung notfalls auch ohne die Leihgaben aus Paris eröffnen, es sei denn, das Ministerium übernimmt doch noch die Kosten für Transport und Versicherung der Bilder.
        positive: '\b(unless|except if|(barring|short of|save|except|but if|if not|provided {{gap}}{{not}}|assuming {{gap}}{{not}}|that is,? if {{gap}}{{not}}|failing))\b'
        negative: '\b(provided(?!.*\b{{not}})|as long as(?!.*\b{{not}})|because|unless\b.*\b{{not}}|even if|although|so that|if the ministry (\w+ )?(covers|pays|takes|agrees))\b'
        accept: If need be we will open the exhibition without the loans from Paris, unless the ministry covers the cost of transporting and insuring the pictures after all.
        reject: If need be we will open the exhibition without the loans from Paris, provided the ministry covers the cost of transporting and insuring the pictures after all.
      - id: rareconn-022
        source: Der Gärtner goss die Setzlinge in der Hitze zweimal täglich und deckte sie mittags mit Tüchern ab, auf dass wenigstens ein paar von ihnen den August überstehen möchten.
        define:
          sense: 'so that|in (the )?hopes?|hoping|in order|so at least|to (ensure|help|give|make sure)|that at least|so (a|some|that|as)|with the aim|(aim|intent)\w*|that (a few|some)|to (get|see|let|keep|save|allow|enable)|praying|lest|wanting|he wanted'
        if_both: fail
        positive: '\b{{sense}}\b'
        negative:
          - '\b(whereupon|(?<!he )(wanted|would like)|as a result|even though|although)\b'
          - '^(?!.*\b{{sense}}\b).*\b(until|because)\b'
        accept: In the heat the gardener watered the seedlings twice a day and covered them with cloths at noon, so that at least a few might survive August.
        reject: In the heat the gardener watered the seedlings twice a day and covered them with cloths at noon, whereupon at least a few wanted to survive August.
  - name: Possessive or demonstrative genitive
    category: Non-verbal agreement
    description: '"Sein" and "ihr" point to the subject, and "dessen" and "deren" to the other person. With a man and a woman, or one and many, English shows the owner.'
    define:
      no_owner: '(?! (?:belonging|s?he|they|that s?he|in the \w+''s|of the (?!evening|night|crime)\w+)\b)'
    if_both: fail
    items:
      - id: dessen-001
        source: Als die Kommissarin den Verdächtigen am frühen Morgen endlich in einer Pension am Stadtrand aufgespürt hatte, fuhr sie mit ihm in ihrem Wagen zurück zum Tatort am Kanal.
        tags: [contrast]
        group: dessen-pair-01
        positive: '\bher (own )?(\w+ )?(car|vehicle)\b'
        negative:
          - '\b(his|(suspect|latter|man)''s) (own )?(car|vehicle)\b'
          - '^(?!.*\bher (own )?(\w+ )?(car|vehicle)\b).*\b(his|her|their|its|the) (own )?(car)\b{{no_owner}}'
        accept: When the inspector had finally tracked the suspect down to a guesthouse on the edge of town early in the morning, she drove back with him in her car to the crime scene by the canal.
        reject: When the inspector had finally tracked the suspect down to a guesthouse on the edge of town early in the morning, she drove back with him in his car to the crime scene by the canal.
      - id: dessen-002
        source: Als die Kommissarin den Verdächtigen am frühen Morgen endlich in einer Pension am Stadtrand aufgespürt hatte, fuhr sie mit ihm in dessen Wagen zurück zum Tatort am Kanal.
        tags: [contrast]
        group: dessen-pair-01
        positive: '\b(his|(suspect|latter|man)''s) (own )?(car|vehicle)\b'
        negative:
          - '\bher (own )?(\w+ )?(car|vehicle)\b'
          - '^(?!.*\b(his|(suspect|latter|man)''s) (own )?(car|vehicle)\b).*\b(his|her|their|its|the) (own )?(car)\b{{no_owner}}'
        accept: When the inspector had finally tracked the suspect down to a guesthouse on the edge of town early in the morning, she drove back with him in his car to the crime scene by the canal.
        reject: When the inspector had finally tracked the suspect down to a guesthouse on the edge of town early in the morning, she drove back with him in her car to the crime scene by the canal.
      - id: dessen-003
        source: Der Notar bat die Witwe nach der Verlesung des Testaments, noch einen Augenblick zu bleiben, und sprach dann lange und sehr offen über seine Schulden bei der Bank.
        tags: [contrast]
        group: dessen-pair-02
        positive: '\b(his (own )?(\w+ )?(debts?|loans?|overdraft|indebtedness)|he (himself )?(owed|was in debt))\b'
        negative:
          - '\b((her|(widow|latter)''s) (own )?(\w+ )?(debts?|loans?|overdraft|indebtedness)|she (herself )?(owed|was in debt))\b'
          - '^(?!.*\b(his (own )?(\w+ )?(debts?|loans?|overdraft|indebtedness)|he (himself )?(owed|was in debt))\b).*\b(his|her|their|its|the) (own )?(debts?)\b{{no_owner}}'
        accept: After the reading of the will the notary asked the widow to stay a moment, and then spoke at length and very frankly about his debts to the bank.
        reject: After the reading of the will the notary asked the widow to stay a moment, and then spoke at length and very frankly about her debts to the bank.
      - id: dessen-004
        source: Der Notar bat die Witwe nach der Verlesung des Testaments, noch einen Augenblick zu bleiben, und sprach dann lange und sehr offen über deren Schulden bei der Bank.
        tags: [contrast]
        group: dessen-pair-02
        positive: '\b((her|(widow|latter)''s) (own )?(\w+ )?(debts?|loans?|overdraft|indebtedness)|she (herself )?(owed|was in debt))\b'
        negative:
          - '\b(his (own )?(\w+ )?(debts?|loans?|overdraft|indebtedness)|he (himself )?(owed|was in debt))\b'
          - '^(?!.*\b((her|(widow|latter)''s) (own )?(\w+ )?(debts?|loans?|overdraft|indebtedness)|she (herself )?(owed|was in debt))\b).*\b(his|her|their|its|the) (own )?(debts?)\b{{no_owner}}'
        accept: After the reading of the will the notary asked the widow to stay a moment, and then spoke at length and very frankly about her debts to the bank.
        reject: After the reading of the will the notary asked the widow to stay a moment, and then spoke at length and very frankly about his debts to the bank.
      - id: dessen-005
        source: Die Lehrerin traf die Eltern am Rande des Schulfests und entschuldigte sich vor dem Kuchenstand noch einmal ausdrücklich für ihren eigenen Sohn, der die Scheibe eingeworfen hatte.
        tags: [contrast]
        group: dessen-pair-03
        positive: '\bher (own )?(son|boy|child|lad)\b'
        negative:
          - '\b(their|parents''|couple''s) (own )?(son|boy|child|lad)\b'
          - '^(?!.*\bher (own )?(son|boy|child|lad)\b).*\b(his|her|their|its|the) (own )?(son)\b{{no_owner}}'
        accept: The teacher met the parents on the fringes of the school fête and, by the cake stall, expressly apologised once more for her own son, who had smashed the window.
        reject: The teacher met the parents on the fringes of the school fête and, by the cake stall, expressly apologised once more for their son, who had smashed the window.
      - id: dessen-006
        source: Die Lehrerin traf die Eltern am Rande des Schulfests und entschuldigte sich vor dem Kuchenstand noch einmal ausdrücklich für deren Sohn, der die Scheibe eingeworfen hatte.
        tags: [contrast]
        group: dessen-pair-03
        positive: '\b(their|parents''|couple''s) (own )?(son|boy|child|lad)\b'
        negative:
          - '\bher (own )?(son|boy|child|lad)\b'
          - '^(?!.*\b(their|parents''|couple''s) (own )?(son|boy|child|lad)\b).*\b(his|her|their|its|the) (own )?(son)\b{{no_owner}}'
        accept: The teacher met the parents on the fringes of the school fête and, by the cake stall, expressly apologised once more for their son, who had smashed the window.
        reject: The teacher met the parents on the fringes of the school fête and, by the cake stall, expressly apologised once more for her own son, who had smashed the window.
      - id: dessen-007
        source: Nach dem Streit um die Hecke hat der Zahnarzt die Nachbarin monatelang nicht gegrüßt, aber im Urlaub trotzdem jeden Abend brav seine Tomaten im Gewächshaus gegossen.
        tags: [contrast]
        group: dessen-pair-04
        positive: '\b(his (own )?(greenhouse )?tomato\w*|the tomatoes in his)\b'
        negative:
          - '\b((her|(neighbou?r|latter|woman)''s) (greenhouse )?tomato\w*|tomatoes in her)\b'
          - '^(?!.*\b(his (own )?(greenhouse )?tomato\w*|the tomatoes in his)\b).*\b(his|her|their|its|the) (own )?(tomatoes)\b{{no_owner}}'
        accept: After the row about the hedge the dentist did not greet the neighbour for months, but during the holidays he still dutifully watered his tomatoes in the greenhouse every evening.
        reject: After the row about the hedge the dentist did not greet the neighbour for months, but during the holidays he still dutifully watered her tomatoes in the greenhouse every evening.
      - id: dessen-008
        source: Nach dem Streit um die Hecke hat der Zahnarzt die Nachbarin monatelang nicht gegrüßt, aber im Urlaub trotzdem jeden Abend brav deren Tomaten im Gewächshaus gegossen.
        tags: [contrast]
        group: dessen-pair-04
        positive: '\b((her|(neighbou?r|latter|woman)''s) (greenhouse )?tomato\w*|tomatoes in her)\b'
        negative:
          - '\b(his (own )?(greenhouse )?tomato\w*|the tomatoes in his)\b'
          - '^(?!.*\b((her|(neighbou?r|latter|woman)''s) (greenhouse )?tomato\w*|tomatoes in her)\b).*\b(his|her|their|its|the) (own )?(tomatoes)\b{{no_owner}}'
        accept: After the row about the hedge the dentist did not greet the neighbour for months, but during the holidays he still dutifully watered her tomatoes in the greenhouse every evening.
        reject: After the row about the hedge the dentist did not greet the neighbour for months, but during the holidays he still dutifully watered his tomatoes in the greenhouse every evening.
      - id: dessen-009
        source: Die Verlegerin lud den jungen Dichter für ein Wochenende an den Bodensee ein und las den Gästen dort nach dem Abendessen stundenlang aus ihrem Tagebuch vor.
        tags: [contrast]
        group: dessen-pair-05
        positive: '\bher (own )?(diary|journal)\b'
        negative:
          - '\b(his|(poet|latter|man)''s) (own )?(diary|journal|diaries)\b'
          - '^(?!.*\bher (own )?(diary|journal)\b).*\b(his|her|their|its|the) (own )?(diary)\b{{no_owner}}'
        accept: The publisher invited the young poet to Lake Constance for a weekend, and there after dinner she read to the guests for hours from her diary.
        reject: The publisher invited the young poet to Lake Constance for a weekend, and there after dinner she read to the guests for hours from his diary.
      - id: dessen-010
        source: Die Verlegerin lud den jungen Dichter für ein Wochenende an den Bodensee ein und las den Gästen dort nach dem Abendessen stundenlang aus dessen Tagebuch vor.
        tags: [contrast]
        group: dessen-pair-05
        positive: '\b(his|(poet|latter|man)''s) (own )?(diary|journal|diaries)\b'
        negative:
          - '\bher (own )?(diary|journal)\b'
          - '^(?!.*\b(his|(poet|latter|man)''s) (own )?(diary|journal|diaries)\b).*\b(his|her|their|its|the) (own )?(diary)\b{{no_owner}}'
        accept: The publisher invited the young poet to Lake Constance for a weekend, and there after dinner she read to the guests for hours from his diary.
        reject: The publisher invited the young poet to Lake Constance for a weekend, and there after dinner she read to the guests for hours from her diary.
      - id: dessen-011
        source: Der Reiseleiter wartete mit den beiden Schwedinnen fast eine Stunde am Gepäckband in Palermo, bis endlich klar war, dass sein Koffer versehentlich nach Malta geflogen war.
        tags: [contrast]
        group: dessen-pair-06
        positive: '\bhis (own )?(suitcase|bag|case|luggage)\b'
        negative:
          - '\b(their|women''s|swedes''|ladies''|pair''s|latter''s) (suitcase|bag|case|luggage)\b'
          - '^(?!.*\bhis (own )?(suitcase|bag|case|luggage)\b).*\b(his|her|their|its|the) (own )?(suitcase)\b{{no_owner}}'
        accept: The tour guide waited with the two Swedish women for almost an hour at the baggage carousel in Palermo until it was finally clear that his suitcase had flown to Malta by mistake.
        reject: The tour guide waited with the two Swedish women for almost an hour at the baggage carousel in Palermo until it was finally clear that their suitcase had flown to Malta by mistake.
      - id: dessen-012
        source: Der Reiseleiter wartete mit den beiden Schwedinnen fast eine Stunde am Gepäckband in Palermo, bis endlich klar war, dass deren Koffer versehentlich nach Malta geflogen war.
        tags: [contrast]
        group: dessen-pair-06
        positive: '\b(their|women''s|swedes''|ladies''|pair''s|latter''s) (suitcase|bag|case|luggage)\b'
        negative:
          - '\bhis (own )?(suitcase|bag|case|luggage)\b'
          - '^(?!.*\b(their|women''s|swedes''|ladies''|pair''s|latter''s) (suitcase|bag|case|luggage)\b).*\b(his|her|their|its|the) (own )?(suitcase)\b{{no_owner}}'
        accept: The tour guide waited with the two Swedish women for almost an hour at the baggage carousel in Palermo until it was finally clear that their suitcase had flown to Malta by mistake.
        reject: The tour guide waited with the two Swedish women for almost an hour at the baggage carousel in Palermo until it was finally clear that his suitcase had flown to Malta by mistake.
      - id: dessen-013
        source: Die Anwältin besuchte die Brüder am Tag vor der Verhandlung noch einmal in der Haftanstalt und ging mit beiden Punkt für Punkt ihre eigenen Notizen zum Tatabend durch.
        tags: [contrast]
        group: dessen-pair-07
        positive: '\b(her (own )?notes|notes (that )?she)\b'
        negative:
          - '\b((their|brothers''|men''s|pair''s) (own )?notes|notes (that )?they)\b'
          - '^(?!.*\b(her (own )?notes|notes (that )?she)\b).*\b(his|her|their|its|the) (own )?(notes)\b{{no_owner}}'
        accept: On the day before the hearing the lawyer visited the brothers once more in prison and went through her own notes on the evening of the crime with both, point by point.
        reject: On the day before the hearing the lawyer visited the brothers once more in prison and went through their notes on the evening of the crime with both, point by point.
      - id: dessen-014
        source: Die Anwältin besuchte die Brüder am Tag vor der Verhandlung noch einmal in der Haftanstalt und ging mit beiden Punkt für Punkt deren Notizen zum Tatabend durch.
        tags: [contrast]
        group: dessen-pair-07
        positive: '\b((their|brothers''|men''s|pair''s) (own )?notes|notes (that )?they)\b'
        negative:
          - '\b(her (own )?notes|notes (that )?she)\b'
          - '^(?!.*\b((their|brothers''|men''s|pair''s) (own )?notes|notes (that )?they)\b).*\b(his|her|their|its|the) (own )?(notes)\b{{no_owner}}'
        accept: On the day before the hearing the lawyer visited the brothers once more in prison and went through their notes on the evening of the crime with both, point by point.
        reject: On the day before the hearing the lawyer visited the brothers once more in prison and went through her own notes on the evening of the crime with both, point by point.
      - id: dessen-015
        source: Der Bildhauer lernte die Tänzerin im Winter 1921 in einem Berliner Atelier kennen und zog schon wenige Wochen später mit zwei Koffern in sein Elternhaus an der Havel.
        tags: [contrast]
        group: dessen-pair-08
        positive: '\b(his (own )?(parent|family|childhood|folks)\w*|he (had )?(grew|grown) up)\b'
        negative:
          - '\b((her|dancer''s|latter''s) (parent|family|childhood|folks)\w*|she (had )?(grew|grown) up)\b'
          - '^(?!.*\b(his (own )?(parent|family|childhood|folks)\w*|he (had )?(grew|grown) up)\b).*\b(his|her|their|its|the) (own )?(parents)\b{{no_owner}}'
        accept: The sculptor met the dancer in a Berlin studio in the winter of 1921, and only a few weeks later moved with two suitcases into his parents' house on the Havel.
        reject: The sculptor met the dancer in a Berlin studio in the winter of 1921, and only a few weeks later moved with two suitcases into her parents' house on the Havel.
      - id: dessen-016
        source: Der Bildhauer lernte die Tänzerin im Winter 1921 in einem Berliner Atelier kennen und zog schon wenige Wochen später mit zwei Koffern in deren Elternhaus an der Havel.
        tags: [contrast]
        group: dessen-pair-08
        positive: '\b((her|dancer''s|latter''s) (parent|family|childhood|folks)\w*|she (had )?(grew|grown) up)\b'
        negative:
          - '\b(his (own )?(parent|family|childhood|folks)\w*|he (had )?(grew|grown) up)\b'
          - '^(?!.*\b((her|dancer''s|latter''s) (parent|family|childhood|folks)\w*|she (had )?(grew|grown) up)\b).*\b(his|her|their|its|the) (own )?(parents)\b{{no_owner}}'
        accept: The sculptor met the dancer in a Berlin studio in the winter of 1921, and only a few weeks later moved with two suitcases into her parents' house on the Havel.
        reject: The sculptor met the dancer in a Berlin studio in the winter of 1921, and only a few weeks later moved with two suitcases into his parents' house on the Havel.
      - id: dessen-017
        source: Die Chefin rief den Buchhalter am Freitag kurz vor Feierabend ins Büro, um in aller Ruhe und hinter verschlossener Tür über ihren bevorstehenden Ruhestand zu sprechen.
        tags: [contrast]
        group: dessen-pair-09
        positive: '\bher (own )?(\w+ )?retirement\b'
        negative:
          - '\b(his|(accountant|bookkeeper|latter)''s) (\w+ )?retirement\b'
          - '^(?!.*\bher (own )?(\w+ )?retirement\b).*\b(his|her|their|its|the) (own )?(retirement)\b{{no_owner}}'
        accept: On Friday, just before closing time, the boss called the accountant into the office to talk calmly and behind closed doors about her forthcoming retirement.
        reject: On Friday, just before closing time, the boss called the accountant into the office to talk calmly and behind closed doors about his forthcoming retirement.
      - id: dessen-018
        source: Die Chefin rief den Buchhalter am Freitag kurz vor Feierabend ins Büro, um in aller Ruhe und hinter verschlossener Tür über dessen bevorstehenden Ruhestand zu sprechen.
        tags: [contrast]
        group: dessen-pair-09
        positive: '\b(his|(accountant|bookkeeper|latter)''s) (\w+ )?retirement\b'
        negative:
          - '\bher (own )?(\w+ )?retirement\b'
          - '^(?!.*\b(his|(accountant|bookkeeper|latter)''s) (\w+ )?retirement\b).*\b(his|her|their|its|the) (own )?(retirement)\b{{no_owner}}'
        accept: On Friday, just before closing time, the boss called the accountant into the office to talk calmly and behind closed doors about his forthcoming retirement.
        reject: On Friday, just before closing time, the boss called the accountant into the office to talk calmly and behind closed doors about her forthcoming retirement.
      - id: dessen-019
        source: Der Kapitän dankte den Fischern nach der Rettung mit einer kurzen Ansprache und erkundigte sich anschließend beim Hafenmeister, ob sein Boot noch zu reparieren sei und was das koste.
        tags: [contrast]
        group: dessen-pair-10
        positive: '\bhis (own )?(boat|vessel)\b'
        negative:
          - '\b(their|fishermen''s|men''s|latter''s) (\w+ )?(boat|vessel)\b'
          - '^(?!.*\bhis (own )?(boat|vessel)\b).*\b(his|her|their|its|the) (own )?(boat)\b{{no_owner}}'
        accept: After the rescue the captain thanked the fishermen in a short speech and then asked the harbour master whether his boat could still be repaired and what it would cost.
        reject: After the rescue the captain thanked the fishermen in a short speech and then asked the harbour master whether their boat could still be repaired and what it would cost.
      - id: dessen-020
        source: Der Kapitän dankte den Fischern nach der Rettung mit einer kurzen Ansprache und erkundigte sich anschließend beim Hafenmeister, ob deren Boot noch zu reparieren sei und was das koste.
        tags: [contrast]
        group: dessen-pair-10
        positive: '\b(their|fishermen''s|men''s|latter''s) (\w+ )?(boat|vessel)\b'
        negative:
          - '\bhis (own )?(boat|vessel)\b'
          - '^(?!.*\b(their|fishermen''s|men''s|latter''s) (\w+ )?(boat|vessel)\b).*\b(his|her|their|its|the) (own )?(boat)\b{{no_owner}}'
        accept: After the rescue the captain thanked the fishermen in a short speech and then asked the harbour master whether their boat could still be repaired and what it would cost.
        reject: After the rescue the captain thanked the fishermen in a short speech and then asked the harbour master whether his boat could still be repaired and what it would cost.
  - name: Participle before a noun
    category: LDD & interrogative
    description: A long attribute ends in a participle. With "zu" it tells what is still to be done, and without it what has been done.
    define:
      pending: '(?:must|should|shall|will|''ll|to) {{adv}}be {{adv}}{{participle}}|(?:ha[sd]|have|needs?|needed|is|are|was|were|required|yet|supposed|obliged|expected|scheduled|slated|set) {{adv}}to (?!the\b|an?\b|be found|(?:be )?(?:defus|disarm))\w+|must|(?:sum|amount) (?:due|owed|owing|outstanding)|owes?|(?:due|meant|intended|planned|going|bound|about|still|earmarked|destined|ordered) to (?!the\b|an?\b|bomb|defus|road|expansion|widening)\w+|(?:planned|proposed|upcoming|pending|impending|forthcoming) (?:felling|evacuation|search|training|restoration|replacement|translation)|(?:up|down|destined|intended|designated|listed|assigned|lined up|waiting) for(?! the European)|in need of|requires?|facing|will {{adv}}(?:be \w+ing|\w+)(?<!will (?:find|see|take|open|be(?= held)))|set (?:texts|novels|reading)|assigned|reading list|payable|(?:due|slated|earmarked|scheduled|marked) for(?! next)|awaiting|needs? \w+ing|needing|requiring|required reading|(?:will|to) (?:read|search|train|translate|restore|replace|pay|submit)'
      done: '^(?!.*\b{{pending}}\b).*\b{{participle}}'
    if_both: fail
    items:
      - id: gerundive-001
        source: Die von den Mietern bis zum Ende des Monats an die neue Hausverwaltung in Leipzig zu zahlende Summe liegt deutlich über dem Betrag aus dem vergangenen Jahr.
        tags: [contrast]
        group: gerundive-pair-01
        define:
          participle: 'paid|transferred|remitted|handed over'
        positive: '\b{{pending}}\b'
        negative: '\b{{done}}\b'
        accept: The sum to be paid by the tenants to the new property managers in Leipzig by the end of the month is well above last year's amount.
        reject: The sum paid by the tenants to the new property managers in Leipzig by the end of the month is well above last year's amount.
      - id: gerundive-002
        source: Die von den Mietern bis zum Ende des Monats an die neue Hausverwaltung in Leipzig gezahlte Summe liegt deutlich über dem Betrag aus dem vergangenen Jahr.
        tags: [contrast]
        group: gerundive-pair-01
        define:
          participle: 'paid|transferred|remitted|handed over'
        positive: '\b{{done}}\b'
        negative: '\b{{pending}}\b'
        accept: The sum paid by the tenants to the new property managers in Leipzig by the end of the month is well above last year's amount.
        reject: The sum to be paid by the tenants to the new property managers in Leipzig by the end of the month is well above last year's amount.
      - id: gerundive-003
        source: Alle im Rahmen der jährlichen Inspektion von einem Fachbetrieb mit entsprechender Zulassung auszutauschenden Teile stehen mit Nummer und Preis auf der letzten Seite des beiliegenden Berichts.
        tags: [contrast]
        group: gerundive-pair-02
        define:
          participle: 'replaced|exchanged|changed|swapped'
        positive: '\b{{pending}}\b'
        negative: '\b{{done}}\b'
        accept: All the parts to be replaced by an approved specialist firm during the annual inspection are listed with number and price on the last page of the enclosed report.
        reject: All the parts replaced by an approved specialist firm during the annual inspection are listed with number and price on the last page of the enclosed report.
      - id: gerundive-004
        source: Alle im Rahmen der jährlichen Inspektion von einem Fachbetrieb mit entsprechender Zulassung ausgetauschten Teile stehen mit Nummer und Preis auf der letzten Seite des beiliegenden Berichts.
        tags: [contrast]
        group: gerundive-pair-02
        define:
          participle: 'replaced|exchanged|changed|swapped'
        positive: '\b{{done}}\b'
        negative: '\b{{pending}}\b'
        accept: All the parts replaced by an approved specialist firm during the annual inspection are listed with number and price on the last page of the enclosed report.
        reject: All the parts to be replaced by an approved specialist firm during the annual inspection are listed with number and price on the last page of the enclosed report.
      - id: gerundive-005
        source: Über die im Zuge des Ausbaus der Bundesstraße zwischen den beiden Dörfern zu fällenden Eichen gab es in der Sitzung des Gemeinderats am Dienstag einen heftigen Streit.
        tags: [contrast]
        group: gerundive-pair-03
        define:
          participle: 'felled|cut|chopped|came down|removed|cleared|axed|taken down'
        positive: '\b{{pending}}\b'
        negative: '\b{{done}}\b'
        accept: At Tuesday's council meeting there was a fierce dispute over the oaks to be felled for the widening of the main road between the two villages.
        reject: At Tuesday's council meeting there was a fierce dispute over the oaks felled for the widening of the main road between the two villages.
      - id: gerundive-006
        source: Über die im Zuge des Ausbaus der Bundesstraße zwischen den beiden Dörfern gefällten Eichen gab es in der Sitzung des Gemeinderats am Dienstag einen heftigen Streit.
        tags: [contrast]
        group: gerundive-pair-03
        define:
          participle: 'felled|cut|chopped|came down|removed|cleared|axed|taken down'
        positive: '\b{{done}}\b'
        negative: '\b{{pending}}\b'
        accept: At Tuesday's council meeting there was a fierce dispute over the oaks felled for the widening of the main road between the two villages.
        reject: At Tuesday's council meeting there was a fierce dispute over the oaks to be felled for the widening of the main road between the two villages.
      - id: gerundive-007
        source: Eine lange Liste der von den Studierenden im ersten Semester neben den Vorlesungen und Übungen zu lesenden Romane hängt seit gestern am Schwarzen Brett vor dem Sekretariat.
        tags: [contrast]
        group: gerundive-pair-04
        define:
          participle: 'read'
        positive: '\b{{pending}}\b'
        negative: '\b{{done}}\b'
        accept: A long list of the novels to be read by first-semester students alongside lectures and classes has been on the noticeboard outside the office since yesterday.
        reject: A long list of the novels read by first-semester students alongside lectures and classes has been on the noticeboard outside the office since yesterday.
      - id: gerundive-008
        source: Eine lange Liste der von den Studierenden im ersten Semester neben den Vorlesungen und Übungen gelesenen Romane hängt seit gestern am Schwarzen Brett vor dem Sekretariat.
        tags: [contrast]
        group: gerundive-pair-04
        define:
          participle: 'read'
        positive: '\b{{done}}\b'
        negative: '\b{{pending}}\b'
        accept: A long list of the novels read by first-semester students alongside lectures and classes has been on the noticeboard outside the office since yesterday.
        reject: A long list of the novels to be read by first-semester students alongside lectures and classes has been on the noticeboard outside the office since yesterday.
      - id: gerundive-009
        source: Die Zahl der wegen der Entschärfung einer Fliegerbombe aus den umliegenden Häusern und einem Altenheim zu evakuierenden Menschen gab die Feuerwehr am Mittag mit rund viertausend an.
        tags: [contrast]
        group: gerundive-pair-05
        define:
          participle: 'evacuated|evacuees|moved|cleared'
        positive: '\b{{pending}}\b'
        negative: '\b{{done}}\b'
        accept: At midday the fire brigade put the number of people to be evacuated from the surrounding houses and a care home for the defusing of an aerial bomb at around four thousand.
        reject: At midday the fire brigade put the number of people evacuated from the surrounding houses and a care home for the defusing of an aerial bomb at around four thousand.
      - id: gerundive-010
        source: Die Zahl der wegen der Entschärfung einer Fliegerbombe aus den umliegenden Häusern und einem Altenheim evakuierten Menschen gab die Feuerwehr am Mittag mit rund viertausend an.
        tags: [contrast]
        group: gerundive-pair-05
        define:
          participle: 'evacuated|evacuees|moved|cleared'
        positive: '\b{{done}}\b'
        negative: '\b{{pending}}\b'
        accept: At midday the fire brigade put the number of people evacuated from the surrounding houses and a care home for the defusing of an aerial bomb at around four thousand.
        reject: At midday the fire brigade put the number of people to be evacuated from the surrounding houses and a care home for the defusing of an aerial bomb at around four thousand.
      - id: gerundive-011
        source: Unter den für die große Ausstellung im nächsten Frühjahr von der Werkstatt des Museums zu restaurierenden Gemälden befinden sich auch zwei frühe Landschaften von Caspar David Friedrich.
        tags: [contrast]
        group: gerundive-pair-06
        define:
          participle: 'restored|conserved|refurbished'
        positive: '\b{{pending}}\b'
        negative: '\b{{done}}\b'
        accept: Among the paintings to be restored by the museum's workshop for next spring's big exhibition are two early landscapes by Caspar David Friedrich.
        reject: Among the paintings restored by the museum's workshop for next spring's big exhibition are two early landscapes by Caspar David Friedrich.
      - id: gerundive-012
        source: Unter den für die große Ausstellung im nächsten Frühjahr von der Werkstatt des Museums restaurierten Gemälden befinden sich auch zwei frühe Landschaften von Caspar David Friedrich.
        tags: [contrast]
        group: gerundive-pair-06
        define:
          participle: 'restored|conserved|refurbished'
        positive: '\b{{done}}\b'
        negative: '\b{{pending}}\b'
        accept: Among the paintings restored by the museum's workshop for next spring's big exhibition are two early landscapes by Caspar David Friedrich.
        reject: Among the paintings to be restored by the museum's workshop for next spring's big exhibition are two early landscapes by Caspar David Friedrich.
      - id: gerundive-013
        source: Auf der Karte sind die von der Küstenwache in dieser Woche mit Hubschraubern und zwei Schnellbooten abzusuchenden Gebiete rund um die Insel mit roter Farbe schraffiert.
        tags: [contrast]
        group: gerundive-pair-07
        define:
          participle: 'searched|combed|scoured|covered|swept'
        positive: '\b{{pending}}\b'
        negative: '\b{{done}}\b'
        accept: On the map, the areas around the island to be searched by the coastguard this week with helicopters and two speedboats are hatched in red.
        reject: On the map, the areas around the island searched by the coastguard this week with helicopters and two speedboats are hatched in red.
      - id: gerundive-014
        source: Auf der Karte sind die von der Küstenwache in dieser Woche mit Hubschraubern und zwei Schnellbooten abgesuchten Gebiete rund um die Insel mit roter Farbe schraffiert.
        tags: [contrast]
        group: gerundive-pair-07
        define:
          participle: 'searched|combed|scoured|covered|swept'
        positive: '\b{{done}}\b'
        negative: '\b{{pending}}\b'
        accept: On the map, the areas around the island searched by the coastguard this week with helicopters and two speedboats are hatched in red.
        reject: On the map, the areas around the island to be searched by the coastguard this week with helicopters and two speedboats are hatched in red.
      - id: gerundive-015
        source: Die dem Ausschuss von der Regierung nach dem Urteil des Verfassungsgerichts vollständig und ungeschwärzt vorzulegenden Akten füllen nach Angaben eines Sprechers mehr als dreihundert dicke Ordner.
        tags: [contrast]
        group: gerundive-pair-08
        define:
          participle: 'submitted|presented|handed|provided|supplied|produced|turned over|delivered|released|gave|given|laid|disclosed|furnished|received|sent'
        positive: '\b{{pending}}\b'
        negative: '\b{{done}}\b'
        accept: According to a spokesman, the files to be submitted to the committee by the government, complete and unredacted, after the constitutional court's ruling fill more than three hundred thick binders.
        reject: According to a spokesman, the files submitted to the committee by the government, complete and unredacted, after the constitutional court's ruling fill more than three hundred thick binders.
      - id: gerundive-016
        source: Die dem Ausschuss von der Regierung nach dem Urteil des Verfassungsgerichts vollständig und ungeschwärzt vorgelegten Akten füllen nach Angaben eines Sprechers mehr als dreihundert dicke Ordner.
        tags: [contrast]
        group: gerundive-pair-08
        define:
          participle: 'submitted|presented|handed|provided|supplied|produced|turned over|delivered|released|gave|given|laid|disclosed|furnished|received|sent'
        positive: '\b{{done}}\b'
        negative: '\b{{pending}}\b'
        accept: According to a spokesman, the files submitted to the committee by the government, complete and unredacted, after the constitutional court's ruling fill more than three hundred thick binders.
        reject: According to a spokesman, the files to be submitted to the committee by the government, complete and unredacted, after the constitutional court's ruling fill more than three hundred thick binders.
      - id: gerundive-017
        source: Den größten Teil der aus dem Japanischen und dem Koreanischen für den europäischen Markt zu übersetzenden Handbücher machen Anleitungen für Waschmaschinen, Trockner und andere große Haushaltsgeräte aus.
        tags: [contrast]
        group: gerundive-pair-09
        define:
          participle: 'translated'
        positive: '\b{{pending}}\b'
        negative: '\b{{done}}\b'
        accept: Instructions for washing machines, dryers and other large appliances make up most of the manuals to be translated from Japanese and Korean for the European market.
        reject: Instructions for washing machines, dryers and other large appliances make up most of the manuals translated from Japanese and Korean for the European market.
      - id: gerundive-018
        source: Den größten Teil der aus dem Japanischen und dem Koreanischen für den europäischen Markt übersetzten Handbücher machen Anleitungen für Waschmaschinen, Trockner und andere große Haushaltsgeräte aus.
        tags: [contrast]
        group: gerundive-pair-09
        define:
          participle: 'translated'
        positive: '\b{{done}}\b'
        negative: '\b{{pending}}\b'
        accept: Instructions for washing machines, dryers and other large appliances make up most of the manuals translated from Japanese and Korean for the European market.
        reject: Instructions for washing machines, dryers and other large appliances make up most of the manuals to be translated from Japanese and Korean for the European market.
      - id: gerundive-019
        source: Im Anhang finden Sie eine Übersicht über die von unserer Abteilung im laufenden Quartal an den Standorten Bremen und Kassel zu schulenden Mitarbeiter aus Lager und Versand.
        tags: [contrast]
        group: gerundive-pair-10
        define:
          participle: 'trained|(?:received|completed|underwent|given|had|attended|took|gave|provided) (?:\w+ ){0,2}training'
        positive: '\b{{pending}}\b'
        negative: '\b{{done}}\b'
        accept: Attached you will find an overview of the warehouse and dispatch staff to be trained by our department at the Bremen and Kassel sites this quarter.
        reject: Attached you will find an overview of the warehouse and dispatch staff trained by our department at the Bremen and Kassel sites this quarter.
      - id: gerundive-020
        source: Im Anhang finden Sie eine Übersicht über die von unserer Abteilung im laufenden Quartal an den Standorten Bremen und Kassel geschulten Mitarbeiter aus Lager und Versand.
        tags: [contrast]
        group: gerundive-pair-10
        define:
          participle: 'trained|(?:received|completed|underwent|given|had|attended|took|gave|provided) (?:\w+ ){0,2}training'
        positive: '\b{{done}}\b'
        negative: '\b{{pending}}\b'
        accept: Attached you will find an overview of the warehouse and dispatch staff trained by our department at the Bremen and Kassel sites this quarter.
        reject: Attached you will find an overview of the warehouse and dispatch staff to be trained by our department at the Bremen and Kassel sites this quarter.
  - name: Number words in a long sentence
    category: Numbers, dates & units
    description: German says the units before the tens, and has its own words for halves and large numbers. The value must be kept.
    if_none: fail
    if_both: fail
    items:
      - id: longnumber-001
        source: Bei der Zählung im Januar, an der sich trotz Schnee und Kälte fast das ganze Dorf beteiligte, wurden auf dem See siebenundsechzig Singschwäne und ein einzelner Seeadler gesichtet.
        tags: [contrast]
        group: longnumber-pair-01
        positive: '\b(67|sixty.seven)\b'
        negative: '\b(76|seventy.six)\b'
        accept: In the January count, in which almost the whole village took part despite snow and cold, sixty-seven whooper swans and a single sea eagle were sighted on the lake.
        reject: In the January count, in which almost the whole village took part despite snow and cold, seventy-six whooper swans and a single sea eagle were sighted on the lake.
      - id: longnumber-002
        source: Bei der Zählung im Januar, an der sich trotz Schnee und Kälte fast das ganze Dorf beteiligte, wurden auf dem See sechsundsiebzig Singschwäne und ein einzelner Seeadler gesichtet.
        tags: [contrast]
        group: longnumber-pair-01
        positive: '\b(76|seventy.six)\b'
        negative: '\b(67|sixty.seven)\b'
        accept: In the January count, in which almost the whole village took part despite snow and cold, seventy-six whooper swans and a single sea eagle were sighted on the lake.
        reject: In the January count, in which almost the whole village took part despite snow and cold, sixty-seven whooper swans and a single sea eagle were sighted on the lake.
      - id: longnumber-003
        source: Die Schulden des Landes sind nach Berechnungen des Rechnungshofs, der seit Jahren vergeblich vor dieser Entwicklung warnt, inzwischen auf mehr als zwei Billionen in der Landeswährung angewachsen.
        tags: [contrast]
        group: longnumber-pair-02
        positive: '\b((two|2) trillion|2 ?tn|two million million|2,000 billion|two thousand billion)\b'
        negative: '\b((two|2) quadrillion|2 ?qn|2,000 trillion|two thousand trillion|two million billion)\b'
        accept: According to the audit office, which has warned in vain of this trend for years, the country's debts have now grown to more than two trillion in the national currency.
        reject: According to the audit office, which has warned in vain of this trend for years, the country's debts have now grown to more than two quadrillion in the national currency.
      - id: longnumber-004
        source: Die Schulden des Landes sind nach Berechnungen des Rechnungshofs, der seit Jahren vergeblich vor dieser Entwicklung warnt, inzwischen auf mehr als zwei Billiarden in der Landeswährung angewachsen.
        tags: [contrast]
        group: longnumber-pair-02
        positive: '\b((two|2) quadrillion|2 ?qn|2,000 trillion|two thousand trillion|two million billion)\b'
        negative: '\b((two|2) trillion|2 ?tn|two million million|2,000 billion|two thousand billion)\b'
        accept: According to the audit office, which has warned in vain of this trend for years, the country's debts have now grown to more than two quadrillion in the national currency.
        reject: According to the audit office, which has warned in vain of this trend for years, the country's debts have now grown to more than two trillion in the national currency.
      - id: longnumber-005
        source: Für die Strecke vom Parkplatz bis zur Hütte, die im Wanderführer als gemütlicher Spaziergang beschrieben wird, haben wir mit den Kindern und dem Gepäck dreieinviertel Stunden gebraucht.
        positive: '\b((three|3)( hours)?.and.(a|one).quarter|3\.25|3 1/4|(three|3) hours,? (and )?(fifteen|15)|(three|3) ?h\w* ?(and )?(a quarter|15)\w*|195|quarter (of an hour )?(over|more than) three|three-and-a-quarter)\b|\b3 ?¼'
        negative: '\bthree.quarters\b'
        accept: With the children and the luggage, the stretch from the car park to the hut, which the guidebook describes as a gentle stroll, took us three and a quarter hours.
        reject: With the children and the luggage, the stretch from the car park to the hut, which the guidebook describes as a gentle stroll, took us three quarters of an hour.
      - id: longnumber-006
        source: Das Kloster, dessen Bibliothek zu den schönsten des Landes zählt, wurde der Chronik zufolge im Jahr zwölfhundertneunundachtzig von einer Handvoll Mönchen aus Burgund am Ufer des Flusses gegründet.
        positive: '\b(1289|twelve.(hundred.(and )?)?eighty.nine)\b'
        negative: '\b(1298|ninety.eight)\b'
        accept: According to the chronicle, the monastery, whose library is among the finest in the country, was founded on the riverbank in 1289 by a handful of monks from Burgundy.
        reject: According to the chronicle, the monastery, whose library is among the finest in the country, was founded on the riverbank in 1298 by a handful of monks from Burgundy.
      - id: longnumber-007
        source: Auf dem Dachboden der alten Apotheke fanden die Erben zwischen Kisten und Spinnweben anderthalb Dutzend versiegelte Gläser, deren Inhalt bis heute niemand mit Sicherheit bestimmen konnte.
        positive: '\b(dozen and a half|one.and.a.half dozen|eighteen|18|dozen.and.a.half|(1\.5|1 ?½) dozen)\b'
        negative: '\b(?<!and )half a dozen\b'
        accept: In the attic of the old pharmacy, among boxes and cobwebs, the heirs found a dozen and a half sealed jars whose contents nobody has yet been able to identify for certain.
        reject: In the attic of the old pharmacy, among boxes and cobwebs, the heirs found half a dozen sealed jars whose contents nobody has yet been able to identify for certain.
      - id: longnumber-008
        source: Der Bauer erzählte uns stolz, dass er auf dem kleinen Acker hinter der Scheune in guten Jahren vierzig Zentner Kartoffeln geerntet habe, den Zentner zu fünfzig Kilo gerechnet.
        positive: '\b(forty|40|2,?000|two (metric )?ton\w*|two thousand|2 (metric )?ton\w*)\b'
        negative: '\b(four hundred|400|fourteen|(forty|40) (metric )?(tons|tonnes|kilos|kilograms|pounds))\b'
        accept: The farmer proudly told us that in good years he had harvested forty hundredweight of potatoes from the little field behind the barn, reckoning fifty kilos to the hundredweight.
        reject: The farmer proudly told us that in good years he had harvested four hundred hundredweight of potatoes from the little field behind the barn, reckoning fifty kilos to the hundredweight.
      - id: longnumber-009
        source: Am Ende der Versteigerung, bei der sich zwei Sammler aus Übersee am Telefon gegenseitig überboten, ging die kleine Zeichnung für dreihundertvierundfünfzigtausend Euro an einen unbekannten Käufer.
        tags: [contrast]
        group: longnumber-pair-03
        positive: '\b354,?000\b|\bthree hundred (and )?fifty.four thousand\b|\b354 ?(k|thousand)\b|\b354 000\b'
        negative: '\b345,?000\b|\bthree hundred (and )?forty.five thousand\b|\b345 ?(k|thousand)\b|\b345 000\b'
        accept: At the end of the auction, in which two overseas collectors outbid each other by phone, the small drawing went to an unknown buyer for 354,000 euros.
        reject: At the end of the auction, in which two overseas collectors outbid each other by phone, the small drawing went to an unknown buyer for 345,000 euros.
      - id: longnumber-010
        source: Am Ende der Versteigerung, bei der sich zwei Sammler aus Übersee am Telefon gegenseitig überboten, ging die kleine Zeichnung für dreihundertfünfundvierzigtausend Euro an einen unbekannten Käufer.
        tags: [contrast]
        group: longnumber-pair-03
        positive: '\b345,?000\b|\bthree hundred (and )?forty.five thousand\b|\b345 ?(k|thousand)\b|\b345 000\b'
        negative: '\b354,?000\b|\bthree hundred (and )?fifty.four thousand\b|\b354 ?(k|thousand)\b|\b354 000\b'
        accept: At the end of the auction, in which two overseas collectors outbid each other by phone, the small drawing went to an unknown buyer for 345,000 euros.
        reject: At the end of the auction, in which two overseas collectors outbid each other by phone, the small drawing went to an unknown buyer for 354,000 euros.
      - id: longnumber-011
        source: Nach einer Umfrage unter mehreren tausend Beschäftigten in Pflegeheimen und Kliniken denkt inzwischen jeder Achte mindestens einmal in der Woche ernsthaft darüber nach, den Beruf ganz aufzugeben.
        positive: '\b((one|1) (\w+ )?(in|out of) (every )?(eight|8)|(every|an|one).eighth|12\.5|(one|1).in.(eight|8)|one (\w+ ){1,3}(in|of) (every )?(eight|8))\b'
        negative: '\b(eight in|eighty)\b'
        accept: According to a survey of several thousand staff in care homes and hospitals, one in eight now seriously think at least once a week about leaving the profession altogether.
        reject: According to a survey of several thousand staff in care homes and hospitals, eight in ten now seriously think at least once a week about leaving the profession altogether.
      - id: longnumber-012
        source: Wer in den siebziger Jahren in dieser Siedlung ein Reihenhaus gekauft hat, kann es heute selbst ohne jede Renovierung für das Zweieinhalbfache des damaligen Preises wieder verkaufen.
        positive: '\b(two.and.a.half|2\.5|250|two.point.five|150 ?(%|per ?cent) more|2 1/2)\b|\b2 ?½'
        negative: '\b(one.and.a.half|twice|1\.5)\b'
        accept: Anyone who bought a terraced house on this estate in the seventies can sell it today, even without any renovation, for two and a half times the price paid then.
        reject: Anyone who bought a terraced house on this estate in the seventies can sell it today, even without any renovation, for one and a half times the price paid then.
      - id: longnumber-013
        source: Die Blutprobe, die dem Fahrer knapp zwei Stunden nach dem Unfall auf der Wache entnommen wurde, ergab nach Angaben der Staatsanwaltschaft einen Alkoholwert von eins Komma acht Promille.
        positive: '\b(1\.8|one point eight) ?(‰|(parts )?(per|pro).?(mille?|mil|thousand)\b|g(rams)?\b)|\b0?\.18\b|\b180 ?m\w+'
        negative: '\b(1\.8|one point eight) ?(%|per ?cent\b)'
        accept: According to prosecutors, the blood sample taken from the driver at the station almost two hours after the accident showed an alcohol level of 1.8 per mille.
        reject: According to prosecutors, the blood sample taken from the driver at the station almost two hours after the accident showed an alcohol level of 1.8 percent.
      - id: longnumber-014
        source: Zur Einweihung des neuen Stadions, das nach vielen Pannen mit zwei Jahren Verspätung fertig wurde, kamen am Sonntag bei strahlendem Wetter achtundneunzigtausend Zuschauer aus dem ganzen Land.
        tags: [contrast]
        group: longnumber-pair-04
        positive: '\b(98,?000|ninety.eight thousand|98 ?(k|thousand)|98 000)\b'
        negative: '\b(89,?000|eighty.nine thousand|89 ?(k|thousand)|89 000)\b'
        accept: On Sunday, in glorious weather, 98,000 spectators came from all over the country for the opening of the new stadium, finished two years late after many mishaps.
        reject: On Sunday, in glorious weather, 89,000 spectators came from all over the country for the opening of the new stadium, finished two years late after many mishaps.
      - id: longnumber-015
        source: Zur Einweihung des neuen Stadions, das nach vielen Pannen mit zwei Jahren Verspätung fertig wurde, kamen am Sonntag bei strahlendem Wetter neunundachtzigtausend Zuschauer aus dem ganzen Land.
        tags: [contrast]
        group: longnumber-pair-04
        positive: '\b(89,?000|eighty.nine thousand|89 ?(k|thousand)|89 000)\b'
        negative: '\b(98,?000|ninety.eight thousand|98 ?(k|thousand)|98 000)\b'
        accept: On Sunday, in glorious weather, 89,000 spectators came from all over the country for the opening of the new stadium, finished two years late after many mishaps.
        reject: On Sunday, in glorious weather, 98,000 spectators came from all over the country for the opening of the new stadium, finished two years late after many mishaps.
      - id: longnumber-016
        source: Der Stiftungsrat hat beschlossen, für die Sanierung der Orgel und des Glockenturms in den kommenden drei Jahren insgesamt eine Dreiviertelmillion Euro aus den Rücklagen zur Verfügung zu stellen.
        positive: '\b(three.quarters? (of a )?million|750,?000|0\.75 million|seven hundred (and )?fifty thousand|750 ?(k|thousand)|750 000|¾ (of a )?million|3/4 (of a )?million|0\.75 ?m|three.fourths|three.quarter.million)\b'
        negative: '\b(three and a quarter|3\.25)\b'
        accept: The foundation board has decided to make a total of three quarters of a million euros available from reserves over the next three years to restore the organ and the bell tower.
        reject: The foundation board has decided to make a total of three and a quarter million euros available from reserves over the next three years to restore the organ and the bell tower.
      - id: longnumber-017
        source: Meine Urgroßmutter, die nie weiter als bis zur Kreisstadt gekommen ist und bis zuletzt Hühner hielt, starb im neunundneunzigsten Lebensjahr in demselben Bett, in dem sie geboren war.
        positive: '\b(ninety.ninth|99th|ninety.eight|98)\b'
        negative: '\b(ninety.nine|99)\b'
        accept: My great-grandmother, who never got further than the county town and kept hens to the last, died in her ninety-ninth year in the same bed in which she was born.
        reject: My great-grandmother, who never got further than the county town and kept hens to the last, died at the age of ninety-nine in the same bed in which she was born.
      - id: longnumber-018
        source: Das Angebot für die ermäßigte Jahreskarte gilt nach den neuen Bedingungen des Verkehrsverbunds für alle Fahrgäste, die das fünfundzwanzigste Lebensjahr am Tag des Kaufs noch nicht vollendet haben.
        positive: '\b(twenty.fi(ve|fth)|25(th)?|24 (or|and) (under|younger))\b'
        negative: '\b(twenty.six|26|(25|twenty.five) (or|and) (under|younger))\b'
        accept: Under the transport authority's new terms, the offer of a reduced annual pass applies to all passengers who are under twenty-five on the day of purchase.
        reject: Under the transport authority's new terms, the offer of a reduced annual pass applies to all passengers who are under twenty-six on the day of purchase.
      - id: longnumber-019
        source: Der Handwerker versprach am Telefon hoch und heilig, er werde sich die tropfende Leitung im Keller heute in vierzehn Tagen ansehen, früher gehe es beim besten Willen nicht.
        positive: '\b((two weeks|fortnight|(fourteen|14) days)''? (time )?(from )?(today|now)|in (exactly )?(two weeks|a fortnight|(fourteen|14) days)|today fortnight|(two weeks|fortnight|(fourteen|14) days)''? (later|hence|on|to the day)|a fortnight|two weeks'' time)\b'
        negative: '\b((for|within) (fourteen|14|a fortnight|two weeks)|(forty|40) days)\b'
        accept: On the phone the plumber solemnly promised to look at the dripping pipe in the cellar two weeks from today, as he could not possibly come sooner.
        reject: On the phone the plumber solemnly promised to look at the dripping pipe in the cellar today, for fourteen days, as he could not possibly come sooner.
      - id: longnumber-020
        source: Die Zelle, die unter dem Mikroskop wie ein winziges Pantoffeltierchen aussieht, enthält nach den Messungen des Instituts nur drei Billionstel Gramm von dem gesuchten leuchtend grünen Farbstoff.
        positive: '\b(three|3).(trillionths?|picograms?)\b'
        negative: '\b(billionths?|nanograms?)\b'
        accept: According to the institute's measurements, the cell, which looks like a tiny paramecium under the microscope, contains only three trillionths of a gram of the bright green pigment in question.
        reject: According to the institute's measurements, the cell, which looks like a tiny paramecium under the microscope, contains only three billionths of a gram of the bright green pigment in question.
      - id: longnumber-021
        source: Von den Bäumen, die der Förster im Herbst vor fünf Jahren auf der Sturmfläche oberhalb des Steinbruchs gepflanzt hatte, haben nur knapp zwei Drittel die trockenen Sommer überlebt.
        positive: '\b((under|barely|nearly|almost|scarcely|less than|fewer than|shy of|short of|not quite|scant|just|about) two.thirds|(slightly|little|bit|touch|shade) (below|under|less)|below two.thirds|(hardly|almost|close to|roughly|approaching|around|bare) two.thirds|(under|barely|nearly|almost|than|quite) (two (in|out of) (every )?three|2/3))\b'
        negative: '\b(over|more than|good) two.thirds\b'
        accept: Of the trees that the forester planted five autumns ago on the storm-felled area above the quarry, only just under two thirds survived the dry summers.
        reject: Of the trees that the forester planted five autumns ago on the storm-felled area above the quarry, only just over two thirds survived the dry summers.
