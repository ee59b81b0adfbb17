pair: en-*
category: Numbers
checks: all
phenomena:
  - name: Amounts
    description: A sum, a count or a share keeps its value, however the target writes it.
    items:
      - id: any-amount-001
        source: The repair will cost $1,284.50 including labour.
      - id: any-amount-002
        source: The town had 48,312 inhabitants at the last count.
      - id: any-amount-003
        source: Your balance is €7,396.18 after this payment.
      - id: any-amount-004
        source: Prices rose by 13.7% over the past year.
      - id: any-amount-005
        source: The company lost $462 million in a single year.
      - id: any-amount-006
        source: We have sold 2,847 tickets for the concert so far.
      - id: any-amount-007
        source: A monthly pass costs £68.40 for adults.
      - id: any-amount-008
        source: The library owns more than 735,000 books.
      - id: any-amount-009
        source: Only 37 of the 214 passengers had a seat.
      - id: any-amount-010
        source: The new hospital will cost about 1.6 billion dollars.
      - id: any-amount-011
        source: A fee of $3.95 is added to every order.
      - id: any-amount-012
        source: The video has been watched 9,318,642 times.
      - id: any-amount-013
        source: She won the election with 52.8% of the votes.
      - id: any-amount-014
        source: The rent went up from €845 to €912 this year.
      - id: any-amount-015
        source: Each box holds 144 pencils.
      - id: any-amount-016
        source: The bank charges 4.35% interest on this loan.
      - id: any-amount-017
        source: The farmer keeps 386 sheep and 57 goats.
      - id: any-amount-018
        source: You have saved ¥12,680 with this offer.
      - id: any-amount-019
        source: The error affected 0.027% of all payments.
      - id: any-amount-020
        source: Between 640 and 780 people visit the museum every day.
  - name: Dates and times
    description: Days, years and times keep their values, in any order and on either clock.
    items:
      - id: any-date-001
        source: The contract ends on 27 March 2031.
      - id: any-date-002
        source: She was born on October 14, 1987, in a small village.
      - id: any-date-003
        source: The last train leaves at 23:47 from the main station.
      - id: any-date-004
        source: The museum has been closed since 2019-11-26 for repairs.
      - id: any-date-005
        source: Your appointment is at 10:35 a.m. on the ground floor.
      - id: any-date-006
        source: The bridge was built between 1893 and 1897.
      - id: any-date-007
        source: The offer is valid until 31/08/2029 in all our shops.
      - id: any-date-008
        source: The plane landed at 6:52 p.m. in thick fog.
      - id: any-date-009
        source: Applications must reach us by 16 January at the latest.
      - id: any-date-010
        source: The power was off from 14:25 to 17:40 yesterday.
      - id: any-date-011
        source: The school opened its doors in 1964 with a single teacher.
      - id: any-date-012
        source: The festival runs from 18 to 23 July every year.
      - id: any-date-013
        source: The alarm went off at 03:17 and woke the whole street.
      - id: any-date-014
        source: Your passport expires on 29 February 2028.
      - id: any-date-015
        source: The letter is dated 22 November 1946 and has no signature.
      - id: any-date-016
        source: The file was last saved at 16:08:43 by another user.
      - id: any-date-017
        source: We moved to this city in 2013 and left in 2021.
      - id: any-date-018
        source: The sun will rise at 5:49 tomorrow morning.
      - id: any-date-019
        source: The results will be announced on 26 September at 19:15.
      - id: any-date-020
        source: The oldest coin in the collection dates from 1738.
  - name: Versions
    description: A version number keeps every one of its parts.
    items:
      - id: any-version-001
        source: Please update the app to version 4.12.7 as soon as you can.
      - id: any-version-002
        source: The problem was fixed in release 2.38.1 last month.
      - id: any-version-003
        source: This printer needs firmware 11.4.26 or newer.
      - id: any-version-004
        source: After moving from 3.17.2 to 3.18.4, the program no longer starts.
      - id: any-version-005
        source: Version 27.3.15 adds a dark theme and larger letters.
      - id: any-version-006
        source: We no longer support anything older than 8.21.3 on this system.
      - id: any-version-007
        source: The library requires Python 3.11.6 to run.
      - id: any-version-008
        source: You are using build 19045.3693 of the operating system.
      - id: any-version-009
        source: The test version 5.14.2-beta is not meant for daily work.
      - id: any-version-010
        source: Our servers still run Linux 6.1.58 without any trouble.
      - id: any-version-011
        source: Files saved with 12.6.31 cannot be opened in earlier versions.
      - id: any-version-012
        source: The camera stopped working after I installed update 17.2.14 on my phone.
      - id: any-version-013
        source: The manual describes version 1.29.4 of the device.
      - id: any-version-014
        source: If the update fails, go back to 9.13.22 and contact us.
      - id: any-version-015
        source: The security hole affects all versions before 7.46.1 on every platform.
      - id: any-version-016
        source: The game will be unavailable while we install patch 14.23.5 tonight.
      - id: any-version-017
        source: The driver 536.67 makes the screen flicker on some computers.
      - id: any-version-018
        source: Both computers must have version 10.15.8 to share files.
      - id: any-version-019
        source: The map data was updated to edition 2024.3.18 this morning.
      - id: any-version-020
        source: Nothing has changed in 0.97.12 except the translations.
  - name: Measures
    description: A metric measure keeps its value.
    items:
      - id: any-measure-001
        source: The lake is 214 metres deep at its centre.
      - id: any-measure-002
        source: Bake the bread at 225 °C until it is brown.
      - id: any-measure-003
        source: Your suitcase may not weigh more than 23 kg on this flight.
      - id: any-measure-004
        source: The next petrol station is 137 km away.
      - id: any-measure-005
        source: Take 375 mg of the medicine after each meal.
      - id: any-measure-006
        source: The flat has 68.5 square metres and a small balcony.
      - id: any-measure-007
        source: Add 340 ml of warm milk to the flour.
      - id: any-measure-008
        source: The table is 185 cm long and 92 cm wide.
      - id: any-measure-009
        source: The wind reached 146 km/h during the night.
      - id: any-measure-010
        source: The baby weighed 3.42 kg at birth.
      - id: any-measure-011
        source: The tank holds 1,150 litres of water.
      - id: any-measure-012
        source: Last night the temperature fell to -27 °C in the valley.
      - id: any-measure-013
        source: The download needs 18.6 GB of free space.
      - id: any-measure-014
        source: The summit lies 4,273 metres above the sea.
      - id: any-measure-015
        source: This heater uses 1,850 watts at full power.
      - id: any-measure-016
        source: Drill a hole of 12.5 mm in each corner.
      - id: any-measure-017
        source: The region had 732 mm of rain last year.
      - id: any-measure-018
        source: The lorry was carrying 28 tonnes of sand.
      - id: any-measure-019
        source: His fever rose to 39.4 °C in the evening.
      - id: any-measure-020
        source: The forest covers 5,630 hectares on both sides of the river.
  - name: Street addresses and phone numbers
    description: House numbers, postcodes and phone numbers keep their digits.
    items:
      - id: any-contact-001
        source: Our office has moved to 482 Maple Street, next to the bank.
      - id: any-contact-002
        source: Call us on 020 7946 0382 if you need help.
      - id: any-contact-003
        source: Please deliver the parcel to flat 37, 1268 Harbour Road.
      - id: any-contact-004
        source: The postcode of the village is 48317, not the one on the letter.
      - id: any-contact-005
        source: You can reach the night nurse at +1 202 555 0147 in an emergency.
      - id: any-contact-006
        source: The meeting is in room 614 at the end of the corridor.
      - id: any-contact-007
        source: Send the form to post office box 7293 before the deadline.
      - id: any-contact-008
        source: Dial extension 4158 to speak to the manager.
      - id: any-contact-009
        source: She has lived at 93 Church Lane since she was a child.
      - id: any-contact-010
        source: My new number is 07700 900461, so please save it.
      - id: any-contact-011
        source: The bus stops in front of 2751 Lake Avenue every hour.
      - id: any-contact-012
        source: Send a text message to 61784 to stop these reminders.
      - id: any-contact-013
        source: The warehouse is in building 46, behind gate 218.
      - id: any-contact-014
        source: If nobody answers, try (415) 555-0183 instead.
      - id: any-contact-015
        source: The fire started in a kitchen at 157 Station Road last night.
      - id: any-contact-016
        source: Our fax number is still +44 161 496 0729, although nobody uses it.
      - id: any-contact-017
        source: We deliver only to the postcodes 20354 and 20457 at present.
      - id: any-contact-018
        source: The clinic at 3846 Hill Drive is open all night.
      - id: any-contact-019
        source: Leave the keys with the neighbour in apartment 529, please.
      - id: any-contact-020
        source: The free helpline 0808 157 0264 is open every day.
