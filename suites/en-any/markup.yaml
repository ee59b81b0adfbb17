pair: en-*
category: Markup
checks: all
phenomena:
  - name: HTML tags
    description: Every tag survives, well nested and with its attributes.
    items:
      - id: any-html-001
        source: Click <b>Save</b> to keep your changes.
      - id: any-html-002
        source: Please read our <a href="/terms">terms of use</a> before you continue.
      - id: any-html-003
        source: This action <strong>cannot</strong> be undone.
      - id: any-html-004
        source: <p>Your order has been sent and should arrive soon.</p>
      - id: any-html-005
        source: The shop is closed today.<br>We will open again tomorrow.
      - id: any-html-006
        source: The word <em>free</em> does not appear anywhere in the contract.
      - id: any-html-007
        source: <h2>How to look after your new plant</h2>
      - id: any-html-008
        source: Your password is <span class="warning">too short</span> to be safe.
      - id: any-html-009
        source: <li>Remove the battery before cleaning the device.</li>
      - id: any-html-010
        source: We are <b>very <i>sorry</i></b> about the long wait.
      - id: any-html-011
        source: <a href="/login">Sign in</a> or <a href="/register">create an account</a> to leave a comment.
      - id: any-html-012
        source: Press <kbd>Enter</kbd> when you have finished writing.
      - id: any-html-013
        source: The <img src="star.png"/> symbol marks our most popular dishes.
      - id: any-html-014
        source: <button type="submit">Send my answer</button>
      - id: any-html-015
        source: The price includes <u>breakfast and dinner</u> but not drinks.
      - id: any-html-016
        source: <td>Delivery to your door</td><td>Free for members</td>
      - id: any-html-017
        source: The meeting is <del>in the morning</del> <ins>in the evening</ins> this week.
      - id: any-html-018
        source: <label for="city">Enter the name of your town</label>
      - id: any-html-019
        source: Fields marked in <span style="color:red">red</span> must be filled in.
      - id: any-html-020
        source: <div id="notice"><p>The lift is out of order. Please use the <b>stairs</b>.</p></div>
  - name: Inline tags and entities
    description: The numbered tags of translation tools and XML entities survive.
    items:
      - id: any-inline-001
        source: Choose <g id="1">Print</g> from the menu at the top.
      - id: any-inline-002
        source: Your appointment with <x id="1"/> has been confirmed.
      - id: any-inline-003
        source: By continuing, you accept our <0>rules for members</0> in full.
      - id: any-inline-004
        source: Go to Settings &gt; Privacy to change who can see your posts.
      - id: any-inline-005
        source: Hold the <g id="1">red button</g> until the <g id="2">green light</g> comes on.
      - id: any-inline-006
        source: The value must be &lt; the limit that you set earlier.
      - id: any-inline-007
        source: <1>Upgrade now</1> to get more space for your photos.
      - id: any-inline-008
        source: Turn off the machine.<x id="2"/>Wait until it has cooled down.
      - id: any-inline-009
        source: All pictures on this page are &copy; their owners.
      - id: any-inline-010
        source: <ph id="1"/> has asked to join your team.
      - id: any-inline-011
        source: Never leave <pc id="1">small children</pc> alone near the water.
      - id: any-inline-012
        source: Write your name between &lt; and &gt; on the first line.
      - id: any-inline-013
        source: You have <0>no new messages</0> and <1>one missed call</1> today.
      - id: any-inline-014
        source: Tighten the screw <x id="3"/> before you attach the cover <x id="4"/> to the frame.
      - id: any-inline-015
        source: The ticket costs &euro;48 if you buy it on the train.
      - id: any-inline-016
        source: Need help? <link>Talk to our team</link> at any time.
      - id: any-inline-017
        source: <g id="5">Important:</g> keep this letter for your records.
      - id: any-inline-018
        source: Open File &rarr; Export to make a copy of your work.
      - id: any-inline-019
        source: The parcel is waiting at <bold>the front desk</bold> of your building.
      - id: any-inline-020
        source: Mix the <g id="1">flour and <g id="2">cold</g> butter</g> with your fingers.
  - name: Markdown
    description: Emphasis, link targets and the marks of headings survive.
    items:
      - id: any-markdown-001
        source: You must **never** share your password with anyone.
      - id: any-markdown-002
        source: See the [installation guide](docs/install.md) for more details.
      - id: any-markdown-003
        source: '# How to plan your first journey'
      - id: any-markdown-004
        source: The meeting is ~~cancelled~~ moved to next week.
      - id: any-markdown-005
        source: '**Warning:** this will erase everything on the disk.'
      - id: any-markdown-006
        source: '## What to do if the machine does not start'
      - id: any-markdown-007
        source: Read the [rules](/rules) and the [list of prizes](/prizes) before you enter.
      - id: any-markdown-008
        source: Bring **warm clothes** and **strong shoes** for the walk.
      - id: any-markdown-009
        source: '![A map of the old town](images/map.png)'
      - id: any-markdown-010
        source: '### Questions that our customers often ask'
      - id: any-markdown-011
        source: The answer is in the [second chapter](#chapter-two) of this guide.
      - id: any-markdown-012
        source: This offer is for __new customers__ only.
      - id: any-markdown-013
        source: Ask in our [**community forum**](https://example.org/forum) if you get stuck.
      - id: any-markdown-014
        source: Do ***not*** switch off the computer during the update.
      - id: any-markdown-015
        source: Run `npm start` and then open the **preview** window.
      - id: any-markdown-016
        source: '# A short history of our village'
      - id: any-markdown-017
        source: You can [change your address](../account/address) at any time.
      - id: any-markdown-018
        source: The soup tastes best **on the next day**, when it has rested.
      - id: any-markdown-019
        source: The fee is ~~paid by the buyer~~ **paid by the seller** from now on.
      - id: any-markdown-020
        source: Our [yearly report](files/report.pdf) explains where the money went.
