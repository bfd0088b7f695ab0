# Key layouts. A deck can add its own under `layouts`, in the same form.
classic: {rows: 5, columns: 5, agents: [9, 8], bystanders: 7, assassins: 1}
pictures: {rows: 4, columns: 5, agents: [8, 7], bystanders: 4, assassins: 1, cards: square}
easy: {rows: 4, columns: 4, agents: [6, 5], bystanders: 5, assassins: 0}
three-teams: {rows: 5, columns: 5, agents: [6, 5, 5], bystanders: 8, assassins: 1}
duet:
  rows: 5
  columns: 5
  agents: [9]
  bystanders: 13
  assassins: 3
  turns: 9
  tokens: 11
  # How many words have each role on face A (rows) and on face B (columns).
  overlap:
    agent: {agent: 3, bystander: 5, assassin: 1}
    bystander: {agent: 5, bystander: 7, assassin: 1}
    assassin: {agent: 1, bystander: 1, assassin: 1}
