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
  by: '(?:vom|(?:von|durch) \w+e[nm])(?: (?-i:\p{Ll})\w+en){0,2}'
  active: '^(?!.*{{turned}}).*'
  die: '(?:die|(?:(?:k|irgend)?ein|[mds]ein|ihr|unser|eur|dies|jed)e)(?: (?-i:\p{Ll})\w+e){0,2}'
  der: '(?<!von )(?:der|zur|(?:(?:k|irgend)?ein|[mds]ein|ihr|unser|eur|dies|jed)er)(?: (?-i:\p{Ll})\w+en){0,2}'
  by_her: '(?:von \w+er|durch \w+e)(?: (?-i:\p{Ll})\w+en?){0,2}'
  turned: '\b(?:wurden?|worden|(?:wird|werden?)\b.*\b(?:vo[nm]|geheizt|beheizt|gefüttert|gestochen|bezahlt|besucht)|bekam\w*|bekomm\w+|erh[aäi]e?lt\w*|kriegt\w*|erntete|verdient|genießt|litt|leidet|gelitten|Schaden|Opfer|zahl(?:t|en) (?:eine )?Frau(?:en)?|Frau(?:en)? (?:be)?zahl(?:t|en)|muss eine Frau|(?:war|waren|ist|sind|bin)\b.*\b(?:überrascht|betroffen|verhaftet|festgenommen|überzeugt|eingeladen|beschädigt|geimpft|dran)|fühlten|wachte|schlief|kam\b.*\bdavon)\b'
  imperative: '(?<![iI]ch )(?:[Zz]ieh|[Zz]ähl|versuch|[Pp]robier|ruf|[Ll]ies|[Nn]imm|[Dd]enk|[Gg]eh|[Ll]ass|[Vv]ergewisser)e?\b(?! ich)'
phenomena:
  - name: Implausible roles
    category: Verb valency
    description: The sentence gives the roles the other way round from what is usual, and means it. The German cases must not put them back in the usual order.
    ignore_case: true
    items:
      - id: longrole-001
        source: In what the local paper called the strangest incident of the summer, a dog was bitten by a postman on Tuesday morning, right outside the entrance to the library.
        positive:
          - '\b{{obj}} [\w-]*(hund)(e?n)?\b'
          - '\b[\w-]*(hund)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b({{by}} [\w-]*(träger|bote|postmann)(e?n)?\b|{{by_her}} [\w-]*(träger|bot|postmann)in\b)'
        negative:
          - '\b({{obj}} [\w-]*(träger|bote|postmann)(e?n)?\b|{{der}} [\w-]*(träger|bot|postmann)in\b)'
          - '\b[\w-]*(träger|bote|postmann)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b{{by}} [\w-]*(hund)(e?n)?\b'
          - '{{active}}\b{{nom}} [\w-]*(hund)(e?n)?\b(?!, die\b)(?!, de[nm]\b).*\b{{die}} [\w-]*(träger|bot|postmann)in\b'
        accept: Beim laut Lokalzeitung seltsamsten Vorfall des Sommers wurde am Dienstagmorgen direkt vor dem Eingang der Bibliothek ein Hund von einem Briefträger gebissen.
        reject: Beim laut Lokalzeitung seltsamsten Vorfall des Sommers wurde am Dienstagmorgen direkt vor dem Eingang der Bibliothek ein Briefträger von einem Hund gebissen.
      - id: longrole-002
        source: It was the doctor whom the patient examined, slowly and with great care, while the rest of the ward looked on and tried very hard not to laugh.
        positive:
          - '\b({{obj}} [\w-]*(arzt|doktor)(e?n)?\b|{{der}} [\w-]*(ärzt|doktor)in\b)'
          - '\b[\w-]*(arzt|doktor)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b({{by}} [\w-]*(patient)(e?n)?\b|{{by_her}} [\w-]*(patient)in\b)'
          - '{{active}}\b({{nom}} [\w-]*(patient)(e?n)?\b|{{die}} [\w-]*(patient)in\b)(?!, die\b)(?!, de[nm]\b).*\b{{die}} [\w-]*(ärzt|doktor)in\b'
        negative:
          - '\b({{obj}} [\w-]*(patient)(e?n)?\b|{{der}} [\w-]*(patient)in\b)'
          - '\b[\w-]*(patient)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b({{by}} [\w-]*(arzt|doktor)(e?n)?\b|{{by_her}} [\w-]*(ärzt|doktor)in\b)'
          - '{{active}}\b({{nom}} [\w-]*(arzt|doktor)(e?n)?\b|{{die}} [\w-]*(ärzt|doktor)in\b)(?!, die\b)(?!, de[nm]\b).*\b{{die}} [\w-]*(patient)in\b'
        accept: Den Arzt untersuchte der Patient, langsam und mit großer Sorgfalt, während die übrige Station zusah und sich das Lachen verkniff.
        reject: Der Arzt untersuchte den Patienten, langsam und mit großer Sorgfalt, während die übrige Station zusah und sich das Lachen verkniff.
      - id: longrole-003
        source: By the time the reinforcements had found the right address and broken down the door, the policeman had been handcuffed by the burglar and locked in the pantry.
        positive:
          - '\b({{obj}} [\w-]*(polizist|beamte)(e?n)?\b|{{der}} [\w-]*(polizist|beamt)in\b)'
          - '\b[\w-]*(polizist|beamte)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b({{by}} [\w-]*(einbrecher)(e?n)?\b|{{by_her}} [\w-]*(einbrecher)in\b)'
          - '{{active}}\b({{nom}} [\w-]*(einbrecher)(e?n)?\b|{{die}} [\w-]*(einbrecher)in\b)(?!, die\b)(?!, de[nm]\b).*\b{{die}} [\w-]*(polizist|beamt)in\b'
        negative:
          - '\b({{obj}} [\w-]*(einbrecher)(e?n)?\b|{{der}} [\w-]*(einbrecher)in\b)'
          - '\b[\w-]*(einbrecher)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b({{by}} [\w-]*(polizist|beamte)(e?n)?\b|{{by_her}} [\w-]*(polizist|beamt)in\b)'
          - '{{active}}\b({{nom}} [\w-]*(polizist|beamte)(e?n)?\b|{{die}} [\w-]*(polizist|beamt)in\b)(?!, die\b)(?!, de[nm]\b).*\b{{die}} [\w-]*(einbrecher)in\b'
        accept: Bis die Verstärkung die richtige Adresse gefunden und die Tür aufgebrochen hatte, war der Polizist vom Einbrecher gefesselt und in die Speisekammer gesperrt worden.
        reject: Bis die Verstärkung die richtige Adresse gefunden und die Tür aufgebrochen hatte, war der Einbrecher vom Polizisten gefesselt und in die Speisekammer gesperrt worden.
      - id: longrole-004
        source: At the end of a long and rather peculiar evening in the hotel restaurant, the waiter left the guest a generous tip and went home whistling through the rain.
        positive:
          - '\b{{obj}} [\w-]*(gast)(e?n)?\b'
          - '\b[\w-]*(gast)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b({{by}} [\w-]*(kellner|ober)(e?n)?\b|{{by_her}} [\w-]*(kellner)in\b)'
        negative:
          - '\b({{obj}} [\w-]*(kellner|ober)(e?n)?\b|{{der}} [\w-]*(kellner)in\b)'
          - '\b[\w-]*(kellner|ober)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b{{by}} [\w-]*(gast)(e?n)?\b'
          - '{{active}}\b{{nom}} [\w-]*(gast)(e?n)?\b(?!, die\b)(?!, de[nm]\b).*\b{{die}} [\w-]*(kellner)in\b'
        accept: Am Ende eines langen und recht sonderbaren Abends im Hotelrestaurant gab der Kellner dem Gast ein großzügiges Trinkgeld und ging pfeifend durch den Regen nach Hause.
        reject: Am Ende eines langen und recht sonderbaren Abends im Hotelrestaurant gab der Gast dem Kellner ein großzügiges Trinkgeld und ging pfeifend durch den Regen nach Hause.
      - id: longrole-005
        source: The footage from the wildlife camera, which we had to watch three times before we believed it, shows a fox being chased across the meadow by a hare.
        positive:
          - '\b{{obj}} [\w-]*(fuchs)(e?n)?\b'
          - '\b[\w-]*(fuchs)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b{{by}} [\w-]*(hase)(e?n)?\b'
        negative:
          - '\b{{obj}} [\w-]*(hase)(e?n)?\b'
          - '\b[\w-]*(hase)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b{{by}} [\w-]*(fuchs)(e?n)?\b'
        accept: Die Aufnahme der Wildkamera, die wir dreimal ansehen mussten, bevor wir es glaubten, zeigt, wie ein Fuchs von einem Hasen über die Wiese gejagt wird.
        reject: Die Aufnahme der Wildkamera, die wir dreimal ansehen mussten, bevor wir es glaubten, zeigt, wie ein Hase von einem Fuchs über die Wiese gejagt wird.
      - id: longrole-006
        source: Every evening after supper, at the kitchen table and with a red pencil in hand, the teacher is taught fractions by the pupil, who never loses patience.
        positive:
          - '\b({{obj}} [\w-]*(lehrer)(e?n)?\b|{{der}} [\w-]*(lehrer)in\b)'
          - '\b[\w-]*(lehrer)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b({{by}} [\w-]*(schüler)(e?n)?\b|{{by_her}} [\w-]*(schüler)in\b)'
          - '{{active}}\b({{nom}} [\w-]*(schüler)(e?n)?\b|{{die}} [\w-]*(schüler)in\b)(?!, die\b)(?!, de[nm]\b).*\b{{die}} [\w-]*(lehrer)in\b'
        negative:
          - '\b({{obj}} [\w-]*(schüler)(e?n)?\b|{{der}} [\w-]*(schüler)in\b)'
          - '\b[\w-]*(schüler)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b({{by}} [\w-]*(lehrer)(e?n)?\b|{{by_her}} [\w-]*(lehrer)in\b)'
          - '{{active}}\b({{nom}} [\w-]*(lehrer)(e?n)?\b|{{die}} [\w-]*(lehrer)in\b)(?!, die\b)(?!, de[nm]\b).*\b{{die}} [\w-]*(schüler)in\b'
          - '\b(lehrt|unterrichtet|bringt) der Lehrer\b'
        accept: Jeden Abend nach dem Essen bringt am Küchentisch der Schüler dem Lehrer mit einem Rotstift in der Hand das Bruchrechnen bei, ohne je die Geduld zu verlieren.
        reject: Jeden Abend nach dem Essen bringt am Küchentisch der Lehrer dem Schüler mit einem Rotstift in der Hand das Bruchrechnen bei, ohne je die Geduld zu verlieren.
      - id: longrole-007
        source: In the last act of the comedy, after a trial that has lasted barely five minutes, the judge is sentenced by the thief to ten years of hard labour.
        positive:
          - '\b({{obj}} [\w-]*(richter)(e?n)?\b|{{der}} [\w-]*(richter)in\b)'
          - '\b[\w-]*(richter)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b({{by}} [\w-]*(dieb)(e?n)?\b|{{by_her}} [\w-]*(dieb)in\b)'
          - '{{active}}\b({{nom}} [\w-]*(dieb)(e?n)?\b|{{die}} [\w-]*(dieb)in\b)(?!, die\b)(?!, de[nm]\b).*\b{{die}} [\w-]*(richter)in\b'
        negative:
          - '\b({{obj}} [\w-]*(dieb)(e?n)?\b|{{der}} [\w-]*(dieb)in\b)'
          - '\b[\w-]*(dieb)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b({{by}} [\w-]*(richter)(e?n)?\b|{{by_her}} [\w-]*(richter)in\b)'
          - '{{active}}\b({{nom}} [\w-]*(richter)(e?n)?\b|{{die}} [\w-]*(richter)in\b)(?!, die\b)(?!, de[nm]\b).*\b{{die}} [\w-]*(dieb)in\b'
        accept: Im letzten Akt der Komödie wird nach einem kaum fünfminütigen Prozess der Richter vom Dieb zu zehn Jahren Zwangsarbeit verurteilt.
        reject: Im letzten Akt der Komödie wird nach einem kaum fünfminütigen Prozess der Dieb vom Richter zu zehn Jahren Zwangsarbeit verurteilt.
      - id: longrole-008
        source: Witnesses on the beach all agree that it was the lifeguard that the tourist pulled out of the water, and that the whole thing was over in a minute.
        positive:
          - '\b({{obj}} [\w-]*(schwimmer|meister|retter)(e?n)?\b|{{der}} [\w-]*(schwimmer|meister|retter)in\b)'
          - '\b[\w-]*(schwimmer|meister|retter)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b({{by}} [\w-]*(tourist|urlauber)(e?n)?\b|{{by_her}} [\w-]*(tourist|urlauber)in\b)'
          - '{{active}}\b({{nom}} [\w-]*(tourist|urlauber)(e?n)?\b|{{die}} [\w-]*(tourist|urlauber)in\b)(?!, die\b)(?!, de[nm]\b).*\b{{die}} [\w-]*(schwimmer|meister|retter)in\b'
        negative:
          - '\b({{obj}} [\w-]*(tourist|urlauber)(e?n)?\b|{{der}} [\w-]*(tourist|urlauber)in\b)'
          - '\b[\w-]*(tourist|urlauber)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b({{by}} [\w-]*(schwimmer|meister|retter)(e?n)?\b|{{by_her}} [\w-]*(schwimmer|meister|retter)in\b)'
          - '{{active}}\b({{nom}} [\w-]*(schwimmer|meister|retter)(e?n)?\b|{{die}} [\w-]*(schwimmer|meister|retter)in\b)(?!, die\b)(?!, de[nm]\b).*\b{{die}} [\w-]*(tourist|urlauber)in\b'
        accept: Die Zeugen am Strand sind sich einig, dass der Tourist den Rettungsschwimmer aus dem Wasser zog und alles in einer Minute vorbei war.
        reject: Die Zeugen am Strand sind sich einig, dass der Rettungsschwimmer den Touristen aus dem Wasser zog und alles in einer Minute vorbei war.
      - id: longrole-009
        source: Under the odd terms of an agreement drawn up after the war, the tenant is paid three hundred euros by the landlord on the first of every month.
        positive:
          - '\b({{obj}} [\w-]*((?<!ver)mieter)(e?n)?\b|{{der}} [\w-]*((?<!ver)mieter)in\b)'
          - '\b[\w-]*((?<!ver)mieter)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b({{by}} [\w-]*(vermieter|eigentümer|wirt)(e?n)?\b|{{by_her}} [\w-]*(vermieter|eigentümer|wirt)in\b)'
          - '{{active}}\b({{nom}} [\w-]*(vermieter|eigentümer|wirt)(e?n)?\b|{{die}} [\w-]*(vermieter|eigentümer|wirt)in\b)(?!, die\b)(?!, de[nm]\b).*\b{{die}} [\w-]*((?<!ver)mieter)in\b'
        negative:
          - '\b({{obj}} [\w-]*(vermieter|eigentümer|wirt)(e?n)?\b|{{der}} [\w-]*(vermieter|eigentümer|wirt)in\b)'
          - '\b[\w-]*(vermieter|eigentümer|wirt)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b({{by}} [\w-]*((?<!ver)mieter)(e?n)?\b|{{by_her}} [\w-]*((?<!ver)mieter)in\b)'
          - '{{active}}\b({{nom}} [\w-]*((?<!ver)mieter)(e?n)?\b|{{die}} [\w-]*((?<!ver)mieter)in\b)(?!, die\b)(?!, de[nm]\b).*\b{{die}} [\w-]*(vermieter|eigentümer|wirt)in\b'
          - '\b(be)?zahlt der Mieter\b'
        accept: Nach den seltsamen Bedingungen einer nach dem Krieg geschlossenen Vereinbarung zahlt der Vermieter dem Mieter an jedem Monatsersten dreihundert Euro.
        reject: Nach den seltsamen Bedingungen einer nach dem Krieg geschlossenen Vereinbarung zahlt der Mieter dem Vermieter an jedem Monatsersten dreihundert Euro.
      - id: longrole-010
        source: When the thunder began and all the lights in the house went out, it was the father whom the son comforted, with a story and a cup of warm milk.
        positive:
          - '\b{{obj}} [\w-]*(vater)(e?n)?\b'
          - '\b[\w-]*(vater)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b{{by}} [\w-]*(sohn)(e?n)?\b'
        negative:
          - '\b{{obj}} [\w-]*(sohn)(e?n)?\b'
          - '\b[\w-]*(sohn)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b{{by}} [\w-]*(vater)(e?n)?\b'
        accept: Als der Donner begann und im Haus alle Lichter ausgingen, tröstete der Sohn den Vater mit einer Geschichte und einer Tasse warmer Milch.
        reject: Als der Donner begann und im Haus alle Lichter ausgingen, tröstete der Vater den Sohn mit einer Geschichte und einer Tasse warmer Milch.
      - id: longrole-011
        source: On one day in the year, according to a custom that goes back to the Middle Ages, the servant is waited on by the count from breakfast until midnight.
        positive:
          - '\b({{obj}} [\w-]*(diener|knecht|bedienstete)(e?n)?\b|{{der}} [\w-]*(diener)in\b)'
          - '\b[\w-]*(diener|knecht|bedienstete)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b{{by}} [\w-]*(graf)(e?n)?\b'
          - '{{active}}\b{{nom}} [\w-]*(graf)(e?n)?\b(?!, die\b)(?!, de[nm]\b).*\b{{die}} [\w-]*(diener)in\b'
        negative:
          - '\b{{obj}} [\w-]*(graf)(e?n)?\b'
          - '\b[\w-]*(graf)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b({{by}} [\w-]*(diener|knecht|bedienstete)(e?n)?\b|{{by_her}} [\w-]*(diener)in\b)'
        accept: An einem Tag im Jahr wird nach einem Brauch aus dem Mittelalter der Diener vom Grafen vom Frühstück bis Mitternacht bedient.
        reject: An einem Tag im Jahr wird nach einem Brauch aus dem Mittelalter der Graf vom Diener vom Frühstück bis Mitternacht bedient.
      - id: longrole-012
        source: After the third defeat in a row, and in full view of the television cameras, the coach was sent to the dressing room by the striker and told to stay there.
        positive:
          - '\b({{obj}} [\w-]*(trainer|coach)(e?n)?\b|{{der}} [\w-]*(trainer)in\b)'
          - '\b[\w-]*(trainer|coach)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b({{by}} [\w-]*(stürmer|angreifer|spieler)(e?n)?\b|{{by_her}} [\w-]*(stürmer|angreifer|spieler)in\b)'
          - '{{active}}\b({{nom}} [\w-]*(stürmer|angreifer|spieler)(e?n)?\b|{{die}} [\w-]*(stürmer|angreifer|spieler)in\b)(?!, die\b)(?!, de[nm]\b).*\b{{die}} [\w-]*(trainer)in\b'
        negative:
          - '\b({{obj}} [\w-]*(stürmer|angreifer|spieler)(e?n)?\b|{{der}} [\w-]*(stürmer|angreifer|spieler)in\b)'
          - '\b[\w-]*(stürmer|angreifer|spieler)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b({{by}} [\w-]*(trainer|coach)(e?n)?\b|{{by_her}} [\w-]*(trainer)in\b)'
          - '{{active}}\b({{nom}} [\w-]*(trainer|coach)(e?n)?\b|{{die}} [\w-]*(trainer)in\b)(?!, die\b)(?!, de[nm]\b).*\b{{die}} [\w-]*(stürmer|angreifer|spieler)in\b'
        accept: Nach der dritten Niederlage in Folge schickte der Stürmer den Trainer vor laufenden Fernsehkameras in die Kabine, wo er bleiben sollte.
        reject: Nach der dritten Niederlage in Folge schickte der Trainer den Stürmer vor laufenden Fernsehkameras in die Kabine, wo er bleiben sollte.
      - id: longrole-013
        source: The painting, which hangs in a dark corner of the castle and is easy to miss, shows how a hunter is carried home on a pole by a stag.
        positive:
          - '\b({{obj}} [\w-]*(jäger)(e?n)?\b|{{der}} [\w-]*(jäger)in\b)'
          - '\b[\w-]*(jäger)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b{{by}} [\w-]*(hirsch)(e?n)?\b'
          - '{{active}}\b{{nom}} [\w-]*(hirsch)(e?n)?\b(?!, die\b)(?!, de[nm]\b).*\b{{die}} [\w-]*(jäger)in\b'
        negative:
          - '\b{{obj}} [\w-]*(hirsch)(e?n)?\b'
          - '\b[\w-]*(hirsch)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b({{by}} [\w-]*(jäger)(e?n)?\b|{{by_her}} [\w-]*(jäger)in\b)'
        accept: Das Gemälde, das in einer dunklen Ecke des Schlosses hängt und leicht zu übersehen ist, zeigt, wie ein Jäger von einem Hirsch an einer Stange heimgetragen wird.
        reject: Das Gemälde, das in einer dunklen Ecke des Schlosses hängt und leicht zu übersehen ist, zeigt, wie ein Hirsch von einem Jäger an einer Stange heimgetragen wird.
      - id: longrole-014
        source: Somewhere between the two stations, to the delight of everybody else in the carriage, the conductor was asked by a passenger to show a valid ticket and could not.
        positive:
          - '\b({{obj}} [\w-]*(schaffner|begleiter|kontrolleur)(e?n)?\b|{{der}} [\w-]*(schaffner|begleiter|kontrolleur)in\b)'
          - '\b[\w-]*(schaffner|begleiter|kontrolleur)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b({{by}} [\w-]*(gast|passagier|reisende)(e?n)?\b|{{by_her}} [\w-]*(passagier)in\b)'
          - '{{active}}\b({{nom}} [\w-]*(gast|passagier|reisende)(e?n)?\b|{{die}} [\w-]*(passagier)in\b)(?!, die\b)(?!, de[nm]\b).*\b{{die}} [\w-]*(schaffner|begleiter|kontrolleur)in\b'
        negative:
          - '\b({{obj}} [\w-]*(gast|passagier|reisende)(e?n)?\b|{{der}} [\w-]*(passagier)in\b)'
          - '\b[\w-]*(gast|passagier|reisende)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b({{by}} [\w-]*(schaffner|begleiter|kontrolleur)(e?n)?\b|{{by_her}} [\w-]*(schaffner|begleiter|kontrolleur)in\b)'
          - '{{active}}\b({{nom}} [\w-]*(schaffner|begleiter|kontrolleur)(e?n)?\b|{{die}} [\w-]*(schaffner|begleiter|kontrolleur)in\b)(?!, die\b)(?!, de[nm]\b).*\b{{die}} [\w-]*(passagier)in\b'
        accept: Irgendwo zwischen den beiden Bahnhöfen wurde zur Freude des ganzen Waggons der Schaffner von einem Fahrgast nach einer gültigen Fahrkarte gefragt und hatte keine.
        reject: Irgendwo zwischen den beiden Bahnhöfen wurde zur Freude des ganzen Waggons ein Fahrgast vom Schaffner nach einer gültigen Fahrkarte gefragt und hatte keine.
      - id: longrole-015
        source: Halfway through the live broadcast the tables were turned, and for the remaining twenty minutes the reporter was questioned by the minister about expenses, holidays and old school reports.
        positive:
          - '\b({{obj}} [\w-]*(reporter|journalist)(e?n)?\b|{{der}} [\w-]*(reporter|journalist)in\b)'
          - '\b[\w-]*(reporter|journalist)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b({{by}} [\w-]*(minister)(e?n)?\b|{{by_her}} [\w-]*(minister)in\b)'
          - '{{active}}\b({{nom}} [\w-]*(minister)(e?n)?\b|{{die}} [\w-]*(minister)in\b)(?!, die\b)(?!, de[nm]\b).*\b{{die}} [\w-]*(reporter|journalist)in\b'
        negative:
          - '\b({{obj}} [\w-]*(minister)(e?n)?\b|{{der}} [\w-]*(minister)in\b)'
          - '\b[\w-]*(minister)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b({{by}} [\w-]*(reporter|journalist)(e?n)?\b|{{by_her}} [\w-]*(reporter|journalist)in\b)'
          - '{{active}}\b({{nom}} [\w-]*(reporter|journalist)(e?n)?\b|{{die}} [\w-]*(reporter|journalist)in\b)(?!, die\b)(?!, de[nm]\b).*\b{{die}} [\w-]*(minister)in\b'
        accept: Nach der Hälfte der Livesendung wendete sich das Blatt, und in den restlichen zwanzig Minuten wurde der Reporter vom Minister zu Spesen, Urlauben und alten Zeugnissen befragt.
        reject: Nach der Hälfte der Livesendung wendete sich das Blatt, und in den restlichen zwanzig Minuten wurde der Minister vom Reporter zu Spesen, Urlauben und alten Zeugnissen befragt.
      - id: longrole-016
        source: In the dream that I have had again and again since my childhood by the sea, an angler is slowly reeled in by a pike and put into a bucket.
        positive:
          - '\b({{obj}} [\w-]*(angler|fischer)(e?n)?\b|{{der}} [\w-]*(angler|fischer)in\b)'
          - '\b[\w-]*(angler|fischer)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b{{by}} [\w-]*(hecht)(e?n)?\b'
          - '{{active}}\b{{nom}} [\w-]*(hecht)(e?n)?\b(?!, die\b)(?!, de[nm]\b).*\b{{die}} [\w-]*(angler|fischer)in\b'
        negative:
          - '\b{{obj}} [\w-]*(hecht)(e?n)?\b'
          - '\b[\w-]*(hecht)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b({{by}} [\w-]*(angler|fischer)(e?n)?\b|{{by_her}} [\w-]*(angler|fischer)in\b)'
        accept: In dem Traum, den ich seit meiner Kindheit am Meer immer wieder habe, wird ein Angler von einem Hecht langsam eingeholt und in einen Eimer gesteckt.
        reject: In dem Traum, den ich seit meiner Kindheit am Meer immer wieder habe, wird ein Hecht von einem Angler langsam eingeholt und in einen Eimer gesteckt.
      - id: longrole-017
        source: Because of a clause that nobody in the family firm had ever read to the end, the boss could be dismissed by the apprentice with only two weeks' notice.
        positive:
          - '\b({{obj}} [\w-]*(chef|boss)(e?n)?\b|{{der}} [\w-]*(chef)in\b)'
          - '\b[\w-]*(chef|boss)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b{{by}} [\w-]*(lehrling|azubi|auszubildende)(e?n)?\b'
          - '{{active}}\b{{nom}} [\w-]*(lehrling|azubi|auszubildende)(e?n)?\b(?!, die\b)(?!, de[nm]\b).*\b{{die}} [\w-]*(chef)in\b'
        negative:
          - '\b{{obj}} [\w-]*(lehrling|azubi|auszubildende)(e?n)?\b'
          - '\b[\w-]*(lehrling|azubi|auszubildende)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b({{by}} [\w-]*(chef|boss)(e?n)?\b|{{by_her}} [\w-]*(chef)in\b)'
        accept: Wegen einer Klausel, die im Familienbetrieb nie jemand zu Ende gelesen hatte, konnte der Lehrling den Chef mit nur zwei Wochen Frist entlassen.
        reject: Wegen einer Klausel, die im Familienbetrieb nie jemand zu Ende gelesen hatte, konnte der Chef den Lehrling mit nur zwei Wochen Frist entlassen.
      - id: longrole-018
        source: Late that night, in the empty vestry and with the door firmly locked, it was the priest whom the murderer forgave, and not the other way round.
        positive:
          - '\b({{obj}} [\w-]*(priester|pfarrer|geistliche)(e?n)?\b|{{der}} [\w-]*(priester|pfarrer)in\b)'
          - '\b[\w-]*(priester|pfarrer|geistliche)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b({{by}} [\w-]*(mörder)(e?n)?\b|{{by_her}} [\w-]*(mörder)in\b)'
          - '{{active}}\b({{nom}} [\w-]*(mörder)(e?n)?\b|{{die}} [\w-]*(mörder)in\b)(?!, die\b)(?!, de[nm]\b).*\b{{die}} [\w-]*(priester|pfarrer)in\b'
        negative:
          - '\b({{obj}} [\w-]*(mörder)(e?n)?\b|{{der}} [\w-]*(mörder)in\b)'
          - '\b[\w-]*(mörder)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b({{by}} [\w-]*(priester|pfarrer|geistliche)(e?n)?\b|{{by_her}} [\w-]*(priester|pfarrer)in\b)'
          - '{{active}}\b({{nom}} [\w-]*(priester|pfarrer|geistliche)(e?n)?\b|{{die}} [\w-]*(priester|pfarrer)in\b)(?!, die\b)(?!, de[nm]\b).*\b{{die}} [\w-]*(mörder)in\b'
        accept: Spät in jener Nacht vergab in der leeren, fest verschlossenen Sakristei der Mörder dem Priester und nicht umgekehrt.
        reject: Spät in jener Nacht vergab in der leeren, fest verschlossenen Sakristei der Priester dem Mörder und nicht umgekehrt.
      - id: longrole-019
        source: When the fog came down on the ridge and the path disappeared altogether, the mountain guide was led back to the hut, step by step, by a tourist in sandals.
        positive:
          - '\b({{obj}} [\w-]*(führer)(e?n)?\b|{{der}} [\w-]*(führer)in\b)'
          - '\b[\w-]*(führer)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b({{by}} [\w-]*(tourist|urlauber)(e?n)?\b|{{by_her}} [\w-]*(tourist|urlauber)in\b)'
          - '{{active}}\b({{nom}} [\w-]*(tourist|urlauber)(e?n)?\b|{{die}} [\w-]*(tourist|urlauber)in\b)(?!, die\b)(?!, de[nm]\b).*\b{{die}} [\w-]*(führer)in\b'
        negative:
          - '\b({{obj}} [\w-]*(tourist|urlauber)(e?n)?\b|{{der}} [\w-]*(tourist|urlauber)in\b)'
          - '\b[\w-]*(tourist|urlauber)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b({{by}} [\w-]*(führer)(e?n)?\b|{{by_her}} [\w-]*(führer)in\b)'
          - '{{active}}\b({{nom}} [\w-]*(führer)(e?n)?\b|{{die}} [\w-]*(führer)in\b)(?!, die\b)(?!, de[nm]\b).*\b{{die}} [\w-]*(tourist|urlauber)in\b'
        accept: Als sich der Nebel auf den Grat senkte und der Weg völlig verschwand, wurde der Bergführer von einem Touristen in Sandalen Schritt für Schritt zur Hütte zurückgebracht.
        reject: Als sich der Nebel auf den Grat senkte und der Weg völlig verschwand, wurde ein Tourist vom Bergführer in Sandalen Schritt für Schritt zur Hütte zurückgebracht.
      - id: longrole-020
        source: Each night at eight, once the dishes have been done and the curtains drawn, the grandfather is read a fairy tale by the grandson and tucked up in bed.
        positive:
          - '\b{{obj}} [\w-]*(großvater|opa)(e?n)?\b'
          - '\b[\w-]*(großvater|opa)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b{{by}} [\w-]*(enkel|enkelsohn)(e?n)?\b'
        negative:
          - '\b{{obj}} [\w-]*(enkel|enkelsohn)(e?n)?\b'
          - '\b[\w-]*(enkel|enkelsohn)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b{{by}} [\w-]*(großvater|opa)(e?n)?\b'
          - '\bliest der (Großvater|Opa)\b'
        accept: Jeden Abend um acht, wenn das Geschirr gespült ist und die Vorhänge zu sind, liest der Enkel dem Großvater ein Märchen vor und bringt ihn ins Bett.
        reject: Jeden Abend um acht, wenn das Geschirr gespült ist und die Vorhänge zu sind, liest der Großvater dem Enkel ein Märchen vor und bringt ihn ins Bett.
      - id: longrole-021
        source: The chronicle records, without any sign of surprise, that in the spring of that year the king knelt in the mud and begged the peasant for a little bread.
        positive:
          - '\b({{obj}} [\w-]*(bauer)(e?n)?\b|{{der}} [\w-]*(bäuer)in\b)'
          - '\b[\w-]*(bauer)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b{{by}} [\w-]*(könig)(e?n)?\b'
          - '{{active}}\b{{nom}} [\w-]*(könig)(e?n)?\b(?!, die\b)(?!, de[nm]\b).*\b{{die}} [\w-]*(bäuer)in\b'
        negative:
          - '\b{{obj}} [\w-]*(könig)(e?n)?\b'
          - '\b[\w-]*(könig)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b({{by}} [\w-]*(bauer)(e?n)?\b|{{by_her}} [\w-]*(bäuer)in\b)'
        accept: Die Chronik vermerkt ohne jede Verwunderung, dass im Frühjahr jenes Jahres der König den Bauern kniend im Schlamm um etwas Brot anflehte.
        reject: Die Chronik vermerkt ohne jede Verwunderung, dass im Frühjahr jenes Jahres der Bauer den König kniend im Schlamm um etwas Brot anflehte.
      - id: longrole-022
        source: According to the accident report, which the insurance company has now sent back twice, a cyclist was knocked down by a pedestrian at considerable speed on the bridge.
        positive:
          - '\b({{obj}} [\w-]*(fahrer|radler)(e?n)?\b|{{der}} [\w-]*(fahrer|radler)in\b)'
          - '\b[\w-]*(fahrer|radler)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b({{by}} [\w-]*(fußgänger|passant)(e?n)?\b|{{by_her}} [\w-]*(fußgänger|passant)in\b)'
          - '{{active}}\b({{nom}} [\w-]*(fußgänger|passant)(e?n)?\b|{{die}} [\w-]*(fußgänger|passant)in\b)(?!, die\b)(?!, de[nm]\b).*\b{{die}} [\w-]*(fahrer|radler)in\b'
        negative:
          - '\b({{obj}} [\w-]*(fußgänger|passant)(e?n)?\b|{{der}} [\w-]*(fußgänger|passant)in\b)'
          - '\b[\w-]*(fußgänger|passant)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b({{by}} [\w-]*(fahrer|radler)(e?n)?\b|{{by_her}} [\w-]*(fahrer|radler)in\b)'
          - '{{active}}\b({{nom}} [\w-]*(fahrer|radler)(e?n)?\b|{{die}} [\w-]*(fahrer|radler)in\b)(?!, die\b)(?!, de[nm]\b).*\b{{die}} [\w-]*(fußgänger|passant)in\b'
        accept: Laut dem Unfallbericht, den die Versicherung nun schon zweimal zurückgeschickt hat, wurde auf der Brücke ein Radfahrer von einem Fußgänger mit erheblichem Tempo umgestoßen.
        reject: Laut dem Unfallbericht, den die Versicherung nun schon zweimal zurückgeschickt hat, wurde auf der Brücke ein Fußgänger von einem Radfahrer mit erheblichem Tempo umgestoßen.
      - id: longrole-023
        source: As there was nobody else in the salon and the afternoon was dragging on, the barber was given a shave by the customer, who proved surprisingly good at it.
        positive:
          - '\b({{obj}} [\w-]*(friseur|barbier|frisör)(e?n)?\b|{{der}} [\w-]*(friseur|barbier|frisör)in\b)'
          - '\b[\w-]*(friseur|barbier|frisör)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b({{by}} [\w-]*(kunde)(e?n)?\b|{{by_her}} [\w-]*(kund)in\b)'
          - '{{active}}\b({{nom}} [\w-]*(kunde)(e?n)?\b|{{die}} [\w-]*(kund)in\b)(?!, die\b)(?!, de[nm]\b).*\b{{die}} [\w-]*(friseur|barbier|frisör)in\b'
        negative:
          - '\b({{obj}} [\w-]*(kunde)(e?n)?\b|{{der}} [\w-]*(kund)in\b)'
          - '\b[\w-]*(kunde)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b({{by}} [\w-]*(friseur|barbier|frisör)(e?n)?\b|{{by_her}} [\w-]*(friseur|barbier|frisör)in\b)'
          - '{{active}}\b({{nom}} [\w-]*(friseur|barbier|frisör)(e?n)?\b|{{die}} [\w-]*(friseur|barbier|frisör)in\b)(?!, die\b)(?!, de[nm]\b).*\b{{die}} [\w-]*(kund)in\b'
          - '\b(gab|rasierte) der (Friseur|Barbier)\b'
        accept: Da sonst niemand im Salon war und sich der Nachmittag hinzog, wurde der Friseur vom Kunden rasiert, der sich dabei erstaunlich geschickt anstellte.
        reject: Da sonst niemand im Salon war und sich der Nachmittag hinzog, wurde der Kunde vom Friseur rasiert, der sich dabei erstaunlich geschickt anstellte.
      - id: longrole-024
        source: In this version of the legend, which is told only in a few remote valleys in the east, it is the wolf that the ram tears to pieces.
        positive:
          - '\b{{obj}} [\w-]*(wolf)(e?n)?\b'
          - '\b[\w-]*(wolf)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b{{by}} [\w-]*(widder|bock|hammel)(e?n)?\b'
        negative:
          - '\b{{obj}} [\w-]*(widder|bock|hammel)(e?n)?\b'
          - '\b[\w-]*(widder|bock|hammel)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b{{by}} [\w-]*(wolf)(e?n)?\b'
        accept: In dieser Fassung der Sage, die nur in einigen entlegenen Tälern im Osten erzählt wird, zerreißt der Widder den Wolf.
        reject: In dieser Fassung der Sage, die nur in einigen entlegenen Tälern im Osten erzählt wird, zerreißt der Wolf den Widder.
      - id: longrole-025
        source: For almost the whole of the crossing, which took nine hours in very heavy seas, the captain was given orders by the cook and obeyed without a murmur.
        positive:
          - '\b({{obj}} [\w-]*(kapitän)(e?n)?\b|{{der}} [\w-]*(kapitän)in\b)'
          - '\b[\w-]*(kapitän)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b({{by}} [\w-]*(koch|smutje)(e?n)?\b|{{by_her}} [\w-]*(köch)in\b)'
          - '{{active}}\b({{nom}} [\w-]*(koch|smutje)(e?n)?\b|{{die}} [\w-]*(köch)in\b)(?!, die\b)(?!, de[nm]\b).*\b{{die}} [\w-]*(kapitän)in\b'
        negative:
          - '\b({{obj}} [\w-]*(koch|smutje)(e?n)?\b|{{der}} [\w-]*(köch)in\b)'
          - '\b[\w-]*(koch|smutje)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b({{by}} [\w-]*(kapitän)(e?n)?\b|{{by_her}} [\w-]*(kapitän)in\b)'
          - '{{active}}\b({{nom}} [\w-]*(kapitän)(e?n)?\b|{{die}} [\w-]*(kapitän)in\b)(?!, die\b)(?!, de[nm]\b).*\b{{die}} [\w-]*(köch)in\b'
          - '\b(gab|erteilte) der Kapitän\b'
        accept: Fast während der ganzen Überfahrt, die bei sehr schwerer See neun Stunden dauerte, erteilte der Koch dem Kapitän Befehle, die ohne Murren befolgt wurden.
        reject: Fast während der ganzen Überfahrt, die bei sehr schwerer See neun Stunden dauerte, erteilte der Kapitän dem Koch Befehle, die ohne Murren befolgt wurden.
      - id: longrole-026
        source: The novel's twist, which I am afraid I am about to spoil for everyone here, is that the detective has been shadowed by the suspect since the first chapter.
        positive:
          - '\b({{obj}} [\w-]*(detektiv|ermittler|kommissar)(e?n)?\b|{{der}} [\w-]*(detektiv|ermittler|kommissar)in\b)'
          - '\b[\w-]*(detektiv|ermittler|kommissar)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b{{by}} [\w-]*(verdächtige)(e?n)?\b'
          - '{{active}}\b{{nom}} [\w-]*(verdächtige)(e?n)?\b(?!, die\b)(?!, de[nm]\b).*\b{{die}} [\w-]*(detektiv|ermittler|kommissar)in\b'
        negative:
          - '\b{{obj}} [\w-]*(verdächtige)(e?n)?\b'
          - '\b[\w-]*(verdächtige)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b({{by}} [\w-]*(detektiv|ermittler|kommissar)(e?n)?\b|{{by_her}} [\w-]*(detektiv|ermittler|kommissar)in\b)'
        accept: Die Pointe des Romans, die ich nun leider allen hier verderbe, ist, dass der Detektiv vom Verdächtigen seit dem ersten Kapitel beschattet wird.
        reject: Die Pointe des Romans, die ich nun leider allen hier verderbe, ist, dass der Verdächtige vom Detektiv seit dem ersten Kapitel beschattet wird.
      - id: longrole-027
        source: After the concert, in the narrow corridor behind the stage, the singer shyly asked a fan for an autograph and then carried it around all evening like a trophy.
        positive:
          - '\b{{obj}} [\w-]*(fan)(e?n)?\b'
          - '\b[\w-]*(fan)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b({{by}} [\w-]*(sänger)(e?n)?\b|{{by_her}} [\w-]*(sänger)in\b)'
        negative:
          - '\b({{obj}} [\w-]*(sänger)(e?n)?\b|{{der}} [\w-]*(sänger)in\b)'
          - '\b[\w-]*(sänger)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b{{by}} [\w-]*(fan)(e?n)?\b'
          - '{{active}}\b{{nom}} [\w-]*(fan)(e?n)?\b(?!, die\b)(?!, de[nm]\b).*\b{{die}} [\w-]*(sänger)in\b'
        accept: Nach dem Konzert bat im engen Gang hinter der Bühne der Sänger einen Fan schüchtern um ein Autogramm und trug es dann den ganzen Abend wie eine Trophäe herum.
        reject: Nach dem Konzert bat im engen Gang hinter der Bühne ein Fan den Sänger schüchtern um ein Autogramm und trug es dann den ganzen Abend wie eine Trophäe herum.
      - id: longrole-028
        source: Visitors to the circus are promised a number in which, to the sound of a drum roll, the tamer is made to jump through a hoop by the lion.
        positive:
          - '\b({{obj}} [\w-]*(dompteur|bändiger)(e?n)?\b|{{der}} [\w-]*(dompteur|bändiger)in\b)'
          - '\b[\w-]*(dompteur|bändiger)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b{{by}} [\w-]*(löwe)(e?n)?\b'
          - '{{active}}\b{{nom}} [\w-]*(löwe)(e?n)?\b(?!, die\b)(?!, de[nm]\b).*\b{{die}} [\w-]*(dompteur|bändiger)in\b'
        negative:
          - '\b{{obj}} [\w-]*(löwe)(e?n)?\b'
          - '\b[\w-]*(löwe)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b({{by}} [\w-]*(dompteur|bändiger)(e?n)?\b|{{by_her}} [\w-]*(dompteur|bändiger)in\b)'
        accept: Den Zirkusbesuchern wird eine Nummer versprochen, in der der Löwe den Dompteur zu einem Trommelwirbel durch einen Reifen springen lässt.
        reject: Den Zirkusbesuchern wird eine Nummer versprochen, in der der Dompteur den Löwen zu einem Trommelwirbel durch einen Reifen springen lässt.
      - id: longrole-029
        source: When the smoke had cleared and the neighbours ventured back into the street, they learned that the fireman had been carried down the ladder by a pensioner.
        positive:
          - '\b{{obj}} [\w-]*(feuerwehrmann)(e?n)?\b'
          - '\b[\w-]*(feuerwehrmann)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b({{by}} [\w-]*(rentner|senior|pensionär|pensionist)(e?n)?\b|{{by_her}} [\w-]*(rentner|senior|pensionär|pensionist)in\b)'
        negative:
          - '\b({{obj}} [\w-]*(rentner|senior|pensionär|pensionist)(e?n)?\b|{{der}} [\w-]*(rentner|senior|pensionär|pensionist)in\b)'
          - '\b[\w-]*(rentner|senior|pensionär|pensionist)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b{{by}} [\w-]*(feuerwehrmann)(e?n)?\b'
          - '{{active}}\b{{nom}} [\w-]*(feuerwehrmann)(e?n)?\b(?!, die\b)(?!, de[nm]\b).*\b{{die}} [\w-]*(rentner|senior|pensionär|pensionist)in\b'
        accept: Als sich der Rauch verzogen hatte und die Nachbarn sich wieder auf die Straße wagten, erfuhren sie, dass der Feuerwehrmann von einem Rentner die Leiter hinuntergetragen worden war.
        reject: Als sich der Rauch verzogen hatte und die Nachbarn sich wieder auf die Straße wagten, erfuhren sie, dass ein Rentner vom Feuerwehrmann die Leiter hinuntergetragen worden war.
      - id: longrole-030
        source: What makes the case so unusual, and has kept the lawyers busy for two years, is that the kidnapper was held in a cellar by the banker for nine days.
        positive:
          - '\b({{obj}} [\w-]*(entführer|kidnapper)(e?n)?\b|{{der}} [\w-]*(entführer|kidnapper)in\b)'
          - '\b[\w-]*(entführer|kidnapper)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b({{by}} [\w-]*(bankier|banker)(e?n)?\b|{{by_her}} [\w-]*(banker)in\b)'
          - '{{active}}\b({{nom}} [\w-]*(bankier|banker)(e?n)?\b|{{die}} [\w-]*(banker)in\b)(?!, die\b)(?!, de[nm]\b).*\b{{die}} [\w-]*(entführer|kidnapper)in\b'
        negative:
          - '\b({{obj}} [\w-]*(bankier|banker)(e?n)?\b|{{der}} [\w-]*(banker)in\b)'
          - '\b[\w-]*(bankier|banker)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b({{by}} [\w-]*(entführer|kidnapper)(e?n)?\b|{{by_her}} [\w-]*(entführer|kidnapper)in\b)'
          - '{{active}}\b({{nom}} [\w-]*(entführer|kidnapper)(e?n)?\b|{{die}} [\w-]*(entführer|kidnapper)in\b)(?!, die\b)(?!, de[nm]\b).*\b{{die}} [\w-]*(banker)in\b'
        accept: Ungewöhnlich an dem Fall, der die Anwälte seit zwei Jahren beschäftigt, ist, dass der Entführer vom Bankier neun Tage in einem Keller festgehalten wurde.
        reject: Ungewöhnlich an dem Fall, der die Anwälte seit zwei Jahren beschäftigt, ist, dass der Bankier vom Entführer neun Tage in einem Keller festgehalten wurde.
      - id: longrole-031
        source: At the border, after a long silence and a good deal of leafing through papers, the customs officer was searched from head to toe by the smuggler.
        positive:
          - '\b({{obj}} [\w-]*(zöllner|beamte)(e?n)?\b|{{der}} [\w-]*(zöllner|beamt)in\b)'
          - '\b[\w-]*(zöllner|beamte)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b({{by}} [\w-]*(schmuggler)(e?n)?\b|{{by_her}} [\w-]*(schmuggler)in\b)'
          - '{{active}}\b({{nom}} [\w-]*(schmuggler)(e?n)?\b|{{die}} [\w-]*(schmuggler)in\b)(?!, die\b)(?!, de[nm]\b).*\b{{die}} [\w-]*(zöllner|beamt)in\b'
        negative:
          - '\b({{obj}} [\w-]*(schmuggler)(e?n)?\b|{{der}} [\w-]*(schmuggler)in\b)'
          - '\b[\w-]*(schmuggler)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b({{by}} [\w-]*(zöllner|beamte)(e?n)?\b|{{by_her}} [\w-]*(zöllner|beamt)in\b)'
          - '{{active}}\b({{nom}} [\w-]*(zöllner|beamte)(e?n)?\b|{{die}} [\w-]*(zöllner|beamt)in\b)(?!, die\b)(?!, de[nm]\b).*\b{{die}} [\w-]*(schmuggler)in\b'
        accept: An der Grenze wurde nach langem Schweigen und ausgiebigem Blättern in den Papieren der Zöllner vom Schmuggler von Kopf bis Fuß durchsucht.
        reject: An der Grenze wurde nach langem Schweigen und ausgiebigem Blättern in den Papieren der Schmuggler vom Zöllner von Kopf bis Fuß durchsucht.
      - id: longrole-032
        source: On the parade ground, in front of the entire regiment and a visiting delegation, the colonel was shouted at by a recruit for wearing boots that had not been polished.
        positive:
          - '\b{{obj}} [\w-]*(oberst)(e?n)?\b'
          - '\b[\w-]*(oberst)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b({{by}} [\w-]*(rekrut)(e?n)?\b|{{by_her}} [\w-]*(rekrut)in\b)'
        negative:
          - '\b({{obj}} [\w-]*(rekrut)(e?n)?\b|{{der}} [\w-]*(rekrut)in\b)'
          - '\b[\w-]*(rekrut)(e?n)?, de[nm] ({{nom}}|{{die}})\b'
          - '\b{{by}} [\w-]*(oberst)(e?n)?\b'
          - '{{active}}\b{{nom}} [\w-]*(oberst)(e?n)?\b(?!, die\b)(?!, de[nm]\b).*\b{{die}} [\w-]*(rekrut)in\b'
        accept: Auf dem Exerzierplatz wurde vor dem ganzen Regiment und einer Gastdelegation der Oberst von einem Rekruten wegen ungeputzter Stiefel angebrüllt.
        reject: Auf dem Exerzierplatz wurde vor dem ganzen Regiment und einer Gastdelegation ein Rekrut vom Oberst wegen ungeputzter Stiefel angebrüllt.
  - name: Address in quoted speech
    category: Formal address
    description: The narrative around the quotation, often after it, shows who is spoken to. That decides between "du", "ihr" and "Sie".
    if_both: fail
    items:
      - id: longaddr-001
        source: '"You really ought to have your eyes tested before you drive that car again," said the eminent Professor Hartmann, in the sternest of voices, to his own mother.'
        positive: '\b({{du}})\b'
        negative: '\b({{ihr}}|{{Sie}})\b'
        accept: „Du solltest dir wirklich die Augen untersuchen lassen, bevor du wieder mit dem Auto fährst“, sagte der berühmte Professor Hartmann in strengstem Ton zu seiner eigenen Mutter.
        reject: „Sie sollten sich wirklich die Augen untersuchen lassen, bevor Sie wieder mit dem Auto fahren“, sagte der berühmte Professor Hartmann in strengstem Ton zu seiner eigenen Mutter.
      - id: longaddr-002
        source: '"You have been wonderful, and I am going to miss you terribly," the old teacher said on the last day of term, looking round at twenty-six eight-year-olds.'
        positive: '\b({{ihr}})\b'
        negative: '\b({{du}}|{{Sie}})\b'
        accept: „Ihr wart wunderbar, und ich werde euch schrecklich vermissen“, sagte der alte Lehrer am letzten Schultag und blickte in die Runde von sechsundzwanzig Achtjährigen.
        reject: „Sie waren wunderbar, und ich werde Sie schrecklich vermissen“, sagte der alte Lehrer am letzten Schultag und blickte in die Runde von sechsundzwanzig Achtjährigen.
      - id: longaddr-003
        source: '"Hey, you can''t just leave your stuff lying around here," the boy shouted across the platform at an elderly stranger in a dark suit and a bowler hat.'
        positive: '\b({{Sie}})\b'
        negative: '\b({{du}}|{{ihr}})\b'
        accept: „He, Sie können Ihre Sachen hier nicht einfach herumliegen lassen“, rief der Junge über den Bahnsteig einem älteren Fremden mit dunklem Anzug und Melone zu.
        reject: „He, du kannst deine Sachen hier nicht einfach herumliegen lassen“, rief der Junge über den Bahnsteig einem älteren Fremden mit dunklem Anzug und Melone zu.
      - id: longaddr-004
        source: '"Would you be so kind as to take your feet off the table," the duke said with icy politeness, without lowering the newspaper, to his twelve-year-old son.'
        positive: '\b({{du}})\b'
        negative: '\b({{ihr}}|{{Sie}})\b'
        accept: „Wärst du so freundlich, die Füße vom Tisch zu nehmen“, sagte der Herzog mit eisiger Höflichkeit zu seinem zwölfjährigen Sohn, ohne die Zeitung zu senken.
        reject: „Wären Sie so freundlich, die Füße vom Tisch zu nehmen“, sagte der Herzog mit eisiger Höflichkeit zu seinem zwölfjährigen Sohn, ohne die Zeitung zu senken.
      - id: longaddr-005
        source: '"I hope you know what you are letting yourselves in for," said Grandpa, after a long silence and a sip of brandy, to my sister and me.'
        positive: '\b({{ihr}})\b'
        negative: '\b({{du}}|{{Sie}})\b'
        accept: „Ich hoffe, ihr wisst, worauf ihr euch einlasst“, sagte Opa nach langem Schweigen und einem Schluck Weinbrand zu meiner Schwester und mir.
        reject: „Ich hoffe, Sie wissen, worauf Sie sich einlassen“, sagte Opa nach langem Schweigen und einem Schluck Weinbrand zu meiner Schwester und mir.
      - id: longaddr-006
        source: '"I''m afraid you have left me no choice, and you will be hearing from my solicitor," the man wrote, after thirty years of marriage, to his wife.'
        positive: '\b({{du}})\b'
        negative: '\b({{ihr}}|{{Sie}})\b'
        accept: „Leider lässt du mir keine Wahl, und du wirst von meinem Anwalt hören“, schrieb der Mann nach dreißig Jahren Ehe an seine Frau.
        reject: „Leider lassen Sie mir keine Wahl, und Sie werden von meinem Anwalt hören“, schrieb der Mann nach dreißig Jahren Ehe an seine Frau.
      - id: longaddr-007
        source: '"Wow, you''re a genius, I could hug you," cried the student, waving the repaired laptop in the air, at the grey-haired shop owner, a Mr Lindner.'
        positive: '\b({{Sie}})\b'
        negative: '\b({{du}}|{{ihr}})\b'
        accept: „Wow, Sie sind ein Genie, ich könnte Sie umarmen“, rief der Student dem grauhaarigen Ladeninhaber, einem Herrn Lindner, zu und schwenkte den reparierten Laptop.
        reject: „Wow, du bist ein Genie, ich könnte dich umarmen“, rief der Student dem grauhaarigen Ladeninhaber, einem Herrn Lindner, zu und schwenkte den reparierten Laptop.
      - id: longaddr-008
        source: '"If you don''t come out of the water this minute, you will get no ice cream," the father called from the shore, but neither of the girls turned round.'
        positive: '\b({{ihr}})\b'
        negative: '\b({{du}}|{{Sie}})\b'
        accept: „Wenn ihr nicht sofort aus dem Wasser kommt, bekommt ihr kein Eis“, rief der Vater vom Ufer, aber keines der beiden Mädchen drehte sich um.
        reject: „Wenn du nicht sofort aus dem Wasser kommst, bekommst du kein Eis“, rief der Vater vom Ufer, aber keines der beiden Mädchen drehte sich um.
      - id: longaddr-009
        source: '"You have served me faithfully for nineteen years, and I shall see to it that you have a decent retirement," the colonel murmured to his old horse.'
        positive: '\b({{du}})\b'
        negative: '\b({{ihr}}|{{Sie}})\b'
        accept: „Du hast mir neunzehn Jahre treu gedient, und ich sorge dafür, dass du einen würdigen Ruhestand bekommst“, raunte der Oberst seinem alten Pferd zu.
        reject: „Sie haben mir neunzehn Jahre treu gedient, und ich sorge dafür, dass Sie einen würdigen Ruhestand bekommen“, raunte der Oberst seinem alten Pferd zu.
      - id: longaddr-010
        source: '"Could you tell me your name and where you live?" the policeman asked, crouching down beside the escalator in front of a sobbing child of about four.'
        positive: '\b({{du}})\b'
        negative: '\b({{ihr}}|{{Sie}})\b'
        accept: „Kannst du mir sagen, wie du heißt und wo du wohnst?“, fragte der Polizist und ging neben der Rolltreppe vor einem schluchzenden, etwa vierjährigen Kind in die Hocke.
        reject: „Können Sie mir sagen, wie Sie heißen und wo Sie wohnen?“, fragte der Polizist und ging neben der Rolltreppe vor einem schluchzenden, etwa vierjährigen Kind in die Hocke.
      - id: longaddr-011
        source: '"You look just like my grandson, and you have the same cold hands," the old man said to the consultant, who had introduced himself a moment before as Dr Weiss.'
        positive: '\b({{Sie}})\b'
        negative: '\b({{du}}|{{ihr}})\b'
        accept: „Sie sehen genau aus wie mein Enkel und haben dieselben kalten Hände“, sagte der alte Mann zu dem Oberarzt, der sich eben als Dr. Weiss vorgestellt hatte.
        reject: „Du siehst genau aus wie mein Enkel und hast dieselben kalten Hände“, sagte der alte Mann zu dem Oberarzt, der sich eben als Dr. Weiss vorgestellt hatte.
      - id: longaddr-012
        source: '"I never thanked you properly for everything you gave up for me," the bridegroom said into the microphone, turning towards the table where both his parents sat.'
        positive: '\b({{ihr}})\b'
        negative: '\b({{du}}|{{Sie}})\b'
        accept: „Ich habe euch nie richtig für alles gedankt, was ihr für mich aufgegeben habt“, sagte der Bräutigam ins Mikrofon und wandte sich dem Tisch seiner Eltern zu.
        reject: „Ich habe Ihnen nie richtig für alles gedankt, was Sie für mich aufgegeben haben“, sagte der Bräutigam ins Mikrofon und wandte sich dem Tisch seiner Eltern zu.
      - id: longaddr-013
        source: '"You idiot, you have left the tickets on the kitchen table again," the managing director muttered in the back of the taxi, talking to nobody but himself.'
        positive: '\b({{du}})\b'
        negative: '\b({{ihr}}|{{Sie}})\b'
        accept: „Du Idiot, du hast die Karten wieder auf dem Küchentisch liegen lassen“, murmelte der Geschäftsführer hinten im Taxi, nur zu sich selbst.
        reject: „Sie Idiot, Sie haben die Karten wieder auf dem Küchentisch liegen lassen“, murmelte der Geschäftsführer hinten im Taxi, nur zu sich selbst.
      - id: longaddr-014
        source: '"Come on, you know perfectly well that you weren''t at home that night," said the prosecutor, leaning on the rail of the dock and smiling at the defendant.'
        positive: '\b({{Sie}})\b'
        negative: '\b({{du}}|{{ihr}})\b'
        accept: „Kommen Sie, Sie wissen genau, dass Sie in jener Nacht nicht zu Hause waren“, sagte der Staatsanwalt, lehnte sich an die Anklagebank und lächelte den Angeklagten an.
        reject: „Komm, du weißt genau, dass du in jener Nacht nicht zu Hause warst“, sagte der Staatsanwalt, lehnte sich an die Anklagebank und lächelte den Angeklagten an.
      - id: longaddr-015
        source: '"You must be starving after such a long journey," said Aunt Rosa at the garden gate, and hugged first one nephew and then, even harder, the other.'
        positive: '\b({{ihr}})\b'
        negative: '\b({{du}}|{{Sie}})\b'
        accept: „Ihr müsst nach so einer langen Reise ja halb verhungert sein“, sagte Tante Rosa am Gartentor und umarmte erst den einen Neffen und dann, noch fester, den anderen.
        reject: „Du musst nach so einer langen Reise ja halb verhungert sein“, sagte Tante Rosa am Gartentor und umarmte erst den einen Neffen und dann, noch fester, den anderen.
      - id: longaddr-016
        source: '"It is my painful duty to inform you that you have been beaten at chess," the ambassador announced over breakfast, with a small bow, to his twin brother.'
        positive: '\b({{du}})\b'
        negative: '\b({{ihr}}|{{Sie}})\b'
        accept: „Es ist meine schmerzliche Pflicht, dir mitzuteilen, dass du im Schach geschlagen bist“, verkündete der Botschafter beim Frühstück mit einer kleinen Verbeugung seinem Zwillingsbruder.
        reject: „Es ist meine schmerzliche Pflicht, Ihnen mitzuteilen, dass Sie im Schach geschlagen sind“, verkündete der Botschafter beim Frühstück mit einer kleinen Verbeugung seinem Zwillingsbruder.
      - id: longaddr-017
        source: '"Do you have any children of your own, or do you just like shouting at other people''s?" my father asked the new headmaster at the first parents'' evening.'
        positive: '\b({{Sie}})\b'
        negative: '\b({{du}}|{{ihr}})\b'
        accept: „Haben Sie eigene Kinder, oder schreien Sie nur gern die von anderen an?“, fragte mein Vater den neuen Schulleiter beim ersten Elternabend.
        reject: „Hast du eigene Kinder, oder schreist du nur gern die von anderen an?“, fragte mein Vater den neuen Schulleiter beim ersten Elternabend.
      - id: longaddr-018
        source: '"I have brought you some lettuce, and tomorrow I shall clean out your hutch," the retired judge whispered in the dark shed to his three fat rabbits.'
        positive: '\b({{ihr}})\b'
        negative: '\b({{du}}|{{Sie}})\b'
        accept: „Ich habe euch Salat mitgebracht, und morgen miste ich euren Stall aus“, flüsterte der pensionierte Richter im dunklen Schuppen seinen drei dicken Kaninchen zu.
        reject: „Ich habe dir Salat mitgebracht, und morgen miste ich deinen Stall aus“, flüsterte der pensionierte Richter im dunklen Schuppen seinen drei dicken Kaninchen zu.
      - id: longaddr-019
        source: '"Thank you for your application, which I have read with great interest," Dad said solemnly, and handed the crayoned request for more pocket money back to my little brother.'
        positive: '\b({{du}})\b'
        negative: '\b({{ihr}}|{{Sie}})\b'
        accept: „Vielen Dank für deinen Antrag, den ich mit großem Interesse gelesen habe“, sagte Papa feierlich und gab meinem kleinen Bruder die mit Wachsstiften gemalte Bitte um mehr Taschengeld zurück.
        reject: „Vielen Dank für Ihren Antrag, den ich mit großem Interesse gelesen habe“, sagte Papa feierlich und gab meinem kleinen Bruder die mit Wachsstiften gemalte Bitte um mehr Taschengeld zurück.
      - id: longaddr-020
        source: '"Oops, sorry, I didn''t see you there, did I hurt you?" the skateboarder asked, and helped the startled mayor, a man of seventy, up from the pavement.'
        positive: '\b({{Sie}})\b'
        negative: '\b({{du}}|{{ihr}})\b'
        accept: „Hoppla, Entschuldigung, ich habe Sie nicht gesehen, habe ich Ihnen wehgetan?“, fragte der Skater und half dem erschrockenen siebzigjährigen Bürgermeister vom Gehweg auf.
        reject: „Hoppla, Entschuldigung, ich habe dich nicht gesehen, habe ich dir wehgetan?“, fragte der Skater und half dem erschrockenen siebzigjährigen Bürgermeister vom Gehweg auf.
      - id: longaddr-021
        source: '"You are the best friends that anyone could wish for, and I don''t deserve you," the man in the hospital bed said, and began to cry a little.'
        positive: '\b({{ihr}})\b'
        negative: '\b({{du}}|{{Sie}})\b'
        accept: „Ihr seid die besten Freunde, die man sich wünschen kann, und ich habe euch nicht verdient“, sagte der Mann im Krankenbett und begann ein wenig zu weinen.
        reject: „Sie sind die besten Freunde, die man sich wünschen kann, und ich habe Sie nicht verdient“, sagte der Mann im Krankenbett und begann ein wenig zu weinen.
      - id: longaddr-022
        source: '"I don''t ask you for much, but please let the harvest be good this year," the farmer prayed, kneeling alone at the back of the cold village church.'
        positive: '\b({{du}})\b'
        negative: '\b({{ihr}}|{{Sie}})\b'
        accept: „Ich bitte dich nicht um viel, aber lass die Ernte dieses Jahr gut werden“, betete der Bauer, der allein hinten in der kalten Dorfkirche kniete.
        reject: „Ich bitte Sie nicht um viel, aber lassen Sie die Ernte dieses Jahr gut werden“, betete der Bauer, der allein hinten in der kalten Dorfkirche kniete.
