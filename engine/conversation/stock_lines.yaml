# Suggested to a designer who is testing, for a default behaviour that the case has no example of.
open:
  - How have things been going, from your side?
  - What have you noticed about it?
  - What else should I know about it?
acknowledge:
  - That sounds hard, and I can see why it has been bothering you.
  - I hear you. It sounds as if this has been frustrating.
ask_options:
  - What do you think would help?
  - What could you do differently?
way_forward:
  - What will you do first, and when?
  - Which step will you commit to?
check_in:
  - When shall we check in to see how it has gone?
names_concern:
  - I wanted to talk because there have been several problems with the work lately, and I am concerned.
confirms:
  - Yes, that sounds like a good plan. Let's do that, and check in on Friday.
closed:
  - Did it happen again this week?
instruction:
  - From now on, you need to check everything twice.
closes:
  - Thanks for your time. Let's leave it there.
