title: The missing library books
student: You manage a small public library.
name: Tomas
role: Library assistant
manner: Quiet, courteous and exact. He expects to be blamed, and brightens when someone is curious.
situation: >-
  This month nine readers have been fined for books that they say they brought back. Each book
  turned up later on its shelf. Tomas looks after returns, and you have seen him chatting at the
  desk a good deal. A councillor has complained, and you have asked Tomas for ten minutes.
opening: Is this about the fines? I thought it might be.
pattern: >-
  I went through all nine. Every one came back on a Wednesday morning, while story time was on.
cause: >-
  For story time we wheel the returns trolley out of the way, and it ends up beside the shelving
  trolley. They look the same, so the volunteers put those books away before I've scanned them.
own_fix: >-
  I could tie a red flag to the returns trolley and show the volunteers what it means. Then nothing
  on it gets shelved until I've scanned it.
early_fix: I suppose I could stop talking to people at the desk and count the returns twice.
proposal: >-
  I'll put the flag on the trolley today, and talk to the volunteers on Wednesday at nine, before
  story time starts.
