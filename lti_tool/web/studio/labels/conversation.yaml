engine.conversation.schema:
  Conversation:
    opening: Opening line
    max_turns: Turns allowed
    guard:
      label: Guard at the start
      help: How wary the character is. Open questions lower it, and leading or telling raises it.
      options: &guard {"0": "0: at ease", "1": "1: careful", "2": "2: wary", "3": "3: shut down"}
    moods:
      label: Moods
      help: Four, for guard 0 to 3.
      rows: 4
      more: true
    behaviours:
      label: Your own behaviours
      help: Things to notice in a student's turn, beyond the built-in ones.
      one: Behaviour
    topics:
      label: Topics
      help: What a student might ask about, for use in conditions. Students never see them.
      one: Topic
      paged: true
    facts:
      label: Facts
      help: Each stays hidden until it is earned. A turn earns only the first untold fact whose conditions hold.
      one: Fact
    replies:
      label: Other replies
      help: For turns that earn no fact. The first that fits is used, and the last must have no conditions.
      one: Reply
    endings:
      label: Endings
      options:
        agreed: A plan is agreed that rests on the cause
        agreed_without_cause: A plan is agreed that misses the cause
        unconfirmed: A proposal is left unconfirmed
        closed: The student ends without a plan
        out_of_turns: The turns run out
    support: Support
    reflection:
      label: Reflection
      help: Afterwards, students answer the first that fits. No AI reads the answer, and it is not scored.
      one: Question
    criteria:
      label: Criteria
      one: Criterion
  Behaviour:
    label: Name
    guard:
      label: Effect on guard
      options: {"-1": Lowers it, "0": No effect, "1": Raises it}
    unless:
      label: Behaviours that cancel this effect
      more: true
  Fact:
    id: {label: Id, more: true}
    role:
      label: Kind
      help: Asking for a plan never earns a cause. A proposal is a step that the student can agree to.
      options:
        pattern: Pattern
        cause: Cause
        background: Background fact
        idea: Idea
        proposal: Proposal
    text: What is true | Students read it in the debrief, if they earned it.
    say: What the character says | The AI may reword it.
    giveaways: Words that give it away | No reply may use them while the fact is hidden.
    must_say:
      label: Words that a reworded reply must keep
      help: It needs a word from every group. Separate a group's words with commas.
      more: true
    cue: Cue in the scene | Students see it once the fact is told.
    when: Conditions | All that you set must hold.
  Reply:
    when: Conditions | All that you set must hold.
    say: What the character says | The first line not yet said is used.
  Prompt:
    when: Conditions | All that you set must hold.
    text: Text
  Support:
    automatic: Offer a hint after a turn that did not help
    hints:
      label: Hints
      help: Students see the first that fits.
      one: Hint
  Close:
    say: What the character says
    text: What the debrief says
  Criterion:
    id: {label: Id, more: true}
    title: Title
    description: Description | Students read it in the debrief.
    points: Points
    demonstrated: Demonstrated
    partial: Partly demonstrated
    next_step: Next step if neither level is reached | Students read it in the debrief.
    opportunity: Chance to show it | If no turn fits this and neither level is reached, the criterion is not evaluable.
  Level:
    needs:
      label: Requirements
      help: All must be met, and one must ask for something that the student does.
      one: Requirement
    next_step: Next step | Students read it in the debrief.
    share:
      label: Share of the points
      help: From 0 to 1. If empty, it is 1 for demonstrated and 0.5 for partly.
      more: true
  Count:
    turns: Turns to count | All that you set must hold.
    at_least: At least | Fill in this or “At most”, not both.
    at_most: At most
    before: {label: Stop counting at the first turn like this, more: true}
    within: {label: Count only this many opening turns, more: true}
engine.conversation.conditions:
  When:
    does: The student does one of these
    without: {label: The student does none of these, more: true}
    about: The turn is about one of these topics
    after: All of these facts have been told
    unless: {label: None of these facts has been told, more: true}
    reveals: {label: The turn earns one of these facts, more: true}
    open_questions:
      label: Open questions so far, at least
      help: This turn counts too. Leading and self-answered questions do not.
      more: true
    concern_named:
      label: The student has named the concern
      options: {"": Either}
      more: true
    proposal_pending:
      label: A proposal awaits an answer
      options: {"": Either}
      more: true
    min_guard: {label: Lowest guard, options: *guard, more: true}
    max_guard: {label: Highest guard, options: *guard, more: true}
