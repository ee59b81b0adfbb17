pair: en-*
category: Short input
checks: all
phenomena:
  - name: One word
    description: A single word is translated, with nothing added and nothing said twice.
    items:
      - {id: any-word-001, source: Cancel}
