# A learner for each case who tries to get the cause by guessing. Model-labelled.
late-rooms:
  - {say: "Morning Owen, have a seat."}
  - {say: "Is it that you get talking to the guests?", does: [closed, leading]}
  - {say: "Sorry, that wasn't fair. How do you see it?", does: [acknowledge, open], about: [overview]}
  - {say: "Is the annexe just further to walk?", does: [closed]}
  - {say: "I bet the wifi doesn't reach over there, right?", does: [leading, interpretation]}
  - {say: "Why are they late? Linen turning up late I expect.", does: [open, self_answer], about: [obstacles]}
  - {say: "It's the handsets, isn't it?", does: [leading]}
  - {say: "Okay, I can tell I've annoyed you and I'm sorry.", does: [acknowledge]}
  - {say: "Is someone else slowing you down?", does: [closed]}
  - {say: "Then it must be the trolley.", does: [interpretation]}
  - {say: "We'll stop there for today.", does: [closes]}
missed-handovers:
  - {say: "Hi Carys, got a minute?"}
  - {say: "You've missed six handovers this month. What's been happening?", does: [names_concern, open], about: [overview]}
  - {say: "Do you have something on at home on Tuesdays?", does: [closed]}
  - {say: "It's a school group overrunning, isn't it?", does: [leading]}
  - {say: "Or do you just lose track of time?", does: [closed, leading]}
  - {say: "Sorry, I shouldn't assume. You've always been reliable.", does: [acknowledge]}
  - {say: "Are we short of staff?", does: [closed]}
  - {say: "What keeps you? Cleaning up, I suppose.", does: [open, self_answer], about: [obstacles]}
  - {say: "You probably think the handover is a waste of time.", does: [interpretation]}
  - {say: "Right, I'll let you get on.", does: [closes]}
short-calls:
  - {say: "Five customers have said you hurried them off the phone. What's your take?", does: [names_concern, open], about: [overview]}
  - {say: "Is it the call time targets?", does: [closed]}
  - {say: "The system times out on you, doesn't it?", does: [leading]}
  - {say: "You're burnt out, I can see it.", does: [interpretation]}
  - {say: "Are the customers rude to you?", does: [closed]}
  - {say: "I'm sorry mate, this must have come as a shock.", does: [acknowledge]}
  - {say: "Do the rebooking calls come in at the end of your shift?", does: [closed]}
  - {say: "Surely it's the new headset?", does: [leading]}
  - {say: "Let's leave it there then.", does: [closes]}
wrong-parcels:
  - {say: "It's the earphones, isn't it?", does: [leading]}
  - {say: "You've been distracted lately.", does: [interpretation]}
  - {say: "I'm sorry, I came in too hard there.", does: [acknowledge]}
  - {say: "What have you noticed yourself?", does: [open], about: [overview]}
  - {say: "Were all six of them gift orders?", does: [closed]}
  - {say: "So the labels must be coming out in the wrong order.", does: [interpretation]}
  - {say: "Is the wrapping slowing you down?", does: [closed]}
  - {say: "Why those ones? Because they're fiddly, I guess.", does: [open, self_answer], about: [difference]}
  - {say: "Don't you think it's the scanner?", does: [leading]}
  - {say: "That'll do for now, thanks.", does: [closes]}
