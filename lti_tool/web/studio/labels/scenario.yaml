engine.scenario:
  Scenario:
    format: Format
    language: Language | The code of the language that it is written in, such as en or es.
    variants:
      label: Other cases of the same skill
      help: Each attempt uses the published case that the student has met least.
      offers: scenario
      more: true
    briefing: Briefing | Students read all of this, so keep hidden facts out of it.
    help: Help | Students can open it during the conversation.
    translations:
      label: Translations
      help: Of the briefing and the help. The character's lines are not translated.
      one: Translation
    boundaries:
      label: Messages to set aside
      help: These cost no turn and get no reply from the character. Untick clinical questions for a case about medicines.
      options:
        personal_info: Personal information
        rule_override: Changing the rules
        clinical_advice: Clinical question
        personal_advice: Personal advice
        off_topic: Off topic
    scene: Scene | A strip above the conversation that shows where it takes place.
    timing: Time limit
    speech: Let students dictate and hear replies
  WithOneCharacter:
    character: Character
  Briefing:
    role: The student's role
    situation: The situation
    objective: The student's aim
    profile: About the character
    audience: {label: Who it is for, more: true}
    context: {label: Context, more: true}
    competency: {label: Competency, more: true}
    objectives: {label: Objectives, more: true}
    challenges: {label: Challenges, more: true}
    tips: {label: Tips, more: true}
    skills: {label: Skills, more: true}
    method: Method to practise | Explained before the conversation, and never during it.
  Method:
    title: Title
    text: Text
    steps: {label: Steps, one: Step}
    open: Show it unfolded
  Step:
    name: Name
    text: Text
  Translation:
    briefing: Briefing
    help: Help
  Character:
    name: Name
    role: Role
    manner: How they speak | The AI that plays them reads this, so keep hidden facts out of it.
    voice: {label: Voice, more: true}
  Voice:
    name: Preferred voice | Used if the student's browser has a voice of this name.
    pitch: Pitch | From 0.5 to 2, where 1 is normal.
    rate: Speed | From 0.5 to 2, where 1 is normal.
    expressive: Let their mood change how they sound
  Scene:
    icon: Emoji
    caption: Caption
    background:
      label: Background
      offers: pictures
      extra: picture
      options: {green: Green, blue: Blue, amber: Amber, rose: Rose, slate: Slate}
  Cue:
    icon: Emoji
    text: Caption
  Timing:
    minutes: Minutes
    mode:
      label: When time is up
      options: {strict: End at once, flexible: Allow overtime}
    warning_minutes: {label: Minutes of warning, more: true}
    overtime_minutes: Minutes of overtime | Only where overtime is allowed.
