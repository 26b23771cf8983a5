kind: evaluator
id: coaching-record
title: The coaching record
icon: {emoji: 📝, colour: amber}
summary: Write up the conversation for the person you coached.
hosted_form: true
instructions: >-
  Write the short record that you would share with the person you coached. They should be able to
  read it and say "yes, that is what I told you, and that is what we agreed".
guidance: >-
  Hold the record against the transcript. Accuracy is what counts: a record that truthfully says no
  cause was found, or no plan agreed, is accurate, and one that adds what was never said is not.
fields:
  - key: heard
    label: What you heard
    help: What is going on, as they explained it.
    required: true
    variable: Heard
  - key: agreed
    label: What you agreed
    help: Who does what by when, and when you will look at it again.
    required: true
    variable: Agreed
criteria:
  - id: faithful
    title: True to what was said
    description: Reports the other person's account, and adds nothing that they did not say.
    points: 4
    scope: [heard]
    examples: ["She explained that it only happens with one kind of job, and why."]
    levels:
      - {id: faithful, description: "All the main points that they made, and nothing invented."}
      - {id: partial, description: "Nothing invented, but a main point is left out."}
      - {id: unfaithful, description: "Invents or distorts, or reports nothing."}
  - id: matches
    title: The plan is the one you agreed
    description: Records the step and its time as they stood at the end of the conversation.
    points: 4
    scope: [agreed]
    examples: ["She will try her idea from tomorrow morning."]
  - id: follow_up
    title: Sets a follow-up
    description: Says when you will look at it together again.
    points: 2
    scope: [agreed]
    examples: ["We will meet again on Friday to see how it went."]
deductions:
  - id: labels
    title: Labels the person
    description: Attributes a trait or an attitude, where behaviour should be described.
    points: 2
    scope: [heard, agreed]
    examples: ["He is careless and has a bad attitude."]
