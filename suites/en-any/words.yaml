pair: en-*
category: Words
checks: all
phenomena:
  - name: Weekdays
    description: The weekday is the one that the source names, by CLDR's name for it.
    items:
      - id: any-weekday-001
        source: The museum is closed on Monday for cleaning.
        positive: '{{weekday:Monday}}'
        negative: '{{weekday:not Monday}}'
      - id: any-weekday-002
        source: I will call you on Monday after work.
        positive: '{{weekday:Monday}}'
        negative: '{{weekday:not Monday}}'
      - id: any-weekday-003
        source: Our new colleague starts on Monday.
        positive: '{{weekday:Monday}}'
        negative: '{{weekday:not Monday}}'
      - id: any-weekday-004
        source: The parcel should arrive on Tuesday.
        positive: '{{weekday:Tuesday}}'
        negative: '{{weekday:not Tuesday}}'
      - id: any-weekday-005
        source: She has a piano lesson every Tuesday.
        positive: '{{weekday:Tuesday}}'
        negative: '{{weekday:not Tuesday}}'
      - id: any-weekday-006
        source: We moved the meeting to Tuesday because the manager is ill.
        positive: '{{weekday:Tuesday}}'
        negative: '{{weekday:not Tuesday}}'
      - id: any-weekday-007
        source: The rubbish is collected on Wednesday.
        positive: '{{weekday:Wednesday}}'
        negative: '{{weekday:not Wednesday}}'
      - id: any-weekday-008
        source: Are you free for lunch on Wednesday?
        positive: '{{weekday:Wednesday}}'
        negative: '{{weekday:not Wednesday}}'
      - id: any-weekday-009
        source: The doctor can see you on Wednesday at the earliest.
        positive: '{{weekday:Wednesday}}'
        negative: '{{weekday:not Wednesday}}'
      - id: any-weekday-010
        source: The market takes place every Thursday in the square.
        positive: '{{weekday:Thursday}}'
        negative: '{{weekday:not Thursday}}'
      - id: any-weekday-011
        source: Please send me the report by Thursday.
        positive: '{{weekday:Thursday}}'
        negative: '{{weekday:not Thursday}}'
      - id: any-weekday-012
        source: It has been raining since Thursday.
        positive: '{{weekday:Thursday}}'
        negative: '{{weekday:not Thursday}}'
      - id: any-weekday-013
        source: The children have no school on Friday.
        positive: '{{weekday:Friday}}'
        negative: '{{weekday:not Friday}}'
      - id: any-weekday-014
        source: My brother is flying home on Friday.
        positive: '{{weekday:Friday}}'
        negative: '{{weekday:not Friday}}'
      - id: any-weekday-015
        source: The results will be published on Friday.
        positive: '{{weekday:Friday}}'
        negative: '{{weekday:not Friday}}'
      - id: any-weekday-016
        source: Their wedding is on Saturday, and everyone is invited.
        positive: '{{weekday:Saturday}}'
        negative: '{{weekday:not Saturday}}'
      - id: any-weekday-017
        source: We went swimming in the lake last Saturday.
        positive: '{{weekday:Saturday}}'
        negative: '{{weekday:not Saturday}}'
      - id: any-weekday-018
        source: The bank is not open on Saturday.
        positive: '{{weekday:Saturday}}'
        negative: '{{weekday:not Saturday}}'
      - id: any-weekday-019
        source: We always visit my grandparents on Sunday.
        positive: '{{weekday:Sunday}}'
        negative: '{{weekday:not Sunday}}'
      - id: any-weekday-020
        source: The final match will be played on Sunday.
        positive: '{{weekday:Sunday}}'
        negative: '{{weekday:not Sunday}}'
  - name: Months
    description: The month is the one that the source names, by CLDR's name for it.
    items:
      - id: any-month-001
        source: The lake usually freezes in January.
        positive: '{{month:January}}'
        negative: '{{month:not January}}'
      - id: any-month-002
        source: Prices will go up again in January.
        positive: '{{month:January}}'
        negative: '{{month:not January}}'
      - id: any-month-003
        source: My daughter was born in February.
        positive: '{{month:February}}'
        negative: '{{month:not February}}'
      - id: any-month-004
        source: The hotel is closed for repairs in February.
        positive: '{{month:February}}'
        negative: '{{month:not February}}'
      - id: any-month-005
        source: We planted these trees in March.
        positive: '{{month:March}}'
        negative: '{{month:not March}}'
      - id: any-month-006
        source: The new law comes into force in March.
        positive: '{{month:March}}'
        negative: '{{month:not March}}'
      - id: any-month-007
        source: It rained almost every day in April.
        positive: '{{month:April}}'
        negative: '{{month:not April}}'
      - id: any-month-008
        source: The course ends in April with a written exam.
        positive: '{{month:April}}'
        negative: '{{month:not April}}'
      - id: any-month-009
        source: They are getting married in May.
        positive: '{{month:May}}'
        negative: '{{month:not May}}'
      - id: any-month-010
        source: The swimming pool opens in June.
        positive: '{{month:June}}'
        negative: '{{month:not June}}'
      - id: any-month-011
        source: I finished my studies in June.
        positive: '{{month:June}}'
        negative: '{{month:not June}}'
      - id: any-month-012
        source: The beaches are very crowded in July.
        positive: '{{month:July}}'
        negative: '{{month:not July}}'
      - id: any-month-013
        source: Our office will move to a new building in July.
        positive: '{{month:July}}'
        negative: '{{month:not July}}'
      - id: any-month-014
        source: Many shops are closed in August.
        positive: '{{month:August}}'
        negative: '{{month:not August}}'
      - id: any-month-015
        source: The children go back to school in September.
        positive: '{{month:September}}'
        negative: '{{month:not September}}'
      - id: any-month-016
        source: The grapes are picked in September.
        positive: '{{month:September}}'
        negative: '{{month:not September}}'
      - id: any-month-017
        source: The election will be held in October.
        positive: '{{month:October}}'
        negative: '{{month:not October}}'
      - id: any-month-018
        source: She started her new job in November.
        positive: '{{month:November}}'
        negative: '{{month:not November}}'
      - id: any-month-019
        source: The first snow fell in November.
        positive: '{{month:November}}'
        negative: '{{month:not November}}'
      - id: any-month-020
        source: My contract runs out in December.
        positive: '{{month:December}}'
        negative: '{{month:not December}}'
  - name: Countries
    description: The country is the one that the source names, by CLDR's name for it.
    items:
      - id: any-country-001
        source: My aunt has lived in Austria for many years.
        positive: '{{country:Austria}}'
        negative: '{{country:not Austria}}'
      - id: any-country-002
        source: These sheep were brought here from Australia.
        positive: '{{country:Australia}}'
        negative: '{{country:not Australia}}'
      - id: any-country-003
        source: We spent our holiday in Sweden.
        positive: '{{country:Sweden}}'
        negative: '{{country:not Sweden}}'
      - id: any-country-004
        source: The company has opened a factory in Poland.
        positive: '{{country:Poland}}'
        negative: '{{country:not Poland}}'
      - id: any-country-005
        source: This coffee comes from Colombia.
        positive: '{{country:Colombia}}'
        negative: '{{country:not Colombia}}'
      - id: any-country-006
        source: He is flying to Japan next week.
        positive: '{{country:Japan}}'
        negative: '{{country:not Japan}}'
      - id: any-country-007
        source: The ship is on its way to Brazil.
        positive: '{{country:Brazil}}'
        negative: '{{country:not Brazil}}'
      - id: any-country-008
        source: She studied medicine in Hungary.
        positive: '{{country:Hungary}}'
        negative: '{{country:not Hungary}}'
      - id: any-country-009
        source: The tea is grown in Kenya.
        positive: '{{country:Kenya}}'
        negative: '{{country:not Kenya}}'
      - id: any-country-010
        source: Our neighbours come from Ukraine.
        positive: '{{country:Ukraine}}'
        negative: '{{country:not Ukraine}}'
      - id: any-country-011
        source: The next conference will be held in Canada.
        positive: '{{country:Canada}}'
        negative: '{{country:not Canada}}'
      - id: any-country-012
        source: I have never been to Egypt.
        positive: '{{country:Egypt}}'
        negative: '{{country:not Egypt}}'
      - id: any-country-013
        source: These oranges were grown in Spain.
        positive: '{{country:Spain}}'
        negative: '{{country:not Spain}}'
      - id: any-country-014
        source: The winters in Finland are long and dark.
        positive: '{{country:Finland}}'
        negative: '{{country:not Finland}}'
      - id: any-country-015
        source: My parents met in Argentina.
        positive: '{{country:Argentina}}'
        negative: '{{country:not Argentina}}'
      - id: any-country-016
        source: We do not deliver to Norway at the moment.
        positive: '{{country:Norway}}'
        negative: '{{country:not Norway}}'
      - id: any-country-017
        source: The film was made in Morocco.
        positive: '{{country:Morocco}}'
        negative: '{{country:not Morocco}}'
      - id: any-country-018
        source: Heavy rain has caused floods in Indonesia.
        positive: '{{country:Indonesia}}'
        negative: '{{country:not Indonesia}}'
      - id: any-country-019
        source: Her husband works in Germany.
        positive: '{{country:Germany}}'
        negative: '{{country:not Germany}}'
      - id: any-country-020
        source: They travelled across India by train.
        positive: '{{country:India}}'
        negative: '{{country:not India}}'
  - name: Languages
    description: The language is the one that the source names, by CLDR's name for it.
    items:
      - id: any-language-001
        source: My son is learning Spanish at school.
        positive: '{{language:Spanish}}'
        negative: '{{language:not Spanish}}'
      - id: any-language-002
        source: The app is now available in Korean.
        positive: '{{language:Korean}}'
        negative: '{{language:not Korean}}'
      - id: any-language-003
        source: She teaches French to adults.
        positive: '{{language:French}}'
        negative: '{{language:not French}}'
      - id: any-language-004
        source: Finnish is said to be a difficult language.
        positive: '{{language:Finnish}}'
        negative: '{{language:not Finnish}}'
      - id: any-language-005
        source: I studied Russian at university.
        positive: '{{language:Russian}}'
        negative: '{{language:not Russian}}'
      - id: any-language-006
        source: We are looking for someone who knows Arabic.
        positive: '{{language:Arabic}}'
        negative: '{{language:not Arabic}}'
      - id: any-language-007
        source: He chose Italian as his second language.
        positive: '{{language:Italian}}'
        negative: '{{language:not Italian}}'
      - id: any-language-008
        source: Her first language is Portuguese.
        positive: '{{language:Portuguese}}'
        negative: '{{language:not Portuguese}}'
      - id: any-language-009
        source: I would like to learn Japanese one day.
        positive: '{{language:Japanese}}'
        negative: '{{language:not Japanese}}'
      - id: any-language-010
        source: The website does not support Turkish yet.
        positive: '{{language:Turkish}}'
        negative: '{{language:not Turkish}}'
      - id: any-language-011
        source: My grandmother never forgot her Polish.
        positive: '{{language:Polish}}'
        negative: '{{language:not Polish}}'
      - id: any-language-012
        source: German is taught in many schools here.
        positive: '{{language:German}}'
        negative: '{{language:not German}}'
      - id: any-language-013
        source: This song is sung in Swedish.
        positive: '{{language:Swedish}}'
        negative: '{{language:not Swedish}}'
      - id: any-language-014
        source: The children understand Greek but cannot write it.
        positive: '{{language:Greek}}'
        negative: '{{language:not Greek}}'
      - id: any-language-015
        source: Hungarian has many long words.
        positive: '{{language:Hungarian}}'
        negative: '{{language:not Hungarian}}'
      - id: any-language-016
        source: You need to know Dutch for this job.
        positive: '{{language:Dutch}}'
        negative: '{{language:not Dutch}}'
      - id: any-language-017
        source: The instructions are written in Chinese.
        positive: '{{language:Chinese}}'
        negative: '{{language:not Chinese}}'
      - id: any-language-018
        source: He has been studying Czech for a year.
        positive: '{{language:Czech}}'
        negative: '{{language:not Czech}}'
      - id: any-language-019
        source: The library has many books in Ukrainian.
        positive: '{{language:Ukrainian}}'
        negative: '{{language:not Ukrainian}}'
      - id: any-language-020
        source: Vietnamese is the language that we use at home.
        positive: '{{language:Vietnamese}}'
        negative: '{{language:not Vietnamese}}'
  - name: Currencies
    description: The currency is the one that the source names, by CLDR's name for it.
    items:
      - id: any-currency-001
        source: The euro has become stronger this year.
        positive: '{{currency:Euro}}'
        negative: '{{currency:not Euro}}'
      - id: any-currency-002
        source: You can pay in euros at the airport.
        positive: '{{currency:Euro}}'
        negative: '{{currency:not Euro}}'
      - id: any-currency-003
        source: All prices on this page are in euros.
        positive: '{{currency:Euro}}'
        negative: '{{currency:not Euro}}'
      - id: any-currency-004
        source: The country adopted the euro after a long debate.
        positive: '{{currency:Euro}}'
        negative: '{{currency:not Euro}}'
      - id: any-currency-005
        source: The US dollar fell sharply this morning.
        positive: '{{currency:US Dollar}}'
        negative: '{{currency:not US Dollar}}'
      - id: any-currency-006
        source: Oil is usually traded in US dollars.
        positive: '{{currency:US Dollar}}'
        negative: '{{currency:not US Dollar}}'
      - id: any-currency-007
        source: The hotel also accepts US dollars.
        positive: '{{currency:US Dollar}}'
        negative: '{{currency:not US Dollar}}'
      - id: any-currency-008
        source: The Swiss franc is considered a safe currency.
        positive: '{{currency:Swiss Franc}}'
        negative: '{{currency:not Swiss Franc}}'
      - id: any-currency-009
        source: Her salary is paid in Swiss francs.
        positive: '{{currency:Swiss Franc}}'
        negative: '{{currency:not Swiss Franc}}'
      - id: any-currency-010
        source: They took out a loan in Swiss francs.
        positive: '{{currency:Swiss Franc}}'
        negative: '{{currency:not Swiss Franc}}'
      - id: any-currency-011
        source: The Japanese yen has lost some of its value.
        positive: '{{currency:Japanese Yen}}'
        negative: '{{currency:not Japanese Yen}}'
      - id: any-currency-012
        source: I would like to buy some Japanese yen for my trip.
        positive: '{{currency:Japanese Yen}}'
        negative: '{{currency:not Japanese Yen}}'
      - id: any-currency-013
        source: The Indian rupee was stable last week.
        positive: '{{currency:Indian Rupee}}'
        negative: '{{currency:not Indian Rupee}}'
      - id: any-currency-014
        source: The invoice must be issued in Indian rupees.
        positive: '{{currency:Indian Rupee}}'
        negative: '{{currency:not Indian Rupee}}'
      - id: any-currency-015
        source: The Mexican peso rose after the election.
        positive: '{{currency:Mexican Peso}}'
        negative: '{{currency:not Mexican Peso}}'
      - id: any-currency-016
        source: This machine only gives out Mexican pesos.
        positive: '{{currency:Mexican Peso}}'
        negative: '{{currency:not Mexican Peso}}'
      - id: any-currency-017
        source: The British pound recovered in the afternoon.
        positive: '{{currency:British Pound}}'
        negative: '{{currency:not British Pound}}'
      - id: any-currency-018
        source: He keeps his savings in British pounds.
        positive: '{{currency:British Pound}}'
        negative: '{{currency:not British Pound}}'
      - id: any-currency-019
        source: The Polish zloty has hardly moved this month.
        positive: '{{currency:Polish Zloty}}'
        negative: '{{currency:not Polish Zloty}}'
      - id: any-currency-020
        source: The bank no longer exchanges Russian rubles.
        positive: '{{currency:Russian Ruble}}'
        negative: '{{currency:not Russian Ruble}}'
