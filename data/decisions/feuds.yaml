# Falling out, making peace, and theft. docs/modding.md explains each field.

- id: fall_out
  title: "Bad blood"
  otherwise: "let it go"
  options:
    - id: quarrelled
      text: "break with {other}"
      threshold: 26
      for: [hurt_by 24, never_paid_back 34, refused_help 30, quick_temper 26, low_spirits 8, lukewarm 8]
      against: [even_temper 16, in_love 12, owes_a_kindness 20]
    - id: began_a_feud
      text: "make an enemy of {other}"
      threshold: 32
      for: [insulted_by 22, clashed_with 18, robbed_by 40, never_paid_back 28, refused_help 24, slandered_by 36, beaten_to_a_job 20, jealous_of 24, family_grudge 16, dislikes 12, quick_temper 20, grew_up_with_rows 8]
      against: [even_temper 16, kin 8, owes_a_kindness 20]

- id: inherit_a_feud
  title: "A grudge handed down"
  otherwise: "let the feud die"
  options:
    - id: took_up_a_grudge
      text: "carry on the feud with {other}"
      threshold: 16
      for: [family_grudge 34, quick_temper 20, dislikes 12]
      against: [even_temper 16, fond 16]

- id: dispute_a_will
  title: "The will"
  otherwise: "let the will stand"
  options:
    - id: fell_out_over_estate
      text: "fight {other} over the will"
      threshold: 36
      for: [a_will_to_share 18, quick_temper 22, hard_up 14, dislikes 16, other_rich 8]
      against: [even_temper 14, fond 16]

- id: take_revenge
  title: "Getting even"
  otherwise: "bide {subject:her|his} time"
  options:
    - id: took_revenge
      text: "spread gossip about {other}"
      threshold: 22
      for: [set_on_get_even 20, bad_blood 10, bold 8, sociable 6]
      against: [cautious 14, grudge_faded 8]

- id: make_peace
  title: "An old quarrel"
  otherwise: "keep up the feud"
  options:
    - id: offered_peace
      text: "hold out a hand to {other}"
      threshold: 14
      for: [grudge_faded 22, set_on_end_a_feud 20, even_temper 14, kin 10, other_dying 30, fond 12]
      against: [dislikes 14, quick_temper 10, set_on_get_even 25, robbed_by 16, slandered_by 16]

- id: answer_about_peace
  title: "An offer of peace"
  minutes: 1
  otherwise: "keep up the feud with {other}"
  refusal: spurned_peace
  options:
    - id: made_peace
      text: "let bygones be bygones"
      threshold: 0
      for: [grudge_faded 22, set_on_end_a_feud 20, even_temper 14, kin 10, other_dying 30, fond 12, made_the_first_move 3]
      against: [dislikes 10, quick_temper 10, set_on_get_even 25, robbed_by 20, slandered_by 16]

- id: turn_to_crime
  title: "Nothing to lose"
  otherwise: "stay within the law"
  options:
    - id: turned_to_crime
      text: "turn to crime"
      threshold: 27
      for: [out_of_work 20, owing_rent 22, hard_up 10, lost_a_bet 14, stole_before 14, evicted_as_a_child 12, lost_job 10, has_a_record 10, bold 12]
      against: [good_wage 16, content 10, strict_home 6, children_at_home 6, police_about 4, set_on_go_straight 24, streets_are_patrolled 14]

- id: steal
  title: "A temptation"
  otherwise: "keep {subject:her|his} hands clean"
  options:
    - id: resolved_to_steal
      text: "break into {other}'s home"
      threshold: 25
      for: [out_of_work 20, owing_rent 22, hard_up 8, lost_a_bet 14, stole_before 14, evicted_as_a_child 12, owes_money 8, bold 10, other_rich 3, dislikes 8]
      against: [cautious 14, police_about 4, fond 16, set_on_go_straight 24, streets_are_patrolled 14]

- id: shun
  title: "A friend in trouble"
  otherwise: "stand by {other}"
  options:
    - id: dropped_a_friend
      text: "drop {other}"
      threshold: 12
      for: [other_has_a_record 20, cautious 14, was_robbed 20, ambitious 8]
      against: [in_love 18, owes_a_kindness 30]
