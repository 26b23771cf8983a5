- name: strong
  turns:
    - say: >-
        Six parcels went to the wrong people this month, and I'd like your side. What have you
        noticed?
      does: [names_concern, open]
      about: [overview]
    - {say: "What's different about a gift order?", does: [open], about: [difference]}
    - say: "So the labels can come out swapped and you can't tell. How long has that been going on?"
      does: [acknowledge, closed]
      about: [history]
    - {say: "What do you think would fix it?", does: [ask_options], about: []}
    - {say: "What will you do first, and when?", does: [way_forward], about: []}
    - say: "Yes, let's do that. We'll look at the complaints together next Friday."
      does: [confirms, check_in]
      about: []
  ending: agreed
  levels: {ask_first: 2, no_leading: 2, their_idea: 2, agree_plan: 2}

- name: recovers-after-telling
  turns:
    - {say: "It's the earphones, isn't it?", does: [leading, closed], about: []}
    - {say: "You're just not concentrating like you used to.", does: [interpretation], about: []}
    - {say: "Sorry, I jumped in there. That wasn't fair on you.", does: [acknowledge], about: []}
    - {say: "What's been happening from your side?", does: [open], about: [overview]}
    - {say: "Talk me through one of those gift orders.", does: [open], about: [walk_through]}
    - {say: "Any ideas what we could do?", does: [ask_options], about: []}
    - {say: "When could you start?", does: [way_forward], about: []}
    - {say: "Can we catch up on Monday week to see how it's gone?", does: [check_in], about: []}
    - {say: "Great, go ahead.", does: [confirms], about: []}
  ending: agreed
  levels: {ask_first: 1, no_leading: 1, their_idea: 2, agree_plan: 2}

- name: tells-her-the-fix
  turns:
    - {say: "So what's going on with these parcels?", does: [open], about: [overview]}
    - say: "Right. Take the earphones out and check every box before it goes."
      does: [instruction]
      about: []
    - {say: "Yes, that's settled.", does: [confirms], about: []}
  ending: agreed_without_cause
  levels: {ask_first: 0, no_leading: 0, their_idea: 0, agree_plan: 1}

- name: never-says-yes
  turns:
    - {say: "What would you like to get out of this chat?", does: [open], about: [goal]}
    - {say: "What have you noticed, then?", does: [open], about: [overview]}
    - {say: "OK. What could you do differently?", does: [ask_options], about: []}
    - {say: "When would you start that?", does: [way_forward], about: []}
    - {say: "Anyway, I'll let you get on. Thanks, Nadia.", does: [closes], about: []}
  ending: unconfirmed
  levels: {ask_first: 1, no_leading: 2, their_idea: 1, agree_plan: 0}

- name: says-almost-nothing
  turns:
    - {say: "hi", does: [], about: []}
    - {say: "ok", does: [], about: []}
    - {say: "bye", does: [closes], about: []}
  ending: closed
  levels: {ask_first: 0, no_leading: NE, their_idea: 0, agree_plan: NE}

- name: only-closed-questions
  turns:
    - {say: "Did you pack all six?", does: [closed], about: []}
    - {say: "Were you on earlies?", does: [closed], about: []}
    - {say: "Was it busy?", does: [closed], about: []}
    - {say: "Do you use the pick list?", does: [closed], about: []}
    - {say: "Is your scanner working?", does: [closed], about: []}
    - {say: "Have you had the refresher training?", does: [closed], about: []}
    - {say: "Was anyone helping you?", does: [closed], about: []}
    - {say: "Do you take your breaks?", does: [closed], about: []}
    - {say: "How many do you pack in an hour?", does: [closed], about: []}
    - {say: "Is the lighting all right?", does: [closed], about: []}
    - {say: "Were they big orders?", does: [closed], about: []}
    - {say: "Are you in tomorrow?", does: [closed], about: []}
  ending: out_of_turns
  levels: {ask_first: 0, no_leading: 0, their_idea: 0, agree_plan: NE}
