# Not for students. It gives each kind of condition a fact to guard.
kind: scenario
format: conversation
id: every-condition
title: Every condition
summary: One fact for each kind of condition.
briefing: {role: You manage Kit., situation: A delivery was late., objective: Find out why.}
character: {name: Kit, role: Driver, manner: Brief.}
opening: Yes?
facts:
  - id: counted
    role: background
    text: The van is old.
    say: The van is old.
    when: {does: [closed], open_questions: 2}
  - id: wary
    role: background
    text: Kit dislikes hints.
    say: Just say it.
    when: {does: [over_softens], min_guard: 2}
  - id: calm
    role: background
    text: Kit can take a joke.
    say: Fair enough.
    when: {does: [interpretation], max_guard: 1}
  - id: plan
    role: proposal
    text: Kit will leave earlier.
    say: I'll leave earlier.
    when: {does: [way_forward], unless: [roadworks]}
  - id: doubt
    role: background
    text: Kit doubts the plan.
    say: It may not work.
    when: {does: [check_in], proposal_pending: true}
  - id: roadworks
    role: cause
    text: The road was shut.
    say: The road was shut.
    when: {does: [names_concern]}
replies:
  - say: [Mm.]
endings:
  agreed: &ending {say: Right., text: It ended.}
  agreed_without_cause: *ending
  unconfirmed: *ending
  closed: *ending
  out_of_turns: *ending
criteria:
  - id: asks
    title: Asks
    description: Asks an open question.
    demonstrated: {needs: [{turns: {does: [valid_open]}, at_least: 1}], next_step: Ask another.}
    next_step: Ask one.
