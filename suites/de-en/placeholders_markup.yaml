pair: de-en
category: Placeholders & markup
define:
  t: '[^<>]*'
phenomena:
  - name: Placeholder
    description: A variable such as {name} or %s must come through unchanged, exactly once.
    tags: [verbatim]
    if_none: fail
    if_both: fail
    items:
      - id: placeholder-001
        source: Hallo {name}, schön dich wiederzusehen!
        positive: '(?<![{$%])\{name\}(?!\})'
        negative: '^(?!.*\{name\}).+|\{name\}.*\{name\}'
        accept: Hello {name}, nice to see you again!
        reject: Hello {Name}, nice to see you again!
      - id: placeholder-002
        source: Sie haben {anzahl} neue Nachrichten.
        positive: '(?<![{$%])\{anzahl\}(?!\})'
        negative: '^(?!.*\{anzahl\}).+|\{anzahl\}.*\{anzahl\}'
        accept: You have {anzahl} new messages.
        reject: You have {number} new messages.
      - id: placeholder-003
        source: Die Datei %s konnte nicht geöffnet werden.
        positive: '%s\b'
        negative: '^(?!.*%s).+|%s.*%s'
        accept: The file %s could not be opened.
        reject: The file % s could not be opened.
      - id: placeholder-004
        source: Es wurden %d Einträge gelöscht.
        positive: '%d\b'
        negative: '^(?!.*%d).+|%d.*%d'
        accept: '%d entries were deleted.'
        reject: Some entries were deleted.
      - id: placeholder-005
        source: Seite {0} von {1} wird gedruckt.
        positive_all:
          - '(?<![{$%])\{0\}(?!\})'
          - '(?<![{$%])\{1\}(?!\})'
        negative:
          - '^(?!.*\{0\}).+|\{0\}.*\{0\}'
          - '^(?!.*\{1\}).+|\{1\}.*\{1\}'
          - '\{1\}.*\b(of|out of)\b.*\{0\}|\{1\} ?/ ?\{0\}|\b[Pp]age \{1\}'
        accept: Printing page {0} of {1}.
        reject: Printing page {0} of {0}.
      - id: placeholder-006
        source: '%1$s hat %2$s zur Gruppe hinzugefügt.'
        positive_all:
          - '%1\$s\b'
          - '%2\$s\b'
        negative:
          - '^(?!.*%1\$s).+|%1\$s.*%1\$s'
          - '^(?!.*%2\$s).+|%2\$s.*%2\$s'
          - '%2\$s (has |just )*added %1\$s|%1\$s (was|has been|got) added|\b(by|thanks to) %2\$s'
        accept: '%1$s added %2$s to the group.'
        reject: '%2$s added %1$s to the group.'
      - id: placeholder-007
        source: Ihre Bestellung kommt am ${lieferdatum} an.
        positive: '\$\{lieferdatum\}'
        negative: '^(?!.*\$\{lieferdatum\}).+|\$\{lieferdatum\}.*\$\{lieferdatum\}'
        accept: Your order will arrive on ${lieferdatum}.
        reject: Your order will arrive on ${deliverydate}.
      - id: placeholder-008
        source: Das Passwort für %(benutzer)s ist abgelaufen.
        positive: '%\(benutzer\)s\b'
        negative: '^(?!.*%\(benutzer\)s).+|%\(benutzer\)s.*%\(benutzer\)s'
        accept: The password for %(benutzer)s has expired.
        reject: The password for %(user)s has expired.
      - id: placeholder-009
        source: Vielen Dank für Ihren Einkauf, {{ kunde.vorname }}!
        positive: '\{\{ ?kunde\.vorname ?\}\}'
        negative: '^(?!.*\{\{ ?kunde\.vorname ?\}\}).+|\{\{ ?kunde\.vorname ?\}\}.*\{\{ ?kunde\.vorname ?\}\}'
        accept: Thank you for your purchase, {{ kunde.vorname }}!
        reject: Thank you for your purchase, {{ customer.firstname }}!
      - id: placeholder-010
        source: Der Ordner liegt unter $HOME auf dem Server.
        positive: '\$HOME\b'
        negative: '^(?!.*\$HOME).+|\$HOME.*\$HOME'
        accept: The folder is under $HOME on the server.
        reject: The folder is under HOME on the server.
      - id: placeholder-011
        source: Der Gesamtbetrag beläuft sich auf %.2f Euro.
        positive: '%\.2f\b'
        negative: '^(?!.*%\.2f).+|%\.2f.*%\.2f'
        accept: The total comes to %.2f euros.
        reject: The total comes to %2f euros.
      - id: placeholder-012
        source: Bitte wenden Sie sich an [ANSPRECHPARTNER], wenn Sie Fragen haben.
        positive: '\[ANSPRECHPARTNER\]'
        negative: '^(?!.*\[ANSPRECHPARTNER\]).+|\[ANSPRECHPARTNER\].*\[ANSPRECHPARTNER\]'
        accept: Please contact [ANSPRECHPARTNER] if you have any questions.
        reject: Please contact [CONTACT] if you have any questions.
      - id: placeholder-013
        source: '%@ möchte ein Foto mit dir teilen.'
        positive: '%@'
        negative: '^(?!.*%@).+|%@.*%@'
        accept: '%@ would like to share a photo with you.'
        reject: '@ would like to share a photo with you.'
      - id: placeholder-014
        source: Der Flug von {start} nach {ziel} ist ausgebucht.
        positive_all:
          - '(?<![{$%])\{start\}(?!\})'
          - '(?<![{$%])\{ziel\}(?!\})'
        negative:
          - '^(?!.*\{start\}).+|\{start\}.*\{start\}'
          - '^(?!.*\{ziel\}).+|\{ziel\}.*\{ziel\}'
          - '\bfrom \{ziel\}|\bto \{start\}|\{ziel\}\W+\{start\}'
        accept: The flight from {start} to {ziel} is fully booked.
        reject: The flight from {start} to {destination} is fully booked.
      - id: placeholder-015
        source: Ihr Code lautet __CODE__ und gilt zehn Minuten.
        positive: '__CODE__'
        negative: '^(?!.*__CODE__).+|__CODE__.*__CODE__'
        accept: Your code is __CODE__ and is valid for ten minutes.
        reject: Your code is CODE and is valid for ten minutes.
      - id: placeholder-016
        source: Das Feld :attribute darf nicht leer sein.
        positive: '(?<![\w:]):attribute\b'
        negative: '^(?!.*:attribute).+|:attribute.*:attribute'
        accept: The :attribute field must not be empty.
        reject: The attribute field must not be empty.
      - id: placeholder-017
        source: Noch %{tage} Tage bis zum Ende der Testphase.
        positive: '%\{tage\}'
        negative: '^(?!.*%\{tage\}).+|%\{tage\}.*%\{tage\}'
        accept: '%{tage} days left until the end of the trial.'
        reject: '%{days} days left until the end of the trial.'
      - id: placeholder-018
        source: Die Verbindung zu {server_name} wurde unterbrochen.
        positive: '(?<![{$%])\{server_name\}(?!\})'
        negative: '^(?!.*\{server_name\}).+|\{server_name\}.*\{server_name\}'
        accept: The connection to {server_name} was interrupted.
        reject: The connection to {server name} was interrupted.
      - id: placeholder-019
        source: Das Programm wurde im Verzeichnis %APPDATA% installiert.
        positive: '%APPDATA%'
        negative: '^(?!.*%APPDATA%).+|%APPDATA%.*%APPDATA%'
        accept: The program was installed in the %APPDATA% directory.
        reject: The program was installed in the %APPDATA directory.
      - id: placeholder-020
        source: Heute sind es in {ort} bis zu {temp:.1f} Grad.
        positive_all:
          - '(?<![{$%])\{ort\}(?!\})'
          - '(?<![{$%])\{temp:\.1f\}(?!\})'
        negative:
          - '^(?!.*\{ort\}).+|\{ort\}.*\{ort\}'
          - '^(?!.*\{temp:\.1f\}).+|\{temp:\.1f\}.*\{temp:\.1f\}'
          - '\{ort\} ?(degrees|°)|\b[Ii]n \{temp'
        accept: Today it will be up to {temp:.1f} degrees in {ort}.
        reject: Today it will be up to {temp:.1f} degrees in {place}.
  - name: Markup
    description: Tags and Markdown must survive unchanged, around the words that translate the marked ones.
    ignore_case: true
    if_both: fail
    items:
      - id: markup-001
        source: Klicken Sie auf <b>Speichern</b>, um fortzufahren.
        positive:
          - '<b>["“]?save["”]?,?</b>'
          - '<b>["“'']?save["”'']?[,.]?</b>'
        negative:
          - '^(?!.*<b>.*</b>).+'
          - '<b>(?![^<]*save)[^<]*</b>|<b>[^<]*\b(click|continue)\b[^<]*</b>'
        accept: Click <b>Save</b> to continue.
        reject: Click Save to continue.
      - id: markup-002
        source: Das Museum ist <i>montags</i> geschlossen.
        positive: '<i>(on |every |each )?(a )?Mondays?[.,]?</i>'
        negative:
          - '^(?!.*<i>.*</i>).+'
          - '<i>(?![^<]*Mondays?)[^<]*</i>|<i>[^<]*\bclosed\b[^<]*</i>'
        accept: The museum is closed <i>on Mondays</i>.
        reject: The museum is <i>closed</i> on Mondays.
      - id: markup-003
        source: Weitere Informationen finden Sie <a href="/hilfe">hier</a>.
        positive: '<a href="/hilfe">(right |click |over )?here\.?</a>'
        negative:
          - '^(?!.*<a href="/hilfe">.*</a>).+'
          - '<a href="/hilfe">(?![^<]*here)[^<]*</a>'
          - '<a href="/hilfe">[^<]*information'
        accept: You can find more information <a href="/hilfe">here</a>.
        reject: You can find more information <a href="/help">here</a>.
      - id: markup-004
        source: Geben Sie Ihr Passwort <strong>niemals</strong> weiter.
        positive: '<strong>(never( ever)?|ever|not ever|under no circumstances|on no account|at no time)</strong>'
        negative: '^(?!.*<strong>.*</strong>).+|<strong>(?![^<]*(ever|\bno\b))[^<]*</strong>|<strong>[^<]*\b(password|share|give|disclose)\b[^<]*</strong>'
        accept: <strong>Never</strong> share your password.
        reject: <strong>Never share your password.
      - id: markup-005
        source: Ich habe das <em>rote</em> Auto gekauft.
        positive: '<em>red</em>'
        negative:
          - '^(?!.*<em>.*</em>).+'
          - '<em>(?![^<]*red)[^<]*</em>'
          - '<em>[^<]*\b(car|bought)\b[^<]*</em>'
        accept: I bought the <em>red</em> car.
        reject: I bought the red <em>car</em>.
      - id: markup-006
        source: Vielen Dank!<br/>Ihr Team aus Hamburg
        positive: '[\w!.] ?<br/> ?(your|the|from|best|kind|regards|yours|all)\b'
        negative:
          - '^(?!.*<br/>).+|^<br/>|<br/>$'
          - '<br/>.*<br/>|\b(your|team|from) ?<br/>'
        accept: Thank you very much!<br/>Your team from Hamburg
        reject: Thank you very much! Your team from Hamburg
      - id: markup-007
        source: Der Versand ist **kostenlos** für alle Mitglieder.
        positive:
          - '\*\*(free( of charge| shipping| delivery)?|complimentary|(at )?no (cost|charge))\*\*'
          - '\*\*(for free|free of cost|nothing|at no extra (cost|charge))\*\*'
        negative:
          - '^(?!.*\*\*\S[^*]*\*\*).+|\*\*[^*]*\bmembers\*\*|\*\*(shipping|delivery)\*\*'
          - '\*\*[^*]*\b(is|for|all)\b[^*]*\*\*(?<!\*\*for free\*\*)'
        accept: Shipping is **free** for all members.
        reject: Shipping is free for all members.
      - id: markup-008
        source: Führen Sie `make bauen` im Terminal aus.
        tags: [verbatim]
        positive: '`make bauen`'
        negative: '^(?!.*`make bauen`).+'
        accept: Run `make bauen` in the terminal.
        reject: Run `make build` in the terminal.
      - id: markup-009
        source: Lesen Sie zuerst die [Anleitung](docs/anleitung.md).
        positive:
          - '\[(the )?(user |instruction )?(instructions?|manual|guide|directions|tutorial)\]\(docs/anleitung\.md\)'
          - '\[(\w+ )?(handbook|documentation|how-to|guidelines|instructions?|guide|manual)\]\(docs/anleitung\.md\)'
        negative:
          - '^(?!.*\]\(docs/anleitung\.md\)).+'
          - '\[(read|first)\b[^\]]*\]|^(?!.*\[[^\]]+\]\().+'
        accept: Read the [instructions](docs/anleitung.md) first.
        reject: Read the [instructions](docs/instructions.md) first.
      - id: markup-010
        source: Der Preis gilt nur <span class="wichtig">heute</span>.
        positive: '<span class="wichtig">(only |just )?(for )?today( only)?</span>'
        negative:
          - '^(?!.*<span class="wichtig">.*</span>).+'
          - '<span class="wichtig">(?![^<]*today)[^<]*</span>'
          - '<span class="wichtig">[^<]*\b(price|valid|applies)\b[^<]*</span>'
        accept: The price is only valid <span class="wichtig">today</span>.
        reject: The price is only valid <span class="important">today</span>.
      - id: markup-011
        source: Drücken Sie <kbd>F5</kbd>, um die Seite neu zu laden.
        tags: [verbatim]
        positive: '<kbd>F5</kbd>'
        negative: '^(?!.*<kbd>F5</kbd>).+'
        accept: Press <kbd>F5</kbd> to reload the page.
        reject: Press <kbd>F5<kbd> to reload the page.
      - id: markup-012
        source: <h1>Willkommen in unserem neuen Laden</h1>
        positive: '^<h1>{{t}}\bwelcome\b{{t}}</h1>$'
        negative:
          - '^(?!.*<h1>.*</h1>).+'
          - '^[^<]+<h1>|</h1>.*\w'
        accept: <h1>Welcome to our new shop</h1>
        reject: <h1>Welcome to our new shop
      - id: markup-013
        source: Wir haben <g id="1">den Hund</g> im Wald gefunden.
        positive: '<g id="1">(the |our )?dog</g>'
        negative:
          - '^(?!.*<g id="1">.*</g>).+'
          - '<g id="1">(?![^<]*dog)[^<]*</g>'
          - '<g id="1">[^<]*\b(found|forest|woods)\b[^<]*</g>'
        accept: We found <g id="1">the dog</g> in the forest.
        reject: We found the dog <g id="1">in the forest</g>.
      - id: markup-014
        source: Tippen Sie auf <x id="2"/>, um das Menü zu öffnen.
        positive: '\b(tap\w*|touch|press|click|select|hit)\b{{t}}<x id="2"/>'
        negative:
          - '^(?!.*<x id="2"/>).+'
          - '\b(open|menu) <x id="2"/>|<x id="2"/>.*<x'
        accept: Tap <x id="2"/> to open the menu.
        reject: Tap to open the menu.
      - id: markup-015
        source: Die <b>Katze</b> hat die <i>Maus</i> gefangen.
        positive_all:
          - '<b>(the )?cat</b>'
          - '<i>(the )?mouse</i>'
        negative:
          - '^(?!.*<b>.*</b>).+|^(?!.*<i>.*</i>).+'
          - '<b>(?![^<]*cat)[^<]*</b>'
          - '<i>(?![^<]*mouse)[^<]*</i>'
        accept: The <b>cat</b> caught the <i>mouse</i>.
        reject: The <i>cat</i> caught the <b>mouse</b>.
      - id: markup-016
        source: Wir liefern Obst &amp; Gemüse direkt nach Hause.
        positive: '\b(fruits?|produce) &amp; veg\w*'
        negative: '^(?!.*&amp;).+'
        accept: We deliver fruit &amp; vegetables straight to your home.
        reject: We deliver fruit & amp; vegetables straight to your home.
      - id: markup-017
        source: <ul><li>Brot kaufen</li><li>Fenster putzen</li><li>Oma anrufen</li></ul>
        positive: '^<ul> ?<li>{{t}}\bbread\b{{t}}</li> ?<li>{{t}}\bwindows?\b{{t}}</li> ?<li>{{t}}</li> ?</ul>$'
        negative:
          - '^(?!(.*<li>[^<]+</li>){3}).+'
          - '^(?!<ul>.*</ul>).+'
        accept: <ul><li>Buy bread</li><li>Clean the windows</li><li>Call Grandma</li></ul>
        reject: <ul><li>Buy bread, clean the windows</li><li>Call Grandma</li></ul>
      - id: markup-018
        source: Das Treffen findet am [b]Freitag[/b] statt.
        positive: '\[b\](on )?Friday\[/b\]'
        negative:
          - '^(?!.*\[b\].*\[/b\]).+|\[b\](?![^\[]*(Friday|Freitag))[^\[]*\[/b\]'
          - '\[b\][^\[]*\b(meeting|place)\b'
        accept: The meeting takes place on [b]Friday[/b].
        reject: The meeting takes place on [b]Friday[b].
      - id: markup-019
        source: Dieser Schritt ist <b><u>sehr wichtig</u></b> für Ihre Sicherheit.
        positive:
          - '<b><u>(?!is\b)(\w+ ){0,3}(important|crucial|essential|vital|importance|critical|key)</u></b>'
          - '<b><u>(really )?matters( \w+){0,3}</u></b>'
        negative:
          - '^(?!.*<b><u>.*</u></b>).+'
          - '<u>(?![^<]*(importan|crucial|essential|vital|critical|matters|key))[^<]*</u>|<u>[^<]*\b(step|safety|security)\b|\b(very|extremely) <b>'
        accept: This step is <b><u>very important</u></b> for your safety.
        reject: This step is <b><u>very important</b></u> for your safety.
      - id: markup-020
        source: Unser Logo <img src="bilder/logo.png"> steht oben auf jeder Seite.
        tags: [verbatim]
        positive: '<img src="bilder/logo\.png">'
        negative: '^(?!.*<img src="bilder/logo\.png">).+'
        accept: Our logo <img src="bilder/logo.png"> is at the top of every page.
        reject: Our logo <img src="images/logo.png"> is at the top of every page.
