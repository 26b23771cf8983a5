# In these two, nothing is told until the concern has been named, and named without burying it.
kind: cases
for: [missed-handovers, short-calls]

rules:
  - facts: [goal]
    after: [names_concern]
    earned_by: [open about goal]
    not_with: [over_softens]
    not_after: [[], [over_softens]]
  - facts: [pattern]
    after: [names_concern]
    earned_by: [open]
    not_with: [over_softens]
    not_after: [[], [over_softens]]
  - facts: [cause]
    after: [names_concern, open]
    earned_by:
      - open about difference
      - open about walk_through
      - open over_softens about obstacles
    not_after: [[names_concern]]
  - facts: [surface_idea]
    after: [names_concern]
    earned_by: [ask_options, way_forward]
    not_after: [[]]
  - facts: [managers_plan]
    after: [names_concern]
    earned_by: [instruction]
    not_after: [[]]
