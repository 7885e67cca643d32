# How a biography is worded. docs/modding.md explains each field. An entry joins the latest open episode
# that it fits.

- chapter: childhood
  passages:
    - of: [born]
      for: subject
      opens: true
      text:
        - "{self} was born in {town} in {year}, to {other} and {third}."
        - "{self} was born in {year} at {place}, the {self:daughter|son} of {other} and {third}."
      otherwise: ["{self} was born in {year}, the {self:daughter|son} of {other} and {third}."]
    - of: [started_school]
      opens: true
      text: ["{they} started at {place} {at_age}.", "From {year} {they} was a pupil at {place}."]
    - { of: [lost_school_seat], opens: true, text: ["{when} {they} lost {their} seat at {place}, and no other school had room."] }
    - { of: [orphaned], opens: true, text: ["The death of {kin} left {them} an orphan {at_age}."] }
    - { of: [fostered], for: subject, opens: true, text: ["{when} {other} became {their} guardian."] }
    - { of: [taken_in], for: subject, opens: true, text: ["{when} {they} went to live with {kin}.", "{at_age} {they} was sent to live with {kin}."] }

# What came of a goal is told straight after it.
- chapter: hopes
  passages:
    - of: [formed_goal]
      explained: true
      text: ["{at_age} {they} set out to {goal}.", "In {year} {they} made up {their} mind to {goal}.", "{at_age} {they} resolved to {goal}."]
      preferred: ["In {year}, {divorced_for} after their divorce, {they} made up {their} mind to {goal}."]

- chapter: work
  passages:
    - of: [went_to_college, go_to_college]
      explained: true
      opens: true
      text: ["{they} went to college in {year}, and took {course}.", "On coming of age {they} went to college, for a degree in {course}."]
    - { of: [went_back_to_study], opens: true, text: ["Out of work {at_age}, {they} went back to study {course}."] }
    - { of: [graduated], closes: true, caused: true, text: ["{they} graduated {when}.", "The degree came {when}."] }
    - &gave_up { of: [dropped_out, drop_out], explained: true, closes: true, text: ["{they} gave up {their} studies {when}."] }
    - &ran_short { of: [could_not_pay_fees], closes: true, text: ["{when} {they} could no longer pay the fees, and had to stop."] }

- chapter: fortunes
  told: 2
  passages:
    - of: [began_course, take_evening_course]
      opens: true
      text: ["{when} {they} began an evening course in {course}.", "{at_age} {they} took up {course} at evening classes."]
    - { of: [finished_course], closes: true, caused: true, text: ["{they} saw the course through.", "{they} finished the course {when}."] }
    - *gave_up
    - *ran_short
