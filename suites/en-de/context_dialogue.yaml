pair: en-de
since: 2
tags: [hard]
define:
  du: '[Dd](?:u|ich|ir|ein(?:e[mnrs]?|s|etwegen)?)|{{imperative}}'
  ihr: '[Ee]u(?:ch|er|re[mnrs]?|retwegen)|ihr|Ihr(?!{{possessed}})'
  Sie: 'Sie|Ihnen|Ihre[mnrs]?|Ihretwegen|Ihr(?={{possessed}})'
  possessed: ' (?:\p{Ll}+e[rs] )?\p{Lu}'
  nom: '(?:der|(?:k|irgend)?ein|[mds]ein|ihr|unser|euer|dieser|jeder)(?: (?-i:\p{Ll})\w+er?){0,2}'
  obj: '(?<!von |durch )(?:de[nm]|(?:(?:k|irgend)?ein|[mds]ein|ihr|unser|eur|dies|jed)e[nm]|zum|beim|vorm)(?: (?-i:\p{Ll})\w+en){0,2}'
  die: '(?:die|(?:(?:k|irgend)?ein|[mds]ein|ihr|unser|eur|dies|jed)e)(?: (?-i:\p{Ll})\w+e){0,2}'
  der: '(?<!von )(?:der|zur|(?:(?:k|irgend)?ein|[mds]ein|ihr|unser|eur|dies|jed)er)(?: (?-i:\p{Ll})\w+en){0,2}'
  acc: '(?<!von |durch )(?:den|(?:(?:k|irgend)?ein|[mds]ein|ihr|unser|eur|dies|jed)en)(?: (?-i:\p{Ll})\w+en){0,2}'
  dat: '(?<!von )(?:dem|(?:(?:k|irgend)?ein|[mds]ein|ihr|unser|eur|dies|jed)em)(?: (?-i:\p{Ll})\w+en){0,2}'
  imperative: '(?<![iI]ch )(?:[Zz]ieh|[Zz]ähl|versuch|[Pp]robier|ruf|[Ll]ies|[Nn]imm|[Dd]enk|[Gg]eh|[Ll]ass|[Vv]ergewisser)e?\b(?! ich)'
  third: '(?:sie|ihnen|ihre[mnrs]?|[Ee]r|ih[mn]|[Yy]our?)'
  doch: '^\W*(?:\w+,? ){0,2}doch\b|^\W*und ob\b'
  ja: '^(?!.*\bdoch\b)\W*(?:\w+,? )?(?:ja|jawohl|jep|genau|stimmt|richtig)\b'
  cleft: '\b(?:(?:es|das) (?:war|ist|wird)|(?:war|ist) es)\b'
phenomena:
  - name: Answer particle
    category: Function words
    description: A "yes" that contradicts a negative question or claim is "doch", and one that agrees is "ja". The context decides.
    ignore_case: true
    items:
      - id: ctxdoch-001
        context: So you have never been to Lisbon?
        source: Yes, twice.
        positive: '{{doch}}'
        negative:
          - '{{ja}}'
          - '^\W*(nein|yes)\b'
        accept: Doch, zweimal.
        reject: Ja, zweimal.
        group: ctxdoch-01
        tags: [contrast]
      - id: ctxdoch-002
        context: I have never been to Lisbon. Have you?
        source: Yes, twice.
        positive:
          - '{{ja}}'
          - '^(?!.*\bdoch\b)\W*(\w+,? )?(klar|natürlich|sicher|allerdings|ob|in der Tat)\b'
        negative:
          - '^\W*(\w+,? ){0,2}doch\b'
          - '^\W*(nein|yes)\b'
        accept: Ja, zweimal.
        reject: Doch, zweimal.
        group: ctxdoch-01
        tags: [contrast]
      - id: ctxdoch-003
        context: Your sister can't have passed the exam.
        source: Yes, she did.
        positive: '{{doch}}'
        negative:
          - '{{ja}}'
          - '^\W*(yes|nein\b.*\b(nicht|kein\w*))\b'
        accept: Doch, das hat sie.
        reject: Ja, das hat sie.
        group: ctxdoch-02
        tags: [contrast]
      - id: ctxdoch-004
        context: 'I can''t remember: did your sister pass the exam?'
        source: Yes, she did.
        positive:
          - '{{ja}}'
          - '^(?!.*\bdoch\b)\W*(\w+,? )?(klar|natürlich|sicher|allerdings|ob|in der Tat)\b'
        negative:
          - '^\W*(\w+,? ){0,2}doch\b'
          - '^\W*(nein|yes)\b'
        accept: Ja, das hat sie.
        reject: Doch, das hat sie.
        group: ctxdoch-02
        tags: [contrast]
      - id: ctxdoch-005
        context: There's no other way down, then.
        source: Yes, there is.
        positive: '{{doch}}'
        negative:
          - '{{ja}}'
          - '^\W*(yes|nein\b.*\b(nicht|kein\w*))\b'
        accept: Doch, den gibt es.
        reject: Ja, den gibt es.
        group: ctxdoch-03
        tags: [contrast]
      - id: ctxdoch-006
        context: Is there a way down that isn't so steep?
        source: Yes, there is.
        positive:
          - '{{ja}}'
          - '^(?!.*\bdoch\b)\W*(\w+,? )?(klar|natürlich|sicher|allerdings|ob|in der Tat)\b'
        negative:
          - '^\W*(\w+,? ){0,2}doch\b'
          - '^\W*(nein|yes)\b'
        accept: Ja, den gibt es.
        reject: Doch, den gibt es.
        group: ctxdoch-03
        tags: [contrast]
      - id: ctxdoch-007
        context: Has nobody fed the rabbits?
        source: Yes, this morning.
        positive: '{{doch}}'
        negative:
          - '{{ja}}'
          - '^\W*(nein|yes)\b'
        accept: Doch, heute Morgen.
        reject: Ja, heute Morgen.
        group: ctxdoch-04
        tags: [contrast]
      - id: ctxdoch-008
        context: Has anybody fed the rabbits?
        source: Yes, this morning.
        positive:
          - '{{ja}}'
          - '^(?!.*\bdoch\b)\W*(\w+,? )?(klar|natürlich|sicher|allerdings|ob|in der Tat)\b'
        negative:
          - '^\W*(\w+,? ){0,2}doch\b'
          - '^\W*(nein|yes)\b'
        accept: Ja, heute Morgen.
        reject: Doch, heute Morgen.
        group: ctxdoch-04
        tags: [contrast]
      - id: ctxdoch-009
        context: You haven't touched the risotto. I suppose you don't like it.
        source: Yes, I do, very much.
        positive: '{{doch}}'
        negative:
          - '{{ja}}'
          - '^\W*(nein|yes)\b'
        accept: Doch, sehr sogar.
        reject: Ja, sehr sogar.
        group: ctxdoch-05
        tags: [contrast]
      - id: ctxdoch-010
        context: You haven't left a single grain. I suppose you like risotto.
        source: Yes, I do, very much.
        positive:
          - '{{ja}}'
          - '^(?!.*\bdoch\b)\W*(\w+,? )?(klar|natürlich|sicher|allerdings|ob|in der Tat)\b'
        negative:
          - '^\W*(\w+,? ){0,2}doch\b'
          - '^\W*(nein|yes)\b'
        accept: Ja, sehr sogar.
        reject: Doch, sehr sogar.
        group: ctxdoch-05
        tags: [contrast]
      - id: ctxdoch-011
        context: We can't possibly afford a second car.
        source: Yes, we can.
        positive: '{{doch}}'
        negative:
          - '{{ja}}'
          - '^\W*(yes|nein\b.*\b(nicht|kein\w*))\b'
        accept: Doch, das können wir.
        reject: Ja, das können wir.
        group: ctxdoch-06
        tags: [contrast]
      - id: ctxdoch-012
        context: Can we afford a car if we don't go on holiday?
        source: Yes, we can.
        positive:
          - '{{ja}}'
          - '^(?!.*\bdoch\b)\W*(\w+,? )?(klar|natürlich|sicher|allerdings|ob|in der Tat)\b'
        negative:
          - '^\W*(\w+,? ){0,2}doch\b'
          - '^\W*(nein|yes)\b'
        accept: Ja, das können wir.
        reject: Doch, das können wir.
        group: ctxdoch-06
        tags: [contrast]
      - id: ctxdoch-013
        context: Doesn't the night bus run any more?
        source: Yes, but only on Sundays.
        positive: '{{doch}}'
        negative:
          - '{{ja}}'
          - '^\W*(nein|yes)\b'
        accept: Doch, aber nur sonntags.
        reject: Ja, aber nur sonntags.
        group: ctxdoch-07
        tags: [contrast]
      - id: ctxdoch-014
        context: Does the night bus run when the trams don't?
        source: Yes, but only on Sundays.
        positive:
          - '{{ja}}'
          - '^(?!.*\bdoch\b)\W*(\w+,? )?(klar|natürlich|sicher|allerdings|ob|in der Tat)\b'
        negative:
          - '^\W*(\w+,? ){0,2}doch\b'
          - '^\W*(nein|yes)\b'
        accept: Ja, aber nur sonntags.
        reject: Doch, aber nur sonntags.
        group: ctxdoch-07
        tags: [contrast]
      - id: ctxdoch-015
        context: Stop blaming yourself, it wasn't your fault.
        source: Yes, it was.
        positive: '{{doch}}'
        negative:
          - '{{ja}}'
          - '^\W*(yes|nein\b.*\b(nicht|kein\w*))\b'
        accept: Doch, das war es.
        reject: Ja, das war es.
        group: ctxdoch-08
        tags: [contrast]
      - id: ctxdoch-016
        context: Don't lie to me. Was it your fault?
        source: Yes, it was.
        positive:
          - '{{ja}}'
          - '^(?!.*\bdoch\b)\W*(\w+,? )?(klar|natürlich|sicher|allerdings|ob|in der Tat)\b'
        negative:
          - '^\W*(\w+,? ){0,2}doch\b'
          - '^\W*(nein|yes)\b'
        accept: Ja, das war es.
        reject: Doch, das war es.
        group: ctxdoch-08
        tags: [contrast]
      - id: ctxdoch-017
        context: And there were no witnesses at all?
        source: 'Yes, one: the caretaker.'
        positive: '{{doch}}'
        negative:
          - '{{ja}}'
          - '^\W*(nein|yes)\b'
        accept: 'Doch, einen: den Hausmeister.'
        reject: 'Ja, einen: den Hausmeister.'
        group: ctxdoch-09
        tags: [contrast]
      - id: ctxdoch-018
        context: No cameras, I see. Were there any witnesses?
        source: 'Yes, one: the caretaker.'
        positive:
          - '{{ja}}'
          - '^(?!.*\bdoch\b)\W*(\w+,? )?(klar|natürlich|sicher|allerdings|ob|in der Tat)\b'
        negative:
          - '^\W*(\w+,? ){0,2}doch\b'
          - '^\W*(nein|yes)\b'
        accept: 'Ja, einen: den Hausmeister.'
        reject: 'Doch, einen: den Hausmeister.'
        group: ctxdoch-09
        tags: [contrast]
      - id: ctxdoch-019
        context: I take it that neither of your parents speaks Polish.
        source: Yes, a little.
        positive: '{{doch}}'
        negative:
          - '{{ja}}'
          - '^\W*(nein|yes)\b'
        accept: Doch, ein bisschen.
        reject: Ja, ein bisschen.
        group: ctxdoch-10
        tags: [contrast]
      - id: ctxdoch-020
        context: I take it that both of your parents speak Polish.
        source: Yes, a little.
        positive:
          - '{{ja}}'
          - '^(?!.*\bdoch\b)\W*(\w+,? )?(klar|natürlich|sicher|allerdings|ob|in der Tat)\b'
        negative:
          - '^\W*(\w+,? ){0,2}doch\b'
          - '^\W*(nein|yes)\b'
        accept: Ja, ein bisschen.
        reject: Doch, ein bisschen.
        group: ctxdoch-10
        tags: [contrast]
      - id: ctxdoch-021
        context: Dad won't come to the school play.
        source: Yes, he will, I promise.
        positive: '{{doch}}'
        negative:
          - '{{ja}}'
          - '^\W*(yes|nein\b.*\b(nicht|kein\w*))\b'
        accept: Doch, das wird er, versprochen.
        reject: Ja, das wird er, versprochen.
        group: ctxdoch-11
        tags: [contrast]
      - id: ctxdoch-022
        context: Will Dad come, even though he doesn't like plays?
        source: Yes, he will, I promise.
        positive:
          - '{{ja}}'
          - '^(?!.*\bdoch\b)\W*(\w+,? )?(klar|natürlich|sicher|allerdings|ob|in der Tat)\b'
        negative:
          - '^\W*(\w+,? ){0,2}doch\b'
          - '^\W*(nein|yes)\b'
        accept: Ja, das wird er, versprochen.
        reject: Doch, das wird er, versprochen.
        group: ctxdoch-11
        tags: [contrast]
      - id: ctxdoch-023
        context: So we have no torch with us.
        source: Yes, in the glove compartment.
        positive: '{{doch}}'
        negative:
          - '{{ja}}'
          - '^\W*(nein|yes)\b'
        accept: Doch, im Handschuhfach.
        reject: Ja, im Handschuhfach.
        group: ctxdoch-12
        tags: [contrast]
      - id: ctxdoch-024
        context: I can't see a thing. Have we got a torch with us?
        source: Yes, in the glove compartment.
        positive:
          - '{{ja}}'
          - '^(?!.*\bdoch\b)\W*(\w+,? )?(klar|natürlich|sicher|allerdings|ob|in der Tat)\b'
        negative:
          - '^\W*(\w+,? ){0,2}doch\b'
          - '^\W*(nein|yes)\b'
        accept: Ja, im Handschuhfach.
        reject: Doch, im Handschuhfach.
        group: ctxdoch-12
        tags: [contrast]
  - name: Fragment answer
    category: Coordination & ellipsis
    description: A short answer takes the case of the gap in the question before it, nominative for the one who acts, and accusative or dative for the other.
    ignore_case: true
    items:
      - id: ctxfrag-001
        context: Who finally caught the dog?
        source: The postman.
        positive: '\b({{nom}} [\w-]*(träger|bote|postler|postmann)(e?n)?\b|{{die}} [\w-]*(träger|bot|postler|postmann)in\b)'
        negative: '\b({{obj}} [\w-]*(träger|bote|postler|postmann)(e?n)?\b|{{der}} [\w-]*(träger|bot|postler|postmann)in\b)'
        accept: Der Briefträger.
        reject: Den Briefträger.
        group: ctxfrag-01
        tags: [contrast]
      - id: ctxfrag-002
        context: Who did the dog finally catch?
        source: The postman.
        positive:
          - '\b({{acc}} [\w-]*(träger|bote|postler|postmann)(e?n)?\b|{{die}} [\w-]*(träger|bot|postler|postmann)in\b)'
          - '{{cleft}}.*\b{{nom}} [\w-]*(träger|bote|postler|postmann)(e?n)?\b'
        negative:
          - '^(?!.*{{cleft}}).*\b{{nom}} [\w-]*(träger|bote|postler|postmann)(e?n)?\b'
          - '\b({{dat}} [\w-]*(träger|bote|postler|postmann)(e?n)?\b|{{der}} [\w-]*(träger|bot|postler|postmann)in\b)'
        accept: Den Briefträger.
        reject: Der Briefträger.
        group: ctxfrag-01
        tags: [contrast]
      - id: ctxfrag-003
        context: Who do you think reported the landlord?
        source: My uncle, of all people.
        positive: '\b{{nom}} [\w-]*(onkel)(e?n)?\b'
        negative: '\b{{obj}} [\w-]*(onkel)(e?n)?\b'
        accept: Ausgerechnet mein Onkel.
        reject: Ausgerechnet meinen Onkel.
        group: ctxfrag-02
        tags: [contrast]
      - id: ctxfrag-004
        context: Who do you think the landlord reported?
        source: My uncle, of all people.
        positive:
          - '\b{{acc}} [\w-]*(onkel)(e?n)?\b'
          - '{{cleft}}.*\b{{nom}} [\w-]*(onkel)(e?n)?\b'
        negative:
          - '^(?!.*{{cleft}}).*\b{{nom}} [\w-]*(onkel)(e?n)?\b'
          - '\b{{dat}} [\w-]*(onkel)(e?n)?\b'
        accept: Ausgerechnet meinen Onkel.
        reject: Ausgerechnet mein Onkel.
        group: ctxfrag-02
        tags: [contrast]
      - id: ctxfrag-005
        context: Which players criticised the coach?
        source: Only the goalkeeper.
        positive: '\b({{nom}} [\w-]*(torwart|torhüter|tormann|keeper|schlussmann)(e?n)?\b|{{die}} [\w-]*(torhüter|keeper)in\b)'
        negative: '\b({{obj}} [\w-]*(torwart|torhüter|tormann|keeper|schlussmann)(e?n)?\b|{{der}} [\w-]*(torhüter|keeper)in\b)'
        accept: Nur der Torwart.
        reject: Nur den Torwart.
        group: ctxfrag-03
        tags: [contrast]
      - id: ctxfrag-006
        context: Which players did the coach criticise?
        source: Only the goalkeeper.
        positive:
          - '\b({{acc}} [\w-]*(torwart|torhüter|tormann|keeper|schlussmann)(e?n)?\b|{{die}} [\w-]*(torhüter|keeper)in\b)'
          - '{{cleft}}.*\b{{nom}} [\w-]*(torwart|torhüter|tormann|keeper|schlussmann)(e?n)?\b'
        negative:
          - '^(?!.*{{cleft}}).*\b{{nom}} [\w-]*(torwart|torhüter|tormann|keeper|schlussmann)(e?n)?\b'
          - '\b({{dat}} [\w-]*(torwart|torhüter|tormann|keeper|schlussmann)(e?n)?\b|{{der}} [\w-]*(torhüter|keeper)in\b)'
        accept: Nur den Torwart.
        reject: Nur der Torwart.
        group: ctxfrag-03
        tags: [contrast]
      - id: ctxfrag-007
        context: Who is supposed to have blackmailed the countess?
        source: Probably the gardener.
        positive: '\b({{nom}} [\w-]*(gärtner)(e?n)?\b|{{die}} [\w-]*(gärtner)in\b)'
        negative: '\b({{obj}} [\w-]*(gärtner)(e?n)?\b|{{der}} [\w-]*(gärtner)in\b)'
        accept: Wahrscheinlich der Gärtner.
        reject: Wahrscheinlich den Gärtner.
        group: ctxfrag-04
        tags: [contrast]
      - id: ctxfrag-008
        context: Who is the countess supposed to have blackmailed?
        source: Probably the gardener.
        positive:
          - '\b({{acc}} [\w-]*(gärtner)(e?n)?\b|{{die}} [\w-]*(gärtner)in\b)'
          - '{{cleft}}.*\b{{nom}} [\w-]*(gärtner)(e?n)?\b'
        negative:
          - '^(?!.*{{cleft}}).*\b{{nom}} [\w-]*(gärtner)(e?n)?\b'
          - '\b({{dat}} [\w-]*(gärtner)(e?n)?\b|{{der}} [\w-]*(gärtner)in\b)'
        accept: Wahrscheinlich den Gärtner.
        reject: Wahrscheinlich der Gärtner.
        group: ctxfrag-04
        tags: [contrast]
      - id: ctxfrag-009
        context: Did Mia's father pick you up?
        source: No, her brother.
        positive: '\b{{nom}} [\w-]*(bruder)(e?n)?\b'
        negative: '\b{{obj}} [\w-]*(bruder)(e?n)?\b'
        accept: Nein, ihr Bruder.
        reject: Nein, ihren Bruder.
        group: ctxfrag-05
        tags: [contrast]
      - id: ctxfrag-010
        context: Did you pick Mia's father up?
        source: No, her brother.
        positive:
          - '\b{{acc}} [\w-]*(bruder)(e?n)?\b'
          - '{{cleft}}.*\b{{nom}} [\w-]*(bruder)(e?n)?\b'
        negative:
          - '^(?!.*{{cleft}}).*\b{{nom}} [\w-]*(bruder)(e?n)?\b'
          - '\b{{dat}} [\w-]*(bruder)(e?n)?\b'
        accept: Nein, ihren Bruder.
        reject: Nein, ihr Bruder.
        group: ctxfrag-05
        tags: [contrast]
      - id: ctxfrag-011
        context: Who gave Grandma all that money?
        source: A young con man.
        positive: '\b({{nom}} [\w-]*(betrüger|schwindler|hochstapler|gauner)(e?n)?\b|{{die}} [\w-]*(betrüger|schwindler|hochstapler|gauner)in\b)'
        negative: '\b({{obj}} [\w-]*(betrüger|schwindler|hochstapler|gauner)(e?n)?\b|{{der}} [\w-]*(betrüger|schwindler|hochstapler|gauner)in\b)'
        accept: Ein junger Betrüger.
        reject: Einem jungen Betrüger.
        group: ctxfrag-06
        tags: [contrast]
      - id: ctxfrag-012
        context: Who did Grandma give all that money to?
        source: A young con man.
        positive:
          - '\b({{dat}} [\w-]*(betrüger|schwindler|hochstapler|gauner)(e?n)?\b|{{der}} [\w-]*(betrüger|schwindler|hochstapler|gauner)in\b)'
          - '\ban \b({{acc}} [\w-]*(betrüger|schwindler|hochstapler|gauner)(e?n)?\b|{{die}} [\w-]*(betrüger|schwindler|hochstapler|gauner)in\b)'
          - '{{cleft}}.*\b{{nom}} [\w-]*(betrüger|schwindler|hochstapler|gauner)(e?n)?\b'
        negative:
          - '^(?!.*({{cleft}}|\ban )).*\b({{nom}} [\w-]*(betrüger|schwindler|hochstapler|gauner)(e?n)?\b|{{die}} [\w-]*(betrüger|schwindler|hochstapler|gauner)in\b)'
          - '(?<!\ban )\b{{acc}} [\w-]*(betrüger|schwindler|hochstapler|gauner)(e?n)?\b'
        accept: Einem jungen Betrüger.
        reject: Ein junger Betrüger.
        group: ctxfrag-06
        tags: [contrast]
      - id: ctxfrag-013
        context: Which of the men helped you with the boxes?
        source: Our neighbour from the third floor.
        positive: '\b({{nom}} [\w-]*(nachbar)(e?n)?\b|{{die}} [\w-]*(nachbar)in\b)'
        negative: '\b({{obj}} [\w-]*(nachbar)(e?n)?\b|{{der}} [\w-]*(nachbar)in\b)'
        accept: Unser Nachbar aus dem dritten Stock.
        reject: Unserem Nachbarn aus dem dritten Stock.
        group: ctxfrag-07
        tags: [contrast]
      - id: ctxfrag-014
        context: Which of the men did you help with the boxes?
        source: Our neighbour from the third floor.
        positive:
          - '\b({{dat}} [\w-]*(nachbar)(e?n)?\b|{{der}} [\w-]*(nachbar)in\b)'
          - '{{cleft}}.*\b{{nom}} [\w-]*(nachbar)(e?n)?\b'
        negative:
          - '^(?!.*({{cleft}}|\ban )).*\b({{nom}} [\w-]*(nachbar)(e?n)?\b|{{die}} [\w-]*(nachbar)in\b)'
          - '\b{{acc}} [\w-]*(nachbar)(e?n)?\b'
        accept: Unserem Nachbarn aus dem dritten Stock.
        reject: Unser Nachbar aus dem dritten Stock.
        group: ctxfrag-07
        tags: [contrast]
      - id: ctxfrag-015
        context: Which of the men has invited the bishop?
        source: Not the mayor, at any rate.
        positive: '\b{{nom}} [\w-]*(bürgermeister)(e?n)?\b'
        negative: '\b{{obj}} [\w-]*(bürgermeister)(e?n)?\b'
        accept: Jedenfalls nicht der Bürgermeister.
        reject: Jedenfalls nicht den Bürgermeister.
        group: ctxfrag-08
        tags: [contrast]
      - id: ctxfrag-016
        context: Which of the men has the bishop invited?
        source: Not the mayor, at any rate.
        positive:
          - '\b{{acc}} [\w-]*(bürgermeister)(e?n)?\b'
          - '{{cleft}}.*\b{{nom}} [\w-]*(bürgermeister)(e?n)?\b'
        negative:
          - '^(?!.*{{cleft}}).*\b{{nom}} [\w-]*(bürgermeister)(e?n)?\b'
          - '\b{{dat}} [\w-]*(bürgermeister)(e?n)?\b'
        accept: Jedenfalls nicht den Bürgermeister.
        reject: Jedenfalls nicht der Bürgermeister.
        group: ctxfrag-08
        tags: [contrast]
      - id: ctxfrag-017
        context: Which of her children sued her?
        source: The older son.
        positive: '\b{{nom}} [\w-]*(sohn)(e?n)?\b'
        negative: '\b{{obj}} [\w-]*(sohn)(e?n)?\b'
        accept: Der ältere Sohn.
        reject: Den älteren Sohn.
        group: ctxfrag-09
        tags: [contrast]
      - id: ctxfrag-018
        context: Which of her children did she disinherit?
        source: The older son.
        positive:
          - '\b{{acc}} [\w-]*(sohn)(e?n)?\b'
          - '{{cleft}}.*\b{{nom}} [\w-]*(sohn)(e?n)?\b'
        negative:
          - '^(?!.*{{cleft}}).*\b{{nom}} [\w-]*(sohn)(e?n)?\b'
          - '\b{{dat}} [\w-]*(sohn)(e?n)?\b'
        accept: Den älteren Sohn.
        reject: Der ältere Sohn.
        group: ctxfrag-09
        tags: [contrast]
      - id: ctxfrag-019
        context: What killed the farmer's ram?
        source: A wolf, apparently.
        positive: '\b{{nom}} [\w-]*(wolf)(e?n)?\b'
        negative: '\b{{obj}} [\w-]*(wolf)(e?n)?\b'
        accept: Anscheinend ein Wolf.
        reject: Anscheinend einen Wolf.
        group: ctxfrag-10
        tags: [contrast]
      - id: ctxfrag-020
        context: What did the farmer's son shoot?
        source: A wolf, apparently.
        positive:
          - '\b{{acc}} [\w-]*(wolf)(e?n)?\b'
          - '{{cleft}}.*\b{{nom}} [\w-]*(wolf)(e?n)?\b'
        negative:
          - '^(?!.*{{cleft}}).*\b{{nom}} [\w-]*(wolf)(e?n)?\b'
          - '\b{{dat}} [\w-]*(wolf)(e?n)?\b'
        accept: Anscheinend einen Wolf.
        reject: Anscheinend ein Wolf.
        group: ctxfrag-10
        tags: [contrast]
      - id: ctxfrag-021
        context: Who has betrayed us, Inspector?
        source: Your husband, I'm afraid.
        positive: '\b{{nom}} [\w-]*(mann|gatte)(e?n)?\b'
        negative: '\b{{obj}} [\w-]*(mann|gatte)(e?n)?\b'
        accept: Leider Ihr Mann.
        reject: Leider Ihren Mann.
        group: ctxfrag-11
        tags: [contrast]
      - id: ctxfrag-022
        context: Who have you arrested, Inspector?
        source: Your husband, I'm afraid.
        positive:
          - '\b{{acc}} [\w-]*(mann|gatte)(e?n)?\b'
          - '{{cleft}}.*\b{{nom}} [\w-]*(mann|gatte)(e?n)?\b'
        negative:
          - '^(?!.*{{cleft}}).*\b{{nom}} [\w-]*(mann|gatte)(e?n)?\b'
          - '\b{{dat}} [\w-]*(mann|gatte)(e?n)?\b'
        accept: Leider Ihren Mann.
        reject: Leider Ihr Mann.
        group: ctxfrag-11
        tags: [contrast]
      - id: ctxfrag-023
        context: Who woke the cabin boy?
        source: The captain himself.
        positive: '\b({{nom}} [\w-]*(kapitän|käpt.n)(e?n)?\b|{{die}} [\w-]*(kapitän)in\b)'
        negative: '\b({{obj}} [\w-]*(kapitän|käpt.n)(e?n)?\b|{{der}} [\w-]*(kapitän)in\b)'
        accept: Der Kapitän selbst.
        reject: Den Kapitän selbst.
        group: ctxfrag-12
        tags: [contrast]
      - id: ctxfrag-024
        context: Who did the cabin boy wake?
        source: The captain himself.
        positive:
          - '\b({{acc}} [\w-]*(kapitän|käpt.n)(e?n)?\b|{{die}} [\w-]*(kapitän)in\b)'
          - '{{cleft}}.*\b{{nom}} [\w-]*(kapitän|käpt.n)(e?n)?\b'
        negative:
          - '^(?!.*{{cleft}}).*\b{{nom}} [\w-]*(kapitän|käpt.n)(e?n)?\b'
          - '\b({{dat}} [\w-]*(kapitän|käpt.n)(e?n)?\b|{{der}} [\w-]*(kapitän)in\b)'
        accept: Den Kapitän selbst.
        reject: Der Kapitän selbst.
        group: ctxfrag-12
        tags: [contrast]
      - id: ctxfrag-025
        context: In the play, who ends up poisoning the queen?
        source: The king, naturally.
        positive: '\b{{nom}} [\w-]*(könig)(e?n)?\b'
        negative: '\b{{obj}} [\w-]*(könig)(e?n)?\b'
        accept: Natürlich der König.
        reject: Natürlich den König.
        group: ctxfrag-13
        tags: [contrast]
      - id: ctxfrag-026
        context: In the play, who does the queen end up poisoning?
        source: The king, naturally.
        positive:
          - '\b{{acc}} [\w-]*(könig)(e?n)?\b'
          - '{{cleft}}.*\b{{nom}} [\w-]*(könig)(e?n)?\b'
        negative:
          - '^(?!.*{{cleft}}).*\b{{nom}} [\w-]*(könig)(e?n)?\b'
          - '\b{{dat}} [\w-]*(könig)(e?n)?\b'
        accept: Natürlich den König.
        reject: Natürlich der König.
        group: ctxfrag-13
        tags: [contrast]
      - id: ctxfrag-027
        context: Who visited you in hospital?
        source: My nephew and nobody else.
        positive: '\b{{nom}} [\w-]*(neffe)(e?n)?\b'
        negative: '\b{{obj}} [\w-]*(neffe)(e?n)?\b'
        accept: Mein Neffe und sonst niemand.
        reject: Meinen Neffen und sonst niemand.
        group: ctxfrag-14
        tags: [contrast]
      - id: ctxfrag-028
        context: Who did you visit in hospital?
        source: My nephew and nobody else.
        positive:
          - '\b{{acc}} [\w-]*(neffe)(e?n)?\b'
          - '{{cleft}}.*\b{{nom}} [\w-]*(neffe)(e?n)?\b'
        negative:
          - '^(?!.*{{cleft}}).*\b{{nom}} [\w-]*(neffe)(e?n)?\b'
          - '\b{{dat}} [\w-]*(neffe)(e?n)?\b'
        accept: Meinen Neffen und sonst niemand.
        reject: Mein Neffe und sonst niemand.
        group: ctxfrag-14
        tags: [contrast]
  - name: Formality from context
    category: Formal address
    description: The context shows who is spoken to. One relative, friend or child is "du", and a customer, official or stranger is "Sie".
    if_both: fail
    items:
      - id: ctxformal-001
        context: The school nurse turned to the crying six-year-old.
        source: Could you please take a seat and show me your hand?
        positive:
          - '\b({{du}})\b'
          - '^(?!.*\b{{third}}\b).*(?i:\bPlatz nehmen und die Hand\b)'
        negative:
          - '\b({{ihr}}|{{Sie}})\b'
          - '^(?!.*\b({{du}})\b).*\b{{third}}\b'
        accept: Könntest du dich bitte setzen und mir deine Hand zeigen?
        reject: Könnten Sie sich bitte setzen und mir Ihre Hand zeigen?
        group: ctxformal-01
        tags: [contrast]
      - id: ctxformal-002
        context: The school nurse turned to the injured delivery driver, whom she had never met.
        source: Could you please take a seat and show me your hand?
        positive:
          - '\b({{Sie}})\b'
          - '^(?!.*\b{{third}}\b).*(?i:\bPlatz nehmen und die Hand\b)'
        negative:
          - '\b({{du}}|{{ihr}})\b'
          - '^(?!.*\b({{Sie}})\b).*\b{{third}}\b'
        accept: Könnten Sie sich bitte setzen und mir Ihre Hand zeigen?
        reject: Könntest du dich bitte setzen und mir deine Hand zeigen?
        group: ctxformal-01
        tags: [contrast]
      - id: ctxformal-003
        context: Judge Albrecht glared at her husband across the breakfast table.
        source: You've got no idea what you're talking about.
        positive: '\b({{du}})\b'
        negative:
          - '\b({{ihr}}|{{Sie}})\b'
          - '^(?!.*\b({{du}})\b).*\b{{third}}\b'
        accept: Du hast keine Ahnung, wovon du redest.
        reject: Sie haben keine Ahnung, wovon Sie reden.
        group: ctxformal-02
        tags: [contrast]
      - id: ctxformal-004
        context: Judge Albrecht glared at the expert witness across the courtroom.
        source: You've got no idea what you're talking about.
        positive: '\b({{Sie}})\b'
        negative:
          - '\b({{du}}|{{ihr}})\b'
          - '^(?!.*\b({{Sie}})\b).*\b{{third}}\b'
        accept: Sie haben keine Ahnung, wovon Sie reden.
        reject: Du hast keine Ahnung, wovon du redest.
        group: ctxformal-02
        tags: [contrast]
      - id: ctxformal-005
        context: Dear Mum, the bank needs to know whether you will act as guarantor.
        source: I would be most grateful if you could reply by Friday.
        positive: '\b({{du}})\b'
        negative:
          - '\b({{ihr}}|{{Sie}})\b'
          - '^(?!.*\b({{du}})\b).*\b{{third}}\b'
        accept: Ich wäre dir sehr dankbar, wenn du bis Freitag antworten könntest.
        reject: Ich wäre Ihnen sehr dankbar, wenn Sie bis Freitag antworten könnten.
        group: ctxformal-03
        tags: [contrast]
      - id: ctxformal-006
        context: Dear Ms Roth, my mum needs to know whether the flat is still free.
        source: I would be most grateful if you could reply by Friday.
        positive: '\b({{Sie}})\b'
        negative:
          - '\b({{du}}|{{ihr}})\b'
          - '^(?!.*\b({{Sie}})\b).*\b{{third}}\b'
        accept: Ich wäre Ihnen sehr dankbar, wenn Sie bis Freitag antworten könnten.
        reject: Ich wäre dir sehr dankbar, wenn du bis Freitag antworten könntest.
        group: ctxformal-03
        tags: [contrast]
      - id: ctxformal-007
        context: I ran after my little brother.
        source: Hey, you dropped your wallet!
        positive:
          - '\b({{du}})\b'
          - '^(?!.*\b{{third}}\b).*(?i:\b(Portemonnaie|Geldbörse|Geldbeutel|Brieftasche)\b.*\b(runter|herunter|gefallen)\w*\b)'
        negative:
          - '\b({{ihr}}|{{Sie}})\b'
          - '^(?!.*\b({{du}})\b).*\b{{third}}\b'
        accept: Hey, du hast deinen Geldbeutel verloren!
        reject: Hey, Sie haben Ihren Geldbeutel verloren!
        group: ctxformal-04
        tags: [contrast]
      - id: ctxformal-008
        context: I ran after the elderly lady who had been ahead of me in the queue.
        source: Hey, you dropped your wallet!
        positive:
          - '\b({{Sie}})\b'
          - '^(?!.*\b{{third}}\b).*(?i:\b(Portemonnaie|Geldbörse|Geldbeutel|Brieftasche)\b.*\b(runter|herunter|gefallen)\w*\b)'
        negative:
          - '\b({{du}}|{{ihr}})\b'
          - '^(?!.*\b({{Sie}})\b).*\b{{third}}\b'
        accept: Hey, Sie haben Ihren Geldbeutel verloren!
        reject: Hey, du hast deinen Geldbeutel verloren!
        group: ctxformal-04
        tags: [contrast]
      - id: ctxformal-009
        context: The police officer walked up to the car and found her own son at the wheel.
        source: Do you know how fast you were going?
        positive: '\b({{du}})\b'
        negative:
          - '\b({{ihr}}|{{Sie}})\b'
          - '^(?!.*\b({{du}})\b).*\b{{third}}\b'
        accept: Weißt du, wie schnell du gefahren bist?
        reject: Wissen Sie, wie schnell Sie gefahren sind?
        group: ctxformal-05
        tags: [contrast]
      - id: ctxformal-010
        context: The police officer walked up to the car and found a man of her father's age at the wheel.
        source: Do you know how fast you were going?
        positive: '\b({{Sie}})\b'
        negative:
          - '\b({{du}}|{{ihr}})\b'
          - '^(?!.*\b({{Sie}})\b).*\b{{third}}\b'
        accept: Wissen Sie, wie schnell Sie gefahren sind?
        reject: Weißt du, wie schnell du gefahren bist?
        group: ctxformal-05
        tags: [contrast]
      - id: ctxformal-011
        context: The headmaster stopped a second-grader in the corridor.
        source: May I ask why you are late?
        positive:
          - '\b({{du}})\b'
          - '^(?!.*\b{{third}}\b).*(?i:\bVerspätung\b)'
        negative:
          - '\b({{ihr}}|{{Sie}})\b'
          - '^(?!.*\b({{du}})\b).*\b{{third}}\b'
        accept: Darf ich fragen, warum du zu spät kommst?
        reject: Darf ich fragen, warum Sie zu spät kommen?
        group: ctxformal-06
        tags: [contrast]
      - id: ctxformal-012
        context: The headmaster stopped the applicant for the post of secretary in the corridor.
        source: May I ask why you are late?
        positive:
          - '\b({{Sie}})\b'
          - '^(?!.*\b{{third}}\b).*(?i:\bVerspätung\b)'
        negative:
          - '\b({{du}}|{{ihr}})\b'
          - '^(?!.*\b({{Sie}})\b).*\b{{third}}\b'
        accept: Darf ich fragen, warum Sie zu spät kommen?
        reject: Darf ich fragen, warum du zu spät kommst?
        group: ctxformal-06
        tags: [contrast]
      - id: ctxformal-013
        context: After the transplant she wrote to the donor, her twin sister.
        source: I owe you my life.
        positive: '\b({{du}})\b'
        negative:
          - '\b({{ihr}}|{{Sie}})\b'
          - '^(?!.*\b({{du}})\b).*\b{{third}}\b'
        accept: Ich verdanke dir mein Leben.
        reject: Ich verdanke Ihnen mein Leben.
        group: ctxformal-07
        tags: [contrast]
      - id: ctxformal-014
        context: After the transplant she wrote to the surgeon, Professor Lindqvist.
        source: I owe you my life.
        positive: '\b({{Sie}})\b'
        negative:
          - '\b({{du}}|{{ihr}})\b'
          - '^(?!.*\b({{Sie}})\b).*\b{{third}}\b'
        accept: Ich verdanke Ihnen mein Leben.
        reject: Ich verdanke dir mein Leben.
        group: ctxformal-07
        tags: [contrast]
      - id: ctxformal-015
        context: The hotel porter's granddaughter had come to see him at work.
        source: You can leave your coat here.
        positive: '\b({{du}})\b'
        negative:
          - '\b({{ihr}}|{{Sie}})\b'
          - '^(?!.*\b({{du}})\b).*\b{{third}}\b'
        accept: Du kannst deinen Mantel hierlassen.
        reject: Sie können Ihren Mantel hierlassen.
        group: ctxformal-08
        tags: [contrast]
      - id: ctxformal-016
        context: The hotel porter greeted an ambassador who had come to see her granddaughter.
        source: You can leave your coat here.
        positive: '\b({{Sie}})\b'
        negative:
          - '\b({{du}}|{{ihr}})\b'
          - '^(?!.*\b({{Sie}})\b).*\b{{third}}\b'
        accept: Sie können Ihren Mantel hierlassen.
        reject: Du kannst deinen Mantel hierlassen.
        group: ctxformal-08
        tags: [contrast]
      - id: ctxformal-017
        context: In his cell, the prisoner knelt down and prayed to God.
        source: Why have you abandoned me?
        positive: '\b({{du}})\b'
        negative:
          - '\b({{ihr}}|{{Sie}})\b'
          - '^(?!.*\b({{du}})\b).*\b{{third}}\b'
        accept: Warum hast du mich im Stich gelassen?
        reject: Warum haben Sie mich im Stich gelassen?
        group: ctxformal-09
        tags: [contrast]
      - id: ctxformal-018
        context: In his cell, the prisoner wrote to the lawyer whom the court had assigned to him.
        source: Why have you abandoned me?
        positive: '\b({{Sie}})\b'
        negative:
          - '\b({{du}}|{{ihr}})\b'
          - '^(?!.*\b({{Sie}})\b).*\b{{third}}\b'
        accept: Warum haben Sie mich im Stich gelassen?
        reject: Warum hast du mich im Stich gelassen?
        group: ctxformal-09
        tags: [contrast]
      - id: ctxformal-019
        context: Lady Ashworth looked sternly at her spaniel.
        source: What have you done with my slippers?
        positive: '\b({{du}})\b'
        negative:
          - '\b({{ihr}}|{{Sie}})\b'
          - '^(?!.*\b({{du}})\b).*\b{{third}}\b'
        accept: Was hast du mit meinen Hausschuhen gemacht?
        reject: Was haben Sie mit meinen Hausschuhen gemacht?
        group: ctxformal-10
        tags: [contrast]
      - id: ctxformal-020
        context: Lady Ashworth looked sternly at the hotel manager.
        source: What have you done with my slippers?
        positive: '\b({{Sie}})\b'
        negative:
          - '\b({{du}}|{{ihr}})\b'
          - '^(?!.*\b({{Sie}})\b).*\b{{third}}\b'
        accept: Was haben Sie mit meinen Hausschuhen gemacht?
        reject: Was hast du mit meinen Hausschuhen gemacht?
        group: ctxformal-10
        tags: [contrast]
      - id: ctxformal-021
        context: The notary handed the form back to her own father.
        source: Your signature is missing on page two.
        positive:
          - '\b({{du}})\b'
          - '^(?!.*\b{{third}}\b).*(?i:\bdie Unterschrift\b)'
        negative:
          - '\b({{ihr}}|{{Sie}})\b'
          - '^(?!.*\b({{du}})\b).*\b{{third}}\b'
        accept: Auf Seite zwei fehlt deine Unterschrift.
        reject: Auf Seite zwei fehlt Ihre Unterschrift.
        group: ctxformal-11
        tags: [contrast]
      - id: ctxformal-022
        context: The notary handed the form back to the buyer's father.
        source: Your signature is missing on page two.
        positive:
          - '\b({{Sie}})\b'
          - '^(?!.*\b{{third}}\b).*(?i:\bdie Unterschrift\b)'
        negative:
          - '\b({{du}}|{{ihr}})\b'
          - '^(?!.*\b({{Sie}})\b).*\b{{third}}\b'
        accept: Auf Seite zwei fehlt Ihre Unterschrift.
        reject: Auf Seite zwei fehlt deine Unterschrift.
        group: ctxformal-11
        tags: [contrast]
      - id: ctxformal-023
        context: Dr Kaya opened the door to her oldest friend.
        source: Honestly, you look dreadful.
        positive: '\b({{du}})\b'
        negative:
          - '\b({{ihr}}|{{Sie}})\b'
          - '^(?!.*\b({{du}})\b).*\b{{third}}\b'
        accept: Ehrlich gesagt siehst du furchtbar aus.
        reject: Ehrlich gesagt sehen Sie furchtbar aus.
        group: ctxformal-12
        tags: [contrast]
      - id: ctxformal-024
        context: Dr Kaya opened the door to her oldest patient, Mr Brandt.
        source: Honestly, you look dreadful.
        positive: '\b({{Sie}})\b'
        negative:
          - '\b({{du}}|{{ihr}})\b'
          - '^(?!.*\b({{Sie}})\b).*\b{{third}}\b'
        accept: Ehrlich gesagt sehen Sie furchtbar aus.
        reject: Ehrlich gesagt siehst du furchtbar aus.
        group: ctxformal-12
        tags: [contrast]
      - id: ctxformal-025
        context: At their golden wedding, he bowed to his wife.
        source: Would you care to dance?
        positive:
          - '\b({{du}})\b'
          - '^(?!.*\b{{third}}\b).*(?i:\b(Darf ich|Wie wäre es|Lust)\b)'
        negative:
          - '\b({{ihr}}|{{Sie}})\b'
          - '^(?!.*\b({{du}})\b).*\b{{third}}\b'
        accept: Möchtest du tanzen?
        reject: Möchten Sie tanzen?
        group: ctxformal-13
        tags: [contrast]
      - id: ctxformal-026
        context: At the state banquet, he bowed to the president's wife, to whom he had just been introduced.
        source: Would you care to dance?
        positive:
          - '\b({{Sie}})\b'
          - '^(?!.*\b{{third}}\b).*(?i:\b(Darf ich|Wie wäre es|Lust)\b)'
        negative:
          - '\b({{du}}|{{ihr}})\b'
          - '^(?!.*\b({{Sie}})\b).*\b{{third}}\b'
        accept: Möchten Sie tanzen?
        reject: Möchtest du tanzen?
        group: ctxformal-13
        tags: [contrast]
      - id: ctxformal-027
        context: The bank manager had had enough of his brother.
        source: I am not going to lend you another cent.
        positive: '\b({{du}})\b'
        negative:
          - '\b({{ihr}}|{{Sie}})\b'
          - '^(?!.*\b({{du}})\b).*\b{{third}}\b'
        accept: Ich leihe dir keinen Cent mehr.
        reject: Ich leihe Ihnen keinen Cent mehr.
        group: ctxformal-14
        tags: [contrast]
      - id: ctxformal-028
        context: The bank manager had had enough of this client.
        source: I am not going to lend you another cent.
        positive: '\b({{Sie}})\b'
        negative:
          - '\b({{du}}|{{ihr}})\b'
          - '^(?!.*\b({{Sie}})\b).*\b{{third}}\b'
        accept: Ich leihe Ihnen keinen Cent mehr.
        reject: Ich leihe dir keinen Cent mehr.
        group: ctxformal-14
        tags: [contrast]
      - id: ctxformal-029
        context: The paramedic bent over the toddler, while the driver stood by.
        source: Can you hear me?
        positive: '\b({{du}})\b'
        negative:
          - '\b({{ihr}}|{{Sie}})\b'
          - '^(?!.*\b({{du}})\b).*\b{{third}}\b'
        accept: Kannst du mich hören?
        reject: Können Sie mich hören?
        group: ctxformal-15
        tags: [contrast]
      - id: ctxformal-030
        context: The paramedic bent over the unknown pensioner, while a toddler stood by.
        source: Can you hear me?
        positive: '\b({{Sie}})\b'
        negative:
          - '\b({{du}}|{{ihr}})\b'
          - '^(?!.*\b({{Sie}})\b).*\b{{third}}\b'
        accept: Können Sie mich hören?
        reject: Kannst du mich hören?
        group: ctxformal-15
        tags: [contrast]
      - id: ctxformal-031
        context: My niece spent an hour on the phone to the tax office for me, and then I saw her to the door.
        source: Thanks, you've been a great help.
        positive:
          - '\b({{du}})\b'
          - '^(?!.*\b{{third}}\b).*(?i:\b(das war|das hat|für die)\b)'
        negative:
          - '\b({{ihr}}|{{Sie}})\b'
          - '^(?!.*\b({{du}})\b).*\b{{third}}\b'
        accept: Danke, du warst eine große Hilfe.
        reject: Danke, Sie waren eine große Hilfe.
        group: ctxformal-16
        tags: [contrast]
      - id: ctxformal-032
        context: The woman at the tax office spent an hour on the phone with me about my niece's bill, and then I said goodbye to her.
        source: Thanks, you've been a great help.
        positive:
          - '\b({{Sie}})\b'
          - '^(?!.*\b{{third}}\b).*(?i:\b(das war|das hat|für die)\b)'
        negative:
          - '\b({{du}}|{{ihr}})\b'
          - '^(?!.*\b({{Sie}})\b).*\b{{third}}\b'
        accept: Danke, Sie waren eine große Hilfe.
        reject: Danke, du warst eine große Hilfe.
        group: ctxformal-16
        tags: [contrast]
      - id: ctxformal-033
        context: The teenager blocked the door when her mother, a detective, tried to come in.
        source: You have no right to search my room.
        positive: '\b({{du}})\b'
        negative:
          - '\b({{ihr}}|{{Sie}})\b'
          - '^(?!.*\b({{du}})\b).*\b{{third}}\b'
        accept: Du hast kein Recht, mein Zimmer zu durchsuchen.
        reject: Sie haben kein Recht, mein Zimmer zu durchsuchen.
        group: ctxformal-17
        tags: [contrast]
      - id: ctxformal-034
        context: The mother blocked the door when a detective tried to come in.
        source: You have no right to search my room.
        positive: '\b({{Sie}})\b'
        negative:
          - '\b({{du}}|{{ihr}})\b'
          - '^(?!.*\b({{Sie}})\b).*\b{{third}}\b'
        accept: Sie haben kein Recht, mein Zimmer zu durchsuchen.
        reject: Du hast kein Recht, mein Zimmer zu durchsuchen.
        group: ctxformal-17
        tags: [contrast]
      - id: ctxformal-035
        context: A little boy who could not reach the buttons got into the lift with me.
        source: Which floor do you want?
        positive:
          - '\b({{du}})\b'
          - '^(?!.*\b{{third}}\b).*(?i:\b(Stock\w*|Etage)\b)'
        negative:
          - '\b({{ihr}}|{{Sie}})\b'
          - '^(?!.*\b({{du}})\b).*\b{{third}}\b'
        accept: In welchen Stock willst du?
        reject: In welchen Stock wollen Sie?
        group: ctxformal-18
        tags: [contrast]
      - id: ctxformal-036
        context: A grey-haired businessman with his hands full got into the lift with me.
        source: Which floor do you want?
        positive:
          - '\b({{Sie}})\b'
          - '^(?!.*\b{{third}}\b).*(?i:\b(Stock\w*|Etage)\b)'
        negative:
          - '\b({{du}}|{{ihr}})\b'
          - '^(?!.*\b({{Sie}})\b).*\b{{third}}\b'
        accept: In welchen Stock wollen Sie?
        reject: In welchen Stock willst du?
        group: ctxformal-18
        tags: [contrast]
  - name: Number of addressees
    category: Formal address
    description: The context shows whether one familiar person is spoken to, "du", or several, "ihr".
    if_both: fail
    items:
      - id: ctxihr-001
        context: The twins were already asleep, so Dad only had to deal with Nora.
        source: Have you brushed your teeth?
        positive:
          - '\b({{du}})\b'
          - '^(?!.*\b{{third}}\b).*(?i:\bZähne\b)'
        negative:
          - '\b({{ihr}}|{{Sie}})\b'
          - '^(?!.*\b({{du}})\b).*\b{{third}}\b'
        accept: Hast du dir die Zähne geputzt?
        reject: Habt ihr euch die Zähne geputzt?
        group: ctxihr-01
        tags: [contrast]
      - id: ctxihr-002
        context: Nora was already asleep, so Dad only had to deal with the twins.
        source: Have you brushed your teeth?
        positive:
          - '\b({{ihr}})\b'
          - '^(?!.*\b{{third}}\b).*(?i:\bZähne\b)'
        negative:
          - '\b({{du}}|{{Sie}})\b'
          - '^(?!.*\b({{ihr}})\b).*\b{{third}}\b'
        accept: Habt ihr euch die Zähne geputzt?
        reject: Hast du dir die Zähne geputzt?
        group: ctxihr-01
        tags: [contrast]
      - id: ctxihr-003
        context: After the final, the coach took the youngest of her under-tens aside.
        source: I'm so proud of you.
        positive: '\b({{du}})\b'
        negative:
          - '\b({{ihr}}|{{Sie}})\b'
          - '^(?!.*\b({{du}})\b).*\b{{third}}\b'
        accept: Ich bin so stolz auf dich.
        reject: Ich bin so stolz auf euch.
        group: ctxihr-02
        tags: [contrast]
      - id: ctxihr-004
        context: After the final, the coach gathered her under-tens around her.
        source: I'm so proud of you.
        positive: '\b([Ee]uch|^Ihr)\b'
        negative:
          - '\b({{du}}|{{Sie}})\b'
          - '^(?!.*\b({{ihr}})\b).*\b{{third}}\b'
        accept: Ich bin so stolz auf euch.
        reject: Ich bin so stolz auf dich.
        group: ctxihr-02
        tags: [contrast]
      - id: ctxihr-005
        context: Dear Grandma, we all miss Grandpa so much since the funeral.
        source: When are you coming to visit?
        positive: '\b({{du}})\b'
        negative:
          - '\b({{ihr}}|{{Sie}})\b'
          - '^(?!.*\b({{du}})\b).*\b{{third}}\b'
        accept: Wann kommst du zu Besuch?
        reject: Wann kommt ihr zu Besuch?
        group: ctxihr-03
        tags: [contrast]
      - id: ctxihr-006
        context: Dear Grandma and Grandpa, I have a room of my own now.
        source: When are you coming to visit?
        positive: '\b({{ihr}})\b'
        negative:
          - '\b({{du}}|{{Sie}})\b'
          - '^(?!.*\b({{ihr}})\b).*\b{{third}}\b'
        accept: Wann kommt ihr zu Besuch?
        reject: Wann kommst du zu Besuch?
        group: ctxihr-03
        tags: [contrast]
      - id: ctxihr-007
        context: My sister turned up at midnight, without her husband for once.
        source: You can sleep on the sofa.
        positive: '\b({{du}})\b'
        negative:
          - '\b({{ihr}}|{{Sie}})\b'
          - '^(?!.*\b({{du}})\b).*\b{{third}}\b'
        accept: Du kannst auf dem Sofa schlafen.
        reject: Ihr könnt auf dem Sofa schlafen.
        group: ctxihr-04
        tags: [contrast]
      - id: ctxihr-008
        context: My sister turned up at midnight with her husband, and both asked for a bed.
        source: You can sleep on the sofa.
        positive: '\b({{ihr}})\b'
        negative:
          - '\b({{du}}|{{Sie}})\b'
          - '^(?!.*\b({{ihr}})\b).*\b{{third}}\b'
        accept: Ihr könnt auf dem Sofa schlafen.
        reject: Du kannst auf dem Sofa schlafen.
        group: ctxihr-04
        tags: [contrast]
      - id: ctxihr-009
        context: Only one of her three cats came home that night, and she scooped him up.
        source: Where have you been all this time?
        positive: '\b({{du}})\b'
        negative:
          - '\b({{ihr}}|{{Sie}})\b'
          - '^(?!.*\b({{du}})\b).*\b{{third}}\b'
        accept: Wo warst du die ganze Zeit?
        reject: Wo wart ihr die ganze Zeit?
        group: ctxihr-05
        tags: [contrast]
      - id: ctxihr-010
        context: One after another her three cats came home that night, and she looked down at them.
        source: Where have you been all this time?
        positive: '\b({{ihr}})\b'
        negative:
          - '\b({{du}}|{{Sie}})\b'
          - '^(?!.*\b({{ihr}})\b).*\b{{third}}\b'
        accept: Wo wart ihr die ganze Zeit?
        reject: Wo warst du die ganze Zeit?
        group: ctxihr-05
        tags: [contrast]
      - id: ctxihr-011
        context: The librarian smiled at the only child who had come to story time.
        source: You don't have to whisper.
        positive: '\b({{du}})\b'
        negative:
          - '\b({{ihr}}|{{Sie}})\b'
          - '^(?!.*\b({{du}})\b).*\b{{third}}\b'
        accept: Du musst nicht flüstern.
        reject: Ihr müsst nicht flüstern.
        group: ctxihr-06
        tags: [contrast]
      - id: ctxihr-012
        context: The librarian smiled at the kindergarten class that had come to story time.
        source: You don't have to whisper.
        positive: '\b({{ihr}})\b'
        negative:
          - '\b({{du}}|{{Sie}})\b'
          - '^(?!.*\b({{ihr}})\b).*\b{{third}}\b'
        accept: Ihr müsst nicht flüstern.
        reject: Du musst nicht flüstern.
        group: ctxihr-06
        tags: [contrast]
      - id: ctxihr-013
        context: I rang my parents, but Mum was out, so I asked Dad.
        source: Did you get my postcard?
        positive:
          - '\b({{du}})\b'
          - '^(?!.*\b{{third}}\b).*(?i:\bangekommen\b)'
        negative:
          - '\b({{ihr}}|{{Sie}})\b'
          - '^(?!.*\b({{du}})\b).*\b{{third}}\b'
        accept: Hast du meine Postkarte bekommen?
        reject: Habt ihr meine Postkarte bekommen?
        group: ctxihr-07
        tags: [contrast]
      - id: ctxihr-014
        context: My parents put me on speakerphone, so I asked them.
        source: Did you get my postcard?
        positive:
          - '\b({{ihr}})\b'
          - '^(?!.*\b{{third}}\b).*(?i:\bangekommen\b)'
        negative:
          - '\b({{du}}|{{Sie}})\b'
          - '^(?!.*\b({{ihr}})\b).*\b{{third}}\b'
        accept: Habt ihr meine Postkarte bekommen?
        reject: Hast du meine Postkarte bekommen?
        group: ctxihr-07
        tags: [contrast]
      - id: ctxihr-015
        context: Aunt Ida waited until the others had gone and beckoned to her godson.
        source: I've saved you some cake.
        positive:
          - '\b({{du}})\b'
          - '^(?!.*\b{{third}}\b).*(?i:\bnoch (\w+ ){0,2}Kuchen\b)'
        negative:
          - '\b({{ihr}}|{{Sie}})\b'
          - '^(?!.*\b({{du}})\b).*\b{{third}}\b'
        accept: Ich habe dir etwas Kuchen aufgehoben.
        reject: Ich habe euch etwas Kuchen aufgehoben.
        group: ctxihr-08
        tags: [contrast]
      - id: ctxihr-016
        context: Aunt Ida waited until her godson had gone and beckoned to his sisters.
        source: I've saved you some cake.
        positive:
          - '\b([Ee]uch|^Ihr)\b'
          - '^(?!.*\b{{third}}\b).*(?i:\bnoch (\w+ ){0,2}Kuchen\b)'
        negative:
          - '\b({{du}}|{{Sie}})\b'
          - '^(?!.*\b({{ihr}})\b).*\b{{third}}\b'
        accept: Ich habe euch etwas Kuchen aufgehoben.
        reject: Ich habe dir etwas Kuchen aufgehoben.
        group: ctxihr-08
        tags: [contrast]
      - id: ctxihr-017
        context: Mum let the girls in, but stopped Felix at the door.
        source: Your boots are covered in mud.
        positive:
          - '\b({{du}})\b'
          - '^(?!.*\b{{third}}\b).*(?i:\bdie Stiefel\b)'
        negative:
          - '\b({{ihr}}|{{Sie}})\b'
          - '^(?!.*\b({{du}})\b).*\b{{third}}\b'
        accept: Deine Stiefel sind voller Schlamm.
        reject: Eure Stiefel sind voller Schlamm.
        group: ctxihr-09
        tags: [contrast]
      - id: ctxihr-018
        context: Mum let Felix in, but stopped the girls at the door.
        source: Your boots are covered in mud.
        positive:
          - '\b({{ihr}})\b'
          - '^(?!.*\b{{third}}\b).*(?i:\bdie Stiefel\b)'
        negative:
          - '\b({{du}}|{{Sie}})\b'
          - '^(?!.*\b({{ihr}})\b).*\b{{third}}\b'
        accept: Eure Stiefel sind voller Schlamm.
        reject: Deine Stiefel sind voller Schlamm.
        group: ctxihr-09
        tags: [contrast]
      - id: ctxihr-019
        context: With the children away at camp, he called up the stairs to his wife.
        source: What do you want for dinner?
        positive:
          - '\b({{du}})\b'
          - '^(?!.*\b{{third}}\b).*(?i:\b(soll es|soll''s|gibt es|darf es)\b)'
        negative:
          - '\b({{ihr}}|{{Sie}})\b'
          - '^(?!.*\b({{du}})\b).*\b{{third}}\b'
        accept: Was willst du zum Abendessen?
        reject: Was wollt ihr zum Abendessen?
        group: ctxihr-10
        tags: [contrast]
      - id: ctxihr-020
        context: With his wife away at a conference, he called up the stairs to the children.
        source: What do you want for dinner?
        positive:
          - '\b({{ihr}})\b'
          - '^(?!.*\b{{third}}\b).*(?i:\b(soll es|soll''s|gibt es|darf es)\b)'
        negative:
          - '\b({{du}}|{{Sie}})\b'
          - '^(?!.*\b({{ihr}})\b).*\b{{third}}\b'
        accept: Was wollt ihr zum Abendessen?
        reject: Was willst du zum Abendessen?
        group: ctxihr-10
        tags: [contrast]
      - id: ctxihr-021
        context: At the summit I hugged Ben, the last of my friends still climbing.
        source: I knew you would make it.
        positive: '\b({{du}})\b'
        negative:
          - '\b({{ihr}}|{{Sie}})\b'
          - '^(?!.*\b({{du}})\b).*\b{{third}}\b'
        accept: Ich wusste, dass du es schaffst.
        reject: Ich wusste, dass ihr es schafft.
        group: ctxihr-11
        tags: [contrast]
      - id: ctxihr-022
        context: At the summit I hugged Ben and Ali, who had arrived together.
        source: I knew you would make it.
        positive: '\b({{ihr}})\b'
        negative:
          - '\b({{du}}|{{Sie}})\b'
          - '^(?!.*\b({{ihr}})\b).*\b{{third}}\b'
        accept: Ich wusste, dass ihr es schafft.
        reject: Ich wusste, dass du es schaffst.
        group: ctxihr-11
        tags: [contrast]
      - id: ctxihr-023
        context: She stormed in, ignored her sons and rounded on their father.
        source: You woke the baby!
        positive: '\b({{du}})\b'
        negative:
          - '\b({{ihr}}|{{Sie}})\b'
          - '^(?!.*\b({{du}})\b).*\b{{third}}\b'
        accept: Du hast das Baby geweckt!
        reject: Ihr habt das Baby geweckt!
        group: ctxihr-12
        tags: [contrast]
      - id: ctxihr-024
        context: She stormed in, ignored her husband and rounded on their sons.
        source: You woke the baby!
        positive: '\b({{ihr}})\b'
        negative:
          - '\b({{du}}|{{Sie}})\b'
          - '^(?!.*\b({{ihr}})\b).*\b{{third}}\b'
        accept: Ihr habt das Baby geweckt!
        reject: Du hast das Baby geweckt!
        group: ctxihr-12
        tags: [contrast]
      - id: ctxihr-025
        context: With all the cousins watching, Grandpa knelt down in front of the birthday girl.
        source: Are you ready for your surprise?
        positive:
          - '\b({{du}})\b'
          - '^(?!.*\b{{third}}\b).*(?i:\bBereit für die\b)'
        negative:
          - '\b({{ihr}}|{{Sie}})\b'
          - '^(?!.*\b({{du}})\b).*\b{{third}}\b'
        accept: Bist du bereit für deine Überraschung?
        reject: Seid ihr bereit für eure Überraschung?
        group: ctxihr-13
        tags: [contrast]
      - id: ctxihr-026
        context: On his own birthday, Grandpa knelt down in front of all his grandchildren.
        source: Are you ready for your surprise?
        positive:
          - '\b({{ihr}})\b'
          - '^(?!.*\b{{third}}\b).*(?i:\bBereit für die\b)'
        negative:
          - '\b({{du}}|{{Sie}})\b'
          - '^(?!.*\b({{ihr}})\b).*\b{{third}}\b'
        accept: Seid ihr bereit für eure Überraschung?
        reject: Bist du bereit für deine Überraschung?
        group: ctxihr-13
        tags: [contrast]
      - id: ctxihr-027
        context: 'Message to my daughter, whose friends are all taking the bus:'
        source: I'll pick you up at six.
        positive: '\b({{du}})\b'
        negative:
          - '\b({{ihr}}|{{Sie}})\b'
          - '^(?!.*\b({{du}})\b).*\b{{third}}\b'
        accept: Ich hole dich um sechs ab.
        reject: Ich hole euch um sechs ab.
        group: ctxihr-14
        tags: [contrast]
      - id: ctxihr-028
        context: 'Message to my daughters, whose friend is taking the bus:'
        source: I'll pick you up at six.
        positive: '\b([Ee]uch|^Ihr)\b'
        negative:
          - '\b({{du}}|{{Sie}})\b'
          - '^(?!.*\b({{ihr}})\b).*\b{{third}}\b'
        accept: Ich hole euch um sechs ab.
        reject: Ich hole dich um sechs ab.
        group: ctxihr-14
        tags: [contrast]
  - name: Tense from context
    category: Verb tense/aspect/mood
    description: Verbs such as put, cut and read look the same in the present and the past. The context tells which is meant.
    ignore_case: true
    items:
      - id: ctxtense-001
        context: The routine on this farm never varies. We feed the hens at five.
        source: We shut the gate at dusk.
        positive: '\b(schließen(?<!werden .*)|machen|sperren|wird|verschließen|verriegeln)\b'
        negative: '\b(schlossen|machten|sperrten|haben|wurde|verschlossen(?<!wird .*)|verriegelten|hatten|werden\b.*\bschließen)\b'
        accept: Wir schließen das Tor in der Dämmerung.
        reject: Wir schlossen das Tor in der Dämmerung.
        group: ctxtense-01
        tags: [contrast]
      - id: ctxtense-002
        context: That was our last day on the farm. We fed the hens at five.
        source: We shut the gate at dusk.
        positive: '\b(schlossen|machten|sperrten|haben|wurde|verschlossen(?<!wird .*)|verriegelten|hatten)\b'
        negative: '\b(schließen(?<!werden .*)|machen|sperren|wird|verschließen|verriegeln|werden\b.*\bschließen)\b'
        accept: Wir schlossen das Tor in der Dämmerung.
        reject: Wir schließen das Tor in der Dämmerung.
        group: ctxtense-01
        tags: [contrast]
      - id: ctxtense-003
        context: How do you usually pass the time on your way to work?
        source: I read the paper on the train.
        positive: '\blese\b'
        negative: '\b(las|gelesen|habe|werde)\b'
        accept: Ich lese die Zeitung im Zug.
        reject: Ich las die Zeitung im Zug.
        group: ctxtense-02
        tags: [contrast]
      - id: ctxtense-004
        context: How did you already know about the merger when you arrived?
        source: I read the paper on the train.
        positive: '\b(las|gelesen|habe)\b'
        negative: '\b(lese|werde)\b'
        accept: Ich las die Zeitung im Zug.
        reject: Ich lese die Zeitung im Zug.
        group: ctxtense-02
        tags: [contrast]
      - id: ctxtense-005
        context: I'd like to buy those tulips. Can you see a price?
        source: They cost twelve euros.
        positive: '\b(kosten|kostet)\b'
        negative: '\b(kosteten|gekostet|kostete|bezahlt|waren)\b'
        accept: Sie kosten zwölf Euro.
        reject: Sie kosteten zwölf Euro.
        group: ctxtense-03
        tags: [contrast]
      - id: ctxtense-006
        context: Here is your change. I got the tulips, and here's what I paid.
        source: They cost twelve euros.
        positive: '\b(kosteten|gekostet|kostete|bezahlt|waren)\b'
        negative: '\b(kosten|kostet)\b'
        accept: Sie kosteten zwölf Euro.
        reject: Sie kosten zwölf Euro.
        group: ctxtense-03
        tags: [contrast]
      - id: ctxtense-007
        context: Can we stop for a minute?
        source: My knees hurt.
        positive: '\b(tun|(?<!hatte .*)schmerzen|(habe|hab) \w*schmerzen|schmerzt)\b'
        negative: '\b(taten|schmerzten|\w*getan|geschmerzt|hatte)\b'
        accept: Meine Knie tun weh.
        reject: Meine Knie taten weh.
        group: ctxtense-04
        tags: [contrast]
      - id: ctxtense-008
        context: Why did you drop out of last year's marathon?
        source: My knees hurt.
        positive: '\b(taten|schmerzten|\w*getan|geschmerzt|hatte)\b'
        negative: '\b(tun|(?<!hatte .*)schmerzen|(habe|hab) \w*schmerzen|schmerzt)\b'
        accept: Meine Knie taten weh.
        reject: Meine Knie tun weh.
        group: ctxtense-04
        tags: [contrast]
      - id: ctxtense-009
        context: What do you two normally do when you eat out?
        source: We split the bill.
        positive: '\b(teilen|zahlen|machen|splitten|wird|zahlt)\b'
        negative: '\b(teilten|zahlten|(haben|hatten|hat|wurde)\b.*\b(\w*geteilt|gezahlt|bezahlt|gemacht|gesplittet)|machten|haben|hatten)\b'
        accept: Wir teilen uns die Rechnung.
        reject: Wir teilten uns die Rechnung.
        group: ctxtense-05
        tags: [contrast]
      - id: ctxtense-010
        context: Who paid last night?
        source: We split the bill.
        positive: '\b(teilten|zahlten|(haben|hatten|hat|wurde)\b.*\b(\w*geteilt|gezahlt|bezahlt|gemacht|gesplittet)|machten|haben|hatten)\b'
        negative: '\b(teilen|zahlen|machen|splitten|wird|zahlt)\b'
        accept: Wir teilten uns die Rechnung.
        reject: Wir teilen uns die Rechnung.
        group: ctxtense-05
        tags: [contrast]
      - id: ctxtense-011
        context: No need to slice it, thanks. I never have it sliced.
        source: I cut the bread myself.
        positive: '\bschneide?\b'
        negative: '\b(schnitt|(?<!wird .*)\w*geschnitten|habe|hatte)\b'
        accept: Ich schneide das Brot selbst.
        reject: Ich schnitt das Brot selbst.
        group: ctxtense-06
        tags: [contrast]
      - id: ctxtense-012
        context: Sorry that these slices came out so crooked.
        source: I cut the bread myself.
        positive: '\b(schnitt|(?<!wird .*)\w*geschnitten|habe|hatte)\b'
        negative: '\b(schneide?|werde)\b'
        accept: Ich schnitt das Brot selbst.
        reject: Ich schneide das Brot selbst.
        group: ctxtense-06
        tags: [contrast]
      - id: ctxtense-013
        context: My neighbours are soft-hearted people, and it shows every winter.
        source: They let the dog sleep indoors.
        positive: '\b((?<!(haben|hatten|pflegten) .*)lassen|darf|erlauben)\b'
        negative: '\b(ließen|durfte|erlaubten|haben)\b'
        accept: Sie lassen den Hund im Haus schlafen.
        reject: Sie ließen den Hund im Haus schlafen.
        group: ctxtense-07
        tags: [contrast]
      - id: ctxtense-014
        context: My great-grandparents were soft-hearted people, and it showed every winter.
        source: They let the dog sleep indoors.
        positive: '\b(ließen|durfte|erlaubten|haben)\b'
        negative: '\b((?<!(haben|hatten|pflegten) .*)lassen|darf|erlauben)\b'
        accept: Sie ließen den Hund im Haus schlafen.
        reject: Sie lassen den Hund im Haus schlafen.
        group: ctxtense-07
        tags: [contrast]
      - id: ctxtense-015
        context: Here is what I do whenever I have an early shift.
        source: I set the alarm for five.
        positive: '\bstelle?\b'
        negative: '\b(stellte|(?<!wird .*)\w*gestellt|habe|hatte|werde)\b'
        accept: Ich stelle den Wecker auf fünf.
        reject: Ich stellte den Wecker auf fünf.
        group: ctxtense-08
        tags: [contrast]
      - id: ctxtense-016
        context: Here is what I did the night before the flight.
        source: I set the alarm for five.
        positive: '\b(stellte|(?<!wird .*)\w*gestellt|habe|hatte)\b'
        negative: '\b(stelle?|werde)\b'
        accept: Ich stellte den Wecker auf fünf.
        reject: Ich stelle den Wecker auf fünf.
        group: ctxtense-08
        tags: [contrast]
      - id: ctxtense-017
        context: '"How do they feel?" "Wonderful, I''ll take them."'
        source: The shoes fit perfectly.
        positive: '\b(passen|sitzen)\b'
        negative: '\b(passten|saßen|gepasst|gesessen)\b'
        accept: Die Schuhe passen perfekt.
        reject: Die Schuhe passten perfekt.
        group: ctxtense-09
        tags: [contrast]
      - id: ctxtense-018
        context: Cinderella sat down and tried them on, and the prince held his breath.
        source: The shoes fit perfectly.
        positive: '\b(passten|saßen|gepasst|gesessen)\b'
        negative: '\b(passen|sitzen)\b'
        accept: Die Schuhe passten perfekt.
        reject: Die Schuhe passen perfekt.
        group: ctxtense-09
        tags: [contrast]
      - id: ctxtense-019
        context: As you're new here, this is how it works every week.
        source: We put the bins out on Monday night.
        positive: '\b(stellen|bringen|kommen|werden|rollen|schieben)\b'
        negative: '\b(stellten|brachten|haben|hatten|wurden|rollten|schoben)\b'
        accept: Wir stellen die Mülltonnen Montagabend raus.
        reject: Wir stellten die Mülltonnen Montagabend raus.
        group: ctxtense-10
        tags: [contrast]
      - id: ctxtense-020
        context: It isn't our fault that last week's rubbish was not collected.
        source: We put the bins out on Monday night.
        positive: '\b(stellten|brachten|haben|hatten|wurden|rollten|schoben)\b'
        negative: '\b(stellen|bringen|kommen|werden|rollen|schieben)\b'
        accept: Wir stellten die Mülltonnen Montagabend raus.
        reject: Wir stellen die Mülltonnen Montagabend raus.
        group: ctxtense-10
        tags: [contrast]
      - id: ctxtense-021
        context: 'It is always the same in this village: somebody sees something, and somebody talks.'
        source: The rumours spread quickly.
        positive: '\b(verbreiten|machen|sprechen|breiten|gehen|verbreitet sich)\b'
        negative: '\b(verbreiteten|machten|sprachen|breiteten|haben|gingen|griffen)\b'
        accept: Die Gerüchte verbreiten sich schnell.
        reject: Die Gerüchte verbreiteten sich schnell.
        group: ctxtense-11
        tags: [contrast]
      - id: ctxtense-022
        context: The minister was seen leaving the clinic in May 1962.
        source: The rumours spread quickly.
        positive: '\b(verbreiteten|machten|sprachen|breiteten|haben|gingen|griffen)\b'
        negative: '\b(verbreiten|machen|sprechen|breiten|gehen|verbreitet sich)\b'
        accept: Die Gerüchte verbreiteten sich schnell.
        reject: Die Gerüchte verbreiten sich schnell.
        group: ctxtense-11
        tags: [contrast]
      - id: ctxtense-023
        context: I'm dreading Saturday, because we simply can't cope with that team.
        source: They beat us every time.
        positive: '\b(schlagen|besiegen|gewinnen|verlieren|ziehen|unterliegen|sind|werden .*(geschlagen|besiegt))\b'
        negative: '\b(schlugen|besiegten|gewannen|verloren|(?<!werden .*)(geschlagen|besiegt)|gewonnen|zogen|unterlagen|waren)\b'
        accept: Sie schlagen uns jedes Mal.
        reject: Sie schlugen uns jedes Mal.
        group: ctxtense-12
        tags: [contrast]
      - id: ctxtense-024
        context: We played that club six times before it was dissolved in 1990.
        source: They beat us every time.
        positive: '\b(schlugen|besiegten|gewannen|verloren|(?<!werden .*)(geschlagen|besiegt)|gewonnen|zogen|unterlagen|waren)\b'
        negative: '\b(schlagen|besiegen|gewinnen|verlieren|ziehen|unterliegen|sind|werden .*(geschlagen|besiegt))\b'
        accept: Sie schlugen uns jedes Mal.
        reject: Sie schlagen uns jedes Mal.
        group: ctxtense-12
        tags: [contrast]
