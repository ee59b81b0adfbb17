pair: de-en
category: Function words
ignore_case: true
define:
  few: '(?:[\w'']+,? ){0,3}'
  aux: 'do|does|did|is|are|was|were|has|have|had|will|would|can'
  auxnot: '(?:do|does|did|is|are|was|were|has|have|had|wo|would|ca)n''t|(?:do|does|did|is|are|was|were|has|have|had|will|would) not|cannot'
  end: '(?=\W*$)'
  right: 'right|correct|eh|huh|yes|yeah|no|isn''t that (?:so|right|true)|is that right|am I right|don''t you (?:think|agree)|wouldn''t you (?:say|agree)|am I (?:wrong|mistaken)'
  literal: 'or|or not|or what|not true|true not|not|gell|ne'
  only: 'only|just|merely|solely|exclusively'
phenomena:
  - name: Focus particle
    description: A particle such as nur, sogar, erst or auch singles out one part of the sentence and keeps its meaning and scope.
    items:
      - id: focus-001
        source: Nur Anna hat den Brief gelesen.
        positive: '\b{{only}} (by )?Anna\b|\bAnna (alone|(was|is) the only)\b|\b(no one|nobody) (but|except) Anna\b'
        negative: '\bAnna (has )?(only|just) read\b|\b(only|just) the letter\b|\beven Anna\b|^Anna (has )?read the letter\W*$'
        accept: Only Anna read the letter.
        reject: Anna only read the letter.
      - id: focus-002
        source: Sogar der Lehrer musste lachen.
        positive:
          - '\beven the teacher\b'
          - '\bteacher himself (had to|couldn''t|could not)\b'
        negative: '\bteacher even\b|\beven laugh\b|\b(only|also) the teacher\b|^The teacher had to laugh\W*$'
        accept: Even the teacher had to laugh.
        reject: Only the teacher had to laugh.
      - id: focus-003
        source: Der Zug kommt erst um neun Uhr.
        positive:
          - '\b(until|till|before) (nine|9)\b|\bonly\b.*\b(at|by) (nine|9)\b'
          - '\b(earliest|no earlier than)\b'
        negative: '\b(first|already|initially)\b'
        accept: The train does not come until nine o'clock.
        reject: The train comes first at nine o'clock.
      - id: focus-004
        source: Selbst ein Kind versteht diese Regel.
        positive: '\beven (a )?child\w*'
        negative: '\b(itself|himself|herself|self|only)\b'
        accept: Even a child understands this rule.
        reject: A child understands this rule by itself.
      - id: focus-005
        source: Meine Tochter ist erst drei Jahre alt.
        positive: '\b(only|just) (turned )?(three|3)\b'
        negative: '\b(first|already|at least)\b|\bis (three|3)\b'
        accept: My daughter is only three years old.
        reject: My daughter is already three years old.
      - id: focus-006
        source: Nicht einmal seine Mutter glaubt ihm.
        positive: '\bnot even his (own )?(mother|mum|mom)\b|\beven his (own )?(mother|mum|mom) (doesn''t|does not|won''t)\b'
        negative: '\bonce\b|\bnot only\b|\b(doesn''t|does not) even believe\b'
        accept: Not even his mother believes him.
        reject: Not once does his mother believe him.
      - id: focus-007
        source: Ausgerechnet heute ist der Aufzug kaputt.
        positive: '\bof all (the )?(days|times)\b|\b(had|has|have) to (be|break|pick)\b|\bwould (be|break)\b'
        negative: '\b(calculated|computed|even today|only today)\b|^(Today,? the \w+ is broken|The \w+ is broken today)\W*$'
        accept: Today of all days the lift is out of order.
        reject: Even today the lift is out of order.
      - id: focus-008
        source: Auch Paul hat die Prüfung bestanden.
        positive: '\bPaul,? (too|also|as well|has also|likewise)\b|\b(exam|examination|test),? (too|as well)\b'
        negative: '\b(even|only) Paul\b|^Paul (has )?passed the \w+\W*$'
        accept: Paul, too, passed the exam.
        reject: Only Paul passed the exam.
      - id: focus-009
        source: Allein der Gedanke daran macht mich nervös.
        positive: '\b(just|merely|simply|even) (the thought|thinking|the idea)\b|\b(mere|very) (thought|idea)\b|\b(thought|idea)( of it)? alone\b'
        negative: '\b(lonely|being alone|only the thought)\b|^Alone\b'
        accept: The mere thought of it makes me nervous.
        reject: The thought of being alone makes me nervous.
      - id: focus-010
        source: Wir haben lediglich zwei Karten bekommen.
        positive:
          - '\b{{only}} {{few}}(two|2)\b|\b(no more than|a mere) (two|2)\b'
          - '\ball we (got|received)\b'
        negative: '\b(even|at least|also|single|unmarried)\b|^We (got|received) two \w+\W*$'
        accept: We only got two tickets.
        reject: We even got two tickets.
      - id: focus-011
        source: Gerade im Winter braucht die Haut viel Pflege.
        positive:
          - '\b(especially|particularly|in particular|precisely|above all)\b'
          - '\bwinter is (exactly |just )?(the time )?when\b'
        negative: '\b(straight|currently|right now|just in|only in|even in)\b'
        accept: Especially in winter, the skin needs a lot of care.
        reject: Only in winter does the skin need a lot of care.
      - id: focus-012
        source: Schon ein kleiner Fehler kann teuer werden.
        positive: '\b(even|just|only takes) (a|one|the) (single )?(small|minor|little|tiny|slight)\w*|\ball it takes\b'
        negative: '\balready\b|^A small (mistake|error) can\b'
        accept: Even a small mistake can be expensive.
        reject: Already a small mistake can be expensive.
      - id: focus-013
        source: Er isst nur sonntags Fleisch.
        positive:
          - '\bonly (on )?Sundays?\b|\bonly (eats|has) meat on\b|\bSundays only\b|\bjust on Sundays\b'
          - '\bSundays? (is|are) the only\b|\bexcept (on )?Sundays?\b'
        negative: '\bonly (meat|he)\b|\bnothing but\b|\beven\b|^He eats meat on Sundays\W*$'
        accept: He eats meat only on Sundays.
        reject: On Sundays he eats only meat.
      - id: focus-014
        source: Die Reparatur kostet mindestens hundert Euro.
        positive: '\b(at least|minimum|no less than|at the (very )?least)\b|\bor more\b'
        negative: '\b(at most|only|up to|at last|less than a)\b(?<!no less than a)'
        accept: The repair costs at least a hundred euros.
        reject: The repair costs at most a hundred euros.
      - id: focus-015
        source: Im Aufzug dürfen höchstens sechs Personen fahren.
        positive: '\b(at (the )?most|maximum|(no|not) more than|up to|max)\b'
        negative: '\b(at least|highest|minimum|highly)\b'
        accept: At most six people may ride in the lift.
        reject: At least six people may ride in the lift.
      - id: focus-016
        source: Du könntest dich wenigstens entschuldigen.
        positive: '\bat (the very )?least\b|\bthe least you\b'
        negative: '\b(at most|less|few|fewest|only|at last|even)\b'
        accept: You could at least apologize.
        reject: You could only apologize.
      - id: focus-017
        source: Sie hat erst gestern davon erfahren.
        positive: '\b(only|just)\b.*\byesterday\b|\b(until|till) yesterday\b'
        negative: '\b(at first|already)\b|\byesterday first\b|^She (found out|learned|heard) about it yesterday\W*$'
        accept: She only found out about it yesterday.
        reject: She already found out about it yesterday.
      - id: focus-018
        source: Vor allem die Kinder freuten sich über den Schnee.
        positive: '\b(especially|particularly|in particular|above all|most of all|mainly|more than anyone)\b'
        negative: '\b(before (all|every\w+)|in front of|only|even|all the children)\b'
        accept: The children in particular were happy about the snow.
        reject: Only the children were happy about the snow.
      - id: focus-019
        source: Ich wollte bloß ein Glas Wasser.
        positive: '\b{{only}} (wanted |a glass)|\ball I wanted\b'
        negative: '\b(bare|naked|even|also|only I)\b|^I wanted a glass of water\W*$'
        accept: I just wanted a glass of water.
        reject: I also wanted a glass of water.
      - id: focus-020
        source: Er hat nicht nur gekocht, sondern auch abgewaschen.
        positive: '\b(not|didn''t) (only|just)\b.*\b(also|too|as well|but)\b'
        negative: '\bonly (didn''t|did not)\b|\bnot even\b|\binstead\b|\b(didn''t|did not) cook\b'
        accept: He not only cooked but also washed up.
        reject: He didn't cook but washed up instead.
  - name: Modal particle
    description: A particle such as doch, mal, wohl or denn colours the sentence and does not have its literal meaning.
    items:
      - id: modalparticle-001
        source: Wo wohnst du denn?
        positive: '(?<!(because|for) )\bwhere (exactly |is it )?(do you live|are you living|you live)\b(?!.*\b(because|for)\b)'
        negative: '\b(because|for|than)\b'
        accept: So where do you live?
        reject: Because where do you live?
      - id: modalparticle-002
        source: Er ist wohl schon nach Hause gegangen.
        positive: '\b(probably|presumably|must|guess|suppose|likely|seems?|apparently|think|expect|assume|imagine|looks like|may well)\b'
        negative: '\b(is well|safely|happily|comfortably|certainly|definitely)\b|^He(''s| has)? (already )?(gone|went) home( already)?\W*$'
        accept: He has probably gone home already.
        reject: He is well and has already gone home.
      - id: modalparticle-003
        source: Komm bloß nicht zu spät!
        positive: '\b(don''t you dare|whatever you do|make sure|be sure|better not|just don''t|just do not|mind you|don''t even think|under any|on no account|under no)\b'
        negative: '\b(only|merely|barely|bare|naked)\b|\b(don''t|not) just\b'
        accept: Whatever you do, don't be late!
        reject: Only come not too late!
      - id: modalparticle-004
        source: Du kannst ruhig hier bleiben.
        positive: '\b(feel free|welcome to|by all means|(fine|okay|OK|all right|alright) (for you |if you|to)|go ahead|no problem|if you (like|want))\b|\b(can|may) (certainly |happily |just )?stay here{{end}}'
        negative: '\b(quiet|quietly|calm|calmly|peacefully|silently)\b'
        accept: You are welcome to stay here.
        reject: You can stay here quietly.
      - id: modalparticle-005
        source: Das ist ja eine Überraschung!
        positive: '^(?!.*\byes\b).*\b(what|quite|such|is|that''s)( \w+)? (a |the )?(\w+ )?surprise\b'
        negative: '\byes\b'
        accept: What a surprise!
        reject: That is yes a surprise!
      - id: modalparticle-006
        source: Gib mir mal das Salz.
        positive: '\b(pass|give|hand)( me)?( over)? the salt\b(?!.*\b(once|times?|sometimes?)\b)'
        negative: '\b(once|times?|sometimes?)\b'
        accept: Pass me the salt, would you?
        reject: Give me the salt once.
      - id: modalparticle-007
        source: Hast du etwa meinen Kuchen gegessen?
        positive: '\b(didn''t|haven''t) (\w+ )?eat\w* my\b|\bdon''t tell me\b|\b(did|have) you (really |actually |seriously |just |by any chance |go and |gone and )?eat\w* my\b'
        negative: '\b(approximately|about|roughly|around|for example|some of)\b'
        accept: Don't tell me you ate my cake!
        reject: Did you eat roughly my cake?
      - id: modalparticle-008
        source: Das Leben ist halt nicht immer fair.
        positive:
          - '\b(just|simply|after all|that''s (life|how|the way)|face it|you know)\b'
          - '\bwhat can you do\b|\bthe (fact|truth) is\b'
        negative: '\b(stop\w*|halt\w*|hold\w*)\b'
        accept: Life just isn't always fair.
        reject: Life is a stop, not always fair.
      - id: modalparticle-009
        source: Setz dich doch zu uns!
        positive: '^(?!but\b|yet\b|however\b).*\b(sit|join|seat)\b(?!.*\b(anyway|however|nevertheless|yet|though)\b)'
        negative: '\b(but|yet|however|nevertheless)\b'
        accept: Why don't you come and sit with us!
        reject: But sit with us nevertheless!
      - id: modalparticle-010
        source: Keine Sorge, das wird schon klappen.
        positive: '(''ll|\bwill|\bgoing to|\bsure to|\bbound to) (all |surely |definitely |certainly )?(work|be (fine|all ?right|okay|OK)|turn out|go (well|fine))\b(?!.*\balready\b)'
        negative: '\b(already|beautifully)\b'
        accept: Don't worry, it will work out.
        reject: Don't worry, it will already work.
      - id: modalparticle-011
        source: Wie spät ist es eigentlich?
        positive: '\b(what time|what''s the time|what is the time|the time)\b(?!.*\b(proper|originally|in reality|real)\b)'
        negative: '\b(proper|properly|originally|in reality|real|actual time)\b'
        accept: What time is it, anyway?
        reject: What time is it in reality?
      - id: modalparticle-012
        source: Du bist vielleicht ein Idiot!
        positive:
          - '\b(what an?|such an?|really|real|complete|total|absolute|some|quite|right) {{few}}(idiot|fool|moron)\b(?<!(maybe|perhaps).*)'
          - '^you idiot\b|\byou (sure|certainly) are an idiot\b'
        negative: '\b(maybe|perhaps|possibly|might|may)\b'
        accept: What an idiot you are!
        reject: Maybe you are an idiot!
      - id: modalparticle-013
        source: Du bist aber groß geworden!
        positive: '^(?!but\b|however\b).*\b(grown|(big|tall)\b)(?!.*\b(however|but)\b)'
        negative: '\b(but|however|nevertheless)\b'
        accept: My, how you have grown!
        reject: But you have become tall!
      - id: modalparticle-014
        source: Wenn ich doch mehr Zeit hätte!
        positive: '\bif (I )?only\b|\bI wish\b'
        negative: '\b(but|yet|however|nevertheless|after all|still|anyway)\b|^If I had more time\W*$'
        accept: If only I had more time!
        reject: If I had more time after all!
      - id: modalparticle-015
        source: Was habe ich nur falsch gemacht?
        positive: '\b(on earth|in the world|whatever|ever|possibly|the hell|the heck|just what|just where|oh,? what)\b|^(what|where) (did|have) I (do|done|go|gone) wrong\W*$'
        negative: '\b(only|merely|solely)\b|\bI just\b'
        accept: What on earth did I do wrong?
        reject: What did I only do wrong?
      - id: modalparticle-016
        source: Mach das ja nicht noch einmal!
        positive: '\b(dare|ever|never|better not|make sure|whatever you do)\b|^(just )?(don''t|do not) (you )?do (that|it|this) again\W*$'
        negative: '\byes\b'
        accept: Don't you dare do that again!
        reject: Yes, don't do that again!
      - id: modalparticle-017
        source: Wie hieß noch gleich dein Nachbar?
        positive: '\b(again|remind me)\b'
        negative: '\b(still|equal\w*|same|immediately|right away|soon|yet)\b'
        accept: What was your neighbour's name again?
        reject: What was your neighbour still called?
      - id: modalparticle-018
        source: Wenn kein Bus fährt, gehen wir eben zu Fuß.
        positive: '\b(just|simply) (have to )?(walk|go)\b|\bhave to (walk|go on foot)\b|\bso be it\b'
        negative: '\b(even|evenly|flat|level|just now|a moment ago|exactly)\b'
        accept: If there is no bus, we will just walk.
        reject: If there is no bus, we will even walk.
      - id: modalparticle-019
        source: Du weißt doch, dass ich keinen Fisch esse.
        positive: '^(?!yet\b|however\b).*\byou (do |already |surely )?know\b(?!,? (yet|however|nevertheless|still)\b)'
        negative: '\b(yet|however|nevertheless|still)\b'
        accept: You know very well that I don't eat fish.
        reject: However, you know that I don't eat fish.
      - id: modalparticle-020
        source: Ob er wohl noch kommt?
        positive: '\b(wonder\w*|do you (think|suppose|reckon))\b|^(will|is|might) he (still|come|ever|be)\b(?!.*\b(well|probably)\b)'
        negative: '\b(well|probably)\b|^(whether|if)\b'
        accept: I wonder if he is still coming.
        reject: Whether he probably still comes?
  - name: Question tag
    description: A tag such as oder, nicht wahr or gell asks for agreement and becomes an English tag that fits the clause.
    if_both: fail
    items:
      - id: qtag-001
        source: Du kommst morgen, oder?
        positive: '(?<=[,.–—-] ?)\b(or )?((aren''t|won''t|are) you|{{right}})\?'
        negative:
          - '(?<=, )\b{{literal}}\?'
          - '(?<=, )\b(?!((aren''t|won''t|are) you)\?)({{aux}}|{{auxnot}}) (he|she|it|we|you|they|I|there)\?'
          - '^You(''re| are)\b.*\bwon''t you\?|^You(''ll| will)\b.*\baren''t you\?'
        accept: You are coming tomorrow, aren't you?
        reject: You are coming tomorrow, or?
      - id: qtag-002
        source: Das Wetter ist herrlich, nicht wahr?
        positive: '(?<=[,.–—-] ?)\b(or )?(isn''t it|is it not|{{right}})\?'
        negative:
          - '(?<=, )\b{{literal}}\?'
          - '(?<=, )\b(?!(isn''t it|is it not|don''t you (think|agree))\?)({{aux}}|{{auxnot}}) (he|she|it|we|you|they|I|there)\?'
        accept: The weather is lovely, isn't it?
        reject: The weather is lovely, not true?
      - id: qtag-003
        source: Anna hat den Schlüssel gefunden, oder?
        positive: '(?<=[,.–—-] ?)\b(or )?((didn''t|hasn''t|did|has) she|{{right}})\?'
        negative:
          - '(?<=, )\b{{literal}}\?'
          - '(?<=, )\b(?!((didn''t|hasn''t|did|has) she)\?)({{aux}}|{{auxnot}}) (he|she|it|we|you|they|I|there)\?'
          - '^Anna found\b.*\bhas(n''t)? she\?|^Anna has\b.*\bdid(n''t)? she\?'
        accept: Anna found the key, didn't she?
        reject: Anna found the key, isn't it?
      - id: qtag-004
        source: Ihr habt keinen Hund, oder?
        positive: '(?<=[,.–—-] ?)\b(or )?((do|have) you|{{right}})\?'
        negative:
          - '(?<=, )\b{{literal}}\?'
          - '(?<=, )\b(?!((do|have) you)\?)({{aux}}|{{auxnot}}) (he|she|it|we|you|they|I|there)\?'
          - '\bdon''t have\b.*\bhave you\?'
        accept: You don't have a dog, do you?
        reject: You don't have a dog, or?
      - id: qtag-005
        source: Paul kann gut schwimmen, gell?
        positive: '(?<=[,.–—-] ?)\b(or )?((can''t|isn''t|doesn''t) he|{{right}})\?'
        negative:
          - '(?<=, )\b{{literal}}\?'
          - '(?<=, )\b(?!((can''t|isn''t|doesn''t) he)\?)({{aux}}|{{auxnot}}) (he|she|it|we|you|they|I|there)\?'
          - '\bcan swim\b.*\b(doesn''t|isn''t) he\?'
        accept: Paul can swim well, can't he?
        reject: Paul can swim well, gell?
      - id: qtag-006
        source: Wir sind zu spät, stimmt's?
        positive: '(?<=[,.–—-] ?)\b(or )?(aren''t we|are we not|{{right}})\?'
        negative:
          - '(?<=, )\b{{literal}}\?'
          - '(?<=, )\b(?!(aren''t we|are we not)\?)({{aux}}|{{auxnot}}) (he|she|it|we|you|they|I|there)\?'
        accept: We are too late, aren't we?
        reject: We are too late, isn't it?
      - id: qtag-007
        source: Die Kinder schlafen schon, ne?
        positive: '(?<=[,.–—-] ?)\b(or )?((aren''t|are) they|{{right}})\?'
        negative:
          - '(?<=, )\b{{literal}}\?'
          - '(?<=, )\b(?!((aren''t|are) they)\?)({{aux}}|{{auxnot}}) (he|she|it|we|you|they|I|there)\?'
        accept: The children are already asleep, aren't they?
        reject: The children are already asleep, don't they?
      - id: qtag-008
        source: Er raucht nicht mehr, oder?
        positive: '(?<=[,.–—-] ?)\b(or )?((does|has|hasn''t|is) he|{{right}})\?'
        negative:
          - '(?<=, )\b{{literal}}\?'
          - '(?<=, )\b(?!((does|has|hasn''t|is) he)\?)({{aux}}|{{auxnot}}) (he|she|it|we|you|they|I|there)\?'
          - '\b(doesn''t|does not) smoke\b.*\b(has|hasn''t|is) he\?'
        accept: He doesn't smoke any more, does he?
        reject: He doesn't smoke any more, or?
      - id: qtag-009
        source: Der Film war spannend, nicht?
        positive: '(?<=[,.–—-] ?)\b(or )?(wasn''t it|was it not|{{right}})\?'
        negative:
          - '(?<=, )\b{{literal}}\?'
          - '(?<=, )\b(?!(wasn''t it|was it not|don''t you (think|agree))\?)({{aux}}|{{auxnot}}) (he|she|it|we|you|they|I|there)\?'
        accept: The film was exciting, wasn't it?
        reject: The film was exciting, not?
      - id: qtag-010
        source: Du wirst mir helfen, nicht wahr?
        positive: '(?<=[,.–—-] ?)\b(or )?((won''t|aren''t) you|will you not|{{right}})\?'
        negative:
          - '(?<=, )\b{{literal}}\?'
          - '(?<=, )\b(?!((won''t|aren''t) you|will you not)\?)({{aux}}|{{auxnot}}) (he|she|it|we|you|they|I|there)\?'
          - '^You(''ll| will)\b.*\baren''t you\?'
        accept: You will help me, won't you?
        reject: You will help me, don't you?
      - id: qtag-011
        source: Ich habe recht, oder etwa nicht?
        positive: '(?<=[,.–—-] ?)\b(or )?((aren''t|am) I( not)?|{{right}})\?'
        negative:
          - '(?<=, )\b(or|or (about|approximately|roughly) not|not true)\?'
          - '(?<=, )\b(?!((aren''t|am) I( not)?)\?)({{aux}}|{{auxnot}}) (he|she|it|we|you|they|I|there)\?'
        accept: I am right, aren't I?
        reject: I am right, or about not?
      - id: qtag-012
        source: Sie sind der neue Arzt, richtig?
        positive: '(?<=[,.–—-] ?)\b(or )?((aren''t|are) you|are you not|{{right}})\?'
        negative:
          - '(?<=, )\b{{literal}}\?'
          - '(?<=, )\b(?!((aren''t|are) you|are you not)\?)({{aux}}|{{auxnot}}) (he|she|it|we|you|they|I|there)\?'
        accept: You are the new doctor, aren't you?
        reject: You are the new doctor, isn't he?
      - id: qtag-013
        source: Es gibt hier einen Aufzug, oder?
        positive: '(?<=[,.–—-] ?)\b(or )?((isn''t|is) there|(don''t|haven''t) (you|they)|{{right}})\?'
        negative:
          - '(?<=, )\b{{literal}}\?'
          - '(?<=, )\b(?!((isn''t|is) there|(don''t|haven''t) (you|they))\?)({{aux}}|{{auxnot}}) (he|she|it|we|you|they|I|there)\?'
          - '^There\b.*\b(don''t|haven''t) (you|they)\?'
        accept: There is a lift here, isn't there?
        reject: There is a lift here, or?
      - id: qtag-014
        source: Lass uns eine Pause machen, ja?
        positive: '(?<=[,.–—-] ?)\b(or )?(shall we|okay|OK|all right|alright|yeah)\?'
        negative:
          - '(?<=, )\b(or|ja)\?'
          - '(?<=, )\b(?!(shall we|okay|OK|all right|alright)\?)({{aux}}|{{auxnot}}) (he|she|it|we|you|they|I|there)\?'
        accept: Let's take a break, shall we?
        reject: Let's take a break, don't we?
      - id: qtag-015
        source: Deine Schwester wohnt in Hamburg, gell?
        positive: '(?<=[,.–—-] ?)\b(or )?((doesn''t|isn''t|does) she|{{right}})\?'
        negative:
          - '(?<=, )\b{{literal}}\?'
          - '(?<=, )\b(?!((doesn''t|isn''t|does) she)\?)({{aux}}|{{auxnot}}) (he|she|it|we|you|they|I|there)\?'
          - '\blives\b.*\bisn''t she\?'
        accept: Your sister lives in Hamburg, doesn't she?
        reject: Your sister lives in Hamburg, isn't it?
      - id: qtag-016
        source: Du hast das nicht ernst gemeint, oder?
        positive: '(?<=[,.–—-] ?)\b(or )?((did|were) you|{{right}})\?'
        negative:
          - '(?<=, )\b{{literal}}\?'
          - '(?<=, )\b(?!((did|were) you)\?)({{aux}}|{{auxnot}}) (he|she|it|we|you|they|I|there)\?'
        accept: You didn't mean that seriously, did you?
        reject: You didn't mean that seriously, didn't you?
      - id: qtag-017
        source: Wir sollten jetzt gehen, oder?
        positive: '(?<=[,.–—-] ?)\b(or )?(shouldn''t we|hadn''t we|{{right}})\?'
        negative:
          - '(?<=, )\b{{literal}}\?'
          - '(?<=, )\b(?!(shouldn''t we|hadn''t we|don''t you (think|agree))\?)({{aux}}|{{auxnot}}) (he|she|it|we|you|they|I|there)\?'
        accept: We should go now, shouldn't we?
        reject: We should go now, or?
      - id: qtag-018
        source: Niemand hat angerufen, oder?
        positive: '(?<=[,.–—-] ?)\b(or )?((did|have|has) (they|anyone|anybody)|{{right}})\?'
        negative:
          - '(?<=, )\b{{literal}}\?'
          - '(?<=, )\b(?!((did|have|has) (they|anyone|anybody))\?)({{aux}}|{{auxnot}}) (he|she|it|we|you|they|I|there)\?'
        accept: Nobody called, did they?
        reject: Nobody called, or?
      - id: qtag-019
        source: Mach bitte das Fenster zu, ja?
        positive: '(?<=[,.–—-] ?)\b(or )?((will|would|could|can|won''t) you|okay|OK|all right|alright|yeah)\?'
        negative:
          - '(?<=, )\b(or|ja)\?'
          - '(?<=, )\b(?!((will|would|could|can|won''t) you|okay|OK|all right|alright)\?)({{aux}}|{{auxnot}}) (he|she|it|we|you|they|I|there)\?'
        accept: Please close the window, will you?
        reject: Please close the window, don't you?
      - id: qtag-020
        source: Deine Eltern waren schon mal in Japan, nicht wahr?
        positive: '(?<=[,.–—-] ?)\b(or )?((haven''t|weren''t|didn''t) they|have they not|{{right}})\?'
        negative:
          - '(?<=, )\b{{literal}}\?'
          - '(?<=, )\b(?!((haven''t|weren''t|didn''t) they|have they not)\?)({{aux}}|{{auxnot}}) (he|she|it|we|you|they|I|there)\?'
          - '\bhave (already )?(been|visited)\b.*\b(weren''t|didn''t) they\?'
        accept: Your parents have been to Japan before, haven't they?
        reject: Your parents have been to Japan before, isn't it?
