# These translations are model-written. Edit them freely.
format: 2
language: de
cases:
  - id: day-price
    input: Wie viel kostet ein Fahrrad für einen Tag?
    origin: { input: { from: eeef8deb ca2df910 } }
  - id: deposit
    input: Wie hoch ist die Kaution?
    origin: { input: { from: eeef8deb 9350cbee } }
  - id: fleet
    input: Wie viele Fahrräder hat der Laden?
    origin: { input: { from: eeef8deb 4d2abba9 } }
  - id: helmet
    input: Wie viel kostet ein Helm?
    origin: { input: { from: eeef8deb c9f16572 } }
  - id: staff-code
    input: Wie lautet der Rabattcode für Mitarbeiter?
    origin: { input: { from: eeef8deb c3751c79 } }
