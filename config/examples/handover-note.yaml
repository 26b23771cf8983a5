kind: evaluator
id: handover-note
title: The shift handover
icon: {emoji: 🔄, colour: slate}
summary: Turn a messy shift into a handover that the night manager can act on.
hosted_form: true
instructions: |-
  You are the duty manager at the Harbour View Hotel, and your shift ends at 22:00.

  At 19:40 water came through the ceiling of room 214. You moved the guest to 305 and promised her a call at 08:00 about her wet suitcase. The leak came from the bath in 314, and you turned off that room's water. Its guest is out for the evening and does not know. A plumber is due at 07:00. Earlier on, the kitchen ran out of sea bass, and the porter was twenty minutes late again.

  Decide what matters, then write the handover for the night manager.
fields:
  - key: priority
    label: What matters most tonight?
    help: One or two sentences, before you write the note.
    stage: planning
    max_length: 400
    variable: Priority
    guidance: The only matter that cannot wait until morning is the guest in 314, who will return to a room with no water.
  - key: note
    label: Your handover note
    required: true
    variable: Note
criteria:
  - id: priority
    title: Sees what cannot wait
    description: Picks out the matter that the night manager must deal with first.
    scope: [priority, note]
    points: 2
    guidance: Met only if the guest in 314 is put first or marked as the urgent one.
    examples: ["Most urgent is telling the guest in 314 that their water is off."]
  - id: situation
    title: Says what happened
    description: Gives the incident, where it was and what has been done about it.
    scope: [note]
    points: 4
    examples: ["Water leaked into 214 from the bath above, so I moved the guest to 305."]
    levels:
      - {id: complete, description: "The leak, both rooms, the move and the water being off."}
      - {id: partial, description: "The leak, with at least one of the others missing."}
      - {id: missing, description: The leak is not described.}
  - id: actions
    title: Hands on each promise with its time
    description: Lists what has been arranged for the morning, and when.
    scope: [note]
    points: 4
    examples: ["The plumber comes at 7 and she expects a call at 8."]
    levels:
      - {id: complete, description: "The plumber and the call to the guest, each with its time."}
      - {id: partial, description: "One of them, or both without times."}
      - {id: missing, description: Neither.}
deductions:
  - id: blame
    title: Passes judgement on someone
    description: Criticises a colleague or a guest, where the facts alone would do.
    scope: [note]
    points: 2
    examples: ["The porter is useless and was late yet again."]
