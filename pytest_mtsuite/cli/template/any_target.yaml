# Each item is one test for each target. Add sentences of your own: the checks need no pattern.
pair: $language-*
category: Example
checks: all
phenomena:
  - name: Own sentences
    items:
      - id: $language-001
        source: $weekday
        positive: '{{weekday:Tuesday}}'
        negative: '{{weekday:not Tuesday}}'
