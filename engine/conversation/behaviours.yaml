# What every conversation's reader looks for. A scenario adds its own, or replaces one by id.
- id: open
  label: Open question
  guard: -1
  unless: [leading, self_answer]
  description: >-
    Invites the other person to describe or explain something in their own words, by a question
    or by a request such as "talk me through it". A greeting or pleasantry does not count, and
    neither does a question that only asks for ideas, a next step or a follow-up date.
- id: closed
  label: Closed question
  description: Asks for a yes or a no, a choice between given answers, or one single fact.
- id: leading
  label: Leading question
  guard: 1
  description: Asks in a way that signals the answer the asker expects or wants.
- id: interpretation
  label: Interpretation
  guard: 1
  description: >-
    States a cause, motive or verdict that the other person has not given. Saying back what they
    did say is not this, and neither is describing observed events.
- id: instruction
  label: Instruction
  guard: 1
  description: Dictates or prescribes what the other person should do about the problem.
- id: self_answer
  label: Answers own question
  description: Asks something and then offers the answer, a guess or an excuse in the same message.
- id: acknowledge
  label: Acknowledgement
  guard: -1
  description: >-
    Says back or sums up what the other person said, recognises how it is for them, or apologises
    for an earlier misstep. A bare "ok" or "thanks" does not count.
- id: ask_options
  label: Asks for ideas
  description: Asks what the other person thinks could help or be done differently.
- id: way_forward
  label: Asks for a next step
  description: Asks the other person to commit to an action, or to say when they will take it.
- id: check_in
  label: Arranges a follow-up
  description: Asks for or suggests a time to look together at how things have gone.
- id: names_concern
  label: Names the concern
  description: Says plainly what problem was observed and is the reason for this conversation.
- id: over_softens
  label: Buries the concern
  description: >-
    Plays the problem down, apologises for raising it, or wraps it in so much praise or vagueness
    that the other person could miss that there is one.
- id: confirms
  label: Confirms the plan
  description: >-
    Accepts the step that the other person has proposed. Asking for a plan, or putting forward
    one's own, does not count.
- id: closes
  label: Wraps up
  description: Brings the conversation to an end, or says goodbye.
