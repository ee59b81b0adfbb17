# Each item is one test. Positive patterns pass an output, and negative ones fail it.
# With both or neither it is undecided. Write patterns in single quotes.
pair: de-en
category: Example
ignore_case: true
phenomena:
  - name: Verb and preposition
    description: The English verb takes another preposition than the German one, or none.
    items:
      - id: example-001
        source: Der Zeuge widersprach dem Anwalt.
        positive: '\bcontradicted (?=the\b)'
        negative: '\bcontradicted to\b'
        accept: The witness contradicted the lawyer.
        reject: The witness contradicted to the lawyer.
      - id: example-002
        source: Wir warten seit einer Stunde auf den Bus.
        positive: '\bwait\w* (.* )?for the bus\b'
        negative: '\bwait\w* (.* )?(at|on) the bus\b'
        accept: We have been waiting for the bus for an hour.
        reject: We have been waiting at the bus for an hour.
