kind: scenario
format: conversation
id: late-rooms
title: The late rooms
summary: >-
  Hotel guests keep waiting for rooms that an experienced attendant should have finished. Find out
  why before you decide what to do about it.
variants: [wrong-parcels]

briefing:
  audience: For you if you tend to see the answer quickly and say it before you have asked.
  role: You are the head of housekeeping at the Marlpit Hotel.
  situation: >-
    Check-in is at three. Seven times in the past month, guests have been kept waiting in the lobby
    for one of Owen's rooms. He has been here five years and his rooms always pass inspection. You
    know that he is a perfectionist who likes a chat with the guests, and the front desk has run out
    of patience. Owen knows what the meeting is about.
  objective: >-
    Find out what is happening before you offer a view. Ask at least two open questions, without
    leading. Draw out Owen's own idea, then agree a step and a day to review it.
    Saying yes to a plan ends the conversation, so name the day before or as you say it.
  method:
    title: The GROW model
    text: >-
      GROW gives a coaching conversation four stages. You ask, and the other person does most of the
      thinking. Most of the work is in Reality: a fix chosen before then is only a guess.
    steps:
      - name: Goal
        text: Be clear what the conversation is about and what a good result would be.
      - name: Reality
        text: Ask open questions about what actually happens, and follow up on the answers.
      - name: Options
        text: Ask for their ideas before you offer yours.
      - name: Way forward
        text: Ask what they will do and when, fix a day to review it, and say that you agree.
    open: false
help: >-
  Talk to Owen as you would at work, one question at a time. If you are stuck, ask for a hint: it
  costs no turn, and the debrief notes that you had it. The conversation ends when you agree to a
  plan, run out of turns or choose to end it.

translations:  # Model-translated, and not checked by a native speaker.
  es:
    briefing:
      audience: Para ti si sueles ver la respuesta enseguida y decirla antes de preguntar.
      role: Diriges el departamento de pisos del Hotel Marlpit.
      situation: >-
        La entrada es a las tres. En el último mes, ha habido huéspedes esperando en el vestíbulo
        por una habitación de Owen en siete ocasiones. Lleva aquí cinco años y sus habitaciones
        siempre superan la inspección. Sabes que es perfeccionista y que le gusta charlar con los
        huéspedes, y en recepción han perdido la paciencia. Owen sabe de qué trata la reunión.
      objective: >-
        Averigua qué ocurre antes de dar tu opinión. Haz al menos dos preguntas abiertas, sin
        sugerir la respuesta. Consigue que Owen proponga su propia idea y acuerda con él un paso y
        un día para revisarlo. Aceptar un plan termina la conversación, así que indica el día antes
        de aceptarlo o al hacerlo. La conversación es en inglés.
      method:
        title: El modelo GROW
        text: >-
          GROW divide una conversación de coaching en cuatro etapas. Tú preguntas y la otra persona
          es quien más reflexiona. Casi todo el trabajo está en la Realidad: una solución elegida
          antes es solo una suposición.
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
        open: false
    help: >-
      Habla con Owen en inglés, como lo harías en el trabajo, con una sola pregunta cada vez. Si no
      sabes cómo seguir, pide una pista: no gasta ningún turno, y el análisis final indica que la
      usaste. La conversación termina cuando aceptas un plan, se acaban los turnos o decides
      terminarla.
  fr:
    briefing:
      audience: Pour vous si vous voyez vite la réponse et la donnez avant d'avoir posé la question.
      role: Vous dirigez le service d'étage de l'hôtel Marlpit.
      situation: >-
        Les arrivées commencent à quinze heures. Sept fois le mois dernier, des clients ont dû
        attendre dans le hall une des chambres d'Owen. Il est là depuis cinq ans et ses chambres
        passent toujours le contrôle. Vous le savez perfectionniste et enclin à bavarder avec les
        clients, et la réception est à bout de patience. Owen connaît l'objet de l'entretien.
      objective: >-
        Découvrez ce qui se passe avant de donner votre avis. Posez au moins deux questions
        ouvertes, sans orienter la réponse. Amenez Owen à proposer sa propre idée, puis convenez
        d'une action et d'un jour pour faire le point. Accepter un plan met fin à la conversation :
        indiquez donc le jour avant de l'accepter, ou en même temps. La conversation se déroule en
        anglais.
      method:
        title: Le modèle GROW
        text: >-
          GROW organise un entretien de coaching en quatre étapes. Vous posez les questions, et
          c'est surtout l'autre personne qui réfléchit. L'essentiel se joue à l'étape Réalité : une
          solution choisie plus tôt n'est qu'une supposition.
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
        open: false
    help: >-
      Parlez à Owen en anglais, comme vous le feriez au travail, une question à la fois. Si vous ne
      savez pas comment continuer, demandez un indice : il ne coûte aucun tour, et le bilan indique
      que vous l'avez utilisé. La conversation se termine quand vous acceptez un plan, quand il ne
      reste plus de tours ou quand vous y mettez fin.

scene: {icon: 🛎️, caption: The housekeeping office at the Marlpit Hotel, background: blue}
character:
  name: Owen
  role: Room attendant
  manner: >-
    Courteous, unhurried and easily stung. He dislikes making excuses or complaining about
    colleagues. He turns stiffly polite when talked at, and explains things carefully once he feels
    believed.
  voice: {pitch: 0.85, rate: 0.92}
opening: You wanted to see me. I gather the front desk has been on to you about my rooms.
guard: 2

topics:
  - id: goal
    description: What Owen wants from this conversation, or what a good result would be.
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
      Owen's general view of how things are going, with no particular detail asked about.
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
      - What's different about those rooms?
      - How does that part of the hotel compare with the rest?
      - What's special about the annexe?
      - How is it different over there?
      - In what way are those rooms not like the others?
  - id: walk_through
    description: What actually happens, step by step, or more detail on something just mentioned.
    examples:
      - Talk me through it.
      - Tell me more about that.
      - What happens then?
      - Go on, give me an example.
      - Walk me through doing one of those rooms.
      - What happens after you finish a room over there?
      - How does the process work for those rooms?
      - Describe your afternoon, step by step.
      - Tell me about working in the annexe.
      - What happens in the annexe?
  - id: obstacles
    description: What makes it difficult, gets in the way or makes it go wrong.
    examples:
      - What gets in the way?
      - Why do you think that is?
      - What's causing it?
      - Where does it go wrong?
      - What makes that difficult?
      - What's the problem with those rooms?
      - Why do those rooms end up late?
      - What holds things up over there?
      - Why is it always the annexe?
      - How do guests end up waiting for a room?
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
    description: How it has been for Owen, and how it affects other people.
    examples:
      - How do you feel about it?
      - How has that been for you?
      - How is it affecting you?
      - What's that like for you?
      - How are you coping with it?
      - What impact is it having?
      - How did you feel when you heard that guests had waited?
      - What effect does it have on the team?

# A turn releases the first untold fact whose rule holds, so the order matters.
facts:
  - id: goal
    role: background
    text: Owen wants no guest to be kept waiting, and to stop being thought of as slow.
    say: >-
      I'd like no guest left sitting on a suitcase. And I'd like to stop being known as the
      slowcoach, if I'm truthful. I've been paying attention to when it happens, should you want to
      ask.
    giveaways: [slowcoach]
    must_say:
      - [slowcoach, slow]
    when:
      does: [valid_open]
      without: [ask_options, way_forward, check_in]
      about: [goal]
      unless: [pattern]
  - id: pattern
    role: pattern
    cue: {icon: 🏨, text: Every late room was in the annexe}
    text: All seven late rooms were in the annexe. None was in the main building.
    say: >-
      I've kept a note, as it happens. All seven were in the annexe, across the courtyard. Never one
      in the main building, and I clean them just the same. It's when I've finished a room that
      things go differently over there.
    giveaways: [annexe, annex, courtyard]
    must_say:
      - [annexe, annex]
    when: {does: [valid_open], without: [ask_options, way_forward, check_in]}
  - id: cause
    role: cause
    cue: {icon: 📵, text: The handset has no signal there}
    text: >-
      The rooms are clean in time. Owen's handset has no signal in the annexe, so although it shows
      a tick, the front desk hears nothing until he returns to the main building.
    say: >-
      The rooms are done by two. I mark each one ready on the handset and it shows me a tick. But
      there's no signal in the annexe, so nothing goes until I'm back in the main building, and that
      can be half past three. I only realised when six went off at once in my pocket.
    giveaways: [handset, handsets, signal, wifi, wi-fi, tick, ticks, offline]
    must_say:
      - [signal, wifi, wi-fi, connection]
      - [until, till]
    when:
      does: [valid_open]
      without: [interpretation, instruction]
      about: [difference, walk_through, obstacles]
      after: [pattern]
      max_guard: 1
  - id: background
    role: background
    text: >-
      The trouble began when handsets replaced paper sheets last month. Owen kept quiet because he
      feared that he would seem unable to cope with the technology.
    say: >-
      It's been since the handsets replaced the paper sheets last month. I haven't told a soul. I
      needed showing twice at the training, and I thought you'd decide I couldn't cope with the
      technology. It's been weighing on me, rather.
    giveaways: [paper sheets, technology]
    must_say:
      - [paper, sheets]
      - [cope, manage, technology]
    when:
      does: [valid_open, closed]
      without: [leading, self_answer, instruction, ask_options, way_forward, check_in]
      about: [history, effect]
      after: [cause]
  - id: own_idea
    role: idea
    text: >-
      Owen's idea is to ring the front desk from each annexe room as he finishes it, and to ask
      maintenance for a signal booster.
    say: >-
      Every room has a telephone by the bed. I could ring the desk as I finish each one, and they
      could release it there and then. Ten seconds. And maintenance might put a booster in, or it'll
      be the same for whoever has the annexe on my days off.
    giveaways: [telephone, telephones, booster, boosters, ring the desk]
    must_say:
      - [ring, call, phone, telephone]
      - [desk, reception]
    when:
      does: [ask_options, way_forward]
      without: [leading, self_answer, instruction]
      after: [cause]
  - id: surface_idea
    role: idea
    text: Asked for ideas before the cause was known, Owen offered to cut his lunch break short.
    say: >-
      I could cut my lunch break down to ten minutes, I suppose. That would show willing, at least.
    must_say:
      - [lunch, break]
    when:
      does: [ask_options, way_forward]
      without: [leading, self_answer, instruction]
      unless: [cause]
  - id: own_plan
    role: proposal
    text: >-
      Owen proposed to ring the front desk from every annexe room from tomorrow's shift, and to put
      in a request for a booster before going home today.
    say: >-
      From tomorrow's shift I'll ring the desk from every annexe room as I finish it, and I'll put
      in for the booster before I go home today. If that suits you, I'd be glad of a day for us to
      see how it's gone.
    must_say:
      - [ring, call, phone, telephone]
      - [tomorrow, tomorrow's]
    when:
      does: [way_forward, ask_options, check_in]
      without: [leading, instruction]
      after: [own_idea]
  - id: surface_plan
    role: proposal
    text: Owen proposed to take only ten minutes for lunch, starting tomorrow.
    say: >-
      Very well. Ten minutes for lunch, starting tomorrow, and straight back to the trolley. I can't
      say the desk will notice. Shall we call that agreed?
    must_say:
      - [lunch, break]
      - [tomorrow]
    when:
      does: [way_forward, ask_options, check_in]
      without: [leading, instruction]
      after: [surface_idea]
      unless: [cause]
  - id: managers_plan
    role: proposal
    text: Owen offered to follow your instruction in every room, starting tomorrow morning.
    say: >-
      As you wish. I'll do it your way, in every room, from tomorrow morning. Is that what you'd
      like?
    must_say:
      - [your way, as you say, what you said]
      - [tomorrow]
    when: {does: [instruction], unless: [cause]}

# For turns that earn no fact, from the specific to the general. None confirms or denies a guess.
replies:
  - when: {min_guard: 3}
    say:
      - I'm sure you know best.
      - I've nothing to add, thank you.
      - You seem to have the picture already.
      - Will that be all?
  - when: {does: [instruction], after: [cause], unless: [own_plan]}
    say:
      - >-
        I will if you tell me to. I had hoped you might ask what I'd do, seeing as I'm the one over
        there.
      - That's your decision, of course. I'd have liked a say in it.
  - when: {does: [instruction], unless: [cause]}
    say:
      - Understood.
      - I'll do as I'm asked. I always have. Whether it helps is another question.
      - If those are my instructions.
  - when: {does: [leading, interpretation, self_answer], after: [cause]}
    say:
      - I couldn't speak to that. I only know what happens on my own round.
      - Perhaps. I'd sooner keep to what I've seen for myself.
  - when: {does: [leading, interpretation, self_answer]}
    say:
      - I can see how it might look from the office.
      - You're entitled to your view.
      - It sounds as though you've answered that for me.
      - I shan't argue. I did think I might be asked, though.
  - when: {does: [over_softens], unless: [cause]}
    say:
      - That's kind, but guests were kept waiting. I'd sooner we talked about it properly.
      - There's no need to spare me. Ask whatever you need to.
  - when:
      does: [valid_open]
      about: [difference, walk_through, obstacles]
      after: [pattern]
      unless: [cause]
      min_guard: 2
    say:
      - >-
        I'd tell you, only I'm not sure I'd be believed, after what you said just now. Do you really
        want to hear it?
      - It would only sound like an excuse. If you do want to know, ask me again and I'll try.
  - when: {does: [check_in], after: [cause], unless: [own_idea]}
    say:
      - Gladly. We'd need to do something differently first, or I'll have the same story to tell.
      - By all means. Would you like to hear what I'd try in the meantime?
  - when: {does: [check_in], proposal_pending: true}
    say:
      - That suits me. I'll bring my notes. Do I take it the plan's agreed?
      - Whenever you're free. And is it a yes to what I said I'd do?
  - when: {does: [check_in]}
    say:
      - Certainly, though I'm not sure what we'd be reviewing.
      - If you wish. We haven't settled on anything to change.
  - when: {after: [own_plan], max_guard: 2}
    say:
      - >-
        I'm happy to stand by what I said. If you agree, just tell me when you'd like to look at it.
      - I do think it will answer. Have I your go-ahead?
      - It only needs a yes from you.
  - when: {does: [ask_options, way_forward], unless: [cause], proposal_pending: true}
    say:
      - I've said what I'll do. I wouldn't pin too much hope on it.
      - That's the best I can offer as things stand. We've not gone into what actually happens.
  - when: {does: [names_concern], unless: [pattern]}
    say:
      - Yes. Seven times. I hate to think of them waiting.
      - I know, and I don't make light of it. I'd be glad of the chance to give my side.
  - when: {does: [valid_open], about: [goal], unless: [own_idea]}
    say:
      - Every guest straight up to their room at three. That's all I've ever wanted.
      - To have it properly understood, and then put right.
  - when: {does: [valid_open], about: [effect], after: [pattern], unless: [cause]}
    say:
      - >-
        It's mortifying. I've always prided myself on my rooms. My heart sinks now when I see the
        annexe on my list.
      - The desk gets the cross guests and I get the looks. And it's the annexe every time.
  - when: {does: [valid_open, closed], about: [history], after: [pattern], unless: [cause]}
    say:
      - I'll gladly come to that. It'll make more sense once you know what happens in the annexe.
      - >-
        I'd have to check my notes. The thing to understand first is what happens when I finish a
        room over there.
  - when: {does: [valid_open], after: [pattern], unless: [cause]}
    say:
      - >-
        I couldn't tell you. My mind keeps going back to the annexe, and what happens once a room's
        done.
      - >-
        I'm not sure about that. I could talk you through an afternoon in the annexe, if it would
        help.
      - Hard to say. No one has asked me what's different about the annexe.
  - when: {does: [valid_open], after: [cause], unless: [own_idea]}
    say:
      - >-
        That's really all there is to it. The rooms are ready and the desk doesn't know. I have had
        one thought about it.
      - I can't tell you much more than I have. Perhaps we could think about what's to be done.
  - when: {does: [acknowledge], after: [own_idea], unless: [own_plan]}
    say:
      - Thank you. It's nothing clever, but it should do. We'd only need to say when I start.
      - I'm glad you think so. Ask me when, and I'll name the day.
  - when: {does: [acknowledge], after: [cause], unless: [own_idea]}
    say:
      - >-
        That's just it. You've no idea how good it is to be believed. I do have a thought about
        putting it right.
      - Thank you. I'd been dreading saying it. I don't think it need be hard to fix.
  - when: {does: [acknowledge], after: [pattern], unless: [cause]}
    say:
      - Thank you for listening. There's more I could tell you about the annexe.
      - That's good of you. It was only when I wrote them down that I saw it was the annexe.
      - I appreciate it. The annexe is where I'd look, in your place.
  - when: {does: [acknowledge], unless: [pattern]}
    say:
      - Thank you. I'd rather braced myself. What would you like to know?
      - That's decent of you. Ask away.
      - Well, I want it put right as much as anyone.
  - when: {does: [closed], after: [cause], unless: [own_idea]}
    say:
      - I wouldn't like to swear to more than I've told you. I do know what I'd try.
      - I can only vouch for my own round. I think it can be put right, mind.
  - when: {does: [closed], unless: [cause]}
    say:
      - I couldn't do that justice in a word.
      - I wouldn't like to say, put that way. It needs a little explaining.
      - You might get further by letting me tell it in my own way.
  - when: {after: [own_idea], unless: [own_plan], max_guard: 2}
    say:
      - That's what I'd suggest, at any rate. Shall we talk about when?
      - I'm ready to try it. You need only ask what I'll do first.
  - when: {after: [cause], unless: [own_idea], max_guard: 2}
    say:
      - So there you have it. Where do we go from here?
      - I have given some thought to a remedy, if you'd care to hear it.
  - when: {after: [pattern], unless: [cause], max_guard: 2}
    say:
      - As I say, it's only ever the annexe.
      - Seven out of seven in the annexe. I don't think that's chance.
  - when: {unless: [pattern], max_guard: 2}
    say:
      - That's all right. What would you like to ask me?
      - I've been giving those rooms a good deal of thought myself.
      - I'm ready when you are.
  - say:
      - I'm not sure I follow.
      - Do go on.
      - What would you like from me?
      - I'm listening.

endings:
  agreed:
    say: Thank you. I'll let the desk know to expect me. I wish I'd spoken up sooner.
    text: >-
      You found that the rooms were ready all along and that the message was not getting through.
      Working faster would have changed nothing. Owen left with a plan of his own that tackles it.
  agreed_without_cause:
    say: Very good. I'll do as we've said, and we shall see.
    text: >-
      You have an agreement, but the plan was made without knowing why the rooms are late. Owen will
      keep his word, and guests are likely to go on waiting.
  unconfirmed:
    say: I'm not clear whether that was a yes. I'll carry on as usual until I'm told.
    text: >-
      Owen offered a step and a time, but you never said yes to it. He went back to work unsure
      whether anything had been decided.
  closed:
    say: Oh. Very well. I'll get back to my rooms, then.
    text: >-
      The conversation ended without a plan. Nothing will be different at three o'clock tomorrow.
  out_of_turns:
    say: Forgive me, I must get on. I've nine rooms still to do.
    text: >-
      Time ran out before there was a plan. Look for the turns that told you something new, and for
      those that did not.

support:
  automatic: false
  hints:
    - when: {min_guard: 3}
      text: >-
        Owen has stopped talking. Repair things first: say that you jumped ahead and that you want
        to hear how it looks from the other side.
    - when: {does: [self_answer]}
      text: You answered your own question. Ask it again, stop at the question mark and wait.
    - when: {does: [leading, interpretation], unless: [cause]}
      text: >-
        That put your explanation in Owen's mouth. Take the guess out, and ask a question that
        starts with what or how.
    - when: {after: [own_plan], does: [check_in]}
      text: You have a step and a follow-up. Say plainly that you agree to the plan.
    - when: {after: [own_plan]}
      text: >-
        Owen has offered a step and a time. Agreeing ends the conversation, so if you have not yet
        fixed a day to review it, do that in the same message as your yes.
    - when: {after: [own_idea]}
      text: An idea is not yet a plan. Ask what Owen will do first, and when.
    - when: {after: [cause]}
      text: >-
        Now you know what is going on. Resist fixing it yourself: say back what you heard, and ask
        what Owen thinks would help.
    - when: {proposal_pending: true}
      text: >-
        There is a plan on offer, but do you know why the problem happens? Before you agree, ask
        Owen to take you through a time when it did.
    - when: {after: [surface_idea]}
      text: >-
        That idea came before you knew why the problem happens. Put it to one side and ask what
        actually goes on at those times.
    - when: {after: [pattern]}
      text: >-
        Owen has told you when it happens, but not why. Pick up that detail: ask what is different
        then, or ask to be taken through it step by step.
    - when: {does: [closed]}
      text: >-
        A yes-or-no question gets a short answer. Ask one that invites Owen to describe what has
        been happening.
    - text: >-
        You know the result, but not how it comes about. Ask Owen an open question about what has
        been happening, and keep your own theory out of it.

criteria:
  - id: ask_first
    title: Finds out before telling
    description: >-
      Asks at least two open questions before giving any interpretation or instruction, and gets to
      the cause.
    demonstrated:
      needs:
        - turns: {does: [valid_open]}
          at_least: 2
          before: {does: [interpretation, instruction]}
        - turns: {reveals: [cause]}
          at_least: 1
      next_step: >-
        In your next real conversation, again ask two open questions before you say what you think.
    partial:
      needs:
        - turns: {does: [valid_open]}
          at_least: 2
      next_step: >-
        Hold back your own view, and keep asking about the last answer until you can explain how the
        problem comes about.
    next_step: >-
      Begin with two questions that start with what or how, and build the second on the answer to
      the first.
  - id: no_leading
    title: Asks without leading
    description: >-
      Asks at least two open questions, and none of the questions signals or supplies its own
      answer.
    demonstrated:
      needs:
        - turns: {does: [valid_open]}
          at_least: 2
        - turns: {does: [leading, self_answer]}
          at_most: 0
      next_step: Keep your questions this neutral even when you feel sure of the answer.
    partial:
      needs:
        - turns: {does: [valid_open]}
          at_least: 2
        - turns: {does: [leading, self_answer]}
          at_most: 1
      next_step: >-
        Find the question that carried your own guess, and reword it to start with what or how.
    next_step: >-
      Ask at least two open questions, and take any guess of your own out of each before you ask it.
    opportunity: {does: [open, closed, leading, self_answer]}
  - id: their_idea
    title: Draws out their own idea
    description: >-
      Asks what Owen thinks would help once the cause is known, so that the idea tackles the real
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
      Confirms a specific step and time that Owen proposed and that tackles the cause, and arranges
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
