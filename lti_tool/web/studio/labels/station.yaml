engine.station.schema:
  Station:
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
    examiner: What the examiner says
    max_turns: Turns allowed
    max_sentences: {label: Most sentences for each fact, more: true}
    facts:
      label: Facts
      help: Each stays hidden until it is earned. Include likely negatives, since the patient never makes up a “no”.
      one: Fact
    replies: When no fact is earned | These replies must neither confirm nor deny anything.
    criteria: {label: Criteria, one: Criterion}
  Fact:
    id: &id {label: Short name, more: true}
    topic: Topic | What it is about, without the answer.
    reveal:
      label: How it is earned
      options:
        volunteered: An open invitation, or a question on its topic
        asked: A question on its topic
        reaction: A reaction to something the student does
        examiner: Asking the examiner
    reacts_to: What the student must do | Only for a reaction. Students never see it.
    after: {label: Only after these facts, more: true}
    text: What is said | In the speaker's own words. The examiner reads a finding word for word.
    examples: Ways to earn it | What a student might say. Used only on a server with no AI key.
    giveaways:
      label: Words that give it away
      help: No reply may use them while the fact is hidden.
      more: true
    must_say:
      label: Words that a reworded reply must keep
      help: It needs a word from every group. Separate a group's words with commas.
      more: true
    mood: {label: Mood, options: *moods, more: true}
    cue: {label: Cue in the scene, more: true}
  Examiner:
    opening: At the start
    finished: When the student finishes
    time_up: When time runs out
    out_of_turns: When the turns run out
  Replies:
    question: Replies to a question
    statement: Replies to a statement
  Criterion:
    id: *id
    title: Title
    description: Description | Students can see it, so give no fact away.
    points: Points
    facts: Facts that count
    at_least: Facts needed for full credit | Leave it empty for all.
    partial: Facts needed for half credit | Leave it empty for no half credit.
    within: {label: Count only this many opening turns, more: true}
    next_step: Next step | Students can see it, so give no fact away.
