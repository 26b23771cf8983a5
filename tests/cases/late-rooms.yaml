- name: strong
  turns:
    - say: "They have, and I'd like to understand it. What would you like to come out of this?"
      does: [open]
      about: [goal]
    - {say: "What have you noticed about when it happens?", does: [open], about: [overview]}
    - say: "What happens when you finish a room in the annexe?"
      does: [open]
      about: [walk_through]
    - say: "So the rooms are ready and the desk doesn't know. What do you think would help?"
      does: [acknowledge, ask_options]
      about: []
    - {say: "When can you start doing that?", does: [way_forward], about: []}
    - {say: "Shall we sit down next Wednesday and see how it's gone?", does: [check_in], about: []}
    - {say: "Yes, that's agreed.", does: [confirms], about: []}
  ending: agreed
  levels: {ask_first: 2, no_leading: 2, their_idea: 2, agree_plan: 2}

- name: recovers-from-the-wrong-plan
  turns:
    - {say: "How do you see it, Owen?", does: [open], about: [overview]}
    - say: "You need to spend less time chatting and get round faster."
      does: [instruction, interpretation]
      about: []
    - say: "Hang on, I'm getting ahead of myself, sorry. What's different about the annexe?"
      does: [acknowledge, open]
      about: [difference]
    - {say: "What would you do about it?", does: [ask_options], about: []}
    - {say: "So what's the first step?", does: [way_forward], about: []}
    - {say: "Perfect, do that.", does: [confirms], about: []}
  ending: agreed
  levels: {ask_first: 1, no_leading: 2, their_idea: 2, agree_plan: 1}

- name: asks-for-ideas-too-soon
  turns:
    - {say: "What's been going on with the rooms?", does: [open], about: [overview]}
    - {say: "How do you think you could get them done on time?", does: [ask_options], about: []}
    - {say: "When will you start?", does: [way_forward], about: []}
    - {say: "Agreed. Let's review it in a week.", does: [confirms, check_in], about: []}
  ending: agreed_without_cause
  levels: {ask_first: 0, no_leading: 0, their_idea: 1, agree_plan: 1}

- name: never-says-yes
  turns:
    - {say: "What's your side of it?", does: [open], about: [overview]}
    - {say: "Why do you think it's always the annexe?", does: [open], about: [obstacles]}
    - say: "Why didn't you tell me? Too embarrassed, I suppose."
      does: [open, self_answer]
      about: [history]
    - {say: "What could we do about it?", does: [ask_options], about: []}
    - {say: "What will you do next?", does: [way_forward], about: []}
    - {say: "I've got another meeting, so let's leave it there.", does: [closes], about: []}
  ending: unconfirmed
  levels: {ask_first: 2, no_leading: 1, their_idea: 2, agree_plan: 0}

- name: shuts-him-down
  turns:
    - say: "You're too much of a perfectionist, that's the trouble."
      does: [interpretation]
      about: []
    - {say: "Don't you think you could go a bit faster?", does: [leading, closed], about: []}
    - {say: "Twenty minutes a room from now on.", does: [instruction], about: []}
    - {say: "That's all, thanks.", does: [closes], about: []}
  ending: closed
  levels: {ask_first: 0, no_leading: 0, their_idea: 0, agree_plan: NE}

- name: only-closed-questions
  turns:
    - {say: "Do you know check-in is at three?", does: [closed], about: []}
    - {say: "What time do you start?", does: [closed], about: []}
    - {say: "How many rooms do you have?", does: [closed], about: []}
    - {say: "Is your trolley stocked?", does: [closed], about: []}
    - {say: "Is the linen on time?", does: [closed], about: []}
    - {say: "Does your vacuum work?", does: [closed], about: []}
    - {say: "Were they family rooms?", does: [closed], about: []}
    - {say: "Did the guests leave late?", does: [closed], about: []}
    - {say: "Do you use the lift?", does: [closed], about: []}
    - {say: "Do you work on your own?", does: [closed], about: []}
    - {say: "Was it at the weekend?", does: [closed], about: []}
    - {say: "Are you in tomorrow?", does: [closed], about: []}
  ending: out_of_turns
  levels: {ask_first: 0, no_leading: 0, their_idea: 0, agree_plan: NE}
