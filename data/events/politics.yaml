# Running for mayor, and what people do when the town hall lets them down.

- id: stood_for_mayor
  topic: civic
  news: headline
  text: ["{subject} declared that {subject:she|he} would run for mayor."]
  upon: [thought_of_standing]
  when: [may_stand, age >= 21, not dependent, not terminal]
  effects: [start candidate]

- id: joined_a_protest
  topic: civic
  news: routine
  text: ["{subject} came out in protest against the town hall."]
  upon: &letdowns [were_ignored, promise_was_broken]
  when: [not dependent, not in_jail]
  effects: [start up_in_arms]

- id: went_on_strike
  topic: civic
  news: notable
  text: ["{subject} went on strike, in protest against the town hall."]
  upon: *letdowns
  when: [employed, not owner, not works_out_of_town]
  effects: [start on_strike, start up_in_arms]

- id: left_in_disgust
  topic: home
  news: routine
  text: ["{subject} decided to move to a town that would listen."]
  upon: *letdowns
  when: [age >= 19, not at_college, not dependent, not in_jail, not mayor, not candidate]
  effects: [leave_town]

- id: ended_a_strike
  topic: work
  news: backstage
  text: ["{subject} went back to work."]
  after: { state: on_strike, days: 5 }
  effects: [end on_strike]

- id: calmed_down
  topic: civic
  news: backstage
  text: ["{subject}'s anger at the town hall died down."]
  after: { state: up_in_arms, days: 120 }
  effects: [end up_in_arms]

- id: felt_the_towns_anger
  topic: friends
  news: routine
  text: ["{subject} was pointed at in the street, for being of the mayor's household."]
  why: ["A crowd had come to the door, and the whole town had heard why."]
  upon: [were_heckled]
  when: [age >= 7, not mayor, not pointed_at]
  effects: [start pointed_at]

- id: was_left_in_peace
  topic: friends
  news: backstage
  text: ["People stopped pointing at {subject}."]
  after: { state: pointed_at, days: 180 }
  effects: [end pointed_at]
