# The conditions that no example's release rules use.
kind: cases
for: [every-condition]

rules:
  - facts: [counted]
    after: [open, open]
    earned_by: [closed]
    not_after: [[open], [open, open leading], [open, acknowledge], [open, open self_answer]]
  - facts: [wary]
    after: [leading]
    earned_by: [over_softens]
    not_after: [[]]
  # The guard moves before anything is released.
  - facts: [calm]
    after: [acknowledge]
    earned_by: [interpretation]
    not_after: [[]]
  - facts: [doubt]
    after: [way_forward]
    earned_by: [check_in]
    not_after: [[], [way_forward, names_concern]]
