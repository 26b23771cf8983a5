# Kit answers, each with ways that a student might follow up on the pattern. Model-written.
- answers:
    title: Late homework
    student: You are a maths teacher at a secondary school.
    name: Aisha
    role: Year 9 pupil
    situation: Aisha has handed in her homework late five times this term. She used to be punctual, and you have seen her with a new group of friends.
    pattern: It's only the online homework that's late. The worksheets are always on time.
    cause: We've got one laptop at home and my brother needs it for college until ten. By then the portal has locked for the night.
    own_fix: I could use the computers in the library at lunch on the day it's set.
    early_fix: I could set a reminder on my phone, I guess.
    proposal: I'll book a library computer tomorrow lunchtime and do this week's there.
  follow_ups:
    - What makes the online ones harder to get in?
    - Why is it just the online work?
    - Tell me what it's like when you sit down to do it at home.
    - Interesting. How come?
    - What happens in the evening when you've got one to do?
    - How do you usually get onto the website?
  general: ["How is your family?", "What's your favourite subject?", "How are you feeling about school generally?"]
- answers:
    title: Burnt croissants
    student: You own a high street bakery.
    name: Mateusz
    role: Morning baker
    situation: Four trays of croissants have been thrown away this month because they were burnt. Mateusz was on each time. He has been arriving looking tired.
    pattern: It's always the second batch, and only on days when the flour delivery comes.
    cause: The driver won't wait, so I have to go out to the yard and sign. You can't hear the oven timer from there.
    own_fix: I could carry a timer in my apron pocket, and ask the mill for a later slot.
    early_fix: I could turn the oven down a bit.
    proposal: I'll buy a pocket timer this afternoon and ring the mill by Friday.
  follow_ups:
    - What goes on when the delivery arrives?
    - How does the flour coming affect the baking?
    - Take me through one of those mornings.
    - Why would a delivery make a difference?
    - What are you doing while the second batch is in?
    - Huh, that's odd. What do you put that down to?
  general: ["How are you sleeping?", "What do you like about the job?", "How's everything at home?"]
- answers:
    title: The broken builds
    student: You lead a team of software developers.
    name: Priyanka
    role: Junior developer
    situation: The shared build has broken six times in a fortnight, each time after a change by Priyanka. A senior colleague says that she skips the tests.
    pattern: Every one was a change to the billing module. My other changes have all been fine.
    cause: The billing tests need a database password that I was never given. On my laptop they get skipped silently and show up green.
    own_fix: I could request access, and make those tests fail loudly when the password is missing.
    early_fix: I could run the tests twice before I push.
    proposal: I'll raise the access request today and have the test change ready by Thursday.
  follow_ups:
    - What's unusual about billing?
    - How do you test a change to that module?
    - What do you see when you run things locally?
    - Describe your process for one of those changes.
    - Why billing, do you reckon?
    - I didn't know that. What else have you spotted about it?
  general: ["How are you settling in?", "What are your career plans?", "How do you get on with the team?"]
- answers:
    title: Missed visits
    student: You coordinate volunteers for a befriending charity.
    name: Gwen
    role: Volunteer
    situation: Gwen has missed three visits to older people since March, with no warning. One family has complained. You wonder whether she has lost interest.
    pattern: The three I missed had all been moved from their usual day.
    cause: When the office moves a visit, they put it in the new app. My phone's too old for it, so I go by the paper rota from January.
    own_fix: Someone could text me when there's a change, and I'd reply to say I've seen it.
    early_fix: I could take on fewer people, if you think I'm not up to it.
    proposal: I'll call in at the office on Monday and ask to be put on the text list.
  follow_ups:
    - How do you find out when a visit has been moved?
    - What happened with the last one?
    - What is it about the rearranged ones?
    - Could you tell me a bit more about how that came about?
    - How do you keep track of your visits?
    - Why were those ones missed?
  general: ["How have you been keeping?", "What made you want to volunteer?", "What do you do in your spare time?"]
