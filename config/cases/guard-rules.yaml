# In these two, the cause is kept from someone who has been telling, until they have listened.
kind: cases
for: [late-rooms, wrong-parcels]

rules:
  - facts: [cause]
    after: [open, leading, leading, acknowledge]
    earned_by: [open about difference, open about walk_through, open about obstacles]
    not_after:
      - [open, leading, leading]
      - [open, interpretation, interpretation]
      - [open, instruction, instruction]
      - [open, leading, leading, closed]
      - [open, leading, leading, acknowledge leading]
      - [open, leading, leading, open self_answer]
