kind: activity
id: coach-and-record
title: Coach, then write it up
icon: {emoji: 🤝, colour: amber}
summary: Hold a coaching conversation, then write the record. The conversation counts three times as much.
scenario: wrong-parcels
evaluator: coaching-record
weights: {scenario: 3, evaluator: 1}
pass_threshold: 70
