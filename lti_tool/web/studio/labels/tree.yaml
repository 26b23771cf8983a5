engine.tree.schema:
  Tree:
    opening: Opening line
    mood:
      label: Mood
      options: &moods
        warm: Warm
        neutral: Neutral
        wary: Wary
        flat: Flat
        worried: Worried
        angry: Angry
    typing: Students can type their own replies | A picked reply then earns only the credit set under Rubric, half at first. Otherwise they can only pick, for full credit, and no AI is used.
    step_back: Students can take a reply back
    recognised_share: Credit for a picked reply | From 0 to 1, where 1 is the credit for saying it in their own words.
    nodes:
      label: Decisions
      help: Students start at the first. Paths can join, but cannot go round in a circle.
      one: Decision
    endings: {label: Endings, one: Ending}
    unfinished: If no ending is reached | Students read this if they leave or time runs out.
    criteria: {label: Criteria, one: Criterion}
  Node:
    id: &id {label: Short name, more: true}
    title: Title | Students see it on their map, so it should not judge how they got here.
    recovery:
      label: A chance to recover
      help: Credit earned here or later is reported as after a recovery. Nothing is deducted.
      more: true
    practise:
      label: Offer it again as practice
      help: In the debrief, with no effect on the score.
      more: true
    hint: Hint | Students see it if they ask.
    moves:
      label: Choices
      help: They are shuffled for each attempt.
      one: Choice
  Branch:
    id: *id
    say: What the student says | Students see it as an option to pick.
    label: What this choice does | A few words, which students see after choosing.
    description: How to recognise it | The AI matches typed replies by this. Students never see it.
    examples: Other ways to say it | They help to match typed replies. Students never see them.
    reply: Reply
    must_say:
      label: Words that a reworded reply must keep
      help: The AI may adjust the reply to fit what a student typed.
      more: true
    mood: {label: Mood, options: *moods, more: true}
    cue: {label: Cue in the scene, more: true}
    to: Leads to
    shows: Earns full credit for
    partly: Earns partial credit for
    spoils:
      label: Rules out full credit for
      more: true
    feedback: Feedback | Students read it in the debrief.
    trade_off:
      label: Trade-off
      help: What this choice costs. Students see it in the debrief, and it is not scored.
      more: true
  Ending:
    id: *id
    title: Title
    text: What happens | Students read it in the debrief.
  Criterion:
    id: *id
    title: Title
    description: Description | Students can see it.
    points: Points
    partial_share:
      label: Partial credit
      help: From 0 to 1, where 0.5 is half the points.
      more: true
    next_step: Next step | Advice for a student who falls short.
    stretch: Further challenge | Advice for a student who succeeds.
