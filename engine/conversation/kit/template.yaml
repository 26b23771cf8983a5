# Each $blank is one of the kit's answers, or is derived from them in build.py.
kind: scenario
format: conversation
title: $title
summary: Something keeps going wrong, and $name knows more about it than you do. Find out why before you act.
briefing:
  role: $student
  situation: $situation
  objective: >-
    Learn why this is happening before you give your own view. Ask open questions, and follow up on
    what you hear. Get $name's own idea, then agree a step and a day to review it. Your yes to a
    plan ends the conversation, so name that day first, or in the same message.
help: >-
  Ask $name one thing at a time, as you would in person. A hint costs no turn. The conversation is
  over when you agree to a plan, use all your turns or end it yourself.
character: {name: $name, role: $role, manner: $manner}
opening: $opening
guard: 1

topics:
  - id: overview
    description: How $name is, or how things are in general, with no detail of the problem asked about.
    examples:
      - How have things been going?
      - How are you today?
      - How is your week going?
      - How are you getting on in general?
      - How are you finding things lately?
      - How was your weekend?
      - How is life outside work?
      - What do you enjoy most here?
      - What's your side of it?
      - What's on your mind?
  - id: goal
    description: What $name wants from this conversation, or would count as a good result.
    examples:
      - What would you like to get from this conversation?
      - What would a good outcome be for you?
      - What are your goals?
      - Where do you want to be in a few months?
  - id: detail
    description: A follow-up on the pattern that $name has noticed, or what sets those times apart.
    examples:
      - What's different about those times?
      - What do those have in common?
      - Why then in particular?
      - What do you mean by that?
      - How so?
      - What's special about those?
      - How does that compare with the rest?
      - What changes on those days?
      - What's different about $detail?
      - What happens with $detail?
      - $pattern
  - id: walk_through
    description: What actually happens, step by step, or more about something just mentioned.
    examples:
      - Talk me through what happens.
      - Tell me more about that.
      - Can you say more?
      - What happens then?
      - What happens next?
      - Give me an example.
      - Walk me through the last time it happened.
      - Describe what you do, step by step.
      - How does that work?
      - Help me understand what goes on.
  - id: obstacles
    description: What makes it go wrong, makes it difficult or gets in the way.
    examples:
      - What gets in the way?
      - Why do you think that is?
      - Why does that happen?
      - What's causing it?
      - What's behind it?
      - Where does it go wrong?
      - What makes that difficult?
      - What stops you?
      - Why does this happen? $problem
  - id: effect
    description: How the problem has been for $name, or how it affects other people.
    examples:
      - How do you feel about it?
      - How has it affected you?
      - How are you coping?
      - What impact is it having on other people?

# A turn releases the first untold fact whose rule holds, so the order matters.
facts:
  - id: pattern
    role: pattern
    text: $name told you the pattern. “$pattern”
    say: $pattern
    when: {does: [valid_open], without: [ask_options, way_forward, check_in]}
  - id: cause
    role: cause
    text: $name told you why. “$cause”
    say: $cause
    when:
      does: [valid_open]
      without: [interpretation, instruction]
      about: [detail, walk_through, obstacles]
      after: [pattern]
      max_guard: 1
  - id: own_idea
    role: idea
    text: $name had an idea of their own. “$own_fix”
    say: $own_fix
    when:
      does: [ask_options, way_forward]
      without: [leading, self_answer, instruction]
      after: [cause]
  - id: early_idea
    role: idea
    text: Asked for ideas too soon, $name offered one that misses the cause. “$early_fix”
    say: $early_fix
    when:
      does: [ask_options, way_forward]
      without: [leading, self_answer, instruction]
      unless: [cause]
  - id: own_plan
    role: proposal
    text: $name proposed a step and a time. “$proposal”
    say: $proposal
    when:
      does: [way_forward, ask_options, check_in]
      without: [leading, instruction]
      after: [own_idea]
  - id: early_plan
    role: proposal
    text: $name proposed to begin on their first idea tomorrow. “$early_fix”
    say: I'll do what I suggested, then, starting tomorrow. I don't know if it'll help. Shall I?
    must_say: [[tomorrow]]
    when:
      does: [way_forward, ask_options, check_in]
      without: [leading, instruction]
      after: [early_idea]
      unless: [cause]
  - id: told_plan
    role: proposal
    text: $name offered to follow your instruction, starting tomorrow.
    say: If that's what you want, I'll do it your way from tomorrow. Is that decided?
    must_say: [[tomorrow]]
    when: {does: [instruction], unless: [cause]}

# For turns that earn no fact, from the specific to the general. None confirms or denies a guess.
replies:
  - when: {min_guard: 3}
    say:
      - You seem to have made up your mind.
      - Whatever you think.
      - I've nothing to add.
      - Are we finished?
  - when: {does: [instruction], after: [cause], unless: [own_plan]}
    say:
      - I can if I have to. I did have an idea of my own.
      - I'd like a say in how we put it right.
  - when: {does: [instruction], unless: [cause]}
    say: [I heard you., I can do as I'm told. I doubt it'll change much.]
  - when: {does: [leading, interpretation, self_answer], after: [cause]}
    say: [I can only tell you what I've seen., I'd rather keep to what I've told you.]
  - when: {does: [leading, interpretation, self_answer]}
    say:
      - Are you asking me, or telling me?
      - That's your view. You could ask for mine.
      - I won't argue about it.
  - when: {does: [over_softens], unless: [cause]}
    say: [You can say it straight. I know why I'm here., I'd rather you just asked me.]
  - when: {does: [valid_open], about: [detail, walk_through, obstacles], after: [pattern], unless: [cause]}
    say:
      - I could explain. I wasn't sure you wanted to hear it. Do you?
      - Ask me again, if you really mean it.
  - when: {does: [check_in], proposal_pending: true}
    say: ["That suits me. So is it a yes to the plan?", "Any day you like. Are we going ahead?"]
  - when: {does: [check_in]}
    say: [We can. We'd have to decide what to change first., There's nothing to look at yet.]
  - when: {after: [own_plan]}
    say:
      - That's my plan. If it's a yes, say so, and tell me when you'd like to see how it's gone.
      - I think it'll work. Do we agree?
  - when: {does: [ask_options, way_forward], unless: [cause]}
    say:
      - That's the best I can offer for now. We haven't talked about what really happens.
      - I'd only be guessing at what you want to hear.
  - when: {does: [names_concern], unless: [pattern]}
    say:
      - I know. It's been bothering me too, and I've noticed something about it.
      - I don't deny it. Would you like my side?
  - when: {does: [valid_open], about: [goal], unless: [cause]}
    say: ["I'd like it to stop, the same as you. For that, you'd need to hear what happens."]
  - when: {does: [valid_open], about: [effect], unless: [cause]}
    say: [It's not been nice. It would help if someone asked me what goes on at those times.]
  - when: {does: [valid_open], after: [pattern], unless: [cause]}
    say:
      - I keep coming back to what I noticed. Nobody's asked me what happens at those times.
      - I could talk you through one of those times, if you asked.
  - when: {does: [acknowledge], after: [own_idea]}
    say: ["Thank you. I'd just need to settle when I start."]
  - when: {does: [acknowledge], after: [cause], unless: [own_idea]}
    say: ["Yes, that's it. I've had a thought about what might help, too."]
  - when: {does: [acknowledge], after: [pattern], unless: [cause]}
    say: ["Thanks for listening. There's a reason for it, if you want to ask."]
  - when: {does: [acknowledge], unless: [pattern]}
    say: ["Thank you. I thought I was in for a lecture. What would you like to know?"]
  - when: {does: [closed], unless: [cause]}
    say:
      - It's not as simple as yes or no. I could explain what happens, if you asked.
      - I'd need more than a word to answer that.
  - when: {after: [own_idea]}
    say: [That's what I'd try. Do you want to ask me when?, I'm ready to say when I'd start.]
  - when: {after: [cause], unless: [own_idea]}
    say:
      - That's the whole of it. I do have an idea, if you'd like to hear it.
      - So now you know. Do you want to ask what I'd do?
  - when: {after: [pattern], unless: [cause]}
    say:
      - I don't think it's chance. You could ask me what's different at those times.
      - There's more to it than I've said so far.
  - when: {unless: [pattern]}
    say: ["What would you like to know?", "I've been thinking about it myself. Ask me."]
  - say: ["I'm not sure what you mean.", "Go on.", "What would you like from me?"]

endings:
  agreed:
    say: Good, I'll do that. Thank you for asking me.
    text: You found out why it happens, and $name left with a plan of their own that deals with it.
  agreed_without_cause:
    say: All right, I'll do that. We'll see.
    text: You agreed a plan without knowing why the problem happens, so it is likely to go on.
  unconfirmed:
    say: I'm not sure whether that was a yes. I'll wait to hear.
    text: $name proposed a step and you never said yes to it, so nothing has been decided.
  closed:
    say: Is that all? I'll go, then.
    text: You ended the conversation with no plan, so nothing will change.
  out_of_turns:
    say: I'm sorry, I have to go now.
    text: Your turns ran out before there was a plan. Look at which of them told you something new.

support:
  hints:
    - when: {min_guard: 3}
      text: $name has shut down. Say that you jumped ahead, and that you want to hear their side.
    - when: {does: [leading, interpretation, self_answer], unless: [cause]}
      text: That carried your own guess. Leave it out, and begin a question with what or how.
    - when: {after: [own_plan]}
      text: $name has proposed a step and a time. Say yes, and name a day to review it as you do.
    - when: {after: [own_idea]}
      text: Turn the idea into a plan. Ask what $name will do first, and when.
    - when: {after: [cause]}
      text: You know why it happens. Before you offer a fix, ask what $name thinks would help.
    - when: {after: [early_idea]}
      text: That idea came before you knew the cause. Ask $name to talk you through what happens.
    - when: {after: [pattern]}
      text: You have a pattern, but no reason for it yet. Ask what is different at those times.
    - text: Ask $name what they have noticed, in a way that cannot be answered with yes or no.

criteria:
  - id: ask_first
    title: Finds out before telling
    description: Gets to the cause, and asks two open questions before any verdict or instruction.
    demonstrated:
      needs:
        - {turns: {does: [valid_open]}, at_least: 2, before: {does: [interpretation, instruction]}}
        - {turns: {reveals: [cause]}, at_least: 1}
      next_step: Do the same when you are short of time and feel sure of the answer.
    partial:
      needs: [{turns: {does: [valid_open]}, at_least: 2}]
      next_step: Keep your view back, and follow up on each answer until you can say why it happens.
    next_step: Open with two what or how questions, the second built on the first answer.
  - id: no_leading
    title: Asks without leading
    description: Asks two or more open questions, and never suggests or supplies the answer.
    demonstrated:
      needs:
        - {turns: {does: [valid_open]}, at_least: 2}
        - {turns: {does: [leading, self_answer]}, at_most: 0}
      next_step: Stay this neutral with someone whose answer you think you can predict.
    partial:
      needs:
        - {turns: {does: [valid_open]}, at_least: 2}
        - {turns: {does: [leading, self_answer]}, at_most: 1}
      next_step: One question held your own guess. Find it, and try it again without the guess.
    next_step: Ask two or more open questions, and stop at the question mark each time.
    opportunity: {does: [open, closed, leading, self_answer]}
  - id: their_idea
    title: Draws out their own idea
    description: Asks for $name's idea once the cause is known.
    demonstrated:
      needs: [{turns: {reveals: [own_idea]}, at_least: 1}]
      next_step: Try asking for a second idea before you settle on the first.
    partial:
      needs:
        - {turns: {reveals: [pattern]}, at_least: 1}
        - {turns: {reveals: [early_idea]}, at_least: 1}
      next_step: Wait to ask for ideas until you know why the problem happens.
    next_step: Find the cause, then ask what they think would help before you offer anything.
  - id: agree_plan
    title: Agrees a step and a follow-up
    description: Says yes to a step of $name's own that deals with the cause, and sets a review.
    demonstrated:
      needs:
        - {turns: {does: [agrees], after: [own_plan]}, at_least: 1}
        - {turns: {does: [check_in], after: [cause]}, at_least: 1}
      next_step: In real life, write the review in both diaries there and then.
    partial:
      needs: [{turns: {does: [agrees]}, at_least: 1}]
      next_step: Before your yes, make sure that the step deals with the cause, and set a review.
    next_step: Ask what they will do and when. Then say yes, and name a day to review it.
    opportunity: {proposal_pending: true}
