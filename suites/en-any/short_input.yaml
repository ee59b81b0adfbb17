pair: en-*
category: Short input
checks: all
phenomena:
  - name: One word
    description: A single word is translated, with nothing added and nothing said twice.
    items:
      - id: any-word-001
        source: Cancel
      - id: any-word-002
        source: Yesterday
      - id: any-word-003
        source: water
      - id: any-word-004
        source: Goodbye
      - id: any-word-005
        source: Delete
      - id: any-word-006
        source: kitchen
      - id: any-word-007
        source: Thanks!
      - id: any-word-008
        source: Settings
      - id: any-word-009
        source: tomorrow
      - id: any-word-010
        source: Breakfast
      - id: any-word-011
        source: Why?
      - id: any-word-012
        source: Welcome
      - id: any-word-013
        source: children
      - id: any-word-014
        source: Loading…
      - id: any-word-015
        source: Search
      - id: any-word-016
        source: rain
      - id: any-word-017
        source: Congratulations!
      - id: any-word-018
        source: Yellow
      - id: any-word-019
        source: money
      - id: any-word-020
        source: Nothing
  - name: Two words
    description: Two words are translated, and no sentence is invented around them.
    items:
      - id: any-two-001
        source: Good morning
      - id: any-two-002
        source: Try again
      - id: any-two-003
        source: cold water
      - id: any-two-004
        source: Thank you
      - id: any-two-005
        source: Save changes
      - id: any-two-006
        source: my sister
      - id: any-two-007
        source: Happy birthday!
      - id: any-two-008
        source: Next week
      - id: any-two-009
        source: Wrong password
      - id: any-two-010
        source: How much?
      - id: any-two-011
        source: black shoes
      - id: any-two-012
        source: Not now
      - id: any-two-013
        source: Emergency exit
      - id: any-two-014
        source: Read more
      - id: any-two-015
        source: too late
      - id: any-two-016
        source: Payment failed
      - id: any-two-017
        source: Come here.
      - id: any-two-018
        source: fresh bread
      - id: any-two-019
        source: Who knows?
      - id: any-two-020
        source: Free delivery
  - name: Labels and headings
    description: A button, sign or heading with no full stop keeps its length.
    items:
      - id: any-label-001
        source: Add to cart
      - id: any-label-002
        source: Forgot your password?
      - id: any-label-003
        source: Show hidden files
      - id: any-label-004
        source: Frequently asked questions
      - id: any-label-005
        source: Keep out of reach of children
      - id: any-label-006
        source: No results found
      - id: any-label-007
        source: Choose a different picture
      - id: any-label-008
        source: Terms and conditions of sale
      - id: any-label-009
        source: Back to the top
      - id: any-label-010
        source: Sort by lowest price
      - id: any-label-011
        source: Opening hours and directions
      - id: any-label-012
        source: Do not disturb
      - id: any-label-013
        source: Recently viewed items
      - id: any-label-014
        source: Mark everything as read
      - id: any-label-015
        source: Wash before first use
      - id: any-label-016
        source: About the author
      - id: any-label-017
        source: Waiting for a connection
      - id: any-label-018
        source: Staff only beyond this point
      - id: any-label-019
        source: Things to do with children
      - id: any-label-020
        source: Turn off all notifications
