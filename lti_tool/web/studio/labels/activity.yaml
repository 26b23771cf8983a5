evaluators.activity:
  Activity:
    scenario: {label: Scenario, offers: scenario}
    evaluator: {label: Written work, offers: evaluator}
    weights: Weights | With 3 and 1, the scenario counts three times as much as the written work.
    judge_sees_transcript: Mark the written work against the conversation | Marking then waits for the conversation to end.
    use_variants:
      label: Use the scenario's other cases for further attempts
      help: Turn it off if the rubric fits only the one case.
      more: true
    course_url:
      label: Address of a Storyline course
      help: Students open it in place of Greenroom's own pages.
      more: true
  Weights:
    scenario: Scenario
    evaluator: Written work
