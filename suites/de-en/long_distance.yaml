since: 2
pair: de-en
tags: [hard]
ignore_case: true
define:
  he: 'he|him|his|himself'
  she: 'she|hers?|herself'
  it: 'its?|itself'
  they: 'they{{impersonal}}|them|theirs?|themselves'
  you: '(?<!mind |reminds )you{{impersonal}}|yours?|yourself|yourselves'
  pronoun: '{{he}}|{{she}}|{{it}}|{{they}}|{{you}}'
  not: 'not|never|cannot|\w+n''t|no longer'
  gap: '(?:[\w''-]+,? ){0,3}'
  denial: '(?:\bnot|n''t|\bnever|\bno|\bcannot|\bno longer) (?:(?:really|exactly|particularly|at all|very|quite|so|an?|the|be|been|get|feel|in|any|much of) ){0,3}'
  unnegated: '(?<!{{denial}})'
  impersonal: '(?! say\b|(?<=, you) (?:know|see)\b)'
phenomena:
  - name: Distant verb particle
    category: LDD & interrogative
    description: The particle that fixes the verb's meaning comes only at the end of a long clause.
    positive: '{{unnegated}}\b{{sense}}\b'
    items:
      - id: farparticle-001
        source: Der Stadtrat nahm den Vorschlag, den alten Güterbahnhof in ein Wohnviertel mit Schule und Park zu verwandeln, nach einer hitzigen Debatte am späten Donnerstagabend überraschend an.
        tags: [contrast]
        group: farparticle-pair-01
        define:
          sense: 'accept\w*|adopt\w*|approv\w*|passed|backed|endors\w*|agreed|carried|voted (for|in favou?r|through)|green.?l\w*|go-ahead|okayed|embrac\w*|signed off|waved|ratif\w*|said yes|took up|nod|assent\w*'
        negative:
          - '\b(withdr[ae]w\w*|retract\w*|took back|pulled|rescind\w*|(took|taken|pulled) {{gap}}(back|off the table)|dropp\w*|shelv\w*|scrapp\w*|abandon\w*|revok\w*|backtrack\w*|recall\w*|backed (away|off|down)|walked back)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(reject\w*|assum\w*|postpon\w*|turned down|noted)\b'
        accept: After a heated debate late on Thursday evening, the city council unexpectedly accepted the proposal to turn the old goods station into a residential area with a school and a park.
        reject: After a heated debate late on Thursday evening, the city council unexpectedly withdrew the proposal to turn the old goods station into a residential area with a school and a park.
      - id: farparticle-002
        source: Der Stadtrat nahm den Vorschlag, den alten Güterbahnhof in ein Wohnviertel mit Schule und Park zu verwandeln, nach einer hitzigen Debatte am späten Donnerstagabend überraschend zurück.
        tags: [contrast]
        group: farparticle-pair-01
        define:
          sense: 'withdr[ae]w\w*|retract\w*|took back|pulled|rescind\w*|(took|taken|pulled) {{gap}}(back|off the table)|dropp\w*|shelv\w*|scrapp\w*|abandon\w*|revok\w*|backtrack\w*|recall\w*|backed (away|off|down)|walked back'
        negative:
          - '\b(accept\w*|adopt\w*|approv\w*|passed|backed|endors\w*|agreed|carried|voted (for|in favou?r|through)|green.?l\w*|go-ahead|okayed|embrac\w*|signed off|waved|ratif\w*|said yes|took up|nod|assent\w*)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(reject\w*|took up|postpon\w*|turned down|noted)\b'
        accept: After a heated debate late on Thursday evening, the city council unexpectedly withdrew the proposal to turn the old goods station into a residential area with a school and a park.
        reject: After a heated debate late on Thursday evening, the city council unexpectedly accepted the proposal to turn the old goods station into a residential area with a school and a park.
      - id: farparticle-003
        source: Die Zahl der Übernachtungen nahm in den Küstenorten trotz des verregneten Sommers, der hohen Spritpreise und der monatelangen Sperrung der wichtigsten Zufahrtsstraße im vergangenen Jahr leicht zu.
        tags: [contrast]
        group: farparticle-pair-02
        define:
          sense: 'rose|risen?|increas\w*|grew|grown|up|climb\w*|gain\w*|uptick|rise|edged (up|higher)|higher|more|growth|picked up|improv\w*'
        negative:
          - '\b(fell|fall\w*|decreas\w*|declin\w*|drop\w*|down|dip\w*|shr[au]nk|lower|fewer|slipp\w*|sank|eased|dwindl\w*|downturn|slid|tailed|sagg\w*|soften\w*)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(unchanged|same|stagnat\w*|steady)\b'
        accept: Despite the rainy summer, high fuel prices and the months-long closure of the main access road, the number of overnight stays in the coastal resorts rose slightly last year.
        reject: Despite the rainy summer, high fuel prices and the months-long closure of the main access road, the number of overnight stays in the coastal resorts fell slightly last year.
      - id: farparticle-004
        source: Die Zahl der Übernachtungen nahm in den Küstenorten trotz des verregneten Sommers, der hohen Spritpreise und der monatelangen Sperrung der wichtigsten Zufahrtsstraße im vergangenen Jahr leicht ab.
        tags: [contrast]
        group: farparticle-pair-02
        define:
          sense: 'fell|fall\w*|decreas\w*|declin\w*|drop\w*|down|dip\w*|shr[au]nk|lower|fewer|slipp\w*|sank|eased|dwindl\w*|downturn|slid|tailed|sagg\w*|soften\w*'
        negative:
          - '\b(rose|risen?|increas\w*|grew|grown|up|climb\w*|gain\w*|uptick|rise|edged (up|higher)|higher|more|growth|picked up|improv\w*)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(unchanged|same|stagnat\w*|steady)\b'
        accept: Despite the rainy summer, high fuel prices and the months-long closure of the main access road, the number of overnight stays in the coastal resorts fell slightly last year.
        reject: Despite the rainy summer, high fuel prices and the months-long closure of the main access road, the number of overnight stays in the coastal resorts rose slightly last year.
      - id: farparticle-005
        source: Die Sopranistin sagte das Gastspiel in Salzburg, um das die Festspielleitung fast zwei Jahre lang mit Briefen, Blumen und immer höheren Gagen geworben hatte, gestern Abend telefonisch zu.
        tags: [contrast]
        group: farparticle-pair-03
        define:
          sense: 'agreed|accept\w*|confirm\w*|said yes|committed|say yes|consent\w*|gave her (word|yes|commitment)|promis\w*|signed (on|up)|took (on|up)|would (do|sing|appear|come)|yes|go-ahead'
        negative:
          - '\b(cancel\w*|declin\w*|call\w* off|turn\w* down|pull\w* out|said no|withdrew|(call|turn)\w* {{gap}}(off|down)|back\w* out|bow\w* out|refus\w*|reject\w*|cried off|scrapp\w*|dropp\w* out|withdraw\w*|no to|pulled)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(announc\w*|postpon\w*|predict\w*)\b'
        accept: Yesterday evening, by phone, the soprano agreed to the guest performance in Salzburg, for which the festival management had courted her for almost two years with letters, flowers and ever higher fees.
        reject: Yesterday evening, by phone, the soprano cancelled the guest performance in Salzburg, for which the festival management had courted her for almost two years with letters, flowers and ever higher fees.
      - id: farparticle-006
        source: Die Sopranistin sagte das Gastspiel in Salzburg, um das die Festspielleitung fast zwei Jahre lang mit Briefen, Blumen und immer höheren Gagen geworben hatte, gestern Abend telefonisch ab.
        tags: [contrast]
        group: farparticle-pair-03
        define:
          sense: 'cancel\w*|declin\w*|call\w* off|turn\w* down|pull\w* out|said no|withdrew|(call|turn)\w* {{gap}}(off|down)|back\w* out|bow\w* out|refus\w*|reject\w*|cried off|scrapp\w*|dropp\w* out|withdraw\w*|no to|pulled'
        negative:
          - '\b(agreed|accept\w*|confirm\w*|said yes|committed|say yes|consent\w*|gave her (word|yes|commitment)|promis\w*|signed (on|up)|took (on|up)|would (do|sing|appear|come)|yes|go-ahead)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(announc\w*|postpon\w*|predict\w*)\b'
        accept: Yesterday evening, by phone, the soprano cancelled the guest performance in Salzburg, for which the festival management had courted her for almost two years with letters, flowers and ever higher fees.
        reject: Yesterday evening, by phone, the soprano agreed to the guest performance in Salzburg, for which the festival management had courted her for almost two years with letters, flowers and ever higher fees.
      - id: farparticle-007
        source: Der Hausmeister schloss die schwere Eisentür zum Heizungskeller, hinter der die Kinder seit Tagen ein merkwürdiges Klopfen gehört haben wollten, am Freitag vor aller Augen mit einem rostigen Schlüssel auf.
        tags: [contrast]
        group: farparticle-pair-04
        define:
          sense: 'unlock\w*|open\w*|undo|undid|unbolt\w*|unfasten\w*'
        negative:
          - '\b(lock(ed)?|secur\w*|bolted|locking|shut)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(shut|clos\w*)\b'
        accept: On Friday, in front of everyone, the caretaker used a rusty key to unlock the heavy iron door to the boiler room, behind which the children claimed to have heard a strange knocking for days.
        reject: On Friday, in front of everyone, the caretaker used a rusty key to lock the heavy iron door to the boiler room, behind which the children claimed to have heard a strange knocking for days.
      - id: farparticle-008
        source: Der Hausmeister schloss die schwere Eisentür zum Heizungskeller, hinter der die Kinder seit Tagen ein merkwürdiges Klopfen gehört haben wollten, am Freitag vor aller Augen mit einem rostigen Schlüssel ab.
        tags: [contrast]
        group: farparticle-pair-04
        define:
          sense: 'lock(ed)?|secur\w*|bolted|locking|shut'
        negative:
          - '\b(unlock\w*|open\w*|undo|undid|unbolt\w*|unfasten\w*)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\bconnect\w*\b'
        accept: On Friday, in front of everyone, the caretaker used a rusty key to lock the heavy iron door to the boiler room, behind which the children claimed to have heard a strange knocking for days.
        reject: On Friday, in front of everyone, the caretaker used a rusty key to unlock the heavy iron door to the boiler room, behind which the children claimed to have heard a strange knocking for days.
      - id: farparticle-009
        source: Die Regierung schaffte die umstrittenen Messgeräte, über deren Nutzen sich Fachleute und Verbände seit Jahren in Gutachten und Talkshows streiten, kurz vor der Wahl für sämtliche Schulen an.
        tags: [contrast]
        group: farparticle-pair-05
        define:
          sense: 'bought|purchas\w*|acquir\w*|procur\w*|buy\w*|order\w*|obtain\w*|invest\w* in|equipp\w*|suppli\w*|provid\w*|introduc\w*|brought in|rolled out|kitted|outfitt\w*|sourc\w*'
        negative:
          - '\b(abolish\w*|scrapp\w*|did away|got rid|remov\w*|discontinu\w*|eliminat\w*|phased out|axed|dropp\w*|ditch\w*|bann\w*|(got|get) rid|(done|do) away|withdr\w*|retir\w*|junk\w*|pulled|dispens\w*|an end|took {{gap}}out)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(creat\w*|made|produc\w*|manag\w*)\b'
        accept: Shortly before the election, the government bought the controversial measuring devices for all schools, whose usefulness experts and associations have argued about for years in reports and talk shows.
        reject: Shortly before the election, the government abolished the controversial measuring devices for all schools, whose usefulness experts and associations have argued about for years in reports and talk shows.
      - id: farparticle-010
        source: Die Regierung schaffte die umstrittenen Messgeräte, über deren Nutzen sich Fachleute und Verbände seit Jahren in Gutachten und Talkshows streiten, kurz vor der Wahl für sämtliche Schulen ab.
        tags: [contrast]
        group: farparticle-pair-05
        define:
          sense: 'abolish\w*|scrapp\w*|did away|got rid|remov\w*|discontinu\w*|eliminat\w*|phased out|axed|dropp\w*|ditch\w*|bann\w*|(got|get) rid|(done|do) away|withdr\w*|retir\w*|junk\w*|pulled|dispens\w*|an end|took {{gap}}out'
        negative:
          - '\b(bought|purchas\w*|acquir\w*|procur\w*|buy\w*|order\w*|obtain\w*|invest\w* in|equipp\w*|suppli\w*|provid\w*|introduc\w*|brought in|rolled out|kitted|outfitt\w*|sourc\w*)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(creat\w*|made|produc\w*|manag\w*)\b'
        accept: Shortly before the election, the government abolished the controversial measuring devices for all schools, whose usefulness experts and associations have argued about for years in reports and talk shows.
        reject: Shortly before the election, the government bought the controversial measuring devices for all schools, whose usefulness experts and associations have argued about for years in reports and talk shows.
      - id: farparticle-011
        source: Der Konzern baut die Abteilung für Batterieforschung, in der zurzeit rund dreihundert Menschen an zwei Standorten in Sachsen arbeiten, nach Angaben einer Sprecherin bis Ende nächsten Jahres schrittweise aus.
        tags: [contrast]
        group: farparticle-pair-06
        define:
          sense: 'expand\w*|expansion|enlarg\w*|extend\w*|grow\w*|(build|scal|ramp)\w* up|beef\w* up|build\w* out|boost\w*|bolster\w*|strengthen\w*|augment\w*|add\w* to|bigger|develop\w*|step\w* up'
        negative:
          - '\b((wind|wound|scal|shut|run|clos)\w* (down|back)|dismantl\w*|reduc\w*|cut\w*|phas\w* out|downsiz\w*|shrink\w*|(wind|scal|shut|run|clos|phas|par|slim)\w* {{gap}}(down|back|out)|clos(e|ing)|eliminat\w*|abolish\w*|disband\w*|dissolv\w*|axe|axing|scrap\w*|trim\w*|do away|shutter\w*)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(remov\w*|restructur\w*|rebuild\w*|convert\w*|relocat\w*|building (its|the)|build (its|the))\b'
        accept: According to a spokeswoman, by the end of next year the group will gradually expand its battery research department, where around three hundred people currently work at two sites in Saxony.
        reject: According to a spokeswoman, by the end of next year the group will gradually wind down its battery research department, where around three hundred people currently work at two sites in Saxony.
      - id: farparticle-012
        source: Der Konzern baut die Abteilung für Batterieforschung, in der zurzeit rund dreihundert Menschen an zwei Standorten in Sachsen arbeiten, nach Angaben einer Sprecherin bis Ende nächsten Jahres schrittweise ab.
        tags: [contrast]
        group: farparticle-pair-06
        define:
          sense: '(wind|wound|scal|shut|run|clos)\w* (down|back)|dismantl\w*|reduc\w*|cut\w*|phas\w* out|downsiz\w*|shrink\w*|(wind|scal|shut|run|clos|phas|par|slim)\w* {{gap}}(down|back|out)|clos(e|ing)|eliminat\w*|abolish\w*|disband\w*|dissolv\w*|axe|axing|scrap\w*|trim\w*|do away|shutter\w*'
        negative:
          - '\b(expand\w*|expansion|enlarg\w*|extend\w*|grow\w*|(build|scal|ramp)\w* up|beef\w* up|build\w* out|boost\w*|bolster\w*|strengthen\w*|augment\w*|add\w* to|bigger|develop\w*|step\w* up)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(restructur\w*|rebuild\w*|convert\w*|relocat\w*|building (its|the)|build (its|the))\b'
        accept: According to a spokeswoman, by the end of next year the group will gradually wind down its battery research department, where around three hundred people currently work at two sites in Saxony.
        reject: According to a spokeswoman, by the end of next year the group will gradually expand its battery research department, where around three hundred people currently work at two sites in Saxony.
      - id: farparticle-013
        source: Die Ministerin lud den Botschafter, dessen Äußerungen über die Pressefreiheit in den vergangenen Tagen für erheblichen Wirbel gesorgt hatten, nach Rücksprache mit dem Kanzleramt am Montag offiziell ein.
        tags: [contrast]
        group: farparticle-pair-07
        define:
          sense: 'invited|(issued|extended|sent) {{gap}}invitation|invit(e|es|ing)|asked {{gap}}(to|in|over)|an (official |formal )?invitation(?<!(withdr|rescind|revok|cancel|retract).*)'
        negative:
          - '\b((dis|un)-?invit\w*|(withdr[ae]w|rescind|revok|cancel|retract)\w* {{gap}}invitation|invitation\b.*\b(withdrawn|rescinded|revoked|cancell?ed)|(took back|pulled|withdr[ae]w|rescind\w*|revok\w*|cancel\w*|retract\w*)\b.*\binvitation|no longer (invited|welcome)|guest list)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(summon\w*|load\w*|expel\w*)\b'
        accept: On Monday, after consulting the chancellery, the minister officially invited the ambassador, whose remarks on press freedom had caused a considerable stir in recent days.
        reject: On Monday, after consulting the chancellery, the minister officially disinvited the ambassador, whose remarks on press freedom had caused a considerable stir in recent days.
      - id: farparticle-014
        source: Die Ministerin lud den Botschafter, dessen Äußerungen über die Pressefreiheit in den vergangenen Tagen für erheblichen Wirbel gesorgt hatten, nach Rücksprache mit dem Kanzleramt am Montag offiziell aus.
        tags: [contrast]
        group: farparticle-pair-07
        define:
          sense: '(dis|un)-?invit\w*|(withdr[ae]w|rescind|revok|cancel|retract)\w* {{gap}}invitation|invitation\b.*\b(withdrawn|rescinded|revoked|cancell?ed)|(took back|pulled|withdr[ae]w|rescind\w*|revok\w*|cancel\w*|retract\w*)\b.*\binvitation|no longer (invited|welcome)|guest list'
        negative:
          - '\b(invited|(issued|extended|sent) {{gap}}invitation|invit(e|es|ing)|asked {{gap}}(to|in|over)|an (official |formal )?invitation(?<!(withdr|rescind|revok|cancel|retract).*))\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(summon\w*|unload\w*|expel\w*)\b'
        accept: On Monday, after consulting the chancellery, the minister officially disinvited the ambassador, whose remarks on press freedom had caused a considerable stir in recent days.
        reject: On Monday, after consulting the chancellery, the minister officially invited the ambassador, whose remarks on press freedom had caused a considerable stir in recent days.
      - id: farparticle-015
        source: Der Techniker schaltete die Alarmanlage im Ostflügel des Museums, wo seit Mai die Leihgaben aus Madrid und Florenz hängen, laut Protokoll um kurz nach zwei Uhr nachts ein.
        tags: [contrast]
        group: farparticle-pair-08
        define:
          sense: '(switch|turn)\w*( {{gap}}on|\b.*\bon(?= (at|just|shortly|soon|a little)\b))|activat\w*|armed|enabled|(switch|turn|put)\w*\b.*\b(museum|wing|system|alarm|may),? (back )?on|set the|engag\w*|powered (up|on)|(was|been) set'
        negative:
          - '\b((switch|turn|shut)\w*\b.*\boff|deactivat\w*|disarm\w*|disabl\w*|(cut|killed|powered down|shut down|disconnect\w*|disengag\w*|unset))\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(trigger\w*|switched over)\b'
        accept: According to the log, shortly after two in the morning the technician switched on the alarm in the east wing of the museum, where the loans from Madrid and Florence have hung since May.
        reject: According to the log, shortly after two in the morning the technician switched off the alarm in the east wing of the museum, where the loans from Madrid and Florence have hung since May.
      - id: farparticle-016
        source: Der Techniker schaltete die Alarmanlage im Ostflügel des Museums, wo seit Mai die Leihgaben aus Madrid und Florenz hängen, laut Protokoll um kurz nach zwei Uhr nachts aus.
        tags: [contrast]
        group: farparticle-pair-08
        define:
          sense: '(switch|turn|shut)\w*\b.*\boff|deactivat\w*|disarm\w*|disabl\w*|(cut|killed|powered down|shut down|disconnect\w*|disengag\w*|unset)'
        negative:
          - '\b((switch|turn)\w*( {{gap}}on|\b.*\bon(?= (at|just|shortly|soon|a little)\b))|activat\w*|armed|enabled|(switch|turn|put)\w*\b.*\b(museum|wing|system|alarm|may),? (back )?on|set the|engag\w*|powered (up|on)|(was|been) set)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(trigger\w*|switched over)\b'
        accept: According to the log, shortly after two in the morning the technician switched off the alarm in the east wing of the museum, where the loans from Madrid and Florence have hung since May.
        reject: According to the log, shortly after two in the morning the technician switched on the alarm in the east wing of the museum, where the loans from Madrid and Florence have hung since May.
      - id: farparticle-017
        source: Der Angeklagte gab die Geige, die ein Sammler aus Genf dem Orchester für die Dauer der Tournee durch Südamerika überlassen hatte, erst nach mehreren Wochen und langem Zögern zurück.
        tags: [contrast]
        group: farparticle-pair-09
        define:
          lent: '(?<!\b(?:collector|Geneva) (?:had )?|\bbeen )'
          denial: '(?:\bnot|n''t|\bnever) (?!.*\b(?:until|till|before)\b)'
          sense: 'return\w*|(g[ai]ve|hand)\w* {{gap}}back|(g[ai]ve|hand|bring|brought)\w*\b.*\bback|restor\w*|restitut\w*'
        negative:
          - '\b({{lent}}(pass|hand)\w* {{gap}}(on|along)|{{lent}}(pass|hand)\w*\b.*\b(on|along)(?=\W*$| to| only| after| until)|(to )?(someone|somebody) else|third party|forward\w*|{{lent}}(transferr\w*|handed over|hand over))\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(gave up|admit\w*|sold|gave away|spent)\b'
        accept: Only after several weeks and long hesitation did the defendant return the violin that a collector from Geneva had lent the orchestra for the duration of its South American tour.
        reject: Only after several weeks and long hesitation did the defendant pass on the violin that a collector from Geneva had lent the orchestra for the duration of its South American tour.
      - id: farparticle-018
        source: Der Angeklagte gab die Geige, die ein Sammler aus Genf dem Orchester für die Dauer der Tournee durch Südamerika überlassen hatte, erst nach mehreren Wochen und langem Zögern weiter.
        tags: [contrast]
        group: farparticle-pair-09
        define:
          lent: '(?<!\b(?:collector|Geneva) (?:had )?|\bbeen )'
          denial: '(?:\bnot|n''t|\bnever) (?!.*\b(?:until|till|before)\b)'
          sense: '{{lent}}(pass|hand)\w* {{gap}}(on|along)|{{lent}}(pass|hand)\w*\b.*\b(on|along)(?=\W*$| to| only| after| until)|(to )?(someone|somebody) else|third party|forward\w*|{{lent}}(transferr\w*|handed over|hand over)'
        negative:
          - '\b(return\w*|(g[ai]ve|hand)\w* {{gap}}back|(g[ai]ve|hand|bring|brought)\w*\b.*\bback|restor\w*|restitut\w*)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(gave up|admit\w*|spent)\b'
        accept: Only after several weeks and long hesitation did the defendant pass on the violin that a collector from Geneva had lent the orchestra for the duration of its South American tour.
        reject: Only after several weeks and long hesitation did the defendant return the violin that a collector from Geneva had lent the orchestra for the duration of its South American tour.
      - id: farparticle-019
        source: Das Gericht erkannte dem Kläger den Doktortitel, um den seit einer anonymen Anzeige vor sechs Jahren in drei Instanzen erbittert gestritten worden war, am Mittwoch endgültig zu.
        tags: [contrast]
        group: farparticle-pair-10
        define:
          sense: 'award\w*|grant\w*|conferr\w*|entitled|(upheld|confirm\w*|affirm\w*|recogni[sz]\w*|restor\w*|bestow\w*|gave|keep|reinstat\w*)|in (the plaintiff''s )?favou?r'
        negative:
          - '\b(revok\w*|depriv\w*|rescind\w*|denied|took away|strip\w*|(took|taken|take) {{gap}}(away|from)|lost|annul\w*|divest\w*|withdr\w*|remov\w*|forfeit\w*|void\w*|invalidat\w*|disallow\w*)\b'
          - '{{denial}}{{sense}}\b'
        accept: On Wednesday the court definitively awarded the plaintiff the doctorate that had been bitterly fought over in three courts since an anonymous complaint six years ago.
        reject: On Wednesday the court definitively stripped the plaintiff of the doctorate that had been bitterly fought over in three courts since an anonymous complaint six years ago.
      - id: farparticle-020
        source: Das Gericht erkannte dem Kläger den Doktortitel, um den seit einer anonymen Anzeige vor sechs Jahren in drei Instanzen erbittert gestritten worden war, am Mittwoch endgültig ab.
        tags: [contrast]
        group: farparticle-pair-10
        define:
          sense: 'revok\w*|depriv\w*|rescind\w*|denied|took away|strip\w*|(took|taken|take) {{gap}}(away|from)|lost|annul\w*|divest\w*|withdr\w*|remov\w*|forfeit\w*|void\w*|invalidat\w*|disallow\w*'
        negative:
          - '\b(award\w*|grant\w*|conferr\w*|entitled|(upheld|confirm\w*|affirm\w*|recogni[sz]\w*|restor\w*|bestow\w*|gave|keep|reinstat\w*)|in (the plaintiff''s )?favou?r)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(recogni[sz]\w*|upheld)\b'
        accept: On Wednesday the court definitively stripped the plaintiff of the doctorate that had been bitterly fought over in three courts since an anonymous complaint six years ago.
        reject: On Wednesday the court definitively awarded the plaintiff the doctorate that had been bitterly fought over in three courts since an anonymous complaint six years ago.
      - id: farparticle-021
        source: Die Notenbank wertete die Landeswährung, die seit dem Frühjahr fest an den Dollar gebunden gewesen war, zum Entsetzen vieler Unternehmen über Nacht um fast ein Fünftel auf.
        tags: [contrast]
        group: farparticle-pair-11
        define:
          sense: 'revalu\w*|appreciat\w*|raised|upward\w*|strengthen\w*|increased|up-?valu\w*|(push|mark|lift|boost|hik|bump|adjust|mov)\w*\b.*\bup|lifted|boosted|hiked|rise|rose'
        negative:
          - '\b(devalu\w*|depreciat\w*|lowered|weaken\w*|cut|slash\w*|(mark|push|knock|writ|wrot)\w*\b.*\b(down|off)|reduc\w*|downward\w*|fall|fell)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(evaluat\w*|assess\w*|rated|valued)\b'
        accept: To the horror of many businesses, the central bank revalued the national currency, which had been pegged to the dollar since the spring, by almost a fifth overnight.
        reject: To the horror of many businesses, the central bank devalued the national currency, which had been pegged to the dollar since the spring, by almost a fifth overnight.
      - id: farparticle-022
        source: Die Notenbank wertete die Landeswährung, die seit dem Frühjahr fest an den Dollar gebunden gewesen war, zum Entsetzen vieler Unternehmen über Nacht um fast ein Fünftel ab.
        tags: [contrast]
        group: farparticle-pair-11
        define:
          sense: 'devalu\w*|depreciat\w*|lowered|weaken\w*|cut|slash\w*|(mark|push|knock|writ|wrot)\w*\b.*\b(down|off)|reduc\w*|downward\w*|fall|fell'
        negative:
          - '\b(revalu\w*|appreciat\w*|raised|upward\w*|strengthen\w*|increased|up-?valu\w*|(push|mark|lift|boost|hik|bump|adjust|mov)\w*\b.*\bup|lifted|boosted|hiked|rise|rose)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(evaluat\w*|assess\w*|rated|valued)\b'
        accept: To the horror of many businesses, the central bank devalued the national currency, which had been pegged to the dollar since the spring, by almost a fifth overnight.
        reject: To the horror of many businesses, the central bank revalued the national currency, which had been pegged to the dollar since the spring, by almost a fifth overnight.
      - id: farparticle-023
        source: Unsere Nachbarn zogen nach all dem Ärger mit dem Makler, dem Wasserschaden im Bad und dem endlosen Streit um die Kaution dann doch noch vor Weihnachten ein.
        tags: [contrast]
        group: farparticle-pair-12
        define:
          sense: 'mov\w* in|took (up residence|possession)|settled in|arriv\w*|moved into|move-in|got in'
        negative:
          - '\b(mov\w* out|left|vacat\w*|cleared out|mov\w* away|upped sticks|packed up|got out|were out|were gone)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(moved (house|away)|pulled|left)\b'
        accept: After all the trouble with the estate agent, the water damage in the bathroom and the endless dispute over the deposit, our neighbours moved in before Christmas after all.
        reject: After all the trouble with the estate agent, the water damage in the bathroom and the endless dispute over the deposit, our neighbours moved out before Christmas after all.
      - id: farparticle-024
        source: Unsere Nachbarn zogen nach all dem Ärger mit dem Makler, dem Wasserschaden im Bad und dem endlosen Streit um die Kaution dann doch noch vor Weihnachten aus.
        tags: [contrast]
        group: farparticle-pair-12
        define:
          sense: 'mov\w* out|left|vacat\w*|cleared out|mov\w* away|upped sticks|packed up|got out|were out|were gone'
        negative:
          - '\b(mov\w* in|took (up residence|possession)|settled in|arriv\w*|moved into|move-in|got in)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(moved house|pulled)\b'
        accept: After all the trouble with the estate agent, the water damage in the bathroom and the endless dispute over the deposit, our neighbours moved out before Christmas after all.
        reject: After all the trouble with the estate agent, the water damage in the bathroom and the endless dispute over the deposit, our neighbours moved in before Christmas after all.
      - id: farparticle-025
        source: Die Schülerin schlug das Stipendium für ein Jahr in Kanada, von dem in der Klasse seit den Herbstferien alle redeten, im Gespräch mit der Direktorin ganz ruhig vor.
        tags: [contrast]
        group: farparticle-pair-13
        define:
          sense: 'suggest\w*|propos\w*|put forward|(brought|put) {{gap}}(up|forward)|float\w*|rais\w*|pitch\w*|recommend\w*|moot\w*|the idea'
        negative:
          - '\b(turn\w* {{gap}}down|declin\w*|reject\w*|refus\w*|passed up|(turn|pass)\w*\b.*\b(down|up)|said no|pass\w* on|spurn\w*|waiv\w*|for(e)?went|{{not}} (want|take|be taking))\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(accept\w*|beat|hit|looked up)\b'
        accept: In her talk with the head teacher, the pupil quite calmly suggested the scholarship for a year in Canada that everyone in the class had been talking about since the autumn holidays.
        reject: In her talk with the head teacher, the pupil quite calmly turned down the scholarship for a year in Canada that everyone in the class had been talking about since the autumn holidays.
      - id: farparticle-026
        source: Die Schülerin schlug das Stipendium für ein Jahr in Kanada, von dem in der Klasse seit den Herbstferien alle redeten, im Gespräch mit der Direktorin ganz ruhig aus.
        tags: [contrast]
        group: farparticle-pair-13
        define:
          sense: 'turn\w* {{gap}}down|declin\w*|reject\w*|refus\w*|passed up|(turn|pass)\w*\b.*\b(down|up)|said no|pass\w* on|spurn\w*|waiv\w*|for(e)?went|{{not}} (want|take|be taking)'
        negative:
          - '\b(suggest\w*|propos\w*|put forward|(brought|put) {{gap}}(up|forward)|float\w*|rais\w*|pitch\w*|recommend\w*|moot\w*|the idea)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(accept\w*|beat|hit|looked up)\b'
        accept: In her talk with the head teacher, the pupil quite calmly turned down the scholarship for a year in Canada that everyone in the class had been talking about since the autumn holidays.
        reject: In her talk with the head teacher, the pupil quite calmly suggested the scholarship for a year in Canada that everyone in the class had been talking about since the autumn holidays.
      - id: farparticle-027
        source: Der Vorstand setzte den neuen Leiter der Rechtsabteilung, einen ehemaligen Staatsanwalt mit besten Verbindungen nach Brüssel, in einer außerordentlichen Sitzung am Sonntagabend mit sofortiger Wirkung ein.
        tags: [contrast]
        group: farparticle-pair-14
        define:
          sense: 'appoint\w*|instat\w*|named|(made|make)\b.*\bhead|put in (place|post|charge)|brought in|hired|engag\w*|took on|instal\w*|plac\w*|inaugurat\w*|nam(e|ing)|seated|deploy\w*'
        negative:
          - '\b(remov\w*|dismiss\w*|oust\w*|depos\w*|sack\w*|fired|reliev\w*|(let|letting) {{gap}}go|axed|terminat\w*|unseat\w*|stripp\w*|discharg\w*|booted|the (boot|sack|axe|door)|dumped|ejected|thr[eo]wn? out|dropp\w*|stood down)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(suspend\w*|transferr\w*|replac\w*|demot\w*)\b'
        accept: At an extraordinary meeting on Sunday evening, the board appointed the new head of the legal department, a former public prosecutor with excellent connections in Brussels, with immediate effect.
        reject: At an extraordinary meeting on Sunday evening, the board removed the new head of the legal department, a former public prosecutor with excellent connections in Brussels, with immediate effect.
      - id: farparticle-028
        source: Der Vorstand setzte den neuen Leiter der Rechtsabteilung, einen ehemaligen Staatsanwalt mit besten Verbindungen nach Brüssel, in einer außerordentlichen Sitzung am Sonntagabend mit sofortiger Wirkung ab.
        tags: [contrast]
        group: farparticle-pair-14
        define:
          sense: 'remov\w*|dismiss\w*|oust\w*|depos\w*|sack\w*|fired|reliev\w*|(let|letting) {{gap}}go|axed|terminat\w*|unseat\w*|stripp\w*|discharg\w*|booted|the (boot|sack|axe|door)|dumped|ejected|thr[eo]wn? out|dropp\w*|stood down'
        negative:
          - '\b(appoint\w*|instat\w*|named|(made|make)\b.*\bhead|put in (place|post|charge)|brought in|hired|engag\w*|took on|instal\w*|plac\w*|inaugurat\w*|nam(e|ing)|seated|deploy\w*)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(transferr\w*|promot\w*|confirm\w*)\b'
        accept: At an extraordinary meeting on Sunday evening, the board removed the new head of the legal department, a former public prosecutor with excellent connections in Brussels, with immediate effect.
        reject: At an extraordinary meeting on Sunday evening, the board appointed the new head of the legal department, a former public prosecutor with excellent connections in Brussels, with immediate effect.
      - id: farparticle-029
        source: Die Reederei stellte den Fährbetrieb zwischen den beiden Inseln, auf den vor allem Pendler und Schulkinder angewiesen sind, nach langen Verhandlungen mit dem Land zum ersten April ein.
        tags: [contrast]
        group: farparticle-pair-15
        define:
          sense: 'discontinu\w*|suspend\w*|stopp\w*|ceas\w*|ended|shut|halt\w*|terminat\w*|closed|axed|plug|scrapp\w*|cancel\w*|withdrew|(wound|wind|shut|clos|g[ai]ve)\w* (up|down)|end|ending|dropp\w*|abandon\w*|cut|an end|a stop|pulled|no longer|withdraw\w*'
        negative:
          - '\b(reorgani\w*|restructur\w*|chang\w*|switch\w*|convert\w*|alter\w*|overhaul\w*|revamp\w*|modif\w*|reconfigur\w*|adjust\w*|rearrang\w*|revis\w*|rejig\w*|remodel\w*|reschedul\w*|rework\w*|reshap\w*|shook up|new (footing|system|schedule|timetable|basis)|transition\w*|realign\w*|redesign\w*|adapt\w*|reform\w*|reshuffl\w*|shift\w*)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(start\w*|launch\w*|introduc\w*|set up|hired|resum\w*|establish\w*)\b'
        accept: After long negotiations with the state, on the first of April the shipping company discontinued the ferry service between the two islands, on which commuters and schoolchildren in particular depend.
        reject: After long negotiations with the state, on the first of April the shipping company reorganised the ferry service between the two islands, on which commuters and schoolchildren in particular depend.
      - id: farparticle-030
        source: Die Reederei stellte den Fährbetrieb zwischen den beiden Inseln, auf den vor allem Pendler und Schulkinder angewiesen sind, nach langen Verhandlungen mit dem Land zum ersten April um.
        tags: [contrast]
        group: farparticle-pair-15
        define:
          sense: 'reorgani\w*|restructur\w*|chang\w*|switch\w*|convert\w*|alter\w*|overhaul\w*|revamp\w*|modif\w*|reconfigur\w*|adjust\w*|rearrang\w*|revis\w*|rejig\w*|remodel\w*|reschedul\w*|rework\w*|reshap\w*|shook up|new (footing|system|schedule|timetable|basis)|transition\w*|realign\w*|redesign\w*|adapt\w*|reform\w*|reshuffl\w*|shift\w*'
        negative:
          - '\b(discontinu\w*|suspend\w*|stopp\w*|ceas\w*|ended|shut|halt\w*|terminat\w*|closed|axed|plug|scrapp\w*|cancel\w*|withdrew|(wound|wind|shut|clos|g[ai]ve)\w* (up|down)|end|ending|dropp\w*|abandon\w*|cut|an end|a stop|pulled|no longer|withdraw\w*)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(start\w*|launch\w*|introduc\w*|set up|resum\w*|surround\w*)\b'
        accept: After long negotiations with the state, on the first of April the shipping company reorganised the ferry service between the two islands, on which commuters and schoolchildren in particular depend.
        reject: After long negotiations with the state, on the first of April the shipping company discontinued the ferry service between the two islands, on which commuters and schoolchildren in particular depend.
      - id: farparticle-031
        source: Mein Bruder meldete den Jungen nach dem Gespräch mit dem Trainer, in dem es vor allem um die vielen Auswärtsspiele am Wochenende gegangen war, beim Handballverein an.
        tags: [contrast]
        group: farparticle-pair-16
        define:
          sense: 'sign\w* {{gap}}up|register\w*|enrol\w*|sign\w* up|(put|got) {{gap}}(down|into)|join\w*|enter\w* the boy|membership for'
        negative:
          - '\b(de-?register\w*|un-?(enrol|register)\w*|(took|pulled|signed) {{gap}}out|cancel\w*|removed|(took|taken|pulled|take|signed) {{gap}}(off|out)|withdr\w*|(ended|terminated|gave up|cancel\w*)\b.*\bmembership|disenrol\w*|quit|off the)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(report\w*|announc\w*)\b'
        accept: After the talk with the coach, which had mainly been about the many away games at weekends, my brother signed the boy up at the handball club.
        reject: After the talk with the coach, which had mainly been about the many away games at weekends, my brother withdrew the boy from the handball club.
      - id: farparticle-032
        source: Mein Bruder meldete den Jungen nach dem Gespräch mit dem Trainer, in dem es vor allem um die vielen Auswärtsspiele am Wochenende gegangen war, beim Handballverein ab.
        tags: [contrast]
        group: farparticle-pair-16
        define:
          sense: 'de-?register\w*|un-?(enrol|register)\w*|(took|pulled|signed) {{gap}}out|cancel\w*|removed|(took|taken|pulled|take|signed) {{gap}}(off|out)|withdr\w*|(ended|terminated|gave up|cancel\w*)\b.*\bmembership|disenrol\w*|quit|off the'
        negative:
          - '\b(sign\w* {{gap}}up|register\w*|enrol\w*|sign\w* up|(put|got) {{gap}}(down|into)|join\w*|enter\w* the boy|membership for)\b'
          - '{{denial}}{{sense}}\b'
          - '^(?!.*{{unnegated}}\b{{sense}}\b).*\b(report\w*|announc\w*)\b'
        accept: After the talk with the coach, which had mainly been about the many away games at weekends, my brother withdrew the boy from the handball club.
        reject: After the talk with the coach, which had mainly been about the many away games at weekends, my brother signed the boy up at the handball club.
  - name: Gender against the stereotype
    category: Gender
    description: The German noun or name gives the person's sex. A reflexive, a dative of possession or a pronoun that agrees only in grammar must follow it in English.
    if_both: fail
    items:
      - id: stereotype-001
        source: Die Dachdeckerin rutschte am Montag beim Abladen der schweren Balken auf dem nassen Gerüst aus, brach sich das Handgelenk und fuhr sich trotzdem noch selbst ins Krankenhaus.
        tags: [contrast]
        group: stereotype-pair-01
        positive: '\b{{she}}\b'
        negative:
          - '\b{{he}}\b'
          - '^(?!.*\b{{she}}\b).*\b{{pronoun}}\b'
        accept: On Monday the roofer slipped on the wet scaffolding while unloading the heavy beams, broke her wrist and still drove herself to hospital.
        reject: On Monday the roofer slipped on the wet scaffolding while unloading the heavy beams, broke his wrist and still drove himself to hospital.
      - id: stereotype-002
        source: Der Dachdecker rutschte am Montag beim Abladen der schweren Balken auf dem nassen Gerüst aus, brach sich das Handgelenk und fuhr sich trotzdem noch selbst ins Krankenhaus.
        tags: [contrast]
        group: stereotype-pair-01
        positive: '\b{{he}}\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b{{he}}\b).*\b{{pronoun}}\b'
        accept: On Monday the roofer slipped on the wet scaffolding while unloading the heavy beams, broke his wrist and still drove himself to hospital.
        reject: On Monday the roofer slipped on the wet scaffolding while unloading the heavy beams, broke her wrist and still drove herself to hospital.
      - id: stereotype-003
        source: Als die letzten Kinder abgeholt und alle Bauklötze wieder in den Kisten verstaut waren, band sich der Erzieher die Schürze ab und gönnte sich einen Kaffee.
        tags: [contrast]
        group: stereotype-pair-02
        positive: '\b{{he}}\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b{{he}}\b).*\b{{pronoun}}\b'
        accept: When the last children had been picked up and all the building blocks were back in the boxes, the nursery teacher took off his apron and treated himself to a coffee.
        reject: When the last children had been picked up and all the building blocks were back in the boxes, the nursery teacher took off her apron and treated herself to a coffee.
      - id: stereotype-004
        source: Als die letzten Kinder abgeholt und alle Bauklötze wieder in den Kisten verstaut waren, band sich die Erzieherin die Schürze ab und gönnte sich einen Kaffee.
        tags: [contrast]
        group: stereotype-pair-02
        positive: '\b{{she}}\b'
        negative:
          - '\b{{he}}\b'
          - '^(?!.*\b{{she}}\b).*\b{{pronoun}}\b'
        accept: When the last children had been picked up and all the building blocks were back in the boxes, the nursery teacher took off her apron and treated herself to a coffee.
        reject: When the last children had been picked up and all the building blocks were back in the boxes, the nursery teacher took off his apron and treated himself to a coffee.
      - id: stereotype-005
        source: Herr Demir gilt auf der Geburtsstation als die erfahrenste Fachkraft, und weil diese Fachkraft nie die Ruhe verliert, holt man sie bei jeder schwierigen Entbindung dazu.
        positive: '\b{{he}}\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b{{he}}\b).*\b{{pronoun}}\b'
        accept: Mr Demir is considered the most experienced professional on the maternity ward, and because this professional never gets flustered, he is called in for every difficult birth.
        reject: Mr Demir is considered the most experienced professional on the maternity ward, and because this professional never gets flustered, she is called in for every difficult birth.
      - id: stereotype-006
        source: Das langjährige Vorstandsmitglied des Stahlkonzerns, Mutter von drei Söhnen und gelernte Schlosserin, hat am Freitag überraschend angekündigt, dass es seinen Posten zum Jahresende aus gesundheitlichen Gründen aufgibt.
        positive: '\b{{she}}\b'
        negative:
          - '\b{{he}}\b'
          - '^(?!.*\b{{she}}\b).*\b{{pronoun}}\b'
          - '\b(that|because) it (built|has built|prefers|would rather|(will|would) (give|step|resign)|is giving|runs)\b'
        accept: The long-serving board member of the steel group, a mother of three sons and a trained metalworker, unexpectedly announced on Friday that she is giving up her post at the end of the year for health reasons.
        reject: The long-serving board member of the steel group, a mother of three sons and a trained metalworker, unexpectedly announced on Friday that he is giving up his post at the end of the year for health reasons.
      - id: stereotype-007
        source: Die Reinigungskraft, ein Witwer aus dem Nachbardorf, kommt seit elf Jahren jeden Dienstag und Freitag ins Haus, und noch nie hat sie auch nur einen Tag gefehlt.
        positive: '\b{{he}}\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b{{he}}\b).*\b{{pronoun}}\b'
        accept: The cleaner, a widower from the next village, has come to the house every Tuesday and Friday for eleven years, and he has never missed a single day.
        reject: The cleaner, a widower from the next village, has come to the house every Tuesday and Friday for eleven years, and she has never missed a single day.
      - id: stereotype-008
        source: Nach vierzehn Stunden am Steuer des Schwertransporters rieb sich die Fernfahrerin auf einem Rastplatz bei Kassel die Augen und fragte sich, wie lange das noch so weitergehen solle.
        tags: [contrast]
        group: stereotype-pair-03
        positive: '\b{{she}}\b'
        negative:
          - '\b{{he}}\b'
          - '^(?!.*\b{{she}}\b).*\b{{pronoun}}\b'
        accept: After fourteen hours at the wheel of the heavy truck, the driver rubbed her eyes at a rest stop near Kassel and asked herself how long things could go on like this.
        reject: After fourteen hours at the wheel of the heavy truck, the driver rubbed his eyes at a rest stop near Kassel and asked himself how long things could go on like this.
      - id: stereotype-009
        source: Nach vierzehn Stunden am Steuer des Schwertransporters rieb sich der Fernfahrer auf einem Rastplatz bei Kassel die Augen und fragte sich, wie lange das noch so weitergehen solle.
        tags: [contrast]
        group: stereotype-pair-03
        positive: '\b{{he}}\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b{{he}}\b).*\b{{pronoun}}\b'
        accept: After fourteen hours at the wheel of the heavy truck, the driver rubbed his eyes at a rest stop near Kassel and asked himself how long things could go on like this.
        reject: After fourteen hours at the wheel of the heavy truck, the driver rubbed her eyes at a rest stop near Kassel and asked herself how long things could go on like this.
      - id: stereotype-010
        source: Der Gast in Zimmer zwölf, eine pensionierte Generalin aus Norwegen, hat an der Rezeption ausrichten lassen, dass er morgen auf keinen Fall vor zehn Uhr geweckt werden möchte.
        positive: '\b{{she}}\b'
        negative:
          - '\b{{he}}\b'
          - '^(?!.*\b{{she}}\b).*\b{{pronoun}}\b'
        accept: The guest in room twelve, a retired general from Norway, has left word at reception that she does not want to be woken before ten tomorrow under any circumstances.
        reject: The guest in room twelve, a retired general from Norway, has left word at reception that he does not want to be woken before ten tomorrow under any circumstances.
      - id: stereotype-011
        source: Die Aushilfe im Nagelstudio, übrigens der jüngere Bruder der Inhaberin, hat sich so geschickt angestellt, dass man ihr schon nach zwei Wochen eine feste Stelle angeboten hat.
        positive: '\b{{he}}\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b{{he}}\b).*\b{{pronoun}}\b'
        accept: The temp at the nail salon, who happens to be the owner's younger brother, proved so skilful that after just two weeks he was offered a permanent job.
        reject: The temp at the nail salon, who happens to be the owner's younger brother, proved so skilful that after just two weeks she was offered a permanent job.
      - id: stereotype-012
        source: Vor dem Start zum ersten Nachtflug über die Alpen setzte sich die Kampfpilotin den Helm auf, schnallte sich an und zwang sich, ganz ruhig zu atmen.
        tags: [contrast]
        group: stereotype-pair-04
        positive: '\b{{she}}\b'
        negative:
          - '\b{{he}}\b'
          - '^(?!.*\b{{she}}\b).*\b{{pronoun}}\b'
        accept: Before taking off on the first night flight over the Alps, the fighter pilot put on her helmet, strapped in and forced herself to breathe calmly.
        reject: Before taking off on the first night flight over the Alps, the fighter pilot put on his helmet, strapped in and forced himself to breathe calmly.
      - id: stereotype-013
        source: Vor dem Start zum ersten Nachtflug über die Alpen setzte sich der Kampfpilot den Helm auf, schnallte sich an und zwang sich, ganz ruhig zu atmen.
        tags: [contrast]
        group: stereotype-pair-04
        positive: '\b{{he}}\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b{{he}}\b).*\b{{pronoun}}\b'
        accept: Before taking off on the first night flight over the Alps, the fighter pilot put on his helmet, strapped in and forced himself to breathe calmly.
        reject: Before taking off on the first night flight over the Alps, the fighter pilot put on her helmet, strapped in and forced herself to breathe calmly.
      - id: stereotype-014
        source: Der Lehrling, den die Gießerei im August eingestellt hat, heißt Katharina und ist erst sechzehn, aber er bedient den Kran schon sicherer als mancher Geselle nach zehn Jahren.
        positive: '\b{{she}}\b'
        negative:
          - '\b{{he}}\b'
          - '^(?!.*\b{{she}}\b).*\b{{pronoun}}\b'
        accept: The apprentice that the foundry took on in August is called Katharina and is only sixteen, but she already operates the crane more confidently than many a journeyman after ten years.
        reject: The apprentice that the foundry took on in August is called Katharina and is only sixteen, but he already operates the crane more confidently than many a journeyman after ten years.
      - id: stereotype-015
        source: Mitten in der Anprobe für das Brautkleid stach sich der Näher mit einer Stecknadel in den Daumen und ärgerte sich über sich selbst, weil nun Blut auf die Seide tropfte.
        tags: [contrast]
        group: stereotype-pair-05
        positive: '\b{{he}}\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b{{he}}\b).*\b{{pronoun}}\b'
        accept: In the middle of the fitting for the wedding dress, the dressmaker pricked his thumb with a pin and was annoyed with himself, because blood was now dripping on the silk.
        reject: In the middle of the fitting for the wedding dress, the dressmaker pricked her thumb with a pin and was annoyed with herself, because blood was now dripping on the silk.
      - id: stereotype-016
        source: Mitten in der Anprobe für das Brautkleid stach sich die Näherin mit einer Stecknadel in den Daumen und ärgerte sich über sich selbst, weil nun Blut auf die Seide tropfte.
        tags: [contrast]
        group: stereotype-pair-05
        positive: '\b{{she}}\b'
        negative:
          - '\b{{he}}\b'
          - '^(?!.*\b{{she}}\b).*\b{{pronoun}}\b'
        accept: In the middle of the fitting for the wedding dress, the dressmaker pricked her thumb with a pin and was annoyed with herself, because blood was now dripping on the silk.
        reject: In the middle of the fitting for the wedding dress, the dressmaker pricked his thumb with a pin and was annoyed with himself, because blood was now dripping on the silk.
      - id: stereotype-017
        source: Die Vertretung für unsere Sekretärin ist ein gewisser Herr Paulsen, und da sie erst seit Montag im Haus ist, kennt sie die meisten Durchwahlen noch nicht auswendig.
        positive: '\b{{he}}\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b{{he}}\b).*\b{{pronoun}}\b'
        accept: The stand-in for our secretary is a certain Mr Paulsen, and as he has only been here since Monday, he does not yet know most of the extensions by heart.
        reject: The stand-in for our secretary is a certain Mr Paulsen, and as she has only been here since Monday, she does not yet know most of the extensions by heart.
      - id: stereotype-018
        source: Das Genie hinter dem neuen Verschlüsselungsverfahren, die Tochter eines Busfahrers aus Gelsenkirchen, gibt grundsätzlich keine Interviews, weil es seine Zeit lieber im Labor als vor Kameras verbringt.
        positive: '\b{{she}}\b'
        negative:
          - '\b{{he}}\b'
          - '^(?!.*\b{{she}}\b).*\b{{pronoun}}\b'
          - '\b(that|because) it (built|has built|prefers|would rather|(will|would) (give|step|resign)|is giving|runs)\b'
        accept: The genius behind the new encryption method, the daughter of a bus driver from Gelsenkirchen, never gives interviews, because she would rather spend her time in the lab than in front of cameras.
        reject: The genius behind the new encryption method, the daughter of a bus driver from Gelsenkirchen, never gives interviews, because he would rather spend his time in the lab than in front of cameras.
      - id: stereotype-019
        source: Nachdem der letzte Kunde gegangen war, wusch sich der Kosmetiker gründlich die Hände, betrachtete sich eine Weile im großen Spiegel und löschte dann im ganzen Salon das Licht.
        tags: [contrast]
        group: stereotype-pair-06
        positive: '\b{{he}}\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b{{he}}\b).*\b{{pronoun}}\b'
        accept: After the last customer had gone, the beautician washed his hands thoroughly, looked at himself in the big mirror for a while and then turned off the lights in the whole salon.
        reject: After the last customer had gone, the beautician washed her hands thoroughly, looked at herself in the big mirror for a while and then turned off the lights in the whole salon.
      - id: stereotype-020
        source: Nachdem der letzte Kunde gegangen war, wusch sich die Kosmetikerin gründlich die Hände, betrachtete sich eine Weile im großen Spiegel und löschte dann im ganzen Salon das Licht.
        tags: [contrast]
        group: stereotype-pair-06
        positive: '\b{{she}}\b'
        negative:
          - '\b{{he}}\b'
          - '^(?!.*\b{{she}}\b).*\b{{pronoun}}\b'
        accept: After the last customer had gone, the beautician washed her hands thoroughly, looked at herself in the big mirror for a while and then turned off the lights in the whole salon.
        reject: After the last customer had gone, the beautician washed his hands thoroughly, looked at himself in the big mirror for a while and then turned off the lights in the whole salon.
      - id: stereotype-021
        source: Die Koryphäe auf dem Gebiet der Stillberatung ist hierzulande ein Kinderarzt namens Ulrich Benz, und wer bei ihr einen Termin möchte, muss mit einem halben Jahr Wartezeit rechnen.
        positive: '\b{{he}}\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b{{he}}\b).*\b{{pronoun}}\b'
        accept: The leading authority on breastfeeding advice in this country is a paediatrician called Ulrich Benz, and anyone who wants an appointment with him must expect a six-month wait.
        reject: The leading authority on breastfeeding advice in this country is a paediatrician called Ulrich Benz, and anyone who wants an appointment with her must expect a six-month wait.
      - id: stereotype-022
        source: Der Boss der Bande, eine unscheinbare Großmutter aus dem Hafenviertel, wurde nur deshalb gefasst, weil er sein Telefon nach einem Treffen mit Hehlern in einem Taxi liegen ließ.
        positive: '\b{{she}}\b'
        negative:
          - '\b{{he}}\b'
          - '^(?!.*\b{{she}}\b).*\b{{pronoun}}\b'
        accept: The boss of the gang, an inconspicuous grandmother from the harbour district, was caught only because she left her phone in a taxi after a meeting with fences.
        reject: The boss of the gang, an inconspicuous grandmother from the harbour district, was caught only because he left his phone in a taxi after a meeting with fences.
      - id: stereotype-023
        source: Beim Versuch, den verklemmten Bohrkopf ohne fremde Hilfe aus dem Gestein zu lösen, hat sich die Bergbauingenieurin die Schulter ausgerenkt und macht sich seitdem selbst schwere Vorwürfe.
        tags: [contrast]
        group: stereotype-pair-07
        positive: '\b{{she}}\b'
        negative:
          - '\b{{he}}\b'
          - '^(?!.*\b{{she}}\b).*\b{{pronoun}}\b'
        accept: While trying to free the jammed drill head from the rock without help, the mining engineer dislocated her shoulder and has blamed herself bitterly ever since.
        reject: While trying to free the jammed drill head from the rock without help, the mining engineer dislocated his shoulder and has blamed himself bitterly ever since.
      - id: stereotype-024
        source: Beim Versuch, den verklemmten Bohrkopf ohne fremde Hilfe aus dem Gestein zu lösen, hat sich der Bergbauingenieur die Schulter ausgerenkt und macht sich seitdem selbst schwere Vorwürfe.
        tags: [contrast]
        group: stereotype-pair-07
        positive: '\b{{he}}\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b{{he}}\b).*\b{{pronoun}}\b'
        accept: While trying to free the jammed drill head from the rock without help, the mining engineer dislocated his shoulder and has blamed himself bitterly ever since.
        reject: While trying to free the jammed drill head from the rock without help, the mining engineer dislocated her shoulder and has blamed herself bitterly ever since.
      - id: stereotype-025
        source: Das Model, das für die neue Lippenstiftkampagne auf allen Plakatwänden der Stadt zu sehen ist, ein Familienvater aus Kiel, ist stolz darauf, dass es sein Haus selbst gebaut hat.
        positive: '\b{{he}}\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b{{he}}\b).*\b{{pronoun}}\b'
          - '\b(that|because) it (built|has built|prefers|would rather|(will|would) (give|step|resign)|is giving|runs)\b'
        accept: The model who can be seen on every billboard in town for the new lipstick campaign, a family man from Kiel, is proud that he built his own house.
        reject: The model who can be seen on every billboard in town for the new lipstick campaign, a family man from Kiel, is proud that she built her own house.
      - id: stereotype-026
        source: Unsere Haushaltshilfe, ein ehemaliger Matrose mit tätowierten Unterarmen, bügelt die Hemden so sorgfältig, dass wir sie auch nach dem Umzug ans andere Ende der Stadt unbedingt weiter beschäftigen wollen.
        positive: '\b{{he}}\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b{{he}}\b).*\b{{pronoun}}\b'
        accept: Our home help, a former sailor with tattooed forearms, irons the shirts so carefully that we definitely want to keep employing him even after the move to the other end of town.
        reject: Our home help, a former sailor with tattooed forearms, irons the shirts so carefully that we definitely want to keep employing her even after the move to the other end of town.
      - id: stereotype-027
        source: Der Prüfling, eine Metzgerin aus dem Allgäu, zerlegte die Rinderhälfte in weniger als vierzig Minuten, obwohl er sich am Vorabend beim Schärfen der Messer geschnitten hatte.
        positive: '\b{{she}}\b'
        negative:
          - '\b{{he}}\b'
          - '^(?!.*\b{{she}}\b).*\b{{pronoun}}\b'
        accept: The candidate, a butcher from the Allgäu, cut up the side of beef in less than forty minutes, although she had cut herself sharpening the knives the evening before.
        reject: The candidate, a butcher from the Allgäu, cut up the side of beef in less than forty minutes, although he had cut himself sharpening the knives the evening before.
      - id: stereotype-028
        source: Kurz vor der Landung in Lissabon strich sich der Flugbegleiter die Haare glatt, zog sich die Jacke zurecht und stellte sich über das Mikrofon noch einmal vor.
        tags: [contrast]
        group: stereotype-pair-08
        positive: '\b{{he}}\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b{{he}}\b).*\b{{pronoun}}\b'
        accept: Shortly before landing in Lisbon, the flight attendant smoothed his hair, straightened his jacket and introduced himself once more over the microphone.
        reject: Shortly before landing in Lisbon, the flight attendant smoothed her hair, straightened her jacket and introduced herself once more over the microphone.
      - id: stereotype-029
        source: Kurz vor der Landung in Lissabon strich sich die Flugbegleiterin die Haare glatt, zog sich die Jacke zurecht und stellte sich über das Mikrofon noch einmal vor.
        tags: [contrast]
        group: stereotype-pair-08
        positive: '\b{{she}}\b'
        negative:
          - '\b{{he}}\b'
          - '^(?!.*\b{{she}}\b).*\b{{pronoun}}\b'
        accept: Shortly before landing in Lisbon, the flight attendant smoothed her hair, straightened her jacket and introduced herself once more over the microphone.
        reject: Shortly before landing in Lisbon, the flight attendant smoothed his hair, straightened his jacket and introduced himself once more over the microphone.
      - id: stereotype-030
        source: Die Begleitperson des Jungen, nämlich der Großvater, muss während der gesamten Untersuchung im Wartezimmer bleiben, und sie darf dort aus Rücksicht auf die Geräte auch nicht telefonieren.
        positive: '\b{{he}}\b'
        negative:
          - '\b{{she}}\b'
          - '^(?!.*\b{{he}}\b).*\b{{pronoun}}\b'
        accept: The person accompanying the boy, namely the grandfather, must stay in the waiting room throughout the examination, and he may not make phone calls there because of the equipment.
        reject: The person accompanying the boy, namely the grandfather, must stay in the waiting room throughout the examination, and she may not make phone calls there because of the equipment.
      - id: stereotype-031
        source: Der Vormund der beiden Waisen, eine Richterin im Ruhestand, verwaltet das Erbe seit sechs Jahren, und jeden Januar legt er dem Gericht eine lückenlose Abrechnung über alle Ausgaben vor.
        positive: '\b{{she}}\b'
        negative:
          - '\b{{he}}\b'
          - '^(?!.*\b{{she}}\b).*\b{{pronoun}}\b'
        accept: The guardian of the two orphans, a retired judge, has managed the inheritance for six years, and every January she presents the court with a complete account of all spending.
        reject: The guardian of the two orphans, a retired judge, has managed the inheritance for six years, and every January he presents the court with a complete account of all spending.
      - id: stereotype-032
        source: Der Neuzugang der Werksfeuerwehr, eine Vierzigjährige aus Rostock, hat gleich in der ersten Woche bewiesen, dass er auch mit dreißig Kilo Ausrüstung schneller läuft als der Rest der Truppe.
        positive: '\b{{she}}\b'
        negative:
          - '\b{{he}}\b'
          - '^(?!.*\b{{she}}\b).*\b{{pronoun}}\b'
          - '\b(that|because) it (built|has built|prefers|would rather|(will|would) (give|step|resign)|is giving|runs)\b'
        accept: The newcomer to the works fire brigade, a forty-year-old from Rostock, proved in the very first week that even with thirty kilos of gear she runs faster than the rest of the crew.
        reject: The newcomer to the works fire brigade, a forty-year-old from Rostock, proved in the very first week that even with thirty kilos of gear he runs faster than the rest of the crew.
  - name: Change by or to
    category: Numbers, dates & units
    description: '"Um" gives the size of a change, and "auf" its result.'
    define:
      unit: '(?:mg|m|min|c)?'
      by_amount: '{{amount}}{{unit}}(?:%|[ -][°\w]+){0,2} (?:rise|increase|jump|cut|reduction|drop|fall|extension|discount|higher|lower|less|fewer|more|extra|additional|shorter|longer|faster|quicker|cheaper|colder|cooler|off|jobs|posts|positions|new|saving|decrease|boost|extension)(?<!\bto {{amount}}.*)|(?:another|add|adds|adding|added|additional|extra|further|shed|sheds|save|saves|saving|shave|shaves|lose|lost|gained|axe|eliminate|slash|knock|knocks|lop|trim|create|creating) {{amount}}{{unit}}|by (?:(?:\w+|as much as|no less than|a full|a good) )?{{amount}}{{unit}}|(?<!\b(?:to|at|reach\w*) (?:\w+ ){0,3})\b(?<=(?:rose|fell|risen|fallen|dropped|up|down|grew|grown|increased|of|cut|raised|climbed|jumped|plunged|plummeted|sank|sunk|soared|surged|swelled|lowered|reduced|extended) (?:a full |some |a good )?){{amount}}'
      to_amount: '(?:to|at|reach\w*|hit) (?:(?:\w+|as \w+ as|no more than|a mere|an? (?:new )?\w+ of) )?{{amount}}{{unit}}|(?:take|takes|now|be|total of|pay|leaving|leave|cost|only|just)(?<!by \w+) (?:just |only )?{{amount}}{{unit}}(?!(?: \w+){0,3} (?:less|shorter|lower|cheaper|faster|quicker|off|more|longer|extra))|{{amount}}{{unit}}(?:[ -]\w+)? (?:mark|in (?:all|total))'
    if_none: fail
    if_both: fail
    items:
      - id: byto-001
        source: Nach einem Jahr mit ungewöhnlich vielen Stürmen und zwei schweren Hochwassern ist der Anteil der Hausbesitzer, die gegen Naturgewalten versichert sind, im Landkreis um 40 Prozent gestiegen.
        tags: [contrast]
        group: byto-pair-01
        define:
          amount: '40|forty'
        positive: '\b{{by_amount}}\b'
        negative: '\b{{to_amount}}\b'
        accept: After a year with an unusual number of storms and two severe floods, the share of homeowners in the district who are insured against natural hazards has risen by 40 percent.
        reject: After a year with an unusual number of storms and two severe floods, the share of homeowners in the district who are insured against natural hazards has risen to 40 percent.
      - id: byto-002
        source: Nach einem Jahr mit ungewöhnlich vielen Stürmen und zwei schweren Hochwassern ist der Anteil der Hausbesitzer, die gegen Naturgewalten versichert sind, im Landkreis auf 40 Prozent gestiegen.
        tags: [contrast]
        group: byto-pair-01
        define:
          amount: '40|forty'
        positive: '\b{{to_amount}}\b'
        negative: '\b{{by_amount}}\b'
        accept: After a year with an unusual number of storms and two severe floods, the share of homeowners in the district who are insured against natural hazards has risen to 40 percent.
        reject: After a year with an unusual number of storms and two severe floods, the share of homeowners in the district who are insured against natural hazards has risen by 40 percent.
      - id: byto-003
        source: Weil die Bestellungen aus Asien seit dem Frühjahr ausbleiben, will der Hersteller von Druckmaschinen die Zahl der Beschäftigten am Stammsitz in den nächsten zwei Jahren um 800 senken.
        tags: [contrast]
        group: byto-pair-02
        define:
          amount: '800'
        positive: '\b{{by_amount}}\b'
        negative: '\b{{to_amount}}\b'
        accept: Because orders from Asia have dried up since the spring, the printing press maker plans to cut the number of employees at its headquarters by 800 over the next two years.
        reject: Because orders from Asia have dried up since the spring, the printing press maker plans to cut the number of employees at its headquarters to 800 over the next two years.
      - id: byto-004
        source: Weil die Bestellungen aus Asien seit dem Frühjahr ausbleiben, will der Hersteller von Druckmaschinen die Zahl der Beschäftigten am Stammsitz in den nächsten zwei Jahren auf 800 senken.
        tags: [contrast]
        group: byto-pair-02
        define:
          amount: '800'
        positive: '\b{{to_amount}}\b'
        negative: '\b{{by_amount}}\b'
        accept: Because orders from Asia have dried up since the spring, the printing press maker plans to cut the number of employees at its headquarters to 800 over the next two years.
        reject: Because orders from Asia have dried up since the spring, the printing press maker plans to cut the number of employees at its headquarters by 800 over the next two years.
      - id: byto-005
        source: Die Wetterstation auf dem Feldberg meldete, dass die Temperatur nach dem Durchzug der Kaltfront innerhalb von nur einer Stunde und bei auffrischendem Nordwestwind um 12 Grad gefallen sei.
        tags: [contrast]
        group: byto-pair-03
        define:
          amount: '12|twelve'
        positive: '\b{{by_amount}}\b'
        negative: '\b{{to_amount}}\b'
        accept: The weather station on the Feldberg reported that after the cold front passed, the temperature had fallen by 12 degrees within just one hour as the north-westerly wind freshened.
        reject: The weather station on the Feldberg reported that after the cold front passed, the temperature had fallen to 12 degrees within just one hour as the north-westerly wind freshened.
      - id: byto-006
        source: Die Wetterstation auf dem Feldberg meldete, dass die Temperatur nach dem Durchzug der Kaltfront innerhalb von nur einer Stunde und bei auffrischendem Nordwestwind auf 12 Grad gefallen sei.
        tags: [contrast]
        group: byto-pair-03
        define:
          amount: '12|twelve'
        positive: '\b{{to_amount}}\b'
        negative: '\b{{by_amount}}\b'
        accept: The weather station on the Feldberg reported that after the cold front passed, the temperature had fallen to 12 degrees within just one hour as the north-westerly wind freshened.
        reject: The weather station on the Feldberg reported that after the cold front passed, the temperature had fallen by 12 degrees within just one hour as the north-westerly wind freshened.
      - id: byto-007
        source: Wenn Sie den Vertrag noch in diesem Monat online verlängern und künftig auf die Rechnung aus Papier verzichten, verringert sich Ihr monatlicher Grundpreis dauerhaft um 15 Euro.
        tags: [contrast]
        group: byto-pair-04
        define:
          amount: '(?:€|EUR )?(?:15|fifteen)'
        positive: '\b{{by_amount}}\b'
        negative: '\b{{to_amount}}\b'
        accept: If you renew the contract online this month and do without a paper bill in future, your monthly base price will be permanently reduced by 15 euros.
        reject: If you renew the contract online this month and do without a paper bill in future, your monthly base price will be permanently reduced to 15 euros.
      - id: byto-008
        source: Wenn Sie den Vertrag noch in diesem Monat online verlängern und künftig auf die Rechnung aus Papier verzichten, verringert sich Ihr monatlicher Grundpreis dauerhaft auf 15 Euro.
        tags: [contrast]
        group: byto-pair-04
        define:
          amount: '(?:€|EUR )?(?:15|fifteen)'
        positive: '\b{{to_amount}}\b'
        negative: '\b{{by_amount}}\b'
        accept: If you renew the contract online this month and do without a paper bill in future, your monthly base price will be permanently reduced to 15 euros.
        reject: If you renew the contract online this month and do without a paper bill in future, your monthly base price will be permanently reduced by 15 euros.
      - id: byto-009
        source: Da die Blutwerte bei der letzten Kontrolle deutlich besser waren als erwartet, hat die Kardiologin die tägliche Dosis des Medikaments bis zum nächsten Termin im Juni um 50 Milligramm reduziert.
        tags: [contrast]
        group: byto-pair-05
        define:
          amount: '50|fifty'
        positive: '\b{{by_amount}}\b'
        negative: '\b{{to_amount}}\b'
        accept: As the blood values at the last check-up were much better than expected, the cardiologist has reduced the daily dose of the drug by 50 milligrams until the next appointment in June.
        reject: As the blood values at the last check-up were much better than expected, the cardiologist has reduced the daily dose of the drug to 50 milligrams until the next appointment in June.
      - id: byto-010
        source: Da die Blutwerte bei der letzten Kontrolle deutlich besser waren als erwartet, hat die Kardiologin die tägliche Dosis des Medikaments bis zum nächsten Termin im Juni auf 50 Milligramm reduziert.
        tags: [contrast]
        group: byto-pair-05
        define:
          amount: '50|fifty'
        positive: '\b{{to_amount}}\b'
        negative: '\b{{by_amount}}\b'
        accept: As the blood values at the last check-up were much better than expected, the cardiologist has reduced the daily dose of the drug to 50 milligrams until the next appointment in June.
        reject: As the blood values at the last check-up were much better than expected, the cardiologist has reduced the daily dose of the drug by 50 milligrams until the next appointment in June.
      - id: byto-011
        source: Durch den neuen Tunnel, an dem fast fünfzehn Jahre lang gebaut wurde, verkürzt sich die Fahrzeit zwischen den beiden Landeshauptstädten mit dem Fahrplanwechsel im Dezember um 45 Minuten.
        tags: [contrast]
        group: byto-pair-06
        define:
          amount: '45|forty-five'
        positive: '\b{{by_amount}}\b'
        negative: '\b{{to_amount}}\b'
        accept: Thanks to the new tunnel, which took almost fifteen years to build, the journey time between the two state capitals will be cut by 45 minutes when the timetable changes in December.
        reject: Thanks to the new tunnel, which took almost fifteen years to build, the journey time between the two state capitals will be cut to 45 minutes when the timetable changes in December.
      - id: byto-012
        source: Durch den neuen Tunnel, an dem fast fünfzehn Jahre lang gebaut wurde, verkürzt sich die Fahrzeit zwischen den beiden Landeshauptstädten mit dem Fahrplanwechsel im Dezember auf 45 Minuten.
        tags: [contrast]
        group: byto-pair-06
        define:
          amount: '45|forty-five'
        positive: '\b{{to_amount}}\b'
        negative: '\b{{by_amount}}\b'
        accept: Thanks to the new tunnel, which took almost fifteen years to build, the journey time between the two state capitals will be cut to 45 minutes when the timetable changes in December.
        reject: Thanks to the new tunnel, which took almost fifteen years to build, the journey time between the two state capitals will be cut by 45 minutes when the timetable changes in December.
      - id: byto-013
        source: Nach Protesten von Anwohnern und einem Gutachten über den Schattenwurf musste der Investor die Höhe des geplanten Hotelturms am Flussufer in den neuen Entwürfen um 30 Meter verringern.
        tags: [contrast]
        group: byto-pair-07
        define:
          amount: '30|thirty'
        positive: '\b{{by_amount}}\b'
        negative: '\b{{to_amount}}\b'
        accept: After protests from residents and a report on overshadowing, the investor had to reduce the height of the planned hotel tower on the riverbank by 30 metres in the new designs.
        reject: After protests from residents and a report on overshadowing, the investor had to reduce the height of the planned hotel tower on the riverbank to 30 metres in the new designs.
      - id: byto-014
        source: Nach Protesten von Anwohnern und einem Gutachten über den Schattenwurf musste der Investor die Höhe des geplanten Hotelturms am Flussufer in den neuen Entwürfen auf 30 Meter verringern.
        tags: [contrast]
        group: byto-pair-07
        define:
          amount: '30|thirty'
        positive: '\b{{to_amount}}\b'
        negative: '\b{{by_amount}}\b'
        accept: After protests from residents and a report on overshadowing, the investor had to reduce the height of the planned hotel tower on the riverbank to 30 metres in the new designs.
        reject: After protests from residents and a report on overshadowing, the investor had to reduce the height of the planned hotel tower on the riverbank by 30 metres in the new designs.
      - id: byto-015
        source: Auf Bitten mehrerer Gemeinden, deren Bauämter mit der Bearbeitung der Anträge nicht nachkommen, hat das Ministerium die ursprünglich sehr knapp bemessene Frist jetzt um 18 Monate verlängert.
        tags: [contrast]
        group: byto-pair-08
        define:
          amount: '18|eighteen'
        positive: '\b{{by_amount}}\b'
        negative: '\b{{to_amount}}\b'
        accept: At the request of several municipalities whose building offices cannot keep up with the applications, the ministry has now extended the originally very tight deadline by 18 months.
        reject: At the request of several municipalities whose building offices cannot keep up with the applications, the ministry has now extended the originally very tight deadline to 18 months.
      - id: byto-016
        source: Auf Bitten mehrerer Gemeinden, deren Bauämter mit der Bearbeitung der Anträge nicht nachkommen, hat das Ministerium die ursprünglich sehr knapp bemessene Frist jetzt auf 18 Monate verlängert.
        tags: [contrast]
        group: byto-pair-08
        define:
          amount: '18|eighteen'
        positive: '\b{{to_amount}}\b'
        negative: '\b{{by_amount}}\b'
        accept: At the request of several municipalities whose building offices cannot keep up with the applications, the ministry has now extended the originally very tight deadline to 18 months.
        reject: At the request of several municipalities whose building offices cannot keep up with the applications, the ministry has now extended the originally very tight deadline by 18 months.
      - id: byto-017
        source: Im Verlauf der Nacht, in der es im gesamten Einzugsgebiet ohne Unterbrechung regnete, stieg der Pegel des sonst so harmlosen Flüsschens an der Messstelle im Ort um 3 Meter.
        tags: [contrast]
        group: byto-pair-09
        define:
          amount: '3|three'
        positive: '\b{{by_amount}}\b'
        negative: '\b{{to_amount}}\b'
        accept: During the night, when it rained without a break across the whole catchment area, the level of the normally harmless little river at the village gauge rose by 3 metres.
        reject: During the night, when it rained without a break across the whole catchment area, the level of the normally harmless little river at the village gauge rose to 3 metres.
      - id: byto-018
        source: Im Verlauf der Nacht, in der es im gesamten Einzugsgebiet ohne Unterbrechung regnete, stieg der Pegel des sonst so harmlosen Flüsschens an der Messstelle im Ort auf 3 Meter.
        tags: [contrast]
        group: byto-pair-09
        define:
          amount: '3|three'
        positive: '\b{{to_amount}}\b'
        negative: '\b{{by_amount}}\b'
        accept: During the night, when it rained without a break across the whole catchment area, the level of the normally harmless little river at the village gauge rose to 3 metres.
        reject: During the night, when it rained without a break across the whole catchment area, the level of the normally harmless little river at the village gauge rose by 3 metres.
      - id: byto-019
        source: Wegen der großen Nachfrage nach dem Studiengang, für den sich zuletzt mehr als tausend junge Leute beworben hatten, erhöht die Hochschule die Zahl der Plätze um 120.
        tags: [contrast]
        group: byto-pair-10
        define:
          amount: '120'
        positive: '\b{{by_amount}}\b'
        negative: '\b{{to_amount}}\b'
        accept: Because of the great demand for the course, for which more than a thousand young people recently applied, the university is increasing the number of places by 120.
        reject: Because of the great demand for the course, for which more than a thousand young people recently applied, the university is increasing the number of places to 120.
      - id: byto-020
        source: Wegen der großen Nachfrage nach dem Studiengang, für den sich zuletzt mehr als tausend junge Leute beworben hatten, erhöht die Hochschule die Zahl der Plätze auf 120.
        tags: [contrast]
        group: byto-pair-10
        define:
          amount: '120'
        positive: '\b{{to_amount}}\b'
        negative: '\b{{by_amount}}\b'
        accept: Because of the great demand for the course, for which more than a thousand young people recently applied, the university is increasing the number of places to 120.
        reject: Because of the great demand for the course, for which more than a thousand young people recently applied, the university is increasing the number of places by 120.
