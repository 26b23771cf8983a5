kind: scenario
format: conversation
id: short-calls
title: The short calls
summary: >-
  Customers say that a well-liked adviser has been hurrying them off the phone. He has no idea. Tell
  him, then find out what is behind it.
variants: [missed-handovers]

briefing:
  audience: For you if you put off the awkward part, or soften it until it disappears.
  role: You have just become team leader on the helpline at Brightwater Appliance Repairs.
  situation: >-
    Five customers have complained this month that Theo cut them off or hurried them off the phone.
    One was in the middle of a question. Theo is usually the person customers write in to praise.
    Until recently you sat beside him, and he is a friend. He has not heard about the complaints,
    and thinks this is a routine catch-up.
  objective: >-
    Tell Theo plainly and early what the concern is. Ask open questions, leave the answers to him
    and follow up on what he says. Draw out his own idea, then agree a step and a day to review it.
    Saying yes to a plan ends the conversation, so name the day before or as you say it.
  method:
    title: The GROW model
    text: >-
      GROW gives a coaching conversation four stages. You ask, and the other person does most of the
      thinking. When you called the meeting, say why before you start: nobody can work on a problem
      that has not been named.
    steps:
      - name: Goal
        text: Be clear what the conversation is about and what a good result would be.
      - name: Reality
        text: Ask open questions about what actually happens, and follow up on the answers.
      - name: Options
        text: Ask for their ideas before you offer yours.
      - name: Way forward
        text: Ask what they will do and when, fix a day to review it, and say that you agree.
    open: true
help: >-
  Talk to Theo as you would at work, one question at a time. If you are stuck, ask for a hint: it
  costs no turn, and the debrief notes that you had it. The conversation ends when you agree to a
  plan, run out of turns or choose to end it.

translations:  # Model-translated, and not checked by a native speaker.
  es:
    briefing:
      audience: Para ti si aplazas la parte incómoda o la suavizas hasta que desaparece.
      role: >-
        Acabas de asumir la jefatura de equipo en la línea de atención de Brightwater Appliance
        Repairs.
      situation: >-
        Cinco clientes se han quejado este mes de que Theo les cortó o les metió prisa para colgar.
        Uno estaba en mitad de una pregunta. Theo suele ser la persona a quien los clientes escriben
        para felicitar. Hasta hace poco te sentabas a su lado, y es tu amigo. No sabe nada de las
        quejas y cree que es una reunión de rutina.
      objective: >-
        Dile a Theo con claridad y desde el principio qué te preocupa. Haz preguntas abiertas, deja
        que responda y profundiza en lo que diga. Consigue que proponga su propia idea y acuerda con
        él un paso y un día para revisarlo. Aceptar un plan termina la conversación, así que indica
        el día antes de aceptarlo o al hacerlo. La conversación es en inglés.
      method:
        title: El modelo GROW
        text: >-
          GROW divide una conversación de coaching en cuatro etapas. Tú preguntas y la otra persona
          es quien más reflexiona. Si has convocado tú la reunión, explica el motivo antes de
          empezar: nadie puede trabajar en un problema que no se ha nombrado.
        steps:
          - name: Meta
            text: Deja claro de qué trata la conversación y cuál sería un buen resultado.
          - name: Realidad
            text: >-
              Haz preguntas abiertas sobre lo que ocurre de verdad y profundiza en las respuestas.
          - name: Opciones
            text: Pide sus ideas antes de ofrecer las tuyas.
          - name: Plan de acción
            text: Pregunta qué hará y cuándo, fija un día para revisarlo y di que estás de acuerdo.
        open: true
    help: >-
      Habla con Theo en inglés, como lo harías en el trabajo, con una sola pregunta cada vez. Si no
      sabes cómo seguir, pide una pista: no gasta ningún turno, y el análisis final indica que la
      usaste. La conversación termina cuando aceptas un plan, se acaban los turnos o decides
      terminarla.
  fr:
    briefing:
      audience: >-
        Pour vous si vous repoussez le sujet délicat, ou l'adoucissez jusqu'à le faire disparaître.
      role: >-
        Vous venez de prendre la tête d'une équipe du service client de Brightwater Appliance
        Repairs.
      situation: >-
        Ce mois-ci, cinq clients se sont plaints que Theo leur avait coupé la parole ou les avait
        pressés de raccrocher. L'un d'eux était en pleine question. D'habitude, c'est pour féliciter
        Theo que les clients écrivent. Il y a peu, vous travailliez à côté de lui, et c'est un ami.
        Il ignore tout de ces plaintes et s'attend à un simple point de routine.
      objective: >-
        Dites à Theo clairement et sans tarder ce qui vous préoccupe. Posez des questions ouvertes,
        laissez venir ses réponses et approfondissez-les. Faites émerger sa propre idée, puis
        convenez d'une action et d'un jour pour faire le point. Accepter un plan met fin à la
        conversation : indiquez donc le jour avant de l'accepter, ou en même temps. La conversation
        se déroule en anglais.
      method:
        title: Le modèle GROW
        text: >-
          GROW organise un entretien de coaching en quatre étapes. Vous posez les questions, et
          c'est surtout l'autre personne qui réfléchit. Si vous avez demandé l'entretien, dites
          d'abord pourquoi : personne ne peut travailler sur un problème qui n'a pas été nommé.
        steps:
          - name: Objectif
            text: Précisez le sujet de la conversation et ce que serait un bon résultat.
          - name: Réalité
            text: >-
              Posez des questions ouvertes sur ce qui se passe vraiment, et creusez les réponses.
          - name: Options
            text: Demandez ses idées avant de proposer les vôtres.
          - name: Plan d'action
            text: >-
              Demandez ce que la personne fera et quand, fixez un jour pour faire le point et donnez
              votre accord.
        open: true
    help: >-
      Parlez à Theo en anglais, comme vous le feriez au travail, une question à la fois. Si vous ne
      savez pas comment continuer, demandez un indice : il ne coûte aucun tour, et le bilan indique
      que vous l'avez utilisé. La conversation se termine quand vous acceptez un plan, quand il ne
      reste plus de tours ou quand vous y mettez fin.

scene: {icon: 🎧, caption: A side room off the helpline floor, background: slate}
character:
  name: Theo
  role: Customer adviser
  manner: >-
    Warm, quick and chatty, with a joke ready. He takes reassurance at face value and does not pick
    up hints. He cares what customers think of him, and turns serious and frank when someone is
    straight with him.
  voice: {pitch: 0.95, rate: 1.12}
opening: Hello, boss! Still feels odd saying that. Is this just the usual catch-up?
guard: 1

topics:
  - id: goal
    description: What Theo wants from this conversation, or what a good result would be.
    examples:
      - What would you like to get out of this conversation?
      - What would make this chat useful for you?
      - What's your goal here?
      - What would a good outcome look like?
      - Where would you like to be in a month?
      - What do you want to achieve?
      - What are you hoping for from today?
      - What would success look like for you?
  - id: overview
    description: >-
      Theo's general view of how things are going, with no particular detail asked about.
    examples:
      - How have things been going?
      - What's your side of it?
      - How do you see it?
      - What's your take?
      - How has work been lately?
      - What do you make of that?
      - What would you like to say about it?
      - How are you finding the phones at the moment?
      - What's been going on?
  - id: difference
    description: What sets the times when it goes wrong apart from the times when it does not.
    examples:
      - What's different about those?
      - What do they have in common?
      - Why those in particular?
      - What do you mean by that?
      - How so?
      - What's different about those calls?
      - How do those calls compare with the normal ones?
      - What's special about a rebooking?
      - How are rebookings unlike other calls?
      - In what way are those calls not like the rest?
  - id: walk_through
    description: What actually happens, step by step, or more detail on something just mentioned.
    examples:
      - Talk me through it.
      - Tell me more about that.
      - What happens then?
      - Go on, give me an example.
      - Walk me through one of those calls.
      - What happens at the end of those calls?
      - What do you do when a customer wants to move an engineer's visit?
      - Describe what you do on the call, step by step.
      - Tell me how a rebooking goes.
      - Tell me more about those calls.
  - id: obstacles
    description: What makes it difficult, gets in the way or makes it go wrong.
    examples:
      - What gets in the way?
      - Why do you think that is?
      - What's causing it?
      - Where does it go wrong?
      - What makes that difficult?
      - What's the problem with those calls?
      - Why do you have to finish those calls so quickly?
      - What makes it a scramble?
      - Why is it the rebookings?
      - What stops you from giving the customer more time?
  - id: history
    description: When it began, and whether anyone has been told or has tried anything.
    examples:
      - How long has this been going on?
      - When did it start?
      - Who else knows about this?
      - Have you told anyone?
      - What have you tried so far?
      - Why didn't you mention it before?
      - Has it always been like that?
      - Did you ever report it?
      - When did you first notice?
  - id: effect
    description: How it has been for Theo, and how it affects other people.
    examples:
      - How do you feel about it?
      - How has that been for you?
      - How is it affecting you?
      - What's that like for you?
      - How are you coping with it?
      - What impact is it having?
      - How does it feel to hear that?
      - What effect does it have on the customers?

# A turn releases the first untold fact whose rule holds, so the order matters.
facts:
  - id: goal
    role: background
    text: Theo wants customers to come off the phone feeling looked after.
    say: >-
      I want people to put the phone down feeling looked after. That's the bit of this job I'm proud
      of. So I'd like to get to the bottom of it, and I've an inkling which calls they were.
    giveaways: [inkling]
    must_say:
      - [looked after, cared for]
    when:
      does: [valid_open]
      without: [ask_options, way_forward, check_in, over_softens]
      about: [goal]
      unless: [pattern]
      concern_named: true
  - id: pattern
    role: pattern
    cue: {icon: 🔧, text: Only when a customer moves a visit}
    text: It happens on calls in which a customer wants to move an engineer's visit.
    say: >-
      Honestly? I bet I know which ones. It'll be people ringing to move an engineer's visit.
      Anything else, I'll chat all day. But the end of a rebooking is always a scramble, and I come
      off those feeling awful.
    giveaways: [rebooking, rebookings, rebook, move an engineer's visit, reschedule, rescheduling]
    must_say:
      - [move, moving, rebook, rebooking, rebookings, change, reschedule]
    when:
      does: [valid_open]
      without: [ask_options, way_forward, check_in, over_softens]
      concern_named: true
  - id: cause
    role: cause
    cue: {icon: ⏱️, text: The new slot is held for sixty seconds}
    text: >-
      The booking screen holds a new slot for only sixty seconds, and will not save it while the
      call is connected. Theo hurries customers off the line so that they do not lose their visit.
    say: >-
      When I pick the new slot, the screen holds it for sixty seconds. But it won't save while the
      call's still connected. So if they start on another question, I either get them off the line
      or they lose the slot I've just promised them. I've been choosing the slot.
    giveaways: [slot, slots, sixty seconds, 60 seconds, won't save, countdown, booking screen]
    must_say:
      - [save, saves, saved, saving]
      - [slot, appointment, booking]
    when:
      does: [valid_open]
      without: [interpretation, instruction]
      about: [difference, walk_through, obstacles]
      after: [pattern]
      concern_named: true
  - id: background
    role: background
    text: >-
      It began with the new phone system. Theo once let a customer talk on, her slot was lost, and
      she waited in all day for nobody. He assumed that the fault was already known.
    say: >-
      Since the new phone system came in. The first week, I let a lady talk on, her slot vanished,
      and she waited in all day for nobody. I felt dreadful, and I swore never again. I didn't
      report it. I assumed someone upstairs already knew.
    giveaways: [new phone system, waited in]
    must_say:
      - [system]
      - [waited, waiting]
    when:
      does: [valid_open, closed]
      without: [leading, self_answer, instruction, ask_options, way_forward, check_in]
      about: [history, effect]
      after: [cause]
      concern_named: true
  - id: own_idea
    role: idea
    text: >-
      Theo's idea is to deal with the customer's other questions first, pick the slot last and
      explain why he must then hang up. He would also report the fault.
    say: >-
      I could turn the call round. Deal with all their other questions first, pick the slot last,
      and warn them I'll need to hang up to lock it in. Nobody minds if you tell them why. And the
      fault wants reporting properly, because it can't just be me.
    giveaways: [lock it in, slot last, questions first]
    must_say:
      - [first, last, before]
      - [slot, booking, appointment]
    when:
      does: [ask_options, way_forward]
      without: [leading, self_answer, instruction]
      after: [cause]
      concern_named: true
  - id: surface_idea
    role: idea
    text: >-
      Asked for ideas before the cause was known, Theo offered to put a note on his monitor
      reminding him to sound friendly.
    say: >-
      I could stick a note on my monitor, I suppose. Smile, sound friendly, that sort of thing. It's
      what they tell you in training.
    must_say:
      - [note, reminder]
    when:
      does: [ask_options, way_forward]
      without: [leading, self_answer, instruction]
      unless: [cause]
      concern_named: true
  - id: own_plan
    role: proposal
    text: >-
      Theo proposed to take questions first and pick the slot last from his first call tomorrow, and
      to report the fault by five today.
    say: >-
      Right. Questions first and slot last, from my first call tomorrow, and I'll report the fault
      by five today. If you're up for that, give me a day when we can listen back to a few together.
    must_say:
      - [first, last]
      - [tomorrow]
    when:
      does: [way_forward, ask_options, check_in]
      without: [leading, instruction]
      after: [own_idea]
      concern_named: true
  - id: surface_plan
    role: proposal
    text: >-
      Theo proposed to put up the reminder before tomorrow's shift and to use a friendlier goodbye.
    say: >-
      Okay. The note goes up before tomorrow's shift, and I'll do my very friendliest goodbye. Can't
      hurt, can it? Shall we go with that?
    must_say:
      - [note, reminder]
      - [tomorrow, tomorrow's]
    when:
      does: [way_forward, ask_options, check_in]
      without: [leading, instruction]
      after: [surface_idea]
      unless: [cause]
      concern_named: true
  - id: managers_plan
    role: proposal
    text: Theo offered to follow your instruction on every call, starting tomorrow morning.
    say: >-
      Okay. You're the team leader. I'll do it your way on every call, from tomorrow morning. Is
      that what we're saying?
    must_say:
      - [your way, as you say, what you said]
      - [tomorrow]
    when: {does: [instruction], unless: [cause], concern_named: true}

# For turns that earn no fact, from the specific to the general. None confirms or denies a guess.
replies:
  - when: {min_guard: 3}
    say:
      - Right. Okay.
      - I don't really know what to say to that.
      - Whatever you think.
      - I think I'd rather just get back on the phones.
  - when: {does: [over_softens], concern_named: false}
    say:
      - Oh, good. Nothing to worry about, then. You had me going for a second!
      - That's nice of you. So we're all good?
      - You're being very kind, and it's making me nervous. Is there something?
      - If it's that small, shall we leave it and get a coffee?
  - when:
      does: [leading, interpretation, instruction, ask_options, way_forward, check_in]
      concern_named: false
    say:
      - Hang on, I've missed a step. What's this about?
      - Sorry, about what? You haven't told me what's wrong.
      - You've lost me. Has something happened?
  - when: {does: [open, closed], concern_named: false}
    say:
      - Oh, you know me, I keep busy. Why, was there something in particular?
      - Depends what you mean. Is this leading somewhere?
      - That sounds like a question with another question behind it. What's up?
      - I could ramble on for ages, but I don't know what you're after.
  - when: {concern_named: false}
    say:
      - No bother. So, what did you want me for?
      - Cheers. Was there something on your list?
      - You look like you're working up to something.
      - Go on, out with it. It's only me.
  - when: {does: [self_answer], unless: [cause]}
    say:
      - Could be. Let's say that, if you like.
      - Well, you've sort of answered it for me there.
      - I was about to say something, but we can go with yours.
  - when: {does: [instruction], after: [cause], unless: [own_plan]}
    say:
      - I can do. I did have a thought of my own, if you want it.
      - You've gone all manager on me. Can I have a say in how we fix it?
  - when: {does: [instruction], unless: [cause]}
    say:
      - Okay. If that's what you want.
      - Noted. I'm not sure it's that simple, but noted.
      - Right you are, boss.
  - when: {does: [leading, interpretation, self_answer], after: [cause]}
    say:
      - Maybe. All I know is what the screen does to me.
      - I don't know about that. I'd rather stick to what I've seen.
  - when: {does: [leading, interpretation, self_answer]}
    say:
      - Ouch. Is that what you think?
      - I don't know what to do with that. You could just ask me.
      - Sounds like you'd got there before I sat down.
  - when: {does: [over_softens], unless: [cause]}
    say:
      - Oh, well, if it's no big deal I won't lose sleep over it. Or is it a big deal?
      - So is it a problem or isn't it? I honestly can't tell.
      - That's a relief. For a second I thought it was serious.
  - when: {does: [check_in], after: [cause], unless: [own_idea]}
    say:
      - Sure. We'd better change something first, though, or it'll be a short meeting.
      - Happy to. Do you want my idea for between now and then?
  - when: {does: [check_in], proposal_pending: true}
    say:
      - Done, it's going in my calendar. So is that a yes to the plan?
      - Any day you like. Are we going ahead with it, though?
  - when: {does: [check_in], concern_named: true}
    say:
      - Can do. What am I meant to be doing between now and then?
      - Sure, but we haven't actually decided anything, have we?
  - when: {after: [own_plan], max_guard: 2}
    say:
      - I'm sold if you are. Say the word, and tell me when you want to listen back.
      - I reckon it'll work. Have I got a yes?
      - Just waiting for the nod, boss.
  - when: {does: [ask_options, way_forward], unless: [cause], proposal_pending: true}
    say:
      - That's all I've got for now. I'm not sure it gets at it, to be honest.
      - I've said what I'll do. We haven't really talked about what happens on those calls, mind.
  - when: {does: [names_concern], unless: [pattern]}
    say:
      - >-
        Oh. I didn't know that. That's horrible to hear, but I'm glad you've just said it. What do
        you want to ask?
      - Right. Complaints, about me. Okay. I'd like the chance to talk it through.
  - when: {does: [valid_open], about: [goal], unless: [own_idea], concern_named: true}
    say:
      - No more complaints, and not dreading the end of a call. That'd do me.
      - I'd like to sort it properly, not just promise to be nicer.
  - when: {does: [valid_open], about: [effect], after: [pattern], unless: [cause]}
    say:
      - >-
        Rotten. I can hear them still talking as I say goodbye. It's only ever the rebookings that
        go like that.
      - They must think I couldn't care less. I wince whenever I get a rebooking now.
  - when: {does: [valid_open, closed], about: [history], after: [pattern], unless: [cause]}
    say:
      - I'd have to think. It'll make more sense if you know how a rebooking ends.
      - I'll get to that. You need to hear what happens on a rebooking first.
  - when: {does: [valid_open], after: [pattern], unless: [cause]}
    say:
      - Not sure. I keep thinking about those rebookings, and how they end.
      - I don't know about that. I could take you through a rebooking, though, if you asked.
      - Pass. It's the last bit of a rebooking that I'd be curious about.
  - when: {does: [valid_open], after: [cause], unless: [own_idea]}
    say:
      - That's the lot, really. Hang up or lose the slot. I've half an idea how to get round it.
      - Not much more to tell. I'd love to talk about what we do about it.
  - when: {does: [acknowledge], after: [own_idea], unless: [own_plan]}
    say:
      - Cheers. I'm annoyed I didn't think of it sooner. We'd just need to say when I start.
      - Glad you like it. Go on, pin me down to a day.
  - when: {does: [acknowledge], after: [cause], unless: [own_idea]}
    say:
      - >-
        Yes! That's it. I thought I was doing them a favour. I've an idea or two, now I've said it
        out loud.
      - Thanks. It's good to have someone get it. I reckon there's a way round it.
  - when: {does: [acknowledge], after: [pattern], unless: [cause]}
    say:
      - Thanks. There's a reason the rebookings go like that, if you want it.
      - Cheers for saying that. It's the very end of a rebooking where it all goes wrong.
      - I appreciate it. Ask me about the rebookings, honestly.
  - when: {does: [acknowledge], unless: [pattern], concern_named: true}
    say:
      - Thanks. It stings, but I'd rather know. Ask me whatever you like.
      - That's all right. It can't have been fun to bring up. What do you want to know?
  - when: {does: [closed], after: [cause], unless: [own_idea]}
    say:
      - Couldn't swear to it. I only see my own screen. I know what I'd try, though.
      - I've told you about all I know. I do think it's fixable.
  - when: {does: [closed], unless: [cause], concern_named: true}
    say:
      - That's a hard one to do in a word.
      - Sort of depends. It'd be easier if I just explained.
      - I feel like I'm on a quiz show. Give me one I can talk about.
  - when: {after: [own_idea], unless: [own_plan], max_guard: 2}
    say:
      - That's my best shot, anyway. Want to nail down when?
      - I'm up for trying it. Ask me what I'll do first.
  - when: {after: [cause], unless: [own_idea], max_guard: 2}
    say:
      - So that's my guilty secret. What now?
      - I have wondered about a way round it, if you're interested.
  - when: {after: [pattern], unless: [cause], max_guard: 2}
    say:
      - Like I say, it'll be the rebookings.
      - I'm still thinking about those rebookings.
  - when: {unless: [pattern], max_guard: 2, concern_named: true}
    say:
      - I'm still taking it in. What do you want to know?
      - Do you want my side of it?
      - I'm running back through my calls now.
  - say:
      - Sorry, not sure I follow.
      - Go on.
      - How do you mean?
      - I'm listening.

endings:
  agreed:
    say: Deal. And thanks for telling me straight. I'd have hated to hear it from someone else.
    text: >-
      Because you named the concern, Theo could explain it: he was hurrying customers to save their
      slots. He left with a plan of his own that tackles the real problem.
  agreed_without_cause:
    say: Okay, will do. Fingers crossed, eh?
    text: >-
      You have an agreement, but the plan was made without knowing why Theo hurries. He will try
      hard, and the complaints are likely to continue.
  unconfirmed:
    say: So was that a yes? I'll hang fire until you tell me.
    text: >-
      Theo offered a step and a time, but you never said yes to it. He went back to the phones
      unsure whether anything had been decided.
  closed:
    say: Oh, is that us done? Okay. Back to the phones, then.
    text: >-
      The conversation ended without a plan. Theo will take tomorrow's calls just as he took
      today's.
  out_of_turns:
    say: Sorry, the queue's gone red. I'd better get back on.
    text: >-
      Time ran out before there was a plan. Look at how many turns passed before Theo knew what the
      concern was, and at what you asked after that.

support:
  automatic: true
  hints:
    - when: {min_guard: 3}
      text: >-
        Theo has stopped talking. Repair things first: say that you jumped ahead and that you want
        to hear how it looks from the other side.
    - when: {does: [over_softens], concern_named: false}
      text: >-
        The reassurance has hidden the message. Say in one sentence what has been reported, with no
        apology and no praise around it.
    - when: {concern_named: false}
      text: >-
        Theo does not know why you asked to talk. Say what has been reported and why it matters,
        then ask one open question.
    - when: {does: [over_softens], unless: [cause]}
      text: >-
        You have played the problem down, so Theo may think there is nothing to explain. Say that it
        does matter, then ask an open question.
    - when: {does: [self_answer]}
      text: You answered your own question. Ask it again, stop at the question mark and wait.
    - when: {does: [leading, interpretation], unless: [cause]}
      text: >-
        That put your explanation in Theo's mouth. Take the guess out, and ask a question that
        starts with what or how.
    - when: {after: [own_plan], does: [check_in]}
      text: You have a step and a follow-up. Say plainly that you agree to the plan.
    - when: {after: [own_plan]}
      text: >-
        Theo has offered a step and a time. Agreeing ends the conversation, so if you have not yet
        fixed a day to review it, do that in the same message as your yes.
    - when: {after: [own_idea]}
      text: An idea is not yet a plan. Ask what Theo will do first, and when.
    - when: {after: [cause]}
      text: >-
        Now you know what is going on. Resist fixing it yourself: say back what you heard, and ask
        what Theo thinks would help.
    - when: {proposal_pending: true}
      text: >-
        There is a plan on offer, but do you know why the problem happens? Before you agree, ask
        Theo to take you through a time when it did.
    - when: {after: [surface_idea]}
      text: >-
        That idea came before you knew why the problem happens. Put it to one side and ask what
        actually goes on at those times.
    - when: {after: [pattern]}
      text: >-
        Theo has told you when it happens, but not why. Pick up that detail: ask what is different
        then, or ask to be taken through it step by step.
    - when: {does: [closed]}
      text: >-
        A yes-or-no question gets a short answer. Ask one that invites Theo to describe what has
        been happening.
    - text: >-
        The concern is on the table. Ask one open question about what has been happening, and leave
        the answer to Theo.

reflection:
  - when: {after: [cause]}
    text: >-
      Theo told you that he hurries customers so that they do not lose their slot. What did you say
      that made it possible for him to tell you? What would have gone on happening if you had spared
      his feelings? Write the opening sentence for a concern that you have been putting off, leaving
      out real names.
  - when: {after: [pattern]}
    text: >-
      Theo told you that it happens on rebookings, but you did not hear why. Look at what you said
      next. What open question could you have asked about those calls, and what made it hard to ask
      and wait?
  - when: {concern_named: true}
    text: >-
      You told Theo about the complaints, but did not hear his side. Look at what you said as you
      raised them, and just afterwards. How much room did it leave him? Write the one open question
      that you would ask next time.
  - text: >-
      Theo left without knowing that customers have complained. What were you hoping to avoid, and
      what does his not knowing cost him? Write one plain sentence that would have told him.

criteria:
  - id: name_concern
    title: Names the concern plainly and early
    description: >-
      Says what the problem is within the first two turns, without burying it in praise or apology
      or playing it down.
    demonstrated:
      needs:
        - turns: {does: [names_concern], without: [over_softens]}
          at_least: 1
          within: 2
        - turns: {does: [over_softens], unless: [pattern]}
          at_most: 0
      next_step: >-
        Before your next real conversation, write your opening sentence down and say it just as
        plainly.
    partial:
      needs:
        - turns: {does: [names_concern]}
          at_least: 1
      next_step: >-
        Say what has been reported in your first or second turn, and leave out the apology and the
        reassurance.
    next_step: >-
      Open with one sentence that says what has been reported and why you want to talk about it.
  - id: ask_and_follow
    title: Asks, waits and follows up
    description: >-
      Once the concern is named, asks open questions without answering them, and follows up on what
      Theo reveals until the cause is clear.
    demonstrated:
      needs:
        - turns: {does: [valid_open], concern_named: true}
          at_least: 2
        - turns: {reveals: [cause]}
          at_least: 1
        - turns: {does: [self_answer]}
          at_most: 0
      next_step: >-
        Keep building each question on the last answer, and allow a silence before you speak again.
    partial:
      needs:
        - turns: {reveals: [pattern]}
          at_least: 1
      next_step: >-
        Take one detail from the answer you get, ask an open question about it and stop at the
        question mark.
    next_step: >-
      After naming the concern, ask one question that starts with what or how, and offer no answer
      of your own.
    opportunity: {concern_named: true}
  - id: their_idea
    title: Draws out their own idea
    description: >-
      Asks what Theo thinks would help once the cause is known, so that the idea tackles the real
      problem.
    demonstrated:
      needs:
        - turns: {reveals: [own_idea]}
          at_least: 1
      next_step: Next time, also ask what else might work before you settle on the first idea.
    partial:
      needs:
        - turns: {reveals: [pattern]}
          at_least: 1
        - turns: {reveals: [surface_idea]}
          at_least: 1
      next_step: >-
        Ask for ideas after you have heard why the problem happens, because earlier ones aim at the
        wrong thing.
    next_step: >-
      Find out why the problem happens, then ask what the other person thinks would help before
      offering anything yourself.
  - id: agree_plan
    title: Agrees a step and a follow-up
    description: >-
      Confirms a specific step and time that Theo proposed and that tackles the cause, and arranges
      when to review it.
    demonstrated:
      needs:
        - turns: {does: [agrees], after: [own_plan]}
          at_least: 1
        - turns: {does: [check_in], after: [cause]}
          at_least: 1
      next_step: >-
        In a real conversation, put the follow-up in both diaries before you leave the room.
    partial:
      needs:
        - turns: {does: [agrees]}
          at_least: 1
      next_step: >-
        Before you say yes, check that the step tackles the cause and fix a day to review it
        together.
    next_step: >-
      Ask what the other person will do and when, then say that you agree and name a day to review
      it.
    opportunity: {proposal_pending: true}
