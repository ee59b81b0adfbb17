pair: en-de
category: Formal address
if_both: fail
define:
  du: '[Dd](?:u|ich|ir|ein(?:e[mnrs]?)?)'
  ihr: '[Ee]u(?:ch|er|re[mnrs]?)|ihr|Ihr(?= (?:seid|habt|wollt|fehlt))'
  Sie: 'Sie|Ihnen|Ihre[mnrs]?|Ihr(?! (?:seid|habt|wollt|fehlt))'
phenomena:
  - name: Formal address
    description: A name, title or kinship word in the sentence decides whether "you" is du or ihr (family, friends, children) or Sie (titles, surnames).
    items:
      - id: formal-001
        source: Mr Weber, do you have a moment?
        tags: [contrast]
        positive: '\b{{Sie}}\b'
        negative:
          - '\b({{du}}|{{ihr}})\b'
          - '\b(hast|bist|kannst|könntest|habt|seid)\b'
        accept: Herr Weber, haben Sie einen Moment Zeit?
        reject: Herr Weber, hast du einen Moment Zeit?
      - id: formal-002
        source: Mum, do you have a moment?
        tags: [contrast]
        positive: '\b{{du}}\b'
        negative: '\b({{Sie}}|{{ihr}})\b'
        accept: Mama, hast du einen Moment Zeit?
        reject: Mama, haben Sie einen Moment Zeit?
      - id: formal-003
        source: Can I help you, madam?
        tags: [contrast]
        positive: '\b{{Sie}}\b'
        negative:
          - '\b({{du}}|{{ihr}})\b'
          - '\b(hast|bist|kannst|könntest|habt|seid)\b'
        accept: Kann ich Ihnen helfen, gnädige Frau?
        reject: Kann ich dir helfen, gnädige Frau?
      - id: formal-004
        source: Can I help you, Grandpa?
        tags: [contrast]
        positive: '\b{{du}}\b'
        negative: '\b({{Sie}}|{{ihr}})\b'
        accept: Kann ich dir helfen, Opa?
        reject: Kann ich Ihnen helfen, Opa?
      - id: formal-005
        source: Professor Klein, you have forgotten your umbrella.
        tags: [contrast]
        positive: '\b{{Sie}}\b'
        negative:
          - '\b({{du}}|{{ihr}})\b'
          - '\b(hast|bist|kannst|könntest|habt|seid)\b'
        accept: Professor Klein, Sie haben Ihren Schirm vergessen.
        reject: Professor Klein, du hast deinen Schirm vergessen.
      - id: formal-006
        source: Darling, you have forgotten your umbrella.
        tags: [contrast]
        positive: '\b{{du}}\b'
        negative: '\b({{Sie}}|{{ihr}})\b'
        accept: Schatz, du hast deinen Schirm vergessen.
        reject: Schatz, Sie haben Ihren Schirm vergessen.
      - id: formal-007
        source: Ladies and gentlemen, are you ready?
        tags: [contrast]
        positive: '\b{{Sie}}\b'
        negative:
          - '\b({{du}}|{{ihr}})\b'
          - '\b(hast|bist|kannst|könntest|habt|seid)\b'
        accept: Meine Damen und Herren, sind Sie bereit?
        reject: Meine Damen und Herren, seid ihr bereit?
      - id: formal-008
        source: Boys and girls, are you ready?
        tags: [contrast]
        positive:
          - '\b{{ihr}}\b'
          - '\b[Ss]eid\b'
        negative: '\b({{du}}|{{Sie}})\b'
        accept: Jungs und Mädchen, seid ihr bereit?
        reject: Jungs und Mädchen, sind Sie bereit?
      - id: formal-009
        source: Where did you park the car, Mrs Fischer?
        tags: [contrast]
        positive: '\b{{Sie}}\b'
        negative:
          - '\b({{du}}|{{ihr}})\b'
          - '\b(hast|bist|kannst|könntest|habt|seid)\b'
        accept: Wo haben Sie das Auto geparkt, Frau Fischer?
        reject: Wo hast du das Auto geparkt, Frau Fischer?
      - id: formal-010
        source: Where did you park the car, Dad?
        tags: [contrast]
        positive: '\b{{du}}\b'
        negative: '\b({{Sie}}|{{ihr}})\b'
        accept: Wo hast du das Auto geparkt, Papa?
        reject: Wo haben Sie das Auto geparkt, Papa?
      - id: formal-011
        source: Please take off your shoes, sir.
        tags: [contrast]
        positive: '\b{{Sie}}\b'
        negative: '\b({{du}}|{{ihr}}|[Zz]ieht?)\b'
        accept: Bitte ziehen Sie Ihre Schuhe aus, mein Herr.
        reject: Bitte zieh deine Schuhe aus, mein Herr.
      - id: formal-012
        source: Please take off your shoes, kids.
        tags: [contrast]
        positive:
          - '\b({{ihr}}|[Zz]ieht)\b'
          - '\bSchuhe aus\b(?<!(Sie|ieh|iehe)\b.*)'
        negative: '\b({{du}}|{{Sie}}|[Zz]iehe?)\b'
        accept: Bitte zieht eure Schuhe aus, Kinder.
        reject: Bitte ziehen Sie Ihre Schuhe aus, Kinder.
      - id: formal-013
        source: I will call you tomorrow, Dr Brandt.
        tags: [contrast]
        positive: '\b{{Sie}}\b'
        negative:
          - '\b({{du}}|{{ihr}})\b'
          - '\b(hast|bist|kannst|könntest|habt|seid)\b'
        accept: Ich rufe Sie morgen an, Dr. Brandt.
        reject: Ich rufe dich morgen an, Dr. Brandt.
      - id: formal-014
        source: I will call you tomorrow, sweetheart.
        tags: [contrast]
        positive: '\b{{du}}\b'
        negative: '\b({{Sie}}|{{ihr}})\b'
        accept: Ich rufe dich morgen an, mein Schatz.
        reject: Ich rufe Sie morgen an, mein Schatz.
      - id: formal-015
        source: Mum and Dad, I miss you so much.
        tags: [contrast]
        positive:
          - '\b{{ihr}}\b'
          - '\b(wollt|habt|kommt|fehlt) ihr\b'
        negative: '\b({{du}}|{{Sie}})\b'
        accept: Mama und Papa, ich vermisse euch so sehr.
        reject: Mama und Papa, ich vermisse dich so sehr.
      - id: formal-016
        source: Grandma, I miss you so much.
        tags: [contrast]
        positive: '\b{{du}}\b'
        negative: '\b({{Sie}}|{{ihr}})\b'
        accept: Oma, ich vermisse dich so sehr.
        reject: Oma, ich vermisse euch so sehr.
      - id: formal-021
        source: Dear Ms Lorenz, we have received your payment.
        positive: '\b{{Sie}}\b'
        negative:
          - '\b({{du}}|{{ihr}})\b'
          - '\b(hast|bist|kannst|könntest|habt|seid)\b'
        accept: Sehr geehrte Frau Lorenz, wir haben Ihre Zahlung erhalten.
        reject: Sehr geehrte Frau Lorenz, wir haben deine Zahlung erhalten.
      - id: formal-018
        source: Hey guys, do you want to come to my party?
        positive:
          - '\b{{ihr}}\b'
          - '\b(wollt|habt|kommt|fehlt) ihr\b'
        negative: '\b({{du}}|{{Sie}})\b'
        accept: Hey Leute, wollt ihr zu meiner Party kommen?
        reject: Hey Leute, wollen Sie zu meiner Party kommen?
      - id: formal-019
        source: You are my little brother, so I will protect you.
        positive: '\b{{du}}\b'
        negative: '\b({{Sie}}|{{ihr}})\b'
        accept: Du bist mein kleiner Bruder, also werde ich dich beschützen.
        reject: Sie sind mein kleiner Bruder, also werde ich Sie beschützen.
      - id: formal-020
        source: Officer, could you tell me the way to the station?
        positive: '\b{{Sie}}\b'
        negative:
          - '\b({{du}}|{{ihr}})\b'
          - '\b(hast|bist|kannst|könntest|habt|seid)\b'
        accept: Herr Wachtmeister, könnten Sie mir den Weg zum Bahnhof sagen?
        reject: Herr Wachtmeister, könntest du mir den Weg zum Bahnhof sagen?
