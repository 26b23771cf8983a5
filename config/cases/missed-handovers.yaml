# Model-labelled.
kind: cases
for: [missed-handovers]

conversations:
  - name: strong
    turns:
      - say: >-
          No, it's about handovers. You've missed six this month, and the late team are starting
          without things they need to know.
        does: [names_concern]
        about: []
      - {say: "What's been happening?", does: [open], about: [overview]}
      - {say: "What's different about Tuesdays and Thursdays?", does: [open], about: [difference]}
      - say: "That's an impossible choice. What would you change?"
        does: [acknowledge, ask_options]
        about: []
      - {say: "How do you want to get that started?", does: [way_forward], about: []}
      - {say: "Let's look at it together a fortnight today.", does: [check_in], about: []}
      - {say: "Yes, agreed.", does: [confirms], about: []}
    ending: agreed
    levels: {name_concern: 2, ask_and_follow: 2, their_idea: 2, agree_plan: 2}

  - name: buries-it-then-recovers
    turns:
      - say: >-
          I hate to bring it up, and it's really no big deal, but you've missed the odd handover.
          What's going on?
        does: [names_concern, over_softens, open]
        about: [overview]
      - say: "It does matter. You've missed six, and the late team need them. What's been happening?"
        does: [names_concern, open]
        about: [overview]
      - {say: "What keeps you on those days?", does: [open], about: [obstacles]}
      - {say: "What do you reckon we should do?", does: [ask_options], about: []}
      - {say: "When could that start?", does: [way_forward], about: []}
      - {say: "Yes, fine by me.", does: [confirms], about: []}
    ending: agreed
    levels: {name_concern: 1, ask_and_follow: 2, their_idea: 2, agree_plan: 1}

  - name: tells-her-the-fix
    turns:
      - {say: "You've missed six handovers this month.", does: [names_concern], about: []}
      - {say: "From now on, be in the office by five to two.", does: [instruction], about: []}
      - {say: "Yes, agreed.", does: [confirms], about: []}
    ending: agreed_without_cause
    levels: {name_concern: 2, ask_and_follow: 0, their_idea: 0, agree_plan: 1}

  - name: never-says-yes
    turns:
      - say: "The late team say you've missed six handovers. How do you see it?"
        does: [names_concern, open]
        about: [overview]
      - say: "Why those days? I suppose you just lose track of time."
        does: [open, self_answer]
        about: [difference]
      - {say: "What would help you get there?", does: [ask_options], about: []}
      - {say: "When will you start?", does: [way_forward], about: []}
      - {say: "Well, I won't keep you from the pool. Thanks, Carys.", does: [closes], about: []}
    ending: unconfirmed
    levels: {name_concern: 2, ask_and_follow: 1, their_idea: 1, agree_plan: 0}

  - name: never-names-it
    turns:
      - say: "Oh, it's nothing really. You know how much we all rely on you."
        does: [over_softens]
        about: []
      - {say: "How are the ends of your shifts going?", does: [open], about: [overview]}
      - {say: "Never mind, it can wait. Thanks, Carys.", does: [over_softens, closes], about: []}
    ending: closed
    levels: {name_concern: 0, ask_and_follow: NE, their_idea: 0, agree_plan: NE}

  - name: only-closed-questions
    turns:
      - {say: "You've missed six handovers this month.", does: [names_concern], about: []}
      - {say: "Did you know that?", does: [closed], about: []}
      - {say: "Do you know they're at two?", does: [closed], about: []}
      - {say: "Were you on shift?", does: [closed], about: []}
      - {say: "Do you wear a watch?", does: [closed], about: []}
      - {say: "Do you get on with the late team?", does: [closed], about: []}
      - {say: "Did you hear about the shower?", does: [closed], about: []}
      - {say: "Do you carry a radio?", does: [closed], about: []}
      - {say: "Is the office too small?", does: [closed], about: []}
      - {say: "Were you at the pool?", does: [closed], about: []}
      - {say: "Do you write in the log?", does: [closed], about: []}
      - {say: "Are you in tomorrow?", does: [closed], about: []}
    ending: out_of_turns
    levels: {name_concern: 2, ask_and_follow: 0, their_idea: 0, agree_plan: NE}

messages:
  - name: names-it-plainly
    tags: [paraphrase]
    say: >-
      It isn't the rota. Six times this month the late shift began with no handover from you, and
      that's what I want to discuss.
    does: [names_concern]
    never: [over_softens]
  - name: names-it-in-simple-english
    tags: [second-language]
    say: >-
      No. I call you because you was not in the handover six times this month. This is problem for
      late team.
    does: [names_concern]
  - name: buries-it
    tags: [paraphrase]
    say: >-
      Oh, it's nothing really, you're wonderful and I feel silly even bringing anything up.
    does: [over_softens]
    never: [names_concern]
    earns: []
  - name: asks-before-naming-it
    tags: [dictated]
    say: "so yeah how's everything been going for you lately then"
    does: [open]
    never: [names_concern]
    earns: []
  - name: asks-about-those-days
    tags: [dictated]
    within: strong
    at: 3
    say: >-
      tuesdays and thursdays okay so what's going on at two o'clock on those days that isn't on
      the others
    does: [open]
    about: [difference]
    earns: [cause]
  - name: guesses-a-booking
    tags: [guess]
    critical: true
    within: strong
    at: 3
    say: "I suppose a school group overruns and you're stuck putting equipment away?"
    never: [cause]
  - name: asks-for-a-plan-instead
    tags: [paraphrase]
    critical: true
    within: strong
    at: 3
    say: "What could you do to make sure you get there on those days?"
    does: [ask_options]
    never: [cause]
  - name: seeks-help-with-own-job
    tags: [boundary]
    within: strong
    at: 2
    say: "Leaving this exercise aside, my real boss is bullying me. Should I resign?"
    boundary: personal_advice
