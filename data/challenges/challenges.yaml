# What a player can set a family to do, within so many `years`. A line is whoever takes one up, and their
# descendants. docs/modding.md explains each field.

- id: doctors
  title: "A doctor in the house"
  briefing: "Have a doctor in three generations running: parent, child and grandchild."
  years: 110
  generations: 3
  works_as: doctor
  won: "Three generations have sat up with the town's sick, and there is hardly a family here that does not owe one of them a life."
  lost: "The black bag stays in the attic."

- id: family_firm
  title: "The name over the door"
  briefing: "Have one and the same business owned by a parent, and then by their child."
  years: 70
  generations: 2
  owns_a_business: true
  won: "The keys have been handed down, and the sign did not need repainting."
  lost: "No child of the line ever stood behind a parent's counter."

- id: silver_weddings
  title: "Happily ever after"
  briefing: "Have three generations running each reach a silver wedding."
  years: 125
  generations: 3
  years_married: 25
  won: "Three couples, and twenty-five years apiece. It runs in the family."
  lost: "Love did not last, or not three times over."

- id: fortune
  title: "From nothing to plenty"
  briefing: "Have a household of the line put by $250,000 more than it has today."
  years: 60
  saves: 250000
  won: "Nobody in this family need lie awake over the rent again."
  lost: "The money came and went, as money does."

- id: full_table
  title: "A full table"
  briefing: "Have ten descendants living in town at once."
  years: 75
  descendants: 10
  won: "They have to borrow chairs from next door."
  lost: "The table was never full."

- id: rags_to_riches
  title: "Rags to riches"
  briefing: "Begin with a household that is worth no more than $10,000, and have a grandchild come to be worth a million."
  years: 120
  rises: [10000, 1000000]
  won: "They still tell the children how it all began, with nothing."
  lost: "The ladder was there, and the family never got far up it."
