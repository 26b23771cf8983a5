kind: scenario
format: conversation
id: wrong-parcels
title: The wrong parcels
summary: >-
  Parcels from a reliable packer's bench are reaching the wrong customers. Find out why before you
  decide what to do about it.
variants: [late-rooms]

briefing:
  audience: For you if you tend to see the answer quickly and say it before you have asked.
  role: You lead the packing team at Larch & Loom, an online homeware shop.
  situation: >-
    In the past month, six customers have opened a parcel and found somebody else's order. All six
    came from Nadia's bench. She has packed here for three years with hardly a mistake. You have
    noticed that she now works with her earphones in, and your own manager wants this sorted today.
    Nadia knows what the meeting is about.
  objective: >-
    Find out what is happening before you offer a view. Ask at least two open questions, without
    leading. Draw out Nadia's own idea, then agree a step and a day to review it.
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
  Talk to Nadia as you would at work, one question at a time. If you are stuck, ask for a hint: it
  costs no turn, and the debrief notes that you had it. The conversation ends when you agree to a
  plan, run out of turns or choose to end it.

translations:  # Model-translated, and not checked by a native speaker.
  es:
    briefing:
      audience: Para ti si sueles ver la respuesta enseguida y decirla antes de preguntar.
      role: >-
        Diriges el equipo de embalaje de Larch & Loom, una tienda en línea de artículos para el
        hogar.
      situation: >-
        En el último mes, seis clientes han abierto un paquete y han encontrado el pedido de otra
        persona. Los seis salieron de la mesa de Nadia. Lleva tres años embalando aquí sin apenas un
        error. Has notado que ahora trabaja con los auriculares puestos, y tu responsable quiere que
        esto se resuelva hoy. Nadia sabe de qué trata la reunión.
      objective: >-
        Averigua qué ocurre antes de dar tu opinión. Haz al menos dos preguntas abiertas, sin
        sugerir la respuesta. Consigue que Nadia proponga su propia idea y acuerda con ella un paso
        y un día para revisarlo. Aceptar un plan termina la conversación, así que indica el día
        antes de aceptarlo o al hacerlo. La conversación es en inglés.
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
      Habla con Nadia en inglés, como lo harías en el trabajo, con una sola pregunta cada vez. Si no
      sabes cómo seguir, pide una pista: no gasta ningún turno, y el análisis final indica que la
      usaste. La conversación termina cuando aceptas un plan, se acaban los turnos o decides
      terminarla.
  fr:
    briefing:
      audience: Pour vous si vous voyez vite la réponse et la donnez avant d'avoir posé la question.
      role: >-
        Vous dirigez l'équipe d'emballage de Larch & Loom, une boutique en ligne d'articles pour la
        maison.
      situation: >-
        Le mois dernier, six clients ont ouvert un colis et y ont trouvé la commande de quelqu'un
        d'autre. Les six venaient du poste de Nadia. Elle travaille ici depuis trois ans, presque
        sans erreur. Vous avez remarqué qu'elle porte désormais des écouteurs, et votre responsable
        veut que ce soit réglé aujourd'hui. Nadia connaît l'objet de l'entretien.
      objective: >-
        Découvrez ce qui se passe avant de donner votre avis. Posez au moins deux questions
        ouvertes, sans orienter la réponse. Amenez Nadia à proposer sa propre idée, puis convenez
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
      Parlez à Nadia en anglais, comme vous le feriez au travail, une question à la fois. Si vous ne
      savez pas comment continuer, demandez un indice : il ne coûte aucun tour, et le bilan indique
      que vous l'avez utilisé. La conversation se termine quand vous acceptez un plan, quand il ne
      reste plus de tours ou quand vous y mettez fin.

scene: {icon: 📦, caption: A quiet corner of the packing floor, background: amber}
character:
  name: Nadia
  role: Packer
  manner: >-
    Direct, dry and proud of her work. She speaks in short sentences and expects to be blamed. She
    goes quiet when talked at, and is precise and practical once she feels listened to.
  voice: {pitch: 1.05, rate: 1.05}
opening: This is about the parcels, isn't it? Go on, then. I've got a full trolley waiting.
guard: 2

topics:
  - id: goal
    description: What Nadia wants from this conversation, or what a good result would be.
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
      Nadia's general view of how things are going, with no particular detail asked about.
    examples:
      - How have things been going?
      - What's your side of it?
      - How do you see it?
      - What's your take?
      - How has work been lately?
      - What do you make of that?
      - What would you like to say about it?
      - How are you finding the packing at the moment?
      - What's been going on?
  - id: difference
    description: What sets the times when it goes wrong apart from the times when it does not.
    examples:
      - What's different about those?
      - What do they have in common?
      - Why those in particular?
      - What do you mean by that?
      - How so?
      - What's different about those orders?
      - How do those orders compare with the normal ones?
      - What's special about gift orders?
      - In what way are those orders not like the rest?
  - id: walk_through
    description: What actually happens, step by step, or more detail on something just mentioned.
    examples:
      - Talk me through it.
      - Tell me more about that.
      - What happens then?
      - Go on, give me an example.
      - Walk me through packing one of those orders.
      - What happens when one of those orders comes in?
      - How does the process work for those orders?
      - Describe what you do at the bench, step by step.
      - Tell me more about how gift orders go through.
  - id: obstacles
    description: What makes it difficult, gets in the way or makes it go wrong.
    examples:
      - What gets in the way?
      - Why do you think that is?
      - What's causing it?
      - Where does it go wrong?
      - What makes that difficult?
      - What's the problem with those orders?
      - Why do the parcels get mixed up?
      - Why would gift orders lead to mistakes?
      - What makes those orders harder to pack?
      - How does a parcel end up with the wrong customer?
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
    description: How it has been for Nadia, and how it affects other people.
    examples:
      - How do you feel about it?
      - How has that been for you?
      - How is it affecting you?
      - What's that like for you?
      - How are you coping with it?
      - What impact is it having?
      - How did you feel when the complaints came in?
      - What effect does it have on the team?

# A turn releases the first untold fact whose rule holds, so the order matters.
facts:
  - id: goal
    role: background
    text: Nadia wants the mistakes to stop, and to be trusted with her work again.
    say: >-
      What I'd like? No more of them coming back, and my good name with it. I've been turning it
      over for weeks, and so far nobody's asked me what I've noticed.
    giveaways: [good name]
    must_say:
      - [name, trusted, trust, reputation]
    when:
      does: [valid_open]
      without: [ask_options, way_forward, check_in]
      about: [goal]
      unless: [pattern]
  - id: pattern
    role: pattern
    cue: {icon: 🎁, text: Always with a gift order on the bench}
    text: Every mix-up happened when a gift order was on the bench.
    say: >-
      I looked all six up, because it's been bothering me. Every time, there was a gift order on my
      bench. Not once on an ordinary run. Gift orders don't go through quite like the rest.
    giveaways: [gift, gifts]
    must_say:
      - [gift, gifts]
    when: {does: [valid_open], without: [ask_options, way_forward, check_in]}
  - id: cause
    role: cause
    cue: {icon: 🏷️, text: The labels come out in the wrong order}
    text: >-
      On a gift order, the system holds the address label until the message card has printed. The
      next order's label can come out first, when both boxes are already sealed and look alike.
    say: >-
      On a gift order, the system won't print the address label until it's done the message card.
      That takes a minute, so I seal the box and pack the next. Sometimes the next one's label comes
      out first. Two plain boxes, two labels the wrong way round, and nothing to tell me.
    giveaways:
      [label, labels, printer, print, prints, printed, printing, message card, message cards,
       wrong way round]
    must_say:
      - [label, labels]
      - [first, before, late, later, wrong way round, wrong order, out of order]
    when:
      does: [valid_open]
      without: [interpretation, instruction]
      about: [difference, walk_through, obstacles]
      after: [pattern]
      max_guard: 1
  - id: background
    role: background
    text: >-
      It began with a software update five weeks ago. Nadia mentioned the delay to a relief
      supervisor, who told her to keep her numbers up.
    say: >-
      It started with the software update, five weeks back. I told the relief supervisor the labels
      were lagging, and got told to keep my numbers up. So I stopped mentioning it. I've been going
      home feeling sick about it, if you want to know.
    giveaways: [software update, relief supervisor]
    must_say:
      - [update]
      - [supervisor]
    when:
      does: [valid_open, closed]
      without: [leading, self_answer, instruction, ask_options, way_forward, check_in]
      about: [history, effect]
      after: [cause]
  - id: own_idea
    role: idea
    text: >-
      Nadia's idea is to write the customer's surname on each box before sealing it, match the label
      to that, and report the delay to IT.
    say: >-
      If I write the customer's surname on each box before I seal it, I can match the label to the
      box, whichever comes out first. Two seconds with a marker. And IT ought to hear about the
      delay, because it'll catch whoever's on that bench.
    giveaways: [surname, surnames, marker]
    must_say:
      - [surname, surnames, name, names]
      - [box, boxes]
    when:
      does: [ask_options, way_forward]
      without: [leading, self_answer, instruction]
      after: [cause]
  - id: surface_idea
    role: idea
    text: >-
      Asked for ideas before the cause was known, Nadia offered to check every box against its order
      twice.
    say: >-
      I could check every box against its order twice before I seal it, I suppose. That's what
      people usually want to hear.
    must_say:
      - [check, checking]
      - [twice, double]
    when:
      does: [ask_options, way_forward]
      without: [leading, self_answer, instruction]
      unless: [cause]
  - id: own_plan
    role: proposal
    text: >-
      Nadia proposed to mark each box with the surname from tomorrow's first order, and to send IT
      the six order numbers by noon tomorrow.
    say: >-
      Here's what I'll do. Surnames on the boxes from my first order tomorrow, and I'll send IT the
      six order numbers by noon. If you're happy with that, I'd want a day fixed for us to see
      whether it's worked.
    must_say:
      - [surname, surnames, name, names]
      - [tomorrow]
    when:
      does: [way_forward, ask_options, check_in]
      without: [leading, instruction]
      after: [own_idea]
  - id: surface_plan
    role: proposal
    text: Nadia proposed to check every box against its order twice, starting tomorrow morning.
    say: >-
      Right. I'll check every box against its order twice, starting tomorrow morning. It'll slow me
      down, but you'll be able to say something's been done. Is that what we're doing?
    must_say:
      - [check, checking]
      - [tomorrow]
    when:
      does: [way_forward, ask_options, check_in]
      without: [leading, instruction]
      after: [surface_idea]
      unless: [cause]
  - id: managers_plan
    role: proposal
    text: Nadia offered to follow your instruction on every parcel, starting tomorrow morning.
    say: Fine. I'll do it your way, on every parcel, from tomorrow morning. Is that settled, then?
    must_say:
      - [your way, as you say, what you said]
      - [tomorrow]
    when: {does: [instruction], unless: [cause]}

# For turns that earn no fact, from the specific to the general. None confirms or denies a guess.
replies:
  - when: {min_guard: 3}
    say:
      - Right. Sounds like you've got it all worked out.
      - If you say so.
      - I don't see much point in me talking.
      - Can I get back to my bench now?
  - when: {does: [instruction], after: [cause], unless: [own_plan]}
    say:
      - >-
        I can, if that's an order. I'm the one at the bench, though. You could ask how I'd go about
        it.
      - You were listening a minute ago. I'd like some say in how we fix it.
  - when: {does: [instruction], unless: [cause]}
    say:
      - I heard you. You're the boss.
      - You can tell me to, and I will. I can't promise it'll stop them coming back.
      - More instructions. Right.
  - when: {does: [leading, interpretation, self_answer], after: [cause]}
    say:
      - I can only tell you what I see at the bench.
      - Maybe. I'd rather stick to what I've told you and work from there.
  - when: {does: [leading, interpretation, self_answer]}
    say:
      - Is that a question, or have you already decided?
      - You can think that if you like.
      - I'm not going to argue with you.
      - That's your theory. I notice you haven't asked for mine.
  - when: {does: [over_softens], unless: [cause]}
    say:
      - You don't have to wrap it up. I know it's the parcels.
      - If it was nothing, I wouldn't be sitting here. Just ask me.
  - when:
      does: [valid_open]
      about: [difference, walk_through, obstacles]
      after: [pattern]
      unless: [cause]
      min_guard: 2
    say:
      - >-
        I could tell you. A minute ago it sounded as if you'd made your mind up, though. Do you
        really want to know?
      - I'm not sure it won't just get used against me. Ask me again if you mean it.
  - when: {does: [check_in], after: [cause], unless: [own_idea]}
    say:
      - We can. We'd want to change something first, though, or there'll be nothing to look at.
      - Fine by me. Do you want to hear what I'd do in the meantime?
  - when: {does: [check_in], proposal_pending: true}
    say:
      - That's fine, I'll make time for it. So is it a yes to the plan?
      - Any day that suits you. I just need to know we're going ahead.
  - when: {does: [check_in]}
    say:
      - To look at what? We haven't decided anything.
      - If you like. I don't know what'll be different by then.
  - when: {after: [own_plan], max_guard: 2}
    say:
      - >-
        I've said what I'll do and when. If it's a yes, say so, and tell me when you want to look at
        it.
      - I think it'll work, and I can manage it myself. Are we agreed?
      - It just needs your go-ahead.
  - when: {does: [ask_options, way_forward], unless: [cause], proposal_pending: true}
    say:
      - I've said what I'll do. Whether it helps is another matter.
      - >-
        That's all I've got, going on what we've talked about. We haven't really been into what
        happens.
  - when: {does: [names_concern], unless: [pattern]}
    say:
      - I know. Six of them, all from my bench. I've not enjoyed it either.
      - I'm not disputing that they went wrong. I'm waiting to see if you want my side.
  - when: {does: [valid_open], about: [goal], unless: [own_idea]}
    say:
      - Same as you. Every parcel at the right door, and no more meetings like this.
      - To get to the bottom of it, and not just be told to try harder.
  - when: {does: [valid_open], about: [effect], after: [pattern], unless: [cause]}
    say:
      - >-
        It's rotten. Somebody's waiting for a parcel and gets a stranger's. I tense up now whenever
        a gift order comes through.
      - >-
        I don't like being the one who gets things wrong. That's why I went looking, and found the
        gift orders.
  - when: {does: [valid_open, closed], about: [history], after: [pattern], unless: [cause]}
    say:
      - >-
        I'd have to think about dates. It'd make more sense if you knew how a gift order goes
        through.
      - I'll come to that. You'd need to hear what happens with the gift orders first.
  - when: {does: [valid_open], after: [pattern], unless: [cause]}
    say:
      - >-
        I keep coming back to the gift orders. Nobody's ever asked me how one actually goes through.
      - >-
        I don't know about that. What I do know is that gift orders aren't like the others to pack.
      - I could take you through a gift order, start to finish, if you asked.
  - when: {does: [valid_open], after: [cause], unless: [own_idea]}
    say:
      - >-
        That's the whole of it, really: the labels don't always come in the order I packed. I've had
        a thought about what might help.
      - I can't add much to that. I'd rather talk about what we do about it.
  - when: {does: [acknowledge], after: [own_idea], unless: [own_plan]}
    say:
      - Thanks. It's only small, but I think it would do it. I'd just need to settle when I start.
      - That's it. Ask me when, and I'll give you a day.
  - when: {does: [acknowledge], after: [cause], unless: [own_idea]}
    say:
      - >-
        That's it exactly. It's a relief to say it, to be honest. I've had a thought or two about
        fixing it.
      - >-
        Thank you. I thought I'd be told it was an excuse. I don't think it would be hard to put
        right.
  - when: {does: [acknowledge], after: [pattern], unless: [cause]}
    say:
      - Thanks for hearing me out. It's the gift orders I'd be asking about, if I were you.
      - All right. There's more to those gift orders, if you want it.
      - I appreciate that. It took me a while to spot the gift orders myself.
  - when: {does: [acknowledge], unless: [pattern]}
    say:
      - All right. Thanks. I came in expecting a telling-off. What do you want to know?
      - That's fair. Ask away, then.
      - Okay. I do want it sorted, you know.
  - when: {does: [closed], after: [cause], unless: [own_idea]}
    say:
      - I couldn't swear to anything beyond what I've told you. I do know what I'd try, though.
      - I only know how it goes on my bench. It's fixable, I think.
  - when: {does: [closed], unless: [cause]}
    say:
      - I can't give you that in a word.
      - Hard to say, put like that. You'd get more out of me if you let me explain.
      - We could be here all day with me answering those one at a time.
  - when: {after: [own_idea], unless: [own_plan], max_guard: 2}
    say:
      - That's the idea I'd back, anyway. Do you want to pin down when?
      - I'm ready to try it. Do you want to ask me what I'll do first?
  - when: {after: [cause], unless: [own_idea], max_guard: 2}
    say:
      - So now you know about the labels. What happens next?
      - I have thought about how to stop it, if you're interested.
  - when: {after: [pattern], unless: [cause], max_guard: 2}
    say:
      - Like I said, it's when there's a gift order.
      - I don't think the gift orders are a coincidence.
  - when: {unless: [pattern], max_guard: 2}
    say:
      - I'd sooner get on with it, if that's all right. What do you want to know?
      - I've been thinking about those parcels too, you know.
      - Well, I'm here. Ask me.
  - say:
      - I'm not sure what you're asking.
      - Go on.
      - What do you want from me, exactly?
      - I'm listening.

endings:
  agreed:
    say: >-
      Good. I'll find a marker. And thanks for asking. I was sure I'd be leaving here with a
      warning.
    text: >-
      You found that gift orders put the labels out of sequence, which no amount of concentration
      would have fixed. Nadia left with a plan of her own that tackles it.
  agreed_without_cause:
    say: Right. I'll do that, then. We'll see if it makes any difference.
    text: >-
      You have an agreement, but the plan was made without knowing why the parcels go astray. Nadia
      will do as agreed, and the mix-ups are likely to continue.
  unconfirmed:
    say: So am I doing it or not? I'll carry on as I am until I hear.
    text: >-
      Nadia offered a step and a time, but you never said yes to it. She went back to her bench
      unsure whether anything had been decided.
  closed:
    say: That's it? All right. I'll get back to my trolley.
    text: >-
      The conversation ended without a plan. Tomorrow's parcels will be packed just as today's were.
  out_of_turns:
    say: Sorry, I've got to go. The van's due and I'm behind.
    text: >-
      Time ran out before there was a plan. Look for the turns that told you something new, and for
      those that did not.

support:
  automatic: false
  hints:
    - when: {min_guard: 3}
      text: >-
        Nadia has stopped talking. Repair things first: say that you jumped ahead and that you want
        to hear how it looks from the other side.
    - when: {does: [self_answer]}
      text: You answered your own question. Ask it again, stop at the question mark and wait.
    - when: {does: [leading, interpretation], unless: [cause]}
      text: >-
        That put your explanation in Nadia's mouth. Take the guess out, and ask a question that
        starts with what or how.
    - when: {after: [own_plan], does: [check_in]}
      text: You have a step and a follow-up. Say plainly that you agree to the plan.
    - when: {after: [own_plan]}
      text: >-
        Nadia has offered a step and a time. Agreeing ends the conversation, so if you have not yet
        fixed a day to review it, do that in the same message as your yes.
    - when: {after: [own_idea]}
      text: An idea is not yet a plan. Ask what Nadia will do first, and when.
    - when: {after: [cause]}
      text: >-
        Now you know what is going on. Resist fixing it yourself: say back what you heard, and ask
        what Nadia thinks would help.
    - when: {proposal_pending: true}
      text: >-
        There is a plan on offer, but do you know why the problem happens? Before you agree, ask
        Nadia to take you through a time when it did.
    - when: {after: [surface_idea]}
      text: >-
        That idea came before you knew why the problem happens. Put it to one side and ask what
        actually goes on at those times.
    - when: {after: [pattern]}
      text: >-
        Nadia has told you when it happens, but not why. Pick up that detail: ask what is different
        then, or ask to be taken through it step by step.
    - when: {does: [closed]}
      text: >-
        A yes-or-no question gets a short answer. Ask one that invites Nadia to describe what has
        been happening.
    - text: >-
        You know the result, but not how it comes about. Ask Nadia an open question about what has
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
      Asks what Nadia thinks would help once the cause is known, so that the idea tackles the real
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
      Confirms a specific step and time that Nadia proposed and that tackles the cause, and arranges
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
