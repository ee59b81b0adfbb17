since: 2
pair: de-en
tags: [hard]
ignore_case: true
define:
  poss: 'my|your|his|her|its|our|their'
  det: 'the|an?|this|that|these|those|{{poss}}'
  by: 'by|(?<=\b(?:got|gets?|getting|receiv\w+|takes?|taking|took|suffered) .*)from|at the hands of'
  active: '(?<!\b(?:is|are|was|were|be|been|being|got|gets?|getting|the|an?) (?:\w+ly )?)|(?=\w+ing\b)(?<!\b(?:the|an?) )'
  agentive: '\b{{by}} (?:(?!and |that |who |{{verb}} )[\w''-]+,? ){0,4}(?:\w+-){0,3}'
  causative: '\b(?:had|has|kept|gave|given|giving|gives?) (?:the|an?|his|her) (?:[\w-]+ ){0,2}(?:\w+-){0,3}'
  other_verb: '^(?!.*\b{{verb}}\b)'
  then_subject: '(?:,? (?:\w+ ){0,3}(?:whom?|that|which|whose))?,? (?:{{det}} )?(?:two |old |the )*(?:\w+-){0,3}'
phenomena:
  - name: Implausible roles
    category: Ambiguity
    description: Case or verb agreement shows who does what to whom, even where the opposite would be more usual.
    positive:
      - '\b{{agent}}\b.*\b{{verb}}\b.*(?<!{{agentive}})\b{{patient}}\b'
      - '\b{{patient}}\b.*\b{{verb}}\b.*{{agentive}}{{agent}}\b'
      - '\b{{patient}}\b(?:(?!\b{{verb}}\b).)*(?<!{{causative}})\b{{agent}}(?:''d)? (?:[\w''-]+ ){0,6}{{active}}{{verb}}\b'
      - '\b{{agent}}\b.*{{causative}}{{patient}}\b.*\b{{verb}}\b(?!.*{{agentive}}{{patient}}\b)'
      - '{{other_verb}}.*\b{{patient}}({{then_subject}}|\b.*{{agentive}}){{agent}}\b'
      - '{{other_verb}}.*\b{{agent}}\b(?!{{then_subject}}{{patient}}).*(?<!{{agentive}})\b{{patient}}\b'
    negative:
      - '\b{{patient}}\b.*\b{{verb}}\b.*(?<!{{agentive}})\b{{agent}}\b'
      - '\b{{agent}}\b.*\b{{verb}}\b.*{{agentive}}{{patient}}\b'
      - '\b{{agent}}\b(?:(?!\b{{verb}}\b).)*(?<!{{causative}})\b{{patient}}(?:''d)? (?:[\w''-]+ ){0,6}{{active}}{{verb}}\b'
      - '\b{{patient}}\b.*{{causative}}{{agent}}\b.*\b{{verb}}\b(?!.*{{agentive}}{{agent}}\b)'
      - '{{other_verb}}.*\b{{agent}}({{then_subject}}|\b.*{{agentive}}){{patient}}\b'
      - '{{other_verb}}.*\b{{patient}}\b(?!{{then_subject}}{{agent}}).*(?<!{{agentive}})\b{{agent}}\b'
      - '^(?!.*\b({{agent}}|{{patient}})\b).+'
    items:
      - id: oddrole-001
        source: Wie die Lokalzeitung am Montag unter Berufung auf mehrere Augenzeugen berichtete, hat den Briefträger am Samstag kurz nach neun in der Gartenstraße ohne jede Vorwarnung der Dackel gebissen.
        tags: [contrast]
        group: oddrole-pair-01
        define:
          agent: 'dachshund|dog'
          patient: 'postman|mailman|carrier|postie|postal worker|mail ?man'
          verb: 'bit|bitten|bites?|biting|nipped|sank|sunk'
        accept: As the local paper reported on Monday, citing several eyewitnesses, the dachshund bit the postman without any warning in Gartenstraße shortly after nine on Saturday.
        reject: As the local paper reported on Monday, citing several eyewitnesses, the postman bit the dachshund without any warning in Gartenstraße shortly after nine on Saturday.
      - id: oddrole-002
        source: Wie die Lokalzeitung am Montag unter Berufung auf mehrere Augenzeugen berichtete, hat der Briefträger am Samstag kurz nach neun in der Gartenstraße ohne jede Vorwarnung den Dackel gebissen.
        tags: [contrast]
        group: oddrole-pair-01
        define:
          agent: 'postman|mailman|carrier|postie|postal worker|mail ?man'
          patient: 'dachshund|dog'
          verb: 'bit|bitten|bites?|biting|nipped|sank|sunk'
        accept: As the local paper reported on Monday, citing several eyewitnesses, the postman bit the dachshund without any warning in Gartenstraße shortly after nine on Saturday.
        reject: As the local paper reported on Monday, citing several eyewitnesses, the dachshund bit the postman without any warning in Gartenstraße shortly after nine on Saturday.
      - id: oddrole-003
        source: Nach einer Verfolgungsjagd durch die halbe Altstadt, die erst in einem Hinterhof am Fischmarkt endete, hat den Polizisten schließlich gegen Mitternacht der Einbrecher an ein Geländer gefesselt.
        define:
          agent: 'burglar|intruder|thief|housebreaker|robber'
          patient: 'policeman|officer|cop|constable|copper'
          verb: 'tied|tying|(hand)?cuff\w*|bound|chain\w*|shackl\w*|lashed|trussed|manacled'
        accept: After a chase through half the old town, which ended only in a back yard at the fish market, the burglar finally tied the policeman to a railing around midnight.
        reject: After a chase through half the old town, which ended only in a back yard at the fish market, the policeman finally tied the burglar to a railing around midnight.
      - id: oddrole-004
        source: Weil im ganzen Krankenhaus der Strom ausgefallen war und niemand sonst die Nerven behielt, musste den Chirurgen in jener Nacht immer wieder der Patient beruhigen, so erzählt man es jedenfalls.
        define:
          agent: 'patient'
          patient: 'surgeon'
          verb: 'calm\w*|reassur\w*|sooth\w*'
        accept: Because the power had failed throughout the hospital and nobody else kept their nerve, the patient had to calm the surgeon again and again that night, or so the story goes.
        reject: Because the power had failed throughout the hospital and nobody else kept their nerve, the surgeon had to calm the patient again and again that night, or so the story goes.
      - id: oddrole-005
        source: In der letzten Stunde vor den Sommerferien, als draußen schon die Busse warteten und keiner mehr zuhörte, haben die Lehrerin die Erstklässler wegen der ständigen Unpünktlichkeit streng ermahnt.
        define:
          agent: 'graders|pupils|children|students|first-years|kids|class|infants|year ones?'
          patient: 'teacher'
          verb: 'reprimand\w*|admonish\w*|warn\w*|scold\w*|told|rebuk\w*|telling-off|talking-to|lectur\w*|chid\w*'
        accept: In the last lesson before the summer holidays, when the buses were already waiting outside and nobody was listening any more, the first graders sternly reprimanded the teacher for always being late.
        reject: In the last lesson before the summer holidays, when the buses were already waiting outside and nobody was listening any more, the teacher sternly reprimanded the first graders for always being late.
      - id: oddrole-006
        source: Auf den verwackelten Aufnahmen, die ein Urlauber am frühen Morgen vom Balkon aus gemacht hat, jagt den Hasen der Fuchs minutenlang quer über die frisch gemähte Wiese hinter dem Hotel.
        tags: [contrast]
        group: oddrole-pair-02
        define:
          agent: 'fox'
          patient: 'hare|rabbit'
          verb: 'chas\w*|hunt\w*|pursu\w*'
        accept: In the shaky footage that a holidaymaker took from the balcony early in the morning, the fox chases the hare for minutes across the freshly mown meadow behind the hotel.
        reject: In the shaky footage that a holidaymaker took from the balcony early in the morning, the hare chases the fox for minutes across the freshly mown meadow behind the hotel.
      - id: oddrole-007
        source: Auf den verwackelten Aufnahmen, die ein Urlauber am frühen Morgen vom Balkon aus gemacht hat, jagt den Fuchs der Hase minutenlang quer über die frisch gemähte Wiese hinter dem Hotel.
        tags: [contrast]
        group: oddrole-pair-02
        define:
          agent: 'hare|rabbit'
          patient: 'fox'
          verb: 'chas\w*|hunt\w*|pursu\w*'
        accept: In the shaky footage that a holidaymaker took from the balcony early in the morning, the hare chases the fox for minutes across the freshly mown meadow behind the hotel.
        reject: In the shaky footage that a holidaymaker took from the balcony early in the morning, the fox chases the hare for minutes across the freshly mown meadow behind the hotel.
      - id: oddrole-008
        source: Obwohl die See an diesem Nachmittag ungewöhnlich ruhig war und am Strand nur die gelbe Flagge wehte, musste den Rettungsschwimmer am Ende ein achtzigjähriger Tourist aus dem Wasser ziehen.
        define:
          agent: 'tourist|holidaymaker|vacationer|visitor|octogenarian'
          patient: 'life ?guard'
          verb: 'pull\w*|drag\w*|haul\w*|rescu\w*|fish\w*'
        accept: Although the sea was unusually calm that afternoon and only the yellow flag was flying on the beach, in the end an eighty-year-old tourist had to pull the lifeguard out of the water.
        reject: Although the sea was unusually calm that afternoon and only the yellow flag was flying on the beach, in the end the lifeguard had to pull an eighty-year-old tourist out of the water.
      - id: oddrole-009
        source: Kurz vor dem Abpfiff, als es im Stadion ohnehin schon drunter und drüber ging, hat den Schiedsrichter doch tatsächlich der Torwart vom Platz geschickt, und zwar unter dem Jubel beider Fankurven.
        define:
          agent: '(goal)?keeper|goalie'
          patient: 'ref(eree)?'
          verb: 'sen[td]|order\w*'
        accept: Shortly before the final whistle, when the stadium was already in chaos, the goalkeeper actually sent the referee off, to cheers from both ends.
        reject: Shortly before the final whistle, when the stadium was already in chaos, the referee actually sent the goalkeeper off, to cheers from both ends.
      - id: oddrole-010
        source: Bei der Verhandlung, die wegen des großen Andrangs in die Stadthalle verlegt worden war, befragte den Richter fast zwei Stunden lang der Angeklagte, ohne dass jemand dagegen eingeschritten wäre.
        define:
          agent: 'defendant|accused'
          patient: 'judge'
          verb: 'question\w*|interrogat\w*|examin\w*|grill\w*|quizz\w*'
        accept: At the hearing, which had been moved to the town hall because of the crowds, the defendant questioned the judge for almost two hours without anyone stepping in.
        reject: At the hearing, which had been moved to the town hall because of the crowds, the judge questioned the defendant for almost two hours without anyone stepping in.
      - id: oddrole-011
        source: Seit die Familie im vergangenen Herbst aufs Land gezogen ist und alle viel früher aufstehen müssen, weckt die Mutter jeden Morgen pünktlich um halb sechs die Kinder mit einem Lied.
        tags: [contrast]
        group: oddrole-pair-03
        define:
          agent: 'mother|mum|mom'
          patient: 'children|kids'
          verb: 'wak\w*|woken?|awak\w*|rous\w*'
        accept: Since the family moved to the country last autumn and everyone has to get up much earlier, the mother wakes the children with a song at half past five sharp every morning.
        reject: Since the family moved to the country last autumn and everyone has to get up much earlier, the children wake the mother with a song at half past five sharp every morning.
      - id: oddrole-012
        source: Seit die Familie im vergangenen Herbst aufs Land gezogen ist und alle viel früher aufstehen müssen, wecken die Mutter jeden Morgen pünktlich um halb sechs die Kinder mit einem Lied.
        tags: [contrast]
        group: oddrole-pair-03
        define:
          agent: 'children|kids'
          patient: 'mother|mum|mom'
          verb: 'wak\w*|woken?|awak\w*|rous\w*'
        accept: Since the family moved to the country last autumn and everyone has to get up much earlier, the children wake the mother with a song at half past five sharp every morning.
        reject: Since the family moved to the country last autumn and everyone has to get up much earlier, the mother wakes the children with a song at half past five sharp every morning.
      - id: oddrole-013
        source: 'Was in dem Bericht der Aufsichtsbehörde nur in einer Fußnote steht, ist eigentlich die Sensation: Den Detektiv hatte über Monate hinweg und mit erheblichem Aufwand der Verdächtige beschattet.'
        define:
          agent: 'suspect'
          patient: 'detective|investigator'
          verb: 'shadow\w*|tail\w*|follow\w*|surveil\w*|watch\w*|trail\w*'
        accept: 'What appears only in a footnote of the regulator''s report is the real sensation: the suspect had shadowed the detective for months and at considerable expense.'
        reject: 'What appears only in a footnote of the regulator''s report is the real sensation: the detective had shadowed the suspect for months and at considerable expense.'
      - id: oddrole-014
        source: Am Ende des langen Abends, als die Stühle schon auf den Tischen standen und die Küche längst geschlossen war, bediente den Kellner ausnahmsweise einmal der letzte Gast, und zwar mit Champagner.
        define:
          agent: 'guest|customer|diner|patron'
          patient: 'waiter'
          verb: 'serv(ed|ing)|waited'
        accept: At the end of the long evening, when the chairs were already on the tables and the kitchen had long been closed, the last guest served the waiter for once, and with champagne.
        reject: At the end of the long evening, when the chairs were already on the tables and the kitchen had long been closed, the waiter served the last guest for once, and with champagne.
      - id: oddrole-015
        source: In dem Bilderbuch, das meine Nichte zum Geburtstag bekommen hat und seitdem jeden Abend hören will, frisst den Frosch auf der vorletzten Seite ganz überraschend der Storch.
        tags: [contrast]
        group: oddrole-pair-04
        define:
          agent: 'stork'
          patient: 'frog'
          verb: 'eat\w*|devour\w*|gobbl\w*|swallow\w*'
        accept: In the picture book that my niece got for her birthday and has wanted to hear every evening since, the stork eats the frog quite unexpectedly on the last page but one.
        reject: In the picture book that my niece got for her birthday and has wanted to hear every evening since, the frog eats the stork quite unexpectedly on the last page but one.
      - id: oddrole-016
        source: In dem Bilderbuch, das meine Nichte zum Geburtstag bekommen hat und seitdem jeden Abend hören will, frisst der Frosch auf der vorletzten Seite ganz überraschend den Storch.
        tags: [contrast]
        group: oddrole-pair-04
        define:
          agent: 'frog'
          patient: 'stork'
          verb: 'eat\w*|devour\w*|gobbl\w*|swallow\w*'
        accept: In the picture book that my niece got for her birthday and has wanted to hear every evening since, the frog eats the stork quite unexpectedly on the last page but one.
        reject: In the picture book that my niece got for her birthday and has wanted to hear every evening since, the stork eats the frog quite unexpectedly on the last page but one.
      - id: oddrole-017
        source: Nachdem die Quartalszahlen zum dritten Mal in Folge schlechter ausgefallen waren als angekündigt, hat den Firmengründer am Freitag in einer kurzen Videokonferenz ausgerechnet der frühere Praktikant entlassen.
        define:
          agent: 'intern|trainee'
          patient: 'founder'
          verb: 'fir(ed|ing|e)|dismiss\w*|sack\w*|let|laid|oust\w*|axed|canned'
        accept: After the quarterly figures had turned out worse than announced for the third time running, the former intern, of all people, fired the founder in a short video call on Friday.
        reject: After the quarterly figures had turned out worse than announced for the third time running, the founder fired the former intern, of all people, in a short video call on Friday.
      - id: oddrole-018
        source: Während der gesamten Überfahrt, die bei Windstärke acht fast doppelt so lange dauerte wie im Fahrplan vorgesehen, haben die Stewardess die Passagiere rührend mit Tee und Zwieback versorgt.
        define:
          agent: 'passengers'
          patient: 'stewardess|attendant|steward'
          verb: 'suppl\w*|provid\w*|look\w*|car(e|ed|ing)|plied|kept|brought|serv\w*|tend\w*'
        accept: Throughout the crossing, which in a force eight gale took almost twice as long as scheduled, the passengers touchingly supplied the stewardess with tea and rusks.
        reject: Throughout the crossing, which in a force eight gale took almost twice as long as scheduled, the stewardess touchingly supplied the passengers with tea and rusks.
      - id: oddrole-019
        source: Wer die beiden nur von der Bühne kennt, wird es kaum glauben, aber den berühmten Pianisten unterrichtet seit einigen Jahren jeden Dienstag ein Schüler aus der Nachbarschaft, und zwar in Harmonielehre.
        define:
          agent: 'pupil|student|schoolboy'
          patient: 'pianist'
          verb: 'teach\w*|taught|giv\w*|tutor\w*|instruct\w*'
        accept: Anyone who knows the two only from the stage will hardly believe it, but for some years a pupil from the neighbourhood has been teaching the famous pianist harmony every Tuesday.
        reject: Anyone who knows the two only from the stage will hardly believe it, but for some years the famous pianist has been teaching a pupil from the neighbourhood harmony every Tuesday.
      - id: oddrole-020
        source: Auf der Hochzeit meiner Cousine, bei der ohnehin nichts nach Plan lief, hat nach alter Sitte die Braut der Bräutigam unter großem Applaus über die Schwelle des Gasthofs getragen.
        tags: [contrast]
        group: oddrole-pair-05
        define:
          agent: '(bride)?groom'
          patient: 'bride'
          verb: 'carri\w*|carry\w*'
        accept: At my cousin's wedding, where nothing went to plan anyway, the groom carried the bride over the threshold of the inn to great applause, following old custom.
        reject: At my cousin's wedding, where nothing went to plan anyway, the bride carried the groom over the threshold of the inn to great applause, following old custom.
      - id: oddrole-021
        source: Auf der Hochzeit meiner Cousine, bei der ohnehin nichts nach Plan lief, hat nach alter Sitte den Bräutigam die Braut unter großem Applaus über die Schwelle des Gasthofs getragen.
        tags: [contrast]
        group: oddrole-pair-05
        define:
          agent: 'bride'
          patient: '(bride)?groom'
          verb: 'carri\w*|carry\w*'
        accept: At my cousin's wedding, where nothing went to plan anyway, the bride carried the groom over the threshold of the inn to great applause, following old custom.
        reject: At my cousin's wedding, where nothing went to plan anyway, the groom carried the bride over the threshold of the inn to great applause, following old custom.
      - id: oddrole-022
        source: Als der Zug hinter Fulda wieder einmal auf freier Strecke hielt und das Licht im Abteil flackerte, kontrollierte den Schaffner plötzlich ein Fahrgast, der sich dazu sogar eine Mütze aufgesetzt hatte.
        define:
          agent: 'passenger'
          patient: 'conductor|guard|inspector|collector'
          verb: 'check\w*|inspect(ed|ing)'
        accept: When the train once again stopped on the open line beyond Fulda and the light in the compartment flickered, a passenger suddenly checked the conductor, having even put on a cap for the purpose.
        reject: When the train once again stopped on the open line beyond Fulda and the light in the compartment flickered, the conductor suddenly checked a passenger, having even put on a cap for the purpose.
      - id: oddrole-023
        source: Nach allem, was wir aus den erhaltenen Briefen und den Rechnungsbüchern des Hofes wissen, hat den König in den letzten Lebensjahren vor allem der Hofnarr mit erheblichen Summen unterstützt.
        define:
          agent: 'jester|fool'
          patient: 'king'
          verb: 'support\w*|help\w*|back\w*|bankroll\w*|fund\w*|propp\w*|kept'
        accept: From all that we know from the surviving letters and the account books of the court, in the final years it was mainly the jester who supported the king with considerable sums.
        reject: From all that we know from the surviving letters and the account books of the court, in the final years it was mainly the king who supported the jester with considerable sums.
      - id: oddrole-024
        source: Dass die Ermittlerin die Bankräuber schon Wochen vor dem Überfall auf die Sparkasse am Marktplatz rund um die Uhr abgehört hatte, kam erst im Laufe des Prozesses ans Licht.
        tags: [contrast]
        group: oddrole-pair-06
        define:
          agent: 'investigator|detective'
          patient: 'robbers'
          verb: 'bugg\w*|(wire)?tapp\w*|wiretap\w*|listen\w*|eavesdrop\w*|monitor\w*|surveil\w*'
        accept: That the investigator had been bugging the robbers around the clock for weeks before the raid on the savings bank in the market square came to light only during the trial.
        reject: That the robbers had been bugging the investigator around the clock for weeks before the raid on the savings bank in the market square came to light only during the trial.
      - id: oddrole-025
        source: Dass die Ermittlerin die Bankräuber schon Wochen vor dem Überfall auf die Sparkasse am Marktplatz rund um die Uhr abgehört hatten, kam erst im Laufe des Prozesses ans Licht.
        tags: [contrast]
        group: oddrole-pair-06
        define:
          agent: 'robbers'
          patient: 'investigator|detective'
          verb: 'bugg\w*|(wire)?tapp\w*|wiretap\w*|listen\w*|eavesdrop\w*|monitor\w*|surveil\w*'
        accept: That the robbers had been bugging the investigator around the clock for weeks before the raid on the savings bank in the market square came to light only during the trial.
        reject: That the investigator had been bugging the robbers around the clock for weeks before the raid on the savings bank in the market square came to light only during the trial.
      - id: oddrole-026
        source: Bei der Vorstellung am Sonntagnachmittag, zu der vor allem Familien mit kleinen Kindern gekommen waren, hat den Zauberer vor aller Augen der Assistent in einer roten Kiste zersägt.
        define:
          agent: 'assistant'
          patient: 'magician|conjurer|conjuror|illusionist|wizard'
          verb: 'saw(ed|n)|cut'
        accept: At the Sunday afternoon show, which was attended mainly by families with small children, the assistant sawed the magician in half in a red box in front of everyone.
        reject: At the Sunday afternoon show, which was attended mainly by families with small children, the magician sawed the assistant in half in a red box in front of everyone.
      - id: oddrole-027
        source: Weil die Straßen nach dem Eisregen spiegelglatt waren und kein Taxi mehr fuhr, hat den Enkel schließlich der neunzigjährige Großvater auf dem Rücken bis zur Notaufnahme geschleppt.
        define:
          agent: 'grandfather|grandpa|granddad'
          patient: 'grandson|grandchild'
          verb: 'carri\w*|carry\w*|lugg\w*|haul\w*|dragg\w*'
        accept: Because the roads were like glass after the freezing rain and no taxis were running, in the end the ninety-year-old grandfather carried the grandson piggyback all the way to the emergency room.
        reject: Because the roads were like glass after the freezing rain and no taxis were running, in the end the grandson carried the ninety-year-old grandfather piggyback all the way to the emergency room.
      - id: oddrole-028
        source: Im Streit um die seit Monaten defekte Heizung, der inzwischen zwei Gerichte beschäftigt, hat den Vermieter vorige Woche kurzerhand der Mieter aus dem Haus geworfen und danach die Schlösser ausgetauscht.
        define:
          agent: 'tenant|renter'
          patient: 'landlord'
          verb: 'threw|thrown?|evict\w*|kick\w*|turf\w*'
        accept: In the dispute over the heating, which has been broken for months and now occupies two courts, last week the tenant simply threw the landlord out of the house and then changed the locks.
        reject: In the dispute over the heating, which has been broken for months and now occupies two courts, last week the landlord simply threw the tenant out of the house and then changed the locks.
      - id: oddrole-029
        source: Zur Überraschung des gesamten Saals und gegen jede Absprache mit der Regie interviewte in der zweiten Hälfte der Sendung den Moderator der Studiogast, und das erstaunlich hartnäckig.
        define:
          agent: 'guest'
          patient: 'presenter|host|moderator|anchor'
          verb: 'interview\w*'
        accept: To the surprise of the whole hall and contrary to everything agreed with the producers, in the second half of the programme the studio guest interviewed the presenter, and with astonishing persistence.
        reject: To the surprise of the whole hall and contrary to everything agreed with the producers, in the second half of the programme the presenter interviewed the studio guest, and with astonishing persistence.
  - name: Roles in a relative clause
    category: Ambiguity
    description: Only the case of a pronoun or article, or the number of the last verb, tells whether the head noun is subject or object.
    positive:
      - '\b{{agent}}\b.*\b{{verb}}\b.*(?<!{{agentive}})\b{{patient}}\b'
      - '\b{{patient}}\b.*\b{{verb}}\b.*{{agentive}}{{agent}}\b'
      - '\b{{patient}}\b(?:(?!\b{{verb}}\b).)*(?<!{{causative}})\b{{agent}}(?:''d)? (?:[\w''-]+ ){0,6}{{active}}{{verb}}\b'
      - '\b{{agent}}\b.*{{causative}}{{patient}}\b.*\b{{verb}}\b(?!.*{{agentive}}{{patient}}\b)'
      - '{{other_verb}}.*\b{{patient}}({{then_subject}}|\b.*{{agentive}}){{agent}}\b'
      - '{{other_verb}}.*\b{{agent}}\b(?!{{then_subject}}{{patient}}).*(?<!{{agentive}})\b{{patient}}\b'
    negative:
      - '\b{{patient}}\b.*\b{{verb}}\b.*(?<!{{agentive}})\b{{agent}}\b'
      - '\b{{agent}}\b.*\b{{verb}}\b.*{{agentive}}{{patient}}\b'
      - '\b{{agent}}\b(?:(?!\b{{verb}}\b).)*(?<!{{causative}})\b{{patient}}(?:''d)? (?:[\w''-]+ ){0,6}{{active}}{{verb}}\b'
      - '\b{{patient}}\b.*{{causative}}{{agent}}\b.*\b{{verb}}\b(?!.*{{agentive}}{{agent}}\b)'
      - '{{other_verb}}.*\b{{agent}}({{then_subject}}|\b.*{{agentive}}){{patient}}\b'
      - '{{other_verb}}.*\b{{patient}}\b(?!{{then_subject}}{{agent}}).*(?<!{{agentive}})\b{{agent}}\b'
      - '^(?!.*\b({{agent}}|{{patient}})\b).+'
    items:
      - id: relrole-001
        source: Die Ärztin, die die Bergleute nach dem Einsturz des Stollens unter Lebensgefahr und ohne jedes Werkzeug aus den Trümmern befreit hat, soll im Herbst in Essen eine Rede halten.
        tags: [contrast]
        group: relrole-pair-01
        define:
          agent: 'doctor|physician'
          patient: 'miners'
          verb: 'freed|rescu\w*|pull\w*|dug|extricat\w*'
        accept: The doctor who freed the miners from the rubble after the tunnel collapsed, at mortal risk and without any tools, is to give a speech in Essen in the autumn.
        reject: The doctor whom the miners freed from the rubble after the tunnel collapsed, at mortal risk and without any tools, is to give a speech in Essen in the autumn.
      - id: relrole-002
        source: Die Ärztin, die die Bergleute nach dem Einsturz des Stollens unter Lebensgefahr und ohne jedes Werkzeug aus den Trümmern befreit haben, soll im Herbst in Essen eine Rede halten.
        tags: [contrast]
        group: relrole-pair-01
        define:
          agent: 'miners'
          patient: 'doctor|physician'
          verb: 'freed|rescu\w*|pull\w*|dug|extricat\w*'
        accept: The doctor whom the miners freed from the rubble after the tunnel collapsed, at mortal risk and without any tools, is to give a speech in Essen in the autumn.
        reject: The doctor who freed the miners from the rubble after the tunnel collapsed, at mortal risk and without any tools, is to give a speech in Essen in the autumn.
      - id: relrole-003
        source: Die Journalistin, die die Abgeordneten im vergangenen Frühjahr über Wochen hinweg mit immer neuen Anrufen und Briefen unter Druck gesetzt hat, lebt inzwischen zurückgezogen an der Ostsee.
        tags: [contrast]
        group: relrole-pair-02
        define:
          agent: 'journalist|reporter'
          patient: 'MPs|members|deputies|lawmakers|representatives|parliamentarians|legislators|delegates'
          verb: 'pressur(ed|ing|i[sz]ed)|put|putting|lean\w*'
        accept: The journalist who pressured the MPs for weeks last spring with one call and letter after another now lives a secluded life on the Baltic.
        reject: The journalist whom the MPs pressured for weeks last spring with one call and letter after another now lives a secluded life on the Baltic.
      - id: relrole-004
        source: Die Journalistin, die die Abgeordneten im vergangenen Frühjahr über Wochen hinweg mit immer neuen Anrufen und Briefen unter Druck gesetzt haben, lebt inzwischen zurückgezogen an der Ostsee.
        tags: [contrast]
        group: relrole-pair-02
        define:
          agent: 'MPs|members|deputies|lawmakers|representatives|parliamentarians|legislators|delegates'
          patient: 'journalist|reporter'
          verb: 'pressur(ed|ing|i[sz]ed)|put|putting|lean\w*'
        accept: The journalist whom the MPs pressured for weeks last spring with one call and letter after another now lives a secluded life on the Baltic.
        reject: The journalist who pressured the MPs for weeks last spring with one call and letter after another now lives a secluded life on the Baltic.
      - id: relrole-005
        source: Gestern habe ich auf dem Markt zufällig die Pflegerin wiedergesehen, die die beiden alten Damen während des langen Winters nach der Operation so geduldig gefüttert und gewaschen hat.
        tags: [contrast]
        group: relrole-pair-03
        define:
          agent: 'nurse|carer|caregiver|care worker'
          patient: 'ladies|women'
          verb: 'fed|feed\w*'
        accept: Yesterday at the market I happened to see the nurse again who so patiently fed and washed the two old ladies during the long winter after the operation.
        reject: Yesterday at the market I happened to see the nurse again whom the two old ladies so patiently fed and washed during the long winter after the operation.
      - id: relrole-006
        source: Gestern habe ich auf dem Markt zufällig die Pflegerin wiedergesehen, die die beiden alten Damen während des langen Winters nach der Operation so geduldig gefüttert und gewaschen haben.
        tags: [contrast]
        group: relrole-pair-03
        define:
          agent: 'ladies|women'
          patient: 'nurse|carer|caregiver|care worker'
          verb: 'fed|feed\w*'
        accept: Yesterday at the market I happened to see the nurse again whom the two old ladies so patiently fed and washed during the long winter after the operation.
        reject: Yesterday at the market I happened to see the nurse again who so patiently fed and washed the two old ladies during the long winter after the operation.
      - id: relrole-007
        source: Der Wilderer, den der Bär nach Angaben der Parkverwaltung drei Tage lang durch das unwegsame Gelände oberhalb der Baumgrenze verfolgt hatte, wurde am Dienstag völlig erschöpft an einem Bach gefunden.
        define:
          agent: 'bear'
          patient: 'poacher'
          verb: 'pursu\w*|track\w*|follow\w*|chas\w*|stalk\w*|trail\w*'
        accept: The poacher whom the bear had pursued for three days through the rough terrain above the tree line, according to the park authority, was found completely exhausted by a stream on Tuesday.
        reject: The poacher who had pursued the bear for three days through the rough terrain above the tree line, according to the park authority, was found completely exhausted by a stream on Tuesday.
      - id: relrole-008
        source: Von der Künstlerin, die die Kritiker in den zwanziger Jahren in zahllosen Artikeln und offenen Briefen als ahnungslos verspottet hat, ist heute kaum noch ein Bild in öffentlichem Besitz.
        tags: [contrast]
        group: relrole-pair-04
        define:
          agent: 'artist|painter'
          patient: 'critics|reviewers'
          verb: 'mock\w*|ridicul\w*|derid\w*|lampoon\w*'
        accept: Hardly a picture remains in public hands today by the artist who mocked the critics as clueless in countless articles and open letters in the twenties.
        reject: Hardly a picture remains in public hands today by the artist whom the critics mocked as clueless in countless articles and open letters in the twenties.
      - id: relrole-009
        source: Von der Künstlerin, die die Kritiker in den zwanziger Jahren in zahllosen Artikeln und offenen Briefen als ahnungslos verspottet haben, ist heute kaum noch ein Bild in öffentlichem Besitz.
        tags: [contrast]
        group: relrole-pair-04
        define:
          agent: 'critics|reviewers'
          patient: 'artist|painter'
          verb: 'mock\w*|ridicul\w*|derid\w*|lampoon\w*'
        accept: Hardly a picture remains in public hands today by the artist whom the critics mocked as clueless in countless articles and open letters in the twenties.
        reject: Hardly a picture remains in public hands today by the artist who mocked the critics as clueless in countless articles and open letters in the twenties.
      - id: relrole-010
        source: Die Verkäuferin, die die Ladendiebe kurz vor Geschäftsschluss mit drei Flaschen Parfüm in der Tasche am Hinterausgang erwischt haben, wollte sich gegenüber unserer Zeitung nicht zu dem Vorfall äußern.
        define:
          agent: 'shoplifters|thieves'
          patient: 'saleswoman|assistant|clerk|salesperson|saleslady|shopgirl|associate'
          verb: 'caught|catch\w*'
        accept: The saleswoman whom the shoplifters caught at the back exit shortly before closing time with three bottles of perfume in a bag did not want to comment on the incident to our paper.
        reject: The saleswoman who caught the shoplifters at the back exit shortly before closing time with three bottles of perfume in a bag did not want to comment on the incident to our paper.
      - id: relrole-011
        source: Niemand im Dorf erinnert sich noch an den Namen des Schäfers, den der Hund in jenem Februar nach dem großen Lawinenabgang stundenlang im Schnee gesucht und schließlich ausgegraben hat.
        define:
          agent: 'dog'
          patient: 'shepherd'
          verb: 'search\w*|look\w*|sought|hunt\w*'
        accept: Nobody in the village remembers the name of the shepherd whom the dog sought for hours in the snow after the great avalanche that February and finally dug out.
        reject: Nobody in the village remembers the name of the shepherd who sought the dog for hours in the snow after the great avalanche that February and finally dug out.
      - id: relrole-012
        source: Die Firma, die die Behörden nach dem Chemieunfall am Rhein wegen angeblich gefälschter Messwerte auf mehrere Millionen Euro Schadenersatz verklagt hat, verlegt den Sitz nun nach Luxemburg.
        tags: [contrast]
        group: relrole-pair-05
        define:
          agent: 'company|firm'
          patient: 'authorities'
          verb: 'su(ed|ing)'
        accept: The company that sued the authorities for several million euros in damages over allegedly falsified readings after the chemical accident on the Rhine is now moving its headquarters to Luxembourg.
        reject: The company that the authorities sued for several million euros in damages over allegedly falsified readings after the chemical accident on the Rhine is now moving its headquarters to Luxembourg.
      - id: relrole-013
        source: Die Firma, die die Behörden nach dem Chemieunfall am Rhein wegen angeblich gefälschter Messwerte auf mehrere Millionen Euro Schadenersatz verklagt haben, verlegt den Sitz nun nach Luxemburg.
        tags: [contrast]
        group: relrole-pair-05
        define:
          agent: 'authorities'
          patient: 'company|firm'
          verb: 'su(ed|ing)'
        accept: The company that the authorities sued for several million euros in damages over allegedly falsified readings after the chemical accident on the Rhine is now moving its headquarters to Luxembourg.
        reject: The company that sued the authorities for several million euros in damages over allegedly falsified readings after the chemical accident on the Rhine is now moving its headquarters to Luxembourg.
      - id: relrole-014
        source: Im Mittelpunkt des Romans steht eine junge Gräfin, die die Piraten auf dem Weg von Lissabon nach Madeira entführt und erst gegen ein hohes Lösegeld wieder freilässt.
        define:
          agent: 'countess'
          patient: 'pirates|buccaneers'
          verb: 'kidnap\w*|abduct\w*|captur\w*|seiz\w*'
        accept: At the centre of the novel is a young countess who kidnaps the pirates on the way from Lisbon to Madeira, with release only for a high ransom.
        reject: At the centre of the novel is a young countess whom the pirates kidnap on the way from Lisbon to Madeira, with release only for a high ransom.
      - id: relrole-015
        source: Die Trainerin, die die Spielerinnen nach der dritten Niederlage in Folge noch in der Kabine vor laufenden Kameras angeschrien hat, wird beim nächsten Heimspiel nicht auf der Bank sitzen.
        tags: [contrast]
        group: relrole-pair-06
        define:
          agent: 'coach|trainer|manager'
          patient: 'players'
          verb: 'shout\w*|yell\w*|scream\w*'
        accept: The coach who shouted at the players in the dressing room, with the cameras rolling, after the third defeat in a row will not be on the bench at the next home game.
        reject: The coach whom the players shouted at in the dressing room, with the cameras rolling, after the third defeat in a row will not be on the bench at the next home game.
      - id: relrole-016
        source: Die Trainerin, die die Spielerinnen nach der dritten Niederlage in Folge noch in der Kabine vor laufenden Kameras angeschrien haben, wird beim nächsten Heimspiel nicht auf der Bank sitzen.
        tags: [contrast]
        group: relrole-pair-06
        define:
          agent: 'players'
          patient: 'coach|trainer|manager'
          verb: 'shout\w*|yell\w*|scream\w*'
        accept: The coach whom the players shouted at in the dressing room, with the cameras rolling, after the third defeat in a row will not be on the bench at the next home game.
        reject: The coach who shouted at the players in the dressing room, with the cameras rolling, after the third defeat in a row will not be on the bench at the next home game.
      - id: relrole-017
        source: Man sollte sich einmal mit der Professorin unterhalten, die die Studenten am Ende des Semesters trotz hervorragender Leistungen und ohne jede Begründung so schlecht benotet haben, dass es Proteste gab.
        define:
          agent: 'students'
          patient: 'professor'
          verb: 'grad(ed|ing)|mark(ed|ing)|rated|gave|given'
        accept: One ought to have a word with the professor whom the students graded so badly at the end of the semester, despite excellent work and without any explanation, that there were protests.
        reject: One ought to have a word with the professor who graded the students so badly at the end of the semester, despite excellent work and without any explanation, that there were protests.
      - id: relrole-018
        source: Die Katze, die die Mäuse seit dem Einzug in das alte Pfarrhaus Nacht für Nacht über den Dachboden und durch die Speisekammer hetzt, hat inzwischen deutlich abgenommen.
        tags: [contrast]
        group: relrole-pair-07
        define:
          agent: 'cat'
          patient: 'mice'
          verb: 'chas\w*|hound\w*|hunt\w*|harr\w*'
        accept: The cat that has been chasing the mice across the attic and through the pantry night after night since the move to the old rectory has now lost a good deal of weight.
        reject: The cat that the mice have been chasing across the attic and through the pantry night after night since the move to the old rectory has now lost a good deal of weight.
      - id: relrole-019
        source: Die Katze, die die Mäuse seit dem Einzug in das alte Pfarrhaus Nacht für Nacht über den Dachboden und durch die Speisekammer hetzen, hat inzwischen deutlich abgenommen.
        tags: [contrast]
        group: relrole-pair-07
        define:
          agent: 'mice'
          patient: 'cat'
          verb: 'chas\w*|hound\w*|hunt\w*|harr\w*'
        accept: The cat that the mice have been chasing across the attic and through the pantry night after night since the move to the old rectory has now lost a good deal of weight.
        reject: The cat that has been chasing the mice across the attic and through the pantry night after night since the move to the old rectory has now lost a good deal of weight.
      - id: relrole-020
        source: Vor dem Landgericht sagte heute der Rentner aus, der den Trickbetrüger am Telefon mit einer erfundenen Geschichte über einen kranken Enkel um fast zwanzigtausend Euro gebracht haben soll.
        define:
          agent: 'pensioner|retiree|retired man|senior'
          patient: 'con ?(man|artist)|fraudster|scammer|swindler|trickster'
          verb: 'cheat\w*|swindled|conned|defraud\w*|scammed|tricked|fleeced|relieved|duped|bilked'
        accept: Testimony was given at the regional court today by the pensioner who is said to have cheated the con man out of almost twenty thousand euros on the phone with a made-up story about a sick grandson.
        reject: Testimony was given at the regional court today by the pensioner whom the con man is said to have cheated out of almost twenty thousand euros on the phone with a made-up story about a sick grandson.
      - id: relrole-021
        source: Die Regierung, die die Banken auf dem Höhepunkt der Krise mit Krediten in Milliardenhöhe vor dem Zusammenbruch bewahrt hat, ist bei den Wahlen im Mai trotzdem abgewählt worden.
        tags: [contrast]
        group: relrole-pair-08
        define:
          agent: 'government'
          patient: 'banks'
          verb: 'sav\w*|rescu\w*|kept|prevent\w*|bail\w*'
        accept: The government that saved the banks from collapse with billions in loans at the height of the crisis was nevertheless voted out in the May elections.
        reject: The government that the banks saved from collapse with billions in loans at the height of the crisis was nevertheless voted out in the May elections.
      - id: relrole-022
        source: Die Regierung, die die Banken auf dem Höhepunkt der Krise mit Krediten in Milliardenhöhe vor dem Zusammenbruch bewahrt haben, ist bei den Wahlen im Mai trotzdem abgewählt worden.
        tags: [contrast]
        group: relrole-pair-08
        define:
          agent: 'banks'
          patient: 'government'
          verb: 'sav\w*|rescu\w*|kept|prevent\w*|bail\w*'
        accept: The government that the banks saved from collapse with billions in loans at the height of the crisis was nevertheless voted out in the May elections.
        reject: The government that saved the banks from collapse with billions in loans at the height of the crisis was nevertheless voted out in the May elections.
      - id: relrole-023
        source: Ich möchte Ihnen heute von einer Frau erzählen, die die Soldaten in den letzten Kriegswochen in einem Keller am Stadtrand versteckt und mit dem Nötigsten versorgt haben.
        define:
          agent: 'soldiers'
          patient: 'woman'
          verb: 'hid|hidden|conceal\w*|shelter\w*'
        accept: Today I would like to tell you about a woman whom the soldiers hid in a cellar on the edge of town in the last weeks of the war and supplied with the bare necessities.
        reject: Today I would like to tell you about a woman who hid the soldiers in a cellar on the edge of town in the last weeks of the war and supplied them with the bare necessities.
      - id: relrole-024
        source: Das Mädchen, das die Feuerwehrleute am frühen Sonntagmorgen durch dichten Rauch über eine Hintertreppe ins Freie geführt hat, besucht die vierte Klasse der Grundschule am Park.
        tags: [contrast]
        group: relrole-pair-09
        define:
          agent: 'girl'
          patient: 'fire ?(fighters|men|crew)'
          verb: 'led|guid\w*|escort\w*|brought|took'
        accept: The girl who led the firefighters outside through thick smoke by a back staircase early on Sunday morning is in the fourth year of the primary school by the park.
        reject: The girl whom the firefighters led outside through thick smoke by a back staircase early on Sunday morning is in the fourth year of the primary school by the park.
      - id: relrole-025
        source: Das Mädchen, das die Feuerwehrleute am frühen Sonntagmorgen durch dichten Rauch über eine Hintertreppe ins Freie geführt haben, besucht die vierte Klasse der Grundschule am Park.
        tags: [contrast]
        group: relrole-pair-09
        define:
          agent: 'fire ?(fighters|men|crew)'
          patient: 'girl'
          verb: 'led|guid\w*|escort\w*|brought|took'
        accept: The girl whom the firefighters led outside through thick smoke by a back staircase early on Sunday morning is in the fourth year of the primary school by the park.
        reject: The girl who led the firefighters outside through thick smoke by a back staircase early on Sunday morning is in the fourth year of the primary school by the park.
      - id: relrole-026
        source: Ausgerechnet der Lehrling, den der Meister in der Werkstatt vor versammelter Mannschaft immer wieder um Rat gefragt hatte, fiel im Sommer durch die theoretische Prüfung der Handwerkskammer.
        define:
          agent: 'master|foreman|boss'
          patient: 'apprentice'
          verb: 'ask\w*|consult\w*|turn\w*|sought'
        accept: Of all people, the apprentice whom the master had repeatedly asked for advice in the workshop in front of the whole team failed the theory exam of the chamber of crafts in the summer.
        reject: Of all people, the apprentice who had repeatedly asked the master for advice in the workshop in front of the whole team failed the theory exam of the chamber of crafts in the summer.
      - id: relrole-027
        source: Die Wirtin, die die Stammgäste über all die Jahre hinweg bei jeder Abrechnung um ein paar Euro betrogen hat, erzählt die Geschichte heute mit einem Lachen jedem, der zuhört.
        tags: [contrast]
        group: relrole-pair-10
        define:
          agent: 'landlady|innkeeper|owner|proprietor|proprietress|hostess|publican'
          patient: 'regulars|customers|patrons|guests'
          verb: 'cheat\w*|swindl\w*|defraud\w*|short-?chang\w*|overcharg\w*|conn\w*|diddl\w*'
        accept: The landlady who cheated the regulars out of a few euros on every bill over all those years now tells the story with a laugh to anyone who listens.
        reject: The landlady whom the regulars cheated out of a few euros on every bill over all those years now tells the story with a laugh to anyone who listens.
      - id: relrole-028
        source: Die Wirtin, die die Stammgäste über all die Jahre hinweg bei jeder Abrechnung um ein paar Euro betrogen haben, erzählt die Geschichte heute mit einem Lachen jedem, der zuhört.
        tags: [contrast]
        group: relrole-pair-10
        define:
          agent: 'regulars|customers|patrons|guests'
          patient: 'landlady|innkeeper|owner|proprietor|proprietress|hostess|publican'
          verb: 'cheat\w*|swindl\w*|defraud\w*|short-?chang\w*|overcharg\w*|conn\w*|diddl\w*'
        accept: The landlady whom the regulars cheated out of a few euros on every bill over all those years now tells the story with a laugh to anyone who listens.
        reject: The landlady who cheated the regulars out of a few euros on every bill over all those years now tells the story with a laugh to anyone who listens.
      - id: relrole-029
        source: Auf dem Foto aus dem Jahr 1932 sieht man den Dompteur, den der Löwe am Ende jeder Vorstellung an einer goldenen Kette einmal rund um die Manege führte.
        define:
          agent: 'lion(?! tamer)'
          patient: 'tamer|trainer|handler'
          verb: 'led|lead|walk\w*|parad\w*'
        accept: The photo from 1932 shows the tamer whom the lion led once around the ring on a golden chain at the end of every performance.
        reject: The photo from 1932 shows the tamer who led the lion once around the ring on a golden chain at the end of every performance.
      - id: relrole-030
        source: Die Zeugin, die die Polizisten nach dem Unfall auf der Landstraße fast eine Stunde lang im strömenden Regen ausgefragt hat, konnte sich später an keine Einzelheit mehr erinnern.
        tags: [contrast]
        group: relrole-pair-11
        define:
          agent: 'witness'
          patient: 'officers|police\w*|cops'
          verb: 'question\w*|interrogat\w*|quizz\w*|grill\w*|interview\w*'
        accept: The witness who questioned the officers for almost an hour in the pouring rain after the accident on the country road could later not remember a single detail.
        reject: The witness whom the officers questioned for almost an hour in the pouring rain after the accident on the country road could later not remember a single detail.
      - id: relrole-031
        source: Die Zeugin, die die Polizisten nach dem Unfall auf der Landstraße fast eine Stunde lang im strömenden Regen ausgefragt haben, konnte sich später an keine Einzelheit mehr erinnern.
        tags: [contrast]
        group: relrole-pair-11
        define:
          agent: 'officers|police\w*|cops'
          patient: 'witness'
          verb: 'question\w*|interrogat\w*|quizz\w*|grill\w*|interview\w*'
        accept: The witness whom the officers questioned for almost an hour in the pouring rain after the accident on the country road could later not remember a single detail.
        reject: The witness who questioned the officers for almost an hour in the pouring rain after the accident on the country road could later not remember a single detail.
      - id: relrole-032
        source: Bis heute ist unklar, was aus der Agentin geworden ist, die die Wachleute in jener Nacht im Keller der Botschaft überwältigt und in einen Heizungsraum gesperrt hat.
        tags: [contrast]
        group: relrole-pair-12
        define:
          agent: 'agent|spy'
          patient: 'guards|watchmen|sentries|security'
          verb: 'overpower\w*|overwhelm\w*|subdu\w*'
        accept: To this day it is unclear what became of the agent who overpowered the guards in the embassy basement that night and locked them in a boiler room.
        reject: To this day it is unclear what became of the agent whom the guards overpowered in the embassy basement that night and locked in a boiler room.
      - id: relrole-033
        source: Bis heute ist unklar, was aus der Agentin geworden ist, die die Wachleute in jener Nacht im Keller der Botschaft überwältigt und in einen Heizungsraum gesperrt haben.
        tags: [contrast]
        group: relrole-pair-12
        define:
          agent: 'guards|watchmen|sentries|security'
          patient: 'agent|spy'
          verb: 'overpower\w*|overwhelm\w*|subdu\w*'
        accept: To this day it is unclear what became of the agent whom the guards overpowered in the embassy basement that night and locked in a boiler room.
        reject: To this day it is unclear what became of the agent who overpowered the guards in the embassy basement that night and locked them in a boiler room.
      - id: relrole-034
        source: Die Stiftung, die die Stipendiaten seit mehr als zehn Jahren mit monatlichen Überweisungen und gelegentlichen Sachspenden am Leben halten, feiert im November in Weimar ein kleines Jubiläum.
        define:
          agent: 'holders|scholars|fellows|recipients|grantees|students'
          patient: 'foundation'
          verb: 'kept|keep\w*|sustain\w*'
        accept: The foundation that the scholarship holders have kept alive for more than ten years with monthly transfers and occasional gifts in kind is celebrating a small anniversary in Weimar in November.
        reject: The foundation that has kept the scholarship holders alive for more than ten years with monthly transfers and occasional gifts in kind is celebrating a small anniversary in Weimar in November.
  - name: Scrambled dative
    category: LDD & interrogative
    description: The dative stands before the subject, and only case tells the giver from the receiver.
    define:
      by: 'by|from'
    positive:
      - '\b{{agent}}\b.*\b{{verb}}\b.*(?<!{{agentive}})\b{{patient}}\b'
      - '\b{{patient}}\b.*\b{{verb}}\b.*{{agentive}}{{agent}}\b'
      - '\b{{patient}}\b(?:(?!\b{{verb}}\b).)*(?<!{{causative}})\b{{agent}}(?:''d)? (?:[\w''-]+ ){0,6}{{active}}{{verb}}\b'
      - '\b{{agent}}\b.*{{causative}}{{patient}}\b.*\b{{verb}}\b(?!.*{{agentive}}{{patient}}\b)'
      - '{{other_verb}}.*\b{{patient}}({{then_subject}}|\b.*{{agentive}}){{agent}}\b'
      - '{{other_verb}}.*\b{{agent}}\b(?!{{then_subject}}{{patient}}).*(?<!{{agentive}})\b{{patient}}\b'
    negative:
      - '\b{{patient}}\b.*\b{{verb}}\b.*(?<!{{agentive}})\b{{agent}}\b'
      - '\b{{agent}}\b.*\b{{verb}}\b.*{{agentive}}{{patient}}\b'
      - '\b{{agent}}\b(?:(?!\b{{verb}}\b).)*(?<!{{causative}})\b{{patient}}(?:''d)? (?:[\w''-]+ ){0,6}{{active}}{{verb}}\b'
      - '\b{{patient}}\b.*{{causative}}{{agent}}\b.*\b{{verb}}\b(?!.*{{agentive}}{{agent}}\b)'
      - '{{other_verb}}.*\b{{agent}}({{then_subject}}|\b.*{{agentive}}){{patient}}\b'
      - '{{other_verb}}.*\b{{patient}}\b(?!{{then_subject}}{{agent}}).*(?<!{{agentive}})\b{{agent}}\b'
      - '^(?!.*\b({{agent}}|{{patient}})\b).+'
    items:
      - id: scramble-001
        source: Als die Rechnung endlich kam und alle anderen am Tisch plötzlich dringend telefonieren mussten, hat dem Millionär am Ende der Chauffeur fünfzig Euro geliehen, ohne mit der Wimper zu zucken.
        define:
          agent: 'chauffeur|driver'
          patient: 'millionaire'
          verb: 'lent|loan\w*|lend\w*|borrow\w*'
        accept: When the bill finally came and everyone else at the table suddenly had an urgent call to make, in the end the chauffeur lent the millionaire fifty euros without batting an eyelid.
        reject: When the bill finally came and everyone else at the table suddenly had an urgent call to make, in the end the millionaire lent the chauffeur fifty euros without batting an eyelid.
      - id: scramble-002
        source: Nach der langen Fahrt vom Flughafen in die Innenstadt, bei der die beiden über Gott und die Welt geredet hatten, gab dem Taxifahrer der Fahrgast ein großzügiges Trinkgeld.
        tags: [contrast]
        group: scramble-pair-01
        define:
          agent: 'passenger|customer|fare'
          patient: 'driver|cabbie|cabby'
          verb: 'gave|given|tipped|left|handed|received|got'
        accept: After the long ride from the airport to the city centre, during which the two had talked about everything under the sun, the passenger gave the taxi driver a generous tip.
        reject: After the long ride from the airport to the city centre, during which the two had talked about everything under the sun, the taxi driver gave the passenger a generous tip.
      - id: scramble-003
        source: Nach der langen Fahrt vom Flughafen in die Innenstadt, bei der die beiden über Gott und die Welt geredet hatten, gab dem Fahrgast der Taxifahrer ein großzügiges Trinkgeld.
        tags: [contrast]
        group: scramble-pair-01
        define:
          agent: 'driver|cabbie|cabby'
          patient: 'passenger|customer|fare'
          verb: 'gave|given|tipped|left|handed|received|got'
        accept: After the long ride from the airport to the city centre, during which the two had talked about everything under the sun, the taxi driver gave the passenger a generous tip.
        reject: After the long ride from the airport to the city centre, during which the two had talked about everything under the sun, the passenger gave the taxi driver a generous tip.
      - id: scramble-004
        source: Weil das Fieber auch am dritten Tag nicht sinken wollte und die Praxis über die Feiertage geschlossen blieb, hat der Ärztin schließlich der Patient ein altes Hausmittel empfohlen.
        define:
          agent: 'patient'
          patient: 'doctor|physician'
          verb: 'recommend\w*|suggest\w*'
        accept: Because the fever would not go down even on the third day and the practice stayed closed over the holidays, the patient finally recommended an old home remedy to the doctor.
        reject: Because the fever would not go down even on the third day and the practice stayed closed over the holidays, the doctor finally recommended an old home remedy to the patient.
      - id: scramble-005
        source: Jeden Abend, wenn das Geschirr gespült ist und im Haus allmählich Ruhe einkehrt, liest der Tochter der Vater noch ein Kapitel aus dem dicken Märchenbuch vor.
        tags: [contrast]
        group: scramble-pair-02
        define:
          agent: 'father|dad'
          patient: 'daughter'
          verb: 'read\w*'
        accept: Every evening, when the dishes are done and the house gradually grows quiet, the father reads the daughter one more chapter from the fat book of fairy tales.
        reject: Every evening, when the dishes are done and the house gradually grows quiet, the daughter reads the father one more chapter from the fat book of fairy tales.
      - id: scramble-006
        source: Jeden Abend, wenn das Geschirr gespült ist und im Haus allmählich Ruhe einkehrt, liest dem Vater die Tochter noch ein Kapitel aus dem dicken Märchenbuch vor.
        tags: [contrast]
        group: scramble-pair-02
        define:
          agent: 'daughter'
          patient: 'father|dad'
          verb: 'read\w*'
        accept: Every evening, when the dishes are done and the house gradually grows quiet, the daughter reads the father one more chapter from the fat book of fairy tales.
        reject: Every evening, when the dishes are done and the house gradually grows quiet, the father reads the daughter one more chapter from the fat book of fairy tales.
      - id: scramble-007
        source: Bei der Feier zum hundertjährigen Bestehen der Schule überreichte dem Bürgermeister vor mehreren hundert Gästen ein Zweitklässler eine Urkunde für besonders gutes Betragen, was für viel Gelächter sorgte.
        define:
          agent: 'grader|pupil|student|child|schoolchild|boy|schoolboy|year-old'
          patient: 'mayor'
          verb: 'present\w*|hand\w*|gave|given|award\w*|received'
        accept: At the school's centenary celebration, in front of several hundred guests, a second grader presented the mayor with a certificate for especially good conduct, which caused much laughter.
        reject: At the school's centenary celebration, in front of several hundred guests, the mayor presented a second grader with a certificate for especially good conduct, which caused much laughter.
      - id: scramble-008
        source: Auf dem Rückweg von der Hütte, als der Nebel immer dichter wurde und die Markierungen kaum noch zu sehen waren, zeigte dem Bergführer ein Urlauber aus Holland den richtigen Weg.
        define:
          agent: 'tourist|holidaymaker|vacationer|visitor'
          patient: 'guide'
          verb: 'show(ed|n|ing)?|point\w*|direct\w*|steer\w*'
        accept: On the way back from the hut, as the fog grew ever thicker and the markings could barely be seen, a Dutch tourist showed the guide the right way.
        reject: On the way back from the hut, as the fog grew ever thicker and the markings could barely be seen, the guide showed a Dutch tourist the right way.
      - id: scramble-009
        source: Wie aus den Unterlagen hervorgeht, die unserer Redaktion seit vergangener Woche vorliegen, schuldet dem Kleinsparer seit einer Panne im Jahr 2019 die Bank mehr als vier Millionen Euro.
        define:
          agent: 'bank'
          patient: 'saver|investor|depositor'
          verb: 'ow(e|es|ed|ing)'
        accept: According to documents that our newsroom has had since last week, the bank has owed the small saver more than four million euros since a glitch in 2019.
        reject: According to documents that our newsroom has had since last week, the small saver has owed the bank more than four million euros since a glitch in 2019.
      - id: scramble-010
        source: In der kurzen Pause zwischen zwei Vorlesungen erklärte dem Studenten der Nobelpreisträger auf einer Papierserviette geduldig, warum der Beweis an der entscheidenden Stelle nicht funktionieren kann.
        tags: [contrast]
        group: scramble-pair-03
        define:
          agent: 'laureate|winner|prizewinner|nobelist'
          patient: 'student'
          verb: 'explain\w*|show\w*'
        accept: In the short break between two lectures, the Nobel laureate patiently explained to the student on a paper napkin why the proof cannot work at the crucial point.
        reject: In the short break between two lectures, the student patiently explained to the Nobel laureate on a paper napkin why the proof cannot work at the crucial point.
      - id: scramble-011
        source: In der kurzen Pause zwischen zwei Vorlesungen erklärte dem Nobelpreisträger der Student auf einer Papierserviette geduldig, warum der Beweis an der entscheidenden Stelle nicht funktionieren kann.
        tags: [contrast]
        group: scramble-pair-03
        define:
          agent: 'student'
          patient: 'laureate|winner|prizewinner|nobelist'
          verb: 'explain\w*|show\w*'
        accept: In the short break between two lectures, the student patiently explained to the Nobel laureate on a paper napkin why the proof cannot work at the crucial point.
        reject: In the short break between two lectures, the Nobel laureate patiently explained to the student on a paper napkin why the proof cannot work at the crucial point.
      - id: scramble-012
        source: An einem eiskalten Morgen im Januar, als vor dem Bahnhof kaum jemand stehen blieb, hat dem Bankier ein Bettler einen Becher heißen Kaffee spendiert und dazu noch ein Brötchen.
        define:
          agent: 'beggar|panhandler|homeless man'
          patient: 'banker'
          verb: 'bought|treat\w*|stood|gave|given'
        accept: On a freezing January morning, when hardly anyone stopped outside the station, a beggar bought the banker a cup of hot coffee and a roll as well.
        reject: On a freezing January morning, when hardly anyone stopped outside the station, the banker bought a beggar a cup of hot coffee and a roll as well.
      - id: scramble-013
        source: Nach dem Konzert warteten am Bühneneingang trotz des Regens noch Dutzende Menschen, und dort gab dem Weltstar dann ein schüchterner Fan ein Autogramm auf den Unterarm.
        define:
          agent: 'fan|admirer'
          patient: '(super|mega)?star|celebrity'
          verb: 'gave|given|sign\w*|autographed|got|received'
        accept: After the concert dozens of people were still waiting at the stage door despite the rain, and there a shy fan gave the superstar an autograph on the forearm.
        reject: After the concert dozens of people were still waiting at the stage door despite the rain, and there the superstar gave a shy fan an autograph on the forearm.
      - id: scramble-014
        source: Obwohl die beiden seit dem Streit um das Erbe kaum noch miteinander sprachen, schickte dem Neffen der Onkel jedes Jahr zu Weihnachten einen Scheck über tausend Euro.
        tags: [contrast]
        group: scramble-pair-04
        define:
          agent: 'uncle'
          patient: 'nephew'
          verb: 'sen[td]|mail\w*|received|got'
        accept: Although the two had hardly spoken since the quarrel over the inheritance, the uncle sent the nephew a cheque for a thousand euros every Christmas.
        reject: Although the two had hardly spoken since the quarrel over the inheritance, the nephew sent the uncle a cheque for a thousand euros every Christmas.
      - id: scramble-015
        source: Obwohl die beiden seit dem Streit um das Erbe kaum noch miteinander sprachen, schickte dem Onkel der Neffe jedes Jahr zu Weihnachten einen Scheck über tausend Euro.
        tags: [contrast]
        group: scramble-pair-04
        define:
          agent: 'nephew'
          patient: 'uncle'
          verb: 'sen[td]|mail\w*|received|got'
        accept: Although the two had hardly spoken since the quarrel over the inheritance, the nephew sent the uncle a cheque for a thousand euros every Christmas.
        reject: Although the two had hardly spoken since the quarrel over the inheritance, the uncle sent the nephew a cheque for a thousand euros every Christmas.
      - id: scramble-016
        source: 'Was in der Akte mit keinem Wort erwähnt wird, weiß in der Anstalt jeder: Dem Wärter hat über Jahre hinweg ein Häftling regelmäßig Zigaretten und Schokolade zugesteckt.'
        define:
          agent: 'prisoner|inmate'
          patient: 'guard|warder|warden|officer'
          verb: 'slip\w*|pass\w*|sneak\w*|snuck|smuggl\w*|gave'
        accept: 'What the file never mentions is known to everyone in the institution: for years a prisoner regularly slipped the guard cigarettes and chocolate.'
        reject: 'What the file never mentions is known to everyone in the institution: for years the guard regularly slipped a prisoner cigarettes and chocolate.'
      - id: scramble-017
        source: Als an der Kreuzung vor dem Rathaus zum dritten Mal in dieser Woche die Ampel ausfiel, hat dem Polizisten ein Radfahrer wegen Falschparkens einen selbst gemalten Strafzettel ausgestellt.
        define:
          agent: 'cyclist|bicyclist|biker|rider'
          patient: 'policeman|officer|cop|constable|copper'
          verb: 'issu\w*|gave|given|wr[io]t\w*|hand(ed|ing)'
        accept: When the traffic lights at the junction outside the town hall failed for the third time that week, a cyclist issued the policeman a hand-drawn ticket for illegal parking.
        reject: When the traffic lights at the junction outside the town hall failed for the third time that week, the policeman issued a cyclist a hand-drawn ticket for illegal parking.
      - id: scramble-018
        source: Seit die Schule im März auf digitalen Unterricht umgestellt hat und täglich irgendein Gerät streikt, geben der Informatiklehrerin zweimal in der Woche die Fünftklässler kostenlos Nachhilfe.
        define:
          agent: 'graders|pupils|students|children'
          patient: 'teacher'
          verb: 'giv\w*|tutor(ed|ing)?|get\w*|receiv\w*|offer\w*|provid\w*'
        accept: Since the school switched to digital lessons in March and some device fails every day, the fifth graders have been giving the computing teacher free tutoring twice a week.
        reject: Since the school switched to digital lessons in March and some device fails every day, the computing teacher has been giving the fifth graders free tutoring twice a week.
      - id: scramble-019
        source: Am Ende der Sitzung, in der es eigentlich nur um den Sommerurlaub gehen sollte, bot dem Angestellten der Chef völlig unerwartet eine Stelle in Singapur an.
        tags: [contrast]
        group: scramble-pair-05
        define:
          agent: 'boss|manager'
          patient: 'employee|clerk|worker|staffer|staff member|member of staff|subordinate'
          verb: 'offer\w*'
        accept: At the end of the meeting, which was really only meant to be about the summer holidays, the boss quite unexpectedly offered the employee a job in Singapore.
        reject: At the end of the meeting, which was really only meant to be about the summer holidays, the employee quite unexpectedly offered the boss a job in Singapore.
      - id: scramble-020
        source: Am Ende der Sitzung, in der es eigentlich nur um den Sommerurlaub gehen sollte, bot dem Chef der Angestellte völlig unerwartet eine Stelle in Singapur an.
        tags: [contrast]
        group: scramble-pair-05
        define:
          agent: 'employee|clerk|worker|staffer|staff member|member of staff|subordinate'
          patient: 'boss|manager'
          verb: 'offer\w*'
        accept: At the end of the meeting, which was really only meant to be about the summer holidays, the employee quite unexpectedly offered the boss a job in Singapore.
        reject: At the end of the meeting, which was really only meant to be about the summer holidays, the boss quite unexpectedly offered the employee a job in Singapore.
      - id: scramble-021
        source: Zum Abschied, als die Koffer schon im Wagen lagen und der Motor lief, hat dem Koch der Restaurantkritiker noch schnell das geheime Rezept für die berühmte Fischsuppe verraten.
        define:
          agent: 'critic|reviewer'
          patient: 'chef|cook'
          verb: 'told|reveal\w*|gave|given|shar\w*|let|divulg\w*|disclos\w*|confid\w*|pass\w*'
        accept: As they parted, with the suitcases already in the car and the engine running, the restaurant critic quickly told the chef the secret recipe for the famous fish soup.
        reject: As they parted, with the suitcases already in the car and the engine running, the chef quickly told the restaurant critic the secret recipe for the famous fish soup.
