engine.content:
  Content:
    kind: Kind
    format_version: Format version
    id: Id
    title: Title
    summary: Summary | Students read it before they begin.
    pass_threshold: Pass mark, in percent
    allowed_origins:
      label: Sites that may embed it
      help: Such as https://courses.example.edu. With none listed, any site may.
      more: true
    icon: Icon
    documents:
      label: Documents
      help: For designers and instructors. Students and characters never see them.
      one: Document
      paged: true
    references:
      label: Files
      help: Students get only those that you tick.
      one: File
      extra: attach
  Emblem:
    emoji: Emoji | Type or paste one.
    colour:
      label: Colour
      options: {green: Green, blue: Blue, amber: Amber, rose: Rose, slate: Slate}
  Document:
    title: Title
    text:
      label: Text
      help: You can format it with Markdown.
      rows: 12
      extra: read
  Reference:
    title: Title
    file: {label: File, extra: download}
    for_learners: Students can download it
  Grading:
    model:
      label: Model
      offers: models
      options: {"": Automatic}
    effort:
      label: Reasoning effort
      options: {"": Automatic, low: Low, medium: Medium, high: High}
engine.ai.door:
  Label:
    id: {label: Id, more: true}
    description: Description
    examples:
      label: Examples
      help: What a student might say. Give eight or more, in varied words.
      rows: 8
