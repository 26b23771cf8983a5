lti_tool.services.admin.workspaces:
  WorkspaceSettings:
    scores_allowed: Allow scores | Without them, results from then on are written feedback alone, and a gradebook can be sent only completion.
    monthly_tokens: Monthly budget, in tokens | Leave it empty for none. Once it is spent, new conversations and marking wait until next month. Embed keys stop at half, so that graded work goes on.
    retention_days: Days to keep students' work | Leave it empty to keep it for good. Older work is deleted each hour.
    support: Where students can get help | It is one click from every student's page, and is shown to anyone who seems to be in distress.
lti_tool.reporting.lrs:
  Lrs:
    url: Address | The xAPI endpoint, such as https://lrs.example.edu/xapi
    username: User name or key
    password:
      label: Password or secret
      help: It is never shown again. Leave it empty to keep the saved one, unless you change the address or the user name.
      secret: true
    include_quotes: Include students' quoted words | Otherwise statements hold results alone, under a pseudonym. Students are told which before they begin.
lti_tool.services.studio.people:
  Invitation:
    email: Email address
    role:
      label: Role
      options:
        designer: Designer
        reviewer: Reviewer
        admin: Admin
