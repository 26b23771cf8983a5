kind: scenario
format: conversation
id: cold-soup
title: Cold soup
summary: Diners say that the soup arrives cold.
briefing:
  role: You run a small restaurant.
  situation: Three diners sent their soup back this week.
  objective: Find out why, and agree what to do.
character: {name: Remy, role: Waiter, manner: Dry and brief.}
opening: You wanted a word?
topics:
  - id: route
    description: How the soup gets from the kitchen to the table.
    examples: ["How do you get it to the terrace?", "What happens on the way out?"]
facts:
  - id: terrace
    role: pattern
    text: It happens only on the terrace.
    say: It's only ever the terrace tables.
    giveaways: [terrace]
    must_say: [[terrace]]
    when: {does: [valid_open]}
  - id: door
    role: cause
    text: The side door is locked, so Remy walks round the block.
    say: The side door's locked, so I carry it round the block.
    giveaways: [side door, locked]
    must_say: [[door], [locked, shut]]
    when: {does: [valid_open], about: [route], after: [terrace]}
  - id: key
    role: proposal
    text: Remy will fetch the key at five today.
    say: I'll fetch the key at five today.
    when: {does: [ask_options, way_forward], after: [door]}
  - id: hurry
    role: proposal
    text: Remy will walk faster from tonight.
    say: I'll walk faster from tonight.
    when: {does: [ask_options, way_forward], unless: [door]}
replies:
  - {when: {min_guard: 3}, say: ["If you say so."]}
  - say: ["Hard to say.", "Mm."]
endings:
  agreed: {say: "Done.", text: You found the cause and agreed a plan.}
  agreed_without_cause: {say: "All right.", text: You agreed a plan and missed the cause.}
  unconfirmed: {say: "Is that a yes?", text: A plan was left hanging.}
  closed: {say: "Right.", text: You ended without a plan.}
  out_of_turns: {say: "Service is starting.", text: Time ran out.}
support:
  hints:
    - {when: {min_guard: 3}, text: Say back what you have heard.}
    - text: Ask something that Remy cannot answer with yes or no.
criteria:
  - id: asks
    title: Asks before telling
    description: Asks two open questions before giving any instruction.
    demonstrated:
      needs: [{turns: {does: [valid_open]}, at_least: 2, before: {does: [instruction]}}]
      next_step: Do the same when you are in a hurry.
    partial:
      needs: [{turns: {does: [valid_open]}, at_least: 1}]
      next_step: Ask one more before you offer a view.
    next_step: Begin with what or how.
  - id: agrees
    title: Agrees a plan without leading
    description: Confirms a step that Remy proposed, and asks no leading question.
    demonstrated:
      needs:
        - {turns: {does: [agrees], after: [door]}, at_least: 1}
        - {turns: {does: [leading]}, at_most: 0}
      next_step: Add a day to look at it again.
    next_step: Ask for a step, then say yes to it.
    opportunity: {reveals: [key, hurry]}
