kind: activity
id: stomach-pain-consultation
title: Take a history, then write the note
icon: {emoji: 🏥, colour: blue}
summary: See a patient with stomach pain, then write the consultation note. The history counts twice as much.
scenario: stomach-pain
evaluator: stomach-pain-note
weights: {scenario: 2, evaluator: 1}
pass_threshold: 70
