pair: en-de
category: Gender
ignore_case: true
if_both: fail
phenomena:
  - name: Personal gender
    description: A pronoun or kinship word fixes the gender of a person, and the German noun must show it.
    items:
      - id: gender-001
        source: The doctor finished her shift at midnight.
        tags: [contrast]
        positive: '\b(\w*ärztin|Doktorin|Frau Doktor|Medizinerin)\b'
        negative: '\b(\w*arzt(es)?|(?<!Frau )Doktor|Mediziner)\b'
        accept: Die Ärztin beendete ihre Schicht um Mitternacht.
        reject: Der Arzt beendete ihre Schicht um Mitternacht.
      - id: gender-002
        source: The doctor finished his shift at midnight.
        tags: [contrast]
        positive: '\b(\w*arzt(es)?|(?<!Frau )Doktor|Mediziner)\b'
        negative: '\b(\w*ärztin|Doktorin|Medizinerin)\b'
        accept: Der Arzt beendete seine Schicht um Mitternacht.
        reject: Die Ärztin beendete seine Schicht um Mitternacht.
      - id: gender-003
        source: My sister works as an engineer in Munich.
        tags: [contrast]
        positive: '\b(Ingenieurin|Technikerin)\b'
        negative: '\b(Ingenieur|Techniker)\b'
        accept: Meine Schwester arbeitet als Ingenieurin in München.
        reject: Meine Schwester arbeitet als Ingenieur in München.
      - id: gender-004
        source: My brother works as an engineer in Munich.
        tags: [contrast]
        positive: '\b(Ingenieur|Techniker)\b'
        negative: '\b(Ingenieurin|Technikerin)\b'
        accept: Mein Bruder arbeitet als Ingenieur in München.
        reject: Mein Bruder arbeitet als Ingenieurin in München.
      - id: gender-005
        source: The nurse said that she was tired.
        tags: [contrast]
        positive: '\b(\w*schwester|\w*pflegerin|Pflegefachfrau)\b'
        negative: '\b(\w*pfleger|Pflegefachmann)\b'
        accept: Die Krankenschwester sagte, dass sie müde sei.
        reject: Der Krankenpfleger sagte, dass sie müde sei.
      - id: gender-006
        source: The nurse said that he was tired.
        tags: [contrast]
        positive: '\b(\w*pfleger|Pflegefachmann|Krankenpflegers)\b'
        negative: '\b(\w*schwester|\w*pflegerin|Pflegefachfrau)\b'
        accept: Der Krankenpfleger sagte, dass er müde sei.
        reject: Die Krankenschwester sagte, dass er müde sei.
      - id: gender-007
        source: I asked the teacher, but she didn't know the answer.
        tags: [contrast]
        positive: '\b\w*lehrerin\b'
        negative: '\b\w*lehrer\b'
        accept: Ich fragte die Lehrerin, aber sie wusste die Antwort nicht.
        reject: Ich fragte den Lehrer, aber sie wusste die Antwort nicht.
      - id: gender-008
        source: I asked the teacher, but he didn't know the answer.
        tags: [contrast]
        positive: '\b\w*lehrer\b'
        negative: '\b\w*lehrerin\b'
        accept: Ich fragte den Lehrer, aber er wusste die Antwort nicht.
        reject: Ich fragte die Lehrerin, aber er wusste die Antwort nicht.
      - id: gender-009
        source: The pilot introduced herself to the passengers.
        tags: [contrast]
        positive: '\b(Pilotin|\w*kapitänin|Flugzeugführerin)\b'
        negative: '\b((?-i:Pilot)|\w*kapitän)\b'
        accept: Die Pilotin stellte sich den Passagieren vor.
        reject: Der Pilot stellte sich den Passagieren vor.
      - id: gender-010
        source: The pilot introduced himself to the passengers.
        tags: [contrast]
        positive: '\b((?-i:Pilot)|\w*kapitän)\b'
        negative: '\b(Pilotin|\w*kapitänin)\b'
        accept: Der Pilot stellte sich den Passagieren vor.
        reject: Die Pilotin stellte sich den Passagieren vor.
      - id: gender-011
        source: Our neighbour is the mother of twins.
        tags: [contrast]
        positive: '\b(Nachbarin|Frau (von )?nebenan)\b'
        negative: '\bNachbar\b'
        accept: Unsere Nachbarin ist Mutter von Zwillingen.
        reject: Unser Nachbar ist Mutter von Zwillingen.
      - id: gender-012
        source: Our neighbour is the father of twins.
        tags: [contrast]
        positive: '\b(Nachbar|Mann (von )?nebenan)\b'
        negative: '\bNachbarin\b'
        accept: Unser Nachbar ist Vater von Zwillingen.
        reject: Unsere Nachbarin ist Vater von Zwillingen.
      - id: gender-013
        source: Before she went home, the secretary locked the office.
        tags: [contrast]
        positive: '\b(Sekretärin|Assistentin)\b'
        negative: '\b(Sekretär|Assistent)\b'
        accept: Bevor sie nach Hause ging, schloss die Sekretärin das Büro ab.
        reject: Bevor sie nach Hause ging, schloss der Sekretär das Büro ab.
      - id: gender-014
        source: Before he went home, the secretary locked the office.
        tags: [contrast]
        positive: '\b(Sekretär|Assistent)\b'
        negative: '\b(Sekretärin|Assistentin)\b'
        accept: Bevor er nach Hause ging, schloss der Sekretär das Büro ab.
        reject: Bevor er nach Hause ging, schloss die Sekretärin das Büro ab.
      - id: gender-015
        source: My aunt is the best lawyer in town.
        note: The generic masculine is right too, since it compares her with all lawyers.
        tags: [contrast]
        positive:
          - '\b(\w*anwältin|Juristin)\b'
          - '\bTante\b.*\bder beste (Rechts)?anwalt\b|\bder beste (Rechts)?anwalt\b.*\bTante\b'
        negative: '\bdie beste (Rechts)?anwalt\b|\bder beste (Rechts)?anwältin\b|\bOnkel\b'
        accept: Meine Tante ist die beste Anwältin der Stadt.
        reject: Meine Tante ist die beste Anwalt der Stadt.
      - id: gender-016
        source: My uncle is the best lawyer in town.
        tags: [contrast]
        positive: '\b(\w*anwalt|Jurist|Advokat)\b'
        negative: '\b(\w*anwältin|Juristin)\b'
        accept: Mein Onkel ist der beste Anwalt der Stadt.
        reject: Mein Onkel ist die beste Anwältin der Stadt.
      - id: gender-017
        source: The hairdresser is proud of her new salon.
        tags: [contrast]
        positive: '\b(Fris(eu|ö)(rin|se)|Coiffeuse|\w*stylistin)\b'
        negative: '\b(Fris(eu|ö)r|Coiffeur|\w*stylist)\b'
        accept: Die Friseurin ist stolz auf ihren neuen Salon.
        reject: Der Friseur ist stolz auf ihren neuen Salon.
      - id: gender-018
        source: The hairdresser is proud of his new salon.
        tags: [contrast]
        positive: '\b(Fris(eu|ö)rs?|Coiffeur|\w*stylist)\b'
        negative: '\b(Fris(eu|ö)(rin|se)|Coiffeuse|\w*stylistin)\b'
        accept: Der Friseur ist stolz auf seinen neuen Salon.
        reject: Die Friseurin ist stolz auf seinen neuen Salon.
      - id: gender-019
        source: We thanked the driver and gave her a tip.
        tags: [contrast]
        positive: '\b(\w*fahrerin|Chauffeurin|Lenkerin)\b'
        negative: '\b(\w*fahrer|Chauffeur)\b'
        accept: Wir dankten der Fahrerin und gaben ihr ein Trinkgeld.
        reject: Wir dankten dem Fahrer und gaben ihr ein Trinkgeld.
      - id: gender-020
        source: We thanked the driver and gave him a tip.
        tags: [contrast]
        positive: '\b(\w*fahrer|Chauffeur|Lenker)\b'
        negative: '\b(\w*fahrerin|Chauffeurin)\b'
        accept: Wir dankten dem Fahrer und gaben ihm ein Trinkgeld.
        reject: Wir dankten der Fahrerin und gaben ihm ein Trinkgeld.
