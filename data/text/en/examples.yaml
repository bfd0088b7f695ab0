# The tables that the studio offers to start from, by template. Icons keep their English names.
examples:
  game:
    name: Action cards
    table: |
      Name | Type | Cost | Picture | Effect | Qty
      Lighthouse | Place | 3 | lighthouse | **Each turn:** gain {coins}. | 2
      Fair Wind | Event | 1 | wind | Move your {sailboat} two more spaces. | 3
      Storm | Event | 2 | cloud-lightning | Everyone else discards a card. | 2
      Ship's Cat | Crew | 1 | cat | Ignore the next *Storm*. | 2
  quiz:
    name: A quiz
    table: |
      Question | Answer | Topic
      How many legs has a spider? | Eight | Nature
      Which planet is the largest? | Jupiter | Space
      What does a tadpole become? | A frog | Nature
  flash:
    name: Flashcards
    table: |
      Word | Picture | Translation
      le chat | cat | the cat
      la maison | house | the house
      le soleil | sun | the sun
