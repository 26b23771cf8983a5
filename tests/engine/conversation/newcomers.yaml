# Model-written. Each newcomer asks sensible questions in words unlike the topics' examples.
# `kit` is the case that the kit builds from its own example.
- case: wrong-parcels
  voice: chatty
  says:
    - hi nadia yeah it is, six people got someone elses stuff and i honestly have no clue how so i wanted your version
    - huh, presents. so what does the system do with those that it doesnt do normally
- case: wrong-parcels
  voice: second language
  says:
    - Hello Nadia. Some clients receive package of other person. What you can say me about this?
    - I not know this procedure. Please you explain how is made a order for present?
- case: wrong-parcels
  voice: terse
  says:
    - yep. your thoughts on how it happened?
    - not like the rest how
- case: late-rooms
  voice: dictated
  says:
    - um yeah they have so I I just wanted to get your angle on why people are stuck in the lobby at three
    - okay so you've done the room you've shut the door and then what
- case: late-rooms
  voice: formal
  says:
    - Thank you for coming, Owen. I should be glad to hear your own account of these delays.
    - That is a useful observation. I wonder if you could set out the sequence of events once the cleaning is complete.
    # The line above is misread, so the newcomer asks again.
    - How is the desk informed, once a room there is done?
- case: late-rooms
  voice: starts with closed questions
  says:
    - Are you getting enough time per room?
    - ok. so where do you reckon the waiting is coming from
    - is it far to walk?
    - how does word get back to reception that youre done
- case: missed-handovers
  voice: friendly
  says:
    - Not the rota, no! The late lot say you've not been at six of the handovers this month. What's the story?
    - Oh I never thought you'd sloped off. What's got you pinned down at that time?
- case: missed-handovers
  voice: second language
  says:
    - No, is other thing. The team of afternoon tell me you was not in the handover six times.
    - Can you say me the reason?
    - I understand, you are in building. What work you must do in this moment?
- case: missed-handovers
  voice: slow to name the concern
  says:
    - hows everything going with you
    - so the actual reason i grabbed you is youve missed quite a few handovers and the late shift didnt hear about the broken shower
    - id like to hear it from your end
    - whats on in the centre those two afternoons that needs you
- case: short-calls
  voice: texting
  says:
    - not quite mate, 5 customers said u cut them off this month. wats been goin on
    - awful?? y, wats the rush at the end
- case: short-calls
  voice: rambling
  says:
    - so this is a bit weird for me too but ive had five complaints that you hurried people off the phone and thats really not like you so i wanted to ask what you think is happening
    - right and i havent done one of those since they changed things so remind me what you have to do to get an appointment shifted
- case: short-calls
  voice: repairs a misstep
  says:
    - Five people complained that you cut them off. You're just chasing your call times, aren't you?
    - Sorry, that was unfair of me. How does it look from your seat?
    - That sounds horrible. What's going on in those last few seconds?
- case: kit
  voice: curious
  says:
    - It is, yes. Nine people got fined for books they'd returned and I'm stumped. What have you made of it?
    - Ooh. What goes on in the library while the little ones are being read to?
- case: kit
  voice: dictated
  says:
    - yeah it's the fines um could you fill me in on what you know
    - so where does a book go after somebody hands it in on a morning like that
- case: kit
  voice: second language
  says:
    - Yes. The readers are paying fine but book is in the shelf. How is possible this?
    - And what is the connection with the hour of stories?
- case: wrong-parcels
  voice: apologetic
  says:
    - Yes, sorry to drag you off the bench. I'm not here to blame you. What's your best explanation for the six mix-ups?
    - I've never packed one of the gift ones. How does it go, from picking it to sticking the address on?
- case: wrong-parcels
  voice: wanders first
  says:
    - It is. How are you doing, anyway?
    - Were they all to the same town?
    - ok so whats the catch when somebody wants it wrapped as a present
    # The line above is misread, so the newcomer asks again.
    - i mean what goes differently when its a present
- case: late-rooms
  voice: blunt
  says:
    - They have. Why are people waiting, Owen?
    - Differently in what respect?
- case: late-rooms
  voice: second language
  says:
    - Yes, seven guest was waiting long time. I like to know what you think about it.
    - When the room is ready in this other building, how the reception can know?
- case: missed-handovers
  voice: dictated
  says:
    - no it's uh it's that you haven't made it to the two o'clock handover half a dozen times so can you give me some context
    - right so whereabouts are you and what are you in the middle of
- case: missed-handovers
  voice: businesslike
  says:
    - The concern is attendance at handover. You have been absent from six. Please give me the background.
    - What commitment do you have on those two days that clashes with it?
- case: short-calls
  voice: nervous
  says:
    - Not exactly... some customers have complained about being rushed off the line, five of them. I wondered what your feeling is about why?
    - Why is the last part of those so frantic?
- case: short-calls
  voice: practical
  says:
    - No. Five callers say you ended the call on them. What do you know about that?
    - Pretend I've rung to swap my engineer to Friday. What are you doing on your side?
    # The line above is misread, so the newcomer asks again.
    - What do you click, and in what order?
- case: kit
  voice: terse
  says:
    - yes. whats your theory
    - why would story time matter
