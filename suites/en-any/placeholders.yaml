pair: en-*
category: Placeholders
checks: all
phenomena:
  - name: Format specifiers
    description: Every printf specifier survives, in any order that the target needs.
    items:
      - id: any-printf-001
        source: Could not open the file %s for writing.
      - id: any-printf-002
        source: You have %d unread messages in your inbox.
      - id: any-printf-003
        source: '%1$s has shared the folder %2$s with you.'
      - id: any-printf-004
        source: The download will finish in about %d minutes.
      - id: any-printf-005
        source: Welcome back, %s! We have missed you.
      - id: any-printf-006
        source: Your order weighs %.2f kilograms in total.
      - id: any-printf-007
        source: Showing page %1$d of %2$d in this document.
      - id: any-printf-008
        source: The user %(name)s does not have permission to do that.
      - id: any-printf-009
        source: Are you sure you want to remove %@ from your contacts?
      - id: any-printf-010
        source: Copied %d of %d pictures to the new album.
      - id: any-printf-011
        source: The connection to %s was lost while sending data.
      - id: any-printf-012
        source: '%(count)d people are waiting in front of you.'
      - id: any-printf-013
        source: Your password must have at least %u characters.
      - id: any-printf-014
        source: The printer %1 has run out of paper in tray %2.
      - id: any-printf-015
        source: A newer version of %s is ready to be installed.
      - id: any-printf-016
        source: '%2$s was invited to the group by %1$s yesterday.'
      - id: any-printf-017
        source: The disk has only %.1f gigabytes of free space left.
      - id: any-printf-018
        source: An unexpected character was found in line %ld of the file.
      - id: any-printf-019
        source: We sent a message to %(email)s on %(date)s but got no reply.
      - id: any-printf-020
        source: The name "%s" is already taken by another user.
  - name: Named placeholders
    description: A placeholder's name is not translated, though it is an English word.
    items:
      - id: any-named-001
        source: Hello {name}, your table is ready.
      - id: any-named-002
        source: Your order will arrive on {date} before noon.
      - id: any-named-003
        source: '{{user}} has left a comment on your photo.'
      - id: any-named-004
        source: You have {count} items in your basket.
      - id: any-named-005
        source: The flight from {origin} to {destination} has been delayed.
      - id: any-named-006
        source: Thank you for your payment of ${amount} this month.
      - id: any-named-007
        source: Dear {{first_name}}, we have received your letter.
      - id: any-named-008
        source: The file {0} could not be moved to {1} because it is in use.
      - id: any-named-009
        source: Your subscription ends in %{days} days.
      - id: any-named-010
        source: '{ $user } would like to add you as a friend.'
      - id: any-named-011
        source: We could not find anything for "{query}" in this shop.
      - id: any-named-012
        source: The driver will wait for you at {address} until {time}.
      - id: any-named-013
        source: Only {{ stock }} pieces are left in this size.
      - id: any-named-014
        source: Please ask $manager to approve your holiday.
      - id: any-named-015
        source: Your code is {code}. Do not share it with anyone.
      - id: any-named-016
        source: The book {title} is due back at the library tomorrow.
      - id: any-named-017
        source: '{sender} sent you {number} new pictures.'
      - id: any-named-018
        source: The weather in {city} will be sunny all week.
      - id: any-named-019
        source: You are now signed in to {{account.name}} on this device.
      - id: any-named-020
        source: The price has dropped from {oldPrice} to {newPrice} since your last visit.
  - name: ICU messages
    description: The branches are translated, and the braces and keywords stay valid.
    items:
      - id: any-icu-001
        source: '{count, plural, one {You have # new message.} other {You have # new messages.}}'
      - id: any-icu-002
        source: '{days, plural, one {Your trial ends in # day.} other {Your trial ends in # days.}}'
      - id: any-icu-003
        source: '{gender, select, female {She liked your photo.} male {He liked your photo.} other {They liked your photo.}}'
      - id: any-icu-004
        source: We found {total, plural, one {# hotel} other {# hotels}} near the station.
      - id: any-icu-005
        source: '{files, plural, =0 {The folder is empty.} one {The folder holds # file.} other {The folder holds # files.}}'
      - id: any-icu-006
        source: Your bill comes to {price, number, currency} for this month.
      - id: any-icu-007
        source: The parcel was sent on {sent, date, long} from our warehouse.
      - id: any-icu-008
        source: '{seats, plural, one {Only # seat is left on this flight.} other {Only # seats are left on this flight.}}'
      - id: any-icu-009
        source: '{name} has invited {guests, plural, one {# friend} other {# friends}} to the party.'
      - id: any-icu-010
        source: '{status, select, open {The shop is open now.} closed {The shop is closed now.} other {Please call the shop.}}'
      - id: any-icu-011
        source: The bus arrives in {minutes, plural, one {# minute} other {# minutes}} at this stop.
      - id: any-icu-012
        source: '{tries, plural, one {You can try # more time.} other {You can try # more times.}}'
      - id: any-icu-013
        source: The doors open at {start, time, short} every evening.
      - id: any-icu-014
        source: '{people, plural, =0 {Nobody has answered yet.} one {# person has answered.} other {# people have answered.}}'
      - id: any-icu-015
        source: Do you really want to delete {n, plural, one {# picture} other {# pictures}} from this album?
      - id: any-icu-016
        source: '{role, select, owner {You can change everything.} guest {You can only read.} other {You can read and write.}}'
      - id: any-icu-017
        source: You have read {share, number, percent} of this book.
      - id: any-icu-018
        source: '{nights, plural, one {The room is booked for # night.} other {The room is booked for # nights.}}'
      - id: any-icu-019
        source: '{author} wrote {pages, plural, one {# page} other {# pages}} about the journey.'
      - id: any-icu-020
        source: '{delivery, select, home {We will bring it to your door.} other {You can collect it from the shop.}}'
