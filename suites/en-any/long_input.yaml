pair: en-*
category: Long input
checks: all
phenomena:
  - name: Lists
    description: No entry of a list is dropped or repeated.
    items:
      - id: any-list-001
        source: Please bring a towel, a warm jacket, a torch, a bottle of water and something to eat.
      - id: any-list-002
        source: "- Wash the vegetables.\n- Cut them into small pieces.\n- Fry them in a little oil."
      - id: any-list-003
        source: "1. Switch off the power.\n2. Remove the cover.\n3. Replace the filter.\n4. Close the cover again."
      - id: any-list-004
        source: The room has a bed, a desk, two chairs, a wardrobe, a mirror and a small fridge.
      - id: any-list-005
        source: 'You will need: flour, eggs, butter, sugar, milk, salt and a few apples.'
      - id: any-list-006
        source: "• Free delivery to your door\n• Easy returns within a month\n• Friendly help by phone"
      - id: any-list-007
        source: We sell shirts, trousers, skirts, coats, hats, gloves, socks and shoes.
      - id: any-list-008
        source: To apply, send us (a) a copy of your passport, (b) a recent photo and (c) proof of your address.
      - id: any-list-009
        source: Side effects may include headache, tiredness, dry mouth, dizziness and loss of appetite.
      - id: any-list-010
        source: "* Fixed a crash when opening large files\n* Improved the speed of the search\n* Removed the old start page"
      - id: any-list-011
        source: The farm keeps cows, sheep, goats, pigs, ducks and a very old horse.
      - id: any-list-012
        source: First, check the cable; second, restart the device; third, call us if nothing has changed.
      - id: any-list-013
        source: 'Our services: cleaning, painting, gardening, small repairs and moving furniture.'
      - id: any-list-014
        source: "1) Choose a seat.\n2) Enter your name.\n3) Pay by card.\n4) Print your ticket."
      - id: any-list-015
        source: Knives, scissors, lighters, glass bottles and umbrellas are not allowed in the stadium.
      - id: any-list-016
        source: The course covers reading, writing, listening, speaking and a little history.
      - id: any-list-017
        source: "Before you leave:\n- close all the windows\n- take out the rubbish\n- return the key to the office"
      - id: any-list-018
        source: She has worked as a cook, a driver, a nurse, a teacher and a tour guide.
      - id: any-list-019
        source: The scarf comes in red, blue, green, yellow, black, white and grey.
      - id: any-list-020
        source: 'Morning: a walk through the old town. Afternoon: a boat trip on the lake. Evening: dinner at the hotel.'
  - name: Several sentences
    description: Every sentence is translated, the last one too.
    items:
      - id: any-sentences-001
        source: The train was late. We missed our connection. In the end we took a taxi.
      - id: any-sentences-002
        source: Thank you for your message. Our office is closed this week. We will answer as soon as we return.
      - id: any-sentences-003
        source: I tried the new bakery today. The bread was still warm. I will certainly go back.
      - id: any-sentences-004
        source: Your password has been changed. If this was not you, contact us at once. We will lock the account.
      - id: any-sentences-005
        source: It started to snow at noon. By evening the roads were closed. Nobody could get home.
      - id: any-sentences-006
        source: The room was clean and quiet. The staff were friendly. Only the breakfast was disappointing.
      - id: any-sentences-007
        source: Open the box carefully. Check that nothing is missing. Keep the packaging in case you need to return it.
      - id: any-sentences-008
        source: My brother called last night. He has found a new job. He starts next month.
      - id: any-sentences-009
        source: The battery is almost empty. Connect the charger now. Otherwise your work may be lost.
      - id: any-sentences-010
        source: We looked everywhere for the cat. She was not in the garden. At last we found her asleep in a drawer.
      - id: any-sentences-011
        source: The lesson is cancelled today. The teacher is ill. Please read the next chapter at home.
      - id: any-sentences-012
        source: Dr. Patel examined the boy. She found nothing serious. He can go back to school tomorrow.
      - id: any-sentences-013
        source: The shoes arrived quickly. Sadly, they are too small. I would like a larger pair.
      - id: any-sentences-014
        source: Boil the water first. Then add the noodles and stir. Serve them while they are hot.
      - id: any-sentences-015
        source: The match ended in a draw. Both teams looked tired. The fans went home early.
      - id: any-sentences-016
        source: Someone has left a bag on the platform. Please do not touch it. The police are on their way.
      - id: any-sentences-017
        source: I have read your proposal. Most of it makes sense to me. Let us discuss the costs when we meet.
      - id: any-sentences-018
        source: The river rose during the night. Several houses were flooded. Fortunately, nobody was hurt.
      - id: any-sentences-019
        source: Welcome to our town! The market is just around the corner. The castle is at the top of the hill.
      - id: any-sentences-020
        source: She planted the tree as a girl. Now it is taller than the house. Her grandchildren climb it every summer.
  - name: Long paragraphs
    description: A whole paragraph is translated to its end, with no loop.
    items:
      - id: any-paragraph-001
        source: When we arrived at the hotel, the reception was closed and nobody answered the bell. We waited in the rain for almost an hour before a neighbour noticed us and phoned the owner. He came at once, apologised many times and gave us the best room in the house. The next morning he even drove us to the station, so in the end we left with good memories.
      - id: any-paragraph-002
        source: The city council has decided to close the old market square to cars. Shop owners fear that they will lose customers, while many residents welcome the quiet and the cleaner air. During a trial period, buses will run more often and parking at the edge of the town will be free. A final decision will be taken after the council has heard from everyone who lives or works in the area.
      - id: any-paragraph-003
        source: Before you use the machine for the first time, remove all packaging and wash the parts that touch food. Place it on a flat, dry surface, well away from the edge of the table. Never put your fingers into the bowl while the motor is running. If the machine becomes hot or smells of smoke, switch it off, pull out the plug and let it cool down before you try again.
      - id: any-paragraph-004
        source: My grandmother grew up on a farm high in the mountains, where the winters were long and the nearest school was half a day's walk away. She learned to read from old newspapers that her father brought back from the market. Later she moved to the city and became a teacher herself. She often said that no child should have to work as hard for a book as she had.
      - id: any-paragraph-005
        source: Bees visit flowers to collect food, and in doing so they carry pollen from one plant to the next. Without this service, many fruits and vegetables would become rare and expensive. In recent years, however, farmers have noticed fewer bees in their fields. Scientists blame a mixture of disease, chemicals and the loss of wild meadows, and they advise leaving strips of land where flowers can grow freely.
      - id: any-paragraph-006
        source: I am writing to complain about the washing machine that I bought from your shop last month. From the first day it has made a loud noise, and last week it began to leak onto the kitchen floor. I have called your service line several times, but the promised technician has never come. Unless the machine is repaired by the end of next week, I will expect a full refund.
      - id: any-paragraph-007
        source: We collect only the information that we need to deliver your order and to answer your questions. We do not sell this information, and we share it only with the companies that carry our parcels. You may ask us at any time to show you what we have stored, to correct it or to delete it. Some records must be kept for longer because the law requires it.
      - id: any-paragraph-008
        source: The path begins behind the church and climbs gently through a forest of old oak trees. After about an hour you will reach a wooden bridge, where it is worth stopping to fill your bottle. From there the way becomes steep and rocky, and it can be slippery after rain. Those who reach the top are rewarded with a view across the whole valley, as far as the sea.
      - id: any-paragraph-009
        source: Cut the onions into thin slices and cook them slowly in butter until they are soft and golden. Add the potatoes, cover them with water and let everything simmer until the potatoes fall apart. Season the soup with salt and pepper, and stir in a little cream just before serving. It keeps well in the fridge and tastes even better on the following day.
      - id: any-paragraph-010
        source: The home team started badly and was behind after only a few minutes. The coach changed the plan at half time and sent on a young player who had never appeared in such an important match. She scored with her first touch and set up the winning goal shortly before the end. Afterwards she said that she had been too nervous to eat anything all day.
      - id: any-paragraph-011
        source: Yesterday evening our service was unavailable for several hours, and we are sorry for the trouble that this caused. A routine update contained a mistake that stopped our servers from talking to each other. Our engineers found the cause quickly, but restoring the data took longer than expected. No customer information was lost, and we have changed the way we test updates so that this cannot happen again.
      - id: any-paragraph-012
        source: After the operation you should rest at home and avoid lifting anything heavy. It is normal to feel some pain during the first days, and the tablets we have given you will help. Keep the wound clean and dry, and do not go swimming until it has healed. If you develop a fever or the skin around the wound turns red, contact your doctor without delay.
      - id: any-paragraph-013
        source: The lighthouse keeper had not spoken to anyone for weeks when the small boat appeared on the horizon. He watched it through his telescope as it struggled against the waves, coming closer and then drifting away again. As darkness fell, he lit the great lamp and went down to the rocks with a rope. He did not yet know that the stranger in the boat was his own brother.
      - id: any-paragraph-014
        source: We are looking for a friendly and reliable person to join the team in our bookshop. You will advise customers, unpack deliveries and help to organise readings in the evening. Experience in a shop is useful but not necessary, as we will teach you everything you need to know. What matters most is that you enjoy reading and like talking to people about it.
      - id: any-paragraph-015
        source: A band of heavy rain will move in from the west overnight and reach the coast by early morning. Strong winds may bring down branches, and drivers should expect delays on higher roads. The afternoon will be drier, with some sunshine in the south, although it will feel cold. Calmer and warmer weather is expected to return towards the end of the week.
      - id: any-paragraph-016
        source: The tenant must keep the flat in good condition and report any damage to the owner without delay. Pets may be kept only with written permission, which the owner may not refuse without a good reason. At the end of the agreement, the tenant must return all keys and leave the rooms clean and empty. The deposit will be paid back once the flat has been inspected.
      - id: any-paragraph-017
        source: For centuries the town lived from the salt that was dug out of the nearby hills. Merchants came from far away to buy it, and their money paid for the tall houses that still line the main street. When cheaper salt began to arrive by ship, the mines closed one after another and many families left. Today visitors can ride a small train deep into the tunnels.
      - id: any-paragraph-018
        source: Dear parents, next month our class will spend a few days at a farm by the lake. The children will help to feed the animals, bake their own bread and sleep in tents if the weather allows. Please pack old clothes, rubber boots and any medicine that your child needs. Phones and sweets should stay at home, but a favourite toy is very welcome.
      - id: any-paragraph-019
        source: Saving money is easier when you know where it goes. For one month, write down everything that you spend, however small the amount may seem. Most people are surprised to see how much disappears on snacks, subscriptions and things they never use. Once you have the full picture, choose a sum that you can do without and move it to a separate account on the day you are paid.
      - id: any-paragraph-020
        source: I bought these headphones for my daily journey to work, and on the whole I am pleased with them. The sound is clear, they block most of the noise on the train, and the battery lasts all week. On the other hand, they press on my ears after a while, and the buttons are hard to find with gloves on. I would buy them again, but only at a lower price.
