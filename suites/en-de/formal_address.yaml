pair: en-de
category: Formal address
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
        positive: '\b{{Sie}}\b'
        negative: '\b({{du}}|{{ihr}})\b'
        accept: Herr Weber, haben Sie einen Moment Zeit?
        reject: Herr Weber, hast du einen Moment Zeit?
        tags: [contrast]
      - id: formal-002
        source: Mum, do you have a moment?
        positive: '\b{{du}}\b'
        negative: '\b({{Sie}}|{{ihr}})\b'
        accept: Mama, hast du einen Moment Zeit?
        reject: Mama, haben Sie einen Moment Zeit?
        tags: [contrast]
      - id: formal-003
        source: Can I help you, madam?
        positive: '\b{{Sie}}\b'
        negative: '\b({{du}}|{{ihr}})\b'
        accept: Kann ich Ihnen helfen, gnädige Frau?
        reject: Kann ich dir helfen, gnädige Frau?
        tags: [contrast]
      - id: formal-004
        source: Can I help you, Grandpa?
        positive: '\b{{du}}\b'
        negative: '\b({{Sie}}|{{ihr}})\b'
        accept: Kann ich dir helfen, Opa?
        reject: Kann ich Ihnen helfen, Opa?
        tags: [contrast]
      - id: formal-005
        source: Professor Klein, you have forgotten your umbrella.
        positive: '\b{{Sie}}\b'
        negative: '\b({{du}}|{{ihr}})\b'
        accept: Professor Klein, Sie haben Ihren Schirm vergessen.
        reject: Professor Klein, du hast deinen Schirm vergessen.
        tags: [contrast]
      - id: formal-006
        source: Darling, you have forgotten your umbrella.
        positive: '\b{{du}}\b'
        negative: '\b({{Sie}}|{{ihr}})\b'
        accept: Schatz, du hast deinen Schirm vergessen.
        reject: Schatz, Sie haben Ihren Schirm vergessen.
        tags: [contrast]
      - id: formal-007
        source: Ladies and gentlemen, are you ready?
        positive: '\b{{Sie}}\b'
        negative: '\b({{du}}|{{ihr}})\b'
        accept: Meine Damen und Herren, sind Sie bereit?
        reject: Meine Damen und Herren, seid ihr bereit?
        tags: [contrast]
      - id: formal-008
        source: Boys and girls, are you ready?
        positive: '\b{{ihr}}\b'
        negative: '\b({{du}}|{{Sie}})\b'
        accept: Jungs und Mädchen, seid ihr bereit?
        reject: Jungs und Mädchen, sind Sie bereit?
        tags: [contrast]
      - id: formal-009
        source: Where did you park the car, Mrs Fischer?
        positive: '\b{{Sie}}\b'
        negative: '\b({{du}}|{{ihr}})\b'
        accept: Wo haben Sie das Auto geparkt, Frau Fischer?
        reject: Wo hast du das Auto geparkt, Frau Fischer?
        tags: [contrast]
      - id: formal-010
        source: Where did you park the car, Dad?
        positive: '\b{{du}}\b'
        negative: '\b({{Sie}}|{{ihr}})\b'
        accept: Wo hast du das Auto geparkt, Papa?
        reject: Wo haben Sie das Auto geparkt, Papa?
        tags: [contrast]
      - id: formal-011
        source: Please take off your shoes, sir.
        positive: '\b{{Sie}}\b'
        negative: '\b({{du}}|{{ihr}}|[Zz]ieht?)\b'
        accept: Bitte ziehen Sie Ihre Schuhe aus, mein Herr.
        reject: Bitte zieh deine Schuhe aus, mein Herr.
        tags: [contrast]
      - id: formal-012
        source: Please take off your shoes, kids.
        positive: '\b({{ihr}}|[Zz]ieht)\b'
        negative: '\b({{du}}|{{Sie}}|[Zz]iehe?)\b'
        accept: Bitte zieht eure Schuhe aus, Kinder.
        reject: Bitte ziehen Sie Ihre Schuhe aus, Kinder.
        tags: [contrast]
      - id: formal-013
        source: I will call you tomorrow, Dr Brandt.
        positive: '\b{{Sie}}\b'
        negative: '\b({{du}}|{{ihr}})\b'
        accept: Ich rufe Sie morgen an, Dr. Brandt.
        reject: Ich rufe dich morgen an, Dr. Brandt.
        tags: [contrast]
      - id: formal-014
        source: I will call you tomorrow, sweetheart.
        positive: '\b{{du}}\b'
        negative: '\b({{Sie}}|{{ihr}})\b'
        accept: Ich rufe dich morgen an, mein Schatz.
        reject: Ich rufe Sie morgen an, mein Schatz.
        tags: [contrast]
      - id: formal-015
        source: Mum and Dad, I miss you so much.
        positive: '\b{{ihr}}\b'
        negative: '\b({{du}}|{{Sie}})\b'
        accept: Mama und Papa, ich vermisse euch so sehr.
        reject: Mama und Papa, ich vermisse dich so sehr.
        tags: [contrast]
      - id: formal-016
        source: Grandma, I miss you so much.
        positive: '\b{{du}}\b'
        negative: '\b({{Sie}}|{{ihr}})\b'
        accept: Oma, ich vermisse dich so sehr.
        reject: Oma, ich vermisse euch so sehr.
        tags: [contrast]
      - id: formal-021
        source: Dear Ms Lorenz, we have received your payment.
        positive: '\b{{Sie}}\b'
        negative: '\b({{du}}|{{ihr}})\b'
        accept: Sehr geehrte Frau Lorenz, wir haben Ihre Zahlung erhalten.
        reject: Sehr geehrte Frau Lorenz, wir haben deine Zahlung erhalten.
      - id: formal-018
        source: Hey guys, do you want to come to my party?
        positive: '\b{{ihr}}\b'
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
        negative: '\b({{du}}|{{ihr}})\b'
        accept: Herr Wachtmeister, könnten Sie mir den Weg zum Bahnhof sagen?
        reject: Herr Wachtmeister, könntest du mir den Weg zum Bahnhof sagen?
