pair: en-de
category: Subordination
ignore_case: true
define:
  gap: ',? (?:[\w'']+,? ){0,3}'
  you: 'du|ihr|sie'
  hast: 'hast du|habt ihr|haben sie'
  habe: 'habe|hat|hätte|hatte'
  sei: 'sei|ist|wäre'
  werde: 'werde|wird|würde|wolle|will'
  esist: 'es (?:war|ist|waren|sind)'
  cleft: '(?: (?:war|ist|waren|sind) (?:es|derjenige|diejenigen?|der|die)| gewesen)?,'
  part: '(?:\w*ge\w+(?:te|ene)|empfohlene|bestellte|entdeckte|verschickte|versandte)[nrs]?'
phenomena:
  - name: Adverbial clause
    description: The conjunction fixes how the clause relates to the main clause, and German must pick the right one (als or wenn, seit or da).
    items:
      - id: advclause-001
        source: When I was ten, we moved to Hamburg.
        positive:
          - '\bals ich (\w+ )?(zehn|10)\b'
          - '\b(mit|im Alter von) (zehn|10)\b'
          - '\bwar (zehn|10)( Jahre( alt)?)?, als\b|\bals Zehnjährige\w*'
        negative: '\b(wenn|wann|weil) ich\b'
        accept: Als ich zehn war, zogen wir nach Hamburg.
        reject: Wenn ich zehn war, zogen wir nach Hamburg.
      - id: advclause-002
        source: When you arrive tomorrow, call me.
        positive:
          - '\b(wenn|sobald) {{you}}\b'
          - '\b(bei|nach) \w+ Ankunft\b'
        negative: '\b(als|wann|ob|bevor) {{you}}\b'
        accept: Wenn du morgen ankommst, ruf mich an.
        reject: Als du morgen ankommst, ruf mich an.
      - id: advclause-003
        source: Although she was tired, she kept working.
        positive:
          - '\b(obwohl|obgleich|obschon|auch wenn|wenngleich) sie\b'
          - '\btrotz\b'
          - '\bmüde, (aber|doch|dennoch|trotzdem)\b'
          - '\bmüde\b.*\b(trotzdem|dennoch)\b'
        negative:
          - '\b(weil|da|als|während) sie\b'
          - '^wenn sie\b'
        accept: Obwohl sie müde war, arbeitete sie weiter.
        reject: Weil sie müde war, arbeitete sie weiter.
      - id: advclause-004
        source: Since you are the oldest, you may choose first.
        positive:
          - '\b(da|weil) {{you}}\b'
          - '\bals (der |die )?Älteste\w*'
          - '\bÄlteste\w*,? (und )?(also|deshalb|daher|darum)\b|\bdenn {{you}}\b'
        negative: '\b(seit|seitdem|obwohl|wenn) {{you}}\b'
        accept: Da du der Älteste bist, darfst du zuerst wählen.
        reject: Seit du der Älteste bist, darfst du zuerst wählen.
      - id: advclause-005
        source: He has been happier ever since he changed jobs.
        positive: '\b(seit|seitdem) (er|seinem|dem)\b'
        negative: '\b(da|weil|obwohl|bevor|bis) er\b'
        accept: Er ist glücklicher, seit er die Stelle gewechselt hat.
        reject: Er ist glücklicher, weil er die Stelle gewechselt hat.
      - id: advclause-006
        source: We will go hiking unless it rains.
        positive:
          - '\bes sei denn\b'
          - '\baußer,? (wenn|es|bei)\b'
          - '\b(wenn|falls|sofern|solange) es nicht\b'
        negative: '\b(?<!außer )(?<!außer, )(wenn|falls|weil|obwohl|bis|sofern) es regnet\b'
        accept: Wir gehen wandern, es sei denn, es regnet.
        reject: Wir gehen wandern, wenn es regnet.
      - id: advclause-007
        source: She whispered so that the baby would not wake up.
        positive:
          - '\bdamit (das|sie)\b'
          - '\bum das (Baby|Kind) nicht\b'
          - '\b(so ?dass) das\b'
        negative: '\b(weil|obwohl|wenn|als) das\b'
        accept: Sie flüsterte, damit das Baby nicht aufwachte.
        reject: Sie flüsterte, weil das Baby nicht aufwachte.
      - id: advclause-008
        source: Stay here until I come back.
        positive: '\bbis (ich|zu meiner)\b'
        negative: '\b(wenn|bevor|während|seit|nachdem|weil) ich\b'
        accept: Bleib hier, bis ich zurückkomme.
        reject: Bleib hier, wenn ich zurückkomme.
      - id: advclause-009
        source: After he had paid, he left the restaurant.
        positive:
          - '\b(nachdem|als|sobald) er{{gap}}(be|ge)zahlt\b'
          - '\bnach dem (Be)?zahlen\b'
          - '\bnach der Bezahlung\b'
          - '\b(be)?zahlte\b.*\b(dann|danach|anschließend|daraufhin)\b|\bnachdem er (be)?zahlte\b'
        negative: '\b(nach|bevor|danach|während|weil) er\b'
        accept: Nachdem er bezahlt hatte, verließ er das Restaurant.
        reject: Bevor er bezahlt hatte, verließ er das Restaurant.
      - id: advclause-010
        source: Turn off the light before you leave.
        positive:
          - '\b(bevor|ehe) {{you}}\b'
          - '\bvor dem (Gehen|Verlassen|Weggehen)\b'
        negative: '\b(vor|nachdem|vorher|während|bis|wenn) {{you}}\b'
        accept: Mach das Licht aus, bevor du gehst.
        reject: Mach das Licht aus, nachdem du gehst.
      - id: advclause-011
        source: The phone rang while I was having a shower.
        positive:
          - '\b(während|als) ich\b'
          - '\b(beim|während des) Duschens?\b'
          - '\b(duschte|Dusche)\b.*, als\b'
        negative: '\b(weil|obwohl|wenn|nachdem|bevor|Weile) ich\b'
        accept: Das Telefon klingelte, während ich duschte.
        reject: Das Telefon klingelte, weil ich duschte.
      - id: advclause-012
        source: Take an umbrella in case it rains.
        positive:
          - '\bfalls e[sr]'
          - '\bfür den Fall\b'
          - '\bsollte es\b'
          - '\bes könnte\b.*\bregnen\b'
        negative:
          - '\b(weil|obwohl|damit|wenn) es\b'
          - '\bin Fall\b'
        accept: Nimm einen Schirm mit, falls es regnet.
        reject: Nimm einen Schirm mit, weil es regnet.
      - id: advclause-013
        source: As soon as the sun rose, the birds began to sing.
        positive:
          - '\b(sobald|sowie|kaum (war|ging|dass)|als) die Sonne\b'
          - '\b(mit|bei) (dem )?Sonnenaufgang\b'
        negative: '\b(solange|bevor|bis|so bald wie|wenn) die Sonne\b'
        accept: Sobald die Sonne aufging, begannen die Vögel zu singen.
        reject: Solange die Sonne aufging, begannen die Vögel zu singen.
      - id: advclause-014
        source: You can stay as long as you keep quiet.
        positive:
          - '\b(solange|sofern|wenn|vorausgesetzt,?( dass)?) {{you}}\b'
          - '\bso lange (\w+)?,? wie {{you}}\b'
        negative:
          - '\b(sobald|obwohl|weil|bis) {{you}}\b'
          - '\bso lang wie\b'
        accept: Du kannst bleiben, solange du ruhig bist.
        reject: Du kannst bleiben, obwohl du ruhig bist.
      - id: advclause-015
        source: He looks as if he has not slept.
        positive: '\bals (ob|wenn|hätte|habe) er\b'
        negative:
          - '\b(weil|wie wenn|obwohl|dass) er\b'
          - '\b, (ob|wenn|als) er\b'
        accept: Er sieht aus, als hätte er nicht geschlafen.
        reject: Er sieht so aus, weil er nicht geschlafen hat.
      - id: advclause-016
        source: Once you have signed, you cannot change the contract.
        positive:
          - '\b(sobald|wenn|nachdem) {{you}}\b'
          - '\bnach (der|Ihrer|deiner) (Unterschrift|Unterzeichnung)\b'
          - '\b{{hast}} (erst )?einmal\b'
        negative:
          - '^(einmal|einst) ({{you}}|{{hast}})\b'
          - '\b(bevor|bis|obwohl) {{you}}\b'
        accept: Sobald Sie unterschrieben haben, können Sie den Vertrag nicht ändern.
        reject: Einmal haben Sie unterschrieben, Sie können den Vertrag nicht ändern.
      - id: advclause-017
        source: Even if they offer more money, I will not sell.
        positive:
          - '\b(selbst|auch|sogar)( dann)?( nicht)?,? wenn\b'
          - '\b(selbst|auch) (bei|für)\b'
        negative:
          - '^(wenn|weil|obwohl|falls|nur wenn)\b'
          - '\b(selbst|auch|sogar) ob\b'
        accept: Selbst wenn sie mehr Geld bieten, verkaufe ich nicht.
        reject: Nur wenn sie mehr Geld bieten, verkaufe ich nicht.
      - id: advclause-018
        source: As it was getting late, we took a taxi.
        positive:
          - '\b(da|weil) es\b'
          - '\bspät.*(deshalb|also|daher)\b'
          - '\b(wegen|aufgrund|angesichts) der (späten|vorgerückten|fortgeschrittenen)\b|\bdenn es\b'
        negative: '\b(wie|obwohl|wenn|bevor) es\b'
        accept: Da es spät wurde, nahmen wir ein Taxi.
        reject: Wie es spät wurde, nahmen wir ein Taxi.
      - id: advclause-019
        source: Whenever Grandma visits, she brings a cake.
        positive:
          - '\b(wenn|wann immer|sooft|so oft){{gap}}(Oma|Großmutter|Omi)\b'
          - '\bbei jedem Besuch\b'
        negative: '\b(als|weil|obwohl|wann) (Oma|Großmutter)\b'
        accept: Immer wenn Oma zu Besuch kommt, bringt sie einen Kuchen mit.
        reject: Als Oma zu Besuch kommt, bringt sie einen Kuchen mit.
      - id: advclause-020
        source: Tom is tall, whereas his brother is short.
        positive:
          - '\b(während|wohingegen|wogegen|aber|doch) sein Bruder\b'
          - '\bBruder (ist )?(dagegen|hingegen|jedoch|aber)\b'
          - '\b(dagegen|hingegen) ist sein\b'
        negative: '\b(weil|wo|wenn|da|sodass) sein Bruder\b'
        accept: Tom ist groß, während sein Bruder klein ist.
        reject: Tom ist groß, weil sein Bruder klein ist.
  - name: Cleft sentence
    description: A split sentence puts one phrase in focus; German may split it or not, but the roles and any relative pronoun must be right.
    items:
      - id: cleft-001
        source: It was the dog that bit the postman.
        positive:
          - '\bHund{{cleft}} (der|welcher) den\b'
          - '\bder Hund (hat|biss) den\b'
          - '\bden \w+ (hat|biss) der Hund\b'
          - '\b(hat|biss) den \w+ der Hund\b|\b(hat|biss) der Hund den\b|\bwurde vo(m|n dem) Hund\b'
        negative:
          - '\bHund, (den|dass|das|die)\b'
          - '\bden Hund\b'
        accept: Es war der Hund, der den Briefträger gebissen hat.
        reject: Es war der Hund, den der Briefträger gebissen hat.
      - id: cleft-002
        source: It was Anna who found the key.
        positive:
          - '\bAnna{{cleft}} (die|welche) den\b'
          - '\bSchlüssel (hat|fand) Anna\b'
          - '\bAnna (hat|fand) den\b'
          - '\bhat (den Schlüssel Anna|Anna den Schlüssel)\b|\bvon Anna gefunden\b'
        negative: '\bAnna, (wer|der|das|dass|wen)\b'
        accept: Es war Anna, die den Schlüssel gefunden hat.
        reject: Es war Anna, wer den Schlüssel gefunden hat.
      - id: cleft-003
        source: It is my father that I miss most.
        positive:
          - '\bVater{{cleft}} (den ich|der mir)\b'
          - '\bmeinen Vater vermisse\b'
          - '\bvermisse (ich )?(am meisten )?meinen Vater\b'
          - '\b(mein Vater fehlt mir|fehlt mir mein Vater)\b'
        negative:
          - '\bVater,? (dass|das|die|der (ich|mich))\b'
          - '\bmein Vater vermiss\w*'
        accept: Meinen Vater vermisse ich am meisten.
        reject: Es ist mein Vater, der mich am meisten vermisst.
      - id: cleft-004
        source: It was the teacher whom the boy insulted.
        positive:
          - '\b(Lehrer{{cleft}} den|Lehrerin{{cleft}} die) der Junge\b'
          - '\b(den Lehrer|die Lehrerin) (hat|beleidigte) der Junge\b'
          - '\bder Junge (hat|beleidigte) (den|die) Lehr\w*'
          - '\bhat der Junge (den|die) Lehr\w*|\bwurde vo(m|n dem) Jungen\b'
        negative:
          - '\bden Jungen\b'
          - '\bLehrer, (dass|wen|wem|dem|der)\b'
        accept: Es war der Lehrer, den der Junge beleidigt hat.
        reject: Es war der Lehrer, der den Jungen beleidigt hat.
      - id: cleft-005
        source: What I need is a holiday.
        positive:
          - '\bwas ich{{gap}}(brauche|benötige), (das )?(ist|sind)\b'
          - '\b(ich brauche|(?<!was )brauche ich){{gap}}(Urlaub|Ferien)\b'
          - '\bUrlaub ist (genau )?(das|es), was\b'
          - '\bUrlaub brauche ich\b'
        negative:
          - '\bwas brauche ich\b'
          - '^(das|welches|dass) ich\b'
        accept: Was ich brauche, ist Urlaub.
        reject: Was brauche ich, ist Urlaub.
      - id: cleft-006
        source: It was the children who broke the window.
        positive:
          - '\b{{esist}} die Kinder, (die|welche) das\b'
          - '\bdie Kinder waren (es|diejenigen), die\b'
          - '\bdie Kinder (haben|zerbrachen)\b'
          - '\b(Fenster|\w*scheibe) haben die Kinder\b'
          - '\bhaben (die Kinder das|das Fenster die Kinder)\b|\bvon den Kindern\b'
        negative:
          - '\bes war die Kinder\b'
          - '\bKinder, (wer|der|das|dass)\b'
          - '\bes gab\b'
        accept: Es waren die Kinder, die das Fenster zerbrochen haben.
        reject: Es war die Kinder, wer das Fenster zerbrochen hat.
      - id: cleft-007
        source: It was in Vienna that they first met.
        positive:
          - '^in Wien (haben|trafen|sind|lernten|begegneten)\b'
          - '\bWien, (wo|dass) sie\b'
          - '^sie\b.*\bin Wien\b'
        negative:
          - '\bWien,? (das|die|der|was) sie\b'
          - '\bes gab\b'
        accept: In Wien haben sie sich zum ersten Mal getroffen.
        reject: Es war in Wien, das sie sich zum ersten Mal trafen.
      - id: cleft-008
        source: It is you who must decide.
        positive:
          - '\b(du bist|Sie sind|ihr seid) (es|der(jenige)?|die(jenigen?)?), (der|die)\b'
          - '\b(du musst|Sie müssen|ihr müsst|musst du|müssen Sie)\b'
          - '\bliegt (bei|an) (dir|Ihnen|euch)\b'
        negative:
          - '\bes ist (du|Sie|dich|ihr)\b'
          - '\bwer\b'
        accept: Du bist es, der entscheiden muss.
        reject: Es ist du, wer entscheiden muss.
      - id: cleft-009
        source: It was the noise that woke me.
        positive:
          - '\b(Lärm|Krach){{cleft}} (der|welcher) mich\b'
          - '\bGeräusch{{cleft}} (das|welches) mich\b'
          - '\b(Lärm|Krach|Geräusch) (hat|weckte) mich\b'
          - '\b(hat mich|mich hat) (der|das)\b'
          - '\b(vom|durch (den|das)|von dem|wegen des) (Lärm|Krach|Geräusch)\w*\b'
        negative:
          - '\b(Lärm|Krach), (dass|das|den|die|was)\b'
          - '\bes gab\b'
        accept: Es war der Lärm, der mich geweckt hat.
        reject: Es war der Lärm, dass mich geweckt hat.
      - id: cleft-010
        source: It was Peter that Maria kissed, not Tom.
        positive:
          - '\bPeter(, nicht Tom)?{{cleft}} (den|welchen) Maria\b'
          - '\bMaria (hat|küsste) (den )?Peter\b'
          - '\bPeter wurde von Maria\b'
          - '\bgeküsst hat Maria (den )?Peter\b|\bnicht Tom\b.*\bsondern Peter\b.*\bden Maria\b'
        negative: '\bPeter, (der|dass|das|die) Maria\b'
        accept: Es war Peter, den Maria geküsst hat, nicht Tom.
        reject: Es war Peter, der Maria geküsst hat, nicht Tom.
      - id: cleft-011
        source: It is the price that worries us.
        positive:
          - '\bPreis{{cleft}} (der|welcher) uns\b'
          - '\bder Preis (macht|bereitet|beunruhigt) uns\b'
          - '\b(macht|bereitet|beunruhigt) (uns )?(ist )?der Preis\b'
          - '\b, ist der Preis\b'
          - '\b(wegen des Preises|um den Preis|über den Preis)\b'
        negative: '\bPreis, (dass|das|den|die|was)\b'
        accept: Es ist der Preis, der uns Sorgen macht.
        reject: Es ist der Preis, dass uns Sorgen macht.
      - id: cleft-012
        source: What surprised everyone was her answer.
        positive:
          - '\bwas (alle|jeden){{gap}}(überrasch|erstaun|verblüff)\w*( hat)?, war\b'
          - '\bihre Antwort (hat|überraschte|war es)\b'
          - '\b(waren alle|alle waren)\b.*\bihrer Antwort\b'
          - '\büberraschend\b.*\bwar ihre\b'
        negative:
          - '\bwas (überraschte|hat) (alle|jeden)\b'
          - '\bwas jeder\b'
          - '^(das|welches) alle\b'
        accept: Was alle überraschte, war ihre Antwort.
        reject: Was überraschte alle, war ihre Antwort.
      - id: cleft-013
        source: It was the old man that the nurse helped.
        positive:
          - '\bMann{{cleft}} (dem|welchem) (die|der)\b'
          - '\bdem alten Mann (hat|half)\b'
          - '\b(hat|half) dem alten Mann\b'
          - '\b(hat|half) (die|der) \w+ dem alten (Mann|Herrn)\b'
        negative:
          - '\bMann, (der|den|dass|das)\b'
          - '\bder alte Mann (hat|half)\b'
        accept: Es war der alte Mann, dem die Krankenschwester geholfen hat.
        reject: Es war der alte Mann, der der Krankenschwester geholfen hat.
      - id: cleft-014
        source: It was not until Monday that we heard the news.
        positive:
          - '\berst (am )?Montag\b'
          - '\bnicht vor Montag\b'
        negative:
          - '\bnicht bis (zum )?Montag\b'
          - '\bnicht (am )?Montag\b'
        accept: Erst am Montag hörten wir die Nachricht.
        reject: Es war nicht bis Montag, dass wir die Nachricht hörten.
      - id: cleft-015
        source: It was I who wrote the letter.
        positive:
          - '\bich (war|bin) (es|der(jenige)?|die(jenige)?), (der|die)\b'
          - '\bBrief (habe|schrieb) ich\b'
          - '\bich (selbst )?(habe|schrieb) den Brief\b'
        negative:
          - '\bes war (ich|mich|mir)\b'
          - '\bwer\b'
        accept: Ich war es, der den Brief geschrieben hat.
        reject: Es war ich, wer den Brief geschrieben hat.
      - id: cleft-016
        source: It is this book that changed my life.
        positive:
          - '\bBuch{{cleft}} (das|welches) mein\b'
          - '\bdieses Buch (hat|veränderte)\b'
          - '\b(hat|veränderte) dieses Buch\b'
        negative: '\bBuch, (dass|der|die|den|was)\b'
        accept: Es ist dieses Buch, das mein Leben verändert hat.
        reject: Es ist dieses Buch, dass mein Leben verändert hat.
      - id: cleft-017
        source: Was it the gardener who saw the thief?
        positive:
          - '\b(Gärtner, (der|welcher)|Gärtnerin, die) den\b'
          - '\b(hat|sah) der Gärtner den\b'
          - '\bGärtner derjenige, der den\b'
        negative:
          - '\bden Gärtner\b'
          - '\bGärtner, (den|wer|dass|das)\b'
        accept: War es der Gärtner, der den Dieb gesehen hat?
        reject: War es der Gärtner, den der Dieb gesehen hat?
      - id: cleft-018
        source: All she wants is a quiet evening.
        positive:
          - '\balles, was sie\b'
          - '\bsie (will|möchte|wünscht sich) (einfach |doch )?(nur|bloß|lediglich|nichts)\b'
          - '\bdas Einzige, was sie\b'
        negative:
          - '^alle\b\b'
          - '\balles,? (das |dass )?sie\b'
        accept: Alles, was sie will, ist ein ruhiger Abend.
        reject: Alles sie will ist ein ruhiger Abend.
      - id: cleft-019
        source: It was my sister who paid the bill.
        positive:
          - '\bSchwester{{cleft}} (die|welche) die\b'
          - '\bRechnung (hat|bezahlte|zahlte|beglich) meine Schwester\b'
          - '\bmeine Schwester (hat|bezahlte|zahlte|beglich) die\b'
          - '\bhat (die Rechnung meine Schwester|meine Schwester die Rechnung)\b|\bvon meiner Schwester\b'
        negative: '\bSchwester, (wer|der|das|dass|den)\b'
        accept: Es war meine Schwester, die die Rechnung bezahlt hat.
        reject: Es war meine Schwester, wer die Rechnung bezahlt hat.
      - id: cleft-020
        source: It was the pilot that the president thanked.
        positive:
          - '\b(Pilot{{cleft}} (bei )?dem|Pilotin{{cleft}} (bei )?der) (sich )?(der|die) Präsident\w*'
          - '\bdem Piloten (hat|dankte)\b'
          - '\bPräsident\w* (hat|dankte|bedankte) (sich bei )?dem Piloten\b'
          - '\b(hat|dankte) der Präsident dem Piloten\b|\b(beim|bei dem) Piloten\b|\bgalt dem Piloten\b'
        negative:
          - '\bdem Präsidenten\b'
          - '\bPilot, (der|den|dass|das)\b'
        accept: Es war der Pilot, dem der Präsident dankte.
        reject: Es war der Pilot, der dem Präsidenten dankte.
  - name: Contact clause
    description: An English relative clause without a pronoun needs a German relative pronoun of the right gender and case.
    items:
      - id: contact-001
        source: The book I bought yesterday is boring.
        positive:
          - '\bBuch, (das|welches) ich\b'
          - '\b{{part}} Buch\b'
        negative:
          - '\bBuch,? ich\b'
          - '\bBuch, (der|die|den|dem|denen|dass|wer|wen) ich\b'
        accept: Das Buch, das ich gestern gekauft habe, ist langweilig.
        reject: Das Buch ich gestern gekauft habe, ist langweilig.
      - id: contact-002
        source: The man we met at the station is a lawyer.
        positive:
          - '\bMann, (den|welchen) wir\b.*\b(getroffen|trafen|kennen\w*)\b'
          - '\bMann, dem wir\b.*\bbegegne\w*'
        negative: '\bMann,? (wir|der|das|dass|die)\b'
        accept: Der Mann, den wir am Bahnhof getroffen haben, ist Anwalt.
        reject: Der Mann, der uns am Bahnhof getroffen hat, ist Anwalt.
      - id: contact-003
        source: I liked the soup you made.
        positive:
          - '\bSuppe( (sehr |gut )?\w+)?, (die|welche) {{you}}\b'
          - '\bvon (dir|Ihnen) \w+ Suppe\b'
          - '\b(deine|Ihre|eure) Suppe\b'
        negative: '\bSuppe,? ({{you}}|(der|das|dass|den) {{you}})\b'
        accept: Mir hat die Suppe geschmeckt, die du gekocht hast.
        reject: Mir hat die Suppe du gekocht hast geschmeckt.
      - id: contact-004
        source: Where is the key I gave you?
        positive:
          - '\bSchlüssel, (den|welchen) ich\b'
          - '\b{{part}} Schlüssel\b'
          - '\bSchlüssel, den {{you}} von mir\b'
        negative:
          - '\bSchlüssel,? ich\b'
          - '\bSchlüssel, (der|die|das|dem|denen|dass|wer|wen) ich\b'
        accept: Wo ist der Schlüssel, den ich dir gegeben habe?
        reject: Wo ist der Schlüssel, ich habe dir gegeben?
      - id: contact-005
        source: The woman he loves lives in Spain.
        positive:
          - '\bFrau, (die|welche) er\b'
          - '\b{{part}} Frau\b'
          - '\bFrau, in (die|welche) er\b'
        negative:
          - '\bFrau,? er\b'
          - '\bFrau, (der|das|den|dem|denen|dass|wer|wen) er\b'
          - '\bFrau, die ihn\b'
        accept: Die Frau, die er liebt, lebt in Spanien.
        reject: Die Frau, die ihn liebt, lebt in Spanien.
      - id: contact-006
        source: The boy she helped thanked her.
        positive:
          - '\bJunge, (dem|welchem) sie\b'
          - '\bJunge, den sie unterstützt\w*'
        negative:
          - '\bJunge,? (sie|der|das|dass|die)\b'
          - '\bden sie geholfen\b'
        accept: Der Junge, dem sie geholfen hatte, dankte ihr.
        reject: Der Junge, der ihr geholfen hatte, dankte ihr.
      - id: contact-007
        source: The shoes she wore were too small.
        positive:
          - '\bSchuhen?, (die|welche) sie\b'
          - '\b{{part}} Schuhe\b'
        negative:
          - '\bSchuhe,? sie\b'
          - '\bSchuhe, (der|das|den|dem|denen|dass|wer|wen) sie\b'
        accept: Die Schuhe, die sie trug, waren zu klein.
        reject: Die Schuhe sie trug waren zu klein.
      - id: contact-008
        source: Everything he said was true.
        positive:
          - '\balles, was er\b'
          - '\balles (von ihm )?Gesagte\b'
          - '\bwas er\b.*, (war|stimmte) alles\b|\bjedes (Wort|seiner Worte)\b'
        negative: '\balles,? (er|dass)\b'
        accept: Alles, was er sagte, war wahr.
        reject: Alles er sagte war wahr.
      - id: contact-009
        source: The car my father drives is twenty years old.
        positive:
          - '\bAuto, (das|welches) mein\b'
          - '\b{{part}} Auto\b'
          - '\bWagen, (den|welchen) mein\b'
          - '\b{{part}} Wagen\b'
          - '\b(Auto|Wagen), mit dem mein\b'
          - '\b(Auto|Wagen) meines Vaters\b'
          - '\bVater fährt ein(en)? (zwanzig|20)\b'
        negative:
          - '\bAuto,? mein\b'
          - '\bAuto, (der|die|den|dem|denen|dass|wer|wen) mein\b'
          - '\bWagen,? mein\b'
          - '\bWagen, (der|die|das|dem|denen|dass|wer|wen) mein\b'
        accept: Das Auto, das mein Vater fährt, ist zwanzig Jahre alt.
        reject: Das Auto mein Vater fährt ist zwanzig Jahre alt.
      - id: contact-010
        source: This is the best film I have ever seen.
        positive:
          - '\bFilm, (den|welchen) ich\b'
          - '\bnie\b.*\beinen besseren Film\b|\beinen besseren Film\b.*\bnie\b'
        negative:
          - '\bFilm,? ich\b'
          - '\bFilm, (der|die|das|dem|denen|dass|wer|wen) ich\b'
        accept: Das ist der beste Film, den ich je gesehen habe.
        reject: Das ist der beste Film, das ich je gesehen habe.
      - id: contact-011
        source: The cake Anna baked tasted of lemon.
        positive:
          - '\bKuchen, (den|welchen) Anna\b'
          - '\b{{part}} Kuchen\b'
        negative:
          - '\bKuchen,? Anna\b'
          - '\bKuchen, (der|die|das|dem|denen|dass|wer|wen) Anna\b'
        accept: Der Kuchen, den Anna gebacken hat, schmeckte nach Zitrone.
        reject: Der Kuchen Anna gebacken hat schmeckte nach Zitrone.
      - id: contact-012
        source: The hotel they recommended was full.
        positive:
          - '\bHotel, (das|welches) (sie|man|uns|mir)\b'
          - '\b{{part}} Hotel\b'
        negative:
          - '\bHotel,? (sie|man|uns|mir)\b'
          - '\bHotel, (der|die|den|dem|denen|dass|wer|wen) (sie|man|uns|mir)\b'
        accept: Das Hotel, das sie empfohlen hatten, war voll.
        reject: Das Hotel, sie empfohlen hatten, war voll.
      - id: contact-013
        source: The dog the children found is hungry.
        positive:
          - '\bHund, (den|welchen) die Kinder\b'
          - '\b{{part}} Hund\b'
        negative:
          - '\bHund,? die Kinder\b'
          - '\bHund, (der|die|das|dem|denen|dass|wer|wen) die Kinder\b'
        accept: Der Hund, den die Kinder gefunden haben, hat Hunger.
        reject: Der Hund, der die Kinder gefunden hat, hat Hunger.
      - id: contact-014
        source: That was the day we got married.
        positive:
          - '\bTag, (an (dem|welchem)|als|da|wo) wir\b'
          - '\bTag unserer (Hochzeit|Heirat|Trauung)\b'
          - '\bunser Hochzeitstag\b'
        negative: '\bTag,? (wir|den|der|das|dem)\b'
        accept: Das war der Tag, an dem wir geheiratet haben.
        reject: Das war der Tag, den wir geheiratet haben.
      - id: contact-015
        source: The letter you sent never arrived.
        positive:
          - '\bBrief, (den|welchen) {{you}}\b'
          - '\b{{part}} Brief\b'
          - '\b(dein|Ihr|euer) Brief (ist|kam|hat)\b'
        negative:
          - '\bBrief,? {{you}}\b'
          - '\bBrief, (der|die|das|dem|denen|dass|wer|wen) {{you}}\b'
        accept: Der Brief, den du geschickt hast, ist nie angekommen.
        reject: Der Brief du geschickt hast ist nie angekommen.
      - id: contact-016
        source: The people I trust are few.
        positive:
          - '\b(Menschen|Leuten?|Personen), (denen|welchen) ich\b'
          - '\bich (ver)?traue (nur )?wenigen\b'
          - '\bwenige, denen ich\b'
        negative: '\b(Menschen|Leute|Personen),? (ich|die|dass|den)\b'
        accept: Es gibt nur wenige Menschen, denen ich vertraue.
        reject: Die Menschen, die ich vertraue, sind wenige.
      - id: contact-017
        source: Here is the money I owe you.
        positive:
          - '\bGeld, (das|welches) ich\b'
          - '\b{{part}} Geld\b'
          - '\bGeld, (das|welches) (du|Sie|ihr|dir|Ihnen|euch)\b.*\b(von mir|zusteht)\b'
        negative:
          - '\bGeld,? ich\b'
          - '\bGeld, (der|die|den|dem|denen|dass|wer|wen) ich\b'
        accept: Hier ist das Geld, das ich dir schulde.
        reject: Hier ist das Geld, ich schulde dir.
      - id: contact-018
        source: The question the student asked was difficult.
        positive:
          - '\bFrage, (die|welche) ((der (Student|Schüler)|die (Studentin|Schülerin)))\b'
          - '\b{{part}} Frage\b'
          - '\bFrage (des (Studenten|Schülers)|der (Studentin|Schülerin))\b'
        negative:
          - '\bFrage,? ((der (Student|Schüler)|die (Studentin|Schülerin)))\b'
          - '\bFrage, (der|das|den|dem|denen|dass|wer|wen) ((der (Student|Schüler)|die (Studentin|Schülerin)))\b'
        accept: Die Frage, die der Student stellte, war schwierig.
        reject: Die Frage der Student stellte war schwierig.
      - id: contact-019
        source: The tree my grandfather planted still stands.
        positive:
          - '\bBaum, (den|welchen) mein\b'
          - '\b{{part}} Baum\b'
        negative:
          - '\bBaum,? mein\b'
          - '\bBaum, (der|die|das|dem|denen|dass|wer|wen) mein\b'
        accept: Der Baum, den mein Großvater gepflanzt hat, steht noch.
        reject: Der Baum, der mein Großvater gepflanzt hat, steht noch.
      - id: contact-020
        source: Is there anything I can do?
        positive:
          - '\b(etwas|irgendetwas|irgendwas|was), (das|was) ich\b'
          - '\bkann ich (\w+ )?(irgend)?(et)?was\b'
          - '\bkann ich (\w+ )?helfen\b'
        negative: '\b(irgend)?etwas,? (ich|dass|der|den)\b'
        accept: Gibt es etwas, das ich tun kann?
        reject: Gibt es etwas ich kann tun?
  - name: Indirect speech
    description: English shifts the tense of reported speech back; German must keep the time that was meant, the persons and the clause form.
    items:
      - id: indspeech-001
        source: Paul said that he was hungry.
        positive:
          - '\ber ({{sei}} hungrig(?! gewesen)|(habe|hat|hätte) Hunger(?! gehabt)|hungrig ({{sei}}|war)|Hunger {{habe}})\b'
          - '\bhungrig zu sein\b'
        negative:
          - '\bgewesen\b'
          - '\bgehabt\b'
          - '\bich\b'
          - '\b(werde|würde)\b'
        accept: Paul sagte, er habe Hunger.
        reject: Paul sagte, er habe Hunger gehabt.
      - id: indspeech-002
        source: Anna said she would come later.
        positive:
          - '\bsie {{werde}}\b.*\bkommen\b'
          - '\bsie (komme|kommt|käme) später\b'
          - '\bspäter (kommen {{werde}}|komme|kommt|käme|nachkomm\w*)\b'
          - '\bsie (komme|kommt|käme) (erst|etwas) später\b|\bspäter (zu kommen|nachzukommen)\b'
        negative:
          - '\bgekommen\b'
          - '\bich\b'
          - '\bkam\b'
        accept: Anna sagte, sie werde später kommen.
        reject: Anna sagte, sie wäre später gekommen.
      - id: indspeech-003
        source: He told me he had lost his passport.
        positive:
          - '\ber {{habe}}\b.*\bverloren\b'
          - '\bverloren ({{habe}}|zu haben)\b'
        negative:
          - '\bverlieren\b'
          - '\bverliere\b'
          - '\bich\b'
          - '\bverloren gehabt\b'
        accept: Er sagte mir, er habe seinen Pass verloren.
        reject: Er sagte mir, er werde seinen Pass verlieren.
      - id: indspeech-004
        source: She asked whether I spoke French.
        positive: '\bob ich{{gap}}(spreche|spräche|sprach|sprechen (würde|könne|kann)|kann|könne)\b'
        negative:
          - '\b(wenn|dass) ich\b'
          - '\bgesprochen\b'
          - '\bob sie\b'
        accept: Sie fragte, ob ich Französisch spreche.
        reject: Sie fragte, ob ich Französisch gesprochen hätte.
      - id: indspeech-005
        source: They said they could not help us.
        positive:
          - '\bsie (könnten|können)\b.*\bnicht\b'
          - '\bnicht (weiter)?helfen (zu können|könnten|konnten)\b'
          - '\bdass sie\b.*\bhelfen können\b'
        negative:
          - '\bhätten\b'
          - '\bwir\b'
          - '\bgeholfen\b'
        accept: Sie sagten, sie könnten uns nicht helfen.
        reject: Sie sagten, sie hätten uns nicht helfen können.
      - id: indspeech-006
        source: The doctor told me to drink more water.
        positive:
          - '\bich (solle|soll|sollte|müsse)\b'
          - '\btrinken (solle|soll|sollte|müsse)\b'
          - '\b(riet|geraten|empfahl|empfohlen|wies|angewiesen|forderte|aufgefordert|sagte|gesagt)\b.*\bzu trinken\b'
        negative:
          - '\ber (solle|trinke|soll)\b'
          - '\bgetrunken\b'
          - '\bich trinke\b'
          - '\berzählte\b'
        accept: Der Arzt sagte, ich solle mehr Wasser trinken.
        reject: Der Arzt sagte, ich hätte mehr Wasser getrunken.
      - id: indspeech-007
        source: Tom asked where the station was.
        positive:
          - '\bwo (sich )?(der Bahnhof|die Station|die Haltestelle) ({{sei}}|war|liege|liegt|befinde|befindet|befand)\b'
          - '\bnach dem (Weg zum )?Bahnhof\b'
        negative:
          - '\bwo (ist|war|sei) der\b'
          - '\bgewesen\b'
        accept: Tom fragte, wo der Bahnhof sei.
        reject: Tom fragte, wo war der Bahnhof.
      - id: indspeech-008
        source: My sister said she had never been to Rome.
        positive:
          - '\bsie ({{sei}}|war)\b.*\bRom\b'
          - '\bRom (gewesen ({{sei}}|war|zu sein)|war)\b'
          - '\b(nie|niemals)\b.*\bbesucht\b|\bRom\b.*\bnie besucht\b'
        negative:
          - '\bich\b'
          - '\b(werde|würde)\b'
          - '\bhabe\b.*\bgewesen\b'
        accept: Meine Schwester sagte, sie sei noch nie in Rom gewesen.
        reject: Meine Schwester sagte, sie werde nie in Rom sein.
      - id: indspeech-009
        source: The minister said that taxes would not rise.
        positive:
          - '\bSteuern (würden|werden) nicht\b'
          - '\bnicht \w+ (werden )?(würden|werden)\b'
          - '\bSteuern (stiegen nicht|nicht (steigen|stiegen))\b'
          - '\bkeine Steuererhöhung\w* geben\b'
        negative:
          - '\bgestiegen\b'
          - '\b(seien|wären|wurden) nicht\b'
        accept: Der Minister sagte, die Steuern würden nicht steigen.
        reject: Der Minister sagte, die Steuern seien nicht gestiegen.
      - id: indspeech-010
        source: He claimed he did not know the woman.
        positive:
          - '\ber (kenne|kennt|würde)\b.*\bnicht\b'
          - '\bnicht (zu kennen|kenne|kennt|kennen würde|kannte)\b'
          - '\b(bestritt|leugnete)\b.*\bzu kennen\b'
        negative:
          - '\bgekannt\b'
          - '\bich\b'
        accept: Er behauptete, er kenne die Frau nicht.
        reject: Er behauptete, ich kenne die Frau nicht.
      - id: indspeech-011
        source: Lisa asked if we had seen her cat.
        positive: '\bob wir\b.*\bgesehen (hätten|haben|hatten)\b'
        negative:
          - '\b(wenn|dass|falls) wir\b'
          - '\bsehen\b'
          - '\bob sie\b'
        accept: Lisa fragte, ob wir ihre Katze gesehen hätten.
        reject: Lisa fragte, wenn wir ihre Katze gesehen hätten.
      - id: indspeech-012
        source: The teacher told us not to talk.
        positive:
          - '\bwir (sollten|sollen|dürften|dürfen) (nicht|uns nicht|still|leise)\b'
          - '\bnicht (zu )?(reden|sprechen|unterhalten) (sollten|sollen|dürften|dürfen)\b'
          - '\buns(?! nicht,).* nicht zu (reden|sprechen|unterhalten)\b'
          - '\b(verbot|verboten|untersagte)\b'
          - '\b(still|leise|ruhig) (zu sein|sein sollten)\b|\bzu schweigen\b'
        negative:
          - '\buns nicht, zu\b'
          - '\b(geredet|gesprochen)\b'
          - '\berzählte\b'
        accept: Der Lehrer sagte, wir sollten nicht reden.
        reject: Der Lehrer sagte uns nicht, zu reden.
      - id: indspeech-013
        source: She said she was working from home that day.
        positive:
          - '\bsie (arbeite|arbeitet|arbeitete|würde|{{sei}}\b.*\bHome.?office)\b'
          - '\b(arbeite|arbeitet|arbeiten würde|arbeitete|zu arbeiten)\.$'
        negative:
          - '\bgearbeitet\b'
          - '\bich\b'
        accept: Sie sagte, sie arbeite an diesem Tag von zu Hause.
        reject: Sie sagte, sie habe an diesem Tag von zu Hause gearbeitet.
      - id: indspeech-014
        source: The driver admitted that he had been drinking.
        positive:
          - '\ber {{habe}}{{gap}}getrunken\b'
          - '\bgetrunken ({{habe}}|zu haben)\b'
        negative:
          - '\btrinke[n]?\b'
          - '\btrinkt\b'
          - '\bich\b'
        accept: Der Fahrer gab zu, dass er getrunken hatte.
        reject: Der Fahrer gab zu, dass er trinke.
      - id: indspeech-015
        source: Maria wanted to know how old I was.
        positive:
          - '\bwie alt ich (sei|bin|wäre|war)\b'
          - '\bmein Alter\b'
          - '\bnach meinem Alter\b'
        negative:
          - '\bwie alt (bin|war|sei) ich\b'
          - '\bgewesen\b'
          - '\bwie alt sie\b'
        accept: Maria wollte wissen, wie alt ich sei.
        reject: Maria wollte wissen, wie alt ich gewesen sei.
      - id: indspeech-016
        source: He promised that he would pay the next day.
        positive:
          - '\ber {{werde}}\b.*\b\w*zahlen\b'
          - '\b\w*zahlen {{werde}}\b'
          - '\bzu (be)?zahlen\b'
          - '\ber (be)?zahl[et]'
          - '\b(be)?zahl[et]\.$'
        negative:
          - '\b(bezahlt|gezahlt) (habe|hätte|zu haben)\b'
          - '\ber (habe|hätte)\b'
          - '\bich\b'
        accept: Er versprach, am nächsten Tag zu zahlen.
        reject: Er versprach, er hätte am nächsten Tag gezahlt.
      - id: indspeech-017
        source: Our neighbours said they were moving to Canada.
        positive:
          - '\bsie (würden|werden|zögen|ziehen|wollten)\b'
          - '\bKanada (zu )?(um|aus)?(zu)?(ziehen|zögen|wandern)\b'
        negative:
          - '\b\w*gezogen\b'
          - '\bwir\b'
        accept: Unsere Nachbarn sagten, sie würden nach Kanada ziehen.
        reject: Unsere Nachbarn sagten, sie seien nach Kanada gezogen.
      - id: indspeech-018
        source: The boy said he had to go home.
        positive:
          - '\ber (müsse|muss|müsste)\b'
          - '\bHause (gehen )?(müsse|muss|müsste|musste|zu müssen)\b'
          - '\bheim ?(gehen )?(müsse|muss|müsste|zu müssen)\b'
        negative:
          - '\bgegangen\b'
          - '\b(habe|hatte|hätte)\b.*\b(müssen|gehen)\b'
          - '\bich\b'
        accept: Der Junge sagte, er müsse nach Hause gehen.
        reject: Der Junge sagte, er habe nach Hause gehen müssen.
      - id: indspeech-019
        source: She asked me what I wanted.
        positive: '\bwas ich (denn )?(wolle|will|wollte|möchte|wünsche)\b'
        negative:
          - '\bwas (will|wollte|willst) (ich|du)\b'
          - '\bgewollt\b'
          - '\bwas sie\b'
        accept: Sie fragte mich, was ich wolle.
        reject: Sie fragte mich, was sie wolle.
      - id: indspeech-020
        source: The police reported that the thief had escaped.
        positive:
          - '\bDieb {{sei}} (entkommen|geflohen|geflüchtet|entwischt|ausgebrochen)\b'
          - '\b(entkommen|geflohen|geflüchtet|entwischt|ausgebrochen) ({{sei}}|war)\b'
          - '\bFlucht des Diebe?s\b'
        negative:
          - '\b(werde|würde|entkomme|fliehe)\b'
          - '\bentkommen (hatte|habe)\b'
        accept: Die Polizei berichtete, der Dieb sei entkommen.
        reject: Die Polizei berichtete, der Dieb werde entkommen.
  - name: Infinitive clause
    description: A to-infinitive keeps its understood subject and its function; German needs zu, um zu, a bare infinitive or a finite clause.
    items:
      - id: infclause-001
        source: I want you to stay.
        positive:
          - '\bdass {{you}}{{gap}}\w*bleib\w*'
          - '\b(du sollst|Sie sollen|ihr sollt){{gap}}\w*bleiben\b'
        negative:
          - '\b(will|möchte) (dich|Sie|euch|dir)\b'
          - '\bzu bleiben\b'
          - '\b(will|möchte) bleiben\b'
        accept: Ich will, dass du bleibst.
        reject: Ich will dich zu bleiben.
      - id: infclause-002
        source: She went to the bakery to buy bread.
        positive:
          - '\bum{{gap}}Brot zu (kaufen|holen|besorgen)\b'
          - '\bzum Brot ?(kaufen|holen)\b'
          - '\bging{{gap}}Brot (kaufen|holen)\b'
        negative:
          - '\b(Bäckerei|Bäcker),? (Brot zu|zu kaufen|für)\b'
          - '\b(ohne|statt)\b'
        accept: Sie ging zur Bäckerei, um Brot zu kaufen.
        reject: Sie ging zur Bäckerei, Brot zu kaufen.
      - id: infclause-003
        source: He forgot to feed the cat.
        positive:
          - '\b(vergaß|vergessen),? (die|den) \w+ zu füttern\b'
          - '\b(vergaß|vergessen),? der Katze\b.*\bzu geben\b'
          - '\bnicht daran( gedacht)?, die Katze zu füttern\b'
        negative:
          - '\bum\b'
          - '\bdass er\b'
          - '\bgefüttert\b'
          - '\bKatze füttern\b'
        accept: Er hat vergessen, die Katze zu füttern.
        reject: Er hat vergessen, dass er die Katze gefüttert hat.
      - id: infclause-004
        source: We expect him to arrive at noon.
        positive:
          - '\bdass er\b'
          - '\b(erwarten|rechnen)\b.*\bseiner? Ankunft\b'
          - '\berwarten ihn (um|gegen|am|mittags|zur)(?!.*(anzukommen|kommen))\b'
          - '\ber (wird|kommt|dürfte)\b'
        negative:
          - '\bihn.* (anzukommen|zu kommen)\b'
          - '\berwarten,? (\w+ ){1,2}anzukommen\b'
        accept: Wir erwarten, dass er mittags ankommt.
        reject: Wir erwarten ihn, mittags anzukommen.
      - id: infclause-005
        source: I do not know what to say.
        positive:
          - '\bwas ich{{gap}}sagen (soll|sollte|kann)\b'
          - '\bmir fehlen die Worte\b'
        negative:
          - '\bwas zu sagen\.$'
          - '\bwas sagen\b'
        accept: Ich weiß nicht, was ich sagen soll.
        reject: Ich weiß nicht, was zu sagen.
      - id: infclause-006
        source: The box is too heavy for me to lift.
        positive:
          - '\bzu schwer.* (um\b.*\b(zu heben|\w+zuheben|zu können)|als dass ich|zum \w*heben)\b'
          - '\bso schwer, dass ich\b'
          - '\bzu schwer\b.*\bich (kann|bekomme|kriege) \w+ nicht\b|\bkann\b.*\bnicht \w*heben\b.*\bzu schwer\b'
        negative:
          - '\bfür mich,? zu heben\b'
          - '\bdamit ich\b'
        accept: Die Kiste ist zu schwer, als dass ich sie heben könnte.
        reject: Die Kiste ist zu schwer für mich zu heben.
      - id: infclause-007
        source: They stopped at a café to have lunch.
        positive:
          - '\bum\b.*\bzu (essen|machen)\b'
          - '\bum\b.*\beinzunehmen\b'
          - '\b(zum|für das|fürs) Mittagessen\b'
          - '\bund aßen\b'
        negative:
          - '\bhörten\b.*\bauf\b'
          - '\baufgehört\b'
          - '\bCafé,? (zu )?Mittag zu\b'
        accept: Sie hielten an einem Café, um zu Mittag zu essen.
        reject: Sie hörten in einem Café auf, zu Mittag zu essen.
      - id: infclause-008
        source: Anna asked Paul to close the door.
        positive:
          - '\b(bat|gebeten|forderte|aufgefordert)\b.*\b(zu schließen|zuzumachen)\b'
          - '\bob er\b.*\b(schließen|zumachen)\b'
        negative:
          - '\bfragte Paul,? (um )?die\b'
          - '\bum die Tür\b'
          - '\bob sie\b'
        accept: Anna bat Paul, die Tür zu schließen.
        reject: Anna fragte Paul, um die Tür zu schließen.
      - id: infclause-009
        source: It is important for children to sleep enough.
        positive:
          - '\bdass (die )?Kinder\b'
          - '\b(für Kinder{{gap}}wichtig|wichtig für Kinder)(?!,? um)\b.*\bzu (schlafen|bekommen)\b'
          - '\bSchlaf ist{{gap}}wichtig\b'
          - '\bfür Kinder ist{{gap}}Schlaf{{gap}}wichtig\b|\bKinder (sollten|müssen)\b.*\bschlafen\b'
        negative:
          - '\bum\b'
          - '\bKinder,? genug schlafen zu\.$'
        accept: Es ist wichtig, dass Kinder genug schlafen.
        reject: Es ist wichtig für Kinder, um genug zu schlafen.
      - id: infclause-010
        source: She seems to have missed the bus.
        positive:
          - '\bscheint\b.*\bverpasst zu haben\b'
          - '\b(anscheinend|offenbar|scheinbar|wohl|scheint)\b.*\bverpasst\b'
        negative:
          - '\bzu verpassen\b'
          - '\bverpasst haben\b'
        accept: Sie scheint den Bus verpasst zu haben.
        reject: Sie scheint den Bus zu verpassen.
      - id: infclause-011
        source: My parents would like me to study law.
        positive:
          - '\bdass ich\b.*\bstudier\w*'
          - '\bwenn ich\b.*\bstudier\w*'
          - '\bich soll\w*\b.*\bstudieren\b'
          - '\b\w*studium\b.*\b(für mich|von mir)\b'
        negative:
          - '\b(möchten|wollen|würden) mich\b'
          - '\bzu studieren\b'
          - '\b(möchten|würden) (gern )?Jura\b'
        accept: Meine Eltern möchten, dass ich Jura studiere.
        reject: Meine Eltern möchten mich Jura studieren.
      - id: infclause-012
        source: He was the first to finish the exam.
        positive:
          - '\bErste, der\b'
          - '\bals Erster\b'
        negative: '\bErste,? (um|zu|die Prüfung zu)\b'
        accept: Er war der Erste, der die Prüfung beendete.
        reject: Er war der Erste, die Prüfung zu beenden.
      - id: infclause-013
        source: Can you show me how to use this machine?
        positive:
          - '\bwie (man|ich|{{you}})\b'
          - '\bwie \w+ \w+ (funktioniert|\w+ wird)\b'
          - '\b(Bedienung|Benutzung)\b'
        negative: '\bwie,? (zu|(diese|dieses) \w+ zu (benutzen|bedienen|verwenden)\?)\b'
        accept: Kannst du mir zeigen, wie man diese Maschine benutzt?
        reject: Kannst du mir zeigen, wie zu benutzen diese Maschine?
      - id: infclause-014
        source: We decided not to sell the house.
        positive:
          - '\b(beschlossen|entschieden|entschlossen)(?! nicht).* nicht zu verkaufen\b'
          - '\bgegen (den|einen) Verkauf\b'
          - '\bdagegen.* zu verkaufen\b'
          - '\bdass wir\b.*\bnicht verkaufen\b'
          - '\b(beschlossen|entschieden)\b.*\bzu behalten\b'
        negative:
          - '\bnicht (beschlossen|entschieden)\b'
          - '\b(beschlossen|entschieden) nicht,'
          - '\bum\b'
        accept: Wir haben beschlossen, das Haus nicht zu verkaufen.
        reject: Wir haben nicht beschlossen, das Haus zu verkaufen.
      - id: infclause-015
        source: I hope to see you soon.
        positive:
          - '\bhoffe,? (dich|Sie|euch)\b.*\b(zu sehen|wiederzusehen|zu treffen)\b'
          - '\b(hoffe,? (dass )?|hoffentlich (\w+ )?)(wir|ich)\b'
        negative:
          - '\bum\b'
          - '\bhoffe,? (zu sehen|du|dass du)\b'
          - '\bgesehen\b'
        accept: Ich hoffe, dich bald zu sehen.
        reject: Ich hoffe, um dich bald zu sehen.
      - id: infclause-016
        source: The police believe him to be innocent.
        positive:
          - '\b(hält|halten) ihn für\b'
          - '\bdass er unschuldig\b'
          - '\ber (ist|sei) unschuldig\b'
          - '\b(an seine|von seiner) Unschuld\b'
        negative:
          - '\b(ihm|ihn),? unschuldig zu sein\b'
          - '\bglaubt,? unschuldig\b'
        accept: Die Polizei hält ihn für unschuldig.
        reject: Die Polizei glaubt ihm, unschuldig zu sein.
      - id: infclause-017
        source: He woke up to find the house empty.
        positive:
          - '\bund (fand|stellte|sah|merkte|bemerkte|musste|hat)\b'
          - '\bals er (aufwachte|erwachte|aufgewacht)\b'
          - '\bbeim (Aufwachen|Erwachen)\b'
        negative:
          - '\b(auf|erwachte), um das Haus\b'
          - '\bdamit\b'
        accept: Als er aufwachte, war das Haus leer.
        reject: Er wachte auf, um das Haus leer zu finden.
      - id: infclause-018
        source: She is old enough to vote.
        positive:
          - '\balt genug,? (um )?(zu wählen|wählen zu|abzustimmen|zur Wahl|zum Wählen|ihre Stimme)\b'
          - '\b(darf|kann) (schon |bereits )?wählen\b'
        negative:
          - '\bgenug,? (für |zu )?(Stimme|wählt|gewählt)\b'
          - '\bgenug,? (für )?wählen\.$'
        accept: Sie ist alt genug, um zu wählen.
        reject: Sie ist alt genug für wählen.
      - id: infclause-019
        source: They waited for the rain to stop.
        positive:
          - '\b(bis|dass) (der Regen|es)\b'
          - '\bEnde des Regens\b'
        negative: '\b(auf|für) den Regen\b'
        accept: Sie warteten, bis der Regen aufhörte.
        reject: Sie warteten auf den Regen, um aufzuhören.
      - id: infclause-020
        source: Remember to lock the gate.
        positive: '\b(denk\w*|vergiss|vergessen|vergesst|erinner\w*)\b.*\b(\w+zuschließen|zu (ver)?schließen|zu verriegeln|zu (ver)?sperren|\w+zusperren)\b'
        negative:
          - '\b(abgeschlossen|verschlossen)\b'
          - '\bum\b'
        accept: Denk daran, das Tor abzuschließen.
        reject: Erinnere dich daran, das Tor abgeschlossen zu haben.
  - name: Relative clause
    description: The German relative pronoun must agree with its noun and take the case of its role in the clause.
    items:
      - id: relclause-001
        source: The man who lives next door is a pilot.
        positive:
          - '\bMann, (der|welcher)\b'
          - '\bMann (von )?nebenan\b'
        negative: '\bMann,? (wer|die|das|den|dem|dass)\b'
        accept: Der Mann, der nebenan wohnt, ist Pilot.
        reject: Der Mann, wer nebenan wohnt, ist Pilot.
      - id: relclause-002
        source: The woman whom the doctor examined is pregnant.
        positive:
          - '\bFrau, (die|welche) (der (Arzt|Doktor)|die Ärztin|vom|von)\b'
          - '\buntersuchte Frau\b'
        negative:
          - '\bFrau,? (wen|wem|der|den|das)\b'
          - '\bden Arzt\b'
        accept: Die Frau, die der Arzt untersucht hat, ist schwanger.
        reject: Die Frau, die den Arzt untersucht hat, ist schwanger.
      - id: relclause-003
        source: I have a friend whose father is a baker.
        positive:
          - '\b(Freund, dessen|Freundin, deren) Vater\b'
          - '\bVater (eines|einer) (meiner )?Freund\w*'
        negative:
          - '\bFreund, (deren|wessen|der|sein)\b'
          - '\bFreundin, (dessen|wessen)\b'
        accept: Ich habe einen Freund, dessen Vater Bäcker ist.
        reject: Ich habe einen Freund, wessen Vater Bäcker ist.
      - id: relclause-004
        source: The lady whose dog ran away is crying.
        positive: '\b(Dame|Frau), (deren|der der) Hund\b'
        negative:
          - '\b(dessen|wessen)\b'
          - '\b(Dame|Frau), (die|ihr|der) Hund\b'
        accept: Die Dame, deren Hund weggelaufen ist, weint.
        reject: Die Dame, dessen Hund weggelaufen ist, weint.
      - id: relclause-005
        source: The girl who won the race is twelve.
        positive:
          - '\bMädchen, (das|welches)\b'
          - '\b(Siegerin|Gewinnerin)\b|\bsiegreiche Mädchen\b'
        negative: '\bMädchen,? (wer|die|der|dass|den) (das|den)\b'
        accept: Das Mädchen, das das Rennen gewonnen hat, ist zwölf.
        reject: Das Mädchen, die das Rennen gewonnen hat, ist zwölf.
      - id: relclause-006
        source: The table that we ordered has not arrived.
        positive:
          - '\bTisch, (den|welchen) wir\b'
          - '\b{{part}} Tisch\b'
          - '\bbestellte Tisch\b'
        negative:
          - '\bTisch,? wir\b'
          - '\bTisch, (der|die|das|dem|denen|dass|wer|wen) wir\b'
        accept: Der Tisch, den wir bestellt haben, ist nicht angekommen.
        reject: Der Tisch, der wir bestellt haben, ist nicht angekommen.
      - id: relclause-007
        source: The children whom we helped sent us a card.
        positive:
          - '\bKindern?, (denen|welchen) wir\b'
          - '\bKindern?, die wir unterstützt\w*'
        negative: '\bKindern?, (die (uns|wir (geholfen|halfen))|den|dem|wem)\b'
        accept: Die Kinder, denen wir geholfen haben, schickten uns eine Karte.
        reject: Die Kinder, die wir geholfen haben, schickten uns eine Karte.
      - id: relclause-008
        source: He passed the exam, which surprised everyone.
        positive:
          - '\b, was (alle|jeden|für)\b'
          - '\bund das (hat|überraschte)\b'
          - '\bÜberraschung aller\b'
          - '\baller Überraschung\b'
        negative: '\b, (die|welche|das|der) (alle|jeden)\b'
        accept: Er bestand die Prüfung, was alle überraschte.
        reject: Er bestand die Prüfung, die alle überraschte.
      - id: relclause-009
        source: The town where I grew up has no cinema.
        positive:
          - '\b(Stadt|Kleinstadt), (in (der|welcher)|wo) ich\b'
          - '\b(Ort|Städtchen), (in dem|an dem|wo) ich\b'
          - '\bmeine[mr]? Heimat(stadt|ort)\b'
        negative: '\bStadt,? (die|der|in dem|in die|das|wohin) ich\b'
        accept: Die Stadt, in der ich aufgewachsen bin, hat kein Kino.
        reject: Die Stadt, in dem ich aufgewachsen bin, hat kein Kino.
      - id: relclause-010
        source: The dog that chased the cat belongs to Tom.
        positive: '\bHund, (der|welcher) (die|der|den|hinter)\b'
        negative: '\bHund,? (den|das|dass|die|was)\b'
        accept: Der Hund, der die Katze gejagt hat, gehört Tom.
        reject: Der Hund, den die Katze gejagt hat, gehört Tom.
      - id: relclause-011
        source: The boy that the horse kicked is in hospital.
        positive:
          - '\bJungen?, (den|welchen|nach dem) das Pferd\b'
          - '\bJunge, der (vom|von)\b'
          - '\bgetretene Junge\b'
        negative: '\bJunge,? (der|das|dass|die) das Pferd\b'
        accept: Der Junge, den das Pferd getreten hat, ist im Krankenhaus.
        reject: Der Junge, der das Pferd getreten hat, ist im Krankenhaus.
      - id: relclause-012
        source: That is all that I can tell you.
        positive:
          - '\balles, was ich\b'
          - '\bmehr kann ich\b'
        negative: '\balles,? (dass|ich|der|welches)\b'
        accept: Das ist alles, was ich dir sagen kann.
        reject: Das ist alles, dass ich dir sagen kann.
      - id: relclause-013
        source: My aunt, who is eighty, still drives.
        positive:
          - '\bTante, (die|welche)\b'
          - '\b(achtzigjährige|80-jährige) Tante\b'
          - '\bTante ist (schon )?(achtzig|80)\b'
          - '\bmit (ihren )?(achtzig|80)\b|\b(obwohl|obgleich)\b.*\b(achtzig|80)\b'
        negative: '\bTante,? (wer|der|das|was)\b'
        accept: Meine Tante, die achtzig ist, fährt noch Auto.
        reject: Meine Tante, wer achtzig ist, fährt noch Auto.
      - id: relclause-014
        source: The knife with which he cut the rope was blunt.
        positive: '\bMesser, (mit (dem|welchem)|womit) er\b'
        negative: '\bMesser,? (mit (der|das|den|was)|das|dem) er\b'
        accept: Das Messer, mit dem er das Seil durchschnitt, war stumpf.
        reject: Das Messer, mit der er das Seil durchschnitt, war stumpf.
      - id: relclause-015
        source: The houses whose roofs were damaged are empty.
        positive:
          - '\bHäusern?, (deren|bei denen die) Dächer\b'
          - '\bHäusern? mit (den )?beschädigten\b'
        negative:
          - '\b(dessen|wessen)\b'
          - '\bHäusern?, (die|ihre|denen) Dächer\b'
        accept: Die Häuser, deren Dächer beschädigt wurden, stehen leer.
        reject: Die Häuser, dessen Dächer beschädigt wurden, stehen leer.
      - id: relclause-016
        source: The student to whom I lent my laptop is ill.
        positive:
          - '\b((Student(en)?|Schüler), (dem|welchem)|(Studentin|Schülerin), (der|welcher)) ich\b'
          - '\b(Student|Schüler), der sich meinen\b'
        negative: '\b(Student|Schüler), (der|den|zu dem|wem|zu wem)\b(?! sich)'
        accept: Der Student, dem ich meinen Laptop geliehen habe, ist krank.
        reject: Der Student, der mir meinen Laptop geliehen hat, ist krank.
      - id: relclause-017
        source: The bridge that crosses the river is very old.
        positive:
          - '\bBrücke, (die|welche)\b'
          - '\bBrücke über den\b'
        negative:
          - '\bBrücke,? (das|dass|der|was)\b'
          - '\bBrücke, die der Fluss\b'
        accept: Die Brücke, die über den Fluss führt, ist sehr alt.
        reject: Die Brücke, das über den Fluss führt, ist sehr alt.
      - id: relclause-018
        source: She has three sons, two of whom live abroad.
        positive:
          - '\b(von denen|wovon) zwei\b'
          - '\bzwei (davon|von ihnen)\b'
        negative:
          - '\bzwei (von wem|von denen|deren|dessen)\b'
          - '\bvon (dem|wem)\b'
          - '\bdie alle\b'
        accept: Sie hat drei Söhne, von denen zwei im Ausland leben.
        reject: Sie hat drei Söhne, zwei von wem im Ausland leben.
      - id: relclause-019
        source: The reason why he left is unclear.
        positive:
          - '\bGrund( dafür)?, (warum|weshalb|weswegen|wieso|aus dem|dass) er\b'
          - '\bGrund (für sein\w*|seines|seiner)\b'
          - '\b(warum|weshalb) er\b'
        negative: '\bGrund,? (den|der|weil|das|wo) er\b'
        accept: Der Grund, warum er ging, ist unklar.
        reject: Der Grund, weil er ging, ist unklar.
      - id: relclause-020
        source: The wine which my uncle brought was sour.
        positive:
          - '\bWein, (den|welchen) mein\b'
          - '\b{{part}} Wein\b'
        negative:
          - '\bWein,? mein\b'
          - '\bWein, (der|die|das|dem|denen|dass|wer|wen) mein\b'
        accept: Der Wein, den mein Onkel mitgebracht hat, war sauer.
        reject: Der Wein, das mein Onkel mitgebracht hat, war sauer.
