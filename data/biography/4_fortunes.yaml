- chapter: fortunes
  joined_by: town
  passages:
    - of: [arrived]
      opens: true
      text: ["{they} came to live in {town} in {year}.", "{when} {they} moved to {town}.", "{at_age} {they} came to {town}, to live at {address}."]
      again: ["{when} {they} came back to {town}."]
    - { of: [left_town], explained: true, opens: true, text: ["{they} left {town} {when}.", "{when} {they} moved away from {town}."] }

- chapter: fortunes
  passages:
    # People leave and come back more often than is logged, so one leaving would mislead.
    - { of: [left_home], text: [] }

- chapter: fortunes
  joined_by: person
  told: 2
  must_recur: true
  all_folded: ["{they} made {count:friend|friends} {years}."]
  folded: ["{they} made {count:other friend|other friends} {years}."]
  passages:
    - of: [became_friends, befriend]
      opens: true
      text: ["{at_age} {they} found a friend in {kin}.", "{when} {they} became friends with {kin}."]
    - { of: [befriended_colleague], opens: true, text: ["{when} {they} made a friend of {kin}, a colleague."] }
    - { of: [befriended_neighbour], opens: true, text: ["{kin}, a neighbour, became a friend {when}."] }
    - { of: [quarrelled], explained: true, text: ["{they} and {other} fell out {when}.", "A quarrel with {other} ended the friendship {when}."] }
    - { of: [dropped_a_friend], for: subject, closes: true, explained: true, text: ["{when} {they} dropped {other}."] }
    - { of: [dropped_a_friend], for: other, closes: true, explained: true, text: ["{when} {other} dropped {them}."] }
    - &peace { of: [made_peace, forget], closes: true, text: ["{they} and {other} made peace {when}.", "{when} {they} made it up with {other}."] }
    - { of: [mourned], closes: true, text: ["The friendship lasted until {other}'s death in {year}.", "They were friends until {other} died, in {year}."] }

- chapter: fortunes
  told: 2
  passages:
    - { of: [lost_sibling], opens: true, text: ["{at_age} {they} lost {kin}.", "{kin} died in {year}."] }

- chapter: fortunes
  joined_by: person
  told: 2
  must_recur: true
  passages:
    - of: [began_a_feud, fall_out_with]
      explained: true
      opens: true
      text: ["{when} a feud began between {them} and {kin}.", "{at_age} {they} and {kin} became enemies."]
    - { of: [took_up_a_grudge], for: subject, opens: true, text: ["{when} {they} took up {their} late parent's feud with {kin}."] }
    - { of: [took_up_a_grudge], for: other, opens: true, text: ["{when} {kin} took up an old family feud against {them}."] }
    - { of: [fell_out_over_estate], opens: true, always: true, text: ["{when} {they} fell out with {kin} over a will."] }
    - { of: [took_revenge], for: subject, text: ["{when} {they} had {their} revenge on {other}, by gossip."] }
    - { of: [took_revenge], for: other, text: ["{when} {other} turned people against {them} with gossip."] }
    - *peace

- chapter: fortunes
  joined_by: person
  told: 2
  passages:
    - { of: [lent_money], for: subject, opens: true, text: ["{when} {they} lent {sum} to {kin}."] }
    - { of: [lent_money], for: other, opens: true, text: ["{when}, short of money, {they} borrowed {sum} from {kin}."] }
    - { of: [repaid_a_loan], closes: true, caused: true, text: ["It was paid back {when}."] }
    - { of: [never_repaid], closes: true, caused: true, text: ["It was never paid back."] }

- chapter: fortunes
  joined_by: person
  passages:
    - { of: [gave_a_roof], for: subject, always: true, text: ["{when} {they} took in {kin}, who had no home."],
        many: ["{years} {kin} lost {count:home|homes}, and each time found a bed with {self}."] }

- chapter: fortunes
  told: 1
  folded: ["The rent was late at other times too."]
  passages:
    - of: [fell_behind]
      opens: true
      text: ["{when} the household fell behind with the rent at {place}.", "Money ran short {when}, and the rent at {place} went unpaid."]
      again: ["{when} the household was behind with the rent once more, at {place}.", "The rent was more than {they} could find again {when}, at {place}."]
    - { of: [caught_up], closes: true, caused: true, text: ["The arrears were paid off {when}."] }
    - { of: [evicted], always: true, caused: true, text: ["{when} the household was evicted from {place}, over {sum}.", "{when} the landlord of {place} turned the household out, for arrears."] }
    - { of: [lost_home], opens: true, always: true, text: ["{when} {they} had to leave {place}, with nowhere to go."] }
    - { of: [gave_a_roof], for: other, closes: true, always: true, text: ["{when} {kin} gave {them} a roof."] }
    - { of: [rehoused], closes: true, text: ["{they} had a roof again {when}, at {place}."] }

- chapter: fortunes
  joined_by: place
  told: 2
  folded: ["{they} came to own {count:other home|other homes} {years}."]
  passages:
    - of: [bought_home]
      opens: true
      text: ["{at_age} {they} bought a home at {address}, for {sum}.", "{when} {they} paid {sum} for a home at {address}."]
    - { of: [inherited_home], for: subject, opens: true, text: ["{when} {they} inherited the home at {address} from {kin}."] }
    - { of: [bought_to_let], opens: true, text: ["{when} {they} bought a home to let, at {address}."] }
    - { of: [added_a_storey], text: ["{when} {they} added a storey to the house at {address}."] }
    - { of: [paid_off_mortgage], text: ["The mortgage on {address} was paid off {when}."] }
    - { of: [kept_the_home], for: subject, text: [] }
    - { of: [kept_the_home], for: other, closes: true, text: ["When they parted, {other} kept the home at {address}."] }
    - { of: [missed_the_mortgage], text: ["{when} the household fell behind with the mortgage on {address}."],
        many: ["{years} the household fell behind with the mortgage on {address} more than once."] }
    - { of: [foreclosed], closes: true, always: true, text: ["{when} the bank took the home at {address}."] }
    - { of: [was_bought_out], closes: true, always: true, text: ["{when} the town paid {sum} for the home at {address}, and pulled it down."] }
    - { of: [sold_home], closes: true, text: ["{they} sold the home at {address} {when}, for {sum}."] }

- chapter: fortunes
  told: 1
  passages:
    - { of: [grew_rich], opens: true, text: ["By {year} {they} had come to be worth over half a million dollars."] }
    - { of: [lost_a_fortune], closes: true, text: ["By {year} more than half of it was gone."] }

- chapter: fortunes
  told: 1
  passages:
    - { of: [was_priced_out], opens: true, text: ["{when} a rise in the rent sent {them} to a cheaper street."] }

- chapter: fortunes
  told: 1
  passages:
    - { of: [won_lottery], text: ["{when} {they} won {sum} in the lottery."], many: ["Against all odds {they} won the lottery more than once, last in {year}."] }

- chapter: fortunes
  told: 1
  passages:
    - { of: [lost_a_gamble], explained: true, opens: true, text: ["{at_age} {they} lost {sum} on what was meant to be a sure thing."] }

- chapter: fortunes
  told: 2
  folded: ["{they} was gravely ill on {count:other occasion|other occasions}."]
  passages:
    - { of: [had_a_heart_attack], opens: true, always: true, text: ["{at_age} {they} had a heart attack.", "A heart attack laid {them} low {when}."],
        again: ["{at_age} {they} had another heart attack."] }
    - { of: [had_a_stroke], opens: true, always: true, text: ["{at_age} {they} had a stroke.", "A stroke laid {them} up {when}."], again: ["{at_age} {they} had another stroke."] }
    - { of: [caught_pneumonia], opens: true, always: true, text: ["{at_age} {they} came down with pneumonia."], again: ["{at_age} {they} had pneumonia again."] }
    - { of: [took_a_turn], opens: true, text: &grave ["{at_age} {they} fell gravely ill.", "A grave illness struck {them} {when}."] }
    - { of: [diagnosed], unless: [had_a_heart_attack, had_a_stroke, caught_pneumonia], text: *grave }
    - { of: [disabled_by_stroke], caused: true, text: ["It left {them} unable to manage alone."] }
    - &recovery { of: [pulled_through], closes: true, caused: true, unless: [disabled_by_stroke], text: ["{they} pulled through."] }

- chapter: fortunes
  passages:
    - { of: [found_heart_disease], opens: true, text: ["{at_age} {they} was found to have heart disease."] }
    - { of: [found_lung_disease], opens: true, text: ["{at_age} {they} was found to have lung disease."] }
    - { of: [found_dementia], opens: true, text: ["{their} memory began to fail {at_age}."] }

- chapter: fortunes
  joined_by: person
  passages:
    - { of: [became_a_carer], for: subject, explained: true, text: ["From {year} {they} looked after {kin}."] }
    - { of: [became_a_carer], for: other, text: [] }

- chapter: fortunes
  passages:
    - { of: [broke_a_hip], text: ["{at_age} {they} broke a hip."], many: ["{they} broke a hip on {count:occasion|occasions}, the last {at_age}."] }

- chapter: fortunes
  passages:
    - { of: [found_cancer], opens: true, text: ["{at_age} {they} was found to have cancer."], again: ["Cancer struck {them} again {when}."] }
    - { of: [beat_cancer], closes: true, text: ["Treatment beat it.", "{they} came through it."] }
    - { of: [cancer_spread], closes: true, text: ["It spread beyond cure.", "It could not be cured."] }

- chapter: fortunes
  passages:
    - { of: [took_up_smoking], opens: true, explained: true, text: ["{at_age} {they} took up smoking."], again: ["{at_age} {they} went back to smoking."] }
    - { of: [gave_up_smoking], closes: true, text: ["{they} gave it up {when}."] }

- chapter: fortunes
  told: 1
  passages:
    - { of: [caught_in_a_fire], opens: true, text: ["{at_age} {they} was inside {place} when it caught fire."],
        preferred: ["{at_age} {they} escaped {unhurt} from a fire at {place}."],
        again: ["{when} {they} was caught in a second fire, at {place}."] }
    - { of: [caught_in_a_collapse], opens: true, text: ["{when} part of {place} collapsed while {they} was inside."],
        preferred: ["{when} {they} walked {unhurt} out of {place}, when part of it collapsed."],
        again: ["{when} {they} was caught in a second collapse, at {place}."] }
    - { of: [caught_in_a_riot], opens: true, text: ["{when} {they} was caught up in a riot."], again: ["{when} {they} was caught up in another riot."] }
    - { of: [knocked_down], opens: true, always: true, text: ["{at_age} {they} was knocked down by a taxi."] }
    - { of: [run_over], opens: true, always: true, text: ["{when} {they} was run over by a taxi."] }
    - { of: [was_hurt], caused: true, text: ["{they} was hurt, and had to be rescued."] }
    - { of: [fought_for_life], caused: true, text: ["For a time {their} life was in the balance."] }
    - *recovery

- chapter: fortunes
  told: 1
  folded: ["{they} was robbed on {count:other occasion|other occasions}."]
  passages:
    - { of: [was_burgled, lost_to_a_thief], for: subject, opens: true, text: ["{when} {they} lost {sum} to a thief."] }

- chapter: fortunes
  told: 1
  folded: ["{they} broke the law on {count:other occasion|other occasions}."]
  passages:
    - { of: [was_burgled], for: other, opens: true, explained: true, text: ["{at_age} {they} stole {sum} from a neighbour."] }
    - { of: [lost_to_a_thief], for: other, opens: true, text: ["{at_age} {they} robbed someone of {sum}."] }
    - { of: [was_behind_it], opens: true, explained: true, text: ["In {year} {they} was behind {threat}, having come to feel that the law had nothing to offer {them}."],
        again: ["{when} {they} offended again."] }
    - { of: [was_arrested], for: subject, closes: true, always: true, text: ["The police caught up with {them} {when}."] }

- chapter: work
  passages:
    - { of: [was_arrested], for: second, text: ["In {year} {they} solved a case, and {other} was arrested."],
        many: ["{years} {they} made {count:arrest|arrests}."] }

- chapter: fortunes
  passages:
    - { of: [lost_parent], opens: true, text: ["{they} lost {kin} {at_age}.", "{kin} died in {year}."] }

- chapter: fortunes
  passages:
    - { of: [stood_for_mayor], opens: true, explained: true, always: true, text: ["{they} ran for mayor {when}."] }
    - { of: [won_election], text: ["{they} won, by {count:vote|votes}."], otherwise: ["{they} was elected."] }
    - { of: [lost_election], text: ["{they} lost, by {count:vote|votes}."], otherwise: ["{they} lost."] }

- chapter: fortunes
  told: 2
  passages:
    - { of: [petitioned], for: subject, opens: true, text: ["{when} {they} spoke for those who wanted {demand}."] }
    # The rest of public life is the town's story more than theirs.
    - { of: [made_a_promise, promise_was_kept, promise_was_broken, refused_a_petition, had_their_way, were_ignored, funding_set, repealed], text: [] }
    - { of: [enacted], opens: true, text: ["{when} {they} brought in {ordinance}, as mayor."] }
