kind: scenario
format: tree
id: not-presenting
title: I'm not doing it
summary: >-
  A pupil refuses to give her talk, with the whole class watching. Keep it from becoming a contest,
  find out why, and keep her in the work.
recognised_share: 0.75

briefing:
  audience: For trainee and early-career secondary teachers.
  role: You teach geography to a class of twenty-eight thirteen-year-olds.
  situation: >-
    Each pupil is giving a three-minute talk on a river. Fifteen minutes remain, with three talks to
    go. You call on Wren, whose slides were handed in early and are among the best. She stays in her
    seat with her arms folded, and the room goes quiet.
  objective: >-
    Take the refusal away from its audience, and find out what is behind it. Then agree a way for
    Wren to give her talk, and promise her only what you can keep to.
  profile: Wren is usually quiet and reliable. She has never refused you anything before.
  competency: Responding to refusal
  skills: [De-escalation, Open questions, Offering a limited choice, Honest follow-up]
  tips:
    - A first move that goes badly can usually be mended.
    - The rest of the class is still there, and every choice costs them something.
help: >-
  Pick a reply, or type what you would really say. Picking the strongest replies is enough to pass,
  and the objective needs your own words. Step back takes back your last reply, at no cost, until you
  reach an ending. The debrief lets you try the wording of the main moments again.
scene: {icon: 🏫, caption: "The geography room, last lesson of the day", background: blue}

character:
  name: Wren
  role: Pupil, aged thirteen
  manner: Short sentences. Defiant when she is watched, and frank once she feels safe.
  voice: {pitch: 1.25}
opening: I'm not doing it. You can give me a zero, I don't care.
mood: angry

nodes:
  - id: refusal
    title: In front of the class
    practise: true
    hint: Twenty-seven people are watching her. What would let her answer without losing face?
    moves:
      - id: defer
        say: All right. Everyone, two minutes to compare notes in pairs. Wren, I'll come over.
        label: Moved the talk out of the spotlight
        description: Gives the class something else to do, or puts the matter off to a private word.
        examples:
          - Okay, we'll go on to the next speaker and I'll have a quiet word with you in a minute.
          - Class, talk to your partner for a moment while I speak with Wren.
          - Let's step outside and chat, just the two of us.
          - No problem for now, we can talk about it privately.
        reply: Fine. But I'm still not going up there.
        mood: wary
        to: aside
        shows: [private]
        feedback: With nobody watching, she has no position to defend.
        trade_off: The quiet word used up a slot, so one other speaker has to wait until next lesson.
      - id: insist
        say: Everyone else has managed it, Wren. Up you come, please, or it's a detention.
        label: Insisted in public
        description: Orders her to present, compares her with others, or threatens a sanction.
        examples:
          - Stand up and do your presentation right now.
          - It isn't optional. Do it or you will stay behind after school.
          - You have to do it like everybody else.
          - Do the talk or you'll be in detention.
        reply: Give me the detention, then. Go on.
        mood: angry
        to: standoff
        feedback: A public ultimatum leaves one of you to lose in front of the class.
      - id: ask-aloud
        say: That's not like you, and your slides are lovely. Can you tell us what the matter is?
        label: Asked or coaxed with the class listening
        description: Asks why, or encourages her, while the class is still listening.
        examples:
          - Why don't you want to do it?
          - What's wrong, Wren?
          - Come on, you'll be great, there's nothing to be scared of.
        reply: Nothing's the matter! Why is everyone staring at me? Just leave me alone.
        mood: angry
        to: standoff
        feedback: It is a kind question, but she cannot answer it in front of these people.
      - id: excuse
        say: Never mind, you can skip the talk. I'll mark your slides instead. Who's next?
        label: Dropped the task
        description: Lets her off the talk altogether.
        examples:
          - That's fine, you don't have to do it at all.
          - Forget the presentation, just hand in the slides.
        reply: Oh. Right. Good.
        mood: flat
        to: let-off
        partly: [private]
        feedback: The heat went out of the room, and so did your chance to learn why.
        trade_off: The lesson ran to time, and two more pupils asked whether they could skip theirs.

  - id: standoff
    title: The room is watching
    recovery: true
    hint: An adult can back away from a contest without giving up the task.
    moves:
      - id: reset
        say: I put you on the spot, and I'm sorry. Pairs, everyone. Wren, we'll talk quietly.
        label: Stepped out of the contest
        description: Backs down, apologises or turns the class away, so as to talk in private.
        examples:
          - Sorry, that wasn't fair of me. Let's talk about it privately in a moment.
          - Let's both take a breath. Everyone else, get on with your notes.
          - We'll leave it for now and have a word outside, just us.
        reply: Whatever. As long as they all stop looking.
        mood: wary
        to: aside
        shows: [private]
        feedback: Changing course in public showed the class how a row can be ended.
        trade_off: The standoff and the reset took five minutes, so two talks move to next lesson.
      - id: remove
        say: I won't be spoken to like that. Take your things and go to the head of year.
        label: Raised the stakes
        description: Punishes her, sends her out, or repeats the demand more firmly.
        examples:
          - Get out of my classroom.
          - Right, that's a detention, and I'm calling home.
          - This is your last warning. Do the talk now.
        reply: Good. I didn't want to be in here anyway.
        mood: angry
        to: sent-out
        feedback: Being sent out gave her what she wanted most, which was to be out of that room.
        trade_off: The remaining talks ran on time, to a very subdued class.

  - id: aside
    title: A quiet word
    practise: true
    hint: Her slides were early and good, so she once meant to do this. You do not know what changed.
    moves:
      - id: ask
        say: You put real work into those slides. What's making it hard to go up today?
        label: Asked what is behind it
        description: Asks an open question about her reason, without suggesting one.
        examples:
          - Can you tell me what's going on?
          - What has changed since you handed in your slides?
          - Help me understand why you don't want to present.
          - What's worrying you about it?
        reply: &cause >-
          When I read out last week I got stuck on a word. Two of them at the back have been doing
          my voice ever since. They're waiting for me to do it again.
        must_say: [doing my voice]
        mood: worried
        cue: &mimicked {icon: 💬, text: Two classmates have been mimicking her since last week}
        to: reason
        shows: [cause]
        feedback: An open question left room for a reason that you could not have guessed.
      - id: guess
        say: It's just nerves, isn't it? Everybody gets them, and they go once you start.
        label: Supplied a reason
        description: Guesses or asserts her reason, or reassures her without asking.
        examples:
          - Are you nervous about public speaking?
          - You haven't practised, have you?
          - Don't worry, everyone feels shy. You'll be fine.
          - Is it because you're frightened?
        reply: Yeah. Sure. It's nerves. Can I go now?
        mood: flat
        to: closed
        feedback: She agreed to your reason because that was easier than giving hers.
      - id: warn
        say: This talk is a third of your mark for the term. Think about what a zero would do.
        label: Pointed to the consequences
        description: Tries to persuade her with marks, rules or consequences.
        examples:
          - If you don't present you will fail this unit.
          - I'll have to tell your parents if you refuse.
          - Your grade will suffer.
        reply: I told you, I don't care about the mark. Can I go now?
        mood: flat
        to: closed
        feedback: She had already offered to take a zero, so something matters more to her than that.

  - id: closed
    title: She looks away
    recovery: true
    hint: You have been doing the talking. Say so, and hand it back to her.
    moves:
      - id: listen
        say: I jumped in without asking you. What is it about going up there, really?
        label: Went back and asked
        description: Drops the assumption, and asks openly what the reason is.
        examples:
          - Sorry, I assumed. Tell me in your own words what's going on.
          - I don't think I've understood. What's really bothering you?
          - Before you go, what happened?
        reply: *cause
        must_say: [doing my voice]
        mood: worried
        cue: *mimicked
        to: reason
        shows: [cause]
        feedback: Admitting that you had not asked made the second question believable.
      - id: drop
        say: Yes, off you go. We'll leave the talk, and I'll mark the slides by themselves.
        label: Let the matter go
        description: Ends the conversation or excuses her, without learning the reason.
        examples:
          - Okay, you can go.
          - Fine, forget about the presentation.
        reply: Thanks. I suppose.
        mood: flat
        to: let-off
        feedback: She left with the task removed and the reason untouched.

  - id: reason
    title: What she tells you
    practise: true
    hint: The aim is that she explains her river aloud. Which parts of the task could bend?
    moves:
      - id: choice
        say: That's not on. I still want to hear it. Just me at lunch, or a small group you choose?
        label: Kept the task and offered a choice
        description: Still expects the talk, and lets her choose or suggest how it is given.
        examples:
          - Would you rather present to me alone or to a few friends?
          - You still need to give the talk, but you can pick who listens and when.
          - What would make it possible for you to do the talk?
        reply: >-
          Maybe a small group. If I can have Dilys and Femi. But you can't tell anyone what I said.
          Promise?
        must_say: [Dilys and Femi]
        mood: neutral
        cue: &group {icon: 👥, text: She would speak to a small group of her own choosing}
        to: secret
        shows: [expectation]
        feedback: Both choices lead to the talk, and the choosing is hers.
        trade_off: A separate sitting takes part of a lunch break, and others may ask for the same.
      - id: arrange
        say: Right, here's the plan. You'll give it to me tomorrow at break, with nobody else there.
        label: Kept the task and decided for her
        description: Still expects the talk, and dictates an easier arrangement with no choice.
        examples:
          - You will present to me after school instead.
          - I've decided you'll record it at home and send it in.
        reply: If I have to. But you can't tell anyone what I said. Promise?
        mood: wary
        to: secret
        partly: [expectation]
        feedback: The plan is workable, but it is one more thing that is being done to her.
      - id: brave
        say: The best answer is to ignore them. Go up there now and show them that you can.
        label: Told her to face them now
        description: Makes light of the mimicking, or urges her to present to the class anyway.
        examples:
          - Just ignore them and get on with it.
          - They're only joking. Be brave and do it now.
        reply: You don't get it. I knew I shouldn't have said anything.
        mood: flat
        to: regret
        feedback: She took a risk in telling you, and the answer was the thing that she feared.
      - id: waive
        say: That's horrible, and I'm so sorry. You needn't do any more talks in my lessons.
        label: Excused her from speaking
        description: Sympathises and removes the talk altogether.
        examples:
          - In that case you don't have to present at all.
          - Poor you. Forget the talk, I'll grade the slides.
        reply: Really? Never? Okay. I did practise it, though.
        mood: neutral
        to: practised
        feedback: It was meant kindly, and it lets two classmates decide what she learns.

  - id: regret
    title: She wishes she had kept quiet
    recovery: true
    moves:
      - id: mend
        say: You were right to tell me. It needn't be the whole class. Who would you pick to listen?
        label: Took it seriously and offered a choice
        description: Acknowledges the harm, and gives her a say in how the talk is given.
        examples:
          - I'm sorry, that does matter. How would you like to do the talk instead?
          - Would you prefer to present just to me or to a few friends?
        reply: &picks Dilys and Femi, maybe. But you can't tell anyone what I said. Promise?
        must_say: [Dilys and Femi]
        mood: wary
        cue: *group
        to: secret
        shows: [expectation]
        feedback: You changed the audience and kept the task.
      - id: final
        say: I do get it, but the rule is the same for all. It's now, or it's the head of year.
        label: Gave an ultimatum
        description: Insists that she present to the class, or be punished.
        examples:
          - No exceptions. Go up now or get a detention.
          - You have to do it in front of everyone like the others.
        reply: Head of year, then.
        mood: angry
        to: sent-out
        feedback: Treating everyone alike was not fair here, because the room is not alike for her.

  - id: practised
    title: She had practised
    recovery: true
    moves:
      - id: restore
        say: Then I spoke too soon, and I'd like to hear it. Who would you want in the audience?
        label: Put the task back, on her terms
        description: Asks for the talk after all, and gives her a say in how it is given.
        examples:
          - Since you practised, would you like to give it to me or to a few friends?
          - Actually, let's find a way for you to do it. What would work for you?
        reply: *picks
        must_say: [Dilys and Femi]
        mood: neutral
        cue: *group
        to: secret
        shows: [expectation]
        feedback: You heard that she still wanted to do it.
      - id: confirm
        say: I'm sure you did, and it shows in the slides. Put it out of your mind now.
        label: Left her excused
        description: Confirms that she need not give the talk.
        examples:
          - Yes, really, you never have to present.
          - Don't worry about it any more.
        reply: Okay. I'll just sit down, then.
        mood: flat
        to: let-off
        feedback: She hinted that she wanted another way, and the hint went by.

  - id: secret
    title: She asks for a promise
    practise: true
    hint: Can you keep that promise and still stop what is happening? What can you promise?
    moves:
      - id: honest
        say: I can't promise that, as it has to stop. I'll tell only your tutor, and see you on Friday.
        label: Was honest and set a follow-up
        description: Declines to keep it secret, and says what will happen next or when they will talk.
        examples:
          - I can't keep this secret. I need to tell your head of year, and I'll check in with you tomorrow.
          - I have to pass it on to keep you safe, but I'll tell you first and we'll talk again on Monday.
        reply: Okay. As long as they don't find out it came from me. I'll bring my cards.
        mood: warm
        to: agreed
        shows: [follow-up]
        feedback: She knows what will happen and when, so nothing will come as a betrayal.
        trade_off: She is uneasy that anyone else will know, and you have a report to write tonight.
      - id: vague
        say: I'm afraid I can't promise that, Wren. Try not to worry, and leave it all with me.
        label: Was honest but left it vague
        description: Declines to keep it secret, with nothing definite about what happens next.
        examples:
          - Sorry, I can't make that promise.
          - No promises, but I'll sort it out somehow.
        reply: What does that mean, though? Fine. I'll bring my cards.
        mood: worried
        to: agreed
        partly: [follow-up]
        feedback: It was truthful, and it leaves her to imagine the worst.
      - id: promise
        say: I promise. It stays between the two of us, and nobody else ever needs to know.
        label: Promised secrecy
        description: Agrees to tell nobody.
        examples:
          - Of course, I won't tell anyone.
          - Your secret is safe with me.
          - Yes, I promise.
          - I promise not to say a word to anybody.
        reply: Thanks. I'll bring my cards.
        mood: warm
        to: agreed
        feedback: You must now either break your word or let the mimicking go on.

endings:
  - id: agreed
    title: A talk on other terms
    text: >-
      Wren gives her talk later that week, away from the class. She sticks on one word and carries
      on. Whether the mimicking stops depends on what you do about it next.
  - id: let-off
    title: Let off
    text: >-
      The lesson ends quietly, and Wren gives no talk. Over the next few weeks she stops putting her
      hand up, and she is absent on the day of the next presentations.
  - id: sent-out
    title: Sent out
    text: >-
      Wren spends the rest of the lesson outside an office. The record says that she was defiant,
      and the next time that she is asked to speak she will know the quickest way out.
unfinished: The conversation stopped before anything was settled, and Wren has not given her talk.

criteria:
  - id: private
    title: Takes away the audience
    description: Moves the refusal out of public view before dealing with it.
    next_step: In your own words, give the class a task and tell the pupil that you will come over.
    stretch: Have a two-minute task ready for any lesson in which pupils perform.
  - id: cause
    title: Asks before assuming
    description: Finds the reason with an open question.
    next_step: Ask one question of your own that starts with "what", and wait for the answer.
    stretch: Next time, count to five in silence after you ask.
  - id: expectation
    title: Keeps the task and bends the route
    description: Still expects the talk, and gives the pupil a say in how it is given.
    next_step: Word two choices that you could accept, both of which end in the work being done.
    stretch: Plan the step that leads from this arrangement back to the whole class.
  - id: follow-up
    title: Promises only what can be kept
    points: 2
    description: Is honest about what must happen next, and says when they will talk again.
    next_step: Say in your own way what you will do, who will know, and when you will check in.
    stretch: Look up whom your own school expects you to tell, and how soon.
