outcomes:
  name: Action outcomes
  rows:
    no-and: {range: 1, name: "No, and", tone: bad, text: "Fail, with a drawback or penalty."}
    no: {range: 2, name: "No", tone: bad, text: Fail.}
    no-but: {range: 3, name: "No, but", tone: bad, text: "Fail, with a bonus or benefit."}
    yes-but: {range: 4, name: "Yes, but", tone: good, text: "Succeed, with a drawback or penalty."}
    yes: {range: 5, name: "Yes", tone: good, text: Succeed.}
    yes-and: {range: 6, name: "Yes, and", tone: good, text: "Succeed, with a bonus or benefit."}

# The failures have no range, so no roll reaches them. They are here so that both tables share their outcomes, and
# one chart can compare a focused power with a broad one.
focused-outcomes:
  name: Focused outcomes
  rows:
    no-and: {name: "No, and", tone: bad, hidden: true, text: Cannot be rolled.}
    no: {name: "No", tone: bad, hidden: true, text: Cannot be rolled.}
    no-but: {name: "No, but", tone: bad, hidden: true, text: Cannot be rolled.}
    yes-but: {range: 1-3, name: "Yes, but", tone: good, text: "Succeed, with a drawback or penalty."}
    yes: {range: 4-5, name: "Yes", tone: good, text: Succeed.}
    yes-and: {range: 6, name: "Yes, and", tone: good, text: "Succeed, with a bonus or benefit."}

hero-details:
  name: Behind the mask
  text: Questions for a player who needs a new detail.[[addition.idea-tables]]
  dice: 1d6
  rows:
    accident: {range: 1, text: "What went wrong on the day you got your powers, and whose fault was it?"}
    day-job: {range: 2, text: "Where are you supposed to be right now, and what was your excuse?"}
    confidant: {range: 3, text: "Who knows your secret, and how did they find out?"}
    regret: {range: 4, text: "Whom did you fail to save, and what of theirs do you carry?"}
    old-friend: {range: 5, text: "Which hero here did you know before either of you wore a mask?"}
    home: {range: 6, text: "Who waits up for you, and what do they think you do at night?"}

villain-schemes:
  name: The master plan
  text: Motives for a supervillain in a hurry.[[addition.idea-tables]]
  dice: 1d6
  rows:
    audition: {range: 1, text: Every crime was a test. The heroes passed and may now join or perish.}
    shopping-list: {range: 2, text: Each scene hid the theft of one part. The machine is finished.}
    grudge: {range: 3, text: One hero's origin was somebody else's ruin. Payment is due.}
    saviour: {range: 4, text: The city will be perfectly safe once nobody is allowed outside.}
    encore: {range: 5, text: A forgotten champion needs a disaster big enough for a comeback.}
    sale: {range: 6, text: The planet has a buyer. It was promised with vacant possession.}
