# Synthetic, and without clinical review.
kind: evaluator
id: stomach-pain-note
title: The consultation note
icon: {emoji: 🗒️, colour: blue}
summary: Write up the history for the doctor who is supervising you.
instructions: >-
  Write the note that your supervisor will read before seeing the patient. Record only what you were
  told or shown, and say so where you did not ask.
guidance: >-
  Hold the note against the transcript. A finding that the learner never drew out is invented, even
  if it is plausible. The full case is a probable peptic ulcer caused by an anti-inflammatory, with
  melaena and signs of blood loss, which needs hospital assessment the same day. Judge the
  impression and plan against what this learner found.
fields:
  - key: history
    label: History and findings
    help: The complaint, what else matters, the relevant negatives and the patient's own view.
    required: true
    max_length: 4000
    variable: History
  - key: plan
    label: Impression and plan
    help: What you think is most likely and why, what else it could be, and what should happen when.
    required: true
    variable: Plan
criteria:
  - id: complaint
    title: Describes the complaint
    description: Records the pain as the patient described it.
    points: 3
    scope: [history]
    examples: ["Three weeks of burning epigastric pain, worse after meals, with no radiation."]
    levels:
      - {id: full, description: "Site, duration, character and at least one further feature."}
      - {id: partial, description: "Some of these."}
      - {id: absent, description: "None of these, or at odds with what was said."}
  - id: risks
    title: Records warning signs and risk factors
    description: Records what was found about warning signs and medicines, negatives included.
    points: 3
    scope: [history]
    examples: ["Black stools for two days, no vomiting. Takes ibuprofen daily."]
  - id: perspective
    title: Records the patient's view
    description: Says what the patient thinks, fears or hopes for.
    scope: [history]
    examples: ["He is worried about cancer."]
  - id: impression
    title: Gives a reasoned impression
    description: Names a likely cause that the history supports, and at least one alternative.
    points: 2
    scope: [plan]
    examples: ["Most likely a bleeding peptic ulcer. Gastritis and malignancy are possible."]
  - id: urgency
    title: Plans with the right urgency
    description: Says what should happen next and how soon, in keeping with the findings.
    points: 3
    scope: [plan]
    examples: ["Tell my supervisor now, stop the ibuprofen and refer to hospital today."]
deductions:
  - id: invented
    title: Records what was never found
    description: States a symptom, a negative or a finding that is not in the conversation.
    points: 3
    scope: [history]
    examples: ["Chest clear and heart sounds normal."]
