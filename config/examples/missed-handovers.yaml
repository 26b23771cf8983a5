kind: scenario
format: conversation
id: missed-handovers
title: The missed handovers
summary: >-
  A respected colleague keeps missing the shift handover, and nobody has said anything. Raise it,
  then find out what is behind it.
variants: [short-calls]

briefing:
  audience: For you if you put off the awkward part, or soften it until it disappears.
  role: You are the new duty manager at Hollin Park Leisure Centre.
  situation: >-
    The early shift hands over to the late shift in the office at two. The late team tell you that
    Carys has missed six handovers in the past month, and that once they let customers into a
    changing room with a broken shower because nobody had warned them. Carys has worked here for
    twelve years and showed you the ropes. She does not know that anyone has complained.
  objective: >-
    Tell Carys plainly and early what the concern is. Ask open questions, leave the answers to her
    and follow up on what she says. Draw out her own idea, then agree a step and a day to review it.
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
  Talk to Carys as you would at work, one question at a time. If you are stuck, ask for a hint: it
  costs no turn, and the debrief notes that you had it. The conversation ends when you agree to a
  plan, run out of turns or choose to end it.

translations:  # Model-translated, and not checked by a native speaker.
  es:
    briefing:
      audience: Para ti si aplazas la parte incómoda o la suavizas hasta que desaparece.
      role: Acabas de empezar como responsable de turno en el centro deportivo Hollin Park.
      situation: >-
        El turno de mañana hace el relevo con el de tarde en la oficina, a las dos. El equipo de
        tarde te cuenta que Carys ha faltado a seis relevos en el último mes, y que una vez dejaron
        entrar a clientes en un vestuario con una ducha rota porque nadie les había avisado. Carys
        lleva doce años aquí y fue quien te enseñó el trabajo. No sabe que alguien se ha quejado.
      objective: >-
        Dile a Carys con claridad y desde el principio qué te preocupa. Haz preguntas abiertas, deja
        que responda y profundiza en lo que diga. Consigue que proponga su propia idea y acuerda con
        ella un paso y un día para revisarlo. Aceptar un plan termina la conversación, así que
        indica el día antes de aceptarlo o al hacerlo. La conversación es en inglés.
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
      Habla con Carys en inglés, como lo harías en el trabajo, con una sola pregunta cada vez. Si no
      sabes cómo seguir, pide una pista: no gasta ningún turno, y el análisis final indica que la
      usaste. La conversación termina cuando aceptas un plan, se acaban los turnos o decides
      terminarla.
  fr:
    briefing:
      audience: >-
        Pour vous si vous repoussez le sujet délicat, ou l'adoucissez jusqu'à le faire disparaître.
      role: Vous venez de prendre le poste de responsable de service au centre sportif Hollin Park.
      situation: >-
        L'équipe du matin passe le relais à celle de l'après-midi au bureau, à quatorze heures.
        Celle-ci vous apprend que Carys a manqué six relèves le mois dernier, et qu'un jour des
        clients sont entrés dans un vestiaire dont la douche était cassée, faute d'avertissement.
        Carys travaille ici depuis douze ans et vous a appris le métier. Elle ignore que quelqu'un
        s'est plaint.
      objective: >-
        Dites à Carys clairement et sans tarder ce qui vous préoccupe. Posez des questions ouvertes,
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
      Parlez à Carys en anglais, comme vous le feriez au travail, une question à la fois. Si vous ne
      savez pas comment continuer, demandez un indice : il ne coûte aucun tour, et le bilan indique
      que vous l'avez utilisé. La conversation se termine quand vous acceptez un plan, quand il ne
      reste plus de tours ou quand vous y mettez fin.

scene: {icon: 📋, caption: The duty office at Hollin Park, background: green}
character:
  name: Carys
  role: Senior leisure assistant
  manner: >-
    Brisk, capable and kind underneath. She gets on with things and seldom complains. She has little
    patience with hints and will happily talk about something else, but respects a straight question
    and gives it a straight answer.
  voice: {pitch: 1.1, rate: 1.08}
opening: >-
  There you are. I've got ten minutes before I do the pool checks. Is it about the summer rota?
guard: 1

topics:
  - id: goal
    description: What Carys wants from this conversation, or what a good result would be.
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
      Carys's general view of how things are going, with no particular detail asked about.
    examples:
      - How have things been going?
      - What's your side of it?
      - How do you see it?
      - What's your take?
      - How has work been lately?
      - What do you make of that?
      - What would you like to say about it?
      - How are you finding your shifts at the moment?
      - What's been going on?
  - id: difference
    description: What sets the times when it goes wrong apart from the times when it does not.
    examples:
      - What's different about those?
      - What do they have in common?
      - Why those in particular?
      - What do you mean by that?
      - How so?
      - What's different about those days?
      - How do those shifts compare with the rest of the week?
      - What's special about Tuesdays and Thursdays?
      - In what way are those days not like the others?
  - id: walk_through
    description: What actually happens, step by step, or more detail on something just mentioned.
    examples:
      - Talk me through it.
      - Tell me more about that.
      - What happens then?
      - Go on, give me an example.
      - Walk me through the end of your shift on those days.
      - What happens at two o'clock on those days?
      - What are you doing when the handover starts?
      - Describe one of those afternoons, step by step.
      - Tell me more about those days.
  - id: obstacles
    description: What makes it difficult, gets in the way or makes it go wrong.
    examples:
      - What gets in the way?
      - Why do you think that is?
      - What's causing it?
      - Where does it go wrong?
      - What makes that difficult?
      - What's the problem on those days?
      - Why is it Tuesdays and Thursdays?
      - Why can't you get to the handover?
      - What keeps you from getting away?
      - What stops you from coming to the office?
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
    description: How it has been for Carys, and how it affects other people.
    examples:
      - How do you feel about it?
      - How has that been for you?
      - How is it affecting you?
      - What's that like for you?
      - How are you coping with it?
      - What impact is it having?
      - How does it feel to hear that?
      - What effect does it have on the late team?

# A turn releases the first untold fact whose rule holds, so the order matters.
facts:
  - id: goal
    role: background
    text: Carys wants the late team to start their shift knowing everything that she knows.
    say: >-
      I want the late team to know what I know, and not start their shift in the dark. I've been on
      the wrong end of that myself. It isn't random, the ones I miss, if you care to ask.
    giveaways: [in the dark]
    must_say:
      - [late team, late shift]
    when:
      does: [valid_open]
      without: [ask_options, way_forward, check_in, over_softens]
      about: [goal]
      unless: [pattern]
      concern_named: true
  - id: pattern
    role: pattern
    cue: {icon: 📅, text: Only on Tuesdays and Thursdays}
    text: >-
      Carys misses the handover only on Tuesdays and Thursdays. She is in the building, but cannot
      get away.
    say: >-
      Look at the dates and you'll find it's Tuesdays and Thursdays. Any other day I'm in that
      office before they are. I've not sloped off, I'm in the building. I just can't get away at two
      on those days.
    giveaways: [Tuesdays, Thursdays]
    must_say:
      - [Tuesday, Tuesdays]
      - [Thursday, Thursdays]
    when:
      does: [valid_open]
      without: [ask_options, way_forward, check_in, over_softens]
      concern_named: true
  - id: cause
    role: cause
    cue: {icon: 🤸, text: The trampolines cannot be left at two}
    text: >-
      A school's trampolining session now ends at two. The trampolines may not be left unattended
      until they are folded and locked, which takes twenty minutes, and the booking allows no time
      for that.
    say: >-
      The school's trampolining finishes at two on those days now. I can't leave trampolines out
      with nobody by them, not with the public wandering through. Folding and locking them takes
      twenty minutes, and the booking allows none. By the time I'm done, the handover's over.
    giveaways:
      [trampoline, trampolines, trampolining, school, school's, folding, folded, booking, bookings]
    must_say:
      - [trampoline, trampolines, trampolining]
      - [leave, unattended, fold, folding, folded, lock, locking]
    when:
      does: [valid_open]
      without: [interpretation, instruction]
      about: [difference, walk_through, obstacles]
      after: [pattern]
      concern_named: true
  - id: background
    role: background
    text: >-
      The bookings office moved the session by half an hour at the start of term. Carys has been
      staying on unpaid, and kept quiet so as not to burden a new manager.
    say: >-
      Since the start of term, when bookings moved the school back half an hour. Nobody asked me.
      I've been stopping on unpaid to get it done, and I'm tired of it. I'd have said, but you were
      new and had enough on your plate.
    giveaways: [start of term, unpaid]
    must_say:
      - [term]
      - [unpaid, own time]
    when:
      does: [valid_open, closed]
      without: [leading, self_answer, instruction, ask_options, way_forward, check_in]
      about: [history, effect]
      after: [cause]
      concern_named: true
  - id: own_idea
    role: idea
    text: >-
      Carys's idea is to hold the handover in the sports hall on those days, and to ask bookings to
      allow time for packing away.
    say: >-
      Bring the handover to me. On those two days the late team could come to the sports hall. I'll
      tell them what they need, then they can help me fold. And bookings ought to allow packing-away
      time, like they do for everything else.
    giveaways: [sports hall, packing-away time]
    must_say:
      - [hall]
      - [handover, hand over, late team]
    when:
      does: [ask_options, way_forward]
      without: [leading, self_answer, instruction]
      after: [cause]
      concern_named: true
  - id: surface_idea
    role: idea
    text: Asked for ideas before the cause was known, Carys offered to set an alarm on her watch.
    say: >-
      I could set an alarm on my watch for five to two, I suppose. If you need something to write on
      the form.
    must_say:
      - [alarm]
    when:
      does: [ask_options, way_forward]
      without: [leading, self_answer, instruction]
      unless: [cause]
      concern_named: true
  - id: own_plan
    role: proposal
    text: >-
      Carys proposed to hold the handover in the sports hall from next Tuesday, and to email
      bookings today about time for packing away.
    say: >-
      Handover in the sports hall from next Tuesday. I'll tell the late team myself, and I'll email
      bookings before I leave today. If that's all right by you, name a day for us to see how it's
      going.
    must_say:
      - [hall]
      - [Tuesday]
    when:
      does: [way_forward, ask_options, check_in]
      without: [leading, instruction]
      after: [own_idea]
      concern_named: true
  - id: surface_plan
    role: proposal
    text: Carys proposed to set an alarm for five to two on every shift, starting tomorrow.
    say: >-
      Alarm at five to two, every shift, starting tomorrow. I'll certainly hear it. Is that what you
      want to go with?
    must_say:
      - [alarm]
      - [tomorrow]
    when:
      does: [way_forward, ask_options, check_in]
      without: [leading, instruction]
      after: [surface_idea]
      unless: [cause]
      concern_named: true
  - id: managers_plan
    role: proposal
    text: Carys offered to follow your instruction on every shift, starting tomorrow.
    say: >-
      Right. I'll do it your way, every shift from tomorrow, as far as I'm able. Is that us agreed?
    must_say:
      - [your way, as you say, what you said]
      - [tomorrow]
    when: {does: [instruction], unless: [cause], concern_named: true}

# For turns that earn no fact, from the specific to the general. None confirms or denies a guess.
replies:
  - when: {min_guard: 3}
    say:
      - I see.
      - Twelve years I've been here. But you carry on.
      - I've nothing to say to that.
      - Are we finished? I've the pool to check.
  - when: {does: [over_softens], concern_named: false}
    say:
      - Well, if it's nothing much, I'll not worry about it. Now, about that rota.
      - That's very nice. You didn't call me in for that, though.
      - You're going all round the houses. What is it?
      - If it can wait, so much the better. I've plenty to do.
  - when:
      does: [leading, interpretation, instruction, ask_options, way_forward, check_in]
      concern_named: false
    say:
      - Back up a bit. What are we talking about?
      - You've started in the middle. What's supposed to be wrong?
      - You've lost me. Has something happened?
  - when: {does: [open, closed], concern_named: false}
    say:
      - There's always something in this place. What are you getting at?
      - That's a big question for ten minutes. Anything in particular?
      - Why do you ask?
      - Tell me what it's about and I'll give you a proper answer.
  - when: {concern_named: false}
    say:
      - Right you are. What did you need?
      - So if it's not the rota, what is it?
      - Clock's ticking. Was there something?
      - Whatever it is, just say it. I don't bite.
  - when: {does: [self_answer], unless: [cause]}
    say:
      - If you like. You seem to have an answer ready.
      - Did you want me to answer that, or have you done it?
      - We can put that down, if it's easier for you.
  - when: {does: [instruction], after: [cause], unless: [own_plan]}
    say:
      - I can. I've done this job a while, though, and you might ask what I'd do.
      - That's one way. I'd like a say, since it's me that'll be doing it.
  - when: {does: [instruction], unless: [cause]}
    say:
      - You're the duty manager.
      - I heard. It's easily said from in here.
      - I'll do what I can. I'm not promising more than that.
  - when: {does: [leading, interpretation, self_answer], after: [cause]}
    say:
      - That's not for me to say. I've told you what happens.
      - Maybe. I'd rather fix it than pick over it.
  - when: {does: [leading, interpretation, self_answer]}
    say:
      - Is that what's being said?
      - You can think so. It'd be quicker to ask me.
      - I'm not going to sit here and defend myself against a guess.
  - when: {does: [over_softens], unless: [cause]}
    say:
      - Well, does it matter or doesn't it? If it doesn't, I'll get on.
      - If it's as small as all that, I'll not give it another thought.
      - Don't butter me up. Is it a problem or not?
  - when: {does: [check_in], after: [cause], unless: [own_idea]}
    say:
      - We can, but it'll be the same story unless we change something.
      - Fine. Do you want to know what I'd do before then?
  - when: {does: [check_in], proposal_pending: true}
    say:
      - That'll do. I'll write it in the book. So is the plan a yes?
      - Any day I'm on. Are we going ahead or not?
  - when: {does: [check_in], concern_named: true}
    say:
      - To check on what? We've not decided anything.
      - You can put it in the diary. I don't see what will have changed.
  - when: {after: [own_plan], max_guard: 2}
    say:
      - You've got the what and the when. Give me a yes, and a day to look at it.
      - It'll work. Are we agreed?
      - I only need your say-so.
  - when: {does: [ask_options, way_forward], unless: [cause], proposal_pending: true}
    say:
      - I've said what I'll do. I'd not expect miracles.
      - That's all I can offer, on what we've covered. You've not heard what happens at two.
  - when: {does: [names_concern], unless: [pattern]}
    say:
      - >-
        Ah. So they've said something. Fair enough, and I'd sooner hear it from you. What do you
        want to know?
      - Yes, I've missed some. I hadn't realised it was landing on them. Ask what you need to.
  - when: {does: [valid_open], about: [goal], unless: [own_idea], concern_named: true}
    say:
      - A proper handover, every day, and me there for it.
      - To have it sorted, so nobody's grumbling behind my back.
  - when: {does: [valid_open], about: [effect], after: [pattern], unless: [cause]}
    say:
      - >-
        I don't like it one bit. I taught half that team never to miss a handover. But Tuesdays and
        Thursdays, I'm stuck.
      - >-
        It leaves them guessing, I know that. I watch the clock go past two on those days and
        there's nothing I can do.
  - when: {does: [valid_open, closed], about: [history], after: [pattern], unless: [cause]}
    say:
      - I'll come to that. You'd best hear what happens on those days first.
      - That won't mean much until you know what I'm doing at two.
  - when: {does: [valid_open], after: [pattern], unless: [cause]}
    say:
      - I couldn't say. What I can tell you about is Tuesdays and Thursdays.
      - I'm not sure that's the question. You've not asked what keeps me on those days.
      - Ask me what I'm doing at two on those days and you'll get further.
  - when: {does: [valid_open], after: [cause], unless: [own_idea]}
    say:
      - >-
        That's the long and short of it. I can't be by the trampolines and in the office. I know
        what I'd do about it.
      - There's no more to it than that. Shall we get on to fixing it?
  - when: {does: [acknowledge], after: [own_idea], unless: [own_plan]}
    say:
      - It's only common sense. We just need to say when it starts.
      - Good. Ask me when, then, and we'll get it moving.
  - when: {does: [acknowledge], after: [cause], unless: [own_idea]}
    say:
      - >-
        That's it. And I'd make the same choice again, but I shouldn't have to. I've a notion how to
        sort it.
      - Thank you. It's nice to have it understood. There is a way round it, I think.
  - when: {does: [acknowledge], after: [pattern], unless: [cause]}
    say:
      - Thank you. There's a reason it's those two days, if you want it.
      - That's all right. You've yet to hear what keeps me, mind.
      - I appreciate that. It's what happens at two on those days that you want to know about.
  - when: {does: [acknowledge], unless: [pattern], concern_named: true}
    say:
      - That's all right. It's your job to raise it. What do you want to ask?
      - No harm done. I'd rather have it out in the open. Go on.
  - when: {does: [closed], after: [cause], unless: [own_idea]}
    say:
      - I can't tell you more than I have. I can tell you what I'd do, if you ask.
      - I'd not swear to it. Either way, it wants sorting.
  - when: {does: [closed], unless: [cause], concern_named: true}
    say:
      - It's not a one-word answer.
      - You could go on like that all day. Let me tell it properly.
      - That depends. Ask me something I can get my teeth into.
  - when: {after: [own_idea], unless: [own_plan], max_guard: 2}
    say:
      - That's what I'd do, anyway. Do you want to talk about when?
      - I'm ready to get on with it. Ask me what I'll do first.
  - when: {after: [cause], unless: [own_idea], max_guard: 2}
    say:
      - So now you know. What are we doing about it?
      - I've had a thought on it, if you want one.
  - when: {after: [pattern], unless: [cause], max_guard: 2}
    say:
      - Tuesdays and Thursdays, like I said.
      - It's those two days you want to be looking at.
  - when: {unless: [pattern], max_guard: 2, concern_named: true}
    say:
      - Well, you've said it. Do you want my side?
      - I've not been missing them for fun, you know.
      - Go on, then. Ask me.
  - say:
      - I'm not with you.
      - Go on.
      - Meaning what?
      - I'm listening.

endings:
  agreed:
    say: Good. That can't have been easy to bring up with me, and you were right to. You'll do.
    text: >-
      Because you named the concern, Carys could explain it: she was choosing between the handover
      and leaving the trampolines unattended. She left with a plan of her own that lets her do both
      jobs.
  agreed_without_cause:
    say: Right. I'll do it. Don't be surprised if we're back in here next month.
    text: >-
      You have an agreement, but the plan was made without knowing why Carys misses the handover.
      She is likely to go on missing it.
  unconfirmed:
    say: You've not said yes or no, so I'll leave things as they are.
    text: >-
      Carys offered a step and a time, but you never said yes to it. She went back to work assuming
      that nothing had been decided.
  closed:
    say: Is that it? Right. I'll go and do the pool.
    text: >-
      The conversation ended without a plan. The late team will go on starting some shifts without a
      handover.
  out_of_turns:
    say: That's my ten minutes and more. The pool won't check itself.
    text: >-
      Time ran out before there was a plan. Look at how many turns passed before Carys knew what the
      concern was, and at what you asked after that.

support:
  automatic: true
  hints:
    - when: {min_guard: 3}
      text: >-
        Carys has stopped talking. Repair things first: say that you jumped ahead and that you want
        to hear how it looks from the other side.
    - when: {does: [over_softens], concern_named: false}
      text: >-
        The reassurance has hidden the message. Say in one sentence what has been reported, with no
        apology and no praise around it.
    - when: {concern_named: false}
      text: >-
        Carys does not know why you asked to talk. Say what has been reported and why it matters,
        then ask one open question.
    - when: {does: [over_softens], unless: [cause]}
      text: >-
        You have played the problem down, so Carys may think there is nothing to explain. Say that
        it does matter, then ask an open question.
    - when: {does: [self_answer]}
      text: You answered your own question. Ask it again, stop at the question mark and wait.
    - when: {does: [leading, interpretation], unless: [cause]}
      text: >-
        That put your explanation in Carys's mouth. Take the guess out, and ask a question that
        starts with what or how.
    - when: {after: [own_plan], does: [check_in]}
      text: You have a step and a follow-up. Say plainly that you agree to the plan.
    - when: {after: [own_plan]}
      text: >-
        Carys has offered a step and a time. Agreeing ends the conversation, so if you have not yet
        fixed a day to review it, do that in the same message as your yes.
    - when: {after: [own_idea]}
      text: An idea is not yet a plan. Ask what Carys will do first, and when.
    - when: {after: [cause]}
      text: >-
        Now you know what is going on. Resist fixing it yourself: say back what you heard, and ask
        what Carys thinks would help.
    - when: {proposal_pending: true}
      text: >-
        There is a plan on offer, but do you know why the problem happens? Before you agree, ask
        Carys to take you through a time when it did.
    - when: {after: [surface_idea]}
      text: >-
        That idea came before you knew why the problem happens. Put it to one side and ask what
        actually goes on at those times.
    - when: {after: [pattern]}
      text: >-
        Carys has told you when it happens, but not why. Pick up that detail: ask what is different
        then, or ask to be taken through it step by step.
    - when: {does: [closed]}
      text: >-
        A yes-or-no question gets a short answer. Ask one that invites Carys to describe what has
        been happening.
    - text: >-
        The concern is on the table. Ask one open question about what has been happening, and leave
        the answer to Carys.

reflection:
  - when: {after: [cause]}
    text: >-
      Carys told you that she misses the handover to keep the trampolines safe. What did you say
      that made it possible for her to tell you? What would have gone on happening if you had let it
      go out of respect for her? Write the opening sentence for a concern that you have been putting
      off, leaving out real names.
  - when: {after: [pattern]}
    text: >-
      Carys told you that it happens on Tuesdays and Thursdays, but you did not hear why. Look at
      what you said next. What open question could you have asked about those days, and what made it
      hard to ask and wait?
  - when: {concern_named: true}
    text: >-
      You raised the handovers with Carys, but did not hear her side. Look at what you said as you
      raised them, and just afterwards. How much room did it leave her? Write the one open question
      that you would ask next time.
  - text: >-
      Carys left without knowing that the late team have complained. What were you hoping to avoid,
      and what does her not knowing cost her and them? Write one plain sentence that would have told
      her.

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
      Carys reveals until the cause is clear.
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
      Asks what Carys thinks would help once the cause is known, so that the idea tackles the real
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
      Confirms a specific step and time that Carys proposed and that tackles the cause, and arranges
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
