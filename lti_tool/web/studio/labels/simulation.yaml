engine.simulation.schema:
  Simulation:
    cast: {label: Characters, one: Character}
    first_speaker:
      label: Who speaks first
      options: {"": The first character}
    trigger: How they should open | An instruction that students never see. Leave it empty for the student to speak first.
    completion_trigger:
      label: What ends it early
      help: Something the student does that ends the last stage, once its fewest messages are sent.
      more: true
    advance:
      label: Students move to the next stage
      options:
        choice: When they choose
        goals: When they meet its goals
    stages: {label: Stages, one: Stage, drafted: true}
    actions:
      label: Actions
      help: Things that students can open, such as a record or a test result.
      one: Action
    overview: {label: Pages for students, one: Page, drafted: true}
    criteria: {label: Criteria, one: Criterion, drafted: true}
    grading: {label: AI marking, more: true}
    outcome: Closing words | Students see them in the debrief, if they complete it.
  Actor:
    id: &id {label: Short name, more: true}
    description: When they should answer | With several characters, the AI chooses who replies by this. Students never see it.
    profile:
      label: What they know and how they behave
      help: "Students are not shown it, but the character may repeat any of it. Text under a line such as ## [stage 2] applies only in that stage."
      rows: 14
    examples: {label: Example exchanges, one: Exchange, more: true}
    sample_questions: Suggested questions | Students can see them.
    assistant:
      label: Is the student's assistant
      help: Answers in a separate panel, which is not graded and which no character hears.
      more: true
    memory:
      label: Remembers
      options:
        full: The whole conversation
        own: Only their own exchanges
        none: Nothing
      more: true
  Exchange:
    learner: What the student says
    reply: Reply
  Stage:
    title: Title | Students can see it.
    goals:
      label: Goals
      help: Up to three, which students see on reaching the stage. They earn no marks.
      drafted: true
    goal_notes:
      label: How to tell the goals are met
      help: &hidden For the AI that marks. Students never see it.
      more: true
    min_messages: Fewest messages
    max_messages: Most messages | The stage ends here, whatever has happened.
  Tool:
    id:
      label: Short name
      help: Students can type it after / to open the action.
      more: true
    title: Title
    description: Description | Students can see it.
    stages: Offered in these stages | Tick none for all.
    text:
      label: What it shows
      help: Markdown makes tables, lists and bold. With a widget, say the same here in words, since marking reads only this.
      rows: 5
    prompt:
      label: Or what the AI should write
      help: An instruction, in place of fixed text. Students see only the result.
      more: true
    widget:
      label: Widget
      help: An interactive display under the text, written in HTML.
      rows: 12
      extra: widget
    show_widget: Show the widget | Otherwise it is kept, and students see only the text.
    cue: {label: Cue in the scene, more: true}
  Page:
    title: Title
    text: {label: Text, help: "Markdown makes tables, lists and bold.", rows: 5}
    stage: Hidden until this stage
  Criterion:
    id: *id
    title: Title
    description: Description | Students can see it.
    weight: Weight | The weights must total 100.
    stages:
      label: Evidence from these stages
      help: Tick none for all.
      more: true
    guidance: {label: Marking guidance, help: *hidden}
    partly: What earns half credit | Leave it empty for no half credit.
    next_step: Next step | Advice for a student who falls short.
