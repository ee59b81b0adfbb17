pair: en-*
category: Literals
checks: all
phenomena:
  - name: Web addresses
    description: A web address is copied letter for letter, even where it holds English words.
    items:
      - id: any-url-001
        source: You can track your parcel at https://example.com/track/my-order at any time.
      - id: any-url-002
        source: The full report is available at https://example.org/reports/annual-summary.pdf for free.
      - id: any-url-003
        source: Visit www.example.com/summer-sale to see all our offers.
      - id: any-url-004
        source: To reset your password, open https://login.example.net/reset?user=anna&lang=en in your browser.
      - id: any-url-005
        source: I found the recipe on https://example.org/food/apple-pie and it was delicious.
      - id: any-url-006
        source: Our opening hours are listed at www.example.org/contact-us and on the door.
      - id: any-url-007
        source: The installation guide has moved to https://docs.example.com/getting-started/#first-steps this week.
      - id: any-url-008
        source: Please fill in the form at https://example.net/forms/new_member before your visit.
      - id: any-url-009
        source: Tickets are sold only through https://tickets.example.com and never at the gate.
      - id: any-url-010
        source: The old page http://example.org/old-news no longer exists.
      - id: any-url-011
        source: Read our privacy policy (https://example.com/legal/privacy) before you sign up.
      - id: any-url-012
        source: The pictures from the wedding are at https://photos.example.net/a/Xk9pQ2 if you want to see them.
      - id: any-url-013
        source: Join the meeting at https://meet.example.com/blue-green-house when you are ready.
      - id: any-url-014
        source: Compare https://example.com/plans/basic with https://example.com/plans/family before you choose.
      - id: any-url-015
        source: The files can be downloaded from ftp://files.example.org/public/maps without an account.
      - id: any-url-016
        source: If the link does not work, type www.example.net/help into the address bar.
      - id: any-url-017
        source: The timetable at https://example.org/bus/night-lines.html is out of date.
      - id: any-url-018
        source: Our search page https://example.com/search?q=red+shoes shows the wrong results.
      - id: any-url-019
        source: The server answers at https://status.example.net:8443/health when it is running.
      - id: any-url-020
        source: 'More questions are answered here: https://example.com/support/common-questions'
  - name: Mail addresses and handles
    description: A mail address or a user's handle is copied letter for letter.
    items:
      - id: any-mail-001
        source: Send your application to jobs@example.com by the end of the week.
      - id: any-mail-002
        source: If you have any questions, write to customer.service@example.org and we will help.
      - id: any-mail-003
        source: Thanks to @green_garden for the lovely photo.
      - id: any-mail-004
        source: We have sent a code to maria.lopez@example.net to confirm your account.
      - id: any-mail-005
        source: Follow @city_library for news about our events.
      - id: any-mail-006
        source: Invoices must go to accounts-payable@example.com and not to your manager.
      - id: any-mail-007
        source: My new address is john.baker@mail.example.org, so please update your records.
      - id: any-mail-008
        source: I asked @night_owl to look at the problem, but got no answer.
      - id: any-mail-009
        source: Messages from no-reply@example.com sometimes end up in the wrong folder.
      - id: any-mail-010
        source: Journalists can reach us at press@example.net at any hour.
      - id: any-mail-011
        source: Congratulations to @little_chef and @sweet_tooth on winning the contest!
      - id: any-mail-012
        source: The message to sales+winter@example.com could not be delivered.
      - id: any-mail-013
        source: Please copy head.teacher@school.example.org on your reply.
      - id: any-mail-014
        source: '@travel_help my suitcase did not arrive, and I need it tomorrow.'
      - id: any-mail-015
        source: To leave this list, send an empty message to unsubscribe@example.org today.
      - id: any-mail-016
        source: Report lost cards to security@bank.example.com as soon as possible.
      - id: any-mail-017
        source: This drawing was made by @paper_moon, who is only a child.
      - id: any-mail-018
        source: Volunteers should contact help_wanted@example.net for the details.
      - id: any-mail-019
        source: Write to either north@example.com or south@example.com, depending on where you live.
      - id: any-mail-020
        source: You are signed in as guest.user@example.org on this computer.
  - name: Long identifiers
    description: A booking code, a serial number or a hash is copied character for character.
    if_none: fail
    items:
      - id: any-id-001
        source: Your booking code is QX7K2M9PLA, so please keep it safe.
        positive: 'QX7K2M9PLA'
      - id: any-id-002
        source: We could not find the order ORD-58213-KT in our records.
        positive: 'ORD-58213-KT'
      - id: any-id-003
        source: The serial number SN4471B09823X is printed under the battery.
        positive: 'SN4471B09823X'
      - id: any-id-004
        source: The parcel with the tracking number RR738291045GB has left our warehouse.
        positive: 'RR738291045GB'
      - id: any-id-005
        source: The fault first appeared in the change 9f3c2a71be04d85a last week.
        positive: '9f3c2a71be04d85a'
      - id: any-id-006
        source: Please mention the invoice INV/7734/0926 when you pay.
        positive: 'INV/7734/0926'
      - id: any-id-007
        source: The session 3f2b8c1e-7d45-4a9b-b6e2-91c07a5d3e48 has expired.
        positive: '3f2b8c1e-7d45-4a9b-b6e2-91c07a5d3e48'
      - id: any-id-008
        source: Enter the code SPRING-SAVE-4827 to get your discount.
        positive: 'SPRING-SAVE-4827'
      - id: any-id-009
        source: The installation stopped with the error 0x8007A3F2 on my computer.
        positive: '0x8007A3F2'
      - id: any-id-010
        source: The spare part BX-2291-R/47 is no longer made.
        positive: 'BX-2291-R/47'
      - id: any-id-011
        source: Our team is working on your ticket SUPPORT-67214 right now.
        positive: 'SUPPORT-67214'
      - id: any-id-012
        source: The device with the address A4:5E:60:C2:9B:17 is not allowed on this network.
        positive: 'A4:5E:60:C2:9B:17'
      - id: any-id-013
        source: Your licence key is 7HJK2-PQ84M-ZX3VB-9TRWN and works on one computer.
        positive: '7HJK2-PQ84M-ZX3VB-9TRWN'
      - id: any-id-014
        source: The sample LAB-0392-CF was damaged on its way to us.
        positive: 'LAB-0392-CF'
      - id: any-id-015
        source: All bottles from the batch L2847K31 should be returned to the shop.
        positive: 'L2847K31'
      - id: any-id-016
        source: The insurance policy HP-6620-4183-Z covers damage by water.
        positive: 'HP-6620-4183-Z'
      - id: any-id-017
        source: I cannot open the file IMG_4821_final.jpeg on my phone.
        positive: 'IMG_4821_final\.jpeg'
      - id: any-id-018
        source: The container MSKU7731904 is still waiting at the port.
        positive: 'MSKU7731904'
      - id: any-id-019
        source: Transfer the money to the account GB47TEST60161331926843 before the end of the month.
        positive: 'GB47TEST60161331926843'
      - id: any-id-020
        source: The court has closed the case CV-18-04672 without a hearing.
        positive: 'CV-18-04672'
  - name: Code in prose
    description: Commands and the names of variables are not translated.
    items:
      - id: any-code-001
        source: Run `make clean` before you build the project again.
      - id: any-code-002
        source: The function `get_user_name` returns nothing if the account is missing.
      - id: any-code-003
        source: Set max_retry_count to a higher value if the connection is slow.
      - id: any-code-004
        source: You can undo your changes with `git restore` at any time.
      - id: any-code-005
        source: The column last_login_date is empty for new customers.
      - id: any-code-006
        source: Open `settings.json` and remove the last line.
      - id: any-code-007
        source: The option `--dry-run` shows what would happen without changing anything.
      - id: any-code-008
        source: If is_active is false, the user cannot sign in.
      - id: any-code-009
        source: Type `help` to see a list of all commands.
      - id: any-code-010
        source: The folder `/var/log/mail` has grown too large.
      - id: any-code-011
        source: Call `window.close()` only after the file has been saved.
      - id: any-code-012
        source: The variable HOME_FOLDER must be set before the program starts.
      - id: any-code-013
        source: Replace `old_price` with `new_price` everywhere in the file.
      - id: any-code-014
        source: A missing file raises `FileNotFoundError` and stops the program.
      - id: any-code-015
        source: The table order_items is copied to another server every night.
      - id: any-code-016
        source: Use `SELECT COUNT` only on small tables.
      - id: any-code-017
        source: The field shipping_address may not be left empty.
      - id: any-code-018
        source: Press the button, or type `exit` to leave the program.
      - id: any-code-019
        source: The key `background-color` changes the colour of the whole page.
      - id: any-code-020
        source: We renamed send_welcome_mail because the old name was confusing.
