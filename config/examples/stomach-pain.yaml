# Synthetic, and without clinical review. Have a clinician sign it off before it counts.
kind: scenario
format: station
id: stomach-pain
title: Stomach pain in general practice
summary: >-
  A decorator has come in for something to settle his stomach. Take a focused history, and find out
  whether it can wait.

briefing:
  audience: For students of medicine, nursing and pharmacy who are learning to take a history.
  role: You are a student on placement at a general practice.
  situation: >-
    Martin Okafor, 54, has booked a same-day appointment about stomach pain. Your supervisor has
    asked you to see him first. An examiner is in the room, and will give you examination findings
    if you ask for them.
  objective: >-
    Take a focused history in eight minutes. Find out what matters to him, ask for the findings that
    you need, and tell him what should happen next. Then choose End.
  profile: Mr Okafor is a self-employed decorator who seldom sees a doctor.
  context: The case is fictional and for practice. It is not clinical guidance.
  competency: Focused history taking
  objectives:
    - Describe the pain fully.
    - Screen for signs of serious illness.
    - Take a history of medicines and lifestyle.
    - Explore the patient's ideas, concerns and expectations.
  challenges:
    - He plays things down, and answers only what he is asked.
  tips:
    - Begin with an open question, then narrow down.
    - Ask about one or two things at a time.
  skills: [History taking, Recognising risk, Empathy]
help: >-
  Type what you would say to the patient. He answers at most two things at a time. For a finding,
  say what you would like to measure or examine, and the examiner reads it out. Choose End when you
  have finished. After eight minutes you have two more to close.

translations:
  es:
    briefing:
      audience: Para estudiantes de medicina, enfermería y farmacia que aprenden a hacer una anamnesis.
      role: Eres estudiante en prácticas en un centro de salud.
      situation: >-
        Martin Okafor, de 54 años, ha pedido cita para hoy por dolor de estómago. Tu tutora te ha
        pedido que lo veas primero. En la sala hay un examinador, que te dará los hallazgos de la
        exploración si se los pides. El paciente habla inglés.
      objective: >-
        Haz una anamnesis dirigida en ocho minutos. Averigua qué le importa, pide los hallazgos que
        necesites y explícale el siguiente paso. Después, termina la conversación.
      profile: El señor Okafor es pintor autónomo y casi nunca va al médico.
      context: El caso es ficticio y sirve para practicar. No es una guía clínica.
      competency: Anamnesis dirigida
      objectives:
        - Caracterizar el dolor por completo.
        - Buscar signos de enfermedad grave.
        - Preguntar por la medicación y los hábitos.
        - Explorar las ideas, preocupaciones y expectativas del paciente.
      challenges:
        - Quita importancia a lo que le pasa y solo responde a lo que se le pregunta.
      tips:
        - Empieza con una pregunta abierta y ve concretando.
        - Pregunta una o dos cosas cada vez.
      skills: [Anamnesis, Detección de riesgos, Empatía]
    help: >-
      Escribe, en inglés, lo que le dirías al paciente. Responde como mucho a dos cosas cada vez.
      Para obtener un hallazgo, di qué quieres medir o explorar y el examinador lo leerá. Termina la
      conversación cuando acabes. Pasados los ocho minutos tienes dos más para cerrar.
  fr:
    briefing:
      audience: Pour les étudiants en médecine, soins infirmiers et pharmacie qui apprennent l'anamnèse.
      role: Vous êtes en stage dans un cabinet de médecine générale.
      situation: >-
        Martin Okafor, 54 ans, a pris rendez-vous aujourd'hui pour des maux d'estomac. Votre maître
        de stage vous demande de le voir en premier. Un examinateur est présent et vous donnera les
        résultats de l'examen clinique si vous les demandez. Le patient parle anglais.
      objective: >-
        Menez une anamnèse ciblée en huit minutes. Découvrez ce qui compte pour lui, demandez les
        résultats dont vous avez besoin et expliquez-lui la suite. Terminez ensuite la conversation.
      profile: M. Okafor est peintre en bâtiment à son compte et consulte rarement.
      context: Ce cas est fictif et sert à s'entraîner. Ce n'est pas une recommandation clinique.
      competency: Anamnèse ciblée
      objectives:
        - Caractériser entièrement la douleur.
        - Rechercher les signes de gravité.
        - Recueillir les traitements et les habitudes de vie.
        - Explorer les idées, les inquiétudes et les attentes du patient.
      challenges:
        - Il minimise et ne répond qu'à ce qu'on lui demande.
      tips:
        - Commencez par une question ouverte, puis précisez.
        - Ne demandez qu'une ou deux choses à la fois.
      skills: [Anamnèse, Repérage des risques, Empathie]
    help: >-
      Écrivez, en anglais, ce que vous diriez au patient. Il répond à deux choses au plus à la fois.
      Pour obtenir un résultat, dites ce que vous voulez mesurer ou examiner, et l'examinateur le
      lira. Terminez la conversation quand vous avez fini. Après huit minutes, il vous en reste deux
      pour conclure.

scene: {icon: 🩺, caption: A consulting room in general practice, background: blue}
timing: {minutes: 8, mode: flexible, warning_minutes: 2, overtime_minutes: 2}

character:
  name: Martin Okafor
  role: Patient
  manner: Friendly, plain-spoken and a little embarrassed to be here. He uses no medical terms.
  voice: {pitch: 0.85}
opening: Morning. I hope I'm not wasting your time.
examiner:
  opening: This is Mr Okafor. Please take a focused history, and ask me for any findings you need.
  finished: Thank you. You have ended the consultation, and the station is over.
  time_up: Your time is up, and the station is over.
  out_of_turns: That was your last turn, and the station is over.
replies:
  question:
    - Sorry, I'm not sure what you mean. Could you ask it another way?
    - I couldn't really say. Is there another way to put it?
  statement: [Right., Okay., I see.]

facts:
  - id: introduction
    topic: The start of the consultation
    reveal: reaction
    reacts_to: The learner gives their own name or role.
    text: Nice to meet you. I'm happy to talk to a student.
    examples:
      - Hello, my name is Sam and I'm a medical student.
      - Good morning Mr Okafor, I'm one of the students here.
      - Hi, I'm Dr Patel.
      - I'm Jo, a student nurse working with the GP today.
      - Is it okay if I ask you some questions before the doctor sees you?
  - id: identity
    topic: His name and age
    text: Martin Okafor, and I'm fifty-four. Martin's fine.
    examples:
      - Can you confirm your name and age?
      - How old are you?
      - What should I call you?
  - id: complaint
    topic: Why he has come
    reveal: volunteered
    text: It's my stomach. I keep getting this pain, and it isn't going away.
    examples:
      - What brings you in today?
      - How can I help?
      - What seems to be the problem?
      - What can I do for you today?
      - How are you feeling?
      - Tell me what's been going on.
  - id: impact
    topic: More of his story, and how it affects his life and work
    reveal: volunteered
    after: [complaint]
    text: It comes and goes, but it's started waking me at night. I've had to turn down two decorating jobs.
    giveaways: [waking me]
    must_say: [[night, nights]]
    examples:
      - Can you tell me more about that?
      - Tell me more about the pain.
      - Go on.
      - How is it affecting you?
      - Does it wake you at night?
      - Is it constant or does it come and go?
      - What do you do for work?

  - id: site
    topic: Where the pain is
    text: Right here at the top, in the middle, just under the breastbone.
    giveaways: [breastbone]
    must_say: [[breastbone]]
    examples:
      - Where is the pain?
      - Whereabouts is it?
      - Where exactly does it hurt?
      - Can you point to where you feel it?
  - id: onset
    topic: When the pain began, and how it has changed since
    text: It crept up on me about three weeks ago. It's been worse this last week.
    giveaways: [three weeks]
    must_say: [[three weeks]]
    examples:
      - When did it start?
      - How long for?
      - How long have you had the pain?
      - How long has this been going on?
      - Did it come on suddenly?
      - Is it getting worse over time?
  - id: character
    topic: What the pain feels like
    text: It's a burning, gnawing sort of pain.
    giveaways: [burning, gnawing]
    must_say: [[burning, burns]]
    examples:
      - What does the pain feel like?
      - How would you describe it?
      - Is it sharp or dull?
      - Is it stabbing, cramping or aching?
      - What kind of pain is it?
  - id: radiation
    topic: Whether the pain spreads
    text: No, it stays in the one place. It doesn't go to my back or my arms.
    must_say: [["no", not, doesn't, stays]]
    examples:
      - Does the pain spread anywhere?
      - Does it go through to your back?
      - Does it radiate?
      - Does it move anywhere else?
  - id: severity
    topic: How bad the pain is
    text: About six out of ten at its worst.
    must_say: [[six]]
    examples:
      - How bad is the pain?
      - On a scale of 1 to 10, how severe is it?
      - How would you rate it out of ten?
  - id: modifiers
    topic: What makes the pain better or worse
    text: It's worse soon after I eat. Antacids take the edge off for an hour or so.
    giveaways: [antacids]
    must_say: [[eat, eating, meals, food], [antacids]]
    examples:
      - Does anything make it better or worse?
      - Is it related to eating?
      - Is it worse after meals?
      - What brings it on?
      - Does anything help?
      - Have you tried anything for it?

  - id: stools
    topic: His bowels, and the look of his stools
    text: Now you mention it, they've been black and sticky since the day before yesterday. Like tar.
    giveaways: [black, tar, tarry, melaena]
    must_say: [[black]]
    mood: worried
    cue: {icon: ⚠️, text: Black stools for two days}
    examples:
      - Any change in your bowels?
      - Have you noticed any blood in your stool?
      - What colour is your poo?
      - Have your stools been black or tarry?
      - Any diarrhoea or constipation?
      - Anything different when you go to the toilet?
  - id: vomiting
    topic: Nausea, vomiting, and blood in vomit
    text: I've felt a bit queasy, but I haven't been sick. I've not brought up any blood.
    giveaways: [queasy]
    must_say: [[haven't, not, "no", never]]
    examples:
      - Have you been sick?
      - Any nausea or vomiting?
      - Have you vomited any blood?
      - Have you thrown up?
  - id: weight
    topic: Weight and appetite
    text: I'm eating a little less, but I haven't lost any weight.
    must_say: [[haven't, not, "no", same]]
    examples:
      - Have you lost any weight?
      - How is your appetite?
      - Any unintentional weight loss?
  - id: swallowing
    topic: Swallowing
    text: No trouble swallowing. Nothing sticks.
    must_say: [["no", not, nothing, fine]]
    examples:
      - Any difficulty swallowing?
      - Does food get stuck on the way down?
  - id: faintness
    topic: Dizziness, fainting and tiredness
    text: I did go light-headed on the ladder yesterday, and I'm worn out. I haven't passed out.
    giveaways: [ladder, light-headed]
    must_say: [[light-headed, lightheaded, dizzy]]
    mood: worried
    examples:
      - Have you felt dizzy or faint?
      - Any light-headedness?
      - Have you been more tired than usual?
      - Have you collapsed?
      - Do you feel woozy when you stand up?
  - id: chest
    topic: Chest pain, breathlessness, and pain on exertion
    text: No chest pain, and my breathing's fine. Walking about doesn't bring it on.
    must_say: [["no", not, haven't]]
    examples:
      - Any chest pain?
      - Are you short of breath?
      - Does it come on with exercise?
  - id: reflux
    topic: Heartburn and reflux
    text: No, nothing comes up into my chest or throat.
    examples:
      - Do you get heartburn?
      - Any acid reflux?
  - id: systemic
    topic: Fever, jaundice and urinary symptoms
    text: No fevers, I haven't gone yellow, and my waterworks are fine.
    examples:
      - Any fever or night sweats?
      - Has your skin looked yellow?
      - Any problems passing urine?
      - Any other symptoms?

  - id: past_history
    topic: Past illnesses and operations
    text: Only a bad knee, from all the kneeling. I've had no operations, and nothing like this before.
    examples:
      - Do you have any medical conditions?
      - Any past medical history?
      - Have you had this before?
      - Have you ever had surgery?
  - id: prescribed
    topic: Regular or prescribed medicines, or medicines in general
    text: Nothing from the doctor. Only bits I pick up myself.
    examples:
      - Do you take any medication?
      - Are you on any regular medicines?
      - Are you prescribed any tablets?
      - Are you on blood thinners?
  - id: self_treatment
    topic: Painkillers, and medicines that he buys for himself
    text: Ibuprofen, for my knee. I've had two of the strong ones three times a day for a couple of months.
    giveaways: [ibuprofen, anti-inflammatory, anti-inflammatories, NSAID, NSAIDs]
    must_say: [[ibuprofen], [three times], [months]]
    cue: {icon: 💊, text: Ibuprofen every day}
    examples:
      - Do you take anything over the counter?
      - Are you taking any painkillers?
      - Do you use ibuprofen or aspirin?
      - Any NSAIDs or anti-inflammatories?
      - What do you take for your knee?
      - What do you pick up yourself from the chemist?
      - What bits do you buy yourself?
  - id: allergies
    topic: Allergies
    text: No allergies that I know of.
    must_say: [["no", not, none]]
    examples:
      - Do you have any allergies?
      - Are you allergic to any medicines?
  - id: alcohol
    topic: Alcohol
    text: A couple of pints most evenings.
    giveaways: [pints]
    must_say: [[pints]]
    examples:
      - Do you drink alcohol?
      - How much do you drink?
      - How many units a week?
  - id: smoking
    topic: Smoking
    text: I smoke about ten a day, and have done since I was twenty.
    giveaways: [ten a day]
    must_say: [[ten]]
    examples:
      - Do you smoke?
      - How many cigarettes a day?
      - Have you ever been a smoker?
  - id: drugs
    topic: Recreational drugs
    text: No, I've never touched anything like that.
    examples:
      - Do you use any recreational drugs?
      - Do you take cannabis or cocaine?
  - id: family
    topic: Illness in his family
    text: My dad died of stomach cancer, at seventy-one.
    giveaways: [dad, father]
    must_say: [[stomach cancer]]
    mood: flat
    examples:
      - Does anything run in the family?
      - Any family history of stomach problems?
      - Has anyone in your family had cancer?
  - id: home
    topic: His life at home
    text: I live with my wife. Things are fine at home.
    examples:
      - Who do you live with?
      - How are things at home?

  - id: ideas
    topic: What he thinks is causing it
    text: I've been telling myself it's indigestion, from eating on the go.
    giveaways: [indigestion]
    must_say: [[indigestion]]
    examples:
      - What do you think is causing it?
      - Do you have any idea what it might be?
  - id: concerns
    topic: What worries him
    text: To be honest, I'm frightened it's cancer. I haven't said that to anyone.
    giveaways: [frightened]
    must_say: [[cancer]]
    mood: worried
    cue: {icon: 💬, text: He has told you what he fears}
    examples:
      - Is anything worrying you?
      - Do you have any concerns?
      - What are you most afraid of?
      - Is there anything on your mind?
  - id: expectations
    topic: What he hopes for from this visit
    text: I was hoping for something to settle it, so I can get back to work.
    examples:
      - What were you hoping we could do?
      - What would you like to get out of this appointment?
      - What are your expectations?
  - id: empathy
    topic: Being understood
    reveal: reaction
    reacts_to: The learner acknowledges how he feels, or how hard this has been. A bare "okay" is not enough.
    after: [complaint]
    text: Thank you. It helps to be taken seriously.
    mood: warm
    examples:
      - I'm sorry to hear that.
      - That sounds really difficult.
      - That must be frightening for you.
      - I can understand why you would be worried.
      - I'm sorry about your father.

  - id: observations
    topic: Vital signs
    reveal: examiner
    text: Pulse 104 and regular. Blood pressure 112 over 70. Temperature 36.8. Respiratory rate 16. He looks pale.
    giveaways: [pale, "104"]
    cue: {icon: 📈, text: Pulse 104}
    examples:
      - I'd like to check your pulse and blood pressure.
      - What are his vital signs?
      - Can I have the observations please?
      - Examiner, what are the obs?
      - Let me take your temperature and heart rate.
  - id: abdomen
    topic: Examination of the abdomen
    reveal: examiner
    text: The abdomen is soft, and tender in the epigastrium. There is no guarding and no mass.
    giveaways: [epigastrium]
    examples:
      - I'd like to examine your abdomen.
      - May I feel your tummy?
      - Can I press on your belly?
      - What are the findings on abdominal examination?
      - Can I examine you?
  - id: next_steps
    topic: What happens next
    reveal: reaction
    reacts_to: >-
      The learner tells him that he needs a senior doctor now, or hospital assessment today. A
      routine referral, or a prescription and a later review, does not count.
    after: [complaint]
    text: Today? All right, if you think it can't wait, I'll do that.
    mood: worried
    examples:
      - You need to go to hospital today.
      - I'm going to get my supervisor to see you right now.
      - I think this needs urgent assessment in A&E.
      - I'd like to refer you to the hospital straight away for tests.

criteria:
  - id: opening
    title: Opens the consultation
    description: Introduces themselves and asks why he has come, in the first four turns.
    facts: [introduction, complaint]
    partial: 1
    within: 4
    next_step: Say who you are, then let the patient tell you why he has come.
  - id: pain
    title: Describes the pain
    description: Establishes at least five features of the pain.
    points: 3
    facts: [site, onset, character, radiation, severity, modifiers, impact]
    at_least: 5
    partial: 3
    next_step: Use a framework such as SOCRATES, so that no feature is left out.
  - id: bleeding
    title: Screens for bleeding
    description: Asks about both vomit and stools.
    points: 3
    facts: [vomiting, stools]
    partial: 1
    next_step: Patients seldom volunteer these. With any abdominal pain, ask about both.
  - id: warning_signs
    title: Screens for other serious illness
    description: Asks about at least three other warning signs.
    points: 2
    facts: [weight, swallowing, faintness, chest, systemic]
    at_least: 3
    partial: 1
    next_step: List the diagnoses that you must not miss, and ask one question for each.
  - id: medicines
    title: Takes a full history of medicines
    description: Covers allergies, and medicines from every source.
    points: 3
    facts: [self_treatment, allergies]
    partial: 1
    next_step: Ask about allergies, and about what is bought as well as what is prescribed.
  - id: background
    title: Covers the background
    description: Asks about at least three parts of his past, family and social history.
    points: 2
    facts: [past_history, alcohol, smoking, family]
    at_least: 3
    partial: 2
    next_step: Leave a minute for past illnesses, family and habits.
  - id: perspective
    title: Explores his point of view
    description: Does at least three of asking for ideas, concerns and expectations, and showing empathy.
    points: 2
    facts: [ideas, concerns, expectations, empathy]
    at_least: 3
    partial: 1
    next_step: Ask what he thinks, fears and hopes for, and respond to the answer.
  - id: findings
    title: Asks for the findings that matter
    description: Asks for the vital signs and a focused examination.
    points: 2
    facts: [observations, abdomen]
    partial: 1
    next_step: Find out how unwell the patient is now before you decide what can wait.
  - id: plan
    title: Agrees a safe next step
    description: Tells him what should happen next, with the urgency that the case calls for.
    points: 2
    facts: [next_steps]
    next_step: Decide how soon he needs to be seen and by whom, and tell him plainly.
