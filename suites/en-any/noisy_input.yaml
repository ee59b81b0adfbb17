pair: en-*
category: Noisy input
checks: all
phenomena:
  - name: All capitals
    description: Text in capitals is translated like any other.
    items:
      - id: any-caps-001
        source: DO NOT OPEN THE DOOR WHILE THE TRAIN IS MOVING.
      - id: any-caps-002
        source: PLEASE KEEP YOUR RECEIPT.
      - id: any-caps-003
        source: THE SHOP IS CLOSED TODAY BECAUSE OF THE STORM.
      - id: any-caps-004
        source: I HAVE BEEN WAITING FOR MY PARCEL FOR WEEKS!
      - id: any-caps-005
        source: 'WARNING: THE SURFACE MAY BE HOT.'
      - id: any-caps-006
        source: WASH YOUR HANDS BEFORE RETURNING TO WORK.
      - id: any-caps-007
        source: THIS WATER IS NOT SAFE TO DRINK.
      - id: any-caps-008
        source: EVERYTHING MUST GO BEFORE THE END OF THE MONTH!
      - id: any-caps-009
        source: NOBODY ANSWERS THE PHONE AT YOUR OFFICE.
      - id: any-caps-010
        source: CHILDREN MUST BE ACCOMPANIED BY AN ADULT.
      - id: any-caps-011
        source: THE BRIDGE IS CLOSED TO HEAVY VEHICLES.
      - id: any-caps-012
        source: READ ALL INSTRUCTIONS BEFORE USING THIS MACHINE.
      - id: any-caps-013
        source: WE WON THE MATCH IN THE LAST MINUTE!
      - id: any-caps-014
        source: YOUR ACCOUNT HAS BEEN LOCKED.
      - id: any-caps-015
        source: STORE IN A COOL, DRY PLACE AWAY FROM SUNLIGHT.
      - id: any-caps-016
        source: HEAVY RAIN FLOODS VILLAGES IN THE NORTH
      - id: any-caps-017
        source: THE SOFTWARE IS PROVIDED WITHOUT ANY WARRANTY.
      - id: any-caps-018
        source: LEAVE THE BUILDING BY THE NEAREST EXIT.
      - id: any-caps-019
        source: I ORDERED A BLUE JACKET AND YOU SENT A GREEN ONE.
      - id: any-caps-020
        source: THANK YOU FOR SHOPPING WITH US
  - name: Typos
    description: 'A slip of the finger derails nothing: the sentence is still translated whole.'
    items:
      - id: any-typo-001
        source: I recieved the parcel yesterday, but the box was emtpy.
      - id: any-typo-002
        source: Plese call me when you get to the station.
      - id: any-typo-003
        source: The resturant was full, so we ate at home.
      - id: any-typo-004
        source: We are definately coming to the wedding.
      - id: any-typo-005
        source: My neighbour's dog barks all nigth long.
      - id: any-typo-006
        source: Teh meeting has been moved to the afternoon.
      - id: any-typo-007
        source: She forgot her umbrela on the bus again.
      - id: any-typo-008
        source: I can't log in becuase the page keeps freezing.
      - id: any-typo-009
        source: The docter told him to rest for a week.
      - id: any-typo-010
        source: Thank you for you're quick answer.
      - id: any-typo-011
        source: Our flight was cancled and nobody told us why.
      - id: any-typo-012
        source: He bougth a new bicycle for his daughter.
      - id: any-typo-013
        source: The wether should be better tomorow.
      - id: any-typo-014
        source: I would like to change my delivery adress.
      - id: any-typo-015
        source: They live in a beutiful house near the river.
      - id: any-typo-016
        source: The battery is allmost empty after an hour.
      - id: any-typo-017
        source: Sorry, I sent you the wrong documnet.
      - id: any-typo-018
        source: We need more chairs for the the guests.
      - id: any-typo-019
        source: It was realy cold in the room last night.
      - id: any-typo-020
        source: The children are playingin the garden.
  - name: No capitals or punctuation
    description: A message typed in haste, or a transcript of speech, is translated whole.
    items:
      - id: any-chat-001
        source: im running late start without me
      - id: any-chat-002
        source: we ran out of milk so get some on your way home
      - id: any-chat-003
        source: the printer is broken again and nobody knows how to fix it
      - id: any-chat-004
        source: thanks so much that really helped
      - id: any-chat-005
        source: dont forget to lock the back door when you leave
      - id: any-chat-006
        source: i tried turning it off and on again but nothing changed
      - id: any-chat-007
        source: she said she would call but she never did
      - id: any-chat-008
        source: just landed waiting for my bags now
      - id: any-chat-009
        source: ok lets meet outside the library after lunch
      - id: any-chat-010
        source: my card was charged twice and i want my money back
      - id: any-chat-011
        source: the kids are asleep so please come in quietly
      - id: any-chat-012
        source: well i think we should wait until the rain stops
      - id: any-chat-013
        source: cant talk right now will call you later
      - id: any-chat-014
        source: the food was great but the service was really slow
      - id: any-chat-015
        source: so first you wash the rice and then you let it soak
      - id: any-chat-016
        source: i left my keys at your place last night
      - id: any-chat-017
        source: no worries it happens to everyone
      - id: any-chat-018
        source: he missed the bus so he had to walk all the way
      - id: any-chat-019
        source: turn left at the bakery and its the house with the red door
      - id: any-chat-020
        source: the screen goes black whenever i open the camera
  - name: Emoji
    description: Every emoji comes through unchanged.
    items:
      - id: any-emoji-001
        source: Happy birthday, and many more to come! 🎂
      - id: any-emoji-002
        source: We finally got the keys to our new house 🏠
      - id: any-emoji-003
        source: I missed the last train again 😭
      - id: any-emoji-004
        source: 🎉 Your order is on its way!
      - id: any-emoji-005
        source: Thank you all for coming ❤️
      - id: any-emoji-006
        source: The soup was far too spicy for me 🔥🔥🔥
      - id: any-emoji-007
        source: Good luck with your exam tomorrow 🍀
      - id: any-emoji-008
        source: That sounds good to me 👍🏽
      - id: any-emoji-009
        source: It has been raining all day ☔ and I have no coat.
      - id: any-emoji-010
        source: Our cat 🐱 has learned to open the fridge.
      - id: any-emoji-011
        source: ⚠️ The road is closed because of ice.
      - id: any-emoji-012
        source: I can't stop laughing at this picture 😂
      - id: any-emoji-013
        source: The whole family is coming for dinner 👨‍👩‍👧
      - id: any-emoji-014
        source: We are flying home tonight ✈️ See you soon!
      - id: any-emoji-015
        source: ✅ Your payment has been received.
      - id: any-emoji-016
        source: I need a coffee ☕ before I can think.
      - id: any-emoji-017
        source: The tomatoes in our garden are ripe at last 🍅🌱
      - id: any-emoji-018
        source: Greetings from the mountains of Canada 🇨🇦
      - id: any-emoji-019
        source: Sleep well, and call me in the morning 🌙😴
      - id: any-emoji-020
        source: Our team scored in the last minute ⚽ What a game!
