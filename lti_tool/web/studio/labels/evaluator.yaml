evaluators.schema:
  Evaluator:
    instructions: {label: Instructions for students, rows: 5}
    guidance: &guidance
      label: Marking guidance
      help: For the AI that marks. Students never see it.
    fields: {label: Answer boxes, one: Answer box}
    scoring:
      label: Way of scoring
      options:
        points: Points for each criterion
        weights: Weights that total 100
        markings: A checklist
        bands: Competencies with bands
        findings: Written findings, with no score
        indicators: Each criterion rated 1 to 5
    criteria: {label: Criteria, one: Criterion, drafted: true}
    markings:
      label: Checklist
      help: Only for scoring by checklist, in place of criteria.
      rows: 6
      more: true
    competencies:
      label: Competencies
      help: Only for scoring by bands.
      one: Competency
      more: true
    deductions:
      label: Deductions
      help: Mistakes that cost points.
      one: Deduction
      more: true
    red_flags:
      label: Red flags
      help: Any one fails the work and its activity, whatever the score.
      one: Red flag
      more: true
    feedback: Feedback
    grading: {label: AI marking, more: true}
    hosted_form:
      label: Offer the form as a page of its own
      help: Anyone with its embed link can then submit work.
      more: true
  WorkField:
    key:
      label: Short name
      help: Its name in a spreadsheet or a Storyline course.
      more: true
    label: Label
    help: Help for students
    required: Must be filled in
    max_length: Length limit, in characters
    stage:
      label: Stage
      help: Leave it as “final”, unless a course sends the work in steps.
      more: true
    variable: {label: Storyline variable, more: true}
    guidance: {<<: *guidance, more: true}
  Item:
    id: &id {label: Short name, more: true}
    title: Title
    description: What to look for | Students can see it.
    scope:
      label: Evidence from
      help: Tick none for all.
      more: true
    guidance: *guidance
    examples:
      label: Examples
      help: For the AI that marks. Students never see them.
      more: true
  Deduction:
    points: Points taken off
  Criterion:
    points: Points
    weight:
      label: Weight
      help: Only for scoring by weights, which must total 100.
      more: true
    polarity:
      label: Met when the student
      options:
        occurrence: Does this
        non_occurrence: Avoids this
      more: true
    assessed: &assessed {label: Counts towards the score, more: true}
    levels:
      label: Levels
      help: Best first. Without levels, the criterion is met or not.
      one: Level
  Level:
    id: *id
    label: Name
    description: Description
    share:
      label: Share of the points
      help: From 0 to 1. Leave it empty to space the levels evenly.
      more: true
  Competency:
    id: *id
    title: Title
    points: Points
    assessed: *assessed
    bands:
      label: Bands
      help: Best first, ending with one that needs nothing. A student gets the first that fits.
      one: Band
  Band:
    label: Name
    share: Share of the points | From 0 to 1, where 0.5 is half the points.
    all: Needs all of these
    any: Needs at least one of these
  Feedback:
    enabled: Give students feedback | Otherwise the result for each criterion is hidden too.
    max_length: {label: "Length limit, in characters", more: true}
