pair: en-de
category: Placeholders & markup
if_both: fail
define:
  t: '[^<>]*'
phenomena:
  - name: Placeholder
    description: A variable such as {name} or %s must come through unchanged, exactly once.
    tags: [verbatim]
    if_none: fail
    items:
      - id: placeholder-001
        source: Welcome back, {user}, we missed you!
        positive: '(?<![{$%])\{user\}(?!\})'
        negative: '^(?!.*\{user\}).+|\{user\}.*\{user\}'
        accept: Willkommen zurück, {user}, wir haben dich vermisst!
        reject: Willkommen zurück, {Benutzer}, wir haben dich vermisst!
      - id: placeholder-002
        source: There are {count} items in your basket.
        positive: '(?<![{$%])\{count\}(?!\})'
        negative: '^(?!.*\{count\}).+|\{count\}.*\{count\}'
        accept: In Ihrem Warenkorb sind {count} Artikel.
        reject: In Ihrem Warenkorb sind {Anzahl} Artikel.
      - id: placeholder-003
        source: The folder %s does not exist.
        positive: '%s\b'
        negative:
          - '^(?!.*%s).+|%s.*%s'
          - '%s\w|%%s'
        accept: Der Ordner %s existiert nicht.
        reject: Der Ordner % s existiert nicht.
      - id: placeholder-004
        source: Please try again in %d seconds.
        positive: '%d\b'
        negative:
          - '^(?!.*%d).+|%d.*%d'
          - '%d\w|%%d'
        accept: Bitte versuchen Sie es in %d Sekunden erneut.
        reject: Bitte versuchen Sie es in einigen Sekunden erneut.
      - id: placeholder-005
        source: Step {0} of {1} is complete.
        positive_all:
          - '(?<![{$%])\{0\}(?!\})'
          - '(?<![{$%])\{1\}(?!\})'
        negative:
          - '^(?!.*\{0\}).+|\{0\}.*\{0\}'
          - '^(?!.*\{1\}).+|\{1\}.*\{1\}'
          - '\{1\} (von|aus) \{0\}'
        accept: Schritt {0} von {1} ist abgeschlossen.
        reject: Schritt {0} von {0} ist abgeschlossen.
      - id: placeholder-006
        source: '%1$s has invited you to join %2$s.'
        positive_all:
          - '%1\$s\b'
          - '%2\$s\b'
        negative:
          - '^(?!.*%1\$s).+|%1\$s.*%1\$s'
          - '^(?!.*%2\$s).+|%2\$s.*%2\$s'
          - '^%2\$s (hat|lädt|lud)\b|\bvon %2\$s\b|%1\$s beizutreten'
        accept: '%1$s hat Sie eingeladen, %2$s beizutreten.'
        reject: '%1$s hat Sie eingeladen, %2 $s beizutreten.'
      - id: placeholder-007
        source: Your subscription renews on ${date}.
        positive: '\$\{date\}'
        negative: '^(?!.*\$\{date\}).+|\$\{date\}.*\$\{date\}'
        accept: Ihr Abonnement verlängert sich am ${date}.
        reject: Ihr Abonnement verlängert sich am ${Datum}.
      - id: placeholder-008
        source: We sent a link to %(address)s.
        positive: '%\(address\)s\b'
        negative: '^(?!.*%\(address\)s).+|%\(address\)s.*%\(address\)s'
        accept: Wir haben einen Link an %(address)s gesendet.
        reject: Wir haben einen Link an %(Adresse)s gesendet.
      - id: placeholder-009
        source: Your order {{ order.number }} has been shipped.
        positive: '\{\{ ?order\.number ?\}\}'
        negative: '^(?!.*\{\{ ?order\.number ?\}\}).+|\{\{ ?order\.number ?\}\}.*\{\{ ?order\.number ?\}\}'
        accept: Ihre Bestellung {{ order.number }} wurde versandt.
        reject: Ihre Bestellung {{ Bestellung.Nummer }} wurde versandt.
      - id: placeholder-010
        source: Add this directory to $PATH and restart the terminal.
        positive: '\$PATH\b'
        negative: '^(?!.*\$PATH).+|\$PATH.*\$PATH'
        accept: Fügen Sie dieses Verzeichnis zu $PATH hinzu und starten Sie das Terminal neu.
        reject: Fügen Sie dieses Verzeichnis zu $PFAD hinzu und starten Sie das Terminal neu.
      - id: placeholder-011
        source: The download took %.1f seconds.
        positive: '%\.1f\b'
        negative: '^(?!.*%\.1f).+|%\.1f.*%\.1f'
        accept: Der Download dauerte %.1f Sekunden.
        reject: Der Download dauerte %,1f Sekunden.
      - id: placeholder-012
        source: Thank you for applying to [COMPANY_NAME].
        positive: '\[COMPANY_NAME\]'
        negative: '^(?!.*\[COMPANY_NAME\]).+|\[COMPANY_NAME\].*\[COMPANY_NAME\]'
        accept: Vielen Dank für Ihre Bewerbung bei [COMPANY_NAME].
        reject: Vielen Dank für Ihre Bewerbung bei [FIRMENNAME].
      - id: placeholder-013
        source: Do you really want to block %@?
        positive: '%@'
        negative: '^(?!.*%@).+|%@.*%@'
        accept: Möchtest du %@ wirklich blockieren?
        reject: Möchtest du @ wirklich blockieren?
      - id: placeholder-014
        source: '{sender} transferred {amount} to your account.'
        positive_all:
          - '(?<![{$%])\{sender\}(?!\})'
          - '(?<![{$%])\{amount\}(?!\})'
        negative:
          - '^(?!.*\{sender\}).+|\{sender\}.*\{sender\}'
          - '^(?!.*\{amount\}).+|\{amount\}.*\{amount\}'
          - '^\{amount\} hat\b|\bvon \{amount\}.*\{sender\}|\b(an|auf) \{sender\}'
        accept: '{sender} hat {amount} auf Ihr Konto überwiesen.'
        reject: '{sender} hat {Betrag} auf Ihr Konto überwiesen.'
      - id: placeholder-015
        source: Use the voucher __VOUCHER__ at the checkout.
        positive: '__VOUCHER__'
        negative: '^(?!.*__VOUCHER__).+|__VOUCHER__.*__VOUCHER__'
        accept: Lösen Sie den Gutschein __VOUCHER__ an der Kasse ein.
        reject: Lösen Sie den Gutschein __GUTSCHEIN__ an der Kasse ein.
      - id: placeholder-016
        source: The password needs at least :min characters.
        positive: '(?<![\w:]):min\b'
        negative: '^(?!.*:min).+|:min.*:min'
        accept: Das Passwort muss mindestens :min Zeichen haben.
        reject: Das Passwort muss mindestens min Zeichen haben.
      - id: placeholder-017
        source: This post was last edited by %{author}.
        positive: '%\{author\}'
        negative: '^(?!.*%\{author\}).+|%\{author\}.*%\{author\}'
        accept: Dieser Beitrag wurde zuletzt von %{author} bearbeitet.
        reject: Dieser Beitrag wurde zuletzt von %{Autor} bearbeitet.
      - id: placeholder-018
        source: The battery of {device_name} is almost empty.
        positive: '(?<![{$%])\{device_name\}(?!\})'
        negative: '^(?!.*\{device_name\}).+|\{device_name\}.*\{device_name\}'
        accept: Der Akku von {device_name} ist fast leer.
        reject: Der Akku von {Gerätename} ist fast leer.
      - id: placeholder-019
        source: Temporary files are stored in %TEMP% by default.
        positive: '%TEMP%'
        negative: '^(?!.*%TEMP%).+|%TEMP%.*%TEMP%'
        accept: Temporäre Dateien werden standardmäßig in %TEMP% gespeichert.
        reject: Temporäre Dateien werden standardmäßig in %TEMP gespeichert.
      - id: placeholder-020
        source: A room in {city} costs {price:.2f} euros per night.
        positive_all:
          - '(?<![{$%])\{city\}(?!\})'
          - '(?<![{$%])\{price:\.2f\}(?!\})'
        negative:
          - '^(?!.*\{city\}).+|\{city\}.*\{city\}'
          - '^(?!.*\{price:\.2f\}).+|\{price:\.2f\}.*\{price:\.2f\}'
          - '\bin \{price|\{city\} (Euro|€)'
        accept: Ein Zimmer in {city} kostet {price:.2f} Euro pro Nacht.
        reject: Ein Zimmer in {Stadt} kostet {price:.2f} Euro pro Nacht.
  - name: Markup
    description: Tags and Markdown must survive unchanged, around the words that translate the marked ones.
    ignore_case: true
    items:
      - id: markup-001
        source: Select <b>Settings</b> from the menu.
        positive: '<b>„?(die )?Einstellungen“?</b>'
        negative:
          - '^(?!.*<b>.*</b>).+'
          - '<b>(?![^<]*Einstellungen)[^<]*</b>'
          - '<b>[^<]*\b(Menü|wählen)\b'
        accept: Wählen Sie im Menü <b>Einstellungen</b>.
        reject: Wählen Sie im Menü Einstellungen.
      - id: markup-002
        source: The pool is only open <i>in summer</i>.
        positive: '<i>(im |in den |während de[sr] )?Sommer\w*</i>'
        negative:
          - '^(?!.*<i>.*</i>).+'
          - '<i>(?![^<]*Sommer\w*)[^<]*</i>|<i>[^<]*\b(geöffnet|offen)\b[^<]*</i>'
        accept: Das Schwimmbad ist nur <i>im Sommer</i> geöffnet.
        reject: Das Schwimmbad ist nur im Sommer <i>geöffnet</i>.
      - id: markup-003
        source: You can download the form <a href="/forms/new">here</a>.
        positive: '<a href="/forms/new">hier</a>'
        negative:
          - '^(?!.*<a href="/forms/new">.*</a>).+'
          - '<a href="/forms/new">(?![^<]*hier)[^<]*</a>'
          - '<a [^>]*>[^<]*\b(Formular|herunterladen)\b'
        accept: Sie können das Formular <a href="/forms/new">hier</a> herunterladen.
        reject: Sie können das Formular <a href="/Formulare/neu">hier</a> herunterladen.
      - id: markup-004
        source: Do <strong>not</strong> switch off the computer.
        positive:
          - '<strong>(nicht|keinesfalls|auf keinen Fall)</strong>'
          - '<strong>(niemals|nie|bloß nicht|keineswegs)</strong>'
        negative:
          - '^(?!.*<strong>.*</strong>).+'
          - '<strong>(?![^<]*(nicht|nie|kein))[^<]*</strong>'
          - '<strong>[^<]*\b(Computer|aus\w*|Rechner)\b'
        accept: Schalten Sie den Computer <strong>nicht</strong> aus.
        reject: Schalten Sie den Computer <strong>nicht aus.
      - id: markup-005
        source: She has sold the <em>old</em> piano.
        positive: '<em>alten?</em>'
        negative:
          - '^(?!.*<em>.*</em>).+'
          - '<em>(?![^<]*alten?)[^<]*</em>'
          - '<em>[^<]*\b(Klavier|Piano|Flügel)\b'
        accept: Sie hat das <em>alte</em> Klavier verkauft.
        reject: Sie hat das alte <em>Klavier</em> verkauft.
      - id: markup-006
        source: Good morning!<br/>Your parcel is on its way.
        positive: '\bMorgen[!,.]? ?<br/> ?(Ihr|dein|euer|das)\w*'
        negative: '^(?!.*<br/>).+|^<br/>|<br/>$'
        accept: Guten Morgen!<br/>Ihr Paket ist unterwegs.
        reject: Guten Morgen! Ihr Paket ist unterwegs.
      - id: markup-007
        source: The offer ends **tomorrow** at noon.
        positive: '\*\*morgen\*\*'
        negative:
          - '^(?!.*\*\*\S[^*]*\*\*).+|\*\*(?![^*]*morgen)\w[^*]*\*\*'
          - '\*\*[^*]*\bmorgen (Mittag|um)\b[^*]*\*\*'
        accept: Das Angebot endet **morgen** um zwölf Uhr.
        reject: Das Angebot endet morgen um zwölf Uhr.
      - id: markup-008
        source: Type `show all` to list the files.
        tags: [verbatim]
        positive: '`show all`'
        negative: '^(?!.*`show all`).+'
        accept: Geben Sie `show all` ein, um die Dateien aufzulisten.
        reject: Geben Sie `alle anzeigen` ein, um die Dateien aufzulisten.
      - id: markup-009
        source: Please have a look at our [price list](shop/prices.html).
        positive: '\[(unsere[rn]? )?Preis\w+\]\(shop/prices\.html\)'
        negative:
          - '^(?!.*\]\(shop/prices\.html\)).+'
          - '\[(?![^\]]*Preis)[^\]]*\]\(|\] \('
        accept: Bitte sehen Sie sich unsere [Preisliste](shop/prices.html) an.
        reject: Bitte sehen Sie sich unsere [Preisliste](shop/Preise.html) an.
      - id: markup-010
        source: Your account is <span class="warning">empty</span> at the moment.
        positive:
          - '<span class="warning">leer</span>'
          - '<span class="warning">(ohne Guthaben|ungedeckt|leer\w*)</span>'
        negative:
          - '^(?!.*<span class="warning">.*</span>).+'
          - '<span class="warning">(?![^<]*(leer|Guthaben|ungedeckt))[^<]*</span>'
        accept: Ihr Konto ist zurzeit <span class="warning">leer</span>.
        reject: Ihr Konto ist zurzeit <span class="Warnung">leer</span>.
      - id: markup-011
        source: Press <kbd>F1</kbd> to open the help window.
        tags: [verbatim]
        positive: '<kbd>F1</kbd>'
        negative: '^(?!.*<kbd>F1</kbd>).+'
        accept: Drücken Sie <kbd>F1</kbd>, um das Hilfefenster zu öffnen.
        reject: Drücken Sie <kbd>F1<kbd>, um das Hilfefenster zu öffnen.
      - id: markup-012
        source: <h2>Questions and answers about your trip</h2>
        positive: '^<h2>{{t}}\bFragen\b{{t}}</h2>$'
        negative:
          - '^(?!.*<h2>.*</h2>).+'
          - '^\w.*<h2>|</h2>.*\w'
        accept: <h2>Fragen und Antworten zu Ihrer Reise</h2>
        reject: <h2>Fragen und Antworten zu Ihrer Reise
      - id: markup-013
        source: I have <g id="1">read</g> the letter twice.
        positive: '<g id="1">((durch)?gelesen|las)</g>'
        negative:
          - '^(?!.*<g id="1">.*</g>).+'
          - '<g id="1">(?![^<]*((durch)?gelesen|las))[^<]*</g>'
          - '<g id="1">[^<]*\b(Brief|zweimal)\b'
        accept: Ich habe den Brief zweimal <g id="1">gelesen</g>.
        reject: Ich habe <g id="1">den Brief</g> zweimal gelesen.
      - id: markup-014
        source: Click <x id="3"/> to delete the photo.
        positive:
          - '\bklick\w*{{t}}<x id="3"/>|<x id="3"/> (an)?klicken\b'
          - '<x id="3"/>.*klick\w*|Klick auf <x id="3"/>'
        negative:
          - '^(?!.*<x id="3"/>).+'
          - '<x id="3"/>.*<x id'
        accept: Klicken Sie auf <x id="3"/>, um das Foto zu löschen.
        reject: Klicken Sie auf das Symbol, um das Foto zu löschen.
      - id: markup-015
        source: The <b>dog</b> has eaten the <i>bread</i>.
        positive_all:
          - '<b>(der )?Hund</b>'
          - '<i>(das )?Brot</i>'
        negative:
          - '^(?!.*<b>.*</b>).+|^(?!.*<i>.*</i>).+'
          - '<b>(?![^<]*Hund)[^<]*</b>'
          - '<i>(?![^<]*Brot)[^<]*</i>'
        accept: Der <b>Hund</b> hat das <i>Brot</i> gefressen.
        reject: Der <b>Hund</b> hat das Brot <i>gefressen</i>.
      - id: markup-016
        source: We sell books &amp; games for children.
        positive:
          - '\b\w*bücher &amp; -?\w*spiele\b'
          - '\b\w*(bücher|Lesestoff)n? &amp; -?\w+'
        negative:
          - '^(?!.*&amp;).+'
          - '&amp;amp;'
        accept: Wir verkaufen Bücher &amp; Spiele für Kinder.
        reject: Wir verkaufen Bücher & amp; Spiele für Kinder.
      - id: markup-017
        source: <ol><li>Boil the water</li><li>Add the rice</li></ol>
        positive: '^<ol> ?<li>{{t}}\bWasser\b{{t}}</li> ?<li>{{t}}\bReis\b{{t}}</li> ?</ol>$'
        negative:
          - '^(?!(.*<li>[^<]+</li>){2}).+'
          - '^(?!<ol>.*</ol>).+'
        accept: <ol><li>Wasser kochen</li><li>Reis hinzufügen</li></ol>
        reject: <ol><li>Wasser kochen, Reis hinzufügen</li></ol>
      - id: markup-018
        source: The tournament starts on [b]Sunday[/b] in Leeds.
        positive: '\[b\](am )?Sonntag\[/b\]'
        negative:
          - '^(?!.*\[b\].*\[/b\]).+|\[b\](?![^\[]*(Sonntag|Sunday))[^\[]*\[/b\]'
          - '\[b\][^\[]*\b(Leeds|Turnier)\b'
        accept: Das Turnier beginnt am [b]Sonntag[/b] in Leeds.
        reject: Das Turnier beginnt am [b]Sonntag[b] in Leeds.
      - id: markup-019
        source: The plate is <b><i>very hot</i></b>, so be careful.
        positive: '<b><i>(?!ist\b)(\w+ ){0,2}heiß</i></b>'
        negative:
          - '^(?!.*<b><i>.*</i></b>).+'
          - '<b><i>(?![^<]*heiß)|<i>[^<]*\b(Teller|vorsichtig)\b'
        accept: Der Teller ist <b><i>sehr heiß</i></b>, seien Sie also vorsichtig.
        reject: Der Teller ist <b><i>sehr heiß</b></i>, seien Sie also vorsichtig.
      - id: markup-020
        source: The symbol <img src="icons/lock.png"> marks a secure connection.
        tags: [verbatim]
        positive: '<img src="icons/lock\.png">'
        negative: '^(?!.*<img src="icons/lock\.png">).+'
        accept: Das Symbol <img src="icons/lock.png"> kennzeichnet eine sichere Verbindung.
        reject: Das Symbol <img src="Symbole/Schloss.png"> kennzeichnet eine sichere Verbindung.
