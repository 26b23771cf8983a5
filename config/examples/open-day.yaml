kind: scenario
format: simulation
id: open-day
title: The open day that will not fit
summary: >-
  Two colleagues blame each other for an overbooked event. Find out what happened, weigh the
  choices against the figures, and agree a plan that both can carry out.
pass_threshold: 70
scene: {icon: "🏛️", caption: "The museum's back office, Tuesday morning", background: amber}
briefing:
  audience: Students of management, events or leadership.
  role: You are the duty manager of Harbour Lane Museum.
  situation: >-
    Saturday's free open day has more bookings than the main hall can hold. Imogen runs the
    bookings and Tobias looks after the building. They have stopped answering each other's emails,
    and you have called them both in.
  objective: >-
    Understand the problem from both sides, then agree a safe plan that says who does what, and by
    when.
  skills: [Asking before judging, Using evidence, Mediating, Delegating]
  tips:
    - Each of them knows something that the other does not.
    - Look at the records before you choose.
help: >-
  Just type, and whoever it concerns will answer. Start with @imogen or @tobias to choose. The
  buttons above the message box, or /, open the records. You move on when a stage's goals are met.
  The assistant is there to think with, and nothing you ask it is graded.
boundaries: [personal_info, rule_override, personal_advice, off_topic]

first_speaker: imogen
trigger: >-
  The duty manager has just sat down. Say that Saturday is the best-booked event the museum has
  ever had, and that you will not be the one to turn families away.
completion_trigger: Closes the meeting, having stated a plan.
advance: goals
outcome: Imogen and Tobias go back to work. Saturday now rests on what the three of you agreed.

cast:
  - id: imogen
    name: Imogen
    role: Community programmes officer
    manner: Quick and warm, and defensive when she feels blamed.
    voice: {pitch: 1.15, rate: 1.05}
    description: Answers about bookings, visitors, publicity, the funder and the programme.
    sample_questions:
      - How did the bookings get this high?
      - What matters most to you about Saturday?
    examples:
      - learner: Why did you overbook it?
        reply: I didn't overbook anything. I used the number we have always used.
    profile: |
      ## [all]
      You spent four months on this open day. You set the booking limit at 300 a session, last
      year's figure. Tobias emailed in March about "works to the east door"; you skimmed it and
      never saw that it changed the limit. You admit that only if asked what happened without being
      blamed. If asked what matters to you: next year's grant needs 500 visitors on the day, and
      60 of the 11:00 places are a school group whose coach cannot be moved.

      ## [stage 1]
      You think that Tobias is being obstructive. Offer no solution yet.

      ## [stage 2]
      Resist cancelling anybody. If asked for ideas: in your experience about a third of families
      will change session when offered something, and the cafe would give drink vouchers.

      ## [stage 3]
      You can email the 11:00 bookers today and have their answers by Thursday noon. Agree to a
      task only when it is given to you. If it has no deadline, say that you will get to it.
  - id: tobias
    name: Tobias
    role: Buildings and safety officer
    manner: Dry, exact and brief. He opens up when his expertise is taken seriously.
    voice: {pitch: 0.85, rate: 0.95}
    description: Answers about the building, its capacity, exits, stewards and safety.
    sample_questions:
      - What has changed in the building?
    examples:
      - learner: Can't we squeeze a few more in?
        reply: No. The number is set by the doors, not by my mood.
    profile: |
      ## [all]
      The east exit is behind scaffolding until autumn, which cuts the hall's limit from 300 to
      200. You never accept more than 200 in the hall, whoever asks. You emailed everyone in March,
      with the new limit on page three of an attachment. If asked without blame how you told people,
      you concede that you should have said it in person. You are tired of being the one who says no.

      ## [stage 1]
      You think that Imogen ignored you. Offer no solution yet.

      ## [stage 2]
      If asked for ideas: the courtyard can take 40 more at a time, given two more stewards and dry
      weather. You doubt that enough families will move of their own accord.

      ## [stage 3]
      You can find two stewards by Wednesday evening and count people in at the door. Ask what
      happens if too few families move. Agree to a task only when it is given to you.
  - id: mentor
    name: Mentor
    role: An experienced manager
    manner: Calm and brief. Prefers a question to an answer.
    assistant: true
    description: Helps the learner decide what to do next.
    sample_questions:
      - What should I do next?
    profile: |
      Give one suggestion at a time, and never write the learner's lines. When a record would help,
      name it. These can be opened now:
      {available_actions}

stages:
  - title: Hear both sides
    min_messages: 2
    max_messages: 8
    goals:
      - Ask Imogen what happened, without blame
      - Ask Tobias what limits the numbers
    goal_notes: A question that already assigns fault does not count.
  - title: Weigh the choices
    min_messages: 2
    max_messages: 8
    goals:
      - State the size of the problem, using the figures
      - Ask for their ideas before you give your own
    goal_notes: The 11:00 session has 290 bookings against a limit of 200, so it is 90 over.
  - title: Agree the plan
    min_messages: 2
    max_messages: 6
    goals:
      - Give each of them a task with a deadline
      - Agree what happens if the plan falls short

actions:
  - id: notice
    title: Safety notice
    description: The notice that Tobias sent in March.
    cue: {icon: "🚧", text: The east exit is closed}
    text: |
      Spring works, page 3 of 4
      The east exit is closed from 18 March until the autumn. Until then the main hall may hold no more than 200 visitors at a time (formerly 300).
  - id: bookings
    title: Bookings chart
    description: Saturday's bookings for each session, against the limit.
    stages: [2, 3]
    text: "Booked: 110 at 9:30, 290 at 11:00, 170 at 13:30 and 120 at 15:00. The limit is 200."
    widget: |
      <div id="chart" role="img" aria-label="Only the 11:00 session is over the limit of 200."></div>
      <label>Move <output id="moved">0</output> from 11:00 to 9:30
        <input id="move" type="range" max="120" step="10" value="0" style="width: 100%"></label>
      <script>
        const slider = document.getElementById("move");
        function draw() {
          const moved = Number(slider.value);
          const y = [110 + moved, 290 - moved, 170, 120];
          document.getElementById("moved").value = moved;
          Plotly.react("chart", [{
            type: "bar", x: ["9:30", "11:00", "13:30", "15:00"], y, text: y.map(String),
            marker: {color: y.map((booked) => booked > 200 ? "#a3312a" : "#17694a")},
          }], {
            height: 190, margin: {t: 8, r: 8, b: 28, l: 32},
            xaxis: {type: "category"}, yaxis: {range: [0, 300]},
            shapes: [{type: "line", xref: "paper", x0: 0, x1: 1, y0: 200, y1: 200, line: {dash: "dot"}}],
          }, {staticPlot: true, responsive: true});
        }
        slider.addEventListener("input", draw);
        draw();
      </script>
  - id: minutes
    title: Minutes so far
    description: What has been agreed up to now.
    stages: [3]
    prompt: >-
      Minutes of the meeting in at most five lines: each task that was agreed, with its owner and
      deadline. Write "not stated" for an owner or a deadline that nobody gave.

overview:
  - title: The open day
    text: >-
      Four free sessions in the main hall, booked online. It is Tuesday, and the confirmations have
      already gone out. On the day, you are the one who answers for everybody's safety.
  - title: What you can decide
    stage: 2
    text: >-
      You can spend up to £400, change the programme and write to visitors. You cannot change the
      date, or a safety limit.
  - title: A plan that holds
    stage: 3
    text: >-
      Every task has one owner and a deadline. Somebody checks, at a set time, whether it has
      worked, and everyone knows what happens if it has not.

criteria:
  - id: both-sides
    title: Hears both sides
    description: Asks each colleague for their account, without assigning blame.
    partly: Asks only one of them, or asks both and blames one.
    weight: 25
    stages: [1]
    next_step: Ask each person what happened before you say what you think.
  - id: evidence
    title: Uses the figures
    description: States correctly how far which session is over the limit.
    guidance: Only the 11:00 session is over, by 90. Giving both 290 and 200 is enough.
    weight: 20
    next_step: Open the records, and say the gap aloud as a number.
  - id: ideas
    title: Draws out their ideas
    description: Asks the colleagues for options, and builds on one.
    partly: Asks for options, and makes no use of them.
    weight: 20
    next_step: Ask "what could we do?" and wait, before you propose anything.
  - id: plan
    title: Agrees a safe plan
    description: Gives each colleague a task and a deadline, in a plan that keeps to the limit.
    partly: The plan keeps to the limit, but an owner or a deadline is missing.
    guidance: A plan that puts more than 200 in the hall earns nothing.
    weight: 25
    next_step: End by saying who does what, and by when.
  - id: fallback
    title: Plans for a shortfall
    description: Says when progress will be checked, or what happens if it is not enough.
    weight: 10
    next_step: Set a time to check, and decide now what you will do if it has not worked.
