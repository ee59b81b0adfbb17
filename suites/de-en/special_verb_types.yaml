pair: de-en
category: Special verb types
ignore_case: true
define:
  few: '(?:[\w'']+,? ){0,3}'
  refl: '(?:my|your|him|her|it|one)self|(?:our|your|them)selves'
phenomena:
  - name: Reflexive verb
    description: The German verb needs a reflexive pronoun that its English counterpart does not take.
    negative: '\b{{refl}}\b'
    items:
      - id: reflexive-001
        source: Wir müssen uns beeilen.
        positive: '\b(hurry|rush|be quick|get a move on|move fast|make haste)\b(?! (us|ourselves))'
        negative: '\b(ourselves|us)\b'
        accept: We have to hurry.
        reject: We have to hurry ourselves.
      - id: reflexive-002
        source: Ich erinnere mich gut an diesen Tag.
        positive: '\b(remember|recall|recollect)\b(?! (me|myself))|\bmemor(y|ies) of\b'
        negative: '\b(myself|remind\w*|remember me)\b'
        accept: I remember that day well.
        reject: I remind myself well of that day.
      - id: reflexive-003
        source: Er hat sich im Urlaub erkältet.
        positive: '\b(caught|got|gotten|came down with|picked up|come down with) a (cold|chill)\b'
        accept: He caught a cold on holiday.
        reject: He chilled himself on holiday.
      - id: reflexive-004
        source: Die Kinder freuen sich auf die Ferien.
        positive: '\blook\w* forward\b|\bexcited\b|\b(can''t|cannot) wait\b'
        accept: The children are looking forward to the holidays.
        reject: The children enjoy themselves on the holidays.
      - id: reflexive-005
        source: Sie hat sich über den Lärm beschwert.
        positive: '\bcomplain(ed|t)\b(?! herself)'
        accept: She complained about the noise.
        reject: She complained herself about the noise.
      - id: reflexive-006
        source: Das Hotel befindet sich neben dem Bahnhof.
        positive: '\b(is|located|situated|lies|stands|sits|found) (right )?(next|beside|by|adjacent)\b'
        accept: The hotel is next to the station.
        reject: The hotel finds itself next to the station.
      - id: reflexive-007
        source: Du irrst dich leider.
        positive:
          - '\b(wrong|mistaken|incorrect|a mistake)\b(?! yourself)'
          - '\bgot (it|that) wrong\b|\bin error\b'
        accept: I am afraid you are mistaken.
        reject: Unfortunately you err yourself.
      - id: reflexive-008
        source: Der Zeuge weigerte sich, die Frage zu beantworten.
        positive: '\b(refused|declined) to\b|\bwould(n''t| not) answer\b'
        accept: The witness refused to answer the question.
        reject: The witness refused himself to answer the question.
      - id: reflexive-009
        source: Wir haben uns im Wald verlaufen.
        positive: '\b(got|gotten|became|were|are|we''re) (ourselves )?lost\b|\blost our way\b'
        negative: '\b(ourselves|each other|us)\b(?! lost)'
        accept: We got lost in the forest.
        reject: We ran ourselves in the forest.
      - id: reflexive-010
        source: Das Wetter hat sich plötzlich geändert.
        positive: '\b(changed|turned|shifted|change in)\b(?! itself)'
        accept: The weather suddenly changed.
        reject: The weather suddenly changed itself.
      - id: reflexive-011
        source: Ich kann mich bei dem Krach nicht konzentrieren.
        positive: '\b(concentrate|focus)\b(?! (me|myself))'
        negative: '\b(myself|(concentrate|focus) me)\b'
        accept: I cannot concentrate with this noise.
        reject: I cannot concentrate myself with this noise.
      - id: reflexive-012
        source: Sie hat sich um eine Stelle in Bonn beworben.
        positive: '\bappl(ied|ication) (for|to)\b'
        accept: She applied for a job in Bonn.
        reject: She applied herself for a job in Bonn.
      - id: reflexive-013
        source: Schämst du dich denn gar nicht?
        positive: '\b(ashamed|shame|embarrassed)\b(?! (yourself|you)\b)'
        negative: '\b(shame|shaming|ashamed|embarrass) (yourself|you)\b'
        accept: Aren't you ashamed at all?
        reject: Don't you shame yourself at all?
      - id: reflexive-014
        source: Der Unfall ereignete sich am frühen Morgen.
        positive: '\b(happened|occurred|took place)\b(?! itself)'
        accept: The accident happened early in the morning.
        reject: The accident occurred itself early in the morning.
      - id: reflexive-015
        source: Nach der Operation erholte er sich schnell.
        positive:
          - '\b(recover\w*|recuperated|got better|bounced back|back on his feet)\b(?! himself)'
          - '\bgot well\b'
        accept: He recovered quickly after the operation.
        reject: He recovered himself quickly after the operation.
      - id: reflexive-016
        source: Ich habe mich bei ihr für den Fehler entschuldigt.
        positive: '\b(apologi[sz]ed|apology|apologies|sorry)\b(?! (me|myself))'
        negative: '\b(myself|(apologi[sz]ed|excused) me)\b'
        accept: I apologized to her for the mistake.
        reject: I apologized myself to her for the mistake.
      - id: reflexive-017
        source: Die Erde dreht sich um die Sonne.
        positive: '\b(revolves|orbits|goes|moves|rotates|turns|circles|travels|spins|revolving|orbiting|spinning|rotating)\b(?! itself)'
        accept: The earth revolves around the sun.
        reject: The earth turns itself around the sun.
      - id: reflexive-018
        source: Kannst du dir so ein Auto leisten?
        positive: '\bafford (such|a|that|this|to)\b'
        negative: '\b(yourself|afford you)\b'
        accept: Can you afford a car like that?
        reject: Can you afford yourself a car like that?
      - id: reflexive-019
        source: Wir unterhielten uns stundenlang über Politik.
        positive: '\b(talked|chatted|discussed|spoke|conversed|talking|discussing|chatting|conversation)\b(?! (ourselves|us))'
        negative: '\b(ourselves|entertained|us)\b'
        accept: We talked about politics for hours.
        reject: We entertained ourselves about politics for hours.
      - id: reflexive-020
        source: Ich frage mich, ob er die Wahrheit sagt.
        positive: '\b(wonder|wondering|ask myself|asking myself)\b(?! (me|myself))'
        negative: '\bwonder (me|myself)\b|\bask me\b|\bI ask (if|whether)\b'
        accept: I wonder whether he is telling the truth.
        reject: I wonder myself whether he is telling the truth.
  - name: Impersonal verb
    description: The German verb has a dummy es or no subject, and English needs a personal subject or another construction.
    items:
      - id: impersonal-001
        source: Mir ist kalt.
        positive: '\bI(''m| am| feel|''m feeling| am feeling) (\w+ )?(cold|chilly|freezing)\b'
        negative: '\b(me is|to me|for me|it is cold|it''s cold)\b'
        accept: I am cold.
        reject: It is cold to me.
      - id: impersonal-002
        source: Es gibt in unserem Dorf keinen Arzt.
        positive: '\bthere(''s| is| are| isn''t| aren''t)\b|\bvillage (has no|doesn''t have|does not have|lacks)\b|\bwe (have no|don''t have|do not have)\b'
        negative: '\bit (gives|is|has|does)\b'
        accept: There is no doctor in our village.
        reject: It gives no doctor in our village.
      - id: impersonal-003
        source: Wie geht es deiner Mutter?
        positive: '\bhow(''s| is| has) your (mother|mum|mom)\b(?! (go|walk)ing)|\bhow( are things|''s it| is it)( going)? (with|for)\b'
        negative: '\b(goes|go|walk\w*|going)\b(?! (with|for))'
        accept: How is your mother?
        reject: How does it go to your mother?
      - id: impersonal-004
        source: Es gelang ihr, die Tür zu öffnen.
        positive: '\bshe (has )?(managed|succeeded|was able|successfully|got)\b'
        negative: '\bit (succeeded|managed|was successful)\b'
        accept: She managed to open the door.
        reject: It succeeded her to open the door.
      - id: impersonal-005
        source: In diesem Buch geht es um einen jungen Koch.
        positive: '(?<!in )\b(this|the) book (is (all )?about|deals with|tells|concerns|follows|revolves|cent(er|re)s)\b'
        negative: '\bit (goes|walks)\b|\bbook goes\b|\bbook,? it(''s| is) about\b'
        accept: This book is about a young cook.
        reject: In this book it goes around a young cook.
      - id: impersonal-006
        source: Es fehlt uns an Geld.
        positive:
          - '\bwe(''re| are)? (lack\w*|short|low|(don''t|do not) have|have (no|too little)|need|missing)\b|\bmoney is (tight|short)\b'
          - '\bwe(''re| are) (strapped|hard up|running (low|short|out))\b'
        negative: '\bit (lacks|is missing|misses|is lacking)\b|\bmiss(es)? us\b'
        accept: We are short of money.
        reject: It lacks us of money.
      - id: impersonal-007
        source: Mir graut vor der Prüfung.
        positive: '\bI(''m| am)? (\w+ly )?(dread\w*|terrified|scared|afraid|horrified|frightened|fear)\b|\b(terrifies|scares|fills|horrifies) me\b'
        negative: '\b(gr[ae]y\w*|dawns?|me dreads?|it dreads)\b'
        accept: I am dreading the exam.
        reject: It dreads me before the exam.
      - id: impersonal-008
        source: Es hat an der Tür geklingelt.
        positive: '\b(door ?)?bell (just |has )?(rang|rung|went|is ringing)\b|\b(someone|somebody)(''s| has| just| is)? (rang|rung|ringing|at the door)\b|\bthere was a ring\b'
        negative: '\bit (has )?(rang|rung|ringed)\b|\bdoor rang\b'
        accept: The doorbell rang.
        reject: It rang at the door.
      - id: impersonal-009
        source: Bei dem Fund handelt es sich um eine römische Münze.
        positive: '(?<!(at|with|in) )\bthe (find|discovery|object|item|artefact|artifact|finding)( \w+){0,2} (is|was|turned out)\b(?! about)|\bwhat was found\b'
        negative: '\b(acts?|trades?|deals?|handles?|itself|is about)\b'
        accept: The find is a Roman coin.
        reject: At the find it deals with a Roman coin.
      - id: impersonal-010
        source: Hier zieht es, mach bitte das Fenster zu.
        positive: '\b(draught|draft)y?\b'
        negative: '\b(pull\w*|draws?|drawing|moves?|moving|drags?)\b'
        accept: There is a draught here, please close the window.
        reject: It pulls here, please close the window.
      - id: impersonal-011
        source: Es tut mir leid, dass ich zu spät bin.
        positive: '\b(sorry|apologi[sz]e|apologies|I regret)\b(?<!it(''s| is) sorry)'
        negative: '\bit (does|hurts|is sorry|makes)\b|\b(suffering|sorrow)\b'
        accept: I am sorry that I am late.
        reject: It does me sorrow that I am late.
      - id: impersonal-012
        source: Ihm wurde auf dem Schiff schlecht.
        positive: '\bhe (got|felt|became|was|started|began|grew) {{few}}(\w*sick|ill|nauseous|nauseated|queasy|unwell)\b'
        negative: '\b(bad|badly|to him|him became)\b'
        accept: He felt sick on the ship.
        reject: It became bad to him on the ship.
      - id: impersonal-013
        source: Es kommt auf das Wetter an.
        positive: '\b(depends|depend|down to|hinges|dependent|matters)\b'
        negative: '\b(arrives?|arriving|comes (on|to|at|up))\b'
        accept: It depends on the weather.
        reject: It arrives on the weather.
      - id: impersonal-014
        source: Im Keller riecht es nach Gas.
        positive: '\b(smells?|smelling|odou?r) (of |like )?gas\b|\bgas (smell|odou?r)\b'
        negative: '\b(after|for|to) gas\b|\b(he|she) smells\b'
        accept: There is a smell of gas in the cellar.
        reject: In the cellar it smells after gas.
      - id: impersonal-015
        source: Wie gefällt es dir in München?
        positive: '\b(do you (like|find|enjoy)|are you (liking|enjoying|finding)|do you think of)\b'
        negative: '\bit (likes?|pleases?|falls?)\b|\bMunich like you\b'
        accept: How do you like it in Munich?
        reject: How does it like you in Munich?
      - id: impersonal-016
        source: Nach dem Spiel kam es zu Krawallen.
        positive:
          - '\bthere (were|was)\b|\b(broke out|erupted|occurred|ensued|took place|followed|flared)\b'
          - '\b(ended in|led to) riot\w*'
        negative: '\bit (came|comes)\b|\bcame to\b'
        accept: After the match there were riots.
        reject: After the match it came to riots.
      - id: impersonal-017
        source: Mich friert an den Füßen.
        positive: '\bmy feet(''re| are| feel)\b|\bI(''ve| have)( got)? (cold|freezing) feet\b'
        negative: '\b(me freezes|freezes me|it freezes|(on|at) (the|my) feet)\b'
        accept: My feet are cold.
        reject: It freezes me on the feet.
      - id: impersonal-018
        source: Es brennt in der Küche, ruf die Feuerwehr!
        positive: '\b(a fire|on fire|fire in|kitchen is burning|something(''s| is) burning)\b'
        negative: '\bit (burns|is burning)\b|\bit''s burning\b'
        accept: There is a fire in the kitchen, call the fire brigade!
        reject: It burns in the kitchen, call the fire brigade!
      - id: impersonal-019
        source: In dem alten Schloss spukt es.
        positive: '\b(castle|palace|mansion)(''s| is) haunted\b|\b(there are|has) ghosts\b|\bghosts? haunts?\b'
        negative: '\bit (spooks|haunts|spits)\b|\b(castle|palace) (spooks|haunts)\b'
        accept: The old castle is haunted.
        reject: It spooks in the old castle.
      - id: impersonal-020
        source: Mir ist schwindlig.
        positive: '\bI(''m| am| feel|''m feeling| am feeling) (a bit |a little )?(dizzy|giddy|light-?headed|faint|woozy)\b|\bhead is spinning\b'
        negative: '\b(me is|to me|for me|it is dizzy|it''s dizzy)\b'
        accept: I feel dizzy.
        reject: It is dizzy to me.
