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
  adds_no_negation: '^(?!.*(\b(not|never|cannot|no longer)\b|n''t\b)(?! (I|you|he|she|it|we|they)\?)).+'
  keeps_negation: '\b(not|no|never|cannot|nobody|none|nothing|nor|without|only|unless|hardly|un(?!der)\w{4,}|im\w{4,}|irr\w+|inevitab\w+|(fail|refus|den[iy]|dislik|distrust|mistrust|forb|prohibit|bann|barr|hate|lack|ignor)\w*|ruled out|out of the question|off|too|beyond|past|stuck|jammed|stranger|free|stay|remain|enough|perfect|f[a-z]+less|bound to|helped|under no|\w+n''t)\b'
phenomena:
  - name: Case government
    description: The German verb takes another case or preposition than its English counterpart.
    items:
      - id: case-001
        source: Der Zeuge widersprach dem Anwalt.
        if_both: fail
        positive:
          - '\b(contradict\w*|disagree\w* with|challenged|disputed|objected to|took issue with) (what )?{{det}} (lawyer|attorney|counsel|solicitor|barrister)\b'
          - '\b((contradict\w*|disagree\w*|refut\w+|rebutt\w+|countered|disput\w+|gainsaid|challeng\w+) ((with )?(the|what)|counsel)(?! witness)|contradicted by the witness)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bcontradict\w* (to|with|against|the witness)\b'
          - '\b(by the (lawyer|attorney))\b'
        accept: The witness contradicted the lawyer.
        reject: The lawyer contradicted the witness.
      - id: case-002
        source: Wir warten seit einer Stunde auf den Bus.
        positive:
          - '\bwait\w* {{few}}{{few}}for (the|our) bus\b|\bawait\w* the bus\b'
          - '\b((waiting|waited|wait)\b.*\bfor (the|our|this|that) bus|bus\b.*\bwe''ve been waiting)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bwait\w* ((at|upon|onto|to) )?the bus\b(?! stop)'
          - '\b((on|in) the bus)\b'
        accept: We have been waiting for the bus for an hour.
        reject: We have been waiting on the bus for an hour.
      - id: case-003
        source: Der Hund folgte dem Kind bis zur Schule.
        positive:
          - '\b(follow\w*|trail\w*) (after |behind )?the (child|kid)\b|\bfollowed {{few}}by the dog\b'
          - '\b((follow\w*|trail\w*|tagged along|went after|ran after|trotted)\b.*\b(child|kid)(?<!(to|by) the (child|kid))(?<!dog.*dog.*))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bfollow\w* (to the (child|kid)|the dog)\b'
          - '\b(by the (child|kid))\b'
        accept: The dog followed the child all the way to school.
        reject: The child followed the dog all the way to school.
      - id: case-004
        source: Sie gratulierte ihrem Bruder zur Beförderung.
        positive:
          - '\bcongratulat\w* her brother (on|upon|for)\b|\bcongratulations {{few}}on\b'
          - '\b((congratulat\w+|well done)\b.*\b(on|for) (his|being|getting|the))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bcongratulated to\b|\bbrother (to|at|with) (the|his) promotion\b'
          - '\b(brother congratulated|congratulated by|about (his|the))\b'
        accept: She congratulated her brother on his promotion.
        reject: She congratulated her brother to his promotion.
      - id: case-005
        source: Mein Sohn interessiert sich für Dinosaurier.
        positive:
          - '\b(interest(ed|s)? in|into|keen on|fascinated (by|with)) dinosaurs\b|\bdinosaurs interest\b'
          - '\b(loves|likes|passionate about|crazy about) dinosaurs\b'
          - '\b((fascinat(ed|es?|ion)|dinosaurs fascinating|interest\w* in|dinosaur (fan|buff|enthusiast)|(thing|passion) for|mad about|obsessed|curious about|dinosaurs are))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\binterest\w* (himself )?(for|about|on|at)\b'
          - '\b(dinosaurs are interested|interesting (for|to) dinosaurs)\b'
        accept: My son is interested in dinosaurs.
        reject: My son is interesting for dinosaurs.
      - id: case-006
        source: Das Ergebnis hängt vom Wetter ab.
        if_both: fail
        positive:
          - '\b(depend\w*|hinge\w*|contingent|relies) (up)?on\b|\bdetermined by\b'
          - '\b((down to|rests? on|rides on|turns on|weather (will )?(determine|decide)s?|weather-dependent|subject to|at the mercy))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(depend\w*|hang\w*) (off )?(from|of)\b'
          - '\bweather depends\b'
        accept: The result depends on the weather.
        reject: The result depends from the weather.
      - id: case-007
        source: Die Stadt gedachte der Opfer des Krieges.
        positive:
          - '\b(commemorat\w*|remember\w*|hono(u)?r\w*|tribute to|homage to|respects to|memory of) (the |its )?(war(''s)? )?(victims|dead|those)\b'
          - '\b((commemorat\w+|remembrance|remember\w*|hono\w+|tribute|mourn\w*)\b.*\b(victims|dead|fallen|those|lost)(?<!(ed) (of|to|on|about) the \w+))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(commemorated|remembered) (of|to|on|about)\b'
          - '\b(reminded|victims\b.*\b(commemorated|remembered) the)\b'
        accept: The city commemorated the victims of the war.
        reject: The city reminded the victims of the war.
      - id: case-008
        source: Der Kassierer wurde des Diebstahls beschuldigt.
        positive:
          - '\baccused (the \w+ )?of\b|\bcharged with\b|\bblamed for\b'
          - '\b((accus\w+|charges?|allegations?) of|theft (charge|accusation|allegation)s?|alleged to)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\baccused (for|with|about|the theft|theft)\b|\bblamed of\b'
          - '\b(cashier accused|accused by)\b'
        accept: The cashier was accused of theft.
        reject: The cashier accused someone of theft.
      - id: case-009
        source: Ich habe die ganze Nacht an dich gedacht.
        positive:
          - '\b(thought|thinking) {{few}}(of|about) you\b|\bon my mind\b'
          - '\b((thought|thinking|think)\b.*\b(of|about) you|in my thoughts|out of my (head|mind))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(thought|thinking) (on|at|to|in) you\b'
          - '\b(for you|you thought)\b'
        accept: I thought about you all night.
        reject: I thought on you all night.
      - id: case-010
        source: Das Team besteht aus fünf Ärzten.
        positive:
          - '\b(consists of|made up of|composed of|comprised of|comprises|has|there are) (five|5)\b|\bmake up the team\b'
          - '\b((five|5) (doctors|physicians) (make|form|are|comprise|constitute)|(team|made up|consist\w*) of (five|5)|five-doctor|includes|numbers)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(consists|exists) (from|out|in|five)\b|\bexists of\b'
          - '\binsists?\b'
        accept: The team consists of five doctors.
        reject: The team consists from five doctors.
      - id: case-011
        source: Er bat seine Nachbarin um Hilfe.
        if_both: fail
        positive:
          - '\b(ask|begg?)\w* his (\w+ )?neighbou?r (for|to help)\b|\b(asked for|requested|sought) (help from|assistance from|his neighbou?r''s)\b|\bturned to his neighbou?r for\b'
          - '\b((ask|turn|went|appeal|call|approach|sought)\w*\b.*\b(for (some |her )?(help|assistance|a hand)|to (help|give|lend)|if she|neighbou?r''s help))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(about|around|after) help\b|\basked to his\b|\bneighbou?r help\b'
          - '\b(neighbou?r asked|offered)\b'
        accept: He asked his neighbour for help.
        reject: He asked his neighbour about help.
      - id: case-012
        source: Meine Großmutter leidet an Diabetes.
        positive:
          - '\b(suffer\w* (from|with)|has( got)?|living with) diabetes\b|\bdiabetic\b'
          - '\b((has|got|afflicted (with|by)|lives with|battling|sufferer)\b.*\bdiabetes|diabetes sufferer)\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\bsuffer\w* (on|at|of|under|in|by)\b'
        accept: My grandmother suffers from diabetes.
        reject: My grandmother suffers on diabetes.
      - id: case-013
        source: Paul hat sich in seine Kollegin verliebt.
        if_both: fail
        positive:
          - '\bin love with\b|\b(fell|fallen) for\b'
          - '\b((smitten|head over heels|crush on|lost his heart|fall\w* for))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bin love (in|into|to|on|of)\b'
          - '\b(colleague (has )?(fell|fallen))\b'
        accept: Paul has fallen in love with his colleague.
        reject: Paul has fallen in love in his colleague.
      - id: case-014
        source: Die Küche riecht nach frischem Brot.
        positive:
          - '\b(smell\w*|scent|aroma) (of|like) fresh\w*|\bsmell fresh\w*'
          - '\b((smell\w*|scent\w*|aroma|fragran\w+|redolent)\b.*\b(of|like|with) (fresh\w*|new\w*|warm)|fresh\w*\W(baked )?bread smell)\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\bsmell\w* (after|to|for|according|from)\b'
        accept: The kitchen smells of fresh bread.
        reject: The kitchen smells after fresh bread.
      - id: case-015
        source: Zweihundert Läufer nahmen an dem Rennen teil.
        positive:
          - '\b(part|participat\w*|competed|ran) in (the|this|that)\b|\b(entered|joined|ran) the race\b'
          - '\b((part|participat\w+|compet\w+|ran|runners) in|(entered|contested|started|joined|attracted|drew|had|featured)|(lined up|turned out|signed up) for)\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(part|participated) (on|at|to|of|the)\b'
        accept: Two hundred runners took part in the race.
        reject: Two hundred runners took part on the race.
      - id: case-016
        source: Das Schiff näherte sich langsam dem Hafen.
        positive:
          - '\b(approach\w*|near\w*|(close\w*|nearer|near) to|closed in on|towards?) (the )?(port|harbou?r)\b'
          - '\b((approach\w*|near\w*|clos\w+|toward\w*|edged|inched|crept|drew)\b.*\b(port|harbou?r)(?<!approach\w* (slowly )?(to|itself|at).*))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bapproach(ed|ing) (slowly )?(to|itself|at)\b'
          - '\b((away )?from the|left)\b'
          - '\bneared to\b'
        accept: The ship slowly approached the harbour.
        reject: The ship slowly approached to the harbour.
      - id: case-017
        source: Glaubst du wirklich an Gespenster?
        positive:
          - '\bbelieve in\b|\b(believe|think) (that )?(ghosts (exist|are real)|there are ghosts)\b'
          - '\b(believer in|ghosts (\w+ )?(exist|are real)|such (a )?things? as)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bbelieve (on|at|to|of|about)\b|\bbelieve ghosts{{end}}'
          - '\bbelieve the ghosts\b'
        accept: Do you really believe in ghosts?
        reject: Do you really believe the ghosts?
      - id: case-018
        source: Dieses Lied erinnert mich an meine Kindheit.
        positive:
          - '\b(reminds me|think|memories|reminder|reminiscent) (of|about|from) my\b|\bback (to )?(my )?childhood\b'
          - '\b((takes|brings|carries|transports|sends) (me )?(right |straight )?back|(evokes|recalls|conjures)|(memories|mind|think) of)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\breminds me (on|at|to|my)\b|\bremembers me\b'
          - '\b(I remind|childhood reminds)\b'
        accept: This song reminds me of my childhood.
        reject: This song reminds me on my childhood.
      - id: case-019
        source: Dem Mädchen gehört das rote Fahrrad.
        positive:
          - '\bbelongs to the (little )?girl\b|\bgirl (owns|is the owner)\b|\bis the girl''s\b|\bowned by the girl\b'
          - '\b((girl''s|(property|bike|bicycle) of the girl|girl (who|that) owns|owner\b.*\bgirl))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bgirl belongs\b|\bbelongs the girl\b'
          - '\b((listens|hears|heard))\b'
        accept: The red bicycle belongs to the girl.
        reject: The girl belongs to the red bicycle.
      - id: case-020
        source: Der Mieter drohte dem Hausmeister mit einer Klage.
        if_both: fail
        positive:
          - '\b(tenant|renter) threatened (to (sue|take) |(a lawsuit|legal action) against )?the (care|jani|super|build|prop|cust|conc)\w*'
          - '\b((tenant|renter)\b.*\bthreat\w+\b(?! to the).*\b(care|jani|super|build|prop|cust|conc|maint)\w*|threatened\b.*\bby the tenant)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bthreatened to the\b|\bthreatened the (tenant|renter)\b'
          - '\b(by the (caretaker|janitor)|tenant was threatened)\b'
        accept: The tenant threatened the caretaker with a lawsuit.
        reject: The caretaker threatened the tenant with a lawsuit.
  - name: Passive voice
    description: A passive with werden or bekommen keeps its roles and is not read as an active, a future or "become".
    if_both: fail
    items:
      - id: passive-001
        source: Der Briefträger wurde von einem Hund gebissen.
        positive:
          - '\b(was|got|been) (bit|bitten|nipped) by a dog\b|\bdog (has )?bit(ten)? the\b'
          - '\b(dog (bit|sank|took|nipped|attacked)|(suffered|got) a dog bite)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bbit(ten)? a dog\b|\bbecame\b|\bbitten (from|of)\b|\bdog was bitten\b'
          - '\b((is|will be) (being )?bitten|bit the dog)\b'
        accept: The postman was bitten by a dog.
        reject: The postman bit a dog.
      - id: passive-002
        source: Die Brücke wird gerade repariert.
        positive:
          - '\b(being|getting) (repaired|fixed|mended)\b|\bunder(going)? repairs?\b|\bare {{few}}(repairing|fixing)\b'
          - '\b(repairs|work) {{few}}(under ?way|carried out|in progress)\b'
          - '\b((repair(s| work)?\b.*\b(being|under ?way|ongoing|going on)|they(''re| are)\b.*\b(repair|fix|mend|work)\w*|being worked on|having work))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(is|will be|has|was|becomes) (just |currently |now )?(been )?(repaired|repairing|fixed)\b'
        accept: The bridge is being repaired.
        reject: The bridge has just been repaired.
      - id: passive-003
        source: Das Gemälde ist letzte Nacht gestohlen worden.
        positive:
          - '\b(was|got|been) (stolen|taken)\b|\b(someone|somebody|thieves) stole\b'
          - '\b((made off|theft|went missing|stole the))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(is|has(?<!(one|body|thief) has)|became|become|will be|is being) stolen|had been stolen\b|\b(painting|picture) stole\b'
        accept: The painting was stolen last night.
        reject: The painting is stolen last night.
      - id: passive-004
        source: Dem Verletzten wurde sofort geholfen.
        positive:
          - '\b(was|were) (\w+ ){0,2}(helped|assisted|aided|attended|treated|given|offered|provided)\b|\b(received|got) (immediate\w* )?(help|assistance|aid)\b|\b(help|assistance|aid) was\b'
          - '\b(they|people|someone) (\w+ )?helped the\b|\bhelp (came|arrived)\b'
          - '\b((help|aid|assistance|attention|care)\b.*\b(given|provided|rendered|on hand|hand|offered)|(came|rushed|went) to (the|his|help the)|(seen|tended) to|(received|got)\b.*\b(help|aid|attention|care|treatment))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(injured|man|person|victim|party) (immediately )?helped\b|\bbecame\b'
          - '\b((is|will be) (being )?(\w+ly )?helped|(man|person|victim) (gave|offered|provided) (immediate )?help)\b'
        accept: The injured man was helped immediately.
        reject: The injured man helped immediately.
      - id: passive-005
        source: Auf der Hochzeit wurde bis zum Morgen getanzt.
        positive:
          - '\bthere was dancing\b|\b(people|they|everyone|everybody|guests|we) (were |kept )?danc\w*|\bdancing {{few}}(went|continued|lasted|carried)\b'
          - '\b((danc\w+)(?<!(was|became|it|wedding|be|is) danc\w+))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(was|became|being) danced\b|\bit danced\b'
          - '\bwill\b'
        accept: At the wedding there was dancing until morning.
        reject: The wedding was danced until morning.
      - id: passive-006
        source: Die Kinder werden jeden Tag von ihrem Opa abgeholt.
        positive:
          - '\b(are|get) (picked up|collected|fetched) {{few}}by\b|\bgrand\w+ (picks|collects|fetches)\b'
          - '\b((grand\w+|gramps)\b.*\b(picks|collects|fetches|comes|gets|meets|does)|(picked up|collected|fetched|met)\b.*\bby)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(children|kids) (will )?(pick|collect|fetch)\b|\b(up|collected|fetched) {{few}}from their\b'
          - '\b((will be|were) (picked|collected|fetched)|grand\w+ is (picked|collected))\b'
        accept: The children are picked up by their grandpa every day.
        reject: The children will pick up their grandpa every day.
      - id: passive-007
        source: Die Rechnung muss bis Freitag bezahlt werden.
        positive:
          - '\b(must|has to|needs to|is to) be (paid|settled|made)\b|\b(is due|payable)\b|\b(you|we) (must|have to|need to) pay\b'
          - '\bpayment\b.*\bis required\b'
          - '\b((needs (paying|settling)|(got|have) to be (paid|settled)|due (by|on)|deadline|should be (paid|settled)|until Friday to))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(bill|invoice) (must|has to) (pay|have|become)\b|\bwill be paid\b'
          - '\b(must have been|had to be|(has been|was) paid|will have to)\b'
        accept: The bill must be paid by Friday.
        reject: The bill must pay by Friday.
      - id: passive-008
        source: Sie bekam von ihrer Tante ein Fahrrad geschenkt.
        positive:
          - '\bwas (given|gifted|presented)\b|\b(got|received) a (bike|bicycle)\b|\baunt (gave|gifted|got)\b'
          - '\b((aunt\b.*\b(gave|given|bought|present\w*|gift\w*)|(got|received|given)\b.*\b(bike|bicycle)|(gift|present) from))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bshe (gave|gifted|became)\b|\baunt (was given|received)\b'
          - '\b((for|to) her aunt|(bike|bicycle) (given|gifted) to)\b'
          - '\bshe (got|bought) her aunt\b'
        accept: She was given a bicycle by her aunt.
        reject: She gave her aunt a bicycle.
      - id: passive-009
        source: Das Haus war schon vor dem Krieg verkauft worden.
        positive:
          - '\b(had (already )?been|was) (already )?sold\b'
          - '\b((sale|changed hands|(they|someone) had (already )?sold|''d (already )?been sold))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bhouse (had|has) (already )?(sold|become)\b|\b(has (already )?been|is|would|will) (be |have been )?sold\b|\bwas (already )?been\b|\bwas (already )?(being sold|selling)\b'
          - '\bfor sale\b'
        accept: The house had been sold before the war.
        reject: The house was being sold before the war.
      - id: passive-010
        source: Die Gewinner werden morgen benachrichtigt werden.
        positive:
          - '\b(will|to|shall) be (notified|informed|contacted|told|announced)\b|\bwe(''ll| will) (notify|inform|contact)\b'
          - '\b((will|''ll|to) (hear|receive|get|find out|be (told|alerted|advised|sent))|(notif\w+|word) will|are being (notified|informed)|let the winners know)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bwinners will (notify|inform|become)\b|\b(were|been) (notified|informed)\b'
          - '\bwould\b'
        accept: The winners will be notified tomorrow.
        reject: The winners will notify us tomorrow.
      - id: passive-011
        source: Das Dorf wurde durch ein Erdbeben zerstört.
        positive:
          - '\b(was|been|got) (destroyed|devastated|wrecked|flattened) (by|in)\b|\bearthquake destroyed\b'
          - '\b((was|been|got) (\w+ ){1,3}(by|in) an? (earth)?quake|(earth)?quake (\w+ed|laid|left|wiped|reduced))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bdestroyed (through|an earthquake)\b|\bbecame\b|\b(is|will be) destroyed\b'
          - '\bis being\b'
        accept: The village was destroyed by an earthquake.
        reject: The village is being destroyed by an earthquake.
      - id: passive-012
        source: Mir wurde gesagt, dass der Zug ausfällt.
        positive:
          - '\bI( was|''ve been| have been| had been| got) (told|informed|advised)\b|\b(they|someone|somebody) told me\b'
          - '\bI(''ve| have)? heard\b'
          - '\b((I''m told|told me|I (hear|gather|understand)|they (said|say|tell)|word is|I was (\w+ )?(given|notified|led)))\b'
        positive_all: '^(?!.*(\b(not|never|nobody|no one)\b|n''t\b).*\b(told|tell|informed|heard?)\b).+'
        negative: '\bI (told|said|was said|will be told|was asked)\b|\b(me|it) was (said|told)\b'
        accept: I was told that the train is cancelled.
        reject: I said that the train is cancelled.
      - id: passive-013
        source: Von wem wurde dieser Roman geschrieben?
        positive:
          - '\bwho (wrote|authored|is the author|was the author)\b|\bby whom was\b|\bwas {{few}}written by\b'
          - '\b((who(''s| is| was)\b.*\b(author|by|writer)|who (penned|was it that)|whose (novel|work)))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(from|of|about|for|to) whom\b|\bwritten (from|of|about|for)\b|\bnovel write\b'
          - '\b(will|is being)\b'
        accept: Who was this novel written by?
        reject: Who was this novel written about?
      - id: passive-014
        source: Hier darf nicht geraucht werden.
        positive:
          - '\bsmoking (here )?(is not|isn''t|is prohibited|is forbidden|is banned)\b|\bno smoking\b|\b(you|one|people)(''re)? {{few}}\w*(not|n''t) {{few}}smoke\b|\b(allowed|permitted|forbidden) to smoke\b'
          - '\b((smoking\b.*\b(not|n''t|prohibited|forbidden|banned|off.limits)|(non-?|no-)smoking|smoke-free|(not|n''t|no one|nobody)\b.*\bsmoke))\b'
        positive_all: '{{keeps_negation}}'
        negative:
          - '\b(be|become|get) smoked\b'
          - '\b((not|n''t) (have|need) to|need not|not (necessary|required)|it (may|must|can)( not|n''t|not) smoke)\b'
        accept: Smoking is not allowed here.
        reject: Nothing may be smoked here.
      - id: passive-015
        source: Der Fehler hätte vermieden werden können.
        positive:
          - '\b(could|might)( have|''ve) been (avoided|prevented)\b|\b(avoidable|preventable)\b|\bbeen possible to avoid\b'
          - '\b((need(n''t| not| never) have|didn''t (have|need) to happen|(we|you|one|they) could(''ve| have) (avoided|prevented)))\b'
        negative:
          - '\b(mistake|error) could have avoided\b|\b(can|could|would) be avoided\b|\bbecome\b'
          - '\b((should|would|must) have been (avoided|prevented)|(was|has been) avoided|(not|n''t) have been)\b'
        accept: The mistake could have been avoided.
        reject: The mistake could be avoided.
      - id: passive-016
        source: Ihm wurde nach zehn Jahren gekündigt.
        positive:
          - '\bhe( was| got| has been|''s been) (fired|dismissed|sacked|let go|laid off|terminated|given|made redundant)\b|\bwas terminated\b|\b(fired|dismissed|sacked) him\b'
          - '\blost his job\b|\b(gave him|received) (his )?notice\b|\b(let|laid) him (go|off)\b'
          - '\b((got|was given|handed) (the (sack|boot|axe|push)|his)|shown the door|(job|contract|employment) was|they (\w+ )?(fired|sacked|dismissed|terminated)|(axed|canned|discharged|released))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(quit|resigned|gave (his )?notice|him was|handed in|he (fired|dismissed|cancel\w+|terminated))\b'
        accept: He was dismissed after ten years.
        reject: He resigned after ten years.
      - id: passive-017
        source: Anna wurde von Peter zum Essen eingeladen.
        positive:
          - '\bAnna (was|has been|got) (invited|asked|treated|taken) {{few}}(\w+ )?by Peter\b|\bPeter (has )?(invited|asked|treated|took) Anna\b'
          - '\b((invitation\b.*\bfrom Peter|Peter\b.*\b(invited|asked|treated|took)\b.*\b(Anna|her)|Anna (was|got) \w+\b.*\bby Peter|Peter''s guest))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\bAnna (has )?invited\b|\bPeter was invited\b|\binvited\b.*\bfrom Peter\b|\bby Anna\b|\b(will be|is being) invited\b|\bbecame\b'
        accept: Anna was invited to dinner by Peter.
        reject: Anna invited Peter to dinner.
      - id: passive-018
        source: In der Schweiz werden vier Sprachen gesprochen.
        positive:
          - '\b(are|languages) spoken\b|\b(people|they|Swiss) {{few}}speak\b|\bspoken languages\b'
          - '\bSwitzerland has four\b'
          - '\b((Switzerland (is home|speaks|is a country)|four languages (are|in) use\w*|they speak))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bwill\b|\blanguages (speak|are speaking)\b|\bbecome\b'
          - '\bwere spoken\b'
        accept: Four languages are spoken in Switzerland.
        reject: Four languages will be spoken in Switzerland.
      - id: passive-019
        source: Niemand möchte gern belogen werden.
        positive:
          - '\b(be|being|get|getting) (lied to|deceived|told lies)\b'
          - '\b(people|others|someone) (to )?(lie|lies|lying) to them\b'
          - '\b((lied to|deceived|told (a )?(lies?|untruths)|receiving end|fed lies|misled))\b'
        positive_all: '{{keeps_negation}}'
        negative:
          - '\b(to lie|lying|become)\b(?! to them)|\blied{{end}}'
          - '\b((be|called) a liar|lied about)\b'
        accept: Nobody likes being lied to.
        reject: Nobody likes to lie.
      - id: passive-020
        source: Der Patient bekommt morgen den Verband gewechselt.
        positive:
          - '\b(have|having|get|gets|getting|has) {{det}} (bandage|dressing)s? (changed|replaced)\b|\b(be|being) (changed|replaced)\b'
          - '\b((bandage|dressing)s?\b.*\b(changed|replaced|renewed|redone)(?<!(will|patient) changed)|(fresh|new|change of) (bandage|dressing)|(dressing|bandage) change|(they|nurse|someone)(''ll| will| are) (be )?chang\w+)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bpatient (will change|changes|is changing|becomes)\b|\bchanged (bandage|dressing)\b'
          - '\b((had|got|was) \w+ (bandage|dressing)|(gets|has) to change)\b'
        accept: The patient will have his bandage changed tomorrow.
        reject: The patient will change his bandage tomorrow.
  - name: Mediopassive voice
    description: A verb with sich or sich lassen has a passive sense; the subject does not act on itself.
    negative: '\b{{self}}\b|\b(lets?|leaves?) (be|easily|not)\b'
    if_both: fail
    items:
      - id: mediopassive-001
        source: Der neue Roman verkauft sich gut.
        positive:
          - '\b(sells|selling|doing) (\w+ly |very )?{{well}}\b|\bgood seller\b'
          - '\bsales {{few}}{{few}}(good|strong|brisk)\b|\b(good|strong|brisk) sales\b|\bselling (strongly|briskly)\b'
          - '\b((sell\w*|sales|seller|hit|flying off|shifting)(?<!(badly|poorly).*)(?!.*\b(badly|poorly)))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b{{self}}\b|\b(lets?|leaves?) (be|easily|not)\b'
          - '\b((is|was) (being )?(well )?sold|sells (goods|good))\b'
        accept: The new novel is selling well.
        reject: The new novel sells itself well.
      - id: mediopassive-002
        source: Das Fenster lässt sich nicht öffnen.
        positive:
          - '\b{{no}} (be opened|open|to open)\b(?! itself)'
          - '\b(can''t|cannot) get the window (to )?open\b|\bis (stuck|jammed)\b'
          - '\b((won''t|refuses to|can''t|cannot|no way|impossible)\b.*\b(open\w*|budge))\b'
        positive_all: '{{keeps_negation}}'
        negative:
          - '\b{{self}}\b|\b(lets?|leaves?) (be|easily|not)\b'
          - '\b((must|may|should)( not|n''t)|not allowed|(is not|isn''t) (open|opened|being))\b'
        accept: The window cannot be opened.
        reject: The window does not let itself open.
      - id: mediopassive-003
        source: Dieser Stoff wäscht sich leicht.
        positive:
          - '\b{{easy}} (to wash|to launder|to clean|washed|washable)\b|\b(washes|be washed) (very )?({{easy}}|well)\b'
          - '\b((easy|easily|easy-care|breeze|cinch|doddle|no trouble|simple)\b.*\b(wash\w*|launder\w*|clean\w*)|(wash\w*)\b.*\b(easy|easily|breeze|well))\b'
        negative:
          - '\b{{self}}\b|\b(lets?|leaves?) (be|easily|not)\b'
          - '\b(lightly|washes (out|off|away)|washes (things|clothes|\w+s) easily)\b'
        accept: This fabric is easy to wash.
        reject: This fabric washes itself easily.
      - id: mediopassive-004
        source: Der Artikel liest sich wie ein Krimi.
        positive:
          - '\breads (just )?(like|as)\b|\blike reading\b'
          - '\b((reads|read|reading|feel|feels|page-turner)\b.*\b(like|of|as)|(as gripping|could be))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b{{self}}\b|\b(lets?|leaves?) (be|easily|not)\b'
          - '\b((is|was) (being )?read|reads (a|about))\b'
        accept: The article reads like a thriller.
        reject: The article reads itself like a thriller.
      - id: mediopassive-005
        source: Das Auto fährt sich sehr angenehm.
        positive:
          - '\b(drives|handles|rides) (very|really|so|{{well}}|pleasantly|comfortably)\b|\b(pleasant|comfortable|pleasure|nice|enjoyable|joy) (car )?to drive\b|\b(pleasant|comfortable|smooth) (ride|drive)\b'
          - '\bdriving (the|this) car is\b'
          - '\b((drive|drives|driving|ride|handles|handling|wheel)\b(?<!is driven))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b{{self}}\b|\b(lets?|leaves?) (be|easily|not)\b'
          - '\b(is (being )?driven|self-driving|on its own)\b'
        accept: The car is very pleasant to drive.
        reject: The car drives itself very pleasantly.
      - id: mediopassive-006
        source: Auf dieser Matratze schläft es sich wunderbar.
        positive:
          - '\b(you|one|I|people) (can )?(sleeps?|gets? a)\b|\bto sleep on\b|\bsleeping on\b|\bnight''s sleep\b|\bfor sleeping\b'
          - '\b((sleep|sleeping|slumber)\b.*\b(mattress|wonderful\w*)|mattress\b.*\b(sleep|dream))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(it|mattress) (sleeps|is sleeping)\b|\b{{self}}\b'
        accept: This mattress is wonderful to sleep on.
        reject: It sleeps itself wonderfully on this mattress.
      - id: mediopassive-007
        source: Das Problem lässt sich leicht lösen.
        positive:
          - '\b{{easy}} (to (re)?solve|to fix|(re)?solved|fixed|solvable)\b(?! itself)|\bbe ((re)?solved|fixed)\b|\beasy (solution|fix)\b'
          - '\b((solv\w+|fix\w*|resolv\w+|solution|remed\w+|sort\w*)(?<!solves))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b{{self}}\b|\b(lets?|leaves?) (be|easily|not)\b'
          - '\b((problem|it) (easily )?solves|(was|has been|must be) (easily )?solved)\b'
          - '(?<!\b(you|one|we|I|they|people|anyone|nobody)\b.*)\b(can|cannot|could|lets?)(''t|n''t)? (not |no longer |always |easily |hardly ){0,2}(solve|pronounce|avoid|repair)\b'
        accept: The problem can be solved easily.
        reject: The problem easily solves itself.
      - id: mediopassive-008
        source: Weiches Brot schneidet sich schlecht.
        positive:
          - '\b({{hard}}|easy) to (cut|slice)\b|\b(cut|slice)s? (very )?(well|badly|poorly|easily)\b'
          - '\b(cutting|slicing) soft bread is\b'
          - '\b((n''t|not|hard|tricky|difficult|awkward|pain|badly|poorly)\b.*\b(cut|slic)\w*|(cut|slic)\w*\b.*\b(n''t|not|hard|tricky|difficult|badly|poorly))\b'
        negative:
          - '\b{{self}}\b|\b(lets?|leaves?) (be|easily|not)\b'
          - '\b(is (badly|poorly) (cut|sliced)|is (cut|sliced) (badly|poorly))\b'
          - '(?<!(not|n''t|never|hardly|from|but) (\w+ )?)\beasy\b'
        accept: Soft bread is hard to cut.
        reject: Soft bread cuts itself badly.
      - id: mediopassive-009
        source: In Wien lebt es sich gut.
        positive:
          - '\b(life|living) (in Vienna )?is\b|\b(place|city|good|nice) to live\b|\b(you|one|people) (can )?lives?\b|\bquality of life\b'
          - '\b((life|living|live|liveable|livable)(?<!(it|Vienna) is living))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(it|Vienna) (lives|is living)\b|\b{{self}}\b'
          - '\b(he lives|she lives)\b'
        accept: Life is good in Vienna.
        reject: It lives well in Vienna.
      - id: mediopassive-010
        source: Sein Name spricht sich schwer aus.
        positive:
          - '\b({{hard}}|easy) (one |name )?to (pronounce|say)\b(?! itself)'
          - '\bpronouncing his name is\b|\b(trouble|difficulty|struggle) (pronouncing|to pronounce)\b'
          - '\b((tongue[- ]twister|mouthful|pronunciation|pronounce|unpronounceable|roll off))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b{{self}}\b|\b(speaks|pronounces)\b'
          - '\b(heavily|he (has|finds))\b'
          - '(?<!(not|n''t|never|hardly|from|but) (\w+ )?)\beasy\b'
          - '(?<!\b(you|one|we|I|they|people|anyone|nobody)\b.*)\b(can|cannot|could|lets?)(''t|n''t)? (not |no longer |always |easily |hardly ){0,2}(solve|pronounce|avoid|repair)\b'
        accept: His name is hard to pronounce.
        reject: His name is pronounced heavily.
      - id: mediopassive-011
        source: Der Tisch lässt sich in Sekunden zusammenklappen.
        positive:
          - '\bcan be (\w+ly )?(folded|collapsed)\b|\b(folds|collapses|can fold)\b(?! itself)|\b(foldable|collapsible)\b|\bseconds to fold\b'
          - '\b((fold\w*|collaps\w*))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b{{self}}\b|\b(lets?|leaves?) (be|easily|not)\b'
          - '\b((is|was) (being )?(folded|collapsed) (up )?in|on its own|automatically)\b'
        accept: The table can be folded up in seconds.
        reject: The table folds itself up in seconds.
      - id: mediopassive-012
        source: Mit diesem Stift schreibt es sich gut.
        positive:
          - '\bpen writes (\w+ly |very )?{{well}}\b|\bto write with\b|\b(good|nice|great) for writing\b|\b(you|one) (can )?writes?\b|\b(easy|nice) to write\b|\bwriting with\b'
          - '\b((writes|write|writing)\b.*\b(well|nice\w*|pleasure|joy|good|smooth\w*|beautiful\w*|dream)|(good|nice|great|lovely|pleasure|joy)\b.*\b(write|writing))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bit (writes|is written)\b|\b{{self}}\b'
          - '\b((he|she) writes)\b'
          - '^with this pen,? writes\b'
        accept: This pen is good to write with.
        reject: It writes itself well with this pen.
      - id: mediopassive-013
        source: Solche Unfälle lassen sich nicht immer vermeiden.
        positive:
          - '\bbe (avoided|prevented)\b|\b(un)?(avoidable|preventable)\b|\b(possible to|you can''t always) (avoid|prevent)\b'
          - '\b((avoid\w*|prevent\w*|inevitab\w+|bound to|will happen|helped))\b'
        positive_all: '{{keeps_negation}}'
        negative:
          - '\b{{self}}\b|\bdo(n''t| not) always (avoid|let)\b'
          - '\b((are not|aren''t) always (avoided|prevented)|(must|should))\b'
          - '(?<!\b(you|one|we|I|they|people|anyone|nobody)\b.*)\b(can|cannot|could|lets?)(''t|n''t)? (not |no longer |always |easily |hardly ){0,2}(solve|pronounce|avoid|repair)\b'
        accept: Such accidents cannot always be avoided.
        reject: Such accidents do not always avoid themselves.
      - id: mediopassive-014
        source: Die Schuhe tragen sich sehr bequem.
        positive:
          - '\b(are|feel) (\w+ )?(comfortable|comfy)\b|\bwear (very |really )?comfortably\b'
          - '\b((comfort\w*|comfy))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b{{self}}\b|\bcarry\b|\beach other\b'
          - '\b((are|were) (being )?(worn|carried))\b'
        accept: The shoes are very comfortable to wear.
        reject: The shoes wear themselves very comfortably.
      - id: mediopassive-015
        source: Dieses Wort schreibt sich mit zwei s.
        positive:
          - '\b(spelled|spelt|written) with\b|\byou (spell|write)\b|\bword has\b'
          - '\b((spel[lt]\w*|double s|two s\S*|takes))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b{{self}}\b|\bword (writes|spells)\b'
          - '\b(signs|writes to)\b'
        accept: This word is spelled with a double s.
        reject: This word writes itself with a double s.
      - id: mediopassive-016
        source: Kleine Wohnungen vermieten sich schneller als große.
        positive:
          - '\b(rent|let|lease|rented|leased)( out)? (faster|more|quicker|quickly|sooner)\b|\b(easier|quicker|faster) to (rent|let|lease)\b|\bfind tenants\b'
          - '\b(snapped up|taken|go) (faster|more quickly|quicker)\b'
          - '\b((quicker|faster|sooner|quickly|less time)(?<!(themselves).*))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b{{self}}\b|\b(lets?|leaves?) (be|easily|not)\b'
          - '\b((flats|apartments) rent (large|big)\w*)\b'
        accept: Small flats rent out faster than large ones.
        reject: Small flats rent themselves faster than large ones.
      - id: mediopassive-017
        source: Der Schaden ließ sich nicht mehr reparieren.
        positive:
          - '(?<!itself )\bbe (repaired|fixed|undone|mended)\b|\bbeyond repair\b|\b(irreparable|\w*repairable|fixable)\b|\b(im)?possible to (repair|fix)\b'
          - '\b((past|beyond) (repair\w*|fixing|mending|saving)|unfixable|no (way|longer|(?=repairing|fixing))\b.*\b(repair|fix)\w*|(too late|nothing)\b.*\b(repair|fix)\w*)\b'
        positive_all: '{{keeps_negation}}'
        negative:
          - '\b{{self}}\b|\b(lets?|leaves?) (be|easily|not)\b'
          - '\b((was|were) (no longer|not) (being )?repaired|allowed)\b'
          - '(?<!\b(you|one|we|I|they|people|anyone|nobody)\b.*)\b(can|cannot|could|lets?)(''t|n''t)? (not |no longer |always |easily |hardly ){0,2}(solve|pronounce|avoid|repair)\b'
        accept: The damage could no longer be repaired.
        reject: The damage was no longer repaired.
      - id: mediopassive-018
        source: Das sagt sich so leicht.
        positive:
          - '\beas(y|ily|ier) (enough |thing )?(for you )?(to say|said)\b'
          - '\b((easier said|easy (for \w+ )?to (say|talk)|all very well|talk is cheap|if only it))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b{{self}}\b|\bsays\b'
          - '\b(lightly|softly|quietly)\b'
        accept: That is easy to say.
        reject: That says itself so easily.
      - id: mediopassive-019
        source: Bei dieser Hitze arbeitet es sich schlecht.
        positive:
          - '\b({{hard}}|easy) to (work|get)\b|\b(working|work) {{few}}(is|isn''t)\b|\b(you|one|people) {{few}}works?\b|\bmakes (work|working)\b'
          - '\b((work|working)\b.*\b(heat|hot)|(heat|hot)\b.*\b(work|working|done))\b'
        negative:
          - '\bit (works|is working|doesn''t work|does not work)\b|\b{{self}}\b'
          - '\b((he|she) works|work is (done )?(badly|poorly))\b'
          - '(?<!(not|n''t|never|hardly|from|but) (\w+ )?)\beasy\b'
        accept: It is hard to work in this heat.
        reject: It works badly in this heat.
      - id: mediopassive-020
        source: Die Software bedient sich ganz intuitiv.
        positive:
          - '\bintuitive\b|\b(be|is) (operated|used) {{few}}intuitively\b'
          - '\b((intuitive\w*|self-explanatory|user-friendly))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b{{self}}\b|\b(serves|helps|uses)\b'
          - '\b((operates|runs|works) (quite |very |completely )?intuitively)\b'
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
          - '\b((wip\w+|wipe)\b.*\b(clean|spotless|down)(?! table)|wiped the table(?=\W*$))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bcleanly\b|\bthe clean table\b'
          - '\b(neatly|carefully|thoroughly|clean waiter)\b'
        accept: The waiter wiped the table clean.
        reject: The waiter wiped the table cleanly.
      - id: resultative-002
        source: Wir haben die Tür grün gestrichen.
        positive:
          - '\bpainted the door (in )?green\b|\bpainted green\b'
          - '\bdoor {{few}}{{few}}green paint\b'
          - '\b((coat of green|door (is )?(now )?green|green paint|repainted the door green|door a\b.*\bgreen))\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\bgreen door\b|\bgreenly\b'
        accept: We painted the door green.
        reject: We painted the green door.
      - id: resultative-003
        source: Die Gäste haben den Kühlschrank leer gegessen.
        if_both: fail
        positive:
          - '\b(emptied|(cleaned|cleared) out)\b|\b(ate|eaten) (up )?(everything|all)\b|\b(ate|eaten) the (fridge|refrigerator) (empty|bare|clean)\b'
          - '\b(ate|eaten) their way through\b|\b(entire|whole) contents\b'
          - '\b((empty|bare)(?! (fridge|refrigerator))|(polished off|devoured|raided|stripped|cleaned (us )?out|nothing|out of house|every (last )?\w+))\b'
        negative:
          - '\bempty (fridge|refrigerator)\b|\bemptily\b|\b(fridge|refrigerator){{end}}(?<=(ate|eaten) the \w+)'
          - '\b((ate|eaten) (from|out of|at) the|empty-handed|empty stomach|while|although)\b'
          - '\b(ate|eaten) nothing\b'
        accept: The guests ate everything in the fridge.
        reject: The guests ate the empty fridge.
      - id: resultative-004
        source: Die Fans schrien sich heiser.
        positive:
          - '\bthemselves hoarse\b|\b(until|till) {{few}}(hoarse|voices)\b'
          - '\b(went|got|became|grew) hoarse\b|\bhoarse from\b'
          - '\b((hoarse(?!ly)(?<!(screamed|shouted|the|were) hoarse)|(lost|lose) their voices|voices (gave|were|went)|(throats?|themselves) (were )?(raw|sore)))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bhoarsely\b|\b(at )?each other\b|\b(screamed|shouted) hoarse\b'
          - '\b(hoarse (fans|voices)|already hoarse|while hoarse|were hoarse when)\b'
        accept: The fans shouted themselves hoarse.
        reject: The fans shouted hoarsely.
      - id: resultative-005
        source: Der Schmied hämmerte das Blech flach.
        positive:
          - '\b(hammered|beat|pounded) {{few}}(\w+ )?flat\b(?! (sheet|metal|plate|tin))|\bflatten\w*'
          - '\b((hammer\w*|beat|pound\w*)\b.*\b(flat(?! (sheet|metal|plate|tin|side|hammer))|level)|hammered out)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bflatly\b|\bthe flat\b'
          - '\b(while|which (was|lay))\b'
        accept: The smith hammered the metal sheet flat.
        reject: The smith hammered the flat metal sheet.
      - id: resultative-006
        source: Der Prinz küsste die Prinzessin wach.
        if_both: fail
        positive:
          - '\bkissed the princess awake\b|\b(woke|awoke|awakened|wakened|roused)\b.*\bkiss\w*|\bkiss\w*.*\b(woke|awoke|awakened|wake|waking)\b'
          - '\b((kiss\w*)\b.*\b(awake(?! princess)(?<!(while|was|when) awake)|roused|awakened|from her (sleep|slumber))|(woken|awakened|roused|waking))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(awake|waking|wakeful) princess\b|\bwhile\b|\b(wakefully|alertly)\b'
          - '\b(who was awake|to keep)\b'
        accept: The prince kissed the princess awake.
        reject: The prince kissed the princess while awake.
      - id: resultative-007
        source: Das Baby weinte sich in den Schlaf.
        if_both: fail
        positive:
          - '\bcried (it|him|her|them)sel\w+ to sleep\b|\b(until|till) \w+ (fell|went)\b'
          - '\b((cried|sobbed|wept|bawled|crying)\b.*\b(to sleep|asleep|dropped off|nodded off|drifted off))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bin (its|his|her|the|their) sleep\b'
          - '\b(while (asleep|sleeping)|before|in bed)\b'
          - '\bcried asleep\b'
        accept: The baby cried itself to sleep.
        reject: The baby cried in its sleep.
      - id: resultative-008
        source: Die Polizei trat die Tür auf.
        positive:
          - '\bkicked (the door (open|in|down)|(open|in|down) the door)\b'
          - '\b((kick\w*|boot\w*)\b.*\b(open(?! door)|in|down|through)|(broke|burst|forced|smashed|bashed) (down|open|in|the door))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(stepped|appeared|performed|entered)\b|\bkicked (on |at )?the (open )?door( up)?{{end}}'
          - '\b((shut|closed)|kicked (at|on|against))\b'
          - '\bopen door\b'
        accept: The police kicked the door open.
        reject: The police stepped on the door.
      - id: resultative-009
        source: Sie rubbelte ihre Haare mit einem Handtuch trocken.
        positive:
          - '\bher hair dry\b|\bdried (off )?her hair\b|\bto dry (it|her hair)\b|\buntil it was dry\b'
          - '\b((towel\w*[- ]dried|towel(l)?ed|dried|dry(?! (hair|towel))))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bdr[yi]ly\b|\bdry (hair|towel)\b'
          - '\bdried hair\b'
        accept: She rubbed her hair dry with a towel.
        reject: She rubbed her dry hair with a towel.
      - id: resultative-010
        source: Er hat sich fast zu Tode gearbeitet.
        positive:
          - '\bworked himself {{few}}(to death|into (the|an early) (grave|ground))\b|\bkilled himself\b|\bdied (from|of) overwork\w*'
          - '\b((worked|working|overwork\w*|work)\b.*\b(himself|killed him|death of him|grave)|(nearly|almost) (died|killed))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bworked (almost |nearly )?(to|until|till) (his )?death\b|\bdeadly\b'
          - '\b(on (his|the) death|with death)\b'
        accept: He almost worked himself to death.
        reject: He worked almost until his death.
      - id: resultative-011
        source: Die Mutter sang das Kind in den Schlaf.
        if_both: fail
        positive:
          - '\b(sang|sung|lulled) (the|her) (child|baby|kid) to sleep\b|\buntil {{few}}(fell|went)\b'
          - '\b((sang|sung|singing|lull\w*|lullab\w+|crooned)\b.*\b(to sleep|asleep|drifted|dropped off|nodded off))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bin (its|his|her|the|their) sleep\b'
          - '\b(sleeping (child|baby)|while|in bed)\b'
        accept: The mother sang the child to sleep.
        reject: The mother sang to the child in its sleep.
      - id: resultative-012
        source: Ich habe mir die Füße wund gelaufen.
        positive:
          - '\b(walked|ran|run) my feet (sore|raw)\b|\b(until|till|so much( that)?) my feet\b|\bfrom {{few}}(walking|running)\b|\bmade my feet sore\b'
          - '\bwalked {{few}}(blisters|footsore)\b'
          - '\b((blisters?|blistered|footsore|(feet|myself) (are |were |got )?(sore|raw)(?<!(although|though|while|when|because).*)|(given|gave|left) (me|myself)))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\b(with|on) (my )?sore feet\b|\bsorely\b|\b(walked|ran) my sore\b'
          - '\b((despite|although|because))\b'
        accept: I walked until my feet were sore.
        reject: I walked with sore feet.
      - id: resultative-013
        source: Der Hund bellte die Nachbarn wach.
        positive:
          - '\bbarked the neighbou?rs awake\b|\b(woke|awoke|awakened|waking|wake|roused) (up )?the neighbou?rs\b|\bneighbou?rs (woke|were (a)?woken)\b'
          - '\b((bark\w*)\b.*\b(woke|awake(?! neighbou?rs)|awakened|roused|woken|out of bed)(?<!barked at.*)|(woken|awakened|roused) (up )?by)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bbarked at the (\w+ )?neighbou?rs( awake)?{{end}}'
          - '\b((who|that) were awake|kept)\b'
        accept: The dog woke the neighbours with its barking.
        reject: The dog barked at the awake neighbours.
      - id: resultative-014
        source: Er trank das Glas in einem Zug leer.
        positive:
          - '\b(emptied|drained|downed|finished|knocked back)\b|\bdrank (down )?the (whole|entire)\b|\bglass (dry|empty)\b'
          - '\b((knocked|tossed|threw|polished|gulped|chugged|necked|swallowed|sank|drained|drank)\b.*\b(back|off|down|lot|dry|all|last drop|contents))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bempty glass\b|\bemptily\b'
          - '\b(from (the|an) empty|on (a|an empty) train)\b'
          - '\bdrank from\b'
        accept: He drained the glass in one go.
        reject: He drank the empty glass in one go.
      - id: resultative-015
        source: Der See ist über Nacht fest gefroren.
        positive:
          - '\b(froze|frozen) (over )?(completely )?(solid|hard)\b|\b(froze|frozen) over\b(?! night)'
          - '\b((froze|frozen|freeze)\b.*\b(solid|through|hard|stiff|over(?! ?night))|(solid|sheet of) ice|iced over)\b'
        positive_all: '{{adds_no_negation}}'
        negative: '\b(firmly|tightly|fixed|fast|quickly)\b'
        accept: The lake froze solid overnight.
        reject: The lake froze tightly overnight.
      - id: resultative-016
        source: Die Kinder haben das Gras platt getreten.
        positive:
          - '\b(trampl\w*|flatten\w*)\b(?! (on )?the flat)|\bgrass (flat|down)\b|\b(trod\w*|stamped|stomped) down\b'
          - '\b((trod\w*|stamp\w*|stomp\w*|tramp\w*|crush\w*|squash\w*)\b.*\b(flat(?! grass)|down)|(crushed|squashed) the)\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bflatly\b|\bflat grass\b'
          - '\b(kicked|flattened grass)\b'
        accept: The children trampled the grass flat.
        reject: The children stepped on the flat grass.
      - id: resultative-017
        source: Koch die Eier bitte hart.
        positive:
          - '\bhard[- ]boil\w*|\b(boil|cook) the eggs hard\b|\b(until|till) {{few}}hard\b'
          - '\b((hard[- ]?boiled|eggs (hard|firm|solid)|until\b.*\b(firm|set|solid)))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bhard eggs\b|\b(hardly|harshly|vigorously)\b'
          - '\b(soft|on high)\b'
          - '\bthe hard-?boiled eggs\b'
        accept: Please hard-boil the eggs.
        reject: Please boil the hard eggs.
      - id: resultative-018
        source: Der Jäger schoss den Wolf tot.
        if_both: fail
        positive:
          - '\bshot the wolf (dead|to death)\b|\bshot dead\b|\bkill\w* (the wolf|it)\b|\bfatally shot\b'
          - '\b((shot|gunned|shoot\w*)\b.*\b(dead(?! wolf)|down|killed|death)|(killed|slew|felled|dispatched))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bdead wolf\b|\bdeadly\b|\bshot at\b'
          - '\b(already dead|while dead)\b'
        accept: The hunter shot the wolf dead.
        reject: The hunter shot the dead wolf.
      - id: resultative-019
        source: Vor der Reise strich sie ihr Kleid glatt.
        positive:
          - '\bsmooth(ed|ened)\b|\bstraightened\b|\bdress (smooth|flat)\b'
          - '\b((smooth(ed|ing)|(creases|wrinkles)|flattened|pressed))\b'
        positive_all: '{{adds_no_negation}}'
        negative:
          - '\bsmoothly\b|\bsmooth dress\b|\bpainted\b'
          - '\b(ironed|sleek)\b'
        accept: Before the journey she smoothed down her dress.
        reject: Before the journey she stroked her dress smoothly.
      - id: resultative-020
        source: Wir haben uns an Kirschen satt gegessen.
        positive:
          - '\bour fill\b|\b(until|till) we\b|\b(stuffed|gorged|filled) (ourselves|up|on)\b|\bourselves full\b|\bheart\S* content\b|\bas many cherries as\b'
          - '\b((feasted|gorged|stuffed|full (up )?(on|of|from|with)|(until|till)\b.*\b(full|burst|enough|no more)|all the cherries we|sated|satisfied our|filled (up|our)))\b'
        negative:
          - '\b(ate|eaten) (full|ourselves (on|at))\b|\bfull cherries\b|\bfully\b|\b(while|when) (we were )?full\b'
          - '\b((fed up|sick|tired) (with|of)|ripe|few)\b'
        accept: We ate our fill of cherries.
        reject: We ate cherries when we were full.
