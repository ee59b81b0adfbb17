pair: en-de
category: Non-verbal agreement
ignore_case: true
if_both: fail
define:
  few: '(?:\w+ ){0,2}'
phenomena:
  - name: Coreference
    description: The pronoun for it or they must take the gender and number of the German noun that it refers to.
    items:
      - id: coref-001
        source: The table wobbles because it has only three legs.
        positive:
          - '\ber\b'
          - '\bdreibeinig\w*|\bmit (seinen )?(nur )?drei\b|\bweil der Tisch\b'
          - '\bTisch hat\b.*\bund\b|\bTisch\b.*\bihm\b'
        negative:
          - '\b(weil|da|denn) (es|sie)\b'
          - '\bsie (hat|steht)\b|\bes hat\b'
        accept: Der Tisch wackelt, weil er nur drei Beine hat.
        reject: Der Tisch wackelt, weil es nur drei Beine hat.
      - id: coref-002
        source: I like this lamp, but it is too expensive.
        positive: '\b(sie|die ist|ist (aber|jedoch)|ist mir)\b'
        negative: '\b(es|er) (ist|kostet)\b|\bist (es|er)\b'
        accept: Ich mag diese Lampe, aber sie ist zu teuer.
        reject: Ich mag diese Lampe, aber es ist zu teuer.
      - id: coref-003
        source: Where is my key? I can't find it.
        positive: '\b(ihn|er ist|den)\b'
        negative: '\b(kann|finde) (es|sie)\b|\bich (es|sie)\b'
        accept: Wo ist mein Schlüssel? Ich kann ihn nicht finden.
        reject: Wo ist mein Schlüssel? Ich kann es nicht finden.
      - id: coref-004
        source: The soup was too salty, so nobody ate it.
        positive: '\b(sie|davon|die (hat|wollte|aß))\b'
        negative:
          - '\b(hat|aß|wollte|mochte|niemand|keiner) (es|ihn)\b'
          - '\bes\W*$'
        accept: Die Suppe war zu salzig, also hat sie niemand gegessen.
        reject: Die Suppe war zu salzig, also hat es niemand gegessen.
      - id: coref-005
        source: Take the cake out of the oven before it burns.
        positive:
          - '\b((bevor|ehe|damit) (er|dieser)|brennt er|verbrennt er)\b'
          - '\bTorte\b.*\bsie\b|\bsonst (\w+ )er\b'
        negative: '\bKuchen\b.*\b(bevor|ehe|damit|\w*brennt) (es|(?-i:sie))\b|\bTorte\b.*\b(es|er)\b'
        accept: Nimm den Kuchen aus dem Ofen, bevor er verbrennt.
        reject: Nimm den Kuchen aus dem Ofen, bevor es verbrennt.
      - id: coref-006
        source: I need my glasses, but they are broken.
        positive:
          - '\b((sie|die|diese) ist|ist (sie|aber|jedoch))\b'
          - '\bGläser\b.*\bsind\b'
        negative:
          - '\bBrille\b.*\b(sind|es ist|er ist|ist e[rs])\b'
          - '\bBrillen\b'
        accept: Ich brauche meine Brille, aber sie ist kaputt.
        reject: Ich brauche meine Brille, aber sie sind kaputt.
      - id: coref-007
        source: Tom picked an apple and gave it to Lisa.
        positive: '\b(ihn|diesen|den er|und Lisa (gegeben|geschenkt))\b'
        negative: '\b(es|sie)\b'
        accept: Tom pflückte einen Apfel und gab ihn Lisa.
        reject: Tom pflückte einen Apfel und gab es Lisa.
      - id: coref-008
        source: The door was open, so I closed it.
        positive: '\b(sie|diese|die ich|die offene)\b'
        negative: '\b(es|ihn)\b'
        accept: Die Tür war offen, also habe ich sie geschlossen.
        reject: Die Tür war offen, also habe ich es geschlossen.
      - id: coref-009
        source: The city is famous for its bridges.
        positive:
          - '\bihre[rn]? Brücken\b'
          - '\bihrer Brücken wegen\b|\bOrt\b.*\bseine Brücken\b'
        negative:
          - '\bStadt\b.*\bseine[rn]? Brücken\b|\bseine[rn]? Brücken\b.*\bStadt\b'
          - '\b(deren|dessen) Brücken\b'
        accept: Die Stadt ist für ihre Brücken berühmt.
        reject: Die Stadt ist für seine Brücken berühmt.
      - id: coref-010
        source: In autumn, the oak loses its leaves.
        positive:
          - '\b(Eiche\b.*\bihre? (Blätter|Laub)|\w*baum\b.*\bseine? (Blätter|Laub))\b'
          - '\bdie Blätter\b|\bdas Laub\b'
        negative: '\bEiche\b.*\bseine? (Blätter|Laub)\b'
        accept: Im Herbst verliert die Eiche ihre Blätter.
        reject: Im Herbst verliert die Eiche seine Blätter.
      - id: coref-011
        source: I read the book on holiday and found it boring.
        positive: '\b(es|das langweilig|dieses langweilig)\b'
        negative: '\b(fand|habe|ich) (ihn|sie)\b|\b(er|sie) (war|hat)\b'
        accept: Ich habe das Buch im Urlaub gelesen und fand es langweilig.
        reject: Ich habe das Buch im Urlaub gelesen und fand ihn langweilig.
      - id: coref-012
        source: Mia wrote a letter but never sent it.
        positive: '\b(ihn|diesen|den sie|Brief, der|er (wurde|blieb))\b'
        negative: '\b(schickte|sandte|hat|aber) es\b|\bschickte sie (aber |jedoch )?nie(mals)? ab\b(?<!\b(den|ihn)\b.*)'
        accept: Mia schrieb einen Brief, schickte ihn aber nie ab.
        reject: Mia schrieb einen Brief, schickte es aber nie ab.
      - id: coref-013
        source: When the bottle fell off the shelf, it broke.
        positive: '\b(sie|diese|Flasche (zerbrach|ging|ist zerbrochen)|und (zerbrach|ging|zersprang|ist))\b'
        negative: '\b(es|er)\b'
        accept: Als die Flasche vom Regal fiel, zerbrach sie.
        reject: Als die Flasche vom Regal fiel, zerbrach es.
      - id: coref-014
        source: My computer is new, yet it crashes every day.
        positive: '\b(er|stürzt (aber|jedoch)|und stürzt|obwohl mein \w+ neu)\b'
        negative: '\b(stürzt|hängt) (es|sie)\b|\b(es|sie) (stürzt|hängt|jeden)\b'
        accept: Mein Computer ist neu, trotzdem stürzt er jeden Tag ab.
        reject: Mein Computer ist neu, trotzdem stürzt es jeden Tag ab.
      - id: coref-015
        source: These scissors are blunt because they are very old.
        positive: '\b(Schere\b.*\b((ur)?alt ist|sie ist)|Scheren\b.*\b(alt sind|sie sind))\b'
        negative: '\b(Schere\b.*\b(alt sind|sie sind)|es|er)\b'
        accept: Diese Schere ist stumpf, weil sie sehr alt ist.
        reject: Diese Schere ist stumpf, weil sie sehr alt sind.
      - id: coref-016
        source: The furniture was cheap, but it looks good.
        positive: '\b(Möbel\b.*\b(sie sehen|sehen (sie|aber|jedoch|trotzdem))|(Mobiliar|Möbelstück)\b.*\bes|Einrichtung\b.*\bsie|(sie|die) (machen|wirken)|(machen|wirken) aber)\b'
        negative: '\bMöbel\b.*\b(es|er|sie sieht)\b'
        accept: Die Möbel waren billig, aber sie sehen gut aus.
        reject: Die Möbel waren billig, aber es sieht gut aus.
      - id: coref-017
        source: We missed the train because it left early.
        positive:
          - '\b(er|dieser|der (zu früh|früher|vorzeitig))\b'
          - '\bihn verpasst\b|\bverpassten (wir )?ihn\b|\bder Zug (zu früh|früher|vorzeitig)\b'
        negative: '\b(es|sie)\b'
        accept: Wir haben den Zug verpasst, weil er zu früh abfuhr.
        reject: Wir haben den Zug verpasst, weil es zu früh abfuhr.
      - id: coref-018
        source: This flower will die if you don't water it.
        positive: '\b((du|man|ihr|Sie) (sie|ihr)|sie nicht (gegossen|gewässert)|(geht|stirbt|wird|verwelkt|vertrocknet) sie|ohne (Wasser|Gießen)|sie (kein|nicht))\b'
        negative: '\b(du|man|ihr|Sie|geht|stirbt|wird) (es|ihn|ihm|er)\b'
        accept: Diese Blume geht ein, wenn du sie nicht gießt.
        reject: Diese Blume geht ein, wenn du es nicht gießt.
      - id: coref-019
        source: That is my favourite pencil; I always write with it.
        positive: '\b(mit (ihm|dem|diesem)|damit|mit dem ich)\b'
        negative: '\bmit (ihr|es|der)\b'
        accept: Das ist mein Lieblingsbleistift; ich schreibe immer mit ihm.
        reject: Das ist mein Lieblingsbleistift; ich schreibe immer mit ihr.
      - id: coref-020
        source: The church is old, and its tower is crooked.
        positive: '\b((ihr|deren) \w*turm|der Kirchturm|der Turm|einen schiefen Turm)\b'
        negative: '\b(seine?|dessen) \w*turm\b'
        accept: Die Kirche ist alt, und ihr Turm ist schief.
        reject: Die Kirche ist alt, und sein Turm ist schief.
  - name: Genitive
    description: An English possessive or of-phrase becomes a German genitive or von-phrase, with the right case, owner and number.
    items:
      - id: genitive-001
        source: My brother's car is in the garage.
        positive: '\b((Auto|Wagen) (meines Bruders|von meinem Bruder)|meines Bruders (Auto|Wagen))\b'
        negative:
          - '\b(mein(em|en)? Bruders?(?<!von meinem Bruder)|meines Bruder|Brüdern?|Bruder (meines|des))\b'
          - '\bmeiner Schwester\b|\bmeines Bruder\b'
        accept: Das Auto meines Bruders steht in der Garage.
        reject: Das Auto meiner Brüder steht in der Garage.
      - id: genitive-002
        source: The pilot's sister lives in Bonn.
        positive: '\bSchwester (des Piloten|der Pilotin|vom Piloten|von de[mr] Pilot(en|in))\b'
        negative: '\b(Pilot(in)? (der|von der) Schwester|Schwester (der Piloten|de[mn] Piloten|de[sr] Pilots?))\b'
        accept: Die Schwester des Piloten wohnt in Bonn.
        reject: Der Pilot der Schwester wohnt in Bonn.
      - id: genitive-003
        source: The roof of the house must be repaired.
        positive: '\b(Dach (des (Hauses|Gebäudes)|vom Haus|von dem Haus)|Hausdach)\b'
        negative: '\b(Dach (das|de[mrs]) Haus|Häuser|Haus des Dach\w*)\b'
        accept: Das Dach des Hauses muss repariert werden.
        reject: Das Dach der Häuser muss repariert werden.
      - id: genitive-004
        source: Anna's father works in a hospital.
        positive: '\b(Annas (Vater|Papa)|Vater von Anna|Vater Annas)\b'
        negative:
          - '\b(Anna(''s)? Vater|Vaters Anna|Vater Anna)\b'
          - '\b(Vaters|Tochter)\b'
        accept: Annas Vater arbeitet in einem Krankenhaus.
        reject: Anna's Vater arbeitet in einem Krankenhaus.
      - id: genitive-005
        source: We met the bride's parents yesterday.
        positive: '\b(Eltern (von )?der Braut|Brauteltern)\b'
        negative:
          - '\b(Braut der Eltern|Eltern (die|des|dem|den) Braut\w*|Bräute|Braut(s|''s)? Eltern)\b'
          - '\bBräutigams?\b'
        accept: Wir haben gestern die Eltern der Braut getroffen.
        reject: Wir haben gestern die Braut der Eltern getroffen.
      - id: genitive-006
        source: The children's bicycles are in the cellar.
        positive: '\b(\w*räder (der Kinder|von den Kindern)|Kinder(fahr)?räder)\b'
        negative:
          - '\b(des Kind(es|s|er)?|\w*räder (die Kinder|de[nr] Kindern)|Kinder der \w*räder)\b'
          - '\beines Kindes\b'
        accept: Die Fahrräder der Kinder sind im Keller.
        reject: Die Fahrräder des Kindes sind im Keller.
      - id: genitive-007
        source: Our neighbours' dog barks all day.
        positive: '\b(Hund (unse?rer|von unse?ren) Nachbar(n|innen)|Nachbarshund|Hund von nebenan|Hund der Nachbarn)\b'
        negative: '\b(Hund (unseres|unsere[nm]?|von unserem) Nachbar\w*|Nachbarin|Nachbarn? unseres|Nachbarn Hund)\b'
        accept: Der Hund unserer Nachbarn bellt den ganzen Tag.
        reject: Der Hund unseres Nachbarn bellt den ganzen Tag.
      - id: genitive-008
        source: I have forgotten the name of the hotel.
        positive: '\b(Namen? (des Hotels|vom Hotel|von dem Hotel)|Hotelnamen?|Hotel (heißt|hieß)|wie das Hotel)\b'
        negative: '\b(Namen? (d(as|em|er|es) Hotel|der Hotels)|Hotel des Namens)\b'
        accept: Ich habe den Namen des Hotels vergessen.
        reject: Ich habe die Namen der Hotels vergessen.
      - id: genitive-009
        source: My aunt's doctor speaks three languages.
        positive: '\b\w*(Arzt|Ärztin|Doktor) (von )?meiner Tante\b'
        negative:
          - '\b(Tante (meines|meiner|des|von)|(Arzt|Ärztin) (meine[smn]? Tante|meiner Tanten)|Tantes? Arzt)\b'
          - '\bmeine Tante\b'
        accept: Der Arzt meiner Tante spricht drei Sprachen.
        reject: Die Tante meines Arztes spricht drei Sprachen.
      - id: genitive-010
        source: Everyone cried at the end of the film.
        positive: '\b((Ende|Schluss) (des Film(e)?s|vom Film)|Filmende|Film (zu Ende|endete)|Film (aus|vorbei)|Filmschluss)\b'
        negative: '\b(Ende (de[mnrs] Film|der Filme)|Film des Endes)\b'
        accept: Am Ende des Films weinten alle.
        reject: Am Ende der Filme weinten alle.
      - id: genitive-011
        source: Thomas's wife called this morning.
        positive: '\b(Thomas'' (Ehe)?frau|(Ehe)?frau (von|des) Thomas)\b'
        negative: '\b(Thomas(''s|s)? (Ehe)?frau|Frau Thomas)\b'
        accept: Die Frau von Thomas hat heute Morgen angerufen.
        reject: Frau Thomas hat heute Morgen angerufen.
      - id: genitive-012
        source: This is my mother's cousin's garden.
        positive: '\b(Garten (des|der|von de[mr]|vom|eines|einer) (Cousin[es]?|Kusine|Vetters?) (von )?meiner Mutter|gehört (dem|der|einem|einer) (Cousine?|Kusine|Vetter) (von )?meiner Mutter)\b'
        negative: '\b(Mutter (meines|meiner|des|der|von)|Garten (von )?meiner Mutter|Garten (dem|den|die|der) Cousin|Cousin[es]? meine[sn]? Mutter)\b'
        accept: Das ist der Garten des Cousins meiner Mutter.
        reject: Das ist der Garten der Mutter meines Cousins.
      - id: genitive-013
        source: The boy's ball rolled into the street.
        positive: '\bBall (des|vom|von dem) (Jungen|Buben|Knaben)\b'
        negative: '\b(Ball (de[rmn] Jungen?|des Junges?|des Jungens|der Jungs)|Junge des)\b'
        accept: Der Ball des Jungen rollte auf die Straße.
        reject: Der Ball der Jungen rollte auf die Straße.
      - id: genitive-014
        source: I like the colour of this dress.
        positive: '\b(Farbe (dieses|des) Kleid(e)?s|Farbe (von diesem|vom) Kleid|Kleid hat eine \w+ Farbe)\b'
        negative: '\b(Farbe diese[smrn]? Kleid(er)?|Kleid (in )?dieser Farbe)\b'
        accept: Mir gefällt die Farbe dieses Kleides.
        reject: Mir gefällt die Farbe dieser Kleider.
      - id: genitive-015
        source: The king's son married a dancer.
        positive: '\b(Sohn (des Königs|vom König)|Königssohn|des Königs Sohn)\b'
        negative: '\b(König des Sohn\w*|Sohn de[smnr] König(e|in)?)\b'
        accept: Der Sohn des Königs heiratete eine Tänzerin.
        reject: Der König des Sohnes heiratete eine Tänzerin.
      - id: genitive-016
        source: Nobody knows the cause of the accident.
        positive: '\b((Ursache|Grund) (des (Unfall|Unglück)e?s|für (den Unfall|das Unglück)|vom Unfall)|(Unfall|Unglücks)ursache|(Unfall|Unglück) verursacht|zu dem Unfall|zum Unfall|Unfall (ausgelöst|passiert))\b'
        negative: '\b(Ursache (de[rmns] Unfall|der Unfälle)|Unfall der Ursache)\b'
        accept: Niemand kennt die Ursache des Unfalls.
        reject: Niemand kennt die Ursache der Unfälle.
      - id: genitive-017
        source: The girls' mother was waiting outside.
        positive: '\b(Mutter|Mama) (der|von den) Mädchen\b'
        negative: '\b(Mutter (des|vom|die|das|dem|den) Mädchens?|Mädchen der Mutter)\b'
        accept: Die Mutter der Mädchen wartete draußen.
        reject: Die Mutter des Mädchens wartete draußen.
      - id: genitive-018
        source: The windows of the old school are broken.
        positive: '\bFenster\w* ((von |in |an )?der alten Schule|des alten Schul\w+)\b'
        negative: '\b(Fenster (die alten?|der alte|des alten|dem alten) Schule|Schulen|Schule der)\b'
        accept: Die Fenster der alten Schule sind kaputt.
        reject: Die Fenster der alten Schulen sind kaputt.
      - id: genitive-019
        source: I heard a woman's voice behind me.
        positive: '\b(Stimme (von )?einer (Frau|Dame)|Frauenstimme|weibliche Stimme)\b'
        negative: '\b(Stimme (eine[sn]? Frau|(der|von) Frauen)|Frau einer Stimme|Frau(''?s)? Stimme)\b'
        accept: Ich hörte die Stimme einer Frau hinter mir.
        reject: Ich hörte die Stimme der Frauen hinter mir.
      - id: genitive-020
        source: A friend of my father's repaired the fence.
        positive: '\b(Freund(in)?|Bekannter?) (meines Vaters|von meinem Vater)\b'
        negative: '\b(Vater (meines|eines|meiner|von)|Freund (von )?(mein|meinen) Vaters?|meines Vater|meinem Vaters|Freund meinem|von meines)\b'
        accept: Ein Freund meines Vaters hat den Zaun repariert.
        reject: Der Vater meines Freundes hat den Zaun repariert.
  - name: Possession
    description: A possessive word must name the right owner and agree with the German noun; with body parts German may use a dative.
    items:
      - id: possession-001
        source: Maria is looking for her brother.
        positive: '\b((?<!nach )ihren|nach ihrem) Bruder\b'
        negative:
          - '\b(sein\w*|ihre?|ihrer|nach ihren|(?<!nach )ihrem) Bruder\b'
          - '\b(mein|dein|unser)\w* Bruder\b'
        accept: Maria sucht ihren Bruder.
        reject: Maria sucht seinen Bruder.
      - id: possession-002
        source: Peter visits his grandmother every Sunday.
        positive: '\b(seine|(bei|zu) seiner|der|die) (Großmutter|Oma|Omi)\b|\bseiner (Großmutter|Oma)\b.*\bBesuch\b'
        negative: '\b(ihr\w*|mein\w*|dein\w*|unser\w*|sein|seine[nm]|besucht seiner) (Großmutter|Oma)\b'
        accept: Peter besucht jeden Sonntag seine Großmutter.
        reject: Peter besucht jeden Sonntag ihre Großmutter.
      - id: possession-003
        source: I broke my leg while skiing.
        positive: '\b(mir\b.*\b(das|ein) Bein|mein Bein|Beinbruch)\b'
        negative: '\b((sein|ihr|dein|meine[nm]?) Bein|mich(?=.*\bgebrochen)|^(?!.*\bmir\b).*\bdas Bein)\b'
        accept: Ich habe mir beim Skifahren das Bein gebrochen.
        reject: Ich habe ihm beim Skifahren das Bein gebrochen.
      - id: possession-004
        source: The red suitcase is mine.
        positive: '\b((gehört|ist von) mir|mir gehört|meiner|der mein(ig)?e|mein(?= Koffer))\b'
        negative:
          - '\b(ist (meine|mein(?! Koffer)|meinen|mir)|Mine|dein\w*|sein\w*|dir|ihm)\b'
          - '\b(ihr|ihrer|uns|unserer)\b'
        accept: Der rote Koffer gehört mir.
        reject: Der rote Koffer ist meine.
      - id: possession-005
        source: They sold their house last year.
        positive: '\b(ihr Haus|ihr Eigenheim)\b'
        negative: '\b(sein\w*|ihre\w*|unser|euer|mein|dein) Haus\b'
        accept: Sie haben letztes Jahr ihr Haus verkauft.
        reject: Sie haben letztes Jahr sein Haus verkauft.
      - id: possession-006
        source: We are going to Spain with our daughter.
        positive: '\b(mit unse?rer|(?<!mit )unse?re) Tochter\b'
        negative: '\b(unser|unsere[mn]|mit unsere|(ihre|eure|meine|seine)r?) Tochter\b'
        accept: Wir fahren mit unserer Tochter nach Spanien.
        reject: Wir fahren mit unserem Tochter nach Spanien.
      - id: possession-007
        source: She washed her hands before dinner.
        positive:
          - '\b(sich\b.*\bdie Hände|ihre Hände)\b'
          - '\bsich\b.*\bHände\b'
        negative: '\b((seine|ihren?(?<!ihre)|meine) Hände|(ihm|ihr) (\w+ ){0,3}die Hände)\b'
        accept: Sie wusch sich vor dem Abendessen die Hände.
        reject: Sie wusch ihm vor dem Abendessen die Hände.
      - id: possession-008
        source: Is this umbrella hers?
        positive: '\b(gehört\b.*\bihr|ihrer|ihr (Regen)?schirm|von ihr|der ihr(ig)?e)\b'
        negative:
          - '\b(ihm|sein\w*|dein\w*|ihnen|\w*schirm ihre)\b'
          - '(?<!^)\b(?-i:Ihr(er|e|en)?|Ihnen)\b'
        accept: Gehört dieser Regenschirm ihr?
        reject: Gehört dieser Regenschirm ihm?
      - id: possession-009
        source: He gave his sister her book back.
        positive_all:
          - '\bseiner Schwester\b'
          - '\b((ihr|deren) Buch|das Buch seiner|das Buch zurück, das ihr)\b'
        negative: '\b(sein Buch|ihrer Schwester|ihre[n]? Buch)\b'
        accept: Er gab seiner Schwester ihr Buch zurück.
        reject: Er gab seiner Schwester sein Buch zurück.
      - id: possession-010
        source: A colleague of mine lives in Zurich.
        positive: '\b(Kolleg(e|in) von mir|meiner (Arbeits)?Kolleg(en|innen)|\w+kolleg(e|in) von mir)\b'
        negative:
          - '\b(von (mein\w*(?! Kolleg)|mich|ihm|ihr|dir|uns)|Mine)\b'
          - '\b(sein|ihr|dein)\w* Kolleg\w*|\bvon (seinen|ihren)\b'
        accept: Ein Kollege von mir wohnt in Zürich.
        reject: Ein Kollege von ihm wohnt in Zürich.
      - id: possession-011
        source: The cat is licking its paws.
        positive: '\b(Katze\b.*\bihren? Pf[oö]t\w+|Kater\b.*\bseine Pfoten|sich {{few}}die Pf[oö]t\w+)\b'
        negative: '\b(Katze\b.*\bseine Pfoten|(ihr|sein) Pfoten)\b'
        accept: Die Katze leckt ihre Pfoten.
        reject: Die Katze leckt seine Pfoten.
      - id: possession-012
        source: My head hurts when I read.
        positive: '\b(mein Kopf|mir\b.*\bder Kopf|Kopfschmerzen|Kopfweh|mir\b.*\bSchädel)\b'
        negative: '\b((meine[nmr]?|sein|ihr|dein) Kopf|mich|(ihm|ihr|dir)\b.*\bder Kopf)\b'
        accept: Mein Kopf tut weh, wenn ich lese.
        reject: Sein Kopf tut weh, wenn ich lese.
      - id: possession-013
        source: Whose coat is hanging in the hall?
        positive: '\b(wessen (Mantel|Jacke)|wem gehört|von wem)\b'
        negative: '\b(wer|wem|wen|dessen|deren|welcher) Mantel\b'
        accept: Wessen Mantel hängt im Flur?
        reject: Welcher Mantel hängt im Flur?
      - id: possession-014
        source: Our garden is smaller than theirs.
        positive:
          - '\bals (ihrer|ihr Garten|der ihr(ig)?e|deren|der von ihnen)\b'
          - '\bihr Garten ist größer\b'
        negative: '\bals (ihre[sn]?|ihr(?! Garten)|sie|sein\w*|eurer|deiner|unserer)\b'
        accept: Unser Garten ist kleiner als ihrer.
        reject: Unser Garten ist kleiner als seiner.
      - id: possession-015
        source: The woman whose son is ill stayed at home.
        positive:
          - '\b(deren Sohn|mit (dem|ihrem) kranken Sohn)\b'
          - '\bMutter des kranken\b'
        negative: '\b(dessen|wessen|derer|ihr|sein|der) Sohn\b'
        accept: Die Frau, deren Sohn krank ist, blieb zu Hause.
        reject: Die Frau, dessen Sohn krank ist, blieb zu Hause.
      - id: possession-016
        source: Lukas brushes his teeth twice a day.
        positive: '\b(sich\b.*\bdie Zähne|seine Zähne|putzt (zwei ?mal|täglich) (am Tag|pro Tag|täglich|zwei ?mal) (die )?Zähne)\b'
        negative: '\b((ihre|sein|seinen|meine) Zähne|ihm|ihr)\b'
        accept: Lukas putzt sich zweimal am Tag die Zähne.
        reject: Lukas putzt ihr zweimal am Tag die Zähne.
      - id: possession-017
        source: The company has doubled its profit.
        positive: '\b((Firma|Gesellschaft)\b.*\bihren? (Gewinn|Profit)e?|(Unternehmen|Konzern|Betrieb)\b.*\bseinen? (Gewinn|Profit)e?|den Gewinn)\b'
        negative: '\b(Firma\b.*\bsein\w*|Unternehmen\b.*\bihr\w*|(ihr|sein) Gewinn)\b'
        accept: Die Firma hat ihren Gewinn verdoppelt.
        reject: Die Firma hat seinen Gewinn verdoppelt.
      - id: possession-018
        source: Julia finally has a room of her own.
        positive: '\b((ein|ihr) eigenes Zimmer|(einen|ihren) eigenen Raum|(Zimmer|Raum) (ganz |nur )?für sich|ihr eigenes Reich)\b'
        negative: '\b(sein\w*|von (ihr\w*|sich)|ihrer eigenen)\b'
        accept: Julia hat endlich ein eigenes Zimmer.
        reject: Julia hat endlich sein eigenes Zimmer.
      - id: possession-019
        source: The nurse held his hand all night.
        positive: '\b(seine Hand|ihm\b.*\bdie Hand)\b'
        negative: '\b((ihre|sein|seinen|meine) Hand|(ihr|sich)\b.*\bdie Hand)\b'
        accept: Die Krankenschwester hielt die ganze Nacht seine Hand.
        reject: Die Krankenschwester hielt die ganze Nacht ihre Hand.
      - id: possession-020
        source: The red car is his, and the blue one is ours.
        positive_all:
          - '\b(ihm|seins|seines|(?<!Auto\b.*)seiner|sein(ig)?e)\b'
          - '\b(uns|unse?res?|(?<!Auto\b.*)unse?rer|unsers)\b'
        negative:
          - '\b(ihr\w*|ihnen|euch|eure\w*|mir|meins|ist (sein|unser|uns)(?=[,.]| und)|Auto\b.*\b(seiner|unse?rer))\b'
          - '\bblaue\b.*\bihm\b|\brote\b.*\buns\b.*\bblaue\b'
        accept: Das rote Auto gehört ihm, und das blaue gehört uns.
        reject: Das rote Auto gehört ihr, und das blaue gehört uns.
