pair: de-en
category: Verb valency
ignore_case: true
define:
  det: 'the|an?|this|that|these|those|his|her|my|your|our|their|its'
  few: '(?:[\w'']+,? ){0,3}'
  self: 'itself|themselves|oneself|himself|herself'
  easy: 'easy|easily|with ease|effortless\w*|simple|readily'
  hard: 'hard|difficult\w*|tough|tricky|not easy|not easily'
  well: 'well|nicely|great|wonderful\w*|beautiful\w*|excellent\w*|superb\w*|brilliant\w*|smooth\w*|fantastic\w*|marvell?ous\w*|splendid\w*'
  no: 'not|cannot|\w+n''t|never|no longer|impossible'
  end: '(?=\W*$)'
phenomena:
  - name: Case government
    description: The German verb takes another case or preposition than its English counterpart.
    items:
      - id: case-001
        source: Der Zeuge widersprach dem Anwalt.
        positive: '\b(contradict\w*|disagree\w* with|challenged|disputed|objected to|took issue with) (what )?{{det}} (lawyer|attorney|counsel|solicitor|barrister)\b'
        negative: '\bcontradict\w* (to|with|against|the witness)\b'
        accept: The witness contradicted the lawyer.
        reject: The witness contradicted to the lawyer.
      - id: case-002
        source: Wir warten seit einer Stunde auf den Bus.
        positive: '\bwait\w* {{few}}{{few}}for (the|our) bus\b|\bawait\w* the bus\b'
        negative: '\bwait\w* ((at|upon|onto|to) )?the bus\b(?! stop)'
        accept: We have been waiting for the bus for an hour.
        reject: We have been waiting at the bus for an hour.
      - id: case-003
        source: Der Hund folgte dem Kind bis zur Schule.
        positive: '\b(follow\w*|trail\w*) (after |behind )?the (child|kid)\b|\bfollowed {{few}}by the dog\b'
        negative: '\bfollow\w* (to the (child|kid)|the dog)\b'
        accept: The dog followed the child all the way to school.
        reject: The dog followed to the child all the way to school.
      - id: case-004
        source: Sie gratulierte ihrem Bruder zur Beförderung.
        positive: '\bcongratulat\w* her brother (on|upon|for)\b|\bcongratulations {{few}}on\b'
        negative: '\bcongratulated to\b|\bbrother (to|at|with) (the|his) promotion\b'
        accept: She congratulated her brother on his promotion.
        reject: She congratulated her brother to his promotion.
      - id: case-005
        source: Mein Sohn interessiert sich für Dinosaurier.
        positive:
          - '\b(interest(ed|s)? in|into|keen on|fascinated (by|with)) dinosaurs\b|\bdinosaurs interest\b'
          - '\b(loves|likes|passionate about|crazy about) dinosaurs\b'
        negative: '\binterest\w* (himself )?(for|about|on|at)\b'
        accept: My son is interested in dinosaurs.
        reject: My son is interested for dinosaurs.
      - id: case-006
        source: Das Ergebnis hängt vom Wetter ab.
        positive: '\b(depend\w*|hinge\w*|contingent|relies) (up)?on\b|\bdetermined by\b'
        negative: '\b(depend\w*|hang\w*) (off )?(from|of)\b'
        accept: The result depends on the weather.
        reject: The result depends from the weather.
      - id: case-007
        source: Die Stadt gedachte der Opfer des Krieges.
        positive: '\b(commemorat\w*|remember\w*|hono(u)?r\w*|tribute to|homage to|respects to|memory of) (the |its )?(war(''s)? )?(victims|dead|those)\b'
        negative: '\b(commemorated|remembered) (of|to|on|about)\b'
        accept: The city commemorated the victims of the war.
        reject: The city commemorated of the victims of the war.
      - id: case-008
        source: Der Kassierer wurde des Diebstahls beschuldigt.
        positive: '\baccused (the \w+ )?of\b|\bcharged with\b|\bblamed for\b'
        negative: '\baccused (for|with|about|the theft|theft)\b|\bblamed of\b'
        accept: The cashier was accused of theft.
        reject: The cashier was accused for theft.
      - id: case-009
        source: Ich habe die ganze Nacht an dich gedacht.
        positive: '\b(thought|thinking) {{few}}(of|about) you\b|\bon my mind\b'
        negative: '\b(thought|thinking) (on|at|to|in) you\b'
        accept: I thought about you all night.
        reject: I thought at you all night.
      - id: case-010
        source: Das Team besteht aus fünf Ärzten.
        positive: '\b(consists of|made up of|composed of|comprised of|comprises|has|there are) (five|5)\b|\bmake up the team\b'
        negative: '\b(consists|exists) (from|out|in|five)\b|\bexists of\b'
        accept: The team consists of five doctors.
        reject: The team consists from five doctors.
      - id: case-011
        source: Er bat seine Nachbarin um Hilfe.
        positive: '\b(ask|begg?)\w* his (\w+ )?neighbou?r (for|to help)\b|\b(asked for|requested|sought) (help from|assistance from|his neighbou?r''s)\b|\bturned to his neighbou?r for\b'
        negative: '\b(about|around|after) help\b|\basked to his\b|\bneighbou?r help\b'
        accept: He asked his neighbour for help.
        reject: He asked his neighbour about help.
      - id: case-012
        source: Meine Großmutter leidet an Diabetes.
        positive: '\b(suffer\w* (from|with)|has( got)?|living with) diabetes\b|\bdiabetic\b'
        negative: '\bsuffer\w* (on|at|of|under|in|by)\b'
        accept: My grandmother suffers from diabetes.
        reject: My grandmother suffers on diabetes.
      - id: case-013
        source: Paul hat sich in seine Kollegin verliebt.
        positive: '\bin love with\b|\b(fell|fallen) for\b'
        negative: '\bin love (in|into|to|on|of)\b'
        accept: Paul has fallen in love with his colleague.
        reject: Paul has fallen in love in his colleague.
      - id: case-014
        source: Die Küche riecht nach frischem Brot.
        positive: '\b(smell\w*|scent|aroma) (of|like) fresh\w*|\bsmell fresh\w*'
        negative: '\bsmell\w* (after|to|for|according|from)\b'
        accept: The kitchen smells of fresh bread.
        reject: The kitchen smells after fresh bread.
      - id: case-015
        source: Zweihundert Läufer nahmen an dem Rennen teil.
        positive: '\b(part|participat\w*|competed|ran) in (the|this|that)\b|\b(entered|joined|ran) the race\b'
        negative: '\b(part|participated) (on|at|to|of|the)\b'
        accept: Two hundred runners took part in the race.
        reject: Two hundred runners took part on the race.
      - id: case-016
        source: Das Schiff näherte sich langsam dem Hafen.
        positive: '\b(approach\w*|near\w*|(close\w*|nearer|near) to|closed in on|towards?) (the )?(port|harbou?r)\b'
        negative: '\bapproach(ed|ing) (slowly )?(to|itself|at)\b'
        accept: The ship slowly approached the harbour.
        reject: The ship slowly approached to the harbour.
      - id: case-017
        source: Glaubst du wirklich an Gespenster?
        positive: '\bbelieve in\b|\b(believe|think) (that )?(ghosts (exist|are real)|there are ghosts)\b'
        negative: '\bbelieve (on|at|to|of|about)\b|\bbelieve ghosts{{end}}'
        accept: Do you really believe in ghosts?
        reject: Do you really believe on ghosts?
      - id: case-018
        source: Dieses Lied erinnert mich an meine Kindheit.
        positive: '\b(reminds me|think|memories|reminder|reminiscent) (of|about|from) my\b|\bback (to )?(my )?childhood\b'
        negative: '\breminds me (on|at|to|my)\b|\bremembers me\b'
        accept: This song reminds me of my childhood.
        reject: This song reminds me on my childhood.
      - id: case-019
        source: Dem Mädchen gehört das rote Fahrrad.
        positive: '\bbelongs to the (little )?girl\b|\bgirl (owns|is the owner)\b|\bis the girl''s\b|\bowned by the girl\b'
        negative: '\bgirl belongs\b|\bbelongs the girl\b'
        accept: The red bicycle belongs to the girl.
        reject: The girl belongs to the red bicycle.
      - id: case-020
        source: Der Mieter drohte dem Hausmeister mit einer Klage.
        positive: '\b(tenant|renter) threatened (to (sue|take) |(a lawsuit|legal action) against )?the (care|jani|super|build|prop|cust|conc)\w*'
        negative: '\bthreatened to the\b|\bthreatened the (tenant|renter)\b'
        accept: The tenant threatened the caretaker with a lawsuit.
        reject: The tenant threatened to the caretaker with a lawsuit.
  - name: Passive voice
    description: A passive with werden or bekommen keeps its roles and is not read as an active, a future or "become".
    items:
      - id: passive-001
        source: Der Briefträger wurde von einem Hund gebissen.
        positive: '\b(was|got|been) bit(ten)? by a dog\b|\bdog (has )?bit(ten)? the\b'
        negative: '\bbit(ten)? a dog\b|\bbecame\b|\bbitten (from|of)\b|\bdog was bitten\b'
        accept: The postman was bitten by a dog.
        reject: The postman bit a dog.
      - id: passive-002
        source: Die Brücke wird gerade repariert.
        positive:
          - '\b(being|getting) (repaired|fixed|mended)\b|\bunder(going)? repairs?\b|\bare {{few}}(repairing|fixing)\b'
          - '\b(repairs|work) {{few}}(under ?way|carried out|in progress)\b'
        negative: '\b(is|will be|has|was|becomes) (just |currently |now )?(been )?(repaired|repairing|fixed)\b'
        accept: The bridge is being repaired.
        reject: The bridge has just been repaired.
      - id: passive-003
        source: Das Gemälde ist letzte Nacht gestohlen worden.
        positive: '\b(was|got|been) (stolen|taken)\b|\b(someone|somebody|thieves) stole\b'
        negative: '\b(is|has|became|become|will be) stolen\b|\b(painting|picture) stole\b'
        accept: The painting was stolen last night.
        reject: The painting is stolen last night.
      - id: passive-004
        source: Dem Verletzten wurde sofort geholfen.
        positive:
          - '\b(was|were) (\w+ ){0,2}(helped|assisted|aided|attended|treated|given)\b|\b(received|got) (immediate\w* )?(help|assistance|aid)\b|\b(help|assistance|aid) was\b'
          - '\b(they|people|someone) (\w+ )?helped the\b|\bhelp (came|arrived)\b'
        negative: '\b(injured|man|person|victim|party) (immediately )?helped\b|\bbecame\b'
        accept: The injured man was helped immediately.
        reject: The injured man helped immediately.
      - id: passive-005
        source: Auf der Hochzeit wurde bis zum Morgen getanzt.
        positive: '\bthere was dancing\b|\b(people|they|everyone|everybody|guests|we) (were |kept )?danc\w*|\bdancing {{few}}(went|continued|lasted|carried)\b'
        negative: '\b(was|became) danced\b|\bit danced\b'
        accept: At the wedding there was dancing until morning.
        reject: At the wedding it was danced until morning.
      - id: passive-006
        source: Die Kinder werden jeden Tag von ihrem Opa abgeholt.
        positive: '\b(are|get) (picked up|collected|fetched) {{few}}by\b|\bgrand\w+ (picks|collects|fetches)\b'
        negative: '\b(children|kids) (will )?(pick|collect|fetch)\b|\b(up|collected|fetched) {{few}}from their\b'
        accept: The children are picked up by their grandpa every day.
        reject: The children will pick up their grandpa every day.
      - id: passive-007
        source: Die Rechnung muss bis Freitag bezahlt werden.
        positive:
          - '\b(must|has to|needs to|is to) be (paid|settled|made)\b|\b(is due|payable)\b|\b(you|we) (must|have to|need to) pay\b'
          - '\bpayment\b.*\bis required\b'
        negative: '\b(bill|invoice) (must|has to) (pay|have|become)\b|\bwill be paid\b'
        accept: The bill must be paid by Friday.
        reject: The bill must pay by Friday.
      - id: passive-008
        source: Sie bekam von ihrer Tante ein Fahrrad geschenkt.
        positive: '\bwas (given|gifted|presented)\b|\b(got|received) a (bike|bicycle)\b|\baunt (gave|gifted|got)\b'
        negative: '\bshe (gave|gifted|became)\b|\baunt (was given|received)\b'
        accept: She was given a bicycle by her aunt.
        reject: She gave her aunt a bicycle.
      - id: passive-009
        source: Das Haus war schon vor dem Krieg verkauft worden.
        positive: '\b(had (already )?been|was) (already )?sold\b'
        negative: '\b(had|has) (already )?(sold|become)\b|\bwas (already )?been\b|\bwas (already )?(being sold|selling)\b'
        accept: The house had been sold before the war.
        reject: The house was being sold before the war.
      - id: passive-010
        source: Die Gewinner werden morgen benachrichtigt werden.
        positive: '\b(will|to|shall) be (notified|informed|contacted|told|announced)\b|\bwe(''ll| will) (notify|inform|contact)\b'
        negative: '\bwinners will (notify|inform|become)\b|\b(were|been) (notified|informed)\b'
        accept: The winners will be notified tomorrow.
        reject: The winners will notify us tomorrow.
      - id: passive-011
        source: Das Dorf wurde durch ein Erdbeben zerstört.
        positive: '\b(was|been|got) (destroyed|devastated|wrecked|flattened) (by|in)\b|\bearthquake destroyed\b'
        negative: '\bdestroyed (through|an earthquake)\b|\bbecame\b|\b(is|will be) destroyed\b'
        accept: The village was destroyed by an earthquake.
        reject: The village became destroyed through an earthquake.
      - id: passive-012
        source: Mir wurde gesagt, dass der Zug ausfällt.
        positive:
          - '\bI( was|''ve been| have been| had been| got) (told|informed|advised)\b|\b(they|someone|somebody) told me\b'
          - '\bI(''ve| have)? heard\b'
        negative: '\bI (told|said|was said)\b|\b(me|it) was (said|told)\b'
        accept: I was told that the train is cancelled.
        reject: I said that the train is cancelled.
      - id: passive-013
        source: Von wem wurde dieser Roman geschrieben?
        positive: '\bwho (wrote|authored|is the author|was the author)\b|\bby whom was\b|\bwas {{few}}written by\b'
        negative: '\b(from|of|about|for|to) whom\b|\bwritten (from|of|about|for)\b|\bnovel write\b'
        accept: Who was this novel written by?
        reject: From whom was this novel written?
      - id: passive-014
        source: Hier darf nicht geraucht werden.
        positive: '\bsmoking (here )?(is not|isn''t|is prohibited|is forbidden|is banned)\b|\bno smoking\b|\b(you|one|people)(''re)? {{few}}\w*(not|n''t) {{few}}smoke\b|\b(allowed|permitted|forbidden) to smoke\b'
        negative: '\b(be|become|get) smoked\b'
        accept: Smoking is not allowed here.
        reject: It must not be smoked here.
      - id: passive-015
        source: Der Fehler hätte vermieden werden können.
        positive: '\b(could|might)( have|''ve) been (avoided|prevented)\b|\b(avoidable|preventable)\b|\bbeen possible to avoid\b'
        negative: '\b(mistake|error) could have avoided\b|\b(can|could|would) be avoided\b|\bbecome\b'
        accept: The mistake could have been avoided.
        reject: The mistake could have avoided it.
      - id: passive-016
        source: Ihm wurde nach zehn Jahren gekündigt.
        positive:
          - '\bhe( was| got| has been|''s been) (fired|dismissed|sacked|let go|laid off|terminated|given|made redundant)\b|\bwas terminated\b|\b(fired|dismissed|sacked) him\b'
          - '\blost his job\b|\b(gave him|received) (his )?notice\b|\b(let|laid) him (go|off)\b'
        negative: '\b(quit|resigned|gave (his )?notice|him was)\b'
        accept: He was dismissed after ten years.
        reject: He resigned after ten years.
      - id: passive-017
        source: Anna wurde von Peter zum Essen eingeladen.
        positive: '\bAnna (was|has been|got) (invited|asked|treated|taken) {{few}}(\w+ )?by Peter\b|\bPeter (has )?(invited|asked|treated|took) Anna\b'
        negative: '\bAnna (has )?invited\b|\bPeter was invited\b|\bfrom Peter\b|\bbecame\b'
        accept: Anna was invited to dinner by Peter.
        reject: Anna invited Peter to dinner.
      - id: passive-018
        source: In der Schweiz werden vier Sprachen gesprochen.
        positive:
          - '\b(are|languages) spoken\b|\b(people|they|Swiss) {{few}}speak\b|\bspoken languages\b'
          - '\bSwitzerland has four\b'
        negative: '\bwill\b|\blanguages (speak|are speaking)\b|\bbecome\b'
        accept: Four languages are spoken in Switzerland.
        reject: Four languages will be spoken in Switzerland.
      - id: passive-019
        source: Niemand möchte gern belogen werden.
        positive:
          - '\b(be|being|get|getting) (lied to|deceived|told lies)\b'
          - '\b(people|others|someone) (to )?(lie|lies|lying) to them\b'
        negative: '\b(to lie|lying|become)\b(?! to them)|\blied{{end}}'
        accept: Nobody likes being lied to.
        reject: Nobody likes to lie.
      - id: passive-020
        source: Der Patient bekommt morgen den Verband gewechselt.
        positive: '\b(have|having|get|gets|getting|has) {{det}} (bandage|dressing)s? (changed|replaced)\b|\b(be|being) (changed|replaced)\b'
        negative: '\bpatient (will change|changes|is changing|becomes)\b|\bchanged (bandage|dressing)\b'
        accept: The patient will have his bandage changed tomorrow.
        reject: The patient will change his bandage tomorrow.
  - name: Mediopassive voice
    description: A verb with sich or sich lassen has a passive sense; the subject does not act on itself.
    negative: '\b{{self}}\b|\b(lets?|leaves?) (be|easily|not)\b'
    items:
      - id: mediopassive-001
        source: Der neue Roman verkauft sich gut.
        positive:
          - '\b(sells|selling|doing) (\w+ly |very )?{{well}}\b|\bgood seller\b'
          - '\bsales {{few}}{{few}}(good|strong|brisk)\b|\b(good|strong|brisk) sales\b|\bselling (strongly|briskly)\b'
        accept: The new novel is selling well.
        reject: The new novel sells itself well.
      - id: mediopassive-002
        source: Das Fenster lässt sich nicht öffnen.
        positive:
          - '\b{{no}} (be opened|open|to open)\b(?! itself)'
          - '\b(can''t|cannot) get the window (to )?open\b|\bis (stuck|jammed)\b'
        accept: The window cannot be opened.
        reject: The window does not let itself open.
      - id: mediopassive-003
        source: Dieser Stoff wäscht sich leicht.
        positive: '\b{{easy}} (to wash|to launder|to clean|washed|washable)\b|\b(washes|be washed) (very )?({{easy}}|well)\b'
        accept: This fabric is easy to wash.
        reject: This fabric washes itself easily.
      - id: mediopassive-004
        source: Der Artikel liest sich wie ein Krimi.
        positive: '\breads (just )?(like|as)\b|\blike reading\b'
        accept: The article reads like a thriller.
        reject: The article reads itself like a thriller.
      - id: mediopassive-005
        source: Das Auto fährt sich sehr angenehm.
        positive:
          - '\b(drives|handles|rides) (very|really|so|{{well}}|pleasantly|comfortably)\b|\b(pleasant|comfortable|pleasure|nice|enjoyable|joy) (car )?to drive\b|\b(pleasant|comfortable|smooth) (ride|drive)\b'
          - '\bdriving (the|this) car is\b'
        accept: The car is very pleasant to drive.
        reject: The car drives itself very pleasantly.
      - id: mediopassive-006
        source: Auf dieser Matratze schläft es sich wunderbar.
        positive: '\b(you|one|I|people) (can )?(sleeps?|gets? a)\b|\bto sleep on\b|\bsleeping on\b|\bnight''s sleep\b|\bfor sleeping\b'
        negative: '\b(it|mattress) (sleeps|is sleeping)\b|\b{{self}}\b'
        accept: This mattress is wonderful to sleep on.
        reject: It sleeps itself wonderfully on this mattress.
      - id: mediopassive-007
        source: Das Problem lässt sich leicht lösen.
        positive: '\b{{easy}} (to (re)?solve|to fix|(re)?solved|fixed|solvable)\b(?! itself)|\bbe ((re)?solved|fixed)\b|\beasy (solution|fix)\b'
        accept: The problem can be solved easily.
        reject: The problem easily solves itself.
      - id: mediopassive-008
        source: Weiches Brot schneidet sich schlecht.
        positive:
          - '\b({{hard}}|easy) to (cut|slice)\b|\b(cut|slice)s? (very )?(well|badly|poorly|easily)\b'
          - '\b(cutting|slicing) soft bread is\b'
        accept: Soft bread is hard to cut.
        reject: Soft bread cuts itself badly.
      - id: mediopassive-009
        source: In Wien lebt es sich gut.
        positive: '\b(life|living) (in Vienna )?is\b|\b(place|city|good|nice) to live\b|\b(you|one|people) (can )?lives?\b|\bquality of life\b'
        negative: '\b(it|Vienna) (lives|is living)\b|\b{{self}}\b'
        accept: Life is good in Vienna.
        reject: It lives well in Vienna.
      - id: mediopassive-010
        source: Sein Name spricht sich schwer aus.
        positive:
          - '\b({{hard}}|easy) (one |name )?to (pronounce|say)\b(?! itself)'
          - '\bpronouncing his name is\b|\b(trouble|difficulty|struggle) (pronouncing|to pronounce)\b'
        negative: '\b{{self}}\b|\b(speaks|pronounces)\b'
        accept: His name is hard to pronounce.
        reject: His name pronounces itself with difficulty.
      - id: mediopassive-011
        source: Der Tisch lässt sich in Sekunden zusammenklappen.
        positive: '\bcan be (\w+ly )?(folded|collapsed)\b|\b(folds|collapses|can fold)\b(?! itself)|\b(foldable|collapsible)\b|\bseconds to fold\b'
        accept: The table can be folded up in seconds.
        reject: The table folds itself up in seconds.
      - id: mediopassive-012
        source: Mit diesem Stift schreibt es sich gut.
        positive: '\bpen writes (\w+ly |very )?{{well}}\b|\bto write with\b|\b(good|nice|great) for writing\b|\b(you|one) (can )?writes?\b|\b(easy|nice) to write\b|\bwriting with\b'
        negative: '\bit (writes|is written)\b|\b{{self}}\b'
        accept: This pen is good to write with.
        reject: It writes itself well with this pen.
      - id: mediopassive-013
        source: Solche Unfälle lassen sich nicht immer vermeiden.
        positive: '\bbe (avoided|prevented)\b|\b(un)?(avoidable|preventable)\b|\b(possible to|you can''t always) (avoid|prevent)\b'
        negative: '\b{{self}}\b|\bdo(n''t| not) always (avoid|let)\b'
        accept: Such accidents cannot always be avoided.
        reject: Such accidents do not always avoid themselves.
      - id: mediopassive-014
        source: Die Schuhe tragen sich sehr bequem.
        positive: '\b(are|feel) (\w+ )?(comfortable|comfy)\b|\bwear (very |really )?comfortably\b'
        negative: '\b{{self}}\b|\bcarry\b|\beach other\b'
        accept: The shoes are very comfortable to wear.
        reject: The shoes wear themselves very comfortably.
      - id: mediopassive-015
        source: Dieses Wort schreibt sich mit zwei s.
        positive: '\b(spelled|spelt|written) with\b|\byou (spell|write)\b|\bword has\b'
        negative: '\b{{self}}\b|\bword (writes|spells)\b'
        accept: This word is spelled with a double s.
        reject: This word writes itself with a double s.
      - id: mediopassive-016
        source: Kleine Wohnungen vermieten sich schneller als große.
        positive:
          - '\b(rent|let|lease|rented|leased)( out)? (faster|more|quicker|quickly|sooner)\b|\b(easier|quicker|faster) to (rent|let|lease)\b|\bfind tenants\b'
          - '\b(snapped up|taken|go) (faster|more quickly|quicker)\b'
        accept: Small flats rent out faster than large ones.
        reject: Small flats rent themselves faster than large ones.
      - id: mediopassive-017
        source: Der Schaden ließ sich nicht mehr reparieren.
        positive: '(?<!itself )\bbe (repaired|fixed|undone|mended)\b|\bbeyond repair\b|\b(irreparable|\w*repairable|fixable)\b|\b(im)?possible to (repair|fix)\b'
        accept: The damage could no longer be repaired.
        reject: The damage no longer let itself be repaired.
      - id: mediopassive-018
        source: Das sagt sich so leicht.
        positive: '\beas(y|ily|ier) (enough |thing )?(for you )?(to say|said)\b'
        negative: '\b{{self}}\b|\bsays\b'
        accept: That is easy to say.
        reject: That says itself so easily.
      - id: mediopassive-019
        source: Bei dieser Hitze arbeitet es sich schlecht.
        positive: '\b({{hard}}|easy) to (work|get)\b|\b(working|work) {{few}}(is|isn''t)\b|\b(you|one|people) {{few}}works?\b|\bmakes (work|working)\b'
        negative: '\bit (works|is working|doesn''t work|does not work)\b|\b{{self}}\b'
        accept: It is hard to work in this heat.
        reject: It works badly in this heat.
      - id: mediopassive-020
        source: Die Software bedient sich ganz intuitiv.
        positive: '\bintuitive\b|\b(be|is) (operated|used) {{few}}intuitively\b'
        negative: '\b{{self}}\b|\b(serves|helps|uses)\b'
        accept: The software is very intuitive to use.
        reject: The software serves itself quite intuitively.
  - name: Resultative
    description: An adjective or phrase names the state that the action brings about, not its manner.
    items:
      - id: resultative-001
        source: Der Kellner wischte den Tisch sauber.
        positive:
          - '\bwiped (the table (clean|down|off)|(clean|down|off) the table)\b|\bcleaned (off )?the table\b'
          - '\buntil it was clean\b'
        negative: '\bcleanly\b|\bthe clean table\b'
        accept: The waiter wiped the table clean.
        reject: The waiter wiped the table cleanly.
      - id: resultative-002
        source: Wir haben die Tür grün gestrichen.
        positive:
          - '\bpainted the door (in )?green\b|\bpainted green\b'
          - '\bdoor {{few}}{{few}}green paint\b'
        negative: '\bgreen door\b|\bgreenly\b'
        accept: We painted the door green.
        reject: We painted the green door.
      - id: resultative-003
        source: Die Gäste haben den Kühlschrank leer gegessen.
        positive:
          - '\b(emptied|(cleaned|cleared) out)\b|\b(ate|eaten) (up )?(everything|all)\b|\b(ate|eaten) the (fridge|refrigerator) (empty|bare|clean)\b'
          - '\b(ate|eaten) their way through\b|\b(entire|whole) contents\b'
        negative: '\bempty (fridge|refrigerator)\b|\bemptily\b|\b(fridge|refrigerator){{end}}(?<=(ate|eaten) the \w+)'
        accept: The guests ate everything in the fridge.
        reject: The guests ate the empty fridge.
      - id: resultative-004
        source: Die Fans schrien sich heiser.
        positive:
          - '\bthemselves hoarse\b|\b(until|till) {{few}}(hoarse|voices)\b'
          - '\b(went|got|became|grew) hoarse\b|\bhoarse from\b'
        negative: '\bhoarsely\b|\b(at )?each other\b|\b(screamed|shouted) hoarse\b'
        accept: The fans shouted themselves hoarse.
        reject: The fans shouted hoarsely.
      - id: resultative-005
        source: Der Schmied hämmerte das Blech flach.
        positive: '\b(hammered|beat|pounded) {{few}}(\w+ )?flat\b(?! (sheet|metal|plate|tin))|\bflatten\w*'
        negative: '\bflatly\b|\bthe flat\b'
        accept: The smith hammered the metal sheet flat.
        reject: The smith hammered the flat metal sheet.
      - id: resultative-006
        source: Der Prinz küsste die Prinzessin wach.
        positive: '\bkissed the princess awake\b|\b(woke|awoke|awakened|wakened|roused)\b.*\bkiss\w*|\bkiss\w*.*\b(woke|awoke|awakened|wake|waking)\b'
        negative: '\b(awake|waking|wakeful) princess\b|\bwhile\b|\b(wakefully|alertly)\b'
        accept: The prince kissed the princess awake.
        reject: The prince kissed the princess while awake.
      - id: resultative-007
        source: Das Baby weinte sich in den Schlaf.
        positive: '\bcried (it|him|her|them)sel\w+ to sleep\b|\b(until|till) \w+ (fell|went)\b'
        negative: '\bin (its|his|her|the|their) sleep\b'
        accept: The baby cried itself to sleep.
        reject: The baby cried in its sleep.
      - id: resultative-008
        source: Die Polizei trat die Tür auf.
        positive: '\bkicked (the door (open|in|down)|(open|in|down) the door)\b'
        negative: '\b(stepped|appeared|performed|entered)\b|\bkicked (on |at )?the (open )?door( up)?{{end}}'
        accept: The police kicked the door open.
        reject: The police stepped on the door.
      - id: resultative-009
        source: Sie rubbelte ihre Haare mit einem Handtuch trocken.
        positive: '\bher hair dry\b|\bdried (off )?her hair\b|\bto dry (it|her hair)\b|\buntil it was dry\b'
        negative: '\bdr[yi]ly\b|\bdry (hair|towel)\b'
        accept: She rubbed her hair dry with a towel.
        reject: She rubbed her dry hair with a towel.
      - id: resultative-010
        source: Er hat sich fast zu Tode gearbeitet.
        positive: '\bworked himself {{few}}(to death|into (the|an early) (grave|ground))\b|\bkilled himself\b|\bdied (from|of) overwork\w*'
        negative: '\bworked (almost |nearly )?(to|until|till) (his )?death\b|\bdeadly\b'
        accept: He almost worked himself to death.
        reject: He worked almost until his death.
      - id: resultative-011
        source: Die Mutter sang das Kind in den Schlaf.
        positive: '\b(sang|sung|lulled) (the|her) (child|baby|kid) to sleep\b|\buntil {{few}}(fell|went)\b'
        negative: '\bin (its|his|her|the|their) sleep\b'
        accept: The mother sang the child to sleep.
        reject: The mother sang to the child in its sleep.
      - id: resultative-012
        source: Ich habe mir die Füße wund gelaufen.
        positive:
          - '\b(walked|ran|run) my feet (sore|raw)\b|\b(until|till|so much( that)?) my feet\b|\bfrom {{few}}(walking|running)\b|\bmade my feet sore\b'
          - '\bwalked {{few}}(blisters|footsore)\b'
        negative: '\b(with|on) (my )?sore feet\b|\bsorely\b|\b(walked|ran) my sore\b'
        accept: I walked until my feet were sore.
        reject: I walked with sore feet.
      - id: resultative-013
        source: Der Hund bellte die Nachbarn wach.
        positive: '\bbarked the neighbou?rs awake\b|\b(woke|awoke|awakened|waking|wake|roused) (up )?the neighbou?rs\b|\bneighbou?rs (woke|were (a)?woken)\b'
        negative: '\bbarked at the (\w+ )?neighbou?rs( awake)?{{end}}'
        accept: The dog woke the neighbours with its barking.
        reject: The dog barked at the awake neighbours.
      - id: resultative-014
        source: Er trank das Glas in einem Zug leer.
        positive: '\b(emptied|drained|downed|finished|knocked back)\b|\bdrank (down )?the (whole|entire)\b|\bglass (dry|empty)\b'
        negative: '\bempty glass\b|\bemptily\b'
        accept: He drained the glass in one go.
        reject: He drank the empty glass in one go.
      - id: resultative-015
        source: Der See ist über Nacht fest gefroren.
        positive: '\b(froze|frozen) (over )?(completely )?(solid|hard)\b|\b(froze|frozen) over\b(?! night)'
        negative: '\b(firmly|tightly|fixed|fast)\b'
        accept: The lake froze solid overnight.
        reject: The lake froze tightly overnight.
      - id: resultative-016
        source: Die Kinder haben das Gras platt getreten.
        positive: '\b(trampl\w*|flatten\w*)\b(?! (on )?the flat)|\bgrass (flat|down)\b|\b(trod\w*|stamped|stomped) down\b'
        negative: '\bflatly\b|\bflat grass\b'
        accept: The children trampled the grass flat.
        reject: The children stepped on the flat grass.
      - id: resultative-017
        source: Koch die Eier bitte hart.
        positive: '\bhard[- ]boil\w*|\b(boil|cook) the eggs hard\b|\b(until|till) {{few}}hard\b'
        negative: '\bhard eggs\b|\b(hardly|harshly|vigorously)\b'
        accept: Please hard-boil the eggs.
        reject: Please boil the hard eggs.
      - id: resultative-018
        source: Der Jäger schoss den Wolf tot.
        positive: '\bshot the wolf (dead|to death)\b|\bshot dead\b|\bkill\w* (the wolf|it)\b|\bfatally shot\b'
        negative: '\bdead wolf\b|\bdeadly\b|\bshot at\b'
        accept: The hunter shot the wolf dead.
        reject: The hunter shot the dead wolf.
      - id: resultative-019
        source: Vor der Reise strich sie ihr Kleid glatt.
        positive: '\bsmooth(ed|ened)\b|\bstraightened\b|\bdress (smooth|flat)\b'
        negative: '\bsmoothly\b|\bsmooth dress\b|\bpainted\b'
        accept: Before the journey she smoothed down her dress.
        reject: Before the journey she stroked her dress smoothly.
      - id: resultative-020
        source: Wir haben uns an Kirschen satt gegessen.
        positive: '\bour fill\b|\b(until|till) we\b|\b(stuffed|gorged|filled) (ourselves|up|on)\b|\bourselves full\b|\bheart\S* content\b|\bas many cherries as\b'
        negative: '\b(ate|eaten) (full|ourselves (on|at))\b|\bfull cherries\b|\bfully\b|\b(while|when) (we were )?full\b'
        accept: We ate our fill of cherries.
        reject: We ate cherries when we were full.
